- key: acquisition-cost-1
  type: numeric
  concepts: [acquisition-cost]
  level: 1
  parameters:
    ads: {from: 800, to: 1600, step: 200}
    agency: [400, 600]
    won: [20, 25, 40]
  prompt:
    en: >-
      Last month Joana's dance school spent €{{ads}} on adverts and €{{agency}} on a marketing freelancer. That brought
      {{4 * won}} enquiries and {{won}} new paying members. What acquisition cost per customer should she use in her plan,
      in whole euros?
    zh-hans: 上个月，若阿娜的舞蹈学校花 €{{ads}} 投广告，又花 €{{agency}} 请了一位营销自由职业者，共带来 {{4 * won}} 次咨询和 {{won}} 名付费新会员。她做计划时，每位客户的获客成本应按多少欧元算？取整数。
  answer: (ads + agency) / won
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: ads / won
      feedback:
        en: The freelancer is a cost of winning customers too.
        zh-hans: 请自由职业者的钱也是获客的成本。
    - answer: (ads + agency) / (4 * won)
      feedback: {en: An enquiry is not yet a customer., zh-hans: 来咨询的人还不是客户。}
  feedback:
    en: Divide all the cost of winning customers by the number who paid.
    zh-hans: 用全部获客支出除以付费人数。
  hints:
    - en: Decide what belongs above the line and what belongs below it.
      zh-hans: 先想清楚分子是什么，分母是什么。
  solution:
    en: She spent €{{ads + agency}} and won {{won}} members, so each cost €{{(ads + agency) / won}}.
    zh-hans: 她花了 €{{ads + agency}}，获得 {{won}} 名会员，每名的成本是 €{{(ads + agency) / won}}。

