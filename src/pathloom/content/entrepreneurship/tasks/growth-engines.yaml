- key: growth-engines-1
  type: numeric
  concepts: [growth-engines]
  level: 1
  parameters:
    invites: {from: 3, to: 6, step: 1}
    rate: [8, 10, 12, 15]
  prompt:
    en: >-
      Each new user of Lotte's bill-splitting app invites {{invites}} friends, and {{rate}}% of those invited join.
      She wants to know whether invitations alone can sustain growth. What is her viral coefficient? Answer to two decimals.
    zh-hans: 洛特的分账应用中，每位新用户会邀请 {{invites}} 位朋友，受邀者中有 {{rate}}% 加入。她想知道光靠邀请能否维持增长。她的病毒系数是多少？保留两位小数。
  answer: invites * rate / 100
  tolerance: 0.005
  unit: {en: users per user, zh-hans: 人/用户}
  mistakes:
    - answer: invites * rate
      feedback: {en: Use the percentage as a fraction of one., zh-hans: 要把百分数化成小数再用。}
    - answer: rate / 100
      feedback: {en: Each user sends more than one invitation., zh-hans: 每位用户发出的邀请不止一份。}
  feedback: {en: Find how many new users one user brings., zh-hans: 求出一位用户能带来多少位新用户。}
  hints:
    - {en: Multiply the invitations by the share accepted., zh-hans: 用邀请数乘以接受比例。}
  solution:
    en: >-
      {{invites}} × {{rate}}% = {{invites * rate / 100:.2f}}. That is below 1, so invitations help but cannot sustain
      growth alone.
    zh-hans: "{{invites}} × {{rate}}% = {{invites * rate / 100:.2f}}。这小于 1，所以邀请有帮助，但光靠它维持不了增长。"

- key: growth-engines-2
  type: matching
  concepts: [growth-engines]
  level: 1
  prompt:
    en: Four founders describe how they grow. Match each to what is at work.
    zh-hans: 四位创始人讲述了各自的增长方式。请为每位配上背后起作用的机制。
  options:
    - key: a
      text:
        en: >-
          Moses: “Firms that adopt our payroll tool stay for ten years.”
        zh-hans: 摩西：“用上我们薪资工具的公司，一用就是十年。”
      match: {en: A sticky engine, zh-hans: 黏性引擎}
    - key: b
      text:
        en: >-
          Nina: “Everyone sent one of our forms is invited to make their own.”
        zh-hans: 尼娜：“每个收到我们表单的人，都会被邀请自己做一份。”
      match: {en: A viral engine, zh-hans: 病毒引擎}
    - key: c
      text:
        en: >-
          Otto: “The margin on each mattress buys adverts that sell two more.”
        zh-hans: 奥托：“每张床垫的毛利拿去投广告，又能卖出两张。”
      match: {en: A paid engine, zh-hans: 付费引擎}
    - key: d
      text:
        en: >-
          Pia: “We won an award, and orders jumped for a week.”
        zh-hans: 皮娅：“我们得了个奖，订单猛涨了一个星期。”
      match: {en: "A spike, with no engine", zh-hans: 一时的高峰，没有引擎}
  feedback:
    en: Ask how today's customers lead to more customers tomorrow, if they do.
    zh-hans: 想想今天的客户会不会带来明天的更多客户，又是怎样带来的。
  hints:
    - {en: "Look for staying, spreading and reinvesting.", zh-hans: 找一找：留下、传播和再投入。}
  solution:
    en: >-
      Payroll grows by keeping customers, forms spread through use, and mattresses fund their own adverts. An award
      does not repeat.
    zh-hans: 薪资工具靠留住客户增长，表单在使用中传播，床垫自己挣出广告费。得奖则不会反复发生。

- key: growth-engines-3
  type: single
  concepts: [growth-engines]
  level: 1
  parameters:
    churn: [4, 5, 6]
    gap: [3, 7, 8]
    join: churn + gap
  prompt:
    en: >-
      Rashid's storage service adds new customers equal to {{join}}% of its base each month, and loses {{churn}}% of
      that base. What monthly growth should he put in his plan?
    zh-hans: 拉希德的存储服务每月新增的客户相当于现有客户数的 {{join}}%，同时流失现有客户的 {{churn}}%。他在计划中应写多大的月增长率？
  options:
    - key: a
      text: {en: "{{join}}% a month", zh-hans: "每月 {{join}}%"}
      feedback:
        en: That counts those who join, but not those who leave.
        zh-hans: 这只算了加入的人，没算离开的人。
    - key: b
      text: {en: "{{join + churn}}% a month", zh-hans: "每月 {{join + churn}}%"}
      feedback: {en: Customers who leave do not add to growth., zh-hans: 离开的客户不会带来增长。}
    - key: c
      text:
        en: '{{join / churn:.1f}}% a month'
        zh-hans: 每月 {{join / churn:.1f}}%
      feedback:
        en: That is the ratio of joiners to leavers, not a rate of growth.
        zh-hans: 这是加入人数与离开人数之比，不是增长率。
    - key: d
      text: {en: "{{join - churn}}% a month", zh-hans: "每月 {{join - churn}}%"}
      correct: true
  hints:
    - {en: Picture 100 customers at the start of a month., zh-hans: 假设月初有 100 位客户。}
  solution:
    en: >-
      For every 100 customers, {{join}} join and {{churn}} leave, so growth is {{join - churn}}% a month.
    zh-hans: 每 100 位客户，有 {{join}} 位加入，{{churn}} 位离开，所以每月增长 {{join - churn}}%。

