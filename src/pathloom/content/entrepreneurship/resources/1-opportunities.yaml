- key: crossing-a-foggy-stream
  title: Crossing a stream in fog
  summary: Why a founder takes one small step and looks again, told through a first concert.
  concepts: [entrepreneurial-mindset]
  level: 1
  minutes: 2
  keywords: [music, events]
  body: |-
    Imagine crossing a stream in fog. You cannot see the far bank, so a detailed route is useless. You keep your weight
    on one foot and try the next stone with the other. If it wobbles, you get a wet shoe and try another.

    Teo wants to run a music festival. Booking a field and ten bands would be a leap into the fog. So he asks what he
    already has: two friends in bands, a borrowed sound system and an aunt with a café. One evening there costs €150 in
    posters and fees. If nobody comes, he will be sorry, but he can still pay his rent.

    Thirty people come, and a dance teacher asks whether he could run an evening for her pupils. He could not have seen
    that stone from the bank.

    **Try it.** Finish two sentences: “I could lose … and still be fine” and “With that, this week I could …”.

- key: affordable-loss-worksheet
  title: 'Worksheet: what can you afford to lose?'
  summary: Set limits on money, time and reputation before an idea sets them for you.
  concepts: [entrepreneurial-mindset, opportunity-screening]
  level: 2
  minutes: 8
  keywords: [fashion, side business]
  body: |-
    Money is only one thing that a venture can take. Fill in all four rows before you fall in love with an idea. Here
    are Odile's answers, for a label that remakes old denim.

    | At stake | Her limit | How she will know |
    | --- | --- | --- |
    | Money | €900 | A separate account reaches zero |
    | Time | 8 hours a week for 12 weeks | A tally in her diary |
    | Reputation | No order delivered late | At most five orders open |
    | Relationships | No loans from family | She does not ask |

    Her 96 hours could have earned €12 each, or €1,152. The true stake is therefore €2,052, more than twice the cash.

    **Now write yours.**

    1. Set each limit, and a date for looking at them.
    2. Name somebody who will ask you about them on that date.
    3. List what you would keep after a failure: skills, contacts, tools.
    4. Cross out any idea whose first real test breaks a limit, or find it a smaller test.

- key: follow-the-sticky-tape
  title: Follow the sticky tape
  summary: Home-made fixes show you which problems people really want solved.
  concepts: [spotting-problems]
  level: 1
  minutes: 2
  keywords: [farming, everyday life]
  body: |-
    Ask people what annoys them and they will mention the weather. Look at what they have patched up, and you learn what
    they care about enough to act on.

    Walk round Ansa's sheep farm. She grumbles about mud, but has done nothing about it for twenty years. She never
    mentions the water trough on the hill. Yet every morning she drives up to see whether it is full, and she has tied a
    red float to a pole so that she can sometimes check with binoculars.

    The float is the sticky tape. It tells you that the problem keeps coming back and that she has already tried to
    solve it. Half an hour a day, on 200 days a year, is 100 hours. Now you have a person, a trouble and a size.

    **Try it.** Find three patches today: a handwritten sign, an alarm on somebody's phone, a list kept twice. Ask each
    owner, “What happened that made you start doing this?”

- key: seven-day-problem-diary
  title: A seven-day problem diary
  summary: A week's routine for watching one workplace, with a pharmacy as the example.
  concepts: [spotting-problems, customer-interviews]
  level: 2
  minutes: 10
  keywords: [health, research]
  body: |-
    Choose one place where people work, and ask permission to watch. Write down no customer's name or private details.

    - **Days 1 to 3.** Note every wait, repeat and apology. Record what you saw, with no solutions.
    - **Day 4.** Group the notes, and count each group.
    - **Day 5.** Ask the staff which of your groups are normal and which were bad luck.
    - **Day 6.** Ask who loses money or time by each.
    - **Day 7.** Choose one to investigate.

    Bram's diary from a village pharmacy, scaled to a week:

    | Event | Times | Minutes each | Total |
    | --- | --- | --- | --- |
    | Till freezes | 1 | 25 | 25 |
    | Caller asks “Is it ready?” | 90 | 2 | 180 |
    | Hunting for a bag | 40 | 3 | 120 |

    Everybody talked about the till. But the calls and the hunting take five hours a week, and may share a cause: nobody
    records where a finished order is.

    A diary misses whatever happens monthly or at night. Before you leave, ask what you would have seen in the worst
    week of the year.

