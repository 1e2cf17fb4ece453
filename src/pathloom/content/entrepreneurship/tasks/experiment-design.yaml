- key: experiment-design-1
  type: single
  concepts: [experiment-design]
  level: 1
  prompt:
    en: >-
      Fatima wants to know whether a new photograph sells more of her rugs online. Which test will tell her most
      reliably?
    zh-hans: 法蒂玛想知道，换一张新照片能否让她的地毯在网上卖得更多。哪种测试的结论最可靠？
  options:
    - key: a
      text:
        en: Use the old one in November and the new one during December
        zh-hans: 11 月用旧照片，到 12 月再换成新照片
      feedback:
        en: Sales may differ between those months for many other reasons.
        zh-hans: 这两个月的销量可能因为许多别的原因而不同。
    - key: b
      text:
        en: Show the new one on phones and the old one on laptops
        zh-hans: 手机上显示新照片，电脑上显示旧照片
      feedback:
        en: Phone and laptop users may buy differently anyway.
        zh-hans: 手机用户和电脑用户的购买习惯也许本来就不同。
    - key: c
      text:
        en: Show each visitor either the old or the new one at random
        zh-hans: 对每位访客随机显示旧照片或新照片
      correct: true
    - key: d
      text:
        en: Show half of the visitors the new one, with a lower price tag
        zh-hans: 给一半访客看新照片，同时标更低的价格
      feedback:
        en: She could not tell which of the two changes had worked.
        zh-hans: 她将分不清是哪一项改变起了作用。
  hints:
    - {en: The two groups should differ in just one way., zh-hans: 两组之间应当只有一处不同。}
  solution:
    en: >-
      Random assignment over the same period makes the groups alike, so a clear difference in sales can be put down
      to the photograph.
    zh-hans: 在同一时期随机分组，两组才彼此相似，这时销量若有明显差别，就可以归因于照片。

- key: experiment-design-2
  type: numeric
  concepts: [experiment-design]
  level: 1
  parameters:
    old: [4, 5, 8]
    lift: [25, 50, 75]
    before: old * 20
    after: before * (100 + lift) / 100
  prompt:
    en: >-
      Andrés tests two sign-up pages for his cycling tours, with 2,000 random visitors each. The old page gets {{before}}
      bookings and the new one {{after}}. What relative lift should he report for the new page? Give a whole percentage.
    zh-hans: 安德烈斯为骑行游测试两个报名页面，各随机分配 2,000 位访客。旧页面得到 {{before}} 个预订，新页面得到 {{after}} 个。他应报告新页面的相对提升是百分之几？取整数。
  answer: 100 * (after - before) / before
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: (after - before) / 20
      feedback:
        en: That is the rise in percentage points, not the relative lift.
        zh-hans: 这是上升的百分点，不是相对提升。
    - answer: 100 * (after - before) / after
      feedback: {en: Measure the change against the old page., zh-hans: 要以旧页面为基准来衡量变化。}
  feedback:
    en: Relative lift compares the improvement with where he started.
    zh-hans: 相对提升是拿增量和起点相比。
  hints:
    - {en: "How large is the increase, as a share of the old result?", zh-hans: 增量占原来结果的多大比例？}
  solution:
    en: >-
      The rate rose from {{old}}% to {{after / 20}}%. The lift is ({{after}} − {{before}}) ÷ {{before}} = {{lift}}%.
    zh-hans: 转化率从 {{old}}% 升到 {{after / 20}}%。相对提升为 ({{after}} − {{before}}) ÷ {{before}} = {{lift}}%。

