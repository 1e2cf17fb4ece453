- key: spotting-problems-1
  type: single
  concepts: [spotting-problems]
  level: 1
  prompt:
    en: >-
      Farah visits four restaurant owners in Marseille, looking for a problem to solve. Which observation is the
      strongest sign of one worth solving?
    zh-hans: 法拉赫在马赛走访了四位餐馆老板，想找一个可以解决的问题。哪项观察最能说明有一个值得解决的问题？
  options:
    - key: a
      text:
        en: One complains loudly about the weather on her terrace
        zh-hans: 一位大声抱怨天气影响了她的露天座位
      feedback:
        en: A complaint costs nothing. Has she done anything about it?
        zh-hans: 抱怨不用花钱。她为此做过什么吗？
    - key: b
      text:
        en: One says that a robot waiter would be a really exciting idea
        zh-hans: 一位说，机器人服务员真是个令人兴奋的点子
      feedback:
        en: Excitement about a product does not show a problem.
        zh-hans: 对某种产品感到兴奋，不代表存在问题。
    - key: c
      text:
        en: One pays a student every week to retype supplier invoices
        zh-hans: 一位每周花钱请学生重新录入供应商发票
      correct: true
    - key: d
      text:
        en: One had a flooded cellar once, eleven years ago
        zh-hans: 一位的地窖在十一年前被水淹过一次
      feedback:
        en: It was painful, but it is rare and nobody is acting on it now.
        zh-hans: 当时很痛苦，但这种事很少见，现在也没有人为它做什么。
  hints:
    - {en: Look for time or money that is already being spent., zh-hans: 看看哪里已经有人在花时间或花钱。}
  solution:
    en: >-
      Paying someone to retype invoices is a workaround. It shows a frequent problem on which the owner already
      spends money.
    zh-hans: 花钱请人重新录入发票是一种变通办法。它说明问题经常发生，而且老板已经在为它花钱。

- key: spotting-problems-2
  type: numeric
  concepts: [spotting-problems]
  level: 1
  parameters:
    hours: {from: 3, to: 8, step: 1}
    wage: {from: 18, to: 28, step: 2}
    weeks: [46, 48, 50]
  prompt:
    en: >-
      At a Rotterdam flower wholesaler, a clerk spends {{hours}} hours a week correcting orders taken by phone.
      The clerk costs €{{wage}} an hour and works {{weeks}} weeks a year. Bram wants to know whether this is worth
      solving. What does it cost the wholesaler a year, in whole euros?
    zh-hans: 鹿特丹一家鲜花批发商的文员，每周要花 {{hours}} 小时更正电话订单。这位文员每小时的成本是 €{{wage}}，每年工作 {{weeks}} 周。布拉姆想知道这个问题是否值得解决。它每年让批发商损失多少欧元？请填整数。
  answer: hours * wage * weeks
  tolerance: 0
  unit: €
  mistakes:
    - answer: hours * wage
      feedback: {en: That is the cost of a single week., zh-hans: 这只是一周的成本。}
    - answer: hours * weeks
      feedback: {en: That counts hours. Turn them into money., zh-hans: 这算的是小时数，要把它换算成钱。}
  feedback:
    en: Combine how often the problem happens with what it costs each time.
    zh-hans: 把问题发生的频率与每次的成本结合起来。
  hints:
    - {en: Start with the cost of one week., zh-hans: 先算一周的成本。}
  solution:
    en: '{{hours}} hours × €{{wage}} × {{weeks}} weeks = €{{hours * wage * weeks}} a year.'
    zh-hans: "{{hours}} 小时 × €{{wage}} × {{weeks}} 周 = 每年 €{{hours * wage * weeks}}。"

