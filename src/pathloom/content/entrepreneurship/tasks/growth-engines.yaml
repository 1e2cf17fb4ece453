- key: growth-engines-1
  type: numeric
  concepts: [growth-engines]
  level: 1
  parameters:
    invites: {from: 3, to: 6, step: 1}
    rate: [8, 10, 12, 15]
  prompt: >-
    Each new user of Lotte's bill-splitting app invites {{invites}} friends, and {{rate}}% of those invited join.
    She wants to know whether invitations alone can sustain growth. What is her viral coefficient? Answer to two decimals.
  answer: invites * rate / 100
  tolerance: 0.005
  unit: users per user
  mistakes:
    - answer: invites * rate
      feedback: Use the percentage as a fraction of one.
    - answer: rate / 100
      feedback: Each user sends more than one invitation.
  feedback: Find how many new users one user brings.
  hints:
    - Multiply the invitations by the share accepted.
  solution: >-
    {{invites}} × {{rate}}% = {{invites * rate / 100:.2f}}. That is below 1, so invitations help but cannot sustain
    growth alone.

- key: growth-engines-2
  type: matching
  concepts: [growth-engines]
  level: 1
  prompt: Four founders describe how they grow. Match each to what is at work.
  options:
    - key: a
      text: >-
        Moses: “Firms that adopt our payroll tool stay for ten years.”
      match: A sticky engine
    - key: b
      text: >-
        Nina: “Everyone sent one of our forms is invited to make their own.”
      match: A viral engine
    - key: c
      text: >-
        Otto: “The margin on each mattress buys adverts that sell two more.”
      match: A paid engine
    - key: d
      text: >-
        Pia: “We won an award, and orders jumped for a week.”
      match: A spike, with no engine
  feedback: Ask how today's customers lead to more customers tomorrow, if they do.
  hints:
    - Look for staying, spreading and reinvesting.
  solution: >-
    Payroll grows by keeping customers, forms spread through use, and mattresses fund their own adverts. An award
    does not repeat.

- key: growth-engines-3
  type: single
  concepts: [growth-engines]
  level: 1
  parameters:
    churn: [4, 5, 6]
    gap: [3, 7, 8]
    join: churn + gap
  prompt: >-
    Rashid's storage service adds new customers equal to {{join}}% of its base each month, and loses {{churn}}% of
    that base. What monthly growth should he put in his plan?
  options:
    - key: a
      text: '{{join}}% a month'
      feedback: That counts those who join, but not those who leave.
    - key: b
      text: '{{join + churn}}% a month'
      feedback: Customers who leave do not add to growth.
    - key: c
      text: '{{join / churn:.1f}}% a month'
      feedback: That is the ratio of joiners to leavers, not a rate of growth.
    - key: d
      text: '{{join - churn}}% a month'
      correct: true
  hints:
    - Picture 100 customers at the start of a month.
  solution: >-
    For every 100 customers, {{join}} join and {{churn}} leave, so growth is {{join - churn}}% a month.

- key: growth-engines-4
  type: numeric
  concepts: [growth-engines]
  level: 2
  parameters:
    now: [600, 800, 900]
    new: {from: 200, to: 400, step: 40}
    churn: [4, 5, 8]
  prompt: >-
    Selin's magazine has {{now}} subscribers. It gains a steady {{new}} a month and loses {{churn}}% of its subscribers
    each month. She is negotiating a long printing contract. At how many subscribers will it level off if nothing
    changes? Give a whole number.
  answer: new * 100 / churn
  tolerance: 1
  unit: subscribers
  mistakes:
    - answer: now + new * 100 / churn
      feedback: Today's subscribers also leave in time, so they do not add to the ceiling.
  feedback: Find the size at which a month's leavers equal its joiners.
  hints:
    - As the magazine grows, the same percentage means more leavers.
  solution: >-
    Growth stops when {{churn}}% of subscribers equals {{new}}, at {{new * 100 / churn}}. The starting number makes
    no difference.

- key: growth-engines-5
  type: text
  concepts: [growth-engines]
  level: 2
  parameters:
    n: {from: 2, to: 5, step: 1}
  prompt: |-
    Tiago can run one project on his photo-album app. Today each user sends {{n}} invitations, and 10% are accepted. Which project gives the highest viral coefficient? Type its name.

    | Project | Invitations per user | Accepted |
    | --- | --- | --- |
    | Contacts | {{n * 3}} | 4% |
    | Preview | {{n}} | 18% |
    | Reward | {{n * 2}} | 7% |
  accepted: [Preview, Project Preview, The preview]
  mistakes:
    - answer: Contacts
      feedback: It sends the most invitations, but how many people join?
    - answer: Reward
      feedback: It improves on today. Compare it with both of the others.
  feedback: Type the project that brings most new users for each existing one.
  hints:
    - Multiply the two numbers in each row.
  solution: Preview gives {{n * 0.18:.2f}}, Reward {{n * 0.14:.2f}} and Contacts {{n * 0.12:.2f}}.

