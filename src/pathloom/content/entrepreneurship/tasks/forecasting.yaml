- key: forecasting-1
  type: single
  concepts: [forecasting]
  level: 1
  prompt:
    en: >-
      Lotte needs a first-year sales forecast for her mobile bike-repair service. Which basis will give the most useful
      one?
    zh-hans: 洛特需要为她的上门修车服务做第一年的销售预测。以什么为依据，预测最有用？
  options:
    - key: a
      text:
        en: The weekly bookings in her trial, at the price she charged
        zh-hans: 试营业时每周的预约数和实收价格
      correct: true
    - key: b
      text:
        en: One per cent of the city's total spending on repairs
        zh-hans: 全市自行车维修总支出的百分之一
      feedback:
        en: Nothing says how she would win that share, or whether she could serve it.
        zh-hans: 这没有说明她怎样赢得这个份额，也没说明她忙不忙得过来。
    - key: c
      text: {en: The sales that she needs in order to cover her costs, zh-hans: 她为了弥补成本所需要的销售额}
      feedback:
        en: That is a target. Needing sales does not produce them.
        zh-hans: 这是目标。需要销售额，并不会带来销售额。
    - key: d
      text: {en: The current sales of the best-known national chain, zh-hans: 最知名的全国连锁店目前的销售额}
      feedback:
        en: An established chain has customers and capacity that she lacks.
        zh-hans: 成熟的连锁店有她所没有的客户和产能。
  hints:
    - en: Which basis rests on something that she has seen her customers do?
      zh-hans: 哪种依据来自她亲眼见到的客户行为？
  solution:
    en: >-
      Trial bookings and price are drivers that she has measured and can check each week. The others are wishes or someone
      else's results.
    zh-hans: 试营业的预约数和价格，是她测量过、而且每周都能核对的驱动因素。其余的不是愿望，就是别人的业绩。

- key: forecasting-2
  type: numeric
  concepts: [forecasting]
  level: 1
  parameters:
    visits: {from: 4000, to: 9000, step: 1000}
    rate: [1.5, 2, 2.5]
    basket: {from: 40, to: 80, step: 10}
  prompt:
    en: >-
      Tiago expects {{visits}} visits a month to his online surf shop. In his trial, {{rate}}% of visits ended in an
      order, worth €{{basket}} on average. The national market is worth €40 million. What monthly revenue should he
      forecast, in whole euros?
    zh-hans: 蒂亚戈预计他的冲浪用品网店每月有 {{visits}} 次访问。试营业时，{{rate}}% 的访问最终下单，平均每单 €{{basket}}。全国市场规模为 €4,000 万。他应预测月收入为多少欧元？取整数。
  answer: visits * rate * basket / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: visits * basket
      feedback: {en: Most visitors do not order., zh-hans: 大多数访客不会下单。}
    - answer: visits * rate / 100
      feedback: {en: That is the number of orders., zh-hans: 这是订单数。}
  feedback: {en: Build the figure from his own drivers., zh-hans: 用他自己的驱动因素来推算。}
  hints:
    - {en: "How many orders will there be?", zh-hans: 会有多少个订单？}
  solution:
    en: >-
      {{visits}} visits give {{visits * rate / 100}} orders. At €{{basket}} each, that is
      €{{visits * rate * basket / 100}}. The size of the market plays no part.
    zh-hans: "{{visits}} 次访问带来 {{visits * rate / 100}} 个订单。每单 €{{basket}}，共 €{{visits * rate * basket / 100}}。市场规模在这里不起作用。"

