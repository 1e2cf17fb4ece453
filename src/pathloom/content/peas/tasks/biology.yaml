- key: pollination-1
  type: single
  concepts: [pollination]
  level: 1
  prompt: Which part of a flower receives pollen?
  options:
    - key: a
      text: The stigma
      correct: true
    - key: b
      text: The sepal
      feedback: Sepals protect the bud.
    - key: c
      text: The anther
      feedback: The anther makes pollen.
  hints: [It is at the tip of the style.]
  solution: Pollen lands on the stigma.

- key: pollination-2
  type: ordering
  concepts: [pollination]
  level: 2
  prompt: Put these events in order.
  options:
    - key: a
      text: Pollen lands on the stigma
    - key: b
      text: A pollen tube grows down the style
    - key: c
      text: A sperm cell joins the egg
    - key: d
      text: The ovule becomes a seed
  feedback: Pollination comes before fertilisation.
  hints: [Follow the pollen inwards.]
  solution: Pollen lands, its tube grows, the egg is fertilised and the seed forms.

- key: pollination-3
  type: single
  concepts: [pollination]
  level: 3
  prompt: A breeder removes a pea flower's anthers only after it has opened. Why may the cross fail?
  options:
    - key: a
      text: An open flower has lost its stigma
      feedback: The stigma is still there.
    - key: b
      text: It has already pollinated itself
      correct: true
    - key: c
      text: Its ovules are removed with the anthers
      feedback: The ovules are in the ovary.
  hints:
    - When does this flower shed its pollen?
  solution: Pollen is shed in the bud, so the seeds may have only one parent.

- key: genes-1
  type: single
  concepts: [genes]
  level: 1
  prompt: Which genotype is heterozygous?
  options:
    - key: a
      text: tt
      feedback: These are the same, though recessive.
    - key: b
      text: TT
      feedback: These two alleles are the same.
    - key: c
      text: Tt
      correct: true
  hints: [Hetero means different.]
  solution: Tt has two different alleles.

- key: genes-2
  type: single
  concepts: [genes]
  level: 2
  prompt: Tall (T) is dominant to short (t). What do you know of a tall plant?
  options:
    - key: a
      text: It has at least one copy of the T allele
      correct: true
    - key: b
      text: It must have two copies of T
      feedback: Tt plants are tall too.
    - key: c
      text: Both of its parents were tall
      feedback: One T from one parent is enough.
  hints: ['Which genotypes look tall?']
  solution: It is TT or Tt.

- key: genes-3
  type: single
  concepts: [genes]
  level: 3
  prompt: Cuttings of one plant reach different heights in two gardens. What is the likeliest cause?
  options:
    - key: a
      text: A recessive allele became dominant
      feedback: Moving a plant does not do that.
    - key: b
      text: Their growing conditions differ
      correct: true
    - key: c
      text: They inherited different alleles
      feedback: Cuttings share their parent's genotype.
  hints: ['What do cuttings have in common?']
  solution: The genotype is the same, so the environment explains the difference.

- key: meiosis-1
  type: numeric
  concepts: [meiosis]
  level: 1
  prompt: A plant's leaf cells have 14 chromosomes. How many has one of its egg cells?
  answer: '7'
  tolerance: 0
  mistakes:
    - answer: '14'
      feedback: Meiosis halves the number.
  hints: [A gamete has one of each pair.]
  solution: Half of 14 is 7.

- key: meiosis-2
  type: ordering
  concepts: [meiosis]
  level: 2
  prompt: Put the events of meiosis and its preparation in order.
  options:
    - key: a
      text: DNA is copied
    - key: b
      text: Partner chromosomes pair up
    - key: c
      text: The partners move apart
    - key: d
      text: The copies of each chromosome move apart
  feedback: Partners separate in the first division, and copies in the second.
  hints: [There are two divisions.]
  solution: Copying and pairing come first, then partners part, then copies.

