- key: lifetime-value-1
  type: numeric
  concepts: [lifetime-value]
  level: 1
  parameters:
    price: {from: 35, to: 50, step: 5}
    cost: [21, 24, 27]
    churn: [4, 5, 10]
  prompt:
    en: >-
      Rania's pet-food subscription costs customers €{{price}} a month, and supplying it costs her €{{cost}}. Monthly
      churn is {{churn}}%. To set a marketing budget, she needs the lifetime value of a customer. What is it, in whole
      euros?
    zh-hans: 拉尼娅的宠物食品订阅服务每月向客户收 €{{price}}，供货成本为 €{{cost}}，月流失率为 {{churn}}%。为了制定营销预算，她需要知道客户终身价值。它是多少欧元？请填整数。
  answer: (price - cost) * 100 / churn
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: price * 100 / churn
      feedback:
        en: That is lifetime revenue. The food has to be paid for.
        zh-hans: 这是客户带来的总收入。宠物食品也是要花钱的。
    - answer: (price - cost) * 12
      feedback:
        en: A customer's stay is set by churn, not by the calendar year.
        zh-hans: 客户留多久取决于流失率，与日历上的一年无关。
  feedback:
    en: Combine what a month leaves with how many months a customer stays.
    zh-hans: 把每月剩下的钱与客户留存的月数结合起来。
  hints:
    - {en: The average stay is 1 divided by the churn rate., zh-hans: 平均留存时长等于 1 除以流失率。}
  solution:
    en: >-
      A month leaves €{{price - cost}}, and the average stay is {{100 / churn}} months. Lifetime value is
      €{{(price - cost) * 100 / churn}}.
    zh-hans: 每月剩下 €{{price - cost}}，平均留存 {{100 / churn}} 个月，所以客户终身价值是 €{{(price - cost) * 100 / churn}}。

- key: lifetime-value-2
  type: single
  concepts: [lifetime-value]
  level: 1
  parameters:
    orders: [3, 4, 5]
    gap: [8, 12, 15]
  prompt:
    en: >-
      A typical customer of Felix's sock shop orders {{orders}} times in all, spending €30 each time. Each order
      contributes €10. An agency offers to bring such customers for €{{10 * orders + gap}} each. Should he accept?
    zh-hans: 费利克斯的袜子店里，一位典型客户总共下单 {{orders}} 次，每次花 €30，每单的边际贡献是 €10。一家代理商提出为他带来这样的客户，每位收费 €{{10 * orders + gap}}。他该接受吗？
  options:
    - key: a
      text:
        en: >-
          Yes: each customer spends €{{30 * orders}} with him
        zh-hans: 该：每位客户会在他这里花 €{{30 * orders}}
      feedback:
        en: Most of that spending goes on socks and postage.
        zh-hans: 这些钱大部分要用来支付袜子和邮费。
    - key: b
      text: {en: "Yes: enough volume would cover the fee", zh-hans: 该：只要量够大，就能赚回这笔费用}
      feedback:
        en: The fee is per customer, so it grows with the volume.
        zh-hans: 费用按客户人数收取，量越大，费用也越多。
    - key: c
      text:
        en: >-
          No: he would lose €{{gap}} on each customer
        zh-hans: 不该：每位客户会让他亏 €{{gap}}
      correct: true
    - key: d
      text:
        en: >-
          No: the first order must always cover the fee
        zh-hans: 不该：首单无论如何都得赚回这笔费用
      feedback:
        en: Later orders count too. A first order at a loss can be a good deal.
        zh-hans: 后面的订单也要算。首单亏钱，也可能是笔好买卖。
  hints:
    - en: What does one customer leave him over all their orders?
      zh-hans: 把一位客户的所有订单加起来，能给他剩下多少？
  solution:
    en: Lifetime value is {{orders}} × €10 = €{{10 * orders}}, which is €{{gap}} less than the fee.
    zh-hans: 客户终身价值是 {{orders}} × €10 = €{{10 * orders}}，比代理商的收费少 €{{gap}}。

