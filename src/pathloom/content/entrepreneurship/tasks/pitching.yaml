- key: pitching-1
  type: single
  concepts: [pitching]
  level: 1
  prompt:
    en: >-
      Nia has one sentence in which to introduce her company to an investor who has never heard of it. Which should
      she use?
    zh-hans: 妮娅只能用一句话，向一位从没听说过她公司的投资人作介绍。她应该说哪一句？
  options:
    - key: a
      text:
        en: “We are an AI-powered platform transforming the future of food.”
        zh-hans: “我们是 AI 驱动的平台，正在重塑食品的未来。”
      feedback:
        en: The listener still cannot tell who the customer is or what they get.
        zh-hans: 听的人仍然不知道客户是谁、能得到什么。
    - key: b
      text: {en: “We run boosted decision trees on till data.”, zh-hans: “我们用提升决策树分析收银数据。”}
      feedback:
        en: That says how it works, but not who needs it or why.
        zh-hans: 这说的是原理，没说谁需要它、为什么需要。
    - key: c
      text:
        en: “We help bakeries waste less by predicting tomorrow's sales.”
        zh-hans: “我们预测次日销量，帮面包店减少浪费。”
      correct: true
    - key: d
      text:
        en: “We are three graduates with a passion for bread.”
        zh-hans: “我们是三个对面包满怀热情的毕业生。”
      feedback:
        en: The team matters later. The listener does not yet know what the firm does.
        zh-hans: 团队可以稍后再讲。听的人还不知道公司是做什么的。
  hints:
    - en: Which could the investor repeat to a colleague, and be understood?
      zh-hans: 哪一句投资人能转述给同事，而且对方听得懂？
  solution:
    en: The bakery sentence names a customer, a benefit and the product in plain words.
    zh-hans: 讲面包店的那一句，用平实的话说出了客户、好处和产品。