- key: experiment-design-3
  type: multiple
  concepts: [experiment-design]
  level: 1
  prompt:
    en: >-
      Keira is about to test whether gardeners will pre-order her compost kit. What should she fix in writing before
      the test starts?
    zh-hans: 凯拉即将测试园艺爱好者会不会预订她的堆肥套装。测试开始前，她应该把哪些内容书面定下来？
  options:
    - key: a
      text: {en: How many gardeners will see the offer, zh-hans: 要让多少位园艺爱好者看到产品}
      correct: true
    - key: b
      text: {en: The explanation she will give if it misses, zh-hans: 万一没达标，她要怎么解释}
      feedback:
        en: An excuse prepared in advance stops the test from ever proving her wrong.
        zh-hans: 事先备好借口，测试就永远无法证明她错了。
    - key: c
      text: {en: The date on which the test ends, zh-hans: 测试在哪一天结束}
      correct: true
    - key: d
      text: {en: The action that counts as a success, zh-hans: 哪种行为算作成功}
      correct: true
    - key: e
      text: {en: The share of visitors needed to pass, zh-hans: 访客中达到多大比例才算通过}
      correct: true
  hints:
    - en: What might she be tempted to adjust after seeing the results?
      zh-hans: 看到结果之后，她可能会忍不住调整什么？
  solution:
    en: >-
      Fixing the measure, pass mark, sample and end date stops her from fitting the rules to the result. A ready
      excuse does the opposite.
    zh-hans: 事先定好指标、通过线、样本量和结束日期，她就无法照着结果改规则。备好借口的作用恰恰相反。

- key: experiment-design-4
  type: single
  concepts: [experiment-design]
  level: 2
  parameters:
    joined: {from: 60, to: 75, step: 5}
    others: {from: 25, to: 35, step: 5}
  prompt:
    en: >-
      At Bogdan's gym, members could choose to join a new coaching chat. After six months, {{joined}}% of the 400
      who joined are still members, against {{others}}% of the 900 who did not. He wants to know whether the chat
      keeps people. What should he do next?
    zh-hans: 波格丹的健身房新建了教练指导群，会员可以自愿加入。六个月后，加入的 400 人中有 {{joined}}% 仍是会员，没加入的 900 人中则是 {{others}}%。他想知道这个群能不能留住人。下一步该怎么做？
  options:
    - key: a
      text:
        en: Offer it to a random half of new members, and compare the halves
        zh-hans: 随机选出一半新会员，向他们开放指导群，再比较这两半的情况
      correct: true
    - key: b
      text:
        en: Enrol everyone, since the chat adds {{joined - others}} points of retention
        zh-hans: 把所有人拉进群，因为它让留存率高了 {{joined - others}} 个百分点
      feedback:
        en: Were the people who chose to join like those who did not?
        zh-hans: 自愿加入的人和没加入的人，本来是一样的吗？
    - key: c
      text:
        en: Repeat the same comparison with a much larger group of members
        zh-hans: 找一大批会员，把同样的比较再做一遍
      feedback:
        en: More data does not remove a bias in who joins.
        zh-hans: 数据再多，也消除不了“谁会加入”带来的偏差。
    - key: d
      text:
        en: Ask those who joined whether the chat is why they stayed
        zh-hans: 问问加入的人，是不是因为这个群才留下的
      feedback:
        en: People are poor judges of what they would otherwise have done.
        zh-hans: 人们很难判断，换一种情况自己会怎么做。
  hints:
    - {en: "Who is likely to volunteer for a coaching chat?", zh-hans: 什么样的人会主动加入指导群？}
  solution:
    en: >-
      Keen members are likelier both to join and to stay, so the gap may not be the chat's doing. Only random assignment
      separates the two.
    zh-hans: 积极的会员既更可能入群，也更可能留下，所以差距未必是群的功劳。只有随机分组才能把两者分开。

