key: leaky-bucket
kind: case
look: software
title: {en: "Strumbox: the leaky bucket", zh-hans: Strumbox：漏水的桶}
summary:
  en: Your adverts bring in thousands of learners, and thousands leave. The graph of sign-ups looks wonderful.
  zh-hans: 广告带来成千上万的学员，又有成千上万的人离开。注册量的曲线倒是好看极了。
story:
  en: >-
    Your app teaches the guitar, and your adverts are everywhere. But it crashes in the middle of songs, and one
    exhausted person answers all the complaints. Each quarter more learners give up than in the last, and {seller}'s
    answer is always more adverts. {mentor} has sent you a bucket with a hole in it, and no note. You have a year.
  zh-hans: 你的应用教人弹吉他，广告铺天盖地。可它总是弹到一半就崩溃，所有投诉全靠一个累垮了的人回复。放弃的学员一季比一季多，而{seller}的对策永远是再多投广告。{mentor}给你寄来一只破了洞的水桶，一个字也没写。你有一年时间。
names: {company: Strumbox, giant: Maestro, discounter: ChordsFree}
unit: {en: subscription for a quarter, zh-hans: 季度订阅}
currency: €
turns: 4
opens: {research: 1, build: 1, marketing: 1, team: 1, dilemma: 1}
economy:
  salary: 10000
  overhead: 20000
  word_of_mouth: 0.5
  experiment_cost: 3000
  volatility: 0.06
  mishaps: 0
start:
  cash: 140000
  customers: 5000
  price: 30
  sales: 150000
  churn: 0.36
  marketing: 80000
  quality: 0.33
  builders: 1
  sellers: 1
  morale: 0.6
  giant: 0.3
goals:
  people: 5300
  value: 1200000
  survival_weight: 10
  customers_weight: 35
  value_weight: 35
  control_weight: 5
  team_weight: 15
segments:
  - key: learners
    title: {en: Adult beginners, zh-hans: 成年初学者}
    story:
      en: They own a guitar and three chords. They stay if the app works and somebody answers when they are stuck.
      zh-hans: 他们有一把吉他，会三个和弦。只要应用好用、卡住时有人解答，他们就会留下。
    size: 60000
    price: 36
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 4
    lead_cost: 27
    selling: 0.3
    standard: 0.6
    churn: 0.11
    caseload: 1500
headlines:
  - {trend: market_up, text: {en: A song with only two chords reaches number one., zh-hans: 一首只有两个和弦的歌登上了榜首。}}
  - {trend: market_down, text: {en: "This season, everybody wants to learn the piano.", zh-hans: 这一季，人人都想学钢琴。}}
  - {trend: giant, text: {en: "{giant} signs a famous guitarist as a teacher.", zh-hans: "{giant} 签下一位著名吉他手当老师。"}}
  - {trend: discounter, text: {en: "{discounter} puts a thousand songs online for nothing.", zh-hans: "{discounter} 免费上线了一千首歌。"}}
