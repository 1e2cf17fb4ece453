- key: contribution-margin-1
  type: numeric
  concepts: [contribution-margin]
  level: 1
  parameters:
    price: {from: 6.5, to: 9, step: 0.5}
    food: [1.8, 2.1, 2.3, 2.6]
  prompt: >-
    Tariq sells a falafel wrap for €{{price:.2f}}. Ingredients cost €{{food:.2f}} and packaging €0.40. His stall costs
    €60 a day. He wonders whether to chase more sales. How much does each extra wrap contribute? Answer in euros to two
    decimal places.
  answer: price - food - 0.4
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price - food
      feedback: Every wrap needs packaging too.
    - answer: food + 0.4
      feedback: That is the variable cost. What is left after it?
  feedback: Subtract only the costs that one more wrap causes.
  hints:
    - Does the stall cost more when he sells another wrap?
  solution: >-
    €{{price:.2f}} − €{{food:.2f}} − €0.40 = €{{price - food - 0.4:.2f}}. The stall is a fixed cost and stays out.

- key: contribution-margin-2
  type: multiple
  concepts: [contribution-margin]
  level: 1
  prompt: >-
    Elsa is working out the contribution of one pair of earrings sold online, to decide whether a promotion is worth it.
    Which costs should she subtract from the price? Select all that apply.
  options:
    - key: a
      text: The silver in the earrings
      correct: true
    - key: b
      text: The marketplace's 8% commission
      correct: true
    - key: c
      text: A share of the studio rent
      feedback: The rent is the same whether or not she sells this pair.
    - key: d
      text: The gift box sent with each pair
      correct: true
    - key: e
      text: The postage that she pays
      correct: true
  feedback: Include every cost that this one sale causes, and no other.
  hints:
    - Which costs would she avoid if the order had never come?
  solution: >-
    Silver, postage, commission and the box all come with the sale. Rent is fixed, and is paid out of the total
    contribution.

- key: contribution-margin-3
  type: single
  concepts: [contribution-margin]
  level: 1
  parameters:
    fee: [4, 5, 6]
    gap: [1, 2, 3]
  prompt: >-
    Dmitri's grocery service earns €{{fee}} on each delivery and pays €{{fee + gap}} for the rider and bags, at any
    volume. He is losing money and proposes to double deliveries. What would that do?
  options:
    - key: a
      text: Deepen the loss, as each delivery loses €{{gap}}
      correct: true
    - key: b
      text: Shrink the loss, as fixed costs are spread wider
      feedback: Spreading fixed costs helps only if a delivery leaves something towards them.
    - key: c
      text: End the loss, as each delivery brings €{{fee}}
      feedback: That is revenue. Each delivery also brings a cost.
    - key: d
      text: Leave the loss as it is, as both sides double
      feedback: When two unequal amounts double, the gap between them does not stay the same.
  hints:
    - What does one more delivery leave?
  solution: >-
    Contribution is €{{fee}} − €{{fee + gap}} = −€{{gap}}. Every extra delivery adds to the loss, so he must fix the
    price or the cost first.

- key: contribution-margin-4
  type: numeric
  concepts: [contribution-margin]
  level: 2
  parameters:
    cost: {from: 14, to: 22, step: 1}
    post: [4, 5, 6]
    fee: [8, 10, 12]
  prompt: >-
    Ayesha stocks only products with a high margin ratio. A yoga mat would sell for €50. It costs €{{cost}} to buy and
    €{{post}} to post, and the platform takes {{fee}}% of the price. Her storeroom costs €400 a month. What is the mat's
    contribution margin ratio, as a whole percentage?
  answer: 2 * (50 - cost - post) - fee
  tolerance: 0.5
  unit: >-
    %
  mistakes:
    - answer: 2 * (50 - cost - post)
      feedback: The platform's fee comes with every sale too.
    - answer: 50 - fee / 2 - cost - post
      feedback: That is the contribution in euros. Express it as a share of the price.
  feedback: Find the contribution in euros, then compare it with the price.
  hints:
    - Three of the four costs are variable.
  solution: >-
    The fee is €{{fee / 2}}, so contribution is €{{50 - fee / 2 - cost - post}}. Divided by €50, that is
    {{2 * (50 - cost - post) - fee}}%.

- key: contribution-margin-5
  type: text
  concepts: [contribution-margin]
  level: 2
  parameters:
    cakes: [84, 90, 96]
    scones: [37, 40, 43]
    bread: [46, 50, 54]
  prompt: |-
    Bruno's oven is full all day, and he can sell all that he bakes. Type the product that should get any oven time that comes free.

    | Tray of | Sells for | Variable cost | Oven minutes |
    | --- | --- | --- | --- |
    | Cakes | €{{cakes}} | €30 | 60 |
    | Scones | €{{scones}} | €16 | 15 |
    | Bread | €{{bread}} | €10 | 40 |
  accepted:
    - Scones
    - Scone
    - The scones
    - Tray of scones
  mistakes:
    - answer: Cakes
      feedback: Cakes leave the most per tray, but trays are not what he is short of.
    - answer: Bread
      feedback: Bread has the best margin ratio, but look at what is scarce.
  feedback: Type one product from the table.
  hints:
    - What does each product leave for one minute in the oven?
  solution: >-
    Per oven minute, cakes leave €{{(cakes - 30) / 60:.2f}}, scones €{{(scones - 16) / 15:.2f}} and bread
    €{{(bread - 10) / 40:.2f}}. Scones make the best use of the oven.

