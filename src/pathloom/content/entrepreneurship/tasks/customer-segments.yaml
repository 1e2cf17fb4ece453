- key: customer-segments-1
  type: single
  concepts: [customer-segments]
  level: 1
  prompt:
    en: >-
      Wanjiru is launching ready-made dinners in Mombasa. Which description of her first segment best tells her
      what to offer and where to sell it?
    zh-hans: 万吉鲁要在蒙巴萨推出即食晚餐。对首个细分市场的哪种描述，最能告诉她该卖什么、去哪里卖？
  options:
    - key: a
      text:
        en: Women aged 25 to 45 on above-average incomes
        zh-hans: 25 至 45 岁、收入高于平均水平的女性
      feedback:
        en: People of one age and income can have quite different dinner problems.
        zh-hans: 年龄和收入相同的人，在晚饭上的难处可能大不相同。
    - key: b
      text:
        en: Everyone in the city who enjoys a good, healthy dinner
        zh-hans: 全城所有喜欢美味健康晚餐的人
      feedback:
        en: This excludes almost nobody, so it guides no decision.
        zh-hans: 这几乎没有排除任何人，所以指导不了任何决策。
    - key: c
      text: {en: Hospital staff who finish work after the shops close, zh-hans: 商店打烊后才下班的医院职工}
      correct: true
    - key: d
      text: {en: "Modern, open-minded people who value quality", zh-hans: 思想开放、看重品质的现代人}
      feedback:
        en: She could not tell who belongs, or where to find them.
        zh-hans: 她无法判断谁属于这类人，也不知道去哪里找他们。
  hints:
    - {en: Look for a shared situation that creates the need., zh-hans: 找一找哪种共同的处境会产生这种需求。}
  solution:
    en: >-
      Late-finishing hospital staff have the same problem, at the same hour, in a place where she can reach them.
    zh-hans: 下班晚的医院职工在同一时间有同样的难题，而且就在她找得到的地方。

- key: customer-segments-2
  type: matching
  concepts: [customer-segments]
  level: 1
  prompt:
    en: Pavel sells a reading app to a school in Brno. Match each person to their role in the purchase.
    zh-hans: 帕维尔向布尔诺的一所学校推销阅读应用。请为每个人配上其在这次采购中的角色。
  options:
    - key: a
      text: {en: A pupil who would practise with it daily, zh-hans: 每天要用它练习的学生}
      match: {en: User, zh-hans: 使用者}
    - key: b
      text: {en: "The head teacher, who controls the budget", zh-hans: 掌管预算的校长}
      match: {en: Buyer, zh-hans: 购买者}
    - key: c
      text:
        en: A teacher at another school, whose advice the head trusts
        zh-hans: 一位外校教师，校长信赖其建议
      match: {en: Influencer, zh-hans: 影响者}
    - key: d
      text:
        en: The data protection officer, who can veto any software
        zh-hans: 有权否决任何软件的数据保护专员
      match: {en: Gatekeeper, zh-hans: 把关者}
  feedback:
    en: Ask what power each person has over the purchase.
    zh-hans: 想想每个人对这次采购有什么权力。
  hints:
    - en: Saying yes, saying no and giving advice are different powers.
      zh-hans: 拍板、否决和建议是三种不同的权力。
  solution:
    en: >-
      The pupil uses it, the head pays, the outside teacher recommends and the officer can block it. Pavel needs
      a different argument for each.
    zh-hans: 学生使用，校长付钱，外校教师推荐，专员可以叫停。对每个人，帕维尔都需要一套不同的理由。

