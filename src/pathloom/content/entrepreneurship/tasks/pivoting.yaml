- key: pivoting-1
  type: single
  concepts: [pivoting]
  level: 1
  prompt:
    en: >-
      Alba's target is for 40% of new users of her running app to stay for a month. After each of her last changes,
      a new cohort of about 500 did better: 18%, 25%, 31% and now 36%. She has a year's cash. What should she do?
    zh-hans: 阿尔芭的目标是让跑步应用 40% 的新用户留存满一个月。最近每改进一次，新一批约 500 人的同期群表现都更好：18%、25%、31%，现在是 36%。她的现金还够用一年。她应该怎么做？
  options:
    - key: a
      text:
        en: Pivot to a new segment, as all four cohorts missed the target
        zh-hans: 转向新的客户群，因为四个同期群都没达标
      feedback:
        en: Look at the direction of the results, not just their level.
        zh-hans: 不要只看结果的高低，还要看它的走向。
    - key: b
      text:
        en: Persevere, and keep making improvements of this kind
        zh-hans: 坚持下去，继续做这一类的改进
      correct: true
    - key: c
      text:
        en: Stop now, and return the remaining cash to her investors
        zh-hans: 就此停止，把剩下的现金退还给投资人
      feedback:
        en: Stopping is for when progress and leads have run out.
        zh-hans: 既没有进展又没有线索时，才该停止。
    - key: d
      text:
        en: Change both product and pricing, to speed things up
        zh-hans: 同时改变产品和定价，以加快进度
      feedback:
        en: That would throw away an approach that is working.
        zh-hans: 这会丢掉一个正在奏效的做法。
  hints:
    - en: Where will the next cohort or two be, if this continues?
      zh-hans: 照这样下去，接下来一两个同期群会到多少？
  solution:
    en: >-
      Each change has brought a clear gain, the target is close and she has time. That is the case for persevering.
    zh-hans: 每次改进都带来明显的提升，目标已经很近，她也还有时间。这正是应当坚持的情形。

- key: pivoting-2
  type: matching
  concepts: [pivoting]
  level: 1
  prompt:
    en: Four founders have changed course. Match each change to its kind of pivot.
    zh-hans: 四位创始人都改变了方向。请把每种改变与它所属的转型类型配对。
  options:
    - key: a
      text:
        en: Yara sells the same planner to law firms instead of students
        zh-hans: 雅拉把同一款日程工具改卖给律师事务所，不再卖给学生
      match: {en: Segment, zh-hans: 客户群转型}
    - key: b
      text:
        en: Finn drops everything in his travel app except bill splitting
        zh-hans: 芬恩砍掉了旅行应用里除分摊账单以外的所有功能
      match: {en: Zoom-in, zh-hans: 聚焦式转型}
    - key: c
      text:
        en: Mina sells her sauces to home cooks through grocers instead of her website
        zh-hans: 米娜的酱料仍卖给家庭用户，但从自家网站改到食品店销售
      match: {en: Channel, zh-hans: 渠道转型}
    - key: d
      text:
        en: Otto rents his drills to the same builders instead of selling them
        zh-hans: 奥托的电钻仍面向同一批建筑商，但由出售改为出租
      match: {en: Revenue model, zh-hans: 收入模式转型}
  feedback:
    en: For each founder, find the one thing that has changed.
    zh-hans: 找出每位创始人唯一改变的那件事。
  hints:
    - en: Is it who, what, where or how they pay?
      zh-hans: 变的是卖给谁、卖什么、在哪里卖，还是怎么付钱？
  solution:
    en: >-
      Yara changes who it is for. Finn makes one feature the product. Mina changes the route to the customer. Otto
      changes how they pay.
    zh-hans: 雅拉改变了服务对象，芬恩把一项功能变成了整个产品，米娜改变了触达客户的途径，奥托改变了付费方式。

