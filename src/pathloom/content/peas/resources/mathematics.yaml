- key: ratios-model
  title: When does a ratio settle?
  summary: Pool the class's counts and watch a ratio steady.
  concepts: [ratios]
  level: 1
  minutes: 20
  keywords: [modelling, data, counting]
  body: |
    Mix 300 dark counters with 100 light ones. Each pair scoops about 12, counts them and puts them back. Pool the
    counts one pair at a time, and after each plot the running ratio of dark to light against the total counted.
    Where does the line stop jumping? Plot the percentage too, and say which is easier to read.

- key: ratios-build
  title: A scale plan of a garden bed
  summary: Share a bed between crops and draw it at 1:20.
  concepts: [ratios]
  level: 2
  minutes: 30
  keywords: [making, design, garden]
  body: |
    A bed is 4 m by 1.2 m. Draw it at 1:20, and share its area between three crops in the ratio 3:2:1. Label each
    with its real area and its percentage. Swap plans with another group and check theirs with a ruler. Why is the
    area on paper 400 times smaller, and not 20?

- key: probability-model
  title: Simulate a cross with two coins
  summary: Let coins stand for alleles, and compare 100 offspring with the prediction.
  concepts: [probability, mendels-crosses]
  level: 2
  minutes: 30
  keywords: [modelling, data, simulation, pea, 豌豆]
  body: |
    Each coin is a hybrid parent: heads passes on R, tails r. Predict the shares of RR, Rr and rr. Toss both coins
    100 times and tally. Then pool the class's results. Which is nearer to 1:2:1, your tally or the pool? List two
    things that the model assumes about real plants.

- key: probability-build
  title: Make a spinner to order
  summary: Build a spinner with given chances, and test it.
  concepts: [probability]
  level: 1
  minutes: 30
  keywords: [making, design, games]
  body: |
    Design a card spinner whose three colours have chances of 1/2, 1/3 and 1/6. Work out each angle before you cut.
    Spin it 60 times and compare the counts with the expected 30, 20 and 10. If one is far off, look for a fault in
    the build, mend it and test again.

- key: independent-events-model
  title: How many seeds to a pot?
  summary: Use the product rule to trade empty pots against wasted seed.
  concepts: [independent-events]
  level: 2
  minutes: 25
  keywords: [modelling, data, garden]
  body: |
    A grower's seeds sprout with chance 0.75. Tabulate the chance of an empty pot for one to five seeds a pot. What
    is the fewest that keeps it under 2%? Price your plan for 500 pots at 3 cents a seed. Seeds in one pot share
    their water: how might that break the model?

- key: independent-events-read
  title: The gambler's mistake
  summary: Why a run of luck does not make the opposite due.
  concepts: [independent-events]
  level: 1
  minutes: 15
  keywords: [reading, culture, games]
  body: |
    After five tails, many people feel that heads is due. They know that long runs are rare, and they are right: six
    tails has a chance of 1 in 64 before the first toss. But five tails and then a head also has a chance of 1 in
    64. Once five have fallen, the two endings are equally likely.

    Write a short reply to a friend who always picks the lottery numbers that have not come up lately.

- key: sampling-field
  title: How many peas in a pod?
  summary: Compare a sample chosen by eye with a random one.
  concepts: [sampling]
  level: 1
  minutes: 30
  keywords: [fieldwork, inquiry, pea, 豌豆, food]
  body: |
    Number 60 pods. Choose ten by eye as typical, and ten by random numbers. Open them, count the seeds, and find
    each sample's mean and range. Then open all the rest to find the true mean. Which method came closer across the
    class, and did the errors of either lean one way?

- key: sampling-model
  title: Sample sizes in a spreadsheet
  summary: See how the spread of a mean falls as samples grow.
  concepts: [sampling]
  level: 3
  minutes: 30
  keywords: [modelling, data, simulation]
  body: |
    Simulate the mean of 4 dice, 100 times over. Repeat with 16 dice and with 64. Draw three histograms on one scale
    and find the standard deviation of each set of means. Propose a rule that links it to the sample's size, predict
    the result for 256 dice, and test it.

- key: chi-square-model
  title: Test Mendel's own counts
  summary: Check two results of the 1866 paper against 3:1.
  concepts: [chi-square, mendels-crosses]
  level: 3
  minutes: 35
  keywords: [modelling, data, pea, 豌豆, statistics]
  body: |
    Mendel reported 5,474 round seeds to 1,850 wrinkled, and 6,022 yellow to 2,001 green. For each, work out the
    counts that 3:1 predicts and find chi-square. Compare with 3.84. Now test the first pair against 2:1. Write one
    sentence on what each test does and does not show.

- key: chi-square-lab
  title: Is this die fair?
  summary: Roll 120 times and let the test decide.
  concepts: [chi-square]
  level: 2
  minutes: 25
  keywords: [laboratory, inquiry, experiment, games, statistics]
  body: |
    Fold a die from card and tape a small washer inside one face. Swap it with another group. Roll theirs 120 times,
    tally the faces and find chi-square against 20 each. With five degrees of freedom the critical value is 11.07.
    Do the same with a bought die. Could a loaded die pass?

- key: linear-models-model
  title: Fit a line to a seedling
  summary: Fit, check and break a model of growth.
  concepts: [linear-models]
  level: 2
  minutes: 30
  keywords: [modelling, data, plants]
  body: |
    These practice heights are for days 2, 4, 6, 8 and 10: 1.0, 3.8, 7.1, 10.2 and 12.9 cm. Plot them, fit a line
    and say what its slope means. Find the residuals. On day 30 the plant is 31 cm tall. What did your line predict,
    and over which days would you trust it?

- key: linear-models-build
  title: Build a rubber-band scale
  summary: Calibrate a scale with a straight line.
  concepts: [linear-models]
  level: 1
  minutes: 35
  keywords: [making, design, measuring]
  body: |
    Hang a paper cup from a rubber band beside a ruler. Add known masses, 20 g at a time, and plot length against
    mass. Fit a line and use it to mark a scale in grams. Weigh a handful of seeds, then check on a balance. Mark on
    your scale where the line stops being a good guide.

- key: logarithms-model
  title: From one seed to a field
  summary: Straighten a curve with a logarithmic axis.
  concepts: [logarithms]
  level: 2
  minutes: 25
  keywords: [modelling, data, farming]
  body: |
    Suppose that each seed sown gives 20, and all are sown again. Tabulate six seasons from one seed. Plot the
    numbers, then their logarithms. What does the slope of the second graph mean? Find when you could sow 800,000
    seeds, and again if half of every harvest is eaten.

- key: logarithms-build
  title: Make a slide rule
  summary: Multiply by sliding two strips of card.
  concepts: [logarithms]
  level: 3
  minutes: 30
  keywords: [making, design, measuring]
  body: |
    On each of two card strips, mark the numbers 1 to 10 at 20 × log(n) cm from the left end. Put the 1 of the top
    strip over the 2 of the bottom one, and read what lies under its 3. Explain why adding lengths multiplies
    numbers. Add finer marks, and measure your rule's error on 1.5 × 4.4.
