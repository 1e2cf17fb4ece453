- key: churn-1
  type: numeric
  concepts: [churn]
  level: 1
  parameters:
    start: {from: 400, to: 1200, step: 200}
    rate: [3.5, 4, 5.5, 6, 7.5]
    joined: {from: 100, to: 160, step: 20}
  prompt: >-
    Sara's vegetable-box service began June with {{start}} subscribers. During June, {{start * rate / 100}} of them
    cancelled and {{joined}} new people joined. What churn rate should she report for June? Give a percentage to one
    decimal place.
  answer: rate
  tolerance: 0.05
  unit: >-
    %
  mistakes:
    - answer: start * rate / (start + joined)
      feedback: Newcomers do not belong in the number that you divide by.
    - answer: 100 - rate
      feedback: That is the share who stayed.
  feedback: Compare the leavers with the customers that she had at the start.
  hints:
    - One of the three numbers is not needed.
  solution: >-
    {{start * rate / 100}} ÷ {{start}} = {{rate:.1f}}%. The new subscribers do not change how many of the old ones left.

- key: churn-2
  type: matching
  concepts: [churn]
  level: 1
  prompt: >-
    Daniel asked former members why they left his online fitness club. Match each finding to the remedy that fits it.
  options:
    - key: a
      text: ‘I never worked out how to begin.’
      match: A guided first week
    - key: b
      text: ‘I didn't know that my membership had stopped.’
      match: Retries and reminders for failed payments
    - key: c
      text: ‘I was travelling all summer.’
      match: An option to pause
    - key: d
      text: ‘After a year I had done every class.’
      match: Fresh content each month
  feedback: At least one remedy would not have kept that person.
  hints:
    - Not every leaver decided to leave.
  solution: >-
    Confused newcomers need guidance, unnoticed lapses come from failed payments, travellers need a pause, and
    long-standing members need something new.

- key: churn-3
  type: single
  concepts: [churn]
  level: 1
  parameters:
    rate: [2, 4, 5, 20]
  prompt: >-
    Each month, {{rate}}% of the subscribers to Ewa's audiobook service cancel. For her financial plan, how long should
    she assume that the average subscriber stays?
  options:
    - key: a
      text: >-
        {{100 / rate}} months
      correct: true
    - key: b
      text: >-
        {{rate}} months
      feedback: The churn rate is a share of customers, not a length of time.
    - key: c
      text: >-
        {{100 - rate}} months
      feedback: That number is the percentage who stay each month.
    - key: d
      text: 12 months
      feedback: Nothing here ties a subscriber to one year.
  hints:
    - Higher churn must give a shorter stay.
  solution: >-
    The average stay is 1 ÷ churn: 1 ÷ {{rate / 100}} = {{100 / rate}} months.

- key: churn-4
  type: text
  concepts: [churn]
  level: 2
  prompt: |-
    Hugo's study app can focus on one segment. He wants the one in which a group of users gets lasting value. Using the chart, type that segment's name.

    ![Share still active in months 0 to 6. Pupils: 100, 85, 70, 57, 46, 37, 29. Nurses: 100, 55, 42, 38, 37, 36, 36. Drivers: 100, 45, 26, 16, 10, 6, 4.](images/churn-cohorts.svg)
  accepted:
    - Nurses
    - Nurse
    - The nurses
    - Nurses segment
  mistakes:
    - answer: Pupils
      feedback: They start best, but where is their line heading?
    - answer: Drivers
      feedback: Their line levels out only because almost nobody is left.
  feedback: Type one segment's name from the chart.
  hints:
    - Look at the slope at the right-hand end.
  solution: >-
    Nurses drop early, but then hold at about 36%: that group keeps finding value. Pupils are still leaving steadily,
    and drivers have nearly all gone.

- key: churn-5
  type: numeric
  concepts: [churn]
  level: 2
  parameters:
    start: {from: 500, to: 1000, step: 100}
    rate: [6, 8, 10, 12]
  prompt: >-
    Nkechi signs up {{start}} subscribers in a January campaign. Each month, {{rate}}% of those remaining cancel. She is
    ordering a gift for everyone who is still there after six months of cancellations. How many gifts should she expect
    to need? Round to the nearest whole number.
  answer: round(start * (1 - rate / 100) ^ 6)
  tolerance: 1
  unit: gifts
  mistakes:
    - answer: start * (100 - 6 * rate) / 100
      feedback: Each month's loss is a share of those who remain, not of the original group.
    - answer: start * (100 - rate) / 100
      feedback: That is the number after one month.
  feedback: Apply the monthly retention rate once for each month.
  hints:
    - What share stays through one month? And through two?
  solution: >-
    Each month {{100 - rate}}% stay. {{start}} × {{1 - rate / 100:.2f}} to the power of 6 is about
    {{round(start * (1 - rate / 100) ^ 6)}}.

