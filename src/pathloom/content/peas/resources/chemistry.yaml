- key: proteins-lab
  title: Get the protein out of pea flour
  summary: Dissolve a protein, then settle it with acid.
  concepts: [proteins, ph]
  level: 3
  minutes: 50
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, food]
  body: |
    Wear eye protection, taste nothing, and check for legume allergies.

    1. Stir 10 g of pea flour into 100 mL of water. Add dilute sodium carbonate to reach pH 9, and stir for ten
       minutes.
    2. Let the starch settle, and pour the liquid into three tubes.
    3. With vinegar, bring one to pH 7 and one to pH 4.5.

    Compare the sediments after 15 minutes. At which pH is the protein least soluble?

- key: proteins-build
  title: Fold a protein
  summary: See how a sequence sets a shape.
  concepts: [proteins]
  level: 1
  minutes: 25
  keywords: [making, design, molecules]
  body: |
    Thread 16 beads on soft wire: yellow for side chains that avoid water, and blue for those that mix with it. Fold
    the chain to hide as many yellow beads as you can. Swap two beads and fold again. Compare shapes with another
    group, then show denaturing without removing a bead.

- key: starch-lab
  title: Starch grains of round and wrinkled peas
  summary: See the chemistry behind one of Mendel's traits.
  concepts: [starch, mendels-crosses]
  level: 2
  minutes: 35
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, microscope]
  body: |
    Weigh ten round and ten wrinkled dry peas, soak them overnight, and weigh them again. Which gained more for its
    mass? Scrape a little of each cut seed into a drop of water on a slide, and add dilute iodine, wearing eye
    protection. Draw the grains at 400 times. Look for smooth ovals in one, and split or clustered grains in the
    other.

- key: starch-build
  title: Make a starch film
  summary: Cast a plastic from a plant polymer, and test it.
  concepts: [starch]
  level: 1
  minutes: 40
  keywords: [making, design, materials]
  body: |
    Wearing eye protection, stir 5 g of starch into 50 mL of water with 2 mL of glycerol. Heat gently until it is
    thick and clear. Take care, as the paste scalds. Spread it on a tray and dry it for three days. Make a second
    film without glycerol. Design a fair test of bending and strength, and suggest a use for the better one.

- key: food-tests-lab
  title: What is in a pea?
  summary: Test fresh and dried seeds for starch, sugar and protein.
  concepts: [food-tests]
  level: 1
  minutes: 45
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, food]
  body: |
    Wear eye protection: biuret reagent is alkaline and harms eyes. Taste nothing. Crush fresh peas and soaked dried
    peas separately in water. Test 2 mL of each with iodine, with biuret reagent, and with Benedict's solution in a
    water bath at 80 °C for five minutes. Run water and a known positive beside each test. Tabulate the colours, and
    explain any difference.

- key: food-tests-build
  title: Make a colour scale for starch
  summary: Turn a yes-or-no test into a measuring tool.
  concepts: [food-tests]
  level: 2
  minutes: 35
  keywords: [making, design, measuring, food]
  body: |
    Wear eye protection. Halve the strength of a 0.1% starch solution five times over. Add one drop of iodine
    solution to 5 mL of each, and photograph them against white card. Make a labelled colour strip, and use it to
    estimate a sample that another group has mixed. State your tool's range and its limit of detection.

- key: chromatography-lab
  title: The colours in a green leaf
  summary: Separate the pigments of a spinach leaf.
  concepts: [chromatography, photosynthesis]
  level: 2
  minutes: 45
  keywords: [laboratory, inquiry, experiment, plants, colour]
  body: |
    Wear eye protection, and work with good ventilation and no flames. Roll a coin over a leaf to press a green line
    onto paper, 2 cm from the end. Stand the paper in 1 cm of your teacher's solvent, in a covered jar. Remove it
    before the solvent reaches the top, and mark the front at once. Find each band's Rf value.

- key: chromatography-build
  title: A poster made by separation
  summary: Use the dyes in felt pens to design a print.
  concepts: [chromatography]
  level: 1
  minutes: 30
  keywords: [making, design, art, colour]
  body: |
    Test four washable pens on strips of filter paper with water, and record which dyes travel furthest. Use the
    results to plan a ringed pattern on a round filter, fed by a wick at its centre. Sketch your prediction, make
    the print, and caption it with why each colour lies where it does.

- key: ph-field
  title: Map the pH of the school grounds
  summary: Test soils and advise a gardener.
  concepts: [ph, soil]
  level: 1
  minutes: 40
  keywords: [fieldwork, inquiry, garden]
  body: |
    Take soil from four places, wearing gloves. Shake 10 g of each with 25 mL of distilled water, let it settle, and
    test the liquid with a meter or narrow-range paper. Take three readings a place and mark them on a plan. Where
    would you sow a crop that likes pH 6 to 7, and where might lime help?

- key: ph-model
  title: Dilution and the pH scale
  summary: Plot one set of data on two scales.
  concepts: [ph, logarithms]
  level: 3
  minutes: 25
  keywords: [modelling, data, measuring]
  body: |
    A strong acid has 0.1 mol of hydrogen ions a litre. Tabulate the concentration after each of four tenfold
    dilutions, and find pH = −log(concentration). Plot both against the number of dilutions. Your model says that
    eight dilutions give pH 9. Explain why adding water cannot do that.

- key: reaction-rates-lab
  title: Race the fizzing tablets
  summary: Test how temperature changes a rate.
  concepts: [reaction-rates]
  level: 1
  minutes: 35
  keywords: [laboratory, inquiry, experiment, measuring]
  body: |
    Wear eye protection. Drop one effervescent tablet into 200 mL of water in an open beaker at 10, 20, 30 and 40
    °C, and time it until the fizzing stops. Repeat each. Plot 1 ÷ time against temperature. Predict the time at 25
    °C and test it. Which things did you keep the same?

- key: reaction-rates-model
  title: Read a rate from a curve
  summary: Use tangents to follow a slowing reaction.
  concepts: [reaction-rates]
  level: 3
  minutes: 25
  keywords: [modelling, data, graphs]
  body: |
    Practice volumes of gas at 0, 10, 20, 30, 40 and 50 s are 0, 32, 48, 56, 60 and 62 mL. Plot them, and draw
    tangents at 10 and 30 s. Find the pattern in the gains and predict the final volume. Sketch the curve with a
    catalyst, and with half of the limiting reactant.

- key: fertilisers-model
  title: How much fertiliser pays?
  summary: Find where one more bag stops earning its cost.
  concepts: [fertilisers]
  level: 2
  minutes: 25
  keywords: [modelling, data, farming]
  body: |
    With 0, 50, 100, 150 and 200 kg of nitrogen a hectare, practice yields are 3.0, 5.0, 6.2, 6.7 and 6.8 tonnes.
    Grain sells for €200 a tonne and nitrogen costs €1.20 a kilogram. Find the most profitable dose. Find it again
    if nitrogen's price doubles. Which costs does the farmer's sum leave out?

- key: fertilisers-read
  title: Bread from air
  summary: One reaction, and its two uses.
  concepts: [fertilisers]
  level: 2
  minutes: 20
  keywords: [reading, culture, history]
  body: |
    In 1909 Fritz Haber showed ammonia dripping from a bench-top apparatus. Carl Bosch's team scaled it up, and a
    factory opened at Oppau in 1913. In the First World War its ammonia went into explosives, and Haber led
    Germany's work on poison gas. Today the process helps to feed billions of people.

    Write a museum label of 100 words about Haber. What must it include to be fair?