- key: growth-engines-4
  type: numeric
  concepts: [growth-engines]
  level: 2
  parameters:
    now: [600, 800, 900]
    new: {from: 200, to: 400, step: 40}
    churn: [4, 5, 8]
  prompt:
    en: >-
      Selin's magazine has {{now}} subscribers. It gains a steady {{new}} a month and loses {{churn}}% of its subscribers
      each month. She is negotiating a long printing contract. At how many subscribers will it level off if nothing
      changes? Give a whole number.
    zh-hans: 塞琳的杂志有 {{now}} 位订户，每月稳定新增 {{new}} 位，同时流失订户的 {{churn}}%。她正在洽谈一份长期印刷合同。如果一切不变，订户数最终会稳定在多少？请填整数。
  answer: new * 100 / churn
  tolerance: 1
  unit: {en: subscribers, zh-hans: 位订户}
  mistakes:
    - answer: now + new * 100 / churn
      feedback:
        en: Today's subscribers also leave in time, so they do not add to the ceiling.
        zh-hans: 现在的订户迟早也会离开，所以不能加到上限里。
  feedback:
    en: Find the size at which a month's leavers equal its joiners.
    zh-hans: 求出每月离开人数等于加入人数时的规模。
  hints:
    - en: As the magazine grows, the same percentage means more leavers.
      zh-hans: 杂志的订户越多，同样的百分比就意味着离开的人越多。
  solution:
    en: >-
      Growth stops when {{churn}}% of subscribers equals {{new}}, at {{new * 100 / churn}}. The starting number makes
      no difference.
    zh-hans: 当订户的 {{churn}}% 等于 {{new}} 时，增长停止，此时有 {{new * 100 / churn}} 位。起始人数不影响结果。

- key: growth-engines-5
  type: text
  concepts: [growth-engines]
  level: 2
  parameters:
    n: {from: 2, to: 5, step: 1}
  prompt:
    en: |-
      Tiago can run one project on his photo-album app. Today each user sends {{n}} invitations, and 10% are accepted. Which project gives the highest viral coefficient? Type its name.

      | Project | Invitations per user | Accepted |
      | --- | --- | --- |
      | Contacts | {{n * 3}} | 4% |
      | Preview | {{n}} | 18% |
      | Reward | {{n * 2}} | 7% |
    zh-hans: |
      蒂亚戈只能为他的相册应用做一个项目。目前每位用户发出 {{n}} 份邀请，10% 被接受。哪个项目的病毒系数最高？请输入它的名称。

      | 项目 | 每位用户的邀请数 | 接受比例 |
      | --- | --- | --- |
      | 通讯录 | {{n * 3}} | 4% |
      | 预览 | {{n}} | 18% |
      | 奖励 | {{n * 2}} | 7% |
  accepted:
    - {en: Preview, zh-hans: 预览}
    - {en: Project Preview, zh-hans: 预览项目}
    - {en: The preview, zh-hans: 预览功能}
  mistakes:
    - answer: Contacts
      feedback:
        en: It sends the most invitations, but how many people join?
        zh-hans: 它发出的邀请最多，但有多少人加入？
    - answer: 通讯录
      feedback:
        en: It sends the most invitations, but how many people join?
        zh-hans: 它发出的邀请最多，但有多少人加入？
    - answer: Reward
      feedback:
        en: It improves on today. Compare it with both of the others.
        zh-hans: 它比现状好。再和另外两个都比一比。
    - answer: 奖励
      feedback:
        en: It improves on today. Compare it with both of the others.
        zh-hans: 它比现状好。再和另外两个都比一比。
  feedback:
    en: Type the project that brings most new users for each existing one.
    zh-hans: 请输入让每位现有用户带来新用户最多的项目。
  hints:
    - {en: Multiply the two numbers in each row., zh-hans: 把每一行的两个数相乘。}
  solution:
    en: Preview gives {{n * 0.18:.2f}}, Reward {{n * 0.14:.2f}} and Contacts {{n * 0.12:.2f}}.
    zh-hans: 预览是 {{n * 0.18:.2f}}，奖励是 {{n * 0.14:.2f}}，通讯录是 {{n * 0.12:.2f}}。

