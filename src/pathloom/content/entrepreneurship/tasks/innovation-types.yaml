- key: innovation-types-1
  type: matching
  concepts: [innovation-types]
  level: 1
  prompt:
    en: A paint maker in Izmir has four projects. Match each to the kind of innovation that it is.
    zh-hans: 伊兹密尔的一家涂料厂有四个项目。请把每个项目与它所属的创新类型配对。
  options:
    - key: a
      text: {en: A new paint that resists mould, zh-hans: 一种能防霉的新涂料}
      match: {en: Product, zh-hans: 产品创新}
    - key: b
      text:
        en: A mixing line that makes the same paint with less energy
        zh-hans: 一条搅拌线，生产同样的涂料，耗能更少
      match: {en: Process, zh-hans: 流程创新}
    - key: c
      text:
        en: New tins and adverts that present the same paint to renters
        zh-hans: 换新罐子、做新广告，把同样的涂料推介给租房者
      match: {en: Marketing, zh-hans: 营销创新}
    - key: d
      text:
        en: Charging landlords yearly for maintained walls instead of selling tins
        zh-hans: 不再按罐卖，改为替房东维护墙面、按年收费
      match: {en: Business model, zh-hans: 商业模式创新}
  feedback:
    en: Ask what changes in each project, and what stays the same.
    zh-hans: 想一想每个项目改变了什么，什么没有变。
  hints:
    - en: In which projects would the customer notice nothing, or pay in a new way?
      zh-hans: 哪个项目顾客根本察觉不到？哪个会让顾客换一种方式付钱？
  solution:
    en: >-
      Mould resistance changes the product. The mixing line changes how it is made. Tins and adverts change its
      presentation. The yearly fee changes how the firm earns.
    zh-hans: 防霉改变的是产品，搅拌线改变的是生产方式，罐子和广告改变的是呈现方式，年费改变的是赚钱方式。

