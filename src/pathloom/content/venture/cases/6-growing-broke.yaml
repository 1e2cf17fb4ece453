key: growing-broke
kind: case
look: workshop
title: {en: "Snailpack: growing broke", zh-hans: Snailpack：越长大越没钱}
summary:
  en: Every shop wants your school bag, and each sale is profitable. So why is there no money to make more?
  zh-hans: 每家店都想要你的书包，每一单都赚钱。那为什么没钱再生产？
story:
  en: >-
    A child on television wore your snail-shaped school bag, and now every shop wants it. The factory must be paid before
    it sews, and the shops pay a quarter after they sell. Your accounts show a profit, your shelves are nearly bare, and
    {accountant} has started to bring her own biscuits. Grow as fast as your cash allows, and no faster.
  zh-hans: 电视上一个孩子背了你的蜗牛书包，现在每家店都想进货。工厂收了钱才开工，商店却要卖出一个季度后才付款。账上有利润，货架快空了，{accountant}已经开始自带饼干。现金允许你长多快就长多快，别再快了。
names: {company: Snailpack, giant: Satchel & Sons, discounter: SlugBag}
unit: {en: bag, zh-hans: 书包}
currency: €
turns: 4
opens: {price: 1, stock: 1, marketing: 1, debt: 1, dilemma: 1}
economy:
  salary: 9000
  overhead: 14000
  repeat: 0.05
  stocked: true
  spoilage: 0.08
  late: 0.7
  word_of_mouth: 0.9
  multiple: 6
  credit: 0.15
  volatility: 0.06
  mishaps: 0
start:
  cash: 30000
  customers: 6000
  price: 42
  sales: 84000
  marketing: 15000
  quality: 0.7
  builders: 1
  sellers: 2
  stock: 400
  receivables: 58800
goals:
  people: 10000
  value: 580000
  survival_weight: 20
  customers_weight: 30
  value_weight: 35
  control_weight: 5
  team_weight: 10
segments:
  - key: parents
    title: {en: "Parents, through shops", zh-hans: 到店购买的家长}
    story:
      en: Their children will accept no other bag. More of them want one than you can supply.
      zh-hans: 他们的孩子别的书包一概不要。想买的人比你供得上的多。
    size: 160000
    price: 54
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 26
    lead_cost: 5
    selling: 0.5
    standard: 0.4
    churn: 0.1
    caseload: 7000
headlines:
  - {trend: market_up, text: {en: A princess is photographed with a snail on her back., zh-hans: 一位公主被拍到背着一只蜗牛。}}
  - {trend: market_down, text: {en: Playgrounds report a swing towards dinosaurs., zh-hans: 操场传来消息：风向转到恐龙了。}}
  - {trend: giant, text: {en: "{giant} launches a tortoise.", zh-hans: "{giant} 推出了乌龟款。"}}
  - {trend: discounter, text: {en: "{discounter} is the same bag, without the shell.", zh-hans: "{discounter} 就是同一款书包，只是没有壳。"}}
