- key: churn-1
  type: numeric
  concepts: [churn]
  level: 1
  parameters:
    start: {from: 400, to: 1200, step: 200}
    rate: [3.5, 4, 5.5, 6, 7.5]
    joined: {from: 100, to: 160, step: 20}
  prompt:
    en: >-
      Sara's vegetable-box service began June with {{start}} subscribers. During June, {{start * rate / 100}} of them
      cancelled and {{joined}} new people joined. What churn rate should she report for June? Give a percentage to one
      decimal place.
    zh-hans: 萨拉的蔬菜箱配送服务 6 月初有 {{start}} 位订户。6 月里，其中 {{start * rate / 100}} 位退订，另有 {{joined}} 位新订户加入。她应报告的 6 月流失率是多少？用百分数表示，保留一位小数。
  answer: rate
  tolerance: 0.05
  unit: >-
    %
  mistakes:
    - answer: start * rate / (start + joined)
      feedback:
        en: Newcomers do not belong in the number that you divide by.
        zh-hans: 新订户不应计入分母。
    - answer: 100 - rate
      feedback: {en: That is the share who stayed., zh-hans: 这是留下来的比例。}
  feedback:
    en: Compare the leavers with the customers that she had at the start.
    zh-hans: 拿离开的人数和月初的客户数相比。
  hints:
    - {en: One of the three numbers is not needed., zh-hans: 三个数中有一个用不上。}
  solution:
    en: >-
      {{start * rate / 100}} ÷ {{start}} = {{rate:.1f}}%. The new subscribers do not change how many of the old ones left.
    zh-hans: "{{start * rate / 100}} ÷ {{start}} = {{rate:.1f}}%。来了多少新订户，并不改变老订户走了多少。"

- key: churn-2
  type: matching
  concepts: [churn]
  level: 1
  prompt:
    en: >-
      Daniel asked former members why they left his online fitness club. Match each finding to the remedy that fits it.
    zh-hans: 丹尼尔询问了以前的会员为什么离开他的线上健身俱乐部。请为每条反馈配上合适的对策。
  options:
    - key: a
      text: {en: ‘I never worked out how to begin.’, zh-hans: “我一直没弄明白该从哪儿开始。”}
      match: {en: A guided first week, zh-hans: 第一周提供入门引导}
    - key: b
      text:
        en: ‘I didn't know that my membership had stopped.’
        zh-hans: “我都不知道自己的会员已经停了。”
      match: {en: Retries and reminders for failed payments, zh-hans: 扣款失败时重试并提醒}
    - key: c
      text: {en: ‘I was travelling all summer.’, zh-hans: “我整个夏天都在旅行。”}
      match: {en: An option to pause, zh-hans: 允许暂停会员}
    - key: d
      text: {en: ‘After a year I had done every class.’, zh-hans: “一年下来，每节课我都上过了。”}
      match: {en: Fresh content each month, zh-hans: 每月推出新内容}
  feedback:
    en: At least one remedy would not have kept that person.
    zh-hans: 至少有一项对策留不住所配的那个人。
  hints:
    - {en: Not every leaver decided to leave., zh-hans: 离开的人并不都是自己决定要走的。}
  solution:
    en: >-
      Confused newcomers need guidance, unnoticed lapses come from failed payments, travellers need a pause, and
      long-standing members need something new.
    zh-hans: 摸不着头脑的新人需要引导；不知不觉的中断源于扣款失败；出门旅行的人需要暂停；老会员需要新鲜内容。

- key: churn-3
  type: single
  concepts: [churn]
  level: 1
  parameters:
    rate: [2, 4, 5, 20]
  prompt:
    en: >-
      Each month, {{rate}}% of the subscribers to Ewa's audiobook service cancel. For her financial plan, how long should
      she assume that the average subscriber stays?
    zh-hans: 埃娃的有声书服务每月有 {{rate}}% 的订户退订。做财务计划时，她应假设订户平均留存多久？
  options:
    - key: a
      text: {en: "{{100 / rate}} months", zh-hans: "{{100 / rate}} 个月"}
      correct: true
    - key: b
      text: {en: "{{rate}} months", zh-hans: "{{rate}} 个月"}
      feedback:
        en: The churn rate is a share of customers, not a length of time.
        zh-hans: 流失率是客户的比例，不是时间的长短。
    - key: c
      text: {en: "{{100 - rate}} months", zh-hans: "{{100 - rate}} 个月"}
      feedback:
        en: That number is the percentage who stay each month.
        zh-hans: 这个数是每月留下来的百分比。
    - key: d
      text: {en: 12 months, zh-hans: 12 个月}
      feedback:
        en: Nothing here ties a subscriber to one year.
        zh-hans: 题中没有任何条件把订户限定为一年。
  hints:
    - {en: Higher churn must give a shorter stay., zh-hans: 流失率越高，留存时间必然越短。}
  solution:
    en: >-
      The average stay is 1 ÷ churn: 1 ÷ {{rate / 100}} = {{100 / rate}} months.
    zh-hans: 平均留存时间 = 1 ÷ 流失率：1 ÷ {{rate / 100}} = {{100 / rate}} 个月。

