key: price-war
kind: case
look: community
title: {en: "Sweetwell: the price war", zh-hans: Sweetwell：价格战}
summary:
  en: A rival cut its price, so you cut yours, so it cut again. You now have many customers and no margin.
  zh-hans: 对手降价，你跟着降，它又再降。现在你客户很多，毛利全无。
story:
  en: >-
    You deliver clean drinking water to homes that the pipes never reached. Then {discounter} arrived, with cloudy water
    and a rich owner. You have matched three of its price cuts, and what is left of each sale no longer pays the wages.
    {cofounder} has already painted the sign for a fourth. If you close, the whole district drinks {discounter}'s water.
  zh-hans: 你把干净的饮用水送到自来水管从未通到的人家。后来 {discounter} 来了，水是浑的，老板是阔的。你已经跟着降了三次价，每单剩下的钱连工资都不够发。{cofounder}连第四次降价的招牌都刷好了。你要是关门，整个片区就只能喝 {discounter} 的水。
names: {company: Sweetwell, giant: AquaGrand, discounter: DripDrop}
unit: {en: home supplied for a quarter, zh-hans: 供水服务（每户一季度）}
currency: $
turns: 4
opens: {price: 1, build: 1, marketing: 1, partners: 1, dilemma: 1}
economy:
  salary: 3000
  overhead: 6000
  word_of_mouth: 0.25
  multiple: 7
  idea_value: 150000
  volatility: 0.06
  mishaps: 0
start:
  cash: 21000
  customers: 4000
  price: 12
  sales: 48000
  marketing: 4000
  quality: 0.5
  builders: 1
  sellers: 4
  morale: 0.65
  discounter: 0.7
goals:
  people: 19000
  value: 230000
  survival_weight: 15
  customers_weight: 35
  value_weight: 35
  control_weight: 5
  team_weight: 10
segments:
  - key: homes
    title: {en: Homes beyond the pipes, zh-hans: 没通自来水的人家}
    story:
      en: They count every coin, and they also know what a sick child costs. Many would pay more for water they trust.
      zh-hans: 他们每一分钱都要算，也知道孩子生一场病要花多少。很多人愿意为放心的水多付一点。
    size: 30000
    price: 20
    size_spread: 0.1
    price_spread: 0.06
    unit_cost: 9.5
    lead_cost: 7
    selling: 0.5
    standard: 0.5
    churn: 0.08
    caseload: 1100
    people: 5