- key: one-hat-at-a-time
  title: Wear one hat at a time
  summary: Getting unstuck by keeping the inventor and the judge apart.
  concepts: [idea-generation]
  level: 1
  minutes: 2
  keywords: [games, creativity]
  body: |-
    You have an inventor and a judge in your head. If both are in the room, the inventor says half a sentence, the judge
    says “That will never work”, and the page stays empty. The cure is to give them separate appointments.

    Pia's board-game café is empty on Mondays. She sets a timer for six minutes and must write twelve ideas, however
    silly. The first three are dull. The seventh is “lock the customers in”. The judge would have stopped that one, but
    it leads to the eighth, an escape game played at the table, and the ninth, a mystery that continues every Monday for
    six weeks.

    Only after a cup of tea does she let the judge in, to pick two that she could try this month.

    **Try it.** Write the numbers 1 to 12 down a page, and fill every line before you cross anything out. If you stall,
    write the worst idea that you can, and ask what is interesting about it.

- key: silent-idea-workshop
  title: Run a silent idea workshop in 30 minutes
  summary: A timetable for five people, in which the quietest contributes as much as the loudest.
  concepts: [idea-generation, innovation-types]
  level: 2
  minutes: 6
  keywords: [climate, teamwork]
  body: |-
    You need five people, five sheets of paper and one question. A housing co-operative used: “How might tenants stay
    warm with less energy?”

    | Minutes | What happens |
    | --- | --- |
    | 0–4 | Read out two things that real tenants said |
    | 4–16 | Four silent rounds: write three ideas, pass the sheet on |
    | 16–23 | Merge repeats, and sort what is left |
    | 23–26 | Everybody votes in secret for three |
    | 26–30 | Give the top two an owner and a first step |

    Five people, four rounds and three ideas make 60 entries. Expect many to be repeats.

    Sort by what each idea changes: the product, the process, the marketing or the way that money is earned. The
    co-operative found that nearly everything was a gadget. It ran an extra round on the empty piles, and got “the
    installer is paid out of the savings”.

    Votes favour the familiar. Let each person rescue one odd idea that nobody else chose, and say what would have to be
    true for it to work.

- key: four-ways-to-change-a-noodle-stall
  title: Four ways to change a noodle stall
  summary: The kinds of innovation, all shown on one market stall.
  concepts: [innovation-types]
  level: 1
  minutes: 2
  keywords: [food]
  body: |-
    Innovation need not involve a laboratory. Hoa sells noodles, and makes four changes in a year.

    1. She invents a cold noodle bowl for summer. What you eat is different, so this changes the **product**.
    2. She portions everything before opening, and serves twice as fast. The bowl is the same, but the kitchen's
       **process** is new.
    3. She presents the same bowl as a meal for runners, with a new sign. That is **marketing**.
    4. She lets offices pay by the month to feed their staff. A different person pays, in a different way: a new
       **business model**.

    When you cannot tell which is which, ask what a regular customer would notice. A different taste? A shorter wait? A
    different message? A different bill?

    Size is a separate question. All four are small steps from what Hoa knows. Growing noodles from algae would be a
    radical one.

    **Try it.** Invent one change of each kind for a hairdresser.

- key: is-it-really-disruptive
  title: Is it really disruptive? Three music businesses
  summary: Use the leader's likely reaction to tell disruption from mere improvement.
  concepts: [innovation-types, competition]
  level: 3
  minutes: 5
  keywords: [music, technology]
  body: |-
    An established studio records bands for €600 a day. Three newcomers all call themselves disruptive.

    **Velvet Room** has better microphones and charges €800. It wants the studio's best clients, so the studio will buy
    the same microphones and fight. This is a sustaining move.

    **Cheap Takes** offers the same rooms and engineers for €450, by paying its owner nothing. Its costs are really no
    lower, and they will catch up with it. This is a price cut.

    **Pocket Booth** puts unattended booths in libraries at €15 an hour. The sound is worse. Its users are teenagers who
    would never have booked a studio. A full eight-hour day brings €120, so the studio is glad to leave them alone. But
    the booth's software improves every year, without adding an engineer.

    Only the third fits the pattern, and it may still fail. Put three questions to your own idea:

    1. Who is happy with a worse version, because today they have nothing?
    2. Why would copying you look like bad business to the leader?
    3. Can quality rise while your cost advantage stays?

