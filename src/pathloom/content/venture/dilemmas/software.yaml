# Dilemmas for software sold by subscription.
- key: free-for-ever
  title: {en: Free for ever, zh-hans: 永久免费}
  character: seller
  concepts: [revenue-models]
  earliest: 3
  latest: 9
  story:
    en: >-
      "Give the app away," says {seller}, "and charge for the good bits." {engineer} asks who will answer the emails from
      all the people who pay nothing.
    zh-hans: “应用白送，”{seller}说，“好用的功能再收费。”{engineer}问，那么多一分钱不付的人发来邮件，谁来回。
  hint:
    en: >-
      Free users cost money and bring attention. Ask how many would ever pay, and whether you can carry the rest until
      they do.
    zh-hans: 免费用户要花钱，也带来关注。想想有多少人终究会付费，在那之前你养不养得起其余的人。
  choices:
    - key: free
      text: {en: Offer a free plan., zh-hans: 推出免费版。}
      outcome:
        en: Thousands sign up. Some of them pay, and all of them write in.
        zh-hans: 几千人注册。其中一些人付了钱，所有人都写了信来。
      effects: {reach: 0.22, overhead: 0.6, appeal: -0.04}
    - key: trial
      text: {en: "Offer a free month, and then charge.", zh-hans: 免费一个月，之后收费。}
      outcome: {en: "Fewer try it, and they mean it.", zh-hans: 试用的人少了，但都是真心的。}
      effects: {focus: 0.15, reach: 0.03}
    - key: yearly
      level: 2
      text: {en: "Sell yearly plans, paid ahead, at a discount.", zh-hans: 打折出售预付的年度套餐。}
      outcome:
        en: The cash comes early, and people stay to get their money's worth.
        zh-hans: 现金提前到账，人们为了用回本也留了下来。
      effects: {cost: -1.1, commission: 0.05, churn: -0.1}
    - key: usage
      level: 3
      text: {en: Charge by the number of shifts planned., zh-hans: 按排班的数量收费。}
      outcome:
        en: Big customers pay more. Small ones fear the bill, and hesitate.
        zh-hans: 大客户付得更多。小客户怕账单太高，犹豫了。
      effects: {appeal: 0.06, reach: -0.13}

- key: the-old-code
  title: {en: The code that nobody touches, zh-hans: 没人敢碰的代码}
  character: engineer
  concepts: [scaling]
  earliest: 6
  story:
    en: >-
      The app fell over on Friday night, just as everybody checked their weekend shifts. {engineer} has traced it to a
      file called temporary_final_2, from your first week.
    zh-hans: 周五晚上，正当大家查看周末的班次时，应用瘫痪了。{engineer}查到了一个叫 temporary_final_2 的文件，那是你们第一周写的。
  hint:
    en: >-
      A rewrite costs a quarter and pays in all the later ones. Patches and bigger servers buy time. How much time do you
      need?
    zh-hans: 重写要花一个季度，之后每个季度都受益。打补丁、换大服务器能争取时间。你需要多少时间？
  choices:
    - key: rewrite
      text: {en: Rewrite it properly., zh-hans: 好好重写一遍。}
      outcome:
        en: Nothing new ships for weeks. Then nothing breaks, which is strange.
        zh-hans: 几个星期没有新功能上线。之后什么故障也没有，倒让人不习惯。
      effects: {focus: 0.4, quality: 0.03, churn: -0.1}
    - key: patch
      text: {en: "Patch it, and take turns to watch at night.", zh-hans: 打个补丁，夜里轮流盯着。}
      outcome:
        en: It holds. Everybody now jumps when a phone buzzes.
        zh-hans: 撑住了。现在手机一振，人人都吓一跳。
      effects: {morale: -0.14}
    - key: servers
      level: 2
      text: {en: Rent much bigger servers., zh-hans: 租用大得多的服务器。}
      outcome: {en: "The bad code now runs very fast, at a price.", zh-hans: 烂代码现在跑得飞快，只是很贵。}
      effects: {unit_cost: 0.15, overhead: 0.55}
    - key: prune
      level: 3
      text: {en: Remove the old features that cause the trouble., zh-hans: 删掉惹麻烦的旧功能。}
      outcome:
        en: The app is lighter and better. The few who loved those features are loud.
        zh-hans: 应用更轻快、更好用了。喜欢那些功能的少数人嗓门很大。
      effects: {customers: -0.17, quality: 0.04}