- key: growth-engines-6
  type: single
  concepts: [growth-engines]
  level: 2
  parameters:
    cost: [48, 60, 72, 96]
  prompt:
    en: >-
      Uchenna has little cash, and must fund adverts for her wine club from its own income. Two channels each cost €{{cost}}
      per customer. Search customers contribute €{{cost / 2}} a month for 6 months. Podcast customers contribute €{{cost
      / 12}} a month for 40 months. Both have room to grow. Which lets her grow faster this year?
    zh-hans: 乌琴娜现金不多，她的葡萄酒俱乐部只能靠自身收入投广告。两个渠道的获客成本都是每位 €{{cost}}。搜索带来的客户每月贡献 €{{cost / 2}}，持续 6 个月；播客带来的客户每月贡献 €{{cost / 12}}，持续 40 个月。两个渠道都有增长空间。哪个能让她今年增长得更快？
  options:
    - key: a
      text: {en: "Search, as its cost comes back in two months", zh-hans: 搜索，因为两个月就能收回成本}
      correct: true
    - key: b
      text: {en: "Podcasts, as their lifetime value is higher", zh-hans: 播客，因为客户终身价值更高}
      feedback:
        en: It is higher, but when does that money become available to spend?
        zh-hans: 是更高，但这些钱什么时候才能拿来用？
    - key: c
      text: {en: "Either, as a customer costs the same in both", zh-hans: 都一样，因为两者的获客成本相同}
      feedback:
        en: The cost is equal, but she can buy the next customer only when cash returns.
        zh-hans: 成本是相同，但只有现金回笼了，她才能去获取下一位客户。
    - key: d
      text: {en: "Podcasts, as their customers stay far longer", zh-hans: 播客，因为客户留存的时间长得多}
      feedback:
        en: Most of those months fall after this year, and each brings in little.
        zh-hans: 那些月份大多在今年以后，而且每个月带来的钱很少。
  hints:
    - {en: "How soon can she spend the same euro again?", zh-hans: 同一欧元，她多快能再花一次？}
  solution:
    en: >-
      Search pays back in 2 months and podcasts in 12. With little cash, she can reinvest search income several times
      this year, which outweighs a slightly lower lifetime value.
    zh-hans: 搜索 2 个月回本，播客要 12 个月。现金不多时，搜索带来的收入今年就能再投入好几轮，足以抵过略低的客户终身价值。

- key: growth-engines-7
  type: single
  concepts: [growth-engines, lifetime-value]
  level: 3
  parameters:
    spend: [4000, 8000, 12000, 16000]
    value: [100, 110, 120, 130]
  prompt:
    en: >-
      Valentina raised her monthly advertising from €{{spend}} to €{{spend * 2}}. New customers from it rose from {{spend
      / 40}} to {{spend / 40 + spend / 160}} a month. Each has a lifetime value of €{{value}} in contribution. Which
      budget makes her more money?
    zh-hans: 瓦伦蒂娜把每月的广告费从 €{{spend}} 提高到 €{{spend * 2}}，广告带来的新客户从每月 {{spend / 40}} 位增加到 {{spend / 40 + spend / 160}} 位。按边际贡献计，每位客户的终身价值为 €{{value}}。哪种预算让她赚得更多？
  options:
    - key: a
      text:
        en: >-
          The new one: a customer costs only €64 on average
        zh-hans: 新预算：平均每位客户只花 €64
      feedback:
        en: The average mixes the cheap first customers with the later ones.
        zh-hans: 平均数把最初那些便宜的客户和后来的客户混在了一起。
    - key: b
      text: {en: "The old one: each extra customer cost €160", zh-hans: 旧预算：多得的客户每位要花 €160}
      correct: true
    - key: c
      text: {en: "The new one: it brings 25% more customers", zh-hans: 新预算：带来的客户多了 25%}
      feedback:
        en: More customers help only if they are worth what they cost.
        zh-hans: 客户的价值抵得上成本，多了才有好处。
    - key: d
      text:
        en: >-
          The old one: a customer now costs €80 on average
        zh-hans: 旧预算：现在平均每位客户要花 €80
      feedback:
        en: Check that average. In any case, an average cannot show whether the increase paid.
        zh-hans: 再核对一下这个平均数。何况，平均数本来就说明不了追加的钱值不值。
  hints:
    - en: Look only at what the increase cost, and what it brought.
      zh-hans: 只看追加的部分花了多少，又带来了什么。
  solution:
    en: >-
      The extra €{{spend}} brought {{spend / 160}} customers, at €160 each. They are worth €{{value}}, so the increase
      loses money although the €64 average looks healthy.
    zh-hans: 追加的 €{{spend}} 带来 {{spend / 160}} 位客户，每位 €160，而他们只值 €{{value}}。所以尽管 €64 的平均数看着不错，追加的部分却是亏的。

