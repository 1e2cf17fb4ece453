- key: customer-interviews-1
  type: single
  concepts: [customer-interviews]
  level: 1
  prompt: >-
    Dmitri is exploring a meal-planning service and has ten minutes with a working parent. Which question will
    give him the most reliable information?
  options:
    - key: a
      text: '"Would you use an app that planned your meals?"'
      feedback: People predict their own behaviour badly, and tend to say yes.
    - key: b
      text: '"Don''t you find planning meals really stressful?"'
      feedback: The question tells the parent which answer he wants.
    - key: c
      text: '"How did you sort out dinner last night?"'
      correct: true
    - key: d
      text: '"How much would you pay to have meals planned?"'
      feedback: An imagined price costs nothing to say.
  hints:
    - Which answer would be a fact?
  solution: >-
    Last night's dinner is a specific, recent event. It shows what the parent really does, with no hint of what
    Dmitri hopes to hear.

- key: customer-interviews-2
  type: matching
  concepts: [customer-interviews]
  level: 1
  prompt: >-
    Grace is checking her script before she interviews landlords in Accra. Match each question to its main fault.
  options:
    - key: a
      text: '"Would you buy a rent tracker next year?"'
      match: Hypothetical
    - key: b
      text: '"Chasing rent is a nightmare, isn''t it?"'
      match: Leading
    - key: c
      text: '"When was rent last late, and who did your last repair?"'
      match: Two questions at once
    - key: d
      text: '"How organised are you, in general?"'
      match: Invites an idealised summary
  feedback: Imagine the answer that each question would get, and why you could not rely on it.
  hints:
    - Which question contains its own answer?
  solution: >-
    Next year's purchase is a prediction. "A nightmare" leads. Rent and repairs are separate questions. "In general"
    invites a flattering self-portrait.

- key: customer-interviews-3
  type: numeric
  concepts: [customer-interviews]
  level: 1
  parameters:
    spent: {from: 5, to: 11, step: 1}
    praise: {from: 16, to: 19, step: 1}
  prompt: >-
    Henrik interviews 20 boat owners in Bergen about hull cleaning. {{praise}} say that his idea sounds great,
    and 14 say that they would probably use it. {{spent}} describe paying someone to clean their hull last season.
    What share should he report as having shown by their behaviour that they pay for this? Give a whole percentage.
  answer: spent * 5
  tolerance: 0
  unit: '%'
  mistakes:
    - answer: praise * 5
      feedback: Those are compliments, which cost nothing.
    - answer: '70'
      feedback: Those are predictions, not behaviour.
  feedback: Count only what people have really done, as a share of everyone interviewed.
  hints:
    - Which of the three figures is about the past?
  solution: >-
    Only past payment is behaviour: {{spent}} ÷ 20 = {{spent * 5}}%.

- key: customer-interviews-4
  type: ordering
  concepts: [customer-interviews]
  level: 2
  prompt: >-
    Four clinic managers respond to Ananya at the end of their interviews. She will follow up the most committed
    first. Order them from the strongest commitment to the weakest.
  options:
    - key: c
      text: Pays a €300 deposit and introduces her to the clinic's owner
    - key: a
      text: Books a second meeting and brings in the clinic's owner
    - key: b
      text: Books a second meeting, alone
    - key: d
      text: Says "Brilliant, I would definitely buy it!"
  feedback: Rank them by what each has given up, not by enthusiasm.
  hints:
    - What does each person lose if the product turns out to be useless?
  solution: >-
    Money and reputation outweigh time and reputation, which outweigh time alone. Praise, however warm, costs
    nothing.

- key: customer-interviews-5
  type: single
  concepts: [customer-interviews]
  level: 2
  prompt: >-
    In an interview, a warehouse manager tells Felipe: "Your product must have an export to spreadsheets." She
    is the first to ask for it, and her firm would be a large customer. It would take three weeks to build. What
    is his best reply?
  options:
    - key: a
      text: '"If we build that, would you promise to buy it?"'
      feedback: A promise about the future is cheap, and he still would not know why she wants it.
    - key: b
      text: '"Certainly, we will have it ready in three weeks."'
      feedback: He would be committing to a solution without knowing the problem.
    - key: c
      text: '"Wouldn''t a live dashboard be better for you?"'
      feedback: This leads her, and swaps her guess for his.
    - key: d
      text: '"What did you do with the last export you made?"'
      correct: true
  hints:
    - A feature request is a solution. What is he missing?
  solution: >-
    Asking about the last real use uncovers the need behind the request. It may turn out to be one weekly figure
    that he can supply far more simply.

