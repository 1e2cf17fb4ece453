- key: conversion-funnels-1
  type: numeric
  concepts: [conversion-funnels]
  level: 1
  parameters:
    visits: {from: 4000, to: 10000, step: 2000}
    signup: [10, 15, 20]
    pay: [20, 25, 30]
  prompt:
    en: >-
      Elsa expects {{visits}} visitors to her knitting-pattern site next month. Usually {{signup}}% of visitors
      start a trial, and {{pay}}% of those go on to pay. How many new paying customers should she plan for? Give
      a whole number.
    zh-hans: 埃尔莎预计下个月有 {{visits}} 人访问她的编织图样网站。通常有 {{signup}}% 的访客开始试用，试用者中有 {{pay}}% 接着付费。她应按新增多少位付费客户来做计划？请填整数。
  answer: visits * signup * pay / 10000
  tolerance: 0
  unit: {en: customers, zh-hans: 位客户}
  mistakes:
    - answer: visits * pay / 100
      feedback:
        en: The second rate applies only to those who start a trial.
        zh-hans: 第二个比率只适用于开始试用的人。
    - answer: visits * signup / 100
      feedback: {en: Those are trials. Not all of them pay., zh-hans: 这是试用人数，他们并非都会付费。}
  feedback: {en: Take the visitors through one step at a time., zh-hans: 让访客一步一步地往下走。}
  hints:
    - {en: "How many start a trial?", zh-hans: 有多少人开始试用？}
  solution:
    en: >-
      {{visits}} × {{signup}}% = {{visits * signup / 100}} trials, and {{pay}}% of those is {{visits * signup *
      pay / 10000}} customers.
    zh-hans: "{{visits}} × {{signup}}% = {{visits * signup / 100}} 人试用，其中的 {{pay}}% 就是 {{visits * signup * pay / 10000}} 位客户。"

- key: conversion-funnels-2
  type: ordering
  concepts: [conversion-funnels]
  level: 1
  prompt:
    en: >-
      Rohan is setting up a funnel report for his online shop, where nobody can skip a step. Order the steps from
      the top of the funnel to the bottom.
    zh-hans: 罗汉正在为网店设置漏斗报表，店里的任何步骤都不能跳过。请把各步骤从漏斗顶部到底部排序。
  options:
    - key: e
      text: {en: Opens a product page, zh-hans: 打开商品页}
    - key: c
      text: {en: Adds the product to the basket, zh-hans: 把商品加入购物车}
    - key: d
      text: {en: Enters an address at the checkout, zh-hans: 结账时填写地址}
    - key: a
      text: {en: Pays for a first order, zh-hans: 支付首个订单}
    - key: b
      text: {en: Orders for a second time, zh-hans: 再次下单}
  feedback:
    en: Everyone at one step must have passed through the step before.
    zh-hans: 走到某一步的人，一定都经过了前一步。
  hints:
    - {en: Follow one shopper from her arrival., zh-hans: 跟着一位顾客，从她进店开始走一遍。}
  solution:
    en: >-
      A shopper views, adds, checks out, pays and returns. Each rate is measured against the step just above it.
    zh-hans: 顾客依次浏览、加购、结账、付款、复购。每一步的转化率都以紧挨着的上一步为基数。

