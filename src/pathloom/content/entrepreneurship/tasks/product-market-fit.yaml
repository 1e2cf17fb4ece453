- key: product-market-fit-1
  type: numeric
  concepts: [product-market-fit]
  level: 1
  parameters:
    asked: [400, 500]
    very: {from: 45, to: 95, step: 10}
    some: {from: 60, to: 90, step: 10}
    none: [25, 35, 45]
  prompt:
    en: >-
      Bea asks {{asked}} recent users how they would feel without her budgeting app. Of those who reply, {{very}} say
      “very disappointed”, {{some}} “somewhat disappointed” and {{none}} “not disappointed”. What figure should she
      compare with the 40% rule of thumb? Answer as a percentage, to one decimal.
    zh-hans: 贝娅问了 {{asked}} 位近期用户：如果不能再用她的预算应用，会有什么感受？在回复的人中，{{very}} 人说“非常失望”，{{some}} 人说“有点失望”，{{none}} 人说“不会失望”。她应该拿哪个数字与 40% 的经验标准比较？请填百分数，保留一位小数。
  answer: round(100 * very / (very + some + none), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(100 * (very + some) / (very + some + none), 1)
      feedback:
        en: Those who are only somewhat disappointed could do without it.
        zh-hans: 只是有点失望的人，没有它也过得去。
    - answer: round(100 * very / asked, 1)
      feedback: {en: Use the people who replied., zh-hans: 要按回复的人数来算。}
  feedback:
    en: Find the share of respondents who would miss it most.
    zh-hans: 算出回复者中最离不开它的人所占的比例。
  hints:
    - {en: Add up the replies first., zh-hans: 先把回复的人数加起来。}
  solution:
    en: >-
      {{very}} of {{very + some + none}} respondents is {{round(100 * very / (very + some + none), 1)}}%.
    zh-hans: "{{very + some + none}} 位回复者中有 {{very}} 位，即 {{round(100 * very / (very + some + none), 1)}}%。"

- key: product-market-fit-2
  type: single
  concepts: [product-market-fit]
  level: 1
  prompt:
    en: >-
      Cem's board asks whether his invoicing tool has product-market fit. Which fact is his best evidence?
    zh-hans: 董事会问杰姆，他的开票工具是否达到了产品与市场匹配。哪个事实是他最有力的证据？
  options:
    - key: a
      text:
        en: Six in ten of each cohort still pay the full price a year later
        zh-hans: 每个同期群在一年后都仍有六成客户按全价付费
      correct: true
    - key: b
      text:
        en: Sign-ups tripled in the week after a television interview
        zh-hans: 电视采访播出后的一周里，注册量增至三倍
      feedback:
        en: Publicity brings people in, but does not show that they stay.
        zh-hans: 宣传能把人引来，却说明不了他们会留下。
    - key: c
      text:
        en: A well-known fund has invested €1 million in the company
        zh-hans: 一家知名基金向公司投资了 €100 万
      feedback:
        en: That is an investor's bet, not a customer's behaviour.
        zh-hans: 这是投资人下的赌注，不是客户的行为。
    - key: d
      text:
        en: Total downloads have risen every month since the launch
        zh-hans: 自上线以来，累计下载量每个月都在上升
      feedback:
        en: That total cannot fall, even if everyone leaves.
        zh-hans: 就算所有人都走了，这个累计数也不会下降。
  hints:
    - {en: "Which fact shows a lasting need?", zh-hans: 哪个事实说明存在持久的需求？}
  solution:
    en: >-
      Customers who keep paying the full price show lasting value. Attention, investment and downloads can all occur
      without it.
    zh-hans: 客户持续按全价付费，说明产品有持久的价值。即使没有这种价值，也可能有关注、投资和下载量。

- key: product-market-fit-3
  type: single
  concepts: [product-market-fit]
  level: 1
  prompt:
    en: |-
      Dalia has tested two products, and can develop only one. Which shows better signs of fit, and why?

      ![Share of users active in months 1 to 6. Product A: 55, 42, 37, 35, 35 and 35%. Product B: 80, 60, 42, 28, 16 and 8%.](images/product-market-fit-cohorts.svg)
    zh-hans: |
      达莉娅测试了两款产品，但只能继续开发一款。哪一款更有匹配的迹象？为什么？

      ![第 1 至第 6 个月的活跃用户比例。产品 A：55%、42%、37%、35%、35%、35%。产品 B：80%、60%、42%、28%、16%、8%。](images/product-market-fit-cohorts.zh-hans.svg)
  options:
    - key: a
      text: {en: "B, because more users stay for the first month", zh-hans: B，因为第一个月留下的用户更多}
      feedback:
        en: A good start means little if they keep leaving.
        zh-hans: 如果用户不断离开，开局再好也没多大意义。
    - key: b
      text: {en: "B, because its curve falls more evenly", zh-hans: B，因为它的曲线下降得更均匀}
      feedback: {en: An even fall still ends with nobody., zh-hans: 下降得再均匀，最后也是一个不剩。}
    - key: c
      text: {en: "A, because its curve levels off", zh-hans: A，因为它的曲线趋于平稳}
      correct: true
    - key: d
      text: {en: "A, because it has more users in total", zh-hans: A，因为它的用户总数更多}
      feedback:
        en: The chart shows shares of each cohort, not numbers of users.
        zh-hans: 图中显示的是各同期群的比例，不是用户人数。
  hints:
    - {en: "Where is each curve heading?", zh-hans: 两条曲线各自走向哪里？}
  solution:
    en: >-
      About 35% of A's users stay month after month, which shows a lasting need. B is heading towards zero.
    zh-hans: A 约有 35% 的用户月复一月地留下，说明存在持久的需求。B 则正滑向零。

- key: product-market-fit-4
  type: text
  concepts: [product-market-fit]
  level: 2
  parameters:
    a: {from: 2000, to: 3000, step: 250}
    b: [100, 140, 180]
    c: {from: 400, to: 600, step: 50}
    keep: [55, 60, 65]
  prompt:
    en: |-
      Eero's scheduling app serves three groups. Retention has levelled off in each, and all are large markets. On which should he focus? Type its name.

      | Group | Joined | Active after six months |
      | --- | --- | --- |
      | Students | {{a}} | {{a * 0.08}} |
      | Plumbers | {{b}} | {{b * keep / 100}} |
      | Tutors | {{c}} | {{c * 0.2}} |
    zh-hans: |
      埃罗的日程应用服务三个群体，各自的留存都已趋于平稳，也都是大市场。他应该专注于哪一个？请输入它的名称。

      | 群体 | 加入人数 | 六个月后的活跃人数 |
      | --- | --- | --- |
      | 学生 | {{a}} | {{a * 0.08}} |
      | 水管工 | {{b}} | {{b * keep / 100}} |
      | 家教 | {{c}} | {{c * 0.2}} |
  accepted:
    - {en: Plumbers, zh-hans: 水管工}
    - {en: Plumber, zh-hans: 水管工群体}
    - {en: The plumbers, zh-hans: 管道工}
  mistakes:
    - answer: Students
      feedback:
        en: They are the most numerous, but what share of them stays?
        zh-hans: 他们人数最多，可留下的比例是多少？
    - answer: 学生
      feedback:
        en: They are the most numerous, but what share of them stays?
        zh-hans: 他们人数最多，可留下的比例是多少？
    - answer: Tutors
      feedback:
        en: Work out the share that stays in each of the three groups.
        zh-hans: 分别算出三个群体留下的比例。
    - answer: 家教
      feedback:
        en: Work out the share that stays in each of the three groups.
        zh-hans: 分别算出三个群体留下的比例。
  feedback:
    en: Type the group with the strongest sign of a lasting need.
    zh-hans: 请输入持久需求的迹象最强的那个群体。
  hints:
    - {en: "Compare shares, not counts.", zh-hans: 比较比例，而不是人数。}
  solution:
    en: >-
      Plumbers retain {{keep}}%, tutors 20% and students 8%. The smallest group has the best fit.
    zh-hans: 水管工的留存率是 {{keep}}%，家教是 20%，学生是 8%。人数最少的群体，匹配得最好。

- key: product-market-fit-5
  type: numeric
  concepts: [product-market-fit]
  level: 2
  parameters:
    start: {from: 800, to: 1600, step: 200}
    keep: [25, 30, 35, 40]
    new: start + 300
    end: start * keep / 100 + new
  prompt:
    en: >-
      Femi's recipe app had {{start}} subscribers on 1 March and {{end}} on 1 June. Of those on 1 June, {{new}} had
      joined since 1 March. Before buying more adverts, he checks retention. What percentage of the 1 March subscribers
      remain? Answer to the nearest whole per cent.
    zh-hans: 费米的食谱应用 3 月 1 日有 {{start}} 位订阅者，6 月 1 日有 {{end}} 位，后者中有 {{new}} 位是 3 月 1 日之后加入的。在投放更多广告之前，他想看看留存情况。3 月 1 日的订阅者还剩百分之几？请四舍五入到整数。
  answer: keep
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: round(100 * end / start)
      feedback: {en: That total includes the newcomers., zh-hans: 这个总数包含了新加入的人。}
    - answer: 100 - keep
      feedback: {en: That is the share who left., zh-hans: 这是离开的比例。}
  feedback:
    en: Take the newcomers out before comparing with March.
    zh-hans: 先去掉新加入的人，再与 3 月比较。
  hints:
    - en: How many of June's subscribers were already there in March?
      zh-hans: 6 月的订阅者中，有多少人 3 月就已经在了？
  solution:
    en: >-
      {{end}} − {{new}} = {{end - new}} remain out of {{start}}, or {{keep}}%. The growing total hides heavy losses.
    zh-hans: "{{start}} 人中还剩 {{end}} − {{new}} = {{end - new}} 人，即 {{keep}}%。总数的增长掩盖了严重的流失。"

- key: product-market-fit-6
  type: multiple
  concepts: [product-market-fit]
  level: 2
  prompt:
    en: >-
      Gabi's dog-walking service has many sign-ups, but every cohort falls to almost nothing within four months. She
      has a year of cash. What should she do now?
    zh-hans: 加比的遛狗服务注册的人很多，但每个同期群都在四个月内流失殆尽。她的现金还够用一年。她现在应该做什么？
  options:
    - key: a
      text: {en: Look for any group that stays longer than the rest, zh-hans: 找找有没有哪类人留得更久}
      correct: true
    - key: b
      text: {en: Open in a second city, zh-hans: 到第二个城市去开展业务}
      feedback:
        en: The same problem would follow her, at a higher cost.
        zh-hans: 同样的问题会跟着她过去，代价还更高。
    - key: c
      text: {en: Test service changes on new cohorts, zh-hans: 在新的同期群中测试服务改进}
      correct: true
    - key: d
      text: {en: Interview owners who left, zh-hans: 访谈已经离开的狗主人}
      correct: true
    - key: e
      text: {en: Double the advertising to replace the leavers, zh-hans: 把广告加倍，补上流失的客户}
      feedback:
        en: That pays to bring more people into a service that they leave.
        zh-hans: 这是花钱把更多的人引进一项留不住人的服务。
  feedback:
    en: Choose what helps her to learn why customers leave, or to keep them.
    zh-hans: 选那些能帮她弄清客户为什么离开，或者能留住客户的做法。
  hints:
    - en: Is her problem getting customers, or keeping them?
      zh-hans: 她的问题是招不来客户，还是留不住客户？
  solution:
    en: >-
      She has no fit yet. Interviews, segment analysis and tests can find it. Advertising and expansion only use up
      her cash faster.
    zh-hans: 她还没有达到匹配。访谈、细分分析和测试能帮她找到匹配，广告和扩张只会让现金消耗得更快。

- key: product-market-fit-7
  type: single
  concepts: [product-market-fit]
  level: 3
  parameters:
    keep: {from: 45, to: 65, step: 5}
  prompt:
    en: >-
      Hiro's lunch service keeps {{keep}}% of each cohort, with a flat curve. But every meal is sold at half price,
      which is below its cost. An investor offers money to expand to five cities. What should Hiro do first?
    zh-hans: 阿宏的午餐服务每个同期群能留住 {{keep}}%，曲线平稳。但每份餐都按半价出售，低于成本。一位投资人愿意出资，让他扩张到五个城市。阿宏应该先做什么？
  options:
    - key: a
      text:
        en: Expand now, since a flat curve proves that he has fit
        zh-hans: 立即扩张，因为曲线平稳就证明已经匹配
      feedback:
        en: The curve shows demand for half-price meals, which he cannot keep selling.
        zh-hans: 曲线说明的是人们需要半价餐，而他不可能一直这样卖。
    - key: b
      text: {en: Ask current users whether they enjoy the meals, zh-hans: 问问现有用户是否喜欢这些饭菜}
      feedback:
        en: They can enjoy the meals and still refuse the real price.
        zh-hans: 他们可以喜欢饭菜，却不接受真实的价格。
    - key: c
      text:
        en: Deepen the discount, to lift retention further before expanding
        zh-hans: 加大折扣，在扩张之前进一步提高留存
      feedback:
        en: That moves the test even further from a business that can last.
        zh-hans: 这让测试离一门可持续的生意更远了。
    - key: d
      text:
        en: Measure a cohort's retention at a price that covers costs
        zh-hans: 按能保本的价格，测一个同期群的留存
      correct: true
  hints:
    - {en: "What offer, exactly, have customers been loyal to?", zh-hans: 客户忠于的，究竟是什么样的条件？}
  solution:
    en: >-
      Fit belongs to a price. Until customers stay at one that covers costs, he may only be measuring the appeal of
      a subsidy.
    zh-hans: 匹配是对某个价格而言的。在客户按能保本的价格留下来之前，他测到的也许只是补贴的吸引力。

- key: product-market-fit-8
  type: single
  concepts: [product-market-fit, churn]
  level: 3
  parameters:
    before: [22, 24, 26, 28]
    users: {from: 1000, to: 3000, step: 500}
  prompt:
    en: >-
      At Irena's note-taking app, the share of active users who would be “very disappointed” without it rose from {{before}}%
      to {{before * 2}}%. Meanwhile active users fell from {{users}} to {{users / 2}}. Nobody new joined and the product
      did not change. What should she conclude?
    zh-hans: 伊雷娜的笔记应用中，表示没有它会“非常失望”的活跃用户比例从 {{before}}% 升到了 {{before * 2}}%。同时，活跃用户从 {{users}} 人降到了 {{users / 2}} 人。没有新用户加入，产品也没有改动。她应该得出什么结论？
  options:
    - key: a
      text: {en: Twice as many people now depend on the product, zh-hans: 如今离不开这款产品的人数翻了一番}
      feedback: {en: Turn each percentage into a number of people., zh-hans: 把两个百分比都换算成人数。}
    - key: b
      text:
        en: Lukewarm users left, and the keen group is no larger
        zh-hans: 不太热心的用户走了，铁杆用户并没变多
      correct: true
    - key: c
      text:
        en: She has passed 40%, so it is time to advertise widely
        zh-hans: 已经超过了 40%，是时候大范围投广告了
      feedback: {en: The survey leaves out everyone who quit., zh-hans: 这项调查漏掉了所有已经离开的人。}
    - key: d
      text:
        en: Nobody values the product, so she should close it
        zh-hans: 没有人看重这款产品，她应该把它关掉
      feedback:
        en: A sizeable group would still be very disappointed to lose it.
        zh-hans: 仍有相当多的人会因为失去它而非常失望。
  hints:
    - en: How many people would be very disappointed, before and after?
      zh-hans: 前后两次，各有多少人会非常失望？
  solution:
    en: >-
      Both surveys point to {{users * before / 100}} keen users. The score rose because others left. She should find
      out who the keen users are, and aim at people like them.
    zh-hans: 两次调查都表明铁杆用户有 {{users * before / 100}} 人。比例上升是因为其他人走了。她应当弄清铁杆用户是些什么人，再去争取同类的人。

- key: product-market-fit-9
  type: numeric
  concepts: [product-market-fit]
  level: 2
  held_out: true
  parameters:
    chemists: [80, 100, 120]
    others: [300, 400, 500]
    high: [60, 65, 70]
    low: [6, 8, 10, 12]
    total: chemists + others
    kept: (chemists * high + others * low) / 100
  prompt:
    en: >-
      Of {{total}} shops that joined Jonah's stock app in January, {{kept}} are still active. The cohort included {{chemists}}
      pharmacies, of which {{chemists * high / 100}} are still active. He wonders whether the app fits anyone else.
      What is the retention of the other shops? Answer to the nearest whole per cent.
    zh-hans: 一月份开始使用乔纳的库存应用的 {{total}} 家商店中，有 {{kept}} 家仍然活跃。这个同期群里有 {{chemists}} 家药店，其中 {{chemists * high / 100}} 家仍然活跃。他想知道这款应用是否也适合别的商店。其他商店的留存率是百分之几？请四舍五入到整数。
  answer: low
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: round(100 * kept / total)
      feedback: {en: That average still includes the pharmacies., zh-hans: 这个平均数里仍包含药店。}
    - answer: high
      feedback: {en: That is the pharmacies' retention., zh-hans: 这是药店的留存率。}
  feedback:
    en: Take the pharmacies out of both the joiners and those still active.
    zh-hans: 从加入的商店和仍然活跃的商店中，都去掉药店。
  hints:
    - en: How many other shops joined, and how many of them remain?
      zh-hans: 其他商店有多少家加入，又有多少家留下？
  solution:
    en: >-
      {{others * low / 100}} of the {{others}} other shops remain, or {{low}}%, against {{high}}% of pharmacies. The
      fit is with pharmacies.
    zh-hans: 其他 {{others}} 家商店中留下了 {{others * low / 100}} 家，即 {{low}}%，而药店是 {{high}}%。与产品匹配的是药店。

- key: product-market-fit-10
  type: numeric
  concepts: [product-market-fit]
  level: 1
  parameters:
    joined: [200, 300, 400, 500]
    rate: {from: 18, to: 46, step: 4}
    later: [260, 370, 480]
  prompt:
    en: >-
      In January, {{joined}} people joined Vikram's plant-care app. Six months on it has {{joined * rate / 100 + later}}
      active users: {{joined * rate / 100}} from January and {{later}} who joined later. Before buying more adverts, he
      checks for fit. What is the January cohort's retention? Give a whole percentage.
    zh-hans: 一月份有 {{joined}} 人加入维克拉姆的植物养护应用。六个月后，它有 {{joined * rate / 100 + later}} 位活跃用户：{{joined * rate / 100}} 位是一月加入的，{{later}} 位是后来加入的。在投放更多广告之前，他想看看是否匹配。一月同期群的留存率是多少？请填整数百分比。
  answer: rate
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: rate + 100 * later / joined
      feedback:
        en: Newcomers hide the leavers. Follow only the people who joined in January.
        zh-hans: 新来的人掩盖了离开的人。只跟踪一月加入的那些人。
    - answer: 100 - rate
      feedback: {en: That is the share who left., zh-hans: 这是离开的比例。}
  feedback:
    en: Retention follows one group of joiners over time.
    zh-hans: 留存率跟踪的是同一批加入者随时间的变化。
  hints:
    - en: Of those who joined in January, how many are still active?
      zh-hans: 一月加入的人中，有多少仍然活跃？
  solution:
    en: >-
      {{joined * rate / 100}} ÷ {{joined}} = {{rate}}%. The {{later}} later users belong to other cohorts.
    zh-hans: "{{joined * rate / 100}} ÷ {{joined}} = {{rate}}%。后来的 {{later}} 位用户属于其他同期群。"