- key: churn-4
  type: text
  concepts: [churn]
  level: 2
  prompt:
    en: |-
      Hugo's study app can focus on one segment. He wants the one in which a group of users gets lasting value. Using the chart, type that segment's name.

      ![Share still active in months 0 to 6. Pupils: 100, 85, 70, 57, 46, 37, 29. Nurses: 100, 55, 42, 38, 37, 36, 36. Drivers: 100, 45, 26, 16, 10, 6, 4.](images/churn-cohorts.svg)
    zh-hans: |
      雨果的学习应用只能专注于一个细分群体。他想选的群体中，要有一批用户能持续获得价值。请根据图表，输入这个群体的名称。

      ![第 0 至 6 个月仍然活跃的比例。中小学生：100、85、70、57、46、37、29。护士：100、55、42、38、37、36、36。司机：100、45、26、16、10、6、4。](images/churn-cohorts.zh-hans.svg)
  accepted:
    - {en: Nurses, zh-hans: 护士}
    - {en: Nurse, zh-hans: 护士们}
    - {en: The nurses, zh-hans: 护士用户}
    - {en: Nurses segment, zh-hans: 护士群体}
  mistakes:
    - answer: Pupils
      feedback:
        en: They start best, but where is their line heading?
        zh-hans: 他们开局最好，可这条线正往哪里走？
    - answer: 中小学生
      feedback:
        en: They start best, but where is their line heading?
        zh-hans: 他们开局最好，可这条线正往哪里走？
    - answer: Drivers
      feedback:
        en: Their line levels out only because almost nobody is left.
        zh-hans: 这条线变平，只是因为几乎没人剩下了。
    - answer: 司机
      feedback:
        en: Their line levels out only because almost nobody is left.
        zh-hans: 这条线变平，只是因为几乎没人剩下了。
  feedback: {en: Type one segment's name from the chart., zh-hans: 请输入图中一个群体的名称。}
  hints:
    - {en: Look at the slope at the right-hand end., zh-hans: 看各条线最右端的斜率。}
  solution:
    en: >-
      Nurses drop early, but then hold at about 36%: that group keeps finding value. Pupils are still leaving steadily,
      and drivers have nearly all gone.
    zh-hans: 护士起初下降很快，随后稳定在 36% 左右：这批人一直能获得价值。中小学生仍在不断离开，司机则几乎走光了。

- key: churn-5
  type: numeric
  concepts: [churn]
  level: 2
  parameters:
    start: {from: 500, to: 1000, step: 100}
    rate: [6, 8, 10, 12]
  prompt:
    en: >-
      Nkechi signs up {{start}} subscribers in a January campaign. Each month, {{rate}}% of those remaining cancel. She is
      ordering a gift for everyone who is still there after six months of cancellations. How many gifts should she expect
      to need? Round to the nearest whole number.
    zh-hans: 恩凯奇在 1 月的推广活动中获得 {{start}} 位订户。此后每个月，剩下的人中有 {{rate}}% 退订。她要为经过六个月的退订后仍然留下的人各订一份礼物。预计需要多少份？四舍五入取整数。
  answer: round(start * (1 - rate / 100) ^ 6)
  tolerance: 1
  unit: {en: gifts, zh-hans: 份}
  mistakes:
    - answer: start * (100 - 6 * rate) / 100
      feedback:
        en: Each month's loss is a share of those who remain, not of the original group.
        zh-hans: 每月的流失按剩下的人数算，而不是按最初的人数。
    - answer: start * (100 - rate) / 100
      feedback: {en: That is the number after one month., zh-hans: 这是一个月后的人数。}
  feedback:
    en: Apply the monthly retention rate once for each month.
    zh-hans: 每过一个月，就乘一次月留存率。
  hints:
    - en: What share stays through one month? And through two?
      zh-hans: 一个月后留下多大比例？两个月后呢？
  solution:
    en: >-
      Each month {{100 - rate}}% stay. {{start}} × {{1 - rate / 100:.2f}} to the power of 6 is about
      {{round(start * (1 - rate / 100) ^ 6)}}.
    zh-hans: 每月有 {{100 - rate}}% 留下。{{start}} × {{1 - rate / 100:.2f}} 的 6 次方，约为 {{round(start * (1 - rate / 100) ^ 6)}}。

- key: churn-6
  type: single
  concepts: [churn]
  level: 2
  parameters:
    large: [550, 800, 1050, 1350]
    lost: 200 * large / (4500 + 10 * large)
  prompt:
    en: >-
      Pedro's software began the month with 90 small clients paying €50 a month and 10 large ones paying €{{large}}. Two
      large clients left, and no small ones. His dashboard shows 2% churn, so he plans no action. What should he conclude?
    zh-hans: 佩德罗的软件月初有 90 家小客户，每家每月付 €50；还有 10 家大客户，每家付 €{{large}}。这个月走了两家大客户，小客户一家没走。数据看板显示流失率为 2%，于是他不打算采取行动。他应得出什么结论？
  options:
    - key: a
      text:
        en: He lost 2% of revenue and can safely carry on as planned
        zh-hans: 损失了 2% 的收入，可以放心按原计划进行
      feedback:
        en: That treats all clients as if they paid the same.
        zh-hans: 这是把所有客户付的钱看成一样多了。
    - key: b
      text:
        en: He lost 20% of revenue and should cut all his prices
        zh-hans: 损失了 20% 的收入，应该全面下调价格
      feedback:
        en: That is the share of large clients lost, and nothing shows that price was the cause.
        zh-hans: 这是大客户流失的比例，而且没有迹象表明原因在价格。
    - key: c
      text:
        en: He lost little, as two new small clients would replace them
        zh-hans: 损失不大，再来两家小客户就能补上
      feedback:
        en: Compare what two small clients pay with what has gone.
        zh-hans: 拿两家小客户付的钱和失去的收入比一比。
    - key: d
      text:
        en: He lost {{lost:.0f}}% of revenue and should call the large clients
        zh-hans: 损失了 {{lost:.0f}}% 的收入，应该致电大客户
      correct: true
  hints:
    - {en: Measure the loss in euros as well as in clients., zh-hans: 衡量损失，既要看客户数，也要看金额。}
  solution:
    en: >-
      Revenue was €{{4500 + 10 * large}} a month and he lost €{{2 * large}}, about {{lost:.0f}}%. He needs to learn why
      large clients are leaving.
    zh-hans: 原来月收入为 €{{4500 + 10 * large}}，他损失了 €{{2 * large}}，约占 {{lost:.0f}}%。他需要弄清大客户为什么离开。

- key: churn-7
  type: single
  concepts: [churn]
  level: 3
  parameters:
    joins: {from: 120, to: 400, step: 40}
  prompt:
    en: >-
      Alma's music app has {{joins * 10}} subscribers, gains {{joins}} a month and loses 10% a month. For the same cost
      she can either raise sign-ups by half or cut churn to 5%, permanently. Which gives more subscribers in the long run?
    zh-hans: 阿尔玛的音乐应用有 {{joins * 10}} 位订户，每月新增 {{joins}} 位，流失 10%。花同样的钱，她可以让新增人数永久提高一半，或者把流失率永久降到 5%。长期来看，哪种做法带来的订户更多？
  options:
    - key: a
      text:
        en: >-
          Halving the churn: it levels off at {{joins * 20}}
        zh-hans: 流失减半：最终稳定在 {{joins * 20}} 位
      correct: true
    - key: b
      text: {en: "More sign-ups: it grows without any limit", zh-hans: 加大拉新：订户会无限增长}
      feedback:
        en: As the base grows, so does the number who leave each month.
        zh-hans: 订户基数越大，每月离开的人也越多。
    - key: c
      text:
        en: >-
          More sign-ups: it levels off at {{joins * 15}}
        zh-hans: 加大拉新：最终稳定在 {{joins * 15}} 位
      feedback:
        en: That ceiling is right. Have you worked out the other one?
        zh-hans: 这个上限没算错。另一种做法的上限你算了吗？
    - key: d
      text:
        en: >-
          Neither: both add {{joins / 2}} subscribers a month
        zh-hans: 不相上下：都是每月多 {{joins / 2}} 位
      feedback: {en: That is true in the first month only., zh-hans: 只有第一个月是这样。}
  hints:
    - en: For each option, find the size at which leavers equal joiners.
      zh-hans: 对每种做法，求出离开人数等于加入人数时的规模。
  solution:
    en: >-
      More sign-ups level off at {{joins * 1.5}} ÷ 0.10 = {{joins * 15}}. Lower churn levels off at {{joins}} ÷ 0.05 =
      {{joins * 20}}. They look equal in the first month, but lower churn wins.
    zh-hans: 加大拉新，稳定在 {{joins * 1.5}} ÷ 0.10 = {{joins * 15}}；降低流失，稳定在 {{joins}} ÷ 0.05 = {{joins * 20}}。第一个月看起来一样，但最终是降低流失胜出。

- key: churn-8
  type: single
  concepts: [churn]
  level: 3
  prompt:
    en: >-
      Kenji's monthly churn rose from 4% to 7% after a campaign doubled his subscribers. In every cohort, old or new, 10%
      leave in the first month and about 3% a month after that. His co-founder wants to undo a recent redesign. What do
      the figures support?
    zh-hans: 一次推广活动让健二的订户翻了一倍，随后月流失率从 4% 升到 7%。无论新老，每个同期群都是第一个月流失 10%，此后每月约 3%。联合创始人想撤销最近的改版。数据支持哪种判断？
  options:
    - key: a
      text:
        en: >-
          Undo it: long-standing subscribers are leaving faster
        zh-hans: 撤销改版：老订户流失得更快了
      feedback:
        en: The older cohorts still lose about 3% a month.
        zh-hans: 较早的同期群每月仍然只流失约 3%。
    - key: b
      text:
        en: >-
          Keep it: more subscribers are now in their first month
        zh-hans: 保留改版：处在第一个月的订户变多了
      correct: true
    - key: c
      text: {en: "Undo it: it has put off the newest subscribers", zh-hans: 撤销改版：它把最新的订户赶跑了}
      feedback:
        en: The newest cohort behaves like all the earlier ones.
        zh-hans: 最新的同期群和以往各批的表现一样。
    - key: d
      text:
        en: >-
          Keep it: the campaign brought less loyal subscribers
        zh-hans: 保留改版：活动带来的订户忠诚度较低
      feedback:
        en: Compare the campaign's cohort with earlier cohorts at the same age.
        zh-hans: 在订阅时长相同时，比较活动带来的同期群和以往各批。
  hints:
    - {en: "Can an average change when none of its groups does?", zh-hans: 每个组都没变，平均数会变吗？}
  solution:
    en: >-
      Every cohort behaves as before. The campaign raised the share of people in their risky first month, which lifts the
      average. Nothing here points to the redesign.
    zh-hans: 每个同期群的表现都和以前一样。活动提高了正处在高风险首月的人所占的比例，从而抬高了平均数。没有任何迹象指向改版。

- key: churn-9
  type: numeric
  concepts: [churn]
  level: 2
  held_out: true
  parameters:
    start: [500, 600, 800]
    rate: [4, 6, 7, 8]
    joined: [150, 180, 210]
  prompt:
    en: >-
      Milena's newsletter began the month with {{start}} paying readers and ended with
      {{start + joined - start * rate / 100}}. During the month {{joined}} joined, none of whom left. Before buying more
      adverts, she checks retention. What was the month's churn rate, as a whole percentage?
    zh-hans: 米莱娜的邮件简报月初有 {{start}} 位付费读者，月末有 {{start + joined - start * rate / 100}} 位。当月新加入 {{joined}} 位，他们都没有离开。在追加广告之前，她先检查留存情况。当月的流失率是百分之几？取整数。
  answer: rate
  tolerance: 0.1
  unit: >-
    %
  mistakes:
    - answer: 100 * joined / start - rate
      feedback:
        en: That is her net growth, which hides the leavers.
        zh-hans: 这是净增长，它掩盖了离开的人。
    - answer: start * rate / 100
      feedback:
        en: That is the number who left. Turn it into a rate.
        zh-hans: 这是离开的人数，还要换算成比率。
  feedback: {en: First work out how many readers left., zh-hans: 先算出有多少读者离开了。}
  hints:
    - {en: "How many would she have had if nobody had left?", zh-hans: 如果没人离开，她会有多少读者？}
  solution:
    en: >-
      With no leavers she would have {{start + joined}}, so {{start * rate / 100}} left. That is {{rate}}% of the
      {{start}} that she started with.
    zh-hans: 如果没人离开，她会有 {{start + joined}} 位读者，可见走了 {{start * rate / 100}} 位，占月初 {{start}} 位的 {{rate}}%。
