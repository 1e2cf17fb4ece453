- key: market-sizing-1
  type: numeric
  concepts: [market-sizing]
  level: 1
  parameters:
    count: {from: 2000, to: 6000, step: 500}
    monthly: {from: 20, to: 60, step: 10}
  prompt:
    en: >-
      Mariam sells booking software to yoga studios at €{{monthly}} a month. Her country has {{count}} studios,
      all of which take bookings. What total market (TAM) should she put in her plan, in whole euros a year?
    zh-hans: 玛丽亚姆向瑜伽馆销售预约软件，每月收费 €{{monthly}}。她的国家有 {{count}} 家瑜伽馆，全都接受预约。她在计划书里应把总市场（TAM）写成每年多少欧元？请填整数。
  answer: count * monthly * 12
  tolerance: 0
  unit: {en: € a year, zh-hans: 欧元/年}
  mistakes:
    - answer: count * monthly
      feedback: {en: Market size is stated for a year., zh-hans: 市场规模是按年计算的。}
  feedback:
    en: Multiply the number of customers by what each would pay in a year.
    zh-hans: 用客户数乘以每位客户一年会付的钱。
  hints:
    - {en: "What does one studio pay in a year?", zh-hans: 一家瑜伽馆一年付多少钱？}
  solution:
    en: '{{count}} studios × €{{monthly}} × 12 = €{{count * monthly * 12}} a year.'
    zh-hans: "{{count}} 家 × €{{monthly}} × 12 = 每年 €{{count * monthly * 12}}。"

- key: market-sizing-2
  type: matching
  concepts: [market-sizing]
  level: 1
  prompt:
    en: >-
      Stefan services home heat pumps around Cluj. Match each figure in his notes to its place in his market estimate.
    zh-hans: 斯特凡在克卢日一带保养家用热泵。请把他笔记里的每个数字与它在市场估算中的位置配对。
  options:
    - key: a
      text: {en: Yearly servicing of all heat pumps in the country, zh-hans: 全国所有热泵每年的保养费}
      match: {en: Total market (TAM), zh-hans: 总市场（TAM）}
    - key: b
      text:
        en: Yearly servicing of the brands he is certified for, within his driving range
        zh-hans: 在他车程范围内、他有资质保养的品牌每年的保养费
      match: {en: Serviceable market (SAM), zh-hans: 可服务市场（SAM）}
    - key: c
      text:
        en: Yearly servicing for the 400 homes that he can win and fit in
        zh-hans: 他争取得到、也忙得过来的 400 户每年的保养费
      match: {en: Obtainable market (SOM), zh-hans: 可获得市场（SOM）}
    - key: d
      text: {en: Yearly sales of new gas boilers, zh-hans: 新燃气锅炉每年的销售额}
      match: {en: Outside his market, zh-hans: 不属于他的市场}
  feedback:
    en: Each layer is a narrower part of the one before it.
    zh-hans: 每一层都是上一层中更小的一部分。
  hints:
    - en: Separate who needs it, whom he could serve and whom he will win.
      zh-hans: 分清谁有需求、他能服务谁、他能赢得谁。
  solution:
    en: >-
      All heat pumps make the TAM. Brand and distance narrow it to the SAM. Selling and capacity narrow it to the
      SOM. Boiler sales are a different need.
    zh-hans: 所有热泵构成 TAM；品牌和距离把它缩小为 SAM；销售能力和接单能力再把它缩小为 SOM。锅炉销售满足的是另一种需求。

