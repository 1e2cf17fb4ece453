- key: break-even-1
  type: numeric
  concepts: [break-even]
  level: 1
  parameters:
    fixed: {from: 1800, to: 3000, step: 200}
    price: [35, 40, 45]
    cost: [7, 8, 9, 11]
  prompt:
    en: >-
      Carmen's pottery studio has fixed costs of €{{fixed}} a month. A class place sells for €{{price}} and uses €{{cost}}
      of clay and glaze. How many places must she sell each month to avoid a loss? Round up to a whole number.
    zh-hans: 卡门的陶艺工作室每月固定成本为 €{{fixed}}。一个上课名额售价 €{{price}}，要用掉 €{{cost}} 的陶泥和釉料。她每月至少要卖出多少个名额才不亏损？向上取整。
  answer: ceil(fixed / (price - cost))
  tolerance: 0
  unit: {en: places, zh-hans: 个名额}
  mistakes:
    - answer: ceil(fixed / price)
      feedback:
        en: Part of each payment goes on clay and glaze.
        zh-hans: 每笔收入都有一部分花在陶泥和釉料上。
    - answer: ceil(fixed / cost)
      feedback:
        en: Fixed costs are paid from what a place leaves, not from what it costs.
        zh-hans: 固定成本要靠每个名额剩下的钱来付，而不是靠它的成本。
  feedback:
    en: Find what one place leaves towards the fixed costs.
    zh-hans: 先求出每个名额能剩下多少钱来支付固定成本。
  hints:
    - {en: Start with the contribution of one place., zh-hans: 从一个名额的边际贡献算起。}
  solution:
    en: >-
      Each place leaves €{{price - cost}}. €{{fixed}} ÷ €{{price - cost}}, rounded up, is {{ceil(fixed / (price - cost))}}
      places.
    zh-hans: 每个名额剩下 €{{price - cost}}。€{{fixed}} ÷ €{{price - cost}}，向上取整得 {{ceil(fixed / (price - cost))}} 个名额。

- key: break-even-2
  type: multiple
  concepts: [break-even]
  level: 1
  prompt:
    en: >-
      Viktor's climbing wall needs too many visits to break even. Which changes, each taken alone, would lower the number
      of visits that he needs?
    zh-hans: 维克托的攀岩馆要达到盈亏平衡，所需的客流太大。下列哪些改变单独实施就能降低所需的人次？
  options:
    - key: a
      text: {en: Hiring a salaried manager, zh-hans: 聘请一位拿固定工资的经理}
      feedback:
        en: That adds to the fixed costs that visits must cover.
        zh-hans: 这会增加要靠客流来弥补的固定成本。
    - key: b
      text: {en: Giving each visitor a free drink, zh-hans: 送每位顾客一杯饮料}
      feedback: {en: That shrinks what each visit leaves., zh-hans: 这会减少每人次剩下的钱。}
    - key: c
      text: {en: Negotiating a lower rent for the hall, zh-hans: 把场馆租金谈低一些}
      correct: true
    - key: d
      text: {en: Attracting more visitors by word of mouth, zh-hans: 靠口碑吸引更多顾客}
      feedback:
        en: That moves him towards the break-even point, but does not move the point.
        zh-hans: 这让他更接近盈亏平衡点，但这个点本身没有动。
    - key: e
      text: {en: Raising the entry price, zh-hans: 提高门票价格}
      correct: true
  feedback:
    en: Only three things set the break-even point. Check which way each change moves them.
    zh-hans: 盈亏平衡点只由三个因素决定。看看每项改变让它们往哪个方向变。
  hints:
    - {en: Think about the top and the bottom of the formula., zh-hans: 想一想公式的分子和分母。}
  solution:
    en: >-
      Lower rent cuts fixed costs, and a higher price raises contribution. A manager and free drinks raise the point. More
      visitors leave it where it is.
    zh-hans: 降租金能减少固定成本，提价能增加边际贡献。请经理和送饮料都会抬高盈亏平衡点。顾客增多则不会改变这个点。