- key: forecasting-3
  type: ordering
  concepts: [forecasting]
  level: 1
  prompt:
    en: >-
      Nasrin needs to know how much to borrow for her ice-cream business. Each step uses the result of the one before. Put
      them in order.
    zh-hans: 纳斯琳想知道她的冰淇淋生意需要借多少钱。每一步都要用到上一步的结果。请给这些步骤排序。
  options:
    - key: a
      text: {en: Estimate each month's sales to cafés, zh-hans: 估计每个月对咖啡馆的销售额}
    - key: b
      text: {en: Shift those sales to the months when cafés pay, zh-hans: 把销售额移到咖啡馆付款的月份}
    - key: c
      text: {en: Subtract payments to get each month's net cash flow, zh-hans: 减去支出，得到每月的净现金流}
    - key: d
      text: {en: Carry the bank balance forward from month to month, zh-hans: 把银行余额逐月结转下去}
    - key: e
      text: {en: Read off the lowest balance and add a buffer, zh-hans: 找出最低余额，再加上缓冲资金}
  feedback:
    en: At least one step needs a figure that has not been worked out yet.
    zh-hans: 至少有一步用到了还没算出来的数字。
  hints:
    - {en: Start with customers and end with the bank., zh-hans: 从客户开始，到银行结束。}
  solution:
    en: >-
      Sales give receipts, receipts less payments give net cash flow, and that gives the balances. The lowest balance
      shows what she must borrow.
    zh-hans: 由销售额得到收款，收款减支出得到净现金流，再由此得到各月余额。最低余额表明她必须借多少钱。

- key: forecasting-4
  type: numeric
  concepts: [forecasting]
  level: 2
  parameters:
    bank: [3000, 4000, 5000]
    march: {from: 10000, to: 13000, step: 1000}
    april: {from: 7000, to: 9000, step: 500}
  prompt:
    en: |-
      Duc starts with €{{bank}} and never wants less than €2,000 at a month's end. How much must he raise at the start to follow this forecast, in whole euros?

      | Month | Cash in | Cash out |
      | --- | --- | --- |
      | March | €1,000 | €{{march}} |
      | April | €4,000 | €{{april}} |
      | May | €12,000 | €7,000 |
      | June | €15,000 | €7,000 |
    zh-hans: |
      阿德起步时有 €{{bank}}，他希望每个月末的余额都不低于 €2,000。按下面的预测，他一开始必须筹到多少欧元？取整数。

      | 月份 | 现金流入 | 现金流出 |
      | --- | --- | --- |
      | 3 月 | €1,000 | €{{march}} |
      | 4 月 | €4,000 | €{{april}} |
      | 5 月 | €12,000 | €7,000 |
      | 6 月 | €15,000 | €7,000 |
  answer: march + april - 5000 - bank + 2000
  tolerance: 0
  unit: €
  mistakes:
    - answer: march + april - 5000 - bank
      feedback:
        en: That takes the lowest balance to zero and leaves no buffer.
        zh-hans: 这只把最低余额补到零，没有留下缓冲。
    - answer: march + april - 5000 + 2000
      feedback: {en: He already has some cash., zh-hans: 他手里已经有一些现金了。}
    - answer: march - 1000 - bank + 2000
      feedback:
        en: March is the worst month, but the balance goes on falling.
        zh-hans: 3 月是最糟的一个月，但之后余额还在下降。
  feedback: {en: Track the running balance and find its lowest point., zh-hans: 逐月跟踪余额，找出最低点。}
  hints:
    - {en: Write down the balance at the end of each month., zh-hans: 写出每个月末的余额。}
  solution:
    en: >-
      He loses €{{march - 1000}} in March and €{{april - 4000}} in April, which leaves him
      €{{march + april - 5000 - bank}} below zero. After that the balance rises. With the buffer, he needs
      €{{march + april - 3000 - bank}}.
    zh-hans: 他 3 月净流出 €{{march - 1000}}，4 月净流出 €{{april - 4000}}，此时缺口为 €{{march + april - 5000 - bank}}，之后余额回升。加上缓冲资金，他需要 €{{march + april - 3000 - bank}}。

- key: forecasting-5
  type: text
  concepts: [forecasting]
  level: 2
  parameters:
    orders: [780, 800, 820]
    price: [16, 17]
    food: [9, 10]
    rent: [6000, 6500, 7000]
  prompt:
    en: |-
      Esra expects 1,000 orders a month at €20, with ingredients of €8 an order and rent of €5,000. She has time to research one assumption. Type the one whose plausible worst case would hurt profit most.

      | Assumption | Worst case |
      | --- | --- |
      | Orders | {{orders}} |
      | Price | €{{price}} |
      | Ingredients | €{{food}} |
      | Rent | €{{rent}} |
    zh-hans: |
      埃斯拉预计每月有 1,000 个订单，每单 €20，每单食材成本 €8，房租 €5,000。她只有时间调研一个假设。在可能出现的最坏情况下，哪个假设对利润的伤害最大？请输入它的名称。

      | 假设 | 最坏情况 |
      | --- | --- |
      | 订单数 | {{orders}} |
      | 价格 | €{{price}} |
      | 食材 | €{{food}} |
      | 房租 | €{{rent}} |
  accepted:
    - {en: Price, zh-hans: 价格}
    - {en: The price, zh-hans: 单价}
    - {en: Selling price, zh-hans: 售价}
    - {en: Prices, zh-hans: 定价}
  mistakes:
    - answer: Orders
      feedback: {en: A lost order also saves its ingredients., zh-hans: 少一个订单，也就省下了它的食材。}
    - answer: 订单数
      feedback: {en: A lost order also saves its ingredients., zh-hans: 少一个订单，也就省下了它的食材。}
    - answer: Ingredients
      feedback:
        en: That is a large percentage change, but work it out in euros.
        zh-hans: 按百分比看变化很大，但要算成欧元再比。
    - answer: 食材
      feedback:
        en: That is a large percentage change, but work it out in euros.
        zh-hans: 按百分比看变化很大，但要算成欧元再比。
    - answer: Rent
      feedback:
        en: That is a large single figure, but the other changes apply to many orders.
        zh-hans: 单看这个数字是很大，但其他变化要乘以很多个订单。
    - answer: 房租
      feedback:
        en: That is a large single figure, but the other changes apply to many orders.
        zh-hans: 单看这个数字是很大，但其他变化要乘以很多个订单。
  feedback: {en: Type one assumption from the table., zh-hans: 请输入表中的一个假设。}
  hints:
    - en: Change one assumption at a time, and find the fall in monthly profit.
      zh-hans: 每次只改变一个假设，求出月利润下降多少。
  solution:
    en: >-
      Profit falls by €{{(1000 - orders) * 12}} for orders, €{{(20 - price) * 1000}} for price, €{{(food - 8) * 1000}} for
      ingredients and €{{rent - 5000}} for rent. Price matters most.
    zh-hans: 利润的降幅：订单数 €{{(1000 - orders) * 12}}，价格 €{{(20 - price) * 1000}}，食材 €{{(food - 8) * 1000}}，房租 €{{rent - 5000}}。价格的影响最大。

- key: forecasting-6
  type: single
  concepts: [forecasting]
  level: 2
  parameters:
    actual: [1, 1.5, 2, 2.5]
  prompt:
    en: >-
      For three months, Callum's site has had the visits that he forecast, but only {{actual}}% have bought, against a
      forecast {{2 * actual}}%. Nothing about the site or offer is due to change. He is deciding whether he can afford a
      hire. What should he do with the forecast?
    zh-hans: 三个月来，卡勒姆网站的访问量都符合预测，但购买率只有 {{actual}}%，而预测是 {{2 * actual}}%。网站和产品近期都不会有变化。他正在考虑是否雇得起一个人。他应该怎样处理这份预测？
  options:
    - key: a
      text:
        en: Keep {{2 * actual}}%, since a forecast should stay fixed
        zh-hans: 仍用 {{2 * actual}}%，因为预测定了就不该改
      feedback:
        en: He would be hiring with money that the evidence says will not come.
        zh-hans: 证据表明这笔钱不会来，他却要靠它雇人。
    - key: b
      text:
        en: Use {{3 * actual}}% next quarter, to make up the gap
        zh-hans: 下季度改用 {{3 * actual}}%，把缺口补回来
      feedback:
        en: Past shortfalls do not make future visitors keener.
        zh-hans: 过去没达标，并不会让今后的访客更想买。
    - key: c
      text:
        en: Use {{actual}}% from now on, and recheck the balances
        zh-hans: 今后改用 {{actual}}%，并重新核对余额
      correct: true
    - key: d
      text: {en: Double the forecast visits to keep sales level, zh-hans: 把预测访问量翻倍，让销售额不变}
      feedback:
        en: Visits were the part that he got right, and nothing suggests that they will double.
        zh-hans: 访问量恰恰是他预测对了的部分，也没有迹象表明它会翻倍。
  hints:
    - en: Which driver was wrong, and is there any reason to expect it to change?
      zh-hans: 哪个驱动因素错了？有理由认为它会变吗？
  solution:
    en: >-
      Three months of evidence put conversion at half his guess. He should carry {{actual}}% through all later months and
      decide on the hire from the new balances.
    zh-hans: 三个月的证据表明，转化率只有他猜测的一半。他应该把 {{actual}}% 用到之后的每个月，再根据新的余额决定是否雇人。

- key: forecasting-7
  type: single
  concepts: [forecasting, runway]
  level: 3
  parameters:
    unit: {from: 6000, to: 14000, step: 2000}
  prompt:
    en: |-
      Imani has €{{2 * unit}} and cannot raise more. Her first priority is that the firm survives. Good and bad seasons are equally likely. Which plan should she choose?

      | Plan | Cash flow if good | Cash flow if bad |
      | --- | --- | --- |
      | Shop | +€{{9 * unit}} | −€{{3 * unit}} |
      | Van | +€{{4 * unit}} | −€{{unit}} |
    zh-hans: |
      伊玛尼有 €{{2 * unit}}，无法再筹到钱。她的首要目标是让公司活下去。经营季好坏的可能性各占一半。她应该选哪个方案？

      | 方案 | 行情好时的现金流 | 行情差时的现金流 |
      | --- | --- | --- |
      | 门店 | +€{{9 * unit}} | −€{{3 * unit}} |
      | 流动车 | +€{{4 * unit}} | −€{{unit}} |
  options:
    - key: a
      text:
        en: The shop, as its expected cash flow is twice as high
        zh-hans: 门店，因为它的期望现金流是两倍
      feedback:
        en: She gets one season or the other, never the average.
        zh-hans: 她遇到的要么是好行情，要么是差行情，绝不会是平均数。
    - key: b
      text:
        en: The van, as she can pay her bills in either season
        zh-hans: 流动车，因为行情好坏她都付得起账
      correct: true
    - key: c
      text:
        en: The shop, as its good season outweighs its bad one
        zh-hans: 门店，因为行情好时赚的多于差时亏的
      feedback:
        en: Compare its bad season with the cash that she has.
        zh-hans: 拿它行情差时的亏损和她手里的现金比一比。
    - key: d
      text:
        en: The van, as its expected cash flow is the higher one
        zh-hans: 流动车，因为它的期望现金流更高
      feedback: {en: Work out the two averages again., zh-hans: 把两个平均数再算一遍。}
  hints:
    - en: Work out her closing balance in each of the four cases.
      zh-hans: 算出四种情况下她各自的期末余额。
  solution:
    en: >-
      The shop averages €{{3 * unit}} and the van €{{1.5 * unit}}. But a bad season in the shop leaves her €{{unit}}
      short, so it has an even chance of ending the firm. The van survives both.
    zh-hans: 门店平均 €{{3 * unit}}，流动车平均 €{{1.5 * unit}}。但门店遇上差行情，她会缺 €{{unit}}，也就是说公司有一半的可能倒闭。流动车在两种情况下都能活下来。

- key: forecasting-8
  type: numeric
  concepts: [forecasting, break-even]
  level: 3
  parameters:
    sales: {from: 30000, to: 80000, step: 10000}
    drop: [5, 8, 10, 12, 15]
  prompt:
    en: >-
      Ravi forecasts monthly sales of €{{sales}}, variable costs of 40% of sales and fixed costs of €{{sales / 2}}. His
      lender asks for a scenario with {{drop}}% fewer units sold at the same price. By what percentage would his profit
      fall? Give a whole number.
    zh-hans: 拉维预测月销售额为 €{{sales}}，变动成本占销售额的 40%，固定成本为 €{{sales / 2}}。贷款方要他测算价格不变、销量减少 {{drop}}% 的情景。他的利润会下降百分之几？取整数。
  answer: 6 * drop
  tolerance: 0.5
  unit: >-
    %
  mistakes:
    - answer: drop
      feedback:
        en: Fixed costs do not shrink with sales, so profit does not fall in step.
        zh-hans: 固定成本不随销售额缩减，所以利润不是同比例下降。
    - answer: 10 * drop
      feedback: {en: Variable costs fall when sales do., zh-hans: 销售额下降时，变动成本也会下降。}
  feedback:
    en: Work out the profit in both cases, then compare them.
    zh-hans: 算出两种情况下的利润，再作比较。
  hints:
    - {en: "Which costs change in the scenario?", zh-hans: 在这个情景中，哪些成本会变？}
  solution:
    en: >-
      Forecast profit is €{{sales / 10}}. The scenario loses €{{sales * drop * 6 / 1000}} of contribution, with the same
      fixed costs. That is {{6 * drop}}% of the profit, from a {{drop}}% fall in sales.
    zh-hans: 预测的利润是 €{{sales / 10}}。这个情景下边际贡献减少 €{{sales * drop * 6 / 1000}}，固定成本不变。销售额下降 {{drop}}%，利润却少了 {{6 * drop}}%。

- key: forecasting-9
  type: numeric
  concepts: [forecasting]
  level: 2
  held_out: true
  parameters:
    sales: {from: 8000, to: 20000, step: 2000}
    growth: [10, 20, 30]
  prompt:
    en: >-
      Selma's firm sells €{{sales}} in January and expects sales to grow by {{growth}}% each month. Customers pay one
      month after the sale. She wants to buy a machine in April. How much cash from customers should she forecast for
      April, in whole euros?
    zh-hans: 塞尔玛的公司 1 月的销售额为 €{{sales}}，预计每月增长 {{growth}}%。客户在成交一个月后付款。她想在 4 月买一台机器。她应预测 4 月能从客户那里收到多少欧元现金？取整数。
  answer: sales * (100 + growth) ^ 2 / 10000
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: sales * (100 + growth) ^ 3 / 1000000
      feedback:
        en: That is April's sales, which are paid for in May.
        zh-hans: 这是 4 月的销售额，要到 5 月才收款。
    - answer: sales * (100 + 2 * growth) / 100
      feedback:
        en: Each month's growth builds on the month before.
        zh-hans: 每个月的增长都以上个月为基础。
  feedback:
    en: Decide which month's sales are paid in April, then grow January's figure to that month.
    zh-hans: 先确定 4 月收到的是哪个月的货款，再把 1 月的数字推算到那个月。
  hints:
    - {en: Write out the sales for each month., zh-hans: 写出每个月的销售额。}
  solution:
    en: >-
      April's cash is March's sales. February brings €{{sales * (100 + growth) / 100}} of sales and March
      €{{sales * (100 + growth) ^ 2 / 10000}}.
    zh-hans: 4 月收到的现金就是 3 月的销售额。2 月的销售额是 €{{sales * (100 + growth) / 100}}，3 月是 €{{sales * (100 + growth) ^ 2 / 10000}}。

- key: forecasting-10
  type: numeric
  concepts: [forecasting]
  level: 1
  parameters:
    bank: [2000, 3000, 4000]
    first: {from: 5000, to: 8000, step: 500}
    second: [1500, 2500, 3500]
    third: [9000, 10000, 11000]
  prompt:
    en: >-
      Eilidh starts her kayak hire with €{{bank}}. She forecasts that €{{first}} more will go out than comes in during
      April, and €{{second}} more during May. In June, €{{third}} more will come in than goes out. Before any buffer, how
      much must she raise so that no month ends below zero, in whole euros?
    zh-hans: 艾莉用 €{{bank}} 开办皮划艇出租业务。她预测 4 月现金净流出 €{{first}}，5 月净流出 €{{second}}，6 月净流入 €{{third}}。不算缓冲资金，要让每个月末的余额都不低于零，她必须筹到多少欧元？取整数。
  answer: first + second - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: first + second
      feedback: {en: Her starting cash covers part of the gap., zh-hans: 她的启动资金能补上一部分缺口。}
    - answer: first - bank
      feedback: {en: The balance keeps falling after April., zh-hans: 4 月之后余额还在下降。}
  feedback: {en: The lowest balance sets the funding need., zh-hans: 资金需求由最低余额决定。}
  hints:
    - {en: "Carry the balance forward, one month at a time.", zh-hans: 把余额一个月一个月地结转下去。}
  solution:
    en: >-
      Her balance is −€{{first - bank}} after April and −€{{first + second - bank}} after May, and then it rises. She must
      raise €{{first + second - bank}}.
    zh-hans: 4 月末她的余额是 −€{{first - bank}}，5 月末是 −€{{first + second - bank}}，之后回升。她必须筹到 €{{first + second - bank}}。
