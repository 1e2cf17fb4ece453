- key: revenue-models-1
  type: matching
  concepts: [revenue-models]
  level: 1
  prompt:
    en: >-
      Four founders at a Lisbon incubator ask how to charge. Match each business to the revenue model that suits it best.
    zh-hans: 里斯本一家孵化器里的四位创始人想知道该怎样收费。请为每项业务配上最合适的收入模式。
  options:
    - key: a
      text:
        en: Inês connects dog owners with independent sitters
        zh-hans: 伊内丝为狗主人和独立的宠物保姆牵线
      match: {en: Commission, zh-hans: 佣金}
    - key: b
      text:
        en: Karl runs payroll software that firms need every month
        zh-hans: 卡尔经营企业每个月都要用的工资核算软件
      match: {en: Subscription, zh-hans: 订阅}
    - key: c
      text:
        en: Mei has patented a hinge that furniture factories want to make
        zh-hans: 小梅有一项铰链专利，家具厂想生产这种铰链
      match: {en: Licence, zh-hans: 授权许可}
    - key: d
      text:
        en: Tunde has a laser cutter that designers need once or twice a year
        zh-hans: 通德有一台激光切割机，设计师一年只用一两次
      match: {en: Pay per use, zh-hans: 按用量付费}
  feedback:
    en: At least one model does not fit the way that customer gets value.
    zh-hans: 至少有一种模式与该客户获得价值的方式不符。
  hints:
    - en: For each, ask how often the need arises and who does the work.
      zh-hans: 对每项业务都问一问：需求多久出现一次？活由谁来干？
  solution:
    en: >-
      Inês brings two sides together, so she takes a commission. Karl meets a steady need, which suits a subscription. Mei
      lets others make her invention under licence. Tunde's customers come too rarely to subscribe, so they pay per use.
    zh-hans: 伊内丝撮合双方，所以收佣金。卡尔满足的是稳定的需求，适合订阅。小梅授权别人生产她的发明。通德的客户来得太少，不会订阅，所以按用量付费。

- key: revenue-models-2
  type: numeric
  concepts: [revenue-models]
  level: 1
  parameters:
    gigs: {from: 30, to: 90, step: 5}
    fee: {from: 400, to: 900, step: 100}
    rate: [8, 10, 12, 15]
  prompt:
    en: >-
      Farah's marketplace for wedding musicians expects {{gigs}} bookings next month, at an average of €{{fee}}. It
      collects the money, keeps {{rate}}% and passes on the rest. What revenue should she put in her budget, in whole
      euros?
    zh-hans: 法拉赫的婚礼乐手平台预计下个月有 {{gigs}} 笔预订，平均每笔 €{{fee}}。平台代收款项，留下 {{rate}}%，其余转给乐手。她在预算中应列入多少欧元的收入？请填整数。
  answer: gigs * fee * rate / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: gigs * fee
      feedback:
        en: That is everything that couples spend. Most of it is not hers.
        zh-hans: 这是新人们花的全部钱，其中大部分不属于她。
    - answer: gigs * fee * (100 - rate) / 100
      feedback: {en: That is what the musicians receive., zh-hans: 这是乐手们收到的钱。}
  feedback:
    en: Separate the money that passes through the marketplace from the money that stays.
    zh-hans: 把只是经过平台的钱与留在平台的钱分开。
  hints:
    - {en: Start with the total value of the bookings., zh-hans: 先算预订的总金额。}
  solution:
    en: >-
      Bookings are worth {{gigs}} × €{{fee}} = €{{gigs * fee}}. She keeps {{rate}}%, which is
      €{{gigs * fee * rate / 100}}.
    zh-hans: 预订总额为 {{gigs}} × €{{fee}} = €{{gigs * fee}}。她留下 {{rate}}%，即 €{{gigs * fee * rate / 100}}。

