- key: customer-interviews-1
  type: single
  concepts: [customer-interviews]
  level: 1
  prompt:
    en: >-
      Dmitri is exploring a meal-planning service and has ten minutes with a working parent. Which question will
      give him the most reliable information?
    zh-hans: 德米特里在探索一项膳食规划服务，有十分钟时间和一位上班的家长交谈。哪个问题能得到最可靠的信息？
  options:
    - key: a
      text:
        en: '"Would you use an app that planned your meals?"'
        zh-hans: “有个应用能替你安排三餐，你会用吗？”
      feedback:
        en: People predict their own behaviour badly, and tend to say yes.
        zh-hans: 人们很不善于预测自己的行为，而且往往会说“会”。
    - key: b
      text:
        en: '"Don''t you find planning meals really stressful?"'
        zh-hans: “你不觉得安排三餐特别让人头疼吗？”
      feedback:
        en: The question tells the parent which answer he wants.
        zh-hans: 这个问题已经告诉对方，他想听什么答案。
    - key: c
      text: {en: "\"How did you sort out dinner last night?\"", zh-hans: “昨天的晚饭你是怎么解决的？”}
      correct: true
    - key: d
      text:
        en: '"How much would you pay to have meals planned?"'
        zh-hans: “有人替你安排三餐，你愿意付多少钱？”
      feedback: {en: An imagined price costs nothing to say., zh-hans: 随口说个想象中的价格，不用花一分钱。}
  hints:
    - {en: "Which answer would be a fact?", zh-hans: 哪个问题的回答会是事实？}
  solution:
    en: >-
      Last night's dinner is a specific, recent event. It shows what the parent really does, with no hint of what
      Dmitri hopes to hear.
    zh-hans: 昨天的晚饭是一件具体的、刚发生的事。它能反映这位家长的真实做法，也不会暗示德米特里想听什么。

- key: customer-interviews-2
  type: matching
  concepts: [customer-interviews]
  level: 1
  prompt:
    en: >-
      Grace is checking her script before she interviews landlords in Accra. Match each question to its main fault.
    zh-hans: 格蕾丝要去访谈阿克拉的房东，正在检查访谈提纲。请为每个问题配上它的主要毛病。
  options:
    - key: a
      text: {en: "\"Would you buy a rent tracker next year?\"", zh-hans: “明年你会买一款收租管理工具吗？”}
      match: {en: Hypothetical, zh-hans: 假设性提问}
    - key: b
      text: {en: "\"Chasing rent is a nightmare, isn't it?\"", zh-hans: “催租简直是场噩梦，对吧？”}
      match: {en: Leading, zh-hans: 诱导性提问}
    - key: c
      text:
        en: '"When was rent last late, and who did your last repair?"'
        zh-hans: “上次租金迟交是什么时候？上次维修找的是谁？”
      match: {en: Two questions at once, zh-hans: 一次问两件事}
    - key: d
      text: {en: "\"How organised are you, in general?\"", zh-hans: “总的来说，你做事有条理吗？”}
      match: {en: Invites an idealised summary, zh-hans: 容易引出美化过的概括}
  feedback:
    en: Imagine the answer that each question would get, and why you could not rely on it.
    zh-hans: 想象每个问题会得到什么回答，以及这个回答为什么靠不住。
  hints:
    - {en: "Which question contains its own answer?", zh-hans: 哪个问题本身就带着答案？}
  solution:
    en: >-
      Next year's purchase is a prediction. "A nightmare" leads. Rent and repairs are separate questions. "In general"
      invites a flattering self-portrait.
    zh-hans: 明年买不买是预测；“噩梦”是诱导；租金和维修是两个问题；“总的来说”会让人把自己往好里说。

- key: customer-interviews-3
  type: numeric
  concepts: [customer-interviews]
  level: 1
  parameters:
    spent: {from: 5, to: 11, step: 1}
    praise: {from: 16, to: 19, step: 1}
  prompt:
    en: >-
      Henrik interviews 20 boat owners in Bergen about hull cleaning. {{praise}} say that his idea sounds great,
      and 14 say that they would probably use it. {{spent}} describe paying someone to clean their hull last season.
      What share should he report as having shown by their behaviour that they pay for this? Give a whole percentage.
    zh-hans: 亨里克就船体清洗访谈了卑尔根的 20 位船主。{{praise}} 位说他的点子听起来很棒，14 位说大概会用，{{spent}} 位讲到上一季曾花钱请人清洗船体。他报告“已用行动表明愿意为此付费”的人数比例时，应写百分之几？取整数。
  answer: spent * 5
  tolerance: 0
  unit: '%'
  mistakes:
    - answer: praise * 5
      feedback: {en: "Those are compliments, which cost nothing.", zh-hans: 那些是恭维话，说说又不花钱。}
    - answer: '70'
      feedback: {en: "Those are predictions, not behaviour.", zh-hans: 那些是预测，不是行为。}
  feedback:
    en: Count only what people have really done, as a share of everyone interviewed.
    zh-hans: 只统计真正做过的人，再算他们占全部受访者的比例。
  hints:
    - {en: "Which of the three figures is about the past?", zh-hans: 三个数字中，哪一个说的是过去？}
  solution:
    en: >-
      Only past payment is behaviour: {{spent}} ÷ 20 = {{spent * 5}}%.
    zh-hans: 只有过去付过钱才算行为：{{spent}} ÷ 20 = {{spent * 5}}%。