- key: pivoting-3
  type: numeric
  concepts: [pivoting]
  level: 1
  parameters:
    burn: {from: 3000, to: 6000, step: 1000}
    tests: {from: 2, to: 5, step: 1}
    reserve: burn * 3
    cash: reserve + burn * (3 * tests + 2)
  prompt:
    en: >-
      Sipho's start-up has €{{cash}} and no income. It spends €{{burn}} a month, and he will keep €{{reserve}} in
      reserve for closing down properly. Testing a new direction takes three months. How many complete tests can
      he afford? Round down to a whole number.
    zh-hans: 西波的初创企业有 €{{cash}}，没有收入，每月支出 €{{burn}}。他要留出 €{{reserve}} 的备用金，以便必要时妥善关停。测试一个新方向需要三个月。他的钱够做几次完整的测试？请向下取整。
  answer: floor((cash - reserve) / burn / 3)
  tolerance: 0
  unit: {en: tests, zh-hans: 次}
  mistakes:
    - answer: (cash - reserve) / burn
      feedback: {en: That is the number of months., zh-hans: 这是月数。}
    - answer: tests + 1
      feedback:
        en: Leave the reserve untouched, and count only tests that he can finish.
        zh-hans: 不要动用备用金，而且只算能做完的测试。
  feedback:
    en: Turn the money that he can spend into months, and the months into tests.
    zh-hans: 把能花的钱换算成月数，再把月数换算成测试次数。
  hints:
    - en: How many months can he pay for without touching the reserve?
      zh-hans: 不动用备用金，他能撑几个月？
  solution:
    en: >-
      (€{{cash}} − €{{reserve}}) ÷ €{{burn}} = {{3 * tests + 2}} months, which is enough for {{tests}} complete
      tests.
    zh-hans: (€{{cash}} − €{{reserve}}) ÷ €{{burn}} = {{3 * tests + 2}} 个月，够做 {{tests}} 次完整的测试。

