- key: innovation-types-1
  type: matching
  concepts: [innovation-types]
  level: 1
  prompt: A paint maker in Izmir has four projects. Match each to the kind of innovation that it is.
  options:
    - key: a
      text: A new paint that resists mould
      match: Product
    - key: b
      text: A mixing line that makes the same paint with less energy
      match: Process
    - key: c
      text: New tins and adverts that present the same paint to renters
      match: Marketing
    - key: d
      text: Charging landlords yearly for maintained walls instead of selling tins
      match: Business model
  feedback: Ask what changes in each project, and what stays the same.
  hints:
    - In which projects would the customer notice nothing, or pay in a new way?
  solution: >-
    Mould resistance changes the product. The mixing line changes how it is made. Tins and adverts change its
    presentation. The yearly fee changes how the firm earns.

- key: innovation-types-2
  type: single
  concepts: [innovation-types]
  level: 1
  prompt: >-
    Freya's bicycle-light firm needs extra profit within six months and cannot afford a failed project. Customers
    like the current light, but keep asking for longer battery life. Which project suits her position?
  options:
    - key: a
      text: Fit a proven, larger battery to the current light
      correct: true
    - key: b
      text: Research a new battery chemistry with a university
      feedback: Radical research is slow and often fails, and she can afford neither.
    - key: c
      text: Develop a light powered by the rider's body heat
      feedback: This rests on unproven technology, so returns are distant and uncertain.
    - key: d
      text: Replace sales with an untried city rental scheme
      feedback: That stakes all of her income on a model that nobody has tested.
  hints:
    - Which kind of innovation gives quick, fairly certain returns?
  solution: >-
    A proven battery is an incremental improvement that customers already ask for. The other projects are too
    slow or too uncertain for her.

- key: innovation-types-3
  type: numeric
  concepts: [innovation-types]
  level: 1
  parameters:
    units: {from: 40000, to: 80000, step: 10000}
    cents: {from: 20, to: 40, step: 5}
    running: {from: 3000, to: 6000, step: 500}
  prompt: >-
    A tile factory in Castellón makes {{units}} tiles a year. Renting a new kiln controller would cost €{{running}}
    a year and save {{cents}} cents of gas on each tile. The tiles would be unchanged. How much would this process
    innovation add to yearly profit, in whole euros?
  answer: units * cents / 100 - running
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * cents / 100
      feedback: The controller is not free.
    - answer: units * cents - running
      feedback: The saving on each tile is in cents.
  feedback: Set the yearly saving against the yearly cost.
  hints:
    - Work out the gas saved on a whole year's tiles, in euros.
  solution: >-
    It saves {{units}} × €{{cents / 100:.2f}} = €{{units * cents / 100}}. Less €{{running}} of rent, that adds
    €{{units * cents / 100 - running}}.

- key: innovation-types-4
  type: single
  concepts: [innovation-types]
  level: 2
  prompt: >-
    An investor in Nairobi wants to back a disruptive entrant in ultrasound scanning. Established makers sell
    €60,000 machines to large hospitals. All four founders below call their product "disruptive". Which one fits
    the pattern?
  options:
    - key: a
      text: A €90,000 scanner with the sharpest images ever made
      feedback: Giving the best customers more of what they value is sustaining.
    - key: b
      text: A grainy €900 scanner for midwives who have none
      correct: true
    - key: c
      text: A €58,000 copy of the leading scanner for large hospitals
      feedback: A small discount to the same buyers is ordinary competition.
    - key: d
      text: A €20,000 AI upgrade that speeds up top hospitals' scans
      feedback: New technology is not enough. Look at whom it serves.
  hints:
    - Which one would the established makers be happy to ignore?
  solution: >-
    The €900 scanner is worse on the usual measure, but good enough for people who were not buying. That gives
    it a foothold from which to improve.

- key: innovation-types-5
  type: numeric
  concepts: [innovation-types]
  level: 2
  parameters:
    start: {from: 60, to: 100, step: 10}
    gain: [20, 30, 40]
    years: {from: 3, to: 6, step: 1}
    need: start + gain * years
    leader: need + 300
  prompt: >-
    Tarvo's cheap electric van goes {{start}} km on a charge and sells to campus caterers. Its range improves
    by {{gain}} km a year. City couriers need {{need}} km, a figure that is not changing, and will buy the cheapest
    van that manages it. The leader's costly van goes {{leader}} km. In how many whole years should the leader
    expect to start losing couriers?
  answer: (need - start) / gain
  tolerance: 0
  unit: years
  mistakes:
    - answer: (leader - start) / gain
      feedback: Does Tarvo have to match the leader to win these buyers?
    - answer: need / gain
      feedback: Tarvo does not start from zero.
  feedback: Find the gap that matters to the couriers, and how fast it closes.
  hints:
    - Couriers will not pay for range that they do not use.
  solution: >-
    Tarvo only has to be good enough: ({{need}} − {{start}}) ÷ {{gain}} = {{years}} years. The leader's extra
    range overserves the couriers.

