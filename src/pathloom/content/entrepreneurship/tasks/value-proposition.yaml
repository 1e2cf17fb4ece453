- key: value-proposition-1
  type: single
  concepts: [value-proposition]
  level: 1
  prompt: >-
    Aylin's software prepares tax returns for freelancers, who tell her that they lose whole weekends to the job.
    Which headline states her value proposition best?
  options:
    - key: a
      text: '"Cloud-based tax software with 40 built-in integrations"'
      feedback: These are features. What changes for the customer?
    - key: b
      text: '"Reimagining the future of finance, for everyone"'
      feedback: It names no particular customer and no outcome.
    - key: c
      text: '"Built with passion by an award-winning team"'
      feedback: This is about the firm, not about the customer.
    - key: d
      text: >-
        "Freelancers: file your tax in an hour, not a weekend"
      correct: true
  hints:
    - Look for a customer, an outcome and a comparison.
  solution: >-
    It names who it is for, the outcome and the alternative that it beats, in terms of the pain that freelancers
    described.

- key: value-proposition-2
  type: matching
  concepts: [value-proposition]
  level: 1
  prompt: >-
    Bongani is designing a delivery service for builders. Match each of his notes to what it describes.
  options:
    - key: a
      text: '"I have to get materials to the site every morning"'
      match: Job
    - key: b
      text: '"My crew stands idle when a delivery is late"'
      match: Pain
    - key: c
      text: '"It would be a bonus to impress clients with a tidy site"'
      match: Gain
    - key: d
      text: Every van carries a GPS tracker
      match: Feature
  feedback: Three notes are about the customer, and one is about the product.
  hints:
    - Separate what must be done, what goes wrong and what would be a welcome extra.
  solution: >-
    Getting materials is the job, an idle crew is a pain and impressing clients is a gain. The tracker is a feature,
    useful only if it reduces the waiting.

- key: value-proposition-3
  type: numeric
  concepts: [value-proposition]
  level: 1
  parameters:
    hours: {from: 20, to: 40, step: 5}
    wage: {from: 18, to: 24, step: 2}
    price: {from: 120, to: 200, step: 20}
  prompt: >-
    Carmen's rota tool cuts a hotel's paid overtime by {{hours}} hours a month, at €{{wage}} an hour. It costs
    €{{price}} a month and takes no extra work to use. What net monthly value can she promise the hotel, in whole
    euros?
  answer: hours * wage - price
  tolerance: 0
  unit: € a month
  mistakes:
    - answer: hours * wage
      feedback: The hotel also has to pay for the tool.
  feedback: Net value is what the customer gains, less what she gives up.
  hints:
    - Turn the hours into euros first.
  solution: >-
    {{hours}} × €{{wage}} = €{{hours * wage}} saved. Less the €{{price}} price, the net value is €{{hours * wage
    - price}} a month.

- key: value-proposition-4
  type: single
  concepts: [value-proposition]
  level: 2
  prompt: |-
    Daan's interviews show what parents want from a school bus service, and how he compares with his rival.

    | Benefit | Importance | Daan | Rival |
    | --- | --- | --- | --- |
    | Vetted drivers | Very high | Yes | Yes |
    | Arrival alerts | High | Yes | No |
    | Wi-Fi | Low | Yes | No |
    | Door pick-up | High | No | Yes |

    Which should lead his message to the rival's customers?
  options:
    - key: a
      text: Arrival alerts
      correct: true
    - key: b
      text: Vetted drivers
      feedback: This is essential, but it gives nobody a reason to leave the rival.
    - key: c
      text: Wi-Fi on board
      feedback: Only he has it, but parents hardly care.
    - key: d
      text: Door pick-up
      feedback: He cannot promise what he does not offer.
  hints:
    - The lead benefit has to pass two tests.
  solution: >-
    Arrival alerts are the only benefit that matters greatly to parents and that Daan alone provides. Vetted drivers
    are the price of entry.

- key: value-proposition-5
  type: numeric
  concepts: [value-proposition]
  level: 2
  parameters:
    meals: {from: 80, to: 140, step: 20}
    bill: {from: 25, to: 35, step: 5}
    food: {from: 10, to: 12, step: 1}
    price: {from: 150, to: 250, step: 50}
  prompt: >-
    Yuki's waiting-list app brings a restaurant {{meals}} extra diners a month. Each spends €{{bill}}, of which
    €{{food}} goes on ingredients. No extra staff are needed. The app costs €{{price}} a month. What net monthly
    value can she honestly claim, in whole euros?
  answer: meals * (bill - food) - price
  tolerance: 0
  unit: € a month
  mistakes:
    - answer: meals * bill - price
      feedback: The restaurant does not keep the whole of each bill.
    - answer: meals * (bill - food)
      feedback: The app has a price too.
  feedback: Count what the restaurant keeps, after everything that it pays.
  hints:
    - What does one extra diner leave?
  solution: >-
    Each diner leaves €{{bill - food}}. {{meals}} × €{{bill - food}} − €{{price}} = €{{meals * (bill - food) -
    price}} a month.