- key: customer-segments-3
  type: numeric
  concepts: [customer-segments]
  level: 1
  parameters:
    reach: {from: 200, to: 600, step: 100}
    share: [5, 10, 15]
    spend: {from: 400, to: 900, step: 100}
  prompt:
    en: >-
      Aiko is considering climbing gyms as the first segment for her hold-cleaning service. She can reach {{reach}}
      gyms. A trial suggests that {{share}}% will buy, each spending €{{spend}} a year. What yearly revenue should
      she expect from the segment, in whole euros?
    zh-hans: 爱子在考虑把攀岩馆作为岩点清洗服务的首个细分市场。她能接触到 {{reach}} 家攀岩馆。试点表明其中 {{share}}% 会购买，每家每年花 €{{spend}}。她预计这个细分市场的年收入是多少欧元？取整数。
  answer: reach * share * spend / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: reach * spend
      feedback: {en: Not every gym that she reaches will buy., zh-hans: 她接触到的攀岩馆并非都会购买。}
    - answer: reach * share / 100
      feedback:
        en: That is the number of customers, not what they spend.
        zh-hans: 这是客户数，不是他们花的钱。
  feedback:
    en: Go from prospects to customers, and from customers to euros.
    zh-hans: 从潜在客户算到客户，再从客户算到金额。
  hints:
    - {en: "How many gyms will buy?", zh-hans: 有多少家攀岩馆会购买？}
  solution:
    en: >-
      {{reach}} × {{share}}% = {{reach * share / 100}} gyms. At €{{spend}} each, that is €{{reach * share * spend
      / 100}} a year.
    zh-hans: "{{reach}} × {{share}}% = {{reach * share / 100}} 家。每家 €{{spend}}，每年共 €{{reach * share * spend / 100}}。"

- key: customer-segments-4
  type: text
  concepts: [customer-segments]
  level: 2
  parameters:
    shops: {from: 20, to: 28, step: 2}
    vets: {from: 9, to: 12, step: 1}
    cafes: {from: 12, to: 16, step: 1}
  prompt:
    en: |-
      Niamh offered her booking tool to four segments, with the same pitch and price. Each has thousands more prospects, equally easy to reach and serve.

      | Segment | Approached | Bought |
      | --- | --- | --- |
      | Salons | 400 | {{shops}} |
      | Vets | 50 | {{vets}} |
      | Garages | 200 | {{cafes}} |
      | Tutors | 40 | 2 |

      She has time for 100 more approaches. Which segment should get them? Type its name.
    zh-hans: |
      尼芙用同样的说辞和价格，向四个细分市场推销她的预约工具。每个市场都还有数千个潜在客户，触达和服务的难易程度相同。

      | 细分市场 | 接洽数 | 购买数 |
      | --- | --- | --- |
      | 美发店 | 400 | {{shops}} |
      | 宠物医院 | 50 | {{vets}} |
      | 汽修厂 | 200 | {{cafes}} |
      | 家教 | 40 | 2 |

      她还有时间再接洽 100 个。应该用在哪个细分市场上？请输入它的名称。
  accepted:
    - {en: Vets, zh-hans: 宠物医院}
    - {en: Vet, zh-hans: 兽医}
    - {en: The vets, zh-hans: 宠物诊所}
    - {en: Veterinarians, zh-hans: 兽医诊所}
    - {en: Veterinary, zh-hans: 动物医院}
  mistakes:
    - answer: Salons
      feedback:
        en: They bought most, but how many did she have to approach?
        zh-hans: 他们买得最多，可她接洽了多少家才有这个数？
    - answer: 美发店
      feedback:
        en: They bought most, but how many did she have to approach?
        zh-hans: 他们买得最多，可她接洽了多少家才有这个数？
    - answer: Garages
      feedback: {en: Compare the share who bought in each row., zh-hans: 比较每一行的购买比例。}
    - answer: 汽修厂
      feedback: {en: Compare the share who bought in each row., zh-hans: 比较每一行的购买比例。}
    - answer: Tutors
      feedback: {en: Compare the share who bought in each row., zh-hans: 比较每一行的购买比例。}
    - answer: 家教
      feedback: {en: Compare the share who bought in each row., zh-hans: 比较每一行的购买比例。}
  feedback:
    en: Think about what 100 approaches would yield, then type one name from the table.
    zh-hans: 想想接洽 100 个能有多少收获，再输入表中的一个名称。
  hints:
    - {en: The segments were not approached equally often., zh-hans: 各细分市场的接洽次数并不相同。}
  solution:
    en: >-
      The shares who bought are salons {{shops / 4:.1f}}%, vets {{vets * 2}}%, garages {{cafes / 2:.1f}}% and tutors
      5%. Vets are well ahead.
    zh-hans: 购买比例：美发店 {{shops / 4:.1f}}%，宠物医院 {{vets * 2}}%，汽修厂 {{cafes / 2:.1f}}%，家教 5%。宠物医院遥遥领先。

