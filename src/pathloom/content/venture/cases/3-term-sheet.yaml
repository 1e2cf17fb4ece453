key: term-sheet
kind: case
look: workshop
title: {en: "Weedling: sign by Friday", zh-hans: Weedling：周五之前签字}
summary:
  en: Farmers want your robots, the bank is nearly empty, and the only offer has a lovely number on its first page.
  zh-hans: 农户想要你的机器人，账户快见底了，而唯一的投资意向在第一页上写着一个漂亮的数字。
story:
  en: >-
    You rent out small robots that pull up weeds, and growers love them. But the workshop costs more than the rent brings
    in, and the cash will not last the summer. Now {investor} has sent a term sheet. {cofounder} has read the valuation,
    and is looking at boats. {lawyer} has read the other eleven pages. Fund the year, and still own your company.
  zh-hans: 你出租会拔草的小机器人，种植户都很喜欢。可车间的开销比租金收入还高，现金撑不过这个夏天。现在{investor}发来了投资条款清单。{cofounder}看了估值，已经在挑游艇了。{lawyer}看的是另外十一页。筹到这一年的钱，同时别把公司丢了。
names: {company: Weedling, giant: AgriTitan, discounter: HoeBot}
unit: {en: robot rented for a quarter, zh-hans: 机器人（租用一季度）}
currency: €
turns: 4
opens: {debt: 1, marketing: 2, team: 2, dilemma: 1}
economy:
  salary: 12000
  overhead: 40000
  word_of_mouth: 0.2
  idea_value: 600000
  credit: 0.3
  volatility: 0.06
  mishaps: 0
start:
  cash: 20000
  customers: 90
  price: 900
  sales: 81000
  marketing: 4000
  quality: 0.65
  builders: 3
  sellers: 1
goals:
  people: 1900
  value: 950000
  survival_weight: 5
  customers_weight: 30
  value_weight: 30
  control_weight: 30
  team_weight: 5
segments:
  - key: growers
    title: {en: Vegetable growers, zh-hans: 菜农}
    story:
      en: They cannot find people to weed. One who sees a robot in the next field usually wants one.
      zh-hans: 他们雇不到人除草。谁看见隔壁田里有台机器人，多半也想要一台。
    size: 2300
    price: 1050
    size_spread: 0.1
    price_spread: 0.04
    unit_cost: 220
    lead_cost: 345
    selling: 0.4
    standard: 0.45
    churn: 0.05
    caseload: 110
    people: 8
headlines:
  - {trend: market_up, text: {en: "A wet spring: the weeds have never looked better.", zh-hans: 春雨绵绵，杂草从没长得这么好过。}}
  - {trend: market_down, text: {en: The price of carrots collapses., zh-hans: 胡萝卜价格暴跌。}}
  - {trend: giant, text: {en: "{giant} shows a weeding robot the size of a house.", zh-hans: "{giant} 展示了一台房子那么大的除草机器人。"}}
  - {trend: discounter, text: {en: "{discounter} cuts its rent. Its robots also cut the lettuce.", zh-hans: "{discounter} 砍了租金。它的机器人连生菜也一起砍。"}}