- key: spotting-problems-3
  type: single
  concepts: [spotting-problems]
  level: 1
  prompt:
    en: >-
      Chidi has spent a week with fish sellers in Lagos. Which note should he take to his team as the problem to
      work on?
    zh-hans: 奇迪在拉各斯和鱼贩们待了一周。他应该把哪条笔记带给团队，作为要解决的问题？
  options:
    - key: a
      text:
        en: Sellers have no solar fridge that they can rent by the day
        zh-hans: 鱼贩没有可以按天租用的太阳能冰箱
      feedback:
        en: This names a product, and so shuts out every other solution.
        zh-hans: 这说的是一种产品，因而排除了其他所有解决办法。
    - key: b
      text:
        en: The food supply chain is inefficient and needs modernising
        zh-hans: 食品供应链效率低下，亟待现代化改造
      feedback: {en: "It does not say who suffers, or from what.", zh-hans: 它没说谁在受苦，也没说苦在哪里。}
    - key: c
      text:
        en: Sellers need an app that connects them with nearby buyers
        zh-hans: 鱼贩需要一款能联系附近买家的应用
      feedback:
        en: This is a solution. What goes wrong without it?
        zh-hans: 这是解决方案。没有它，会出什么问题？
    - key: d
      text:
        en: Sellers lose a fifth of their stock to heat by noon
        zh-hans: 到中午，鱼贩就有五分之一的货被热坏
      correct: true
  hints:
    - en: A good statement leaves room for several different solutions.
      zh-hans: 好的问题陈述，容得下好几种不同的解决方案。
  solution:
    en: >-
      The loss to heat says who suffers, what goes wrong and what it costs. Fridges, apps and earlier deliveries
      are all possible answers to it.
    zh-hans: “货被热坏”说明了谁在受苦、出了什么问题、代价是多少。冰箱、应用和提早送货都是可能的答案。

- key: spotting-problems-4
  type: numeric
  concepts: [spotting-problems]
  level: 2
  parameters:
    missed: {from: 12, to: 20, step: 2}
    filled: {from: 3, to: 5, step: 1}
    loss: {from: 30, to: 50, step: 5}
  prompt:
    en: >-
      A physiotherapy practice in Graz has 200 bookings a week, of which {{missed}} are cancelled late. A waiting
      list refills {{filled}} of those. Each slot left empty loses €{{loss}}. The practice opens 50 weeks a year.
      Lena is weighing up a service to fix this. What does the problem cost the practice a year, in whole euros?
    zh-hans: 格拉茨的一家理疗诊所每周有 200 个预约，其中 {{missed}} 个被临时取消，候补名单能补上其中 {{filled}} 个。每空一个时段损失 €{{loss}}。诊所每年营业 50 周。莱娜正在考虑做一项服务来解决它。这个问题每年让诊所损失多少欧元？请填整数。
  answer: (missed - filled) * loss * 50
  tolerance: 0
  unit: €
  mistakes:
    - answer: missed * loss * 50
      feedback: {en: Some cancelled slots still earn money., zh-hans: 有些被取消的时段仍然挣到了钱。}
    - answer: (missed - filled) * loss
      feedback: {en: That covers one week only., zh-hans: 这只是一周的损失。}
  feedback:
    en: Count only the slots that really earn nothing, over a whole year.
    zh-hans: 只算真正没有收入的时段，并按全年计算。
  hints:
    - {en: "How many slots stay empty each week?", zh-hans: 每周有多少个时段空着？}
  solution:
    en: >-
      {{missed}} − {{filled}} = {{missed - filled}} slots stay empty. {{missed - filled}} × €{{loss}} × 50 = €{{(missed
      - filled) * loss * 50}}. The total of 200 bookings is not needed.
    zh-hans: 空着的时段有 {{missed}} − {{filled}} = {{missed - filled}} 个。{{missed - filled}} × €{{loss}} × 50 = €{{(missed - filled) * loss * 50}}。预约总数 200 用不上。

