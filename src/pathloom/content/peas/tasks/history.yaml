- key: sources-1
  type: single
  concepts: [sources]
  level: 1
  prompt: Which is a primary source for farming in 1750?
  options:
    - key: a
      text: A farm's accounts from 1750
      correct: true
    - key: b
      text: A modern film set on a farm in 1750
      feedback: It was made long afterwards.
    - key: c
      text: A textbook chapter on the 1750s
      feedback: It interprets the period later.
  hints: ['Which was made at the time?']
  solution: The accounts were written then, by those involved.

- key: sources-2
  type: single
  concepts: [sources]
  level: 2
  prompt: A seed seller's advertisement of 1890 promises doubled harvests. What is it best evidence of?
  options:
    - key: a
      text: What scientists had proved
      feedback: An advertisement need not rest on a test.
    - key: b
      text: What appealed to buyers then
      correct: true
    - key: c
      text: What farms really harvested
      feedback: The seller had reason to exaggerate.
  hints: ['Why was it made?']
  solution: It shows what the seller thought customers wanted.

- key: sources-3
  type: single
  concepts: [sources]
  level: 3
  prompt: Three books tell the same story, and all cite one memoir. How many independent accounts is that?
  options:
    - key: a
      text: Three
      feedback: The books repeat a single source.
    - key: b
      text: Four
      feedback: Copies add no new witness.
    - key: c
      text: One
      correct: true
  hints: [Trace each back.]
  solution: All depend on the memoir, which still needs corroboration.

- key: domestication-1
  type: single
  concepts: [domestication]
  level: 1
  prompt: Which trait marks a domesticated pea?
  options:
    - key: a
      text: Pods that stay shut
      correct: true
    - key: b
      text: Seeds that lie dormant
      feedback: Farmers favoured seeds that sprouted at once.
    - key: c
      text: Pods that burst open
      feedback: That is how wild plants spread.
  hints: ['Which seeds reach the basket?']
  solution: Seeds in closed pods were harvested and sown again.

- key: domestication-2
  type: ordering
  concepts: [domestication]
  level: 2
  prompt: Order these steps towards a crop.
  options:
    - key: a
      text: People gather wild seed
    - key: b
      text: They sow some of what they gathered
    - key: c
      text: Plants that hold their seed become commoner
    - key: d
      text: The crop depends on people to spread
  feedback: Sowing must come before the plants change.
  hints: ['What causes the change?']
  solution: Gathering led to sowing, which selected plants that held their seed.

- key: domestication-3
  type: single
  concepts: [domestication]
  level: 3
  prompt: At a site, cereal ears that hold their grain rise from 10% to 90% over 2,000 years. What does this
    suggest?
  options:
    - key: a
      text: Domestication was a gradual change
      correct: true
    - key: b
      text: One farmer invented the crop
      feedback: The change spans many lifetimes.
    - key: c
      text: Wild plants vanished at once
      feedback: Both kinds were present for centuries.
  hints: [Look at the length of time.]
  solution: A slow rise points to weak selection over many generations.

- key: crop-rotation-1
  type: single
  concepts: [crop-rotation]
  level: 1
  prompt: What is a fallow field?
  options:
    - key: a
      text: One sown with two crops at once
      feedback: That is intercropping.
    - key: b
      text: One left unsown for a whole season
      correct: true
    - key: c
      text: One kept only for winter wheat
      feedback: A fallow field bears no crop.
  hints: [The land rests.]
  solution: It is left without a crop so that it can recover.

- key: crop-rotation-2
  type: numeric
  concepts: [crop-rotation]
  level: 2
  prompt: A village with 600 hectares moves from two fields to three, with one fallow in each case. How many
    more hectares bear crops each year?
  answer: '100'
  tolerance: 0
  mistakes:
    - answer: '400'
      feedback: That is the new total, not the gain.
  hints: [Compare one half with two thirds.]
  solution: 400 − 300 = 100 hectares.

- key: crop-rotation-3
  type: single
  concepts: [crop-rotation]
  level: 3
  prompt: Roman writers advised sowing legumes to enrich land. What does that show?
  options:
    - key: a
      text: Rotation was invented in Norfolk
      feedback: The Roman advice is far older.
    - key: b
      text: Romans knew of bacteria in the roots
      feedback: Those were identified in the 1880s.
    - key: c
      text: A practice can come before its explanation
      correct: true
  hints: ['What could they observe?']
  solution: They saw the better harvests without knowing the cause.

