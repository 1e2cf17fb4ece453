- key: break-even-1
  type: numeric
  concepts: [break-even]
  level: 1
  parameters:
    fixed: {from: 1800, to: 3000, step: 200}
    price: [35, 40, 45]
    cost: [7, 8, 9, 11]
  prompt: >-
    Carmen's pottery studio has fixed costs of €{{fixed}} a month. A class place sells for €{{price}} and uses €{{cost}}
    of clay and glaze. How many places must she sell each month to avoid a loss? Round up to a whole number.
  answer: ceil(fixed / (price - cost))
  tolerance: 0
  unit: places
  mistakes:
    - answer: ceil(fixed / price)
      feedback: Part of each payment goes on clay and glaze.
    - answer: ceil(fixed / cost)
      feedback: Fixed costs are paid from what a place leaves, not from what it costs.
  feedback: Find what one place leaves towards the fixed costs.
  hints:
    - Start with the contribution of one place.
  solution: >-
    Each place leaves €{{price - cost}}. €{{fixed}} ÷ €{{price - cost}}, rounded up, is {{ceil(fixed / (price - cost))}}
    places.

- key: break-even-2
  type: multiple
  concepts: [break-even]
  level: 1
  prompt: >-
    Viktor's climbing wall needs too many visits to break even. Which changes, each taken alone, would lower the number
    of visits that he needs? Select all that apply.
  options:
    - key: a
      text: Hiring a salaried manager
      feedback: That adds to the fixed costs that visits must cover.
    - key: b
      text: Giving each visitor a free drink
      feedback: That shrinks what each visit leaves.
    - key: c
      text: Negotiating a lower rent for the hall
      correct: true
    - key: d
      text: Attracting more visitors by word of mouth
      feedback: That moves him towards the break-even point, but does not move the point.
    - key: e
      text: Raising the entry price
      correct: true
  feedback: Only three things set the break-even point. Check which way each change moves them.
  hints:
    - Think about the top and the bottom of the formula.
  solution: >-
    Lower rent cuts fixed costs, and a higher price raises contribution. A manager and free drinks raise the point. More
    visitors leave it where it is.

- key: break-even-3
  type: single
  concepts: [break-even]
  level: 1
  parameters:
    fixed: {from: 480, to: 720, step: 60}
    seats: fixed / 30 + 4
  prompt: >-
    Grace plans a boat tour with {{seats}} seats. Each trip costs €{{fixed}} for the boat and crew. A ticket sells for
    €30, and each passenger's lunch costs her €10. What should she conclude?
  options:
    - key: a
      text: It breaks even at {{fixed / 30:.0f}} passengers, so she can go ahead
      feedback: That spends the whole ticket on the boat and forgets the lunches.
    - key: b
      text: It will pay once advertising fills every seat
      feedback: Work out the result of a full trip first.
    - key: c
      text: Even a full boat loses money, so the plan must change
      correct: true
    - key: d
      text: It will pay if she runs more trips each day
      feedback: Each trip brings its own boat and crew cost.
  hints:
    - Find the break-even number of passengers and compare it with the boat.
  solution: >-
    Each passenger leaves €20, so she needs {{fixed / 20}}. The boat holds {{seats}}. She must raise the price or cut
    costs.

- key: break-even-4
  type: numeric
  concepts: [break-even]
  level: 2
  parameters:
    fixed: {from: 1200, to: 1800, step: 200}
    price: [60, 65, 70]
    parts: [15, 20, 25]
    wage: {from: 2000, to: 2600, step: 200}
  prompt: >-
    Mustafa's bicycle workshop has fixed costs of €{{fixed}} a month, before paying him anything. An average repair
    brings €{{price}} and uses €{{parts}} of parts. He will leave his job only if the workshop earns him €{{wage}} a
    month. How many repairs a month does that take? Round up.
  answer: ceil((fixed + wage) / (price - parts))
  tolerance: 0
  unit: repairs
  mistakes:
    - answer: ceil(fixed / (price - parts))
      feedback: That covers the workshop and leaves nothing for him.
    - answer: ceil((fixed + wage) / price)
      feedback: The parts have to be paid for first.
  feedback: The repairs' contribution must cover two things.
  hints:
    - Treat his pay like another fixed cost.
  solution: >-
    He needs €{{fixed + wage}} a month, and each repair leaves €{{price - parts}}. Rounded up, that is
    {{ceil((fixed + wage) / (price - parts))}} repairs.

- key: break-even-5
  type: single
  concepts: [break-even]
  level: 2
  parameters:
    sold: [500, 1000, 1500]
    safety: [10, 20, 25, 30]
    even: sold * (100 - safety) / 100
  prompt: >-
    Linnea's cinema club sells {{sold}} tickets a month at €10. Each costs her €4 in film fees, and fixed costs are
    €{{6 * even}} a month. A rival is opening nearby. How far can her ticket sales fall before she makes a loss?
  options:
    - key: a
      text: By {{100 - safety}}%, to {{sold - even}} tickets
      feedback: Check whether that many tickets would cover the fixed costs.
    - key: b
      text: By {{100 - 60 * even / sold:.0f}}%, to {{even * 0.6:.0f}} tickets
      feedback: That uses the whole €10 to cover fixed costs.
    - key: c
      text: By 60%, to {{sold * 0.4:.0f}} tickets
      feedback: That is her margin ratio, which measures something else.
    - key: d
      text: By {{safety}}%, to {{even}} tickets
      correct: true
  hints:
    - Find the break-even number first.
  solution: >-
    Each ticket leaves €6, so she breaks even at {{even}}. That is {{sold - even}} below today's {{sold}}, a margin of
    safety of {{safety}}%.

