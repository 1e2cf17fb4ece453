- key: opportunity-screening-1
  type: numeric
  concepts: [opportunity-screening]
  level: 1
  parameters:
    demand: {from: 7, to: 9, step: 1}
    margin: {from: 3, to: 5, step: 1}
    fit: {from: 4, to: 6, step: 1}
  prompt:
    en: >-
      Sofia screens ideas with these weights: demand 50%, margin 30% and fit 20%. Her idea for a dog-grooming van
      in Athens scores {{demand}} for demand, {{margin}} for margin and {{fit}} for fit. What weighted score should
      go on her shortlist, to one decimal place?
    zh-hans: 索菲娅按以下权重筛选点子：需求 50%，利润率 30%，契合度 20%。她想在雅典开一辆宠物狗美容车，这个点子的需求得 {{demand}} 分，利润率得 {{margin}} 分，契合度得 {{fit}} 分。她应在候选清单上记下多少加权得分？保留一位小数。
  answer: 0.5 * demand + 0.3 * margin + 0.2 * fit
  tolerance: 0.05
  unit: {en: points, zh-hans: 分}
  mistakes:
    - answer: (demand + margin + fit) / 3
      feedback:
        en: A plain average treats the three criteria as equally important.
        zh-hans: 简单平均等于把三项标准看得同样重要。
    - answer: demand + margin + fit
      feedback: {en: The scores need weighting before you add them., zh-hans: 各项得分要先加权，再相加。}
  feedback: {en: Each score counts in proportion to its weight., zh-hans: 每项得分按其权重计入总分。}
  hints:
    - {en: A weight of 50% means multiplying by 0.5., zh-hans: 权重为 50%，就是乘以 0.5。}
  solution:
    en: >-
      0.5 × {{demand}} + 0.3 × {{margin}} + 0.2 × {{fit}} = {{0.5 * demand + 0.3 * margin + 0.2 * fit:.1f}}.
    zh-hans: 0.5 × {{demand}} + 0.3 × {{margin}} + 0.2 × {{fit}} = {{0.5 * demand + 0.3 * margin + 0.2 * fit:.1f}}。

- key: opportunity-screening-2
  type: matching
  concepts: [opportunity-screening]
  level: 1
  prompt:
    en: Arjun has rejected four ideas. Match each finding to the test that the idea failed.
    zh-hans: 阿琼否决了四个点子。请把每项发现与该点子没通过的那项检验配对。
  options:
    - key: a
      text:
        en: Parents say that school runs are no trouble, and none signs up
        zh-hans: 家长说接送孩子并不麻烦，没有一个人报名
      match: {en: Desirable, zh-hans: 有人想要}
    - key: b
      text: {en: No existing drone can lift the load, zh-hans: 现有的无人机都载不动这么重的货}
      match: {en: Feasible, zh-hans: 做得出来}
    - key: c
      text:
        en: Each meal costs €11 to deliver, and keen buyers will pay at most €8
        zh-hans: 每份餐送到要花 €11，而最有意愿的买家最多只肯付 €8
      match: {en: Viable, zh-hans: 赚得到钱}
    - key: d
      text:
        en: Others profit from selling to farmers, but he knows none and dislikes the work
        zh-hans: 别人做农民的生意很赚钱，可他一个农民也不认识，也不喜欢这一行
      match: {en: Fit, zh-hans: 适合自己}
  feedback:
    en: Ask whether the obstacle is the customer, the technology, the money or the founder.
    zh-hans: 想一想障碍在于客户、技术、钱，还是创始人。
  hints:
    - en: One of these ideas might be good in somebody else's hands.
      zh-hans: 其中一个点子，换个人来做也许不错。
  solution:
    en: >-
      No demand fails desirability. No suitable drone fails feasibility. Cost above price fails viability. The farm
      idea works, but not for Arjun.
    zh-hans: 没有需求，是没人想要；没有合适的无人机，是做不出来；成本高于价格，是赚不到钱。农业那个点子行得通，只是不适合阿琼。