- key: growth-engines-6
  type: single
  concepts: [growth-engines]
  level: 2
  parameters:
    cost: [48, 60, 72, 96]
  prompt: >-
    Uchenna has little cash, and must fund adverts for her wine club from its own income. Two channels each cost €{{cost}}
    per customer. Search customers contribute €{{cost / 2}} a month for 6 months. Podcast customers contribute €{{cost
    / 12}} a month for 40 months. Both have room to grow. Which lets her grow faster this year?
  options:
    - key: a
      text: Search, as its cost comes back in two months
      correct: true
    - key: b
      text: Podcasts, as their lifetime value is higher
      feedback: It is higher, but when does that money become available to spend?
    - key: c
      text: Either, as a customer costs the same in both
      feedback: The cost is equal, but she can buy the next customer only when cash returns.
    - key: d
      text: Podcasts, as their customers stay far longer
      feedback: Most of those months fall after this year, and each brings in little.
  hints:
    - How soon can she spend the same euro again?
  solution: >-
    Search pays back in 2 months and podcasts in 12. With little cash, she can reinvest search income several times
    this year, which outweighs a slightly lower lifetime value.

- key: growth-engines-7
  type: single
  concepts: [growth-engines, lifetime-value]
  level: 3
  parameters:
    spend: [4000, 8000, 12000, 16000]
    value: [100, 110, 120, 130]
  prompt: >-
    Valentina raised her monthly advertising from €{{spend}} to €{{spend * 2}}. New customers from it rose from {{spend
    / 40}} to {{spend / 40 + spend / 160}} a month. Each has a lifetime value of €{{value}} in contribution. Which
    budget makes her more money?
  options:
    - key: a
      text: >-
        The new one: a customer costs only €64 on average
      feedback: The average mixes the cheap first customers with the later ones.
    - key: b
      text: >-
        The old one: each extra customer cost €160
      correct: true
    - key: c
      text: >-
        The new one: it brings 25% more customers
      feedback: More customers help only if they are worth what they cost.
    - key: d
      text: >-
        The old one: a customer now costs €80 on average
      feedback: Check that average. In any case, an average cannot show whether the increase paid.
  hints:
    - Look only at what the increase cost, and what it brought.
  solution: >-
    The extra €{{spend}} brought {{spend / 160}} customers, at €160 each. They are worth €{{value}}, so the increase
    loses money although the €64 average looks healthy.

- key: growth-engines-8
  type: numeric
  concepts: [growth-engines]
  level: 3
  parameters:
    value: {from: 6, to: 18, step: 3}
    k: [0.2, 0.4, 0.5, 0.6]
  prompt: >-
    Each user of Wim's quiz app has a lifetime value of €{{value}}. Every user, however they came, brings in {{k}}
    further users on average, who are worth the same. Counting the whole chain, what is the most he can pay for one
    user from adverts without making a loss? Answer in euros, to two decimals.
  answer: round(value / (1 - k), 2)
  tolerance: 0.02
  unit: €
  mistakes:
    - answer: value * (1 + k)
      feedback: The invited users invite others in turn.
    - answer: value
      feedback: A user from adverts also brings others, at no cost.
  feedback: Find how many users one paid user becomes in all, and value them.
  hints:
    - The chain adds up to 1 ÷ (1 − k) users.
  solution: >-
    One paid user becomes 1 ÷ (1 − {{k}}) users in all, worth €{{value}} ÷ {{1 - k:.1f}} = €{{round(value / (1 - k),
    2):.2f}}. Even a fading viral loop can make adverts pay.

- key: growth-engines-9
  type: ordering
  concepts: [growth-engines]
  level: 2
  held_out: true
  parameters:
    n: {from: 100, to: 300, step: 20}
  prompt: >-
    Ximena can follow one of four plans for her yoga platform. In each, joiners and churn then stay steady. Order
    the plans by the number of members at which growth stops, highest first.
  options:
    - key: a
      text: >-
        Better classes: {{n}} joiners a month, 4% monthly churn
    - key: b
      text: >-
        More adverts: {{n * 2}} joiners a month, 10% monthly churn
    - key: c
      text: >-
        Referrals: {{n * 1.4}} joiners a month, 8% monthly churn
    - key: d
      text: >-
        Deep discounts: {{n * 3}} joiners a month, 20% monthly churn
  feedback: The plan with the most joiners need not end up the largest.
  hints:
    - Growth stops when leavers equal joiners.
  solution: >-
    Divide joiners by churn. Better classes level off at {{n * 25}}, adverts at {{n * 20}}, referrals at {{n * 17.5}}
    and discounts at {{n * 15}}.
