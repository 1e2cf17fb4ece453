- key: scaling-1
  type: single
  concepts: [scaling]
  level: 1
  parameters:
    oven: {from: 200, to: 400, step: 25}
  prompt:
    en: >-
      Aylin's bakery can mix {{oven + 150}} loaves a day, shape {{oven + 80}}, bake {{oven}} and wrap {{oven + 200}}.
      It could sell far more than it makes. Which purchase would raise its output?
    zh-hans: 艾琳的面包房每天能和出 {{oven + 150}} 个面包的面，整形 {{oven + 80}} 个，烘烤 {{oven}} 个，包装 {{oven + 200}} 个。面包远远供不应求。添置什么能提高产量？
  options:
    - key: a
      text: {en: A larger mixer, zh-hans: 更大的和面机}
      feedback:
        en: More dough would only wait for a slower step.
        zh-hans: 面团再多，也只能等着更慢的工序。
    - key: b
      text: {en: A shaping machine, zh-hans: 一台整形机}
      feedback: {en: Shaping is not the slowest step., zh-hans: 整形不是最慢的工序。}
    - key: c
      text: {en: Another oven, zh-hans: 又一台烤炉}
      correct: true
    - key: d
      text: {en: A wrapper, zh-hans: 一台包装机}
      feedback: {en: Wrapping already has the most spare capacity., zh-hans: 包装的富余产能本来就最多。}
  hints:
    - {en: Every loaf has to pass through all four steps., zh-hans: 每个面包都必须经过全部四道工序。}
  solution:
    en: >-
      Baking is the bottleneck, at {{oven}} loaves a day. Extra capacity anywhere else would stand idle.
    zh-hans: 烘烤是瓶颈，每天只有 {{oven}} 个。在其他任何环节增加产能，都只会闲置。

- key: scaling-2
  type: ordering
  concepts: [scaling]
  level: 1
  prompt:
    en: >-
      Boris wants to stop setting up every new customer of his till software himself. Put his steps in order.
    zh-hans: 鲍里斯不想再亲自为收银软件的每位新客户做配置了。请把他的步骤排好顺序。
  options:
    - key: a
      text: {en: Find a set-up method that works by hand, zh-hans: 找到一种手工操作行得通的配置方法}
    - key: b
      text: {en: Write that method down as a checklist, zh-hans: 把这种方法写成操作清单}
    - key: c
      text:
        en: Have a colleague follow the checklist, and fix its gaps
        zh-hans: 让同事照着清单做，并补上遗漏之处
    - key: d
      text: {en: Automate the steps of the proven checklist, zh-hans: 把经过验证的清单步骤自动化}
  feedback:
    en: Each step should build on something that is already known to work.
    zh-hans: 每一步都应建立在已知可行的东西之上。
  hints:
    - en: Automating a poor method only makes mistakes faster.
      zh-hans: 把糟糕的方法自动化，只会让错误出得更快。
  solution:
    en: >-
      First find what works, then record it, then prove that it works without him. Only a stable method is worth automating.
    zh-hans: 先找到可行的方法，再记录下来，然后证明没有他也行得通。只有稳定的方法才值得自动化。

- key: scaling-3
  type: numeric
  concepts: [scaling]
  level: 1
  parameters:
    tickets: {from: 500, to: 1100, step: 100}
    hours: [28, 30, 32]
  prompt:
    en: >-
      Chiara expects {{tickets}} support requests a week at her luggage firm. Each takes 15 minutes, and one agent can
      spend {{hours}} hours a week on them. How many agents does she need? Round up to a whole person.
    zh-hans: 基娅拉预计她的箱包公司每周会收到 {{tickets}} 个客服请求，每个需要 15 分钟，一名客服每周可以花 {{hours}} 小时处理。她需要几名客服？请向上取整。
  answer: ceil(tickets / 4 / hours)
  tolerance: 0
  unit: {en: agents, zh-hans: 名}
  mistakes:
    - answer: ceil(tickets / hours)
      feedback:
        en: A request takes a quarter of an hour, not a whole one.
        zh-hans: 一个请求需要一刻钟，不是一小时。
  feedback:
    en: Turn the requests into hours of work, then into people.
    zh-hans: 把请求数换算成工时，再换算成人数。
  hints:
    - {en: "How many hours do all the requests take?", zh-hans: 所有请求一共需要多少小时？}
  solution:
    en: >-
      They take {{tickets / 4}} hours. At {{hours}} hours each, she needs {{ceil(tickets / 4 / hours)}} agents.
    zh-hans: 一共需要 {{tickets / 4}} 小时。每人 {{hours}} 小时，她需要 {{ceil(tickets / 4 / hours)}} 名客服。

