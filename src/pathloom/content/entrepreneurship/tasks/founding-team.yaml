- key: founding-team-1
  type: single
  concepts: [founding-team]
  level: 1
  prompt:
    en: >-
      Lars and Mina are engineers who have built a scanner for hospitals. Neither has sold anything, and sales have
      stalled. Four equally committed people want to be the third founder. Whom should they try working with?
    zh-hans: 拉尔斯和米娜都是工程师，他们做出了一台医用扫描仪。两人都没做过销售，销售陷入了停滞。有四个同样投入的人想成为第三位创始人。他们应该试着和谁共事？
  options:
    - key: a
      text: {en: "Piet, an engineer from their own laboratory", zh-hans: 皮特，和他们同一个实验室的工程师}
      feedback:
        en: He would add more of what the team already has.
        zh-hans: 他带来的只是团队已经有的东西。
    - key: b
      text:
        en: Jo, their closest friend since their schooldays
        zh-hans: 乔，他们从学生时代起最要好的朋友
      feedback:
        en: Trust helps, but does not supply the missing skill.
        zh-hans: 信任有帮助，但补不上缺少的技能。
    - key: c
      text: {en: "Ali, a patent lawyer", zh-hans: 阿里，一位专利律师}
      feedback:
        en: Patent work is a bounded job that they can buy, and is not why sales have stalled.
        zh-hans: 专利事务范围有限，可以花钱请人做，也不是销售停滞的原因。
    - key: d
      text: {en: "Rosa, who has sold medical equipment to hospitals", zh-hans: 罗莎，曾向医院销售医疗设备}
      correct: true
  hints:
    - {en: "Which lasting need can neither founder meet?", zh-hans: 哪项长期需求是两位创始人都满足不了的？}
  solution:
    en: The team can build but cannot sell. Rosa fills that central, lasting gap.
    zh-hans: 这个团队会做产品，却不会卖。罗莎正好补上这个核心而长期的缺口。

- key: founding-team-2
  type: numeric
  concepts: [founding-team]
  level: 1
  parameters:
    costs: {from: 1300, to: 1800, step: 100}
    income: [400, 500, 600]
    months: {from: 6, to: 14, step: 1}
    savings: (costs - income) * months
  prompt:
    en: >-
      Before joining a cheese start-up unpaid, Bruno checks how long he can last. He has €{{savings}} saved, spends
      €{{costs}} a month and will still earn €{{income}} a month from weekend work. For how many whole months can he
      promise to go without a salary?
    zh-hans: 布鲁诺打算不拿工资加入一家奶酪初创公司，先要算算自己能撑多久。他有 €{{savings}} 积蓄，每月开销 €{{costs}}，周末打工每月还能挣 €{{income}}。他可以承诺多少个整月不领工资？
  answer: months
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: floor(savings / costs)
      feedback: {en: His weekend work pays part of his costs., zh-hans: 周末打工能负担他的一部分开销。}
  feedback:
    en: Divide his savings by what he must take from them each month.
    zh-hans: 用积蓄除以他每月必须从中取用的钱。
  hints:
    - {en: "What is his monthly shortfall?", zh-hans: 他每月的缺口是多少？}
  solution:
    en: He draws €{{costs - income}} a month from €{{savings}}, which lasts {{months}} months.
    zh-hans: 他每月要从 €{{savings}} 中取用 €{{costs - income}}，可以撑 {{months}} 个月。