- key: revenue-models-3
  type: single
  concepts: [revenue-models]
  level: 1
  prompt:
    en: >-
      Jonas sells automatic transcription. Each audio hour costs him the same in computing fees. Some customers upload one
      hour a month, others 300. He wants every customer's bill to follow his cost of serving them. How should he charge?
    zh-hans: 约纳斯提供自动转写服务，每小时音频的算力成本都一样。有的客户每月上传 1 小时，有的上传 300 小时。他希望每位客户的账单都随服务成本而变。他应该怎样收费？
  options:
    - key: a
      text: {en: A flat monthly fee for unlimited audio, zh-hans: 收固定月费，音频不限量}
      feedback:
        en: The customer with 300 hours would pay the same as the customer with one.
        zh-hans: 上传 300 小时的客户和上传 1 小时的客户，会付一样多的钱。
    - key: b
      text: {en: A single payment for lifetime access, zh-hans: 一次付费，终身可以使用}
      feedback:
        en: The income would arrive once, while the computing fees would go on for years.
        zh-hans: 收入只有一次，算力费用却要付上好多年。
    - key: c
      text: {en: A monthly fee for each person with a login, zh-hans: 按登录账号的数量收月费}
      feedback:
        en: One person can upload a little or a great deal, so logins do not track his costs.
        zh-hans: 一个人可以上传很少，也可以上传很多，所以账号数反映不了他的成本。
    - key: d
      text: {en: A price for each hour of audio uploaded, zh-hans: 按上传音频的小时数收费}
      correct: true
  hints:
    - {en: "What makes Jonas's own bill go up?", zh-hans: 是什么让约纳斯自己的账单上涨？}
  solution:
    en: >-
      His cost rises with audio hours, so charging by the hour keeps each bill in step with it. The other models let heavy
      users cost more than they pay.
    zh-hans: 他的成本随音频时长增加，所以按小时收费能让每张账单与成本同步。在其他模式下，重度用户带来的成本都可能超过他们付的钱。

- key: revenue-models-4
  type: numeric
  concepts: [revenue-models]
  level: 2
  parameters:
    users: {from: 10000, to: 40000, step: 5000}
    share: [3, 4, 6]
    price: [6, 7, 8, 9]
  prompt:
    en: >-
      Yuki's language app has {{users}} active users, of whom {{share}}% pay €{{price}} a month. Every user, free or
      paying, costs €0.10 a month to serve. Before keeping the free plan, she checks the sums. How much is left each month
      after serving everyone, in whole euros?
    zh-hans: 由纪的语言学习应用有 {{users}} 位活跃用户，其中 {{share}}% 每月付费 €{{price}}。无论是否付费，每位用户每月的服务成本都是 €0.10。在决定保留免费版之前，她想算算账。服务完所有用户后，每月还剩多少欧元？请填整数。
  answer: users * share / 100 * price - users / 10
  tolerance: 0
  unit: €
  mistakes:
    - answer: users * share / 100 * price
      feedback:
        en: That is the revenue, before the cost of serving anyone.
        zh-hans: 这是收入，还没有扣除任何服务成本。
    - answer: users * share / 100 * (price - 0.1)
      feedback: {en: Free users cost money to serve too., zh-hans: 服务免费用户也要花钱。}
  feedback:
    en: Revenue comes from one group, but costs come from both.
    zh-hans: 收入只来自一个群体，成本却来自两个群体。
  hints:
    - {en: Work out revenue and serving costs separately., zh-hans: 分别算出收入和服务成本。}
  solution:
    en: >-
      {{users * share / 100}} payers bring €{{users * share / 100 * price}}. Serving all {{users}} users costs
      €{{users / 10}}. That leaves €{{users * share / 100 * price - users / 10}}.
    zh-hans: "{{users * share / 100}} 位付费用户带来 €{{users * share / 100 * price}}。服务全部 {{users}} 位用户要花 €{{users / 10}}，还剩 €{{users * share / 100 * price - users / 10}}。"

