key: product
kind: campaign
look: workshop
title: "Emberpot: a product in a box"
summary: You pay for every unit before you sell it, and most people buy only once. Growth eats cash.
story: >-
  {cofounder} has built a pot that brings a stew to the boil and then cooks it for hours with no power at all. Friends
  keep borrowing the prototype. The factory wants its money before it ships, shops pay when they feel like it, and
  whatever you do not sell sits in the shed. You have three years.
names: {company: Emberpot, giant: Hausmann, discounter: Potz4Less}
unit: pot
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
    title: Busy families
    story: A huge market that compares prices. The margin is thin, so the volume has to be large.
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
    title: Campers and sailors
    story: They pay well for gear that survives a fall, and they read every review.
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
    title: Caterers
    story: They want the forty-litre version, built like a tank, and a visit from somebody who can cook.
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
    title: Marlowe's department stores
    story: Shelf space in every large town, on their terms.
    fee: 10000
    reach: 0.045
    commission: 0.08
    late: 0.15
  - key: factory
    title: Baltic Steelworks
    story: Pay for a mould of your own, and every pot costs less.
    fee: 55000
    saving: 0.12
headlines:
  - {trend: market_up, text: "Gas prices jump, and everybody wants to cook for less."}
  - {trend: market_up, text: "A television chef declares this the year of the stew."}
  - {trend: market_down, text: "The hottest season on record. Nobody wants soup."}
  - {trend: market_down, text: "Households put off buying anything that they can live without."}
  - {trend: giant, text: "{giant} unveils a thermal cooker with a ten-year guarantee."}
  - {trend: giant, text: "{giant} takes the best shelf in every kitchen shop."}
  - {trend: discounter, text: "{discounter} lands a container of look-alikes."}
  - {trend: discounter, text: "{discounter} offers two pots for the price of one."}
dilemmas: [general, product]