- key: market-sizing-3
  type: single
  concepts: [market-sizing]
  level: 1
  prompt:
    en: >-
      Beatriz needs a first-year sales estimate for her dog-walking service in Lisbon. Which starting point will
      give the most credible one?
    zh-hans: 贝娅特丽丝要估算她在里斯本的遛狗服务第一年的销售额。从哪里入手，结果最可信？
  options:
    - key: a
      text:
        en: Dog owners she can sign up nearby, times their walks and her price
        zh-hans: 附近能签下的狗主人数，乘以次数和单价
      correct: true
    - key: b
      text:
        en: One per cent of what the country spends on its pets in a year
        zh-hans: 全国一年花在宠物身上的总支出的百分之一
      feedback:
        en: The 1% is arbitrary, and most pet spending is not on walks.
        zh-hans: 1% 是随口定的，而且宠物支出大多不是花在遛狗上。
    - key: c
      text:
        en: The sales of Europe's top walking firm, scaled down by half
        zh-hans: 欧洲最大的遛狗公司的销售额，再打个对折
      feedback:
        en: A mature firm's sales say little about a newcomer's first year.
        zh-hans: 成熟企业的销售额，说明不了新手第一年的情况。
    - key: d
      text:
        en: The income that she needs to cover her rent and other bills
        zh-hans: 她支付房租和其他各项账单所需要的收入
      feedback: {en: Her needs do not create customers., zh-hans: 她需要钱，并不会因此就有客户。}
  hints:
    - en: Which estimate is made of things that she can check?
      zh-hans: 哪种估算是由她能核实的数字构成的？
  solution:
    en: Customers × purchases × price is a bottom-up estimate. She can test each number in it.
    zh-hans: 客户数 × 购买次数 × 价格，是自下而上的估算，其中每个数字她都能检验。

- key: market-sizing-4
  type: numeric
  concepts: [market-sizing]
  level: 2
  parameters:
    farms: {from: 10000, to: 30000, step: 5000}
    dairy: [20, 30, 40]
    signal: [50, 60, 80]
    price: {from: 300, to: 600, step: 100}
  prompt:
    en: >-
      Ciara's herd monitor costs €{{price}} per farm a year. It suits only dairy farms with mobile coverage. Her
      country has {{farms}} farms, of which {{dairy}}% are dairy farms. Of those, {{signal}}% have coverage. She
      hopes to sign 50 farms this year. What is her serviceable market (SAM), in whole euros a year?
    zh-hans: 琪拉的牛群监测仪每个农场每年收费 €{{price}}，只适用于有移动信号的奶牛场。她的国家有 {{farms}} 个农场，其中 {{dairy}}% 是奶牛场，而奶牛场中 {{signal}}% 有信号。她希望今年签下 50 个农场。她的可服务市场（SAM）是每年多少欧元？请填整数。
  answer: farms * dairy * signal * price / 10000
  tolerance: 0
  unit: {en: € a year, zh-hans: 欧元/年}
  mistakes:
    - answer: farms * dairy * price / 100
      feedback:
        en: The monitor does not work on every dairy farm.
        zh-hans: 监测仪并不是在每个奶牛场都能用。
    - answer: 50 * price
      feedback:
        en: That is what she hopes to obtain, not all that she could serve.
        zh-hans: 这是她希望拿下的部分，不是她能服务的全部。
  feedback:
    en: Apply each filter in turn, then the yearly price.
    zh-hans: 依次套用每个筛选条件，再乘以年费。
  hints:
    - en: The second percentage is a share of the dairy farms.
      zh-hans: 第二个百分比是在奶牛场中所占的比例。
  solution:
    en: >-
      {{farms}} × {{dairy}}% × {{signal}}% = {{farms * dairy * signal / 10000}} farms. At €{{price}} each, SAM is
      €{{farms * dairy * signal * price / 10000}}.
    zh-hans: "{{farms}} × {{dairy}}% × {{signal}}% = {{farms * dairy * signal / 10000}} 个农场。每个 €{{price}}，SAM 为 €{{farms * dairy * signal * price / 10000}}。"