- key: customer-interviews-4
  type: ordering
  concepts: [customer-interviews]
  level: 2
  prompt:
    en: >-
      Four clinic managers respond to Ananya at the end of their interviews. She will follow up the most committed
      first. Order them from the strongest commitment to the weakest.
    zh-hans: 访谈结束时，四位诊所经理对阿南娅各有回应。她会先跟进承诺最强的一位。请按承诺从强到弱排序。
  options:
    - key: c
      text:
        en: Pays a €300 deposit and introduces her to the clinic's owner
        zh-hans: 付了 €300 定金，还把她引荐给诊所老板
    - key: a
      text:
        en: Books a second meeting and brings in the clinic's owner
        zh-hans: 约了第二次会面，并请诊所老板参加
    - key: b
      text: {en: "Books a second meeting, alone", zh-hans: 约了第二次会面，只有自己参加}
    - key: d
      text: {en: "Says \"Brilliant, I would definitely buy it!\"", zh-hans: 说：“太棒了，我肯定会买！”}
  feedback:
    en: Rank them by what each has given up, not by enthusiasm.
    zh-hans: 按各人付出了什么来排，而不是按热情程度。
  hints:
    - en: What does each person lose if the product turns out to be useless?
      zh-hans: 如果产品最后毫无用处，每个人会损失什么？
  solution:
    en: >-
      Money and reputation outweigh time and reputation, which outweigh time alone. Praise, however warm, costs
      nothing.
    zh-hans: 金钱加声誉，重于时间加声誉，后者又重于只花时间。赞美再热烈，也没有成本。

- key: customer-interviews-5
  type: single
  concepts: [customer-interviews]
  level: 2
  prompt:
    en: >-
      In an interview, a warehouse manager tells Felipe: "Your product must have an export to spreadsheets." She
      is the first to ask for it, and her firm would be a large customer. It would take three weeks to build. What
      is his best reply?
    zh-hans: 访谈中，一位仓库经理对费利佩说：“你们的产品必须能导出电子表格。”她是第一个提这个要求的人，她的公司会是个大客户。开发这个功能需要三周。他怎样回答最好？
  options:
    - key: a
      text:
        en: '"If we build that, would you promise to buy it?"'
        zh-hans: “如果我们做出来，你能保证购买吗？”
      feedback:
        en: A promise about the future is cheap, and he still would not know why she wants it.
        zh-hans: 对未来的许诺不值钱，而且他仍然不知道她为什么需要。
    - key: b
      text:
        en: '"Certainly, we will have it ready in three weeks."'
        zh-hans: “没问题，我们三周之内就能做好。”
      feedback:
        en: He would be committing to a solution without knowing the problem.
        zh-hans: 还不知道问题是什么，他就承诺了解决方案。
    - key: c
      text:
        en: '"Wouldn''t a live dashboard be better for you?"'
        zh-hans: “实时数据看板对你来说不是更好吗？”
      feedback:
        en: This leads her, and swaps her guess for his.
        zh-hans: 这是在诱导她，只不过把她的猜测换成了他的。
    - key: d
      text:
        en: '"What did you do with the last export you made?"'
        zh-hans: “你上次导出数据后，拿它做了什么？”
      correct: true
  hints:
    - en: A feature request is a solution. What is he missing?
      zh-hans: 功能要求是一种解决方案。他还缺什么信息？
  solution:
    en: >-
      Asking about the last real use uncovers the need behind the request. It may turn out to be one weekly figure
      that he can supply far more simply.
    zh-hans: 问上一次的实际用途，能挖出要求背后的需求。也许她只是每周要一个数字，而他可以用简单得多的办法提供。

