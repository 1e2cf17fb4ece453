- key: one-pair-of-shoes-three-buyers
  title: {en: "One pair of shoes, three buyers", zh-hans: 一双鞋，三位买家}
  summary:
    en: People who look alike on paper can need quite different things.
    zh-hans: 资料上看着相似的人，需要的东西可能大不相同。
  concepts: [customer-segments]
  level: 1
  minutes: 2
  keywords: [fashion, sport]
  body:
    en: |-
      Three men, all thirty and all from the same street, buy trainers on Saturday. The first is training for a marathon,
      and asks his running club what to get. The second is a cook who stands for ten hours, and wants soles that do not
      slip. The third collects rare pairs and never wears them.

      By age and address they are one group. But no single shoe, advert or shop would please all three. Meanwhile a
      waitress of sixty wants just what the cook wants, for the same reason. She and the cook belong to one **segment**.

      A small firm picks one such group first, because it can then make one thing well and explain it in one place. For
      kitchen shoes, that place might be a catering college.

      **Try it.** Complete “People who … and therefore need …” without mentioning age or sex. Then name somewhere that you
      could meet ten of them this week.
    zh-hans: |
      三位男士都是三十岁，住同一条街，都在周六买运动鞋。第一位在备战马拉松，买什么要问跑团。第二位是厨师，一站十小时，想要防滑的鞋底。第三位收藏限量款，从来不穿。

      按年龄和住址，他们是同一类人。可没有哪一双鞋、一则广告或一家店能让三人都满意。而一位六十岁的女服务员想要的和厨师完全一样，理由也一样。她和厨师属于同一个**客户细分**。

      小公司先选定这样一个群体，因为这样就能把一样东西做好，在一个地方讲清楚。对厨房用鞋来说，这个地方也许是烹饪学校。

      **试一试**：补全“那些……因而需要……的人”，不许提年龄或性别。再说出一个这周就能见到十位这种人的地方。

- key: who-must-say-yes
  title: {en: Map everyone who must say yes, zh-hans: 画出所有必须点头的人}
  summary:
    en: A reading app meets four people in one school, each with a different question.
    zh-hans: 一款阅读应用在一所学校遇到四个人，各有各的问题。
  concepts: [customer-segments, value-proposition]
  level: 2
  minutes: 6
  keywords: [education, apps]
  body:
    en: |-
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
    zh-hans: |
      伊尔莎的阅读应用，每个试过的孩子都喜欢，却没有一所学校购买。她把一笔销售画成了下表。

      | 人 | 他们的问题 | 她必须拿出什么 |
      | --- | --- | --- |
      | 学生 | 好玩吗？ | 一堂试听课 |
      | 教师 | 会增加工作量吗？ | 五分钟完成设置 |
      | 校长 | 值这个钱吗？ | 同类学校的成效 |
      | 数据保护负责人 | 安全吗？ | 存了什么，存在哪里 |

      她只回答了第一个问题。一所学校需要四个人点头，历时约六个月。家教老师则集教师、买家和审核人于一身，一天就能决定。

      一所学校每年付 €900，要花 30 小时才能谈成：每小时销售换来 €30。一位家教付 €120，只花两小时：每小时 €60。她先从家教做起，同时积累校长日后要看的成效。

      **画出你自己的图**：请一位客户讲讲上一次类似的采购，列出所有可能叫停它的人。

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
  title: {en: From interview notes to findings, zh-hans: 从访谈记录到发现}
  summary:
    en: A grid that turns twelve conversations into a pattern that you can test.
    zh-hans: 用一张表，把十二次谈话变成可以检验的规律。
  concepts: [customer-interviews, customer-segments]
  level: 3
  minutes: 8
  keywords: [farming, research]
  body:
    en: |-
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
    zh-hans: |
      就霜冻问题访谈了十二位果农之后，达拉记得最清楚的是最会讲故事的那位。表格能帮她避免这种偏差。每位果农一行，每项事实一列：过去两年是否损失过果实、是否花钱预防过、果园的位置。没问到的格子就空着，空白不等于“否”。

      | 位置 | 果农 | 损失过果实 | 花过钱 |
      | --- | --- | --- | --- |
      | 谷底 | 5 | 5 | 4 |
      | 山坡 | 7 | 2 | 0 |

      总体上只有三分之一的人花过钱。按位置分开看，谷底的五位中有四位花过。不过这种分法是她看了数据才找到的，而只要列足够多，总会冒出某种规律。于是她写下预测，再去访谈六位新的谷底果农。

      **处理你自己的记录**：

      1. 访谈当天就填好那一行。
      2. 请队友独立为三次访谈编码，再作比较。
      3. 研究不合规律的那个人。第五位谷底果农为什么没花钱？
      4. 报告人数，如“5 位中有 4 位”，因为小样本的百分比听起来过于确定。