- key: break-even-3
  type: single
  concepts: [break-even]
  level: 1
  parameters:
    fixed: {from: 480, to: 720, step: 60}
    seats: fixed / 30 + 4
  prompt:
    en: >-
      Grace plans a boat tour with {{seats}} seats. Each trip costs €{{fixed}} for the boat and crew. A ticket sells for
      €30, and each passenger's lunch costs her €10. What should she conclude?
    zh-hans: 格蕾丝计划经营游船，船上有 {{seats}} 个座位。每趟的船只和船员费用为 €{{fixed}}。船票每张 €30，每位乘客的午餐成本为 €10。她应得出什么结论？
  options:
    - key: a
      text:
        en: It breaks even at {{fixed / 30:.0f}} passengers, so she can go ahead
        zh-hans: 有 {{fixed / 30:.0f}} 位乘客就能保本，可以开干
      feedback:
        en: That spends the whole ticket on the boat and forgets the lunches.
        zh-hans: 这是把票款全用来付船的费用，忘了还有午餐。
    - key: b
      text: {en: It will pay once advertising fills every seat, zh-hans: 只要靠广告把座位填满，就能赚钱}
      feedback: {en: Work out the result of a full trip first., zh-hans: 先算算满座的一趟是赚是亏。}
    - key: c
      text:
        en: Even a full boat loses money, so the plan must change
        zh-hans: 即使每趟都满座也会亏损，这个计划必须改
      correct: true
    - key: d
      text: {en: It will pay if she runs more trips each day, zh-hans: 只要每天多开几趟，就能赚钱}
      feedback:
        en: Each trip brings its own boat and crew cost.
        zh-hans: 每多开一趟，就多一份船只和船员费用。
  hints:
    - en: Find the break-even number of passengers and compare it with the boat.
      zh-hans: 求出盈亏平衡所需的乘客数，再和座位数比较。
  solution:
    en: >-
      Each passenger leaves €20, so she needs {{fixed / 20}}. The boat holds {{seats}}. She must raise the price or cut
      costs.
    zh-hans: 每位乘客剩下 €20，所以需要 {{fixed / 20}} 位，而船上只能坐 {{seats}} 位。她必须提价或降低成本。

