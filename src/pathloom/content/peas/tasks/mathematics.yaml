- key: ratios-1
  type: numeric
  concepts: [ratios]
  level: 1
  prompt: A tray holds 45 green seeds and 15 yellow. What percentage are yellow?
  answer: '25'
  tolerance: 0
  unit: '%'
  mistakes:
    - answer: '75'
      feedback: That is the share of green seeds.
  hints: [Find the total first.]
  solution: There are 60 seeds, and 15 ÷ 60 = 25%.

- key: ratios-2
  type: numeric
  concepts: [ratios]
  level: 2
  prompt: A seed mix has oats and beans in the ratio 5:3 by mass. How many kilograms of beans are in 40 kg?
  answer: 40 * 3 / 8
  tolerance: 0
  unit: kg
  mistakes:
    - answer: '24'
      feedback: Three fifths compares beans with oats, not with the whole mix.
  hints: ['How many shares are there in all?']
  solution: Eight shares make 40 kg, so one is 5 kg and three are 15 kg.

- key: ratios-3
  type: numeric
  concepts: [ratios]
  level: 3
  prompt: A 200 g sample is 80% water. It is dried until it is 20% water. What does it now weigh?
  answer: 40 / 0.8
  tolerance: 0
  unit: g
  mistakes:
    - answer: '80'
      feedback: The percentages are of different totals, so they cannot be subtracted.
  hints: ['What stays the same as it dries?']
  solution: The 40 g of dry matter is now 80% of the whole, which is 40 ÷ 0.8 = 50 g.

- key: probability-1
  type: numeric
  concepts: [probability]
  level: 1
  prompt: A bag holds 6 red beads and 18 blue. What is the probability of drawing a red one?
  answer: '0.25'
  tolerance: 0.001
  mistakes:
    - answer: 6 / 18
      feedback: Divide by all the beads, not by the blue ones.
  hints: ['How many beads are there in all?']
  solution: 'Six of 24 beads are red: 6 ÷ 24 = 0.25.'

- key: probability-2
  type: numeric
  concepts: [probability]
  level: 2
  prompt: Two fair coins are tossed 200 times. How many times do you expect one head and one tail?
  answer: '100'
  tolerance: 0
  mistakes:
    - answer: '50'
      feedback: Head then tail and tail then head are two outcomes.
  hints:
    - List the four equally likely outcomes.
  solution: Two of four outcomes qualify, and half of 200 is 100.

- key: probability-3
  type: numeric
  concepts: [probability]
  level: 3
  prompt: Two fair coins are tossed, and you learn only that they are not both tails. What is the probability
    that both are heads?
  answer: 1 / 3
  tolerance: 0.01
  mistakes:
    - answer: '0.5'
      feedback: Three outcomes remain, not two.
  hints:
    - Cross out the outcome that is ruled out.
  solution: HH, HT and TH remain, equally likely, so it is 1/3.

- key: independent-events-1
  type: single
  concepts: [independent-events]
  level: 1
  prompt: A fair coin has shown heads four times running. What is the chance of heads next?
  options:
    - key: a
      text: Less than one half
      feedback: The coin has no memory, so tails is not due.
    - key: b
      text: More than one half
      feedback: The coin is fair, so a run does not carry on by itself.
    - key: c
      text: One half, as before
      correct: true
  hints: ['Can earlier tosses affect the coin?']
  solution: The tosses are independent, so the chance stays at one half.

- key: independent-events-2
  type: numeric
  concepts: [independent-events]
  level: 2
  prompt: Two seeds each sprout with probability 0.8, independently. What is the probability that both do?
  answer: '0.64'
  tolerance: 0.001
  mistakes:
    - answer: '0.8'
      feedback: That is the chance for one seed.
  hints: [Multiply along the branch.]
  solution: 0.8 × 0.8 = 0.64.

- key: independent-events-3
  type: numeric
  concepts: [independent-events]
  level: 3
  prompt: Three seeds each sprout with probability 0.7, independently. What is the probability that at least
    one does?
  answer: 1 - 0.3^3
  tolerance: 0.005
  mistakes:
    - answer: '0.343'
      feedback: That is the chance that all three sprout.
  hints: [Find the chance that none does.]
  solution: None sprouts with chance 0.3³ = 0.027, which leaves 0.973.

- key: sampling-1
  type: single
  concepts: [sampling]
  level: 1
  prompt: Which sample best estimates the height of the plants in a field?
  options:
    - key: a
      text: Plants at random grid points
      correct: true
    - key: b
      text: Plants that look typical to you
      feedback: Your eye brings a bias of its own.
    - key: c
      text: Plants beside the gate
      feedback: Plants at the edge grow in different conditions.
  hints: ['Who or what does the choosing?']
  solution: Random points give every part of the field the same chance.