script: {1: the-national-chain, 2: selling-the-invoices, 3: a-second-line}
dilemmas:
  - key: the-national-chain
    title: {en: The order of your dreams, zh-hans: 梦寐以求的订单}
    character: seller
    concepts: [profit-and-cash]
    story:
      en: >-
        {seller} has won over the country's largest chain. It wants you in every branch, and it pays even later than the
        others. He is waiting for you to cheer. {accountant} has sat down.
      zh-hans: "{seller}拿下了全国最大的连锁店。对方要让你进每一家门店，付款却比别家还晚。他正等着你欢呼。{accountant}已经坐了下来。"
    hint:
      en: "More demand helps only if you can pay for the bags. Find out what limits you now: buyers, or cash."
      zh-hans: 付得起书包的货款，更多的需求才有用。先弄清眼下卡住你的是买家还是现金。
    choices:
      - key: chain
        text: {en: Sign with the chain., zh-hans: 和连锁店签约。}
        outcome:
          en: You are in every branch, on a shelf that you cannot afford to fill.
          zh-hans: 每家门店都有你的货架，你却没钱把它摆满。
        effects: {reach: 0.3, late: 0.25}
      - key: prompt
        text:
          en: Say no, and give small shops a discount for paying at once.
          zh-hans: 拒绝，给当场付款的小店打折。
        outcome:
          en: "{seller} goes for a long walk. The money starts to arrive with the orders."
          zh-hans: "{seller}出去走了很久。货款开始跟着订单一起到了。"
        effects: {late: -0.33, commission: 0.07}
      - key: direct
        level: 2
        text: {en: "Say no, and sell from your own website too.", zh-hans: 拒绝，同时在自己的网站上卖。}
        outcome:
          en: Parents pay before you post. The packing takes every evening.
          zh-hans: 家长先付款，你再发货。每个晚上都耗在了打包上。
        effects: {late: -0.18, focus: 0.2, cost: 0.8}
      - key: deposit
        level: 3
        text: {en: Sign only if they pay a deposit., zh-hans: 对方付定金才签。}
        outcome: {en: "They laugh, and then they ring a tortoise.", zh-hans: 他们笑了，转头给乌龟打了电话。}
        effects: {rivals: 0.1}
        chance: 0.5
        twist: {cost: -3, reach: 0.2, late: 0.1, rivals: -0.1}
        twist_outcome:
          en: They have never been asked before, and are too surprised to refuse.
          zh-hans: 从没有人这样要求过，他们惊讶得忘了拒绝。

  - key: selling-the-invoices
    title: {en: A drawer full of promises, zh-hans: 一抽屉的承诺}
    character: banker
    concepts: [working-capital]
    story:
      en: >-
        {banker} has noticed your drawer of unpaid invoices. He would pay you for each on the day that you write it, less
        a slice. {supplier} has an offer too, and better tea.
      zh-hans: "{banker}注意到你有一抽屉没收到钱的账单。他愿意在你开单当天就付款，只扣下一小块。{supplier}也有个方案，而且她的茶更好。"
    hint:
      en: >-
        Money that comes sooner can be turned into bags again. Compare its price with the margin on the sales that you are
        missing.
      zh-hans: 早到的钱可以再变成书包。把它的代价同你正在错过的生意的毛利比一比。
    choices:
      - key: factor
        text: {en: Sell him your invoices from now on., zh-hans: 从今以后把应收账款卖给他。}
        outcome:
          en: The drawer empties, and the bank takes its slice of every snail.
          zh-hans: 抽屉空了，每只蜗牛都被银行切走一小块。
        effects: {late: -0.31, commission: 0.075}
      - key: wait
        text: {en: "Keep the invoices, and wait for your money.", zh-hans: 留着账单，等对方付钱。}
        outcome:
          en: You keep the whole margin, and check the post a great deal.
          zh-hans: 毛利全归你，你也总往信箱跑。
      - key: factory
        level: 2
        text:
          en: Take credit from {supplier}, and pay more for each bag.
          zh-hans: 向{supplier}赊账，每个书包多付一点。
        outcome:
          en: She is now your banker too, and the tea gets better still.
          zh-hans: 她现在也是你的银行了，茶也更好了。
        effects: {loan: 5, unit_cost: 0.04}
      - key: chase
        level: 3
        text:
          en: Spend your mornings ringing the shops' accountants.
          zh-hans: 每天上午给各家商店的会计打电话。
        outcome:
          en: You learn their children's names. Some of them pay.
          zh-hans: 你连他们孩子的名字都记住了。有些人付了款。
        effects: {late: -0.11, focus: 0.2}

  - key: a-second-line
    title: {en: "Faster, faster", zh-hans: 快点，再快点}
    character: supplier
    concepts: [scaling]
    story:
      en: >-
        {supplier} can set up a second sewing line just for you, if you pay for the machines. "Every bag would be
        cheaper," she says. "You would only need to be alive to enjoy it."
      zh-hans: 只要你出钱买机器，{supplier}可以专门为你再开一条缝纫线。“每个书包都会更便宜，”她说，“你只要活到那一天就行。”
    hint:
      en: >-
        The machines and this quarter's bags are paid from the same account. How many bags must you make before the saving
        repays them?
      zh-hans: 机器和本季度的书包，花的是同一个账户里的钱。要做多少个书包，省下的钱才抵得上机器？
    choices:
      - key: machines
        text: {en: Pay for the machines., zh-hans: 出钱买机器。}
        outcome:
          en: They are beautiful, and they are where your cash used to be.
          zh-hans: 机器很漂亮，你的现金全变成了它们。
        effects: {cost: 4, unit_cost: -0.12}
      - key: later
        text: {en: Keep the cash for stock., zh-hans: 把现金留着进货。}
        outcome:
          en: She puts the catalogue back, with the page turned down.
          zh-hans: 她把产品目录收了回去，那一页折了个角。
      - key: lease
        level: 2
        text: {en: Lease the machines by the quarter., zh-hans: 按季度租机器。}
        outcome:
          en: It costs more in the end, and much less today.
          zh-hans: 总共花得更多，今天却少得多。
        effects: {overhead: 1.8, unit_cost: -0.11}
      - key: feelers
        level: 3
        text: {en: Save money by leaving off the feelers., zh-hans: 去掉触角来省钱。}
        outcome:
          en: It is cheaper to sew. Children say that it is now a rock.
          zh-hans: 缝起来便宜了。孩子们说它现在是块石头。
        effects: {unit_cost: -0.11, appeal: -0.04}
