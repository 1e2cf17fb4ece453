key: social
kind: campaign
look: community
title: "Duskwell: a social enterprise"
summary: Those who need you most can pay least. A funder makes up the gap, late, and the score counts lives.
story: >-
  Where you grew up, homework stops at sunset. You and {cofounder} rent out solar kits for less than a household spends
  on paraffin. A foundation pays you for each home that you keep lit, more for the remote ones, once its auditors have
  been round. Investors are few, and people reached count for more than profit. You have three years.
names: {company: Duskwell, giant: SunCorp, discounter: GlowMart}
unit: kit rented for a quarter
currency: $
opens: {market: 1, research: 1, build: 1, price: 2, dilemma: 2, marketing: 3, team: 4, debt: 4, partners: 5, equity: 6}
economy:
  salary: 3000
  overhead: 4500
  late: 0.15
  word_of_mouth: 0.35
  interview_cost: 25
  experiment_cost: 1000
  interest: 0.022
  multiple: 7
  idea_value: 160000
  rivalry: 0.7
start: {cash: 72000}
goals: {people: 56000, value: 650000, customers_weight: 35, value_weight: 15}
segments:
  - key: towns
    title: Market towns
    story: Easy to reach and able to pay, but they have other options, and the funder adds nothing.
    size: 27000
    price: 30
    unit_cost: 10
    lead_cost: 6
    selling: 0.6
    standard: 0.55
    churn: 0.1
    caseload: 1000
    people: 4
  - key: villages
    title: Farming villages
    story: Money comes with the harvest. Neighbours listen to neighbours, and the funder helps a little.
    size: 30000
    price: 17
    unit_cost: 11
    subsidy: 8
    lead_cost: 6
    selling: 1
    standard: 0.48
    churn: 0.08
    caseload: 900
    people: 5
  - key: highlands
    title: Remote highlands
    story: A day's walk from a road. They cannot cover your costs, but they stay, and the funder pays most for them.
    size: 16000
    price: 9
    unit_cost: 11
    subsidy: 15
    lead_cost: 9
    selling: 1.4
    standard: 0.38
    churn: 0.06
    caseload: 750
    people: 7
partners:
  - key: savings
    title: The women's savings groups
    story: They meet in every village, and their word is trusted. They collect the rent, and keep some.
    fee: 3000
    reach: 0.017
    commission: 0.11
    late: 0.1
  - key: repairers
    title: The phone repairers' guild
    story: Train them once, and a broken kit is mended where it stands.
    fee: 9000
    saving: 0.08
    support: 0.45
    commission: 0.08
headlines:
  - {trend: market_up, text: "A fine harvest puts money in every pocket."}
  - {trend: market_up, text: "The paraffin subsidy ends, and a lamp now costs twice as much to fill."}
  - {trend: market_down, text: "The rains fail, and families cut every expense."}
  - {trend: market_down, text: "A minister promises that the grid is coming next year. Again."}
  - {trend: giant, text: "{giant} bundles a television with its solar kit."}
  - {trend: giant, text: "{giant} opens service centres across the province."}
  - {trend: discounter, text: "{discounter} fills the markets with cheap lanterns."}
  - {trend: discounter, text: "{discounter} drops its deposit altogether."}
dilemmas: [general, social]