- key: meiosis-3
  type: numeric
  concepts: [meiosis]
  level: 3
  prompt: Without crossing over, how many combinations of chromosomes can the gametes of a plant with 7 pairs
    have?
  answer: 2^7
  tolerance: 0
  mistakes:
    - answer: '14'
      feedback: The choices multiply rather than add.
  hints: [Each pair offers two choices.]
  solution: 2⁷ = 128.

- key: mendels-crosses-1
  type: single
  concepts: [mendels-crosses]
  level: 1
  prompt: True-breeding round (RR) and wrinkled (rr) peas are crossed. What are the hybrid seeds like?
  options:
    - key: a
      text: Half are round
      feedback: Every seed gets R from one parent.
    - key: b
      text: All are slightly wrinkled
      feedback: These alleles do not blend.
    - key: c
      text: All are round
      correct: true
  hints: ['What can each parent pass on?']
  solution: All are Rr, and R is dominant.

- key: mendels-crosses-2
  type: numeric
  concepts: [mendels-crosses]
  level: 2
  prompt: Rr plants pollinate themselves and give 600 seeds. How many do you expect to be wrinkled?
  answer: '150'
  tolerance: 0
  mistakes:
    - answer: '200'
      feedback: A ratio of 3:1 has four shares.
  hints: [Draw the Punnett square.]
  solution: 'One in four is rr: 600 ÷ 4 = 150.'

- key: mendels-crosses-3
  type: numeric
  concepts: [mendels-crosses]
  level: 3
  prompt: An Rr × Rr cross gives 900 round seeds. How many of these do you expect to be Rr?
  answer: '600'
  tolerance: 0
  mistakes:
    - answer: '450'
      feedback: Half of all seeds are Rr, but the wrinkled ones are already left out.
  hints:
    - Look only at the round cells of the square.
  solution: 'Two of the three round cells are Rr: 900 × 2/3 = 600.'

- key: independent-assortment-1
  type: numeric
  concepts: [independent-assortment]
  level: 1
  prompt: How many kinds of gamete can an RrYy plant make?
  answer: '4'
  tolerance: 0
  mistakes:
    - answer: '2'
      feedback: Each gamete gets one allele of each of the two genes.
  hints:
    - Pair each shape allele with each colour allele.
  solution: RY, Ry, rY and ry make 4.

- key: independent-assortment-2
  type: numeric
  concepts: [independent-assortment]
  level: 2
  prompt: RrYy × RrYy gives 320 seeds. How many do you expect to show both recessive traits?
  answer: '20'
  tolerance: 0
  mistakes:
    - answer: '80'
      feedback: That is the number for one recessive trait.
  hints: [Multiply the two chances.]
  solution: 1/4 × 1/4 = 1/16, and 320 ÷ 16 = 20.

- key: independent-assortment-3
  type: single
  concepts: [independent-assortment]
  level: 3
  prompt: AaBb × aabb gives four types, numbering 88, 92, 11 and 9. What is the best explanation?
  options:
    - key: a
      text: The two genes are linked on one chromosome
      correct: true
    - key: b
      text: The genes assort independently
      feedback: That predicts about 50 of each.
    - key: c
      text: One parent was really AABB
      feedback: Then all offspring would look alike.
  hints: ['What ratio would independence give?']
  solution: Two combinations mostly stay together, so the genes lie close on one chromosome.

- key: selective-breeding-1
  type: ordering
  concepts: [selective-breeding]
  level: 1
  prompt: Order one round of selective breeding.
  options:
    - key: a
      text: Measure a varied population
    - key: b
      text: Choose the best individuals
    - key: c
      text: Cross the chosen ones
    - key: d
      text: Grow and measure their offspring
  feedback: Parents must be chosen before they are crossed.
  hints:
    - You cannot choose without comparing.
  solution: Measure, choose, cross, and then assess the offspring.

- key: selective-breeding-2
  type: single
  concepts: [selective-breeding]
  level: 2
  prompt: Why is a genetically uniform crop risky?
  options:
    - key: a
      text: Its plants cannot make any seed
      feedback: Uniform crops can be fully fertile.
    - key: b
      text: One disease may harm every plant
      correct: true
    - key: c
      text: Its plants mutate much more often
      feedback: Uniformity does not raise the rate of mutation.
  hints:
    - What if none has a resistance allele?
  solution: The plants all share the same weaknesses.

