- key: customer-segments-1
  type: single
  concepts: [customer-segments]
  level: 1
  prompt: >-
    Wanjiru is launching ready-made dinners in Mombasa. Which description of her first segment best tells her
    what to offer and where to sell it?
  options:
    - key: a
      text: Women aged 25 to 45 on above-average incomes
      feedback: People of one age and income can have quite different dinner problems.
    - key: b
      text: Everyone in the city who enjoys a good, healthy dinner
      feedback: This excludes almost nobody, so it guides no decision.
    - key: c
      text: Hospital staff who finish work after the shops close
      correct: true
    - key: d
      text: Modern, open-minded people who value quality
      feedback: She could not tell who belongs, or where to find them.
  hints:
    - Look for a shared situation that creates the need.
  solution: >-
    Late-finishing hospital staff have the same problem, at the same hour, in a place where she can reach them.

- key: customer-segments-2
  type: matching
  concepts: [customer-segments]
  level: 1
  prompt: Pavel sells a reading app to a school in Brno. Match each person to their role in the purchase.
  options:
    - key: a
      text: A pupil who would practise with it daily
      match: User
    - key: b
      text: The head teacher, who controls the budget
      match: Buyer
    - key: c
      text: A teacher at another school, whose advice the head trusts
      match: Influencer
    - key: d
      text: The data protection officer, who can veto any software
      match: Gatekeeper
  feedback: Ask what power each person has over the purchase.
  hints:
    - Saying yes, saying no and giving advice are different powers.
  solution: >-
    The pupil uses it, the head pays, the outside teacher recommends and the officer can block it. Pavel needs
    a different argument for each.

- key: customer-segments-3
  type: numeric
  concepts: [customer-segments]
  level: 1
  parameters:
    reach: {from: 200, to: 600, step: 100}
    share: [5, 10, 15]
    spend: {from: 400, to: 900, step: 100}
  prompt: >-
    Aiko is considering climbing gyms as the first segment for her hold-cleaning service. She can reach {{reach}}
    gyms. A trial suggests that {{share}}% will buy, each spending €{{spend}} a year. What yearly revenue should
    she expect from the segment, in whole euros?
  answer: reach * share * spend / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: reach * spend
      feedback: Not every gym that she reaches will buy.
    - answer: reach * share / 100
      feedback: That is the number of customers, not what they spend.
  feedback: Go from prospects to customers, and from customers to euros.
  hints:
    - How many gyms will buy?
  solution: >-
    {{reach}} × {{share}}% = {{reach * share / 100}} gyms. At €{{spend}} each, that is €{{reach * share * spend
    / 100}} a year.

- key: customer-segments-4
  type: text
  concepts: [customer-segments]
  level: 2
  parameters:
    shops: {from: 20, to: 28, step: 2}
    vets: {from: 9, to: 12, step: 1}
    cafes: {from: 12, to: 16, step: 1}
  prompt: |-
    Niamh offered her booking tool to four segments, with the same pitch and price. Each has thousands more prospects, equally easy to reach and serve.

    | Segment | Approached | Bought |
    | --- | --- | --- |
    | Salons | 400 | {{shops}} |
    | Vets | 50 | {{vets}} |
    | Garages | 200 | {{cafes}} |
    | Tutors | 40 | 2 |

    She has time for 100 more approaches. Which segment should get them? Type its name.
  accepted: [Vets, Vet, The vets, Veterinarians, Veterinary]
  mistakes:
    - answer: Salons
      feedback: They bought most, but how many did she have to approach?
    - answer: Garages
      feedback: Compare the share who bought in each row.
    - answer: Tutors
      feedback: Compare the share who bought in each row.
  feedback: Think about what 100 approaches would yield, then type one name from the table.
  hints:
    - The segments were not approached equally often.
  solution: >-
    The shares who bought are salons {{shops / 4:.1f}}%, vets {{vets * 2}}%, garages {{cafes / 2:.1f}}% and tutors
    5%. Vets are well ahead.

- key: customer-segments-5
  type: multiple
  concepts: [customer-segments]
  level: 2
  prompt: >-
    Bilal has a rough first version of a tool that tracks cold-store temperatures. Which of these managers look
    like early adopters? Choose all that apply.
  options:
    - key: a
      text: One who will buy once the big chains are all using it
      feedback: This manager waits for others to take the risk.
    - key: b
      text: One who rigged up her own alarm after losing stock
      correct: true
    - key: c
      text: One who runs the largest site and is content with paper logs
      feedback: Size does not create urgency.
    - key: d
      text: One who has a budget and has tried two other tools
      correct: true
    - key: e
      text: One who loves gadgets but has no cold store
      feedback: Liking technology is not the same as having the problem.
  hints:
    - Who has already acted on the problem?
  solution: >-
    The home-made alarm and the search for tools show an urgent need. These two will put up with a rough product;
    the others have no reason to.

- key: customer-segments-6
  type: single
  concepts: [customer-segments]
  level: 2
  prompt: >-
    Elena has two salespeople and a new scheduling product. She must pick a beachhead. All four groups can afford
    it. Which should she choose?
  options:
    - key: a
      text: 90,000 small firms of all kinds that have a mild interest in saving time
      feedback: A mild need and no common channel make every sale slow and separate.
    - key: b
      text: 500 remote lodges that need it badly but that she has no way to contact
      feedback: An urgent need is no use if she cannot reach them.
    - key: c
      text: 2,000 dentists who are easy to reach and happy with their current tool
      feedback: Reaching them is easy, but they have no reason to change.
    - key: d
      text: 300 driving schools that lose bookings daily and share a trade association
      correct: true
  hints:
    - A beachhead has to pass several tests at once.
  solution: >-
    Driving schools have an urgent need, can be reached together and talk to each other. Two people can win a
    segment of that size.