- key: experiment-design-5
  type: numeric
  concepts: [experiment-design]
  level: 2
  parameters:
    base: {from: 3, to: 5, step: 1}
    rise: {from: 2, to: 3, step: 1}
    sent: {from: 4000, to: 8000, step: 1000}
    control: base * 20
    bought: sent * (base + rise) / 100
  prompt:
    en: >-
      Naledi sends a reminder to {{sent}} randomly chosen customers of her tea shop, and {{bought}} of them order.
      Of 2,000 others, chosen at random to get no reminder, {{control}} order. How many of the reminded group's
      orders should she credit to the reminder? Give a whole number.
    zh-hans: 娜莱迪从茶叶店的客户中随机选出 {{sent}} 位发送提醒，其中 {{bought}} 位下了单。另外随机选出的 2,000 位不发提醒，其中 {{control}} 位下了单。提醒组的订单中，有多少应归功于提醒？请填整数。
  answer: bought - sent * base / 100
  tolerance: 0
  unit: {en: orders, zh-hans: 单}
  mistakes:
    - answer: bought
      feedback: {en: Some of them would have ordered anyway., zh-hans: 其中有些人本来就会下单。}
    - answer: bought - control
      feedback: {en: The groups are not the same size., zh-hans: 两组的人数不一样。}
  feedback:
    en: Use the control group's rate to estimate what would have happened anyway.
    zh-hans: 用对照组的比率，估计没有提醒时会怎样。
  hints:
    - en: How many of the {{sent}} would have ordered at the control's rate?
      zh-hans: 按对照组的比率，这 {{sent}} 位中会有多少人下单？
  solution:
    en: >-
      The control ordered at {{base}}%, so {{sent * base / 100}} would have ordered anyway. The reminder added about
      {{bought}} − {{sent * base / 100}} = {{sent * rise / 100}}.
    zh-hans: 对照组的下单率是 {{base}}%，所以本来就会有 {{sent * base / 100}} 位下单。提醒多带来约 {{bought}} − {{sent * base / 100}} = {{sent * rise / 100}} 单。

- key: experiment-design-6
  type: single
  concepts: [experiment-design]
  level: 2
  parameters:
    old: {from: 6, to: 9, step: 1}
    new: old + 3
  prompt:
    en: >-
      Callum planned a two-week test of a new checkout. On day two, with equal traffic, it has {{new}} sales and
      the old one has {{old}}. His dashboard shows a lift of {{round(300 / old)}}% in green. What should he do?
    zh-hans: 卡勒姆计划用两周测试新的结账流程。第二天，在流量相同的情况下，新流程成交 {{new}} 单，旧流程 {{old}} 单。数据看板用绿色显示提升了 {{round(300 / old)}}%。他该怎么做？
  options:
    - key: a
      text: {en: Run the test to its planned end, zh-hans: 继续测试，直到原定的结束日期}
      correct: true
    - key: b
      text: {en: "Switch now, before he loses more sales", zh-hans: 马上切换，免得损失更多订单}
      feedback: {en: "Could a gap of three sales be luck?", zh-hans: 3 单的差距，会不会只是运气？}
    - key: c
      text:
        en: Stop on the first day that the gap reaches five
        zh-hans: 哪天差距达到 5 单，就在哪天停止
      feedback:
        en: Stopping when a favourite is ahead turns lucky runs into false wins.
        zh-hans: 看好的一方一领先就停，会把一时的好运当成胜利。
    - key: d
      text:
        en: Drop the new one, as three sales is too small a gain
        zh-hans: 放弃新流程，因为只多 3 单，收效太小
      feedback:
        en: It is as early to reject the new checkout as to accept it.
        zh-hans: 现在肯定新流程为时过早，否定它也一样。
  hints:
    - en: Compare the gap with twice the square root of the total sales.
      zh-hans: 拿差距和总成交数平方根的两倍比一比。
  solution:
    en: >-
      Chance alone can give a gap of about 2 × √{{old + new}} ≈ {{round(2 * sqrt(old + new))}}, and his is 3. He
      has no result yet, and should keep to his plan.
    zh-hans: 单凭偶然，差距就可能达到约 2 × √{{old + new}} ≈ {{round(2 * sqrt(old + new))}}，而他的差距只有 3。现在还没有结论，他应该按原计划进行。

