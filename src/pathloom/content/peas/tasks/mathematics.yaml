- key: ratios-1
  type: single
  concepts: [ratios]
  level: 1
  prompt: Which topic is this? Ways to compare amounts by division, part to part or as parts of a hundred.
  options:
    - key: a
      text: Ratios and percentages
      correct: true
    - key: probability
      text: Probability
    - key: independent-events
      text: Independent events

- key: probability-1
  type: single
  concepts: [probability]
  level: 1
  prompt: Which topic is this? A number from 0 to 1 that says how likely an outcome is.
  options:
    - key: a
      text: Probability
      correct: true
    - key: ratios
      text: Ratios and percentages
    - key: independent-events
      text: Independent events

- key: independent-events-1
  type: single
  concepts: [independent-events]
  level: 1
  prompt: Which topic is this? Outcomes that do not change each other's chances, so that their probabilities
    multiply.
  options:
    - key: a
      text: Independent events
      correct: true
    - key: ratios
      text: Ratios and percentages
    - key: probability
      text: Probability

- key: sampling-1
  type: single
  concepts: [sampling]
  level: 1
  prompt: Which topic is this? Measuring a random part of a population to estimate the whole, and judging how
    much the estimate varies.
  options:
    - key: a
      text: Sampling and variation
      correct: true
    - key: ratios
      text: Ratios and percentages
    - key: probability
      text: Probability

- key: chi-square-1
  type: single
  concepts: [chi-square]
  level: 1
  prompt: Which topic is this? A check of whether observed counts lie further from a model's expected counts
    than chance would explain.
  options:
    - key: a
      text: The chi-square test
      correct: true
    - key: ratios
      text: Ratios and percentages
    - key: probability
      text: Probability

- key: linear-models-1
  type: single
  concepts: [linear-models]
  level: 1
  prompt: Which topic is this? Straight lines that describe how one quantity changes at a steady rate with
    another.
  options:
    - key: a
      text: Linear models
      correct: true
    - key: ratios
      text: Ratios and percentages
    - key: probability
      text: Probability

- key: logarithms-1
  type: single
  concepts: [logarithms]
  level: 1
  prompt: Which topic is this? The powers to which a base must be raised to give a number, which turn equal
    factors into equal steps.
  options:
    - key: a
      text: Logarithms
      correct: true
    - key: ratios
      text: Ratios and percentages
    - key: probability
      text: Probability
