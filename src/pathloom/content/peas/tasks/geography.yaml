- key: soil-1
  type: single
  concepts: [soil]
  level: 1
  prompt: Which soil usually drains fastest?
  options:
    - key: a
      text: Sandy soil
      correct: true
    - key: b
      text: Clay soil
      feedback: Its tiny pores hold water.
    - key: c
      text: Silty soil
      feedback: Silt is finer than sand.
  hints: [Large grains leave large gaps.]
  solution: Sand has the largest pores.

- key: soil-2
  type: numeric
  concepts: [soil]
  level: 2
  prompt: A shaken soil settles into 30 mm of sand, 18 mm of silt and 12 mm of clay. What percentage is clay?
  answer: '20'
  tolerance: 0
  unit: '%'
  mistakes:
    - answer: '12'
      feedback: Divide by the depth of all three layers.
  hints: [Add the layers.]
  solution: 12 ÷ 60 = 20%.

- key: soil-3
  type: single
  concepts: [soil]
  level: 3
  prompt: A bare slope loses topsoil every wet winter. What helps most?
  options:
    - key: a
      text: Ploughing down the slope
      feedback: Those furrows speed the water up.
    - key: b
      text: Sowing a cover crop in autumn
      correct: true
    - key: c
      text: Spreading more fertiliser
      feedback: Nutrients do not hold bare soil in place.
  hints: ['What shields and binds soil?']
  solution: Leaves break the rain's force, and roots hold the soil.

- key: nitrogen-cycle-1
  type: single
  concepts: [nitrogen-cycle]
  level: 1
  prompt: Which process returns nitrogen to the air?
  options:
    - key: a
      text: Nitrogen fixation
      feedback: That takes it from the air.
    - key: b
      text: Denitrification
      correct: true
    - key: c
      text: Nitrification
      feedback: That turns ammonium into nitrate.
  hints: [It happens in waterlogged soil.]
  solution: Denitrifying bacteria turn nitrate into gas.

- key: nitrogen-cycle-2
  type: ordering
  concepts: [nitrogen-cycle]
  level: 2
  prompt: Follow a nitrogen atom from a fallen leaf to a new plant.
  options:
    - key: a
      text: Protein in the dead leaf
    - key: b
      text: Ammonium from decay
    - key: c
      text: Nitrite
    - key: d
      text: Nitrate in a root
  feedback: Decay comes first, then the two steps of nitrification.
  hints: [Nitrite comes before nitrate.]
  solution: Decomposers release ammonium, which microbes turn to nitrite and then nitrate.

- key: nitrogen-cycle-3
  type: numeric
  concepts: [nitrogen-cycle]
  level: 3
  prompt: A field gains 150 kg of nitrogen. Harvest removes 110 kg, 15 kg leaves as gas, and the soil's store
    rises by 5 kg. How much was leached?
  answer: '20'
  tolerance: 0
  unit: kg
  mistakes:
    - answer: '25'
      feedback: Some stayed in the soil.
  hints: [Every kilogram must go somewhere.]
  solution: 150 − 110 − 15 − 5 = 20 kg.

- key: water-pollution-1
  type: ordering
  concepts: [water-pollution]
  level: 1
  prompt: Put the stages of eutrophication in order.
  options:
    - key: a
      text: Nutrients wash into a lake
    - key: b
      text: Algae multiply
    - key: c
      text: Dead algae decay
    - key: d
      text: Oxygen runs low
  feedback: Oxygen falls because of decay.
  hints: [Begin on the land.]
  solution: Nutrients feed algae, whose decay uses the oxygen.

- key: water-pollution-2
  type: single
  concepts: [water-pollution]
  level: 2
  prompt: When is fertiliser likeliest to reach a river?
  options:
    - key: a
      text: On bare soil before heavy rain
      correct: true
    - key: b
      text: On a growing crop in light rain
      feedback: Growing roots take much of it up.
    - key: c
      text: In small doses through the spring
      feedback: Small doses match what the crop can use.
  hints:
    - What carries it, and what catches it?
  solution: Heavy rain moves it, and there are no roots to take it up.

- key: water-pollution-3
  type: numeric
  concepts: [water-pollution]
  level: 3
  prompt: A stream of 30 L/s with 10 mg/L of nitrate meets a drain of 10 L/s with 50 mg/L. What is the mixture's
    concentration in mg/L?
  answer: 800 / 40
  tolerance: 0
  mistakes:
    - answer: '30'
      feedback: The flows differ, so weight the mean.
  hints:
    - Find the milligrams that pass each second.
  solution: (300 + 500) ÷ 40 = 20 mg/L.

- key: climate-1
  type: single
  concepts: [climate]
  level: 1
  prompt: Which statement is about climate?
  options:
    - key: a
      text: A frost is forecast for tonight
      feedback: A forecast for tonight is weather.
    - key: b
      text: Julys here are usually dry
      correct: true
    - key: c
      text: It rained all of last Tuesday
      feedback: One day is weather.
  hints: [Look for a long-term pattern.]
  solution: What is usual over many years is climate.