- key: founding-team-3
  type: matching
  concepts: [founding-team]
  level: 1
  prompt:
    en: Adaeze is starting a language app. Match each need to the best way to fill it.
    zh-hans: 阿达泽正在创办一款语言学习应用。请为每项需求配上最合适的人选。
  options:
    - key: a
      text:
        en: Leading the technology for years, sharing the risk and the big decisions
        zh-hans: 多年主持技术工作，共担风险，共做重大决策
      match: {en: A co-founder, zh-hans: 联合创始人}
    - key: b
      text: {en: "Designing a logo, once", zh-hans: 设计一次标志}
      match: {en: A freelancer, zh-hans: 自由职业者}
    - key: c
      text: {en: An hour a month of guidance on the industry, zh-hans: 每月提供一小时的行业指导}
      match: {en: An adviser, zh-hans: 顾问}
    - key: d
      text: {en: Answering routine support messages every day, zh-hans: 每天回复常规的客服消息}
      match: {en: An employee, zh-hans: 员工}
  feedback:
    en: Consider how central each need is, and how long it lasts.
    zh-hans: 想想每项需求有多核心，又会持续多久。
  hints:
    - en: Keep a large share of the company for a need that is both central and lasting.
      zh-hans: 大份额的股权，要留给既核心又长期的需求。
  solution:
    en: >-
      Long-term leadership and risk call for a co-founder. A single job suits a freelancer, occasional guidance an adviser,
      and steady routine work an employee.
    zh-hans: 长期领导并承担风险，需要联合创始人。一次性的活适合自由职业者，偶尔的指导适合顾问，稳定的日常工作适合员工。

- key: founding-team-4
  type: single
  concepts: [founding-team]
  level: 2
  prompt:
    en: >-
      Sven met Alia at a weekend event. Her design skills complement his, her references are good, and she wants to
      co-found his travel firm. They have never worked together. What is the best next step?
    zh-hans: 斯文在一次周末活动上认识了阿莉娅。她的设计能力与他互补，推荐人的评价也不错，她想和他共同创办旅游公司。两人从未共事过。下一步最好怎么做？
  options:
    - key: a
      text:
        en: Give her half of the shares now, to secure her commitment
        zh-hans: 现在就给她一半股份，好让她安心投入
      feedback:
        en: That is hard to undo, and he does not yet know how they work together.
        zh-hans: 这很难反悔，而他还不知道两人合作起来怎么样。
    - key: b
      text:
        en: Start the firm together, and leave the terms until it earns money
        zh-hans: 先一起开公司，等赚了钱再谈条件
      feedback:
        en: Terms become harder to agree once there is something to fight over.
        zh-hans: 一旦有了可争的东西，条件就更难谈拢。
    - key: c
      text:
        en: Run a six-week project together, and compare their goals
        zh-hans: 一起做一个六周的项目，并交流各自的目标
      correct: true
    - key: d
      text:
        en: Take personality tests, and sign if the results match
        zh-hans: 做性格测试，结果合得来就签约
      feedback:
        en: A questionnaire shows little about how two people handle a real deadline.
        zh-hans: 两个人面对真正的截止日期会怎样，问卷看不出多少。
  hints:
    - en: What is still unknown, and how could he learn it cheaply?
      zh-hans: 还有什么是未知的？他怎样能低成本地弄清楚？
  solution:
    en: >-
      A limited, real project shows reliability and how they handle disagreement, before either makes a commitment that
      is hard to undo.
    zh-hans: 一个范围有限的真实项目，能在双方作出难以反悔的承诺之前，看出彼此是否可靠、如何处理分歧。

