- key: competition-1
  type: matching
  concepts: [competition]
  level: 1
  prompt:
    en: >-
      Lars runs a coach service that takes business travellers from Aarhus to meetings in Hamburg. Match each of
      these to what it is for his business.
    zh-hans: 拉尔斯经营长途客车，把商务旅客从奥胡斯送到汉堡开会。下列各项对他的生意来说分别是什么？请配对。
  options:
    - key: a
      text: {en: Another coach firm on the same route, zh-hans: 同一线路上的另一家客车公司}
      match: {en: Direct competitor, zh-hans: 直接竞争对手}
    - key: b
      text: {en: A new video-meeting service, zh-hans: 一种新的视频会议服务}
      match: {en: Substitute, zh-hans: 替代品}
    - key: c
      text: {en: "Travellers keep driving themselves, as they always have", zh-hans: 旅客一如既往地自己开车}
      match: {en: Status quo, zh-hans: 维持现状}
    - key: d
      text: {en: A taxi rank at the Hamburg coach stop, zh-hans: 汉堡客车站旁的出租车候客点}
      match: {en: Complement, zh-hans: 互补品}
  feedback:
    en: Ask whether each one replaces his coach, and how.
    zh-hans: 想想每一项会不会取代他的客车，又是怎样取代的。
  hints:
    - {en: One of them makes his service more attractive., zh-hans: 其中有一项会让他的服务更有吸引力。}
  solution:
    en: >-
      The other coach is the same product. Video does the job in another way. Driving on as before is the status
      quo. Taxis complete the journey and help him.
    zh-hans: 另一家的客车是同样的产品；视频会议用另一种方式办成同一件事；照旧开车是维持现状；出租车接上最后一程，对他有帮助。

- key: competition-2
  type: single
  concepts: [competition]
  level: 1
  prompt:
    en: >-
      Zainab has built the first app for organising amateur football fixtures in her city. Team captains now arrange
      matches through free group chats. What should her plan name as her main competition?
    zh-hans: 宰娜卜做出了本市第一款安排业余足球赛的应用。目前，各队队长都用免费的群聊约比赛。她的计划书应把什么列为主要竞争对手？
  options:
    - key: a
      text:
        en: Nothing, as hers is the first app of its kind
        zh-hans: 没有对手，因为这是同类应用中的第一款
      feedback: {en: Matches are being arranged somehow already., zh-hans: 比赛现在已经在用某种办法安排了。}
    - key: b
      text: {en: Software for professional clubs abroad, zh-hans: 国外职业俱乐部用的软件}
      feedback: {en: Her captains would never consider it., zh-hans: 她面对的这些队长根本不会考虑它。}
    - key: c
      text: {en: Other sports apps seeking the same investors, zh-hans: 争取同一批投资人的其他体育应用}
      feedback:
        en: They may compete for funding, but not for the captains' choice.
        zh-hans: 它们也许和她争融资，却不和她争队长。
    - key: d
      text: {en: The group chats that captains already use, zh-hans: 队长们已经在用的群聊}
      correct: true
  hints:
    - {en: "What would a captain do if her app did not exist?", zh-hans: 如果没有她的应用，队长会怎么做？}
  solution:
    en: >-
      The chats do the job, cost nothing and are a habit. She has to be enough better than them to make captains
      change.
    zh-hans: 群聊能办成事，不花钱，而且已成习惯。她必须比群聊好得足够多，队长们才会改用。

