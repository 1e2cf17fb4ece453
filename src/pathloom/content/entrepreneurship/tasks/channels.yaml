- key: channels-1
  type: single
  concepts: [channels]
  level: 1
  prompt:
    en: >-
      Hana's firm sells €90,000 sterilising systems to hospitals. There are 120 possible buyers in her country, and each
      purchase needs approval from doctors, engineers and a finance committee. Which main channel should she choose?
    zh-hans: 哈娜的公司向医院销售单价 €90,000 的灭菌系统。全国有 120 家潜在买家，每次采购都要经过医生、工程师和财务委员会批准。她应该选哪个主要渠道？
  options:
    - key: a
      text: {en: "A web shop with a fast, simple checkout", zh-hans: 结账又快又简单的网店}
      feedback:
        en: A committee will not put a purchase like this in an online basket.
        zh-hans: 委员会不会把这样的采购放进网上购物车。
    - key: b
      text: {en: Video adverts across social media, zh-hans: 各社交媒体上的视频广告}
      feedback:
        en: Almost everyone who saw them would be outside her 120 buyers.
        zh-hans: 看到广告的人，几乎都不属于那 120 家买家。
    - key: c
      text: {en: A salesperson who visits each hospital in turn, zh-hans: 一家一家上门拜访医院的销售员}
      correct: true
    - key: d
      text: {en: A listing on a large online marketplace, zh-hans: 大型电商平台上的商品页}
      feedback:
        en: A listing cannot answer the separate concerns of several decision makers.
        zh-hans: 一个商品页回应不了几方决策者各自的顾虑。
  hints:
    - en: Think about how much each deal is worth and how much explaining it needs.
      zh-hans: 想想每笔交易值多少钱，又需要多少讲解。
  solution:
    en: >-
      There are few buyers, each deal is large and several people must be convinced. Personal selling does that job, and
      the price can pay for it.
    zh-hans: 买家少，单笔金额大，还要说服好几个人。人员推销正适合这种情况，这个价格也负担得起。

- key: channels-2
  type: numeric
  concepts: [channels]
  level: 1
  parameters:
    price: {from: 20, to: 32, step: 2}
    margin: [35, 40, 45]
    cost: [5, 6, 7]
  prompt:
    en: >-
      A gift shop offers to stock Mateo's candles at €{{price}}, before sales tax, and keep {{margin}}% of that price. A
      candle costs Mateo €{{cost}} to make and deliver. How much would he keep per candle after that cost? Answer in euros
      to two decimal places.
    zh-hans: 一家礼品店愿意以 €{{price}}（不含销售税）的价格销售马特奥的蜡烛，并从中留下 {{margin}}%。每支蜡烛的制作和配送成本为 €{{cost}}。扣除这项成本后，他每支能留下多少欧元？保留两位小数。
  answer: price * (100 - margin) / 100 - cost
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price - cost
      feedback: {en: The shop takes its share first., zh-hans: 商店要先拿走它的那一份。}
    - answer: price * (100 - margin) / 100
      feedback:
        en: That is what the shop pays him. He still has to make the candle.
        zh-hans: 这是商店付给他的钱，他还得把蜡烛做出来。
  feedback:
    en: Follow the money from the till back to Mateo.
    zh-hans: 顺着钱的流向，从收银台一路算到马特奥手里。
  hints:
    - {en: "What does the shop pay him for one candle?", zh-hans: 每支蜡烛，商店付给他多少钱？}
  solution:
    en: >-
      The shop pays him {{100 - margin}}% of €{{price}}, or €{{price * (100 - margin) / 100:.2f}}. Less €{{cost}}, he
      keeps €{{price * (100 - margin) / 100 - cost:.2f}}.
    zh-hans: 商店付给他 €{{price}} 的 {{100 - margin}}%，即 €{{price * (100 - margin) / 100:.2f}}。减去 €{{cost}}，他留下 €{{price * (100 - margin) / 100 - cost:.2f}}。

