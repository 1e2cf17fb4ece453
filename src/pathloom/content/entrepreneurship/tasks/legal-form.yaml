- key: legal-form-1
  type: matching
  concepts: [legal-form]
  level: 1
  prompt:
    en: Four ventures are choosing a legal form. Match each to the best fit.
    zh-hans: 四个创业项目正在选择企业的法律形式。请为每个项目配上最合适的一种。
  options:
    - key: a
      text:
        en: Yara tutors alone, with little risk, and wants little paperwork
        zh-hans: 雅拉独自做家教，风险很小，希望手续越少越好
      match: {en: Sole trader, zh-hans: 个体经营}
    - key: b
      text:
        en: Zoltan's battery firm will sell shares to a venture fund
        zh-hans: 佐尔坦的电池企业要向风险投资基金出售股份
      match: {en: Limited company, zh-hans: 有限公司}
    - key: c
      text:
        en: Thirty farmers want a shared dairy, with one vote each
        zh-hans: 三十位农户想共办一家乳品厂，一人一票
      match: {en: Co-operative, zh-hans: 合作社}
    - key: d
      text:
        en: Two architects share profits and accept personal liability for each other
        zh-hans: 两位建筑师分享利润，并愿以个人财产为对方担责
      match: {en: General partnership, zh-hans: 普通合伙}
  feedback:
    en: Look at the number of owners, the risk and who gets a vote.
    zh-hans: 看看有几位所有者、风险多大、谁有表决权。
  hints:
    - {en: Start with the venture that needs outside shareholders., zh-hans: 从需要外部股东的那个项目入手。}
  solution:
    en: >-
      Low-risk solo work suits a sole trader. A fund needs shares in a limited company. Equal member votes mark a co-operative,
      and shared personal liability a general partnership.
    zh-hans: 一个人做低风险的业务，适合个体经营。基金需要持有有限公司的股份。成员表决权平等是合作社的特征，共同承担个人责任则是普通合伙的特征。

- key: legal-form-2
  type: single
  concepts: [legal-form]
  level: 1
  parameters:
    stake: [5000, 8000, 12000]
    debt: {from: 40000, to: 90000, step: 10000}
  prompt:
    en: >-
      Anton paid €{{stake}} in full for all the shares of his limited company. It fails, owing suppliers €{{debt}} more
      than it can pay. He acted properly and gave no guarantees. How much more must he find from his own savings?
    zh-hans: 安东持有自己的有限公司的全部股份，€{{stake}} 的出资已经缴足。公司倒闭了，还欠供应商 €{{debt}} 无力偿还。他行事并无不当，也没有提供担保。他还得从个人积蓄里再拿出多少钱？
  options:
    - key: a
      text: {en: "Nothing, as the debts are the company's", zh-hans: 不用再拿，因为这些债务是公司的}
      correct: true
    - key: b
      text:
        en: €{{debt}}, as he is the only shareholder
        zh-hans: €{{debt}}，因为他是唯一的股东
      feedback:
        en: Owning every share does not make him and the company the same person.
        zh-hans: 持有全部股份，并不意味着他和公司是同一个法律主体。
    - key: c
      text: {en: "€{{stake}}, the price of his shares", zh-hans: "€{{stake}}，即他的股份的价款"}
      feedback: {en: He has already paid for them in full., zh-hans: 这笔钱他已经缴足了。}
    - key: d
      text:
        en: €{{debt - stake}}, the debts less what he invested
        zh-hans: €{{debt - stake}}，即债务减去他的出资
      feedback:
        en: That makes him answer for the debts as though he were a sole trader.
        zh-hans: 这等于把他当成个体经营者，让他为债务负责。
  hints:
    - {en: "Who made the contracts with the suppliers?", zh-hans: 与供应商签合同的是谁？}
  solution:
    en: >-
      The company is a separate legal person. Anton loses the €{{stake}} that he put in, and owes nothing more.
    zh-hans: 公司是独立的法人。安东损失了投入的 €{{stake}}，此外不欠分文。

