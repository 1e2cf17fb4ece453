- key: profit-and-cash-1
  type: numeric
  concepts: [profit-and-cash]
  level: 1
  parameters:
    bank: {from: 9000, to: 12000, step: 1000}
    sales: {from: 13000, to: 17000, step: 1000}
    costs: {from: 6000, to: 8000, step: 500}
  prompt:
    en: >-
      Helga's design studio starts April with €{{bank}}. In April it finishes €{{sales}} of work, which clients will pay
      for in June, and pays €{{costs}} in wages and rent. Nothing else happens. How much will be in the bank at the end of
      April to meet May's bills, in whole euros?
    zh-hans: 海尔格的设计工作室四月初有 €{{bank}}。四月份完成了 €{{sales}} 的业务，客户将在六月付款；当月支付工资和房租 €{{costs}}。此外没有别的收支。四月底账上还有多少欧元可用来支付五月的账单？请填整数。
  answer: bank - costs
  tolerance: 0
  unit: €
  mistakes:
    - answer: bank + sales - costs
      feedback: {en: The clients have not paid yet., zh-hans: 客户还没有付款。}
    - answer: sales - costs
      feedback: {en: That is April's profit., zh-hans: 这是四月的利润。}
  feedback: {en: Count only money that moves in April., zh-hans: 只算四月份实际进出的钱。}
  hints:
    - {en: "When does the clients' money arrive?", zh-hans: 客户的钱什么时候到账？}
  solution:
    en: >-
      No cash comes in, so €{{bank}} − €{{costs}} = €{{bank - costs}} is left, despite a profit of €{{sales - costs}}.
    zh-hans: 没有现金流入，所以尽管有 €{{sales - costs}} 的利润，账上只剩 €{{bank}} − €{{costs}} = €{{bank - costs}}。

- key: profit-and-cash-2
  type: multiple
  concepts: [profit-and-cash]
  level: 1
  prompt:
    en: >-
      Rui's bank balance jumped this month, and he wants to pay a bonus out of ‘the profit’. Which of these receipts added
      nothing to this month's profit?
    zh-hans: 鲁伊的账户余额本月大增，他想用“利润”发奖金。下面哪些进账完全没有增加本月的利润？
  options:
    - key: a
      text: {en: €800 for advice given and paid for this week, zh-hans: 本周提供咨询并收到的 €800}
      feedback:
        en: That was earned as well as received this month.
        zh-hans: 这笔钱既是本月收到的，也是本月挣到的。
    - key: b
      text:
        en: A €20,000 loan paid in by his bank this week
        zh-hans: 银行本周发放的 €20,000 贷款
      correct: true
    - key: c
      text:
        en: A €3,000 deposit for next year's job
        zh-hans: 为明年的一单业务收取的 €3,000 定金
      correct: true
    - key: d
      text:
        en: €2,000 for a repair done and paid for today
        zh-hans: 今天完成维修并收到的 €2,000
      feedback:
        en: That work was delivered this month, so it is this month's revenue.
        zh-hans: 这项工作是本月交付的，所以是本月的收入。
    - key: e
      text:
        en: €5,000 for a job delivered last quarter
        zh-hans: 上季度已交付的业务的 €5,000 款项
      correct: true
  feedback:
    en: Money received is not always money earned in the same month.
    zh-hans: 某个月收到的钱，不一定是这个月挣到的。
  hints:
    - en: For each receipt, ask whether he delivered something this month.
      zh-hans: 对每笔进账都问一问：他本月交付了什么吗？
  solution:
    en: >-
      The loan must be repaid, the deposit is not yet earned, and the old job counted last quarter. Only the repair and
      the advice are this month's revenue.
    zh-hans: 贷款是要还的，定金还没有挣到，那单旧业务已计入上个季度。只有维修和咨询是本月的收入。

- key: profit-and-cash-3
  type: single
  concepts: [profit-and-cash]
  level: 1
  parameters:
    wages: {from: 12000, to: 16000, step: 1000}
    bank: {from: 3000, to: 6000, step: 1000}
  prompt:
    en: >-
      Divya's agency has made a profit every month, but clients pay after 90 days. Wages of €{{wages}} are due on Friday,
      and she has €{{bank}} in the bank. Which step could solve Friday's problem?
    zh-hans: 迪维娅的公司每个月都盈利，但客户 90 天后才付款。周五要发 €{{wages}} 的工资，而她账上只有 €{{bank}}。哪个办法能解决周五的难题？
  options:
    - key: a
      text:
        en: Sign a new €30,000 project on the usual payment terms
        zh-hans: 按通常的付款条件，签一个 €30,000 的新项目
      feedback:
        en: That adds profit, but no money for at least three months.
        zh-hans: 这能增加利润，但至少三个月内见不到钱。
    - key: b
      text:
        en: Raise her prices by 10% on all work from today
        zh-hans: 从今天起，把所有业务的价格都提高 10%
      feedback:
        en: The higher invoices would still be paid after 90 days.
        zh-hans: 账单金额高了，仍然要 90 天后才能收到。
    - key: c
      text: {en: Spread the cost of her computers over more years, zh-hans: 把电脑的成本分摊到更长的年限里}
      feedback:
        en: That changes reported profit and moves no money.
        zh-hans: 这只改变账面利润，钱并没有动。
    - key: d
      text:
        en: Offer a client 2% off to pay a €15,000 invoice today
        zh-hans: 给客户 2% 的折扣，请其今天付清 €15,000
      correct: true
  hints:
    - {en: "Which step puts money in the bank this week?", zh-hans: 哪个办法能让钱在本周到账？}
  solution:
    en: >-
      She is €{{wages - bank}} short of cash, not short of profit. Early payment brings €14,700 now, at a cost of €300.
    zh-hans: 她缺的是 €{{wages - bank}} 现金，而不是利润。客户提前付款，马上就能带来 €14,700，代价是 €300。

- key: profit-and-cash-4
  type: matching
  concepts: [profit-and-cash]
  level: 2
  prompt:
    en: >-
      Before meeting his bank, Samir checks how four events affected his print shop this month. Match each event to its
      effect.
    zh-hans: 去银行面谈之前，萨米尔想弄清本月的四件事对他的印刷店有什么影响。请把每件事与它的影响配对。
  options:
    - key: a
      text:
        en: Sent a bill for design advice given this month, due next month
        zh-hans: 为本月提供的设计咨询开出账单，下月到期
      match: {en: "Profit up, cash unchanged", zh-hans: 利润增加，现金不变}
    - key: b
      text: {en: "Received €10,000 from an investor", zh-hans: "收到投资人的 €10,000"}
      match: {en: "Cash up, profit unchanged", zh-hans: 现金增加，利润不变}
    - key: c
      text: {en: Paid for paper that is still in the storeroom, zh-hans: 付款买了纸，纸还在仓库里}
      match: {en: "Cash down, profit unchanged", zh-hans: 现金减少，利润不变}
    - key: d
      text: {en: Recorded a month's depreciation on the press, zh-hans: 为印刷机计提了一个月的折旧}
      match: {en: "Profit down, cash unchanged", zh-hans: 利润减少，现金不变}
  feedback: {en: Ask two separate questions of each event., zh-hans: 对每件事，分别问两个问题。}
  hints:
    - en: Did money move? Was anything earned or used up?
      zh-hans: 钱动了吗？挣到了什么，或者耗用了什么吗？
  solution:
    en: >-
      The advice is earned but unpaid. Investment is not revenue. Paper becomes a cost when it is used. Depreciation is a
      cost with no payment.
    zh-hans: 咨询费已经挣到，但还没收到。投资不是收入。纸要到使用时才成为成本。折旧是不需要付款的成本。

- key: profit-and-cash-5
  type: numeric
  concepts: [profit-and-cash]
  level: 2
  parameters:
    bought: {from: 250, to: 350, step: 50}
    sold: {from: 60, to: 90, step: 10}
    price: [40, 45, 50]
  prompt:
    en: >-
      In May, Katya buys {{bought}} lamps at €20 each and pays at once. She sells {{sold}} of them for €{{price}} each, in
      cash, and pays €500 of rent. The rest will sell later at the same price. Her bank balance has fallen, and she
      wonders whether to close. What was May's profit, in whole euros?
    zh-hans: 五月份，卡佳以每盏 €20 购进 {{bought}} 盏灯，当场付清。她以每盏 €{{price}} 卖出 {{sold}} 盏，收的是现款，另付房租 €500。其余的灯以后会按同样的价格卖出。账户余额减少了，她在想是否该关店。五月的利润是多少欧元？请填整数。
  answer: sold * (price - 20) - 500
  tolerance: 0
  unit: €
  mistakes:
    - answer: sold * price - bought * 20 - 500
      feedback:
        en: That is the change in cash. Unsold lamps are not yet a cost.
        zh-hans: 这是现金的变动额。没卖出的灯还不算成本。
    - answer: sold * (price - 20)
      feedback: {en: The rent is a cost of May too., zh-hans: 房租也是五月的成本。}
  feedback:
    en: Match the month's sales with the cost of what was sold.
    zh-hans: 把当月的销售额与已售商品的成本对应起来。
  hints:
    - {en: "How many lamps count as a cost in May?", zh-hans: 有多少盏灯应计入五月的成本？}
  solution:
    en: >-
      Sales of €{{sold * price}}, less €{{sold * 20}} for those lamps and €500 of rent, give a profit of
      €{{sold * (price - 20) - 500}}. Another €{{(bought - sold) * 20}} of her cash is sitting in stock.
    zh-hans: 销售额 €{{sold * price}}，减去这些灯的成本 €{{sold * 20}} 和房租 €500，利润为 €{{sold * (price - 20) - 500}}。她另有 €{{(bought - sold) * 20}} 的现金压在存货上。

- key: profit-and-cash-6
  type: single
  concepts: [profit-and-cash]
  level: 2
  parameters:
    members: {from: 160, to: 240, step: 20}
    gap: [1000, 1500, 2000]
    cost: 50 * members + gap
  prompt:
    en: >-
      In January, {{members}} members each pay Joel €600 for a year at his new gym. Running it costs €{{cost}} a month,
      and he expects no other income this year. At the end of January he sees €{{600 * members - cost}} in the bank and
      wants to spend half on a second site. What is his real position?
    zh-hans: 一月份，{{members}} 位会员每人付给乔尔 €600，办了他新健身房的年卡。健身房每月的运营成本是 €{{cost}}，预计今年没有其他收入。一月底，他看到账上有 €{{600 * members - cost}}，想拿一半去开第二家店。他的真实处境如何？
  options:
    - key: a
      text:
        en: He made €{{600 * members - cost}} in January and can spend half
        zh-hans: 一月赚了 €{{600 * members - cost}}，可以花掉一半
      feedback:
        en: He has delivered only one of the twelve months that members paid for.
        zh-hans: 会员付了十二个月的钱，他才交付了一个月。
    - key: b
      text:
        en: He makes €{{50 * members}} a month and can spend that much
        zh-hans: 每月赚 €{{50 * members}}，可以花这么多
      feedback:
        en: That is the monthly revenue, before running costs.
        zh-hans: 这是每月的收入，还没有扣除运营成本。
    - key: c
      text:
        en: He loses €{{cost - 50 * members}} a month and needs all the cash
        zh-hans: 每月亏 €{{cost - 50 * members}}，现金全都得留着
      correct: true
    - key: d
      text:
        en: He loses €{{cost - 50 * members}} a month but has cash to spare
        zh-hans: 每月亏 €{{cost - 50 * members}}，但现金还有富余
      feedback:
        en: Add up the running costs of the eleven months that he still owes.
        zh-hans: 他还欠着十一个月的服务，把这些月份的运营成本加起来看看。
  hints:
    - {en: Spread the fees over the months that they pay for., zh-hans: 把会费分摊到它所对应的各个月。}
  solution:
    en: >-
      He earns €{{50 * members}} a month and spends €{{cost}}. The remaining eleven months will cost €{{11 * cost}}, more
      than he has in the bank.
    zh-hans: 他每月挣 €{{50 * members}}，花 €{{cost}}。剩下的十一个月要花 €{{11 * cost}}，比他账上的钱还多。

- key: profit-and-cash-7
  type: single
  concepts: [profit-and-cash]
  level: 3
  parameters:
    cash: {from: 8000, to: 20000, step: 2000}
  prompt:
    en: >-
      Mbali has €{{cash}} to spare, cannot borrow, and can take one order. Order A pays €{{3 * cash}} after 90 days and
      costs €{{2 * cash}} now. Order B pays €{{2 * cash}}, half now and half on delivery, and costs €{{1.5 * cash}} now.
      Neither customers nor suppliers will change terms. Which should she take?
    zh-hans: 姆巴莉有 €{{cash}} 可用，借不到钱，只能接一个订单。订单 A 在 90 天后付款 €{{3 * cash}}，现在就要支出 €{{2 * cash}}。订单 B 付款 €{{2 * cash}}，现在付一半，交货时付一半，现在就要支出 €{{1.5 * cash}}。客户和供应商都不肯改条件。她应该接哪一个？
  options:
    - key: a
      text: {en: "A: it earns twice as much profit as B does", zh-hans: A：它的利润是 B 的两倍}
      feedback:
        en: She would collect that profit only if she could pay for the work first.
        zh-hans: 她得先付得起成本，才拿得到这笔利润。
    - key: b
      text: {en: "A: its price covers its costs with room to spare", zh-hans: A：它的货款支付成本绰绰有余}
      feedback:
        en: The price arrives 90 days after the costs are due.
        zh-hans: 货款要在成本到期 90 天之后才到账。
    - key: c
      text: {en: "B: it earns less, but she can pay for the work", zh-hans: B：赚得少些，但她付得起成本}
      correct: true
    - key: d
      text: {en: "Neither: each costs more than the cash she has", zh-hans: 都不接：两单的成本都超过她的现金}
      feedback:
        en: Her own cash is not the only money available on the first day.
        zh-hans: 第一天可用的钱，不只有她自己的现金。
  hints:
    - en: For each order, work out her bank balance just after paying its costs.
      zh-hans: 分别算出每个订单刚付完成本时，她的账户余额。
  solution:
    en: >-
      A leaves her €{{cash}} short for 90 days. With B, her €{{cash}} and the €{{cash}} deposit cover costs of
      €{{1.5 * cash}}. B earns only €{{0.5 * cash}}, but it is the one that she can deliver.
    zh-hans: 接 A，她会有 90 天缺 €{{cash}}。接 B，她的 €{{cash}} 加上 €{{cash}} 的预付款，足以支付 €{{1.5 * cash}} 的成本。B 只赚 €{{0.5 * cash}}，却是她交付得了的那一单。

- key: profit-and-cash-8
  type: numeric
  concepts: [profit-and-cash]
  level: 3
  parameters:
    profit: {from: 8000, to: 12000, step: 1000}
    wear: [1500, 2500]
    owed: {from: 13000, to: 17000, step: 1000}
    repaid: [3000, 4000, 5000]
  prompt:
    en: >-
      Anton's brewery made a profit of €{{profit}} this quarter, after €{{wear}} of depreciation. Unpaid customer invoices
      rose by €{{owed}}, and he repaid €{{repaid}} of a loan's principal. Nothing else changed. He started with €20,000
      and is considering a new tank. How much is in the bank now, in whole euros?
    zh-hans: 安东的啤酒厂本季度扣除 €{{wear}} 折旧后，利润为 €{{profit}}。客户未付的账款增加了 €{{owed}}，他还偿还了 €{{repaid}} 的贷款本金。其他都没有变化。季度初他有 €20,000，现在正考虑添一个新酒罐。账上现在有多少欧元？请填整数。
  answer: 20000 + profit + wear - owed - repaid
  tolerance: 0
  unit: €
  mistakes:
    - answer: 20000 + profit - owed - repaid
      feedback:
        en: Depreciation lowered profit, but no money left the bank for it.
        zh-hans: 折旧减少了利润，但并没有钱因此从账上流出。
    - answer: 20000 + profit + wear + owed - repaid
      feedback:
        en: Unpaid invoices are counted in profit but have not brought any cash.
        zh-hans: 未收的账款计入了利润，却还没有带来现金。
    - answer: 20000 + profit + wear - owed
      feedback:
        en: Repaying a loan takes cash, though it is not a cost.
        zh-hans: 偿还贷款虽然不是成本，却要用现金。
  feedback:
    en: Start from profit, and correct for each item where profit and cash differ.
    zh-hans: 从利润出发，对利润与现金不一致的项目逐一调整。
  hints:
    - {en: One of the three adjustments is upwards., zh-hans: 三项调整中，有一项是往上加的。}
  solution:
    en: >-
      €20,000 + €{{profit}} + €{{wear}} − €{{owed}} − €{{repaid}} = €{{20000 + profit + wear - owed - repaid}}. He made a
      profit and has less cash than before.
    zh-hans: €20,000 + €{{profit}} + €{{wear}} − €{{owed}} − €{{repaid}} = €{{20000 + profit + wear - owed - repaid}}。他盈利了，现金却比原来少。

- key: profit-and-cash-9
  type: single
  concepts: [profit-and-cash]
  level: 2
  held_out: true
  parameters:
    wear: {from: 250, to: 450, step: 50}
    gain: {from: 3000, to: 5000, step: 500}
  prompt:
    en: >-
      On 1 June, Teresa pays €{{60 * wear}} for a van that will last five years and then be worthless. Before any cost of
      the van, June's profit and cash flow are both €{{gain}}. What should she tell her partner about June, with the van
      included?
    zh-hans: 6 月 1 日，特蕾莎花 €{{60 * wear}} 买了一辆货车，可用五年，之后没有残值。不算货车的任何成本，6 月的利润和现金流都是 €{{gain}}。算上货车，她应该怎样向合伙人说明 6 月的情况？
  options:
    - key: a
      text:
        en: Profit is €{{gain - wear}}, and cash fell by €{{60 * wear - gain}}
        zh-hans: 利润为 €{{gain - wear}}，现金减少 €{{60 * wear - gain}}
      correct: true
    - key: b
      text:
        en: The loss is €{{60 * wear - gain}}, and cash fell by the same
        zh-hans: 亏损 €{{60 * wear - gain}}，现金也减少这么多
      feedback:
        en: The van will serve for years, so June does not bear its whole cost.
        zh-hans: 货车要用好几年，所以它的成本不该全由 6 月承担。
    - key: c
      text:
        en: Profit is €{{gain - wear}}, and cash rose by the same
        zh-hans: 利润为 €{{gain - wear}}，现金也增加这么多
      feedback: {en: The dealer was paid in full in June., zh-hans: 车款已在 6 月全额付给了车商。}
    - key: d
      text:
        en: Profit is €{{gain}}, and cash fell by €{{60 * wear - gain}}
        zh-hans: 利润为 €{{gain}}，现金减少 €{{60 * wear - gain}}
      feedback: {en: June used up a little of the van's life., zh-hans: 6 月已经用掉了货车的一小段寿命。}
  hints:
    - en: The van affects profit and cash on different timetables.
      zh-hans: 货车影响利润和影响现金的时间并不一样。
  solution:
    en: >-
      Depreciation is €{{60 * wear}} ÷ 60 = €{{wear}} a month, so profit is €{{gain - wear}}. Cash bears the whole price
      and falls by €{{60 * wear - gain}}.
    zh-hans: 每月折旧为 €{{60 * wear}} ÷ 60 = €{{wear}}，所以利润是 €{{gain - wear}}。现金则要承担全部车款，减少 €{{60 * wear - gain}}。

- key: profit-and-cash-10
  type: numeric
  concepts: [profit-and-cash]
  level: 1
  parameters:
    sales: {from: 12000, to: 20000, step: 1000}
    costs: [7000, 8000, 9000]
    loan: [5500, 10500, 15500]
  prompt:
    en: >-
      In October, Babak's signage firm delivers €{{sales}} of work, to be paid for in December. It pays all €{{costs}} of
      that month's costs at once, and receives a loan of €{{loan}}, with no interest yet. His partner asks whether October
      was profitable. What profit should he report, in whole euros?
    zh-hans: 十月份，巴巴克的标牌公司交付了 €{{sales}} 的业务，十二月才能收款。公司当即付清了当月 €{{costs}} 的全部成本，还收到一笔 €{{loan}} 的贷款，暂未产生利息。合伙人问十月是否盈利。他应报告多少欧元的利润？请填整数。
  answer: sales - costs
  tolerance: 0
  unit: €
  mistakes:
    - answer: loan - costs
      feedback:
        en: That is the change in cash. Profit counts a sale when it is delivered.
        zh-hans: 这是现金的变动额。算利润时，销售在交付时就计入。
    - answer: sales - costs + loan
      feedback: {en: "A loan brings cash, but it is not earned.", zh-hans: 贷款带来现金，但不是挣来的。}
  feedback:
    en: Profit counts work when it is delivered, whenever the money moves.
    zh-hans: 不管钱何时进出，业务一交付就计入利润。
  hints:
    - en: Which of these events change profit, and which only cash?
      zh-hans: 这些事里，哪些影响利润，哪些只影响现金？
  solution:
    en: >-
      Profit is €{{sales}} − €{{costs}} = €{{sales - costs}}. The loan, and the wait until December, affect only cash.
    zh-hans: 利润是 €{{sales}} − €{{costs}} = €{{sales - costs}}。贷款和等到十二月才收款，都只影响现金。
