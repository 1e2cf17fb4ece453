- key: assumption-map
  title: 'Diagram: which guess to test first'
  summary: Sort your guesses on two axes, and start in one corner.
  concepts: [riskiest-assumption]
  level: 1
  minutes: 3
  keywords: [food, diagram]
  body: |-
    ![A grid of harm if wrong against evidence. Fatal and unproven: test first. Fatal with good evidence: keep watch. Minor and unproven: test later. Minor with good evidence: leave it.](images/assumption-map.svg)

    A plan is like a house: some walls hold up the roof, and others only divide the rooms. You want to find the wall
    that holds up the roof and that nobody has checked.

    Olu plans to sell frozen baby food. “I can cook it safely” is vital, but he has run a nursery kitchen for years.
    “Parents prefer green lids” is a pure guess, but lids are easy to change. “Parents will trust an unknown brand” is
    also a guess, and without it there is no business. That goes in the top left corner.

    It is usually the one that you least want to look at, which is why people choose lids first.

    **Try it.** Put six of your own guesses on scraps of paper, and place them on the grid.

- key: hold-a-pre-mortem
  title: Hold a pre-mortem
  summary: Imagine that the venture has failed, and turn the reasons into tests.
  concepts: [riskiest-assumption, experiment-design]
  level: 2
  minutes: 8
  keywords: [climate, teamwork]
  body: |-
    Some assumptions are so familiar that nobody lists them. To bring them out, tell your team: “It is a year from now,
    and we have closed. Write down why.” Allow five silent minutes, then read the stories in turn, with the leader last.

    A team lending reusable cups to cafés got these:

    | Why we closed | What must be true | Quick check |
    | --- | --- | --- |
    | Cups never came back | 95 in 100 return | Lend 200 numbered cups |
    | Staff stopped offering them | It adds under five seconds | Time a morning rush |
    | Washing cost too much | Under €0.08 a cup | Get two quotes |

    Their plan had discussed only whether cafés would sign up. But a cup costs €1, and they earn €0.20 a use. After
    washing, €0.12 is left. Losing 5 cups in 100 costs €0.05 a use; losing 12 takes everything. The return rate goes
    first.

    Finish your own meeting with one owner and one date for each check. A story that nobody can turn into a check needs
    another “Why?”

- key: bake-a-cupcake-first
  title: Bake a cupcake first
  summary: What “minimum” and “viable” each mean, with no software in sight.
  concepts: [minimum-viable-product]
  level: 1
  minutes: 2
  keywords: [food, music]
  body: |-
    Suppose that you want to know whether people like your wedding cake recipe. You could bake all five tiers, which
    takes days. You could hand round a bowl of flour, which is quick but tells you nothing. Or you could bake a cupcake.
    It is small, and it is still really cake.

    An MVP is the cupcake. Small is the “minimum”; really cake is the “viable”.

    Juno dreams of an app that finds stand-in musicians for bands. Its login screen would be the flour: a part that
    helps nobody. Her cupcake is a telephone number on a rehearsal-room wall. When a band calls, she rings round until
    she finds a drummer, and charges €10. The band gets the whole benefit, and Juno learns within a fortnight whether
    anybody calls.

    **Try it.** Imagine that you may not write code or buy equipment. How would you help one real customer by Friday?

- key: cut-a-game-down-to-a-test
  title: Cut a game down to one question
  summary: A 40-week feature list shrinks to four weeks once the question is written down.
  concepts: [minimum-viable-product, riskiest-assumption]
  level: 2
  minutes: 5
  keywords: [games, apps]
  body: |-
    Two friends plan a co-operative puzzle game. Their question is: “Will pairs who finish one puzzle choose to come
    back for another?” They hold each feature against it.

    | Feature | Weeks | Needed for the answer? |
    | --- | --- | --- |
    | Five good puzzles | 3 | Yes |
    | A shared link and a visit count | 1 | Yes |
    | Forty more puzzles | 16 | No |
    | Finding a partner online | 8 | No: bring a friend |
    | Finished art | 12 | No: plain shapes |

    Four weeks remain out of forty. They do fix the bug that loses a player's progress, since people who leave over that
    would spoil the answer.

    They invite 30 pairs who do not know them, and agree to continue if ten return within a week without a reminder.

    They also write down what this cannot show: whether anybody will pay, and whether solo visitors can find partners.
    Those need later tests.

    **Your turn.** Write your question above your feature list. For each line, ask whether leaving it out could change
    the answer.