- key: revenue-models-5
  type: single
  concepts: [revenue-models]
  level: 2
  prompt:
    en: >-
      Olga's site matches families with weekly cleaners and takes 15% of every visit. Families love the matching and say
      that they would pay for it. After the first visit, nine in ten book the same cleaner privately. Which change best
      captures the value that she creates?
    zh-hans: 奥尔加的网站为家庭匹配每周上门的保洁员，每次服务抽成 15%。这些家庭很喜欢匹配服务，也表示愿意为此付费。但第一次上门之后，九成家庭都私下约同一位保洁员。哪种改变最能让她从自己创造的价值中获得收入？
  options:
    - key: a
      text: {en: Raise the commission to 25% of each visit, zh-hans: 把每次服务的佣金提高到 25%}
      feedback:
        en: A bigger cut gives both sides more reason to deal privately.
        zh-hans: 抽成越高，双方越有理由私下交易。
    - key: b
      text: {en: Charge a one-off fee for each successful match, zh-hans: 每次匹配成功，收一笔一次性费用}
      correct: true
    - key: c
      text: {en: Advertise more to bring in new families, zh-hans: 多投一些广告，吸引新的家庭}
      feedback:
        en: The new families would leave after one visit too.
        zh-hans: 新来的家庭同样会在一次之后离开。
    - key: d
      text: {en: Charge only from the fifth visit onwards, zh-hans: 从第五次上门服务起才开始收费}
      feedback:
        en: By then almost everyone has left the site.
        zh-hans: 到那时，几乎所有人都已经离开网站了。
  hints:
    - {en: "At what moment do families need the site most?", zh-hans: 家庭在什么时候最需要这个网站？}
  solution:
    en: >-
      The value lies in the introduction, which happens once. A fee for the match collects at that moment. A commission
      depends on later visits that the site never sees.
    zh-hans: 价值在于牵线，而牵线只发生一次。匹配费正是在这一刻收取的。佣金靠的则是后续的服务，网站根本见不到。

- key: revenue-models-6
  type: multiple
  concepts: [revenue-models]
  level: 2
  prompt:
    en: >-
      An investor asks Diego for the monthly recurring revenue of his gym-booking software. Which of this month's receipts
      should he count, in whole or in part?
    zh-hans: 投资人问迭戈，他的健身房预约软件的月度经常性收入是多少。本月的哪些进账应全部或部分计入？
  options:
    - key: a
      text:
        en: €2,400 from a gym renewing its yearly plan
        zh-hans: 一家健身房续订年度套餐的 €2,400
      correct: true
    - key: b
      text:
        en: €4,000 from gyms on rolling monthly plans
        zh-hans: 各健身房连续包月套餐的 €4,000
      correct: true
    - key: c
      text:
        en: €3,000 for building one gym's new website
        zh-hans: 为一家健身房搭建新网站的 €3,000
      feedback:
        en: Another payment like this would need a new sale.
        zh-hans: 想再有这样一笔钱，得重新做成一单生意。
    - key: d
      text:
        en: €1,500 in set-up fees from newly signed gyms
        zh-hans: 新签约健身房的 €1,500 开通费
      feedback: {en: Each gym pays for setting up only once., zh-hans: 每家健身房只付一次开通费。}
    - key: e
      text: {en: €900 from selling card readers to gyms, zh-hans: 向健身房出售读卡器的 €900}
      feedback:
        en: A gym that has a reader does not pay for it again.
        zh-hans: 已经有读卡器的健身房不会再为它付钱。
  feedback:
    en: >-
      Test each receipt: would it come again without a new sale?
    zh-hans: 逐笔检验：不做成新的生意，这笔钱还会再来吗？
  hints:
    - {en: Recurring need not mean paid every month., zh-hans: “经常性”不一定是每月都付。}
  solution:
    en: >-
      The monthly plans count in full, and the yearly plan counts as €2,400 ÷ 12 = €200. Recurring revenue is €4,200 a
      month. Set-up, website and hardware income do not repeat.
    zh-hans: 包月套餐全额计入，年度套餐按 €2,400 ÷ 12 = €200 计入，经常性收入为每月 €4,200。开通费、建站和硬件的收入不会重复发生。