- key: climate-2
  type: numeric
  concepts: [climate]
  level: 2
  prompt: A town's warmest month averages 24 °C and its coldest −6 °C. What is the annual range in degrees?
  answer: '30'
  tolerance: 0
  mistakes:
    - answer: '18'
      feedback: Subtracting a negative number adds.
  hints: [Count through zero.]
  solution: 24 − (−6) = 30 degrees.

- key: climate-3
  type: numeric
  concepts: [climate]
  level: 3
  prompt: A valley at 200 m averages 18 °C. If air cools by 6.5 °C for each 1,000 m, what do you expect at
    2,200 m, in °C?
  answer: '5'
  tolerance: 0.1
  mistakes:
    - answer: 18 - 6.5 * 2.2
      feedback: Use the difference in height.
  hints: ['The climb is 2,000 m.']
  solution: 18 − 2 × 6.5 = 5 °C.

- key: growing-season-1
  type: single
  concepts: [growing-season]
  level: 1
  prompt: When should a cool-season crop grow where summers are very hot and winters mild?
  options:
    - key: a
      text: In any season
      feedback: Its needs limit the season.
    - key: b
      text: In midsummer
      feedback: Heat harms its flowers.
    - key: c
      text: In winter
      correct: true
  hints: [Match the crop to the temperature.]
  solution: The mild winter is its cool season.

- key: growing-season-2
  type: numeric
  concepts: [growing-season]
  level: 2
  prompt: Three days average 12, 15 and 3 °C. With a base of 5 °C, how many degree days do they give?
  answer: '17'
  tolerance: 0
  mistakes:
    - answer: '15'
      feedback: A cold day counts as zero, not less.
  hints: [Work out each day separately.]
  solution: 7 + 10 + 0 = 17.

- key: growing-season-3
  type: numeric
  concepts: [growing-season]
  level: 3
  prompt: A variety needs 720 degree days above 5 °C. How many days sooner does it ripen at a steady 17 °C
    than at 14 °C?
  answer: 720 / 9 - 720 / 12
  tolerance: 0
  mistakes:
    - answer: '60'
      feedback: That is the whole time at 17 °C.
  hints: [Find the days at each temperature.]
  solution: 720 ÷ 9 = 80 and 720 ÷ 12 = 60, so 20 days sooner.

- key: crop-origins-1
  type: single
  concepts: [crop-origins]
  level: 1
  prompt: Where was maize first farmed?
  options:
    - key: a
      text: Mexico
      correct: true
    - key: b
      text: China
      feedback: Rice and millet were first farmed there.
    - key: c
      text: South-west Asia
      feedback: Wheat and barley came from there.
  hints: [It crossed the Atlantic after 1492.]
  solution: It was bred from teosinte, a wild grass of Mexico.

- key: crop-origins-2
  type: single
  concepts: [crop-origins]
  level: 2
  prompt: What is the best evidence of a crop's homeland?
  options:
    - key: a
      text: The greatest number of famous recipes
      feedback: Cuisines take up new crops quickly.
    - key: b
      text: The largest harvests in the world today
      feedback: Production moves with trade and technology.
    - key: c
      text: Wild ancestors and the oldest remains
      correct: true
  hints:
    - Which evidence reaches furthest back?
  solution: The ancestor's range and dated seeds together locate it.

- key: crop-origins-3
  type: numeric
  concepts: [crop-origins]
  level: 3
  prompt: A crop reaches a site 3,000 km away after 2,500 years. What is its mean spread, in km for each generation
    of 25 years?
  answer: '30'
  tolerance: 0
  mistakes:
    - answer: '1.2'
      feedback: That is for each year.
  hints: ['How many generations passed?']
  solution: 3,000 km over 100 generations is 30 km each.

- key: food-security-1
  type: single
  concepts: [food-security]
  level: 1
  prompt: Markets are full, but many families cannot pay. Which part of food security has failed?
  options:
    - key: a
      text: Use
      feedback: The trouble comes before anyone eats.
    - key: b
      text: Availability
      feedback: The food is there.
    - key: c
      text: Access
      correct: true
  hints:
    - What stands between people and the food?
  solution: They lack the means to obtain it.

- key: food-security-2
  type: numeric
  concepts: [food-security]
  level: 2
  prompt: A village harvests 80 tonnes and loses 25% in storage. New bins cut the loss to 5%. How many tonnes
    are saved?
  answer: '16'
  tolerance: 0
  mistakes:
    - answer: '20'
      feedback: Some is still lost.
  hints: [Find both losses.]
  solution: The loss falls from 20 tonnes to 4, which saves 16.

- key: food-security-3
  type: single
  concepts: [food-security]
  level: 3
  prompt: A region relies on one rain-fed crop, which fails one year in five. What best improves stability?
  options:
    - key: a
      text: More land under the same crop
      feedback: It would all fail in the same year.
    - key: b
      text: A variety that excels in wet years
      feedback: That does not help in a drought.
    - key: c
      text: Varied crops and a grain reserve
      correct: true
  hints: [Think about the worst year.]
  solution: Variety spreads the risk, and a reserve bridges a bad year.
