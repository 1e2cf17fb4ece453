- key: riskiest-assumption-1
  type: single
  concepts: [riskiest-assumption]
  level: 1
  prompt:
    en: >-
      Olivia plans to rent baby clothes by monthly subscription in Dublin, where nobody has tried it. She has run
      an online shop before and has written quotes from suppliers. Which assumption should she test first?
    zh-hans: 奥利维娅打算在都柏林按月订阅出租婴儿服装，当地还没有人试过。她以前开过网店，也拿到了供应商的书面报价。她应该先检验哪个假设？
  options:
    - key: a
      text:
        en: She can build a website that takes monthly payments
        zh-hans: 她能建起一个可以按月收款的网站
      feedback:
        en: She has done much the same before, and so have many others.
        zh-hans: 类似的事她以前做过，别人也做过很多。
    - key: b
      text:
        en: Suppliers will sell her the clothes at the expected price
        zh-hans: 供应商会按预期的价格把衣服卖给她
      feedback: {en: She already has written evidence for this., zh-hans: 这一点她已经有书面证据了。}
    - key: c
      text: {en: Parents will pay to dress babies in rented clothes, zh-hans: 父母愿意花钱给宝宝穿租来的衣服}
      correct: true
    - key: d
      text:
        en: Parents will prefer green packaging to plain white
        zh-hans: 比起纯白包装，父母更喜欢绿色包装
      feedback:
        en: If she is wrong about this, the business carries on.
        zh-hans: 这一点就算她想错了，生意也照样做。
  hints:
    - {en: "Which one is both unproven and fatal?", zh-hans: 哪一个既未经证实，又足以致命？}
  solution:
    en: >-
      Without paying parents there is no business, and she has no evidence of them. The rest are either supported
      or minor.
    zh-hans: 没有愿意付钱的父母就没有这门生意，而她对此毫无证据。其余的假设要么已有依据，要么无关紧要。

- key: riskiest-assumption-2
  type: matching
  concepts: [riskiest-assumption]
  level: 1
  prompt:
    en: >-
      Karim plans to sell insect-based feed to fish farms in Egypt. Match each assumption to the kind of risk that
      it carries.
    zh-hans: 卡里姆打算向埃及的养鱼场销售昆虫饲料。请把每个假设与它包含的风险类型配对。
  options:
    - key: a
      text: {en: Farmers want to replace their present feed, zh-hans: 养殖户想换掉现在用的饲料}
      match: {en: Demand, zh-hans: 需求}
    - key: b
      text:
        en: Trade fairs will put him in front of enough farmers
        zh-hans: 展销会能让他接触到足够多的养殖户
      match: {en: Channel, zh-hans: 渠道}
    - key: c
      text: {en: The larvae will survive the summer heat, zh-hans: 幼虫能熬过夏季的高温}
      match: {en: Feasibility, zh-hans: 可行性}
    - key: d
      text: {en: A tonne will cost less to make than it sells for, zh-hans: 每吨的生产成本会低于售价}
      match: {en: Viability, zh-hans: 盈利性}
  feedback:
    en: Ask what would go wrong if each were false.
    zh-hans: 想一想，每个假设如果不成立，会出什么问题。
  hints:
    - en: Would he lack interest, access, a product or a profit?
      zh-hans: 他缺的会是兴趣、门路、产品，还是利润？
  solution:
    en: >-
      Wanting new feed is demand. Meeting farmers is the channel. Keeping larvae alive is feasibility. Cost against
      price is viability.
    zh-hans: 想要新饲料是需求，见到养殖户是渠道，养活幼虫是可行性，成本与价格的对比是盈利性。