- key: competition-3
  type: numeric
  concepts: [competition]
  level: 1
  parameters:
    saving: {from: 30, to: 60, step: 10}
    ours: {from: 90, to: 150, step: 20}
    theirs: ours + saving
    months: {from: 6, to: 14, step: 2}
    setup: saving * months
  prompt:
    en: >-
      A dental practice pays €{{theirs}} a month for its records system. Matteo's does the same for €{{ours}} a
      month, but moving the records would cost the practice €{{setup}}. How many months must he tell the practice
      that it will take to recover that cost? Give a whole number.
    zh-hans: 一家牙科诊所的病历系统每月收费 €{{theirs}}。马泰奥的系统功能相同，每月只要 €{{ours}}，但迁移病历要花诊所 €{{setup}}。他应当告诉诊所，多少个月能收回这笔成本？请填整数。
  answer: setup / saving
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: setup / ours
      feedback:
        en: The cost is recovered from what the practice saves, not from what it pays.
        zh-hans: 这笔成本靠诊所省下的钱收回，而不是靠它付出的钱。
  feedback: {en: Compare the one-off cost with the monthly gain., zh-hans: 比较一次性的成本和每月的收益。}
  hints:
    - {en: "How much better off is the practice each month?", zh-hans: 诊所每月能省多少钱？}
  solution:
    en: >-
      It saves €{{theirs}} − €{{ours}} = €{{saving}} a month, and {{setup}} ÷ {{saving}} = {{months}} months.
    zh-hans: 每月节省 €{{theirs}} − €{{ours}} = €{{saving}}，{{setup}} ÷ {{saving}} = {{months}} 个月。

- key: competition-4
  type: multiple
  concepts: [competition]
  level: 2
  prompt:
    en: >-
      Rosa's marketplace for used farm machinery is doing well, and a rich rival is about to enter. Which of her
      advantages would be hard to copy within a few months?
    zh-hans: 罗莎的二手农机交易平台经营得不错，一个财力雄厚的对手即将入场。她的哪些优势难以在几个月内被复制？
  options:
    - key: a
      text: {en: A commission that is one point below the usual rate, zh-hans: 佣金比通行费率低一个百分点}
      feedback: {en: A rich rival can match a price overnight., zh-hans: 有钱的对手一夜之间就能跟进价格。}
    - key: b
      text: {en: A large budget for online advertising this spring, zh-hans: 今年春季有一大笔网络广告预算}
      feedback: {en: A richer firm can simply spend more., zh-hans: 更有钱的公司只要多花钱就行。}
    - key: c
      text:
        en: Most of the region's buyers and sellers already meet there
        zh-hans: 当地多数买家和卖家已聚集在这里
      correct: true
    - key: d
      text: {en: Five-year exclusive deals with the main dealers, zh-hans: 与主要经销商签有五年独家协议}
      correct: true
    - key: e
      text: {en: "A cleaner design, with a popular dark mode", zh-hans: 界面更简洁，还有受欢迎的深色模式}
      feedback: {en: Visible features are quickly imitated., zh-hans: 看得见的功能很快就会被模仿。}
  hints:
    - {en: "What could the rival not get just by spending money?", zh-hans: 什么东西是对手光靠花钱得不到的？}
  solution:
    en: >-
      Buyers go where the sellers are, which is a network effect, and the contracts lock up supply. Price, design
      and advertising can all be matched.
    zh-hans: 卖家在哪里，买家就去哪里，这是网络效应；独家协议则锁定了货源。价格、设计和广告都可以被追平。

- key: competition-5
  type: numeric
  concepts: [competition]
  level: 2
  parameters:
    staff: {from: 8, to: 14, step: 2}
    wage: {from: 20, to: 30, step: 5}
    fee: {from: 300, to: 600, step: 100}
    saving: {from: 150, to: 220, step: 10}
    old: {from: 3000, to: 5000, step: 1000}
  prompt:
    en: >-
      Nkechi's payroll system would save a haulage firm €{{saving}} a month. To switch, the firm must pay a €{{fee}}
      exit fee and train {{staff}} staff for two hours each, at €{{wage}} an hour. It paid €{{old}} to install its
      current system three years ago. How much better off would switching leave it after 12 months, in whole euros?
    zh-hans: 恩凯奇的薪资系统每月能为一家货运公司节省 €{{saving}}。要换系统，这家公司须支付 €{{fee}} 的解约费，并培训 {{staff}} 名员工，每人两小时，每小时 €{{wage}}。三年前它安装现有系统花了 €{{old}}。换系统 12 个月后，它能净得多少欧元？取整数。
  answer: 12 * saving - fee - staff * 2 * wage
  tolerance: 0
  unit: €
  mistakes:
    - answer: 12 * saving - fee - staff * 2 * wage - old
      feedback:
        en: The old installation is paid for whether the firm switches or not.
        zh-hans: 不管换不换，旧系统的安装费都已经付了。
    - answer: 12 * saving - fee
      feedback: {en: Staff time is a switching cost too., zh-hans: 员工的时间也是转换成本。}
  feedback:
    en: Set a year's savings against the costs that switching itself causes.
    zh-hans: 用一年省下的钱，减去换系统本身引起的成本。
  hints:
    - en: One of the figures is the same whichever way the firm decides.
      zh-hans: 有一个数字，无论公司怎么决定都不变。
  solution:
    en: >-
      It saves €{{12 * saving}} and pays €{{fee}} + €{{staff * 2 * wage}} to switch, leaving €{{12 * saving - fee
      - staff * 2 * wage}}. The old €{{old}} is gone either way.
    zh-hans: 它节省 €{{12 * saving}}，为换系统支付 €{{fee}} + €{{staff * 2 * wage}}，净得 €{{12 * saving - fee - staff * 2 * wage}}。当年的 €{{old}} 无论如何都收不回来了。