- key: selective-breeding-3
  type: numeric
  concepts: [selective-breeding]
  level: 3
  prompt: Seeds average 200 mg. Parents averaging 240 mg are chosen, and 30% of their advantage is inherited.
    What mean do you expect in the offspring?
  answer: 200 + 0.3 * 40
  tolerance: 0
  unit: mg
  mistakes:
    - answer: '240'
      feedback: Only part of the advantage is inherited.
  hints: [Find the parents' advantage first.]
  solution: 30% of 40 mg is 12 mg, which gives 212 mg.

- key: enzymes-1
  type: single
  concepts: [enzymes]
  level: 1
  prompt: Why does amylase digest starch but not protein?
  options:
    - key: a
      text: Protein molecules are too small
      feedback: Shape decides it, not size.
    - key: b
      text: Only starch fits its active site
      correct: true
    - key: c
      text: The protein uses up the enzyme
      feedback: Enzymes are not used up.
  hints: [Think of shape.]
  solution: The active site binds starch and not protein.

- key: enzymes-2
  type: numeric
  concepts: [enzymes]
  level: 2
  prompt: Catalase releases 18 mL of oxygen in 45 seconds. What is the mean rate in mL a minute?
  answer: '24'
  tolerance: 0
  mistakes:
    - answer: '0.4'
      feedback: That is the rate for each second.
  hints: [45 seconds is 0.75 minutes.]
  solution: 18 ÷ 0.75 = 24 mL a minute.

- key: enzymes-3
  type: single
  concepts: [enzymes]
  level: 3
  prompt: One enzyme sample is chilled and another boiled. Both are then tested at 30 °C. Which works?
  options:
    - key: a
      text: Only the boiled one
      feedback: Boiling denatures most enzymes.
    - key: b
      text: Both, about equally
      feedback: Cooling does not usually undo denaturing.
    - key: c
      text: Only the chilled one
      correct: true
  hints: ['Which change can be reversed?']
  solution: Cold only slows an enzyme, while boiling destroys its shape.

- key: germination-1
  type: single
  concepts: [germination]
  level: 1
  prompt: Which of these can a pea seed germinate without?
  options:
    - key: a
      text: Oxygen
      feedback: The embryo needs it for respiration.
    - key: b
      text: Light
      correct: true
    - key: c
      text: Water
      feedback: Water starts the seed's chemistry.
  hints: ['Where is a seed sown?']
  solution: It sprouts in the dark, on stored food.

- key: germination-2
  type: numeric
  concepts: [germination]
  level: 2
  prompt: Of 80 seeds, 68 germinate. What percentage is that?
  answer: '85'
  tolerance: 0
  unit: '%'
  mistakes:
    - answer: '15'
      feedback: That is the share that failed.
  hints: [Divide by the number sown.]
  solution: 68 ÷ 80 = 85%.

- key: germination-3
  type: single
  concepts: [germination]
  level: 3
  prompt: A seedling grown in the dark gets taller but loses dry mass. Why?
  options:
    - key: a
      text: Respiration releases carbon dioxide
      correct: true
    - key: b
      text: Its food moves from seed to root
      feedback: Moving food does not change the total.
    - key: c
      text: Water evaporates from its young shoot
      feedback: Dry mass does not include water.
  hints:
    - What happens to the sugar that it uses?
  solution: Carbon leaves as carbon dioxide, and none is fixed without light.

- key: photosynthesis-1
  type: single
  concepts: [photosynthesis]
  level: 1
  prompt: Where does most of a plant's dry mass come from?
  options:
    - key: a
      text: Carbon dioxide
      correct: true
    - key: b
      text: Minerals in the soil
      feedback: Minerals are only a small part.
    - key: c
      text: Sunlight
      feedback: Light gives energy, not matter.
  hints: ['Where does its carbon come from?']
  solution: Carbon dioxide from the air is built into sugars.

- key: photosynthesis-2
  type: numeric
  concepts: [photosynthesis]
  level: 2
  prompt: How many molecules of carbon dioxide are needed for 5 molecules of glucose?
  answer: '30'
  tolerance: 0
  mistakes:
    - answer: '6'
      feedback: That makes only one.
  hints: [Glucose has six carbon atoms.]
  solution: 5 × 6 = 30.

- key: photosynthesis-3
  type: single
  concepts: [photosynthesis]
  level: 3
  prompt: Brighter light no longer speeds up a plant's photosynthesis, but extra carbon dioxide does. What
    was limiting?
  options:
    - key: a
      text: Carbon dioxide
      correct: true
    - key: b
      text: The light's intensity
      feedback: More light made no difference.
    - key: c
      text: The supply of oxygen
      feedback: Oxygen is a product.
  hints: ['Which change raised the rate?']
  solution: The factor whose increase raises the rate is the limiting one.

- key: nitrogen-fixation-1
  type: single
  concepts: [nitrogen-fixation]
  level: 1
  prompt: What fixes nitrogen in a pea plant's nodules?
  options:
    - key: a
      text: Bacteria
      correct: true
    - key: b
      text: Chloroplasts
      feedback: They fix carbon, in the leaves.
    - key: c
      text: Root hairs
      feedback: They absorb water and minerals.
  hints: [The plant has a partner.]
  solution: Rhizobia inside the nodules do it.

- key: nitrogen-fixation-2
  type: single
  concepts: [nitrogen-fixation]
  level: 2
  prompt: Why may shading a legume reduce its nitrogen fixation?
  options:
    - key: a
      text: Shaded air holds far less nitrogen
      feedback: The air's make-up is the same.
    - key: b
      text: The bacteria need light to grow
      feedback: They live underground, in the dark.
    - key: c
      text: Less food from the leaves reaches the nodules
      correct: true
  hints:
    - What does the plant give its partner?
  solution: Fixation takes energy, which comes from photosynthesis.

- key: nitrogen-fixation-3
  type: numeric
  concepts: [nitrogen-fixation]
  level: 3
  prompt: On one hectare a crop fixes 120 kg of nitrogen and takes 50 kg from the soil. The harvest removes
    140 kg, and the rest is ploughed in. What is the soil's net gain?
  answer: 120 - 140
  tolerance: 0
  unit: kg
  mistakes:
    - answer: '30'
      feedback: That much is returned, but 50 kg came from the soil.
  hints: [A loss is a negative gain.]
  solution: The soil gives 50 kg and gets back 170 − 140 = 30 kg, so the gain is −20 kg.

- key: nutrition-1
  type: single
  concepts: [nutrition]
  level: 1
  prompt: Which nutrient supplies amino acids?
  options:
    - key: a
      text: Starch
      feedback: Starch is digested to glucose.
    - key: b
      text: Fat
      feedback: Fat gives fatty acids and glycerol.
    - key: c
      text: Protein
      correct: true
  hints: ['Which is a chain of them?']
  solution: Protein is digested into amino acids.

- key: nutrition-2
  type: numeric
  concepts: [nutrition]
  level: 2
  prompt: A food has 8 g of protein in each 100 g. How much is in a 250 g serving?
  answer: '20'
  tolerance: 0
  unit: g
  mistakes:
    - answer: '8'
      feedback: That is for 100 g.
  hints:
    - How many hundreds of grams are there?
  solution: 2.5 × 8 = 20 g.

- key: nutrition-3
  type: numeric
  concepts: [nutrition]
  level: 3
  prompt: A snack has 20 g of carbohydrate and 5 g of protein, at 17 kJ a gram, and 10 g of fat, at 37. What
    percentage of its energy is from fat, to the nearest whole?
  answer: 100 * 370 / 795
  tolerance: 0.6
  unit: '%'
  mistakes:
    - answer: 100 * 10 / 35
      feedback: That is fat's share of the mass.
  hints: [Turn each mass into energy.]
  solution: Fat gives 370 kJ of 795 kJ, about 47%.