- key: opportunity-screening-3
  type: single
  concepts: [opportunity-screening]
  level: 1
  prompt:
    en: >-
      Camille must start earning within six months. She finds one weakness in each of four ideas. Which weakness
      should knock its idea out?
    zh-hans: 卡米耶必须在六个月内开始挣钱。她在四个点子里各发现了一个弱点。哪个弱点足以一票否决那个点子？
  options:
    - key: a
      text:
        en: The baby monitor needs a two-year approval before any sale
        zh-hans: 婴儿监护器上市前要经过两年的审批
      correct: true
    - key: b
      text:
        en: The walking tours already have two competitors in the town
        zh-hans: 徒步导览在本镇已经有两家竞争对手
      feedback:
        en: Competitors suggest that there is demand. They do not prevent her from selling.
        zh-hans: 有竞争对手说明有需求，他们并不妨碍她开张。
    - key: c
      text:
        en: The catering service needs a one-day food hygiene course
        zh-hans: 餐饮服务要先上一天的食品卫生培训课
      feedback:
        en: This can be fixed cheaply, well within her time.
        zh-hans: 这花不了多少钱就能解决，时间也绰绰有余。
    - key: d
      text:
        en: The translation service has no website or brand name yet
        zh-hans: 翻译服务还没有网站，也没有品牌名称
      feedback: {en: She could put that right in a few days., zh-hans: 她几天就能补上。}
  hints:
    - {en: "Which weakness can she not fix within her limit?", zh-hans: 哪个弱点是她在期限内解决不了的？}
  solution:
    en: >-
      A two-year approval makes earning within six months impossible. The other weaknesses are normal or cheap to
      fix.
    zh-hans: 审批要两年，六个月内就不可能挣到钱。其他弱点要么很正常，要么很容易解决。

- key: opportunity-screening-4
  type: text
  concepts: [opportunity-screening]
  level: 2
  parameters:
    top: {from: 8, to: 9, step: 1}
    low: {from: 4, to: 5, step: 1}
  prompt:
    en: |-
      Mateo has €10,000 and cannot raise more. He weights demand 70% and margin 30%.

      | Idea | Demand | Margin | Start-up cost |
      | --- | --- | --- | --- |
      | Brewery | 9 | {{top}} | €45,000 |
      | Tutoring | {{low}} | 10 | €1,000 |
      | Catering | {{top}} | {{low}} | €8,000 |
      | Repairs | 6 | 6 | €4,000 |

      Which idea should lead his shortlist? Type its name.
    zh-hans: |
      马特奥有 €10,000，而且筹不到更多的钱。他给需求的权重是 70%，利润率 30%。

      | 点子 | 需求 | 利润率 | 启动成本 |
      | --- | --- | --- | --- |
      | 酿酒 | 9 | {{top}} | €45,000 |
      | 家教 | {{low}} | 10 | €1,000 |
      | 餐饮 | {{top}} | {{low}} | €8,000 |
      | 维修 | 6 | 6 | €4,000 |

      哪个点子应排在候选清单的首位？请输入它的名称。
  accepted:
    - {en: Catering, zh-hans: 餐饮}
    - {en: The catering, zh-hans: 餐饮业}
    - {en: Catering idea, zh-hans: 餐饮服务}
  mistakes:
    - answer: Brewery
      feedback:
        en: A high score cannot make up for a failed knock-out.
        zh-hans: 被一票否决的点子，得分再高也没用。
    - answer: 酿酒
      feedback:
        en: A high score cannot make up for a failed knock-out.
        zh-hans: 被一票否决的点子，得分再高也没用。
    - answer: Tutoring
      feedback: {en: The two criteria do not count equally., zh-hans: 两项标准的分量并不相同。}
    - answer: 家教
      feedback: {en: The two criteria do not count equally., zh-hans: 两项标准的分量并不相同。}
    - answer: Repairs
      feedback:
        en: Balanced scores are not always the highest once they are weighted.
        zh-hans: 各项得分均衡，加权之后未必最高。
    - answer: 维修
      feedback:
        en: Balanced scores are not always the highest once they are weighted.
        zh-hans: 各项得分均衡，加权之后未必最高。
  feedback:
    en: Screen in two passes, then type one name from the table.
    zh-hans: 分两轮筛选，然后输入表中的一个名称。
  hints:
    - {en: Remove what he cannot do before you score anything., zh-hans: 打分之前，先排除他做不了的。}
  solution:
    en: >-
      The brewery is beyond his means. Catering scores {{0.7 * top + 0.3 * low:.1f}}, tutoring {{0.7 * low + 3:.1f}}
      and repairs 6.0, so catering leads.
    zh-hans: 酿酒超出了他的财力。餐饮得 {{0.7 * top + 0.3 * low:.1f}} 分，家教得 {{0.7 * low + 3:.1f}} 分，维修得 6.0 分，所以餐饮居首。

