- key: value-proposition-1
  type: single
  concepts: [value-proposition]
  level: 1
  prompt:
    en: >-
      Aylin's software prepares tax returns for freelancers, who tell her that they lose whole weekends to the job.
      Which headline states her value proposition best?
    zh-hans: 艾琳的软件为自由职业者准备纳税申报表。他们告诉她，这件事会耗掉整个周末。哪条标语最能表达她的价值主张？
  options:
    - key: a
      text:
        en: '"Cloud-based tax software with 40 built-in integrations"'
        zh-hans: “云端报税软件，内置 40 种系统集成”
      feedback:
        en: These are features. What changes for the customer?
        zh-hans: 这些是功能。对客户来说，有什么不同了？
    - key: b
      text:
        en: '"Reimagining the future of finance, for everyone"'
        zh-hans: “为每一个人，重新想象金融的未来”
      feedback:
        en: It names no particular customer and no outcome.
        zh-hans: 它没有说出具体的客户，也没有说出结果。
    - key: c
      text:
        en: '"Built with passion by an award-winning team"'
        zh-hans: “屡获殊荣的团队，倾注热情打造”
      feedback: {en: "This is about the firm, not about the customer.", zh-hans: 这说的是公司，不是客户。}
    - key: d
      text:
        en: >-
          "Freelancers: file your tax in an hour, not a weekend"
        zh-hans: “自由职业者报税：一小时，不用一个周末”
      correct: true
  hints:
    - {en: "Look for a customer, an outcome and a comparison.", zh-hans: 找一找客户、结果和对比。}
  solution:
    en: >-
      It names who it is for, the outcome and the alternative that it beats, in terms of the pain that freelancers
      described.
    zh-hans: 它针对自由职业者所说的痛点，点明了为谁服务、带来什么结果、胜过哪种替代做法。

- key: value-proposition-2
  type: matching
  concepts: [value-proposition]
  level: 1
  prompt:
    en: >-
      Bongani is designing a delivery service for builders. Match each of his notes to what it describes.
    zh-hans: 邦加尼正在为建筑商设计配送服务。请把他的每条笔记与它描述的内容配对。
  options:
    - key: a
      text:
        en: '"I have to get materials to the site every morning"'
        zh-hans: “我每天早上都得把材料运到工地”
      match: {en: Job, zh-hans: 任务}
    - key: b
      text:
        en: '"My crew stands idle when a delivery is late"'
        zh-hans: “货一送晚，我的工人就只能干等”
      match: {en: Pain, zh-hans: 痛点}
    - key: c
      text:
        en: '"It would be a bonus to impress clients with a tidy site"'
        zh-hans: “要是工地整洁，能让客户刮目相看，那就更好了”
      match: {en: Gain, zh-hans: 收益}
    - key: d
      text: {en: Every van carries a GPS tracker, zh-hans: 每辆货车都装有 GPS 定位器}
      match: {en: Feature, zh-hans: 功能}
  feedback:
    en: Three notes are about the customer, and one is about the product.
    zh-hans: 三条笔记说的是客户，一条说的是产品。
  hints:
    - en: Separate what must be done, what goes wrong and what would be a welcome extra.
      zh-hans: 分清哪个是必须做的，哪个是出了问题，哪个是锦上添花。
  solution:
    en: >-
      Getting materials is the job, an idle crew is a pain and impressing clients is a gain. The tracker is a feature,
      useful only if it reduces the waiting.
    zh-hans: 运材料是任务，工人干等是痛点，让客户刮目相看是收益。定位器是功能，只有能减少等待才有用。

