- key: pivoting-1
  type: single
  concepts: [pivoting]
  level: 1
  prompt: >-
    Alba's target is for 40% of new users of her running app to stay for a month. After each of her last changes,
    a new cohort of about 500 did better: 18%, 25%, 31% and now 36%. She has a year's cash. What should she do?
  options:
    - key: a
      text: Pivot to a new segment, as all four cohorts missed the target
      feedback: Look at the direction of the results, not just their level.
    - key: b
      text: Persevere, and keep making improvements of this kind
      correct: true
    - key: c
      text: Stop now, and return the remaining cash to her investors
      feedback: Stopping is for when progress and leads have run out.
    - key: d
      text: Change both product and pricing, to speed things up
      feedback: That would throw away an approach that is working.
  hints:
    - Where will the next cohort or two be, if this continues?
  solution: >-
    Each change has brought a clear gain, the target is close and she has time. That is the case for persevering.

- key: pivoting-2
  type: matching
  concepts: [pivoting]
  level: 1
  prompt: Four founders have changed course. Match each change to its kind of pivot.
  options:
    - key: a
      text: Yara sells the same planner to law firms instead of students
      match: Segment
    - key: b
      text: Finn drops everything in his travel app except bill splitting
      match: Zoom-in
    - key: c
      text: Mina sells her sauces to home cooks through grocers instead of her website
      match: Channel
    - key: d
      text: Otto rents his drills to the same builders instead of selling them
      match: Revenue model
  feedback: For each founder, find the one thing that has changed.
  hints:
    - Is it who, what, where or how they pay?
  solution: >-
    Yara changes who it is for. Finn makes one feature the product. Mina changes the route to the customer. Otto
    changes how they pay.

- key: pivoting-3
  type: numeric
  concepts: [pivoting]
  level: 1
  parameters:
    burn: {from: 3000, to: 6000, step: 1000}
    tests: {from: 2, to: 5, step: 1}
    reserve: burn * 3
    cash: reserve + burn * (3 * tests + 2)
  prompt: >-
    Sipho's start-up has €{{cash}} and no income. It spends €{{burn}} a month, and he will keep €{{reserve}} in
    reserve for closing down properly. Testing a new direction takes three months. How many complete tests can
    he afford? Round down to a whole number.
  answer: floor((cash - reserve) / burn / 3)
  tolerance: 0
  unit: tests
  mistakes:
    - answer: (cash - reserve) / burn
      feedback: That is the number of months.
    - answer: tests + 1
      feedback: Leave the reserve untouched, and count only tests that he can finish.
  feedback: Turn the money that he can spend into months, and the months into tests.
  hints:
    - How many months can he pay for without touching the reserve?
  solution: >-
    (€{{cash}} − €{{reserve}}) ÷ €{{burn}} = {{3 * tests + 2}} months, which is enough for {{tests}} complete
    tests.