- key: market-sizing-5
  type: numeric
  concepts: [market-sizing]
  level: 2
  parameters:
    families: {from: 10000, to: 30000, step: 5000}
    lessons: {from: 20, to: 30, step: 5}
    price: {from: 20, to: 30, step: 5}
    cut: [10, 15, 20]
  prompt:
    en: >-
      Hyun-woo's marketplace matches families with music teachers, and keeps {{cut}}% of each fee. In his city,
      {{families}} families each buy {{lessons}} lessons a year at €{{price}}. An investor asks what his firm's
      yearly revenue would be if every lesson went through it. What should he answer, in whole euros?
    zh-hans: 贤宇的平台为家庭匹配音乐老师，从每笔课费中抽取 {{cut}}%。他所在的城市有 {{families}} 个家庭，每家每年购买 {{lessons}} 节课，每节 €{{price}}。投资人问：如果所有课都通过他的平台成交，公司年收入会是多少？他应回答多少欧元？请填整数。
  answer: families * lessons * price * cut / 100
  tolerance: 0
  unit: {en: € a year, zh-hans: 欧元/年}
  mistakes:
    - answer: families * lessons * price
      feedback: {en: Most of that money belongs to the teachers., zh-hans: 这些钱大部分属于老师。}
    - answer: families * price * cut / 100
      feedback: {en: Each family buys more than one lesson a year., zh-hans: 每个家庭一年不止买一节课。}
  feedback:
    en: Find what families spend, then the part that reaches his firm.
    zh-hans: 先算出家庭的总支出，再算其中归他公司的部分。
  hints:
    - {en: "What does his firm earn from one lesson?", zh-hans: 他的公司从一节课里赚多少？}
  solution:
    en: >-
      Families spend {{families}} × {{lessons}} × €{{price}} = €{{families * lessons * price}}. His {{cut}}% is
      €{{families * lessons * price * cut / 100}}.
    zh-hans: 家庭总支出为 {{families}} × {{lessons}} × €{{price}} = €{{families * lessons * price}}。他抽取 {{cut}}%，即 €{{families * lessons * price * cut / 100}}。

- key: market-sizing-6
  type: single
  concepts: [market-sizing]
  level: 2
  parameters:
    homes: {from: 200000, to: 600000, step: 100000}
    price: {from: 300, to: 500, step: 100}
    life: [8, 10]
  prompt:
    en: >-
      Adebayo's slide says: "{{homes}} homes in our region own a mattress like ours, at €{{price}} each, so the
      market is €{{homes * price / 1000000}} million a year." Each home owns one and replaces it every {{life}}
      years. The number of homes is steady. How should he correct the yearly figure?
    zh-hans: 阿德巴约的幻灯片上写着：“本地区有 {{homes}} 户家庭拥有我们这类床垫，每张 €{{price}}，所以市场规模是每年 €{{homes * price / 10000}} 万。”每户有一张床垫，每 {{life}} 年换一次，家庭数量保持稳定。他应该怎样修正这个年度数字？
  options:
    - key: a
      text:
        en: Multiply it by {{life}}, to cover the mattress's whole life
        zh-hans: 乘以 {{life}}，以涵盖床垫的整个使用寿命
      feedback:
        en: A longer life means fewer purchases, not more.
        zh-hans: 寿命越长，购买次数越少，而不是越多。
    - key: b
      text:
        en: Take 1% of it, to allow for the strength of his competitors
        zh-hans: 只取 1%，把竞争对手的实力考虑进去
      feedback:
        en: Competitors affect his share, not the size of the market.
        zh-hans: 竞争对手影响的是他的份额，而不是市场规模。
    - key: c
      text:
        en: Divide it by {{life}}, since few homes buy in any one year
        zh-hans: 除以 {{life}}，因为每年只有少数家庭购买
      correct: true
    - key: d
      text:
        en: Leave it, since every one of these homes has the need
        zh-hans: 不用改，因为这些家庭每一户都有需求
      feedback:
        en: They all have the need, but do they all buy this year?
        zh-hans: 它们都有需求，可是都会在今年购买吗？
  hints:
    - {en: "How many mattresses are bought in a typical year?", zh-hans: 一般的年份里会卖出多少张床垫？}
  solution:
    en: >-
      Only {{homes}} ÷ {{life}} = {{homes / life}} homes buy each year, so the market is €{{homes / life * price}}
      a year.
    zh-hans: 每年只有 {{homes}} ÷ {{life}} = {{homes / life}} 户购买，所以市场规模是每年 €{{homes / life * price}}。

