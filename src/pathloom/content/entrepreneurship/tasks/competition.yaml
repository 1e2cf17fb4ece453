- key: competition-1
  type: matching
  concepts: [competition]
  level: 1
  prompt: >-
    Lars runs a coach service that takes business travellers from Aarhus to meetings in Hamburg. Match each of
    these to what it is for his business.
  options:
    - key: a
      text: Another coach firm on the same route
      match: Direct competitor
    - key: b
      text: A new video-meeting service
      match: Substitute
    - key: c
      text: Travellers keep driving themselves, as they always have
      match: Status quo
    - key: d
      text: A taxi rank at the Hamburg coach stop
      match: Complement
  feedback: Ask whether each one replaces his coach, and how.
  hints:
    - One of them makes his service more attractive.
  solution: >-
    The other coach is the same product. Video does the job in another way. Driving on as before is the status
    quo. Taxis complete the journey and help him.

- key: competition-2
  type: single
  concepts: [competition]
  level: 1
  prompt: >-
    Zainab has built the first app for organising amateur football fixtures in her city. Team captains now arrange
    matches through free group chats. What should her plan name as her main competition?
  options:
    - key: a
      text: Nothing, as hers is the first app of its kind
      feedback: Matches are being arranged somehow already.
    - key: b
      text: Software for professional clubs abroad
      feedback: Her captains would never consider it.
    - key: c
      text: Other sports apps seeking the same investors
      feedback: They may compete for funding, but not for the captains' choice.
    - key: d
      text: The group chats that captains already use
      correct: true
  hints:
    - What would a captain do if her app did not exist?
  solution: >-
    The chats do the job, cost nothing and are a habit. She has to be enough better than them to make captains
    change.

- key: competition-3
  type: numeric
  concepts: [competition]
  level: 1
  parameters:
    saving: {from: 30, to: 60, step: 10}
    ours: {from: 90, to: 150, step: 20}
    theirs: ours + saving
    months: {from: 6, to: 14, step: 2}
    setup: saving * months
  prompt: >-
    A dental practice pays €{{theirs}} a month for its records system. Matteo's does the same for €{{ours}} a
    month, but moving the records would cost the practice €{{setup}}. How many months must he tell the practice
    that it will take to recover that cost? Give a whole number.
  answer: setup / saving
  tolerance: 0
  unit: months
  mistakes:
    - answer: setup / ours
      feedback: The cost is recovered from what the practice saves, not from what it pays.
  feedback: Compare the one-off cost with the monthly gain.
  hints:
    - How much better off is the practice each month?
  solution: >-
    It saves €{{theirs}} − €{{ours}} = €{{saving}} a month, and {{setup}} ÷ {{saving}} = {{months}} months.

- key: competition-4
  type: multiple
  concepts: [competition]
  level: 2
  prompt: >-
    Rosa's marketplace for used farm machinery is doing well, and a rich rival is about to enter. Which of her
    advantages would be hard to copy within a few months? Choose all that apply.
  options:
    - key: a
      text: A commission that is one point below the usual rate
      feedback: A rich rival can match a price overnight.
    - key: b
      text: A large budget for online advertising this spring
      feedback: A richer firm can simply spend more.
    - key: c
      text: Most of the region's buyers and sellers already meet there
      correct: true
    - key: d
      text: Five-year exclusive deals with the main dealers
      correct: true
    - key: e
      text: A cleaner design, with a popular dark mode
      feedback: Visible features are quickly imitated.
  hints:
    - What could the rival not get just by spending money?
  solution: >-
    Buyers go where the sellers are, which is a network effect, and the contracts lock up supply. Price, design
    and advertising can all be matched.

- key: competition-5
  type: numeric
  concepts: [competition]
  level: 2
  parameters:
    staff: {from: 8, to: 14, step: 2}
    wage: {from: 20, to: 30, step: 5}
    fee: {from: 300, to: 600, step: 100}
    saving: {from: 150, to: 220, step: 10}
    old: {from: 3000, to: 5000, step: 1000}
  prompt: >-
    Nkechi's payroll system would save a haulage firm €{{saving}} a month. To switch, the firm must pay a €{{fee}}
    exit fee and train {{staff}} staff for two hours each, at €{{wage}} an hour. It paid €{{old}} to install its
    current system three years ago. How much better off would switching leave it after 12 months, in whole euros?
  answer: 12 * saving - fee - staff * 2 * wage
  tolerance: 0
  unit: €
  mistakes:
    - answer: 12 * saving - fee - staff * 2 * wage - old
      feedback: The old installation is paid for whether the firm switches or not.
    - answer: 12 * saving - fee
      feedback: Staff time is a switching cost too.
  feedback: Set a year's savings against the costs that switching itself causes.
  hints:
    - One of the figures is the same whichever way the firm decides.
  solution: >-
    It saves €{{12 * saving}} and pays €{{fee}} + €{{staff * 2 * wage}} to switch, leaving €{{12 * saving - fee
    - staff * 2 * wage}}. The old €{{old}} is gone either way.

