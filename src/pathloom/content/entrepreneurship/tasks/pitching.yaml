- key: pitching-1
  type: single
  concepts: [pitching]
  level: 1
  prompt: >-
    Nia has one sentence in which to introduce her company to an investor who has never heard of it. Which should
    she use?
  options:
    - key: a
      text: “We are an AI-powered platform transforming the future of food.”
      feedback: The listener still cannot tell who the customer is or what they get.
    - key: b
      text: “We run boosted decision trees on till data.”
      feedback: That says how it works, but not who needs it or why.
    - key: c
      text: “We help bakeries waste less by predicting tomorrow's sales.”
      correct: true
    - key: d
      text: “We are three graduates with a passion for bread.”
      feedback: The team matters later. The listener does not yet know what the firm does.
  hints:
    - Which could the investor repeat to a colleague, and be understood?
  solution: The bakery sentence names a customer, a benefit and the product in plain words.

- key: pitching-2
  type: matching
  concepts: [pitching]
  level: 1
  prompt: >-
    Andrés makes heat pumps and has four meetings this week. Match each listener to the evidence that he should lead
    with.
  options:
    - key: a
      text: A bank's loan officer
      match: Steady cash flow, at twice the repayments
    - key: b
      text: A venture fund
      match: A route to €100 million of yearly sales
    - key: c
      text: A public climate grant panel
      match: The tonnes of carbon avoided
    - key: d
      text: A hotel owner
      match: A 30% cut in the heating bill
  feedback: Think about what each listener gains if things go well.
  hints:
    - What would each need to justify a yes?
  solution: >-
    The bank needs repaying, the fund needs a very large outcome, the panel needs public benefit and the hotel needs
    a saving.

- key: pitching-3
  type: ordering
  concepts: [pitching]
  level: 1
  prompt: >-
    Fatima has four pieces of evidence for her staff-rota app. Order them for her pitch, from the strongest proof
    of demand to the weakest.
  options:
    - key: a
      text: Twenty cafés have paid every month for a year
    - key: b
      text: Twenty cafés have paid for their first month
    - key: c
      text: Twenty cafés have set up a free trial
    - key: d
      text: Twenty café owners have said that they like the idea
  feedback: Compare what each group has given up to get the product.
  hints:
    - Words cost less than time, and time less than money.
  solution: >-
    Repeated payment shows lasting value. One payment shows willingness to pay, a trial shows some interest, and praise
    costs nothing.

- key: pitching-4
  type: numeric
  concepts: [pitching]
  level: 2
  parameters:
    spend: {from: 35000, to: 55000, step: 5000}
    income: [10000, 15000]
    months: [10, 12, 15]
    bank: [40000, 55000, 70000]
  prompt: >-
    Oskar's sensor firm will spend €{{spend}} and collect €{{income}} each month. Its next milestone is {{months}}
    months away, and he wants 6 more months of cash for raising again. It has €{{bank}} in the bank. How much should
    his pitch ask for? Answer in whole euros.
  answer: (spend - income) * (months + 6) - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: (spend - income) * months - bank
      feedback: The cash would run out on the day of the milestone.
    - answer: spend * (months + 6) - bank
      feedback: Customers' payments cover part of the spending.
    - answer: (spend - income) * (months + 6)
      feedback: Some of that is already in the bank.
  feedback: Cover the monthly shortfall for the whole period, less what he already has.
  hints:
    - How much does the bank balance fall each month?
  solution: >-
    He needs €{{spend - income}} a month for {{months + 6}} months, or €{{(spend - income) * (months + 6)}}. Less
    the €{{bank}} in the bank, the ask is €{{(spend - income) * (months + 6) - bank}}.

- key: pitching-5
  type: single
  concepts: [pitching]
  level: 2
  prompt: >-
    An investor asks Thandi how many of her meal-kit customers are still buying after six months. She has the order
    records, but has never worked it out. How should she answer?
  options:
    - key: a
      text: “About 80%, which is normal for meal kits.”
      feedback: A guess offered as a fact will be checked against her records.
    - key: b
      text: “Our sign-ups have doubled, which matters more.”
      feedback: Sign-ups say nothing about who stays, and the investor will notice the dodge.
    - key: c
      text: “Retention only matters once we are much larger.”
      feedback: It shows now whether the product is worth growing.
    - key: d
      text: “I don't know yet. I'll send it tomorrow.”
      correct: true
  hints:
    - The investor is also judging whether her other numbers can be trusted.
  solution: >-
    Admitting the gap and closing it quickly protects her credibility, and gives her a reason to be in touch again.

- key: pitching-6
  type: multiple
  concepts: [pitching]
  level: 2
  prompt: >-
    Viktor is revising the pitch for his farm-accounts software. Which of these lines should he replace? Choose all
    that apply.
  options:
    - key: a
      text: “We need just 1% of the world's software market.”
      correct: true
    - key: b
      text: “42 farms pay us €60 a month.”
      feedback: This is specific evidence that can be checked.
    - key: c
      text: “We are raising some money for general growth.”
      correct: true
    - key: d
      text: “Most farms use spreadsheets; we halve the time.”
      feedback: This names the real alternative and the reason to switch.
    - key: e
      text: “We have no competitors.”
      correct: true
  feedback: Look for lines that are vague, or that no evidence could support.
  hints:
    - A strong line names real customers, a real alternative or a milestone.
  solution: >-
    Farms already keep accounts somehow, so there are competitors. A slice of a global market says nothing about suitable
    customers, and an ask needs an amount and a milestone.