- key: riskiest-assumption-3
  type: numeric
  concepts: [riskiest-assumption]
  level: 1
  parameters:
    chance: [30, 40, 60]
    spend: {from: 20000, to: 50000, step: 5000}
    test: {from: 500, to: 1500, step: 250}
  prompt:
    en: >-
      Signe is about to spend €{{spend}} on fitting out a climbing café, none of it recoverable. She sees a {{chance}}%
      chance that there is too little demand, in which case she loses it all. A €{{test}} pop-up would reliably
      tell her beforehand. What is the test's expected worth after its cost, in whole euros?
    zh-hans: 西格妮即将花 €{{spend}} 装修一家攀岩咖啡馆，这笔钱一分也收不回来。她认为有 {{chance}}% 的概率需求不足，那样就会血本无归。花 €{{test}} 办一次快闪店，就能事先得到可靠的答案。扣除成本后，这次测试的期望价值是多少欧元？请填整数。
  answer: chance * spend / 100 - test
  tolerance: 0
  unit: €
  mistakes:
    - answer: chance * spend / 100
      feedback: {en: The test has to be paid for., zh-hans: 测试也是要花钱的。}
    - answer: spend - test
      feedback:
        en: The test prevents a loss only if demand really is too low.
        zh-hans: 只有需求确实不足时，测试才能避免损失。
  feedback:
    en: Weigh the loss that the test could prevent by its chance, then allow for the test's cost.
    zh-hans: 把测试可能避免的损失按概率加权，再扣除测试的成本。
  hints:
    - en: How much does she expect to lose by going ahead untested?
      zh-hans: 如果不测试就动手，她的期望损失是多少？
  solution:
    en: >-
      {{chance}}% × €{{spend}} = €{{chance * spend / 100}} of expected loss avoided. Less €{{test}}, the test is
      worth €{{chance * spend / 100 - test}}.
    zh-hans: 可避免的期望损失为 {{chance}}% × €{{spend}} = €{{chance * spend / 100}}。减去 €{{test}}，测试的价值是 €{{chance * spend / 100 - test}}。

- key: riskiest-assumption-4
  type: text
  concepts: [riskiest-assumption]
  level: 2
  parameters:
    permit: {from: 30, to: 45, step: 5}
    damage: {from: 50000, to: 70000, step: 10000}
    menu: {from: 70, to: 90, step: 10}
  prompt:
    en: |-
      Hugo lists the assumptions behind his floating restaurant. The tests cost about the same.

      | Assumption | Chance it is wrong | Loss if wrong |
      | --- | --- | --- |
      | Menu | {{menu}}% | €2,000 |
      | Location | 2% | €150,000 |
      | Permit | {{permit}}% | €{{damage}} |
      | Staffing | 50% | €9,000 |

      Which should he test first? Type its name.
    zh-hans: |
      雨果列出了他的水上餐厅所依赖的假设。各项测试的费用差不多。

      | 假设 | 出错的概率 | 出错时的损失 |
      | --- | --- | --- |
      | 菜单 | {{menu}}% | €2,000 |
      | 选址 | 2% | €150,000 |
      | 许可证 | {{permit}}% | €{{damage}} |
      | 人手 | 50% | €9,000 |

      他应该先检验哪一个？请输入它的名称。
  accepted:
    - {en: Permit, zh-hans: 许可证}
    - {en: The permit, zh-hans: 许可}
    - {en: Permits, zh-hans: 经营许可证}
    - {en: Permit assumption, zh-hans: 许可证假设}
  mistakes:
    - answer: Menu
      feedback:
        en: It is the most likely to be wrong, but how much would that matter?
        zh-hans: 它最可能出错，但出了错有多要紧？
    - answer: 菜单
      feedback:
        en: It is the most likely to be wrong, but how much would that matter?
        zh-hans: 它最可能出错，但出了错有多要紧？
    - answer: Location
      feedback:
        en: It would do the most damage, but how likely is that?
        zh-hans: 它造成的损失最大，但发生的可能性有多大？
    - answer: 选址
      feedback:
        en: It would do the most damage, but how likely is that?
        zh-hans: 它造成的损失最大，但发生的可能性有多大？
    - answer: Staffing
      feedback:
        en: Combine both columns for every row before you choose.
        zh-hans: 先把每一行的两列数字结合起来，再作选择。
    - answer: 人手
      feedback:
        en: Combine both columns for every row before you choose.
        zh-hans: 先把每一行的两列数字结合起来，再作选择。
  feedback:
    en: Use both columns, then type one name from the table.
    zh-hans: 两列数字都要用上，然后输入表中的一个名称。
  hints:
    - en: Neither the highest chance nor the largest loss settles it alone.
      zh-hans: 光看概率最高或损失最大，都不足以下结论。
  solution:
    en: >-
      Chance × loss gives menu €{{menu * 20}}, location €3,000, staffing €4,500 and permit €{{permit * damage /
      100}}. The permit is far the riskiest.
    zh-hans: 概率 × 损失：菜单 €{{menu * 20}}，选址 €3,000，人手 €4,500，许可证 €{{permit * damage / 100}}。许可证的风险远大于其他各项。