- key: competition-6
  type: text
  concepts: [competition]
  level: 2
  prompt: |-
    Ahmed sells courier services to laboratories. They rule out any courier without chilled transport, then choose the fastest. Price hardly matters to them.

    | Rival | Chilled | Hours | Price |
    | --- | --- | --- | --- |
    | Zipp | No | 1 | €9 |
    | Polar | Yes | 6 | €14 |
    | Medway | Yes | 3 | €30 |
    | Postal | No | 24 | €4 |

    Which rival does he have to beat to win them? Type its name.
  accepted: [Medway, Med way]
  mistakes:
    - answer: Zipp
      feedback: It is fast, but would a laboratory consider it?
    - answer: Polar
      feedback: It is cheaper, but is that how laboratories choose?
    - answer: Postal
      feedback: It is cheapest, but would a laboratory consider it?
  feedback: Choose as a laboratory would, then type one name from the table.
  hints:
    - Apply the must-have first.
  solution: >-
    Only Polar and Medway are chilled, and Medway is faster. It is the laboratories' best alternative, although
    it is the dearest.

- key: competition-7
  type: single
  concepts: [competition]
  level: 3
  parameters:
    cost: {from: 18, to: 22, step: 1}
    rival: cost - 7
    price: cost + 8
  prompt: >-
    Petra's firm makes work boots for €{{cost}} a pair. A cash-rich giant makes similar ones for €{{rival}}, sells
    them to shops at €{{price}} and always matches price cuts. Its factories make only standard widths. Petra
    can make any width, and many workers complain of poor fit. How should she enter the market?
  options:
    - key: a
      text: Sell wide and narrow fittings at more than €{{price}}
      correct: true
    - key: b
      text: Sell standard boots at €{{price - 4}} to win a share quickly
      feedback: The giant will match her. Who still makes money as prices fall?
    - key: c
      text: Sell standard boots at €{{price}} and outspend it on adverts
      feedback: With the same product and less cash, she loses that contest.
    - key: d
      text: Sell below her cost until the giant leaves the market
      feedback: The giant can make a profit at prices that ruin her.
  hints:
    - Which move can the giant not answer?
  solution: >-
    The giant is profitable even at her cost of €{{cost}}, so she cannot win on price. Fit is a need that it meets
    badly and cannot quickly copy.

- key: competition-8
  type: single
  concepts: [competition]
  level: 3
  parameters:
    monthly: {from: 100, to: 140, step: 20}
    cut: monthly / 4
    move: {from: 200, to: 300, step: 50}
  prompt: >-
    Gyms agree that Sanjay's €{{monthly}}-a-month system is better and cheaper than their own, yet few switch.
    They dread weeks of retyping members' records, and mistakes in billing. He could move the records for them,
    checked and guaranteed, at a cost to him of €{{move}} a gym. Gyms stay for about three years. Which offer
    should he make?
  options:
    - key: a
      text: Take €{{cut}} a month off the price for as long as they stay
      feedback: Total that over three years. Does it deal with what they dread?
    - key: b
      text: Move the records free of charge, and keep his price
      correct: true
    - key: c
      text: Add the reporting features that the old systems lack
      feedback: They already agree that his system is better.
    - key: d
      text: Give three months free, to make up for their retyping
      feedback: This costs him as much or more, and leaves the work and the risk with them.
  hints:
    - What is stopping them, and what does each offer cost him?
  solution: >-
    The obstacle is the switching cost. Removing it costs €{{move}} once. The discount would cost €{{cut * 36}}
    and the free months €{{monthly * 3}}, and neither removes it.

- key: competition-9
  type: single
  concepts: [competition]
  level: 2
  held_out: true
  parameters:
    paper: {from: 30, to: 38, step: 2}
    rival: {from: 5, to: 8, step: 1}
    other: 50 - paper - rival
  prompt: >-
    Eleni sells a digital logbook to fishing boats. She asks 50 skippers who turned her down what they did instead:
    {{paper}} kept their paper log, {{rival}} bought from her rival SeaNote, and {{other}} bought other apps.
    SeaNote has just launched a weather feature. Where should she put her effort to win the most lost sales?
  options:
    - key: a
      text: Matching SeaNote's weather feature as soon as she can
      feedback: How many of the lost skippers chose SeaNote at all?
    - key: b
      text: Pricing just below the cheapest of the other apps
      feedback: That targets only the few who were comparing apps.
    - key: c
      text: Making the move from paper easy and clearly worthwhile
      correct: true
    - key: d
      text: Publishing a table that compares her app with SeaNote
      feedback: Most of these skippers were not choosing between those two.
  hints:
    - Which alternative beats her most often?
  solution: >-
    {{paper * 2}}% of the lost sales went to the status quo. Paper, not SeaNote, is her main competitor.

- key: competition-10
  type: numeric
  concepts: [competition]
  level: 1
  parameters:
    fee: {from: 150, to: 450, step: 50}
    hours: {from: 6, to: 14, step: 2}
    wage: [20, 25, 30]
    old: [1200, 1500, 1800]
  prompt: >-
    Bashir wants a garage to switch to his booking system, and offers to pay all its switching costs. The garage paid
    €{{old}} to install its current system two years ago. Leaving means an exit fee of €{{fee}} and {{hours}} hours of
    retraining at €{{wage}} an hour. How much should Bashir budget for the offer, in whole euros?
  answer: fee + hours * wage
  tolerance: 0
  unit: €
  mistakes:
    - answer: old + fee + hours * wage
      feedback: The installation money is gone whether the garage switches or not.
    - answer: fee
      feedback: Retraining is a cost of switching too.
  feedback: Count only what the garage pays because it switches.
  hints:
    - Which of these sums has been spent already?
  solution: >-
    The exit fee and retraining come to €{{fee}} + {{hours}} × €{{wage}} = €{{fee + hours * wage}}. The old installation
    is not a switching cost.
