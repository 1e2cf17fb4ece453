- key: contribution-margin-1
  type: numeric
  concepts: [contribution-margin]
  level: 1
  parameters:
    price: {from: 6.5, to: 9, step: 0.5}
    food: [1.8, 2.1, 2.3, 2.6]
  prompt:
    en: >-
      Tariq sells a falafel wrap for €{{price:.2f}}. Ingredients cost €{{food:.2f}} and packaging €0.40. His stall costs
      €60 a day. He wonders whether to chase more sales. How much does each extra wrap contribute? Answer in euros to two
      decimal places.
    zh-hans: 塔里克的炸豆丸子卷饼每份卖 €{{price:.2f}}，食材成本 €{{food:.2f}}，包装 €0.40。摊位费每天 €60。他在考虑要不要设法多卖一些。每多卖一份，边际贡献是多少欧元？保留两位小数。
  answer: price - food - 0.4
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price - food
      feedback: {en: Every wrap needs packaging too., zh-hans: 每份卷饼还需要包装。}
    - answer: food + 0.4
      feedback:
        en: That is the variable cost. What is left after it?
        zh-hans: 这是变动成本。扣除它之后还剩多少？
  feedback: {en: Subtract only the costs that one more wrap causes., zh-hans: 只减去多卖一份所引起的成本。}
  hints:
    - {en: "Does the stall cost more when he sells another wrap?", zh-hans: 多卖一份卷饼，摊位费会增加吗？}
  solution:
    en: >-
      €{{price:.2f}} − €{{food:.2f}} − €0.40 = €{{price - food - 0.4:.2f}}. The stall is a fixed cost and stays out.
    zh-hans: €{{price:.2f}} − €{{food:.2f}} − €0.40 = €{{price - food - 0.4:.2f}}。摊位费是固定成本，不计入。

