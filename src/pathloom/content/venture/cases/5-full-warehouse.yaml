key: full-warehouse
kind: case
look: workshop
title: {en: "Puffin Post: a warehouse full of puffins", zh-hans: Puffin Post：满仓库的海鹦}
summary:
  en: You printed far too many board games, with borrowed money. They are not selling, and the roof leaks.
  zh-hans: 你借钱印了太多桌游。货卖不动，屋顶还漏雨。
story:
  en: >-
    Your board game about seabirds delivering letters sold out in a week, so you borrowed from {banker} and printed a
    mountain of them. Then you raised the price, to pay for the mountain. Now the boxes reach the ceiling, the damp is
    getting in, and the wages are due. {cofounder} refuses to sell a masterpiece for less than it deserves.
  zh-hans: 你那款海鸟送信的桌游一周就卖光了，于是你向{banker}借钱，印了一座山那么多。为了付这座山的钱，你又涨了价。如今盒子堆到了天花板，潮气直往里钻，工资也该发了。{cofounder}坚决不肯贱卖一件杰作。
names: {company: Puffin Post, giant: Parlour Brothers, discounter: Pigeon Post}
unit: {en: game, zh-hans: 桌游}
currency: €
turns: 4
opens: {price: 1, stock: 1, marketing: 1, debt: 1, dilemma: 1}
economy:
  salary: 8000
  overhead: 16000
  repeat: 0.04
  stocked: true
  spoilage: 0.2
  late: 0.15
  word_of_mouth: 0.6
  multiple: 5
  idea_value: 200000
  credit: 0.3
  volatility: 0.07
  mishaps: 0
start:
  cash: 58000
  customers: 3000
  price: 58
  sales: 17400
  marketing: 3000
  quality: 0.7
  builders: 1
  sellers: 1
  morale: 0.6
  stock: 9000
  debt: 70000
goals:
  people: 19000
  value: 120000
  survival_weight: 20
  customers_weight: 30
  value_weight: 35
  control_weight: 5
  team_weight: 10
segments:
  - key: families
    title: {en: Families who play, zh-hans: 爱玩桌游的家庭}
    story:
      en: They love it once they have played it. In the shop they look at the price, and put it back.
      zh-hans: 只要玩过就会喜欢。可在店里，他们看一眼价格就放了回去。
    size: 110000
    price: 36
    size_spread: 0.12
    price_spread: 0.06
    unit_cost: 15
    lead_cost: 7.5
    selling: 1
    standard: 0.45
    churn: 0.1
    caseload: 7000
    people: 4
headlines:
  - {trend: market_up, text: {en: Six wet weekends in a row. Families are desperate., zh-hans: 连着六个周末下雨，家家都闷坏了。}}
  - {trend: market_down, text: {en: A new games console empties every piggy bank., zh-hans: 一款新游戏机掏空了所有存钱罐。}}
  - {trend: giant, text: {en: "{giant} brings out its old property game again, with penguins.", zh-hans: "{giant} 又把老掉牙的地产游戏拿出来卖，这回加了企鹅。"}}
  - {trend: discounter, text: {en: "{discounter} appears in supermarkets, with very similar birds.", zh-hans: "{discounter} 在超市上架，上面的鸟十分眼熟。"}}