- key: competition-6
  type: text
  concepts: [competition]
  level: 2
  prompt:
    en: |-
      Ahmed sells courier services to laboratories. They rule out any courier without chilled transport, then choose the fastest. Price hardly matters to them.

      | Rival | Chilled | Hours | Price |
      | --- | --- | --- | --- |
      | Zipp | No | 1 | €9 |
      | Polar | Yes | 6 | €14 |
      | Medway | Yes | 3 | €30 |
      | Postal | No | 24 | €4 |

      Which rival does he have to beat to win them? Type its name.
    zh-hans: |
      艾哈迈德向实验室推销快递服务。实验室先排除没有冷链运输的快递公司，再从剩下的里面选最快的，几乎不在乎价格。

      | 对手 | 冷链 | 用时（小时） | 价格 |
      | --- | --- | --- | --- |
      | Zipp | 无 | 1 | €9 |
      | Polar | 有 | 6 | €14 |
      | Medway | 有 | 3 | €30 |
      | Postal | 无 | 24 | €4 |

      要赢得这些客户，他必须胜过哪个对手？请输入它的名称。
  accepted:
    - {en: Medway, zh-hans: Medway}
    - {en: Med way, zh-hans: Medway 快递}
  mistakes:
    - answer: Zipp
      feedback:
        en: It is fast, but would a laboratory consider it?
        zh-hans: 它是快，但实验室会考虑它吗？
    - answer: Polar
      feedback:
        en: It is cheaper, but is that how laboratories choose?
        zh-hans: 它是便宜些，但实验室是按这个选的吗？
    - answer: Postal
      feedback:
        en: It is cheapest, but would a laboratory consider it?
        zh-hans: 它最便宜，但实验室会考虑它吗？
  feedback:
    en: Choose as a laboratory would, then type one name from the table.
    zh-hans: 站在实验室的角度来选，然后输入表中的一个名称。
  hints:
    - {en: Apply the must-have first., zh-hans: 先用必备条件筛选。}
  solution:
    en: >-
      Only Polar and Medway are chilled, and Medway is faster. It is the laboratories' best alternative, although
      it is the dearest.
    zh-hans: 只有 Polar 和 Medway 有冷链，其中 Medway 更快。它虽然最贵，却是实验室现有的最佳选择。

