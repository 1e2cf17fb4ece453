- key: social-impact-1
  type: matching
  concepts: [social-impact]
  level: 1
  prompt: >-
    Jelena is writing the theory of change for her reading charity. Match each item to its place in the report.
  options:
    - key: a
      text: A €50,000 grant
      match: Input
    - key: b
      text: Tutoring children after school
      match: Activity
    - key: c
      text: 300 children attended
      match: Output
    - key: d
      text: Children now read more fluently
      match: Outcome
  feedback: Follow the chain from what goes in to what changes.
  hints:
    - Separate a count of what was delivered from a change in someone's life.
  solution: >-
    The grant is an input that pays for the activity of tutoring. Attendance is an output, and better reading is the
    outcome.

- key: social-impact-2
  type: single
  concepts: [social-impact]
  level: 1
  prompt: >-
    Kamau sells water filters to reduce illness in villages. A funder asks for one measure of whether that aim is
    being met. Which should he track?
  options:
    - key: a
      text: Days of stomach illness
      correct: true
    - key: b
      text: The number of filters delivered to households
      feedback: A delivered filter may be unused or broken.
    - key: c
      text: The number of villagers at his hygiene talks
      feedback: Attendance counts what he delivered, not what changed.
    - key: d
      text: The money spent in each village
      feedback: Spending is an input, and can rise without helping anyone.
  hints:
    - Which measure describes a change in people's lives?
  solution: >-
    Illness is the outcome that he aims to change. Filters and attendance are outputs, and money is an input.

- key: social-impact-3
  type: numeric
  concepts: [social-impact]
  level: 1
  parameters:
    people: {from: 120, to: 300, step: 20}
    rate: [55, 60, 70]
    base: [30, 40, 45]
  prompt: >-
    Lucie's coding course trained {{people}} unemployed adults, and {{rate}}% found work. In a similar group without
    the course, {{base}}% did. How many extra people in work can she credit to the course? Give a whole number.
  answer: people * (rate - base) / 100
  tolerance: 0
  unit: people
  mistakes:
    - answer: people * rate / 100
      feedback: Some of them would have found work anyway.
  feedback: Count only the jobs beyond what would have happened without the course.
  hints:
    - How many of her trainees would have found work anyway?
  solution: >-
    {{people * rate / 100}} found work, and {{people * base / 100}} would have anyway. The course added {{people *
    (rate - base) / 100}}.

- key: social-impact-4
  type: text
  concepts: [social-impact]
  level: 2
  parameters:
    cost: {from: 60000, to: 120000, step: 20000}
    top: {from: 88, to: 96, step: 2}
    low: {from: 35, to: 45, step: 5}
    mid: {from: 60, to: 70, step: 5}
  prompt: |-
    Mandla's foundation wants as many extra school completions as its money can buy. Each programme costs €{{cost}} and serves 200 pupils. Which should it fund? Type its name.

    | Programme | Its pupils who finish | Similar pupils who finish |
    | --- | --- | --- |
    | Summit | {{top}}% | {{top - 4}}% |
    | Bridge | {{low + 18}}% | {{low}}% |
    | Compass | {{mid + 10}}% | {{mid}}% |
  accepted: [Bridge, The Bridge, Bridge programme]
  mistakes:
    - answer: Summit
      feedback: Most of its pupils would have finished anyway.
    - answer: Compass
      feedback: It helps, but compare the difference that each programme makes.
  feedback: Type the programme that adds the most completions.
  hints:
    - Compare each programme with its own comparison group.
  solution: >-
    Bridge adds 36 completions, Compass 20 and Summit 8, for the same cost. The programme with the lowest finishing
    rate has the greatest impact.

- key: social-impact-5
  type: single
  concepts: [social-impact]
  level: 2
  parameters:
    places: {from: 100, to: 250, step: 50}
  prompt: >-
    Noura's mentoring scheme has {{places}} places and {{places * 2}} equally eligible applicants. She wants to know
    whether it raises earnings. Which comparison should she plan?
  options:
    - key: a
      text: Admit the keenest, and compare them with those turned down
      feedback: The keenest might earn more even without a mentor.
    - key: b
      text: Compare those admitted with young people who never applied
      feedback: Applying shows motivation, so the groups differ from the start.
    - key: c
      text: Draw places by lottery, and follow winners and losers alike
      correct: true
    - key: d
      text: Compare each person's earnings before and after the scheme
      feedback: Earnings also change with age and with the economy.
  hints:
    - The two groups should differ only in having a mentor.
  solution: >-
    A lottery shares out scarce places fairly and makes the groups alike, so a later difference beyond chance can
    be credited to mentoring.

- key: social-impact-6
  type: multiple
  concepts: [social-impact]
  level: 2
  parameters:
    homes: {from: 80, to: 200, step: 20}
    fall: [400, 450, 500]
    anyway: [100, 120, 150]
  prompt: >-
    Oren's firm insulated {{homes}} homes. Their average yearly heating bill fell by €{{fall}}. After the same mild
    winter, bills in similar uninsulated homes fell by €{{anyway}}. Which statements can go in his report? Choose
    all that apply.
  options:
    - key: a
      text: “With the weather, our impact was €{{fall + anyway}} a home.”
      feedback: A change that would have happened anyway cannot add to his impact.
    - key: b
      text: “Our insulation cut the average yearly bill by €{{fall}}.”
      feedback: Part of that fall happened in uninsulated homes too.
    - key: c
      text: “We saved households about €{{homes * (fall - anyway)}} in all.”
      correct: true
    - key: d
      text: “Bills would have fallen somewhat without us.”
      correct: true
    - key: e
      text: “We saved each home about €{{fall - anyway}} on average.”
      correct: true
  feedback: Take away the change that would have happened anyway.
  hints:
    - How much further did bills fall in the insulated homes?
  solution: >-
    Of the €{{fall}} fall, €{{anyway}} would have happened anyway. His impact is €{{fall - anyway}} a home, or €{{homes
    * (fall - anyway)}} in all.