- key: value-proposition-3
  type: numeric
  concepts: [value-proposition]
  level: 1
  parameters:
    hours: {from: 20, to: 40, step: 5}
    wage: {from: 18, to: 24, step: 2}
    price: {from: 120, to: 200, step: 20}
  prompt:
    en: >-
      Carmen's rota tool cuts a hotel's paid overtime by {{hours}} hours a month, at €{{wage}} an hour. It costs
      €{{price}} a month and takes no extra work to use. What net monthly value can she promise the hotel, in whole
      euros?
    zh-hans: 卡门的排班工具每月能为一家酒店减少 {{hours}} 小时的带薪加班，每小时 €{{wage}}。工具每月收费 €{{price}}，使用时不增加工作量。她可以向酒店承诺每月多少欧元的净价值？请填整数。
  answer: hours * wage - price
  tolerance: 0
  unit: {en: € a month, zh-hans: 欧元/月}
  mistakes:
    - answer: hours * wage
      feedback: {en: The hotel also has to pay for the tool., zh-hans: 酒店还得为工具付钱。}
  feedback:
    en: Net value is what the customer gains, less what she gives up.
    zh-hans: 净价值是客户得到的减去她付出的。
  hints:
    - {en: Turn the hours into euros first., zh-hans: 先把小时数换算成欧元。}
  solution:
    en: >-
      {{hours}} × €{{wage}} = €{{hours * wage}} saved. Less the €{{price}} price, the net value is €{{hours * wage
      - price}} a month.
    zh-hans: 节省 {{hours}} × €{{wage}} = €{{hours * wage}}。减去 €{{price}} 的价格，净价值是每月 €{{hours * wage - price}}。

- key: value-proposition-4
  type: single
  concepts: [value-proposition]
  level: 2
  prompt:
    en: |-
      Daan's interviews show what parents want from a school bus service, and how he compares with his rival.

      | Benefit | Importance | Daan | Rival |
      | --- | --- | --- | --- |
      | Vetted drivers | Very high | Yes | Yes |
      | Arrival alerts | High | Yes | No |
      | Wi-Fi | Low | Yes | No |
      | Door pick-up | High | No | Yes |

      Which should lead his message to the rival's customers?
    zh-hans: |
      达恩通过访谈了解到家长对校车服务的期望，以及自己与对手相比如何。

      | 好处 | 重要程度 | 达恩 | 对手 |
      | --- | --- | --- | --- |
      | 司机经过审查 | 很高 | 有 | 有 |
      | 到站提醒 | 高 | 有 | 无 |
      | Wi-Fi | 低 | 有 | 无 |
      | 上门接送 | 高 | 无 | 有 |

      向对手的客户宣传时，他应该主打哪一点？
  options:
    - key: a
      text: {en: Arrival alerts, zh-hans: 到站提醒}
      correct: true
    - key: b
      text: {en: Vetted drivers, zh-hans: 司机经过审查}
      feedback:
        en: This is essential, but it gives nobody a reason to leave the rival.
        zh-hans: 这必不可少，却给不了任何人离开对手的理由。
    - key: c
      text: {en: Wi-Fi on board, zh-hans: 车载 Wi-Fi}
      feedback: {en: "Only he has it, but parents hardly care.", zh-hans: 只有他有，但家长并不怎么在意。}
    - key: d
      text: {en: Door pick-up, zh-hans: 上门接送}
      feedback: {en: He cannot promise what he does not offer., zh-hans: 他不能承诺自己并不提供的东西。}
  hints:
    - {en: The lead benefit has to pass two tests., zh-hans: 主打的好处必须通过两项检验。}
  solution:
    en: >-
      Arrival alerts are the only benefit that matters greatly to parents and that Daan alone provides. Vetted drivers
      are the price of entry.
    zh-hans: 到站提醒是唯一既很受家长重视、又只有达恩提供的好处。司机经过审查只是入场的门槛。

