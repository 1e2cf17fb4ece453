- key: minimum-viable-product-1
  type: single
  concepts: [minimum-viable-product]
  level: 1
  prompt:
    en: >-
      Ifeoma's riskiest assumption is that office workers will pay €12 a week for fruit delivered to their desks.
      Which MVP tests it with the least work?
    zh-hans: 伊菲奥玛风险最大的假设是：上班族愿意每周花 €12，让人把水果送到工位。哪种最小可行产品（MVP）能以最少的工作量检验它？
  options:
    - key: a
      text:
        en: Build an ordering app with only the five most vital features
        zh-hans: 开发一个只有五项最关键功能的订购应用
      feedback:
        en: Even a small app is weeks of work that the question does not need.
        zh-hans: 再小的应用也要做上几周，而回答这个问题用不着它。
    - key: b
      text:
        en: Hand out free boxes in one office and count the takers
        zh-hans: 在一间办公室免费发水果盒，统计领取人数
      feedback:
        en: Taking free fruit does not show that anyone will pay.
        zh-hans: 愿意拿免费水果，不代表有人愿意付钱。
    - key: c
      text:
        en: Sell a week's boxes in one office and deliver them herself
        zh-hans: 在一间办公室卖一周的水果盒，自己送货
      correct: true
    - key: d
      text:
        en: Ask a hundred office workers whether €12 seems fair
        zh-hans: 问一百位上班族，觉得 €12 是否合理
      feedback: {en: An opinion about a price is not a purchase., zh-hans: 对价格发表看法不等于购买。}
  hints:
    - en: The test needs real money, and as little building as possible.
      zh-hans: 这项测试需要真金白银，要开发的东西则越少越好。
  solution:
    en: Selling and delivering by hand tests payment directly, within a week, with nothing to build.
    zh-hans: 亲自销售、亲自送货，一周之内就能直接检验付费意愿，而且什么都不用开发。

- key: minimum-viable-product-2
  type: matching
  concepts: [minimum-viable-product]
  level: 1
  prompt:
    en: Four founders each have one question. Match each plan to the form of MVP that it uses.
    zh-hans: 四位创始人各有一个问题要弄清。请把每个计划与它采用的 MVP 形式配对。
  options:
    - key: a
      text:
        en: Ana takes refundable payments for a backpack that is not yet made
        zh-hans: 安娜为尚未生产的背包收取可退还的货款
      match: {en: Pre-order page, zh-hans: 预售页面}
    - key: b
      text:
        en: Ben visits clients and plans their gardens with them in person
        zh-hans: 本上门拜访客户，当面和他们一起规划花园
      match: {en: Concierge, zh-hans: 礼宾式服务}
    - key: c
      text:
        en: Cem's users type into a travel app, while he writes the replies behind the screen
        zh-hans: 用户在杰姆的旅行应用里提问，回复其实是他在后台写的
      match: {en: Wizard of Oz, zh-hans: “绿野仙踪”法}
    - key: d
      text:
        en: Dara builds only the valve, to see whether it holds the pressure
        zh-hans: 达拉只做出阀门，看它能否承受住压力
      match: {en: Technical prototype, zh-hans: 技术原型}
  feedback:
    en: Look at what the customer sees, and at who or what does the work.
    zh-hans: 看看客户见到的是什么，干活的又是谁（或什么）。
  hints:
    - en: Two plans use manual work. In which is that plain to see?
      zh-hans: 有两个计划靠人工完成。哪一个是客户一眼就能看出来的？
  solution:
    en: >-
      Ana sells before making. Ben serves openly by hand. Cem works by hand behind a screen. Dara builds just the
      hard part.
    zh-hans: 安娜先卖后做，本公开地提供人工服务，杰姆在屏幕背后人工操作，达拉只做最难的部分。