- key: growth-engines-8
  type: numeric
  concepts: [growth-engines]
  level: 3
  parameters:
    value: {from: 6, to: 18, step: 3}
    k: [0.2, 0.4, 0.5, 0.6]
  prompt:
    en: >-
      Each user of Wim's quiz app has a lifetime value of €{{value}}. Every user, however they came, brings in {{k}}
      further users on average, who are worth the same. Counting the whole chain, what is the most he can pay for one
      user from adverts without making a loss? Answer in euros, to two decimals.
    zh-hans: 维姆的答题应用中，每位用户的终身价值为 €{{value}}。不论从何而来，每位用户平均还会带来 {{k}} 位新用户，他们的价值相同。把整条传播链都算上，通过广告获得一位用户，他最多能花多少欧元而不亏本？保留两位小数。
  answer: round(value / (1 - k), 2)
  tolerance: 0.02
  unit: €
  mistakes:
    - answer: value * (1 + k)
      feedback: {en: The invited users invite others in turn., zh-hans: 被邀请来的用户还会再邀请别人。}
    - answer: value
      feedback:
        en: A user from adverts also brings others, at no cost.
        zh-hans: 广告带来的用户还会免费带来其他人。
  feedback:
    en: Find how many users one paid user becomes in all, and value them.
    zh-hans: 求出一位花钱获得的用户最终变成多少位，再算他们的价值。
  hints:
    - en: The chain adds up to 1 ÷ (1 − k) users.
      zh-hans: 整条链加起来共有 1 ÷ (1 − k) 位用户。
  solution:
    en: >-
      One paid user becomes 1 ÷ (1 − {{k}}) users in all, worth €{{value}} ÷ {{1 - k:.1f}} = €{{round(value / (1 - k),
      2):.2f}}. Even a fading viral loop can make adverts pay.
    zh-hans: 一位花钱获得的用户最终变成 1 ÷ (1 − {{k}}) 位，价值 €{{value}} ÷ {{1 - k:.1f}} = €{{round(value / (1 - k), 2):.2f}}。即使是逐渐衰减的病毒循环，也能让广告变得划算。

- key: growth-engines-9
  type: ordering
  concepts: [growth-engines]
  level: 2
  held_out: true
  parameters:
    n: {from: 100, to: 300, step: 20}
  prompt:
    en: >-
      Ximena can follow one of four plans for her yoga platform. In each, joiners and churn then stay steady. Order
      the plans by the number of members at which growth stops, highest first.
    zh-hans: 希梅娜的瑜伽平台有四个方案可选。每个方案实施后，新增人数和流失率都保持不变。请按增长停止时的会员数，从多到少排序。
  options:
    - key: a
      text:
        en: >-
          Better classes: {{n}} joiners a month, 4% monthly churn
        zh-hans: 改进课程：每月新增 {{n}} 人，月流失率 4%
    - key: b
      text:
        en: >-
          More adverts: {{n * 2}} joiners a month, 10% monthly churn
        zh-hans: 多投广告：每月新增 {{n * 2}} 人，月流失率 10%
    - key: c
      text:
        en: >-
          Referrals: {{n * 1.4}} joiners a month, 8% monthly churn
        zh-hans: 会员推荐：每月新增 {{n * 1.4}} 人，月流失率 8%
    - key: d
      text:
        en: >-
          Deep discounts: {{n * 3}} joiners a month, 20% monthly churn
        zh-hans: 大幅打折：每月新增 {{n * 3}} 人，月流失率 20%
  feedback:
    en: The plan with the most joiners need not end up the largest.
    zh-hans: 新增最多的方案，最终的规模未必最大。
  hints:
    - {en: Growth stops when leavers equal joiners., zh-hans: 离开人数等于加入人数时，增长就停止了。}
  solution:
    en: >-
      Divide joiners by churn. Better classes level off at {{n * 25}}, adverts at {{n * 20}}, referrals at {{n * 17.5}}
      and discounts at {{n * 15}}.
    zh-hans: 用新增人数除以流失率。改进课程稳定在 {{n * 25}} 人，广告 {{n * 20}} 人，推荐 {{n * 17.5}} 人，打折 {{n * 15}} 人。