- key: market-in-three-circles
  title: {en: "Diagram: a dog groomer's market in three circles", zh-hans: 图解：宠物美容师的三圈市场}
  summary:
    en: TAM, SAM and SOM as three plain questions, with small numbers.
    zh-hans: 用三个简单的问题和小数字讲清 TAM、SAM 和 SOM。
  concepts: [market-sizing]
  level: 1
  minutes: 3
  keywords: [pets, diagram]
  body:
    en: |-
      ![Three nested circles. All 10,000 dogs groomed in the city are worth €2 million a year, the 2,000 within reach €400,000, and the 250 that one van can serve €50,000.](images/market-three-circles.svg)

      The initials are harder than the idea. Mika washes dogs in a van. An owner pays €50 four times a year, so each dog
      is worth €200 a year. He asks three questions.

      **Who wants this at all?** The city has 10,000 dogs that get groomed. That is the big circle, TAM.

      **Whom could I serve?** Only 2,000 live within his driving range. That is the middle circle, SAM.

      **Whom will I really get?** He can do 1,000 washes a year, enough for 250 dogs. If he fills his diary, that is the
      small circle, SOM.

      Each circle sits inside the one before, so the numbers must shrink. The big one says how far the idea could go. The
      small one is what pays Mika's bills.
    zh-hans: |
      ![三个嵌套的圆。全城做美容的 10,000 只狗每年值 €200 万，服务范围内的 2,000 只值 €400,000，一辆车能服务的 250 只值 €50,000。](images/market-three-circles.zh-hans.svg)

      缩写比道理本身难。米卡开着货车上门给狗洗澡。狗主人每年付四次钱，每次 €50，所以每只狗一年值 €200。他问了三个问题。

      **究竟有谁需要**？全城有 10,000 只狗做美容。这是大圈，TAM。

      **我能服务谁**？只有 2,000 只在他的车程范围内。这是中圈，SAM。

      **我实际能争取到谁**？他一年能洗 1,000 次，够服务 250 只狗。如果日程排满，这就是小圈，SOM。

      每个圈都在前一个圈里面，所以数字必然越来越小。大圈说明这个创意能走多远，小圈才是米卡用来付账单的。

- key: size-a-market-twice
  title: {en: "Size a market twice, then explain the gap", zh-hans: 把市场估算两遍，再解释差距}
  summary:
    en: Two estimates for a games tool differ fivefold, and the reason is the useful part.
    zh-hans: 一款游戏工具的两个估算相差五倍，有用的正是其中的原因。
  concepts: [market-sizing, forecasting]
  level: 3
  minutes: 6
  keywords: [games, apps]
  body:
    en: |-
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
    zh-hans: |
      小云向小型游戏工作室销售翻译工具，每年 €1,200。这里的数字都是为练习而虚构的。

      **自上而下**：她所在地区的工作室每年在翻译上花 €6000 万。她猜其中十分之一可能用于工具：€600 万。

      **自下而上**：一份名录列有 4,000 家工作室。她随机抽查 80 家，发现 20 家仍在经营且以多种语言发行。4,000 家的四分之一，每家 €1,200，就是 €120 万。

      把两者平均，会掩盖她该弄清的事。细看之下，她发现几家大发行商占了 80% 的支出，而它们的工具是自己开发的。剩下 €1200 万的十分之一是 €120 万。两边吻合令人安心，不过那个十分之一仍是猜的。

      **检查你自己的估算**：

      - 给每个输入标明是清点的、抽样的还是猜的。
      - 给抽样结果一个区间。她的比例很可能在 16% 到 35% 之间，即约 €80 万到 €170 万。
      - 问一问：取下限时，你的决定会不会不同？

