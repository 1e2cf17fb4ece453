- key: one-pair-of-shoes-three-buyers
  title: One pair of shoes, three buyers
  summary: People who look alike on paper can need quite different things.
  concepts: [customer-segments]
  level: 1
  minutes: 2
  keywords: [fashion, sport]
  body: |-
    Three men, all thirty and all from the same street, buy trainers on Saturday. The first is training for a marathon,
    and asks his running club what to get. The second is a cook who stands for ten hours, and wants soles that do not
    slip. The third collects rare pairs and never wears them.

    By age and address they are one group. But no single shoe, advert or shop would please all three. Meanwhile a
    waitress of sixty wants just what the cook wants, for the same reason. She and the cook belong to one **segment**.

    A small firm picks one such group first, because it can then make one thing well and explain it in one place. For
    kitchen shoes, that place might be a catering college.

    **Try it.** Complete “People who … and therefore need …” without mentioning age or sex. Then name somewhere that you
    could meet ten of them this week.

- key: who-must-say-yes
  title: Map everyone who must say yes
  summary: A reading app meets four people in one school, each with a different question.
  concepts: [customer-segments, value-proposition]
  level: 2
  minutes: 6
  keywords: [education, apps]
  body: |-
    Ilse's reading app delighted every child who tried it, yet no school bought it. She drew this map of one sale.

    | Person | Their question | What she must show |
    | --- | --- | --- |
    | Pupil | Is it fun? | A trial lesson |
    | Teacher | Is it more work? | Set-up in five minutes |
    | Head | Is it worth the money? | Results from a similar school |
    | Data officer | Is it safe? | What is stored, and where |

    She had answered only the first question. A school needs four yeses and about six months. A private tutor is
    teacher, buyer and checker in one, and can decide in a day.

    A school pays €900 a year and takes 30 hours to win: €30 for each hour of selling. A tutor pays €120 and takes two:
    €60 an hour. She starts with tutors, and gathers the results that heads will want later.

    **Draw your own map.** Ask a customer to describe her last similar purchase, and list everybody who could have
    stopped it.

- key: be-a-detective
  title:
    en: 'Be a detective: one interview, twice'
    zh-hans: 像侦探一样做客户访谈
  summary:
    en: Hear the difference between fishing for praise and finding out what happened.
    zh-hans: 同一次访谈做两遍，听听讨要夸奖和了解事实有什么不同。
  concepts: [customer-interviews]
  level: 1
  minutes: 3
  keywords: [fitness, health]
  body:
    en: |-
      A detective asks where you were last night. She does not ask where you might go next year. Listen to Arlo, who has
      an idea for a fitness app.

      **First try**

      “Would you like an app that plans your exercise?”

      “Sure, sounds great.”

      Arlo is happy, and has learnt nothing. It was the only polite answer.

      **Second try**

      “When did you last mean to exercise, and not go?”

      “Tuesday.”

      “What happened?”

      “My friend cancelled. I hate going alone.”

      “What did you do then?”

      “Messaged three other people. Nobody was free.”

      Now he knows something: she has a plan already, and lacks company. She even tried to fix it. He would never have
      heard this while describing his app.

      **Try it.** Ask somebody about the last thing that they bought online. For three minutes, use only “What happened
      next?” and “Why was that?” Count the things that surprise you.
    zh-hans: |-
      侦探会问你昨晚在哪里，不会问你明年可能去哪里。阿洛想做一款健身应用，听听他怎么问。

      **第一次**

      “你想要一个帮你安排锻炼的应用吗？”

      “好啊，听起来不错。”

      阿洛很高兴，却什么也没学到。出于礼貌，对方只能这样回答。

      **第二次**

      “你上一次打算锻炼却没去，是什么时候？”

      “星期二。”

      “发生了什么？”

      “朋友临时不去了。我不喜欢一个人去。”

      “后来你怎么办？”

      “又给三个人发了消息，都没空。”

      现在他有了发现：她已经有计划，缺的是同伴，而且她还试着解决过。如果只顾介绍自己的应用，他永远听不到这些。

      **试一试。** 请别人讲讲最近一次网购。三分钟里只问“后来呢？”和“为什么？”数一数有几件事出乎你的意料。

