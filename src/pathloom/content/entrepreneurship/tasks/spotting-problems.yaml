- key: spotting-problems-1
  type: single
  concepts: [spotting-problems]
  level: 1
  prompt: >-
    Farah visits four restaurant owners in Marseille, looking for a problem to solve. Which observation is the
    strongest sign of one worth solving?
  options:
    - key: a
      text: One complains loudly about the weather on her terrace
      feedback: A complaint costs nothing. Has she done anything about it?
    - key: b
      text: One says that a robot waiter would be a really exciting idea
      feedback: Excitement about a product does not show a problem.
    - key: c
      text: One pays a student every week to retype supplier invoices
      correct: true
    - key: d
      text: One had a flooded cellar once, eleven years ago
      feedback: It was painful, but it is rare and nobody is acting on it now.
  hints:
    - Look for time or money that is already being spent.
  solution: >-
    Paying someone to retype invoices is a workaround. It shows a frequent problem on which the owner already
    spends money.

- key: spotting-problems-2
  type: numeric
  concepts: [spotting-problems]
  level: 1
  parameters:
    hours: {from: 3, to: 8, step: 1}
    wage: {from: 18, to: 28, step: 2}
    weeks: [46, 48, 50]
  prompt: >-
    At a Rotterdam flower wholesaler, a clerk spends {{hours}} hours a week correcting orders taken by phone.
    The clerk costs €{{wage}} an hour and works {{weeks}} weeks a year. Bram wants to know whether this is worth
    solving. What does it cost the wholesaler a year, in whole euros?
  answer: hours * wage * weeks
  tolerance: 0
  unit: €
  mistakes:
    - answer: hours * wage
      feedback: That is the cost of a single week.
    - answer: hours * weeks
      feedback: That counts hours. Turn them into money.
  feedback: Combine how often the problem happens with what it costs each time.
  hints:
    - Start with the cost of one week.
  solution: '{{hours}} hours × €{{wage}} × {{weeks}} weeks = €{{hours * wage * weeks}} a year.'

- key: spotting-problems-3
  type: single
  concepts: [spotting-problems]
  level: 1
  prompt: >-
    Chidi has spent a week with fish sellers in Lagos. Which note should he take to his team as the problem to
    work on?
  options:
    - key: a
      text: Sellers have no solar fridge that they can rent by the day
      feedback: This names a product, and so shuts out every other solution.
    - key: b
      text: The food supply chain is inefficient and needs modernising
      feedback: It does not say who suffers, or from what.
    - key: c
      text: Sellers need an app that connects them with nearby buyers
      feedback: This is a solution. What goes wrong without it?
    - key: d
      text: Sellers lose a fifth of their stock to heat by noon
      correct: true
  hints:
    - A good statement leaves room for several different solutions.
  solution: >-
    The loss to heat says who suffers, what goes wrong and what it costs. Fridges, apps and earlier deliveries
    are all possible answers to it.

- key: spotting-problems-4
  type: numeric
  concepts: [spotting-problems]
  level: 2
  parameters:
    missed: {from: 12, to: 20, step: 2}
    filled: {from: 3, to: 5, step: 1}
    loss: {from: 30, to: 50, step: 5}
  prompt: >-
    A physiotherapy practice in Graz has 200 bookings a week, of which {{missed}} are cancelled late. A waiting
    list refills {{filled}} of those. Each slot left empty loses €{{loss}}. The practice opens 50 weeks a year.
    Lena is weighing up a service to fix this. What does the problem cost the practice a year, in whole euros?
  answer: (missed - filled) * loss * 50
  tolerance: 0
  unit: €
  mistakes:
    - answer: missed * loss * 50
      feedback: Some cancelled slots still earn money.
    - answer: (missed - filled) * loss
      feedback: That covers one week only.
  feedback: Count only the slots that really earn nothing, over a whole year.
  hints:
    - How many slots stay empty each week?
  solution: >-
    {{missed}} − {{filled}} = {{missed - filled}} slots stay empty. {{missed - filled}} × €{{loss}} × 50 = €{{(missed
    - filled) * loss * 50}}. The total of 200 bookings is not needed.

- key: spotting-problems-5
  type: multiple
  concepts: [spotting-problems]
  level: 2
  prompt: >-
    Aroha thinks that vineyards struggle to schedule their pickers. Which findings show that growers already spend
    time or money on this problem? Choose all that apply.
  options:
    - key: a
      text: Wine exports grew by 8% last year
      feedback: A growing industry does not prove this particular problem.
    - key: b
      text: One has built a 12-tab spreadsheet for it
      correct: true
    - key: c
      text: Several agree that software is the future
      feedback: Agreeing with a general claim costs nothing.
    - key: d
      text: Her post about it received 300 likes
      feedback: A like is no effort, and may not come from a grower.
    - key: e
      text: Two hire a coordinator for each harvest
      correct: true
  hints:
    - Separate what growers do from what people say.
  solution: >-
    The spreadsheet and the coordinators are workarounds, paid for in time and wages. Opinions, likes and export
    figures show no effort to solve it.

- key: spotting-problems-6
  type: ordering
  concepts: [spotting-problems]
  level: 2
  prompt: >-
    A bakery in Porto is losing café customers. Before proposing a fix, Inês keeps asking "why?". Order her findings
    from the visible symptom to the root cause.
  options:
    - key: a
      text: Cafés cancel their bread contracts
    - key: b
      text: The bread reaches cafés after breakfast
    - key: c
      text: The van leaves the bakery an hour late
    - key: d
      text: The first batch goes into the oven late
    - key: e
      text: A worn heating element slows the oven's warm-up
  feedback: Each finding should answer "why?" about the one before it.
  hints:
    - Try putting "because" between each pair.
  solution: >-
    Cafés cancel because bread is late, because the van is late, because baking starts late, because the element
    is worn. A faster van would treat only a symptom.

