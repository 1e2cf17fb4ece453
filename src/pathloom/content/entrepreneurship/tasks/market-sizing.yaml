- key: market-sizing-1
  type: numeric
  concepts: [market-sizing]
  level: 1
  parameters:
    count: {from: 2000, to: 6000, step: 500}
    monthly: {from: 20, to: 60, step: 10}
  prompt: >-
    Mariam sells booking software to yoga studios at €{{monthly}} a month. Her country has {{count}} studios,
    all of which take bookings. What total market (TAM) should she put in her plan, in whole euros a year?
  answer: count * monthly * 12
  tolerance: 0
  unit: € a year
  mistakes:
    - answer: count * monthly
      feedback: Market size is stated for a year.
  feedback: Multiply the number of customers by what each would pay in a year.
  hints:
    - What does one studio pay in a year?
  solution: '{{count}} studios × €{{monthly}} × 12 = €{{count * monthly * 12}} a year.'

- key: market-sizing-2
  type: matching
  concepts: [market-sizing]
  level: 1
  prompt: >-
    Stefan services home heat pumps around Cluj. Match each figure in his notes to its place in his market estimate.
  options:
    - key: a
      text: Yearly servicing of all heat pumps in the country
      match: Total market (TAM)
    - key: b
      text: Yearly servicing of the brands he is certified for, within his driving range
      match: Serviceable market (SAM)
    - key: c
      text: Yearly servicing for the 400 homes that he can win and fit in
      match: Obtainable market (SOM)
    - key: d
      text: Yearly sales of new gas boilers
      match: Outside his market
  feedback: Each layer is a narrower part of the one before it.
  hints:
    - Separate who needs it, whom he could serve and whom he will win.
  solution: >-
    All heat pumps make the TAM. Brand and distance narrow it to the SAM. Selling and capacity narrow it to the
    SOM. Boiler sales are a different need.

- key: market-sizing-3
  type: single
  concepts: [market-sizing]
  level: 1
  prompt: >-
    Beatriz needs a first-year sales estimate for her dog-walking service in Lisbon. Which starting point will
    give the most credible one?
  options:
    - key: a
      text: Dog owners she can sign up nearby, times their walks and her price
      correct: true
    - key: b
      text: One per cent of what the country spends on its pets in a year
      feedback: The 1% is arbitrary, and most pet spending is not on walks.
    - key: c
      text: The sales of Europe's top walking firm, scaled down by half
      feedback: A mature firm's sales say little about a newcomer's first year.
    - key: d
      text: The income that she needs to cover her rent and other bills
      feedback: Her needs do not create customers.
  hints:
    - Which estimate is made of things that she can check?
  solution: Customers × purchases × price is a bottom-up estimate. She can test each number in it.

- key: market-sizing-4
  type: numeric
  concepts: [market-sizing]
  level: 2
  parameters:
    farms: {from: 10000, to: 30000, step: 5000}
    dairy: [20, 30, 40]
    signal: [50, 60, 80]
    price: {from: 300, to: 600, step: 100}
  prompt: >-
    Ciara's herd monitor costs €{{price}} per farm a year. It suits only dairy farms with mobile coverage. Her
    country has {{farms}} farms, of which {{dairy}}% are dairy farms. Of those, {{signal}}% have coverage. She
    hopes to sign 50 farms this year. What is her serviceable market (SAM), in whole euros a year?
  answer: farms * dairy * signal * price / 10000
  tolerance: 0
  unit: € a year
  mistakes:
    - answer: farms * dairy * price / 100
      feedback: The monitor does not work on every dairy farm.
    - answer: 50 * price
      feedback: That is what she hopes to obtain, not all that she could serve.
  feedback: Apply each filter in turn, then the yearly price.
  hints:
    - The second percentage is a share of the dairy farms.
  solution: >-
    {{farms}} × {{dairy}}% × {{signal}}% = {{farms * dairy * signal / 10000}} farms. At €{{price}} each, SAM is
    €{{farms * dairy * signal * price / 10000}}.

- key: market-sizing-5
  type: numeric
  concepts: [market-sizing]
  level: 2
  parameters:
    families: {from: 10000, to: 30000, step: 5000}
    lessons: {from: 20, to: 30, step: 5}
    price: {from: 20, to: 30, step: 5}
    cut: [10, 15, 20]
  prompt: >-
    Hyun-woo's marketplace matches families with music teachers, and keeps {{cut}}% of each fee. In his city,
    {{families}} families each buy {{lessons}} lessons a year at €{{price}}. An investor asks what his firm's
    yearly revenue would be if every lesson went through it. What should he answer, in whole euros?
  answer: families * lessons * price * cut / 100
  tolerance: 0
  unit: € a year
  mistakes:
    - answer: families * lessons * price
      feedback: Most of that money belongs to the teachers.
    - answer: families * price * cut / 100
      feedback: Each family buys more than one lesson a year.
  feedback: Find what families spend, then the part that reaches his firm.
  hints:
    - What does his firm earn from one lesson?
  solution: >-
    Families spend {{families}} × {{lessons}} × €{{price}} = €{{families * lessons * price}}. His {{cut}}% is
    €{{families * lessons * price * cut / 100}}.