- key: churn-6
  type: single
  concepts: [churn]
  level: 2
  parameters:
    large: [550, 800, 1050, 1350]
    lost: 200 * large / (4500 + 10 * large)
  prompt: >-
    Pedro's software began the month with 90 small clients paying €50 a month and 10 large ones paying €{{large}}. Two
    large clients left, and no small ones. His dashboard shows 2% churn, so he plans no action. What should he conclude?
  options:
    - key: a
      text: He lost 2% of revenue and can safely carry on as planned
      feedback: That treats all clients as if they paid the same.
    - key: b
      text: He lost 20% of revenue and should cut all his prices
      feedback: That is the share of large clients lost, and nothing shows that price was the cause.
    - key: c
      text: He lost little, as two new small clients would replace them
      feedback: Compare what two small clients pay with what has gone.
    - key: d
      text: He lost {{lost:.0f}}% of revenue and should call the large clients
      correct: true
  hints:
    - Measure the loss in euros as well as in clients.
  solution: >-
    Revenue was €{{4500 + 10 * large}} a month and he lost €{{2 * large}}, about {{lost:.0f}}%. He needs to learn why
    large clients are leaving.

- key: churn-7
  type: single
  concepts: [churn]
  level: 3
  parameters:
    joins: {from: 120, to: 400, step: 40}
  prompt: >-
    Alma's music app has {{joins * 10}} subscribers, gains {{joins}} a month and loses 10% a month. For the same cost
    she can either raise sign-ups by half or cut churn to 5%, permanently. Which gives more subscribers in the long run?
  options:
    - key: a
      text: >-
        Halving the churn: it levels off at {{joins * 20}}
      correct: true
    - key: b
      text: >-
        More sign-ups: it grows without any limit
      feedback: As the base grows, so does the number who leave each month.
    - key: c
      text: >-
        More sign-ups: it levels off at {{joins * 15}}
      feedback: That ceiling is right. Have you worked out the other one?
    - key: d
      text: >-
        Neither: both add {{joins / 2}} subscribers a month
      feedback: That is true in the first month only.
  hints:
    - For each option, find the size at which leavers equal joiners.
  solution: >-
    More sign-ups level off at {{joins * 1.5}} ÷ 0.10 = {{joins * 15}}. Lower churn levels off at {{joins}} ÷ 0.05 =
    {{joins * 20}}. They look equal in the first month, but lower churn wins.

- key: churn-8
  type: single
  concepts: [churn]
  level: 3
  prompt: >-
    Kenji's monthly churn rose from 4% to 7% after a campaign doubled his subscribers. In every cohort, old or new, 10%
    leave in the first month and about 3% a month after that. His co-founder wants to undo a recent redesign. What do
    the figures support?
  options:
    - key: a
      text: >-
        Undo it: long-standing subscribers are leaving faster
      feedback: The older cohorts still lose about 3% a month.
    - key: b
      text: >-
        Keep it: more subscribers are now in their first month
      correct: true
    - key: c
      text: >-
        Undo it: it has put off the newest subscribers
      feedback: The newest cohort behaves like all the earlier ones.
    - key: d
      text: >-
        Keep it: the campaign brought less loyal subscribers
      feedback: Compare the campaign's cohort with earlier cohorts at the same age.
  hints:
    - Can an average change when none of its groups does?
  solution: >-
    Every cohort behaves as before. The campaign raised the share of people in their risky first month, which lifts the
    average. Nothing here points to the redesign.

- key: churn-9
  type: numeric
  concepts: [churn]
  level: 2
  held_out: true
  parameters:
    start: [500, 600, 800]
    rate: [4, 6, 7, 8]
    joined: [150, 180, 210]
  prompt: >-
    Milena's newsletter began the month with {{start}} paying readers and ended with
    {{start + joined - start * rate / 100}}. During the month {{joined}} joined, none of whom left. Before buying more
    adverts, she checks retention. What was the month's churn rate, as a whole percentage?
  answer: rate
  tolerance: 0.1
  unit: >-
    %
  mistakes:
    - answer: 100 * joined / start - rate
      feedback: That is her net growth, which hides the leavers.
    - answer: start * rate / 100
      feedback: That is the number who left. Turn it into a rate.
  feedback: First work out how many readers left.
  hints:
    - How many would she have had if nobody had left?
  solution: >-
    With no leavers she would have {{start + joined}}, so {{start * rate / 100}} left. That is {{rate}}% of the
    {{start}} that she started with.