- key: contribution-margin-6
  type: single
  concepts: [contribution-margin]
  level: 2
  parameters:
    offer: [6.5, 7.5, 8, 8.5]
    units: {from: 200, to: 600, step: 100}
  prompt: >-
    Keiko's notebooks normally sell for €14. Each costs €5 in materials and carries €4 of allocated rent and salaries. A
    foreign conference offers €{{offer:.2f}} each for {{units}}, once. She has idle capacity, and her other sales would
    be unaffected. What should she do?
  options:
    - key: a
      text: >-
        Refuse: profit falls by €{{units * (9 - offer)}}
      feedback: Would the order make her rent or salaries go up?
    - key: b
      text: >-
        Accept: profit rises by €{{units * (offer - 5)}}
      correct: true
    - key: c
      text: >-
        Refuse: profit falls by €{{units * (14 - offer)}}
      feedback: These notebooks would not otherwise be made, so no €14 sale is lost.
    - key: d
      text: >-
        Accept: profit rises by €{{units * offer}}
      feedback: That is the revenue. The notebooks need materials.
  hints:
    - Which of her costs would the order change?
  solution: >-
    Only materials change. Each notebook contributes €{{offer - 5:.2f}}, so {{units}} add €{{units * (offer - 5)}} to
    profit.

- key: contribution-margin-7
  type: single
  concepts: [contribution-margin, cost-structure]
  level: 3
  parameters:
    sales: {from: 1800, to: 2400, step: 200}
    gain: {from: 900, to: 1200, step: 100}
    loss: [150, 250, 350]
  prompt: >-
    Soup at Niamh's café brings €{{sales}} a month, with variable costs of €{{sales - gain}}. Her accountant charges it
    €{{gain + loss}} of the rent, so it shows a loss. Soup also needs a hired counter, at €200 a month, which she could
    cancel. Rent and other sales would not change. What would dropping it do to monthly profit?
  options:
    - key: a
      text: Raise it by €{{loss + 200}}
      feedback: That assumes that the soup's share of the rent would disappear.
    - key: b
      text: Lower it by €{{gain - 200}}
      correct: true
    - key: c
      text: Lower it by €{{gain}}
      feedback: One fixed cost really would end.
    - key: d
      text: Raise it by €200
      feedback: She saves that, but she gives something up as well.
  hints:
    - List the money that would stop coming in, and the money that would stop going out.
  solution: >-
    She loses €{{gain}} of contribution and saves €200 of hire. The rent stays. Profit falls by €{{gain - 200}},
    although soup looked like a loss-maker.

- key: contribution-margin-8
  type: numeric
  concepts: [contribution-margin]
  level: 3
  parameters:
    price: {from: 60, to: 90, step: 10}
    cost: {from: 24, to: 36, step: 4}
  prompt: >-
    Selim sends out dresses at €{{price}}, each costing him €{{cost}}. Shipping costs him €5 an order. One order in four
    comes back for a full refund; he pays another €8 for the return and resells the dress as new. What average
    contribution per order sent should he plan on? Answer in euros to two decimal places.
  answer: 0.75 * (price - cost) - 7
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price - cost - 5
      feedback: That is an order that the customer keeps. Some come back.
    - answer: 0.75 * (price - cost - 5)
      feedback: >-
        A returned order is worse than no order: he pays for two journeys.
    - answer: 0.75 * price - cost - 7
      feedback: A returned dress is resold, so its cost is not lost.
  feedback: Treat kept and returned orders separately, then average them.
  hints:
    - >-
      Follow four orders: three kept and one returned.
  solution: >-
    A kept order leaves €{{price - cost - 5}}. A returned one loses €5 + €8 = €13. The average is (3 ×
    €{{price - cost - 5}} − €13) ÷ 4 = €{{0.75 * (price - cost) - 7:.2f}}.

- key: contribution-margin-9
  type: ordering
  concepts: [contribution-margin]
  level: 2
  held_out: true
  prompt: >-
    Wanjiru has plenty of capacity and wants her staff to recommend the treatment that adds most to profit per booking.
    Order the treatments from highest contribution per booking to lowest.
  options:
    - key: a
      text: >-
        Facial: €60, with €12 of products
    - key: b
      text: >-
        Massage: €70, with €30 paid to a freelancer
    - key: c
      text: >-
        Hair colour: €90, with €22 of products and €36 paid to a freelancer
    - key: d
      text: >-
        Manicure: €28, with €3 of products
  feedback: Neither the price nor the percentage margin gives the right order.
  hints:
    - Work out the euros left from each booking.
  solution: The facial leaves €48, the massage €40, the hair colour €32 and the manicure €25.

- key: contribution-margin-10
  type: numeric
  concepts: [contribution-margin]
  level: 1
  parameters:
    units: {from: 40, to: 120, step: 20}
    cost: [5, 6, 7]
    left: [2, 3, 4]
  prompt: >-
    A school offers Maribel €{{cost + left}} each for a one-off order of {{units}} printed mugs. Each mug has variable
    costs of €{{cost}}. She has spare capacity, her €900 rent will not change, and her regular sales and prices are
    unaffected. How much would accepting add to her profit, in whole euros?
  answer: units * left
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * (cost + left)
      feedback: That is revenue. Each mug also costs something to make.
    - answer: units * left - 900
      feedback: She pays the rent whether she accepts or not.
  feedback: Count only the money that the order changes.
  hints:
    - What does one of these mugs leave after its own costs?
  solution: >-
    Each mug contributes €{{cost + left}} − €{{cost}} = €{{left}}, so the order adds {{units}} × €{{left}} =
    €{{units * left}}. She should accept.