- key: value-proposition-5
  type: numeric
  concepts: [value-proposition]
  level: 2
  parameters:
    meals: {from: 80, to: 140, step: 20}
    bill: {from: 25, to: 35, step: 5}
    food: {from: 10, to: 12, step: 1}
    price: {from: 150, to: 250, step: 50}
  prompt:
    en: >-
      Yuki's waiting-list app brings a restaurant {{meals}} extra diners a month. Each spends €{{bill}}, of which
      €{{food}} goes on ingredients. No extra staff are needed. The app costs €{{price}} a month. What net monthly
      value can she honestly claim, in whole euros?
    zh-hans: 由纪的排队应用每月能为一家餐馆多带来 {{meals}} 位食客，每位消费 €{{bill}}，其中 €{{food}} 是食材成本。餐馆不需要增加人手。应用每月收费 €{{price}}。她可以如实宣称每月多少欧元的净价值？请填整数。
  answer: meals * (bill - food) - price
  tolerance: 0
  unit: {en: € a month, zh-hans: 欧元/月}
  mistakes:
    - answer: meals * bill - price
      feedback:
        en: The restaurant does not keep the whole of each bill.
        zh-hans: 食客付的钱，餐馆不能全部留下。
    - answer: meals * (bill - food)
      feedback: {en: The app has a price too., zh-hans: 应用本身也要收费。}
  feedback:
    en: Count what the restaurant keeps, after everything that it pays.
    zh-hans: 算一算餐馆付完所有开支后能留下多少。
  hints:
    - {en: "What does one extra diner leave?", zh-hans: 每多一位食客，能剩下多少钱？}
  solution:
    en: >-
      Each diner leaves €{{bill - food}}. {{meals}} × €{{bill - food}} − €{{price}} = €{{meals * (bill - food) -
      price}} a month.
    zh-hans: 每位食客剩下 €{{bill - food}}。{{meals}} × €{{bill - food}} − €{{price}} = 每月 €{{meals * (bill - food) - price}}。

