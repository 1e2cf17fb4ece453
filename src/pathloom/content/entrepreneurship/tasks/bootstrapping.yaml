- key: bootstrapping-1
  type: single
  concepts: [bootstrapping]
  level: 1
  prompt: Four friends each have €5,000 and want to avoid outside investors. Whose idea is best suited to that?
  options:
    - key: a
      text: Bo's heart drug, with very high margins once approved
      feedback: Years of costly trials come before the first sale.
    - key: b
      text: Cem's free social app, with adverts to follow later
      feedback: It must pay for a huge audience before it earns anything.
    - key: c
      text: Dee's battery factory, with keen buyers waiting
      feedback: The factory must be paid for before anything can be delivered.
    - key: d
      text: Ana's bookkeeping service, with local shops as clients
      correct: true
  hints:
    - How much must each spend before the first customer pays?
  solution: >-
    Ana needs little equipment and is paid within weeks, so customers can fund her growth. The others need large sums
    long before any revenue.

- key: bootstrapping-2
  type: numeric
  concepts: [bootstrapping]
  level: 1
  parameters:
    setup: {from: 4000, to: 8000, step: 1000}
    cost: [22, 25, 28]
    price: [65, 70, 80]
  prompt: >-
    Ismail needs €{{setup}} of tooling to produce a camping stove. Each stove then costs €{{cost}} to make and deliver.
    He will take pre-orders at €{{price}} and use no money of his own. How many pre-orders does he need before he
    commits? Round up to a whole number.
  answer: ceil(setup / (price - cost))
  tolerance: 0
  unit: pre-orders
  mistakes:
    - answer: ceil(setup / price)
      feedback: That pays for the tooling and leaves nothing to make the stoves.
    - answer: ceil(setup / cost)
      feedback: Use what each pre-order leaves, not what it costs.
  feedback: The pre-orders must pay for their own stoves as well as the tooling.
  hints:
    - How much of each pre-order is free for tooling?
  solution: >-
    Each pre-order leaves €{{price - cost}}. €{{setup}} ÷ €{{price - cost}}, rounded up, is
    {{ceil(setup / (price - cost))}}.

- key: bootstrapping-3
  type: matching
  concepts: [bootstrapping]
  level: 1
  prompt: >-
    Paloma is starting a granola brand with €800. Match each need to the way of meeting it with the least cash up front.
  options:
    - key: a
      text: An oven for six hours a week
      match: Rent a café's idle capacity
    - key: b
      text: Money for the first batch of ingredients
      match: Take pre-orders
    - key: c
      text: Photographs, from a friend who needs a caterer
      match: Swap services
    - key: d
      text: Her own living costs for the first year
      match: Keep a part-time job
  feedback: At least one method does not supply that need.
  hints:
    - Who already has each thing, and what would they want for it?
  solution: >-
    A café has an idle oven, buyers can fund the batch that they will receive, the photographer wants something that she
    can give, and a job keeps her living costs off the business.

- key: bootstrapping-4
  type: single
  concepts: [bootstrapping]
  level: 2
  parameters:
    rate: [40, 45, 50, 60]
    hours: [25, 30, 40]
    price: [200, 300, 400]
    gap: rate * hours - price
  prompt: >-
    Henry funds his start-up by freelancing at €{{rate}} an hour, and has more offers than he can take. He could build
    his own invoicing tool in {{hours}} hours taken from that work, or buy one outright for €{{price}}. Which leaves him
    with more cash?
  options:
    - key: a
      text: Building, by €{{price}}
      feedback: That treats his hours as free.
    - key: b
      text: Building, by €{{gap}}
      feedback: Check which of the two options gives up more money.
    - key: c
      text: Buying, by €{{rate * hours}}
      feedback: The tool has a price too.
    - key: d
      text: Buying, by €{{gap}}
      correct: true
  hints:
    - What would those hours have earned?
  solution: >-
    Building gives up {{hours}} × €{{rate}} = €{{rate * hours}} of earnings to save €{{price}}. Buying leaves him
    €{{gap}} better off.

- key: bootstrapping-5
  type: numeric
  concepts: [bootstrapping]
  level: 2
  parameters:
    living: {from: 1000, to: 1400, step: 100}
    reserve: [2000, 3000]
    months: [3, 4, 5]
    burn: [600, 800, 900]
  prompt: >-
    Adwoa has savings of €{{living * 6 + reserve + months * burn}}. She sets aside six months of living costs at
    €{{living}} a month, plus €{{reserve}} for emergencies. The rest is what she can afford to lose. Her experiments
    will cost €{{burn}} a month. For how many months can she fund them? Give a whole number.
  answer: months
  tolerance: 0
  unit: months
  mistakes:
    - answer: (living * 6 + reserve + months * burn) / burn
      feedback: That stakes all her savings.
    - answer: months + reserve / burn
      feedback: The emergency money is not for the business.
  feedback: Take off everything that she has set aside before dividing.
  hints:
    - How much can she afford to lose?
  solution: >-
    She sets aside €{{living * 6 + reserve}}, which leaves €{{months * burn}}. At €{{burn}} a month, that funds
    {{months}} months.