- key: two-trays-of-seedlings
  title: Two trays of seedlings
  summary: Control groups and random assignment, explained with tomatoes.
  concepts: [experiment-design]
  level: 1
  minutes: 2
  keywords: [farming, gardening]
  body: |-
    Wim feeds his tomato seedlings a new plant food, and they grow 10 cm. Did it work? He cannot say, because seedlings
    grow anyway.

    So he uses two trays, and feeds only one. The unfed tray is the **control**. It shows what would have happened
    without him. If it grows 8 cm, the food earned 2 cm, not 10.

    He can still fool himself. If he picks the strongest seedlings for feeding, that tray would win regardless. So he
    tosses a coin for each plant. If one tray gets the sunny window, he is testing sunshine, so he treats them alike.
    And with only two plants, one might just be lucky, so he uses forty.

    Customers are your seedlings, and a new price or page is the plant food. The same four rules hold: two groups, a
    coin toss, one difference, enough of them.

    **Try it.** A shop changed its sign in December, and sales rose. Which rules did it break?

- key: test-two-identical-pages
  title: 'What luck looks like: testing two identical pages'
  summary: A dice exercise that shows how easily a small A/B test finds a false winner.
  concepts: [experiment-design, conversion-funnels]
  level: 3
  minutes: 8
  keywords: [apps, data]
  body: |-
    Take a die. Each roll is a visitor, and a six is a sale. Roll 30 times for page A and 30 times for page B. The pages
    are identical, and each should make five sales. Write down what you get, and repeat it a few times.

    Results such as 7 against 4 are ordinary. In a report, that would be “a 75% lift”. Now notice how often one page was
    well ahead partway through. If you had stopped at that moment, you would have been even surer, and just as wrong.

    Luck shrinks slowly: four times the visitors only halves the noise in a rate. A small app with 200 visitors a week
    and a 3% purchase rate makes six sales a week. It cannot detect a better button colour in any useful time.

    **With little traffic:**

    - Test bold changes, such as a different offer.
    - Fix the end date first, and keep to it.
    - Choose one measure. Among twenty, something will look good.
    - Run a surprising winner again.
    - Watch five people use the page, to find plain faults.

- key: funnel-at-a-market-stall
  title: 'Diagram: a funnel at a market stall'
  summary: Count people at each step, and see what to divide by what.
  concepts: [conversion-funnels]
  level: 1
  minutes: 3
  keywords: [fashion, diagram]
  body: |-
    ![A funnel. Of 400 people who walk past, 100 stop, which is 25%. Of those, 20 try something on, which is 20%. Of those, 10 buy, which is 50%.](images/funnel-stall.svg)

    Suvi sells vintage coats. One Saturday her brother sits behind the stall and keeps a tally. Each bar in the picture
    is the same crowd, a little later, with some people gone.

    To find a step's rate, put your finger on a bar and divide by the bar just above. Ten bought out of twenty who tried
    a coat on: a half. For the overall rate, divide the bottom by the top: 10 out of 400, or 2.5%.

    Why bother with the steps? “Ten sales” gives Suvi nothing to work on. “People stop, but few try anything on” does.
    She has no mirror! If a mirror gets 30 people into a coat, and half still buy, she sells 15 to the very same crowd.

- key: funnel-that-fell-while-improving
  title: The funnel that fell while every part improved
  summary: A worked case of a changing mix of visitors, and how to report it fairly.
  concepts: [conversion-funnels, acquisition-cost]
  level: 3
  minutes: 6
  keywords: [education, apps, data]
  body: |-
    A language app rebuilds its sign-up page in May, and starts advertising in the same week. Conversion falls from 8.4%
    to 5.0%. The team wants the old page back.

    | Source | April | May |
    | --- | --- | --- |
    | Friends' links | 80 of 800: 10% | 88 of 800: 11% |
    | Adverts | 4 of 200: 2% | 72 of 2,400: 3% |
    | All | 84 of 1,000 | 160 of 3,200 |

    Both rates rose. The total fell because advert visitors, who seldom buy, went from a fifth of the crowd to three
    quarters.

    To compare fairly, hold the mix still. With April's visitors and May's rates, there would be 88 + 6 = 94 buyers, or
    9.4%. That is no proof that the page is better, as the counts are small, but the case against it has gone.

    Whether the adverts pay is another question. At €0.60 a visit they cost €1,440, or €20 for each of 72 buyers.

    Whenever an overall rate moves, ask first whether people behaved differently or different people came.

