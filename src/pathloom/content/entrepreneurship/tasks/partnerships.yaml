- key: partnerships-1
  type: single
  concepts: [partnerships]
  level: 1
  prompt:
    en: >-
      Kofi has a working solar water pump and a reliable factory. Small farmers in northern Ghana need the pump, but have
      never heard of him and buy only from people they trust. Which partner should he approach first?
    zh-hans: 科菲有一款好用的太阳能水泵和一家可靠的工厂。加纳北部的小农户需要这种水泵，但从没听说过他，而且只从信得过的人那里买东西。他应该先找哪个合作伙伴？
  options:
    - key: a
      text: {en: A farmers' cooperative with village agents, zh-hans: 在各村设有代理人的农民合作社}
      correct: true
    - key: b
      text: {en: A second factory with lower unit costs, zh-hans: 单位成本更低的另一家工厂}
      feedback:
        en: He can already make the pump. That is not what stops sales.
        zh-hans: 他已经造得出水泵，卖不动的原因不在这里。
    - key: c
      text: {en: A university with a solar research lab, zh-hans: 拥有太阳能实验室的一所大学}
      feedback:
        en: A better pump would still be unknown to the farmers.
        zh-hans: 水泵再好，农户还是不知道它。
    - key: d
      text: {en: A well-known advertising agency in the capital, zh-hans: 首都一家很有名气的广告公司}
      feedback:
        en: Adverts can spread a name, but these farmers buy from people they know.
        zh-hans: 广告能打响名气，但这些农户只向熟人购买。
  hints:
    - {en: "List what Kofi has, and what he lacks.", zh-hans: 列一列科菲有什么、缺什么。}
  solution:
    en: Kofi lacks reach and trust. The cooperative has both, and gains a useful product for its members.
    zh-hans: 科菲缺的是渠道和信任。合作社两样都有，还能借此为社员带来一种有用的产品。

- key: partnerships-2
  type: numeric
  concepts: [partnerships]
  level: 1
  parameters:
    price: [60, 80, 100]
    share: [15, 20, 25]
    guests: {from: 30, to: 70, step: 10}
    cost: [18, 22, 26]
  prompt:
    en: >-
      A hotel offers to sell Marta's €{{price}} kayak tours for {{share}}% of the price. It expects {{guests}} extra
      guests a month, each costing her €{{cost}} to take out. How much would the deal add to her monthly profit, in whole
      euros?
    zh-hans: 一家酒店提出代售玛尔塔 €{{price}} 的皮划艇游览，按售价抽成 {{share}}%。酒店预计每月能多带来 {{guests}} 位游客，她接待每位游客的成本是 €{{cost}}。这项合作能使她的月利润增加多少欧元？请填整数。
  answer: guests * (price * (100 - share) / 100 - cost)
  tolerance: 0
  unit: €
  mistakes:
    - answer: guests * (price - cost)
      feedback: {en: The hotel takes a share too., zh-hans: 酒店也要抽成。}
    - answer: guests * (price - cost) * (100 - share) / 100
      feedback:
        en: The hotel's share comes from the price, not from her profit.
        zh-hans: 酒店是按售价抽成，不是按她的利润。
    - answer: guests * price * (100 - share) / 100
      feedback: {en: She still has to take the guests out., zh-hans: 带游客出游，她仍然要花成本。}
  feedback: {en: Two things come out of each guest's payment., zh-hans: 每位游客付的钱里要扣掉两项。}
  hints:
    - {en: Work out what one guest leaves her., zh-hans: 算一算每位游客能给她留下多少。}
  solution:
    en: >-
      Each guest leaves €{{price}} − €{{price * share / 100}} − €{{cost}} = €{{price * (100 - share) / 100 - cost}}. For
      {{guests}} guests, that is €{{guests * (price * (100 - share) / 100 - cost)}}.
    zh-hans: 每位游客留下 €{{price}} − €{{price * share / 100}} − €{{cost}} = €{{price * (100 - share) / 100 - cost}}。{{guests}} 位游客共 €{{guests * (price * (100 - share) / 100 - cost)}}。

- key: partnerships-3
  type: matching
  concepts: [partnerships]
  level: 1
  prompt:
    en: >-
      Ingrid is drafting a deal with a large distributor for her fish-farm sensors. Match each worry to the term that
      deals with it.
    zh-hans: 英格丽德正在为自己的养鱼场传感器起草与一家大型分销商的协议。请为每项担忧配上能应对它的条款。
  options:
    - key: a
      text: {en: They might sign and then make no effort, zh-hans: 对方可能签了约却不出力}
      match: {en: Minimum sales, zh-hans: 最低销量}
    - key: b
      text: {en: They might show her cost figures to a rival, zh-hans: 对方可能把她的成本数据拿给对手看}
      match: {en: Confidentiality, zh-hans: 保密义务}
    - key: c
      text:
        en: They might claim the software that she adapts for them
        zh-hans: 对方可能把她为其定制的软件据为己有
      match: {en: Ownership of intellectual property, zh-hans: 知识产权归属}
    - key: d
      text: {en: They might walk away from one day to the next, zh-hans: 对方可能说走就走}
      match: {en: Notice period, zh-hans: 通知期}
  feedback:
    en: At least one term would not stop the harm that it is paired with.
    zh-hans: 至少有一项条款防不住与它配对的那种损害。
  hints:
    - en: Imagine each worry coming true. Which clause would she point to?
      zh-hans: 设想每项担忧都成了真，她能拿出哪一条来维权？
  solution:
    en: >-
      Minimum sales demand effort, confidentiality protects information, an ownership clause settles who holds the
      software, and a notice period gives her time to replace them.
    zh-hans: 最低销量要求对方出力，保密义务保护信息，权属条款明确软件归谁，通知期则让她有时间另找伙伴。

- key: partnerships-4
  type: single
  concepts: [partnerships]
  level: 2
  prompt:
    en: >-
      A famous supermarket wants five years of Europe-wide exclusivity on Tomás's oat dessert. It promises only to
      ‘explore a wide roll-out’. Two smaller chains are also interested. Which counter-offer protects him best?
    zh-hans: 一家知名超市想要托马斯的燕麦甜品在全欧洲五年的独家销售权，却只承诺“探索大范围铺货”。另有两家较小的连锁店也感兴趣。哪种还价最能保护他？
  options:
    - key: a
      text: {en: "Five years as asked, with a higher price per pot", zh-hans: 同意五年，但提高每杯的供货价}
      feedback:
        en: A higher price is worth nothing if they order nothing.
        zh-hans: 如果对方不订货，价格再高也一文不值。
    - key: b
      text:
        en: One year in a single country, tied to minimum orders
        zh-hans: 只给一国一年，并约定最低订货量
      correct: true
    - key: c
      text: {en: "Five years as asked, with a joint press release", zh-hans: 同意五年，但要联合发布新闻稿}
      feedback:
        en: Publicity does not oblige them to buy, and the other chains stay shut out.
        zh-hans: 宣传并不能约束对方进货，其他连锁店却仍被挡在门外。
    - key: d
      text:
        en: Three years across Europe, with quarterly meetings
        zh-hans: 给全欧洲三年，并约定每季度开会
      feedback:
        en: Meetings create no duty to buy, and three years is long for a young firm.
        zh-hans: 开会不会产生进货的义务，而三年对一家年轻的公司来说太长了。
  hints:
    - en: What happens under each offer if the supermarket orders nothing?
      zh-hans: 如果超市一件也不订，每种方案的结果会怎样？
  solution:
    en: >-
      Exclusivity costs Tomás the other chains. Limiting its time and territory, and tying it to orders, means that he
      gives it only while he gets something back.
    zh-hans: 给出独家权，托马斯就失去了其他连锁店。限定时间和地域，再与订货量挂钩，就能保证只有得到回报时才付出这个代价。

- key: partnerships-5
  type: ordering
  concepts: [partnerships]
  level: 2
  prompt:
    en: >-
      Priya wants a pharmacy chain to sell her pill-reminder device, and wants evidence before each bigger commitment. Put
      her steps in order.
    zh-hans: 普丽娅想让一家连锁药店销售她的服药提醒器，并希望每次加大投入之前都先有证据。请把她的步骤排好顺序。
  options:
    - key: a
      text:
        en: Find out whether the chain's customers and goals fit hers
        zh-hans: 了解这家连锁店的顾客和目标是否与自己契合
    - key: b
      text: {en: Agree a sales target for a trial in five branches, zh-hans: 商定在五家门店试点的销量目标}
    - key: c
      text: {en: Sell in the five branches for three months, zh-hans: 在这五家门店销售三个月}
    - key: d
      text: {en: Compare the sales with the target, zh-hans: 把销量与目标对比}
    - key: e
      text: {en: Sign a national contract, zh-hans: 签订全国性合同}
  feedback:
    en: Each step should give her what she needs for the next.
    zh-hans: 每一步都应为下一步提供所需的依据。
  hints:
    - en: A target means little if it is chosen after the results are in.
      zh-hans: 看到结果之后才定的目标，没有多大意义。
  solution:
    en: >-
      She checks the fit, fixes the target, runs the pilot and judges it. Only then does she make the commitment that is
      hard to undo.
    zh-hans: 她先看是否契合，再定目标、做试点、作评判。之后才作出那个难以反悔的承诺。

- key: partnerships-6
  type: multiple
  concepts: [partnerships]
  level: 2
  prompt:
    en: >-
      A telecoms firm's director agreed to resell Andrei's security software. Six months on, it has sold none, though
      Andrei's own sales to similar clients are strong. The reps earn no commission on it and cannot explain it. Which
      steps address the causes?
    zh-hans: 一家电信公司的总监同意转售安德烈的安全软件。六个月过去了，一套也没卖出去，而安德烈自己向同类客户卖得很好。销售代表卖它拿不到提成，也讲不清它是什么。哪些措施是对症的？
  options:
    - key: a
      text: {en: Get it added to the reps' bonus scheme, zh-hans: 争取把它纳入销售代表的奖金方案}
      correct: true
    - key: b
      text: {en: Offer the firm exclusive national rights, zh-hans: 把全国的独家销售权交给这家公司}
      feedback:
        en: That gives more away and changes nothing in a rep's day.
        zh-hans: 这让出了更多权益，销售代表的日常却毫无改变。
    - key: c
      text: {en: Extend the agreement by two more years, zh-hans: 把双方的协议再延长两年}
      feedback:
        en: More time on the same terms gives the same result.
        zh-hans: 条件不变，时间再长，结果也一样。
    - key: d
      text: {en: Add more features before the next quarter, zh-hans: 赶在下个季度之前增加更多功能}
      feedback:
        en: Similar clients already buy the product as it is.
        zh-hans: 产品就是现在这样，同类客户也已经在买了。
    - key: e
      text:
        en: Train the reps and join their first client calls
        zh-hans: 培训销售代表，陪同最初几次客户拜访
      correct: true
  feedback:
    en: Look at the deal from the desk of one sales rep.
    zh-hans: 站在一位销售代表的位置上看这项合作。
  hints:
    - {en: The case names two obstacles., zh-hans: 案例里提到了两个障碍。}
  solution:
    en: >-
      The reps have no reason to sell and no ability to. A bonus gives the first and training the second. Exclusivity,
      features and time give neither.
    zh-hans: 销售代表既没有理由去卖，也没有能力去卖。奖金解决前者，培训解决后者。独家权、新功能和更多时间，哪个也解决不了。

- key: partnerships-7
  type: numeric
  concepts: [partnerships]
  level: 3
  parameters:
    share: [20, 25, 30]
    sales: {from: 200, to: 300, step: 20}
    anyway: {from: 60, to: 100, step: 10}
  prompt:
    en: >-
      Each of Lucía's €100 online courses costs her €20 to deliver. A blogger wants {{share}}% of the price on every sale
      through his link. She expects {{sales}} such sales, but {{anyway}} of those buyers would have bought directly
      anyway. By how much would the deal raise her profit, in whole euros?
    zh-hans: 露西娅的在线课程每份售价 €100，交付成本为 €20。一位博主要求，凡是通过他的链接成交的，都按售价抽成 {{share}}%。她预计这样能卖出 {{sales}} 份，但其中 {{anyway}} 位买家本来也会直接购买。这项合作能使她的利润增加多少欧元？请填整数。
  answer: (sales - anyway) * 80 - sales * share
  tolerance: 0
  unit: €
  mistakes:
    - answer: sales * (80 - share)
      feedback: {en: Some of those sales are not extra., zh-hans: 这些销量中有一部分不是新增的。}
    - answer: (sales - anyway) * (80 - share)
      feedback:
        en: She also pays the blogger for buyers that she would have had anyway.
        zh-hans: 本来就会来的买家，她也得向博主付抽成。
  feedback:
    en: Compare her profit from these buyers with the deal and without it.
    zh-hans: 比较合作与不合作时，她从这些买家身上得到的利润。
  hints:
    - en: Which sales are new, and on which does she pay the blogger?
      zh-hans: 哪些销量是新增的？哪些要向博主付抽成？
  solution:
    en: >-
      With the deal: {{sales}} × €{{80 - share}} = €{{sales * (80 - share)}}. Without it: {{anyway}} × €80 =
      €{{anyway * 80}}. The gain is only €{{(sales - anyway) * 80 - sales * share}}.
    zh-hans: 合作：{{sales}} × €{{80 - share}} = €{{sales * (80 - share)}}。不合作：{{anyway}} × €80 = €{{anyway * 80}}。只多赚 €{{(sales - anyway) * 80 - sales * share}}。

- key: partnerships-8
  type: single
  concepts: [partnerships]
  level: 3
  parameters:
    spend: {from: 150000, to: 250000, step: 25000}
    loss: {from: 160000, to: 240000, step: 20000}
    saving: loss / 10 - spend * 0.04
  prompt:
    en: >-
      Every sale of Wei's e-bikes needs a battery, and he spends €{{spend}} a year with one supplier. Each year there is a
      10% chance of a stoppage there that would cost him €{{loss}}. Adding a second supplier would prevent that loss but
      raise his battery bill by 4%. On expected yearly cost, what should he do?
    zh-hans: 阿伟每卖一辆电动自行车都需要一块电池，他每年向唯一的供应商采购 €{{spend}}。这家供应商每年有 10% 的概率停产，一旦停产，他会损失 €{{loss}}。增加第二家供应商可以避免这笔损失，但电池支出会增加 4%。按每年的期望成本来看，他应该怎么做？
  options:
    - key: a
      text:
        en: Keep one supplier, saving €{{spend * 0.04:.0f}} on average
        zh-hans: 仍用一家供应商，平均节省 €{{spend * 0.04:.0f}}
      feedback:
        en: That counts the higher bill but puts no cost on the risk.
        zh-hans: 这算上了增加的支出，却没有给风险计价。
    - key: b
      text:
        en: Add the second supplier, saving €{{loss - spend * 0.04:.0f}} on average
        zh-hans: 增加第二家供应商，平均节省 €{{loss - spend * 0.04:.0f}}
      feedback: {en: That treats the stoppage as certain., zh-hans: 这是把停产当成了必然发生的事。}
    - key: c
      text:
        en: Keep one supplier, as a 10% risk is too small to count
        zh-hans: 仍用一家供应商，10% 的风险小到可以不计
      feedback:
        en: An unlikely loss still counts if it is large enough.
        zh-hans: 损失只要够大，即使不太可能发生也要考虑。
    - key: d
      text:
        en: Add the second supplier, saving €{{saving:.0f}} on average
        zh-hans: 增加第二家供应商，平均节省 €{{saving:.0f}}
      correct: true
  hints:
    - en: An expected loss is its size multiplied by its chance.
      zh-hans: 期望损失等于损失金额乘以发生概率。
  solution:
    en: >-
      The expected loss is 10% of €{{loss}}, or €{{loss / 10}}. The second supplier costs 4% of €{{spend}}, or
      €{{spend * 0.04:.0f}}. Paying more for batteries is cheaper on average by €{{saving:.0f}}.
    zh-hans: 期望损失是 €{{loss}} 的 10%，即 €{{loss / 10}}。第二家供应商的代价是 €{{spend}} 的 4%，即 €{{spend * 0.04:.0f}}。多花钱买电池，平均反而节省 €{{saving:.0f}}。

- key: partnerships-9
  type: single
  concepts: [partnerships]
  level: 2
  held_out: true
  prompt:
    en: >-
      Nadia pays student clubs €5 for each free-trial sign-up to her meal-planning app. Sign-ups have soared, but almost
      none become paying users. Trial users from other sources often do. How should she change the deal?
    zh-hans: 学生社团每为娜迪娅的膳食规划应用拉来一个免费试用注册，她就付 €5。注册量猛增，却几乎没有人转为付费用户，而其他来源的试用者常常会付费。她应该怎样修改合作条件？
  options:
    - key: a
      text: {en: "Pay €8 per sign-up, to make the clubs try harder", zh-hans: 每个注册付 €8，让社团更卖力}
      feedback:
        en: They would try harder at the thing that is not helping her.
        zh-hans: 他们只会更卖力地做那件对她没用的事。
    - key: b
      text: {en: Pay each club a flat fee at the start of term, zh-hans: 学期开始时付给每个社团一笔固定费用}
      feedback:
        en: The clubs would then earn the same whatever happened.
        zh-hans: 那样的话，不管结果如何，社团拿到的钱都一样。
    - key: c
      text:
        en: Pay more, but only for users who go on to subscribe
        zh-hans: 提高报酬，但只按后来订阅的用户计算
      correct: true
    - key: d
      text:
        en: Pay €5 as now, with a bonus for the most sign-ups
        zh-hans: 仍付 €5，另给注册量最多的社团发奖金
      feedback:
        en: A contest for volume brings even more people who are not interested.
        zh-hans: 比拼数量，只会拉来更多不感兴趣的人。
  hints:
    - {en: "What exactly are the clubs being rewarded for?", zh-hans: 社团究竟是因为什么而得到报酬？}
  solution:
    en: >-
      The clubs deliver what she pays for, which is sign-ups. Paying for subscribers makes them gain only when she does.
    zh-hans: 她为什么付钱，社团就交出什么，也就是注册量。改按订阅用户付钱，就只有她获益时社团才获益。

- key: partnerships-10
  type: numeric
  concepts: [partnerships]
  level: 1
  parameters:
    price: [40, 50, 60]
    share: [10, 20]
    cost: [18, 20, 22]
    sales: {from: 100, to: 300, step: 50}
    left: price * (100 - share) / 100 - cost
  prompt:
    en: >-
      A chain of gyms will sell Ximena's €{{price}} foam rollers for {{share}}% of the price. Each roller costs her
      €{{cost}}, and training the gyms' staff would cost her €{{sales * left}}. None of these buyers would have found her
      otherwise. How many sales must the pilot bring to recover the training? Give a whole number.
    zh-hans: 一家连锁健身房将代售希梅娜 €{{price}} 的泡沫轴，按售价抽成 {{share}}%。每个泡沫轴的成本是 €{{cost}}，培训健身房员工要花她 €{{sales * left}}。没有这项合作，这些买家都不会找到她。试点要卖出多少个，才能收回培训费？请填整数。
  answer: sales
  tolerance: 0
  unit: {en: sales, zh-hans: 个}
  mistakes:
    - answer: sales * left / (price - cost)
      feedback: {en: The gyms keep part of every sale., zh-hans: 每卖一个，健身房都要抽成。}
    - answer: sales * left / price
      feedback: {en: She does not keep the whole price., zh-hans: 售价并不全归她。}
  feedback:
    en: Only what a partner sale leaves her can repay the training.
    zh-hans: 只有合作销售中留给她的那部分钱，才能用来收回培训费。
  hints:
    - en: Take the gyms' share and the roller's cost off the price.
      zh-hans: 从售价中扣除健身房的抽成和泡沫轴的成本。
  solution:
    en: >-
      Each sale leaves €{{price}} − €{{price * share / 100}} − €{{cost}} = €{{left}}. €{{sales * left}} ÷ €{{left}} =
      {{sales}} sales.
    zh-hans: 每卖一个留下 €{{price}} − €{{price * share / 100}} − €{{cost}} = €{{left}}。€{{sales * left}} ÷ €{{left}} = {{sales}} 个。
