# Dilemmas for a product that is made, stocked and sold once.
- key: pay-now-or-pay-more
  title: {en: "Pay now, or pay more", zh-hans: 现在付，还是多付}
  character: supplier
  concepts: [working-capital]
  earliest: 4
  latest: 10
  story:
    en: >-
      {supplier} walks you round the factory, shouting over the presses. "Buy a year of steel with me, and your pots get
      cheaper. Or I can wait for my money, and they get dearer."
    zh-hans: "{supplier}带你参观工厂，在冲压机的轰鸣中大喊：“跟我一起买下一年的钢材，你的锅就更便宜。我也可以晚点收钱，那锅就更贵。”"
  hint:
    en: >-
      Cash that sits in steel cannot buy stock or adverts. Compare the saving on each pot with what that cash would earn
      you now.
    zh-hans: 压在钢材上的现金不能用来进货或打广告。把每口锅省下的钱，同这笔现金眼下能赚到的钱比一比。
  choices:
    - key: steel
      text: {en: Pay for the steel now., zh-hans: 现在就付钢材款。}
      outcome:
        en: You own a great deal of steel. Each pot costs less.
        zh-hans: 你拥有了一大堆钢材。每口锅的成本降了。
      effects: {cost: 2, unit_cost: -0.04}
    - key: credit
      text: {en: "Take her credit, and pay more for each pot.", zh-hans: 向她赊账，每口锅多付一点。}
      outcome:
        en: There is cash to grow with, and she has a new car.
        zh-hans: 你有了用于增长的现金，她有了一辆新车。
      effects: {loan: 4, unit_cost: 0.02}
    - key: shops
      level: 2
      text:
        en: Leave that alone, and give shops a discount for paying on time.
        zh-hans: 这事先不动，给按时付款的商店打折。
      outcome:
        en: Shops that had lost your invoice suddenly find it.
        zh-hans: 弄丢了账单的商店忽然都找到了。
      effects: {late: -0.23, commission: 0.07}
    - key: chase
      level: 3
      text: {en: "Ring every shop that owes you money, every week.", zh-hans: 每周给每家欠款的商店打电话。}
      outcome:
        en: They pay sooner, and stop inviting you to things.
        zh-hans: 他们付款快了，有活动也不再请你了。
      effects: {late: -0.1, reach: -0.09, focus: 0.2}

- key: the-loose-handle
  title: {en: The loose handle, zh-hans: 松动的把手}
  character: engineer
  concepts: [ethics]
  earliest: 5
  story:
    en: >-
      {engineer} holds up a pot in one hand and its handle in the other. "One batch. A few of them. Nobody is hurt yet."
      The pot is made to carry boiling stew.
    zh-hans: "{engineer}一手举着锅，一手举着锅把。“一个批次，就几口。还没人受伤。”这口锅可是用来端滚烫的炖菜的。"
  hint:
    en: People could be scalded, so they must be told. What remains is whether to put it right with money or with work.
    zh-hans: 可能有人被烫伤，所以必须告知。剩下的问题是花钱补救，还是出力补救。
  choices:
    - key: recall
      text: {en: "Recall the batch, and send new pots.", zh-hans: 召回这一批，寄出新锅。}
      outcome:
        en: It costs a fortune. People tell each other how well you behaved.
        zh-hans: 花了一大笔钱。人们口口相传，说你做得地道。
      effects: {refund: 0.3, cost: 0.8, reputation: 0.1}
    - key: repair
      text: {en: "Warn every owner, and mend their pots yourselves.", zh-hans: 提醒每位买主，亲自上门修锅。}
      outcome:
        en: You meet a great many customers, and eat a great deal of stew.
        zh-hans: 你见了许多客户，也吃了许多炖菜。
      effects: {focus: 0.4, morale: -0.09, insight: 0.4}
    - key: quiet
      level: 2
      text: {en: "Change the next batch, and say nothing.", zh-hans: 改进下一批，什么也不说。}
      lapse: true
      outcome:
        en: No handle has come off yet. You think about it at every meal.
        zh-hans: 还没有把手掉下来。你每顿饭都想着这件事。
      effects: {morale: -0.3, churn: 0.1}
      chance: 0.7
      twist: {refund: 0.3, reputation: -0.4, veto: 0.15}
      twist_outcome:
        en: One comes off at a school picnic. A safety inspector asks when you first knew, and moves in.
        zh-hans: 学校野餐时掉了一个。安全监察员问你是什么时候知道的，然后驻进了公司。
    - key: redesign
      level: 3
      text: {en: "Recall it, and rivet every handle from now on.", zh-hans: 召回，从此每个把手都用铆钉固定。}
      outcome:
        en: You could tow a boat with it. Somebody does, and films it.
        zh-hans: 结实得能拖船。真有人拖了，还拍了视频。
      effects: {refund: 0.2, cost: 0.6, unit_cost: 0.07, quality: 0.07}

