- key: cost-structure-1
  type: multiple
  concepts: [cost-structure]
  level: 1
  prompt:
    en: >-
      Amara's bakery will sell 20% more loaves next month, with the same premises and the same salaried staff. Which lines
      of her budget should she raise?
    zh-hans: 阿玛拉的面包店下个月将多卖 20% 的面包，店面不变，拿固定工资的员工也不变。预算中哪些项目应当调高？
  options:
    - key: a
      text: {en: "Flour, yeast and seeds", zh-hans: 面粉、酵母和籽仁}
      correct: true
    - key: b
      text: {en: Rent for the shop, zh-hans: 店面租金}
      feedback:
        en: The landlord charges the same however many loaves she sells.
        zh-hans: 不管她卖多少面包，房东收的都一样。
    - key: c
      text: {en: Paper bags for the loaves, zh-hans: 装面包的纸袋}
      correct: true
    - key: d
      text: {en: Fees on card payments, zh-hans: 刷卡手续费}
      correct: true
    - key: e
      text: {en: The baker's salary, zh-hans: 面包师的工资}
      feedback: {en: The same staff are on the same pay., zh-hans: 员工没变，工资也没变。}
  feedback:
    en: Go through each line and ask whether one more loaf changes it.
    zh-hans: 逐项想一想：多卖一个面包，它会不会变？
  hints:
    - en: Which bills would be zero in a month with no sales?
      zh-hans: 如果某个月什么也没卖出去，哪些账单会是零？
  solution:
    en: Ingredients, bags and card fees are variable, so they rise with sales. Rent and salaries are fixed.
    zh-hans: 原料、纸袋和刷卡手续费是变动成本，随销量上升。租金和工资是固定成本。

- key: cost-structure-2
  type: numeric
  concepts: [cost-structure]
  level: 1
  parameters:
    rent: {from: 500, to: 900, step: 50}
    cover: [40, 60, 80]
    cost: {from: 8, to: 14, step: 1}
    units: {from: 80, to: 160, step: 20}
  prompt:
    en: >-
      Luca makes leather wallets. His studio costs €{{rent}} a month and insurance €{{cover}} a month. Each wallet uses
      €{{cost}} of materials. He plans to make {{units}} next month. What total cost should he budget for the month, in
      whole euros?
    zh-hans: 卢卡制作皮钱包。工作室每月租金 €{{rent}}，保险每月 €{{cover}}，每个钱包用料 €{{cost}}。他计划下个月做 {{units}} 个。这个月的总成本预算应为多少欧元？取整数。
  answer: rent + cover + cost * units
  tolerance: 0
  unit: €
  mistakes:
    - answer: cost * units
      feedback: {en: The studio and the insurance must be paid too., zh-hans: 工作室和保险也要花钱。}
    - answer: rent + cover + cost
      feedback: {en: Materials are needed for every wallet., zh-hans: 每个钱包都需要材料。}
  feedback:
    en: Add the costs that stay the same to those that grow with each wallet.
    zh-hans: 把不变的成本和随钱包数量增长的成本加起来。
  hints:
    - {en: Only one of the three costs is multiplied., zh-hans: 三项成本中，只有一项要乘以数量。}
  solution:
    en: >-
      Fixed costs are €{{rent + cover}}. Materials are {{units}} × €{{cost}} = €{{units * cost}}. The total is
      €{{rent + cover + cost * units}}.
    zh-hans: 固定成本是 €{{rent + cover}}，材料是 {{units}} × €{{cost}} = €{{units * cost}}，合计 €{{rent + cover + cost * units}}。

- key: cost-structure-3
  type: single
  concepts: [cost-structure]
  level: 1
  prompt:
    en: >-
      Zeynep is launching a catering service and has no idea whether she will get two orders a month or fifty. Above all,
      she wants to lose little if orders are few. Which kitchen should she choose?
    zh-hans: 泽伊内普要开办餐饮外送服务，完全不知道每月会有两单还是五十单。她最看重的是订单少时别亏太多。她应该选哪种厨房？
  options:
    - key: a
      text: {en: "A shared one, hired by the hour", zh-hans: 共享厨房，按小时租用}
      correct: true
    - key: b
      text: {en: "A leased one, at a low yearly rent", zh-hans: 长租厨房，年租金较低}
      feedback:
        en: The rent is due even in a month with no orders.
        zh-hans: 哪怕一个月没有订单，租金也得照付。
    - key: c
      text: {en: "Her own, bought with a bank loan", zh-hans: 自有厨房，用银行贷款购买}
      feedback: {en: The repayments go on whether or not she cooks., zh-hans: 不管她开不开火，贷款都得照还。}
    - key: d
      text: {en: "A large one, cheapest per meal when full", zh-hans: 大型厨房，满负荷时每餐成本最低}
      feedback:
        en: It is cheap per meal only at a volume that she may never reach.
        zh-hans: 只有达到一定的量，每餐才便宜，而她也许永远达不到。
  hints:
    - en: Picture the bill for each kitchen in a month with two orders.
      zh-hans: 想象某个月只有两单，每种厨房的账单各是多少。
  solution:
    en: >-
      Hiring by the hour makes the kitchen a variable cost. It may be dearer per meal, but it costs almost nothing when
      orders are few.
    zh-hans: 按小时租用，厨房就成了变动成本。每餐也许贵一些，但订单少时几乎不花钱。

- key: cost-structure-4
  type: numeric
  concepts: [cost-structure]
  level: 2
  parameters:
    fuel: [1, 2]
    gap: [4, 5, 6]
    courier: fuel + gap
    fixed: [2400, 2700, 3000, 3300, 3600]
  prompt:
    en: >-
      A courier charges Emeka €{{courier}} a parcel. His own van and driver would cost €{{fixed}} a month, plus €{{fuel}}
      a parcel. He now sends 250 parcels a month. At how many parcels a month would the two options cost the same? Give a
      whole number.
    zh-hans: 快递公司向埃梅卡收取每件包裹 €{{courier}}。如果自备货车和司机，每月要花 €{{fixed}}，每件另加 €{{fuel}}。他现在每月寄 250 件。每月寄多少件时，两种方案的成本相同？请填整数。
  answer: fixed / (courier - fuel)
  tolerance: 0
  unit: {en: parcels, zh-hans: 件}
  mistakes:
    - answer: fixed / courier
      feedback: {en: The van has a cost per parcel too., zh-hans: 用货车，每件包裹也有成本。}
    - answer: fixed / (courier + fuel)
      feedback:
        en: He would pay one cost per parcel or the other, never both.
        zh-hans: 两种按件计的成本他只付其一，不会同时付。
  feedback:
    en: The van's saving on each parcel has to pay for its monthly cost.
    zh-hans: 货车在每件包裹上省下的钱，要用来抵偿它每月的成本。
  hints:
    - {en: "How much less does one more parcel cost by van?", zh-hans: 多寄一件包裹，用货车能便宜多少？}
  solution:
    en: >-
      The van saves €{{courier - fuel}} a parcel. €{{fixed}} ÷ €{{courier - fuel}} = {{fixed / (courier - fuel)}} parcels.
      At 250, he should keep the courier.
    zh-hans: 货车每件省 €{{courier - fuel}}。€{{fixed}} ÷ €{{courier - fuel}} = {{fixed / (courier - fuel)}} 件。每月只有 250 件，他应该继续用快递。

- key: cost-structure-5
  type: single
  concepts: [cost-structure]
  level: 2
  parameters:
    spent: {from: 12000, to: 20000, step: 2000}
    finish: {from: 6000, to: 9000, step: 1000}
    ready: {from: 2500, to: 4500, step: 500}
  prompt:
    en: >-
      Maja has spent €{{spent}}, which she cannot recover, on a half-built booking system. Finishing it would cost
      €{{finish}} more. A ready-made system that is just as good has now appeared, for €{{ready}}. Running costs are
      equal. What should she do?
    zh-hans: 玛雅在一套做了一半的预约系统上花了 €{{spent}}，这笔钱收不回来。做完还要再花 €{{finish}}。现在市面上出现了一套同样好用的现成系统，售价 €{{ready}}。两者的运行成本相同。她该怎么做？
  options:
    - key: a
      text:
        en: Finish her own, or the €{{spent}} will be wasted
        zh-hans: 做完自己的，否则 €{{spent}} 就白花了
      feedback: {en: That money is gone whichever she chooses., zh-hans: 无论她怎么选，这笔钱都回不来了。}
    - key: b
      text:
        en: Finish her own, as switching really costs €{{spent + ready}}
        zh-hans: 做完自己的，因为改买实际要花 €{{spent + ready}}
      feedback:
        en: That charges the past spending to one option only.
        zh-hans: 这是把过去的支出只算在了一个方案头上。
    - key: c
      text:
        en: Buy the ready-made one, which saves €{{spent + finish - ready}}
        zh-hans: 改买现成的，可以省下 €{{spent + finish - ready}}
      feedback:
        en: Switching does not bring back what she has already spent.
        zh-hans: 改买并不能拿回已经花掉的钱。
    - key: d
      text:
        en: Buy the ready-made one, which saves €{{finish - ready}}
        zh-hans: 改买现成的，可以省下 €{{finish - ready}}
      correct: true
  hints:
    - {en: "Which amounts can she still change?", zh-hans: 哪些金额是她现在还能改变的？}
  solution:
    en: >-
      The €{{spent}} is sunk. From today, she pays either €{{finish}} or €{{ready}} for the same result. Buying saves
      €{{finish - ready}}.
    zh-hans: €{{spent}} 是沉没成本。从今天算起，同样的结果，她要么花 €{{finish}}，要么花 €{{ready}}。买现成的能省 €{{finish - ready}}。

- key: cost-structure-6
  type: text
  concepts: [cost-structure]
  level: 2
  parameters:
    units: {from: 450, to: 1000, step: 50}
  prompt:
    en: |-
      Idris needs exactly {{units}} copies of his board game printed. Quality and delivery are the same everywhere. Type the name of the cheapest printer for this order.

      | Printer | Set-up fee | Per copy |
      | --- | --- | --- |
      | Alder | €0 | €12 |
      | Birch | €1,500 | €7 |
      | Cedar | €5,000 | €4 |
    zh-hans: |
      伊德里斯要印制正好 {{units}} 套桌游。各家的质量和交货条件都一样。请输入这个订单最便宜的印刷厂名称。

      | 印刷厂 | 开机费 | 每套价格 |
      | --- | --- | --- |
      | Alder | €0 | €12 |
      | Birch | €1,500 | €7 |
      | Cedar | €5,000 | €4 |
  accepted:
    - {en: Birch, zh-hans: Birch}
    - {en: Birch printer, zh-hans: Birch 印刷厂}
    - {en: Printer Birch, zh-hans: 印刷厂 Birch}
  mistakes:
    - answer: Alder
      feedback:
        en: There is no set-up fee, but multiply out the cost of the copies.
        zh-hans: 虽然没有开机费，但把每套的价格乘出来看看。
    - answer: Cedar
      feedback:
        en: The price per copy is lowest, but is the order big enough to justify the fee?
        zh-hans: 每套的价格是最低，可订单大到值得付这笔开机费吗？
  feedback: {en: Type one printer's name from the table., zh-hans: 请输入表中一家印刷厂的名称。}
  hints:
    - {en: Work out each printer's total for this order., zh-hans: 算出这个订单在每家的总价。}
  solution:
    en: >-
      Alder costs €{{12 * units}}, Birch €{{1500 + 7 * units}} and Cedar €{{5000 + 4 * units}}. Birch is cheapest at this
      volume.
    zh-hans: Alder 要 €{{12 * units}}，Birch 要 €{{1500 + 7 * units}}，Cedar 要 €{{5000 + 4 * units}}。在这个印量下，Birch 最便宜。

- key: cost-structure-7
  type: single
  concepts: [cost-structure]
  level: 3
  parameters:
    units: {from: 600, to: 1400, step: 200}
    offer: [3.25, 3.75, 4.25, 4.5]
  prompt:
    en: >-
      Rosa makes {{units}} jars of jam a month at an average cost of €5: €2 for ingredients and jars, and €3 as a share of
      her kitchen lease. The lease runs for two more years and cannot be ended or sublet. A factory offers to supply the
      jam at €{{offer:.2f}} a jar. What would accepting do to her monthly costs?
    zh-hans: 罗莎每月做 {{units}} 罐果酱，平均成本 €5：原料和罐子 €2，分摊的厨房租金 €3。租约还有两年，不能解除，也不能转租。一家工厂提出以每罐 €{{offer:.2f}} 供货。如果接受，她每月的成本会怎样变化？
  options:
    - key: a
      text:
        en: Cut them by €{{units * (5 - offer)}}
        zh-hans: 减少 €{{units * (5 - offer)}}
      feedback:
        en: That assumes that the whole €5 disappears when she stops cooking.
        zh-hans: 这是假设她一停产，€5 就全都不用花了。
    - key: b
      text: {en: "Cut them by €{{units * 2}}", zh-hans: "减少 €{{units * 2}}"}
      feedback:
        en: She would save that on ingredients, but the factory sends a bill.
        zh-hans: 原料上是能省这么多，但工厂会寄来账单。
    - key: c
      text:
        en: Raise them by €{{units * (offer - 2)}}
        zh-hans: 增加 €{{units * (offer - 2)}}
      correct: true
    - key: d
      text: {en: "Raise them by €{{units * offer}}", zh-hans: "增加 €{{units * offer}}"}
      feedback:
        en: That is the factory's bill. She would also stop buying some things.
        zh-hans: 这是工厂的账单。有些东西她也不用再买了。
  hints:
    - en: Which part of the €5 would she really stop paying?
      zh-hans: €5 当中，哪一部分是她真正不用再付的？
  solution:
    en: >-
      The lease stays. She would swap €2 a jar for €{{offer:.2f}}, so costs rise by {{units}} × €{{offer - 2:.2f}} =
      €{{units * (offer - 2)}}, although the offer is below her average cost.
    zh-hans: 租金照付。她只是把每罐 €2 换成了 €{{offer:.2f}}，所以尽管报价低于平均成本，成本反而增加 {{units}} × €{{offer - 2:.2f}} = €{{units * (offer - 2)}}。

- key: cost-structure-8
  type: numeric
  concepts: [cost-structure]
  level: 3
  parameters:
    lease: {from: 300, to: 500, step: 50}
    now: {from: 900, to: 960, step: 20}
    extra: {from: 150, to: 300, step: 50}
  prompt:
    en: >-
      Each machine in Arjun's laundry is leased at €{{lease}} a month and handles up to 500 loads a month. He has two,
      running {{now}} loads in all. Every load costs €2 in water, power and soap. A hotel offers him {{extra}} more loads
      a month. By how much would his monthly costs rise, in whole euros?
    zh-hans: 阿尔琼的洗衣店里，每台机器月租 €{{lease}}，每月最多洗 500 筒。他有两台，目前共洗 {{now}} 筒。每筒的水、电和洗涤剂成本为 €2。一家酒店想每月再给他 {{extra}} 筒的活。他每月的成本会增加多少欧元？取整数。
  answer: lease + 2 * extra
  tolerance: 0
  unit: €
  mistakes:
    - answer: 2 * extra
      feedback:
        en: Check whether two machines can handle the new total.
        zh-hans: 看看两台机器能不能洗完新的总量。
    - answer: 2 * extra + lease * extra / 500
      feedback: {en: He cannot lease part of a machine., zh-hans: 机器不能只租一部分。}
    - answer: 3 * lease + 2 * (now + extra)
      feedback:
        en: That is the new total cost. The question asks for the rise.
        zh-hans: 这是新的总成本，题目问的是增加了多少。
  feedback:
    en: Think about capacity as well as the cost of each load.
    zh-hans: 除了每筒的成本，还要考虑产能。
  hints:
    - {en: "How many machines does the new total need?", zh-hans: 新的总量需要几台机器？}
  solution:
    en: >-
      {{now + extra}} loads exceed the 1,000 that two machines handle, so he needs a third, at €{{lease}}. The loads add
      €{{2 * extra}}. Costs rise by €{{lease + 2 * extra}}.
    zh-hans: "{{now + extra}} 筒超过了两台机器 1,000 筒的上限，所以要再租一台，花 €{{lease}}。多洗的部分另需 €{{2 * extra}}。成本共增加 €{{lease + 2 * extra}}。"

- key: cost-structure-9
  type: numeric
  concepts: [cost-structure]
  level: 2
  held_out: true
  parameters:
    units: [500, 1000]
    fixed: {from: 800, to: 1600, step: 200}
    cost: [1.2, 1.5, 1.8]
  prompt:
    en: >-
      Last month Noor made {{units}} bars of soap at a total cost of €{{fixed + cost * units}}, of which €{{fixed}} was
      fixed. She has room to double her output with no new fixed costs. What average cost per bar should she plan on if
      she does? Answer in euros to two decimal places.
    zh-hans: 努尔上个月做了 {{units}} 块肥皂，总成本 €{{fixed + cost * units}}，其中固定成本 €{{fixed}}。她可以把产量翻倍而不增加固定成本。如果翻倍，每块的平均成本应按多少欧元算？保留两位小数。
  answer: cost + fixed / (2 * units)
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: cost + fixed / units
      feedback:
        en: That is last month's average. Fixed costs now spread over more bars.
        zh-hans: 这是上个月的平均成本。现在固定成本分摊到更多肥皂上了。
    - answer: (cost + fixed / units) / 2
      feedback: {en: The variable costs double with the output., zh-hans: 产量翻倍，变动成本也翻倍。}
    - answer: cost
      feedback:
        en: An average cost includes a share of the fixed costs.
        zh-hans: 平均成本包含分摊的固定成本。
  feedback:
    en: Split last month's cost into the part that doubles and the part that does not.
    zh-hans: 把上个月的成本分成会翻倍的和不会翻倍的两部分。
  hints:
    - {en: "What is the variable cost of one bar?", zh-hans: 一块肥皂的变动成本是多少？}
  solution:
    en: >-
      Variable costs of €{{cost * units}} double to €{{2 * cost * units}}. With €{{fixed}} fixed, {{2 * units}} bars cost
      €{{fixed + 2 * cost * units}}, or €{{cost + fixed / (2 * units):.2f}} each.
    zh-hans: 变动成本从 €{{cost * units}} 翻倍到 €{{2 * cost * units}}。加上固定成本 €{{fixed}}，{{2 * units}} 块共 €{{fixed + 2 * cost * units}}，即每块 €{{cost + fixed / (2 * units):.2f}}。

- key: cost-structure-10
  type: numeric
  concepts: [cost-structure]
  level: 1
  parameters:
    cost: [3, 4, 5, 6]
    share: [7, 8, 9]
    units: [200, 300, 400]
    extra: {from: 20, to: 70, step: 10}
  prompt:
    en: >-
      Dilnoza makes {{units}} notebooks a month, at an average cost of €{{cost + share}}. That is €{{cost}} of materials
      each, plus a share of her fixed rent and salaries. A shop asks for {{extra}} more this month, and she has the
      capacity. By how much would the order raise her costs, in whole euros?
    zh-hans: 迪尔诺扎每月做 {{units}} 本笔记本，平均成本 €{{cost + share}}，其中每本材料 €{{cost}}，其余是分摊的固定租金和工资。一家商店本月想再要 {{extra}} 本，她的产能足够。这个订单会让她的成本增加多少欧元？取整数。
  answer: extra * cost
  tolerance: 0
  unit: €
  mistakes:
    - answer: extra * (cost + share)
      feedback:
        en: The average includes rent and salaries, which this order does not change.
        zh-hans: 平均成本包含租金和工资，而这个订单不会改变它们。
  feedback: {en: Count only the costs that rise with each notebook., zh-hans: 只计算随每本笔记本增加的成本。}
  hints:
    - {en: "Which bills would be larger because of this order?", zh-hans: 哪些账单会因为这个订单而变大？}
  solution:
    en: >-
      Only materials rise: {{extra}} × €{{cost}} = €{{extra * cost}}. Rent and salaries stay the same.
    zh-hans: 只有材料成本增加：{{extra}} × €{{cost}} = €{{extra * cost}}。租金和工资不变。