- key: break-even-6
  type: ordering
  concepts: [break-even]
  level: 2
  prompt: >-
    Rafael will choose the pop-up idea that needs the fewest sales to break even. Order the ideas from fewest sales
    needed to most.
  options:
    - key: a
      text: >-
        Portraits: €1,200 fixed, price €50, variable cost €10
    - key: b
      text: >-
        Hats: €900 fixed, price €60, variable cost €42
    - key: c
      text: >-
        Posters: €600 fixed, price €12, variable cost €4
    - key: d
      text: >-
        Crêpes: €400 fixed, price €6, variable cost €2
  feedback: Low fixed costs or a high price alone do not decide it.
  hints:
    - Divide each fixed cost by what one sale leaves.
  solution: Portraits need 1,200 ÷ 40 = 30 sales, hats 900 ÷ 18 = 50, posters 600 ÷ 8 = 75 and crêpes 400 ÷ 4 = 100.

- key: break-even-7
  type: single
  concepts: [break-even]
  level: 3
  parameters:
    units: {from: 1200, to: 2000, step: 100}
  prompt: >-
    Anika sells dumplings at €10 a box. By hand, fixed costs are €2,000 a month and a box costs €6. With a machine,
    fixed costs are €6,000 and a box costs €2. Signed contracts guarantee {{units}} boxes a month, and either method can
    supply them. Which should she choose?
  options:
    - key: a
      text: >-
        The machine: it breaks even later but earns more
      correct: true
    - key: b
      text: >-
        By hand: it breaks even sooner, so it earns more
      feedback: Breaking even sooner says little about profit far beyond that point.
    - key: c
      text: >-
        The machine: it breaks even sooner and earns more
      feedback: Work out both break-even points again.
    - key: d
      text: >-
        By hand: it saves €4,000 of costs every month
      feedback: That compares fixed costs only.
  hints:
    - Find both break-even points, then both profits at the contracted volume.
  solution: >-
    By hand she breaks even at 500 boxes and earns €{{4 * units - 2000}}. With the machine she breaks even at 750 and
    earns €{{8 * units - 6000}}. With the volume guaranteed, the machine wins.

- key: break-even-8
  type: numeric
  concepts: [break-even]
  level: 3
  parameters:
    sandwich: [4, 5, 6]
    bundles: {from: 240, to: 420, step: 30}
    fixed: bundles * (6 + sandwich)
  prompt: >-
    Paolo's kiosk has fixed costs of €{{fixed}} a month. A coffee contributes €2 and a sandwich €{{sandwich}}. His plan
    assumed equal sales of each, but he really sells three coffees for every sandwich. How many items in all must he now
    sell each month to break even? Give a whole number.
  answer: 4 * fixed / (6 + sandwich)
  tolerance: 0
  unit: items
  mistakes:
    - answer: ceil(2 * fixed / (2 + sandwich))
      feedback: That is the plan's figure, with equal sales of each.
    - answer: fixed / (6 + sandwich)
      feedback: That is the number of bundles. Each holds several items.
  feedback: Weight the two contributions by how often each item sells.
  hints:
    - What does a bundle of three coffees and one sandwich leave?
  solution: >-
    Three coffees and a sandwich leave €{{6 + sandwich}}. He needs {{fixed / (6 + sandwich)}} such bundles, or
    {{4 * fixed / (6 + sandwich)}} items. The plan said {{ceil(2 * fixed / (2 + sandwich))}}: the mix alone has moved
    his break-even point.

- key: break-even-9
  type: numeric
  concepts: [break-even]
  level: 2
  held_out: true
  parameters:
    variable: [60, 70, 75]
    rent: [1500, 1800, 2100]
    pay: [3600, 4200, 4800]
  prompt: >-
    Yasmin's bookshop sells thousands of titles at different prices. Variable costs take {{variable}}% of every euro of
    sales. Rent is €{{rent}} a month and salaries are €{{pay}} a month. What monthly sales target would just cover all
    her costs, in whole euros?
  answer: (rent + pay) * 100 / (100 - variable)
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: (rent + pay) * 100 / variable
      feedback: Divide by the share that is left, not the share that is spent.
    - answer: rent + pay
      feedback: Only part of each euro of sales is left for fixed costs.
    - answer: (rent + pay) * (100 + variable) / 100
      feedback: Variable costs are a share of sales, not of fixed costs.
  feedback: Work with the margin ratio in place of a contribution per book.
  hints:
    - How much of each euro is left for fixed costs?
  solution: >-
    The margin ratio is {{100 - variable}}%. €{{rent + pay}} ÷ {{(100 - variable) / 100:.2f}} =
    €{{(rent + pay) * 100 / (100 - variable)}}.

- key: break-even-10
  type: numeric
  concepts: [break-even]
  level: 1
  parameters:
    left: [4, 5, 6, 8]
    cost: [2, 3]
    units: {from: 300, to: 700, step: 50}
    spare: {from: 40, to: 160, step: 20}
  prompt: >-
    Naveen's dosa stall has fixed costs of €{{left * units}} a month. A dosa sells for €{{left + cost}} and has variable
    costs of €{{cost}}. He sells {{units - spare}} a month, and wonders how far he is from breaking even. How many more
    must he sell each month? Give a whole number.
  answer: spare
  tolerance: 0
  unit: dosas
  mistakes:
    - answer: units
      feedback: That is all that he must sell. He already sells some.
    - answer: spare * left
      feedback: That is his monthly loss in euros. How many sales would cover it?
  feedback: Find the break-even number first, then compare it with his sales.
  hints:
    - What does each dosa leave towards the fixed costs?
  solution: >-
    Each dosa leaves €{{left}}, so he breaks even at €{{left * units}} ÷ €{{left}} = {{units}}. That is {{spare}} more
    than the {{units - spare}} that he sells.
