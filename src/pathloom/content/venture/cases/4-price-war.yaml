key: price-war
kind: case
look: community
title: "Sweetwell: the price war"
summary: A rival cut its price, so you cut yours, so it cut again. You now have many customers and no margin.
story: >-
  You deliver clean drinking water to homes that the pipes never reached. Then {discounter} arrived, with cloudy water
  and a rich owner. You have matched three of its price cuts, and what is left of each sale no longer pays the wages.
  {cofounder} has already painted the sign for a fourth. If you close, the whole district drinks {discounter}'s water.
names: {company: Sweetwell, giant: AquaGrand, discounter: DripDrop}
unit: home supplied for a quarter
currency: $
turns: 4
opens: {price: 1, build: 1, marketing: 1, partners: 1, dilemma: 1}
economy:
  salary: 3000
  overhead: 6000
  word_of_mouth: 0.25
  multiple: 7
  idea_value: 150000
  volatility: 0.06
  mishaps: 0
start:
  cash: 21000
  customers: 4000
  price: 12
  sales: 48000
  marketing: 4000
  quality: 0.5
  builders: 1
  sellers: 4
  morale: 0.65
  discounter: 0.7
goals:
  people: 19000
  value: 230000
  survival_weight: 15
  customers_weight: 35
  value_weight: 35
  control_weight: 5
  team_weight: 10
segments:
  - key: homes
    title: Homes beyond the pipes
    story: They count every coin, and they also know what a sick child costs. Many would pay more for water they trust.
    size: 30000
    price: 20
    size_spread: 0.1
    price_spread: 0.06
    unit_cost: 9.5
    lead_cost: 7
    selling: 0.5
    standard: 0.5
    churn: 0.08
    caseload: 1100
    people: 5
partners:
  - key: dairy
    title: The dairy's lorries
    story: They go out full of milk and come back empty, past your door.
    fee: 5000
    saving: 0.2
    commission: 0.03
  - key: clinics
    title: The district nurses
    story: They visit every new mother, and they have seen what cloudy water does.
    fee: 3000
    reach: 0.022
    commission: 0.05
headlines:
  - {trend: market_up, text: "The dry season comes early."}
  - {trend: market_down, text: "Heavy rain fills every barrel in the district."}
  - {trend: giant, text: "{giant} puts a mountain on its label. There is no mountain."}
  - {trend: discounter, text: "{discounter} hires a loudspeaker van, and parks it outside your gate."}
script: {1: the-fourth-cut, 2: a-quiet-word, 3: the-poorest-street}
dilemmas:
  - key: the-fourth-cut
    title: The fourth cut
    character: cofounder
    concepts: [competition, pricing]
    story: >-
      {cofounder} is holding the new sign, and the paint is still wet. It says: WE WILL NEVER BE BEATEN ON PRICE. "One
      more push," he says, "and they will give up."
    hint: >-
      A price war is won by the lower cost or the deeper pocket. If you have neither, look for something that the rival
      cannot copy.
    choices:
      - key: promise
        text: Put up the sign, and refund any difference.
        outcome: "{discounter} cuts again before the paint is dry."
        effects: {commission: 0.1, reputation: 0.1}
      - key: test
        text: Have both waters tested, and put up the results.
        outcome: People study the two reports, and then their children.
        effects: {cost: 2, appeal: 0.07}
      - key: doors
        level: 2
        text: Carry the cans right into the kitchen, which they will not.
        outcome: It is hard on the back. Grandmothers become your fiercest allies.
        effects: {unit_cost: 0.04, churn: -0.2, appeal: 0.03}
      - key: tap
        level: 3
        text: Open a cheap tap for those who fetch their own.
        outcome: The bargain hunters queue there, and leave {discounter}'s van alone.
        effects: {overhead: 0.6, rivals: -0.25}

  - key: a-quiet-word
    title: A quiet word
    character: lawyer
    concepts: [ethics, competition]
    story: >-
      The owner of {discounter} has invited you to lunch. He suggests that you both charge the same high price, and
      never mention the lunch. {lawyer} chokes happily on his tea. "That is a crime."
    hint: Fixing prices robs the people whom you serve. Honest ways out of a war are to cost less or to be worth more.
    choices:
      - key: routes
        text: Refuse, and spend the month shortening your routes.
        outcome: The carts stop crossing each other, and every can costs less.
        effects: {focus: 0.2, unit_cost: -0.06}
      - key: seal
        text: Refuse, and put a dated seal on every can.
        outcome: People begin to check for the seal, even on other people's cans.
        effects: {cost: 1.8, appeal: 0.04}
      - key: fix
        level: 2
        text: Shake his hand.
        lapse: true
        outcome: The war stops. {cofounder} no longer tells people where he works.
        effects: {rivals: -0.15, morale: -0.25}
        chance: 0.65
        twist: {cost: 5, reputation: -0.4, customers: -0.2}
        twist_outcome: The waiter was {journalist}'s brother. The fine is large, and the headline larger.
      - key: report
        level: 3
        text: Refuse, and report the lunch.
        outcome: The inspector takes notes. The owner takes it personally.
        effects: {focus: 0.1, rivals: 0.1}
        chance: 0.5
        twist: {rivals: -0.45, reputation: 0.09}
        twist_outcome: He is fined, and his vans are seen less often.

  - key: the-poorest-street
    title: The poorest street
    character: customer
    concepts: [social-impact, pricing]
    story: >-
      {customer} has come about the street by the tannery. Whatever you charge, some there cannot pay it, and they are
      going back to the river. He has brought a jar of the river.
    hint: One price need not fit all. Weigh the people whom you would reach against the margin that keeps you open.
    choices:
      - key: card
        text: Give the poorest homes a card for a lower price.
        outcome: More homes sign up. A few cards turn up in rather nice houses.
        effects: {commission: 0.05, customers: 0.09}
      - key: same
        text: Keep one price, and keep the company strong.
        outcome: He leaves the jar on your desk.
        effects: {morale: -0.04}
      - key: donor
        level: 2
        text: Spend some weeks finding a donor to pay for them.
        outcome: Everybody is sympathetic, and nobody has a budget.
        effects: {focus: 0.25}
        chance: 0.55
        twist: {customers: 0.1}
        twist_outcome: The tannery's owner pays, with his eyes on the jar.
      - key: tank
        level: 3
        text: Build one shared tank at the end of the street.
        outcome: It is not a kitchen tap, but it is not the river.
        effects: {cost: 3.6, customers: 0.06}