- key: channels-3
  type: matching
  concepts: [channels]
  level: 1
  prompt:
    en: Each of these Kraków founders can afford only one channel. Match each goal to the channel that serves it best.
    zh-hans: 克拉科夫的这几位创始人都只负担得起一个渠道。请为每个目标配上最合适的渠道。
  options:
    - key: a
      text:
        en: Ola wants to own the customer data for her tea orders
        zh-hans: 奥拉想把茶叶订单的客户数据掌握在自己手里
      match: {en: Own web shop, zh-hans: 自营网店}
    - key: b
      text:
        en: Piotr wants his crisps in 900 kiosks, and has no vans
        zh-hans: 彼得想让薯片进入 900 个售货亭，却没有货车
      match: {en: Distributor, zh-hans: 分销商}
    - key: c
      text:
        en: Zofia wants online shoppers already searching for phone cases
        zh-hans: 佐菲娅想接触正在网上搜索手机壳的顾客
      match: {en: Online marketplace, zh-hans: 电商平台}
    - key: d
      text:
        en: Marek wants to negotiate contracts with five large banks
        zh-hans: 马雷克想和五家大银行洽谈合同
      match: {en: Salesperson, zh-hans: 销售员}
  feedback:
    en: Check what each channel gives that the others do not.
    zh-hans: 看看每个渠道能提供什么别的渠道给不了的东西。
  hints:
    - en: Start with the founder whose buyers need a conversation.
      zh-hans: 谁的买家需要当面谈？从这位创始人入手。
  solution:
    en: >-
      An own shop keeps the customer data. A distributor already delivers to kiosks. A marketplace has the searching
      shoppers. Large negotiated contracts need a salesperson.
    zh-hans: 自营网店能留住客户数据；分销商本来就给售货亭送货；电商平台上有正在搜索的顾客；需要谈判的大合同离不开销售员。

- key: channels-4
  type: numeric
  concepts: [channels]
  level: 2
  parameters:
    price: {from: 14, to: 24, step: 2}
    cut: [15, 20, 25]
  prompt:
    en: >-
      Adaeze's hair oil would sell in pharmacies for €{{price}}, before sales tax. The pharmacy keeps 40% of its selling
      price, and the distributor keeps {{cut}}% of its own selling price. Adaeze must keep €2 a bottle. What is the most
      that she can spend on making one? Answer in euros to two decimal places.
    zh-hans: 阿达泽的护发油将在药店以 €{{price}}（不含销售税）出售。药店留下其售价的 40%，分销商留下自己售价的 {{cut}}%。阿达泽每瓶必须留下 €2。她每瓶的生产成本最多是多少欧元？保留两位小数。
  answer: price * 0.6 * (100 - cut) / 100 - 2
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price * (60 - cut) / 100 - 2
      feedback:
        en: The distributor's percentage applies to its own price, not the shelf price.
        zh-hans: 分销商的比例按它自己的售价算，而不是按零售价。
    - answer: price * 0.6 * (100 - cut) / 100
      feedback:
        en: That is what she receives. It would leave her nothing.
        zh-hans: 这是她收到的钱。全花掉，她就什么也不剩了。
  feedback:
    en: Work back from the shelf, one seller at a time.
    zh-hans: 从货架往回算，一个环节一个环节地来。
  hints:
    - {en: "What does the pharmacy pay the distributor?", zh-hans: 药店付给分销商多少钱？}
  solution:
    en: >-
      The pharmacy pays €{{price * 0.6:.2f}}. The distributor pays her {{100 - cut}}% of that,
      €{{price * 0.6 * (100 - cut) / 100:.2f}}. Keeping €2 leaves €{{price * 0.6 * (100 - cut) / 100 - 2:.2f}} for making
      it.
    zh-hans: 药店付 €{{price * 0.6:.2f}}。分销商把其中的 {{100 - cut}}% 付给她，即 €{{price * 0.6 * (100 - cut) / 100:.2f}}。留下 €2 后，还有 €{{price * 0.6 * (100 - cut) / 100 - 2:.2f}} 可用于生产。