- key: value-proposition-6
  type: multiple
  concepts: [value-proposition]
  level: 2
  prompt: >-
    Moses claims that his drying racks cut coffee farmers' spoiled beans by half. A cooperative is sceptical.
    Which of these would be real evidence for the claim? Choose all that apply.
  options:
    - key: a
      text: A report that the market for coffee is growing
      feedback: This says nothing about his racks.
    - key: b
      text: A list of the rack's twelve patented design features
      feedback: Features do not show that the outcome happens.
    - key: c
      text: A survey in which farmers say that the idea sounds promising
      feedback: Opinions from people who have not used it prove no result.
    - key: d
      text: A start-up award from a well-known business school in the capital
      feedback: The judges did not measure any beans.
    - key: e
      text: Spoilage records from a side-by-side trial on similar farms
      correct: true
  hints:
    - The claim is about a result. What shows that result?
  solution: >-
    Only the trial measures spoilage, for customers like these, against their current method. The rest may impress,
    but none of it tests the claim.

- key: value-proposition-7
  type: numeric
  concepts: [value-proposition]
  level: 3
  parameters:
    ours: {from: 900, to: 1200, step: 100}
    labour: {from: 50, to: 150, step: 50}
    theirs: {from: 600, to: 700, step: 50}
    fee: {from: 200, to: 300, step: 50}
  prompt: >-
    Irina's controller cuts a laundry's energy bill by €{{ours}} a month, but needs €{{labour}} a month of paid
    staff time. A rival's cuts the bill by €{{theirs}}, needs no staff time and costs €{{fee}} a month. The laundry
    will rent one of them. At what monthly price would Irina's offer be exactly as good as the rival's, in whole
    euros?
  answer: ours - labour - (theirs - fee)
  tolerance: 0
  unit: € a month
  mistakes:
    - answer: ours - labour
      feedback: That only matches doing nothing, and the laundry has a better alternative.
    - answer: ours - theirs + fee
      feedback: Her controller has a cost of use that the rival's does not.
  feedback: Her offer must leave the laundry as much as its best alternative does.
  hints:
    - What net value does the rival give?
  solution: >-
    The rival leaves €{{theirs}} − €{{fee}} = €{{theirs - fee}}. Hers gives €{{ours - labour}} before its price,
    so the two are equal at €{{ours - labour - theirs + fee}}.

- key: value-proposition-8
  type: single
  concepts: [value-proposition]
  level: 3
  parameters:
    minutes: {from: 20, to: 30, step: 5}
    errors: {from: 400, to: 700, step: 100}
  prompt: >-
    Théo's €150-a-month app saves a car park's night guard {{minutes}} minutes of paperwork a shift, and guards
    love it. A guard must stay all night regardless, and has nothing else to do. The app also catches €{{errors}}
    a month of unpaid parking, which is then collected. The owner decides on cost alone. What should Théo lead
    with?
  options:
    - key: a
      text: The guard's saved time, valued at his hourly wage
      feedback: Would the wage bill change by a single euro?
    - key: b
      text: The parking fees that the owner now fails to collect
      correct: true
    - key: c
      text: The saved time and the fees, added into one larger total
      feedback: Part of that total would never reach the owner, who will notice.
    - key: d
      text: The high ratings that guards give to the app
      feedback: Guards are the users. The buyer decides on something else.
  hints:
    - Which benefit would show in the owner's bank account?
  solution: >-
    The saved minutes cut no paid hours and have no other use. The collected fees are real money: €{{errors -
    150}} a month after the price.

- key: value-proposition-9
  type: numeric
  concepts: [value-proposition]
  level: 2
  held_out: true
  parameters:
    loss: {from: 2000, to: 4000, step: 500}
    cut: [30, 40, 50]
    price: {from: 200, to: 300, step: 50}
    hours: {from: 4, to: 8, step: 2}
  prompt: >-
    A fishmonger in Vigo throws away €{{loss}} of stock a month, at cost. Uxía's sensors would prevent {{cut}}%
    of that. They cost €{{price}} a month, and checking them takes {{hours}} extra paid hours a month at €15 an
    hour. What net monthly value should she put in her offer, in whole euros?
  answer: loss * cut / 100 - price - 15 * hours
  tolerance: 0
  unit: € a month
  mistakes:
    - answer: loss * cut / 100 - price
      feedback: Using the sensors costs more than their price.
    - answer: loss - price - 15 * hours
      feedback: The sensors prevent only part of the waste.
  feedback: Take all the costs of using the sensors from the waste that they prevent.
  hints:
    - There is one benefit, and there are two costs.
  solution: >-
    They save {{cut}}% × €{{loss}} = €{{loss * cut / 100}}. Less €{{price}} and €{{15 * hours}} of staff time,
    that is €{{loss * cut / 100 - price - 15 * hours}}.

- key: value-proposition-10
  type: numeric
  concepts: [value-proposition]
  level: 1
  parameters:
    ours: {from: 600, to: 900, step: 50}
    price: [150, 180, 200]
    theirs: [350, 400, 450]
    fee: [90, 110, 120]
  prompt: >-
    Ansel's route planner saves a courier firm €{{ours}} of fuel a month, and costs €{{price}} a month. The firm's best
    alternative saves €{{theirs}} and costs €{{fee}} a month. Neither takes extra work to use. By how much a month can
    he honestly claim to beat the alternative, in whole euros?
  answer: (ours - price) - (theirs - fee)
  tolerance: 0
  unit: €
  mistakes:
    - answer: ours - price
      feedback: That compares him with doing nothing, not with the best alternative.
    - answer: ours - theirs
      feedback: The two prices differ as well.
  feedback: Compare the net value of the two offers.
  hints:
    - What does each leave the firm after its price?
  solution: >-
    His net value is €{{ours - price}} and the alternative's is €{{theirs - fee}}. His real advantage is
    €{{(ours - price) - (theirs - fee)}} a month.