- key: riskiest-assumption-5
  type: single
  concepts: [riskiest-assumption]
  level: 2
  prompt:
    en: >-
      Dr Rahman's team hopes to make a €2 test that detects malaria from saliva. Clinics already buy millions of
      blood tests, and three have signed orders, provided that it is accurate. The team has never detected malaria
      in saliva. An adviser says "always test demand first". What should the team do next?
    zh-hans: 拉赫曼博士的团队想做一种 €2 的试剂，用唾液检测疟疾。诊所已经在购买数以百万计的血检试剂，其中三家还签了订单，条件是检测准确。团队还从未在唾液中检出过疟疾。一位顾问说：“永远先检验需求。”团队下一步应该做什么？
  options:
    - key: a
      text: {en: Try to detect malaria in real saliva samples, zh-hans: 尝试在真实的唾液样本中检出疟疾}
      correct: true
    - key: b
      text: {en: Interview fifty more clinics about their needs, zh-hans: 再访谈五十家诊所，了解它们的需求}
      feedback:
        en: This adds evidence where they already have the most.
        zh-hans: 这是在证据已经最多的地方再添证据。
    - key: c
      text:
        en: Run adverts to measure interest in a saliva test
        zh-hans: 投放广告，衡量人们对唾液检测的兴趣
      feedback:
        en: Signed orders are already stronger evidence than clicks.
        zh-hans: 已签的订单是比点击量更有力的证据。
    - key: d
      text: {en: Get factory quotes for a million test kits, zh-hans: 向工厂询问生产一百万份试剂的报价}
      feedback:
        en: Quotes matter only once there is something to manufacture.
        zh-hans: 先得有东西可生产，报价才有意义。
  hints:
    - {en: "Where does the team have no evidence at all?", zh-hans: 团队在哪方面完全没有证据？}
  solution:
    en: >-
      Demand is supported by orders. Feasibility is fatal and unproven, so here it is the riskiest assumption, whatever
      the usual advice.
    zh-hans: 需求已有订单支持。可行性既致命又未经证实，所以不管通常的建议怎么说，在这里它才是风险最大的假设。

- key: riskiest-assumption-6
  type: numeric
  concepts: [riskiest-assumption]
  level: 2
  parameters:
    demand: [50, 60, 70]
    supply: [70, 80]
    permit: [80, 90]
  prompt:
    en: >-
      Paolo's plan for a night market needs three independent things to hold. He puts the chance of enough visitors
      at {{demand}}%, of enough stallholders at {{supply}}% and of a licence at {{permit}}%. He tells his partner
      that the plan is "about {{round((demand + supply + permit) / 30) * 10}}% safe". What chance of all three holding
      should he give her instead? Give a percentage to one decimal place.
    zh-hans: 保罗的夜市计划需要三件相互独立的事都成立。他估计客流足够的概率是 {{demand}}%，摊主足够的概率是 {{supply}}%，拿到许可证的概率是 {{permit}}%。他对合伙人说，这个计划“大约有 {{round((demand + supply + permit) / 30) * 10}}% 的把握”。他本应告诉她，三件事都成立的概率是多少？请填百分数，保留一位小数。
  answer: demand * supply * permit / 10000
  tolerance: 0.05
  unit: '%'
  mistakes:
    - answer: (demand + supply + permit) / 3
      feedback:
        en: An average ignores that any single failure ends the plan.
        zh-hans: 取平均忽略了一点：任何一件事落空，计划就完了。
    - answer: demand
      feedback:
        en: Even if the visitors come, two other things can go wrong.
        zh-hans: 就算客人来了，还有另外两件事可能出问题。
  feedback:
    en: The plan works only when every assumption holds.
    zh-hans: 只有每个假设都成立，计划才行得通。
  hints:
    - {en: Take a share of a share of a share., zh-hans: 在一个比例里取一个比例，再取一个比例。}
  solution:
    en: >-
      {{demand / 100}} × {{supply / 100}} × {{permit / 100}} = {{demand * supply * permit / 10000:.1f}}%, lower
      than any one of the three.
    zh-hans: "{{demand / 100}} × {{supply / 100}} × {{permit / 100}} = {{demand * supply * permit / 10000:.1f}}%，比三者中的任何一个都低。"