- key: spotting-problems-5
  type: multiple
  concepts: [spotting-problems]
  level: 2
  prompt:
    en: >-
      Aroha thinks that vineyards struggle to schedule their pickers. Which findings show that growers already spend
      time or money on this problem?
    zh-hans: 阿罗哈认为，葡萄园很难给采摘工排班。哪些发现说明种植者已经在为这个问题花时间或花钱？
  options:
    - key: a
      text: {en: Wine exports grew by 8% last year, zh-hans: 去年葡萄酒出口增长了 8%}
      feedback:
        en: A growing industry does not prove this particular problem.
        zh-hans: 行业在增长，证明不了这个具体问题存在。
    - key: b
      text: {en: One has built a 12-tab spreadsheet for it, zh-hans: 有一位为此做了含 12 张工作表的表格}
      correct: true
    - key: c
      text: {en: Several agree that software is the future, zh-hans: 有好几位都同意软件是未来的方向}
      feedback:
        en: Agreeing with a general claim costs nothing.
        zh-hans: 附和一句泛泛的说法，不用付出任何代价。
    - key: d
      text: {en: Her post about it received 300 likes, zh-hans: 她谈这件事的帖子得到了 300 个赞}
      feedback:
        en: A like is no effort, and may not come from a grower.
        zh-hans: 点赞毫不费力，点赞的也未必是种植者。
    - key: e
      text: {en: Two hire a coordinator for each harvest, zh-hans: 有两位每到采收季都雇一名调度员}
      correct: true
  hints:
    - {en: Separate what growers do from what people say., zh-hans: 把种植者做了什么与人们说了什么区分开。}
  solution:
    en: >-
      The spreadsheet and the coordinators are workarounds, paid for in time and wages. Opinions, likes and export
      figures show no effort to solve it.
    zh-hans: 表格和调度员都是变通办法，代价是时间和工资。看法、点赞和出口数据，都说明不了有人在努力解决它。