- key: revenue-models-7
  type: single
  concepts: [revenue-models]
  level: 3
  parameters:
    heavy: {from: 20, to: 50, step: 10}
    visits: [8, 9, 10]
    fee: [25, 30, 35]
    fall: heavy * (10 * visits - fee)
  prompt:
    en: >-
      Sipho's car wash charges €10 a wash, and each wash costs him €4. Most customers come once a month; {{heavy}} taxi
      drivers come {{visits}} times. He considers adding an optional unlimited pass at €{{fee}} a month. If people pick
      what is cheaper for them and wash as often as now, what happens to monthly profit?
    zh-hans: 西波的洗车店每次收费 €10，成本为 €4。多数顾客每月来一次，另有 {{heavy}} 位出租车司机每月来 {{visits}} 次。他考虑增设一种自愿购买的不限次月卡，每月 €{{fee}}。如果人人都选对自己更便宜的方式，洗车次数也不变，月利润会怎样变化？
  options:
    - key: a
      text:
        en: It falls by €{{fall}}, as only taxi drivers switch
        zh-hans: 减少 €{{fall}}，因为只有出租车司机会办卡
      correct: true
    - key: b
      text:
        en: It rises by €{{heavy * fee}}, as the passes are new income
        zh-hans: 增加 €{{heavy * fee}}，因为月卡是一笔新收入
      feedback: {en: Pass holders stop paying for single washes., zh-hans: 办了卡的人就不再按次付费了。}
    - key: c
      text:
        en: It rises, as once-a-month customers now pay €{{fee}}
        zh-hans: 增加，因为每月来一次的顾客现在要付 €{{fee}}
      feedback:
        en: The pass is optional. Compare it with what these customers pay now.
        zh-hans: 月卡是自愿购买的。把它与这些顾客现在付的钱比一比。
    - key: d
      text:
        en: It stays level, as the number of washes is unchanged
        zh-hans: 不变，因为洗车的次数没有变化
      feedback:
        en: That keeps his costs level. Check what happens to his revenue.
        zh-hans: 这只说明成本不变。再看看收入会怎样。
  hints:
    - en: Decide who buys the pass, then compare their bills before and after.
      zh-hans: 先判断谁会办卡，再比较他们前后的花费。
  solution:
    en: >-
      Occasional customers keep paying €10. Each taxi driver pays €{{fee}} in place of €{{10 * visits}}. Costs do not
      change, so profit falls by {{heavy}} × €{{10 * visits - fee}} = €{{fall}}.
    zh-hans: 偶尔来的顾客仍付 €10。每位出租车司机原来付 €{{10 * visits}}，现在付 €{{fee}}。成本不变，所以利润减少 {{heavy}} × €{{10 * visits - fee}} = €{{fall}}。

- key: revenue-models-8
  type: numeric
  concepts: [revenue-models]
  level: 3
  parameters:
    readers: {from: 40000, to: 120000, step: 20000}
    pages: [5, 10, 15]
    rate: [3, 4, 6]
  prompt:
    en: >-
      Leila's recipe site has {{readers}} monthly readers, each viewing {{pages}} pages. Advertising pays €{{rate}} per
      1,000 page views. A €5 monthly paywall would end all advertising and drive away most readers. What percentage of
      today's readers must subscribe to match today's revenue? Answer to one decimal place.
    zh-hans: 莱拉的食谱网站每月有 {{readers}} 位读者，每人浏览 {{pages}} 个页面。每 1,000 次页面浏览的广告收入是 €{{rate}}。如果设置每月 €5 的付费墙，广告收入将全部消失，多数读者也会离开。现有读者中要有百分之几订阅，收入才能与现在持平？保留一位小数。
  answer: pages * rate / 50
  tolerance: 0.05
  unit: >-
    %
  mistakes:
    - answer: readers * pages * rate / 5000
      feedback:
        en: That is the number of subscribers. Turn it into a percentage of readers.
        zh-hans: 这是订阅人数，要把它换算成占读者的百分比。
    - answer: rate / 50
      feedback: {en: Each reader views more than one page., zh-hans: 每位读者浏览的页面不止一个。}
  feedback:
    en: Find today's advertising revenue, then how many subscriptions replace it.
    zh-hans: 先算出现在的广告收入，再算需要多少份订阅来替代它。
  hints:
    - {en: "How many thousands of page views are there in a month?", zh-hans: 一个月有多少千次页面浏览？}
  solution:
    en: >-
      Advertising brings €{{readers * pages * rate / 1000}} a month. That takes {{readers * pages * rate / 5000}}
      subscribers, only {{pages * rate / 50:.1f}}% of readers. A few payers can be worth as much as a large free audience.
    zh-hans: 广告每月带来 €{{readers * pages * rate / 1000}}，相当于 {{readers * pages * rate / 5000}} 位订阅者，只占读者的 {{pages * rate / 50:.1f}}%。少数付费用户的价值，可以抵得上一大批免费读者。

