key: social
kind: campaign
look: community
title: {en: "Duskwell: a social enterprise", zh-hans: Duskwell：一家社会企业}
summary:
  en: Those who need you most can pay least. A funder makes up the gap, late, and the score counts lives.
  zh-hans: 最需要你的人最付不起钱。资助方会补上差额，只是来得晚；得分看的是你改变了多少人的生活。
story:
  en: >-
    Where you grew up, homework stops at sunset. You and {cofounder} rent out solar kits for less than a household spends
    on paraffin. A foundation pays you for each home that you keep lit, more for the remote ones, once its auditors have
    been round. Investors are few, and people reached count for more than profit. You have three years.
  zh-hans: 在你长大的地方，太阳一落山，作业就写不成了。你和{cofounder}出租太阳能套件，租金比一家人买煤油的钱还少。你每让一户人家亮着灯，一家基金会就付你一笔钱，偏远的人家付得更多，不过要等审计员查过之后。投资人很少，惠及多少人比利润更重要。你有三年时间。
names: {company: Duskwell, giant: SunCorp, discounter: GlowMart}
unit: {en: kit rented for a quarter, zh-hans: 套件（租用一季度）}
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
    title: {en: Market towns, zh-hans: 集镇}
    story:
      en: Easy to reach and able to pay, but they have other options, and the funder adds nothing.
      zh-hans: 容易触达，也付得起钱，但他们有别的选择，资助方也不给补贴。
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
    title: {en: Farming villages, zh-hans: 农村}
    story:
      en: Money comes with the harvest. Neighbours listen to neighbours, and the funder helps a little.
      zh-hans: 有了收成才有钱。邻里之间互相信得过，资助方也会补贴一点。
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
    title: {en: Remote highlands, zh-hans: 偏远山区}
    story:
      en: A day's walk from a road. They cannot cover your costs, but they stay, and the funder pays most for them.
      zh-hans: 离公路要走一整天。他们付的钱抵不上你的成本，但会一直用下去，资助方给的补贴也最多。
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
    title: {en: The women's savings groups, zh-hans: 妇女储蓄互助会}
    story:
      en: They meet in every village, and their word is trusted. They collect the rent, and keep some.
      zh-hans: 她们村村都有聚会，说话有人信。她们代收租金，并留下一部分。
    fee: 3000
    reach: 0.017
    commission: 0.11
    late: 0.1
  - key: repairers
    title: {en: The phone repairers' guild, zh-hans: 手机维修行会}
    story:
      en: Train them once, and a broken kit is mended where it stands.
      zh-hans: 培训他们一次，套件坏了就能就地修好。
    fee: 9000
    saving: 0.08
    support: 0.45
    commission: 0.08
headlines:
  - {trend: market_up, text: {en: A fine harvest puts money in every pocket., zh-hans: 大丰收，人人口袋里都有了钱。}}
  - {trend: market_up, text: {en: "The paraffin subsidy ends, and a lamp now costs twice as much to fill.", zh-hans: 煤油补贴取消，添一盏灯的油要花两倍的钱。}}
  - {trend: market_down, text: {en: "The rains fail, and families cut every expense.", zh-hans: 久旱无雨，家家能省则省。}}
  - {trend: market_down, text: {en: A minister promises that the grid is coming next year. Again., zh-hans: 一位部长承诺明年就通电网。又是明年。}}
  - {trend: giant, text: {en: "{giant} bundles a television with its solar kit.", zh-hans: "{giant} 把电视机和太阳能套件捆绑销售。"}}
  - {trend: giant, text: {en: "{giant} opens service centres across the province.", zh-hans: "{giant} 在全省开设服务中心。"}}
  - {trend: discounter, text: {en: "{discounter} fills the markets with cheap lanterns.", zh-hans: "{discounter} 的廉价提灯摆满了集市。"}}
  - {trend: discounter, text: {en: "{discounter} drops its deposit altogether.", zh-hans: "{discounter} 干脆不收押金了。"}}
dilemmas: [general, social]
