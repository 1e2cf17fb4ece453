- key: sources-1
  type: single
  concepts: [sources]
  level: 1
  prompt: Which topic is this? Asking who made a record, when and why, and checking it against other evidence.
  options:
    - key: a
      text: Weighing historical sources
      correct: true
    - key: domestication
      text: Domestication and the first farmers
    - key: crop-rotation
      text: Crop rotation in history

- key: domestication-1
  type: single
  concepts: [domestication]
  level: 1
  prompt: Which topic is this? The slow change of wild plants such as wheat, lentil and pea into crops, as
    people settled and began to sow.
  options:
    - key: a
      text: Domestication and the first farmers
      correct: true
    - key: sources
      text: Weighing historical sources
    - key: crop-rotation
      text: Crop rotation in history

- key: crop-rotation-1
  type: single
  concepts: [crop-rotation]
  level: 1
  prompt: Which topic is this? The practice of growing grain and legumes such as peas in turn on one field,
    and how it changed farming societies.
  options:
    - key: a
      text: Crop rotation in history
      correct: true
    - key: sources
      text: Weighing historical sources
    - key: domestication
      text: Domestication and the first farmers

- key: zhou-china-1
  type: single
  concepts: [zhou-china]
  level: 1
  prompt: Which topic is this? The life of those who tilled the land and guarded the frontier under the dynasty
    of about 1046 to 256 BCE.
  options:
    - key: a
      text: Farmers and soldiers of Zhou China
      correct: true
    - key: sources
      text: Weighing historical sources
    - key: domestication
      text: Domestication and the first farmers

- key: mendels-abbey-1
  type: single
  concepts: [mendels-abbey]
  level: 1
  prompt: Which topic is this? The Augustinian house in Moravia whose garden, library and learned circle made
    eight years of pea experiments possible.
  options:
    - key: a
      text: Mendel's abbey in Brno
      correct: true
    - key: sources
      text: Weighing historical sources
    - key: domestication
      text: Domestication and the first farmers

- key: rediscovery-1
  type: single
  concepts: [rediscovery]
  level: 1
  prompt: Which topic is this? The recognition in 1900 of a paper on heredity that had been little noticed
    since 1866.
  options:
    - key: a
      text: The rediscovery of Mendel
      correct: true
    - key: sources
      text: Weighing historical sources
    - key: domestication
      text: Domestication and the first farmers
