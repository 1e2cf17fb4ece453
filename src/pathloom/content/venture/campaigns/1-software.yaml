key: software
kind: campaign
look: software
title: {en: "Rotabird: software by subscription", zh-hans: Rotabird：订阅制软件}
summary:
  en: Each customer costs a lot to win and pays a little every quarter. Keep them, and it compounds.
  zh-hans: 每位客户都要花大价钱争取，每季度却只付一点。留住他们，就能越滚越大。
story:
  en: >-
    You and {cofounder} spent two summers waiting tables and watching managers plan shifts on the backs of receipts.
    Your app does it in a minute. So far it runs on one laptop, and you have each put in your savings. Somebody will pay
    for it, but you do not yet know who, or how much. You have three years.
  zh-hans: 你和{cofounder}端了两个夏天的盘子，看着经理们在小票背面排班。你们的应用一分钟就能排好。眼下它只在一台笔记本电脑上运行，你们俩都投进了自己的积蓄。总会有人愿意付钱，只是你还不知道是谁、愿付多少。你有三年时间。
names: {company: Rotabird, giant: Omnistaff, discounter: ShiftCheap}
unit: {en: subscription for a quarter, zh-hans: 季度订阅}
currency: €
opens: {market: 1, research: 1, build: 1, price: 2, dilemma: 2, marketing: 3, team: 4, equity: 4, debt: 5, partners: 6}
economy:
  salary: 12000
  overhead: 18000
  word_of_mouth: 0.3
  multiple: 10
  idea_value: 950000
start: {cash: 220000}
goals: {people: 48000, value: 3800000}
segments:
  - key: cafes
    title: {en: Cafés and shops, zh-hans: 咖啡馆和商店}
    story:
      en: There are thousands, and an advert reaches them. They want something simple and cheap, and they come and go.
      zh-hans: 数以千计，打广告就能触达。他们要的是简单便宜，来得快，去得也快。
    size: 9000
    price: 170
    unit_cost: 26
    lead_cost: 55
    selling: 0.5
    standard: 0.35
    churn: 0.12
    caseload: 600
    people: 10
  - key: clinics
    title: {en: Clinics, zh-hans: 诊所}
    story:
      en: A missed shift matters here. They pay more and stay longer, and they expect it to work.
      zh-hans: 在这里，漏排一个班可是大事。他们付得更多，留得更久，也要求产品靠得住。
    size: 2700
    price: 530
    unit_cost: 80
    lead_cost: 160
    selling: 0.9
    standard: 0.55
    churn: 0.08
    caseload: 180
    people: 34
  - key: hotels
    title: {en: Hotel chains, zh-hans: 连锁酒店}
    story:
      en: Few, rich and slow. They buy from people, not adverts, and only a polished product will do.
      zh-hans: 数量少，有钱，动作慢。他们认人不认广告，而且只要打磨成熟的产品。
    size: 660
    price: 2150
    unit_cost: 300
    lead_cost: 680
    selling: 1.5
    standard: 0.7
    churn: 0.05
    caseload: 40
    people: 140
partners:
  - key: tills
    title: {en: TillPoint, zh-hans: TillPoint}
    story:
      en: Its tills are on every counter, and it would put you on their home screen.
      zh-hans: 家家柜台上都有它的收银机，它愿意把你放到首页上。
    fee: 10000
    reach: 0.022
    commission: 0.1
  - key: helpdesk
    title: {en: Night Owl Support, zh-hans: Night Owl 客服}
    story:
      en: It answers your customers' calls round the clock, and hosts the app for less.
      zh-hans: 它全天候替你接听客户来电，托管应用的费用也更低。
    fee: 6000
    saving: 0.3
    support: 0.5
    commission: 0.08
headlines:
  - {trend: market_up, text: {en: A new law makes employers record every hour worked., zh-hans: 新法规要求雇主记录每一个工时。}}
  - {trend: market_up, text: {en: "Staff are scarce, and a fair rota has become a way to keep them.", zh-hans: 人手紧缺，公平排班成了留人的办法。}}
  - {trend: market_down, text: {en: "Energy bills double, and managers comb through their subscriptions.", zh-hans: 能源账单翻倍，经理们开始逐项清理订阅。}}
  - {trend: market_down, text: {en: A data leak at another app makes buyers nervous., zh-hans: 另一款应用泄露了数据，买家人心惶惶。}}
  - {trend: giant, text: {en: "{giant} adds shift planning to its payroll suite.", zh-hans: "{giant} 在薪酬套件里加入了排班功能。"}}
  - {trend: giant, text: {en: "{giant} hires forty engineers for its scheduling team.", zh-hans: "{giant} 为排班团队招了四十名工程师。"}}
  - {trend: discounter, text: {en: "{discounter} is now free for the first six months.", zh-hans: "{discounter} 现在前六个月免费。"}}
  - {trend: discounter, text: {en: "{discounter} copies your home page, down to the typing error.", zh-hans: "{discounter} 照抄了你的主页，连错别字都没落下。"}}
dilemmas: [general, software]