- key: pitching-2
  type: matching
  concepts: [pitching]
  level: 1
  prompt:
    en: >-
      Andrés makes heat pumps and has four meetings this week. Match each listener to the evidence that he should lead
      with.
    zh-hans: 安德烈斯生产热泵，这周有四场会面。请为每位听众配上他应当首先摆出的证据。
  options:
    - key: a
      text: {en: A bank's loan officer, zh-hans: 银行信贷员}
      match: {en: "Steady cash flow, at twice the repayments", zh-hans: 现金流稳定，是还款额的两倍}
    - key: b
      text: {en: A venture fund, zh-hans: 风险投资基金}
      match: {en: A route to €100 million of yearly sales, zh-hans: 年销售额达到 €1 亿的路径}
    - key: c
      text: {en: A public climate grant panel, zh-hans: 政府气候资助金的评审组}
      match: {en: The tonnes of carbon avoided, zh-hans: 减少了多少吨碳排放}
    - key: d
      text: {en: A hotel owner, zh-hans: 酒店老板}
      match: {en: A 30% cut in the heating bill, zh-hans: 取暖费降低 30%}
  feedback:
    en: Think about what each listener gains if things go well.
    zh-hans: 想一想，如果进展顺利，每位听众能得到什么。
  hints:
    - {en: "What would each need to justify a yes?", zh-hans: 每位听众需要什么理由才能点头？}
  solution:
    en: >-
      The bank needs repaying, the fund needs a very large outcome, the panel needs public benefit and the hotel needs
      a saving.
    zh-hans: 银行要的是还得上钱，基金要的是巨大的回报，评审组要的是公共效益，酒店要的是省钱。

- key: pitching-3
  type: ordering
  concepts: [pitching]
  level: 1
  prompt:
    en: >-
      Fatima has four pieces of evidence for her staff-rota app. Order them for her pitch, from the strongest proof
      of demand to the weakest.
    zh-hans: 法蒂玛的员工排班应用有四项证据。为了准备路演，请按证明需求的力度从强到弱排序。
  options:
    - key: a
      text: {en: Twenty cafés have paid every month for a year, zh-hans: 二十家咖啡馆已连续一年按月付费}
    - key: b
      text: {en: Twenty cafés have paid for their first month, zh-hans: 二十家咖啡馆付了第一个月的费用}
    - key: c
      text: {en: Twenty cafés have set up a free trial, zh-hans: 二十家咖啡馆开通了免费试用}
    - key: d
      text:
        en: Twenty café owners have said that they like the idea
        zh-hans: 二十位咖啡馆老板说喜欢这个点子
  feedback:
    en: Compare what each group has given up to get the product.
    zh-hans: 比较每一组为得到产品付出了什么。
  hints:
    - en: Words cost less than time, and time less than money.
      zh-hans: 说话的代价比花时间小，花时间的代价比花钱小。
  solution:
    en: >-
      Repeated payment shows lasting value. One payment shows willingness to pay, a trial shows some interest, and praise
      costs nothing.
    zh-hans: 持续付费说明有持久的价值，付过一次说明有付费意愿，试用说明有些兴趣，而夸奖不用花任何代价。

- key: pitching-4
  type: numeric
  concepts: [pitching]
  level: 2
  parameters:
    spend: {from: 35000, to: 55000, step: 5000}
    income: [10000, 15000]
    months: [10, 12, 15]
    bank: [40000, 55000, 70000]
  prompt:
    en: >-
      Oskar's sensor firm will spend €{{spend}} and collect €{{income}} each month. Its next milestone is {{months}}
      months away, and he wants 6 more months of cash for raising again. It has €{{bank}} in the bank. How much should
      his pitch ask for? Answer in whole euros.
    zh-hans: 奥斯卡的传感器公司每月将支出 €{{spend}}，收款 €{{income}}。距下一个里程碑还有 {{months}} 个月，他还想多留 6 个月的现金用于再次融资。公司账上有 €{{bank}}。他在路演中应提出融资多少欧元？请填整数。
  answer: (spend - income) * (months + 6) - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: (spend - income) * months - bank
      feedback:
        en: The cash would run out on the day of the milestone.
        zh-hans: 那样的话，现金会在达到里程碑的当天用完。
    - answer: spend * (months + 6) - bank
      feedback: {en: Customers' payments cover part of the spending., zh-hans: 客户的付款能抵掉一部分支出。}
    - answer: (spend - income) * (months + 6)
      feedback: {en: Some of that is already in the bank., zh-hans: 其中一部分钱已经在账上了。}
  feedback:
    en: Cover the monthly shortfall for the whole period, less what he already has.
    zh-hans: 补足整个期间每月的缺口，再减去他已有的钱。
  hints:
    - {en: "How much does the bank balance fall each month?", zh-hans: 账户余额每月减少多少？}
  solution:
    en: >-
      He needs €{{spend - income}} a month for {{months + 6}} months, or €{{(spend - income) * (months + 6)}}. Less
      the €{{bank}} in the bank, the ask is €{{(spend - income) * (months + 6) - bank}}.
    zh-hans: 他每月缺 €{{spend - income}}，{{months + 6}} 个月共 €{{(spend - income) * (months + 6)}}。减去账上的 €{{bank}}，融资额为 €{{(spend - income) * (months + 6) - bank}}。

- key: pitching-5
  type: single
  concepts: [pitching]
  level: 2
  prompt:
    en: >-
      An investor asks Thandi how many of her meal-kit customers are still buying after six months. She has the order
      records, but has never worked it out. How should she answer?
    zh-hans: 投资人问坦迪，她的半成品菜客户有多少在六个月后仍在购买。她有订单记录，但从没算过。她应该怎么回答？
  options:
    - key: a
      text:
        en: “About 80%, which is normal for meal kits.”
        zh-hans: “大约 80%，半成品菜一般都这样。”
      feedback:
        en: A guess offered as a fact will be checked against her records.
        zh-hans: 把猜测当事实说出来，对方是会拿记录核对的。
    - key: b
      text:
        en: “Our sign-ups have doubled, which matters more.”
        zh-hans: “我们的注册量翻了一番，这更重要。”
      feedback:
        en: Sign-ups say nothing about who stays, and the investor will notice the dodge.
        zh-hans: 注册量说明不了谁会留下，投资人也会察觉她在回避。
    - key: c
      text:
        en: “Retention only matters once we are much larger.”
        zh-hans: “等规模大得多了，留存才重要。”
      feedback:
        en: It shows now whether the product is worth growing.
        zh-hans: 留存现在就能说明这个产品值不值得做大。
    - key: d
      text: {en: “I don't know yet. I'll send it tomorrow.”, zh-hans: “我还不知道，明天算好发给您。”}
      correct: true
  hints:
    - en: The investor is also judging whether her other numbers can be trusted.
      zh-hans: 投资人同时也在判断她的其他数字是否可信。
  solution:
    en: >-
      Admitting the gap and closing it quickly protects her credibility, and gives her a reason to be in touch again.
    zh-hans: 承认不知道并尽快补上，既保住了信誉，也给了她再次联系的理由。

- key: pitching-6
  type: multiple
  concepts: [pitching]
  level: 2
  prompt:
    en: >-
      Viktor is revising the pitch for his farm-accounts software. Which of these lines should he replace?
    zh-hans: 维克托正在修改他的农场记账软件的路演稿。哪些话应该换掉？
  options:
    - key: a
      text:
        en: “We need just 1% of the world's software market.”
        zh-hans: “我们只需拿下全球软件市场的 1%。”
      correct: true
    - key: b
      text: {en: “42 farms pay us €60 a month.”, zh-hans: “有 42 家农场每月付给我们 €60。”}
      feedback: {en: This is specific evidence that can be checked., zh-hans: 这是具体的、可以核实的证据。}
    - key: c
      text:
        en: “We are raising some money for general growth.”
        zh-hans: “我们想融一些钱，用于整体发展。”
      correct: true
    - key: d
      text:
        en: “Most farms use spreadsheets; we halve the time.”
        zh-hans: “多数农场用电子表格，我们能省一半时间。”
      feedback:
        en: This names the real alternative and the reason to switch.
        zh-hans: 这说出了真实的替代方案，以及改用的理由。
    - key: e
      text: {en: “We have no competitors.”, zh-hans: “我们没有竞争对手。”}
      correct: true
  feedback:
    en: Look for lines that are vague, or that no evidence could support.
    zh-hans: 找出含糊的话，或者不可能有证据支持的话。
  hints:
    - en: A strong line names real customers, a real alternative or a milestone.
      zh-hans: 有力的话会说出真实的客户、真实的替代方案或某个里程碑。
  solution:
    en: >-
      Farms already keep accounts somehow, so there are competitors. A slice of a global market says nothing about suitable
      customers, and an ask needs an amount and a milestone.
    zh-hans: 农场总得用某种办法记账，所以竞争对手是存在的。全球市场的一小块，说明不了合适的客户在哪里；融资请求则要有金额和里程碑。

- key: pitching-7
  type: single
  concepts: [pitching]
  level: 3
  parameters:
    a: {from: 300, to: 500, step: 50}
    drop: [40, 50, 60]
    b: a - drop
    c: b - drop
    d: c - drop
  prompt:
    en: >-
      Camille's slide shows cumulative sales of her water filters: {{a}} by January, {{a + b}} by February, {{a + b
      + c}} by March and {{a + b + c + d}} by April. Sales began in January. Her title is “Demand keeps growing”. What
      should she do before pitching?
    zh-hans: 卡米耶的幻灯片展示了净水器的累计销量：截至一月 {{a}} 台，截至二月 {{a + b}} 台，截至三月 {{a + b + c}} 台，截至四月 {{a + b + c + d}} 台。销售从一月开始。她的标题是“需求持续增长”。路演之前她应该怎么做？
  options:
    - key: a
      text:
        en: Keep the slide, as the total rises every month
        zh-hans: 保留这一页，因为总数每个月都在上升
      feedback:
        en: A running total rises whenever anything at all is sold.
        zh-hans: 只要卖出了东西，累计数就会上升。
    - key: b
      text:
        en: Chart monthly sales, and explain why they are falling
        zh-hans: 改画月销量图，并解释下滑的原因
      correct: true
    - key: c
      text:
        en: Retitle it “Sales up {{round(100 * (b + c + d) / a)}}% since January”
        zh-hans: 把标题改为“销量比一月增长 {{round(100 * (b + c + d) / a)}}%”
      feedback:
        en: That compares four months' sales with one month's.
        zh-hans: 这是拿四个月的销量与一个月的相比。
    - key: d
      text: {en: Extend the line to December to show the potential, zh-hans: 把曲线延伸到十二月，以展示潜力}
      feedback:
        en: A projection would build on a trend that she has not checked.
        zh-hans: 这样的预测建立在她没有核实过的趋势上。
  hints:
    - {en: Work out how many filters she sold in each month., zh-hans: 算一算她每个月各卖了多少台。}
  solution:
    en: >-
      Monthly sales were {{a}}, {{b}}, {{c}} and {{d}}. Demand is shrinking, and an investor will see it. She does better
      to show it and say what she is doing about it.
    zh-hans: 月销量依次为 {{a}}、{{b}}、{{c}} 和 {{d}} 台。需求在萎缩，投资人看得出来。不如主动展示，并说明自己在怎样应对。