- key: riskiest-assumption-7
  type: numeric
  concepts: [riskiest-assumption]
  level: 3
  parameters:
    cheap: {from: 400, to: 1000, step: 200}
    dear: {from: 6000, to: 12000, step: 2000}
    fail: [30, 40, 60]
  prompt:
    en: >-
      Anika's seaweed packaging rests on two independent, fatal assumptions, each with a {{fail}}% chance of being
      wrong. A demand test costs €{{cheap}} and a laboratory test €{{dear}}. She will run one at a time, and stop
      if one fails. She would enjoy starting in the laboratory. How much lower is her expected spending on tests
      if she starts with demand, in whole euros?
    zh-hans: 阿妮卡的海藻包装依赖两个相互独立的致命假设，各有 {{fail}}% 的概率是错的。需求测试要花 €{{cheap}}，实验室测试要花 €{{dear}}。她一次只做一项，有一项失败就停止。她更喜欢从实验室做起。如果改为先测需求，她的期望测试支出能减少多少欧元？请填整数。
  answer: fail * (dear - cheap) / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: dear - cheap
      feedback:
        en: If the first test passes, she still pays for the second.
        zh-hans: 如果第一项测试通过，她仍然要为第二项付钱。
    - answer: fail * dear / 100
      feedback:
        en: Starting in the laboratory sometimes saves the cost of the other test too.
        zh-hans: 从实验室做起，有时也能省下另一项测试的费用。
  feedback:
    en: Work out the expected spending for each order, then compare.
    zh-hans: 分别算出两种顺序的期望支出，再作比较。
  hints:
    - en: She always pays for the first test, and pays for the second only if the first passes.
      zh-hans: 第一项测试的钱总是要花的；只有它通过了，才要花第二项的钱。
  solution:
    en: >-
      Demand first: €{{cheap}} + {{100 - fail}}% × €{{dear}} = €{{cheap + (100 - fail) * dear / 100}}. Laboratory
      first: €{{dear}} + {{100 - fail}}% × €{{cheap}} = €{{dear + (100 - fail) * cheap / 100}}. She saves €{{fail
      * (dear - cheap) / 100}}.
    zh-hans: 先测需求：€{{cheap}} + {{100 - fail}}% × €{{dear}} = €{{cheap + (100 - fail) * dear / 100}}。先做实验：€{{dear}} + {{100 - fail}}% × €{{cheap}} = €{{dear + (100 - fail) * cheap / 100}}。她能省下 €{{fail * (dear - cheap) / 100}}。

- key: riskiest-assumption-8
  type: single
  concepts: [riskiest-assumption]
  level: 3
  parameters:
    orders: {from: 120, to: 200, step: 20}
  prompt:
    en: >-
      Jamal's service delivers home-cooked meals. Demand was his great worry, but {{orders}} customers have now
      prepaid. So far his mother has cooked everything, unpaid. The plan needs 30 home cooks who will accept €4
      a meal, and he has asked none. Another demand test would be quick and would please investors. What should
      he test now?
    zh-hans: 贾迈勒做家常菜配送。他原来最担心需求，但现在已有 {{orders}} 位客户预付了钱。到目前为止，菜都是他母亲无偿做的。计划需要 30 位愿意按每份 €4 接单的家庭厨师，而他一位也没问过。再做一次需求测试很快，也能让投资人高兴。他现在应该检验什么？
  options:
    - key: a
      text:
        en: Whether demand is just as strong in a second district
        zh-hans: 另一个城区的需求是否同样旺盛
      feedback:
        en: This is likely to bring good news, but about something that already has support.
        zh-hans: 这多半会带来好消息，但这一点本来就已有依据。
    - key: b
      text:
        en: Whether cooks will sign up and stay at €4 a meal
        zh-hans: 每份 €4，厨师是否愿意加入并留下
      correct: true
    - key: c
      text: {en: Whether his mother can cook twice as many meals, zh-hans: 他母亲能不能做出两倍数量的饭菜}
      feedback:
        en: Even if she can, the plan does not rest on her.
        zh-hans: 就算她能，计划也不是靠她的。
    - key: d
      text:
        en: Whether a referral code brings in orders more cheaply
        zh-hans: 推荐码能否以更低的成本带来订单
      feedback:
        en: Cheaper orders are no use if they cannot be fulfilled.
        zh-hans: 订单交付不了，获客再便宜也没用。
  hints:
    - {en: The ranking of risks changes as evidence arrives., zh-hans: 随着证据的出现，风险的排序也会改变。}
  solution:
    en: >-
      The prepayments have reduced the demand risk. The supply of cooks is now the assumption that is both fatal
      and untested.
    zh-hans: 预付款降低了需求风险。现在，既致命又未经检验的假设是厨师的供给。

