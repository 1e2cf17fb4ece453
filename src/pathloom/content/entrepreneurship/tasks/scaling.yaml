- key: scaling-1
  type: single
  concepts: [scaling]
  level: 1
  parameters:
    oven: {from: 200, to: 400, step: 25}
  prompt: >-
    Aylin's bakery can mix {{oven + 150}} loaves a day, shape {{oven + 80}}, bake {{oven}} and wrap {{oven + 200}}.
    It could sell far more than it makes. Which purchase would raise its output?
  options:
    - key: a
      text: A larger mixer
      feedback: More dough would only wait for a slower step.
    - key: b
      text: A shaping machine
      feedback: Shaping is not the slowest step.
    - key: c
      text: Another oven
      correct: true
    - key: d
      text: A wrapper
      feedback: Wrapping already has the most spare capacity.
  hints:
    - Every loaf has to pass through all four steps.
  solution: >-
    Baking is the bottleneck, at {{oven}} loaves a day. Extra capacity anywhere else would stand idle.

- key: scaling-2
  type: ordering
  concepts: [scaling]
  level: 1
  prompt: >-
    Boris wants to stop setting up every new customer of his till software himself. Put his steps in order.
  options:
    - key: a
      text: Find a set-up method that works by hand
    - key: b
      text: Write that method down as a checklist
    - key: c
      text: Have a colleague follow the checklist, and fix its gaps
    - key: d
      text: Automate the steps of the proven checklist
  feedback: Each step should build on something that is already known to work.
  hints:
    - Automating a poor method only makes mistakes faster.
  solution: >-
    First find what works, then record it, then prove that it works without him. Only a stable method is worth automating.

- key: scaling-3
  type: numeric
  concepts: [scaling]
  level: 1
  parameters:
    tickets: {from: 500, to: 1100, step: 100}
    hours: [28, 30, 32]
  prompt: >-
    Chiara expects {{tickets}} support requests a week at her luggage firm. Each takes 15 minutes, and one agent can
    spend {{hours}} hours a week on them. How many agents does she need? Round up to a whole person.
  answer: ceil(tickets / 4 / hours)
  tolerance: 0
  unit: agents
  mistakes:
    - answer: ceil(tickets / hours)
      feedback: A request takes a quarter of an hour, not a whole one.
  feedback: Turn the requests into hours of work, then into people.
  hints:
    - How many hours do all the requests take?
  solution: >-
    They take {{tickets / 4}} hours. At {{hours}} hours each, she needs {{ceil(tickets / 4 / hours)}} agents.

- key: scaling-4
  type: numeric
  concepts: [scaling]
  level: 2
  parameters:
    sew: {from: 40, to: 60, step: 5}
    gap: [10, 15, 20]
    pack: sew + gap
    margin: [40, 50, 60, 80]
  prompt: >-
    Dev's workshop can cut {{pack + 30}} tents a week, sew {{sew}} and pack {{pack}}. He can sell all that he makes,
    and each contributes €{{margin}}. A second sewing line would double sewing capacity. How much extra contribution
    a week would it bring, before its own cost? Answer in whole euros.
  answer: (pack - sew) * margin
  tolerance: 0
  unit: €
  mistakes:
    - answer: sew * margin
      feedback: Can the other steps keep up with twice the sewing?
    - answer: pack * margin
      feedback: That is the total contribution afterwards, not the increase.
  feedback: Compare the whole workshop's output before and after.
  hints:
    - Which step is slowest once sewing has doubled?
  solution: >-
    Output rises from {{sew}} to {{pack}}, where packing becomes the limit. The extra {{pack - sew}} tents bring €{{(pack
    - sew) * margin}}.

- key: scaling-5
  type: single
  concepts: [scaling]
  level: 2
  parameters:
    count: {from: 80, to: 200, step: 20}
  prompt: >-
    Efua approves every refund at her online shop. There are now {{count}} a week, nearly all under €50, and she approves
    almost all of them. Customers wait five days. What should she change?
  options:
    - key: a
      text: Hire an assistant to prepare each case for her to approve
      feedback: Every case would still wait for the same person.
    - key: b
      text: Let staff refund any amount, with no records to slow them
      feedback: That removes the queue, and also any way to catch costly mistakes.
    - key: c
      text: Set aside her evenings to clear the queue
      feedback: Her hours cannot keep growing with the orders.
    - key: d
      text: Let staff refund up to €50 by set rules, and check a sample
      correct: true
  hints:
    - Which decisions really need her judgement?
  solution: >-
    She is the bottleneck. Rules and a limit hand over the routine cases, while sampling lets her keep watch on quality.