- key: opportunity-screening-5
  type: numeric
  concepts: [opportunity-screening]
  level: 2
  parameters:
    chance: [30, 35, 40]
    gain: {from: 40000, to: 70000, step: 10000}
    loss: {from: 6000, to: 12000, step: 2000}
  prompt:
    en: >-
      Linh's firm in Da Nang is screening a new line of bamboo furniture. From similar launches, she puts the chance
      of success at {{chance}}%. Success would bring a net gain of €{{gain}}. Failure would lose €{{loss}}, which
      the firm can bear. What expected value should she compare with her other ideas, in whole euros?
    zh-hans: 阿玲在岘港的公司正在评估一个新的竹家具系列。根据类似产品的经验，她估计成功的概率为 {{chance}}%。成功可净赚 €{{gain}}；失败会亏 €{{loss}}，公司承受得起。与其他点子比较时，她应采用的期望值是多少欧元？请填整数。
  answer: (chance * gain - (100 - chance) * loss) / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: chance * gain / 100
      feedback: {en: That leaves out the failures., zh-hans: 这漏掉了失败的情况。}
    - answer: chance * gain / 100 - loss
      feedback:
        en: The gain is already net, and the loss happens only if the line fails.
        zh-hans: 收益已经是净额，而亏损只在失败时才发生。
  feedback: {en: Weight each outcome by its own chance., zh-hans: 每种结果都要按各自的概率加权。}
  hints:
    - {en: "What is the chance of failure?", zh-hans: 失败的概率是多少？}
  solution:
    en: >-
      {{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance) * loss) / 100}}.
    zh-hans: "{{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance) * loss) / 100}}。"

- key: opportunity-screening-6
  type: single
  concepts: [opportunity-screening]
  level: 2
  prompt:
    en: >-
      Ten years ago, a start-up selling soil sensors to small farms failed: farmers wanted them, but each cost €400
      to make. Tendai wants to revive the idea. Which finding gives him the best reason to keep it on his shortlist?
    zh-hans: 十年前，一家向小农场销售土壤传感器的初创企业失败了：农民想要，但每个的制造成本高达 €400。滕达伊想重拾这个点子。哪项发现最能支持他把它留在候选清单上？
  options:
    - key: a
      text:
        en: The old firm's founders have left the industry
        zh-hans: 那家公司的几位创始人都已经离开这个行业
      feedback:
        en: Their absence does not remove what defeated them.
        zh-hans: 他们走了，当年击败他们的问题却还在。
    - key: b
      text:
        en: A sensor of the same quality now costs €25 to make
        zh-hans: 同等质量的传感器如今造价只要 €25
      correct: true
    - key: c
      text: {en: Farmers still say that they would like them, zh-hans: 农民们仍然表示想要这种传感器}
      feedback:
        en: They wanted them last time too, and the firm failed.
        zh-hans: 上一次他们也想要，公司还是失败了。
    - key: d
      text: {en: Investors are keen on agricultural start-ups, zh-hans: 投资人正热衷于农业初创企业}
      feedback:
        en: Funding would pay for losses without curing them.
        zh-hans: 融资能为亏损买单，却治不好亏损。
  hints:
    - {en: "What killed the idea last time?", zh-hans: 上一次，这个点子败在哪里？}
  solution:
    en: >-
      Cost was the fatal flaw. A fall from €400 to €25 removes it and answers the question "why now?".
    zh-hans: 成本是致命缺陷。从 €400 降到 €25，消除了这个缺陷，也回答了“为什么是现在”。

