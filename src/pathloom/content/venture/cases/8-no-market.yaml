key: no-market
kind: case
look: software
title: {en: "Jotwise: everybody loves it, nobody pays", zh-hans: Jotwise：人人叫好，没人付钱}
summary:
  en: A year of work, fine reviews and hardly any income. Somebody may need what you built, but it is not students.
  zh-hans: 忙了一年，好评如潮，收入寥寥。也许有人需要你的产品，但不是学生。
story:
  en: >-
    Your app turns an hour of talk into a page of notes. Students adore it, share one password between twelve, and leave
    in June. {cofounder} is sure that next term will be different. Yet a few odd customers pay without a murmur: a vet,
    two lawyers, a parish council. You have one quarter to ask around before you must choose whom to serve.
  zh-hans: 你的应用能把一小时的讲话变成一页笔记。学生们爱不释手，十二个人共用一个密码，到六月就走。{cofounder}坚信下学期会不一样。倒是有几位意想不到的客户二话不说就付了钱：一位兽医、两位律师、一个村委会。你有一个季度四处打听，之后就必须选定为谁服务。
names: {company: Jotwise, giant: OfficeAll, discounter: NoteGoat}
unit: {en: subscription for a quarter, zh-hans: 季度订阅}
currency: €
turns: 4
opens: {research: 1, build: 1, market: 2, price: 2, marketing: 2, dilemma: 1}
economy:
  salary: 10000
  overhead: 16000
  word_of_mouth: 0.35
  experiment_cost: 3000
  volatility: 0.06
  mishaps: 0
start:
  cash: 170000
  customers: 250
  price: 12
  sales: 3000
  build: 15000
  quality: 0.6
  builders: 1
  morale: 0.6
goals:
  people: 2300
  value: 260000
  survival_weight: 15
  customers_weight: 25
  value_weight: 45
  control_weight: 5
  team_weight: 10
segments:
  - key: students
    title: {en: Students, zh-hans: 学生}
    story:
      en: They say that they could not live without it. Then they see the price, and find that they can.
      zh-hans: 他们说没有它就活不下去。看到价格以后，发现也能活。
    size: 3000
    price: 12
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 7
    lead_cost: 20
    selling: 0.3
    standard: 0.35
    churn: 0.3
    caseload: 2000
  - key: clinics
    title: {en: Small clinics, zh-hans: 小诊所}
    story:
      en: They write up notes every evening, and hate it. Nobody knows how many would trust an app with them.
      zh-hans: 他们每晚都要整理记录，烦透了。没人知道有多少家放心把记录交给一款应用。
    size: 4000
    price: 240
    size_spread: 0.3
    price_spread: 0.16
    unit_cost: 30
    lead_cost: 85
    selling: 0.9
    standard: 0.45
    churn: 0.08
    caseload: 450
    people: 8
  - key: lawyers
    title: {en: Law firms, zh-hans: 律师事务所}
    story:
      en: Fewer, richer and fussier. An hour saved is an hour to charge for, if every word is right.
      zh-hans: 更少，更有钱，也更挑剔。省下一小时就能多收一小时的费，前提是一字不差。
    size: 2000
    price: 490
    size_spread: 0.3
    price_spread: 0.16
    unit_cost: 60
    lead_cost: 165
    selling: 1.1
    standard: 0.52
    churn: 0.06
    caseload: 230
    people: 17
