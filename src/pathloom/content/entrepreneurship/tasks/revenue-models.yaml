- key: revenue-models-1
  type: matching
  concepts: [revenue-models]
  level: 1
  prompt: >-
    Four founders at a Lisbon incubator ask how to charge. Match each business to the revenue model that suits it best.
  options:
    - key: a
      text: Inês connects dog owners with independent sitters
      match: Commission
    - key: b
      text: Karl runs payroll software that firms need every month
      match: Subscription
    - key: c
      text: Mei has patented a hinge that furniture factories want to make
      match: Licence
    - key: d
      text: Tunde has a laser cutter that designers need once or twice a year
      match: Pay per use
  feedback: At least one model does not fit the way that customer gets value.
  hints:
    - For each, ask how often the need arises and who does the work.
  solution: >-
    Inês brings two sides together, so she takes a commission. Karl meets a steady need, which suits a subscription. Mei
    lets others make her invention under licence. Tunde's customers come too rarely to subscribe, so they pay per use.

- key: revenue-models-2
  type: numeric
  concepts: [revenue-models]
  level: 1
  parameters:
    gigs: {from: 30, to: 90, step: 5}
    fee: {from: 400, to: 900, step: 100}
    rate: [8, 10, 12, 15]
  prompt: >-
    Farah's marketplace for wedding musicians expects {{gigs}} bookings next month, at an average of €{{fee}}. It
    collects the money, keeps {{rate}}% and passes on the rest. What revenue should she put in her budget, in whole
    euros?
  answer: gigs * fee * rate / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: gigs * fee
      feedback: That is everything that couples spend. Most of it is not hers.
    - answer: gigs * fee * (100 - rate) / 100
      feedback: That is what the musicians receive.
  feedback: Separate the money that passes through the marketplace from the money that stays.
  hints:
    - Start with the total value of the bookings.
  solution: >-
    Bookings are worth {{gigs}} × €{{fee}} = €{{gigs * fee}}. She keeps {{rate}}%, which is
    €{{gigs * fee * rate / 100}}.

- key: revenue-models-3
  type: single
  concepts: [revenue-models]
  level: 1
  prompt: >-
    Jonas sells automatic transcription. Each audio hour costs him the same in computing fees. Some customers upload one
    hour a month, others 300. He wants every customer's bill to follow his cost of serving them. How should he charge?
  options:
    - key: a
      text: A flat monthly fee for unlimited audio
      feedback: The customer with 300 hours would pay the same as the customer with one.
    - key: b
      text: A single payment for lifetime access
      feedback: The income would arrive once, while the computing fees would go on for years.
    - key: c
      text: A monthly fee for each person with a login
      feedback: One person can upload a little or a great deal, so logins do not track his costs.
    - key: d
      text: A price for each hour of audio uploaded
      correct: true
  hints:
    - What makes Jonas's own bill go up?
  solution: >-
    His cost rises with audio hours, so charging by the hour keeps each bill in step with it. The other models let heavy
    users cost more than they pay.

- key: revenue-models-4
  type: numeric
  concepts: [revenue-models]
  level: 2
  parameters:
    users: {from: 10000, to: 40000, step: 5000}
    share: [3, 4, 6]
    price: [6, 7, 8, 9]
  prompt: >-
    Yuki's language app has {{users}} active users, of whom {{share}}% pay €{{price}} a month. Every user, free or
    paying, costs €0.10 a month to serve. Before keeping the free plan, she checks the sums. How much is left each month
    after serving everyone, in whole euros?
  answer: users * share / 100 * price - users / 10
  tolerance: 0
  unit: €
  mistakes:
    - answer: users * share / 100 * price
      feedback: That is the revenue, before the cost of serving anyone.
    - answer: users * share / 100 * (price - 0.1)
      feedback: Free users cost money to serve too.
  feedback: Revenue comes from one group, but costs come from both.
  hints:
    - Work out revenue and serving costs separately.
  solution: >-
    {{users * share / 100}} payers bring €{{users * share / 100 * price}}. Serving all {{users}} users costs
    €{{users / 10}}. That leaves €{{users * share / 100 * price - users / 10}}.

- key: revenue-models-5
  type: single
  concepts: [revenue-models]
  level: 2
  prompt: >-
    Olga's site matches families with weekly cleaners and takes 15% of every visit. Families love the matching and say
    that they would pay for it. After the first visit, nine in ten book the same cleaner privately. Which change best
    captures the value that she creates?
  options:
    - key: a
      text: Raise the commission to 25% of each visit
      feedback: A bigger cut gives both sides more reason to deal privately.
    - key: b
      text: Charge a one-off fee for each successful match
      correct: true
    - key: c
      text: Advertise more to bring in new families
      feedback: The new families would leave after one visit too.
    - key: d
      text: Charge only from the fifth visit onwards
      feedback: By then almost everyone has left the site.
  hints:
    - At what moment do families need the site most?
  solution: >-
    The value lies in the introduction, which happens once. A fee for the match collects at that moment. A commission
    depends on later visits that the site never sees.

- key: revenue-models-6
  type: multiple
  concepts: [revenue-models]
  level: 2
  prompt: >-
    An investor asks Diego for the monthly recurring revenue of his gym-booking software. Which of this month's receipts
    should he count, in whole or in part? Select all that apply.
  options:
    - key: a
      text: €2,400 from a gym renewing its yearly plan
      correct: true
    - key: b
      text: €4,000 from gyms on rolling monthly plans
      correct: true
    - key: c
      text: €3,000 for building one gym's new website
      feedback: Another payment like this would need a new sale.
    - key: d
      text: €1,500 in set-up fees from newly signed gyms
      feedback: Each gym pays for setting up only once.
    - key: e
      text: €900 from selling card readers to gyms
      feedback: A gym that has a reader does not pay for it again.
  feedback: >-
    Test each receipt: would it come again without a new sale?
  hints:
    - Recurring need not mean paid every month.
  solution: >-
    The monthly plans count in full, and the yearly plan counts as €2,400 ÷ 12 = €200. Recurring revenue is €4,200 a
    month. Set-up, website and hardware income do not repeat.