- key: customer-segments-5
  type: multiple
  concepts: [customer-segments]
  level: 2
  prompt:
    en: >-
      Bilal has a rough first version of a tool that tracks cold-store temperatures. Which of these managers look
      like early adopters?
    zh-hans: 比拉勒做出了一款冷库温度监测工具的粗糙初版。下列哪些经理像是早期采用者？
  options:
    - key: a
      text:
        en: One who will buy once the big chains are all using it
        zh-hans: 要等大型连锁企业都用上了才买的那位
      feedback: {en: This manager waits for others to take the risk., zh-hans: 这位经理在等别人先承担风险。}
    - key: b
      text:
        en: One who rigged up her own alarm after losing stock
        zh-hans: 货物受损后自己动手装了报警器的那位
      correct: true
    - key: c
      text:
        en: One who runs the largest site and is content with paper logs
        zh-hans: 管着最大的冷库、对纸质记录很满意的那位
      feedback: {en: Size does not create urgency., zh-hans: 规模大不等于需求急。}
    - key: d
      text:
        en: One who has a budget and has tried two other tools
        zh-hans: 手里有预算、已试过另外两款工具的那位
      correct: true
    - key: e
      text: {en: One who loves gadgets but has no cold store, zh-hans: 酷爱新奇设备、但没有冷库的那位}
      feedback:
        en: Liking technology is not the same as having the problem.
        zh-hans: 喜欢技术，不等于有这个问题。
  hints:
    - {en: "Who has already acted on the problem?", zh-hans: 谁已经为这个问题采取过行动？}
  solution:
    en: >-
      The home-made alarm and the search for tools show an urgent need. These two will put up with a rough product;
      the others have no reason to.
    zh-hans: 自制报警器、到处找工具，都说明需求迫切。这两位愿意将就粗糙的产品，其他人则没有理由这样做。

- key: customer-segments-6
  type: single
  concepts: [customer-segments]
  level: 2
  prompt:
    en: >-
      Elena has two salespeople and a new scheduling product. She must pick a beachhead. All four groups can afford
      it. Which should she choose?
    zh-hans: 埃莱娜有两名销售员和一款新的排期产品，必须选定一个滩头市场。四个群体都买得起。她应该选哪一个？
  options:
    - key: a
      text:
        en: 90,000 small firms of all kinds that have a mild interest in saving time
        zh-hans: 90,000 家各行各业的小公司，对节省时间略有兴趣
      feedback:
        en: A mild need and no common channel make every sale slow and separate.
        zh-hans: 需求不强，又没有共同的渠道，每一单都得慢慢地单独去谈。
    - key: b
      text:
        en: 500 remote lodges that need it badly but that she has no way to contact
        zh-hans: 500 家偏远的山间旅舍，急需这款产品，但她联系不上
      feedback:
        en: An urgent need is no use if she cannot reach them.
        zh-hans: 触达不了，需求再迫切也没用。
    - key: c
      text:
        en: 2,000 dentists who are easy to reach and happy with their current tool
        zh-hans: 2,000 名牙医，很容易触达，对现用的工具也很满意
      feedback:
        en: Reaching them is easy, but they have no reason to change.
        zh-hans: 触达他们很容易，但他们没有理由更换。
    - key: d
      text:
        en: 300 driving schools that lose bookings daily and share a trade association
        zh-hans: 300 所驾校，每天都在丢预约，同属一个行业协会
      correct: true
  hints:
    - {en: A beachhead has to pass several tests at once., zh-hans: 滩头市场必须同时满足好几个条件。}
  solution:
    en: >-
      Driving schools have an urgent need, can be reached together and talk to each other. Two people can win a
      segment of that size.
    zh-hans: 驾校需求迫切，可以集中触达，彼此之间也有交流。这种规模的市场，两个人就能拿下。