- key: just-one-feature
  title: {en: Just one small feature, zh-hans: 就一个小功能}
  character: customer
  concepts: [customer-segments]
  earliest: 4
  latest: 10
  story:
    en: >-
      {customer}'s brother runs a chain of funeral homes. He will pay well for a version of his own, with a few small
      changes. The list of small changes has an index.
    zh-hans: "{customer}的哥哥经营连锁殡仪馆。他愿意出高价要一个专属版本，只做几处小改动。这份小改动清单还带索引。"
  hint:
    en: >-
      One large buyer pays now, and pulls the product towards himself. Weigh his money against what everybody else needs.
    zh-hans: 大买家现在就付钱，也会把产品往自己那边拽。在他的钱和其他所有人的需要之间权衡。
  choices:
    - key: build
      text: {en: Build all that he asks for., zh-hans: 他要什么就做什么。}
      outcome:
        en: He pays. Every café now has a button for booking a hearse.
        zh-hans: 他付了钱。现在每家咖啡馆都有一个预约灵车的按钮。
      effects: {cost: -3.9, focus: 0.25, quality: -0.03}
    - key: refuse
      text: {en: Keep one product for all., zh-hans: 坚持所有人用同一个产品。}
      outcome:
        en: He takes it gravely. You ship what the others had asked for.
        zh-hans: 他神情肃穆地接受了。你上线了其他人要的功能。
      effects: {quality: 0.01}
    - key: plug
      level: 2
      text: {en: "Open the app, so that others can build additions.", zh-hans: 开放应用，让别人开发插件。}
      outcome:
        en: It takes a while. Then strangers start to improve your product.
        zh-hans: 花了些时间。后来，陌生人开始替你改进产品。
      effects: {focus: 0.4, cost: 0.7, reach: 0.1}
    - key: common
      level: 3
      text: {en: Build only what other customers have asked for too., zh-hans: 只做其他客户也提过的部分。}
      outcome:
        en: He pays for that part, and finds the rest elsewhere.
        zh-hans: 他为这部分付了钱，其余的另找别家。
      effects: {cost: -0.7, focus: 0.2, quality: 0.02}

- key: the-cancel-button
  title: {en: The cancel button, zh-hans: 退订按钮}
  character: cofounder
  concepts: [churn, ethics]
  earliest: 6
  story:
    en: >-
      {cofounder} has tried to cancel his gym, and failed. He is impressed. "Our cancel button is right there on the front
      page," he says. "Anybody could press it."
    zh-hans: "{cofounder}想退掉健身卡，没退成。他深感佩服。“我们的退订按钮就摆在首页上，”他说，“谁都能按。”"
  hint:
    en: >-
      Somebody who cannot leave is not a loyal customer. Think of why people go, and of what they tell others afterwards.
    zh-hans: 走不掉的人不是忠实客户。想想人们为什么离开，离开后又会对别人说什么。
  choices:
    - key: pause
      text: {en: Offer a free pause beside the button., zh-hans: 在按钮旁边提供免费暂停。}
      outcome:
        en: Seasonal businesses sleep through the winter, and wake up still yours.
        zh-hans: 季节性商家冬眠一场，醒来还是你的客户。
      effects: {commission: 0.05, churn: -0.25}
    - key: ask
      text: {en: "Ring everybody who presses it, and listen.", zh-hans: 给每个按了按钮的人打电话，听他们说。}
      outcome:
        en: Some stay. The others tell you exactly what to mend.
        zh-hans: 有些人留下了。其余的人明确告诉了你该改什么。
      effects: {focus: 0.4, churn: -0.2, quality: 0.05}
    - key: hide
      level: 2
      text: {en: Hide the button behind a phone call., zh-hans: 把按钮藏起来，必须打电话才能退。}
      lapse: true
      outcome:
        en: Fewer leave. Those who do are furious, and have friends.
        zh-hans: 走的人少了。走掉的那些怒气冲冲，而且都有朋友。
      effects: {churn: -0.15, reputation: -0.15, morale: -0.08}
      chance: 0.5
      twist: {refund: 0.3, reach: -0.1, veto: 0.15}
      twist_outcome:
        en: The consumer office rings. It waits on hold for an hour, fines you, and keeps an eye on you.
        zh-hans: 消费者保护部门打来电话，排队等了一小时，然后罚了你的款，从此盯上了你。
    - key: export
      level: 3
      text: {en: "Make leaving even easier, and advertise that.", zh-hans: 让退订更容易，并以此做广告。}
      outcome: {en: A few more go. Many more dare to start., zh-hans: 多走了几个人，敢来试的却多了许多。}
      effects: {churn: 0.2, reach: 0.11}
