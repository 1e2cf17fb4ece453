key: term-sheet
kind: case
look: workshop
title: "Weedling: sign by Friday"
summary: Farmers want your robots, the bank is nearly empty, and the only offer has a lovely number on its first page.
story: >-
  You rent out small robots that pull up weeds, and growers love them. But the workshop costs more than the rent brings
  in, and the cash will not last the summer. Now {investor} has sent a term sheet. {cofounder} has read the valuation,
  and is looking at boats. {lawyer} has read the other eleven pages. Fund the year, and still own your company.
names: {company: Weedling, giant: AgriTitan, discounter: HoeBot}
unit: robot rented for a quarter
currency: €
turns: 4
opens: {debt: 1, marketing: 2, team: 2, dilemma: 1}
economy:
  salary: 12000
  overhead: 40000
  word_of_mouth: 0.2
  idea_value: 600000
  credit: 0.3
  volatility: 0.06
  mishaps: 0
start:
  cash: 20000
  customers: 90
  price: 900
  sales: 81000
  marketing: 4000
  quality: 0.65
  builders: 3
  sellers: 1
goals:
  people: 1900
  value: 950000
  survival_weight: 5
  customers_weight: 30
  value_weight: 30
  control_weight: 30
  team_weight: 5
segments:
  - key: growers
    title: Vegetable growers
    story: They cannot find people to weed. One who sees a robot in the next field usually wants one.
    size: 2300
    price: 1050
    size_spread: 0.1
    price_spread: 0.04
    unit_cost: 220
    lead_cost: 345
    selling: 0.4
    standard: 0.45
    churn: 0.05
    caseload: 110
    people: 8
headlines:
  - {trend: market_up, text: "A wet spring: the weeds have never looked better."}
  - {trend: market_down, text: "The price of carrots collapses."}
  - {trend: giant, text: "{giant} shows a weeding robot the size of a house."}
  - {trend: discounter, text: "{discounter} cuts its rent. Its robots also cut the lettuce."}
script: {1: page-nine, 2: the-second-bidder, 3: the-pool}
dilemmas:
  - key: page-nine
    title: Page nine
    character: lawyer
    concepts: [term-sheets]
    story: >-
      "The valuation is splendid," says {lawyer}. "On page nine she is paid several times over before you get anything,
      and on page ten she can stop whatever you do. I have had it framed."
    hint: >-
      Work out what you would own, what you could decide, and what a sale would leave you. The valuation is only the
      first of those.
    choices:
      - key: sign
        text: Sign it as it stands.
        outcome: The newspapers print the valuation. They do not print page nine.
        effects: {investment: 20, valuation: 1.6, preference: 2, veto: 0.6}
      - key: plain
        text: Ask for plain terms, and accept a far lower valuation.
        outcome: "{cofounder} stops looking at boats. The contract is now two pages long."
        effects: {investment: 13, valuation: 0.2}
      - key: small
        level: 2
        text: Take only enough for a few months, on plain terms.
        outcome: She calls it pocket money. You will have to make it count.
        effects: {investment: 7, valuation: 0.4}
      - key: strike
        level: 3
        text: Strike out the veto, and let her keep her place in the queue.
        outcome: She gives up the veto so quickly that {lawyer} reads page nine again.
        effects: {investment: 13, valuation: 1, preference: 2}

  - key: the-second-bidder
    title: A second bidder
    character: rival
    concepts: [negotiation]
    story: >-
      {rival} of {giant} has heard that you are raising money. He would invest at a fine price, and asks only to approve
      any sale of the company. "A formality," he says, measuring the door.
    hint: >-
      An offer is also something to show to others. Ask what his clause does to your say, and whether you need more
      money at all.
    choices:
      - key: accept
        text: Take his money.
        outcome: He is charming at board meetings, and takes a lot of photographs.
        effects: {investment: 9, valuation: 0.8, veto: 0.15, rivals: 0.1}
      - key: show
        text: Show his offer to {investor}, and ask her to match it cleanly.
        outcome: She grumbles, and comes some of the way.
        effects: {investment: 6.5, valuation: 0.4, focus: 0.2}
      - key: neither
        level: 2
        text: Raise nothing from either, and get back to the fields.
        outcome: Both are astonished. The robots have a very good month.
        effects: {reputation: 0.03}
      - key: dealer
        level: 3
        text: Sell him no shares, but let his dealers rent out your robots.
        outcome: His dealers know every farm, and take their cut.
        effects: {reach: 0.25, commission: 0.08}

  - key: the-pool
    title: Whose slice?
    character: engineer
    concepts: [dilution]
    story: >-
      {engineer} has had an offer from {giant}, and so has half the workshop. {investor} suggests giving them shares. It
      is easy to be generous, you notice, with other people's slices.
    hint: New shares make every old one smaller. Compare that loss with what the team's work and goodwill can still add.
    choices:
      - key: pool
        text: Set shares aside for the workshop.
        outcome: They stay, and start saying "our robots".
        effects: {options: 0.055, morale: 0.12, quality: 0.04}
      - key: rise
        text: Raise their pay.
        outcome: They stay, and so does the bill.
        effects: {overhead: 1.5, morale: 0.1, quality: 0.02}
      - key: nothing
        level: 2
        text: Offer nothing, and trust that they love the work.
        outcome: They do love it. They love it slightly less.
        effects: {morale: -0.09, quality: -0.03}
      - key: top-up
        level: 3
        text: Ask {investor} to pay for the rises, in return for a board seat.
        outcome: She pays, and brings her own cushion for the seat.
        effects: {veto: 0.06, morale: 0.12, quality: 0.03}
