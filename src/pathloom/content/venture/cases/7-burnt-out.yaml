key: burnt-out
kind: case
look: community
title: {en: "Ladle: running on empty", zh-hans: Ladle：油尽灯枯}
summary:
  en: Your team has worked every weekend for a year. The numbers look fine, and somebody is crying in the cold store.
  zh-hans: 团队一年来每个周末都在加班。数字看着不错，冷库里却有人在哭。
story:
  en: >-
    You bring hot meals and ten minutes of talk to old people who live alone, and the council pays part of the bill. You
    never said no to anybody, and you never hired enough people. Now the meals come late, the talk has gone, and two
    drivers have asked for references. There is money in the bank. {cofounder} thinks that one more big push will do it.
  zh-hans: 你给独居老人送去热饭，再陪他们聊十分钟，市政部门承担部分费用。你从不拒绝任何人，也从没招够过人。如今饭送晚了，天也不聊了，两位司机已经来要推荐信。账上还有钱。{cofounder}觉得再拼一把就好了。
names: {company: Ladle, giant: CaterCorp, discounter: PingMeals}
unit: {en: quarter of meals, zh-hans: 季度送餐服务}
currency: £
turns: 4
opens: {marketing: 1, team: 1, partners: 1, dilemma: 1}
economy:
  salary: 7000
  overhead: 14000
  word_of_mouth: 0.25
  multiple: 6
  idea_value: 150000
  volatility: 0.06
  mishaps: 0
start:
  cash: 80000
  customers: 620
  price: 260
  sales: 161200
  churn: 0.17
  marketing: 18000
  quality: 0.6
  builders: 2
  sellers: 4
  morale: 0.26
  pace: 1.3
  receivables: 31000
goals:
  people: 620
  value: 580000
  survival_weight: 10
  customers_weight: 25
  value_weight: 20
  control_weight: 5
  team_weight: 40
segments:
  - key: elders
    title: {en: Old people at home, zh-hans: 居家老人}
    story:
      en: They stay for years if the same face comes at the same hour. They leave if it is rushed.
      zh-hans: 只要同一张面孔准时出现，他们会订上好几年。要是来去匆匆，他们就不订了。
    size: 4500
    price: 310
    size_spread: 0.1
    price_spread: 0.04
    unit_cost: 155
    subsidy: 50
    lead_cost: 230
    selling: 0.4
    standard: 0.45
    churn: 0.08
    caseload: 108