- key: keep-one-foot-planted
  title: Keep one foot planted
  summary: How a pivot differs from pushing on and from starting again.
  concepts: [pivoting]
  level: 1
  minutes: 2
  keywords: [sport]
  body: |-
    A basketball player who is blocked keeps one foot on the floor and swings the other round to face a new way. That is
    a pivot. The planted foot is what you have learnt. The moving foot is the one thing that you change.

    Kit films amateur football matches and offers the videos to players. Over three months he tries shorter clips, lower
    prices and faster delivery. Hardly anyone buys. But two coaches ask for the full recordings, to plan their training,
    and offer to pay.

    Kit keeps his camera, his skill and his friends at the clubs. He changes the customer. That is a pivot.

    Trying a fourth price on the players would be persevering. Opening a sandwich shop would be starting again, with
    both feet in the air.

    **Try it.** Complete: “We keep …, because we saw …. We change …, because we saw ….” If you cannot fill in what you
    saw, you need another test first.

- key: pivot-meeting-agenda
  title: An agenda for the pivot-or-persevere meeting
  summary: Compare your rate of progress with the time left, before anyone argues.
  concepts: [pivoting, product-market-fit, runway]
  level: 3
  minutes: 8
  keywords: [health, teamwork]
  body: |-
    Put this meeting in the diary every six weeks, so that calling it is not an accusation.

    1. **Read the target** that you set last time, word for word.
    2. **Show each cohort,** including the bad ones.
    3. **Extend the line.** Where does this pace take you before the cash runs out?
    4. **List surprises.** Who uses the product in a way that you did not intend?
    5. **Vote in writing,** then discuss.
    6. **Record** the decision, the next target and the date.

    A sleep-coaching team needs 35% of users to stay a month. Its last four monthly cohorts kept 14%, 16%, 18% and 20%.
    That is real progress, at two points a month. But the remaining 15 points would take seven and a half months, and it
    has cash for five. At this pace it reaches 30%.

    “It is improving” is therefore not enough. The team must find a bigger change, or three more months of cash. Ask at
    step 5: “If we were handed this money and these facts today, would we choose this plan?”

- key: a-test-in-two-weeks
  title: 'A test in two weeks: the lunch-box case'
  summary: A test card, a missed target and a change of segment.
  concepts: [riskiest-assumption, minimum-viable-product, experiment-design, conversion-funnels, pivoting]
  level: 2
  minutes: 5
  keywords: [food, education]
  body: |-
    Inés wants to deliver school lunches. Her plan assumes that she can cook 100 meals a morning, that schools will allow
    deliveries, and that parents will pay €25 a week. She has run a kitchen, and two schools have agreed. The price is both vital
    and untested, so she starts there.

    Before spending anything, she fills in a test card:

    | Question | Her answer |
    | --- | --- |
    | We believe | Parents will pay €25 a week |
    | To check, we will | Offer a prepaid week to 400 families |
    | We will measure | Paid orders, then repeat orders |
    | We continue if | 20 pay, and half of them reorder |
    | Limit | Two weeks and €500 |

    She builds no app. A leaflet leads to a payment page, and she cooks in a hired, licensed kitchen.

    Of the 400 families, 120 visit the page, 30 pay and 6 reorder. So 30% visit and 25% of visitors buy, which passes her first
    threshold. But only 20% reorder, well short of half.

    It is tempting to celebrate the 30 orders, or to lower the bar. Instead she telephones the 24 who left. Most had wanted a
    break from packing lunches, but found it too dear as a habit. Five of the six who stayed have children with allergies.

    Five families are a clue, not proof. She keeps the kitchen and the schools, changes the segment, and writes a new card for
    allergy-safe lunches. Write your own card before you see any results.