- key: founding-team-5
  type: text
  concepts: [founding-team]
  level: 2
  parameters:
    m: {from: 5, to: 9, step: 1}
  prompt:
    en: |-
      Three founders of a recycling firm plan a year without pay. Whose money runs out first, so that the plan must allow for it? Type the name.

      | Founder | Savings | Monthly costs | Other monthly income |
      | --- | --- | --- | --- |
      | Ada | €{{500 * (m + 4)}} | €1,200 | €700 |
      | Bilal | €{{1600 * m}} | €1,600 | None |
      | Cleo | €{{1100 * (m + 2)}} | €2,000 | €900 |
    zh-hans: |
      一家回收公司的三位创始人计划一年不拿工资。谁的钱最先用完，因而计划中必须有所安排？请输入名字。

      | 创始人 | 积蓄 | 每月开销 | 每月其他收入 |
      | --- | --- | --- | --- |
      | 艾达 | €{{500 * (m + 4)}} | €1,200 | €700 |
      | 比拉勒 | €{{1600 * m}} | €1,600 | 无 |
      | 克莱奥 | €{{1100 * (m + 2)}} | €2,000 | €900 |
  accepted: [{en: Bilal, zh-hans: 比拉勒}]
  mistakes:
    - answer: Ada
      feedback:
        en: Small savings can last a long time if little is drawn from them.
        zh-hans: 只要取用得少，不多的积蓄也能撑很久。
    - answer: 艾达
      feedback:
        en: Small savings can last a long time if little is drawn from them.
        zh-hans: 只要取用得少，不多的积蓄也能撑很久。
    - answer: Cleo
      feedback:
        en: Her costs are high, but income covers part of them.
        zh-hans: 她的开销是高，但收入能负担一部分。
    - answer: 克莱奥
      feedback:
        en: Her costs are high, but income covers part of them.
        zh-hans: 她的开销是高，但收入能负担一部分。
  feedback:
    en: Type the name of the founder who can last the fewest months.
    zh-hans: 请输入能撑的月数最少的那位创始人的名字。
  hints:
    - en: Divide each person's savings by their monthly shortfall.
      zh-hans: 用每个人的积蓄除以其每月的缺口。
  solution:
    en: >-
      Bilal lasts {{m}} months, Cleo {{m + 2}} and Ada {{m + 4}}. Bilal has the largest savings, but draws on them fastest.
    zh-hans: 比拉勒能撑 {{m}} 个月，克莱奥 {{m + 2}} 个月，艾达 {{m + 4}} 个月。比拉勒的积蓄最多，但花得也最快。