- key: legal-form-3
  type: single
  concepts: [legal-form]
  level: 1
  parameters:
    debts: {from: 25000, to: 45000, step: 5000}
    assets: [8000, 11000, 13000]
  prompt:
    en: >-
      Bianca is a sole trader, and is thinking of closing her flower shop. It owes €{{debts}}, and selling everything
      in it would raise €{{assets}}. She originally put in €5,000. How much should she expect to owe personally after
      the sale?
    zh-hans: 比安卡是个体经营者，正考虑关掉花店。花店欠债 €{{debts}}，把店里的东西全部卖掉能得到 €{{assets}}。她当初投入了 €5,000。变卖之后，她个人预计还欠多少？
  options:
    - key: a
      text: {en: "€5,000, the amount that she put in", zh-hans: "€5,000，即她当初投入的金额"}
      feedback:
        en: A sole trader's loss is not limited to her investment.
        zh-hans: 个体经营者的损失不以出资额为限。
    - key: b
      text: {en: "Nothing, as the shop has closed", zh-hans: 不欠钱，因为花店已经关了}
      feedback:
        en: A sole trader and her business are the same legal person.
        zh-hans: 个体经营者和她的生意在法律上是同一个主体。
    - key: c
      text: {en: "€{{debts}}, the whole of the debts", zh-hans: "€{{debts}}，即花店的全部债务"}
      feedback: {en: The money from the sale goes to the creditors., zh-hans: 变卖所得会用来偿还债权人。}
    - key: d
      text:
        en: €{{debts - assets}}, all that the sale leaves unpaid
        zh-hans: €{{debts - assets}}，即变卖后未还清的部分
      correct: true
  hints:
    - {en: "Is the shop a legal person, separate from Bianca?", zh-hans: 花店是独立于比安卡的法人吗？}
  solution:
    en: >-
      A sole trader answers for whatever the business cannot pay: €{{debts}} − €{{assets}} = €{{debts - assets}}.
    zh-hans: 生意还不上的钱，都由个体经营者承担：€{{debts}} − €{{assets}} = €{{debts - assets}}。

- key: legal-form-4
  type: single
  concepts: [legal-form]
  level: 2
  parameters:
    debt: {from: 20000, to: 60000, step: 5000}
  prompt:
    en: >-
      Carlos owns 30% of a general partnership that fits kitchens. His partner orders €{{debt}} of worktops for the
      firm, then goes bankrupt. The firm has no assets left. What should Carlos prepare for the supplier to claim from
      him?
    zh-hans: 卡洛斯在一家安装厨房的普通合伙企业中占 30% 的份额。他的合伙人为企业订购了 €{{debt}} 的台面，随后个人破产。企业已没有任何资产。卡洛斯应准备好供应商向他追讨多少？
  options:
    - key: a
      text:
        en: His 30% share, €{{debt * 0.3}}
        zh-hans: 他那 30% 的份额，€{{debt * 0.3}}
      feedback:
        en: Their shares apply between the partners. They do not limit an outside creditor.
        zh-hans: 份额只在合伙人之间有效，约束不了外部债权人。
    - key: b
      text:
        en: Half, €{{debt / 2}}, as one of two partners
        zh-hans: 两人各担一半，€{{debt / 2}}
      feedback:
        en: A creditor does not have to divide its claim among the partners.
        zh-hans: 债权人不必把债权分摊到各位合伙人头上。
    - key: c
      text: {en: "The whole €{{debt}}", zh-hans: "这笔货款的全额，€{{debt}}"}
      correct: true
    - key: d
      text: {en: "Nothing, as he did not sign", zh-hans: 不用付，因为他没有签字}
      feedback:
        en: A partner's ordinary business orders bind the whole firm.
        zh-hans: 合伙人在日常经营中下的订单，对整个企业都有约束力。
  hints:
    - en: Whom can a general partnership's creditor pursue, and for how much?
      zh-hans: 普通合伙企业的债权人可以向谁追讨？能追讨多少？
  solution:
    en: >-
      Each general partner can be pursued for all of the firm's debts. Carlos could claim a share back from his partner,
      but she cannot pay.
    zh-hans: 每位普通合伙人都可能被追讨企业的全部债务。卡洛斯可以再向合伙人追偿她应担的部分，但她已无力支付。