- key: opportunity-screening-7
  type: single
  concepts: [opportunity-screening]
  level: 3
  parameters:
    lead: [7.1, 7.2, 7.3]
    second: lead - 0.2
  prompt:
    en: >-
      Astrid's scorecard gives sauna hire {{lead:.1f}} and kayak tours {{second:.1f}}. Demand carries half the weight,
      and she guessed both demand scores to within about two points. Either idea would take all her savings. She
      has a month before she must commit. What should she do?
    zh-hans: 阿斯特丽德的评分表上，桑拿房出租得 {{lead:.1f}} 分，皮划艇游览得 {{second:.1f}} 分。需求占一半权重，而两项需求得分都是她猜的，误差在两分左右。哪个点子都会用光她的积蓄。她还有一个月才必须作决定。她应该怎么做？
  options:
    - key: a
      text:
        en: Gather evidence of demand for both, then score them again
        zh-hans: 为两个点子收集需求证据，再重新打分
      correct: true
    - key: b
      text:
        en: Commit to sauna hire, since the scorecard was built to decide
        zh-hans: 选定桑拿房出租，评分表本来就是用来决策的
      feedback:
        en: How far would the total move if one guess were a single point out?
        zh-hans: 只要有一项猜错一分，总分会变动多少？
    - key: c
      text:
        en: Lower the weight on demand until one idea is clearly ahead
        zh-hans: 调低需求的权重，直到有一个点子明显领先
      feedback:
        en: Demand is no less important because she knows little about it.
        zh-hans: 她对需求了解得少，不代表需求就不重要。
    - key: d
      text:
        en: Add more criteria, so that the totals become more precise
        zh-hans: 再增加几项标准，让总分变得更精确
      feedback:
        en: More guesses do not repair the guess that matters most.
        zh-hans: 再多的猜测，也弥补不了最关键的那个猜测。
  hints:
    - en: Compare the gap with the effect of one point of demand.
      zh-hans: 把两者的分差与需求变动一分的影响比一比。
  solution:
    en: >-
      One point of demand moves a total by 0.5, and the gap is only 0.2. The ranking is within her guessing error,
      and she has time to reduce it.
    zh-hans: 需求变动一分，总分就变动 0.5，而分差只有 0.2。这个排名落在她的猜测误差之内，而她还有时间缩小误差。

- key: opportunity-screening-8
  type: numeric
  concepts: [opportunity-screening, entrepreneurial-mindset]
  level: 3
  parameters:
    loss: {from: 4000, to: 8000, step: 1000}
    times: [3, 4, 7, 9]
    gain: loss * times
    limit: loss + 2000
  prompt:
    en: >-
      Omar can afford to lose €{{limit}}. A date-syrup factory would gain €400,000 or lose €90,000. A date-syrup
      stall would gain €{{gain}} or lose €{{loss}}. He first drops any idea whose loss he cannot afford. For the
      idea that remains, at what chance of success is the expected value exactly zero? Give a percentage to one
      decimal place.
    zh-hans: 奥马尔最多亏得起 €{{limit}}。开椰枣糖浆厂，要么赚 €400,000，要么亏 €90,000；摆椰枣糖浆摊，要么赚 €{{gain}}，要么亏 €{{loss}}。他先排除亏不起的点子。对剩下的那个点子，成功概率为多少时，期望值恰好为零？请填百分数，保留一位小数。
  answer: 100 * loss / (gain + loss)
  tolerance: 0.05
  unit: '%'
  mistakes:
    - answer: 100 * loss / gain
      feedback:
        en: He does not suffer the loss when he succeeds, so both outcomes need weighting.
        zh-hans: 成功时他不会遭受亏损，所以两种结果都要加权。
    - answer: round(100 * 90000 / 490000, 1)
      feedback: {en: "Could he survive the failure of that idea?", zh-hans: 那个点子一旦失败，他撑得住吗？}
  feedback:
    en: Find the chance at which the weighted gain equals the weighted loss.
    zh-hans: 找出使加权收益等于加权亏损的概率。
  hints:
    - {en: Apply his limit first., zh-hans: 先用他的亏损上限来筛选。}
    - {en: Solve p × gain = (1 − p) × loss., zh-hans: 解方程 p × 收益 = (1 − p) × 亏损。}
  solution:
    en: >-
      Only the stall is affordable. It breaks even at {{loss}} ÷ ({{gain}} + {{loss}}) = {{100 * loss / (gain +
      loss):.1f}}%. It can be worth trying even though it will probably fail.
    zh-hans: 只有摆摊是他亏得起的。盈亏平衡的概率为 {{loss}} ÷ ({{gain}} + {{loss}}) = {{100 * loss / (gain + loss):.1f}}%。即使多半会失败，它也可能值得一试。

