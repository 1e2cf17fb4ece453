key: product
kind: campaign
look: workshop
title: {en: "Emberpot: a product in a box", zh-hans: Emberpot：装在盒子里的产品}
summary:
  en: You pay for every unit before you sell it, and most people buy only once. Growth eats cash.
  zh-hans: 每件货都得先付钱才能卖，而多数人只买一次。增长会吞掉现金。
story:
  en: >-
    {cofounder} has built a pot that brings a stew to the boil and then cooks it for hours with no power at all. Friends
    keep borrowing the prototype. The factory wants its money before it ships, shops pay when they feel like it, and
    whatever you do not sell sits in the shed. You have three years.
  zh-hans: "{cofounder}做了一口锅：把炖菜烧开之后，不用一点电就能再焖上几个小时。朋友们总来借样品。工厂要先收钱再发货，商店想起来才付款，卖不掉的全堆在棚子里。你有三年时间。"
names: {company: Emberpot, giant: Hausmann, discounter: Potz4Less}
unit: {en: pot, zh-hans: 锅}
currency: €
opens:
  {market: 1, research: 1, build: 1, price: 2, stock: 2, dilemma: 2, marketing: 3, debt: 4, team: 4, equity: 5, partners: 6}
economy:
  salary: 14000
  overhead: 13000
  repeat: 0.06
  stocked: true
  spoilage: 0.2
  late: 0.35
  word_of_mouth: 0.35
  multiple: 8
  idea_value: 850000
  credit: 0.8
  volatility: 0.14
start: {cash: 160000}
goals: {people: 100000, value: 6000000}
segments:
  - key: families
    title: {en: Busy families, zh-hans: 忙碌的家庭}
    story:
      en: A huge market that compares prices. The margin is thin, so the volume has to be large.
      zh-hans: 市场巨大，人人比价。利润薄，所以必须走量。
    size: 120000
    price: 85
    unit_cost: 30
    lead_cost: 6
    selling: 0.6
    standard: 0.4
    churn: 0.15
    caseload: 7000
    people: 2
  - key: campers
    title: {en: Campers and sailors, zh-hans: 露营和航海爱好者}
    story:
      en: They pay well for gear that survives a fall, and they read every review.
      zh-hans: 他们舍得为摔不坏的装备花钱，而且每条评价都看。
    size: 54000
    price: 170
    unit_cost: 55
    lead_cost: 12
    selling: 0.8
    standard: 0.55
    churn: 0.12
    caseload: 3000
    people: 4
  - key: caterers
    title: {en: Caterers, zh-hans: 餐饮承办商}
    story:
      en: They want the forty-litre version, built like a tank, and a visit from somebody who can cook.
      zh-hans: 他们要四十升的型号，要结实得像坦克，还要一个会做菜的人上门拜访。
    size: 14000
    price: 720
    unit_cost: 250
    lead_cost: 42
    selling: 1.4
    standard: 0.7
    churn: 0.1
    caseload: 550
    people: 18
partners:
  - key: stores
    title: {en: Marlowe's department stores, zh-hans: Marlowe 百货}
    story:
      en: Shelf space in every large town, on their terms.
      zh-hans: 每座大城镇都有你的货架，不过条件由他们定。
    fee: 10000
    reach: 0.045
    commission: 0.08
    late: 0.15
  - key: factory
    title: {en: Baltic Steelworks, zh-hans: Baltic 钢铁厂}
    story:
      en: Pay for a mould of your own, and every pot costs less.
      zh-hans: 出钱开一套专用模具，每口锅的成本都会降低。
    fee: 55000
    saving: 0.12
headlines:
  - {trend: market_up, text: {en: "Gas prices jump, and everybody wants to cook for less.", zh-hans: 燃气涨价，人人都想省着做饭。}}
  - {trend: market_up, text: {en: A television chef declares this the year of the stew., zh-hans: 一位电视名厨宣布：今年是炖菜之年。}}
  - {trend: market_down, text: {en: The hottest season on record. Nobody wants soup., zh-hans: 有记录以来最热的一季，没人想喝汤。}}
  - {trend: market_down, text: {en: Households put off buying anything that they can live without., zh-hans: 家家户户能不买的就先不买。}}
  - {trend: giant, text: {en: "{giant} unveils a thermal cooker with a ten-year guarantee.", zh-hans: "{giant} 推出一款焖烧锅，保修十年。"}}
  - {trend: giant, text: {en: "{giant} takes the best shelf in every kitchen shop.", zh-hans: "{giant} 占下了每家厨具店最好的货架。"}}
  - {trend: discounter, text: {en: "{discounter} lands a container of look-alikes.", zh-hans: "{discounter} 运来了一集装箱的仿品。"}}
  - {trend: discounter, text: {en: "{discounter} offers two pots for the price of one.", zh-hans: "{discounter} 的锅买一送一。"}}
dilemmas: [general, product]