- key: market-sizing-7
  type: numeric
  concepts: [market-sizing]
  level: 3
  parameters:
    leads: {from: 1200, to: 2000, step: 200}
    crews: {from: 2, to: 3, step: 1}
    jobs: {from: 35, to: 45, step: 5}
    price: {from: 6000, to: 9000, step: 1000}
  prompt:
    en: >-
      Solvei fits solar roofs at €{{price}} each, in a serviceable market of €90 million a year. Next year she expects
      {{leads}} enquiries, of which 15% would order. She has {{crews}} crews and cannot add more. Each can fit {{jobs}}
      roofs a year, and customers pay on completion. What obtainable revenue should she plan on for next year, in
      whole euros?
    zh-hans: 索尔薇安装太阳能屋顶，每个 €{{price}}，可服务市场为每年 €9,000 万。她预计明年会有 {{leads}} 次询价，其中 15% 会下单。她有 {{crews}} 支施工队，无法再增加；每队每年能装 {{jobs}} 个屋顶，客户完工后付款。她应按多少欧元来规划明年可获得的收入？请填整数。
  answer: crews * jobs * price
  tolerance: 0
  unit: €
  mistakes:
    - answer: leads * 0.15 * price
      feedback:
        en: She could sell that many, but could she fit them?
        zh-hans: 这么多她卖得出去，可是装得过来吗？
    - answer: jobs * price
      feedback: {en: She has more than one crew., zh-hans: 她不止一支施工队。}
  feedback:
    en: Two things limit her. Find out which one she hits first.
    zh-hans: 有两个因素制约着她，看看她先碰到哪一个。
  hints:
    - en: Compare the orders that she could win with the roofs that she could fit.
      zh-hans: 比较她能拿到的订单数和她能安装的屋顶数。
  solution:
    en: >-
      She could win {{leads * 0.15}} orders but fit only {{crews}} × {{jobs}} = {{crews * jobs}} roofs. The lower
      limit gives €{{crews * jobs * price}}. More demand would add nothing.
    zh-hans: 她能拿到 {{leads * 0.15}} 个订单，却只能安装 {{crews}} × {{jobs}} = {{crews * jobs}} 个屋顶。按较低的那个限度算，收入是 €{{crews * jobs * price}}。需求再多也无济于事。

- key: market-sizing-8
  type: single
  concepts: [market-sizing]
  level: 3
  parameters:
    schools: {from: 3000, to: 5000, step: 500}
    price: [400, 600, 800]
    report: {from: 200, to: 400, step: 50}
  prompt:
    en: >-
      Imani sells timetabling software. Counting all {{schools}} schools at the going rate of €{{price}} a year,
      she gets a total market of €{{schools * price / 1000000:.1f}} million. A respected report puts the country's
      "school technology" market, including laptops and networks, at €{{report}} million. Which figure should guide
      her plans?
    zh-hans: 伊玛尼销售排课软件。按全部 {{schools}} 所学校、每年 €{{price}} 的市场价计算，她得出总市场为 €{{schools * price / 10000}} 万。一份权威报告称，该国包括笔记本电脑和网络在内的“校园科技”市场为 €{{report * 100}} 万。她做计划应以哪个数字为准？
  options:
    - key: a
      text:
        en: The report's, because independent research is more trustworthy
        zh-hans: 报告的，因为独立研究更值得信赖
      feedback:
        en: A figure can be accurate and still measure something else.
        zh-hans: 一个数字可以很准确，衡量的却是另一回事。
    - key: b
      text:
        en: Her own, because the report covers things that she does not sell
        zh-hans: 她自己的，因为报告包含她不卖的东西
      correct: true
    - key: c
      text:
        en: The average of the two, because each has errors of its own
        zh-hans: 两者的平均数，因为它们各有各的误差
      feedback:
        en: Averaging helps only when both figures estimate the same thing.
        zh-hans: 只有两个数字估算的是同一件事，取平均才有用。
    - key: d
      text:
        en: The report's, because her own count shows only the obtainable part
        zh-hans: 报告的，因为她算的只是可获得的那部分
      feedback:
        en: She counted every school, not just those that she can win.
        zh-hans: 她算的是所有学校，而不只是她能赢得的那些。
  hints:
    - {en: "What explains a gap of this size?", zh-hans: 这么大的差距是怎么来的？}
  solution:
    en: >-
      Laptop and network budgets will never be spent on timetabling. Her count covers every possible buyer at the
      going rate, so the smaller figure is her TAM.
    zh-hans: 买电脑、建网络的预算永远不会花在排课上。她已按市场价算上了所有可能的买家，所以较小的那个数字才是她的 TAM。

