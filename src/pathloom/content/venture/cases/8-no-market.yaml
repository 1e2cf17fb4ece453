key: no-market
kind: case
look: software
title: "Jotwise: everybody loves it, nobody pays"
summary: A year of work, fine reviews and hardly any income. Somebody may need what you built, but it is not students.
story: >-
  Your app turns an hour of talk into a page of notes. Students adore it, share one password between twelve, and leave
  in June. {cofounder} is sure that next term will be different. Yet a few odd customers pay without a murmur: a vet,
  two lawyers, a parish council. You have one quarter to ask around before you must choose whom to serve.
names: {company: Jotwise, giant: OfficeAll, discounter: NoteGoat}
unit: subscription for a quarter
currency: €
turns: 4
opens: {research: 1, build: 1, market: 2, price: 2, marketing: 2, dilemma: 1}
economy:
  salary: 10000
  overhead: 16000
  word_of_mouth: 0.35
  experiment_cost: 3000
  volatility: 0.06
  mishaps: 0
start:
  cash: 170000
  customers: 250
  price: 12
  sales: 3000
  build: 15000
  quality: 0.6
  builders: 1
  morale: 0.6
goals:
  people: 2300
  value: 260000
  survival_weight: 15
  customers_weight: 25
  value_weight: 45
  control_weight: 5
  team_weight: 10
segments:
  - key: students
    title: Students
    story: They say that they could not live without it. Then they see the price, and find that they can.
    size: 3000
    price: 12
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 7
    lead_cost: 20
    selling: 0.3
    standard: 0.35
    churn: 0.3
    caseload: 2000
  - key: clinics
    title: Small clinics
    story: They write up notes every evening, and hate it. Nobody knows how many would trust an app with them.
    size: 4000
    price: 240
    size_spread: 0.3
    price_spread: 0.16
    unit_cost: 30
    lead_cost: 85
    selling: 0.9
    standard: 0.45
    churn: 0.08
    caseload: 450
    people: 8
  - key: lawyers
    title: Law firms
    story: Fewer, richer and fussier. An hour saved is an hour to charge for, if every word is right.
    size: 2000
    price: 490
    size_spread: 0.3
    price_spread: 0.16
    unit_cost: 60
    lead_cost: 165
    selling: 1.1
    standard: 0.52
    churn: 0.06
    caseload: 230
    people: 17
headlines:
  - {trend: market_up, text: "A report finds that professionals spend a day a week on notes."}
  - {trend: market_down, text: "A rival's app turns 'not guilty' into 'hot guilty'. Buyers hesitate."}
  - {trend: giant, text: "{giant} adds a button that summarises meetings, badly."}
  - {trend: discounter, text: "{discounter} is free, if you listen to an advert first."}
script: {1: one-more-term, 2: a-year-of-our-lives, 3: the-first-reference}
dilemmas:
  - key: one-more-term
    title: One more term
    character: cofounder
    concepts: [product-market-fit]
    story: >-
      {cofounder} has a plan for the new term: free pizza, a mascot, and a dark mode. "They love us," he says. "Look at
      the reviews." {accountant} is looking at something else.
    hint: >-
      Praise is not demand: look at who pays and who stays. What you learn now decides where the rest of the money goes.
    choices:
      - key: campus
        text: Give the students one more big push.
        outcome: The pizza goes very well.
        effects: {cost: 1.5, customers: 0.5}
      - key: odd
        text: Visit the odd customers who pay.
        outcome: They use it in ways that you never imagined, and ask for invoices.
        effects: {focus: 0.25, research: 12, insight: 0.3}
      - key: pages
        level: 2
        text: Advertise to each trade, and count who tries to buy.
        outcome: One advert is ignored. Another fills your inbox.
        effects: {cost: 1, research: 16}
      - key: shadow
        level: 3
        text: Work for a week as a note-taker in each trade.
        outcome: You learn what they need, and a good deal about feet and wills.
        effects: {focus: 0.35, research: 8, quality: 0.03}

  - key: a-year-of-our-lives
    title: A year of our lives
    character: engineer
    concepts: [pivoting]
    story: >-
      {engineer} spent a year on the flashcards, the streaks and the dancing owl. No professional will want them. She
      has not said anything, but she has made the owl her screensaver.
    hint: >-
      The year is spent whatever you choose. Ask only what the customers whom you serve next will need, and what the
      team can bear.
    choices:
      - key: strip
        text: Cut everything that only students wanted.
        outcome: What is left is small, fast and serious. There is a short funeral for the owl.
        effects: {morale: -0.12, appeal: 0.05}
      - key: keep
        text: Keep it all, in case the students come round.
        outcome: Every change must now be tested on the owl.
        effects: {overhead: 0.4, focus: 0.15, morale: 0.05}
      - key: sell
        level: 2
        text: Sell the student features to {discounter}.
        outcome: The owl goes to a good home, and your rival learns a few tricks.
        effects: {cost: -2.2, rivals: 0.15}
      - key: gift
        level: 3
        text: Give the student version away, and tell the story.
        outcome: Students mourn you loudly, and their parents are doctors and lawyers.
        effects: {focus: 0.2, reputation: 0.11}

  - key: the-first-reference
    title: Who else uses it?
    character: seller
    concepts: [channels]
    story: >-
      Every serious buyer asks {seller} the same thing: who else uses it? He has been saying "thousands of young
      professionals". {customer}, whom they all respect, might lend his name.
    hint: >-
      A new market does not know you. Compare what each kind of proof costs with your cash, and with the time left for
      it to work.
    choices:
      - key: name
        text: Give {customer} a cut of sales for his name.
        outcome: His photograph, frowning, opens every door.
        effects: {commission: 0.07, reach: 0.15}
      - key: certificate
        text: Pay for a security certificate.
        outcome: It is a very dull badge, and buyers go straight to it.
        effects: {cost: 2, reach: 0.12}
      - key: pilots
        level: 2
        text: Run free trials, and sit beside each buyer.
        outcome: It takes all your time, and those who try it tend to stay.
        effects: {focus: 0.35, churn: -0.15, reputation: 0.08}
      - key: save
        level: 3
        text: Spend nothing, and let the product speak.
        outcome: It speaks rather quietly, but it is free.