- key: opportunity-screening-9
  type: numeric
  concepts: [opportunity-screening]
  level: 2
  held_out: true
  parameters:
    chance: [20, 25, 30]
    gain: {from: 80000, to: 120000, step: 10000}
    loss: {from: 5000, to: 10000, step: 2500}
    sure: {from: 3000, to: 7000, step: 1000}
  prompt:
    en: >-
      Giulia's design studio has time for one project. A routine contract brings a certain profit of €{{sure}}.
      Launching its own lamp has a {{chance}}% chance of a net gain of €{{gain}}; otherwise it loses €{{loss}},
      which the studio can bear. By how much does the lamp's expected value exceed the contract's profit, in whole
      euros?
    zh-hans: 朱莉娅的设计工作室只有时间做一个项目。接一份常规合同，稳赚 €{{sure}}。推出自己的灯具，有 {{chance}}% 的概率净赚 €{{gain}}，否则亏 €{{loss}}，工作室承受得起。灯具的期望值比合同的利润高多少欧元？请填整数。
  answer: (chance * gain - (100 - chance) * loss) / 100 - sure
  tolerance: 0
  unit: €
  mistakes:
    - answer: (chance * gain - (100 - chance) * loss) / 100
      feedback:
        en: That is the lamp alone. Now compare it with the contract.
        zh-hans: 这只是灯具的期望值，还要与合同相比。
    - answer: chance * gain / 100 - sure
      feedback: {en: The lamp can also lose money., zh-hans: 灯具也可能亏钱。}
  feedback:
    en: Weight both of the lamp's outcomes before you compare.
    zh-hans: 先给灯具的两种结果加权，再作比较。
  hints:
    - {en: Start with the lamp's expected value., zh-hans: 先算灯具的期望值。}
  solution:
    en: >-
      The lamp is worth {{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance)
      * loss) / 100}}. That is €{{(chance * gain - (100 - chance) * loss) / 100 - sure}} more than the contract.
    zh-hans: 灯具的期望值是 {{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance) * loss) / 100}}，比合同高 €{{(chance * gain - (100 - chance) * loss) / 100 - sure}}。

- key: opportunity-screening-10
  type: numeric
  concepts: [opportunity-screening]
  level: 1
  parameters:
    chance: [30, 40, 60]
    gain: {from: 20000, to: 40000, step: 5000}
    loss: [4000, 6000, 8000]
  prompt:
    en: >-
      Hamza's print shop could add a line of wedding stationery. From similar launches, he sees a {{chance}}% chance of a
      net gain of €{{gain}}. Otherwise he loses €{{loss}}, which he can bear. What expected value should he put on his
      shortlist, in whole euros?
    zh-hans: 哈姆扎的印刷店可以增加婚礼请柬业务。根据类似的经验，他认为有 {{chance}}% 的概率净赚 €{{gain}}，否则会亏 €{{loss}}，他承受得起。他应在候选清单上记下多少欧元的期望值？请填整数。
  answer: (chance * gain - (100 - chance) * loss) / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: chance * gain / 100
      feedback: {en: That leaves out the chance of a loss., zh-hans: 这漏掉了亏损的可能。}
    - answer: chance * gain / 100 - loss
      feedback:
        en: The loss is not certain, so weight it by its chance too.
        zh-hans: 亏损并不是必然的，所以也要按概率加权。
  feedback: {en: Weight each result by its chance., zh-hans: 每种结果都要按其概率加权。}
  hints:
    - en: If he gains {{chance}}% of the time, how often does he lose?
      zh-hans: 如果赚钱的概率是 {{chance}}%，亏钱的概率是多少？
  solution:
    en: >-
      {{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance) * loss) / 100}}.
    zh-hans: "{{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance) * loss) / 100}}。"
