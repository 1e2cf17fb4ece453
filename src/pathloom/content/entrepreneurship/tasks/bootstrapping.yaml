- key: bootstrapping-1
  type: single
  concepts: [bootstrapping]
  level: 1
  prompt:
    en: Four friends each have €5,000 and want to avoid outside investors. Whose idea is best suited to that?
    zh-hans: 四位朋友各有 €5,000，都不想引入外部投资人。谁的点子最适合这样做？
  options:
    - key: a
      text:
        en: Bo's heart drug, with very high margins once approved
        zh-hans: 小博的心脏病药物，获批后利润率极高
      feedback:
        en: Years of costly trials come before the first sale.
        zh-hans: 卖出第一盒之前，先要做多年昂贵的试验。
    - key: b
      text:
        en: Cem's free social app, with adverts to follow later
        zh-hans: 杰姆的免费社交应用，日后再靠广告赚钱
      feedback:
        en: It must pay for a huge audience before it earns anything.
        zh-hans: 它得先花钱养起庞大的用户群，才会有收入。
    - key: c
      text:
        en: Dee's battery factory, with keen buyers waiting
        zh-hans: 迪伊的电池工厂，已有买家急着要货
      feedback:
        en: The factory must be paid for before anything can be delivered.
        zh-hans: 得先出钱把工厂建起来，才交得了货。
    - key: d
      text:
        en: Ana's bookkeeping service, with local shops as clients
        zh-hans: 安娜的代理记账服务，客户是附近的本地商铺
      correct: true
  hints:
    - en: How much must each spend before the first customer pays?
      zh-hans: 第一位客户付钱之前，每个人得先花多少钱？
  solution:
    en: >-
      Ana needs little equipment and is paid within weeks, so customers can fund her growth. The others need large sums
      long before any revenue.
    zh-hans: 安娜几乎不需要设备，几周内就能收到钱，可以靠客户的付款发展。其他人都要在有收入之前很久就投入大笔资金。

- key: bootstrapping-2
  type: numeric
  concepts: [bootstrapping]
  level: 1
  parameters:
    setup: {from: 4000, to: 8000, step: 1000}
    cost: [22, 25, 28]
    price: [65, 70, 80]
  prompt:
    en: >-
      Ismail needs €{{setup}} of tooling to produce a camping stove. Each stove then costs €{{cost}} to make and deliver.
      He will take pre-orders at €{{price}} and use no money of his own. How many pre-orders does he need before he
      commits? Round up to a whole number.
    zh-hans: 伊斯梅尔要生产一款露营炉，模具需要 €{{setup}}，此后每台的制造和配送成本为 €{{cost}}。他打算以 €{{price}} 的价格预售，自己不出一分钱。至少要有多少份预订单，他才能动手？向上取整。
  answer: ceil(setup / (price - cost))
  tolerance: 0
  unit: {en: pre-orders, zh-hans: 份}
  mistakes:
    - answer: ceil(setup / price)
      feedback:
        en: That pays for the tooling and leaves nothing to make the stoves.
        zh-hans: 这只够付模具费，没钱造炉子了。
    - answer: ceil(setup / cost)
      feedback:
        en: Use what each pre-order leaves, not what it costs.
        zh-hans: 要用每份预订单剩下的钱来算，而不是它的成本。
  feedback:
    en: The pre-orders must pay for their own stoves as well as the tooling.
    zh-hans: 预售款既要付模具费，也要付这些炉子本身的成本。
  hints:
    - {en: "How much of each pre-order is free for tooling?", zh-hans: 每份预订单有多少钱可以用在模具上？}
  solution:
    en: >-
      Each pre-order leaves €{{price - cost}}. €{{setup}} ÷ €{{price - cost}}, rounded up, is
      {{ceil(setup / (price - cost))}}.
    zh-hans: 每份预订单剩下 €{{price - cost}}。€{{setup}} ÷ €{{price - cost}}，向上取整得 {{ceil(setup / (price - cost))}}。