- key: pitching-8
  type: numeric
  concepts: [pitching, market-sizing]
  level: 3
  parameters:
    salons: {from: 20000, to: 50000, step: 10000}
    spend: [5000, 6000, 8000]
    part: [60, 70, 80]
    fee: [5, 8, 10]
  prompt:
    en: >-
      Idris's draft slide claims “a €{{salons * spend / 1000000}} million market”: {{salons}} hair salons each buy €{{spend}}
      of supplies a year. But only the {{part}}% that are independent can choose to use his marketplace, and he keeps
      a {{fee}}% commission. What yearly revenue should the slide show as his ceiling, if he won every possible order?
      Answer in whole euros.
    zh-hans: 伊德里斯的幻灯片初稿声称有“€{{salons * spend / 10000}} 万的市场”：{{salons}} 家美发店每家每年采购 €{{spend}} 的用品。但只有占 {{part}}% 的独立门店能自主选用他的平台，而他只收取 {{fee}}% 的佣金。假如他拿下所有可能的订单，幻灯片上的年收入上限应写多少欧元？请填整数。
  answer: salons * part * spend * fee / 10000
  tolerance: 0
  unit: €
  mistakes:
    - answer: salons * part * spend / 100
      feedback: {en: Most of that money goes to the suppliers., zh-hans: 这些钱大部分归供应商。}
    - answer: salons * spend * fee / 100
      feedback:
        en: That includes salons that cannot choose his marketplace.
        zh-hans: 这包含了无权选用他的平台的美发店。
  feedback:
    en: Count only the salons he can serve, and only the money he keeps.
    zh-hans: 只算他能服务的美发店，也只算他能留下的钱。
  hints:
    - {en: "What does one salon's yearly spending earn him?", zh-hans: 一家美发店一年的采购能让他赚多少？}
  solution:
    en: >-
      There are {{salons * part / 100}} suitable salons, each worth €{{spend * fee / 100}} a year in commission. The
      ceiling is €{{salons * part * spend * fee / 10000}}.
    zh-hans: 合适的美发店有 {{salons * part / 100}} 家，每家每年带来 €{{spend * fee / 100}} 的佣金，所以上限是 €{{salons * part * spend * fee / 10000}}。