- key: customer-segments-7
  type: numeric
  concepts: [customer-segments]
  level: 3
  parameters:
    hotels: {from: 20, to: 30, step: 5}
    fee: {from: 4500, to: 5500, step: 500}
    serve: fee - 500
    hostels: {from: 50, to: 70, step: 10}
    left: {from: 400, to: 500, step: 50}
  prompt:
    en: |-
      Thiago's linen service can focus on one segment. He expects these yearly figures:

      | | Hotels | Hostels |
      | --- | --- | --- |
      | Prospects | {{hotels * 10}} | {{hostels * 5}} |
      | Share who buy | 10% | 20% |
      | Spend per customer | €{{fee}} | €800 |
      | Cost to serve each | €{{serve}} | €{{800 - left}} |

      After the cost of serving customers, how much more does the better segment leave him a year, in whole euros?
    zh-hans: |
      蒂亚戈的布草洗涤服务只能专注于一个细分市场。他预计的年度数据如下：

      | | 酒店 | 青年旅舍 |
      | --- | --- | --- |
      | 潜在客户数 | {{hotels * 10}} | {{hostels * 5}} |
      | 购买比例 | 10% | 20% |
      | 每家客户的消费额 | €{{fee}} | €800 |
      | 每家客户的服务成本 | €{{serve}} | €{{800 - left}} |

      扣除服务成本后，较好的细分市场每年能多给他留下多少欧元？取整数。
  answer: hostels * left - hotels * 500
  tolerance: 0
  unit: €
  mistakes:
    - answer: hotels * fee - hostels * 800
      feedback:
        en: That compares revenue, before the cost of serving anyone.
        zh-hans: 这比较的是收入，还没有扣除服务成本。
    - answer: hostels * left
      feedback:
        en: That is one segment's total. How far ahead of the other is it?
        zh-hans: 这是一个细分市场的总额。它比另一个多多少？
  feedback:
    en: For each segment, find the number of customers and what each leaves after costs.
    zh-hans: 对每个细分市场，求出客户数，以及每家扣除成本后剩下的钱。
  hints:
    - en: The segment with more revenue need not leave more money.
      zh-hans: 收入高的细分市场，剩下的钱未必多。
  solution:
    en: >-
      Hotels: {{hotels}} customers × €500 = €{{hotels * 500}}. Hostels: {{hostels}} × €{{left}} = €{{hostels * left}}.
      Hostels leave €{{hostels * left - hotels * 500}} more, despite bringing less revenue.
    zh-hans: 酒店：{{hotels}} 家 × €500 = €{{hotels * 500}}。青年旅舍：{{hostels}} × €{{left}} = €{{hostels * left}}。青年旅舍带来的收入虽少，却多留下 €{{hostels * left - hotels * 500}}。

- key: customer-segments-8
  type: single
  concepts: [customer-segments]
  level: 3
  parameters:
    low: {from: 8, to: 12, step: 2}
    high: {from: 70, to: 90, step: 10}
    mean: (low + high) / 2
  prompt:
    en: >-
      Half of Jun's prospects are hobby photographers, who want simple storage and will pay up to €{{low}} a month.
      Half are studios, which need client galleries and will pay up to €{{high}}; without galleries they will not
      buy. He can build only one version. A colleague proposes storage plus a few editing tools at the average,
      €{{mean}}. What should Jun do?
    zh-hans: 阿俊的潜在客户一半是摄影爱好者，只想要简单的存储，每月最多付 €{{low}}；另一半是影楼，需要给客户看片的相册，每月最多付 €{{high}}，没有相册就不买。他只能做一个版本。同事提议做存储加几个修图工具，价格取平均值 €{{mean}}。阿俊该怎么做？
  options:
    - key: a
      text:
        en: Launch the €{{mean}} version, as it is closest to the most people
        zh-hans: 推出 €{{mean}} 的版本，因为它最贴近多数人
      feedback:
        en: Check whether either group would actually buy it.
        zh-hans: 看看两个群体中有没有一个真的会买。
    - key: b
      text:
        en: Pick one group, and build and price for it alone
        zh-hans: 选定一个群体，只为它设计产品和定价
      correct: true
    - key: c
      text:
        en: Launch the €{{mean}} version, with separate adverts for each group
        zh-hans: 推出 €{{mean}} 的版本，对两个群体分别打广告
      feedback:
        en: Different adverts change neither the price nor the missing feature.
        zh-hans: 广告不同，既改变不了价格，也补不上缺少的功能。
    - key: d
      text:
        en: Survey more prospects, to make the average more accurate
        zh-hans: 调查更多潜在客户，把平均值算得更准
      feedback:
        en: A more accurate average would still fall between the two groups.
        zh-hans: 平均值再准，也还是落在两个群体之间。
  hints:
    - en: Picture a hobbyist, and then a studio, looking at the proposed offer.
      zh-hans: 先想象一位爱好者看到这个方案的反应，再想象一家影楼。
  solution:
    en: >-
      At €{{mean}} it is too dear for hobbyists, and without galleries it is useless to studios. The average customer
      does not exist, so he must choose a segment.
    zh-hans: €{{mean}} 对爱好者来说太贵，没有相册对影楼来说又没用。“平均客户”并不存在，所以他必须选定一个细分市场。

