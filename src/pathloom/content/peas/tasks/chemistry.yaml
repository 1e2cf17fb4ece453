- key: proteins-1
  type: single
  concepts: [proteins]
  level: 1
  prompt: Which element is in every protein but not in starch?
  options:
    - key: a
      text: Oxygen
      feedback: Both contain oxygen.
    - key: b
      text: Carbon
      feedback: Both contain carbon.
    - key: c
      text: Nitrogen
      correct: true
  hints: [Think of the amino group.]
  solution: Every amino acid contains nitrogen.

- key: proteins-2
  type: numeric
  concepts: [proteins]
  level: 2
  prompt: How many water molecules are released when 50 amino acids join into one chain?
  answer: '49'
  tolerance: 0
  mistakes:
    - answer: '50'
      feedback: Count the bonds between them.
  hints: [Two amino acids make one bond.]
  solution: A chain of 50 has 49 peptide bonds.

- key: proteins-3
  type: numeric
  concepts: [proteins]
  level: 3
  prompt: A 20 g sample of pea flour holds 0.72 g of nitrogen. With the factor 6.25, what percentage is protein?
  answer: 100 * 0.72 * 6.25 / 20
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: '3.6'
      feedback: That is the percentage of nitrogen.
  hints: [Find the grams of protein first.]
  solution: 0.72 × 6.25 = 4.5 g, which is 22.5% of 20 g.

- key: starch-1
  type: single
  concepts: [starch]
  level: 1
  prompt: What small molecule is starch built from?
  options:
    - key: a
      text: Glycerol
      feedback: Glycerol is part of fats.
    - key: b
      text: An amino acid
      feedback: Amino acids build proteins.
    - key: c
      text: Glucose
      correct: true
  hints: [It is a sugar.]
  solution: Starch is a polymer of glucose.

- key: starch-2
  type: single
  concepts: [starch]
  level: 2
  prompt: Why is starch a better store for a cell than glucose?
  options:
    - key: a
      text: It draws little water into the cell
      correct: true
    - key: b
      text: It holds more nitrogen
      feedback: Neither holds any nitrogen.
    - key: c
      text: It moves easily between cells
      feedback: Its molecules are too large for that.
  hints: ['Which of them dissolves?']
  solution: Being insoluble, it hardly affects osmosis.

- key: starch-3
  type: numeric
  concepts: [starch]
  level: 3
  prompt: A glucose unit in starch has a relative mass of 162, and free glucose 180. How many grams of glucose
    can 81 g of starch give?
  answer: 81 * 180 / 162
  tolerance: 0
  unit: g
  mistakes:
    - answer: '81'
      feedback: Hydrolysis adds water, and so adds mass.
  hints: [Scale by the ratio of the masses.]
  solution: 81 × 180 ÷ 162 = 90 g.

- key: food-tests-1
  type: single
  concepts: [food-tests]
  level: 1
  prompt: A sample turns iodine solution blue-black. What does it hold?
  options:
    - key: a
      text: Starch
      correct: true
    - key: b
      text: Protein
      feedback: Protein is shown by biuret reagent.
    - key: c
      text: Glucose
      feedback: Glucose is shown by Benedict's solution.
  hints: [Each reagent has one target.]
  solution: Blue-black with iodine shows starch.

- key: food-tests-2
  type: single
  concepts: [food-tests]
  level: 2
  prompt: A sample turns biuret violet, and leaves heated Benedict's solution blue. What was detected?
  options:
    - key: a
      text: Protein only
      correct: true
    - key: b
      text: Protein and sugar
      feedback: Blue is the starting colour of Benedict's solution.
    - key: c
      text: Sugar only
      feedback: Benedict's solution did not change.
  hints: ['Which reagent changed?']
  solution: Violet shows protein, and no reducing sugar was detected.

- key: food-tests-3
  type: single
  concepts: [food-tests]
  level: 3
  prompt: Your sample and a known glucose solution both stay blue in Benedict's test. What follows?
  options:
    - key: a
      text: The test itself did not work
      correct: true
    - key: b
      text: The sample has no sugar
      feedback: The test missed sugar that you know was there.
    - key: c
      text: The sample holds starch
      feedback: This test says nothing about starch.
  hints: ['What should the control have done?']
  solution: The positive control failed, so check the heating and reagent and repeat.

- key: chromatography-1
  type: single
  concepts: [chromatography]
  level: 1
  prompt: Why is the start line drawn in pencil?
  options:
    - key: a
      text: Ink would run with the solvent
      correct: true
    - key: b
      text: Pencil attracts the pigments
      feedback: Graphite plays no part in the separation.
    - key: c
      text: Ink would stop the solvent rising
      feedback: The solvent passes through ink.
  hints: ['What is ink made of?']
  solution: Ink is a mixture of dyes, and would add its own spots.

