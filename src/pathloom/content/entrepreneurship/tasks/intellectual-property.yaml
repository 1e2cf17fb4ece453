- key: intellectual-property-1
  type: matching
  concepts: [intellectual-property]
  level: 1
  prompt:
    en: Jamal's firm makes a camping stove. Match each asset to the protection that suits it best.
    zh-hans: 贾迈勒的公司生产一款露营炉。请为每项资产配上最合适的保护方式。
  options:
    - key: a
      text:
        en: A new burner mechanism, visible to any buyer
        zh-hans: 一种新的燃烧器结构，任何买家都看得见
      match: {en: Patent, zh-hans: 专利}
    - key: b
      text: {en: The brand name on the box, zh-hans: 包装盒上的品牌名称}
      match: {en: Trade mark, zh-hans: 商标}
    - key: c
      text: {en: The text of the recipe booklet, zh-hans: 食谱手册里的文字}
      match: {en: Copyright, zh-hans: 著作权}
    - key: d
      text: {en: The stove's decorative outer shape, zh-hans: 炉子的装饰性造型}
      match: {en: Design right, zh-hans: 外观设计权}
    - key: e
      text:
        en: A factory method that cannot be detected in the product
        zh-hans: 一种从产品上看不出来的生产方法
      match: {en: Trade secret, zh-hans: 商业秘密}
  feedback:
    en: Ask whether each asset is a function, a name, a work, a look or hidden knowledge.
    zh-hans: 想一想每项资产是功能、名称、作品、外形，还是不为人知的诀窍。
  hints:
    - {en: Something that buyers can see cannot be kept secret., zh-hans: 买家看得见的东西是保不了密的。}
  solution:
    en: >-
      Patents cover inventions, trade marks names, copyright text, and design rights appearance. A method that nobody
      can detect can stay a trade secret.
    zh-hans: 专利保护发明，商标保护名称，著作权保护文字，外观设计权保护外形。别人察觉不了的方法可以作为商业秘密。

- key: intellectual-property-2
  type: single
  concepts: [intellectual-property]
  level: 1
  prompt:
    en: >-
      Kaisa has invented a folding bicycle pedal and wants patents in several countries. She plans to demonstrate how
      it works at a public fair next month. What should she do first?
    zh-hans: 凯萨发明了一种折叠式自行车脚踏，想在几个国家获得专利。她打算下个月在公开展会上演示它的原理。她应该先做什么？
  options:
    - key: a
      text: {en: Post a dated video to prove it is hers, zh-hans: 发布带日期的视频为证}
      feedback:
        en: That is a public disclosure, which can destroy the invention's novelty.
        zh-hans: 这属于公开披露，可能使发明丧失新颖性。
    - key: b
      text: {en: File a patent application, zh-hans: 为这种脚踏提交专利申请}
      correct: true
    - key: c
      text: {en: Register the pedal's name as a trade mark, zh-hans: 把脚踏的名称注册为商标}
      feedback:
        en: That protects the name, but leaves the mechanism free to copy.
        zh-hans: 这保护了名称，结构却仍然任人仿制。
    - key: d
      text: {en: Put a copyright notice on the drawings, zh-hans: 在图纸上加注版权声明}
      feedback:
        en: Copyright covers the drawings, not how the pedal works.
        zh-hans: 著作权保护的是图纸，而不是脚踏的工作原理。
  hints:
    - en: An invention must still be new on a certain date. Which date?
      zh-hans: 发明必须在某个日期仍然是新的。是哪个日期？
  solution:
    en: >-
      In many countries her own demonstration would stop the pedal counting as new. She should file before showing it.
    zh-hans: 在许多国家，她自己的演示就会使脚踏丧失新颖性。她应该先申请，再展示。

- key: intellectual-property-3
  type: numeric
  concepts: [intellectual-property]
  level: 1
  parameters:
    rate: {from: 3, to: 7, step: 1}
    units: {from: 8000, to: 20000, step: 2000}
    price: [15, 20, 25, 30]
  prompt:
    en: >-
      A toolmaker offers to license Lindiwe's patented clamp for a royalty of {{rate}}% of its sales revenue. It expects
      to sell {{units}} clamps a year at €{{price}} each. What yearly royalty should she expect? Answer in whole euros.
    zh-hans: 一家工具厂想获得林迪薇的专利夹具的许可，愿按销售收入的 {{rate}}% 支付许可费。该厂预计每年卖出 {{units}} 个夹具，每个 €{{price}}。她每年预计能收到多少欧元许可费？请填整数。
  answer: units * price * rate / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * price
      feedback:
        en: That is the toolmaker's revenue. She gets only a share of it.
        zh-hans: 这是工具厂的收入，她只能分得其中一部分。
  feedback: {en: Apply the royalty rate to the year's sales revenue., zh-hans: 用全年销售收入乘以许可费率。}
  hints:
    - {en: First find the toolmaker's revenue from the clamp., zh-hans: 先算出工具厂卖夹具的收入。}
  solution:
    en: Revenue is €{{units * price}}, and {{rate}}% of that is €{{units * price * rate / 100}}.
    zh-hans: 销售收入是 €{{units * price}}，它的 {{rate}}% 是 €{{units * price * rate / 100}}。

- key: intellectual-property-4
  type: single
  concepts: [intellectual-property]
  level: 2
  parameters:
    fee: {from: 8000, to: 20000, step: 2000}
  prompt:
    en: >-
      Marco's company paid a freelancer €{{fee}} to write its app. Their emails cover only the price and the deadline.
      An investor now asks for proof that the company owns the code. What should Marco obtain?
    zh-hans: 马尔科的公司花 €{{fee}} 请一位自由职业者开发应用，双方的邮件只谈了价格和交付期限。现在投资人要求证明代码归公司所有。马尔科应该拿到什么？
  options:
    - key: a
      text:
        en: A receipt showing that the €{{fee}} was paid in full
        zh-hans: 证明 €{{fee}} 已经全额付清的收据
      feedback:
        en: Paying for work does not usually transfer its copyright.
        zh-hans: 付了报酬，著作权通常并不随之转移。
    - key: b
      text: {en: A confidentiality agreement with the freelancer, zh-hans: 与这位自由职业者签订的保密协议}
      feedback:
        en: That keeps the code secret, but does not change who owns it.
        zh-hans: 这能让代码不外泄，却不改变它归谁所有。
    - key: c
      text: {en: A full copy of the code on the company's server, zh-hans: 存放在公司服务器上的完整代码副本}
      feedback: {en: Having a copy is different from owning the rights., zh-hans: 持有副本不等于拥有权利。}
    - key: d
      text:
        en: A signed assignment of the copyright from the freelancer
        zh-hans: 这位自由职业者签署的著作权转让书
      correct: true
  hints:
    - en: Who owns a work when it is created, and what changes that?
      zh-hans: 作品创作完成时归谁所有？怎样才能改变归属？
  solution:
    en: >-
      The freelancer usually owns the copyright until it is assigned in writing. Without that, the company may have
      only permission to use the code.
    zh-hans: 在书面转让之前，著作权通常归自由职业者所有。没有转让书，公司可能只有代码的使用权。

- key: intellectual-property-5
  type: multiple
  concepts: [intellectual-property]
  level: 2
  prompt:
    en: >-
      Noemi is about to launch an online shop for hiking gear. Which plans risk infringing someone else's rights?
    zh-hans: 诺埃米的徒步装备网店即将开张。哪些做法可能侵犯他人的权利？
  options:
    - key: a
      text:
        en: Choosing a name one letter away from a rival's trade mark
        zh-hans: 取一个与对手商标只差一个字母的店名
      correct: true
    - key: b
      text:
        en: Using a photographer's picture without permission, but with a credit
        zh-hans: 未经许可使用摄影师的照片，但注明作者
      correct: true
    - key: c
      text:
        en: Writing her own guide on a topic that a rival's blog covers
        zh-hans: 就对手博客写过的话题，自己写一篇指南
      feedback:
        en: Copyright protects the rival's words, not the topic.
        zh-hans: 著作权保护的是对手的文字，而不是话题。
    - key: d
      text:
        en: Copying a rival's idea of offering free returns on all boots for a year
        zh-hans: 照搬对手“所有靴子一年内免费退货”的点子
      feedback: {en: Nobody owns a bare business idea., zh-hans: 单纯的商业点子不归任何人所有。}
    - key: e
      text:
        en: Shipping open-source code while ignoring its licence
        zh-hans: 在产品中使用开源代码，却不理会其许可证
      correct: true
  feedback:
    en: Separate using someone's work or brand from using a general idea.
    zh-hans: 要分清：用的是别人的作品或品牌，还是一般性的想法。
  hints:
    - {en: Being free to see is not the same as being free to use., zh-hans: 可以随便看，不等于可以随便用。}
  solution:
    en: >-
      A credit is not permission, a confusingly similar name can infringe a trade mark, and open-source licences have
      conditions. Topics and business ideas are free to all.
    zh-hans: 注明作者不等于获得许可，容易混淆的近似名称可能侵犯商标权，开源许可证也附有条件。话题和商业点子则人人可用。

- key: intellectual-property-6
  type: multiple
  concepts: [intellectual-property]
  level: 2
  parameters:
    cost: [12000, 15000, 18000]
  prompt:
    en: >-
      Osei's pump could be copied easily. A patent would cost €{{cost}} in each country over its life. He has estimated
      the extra profit from keeping copies out of each, before that cost, and has enough cash. Where should he file?
    zh-hans: 奥塞的水泵很容易仿制。在每个国家，一项专利在整个有效期内要花 €{{cost}}。他估算了在各国挡住仿制品能多赚的利润（未扣除这笔费用），手头现金也够。他应该在哪些国家申请？
  options:
    - key: a
      text:
        en: >-
          India, the most populous: €{{cost / 2}} of extra profit
        zh-hans: 人口最多的印度：多赚 €{{cost / 2}}
      feedback:
        en: What counts is his own gain there, not the size of the country.
        zh-hans: 要看的是他在那里的收益，而不是国家的大小。
    - key: b
      text:
        en: 'Brazil: €{{cost + 9000}} of extra profit'
        zh-hans: 巴西：多赚 €{{cost + 9000}}
      correct: true
    - key: c
      text:
        en: >-
          Chile, his home: €{{cost / 3}} of extra profit
        zh-hans: 他的祖国智利：多赚 €{{cost / 3}}
      feedback:
        en: Living there does not make a patent there worth its cost.
        zh-hans: 住在那里，并不意味着在那里申请专利就划算。
    - key: d
      text: {en: "Germany: €{{cost * 5}} of extra profit", zh-hans: "德国：多赚 €{{cost * 5}}"}
      correct: true
    - key: e
      text:
        en: 'Norway: €{{cost - 5000}} of extra profit'
        zh-hans: 挪威：多赚 €{{cost - 5000}}
      feedback:
        en: Each country has to repay its own patent.
        zh-hans: 每个国家的专利费用都得靠当地的收益赚回来。
  feedback: {en: Compare benefit and cost country by country., zh-hans: 逐个国家比较收益与成本。}
  hints:
    - {en: Each national patent is a separate decision., zh-hans: 每个国家的专利都是一项单独的决策。}
  solution:
    en: >-
      Only in Germany and Brazil is the extra profit above €{{cost}}. Filing in any of the others would reduce his total
      gain.
    zh-hans: 只有在德国和巴西，多赚的利润才高于 €{{cost}}。在其余任何一国申请，都会减少他的总收益。

- key: intellectual-property-7
  type: single
  concepts: [intellectual-property]
  level: 3
  prompt:
    en: >-
      Petra's firm has a patentable way of curing leather. It cannot be worked out from the product, only two people
      know it, and rivals are unlikely to discover it. She expects it to matter for 40 years. How should she protect
      it?
    zh-hans: 佩特拉的公司有一种可以申请专利的皮革鞣制方法。它无法从产品反推出来，只有两个人知道，对手也不大可能自己发现。她预计这种方法在 40 年内都有价值。她应该怎样保护它？
  options:
    - key: a
      text:
        en: Patent it, and renew the patent for the full 40 years
        zh-hans: 申请专利，并一直续费，保护满 40 年
      feedback:
        en: Renewal fees keep a patent alive only up to its maximum term.
        zh-hans: 缴纳年费最多只能把专利维持到法定期限届满。
    - key: b
      text:
        en: Patent it, and keep the method out of the application
        zh-hans: 申请专利，但不把方法写进申请文件
      feedback:
        en: A patent is granted in exchange for explaining the invention.
        zh-hans: 专利是以公开发明内容为条件换来的。
    - key: c
      text:
        en: Keep it secret, with limited access and agreements
        zh-hans: 保守秘密，限制知情范围并签订协议
      correct: true
    - key: d
      text:
        en: Publish it, and rely on copyright to stop imitators
        zh-hans: 公开发表，靠著作权阻止别人模仿
      feedback:
        en: Copyright would protect her description, while anyone could use the method.
        zh-hans: 著作权只保护她的文字描述，方法本身谁都可以用。
  hints:
    - en: What must she give up for a patent, and could she tell if a rival infringed it?
      zh-hans: 要获得专利，她得付出什么？对手侵权了，她看得出来吗？
  solution:
    en: >-
      A patent would teach rivals the method, be hard to enforce and end after 20 years. With little risk of discovery,
      secrecy can protect it for longer.
    zh-hans: 申请专利会把方法教给对手，维权又难，而且 20 年后就到期。既然被发现的风险很小，保密能保护得更久。

- key: intellectual-property-8
  type: single
  concepts: [intellectual-property]
  level: 3
  prompt:
    en: >-
      Quang holds a patent on an improved hinge for a folding ladder. Every ladder with his hinge also uses a locking
      system covered by a rival's earlier, valid patent in the same country. He wants to sell that ladder there. What
      does he need?
    zh-hans: 阿光拥有一种折叠梯改进铰链的专利。凡是装这种铰链的梯子，都要用到一种锁定装置，而对手在同一国家对该装置拥有在先的有效专利。他想在该国销售这种梯子，需要什么？
  options:
    - key: a
      text: {en: A licence from the rival, zh-hans: 从对手那里取得的专利许可}
      correct: true
    - key: b
      text:
        en: Nothing more, as his patent gives him the right to sell
        zh-hans: 什么都不需要，他的专利已赋予他销售权
      feedback:
        en: A patent is a right to stop others. It is not a permission.
        zh-hans: 专利是禁止他人实施的权利，并不是准许自己实施。
    - key: c
      text: {en: "A factory abroad, from which to import the ladders", zh-hans: 一家国外工厂，从那里进口梯子}
      feedback:
        en: A patent covers importing and selling as well as making.
        zh-hans: 专利不仅管制造，也管进口和销售。
    - key: d
      text: {en: A label that credits the rival's patent, zh-hans: 一张注明对手专利的标签}
      feedback: {en: Giving credit does not amount to having permission., zh-hans: 注明出处不等于获得许可。}
  hints:
    - {en: "What exactly does each patent allow its owner to do?", zh-hans: 每项专利究竟让权利人能做什么？}
  solution:
    en: >-
      The rival can stop him using the lock, just as he can stop the rival using his hinge. He must get a licence, perhaps
      in exchange for one of his own, or design around the lock.
    zh-hans: 对手可以禁止他使用锁定装置，正如他可以禁止对手使用他的铰链。他必须取得许可（也许可以用自己的专利许可来交换），或者改动设计，绕开这种装置。

- key: intellectual-property-9
  type: numeric
  concepts: [intellectual-property]
  level: 2
  held_out: true
  parameters:
    rate: [5, 6, 8]
    least: [8000, 9000, 10000]
    low: [50000, 60000, 80000]
    high: {from: 250000, to: 400000, step: 50000}
  prompt:
    en: >-
      Ruta licenses her fabric patterns for {{rate}}% of sales revenue, with a guaranteed minimum of €{{least}} a year.
      The licensee expects sales of €{{low}} in year one and €{{high}} in year two. What should she budget to receive
      over both years? Answer in whole euros.
    zh-hans: 露塔把自己的面料图案许可给别人使用，按销售收入的 {{rate}}% 收费，每年保底 €{{least}}。被许可方预计第一年销售额为 €{{low}}，第二年为 €{{high}}。她做预算时，这两年一共应计入多少欧元收入？请填整数。
  answer: least + high * rate / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: (low + high) * rate / 100
      feedback:
        en: Check each year's royalty against the minimum.
        zh-hans: 把每年的许可费与保底金额比一比。
    - answer: 2 * least + (low + high) * rate / 100
      feedback:
        en: The minimum is a floor under the royalty, not an extra payment.
        zh-hans: 保底金额是许可费的下限，不是另外再付的一笔钱。
  feedback:
    en: In each year she gets the larger of the royalty and the minimum.
    zh-hans: 每一年，她得到的是按比例算出的许可费与保底金额中较大的那个。
  hints:
    - {en: Work out the two years separately., zh-hans: 两年分开算。}
  solution:
    en: >-
      Year one's royalty of €{{low * rate / 100}} is below the minimum, so she gets €{{least}}. Year two pays €{{high
      * rate / 100}}. The total is €{{least + high * rate / 100}}.
    zh-hans: 第一年按比例算出的 €{{low * rate / 100}} 低于保底金额，所以她得到 €{{least}}。第二年得到 €{{high * rate / 100}}。合计 €{{least + high * rate / 100}}。

- key: intellectual-property-10
  type: numeric
  concepts: [intellectual-property]
  level: 1
  parameters:
    filed: {from: 7, to: 16, step: 1}
    wait: [2, 3, 4]
  prompt:
    en: >-
      Solomon is offered a patent on a water valve, and wants to know how long it could keep copies out. It was filed
      {{filed}} years ago and granted {{filed - wait}} years ago. The usual maximum term applies, and he would pay every
      renewal fee. For how many more years can it protect him? Give a whole number.
    zh-hans: 有人想把一项水阀发明专利卖给所罗门，他想知道这项专利还能把仿制品挡住多久。专利在 {{filed}} 年前申请，{{filed - wait}} 年前获得授权。它适用通常的最长保护期，而且他会缴纳每一笔年费。它还能保护他多少年？请填整数。
  answer: 20 - filed
  tolerance: 0
  unit: {en: years, zh-hans: 年}
  mistakes:
    - answer: 20 - filed + wait
      feedback:
        en: The term does not start when the patent is granted.
        zh-hans: 保护期不是从授权时起算的。
    - answer: 20
      feedback: {en: A sale does not restart the term., zh-hans: 转让不会让保护期重新起算。}
  feedback:
    en: A patent's term is limited, and part of this one has passed.
    zh-hans: 专利的保护期是有限的，这项专利已经用掉了一部分。
  hints:
    - {en: "How long can a patent last, and from which date?", zh-hans: 专利最长能保护多久？从哪一天起算？}
  solution:
    en: >-
      A patent lasts up to 20 years from filing, so 20 − {{filed}} = {{20 - filed}} years remain. A sale does not restart
      the term.
    zh-hans: 专利自申请日起最长保护 20 年，所以还剩 20 − {{filed}} = {{20 - filed}} 年。转让不会让保护期重新起算。