- key: market-sizing-9
  type: numeric
  concepts: [market-sizing]
  level: 2
  held_out: true
  parameters:
    kitchens: {from: 8000, to: 16000, step: 2000}
    region: [20, 25, 40]
    life: [4, 5]
    price: {from: 1500, to: 3000, step: 500}
  prompt:
    en: >-
      Viktor sells commercial dishwashers at €{{price}}. His country has a steady {{kitchens}} restaurant kitchens,
      each with one machine that is replaced every {{life}} years. He can deliver to and support only the north,
      which has {{region}}% of them. What is his serviceable market (SAM), in whole euros a year?
    zh-hans: 维克托销售商用洗碗机，每台 €{{price}}。他的国家稳定保持着 {{kitchens}} 个餐馆厨房，每个厨房有一台洗碗机，每 {{life}} 年更换一次。他只能为北部地区送货和提供售后，那里的厨房占全国的 {{region}}%。他的可服务市场（SAM）是每年多少欧元？请填整数。
  answer: kitchens * region / 100 / life * price
  tolerance: 0
  unit: {en: € a year, zh-hans: 欧元/年}
  mistakes:
    - answer: kitchens * region / 100 * price
      feedback: {en: Kitchens do not buy a new machine every year., zh-hans: 厨房不会每年都买新机器。}
    - answer: kitchens / life * price
      feedback: {en: He cannot serve the whole country., zh-hans: 他服务不了全国。}
  feedback:
    en: Count the machines bought in one year in the area that he serves.
    zh-hans: 算一算他服务的地区一年会买多少台机器。
  hints:
    - en: What share of the northern kitchens buys in a given year?
      zh-hans: 某一年里，北部的厨房有多大比例会购买？
  solution:
    en: >-
      The north has {{kitchens * region / 100}} kitchens, which buy {{kitchens * region / 100 / life}} machines
      a year. At €{{price}} each, SAM is €{{kitchens * region / 100 / life * price}}.
    zh-hans: 北部有 {{kitchens * region / 100}} 个厨房，每年购买 {{kitchens * region / 100 / life}} 台。每台 €{{price}}，SAM 为 €{{kitchens * region / 100 / life * price}}。

- key: market-sizing-10
  type: numeric
  concepts: [market-sizing]
  level: 1
  parameters:
    count: {from: 2000, to: 6000, step: 1000}
    share: [20, 30, 40, 60]
    price: [200, 300, 400]
  prompt:
    en: >-
      Ngozi's stock software costs a pharmacy €{{price}} a year. Her country has {{count}} pharmacies, but the software
      works with the tills of only {{share}}% of them. What serviceable market (SAM) should she put in her plan, in whole
      euros a year?
    zh-hans: 恩戈齐的库存软件向每家药店每年收费 €{{price}}。她的国家有 {{count}} 家药店，但软件只兼容其中 {{share}}% 的药店的收银机。她在计划书里应把可服务市场（SAM）写成每年多少欧元？请填整数。
  answer: count * share / 100 * price
  tolerance: 0
  unit: €
  mistakes:
    - answer: count * price
      feedback:
        en: That is the total market, including pharmacies that she cannot serve today.
        zh-hans: 这是总市场，包含了她目前服务不了的药店。
    - answer: count * share / 100
      feedback:
        en: That counts pharmacies. A market's size is revenue a year.
        zh-hans: 这是药店的数量。市场规模指的是每年的收入。
  feedback:
    en: Count only the customers whom her product can serve today.
    zh-hans: 只计算她的产品目前能服务的客户。
  hints:
    - {en: "How many pharmacies could use it now?", zh-hans: 现在有多少家药店能用它？}
  solution:
    en: >-
      She can serve {{share}}% of {{count}}, or {{count * share / 100}} pharmacies. At €{{price}} each, her SAM is
      €{{count * share / 100 * price}} a year.
    zh-hans: 她能服务 {{count}} 家中的 {{share}}%，即 {{count * share / 100}} 家药店。每家 €{{price}}，她的 SAM 是每年 €{{count * share / 100 * price}}。
