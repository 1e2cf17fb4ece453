- key: imagery-1
  type: single
  concepts: [imagery]
  level: 1
  prompt: Which topic is this? Words that appeal to the senses, and things in a text that stand for more than
    themselves.
  options:
    - key: a
      text: Imagery and symbol
      correct: true
    - key: fairy-tales
      text: Fairy tales and their patterns
    - key: princess-and-pea
      text: Andersen's The Princess and the Pea

- key: fairy-tales-1
  type: single
  concepts: [fairy-tales]
  level: 1
  prompt: Which topic is this? Short stories of wonder built from recurring parts, such as a lack, a test and
    a reward.
  options:
    - key: a
      text: Fairy tales and their patterns
      correct: true
    - key: imagery
      text: Imagery and symbol
    - key: princess-and-pea
      text: Andersen's The Princess and the Pea

- key: princess-and-pea-1
  type: single
  concepts: [princess-and-pea]
  level: 1
  prompt: Which topic is this? A Danish tale of 1835 in which a pea under a heap of bedding tests a stranger's
    claim to be royal.
  options:
    - key: a
      text: Andersen's The Princess and the Pea
      correct: true
    - key: imagery
      text: Imagery and symbol
    - key: fairy-tales
      text: Fairy tales and their patterns

- key: cai-wei-1
  type: single
  concepts: [cai-wei]
  level: 1
  prompt: Which topic is this? An ancient Chinese poem in which homesick soldiers gather vetch, a wild relative
    of the pea, as the year passes.
  options:
    - key: a
      text: Cai Wei in the Book of Songs
      correct: true
    - key: imagery
      text: Imagery and symbol
    - key: fairy-tales
      text: Fairy tales and their patterns

- key: science-writing-1
  type: single
  concepts: [science-writing]
  level: 1
  prompt: Which topic is this? Prose that explains a finding to a chosen reader through a claim, its evidence
    and the reasoning between them.
  options:
    - key: a
      text: Writing about science
      correct: true
    - key: imagery
      text: Imagery and symbol
    - key: fairy-tales
      text: Fairy tales and their patterns
