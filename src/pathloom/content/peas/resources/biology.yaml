- key: pollination-lab
  title: Take a pea flower apart
  summary: Find the parts that make self-pollination likely.
  concepts: [pollination]
  level: 1
  minutes: 30
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, plants]
  body: |
    Use a garden pea or bean flower, forceps and a hand lens. Remove the large upper petal, the two wings and the
    keel. Count the ten stamens and find the stigma. Slit the ovary and count its ovules. Tape the parts to card and
    label them. How could foreign pollen get in? Taste nothing, and tell your teacher of any pollen allergy.

- key: pollination-build
  title: Design a flower for a visitor
  summary: Build a model that puts pollen on a pretend bee.
  concepts: [pollination]
  level: 2
  minutes: 35
  keywords: [making, design, plants]
  body: |
    Build a flower from paper and wire, with chalk dust for pollen and tape for a stigma. A pompom on a stick is
    your bee. It must pick up dust on its way to the centre, and leave some on the next flower. Test ten visits,
    then redesign to cut the dust that lands on the flower's own stigma.

- key: genes-lab
  title: Extract DNA from peas
  summary: Bring DNA out of its cells with detergent and cold alcohol.
  concepts: [genes]
  level: 2
  minutes: 40
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, DNA]
  body: |
    Wear eye protection, and keep ethanol away from flames.

    1. Mash 50 g of thawed peas with 100 mL of water and half a teaspoon of salt.
    2. Stir in 10 mL of washing-up liquid, wait ten minutes and filter.
    3. Pour ice-cold ethanol gently down the side of a tube of the liquid.

    White strands that hold DNA gather where the layers meet. Repeat without detergent, and explain any difference.

- key: genes-build
  title: Chromosomes from beads
  summary: Model genes, alleles and genotypes on two strings.
  concepts: [genes]
  level: 1
  minutes: 25
  keywords: [making, design, DNA]
  body: |
    Thread two strings with four beads each. A position is a gene and a colour is an allele. Write a key that says
    which colour is dominant at each position and what it does, then draw your organism. Build a second with the
    same phenotype and a different genotype. What does the model leave out?

- key: meiosis-build
  title: Meiosis in pipe cleaners
  summary: Make a stop-motion film of two divisions.
  concepts: [meiosis]
  level: 1
  minutes: 30
  keywords: [making, design, film]
  body: |
    Make a long and a short pair of chromosomes, with one colour for each parent. Copy each, pair them, and move
    them through both divisions, taking a photograph at every step. Film it again with one pair lined up the other
    way. How many different gametes did your two films give?

- key: meiosis-lab
  title: Find meiosis in an anther
  summary: Sort the cells of a prepared slide by stage.
  concepts: [meiosis]
  level: 3
  minutes: 35
  keywords: [laboratory, inquiry, experiment, microscope]
  body: |
    Focus on a prepared section of a young lily anther, at low power and then at 400 times. Draw a cell with thick
    paired chromosomes, one that has divided once, and a group of four. You may need several slides. Add a scale
    bar, and say what evidence lets you put the drawings in order.

- key: mendels-crosses-lab
  title: Count a second generation
  summary: Sort seeds from a hybrid cross and find their ratio.
  concepts: [mendels-crosses, ratios]
  level: 1
  minutes: 35
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, genetics]
  body: |
    Take about 100 second-generation pea seeds from a school supplier, or a mix that your teacher has prepared.
    Agree first on what counts as wrinkled. Sort and count, then have a partner recount without seeing your figures.
    Find your ratio and the class's. How did you treat doubtful seeds, and could that bias the result? Do not eat
    the seeds.

- key: mendels-crosses-model
  title: Unmask a round pea
  summary: Plan a test cross, and decide how many seeds are enough.
  concepts: [mendels-crosses, probability]
  level: 2
  minutes: 30
  keywords: [modelling, data, pea, 豌豆, genetics]
  body: |
    A plant grown from a round seed is RR or Rr. Draw Punnett squares for crossing each with rr. If it is Rr, what
    is the chance that one seed is round? That two, three or n are all round? Find how many round seeds in a row
    bring that chance below 1%, and write the rule as advice for a breeder.

- key: independent-assortment-model
  title: Two traits, 556 seeds
  summary: Predict Mendel's four counts and test the fit.
  concepts: [independent-assortment, chi-square]
  level: 3
  minutes: 35
  keywords: [modelling, data, pea, 豌豆, genetics]
  body: |
    Draw a tree for seed shape and then seed colour, and find the chance of each of the four phenotypes. Predict the
    counts among 556 seeds. Mendel found 315 round yellow, 108 round green, 101 wrinkled yellow and 32 wrinkled
    green. Find chi-square and compare it with 7.81. How would linkage change the counts?

- key: independent-assortment-build
  title: A breeding card game
  summary: Design a game whose rules are the laws of inheritance.
  concepts: [independent-assortment]
  level: 2
  minutes: 30
  keywords: [making, design, games, genetics]
  body: |
    Make allele cards for two genes. Write rules by which each player deals one card of each gene to an offspring,
    and scores more for rarer phenotypes. Set the points so that each phenotype earns the same in the long run. Play
    32 rounds, then add a rule that models linked genes.

- key: selective-breeding-model
  title: Ten generations of choosing
  summary: See why a hidden allele is slow to remove.
  concepts: [selective-breeding]
  level: 2
  minutes: 30
  keywords: [modelling, data, simulation, farming]
  body: |
    Put 20 dark and 20 light counters in a bag as alleles, and draw them in pairs. Discard every light-light pair.
    Refill the bag to 40 in the proportions that survive, and repeat for ten generations. Graph the share of light
    alleles. Why does it fall quickly at first and then slowly?