- key: market-sizing-6
  type: single
  concepts: [market-sizing]
  level: 2
  parameters:
    homes: {from: 200000, to: 600000, step: 100000}
    price: {from: 300, to: 500, step: 100}
    life: [8, 10]
  prompt: >-
    Adebayo's slide says: "{{homes}} homes in our region own a mattress like ours, at €{{price}} each, so the
    market is €{{homes * price / 1000000}} million a year." Each home owns one and replaces it every {{life}}
    years. The number of homes is steady. How should he correct the yearly figure?
  options:
    - key: a
      text: Multiply it by {{life}}, to cover the mattress's whole life
      feedback: A longer life means fewer purchases, not more.
    - key: b
      text: Take 1% of it, to allow for the strength of his competitors
      feedback: Competitors affect his share, not the size of the market.
    - key: c
      text: Divide it by {{life}}, since few homes buy in any one year
      correct: true
    - key: d
      text: Leave it, since every one of these homes has the need
      feedback: They all have the need, but do they all buy this year?
  hints:
    - How many mattresses are bought in a typical year?
  solution: >-
    Only {{homes}} ÷ {{life}} = {{homes / life}} homes buy each year, so the market is €{{homes / life * price}}
    a year.

- key: market-sizing-7
  type: numeric
  concepts: [market-sizing]
  level: 3
  parameters:
    leads: {from: 1200, to: 2000, step: 200}
    crews: {from: 2, to: 3, step: 1}
    jobs: {from: 35, to: 45, step: 5}
    price: {from: 6000, to: 9000, step: 1000}
  prompt: >-
    Solvei fits solar roofs at €{{price}} each, in a serviceable market of €90 million a year. Next year she expects
    {{leads}} enquiries, of which 15% would order. She has {{crews}} crews and cannot add more. Each can fit {{jobs}}
    roofs a year, and customers pay on completion. What obtainable revenue should she plan on for next year, in
    whole euros?
  answer: crews * jobs * price
  tolerance: 0
  unit: €
  mistakes:
    - answer: leads * 0.15 * price
      feedback: She could sell that many, but could she fit them?
    - answer: jobs * price
      feedback: She has more than one crew.
  feedback: Two things limit her. Find out which one she hits first.
  hints:
    - Compare the orders that she could win with the roofs that she could fit.
  solution: >-
    She could win {{leads * 0.15}} orders but fit only {{crews}} × {{jobs}} = {{crews * jobs}} roofs. The lower
    limit gives €{{crews * jobs * price}}. More demand would add nothing.

- key: market-sizing-8
  type: single
  concepts: [market-sizing]
  level: 3
  parameters:
    schools: {from: 3000, to: 5000, step: 500}
    price: [400, 600, 800]
    report: {from: 200, to: 400, step: 50}
  prompt: >-
    Imani sells timetabling software. Counting all {{schools}} schools at the going rate of €{{price}} a year,
    she gets a total market of €{{schools * price / 1000000:.1f}} million. A respected report puts the country's
    "school technology" market, including laptops and networks, at €{{report}} million. Which figure should guide
    her plans?
  options:
    - key: a
      text: The report's, because independent research is more trustworthy
      feedback: A figure can be accurate and still measure something else.
    - key: b
      text: Her own, because the report covers things that she does not sell
      correct: true
    - key: c
      text: The average of the two, because each has errors of its own
      feedback: Averaging helps only when both figures estimate the same thing.
    - key: d
      text: The report's, because her own count shows only the obtainable part
      feedback: She counted every school, not just those that she can win.
  hints:
    - What explains a gap of this size?
  solution: >-
    Laptop and network budgets will never be spent on timetabling. Her count covers every possible buyer at the
    going rate, so the smaller figure is her TAM.

- key: market-sizing-9
  type: numeric
  concepts: [market-sizing]
  level: 2
  held_out: true
  parameters:
    kitchens: {from: 8000, to: 16000, step: 2000}
    region: [20, 25, 40]
    life: [4, 5]
    price: {from: 1500, to: 3000, step: 500}
  prompt: >-
    Viktor sells commercial dishwashers at €{{price}}. His country has a steady {{kitchens}} restaurant kitchens,
    each with one machine that is replaced every {{life}} years. He can deliver to and support only the north,
    which has {{region}}% of them. What is his serviceable market (SAM), in whole euros a year?
  answer: kitchens * region / 100 / life * price
  tolerance: 0
  unit: € a year
  mistakes:
    - answer: kitchens * region / 100 * price
      feedback: Kitchens do not buy a new machine every year.
    - answer: kitchens / life * price
      feedback: He cannot serve the whole country.
  feedback: Count the machines bought in one year in the area that he serves.
  hints:
    - What share of the northern kitchens buys in a given year?
  solution: >-
    The north has {{kitchens * region / 100}} kitchens, which buy {{kitchens * region / 100 / life}} machines
    a year. At €{{price}} each, SAM is €{{kitchens * region / 100 / life * price}}.

- key: market-sizing-10
  type: numeric
  concepts: [market-sizing]
  level: 1
  parameters:
    count: {from: 2000, to: 6000, step: 1000}
    share: [20, 30, 40, 60]
    price: [200, 300, 400]
  prompt: >-
    Ngozi's stock software costs a pharmacy €{{price}} a year. Her country has {{count}} pharmacies, but the software
    works with the tills of only {{share}}% of them. What serviceable market (SAM) should she put in her plan, in whole
    euros a year?
  answer: count * share / 100 * price
  tolerance: 0
  unit: €
  mistakes:
    - answer: count * price
      feedback: That is the total market, including pharmacies that she cannot serve today.
    - answer: count * share / 100
      feedback: That counts pharmacies. A market's size is revenue a year.
  feedback: Count only the customers whom her product can serve today.
  hints:
    - How many pharmacies could use it now?
  solution: >-
    She can serve {{share}}% of {{count}}, or {{count * share / 100}} pharmacies. At €{{price}} each, her SAM is
    €{{count * share / 100 * price}} a year.