- key: pivoting-4
  type: single
  concepts: [pivoting]
  level: 2
  prompt: |-
    Bruno's recipe app needs 35% of each cohort to stay for a month. He has made a major improvement every month.

    ![Two charts for January to May. Total sign-ups: 1,000, 2,000, 3,000, 4,000, 5,000. Share of each month's cohort that stayed: 9%, 10%, 9%, 10%, 9%.](images/pivoting-cohorts.svg)

    What should he tell his team?
  options:
    - key: a
      text: Sign-ups have grown fivefold, so we should keep to the plan
      feedback: A running total rises even when nothing is improving.
    - key: b
      text: Retention is stable, so we should spend more on adverts
      feedback: It is stable at about a quarter of what he needs.
    - key: c
      text: The cohorts are too small, so we should wait for more data
      feedback: Each has 1,000 people, and five of them agree.
    - key: d
      text: The changes are not working, so we should look for a pivot
      correct: true
  hints:
    - Which chart could have shown that an improvement worked?
  solution: >-
    Five large cohorts sit near 10% against a target of 35%, despite major changes. The rising total only reflects
    a steady 1,000 sign-ups a month.

- key: pivoting-5
  type: numeric
  concepts: [pivoting]
  level: 2
  parameters:
    spent: {from: 60000, to: 90000, step: 10000}
    finish: {from: 10000, to: 20000, step: 5000}
    old: finish + 8000
    start: {from: 25000, to: 35000, step: 5000}
    gap: {from: 12000, to: 24000, step: 4000}
    new: start + 8000 + gap
  prompt: >-
    Katya has spent €{{spent}} on a booking platform. Finishing it would cost €{{finish}} more and bring in an
    expected €{{old}}. Pivoting to a payments tool would cost €{{start}} and bring in an expected €{{new}}. She
    can afford either, but not both. By how much is the better path ahead, in whole euros?
  answer: (new - start) - (old - finish)
  tolerance: 0
  unit: €
  mistakes:
    - answer: new - old
      feedback: The two paths also differ in what they still cost.
    - answer: new - start
      feedback: That is one path's gain. Compare it with the other's.
    - answer: spent + gap
      feedback: The money already spent is gone on both paths.
  feedback: Compare what each path costs and brings from today.
  hints:
    - Which figure is the same whatever she decides?
  solution: >-
    Finishing gains €{{old - finish}}, and pivoting €{{new - start}}. The pivot is ahead by €{{gap}}. The €{{spent}}
    is sunk.

- key: pivoting-6
  type: text
  concepts: [pivoting]
  level: 2
  parameters:
    students: {from: 150, to: 190, step: 20}
    lawyers: {from: 55, to: 70, step: 5}
    writers: {from: 30, to: 40, step: 5}
  prompt: |-
    After several fair tests, Nour's transcription app still keeps too few users. She needs 40% to stay. All four groups are large markets that can pay.

    | Group | Joined | Stayed |
    | --- | --- | --- |
    | Students | 2,000 | {{students}} |
    | Podcasters | 600 | 78 |
    | Lawyers | 110 | {{lawyers}} |
    | Writers | 200 | {{writers}} |

    Towards which group should she test a pivot? Type its name.
  accepted: [Lawyers, Lawyer, The lawyers]
  mistakes:
    - answer: Students
      feedback: They are the most numerous, but what share of them stays?
    - answer: Podcasters
      feedback: Compare the share who stay with her target.
    - answer: Writers
      feedback: Compare the share who stay with her target.
  feedback: Look for the group for which the product already works, then type its name.
  hints:
    - Turn each row into a rate.
  solution: >-
    About {{round(lawyers / 1.1)}}% of lawyers stay, and no other group exceeds 20%. The smallest group is the
    only one above her target.

- key: pivoting-7
  type: single
  concepts: [pivoting]
  level: 3
  parameters:
    rate: {from: 12, to: 16, step: 1}
    months: {from: 5, to: 7, step: 1}
  prompt: >-
    Erik's marketplace covers its costs only if 40% of buyers return. Steady work has raised the rate by one point
    a month, to {{rate}}%. He has cash for {{months}} months and no prospect of more. Several wholesalers have
    offered to prepay for his stock-tracking feature alone; testing that would take two months. What should he
    do?
  options:
    - key: a
      text: Persevere, since the rate improves every month
      feedback: Extend the trend to the day that the cash runs out.
    - key: b
      text: Persevere, and pivot if the last month looks bad
      feedback: How long does testing a new direction take?
    - key: c
      text: Test the stock-tracking product now
      correct: true
    - key: d
      text: Close now, since the marketplace cannot get there
      feedback: He still has time, and evidence of something that people want.
  hints:
    - Is the progress fast enough?
  solution: >-
    At this pace he reaches only {{rate + months}}% before the cash is gone. Progress that is too slow calls for
    a pivot, and he has a strong lead and the time to test it.

- key: pivoting-8
  type: single
  concepts: [pivoting, experiment-design]
  level: 3
  parameters:
    shown: {from: 800, to: 1200, step: 200}
  prompt: >-
    Lindiwe agreed to pivot if under 3% of farm managers ordered her soil kit. Only 0.5% of {{shown}} visitors
    ordered. She then finds that the agency sent the adverts to city teenagers by mistake. A rerun would cost
    €300 and take a week. Her co-founder says that questioning a result is just denial. What should she do?
  options:
    - key: a
      text: Rerun the test on farm managers, keeping the 3% pass mark
      correct: true
    - key: b
      text: Pivot as agreed, since a pass mark must bind the founders
      feedback: The pass mark was about a particular group. Were they tested?
    - key: c
      text: Lower the pass mark to 0.5%, to allow for the poor audience
      feedback: Moving the mark after the result makes any test a pass.
    - key: d
      text: Pivot to teenagers, since they are her only proven buyers
      feedback: A handful of orders at a very low rate is no lead.
  hints:
    - What does the result say about farm managers?
  solution: >-
    The test never reached her segment, so it says nothing about her assumption. That is a checkable fault, not
    an excuse. She should repeat it under the same rule.

- key: pivoting-9
  type: multiple
  concepts: [pivoting]
  level: 2
  held_out: true
  prompt: >-
    Pedro's team is deciding whether to pivot away from its app for finding tennis partners. Which facts are good
    reasons to pivot? Choose all that apply.
  options:
    - key: a
      text: The team has already spent €70,000 on the app
      feedback: That money is gone on either path, so it favours neither.
    - key: b
      text: Sign-ups fell on the one day that the server was down
      feedback: One faulty day says nothing about demand.
    - key: c
      text: Clubs keep offering to pay for its court-booking feature
      correct: true
    - key: d
      text: A different industry is in the news this month
      feedback: Fashion is not evidence from his customers.
    - key: e
      text: Four fair tests have left retention flat, far below target
      correct: true
  hints:
    - A pivot needs evidence against the present path, and evidence for another.
  solution: >-
    Flat results from fair tests show that the plan is not working, and the clubs' offers point to a better one.
    Sunk cost, an outage and fashion show neither.

- key: pivoting-10
  type: numeric
  concepts: [pivoting]
  level: 1
  parameters:
    joined: [200, 300, 400]
    rate: {from: 9, to: 19, step: 1}
    earlier: [1000, 1500, 2000]
  prompt: >-
    Chiamaka's study app needs 40% of new users to stay for a month, and earlier cohorts stayed at about 14%. After her
    latest change, total sign-ups rose from {{earlier}} to {{earlier + joined}}. A month on, {{joined * rate / 100}} of
    those newcomers remain. What rate should she use to judge the change? Give a whole percentage.
  answer: rate
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: joined * rate / (earlier + joined)
      feedback: The earlier users are not part of this cohort.
  feedback: Judge a change by the cohort that joined after it.
  hints:
    - How many people joined after the change?
  solution: >-
    The cohort has {{joined}} people, and {{joined * rate / 100}} ÷ {{joined}} = {{rate}}%. That is still far below 40%,
    although total sign-ups rose.