- key: spotting-problems-6
  type: ordering
  concepts: [spotting-problems]
  level: 2
  prompt:
    en: >-
      A bakery in Porto is losing café customers. Before proposing a fix, Inês keeps asking "why?". Order her findings
      from the visible symptom to the root cause.
    zh-hans: 波尔图的一家面包房正在失去咖啡馆客户。提出对策之前，伊内丝不断追问“为什么”。请把她的发现按从表面症状到根本原因的顺序排列。
  options:
    - key: a
      text: {en: Cafés cancel their bread contracts, zh-hans: 咖啡馆取消了面包供货合同}
    - key: b
      text: {en: The bread reaches cafés after breakfast, zh-hans: 面包过了早餐时间才送到咖啡馆}
    - key: c
      text: {en: The van leaves the bakery an hour late, zh-hans: 货车晚一小时才从面包房出发}
    - key: d
      text: {en: The first batch goes into the oven late, zh-hans: 第一炉面包入炉太晚}
    - key: e
      text: {en: A worn heating element slows the oven's warm-up, zh-hans: 加热元件老化，烤炉预热变慢}
  feedback:
    en: Each finding should answer "why?" about the one before it.
    zh-hans: 每项发现都应回答前一项的“为什么”。
  hints:
    - {en: Try putting "because" between each pair., zh-hans: 试着在相邻两项之间加上“因为”。}
  solution:
    en: >-
      Cafés cancel because bread is late, because the van is late, because baking starts late, because the element
      is worn. A faster van would treat only a symptom.
    zh-hans: 咖啡馆解约是因为面包送晚了，送晚是因为货车出发晚，出发晚是因为开烤晚，开烤晚是因为元件老化。换一辆更快的货车只是治标。

- key: spotting-problems-7
  type: text
  concepts: [spotting-problems]
  level: 3
  parameters:
    small: {from: 6, to: 9, step: 1}
    large: {from: 1500, to: 2500, step: 250}
    medium: {from: 100, to: 160, step: 20}
  prompt:
    en: |-
      Yusuf can tackle one problem for a hotel that opens 360 days a year. The manager talks mostly about the boiler.

      | Problem | How often | Cost each time |
      | --- | --- | --- |
      | Boiler | Once in 2 years | €{{large * 2}} |
      | Overbooking | Twice a month | €{{medium}} |
      | Keycards | 3 times a day | €{{small}} |
      | Laundry | Once a month | €{{medium * 2 + 50}} |

      Which problem costs the hotel most over time? Type its name.
    zh-hans: |
      一家酒店每年营业 360 天，优素福可以替它解决一个问题。经理谈得最多的是锅炉。

      | 问题 | 频率 | 每次的成本 |
      | --- | --- | --- |
      | 锅炉 | 每 2 年一次 | €{{large * 2}} |
      | 超额预订 | 每月两次 | €{{medium}} |
      | 房卡 | 每天 3 次 | €{{small}} |
      | 洗衣 | 每月一次 | €{{medium * 2 + 50}} |

      长期来看，哪个问题让酒店损失最大？请输入它的名称。
  accepted:
    - {en: Keycards, zh-hans: 房卡}
    - {en: Keycard, zh-hans: 房卡问题}
    - {en: Key cards, zh-hans: 门卡}
    - {en: Key card, zh-hans: 钥匙卡}
    - {en: Key-cards, zh-hans: 门禁卡}
    - {en: The keycards, zh-hans: 酒店房卡}
  mistakes:
    - answer: Boiler
      feedback:
        en: It is the most memorable, but how much is it per year?
        zh-hans: 它给人的印象最深，但平均每年是多少？
    - answer: 锅炉
      feedback:
        en: It is the most memorable, but how much is it per year?
        zh-hans: 它给人的印象最深，但平均每年是多少？
    - answer: Overbooking
      feedback:
        en: Work out a full year for every row before comparing.
        zh-hans: 先算出每一行全年的成本，再比较。
    - answer: 超额预订
      feedback:
        en: Work out a full year for every row before comparing.
        zh-hans: 先算出每一行全年的成本，再比较。
    - answer: Laundry
      feedback:
        en: Work out a full year for every row before comparing.
        zh-hans: 先算出每一行全年的成本，再比较。
    - answer: 洗衣
      feedback:
        en: Work out a full year for every row before comparing.
        zh-hans: 先算出每一行全年的成本，再比较。
  feedback:
    en: Put all four on a yearly basis, then type one name from the table.
    zh-hans: 把四项都折算成每年的成本，然后输入表中的一个名称。
  hints:
    - en: Multiply each cost by the number of times that it happens in a year.
      zh-hans: 用每次的成本乘以一年发生的次数。
  solution:
    en: >-
      Per year: boiler €{{large}}, overbooking €{{24 * medium}}, laundry €{{12 * (medium * 2 + 50)}}, keycards 3
      × 360 × €{{small}} = €{{1080 * small}}. The smallest nuisance costs most.
    zh-hans: 每年的成本：锅炉 €{{large}}，超额预订 €{{24 * medium}}，洗衣 €{{12 * (medium * 2 + 50)}}，房卡 3 × 360 × €{{small}} = €{{1080 * small}}。最不起眼的麻烦，代价反而最大。

- key: spotting-problems-8
  type: single
  concepts: [spotting-problems]
  level: 3
  parameters:
    waste: {from: 6000, to: 12000, step: 1000}
    small: waste / 2
  prompt:
    en: >-
      Elif studies a landlord's office block. Draughts waste €{{waste}} of heating a year, all billed to tenants.
      Chasing late rent costs the landlord €{{small}} a year in clerks' time. The block is always full and its rents
      are fixed. Elif can sell only to the landlord. Which problem is more promising?
    zh-hans: 埃莉芙在研究一位房东的写字楼。漏风每年浪费 €{{waste}} 的取暖费，全由租户承担。催缴拖欠的租金，每年要让房东付出 €{{small}} 的文员工时。写字楼一直满租，租金也是固定的。埃莉芙只能向房东销售。哪个问题更有前景？
  options:
    - key: a
      text:
        en: Late rent, because its cost falls on the person who would pay her
        zh-hans: 欠租，因为承担损失的正是要付钱给她的人
      correct: true
    - key: b
      text:
        en: Draughts, because they waste twice as much money every year
        zh-hans: 漏风，因为它每年浪费的钱是欠租的两倍
      feedback:
        en: The size of a cost is only half of the story. Whose money is it?
        zh-hans: 损失的大小只是事情的一半。那是谁的钱？
    - key: c
      text:
        en: Draughts, because many more people suffer from them every day
        zh-hans: 漏风，因为每天为它受罪的人要多得多
      feedback:
        en: The people who suffer are not the ones she can sell to.
        zh-hans: 受罪的人不是她能销售的对象。
    - key: d
      text:
        en: Both equally, because they occur in the same landlord's building
        zh-hans: 两个一样，因为都发生在同一位房东的楼里
      feedback:
        en: Owning the building does not mean bearing every cost in it.
        zh-hans: 拥有这栋楼，不等于承担楼里的每一项成本。
  hints:
    - {en: "What would the landlord gain from each fix?", zh-hans: 解决每个问题，房东各能得到什么？}
  solution:
    en: >-
      Fixing draughts saves the landlord nothing, and cannot raise rent or occupancy. Fixing late rent saves him
      up to €{{small}} a year, so he has a reason to buy.
    zh-hans: 解决漏风，房东一分钱也省不下，租金和出租率也提高不了。解决欠租，他每年最多能省 €{{small}}，所以有理由购买。

- key: spotting-problems-9
  type: numeric
  concepts: [spotting-problems]
  level: 2
  held_out: true
  parameters:
    trips: {from: 6, to: 12, step: 2}
    hours: [1.5, 2, 2.5]
    wage: {from: 30, to: 40, step: 2}
    fuel: {from: 10, to: 18, step: 4}
  prompt:
    en: >-
      A plumbing firm in Leeds does 150 jobs a month. On {{trips}} of them, a plumber must go back for a missing
      part. Each extra trip wastes {{hours}} hours at €{{wage}} an hour, plus €{{fuel}} of fuel. Priya wants to
      size this problem before designing anything. What does it cost the firm a year, in whole euros?
    zh-hans: 利兹的一家水暖公司每月接 150 单活，其中 {{trips}} 单因为缺零件，水管工得回去取。每多跑一趟浪费 {{hours}} 小时，每小时 €{{wage}}，另加 €{{fuel}} 油费。普丽娅想先估算这个问题有多大，再着手设计。它每年让公司损失多少欧元？请填整数。
  answer: 12 * trips * (hours * wage + fuel)
  tolerance: 0
  unit: €
  mistakes:
    - answer: trips * (hours * wage + fuel)
      feedback: {en: That covers one month only., zh-hans: 这只是一个月的损失。}
    - answer: 12 * trips * hours * wage
      feedback: {en: Time is not the only thing that a trip wastes., zh-hans: 多跑一趟，浪费的不只是时间。}
  feedback:
    en: Find the full cost of one trip and the number of trips in a year.
    zh-hans: 算出跑一趟的全部成本，以及一年要跑多少趟。
  hints:
    - {en: Only the jobs with an extra trip matter., zh-hans: 只有多跑了一趟的那些活才要算。}
  solution:
    en: >-
      One trip costs {{hours}} × €{{wage}} + €{{fuel}} = €{{hours * wage + fuel}}. There are {{12 * trips}} a year,
      costing €{{12 * trips * (hours * wage + fuel)}}.
    zh-hans: 跑一趟的成本是 {{hours}} × €{{wage}} + €{{fuel}} = €{{hours * wage + fuel}}。一年有 {{12 * trips}} 趟，共 €{{12 * trips * (hours * wage + fuel)}}。

- key: spotting-problems-10
  type: numeric
  concepts: [spotting-problems]
  level: 1
  parameters:
    lost: {from: 4, to: 12, step: 1}
    saved: [2, 3, 5]
    cost: [15, 20, 25]
  prompt:
    en: >-
      A Porto fruit seller has {{lost + saved}} crates a week go soft. A juice bar takes {{saved}} of them at the full
      price, and she throws the rest away, losing €{{cost}} on each. She trades 50 weeks a year. Duarte wonders whether
      this is worth solving. What does it cost her a year, in whole euros?
    zh-hans: 波尔图的一位水果商每周有 {{lost + saved}} 箱水果变软。一家果汁吧按原价收走其中 {{saved}} 箱，其余的她只好扔掉，每箱损失 €{{cost}}。她每年营业 50 周。杜阿尔特想知道这个问题是否值得解决。它每年让她损失多少欧元？请填整数。
  answer: lost * cost * 50
  tolerance: 0
  unit: €
  mistakes:
    - answer: (lost + saved) * cost * 50
      feedback: {en: The crates that the juice bar takes are not lost., zh-hans: 果汁吧收走的那些不算损失。}
    - answer: lost * cost
      feedback: {en: That is one week's loss., zh-hans: 这是一周的损失。}
  feedback:
    en: Count only what is really lost, over a whole year.
    zh-hans: 只算真正损失的部分，并按全年计算。
  hints:
    - {en: "How many crates does she throw away each week?", zh-hans: 她每周扔掉多少箱？}
  solution:
    en: >-
      She loses {{lost}} crates a week: {{lost}} × €{{cost}} × 50 = €{{lost * cost * 50}} a year.
    zh-hans: 她每周损失 {{lost}} 箱：{{lost}} × €{{cost}} × 50 = 每年 €{{lost * cost * 50}}。
