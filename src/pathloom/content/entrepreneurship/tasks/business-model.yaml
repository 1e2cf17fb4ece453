- key: business-model-1
  type: matching
  concepts: [business-model]
  level: 1
  prompt:
    en: >-
      Amélie is drawing the canvas for her firm, which supplies coffee to offices in Lyon. Match each note to its
      block.
    zh-hans: 阿梅莉的公司为里昂的办公室供应咖啡，她正在画商业模式画布。请把每张便签放到对应的模块。
  options:
    - key: a
      text: {en: Offices with 20 to 100 staff, zh-hans: 有 20 至 100 名员工的办公室}
      match: {en: Customer segment, zh-hans: 客户细分}
    - key: b
      text: {en: Café-quality coffee without leaving work, zh-hans: 不出公司就能喝到咖啡馆品质的咖啡}
      match: {en: Value proposition, zh-hans: 价值主张}
    - key: c
      text: {en: A monthly fee for each machine, zh-hans: 每台咖啡机按月收费}
      match: {en: Revenue stream, zh-hans: 收入来源}
    - key: d
      text: {en: An outside roastery that supplies the beans, zh-hans: 供应咖啡豆的外部烘焙厂}
      match: {en: Key partner, zh-hans: 重要伙伴}
    - key: e
      text: {en: Stands at trade fairs for office managers, zh-hans: 在面向行政经理的展会上设展位}
      match: {en: Channel, zh-hans: 渠道}
  feedback: {en: Ask which question each note answers., zh-hans: 想想每张便签回答的是哪个问题。}
  hints:
    - en: Look for who buys, why, how they hear of it, how they pay and who helps.
      zh-hans: 找一找：谁来买，为什么买，从哪里得知，怎样付钱，谁来帮忙。
  solution:
    en: >-
      Offices are the segment, and good coffee at work is the value. Fairs reach them, the fee captures value and
      the roastery is a partner.
    zh-hans: 办公室是客户细分，上班时喝到好咖啡是价值。展会用来触达客户，月费用来获取价值，烘焙厂则是伙伴。

- key: business-model-2
  type: numeric
  concepts: [business-model]
  level: 1
  parameters:
    members: {from: 200, to: 400, step: 50}
    fee: {from: 40, to: 60, step: 5}
    cost: {from: 10, to: 20, step: 5}
    fixed: {from: 2000, to: 3500, step: 500}
  prompt:
    en: >-
      Tomás plans a shared pottery studio with {{members}} members, each paying €{{fee}} a month. Each member costs
      €{{cost}} a month in clay and firing, and the premises cost €{{fixed}} a month. What monthly profit does this
      model give, in whole euros?
    zh-hans: 托马斯计划开一间共享陶艺工作室，有 {{members}} 名会员，每人每月付 €{{fee}}。每名会员每月的陶泥和烧制成本为 €{{cost}}，场地每月 €{{fixed}}。这个模式的月利润是多少欧元？取整数。
  answer: members * (fee - cost) - fixed
  tolerance: 0
  unit: {en: € a month, zh-hans: 欧元/月}
  mistakes:
    - answer: members * (fee - cost)
      feedback: {en: The premises have to be paid for too., zh-hans: 场地也要花钱。}
    - answer: members * fee - fixed
      feedback: {en: Each member also uses clay and firing., zh-hans: 每名会员还会产生陶泥和烧制成本。}
  feedback: {en: Take both kinds of cost from the revenue., zh-hans: 两类成本都要从收入中减去。}
  hints:
    - {en: "What does each member leave towards the premises?", zh-hans: 每名会员能剩下多少钱来支付场地费？}
  solution:
    en: >-
      {{members}} × (€{{fee}} − €{{cost}}) − €{{fixed}} = €{{members * (fee - cost) - fixed}} a month.
    zh-hans: 每月 {{members}} × (€{{fee}} − €{{cost}}) − €{{fixed}} = €{{members * (fee - cost) - fixed}}。