- key: experiment-design-7
  type: numeric
  concepts: [experiment-design]
  level: 3
  parameters:
    price: {from: 40, to: 60, step: 10}
    cost: price / 2
    voucher: price / 5
    plain: {from: 200, to: 260, step: 20}
    extra: {from: 60, to: 100, step: 20}
    boosted: plain + extra
  prompt:
    en: >-
      Lucie tests a voucher worth €{{voucher}}, giving it to one of two random groups of 5,000. Without it, {{plain}}
      people buy her €{{price}} scarf. With it, {{boosted}} buy, and all of them use it. Each scarf costs her €{{cost}}.
      Her marketer calls the voucher a winner. How much less profit did the voucher group bring than the control,
      in whole euros?
    zh-hans: 露西测试面值 €{{voucher}} 的优惠券：随机分出两组，各 5,000 人，只给其中一组发券。没券的一组有 {{plain}} 人买了她 €{{price}} 的围巾；有券的一组有 {{boosted}} 人购买，而且都用了券。每条围巾的成本是 €{{cost}}。营销人员说优惠券大获成功。发券组带来的利润比对照组少多少欧元？取整数。
  answer: plain * (price - cost) - boosted * (price - cost - voucher)
  tolerance: 0
  unit: €
  mistakes:
    - answer: boosted * voucher
      feedback:
        en: That is the cost of the vouchers, but they also brought extra sales.
        zh-hans: 这是优惠券的成本，但它们也带来了额外的销量。
  feedback: {en: Work out each group's profit separately., zh-hans: 分别算出每一组的利润。}
  hints:
    - {en: People who would have bought anyway use the voucher too., zh-hans: 本来就会买的人也用了券。}
  solution:
    en: >-
      Control: {{plain}} × €{{price - cost}} = €{{plain * (price - cost)}}. Voucher: {{boosted}} × €{{price - cost
      - voucher}} = €{{boosted * (price - cost - voucher)}}. Sales rose, but profit fell by €{{plain * (price -
      cost) - boosted * (price - cost - voucher)}}.
    zh-hans: 对照组：{{plain}} × €{{price - cost}} = €{{plain * (price - cost)}}。发券组：{{boosted}} × €{{price - cost - voucher}} = €{{boosted * (price - cost - voucher)}}。销量上去了，利润却少了 €{{plain * (price - cost) - boosted * (price - cost - voucher)}}。

- key: experiment-design-8
  type: text
  concepts: [experiment-design]
  level: 3
  parameters:
    mid: {from: 150, to: 170, step: 10}
    low: {from: 220, to: 260, step: 20}
    high: {from: 70, to: 80, step: 5}
  prompt:
    en: |-
      Arash shows four offers for his online course at random. Extra pupils cost him nothing, nobody buys twice, and he wants the most revenue from future visitors.

      | Offer | Price | Visitors | Sales |
      | --- | --- | --- | --- |
      | Amber | €20 | 4,000 | {{low}} |
      | Birch | €40 | 8,000 | {{mid * 2}} |
      | Cedar | €60 | 4,000 | {{mid}} |
      | Dune | €80 | 4,000 | {{high}} |

      Which offer should he keep? Type its name.
    zh-hans: |
      阿拉什为他的网课随机展示四种方案。多招学员不增加成本，也没有人会买两次。他想从今后的访客身上获得最多的收入。

      | 方案 | 价格 | 访客数 | 成交数 |
      | --- | --- | --- | --- |
      | Amber | €20 | 4,000 | {{low}} |
      | Birch | €40 | 8,000 | {{mid * 2}} |
      | Cedar | €60 | 4,000 | {{mid}} |
      | Dune | €80 | 4,000 | {{high}} |

      他应该保留哪种方案？请输入它的名称。
  accepted:
    - {en: Cedar, zh-hans: Cedar}
    - {en: Offer Cedar, zh-hans: 方案 Cedar}
    - {en: Cedar offer, zh-hans: Cedar 方案}
  mistakes:
    - answer: Amber
      feedback:
        en: It has the highest buying rate, but each sale brings little.
        zh-hans: 它的购买率最高，但每单带来的钱很少。
    - answer: Birch
      feedback:
        en: It took the most money, but it was shown to more people.
        zh-hans: 它收到的钱最多，但看到它的人也更多。
    - answer: Dune
      feedback:
        en: It earns most per sale, but how many visitors buy?
        zh-hans: 它每单赚得最多，但有多少访客购买？
  feedback:
    en: Find a measure that allows for both price and group size, then type one name.
    zh-hans: 找一个同时考虑价格和各组人数的指标，再输入一个名称。
  hints:
    - {en: "What is one visitor worth under each offer?", zh-hans: 在每种方案下，一位访客值多少钱？}
  solution:
    en: >-
      Revenue per visitor is Amber €{{low / 200:.2f}}, Birch €{{mid / 100:.2f}}, Cedar €{{mid * 0.015:.2f}} and
      Dune €{{high / 50:.2f}}. Cedar wins, with neither the most sales nor the best buying rate.
    zh-hans: 每位访客带来的收入：Amber €{{low / 200:.2f}}，Birch €{{mid / 100:.2f}}，Cedar €{{mid * 0.015:.2f}}，Dune €{{high / 50:.2f}}。Cedar 胜出，尽管它的成交数和购买率都不是最高的。

- key: experiment-design-9
  type: numeric
  concepts: [experiment-design]
  level: 2
  held_out: true
  parameters:
    old: [4, 5]
    lift: [20, 40, 60]
    before: old * 50
    after: old * (100 + lift) / 5
  prompt:
    en: >-
      Thandi tests a shorter order form for her print shop. Of 5,000 random visitors shown the old form, {{before}}
      order. Of 2,000 shown the short form in the same weeks, {{after}} order. What relative lift should she report
      for the short form? Give a whole percentage.
    zh-hans: 坦迪为她的印刷店测试更简短的订购表单。随机看到旧表单的 5,000 位访客中，有 {{before}} 位下单；同期看到短表单的 2,000 位中，有 {{after}} 位下单。她应报告短表单的相对提升是百分之几？取整数。
  answer: 100 * (after / 2000 - before / 5000) / (before / 5000)
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: after / 20 - old
      feedback:
        en: That is the rise in percentage points, not the relative lift.
        zh-hans: 这是上升的百分点，不是相对提升。
    - answer: 100 * (after - before) / before
      feedback:
        en: The groups differ in size, so counts cannot be compared directly.
        zh-hans: 两组的人数不同，不能直接比较单数。
  feedback:
    en: Turn each count into a rate, then compare the change with the old rate.
    zh-hans: 先把单数换算成比率，再拿变化量和原来的比率相比。
  hints:
    - {en: "What share of each group ordered?", zh-hans: 每一组中下单的占多大比例？}
  solution:
    en: >-
      The rates are {{old}}% and {{after / 20:.1f}}%. The lift is ({{after / 20:.1f}} − {{old}}) ÷ {{old}} = {{lift}}%.
    zh-hans: 两个比率分别是 {{old}}% 和 {{after / 20:.1f}}%。相对提升为 ({{after / 20:.1f}} − {{old}}) ÷ {{old}} = {{lift}}%。

- key: experiment-design-10
  type: numeric
  concepts: [experiment-design]
  level: 1
  parameters:
    old: [3, 4, 5, 6]
    gap: [0.5, 1, 1.5, 2, 2.5, 3]
    control: [3000, 4000, 5000]
    test: [1000, 2000]
  prompt:
    en: >-
      Sunita sends visitors to her spice shop at random to one of two pages, in the same weeks. The old page sells to
      {{control * old / 100}} of {{control}} visitors, and the new one to {{test * (old + gap) / 100}} of {{test}}. By how
      many percentage points is the new page's buying rate higher? Answer to one decimal place.
    zh-hans: 苏妮塔在同一时期把香料店的访客随机分到两个页面。旧页面的 {{control}} 位访客中有 {{control * old / 100}} 位购买，新页面的 {{test}} 位中有 {{test * (old + gap) / 100}} 位购买。新页面的购买率高出多少个百分点？保留一位小数。
  answer: gap
  tolerance: 0.04
  unit: {en: points, zh-hans: 个百分点}
  mistakes:
    - answer: 100 * gap / old
      feedback:
        en: That is the relative lift. Points are the plain difference between two percentages.
        zh-hans: 这是相对提升。百分点就是两个百分数直接相减的差。
  feedback:
    en: The groups differ in size, so compare their rates.
    zh-hans: 两组的人数不同，所以要比较比率。
  hints:
    - {en: "What percentage of each page's visitors bought?", zh-hans: 每个页面的访客中，有百分之几购买了？}
  solution:
    en: >-
      The old page sells to {{old}}% and the new one to {{old + gap}}%. The difference in percentage points is
      {{gap:.1f}}.
    zh-hans: 旧页面的购买率是 {{old}}%，新页面是 {{old + gap}}%，相差 {{gap:.1f}} 个百分点。