- key: pitching-9
  type: numeric
  concepts: [pitching]
  level: 2
  held_out: true
  parameters:
    paying: {from: 30, to: 70, step: 5}
    price: [80, 100, 120]
    trial: [12, 18, 24]
    setup: [1500, 2500, 3500]
  prompt:
    en: >-
      Mei-Ling has {{paying}} gyms paying €{{price}} a month for her software and {{trial}} on a free trial. This month
      she also charged €{{setup}} in one-off set-up fees. What yearly recurring revenue can her pitch honestly claim?
      Answer in whole euros.
    zh-hans: 美玲的软件有 {{paying}} 家健身房每月付费 €{{price}}，另有 {{trial}} 家在免费试用。本月她还收取了 €{{setup}} 的一次性开通费。她在路演中可以如实宣称多少欧元的年度经常性收入？请填整数。
  answer: paying * price * 12
  tolerance: 0
  unit: €
  mistakes:
    - answer: (paying + trial) * price * 12
      feedback: {en: Gyms on a free trial have not agreed to pay., zh-hans: 免费试用的健身房还没有同意付费。}
    - answer: (paying * price + setup) * 12
      feedback: {en: Set-up fees do not repeat each month., zh-hans: 开通费不会每月都有。}
    - answer: paying * price
      feedback: {en: That is one month's recurring revenue., zh-hans: 这是一个月的经常性收入。}
  feedback:
    en: Count only payments that repeat, over a full year.
    zh-hans: 只算会重复发生的付款，并按全年计算。
  hints:
    - {en: "Which of these amounts will arrive again next month?", zh-hans: 这些钱里，哪些下个月还会再来？}
  solution:
    en: >-
      {{paying}} gyms × €{{price}} × 12 months = €{{paying * price * 12}}. Trials and set-up fees are left out.
    zh-hans: "{{paying}} 家 × €{{price}} × 12 个月 = €{{paying * price * 12}}。试用和开通费都不计入。"

- key: pitching-10
  type: numeric
  concepts: [pitching]
  level: 1
  parameters:
    months: {from: 14, to: 20, step: 1}
    burn: [10000, 15000, 20000]
    income: [4000, 6000, 8000]
  prompt:
    en: >-
      Zawadi is writing her closing slide. Her cold-storage firm will spend €{{burn + income}} and collect €{{income}}
      each month, and has no spare cash. The money must last {{months}} months, to reach 80 paying farms and raise the
      next round. How much should she ask for, in whole euros?
    zh-hans: 扎瓦迪正在写最后一页幻灯片。她的冷库公司每月将支出 €{{burn + income}}，收款 €{{income}}，没有多余的现金。这笔钱必须撑 {{months}} 个月，以发展到 80 家付费农场并完成下一轮融资。她应提出融资多少欧元？请填整数。
  answer: months * burn
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * (burn + income)
      feedback: {en: Customers pay for part of the spending., zh-hans: 客户的付款能抵掉一部分支出。}
    - answer: burn
      feedback: {en: That lasts only one month., zh-hans: 这只够撑一个月。}
  feedback:
    en: The ask must cover the monthly gap for the whole period.
    zh-hans: 融资额必须补足整个期间每月的缺口。
  hints:
    - {en: "By how much does spending exceed income each month?", zh-hans: 每月的支出比收入多多少？}
  solution:
    en: >-
      She is short by €{{burn}} a month, so she asks for {{months}} × €{{burn}} = €{{months * burn}} to reach 80 paying
      farms.
    zh-hans: 她每月缺 €{{burn}}，所以应提出融资 {{months}} × €{{burn}} = €{{months * burn}}，用来发展到 80 家付费农场。

- key: pitching-11
  type: numeric
  concepts: [pitching]
  level: 1
  parameters:
    spent: {from: 120000, to: 360000, step: 40000}
    cut: [8, 12, 15, 18]
  prompt:
    en: >-
      Last year buyers spent €{{spent}} on Matthias's marketplace for used instruments. He kept a commission of {{cut}}%,
      his only income, and passed the rest to the sellers. His draft slide says “Revenue of €{{spent}}”. What figure
      should it show before an investor checks it, in whole euros?
    zh-hans: 去年，买家在马蒂亚斯的二手乐器平台上花了 €{{spent}}。他留下 {{cut}}% 的佣金，这是他唯一的收入，其余转给卖家。他的幻灯片初稿写着“收入 €{{spent}}”。在投资人核查之前，他应把数字改成多少欧元？请填整数。
  answer: spent * cut / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: spent
      feedback: {en: Most of that money was never his., zh-hans: 这些钱大部分从来就不是他的。}
    - answer: spent * (100 - cut) / 100
      feedback: {en: That is what the sellers received., zh-hans: 这是卖家收到的钱。}
  feedback:
    en: A pitch must not count other people's money as revenue.
    zh-hans: 路演不能把别人的钱算作自己的收入。
  hints:
    - en: Which part of the buyers' money belongs to the marketplace?
      zh-hans: 买家的钱里，哪一部分属于平台？
  solution:
    en: >-
      His revenue is the commission: {{cut}}% × €{{spent}} = €{{spent * cut / 100}}. He may show what buyers spent too,
      under its own name.
    zh-hans: 他的收入是佣金：{{cut}}% × €{{spent}} = €{{spent * cut / 100}}。买家的消费总额也可以展示，但要如实标明它是什么。