partners:
  - key: dairy
    title: {en: The dairy's lorries, zh-hans: 乳品厂的卡车}
    story:
      en: They go out full of milk and come back empty, past your door.
      zh-hans: 满载牛奶出去，空车回来，正好路过你家门口。
    fee: 5000
    saving: 0.2
    commission: 0.03
  - key: clinics
    title: {en: The district nurses, zh-hans: 社区护士}
    story:
      en: They visit every new mother, and they have seen what cloudy water does.
      zh-hans: 她们上门探望每一位新妈妈，也见过浑水的后果。
    fee: 3000
    reach: 0.022
    commission: 0.05
headlines:
  - {trend: market_up, text: {en: The dry season comes early., zh-hans: 旱季提前到来。}}
  - {trend: market_down, text: {en: Heavy rain fills every barrel in the district., zh-hans: 大雨灌满了片区里的每一只水桶。}}
  - {trend: giant, text: {en: "{giant} puts a mountain on its label. There is no mountain.", zh-hans: "{giant} 在标签上印了一座山。其实并没有山。"}}
  - {trend: discounter, text: {en: "{discounter} hires a loudspeaker van, and parks it outside your gate.", zh-hans: "{discounter} 雇了一辆喇叭车，就停在你的大门外。"}}
script: {1: the-fourth-cut, 2: a-quiet-word, 3: the-poorest-street}
dilemmas:
  - key: the-fourth-cut
    title: {en: The fourth cut, zh-hans: 第四次降价}
    character: cofounder
    concepts: [competition, pricing]
    story:
      en: >-
        {cofounder} is holding the new sign, and the paint is still wet. It says: WE WILL NEVER BE BEATEN ON PRICE. "One
        more push," he says, "and they will give up."
      zh-hans: "{cofounder}举着新招牌，油漆还没干，上面写着：“价格绝不输给任何人”。“再加把劲，”他说，“他们就撑不住了。”"
    hint:
      en: >-
        A price war is won by the lower cost or the deeper pocket. If you have neither, look for something that the rival
        cannot copy.
      zh-hans: 价格战的赢家，要么成本更低，要么家底更厚。两样都没有，就去找对手学不来的东西。
    choices:
      - key: promise
        text: {en: "Put up the sign, and refund any difference.", zh-hans: 挂出招牌，买贵退差价。}
        outcome:
          en: "{discounter} cuts again before the paint is dry."
          zh-hans: 油漆还没干，{discounter} 又降价了。
        effects: {commission: 0.1, reputation: 0.1}
      - key: test
        text:
          en: Have both waters tested, and put up the results.
          zh-hans: 把两家的水都送去化验，张贴结果。
        outcome:
          en: People study the two reports, and then their children.
          zh-hans: 人们看看两份报告，又看看自己的孩子。
        effects: {cost: 2, appeal: 0.07}
      - key: doors
        level: 2
        text:
          en: Carry the cans right into the kitchen, which they will not.
          zh-hans: 把水桶一直扛进厨房，对手可不肯这么干。
        outcome:
          en: It is hard on the back. Grandmothers become your fiercest allies.
          zh-hans: 腰很受罪。奶奶们成了你最坚定的盟友。
        effects: {unit_cost: 0.04, churn: -0.2, appeal: 0.03}
      - key: tap
        level: 3
        text:
          en: Open a cheap tap for those who fetch their own.
          zh-hans: 为自己来打水的人开一个低价水龙头。
        outcome:
          en: The bargain hunters queue there, and leave {discounter}'s van alone.
          zh-hans: 图便宜的人都来这里排队，不再理会 {discounter} 的车。
        effects: {overhead: 0.6, rivals: -0.25}

  - key: a-quiet-word
    title: {en: A quiet word, zh-hans: 借一步说话}
    character: lawyer
    concepts: [ethics, competition]
    story:
      en: >-
        The owner of {discounter} has invited you to lunch. He suggests that you both charge the same high price, and
        never mention the lunch. {lawyer} chokes happily on his tea. "That is a crime."
      zh-hans: "{discounter} 的老板请你吃午饭。他提议两家统一卖高价，并且永远不提这顿饭。{lawyer}乐得被茶呛了一口：“这是犯罪。”"
    hint:
      en: Fixing prices robs the people whom you serve. Honest ways out of a war are to cost less or to be worth more.
      zh-hans: 串通定价是在抢你所服务的人的钱。走出价格战的正道，是把成本做低，或把价值做高。
    choices:
      - key: routes
        text:
          en: Refuse, and spend the month shortening your routes.
          zh-hans: 拒绝，花一个月缩短送水路线。
        outcome:
          en: The carts stop crossing each other, and every can costs less.
          zh-hans: 送水车不再来回交叉，每桶水的成本都降了。
        effects: {focus: 0.2, unit_cost: -0.06}
      - key: seal
        text: {en: "Refuse, and put a dated seal on every can.", zh-hans: 拒绝，给每桶水加上标有日期的封条。}
        outcome:
          en: People begin to check for the seal, even on other people's cans.
          zh-hans: 人们开始检查封条，连别家的水桶也要看一看。
        effects: {cost: 1.8, appeal: 0.04}
      - key: fix
        level: 2
        text: {en: Shake his hand., zh-hans: 和他握手成交。}
        lapse: true
        outcome:
          en: The war stops. {cofounder} no longer tells people where he works.
          zh-hans: 价格战停了。{cofounder}不再告诉别人自己在哪里上班。
        effects: {rivals: -0.15, morale: -0.25}
        chance: 0.65
        twist: {cost: 5, reputation: -0.4, customers: -0.2}
        twist_outcome:
          en: The waiter was {journalist}'s brother. The fine is large, and the headline larger.
          zh-hans: 那位服务员是{journalist}的弟弟。罚单很大，新闻标题更大。
      - key: report
        level: 3
        text: {en: "Refuse, and report the lunch.", zh-hans: 拒绝，并举报这顿午饭。}
        outcome:
          en: The inspector takes notes. The owner takes it personally.
          zh-hans: 监管人员记了笔录，那位老板记了仇。
        effects: {focus: 0.1, rivals: 0.1}
        chance: 0.5
        twist: {rivals: -0.45, reputation: 0.09}
        twist_outcome:
          en: He is fined, and his vans are seen less often.
          zh-hans: 他被罚了款，他的车也不常见到了。

  - key: the-poorest-street
    title: {en: The poorest street, zh-hans: 最穷的那条街}
    character: customer
    concepts: [social-impact, pricing]
    story:
      en: >-
        {customer} has come about the street by the tannery. Whatever you charge, some there cannot pay it, and they are
        going back to the river. He has brought a jar of the river.
      zh-hans: "{customer}为制革厂旁的那条街而来。无论你收多少，那里总有人付不起，他们又要回去喝河水了。他带来了一罐河水。"
    hint:
      en: One price need not fit all. Weigh the people whom you would reach against the margin that keeps you open.
      zh-hans: 不必人人一个价。在能惠及的人和让你活下去的毛利之间权衡。
    choices:
      - key: card
        text: {en: Give the poorest homes a card for a lower price., zh-hans: 给最困难的家庭发优惠卡。}
        outcome:
          en: More homes sign up. A few cards turn up in rather nice houses.
          zh-hans: 订水的人家多了。有几张卡出现在相当气派的房子里。
        effects: {commission: 0.05, customers: 0.09}
      - key: same
        text: {en: "Keep one price, and keep the company strong.", zh-hans: 坚持统一价格，让公司保持稳健。}
        outcome: {en: He leaves the jar on your desk., zh-hans: 他把那罐水留在了你的桌上。}
        effects: {morale: -0.04}
      - key: donor
        level: 2
        text:
          en: Spend some weeks finding a donor to pay for them.
          zh-hans: 花几个星期找一位捐助者替他们付钱。
        outcome:
          en: Everybody is sympathetic, and nobody has a budget.
          zh-hans: 人人都很同情，人人都没预算。
        effects: {focus: 0.25}
        chance: 0.55
        twist: {customers: 0.1}
        twist_outcome:
          en: The tannery's owner pays, with his eyes on the jar.
          zh-hans: 制革厂老板盯着那罐水，掏了钱。
      - key: tank
        level: 3
        text: {en: Build one shared tank at the end of the street., zh-hans: 在街口建一个公用水箱。}
        outcome:
          en: It is not a kitchen tap, but it is not the river.
          zh-hans: 比不上厨房里的水龙头，但总归不是河水。
        effects: {cost: 3.6, customers: 0.06}