- key: business-model-3
  type: single
  concepts: [business-model]
  level: 1
  prompt:
    en: >-
      Priyanka's budgeting app costs €3 a month and is aimed at students. Which way of winning and supporting customers
      fits the rest of her model?
    zh-hans: 普里扬卡的记账应用面向学生，每月收费 €3。哪种获取和服务客户的方式与她模式的其余部分相匹配？
  options:
    - key: a
      text: {en: A sales visit to each student who enquires, zh-hans: 对每位来咨询的学生上门推销}
      feedback:
        en: One visit would cost more than a student pays in years.
        zh-hans: 上门一次的成本，比一个学生几年付的钱还多。
    - key: b
      text: {en: A personal adviser for every new subscriber, zh-hans: 为每位新订阅用户配一名专属顾问}
      feedback:
        en: €3 a month buys only a few minutes of anyone's time.
        zh-hans: 每月 €3，只够买别人几分钟的时间。
    - key: c
      text: {en: Stands at fairs for finance directors, zh-hans: 在面向财务总监的展会上设展位}
      feedback: {en: Her segment is not there., zh-hans: 她的目标客户不在那里。}
    - key: d
      text: {en: "App-store sign-up, with online help pages", zh-hans: 通过应用商店注册，并提供在线帮助页面}
      correct: true
  hints:
    - en: How much can she spend on a customer who pays €36 a year?
      zh-hans: 一位客户一年只付 €36，她能在这位客户身上花多少钱？
  solution:
    en: >-
      A low price works only with cheap, self-service selling and support, in a place where students already are.
    zh-hans: 低价要行得通，销售和支持就必须是低成本的自助方式，而且要放在学生本来就在的地方。

