- key: sources-read
  title: Two accounts of one harvest
  summary: Weigh a pair of invented sources.
  concepts: [sources]
  level: 1
  minutes: 25
  keywords: [reading, culture, history]
  body: |
    Both sources are made up for practice. A steward writes to the absent landowner: "The harvest is fair and the
    tenants content." That winter the parish book records: "Bread given to forty households, against twelve last
    year."

    For each, note the maker, reader and purpose. Can both be true? Name a third source that you would seek, and
    write a careful conclusion.

- key: sources-build
  title: Curate a case of evidence
  summary: Make a small exhibit that answers one question.
  concepts: [sources]
  level: 2
  minutes: 35
  keywords: [making, design, history, museum]
  body: |
    Ask how food in your town has changed in fifty years. Gather three different sources, such as a recipe, a
    photograph and a memory shared with permission. Build a display with a label for each that says what it shows
    and what it cannot. Leave one space empty for the source that you wish you had.

- key: domestication-model
  title: Domesticate a pea by accident
  summary: Model a harvest that favours closed pods.
  concepts: [domestication, selective-breeding]
  level: 2
  minutes: 30
  keywords: [modelling, data, pea, 豌豆, simulation]
  body: |
    Start with 99 plants whose pods burst and one whose pods stay shut. In this made-up model, you collect 90% of
    the seed of the first kind and all of the second, and sow 100 plants in those proportions. Repeat in a
    spreadsheet. When do closed pods pass half? Try 99% in place of 90%. Would any one farmer notice?

- key: domestication-read
  title: What a burnt seed can tell
  summary: How archaeologists find the first crops.
  concepts: [domestication]
  level: 1
  minutes: 20
  keywords: [reading, culture, archaeology, history]
  body: |
    Seeds rot, but those charred in a hearth can last for thousands of years. Archaeologists stir excavated soil
    into water and skim off the charcoal that floats. Under a microscope they identify the seeds, and radiocarbon
    gives their age. Foods that seldom met fire are seldom found.

    A hearth yields much barley and no leafy greens. Write what you can and cannot conclude about the diet.

- key: crop-rotation-build
  title: Plan a three-field village
  summary: Make a turning model of a rotation with peas.
  concepts: [crop-rotation]
  level: 1
  minutes: 35
  keywords: [making, design, pea, 豌豆, farming, history]
  body: |
    Draw a village with three fields, and pin on a disc marked winter wheat, spring peas and fallow. Give six
    families strips in every field. Turn the disc through three years and record what each family harvests. Why must
    everyone agree on the crops and dates? Rebuild it for the four-course rotation.

- key: crop-rotation-write
  title: Persuade a doubtful farmer
  summary: Write a letter of 1780 in favour of clover.
  concepts: [crop-rotation]
  level: 2
  minutes: 30
  keywords: [writing, culture, farming, history]
  body: |
    Your neighbour says that land must rest, as it did in his father's day. Write him a letter of 200 words on
    turnips and clover, using only what a farmer of 1780 could observe. Answer his worries about cost and labour.
    Then add a modern footnote that explains what neither of you could know.

- key: zhou-china-read
  title: A bronze and a song
  summary: Set a noble's record beside a soldier's lament.
  concepts: [zhou-china, cai-wei]
  level: 2
  minutes: 25
  keywords: [reading, culture, China, history]
  body: |
    The Duo You cauldron, of the late Western Zhou, bears an inscription about a campaign against the Xianyun. It
    counts enemies killed and chariots taken, and records the commander's rewards. The poem "Cai Wei" names the same
    enemy, but speaks of hunger, thirst and having no one to carry word home.

    For whom was each made? List what each leaves out, and what both support.

- key: zhou-china-build
  title: A farming year, interrupted
  summary: Make a calendar that shows the cost of a campaign.
  concepts: [zhou-china]
  level: 1
  minutes: 30
  keywords: [making, design, China, farming]
  body: |
    Draw a ring of the seasons for a millet-growing household: sowing in spring, weeding in summer, harvest in
    autumn and repairs in winter. Make a clear overlay for a son who is away from spring until the snow. Mark which
    work he misses and who might do it. Use one colour for evidence and another for guesses.

- key: mendels-abbey-write
  title: Ask the abbot for a greenhouse
  summary: Make Mendel's case in the terms of 1854.
  concepts: [mendels-abbey]
  level: 2
  minutes: 30
  keywords: [writing, culture, pea, 豌豆, history]
  body: |
    Write a letter of 200 words from Mendel to Abbot Napp. Explain what you hope to learn from crossing peas, why it
    will take years, and how Moravia's breeders might gain. You may not use "gene", "chromosome" or "DNA", which
    came later. Underline what is known, and bracket what you have imagined.

- key: mendels-abbey-build
  title: A map of Mendel's world
  summary: Show the people and places behind one discovery.
  concepts: [mendels-abbey]
  level: 1
  minutes: 35
  keywords: [making, design, history, maps]
  body: |
    Put the abbey's garden at the centre of a board. Add cards for the family farm, Abbot Napp, the University of
    Vienna, the wool trade and the natural science society. Join each with a thread labelled by what it gave: skill,
    money, time, a question or an audience. Remove one, and argue what would have changed.

- key: rediscovery-read
  title: Ignored, or read differently?
  summary: Weigh three explanations of a long silence.
  concepts: [rediscovery]
  level: 2
  minutes: 25
  keywords: [reading, culture, history, genetics]
  body: |
    One account says that Mendel's journal was obscure, though it went to over a hundred institutions. A second says
    that botanists were unused to his mathematics. A third says that readers saw only another paper on hybrids; and
    the hawkweeds that he studied next, which often set seed without fertilisation, did not behave like peas.

    Rank the three. What evidence would change your ranking?

- key: rediscovery-model
  title: Too good to be true?
  summary: Simulate honest experiments to see how well they fit.
  concepts: [rediscovery, chi-square]
  level: 3
  minutes: 35
  keywords: [modelling, data, statistics, history]
  body: |
    Simulate 20 crosses of 400 seeds, each seed recessive with chance 1/4. Find chi-square for each and add them:
    the sum should be near 20. Now repeat any cross whose value is above 1, keep the better result, and add again.
    What happens to the sum? What does this suggest about Fisher's doubts, and what can it not prove?