- key: scaling-4
  type: numeric
  concepts: [scaling]
  level: 2
  parameters:
    sew: {from: 40, to: 60, step: 5}
    gap: [10, 15, 20]
    pack: sew + gap
    margin: [40, 50, 60, 80]
  prompt:
    en: >-
      Dev's workshop can cut {{pack + 30}} tents a week, sew {{sew}} and pack {{pack}}. He can sell all that he makes,
      and each contributes €{{margin}}. A second sewing line would double sewing capacity. How much extra contribution
      a week would it bring, before its own cost? Answer in whole euros.
    zh-hans: 德夫的工坊每周能裁剪 {{pack + 30}} 顶帐篷，缝制 {{sew}} 顶，包装 {{pack}} 顶。做多少就能卖多少，每顶的边际贡献是 €{{margin}}。增加一条缝纫线可使缝制产能翻倍。不计它本身的成本，每周能多带来多少欧元的边际贡献？请填整数。
  answer: (pack - sew) * margin
  tolerance: 0
  unit: €
  mistakes:
    - answer: sew * margin
      feedback:
        en: Can the other steps keep up with twice the sewing?
        zh-hans: 缝制产能翻倍后，其他工序跟得上吗？
    - answer: pack * margin
      feedback:
        en: That is the total contribution afterwards, not the increase.
        zh-hans: 这是此后的边际贡献总额，不是增加额。
  feedback: {en: Compare the whole workshop's output before and after., zh-hans: 比较整个工坊前后的产量。}
  hints:
    - {en: "Which step is slowest once sewing has doubled?", zh-hans: 缝制产能翻倍后，哪道工序最慢？}
  solution:
    en: >-
      Output rises from {{sew}} to {{pack}}, where packing becomes the limit. The extra {{pack - sew}} tents bring €{{(pack
      - sew) * margin}}.
    zh-hans: 产量从 {{sew}} 顶升到 {{pack}} 顶，此时包装成了限制。多出的 {{pack - sew}} 顶帐篷带来 €{{(pack - sew) * margin}}。

- key: scaling-5
  type: single
  concepts: [scaling]
  level: 2
  parameters:
    count: {from: 80, to: 200, step: 20}
  prompt:
    en: >-
      Efua approves every refund at her online shop. There are now {{count}} a week, nearly all under €50, and she approves
      almost all of them. Customers wait five days. What should she change?
    zh-hans: 埃芙娅的网店每笔退款都要由她审批。现在每周有 {{count}} 笔，几乎都不到 €50，而她几乎全都批准。顾客要等五天。她应该怎样改变？
  options:
    - key: a
      text:
        en: Hire an assistant to prepare each case for her to approve
        zh-hans: 雇一位助理整理好每笔申请，再交给她审批
      feedback: {en: Every case would still wait for the same person., zh-hans: 每笔申请仍然要等同一个人。}
    - key: b
      text:
        en: Let staff refund any amount, with no records to slow them
        zh-hans: 让员工不限金额地退款，也不留记录，以免拖慢速度
      feedback:
        en: That removes the queue, and also any way to catch costly mistakes.
        zh-hans: 排队是没有了，但也无从发现代价高昂的错误了。
    - key: c
      text: {en: Set aside her evenings to clear the queue, zh-hans: 把晚上的时间留出来，清理积压的申请}
      feedback: {en: Her hours cannot keep growing with the orders., zh-hans: 她的时间不可能随订单一直增长。}
    - key: d
      text:
        en: Let staff refund up to €50 by set rules, and check a sample
        zh-hans: 让员工按规则处理 €50 以内的退款，她做抽查
      correct: true
  hints:
    - {en: "Which decisions really need her judgement?", zh-hans: 哪些决定真正需要她来判断？}
  solution:
    en: >-
      She is the bottleneck. Rules and a limit hand over the routine cases, while sampling lets her keep watch on quality.
    zh-hans: 她就是瓶颈。有了规则和限额，常规情况就能交给别人，抽查则让她仍能把住质量。

- key: scaling-6
  type: multiple
  concepts: [scaling]
  level: 2
  prompt:
    en: >-
      Florin is deciding whether to take his car-cleaning service from one city to four. Which facts show that it is
      ready?
    zh-hans: 弗洛林正在考虑是否把洗车服务从一个城市扩展到四个。哪些事实说明时机已经成熟？
  options:
    - key: a
      text: {en: A rival has just announced plans for ten cities, zh-hans: 一家对手刚刚宣布要进入十个城市}
      feedback:
        en: That creates pressure, but says nothing about his own readiness.
        zh-hans: 这带来了压力，却说明不了他自己是否准备好了。
    - key: b
      text:
        en: Florin steps in personally to rescue every difficult job that comes up
        zh-hans: 每逢棘手的活，弗洛林都会亲自出马救场
      feedback:
        en: He cannot do that in four cities. It shows that the service still depends on him.
        zh-hans: 他不可能在四个城市都这样做。这说明服务仍然离不开他。
    - key: c
      text:
        en: A hired manager has run a second depot well from the manual
        zh-hans: 外聘的经理照着手册把第二个网点管得很好
      correct: true
    - key: d
      text: {en: Customers keep rebooking at the full price, zh-hans: 顾客不断按全价再次预约}
      correct: true
    - key: e
      text: {en: Each job leaves a healthy margin, zh-hans: 每一单都有可观的毛利}
      correct: true
  feedback:
    en: Look for evidence that the business works, and works without its founder.
    zh-hans: 寻找证据，证明这门生意行得通，而且没有创始人也行得通。
  hints:
    - {en: Expansion multiplies whatever is already there., zh-hans: 扩张会把已有的一切成倍放大。}
  solution:
    en: >-
      Repeat demand, a margin on each job and a process that others can run are what he would be multiplying. Dependence
      on him and fear of a rival are not signs of readiness.
    zh-hans: 回头客、每单的毛利和别人也能执行的流程，正是他要成倍放大的东西。离不开他、害怕对手，都不是准备就绪的标志。

- key: scaling-7
  type: single
  concepts: [scaling]
  level: 3
  parameters:
    staff: [5, 10, 15]
  prompt:
    en: >-
      Repair jobs reach Gwen's phone shop unevenly. Her {{staff}} technicians are busy 80% of the time, and customers
      value the same-day service. An adviser says that cutting to {{staff * 0.8}} would remove the idle time at no cost
      to service. What should she expect if she agrees?
    zh-hans: 格温的手机店接到的维修活时多时少。她的 {{staff}} 位技师有 80% 的时间在忙，顾客很看重当天修好。一位顾问说，减到 {{staff * 0.8}} 人就能消除空闲，又不影响服务。如果她照办，应该预料到什么？
  options:
    - key: a
      text:
        en: Waits will stay the same, as capacity still equals demand
        zh-hans: 等待时间不变，因为产能仍然等于需求
      feedback:
        en: It equals average demand. What happens after a busy morning?
        zh-hans: 它等于的是平均需求。忙了一上午之后会怎样？
    - key: b
      text:
        en: Waits will grow sharply, as backlogs cannot be cleared
        zh-hans: 等待时间剧增，因为积压的活清不掉
      correct: true
    - key: c
      text:
        en: Waits will grow by about a fifth, in line with the cut
        zh-hans: 等待时间增加约五分之一，与减员幅度相当
      feedback:
        en: Queues do not grow in proportion as people near full load.
        zh-hans: 接近满负荷时，排队并不是按比例增长的。
    - key: d
      text:
        en: Waits will fall, as a smaller team wastes less time
        zh-hans: 等待时间缩短，因为小团队浪费的时间少
      feedback:
        en: The jobs take just as long, with fewer people to do them.
        zh-hans: 每件活花的时间不变，干活的人却少了。
  hints:
    - en: How busy would the remaining technicians be, and when would they catch up?
      zh-hans: 剩下的技师会有多忙？他们什么时候才能赶上进度？
  solution:
    en: >-
      They would be 100% busy on average. Quiet hours cannot be saved up, and nothing is spare after a rush, so queues
      build. The slack is what makes same-day service possible.
    zh-hans: 他们的平均负荷将达到 100%。清闲的时间存不起来，高峰过后又没有余力，队就会越排越长。正是那些余量，才让当天修好成为可能。

- key: scaling-8
  type: numeric
  concepts: [scaling]
  level: 3
  parameters:
    load: {from: 400, to: 800, step: 100}
    bad: [10, 12, 15]
    margin: [12, 15, 20]
    cost: [200, 250, 300]
  prompt:
    en: >-
      Hamid's kiln is his bottleneck: it fires {{load}} pots a week. Of these, {{bad}}% are then thrown away for cracks
      that were there before firing. A check before the kiln would catch them all, for €{{cost}} a week including the
      extra clay. Earlier steps have spare capacity. Every extra good pot contributes €{{margin}}. What would he gain
      each week, net? Answer in whole euros.
    zh-hans: 窑是哈米德的瓶颈：每周烧制 {{load}} 个陶罐，其中 {{bad}}% 因为入窑前就有的裂纹而报废。入窑前加一道检查就能把它们全部挑出来，连同多用的陶土，每周花费 €{{cost}}。前面的工序都有富余产能。每多一个合格的陶罐，边际贡献为 €{{margin}}。他每周能净增多少欧元？请填整数。
  answer: load * bad * margin / 100 - cost
  tolerance: 0
  unit: €
  mistakes:
    - answer: load * bad * margin / 100
      feedback: {en: The check has a cost., zh-hans: 检查是有成本的。}
    - answer: -cost
      feedback:
        en: Rejecting a cracked pot early frees its place in the kiln for a good one.
        zh-hans: 及早剔除有裂纹的坯子，窑位就能让给好的。
  feedback:
    en: Value the kiln space that the check frees, then take off its cost.
    zh-hans: 算出检查腾出的窑位值多少，再减去检查的成本。
  hints:
    - en: How many more good pots come out if only sound ones go in?
      zh-hans: 如果只有完好的坯子入窑，能多出多少个合格品？
  solution:
    en: >-
      The check frees {{load * bad / 100}} places a week, worth €{{load * bad * margin / 100}}. Less €{{cost}}, he gains
      €{{load * bad * margin / 100 - cost}}. Adding a step raises output, because it protects the bottleneck.
    zh-hans: 检查每周腾出 {{load * bad / 100}} 个窑位，价值 €{{load * bad * margin / 100}}。减去 €{{cost}}，净增 €{{load * bad * margin / 100 - cost}}。多一道工序反而提高了产量，因为它保护了瓶颈。

- key: scaling-9
  type: numeric
  concepts: [scaling]
  level: 2
  held_out: true
  parameters:
    manual: [2, 3]
    orders: {from: 800, to: 1200, step: 100}
    setup: {from: 12000, to: 20000, step: 2000}
    running: [400, 500, 600]
  prompt:
    en: >-
      Isla's firm pays an agency €{{manual}} for each of {{orders}} orders a month to be typed in. Software would replace
      that work for €{{setup}} up front and €{{running}} a month. How long would it take to pay back? Answer in months,
      to one decimal.
    zh-hans: 艾拉的公司每月有 {{orders}} 份订单交给外包公司录入，每份付 €{{manual}}。用软件可以取代这项工作，前期投入 €{{setup}}，此后每月 €{{running}}。需要几个月才能回本？保留一位小数。
  answer: round(setup / (manual * orders - running), 1)
  tolerance: 0.1
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: round(setup / (manual * orders), 1)
      feedback:
        en: The software's running cost reduces the monthly saving.
        zh-hans: 软件的运行成本会减少每月省下的钱。
  feedback:
    en: Divide the up-front cost by the net monthly saving.
    zh-hans: 用前期投入除以每月的净节省额。
  hints:
    - {en: "How much less would she pay each month?", zh-hans: 她每月能少付多少？}
  solution:
    en: >-
      She saves €{{manual * orders}} − €{{running}} = €{{manual * orders - running}} a month, so it pays back in {{round(setup
      / (manual * orders - running), 1)}} months.
    zh-hans: 她每月节省 €{{manual * orders}} − €{{running}} = €{{manual * orders - running}}，所以 {{round(setup / (manual * orders - running), 1)}} 个月回本。

- key: scaling-10
  type: numeric
  concepts: [scaling]
  level: 1
  parameters:
    slow: {from: 30, to: 60, step: 5}
    gap: [8, 12, 14, 18, 22]
    more: [25, 30, 35]
  prompt:
    en: >-
      Imogen's workshop can weld {{slow + gap}} bicycle racks a week, paint {{slow}} and pack {{slow + gap + 10}}. She can
      sell all that she makes. A new spray booth would let her paint {{slow + gap + more}}. How many racks a week should
      she plan to finish with it? Give a whole number.
    zh-hans: 伊莫金的工坊每周能焊接 {{slow + gap}} 个自行车停放架，喷漆 {{slow}} 个，包装 {{slow + gap + 10}} 个，做多少就能卖多少。新建一间喷漆房后，每周能喷漆 {{slow + gap + more}} 个。届时她应计划每周完成多少个？请填整数。
  answer: slow + gap
  tolerance: 0
  unit: {en: racks, zh-hans: 个}
  mistakes:
    - answer: slow + gap + more
      feedback:
        en: Every rack must pass through the other steps too.
        zh-hans: 每个架子还必须经过其他工序。
    - answer: slow + gap + 10
      feedback: {en: One step is slower than packing., zh-hans: 有一道工序比包装还慢。}
  feedback:
    en: A process runs at the pace of its slowest step.
    zh-hans: 整个流程的速度，取决于最慢的那道工序。
  hints:
    - en: List the three capacities as they would be with the new booth.
      zh-hans: 列出有了新喷漆房之后三道工序的产能。
  solution:
    en: >-
      Welding becomes the bottleneck, so she can finish {{slow + gap}} racks a week. That is only {{gap}} more than now.
    zh-hans: 焊接成了瓶颈，所以她每周能完成 {{slow + gap}} 个，只比现在多 {{gap}} 个。
