- key: valuation-1
  type: numeric
  concepts: [valuation]
  level: 1
  parameters:
    cash: {from: 150000, to: 400000, step: 50000}
    pre: {from: 1000000, to: 2000000, step: 200000}
  prompt:
    en: >-
      An angel offers Zainab €{{cash}} for new shares in her tutoring firm, at €{{pre}} pre-money. What percentage would
      she be giving the angel? Round to one decimal.
    zh-hans: 一位天使投资人愿出 €{{cash}} 认购扎伊娜卜的家教公司的新股，投前估值为 €{{pre}}。她要给这位投资人百分之几的股份？保留一位小数。
  answer: round(100 * cash / (pre + cash), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(100 * cash / pre, 1)
      feedback:
        en: The angel owns part of a company that now holds the new cash too.
        zh-hans: 投资人持股的这家公司，现在也包含了新投入的现金。
  feedback:
    en: Divide the investment by the value after it arrives.
    zh-hans: 用投资额除以资金到账之后的估值。
  hints:
    - {en: Find the post-money valuation first., zh-hans: 先算出投后估值。}
  solution:
    en: >-
      Post-money is €{{pre + cash}}. The stake is €{{cash}} ÷ €{{pre + cash}} = {{round(100 * cash / (pre + cash), 1)}}%.
    zh-hans: 投后估值是 €{{pre + cash}}。持股比例为 €{{cash}} ÷ €{{pre + cash}} = {{round(100 * cash / (pre + cash), 1)}}%。

- key: valuation-2
  type: single
  concepts: [valuation]
  level: 1
  parameters:
    cash: {from: 120000, to: 240000, step: 20000}
    stake: [10, 20, 25]
    post: cash * 100 / stake
  prompt:
    en: >-
      Henrik's sauna company is offered €{{cash}} for new shares that will make up {{stake}}% of it. He wants to compare
      this with other offers. What pre-money valuation does it imply?
    zh-hans: 有人愿出 €{{cash}} 认购亨里克的桑拿公司的新股，发行后占公司的 {{stake}}%。他想把这与其他报价作比较。这相当于多高的投前估值？
  options:
    - key: a
      text: {en: "€{{post}}", zh-hans: "€{{post}}"}
      feedback:
        en: That value already includes the investor's cash.
        zh-hans: 这个估值已经包含了投资人的现金。
    - key: b
      text: {en: "€{{post + cash}}", zh-hans: "€{{post + cash}}"}
      feedback: {en: The new cash is now counted twice., zh-hans: 这样一来，新投入的现金算了两次。}
    - key: c
      text: {en: "€{{post - cash}}", zh-hans: "€{{post - cash}}"}
      correct: true
    - key: d
      text:
        en: €{{cash * (1 - stake / 100)}}
        zh-hans: €{{cash * (1 - stake / 100)}}
      feedback:
        en: That is a share of the investment, not the value of the company.
        zh-hans: 这是投资额的一部分，不是公司的估值。
  hints:
    - en: If that sum buys that share, what is the whole company worth afterwards?
      zh-hans: 如果这笔钱能买到这么多股份，投资之后整个公司值多少？
  solution:
    en: >-
      Post-money is €{{cash}} ÷ {{stake}}% = €{{post}}. Taking away the investment leaves €{{post - cash}}.
    zh-hans: 投后估值是 €{{cash}} ÷ {{stake}}% = €{{post}}。减去投资额，得到 €{{post - cash}}。

- key: valuation-3
  type: multiple
  concepts: [valuation]
  level: 1
  prompt:
    en: >-
      Priya is preparing to negotiate the valuation of her clinic-booking service. Which facts give her a sound case
      for a higher price?
    zh-hans: 普丽娅正准备就她的诊所预约服务的估值进行谈判。哪些事实是她要求更高价格的有力理由？
  options:
    - key: a
      text: {en: Nearly all clinics renew, zh-hans: 几乎所有的诊所都会续约}
      correct: true
    - key: b
      text: {en: "She has worked 3,000 unpaid hours on it", zh-hans: "她已为此无偿工作了 3,000 小时"}
      feedback:
        en: Investors pay for what lies ahead, not for effort already spent.
        zh-hans: 投资人买的是未来，不是已经付出的辛劳。
    - key: c
      text:
        en: The first, abandoned version cost her €90,000 to build
        zh-hans: 已废弃的第一版花了她 €90,000
      feedback:
        en: Money already spent does not make future income larger or safer.
        zh-hans: 已经花掉的钱，不会让未来的收入更多或更稳。
    - key: d
      text: {en: Paying clinics have doubled in six months, zh-hans: 付费诊所在六个月内翻了一番}
      correct: true
    - key: e
      text: {en: A second investor has made a written offer, zh-hans: 另一位投资人已给出书面报价}
      correct: true
  feedback:
    en: Look for what lowers the investor's risk or gives Priya an alternative.
    zh-hans: 找出能降低投资人的风险，或让普丽娅另有选择的事实。
  hints:
    - en: Which facts change what an investor can expect to get, or must pay to get in?
      zh-hans: 哪些事实会改变投资人的预期回报，或者入场必须付出的价格？
  solution:
    en: >-
      Growth and renewals lower the risk, and a rival offer strengthens her hand. Past hours and spending do neither.
    zh-hans: 增长和续约降低了风险，别人的报价则增加了她的筹码。过去付出的时间和金钱，这两点都做不到。

- key: valuation-4
  type: numeric
  concepts: [valuation]
  level: 2
  parameters:
    monthly: {from: 10000, to: 30000, step: 2500}
    prize: [25000, 40000, 50000]
    multiple: {from: 4, to: 7, step: 1}
  prompt:
    en: >-
      Omar's fleet software earns €{{monthly}} a month in subscriptions. Last year it also won a one-off €{{prize}}
      prize. Similar firms are valued at {{multiple}} times yearly recurring revenue. What valuation can he argue for
      on that basis? Answer in whole euros.
    zh-hans: 奥马尔的车队管理软件每月有 €{{monthly}} 的订阅收入，去年还得过一笔 €{{prize}} 的一次性奖金。同类公司的估值是年度经常性收入的 {{multiple}} 倍。据此，他可以主张多少欧元的估值？请填整数。
  answer: monthly * 12 * multiple
  tolerance: 0
  unit: €
  mistakes:
    - answer: monthly * multiple
      feedback: {en: The multiple applies to a year's revenue., zh-hans: 倍数要乘的是一年的收入。}
    - answer: (monthly * 12 + prize) * multiple
      feedback:
        en: The prize will not come again, so it is not recurring revenue.
        zh-hans: 奖金不会再有，所以不是经常性收入。
  feedback:
    en: Apply the multiple to a year of the income that repeats.
    zh-hans: 用倍数乘以一年中会重复发生的收入。
  hints:
    - {en: "Which income will still be there next year?", zh-hans: 哪些收入明年还会有？}
  solution:
    en: >-
      Yearly recurring revenue is €{{monthly * 12}}. Multiplied by {{multiple}}, it gives €{{monthly * 12 * multiple}}.
      The prize is left out.
    zh-hans: 年度经常性收入是 €{{monthly * 12}}，乘以 {{multiple}}，得到 €{{monthly * 12 * multiple}}。奖金不计入。

- key: valuation-5
  type: text
  concepts: [valuation]
  level: 2
  prompt:
    en: |-
      Chloé sells subscription software to dentists. Her revenue grows 40% a year at an 80% gross margin. Which firm's revenue multiple is her best guide? Type its name.

      | Firm | Sells | Growth | Margin |
      | --- | --- | --- | --- |
      | Molara | Dental chairs | 38% | 25% |
      | Vetly | Subscription software for vets | 45% | 78% |
      | Zentro | Subscription AI software | 300% | 55% |
      | Dentix | Consulting for dentists | 5% | 40% |
    zh-hans: |
      克洛艾向牙医销售订阅制软件，收入每年增长 40%，毛利率为 80%。哪家公司的收入倍数最值得她参考？请输入公司名称。

      | 公司 | 业务 | 增长率 | 毛利率 |
      | --- | --- | --- | --- |
      | Molara | 牙科治疗椅 | 38% | 25% |
      | Vetly | 面向兽医的订阅制软件 | 45% | 78% |
      | Zentro | 订阅制 AI 软件 | 300% | 55% |
      | Dentix | 面向牙医的咨询 | 5% | 40% |
  accepted: [{en: Vetly, zh-hans: Vetly}]
  mistakes:
    - answer: Molara
      feedback:
        en: >-
          The customers are the same, but a euro of equipment sales leaves far less and does not recur.
        zh-hans: 客户虽然相同，但每一欧元的设备收入剩下的钱少得多，而且不会重复发生。
    - answer: Zentro
      feedback:
        en: Its multiple pays for growth that Chloé does not have.
        zh-hans: 它的倍数里包含了克洛艾并不具备的高增长。
    - answer: Dentix
      feedback:
        en: Sharing customers is not enough. Compare the model, growth and margin.
        zh-hans: 客户相同还不够，要比较商业模式、增长率和毛利率。
  feedback:
    en: Type the firm whose revenue behaves most like hers.
    zh-hans: 请输入收入特征与她最相似的那家公司。
  hints:
    - en: A good comparable earns its money in the same way, at a similar pace.
      zh-hans: 好的可比公司，赚钱的方式相同，增长的速度也相近。
  solution:
    en: >-
      Vetly has the same business model and similar growth and margin. Serving dentists matters less than those.
    zh-hans: Vetly 的商业模式相同，增长率和毛利率也相近。这些比是否服务牙医更重要。

- key: valuation-6
  type: single
  concepts: [valuation]
  level: 2
  parameters:
    cash: {from: 400000, to: 800000, step: 100000}
    value: {from: 2000000, to: 3000000, step: 250000}
  prompt:
    en: >-
      Two funds each offer Bao €{{cash}} on otherwise equal terms. Northgate values his drone firm at €{{value}} pre-money.
      Southbank values it at €{{value + cash / 2}} post-money. He wants to keep as much of it as possible. What should
      he do?
    zh-hans: 两家基金都愿意向阿宝投资 €{{cash}}，其他条款相同。Northgate 给他的无人机公司的投前估值是 €{{value}}，Southbank 给的投后估值是 €{{value + cash / 2}}。他想保留尽可能多的股份。他应该怎么做？
  options:
    - key: a
      text:
        en: Take Southbank, whose quoted value is higher
        zh-hans: 选 Southbank，它报出的估值更高
      feedback:
        en: The two quoted figures measure different things. Put them on one basis.
        zh-hans: 两个报价衡量的不是一回事，要换算成同一口径。
    - key: b
      text:
        en: Take Northgate, whose post-money value is higher
        zh-hans: 选 Northgate，它的投后估值更高
      correct: true
    - key: c
      text:
        en: Take either, since the same cash buys the same stake
        zh-hans: 选哪家都行，同样的钱买到的股份一样多
      feedback:
        en: The stake depends on the valuation as well as the cash.
        zh-hans: 持股比例不仅取决于投资额，也取决于估值。
    - key: d
      text:
        en: Take Southbank, since post-money deals do not dilute him
        zh-hans: 选 Southbank，按投后估值成交不会稀释他
      feedback:
        en: New shares reduce his percentage however the price is quoted.
        zh-hans: 无论怎样报价，发行新股都会降低他的持股比例。
  hints:
    - {en: Convert both offers to post-money., zh-hans: 把两份报价都换算成投后估值。}
  solution:
    en: >-
      Northgate's post-money is €{{value + cash}}, so it takes {{100 * cash / (value + cash):.1f}}%. Southbank takes
      {{100 * cash / (value + cash / 2):.1f}}%.
    zh-hans: Northgate 的投后估值是 €{{value + cash}}，所以它占 {{100 * cash / (value + cash):.1f}}%。Southbank 则要占 {{100 * cash / (value + cash / 2):.1f}}%。

- key: valuation-7
  type: numeric
  concepts: [valuation]
  level: 3
  parameters:
    sale: {from: 50, to: 90, step: 10}
    shrink: [25, 30, 40]
    cash: [500000, 600000, 750000]
  prompt:
    en: >-
      A fund thinks that Ingrid's seaweed-packaging firm could sell for €{{sale}} million. It needs ten times its money
      at that sale, and expects later rounds to leave it with {{100 - shrink}}% of the stake that it buys today. It
      would invest €{{cash}} now. What is the highest pre-money valuation it can accept? Answer in whole euros.
    zh-hans: 一家基金认为，英格丽德的海藻包装公司将来能卖 €{{sale * 100}} 万。它要求届时收回十倍的本金，并预计经过后续几轮融资，自己的持股比例只剩今天的 {{100 - shrink}}%。它现在打算投资 €{{cash}}。它能接受的最高投前估值是多少欧元？请填整数。
  answer: sale * 1000 * (100 - shrink) - cash
  tolerance: 1
  unit: €
  mistakes:
    - answer: sale * 100000 - cash
      feedback:
        en: Later rounds will leave the fund with less than it buys today.
        zh-hans: 后续融资会使基金的持股比例低于今天买到的比例。
    - answer: sale * 1000 * (100 - shrink)
      feedback: {en: That is the post-money valuation., zh-hans: 这是投后估值。}
  feedback:
    en: Work back from the sale, allow for later rounds, then move from post-money to pre-money.
    zh-hans: 从售价往回推，考虑后续融资的稀释，再从投后估值换算到投前估值。
  hints:
    - en: What part of the sale price will go to the shares that exist after this round?
      zh-hans: 售价中有多少会归本轮融资后已有的股份？
  solution:
    en: >-
      Today's shares will get {{100 - shrink}}% of the sale, or €{{sale * (100 - shrink) / 100}} million. A tenth of
      that is the post-money, €{{sale * 1000 * (100 - shrink)}}. Less the investment, pre-money is €{{sale * 1000 *
      (100 - shrink) - cash}}.
    zh-hans: 今天的股份将分得售价的 {{100 - shrink}}%，即 €{{sale * (100 - shrink)}} 万。它的十分之一就是投后估值 €{{sale * 1000 * (100 - shrink)}}。减去投资额，投前估值为 €{{sale * 1000 * (100 - shrink) - cash}}。

- key: valuation-8
  type: single
  concepts: [valuation]
  level: 3
  prompt:
    en: >-
      Mateus can raise €1 million at €4 million or €9 million pre-money. By his next round he expects €1 million of
      yearly revenue, and investors then to value the firm at six times revenue, pre-money. What does he get by choosing
      €9 million?
    zh-hans: 马特乌斯可以按 €400 万或 €900 万的投前估值融资 €100 万。他预计到下一轮融资时年收入为 €100 万，届时投资人会按收入的六倍给出投前估值。选择 €900 万，对他意味着什么？
  options:
    - key: a
      text:
        en: He sells less now, and fixes a floor for the next price
        zh-hans: 现在出让得更少，还锁定了下一轮的底价
      feedback:
        en: New investors price the firm afresh. The last round does not bind them.
        zh-hans: 新投资人会重新定价，上一轮的价格约束不了他们。
    - key: b
      text:
        en: He sells the same stake, but has more cash to spend
        zh-hans: 出让的股份一样多，但能花的现金更多
      feedback: {en: Both offers bring in €1 million., zh-hans: 两个方案融到的都是 €100 万。}
    - key: c
      text: {en: "He sells less now, but faces a down round", zh-hans: 现在出让得更少，但将面临折价融资}
      correct: true
    - key: d
      text: {en: "He sells more now, but avoids a down round", zh-hans: 现在出让得更多，但避免了折价融资}
      feedback:
        en: Work out the stake that €1 million buys at each price.
        zh-hans: 算一算在两种价格下，€100 万各能买到多少股份。
  hints:
    - en: Compare each post-money with the value expected at the next round.
      zh-hans: 把两种投后估值分别与下一轮的预期估值比一比。
  solution:
    en: >-
      He sells 10% instead of 20%. But the expected €6 million is below a €10 million post-money, whereas it is a step
      up from €5 million.
    zh-hans: 他出让的是 10%，而不是 20%。但预期的 €600 万低于 €1,000 万的投后估值；若与 €500 万相比，则是上了一个台阶。

- key: valuation-9
  type: ordering
  concepts: [valuation]
  level: 2
  held_out: true
  parameters:
    u: {from: 60000, to: 140000, step: 20000}
  prompt:
    en: >-
      Sana has four offers for new shares in her language school. Order them from the one that takes the smallest percentage
      of the company to the one that takes the largest.
    zh-hans: 萨娜的语言学校收到四份认购新股的报价。请按所占公司股份从少到多排序。
  options:
    - key: a
      text:
        en: €{{3 * u}} at €{{17 * u}} pre-money
        zh-hans: 投资 €{{3 * u}}，投前估值 €{{17 * u}}
    - key: b
      text:
        en: €{{2 * u}} at €{{11 * u}} post-money
        zh-hans: 投资 €{{2 * u}}，投后估值 €{{11 * u}}
    - key: c
      text:
        en: €{{4 * u}} at €{{16 * u}} pre-money
        zh-hans: 投资 €{{4 * u}}，投前估值 €{{16 * u}}
    - key: d
      text:
        en: €{{3.5 * u}} at €{{16 * u}} post-money
        zh-hans: 投资 €{{3.5 * u}}，投后估值 €{{16 * u}}
  feedback:
    en: Put all four valuations on the same basis before comparing.
    zh-hans: 先把四个估值换算成同一口径，再比较。
  hints:
    - {en: The stake is the investment divided by the post-money., zh-hans: 持股比例等于投资额除以投后估值。}
  solution:
    en: >-
      The post-money values, in order, are €{{20 * u}}, €{{11 * u}}, €{{20 * u}} and €{{16 * u}}. The stakes are 15%,
      18.2%, 20% and 21.9%.
    zh-hans: 投后估值依次为 €{{20 * u}}、€{{11 * u}}、€{{20 * u}} 和 €{{16 * u}}，持股比例依次为 15%、18.2%、20% 和 21.9%。