- key: pivoting-4
  type: single
  concepts: [pivoting]
  level: 2
  prompt:
    en: |-
      Bruno's recipe app needs 35% of each cohort to stay for a month. He has made a major improvement every month.

      ![Two charts for January to May. Total sign-ups: 1,000, 2,000, 3,000, 4,000, 5,000. Share of each month's cohort that stayed: 9%, 10%, 9%, 10%, 9%.](images/pivoting-cohorts.svg)

      What should he tell his team?
    zh-hans: |
      布鲁诺的食谱应用需要每个同期群有 35% 的人留存满一个月。他每个月都做了一项重大改进。

      ![一月至五月的两张图。累计注册数：1,000、2,000、3,000、4,000、5,000。各月同期群的留存比例：9%、10%、9%、10%、9%。](images/pivoting-cohorts.zh-hans.svg)

      他应该怎样对团队说？
  options:
    - key: a
      text:
        en: Sign-ups have grown fivefold, so we should keep to the plan
        zh-hans: 注册数已增至五倍，我们应该按原计划走
      feedback:
        en: A running total rises even when nothing is improving.
        zh-hans: 即使毫无改善，累计数也会上升。
    - key: b
      text:
        en: Retention is stable, so we should spend more on adverts
        zh-hans: 留存很稳定，我们应该多投一些广告
      feedback:
        en: It is stable at about a quarter of what he needs.
        zh-hans: 它稳定在所需水平的四分之一左右。
    - key: c
      text:
        en: The cohorts are too small, so we should wait for more data
        zh-hans: 同期群人数太少，我们应该等更多数据
      feedback:
        en: Each has 1,000 people, and five of them agree.
        zh-hans: 每个同期群有 1,000 人，而且五个的结果一致。
    - key: d
      text:
        en: The changes are not working, so we should look for a pivot
        zh-hans: 这些改进都没有奏效，我们应该寻求转型
      correct: true
  hints:
    - en: Which chart could have shown that an improvement worked?
      zh-hans: 如果某项改进奏效了，哪张图能显示出来？
  solution:
    en: >-
      Five large cohorts sit near 10% against a target of 35%, despite major changes. The rising total only reflects
      a steady 1,000 sign-ups a month.
    zh-hans: 尽管做了重大改进，五个人数不少的同期群都停在 10% 左右，而目标是 35%。累计数上升，只说明每月稳定地有 1,000 人注册。

- key: pivoting-5
  type: numeric
  concepts: [pivoting]
  level: 2
  parameters:
    spent: {from: 60000, to: 90000, step: 10000}
    finish: {from: 10000, to: 20000, step: 5000}
    old: finish + 8000
    start: {from: 25000, to: 35000, step: 5000}
    gap: {from: 12000, to: 24000, step: 4000}
    new: start + 8000 + gap
  prompt:
    en: >-
      Katya has spent €{{spent}} on a booking platform. Finishing it would cost €{{finish}} more and bring in an
      expected €{{old}}. Pivoting to a payments tool would cost €{{start}} and bring in an expected €{{new}}. She
      can afford either, but not both. By how much is the better path ahead, in whole euros?
    zh-hans: 卡佳已经在一个预订平台上花了 €{{spent}}。把它做完还要花 €{{finish}}，预计带来 €{{old}}。转型做支付工具要花 €{{start}}，预计带来 €{{new}}。两条路她都负担得起，但只能选一条。较好的那条路多赚多少欧元？请填整数。
  answer: (new - start) - (old - finish)
  tolerance: 0
  unit: €
  mistakes:
    - answer: new - old
      feedback:
        en: The two paths also differ in what they still cost.
        zh-hans: 两条路今后还要花的钱也不一样。
    - answer: new - start
      feedback:
        en: That is one path's gain. Compare it with the other's.
        zh-hans: 这是其中一条路的净收益，要与另一条相比。
    - answer: spent + gap
      feedback:
        en: The money already spent is gone on both paths.
        zh-hans: 无论走哪条路，已经花掉的钱都回不来了。
  feedback:
    en: Compare what each path costs and brings from today.
    zh-hans: 比较从今天起，每条路要花多少、能带来多少。
  hints:
    - {en: "Which figure is the same whatever she decides?", zh-hans: 哪个数字无论她怎么决定都不会变？}
  solution:
    en: >-
      Finishing gains €{{old - finish}}, and pivoting €{{new - start}}. The pivot is ahead by €{{gap}}. The €{{spent}}
      is sunk.
    zh-hans: 做完能净得 €{{old - finish}}，转型能净得 €{{new - start}}，转型多赚 €{{gap}}。那 €{{spent}} 是沉没成本。

- key: pivoting-6
  type: text
  concepts: [pivoting]
  level: 2
  parameters:
    students: {from: 150, to: 190, step: 20}
    lawyers: {from: 55, to: 70, step: 5}
    writers: {from: 30, to: 40, step: 5}
  prompt:
    en: |-
      After several fair tests, Nour's transcription app still keeps too few users. She needs 40% to stay. All four groups are large markets that can pay.

      | Group | Joined | Stayed |
      | --- | --- | --- |
      | Students | 2,000 | {{students}} |
      | Podcasters | 600 | 78 |
      | Lawyers | 110 | {{lawyers}} |
      | Writers | 200 | {{writers}} |

      Towards which group should she test a pivot? Type its name.
    zh-hans: |
      经过几次公平的测试，努尔的语音转写应用留住的用户仍然太少。她需要 40% 的人留下。下面四个群体都是有付费能力的大市场。

      | 群体 | 加入人数 | 留下人数 |
      | --- | --- | --- |
      | 学生 | 2,000 | {{students}} |
      | 播客主播 | 600 | 78 |
      | 律师 | 110 | {{lawyers}} |
      | 作家 | 200 | {{writers}} |

      她应该测试向哪个群体转型？请输入它的名称。
  accepted:
    - {en: Lawyers, zh-hans: 律师}
    - {en: Lawyer, zh-hans: 律师群体}
    - {en: The lawyers, zh-hans: 律师们}
  mistakes:
    - answer: Students
      feedback:
        en: They are the most numerous, but what share of them stays?
        zh-hans: 他们人数最多，可留下的比例是多少？
    - answer: 学生
      feedback:
        en: They are the most numerous, but what share of them stays?
        zh-hans: 他们人数最多，可留下的比例是多少？
    - answer: Podcasters
      feedback: {en: Compare the share who stay with her target., zh-hans: 把留下的比例与她的目标比一比。}
    - answer: 播客主播
      feedback: {en: Compare the share who stay with her target., zh-hans: 把留下的比例与她的目标比一比。}
    - answer: Writers
      feedback: {en: Compare the share who stay with her target., zh-hans: 把留下的比例与她的目标比一比。}
    - answer: 作家
      feedback: {en: Compare the share who stay with her target., zh-hans: 把留下的比例与她的目标比一比。}
  feedback:
    en: Look for the group for which the product already works, then type its name.
    zh-hans: 找出产品已经对其奏效的那个群体，然后输入它的名称。
  hints:
    - {en: Turn each row into a rate., zh-hans: 把每一行换算成比率。}
  solution:
    en: >-
      About {{round(lawyers / 1.1)}}% of lawyers stay, and no other group exceeds 20%. The smallest group is the
      only one above her target.
    zh-hans: 约 {{round(lawyers / 1.1)}}% 的律师留了下来，其他群体都不超过 20%。人数最少的群体，恰恰是唯一超过目标的。

- key: pivoting-7
  type: single
  concepts: [pivoting]
  level: 3
  parameters:
    rate: {from: 12, to: 16, step: 1}
    months: {from: 5, to: 7, step: 1}
  prompt:
    en: >-
      Erik's marketplace covers its costs only if 40% of buyers return. Steady work has raised the rate by one point
      a month, to {{rate}}%. He has cash for {{months}} months and no prospect of more. Several wholesalers have
      offered to prepay for his stock-tracking feature alone; testing that would take two months. What should he
      do?
    zh-hans: 埃里克的交易平台要有 40% 的买家复购才能保本。经过持续努力，复购率每月提高一个百分点，现已达到 {{rate}}%。他的现金够用 {{months}} 个月，也没有再获得资金的指望。几家批发商提出，愿意单为他的库存跟踪功能预付费用；测试这个方向需要两个月。他应该怎么做？
  options:
    - key: a
      text: {en: "Persevere, since the rate improves every month", zh-hans: 坚持，因为复购率每个月都在提高}
      feedback:
        en: Extend the trend to the day that the cash runs out.
        zh-hans: 把这个趋势延伸到现金用完的那一天看看。
    - key: b
      text: {en: "Persevere, and pivot if the last month looks bad", zh-hans: 坚持，到最后一个月不行再转型}
      feedback: {en: "How long does testing a new direction take?", zh-hans: 测试一个新方向需要多长时间？}
    - key: c
      text: {en: Test the stock-tracking product now, zh-hans: 现在就着手测试库存跟踪这个产品}
      correct: true
    - key: d
      text:
        en: Close now, since the marketplace cannot get there
        zh-hans: 现在就关停，因为平台达不到目标
      feedback:
        en: He still has time, and evidence of something that people want.
        zh-hans: 他还有时间，也有证据表明有一样东西是别人想要的。
  hints:
    - {en: "Is the progress fast enough?", zh-hans: 进展够快吗？}
  solution:
    en: >-
      At this pace he reaches only {{rate + months}}% before the cash is gone. Progress that is too slow calls for
      a pivot, and he has a strong lead and the time to test it.
    zh-hans: 照这个速度，现金用完时他只能达到 {{rate + months}}%。进展太慢就该转型，而他既有有力的线索，也有时间去测试。

- key: pivoting-8
  type: single
  concepts: [pivoting, experiment-design]
  level: 3
  parameters:
    shown: {from: 800, to: 1200, step: 200}
  prompt:
    en: >-
      Lindiwe agreed to pivot if under 3% of farm managers ordered her soil kit. Only 0.5% of {{shown}} visitors
      ordered. She then finds that the agency sent the adverts to city teenagers by mistake. A rerun would cost
      €300 and take a week. Her co-founder says that questioning a result is just denial. What should she do?
    zh-hans: 林迪薇事先约定：如果订购土壤检测盒的农场经理不到 3%，就转型。{{shown}} 位访客中只有 0.5% 下了单。随后她发现，代理商误把广告投给了城里的青少年。重做一次要花 €300，用时一周。联合创始人说，质疑结果就是不肯面对现实。她应该怎么做？
  options:
    - key: a
      text:
        en: Rerun the test on farm managers, keeping the 3% pass mark
        zh-hans: 面向农场经理重测，达标线仍为 3%
      correct: true
    - key: b
      text:
        en: Pivot as agreed, since a pass mark must bind the founders
        zh-hans: 按约定转型，因为达标线必须对创始人有约束力
      feedback:
        en: The pass mark was about a particular group. Were they tested?
        zh-hans: 达标线针对的是特定人群。测到他们了吗？
    - key: c
      text:
        en: Lower the pass mark to 0.5%, to allow for the poor audience
        zh-hans: 考虑到受众不对，把达标线降到 0.5%
      feedback:
        en: Moving the mark after the result makes any test a pass.
        zh-hans: 看到结果再改达标线，什么测试都能通过。
    - key: d
      text:
        en: Pivot to teenagers, since they are her only proven buyers
        zh-hans: 转向青少年，因为只有他们确实买过
      feedback:
        en: A handful of orders at a very low rate is no lead.
        zh-hans: 比率极低的寥寥几单，算不上线索。
  hints:
    - {en: "What does the result say about farm managers?", zh-hans: 关于农场经理，这个结果说明了什么？}
  solution:
    en: >-
      The test never reached her segment, so it says nothing about her assumption. That is a checkable fault, not
      an excuse. She should repeat it under the same rule.
    zh-hans: 测试根本没有触达她的目标客户群，所以对她的假设什么也说明不了。这是可以查证的差错，不是借口。她应当按同样的规则重测。

- key: pivoting-9
  type: multiple
  concepts: [pivoting]
  level: 2
  held_out: true
  prompt:
    en: >-
      Pedro's team is deciding whether to pivot away from its app for finding tennis partners. Which facts are good
      reasons to pivot?
    zh-hans: 佩德罗的团队正在考虑是否放弃找网球球友的应用，另行转型。哪些事实是转型的好理由？
  options:
    - key: a
      text:
        en: The team has already spent €70,000 on the app
        zh-hans: 团队已经在这款应用上花了 €70,000
      feedback:
        en: That money is gone on either path, so it favours neither.
        zh-hans: 无论走哪条路，这笔钱都回不来了，所以它不支持任何一方。
    - key: b
      text:
        en: Sign-ups fell on the one day that the server was down
        zh-hans: 服务器宕机的那一天，注册量下降了
      feedback: {en: One faulty day says nothing about demand., zh-hans: 出故障的一天说明不了需求。}
    - key: c
      text:
        en: Clubs keep offering to pay for its court-booking feature
        zh-hans: 不断有俱乐部愿为它的订场功能付费
      correct: true
    - key: d
      text: {en: A different industry is in the news this month, zh-hans: 这个月，另一个行业频频登上新闻}
      feedback: {en: Fashion is not evidence from his customers., zh-hans: 风口不是来自他的客户的证据。}
    - key: e
      text:
        en: Four fair tests have left retention flat, far below target
        zh-hans: 四次公平测试后，留存毫无起色，远低于目标
      correct: true
  hints:
    - en: A pivot needs evidence against the present path, and evidence for another.
      zh-hans: 转型既需要否定现有方向的证据，也需要支持另一方向的证据。
  solution:
    en: >-
      Flat results from fair tests show that the plan is not working, and the clubs' offers point to a better one.
      Sunk cost, an outage and fashion show neither.
    zh-hans: 公平测试的结果毫无起色，说明原计划行不通；俱乐部愿意付费，则指出了更好的方向。沉没成本、宕机和风口，哪一点都说明不了。

- key: pivoting-10
  type: numeric
  concepts: [pivoting]
  level: 1
  parameters:
    joined: [200, 300, 400]
    rate: {from: 9, to: 19, step: 1}
    earlier: [1000, 1500, 2000]
  prompt:
    en: >-
      Chiamaka's study app needs 40% of new users to stay for a month, and earlier cohorts stayed at about 14%. After her
      latest change, total sign-ups rose from {{earlier}} to {{earlier + joined}}. A month on, {{joined * rate / 100}} of
      those newcomers remain. What rate should she use to judge the change? Give a whole percentage.
    zh-hans: 奇亚玛卡的学习应用需要 40% 的新用户留存满一个月，此前各同期群的留存率约为 14%。最近一次改进后，累计注册数从 {{earlier}} 增至 {{earlier + joined}}。一个月后，这些新用户中还剩 {{joined * rate / 100}} 人。她应该用多高的留存率来评判这次改进？请填整数百分比。
  answer: rate
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: joined * rate / (earlier + joined)
      feedback: {en: The earlier users are not part of this cohort., zh-hans: 早先的用户不属于这个同期群。}
  feedback:
    en: Judge a change by the cohort that joined after it.
    zh-hans: 评判一项改进，要看在它之后加入的同期群。
  hints:
    - {en: "How many people joined after the change?", zh-hans: 改进之后有多少人加入？}
  solution:
    en: >-
      The cohort has {{joined}} people, and {{joined * rate / 100}} ÷ {{joined}} = {{rate}}%. That is still far below 40%,
      although total sign-ups rose.
    zh-hans: 这个同期群有 {{joined}} 人，{{joined * rate / 100}} ÷ {{joined}} = {{rate}}%。虽然累计注册数上升了，这仍远低于 40%。