- key: customer-interviews-6
  type: numeric
  concepts: [customer-interviews]
  level: 2
  parameters:
    wanted: {from: 12, to: 24, step: 3}
    reply: [10, 20, 25]
  prompt:
    en: >-
      Yasmin wants {{wanted}} completed interviews with independent opticians. From her first attempts, {{reply}}%
      of those invited book a call, and three quarters of those who book turn up. Six friends have offered to stand
      in, but none is an optician. How many opticians should she expect to invite? Give a whole number.
    zh-hans: 亚斯明想完成 {{wanted}} 次对独立眼镜店店主的访谈。从初步尝试看，受邀者中有 {{reply}}% 会预约通话，预约者中有四分之三如约参加。六位朋友愿意来顶替，但他们都不开眼镜店。她预计要邀请多少位店主？请填整数。
  answer: wanted * 400 / (3 * reply)
  tolerance: 0
  unit: {en: invitations, zh-hans: 位}
  mistakes:
    - answer: wanted * 100 / reply
      feedback: {en: Some of those who book will not turn up., zh-hans: 有些人预约了却不会来。}
    - answer: (wanted - 6) * 400 / (3 * reply)
      feedback:
        en: Friends outside the segment cannot replace opticians.
        zh-hans: 目标群体之外的朋友代替不了眼镜店店主。
  feedback:
    en: Work backwards from completed interviews through both drop-outs.
    zh-hans: 从完成的访谈数往回推，两次流失都要算上。
  hints:
    - {en: "How many bookings does she need?", zh-hans: 她需要多少个预约？}
  solution:
    en: >-
      She needs {{wanted}} ÷ 0.75 = {{wanted * 4 / 3}} bookings, and so {{wanted * 4 / 3}} ÷ {{reply}}% = {{wanted
      * 400 / (3 * reply)}} invitations. The friends do not count.
    zh-hans: 她需要 {{wanted}} ÷ 0.75 = {{wanted * 4 / 3}} 个预约，因此要邀请 {{wanted * 4 / 3}} ÷ {{reply}}% = {{wanted * 400 / (3 * reply)}} 位。朋友不算数。