- key: break-even-4
  type: numeric
  concepts: [break-even]
  level: 2
  parameters:
    fixed: {from: 1200, to: 1800, step: 200}
    price: [60, 65, 70]
    parts: [15, 20, 25]
    wage: {from: 2000, to: 2600, step: 200}
  prompt:
    en: >-
      Mustafa's bicycle workshop has fixed costs of €{{fixed}} a month, before paying him anything. An average repair
      brings €{{price}} and uses €{{parts}} of parts. He will leave his job only if the workshop earns him €{{wage}} a
      month. How many repairs a month does that take? Round up.
    zh-hans: 不算穆斯塔法自己的报酬，他的自行车修理铺每月固定成本为 €{{fixed}}。平均每单修理收入 €{{price}}，用掉 €{{parts}} 的零件。只有修理铺每月能让他挣到 €{{wage}}，他才会辞职。这需要每月修多少单？向上取整。
  answer: ceil((fixed + wage) / (price - parts))
  tolerance: 0
  unit: {en: repairs, zh-hans: 单}
  mistakes:
    - answer: ceil(fixed / (price - parts))
      feedback:
        en: That covers the workshop and leaves nothing for him.
        zh-hans: 这只够修理铺的开销，他自己一分钱也拿不到。
    - answer: ceil((fixed + wage) / price)
      feedback: {en: The parts have to be paid for first., zh-hans: 得先付零件的钱。}
  feedback: {en: The repairs' contribution must cover two things., zh-hans: 修理的边际贡献要承担两笔钱。}
  hints:
    - {en: Treat his pay like another fixed cost., zh-hans: 把他的报酬看作又一项固定成本。}
  solution:
    en: >-
      He needs €{{fixed + wage}} a month, and each repair leaves €{{price - parts}}. Rounded up, that is
      {{ceil((fixed + wage) / (price - parts))}} repairs.
    zh-hans: 他每月需要 €{{fixed + wage}}，每单剩下 €{{price - parts}}。相除后向上取整，得 {{ceil((fixed + wage) / (price - parts))}} 单。

- key: break-even-5
  type: single
  concepts: [break-even]
  level: 2
  parameters:
    sold: [500, 1000, 1500]
    safety: [10, 20, 25, 30]
    even: sold * (100 - safety) / 100
  prompt:
    en: >-
      Linnea's cinema club sells {{sold}} tickets a month at €10. Each costs her €4 in film fees, and fixed costs are
      €{{6 * even}} a month. A rival is opening nearby. How far can her ticket sales fall before she makes a loss?
    zh-hans: 林内娅的电影俱乐部每月卖出 {{sold}} 张票，每张 €10。每张票要付 €4 的影片费，每月固定成本为 €{{6 * even}}。附近即将新开一家竞争对手。她的售票量最多下降多少还不至于亏损？
  options:
    - key: a
      text:
        en: By {{100 - safety}}%, to {{sold - even}} tickets
        zh-hans: 下降 {{100 - safety}}%，降到 {{sold - even}} 张
      feedback:
        en: Check whether that many tickets would cover the fixed costs.
        zh-hans: 验算一下，这么多票够不够支付固定成本。
    - key: b
      text:
        en: By {{100 - 60 * even / sold:.0f}}%, to {{even * 0.6:.0f}} tickets
        zh-hans: 下降 {{100 - 60 * even / sold:.0f}}%，降到 {{even * 0.6:.0f}} 张
      feedback:
        en: That uses the whole €10 to cover fixed costs.
        zh-hans: 这是把 €10 全部用来支付固定成本了。
    - key: c
      text:
        en: By 60%, to {{sold * 0.4:.0f}} tickets
        zh-hans: 下降 60%，降到 {{sold * 0.4:.0f}} 张
      feedback:
        en: That is her margin ratio, which measures something else.
        zh-hans: 这是她的边际贡献率，衡量的是另一回事。
    - key: d
      text:
        en: By {{safety}}%, to {{even}} tickets
        zh-hans: 下降 {{safety}}%，降到 {{even}} 张
      correct: true
  hints:
    - {en: Find the break-even number first., zh-hans: 先求盈亏平衡的票数。}
  solution:
    en: >-
      Each ticket leaves €6, so she breaks even at {{even}}. That is {{sold - even}} below today's {{sold}}, a margin of
      safety of {{safety}}%.
    zh-hans: 每张票剩下 €6，所以卖出 {{even}} 张即达到盈亏平衡。这比现在的 {{sold}} 张少 {{sold - even}} 张，安全边际率为 {{safety}}%。

- key: break-even-6
  type: ordering
  concepts: [break-even]
  level: 2
  prompt:
    en: >-
      Rafael will choose the pop-up idea that needs the fewest sales to break even. Order the ideas from fewest sales
      needed to most.
    zh-hans: 拉斐尔要从几个快闪店点子中，选出盈亏平衡所需销量最少的一个。请按所需销量从少到多排序。
  options:
    - key: a
      text:
        en: >-
          Portraits: €1,200 fixed, price €50, variable cost €10
        zh-hans: 肖像画：固定成本 €1,200，售价 €50，变动成本 €10
    - key: b
      text:
        en: >-
          Hats: €900 fixed, price €60, variable cost €42
        zh-hans: 帽子：固定成本 €900，售价 €60，变动成本 €42
    - key: c
      text:
        en: >-
          Posters: €600 fixed, price €12, variable cost €4
        zh-hans: 海报：固定成本 €600，售价 €12，变动成本 €4
    - key: d
      text:
        en: >-
          Crêpes: €400 fixed, price €6, variable cost €2
        zh-hans: 可丽饼：固定成本 €400，售价 €6，变动成本 €2
  feedback:
    en: Low fixed costs or a high price alone do not decide it.
    zh-hans: 单看固定成本低或售价高，都不足以下结论。
  hints:
    - {en: Divide each fixed cost by what one sale leaves., zh-hans: 用各自的固定成本除以每笔销售剩下的钱。}
  solution:
    en: Portraits need 1,200 ÷ 40 = 30 sales, hats 900 ÷ 18 = 50, posters 600 ÷ 8 = 75 and crêpes 400 ÷ 4 = 100.
    zh-hans: 所需销量：肖像画 1,200 ÷ 40 = 30，帽子 900 ÷ 18 = 50，海报 600 ÷ 8 = 75，可丽饼 400 ÷ 4 = 100。

- key: break-even-7
  type: single
  concepts: [break-even]
  level: 3
  parameters:
    units: {from: 1200, to: 2000, step: 100}
  prompt:
    en: >-
      Anika sells dumplings at €10 a box. By hand, fixed costs are €2,000 a month and a box costs €6. With a machine,
      fixed costs are €6,000 and a box costs €2. Signed contracts guarantee {{units}} boxes a month, and either method can
      supply them. Which should she choose?
    zh-hans: 阿妮卡卖饺子，每盒 €10。手工制作，每月固定成本 €2,000，每盒成本 €6；用机器，固定成本 €6,000，每盒成本 €2。已签的合同保证每月有 {{units}} 盒的销量，两种方式都供得上。她该选哪一种？
  options:
    - key: a
      text: {en: "The machine: it breaks even later but earns more", zh-hans: 机器：保本更晚，但赚得更多}
      correct: true
    - key: b
      text: {en: "By hand: it breaks even sooner, so it earns more", zh-hans: 手工：保本更早，所以赚得更多}
      feedback:
        en: Breaking even sooner says little about profit far beyond that point.
        zh-hans: 保本早，并不能说明销量远超保本点之后的利润如何。
    - key: c
      text: {en: "The machine: it breaks even sooner and earns more", zh-hans: 机器：保本更早，赚得也更多}
      feedback: {en: Work out both break-even points again., zh-hans: 把两个盈亏平衡点再算一遍。}
    - key: d
      text:
        en: >-
          By hand: it saves €4,000 of costs every month
        zh-hans: 手工：每月能省 €4,000 的成本
      feedback: {en: That compares fixed costs only., zh-hans: 这只比较了固定成本。}
  hints:
    - en: Find both break-even points, then both profits at the contracted volume.
      zh-hans: 先求两个盈亏平衡点，再求合同销量下各自的利润。
  solution:
    en: >-
      By hand she breaks even at 500 boxes and earns €{{4 * units - 2000}}. With the machine she breaks even at 750 and
      earns €{{8 * units - 6000}}. With the volume guaranteed, the machine wins.
    zh-hans: 手工制作，500 盒保本，利润为 €{{4 * units - 2000}}；用机器，750 盒保本，利润为 €{{8 * units - 6000}}。既然销量有保证，机器更划算。

- key: break-even-8
  type: numeric
  concepts: [break-even]
  level: 3
  parameters:
    sandwich: [4, 5, 6]
    bundles: {from: 240, to: 420, step: 30}
    fixed: bundles * (6 + sandwich)
  prompt:
    en: >-
      Paolo's kiosk has fixed costs of €{{fixed}} a month. A coffee contributes €2 and a sandwich €{{sandwich}}. His plan
      assumed equal sales of each, but he really sells three coffees for every sandwich. How many items in all must he now
      sell each month to break even? Give a whole number.
    zh-hans: 保罗的售货亭每月固定成本为 €{{fixed}}。一杯咖啡的边际贡献是 €2，一个三明治是 €{{sandwich}}。他原计划假设两者销量相同，实际却是每卖一个三明治就卖出三杯咖啡。现在他每月总共要卖多少件才能达到盈亏平衡？请填整数。
  answer: 4 * fixed / (6 + sandwich)
  tolerance: 0
  unit: {en: items, zh-hans: 件}
  mistakes:
    - answer: ceil(2 * fixed / (2 + sandwich))
      feedback:
        en: That is the plan's figure, with equal sales of each.
        zh-hans: 这是原计划的数字，假设的是两者销量相同。
    - answer: fixed / (6 + sandwich)
      feedback:
        en: That is the number of bundles. Each holds several items.
        zh-hans: 这是组合的个数，每个组合里有好几件。
  feedback:
    en: Weight the two contributions by how often each item sells.
    zh-hans: 按各自的销量占比，对两种边际贡献加权。
  hints:
    - en: What does a bundle of three coffees and one sandwich leave?
      zh-hans: 三杯咖啡加一个三明治，这样一个组合能剩下多少钱？
  solution:
    en: >-
      Three coffees and a sandwich leave €{{6 + sandwich}}. He needs {{fixed / (6 + sandwich)}} such bundles, or
      {{4 * fixed / (6 + sandwich)}} items. The plan said {{ceil(2 * fixed / (2 + sandwich))}}: the mix alone has moved
      his break-even point.
    zh-hans: 三杯咖啡加一个三明治剩下 €{{6 + sandwich}}。他需要 {{fixed / (6 + sandwich)}} 个这样的组合，即 {{4 * fixed / (6 + sandwich)}} 件。原计划是 {{ceil(2 * fixed / (2 + sandwich))}} 件：仅仅是销售结构变了，盈亏平衡点就移动了。

- key: break-even-9
  type: numeric
  concepts: [break-even]
  level: 2
  held_out: true
  parameters:
    variable: [60, 70, 75]
    rent: [1500, 1800, 2100]
    pay: [3600, 4200, 4800]
  prompt:
    en: >-
      Yasmin's bookshop sells thousands of titles at different prices. Variable costs take {{variable}}% of every euro of
      sales. Rent is €{{rent}} a month and salaries are €{{pay}} a month. What monthly sales target would just cover all
      her costs, in whole euros?
    zh-hans: 亚斯明的书店卖几千种书，价格各不相同。变动成本占销售额的 {{variable}}%。每月房租 €{{rent}}，工资 €{{pay}}。月销售额目标定为多少欧元，才刚好弥补全部成本？取整数。
  answer: (rent + pay) * 100 / (100 - variable)
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: (rent + pay) * 100 / variable
      feedback:
        en: Divide by the share that is left, not the share that is spent.
        zh-hans: 要除以剩下的比例，而不是花掉的比例。
    - answer: rent + pay
      feedback:
        en: Only part of each euro of sales is left for fixed costs.
        zh-hans: 每一欧元销售额中，只有一部分能留下来支付固定成本。
    - answer: (rent + pay) * (100 + variable) / 100
      feedback:
        en: Variable costs are a share of sales, not of fixed costs.
        zh-hans: 变动成本是按销售额的比例算的，不是按固定成本。
  feedback:
    en: Work with the margin ratio in place of a contribution per book.
    zh-hans: 用边际贡献率来代替每本书的边际贡献。
  hints:
    - en: How much of each euro is left for fixed costs?
      zh-hans: 每一欧元中，有多少能留下来支付固定成本？
  solution:
    en: >-
      The margin ratio is {{100 - variable}}%. €{{rent + pay}} ÷ {{(100 - variable) / 100:.2f}} =
      €{{(rent + pay) * 100 / (100 - variable)}}.
    zh-hans: 边际贡献率是 {{100 - variable}}%。€{{rent + pay}} ÷ {{(100 - variable) / 100:.2f}} = €{{(rent + pay) * 100 / (100 - variable)}}。

- key: break-even-10
  type: numeric
  concepts: [break-even]
  level: 1
  parameters:
    left: [4, 5, 6, 8]
    cost: [2, 3]
    units: {from: 300, to: 700, step: 50}
    spare: {from: 40, to: 160, step: 20}
  prompt:
    en: >-
      Naveen's dosa stall has fixed costs of €{{left * units}} a month. A dosa sells for €{{left + cost}} and has variable
      costs of €{{cost}}. He sells {{units - spare}} a month, and wonders how far he is from breaking even. How many more
      must he sell each month? Give a whole number.
    zh-hans: 纳文的印度薄饼摊每月固定成本为 €{{left * units}}。每张薄饼售价 €{{left + cost}}，变动成本 €{{cost}}。他每月卖出 {{units - spare}} 张，想知道离盈亏平衡还有多远。他每月还要多卖多少张？请填整数。
  answer: spare
  tolerance: 0
  unit: {en: dosas, zh-hans: 张}
  mistakes:
    - answer: units
      feedback:
        en: That is all that he must sell. He already sells some.
        zh-hans: 这是他总共要卖的数量，而他已经卖出一些了。
    - answer: spare * left
      feedback:
        en: That is his monthly loss in euros. How many sales would cover it?
        zh-hans: 这是他每月亏损的欧元数。要多卖多少张才能补上？
  feedback:
    en: Find the break-even number first, then compare it with his sales.
    zh-hans: 先求盈亏平衡的销量，再和他现在的销量比较。
  hints:
    - en: What does each dosa leave towards the fixed costs?
      zh-hans: 每张薄饼能剩下多少钱来支付固定成本？
  solution:
    en: >-
      Each dosa leaves €{{left}}, so he breaks even at €{{left * units}} ÷ €{{left}} = {{units}}. That is {{spare}} more
      than the {{units - spare}} that he sells.
    zh-hans: 每张薄饼剩下 €{{left}}，盈亏平衡的销量是 €{{left * units}} ÷ €{{left}} = {{units}} 张，比他现在的 {{units - spare}} 张多 {{spare}} 张。