- key: sampling-2
  type: numeric
  concepts: [sampling]
  level: 2
  prompt: In a random sample of 50 seeds, 4 are cracked. Estimate how many are cracked in a sack of 6,000.
  answer: '480'
  tolerance: 0
  mistakes:
    - answer: '240'
      feedback: Four in 50 is 8%, not 4%.
  hints: [Find the share in the sample.]
  solution: 4 ÷ 50 = 0.08, and 0.08 × 6,000 = 480.

- key: sampling-3
  type: numeric
  concepts: [sampling]
  level: 3
  prompt: A sample of 25 gives a mean with a typical error of 6 mm. What size of sample would bring it to 2
    mm?
  answer: '225'
  tolerance: 0
  mistakes:
    - answer: '75'
      feedback: The error falls with the square root of the size.
  hints:
    - The error must be three times smaller.
  solution: 'That takes 3² = 9 times the data: 9 × 25 = 225.'

- key: chi-square-1
  type: numeric
  concepts: [chi-square]
  level: 1
  prompt: Counts in four categories are tested against a fixed ratio. How many degrees of freedom are there?
  answer: '3'
  tolerance: 0
  mistakes:
    - answer: '4'
      feedback: Once the total is known, the last count is not free.
  hints:
    - Start from the number of categories.
  solution: Four categories less one gives 3.

- key: chi-square-2
  type: numeric
  concepts: [chi-square]
  level: 2
  prompt: A model predicts 75 and 25. You count 70 and 30. Find chi-square, to two decimals.
  answer: 25 / 75 + 25 / 25
  tolerance: 0.01
  mistakes:
    - answer: '50'
      feedback: Divide each squared gap by its expected count.
  hints: [Both gaps are 5.]
  solution: 25/75 + 25/25 = 1.33.

- key: chi-square-3
  type: single
  concepts: [chi-square]
  level: 3
  prompt: A test of a 3:1 ratio gives chi-square 5.2. The critical value is 3.84. What follows?
  options:
    - key: a
      text: The counts agree well with a 3:1 ratio
      feedback: A sum above the critical value means a poor fit.
    - key: b
      text: The counts are evidence against 3:1
      correct: true
    - key: c
      text: There is a 5% chance that 3:1 is true
      feedback: The 5% is about the counts if the model holds, not about the model.
  hints:
    - Does a large sum mean a large or a small gap?
  solution: If 3:1 held, a gap this large would arise less than 5% of the time.

- key: linear-models-1
  type: numeric
  concepts: [linear-models]
  level: 1
  prompt: A plant's height in cm after t days is h = 2t + 5. How tall is it after 6 days?
  answer: '17'
  tolerance: 0
  unit: cm
  mistakes:
    - answer: '12'
      feedback: Add the height at the start.
  hints: [Put 6 in place of t.]
  solution: 2 × 6 + 5 = 17 cm.

- key: linear-models-2
  type: numeric
  concepts: [linear-models]
  level: 2
  prompt: A shoot is 8 cm on day 4 and 23 cm on day 10. What is its growth in cm a day?
  answer: 15 / 6
  tolerance: 0.01
  mistakes:
    - answer: '2.3'
      feedback: Use the changes in height and in time.
  hints: [Slope is rise over run.]
  solution: 15 cm in 6 days is 2.5 cm a day.

- key: linear-models-3
  type: single
  concepts: [linear-models]
  level: 3
  prompt: A line fitted to two weeks of growth predicts a bean plant 9 m tall after a year. What went wrong?
  options:
    - key: a
      text: Its slope was given in the wrong units
      feedback: Other units would describe the same height.
    - key: b
      text: It was used far beyond the days that were measured
      correct: true
    - key: c
      text: Too few plants were measured each day
      feedback: More plants would not show what happens after two weeks.
  hints: ['Does growth stay steady for ever?']
  solution: Growth slows and stops, which two weeks of data cannot show.

- key: logarithms-1
  type: numeric
  concepts: [logarithms]
  level: 1
  prompt: What is the base-10 logarithm of 100,000?
  answer: '5'
  tolerance: 0
  mistakes:
    - answer: '6'
      feedback: Count the zeros, not the digits.
  hints: ['Ten to what power gives it?']
  solution: 10⁵ = 100,000, so it is 5.

- key: logarithms-2
  type: numeric
  concepts: [logarithms]
  level: 2
  prompt: Two readings are 3 steps apart on a base-10 logarithmic scale. How many times larger is one quantity
    than the other?
  answer: '1000'
  tolerance: 0
  mistakes:
    - answer: '30'
      feedback: 'The steps multiply: 10 × 10 × 10.'
  hints: [Each step is a factor of ten.]
  solution: 10³ = 1,000.

- key: logarithms-3
  type: numeric
  concepts: [logarithms]
  level: 3
  prompt: A stock of seed grows fivefold each season. After how many whole seasons does 1 kg first exceed 1,000
    kg?
  answer: '5'
  tolerance: 0
  mistakes:
    - answer: '4'
      feedback: Four seasons give only 625 kg.
  hints: ['Divide log 1,000 by log 5.']
  solution: 3 ÷ 0.699 = 4.29, so it takes 5 seasons.