- key: channels-5
  type: text
  concepts: [channels]
  level: 2
  parameters:
    web: {from: 120, to: 160, step: 10}
    fairs: {from: 80, to: 110, step: 10}
    shops: {from: 350, to: 450, step: 25}
  prompt:
    en: |-
      Freya can run only one channel for her wool socks, which cost €6 a pair to make. Type the name of the channel that leaves the most money each month.

      | Channel | Pairs a month | Price she gets | Selling cost a pair |
      | --- | --- | --- | --- |
      | Website | {{web}} | €20 | €6 |
      | Fairs | {{fairs}} | €20 | €3 |
      | Shops | {{shops}} | €11 | €1 |
    zh-hans: |
      芙蕾雅的羊毛袜每双生产成本为 €6，她只能经营一个渠道。请输入每月剩下的钱最多的渠道名称。

      | 渠道 | 月销量（双） | 她拿到的价格 | 每双销售成本 |
      | --- | --- | --- | --- |
      | 网站 | {{web}} | €20 | €6 |
      | 集市 | {{fairs}} | €20 | €3 |
      | 商店 | {{shops}} | €11 | €1 |
  accepted:
    - {en: Shops, zh-hans: 商店}
    - {en: Shop, zh-hans: 店铺}
    - {en: The shops, zh-hans: 实体店}
    - {en: Shops channel, zh-hans: 商店渠道}
  mistakes:
    - answer: Fairs
      feedback:
        en: Fairs leave the most per pair. How many pairs do they sell?
        zh-hans: 集市上每双剩下的钱最多。可是能卖多少双？
    - answer: 集市
      feedback:
        en: Fairs leave the most per pair. How many pairs do they sell?
        zh-hans: 集市上每双剩下的钱最多。可是能卖多少双？
    - answer: Website
      feedback:
        en: The price is high, but take off both costs and then count the pairs.
        zh-hans: 价格是高，但要先减去两项成本，再乘以销量。
    - answer: 网站
      feedback:
        en: The price is high, but take off both costs and then count the pairs.
        zh-hans: 价格是高，但要先减去两项成本，再乘以销量。
  feedback: {en: Type one channel's name from the table., zh-hans: 请输入表中一个渠道的名称。}
  hints:
    - en: Find what one pair leaves in each channel, then multiply.
      zh-hans: 先求各渠道每双剩下多少钱，再乘以销量。
  solution:
    en: >-
      Website: €8 × {{web}} = €{{8 * web}}. Fairs: €11 × {{fairs}} = €{{11 * fairs}}. Shops: €4 × {{shops}} =
      €{{4 * shops}}. Shops leave least per pair and most in total.
    zh-hans: 网站：€8 × {{web}} = €{{8 * web}}。集市：€11 × {{fairs}} = €{{11 * fairs}}。商店：€4 × {{shops}} = €{{4 * shops}}。商店每双剩得最少，总额却最多。

- key: channels-6
  type: multiple
  concepts: [channels]
  level: 2
  prompt:
    en: >-
      Minh makes 95% of his desk-lamp sales through one marketplace, which has just raised its fees and hides buyers'
      contact details. Which steps would make him less dependent on it?
    zh-hans: 阿明的台灯有 95% 是通过一家电商平台卖出的。该平台刚刚提高了收费，还隐藏买家的联系方式。哪些做法能减少他对它的依赖？
  options:
    - key: a
      text: {en: Move his stock to the marketplace's warehouse, zh-hans: 把库存搬进该平台的仓库}
      feedback:
        en: The platform would then control his deliveries as well.
        zh-hans: 那样连配送也由平台控制了。
    - key: b
      text: {en: Buy sponsored listings on the marketplace, zh-hans: 在该平台上购买推广位}
      feedback:
        en: That may lift sales, but the same platform still controls them.
        zh-hans: 销量也许会上升，但仍然捏在同一个平台手里。
    - key: c
      text: {en: Trial the lamps in two furniture chains, zh-hans: 在两家连锁家具店试销台灯}
      correct: true
    - key: d
      text:
        en: Open his own web shop, with a customer newsletter
        zh-hans: 开自己的网店，并给客户发邮件简报
      correct: true
    - key: e
      text: {en: Sell directly to firms that fit out offices, zh-hans: 直接卖给办公室装修公司}
      correct: true
  feedback:
    en: Judge each step by what would be left if his marketplace account closed.
    zh-hans: 评判每种做法时，想想他的平台账号一旦被关，还剩下什么。
  hints:
    - {en: "Which steps reach buyers by another route?", zh-hans: 哪些做法是通过别的途径触达买家？}
  solution:
    en: >-
      His own shop, furniture chains and office fitters are all routes that the marketplace does not control. Its adverts
      and warehouse tie him to it more closely.
    zh-hans: 自营网店、连锁家具店和办公室装修公司都是平台控制不了的途径。平台的广告和仓库只会把他绑得更紧。

- key: channels-7
  type: single
  concepts: [channels]
  level: 3
  parameters:
    store: {from: 200, to: 400, step: 100}
    share: [45, 50, 55]
    moved: store * share / 100
    fall: 30 * moved - 12 * store
  prompt:
    en: >-
      Chiara sells pans on her website and keeps €30 on each after all costs. A chain would sell {{store}} pans a month,
      leaving her €12 on each. A regional trial shows that {{moved}} of those buyers would otherwise have used her
      website. On monthly profit alone, what should she do?
    zh-hans: 基娅拉在自己的网站上卖锅，扣除所有成本后每口赚 €30。一家连锁店每月能卖 {{store}} 口，她每口赚 €12。区域试销表明，这些买家中有 {{moved}} 位本来会在她的网站上购买。只看月利润，她该怎么做？
  options:
    - key: a
      text:
        en: Accept, as profit would rise by €{{12 * store}}
        zh-hans: 接受，因为利润会增加 €{{12 * store}}
      feedback:
        en: That treats every buyer in the chain as a new customer.
        zh-hans: 这是把连锁店的买家全当成了新客户。
    - key: b
      text:
        en: Decline, as profit would fall by €{{fall}}
        zh-hans: 拒绝，因为利润会减少 €{{fall}}
      correct: true
    - key: c
      text:
        en: Accept, as the new buyers add €{{12 * (store - moved)}}
        zh-hans: 接受，因为新买家能带来 €{{12 * (store - moved)}}
      feedback:
        en: Something also changes for each buyer who moves from the website.
        zh-hans: 每有一位买家从网站转走，利润也会有变化。
    - key: d
      text:
        en: Decline, as profit would fall by €{{18 * store}}
        zh-hans: 拒绝，因为利润会减少 €{{18 * store}}
      feedback:
        en: That assumes that all the chain's buyers would have used her website.
        zh-hans: 这是假设连锁店的买家本来全都会在她的网站上买。
  hints:
    - en: Set what the chain pays her against what the website loses.
      zh-hans: 把连锁店带来的和网站失去的比一比。
  solution:
    en: >-
      The chain brings {{store}} × €12 = €{{12 * store}}. The website loses {{moved}} × €30 = €{{30 * moved}}. She would
      sell more pans and earn €{{fall}} less.
    zh-hans: 连锁店带来 {{store}} × €12 = €{{12 * store}}，网站失去 {{moved}} × €30 = €{{30 * moved}}。锅卖得更多，却少赚 €{{fall}}。

- key: channels-8
  type: single
  concepts: [channels]
  level: 3
  prompt:
    en: >-
      Independent cycle shops fit Bram's €120 helmets and bring 85% of his profit. They warn that they will drop any brand
      that undercuts them. Bram wants to build direct online sales without losing the shops. Which launch best does both?
    zh-hans: 布拉姆的头盔售价 €120，由独立自行车店为顾客试戴调整，这些店贡献了他 85% 的利润。它们警告说，哪个品牌压价抢生意，就下架哪个。布拉姆想发展线上直销，又不想失去这些店。哪种方案最能两全？
  options:
    - key: a
      text:
        en: Factory-direct prices of €90, passing on the shops' margin
        zh-hans: 工厂直销价 €90，把车店的差价让给顾客
      feedback:
        en: Riders would try them on in a shop and buy online. The shops have said how they would respond.
        zh-hans: 骑手会在店里试戴，再上网购买。车店已经说过会怎么应对。
    - key: b
      text:
        en: A list price of €120, with a standing 25% code
        zh-hans: 标价 €120，长期提供减 25% 的优惠码
      feedback:
        en: Shops will look at the price that riders really pay.
        zh-hans: 车店看的是骑手实际支付的价格。
    - key: c
      text:
        en: The same helmets at €90, on a large online marketplace
        zh-hans: 在大型电商平台上以 €90 出售同款头盔
      feedback:
        en: The shops are undercut wherever the cheap listing appears.
        zh-hans: 不管低价出现在哪里，都是在压车店的价。
    - key: d
      text:
        en: Online-only colours and custom prints, priced from €120
        zh-hans: 推出线上专属配色和定制图案，€120 起
      correct: true
  hints:
    - en: What could bring riders to his site without hurting the shops' offer?
      zh-hans: 什么能把骑手吸引到他的网站，又不损害车店的生意？
  solution:
    en: >-
      Exclusive versions give riders a reason to buy direct, and the price leaves the shops unharmed. Any cheaper offer of
      the same helmet puts 85% of his profit at risk.
    zh-hans: 专属款让骑手有理由直接购买，价格也不伤害车店。同款头盔只要卖得更便宜，就会危及他 85% 的利润。

- key: channels-9
  type: single
  concepts: [channels]
  level: 2
  held_out: true
  parameters:
    value: {from: 90, to: 150, step: 10}
    cost: [4200, 4800, 5400]
    deals: [12, 15, 20]
  prompt:
    en: >-
      Salma's invoicing app earns €{{value}} from a typical customer over their whole stay, after serving costs. A field
      salesperson would cost €{{cost}} a month and close {{deals}} deals a month, converting prospects far better than her
      website. Should she hire one?
    zh-hans: 扣除服务成本后，萨尔玛的开票应用从一位典型客户身上总共能赚 €{{value}}。一名外勤销售员每月成本为 €{{cost}}，每月能签 {{deals}} 单，转化率远高于她的网站。她该不该雇一名？
  options:
    - key: a
      text:
        en: >-
          Yes: the deals would add €{{deals * value}} a month
        zh-hans: 该雇：这些订单每月能增加 €{{deals * value}}
      feedback: {en: That leaves out what the channel costs., zh-hans: 这漏算了渠道的成本。}
    - key: b
      text: {en: "Yes: the channel that converts best is best", zh-hans: 该雇：转化率最高的渠道就是最好的}
      feedback:
        en: A high closing rate is no use if each deal costs too much.
        zh-hans: 如果每单成本太高，成交率再高也没用。
    - key: c
      text:
        en: >-
          No: each deal would cost €{{cost / deals}} to win
        zh-hans: 不该雇：每签一单要花 €{{cost / deals}}
      correct: true
    - key: d
      text: {en: "No: software only ever sells well online", zh-hans: 不该雇：软件只有在网上才卖得好}
      feedback:
        en: Plenty of software is sold in person. It depends on the figures.
        zh-hans: 很多软件就是当面卖出去的，要看具体数字。
  hints:
    - {en: Compare what one deal costs with what it brings., zh-hans: 比较一单的成本和它带来的收益。}
  solution:
    en: >-
      A deal costs €{{cost}} ÷ {{deals}} = €{{cost / deals}} and brings €{{value}}. A product this cheap cannot pay for
      personal selling.
    zh-hans: 每单成本为 €{{cost}} ÷ {{deals}} = €{{cost / deals}}，却只带来 €{{value}}。这么便宜的产品负担不起人员推销。

- key: channels-10
  type: numeric
  concepts: [channels]
  level: 1
  parameters:
    price: {from: 40, to: 60, step: 5}
    make: [12, 14, 16]
    post: [4, 5, 6]
    ads: [7, 8, 9, 11]
  prompt:
    en: >-
      Tuva wants to skip the shops and sell her backpacks on her own website, at €{{price}} before sales tax, with free
      delivery. Each costs €{{make}} to make and €{{post}} to post, and advertising costs €{{ads}} for each sale. What
      amount kept per backpack should she compare with the shops' offer, in whole euros?
    zh-hans: 图娃想绕开商店，在自己的网站上卖背包，售价 €{{price}}（不含销售税），包邮。每个背包的生产成本为 €{{make}}，邮费为 €{{post}}，每卖出一个还要花 €{{ads}} 广告费。与商店的报价比较时，她每个背包留下的钱应按多少欧元算？取整数。
  answer: price - make - post - ads
  tolerance: 0
  unit: €
  mistakes:
    - answer: price - make
      feedback:
        en: Without a shop, she pays to find each buyer and to deliver.
        zh-hans: 没有商店，找买家和送货都得她自己花钱。
    - answer: price - make - post
      feedback: {en: Visitors to her website do not come free., zh-hans: 网站的访客不是白来的。}
  feedback:
    en: Count every cost of selling through this channel.
    zh-hans: 通过这个渠道销售的每项成本都要算上。
  hints:
    - en: Which of a shop's jobs must she now pay for herself?
      zh-hans: 商店原本做的哪些事，现在得由她自己出钱？
  solution:
    en: She keeps €{{price}} − €{{make}} − €{{post}} − €{{ads}} = €{{price - make - post - ads}} a backpack.
    zh-hans: 每个背包她留下 €{{price}} − €{{make}} − €{{post}} − €{{ads}} = €{{price - make - post - ads}}。