- key: lifetime-value-3
  type: multiple
  concepts: [lifetime-value]
  level: 1
  prompt:
    en: >-
      Tamar wants to raise the lifetime value of her software's customers. Which changes would do that, if nothing else
      moved?
    zh-hans: 塔玛尔想提高自己软件的客户终身价值。在其他条件不变的情况下，哪些改变能做到？
  options:
    - key: a
      text: {en: Paying less for each advertising click, zh-hans: 降低每次广告点击的费用}
      feedback:
        en: That changes what a customer costs to win, not what she brings afterwards.
        zh-hans: 这改变的是赢得客户的成本，而不是客户此后带来的价值。
    - key: b
      text: {en: Moving the team to a cheaper office, zh-hans: 把团队搬到更便宜的办公室}
      feedback:
        en: Fixed costs are no part of a customer's contribution.
        zh-hans: 固定成本不计入客户的边际贡献。
    - key: c
      text: {en: Cutting hosting cost per customer, zh-hans: 降低每位客户的服务器成本}
      correct: true
    - key: d
      text: {en: Selling customers a profitable add-on, zh-hans: 向客户销售有利润的附加服务}
      correct: true
    - key: e
      text: {en: Reducing the share who cancel each month, zh-hans: 降低每月退订客户的比例}
      correct: true
  feedback:
    en: Some good changes leave lifetime value where it is.
    zh-hans: 有些改变虽然是好事，却不影响客户终身价值。
  hints:
    - {en: "Which two quantities are in the formula?", zh-hans: 公式里有哪两个量？}
  solution:
    en: >-
      Fewer cancellations lengthen the stay. Cheaper hosting and an add-on raise monthly contribution. Click prices affect
      acquisition cost, and rent is fixed.
    zh-hans: 退订少了，留存时间就长了。服务器成本降低和附加服务都能提高每月的边际贡献。点击价格影响的是获客成本，房租则是固定成本。

- key: lifetime-value-4
  type: numeric
  concepts: [lifetime-value]
  level: 2
  parameters:
    price: [20, 40, 60]
    variable: [25, 30, 40]
    months: {from: 6, to: 14, step: 1}
    cac: months * price * (100 - variable) / 100
  prompt:
    en: >-
      Bilal pays €{{cac}} to win each customer for his alarm-monitoring service. They pay €{{price}} a month, and his
      variable costs are {{variable}}% of that. He needs to know how long his cash is tied up. After how many monthly
      payments has a customer who stays repaid the acquisition cost? Give a whole number.
    zh-hans: 比拉勒经营报警监控服务，每赢得一位客户要花 €{{cac}}。客户每月付 €{{price}}，其中 {{variable}}% 是他的变动成本。他想知道现金会被占用多久。一位持续使用的客户付费几个月后，他才能收回获客成本？请填整数。
  answer: months
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: ceil(cac / price)
      feedback:
        en: Part of each payment goes on serving the customer.
        zh-hans: 每笔付款都有一部分要用于服务客户。
    - answer: ceil(cac * 100 / (price * variable))
      feedback: {en: Use the part of the payment that he keeps., zh-hans: 要用付款中他能留下的那部分来算。}
  feedback: {en: Only contribution repays the acquisition cost., zh-hans: 只有边际贡献才能用来收回获客成本。}
  hints:
    - {en: "How much of one monthly payment does he keep?", zh-hans: 每月的付款中，他能留下多少？}
  solution:
    en: >-
      Each payment leaves €{{price * (100 - variable) / 100}}. €{{cac}} ÷ €{{price * (100 - variable) / 100}} = {{months}}
      months.
    zh-hans: 每笔付款剩下 €{{price * (100 - variable) / 100}}。€{{cac}} ÷ €{{price * (100 - variable) / 100}} = {{months}} 个月。