script: {1: page-nine, 2: the-second-bidder, 3: the-pool}
dilemmas:
  - key: page-nine
    title: {en: Page nine, zh-hans: 第九页}
    character: lawyer
    concepts: [term-sheets]
    story:
      en: >-
        "The valuation is splendid," says {lawyer}. "On page nine she is paid several times over before you get anything,
        and on page ten she can stop whatever you do. I have had it framed."
      zh-hans: “估值漂亮极了，”{lawyer}说，“第九页写着，她先拿回好几倍，才轮得到你；第十页写着，你做什么她都能叫停。我已经把它裱起来了。”
    hint:
      en: >-
        Work out what you would own, what you could decide, and what a sale would leave you. The valuation is only the
        first of those.
      zh-hans: 算一算你将拥有多少、能决定什么、公司出售时能剩下多少。估值只回答了第一个问题。
    choices:
      - key: sign
        text: {en: Sign it as it stands., zh-hans: 原样签字。}
        outcome:
          en: The newspapers print the valuation. They do not print page nine.
          zh-hans: 报纸登出了估值，没登第九页。
        effects: {investment: 20, valuation: 1.6, preference: 2, veto: 0.6}
      - key: plain
        text:
          en: Ask for plain terms, and accept a far lower valuation.
          zh-hans: 要求简单的条款，接受低得多的估值。
        outcome:
          en: "{cofounder} stops looking at boats. The contract is now two pages long."
          zh-hans: "{cofounder}不看游艇了。合同现在只有两页。"
        effects: {investment: 13, valuation: 0.2}
      - key: small
        level: 2
        text:
          en: Take only enough for a few months, on plain terms.
          zh-hans: 按简单的条款，只拿够用几个月的钱。
        outcome:
          en: She calls it pocket money. You will have to make it count.
          zh-hans: 她管这叫零花钱。你得把它花在刀刃上。
        effects: {investment: 7, valuation: 0.4}
      - key: strike
        level: 3
        text:
          en: Strike out the veto, and let her keep her place in the queue.
          zh-hans: 划掉否决权，让她保留优先受偿的位置。
        outcome:
          en: She gives up the veto so quickly that {lawyer} reads page nine again.
          zh-hans: 她放弃否决权太爽快了，{lawyer}赶紧把第九页又读了一遍。
        effects: {investment: 13, valuation: 1, preference: 2}

  - key: the-second-bidder
    title: {en: A second bidder, zh-hans: 第二位出价者}
    character: rival
    concepts: [negotiation]
    story:
      en: >-
        {rival} of {giant} has heard that you are raising money. He would invest at a fine price, and asks only to approve
        any sale of the company. "A formality," he says, measuring the door.
      zh-hans: "{giant} 的{rival}听说你在融资。他愿意出个好价钱，只要求公司出售须经他同意。“走个形式而已。”他一边说，一边量着你的门。"
    hint:
      en: >-
        An offer is also something to show to others. Ask what his clause does to your say, and whether you need more
        money at all.
      zh-hans: 一份报价也可以拿给别人看。想想他的条款对你的话语权有什么影响，以及你到底还需不需要钱。
    choices:
      - key: accept
        text: {en: Take his money., zh-hans: 收下他的钱。}
        outcome:
          en: He is charming at board meetings, and takes a lot of photographs.
          zh-hans: 他在董事会上风度翩翩，还拍了很多照片。
        effects: {investment: 9, valuation: 0.8, veto: 0.15, rivals: 0.1}
      - key: show
        text:
          en: Show his offer to {investor}, and ask her to match it cleanly.
          zh-hans: 把他的报价给{investor}看，请她出同样的价，不附条件。
        outcome: {en: "She grumbles, and comes some of the way.", zh-hans: 她抱怨了几句，还是让了几步。}
        effects: {investment: 6.5, valuation: 0.4, focus: 0.2}
      - key: neither
        level: 2
        text:
          en: Raise nothing from either, and get back to the fields.
          zh-hans: 谁的钱都不要，回田里干活。
        outcome:
          en: Both are astonished. The robots have a very good month.
          zh-hans: 两人都很吃惊。机器人这个月干得特别好。
        effects: {reputation: 0.03}
      - key: dealer
        level: 3
        text:
          en: Sell him no shares, but let his dealers rent out your robots.
          zh-hans: 不卖股份给他，但让他的经销商出租你的机器人。
        outcome:
          en: His dealers know every farm, and take their cut.
          zh-hans: 他的经销商认识每一家农场，也要抽成。
        effects: {reach: 0.25, commission: 0.08}

  - key: the-pool
    title: {en: "Whose slice?", zh-hans: 切谁的蛋糕？}
    character: engineer
    concepts: [dilution]
    story:
      en: >-
        {engineer} has had an offer from {giant}, and so has half the workshop. {investor} suggests giving them shares. It
        is easy to be generous, you notice, with other people's slices.
      zh-hans: "{engineer}收到了 {giant} 的邀约，半个车间的人也都收到了。{investor}建议给他们股份。你发现，拿别人的蛋糕做人情总是很容易。"
    hint:
      en: New shares make every old one smaller. Compare that loss with what the team's work and goodwill can still add.
      zh-hans: 发行新股会让每一份旧股变小。把这份损失，同团队的付出和心气还能带来的价值比一比。
    choices:
      - key: pool
        text: {en: Set shares aside for the workshop., zh-hans: 为车间员工预留股份。}
        outcome:
          en: They stay, and start saying "our robots".
          zh-hans: 他们留了下来，开口就是“咱们的机器人”。
        effects: {options: 0.055, morale: 0.12, quality: 0.04}
      - key: rise
        text: {en: Raise their pay., zh-hans: 给他们加薪。}
        outcome: {en: "They stay, and so does the bill.", zh-hans: 他们留下了，账单也留下了。}
        effects: {overhead: 1.5, morale: 0.1, quality: 0.02}
      - key: nothing
        level: 2
        text:
          en: Offer nothing, and trust that they love the work.
          zh-hans: 什么也不给，相信他们热爱这份工作。
        outcome:
          en: They do love it. They love it slightly less.
          zh-hans: 他们的确热爱，只是没那么热爱了。
        effects: {morale: -0.09, quality: -0.03}
      - key: top-up
        level: 3
        text:
          en: Ask {investor} to pay for the rises, in return for a board seat.
          zh-hans: 请{investor}出加薪的钱，给她一个董事席位。
        outcome:
          en: She pays, and brings her own cushion for the seat.
          zh-hans: 她出了钱，还给那个席位自带了坐垫。
        effects: {veto: 0.06, morale: 0.12, quality: 0.03}