- key: own-label
  title: {en: Somebody else's name, zh-hans: 别人的牌子}
  character: rival
  concepts: [channels]
  earliest: 5
  latest: 11
  story:
    en: >-
      {rival} would like to sell your pot as {giant}'s own, in beige. "You make it, we put our name on it, and you never
      have to meet a customer again."
    zh-hans: "{rival}想把你的锅改成米色，贴上 {giant} 的牌子卖。“你来做，我们贴牌，你再也不用见客户了。”"
  hint:
    en: >-
      His orders bring cash and scale, and build his name with your work. How much do you need the one, and how long will
      the other hurt?
    zh-hans: 他的订单带来现金和规模，也用你的劳动成就他的品牌。前者你有多需要，后者又会伤你多久？
  choices:
    - key: beige
      text: {en: Make the beige pots., zh-hans: 生产米色的锅。}
      outcome:
        en: The factory gives you a better rate. Your best rival is now your own pot.
        zh-hans: 工厂给了你更好的价格。你最强的对手成了你自己的锅。
      effects: {cost: -2.8, unit_cost: -0.07, rivals: 0.25}
    - key: own
      text: {en: Sell under your own name only., zh-hans: 只用自己的品牌卖。}
      outcome:
        en: He says that beige is the future. You will take that risk.
        zh-hans: 他说米色才是未来。这个险你愿意冒。
      effects: {morale: 0.04}
    - key: markets
      level: 2
      text: {en: Answer with a tour of food markets., zh-hans: 到各地美食集市巡展，作为回应。}
      outcome:
        en: You ladle stew in eleven towns, and sell to people who have tasted it.
        zh-hans: 你在十一个镇上给人盛炖菜，把锅卖给尝过的人。
      effects: {focus: 0.4, cost: 0.6, reputation: 0.13}
    - key: both
      level: 3
      text: {en: "Agree, if your name is on the lid too.", zh-hans: 同意，但锅盖上也要有你的名字。}
      outcome:
        en: He agrees, in return for a say in your designs.
        zh-hans: 他答应了，条件是对你的设计有发言权。
      effects: {unit_cost: -0.07, reach: 0.08, veto: 0.07}

- key: thinner-steel
  title: {en: A little thinner, zh-hans: 再薄一点}
  character: supplier
  concepts: [contribution-margin]
  earliest: 3
  latest: 10
  story:
    en: >-
      {supplier} puts two pots on the table. "This one is thinner. It is just as safe, and the stew cools a little
      sooner." {cofounder} holds it as if it had insulted his mother.
    zh-hans: "{supplier}把两口锅放在桌上。“这口薄一些，一样安全，只是炖菜凉得快一点。”{cofounder}端着它，仿佛它骂了他的母亲。"
  hint:
    en: >-
      The margin is the price less the cost of one more pot. A saving helps only if it is larger than what buyers take off
      the price.
    zh-hans: 边际贡献是价格减去多做一口锅的成本。省下的钱要多于买家因此少付的钱，才算有用。
  choices:
    - key: thin
      text: {en: Use the thinner steel., zh-hans: 用更薄的钢材。}
      outcome: {en: "Each pot costs less, and feels it.", zh-hans: 每口锅都便宜了，一上手就知道。}
      effects: {unit_cost: -0.14, appeal: -0.06, quality: -0.02}
    - key: box
      text: {en: "Keep the steel, and design a cheaper box.", zh-hans: 钢材不变，设计更便宜的包装盒。}
      outcome:
        en: The new box is plain brown. People call it tasteful.
        zh-hans: 新盒子是素净的棕色。大家说很有品位。
      effects: {focus: 0.4, unit_cost: -0.02}
    - key: thick
      level: 2
      text: {en: "Go thicker, and promise it for life.", zh-hans: 加厚，并承诺终身保用。}
      outcome:
        en: It will outlive its owners, and they pay for that.
        zh-hans: 它会比主人还长寿，主人也愿意为此付钱。
      effects: {unit_cost: 0.11, appeal: 0.07}
    - key: extras
      level: 3
      text: {en: Add a cookbook and a ladle to every pot., zh-hans: 每口锅附送食谱和汤勺。}
      outcome:
        en: They cost little to make, once you have paid the photographer.
        zh-hans: 付过摄影师的钱之后，这些东西成本很低。
      effects: {cost: 1.4, unit_cost: 0.04, appeal: 0.05}