- key: from-notes-to-findings
  title: From interview notes to findings
  summary: A grid that turns twelve conversations into a pattern that you can test.
  concepts: [customer-interviews, customer-segments]
  level: 3
  minutes: 8
  keywords: [farming, research]
  body: |-
    After twelve interviews with fruit growers about frost, Dara remembers mostly the best storyteller. A grid protects
    her from that. She gives each grower a row, and each fact a column: lost fruit in the last two years, spent money on
    prevention, site of the orchard. A cell that she never asked about stays blank; it is not a “no”.

    | Site | Growers | Lost fruit | Spent money |
    | --- | --- | --- | --- |
    | Valley floor | 5 | 5 | 4 |
    | Hillside | 7 | 2 | 0 |

    Overall only a third had spent anything. Split by site, four in five on the valley floor had. She found this split
    after looking, though, and among enough columns some pattern always appears. So she writes down a prediction and
    interviews six new valley growers.

    **With your own notes:**

    1. Fill in each row on the day of the interview.
    2. Have a teammate code three interviews separately, and compare.
    3. Study the person who does not fit. Why did the fifth valley grower spend nothing?
    4. Report counts, such as “4 of 5”, since percentages of tiny groups sound too sure.

- key: market-in-three-circles
  title: 'Diagram: a dog groomer''s market in three circles'
  summary: TAM, SAM and SOM as three plain questions, with small numbers.
  concepts: [market-sizing]
  level: 1
  minutes: 3
  keywords: [pets, diagram]
  body: |-
    ![Three nested circles. All 10,000 dogs groomed in the city are worth €2 million a year, the 2,000 within reach €400,000, and the 250 that one van can serve €50,000.](images/market-three-circles.svg)

    The initials are harder than the idea. Mika washes dogs in a van. An owner pays €50 four times a year, so each dog
    is worth €200 a year. He asks three questions.

    **Who wants this at all?** The city has 10,000 dogs that get groomed. That is the big circle, TAM.

    **Whom could I serve?** Only 2,000 live within his driving range. That is the middle circle, SAM.

    **Whom will I really get?** He can do 1,000 washes a year, enough for 250 dogs. If he fills his diary, that is the
    small circle, SOM.

    Each circle sits inside the one before, so the numbers must shrink. The big one says how far the idea could go. The
    small one is what pays Mika's bills.

- key: size-a-market-twice
  title: Size a market twice, then explain the gap
  summary: Two estimates for a games tool differ fivefold, and the reason is the useful part.
  concepts: [market-sizing, forecasting]
  level: 3
  minutes: 6
  keywords: [games, apps]
  body: |-
    Yun sells a translation tool to small game studios at €1,200 a year. All the figures here are made up for practice.

    **From the top.** Studios in her region spend €60 million a year on translation. She guesses that a tenth could go
    to tools: €6 million.

    **From the bottom.** A directory lists 4,000 studios. She checks 80 at random, and finds that 20 are active and
    publish in several languages. A quarter of 4,000, at €1,200 each, is €1.2 million.

    Averaging the two would hide what she has to learn. Looking closer, she finds that a few large publishers account
    for 80% of the spending, and they build their own tools. A tenth of the remaining €12 million is €1.2 million. The
    agreement is comforting, though that tenth is still a guess.

    **Check your own estimate.**

    - Mark each input as counted, sampled or guessed.
    - Give samples a range. Hers could easily be 16% to 35%, or about €0.8 to €1.7 million.
    - Ask whether your decision would differ at the low end.

- key: your-rival-is-the-sofa
  title: Your biggest rival may be the sofa
  summary: Find competitors by asking what the customer would do instead.
  concepts: [competition]
  level: 1
  minutes: 2
  keywords: [film, events]
  body: |-
    Noa opens the only outdoor cinema in town and says, “I have no competitors.” But think about one couple on Friday
    evening. They want a pleasant few hours together, and they have choices.

    They could go to the indoor cinema, which sells nearly the same thing. They could go bowling, which is a different
    thing that does the same job. Or they could stay on the sofa, as they did last Friday. The sofa is free, warm and
    needs no babysitter. It is very hard to beat.

    The pizza van at Noa's gate is different. People buy pizza *as well as* a ticket, so the van helps her.

    That gives you a simple test. If the customer chooses it *instead of* you, it is competition, whatever it looks
    like.

    **Try it.** Think of your last purchase. If it had been sold out, what would you have done? List three answers,
    including “nothing”.