- key: minimum-viable-product-3
  type: numeric
  concepts: [minimum-viable-product]
  level: 1
  parameters:
    clients: {from: 8, to: 14, step: 2}
    hours: {from: 2, to: 3, step: 1}
    wage: {from: 18, to: 24, step: 2}
    page: {from: 100, to: 200, step: 50}
    fee: {from: 20, to: 30, step: 5}
  prompt:
    en: >-
      Before building a CV-writing app, Marek will serve {{clients}} clients by hand. Each takes {{hours}} hours
      of a freelancer's time, at €{{wage}} an hour, and pays him €{{fee}}. A simple web page costs €{{page}}. What
      net cost should he budget for this MVP, in whole euros?
    zh-hans: 在开发简历写作应用之前，马雷克打算先靠人工服务 {{clients}} 位客户。每位客户要占用自由职业者 {{hours}} 小时，时薪 €{{wage}}；每位客户付给他 €{{fee}}。做一个简单的网页要花 €{{page}}。他应为这个 MVP 预留多少欧元的净成本？请填整数。
  answer: clients * (hours * wage - fee) + page
  tolerance: 0
  unit: €
  mistakes:
    - answer: clients * hours * wage + page
      feedback: {en: The clients pay something towards it., zh-hans: 客户付的钱能抵掉一部分。}
  feedback:
    en: Add up the labour and the page, then allow for the money coming in.
    zh-hans: 把人工费和网页费用加起来，再扣除收到的钱。
  hints:
    - {en: "What does he lose on each client?", zh-hans: 他在每位客户身上亏多少？}
  solution:
    en: >-
      Labour is €{{clients * hours * wage}} and the page €{{page}}. Clients pay €{{clients * fee}}, so the net cost
      is €{{clients * (hours * wage - fee) + page}}.
    zh-hans: 人工费为 €{{clients * hours * wage}}，网页 €{{page}}。客户共付 €{{clients * fee}}，所以净成本是 €{{clients * (hours * wage - fee) + page}}。

- key: minimum-viable-product-4
  type: multiple
  concepts: [minimum-viable-product]
  level: 2
  prompt:
    en: >-
      Leonie wants to learn whether dog owners will book and pay for home-made dog food. Her trial will have 15
      customers and last two weeks. What must her MVP include?
    zh-hans: 莱奥妮想知道狗主人会不会订购自制狗粮并付款。她的试验有 15 位客户，为期两周。她的 MVP 必须包含什么？
  options:
    - key: a
      text: {en: A way to get the food to each customer, zh-hans: 把狗粮送到客户手里的办法}
      correct: true
    - key: b
      text: {en: Automatic route planning, zh-hans: 自动规划配送路线的功能}
      feedback: {en: She can plan 15 deliveries by hand., zh-hans: 15 单配送，她手工就能安排。}
    - key: c
      text: {en: Food that is safe and correctly labelled, zh-hans: 安全且标签正确的狗粮}
      correct: true
    - key: d
      text: {en: A way to order and pay, zh-hans: 下单和付款的途径}
      correct: true
    - key: e
      text: {en: A loyalty scheme for repeat orders, zh-hans: 鼓励复购的会员积分计划}
      feedback:
        en: It does not help to answer her question in two weeks.
        zh-hans: 这无助于她在两周内回答自己的问题。
  hints:
    - en: Keep what the question needs, what the core job needs and what is never optional.
      zh-hans: 保留三样东西：回答问题所需的、完成核心任务所需的，以及任何时候都不能省的。
  solution:
    en: >-
      Payment is what she is testing, delivery completes the job, and safety cannot be cut. Loyalty schemes and
      automation can wait.
    zh-hans: 付款正是她要检验的，送到才算完成任务，安全则不能打折扣。积分计划和自动化可以以后再说。

