key: cash-crunch
kind: case
look: software
title: "Pawprint: the money is not coming"
summary: You hired for an investment that has just fallen through. At this rate the bank is empty within months.
story: >-
  Vets like your booking software, and you have never dared to charge much for it. An investor promised you a fortune,
  so you hired a room full of engineers. This morning she sent a message that begins "Unfortunately". {accountant} has
  cancelled the fruit basket, and says that it will not be enough. Get through the year with a company worth keeping.
names: {company: Pawprint, giant: VetSuite, discounter: BookaPet}
unit: subscription for a quarter
currency: €
turns: 4
opens: {price: 1, marketing: 1, team: 1, debt: 1, dilemma: 1}
economy:
  salary: 10000
  overhead: 20000
  word_of_mouth: 0.15
  multiple: 7
  idea_value: 200000
  credit: 0.5
  volatility: 0.06
  mishaps: 0
start:
  cash: 65000
  customers: 420
  price: 140
  sales: 58800
  marketing: 25000
  quality: 0.6
  builders: 6
  sellers: 2
  morale: 0.7
goals:
  people: 3600
  value: 570000
  survival_weight: 15
  customers_weight: 25
  value_weight: 30
  control_weight: 15
  team_weight: 15
segments:
  - key: vets
    title: Vets
    story: They are busy and loyal, and several have asked how you can be so cheap.
    size: 4000
    price: 290
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 30
    lead_cost: 160
    selling: 0.5
    standard: 0.45
    churn: 0.07
    caseload: 220
    people: 6
headlines:
  - {trend: market_up, text: "Everybody seems to have bought a puppy."}
  - {trend: market_down, text: "Vets put off decisions until after the lambing."}
  - {trend: giant, text: "{giant} adds reminders for worming tablets."}
  - {trend: discounter, text: "{discounter} gives away a lead with every subscription."}
script: {1: telling-the-team, 2: the-vulture, 3: the-first-spare-coin}
dilemmas:
  - key: telling-the-team
    title: What do we tell them?
    character: accountant
    concepts: [runway]
    story: >-
      {accountant} has written the day on which the money ends on a card. Outside, the team is choosing a colour for the
      new sofa. "They will ask why you look like that," she says.
    hint: >-
      Count the quarters that your whole plan leaves you. If it closes the gap already, you need not pay for more time.
    choices:
      - key: pay-cut
        text: Show them the card, and ask everybody to take less pay.
        outcome: They agree, quietly. Nobody mentions the sofa again.
        effects: {overhead: -0.9, morale: -0.15}
      - key: ahead
        text: Ask your customers to pay ahead, for a lasting discount.
        outcome: The vets pay up. You have sold a little of every future quarter.
        effects: {refund: -0.55, commission: 0.045}
      - key: smile
        level: 2
        text: Say nothing, and hope for another investor.
        outcome: You spend weeks in waiting rooms. The team can read your face.
        effects: {focus: 0.3, morale: -0.1}
        chance: 0.15
        twist: {investment: 5, valuation: -0.5}
        twist_outcome: One investor says yes, at a price that shows that she has seen the card.
      - key: sublet
        level: 3
        text: Rent out most of the office, and squeeze into the rest.
        outcome: The new tenants teach the drums.
        effects: {overhead: -0.7, focus: 0.15}

  - key: the-vulture
    title: A friend in need
    character: investor
    concepts: [funding-sources, valuation]
    story: >-
      {investor} has heard about your trouble, and has come at once, with flowers and a contract. "I can have the money
      with you on Friday. The price reflects the Friday."
    hint: "Money is dearest when you cannot wait. Look at your burn as it is now: do you still need rescuing?"
    choices:
      - key: rescue
        text: Take her money.
        outcome: You sleep through the night, in a company that is rather less yours.
        effects: {investment: 6, valuation: -0.4}
      - key: refuse
        text: Keep the flowers, and return the contract.
        outcome: The team hears that you said no, and stands a little straighter.
        effects: {morale: 0.02}
      - key: bridge
        level: 2
        text: Ask for a loan, at a painful rate.
        outcome: She lends it, and the rate makes {banker} blush.
        effects: {loan: 4, interest: 0.03}
      - key: customer
        level: 3
        text: Ask your largest customer to pay for a feature of his own.
        outcome: He pays. The software now has a whole screen about llamas.
        effects: {cost: -3.3, focus: 0.2, quality: -0.02}

  - key: the-first-spare-coin
    title: Room to breathe
    character: seller
    concepts: [forecasting]
    story: >-
      The vets' yearly congress has one stand left, and {seller} wants it. "We cannot save our way to greatness," he
      says. {accountant} has put her hand over the cheque book.
    hint: Forecast your cash to the end of the year with a poor quarter in it. Only what is left over is free to bet.
    choices:
      - key: stand
        text: Take the stand.
        outcome: You are between the horse dentists and the coffee, and it is busy all day.
        effects: {cost: 2.2, reputation: 0.24}
      - key: keep
        text: Keep the money in the bank.
        outcome: "{accountant} lifts her hand, slowly."
      - key: car-park
        level: 2
        text: Hand out leaflets in the car park.
        outcome: It is cold and undignified, and some of them sign.
        effects: {focus: 0.15, morale: -0.04, reputation: 0.18}
      - key: referral
        level: 3
        text: Offer a free month to every vet who brings another.
        outcome: Vets, it turns out, all know each other.
        effects: {refund: 0.2, customers: 0.05}
