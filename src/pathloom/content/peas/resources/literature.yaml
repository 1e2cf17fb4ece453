- key: imagery-read
  title: A world in a grain
  summary: Read four lines by William Blake closely.
  concepts: [imagery]
  level: 2
  minutes: 25
  keywords: [reading, culture, poetry]
  body: |
    From "Auguries of Innocence", with modern punctuation:

    > To see a World in a Grain of Sand,
    > And a Heaven in a Wild Flower,
    > Hold Infinity in the palm of your hand,
    > And Eternity in an hour.

    List the small things and the vast ones. What does pairing them ask of the reader? Write two lines of your own
    that find something vast in a seed.

- key: imagery-build
  title: An image in a box
  summary: Turn a poem's central image into an object.
  concepts: [imagery]
  level: 1
  minutes: 30
  keywords: [making, design, art, poetry]
  body: |
    Choose a short poem and underline all that can be sensed. Build its central image in a shoebox, with three
    materials chosen for their feel and colour. Ask visitors what mood they find before they read the poem. Write a
    label that quotes the words behind each of your choices.

- key: fairy-tales-read
  title: One tale, two countries
  summary: Compare Ye Xian with Cinderella.
  concepts: [fairy-tales]
  level: 1
  minutes: 30
  keywords: [reading, culture, stories, China]
  body: |
    In a Chinese tale written down in the ninth century, ill-treated Ye Xian is helped by the bones of a fish, goes
    to a festival and loses a golden shoe. In Perrault's French tale of 1697, Cinderella is helped by a godmother,
    goes to a ball and loses a glass slipper.

    Chart the lack, helper, test and reward in each. Which parts stay fixed, and which belong to a place?

- key: fairy-tales-build
  title: A machine for making tales
  summary: Build a deck of motifs, and tell what it deals.
  concepts: [fairy-tales]
  level: 2
  minutes: 35
  keywords: [making, design, stories, games]
  body: |
    Make five cards each for hero, lack, helper, test and reward, drawn from tales that your group knows. Deal one
    of each and tell the story in two minutes. Add a card that breaks one rule, and tell it again. Which version
    held the listeners, and what did the teller have to add?

- key: princess-and-pea-write
  title: The pea tells its side
  summary: Retell Andersen's tale in another voice.
  concepts: [princess-and-pea]
  level: 2
  minutes: 30
  keywords: [writing, culture, pea, 豌豆, stories]
  body: |
    Read the tale, which is about a page long. Mark where the narrator seems to smile. Retell it in 250 words as the
    pea, the queen or the maid who made the bed. Keep every event, but let your narrator reveal what "real" means in
    this court. Explain one choice of tone.

- key: princess-and-pea-lab
  title: Put the queen's test on trial
  summary: Run a blind test of who can feel a pea.
  concepts: [princess-and-pea, sampling]
  level: 2
  minutes: 35
  keywords: [laboratory, inquiry, experiment, pea, 豌豆, stories]
  body: |
    Out of a volunteer's sight, toss a coin to decide whether to put a dried pea under a folded towel. Someone who
    does not know asks the volunteer to press with a flat hand and say. Run 20 trials each with one, two and four
    towels. How many would guessing get right? Write to the queen about what her one night proved.

- key: cai-wei-read
  title: Willows and snow
  summary: Read the poem's best-known lines, and translate them.
  concepts: [cai-wei, imagery]
  level: 2
  minutes: 30
  keywords: [reading, culture, poetry, China]
  body: |
    > 昔我往矣，杨柳依依。今我来思，雨雪霏霏。

    A plain rendering: "Back then, when I left, the willows swayed. Now, as I come home, the snow falls thick."

    Match each word of the first half with its partner in the second. The doubled sounds *yiyi* and *feifei* suggest
    clinging and swirling. Make two translations, one that keeps the sense and one that keeps an echo. What does
    each lose?

- key: cai-wei-build
  title: A scroll of the vetch's year
  summary: Paint the poem's time as a plant's growth.
  concepts: [cai-wei]
  level: 1
  minutes: 35
  keywords: [making, design, art, poetry, pea, 豌豆]
  body: |
    The first three stanzas say 薇亦作止, 薇亦柔止 and 薇亦刚止: the vetch sprouts, is tender, is tough. Study a vetch or pea
    plant, or pictures of one, at three ages. Draw them along a paper scroll, with a line under each for what the
    soldier feels. End with willows and snow. How will you show the waiting?

- key: science-writing-write
  title: One finding, two readers
  summary: Explain a result to a child and to a scientist.
  concepts: [science-writing]
  level: 2
  minutes: 35
  keywords: [writing, culture, communication]
  body: |
    Choose a result from your project. Explain it in 100 words to a child of eight, with one analogy. Then write 100
    words for a scientist, with the method, the numbers and one limit. Give each to a partner and ask for the claim
    in their own words. Revise whatever they misread.

- key: science-writing-build
  title: Design an exhibition panel
  summary: Tell one finding with a headline, a figure and 80 words.
  concepts: [science-writing]
  level: 1
  minutes: 40
  keywords: [making, design, art, communication]
  body: |
    Make a panel that can be read from two metres away. Give it a headline that states the finding, one labelled
    figure and at most 80 words. Let three visitors look for 30 seconds, then ask what they learned and how you know
    it. Change the design where they went wrong.