- key: riskiest-assumption-9
  type: multiple
  concepts: [riskiest-assumption]
  level: 2
  held_out: true
  prompt:
    en: >-
      Wei plans to sell refurbished laptops to schools. She wants assumptions that a test could clearly prove wrong.
      Which of these are ready to test as written?
    zh-hans: 小薇打算向学校销售翻新的笔记本电脑。她希望自己的假设能被测试明确地证伪。哪些假设照现在的写法就可以检验？
  options:
    - key: a
      text:
        en: At least 4 of 20 heads visited will order by June
        zh-hans: 拜访的 20 位校长中，至少 4 位会在六月前下单
      correct: true
    - key: b
      text:
        en: Plenty of teachers will recommend us sooner or later
        zh-hans: 迟早会有许多老师向别人推荐我们
      feedback:
        en: Without a number or a date, she could wait for ever.
        zh-hans: 没有数量，也没有日期，她可以永远等下去。
    - key: c
      text:
        en: We can refurbish 10 laptops in a week for under €90 each
        zh-hans: 我们一周能翻新 10 台，每台成本低于 €90
      correct: true
    - key: d
      text:
        en: Schools care a great deal about sustainability these days
        zh-hans: 如今的学校都非常重视可持续发展方面的问题
      feedback:
        en: No action or number would show this to be false.
        zh-hans: 没有任何行为或数字能证明这句话是错的。
    - key: e
      text: {en: Our quality will be seen as excellent, zh-hans: 我们的质量会被认为非常出色}
      feedback:
        en: It does not say by whom, or how that would show.
        zh-hans: 它没说被谁认为，也没说怎样才看得出来。
  hints:
    - en: For each, ask what result would count as a failure.
      zh-hans: 对每一条都问一问：什么结果算失败？
  solution:
    en: >-
      The two statements with an action, a number and a time limit can fail. The others can be defended whatever
      happens.
    zh-hans: 那两条包含行为、数量和期限的陈述有可能被推翻。其余的无论发生什么都能自圆其说。

- key: riskiest-assumption-10
  type: numeric
  concepts: [riskiest-assumption]
  level: 1
  parameters:
    chance: [30, 35, 40, 45]
    loss: {from: 20000, to: 50000, step: 5000}
    likely: [60, 70, 75]
    small: [2000, 3000, 4000]
  prompt:
    en: >-
      Ruaridh plans a seaweed snack. He sees a {{likely}}% chance that his packaging is wrong, which would cost
      €{{small}}. He sees a {{chance}}% chance that shoppers will not buy, which would cost €{{loss}}. He ranks risks by
      chance times damage. What is that figure for the one that he should test first, in whole euros?
    zh-hans: 鲁里打算做一款海藻零食。他认为包装有 {{likely}}% 的概率选错，会损失 €{{small}}；顾客有 {{chance}}% 的概率不买，会损失 €{{loss}}。他用概率乘以损失来给风险排序。对于应当先检验的那项风险，这个数是多少欧元？请填整数。
  answer: chance * loss / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: likely * small / 100
      feedback:
        en: That risk is likelier, but compare the damage too.
        zh-hans: 那项风险更可能发生，但还要比较损失的大小。
    - answer: loss
      feedback:
        en: That damage is not certain. Weight it by its chance.
        zh-hans: 那笔损失不是必然的，要按概率加权。
  feedback:
    en: Work out the figure for both risks, then compare them.
    zh-hans: 两项风险都算一算，再作比较。
  hints:
    - {en: The likeliest mistake need not be the riskiest., zh-hans: 最可能犯的错，风险未必最大。}
  solution:
    en: >-
      Packaging gives {{likely}}% × €{{small}} = €{{likely * small / 100}}. Demand gives {{chance}}% × €{{loss}} =
      €{{chance * loss / 100}}, so he should test demand first.
    zh-hans: 包装：{{likely}}% × €{{small}} = €{{likely * small / 100}}。需求：{{chance}}% × €{{loss}} = €{{chance * loss / 100}}。所以他应该先检验需求。