partners:
  - key: volunteers
    title: {en: The retired postmen's club, zh-hans: 退休邮递员俱乐部}
    story:
      en: They know every door and miss the walk. They need training, insurance and a great deal of tea.
      zh-hans: 他们认得每一扇门，也怀念走街串巷的日子。他们需要培训、保险，还有大量的茶。
    fee: 6000
    support: 0.3
    commission: 0.05
  - key: hospital
    title: {en: The county hospital, zh-hans: 县医院}
    story:
      en: It would send you every patient who goes home alone. It does not ask whether you have room.
      zh-hans: 它愿意把每位出院后独居的病人都介绍给你，却不问你接不接得下。
    fee: 6000
    reach: 0.012
    commission: 0.05
headlines:
  - {trend: market_up, text: {en: An icy month keeps everybody indoors., zh-hans: 冰天雪地的一个月，谁也出不了门。}}
  - {trend: market_down, text: {en: The council's leaflet prints your number wrongly., zh-hans: 市政宣传单把你的电话号码印错了。}}
  - {trend: giant, text: {en: "{giant} wins the contract for the next county.", zh-hans: "{giant} 拿下了邻县的合同。"}}
  - {trend: discounter, text: {en: "{discounter} leaves a fortnight of frozen dinners on the step.", zh-hans: "{discounter} 把两周的冷冻餐往门口一放就走。"}}
script: {1: the-cold-store, 2: the-hero, 3: the-council-calls}
dilemmas:
  - key: the-cold-store
    title: {en: In the cold store, zh-hans: 冷库里}
    character: cofounder
    concepts: [hiring]
    story:
      en: >-
        Your best driver has been sitting among the cabbages for twenty minutes. She says that she is fine. {cofounder}
        suggests a pizza evening, after the late shift, with a speech.
      zh-hans: 你最好的司机已经在卷心菜堆里坐了二十分钟。她说自己没事。{cofounder}提议晚班结束后办个比萨之夜，再讲几句话。
    hint:
      en: >-
        Tiredness comes from the load and the pace. A treat changes neither, so see what the rest of your plan does about
        them.
      zh-hans: 疲惫来自工作量和节奏。请客改变不了这两样，看看你计划里的其他部分能做些什么。
    choices:
      - key: pizza
        text: {en: "Order the pizza, and give the speech.", zh-hans: 订比萨，发表讲话。}
        outcome:
          en: They eat it standing up. Somebody falls asleep during "our journey".
          zh-hans: 大家站着吃完。讲到“我们一路走来”时，有人睡着了。
        effects: {cost: 0.5, focus: 0.15, morale: 0.02}
      - key: temps
        text:
          en: Bring in an agency, and give everybody a week off.
          zh-hans: 请外包公司顶班，给所有人放一周假。
        outcome:
          en: The agency gets lost a lot. Your people come back with faces.
          zh-hans: 外包的人老是迷路。你的员工回来时，脸上有了血色。
        effects: {cost: 2.5, morale: 0.12}
      - key: list
        level: 2
        text: {en: Close the list to newcomers for a while., zh-hans: 暂时不接新客户。}
        outcome:
          en: Saying no is horrible. Going home at six is not.
          zh-hans: 拒绝别人很难受。六点回家可不难受。
        effects: {reputation: -0.24, morale: 0.12}
      - key: far
        level: 3
        text:
          en: Hand your farthest rounds to a charity nearby.
          zh-hans: 把最远的几条线路交给附近的慈善机构。
        outcome:
          en: You serve fewer people, and have time to take off your coat.
          zh-hans: 服务的人少了，你进门也有时间脱下外套了。
        effects: {customers: -0.11, morale: 0.1}

  - key: the-hero
    title: {en: The hero, zh-hans: 英雄}
    character: mentor
    concepts: [founding-team, scaling]
    story:
      en: >-
        {cofounder} has not had a day off since the launch, and mentions it often. He checks every route himself, at
        midnight. "They copy him," says {mentor}. "And they wait for him."
      zh-hans: "{cofounder}从开业起就没休过一天假，而且常把这事挂在嘴边。每条线路他都要在半夜亲自检查。“大家都学他，”{mentor}说，“也都在等他。”"
    hint:
      en: >-
        A founder who does everything limits everybody. Weigh what it costs to share the load against how long you will
        gain from it.
      zh-hans: 事事包办的创始人会限制所有人。权衡一下分担工作的代价，以及你能从中受益多久。
    choices:
      - key: leaders
        text: {en: Let the drivers run their own rounds., zh-hans: 让司机自己安排线路。}
        outcome:
          en: They change everything, and it works. He finds this hard to forgive.
          zh-hans: 他们把一切都改了，而且行得通。这一点他很难原谅。
        effects: {veto: 0.09, morale: 0.1, focus: 0.15}
      - key: planner
        text: {en: Pay somebody to plan the routes., zh-hans: 花钱请人规划线路。}
        outcome:
          en: The vans stop passing each other. He sleeps, under protest.
          zh-hans: 送餐车不再擦肩而过。他一边抗议，一边睡着了。
        effects: {overhead: 0.95, unit_cost: -0.02, morale: 0.05}
      - key: medal
        level: 2
        text: {en: Praise him in front of everybody., zh-hans: 当众表扬他。}
        outcome: {en: "They get the message, and stay later.", zh-hans: 大家心领神会，走得更晚了。}
        effects: {quality: 0.02, morale: -0.12}
      - key: holiday
        level: 3
        text: {en: "Send him away for a month, without his phone.", zh-hans: 让他离开一个月，不许带手机。}
        outcome:
          en: It is chaos for two weeks. Then people find that they know what to do.
          zh-hans: 乱了两个星期。然后大家发现，自己其实知道该怎么做。
        effects: {focus: 0.3, morale: 0.12, churn: -0.1}

  - key: the-council-calls
    title: {en: The council is delighted, zh-hans: 市政部门很满意}
    character: customer
    concepts: [scaling]
    story:
      en: >-
        {customer} now chairs the council's committee, and has a numbered list of your virtues. He wants you to take on
        the whole north side, next month. The kitchen has gone very quiet.
      zh-hans: "{customer}如今是市政委员会的主席，还把你的优点编号列了一张单子。他希望你下个月就接下整个北区。厨房里一下子安静了。"
    hint:
      en: >-
        More people served is the point of it all. Look at the workload and morale that you have now, and at whom you
        could hire in time.
      zh-hans: 服务更多的人正是这一切的意义。看看眼下的工作量和士气，再看看来得及招到什么人。
    choices:
      - key: all
        text: {en: Take the whole north side., zh-hans: 接下整个北区。}
        outcome:
          en: The vans are full again, and so are the evenings.
          zh-hans: 车又装满了，晚上也又排满了。
        effects: {customers: 0.2, morale: -0.08}
      - key: not-yet
        text: {en: "Tell him not yet, where the team can hear.", zh-hans: 当着团队的面告诉他：现在还不行。}
        outcome:
          en: He adds "honest" to his list. Somebody in the kitchen starts to sing.
          zh-hans: 他在单子上添了一条“诚实”。厨房里有人唱起了歌。
        effects: {morale: 0.04}
      - key: streets
        level: 2
        text: {en: "Take a few streets, and see how it goes.", zh-hans: 先接几条街，看看情况。}
        outcome: {en: It goes well enough that nobody notices., zh-hans: 进展顺利，顺利到没人察觉。}
        effects: {customers: 0.08, focus: 0.05}
      - key: vote
        level: 3
        text:
          en: Let the team decide, and share the extra income.
          zh-hans: 让团队来决定，多出的收入大家分。
        outcome:
          en: They take most of it on, and this time it is their own idea.
          zh-hans: 他们接下了大部分，而这一次是他们自己的主意。
        effects: {customers: 0.11, commission: 0.045, morale: 0.03}