- key: lifetime-value-5
  type: text
  concepts: [lifetime-value]
  level: 2
  parameters:
    tutors: [40, 50]
    salons: [150, 175, 200]
    hotels: [600, 700, 800]
  prompt:
    en: |-
      Greta's booking software can target one segment. Type the one with the best ratio of lifetime value to acquisition cost (CAC).

      | Segment | Monthly contribution | Monthly churn | CAC |
      | --- | --- | --- | --- |
      | Tutors | €10 | 10% | €{{tutors}} |
      | Salons | €30 | 4% | €{{salons}} |
      | Hotels | €80 | 5% | €{{hotels}} |
    zh-hans: |
      格蕾塔的预约软件只能主攻一个细分客户群。请输入客户终身价值与获客成本（CAC）之比最高的那一个。

      | 客户群 | 每月边际贡献 | 月流失率 | CAC |
      | --- | --- | --- | --- |
      | 家教 | €10 | 10% | €{{tutors}} |
      | 美发店 | €30 | 4% | €{{salons}} |
      | 酒店 | €80 | 5% | €{{hotels}} |
  accepted:
    - {en: Salons, zh-hans: 美发店}
    - {en: Salon, zh-hans: 理发店}
    - {en: The salons, zh-hans: 美发}
    - {en: Salons segment, zh-hans: 美发店客户群}
  mistakes:
    - answer: Tutors
      feedback:
        en: They are cheapest to win, but how long do they stay?
        zh-hans: 他们的获客成本最低，可是能留多久呢？
    - answer: 家教
      feedback:
        en: They are cheapest to win, but how long do they stay?
        zh-hans: 他们的获客成本最低，可是能留多久呢？
    - answer: Hotels
      feedback:
        en: They have the highest lifetime value, but look at what they cost to win.
        zh-hans: 他们的终身价值最高，但要看看获客成本。
    - answer: 酒店
      feedback:
        en: They have the highest lifetime value, but look at what they cost to win.
        zh-hans: 他们的终身价值最高，但要看看获客成本。
  feedback: {en: Type one segment's name from the table., zh-hans: 请输入表中一个客户群的名称。}
  hints:
    - en: Work out each lifetime value, then divide by its CAC.
      zh-hans: 先算出各自的客户终身价值，再除以各自的 CAC。
  solution:
    en: >-
      Lifetime values are €100, €750 and €1,600. The ratios are {{100 / tutors:.1f}} for tutors, {{750 / salons:.1f}} for
      salons and {{1600 / hotels:.1f}} for hotels.
    zh-hans: 客户终身价值依次为 €100、€750 和 €1,600。比值分别是：家教 {{100 / tutors:.1f}}，美发店 {{750 / salons:.1f}}，酒店 {{1600 / hotels:.1f}}。

- key: lifetime-value-6
  type: single
  concepts: [lifetime-value]
  level: 2
  prompt:
    en: >-
      Arash launched four months ago, and every client is on a 12-month contract. Only 0.5% a month have left, by going
      out of business. He concludes that clients stay 200 months and wants to triple what he pays to win one. What should
      he do?
    zh-hans: 阿拉什的产品四个月前上线，所有客户签的都是 12 个月的合同。每月只有 0.5% 的客户因倒闭而离开。他由此认定客户会留存 200 个月，想把单个客户的获客支出提高到三倍。他应该怎么做？
  options:
    - key: a
      text:
        en: Go ahead, since the figure comes from real clients
        zh-hans: 照此执行，因为数字来自真实的客户
      feedback:
        en: The data is real, but have those clients had a chance to leave?
        zh-hans: 数据是真实的，可这些客户有过离开的机会吗？
    - key: b
      text:
        en: Budget on a short stay until he has seen renewals
        zh-hans: 见到续约情况之前，按较短的留存期做预算
      correct: true
    - key: c
      text:
        en: Go ahead, but assume 100 months to be cautious
        zh-hans: 照此执行，但为稳妥起见按 100 个月计算
      feedback:
        en: Half of an unfounded figure is still unfounded.
        zh-hans: 没有根据的数字，减半之后仍然没有根据。
    - key: d
      text:
        en: Sign up more clients first, to enlarge the sample
        zh-hans: 先签下更多的客户，把样本量扩大一些
      feedback:
        en: More clients who cannot leave yet would tell him nothing new.
        zh-hans: 再多一些暂时走不了的客户，也提供不了新信息。
  hints:
    - {en: "What could an unhappy client have done so far?", zh-hans: 到目前为止，不满意的客户能做什么？}
  solution:
    en: >-
      Nobody has reached a renewal date, so his churn says almost nothing about loyalty. He should count on little more
      than the contracted year until renewals show otherwise.
    zh-hans: 还没有人到续约的时候，所以他的流失率几乎说明不了忠诚度。在续约数据给出证明之前，他能指望的差不多只有合同约定的这一年。

- key: lifetime-value-7
  type: single
  concepts: [lifetime-value, acquisition-cost]
  level: 3
  parameters:
    small: [15, 20, 25]
    big: [40, 50, 60]
  prompt:
    en: >-
      Zara has little cash and no investor. She must get her marketing money back within four months to pay wages. Search
      customers cost €{{3 * small}}, contribute €{{small}} a month and stay 10 months. Trade-fair customers cost
      €{{10 * big}}, contribute €{{big}} a month and stay 50 months. Where should the money go now?
    zh-hans: 扎拉现金很少，也没有投资人，必须在四个月内收回营销投入来发工资。搜索广告带来的客户每位成本 €{{3 * small}}，每月贡献 €{{small}}，留存 10 个月。展会带来的客户每位成本 €{{10 * big}}，每月贡献 €{{big}}，留存 50 个月。眼下钱应该投到哪里？
  options:
    - key: a
      text: {en: "Search, as its customers repay their cost sooner", zh-hans: 搜索广告，因为这些客户回本更快}
      correct: true
    - key: b
      text: {en: "Fairs, as they return five times their cost", zh-hans: 展会，因为回报是成本的五倍}
      feedback:
        en: They do in the end. When does the money come back?
        zh-hans: 最终确实如此。可钱什么时候才能回来？
    - key: c
      text: {en: "Fairs, as each customer contributes more a month", zh-hans: 展会，因为每位客户每月贡献更多}
      feedback:
        en: Set that monthly amount against what such a customer costs.
        zh-hans: 把每月的这笔钱与这类客户的获客成本比一比。
    - key: d
      text: {en: "Search, as it has the better lifetime return", zh-hans: 搜索广告，因为终身回报率更高}
      feedback:
        en: Work out both ratios of lifetime value to cost again.
        zh-hans: 再算一遍两者的终身价值与成本之比。
  hints:
    - en: Work out the ratio and the payback for both. Which one limits her?
      zh-hans: 分别算出两者的比值和回本周期。制约她的是哪一项？
  solution:
    en: >-
      Fairs return 5 times their cost, against 3.3 for search, but take 10 months to pay back. Search takes 3. Only search
      returns the cash before she needs it.
    zh-hans: 展会的回报是成本的 5 倍，搜索广告是 3.3 倍，但展会要 10 个月才能回本，搜索广告只要 3 个月。只有搜索广告能在她需要用钱之前收回现金。

- key: lifetime-value-8
  type: numeric
  concepts: [lifetime-value, churn]
  level: 3
  parameters:
    price: {from: 30, to: 45, step: 5}
    cost: [6, 8]
    rise: [2, 3]
  prompt:
    en: >-
      Nils charges €{{price}} a month for a service that costs him €{{cost}} a month per customer. Monthly churn is 4%. A
      test shows that charging €{{rise}} more lifts churn to 5%. By how much would the higher price lower a customer's
      lifetime value? Answer in whole euros, as a positive number.
    zh-hans: 尼尔斯的服务每月收费 €{{price}}，每位客户每月的成本是 €{{cost}}，月流失率为 4%。测试表明，涨价 €{{rise}} 会使流失率升至 5%。涨价会使客户终身价值降低多少欧元？请填正整数。
  answer: (price - cost) * 25 - (price + rise - cost) * 20
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: (price + rise - cost) * 20
      feedback:
        en: That is the new lifetime value. Compare it with the old one.
        zh-hans: 这是新的客户终身价值，要把它与原来的相比。
    - answer: (price - cost) * 25 - (price - cost) * 20
      feedback: {en: Each month also leaves more at the higher price., zh-hans: 涨价后，每月剩下的钱也多了。}
  feedback:
    en: Both the monthly contribution and the length of the stay change.
    zh-hans: 每月的边际贡献和留存时长都变了。
  hints:
    - {en: Work out the lifetime value at each price., zh-hans: 分别算出两种价格下的客户终身价值。}
  solution:
    en: >-
      Now: €{{price - cost}} ÷ 0.04 = €{{(price - cost) * 25}}. After: €{{price + rise - cost}} ÷ 0.05 =
      €{{(price + rise - cost) * 20}}. A small rise in churn costs €{{(price - cost) * 25 - (price + rise - cost) * 20}} a
      customer, despite the higher price.
    zh-hans: 现在：€{{price - cost}} ÷ 0.04 = €{{(price - cost) * 25}}。涨价后：€{{price + rise - cost}} ÷ 0.05 = €{{(price + rise - cost) * 20}}。价格虽然高了，流失率的小幅上升仍使每位客户的价值减少 €{{(price - cost) * 25 - (price + rise - cost) * 20}}。

- key: lifetime-value-9
  type: numeric
  concepts: [lifetime-value]
  level: 2
  held_out: true
  parameters:
    price: [18, 24, 30, 36]
    margin: [40, 50, 60]
    churn: [4, 5, 10]
  prompt:
    en: >-
      Lin's tea club charges €{{price}} a month, with a contribution margin of {{margin}}%. Each month {{100 - churn}}% of
      members stay. Her investors want lifetime value to be at least three times acquisition cost. What is the most that
      she can pay to win a member, in whole euros?
    zh-hans: 小林的茶友会每月收费 €{{price}}，边际贡献率为 {{margin}}%，每月有 {{100 - churn}}% 的会员留下。投资人要求客户终身价值至少是获客成本的三倍。她赢得一位会员最多可以花多少欧元？请填整数。
  answer: price * margin / churn / 3
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: price * margin / churn
      feedback:
        en: That is the whole lifetime value. The investors want room to spare.
        zh-hans: 这是全部的客户终身价值，而投资人要求留有余地。
    - answer: price * 100 / churn / 3
      feedback:
        en: Lifetime value counts contribution, not revenue.
        zh-hans: 客户终身价值算的是边际贡献，不是收入。
  feedback:
    en: Find the lifetime value first, then apply the investors' rule.
    zh-hans: 先算出客户终身价值，再套用投资人的要求。
  hints:
    - {en: Turn retention into churn., zh-hans: 把留存率换算成流失率。}
  solution:
    en: >-
      A month leaves €{{price * margin / 100:.2f}} and churn is {{churn}}%, so lifetime value is
      €{{price * margin / churn}}. A third of that is €{{price * margin / churn / 3}}.
    zh-hans: 每月剩下 €{{price * margin / 100:.2f}}，流失率为 {{churn}}%，所以客户终身价值是 €{{price * margin / churn}}。它的三分之一是 €{{price * margin / churn / 3}}。

- key: lifetime-value-10
  type: numeric
  concepts: [lifetime-value]
  level: 1
  parameters:
    left: [8, 10, 12, 15]
    cost: [4, 5, 6]
    months: {from: 6, to: 14, step: 1}
  prompt:
    en: >-
      Annika pays €{{left * months}} to win each member of her online choir. A member pays €{{left + cost}} a month and
      costs €{{cost}} a month to serve. Cash is short, so she checks her payback. After how many months has a member who
      stays repaid the cost of winning her? Give a whole number.
    zh-hans: 安妮卡的线上合唱团每赢得一位会员要花 €{{left * months}}。会员每月付 €{{left + cost}}，每月的服务成本是 €{{cost}}。由于现金紧张，她想算算回本周期。一位持续参加的会员要几个月才能让她收回获客成本？请填整数。
  answer: months
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: left * months / (left + cost)
      feedback:
        en: Part of each payment goes on serving the member.
        zh-hans: 每笔付款都有一部分要用于服务会员。
  feedback: {en: Only contribution repays the acquisition cost., zh-hans: 只有边际贡献才能用来收回获客成本。}
  hints:
    - en: What does a member leave each month after the cost of serving her?
      zh-hans: 扣除服务成本后，一位会员每月能留下多少钱？
  solution:
    en: A member contributes €{{left}} a month. €{{left * months}} ÷ €{{left}} = {{months}} months.
    zh-hans: 一位会员每月贡献 €{{left}}。€{{left * months}} ÷ €{{left}} = {{months}} 个月。