- key: revenue-models-7
  type: single
  concepts: [revenue-models]
  level: 3
  parameters:
    heavy: {from: 20, to: 50, step: 10}
    visits: [8, 9, 10]
    fee: [25, 30, 35]
    fall: heavy * (10 * visits - fee)
  prompt: >-
    Sipho's car wash charges €10 a wash, and each wash costs him €4. Most customers come once a month; {{heavy}} taxi
    drivers come {{visits}} times. He considers adding an optional unlimited pass at €{{fee}} a month. If people pick
    what is cheaper for them and wash as often as now, what happens to monthly profit?
  options:
    - key: a
      text: It falls by €{{fall}}, as only taxi drivers switch
      correct: true
    - key: b
      text: It rises by €{{heavy * fee}}, as the passes are new income
      feedback: Pass holders stop paying for single washes.
    - key: c
      text: It rises, as once-a-month customers now pay €{{fee}}
      feedback: The pass is optional. Compare it with what these customers pay now.
    - key: d
      text: It stays level, as the number of washes is unchanged
      feedback: That keeps his costs level. Check what happens to his revenue.
  hints:
    - Decide who buys the pass, then compare their bills before and after.
  solution: >-
    Occasional customers keep paying €10. Each taxi driver pays €{{fee}} in place of €{{10 * visits}}. Costs do not
    change, so profit falls by {{heavy}} × €{{10 * visits - fee}} = €{{fall}}.

- key: revenue-models-8
  type: numeric
  concepts: [revenue-models]
  level: 3
  parameters:
    readers: {from: 40000, to: 120000, step: 20000}
    pages: [5, 10, 15]
    rate: [3, 4, 6]
  prompt: >-
    Leila's recipe site has {{readers}} monthly readers, each viewing {{pages}} pages. Advertising pays €{{rate}} per
    1,000 page views. A €5 monthly paywall would end all advertising and drive away most readers. What percentage of
    today's readers must subscribe to match today's revenue? Answer to one decimal place.
  answer: pages * rate / 50
  tolerance: 0.05
  unit: >-
    %
  mistakes:
    - answer: readers * pages * rate / 5000
      feedback: That is the number of subscribers. Turn it into a percentage of readers.
    - answer: rate / 50
      feedback: Each reader views more than one page.
  feedback: Find today's advertising revenue, then how many subscriptions replace it.
  hints:
    - How many thousands of page views are there in a month?
  solution: >-
    Advertising brings €{{readers * pages * rate / 1000}} a month. That takes {{readers * pages * rate / 5000}}
    subscribers, only {{pages * rate / 50:.1f}}% of readers. A few payers can be worth as much as a large free audience.

- key: revenue-models-9
  type: text
  concepts: [revenue-models]
  level: 2
  held_out: true
  parameters:
    own: {from: 600, to: 750, step: 50}
    rent: {from: 33, to: 40, step: 1}
  prompt: |-
    Anouk can offer her water purifiers to offices on one of three plans. A typical office stays 24 months and uses 1,000 litres a month. Her costs are the same on each plan. Type the name of the plan that brings the most revenue per office.

    | Plan | At the start | After that |
    | --- | --- | --- |
    | Own | €{{own}} | Nothing |
    | Rent | Nothing | €{{rent}} a month |
    | Meter | €200 | €0.02 a litre |
  accepted:
    - Rent
    - Rent plan
    - The Rent plan
    - Rental
    - Renting
  mistakes:
    - answer: Own
      feedback: That brings the most on the first day. Count the whole stay.
    - answer: Meter
      feedback: Check what 1,000 litres a month adds up to over the stay.
  feedback: Type one plan's name from the table.
  hints:
    - Put all three on the same 24 months.
  solution: >-
    Own brings €{{own}}. Rent brings 24 × €{{rent}} = €{{24 * rent}}. Meter brings €200 + 24 × €20 = €680. Rent brings
    the most.

- key: revenue-models-10
  type: numeric
  concepts: [revenue-models]
  level: 1
  parameters:
    monthly: {from: 30, to: 80, step: 10}
    price: [15, 20, 25]
    yearly: [12, 18, 24]
    plan: [120, 144, 156]
  prompt: >-
    Liesel's sheet-music service has {{monthly}} customers paying €{{price}} a month, and {{yearly}} on a plan that
    renews at €{{plan}} a year. She wants to know what she can count on before renting an office. What is her monthly
    recurring revenue, in whole euros?
  answer: monthly * price + yearly * plan / 12
  tolerance: 0
  unit: €
  mistakes:
    - answer: monthly * price + yearly * plan
      feedback: A yearly payment does not arrive every month.
    - answer: monthly * price
      feedback: The yearly plans repeat too.
  feedback: Put both plans on a monthly basis.
  hints:
    - How much of a yearly plan belongs to one month?
  solution: >-
    Monthly plans bring €{{monthly * price}}. Yearly plans add {{yearly}} × €{{plan}} ÷ 12 = €{{yearly * plan / 12}}.
    The total is €{{monthly * price + yearly * plan / 12}}.