- key: choosing-an-idea-like-a-flat
  title: Choose an idea as you would choose a flat
  summary: Why deal-breakers come before scores, and what a weight means.
  concepts: [opportunity-screening]
  level: 1
  minutes: 2
  keywords: [travel, everyday life]
  body: |-
    When you look for a flat, some things are deal-breakers. If the rent is more than you earn, a lovely balcony does
    not make up for it. You cross that flat off. Only then do you compare the rest on light, space and distance.

    Ideas work in the same way. Ruben has three for visitors to his town. Boat trips need a licence that he cannot get
    this year, so they go, although they were his favourite. Walking tours and luggage storage remain.

    Demand matters three times as much to him as enjoyment, so he counts it three times. Out of five, tours get 2 for
    demand and 5 for enjoyment: 2 + 2 + 2 + 5 = 11. Storage gets 4 and 2: 4 + 4 + 4 + 2 = 14. That is all that a weight
    is.

    **Try it.** Write down two deal-breakers of your own before you look at your list of ideas.

- key: how-firm-is-your-ranking
  title: How firm is your ranking?
  summary: Replace each guessed score with a range, and see which guess decides the choice.
  concepts: [opportunity-screening, riskiest-assumption]
  level: 3
  minutes: 6
  keywords: [climate, energy]
  body: |-
    Signe compares two energy ideas. She gives demand a weight of 60% and margin 40%. Instead of single scores out of
    ten, she writes the lowest and highest that she could believe.

    | Idea | Demand | Margin | Total |
    | --- | --- | --- | --- |
    | Draught-proofing | 6 to 7 | 5 to 6 | 5.6 to 6.6 |
    | Balcony solar hire | 3 to 9 | 6 to 7 | 4.2 to 8.2 |

    The midpoints are 6.1 and 6.2. Declaring solar the winner would be silly: its range swallows the other's whole.

    Nearly all of that width comes from one cell. With its margin at 6.5, solar needs a demand score of about 5.8 to
    match 6.1. So her next job is to learn whether demand is well above or well below six. Better quotes from suppliers
    could move solar's total by only 0.4.

    **For your own table,** give every cell a range, multiply each range's width by its weight, and investigate the
    largest. Stop when no believable result would change your choice.

- key: screening-three-ideas
  title: >-
    Three ideas, one month: a worked screening
  summary: A bicycle mechanic narrows twenty ideas to one that she can afford to test.
  concepts: [entrepreneurial-mindset, spotting-problems, idea-generation, innovation-types, opportunity-screening]
  level: 2
  minutes: 5
  keywords: [cycling, repair]
  body: |-
    Maya works weekends in a bicycle shop. She can afford to lose €600 and one month of evenings, so she sets that limit before
    choosing an idea. For two weeks she notes every complaint and workaround that she sees. Then she lists twenty ideas without
    judging them, and screens the best three.

    | Idea | How often it hurts | What people do now | Can she reach them? |
    | --- | --- | --- | --- |
    | Smart helmet | Rarely | Nothing | No |
    | Route app | Weekly | Use free maps | Yes |
    | Overnight repairs for couriers | Monthly | Lose a day's pay | Yes |

    The helmet is the most exciting, but needs €80,000 before she could learn anything. That rules it out, whatever its other
    merits. The app solves a problem that nobody pays to solve. Couriers, however, already lose about €90 whenever a bicycle
    spends a day in the shop, and she knows twelve of them by name.

    Overnight repair needs no invention. What is new is the way the service is delivered. She borrows a workstand and offers five
    paid repairs.

    **Screen your own idea**

    1. Who has the problem, and when did you last see it happen?
    2. What does it cost them in money or time?
    3. What have they already tried?
    4. What has changed that makes a solution possible now?
    5. What do you know or have that others lack?
    6. Is there one flaw that rules it out?
    7. What can you afford to lose in finding out?
