- key: acquisition-cost-1
  type: numeric
  concepts: [acquisition-cost]
  level: 1
  parameters:
    ads: {from: 800, to: 1600, step: 200}
    agency: [400, 600]
    won: [20, 25, 40]
  prompt: >-
    Last month Joana's dance school spent €{{ads}} on adverts and €{{agency}} on a marketing freelancer. That brought
    {{4 * won}} enquiries and {{won}} new paying members. What acquisition cost per customer should she use in her plan,
    in whole euros?
  answer: (ads + agency) / won
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: ads / won
      feedback: The freelancer is a cost of winning customers too.
    - answer: (ads + agency) / (4 * won)
      feedback: An enquiry is not yet a customer.
  feedback: Divide all the cost of winning customers by the number who paid.
  hints:
    - Decide what belongs above the line and what belongs below it.
  solution: She spent €{{ads + agency}} and won {{won}} members, so each cost €{{(ads + agency) / won}}.

- key: acquisition-cost-2
  type: multiple
  concepts: [acquisition-cost]
  level: 1
  prompt: >-
    Stefan sells software to dentists and wants an honest acquisition cost for his budget. Which of these should he
    include? Select all that apply.
  options:
    - key: a
      text: Hosting for existing customers
      feedback: That is a cost of serving customers that he already has.
    - key: b
      text: A stand at a dental trade fair
      correct: true
    - key: c
      text: The pay of a developer who fixes bugs
      feedback: That is a cost of the product.
    - key: d
      text: Rewards paid for referrals
      correct: true
    - key: e
      text: His saleswoman's salary and commission
      correct: true
  feedback: Acquisition cost is wider than advertising, but does not cover everything.
  hints:
    - Which costs exist in order to win new customers?
  solution: >-
    Sales pay, the stand and referral rewards are all spent to win customers. Hosting and bug fixing serve the customers
    that he has.

- key: acquisition-cost-3
  type: text
  concepts: [acquisition-cost]
  level: 1
  parameters:
    flyers: [250, 300, 350]
    search: [900, 1050, 1200]
    radio: [2200, 2400, 2800]
  prompt: |-
    Amina tried three channels for her tutoring service, and the customers from each are equally valuable. Type the channel that wins a customer most cheaply.

    | Channel | Spent | Enquiries | Customers |
    | --- | --- | --- | --- |
    | Flyers | €{{flyers}} | 90 | 5 |
    | Search | €{{search}} | 80 | 30 |
    | Radio | €{{radio}} | 200 | 40 |
  accepted:
    - Search
    - Search ads
    - Search adverts
    - Search channel
  mistakes:
    - answer: Flyers
      feedback: Flyers are cheapest per enquiry, but few of those people paid.
    - answer: Radio
      feedback: Radio brought the most customers. What did each cost?
  feedback: Type one channel's name from the table.
  hints:
    - One column of the table is a distraction.
  solution: >-
    A customer costs €{{flyers / 5}} by flyers, €{{search / 30}} by search and €{{radio / 40}} by radio. Search is
    cheapest.

- key: acquisition-cost-4
  type: numeric
  concepts: [acquisition-cost]
  level: 2
  parameters:
    limit: {from: 30, to: 60, step: 10}
    trial: [5, 10, 15]
    pay: [20, 40]
  prompt: >-
    Chen can afford to pay up to €{{limit}} to win a subscriber for his chess app. Of the people who click his advert,
    {{trial}}% start a trial, and {{pay}}% of those subscribe. Clicks are his only acquisition cost. What is the most
    that he should bid per click? Answer in euros to two decimal places.
  answer: limit * trial * pay / 10000
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: limit * trial / 100
      feedback: Not everyone who starts a trial subscribes.
    - answer: limit * pay / 100
      feedback: Not everyone who clicks starts a trial.
  feedback: Work out what share of clicks end as subscribers.
  hints:
    - Follow 1,000 clicks through both steps.
  solution: >-
    1,000 clicks give {{10 * trial}} trials and {{trial * pay / 10}} subscribers, for whom he can pay
    €{{limit * trial * pay / 10}}. That is €{{limit * trial * pay / 10000:.2f}} a click.

- key: acquisition-cost-5
  type: single
  concepts: [acquisition-cost]
  level: 2
  parameters:
    cac: [24, 36, 48]
    paid: [40, 50, 60]
    goal: [200, 250, 300]
  prompt: >-
    Fatou's skincare brand spent €{{cac * paid}} on adverts last month. They brought {{paid}} customers, and another
    {{3 * paid}} came from a magazine article that will not be repeated. She wants to win {{goal}} customers through
    adverts next month. If the adverts work as well as before, what should she budget?
  options:
    - key: a
      text: €{{cac * goal / 4}}, at €{{cac / 4}} a customer
      feedback: That credits the adverts with the magazine's customers as well.
    - key: b
      text: €{{cac * goal}}, at €{{cac}} a customer
      correct: true
    - key: c
      text: €{{cac * goal / 3}}, at €{{cac / 3}} a customer
      feedback: That divides the advertising bill by customers who did not come from adverts.
    - key: d
      text: €{{cac * paid}}, the same as last month
      feedback: Last month's total depended on an article that will not return.
  hints:
    - Which customers did the money really buy?
  solution: >-
    Paid CAC is €{{cac * paid}} ÷ {{paid}} = €{{cac}}. So {{goal}} customers need €{{cac * goal}}. The blended figure
    would leave her far short.

