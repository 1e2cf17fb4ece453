- key: hiring-1
  type: numeric
  concepts: [hiring]
  level: 1
  parameters:
    salary: {from: 30000, to: 44000, step: 2000}
    charges: [20, 25, 30]
    tools: [1500, 2500, 3500]
  prompt:
    en: >-
      Nils wants to hire a brewer on €{{salary}} a year. Employer charges add {{charges}}% of the salary, and equipment
      and training cost €{{tools}} a year. What yearly cost should he budget? Answer in whole euros.
    zh-hans: 尼尔斯想雇一名酿酒师，年薪 €{{salary}}。雇主另须缴纳相当于工资 {{charges}}% 的社保等费用，设备和培训每年还要 €{{tools}}。他每年应预算多少欧元？取整数。
  answer: salary * (100 + charges) / 100 + tools
  tolerance: 0
  unit: €
  mistakes:
    - answer: salary + tools
      feedback: {en: The employer's charges are missing., zh-hans: 漏掉了雇主缴费。}
    - answer: salary * (100 + charges) / 100
      feedback: {en: Equipment and training are missing., zh-hans: 漏掉了设备和培训。}
  feedback:
    en: Add everything that the firm pays because of this hire.
    zh-hans: 把公司因为雇这个人而付出的钱全部加起来。
  hints:
    - {en: The percentage applies to the salary alone., zh-hans: 这个百分比只按工资计算。}
  solution:
    en: >-
      €{{salary}} + €{{salary * charges / 100}} in charges + €{{tools}} = €{{salary * (100 + charges) / 100 + tools}}.
    zh-hans: €{{salary}} + 雇主缴费 €{{salary * charges / 100}} + €{{tools}} = €{{salary * (100 + charges) / 100 + tools}}。

- key: hiring-2
  type: single
  concepts: [hiring]
  level: 1
  prompt:
    en: >-
      Olivia must choose one of four candidates to answer customers' messages at her plant shop. Which method will tell
      her most about who can do the job?
    zh-hans: 奥利维娅要从四位候选人中选一位，为她的绿植店回复客户消息。哪种方法最能看出谁能胜任？
  options:
    - key: a
      text:
        en: Have a relaxed coffee with each, and see who fits in best
        zh-hans: 和每个人轻松地喝杯咖啡，看谁最合得来
      feedback:
        en: A free chat mostly measures how much she likes them.
        zh-hans: 随意闲聊，测出的主要是她有多喜欢对方。
    - key: b
      text: {en: Rank them by the reputation of their university, zh-hans: 按他们毕业院校的名气来排名}
      feedback:
        en: That says little about how they treat an upset customer.
        zh-hans: 这看不出他们会怎样对待一位恼火的客户。
    - key: c
      text:
        en: Score their written replies to the same three real complaints
        zh-hans: 让他们书面回复同样三条真实投诉并评分
      correct: true
    - key: d
      text: {en: Ask each to rate their own people skills, zh-hans: 请每个人给自己的人际能力打分}
      feedback:
        en: That measures confidence, which is easy to put on.
        zh-hans: 这测的是自信，而自信很容易装出来。
  hints:
    - {en: "Which method looks most like the work itself?", zh-hans: 哪种方法最像工作本身？}
  solution:
    en: >-
      A work sample, the same for all and scored against a guide, shows the skill directly and allows a fair comparison.
    zh-hans: 工作样本测试对所有人都一样，并按评分标准打分，既能直接展现技能，又便于公平比较。

- key: hiring-3
  type: ordering
  concepts: [hiring]
  level: 1
  prompt:
    en: Pavel is hiring his first salesperson. Put his steps in order.
    zh-hans: 帕维尔要招聘第一位销售员。请给他的步骤排序。
  options:
    - key: a
      text: {en: Write down the results that the job must deliver, zh-hans: 写下这个岗位必须取得的成果}
    - key: b
      text: {en: Design a work sample to test for those results, zh-hans: 针对这些成果设计工作样本测试}
    - key: c
      text: {en: Score every candidate on the work sample, zh-hans: 给每位候选人的工作样本评分}
    - key: d
      text: {en: Check the top scorer's references, zh-hans: 对得分最高的人做背景调查}
    - key: e
      text: {en: Make an unconditional offer, zh-hans: 发出不附条件的录用通知}
  feedback: {en: Each step needs something from the one before it., zh-hans: 每一步都要用到上一步的结果。}
  hints:
    - {en: He cannot design a test until he knows what it is for., zh-hans: 不知道要测什么，就设计不了测试。}
  solution:
    en: >-
      The results define the test, the test finds the best candidate, and references are checked before he commits.
    zh-hans: 成果决定测试，测试选出最佳人选，作出承诺之前先做背景调查。

- key: hiring-4
  type: numeric
  concepts: [hiring]
  level: 2
  parameters:
    cash: {from: 140000, to: 220000, step: 20000}
    burn: {from: 7000, to: 11000, step: 1000}
    salary: [38400, 48000, 57600]
  prompt:
    en: >-
      Rania's translation firm has €{{cash}} and burns €{{burn}} a month. A developer would cost €{{salary}} a year
      in salary, plus 25% in employer charges, and bring no new income yet. What would her runway be with this hire?
      Answer in months, to one decimal.
    zh-hans: 拉尼娅的翻译公司有 €{{cash}}，每月消耗现金 €{{burn}}。雇一名程序员，年薪 €{{salary}}，另加 25% 的雇主缴费，而且暂时不会带来新收入。雇了这个人，她的现金跑道是多少个月？保留一位小数。
  answer: round(cash / (burn + salary * 1.25 / 12), 1)
  tolerance: 0.1
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: round(cash / (burn + salary / 12), 1)
      feedback:
        en: The employer's charges are part of the burn too.
        zh-hans: 雇主缴费也是现金消耗的一部分。
    - answer: round(cash / burn, 1)
      feedback: {en: That is her runway without the hire., zh-hans: 这是不雇人时的现金跑道。}
  feedback:
    en: Add the hire's full monthly cost to the burn before dividing.
    zh-hans: 先把这个人每月的全部成本加到现金消耗里，再做除法。
  hints:
    - {en: Turn the full yearly cost into a monthly one., zh-hans: 把一年的全部成本换算成每月的成本。}
  solution:
    en: >-
      The developer costs €{{salary * 1.25 / 12}} a month, so the burn becomes €{{burn + salary * 1.25 / 12}}. The cash
      lasts {{round(cash / (burn + salary * 1.25 / 12), 1)}} months.
    zh-hans: 程序员每月的成本是 €{{salary * 1.25 / 12}}，现金消耗因此变为 €{{burn + salary * 1.25 / 12}}。现金可以支撑 {{round(cash / (burn + salary * 1.25 / 12), 1)}} 个月。

- key: hiring-5
  type: single
  concepts: [hiring]
  level: 2
  prompt:
    en: >-
      Stefan's new designer has sent two client drafts late this month. Her work is otherwise good, and he has said
      nothing so far. What should he do?
    zh-hans: 斯特凡新招的设计师本月两次迟交给客户的初稿。她其他方面都做得不错，他至今也没说过什么。他该怎么做？
  options:
    - key: a
      text:
        en: Note both cases, and raise them at her yearly review
        zh-hans: 把这两次都记下来，到年度考核时再提
      feedback:
        en: She cannot correct what she does not hear about for months.
        zh-hans: 几个月都没人告诉她，她就无从改正。
    - key: b
      text:
        en: Tell her privately what the delays caused, ask why, and agree a fix
        zh-hans: 私下告诉她延误的后果，问清原因，并商定对策
      correct: true
    - key: c
      text:
        en: Remind the whole team that some people need to be more professional
        zh-hans: 提醒整个团队：有些人需要更有职业素养一点
      feedback:
        en: A vague public remark worries everyone and tells her nothing specific.
        zh-hans: 含糊的公开批评让人人不安，她却得不到任何具体信息。
    - key: d
      text: {en: Quietly finish her drafts himself from now on, zh-hans: 不声不响，今后自己替她把初稿做完}
      feedback:
        en: He takes on her job, and she learns nothing.
        zh-hans: 他揽下了她的工作，而她什么也没学到。
  hints:
    - en: Useful feedback is something that she can act on this week.
      zh-hans: 有用的反馈，是她这个星期就能照着改的。
  solution:
    en: >-
      Prompt, private and specific feedback lets them find the cause and agree a change while the problem is small.
    zh-hans: 及时、私下、具体的反馈，能让两人趁问题还小就找到原因，商定改进办法。

- key: hiring-6
  type: multiple
  concepts: [hiring]
  level: 2
  prompt:
    en: >-
      Tala is interviewing for a warehouse lead who must work Saturdays. Which questions should she put to every candidate?
    zh-hans: 塔拉正在面试仓库主管，这个岗位周六必须上班。哪些问题她应该问每一位候选人？
  options:
    - key: a
      text: {en: "“How old are you, given the lifting?”", zh-hans: “这活要搬重物，你多大年纪了？”}
      feedback:
        en: Age does not show whether someone can do the lifting.
        zh-hans: 年龄说明不了一个人搬不搬得动。
    - key: b
      text: {en: "“Can you work the Saturday shift?”", zh-hans: “你能上周六的班吗？”}
      correct: true
    - key: c
      text:
        en: “Does your religion put any limits on what you do at weekends?”
        zh-hans: “你的宗教信仰对周末的活动有限制吗？”
      feedback:
        en: That asks about belief, when only availability matters. It invites discrimination.
        zh-hans: 要紧的只是能否到岗，这却在打听信仰，容易导致歧视。
    - key: d
      text:
        en: “How did you handle a delivery that went badly wrong?”
        zh-hans: “有一次送货出了大问题，你是怎么处理的？”
      correct: true
    - key: e
      text: {en: "“Are you planning to have children soon?”", zh-hans: “你近期有生孩子的打算吗？”}
      feedback:
        en: Family plans do not show who can do the job, and choosing by them is discrimination.
        zh-hans: 生育计划说明不了谁能胜任，据此选人就是歧视。
  feedback:
    en: Keep to the job's requirements and to evidence of skill.
    zh-hans: 只问岗位的要求和能力的证据。
  hints:
    - en: Does the question ask about the work, or about the person's private life?
      zh-hans: 这个问题问的是工作，还是个人的私生活？
  solution:
    en: >-
      Availability and past handling of problems bear directly on the job. Religion, family plans and age do not.
    zh-hans: 能否到岗、过去如何处理问题，都和工作直接相关。宗教、生育计划和年龄则无关。

- key: hiring-7
  type: single
  concepts: [hiring, runway]
  level: 3
  parameters:
    cost: {from: 4000, to: 6500, step: 500}
  prompt:
    en: >-
      Umar's firm has €{{cost * 4}} and just breaks even, with no funding in sight. A salesperson would cost €{{cost}}
      a month in all. She would add nothing for six months, then €{{cost * 3}} of contribution a month. What should
      he decide?
    zh-hans: 奥马尔的公司有 €{{cost * 4}}，刚好盈亏平衡，近期也融不到资。雇一名销售员，每月总成本为 €{{cost}}。她头六个月不会有产出，之后每月带来 €{{cost * 3}} 的边际贡献。他该怎么决定？
  options:
    - key: a
      text: {en: "Hire: she earns more than she costs in year one", zh-hans: 雇：她第一年挣的就比成本多}
      feedback:
        en: True on paper, but follow the bank balance month by month.
        zh-hans: 账面上是这样，但请逐月跟踪一下银行余额。
    - key: b
      text:
        en: >-
          Hire: the firm breaks even, so runway is no limit
        zh-hans: 雇：公司已盈亏平衡，现金跑道不成问题
      feedback: {en: It breaks even only until her pay is added., zh-hans: 加上她的工资，就不再盈亏平衡了。}
    - key: c
      text: {en: "Wait: she would never earn back what she costs", zh-hans: 等：她永远挣不回自己的成本}
      feedback:
        en: Once she is selling, she brings in three times her cost.
        zh-hans: 一旦开始出单，她带来的是成本的三倍。
    - key: d
      text: {en: "Wait: cash would run out before she sells", zh-hans: 等：她还没出单，现金就用完了}
      correct: true
  hints:
    - en: How much does the firm pay out before her first sale?
      zh-hans: 她做成第一单之前，公司要付出多少钱？
  solution:
    en: >-
      Six months cost €{{cost * 6}}, and he has €{{cost * 4}}. The hire would be profitable, but the firm would run
      out of cash after four months. He needs more cash first.
    zh-hans: 六个月要花 €{{cost * 6}}，而他只有 €{{cost * 4}}。雇这个人是有利可图的，但四个月后公司的现金就会耗尽。他得先有更多现金。

- key: hiring-8
  type: numeric
  concepts: [hiring]
  level: 3
  parameters:
    gap: {from: 6000, to: 12000, step: 1000}
    options: [4000, 5000, 8000]
    strike: [1, 2, 3]
  prompt:
    en: >-
      Vera is offered a start-up job that pays €{{gap}} a year less than her present one, plus {{options}} options with
      a strike price of €{{strike}}. She earns them by staying four years. What must a share then sell for to make up
      four years of lost pay? Ignore tax and interest. Answer in euros, to two decimals.
    zh-hans: 一家初创公司想聘用薇拉，年薪比她现在少 €{{gap}}，另给 {{options}} 份期权，行权价为 €{{strike}}，干满四年才能拿到。届时每股要卖到多少欧元，才能弥补四年少拿的工资？不考虑税和利息，保留两位小数。
  answer: strike + 4 * gap / options
  tolerance: 0.01
  unit: €
  mistakes:
    - answer: 4 * gap / options
      feedback: {en: She has to pay the strike price for each share., zh-hans: 每一股她都得先付行权价。}
    - answer: strike + gap / options
      feedback: {en: That makes up only one year of lost pay., zh-hans: 这只弥补了一年少拿的工资。}
  feedback:
    en: The gain on all her options must equal all the pay that she gives up.
    zh-hans: 全部期权的收益，必须等于她放弃的全部工资。
  hints:
    - en: Each option gains the share price less the strike price.
      zh-hans: 每份期权的收益是股价减去行权价。
  solution:
    en: >-
      She gives up €{{4 * gap}}, so each option must gain €{{4 * gap / options:.2f}}. With the strike price, a share
      must sell for €{{strike + 4 * gap / options:.2f}}.
    zh-hans: 她放弃了 €{{4 * gap}}，所以每份期权须赚 €{{4 * gap / options:.2f}}。加上行权价，每股要卖到 €{{strike + 4 * gap / options:.2f}}。

- key: hiring-9
  type: numeric
  concepts: [hiring]
  level: 2
  held_out: true
  parameters:
    salary: {from: 32000, to: 44000, step: 4000}
    price: [320, 360, 400]
    margin: [100, 120, 150]
  prompt:
    en: >-
      Wei is considering a salesperson for his office-chair firm, on €{{salary}} a year plus 25% in employer charges.
      A chair sells for €{{price}} and has variable costs of €{{price - margin}}. How many extra chairs a year must
      the hire sell to cover her cost? Round up to a whole chair.
    zh-hans: 小魏考虑为他的办公椅公司雇一名销售员，年薪 €{{salary}}，另加 25% 的雇主缴费。每把椅子售价 €{{price}}，变动成本 €{{price - margin}}。这名销售员每年要多卖多少把椅子，才能抵偿她的成本？向上取整。
  answer: ceil(salary * 1.25 / margin)
  tolerance: 0
  unit: {en: chairs, zh-hans: 把}
  mistakes:
    - answer: ceil(salary * 1.25 / price)
      feedback:
        en: Part of each sale pays for the chair itself.
        zh-hans: 每笔销售收入中，有一部分要付椅子本身的成本。
    - answer: ceil(salary / margin)
      feedback: {en: The hire costs more than her salary., zh-hans: 雇人的成本不只是工资。}
  feedback:
    en: Divide her full cost by what each chair contributes.
    zh-hans: 用她的全部成本除以每把椅子的边际贡献。
  hints:
    - {en: "What does one chair leave after its variable costs?", zh-hans: 一把椅子扣除变动成本后还剩多少？}
  solution:
    en: >-
      She costs €{{salary * 1.25}} and each chair leaves €{{margin}}, so she must sell {{ceil(salary * 1.25 / margin)}}
      chairs.
    zh-hans: 她的成本是 €{{salary * 1.25}}，每把椅子剩下 €{{margin}}，所以她要卖出 {{ceil(salary * 1.25 / margin)}} 把。

- key: hiring-10
  type: numeric
  concepts: [hiring]
  level: 1
  parameters:
    months: {from: 5, to: 12, step: 1}
    burn: [6000, 8000, 9000]
    cost: [3000, 4000, 5000]
  prompt:
    en: >-
      Katalin's games studio has €{{months * (burn + cost)}} in the bank and burns €{{burn}} a month. An artist would cost
      €{{cost}} a month in all, and bring in no income yet. Before making an offer, she checks how long the cash would
      last with the hire. How many months is that? Give a whole number.
    zh-hans: 卡塔琳的游戏工作室银行里有 €{{months * (burn + cost)}}，每月消耗现金 €{{burn}}。雇一名美术师，每月总成本为 €{{cost}}，暂时不会带来收入。发录用通知之前，她先算算雇人后现金能撑多久。能撑多少个月？请填整数。
  answer: months
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: months * (burn + cost) / burn
      feedback: {en: That is her runway without the artist., zh-hans: 这是不雇美术师时的现金跑道。}
    - answer: months * (burn + cost) / cost
      feedback: {en: The studio's other spending continues., zh-hans: 工作室的其他开支还在继续。}
  feedback: {en: A hire adds to the monthly burn., zh-hans: 雇人会增加每月的现金消耗。}
  hints:
    - en: How much would leave the bank each month with the artist?
      zh-hans: 雇了美术师，每月会从银行账户流出多少钱？
  solution:
    en: >-
      Her burn becomes €{{burn + cost}} a month. €{{months * (burn + cost)}} ÷ €{{burn + cost}} = {{months}} months.
    zh-hans: 她每月的现金消耗变为 €{{burn + cost}}。€{{months * (burn + cost)}} ÷ €{{burn + cost}} = {{months}} 个月。