- key: acquisition-cost-2
  type: multiple
  concepts: [acquisition-cost]
  level: 1
  prompt:
    en: >-
      Stefan sells software to dentists and wants an honest acquisition cost for his budget. Which of these should he
      include?
    zh-hans: 斯特凡向牙医销售软件，想为预算算出真实的获客成本。下列哪些应当计入？
  options:
    - key: a
      text: {en: Hosting for existing customers, zh-hans: 现有客户的服务器托管费}
      feedback:
        en: That is a cost of serving customers that he already has.
        zh-hans: 这是服务已有客户的成本。
    - key: b
      text: {en: A stand at a dental trade fair, zh-hans: 牙科展会的展位费}
      correct: true
    - key: c
      text: {en: The pay of a developer who fixes bugs, zh-hans: 负责修复故障的程序员的工资}
      feedback: {en: That is a cost of the product., zh-hans: 这是产品的成本。}
    - key: d
      text: {en: Rewards paid for referrals, zh-hans: 支付给推荐人的奖励}
      correct: true
    - key: e
      text: {en: His saleswoman's salary and commission, zh-hans: 销售员的工资和提成}
      correct: true
  feedback:
    en: Acquisition cost is wider than advertising, but does not cover everything.
    zh-hans: 获客成本不只是广告费，但也不是无所不包。
  hints:
    - {en: "Which costs exist in order to win new customers?", zh-hans: 哪些支出是为了赢得新客户才发生的？}
  solution:
    en: >-
      Sales pay, the stand and referral rewards are all spent to win customers. Hosting and bug fixing serve the customers
      that he has.
    zh-hans: 销售人员的薪酬、展位费和推荐奖励都是为获客而花的钱。托管和修复故障则是在服务已有客户。

- key: acquisition-cost-3
  type: text
  concepts: [acquisition-cost]
  level: 1
  parameters:
    flyers: [250, 300, 350]
    search: [900, 1050, 1200]
    radio: [2200, 2400, 2800]
  prompt:
    en: |-
      Amina tried three channels for her tutoring service, and the customers from each are equally valuable. Type the channel that wins a customer most cheaply.

      | Channel | Spent | Enquiries | Customers |
      | --- | --- | --- | --- |
      | Flyers | €{{flyers}} | 90 | 5 |
      | Search | €{{search}} | 80 | 30 |
      | Radio | €{{radio}} | 200 | 40 |
    zh-hans: |
      阿米娜为自己的家教服务试了三个渠道，各渠道带来的客户价值相同。请输入获得一位客户花费最少的渠道。

      | 渠道 | 支出 | 咨询数 | 客户数 |
      | --- | --- | --- | --- |
      | 传单 | €{{flyers}} | 90 | 5 |
      | 搜索 | €{{search}} | 80 | 30 |
      | 广播 | €{{radio}} | 200 | 40 |
  accepted:
    - {en: Search, zh-hans: 搜索}
    - {en: Search ads, zh-hans: 搜索广告}
    - {en: Search adverts, zh-hans: 搜索引擎}
    - {en: Search channel, zh-hans: 搜索渠道}
  mistakes:
    - answer: Flyers
      feedback:
        en: Flyers are cheapest per enquiry, but few of those people paid.
        zh-hans: 按每次咨询算，传单最便宜，但这些人里付费的很少。
    - answer: 传单
      feedback:
        en: Flyers are cheapest per enquiry, but few of those people paid.
        zh-hans: 按每次咨询算，传单最便宜，但这些人里付费的很少。
    - answer: Radio
      feedback:
        en: Radio brought the most customers. What did each cost?
        zh-hans: 广播带来的客户最多。可每位花了多少钱？
    - answer: 广播
      feedback:
        en: Radio brought the most customers. What did each cost?
        zh-hans: 广播带来的客户最多。可每位花了多少钱？
  feedback: {en: Type one channel's name from the table., zh-hans: 请输入表中一个渠道的名称。}
  hints:
    - {en: One column of the table is a distraction., zh-hans: 表中有一列是干扰信息。}
  solution:
    en: >-
      A customer costs €{{flyers / 5}} by flyers, €{{search / 30}} by search and €{{radio / 40}} by radio. Search is
      cheapest.
    zh-hans: 获得一位客户，传单要 €{{flyers / 5}}，搜索要 €{{search / 30}}，广播要 €{{radio / 40}}。搜索最便宜。

- key: acquisition-cost-4
  type: numeric
  concepts: [acquisition-cost]
  level: 2
  parameters:
    limit: {from: 30, to: 60, step: 10}
    trial: [5, 10, 15]
    pay: [20, 40]
  prompt:
    en: >-
      Chen can afford to pay up to €{{limit}} to win a subscriber for his chess app. Of the people who click his advert,
      {{trial}}% start a trial, and {{pay}}% of those subscribe. Clicks are his only acquisition cost. What is the most
      that he should bid per click? Answer in euros to two decimal places.
    zh-hans: 小陈的国际象棋应用每获得一位订阅用户，最多能承受 €{{limit}} 的成本。点击广告的人中有 {{trial}}% 开始试用，试用者中有 {{pay}}% 订阅。点击费是他唯一的获客成本。每次点击他最多应出价多少欧元？保留两位小数。
  answer: limit * trial * pay / 10000
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: limit * trial / 100
      feedback: {en: Not everyone who starts a trial subscribes., zh-hans: 开始试用的人并非都会订阅。}
    - answer: limit * pay / 100
      feedback: {en: Not everyone who clicks starts a trial., zh-hans: 点击的人并非都会开始试用。}
  feedback:
    en: Work out what share of clicks end as subscribers.
    zh-hans: 算一算点击的人中有多大比例最终订阅。
  hints:
    - en: Follow 1,000 clicks through both steps.
      zh-hans: 假设有 1,000 次点击，依次走完这两步。
  solution:
    en: >-
      1,000 clicks give {{10 * trial}} trials and {{trial * pay / 10}} subscribers, for whom he can pay
      €{{limit * trial * pay / 10}}. That is €{{limit * trial * pay / 10000:.2f}} a click.
    zh-hans: 1,000 次点击带来 {{10 * trial}} 次试用、{{trial * pay / 10}} 位订阅用户，他为此最多可以花 €{{limit * trial * pay / 10}}，即每次点击 €{{limit * trial * pay / 10000:.2f}}。

- key: acquisition-cost-5
  type: single
  concepts: [acquisition-cost]
  level: 2
  parameters:
    cac: [24, 36, 48]
    paid: [40, 50, 60]
    goal: [200, 250, 300]
  prompt:
    en: >-
      Fatou's skincare brand spent €{{cac * paid}} on adverts last month. They brought {{paid}} customers, and another
      {{3 * paid}} came from a magazine article that will not be repeated. She wants to win {{goal}} customers through
      adverts next month. If the adverts work as well as before, what should she budget?
    zh-hans: 法图的护肤品牌上个月花 €{{cac * paid}} 投广告，带来 {{paid}} 位客户；另有 {{3 * paid}} 位来自一篇杂志报道，而这样的报道不会再有。下个月她想通过广告获得 {{goal}} 位客户。如果广告效果不变，预算应定为多少？
  options:
    - key: a
      text:
        en: €{{cac * goal / 4}}, at €{{cac / 4}} a customer
        zh-hans: €{{cac * goal / 4}}，每位客户 €{{cac / 4}}
      feedback:
        en: That credits the adverts with the magazine's customers as well.
        zh-hans: 这把杂志带来的客户也算成了广告的功劳。
    - key: b
      text:
        en: €{{cac * goal}}, at €{{cac}} a customer
        zh-hans: €{{cac * goal}}，每位客户 €{{cac}}
      correct: true
    - key: c
      text:
        en: €{{cac * goal / 3}}, at €{{cac / 3}} a customer
        zh-hans: €{{cac * goal / 3}}，每位客户 €{{cac / 3}}
      feedback:
        en: That divides the advertising bill by customers who did not come from adverts.
        zh-hans: 这是用广告费除以并非来自广告的客户数。
    - key: d
      text:
        en: €{{cac * paid}}, the same as last month
        zh-hans: €{{cac * paid}}，与上个月持平
      feedback:
        en: Last month's total depended on an article that will not return.
        zh-hans: 上个月的客户总数靠的是一篇不会再有的报道。
  hints:
    - {en: "Which customers did the money really buy?", zh-hans: 这笔钱真正买来的是哪些客户？}
  solution:
    en: >-
      Paid CAC is €{{cac * paid}} ÷ {{paid}} = €{{cac}}. So {{goal}} customers need €{{cac * goal}}. The blended figure
      would leave her far short.
    zh-hans: 付费获客成本是 €{{cac * paid}} ÷ {{paid}} = €{{cac}}，所以 {{goal}} 位客户需要 €{{cac * goal}}。若按混合获客成本做预算，会差得很远。

- key: acquisition-cost-6
  type: single
  concepts: [acquisition-cost]
  level: 2
  prompt:
    en: >-
      Oskar's deals with schools close three months after the marketing that starts them. He spent €6,000 in January and
      €18,000 in April. He signed 5 schools in January and 12 in April. His co-founder fears that acquisition has become
      dearer. What did each of April's schools cost to win?
    zh-hans: 奥斯卡做学校的生意，从营销到签约要三个月。他 1 月花了 €6,000，4 月花了 €18,000；1 月签下 5 所学校，4 月签下 12 所。联合创始人担心获客变贵了。4 月签下的学校，每所的获客成本是多少？
  options:
    - key: a
      text: {en: "€1,500, from April's spending", zh-hans: "€1,500，按 4 月的支出算"}
      feedback:
        en: April's marketing has not had time to close any deals.
        zh-hans: 4 月的营销还来不及促成任何签约。
    - key: b
      text: {en: "€2,000, from both months' spending", zh-hans: "€2,000，按两个月的支出算"}
      feedback:
        en: Part of that money is working on schools that will sign later.
        zh-hans: 其中一部分钱花在了以后才会签约的学校上。
    - key: c
      text: {en: "€500, from January's spending", zh-hans: €500，按 1 月的支出算}
      correct: true
    - key: d
      text: {en: "€1,200, the same as in January", zh-hans: "€1,200，与 1 月的成本相同"}
      feedback:
        en: That divides January's spending by schools won with earlier marketing.
        zh-hans: 这是用 1 月的支出除以靠更早的营销签下的学校数。
  hints:
    - en: When did the work on April's schools begin?
      zh-hans: 4 月签下的学校，是从什么时候开始争取的？
  solution:
    en: April's 12 schools came from January's €6,000, so each cost €500. April's spending can be judged in July.
    zh-hans: 4 月的 12 所学校来自 1 月的 €6,000，每所 €500。4 月的支出效果如何，要到 7 月才能判断。

- key: acquisition-cost-7
  type: single
  concepts: [acquisition-cost]
  level: 3
  parameters:
    worth: [70, 75]
    extra: [20, 25, 32, 40]
  prompt:
    en: >-
      A new customer is worth €{{worth}} to Isha's meal-kit firm, after serving costs. Spending €4,000 a month on adverts
      won 100 customers. Spending €8,000 won {{100 + extra}}. Which of the two budgets should she keep?
    zh-hans: 扣除服务成本后，一位新客户对伊莎的半成品菜公司价值 €{{worth}}。每月投 €4,000 广告能获得 100 位客户，投 €8,000 能获得 {{100 + extra}} 位。两种预算她应该保留哪一种？
  options:
    - key: a
      text:
        en: €8,000, as the average customer cost only €{{8000 / (100 + extra):.0f}}
        zh-hans: €8,000，因为平均每位客户只花 €{{8000 / (100 + extra):.0f}}
      feedback:
        en: The average mixes the cheap first customers with the later ones.
        zh-hans: 平均数把最初那些便宜的客户和后来的客户混在了一起。
    - key: b
      text:
        en: €8,000, as it brings €{{extra * worth}} more customer value
        zh-hans: €8,000，因为能多带来 €{{extra * worth}} 的客户价值
      feedback: {en: Set that against the extra spending., zh-hans: 拿它和多花的钱比一比。}
    - key: c
      text:
        en: €4,000, as any rise in average cost means a loss
        zh-hans: €4,000，因为平均成本一上升就意味着亏损
      feedback:
        en: A dearer customer can still be worth winning. It depends on the figures.
        zh-hans: 贵一些的客户也可能值得争取，要看具体数字。
    - key: d
      text:
        en: €4,000, as each extra customer cost €{{4000 / extra}}
        zh-hans: €4,000，因为多得的客户每位要花 €{{4000 / extra}}
      correct: true
  hints:
    - {en: "What did the second €4,000 buy?", zh-hans: "第二个 €4,000 买到了什么？"}
  solution:
    en: >-
      The second €4,000 won {{extra}} customers at €{{4000 / extra}} each, more than the €{{worth}} that they are worth.
      The average hides a loss of €{{4000 - extra * worth}}.
    zh-hans: 第二个 €4,000 带来 {{extra}} 位客户，每位花费 €{{4000 / extra}}，高于他们 €{{worth}} 的价值。平均数掩盖了 €{{4000 - extra * worth}} 的亏损。

- key: acquisition-cost-8
  type: numeric
  concepts: [acquisition-cost]
  level: 3
  parameters:
    spend: {from: 2400, to: 4800, step: 600}
    base: {from: 120, to: 200, step: 20}
    lift: [20, 30, 40, 50]
  prompt:
    en: >-
      Mateus spent €{{spend}} showing adverts to a random half of his shop's visitors. That half produced {{base + lift}}
      new customers, and the advertising platform claims them all. The other half saw no adverts and produced {{base}}.
      What did each customer that the adverts really added cost him, in whole euros?
    zh-hans: 马特乌斯花 €{{spend}}，向店铺访客中随机抽出的一半展示广告。这一半产生了 {{base + lift}} 位新客户，广告平台把他们全算作自己的功劳。另一半没看到广告，产生了 {{base}} 位。广告真正多带来的客户，每位花了他多少欧元？取整数。
  answer: spend / lift
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: spend / (base + lift)
      feedback:
        en: That is the platform's figure. Many of those people would have bought anyway.
        zh-hans: 这是平台的算法。其中许多人不看广告也会买。
    - answer: spend / (2 * base + lift)
      feedback:
        en: That includes people who never saw an advert.
        zh-hans: 这把从未看过广告的人也算进去了。
  feedback:
    en: Use the half without adverts to see what would have happened anyway.
    zh-hans: 看看没投广告的那一半，就知道本来会发生什么。
  hints:
    - en: How many more customers did the advertised half produce?
      zh-hans: 看到广告的那一半多产生了几位客户？
  solution:
    en: >-
      The adverts added {{base + lift}} − {{base}} = {{lift}} customers. €{{spend}} ÷ {{lift}} = €{{spend / lift}},
      against the platform's €{{spend / (base + lift):.0f}}.
    zh-hans: 广告多带来 {{base + lift}} − {{base}} = {{lift}} 位客户。€{{spend}} ÷ {{lift}} = €{{spend / lift}}，而平台算出的是 €{{spend / (base + lift):.0f}}。

- key: acquisition-cost-9
  type: ordering
  concepts: [acquisition-cost]
  level: 2
  held_out: true
  prompt:
    en: >-
      Lerato will put her next budget into the channel with the lowest cost per paying customer. Order her channels from
      cheapest to dearest.
    zh-hans: 莱拉托要把下一笔预算投给每位付费客户成本最低的渠道。请把她的渠道从最便宜到最贵排序。
  options:
    - key: a
      text:
        en: >-
          Referrals: a €15 reward to each of two people per new customer
        zh-hans: 推荐：每来一位新客户，给两个人各奖励 €15
    - key: b
      text:
        en: >-
          Search: €2 a click, and 5% of clicks buy
        zh-hans: 搜索：每次点击 €2，点击者中 5% 购买
    - key: c
      text:
        en: >-
          Video: €0.30 a click, and 0.5% of clicks buy
        zh-hans: 视频：每次点击 €0.30，点击者中 0.5% 购买
    - key: d
      text:
        en: >-
          Trade fair: €1,800 for 100 leads, and 20% of leads buy
        zh-hans: 展会：€1,800 换来 100 条线索，其中 20% 购买
  feedback:
    en: A cheap click or lead is not always a cheap customer.
    zh-hans: 点击或线索便宜，客户未必便宜。
  hints:
    - {en: Turn each one into euros per paying customer., zh-hans: 把每一项都换算成每位付费客户多少欧元。}
  solution:
    en: >-
      Referrals cost €30 a customer, search €2 ÷ 0.05 = €40, video €0.30 ÷ 0.005 = €60, and the fair €1,800 ÷ 20 = €90.
    zh-hans: 每位客户的成本：推荐 €30，搜索 €2 ÷ 0.05 = €40，视频 €0.30 ÷ 0.005 = €60，展会 €1,800 ÷ 20 = €90。

- key: acquisition-cost-10
  type: numeric
  concepts: [acquisition-cost]
  level: 1
  parameters:
    cac: {from: 20, to: 60, step: 5}
    won: {from: 30, to: 70, step: 10}
    free: [25, 45, 75]
  prompt:
    en: >-
      Oksana's meal-kit firm spent €{{cac * won}} on adverts last month, its only marketing cost. It gained {{won + free}}
      paying customers: {{won}} through the adverts and the rest by word of mouth. She is thinking of advertising more.
      What paid acquisition cost per customer should she start from, in whole euros?
    zh-hans: 奥克萨娜的半成品菜公司上个月花 €{{cac * won}} 投广告，此外没有营销支出。公司新增 {{won + free}} 位付费客户，其中 {{won}} 位来自广告，其余来自口碑。她正考虑多投广告。作为测算起点，每位客户的付费获客成本是多少欧元？取整数。
  answer: cac
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: cac * won / (won + free)
      feedback:
        en: That is the blended figure. More adverts will not buy more word of mouth.
        zh-hans: 这是混合获客成本。多投广告买不来更多口碑。
  feedback:
    en: Match the spending to the customers that it brought.
    zh-hans: 支出要和它带来的客户对应起来。
  hints:
    - {en: "Which customers would she have gained without paying?", zh-hans: 哪些客户是她不花钱也能得到的？}
  solution:
    en: The adverts brought {{won}} customers, so her paid CAC is €{{cac * won}} ÷ {{won}} = €{{cac}}.
    zh-hans: 广告带来 {{won}} 位客户，所以付费获客成本是 €{{cac * won}} ÷ {{won}} = €{{cac}}。
