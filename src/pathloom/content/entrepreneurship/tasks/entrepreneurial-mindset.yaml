- key: entrepreneurial-mindset-1
  type: single
  concepts: [entrepreneurial-mindset]
  level: 1
  prompt:
    en: >-
      Tomasz, a student in Gdańsk, thinks people might pay for bicycle repairs at their workplace. Nobody offers
      this locally. He owns tools, and his aunt manages an office block. What is his best first step?
    zh-hans: 格但斯克的学生托马什觉得，人们也许愿意花钱请人到上班的地方修自行车。当地还没有人提供这种服务。他有工具，姑妈管理着一栋写字楼。他的第一步最好做什么？
  options:
    - key: a
      text: {en: Offer one paid repair day at his aunt's block, zh-hans: 到姑妈管理的写字楼，提供一天收费的修车服务}
      correct: true
    - key: b
      text: {en: Write a five-year plan with monthly forecasts, zh-hans: 写一份五年计划，逐月做出预测}
      feedback:
        en: With no customers yet, every figure in the plan would be a guess.
        zh-hans: 还没有客户，计划里的每个数字都只能靠猜。
    - key: c
      text: {en: "Borrow for a van, so that he looks established", zh-hans: 借钱买辆货车，让自己显得正规}
      feedback:
        en: That is a large, lasting commitment made before he has learnt anything.
        zh-hans: 什么都还没弄清，就做了一笔长期的大投入。
    - key: d
      text: {en: Wait for a market report on mobile bicycle repair, zh-hans: 等一份上门修车行业的市场报告}
      feedback:
        en: A general report cannot show whether people near him will pay, and waiting teaches him nothing.
        zh-hans: 泛泛的报告说明不了他身边的人会不会付钱，干等也学不到任何东西。
  hints:
    - en: What could he do this week with what he already has?
      zh-hans: 用手头已有的东西，他这个星期就能做什么？
  solution:
    en: >-
      His tools and his aunt's building are means that he already has. One repair day costs almost nothing and shows
      whether people pay.
    zh-hans: 工具和姑妈的写字楼都是他现成的资源。修一天车几乎不花钱，却能看出人们会不会付费。

- key: entrepreneurial-mindset-2
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 1
  parameters:
    savings: {from: 9000, to: 14000, step: 500}
    living: {from: 800, to: 1100, step: 50}
    months: {from: 4, to: 6, step: 1}
  prompt:
    en: >-
      Amara has €{{savings}} saved and wants to try selling hair-care products. She will have no income for {{months}}
      months and needs €{{living}} a month to live on. She also insists on keeping €1,000 for emergencies. What
      is the most she can put into the trial, in whole euros?
    zh-hans: 阿玛拉有 €{{savings}} 积蓄，想试着卖护发产品。她将有 {{months}} 个月没有收入，每月生活费需要 €{{living}}，还坚持留 €1,000 应急。她最多能为这次尝试投入多少欧元？取整数。
  answer: savings - living * months - 1000
  tolerance: 0
  unit: €
  mistakes:
    - answer: savings - living * months
      feedback: {en: That would put her emergency money at risk., zh-hans: 这会把应急的钱也搭进去。}
    - answer: savings - living - 1000
      feedback: {en: She has to live for more than one month., zh-hans: 她要生活的可不止一个月。}
  feedback:
    en: Only money that she does not need for anything else can be risked.
    zh-hans: 只有别处用不着的钱，才能拿来冒险。
  hints:
    - {en: First total everything that she must not lose., zh-hans: 先把绝不能亏掉的钱加起来。}
  solution:
    en: >-
      She must protect {{months}} × €{{living}} + €1,000 = €{{living * months + 1000}}. Her affordable loss is the
      rest of her savings: €{{savings - living * months - 1000}}.
    zh-hans: 她必须保住 {{months}} × €{{living}} + €1,000 = €{{living * months + 1000}}。其余的积蓄就是她的可承受损失：€{{savings - living * months - 1000}}。

- key: entrepreneurial-mindset-3
  type: matching
  concepts: [entrepreneurial-mindset]
  level: 1
  prompt:
    en: >-
      Leila is starting a pottery studio in Tunis. Match each of her moves to the principle that it follows.
    zh-hans: 莱拉正在突尼斯市创办陶艺工作室。请为她的每个举动配上所遵循的原则。
  options:
    - key: a
      text:
        en: She begins with mugs, which she already makes well
        zh-hans: 她从自己已经很拿手的马克杯做起
      match: {en: Start with your means, zh-hans: 从手头资源出发}
    - key: b
      text:
        en: She caps her spending at €900, which she can do without
        zh-hans: 她把支出限定在 €900 以内，这笔钱没了也不要紧
      match: {en: Set an affordable loss, zh-hans: 设定可承受损失}
    - key: c
      text:
        en: She gets a café to sign up to share the cost of a display
        zh-hans: 她说动一家咖啡馆签约，分担展示架的费用
      match: {en: Seek commitments, zh-hans: 争取他人的承诺}
    - key: d
      text:
        en: A florist unexpectedly buys her faulty mugs as pots, so she calls other florists
        zh-hans: 一家花店竟买走她的次品杯当花盆，她便去联系其他花店
      match: {en: Use surprises, zh-hans: 利用意外}
  feedback:
    en: >-
      Look at what drives each move: something she has, a limit, another person or an accident.
    zh-hans: 看看每个举动源于什么：她已有的东西、一条底线、另一个人，还是一次偶然。
  hints:
    - {en: "Which move could she not have planned in advance?", zh-hans: 哪个举动是她事先计划不了的？}
  solution:
    en: >-
      Mugs use a skill that she has. The €900 cap limits her loss. The café puts in its own money. The florist is
      a surprise that she turns into a lead.
    zh-hans: 做马克杯用的是她已有的技能；€900 的上限控制了损失；咖啡馆投入了自己的钱；花店是个意外，她把它变成了线索。

- key: entrepreneurial-mindset-4
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 2
  parameters:
    kit: {from: 3000, to: 5000, step: 500}
    resale: kit * 0.4
    pay: {from: 1300, to: 1900, step: 200}
    fees: {from: 400, to: 900, step: 100}
  prompt:
    en: >-
      Jonas may take three months of unpaid leave to try drone surveys of roofs. He takes home €{{pay}} a month
      now. The drone costs €{{kit}} and would resell for €{{resale}}. Permits cost €{{fees}} and are not refundable.
      He hopes for €20,000 of sales. If he sells nothing, how much worse off is he than if he had stayed at work,
      in whole euros?
    zh-hans: 约纳斯可能会请三个月无薪假，尝试用无人机勘查屋顶。他现在每月到手 €{{pay}}。无人机售价 €{{kit}}，转手可卖 €{{resale}}。办许可证要花 €{{fees}}，不能退。他希望做到 €20,000 的销售额。如果一单也没有，他比继续上班少了多少欧元？取整数。
  answer: kit - resale + fees + 3 * pay
  tolerance: 0
  unit: €
  mistakes:
    - answer: kit - resale + fees
      feedback: {en: Leave without pay has a cost too., zh-hans: 无薪假也有成本。}
    - answer: kit + fees + 3 * pay
      feedback: {en: Not all of the drone's price is lost., zh-hans: 买无人机的钱不会全部损失。}
  feedback:
    en: Count what he spends and what he goes without, less what he gets back.
    zh-hans: 把他花掉的和少挣的加起来，再减去能收回的。
  hints:
    - en: The hoped-for sales play no part in the worst case.
      zh-hans: 最坏的情况下，期望中的销售额不起作用。
  solution:
    en: >-
      He loses €{{kit - resale}} on the drone, €{{fees}} on permits and €{{3 * pay}} of pay: €{{kit - resale + fees
      + 3 * pay}} in all.
    zh-hans: 他在无人机上损失 €{{kit - resale}}，许可证 €{{fees}}，工资 €{{3 * pay}}，共计 €{{kit - resale + fees + 3 * pay}}。

- key: entrepreneurial-mindset-5
  type: single
  concepts: [entrepreneurial-mindset]
  level: 2
  prompt:
    en: >-
      Mei planned to sell her insulated bags to picnickers. After a month she has sold three to them, but two pharmacies
      have ordered 40, unprompted, to deliver medicines. Her business plan, which won a prize, does not mention
      pharmacies. What should she do next?
    zh-hans: 小梅原计划把保温袋卖给野餐的人。一个月下来，只卖给他们 3 个，倒是有两家药店主动订了 40 个，用来送药。她那份得过奖的商业计划书根本没提到药店。她下一步该做什么？
  options:
    - key: a
      text:
        en: Keep to the picnic plan, because the prize judges have validated it
        zh-hans: 坚持野餐计划，因为它已得到大赛评委的认可
      feedback:
        en: Judges are not customers, and the plan was written before she had any sales.
        zh-hans: 评委不是客户，而且写计划时她还一个都没卖过。
    - key: b
      text:
        en: Visit the pharmacies to learn why they bought, and approach a few more
        zh-hans: 拜访这两家药店问清缘由，再接洽几家
      correct: true
    - key: c
      text:
        en: Borrow to make 5,000 medical bags before a rival notices
        zh-hans: 趁对手还没察觉，借钱生产 5,000 个医用保温袋
      feedback:
        en: Two orders are too little to support a bet that she cannot undo.
        zh-hans: 两个订单太少，不足以支撑一场无法反悔的赌注。
    - key: d
      text:
        en: Cut the price for picnickers until their orders catch up
        zh-hans: 对野餐客户降价，直到他们的订单赶上来
      feedback:
        en: This spends money on defending a guess and ignores what has really happened.
        zh-hans: 这是花钱维护一个猜测，却无视真正发生的事。
  hints:
    - en: What has she learnt that she did not know when she wrote the plan?
      zh-hans: 有什么是她写计划时不知道、现在知道了的？
  solution:
    en: >-
      The orders are a surprise backed by money. Following it up is cheap, and shows whether it is a pattern before
      she makes a large commitment.
    zh-hans: 这些订单是有真金白银支撑的意外。跟进的成本很低，还能在大举投入之前看清这是不是一种规律。

- key: entrepreneurial-mindset-6
  type: multiple
  concepts: [entrepreneurial-mindset]
  level: 2
  prompt:
    en: >-
      Diego is unsure whether Valencia wants his frozen empanadas. Which moves keep his loss small if it does not?
    zh-hans: 迭戈不确定巴伦西亚人想不想要他的速冻馅饼。万一不想要，哪些做法能让他少受损失？
  options:
    - key: a
      text: {en: Take payment for each batch before he cooks it, zh-hans: 每批都先收款，再制作}
      correct: true
    - key: b
      text: {en: Hire a licensed kitchen by the hour, zh-hans: 按小时租用有执照的厨房}
      correct: true
    - key: c
      text: {en: Buy a year's printed boxes at a bulk discount, zh-hans: 趁批量折扣，买够一年的定制包装盒}
      feedback:
        en: Printed boxes are worth almost nothing if he stops.
        zh-hans: 他一旦不做了，印好的盒子就几乎一文不值。
    - key: d
      text: {en: Sign a three-year lease to get a lower rent, zh-hans: 签三年租约，换取更低的租金}
      feedback:
        en: The rent stays due for three years, even if nobody buys.
        zh-hans: 就算没人买，租金也得付满三年。
    - key: e
      text: {en: Keep his weekday job during the first trial, zh-hans: 首次试卖期间保留平日的工作}
      correct: true
  hints:
    - en: Imagine that he stops after six weeks. What is he left paying for?
      zh-hans: 设想他六周后就不做了，还有哪些钱得继续付？
  solution:
    en: >-
      Hourly hire, payment in advance and a continuing wage all limit the damage. The lease and the boxes save money
      only if the business lasts.
    zh-hans: 按小时租、先收款、继续领工资，都能控制损失。长租约和包装盒，只有生意做得下去才省钱。

- key: entrepreneurial-mindset-7
  type: single
  concepts: [entrepreneurial-mindset]
  level: 3
  parameters:
    savings: {from: 20000, to: 40000, step: 5000}
    prize: savings * 6
    small: savings / 10
    gain: small * 3
  prompt:
    en: >-
      Ingrid's family depends on most of her €{{savings}} of savings; she can bear to lose €{{small * 2}}. She could
      stake it all on a festival, with a guessed 50% chance of €{{prize}} profit. Or she could stake €{{small}}
      on one concert, with a guessed 50% chance of €{{gain}} profit. Failure loses the whole stake. Which choice
      is sound, and why?
    zh-hans: 英格丽德有 €{{savings}} 积蓄，大部分要用来养家，她亏得起的是 €{{small * 2}}。她可以把积蓄全押在一场音乐节上，估计有 50% 的机会赚 €{{prize}}；也可以拿 €{{small}} 办一场音乐会，估计有 50% 的机会赚 €{{gain}}。失败则本钱全亏。哪种选择是稳妥的？为什么？
  options:
    - key: a
      text:
        en: The festival, because its average return is by far the higher
        zh-hans: 音乐节，因为它的平均回报要高得多
      feedback:
        en: An average is no comfort if one bad outcome ruins her family.
        zh-hans: 如果一次失败就会毁掉全家，平均数再好也无济于事。
    - key: b
      text:
        en: Neither, because a 50% chance of failure is too high to accept
        zh-hans: 都不选，因为 50% 的失败率高得无法接受
      feedback:
        en: A high chance of failure can be acceptable. What matters is what failure would cost.
        zh-hans: 失败的概率高，也可以是能接受的。关键是失败的代价有多大。
    - key: c
      text:
        en: The concert, because she can survive its failure and try again
        zh-hans: 音乐会，因为失败了她也扛得住，还能再试
      correct: true
    - key: d
      text:
        en: The festival, because each euro staked could earn twice as much there
        zh-hans: 音乐节，因为每押一欧元，可能赚到的是两倍
      feedback:
        en: Return per euro says nothing about whether she can do without those euros.
        zh-hans: 每欧元的回报，说明不了她能不能没有这些钱。
  hints:
    - en: Compare each worst case with what she can bear.
      zh-hans: 拿每种选择的最坏情况和她的承受能力比一比。
  solution:
    en: >-
      The festival has the better average, but its worst case is €{{savings}}, five times her limit. The concert
      risks €{{small}}, is worth trying on her own odds, and leaves room for a second attempt.
    zh-hans: 音乐节的平均回报更高，但最坏会亏 €{{savings}}，是她底线的五倍。音乐会只拿 €{{small}} 冒险，按她自己估计的胜算值得一试，还留有再试一次的余地。

- key: entrepreneurial-mindset-8
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 3
  parameters:
    rent: {from: 600, to: 900, step: 50}
    extra: {from: 200, to: 300, step: 50}
    flexible: rent + extra
  prompt:
    en: >-
      Kwame will know after three months whether his repair shop works. He can take a binding 12-month lease at
      €{{rent}} a month, with no subletting, or pay €{{flexible}} a month and leave at any time. If the shop fails
      and he closes after three months, how much less will the flexible deal have cost him in total, in whole euros?
    zh-hans: 三个月后，夸梅就能知道他的修理店行不行得通。他可以签一份 12 个月的租约，每月 €{{rent}}，不得解约或转租；也可以每月付 €{{flexible}}，随时退租。如果生意失败，他三个月后关门，灵活的方案总共能少花多少欧元？取整数。
  answer: 12 * rent - 3 * flexible
  tolerance: 0
  unit: €
  mistakes:
    - answer: 9 * rent
      feedback:
        en: He also paid more in each of the first three months.
        zh-hans: 前三个月里，他每个月也都多付了钱。
    - answer: 3 * extra
      feedback:
        en: That is the price of the flexibility. What does the lease still demand after he closes?
        zh-hans: 这是灵活性的代价。关门之后，长租约还要他付多少？
  feedback:
    en: Compare the total that he must pay under each contract if he closes.
    zh-hans: 比较关门的情况下，两份合同各要付的总额。
  hints:
    - {en: Closing the shop does not end a binding lease., zh-hans: 关了店，有约束力的租约也不会终止。}
  solution:
    en: >-
      The lease costs 12 × €{{rent}} = €{{12 * rent}} whatever happens. The flexible deal costs 3 × €{{flexible}}
      = €{{3 * flexible}}. It cuts his loss by €{{12 * rent - 3 * flexible}}.
    zh-hans: 无论如何，长租约都要花 12 × €{{rent}} = €{{12 * rent}}。灵活的方案花 3 × €{{flexible}} = €{{3 * flexible}}，让他少亏 €{{12 * rent - 3 * flexible}}。

- key: entrepreneurial-mindset-9
  type: single
  concepts: [entrepreneurial-mindset]
  level: 2
  held_out: true
  prompt:
    en: >-
      Sana is opening a tutoring service in Lahore, and demand is still unknown. She has four decisions to make
      this week and time to investigate only one. Which deserves that time?
    zh-hans: 萨娜要在拉合尔开办家教服务，需求如何还不清楚。本周她有四个决定要做，却只有时间仔细研究一个。哪一个值得花这个时间？
  options:
    - key: a
      text:
        en: Choosing the hourly price for her first five new pupils
        zh-hans: 为最初的五名学生确定课时费
      feedback:
        en: Price matters, but she can change it for the very next pupil.
        zh-hans: 价格是重要，但从下一名学生起她就可以改。
    - key: b
      text:
        en: Picking which monthly booking app she will subscribe to
        zh-hans: 挑选订阅哪款按月付费的预约应用
      feedback: {en: She can switch next month at little cost., zh-hans: 下个月她就可以换，代价很小。}
    - key: c
      text: {en: Deciding which subject to advertise in week one, zh-hans: 决定第一周先宣传哪个科目}
      feedback:
        en: Trying one will teach her more than deliberating, and she can change it.
        zh-hans: 先试一个，比反复斟酌学到的更多，而且还可以改。
    - key: d
      text: {en: Personally guaranteeing a two-year classroom lease, zh-hans: 为两年的教室租约提供个人担保}
      correct: true
  hints:
    - en: Suppose that each decision turns out wrong. What does it take to put it right?
      zh-hans: 假设每个决定都做错了，纠正起来各要付出什么？
  solution:
    en: >-
      Price, app and subject can be changed cheaply, so she should decide and learn. The guarantee cannot be undone
      and puts her own money at stake.
    zh-hans: 价格、应用和科目改起来都不费什么钱，所以她应该先定下来，边做边学。担保无法撤回，押上的还是她自己的钱。

- key: entrepreneurial-mindset-10
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 1
  parameters:
    kit: {from: 900, to: 1800, step: 100}
    resale: [300, 400, 500]
    pay: [250, 350, 450, 650]
  prompt:
    en: >-
      Before trying a weekend crêpe stall, Maëlle checks that she could bear it failing. The equipment costs €{{kit}}, and
      she could resell it for €{{resale}}. She would also give up €{{pay}} of pay from her usual shifts. There are no
      other costs. What is her worst-case loss, in whole euros?
    zh-hans: 玛埃尔想在周末摆摊卖可丽饼，动手前先确认自己承受得起失败。设备要花 €{{kit}}，转手可卖 €{{resale}}。她还要放弃平时轮班的 €{{pay}} 工资。此外没有别的成本。最坏的情况下她会损失多少欧元？取整数。
  answer: kit + pay - resale
  tolerance: 0
  unit: €
  mistakes:
    - answer: kit + pay
      feedback: {en: She can get some of the money back., zh-hans: 有一部分钱她可以收回来。}
    - answer: kit - resale
      feedback: {en: The pay that she gives up is lost too., zh-hans: 她放弃的工资也是损失。}
  feedback:
    en: Count what she spends and gives up, less what she can recover.
    zh-hans: 把她花掉的和放弃的加起来，再减去能收回的。
  hints:
    - en: Suppose that she sells no crêpes and then closes the stall.
      zh-hans: 假设她一张饼也没卖出去，然后收摊不干了。
  solution:
    en: >-
      €{{kit}} + €{{pay}} − €{{resale}} = €{{kit + pay - resale}}. She should go ahead only if she can afford to lose
      that.
    zh-hans: €{{kit}} + €{{pay}} − €{{resale}} = €{{kit + pay - resale}}。只有亏得起这笔钱，她才应该动手。