- key: pitching-7
  type: single
  concepts: [pitching]
  level: 3
  parameters:
    a: {from: 300, to: 500, step: 50}
    drop: [40, 50, 60]
    b: a - drop
    c: b - drop
    d: c - drop
  prompt: >-
    Camille's slide shows cumulative sales of her water filters: {{a}} by January, {{a + b}} by February, {{a + b
    + c}} by March and {{a + b + c + d}} by April. Sales began in January. Her title is “Demand keeps growing”. What
    should she do before pitching?
  options:
    - key: a
      text: Keep the slide, as the total rises every month
      feedback: A running total rises whenever anything at all is sold.
    - key: b
      text: Chart monthly sales, and explain why they are falling
      correct: true
    - key: c
      text: Retitle it “Sales up {{round(100 * (b + c + d) / a)}}% since January”
      feedback: That compares four months' sales with one month's.
    - key: d
      text: Extend the line to December to show the potential
      feedback: A projection would build on a trend that she has not checked.
  hints:
    - Work out how many filters she sold in each month.
  solution: >-
    Monthly sales were {{a}}, {{b}}, {{c}} and {{d}}. Demand is shrinking, and an investor will see it. She does better
    to show it and say what she is doing about it.

- key: pitching-8
  type: numeric
  concepts: [pitching, market-sizing]
  level: 3
  parameters:
    salons: {from: 20000, to: 50000, step: 10000}
    spend: [5000, 6000, 8000]
    part: [60, 70, 80]
    fee: [5, 8, 10]
  prompt: >-
    Idris's draft slide claims “a €{{salons * spend / 1000000}} million market”: {{salons}} hair salons each buy €{{spend}}
    of supplies a year. But only the {{part}}% that are independent can choose to use his marketplace, and he keeps
    a {{fee}}% commission. What yearly revenue should the slide show as his ceiling, if he won every possible order?
    Answer in whole euros.
  answer: salons * part * spend * fee / 10000
  tolerance: 0
  unit: €
  mistakes:
    - answer: salons * part * spend / 100
      feedback: Most of that money goes to the suppliers.
    - answer: salons * spend * fee / 100
      feedback: That includes salons that cannot choose his marketplace.
  feedback: Count only the salons he can serve, and only the money he keeps.
  hints:
    - What does one salon's yearly spending earn him?
  solution: >-
    There are {{salons * part / 100}} suitable salons, each worth €{{spend * fee / 100}} a year in commission. The
    ceiling is €{{salons * part * spend * fee / 10000}}.

- key: pitching-9
  type: numeric
  concepts: [pitching]
  level: 2
  held_out: true
  parameters:
    paying: {from: 30, to: 70, step: 5}
    price: [80, 100, 120]
    trial: [12, 18, 24]
    setup: [1500, 2500, 3500]
  prompt: >-
    Mei-Ling has {{paying}} gyms paying €{{price}} a month for her software and {{trial}} on a free trial. This month
    she also charged €{{setup}} in one-off set-up fees. What yearly recurring revenue can her pitch honestly claim?
    Answer in whole euros.
  answer: paying * price * 12
  tolerance: 0
  unit: €
  mistakes:
    - answer: (paying + trial) * price * 12
      feedback: Gyms on a free trial have not agreed to pay.
    - answer: (paying * price + setup) * 12
      feedback: Set-up fees do not repeat each month.
    - answer: paying * price
      feedback: That is one month's recurring revenue.
  feedback: Count only payments that repeat, over a full year.
  hints:
    - Which of these amounts will arrive again next month?
  solution: >-
    {{paying}} gyms × €{{price}} × 12 months = €{{paying * price * 12}}. Trials and set-up fees are left out.

- key: pitching-10
  type: numeric
  concepts: [pitching]
  level: 1
  parameters:
    months: {from: 14, to: 20, step: 1}
    burn: [10000, 15000, 20000]
    income: [4000, 6000, 8000]
  prompt: >-
    Zawadi is writing her closing slide. Her cold-storage firm will spend €{{burn + income}} and collect €{{income}}
    each month, and has no spare cash. The money must last {{months}} months, to reach 80 paying farms and raise the
    next round. How much should she ask for, in whole euros?
  answer: months * burn
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * (burn + income)
      feedback: Customers pay for part of the spending.
    - answer: burn
      feedback: That lasts only one month.
  feedback: The ask must cover the monthly gap for the whole period.
  hints:
    - By how much does spending exceed income each month?
  solution: >-
    She is short by €{{burn}} a month, so she asks for {{months}} × €{{burn}} = €{{months * burn}} to reach 80 paying
    farms.

- key: pitching-11
  type: numeric
  concepts: [pitching]
  level: 1
  parameters:
    spent: {from: 120000, to: 360000, step: 40000}
    cut: [8, 12, 15, 18]
  prompt: >-
    Last year buyers spent €{{spent}} on Matthias's marketplace for used instruments. He kept a commission of {{cut}}%,
    his only income, and passed the rest to the sellers. His draft slide says “Revenue of €{{spent}}”. What figure
    should it show before an investor checks it, in whole euros?
  answer: spent * cut / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: spent
      feedback: Most of that money was never his.
    - answer: spent * (100 - cut) / 100
      feedback: That is what the sellers received.
  feedback: A pitch must not count other people's money as revenue.
  hints:
    - Which part of the buyers' money belongs to the marketplace?
  solution: >-
    His revenue is the commission: {{cut}}% × €{{spent}} = €{{spent * cut / 100}}. He may show what buyers spent too,
    under its own name.
