key: growing-broke
kind: case
look: workshop
title: "Snailpack: growing broke"
summary: Every shop wants your school bag, and each sale is profitable. So why is there no money to make more?
story: >-
  A child on television wore your snail-shaped school bag, and now every shop wants it. The factory must be paid before
  it sews, and the shops pay a quarter after they sell. Your accounts show a profit, your shelves are nearly bare, and
  {accountant} has started to bring her own biscuits. Grow as fast as your cash allows, and no faster.
names: {company: Snailpack, giant: Satchel & Sons, discounter: SlugBag}
unit: bag
currency: €
turns: 4
opens: {price: 1, stock: 1, marketing: 1, debt: 1, dilemma: 1}
economy:
  salary: 9000
  overhead: 14000
  repeat: 0.05
  stocked: true
  spoilage: 0.08
  late: 0.7
  word_of_mouth: 0.9
  multiple: 6
  credit: 0.15
  volatility: 0.06
  mishaps: 0
start:
  cash: 30000
  customers: 6000
  price: 42
  sales: 84000
  marketing: 15000
  quality: 0.7
  builders: 1
  sellers: 2
  stock: 400
  receivables: 58800
goals:
  people: 10000
  value: 580000
  survival_weight: 20
  customers_weight: 30
  value_weight: 35
  control_weight: 5
  team_weight: 10
segments:
  - key: parents
    title: Parents, through shops
    story: Their children will accept no other bag. More of them want one than you can supply.
    size: 160000
    price: 54
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 26
    lead_cost: 5
    selling: 0.5
    standard: 0.4
    churn: 0.1
    caseload: 7000
headlines:
  - {trend: market_up, text: "A princess is photographed with a snail on her back."}
  - {trend: market_down, text: "Playgrounds report a swing towards dinosaurs."}
  - {trend: giant, text: "{giant} launches a tortoise."}
  - {trend: discounter, text: "{discounter} is the same bag, without the shell."}
script: {1: the-national-chain, 2: selling-the-invoices, 3: a-second-line}
dilemmas:
  - key: the-national-chain
    title: The order of your dreams
    character: seller
    concepts: [profit-and-cash]
    story: >-
      {seller} has won over the country's largest chain. It wants you in every branch, and it pays even later than the
      others. He is waiting for you to cheer. {accountant} has sat down.
    hint: "More demand helps only if you can pay for the bags. Find out what limits you now: buyers, or cash."
    choices:
      - key: chain
        text: Sign with the chain.
        outcome: You are in every branch, on a shelf that you cannot afford to fill.
        effects: {reach: 0.3, late: 0.25}
      - key: prompt
        text: Say no, and give small shops a discount for paying at once.
        outcome: "{seller} goes for a long walk. The money starts to arrive with the orders."
        effects: {late: -0.33, commission: 0.07}
      - key: direct
        level: 2
        text: Say no, and sell from your own website too.
        outcome: Parents pay before you post. The packing takes every evening.
        effects: {late: -0.18, focus: 0.2, cost: 0.8}
      - key: deposit
        level: 3
        text: Sign only if they pay a deposit.
        outcome: They laugh, and then they ring a tortoise.
        effects: {rivals: 0.1}
        chance: 0.5
        twist: {cost: -3, reach: 0.2, late: 0.1, rivals: -0.1}
        twist_outcome: They have never been asked before, and are too surprised to refuse.

  - key: selling-the-invoices
    title: A drawer full of promises
    character: banker
    concepts: [working-capital]
    story: >-
      {banker} has noticed your drawer of unpaid invoices. He would pay you for each on the day that you write it, less
      a slice. {supplier} has an offer too, and better tea.
    hint: >-
      Money that comes sooner can be turned into bags again. Compare its price with the margin on the sales that you are
      missing.
    choices:
      - key: factor
        text: Sell him your invoices from now on.
        outcome: The drawer empties, and the bank takes its slice of every snail.
        effects: {late: -0.31, commission: 0.075}
      - key: wait
        text: Keep the invoices, and wait for your money.
        outcome: You keep the whole margin, and check the post a great deal.
      - key: factory
        level: 2
        text: Take credit from {supplier}, and pay more for each bag.
        outcome: She is now your banker too, and the tea gets better still.
        effects: {loan: 5, unit_cost: 0.04}
      - key: chase
        level: 3
        text: Spend your mornings ringing the shops' accountants.
        outcome: You learn their children's names. Some of them pay.
        effects: {late: -0.11, focus: 0.2}

  - key: a-second-line
    title: Faster, faster
    character: supplier
    concepts: [scaling]
    story: >-
      {supplier} can set up a second sewing line just for you, if you pay for the machines. "Every bag would be
      cheaper," she says. "You would only need to be alive to enjoy it."
    hint: >-
      The machines and this quarter's bags are paid from the same account. How many bags must you make before the saving
      repays them?
    choices:
      - key: machines
        text: Pay for the machines.
        outcome: They are beautiful, and they are where your cash used to be.
        effects: {cost: 4, unit_cost: -0.12}
      - key: later
        text: Keep the cash for stock.
        outcome: She puts the catalogue back, with the page turned down.
      - key: lease
        level: 2
        text: Lease the machines by the quarter.
        outcome: It costs more in the end, and much less today.
        effects: {overhead: 1.8, unit_cost: -0.11}
      - key: feelers
        level: 3
        text: Save money by leaving off the feelers.
        outcome: It is cheaper to sew. Children say that it is now a rock.
        effects: {unit_cost: -0.11, appeal: -0.04}