- key: play-your-rival
  title: 'Worksheet: play your rival for ten minutes'
  summary: Work out from the other side's numbers whether a price cut will be matched.
  concepts: [competition, pricing]
  level: 3
  minutes: 10
  keywords: [food, delivery]
  body: |-
    Fen plans to deliver vegetable boxes for €22. The established firm, Greenbarrow, charges €25 and has variable costs
    of about €17. It has 2,000 weekly customers. Will it match her price?

    Sit in its chair. Matching everywhere costs €3 on 2,000 boxes, or €6,000 a week. Losing one customer costs €8. So a
    general cut makes sense only if it would otherwise lose more than 750 customers.

    If Fen aims for 150, ignoring her costs €1,200 a week, and is far cheaper. But suppose that Greenbarrow can send a
    discount to her one district, where it has 300 customers. That costs only €900, and she should expect it.

    **Now play your own rival.**

    1. Estimate what it keeps from each sale.
    2. What does it lose by ignoring you?
    3. What is the cheapest way for it to answer?
    4. Does your plan survive that answer?
    5. What could you offer that it would find awkward to copy?

    Fen drops the discount, and offers vegetables picked that morning, which a central warehouse cannot supply.

- key: ask-so-what
  title: Keep asking “So what?”
  summary: Turn a list of features into a reason to buy.
  concepts: [value-proposition]
  level: 1
  minutes: 2
  keywords: [fashion, cycling]
  body: |-
    Makers love to describe what a thing has. Buyers want to know what will be different for them. You can get from one
    to the other with a rude little question.

    Edda says, “My jacket has a three-layer membrane.” *So what?* “Rain stays out and sweat escapes.” *So what?* “You
    can cycle to work and arrive dry.” *So what?* “You can walk straight into a meeting without changing.”

    Stop there, because a customer would nod. Go further and you reach “a happier life”, which could be said of
    anything.

    Now add who it is for, and what they do today: “For people who cycle to the office, a jacket that you can wear into
    the meeting, so that you need not carry spare clothes.” The membrane has not gone. It has become the proof, for
    anyone who asks how.

    **Try it.** Take your proudest feature, and have a friend ask “So what?” three times.

- key: five-tests-for-a-promise
  title: Five tests for your one-sentence promise
  summary: A checklist for rewriting a vague claim, with a physiotherapy app before and after.
  concepts: [value-proposition, pitching]
  level: 2
  minutes: 6
  keywords: [health, apps]
  body: |-
    The first draft reads: “Bendwell is a smart platform that transforms recovery.” Put it through five tests.

    1. **The swap.** Put a rival's name in. If it is still true, it says nothing about you.
    2. **The opposite.** Would anybody claim the reverse? Nobody sells a stupid platform, so “smart” can go.
    3. **The echo.** Show it to a stranger for five seconds. Can she say who it is for?
    4. **The source.** Underline the words that customers used in interviews. There should be some.
    5. **The receipt.** What would you show somebody who said “Prove it”?

    The second draft reads: “Physiotherapists see who has stopped doing their exercises, a week before the next
    appointment, without telephoning anyone.”

    It names a person, a result and the chore that it replaces. It also avoids claiming that patients heal faster, which
    the team has not measured.

    Write three versions of your own, each leading with a different benefit. Show each to five customers, and note which
    one makes them ask how to get it.

- key: first-ten-interviews
  title: A checklist for your first ten interviews
  summary: What to do before, during and after talking to customers.
  concepts: [customer-segments, customer-interviews, market-sizing, competition, value-proposition]
  level: 2
  minutes: 5
  keywords: [pets, research]
  body: |-
    **Before**

    - Choose one segment, narrow enough to list by name. “Independent vets with one surgery” will do; “pet lovers” will not.
    - Work out who uses the product, who chooses it and who pays. Talk to each.
    - Recruit strangers. Friends will try to please you.
    - Write down what you expect to hear, so that you can notice being wrong.

    **During**

    Leave your idea out of it, and ask about the past:

    1. “Tell me about the last time that happened.”
    2. “What did you do about it?”
    3. “What did that cost you?”
    4. “What else have you tried, and why did you stop?”
    5. “Who else should I speak to?”

    Listen for most of the time. Treat compliments and promises as politeness. An introduction, a second meeting or a deposit is
    evidence.

    **After**

    Record facts apart from your interpretation, and count the patterns. Daniel interviewed ten vets. Seven had lost appointments
    to no-shows that week, and five paid a receptionist to telephone reminders. That telephone call is his real competitor.

    He then sized the market from the bottom up: 3,000 such surgeries at €600 a year make €1.8 million, if every one bought. He
    can visit 200 in his first year and might win 30, which is €18,000.

    Finally he wrote one sentence to test in the next ten interviews: “For small vet surgeries, we fill the gaps left by no-shows,
    without an hour of telephoning every day.” Write yours in your customers' own words.
