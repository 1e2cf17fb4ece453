- key: pricing-1
  type: numeric
  concepts: [pricing]
  level: 1
  parameters:
    rival: {from: 320, to: 480, step: 40}
    saving: {from: 90, to: 150, step: 20}
    cost: {from: 60, to: 100, step: 10}
  prompt:
    en: >-
      Farmers pay €{{rival}} a season for the usual crop spray. Thabo's spray works just as well and also saves them
      €{{saving}} a season in labour. It costs him €{{cost}} to make. At what price per season would a farmer be exactly
      as well off with either spray? Answer in whole euros.
    zh-hans: 农民每季要花 €{{rival}} 购买常用的农药。塔博的农药效果一样好，每季还能为他们节省 €{{saving}} 的人工费，生产成本是 €{{cost}}。每季的价格定为多少欧元时，农民用哪一种都恰好一样划算？请填整数。
  answer: rival + saving
  tolerance: 0
  unit: €
  mistakes:
    - answer: saving
      feedback:
        en: The farmer also stops paying for the usual spray.
        zh-hans: 农民同时也不用再买常用的农药了。
    - answer: cost + saving
      feedback:
        en: Thabo's cost does not affect what the spray is worth to a farmer.
        zh-hans: 塔博的成本不影响这种农药对农民的价值。
    - answer: rival - saving
      feedback:
        en: Saving labour makes his spray worth more, not less.
        zh-hans: 节省人工会让他的农药更值钱，而不是更不值钱。
  feedback: {en: Look at it from the farmer's side only., zh-hans: 只从农民的角度来看。}
  hints:
    - en: What does a farmer stop paying for after switching?
      zh-hans: 改用之后，农民不必再为哪些东西付钱？
  solution:
    en: >-
      The farmer avoids €{{rival}} of spray and €{{saving}} of labour, so the ceiling is €{{rival + saving}}. Thabo should
      price somewhat below it.
    zh-hans: 农民省下 €{{rival}} 的农药费和 €{{saving}} 的人工费，所以价格上限是 €{{rival + saving}}。塔博的定价应比它略低。

- key: pricing-2
  type: single
  concepts: [pricing]
  level: 1
  prompt:
    en: Aiko must choose between €19 and €29 for her online drawing class. Which evidence should she trust most?
    zh-hans: 爱子要为线上绘画课在 €19 和 €29 之间选一个价格。她最应该相信哪种证据？
  options:
    - key: a
      text: {en: A survey asking followers what they would pay, zh-hans: 询问粉丝愿意付多少钱的问卷调查}
      feedback:
        en: Naming a price costs people nothing, so it predicts poorly.
        zh-hans: 随口报个价不用花钱，所以预测得不准。
    - key: b
      text: {en: Purchases from sales pages showing each price, zh-hans: 两种标价的销售页面各自的成交量}
      correct: true
    - key: c
      text: {en: The hours that she spent recording the lessons, zh-hans: 她录制这些课程所花的时间}
      feedback:
        en: Her effort does not tell her what the class is worth to a buyer.
        zh-hans: 她下了多少功夫，说明不了这门课对买家值多少。
    - key: d
      text: {en: A vote among her friends on the fairer price, zh-hans: 朋友们对哪个价格更公道的投票}
      feedback:
        en: Friends are kind, and they are not spending their own money.
        zh-hans: 朋友总是客气的，而且并没有掏自己的钱。
  hints:
    - {en: "In which case does someone give something up?", zh-hans: 哪种情况下，有人真正付出了代价？}
  solution:
    en: >-
      Real purchases show what people will pay. Opinions cost nothing, and her own effort says nothing about demand.
    zh-hans: 真实的购买才能表明人们愿意付多少。发表意见不用花钱，她自己的付出也说明不了需求。

- key: pricing-3
  type: numeric
  concepts: [pricing]
  level: 1
  parameters:
    cost: [4.2, 4.8, 5.4, 6, 6.6, 7.2]
    margin: [40, 60, 70]
  prompt:
    en: >-
      A ceramic mug costs Pavel €{{cost:.2f}} to make. He wants a margin of {{margin}}% of the selling price. What price
      should he set, before sales tax? Answer in euros to two decimal places.
    zh-hans: 帕维尔做一个陶瓷杯的成本是 €{{cost:.2f}}。他希望毛利占售价的 {{margin}}%。不含销售税的价格应定为多少欧元？保留两位小数。
  answer: cost * 100 / (100 - margin)
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: cost * (100 + margin) / 100
      feedback:
        en: That is a mark-up on cost. A margin is a share of the price.
        zh-hans: 这是在成本上加成。毛利率是毛利占售价的比例。
    - answer: cost * 100 / margin
      feedback:
        en: That makes the cost, not the margin, the stated share of the price.
        zh-hans: 这样算，占售价这一比例的是成本，而不是毛利。
  feedback:
    en: >-
      Check your price: is the part left after cost the right share of it?
    zh-hans: 验算一下：扣除成本后剩下的部分，占售价的比例对吗？
  hints:
    - en: What percentage of the price is left to cover the cost?
      zh-hans: 售价中还剩百分之几用来支付成本？
  solution:
    en: >-
      Cost must be {{100 - margin}}% of the price. €{{cost:.2f}} ÷ {{(100 - margin) / 100:.2f}} =
      €{{cost * 100 / (100 - margin):.2f}}.
    zh-hans: 成本必须占售价的 {{100 - margin}}%。€{{cost:.2f}} ÷ {{(100 - margin) / 100:.2f}} = €{{cost * 100 / (100 - margin):.2f}}。

- key: pricing-4
  type: text
  concepts: [pricing]
  level: 2
  parameters:
    cost: {from: 10, to: 16, step: 1}
    scale: {from: 8, to: 15, step: 1}
  prompt:
    en: |-
      Camille tested three prices for her flower box on equal groups of visitors. Each box costs her €{{cost}}. Type the name of the test whose price she should adopt to earn the most.

      | Test | Price | Boxes sold |
      | --- | --- | --- |
      | Daisy | €20 | {{10 * scale}} |
      | Iris | €30 | {{6 * scale}} |
      | Tulip | €40 | {{3 * scale}} |
    zh-hans: |
      卡米耶在人数相同的几组访客中，测试了鲜花礼盒的三种价格。每盒的成本是 €{{cost}}。要赚得最多，她应采用哪项测试的价格？请输入该测试的名称。

      | 测试 | 价格 | 售出盒数 |
      | --- | --- | --- |
      | 雏菊 | €20 | {{10 * scale}} |
      | 鸢尾 | €30 | {{6 * scale}} |
      | 郁金香 | €40 | {{3 * scale}} |
  accepted:
    - {en: Iris, zh-hans: 鸢尾}
    - {en: Test Iris, zh-hans: 测试鸢尾}
    - {en: Iris test, zh-hans: 鸢尾测试}
    - {en: The Iris test, zh-hans: 鸢尾花}
    - >-
      30
    - €30
  mistakes:
    - answer: Daisy
      feedback:
        en: That has the most buyers and revenue, but every box has a cost.
        zh-hans: 它的买家最多，收入也最高，但每一盒都有成本。
    - answer: 雏菊
      feedback:
        en: That has the most buyers and revenue, but every box has a cost.
        zh-hans: 它的买家最多，收入也最高，但每一盒都有成本。
    - answer: Tulip
      feedback:
        en: That leaves the most per box. Count the boxes too.
        zh-hans: 它每盒剩得最多，但还要看卖了多少盒。
    - answer: 郁金香
      feedback:
        en: That leaves the most per box. Count the boxes too.
        zh-hans: 它每盒剩得最多，但还要看卖了多少盒。
  feedback: {en: Type one test's name from the table., zh-hans: 请输入表中一项测试的名称。}
  hints:
    - {en: Take the cost off each price before multiplying., zh-hans: 先从每个价格中扣除成本，再相乘。}
  solution:
    en: >-
      Daisy leaves €{{(20 - cost) * 10 * scale}}, Iris €{{(30 - cost) * 6 * scale}} and Tulip
      €{{(40 - cost) * 3 * scale}}. Iris earns the most, although Daisy has more revenue.
    zh-hans: “雏菊”剩下 €{{(20 - cost) * 10 * scale}}，“鸢尾”剩下 €{{(30 - cost) * 6 * scale}}，“郁金香”剩下 €{{(40 - cost) * 3 * scale}}。虽然“雏菊”的收入更高，但“鸢尾”赚得最多。

- key: pricing-5
  type: multiple
  concepts: [pricing]
  level: 2
  prompt:
    en: >-
      Agencies happily pay €60 a month for Omar's design tool, which they use in teams for client work. Students, who work
      alone on coursework, will pay only €10. Which limits on a €10 plan would keep agencies on the full price while still
      suiting students?
    zh-hans: 设计公司乐意每月花 €60 使用奥马尔的设计工具，以团队协作的方式为客户做项目。学生独自做课程作业，只肯付 €10。给 €10 的套餐加上哪些限制，既能让设计公司继续付全价，又仍然适合学生？
  options:
    - key: a
      text: {en: No printed welcome pack in the post, zh-hans: 不邮寄纸质的欢迎礼包}
      feedback:
        en: An agency would gladly give that up to save €50 a month.
        zh-hans: 为了每月省 €50，设计公司会很乐意放弃它。
    - key: b
      text: {en: No saving or exporting of any work, zh-hans: 不能保存或导出任何作品}
      feedback: {en: Students could not hand in their coursework., zh-hans: 那学生就交不了作业了。}
    - key: c
      text: {en: No commercial use of the designs, zh-hans: 设计作品不得用于商业用途}
      correct: true
    - key: d
      text: {en: No shared team workspaces, zh-hans: 没有团队共享工作区}
      correct: true
    - key: e
      text: {en: Proof of enrolment required at sign-up, zh-hans: 注册时须提供在读证明}
      correct: true
  feedback:
    en: A good limit matters to one group and hardly at all to the other.
    zh-hans: 好的限制对一个群体很要紧，对另一个群体几乎没有影响。
  hints:
    - en: >-
        Test each limit twice: on an agency, then on a student.
      zh-hans: 每项限制检验两遍：先看对设计公司如何，再看对学生如何。
  solution:
    en: >-
      Agencies need commercial use and teamwork, and cannot prove enrolment. None of those limits hurts a student.
      Blocking exports ruins the plan for everyone, and a welcome pack holds nobody back.
    zh-hans: 设计公司需要商用和团队协作，也拿不出在读证明，而这些限制都不妨碍学生。禁止导出会让套餐对谁都没用，欢迎礼包则拦不住任何人。

- key: pricing-6
  type: single
  concepts: [pricing]
  level: 2
  parameters:
    cost: [150, 200, 250]
    rival: {from: 1200, to: 1800, step: 200}
    saving: {from: 2000, to: 4000, step: 1000}
  prompt:
    en: >-
      Sofia's software costs her €{{cost}} a year per clinic to run. Clinics now pay €{{rival}} a year for a rival, and
      hers would save each a further €{{saving}} a year in missed appointments. Which yearly price captures a good part of
      that value and still gives clinics a reason to switch?
    zh-hans: 索菲娅的软件每服务一家诊所，每年的运行成本是 €{{cost}}。诊所目前每年花 €{{rival}} 使用竞品，改用她的软件后，每家每年还能因爽约减少而再省 €{{saving}}。哪个年费既能获取其中相当一部分价值，又能让诊所有理由改用？
  options:
    - key: a
      text:
        en: €{{rival + saving / 2}}, although that is far above the rival's price
        zh-hans: €{{rival + saving / 2}}，尽管这远高于竞品的价格
      correct: true
    - key: b
      text:
        en: €{{2 * cost}}, which doubles what it costs her to run
        zh-hans: €{{2 * cost}}，也就是她运行成本的两倍
      feedback:
        en: Her cost is only the floor. This ignores what clinics gain.
        zh-hans: 她的成本只是下限。这样定价没有考虑诊所得到的好处。
    - key: c
      text:
        en: €{{rival - 100}}, since a newcomer must undercut the rival
        zh-hans: €{{rival - 100}}，因为后来者必须比竞品便宜
      feedback:
        en: Her product is worth more than the rival's, and this captures none of the difference.
        zh-hans: 她的产品比竞品更有价值，这样定价却一点也没有分到多出的价值。
    - key: d
      text:
        en: €{{rival + saving + cost}}, which is the full value plus her own cost
        zh-hans: €{{rival + saving + cost}}，即全部价值加上她的成本
      feedback:
        en: At that price a clinic is better off staying where it is.
        zh-hans: 在这个价格下，诊所不换反而更划算。
  hints:
    - en: Work out the price at which a clinic gains nothing by switching.
      zh-hans: 算一算价格为多少时，诊所改用她的软件毫无所得。
  solution:
    en: >-
      The ceiling is €{{rival}} + €{{saving}} = €{{rival + saving}}. At €{{rival + saving / 2}}, Sofia and the clinic each
      gain €{{saving / 2}} of the extra value.
    zh-hans: 价格上限是 €{{rival}} + €{{saving}} = €{{rival + saving}}。定价 €{{rival + saving / 2}} 时，索菲娅和诊所各分得 €{{saving / 2}} 的额外价值。

- key: pricing-7
  type: numeric
  concepts: [pricing, cost-structure]
  level: 3
  parameters:
    units: {from: 120, to: 300, step: 60}
    cost: [55, 60, 65]
    cut: [10, 15, 20]
  prompt:
    en: >-
      Henrik sells {{units}} backpacks a month at €100, and each costs him €{{cost}}. His marketing adviser wants to cut
      the price by {{cut}}%. How many backpacks a month must he then sell to earn as much as now? Round up to a whole
      number.
    zh-hans: 亨里克每月以 €100 的价格卖出 {{units}} 个背包，每个成本 €{{cost}}。他的营销顾问想降价 {{cut}}%。降价后他每月要卖多少个，才能赚得和现在一样多？请向上取整。
  answer: ceil(units * (100 - cost) / (100 - cut - cost))
  tolerance: 0
  unit: {en: backpacks, zh-hans: 个}
  mistakes:
    - answer: ceil(units * 100 / (100 - cut))
      feedback:
        en: That keeps revenue level, but each extra backpack has a cost.
        zh-hans: 这能让收入持平，但多卖的每个背包都有成本。
    - answer: ceil(units * (100 + cut) / 100)
      feedback:
        en: The cut is a much larger share of his margin than of his price.
        zh-hans: 降价额占毛利的比例，比占售价的比例大得多。
  feedback:
    en: Keep the total left after variable costs the same, and give the new total number sold.
    zh-hans: 让扣除变动成本后的总额保持不变，并给出新的总销量。
  hints:
    - en: What does a backpack leave before the cut, and after it?
      zh-hans: 降价前后，每个背包各剩下多少？
  solution:
    en: >-
      He now earns {{units}} × €{{100 - cost}} = €{{units * (100 - cost)}}. After the cut each leaves
      €{{100 - cut - cost}}, so he must sell {{ceil(units * (100 - cost) / (100 - cut - cost))}}.
    zh-hans: 他现在赚 {{units}} × €{{100 - cost}} = €{{units * (100 - cost)}}。降价后每个剩下 €{{100 - cut - cost}}，所以必须卖 {{ceil(units * (100 - cost) / (100 - cut - cost))}} 个。

- key: pricing-8
  type: single
  concepts: [pricing]
  level: 3
  parameters:
    units: {from: 240, to: 560, step: 80}
    cost: [6, 6.5, 7, 7.5]
    gain: units * 0.75 * (12 - cost) - units * (10 - cost)
  prompt:
    en: >-
      Beatriz delivers {{units}} lunches a week at €10, each costing her €{{cost:.2f}}. A trial shows that at €12 she
      would lose a quarter of her orders. Fixed costs would not change. She wants the highest profit. What should she do?
    zh-hans: 贝娅特丽丝每周配送 {{units}} 份午餐，每份售价 €10，成本 €{{cost:.2f}}。试验表明，涨到 €12 会失去四分之一的订单。固定成本不变。她想让利润最高，应该怎么做？
  options:
    - key: a
      text:
        en: >-
          Stay at €10: weekly profit would fall by €{{units}}
        zh-hans: 维持 €10：涨价会使周利润减少 €{{units}}
      feedback:
        en: That is the fall in revenue. Fewer lunches also cost less to make.
        zh-hans: 这是收入的减少额。午餐做得少了，成本也会减少。
    - key: b
      text:
        en: >-
          Stay at €10: a 25% loss outweighs a 20% rise
        zh-hans: 维持 €10：涨价 20% 抵不过订单减少 25%
      feedback:
        en: The rise is 20% of the price, but far more of what each lunch leaves.
        zh-hans: 涨价额是售价的 20%，但占每份毛利的比例要大得多。
    - key: c
      text:
        en: >-
          Charge €12: weekly profit rises by €{{gain}}
        zh-hans: 涨到 €12：周利润会增加 €{{gain}}
      correct: true
    - key: d
      text:
        en: >-
          Charge €12: weekly profit rises by €{{units * 1.5}}
        zh-hans: 涨到 €12：周利润会增加 €{{units * 1.5}}
      feedback:
        en: That counts the extra €2 but not the profit on the orders that she loses.
        zh-hans: 这算上了多收的 €2，却没算失去的订单原有的利润。
  hints:
    - en: Compare the total left after variable costs at each price.
      zh-hans: 比较两种价格下，扣除变动成本后的总额。
  solution:
    en: >-
      Now: {{units}} × €{{10 - cost:.2f}} = €{{units * (10 - cost)}}. At €12: {{units * 0.75}} × €{{12 - cost:.2f}} =
      €{{units * 0.75 * (12 - cost)}}. Revenue falls, yet profit rises.
    zh-hans: 现在：{{units}} × €{{10 - cost:.2f}} = €{{units * (10 - cost)}}。涨到 €12：{{units * 0.75}} × €{{12 - cost:.2f}} = €{{units * 0.75 * (12 - cost)}}。收入下降了，利润却上升了。

- key: pricing-9
  type: single
  concepts: [pricing]
  level: 2
  held_out: true
  parameters:
    rival: {from: 45, to: 70, step: 5}
    sharpen: [15, 20, 25, 30]
  prompt:
    en: >-
      A workshop pays €{{rival}} for a standard saw blade. Goran's blade lasts as long as three of them, but needs
      €{{sharpen}} of sharpening over its life. It costs him €35 to make. Above what price would the workshop be better
      off with standard blades?
    zh-hans: 一家工坊买一片普通锯片要花 €{{rival}}。戈兰的锯片一片能顶三片用，但在使用期内要花 €{{sharpen}} 打磨。它的生产成本是 €35。价格高于多少时，工坊用普通锯片更划算？
  options:
    - key: a
      text: {en: "€{{3 * rival}}", zh-hans: "€{{3 * rival}}"}
      feedback:
        en: The workshop has another cost when it uses his blade.
        zh-hans: 用他的锯片，工坊还有另一笔开支。
    - key: b
      text: {en: "€{{3 * rival + sharpen}}", zh-hans: "€{{3 * rival + sharpen}}"}
      feedback:
        en: Sharpening is a burden on the buyer, not a benefit.
        zh-hans: 打磨对买家是负担，不是好处。
    - key: c
      text: {en: "€{{35 + sharpen}}", zh-hans: "€{{35 + sharpen}}"}
      feedback:
        en: What the blade costs Goran does not matter to the workshop.
        zh-hans: 戈兰的成本是多少，与工坊无关。
    - key: d
      text: {en: "€{{3 * rival - sharpen}}", zh-hans: "€{{3 * rival - sharpen}}"}
      correct: true
  hints:
    - en: Compare the workshop's total spending over the life of one of his blades.
      zh-hans: 比较在他的一片锯片的使用期内，工坊的总支出。
  solution:
    en: >-
      Three standard blades cost €{{3 * rival}}. His needs €{{sharpen}} of sharpening, so the ceiling is
      €{{3 * rival - sharpen}}.
    zh-hans: 三片普通锯片要花 €{{3 * rival}}。他的锯片需要 €{{sharpen}} 的打磨费，所以价格上限是 €{{3 * rival - sharpen}}。