- key: innovation-types-2
  type: single
  concepts: [innovation-types]
  level: 1
  prompt:
    en: >-
      Freya's bicycle-light firm needs extra profit within six months and cannot afford a failed project. Customers
      like the current light, but keep asking for longer battery life. Which project suits her position?
    zh-hans: 芙蕾雅的自行车灯公司必须在六个月内增加利润，而且经不起项目失败。顾客喜欢现在的车灯，但一直希望续航更久。哪个项目适合她的处境？
  options:
    - key: a
      text:
        en: Fit a proven, larger battery to the current light
        zh-hans: 给现有车灯换上技术成熟的大电池
      correct: true
    - key: b
      text: {en: Research a new battery chemistry with a university, zh-hans: 与大学合作研究新的电池化学体系}
      feedback:
        en: Radical research is slow and often fails, and she can afford neither.
        zh-hans: 突破性研究耗时长，又常常失败，这两点她都承受不起。
    - key: c
      text: {en: Develop a light powered by the rider's body heat, zh-hans: 开发一款靠骑行者体温供电的车灯}
      feedback:
        en: This rests on unproven technology, so returns are distant and uncertain.
        zh-hans: 这依赖未经验证的技术，回报既遥远又不确定。
    - key: d
      text:
        en: Replace sales with an untried city rental scheme
        zh-hans: 停止销售，改做没试过的城市租赁业务
      feedback:
        en: That stakes all of her income on a model that nobody has tested.
        zh-hans: 这是把全部收入押在一个没人检验过的模式上。
  hints:
    - en: Which kind of innovation gives quick, fairly certain returns?
      zh-hans: 哪一类创新回报快，而且比较有把握？
  solution:
    en: >-
      A proven battery is an incremental improvement that customers already ask for. The other projects are too
      slow or too uncertain for her.
    zh-hans: 换上成熟的电池是渐进式改进，而且正是顾客想要的。其他项目对她来说不是太慢，就是太没把握。

- key: innovation-types-3
  type: numeric
  concepts: [innovation-types]
  level: 1
  parameters:
    units: {from: 40000, to: 80000, step: 10000}
    cents: {from: 20, to: 40, step: 5}
    running: {from: 3000, to: 6000, step: 500}
  prompt:
    en: >-
      A tile factory in Castellón makes {{units}} tiles a year. Renting a new kiln controller would cost €{{running}}
      a year and save {{cents}} cents of gas on each tile. The tiles would be unchanged. How much would this process
      innovation add to yearly profit, in whole euros?
    zh-hans: 卡斯特利翁的一家瓷砖厂每年生产 {{units}} 块瓷砖。租用新的窑炉控制器每年要花 €{{running}}，每块砖可节省 {{cents}} 欧分的燃气费，瓷砖本身不变。这项流程创新能使年利润增加多少欧元？请填整数。
  answer: units * cents / 100 - running
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * cents / 100
      feedback: {en: The controller is not free., zh-hans: 控制器不是免费的。}
    - answer: units * cents - running
      feedback: {en: The saving on each tile is in cents., zh-hans: 每块砖省下的钱以欧分计。}
  feedback: {en: Set the yearly saving against the yearly cost., zh-hans: 把每年省下的钱与每年的成本相比。}
  hints:
    - en: Work out the gas saved on a whole year's tiles, in euros.
      zh-hans: 算出全年的瓷砖一共省下多少欧元燃气费。
  solution:
    en: >-
      It saves {{units}} × €{{cents / 100:.2f}} = €{{units * cents / 100}}. Less €{{running}} of rent, that adds
      €{{units * cents / 100 - running}}.
    zh-hans: 可节省 {{units}} × €{{cents / 100:.2f}} = €{{units * cents / 100}}。减去 €{{running}} 的租金，利润增加 €{{units * cents / 100 - running}}。

- key: innovation-types-4
  type: single
  concepts: [innovation-types]
  level: 2
  prompt:
    en: >-
      An investor in Nairobi wants to back a disruptive entrant in ultrasound scanning. Established makers sell
      €60,000 machines to large hospitals. All four founders below call their product "disruptive". Which one fits
      the pattern?
    zh-hans: 内罗毕的一位投资人想投一家超声检查领域的颠覆式新企业。老牌厂商向大医院销售 €60,000 一台的设备。下面四种产品的创始人都自称“颠覆”。哪一种真正符合颠覆式创新的特征？
  options:
    - key: a
      text:
        en: A €90,000 scanner with the sharpest images ever made
        zh-hans: €90,000 的超声仪，图像清晰度前所未有
      feedback:
        en: Giving the best customers more of what they value is sustaining.
        zh-hans: 把最优质的客户看重的东西做得更好，属于延续式创新。
    - key: b
      text:
        en: A grainy €900 scanner for midwives who have none
        zh-hans: €900 的超声仪，图像粗糙，卖给没有设备的助产士
      correct: true
    - key: c
      text:
        en: A €58,000 copy of the leading scanner for large hospitals
        zh-hans: €58,000 的超声仪，仿照领先机型，卖给大医院
      feedback:
        en: A small discount to the same buyers is ordinary competition.
        zh-hans: 给同一批买家便宜一点，只是普通的竞争。
    - key: d
      text:
        en: A €20,000 AI upgrade that speeds up top hospitals' scans
        zh-hans: €20,000 的 AI 升级包，让顶尖医院检查得更快
      feedback:
        en: New technology is not enough. Look at whom it serves.
        zh-hans: 光有新技术还不够，要看它为谁服务。
  hints:
    - en: Which one would the established makers be happy to ignore?
      zh-hans: 哪一种是老牌厂商乐得不理会的？
  solution:
    en: >-
      The €900 scanner is worse on the usual measure, but good enough for people who were not buying. That gives
      it a foothold from which to improve.
    zh-hans: 按通常的标准，€900 的超声仪更差，但对原本不买的人来说已经够用。它由此站稳脚跟，再逐步改进。

- key: innovation-types-5
  type: numeric
  concepts: [innovation-types]
  level: 2
  parameters:
    start: {from: 60, to: 100, step: 10}
    gain: [20, 30, 40]
    years: {from: 3, to: 6, step: 1}
    need: start + gain * years
    leader: need + 300
  prompt:
    en: >-
      Tarvo's cheap electric van goes {{start}} km on a charge and sells to campus caterers. Its range improves
      by {{gain}} km a year. City couriers need {{need}} km, a figure that is not changing, and will buy the cheapest
      van that manages it. The leader's costly van goes {{leader}} km. In how many whole years should the leader
      expect to start losing couriers?
    zh-hans: Tarvo 的廉价电动货车充一次电能跑 {{start}} 公里，目前卖给校园餐饮商，续航每年提高 {{gain}} 公里。城市快递公司需要 {{need}} 公里的续航，这个要求不会变，达标的车里哪款最便宜就买哪款。领先厂商的高价货车能跑 {{leader}} 公里。领先厂商应预计几年后开始失去快递客户？请填整数。
  answer: (need - start) / gain
  tolerance: 0
  unit: {en: years, zh-hans: 年}
  mistakes:
    - answer: (leader - start) / gain
      feedback:
        en: Does Tarvo have to match the leader to win these buyers?
        zh-hans: Tarvo 非得赶上领先厂商，才能赢得这些买家吗？
    - answer: need / gain
      feedback: {en: Tarvo does not start from zero., zh-hans: Tarvo 不是从零起步的。}
  feedback:
    en: Find the gap that matters to the couriers, and how fast it closes.
    zh-hans: 找出快递公司在意的那段差距，再看它缩小得多快。
  hints:
    - {en: Couriers will not pay for range that they do not use., zh-hans: 快递公司不会为用不上的续航付钱。}
  solution:
    en: >-
      Tarvo only has to be good enough: ({{need}} − {{start}}) ÷ {{gain}} = {{years}} years. The leader's extra
      range overserves the couriers.
    zh-hans: Tarvo 只要够用就行：({{need}} − {{start}}) ÷ {{gain}} = {{years}} 年。领先厂商多出来的续航，对快递公司来说是性能过剩。

- key: innovation-types-6
  type: multiple
  concepts: [innovation-types]
  level: 2
  prompt:
    en: >-
      Ledgerhaus sells powerful accounting software. A start-up has launched a basic, cheap rival. Which findings
      should make Ledgerhaus fear disruption?
    zh-hans: Ledgerhaus 销售功能强大的会计软件。一家初创企业推出了简单又便宜的竞品。哪些发现应当让 Ledgerhaus 担心被颠覆？
  options:
    - key: a
      text:
        en: Its own managers dismiss small clients as unprofitable
        zh-hans: 自家经理认为小客户无利可图，不屑一顾
      correct: true
    - key: b
      text: {en: The rival closes part of the feature gap each year, zh-hans: 对手每年都在缩小功能上的差距}
      correct: true
    - key: c
      text: {en: The rival wins traders who had no software, zh-hans: 对手赢得了原本不用软件的商户}
      correct: true
    - key: d
      text: {en: Most of its own customers use few of its features, zh-hans: 自家多数客户只用到很少几项功能}
      correct: true
    - key: e
      text: {en: The rival's founders won a design prize, zh-hans: 对手的创始人获得了一项设计奖}
      feedback:
        en: A prize says nothing about who buys, or how the product is improving.
        zh-hans: 获奖说明不了谁在购买，也说明不了产品在怎样改进。
  hints:
    - en: Think about the foothold, the direction of travel and the leader's likely response.
      zh-hans: 想一想对手的立足点、发展方向，以及领先者可能的反应。
  solution:
    en: >-
      Overserved customers, a foothold among non-buyers, steady improvement and a leader glad to ignore the low
      end make up the pattern. The prize is irrelevant.
    zh-hans: 现有产品对客户来说性能过剩，对手在原本不买的人群中立足并稳步改进，领先者又乐得不理低端市场，这些合起来正是颠覆的典型特征。获奖与此无关。

- key: innovation-types-7
  type: numeric
  concepts: [innovation-types]
  level: 3
  parameters:
    start: {from: 20, to: 40, step: 10}
    rise: [2, 4]
    gain: rise * 3
    years: [3, 6, 9]
    need: start + (gain - rise) * years
  prompt:
    en: >-
      Kenji's low-cost 3D printer makes {{start}} parts a day, and improves by {{gain}} parts a day each year. Dental
      laboratories need {{need}} a day now, and their need rises by {{rise}} each year. The market leader makes
      200 a day. Kenji must live on sales to hobbyists until he is good enough for the laboratories. For how many
      whole years must he plan to do so?
    zh-hans: 健二的低成本 3D 打印机每天能打印 {{start}} 个零件，日产量每年提高 {{gain}} 个。牙科技工所目前每天需要 {{need}} 个，这一需求每年增加 {{rise}} 个。市场领先者的日产量是 200 个。在达到技工所的要求之前，健二只能靠卖给爱好者维持。他得做好这样维持几年的打算？请填整数。
  answer: (need - start) / (gain - rise)
  tolerance: 0
  unit: {en: years, zh-hans: 年}
  mistakes:
    - answer: (need - start) / gain
      feedback:
        en: By then the laboratories will need more than they do today.
        zh-hans: 到那时，技工所的需求会比今天更高。
    - answer: (200 - start) / gain
      feedback:
        en: He has to satisfy the laboratories, not match the leader.
        zh-hans: 他要做的是满足技工所，而不是赶上领先者。
  feedback: {en: He is chasing a moving target., zh-hans: 他追赶的目标也在移动。}
  hints:
    - {en: "By how much does the gap shrink in one year?", zh-hans: 差距一年缩小多少？}
  solution:
    en: >-
      The gap is {{need - start}} parts and shrinks by {{gain}} − {{rise}} = {{gain - rise}} a year, so it closes
      in {{years}} years.
    zh-hans: 差距是 {{need - start}} 个零件，每年缩小 {{gain}} − {{rise}} = {{gain - rise}} 个，所以 {{years}} 年后追平。

- key: innovation-types-8
  type: single
  concepts: [innovation-types]
  level: 3
  prompt:
    en: >-
      Marta's small firm has an easily copied design for hearing aids, and no patent. The market leader is rich
      and earns most of its profit from premium clinics. She could launch a slightly better premium aid, or a basic
      aid with thin margins for people who now buy none. Both could be profitable. Which gives her the better chance
      of surviving?
    zh-hans: 玛尔塔的小公司有一种助听器设计，容易仿制，也没有专利。市场领先者财力雄厚，利润主要来自高端诊所。她可以推出一款略胜一筹的高端助听器，也可以面向目前不买助听器的人推出一款薄利的基础款。两者都可能盈利。哪一种让她更有机会生存下来？
  options:
    - key: a
      text:
        en: The premium aid, because its higher margins will pay for her defence
        zh-hans: 高端款，因为较高的利润足以支撑她抵御反击
      feedback:
        en: Those margins are what the leader lives on, and it has far more to spend.
        zh-hans: 领先者正是靠这些利润吃饭的，而且能花的钱多得多。
    - key: b
      text:
        en: The premium aid, because the better product wins over the clinics
        zh-hans: 高端款，因为更好的产品能把诊所争取过来
      feedback:
        en: How long would it stay better, when it is easily copied?
        zh-hans: 既然容易仿制，它的优势能保持多久？
    - key: c
      text:
        en: The basic aid, because the leader lacks the skill to build one
        zh-hans: 基础款，因为领先者没有制造这种产品的技术
      feedback:
        en: The design is easily copied, so skill is no obstacle.
        zh-hans: 这种设计容易仿制，技术不是障碍。
    - key: d
      text:
        en: The basic aid, because the leader has little reason to fight for it
        zh-hans: 基础款，因为领先者没什么理由来争这块市场
      correct: true
  hints:
    - en: Predict what the leader would do after each launch.
      zh-hans: 分别预测一下，两款产品推出后领先者会怎么做。
  solution:
    en: >-
      A premium launch attacks the leader's profit, so it will copy and outspend her. Thin margins from non-buyers
      are not worth its attention, which gives her time.
    zh-hans: 推出高端款动了领先者的利润，对方会仿制，并用财力压倒她。从原本不买的人身上赚薄利，对方看不上眼，她就赢得了时间。

- key: innovation-types-9
  type: single
  concepts: [innovation-types]
  level: 2
  held_out: true
  prompt:
    en: >-
      A battery maker in Busan funds two projects. A casing tweak already earns money. A radical new chemistry has
      passed its first laboratory milestone on budget, but is years from any sale. The firm has ample cash. Its
      finance director wants to cut any project with no revenue this year. What should the firm do with the chemistry
      project?
    zh-hans: 釜山的一家电池厂在做两个项目。外壳的小改进已经开始赚钱。一种突破性的新化学体系在预算内通过了第一个实验室里程碑，但离上市还有好几年。公司现金充裕。财务总监想砍掉所有今年没有收入的项目。公司应该怎样处理新化学体系项目？
  options:
    - key: a
      text:
        en: Close it, since the casing tweak shows a far better return
        zh-hans: 终止项目，因为外壳改进的回报高得多
      feedback:
        en: This year's revenue will always favour incremental work, whatever the long-term value.
        zh-hans: 只看今年的收入，渐进式项目永远占优，长期价值再大也体现不出来。
    - key: b
      text:
        en: Commit the full factory budget, since it has now been proved
        zh-hans: 投入全部建厂预算，因为它已经得到验证
      feedback:
        en: One laboratory result leaves most of the uncertainty in place.
        zh-hans: 只有一项实验室结果，大部分不确定性依然存在。
    - key: c
      text:
        en: Fund its next stage, and review it at the next milestone
        zh-hans: 为下一阶段拨款，到下个里程碑再评估
      correct: true
    - key: d
      text:
        en: Keep it only if it can start selling within the year
        zh-hans: 只有年内能开始销售，才保留这个项目
      feedback:
        en: That sets an incremental deadline for radical work.
        zh-hans: 这是拿渐进式创新的期限去要求突破性创新。
  hints:
    - {en: "Should both projects be judged by the same measure?", zh-hans: 两个项目应该用同一把尺子衡量吗？}
  solution:
    en: >-
      Radical work is funded in stages and judged by what it proves. It passed this stage, which earns it the next
      one, though not a factory.
    zh-hans: 突破性项目要分阶段投入，按它验证了什么来评判。它通过了这一阶段，就该进入下一阶段，但还不到建厂的时候。

- key: innovation-types-10
  type: numeric
  concepts: [innovation-types]
  level: 1
  parameters:
    start: [20, 30, 40]
    gain: [5, 10, 15]
    years: {from: 2, to: 8, step: 1}
    lead: [30, 60, 90]
  prompt:
    en: >-
      Farid's cheap drone flies for {{start}} minutes, enough for hobbyists, and improves by {{gain}} minutes a year.
      Surveyors need {{start + gain * years}} minutes, and that is not changing. The leader's costly drone flies for
      {{start + gain * years + lead}}. In how many years should Farid plan to start selling to surveyors? Give a whole
      number.
    zh-hans: 法里德的廉价无人机能飞 {{start}} 分钟，对爱好者来说够用了，续航每年提高 {{gain}} 分钟。测绘人员需要 {{start + gain * years}} 分钟，这个要求不会变。领先厂商的高价无人机能飞 {{start + gain * years + lead}} 分钟。法里德应计划几年后开始向测绘人员销售？请填整数。
  answer: years
  tolerance: 0
  unit: {en: years, zh-hans: 年}
  mistakes:
    - answer: years + lead / gain
      feedback:
        en: He need not match the leader, only be good enough.
        zh-hans: 他不必赶上领先者，够用就行。
  feedback:
    en: A disruptor wins customers once it is good enough for them.
    zh-hans: 颠覆者的产品一旦对客户来说够用，就能赢得他们。
  hints:
    - {en: "How far is his drone from what surveyors need?", zh-hans: 他的无人机离测绘人员的要求还差多少？}
  solution:
    en: The gap to their need is {{gain * years}} minutes. At {{gain}} a year, it closes in {{years}} years.
    zh-hans: 离他们的要求还差 {{gain * years}} 分钟。每年提高 {{gain}} 分钟，{{years}} 年后达标。
