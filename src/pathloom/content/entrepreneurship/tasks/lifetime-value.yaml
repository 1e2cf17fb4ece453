- key: lifetime-value-1
  type: numeric
  concepts: [lifetime-value]
  level: 1
  parameters:
    price: {from: 35, to: 50, step: 5}
    cost: [21, 24, 27]
    churn: [4, 5, 10]
  prompt: >-
    Rania's pet-food subscription costs customers €{{price}} a month, and supplying it costs her €{{cost}}. Monthly
    churn is {{churn}}%. To set a marketing budget, she needs the lifetime value of a customer. What is it, in whole
    euros?
  answer: (price - cost) * 100 / churn
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: price * 100 / churn
      feedback: That is lifetime revenue. The food has to be paid for.
    - answer: (price - cost) * 12
      feedback: A customer's stay is set by churn, not by the calendar year.
  feedback: Combine what a month leaves with how many months a customer stays.
  hints:
    - The average stay is 1 divided by the churn rate.
  solution: >-
    A month leaves €{{price - cost}}, and the average stay is {{100 / churn}} months. Lifetime value is
    €{{(price - cost) * 100 / churn}}.

- key: lifetime-value-2
  type: single
  concepts: [lifetime-value]
  level: 1
  parameters:
    orders: [3, 4, 5]
    gap: [8, 12, 15]
  prompt: >-
    A typical customer of Felix's sock shop orders {{orders}} times in all, spending €30 each time. Each order
    contributes €10. An agency offers to bring such customers for €{{10 * orders + gap}} each. Should he accept?
  options:
    - key: a
      text: >-
        Yes: each customer spends €{{30 * orders}} with him
      feedback: Most of that spending goes on socks and postage.
    - key: b
      text: >-
        Yes: enough volume would cover the fee
      feedback: The fee is per customer, so it grows with the volume.
    - key: c
      text: >-
        No: he would lose €{{gap}} on each customer
      correct: true
    - key: d
      text: >-
        No: the first order must always cover the fee
      feedback: Later orders count too. A first order at a loss can be a good deal.
  hints:
    - What does one customer leave him over all their orders?
  solution: Lifetime value is {{orders}} × €10 = €{{10 * orders}}, which is €{{gap}} less than the fee.

- key: lifetime-value-3
  type: multiple
  concepts: [lifetime-value]
  level: 1
  prompt: >-
    Tamar wants to raise the lifetime value of her software's customers. Which changes would do that, if nothing else
    moved? Select all that apply.
  options:
    - key: a
      text: Paying less for each advertising click
      feedback: That changes what a customer costs to win, not what she brings afterwards.
    - key: b
      text: Moving the team to a cheaper office
      feedback: Fixed costs are no part of a customer's contribution.
    - key: c
      text: Cutting hosting cost per customer
      correct: true
    - key: d
      text: Selling customers a profitable add-on
      correct: true
    - key: e
      text: Reducing the share who cancel each month
      correct: true
  feedback: Some good changes leave lifetime value where it is.
  hints:
    - Which two quantities are in the formula?
  solution: >-
    Fewer cancellations lengthen the stay. Cheaper hosting and an add-on raise monthly contribution. Click prices affect
    acquisition cost, and rent is fixed.

- key: lifetime-value-4
  type: numeric
  concepts: [lifetime-value]
  level: 2
  parameters:
    price: [20, 40, 60]
    variable: [25, 30, 40]
    months: {from: 6, to: 14, step: 1}
    cac: months * price * (100 - variable) / 100
  prompt: >-
    Bilal pays €{{cac}} to win each customer for his alarm-monitoring service. They pay €{{price}} a month, and his
    variable costs are {{variable}}% of that. He needs to know how long his cash is tied up. After how many monthly
    payments has a customer who stays repaid the acquisition cost? Give a whole number.
  answer: months
  tolerance: 0
  unit: months
  mistakes:
    - answer: ceil(cac / price)
      feedback: Part of each payment goes on serving the customer.
    - answer: ceil(cac * 100 / (price * variable))
      feedback: Use the part of the payment that he keeps.
  feedback: Only contribution repays the acquisition cost.
  hints:
    - How much of one monthly payment does he keep?
  solution: >-
    Each payment leaves €{{price * (100 - variable) / 100}}. €{{cac}} ÷ €{{price * (100 - variable) / 100}} = {{months}}
    months.

- key: lifetime-value-5
  type: text
  concepts: [lifetime-value]
  level: 2
  parameters:
    tutors: [40, 50]
    salons: [150, 175, 200]
    hotels: [600, 700, 800]
  prompt: |-
    Greta's booking software can target one segment. Type the one with the best ratio of lifetime value to acquisition cost (CAC).

    | Segment | Monthly contribution | Monthly churn | CAC |
    | --- | --- | --- | --- |
    | Tutors | €10 | 10% | €{{tutors}} |
    | Salons | €30 | 4% | €{{salons}} |
    | Hotels | €80 | 5% | €{{hotels}} |
  accepted:
    - Salons
    - Salon
    - The salons
    - Salons segment
  mistakes:
    - answer: Tutors
      feedback: They are cheapest to win, but how long do they stay?
    - answer: Hotels
      feedback: They have the highest lifetime value, but look at what they cost to win.
  feedback: Type one segment's name from the table.
  hints:
    - Work out each lifetime value, then divide by its CAC.
  solution: >-
    Lifetime values are €100, €750 and €1,600. The ratios are {{100 / tutors:.1f}} for tutors, {{750 / salons:.1f}} for
    salons and {{1600 / hotels:.1f}} for hotels.