- key: your-rival-is-the-sofa
  title: {en: Your biggest rival may be the sofa, zh-hans: 你最大的对手也许是沙发}
  summary:
    en: Find competitors by asking what the customer would do instead.
    zh-hans: 问问客户不选你会做什么，就能找到竞争者。
  concepts: [competition]
  level: 1
  minutes: 2
  keywords: [film, events]
  body:
    en: |-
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
    zh-hans: |
      诺娅开了镇上唯一的露天影院，她说：“我没有竞争对手。”可是想想周五晚上的一对夫妻。他们想一起愉快地度过几个小时，选择有很多。

      他们可以去室内影院，那里卖的东西几乎一样。可以去打保龄球，东西不同，作用相同。也可以像上周五那样窝在沙发上。沙发免费、暖和，还不用请人看孩子，很难打败。

      诺娅门口的比萨车就不一样了。人们买了票*还会*买比萨，所以它是在帮她。

      这就有了一个简单的判断方法：只要客户选了它*就不选*你，它就是竞争者，不管它长什么样。

      **试一试**：想想你上一次买的东西。如果它卖完了，你会怎么办？列出三个答案，包括“什么也不做”。

- key: play-your-rival
  title: {en: "Worksheet: play your rival for ten minutes", zh-hans: 练习单：当十分钟对手}
  summary:
    en: Work out from the other side's numbers whether a price cut will be matched.
    zh-hans: 用对方的数字，推算它会不会跟着降价。
  concepts: [competition, pricing]
  level: 3
  minutes: 10
  keywords: [food, delivery]
  body:
    en: |-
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
    zh-hans: |
      芬打算以 €22 配送蔬菜箱。老牌公司 Greenbarrow 卖 €25，变动成本约 €17，每周有 2,000 位客户。它会跟进她的价格吗？

      坐到它的位子上想一想。全面跟进，2,000 箱每箱少收 €3，每周就是 €6,000。失去一位客户则损失 €8。所以只有在不降价会流失 750 位以上客户时，全面降价才划算。

      如果芬的目标是 150 位，不理她每周只损失 €1,200，便宜得多。但假如 Greenbarrow 能只向她所在的那个区发折扣，而它在那里有 300 位客户，那就只需 €900，她应当料到这一招。

      **现在扮演你自己的对手**：

      1. 估计它每单能剩多少。
      2. 不理你，它会损失什么？
      3. 它最省钱的回应方式是什么？
      4. 你的计划经得起这种回应吗？
      5. 你能提供什么让它难以模仿的东西？

      芬放弃了低价，改卖当天早晨采摘的蔬菜，这是中央仓库供应不了的。

