- key: working-capital-1
  type: numeric
  concepts: [working-capital]
  level: 1
  parameters:
    stock: {from: 25, to: 50, step: 5}
    customer: [30, 45, 60]
    supplier: [14, 21, 28]
  prompt:
    en: >-
      Gustavo's coffee beans stay in stock for {{stock}} days. Cafés pay him {{customer}} days after buying. He pays his
      importer {{supplier}} days after the beans arrive. For how many days must he finance each batch? Give a whole
      number.
    zh-hans: 古斯塔沃的咖啡豆要在仓库里放 {{stock}} 天。咖啡馆在购买 {{customer}} 天后向他付款，而他在豆子到货 {{supplier}} 天后向进口商付款。每批货他需要垫资多少天？请填整数。
  answer: stock + customer - supplier
  tolerance: 0
  unit: {en: days, zh-hans: 天}
  mistakes:
    - answer: stock + customer + supplier
      feedback: {en: The importer's credit shortens his wait., zh-hans: 进口商给的账期缩短了他的等待。}
    - answer: stock + customer
      feedback:
        en: He does not pay on the day that the beans arrive.
        zh-hans: 他并不是在豆子到货的当天付款。
  feedback:
    en: Count from the day that he pays to the day that he is paid.
    zh-hans: 从他付款的那天算到他收款的那天。
  hints:
    - {en: Draw a timeline that starts when the beans arrive., zh-hans: 从豆子到货开始，画一条时间线。}
  solution:
    en: >-
      He is paid on day {{stock + customer}} and pays on day {{supplier}}, a gap of {{stock + customer - supplier}} days.
    zh-hans: 他在第 {{stock + customer}} 天收款，第 {{supplier}} 天付款，相隔 {{stock + customer - supplier}} 天。

- key: working-capital-2
  type: multiple
  concepts: [working-capital]
  level: 1
  prompt:
    en: >-
      Aoife's furniture workshop is profitable but always short of cash. Which changes would free some?
    zh-hans: 伊法的家具工坊是盈利的，却总缺现金。哪些改变能释放出一些现金？
  options:
    - key: a
      text:
        en: Agreeing 60 days to pay suppliers, not 30
        zh-hans: 与供应商商定 60 天付款，而不是 30 天
      correct: true
    - key: b
      text:
        en: Giving the shops 60 days to pay, not 30
        zh-hans: 允许商店 60 天付款，而不是 30 天
      feedback:
        en: Her money would stay with the shops for longer.
        zh-hans: 她的钱会在商店那里停留得更久。
    - key: c
      text: {en: Taking a 30% deposit with each order, zh-hans: 每笔订单收取 30% 的定金}
      correct: true
    - key: d
      text: {en: "Buying timber monthly, not yearly", zh-hans: 木材按月采购，而不是按年}
      correct: true
    - key: e
      text: {en: "Invoicing on delivery, not at month end", zh-hans: 交货时就开账单，而不是等到月底}
      correct: true
  feedback:
    en: Check each change against the three parts of the cash cycle.
    zh-hans: 对照现金周期的三个部分，逐项检查。
  hints:
    - en: Does it bring money in sooner, or send it out later?
      zh-hans: 它能让钱早些进来，或者晚些出去吗？
  solution:
    en: >-
      Deposits and prompt invoices cut customer days, smaller purchases cut stock days, and longer supplier terms delay
      payment. More credit for shops ties up more cash.
    zh-hans: 收定金和及时开账单能缩短应收天数，小批量采购能缩短存货天数，更长的供应商账期能推迟付款。给商店更长的账期则会占用更多现金。

- key: working-capital-3
  type: matching
  concepts: [working-capital]
  level: 1
  prompt:
    en: Four founders want to shorten their cash cycles. Match each problem to the most direct fix.
    zh-hans: 四位创始人都想缩短现金周期。请为每个问题配上最直接的对策。
  options:
    - key: a
      text:
        en: Lars has nine months of jackets in his storeroom
        zh-hans: 拉尔斯的仓库里堆着够卖九个月的夹克
      match: {en: Order smaller batches, zh-hans: 减小订货批量}
    - key: b
      text:
        en: Uma's clients pay on time, but she bills them weeks late
        zh-hans: 乌玛的客户按时付款，但她总是晚几周才开账单
      match: {en: Invoice on delivery, zh-hans: 交货时就开账单}
    - key: c
      text: {en: Ben pays his wholesaler on the day that goods arrive, zh-hans: 本在到货当天就向批发商付款}
      match: {en: Ask for supplier credit, zh-hans: 向供应商争取账期}
    - key: d
      text:
        en: Cora works for months on each sculpture before any payment is due
        zh-hans: 科拉每件雕塑都要做上几个月，之后才能收钱
      match: {en: Agree staged payments, zh-hans: 约定分阶段付款}
  feedback:
    en: At least one fix works on the wrong part of the cycle.
    zh-hans: 至少有一项对策用错了周期中的环节。
  hints:
    - {en: Find where each founder's cash is waiting., zh-hans: 找出每位创始人的现金卡在哪里。}
  solution:
    en: >-
      Lars holds too much stock. Uma delays her own receipts. Ben gets no supplier days. Cora finances the whole job,
      which staged payments would share with the buyer.
    zh-hans: 拉尔斯的存货太多，乌玛自己耽误了收款，本没有应付账期。科拉为整件作品垫资，分阶段付款则能让买家分担。

- key: working-capital-4
  type: numeric
  concepts: [working-capital]
  level: 2
  parameters:
    sales: {from: 36000, to: 90000, step: 6000}
    now: [45, 50, 55, 75]
  prompt:
    en: >-
      Jin's packaging firm has sales of €{{sales}} in a 30-day month, and costs of €{{sales * 0.75}}. Customers pay after
      {{now}} days. He plans to move them all to 30 days. How much cash would that free, in whole euros?
    zh-hans: 小金的包装公司每月（按 30 天计）销售额为 €{{sales}}，成本为 €{{sales * 0.75}}。客户 {{now}} 天后付款，他打算全部改为 30 天。这能释放多少欧元的现金？请填整数。
  answer: sales * (now - 30) / 30
  tolerance: 0
  unit: €
  mistakes:
    - answer: sales * now / 30
      feedback:
        en: That is all that customers owe now. They would still owe some.
        zh-hans: 这是客户现在欠的全部款项。改了之后，他们仍会欠一部分。
    - answer: sales * 0.75 * (now - 30) / 30
      feedback:
        en: Customers owe him the selling price, not his cost.
        zh-hans: 客户欠他的是售价，不是他的成本。
  feedback: {en: Turn the days saved into euros., zh-hans: 把缩短的天数换算成欧元。}
  hints:
    - {en: "What are his sales per day?", zh-hans: 他每天的销售额是多少？}
  solution:
    en: >-
      Sales are €{{sales / 30}} a day. Collecting {{now - 30}} days sooner frees €{{sales * (now - 30) / 30}}, once.
    zh-hans: 每天的销售额是 €{{sales / 30}}。提前 {{now - 30}} 天收款，可一次性释放 €{{sales * (now - 30) / 30}}。

- key: working-capital-5
  type: single
  concepts: [working-capital]
  level: 2
  parameters:
    stock: {from: 30000, to: 50000, step: 10000}
    owed: {from: 44000, to: 60000, step: 4000}
    due: [16000, 20000, 24000]
    extra: (stock + owed - due) / 2
  prompt:
    en: >-
      Malika's toy firm holds €{{stock}} of stock, is owed €{{owed}} by shops and owes suppliers €{{due}}. A new chain
      would raise her sales by half, on the same terms and with stock rising in step. How much extra working capital
      should she arrange?
    zh-hans: 玛莉卡的玩具公司有 €{{stock}} 的存货，商店欠她 €{{owed}}，她欠供应商 €{{due}}。一家新的连锁店将使她的销售额增加一半，付款条件不变，存货同步增加。她应该额外准备多少营运资金？
  options:
    - key: a
      text:
        en: €{{(stock + owed + due) / 2}}
        zh-hans: €{{(stock + owed + due) / 2}}
      feedback:
        en: What she owes suppliers is cash that she has not yet had to find.
        zh-hans: 她欠供应商的钱，是她暂时还不必拿出来的现金。
    - key: b
      text: {en: "€{{stock / 2}}", zh-hans: "€{{stock / 2}}"}
      feedback: {en: The unpaid bills on both sides grow as well., zh-hans: 应收和应付的账款也都会增加。}
    - key: c
      text:
        en: €{{(stock + owed - due) * 1.5}}
        zh-hans: €{{(stock + owed - due) * 1.5}}
      feedback:
        en: That is the new total. Part of it is already funded.
        zh-hans: 这是新的总额，其中一部分资金已经到位了。
    - key: d
      text: {en: "€{{extra}}", zh-hans: "€{{extra}}"}
      correct: true
  hints:
    - {en: Work out today's working capital first., zh-hans: 先算出现在的营运资金。}
  solution:
    en: >-
      Working capital is €{{stock}} + €{{owed}} − €{{due}} = €{{stock + owed - due}}. Half as much again needs €{{extra}}.
    zh-hans: 营运资金为 €{{stock}} + €{{owed}} − €{{due}} = €{{stock + owed - due}}。再增加一半，需要 €{{extra}}。

- key: working-capital-6
  type: ordering
  concepts: [working-capital]
  level: 2
  prompt:
    en: >-
      Edwin has very little cash and is comparing four businesses with similar sales and margins. Order them from the
      shortest cash cycle to the longest.
    zh-hans: 埃德温现金很少，正在比较四种销售额和利润率都相近的生意。请按现金周期从短到长排序。
  options:
    - key: a
      text:
        en: >-
          Fruit stall: 3 stock days, paid at once, pays suppliers in 14 days
        zh-hans: 水果摊：存货 3 天，当场收款，14 天后付供应商
    - key: b
      text:
        en: >-
          Shoe shop: 70 stock days, paid at once, pays suppliers in 60 days
        zh-hans: 鞋店：存货 70 天，当场收款，60 天后付供应商
    - key: c
      text:
        en: >-
          Caterer: 5 stock days, paid in 30 days, pays suppliers in 10 days
        zh-hans: 餐饮公司：存货 5 天，30 天后收款，10 天后付供应商
    - key: d
      text:
        en: >-
          Parts dealer: 30 stock days, paid in 45 days, pays suppliers in 30 days
        zh-hans: 零件经销商：存货 30 天，45 天后收款，30 天后付供应商
  feedback:
    en: No single one of the three numbers gives the order.
    zh-hans: 三个数字中，单看哪一个都排不出顺序。
  hints:
    - {en: A cycle can be negative., zh-hans: 现金周期可以是负数。}
  solution:
    en: The cycles are −11 days for the stall, 10 for the shoe shop, 25 for the caterer and 45 for the parts dealer.
    zh-hans: 现金周期分别是：水果摊 −11 天，鞋店 10 天，餐饮公司 25 天，零件经销商 45 天。

- key: working-capital-7
  type: single
  concepts: [working-capital]
  level: 3
  parameters:
    bill: {from: 20000, to: 50000, step: 5000}
    cut: [2, 3, 4]
  prompt:
    en: >-
      A reliable customer owes Petra €{{bill}} in 30 days, and offers to pay today for {{cut}}% off. Petra needs the cash
      now. She could instead use her agreed overdraft, at 12% a year with no fee. Which is cheaper?
    zh-hans: 一位可靠的客户应在 30 天后付给佩特拉 €{{bill}}，对方提出，如果优惠 {{cut}}% 就今天付款。佩特拉现在就需要现金。她也可以动用已获批的透支额度，年利率 12%，没有手续费。哪种办法更便宜？
  options:
    - key: a
      text:
        en: The discount, as {{cut}}% is well below 12%
        zh-hans: 给折扣，因为 {{cut}}% 远低于 12%
      feedback: {en: The two rates cover different lengths of time., zh-hans: 这两个比率对应的时间长度不同。}
    - key: b
      text: {en: "The discount, as it is interest-free", zh-hans: 给折扣，因为不用付利息}
      feedback:
        en: Money given up is a cost, whatever it is called.
        zh-hans: 让出去的钱就是成本，不管叫什么名字。
    - key: c
      text:
        en: The overdraft, at about €{{bill / 100}}
        zh-hans: 透支，成本约为 €{{bill / 100}}
      correct: true
    - key: d
      text:
        en: The overdraft, at about €{{bill * 12 / 100}}
        zh-hans: 透支，成本约为 €{{bill * 12 / 100}}
      feedback:
        en: That is a whole year's interest. For how long would she borrow?
        zh-hans: 这是一整年的利息。她要借多久？
  hints:
    - {en: Put both in euros for the same 30 days., zh-hans: 把两者都换算成同样 30 天的欧元成本。}
  solution:
    en: >-
      The discount costs €{{bill * cut / 100}}. A month's overdraft costs about 1%, or €{{bill / 100}}. The discount works
      out at roughly {{12 * cut}}% a year.
    zh-hans: 折扣的成本是 €{{bill * cut / 100}}。透支一个月的成本约为 1%，即 €{{bill / 100}}。这个折扣折合年利率约 {{12 * cut}}%。

- key: working-capital-8
  type: single
  concepts: [working-capital, profit-and-cash]
  level: 3
  parameters:
    sales: {from: 40000, to: 100000, step: 10000}
  prompt:
    en: >-
      Customers pay Tomasz for meal kits on the day. He holds no stock and pays suppliers, who take 80% of his revenue, a
      month later. He has no other costs, and has spent all his cash on a kitchen. Last month's sales were €{{sales}};
      this month's will be half that. What happens to his cash this month?
    zh-hans: 托马什卖半成品菜，客户当天付款。他没有存货，收入的 80% 要付给供应商，一个月后才付。他没有其他成本，现金已全部花在厨房上。上个月的销售额是 €{{sales}}，这个月将只有一半。他这个月的现金会怎样？
  options:
    - key: a
      text:
        en: He falls €{{sales * 3 / 10}} short, although the month is profitable
        zh-hans: 缺 €{{sales * 3 / 10}}，尽管这个月是盈利的
      correct: true
    - key: b
      text:
        en: He gains €{{sales / 10}}, which is the profit on the month
        zh-hans: 多出 €{{sales / 10}}，也就是这个月的利润
      feedback:
        en: The supplier bills due this month are not for this month's sales.
        zh-hans: 本月到期的供应商账单，对应的不是本月的销售。
    - key: c
      text:
        en: He gains €{{sales / 2}}, since suppliers are paid later
        zh-hans: 多出 €{{sales / 2}}，因为供应商的钱以后才付
      feedback: {en: Some suppliers have already waited their month., zh-hans: 有些供应商已经等满一个月了。}
    - key: d
      text:
        en: He falls €{{sales / 2}} short, which is the drop in sales
        zh-hans: 缺 €{{sales / 2}}，也就是销售额的降幅
      feedback:
        en: Compare this month's receipts with the bills that fall due.
        zh-hans: 比较本月收到的钱与本月到期的账单。
  hints:
    - {en: "Which month's supplies does he pay for this month?", zh-hans: 他这个月付的是哪个月的货款？}
  solution:
    en: >-
      He collects €{{sales / 2}} and owes €{{sales * 8 / 10}} for last month, so he is €{{sales * 3 / 10}} short. A
      negative cycle lends cash during growth and takes it back when sales shrink.
    zh-hans: 他收到 €{{sales / 2}}，却要付上个月的 €{{sales * 8 / 10}}，所以缺 €{{sales * 3 / 10}}。负的现金周期在增长时把现金借给你，销售萎缩时又会收回去。

- key: working-capital-9
  type: numeric
  concepts: [working-capital]
  level: 2
  held_out: true
  parameters:
    units: {from: 200, to: 500, step: 100}
    cut: [5, 8, 10]
    months: [4, 6, 8]
  prompt:
    en: >-
      Shira sells {{units}} water bottles a month and buys one month's supply at a time, at €10 each. Her supplier offers
      {{cut}}% off if she takes {{months}} months' supply and pays on delivery, as now. How much more cash must she find
      on the day of that order than for a usual one, in whole euros?
    zh-hans: 希拉每月卖出 {{units}} 个水壶，每次进一个月的货，每个 €10。供应商提出，如果她一次进 {{months}} 个月的货，并像现在一样货到付款，就优惠 {{cut}}%。与平常的订单相比，这批货付款当天她得多拿出多少欧元现金？请填整数。
  answer: units * months * (100 - cut) / 10 - units * 10
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * months * (100 - cut) / 10
      feedback:
        en: That is the whole bulk order. She would have paid for a usual one anyway.
        zh-hans: 这是整批大单的金额。平常那一单的钱她本来也要付。
    - answer: units * months * cut / 10
      feedback:
        en: That is the eventual saving, not the cash needed.
        zh-hans: 这是最终省下的钱，不是需要的现金。
    - answer: units * (months - 1) * 10
      feedback: {en: The bulk order has a lower price per bottle., zh-hans: 大批量订货的单价更低。}
  feedback: {en: Compare the two payments on delivery day., zh-hans: 比较两种情况下到货当天要付的钱。}
  hints:
    - {en: "What does the whole bulk order cost?", zh-hans: 整批大单要花多少钱？}
  solution:
    en: >-
      The bulk order costs €{{units * months * (100 - cut) / 10}} against the usual €{{units * 10}}. She must find
      €{{units * months * (100 - cut) / 10 - units * 10}} more, to save €{{units * months * cut / 10}} over {{months}}
      months.
    zh-hans: 大单要花 €{{units * months * (100 - cut) / 10}}，平常只要 €{{units * 10}}。她得多拿出 €{{units * months * (100 - cut) / 10 - units * 10}}，换来在 {{months}} 个月里节省 €{{units * months * cut / 10}}。

- key: working-capital-10
  type: numeric
  concepts: [working-capital]
  level: 1
  parameters:
    daily: {from: 400, to: 1200, step: 200}
    now: [45, 50, 60]
    then: [14, 20, 28]
  prompt:
    en: >-
      Roksana's laundry sells €{{daily}} a day to hotels, which pay after {{now}} days. She could agree new terms under
      which they pay after {{then}} days. How much cash would that free, once, to put towards a new dryer? Answer in whole
      euros.
    zh-hans: 罗克萨娜的洗衣店每天向酒店提供 €{{daily}} 的服务，酒店 {{now}} 天后付款。她可以商定新的条件，改为 {{then}} 天后付款。这能一次性释放多少欧元现金，用来添置新烘干机？请填整数。
  answer: daily * (now - then)
  tolerance: 0
  unit: €
  mistakes:
    - answer: daily * now
      feedback:
        en: That is all that the hotels owe now. They would still owe some.
        zh-hans: 这是酒店现在欠的全部款项。改了之后，它们仍会欠一部分。
    - answer: daily * then
      feedback: {en: That is what the hotels would still owe., zh-hans: 这是酒店届时仍然欠的款项。}
  feedback: {en: Turn the days that she saves into euros., zh-hans: 把她缩短的天数换算成欧元。}
  hints:
    - {en: "How many days sooner would the money arrive?", zh-hans: 钱会提前多少天到账？}
  solution:
    en: >-
      She collects {{now - then}} days sooner, which frees {{now - then}} × €{{daily}} = €{{daily * (now - then)}}.
    zh-hans: 她提前 {{now - then}} 天收款，可释放 {{now - then}} × €{{daily}} = €{{daily * (now - then)}}。