- key: bootstrapping-3
  type: matching
  concepts: [bootstrapping]
  level: 1
  prompt:
    en: >-
      Paloma is starting a granola brand with €800. Match each need to the way of meeting it with the least cash up front.
    zh-hans: 帕洛玛要用 €800 创办一个烘焙麦片品牌。请为每项需求配上前期花现金最少的解决办法。
  options:
    - key: a
      text: {en: An oven for six hours a week, zh-hans: 每周用六小时烤箱}
      match: {en: Rent a café's idle capacity, zh-hans: 租用咖啡馆的闲置产能}
    - key: b
      text: {en: Money for the first batch of ingredients, zh-hans: 买第一批原料的钱}
      match: {en: Take pre-orders, zh-hans: 接受预订}
    - key: c
      text: {en: "Photographs, from a friend who needs a caterer", zh-hans: 请一位正需要餐饮服务的朋友拍照}
      match: {en: Swap services, zh-hans: 互换服务}
    - key: d
      text: {en: Her own living costs for the first year, zh-hans: 她自己第一年的生活费}
      match: {en: Keep a part-time job, zh-hans: 保留一份兼职}
  feedback: {en: At least one method does not supply that need., zh-hans: 至少有一种办法满足不了所配的需求。}
  hints:
    - en: Who already has each thing, and what would they want for it?
      zh-hans: 每样东西谁手里已经有了？对方想要什么作为交换？
  solution:
    en: >-
      A café has an idle oven, buyers can fund the batch that they will receive, the photographer wants something that she
      can give, and a job keeps her living costs off the business.
    zh-hans: 咖啡馆有闲置的烤箱；买家可以为自己将收到的那批货先出钱；摄影师想要的正是她能提供的；有份工作，生活费就不必由生意负担。

- key: bootstrapping-4
  type: single
  concepts: [bootstrapping]
  level: 2
  parameters:
    rate: [40, 45, 50, 60]
    hours: [25, 30, 40]
    price: [200, 300, 400]
    gap: rate * hours - price
  prompt:
    en: >-
      Henry funds his start-up by freelancing at €{{rate}} an hour, and has more offers than he can take. He could build
      his own invoicing tool in {{hours}} hours taken from that work, or buy one outright for €{{price}}. Which leaves him
      with more cash?
    zh-hans: 亨利靠接私活为创业筹钱，时薪 €{{rate}}，找上门的活多得接不完。他可以从接活的时间里抽出 {{hours}} 小时自己开发开票工具，也可以花 €{{price}} 买断一个。哪种做法留下的现金更多？
  options:
    - key: a
      text: {en: "Building, by €{{price}}", zh-hans: "自己开发，多 €{{price}}"}
      feedback: {en: That treats his hours as free., zh-hans: 这是把他的时间当成免费的了。}
    - key: b
      text: {en: "Building, by €{{gap}}", zh-hans: "自己开发，多 €{{gap}}"}
      feedback:
        en: Check which of the two options gives up more money.
        zh-hans: 再看看哪种做法放弃的钱更多。
    - key: c
      text: {en: "Buying, by €{{rate * hours}}", zh-hans: "直接购买，多 €{{rate * hours}}"}
      feedback: {en: The tool has a price too., zh-hans: 工具本身也要花钱。}
    - key: d
      text: {en: "Buying, by €{{gap}}", zh-hans: "直接购买，多 €{{gap}}"}
      correct: true
  hints:
    - {en: "What would those hours have earned?", zh-hans: 这些时间本来能挣多少钱？}
  solution:
    en: >-
      Building gives up {{hours}} × €{{rate}} = €{{rate * hours}} of earnings to save €{{price}}. Buying leaves him
      €{{gap}} better off.
    zh-hans: 自己开发是放弃 {{hours}} × €{{rate}} = €{{rate * hours}} 的收入，去省 €{{price}}。直接购买能多留下 €{{gap}}。

- key: bootstrapping-5
  type: numeric
  concepts: [bootstrapping]
  level: 2
  parameters:
    living: {from: 1000, to: 1400, step: 100}
    reserve: [2000, 3000]
    months: [3, 4, 5]
    burn: [600, 800, 900]
  prompt:
    en: >-
      Adwoa has savings of €{{living * 6 + reserve + months * burn}}. She sets aside six months of living costs at
      €{{living}} a month, plus €{{reserve}} for emergencies. The rest is what she can afford to lose. Her experiments
      will cost €{{burn}} a month. For how many months can she fund them? Give a whole number.
    zh-hans: 阿乔娃有 €{{living * 6 + reserve + months * burn}} 积蓄。她按每月 €{{living}} 留出六个月的生活费，另留 €{{reserve}} 应急，其余就是她亏得起的钱。她的实验每月要花 €{{burn}}。这笔钱能支撑几个月？请填整数。
  answer: months
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: (living * 6 + reserve + months * burn) / burn
      feedback: {en: That stakes all her savings., zh-hans: 这是把全部积蓄都押上了。}
    - answer: months + reserve / burn
      feedback: {en: The emergency money is not for the business., zh-hans: 应急的钱不能用在生意上。}
  feedback:
    en: Take off everything that she has set aside before dividing.
    zh-hans: 先减去她留出的所有钱，再做除法。
  hints:
    - {en: "How much can she afford to lose?", zh-hans: 她亏得起多少？}
  solution:
    en: >-
      She sets aside €{{living * 6 + reserve}}, which leaves €{{months * burn}}. At €{{burn}} a month, that funds
      {{months}} months.
    zh-hans: 她留出 €{{living * 6 + reserve}}，还剩 €{{months * burn}}。每月花 €{{burn}}，可以支撑 {{months}} 个月。

- key: bootstrapping-6
  type: multiple
  concepts: [bootstrapping]
  level: 2
  prompt:
    en: >-
      Consulting pays the bills at Radek's firm, but it fills every day, and his software product has not moved in six
      months. He wants to finish it without outside money. Which steps help?
    zh-hans: 拉德克的公司靠咨询业务维持开销，但咨询占满了每一天，他的软件产品半年来毫无进展。他想不靠外部资金把产品做完。哪些做法有帮助？
  options:
    - key: a
      text:
        en: Favour clients who will pay for features that the product needs
        zh-hans: 优先接愿为产品所需功能付费的客户
      correct: true
    - key: b
      text:
        en: Raise his rates and cap consulting at three days a week
        zh-hans: 提高收费，每周最多做三天咨询
      correct: true
    - key: c
      text: {en: Accept every project until things calm down, zh-hans: 有项目就接，等忙过这一阵再说}
      feedback:
        en: That is the policy that has stalled the product.
        zh-hans: 产品停滞，正是这种做法造成的。
    - key: d
      text: {en: Cut his rates to attract more consulting clients, zh-hans: 降低收费，吸引更多的咨询客户}
      feedback:
        en: He would need even more hours to earn the same.
        zh-hans: 要挣同样多的钱，他得花更多时间。
    - key: e
      text: {en: "Stop all consulting today, with no savings", zh-hans: 虽然没有积蓄，今天就停掉全部咨询}
      feedback: {en: The bills would have nothing to pay them., zh-hans: 那就没钱付账单了。}
  feedback: {en: He needs both income and time., zh-hans: 收入和时间，他两样都需要。}
  hints:
    - en: Which steps protect product time without ending his income?
      zh-hans: 哪些做法既能保住做产品的时间，又不会断了收入？
  solution:
    en: >-
      Higher rates buy back days, and well-chosen clients pay him to build the product. More or cheaper consulting takes
      the time, and stopping takes the income.
    zh-hans: 提高收费能换回时间，选对客户则等于有人出钱请他做产品。多接咨询或降价会占掉时间，全部停掉又会断了收入。

- key: bootstrapping-7
  type: single
  concepts: [bootstrapping]
  level: 3
  parameters:
    needed: {from: 20, to: 50, step: 5}
  prompt:
    en: >-
      Lucy's customers pay €50 a month and reliably stay for years. She needs €{{500 * needed}} now for a project, and
      {{needed}} of them would prepay a year at €500 each. A bank would lend the same sum for a year, at a total cost of
      €{{60 * needed}}. She can easily repay. Which is cheaper?
    zh-hans: 露西的客户每月付 €50，而且都会稳定地用上好几年。她有个项目现在需要 €{{500 * needed}}，有 {{needed}} 位客户愿意各付 €500 预缴一年的费用。银行也愿意借给她同样的金额，期限一年，总成本 €{{60 * needed}}。她还款毫无压力。哪种方式更便宜？
  options:
    - key: a
      text: {en: "The loan, by €{{40 * needed}}", zh-hans: "贷款，便宜 €{{40 * needed}}"}
      correct: true
    - key: b
      text: {en: "Prepayment, by €{{60 * needed}}", zh-hans: "预缴，便宜 €{{60 * needed}}"}
      feedback:
        en: Customers' money carries no interest, but it is not free here.
        zh-hans: 客户的钱没有利息，但在这里并不是免费的。
    - key: c
      text: {en: "Prepayment, by €{{40 * needed}}", zh-hans: "预缴，便宜 €{{40 * needed}}"}
      feedback: {en: Check which of the two costs is the larger., zh-hans: 再看看两项成本哪个更高。}
    - key: d
      text: {en: "The loan, by €{{100 * needed}}", zh-hans: "贷款，便宜 €{{100 * needed}}"}
      feedback: {en: The loan has a cost of its own., zh-hans: 贷款本身也有成本。}
  hints:
    - en: What would those customers have paid over the year without the offer?
      zh-hans: 如果没有这个优惠，这些客户一年会付多少钱？
  solution:
    en: >-
      Each would have paid €600, so prepayment gives up {{needed}} × €100 = €{{100 * needed}}. The loan costs
      €{{60 * needed}}. With customers who would stay anyway, their money is the dearer source.
    zh-hans: 每位客户本来会付 €600，所以预缴让她少收 {{needed}} × €100 = €{{100 * needed}}，而贷款的成本是 €{{60 * needed}}。这些客户本来就不会走，用他们的钱反而更贵。

- key: bootstrapping-8
  type: numeric
  concepts: [bootstrapping]
  level: 3
  parameters:
    cash: [1000, 1500, 2000, 2500, 3000]
  prompt:
    en: >-
      Kwame puts €{{cash}} into sandals that cost €10 a pair and sell for €20. Each batch sells out, and he reinvests all
      the takings. Shops pay after three months; a market pays after two, but he gets only €18 a pair. Each new batch
      starts when he is paid. After six months, how much more cash does the market route give, in whole euros?
    zh-hans: 夸梅投入 €{{cash}} 做凉鞋，每双成本 €10，售价 €20。每批都能卖光，货款全部再投入。卖给商店，三个月后收款；卖给集市，两个月后收款，但每双只能拿到 €18。每次收到钱，他就开始做下一批。六个月后，走集市能多得多少欧元现金？取整数。
  answer: cash * 1.832
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: cash * 5.832
      feedback:
        en: That is the market's total. Compare it with the shops'.
        zh-hans: 这是走集市的总额，还要和走商店的比较。
    - answer: cash * 0.4
      feedback:
        en: Each batch is bigger than the last, because he reinvests the profit too.
        zh-hans: 利润也再投入了，所以每一批都比上一批大。
  feedback:
    en: Count the batches that fit into six months, and grow the cash batch by batch.
    zh-hans: 数一数六个月能做几批，再逐批算出现金的增长。
  hints:
    - en: Each batch multiplies his cash by the price divided by the cost.
      zh-hans: 每做一批，现金就乘以“售价 ÷ 成本”。
  solution:
    en: >-
      Shops allow two batches: €{{cash}} × 2 × 2 = €{{4 * cash}}. The market allows three: €{{cash}} × 1.8 × 1.8 × 1.8 =
      €{{cash * 5.832:.0f}}. The lower price gives €{{cash * 1.832:.0f}} more, because his cash turns over faster.
    zh-hans: 走商店能做两批：€{{cash}} × 2 × 2 = €{{4 * cash}}。走集市能做三批：€{{cash}} × 1.8 × 1.8 × 1.8 = €{{cash * 5.832:.0f}}。价格虽低，却多得 €{{cash * 1.832:.0f}}，因为现金周转得更快。

- key: bootstrapping-9
  type: single
  concepts: [bootstrapping]
  level: 2
  held_out: true
  parameters:
    price: {from: 3000, to: 5000, step: 500}
  prompt:
    en: >-
      Mariam has €{{price + 1000}} and does not know whether anyone wants her embroidered caps. She can buy a machine for
      €{{price}}, with little resale value, and make caps at €4 each. Or a workshop will make any quantity at €9 each.
      Caps sell for €20. How should she start?
    zh-hans: 玛丽亚姆有 €{{price + 1000}}，还不知道有没有人想要她的刺绣帽。她可以花 €{{price}} 买一台转手不值钱的机器，以每顶 €4 的成本自己做；也可以找作坊代工，数量不限，每顶 €9。帽子售价 €20。她应该怎样起步？
  options:
    - key: a
      text: {en: "Buy the machine, to earn €5 more on every cap", zh-hans: 买下机器，每顶帽子多赚 €5}
      feedback:
        en: The machine pays only after hundreds of sales that may never come.
        zh-hans: 要卖出几百顶机器才能回本，而这些销量也许永远不会来。
    - key: b
      text:
        en: Order 50 from the workshop and see whether they sell
        zh-hans: 先向作坊订 50 顶，看看能不能卖得出去
      correct: true
    - key: c
      text:
        en: Order {{floor(price / 900) * 100}} from the workshop, to be ready for demand
        zh-hans: 向作坊订 {{floor(price / 900) * 100}} 顶，备足货迎接需求
      feedback:
        en: That stakes most of her money on demand that she has not seen.
        zh-hans: 这是把大部分钱押在还没见到的需求上。
    - key: d
      text: {en: "Buy the machine on credit, to keep her cash free", zh-hans: 赊购机器，把现金留在手里}
      feedback:
        en: She would owe the money whether or not the caps sold.
        zh-hans: 不管帽子卖不卖得掉，这笔钱她都得还。
  hints:
    - en: What would she lose under each plan if nobody bought?
      zh-hans: 如果没人买，每种方案她会损失多少？
  solution:
    en: >-
      Fifty caps risk €450 and test demand at a profit. The machine needs {{price / 5}} sales to pay for itself, so it can
      wait for evidence.
    zh-hans: 订 50 顶只冒 €450 的风险，既能检验需求，又有利可图。机器要卖出 {{price / 5}} 顶才能回本，不妨等有了证据再买。

- key: bootstrapping-10
  type: numeric
  concepts: [bootstrapping]
  level: 1
  parameters:
    hours: {from: 12, to: 30, step: 2}
    rate: {from: 25, to: 45, step: 5}
    fee: [90, 120, 150, 180]
  prompt:
    en: >-
      Rosalind funds her start-up by translating at €{{rate}} an hour, and has more work on offer than she can take.
      Packing this month's orders herself would take {{hours}} hours from that work. A packing service would do it for
      €{{fee}}. How much better off is she if she uses the service, in whole euros?
    zh-hans: 罗莎琳德靠做翻译为创业筹钱，时薪 €{{rate}}，找上门的活多得接不完。本月的订单如果自己打包，要占用 {{hours}} 小时的翻译时间；交给打包服务商则要花 €{{fee}}。用服务商能让她多得多少欧元？取整数。
  answer: hours * rate - fee
  tolerance: 0
  unit: €
  mistakes:
    - answer: hours * rate
      feedback: {en: She must still pay the service., zh-hans: 她还得付钱给服务商。}
    - answer: hours * rate + fee
      feedback:
        en: The fee is a cost of using the service, not a gain.
        zh-hans: 服务费是成本，不是收益。
  feedback: {en: Her own hours are not free., zh-hans: 她自己的时间不是免费的。}
  hints:
    - {en: "What could she earn in the hours that packing takes?", zh-hans: 用打包的时间，她能挣多少钱？}
  solution:
    en: >-
      The hours earn {{hours}} × €{{rate}} = €{{hours * rate}}. After the €{{fee}} fee she is €{{hours * rate - fee}}
      better off, so she should use the service.
    zh-hans: 这些时间能挣 {{hours}} × €{{rate}} = €{{hours * rate}}。扣除 €{{fee}} 的服务费，她多得 €{{hours * rate - fee}}，所以应该用服务商。
