- key: soil-field
  title: Soil in a jar
  summary: Find the texture of two soils.
  concepts: [soil]
  level: 1
  minutes: 35
  keywords: [fieldwork, inquiry, garden]
  body: |
    Wearing gloves, fill a third of a straight jar with soil. Top it up with water and a drop of detergent, close it
    and shake well. Mark the sediment after one minute for sand, two hours for silt and two days for clay. Work out
    the percentages. Compare two sites, and predict which drains faster.

- key: soil-build
  title: Hold the hillside
  summary: Design a defence against erosion.
  concepts: [soil]
  level: 2
  minutes: 40
  keywords: [making, design, farming]
  body: |
    Fill two trays with the same soil and tilt them equally. Leave one bare. Protect the other with your own design
    of mulch, ridges or terraces, keeping half of it free for planting. Sprinkle a litre of water on each and catch
    the runoff. Dry and weigh the lost soil, then improve the design.

- key: nitrogen-cycle-model
  title: A nitrogen budget for two fields
  summary: Compare wheat every year with a rotation.
  concepts: [nitrogen-cycle, crop-rotation]
  level: 2
  minutes: 35
  keywords: [modelling, data, farming, simulation]
  body: |
    In this made-up model a field starts with 200 units of usable nitrogen, and gains 10 a year. Wheat then removes
    30% of the store, and yields in proportion. A year of legumes, ploughed in, adds 60 instead. Run twelve years of
    wheat alone, and twelve with legumes every third year. Compare the yield of each wheat year and the totals.

- key: nitrogen-cycle-build
  title: The nitrogen board game
  summary: Turn stores into spaces and flows into moves.
  concepts: [nitrogen-cycle]
  level: 1
  minutes: 30
  keywords: [making, design, games]
  body: |
    Draw spaces for air, soil ammonium, soil nitrate, plants, animals and rivers. Write a dice table for each that
    allows only real moves, and name the process on every arrow. Play 30 turns as an atom and tally where you stay.
    Add a fertiliser factory, and see which spaces get busier.

- key: water-pollution-lab
  title: A bloom in a jar
  summary: Test what fertiliser does to pond water.
  concepts: [water-pollution]
  level: 2
  minutes: 35
  keywords: [laboratory, inquiry, experiment, water]
  body: |
    Fill six jars with pond water. Leave two alone, give two a drop of liquid plant food and two five drops. Cover
    them loosely and stand them in the same light. Photograph them against white card twice a week for three weeks,
    and rank their greenness. Wear gloves, and let your teacher dispose of the water.

- key: water-pollution-write
  title: A hearing about the lake
  summary: Speak for one side, then agree a plan.
  concepts: [water-pollution]
  level: 2
  minutes: 30
  keywords: [writing, culture, water, debate]
  body: |
    A lake has turned green three summers running. Take the part of a farmer, an angler, the water company or the
    council. Write a one-minute statement with a cause, a remedy and who should pay. After hearing all four, agree
    two measures and say what you would monitor to know that they work.

- key: climate-model
  title: Draw two climates
  summary: Graph two made-up stations and explain the contrast.
  concepts: [climate]
  level: 1
  minutes: 30
  keywords: [modelling, data, weather, graphs]
  body: |
    For January, April, July and October, station A has 10, 16, 27 and 20 °C, with 110, 35, 2 and 40 mm of rain.
    Station B has −4, 14, 26 and 13 °C, with 3, 25, 180 and 25 mm. Graph both on the same scales. Which is
    Mediterranean, and which has a monsoon? When would a crop need watering at each?

- key: climate-build
  title: Build a rain gauge
  summary: Make, calibrate and site an instrument.
  concepts: [climate]
  level: 2
  minutes: 35
  keywords: [making, design, weather, measuring]
  body: |
    Cut the top from a straight bottle and turn it over as a funnel. Work out the volume that 1 mm of rain gives
    over its opening, and mark a scale by pouring in measured water. Choose an open site and read it daily for two
    weeks. Why can your record not tell you whether the climate has changed?

- key: growing-season-model
  title: Forecast a pea harvest
  summary: Add up warmth to find the day of picking.
  concepts: [growing-season, linear-models]
  level: 2
  minutes: 35
  keywords: [modelling, data, pea, 豌豆, farming]
  body: |
    A practice variety needs 750 degree days above 5 °C. April averages 9 °C, May 13, June 16 and July 18. Graph the
    running total from a sowing on 1 April, and read off the harvest date. Repeat for 15 April. Why are the harvests
    less than two weeks apart? What would 2 °C of warming do?

- key: growing-season-build
  title: A sowing wheel
  summary: Make a calendar for growers where you live.
  concepts: [growing-season]
  level: 1
  minutes: 30
  keywords: [making, design, garden]
  body: |
    Divide a card disc into twelve months, and write in your area's mean temperatures. Shade the months of frost and
    of drought. From three seed packets, add a ring for each crop that shows sowing, growth and harvest. Pin a
    window on top to show one month's jobs, and ask a gardener to check it.

- key: crop-origins-build
  title: Map the journeys in a meal
  summary: Trace five ingredients to their first homes.
  concepts: [crop-origins]
  level: 1
  minutes: 35
  keywords: [making, design, food, maps]
  body: |
    Choose a dish and list five plants in it. Look up where each was first farmed, and join that place to your town
    with thread on a world map. Label each thread with a date and your source, and mark any that are disputed. Could
    anyone have cooked your dish in 1400?

- key: crop-origins-read
  title: Vavilov's collection
  summary: Why a botanist searched five continents for seeds.
  concepts: [crop-origins]
  level: 2
  minutes: 20
  keywords: [reading, culture, history, farming]
  body: |
    In the 1920s and 1930s Nikolai Vavilov gathered crop seeds across five continents. He reasoned that a crop is
    most varied where it has been grown longest. Arrested in 1940, he died in prison in 1943. During the siege of
    Leningrad, staff of his institute starved while guarding the seeds.

    Why did they think the collection worth so much? How else could a region come to hold many varieties?

- key: food-security-model
  title: How large a reserve?
  summary: Simulate harvests to size a grain store.
  concepts: [food-security]
  level: 3
  minutes: 35
  keywords: [modelling, data, farming, simulation]
  body: |
    A town eats 100 units a year. Roll a die for each harvest: a 1 gives 60 units, and anything else 112. Surplus
    goes into a store, which loses a tenth each year. Run 30 years with stores that hold 0, 40 and 80 units, using
    the same rolls. Count the hungry years, and recommend a size.

- key: food-security-field
  title: Survey a food basket
  summary: Compare what the same foods cost around town.
  concepts: [food-security]
  level: 1
  minutes: 40
  keywords: [fieldwork, inquiry, food, maps]
  body: |
    Agree a basket of six basic foods. With an adult's permission, record its price in three shops, and the time to
    reach each without a car. Map the results. Who in your area would find it hardest to eat well? Propose one
    change, and name the part of food security that it serves.