- key: minimum-viable-product-5
  type: ordering
  concepts: [minimum-viable-product]
  level: 2
  prompt:
    en: >-
      Tuan wants to try out a tool-lending service in his Hanoi apartment block. Put his steps in order.
    zh-hans: 阿俊想在河内自己住的公寓楼里试办工具出借服务。请把他的步骤排好顺序。
  options:
    - key: a
      text: {en: Pick the assumption most likely to sink the idea, zh-hans: 挑出最可能让这个点子失败的假设}
    - key: d
      text: {en: Decide what result would support that assumption, zh-hans: 确定什么样的结果能支持该假设}
    - key: b
      text:
        en: Put together the least that could produce that result
        zh-hans: 搭出能得到这种结果的最简版本
    - key: e
      text: {en: Offer it to neighbours and record what they do, zh-hans: 提供给邻居，记录他们的行为}
    - key: c
      text: {en: Compare the record with the pass mark and decide, zh-hans: 把记录与达标线对比，作出决定}
  feedback:
    en: What he needs to learn determines what he builds.
    zh-hans: 他需要弄清什么，决定了他要做出什么。
  hints:
    - en: Can he know what to build before he knows what to measure?
      zh-hans: 还不知道要测量什么，他能知道该做什么吗？
  solution:
    en: >-
      He picks the assumption, sets the pass mark, builds just enough, measures real behaviour and then decides.
    zh-hans: 他先选定假设，设好达标线，做出刚好够用的东西，测量真实的行为，然后作决定。

- key: minimum-viable-product-6
  type: single
  concepts: [minimum-viable-product]
  level: 2
  parameters:
    users: {from: 30, to: 50, step: 10}
    kept: users * 0.7
  prompt:
    en: >-
      Esra tested an online interior-design service. Behind the screen, a professional designer made every plan.
      Of {{users}} paying customers, {{kept}} ordered a second room. Her business plan depends on software making
      the plans for a few cents each. What has she shown?
    zh-hans: 埃斯拉测试了一项在线室内设计服务，每份方案其实都是专业设计师在幕后做的。{{users}} 位付费客户中，有 {{kept}} 位又订了第二个房间的方案。她的商业计划有赖于用软件生成方案，每份只花几欧分。她证明了什么？
  options:
    - key: a
      text: {en: Software can make plans that people will pay for, zh-hans: 软件能做出人们愿意付钱的方案}
      feedback: {en: No software made any of these plans., zh-hans: 这些方案没有一份是软件做的。}
    - key: b
      text:
        en: The business will be profitable once it has grown larger
        zh-hans: 等规模扩大以后，这门生意就能盈利
      feedback:
        en: That depends on a cost that she has not yet achieved.
        zh-hans: 这取决于一个她还没有做到的成本水平。
    - key: c
      text:
        en: Nothing, because the service was not run by software
        zh-hans: 什么也没证明，因为服务不是软件提供的
      feedback:
        en: The customers' payments and repeat orders were real.
        zh-hans: 客户的付款和复购都是真实的。
    - key: d
      text: {en: Customers will pay for room plans of this quality, zh-hans: 客户愿意为这种质量的方案付钱}
      correct: true
  hints:
    - {en: "Which parts of the test were real?", zh-hans: 测试中哪些部分是真实的？}
  solution:
    en: >-
      A Wizard of Oz test shows demand for the result. Whether software can match the designer is a separate assumption,
      still untested.
    zh-hans: “绿野仙踪”测试证明了人们对成果有需求。软件能否达到设计师的水平是另一个假设，仍未得到检验。

