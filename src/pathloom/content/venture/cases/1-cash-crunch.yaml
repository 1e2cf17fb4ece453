key: cash-crunch
kind: case
look: software
title: {en: "Pawprint: the money is not coming", zh-hans: Pawprint：钱不会来了}
summary:
  en: You hired for an investment that has just fallen through. At this rate the bank is empty within months.
  zh-hans: 你指望着一笔投资招了人，投资却刚刚告吹。照这样下去，账户几个月就会见底。
story:
  en: >-
    Vets like your booking software, and you have never dared to charge much for it. An investor promised you a fortune,
    so you hired a room full of engineers. This morning she sent a message that begins "Unfortunately". {accountant} has
    cancelled the fruit basket, and says that it will not be enough. Get through the year with a company worth keeping.
  zh-hans: 兽医们喜欢你的预约软件，你却从来不敢多收钱。一位投资人许诺给你一大笔钱，于是你招了满屋子工程师。今天早上她发来一条消息，开头是“很遗憾”。{accountant}已经停订了果篮，还说光这样可不够。撑过这一年，并保住一家值得留下的公司。
names: {company: Pawprint, giant: VetSuite, discounter: BookaPet}
unit: {en: subscription for a quarter, zh-hans: 季度订阅}
currency: €
turns: 4
opens: {price: 1, marketing: 1, team: 1, debt: 1, dilemma: 1}
economy:
  salary: 10000
  overhead: 20000
  word_of_mouth: 0.15
  multiple: 7
  idea_value: 200000
  credit: 0.5
  volatility: 0.06
  mishaps: 0
start:
  cash: 65000
  customers: 420
  price: 140
  sales: 58800
  marketing: 25000
  quality: 0.6
  builders: 6
  sellers: 2
  morale: 0.7
goals:
  people: 3600
  value: 570000
  survival_weight: 15
  customers_weight: 25
  value_weight: 30
  control_weight: 15
  team_weight: 15
segments:
  - key: vets
    title: {en: Vets, zh-hans: 兽医}
    story:
      en: They are busy and loyal, and several have asked how you can be so cheap.
      zh-hans: 他们忙碌而忠诚，有好几位问过你怎么能卖得这么便宜。
    size: 4000
    price: 290
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 30
    lead_cost: 160
    selling: 0.5
    standard: 0.45
    churn: 0.07
    caseload: 220
    people: 6
headlines:
  - {trend: market_up, text: {en: Everybody seems to have bought a puppy., zh-hans: 好像人人都买了一只小狗。}}
  - {trend: market_down, text: {en: Vets put off decisions until after the lambing., zh-hans: 兽医们把所有决定都推到了产羔季之后。}}
  - {trend: giant, text: {en: "{giant} adds reminders for worming tablets.", zh-hans: "{giant} 新增了驱虫药提醒功能。"}}
  - {trend: discounter, text: {en: "{discounter} gives away a lead with every subscription.", zh-hans: "{discounter} 每份订阅赠送一根牵狗绳。"}}