- key: conversion-funnels-3
  type: single
  concepts: [conversion-funnels]
  level: 1
  parameters:
    baskets: {from: 400, to: 800, step: 100}
    paid: baskets / 10
  prompt:
    en: >-
      At Maja's ceramics shop, {{baskets}} people reached the last checkout page this month, but only {{paid}} paid.
      Similar shops convert most people who get that far. That page is the first to mention a €14 delivery charge.
      Her earlier steps are normal. What should she test first?
    zh-hans: 玛雅的陶瓷店本月有 {{baskets}} 人到达结账的最后一页，却只有 {{paid}} 人付款。在同类店铺，走到这一步的人大多会付款。正是在这一页，才首次提到 €14 的运费。她前面的各步都正常。她应该先测试什么？
  options:
    - key: a
      text:
        en: Buying more adverts to bring additional visitors to the shop
        zh-hans: 多投广告，给店铺带来更多访客
      feedback:
        en: The new visitors would be lost at the same place.
        zh-hans: 新来的访客还会在同一个地方流失。
    - key: b
      text: {en: Putting better photographs on the product pages, zh-hans: 给商品页换上更好看的照片}
      feedback:
        en: People are getting past the product pages at a normal rate.
        zh-hans: 人们通过商品页的比率是正常的。
    - key: c
      text: {en: Adding a wider choice of products to the range, zh-hans: 扩充品类，提供更多商品选择}
      feedback:
        en: These people had already found something that they wanted.
        zh-hans: 这些人已经找到想要的东西了。
    - key: d
      text: {en: Showing a price that includes delivery from the start, zh-hans: 从一开始就向顾客显示包含运费的价格}
      correct: true
  hints:
    - en: Where do people leave, and what do they meet there?
      zh-hans: 人们是在哪里离开的？在那里遇到了什么？
  solution:
    en: >-
      Nine in ten leave on the page where a surprise charge appears. Removing the surprise addresses the leak itself.
    zh-hans: 十个人里有九个，在突然冒出费用的那一页离开。消除这个意外，才是堵住了漏洞本身。

- key: conversion-funnels-4
  type: numeric
  concepts: [conversion-funnels]
  level: 2
  parameters:
    target: {from: 12, to: 30, step: 6}
    demo: [10, 20, 25]
    close: [20, 30]
  prompt:
    en: >-
      Idris needs {{target}} new clients for his cleaning firm this quarter. Of the offices that he calls, {{demo}}%
      agree to a visit. Half of the visits lead to a quote, and {{close}}% of quotes are accepted. How many offices
      should he plan to call? Give a whole number.
    zh-hans: 伊德里斯的保洁公司本季度需要 {{target}} 家新客户。他致电的办公室中，有 {{demo}}% 同意上门拜访；拜访后有一半进入报价；报价中有 {{close}}% 被接受。他应计划给多少家办公室打电话？请填整数。
  answer: target * 20000 / (demo * close)
  tolerance: 0
  unit: {en: calls, zh-hans: 家}
  mistakes:
    - answer: target * 10000 / (demo * close)
      feedback: {en: Not every visit leads to a quote., zh-hans: 并非每次拜访都能进入报价。}
    - answer: target * 100 / close
      feedback:
        en: That is the number of quotes. Keep working backwards.
        zh-hans: 这是报价的次数，还要继续往回推。
  feedback:
    en: Work backwards from the clients, dividing by each rate.
    zh-hans: 从客户数往回推，依次除以每个比率。
  hints:
    - {en: "How many quotes does he need?", zh-hans: 他需要报价多少次？}
  solution:
    en: >-
      He needs {{target * 100 / close}} quotes, so {{target * 200 / close}} visits, so {{target * 20000 / (demo
      * close)}} calls.
    zh-hans: 他需要 {{target * 100 / close}} 次报价，因此需要 {{target * 200 / close}} 次拜访，也就是要给 {{target * 20000 / (demo * close)}} 家打电话。

