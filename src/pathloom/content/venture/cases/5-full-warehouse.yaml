key: full-warehouse
kind: case
look: workshop
title: "Puffin Post: a warehouse full of puffins"
summary: You printed far too many board games, with borrowed money. They are not selling, and the roof leaks.
story: >-
  Your board game about seabirds delivering letters sold out in a week, so you borrowed from {banker} and printed a
  mountain of them. Then you raised the price, to pay for the mountain. Now the boxes reach the ceiling, the damp is
  getting in, and the wages are due. {cofounder} refuses to sell a masterpiece for less than it deserves.
names: {company: Puffin Post, giant: Parlour Brothers, discounter: Pigeon Post}
unit: game
currency: €
turns: 4
opens: {price: 1, stock: 1, marketing: 1, debt: 1, dilemma: 1}
economy:
  salary: 8000
  overhead: 16000
  repeat: 0.04
  stocked: true
  spoilage: 0.2
  late: 0.15
  word_of_mouth: 0.6
  multiple: 5
  idea_value: 200000
  credit: 0.3
  volatility: 0.07
  mishaps: 0
start:
  cash: 58000
  customers: 3000
  price: 58
  sales: 17400
  marketing: 3000
  quality: 0.7
  builders: 1
  sellers: 1
  morale: 0.6
  stock: 9000
  debt: 70000
goals:
  people: 19000
  value: 120000
  survival_weight: 20
  customers_weight: 30
  value_weight: 35
  control_weight: 5
  team_weight: 10
segments:
  - key: families
    title: Families who play
    story: They love it once they have played it. In the shop they look at the price, and put it back.
    size: 110000
    price: 36
    size_spread: 0.12
    price_spread: 0.06
    unit_cost: 15
    lead_cost: 7.5
    selling: 1
    standard: 0.45
    churn: 0.1
    caseload: 7000
    people: 4
headlines:
  - {trend: market_up, text: "Six wet weekends in a row. Families are desperate."}
  - {trend: market_down, text: "A new games console empties every piggy bank."}
  - {trend: giant, text: "{giant} brings out its old property game again, with penguins."}
  - {trend: discounter, text: "{discounter} appears in supermarkets, with very similar birds."}
script: {1: what-they-cost-us, 2: lindqvist-counts, 3: the-same-mistake}
dilemmas:
  - key: what-they-cost-us
    title: But they cost us so much
    character: accountant
    concepts: [contribution-margin]
    story: >-
      {cofounder} keeps repeating what each box cost to print. "That money has gone," says {accountant}. "It went last
      year. It is not in the box, {cofounder}. I have looked."
    hint: >-
      What you have already paid cannot be changed. Ask only what each option brings in from now on, and how soon you
      need it.
    choices:
      - key: luxury
        text: Add a gold sticker, and call it the collector's edition.
        outcome: It is the same mountain, and now it glitters.
        effects: {cost: 1.6, appeal: 0.02}
      - key: cafes
        text: Tour the games cafés, and teach people to play.
        outcome: Everybody who plays it wants it. You dream about puffins.
        effects: {focus: 0.2, cost: 0.6, buzz: 1.3}
      - key: chain
        level: 2
        text: Let a bargain chain feature it, for a fee paid to you now.
        outcome: The cheque clears. Your masterpiece is beside the cheap socks.
        effects: {cost: -2.5, appeal: -0.05}
      - key: site
        level: 3
        text: List it on a big shopping site, which takes a cut.
        outcome: Orders come from everywhere, and the site nibbles each one.
        effects: {reach: 0.27, commission: 0.08}

  - key: lindqvist-counts
    title: "{banker} counts the boxes"
    character: banker
    concepts: [debt]
    story: >-
      {banker} has come to see what his loan bought. He stands in the warehouse for some time. A drip lands on his hat.
      "The bank," he says, "would like to discuss its feelings."
    hint: >-
      Look at the payments that are due before your stock turns into cash. More time is worth buying only if you need
      it.
    choices:
      - key: extend
        text: Ask for more credit, at a higher rate on all of it.
        outcome: He agrees, and takes a game home as a hostage.
        effects: {loan: 3, interest: 0.02}
      - key: figures
        text: Show him your figures, and ask for nothing.
        outcome: He reads them twice, and lowers the rate by a hair.
        effects: {focus: 0.1, interest: -0.005}
      - key: move
        level: 2
        text: Give up the office, and work among the boxes.
        outcome: The rent falls. Your desk is made of stock, and shrinks as you sell.
        effects: {overhead: -0.4, morale: -0.16}
      - key: cash
        level: 3
        text: Make the shops pay on delivery.
        outcome: The money comes sooner, and a few shops stop ordering.
        effects: {late: -0.15, reach: -0.06}

  - key: the-same-mistake
    title: A wonderful price for a mountain
    character: supplier
    concepts: [forecasting, working-capital]
    story: >-
      {supplier} has a gap at the printing works. "Pay for the plates now, and every new box is cheaper. It only makes
      sense for a big run, of course." {cofounder}'s eyes have begun to shine again.
    hint: >-
      A lower cost helps only on boxes that you have yet to order. How many will that be, given what is still on the
      shelf?
    choices:
      - key: plates
        text: Pay for the plates.
        outcome: New boxes will be cheap. Now you only have to need them.
        effects: {cost: 1.2, unit_cost: -0.28}
      - key: decline
        text: Thank her, and lead {cofounder} away.
        outcome: He looks back twice.
      - key: small-box
        level: 2
        text: Design a smaller box for the next printing.
        outcome: It is cheaper to make, and looks less of a present.
        effects: {unit_cost: -0.26, appeal: -0.03}
      - key: orders
        level: 3
        text: Ask players to order ahead before you print more.
        outcome: They pay first, at a small discount, and tell you how many to make.
        effects: {refund: -0.15, commission: 0.045, research: 15}