- key: selective-breeding-write
  title: A breeder's brief
  summary: Argue for three traits that a local crop will need.
  concepts: [selective-breeding]
  level: 1
  minutes: 25
  keywords: [writing, culture, farming]
  body: |
    Choose a crop grown near you. List what a farmer, a shop and a cook each want from it, and mark where they
    conflict. Write a brief of 200 words for a breeder, naming three traits, how each would be measured, and one
    thing that might be lost along the way.

- key: enzymes-lab
  title: Catalase in raw and boiled peas
  summary: Measure an enzyme's work by the height of its foam.
  concepts: [enzymes, reaction-rates]
  level: 2
  minutes: 40
  keywords: [laboratory, inquiry, experiment, pea, 豌豆]
  body: |
    Wear eye protection. Crush 2 g of soaked raw peas, and 2 g of boiled and cooled ones, into two measuring
    cylinders. Add a drop of detergent and 10 mL of 3% hydrogen peroxide to each. Read the foam's volume every 20
    seconds for two minutes. Repeat three times, with a control that has no peas. Graph and explain the results.

- key: enzymes-build
  title: Model an active site
  summary: Make an enzyme that accepts one substrate only.
  concepts: [enzymes]
  level: 1
  minutes: 25
  keywords: [making, design, molecules]
  body: |
    Shape an enzyme from clay and three possible substrates from card, so that only one fits. Show it binding,
    splitting and leaving. Now bend the enzyme to show denaturing, and design a blocker that fits but cannot be
    split. Ask another group to work out which piece is which.

- key: germination-lab
  title: What does a pea need to sprout?
  summary: A fair test of water, warmth and light over one week.
  concepts: [germination]
  level: 1
  minutes: 40
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, plants]
  body: |
    Put 20 untreated pea seeds on paper in each of four dishes: damp, warm and dark; dry, warm and dark; damp and
    dark in a refrigerator; damp, warm and lit. Predict the results. Each day for a week, count the seeds with a
    root of 2 mm or more. Which pairs of dishes differ in just one thing? Discard mouldy dishes unopened, and wash
    your hands.

- key: germination-build
  title: Build a root viewer
  summary: Design a clear case that keeps a seed damp and aired.
  concepts: [germination]
  level: 2
  minutes: 35
  keywords: [making, design, plants, garden]
  body: |
    From a clear box, paper and a wick, build a viewer that holds five seeds against its wall and keeps them damp
    over a weekend without drowning them. Add a millimetre scale. Once the roots are 2 cm long, turn it on its side
    and record what they do. Improve one feature.

- key: photosynthesis-lab
  title: Floating leaf discs
  summary: Time the oxygen that lifts pieces of leaf.
  concepts: [photosynthesis]
  level: 2
  minutes: 45
  keywords: [laboratory, inquiry, experiment, plants]
  body: |
    Punch 20 discs from a spinach leaf. Put them in a needle-free syringe with 0.2% baking soda solution and a trace
    of detergent. Cover the tip and pull the plunger until they sink. Put ten in a cup of the solution under an LED
    lamp, and ten in the dark. Count those afloat each minute. Then change the lamp's distance.

- key: photosynthesis-model
  title: Find the limiting factor
  summary: Fit a rising line and a ceiling to rates.
  concepts: [photosynthesis]
  level: 3
  minutes: 25
  keywords: [modelling, data, plants]
  body: |
    At light levels 1 to 6, practice rates are 4, 8, 12, 14, 14 and 14. With extra carbon dioxide they are 4, 8, 12,
    16, 20 and 21. Plot both. Model each as the smaller of a rising line and a ceiling. At which light levels would
    a grower waste money by adding carbon dioxide?

- key: nitrogen-fixation-lab
  title: Look inside a nodule
  summary: Dig up a legume and see whether its nodules are working.
  concepts: [nitrogen-fixation]
  level: 1
  minutes: 40
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, plants]
  body: |
    Lift a six-week-old pea or clover plant with a trowel, and rinse its roots gently. Count the nodules. Cut five
    open on a tile, cutting away from your fingers, and record each as pink, white or green. Pink ones are active.
    Compare plants from fertilised and unfertilised ground. Cover any cuts, and wash your hands afterwards.

- key: nitrogen-fixation-read
  title: The puzzle of the extra nitrogen
  summary: How pots of sterile sand settled an old question.
  concepts: [nitrogen-fixation, crop-rotation]
  level: 2
  minutes: 20
  keywords: [reading, culture, pea, 豌豆, history]
  body: |
    Farmers long knew that grain did well after legumes. In the 1880s Hermann Hellriegel and Hermann Wilfarth grew
    plants in sterile sand with no nitrogen added. Peas starved, unless they were given a little water that had been
    shaken with garden soil. Then they formed nodules and thrived. Boiled soil water did not help, and oats gained
    from neither.

    What does each comparison rule out? Write the conclusion in one sentence.

- key: nutrition-build
  title: Design a school lunch
  summary: Plan a meal from plants that meets a target and a budget.
  concepts: [nutrition]
  level: 1
  minutes: 35
  keywords: [making, design, food, health]
  body: |
    Use food labels to design a lunch with a pulse, a cereal and a vegetable. It should give at least 20 g of
    protein and 8 g of fibre, within a price that your class agrees. Make its menu card, with quantities and
    allergens. Ask three people whether they would choose it, and revise it.

- key: nutrition-model
  title: The price of protein
  summary: Rank five foods in three ways.
  concepts: [nutrition]
  level: 2
  minutes: 25
  keywords: [modelling, data, food, health]
  body: |
    Collect the price, protein and energy per 100 g of five foods, including a dried pulse. Work out the cost of 20
    g of protein from each, and the energy that comes with it. Rank them by protein per 100 g, by cost and by
    energy. Why is it misleading to compare a dry food with a cooked one by mass?