- key: contribution-margin-2
  type: multiple
  concepts: [contribution-margin]
  level: 1
  prompt:
    en: >-
      Elsa is working out the contribution of one pair of earrings sold online, to decide whether a promotion is worth it.
      Which costs should she subtract from the price?
    zh-hans: 埃尔莎要算出网上每卖一副耳环的边际贡献，以判断一次促销是否值得。她应从售价中减去哪些成本？
  options:
    - key: a
      text: {en: The silver in the earrings, zh-hans: 耳环所用的银料}
      correct: true
    - key: b
      text: {en: The marketplace's 8% commission, zh-hans: 电商平台 8% 的佣金}
      correct: true
    - key: c
      text: {en: A share of the studio rent, zh-hans: 分摊的工作室租金}
      feedback:
        en: The rent is the same whether or not she sells this pair.
        zh-hans: 不管这副耳环卖不卖，租金都一样。
    - key: d
      text: {en: The gift box sent with each pair, zh-hans: 每副附送的礼盒}
      correct: true
    - key: e
      text: {en: The postage that she pays, zh-hans: 由她承担的邮费}
      correct: true
  feedback:
    en: Include every cost that this one sale causes, and no other.
    zh-hans: 这一笔销售引起的成本都要算，其他的都不算。
  hints:
    - en: Which costs would she avoid if the order had never come?
      zh-hans: 如果根本没有这个订单，哪些成本就不会发生？
  solution:
    en: >-
      Silver, postage, commission and the box all come with the sale. Rent is fixed, and is paid out of the total
      contribution.
    zh-hans: 银料、邮费、佣金和礼盒都随这笔销售发生。租金是固定成本，从边际贡献总额中支付。

- key: contribution-margin-3
  type: single
  concepts: [contribution-margin]
  level: 1
  parameters:
    fee: [4, 5, 6]
    gap: [1, 2, 3]
  prompt:
    en: >-
      Dmitri's grocery service earns €{{fee}} on each delivery and pays €{{fee + gap}} for the rider and bags, at any
      volume. He is losing money and proposes to double deliveries. What would that do?
    zh-hans: 德米特里的食品杂货配送服务每单收入 €{{fee}}，骑手和包装袋要花 €{{fee + gap}}，单量多少都一样。他正在亏损，打算把单量翻倍。结果会怎样？
  options:
    - key: a
      text:
        en: Deepen the loss, as each delivery loses €{{gap}}
        zh-hans: 亏损加大，因为每单亏 €{{gap}}
      correct: true
    - key: b
      text: {en: "Shrink the loss, as fixed costs are spread wider", zh-hans: 亏损缩小，因为固定成本摊薄了}
      feedback:
        en: Spreading fixed costs helps only if a delivery leaves something towards them.
        zh-hans: 只有每单能剩下钱来支付固定成本，摊薄才有用。
    - key: c
      text:
        en: End the loss, as each delivery brings €{{fee}}
        zh-hans: 扭亏为盈，因为每单带来 €{{fee}}
      feedback:
        en: That is revenue. Each delivery also brings a cost.
        zh-hans: 这是收入。每单也会带来成本。
    - key: d
      text: {en: "Leave the loss as it is, as both sides double", zh-hans: 亏损不变，因为收支都翻倍}
      feedback:
        en: When two unequal amounts double, the gap between them does not stay the same.
        zh-hans: 两个不相等的数都翻倍，它们的差不会保持不变。
  hints:
    - {en: "What does one more delivery leave?", zh-hans: 多送一单，能剩下多少钱？}
  solution:
    en: >-
      Contribution is €{{fee}} − €{{fee + gap}} = −€{{gap}}. Every extra delivery adds to the loss, so he must fix the
      price or the cost first.
    zh-hans: 边际贡献是 €{{fee}} − €{{fee + gap}} = −€{{gap}}。每多送一单就多亏一份，所以他必须先解决价格或成本问题。

- key: contribution-margin-4
  type: numeric
  concepts: [contribution-margin]
  level: 2
  parameters:
    cost: {from: 14, to: 22, step: 1}
    post: [4, 5, 6]
    fee: [8, 10, 12]
  prompt:
    en: >-
      Ayesha stocks only products with a high margin ratio. A yoga mat would sell for €50. It costs €{{cost}} to buy and
      €{{post}} to post, and the platform takes {{fee}}% of the price. Her storeroom costs €400 a month. What is the mat's
      contribution margin ratio, as a whole percentage?
    zh-hans: 阿伊莎只进边际贡献率高的货。一张瑜伽垫可卖 €50，进价 €{{cost}}，邮费 €{{post}}，平台按售价抽成 {{fee}}%。她的库房每月租金 €400。瑜伽垫的边际贡献率是百分之几？取整数。
  answer: 2 * (50 - cost - post) - fee
  tolerance: 0.5
  unit: >-
    %
  mistakes:
    - answer: 2 * (50 - cost - post)
      feedback: {en: The platform's fee comes with every sale too., zh-hans: 平台抽成也是每笔销售都有的。}
    - answer: 50 - fee / 2 - cost - post
      feedback:
        en: That is the contribution in euros. Express it as a share of the price.
        zh-hans: 这是以欧元计的边际贡献，还要换算成占售价的比例。
  feedback:
    en: Find the contribution in euros, then compare it with the price.
    zh-hans: 先求出边际贡献是多少欧元，再和售价相比。
  hints:
    - {en: Three of the four costs are variable., zh-hans: 四项成本中有三项是变动成本。}
  solution:
    en: >-
      The fee is €{{fee / 2}}, so contribution is €{{50 - fee / 2 - cost - post}}. Divided by €50, that is
      {{2 * (50 - cost - post) - fee}}%.
    zh-hans: 抽成是 €{{fee / 2}}，所以边际贡献是 €{{50 - fee / 2 - cost - post}}。除以 €50，得 {{2 * (50 - cost - post) - fee}}%。

- key: contribution-margin-5
  type: text
  concepts: [contribution-margin]
  level: 2
  parameters:
    cakes: [84, 90, 96]
    scones: [37, 40, 43]
    bread: [46, 50, 54]
  prompt:
    en: |-
      Bruno's oven is full all day, and he can sell all that he bakes. Type the product that should get any oven time that comes free.

      | Tray of | Sells for | Variable cost | Oven minutes |
      | --- | --- | --- | --- |
      | Cakes | €{{cakes}} | €30 | 60 |
      | Scones | €{{scones}} | €16 | 15 |
      | Bread | €{{bread}} | €10 | 40 |
    zh-hans: |
      布鲁诺的烤箱整天满负荷，烤多少就能卖多少。烤箱一有空出来的时间，应该用来烤哪种产品？请输入它的名称。

      | 产品（每盘） | 售价 | 变动成本 | 占用烤箱（分钟） |
      | --- | --- | --- | --- |
      | 蛋糕 | €{{cakes}} | €30 | 60 |
      | 司康 | €{{scones}} | €16 | 15 |
      | 面包 | €{{bread}} | €10 | 40 |
  accepted:
    - {en: Scones, zh-hans: 司康}
    - {en: Scone, zh-hans: 司康饼}
    - {en: The scones, zh-hans: 烤司康}
    - {en: Tray of scones, zh-hans: 一盘司康}
  mistakes:
    - answer: Cakes
      feedback:
        en: Cakes leave the most per tray, but trays are not what he is short of.
        zh-hans: 蛋糕每盘剩下的钱最多，但他缺的不是烤盘。
    - answer: 蛋糕
      feedback:
        en: Cakes leave the most per tray, but trays are not what he is short of.
        zh-hans: 蛋糕每盘剩下的钱最多，但他缺的不是烤盘。
    - answer: Bread
      feedback:
        en: Bread has the best margin ratio, but look at what is scarce.
        zh-hans: 面包的边际贡献率最高，但要看稀缺的是什么。
    - answer: 面包
      feedback:
        en: Bread has the best margin ratio, but look at what is scarce.
        zh-hans: 面包的边际贡献率最高，但要看稀缺的是什么。
  feedback: {en: Type one product from the table., zh-hans: 请输入表中的一种产品。}
  hints:
    - en: What does each product leave for one minute in the oven?
      zh-hans: 每占用烤箱一分钟，各种产品能剩下多少钱？
  solution:
    en: >-
      Per oven minute, cakes leave €{{(cakes - 30) / 60:.2f}}, scones €{{(scones - 16) / 15:.2f}} and bread
      €{{(bread - 10) / 40:.2f}}. Scones make the best use of the oven.
    zh-hans: 按烤箱的每分钟算，蛋糕剩下 €{{(cakes - 30) / 60:.2f}}，司康 €{{(scones - 16) / 15:.2f}}，面包 €{{(bread - 10) / 40:.2f}}。烤司康最能发挥烤箱的价值。

- key: contribution-margin-6
  type: single
  concepts: [contribution-margin]
  level: 2
  parameters:
    offer: [6.5, 7.5, 8, 8.5]
    units: {from: 200, to: 600, step: 100}
  prompt:
    en: >-
      Keiko's notebooks normally sell for €14. Each costs €5 in materials and carries €4 of allocated rent and salaries. A
      foreign conference offers €{{offer:.2f}} each for {{units}}, once. She has idle capacity, and her other sales would
      be unaffected. What should she do?
    zh-hans: 惠子的笔记本平时卖 €14，每本材料成本 €5，另分摊 €4 的租金和工资。一个国外会议想以每本 €{{offer:.2f}} 一次性订购 {{units}} 本。她有闲置产能，其他销售也不受影响。她该怎么做？
  options:
    - key: a
      text:
        en: >-
          Refuse: profit falls by €{{units * (9 - offer)}}
        zh-hans: 拒绝：利润会减少 €{{units * (9 - offer)}}
      feedback:
        en: Would the order make her rent or salaries go up?
        zh-hans: 这个订单会让她的租金或工资增加吗？
    - key: b
      text:
        en: >-
          Accept: profit rises by €{{units * (offer - 5)}}
        zh-hans: 接受：利润会增加 €{{units * (offer - 5)}}
      correct: true
    - key: c
      text:
        en: >-
          Refuse: profit falls by €{{units * (14 - offer)}}
        zh-hans: 拒绝：利润会减少 €{{units * (14 - offer)}}
      feedback:
        en: These notebooks would not otherwise be made, so no €14 sale is lost.
        zh-hans: 没有这个订单，这些本子根本不会生产，所以并没有损失 €14 的销售。
    - key: d
      text:
        en: >-
          Accept: profit rises by €{{units * offer}}
        zh-hans: 接受：利润会增加 €{{units * offer}}
      feedback:
        en: That is the revenue. The notebooks need materials.
        zh-hans: 这是收入。做笔记本还需要材料。
  hints:
    - {en: "Which of her costs would the order change?", zh-hans: 这个订单会改变她的哪些成本？}
  solution:
    en: >-
      Only materials change. Each notebook contributes €{{offer - 5:.2f}}, so {{units}} add €{{units * (offer - 5)}} to
      profit.
    zh-hans: 只有材料成本会变。每本的边际贡献是 €{{offer - 5:.2f}}，{{units}} 本可增加利润 €{{units * (offer - 5)}}。

- key: contribution-margin-7
  type: single
  concepts: [contribution-margin, cost-structure]
  level: 3
  parameters:
    sales: {from: 1800, to: 2400, step: 200}
    gain: {from: 900, to: 1200, step: 100}
    loss: [150, 250, 350]
  prompt:
    en: >-
      Soup at Niamh's café brings €{{sales}} a month, with variable costs of €{{sales - gain}}. Her accountant charges it
      €{{gain + loss}} of the rent, so it shows a loss. Soup also needs a hired counter, at €200 a month, which she could
      cancel. Rent and other sales would not change. What would dropping it do to monthly profit?
    zh-hans: 尼芙咖啡馆的汤品每月收入 €{{sales}}，变动成本 €{{sales - gain}}。会计给汤品分摊了 €{{gain + loss}} 的房租，所以账面上是亏的。卖汤还要租一个柜台，每月 €200，可以退租。房租和其他销售都不会变。停卖汤品对月利润有什么影响？
  options:
    - key: a
      text: {en: "Raise it by €{{loss + 200}}", zh-hans: "增加 €{{loss + 200}}"}
      feedback:
        en: That assumes that the soup's share of the rent would disappear.
        zh-hans: 这是假设汤品分摊的那部分房租会随之消失。
    - key: b
      text: {en: "Lower it by €{{gain - 200}}", zh-hans: "减少 €{{gain - 200}}"}
      correct: true
    - key: c
      text: {en: "Lower it by €{{gain}}", zh-hans: "减少 €{{gain}}"}
      feedback: {en: One fixed cost really would end., zh-hans: 有一项固定成本确实可以省掉。}
    - key: d
      text: {en: Raise it by €200, zh-hans: 增加 €200}
      feedback:
        en: She saves that, but she gives something up as well.
        zh-hans: 这笔钱是省下了，但她也放弃了一些东西。
  hints:
    - en: List the money that would stop coming in, and the money that would stop going out.
      zh-hans: 分别列出不再流入的钱和不再流出的钱。
  solution:
    en: >-
      She loses €{{gain}} of contribution and saves €200 of hire. The rent stays. Profit falls by €{{gain - 200}},
      although soup looked like a loss-maker.
    zh-hans: 她失去 €{{gain}} 的边际贡献，省下 €200 的柜台租金，房租照付。汤品看似亏本，停卖却会让利润减少 €{{gain - 200}}。

- key: contribution-margin-8
  type: numeric
  concepts: [contribution-margin]
  level: 3
  parameters:
    price: {from: 60, to: 90, step: 10}
    cost: {from: 24, to: 36, step: 4}
  prompt:
    en: >-
      Selim sends out dresses at €{{price}}, each costing him €{{cost}}. Shipping costs him €5 an order. One order in four
      comes back for a full refund; he pays another €8 for the return and resells the dress as new. What average
      contribution per order sent should he plan on? Answer in euros to two decimal places.
    zh-hans: 塞利姆邮售连衣裙，每条售价 €{{price}}，成本 €{{cost}}，每单运费 €5 由他承担。每四单有一单退货并全额退款，他要再付 €8 的退货运费，裙子可以当新品再卖。做计划时，每发出一单的平均边际贡献应按多少欧元算？保留两位小数。
  answer: 0.75 * (price - cost) - 7
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price - cost - 5
      feedback:
        en: That is an order that the customer keeps. Some come back.
        zh-hans: 这是顾客留下商品的订单。有些订单会被退回。
    - answer: 0.75 * (price - cost - 5)
      feedback:
        en: >-
          A returned order is worse than no order: he pays for two journeys.
        zh-hans: 退货比没有订单更糟：来回的运费都由他出。
    - answer: 0.75 * price - cost - 7
      feedback:
        en: A returned dress is resold, so its cost is not lost.
        zh-hans: 退回的裙子还能再卖，它的成本并没有损失。
  feedback:
    en: Treat kept and returned orders separately, then average them.
    zh-hans: 把留下的订单和退回的订单分开算，再求平均。
  hints:
    - {en: "Follow four orders: three kept and one returned.", zh-hans: 跟踪四个订单：三单留下，一单退回。}
  solution:
    en: >-
      A kept order leaves €{{price - cost - 5}}. A returned one loses €5 + €8 = €13. The average is (3 ×
      €{{price - cost - 5}} − €13) ÷ 4 = €{{0.75 * (price - cost) - 7:.2f}}.
    zh-hans: 留下的订单剩下 €{{price - cost - 5}}，退回的订单亏 €5 + €8 = €13。平均为 (3 × €{{price - cost - 5}} − €13) ÷ 4 = €{{0.75 * (price - cost) - 7:.2f}}。

- key: contribution-margin-9
  type: ordering
  concepts: [contribution-margin]
  level: 2
  held_out: true
  prompt:
    en: >-
      Wanjiru has plenty of capacity and wants her staff to recommend the treatment that adds most to profit per booking.
      Order the treatments from highest contribution per booking to lowest.
    zh-hans: 万吉鲁的店接待能力充足，她想让员工推荐每次预约能增加利润最多的项目。请按每次预约的边际贡献从高到低排序。
  options:
    - key: a
      text: {en: "Facial: €60, with €12 of products", zh-hans: 面部护理：€60，耗材 €12}
    - key: b
      text: {en: "Massage: €70, with €30 paid to a freelancer", zh-hans: 按摩：€70，付给外聘技师 €30}
    - key: c
      text:
        en: >-
          Hair colour: €90, with €22 of products and €36 paid to a freelancer
        zh-hans: 染发：€90，耗材 €22，付给外聘技师 €36
    - key: d
      text: {en: "Manicure: €28, with €3 of products", zh-hans: 美甲：€28，耗材 €3}
  feedback:
    en: Neither the price nor the percentage margin gives the right order.
    zh-hans: 按价格或按利润率排，都得不到正确的顺序。
  hints:
    - {en: Work out the euros left from each booking., zh-hans: 算出每次预约剩下多少欧元。}
  solution:
    en: The facial leaves €48, the massage €40, the hair colour €32 and the manicure €25.
    zh-hans: 面部护理剩下 €48，按摩 €40，染发 €32，美甲 €25。

- key: contribution-margin-10
  type: numeric
  concepts: [contribution-margin]
  level: 1
  parameters:
    units: {from: 40, to: 120, step: 20}
    cost: [5, 6, 7]
    left: [2, 3, 4]
  prompt:
    en: >-
      A school offers Maribel €{{cost + left}} each for a one-off order of {{units}} printed mugs. Each mug has variable
      costs of €{{cost}}. She has spare capacity, her €900 rent will not change, and her regular sales and prices are
      unaffected. How much would accepting add to her profit, in whole euros?
    zh-hans: 一所学校想以每个 €{{cost + left}} 的价格，向玛丽贝尔一次性订购 {{units}} 个印花马克杯。每个杯子的变动成本为 €{{cost}}。她有富余产能，€900 的租金不会变，日常的销量和价格也不受影响。接下这个订单能增加多少欧元利润？取整数。
  answer: units * left
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * (cost + left)
      feedback:
        en: That is revenue. Each mug also costs something to make.
        zh-hans: 这是收入。做每个杯子也要花钱。
    - answer: units * left - 900
      feedback: {en: She pays the rent whether she accepts or not., zh-hans: 不管接不接，租金她都得付。}
  feedback: {en: Count only the money that the order changes., zh-hans: 只计算因这个订单而变化的钱。}
  hints:
    - en: What does one of these mugs leave after its own costs?
      zh-hans: 一个杯子扣除自身成本后，还剩多少钱？
  solution:
    en: >-
      Each mug contributes €{{cost + left}} − €{{cost}} = €{{left}}, so the order adds {{units}} × €{{left}} =
      €{{units * left}}. She should accept.
    zh-hans: 每个杯子的边际贡献是 €{{cost + left}} − €{{cost}} = €{{left}}，这个订单可增加 {{units}} × €{{left}} = €{{units * left}}。她应该接。
