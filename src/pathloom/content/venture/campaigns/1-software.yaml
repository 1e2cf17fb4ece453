key: software
kind: campaign
look: software
title: "Rotabird: software by subscription"
summary: Each customer costs a lot to win and pays a little every quarter. Keep them, and it compounds.
story: >-
  You and {cofounder} spent two summers waiting tables and watching managers plan shifts on the backs of receipts.
  Your app does it in a minute. So far it runs on one laptop, and you have each put in your savings. Somebody will pay
  for it, but you do not yet know who, or how much. You have three years.
names: {company: Rotabird, giant: Omnistaff, discounter: ShiftCheap}
unit: subscription for a quarter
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
    title: Cafés and shops
    story: There are thousands, and an advert reaches them. They want something simple and cheap, and they come and go.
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
    title: Clinics
    story: A missed shift matters here. They pay more and stay longer, and they expect it to work.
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
    title: Hotel chains
    story: Few, rich and slow. They buy from people, not adverts, and only a polished product will do.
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
    title: TillPoint
    story: Its tills are on every counter, and it would put you on their home screen.
    fee: 10000
    reach: 0.022
    commission: 0.1
  - key: helpdesk
    title: Night Owl Support
    story: It answers your customers' calls round the clock, and hosts the app for less.
    fee: 6000
    saving: 0.3
    support: 0.5
    commission: 0.08
headlines:
  - {trend: market_up, text: "A new law makes employers record every hour worked."}
  - {trend: market_up, text: "Staff are scarce, and a fair rota has become a way to keep them."}
  - {trend: market_down, text: "Energy bills double, and managers comb through their subscriptions."}
  - {trend: market_down, text: "A data leak at another app makes buyers nervous."}
  - {trend: giant, text: "{giant} adds shift planning to its payroll suite."}
  - {trend: giant, text: "{giant} hires forty engineers for its scheduling team."}
  - {trend: discounter, text: "{discounter} is now free for the first six months."}
  - {trend: discounter, text: "{discounter} copies your home page, down to the typing error."}
dilemmas: [general, software]