- key: bootstrapping-6
  type: multiple
  concepts: [bootstrapping]
  level: 2
  prompt: >-
    Consulting pays the bills at Radek's firm, but it fills every day, and his software product has not moved in six
    months. He wants to finish it without outside money. Which steps help? Select all that apply.
  options:
    - key: a
      text: Favour clients who will pay for features that the product needs
      correct: true
    - key: b
      text: Raise his rates and cap consulting at three days a week
      correct: true
    - key: c
      text: Accept every project until things calm down
      feedback: That is the policy that has stalled the product.
    - key: d
      text: Cut his rates to attract more consulting clients
      feedback: He would need even more hours to earn the same.
    - key: e
      text: Stop all consulting today, with no savings
      feedback: The bills would have nothing to pay them.
  feedback: He needs both income and time.
  hints:
    - Which steps protect product time without ending his income?
  solution: >-
    Higher rates buy back days, and well-chosen clients pay him to build the product. More or cheaper consulting takes
    the time, and stopping takes the income.

- key: bootstrapping-7
  type: single
  concepts: [bootstrapping]
  level: 3
  parameters:
    needed: {from: 20, to: 50, step: 5}
  prompt: >-
    Lucy's customers pay €50 a month and reliably stay for years. She needs €{{500 * needed}} now for a project, and
    {{needed}} of them would prepay a year at €500 each. A bank would lend the same sum for a year, at a total cost of
    €{{60 * needed}}. She can easily repay. Which is cheaper?
  options:
    - key: a
      text: The loan, by €{{40 * needed}}
      correct: true
    - key: b
      text: Prepayment, by €{{60 * needed}}
      feedback: Customers' money carries no interest, but it is not free here.
    - key: c
      text: Prepayment, by €{{40 * needed}}
      feedback: Check which of the two costs is the larger.
    - key: d
      text: The loan, by €{{100 * needed}}
      feedback: The loan has a cost of its own.
  hints:
    - What would those customers have paid over the year without the offer?
  solution: >-
    Each would have paid €600, so prepayment gives up {{needed}} × €100 = €{{100 * needed}}. The loan costs
    €{{60 * needed}}. With customers who would stay anyway, their money is the dearer source.

- key: bootstrapping-8
  type: numeric
  concepts: [bootstrapping]
  level: 3
  parameters:
    cash: [1000, 1500, 2000, 2500, 3000]
  prompt: >-
    Kwame puts €{{cash}} into sandals that cost €10 a pair and sell for €20. Each batch sells out, and he reinvests all
    the takings. Shops pay after three months; a market pays after two, but he gets only €18 a pair. Each new batch
    starts when he is paid. After six months, how much more cash does the market route give, in whole euros?
  answer: cash * 1.832
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: cash * 5.832
      feedback: That is the market's total. Compare it with the shops'.
    - answer: cash * 0.4
      feedback: Each batch is bigger than the last, because he reinvests the profit too.
  feedback: Count the batches that fit into six months, and grow the cash batch by batch.
  hints:
    - Each batch multiplies his cash by the price divided by the cost.
  solution: >-
    Shops allow two batches: €{{cash}} × 2 × 2 = €{{4 * cash}}. The market allows three: €{{cash}} × 1.8 × 1.8 × 1.8 =
    €{{cash * 5.832:.0f}}. The lower price gives €{{cash * 1.832:.0f}} more, because his cash turns over faster.

- key: bootstrapping-9
  type: single
  concepts: [bootstrapping]
  level: 2
  held_out: true
  parameters:
    price: {from: 3000, to: 5000, step: 500}
  prompt: >-
    Mariam has €{{price + 1000}} and does not know whether anyone wants her embroidered caps. She can buy a machine for
    €{{price}}, with little resale value, and make caps at €4 each. Or a workshop will make any quantity at €9 each.
    Caps sell for €20. How should she start?
  options:
    - key: a
      text: Buy the machine, to earn €5 more on every cap
      feedback: The machine pays only after hundreds of sales that may never come.
    - key: b
      text: Order 50 from the workshop and see whether they sell
      correct: true
    - key: c
      text: Order {{floor(price / 900) * 100}} from the workshop, to be ready for demand
      feedback: That stakes most of her money on demand that she has not seen.
    - key: d
      text: Buy the machine on credit, to keep her cash free
      feedback: She would owe the money whether or not the caps sold.
  hints:
    - What would she lose under each plan if nobody bought?
  solution: >-
    Fifty caps risk €450 and test demand at a profit. The machine needs {{price / 5}} sales to pay for itself, so it can
    wait for evidence.

- key: bootstrapping-10
  type: numeric
  concepts: [bootstrapping]
  level: 1
  parameters:
    hours: {from: 12, to: 30, step: 2}
    rate: {from: 25, to: 45, step: 5}
    fee: [90, 120, 150, 180]
  prompt: >-
    Rosalind funds her start-up by translating at €{{rate}} an hour, and has more work on offer than she can take.
    Packing this month's orders herself would take {{hours}} hours from that work. A packing service would do it for
    €{{fee}}. How much better off is she if she uses the service, in whole euros?
  answer: hours * rate - fee
  tolerance: 0
  unit: €
  mistakes:
    - answer: hours * rate
      feedback: She must still pay the service.
    - answer: hours * rate + fee
      feedback: The fee is a cost of using the service, not a gain.
  feedback: Her own hours are not free.
  hints:
    - What could she earn in the hours that packing takes?
  solution: >-
    The hours earn {{hours}} × €{{rate}} = €{{hours * rate}}. After the €{{fee}} fee she is €{{hours * rate - fee}}
    better off, so she should use the service.