script: {1: what-they-cost-us, 2: lindqvist-counts, 3: the-same-mistake}
dilemmas:
  - key: what-they-cost-us
    title: {en: But they cost us so much, zh-hans: 可我们花了那么多钱}
    character: accountant
    concepts: [contribution-margin]
    story:
      en: >-
        {cofounder} keeps repeating what each box cost to print. "That money has gone," says {accountant}. "It went last
        year. It is not in the box, {cofounder}. I have looked."
      zh-hans: "{cofounder}反复念叨每盒的印刷成本。“那笔钱已经没了，”{accountant}说，“去年就没了。它不在盒子里，{cofounder}，我找过了。”"
    hint:
      en: >-
        What you have already paid cannot be changed. Ask only what each option brings in from now on, and how soon you
        need it.
      zh-hans: 已经付出的钱无法改变。只需问：每个选项从现在起能带来多少，你又多快需要这笔钱。
    choices:
      - key: luxury
        text:
          en: Add a gold sticker, and call it the collector's edition.
          zh-hans: 贴上金色贴纸，就叫典藏版。
        outcome: {en: "It is the same mountain, and now it glitters.", zh-hans: 还是那座山，只是闪闪发光了。}
        effects: {cost: 1.6, appeal: 0.02}
      - key: cafes
        text: {en: "Tour the games cafés, and teach people to play.", zh-hans: 跑遍桌游吧，教大家玩。}
        outcome:
          en: Everybody who plays it wants it. You dream about puffins.
          zh-hans: 玩过的人都想买。你做梦都是海鹦。
        effects: {focus: 0.2, cost: 0.6, buzz: 1.3}
      - key: chain
        level: 2
        text:
          en: Let a bargain chain feature it, for a fee paid to you now.
          zh-hans: 让折扣连锁店主推它，对方现在就付你一笔钱。
        outcome:
          en: The cheque clears. Your masterpiece is beside the cheap socks.
          zh-hans: 钱到账了。你的杰作摆在廉价袜子旁边。
        effects: {cost: -2.5, appeal: -0.05}
      - key: site
        level: 3
        text:
          en: List it on a big shopping site, which takes a cut.
          zh-hans: 放到大型购物网站上卖，网站要抽成。
        outcome:
          en: Orders come from everywhere, and the site nibbles each one.
          zh-hans: 订单从四面八方涌来，每一单都被网站啃掉一口。
        effects: {reach: 0.27, commission: 0.08}

  - key: lindqvist-counts
    title: {en: "{banker} counts the boxes", zh-hans: "{banker}来数盒子"}
    character: banker
    concepts: [debt]
    story:
      en: >-
        {banker} has come to see what his loan bought. He stands in the warehouse for some time. A drip lands on his hat.
        "The bank," he says, "would like to discuss its feelings."
      zh-hans: "{banker}来看看他的贷款都买了些什么。他在仓库里站了好一会儿，一滴水落在他的帽子上。“本行，”他说，“想谈谈本行的感受。”"
    hint:
      en: >-
        Look at the payments that are due before your stock turns into cash. More time is worth buying only if you need
        it.
      zh-hans: 看看在存货变成现金之前有哪些款项到期。真缺时间，才值得花钱买时间。
    choices:
      - key: extend
        text:
          en: Ask for more credit, at a higher rate on all of it.
          zh-hans: 申请追加贷款，全部借款都按更高的利率算。
        outcome:
          en: He agrees, and takes a game home as a hostage.
          zh-hans: 他同意了，还带了一盒回家当人质。
        effects: {loan: 3, interest: 0.02}
      - key: figures
        text: {en: "Show him your figures, and ask for nothing.", zh-hans: 给他看账目，什么也不要。}
        outcome:
          en: He reads them twice, and lowers the rate by a hair.
          zh-hans: 他看了两遍，把利率降了一丝丝。
        effects: {focus: 0.1, interest: -0.005}
      - key: move
        level: 2
        text: {en: "Give up the office, and work among the boxes.", zh-hans: 退掉办公室，在盒子堆里办公。}
        outcome:
          en: The rent falls. Your desk is made of stock, and shrinks as you sell.
          zh-hans: 租金降了。你的办公桌是存货垒的，越卖越矮。
        effects: {overhead: -0.4, morale: -0.16}
      - key: cash
        level: 3
        text: {en: Make the shops pay on delivery., zh-hans: 要求商店货到付款。}
        outcome:
          en: The money comes sooner, and a few shops stop ordering.
          zh-hans: 钱来得快了，有几家店不再订货。
        effects: {late: -0.15, reach: -0.06}

  - key: the-same-mistake
    title: {en: A wonderful price for a mountain, zh-hans: 再来一座山，价格特别好}
    character: supplier
    concepts: [forecasting, working-capital]
    story:
      en: >-
        {supplier} has a gap at the printing works. "Pay for the plates now, and every new box is cheaper. It only makes
        sense for a big run, of course." {cofounder}'s eyes have begun to shine again.
      zh-hans: "{supplier}的印刷厂正好有空档。“现在出钱制版，以后每一盒都更便宜。当然，印得多才划算。”{cofounder}的眼睛又亮了起来。"
    hint:
      en: >-
        A lower cost helps only on boxes that you have yet to order. How many will that be, given what is still on the
        shelf?
      zh-hans: 成本降低，只对还没下单的那些盒子有用。想想架子上还剩多少，你还会再订多少？
    choices:
      - key: plates
        text: {en: Pay for the plates., zh-hans: 出钱制版。}
        outcome:
          en: New boxes will be cheap. Now you only have to need them.
          zh-hans: 新印的会很便宜。现在只差用得着它们了。
        effects: {cost: 1.2, unit_cost: -0.28}
      - key: decline
        text:
          en: Thank her, and lead {cofounder} away.
          zh-hans: 谢谢她，把{cofounder}拉走。
        outcome: {en: He looks back twice., zh-hans: 他回了两次头。}
      - key: small-box
        level: 2
        text: {en: Design a smaller box for the next printing., zh-hans: 为下一次印刷设计更小的盒子。}
        outcome:
          en: It is cheaper to make, and looks less of a present.
          zh-hans: 做起来更便宜，看着也不那么像礼物了。
        effects: {unit_cost: -0.26, appeal: -0.03}
      - key: orders
        level: 3
        text: {en: Ask players to order ahead before you print more., zh-hans: 请玩家先预订，然后再加印。}
        outcome:
          en: They pay first, at a small discount, and tell you how many to make.
          zh-hans: 他们享受一点折扣，先付了钱，也告诉了你该印多少。
        effects: {refund: -0.15, commission: 0.045, research: 15}