- key: founding-team-6
  type: multiple
  concepts: [founding-team]
  level: 2
  prompt:
    en: >-
      Three friends are drafting the founders' agreement for their catering firm. Which points should it settle now?
    zh-hans: 三位朋友正在为他们的餐饮公司起草创始人协议。哪些事项应该现在就定下来？
  options:
    - key: a
      text: {en: Which dishes will be on next year's menu, zh-hans: 明年的菜单上有哪些菜}
      feedback:
        en: That should change as they learn. Agree who decides it instead.
        zh-hans: 菜单应该随着经验调整。要约定的是由谁来决定。
    - key: b
      text: {en: How many hours each will work, zh-hans: 每人工作多少小时}
      correct: true
    - key: c
      text: {en: What happens to the shares of a founder who leaves, zh-hans: 创始人离开时，其股份如何处理}
      correct: true
    - key: d
      text: {en: Who owns the recipes that they create, zh-hans: 他们研发的菜谱归谁所有}
      correct: true
    - key: e
      text: {en: How a deadlock is broken, zh-hans: 出现僵局时如何打破}
      correct: true
  feedback:
    en: Separate the rules between founders from everyday business decisions.
    zh-hans: 把创始人之间的规则和日常经营决策区分开。
  hints:
    - en: Which questions would be hard to settle fairly in the middle of a quarrel?
      zh-hans: 哪些问题等到吵起来时就很难公平解决了？
  solution:
    en: >-
      Leaving, time, deadlock and ownership of the work are rules between the founders. The menu is an operating decision
      for whoever owns that area.
    zh-hans: 退出、时间投入、僵局和成果归属，都是创始人之间的规则。菜单是经营决策，由负责这一块的人来定。

- key: founding-team-7
  type: single
  concepts: [founding-team]
  level: 3
  prompt:
    en: >-
      Kenji wants to raise venture capital and sell his coffee firm within seven years. Which possible co-founder has
      the difference that is hardest to work around?
    zh-hans: 健二想引入风险投资，并在七年内卖掉他的咖啡公司。哪位联合创始人人选与他的差异最难调和？
  options:
    - key: a
      text:
        en: Uma, a superb roaster who wants a small firm to keep for life
        zh-hans: 乌玛，一流的烘焙师，想守着一家小公司过一辈子
      correct: true
    - key: b
      text:
        en: Leo, a fine salesman who often challenges Kenji's product ideas
        zh-hans: 利奥，出色的销售，经常质疑健二的产品想法
      feedback:
        en: Argument about ideas can be settled by tests, and often improves them.
        zh-hans: 想法上的争论可以用测试来解决，而且往往让想法变得更好。
    - key: c
      text:
        en: Eva, a skilled buyer who can go full-time only in two months
        zh-hans: 埃娃，老练的采购，要两个月后才能全职加入
      feedback: {en: "A short, known delay can be planned for.", zh-hans: 短暂而确定的延迟，可以事先安排。}
    - key: d
      text:
        en: Raj, a strong operator who knows little about coffee
        zh-hans: 拉杰，能干的运营，对咖啡几乎一无所知
      feedback:
        en: Industry knowledge can be learned, and Kenji can supply it.
        zh-hans: 行业知识可以学，健二也可以教。
  hints:
    - en: Which difference would remain however well the firm did?
      zh-hans: 不管公司做得多好，哪种差异都依然存在？
  solution:
    en: >-
      Uma and Kenji want different companies. Every decision on funding, growth and selling would divide them, and skill
      cannot make up for that.
    zh-hans: 乌玛和健二想要的是不同的公司。融资、增长、出售，每个决定都会让两人产生分歧，能力再强也弥补不了。

- key: founding-team-8
  type: numeric
  concepts: [founding-team]
  level: 3
  parameters:
    months: [12, 14, 15]
    costs: {from: 1200, to: 1800, step: 100}
    lasts: {from: 4, to: 7, step: 1}
  prompt:
    en: >-
      Zofia and Malik will work on their furniture firm for {{months}} months before it can pay salaries. Each needs
      €{{costs}} a month and has no other income. Zofia has €{{costs * (months + 3)}} saved and Malik €{{costs * lasts}}.
      Each spends only their own savings. What is the least that the firm must budget in support to keep both until
      then? Answer in whole euros.
    zh-hans: 佐菲娅和马利克的家具公司要过 {{months}} 个月才发得起工资。两人每月各需 €{{costs}}，都没有其他收入。佐菲娅有 €{{costs * (months + 3)}} 积蓄，马利克有 €{{costs * lasts}}，各人只花自己的积蓄。要让两人都撑到那时，公司至少要预算多少欧元的补贴？取整数。
  answer: costs * (months - lasts)
  tolerance: 0
  unit: €
  mistakes:
    - answer: costs * (months - lasts - 3)
      feedback:
        en: Zofia's spare savings are hers. They do not pay Malik's rent.
        zh-hans: 佐菲娅多出来的积蓄是她自己的，付不了马利克的房租。
    - answer: costs * months
      feedback: {en: Malik can cover the first months himself., zh-hans: 头几个月马利克自己能负担。}
  feedback:
    en: Check each founder separately, and cover only the months that are missing.
    zh-hans: 分别核算每位创始人，只补缺的那几个月。
  hints:
    - {en: "When does each founder's money run out?", zh-hans: 每位创始人的钱什么时候用完？}
  solution:
    en: >-
      Zofia lasts the whole period. Malik lasts {{lasts}} months, so he needs {{months - lasts}} × €{{costs}} = €{{costs
      * (months - lasts)}}. Pooling their savings on paper would hide part of this gap.
    zh-hans: 佐菲娅能撑过整个时期。马利克能撑 {{lasts}} 个月，所以他需要 {{months - lasts}} × €{{costs}} = €{{costs * (months - lasts)}}。在纸面上把两人的积蓄合起来算，会掩盖一部分缺口。

- key: founding-team-9
  type: single
  concepts: [founding-team]
  level: 2
  held_out: true
  parameters:
    weeks: {from: 3, to: 6, step: 1}
    waiting: {from: 12, to: 24, step: 3}
  prompt:
    en: >-
      The three founders of a shoe brand must all agree on every decision. Choosing a newsletter design took {{weeks}}
      weeks, and {{waiting}} small decisions are waiting. They trust each other and share the same goals. What should
      they change?
    zh-hans: 一个鞋履品牌的三位创始人，每个决定都必须一致同意。选一个邮件简报的版式就花了 {{weeks}} 周，还有 {{waiting}} 个小决定在排队。他们彼此信任，目标也一致。他们应该怎么改？
  options:
    - key: a
      text:
        en: Meet every day until they all agree on each open decision
        zh-hans: 每天开会，直到每件待定的事都达成一致
      feedback:
        en: >-
          More meetings leave the cause in place: every small matter needs three people.
        zh-hans: 多开会没有消除根源：每件小事仍然需要三个人。
    - key: b
      text:
        en: Let the largest shareholder make every decision
        zh-hans: 所有决定都交给持股最多的那个人来做
      feedback:
        en: That makes one person the queue and wastes the others' knowledge.
        zh-hans: 这会让一个人成为瓶颈，也浪费了其他人的知识。
    - key: c
      text: {en: Add a fourth founder to bring a fresh view, zh-hans: 增加第四位创始人，带来新的视角}
      feedback:
        en: One more person would have to agree to everything.
        zh-hans: 那样每件事又得多一个人同意。
    - key: d
      text:
        en: Give each area one owner, and decide only big matters jointly
        zh-hans: 每个领域由一人负责，只有大事才共同决定
      correct: true
  hints:
    - en: Do small, reversible decisions need the same rule as large ones?
      zh-hans: 可以撤回的小决定，需要和大决定用同样的规则吗？
  solution:
    en: >-
      One owner for each area makes everyday decisions quick. Joint approval is kept for decisions that are large and
      hard to undo.
    zh-hans: 每个领域有一位负责人，日常决策就快了。共同批准只留给重大而难以撤回的决定。

- key: founding-team-10
  type: numeric
  concepts: [founding-team]
  level: 1
  parameters:
    costs: {from: 1200, to: 1800, step: 200}
    income: [300, 400, 500]
    months: {from: 3, to: 8, step: 1}
  prompt:
    en: >-
      Yara and Pieter plan to work unpaid on their bicycle-trailer firm. Yara's savings will last, but Pieter's will run
      out {{months}} months before the firm can pay salaries. He spends €{{costs}} a month and earns €{{income}} a month
      from coaching. How much must the firm budget to cover his shortfall, in whole euros?
    zh-hans: 雅拉和彼得打算不拿工资经营他们的自行车拖车公司。雅拉的积蓄够用，彼得的积蓄却会在公司发得起工资之前 {{months}} 个月用完。他每月开销 €{{costs}}，当教练每月挣 €{{income}}。公司要预算多少欧元来补他的缺口？取整数。
  answer: months * (costs - income)
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * costs
      feedback:
        en: His coaching still pays part of his living costs.
        zh-hans: 当教练的收入仍能负担他的一部分生活费。
    - answer: costs - income
      feedback: {en: That covers only one month., zh-hans: 这只够一个月。}
  feedback:
    en: Cover the gap between his costs and his income, for as long as it lasts.
    zh-hans: 要补的是开销与收入之差，缺多久就补多久。
  hints:
    - en: How much is he short each month once his savings are gone?
      zh-hans: 积蓄用完后，他每月缺多少钱？
  solution:
    en: He is short by €{{costs - income}} a month. Over {{months}} months that is €{{months * (costs - income)}}.
    zh-hans: 他每月缺 €{{costs - income}}，{{months}} 个月共 €{{months * (costs - income)}}。