- key: customer-interviews-7
  type: single
  concepts: [customer-interviews]
  level: 3
  parameters:
    leave: {from: 55, to: 70, step: 5}
    fans: {from: 15, to: 25, step: 5}
  prompt:
    en: >-
      {{leave}}% of those who join Tariq's language club leave within a month. To learn why, he interviewed his
      {{fans}} most loyal members, who were easy to book. Nearly all asked for more advanced classes. He has time
      for eight more interviews. What should he do?
    zh-hans: 加入塔里克语言俱乐部的人，有 {{leave}}% 在一个月内离开。为了弄清原因，他访谈了 {{fans}} 位最忠实的会员，这些人很好约。几乎所有人都要求增开高级班。他还有时间再做八次访谈。他该怎么做？
  options:
    - key: a
      text:
        en: Interview people who left, although they are harder to book
        zh-hans: 去访谈那些已经离开的人，尽管他们更难约到
      correct: true
    - key: b
      text:
        en: Add advanced classes, since the answers were so consistent
        zh-hans: 增开高级班，因为大家的回答如此一致
      feedback:
        en: The answers are consistent, but they all come from one kind of member.
        zh-hans: 回答是一致，但都来自同一类会员。
    - key: c
      text:
        en: Interview eight more loyal members, to firm up the finding
        zh-hans: 再访谈八位忠实会员，把结论坐实
      feedback:
        en: A larger sample from the same group has the same blind spot.
        zh-hans: 从同一群人中多抽样，盲区还是一样。
    - key: d
      text:
        en: Ask the loyal members why they think that the others left
        zh-hans: 问问忠实会员，觉得别人为什么离开
      feedback: {en: They would be guessing at other people's reasons., zh-hans: 他们只能猜测别人的理由。}
  hints:
    - {en: "Whose behaviour is he trying to explain?", zh-hans: 他想解释的是谁的行为？}
  solution:
    en: >-
      Loyal members are the people for whom the club works. Leavers may have found it too advanced already, and
      only they can say.
    zh-hans: 忠实会员正是觉得俱乐部合适的那些人。离开的人也许本来就嫌课太难，而这只有他们自己说得清。

- key: customer-interviews-8
  type: single
  concepts: [customer-interviews, customer-segments]
  level: 3
  prompt:
    en: >-
      Chloé interviews 24 shop owners about theft. Eighteen, of many kinds, shrug it off. The other six are all
      the pharmacists in her sample: each described a recent theft and has paid for a fix that failed. Her co-founder
      says that 25% is too low to go on. What do the interviews support?
    zh-hans: 克洛艾就失窃问题访谈了 24 位店主。其中 18 位来自各行各业，都不当回事。另外 6 位是样本中全部的药店店主：每人都讲了最近的一次失窃，也都花钱试过办法，但没奏效。联合创始人说 25% 太低，不值得继续。访谈结果支持哪种做法？
  options:
    - key: a
      text:
        en: Dropping the idea, as three quarters of shops do not care
        zh-hans: 放弃这个点子，因为四分之三的商店不在乎
      feedback:
        en: The overall share hides a pattern in who cares.
        zh-hans: 总体比例掩盖了“谁在乎”的规律。
    - key: b
      text:
        en: Forecasting that a quarter of all shops will become buyers
        zh-hans: 预测全部商店中将有四分之一成为买家
      feedback:
        en: Twenty-four conversations cannot measure a market, and the six are not typical shops.
        zh-hans: 24 次交谈测不出市场规模，何况这 6 家也不是典型的商店。
    - key: c
      text:
        en: Returning to the eighteen, to explain what theft costs them
        zh-hans: 回头找那 18 位，说明失窃让他们损失多少
      feedback:
        en: That is pitching to people who have shown no need.
        zh-hans: 这是在向没有表现出需求的人推销。
    - key: d
      text:
        en: Interviewing more pharmacists, as a possible first segment
        zh-hans: 访谈更多药店店主，看能否作为首个细分市场
      correct: true
  hints:
    - en: Look at who the six are, and at what they have done.
      zh-hans: 看看这 6 位是什么人，又做过什么。
  solution:
    en: >-
      Every pharmacist has the problem and has spent money on it. That points to a segment. Six is a lead rather
      than proof, so she should talk to more.
    zh-hans: 每位药店店主都有这个问题，也都为此花过钱，这指向一个细分市场。6 个人只是线索，算不上证明，所以她应该再多谈一些。

- key: customer-interviews-9
  type: multiple
  concepts: [customer-interviews]
  level: 2
  held_out: true
  prompt:
    en: >-
      Kofi is reviewing his notes from interviews with self-employed electricians about paperwork. Which remarks
      are solid evidence of a problem?
    zh-hans: 科菲就文书工作访谈了一些个体电工，正在翻看笔记。哪些话是问题确实存在的可靠证据？
  options:
    - key: a
      text:
        en: '"I pay my niece €100 a month to do it."'
        zh-hans: “我每月给侄女 €100，让她来做。”
      correct: true
    - key: b
      text:
        en: '"In March I lost a job because my quote was late."'
        zh-hans: “3 月我因为报价晚了，丢了一单活。”
      correct: true
    - key: c
      text:
        en: '"I spent all of last Sunday writing quotes."'
        zh-hans: “上个星期天，我写了一整天报价单。”
      correct: true
    - key: d
      text:
        en: '"I would definitely sign up for something like that."'
        zh-hans: “要是有这样的东西，我肯定会注册。”
      feedback:
        en: This is a prediction, made to a hopeful founder.
        zh-hans: 这是预测，而且是说给满怀期待的创始人听的。
    - key: e
      text: {en: "\"I bet most electricians would love it.\"", zh-hans: “我敢说大多数电工都会喜欢。”}
      feedback: {en: This is a guess about other people., zh-hans: 这是对别人的猜测。}
  hints:
    - {en: "Which remarks could be checked?", zh-hans: 哪些话是可以核实的？}
  solution:
    en: >-
      The Sunday, the lost job and the monthly payment are facts about the speaker's own life. The other two are
      opinions about what might happen.
    zh-hans: 那个星期天、丢掉的活和每月付的钱，都是说话人亲身经历的事实。另外两句只是对可能发生之事的看法。

- key: customer-interviews-10
  type: numeric
  concepts: [customer-interviews]
  level: 1
  parameters:
    wanted: {from: 12, to: 24, step: 2}
    every: [3, 4, 5, 6]
    done: [3, 5, 7]
  prompt:
    en: >-
      Thabo wants {{wanted}} interviews with food-truck owners whom he does not know, and has completed {{done}}. So far,
      one invitation in {{every}} has led to an interview, and none is still awaiting a reply. At that rate, how many more
      invitations should he plan to send? Give a whole number.
    zh-hans: 塔博想对素不相识的餐车老板做 {{wanted}} 次访谈，已经完成 {{done}} 次。到目前为止，每 {{every}} 份邀请能促成一次访谈，也没有尚待回复的邀请。按这个比率，他应计划再发出多少份邀请？请填整数。
  answer: (wanted - done) * every
  tolerance: 0
  unit: {en: invitations, zh-hans: 份邀请}
  mistakes:
    - answer: wanted - done
      feedback: {en: Most invitations lead to no interview., zh-hans: 大多数邀请促不成访谈。}
    - answer: wanted * every
      feedback: {en: He has already completed some interviews., zh-hans: 他已经完成了一些访谈。}
  feedback: {en: Allow for the people who will not take part., zh-hans: 要把不愿参加的人考虑进去。}
  hints:
    - en: How many interviews are missing, and how many invitations does each take?
      zh-hans: 还差几次访谈？每次需要几份邀请？
  solution:
    en: >-
      He needs {{wanted - done}} more interviews. At {{every}} invitations each, that is {{(wanted - done) * every}}
      invitations.
    zh-hans: 他还需要 {{wanted - done}} 次访谈，每次需要 {{every}} 份邀请，共 {{(wanted - done) * every}} 份。
