- key: cost-structure-1
  type: multiple
  concepts: [cost-structure]
  level: 1
  prompt: >-
    Amara's bakery will sell 20% more loaves next month, with the same premises and the same salaried staff. Which lines
    of her budget should she raise? Select all that apply.
  options:
    - key: a
      text: Flour, yeast and seeds
      correct: true
    - key: b
      text: Rent for the shop
      feedback: The landlord charges the same however many loaves she sells.
    - key: c
      text: Paper bags for the loaves
      correct: true
    - key: d
      text: Fees on card payments
      correct: true
    - key: e
      text: The baker's salary
      feedback: The same staff are on the same pay.
  feedback: Go through each line and ask whether one more loaf changes it.
  hints:
    - Which bills would be zero in a month with no sales?
  solution: Ingredients, bags and card fees are variable, so they rise with sales. Rent and salaries are fixed.

- key: cost-structure-2
  type: numeric
  concepts: [cost-structure]
  level: 1
  parameters:
    rent: {from: 500, to: 900, step: 50}
    cover: [40, 60, 80]
    cost: {from: 8, to: 14, step: 1}
    units: {from: 80, to: 160, step: 20}
  prompt: >-
    Luca makes leather wallets. His studio costs €{{rent}} a month and insurance €{{cover}} a month. Each wallet uses
    €{{cost}} of materials. He plans to make {{units}} next month. What total cost should he budget for the month, in
    whole euros?
  answer: rent + cover + cost * units
  tolerance: 0
  unit: €
  mistakes:
    - answer: cost * units
      feedback: The studio and the insurance must be paid too.
    - answer: rent + cover + cost
      feedback: Materials are needed for every wallet.
  feedback: Add the costs that stay the same to those that grow with each wallet.
  hints:
    - Only one of the three costs is multiplied.
  solution: >-
    Fixed costs are €{{rent + cover}}. Materials are {{units}} × €{{cost}} = €{{units * cost}}. The total is
    €{{rent + cover + cost * units}}.

- key: cost-structure-3
  type: single
  concepts: [cost-structure]
  level: 1
  prompt: >-
    Zeynep is launching a catering service and has no idea whether she will get two orders a month or fifty. Above all,
    she wants to lose little if orders are few. Which kitchen should she choose?
  options:
    - key: a
      text: A shared one, hired by the hour
      correct: true
    - key: b
      text: A leased one, at a low yearly rent
      feedback: The rent is due even in a month with no orders.
    - key: c
      text: Her own, bought with a bank loan
      feedback: The repayments go on whether or not she cooks.
    - key: d
      text: A large one, cheapest per meal when full
      feedback: It is cheap per meal only at a volume that she may never reach.
  hints:
    - Picture the bill for each kitchen in a month with two orders.
  solution: >-
    Hiring by the hour makes the kitchen a variable cost. It may be dearer per meal, but it costs almost nothing when
    orders are few.

- key: cost-structure-4
  type: numeric
  concepts: [cost-structure]
  level: 2
  parameters:
    fuel: [1, 2]
    gap: [4, 5, 6]
    courier: fuel + gap
    fixed: [2400, 2700, 3000, 3300, 3600]
  prompt: >-
    A courier charges Emeka €{{courier}} a parcel. His own van and driver would cost €{{fixed}} a month, plus €{{fuel}}
    a parcel. He now sends 250 parcels a month. At how many parcels a month would the two options cost the same? Give a
    whole number.
  answer: fixed / (courier - fuel)
  tolerance: 0
  unit: parcels
  mistakes:
    - answer: fixed / courier
      feedback: The van has a cost per parcel too.
    - answer: fixed / (courier + fuel)
      feedback: He would pay one cost per parcel or the other, never both.
  feedback: The van's saving on each parcel has to pay for its monthly cost.
  hints:
    - How much less does one more parcel cost by van?
  solution: >-
    The van saves €{{courier - fuel}} a parcel. €{{fixed}} ÷ €{{courier - fuel}} = {{fixed / (courier - fuel)}} parcels.
    At 250, he should keep the courier.

- key: cost-structure-5
  type: single
  concepts: [cost-structure]
  level: 2
  parameters:
    spent: {from: 12000, to: 20000, step: 2000}
    finish: {from: 6000, to: 9000, step: 1000}
    ready: {from: 2500, to: 4500, step: 500}
  prompt: >-
    Maja has spent €{{spent}}, which she cannot recover, on a half-built booking system. Finishing it would cost
    €{{finish}} more. A ready-made system that is just as good has now appeared, for €{{ready}}. Running costs are
    equal. What should she do?
  options:
    - key: a
      text: Finish her own, or the €{{spent}} will be wasted
      feedback: That money is gone whichever she chooses.
    - key: b
      text: Finish her own, as switching really costs €{{spent + ready}}
      feedback: That charges the past spending to one option only.
    - key: c
      text: Buy the ready-made one, which saves €{{spent + finish - ready}}
      feedback: Switching does not bring back what she has already spent.
    - key: d
      text: Buy the ready-made one, which saves €{{finish - ready}}
      correct: true
  hints:
    - Which amounts can she still change?
  solution: >-
    The €{{spent}} is sunk. From today, she pays either €{{finish}} or €{{ready}} for the same result. Buying saves
    €{{finish - ready}}.

