- key: imagery-1
  type: single
  concepts: [imagery]
  level: 1
  prompt: '"The frost lay like salt on the field." What is this?'
  options:
    - key: a
      text: Personification
      feedback: Nothing here acts as a person.
    - key: b
      text: A simile
      correct: true
    - key: c
      text: A metaphor
      feedback: A metaphor would say that the frost was salt.
  hints: [Look at the linking word.]
  solution: It compares by using "like".

- key: imagery-2
  type: single
  concepts: [imagery]
  level: 2
  prompt: An exile carries seeds from home but never plants them. What do they most plausibly suggest?
  options:
    - key: a
      text: An unwillingness to settle down
      correct: true
    - key: b
      text: A plan to open a seed shop
      feedback: Nothing in the detail points to trade.
    - key: c
      text: A dislike of fresh vegetables
      feedback: That does not explain why she keeps them.
  hints: ['What would planting commit her to?']
  solution: To plant would be to put down roots in the new place.

- key: imagery-3
  type: single
  concepts: [imagery]
  level: 3
  prompt: Which comment analyses "the gate groaned shut behind her"?
  options:
    - key: a
      text: '"Groaned" makes leaving sound painful'
      correct: true
    - key: b
      text: She goes out and then the gate closes
      feedback: That retells the event.
    - key: c
      text: The writer uses an image of a gate here
      feedback: That names a device without its effect.
  hints: [Look for a word and its effect.]
  solution: Analysis ties a particular word to what it suggests.

- key: fairy-tales-1
  type: single
  concepts: [fairy-tales]
  level: 1
  prompt: Which opening is typical of a fairy tale?
  options:
    - key: a
      text: On 4 May 1821, in Leeds
      feedback: Tales avoid exact dates and places.
    - key: b
      text: Once there was a poor miller
      correct: true
    - key: c
      text: This report has three aims
      feedback: That opens a factual text.
  hints: ['Look for a type, in no fixed time.']
  solution: An unnamed miller, once, is the tale's usual kind of start.

- key: fairy-tales-2
  type: ordering
  concepts: [fairy-tales]
  level: 2
  prompt: Order the usual pattern of a tale.
  options:
    - key: a
      text: Something is lacking
    - key: b
      text: The hero sets out
    - key: c
      text: The hero is tested
    - key: d
      text: The hero is rewarded
  feedback: The lack is what starts the journey.
  hints: ['Why leave home?']
  solution: A lack leads to a journey, a test and a reward.

- key: fairy-tales-3
  type: single
  concepts: [fairy-tales]
  level: 3
  prompt: In a new tale the third son fails just as his brothers did. Why is that surprising?
  options:
    - key: a
      text: Readers expect the third try to work
      correct: true
    - key: b
      text: Tales seldom have three brothers in them
      feedback: Three siblings are very common.
    - key: c
      text: No one ever fails a test in a tale
      feedback: The first two usually do.
  hints: ['What does the pattern promise?']
  solution: The author sets up the rule of three and then breaks it.

- key: princess-and-pea-1
  type: single
  concepts: [princess-and-pea]
  level: 1
  prompt: What convinces the court that the guest is a princess?
  options:
    - key: a
      text: She shows them a royal letter
      feedback: She has only her word.
    - key: b
      text: She sleeps badly on the pea
      correct: true
    - key: c
      text: She arrives in fine clothes
      feedback: She arrives soaked by the storm.
  hints: ['What is she asked in the morning?']
  solution: She felt the pea through all the bedding.

- key: princess-and-pea-2
  type: single
  concepts: [princess-and-pea]
  level: 2
  prompt: What is the main effect of the forty layers of bedding?
  options:
    - key: a
      text: They make the test comically extreme
      correct: true
    - key: b
      text: They make the events easier to believe
      feedback: They make them less believable.
    - key: c
      text: They show how cold the castle is at night
      feedback: The bedding is there for the test.
  hints: [Think about exaggeration.]
  solution: The exaggeration makes her sensitivity marvellous and ridiculous.

- key: princess-and-pea-3
  type: single
  concepts: [princess-and-pea]
  level: 3
  prompt: Which detail best supports reading the tale as satire?
  options:
    - key: a
      text: A pea is solemnly put in a museum
      correct: true
    - key: b
      text: The prince wishes to find a wife
      feedback: That is the usual lack in a tale.
    - key: c
      text: A storm breaks out in the evening
      feedback: A storm could open any kind of tale.
  hints:
    - Where is something trivial treated as grand?
  solution: Honouring a pea mocks the court's idea of proof.

- key: cai-wei-1
  type: single
  concepts: [cai-wei]
  level: 1
  prompt: Who speaks in "Cai Wei"?
  options:
    - key: a
      text: A soldier who is far from home
      correct: true
    - key: b
      text: A king at a royal feast
      feedback: The speaker serves the king's cause.
    - key: c
      text: A merchant on his travels
      feedback: The journey is a campaign.
  hints: ['Why can he not go back?']
  solution: He is serving on the frontier.

- key: cai-wei-2
  type: single
  concepts: [cai-wei]
  level: 2
  prompt: The vetch sprouts, is tender and turns tough. What does this convey?
  options:
    - key: a
      text: The army is winning the war
      feedback: The plant says nothing of victory.
    - key: b
      text: The soldiers' meals improve
      feedback: Tough vetch is worse to eat.
    - key: c
      text: Time passes, and no one goes home
      correct: true
  hints: ['What changes, and what does not?']
  solution: The plant ages while the wish to go home stays unmet.

- key: cai-wei-3
  type: single
  concepts: [cai-wei]
  level: 3
  prompt: He left among swaying willows, and returns in snow, grieving. What does the contrast achieve?
  options:
    - key: a
      text: It makes homecoming feel like loss
      correct: true
    - key: b
      text: It shows that he prefers the winter
      feedback: He speaks of sorrow, hunger and thirst.
    - key: c
      text: It celebrates the army's triumph
      feedback: The ending has no celebration.
  hints: [Set each scene beside its occasion.]
  solution: The gentle spring is gone, and the longed-for return is cold and sad.

- key: science-writing-1
  type: single
  concepts: [science-writing]
  level: 1
  prompt: Which sentence gives evidence?
  options:
    - key: a
      text: Seeds are wonderful things
      feedback: That is an opinion.
    - key: b
      text: The seeds did really very well
      feedback: That is a judgement with no measurement.
    - key: c
      text: Of 20 seeds, 18 sprouted
      correct: true
  hints: ['Which could be checked?']
  solution: A count is an observation that others can check.

- key: science-writing-2
  type: ordering
  concepts: [science-writing]
  level: 2
  prompt: Order the parts of a short report.
  options:
    - key: a
      text: The question
    - key: b
      text: What we did
    - key: c
      text: What we found
    - key: d
      text: What it means
  feedback: Results come before their interpretation.
  hints: [Follow the investigation.]
  solution: Question, method, results and discussion.

- key: science-writing-3
  type: single
  concepts: [science-writing]
  level: 3
  prompt: In one trial, ten fed plants grew taller than ten unfed ones. Which headline is fair?
  options:
    - key: a
      text: Feed is proved to help every plant
      feedback: One small trial cannot show that.
    - key: b
      text: Feed boosts plant height in a small trial
      correct: true
    - key: c
      text: Taller plants will end world hunger
      feedback: Neither yield nor hunger was measured.
  hints: [Match the claim to the evidence.]
  solution: It gives the finding together with its limit.