- key: value-proposition-6
  type: multiple
  concepts: [value-proposition]
  level: 2
  prompt:
    en: >-
      Moses claims that his drying racks cut coffee farmers' spoiled beans by half. A cooperative is sceptical.
      Which of these would be real evidence for the claim?
    zh-hans: 摩西声称，他的晾晒架能让咖啡农的霉坏豆减少一半。一家合作社表示怀疑。哪些才是支持这一说法的真正证据？
  options:
    - key: a
      text: {en: A report that the market for coffee is growing, zh-hans: 一份说咖啡市场正在增长的报告}
      feedback: {en: This says nothing about his racks., zh-hans: 这与他的晾晒架毫无关系。}
    - key: b
      text: {en: A list of the rack's twelve patented design features, zh-hans: 晾晒架十二项专利设计的清单}
      feedback: {en: Features do not show that the outcome happens., zh-hans: 功能证明不了结果真的会出现。}
    - key: c
      text:
        en: A survey in which farmers say that the idea sounds promising
        zh-hans: 一项问卷调查，农民表示这个点子听起来有前途
      feedback:
        en: Opinions from people who have not used it prove no result.
        zh-hans: 没用过的人的看法，证明不了任何结果。
    - key: d
      text:
        en: A start-up award from a well-known business school in the capital
        zh-hans: 首都一所知名商学院颁发的创业奖
      feedback: {en: The judges did not measure any beans., zh-hans: 评委一颗豆子也没有测过。}
    - key: e
      text:
        en: Spoilage records from a side-by-side trial on similar farms
        zh-hans: 在类似农场做对比试验得到的霉坏记录
      correct: true
  hints:
    - en: The claim is about a result. What shows that result?
      zh-hans: 他声称的是一个结果。什么能显示这个结果？
  solution:
    en: >-
      Only the trial measures spoilage, for customers like these, against their current method. The rest may impress,
      but none of it tests the claim.
    zh-hans: 只有对比试验针对同类客户，以他们现有的做法为对照，测量了霉坏情况。其余的也许能打动人，却都没有检验这一说法。

- key: value-proposition-7
  type: numeric
  concepts: [value-proposition]
  level: 3
  parameters:
    ours: {from: 900, to: 1200, step: 100}
    labour: {from: 50, to: 150, step: 50}
    theirs: {from: 600, to: 700, step: 50}
    fee: {from: 200, to: 300, step: 50}
  prompt:
    en: >-
      Irina's controller cuts a laundry's energy bill by €{{ours}} a month, but needs €{{labour}} a month of paid
      staff time. A rival's cuts the bill by €{{theirs}}, needs no staff time and costs €{{fee}} a month. The laundry
      will rent one of them. At what monthly price would Irina's offer be exactly as good as the rival's, in whole
      euros?
    zh-hans: 伊琳娜的控制器每月能为一家洗衣店节省 €{{ours}} 的能源费，但每月需要 €{{labour}} 的带薪工时。对手的控制器能节省 €{{theirs}}，不需要人工，每月收费 €{{fee}}。洗衣店会租用其中一种。伊琳娜的月租定为多少欧元时，她的方案恰好与对手的一样划算？请填整数。
  answer: ours - labour - (theirs - fee)
  tolerance: 0
  unit: {en: € a month, zh-hans: 欧元/月}
  mistakes:
    - answer: ours - labour
      feedback:
        en: That only matches doing nothing, and the laundry has a better alternative.
        zh-hans: 这只是与什么都不做持平，而洗衣店有更好的选择。
    - answer: ours - theirs + fee
      feedback:
        en: Her controller has a cost of use that the rival's does not.
        zh-hans: 她的控制器有一项使用成本，对手的却没有。
  feedback:
    en: Her offer must leave the laundry as much as its best alternative does.
    zh-hans: 她的方案给洗衣店留下的，必须与最佳替代方案一样多。
  hints:
    - {en: "What net value does the rival give?", zh-hans: 对手提供的净价值是多少？}
  solution:
    en: >-
      The rival leaves €{{theirs}} − €{{fee}} = €{{theirs - fee}}. Hers gives €{{ours - labour}} before its price,
      so the two are equal at €{{ours - labour - theirs + fee}}.
    zh-hans: 对手的净价值是 €{{theirs}} − €{{fee}} = €{{theirs - fee}}。她的方案在扣除价格之前是 €{{ours - labour}}，所以定价 €{{ours - labour - theirs + fee}} 时两者相等。

- key: value-proposition-8
  type: single
  concepts: [value-proposition]
  level: 3
  parameters:
    minutes: {from: 20, to: 30, step: 5}
    errors: {from: 400, to: 700, step: 100}
  prompt:
    en: >-
      Théo's €150-a-month app saves a car park's night guard {{minutes}} minutes of paperwork a shift, and guards
      love it. A guard must stay all night regardless, and has nothing else to do. The app also catches €{{errors}}
      a month of unpaid parking, which is then collected. The owner decides on cost alone. What should Théo lead
      with?
    zh-hans: 泰奥的应用每月收费 €150，能让停车场的夜班保安每班少填 {{minutes}} 分钟的表，保安都很喜欢。但保安无论如何都得值守整夜，也没有别的事可做。这款应用每月还能查出 €{{errors}} 漏缴的停车费，随后都能追回。老板只看钱作决定。泰奥应该主打什么？
  options:
    - key: a
      text:
        en: The guard's saved time, valued at his hourly wage
        zh-hans: 保安省下的时间，按时薪折算成钱
      feedback: {en: "Would the wage bill change by a single euro?", zh-hans: 工资支出会因此少哪怕一欧元吗？}
    - key: b
      text: {en: The parking fees that the owner now fails to collect, zh-hans: 老板目前没能收上来的停车费}
      correct: true
    - key: c
      text:
        en: The saved time and the fees, added into one larger total
        zh-hans: 省下的时间加上停车费，凑成更大的总数
      feedback:
        en: Part of that total would never reach the owner, who will notice.
        zh-hans: 这个总数中有一部分永远到不了老板手里，他会看出来的。
    - key: d
      text: {en: The high ratings that guards give to the app, zh-hans: 保安们给这款应用打出的高分}
      feedback:
        en: Guards are the users. The buyer decides on something else.
        zh-hans: 保安是使用者，买单的人看的是别的东西。
  hints:
    - en: Which benefit would show in the owner's bank account?
      zh-hans: 哪项好处会体现在老板的银行账户上？
  solution:
    en: >-
      The saved minutes cut no paid hours and have no other use. The collected fees are real money: €{{errors -
      150}} a month after the price.
    zh-hans: 省下的时间没有减少带薪工时，也派不上别的用场。追回的停车费才是真金白银：扣除价格后，每月 €{{errors - 150}}。

- key: value-proposition-9
  type: numeric
  concepts: [value-proposition]
  level: 2
  held_out: true
  parameters:
    loss: {from: 2000, to: 4000, step: 500}
    cut: [30, 40, 50]
    price: {from: 200, to: 300, step: 50}
    hours: {from: 4, to: 8, step: 2}
  prompt:
    en: >-
      A fishmonger in Vigo throws away €{{loss}} of stock a month, at cost. Uxía's sensors would prevent {{cut}}%
      of that. They cost €{{price}} a month, and checking them takes {{hours}} extra paid hours a month at €15 an
      hour. What net monthly value should she put in her offer, in whole euros?
    zh-hans: 维戈的一家鱼店每月要扔掉成本为 €{{loss}} 的货。乌希娅的传感器能避免其中的 {{cut}}%。传感器每月收费 €{{price}}，查看它们每月还要多花 {{hours}} 小时的带薪工时，每小时 €15。她在方案中应写每月多少欧元的净价值？请填整数。
  answer: loss * cut / 100 - price - 15 * hours
  tolerance: 0
  unit: {en: € a month, zh-hans: 欧元/月}
  mistakes:
    - answer: loss * cut / 100 - price
      feedback: {en: Using the sensors costs more than their price., zh-hans: 使用传感器的成本不止它的价格。}
    - answer: loss - price - 15 * hours
      feedback: {en: The sensors prevent only part of the waste., zh-hans: 传感器只能避免一部分浪费。}
  feedback:
    en: Take all the costs of using the sensors from the waste that they prevent.
    zh-hans: 从避免的浪费中，扣除使用传感器的全部成本。
  hints:
    - {en: "There is one benefit, and there are two costs.", zh-hans: 好处有一项，成本有两项。}
  solution:
    en: >-
      They save {{cut}}% × €{{loss}} = €{{loss * cut / 100}}. Less €{{price}} and €{{15 * hours}} of staff time,
      that is €{{loss * cut / 100 - price - 15 * hours}}.
    zh-hans: 可节省 {{cut}}% × €{{loss}} = €{{loss * cut / 100}}。减去 €{{price}} 和 €{{15 * hours}} 的人工，得到 €{{loss * cut / 100 - price - 15 * hours}}。

- key: value-proposition-10
  type: numeric
  concepts: [value-proposition]
  level: 1
  parameters:
    ours: {from: 600, to: 900, step: 50}
    price: [150, 180, 200]
    theirs: [350, 400, 450]
    fee: [90, 110, 120]
  prompt:
    en: >-
      Ansel's route planner saves a courier firm €{{ours}} of fuel a month, and costs €{{price}} a month. The firm's best
      alternative saves €{{theirs}} and costs €{{fee}} a month. Neither takes extra work to use. By how much a month can
      he honestly claim to beat the alternative, in whole euros?
    zh-hans: 安塞尔的路线规划工具每月能为一家快递公司节省 €{{ours}} 的油费，每月收费 €{{price}}。这家公司的最佳替代方案能节省 €{{theirs}}，每月收费 €{{fee}}。两者都不增加工作量。他可以如实宣称每月比替代方案多省多少欧元？请填整数。
  answer: (ours - price) - (theirs - fee)
  tolerance: 0
  unit: €
  mistakes:
    - answer: ours - price
      feedback:
        en: That compares him with doing nothing, not with the best alternative.
        zh-hans: 这是与什么都不做相比，而不是与最佳替代方案相比。
    - answer: ours - theirs
      feedback: {en: The two prices differ as well., zh-hans: 两者的价格也不一样。}
  feedback: {en: Compare the net value of the two offers., zh-hans: 比较两个方案的净价值。}
  hints:
    - {en: "What does each leave the firm after its price?", zh-hans: 扣除价格后，两个方案各给公司留下多少？}
  solution:
    en: >-
      His net value is €{{ours - price}} and the alternative's is €{{theirs - fee}}. His real advantage is
      €{{(ours - price) - (theirs - fee)}} a month.
    zh-hans: 他的净价值是 €{{ours - price}}，替代方案是 €{{theirs - fee}}。他真正的优势是每月 €{{(ours - price) - (theirs - fee)}}。