- key: ask-so-what
  title: {en: "Keep asking “So what?”", zh-hans: 不停地问“那又怎样？”}
  summary: {en: Turn a list of features into a reason to buy., zh-hans: 把功能清单变成购买的理由。}
  concepts: [value-proposition]
  level: 1
  minutes: 2
  keywords: [fashion, cycling]
  body:
    en: |-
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
    zh-hans: |
      做产品的人爱讲它有什么，买家想知道的却是自己会有什么不同。一个不太客气的小问题，就能把你从前者带到后者。

      埃达说：“我的夹克有三层防水膜。”*那又怎样*？“雨进不来，汗排得出。”*那又怎样*？“你骑车上班，到了身上还是干的。”*那又怎样*？“你不用换衣服就能直接去开会。”

      到这里就停，因为客户会点头了。再问下去就成了“更幸福的生活”，这话放在什么上都行。

      再加上它是给谁的、他们现在怎么做：“为骑车上班的人设计的夹克，可以直接穿进会议室，不必再带换洗衣服。”防水膜并没有消失。有人问怎么做到的，它就是证据。

      **试一试**：挑出你最得意的功能，请朋友连问三次“那又怎样？”。

- key: five-tests-for-a-promise
  title: {en: Five tests for your one-sentence promise, zh-hans: 一句话承诺的五项检验}
  summary:
    en: A checklist for rewriting a vague claim, with a physiotherapy app before and after.
    zh-hans: 改写空泛说法的清单，附一款理疗应用修改前后的对比。
  concepts: [value-proposition, pitching]
  level: 2
  minutes: 6
  keywords: [health, apps]
  body:
    en: |-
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
    zh-hans: |
      初稿是：“Bendwell 是一个革新康复体验的智能平台。”让它过五关。

      1. **换名**：换上对手的名字。如果仍然成立，它就没说出你的任何特点。
      2. **反说**：会有人宣称相反的话吗？没人卖愚蠢的平台，所以“智能”可以删掉。
      3. **复述**：给陌生人看五秒钟。她能说出这是给谁用的吗？
      4. **出处**：画出客户在访谈中用过的词。总该有几个。
      5. **凭据**：有人说“拿出证据”，你给他看什么？

      第二稿是：“理疗师不用打一个电话，就能在下次复诊前一周看到谁停止了锻炼。”

      它点明了一个人、一个结果和被取代的麻烦事，也没有宣称患者康复得更快，因为团队还没测量过。

      写出你自己的三个版本，各以一种不同的好处开头。每个版本给五位客户看，记下哪一个让他们问起怎么买。

- key: first-ten-interviews
  title: {en: A checklist for your first ten interviews, zh-hans: 头十次访谈的清单}
  summary:
    en: What to do before, during and after talking to customers.
    zh-hans: 与客户交谈之前、之中和之后该做什么。
  concepts: [customer-segments, customer-interviews, market-sizing, competition, value-proposition]
  level: 2
  minutes: 5
  keywords: [pets, research]
  body:
    en: |-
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
    zh-hans: |
      **访谈前**

      - 选一个客户细分，窄到能列出名字。“只有一家诊所的独立兽医”可以，“爱宠人士”不行。
      - 弄清谁使用、谁选择、谁付钱，分别和他们谈。
      - 找陌生人。朋友会设法让你高兴。
      - 写下你预计会听到什么，这样想错了才能察觉。

      **访谈中**

      别提你的创意，只问过去的事：

      1. “说说上一次发生这种事的情形吧。”
      2. “你是怎么处理的？”
      3. “这让你付出了什么代价？”
      4. “你还试过什么？为什么不用了？”
      5. “我还应该找谁聊聊？”

      大部分时间用来听。把称赞和许诺当作客气。引荐、再次约见或定金才是证据。

      **访谈后**

      把事实和你的解读分开记录，并统计规律。丹尼尔访谈了十位兽医。七位当周就遇到过客户爽约，五位花钱请前台打电话提醒。那通电话才是他真正的竞争对手。

      接着他自下而上估算市场：这样的诊所有 3,000 家，每家每年 €600，如果家家都买，就是 €180 万。第一年他能拜访 200 家，也许谈成 30 家，即 €18,000。

      最后他写下一句话，留到接下来的十次访谈中检验：“我们为小型宠物诊所填补爽约留下的空档，不必每天打一小时电话。”用客户自己的话写出你的那一句。