- key: conversion-funnels-5
  type: single
  concepts: [conversion-funnels]
  level: 2
  prompt:
    en: |-
      Camila's language app has this funnel. At similar apps, 10% of visitors sign up, 60% of those finish a lesson, 50% of those start a trial and 40% of those pay.

      ![Bar chart of Camila's funnel: 10,000 visit, 1,000 sign up, 300 finish a lesson, 150 start a trial and 60 pay.](images/conversion-funnels-app.svg)

      Which step should she investigate first?
    zh-hans: |
      卡米拉的语言学习应用的漏斗如下。在同类应用中，10% 的访客会注册，注册者中 60% 学完一课，其中 50% 开始试用，试用者中 40% 付费。

      ![卡米拉的漏斗条形图：10,000 人访问，1,000 人注册，300 人学完一课，150 人开始试用，60 人付费。](images/conversion-funnels-app.zh-hans.svg)

      她应该先排查哪一步？
  options:
    - key: a
      text: {en: From first visit to sign-up, zh-hans: 从首次访问到注册}
      feedback:
        en: It loses the most people, but how does it compare with similar apps?
        zh-hans: 这一步流失的人最多，但和同类应用相比如何？
    - key: b
      text: {en: From finished lesson to trial, zh-hans: 从学完一课到试用}
      feedback:
        en: Work out this step's rate and compare it with similar apps.
        zh-hans: 算出这一步的转化率，再和同类应用比较。
    - key: c
      text: {en: From sign-up to a finished lesson, zh-hans: 从注册到学完一课}
      correct: true
    - key: d
      text: {en: From starting a trial to paying, zh-hans: 从开始试用到付费}
      feedback:
        en: It is closest to the money, but is its rate unusual?
        zh-hans: 这一步离钱最近，但它的转化率反常吗？
  hints:
    - {en: Turn the counts into a rate for each step., zh-hans: 把人数换算成每一步的转化率。}
  solution:
    en: >-
      Her rates are 10%, 30%, 50% and 40%. Only the second is below similar apps, at half their 60%. Matching them
      would double her customers.
    zh-hans: 她各步的转化率是 10%、30%、50% 和 40%。只有第二步低于同类应用，仅为它们 60% 的一半。追平这一步，客户就能翻倍。

- key: conversion-funnels-6
  type: text
  concepts: [conversion-funnels]
  level: 2
  parameters:
    search: {from: 4, to: 5, step: 1}
    social: {from: 20, to: 24, step: 2}
    podcast: {from: 40, to: 48, step: 2}
  prompt:
    en: |-
      Ren spent the same amount on each of four sources of visitors. All customers pay the same price.

      | Source | Visitors | Sign up | Of those, pay |
      | --- | --- | --- | --- |
      | Video | 10,000 | 3% | 10% |
      | Social | 2,000 | {{social}}% | 5% |
      | Search | 4,000 | {{search}}% | 30% |
      | Podcast | 500 | 10% | {{podcast}}% |

      Which source gave him most for his money? Type its name.
    zh-hans: |
      阿莲在四个访客来源上花了同样多的钱。所有客户付的价格都相同。

      | 来源 | 访客数 | 注册比例 | 注册者付费比例 |
      | --- | --- | --- | --- |
      | 视频 | 10,000 | 3% | 10% |
      | 社交媒体 | 2,000 | {{social}}% | 5% |
      | 搜索 | 4,000 | {{search}}% | 30% |
      | 播客 | 500 | 10% | {{podcast}}% |

      哪个来源的钱花得最值？请输入它的名称。
  accepted:
    - {en: Search, zh-hans: 搜索}
    - {en: The search, zh-hans: 搜索引擎}
    - {en: Search source, zh-hans: 搜索渠道}
  mistakes:
    - answer: Video
      feedback:
        en: It brought the most visitors, but how many paid?
        zh-hans: 它带来的访客最多，但有多少人付费？
    - answer: 视频
      feedback:
        en: It brought the most visitors, but how many paid?
        zh-hans: 它带来的访客最多，但有多少人付费？
    - answer: Social
      feedback:
        en: It brought the most sign-ups, but how many paid?
        zh-hans: 它带来的注册最多，但有多少人付费？
    - answer: 社交媒体
      feedback:
        en: It brought the most sign-ups, but how many paid?
        zh-hans: 它带来的注册最多，但有多少人付费？
    - answer: Podcast
      feedback:
        en: Its last step is strong, but few people reach it.
        zh-hans: 它的最后一步很强，但走到这一步的人很少。
    - answer: 播客
      feedback:
        en: Its last step is strong, but few people reach it.
        zh-hans: 它的最后一步很强，但走到这一步的人很少。
  feedback:
    en: Follow each source to the bottom of the funnel, then type one name.
    zh-hans: 把每个来源都算到漏斗底部，再输入一个名称。
  hints:
    - {en: Count the paying customers from each source., zh-hans: 算出每个来源带来多少付费客户。}
  solution:
    en: >-
      Paying customers: Video 30, Social {{social}}, Search {{search * 12}} and Podcast {{podcast / 2}}. Search
      gives most for the same spending.
    zh-hans: 付费客户数：视频 30，社交媒体 {{social}}，搜索 {{search * 12}}，播客 {{podcast / 2}}。花同样的钱，搜索的回报最高。

- key: conversion-funnels-7
  type: numeric
  concepts: [conversion-funnels]
  level: 3
  parameters:
    visits: {from: 10000, to: 30000, step: 5000}
    signup: [4, 5]
    pay: [40, 50]
  prompt:
    en: >-
      Of Dina's {{visits}} monthly visitors, {{signup}}% sign up, and {{pay}}% of those pay. She can afford one
      project. One would raise the sign-up rate by 2 percentage points. The other would raise the paying rate by
      10 percentage points. Neither affects the other step. How many more customers a month does the better project
      bring than the other? Give a whole number.
    zh-hans: 迪娜每月有 {{visits}} 位访客，其中 {{signup}}% 注册，注册者中 {{pay}}% 付费。她只负担得起一个项目：一个能把注册率提高 2 个百分点，另一个能把付费率提高 10 个百分点，两者都不影响另一步。较好的项目每月比另一个多带来多少位客户？请填整数。
  answer: visits * (2 * pay - 10 * signup) / 10000
  tolerance: 0
  unit: {en: customers, zh-hans: 位客户}
  mistakes:
    - answer: visits * 2 * pay / 10000
      feedback:
        en: That is one project's gain over today. Compare it with the other's.
        zh-hans: 这是一个项目相对于现状的增量，还要和另一个项目比较。
  feedback: {en: Run the whole funnel once for each project., zh-hans: 对每个项目，都把整个漏斗算一遍。}
  hints:
    - {en: More percentage points need not mean more customers., zh-hans: 百分点多，客户未必多。}
  solution:
    en: >-
      Better sign-up gives {{visits}} × {{signup + 2}}% × {{pay}}% = {{visits * (signup + 2) * pay / 10000}}. Better
      payment gives {{visits}} × {{signup}}% × {{pay + 10}}% = {{visits * signup * (pay + 10) / 10000}}. The 2 points
      win by {{visits * (2 * pay - 10 * signup) / 10000}}, as they are the larger relative gain.
    zh-hans: 提高注册率：{{visits}} × {{signup + 2}}% × {{pay}}% = {{visits * (signup + 2) * pay / 10000}}。提高付费率：{{visits}} × {{signup}}% × {{pay + 10}}% = {{visits * signup * (pay + 10) / 10000}}。那 2 个百分点反而多带来 {{visits * (2 * pay - 10 * signup) / 10000}} 位，因为它的相对增幅更大。

- key: conversion-funnels-8
  type: single
  concepts: [conversion-funnels]
  level: 3
  parameters:
    email: {from: 100, to: 120, step: 10}
    social: {from: 6000, to: 9000, step: 1000}
  prompt:
    en: |-
      Tobias redesigned his shop at the end of May. His overall conversion rate then fell, and his partner wants the old design back.

      | Source | May: sales / visits | June: sales / visits |
      | --- | --- | --- |
      | Email | {{email}} / 1,000 | {{email + 10}} / 1,000 |
      | Social | 10 / 1,000 | {{social * 12 / 1000}} / {{social}} |

      What best explains the fall?
    zh-hans: |
      托比亚斯在 5 月底给网店改了版。随后总体转化率下降，合伙人想换回旧版。

      | 来源 | 5 月：成交数 / 访问数 | 6 月：成交数 / 访问数 |
      | --- | --- | --- |
      | 邮件 | {{email}} / 1,000 | {{email + 10}} / 1,000 |
      | 社交媒体 | 10 / 1,000 | {{social * 12 / 1000}} / {{social}} |

      哪一项最能解释这次下降？
  options:
    - key: a
      text: {en: The new design puts off visitors from social media, zh-hans: 新版赶跑了来自社交媒体的访客}
      feedback: {en: Work out that source's rate in each month., zh-hans: 算算这个来源每个月的转化率。}
    - key: b
      text: {en: A larger share of visitors came from social media, zh-hans: 来自社交媒体的访客占比变大了}
      correct: true
    - key: c
      text:
        en: The new design puts off the loyal readers of his emails
        zh-hans: 新版赶跑了他邮件的忠实读者
      feedback: {en: Work out that source's rate in each month., zh-hans: 算算这个来源每个月的转化率。}
    - key: d
      text:
        en: The extra visitors made the shop slower for everyone
        zh-hans: 访客增多，所有人打开网店都变慢了
      feedback:
        en: If so, the rate within each source would have dropped. Did it?
        zh-hans: 如果是这样，每个来源的转化率都会下降。降了吗？
  hints:
    - en: Calculate all four rates before you look at the totals.
      zh-hans: 先算出全部四个转化率，再看总数。
  solution:
    en: >-
      Email went from {{email / 10}}% to {{email / 10 + 1}}%, and social from 1% to 1.2%. Neither fell. The overall
      rate dropped because the mix moved towards the source that converts less.
    zh-hans: 邮件从 {{email / 10}}% 变为 {{email / 10 + 1}}%，社交媒体从 1% 变为 1.2%，都没有下降。总体转化率下降，是因为访客结构偏向了转化率较低的来源。

- key: conversion-funnels-9
  type: numeric
  concepts: [conversion-funnels]
  level: 2
  held_out: true
  parameters:
    visits: {from: 4000, to: 8000, step: 2000}
    before: [4, 5]
    after: before * 3
    kept: [50, 60]
    later: [25, 30]
  prompt:
    en: >-
      Halima's software site has {{visits}} visitors a month. When the trial requires a bank card, {{before}}% start
      one and {{kept}}% of those pay. Without the card, {{after}}% start one and {{later}}% of those pay. How many
      more paying customers a month does she get by dropping the card? Give a whole number.
    zh-hans: 哈莉玛的软件网站每月有 {{visits}} 位访客。试用须绑定银行卡时，{{before}}% 的人开始试用，其中 {{kept}}% 付费；不必绑卡时，{{after}}% 的人开始试用，其中 {{later}}% 付费。取消绑卡后，她每月能多得多少位付费客户？请填整数。
  answer: visits * (after * later - before * kept) / 10000
  tolerance: 0
  unit: {en: customers, zh-hans: 位客户}
  mistakes:
    - answer: visits * (after - before) / 100
      feedback:
        en: Those are extra trials, not extra customers.
        zh-hans: 这是多出的试用人数，不是多出的客户数。
    - answer: visits * after * later / 10000
      feedback:
        en: That is the new total. She had some customers before.
        zh-hans: 这是新的总数，她原来也有一些客户。
  feedback:
    en: Follow each version to the bottom of the funnel, then compare.
    zh-hans: 把两种方案都算到漏斗底部，再作比较。
  hints:
    - {en: "Both rates change, in opposite directions.", zh-hans: 两个比率都变了，而且方向相反。}
  solution:
    en: >-
      With the card, {{visits * before * kept / 10000}} pay. Without it, {{visits * after * later / 10000}} pay:
      {{visits * (after * later - before * kept) / 10000}} more.
    zh-hans: 要绑卡时有 {{visits * before * kept / 10000}} 人付费，不绑卡时有 {{visits * after * later / 10000}} 人，多了 {{visits * (after * later - before * kept) / 10000}} 人。

- key: conversion-funnels-10
  type: numeric
  concepts: [conversion-funnels]
  level: 1
  parameters:
    trials: [200, 300, 400, 500]
    rate: {from: 12, to: 36, step: 2}
    times: [8, 10, 12]
  prompt:
    en: >-
      Last month {{trials * times}} people visited Kenta's guitar-lesson site. Of these, {{trials}} started a trial, and
      {{trials * rate / 100}} of those went on to pay. All the trials have ended. He wants to compare his step from trial
      to payment with that of similar sites. What is its conversion rate? Give a whole percentage.
    zh-hans: 上个月有 {{trials * times}} 人访问了健太的吉他课网站，其中 {{trials}} 人开始试用，试用者中有 {{trials * rate / 100}} 人接着付费。所有试用都已结束。他想拿从试用到付费这一步和同类网站比较。这一步的转化率是百分之几？取整数。
  answer: rate
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: rate / times
      feedback:
        en: That is the rate of the whole funnel, not of this step.
        zh-hans: 这是整个漏斗的转化率，不是这一步的。
  feedback:
    en: A step's rate counts only the people who completed the step before.
    zh-hans: 一步的转化率，只以完成了上一步的人为基数。
  hints:
    - {en: "Who had the chance to move from a trial to paying?", zh-hans: 哪些人有机会从试用走到付费？}
  solution:
    en: >-
      {{trials * rate / 100}} ÷ {{trials}} = {{rate}}%. Visitors who never started a trial belong to the step before.
    zh-hans: "{{trials * rate / 100}} ÷ {{trials}} = {{rate}}%。从未开始试用的访客属于上一步。"