- key: zhou-china-1
  type: single
  concepts: [zhou-china]
  level: 1
  prompt: What was the staple grain of the Zhou heartland?
  options:
    - key: a
      text: Maize
      feedback: It came from the Americas much later.
    - key: b
      text: Rice
      feedback: Rice mattered more in the wetter south.
    - key: c
      text: Millet
      correct: true
  hints: [The north is dry.]
  solution: Millet suits the dry north of China.

- key: zhou-china-2
  type: ordering
  concepts: [zhou-china]
  level: 2
  prompt: Put these events in order.
  options:
    - key: a
      text: The Zhou defeat the Shang
    - key: b
      text: Western Zhou kings fight the Xianyun
    - key: c
      text: The court moves east
    - key: d
      text: Qin unifies China
  feedback: The move east ended the Western Zhou.
  hints: [Begin with the founding.]
  solution: The conquest was about 1046 BCE, the move 770 BCE and the unification 221 BCE.

- key: zhou-china-3
  type: single
  concepts: [zhou-china]
  level: 3
  prompt: A bronze praises a noble's victory, and a song laments the march. How should a historian use them?
  options:
    - key: a
      text: Trust the bronze, as it is official
      feedback: Being official does not remove its maker's purpose.
    - key: b
      text: Discard the song, as it is poetry
      feedback: Poetry is evidence of attitudes.
    - key: c
      text: Compare the points of view that they give
      correct: true
  hints: ['Whose experience does each present?']
  solution: Together they show honour and hardship, each shaped for its audience.

- key: mendels-abbey-1
  type: single
  concepts: [mendels-abbey]
  level: 1
  prompt: Where did Mendel grow his experimental peas?
  options:
    - key: a
      text: On his parents' farm
      feedback: He had left it years before.
    - key: b
      text: At the university in Vienna
      feedback: He studied there before the experiments.
    - key: c
      text: In an abbey garden in Brno
      correct: true
  hints: [He was a friar.]
  solution: He used the garden of St Thomas's Abbey.

- key: mendels-abbey-2
  type: ordering
  concepts: [mendels-abbey]
  level: 2
  prompt: Put Mendel's life in order.
  options:
    - key: a
      text: He enters the abbey
    - key: b
      text: He studies in Vienna
    - key: c
      text: He carries out the pea crosses
    - key: d
      text: He is elected abbot
  feedback: His training came before his experiments.
  hints: [Office ended most of his research.]
  solution: The dates are 1843, 1851, 1856 and 1868.

- key: mendels-abbey-3
  type: single
  concepts: [mendels-abbey]
  level: 3
  prompt: Which fact most weakens the picture of Mendel as an isolated amateur?
  options:
    - key: a
      text: He had university training and colleagues
      correct: true
    - key: b
      text: He was born into a family of small farmers
      feedback: That says nothing of his scientific contacts.
    - key: c
      text: He grew many thousands of plants in a garden
      feedback: A lone amateur might do that too.
  hints: [Look for ties to other scientists.]
  solution: Vienna and Brno's societies gave him methods, questions and an audience.

- key: rediscovery-1
  type: numeric
  concepts: [rediscovery]
  level: 1
  prompt: How many years passed between Mendel's paper of 1866 and its rediscovery in 1900?
  answer: '34'
  tolerance: 0
  mistakes:
    - answer: '16'
      feedback: That is the time from his death.
  hints: [Subtract the dates.]
  solution: 1900 − 1866 = 34.

- key: rediscovery-2
  type: single
  concepts: [rediscovery]
  level: 2
  prompt: What made biologists readier for Mendel's ideas in 1900?
  options:
    - key: a
      text: They knew the structure of DNA
      feedback: That came in 1953.
    - key: b
      text: Mendel had toured to promote them
      feedback: He made no such tour, and died in 1884.
    - key: c
      text: They had watched chromosomes divide
      correct: true
  hints: ['What had microscopes shown?']
  solution: Chromosomes made units of inheritance plausible.

- key: rediscovery-3
  type: single
  concepts: [rediscovery]
  level: 3
  prompt: In 1936 Fisher argued that Mendel's counts fit too well. What can that alone show?
  options:
    - key: a
      text: The counts may have been biased in some way
      correct: true
    - key: b
      text: The laws of inheritance are false
      feedback: Many later experiments confirm them.
    - key: c
      text: Mendel knowingly forged his results
      feedback: A statistic cannot reveal intent.
  hints:
    - Separate the pattern from its cause.
  solution: Unconscious sorting or selective reporting could also give too close a fit.