- key: business-model-4
  type: numeric
  concepts: [business-model]
  level: 2
  parameters:
    users: {from: 20000, to: 40000, step: 5000}
    cents: [10, 20]
    employers: {from: 60, to: 90, step: 10}
    fee: {from: 300, to: 400, step: 50}
    fixed: {from: 5000, to: 8000, step: 1000}
  prompt:
    en: >-
      Kaito's job platform is free for its {{users}} job seekers, who each cost {{cents}} cents a month to serve.
      {{employers}} employers each pay €{{fee}} a month to reach them. All other costs are €{{fixed}} a month. What
      monthly profit should he show for the whole model, in whole euros?
    zh-hans: 海斗的招聘平台对 {{users}} 名求职者免费，每人每月的服务成本为 {{cents}} 欧分。{{employers}} 家雇主为接触这些求职者，每家每月付 €{{fee}}。其他成本合计每月 €{{fixed}}。整个模式的月利润是多少欧元？取整数。
  answer: employers * fee - users * cents / 100 - fixed
  tolerance: 0
  unit: {en: € a month, zh-hans: 欧元/月}
  mistakes:
    - answer: employers * fee - fixed
      feedback: {en: Free users are not free to serve., zh-hans: 用户免费，服务他们却不是免费的。}
    - answer: employers * fee - users * cents / 100
      feedback: {en: He has other costs too., zh-hans: 他还有其他成本。}
  feedback:
    en: One side's payments have to cover the costs of both.
    zh-hans: 一方付的钱，要承担双方的成本。
  hints:
    - {en: Turn the job seekers' cost into euros a month., zh-hans: 把求职者的成本换算成每月多少欧元。}
  solution:
    en: >-
      Employers pay €{{employers * fee}}. Less €{{users * cents / 100}} for job seekers and €{{fixed}} of other
      costs, that leaves €{{employers * fee - users * cents / 100 - fixed}}.
    zh-hans: 雇主共付 €{{employers * fee}}。减去求职者的成本 €{{users * cents / 100}} 和其他成本 €{{fixed}}，剩下 €{{employers * fee - users * cents / 100 - fixed}}。

- key: business-model-5
  type: multiple
  concepts: [business-model]
  level: 2
  prompt:
    en: >-
      Greta's firm sells washing machines for €600. She plans to rent the same machines to the same households instead,
      at €20 a month with repairs included. What must she now plan for?
    zh-hans: 格蕾塔的公司卖洗衣机，每台 €600。她打算改为把同样的机器租给同样的家庭，每月 €20，包维修。现在她必须为哪些情况做准备？
  options:
    - key: a
      text: {en: Less need for the machines to last a long time, zh-hans: 机器不必再像以前那样经久耐用}
      feedback: {en: "Who now pays when a machine breaks?", zh-hans: 现在机器坏了，由谁出钱？}
    - key: b
      text: {en: Cash to fund machines until the rent repays them, zh-hans: 租金回本之前，要为机器垫付现金}
      correct: true
    - key: c
      text: {en: "Monthly billing, and chasing missed payments", zh-hans: 按月收费，并催收欠款}
      correct: true
    - key: d
      text: {en: More cash arriving in each customer's first month, zh-hans: 每位客户头一个月带来的现金更多}
      feedback:
        en: Compare the first month's rent with the old sale price.
        zh-hans: 拿第一个月的租金和原来的售价比一比。
    - key: e
      text: {en: A way to repair and collect machines, zh-hans: 要有办法维修和回收机器}
      correct: true
  hints:
    - en: She will still own every machine. What follows from that?
      zh-hans: 每台机器仍然归她所有。这意味着什么？
  solution:
    en: >-
      Renting delays her income, makes repairs her cost and turns one sale into a long relationship. A change in
      revenue moves resources, activities and costs.
    zh-hans: 改为出租后，收入来得更晚，维修成了她的成本，一次性买卖变成了长期关系。收入方式一变，资源、业务和成本都跟着变。

- key: business-model-6
  type: single
  concepts: [business-model]
  level: 2
  prompt:
    en: >-
      Youssef's small firm wins customers because its own software predicts machine breakdowns better than any rival's.
      He is short of staff and must hand one activity to a partner. Which should he be most determined to keep in-house?
    zh-hans: 优素福的小公司能赢得客户，是因为自研软件预测机器故障比任何对手都准。他人手不足，必须把一项业务交给合作伙伴。哪一项他最应该坚持自己做？
  options:
    - key: a
      text: {en: Assembling the standard sensor boxes, zh-hans: 组装标准的传感器盒}
      feedback:
        en: Many firms can do this equally well, and customers do not choose him for it.
        zh-hans: 许多公司都能做得一样好，客户也不是为此选择他的。
    - key: b
      text: {en: Running the servers that store the data, zh-hans: 运维存储数据的服务器}
      feedback:
        en: This is essential, but it can be bought from many suppliers.
        zh-hans: 这必不可少，但很多供应商都能提供。
    - key: c
      text: {en: Improving the software that predicts faults, zh-hans: 改进预测故障的软件}
      correct: true
    - key: d
      text: {en: Sending invoices and collecting payments, zh-hans: 开具发票并收取款项}
      feedback:
        en: Money matters, but billing does not set him apart.
        zh-hans: 钱固然重要，但开票收款不能让他与众不同。
  hints:
    - {en: "Why do customers choose him?", zh-hans: 客户为什么选择他？}
  solution:
    en: >-
      The predictions are his value proposition. Handing them over would give away what makes him different, while
      the rest can be bought in.
    zh-hans: 预测就是他的价值主张。把它交出去，就丢掉了自己的独特之处；其余的都可以外购。

- key: business-model-7
  type: single
  concepts: [business-model]
  level: 3
  parameters:
    price: {from: 8, to: 10, step: 1}
    cost: price + 2
    orders: {from: 2000, to: 4000, step: 1000}
  prompt:
    en: >-
      Zofia's grocery service earns €{{price}} an order. Picking and delivery cost €{{cost}} an order, at a contract
      rate that does not fall with volume. She has {{orders}} orders a month and €10,000 of fixed costs. Customers
      love it, and an adviser says that scale will cure her losses. What should she do?
    zh-hans: 佐菲娅的食品杂货配送服务每单收入 €{{price}}。拣货和配送每单成本 €{{cost}}，这是合同价，量再大也不降。她每月有 {{orders}} 单，固定成本为 €10,000。客户很喜欢这项服务，一位顾问说规模上去就能扭亏。她该怎么做？
  options:
    - key: a
      text:
        en: Double the orders, to spread the fixed costs more thinly
        zh-hans: 让订单翻倍，把固定成本摊得更薄
      feedback:
        en: Work out what one more order does to her profit.
        zh-hans: 算一算多一单对利润有什么影响。
    - key: b
      text:
        en: Change what an order earns or costs before she grows
        zh-hans: 先改变每一单的收入或成本，然后再扩张
      correct: true
    - key: c
      text:
        en: Cut the fixed costs by half, and then grow as planned
        zh-hans: 先把固定成本砍半，再按计划扩张
      feedback:
        en: Would she make a profit even with no fixed costs at all?
        zh-hans: 就算完全没有固定成本，她能盈利吗？
    - key: d
      text:
        en: Lower her price, to reach a profitable volume sooner
        zh-hans: 降低价格，更快达到能盈利的单量
      feedback: {en: That widens the gap on every order., zh-hans: 这会让每一单亏得更多。}
  hints:
    - en: Does an extra order leave anything towards the fixed costs?
      zh-hans: 多一单，能剩下钱来支付固定成本吗？
  solution:
    en: >-
      Each order loses €2. She loses €{{2 * orders + 10000}} a month now, and would lose €{{4 * orders + 10000}}
      at twice the size. The model creates value but does not capture enough.
    zh-hans: 每单亏 €2。她现在每月亏 €{{2 * orders + 10000}}，规模翻倍后会亏 €{{4 * orders + 10000}}。这个模式创造了价值，却没能获取足够的价值。

- key: business-model-8
  type: single
  concepts: [business-model]
  level: 3
  parameters:
    fee: {from: 30, to: 50, step: 10}
    waiting: {from: 2000, to: 4000, step: 500}
  prompt:
    en: >-
      Malik's platform matches homeowners with roofers. {{waiting}} homeowners are waiting, and many offer to pay
      for a quick match. Roofers have plenty of work, and only 12 have accepted his €{{fee}} monthly listing fee.
      Homeowners use it free. Revenue is too low. Which change best repairs the model?
    zh-hans: 马利克的平台为房主和屋顶工牵线。有 {{waiting}} 位房主在排队，不少人愿意付钱尽快匹配。屋顶工不缺活干，只有 12 位接受了每月 €{{fee}} 的入驻费。房主使用平台是免费的。现在收入太低。哪项改变最能修好这个模式？
  options:
    - key: a
      text:
        en: List roofers free, and charge homeowners for each match
        zh-hans: 屋顶工免费入驻，每次匹配向房主收费
      correct: true
    - key: b
      text:
        en: Raise the roofers' fee, since they are the side that earns money
        zh-hans: 提高屋顶工的入驻费，因为挣钱的是他们
      feedback:
        en: That would drive away the side that he is already short of.
        zh-hans: 这会赶走他本来就缺的那一方。
    - key: c
      text:
        en: Advertise to more homeowners, to earn more from the same roofers
        zh-hans: 打广告招来更多房主，从现有屋顶工身上多赚钱
      feedback:
        en: He cannot serve the homeowners that he already has.
        zh-hans: 现有的房主他都服务不过来。
    - key: d
      text:
        en: Keep the roofers' fee, and charge homeowners to join the queue
        zh-hans: 保留屋顶工的入驻费，再向房主收排队费
      feedback:
        en: Homeowners would be paying for a wait that gets no shorter.
        zh-hans: 房主付了钱，等待的时间却一点没缩短。
  hints:
    - {en: "Which side needs the other more?", zh-hans: 哪一方更需要另一方？}
  solution:
    en: >-
      Roofers are scarce and homeowners are willing to pay. Dropping the charge on the scarce side creates matches,
      and the eager side pays for them.
    zh-hans: 屋顶工稀缺，而房主愿意付钱。对稀缺的一方免费，才能促成匹配；急切的一方则为匹配买单。

- key: business-model-9
  type: numeric
  concepts: [business-model]
  level: 2
  held_out: true
  parameters:
    customers: {from: 100, to: 200, step: 50}
    price: {from: 50, to: 70, step: 10}
    cost: {from: 15, to: 25, step: 5}
    visit: {from: 20, to: 30, step: 5}
    fixed: {from: 1500, to: 2500, step: 500}
  prompt:
    en: >-
      Nia's firm looks after office plants for {{customers}} clients, who each pay €{{price}} a month and cost €{{cost}}
      to serve. Fixed costs are €{{fixed}} a month. She plans a premium model: an extra monthly visit costing her
      €{{visit}} a client, with the price raised by €40. She expects to lose a fifth of her clients. What would
      her monthly profit be, in whole euros?
    zh-hans: 尼娅的公司为 {{customers}} 家客户养护办公室绿植，每家每月付 €{{price}}，服务成本为 €{{cost}}。固定成本为每月 €{{fixed}}。她计划改走高端模式：每月多上门一次，每家客户的成本因此增加 €{{visit}}，价格则提高 €40。她预计会流失五分之一的客户。届时她的月利润是多少欧元？取整数。
  answer: customers * 4 / 5 * (price + 40 - cost - visit) - fixed
  tolerance: 0
  unit: {en: € a month, zh-hans: 欧元/月}
  mistakes:
    - answer: customers * (price + 40 - cost - visit) - fixed
      feedback: {en: Not all of her clients will stay., zh-hans: 并非所有客户都会留下。}
    - answer: customers * 4 / 5 * (price + 40 - cost) - fixed
      feedback:
        en: The extra visit changes her costs as well as her price.
        zh-hans: 多上门一次，改变的不只是价格，还有成本。
  feedback:
    en: >-
      The change moves three things: clients, revenue each and cost each.
    zh-hans: 这项改变牵动三个量：客户数、每家的收入和每家的成本。
  hints:
    - en: Work out the new value of each before you combine them.
      zh-hans: 先分别求出各个量的新值，再合起来算。
  solution:
    en: >-
      {{customers * 4 / 5}} clients each leave €{{price + 40}} − €{{cost + visit}} = €{{price + 40 - cost - visit}}.
      After €{{fixed}} of fixed costs, profit is €{{customers * 4 / 5 * (price + 40 - cost - visit) - fixed}}.
    zh-hans: "{{customers * 4 / 5}} 家客户，每家剩下 €{{price + 40}} − €{{cost + visit}} = €{{price + 40 - cost - visit}}。扣除固定成本 €{{fixed}}，利润为 €{{customers * 4 / 5 * (price + 40 - cost - visit) - fixed}}。"

- key: business-model-10
  type: numeric
  concepts: [business-model]
  level: 1
  parameters:
    buyers: {from: 600, to: 1400, step: 200}
    cost: [2, 3, 4]
    fee: [25, 40, 50]
  prompt:
    en: >-
      Ilse's platform links farms with households. To attract the {{buyers}} households she lets them use it free, though
      each costs her €{{cost}} a month to serve. Each farm pays a fee that leaves €{{fee}} a month after the cost of
      serving it. How many farms does she need just to cover the free side? Round up to a whole number.
    zh-hans: 伊尔莎的平台连接农场和家庭。为了吸引 {{buyers}} 户家庭，她让他们免费使用，尽管每户每月的服务成本为 €{{cost}}。每家农场付的费用扣除其服务成本后，每月剩下 €{{fee}}。仅仅为了养活免费的一方，她就需要多少家农场？向上取整。
  answer: ceil(buyers * cost / fee)
  tolerance: 0
  unit: {en: farms, zh-hans: 家农场}
  mistakes:
    - answer: ceil(buyers / fee)
      feedback: {en: Each household costs more than €1 a month., zh-hans: 每户家庭每月的成本不止 €1。}
  feedback:
    en: The paying side must cover what the free side costs.
    zh-hans: 付费的一方必须承担免费一方的成本。
  hints:
    - {en: "What do all the households cost her in a month?", zh-hans: 所有家庭一个月共要花她多少钱？}
  solution:
    en: >-
      The households cost {{buyers}} × €{{cost}} = €{{buyers * cost}} a month. At €{{fee}} a farm, she needs
      {{ceil(buyers * cost / fee)}} farms before anything is left for fixed costs.
    zh-hans: 这些家庭每月的成本是 {{buyers}} × €{{cost}} = €{{buyers * cost}}。每家农场贡献 €{{fee}}，所以要有 {{ceil(buyers * cost / fee)}} 家农场，才谈得上有余钱支付固定成本。