headlines:
  - {trend: market_up, text: {en: A report finds that professionals spend a day a week on notes., zh-hans: 一份报告发现，专业人士每周要花一天做记录。}}
  - {trend: market_down, text: {en: A rival's app turns 'not guilty' into 'hot guilty'. Buyers hesitate., zh-hans: 对手的应用把“无罪”记成了“捂嘴”，买家犹豫了。}}
  - {trend: giant, text: {en: "{giant} adds a button that summarises meetings, badly.", zh-hans: "{giant} 加了一个总结会议的按钮，总结得很糟。"}}
  - {trend: discounter, text: {en: "{discounter} is free, if you listen to an advert first.", zh-hans: "{discounter} 免费，只是得先听一段广告。"}}
script: {1: one-more-term, 2: a-year-of-our-lives, 3: the-first-reference}
dilemmas:
  - key: one-more-term
    title: {en: One more term, zh-hans: 再等一学期}
    character: cofounder
    concepts: [product-market-fit]
    story:
      en: >-
        {cofounder} has a plan for the new term: free pizza, a mascot, and a dark mode. "They love us," he says. "Look at
        the reviews." {accountant} is looking at something else.
      zh-hans: "{cofounder}为新学期做好了计划：免费比萨、吉祥物，还有深色模式。“他们爱我们，”他说，“看看这些评价。”{accountant}看的是别的东西。"
    hint:
      en: >-
        Praise is not demand: look at who pays and who stays. What you learn now decides where the rest of the money goes.
      zh-hans: 称赞不等于需求：要看谁付钱，谁留下。你现在了解到什么，决定了剩下的钱往哪里花。
    choices:
      - key: campus
        text: {en: Give the students one more big push., zh-hans: 在学生身上再大干一场。}
        outcome: {en: The pizza goes very well., zh-hans: 比萨很受欢迎。}
        effects: {cost: 1.5, customers: 0.5}
      - key: odd
        text: {en: Visit the odd customers who pay., zh-hans: 拜访那几位意想不到的付费客户。}
        outcome:
          en: They use it in ways that you never imagined, and ask for invoices.
          zh-hans: 他们的用法你从没想到过，而且还要发票。
        effects: {focus: 0.25, research: 12, insight: 0.3}
      - key: pages
        level: 2
        text:
          en: Advertise to each trade, and count who tries to buy.
          zh-hans: 向各个行业投广告，数数有谁想买。
        outcome:
          en: One advert is ignored. Another fills your inbox.
          zh-hans: 一则广告无人理睬，另一则塞满了你的收件箱。
        effects: {cost: 1, research: 16}
      - key: shadow
        level: 3
        text: {en: Work for a week as a note-taker in each trade., zh-hans: 到每个行业当一周记录员。}
        outcome:
          en: You learn what they need, and a good deal about feet and wills.
          zh-hans: 你弄清了他们需要什么，还学到不少关于脚病和遗嘱的知识。
        effects: {focus: 0.35, research: 8, quality: 0.03}

  - key: a-year-of-our-lives
    title: {en: A year of our lives, zh-hans: 我们的一年光阴}
    character: engineer
    concepts: [pivoting]
    story:
      en: >-
        {engineer} spent a year on the flashcards, the streaks and the dancing owl. No professional will want them. She
        has not said anything, but she has made the owl her screensaver.
      zh-hans: "{engineer}花了一年做记忆卡、连续打卡和会跳舞的猫头鹰。没有哪位专业人士会要这些。她什么也没说，只是把猫头鹰设成了屏保。"
    hint:
      en: >-
        The year is spent whatever you choose. Ask only what the customers whom you serve next will need, and what the
        team can bear.
      zh-hans: 无论怎么选，那一年都已经花掉了。只需问：接下来的客户需要什么，团队又承受得了什么。
    choices:
      - key: strip
        text: {en: Cut everything that only students wanted., zh-hans: 砍掉所有只有学生才要的功能。}
        outcome:
          en: What is left is small, fast and serious. There is a short funeral for the owl.
          zh-hans: 剩下的产品小巧、快速、正经。大家为猫头鹰办了一场简短的葬礼。
        effects: {morale: -0.12, appeal: 0.05}
      - key: keep
        text: {en: "Keep it all, in case the students come round.", zh-hans: 全都留着，万一学生回心转意呢。}
        outcome:
          en: Every change must now be tested on the owl.
          zh-hans: 从此每处改动都得在猫头鹰身上测一遍。
        effects: {overhead: 0.4, focus: 0.15, morale: 0.05}
      - key: sell
        level: 2
        text:
          en: Sell the student features to {discounter}.
          zh-hans: 把学生功能卖给 {discounter}。
        outcome:
          en: The owl goes to a good home, and your rival learns a few tricks.
          zh-hans: 猫头鹰找到了好人家，对手也学了几招。
        effects: {cost: -2.2, rivals: 0.15}
      - key: gift
        level: 3
        text:
          en: Give the student version away, and tell the story.
          zh-hans: 把学生版免费送出去，并讲出这段故事。
        outcome:
          en: Students mourn you loudly, and their parents are doctors and lawyers.
          zh-hans: 学生们大声惋惜，而他们的父母正是医生和律师。
        effects: {focus: 0.2, reputation: 0.11}

  - key: the-first-reference
    title: {en: "Who else uses it?", zh-hans: 还有谁在用？}
    character: seller
    concepts: [channels]
    story:
      en: >-
        Every serious buyer asks {seller} the same thing: who else uses it? He has been saying "thousands of young
        professionals". {customer}, whom they all respect, might lend his name.
      zh-hans: 每个认真的买家都问{seller}同一个问题：还有谁在用？他一直回答“数千名年轻的专业人士”。人人敬重的{customer}也许愿意为你背书。
    hint:
      en: >-
        A new market does not know you. Compare what each kind of proof costs with your cash, and with the time left for
        it to work.
      zh-hans: 新市场还不认识你。把每种证明的成本，同你的现金和留给它见效的时间比一比。
    choices:
      - key: name
        text:
          en: Give {customer} a cut of sales for his name.
          zh-hans: 给{customer}销售提成，换他背书。
        outcome:
          en: His photograph, frowning, opens every door.
          zh-hans: 他那张皱着眉的照片敲开了每一扇门。
        effects: {commission: 0.07, reach: 0.15}
      - key: certificate
        text: {en: Pay for a security certificate., zh-hans: 花钱做安全认证。}
        outcome:
          en: It is a very dull badge, and buyers go straight to it.
          zh-hans: 那枚标志乏味极了，买家却第一眼就找它。
        effects: {cost: 2, reach: 0.12}
      - key: pilots
        level: 2
        text:
          en: Run free trials, and sit beside each buyer.
          zh-hans: 提供免费试用，坐在每位买家身边指导。
        outcome:
          en: It takes all your time, and those who try it tend to stay.
          zh-hans: 你的时间全搭了进去，试过的人大多留下了。
        effects: {focus: 0.35, churn: -0.15, reputation: 0.08}
      - key: save
        level: 3
        text: {en: "Spend nothing, and let the product speak.", zh-hans: 一分不花，让产品自己说话。}
        outcome: {en: "It speaks rather quietly, but it is free.", zh-hans: 它说话声音不大，好在不要钱。}