- key: minimum-viable-product-7
  type: single
  concepts: [minimum-viable-product]
  level: 3
  parameters:
    tried: {from: 60, to: 100, step: 20}
    crashed: tried * 0.9
    rest: tried - crashed
  prompt:
    en: >-
      Nils rushed out a parking app to test whether drivers will pay to reserve a space. Of {{tried}} drivers who
      pressed "Pay now", {{crashed}} hit an error and could not finish. The other {{rest}} paid. His pass mark was
      30 payments. His co-founder says that MVPs are meant to be rough, so the idea has failed. What should Nils
      do?
    zh-hans: 尼尔斯匆忙推出一款停车应用，想检验司机是否愿意付费预订车位。{{tried}} 位点击“立即支付”的司机中，{{crashed}} 位遇到错误，没能完成支付，其余 {{rest}} 位付了款。他的达标线是 30 笔付款。联合创始人说，MVP 本来就该粗糙，所以这个点子失败了。尼尔斯应该怎么做？
  options:
    - key: a
      text:
        en: Drop the idea, because he must respect his pass mark
        zh-hans: 放弃这个点子，因为必须遵守达标线
      feedback:
        en: A pass mark means something only if customers were able to reach it.
        zh-hans: 只有客户有可能达到，达标线才有意义。
    - key: b
      text:
        en: Count all {{tried}} as buyers and start on the full product
        zh-hans: 把 {{tried}} 人都算作买家，着手做完整产品
      feedback:
        en: Pressing a button is not paying. Some would have backed out.
        zh-hans: 点了按钮不等于付了钱，有些人本来也会中途放弃。
    - key: c
      text:
        en: Add maps and reviews, so that the app feels more complete
        zh-hans: 加上地图和评价，让应用显得更完整
      feedback:
        en: Missing extras are not what stopped these drivers.
        zh-hans: 挡住这些司机的，并不是缺少附加功能。
    - key: d
      text:
        en: Repair the payment step and run the same test again
        zh-hans: 修好支付环节，再做一次同样的测试
      correct: true
  hints:
    - en: Did the result measure the drivers' wishes, or something else?
      zh-hans: 这个结果反映的是司机的意愿，还是别的东西？
  solution:
    en: >-
      The product was minimal but not viable: it blocked the very action under test. The result is neither a pass
      nor a fail, so he must fix that step and repeat it.
    zh-hans: 这个产品够“最小”，却不“可行”：它恰恰挡住了要检验的那个动作。结果既不算通过，也不算失败，所以他必须修好这一环节，重新测试。

- key: minimum-viable-product-8
  type: numeric
  concepts: [minimum-viable-product]
  level: 3
  parameters:
    manual: [12, 14, 17, 22]
    saving: manual - 2
    breakeven: {from: 600, to: 1200, step: 200}
    build: saving * breakeven
    trial: {from: 40, to: 80, step: 20}
  prompt:
    en: >-
      Amina can produce each translation quote by hand for €{{manual}}. Software would cost €{{build}} to build
      and then €2 a quote. Her engineer says that manual work is wasteful. Her demand test needs only {{trial}}
      quotes. How much less does the test cost if she does it by hand, in whole euros?
    zh-hans: 阿米娜人工做一份翻译报价要花 €{{manual}}。开发软件要花 €{{build}}，此后每份报价 €2。她的工程师说人工做太浪费。她的需求测试只需要 {{trial}} 份报价。如果人工来做，这次测试能少花多少欧元？请填整数。
  answer: build + 2 * trial - manual * trial
  tolerance: 0
  unit: €
  mistakes:
    - answer: build - manual * trial
      feedback: {en: The software also has a cost for each quote., zh-hans: 用软件，每份报价也有成本。}
    - answer: saving * trial
      feedback:
        en: That is what software saves on running costs. It must be built first.
        zh-hans: 这是软件在运行成本上省下的钱，可软件得先开发出来。
  feedback:
    en: Compare the full cost of each route for just the quotes in the test.
    zh-hans: 只就测试所需的报价份数，比较两种做法的全部成本。
  hints:
    - en: The route that is cheaper per quote need not be cheaper in total.
      zh-hans: 单份成本较低的做法，总成本不一定低。
  solution:
    en: >-
      Software costs €{{build}} + €{{2 * trial}}, and manual work €{{manual * trial}}: €{{build + 2 * trial - manual
      * trial}} less. Software would pay for itself only after {{breakeven}} quotes, which may never be wanted.
    zh-hans: 用软件要花 €{{build}} + €{{2 * trial}}，人工要花 €{{manual * trial}}，少花 €{{build + 2 * trial - manual * trial}}。软件要做满 {{breakeven}} 份报价才能回本，而需求也许永远没有这么多。