script: {1: lesson-four, 2: the-departed, 3: a-year-ahead}
dilemmas:
  - key: lesson-four
    title: {en: Lesson four, zh-hans: 第四课}
    character: engineer
    concepts: [churn]
    story:
      en: >-
        {engineer} has sorted the learners by the week in which they joined. Every group falls off the same cliff: lesson
        four, the F chord. {seller} would rather talk about his new billboard.
      zh-hans: "{engineer}按加入的周次给学员分了组。每一组都在同一处悬崖跌落：第四课，F 和弦。{seller}却更想聊他的新广告牌。"
    hint:
      en: >-
        New learners meet the same cliff as the old ones. Ask what each option does in every later quarter, and who has
        time to do it.
      zh-hans: 新学员会遇到和老学员一样的悬崖。想想每个选项在今后每个季度起什么作用，又有谁有空去做。
    choices:
      - key: billboard
        text: {en: Take the billboard while it is cheap., zh-hans: 趁便宜租下广告牌。}
        outcome:
          en: Thousands see it, sign up, and arrive at lesson four.
          zh-hans: 成千上万的人看到了，注册了，然后来到了第四课。
        effects: {cost: 2.5, buzz: 3}
      - key: rebuild
        text: {en: Have lesson four rebuilt., zh-hans: 把第四课重做一遍。}
        outcome: {en: The F chord now comes in three easy pieces., zh-hans: F 和弦现在分成了简单的三步。}
        effects: {cost: 1.8, focus: 0.05, churn: -0.25}
      - key: teachers
        level: 2
        text:
          en: Pay real teachers to ring everybody who gets stuck.
          zh-hans: 花钱请真人老师给每个卡住的学员打电话。
        outcome:
          en: >-
            "Everybody hates that chord," they say, and people carry on.
          zh-hans: “那个和弦谁都讨厌。”老师们说。于是大家坚持了下去。
        effects: {overhead: 1.2, churn: -0.2}
      - key: skip
        level: 3
        text: {en: Take the hard lessons out., zh-hans: 把难的课删掉。}
        outcome:
          en: Fewer give up. The keen ones notice that they are not getting better.
          zh-hans: 放弃的人少了。用功的学员却发现自己没有长进。
        effects: {churn: -0.25, quality: -0.04, appeal: -0.04}

  - key: the-departed
    title: {en: The ones who left, zh-hans: 离开的人}
    character: seller
    concepts: [lifetime-value]
    story:
      en: >-
        {seller} has a list of everybody who ever cancelled. It is much longer than the list of customers. "They liked us
        once," he says, like a man in a country song.
      zh-hans: "{seller}有一份所有退订者的名单，比客户名单长得多。“他们也曾爱过我们。”他说，活像苦情歌里的男主角。"
    hint:
      en: A learner who comes back is worth only as long as she stays this time. Has your churn fallen enough yet?
      zh-hans: 回头的学员值多少，全看她这次能留多久。你的流失率降得够低了吗？
    choices:
      - key: invite
        text: {en: Invite them back with a free month., zh-hans: 送一个月，请他们回来。}
        outcome:
          en: Many return, to see whether anything has changed.
          zh-hans: 很多人回来了，想看看有没有什么变化。
        effects: {refund: 0.2, customers: 0.13}
      - key: ask
        text: {en: "Ring them, only to ask why they left.", zh-hans: 给他们打电话，只问为什么离开。}
        outcome:
          en: It is a painful week, and {engineer} fills a notebook.
          zh-hans: 这一周很难熬，{engineer}记满了一个笔记本。
        effects: {focus: 0.2, quality: 0.04, insight: 0.5}
      - key: stayers
        level: 2
        text: {en: Spend the money on those who stayed., zh-hans: 把钱花在留下来的人身上。}
        outcome:
          en: They get a songbook and a thank-you, and feel like a club.
          zh-hans: 他们收到一本歌谱和一声感谢，觉得自己像是加入了俱乐部。
        effects: {refund: 0.15, churn: -0.15}
      - key: blast
        level: 3
        text: {en: "Write to all of them, every day.", zh-hans: 给他们所有人写信，每天都写。}
        outcome:
          en: A few come back. The rest tell their friends about the emails.
          zh-hans: 回来了几个。其余的人向朋友抱怨这些邮件。
        effects: {customers: 0.03, reputation: -0.2}

  - key: a-year-ahead
    title: {en: "Tied in, or tuned in?", zh-hans: 绑住人，还是留住心？}
    character: accountant
    concepts: [revenue-models, churn]
    story:
      en: >-
        "If they paid by the year," says {accountant}, "they could not leave every time their fingers hurt." {mentor} asks
        whether that would mend the bucket or only freeze it.
      zh-hans: “要是按年付费，”{accountant}说，“他们就不能手指一疼就走了。”{mentor}问，这是把桶补好了，还是只把水冻住了。
    hint:
      en: >-
        A discount for staying is paid to everybody, including those who were happy. The more who leave now, the more it
        saves.
      zh-hans: 挽留折扣人人有份，包括本来就满意的人。现在走的人越多，它挽回的就越多。
    choices:
      - key: yearly
        text: {en: Offer a cheaper plan by the year., zh-hans: 推出更便宜的年度套餐。}
        outcome:
          en: Many take it, and some practise out of guilt.
          zh-hans: 很多人买了，有些人出于愧疚还真练了琴。
        effects: {commission: 0.055, churn: -0.3}
      - key: monthly
        text: {en: Keep the plans as they are., zh-hans: 套餐保持不变。}
        outcome:
          en: You go on having to deserve them every month.
          zh-hans: 你仍然得每个月都凭本事留住他们。
      - key: bands
        level: 2
        text: {en: Put learners into little bands that meet online., zh-hans: 把学员编成小乐队，在线上排练。}
        outcome: {en: Nobody wants to let the drummer down., zh-hans: 谁也不想让鼓手失望。}
        effects: {focus: 0.15, cost: 2, churn: -0.3}
      - key: fewer
        level: 3
        text: {en: Stop advertising to people who have no guitar., zh-hans: 不再向没有吉他的人投广告。}
        outcome: {en: "Fewer sign up, and more of them are serious.", zh-hans: 注册的人少了，认真学的多了。}
        effects: {reach: -0.2, churn: -0.25}