- key: lifetime-value-6
  type: single
  concepts: [lifetime-value]
  level: 2
  prompt: >-
    Arash launched four months ago, and every client is on a 12-month contract. Only 0.5% a month have left, by going
    out of business. He concludes that clients stay 200 months and wants to triple what he pays to win one. What should
    he do?
  options:
    - key: a
      text: Go ahead, since the figure comes from real clients
      feedback: The data is real, but have those clients had a chance to leave?
    - key: b
      text: Budget on a short stay until he has seen renewals
      correct: true
    - key: c
      text: Go ahead, but assume 100 months to be cautious
      feedback: Half of an unfounded figure is still unfounded.
    - key: d
      text: Sign up more clients first, to enlarge the sample
      feedback: More clients who cannot leave yet would tell him nothing new.
  hints:
    - What could an unhappy client have done so far?
  solution: >-
    Nobody has reached a renewal date, so his churn says almost nothing about loyalty. He should count on little more
    than the contracted year until renewals show otherwise.

- key: lifetime-value-7
  type: single
  concepts: [lifetime-value, acquisition-cost]
  level: 3
  parameters:
    small: [15, 20, 25]
    big: [40, 50, 60]
  prompt: >-
    Zara has little cash and no investor. She must get her marketing money back within four months to pay wages. Search
    customers cost €{{3 * small}}, contribute €{{small}} a month and stay 10 months. Trade-fair customers cost
    €{{10 * big}}, contribute €{{big}} a month and stay 50 months. Where should the money go now?
  options:
    - key: a
      text: Search, as its customers repay their cost sooner
      correct: true
    - key: b
      text: Fairs, as they return five times their cost
      feedback: They do in the end. When does the money come back?
    - key: c
      text: Fairs, as each customer contributes more a month
      feedback: Set that monthly amount against what such a customer costs.
    - key: d
      text: Search, as it has the better lifetime return
      feedback: Work out both ratios of lifetime value to cost again.
  hints:
    - Work out the ratio and the payback for both. Which one limits her?
  solution: >-
    Fairs return 5 times their cost, against 3.3 for search, but take 10 months to pay back. Search takes 3. Only search
    returns the cash before she needs it.

- key: lifetime-value-8
  type: numeric
  concepts: [lifetime-value, churn]
  level: 3
  parameters:
    price: {from: 30, to: 45, step: 5}
    cost: [6, 8]
    rise: [2, 3]
  prompt: >-
    Nils charges €{{price}} a month for a service that costs him €{{cost}} a month per customer. Monthly churn is 4%. A
    test shows that charging €{{rise}} more lifts churn to 5%. By how much would the higher price lower a customer's
    lifetime value? Answer in whole euros, as a positive number.
  answer: (price - cost) * 25 - (price + rise - cost) * 20
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: (price + rise - cost) * 20
      feedback: That is the new lifetime value. Compare it with the old one.
    - answer: (price - cost) * 25 - (price - cost) * 20
      feedback: Each month also leaves more at the higher price.
  feedback: Both the monthly contribution and the length of the stay change.
  hints:
    - Work out the lifetime value at each price.
  solution: >-
    Now: €{{price - cost}} ÷ 0.04 = €{{(price - cost) * 25}}. After: €{{price + rise - cost}} ÷ 0.05 =
    €{{(price + rise - cost) * 20}}. A small rise in churn costs €{{(price - cost) * 25 - (price + rise - cost) * 20}} a
    customer, despite the higher price.

- key: lifetime-value-9
  type: numeric
  concepts: [lifetime-value]
  level: 2
  held_out: true
  parameters:
    price: [18, 24, 30, 36]
    margin: [40, 50, 60]
    churn: [4, 5, 10]
  prompt: >-
    Lin's tea club charges €{{price}} a month, with a contribution margin of {{margin}}%. Each month {{100 - churn}}% of
    members stay. Her investors want lifetime value to be at least three times acquisition cost. What is the most that
    she can pay to win a member, in whole euros?
  answer: price * margin / churn / 3
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: price * margin / churn
      feedback: That is the whole lifetime value. The investors want room to spare.
    - answer: price * 100 / churn / 3
      feedback: Lifetime value counts contribution, not revenue.
  feedback: Find the lifetime value first, then apply the investors' rule.
  hints:
    - Turn retention into churn.
  solution: >-
    A month leaves €{{price * margin / 100:.2f}} and churn is {{churn}}%, so lifetime value is
    €{{price * margin / churn}}. A third of that is €{{price * margin / churn / 3}}.

- key: lifetime-value-10
  type: numeric
  concepts: [lifetime-value]
  level: 1
  parameters:
    left: [8, 10, 12, 15]
    cost: [4, 5, 6]
    months: {from: 6, to: 14, step: 1}
  prompt: >-
    Annika pays €{{left * months}} to win each member of her online choir. A member pays €{{left + cost}} a month and
    costs €{{cost}} a month to serve. Cash is short, so she checks her payback. After how many months has a member who
    stays repaid the cost of winning her? Give a whole number.
  answer: months
  tolerance: 0
  unit: months
  mistakes:
    - answer: left * months / (left + cost)
      feedback: Part of each payment goes on serving the member.
  feedback: Only contribution repays the acquisition cost.
  hints:
    - What does a member leave each month after the cost of serving her?
  solution: A member contributes €{{left}} a month. €{{left * months}} ÷ €{{left}} = {{months}} months.