- key: chromatography-2
  type: numeric
  concepts: [chromatography]
  level: 2
  prompt: A pigment moves 3.6 cm while the solvent moves 8 cm. What is its Rf value?
  answer: '0.45'
  tolerance: 0.005
  mistakes:
    - answer: 8 / 3.6
      feedback: Divide the pigment's distance by the solvent's.
  hints: [It must be between 0 and 1.]
  solution: 3.6 ÷ 8 = 0.45.

- key: chromatography-3
  type: numeric
  concepts: [chromatography]
  level: 3
  prompt: The solvent moves 12 cm. How far apart are spots with Rf values of 0.65 and 0.40?
  answer: '3'
  tolerance: 0.01
  unit: cm
  mistakes:
    - answer: '0.25'
      feedback: That is the gap in Rf, not in centimetres.
  hints: [Find each distance.]
  solution: 7.8 − 4.8 = 3 cm.

- key: ph-1
  type: single
  concepts: [ph]
  level: 1
  prompt: Which solution is the most acidic?
  options:
    - key: a
      text: pH 7
      feedback: That is neutral.
    - key: b
      text: pH 3
      correct: true
    - key: c
      text: pH 11
      feedback: That is alkaline.
  hints: [The scale runs opposite to acidity.]
  solution: The lowest pH is the most acidic.

- key: ph-2
  type: numeric
  concepts: [ph]
  level: 2
  prompt: How many times greater is the concentration of hydrogen ions at pH 5 than at pH 7?
  answer: '100'
  tolerance: 0
  mistakes:
    - answer: '20'
      feedback: 'Two steps multiply: 10 × 10.'
  hints: [Each step is a factor of ten.]
  solution: 10² = 100.

- key: ph-3
  type: numeric
  concepts: [ph]
  level: 3
  prompt: 10 mL of a strong acid at pH 2 is made up to 1,000 mL with water. What is the new pH?
  answer: '4'
  tolerance: 0
  mistakes:
    - answer: '0'
      feedback: Diluting an acid raises its pH.
  hints: ['By what factor is it diluted?']
  solution: A hundredfold dilution is two steps, so the pH is 4.

- key: reaction-rates-1
  type: single
  concepts: [reaction-rates]
  level: 1
  prompt: Which reacts fastest with the same acid?
  options:
    - key: a
      text: One lump of limestone
      feedback: A lump exposes the least surface.
    - key: b
      text: Powdered limestone
      correct: true
    - key: c
      text: Small chips of limestone
      feedback: Chips expose less surface than powder.
  hints: ['Where do collisions happen?']
  solution: Powder has the largest surface for its mass.

- key: reaction-rates-2
  type: numeric
  concepts: [reaction-rates]
  level: 2
  prompt: A reaction has given 12 mL of gas at 10 s and 42 mL at 30 s. What is the mean rate between those
    times, in mL a second?
  answer: '1.5'
  tolerance: 0.01
  mistakes:
    - answer: '1.4'
      feedback: Use the changes in volume and in time.
  hints: [Subtract before you divide.]
  solution: 30 mL in 20 s is 1.5 mL a second.

- key: reaction-rates-3
  type: numeric
  concepts: [reaction-rates]
  level: 3
  prompt: A reaction takes 240 s at 20 °C. If its rate doubles with each 10 °C, how long does it take at 50
    °C?
  answer: '30'
  tolerance: 0
  unit: s
  mistakes:
    - answer: '40'
      feedback: Three doublings make eight times, not six.
  hints: [Count the doublings.]
  solution: 240 ÷ 2³ = 30 s.

- key: fertilisers-1
  type: single
  concepts: [fertilisers]
  level: 1
  prompt: Where does the nitrogen for the Haber process come from?
  options:
    - key: a
      text: Iron ore
      feedback: Iron is the catalyst.
    - key: b
      text: The air
      correct: true
    - key: c
      text: Natural gas
      feedback: That supplies the hydrogen.
  hints: [It is a very common gas.]
  solution: Air is about 78% nitrogen.

- key: fertilisers-2
  type: numeric
  concepts: [fertilisers]
  level: 2
  prompt: Urea is 46% nitrogen. How many kilograms supply 92 kg of nitrogen?
  answer: '200'
  tolerance: 0
  unit: kg
  mistakes:
    - answer: 92 * 0.46
      feedback: You need more fertiliser than nitrogen, so divide.
  hints: ['92 kg is 46% of what?']
  solution: 92 ÷ 0.46 = 200 kg.

- key: fertilisers-3
  type: numeric
  concepts: [fertilisers]
  level: 3
  prompt: What percentage of ammonium nitrate, NH₄NO₃, is nitrogen by mass? Take N as 14, H as 1 and O as 16.
  answer: '35'
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: '17.5'
      feedback: There are two nitrogen atoms.
  hints: [Find the formula mass.]
  solution: Nitrogen is 28 of 80, which is 35%.