- key: innovation-types-6
  type: multiple
  concepts: [innovation-types]
  level: 2
  prompt: >-
    Ledgerhaus sells powerful accounting software. A start-up has launched a basic, cheap rival. Which findings
    should make Ledgerhaus fear disruption? Choose all that apply.
  options:
    - key: a
      text: Its own managers dismiss small clients as unprofitable
      correct: true
    - key: b
      text: The rival closes part of the feature gap each year
      correct: true
    - key: c
      text: The rival wins traders who had no software
      correct: true
    - key: d
      text: Most of its own customers use few of its features
      correct: true
    - key: e
      text: The rival's founders won a design prize
      feedback: A prize says nothing about who buys, or how the product is improving.
  hints:
    - Think about the foothold, the direction of travel and the leader's likely response.
  solution: >-
    Overserved customers, a foothold among non-buyers, steady improvement and a leader glad to ignore the low
    end make up the pattern. The prize is irrelevant.

- key: innovation-types-7
  type: numeric
  concepts: [innovation-types]
  level: 3
  parameters:
    start: {from: 20, to: 40, step: 10}
    rise: [2, 4]
    gain: rise * 3
    years: [3, 6, 9]
    need: start + (gain - rise) * years
  prompt: >-
    Kenji's low-cost 3D printer makes {{start}} parts a day, and improves by {{gain}} parts a day each year. Dental
    laboratories need {{need}} a day now, and their need rises by {{rise}} each year. The market leader makes
    200 a day. Kenji must live on sales to hobbyists until he is good enough for the laboratories. For how many
    whole years must he plan to do so?
  answer: (need - start) / (gain - rise)
  tolerance: 0
  unit: years
  mistakes:
    - answer: (need - start) / gain
      feedback: By then the laboratories will need more than they do today.
    - answer: (200 - start) / gain
      feedback: He has to satisfy the laboratories, not match the leader.
  feedback: He is chasing a moving target.
  hints:
    - By how much does the gap shrink in one year?
  solution: >-
    The gap is {{need - start}} parts and shrinks by {{gain}} − {{rise}} = {{gain - rise}} a year, so it closes
    in {{years}} years.

- key: innovation-types-8
  type: single
  concepts: [innovation-types]
  level: 3
  prompt: >-
    Marta's small firm has an easily copied design for hearing aids, and no patent. The market leader is rich
    and earns most of its profit from premium clinics. She could launch a slightly better premium aid, or a basic
    aid with thin margins for people who now buy none. Both could be profitable. Which gives her the better chance
    of surviving?
  options:
    - key: a
      text: The premium aid, because its higher margins will pay for her defence
      feedback: Those margins are what the leader lives on, and it has far more to spend.
    - key: b
      text: The premium aid, because the better product wins over the clinics
      feedback: How long would it stay better, when it is easily copied?
    - key: c
      text: The basic aid, because the leader lacks the skill to build one
      feedback: The design is easily copied, so skill is no obstacle.
    - key: d
      text: The basic aid, because the leader has little reason to fight for it
      correct: true
  hints:
    - Predict what the leader would do after each launch.
  solution: >-
    A premium launch attacks the leader's profit, so it will copy and outspend her. Thin margins from non-buyers
    are not worth its attention, which gives her time.

- key: innovation-types-9
  type: single
  concepts: [innovation-types]
  level: 2
  held_out: true
  prompt: >-
    A battery maker in Busan funds two projects. A casing tweak already earns money. A radical new chemistry has
    passed its first laboratory milestone on budget, but is years from any sale. The firm has ample cash. Its
    finance director wants to cut any project with no revenue this year. What should the firm do with the chemistry
    project?
  options:
    - key: a
      text: Close it, since the casing tweak shows a far better return
      feedback: This year's revenue will always favour incremental work, whatever the long-term value.
    - key: b
      text: Commit the full factory budget, since it has now been proved
      feedback: One laboratory result leaves most of the uncertainty in place.
    - key: c
      text: Fund its next stage, and review it at the next milestone
      correct: true
    - key: d
      text: Keep it only if it can start selling within the year
      feedback: That sets an incremental deadline for radical work.
  hints:
    - Should both projects be judged by the same measure?
  solution: >-
    Radical work is funded in stages and judged by what it proves. It passed this stage, which earns it the next
    one, though not a factory.

- key: innovation-types-10
  type: numeric
  concepts: [innovation-types]
  level: 1
  parameters:
    start: [20, 30, 40]
    gain: [5, 10, 15]
    years: {from: 2, to: 8, step: 1}
    lead: [30, 60, 90]
  prompt: >-
    Farid's cheap drone flies for {{start}} minutes, enough for hobbyists, and improves by {{gain}} minutes a year.
    Surveyors need {{start + gain * years}} minutes, and that is not changing. The leader's costly drone flies for
    {{start + gain * years + lead}}. In how many years should Farid plan to start selling to surveyors? Give a whole
    number.
  answer: years
  tolerance: 0
  unit: years
  mistakes:
    - answer: years + lead / gain
      feedback: He need not match the leader, only be good enough.
  feedback: A disruptor wins customers once it is good enough for them.
  hints:
    - How far is his drone from what surveyors need?
  solution: The gap to their need is {{gain * years}} minutes. At {{gain}} a year, it closes in {{years}} years.