- key: customer-segments-7
  type: numeric
  concepts: [customer-segments]
  level: 3
  parameters:
    hotels: {from: 20, to: 30, step: 5}
    fee: {from: 4500, to: 5500, step: 500}
    serve: fee - 500
    hostels: {from: 50, to: 70, step: 10}
    left: {from: 400, to: 500, step: 50}
  prompt: |-
    Thiago's linen service can focus on one segment. He expects these yearly figures:

    | | Hotels | Hostels |
    | --- | --- | --- |
    | Prospects | {{hotels * 10}} | {{hostels * 5}} |
    | Share who buy | 10% | 20% |
    | Spend per customer | €{{fee}} | €800 |
    | Cost to serve each | €{{serve}} | €{{800 - left}} |

    After the cost of serving customers, how much more does the better segment leave him a year, in whole euros?
  answer: hostels * left - hotels * 500
  tolerance: 0
  unit: €
  mistakes:
    - answer: hotels * fee - hostels * 800
      feedback: That compares revenue, before the cost of serving anyone.
    - answer: hostels * left
      feedback: That is one segment's total. How far ahead of the other is it?
  feedback: For each segment, find the number of customers and what each leaves after costs.
  hints:
    - The segment with more revenue need not leave more money.
  solution: >-
    Hotels: {{hotels}} customers × €500 = €{{hotels * 500}}. Hostels: {{hostels}} × €{{left}} = €{{hostels * left}}.
    Hostels leave €{{hostels * left - hotels * 500}} more, despite bringing less revenue.

- key: customer-segments-8
  type: single
  concepts: [customer-segments]
  level: 3
  parameters:
    low: {from: 8, to: 12, step: 2}
    high: {from: 70, to: 90, step: 10}
    mean: (low + high) / 2
  prompt: >-
    Half of Jun's prospects are hobby photographers, who want simple storage and will pay up to €{{low}} a month.
    Half are studios, which need client galleries and will pay up to €{{high}}; without galleries they will not
    buy. He can build only one version. A colleague proposes storage plus a few editing tools at the average,
    €{{mean}}. What should Jun do?
  options:
    - key: a
      text: Launch the €{{mean}} version, as it is closest to the most people
      feedback: Check whether either group would actually buy it.
    - key: b
      text: Pick one group, and build and price for it alone
      correct: true
    - key: c
      text: Launch the €{{mean}} version, with separate adverts for each group
      feedback: Different adverts change neither the price nor the missing feature.
    - key: d
      text: Survey more prospects, to make the average more accurate
      feedback: A more accurate average would still fall between the two groups.
  hints:
    - Picture a hobbyist, and then a studio, looking at the proposed offer.
  solution: >-
    At €{{mean}} it is too dear for hobbyists, and without galleries it is useless to studios. The average customer
    does not exist, so he must choose a segment.

- key: customer-segments-9
  type: numeric
  concepts: [customer-segments]
  level: 2
  held_out: true
  parameters:
    won: {from: 6, to: 12, step: 2}
    remaining: {from: 300, to: 600, step: 100}
    monthly: {from: 40, to: 70, step: 10}
  prompt: >-
    Salma offered her stock-control tool to 40 pharmacies and 500 grocers in Rabat. {{won}} pharmacies and 20
    grocers bought, all at €{{monthly}} a month. She will focus on the segment with the higher buying rate, in
    which she can reach {{remaining}} more prospects. If that rate holds, what extra yearly revenue can she expect,
    in whole euros?
  answer: remaining * won / 40 * monthly * 12
  tolerance: 0
  unit: €
  mistakes:
    - answer: remaining * 0.04 * monthly * 12
      feedback: That segment gave more sales, but from many more approaches.
    - answer: remaining * won / 40 * monthly
      feedback: That is one month's revenue.
  feedback: Choose by rate, then turn prospects into customers and a year's spending.
  hints:
    - Divide sales by approaches for each segment.
  solution: >-
    Pharmacies bought at {{won * 2.5}}% and grocers at 4%. {{remaining}} × {{won * 2.5}}% = {{remaining * won
    / 40}} customers, each paying €{{monthly * 12}} a year: €{{remaining * won / 40 * monthly * 12}}.

- key: customer-segments-10
  type: numeric
  concepts: [customer-segments]
  level: 1
  parameters:
    high: {from: 16, to: 36, step: 2}
    low: [4, 5, 6]
    offices: [500, 600, 700]
    won: high / 2
  prompt: >-
    Marisol offered her air purifier to two segments, with the same pitch and price. Of {{offices}} offices,
    {{offices * low / 100}} bought. Of 50 nail salons, {{won}} bought. She will start with the segment that wants it
    more. What share of her prospects in that segment bought? Give a whole percentage.
  answer: high
  tolerance: 0
  unit: '%'
  mistakes:
    - answer: low
      feedback: That segment gave more sales, but she also approached far more of it.
  feedback: Compare the segments by rates, not by counts.
  hints:
    - For each segment, divide the buyers by the number approached.
  solution: >-
    Offices bought at {{offices * low / 100}} ÷ {{offices}} = {{low}}%, and salons at {{won}} ÷ 50 = {{high}}%. She
    should start with salons.