- key: revenue-models-9
  type: text
  concepts: [revenue-models]
  level: 2
  held_out: true
  parameters:
    own: {from: 600, to: 750, step: 50}
    rent: {from: 33, to: 40, step: 1}
  prompt:
    en: |-
      Anouk can offer her water purifiers to offices on one of three plans. A typical office stays 24 months and uses 1,000 litres a month. Her costs are the same on each plan. Type the name of the plan that brings the most revenue per office.

      | Plan | At the start | After that |
      | --- | --- | --- |
      | Own | €{{own}} | Nothing |
      | Rent | Nothing | €{{rent}} a month |
      | Meter | €200 | €0.02 a litre |
    zh-hans: |
      阿努克可以从三种方案中选一种，向办公室提供净水器。一间典型的办公室会使用 24 个月，每月用水 1,000 升。三种方案下她的成本相同。请输入从每间办公室获得收入最多的方案的名称。

      | 方案 | 开始时 | 此后 |
      | --- | --- | --- |
      | 买断 | €{{own}} | 不收费 |
      | 租赁 | 不收费 | 每月 €{{rent}} |
      | 计量 | €200 | 每升 €0.02 |
  accepted:
    - {en: Rent, zh-hans: 租赁}
    - {en: Rent plan, zh-hans: 租赁方案}
    - {en: The Rent plan, zh-hans: 租用}
    - {en: Rental, zh-hans: 出租}
    - {en: Renting, zh-hans: 租}
  mistakes:
    - answer: Own
      feedback:
        en: That brings the most on the first day. Count the whole stay.
        zh-hans: 它在第一天收得最多，但要算整个使用期。
    - answer: 买断
      feedback:
        en: That brings the most on the first day. Count the whole stay.
        zh-hans: 它在第一天收得最多，但要算整个使用期。
    - answer: Meter
      feedback:
        en: Check what 1,000 litres a month adds up to over the stay.
        zh-hans: 算算每月 1,000 升在整个使用期内一共是多少钱。
    - answer: 计量
      feedback:
        en: Check what 1,000 litres a month adds up to over the stay.
        zh-hans: 算算每月 1,000 升在整个使用期内一共是多少钱。
  feedback: {en: Type one plan's name from the table., zh-hans: 请输入表中一种方案的名称。}
  hints:
    - {en: Put all three on the same 24 months., zh-hans: 三种方案都按同样的 24 个月来算。}
  solution:
    en: >-
      Own brings €{{own}}. Rent brings 24 × €{{rent}} = €{{24 * rent}}. Meter brings €200 + 24 × €20 = €680. Rent brings
      the most.
    zh-hans: 买断带来 €{{own}}，租赁带来 24 × €{{rent}} = €{{24 * rent}}，计量带来 €200 + 24 × €20 = €680。租赁的收入最多。

- key: revenue-models-10
  type: numeric
  concepts: [revenue-models]
  level: 1
  parameters:
    monthly: {from: 30, to: 80, step: 10}
    price: [15, 20, 25]
    yearly: [12, 18, 24]
    plan: [120, 144, 156]
  prompt:
    en: >-
      Liesel's sheet-music service has {{monthly}} customers paying €{{price}} a month, and {{yearly}} on a plan that
      renews at €{{plan}} a year. She wants to know what she can count on before renting an office. What is her monthly
      recurring revenue, in whole euros?
    zh-hans: 莉泽尔的乐谱服务有 {{monthly}} 位客户每月付 €{{price}}，另有 {{yearly}} 位客户使用每年续费 €{{plan}} 的套餐。租办公室之前，她想知道有多少收入靠得住。她的月度经常性收入是多少欧元？请填整数。
  answer: monthly * price + yearly * plan / 12
  tolerance: 0
  unit: €
  mistakes:
    - answer: monthly * price + yearly * plan
      feedback: {en: A yearly payment does not arrive every month., zh-hans: 年费不是每个月都有的。}
    - answer: monthly * price
      feedback: {en: The yearly plans repeat too., zh-hans: 年度套餐也会重复付费。}
  feedback: {en: Put both plans on a monthly basis., zh-hans: 把两种套餐都折算到每个月。}
  hints:
    - {en: "How much of a yearly plan belongs to one month?", zh-hans: 年度套餐中有多少属于一个月？}
  solution:
    en: >-
      Monthly plans bring €{{monthly * price}}. Yearly plans add {{yearly}} × €{{plan}} ÷ 12 = €{{yearly * plan / 12}}.
      The total is €{{monthly * price + yearly * plan / 12}}.
    zh-hans: 包月套餐带来 €{{monthly * price}}，年度套餐再加上 {{yearly}} × €{{plan}} ÷ 12 = €{{yearly * plan / 12}}，合计 €{{monthly * price + yearly * plan / 12}}。