- key: acquisition-cost-6
  type: single
  concepts: [acquisition-cost]
  level: 2
  prompt: >-
    Oskar's deals with schools close three months after the marketing that starts them. He spent €6,000 in January and
    €18,000 in April. He signed 5 schools in January and 12 in April. His co-founder fears that acquisition has become
    dearer. What did each of April's schools cost to win?
  options:
    - key: a
      text: €1,500, from April's spending
      feedback: April's marketing has not had time to close any deals.
    - key: b
      text: €2,000, from both months' spending
      feedback: Part of that money is working on schools that will sign later.
    - key: c
      text: €500, from January's spending
      correct: true
    - key: d
      text: €1,200, the same as in January
      feedback: That divides January's spending by schools won with earlier marketing.
  hints:
    - When did the work on April's schools begin?
  solution: April's 12 schools came from January's €6,000, so each cost €500. April's spending can be judged in July.

- key: acquisition-cost-7
  type: single
  concepts: [acquisition-cost]
  level: 3
  parameters:
    worth: [70, 75]
    extra: [20, 25, 32, 40]
  prompt: >-
    A new customer is worth €{{worth}} to Isha's meal-kit firm, after serving costs. Spending €4,000 a month on adverts
    won 100 customers. Spending €8,000 won {{100 + extra}}. Which of the two budgets should she keep?
  options:
    - key: a
      text: €8,000, as the average customer cost only €{{8000 / (100 + extra):.0f}}
      feedback: The average mixes the cheap first customers with the later ones.
    - key: b
      text: €8,000, as it brings €{{extra * worth}} more customer value
      feedback: Set that against the extra spending.
    - key: c
      text: €4,000, as any rise in average cost means a loss
      feedback: A dearer customer can still be worth winning. It depends on the figures.
    - key: d
      text: €4,000, as each extra customer cost €{{4000 / extra}}
      correct: true
  hints:
    - What did the second €4,000 buy?
  solution: >-
    The second €4,000 won {{extra}} customers at €{{4000 / extra}} each, more than the €{{worth}} that they are worth.
    The average hides a loss of €{{4000 - extra * worth}}.

- key: acquisition-cost-8
  type: numeric
  concepts: [acquisition-cost]
  level: 3
  parameters:
    spend: {from: 2400, to: 4800, step: 600}
    base: {from: 120, to: 200, step: 20}
    lift: [20, 30, 40, 50]
  prompt: >-
    Mateus spent €{{spend}} showing adverts to a random half of his shop's visitors. That half produced {{base + lift}}
    new customers, and the advertising platform claims them all. The other half saw no adverts and produced {{base}}.
    What did each customer that the adverts really added cost him, in whole euros?
  answer: spend / lift
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: spend / (base + lift)
      feedback: That is the platform's figure. Many of those people would have bought anyway.
    - answer: spend / (2 * base + lift)
      feedback: That includes people who never saw an advert.
  feedback: Use the half without adverts to see what would have happened anyway.
  hints:
    - How many more customers did the advertised half produce?
  solution: >-
    The adverts added {{base + lift}} − {{base}} = {{lift}} customers. €{{spend}} ÷ {{lift}} = €{{spend / lift}},
    against the platform's €{{spend / (base + lift):.0f}}.

- key: acquisition-cost-9
  type: ordering
  concepts: [acquisition-cost]
  level: 2
  held_out: true
  prompt: >-
    Lerato will put her next budget into the channel with the lowest cost per paying customer. Order her channels from
    cheapest to dearest.
  options:
    - key: a
      text: >-
        Referrals: a €15 reward to each of two people per new customer
    - key: b
      text: >-
        Search: €2 a click, and 5% of clicks buy
    - key: c
      text: >-
        Video: €0.30 a click, and 0.5% of clicks buy
    - key: d
      text: >-
        Trade fair: €1,800 for 100 leads, and 20% of leads buy
  feedback: A cheap click or lead is not always a cheap customer.
  hints:
    - Turn each one into euros per paying customer.
  solution: >-
    Referrals cost €30 a customer, search €2 ÷ 0.05 = €40, video €0.30 ÷ 0.005 = €60, and the fair €1,800 ÷ 20 = €90.

- key: acquisition-cost-10
  type: numeric
  concepts: [acquisition-cost]
  level: 1
  parameters:
    cac: {from: 20, to: 60, step: 5}
    won: {from: 30, to: 70, step: 10}
    free: [25, 45, 75]
  prompt: >-
    Oksana's meal-kit firm spent €{{cac * won}} on adverts last month, its only marketing cost. It gained {{won + free}}
    paying customers: {{won}} through the adverts and the rest by word of mouth. She is thinking of advertising more.
    What paid acquisition cost per customer should she start from, in whole euros?
  answer: cac
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: cac * won / (won + free)
      feedback: That is the blended figure. More adverts will not buy more word of mouth.
  feedback: Match the spending to the customers that it brought.
  hints:
    - Which customers would she have gained without paying?
  solution: The adverts brought {{won}} customers, so her paid CAC is €{{cac * won}} ÷ {{won}} = €{{cac}}.