- key: customer-interviews-6
  type: numeric
  concepts: [customer-interviews]
  level: 2
  parameters:
    wanted: {from: 12, to: 24, step: 3}
    reply: [10, 20, 25]
  prompt: >-
    Yasmin wants {{wanted}} completed interviews with independent opticians. From her first attempts, {{reply}}%
    of those invited book a call, and three quarters of those who book turn up. Six friends have offered to stand
    in, but none is an optician. How many opticians should she expect to invite? Give a whole number.
  answer: wanted * 400 / (3 * reply)
  tolerance: 0
  unit: invitations
  mistakes:
    - answer: wanted * 100 / reply
      feedback: Some of those who book will not turn up.
    - answer: (wanted - 6) * 400 / (3 * reply)
      feedback: Friends outside the segment cannot replace opticians.
  feedback: Work backwards from completed interviews through both drop-outs.
  hints:
    - How many bookings does she need?
  solution: >-
    She needs {{wanted}} ÷ 0.75 = {{wanted * 4 / 3}} bookings, and so {{wanted * 4 / 3}} ÷ {{reply}}% = {{wanted
    * 400 / (3 * reply)}} invitations. The friends do not count.

- key: customer-interviews-7
  type: single
  concepts: [customer-interviews]
  level: 3
  parameters:
    leave: {from: 55, to: 70, step: 5}
    fans: {from: 15, to: 25, step: 5}
  prompt: >-
    {{leave}}% of those who join Tariq's language club leave within a month. To learn why, he interviewed his
    {{fans}} most loyal members, who were easy to book. Nearly all asked for more advanced classes. He has time
    for eight more interviews. What should he do?
  options:
    - key: a
      text: Interview people who left, although they are harder to book
      correct: true
    - key: b
      text: Add advanced classes, since the answers were so consistent
      feedback: The answers are consistent, but they all come from one kind of member.
    - key: c
      text: Interview eight more loyal members, to firm up the finding
      feedback: A larger sample from the same group has the same blind spot.
    - key: d
      text: Ask the loyal members why they think that the others left
      feedback: They would be guessing at other people's reasons.
  hints:
    - Whose behaviour is he trying to explain?
  solution: >-
    Loyal members are the people for whom the club works. Leavers may have found it too advanced already, and
    only they can say.

- key: customer-interviews-8
  type: single
  concepts: [customer-interviews, customer-segments]
  level: 3
  prompt: >-
    Chloé interviews 24 shop owners about theft. Eighteen, of many kinds, shrug it off. The other six are all
    the pharmacists in her sample: each described a recent theft and has paid for a fix that failed. Her co-founder
    says that 25% is too low to go on. What do the interviews support?
  options:
    - key: a
      text: Dropping the idea, as three quarters of shops do not care
      feedback: The overall share hides a pattern in who cares.
    - key: b
      text: Forecasting that a quarter of all shops will become buyers
      feedback: Twenty-four conversations cannot measure a market, and the six are not typical shops.
    - key: c
      text: Returning to the eighteen, to explain what theft costs them
      feedback: That is pitching to people who have shown no need.
    - key: d
      text: Interviewing more pharmacists, as a possible first segment
      correct: true
  hints:
    - Look at who the six are, and at what they have done.
  solution: >-
    Every pharmacist has the problem and has spent money on it. That points to a segment. Six is a lead rather
    than proof, so she should talk to more.

- key: customer-interviews-9
  type: multiple
  concepts: [customer-interviews]
  level: 2
  held_out: true
  prompt: >-
    Kofi is reviewing his notes from interviews with self-employed electricians about paperwork. Which remarks
    are solid evidence of a problem? Choose all that apply.
  options:
    - key: a
      text: '"I pay my niece €100 a month to do it."'
      correct: true
    - key: b
      text: '"In March I lost a job because my quote was late."'
      correct: true
    - key: c
      text: '"I spent all of last Sunday writing quotes."'
      correct: true
    - key: d
      text: '"I would definitely sign up for something like that."'
      feedback: This is a prediction, made to a hopeful founder.
    - key: e
      text: '"I bet most electricians would love it."'
      feedback: This is a guess about other people.
  hints:
    - Which remarks could be checked?
  solution: >-
    The Sunday, the lost job and the monthly payment are facts about the speaker's own life. The other two are
    opinions about what might happen.

- key: customer-interviews-10
  type: numeric
  concepts: [customer-interviews]
  level: 1
  parameters:
    wanted: {from: 12, to: 24, step: 2}
    every: [3, 4, 5, 6]
    done: [3, 5, 7]
  prompt: >-
    Thabo wants {{wanted}} interviews with food-truck owners whom he does not know, and has completed {{done}}. So far,
    one invitation in {{every}} has led to an interview, and none is still awaiting a reply. At that rate, how many more
    invitations should he plan to send? Give a whole number.
  answer: (wanted - done) * every
  tolerance: 0
  unit: invitations
  mistakes:
    - answer: wanted - done
      feedback: Most invitations lead to no interview.
    - answer: wanted * every
      feedback: He has already completed some interviews.
  feedback: Allow for the people who will not take part.
  hints:
    - How many interviews are missing, and how many invitations does each take?
  solution: >-
    He needs {{wanted - done}} more interviews. At {{every}} invitations each, that is {{(wanted - done) * every}}
    invitations.