- key: cost-structure-6
  type: text
  concepts: [cost-structure]
  level: 2
  parameters:
    units: {from: 450, to: 1000, step: 50}
  prompt: |-
    Idris needs exactly {{units}} copies of his board game printed. Quality and delivery are the same everywhere. Type the name of the cheapest printer for this order.

    | Printer | Set-up fee | Per copy |
    | --- | --- | --- |
    | Alder | €0 | €12 |
    | Birch | €1,500 | €7 |
    | Cedar | €5,000 | €4 |
  accepted:
    - Birch
    - Birch printer
    - Printer Birch
  mistakes:
    - answer: Alder
      feedback: There is no set-up fee, but multiply out the cost of the copies.
    - answer: Cedar
      feedback: The price per copy is lowest, but is the order big enough to justify the fee?
  feedback: Type one printer's name from the table.
  hints:
    - Work out each printer's total for this order.
  solution: >-
    Alder costs €{{12 * units}}, Birch €{{1500 + 7 * units}} and Cedar €{{5000 + 4 * units}}. Birch is cheapest at this
    volume.

- key: cost-structure-7
  type: single
  concepts: [cost-structure]
  level: 3
  parameters:
    units: {from: 600, to: 1400, step: 200}
    offer: [3.25, 3.75, 4.25, 4.5]
  prompt: >-
    Rosa makes {{units}} jars of jam a month at an average cost of €5: €2 for ingredients and jars, and €3 as a share of
    her kitchen lease. The lease runs for two more years and cannot be ended or sublet. A factory offers to supply the
    jam at €{{offer:.2f}} a jar. What would accepting do to her monthly costs?
  options:
    - key: a
      text: Cut them by €{{units * (5 - offer)}}
      feedback: That assumes that the whole €5 disappears when she stops cooking.
    - key: b
      text: Cut them by €{{units * 2}}
      feedback: She would save that on ingredients, but the factory sends a bill.
    - key: c
      text: Raise them by €{{units * (offer - 2)}}
      correct: true
    - key: d
      text: Raise them by €{{units * offer}}
      feedback: That is the factory's bill. She would also stop buying some things.
  hints:
    - Which part of the €5 would she really stop paying?
  solution: >-
    The lease stays. She would swap €2 a jar for €{{offer:.2f}}, so costs rise by {{units}} × €{{offer - 2:.2f}} =
    €{{units * (offer - 2)}}, although the offer is below her average cost.

- key: cost-structure-8
  type: numeric
  concepts: [cost-structure]
  level: 3
  parameters:
    lease: {from: 300, to: 500, step: 50}
    now: {from: 900, to: 960, step: 20}
    extra: {from: 150, to: 300, step: 50}
  prompt: >-
    Each machine in Arjun's laundry is leased at €{{lease}} a month and handles up to 500 loads a month. He has two,
    running {{now}} loads in all. Every load costs €2 in water, power and soap. A hotel offers him {{extra}} more loads
    a month. By how much would his monthly costs rise, in whole euros?
  answer: lease + 2 * extra
  tolerance: 0
  unit: €
  mistakes:
    - answer: 2 * extra
      feedback: Check whether two machines can handle the new total.
    - answer: 2 * extra + lease * extra / 500
      feedback: He cannot lease part of a machine.
    - answer: 3 * lease + 2 * (now + extra)
      feedback: That is the new total cost. The question asks for the rise.
  feedback: Think about capacity as well as the cost of each load.
  hints:
    - How many machines does the new total need?
  solution: >-
    {{now + extra}} loads exceed the 1,000 that two machines handle, so he needs a third, at €{{lease}}. The loads add
    €{{2 * extra}}. Costs rise by €{{lease + 2 * extra}}.

- key: cost-structure-9
  type: numeric
  concepts: [cost-structure]
  level: 2
  held_out: true
  parameters:
    units: [500, 1000]
    fixed: {from: 800, to: 1600, step: 200}
    cost: [1.2, 1.5, 1.8]
  prompt: >-
    Last month Noor made {{units}} bars of soap at a total cost of €{{fixed + cost * units}}, of which €{{fixed}} was
    fixed. She has room to double her output with no new fixed costs. What average cost per bar should she plan on if
    she does? Answer in euros to two decimal places.
  answer: cost + fixed / (2 * units)
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: cost + fixed / units
      feedback: That is last month's average. Fixed costs now spread over more bars.
    - answer: (cost + fixed / units) / 2
      feedback: The variable costs double with the output.
    - answer: cost
      feedback: An average cost includes a share of the fixed costs.
  feedback: Split last month's cost into the part that doubles and the part that does not.
  hints:
    - What is the variable cost of one bar?
  solution: >-
    Variable costs of €{{cost * units}} double to €{{2 * cost * units}}. With €{{fixed}} fixed, {{2 * units}} bars cost
    €{{fixed + 2 * cost * units}}, or €{{cost + fixed / (2 * units):.2f}} each.

- key: cost-structure-10
  type: numeric
  concepts: [cost-structure]
  level: 1
  parameters:
    cost: [3, 4, 5, 6]
    share: [7, 8, 9]
    units: [200, 300, 400]
    extra: {from: 20, to: 70, step: 10}
  prompt: >-
    Dilnoza makes {{units}} notebooks a month, at an average cost of €{{cost + share}}. That is €{{cost}} of materials
    each, plus a share of her fixed rent and salaries. A shop asks for {{extra}} more this month, and she has the
    capacity. By how much would the order raise her costs, in whole euros?
  answer: extra * cost
  tolerance: 0
  unit: €
  mistakes:
    - answer: extra * (cost + share)
      feedback: The average includes rent and salaries, which this order does not change.
  feedback: Count only the costs that rise with each notebook.
  hints:
    - Which bills would be larger because of this order?
  solution: >-
    Only materials rise: {{extra}} × €{{cost}} = €{{extra * cost}}. Rent and salaries stay the same.