- key: social-impact-7
  type: numeric
  concepts: [social-impact]
  level: 3
  parameters:
    cost: [200000, 250000, 300000]
    jobs: [80, 120, 160]
    anyway: [30, 40, 50]
    value: [10000, 12000]
  prompt: >-
    Paloma's job scheme cost €{{cost}} and placed {{jobs}} people. A study finds that {{anyway}}% would have found
    work anyway. Of the remaining jobs, a quarter only displaced other local jobseekers. Each truly extra job is valued
    at €{{value}}. What social return per euro spent should she report? Answer in euros, to two decimals.
  answer: round(jobs * (1 - anyway / 100) * 0.75 * value / cost, 2)
  tolerance: 0.01
  unit: €
  mistakes:
    - answer: round(jobs * value / cost, 2)
      feedback: That claims every placement as her impact.
    - answer: round(jobs * (1 - anyway / 100) * value / cost, 2)
      feedback: A job taken from another jobseeker is not an extra job.
    - answer: round(jobs * (0.75 - anyway / 100) * value / cost, 2)
      feedback: The quarter applies to the remaining jobs, not to all of them.
  feedback: Find the truly extra jobs, value them, and divide by the cost.
  hints:
    - Make the two deductions one after the other.
  solution: >-
    {{jobs * (1 - anyway / 100)}} placements are due to the scheme, and {{jobs * (1 - anyway / 100) * 0.75}} of those
    are extra. They are worth €{{jobs * (1 - anyway / 100) * 0.75 * value}}, or €{{round(jobs * (1 - anyway / 100)
    * 0.75 * value / cost, 2):.2f}} per euro spent.

- key: social-impact-8
  type: single
  concepts: [social-impact, experiment-design]
  level: 3
  prompt: >-
    Rohan's scheme helps former prisoners into work. A funder offers to pay for each participant who has a job after
    six months, and lets him choose whom to admit. Rohan wants the payments to reward real impact. What should he
    propose?
  options:
    - key: a
      text: Keep the offer, and admit those most likely to be hired
      feedback: His results would look better while he helped people who needed him least.
    - key: b
      text: Pay for each person enrolled, whatever happens afterwards
      feedback: That rewards an output, even if nobody finds work.
    - key: c
      text: Keep the offer, and count only the people who finish the scheme
      feedback: Leaving out the drop-outs flatters the result further.
    - key: d
      text: Pay for jobs above the rate among similar non-participants
      correct: true
  hints:
    - Under each rule, could he earn more without changing anyone's life?
  solution: >-
    Paying for all jobs rewards picking people who would succeed anyway. Paying for the gain over a similar group
    rewards the difference that he makes.

- key: social-impact-9
  type: numeric
  concepts: [social-impact]
  level: 2
  held_out: true
  parameters:
    each: [120, 150, 180, 240]
    people: [200, 300, 400]
    base: [6, 8, 10]
    gain: [10, 12, 15, 20]
  prompt: >-
    Suki's stop-smoking programme costs €{{each}} for each of its {{people}} participants. A year on, {{base + gain}}%
    have quit, against {{base}}% of a group left out by lottery. A health fund asks for the cost per extra person
    who quits. What should she report? Answer to the nearest euro.
  answer: round(each * 100 / gain)
  tolerance: 1
  unit: €
  mistakes:
    - answer: round(each * 100 / (base + gain))
      feedback: That counts people who would have quit anyway.
    - answer: each
      feedback: That is the cost per participant, whether or not they quit.
  feedback: Divide the whole cost by the number who quit because of the programme.
  hints:
    - How many more quit than would have without it?
  solution: >-
    It costs €{{each * people}} and adds {{people * gain / 100}} people who quit, so each costs €{{round(each * 100
    / gain)}}.

- key: social-impact-10
  type: numeric
  concepts: [social-impact]
  level: 1
  parameters:
    extra: {from: 20, to: 50, step: 5}
    anyway: [40, 60, 80]
    each: {from: 1500, to: 4000, step: 500}
  prompt: >-
    Meseret's reading programme cost €{{extra * each}}, and {{extra + anyway}} of its pupils reached the standard for
    their age. A fair comparison shows that {{anyway}} would have done so without it. A funder compares programmes by
    cost per extra pupil reaching the standard. What should she report, in whole euros?
  answer: each
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: extra * each / (extra + anyway)
      feedback: That takes credit for pupils who would have got there anyway.
  feedback: Divide the cost by the impact, not by every good outcome.
  hints:
    - How many pupils reached the standard because of the programme?
  solution: >-
    Her impact is {{extra + anyway}} − {{anyway}} = {{extra}} pupils. €{{extra * each}} ÷ {{extra}} = €{{each}} each.