- key: customer-segments-9
  type: numeric
  concepts: [customer-segments]
  level: 2
  held_out: true
  parameters:
    won: {from: 6, to: 12, step: 2}
    remaining: {from: 300, to: 600, step: 100}
    monthly: {from: 40, to: 70, step: 10}
  prompt:
    en: >-
      Salma offered her stock-control tool to 40 pharmacies and 500 grocers in Rabat. {{won}} pharmacies and 20
      grocers bought, all at €{{monthly}} a month. She will focus on the segment with the higher buying rate, in
      which she can reach {{remaining}} more prospects. If that rate holds, what extra yearly revenue can she expect,
      in whole euros?
    zh-hans: 萨尔玛向拉巴特的 40 家药店和 500 家杂货店推销库存管理工具，有 {{won}} 家药店和 20 家杂货店购买，价格都是每月 €{{monthly}}。她将专注于购买率较高的细分市场，在其中还能接触到 {{remaining}} 个潜在客户。如果购买率不变，她预计每年能增加多少欧元收入？取整数。
  answer: remaining * won / 40 * monthly * 12
  tolerance: 0
  unit: €
  mistakes:
    - answer: remaining * 0.04 * monthly * 12
      feedback:
        en: That segment gave more sales, but from many more approaches.
        zh-hans: 那个细分市场成交更多，但接洽的数量也多得多。
    - answer: remaining * won / 40 * monthly
      feedback: {en: That is one month's revenue., zh-hans: 这是一个月的收入。}
  feedback:
    en: Choose by rate, then turn prospects into customers and a year's spending.
    zh-hans: 先按购买率选市场，再把潜在客户换算成客户数和一年的消费额。
  hints:
    - {en: Divide sales by approaches for each segment., zh-hans: 对每个细分市场，用成交数除以接洽数。}
  solution:
    en: >-
      Pharmacies bought at {{won * 2.5}}% and grocers at 4%. {{remaining}} × {{won * 2.5}}% = {{remaining * won
      / 40}} customers, each paying €{{monthly * 12}} a year: €{{remaining * won / 40 * monthly * 12}}.
    zh-hans: 药店的购买率是 {{won * 2.5}}%，杂货店是 4%。{{remaining}} × {{won * 2.5}}% = {{remaining * won / 40}} 家客户，每家每年付 €{{monthly * 12}}，共 €{{remaining * won / 40 * monthly * 12}}。

- key: customer-segments-10
  type: numeric
  concepts: [customer-segments]
  level: 1
  parameters:
    high: {from: 16, to: 36, step: 2}
    low: [4, 5, 6]
    offices: [500, 600, 700]
    won: high / 2
  prompt:
    en: >-
      Marisol offered her air purifier to two segments, with the same pitch and price. Of {{offices}} offices,
      {{offices * low / 100}} bought. Of 50 nail salons, {{won}} bought. She will start with the segment that wants it
      more. What share of her prospects in that segment bought? Give a whole percentage.
    zh-hans: 玛丽索尔用同样的说辞和价格，向两个细分市场推销空气净化器。{{offices}} 家办公室中有 {{offices * low / 100}} 家购买，50 家美甲店中有 {{won}} 家购买。她会从需求更强的市场做起。在那个市场，购买者占她所接洽客户的百分之几？取整数。
  answer: high
  tolerance: 0
  unit: '%'
  mistakes:
    - answer: low
      feedback:
        en: That segment gave more sales, but she also approached far more of it.
        zh-hans: 那个细分市场成交更多，但她接洽的数量也多得多。
  feedback:
    en: Compare the segments by rates, not by counts.
    zh-hans: 比较细分市场要看比率，而不是看个数。
  hints:
    - en: For each segment, divide the buyers by the number approached.
      zh-hans: 对每个细分市场，用购买数除以接洽数。
  solution:
    en: >-
      Offices bought at {{offices * low / 100}} ÷ {{offices}} = {{low}}%, and salons at {{won}} ÷ 50 = {{high}}%. She
      should start with salons.
    zh-hans: 办公室的购买率是 {{offices * low / 100}} ÷ {{offices}} = {{low}}%，美甲店是 {{won}} ÷ 50 = {{high}}%。她应该从美甲店做起。