- key: competition-7
  type: single
  concepts: [competition]
  level: 3
  parameters:
    cost: {from: 18, to: 22, step: 1}
    rival: cost - 7
    price: cost + 8
  prompt:
    en: >-
      Petra's firm makes work boots for €{{cost}} a pair. A cash-rich giant makes similar ones for €{{rival}}, sells
      them to shops at €{{price}} and always matches price cuts. Its factories make only standard widths. Petra
      can make any width, and many workers complain of poor fit. How should she enter the market?
    zh-hans: 佩特拉的公司生产工作靴，每双成本 €{{cost}}。一家资金充裕的巨头生产同类靴子，每双成本 €{{rival}}，以 €{{price}} 卖给商店，而且别人降价它必跟。它的工厂只做标准宽度。佩特拉什么宽度都能做，而许多工人抱怨靴子不合脚。她应该怎样进入市场？
  options:
    - key: a
      text:
        en: Sell wide and narrow fittings at more than €{{price}}
        zh-hans: 卖加宽款和偏窄款，定价高于 €{{price}}
      correct: true
    - key: b
      text:
        en: Sell standard boots at €{{price - 4}} to win a share quickly
        zh-hans: 以 €{{price - 4}} 卖标准款，迅速抢占份额
      feedback:
        en: The giant will match her. Who still makes money as prices fall?
        zh-hans: 巨头会跟着降价。价格一路往下，谁还能赚钱？
    - key: c
      text:
        en: Sell standard boots at €{{price}} and outspend it on adverts
        zh-hans: 以 €{{price}} 卖标准款，广告投得比它多
      feedback:
        en: With the same product and less cash, she loses that contest.
        zh-hans: 产品一样，钱又更少，这场较量她必输。
    - key: d
      text:
        en: Sell below her cost until the giant leaves the market
        zh-hans: 低于成本销售，直到巨头退出市场
      feedback:
        en: The giant can make a profit at prices that ruin her.
        zh-hans: 足以拖垮她的价格，巨头照样有利润。
  hints:
    - {en: "Which move can the giant not answer?", zh-hans: 哪一招是巨头接不住的？}
  solution:
    en: >-
      The giant is profitable even at her cost of €{{cost}}, so she cannot win on price. Fit is a need that it meets
      badly and cannot quickly copy.
    zh-hans: 即使售价低到她的成本 €{{cost}}，巨头仍有利润，所以她拼价格赢不了。合脚这项需求，巨头满足得不好，也无法很快效仿。

- key: competition-8
  type: single
  concepts: [competition]
  level: 3
  parameters:
    monthly: {from: 100, to: 140, step: 20}
    cut: monthly / 4
    move: {from: 200, to: 300, step: 50}
  prompt:
    en: >-
      Gyms agree that Sanjay's €{{monthly}}-a-month system is better and cheaper than their own, yet few switch.
      They dread weeks of retyping members' records, and mistakes in billing. He could move the records for them,
      checked and guaranteed, at a cost to him of €{{move}} a gym. Gyms stay for about three years. Which offer
      should he make?
    zh-hans: 桑杰的系统每月 €{{monthly}}，各健身房都承认它比现用的更好、更便宜，却很少有人换。他们怕花几个星期重新录入会员资料，也怕账单出错。他可以替他们迁移资料，负责核对并担保无误，每家的成本是 €{{move}}。健身房一般会用三年左右。他应该给出哪种优惠？
  options:
    - key: a
      text:
        en: Take €{{cut}} a month off the price for as long as they stay
        zh-hans: 只要继续使用，每月就减 €{{cut}}
      feedback:
        en: Total that over three years. Does it deal with what they dread?
        zh-hans: 算算三年一共是多少。这能解决他们害怕的问题吗？
    - key: b
      text: {en: "Move the records free of charge, and keep his price", zh-hans: 免费迁移资料，价格保持不变}
      correct: true
    - key: c
      text: {en: Add the reporting features that the old systems lack, zh-hans: 增加旧系统没有的报表功能}
      feedback: {en: They already agree that his system is better., zh-hans: 他们已经承认他的系统更好了。}
    - key: d
      text:
        en: Give three months free, to make up for their retyping
        zh-hans: 免费三个月，补偿重新录入的辛苦
      feedback:
        en: This costs him as much or more, and leaves the work and the risk with them.
        zh-hans: 这样他花的钱只多不少，工作量和风险却仍留给了对方。
  hints:
    - en: What is stopping them, and what does each offer cost him?
      zh-hans: 是什么拦住了他们？每种优惠又要花他多少钱？
  solution:
    en: >-
      The obstacle is the switching cost. Removing it costs €{{move}} once. The discount would cost €{{cut * 36}}
      and the free months €{{monthly * 3}}, and neither removes it.
    zh-hans: 障碍是转换成本。消除它只需一次性花 €{{move}}。降价要花 €{{cut * 36}}，免费三个月要花 €{{monthly * 3}}，而且都消除不了这个障碍。