- key: legal-form-5
  type: multiple
  concepts: [legal-form]
  level: 2
  prompt:
    en: >-
      Dilnoza calls Erik a freelancer at her web agency. Which facts suggest that she should treat him as an employee?
    zh-hans: 迪尔诺扎开了一家网站设计公司，她把在那里干活的埃里克称作自由职业者。哪些事实表明她应当把他当作雇员？
  options:
    - key: a
      text: {en: He quotes a fixed price for each project, zh-hans: 他对每个项目报一个固定价格}
      feedback:
        en: Bearing the risk of a job points towards running his own business.
        zh-hans: 自己承担一单业务的风险，更像是独立经营。
    - key: b
      text: {en: He may send someone else to do the work, zh-hans: 他可以派别人来完成工作}
      feedback: {en: Employees have to do the work themselves., zh-hans: 雇员必须亲自完成工作。}
    - key: c
      text: {en: She sets his hours and directs how he works, zh-hans: 她规定他的工作时间和工作方式}
      correct: true
    - key: d
      text: {en: "He works only for her, on her equipment", zh-hans: 他只为她工作，用的是她的设备}
      correct: true
    - key: e
      text: {en: He advertises to other agencies, zh-hans: 他还向其他公司招揽业务}
      feedback:
        en: Seeking his own clients points towards independence.
        zh-hans: 自己寻找客户，更像是独立经营。
  feedback:
    en: Look at how the work is really done, whatever the contract calls it.
    zh-hans: 不管合同怎么称呼，要看工作实际上是怎么做的。
  hints:
    - {en: "Who controls the work, and who bears its risk?", zh-hans: 工作由谁掌控？风险由谁承担？}
  solution:
    en: >-
      Control over hours and methods, and dependence on one firm and its tools, point to employment. Pricing jobs, sending
      a substitute and seeking clients point to an independent business.
    zh-hans: 工作时间和方式受人管理，又依赖一家公司及其工具，这些指向雇佣关系。自己报价、找人代做、自寻客户，则指向独立经营。

- key: legal-form-6
  type: matching
  concepts: [legal-form]
  level: 2
  prompt:
    en: >-
      Farah's company is about to build a booking system for a hotel. Match each worry to the clause that she should
      ask for.
    zh-hans: 法拉赫的公司即将为一家酒店开发预订系统。请为她的每项担忧配上应当争取的条款。
  options:
    - key: a
      text: {en: The hotel keeps saying that the work is not finished, zh-hans: 酒店总说工作还没有完成}
      match: {en: Acceptance criteria, zh-hans: 验收标准}
    - key: b
      text: {en: A fault leads to a claim many times her fee, zh-hans: 一个故障招来数倍于报酬的索赔}
      match: {en: A liability cap, zh-hans: 赔偿责任上限}
    - key: c
      text: {en: She funds six months of work before seeing any money, zh-hans: 她要垫资干六个月才能见到钱}
      match: {en: Staged payments, zh-hans: 分阶段付款}
    - key: d
      text: {en: She is tied to supporting the system for ever, zh-hans: 她得永远为这套系统提供支持}
      match: {en: Termination on notice, zh-hans: 提前通知即可解约}
  feedback:
    en: >-
      Each clause limits a different risk: of scope, loss, cash or time.
    zh-hans: 每项条款限制一种风险：范围、损失、现金或时间。
  hints:
    - en: Ask what sentence in the contract would end each argument.
      zh-hans: 想一想，合同里写上哪句话就能平息这场争执。
  solution:
    en: >-
      Acceptance criteria define finished work, a cap limits claims, staged payments bring cash earlier, and a termination
      clause gives a way out.
    zh-hans: 验收标准界定什么叫完工，责任上限限制索赔，分阶段付款让现金早些到账，解约条款则留出退路。