- key: spotting-problems-7
  type: text
  concepts: [spotting-problems]
  level: 3
  parameters:
    small: {from: 6, to: 9, step: 1}
    large: {from: 1500, to: 2500, step: 250}
    medium: {from: 100, to: 160, step: 20}
  prompt: |-
    Yusuf can tackle one problem for a hotel that opens 360 days a year. The manager talks mostly about the boiler.

    | Problem | How often | Cost each time |
    | --- | --- | --- |
    | Boiler | Once in 2 years | €{{large * 2}} |
    | Overbooking | Twice a month | €{{medium}} |
    | Keycards | 3 times a day | €{{small}} |
    | Laundry | Once a month | €{{medium * 2 + 50}} |

    Which problem costs the hotel most over time? Type its name.
  accepted: [Keycards, Keycard, Key cards, Key card, Key-cards, The keycards]
  mistakes:
    - answer: Boiler
      feedback: It is the most memorable, but how much is it per year?
    - answer: Overbooking
      feedback: Work out a full year for every row before comparing.
    - answer: Laundry
      feedback: Work out a full year for every row before comparing.
  feedback: Put all four on a yearly basis, then type one name from the table.
  hints:
    - Multiply each cost by the number of times that it happens in a year.
  solution: >-
    Per year: boiler €{{large}}, overbooking €{{24 * medium}}, laundry €{{12 * (medium * 2 + 50)}}, keycards 3
    × 360 × €{{small}} = €{{1080 * small}}. The smallest nuisance costs most.

- key: spotting-problems-8
  type: single
  concepts: [spotting-problems]
  level: 3
  parameters:
    waste: {from: 6000, to: 12000, step: 1000}
    small: waste / 2
  prompt: >-
    Elif studies a landlord's office block. Draughts waste €{{waste}} of heating a year, all billed to tenants.
    Chasing late rent costs the landlord €{{small}} a year in clerks' time. The block is always full and its rents
    are fixed. Elif can sell only to the landlord. Which problem is more promising?
  options:
    - key: a
      text: Late rent, because its cost falls on the person who would pay her
      correct: true
    - key: b
      text: Draughts, because they waste twice as much money every year
      feedback: The size of a cost is only half of the story. Whose money is it?
    - key: c
      text: Draughts, because many more people suffer from them every day
      feedback: The people who suffer are not the ones she can sell to.
    - key: d
      text: Both equally, because they occur in the same landlord's building
      feedback: Owning the building does not mean bearing every cost in it.
  hints:
    - What would the landlord gain from each fix?
  solution: >-
    Fixing draughts saves the landlord nothing, and cannot raise rent or occupancy. Fixing late rent saves him
    up to €{{small}} a year, so he has a reason to buy.

- key: spotting-problems-9
  type: numeric
  concepts: [spotting-problems]
  level: 2
  held_out: true
  parameters:
    trips: {from: 6, to: 12, step: 2}
    hours: [1.5, 2, 2.5]
    wage: {from: 30, to: 40, step: 2}
    fuel: {from: 10, to: 18, step: 4}
  prompt: >-
    A plumbing firm in Leeds does 150 jobs a month. On {{trips}} of them, a plumber must go back for a missing
    part. Each extra trip wastes {{hours}} hours at €{{wage}} an hour, plus €{{fuel}} of fuel. Priya wants to
    size this problem before designing anything. What does it cost the firm a year, in whole euros?
  answer: 12 * trips * (hours * wage + fuel)
  tolerance: 0
  unit: €
  mistakes:
    - answer: trips * (hours * wage + fuel)
      feedback: That covers one month only.
    - answer: 12 * trips * hours * wage
      feedback: Time is not the only thing that a trip wastes.
  feedback: Find the full cost of one trip and the number of trips in a year.
  hints:
    - Only the jobs with an extra trip matter.
  solution: >-
    One trip costs {{hours}} × €{{wage}} + €{{fuel}} = €{{hours * wage + fuel}}. There are {{12 * trips}} a year,
    costing €{{12 * trips * (hours * wage + fuel)}}.

- key: spotting-problems-10
  type: numeric
  concepts: [spotting-problems]
  level: 1
  parameters:
    lost: {from: 4, to: 12, step: 1}
    saved: [2, 3, 5]
    cost: [15, 20, 25]
  prompt: >-
    A Porto fruit seller has {{lost + saved}} crates a week go soft. A juice bar takes {{saved}} of them at the full
    price, and she throws the rest away, losing €{{cost}} on each. She trades 50 weeks a year. Duarte wonders whether
    this is worth solving. What does it cost her a year, in whole euros?
  answer: lost * cost * 50
  tolerance: 0
  unit: €
  mistakes:
    - answer: (lost + saved) * cost * 50
      feedback: The crates that the juice bar takes are not lost.
    - answer: lost * cost
      feedback: That is one week's loss.
  feedback: Count only what is really lost, over a whole year.
  hints:
    - How many crates does she throw away each week?
  solution: >-
    She loses {{lost}} crates a week: {{lost}} × €{{cost}} × 50 = €{{lost * cost * 50}} a year.