- key: scaling-6
  type: multiple
  concepts: [scaling]
  level: 2
  prompt: >-
    Florin is deciding whether to take his car-cleaning service from one city to four. Which facts show that it is
    ready? Choose all that apply.
  options:
    - key: a
      text: A rival has just announced plans for ten cities
      feedback: That creates pressure, but says nothing about his own readiness.
    - key: b
      text: Florin steps in personally to rescue every difficult job that comes up
      feedback: He cannot do that in four cities. It shows that the service still depends on him.
    - key: c
      text: A hired manager has run a second depot well from the manual
      correct: true
    - key: d
      text: Customers keep rebooking at the full price
      correct: true
    - key: e
      text: Each job leaves a healthy margin
      correct: true
  feedback: Look for evidence that the business works, and works without its founder.
  hints:
    - Expansion multiplies whatever is already there.
  solution: >-
    Repeat demand, a margin on each job and a process that others can run are what he would be multiplying. Dependence
    on him and fear of a rival are not signs of readiness.

- key: scaling-7
  type: single
  concepts: [scaling]
  level: 3
  parameters:
    staff: [5, 10, 15]
  prompt: >-
    Repair jobs reach Gwen's phone shop unevenly. Her {{staff}} technicians are busy 80% of the time, and customers
    value the same-day service. An adviser says that cutting to {{staff * 0.8}} would remove the idle time at no cost
    to service. What should she expect if she agrees?
  options:
    - key: a
      text: Waits will stay the same, as capacity still equals demand
      feedback: It equals average demand. What happens after a busy morning?
    - key: b
      text: Waits will grow sharply, as backlogs cannot be cleared
      correct: true
    - key: c
      text: Waits will grow by about a fifth, in line with the cut
      feedback: Queues do not grow in proportion as people near full load.
    - key: d
      text: Waits will fall, as a smaller team wastes less time
      feedback: The jobs take just as long, with fewer people to do them.
  hints:
    - How busy would the remaining technicians be, and when would they catch up?
  solution: >-
    They would be 100% busy on average. Quiet hours cannot be saved up, and nothing is spare after a rush, so queues
    build. The slack is what makes same-day service possible.

- key: scaling-8
  type: numeric
  concepts: [scaling]
  level: 3
  parameters:
    load: {from: 400, to: 800, step: 100}
    bad: [10, 12, 15]
    margin: [12, 15, 20]
    cost: [200, 250, 300]
  prompt: >-
    Hamid's kiln is his bottleneck: it fires {{load}} pots a week. Of these, {{bad}}% are then thrown away for cracks
    that were there before firing. A check before the kiln would catch them all, for €{{cost}} a week including the
    extra clay. Earlier steps have spare capacity. Every extra good pot contributes €{{margin}}. What would he gain
    each week, net? Answer in whole euros.
  answer: load * bad * margin / 100 - cost
  tolerance: 0
  unit: €
  mistakes:
    - answer: load * bad * margin / 100
      feedback: The check has a cost.
    - answer: -cost
      feedback: Rejecting a cracked pot early frees its place in the kiln for a good one.
  feedback: Value the kiln space that the check frees, then take off its cost.
  hints:
    - How many more good pots come out if only sound ones go in?
  solution: >-
    The check frees {{load * bad / 100}} places a week, worth €{{load * bad * margin / 100}}. Less €{{cost}}, he gains
    €{{load * bad * margin / 100 - cost}}. Adding a step raises output, because it protects the bottleneck.

- key: scaling-9
  type: numeric
  concepts: [scaling]
  level: 2
  held_out: true
  parameters:
    manual: [2, 3]
    orders: {from: 800, to: 1200, step: 100}
    setup: {from: 12000, to: 20000, step: 2000}
    running: [400, 500, 600]
  prompt: >-
    Isla's firm pays an agency €{{manual}} for each of {{orders}} orders a month to be typed in. Software would replace
    that work for €{{setup}} up front and €{{running}} a month. How long would it take to pay back? Answer in months,
    to one decimal.
  answer: round(setup / (manual * orders - running), 1)
  tolerance: 0.1
  unit: months
  mistakes:
    - answer: round(setup / (manual * orders), 1)
      feedback: The software's running cost reduces the monthly saving.
  feedback: Divide the up-front cost by the net monthly saving.
  hints:
    - How much less would she pay each month?
  solution: >-
    She saves €{{manual * orders}} − €{{running}} = €{{manual * orders - running}} a month, so it pays back in {{round(setup
    / (manual * orders - running), 1)}} months.

- key: scaling-10
  type: numeric
  concepts: [scaling]
  level: 1
  parameters:
    slow: {from: 30, to: 60, step: 5}
    gap: [8, 12, 14, 18, 22]
    more: [25, 30, 35]
  prompt: >-
    Imogen's workshop can weld {{slow + gap}} bicycle racks a week, paint {{slow}} and pack {{slow + gap + 10}}. She can
    sell all that she makes. A new spray booth would let her paint {{slow + gap + more}}. How many racks a week should
    she plan to finish with it? Give a whole number.
  answer: slow + gap
  tolerance: 0
  unit: racks
  mistakes:
    - answer: slow + gap + more
      feedback: Every rack must pass through the other steps too.
    - answer: slow + gap + 10
      feedback: One step is slower than packing.
  feedback: A process runs at the pace of its slowest step.
  hints:
    - List the three capacities as they would be with the new booth.
  solution: >-
    Welding becomes the bottleneck, so she can finish {{slow + gap}} racks a week. That is only {{gap}} more than now.