- key: legal-form-7
  type: numeric
  concepts: [legal-form]
  level: 3
  parameters:
    stake: [5000, 10000]
    suppliers: {from: 12000, to: 24000, step: 4000}
    cap: [15000, 20000, 25000]
    bank: cap + 18000
    rent: [6000, 7500, 9000]
  prompt:
    en: >-
      Goran's café company closes. He had paid €{{stake}} in full for its shares. After its assets are sold, it still
      owes suppliers €{{suppliers}} and a bank €{{bank}}. He guaranteed the bank loan up to €{{cap}}. He also signed
      the lease in his own name, and €{{rent}} is due on it. He acted properly throughout. How much more must he pay
      personally? Answer in whole euros.
    zh-hans: 戈兰的咖啡馆公司关门了。他此前已缴足 €{{stake}} 的出资。资产变卖后，公司仍欠供应商 €{{suppliers}}，欠银行 €{{bank}}。他为银行贷款提供了担保，最高 €{{cap}}。租约是他以个人名义签的，尚欠租金 €{{rent}}。他始终行事并无不当。他个人还得再付多少欧元？请填整数。
  answer: cap + rent
  tolerance: 0
  unit: €
  mistakes:
    - answer: cap
      feedback: {en: "Who is the tenant on the lease?", zh-hans: 租约上的承租人是谁？}
    - answer: bank + rent
      feedback: {en: His guarantee has a ceiling., zh-hans: 他的担保是有上限的。}
    - answer: suppliers + bank + rent
      feedback: {en: Some of these debts are the company's alone., zh-hans: 这些债务中，有的只是公司的债务。}
    - answer: cap + rent + stake
      feedback: {en: The money for his shares was paid long ago., zh-hans: 他的出资早就缴过了。}
  feedback:
    en: Go through the debts, and ask what he promised personally on each.
    zh-hans: 逐笔查看这些债务，想一想他个人各作过什么承诺。
  hints:
    - en: Limited liability covers the company's promises, not his own.
      zh-hans: 有限责任只适用于公司的承诺，不适用于他个人的承诺。
  solution:
    en: >-
      The suppliers can claim only from the company. He owes €{{cap}} under the guarantee and €{{rent}} on his own lease:
      €{{cap + rent}}.
    zh-hans: 供应商只能向公司追讨。他要按担保支付 €{{cap}}，再为自己签的租约支付 €{{rent}}，共 €{{cap + rent}}。

- key: legal-form-8
  type: single
  concepts: [legal-form]
  level: 3
  prompt:
    en: >-
      Hye-jin's limited company cannot pay its bills, and she sees no realistic way to save it. Customers still want
      to pay deposits for wedding cakes that she knows it will never bake. What should she do as its director?
    zh-hans: 惠珍的有限公司已付不起账单，她也看不到切实可行的挽救办法。仍有顾客想付定金订婚礼蛋糕，而她明知公司不可能做出来。作为董事，她应该怎么做？
  options:
    - key: a
      text: {en: "Refuse the deposits, and get advice", zh-hans: 不收定金，并去寻求专业意见}
      correct: true
    - key: b
      text: {en: "Take the deposits, since only the company is liable", zh-hans: 收下定金，反正只有公司担责}
      feedback:
        en: The shield does not cover a director's own dishonesty.
        zh-hans: 有限责任保护不了董事本人的不诚实行为。
    - key: c
      text:
        en: Take the deposits, and use them to pay older suppliers
        zh-hans: 收下定金，用来还供应商的旧账
      feedback:
        en: That knowingly moves the loss on to new victims.
        zh-hans: 这是明知故犯，把损失转嫁给新的受害者。
    - key: d
      text: {en: "Move the ovens into her own name, then close", zh-hans: 把烤箱转到自己名下，再关门}
      feedback:
        en: The ovens belong to the company, and its creditors have a claim on them.
        zh-hans: 烤箱属于公司，债权人有权用它们受偿。
  hints:
    - {en: "What does limited liability not protect against?", zh-hans: 有限责任在哪些情况下不起保护作用？}
  solution:
    en: >-
      Taking money for orders that she knows will not be met can be fraud and make her personally liable. She should
      stop adding debts and take advice.
    zh-hans: 明知订单无法履行还收钱，可能构成欺诈，使她承担个人责任。她应当停止增加债务，并寻求专业意见。

- key: legal-form-9
  type: numeric
  concepts: [legal-form]
  level: 2
  held_out: true
  parameters:
    need: [13, 14, 15, 16]
    rent: {from: 800, to: 1600, step: 100}
  prompt:
    en: >-
      Imran's company needs a workshop for just {{need}} months. The lease costs €{{rent}} a month and runs for at least
      12 months. It then renews for 6 months at a time unless he gives notice, which he will do in time. There is no
      early exit or subletting. How much rent should he budget in all? Answer in whole euros.
    zh-hans: 伊姆兰的公司需要一个车间，只用 {{need}} 个月。月租金为 €{{rent}}，租期至少 12 个月；此后除非他通知退租，否则每次自动续租 6 个月，而他会按时通知。不能提前退租，也不能转租。他总共应预留多少欧元租金？请填整数。
  answer: 18 * rent
  tolerance: 0
  unit: €
  mistakes:
    - answer: need * rent
      feedback:
        en: He cannot leave in the middle of a renewal period.
        zh-hans: 续租期没满，他不能中途退租。
    - answer: 12 * rent
      feedback:
        en: He needs the workshop beyond the first term.
        zh-hans: 首个租期结束后，他还需要这个车间。
    - answer: 24 * rent
      feedback: {en: Check the length of a renewal., zh-hans: 再看看每次续租多长时间。}
  feedback:
    en: Pay for the time that the contract binds him, not the time that he uses.
    zh-hans: 租金要按合同约束他的时间算，而不是按他使用的时间算。
  hints:
    - en: What is the first date on which the lease can end after he has finished?
      zh-hans: 他用完车间之后，租约最早可以在什么时候结束？
  solution:
    en: >-
      He needs the first 12 months and one 6-month renewal: 18 × €{{rent}} = €{{18 * rent}}.
    zh-hans: 他需要最初的 12 个月，再续租一次 6 个月：18 × €{{rent}} = €{{18 * rent}}。

- key: legal-form-10
  type: numeric
  concepts: [legal-form]
  level: 1
  parameters:
    left: {from: 12000, to: 36000, step: 4000}
    assets: [7000, 9000, 11000]
    partners: [3, 4]
  prompt:
    en: >-
      Ottavia is one of {{partners}} equal partners in a catering firm, a general partnership. It fails, owing suppliers
      €{{left + assets}}. Selling everything in it repays €{{assets}} of that. Her partners have no money. For how much
      can the suppliers pursue her personally, in whole euros?
    zh-hans: 一家餐饮企业是普通合伙企业，有 {{partners}} 位份额相等的合伙人，奥塔维娅是其中之一。企业倒闭时欠供应商 €{{left + assets}}，变卖全部资产后偿还了其中的 €{{assets}}。其他合伙人都没有钱。供应商可以向她个人追讨多少欧元？请填整数。
  answer: left
  tolerance: 0
  unit: €
  mistakes:
    - answer: left / partners
      feedback:
        en: Suppliers are not bound by how the partners share things among themselves.
        zh-hans: 合伙人内部怎么分担，对供应商没有约束力。
    - answer: left + assets
      feedback: {en: The sale has already repaid part of the debt., zh-hans: 变卖所得已经偿还了一部分债务。}
    - answer: 0
      feedback:
        en: A general partnership does not shield its owners.
        zh-hans: 普通合伙企业不能替所有者挡住债务。
  feedback:
    en: Think about who answers for a general partnership's debts.
    zh-hans: 想一想，普通合伙企业的债务由谁承担。
  hints:
    - en: What is still unpaid, and can a supplier ask one partner for all of it?
      zh-hans: 还有多少没还？供应商能向一位合伙人追讨全部欠款吗？
  solution:
    en: €{{left + assets}} − €{{assets}} = €{{left}} is unpaid. Any general partner can be pursued for all of it.
    zh-hans: 还有 €{{left + assets}} − €{{assets}} = €{{left}} 没还。任何一位普通合伙人都可能被追讨全部欠款。
