- key: product-market-fit-1
  type: numeric
  concepts: [product-market-fit]
  level: 1
  parameters:
    asked: [400, 500]
    very: {from: 45, to: 95, step: 10}
    some: {from: 60, to: 90, step: 10}
    none: [25, 35, 45]
  prompt: >-
    Bea asks {{asked}} recent users how they would feel without her budgeting app. Of those who reply, {{very}} say
    “very disappointed”, {{some}} “somewhat disappointed” and {{none}} “not disappointed”. What figure should she
    compare with the 40% rule of thumb? Answer as a percentage, to one decimal.
  answer: round(100 * very / (very + some + none), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(100 * (very + some) / (very + some + none), 1)
      feedback: Those who are only somewhat disappointed could do without it.
    - answer: round(100 * very / asked, 1)
      feedback: Use the people who replied.
  feedback: Find the share of respondents who would miss it most.
  hints:
    - Add up the replies first.
  solution: >-
    {{very}} of {{very + some + none}} respondents is {{round(100 * very / (very + some + none), 1)}}%.

- key: product-market-fit-2
  type: single
  concepts: [product-market-fit]
  level: 1
  prompt: >-
    Cem's board asks whether his invoicing tool has product-market fit. Which fact is his best evidence?
  options:
    - key: a
      text: Six in ten of each cohort still pay the full price a year later
      correct: true
    - key: b
      text: Sign-ups tripled in the week after a television interview
      feedback: Publicity brings people in, but does not show that they stay.
    - key: c
      text: A well-known fund has invested €1 million in the company
      feedback: That is an investor's bet, not a customer's behaviour.
    - key: d
      text: Total downloads have risen every month since the launch
      feedback: That total cannot fall, even if everyone leaves.
  hints:
    - Which fact shows a lasting need?
  solution: >-
    Customers who keep paying the full price show lasting value. Attention, investment and downloads can all occur
    without it.

- key: product-market-fit-3
  type: single
  concepts: [product-market-fit]
  level: 1
  prompt: |-
    Dalia has tested two products, and can develop only one. Which shows better signs of fit, and why?

    ![Share of users active in months 1 to 6. Product A: 55, 42, 37, 35, 35 and 35%. Product B: 80, 60, 42, 28, 16 and 8%.](images/product-market-fit-cohorts.svg)
  options:
    - key: a
      text: B, because more users stay for the first month
      feedback: A good start means little if they keep leaving.
    - key: b
      text: B, because its curve falls more evenly
      feedback: An even fall still ends with nobody.
    - key: c
      text: A, because its curve levels off
      correct: true
    - key: d
      text: A, because it has more users in total
      feedback: The chart shows shares of each cohort, not numbers of users.
  hints:
    - Where is each curve heading?
  solution: >-
    About 35% of A's users stay month after month, which shows a lasting need. B is heading towards zero.

- key: product-market-fit-4
  type: text
  concepts: [product-market-fit]
  level: 2
  parameters:
    a: {from: 2000, to: 3000, step: 250}
    b: [100, 140, 180]
    c: {from: 400, to: 600, step: 50}
    keep: [55, 60, 65]
  prompt: |-
    Eero's scheduling app serves three groups. Retention has levelled off in each, and all are large markets. On which should he focus? Type its name.

    | Group | Joined | Active after six months |
    | --- | --- | --- |
    | Students | {{a}} | {{a * 0.08}} |
    | Plumbers | {{b}} | {{b * keep / 100}} |
    | Tutors | {{c}} | {{c * 0.2}} |
  accepted: [Plumbers, Plumber, The plumbers]
  mistakes:
    - answer: Students
      feedback: They are the most numerous, but what share of them stays?
    - answer: Tutors
      feedback: Work out the share that stays in each of the three groups.
  feedback: Type the group with the strongest sign of a lasting need.
  hints:
    - Compare shares, not counts.
  solution: >-
    Plumbers retain {{keep}}%, tutors 20% and students 8%. The smallest group has the best fit.

- key: product-market-fit-5
  type: numeric
  concepts: [product-market-fit]
  level: 2
  parameters:
    start: {from: 800, to: 1600, step: 200}
    keep: [25, 30, 35, 40]
    new: start + 300
    end: start * keep / 100 + new
  prompt: >-
    Femi's recipe app had {{start}} subscribers on 1 March and {{end}} on 1 June. Of those on 1 June, {{new}} had
    joined since 1 March. Before buying more adverts, he checks retention. What percentage of the 1 March subscribers
    remain? Answer to the nearest whole per cent.
  answer: keep
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: round(100 * end / start)
      feedback: That total includes the newcomers.
    - answer: 100 - keep
      feedback: That is the share who left.
  feedback: Take the newcomers out before comparing with March.
  hints:
    - How many of June's subscribers were already there in March?
  solution: >-
    {{end}} − {{new}} = {{end - new}} remain out of {{start}}, or {{keep}}%. The growing total hides heavy losses.

- key: product-market-fit-6
  type: multiple
  concepts: [product-market-fit]
  level: 2
  prompt: >-
    Gabi's dog-walking service has many sign-ups, but every cohort falls to almost nothing within four months. She
    has a year of cash. What should she do now? Choose all that apply.
  options:
    - key: a
      text: Look for any group that stays longer than the rest
      correct: true
    - key: b
      text: Open in a second city
      feedback: The same problem would follow her, at a higher cost.
    - key: c
      text: Test service changes on new cohorts
      correct: true
    - key: d
      text: Interview owners who left
      correct: true
    - key: e
      text: Double the advertising to replace the leavers
      feedback: That pays to bring more people into a service that they leave.
  feedback: Choose what helps her to learn why customers leave, or to keep them.
  hints:
    - Is her problem getting customers, or keeping them?
  solution: >-
    She has no fit yet. Interviews, segment analysis and tests can find it. Advertising and expansion only use up
    her cash faster.

- key: product-market-fit-7
  type: single
  concepts: [product-market-fit]
  level: 3
  parameters:
    keep: {from: 45, to: 65, step: 5}
  prompt: >-
    Hiro's lunch service keeps {{keep}}% of each cohort, with a flat curve. But every meal is sold at half price,
    which is below its cost. An investor offers money to expand to five cities. What should Hiro do first?
  options:
    - key: a
      text: Expand now, since a flat curve proves that he has fit
      feedback: The curve shows demand for half-price meals, which he cannot keep selling.
    - key: b
      text: Ask current users whether they enjoy the meals
      feedback: They can enjoy the meals and still refuse the real price.
    - key: c
      text: Deepen the discount, to lift retention further before expanding
      feedback: That moves the test even further from a business that can last.
    - key: d
      text: Measure a cohort's retention at a price that covers costs
      correct: true
  hints:
    - What offer, exactly, have customers been loyal to?
  solution: >-
    Fit belongs to a price. Until customers stay at one that covers costs, he may only be measuring the appeal of
    a subsidy.

- key: product-market-fit-8
  type: single
  concepts: [product-market-fit, churn]
  level: 3
  parameters:
    before: [22, 24, 26, 28]
    users: {from: 1000, to: 3000, step: 500}
  prompt: >-
    At Irena's note-taking app, the share of active users who would be “very disappointed” without it rose from {{before}}%
    to {{before * 2}}%. Meanwhile active users fell from {{users}} to {{users / 2}}. Nobody new joined and the product
    did not change. What should she conclude?
  options:
    - key: a
      text: Twice as many people now depend on the product
      feedback: Turn each percentage into a number of people.
    - key: b
      text: Lukewarm users left, and the keen group is no larger
      correct: true
    - key: c
      text: She has passed 40%, so it is time to advertise widely
      feedback: The survey leaves out everyone who quit.
    - key: d
      text: Nobody values the product, so she should close it
      feedback: A sizeable group would still be very disappointed to lose it.
  hints:
    - How many people would be very disappointed, before and after?
  solution: >-
    Both surveys point to {{users * before / 100}} keen users. The score rose because others left. She should find
    out who the keen users are, and aim at people like them.

- key: product-market-fit-9
  type: numeric
  concepts: [product-market-fit]
  level: 2
  held_out: true
  parameters:
    chemists: [80, 100, 120]
    others: [300, 400, 500]
    high: [60, 65, 70]
    low: [6, 8, 10, 12]
    total: chemists + others
    kept: (chemists * high + others * low) / 100
  prompt: >-
    Of {{total}} shops that joined Jonah's stock app in January, {{kept}} are still active. The cohort included {{chemists}}
    pharmacies, of which {{chemists * high / 100}} are still active. He wonders whether the app fits anyone else.
    What is the retention of the other shops? Answer to the nearest whole per cent.
  answer: low
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: round(100 * kept / total)
      feedback: That average still includes the pharmacies.
    - answer: high
      feedback: That is the pharmacies' retention.
  feedback: Take the pharmacies out of both the joiners and those still active.
  hints:
    - How many other shops joined, and how many of them remain?
  solution: >-
    {{others * low / 100}} of the {{others}} other shops remain, or {{low}}%, against {{high}}% of pharmacies. The
    fit is with pharmacies.

- key: product-market-fit-10
  type: numeric
  concepts: [product-market-fit]
  level: 1
  parameters:
    joined: [200, 300, 400, 500]
    rate: {from: 18, to: 46, step: 4}
    later: [260, 370, 480]
  prompt: >-
    In January, {{joined}} people joined Vikram's plant-care app. Six months on it has {{joined * rate / 100 + later}}
    active users: {{joined * rate / 100}} from January and {{later}} who joined later. Before buying more adverts, he
    checks for fit. What is the January cohort's retention? Give a whole percentage.
  answer: rate
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: rate + 100 * later / joined
      feedback: Newcomers hide the leavers. Follow only the people who joined in January.
    - answer: 100 - rate
      feedback: That is the share who left.
  feedback: Retention follows one group of joiners over time.
  hints:
    - Of those who joined in January, how many are still active?
  solution: >-
    {{joined * rate / 100}} ÷ {{joined}} = {{rate}}%. The {{later}} later users belong to other cohorts.