- key: minimum-viable-product-9
  type: single
  concepts: [minimum-viable-product]
  level: 2
  held_out: true
  parameters:
    emails: {from: 400, to: 900, step: 100}
    price: {from: 140, to: 200, step: 20}
  prompt:
    en: >-
      Gabriel's page for a folding guitar showed no price and collected {{emails}} email addresses. His riskiest
      assumption is that people will pay €{{price}}. A first production run would cost €30,000. What should his
      next MVP be?
    zh-hans: 加布里埃尔为一款折叠吉他做了网页，没有标价，收集到 {{emails}} 个电子邮箱地址。他风险最大的假设是人们愿意花 €{{price}} 购买。首批生产要花 €30,000。他的下一个 MVP 应该是什么？
  options:
    - key: a
      text:
        en: The production run, since {{emails}} people have now shown their demand
        zh-hans: 直接生产首批，因为已有 {{emails}} 人表明了需求
      feedback: {en: They gave an address without seeing any price., zh-hans: 他们留下邮箱时并没有看到价格。}
    - key: b
      text:
        en: A page taking refundable €{{price}} pre-orders, with an honest delivery date
        zh-hans: 做网页接受 €{{price}} 的可退款预订，如实告知交货日期
      correct: true
    - key: c
      text:
        en: An email survey asking those people whether they would pay €{{price}}
        zh-hans: 发邮件做问卷调查，问这些人是否愿意花 €{{price}}
      feedback: {en: Saying yes in a survey costs nothing., zh-hans: 在问卷里说“愿意”不用花一分钱。}
    - key: d
      text:
        en: A page taking €{{price}} orders that says the guitar is already in stock
        zh-hans: 做网页接受 €{{price}} 的订单，并声称吉他已经有现货
      feedback:
        en: That deceives customers, which no test justifies.
        zh-hans: 这是欺骗客户，任何测试都不能成为理由。
  hints:
    - en: He needs the behaviour in his assumption, without the €30,000.
      zh-hans: 他需要看到假设中的那种行为，又不必花掉 €30,000。
  solution:
    en: >-
      Honest pre-orders test real payment at the real price before he pays for production. He refunds them if he
      does not go ahead.
    zh-hans: 诚实的预售能在他花钱生产之前，按真实价格检验真实的付款。如果最终不做，他就退款。

- key: minimum-viable-product-10
  type: numeric
  concepts: [minimum-viable-product]
  level: 1
  parameters:
    clients: {from: 8, to: 20, step: 2}
    work: [45, 50, 60]
    fee: [15, 20, 25]
  prompt:
    en: >-
      Before building a trip-planning app, Lorcan will serve paying travellers by hand. A freelancer charges him €{{work}}
      to plan each trip, and each traveller pays him €{{fee}}. He has no other costs, and can afford to lose
      €{{clients * (work - fee)}} on this MVP. How many travellers can he serve? Give a whole number.
    zh-hans: 在开发行程规划应用之前，洛肯打算先靠人工服务付费的旅客。自由职业者每规划一次行程向他收 €{{work}}，每位旅客付给他 €{{fee}}。他没有其他成本，在这个 MVP 上亏得起 €{{clients * (work - fee)}}。他能服务多少位旅客？请填整数。
  answer: clients
  tolerance: 0
  unit: {en: travellers, zh-hans: 位}
  mistakes:
    - answer: clients * (work - fee) / work
      feedback:
        en: Each traveller's payment covers part of the work.
        zh-hans: 每位旅客付的钱能抵掉一部分人工费。
  feedback: {en: Work from his net cost for each traveller., zh-hans: 从每位旅客的净成本算起。}
  hints:
    - {en: "How much does he lose on one trip?", zh-hans: 每规划一次行程，他亏多少？}
  solution:
    en: >-
      Each trip costs him a net €{{work - fee}}, so €{{clients * (work - fee)}} pays for {{clients}}. The loss is fine, as
      it buys knowledge.
    zh-hans: 每次行程的净成本是 €{{work - fee}}，所以 €{{clients * (work - fee)}} 够服务 {{clients}} 位。这笔钱亏得值，因为它换来了认知。