script: {1: telling-the-team, 2: the-vulture, 3: the-first-spare-coin}
dilemmas:
  - key: telling-the-team
    title: {en: "What do we tell them?", zh-hans: 怎么跟大家说？}
    character: accountant
    concepts: [runway]
    story:
      en: >-
        {accountant} has written the day on which the money ends on a card. Outside, the team is choosing a colour for the
        new sofa. "They will ask why you look like that," she says.
      zh-hans: "{accountant}把钱用完的日子写在了一张卡片上。门外，团队正在给新沙发挑颜色。“他们会问你脸色怎么这样。”她说。"
    hint:
      en: >-
        Count the quarters that your whole plan leaves you. If it closes the gap already, you need not pay for more time.
      zh-hans: 算一算按你的整套计划还能撑几个季度。如果缺口已经补上，就不必再花代价买时间。
    choices:
      - key: pay-cut
        text:
          en: Show them the card, and ask everybody to take less pay.
          zh-hans: 把卡片给大家看，请所有人降薪。
        outcome:
          en: They agree, quietly. Nobody mentions the sofa again.
          zh-hans: 大家默默同意了。再没人提沙发的事。
        effects: {overhead: -0.9, morale: -0.15}
      - key: ahead
        text:
          en: Ask your customers to pay ahead, for a lasting discount.
          zh-hans: 请客户预付款，以长期折扣作为交换。
        outcome:
          en: The vets pay up. You have sold a little of every future quarter.
          zh-hans: 兽医们付了钱。今后的每个季度，你都提前卖掉了一点。
        effects: {refund: -0.55, commission: 0.045}
      - key: smile
        level: 2
        text: {en: "Say nothing, and hope for another investor.", zh-hans: 什么也不说，指望再找一位投资人。}
        outcome:
          en: You spend weeks in waiting rooms. The team can read your face.
          zh-hans: 你在各家等候室里耗了几个星期。团队从你脸上什么都看出来了。
        effects: {focus: 0.3, morale: -0.1}
        chance: 0.15
        twist: {investment: 5, valuation: -0.5}
        twist_outcome:
          en: One investor says yes, at a price that shows that she has seen the card.
          zh-hans: 有位投资人答应了。从开价来看，她像是见过那张卡片。
      - key: sublet
        level: 3
        text:
          en: Rent out most of the office, and squeeze into the rest.
          zh-hans: 把大半个办公室租出去，大家挤一挤。
        outcome: {en: The new tenants teach the drums., zh-hans: 新房客是教架子鼓的。}
        effects: {overhead: -0.7, focus: 0.15}

  - key: the-vulture
    title: {en: A friend in need, zh-hans: 患难之交}
    character: investor
    concepts: [funding-sources, valuation]
    story:
      en: >-
        {investor} has heard about your trouble, and has come at once, with flowers and a contract. "I can have the money
        with you on Friday. The price reflects the Friday."
      zh-hans: "{investor}听说你有难处，立刻带着鲜花和合同赶来了。“我周五就能把钱打给你。价格里也算上了这个周五。”"
    hint:
      en: "Money is dearest when you cannot wait. Look at your burn as it is now: do you still need rescuing?"
      zh-hans: 越是等不起，钱就越贵。看看你现在的现金消耗：你还需要别人来救吗？
    choices:
      - key: rescue
        text: {en: Take her money., zh-hans: 收下她的钱。}
        outcome:
          en: You sleep through the night, in a company that is rather less yours.
          zh-hans: 你一觉睡到天亮，只是公司属于你的部分少了许多。
        effects: {investment: 6, valuation: -0.4}
      - key: refuse
        text: {en: "Keep the flowers, and return the contract.", zh-hans: 花留下，合同退回去。}
        outcome:
          en: The team hears that you said no, and stands a little straighter.
          zh-hans: 团队听说你拒绝了，腰杆都挺直了些。
        effects: {morale: 0.02}
      - key: bridge
        level: 2
        text: {en: "Ask for a loan, at a painful rate.", zh-hans: 请她借一笔钱，利率高得肉疼。}
        outcome:
          en: She lends it, and the rate makes {banker} blush.
          zh-hans: 她借了，那利率连{banker}看了都脸红。
        effects: {loan: 4, interest: 0.03}
      - key: customer
        level: 3
        text:
          en: Ask your largest customer to pay for a feature of his own.
          zh-hans: 请最大的客户出钱定制一项功能。
        outcome:
          en: He pays. The software now has a whole screen about llamas.
          zh-hans: 他付了钱。软件里从此多了一整页关于羊驼的内容。
        effects: {cost: -3.3, focus: 0.2, quality: -0.02}

  - key: the-first-spare-coin
    title: {en: Room to breathe, zh-hans: 喘口气}
    character: seller
    concepts: [forecasting]
    story:
      en: >-
        The vets' yearly congress has one stand left, and {seller} wants it. "We cannot save our way to greatness," he
        says. {accountant} has put her hand over the cheque book.
      zh-hans: 兽医年会还剩最后一个展位，{seller}想要。“光靠省，省不出伟大的公司。”他说。{accountant}已经把手按在了支票簿上。
    hint:
      en: Forecast your cash to the end of the year with a poor quarter in it. Only what is left over is free to bet.
      zh-hans: 预测到年底的现金，并假设其中有一个季度不景气。剩下的钱才可以拿去下注。
    choices:
      - key: stand
        text: {en: Take the stand., zh-hans: 订下展位。}
        outcome:
          en: You are between the horse dentists and the coffee, and it is busy all day.
          zh-hans: 你夹在马牙医和咖啡台之间，整天人流不断。
        effects: {cost: 2.2, reputation: 0.24}
      - key: keep
        text: {en: Keep the money in the bank., zh-hans: 把钱留在银行里。}
        outcome:
          en: "{accountant} lifts her hand, slowly."
          zh-hans: "{accountant}慢慢抬起了手。"
      - key: car-park
        level: 2
        text: {en: Hand out leaflets in the car park., zh-hans: 去停车场发传单。}
        outcome:
          en: It is cold and undignified, and some of them sign.
          zh-hans: 又冷又不体面，但真有人签了约。
        effects: {focus: 0.15, morale: -0.04, reputation: 0.18}
      - key: referral
        level: 3
        text:
          en: Offer a free month to every vet who brings another.
          zh-hans: 兽医每介绍一位同行，就送一个月。
        outcome: {en: "Vets, it turns out, all know each other.", zh-hans: 原来兽医们彼此全都认识。}
        effects: {refund: 0.2, customers: 0.05}