- key: competition-9
  type: single
  concepts: [competition]
  level: 2
  held_out: true
  parameters:
    paper: {from: 30, to: 38, step: 2}
    rival: {from: 5, to: 8, step: 1}
    other: 50 - paper - rival
  prompt:
    en: >-
      Eleni sells a digital logbook to fishing boats. She asks 50 skippers who turned her down what they did instead:
      {{paper}} kept their paper log, {{rival}} bought from her rival SeaNote, and {{other}} bought other apps.
      SeaNote has just launched a weather feature. Where should she put her effort to win the most lost sales?
    zh-hans: 埃莱妮向渔船销售电子航海日志。她问了 50 位拒绝她的船长后来怎么办：{{paper}} 位继续用纸质日志，{{rival}} 位买了对手 SeaNote 的产品，{{other}} 位买了其他应用。SeaNote 刚推出了天气功能。要挽回最多的订单，她应该把力气花在哪里？
  options:
    - key: a
      text:
        en: Matching SeaNote's weather feature as soon as she can
        zh-hans: 尽快跟进 SeaNote 的天气功能
      feedback:
        en: How many of the lost skippers chose SeaNote at all?
        zh-hans: 没争取到的船长里，究竟有几位选了 SeaNote？
    - key: b
      text:
        en: Pricing just below the cheapest of the other apps
        zh-hans: 把价格定得比最便宜的应用再低一点
      feedback:
        en: That targets only the few who were comparing apps.
        zh-hans: 这只针对少数在比较各款应用的人。
    - key: c
      text:
        en: Making the move from paper easy and clearly worthwhile
        zh-hans: 让船长从纸质日志改用应用既省事，又明显划算
      correct: true
    - key: d
      text:
        en: Publishing a table that compares her app with SeaNote
        zh-hans: 发布自家应用与 SeaNote 的对比表
      feedback:
        en: Most of these skippers were not choosing between those two.
        zh-hans: 这些船长大多不是在这两者之间做选择。
  hints:
    - {en: "Which alternative beats her most often?", zh-hans: 她最常输给哪个选项？}
  solution:
    en: >-
      {{paper * 2}}% of the lost sales went to the status quo. Paper, not SeaNote, is her main competitor.
    zh-hans: 丢掉的订单有 {{paper * 2}}% 输给了现状。她的主要对手是纸，而不是 SeaNote。

- key: competition-10
  type: numeric
  concepts: [competition]
  level: 1
  parameters:
    fee: {from: 150, to: 450, step: 50}
    hours: {from: 6, to: 14, step: 2}
    wage: [20, 25, 30]
    old: [1200, 1500, 1800]
  prompt:
    en: >-
      Bashir wants a garage to switch to his booking system, and offers to pay all its switching costs. The garage paid
      €{{old}} to install its current system two years ago. Leaving means an exit fee of €{{fee}} and {{hours}} hours of
      retraining at €{{wage}} an hour. How much should Bashir budget for the offer, in whole euros?
    zh-hans: 巴希尔想让一家汽修厂改用他的预约系统，并提出承担全部转换成本。两年前，汽修厂安装现有系统花了 €{{old}}。要换系统，须付 €{{fee}} 的解约费，还要重新培训 {{hours}} 小时，每小时 €{{wage}}。巴希尔应为此准备多少欧元的预算？取整数。
  answer: fee + hours * wage
  tolerance: 0
  unit: €
  mistakes:
    - answer: old + fee + hours * wage
      feedback:
        en: The installation money is gone whether the garage switches or not.
        zh-hans: 不管汽修厂换不换，安装费都收不回来了。
    - answer: fee
      feedback: {en: Retraining is a cost of switching too., zh-hans: 重新培训也是转换成本。}
  feedback:
    en: Count only what the garage pays because it switches.
    zh-hans: 只计算汽修厂因为换系统而付出的钱。
  hints:
    - {en: "Which of these sums has been spent already?", zh-hans: 这几笔钱中，哪一笔已经花掉了？}
  solution:
    en: >-
      The exit fee and retraining come to €{{fee}} + {{hours}} × €{{wage}} = €{{fee + hours * wage}}. The old installation
      is not a switching cost.
    zh-hans: 解约费加培训费共 €{{fee}} + {{hours}} × €{{wage}} = €{{fee + hours * wage}}。旧系统的安装费不是转换成本。
