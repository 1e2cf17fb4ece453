- key: founder-equity-1
  type: numeric
  concepts: [founder-equity]
  level: 1
  parameters:
    shares: [24000, 48000, 72000, 96000]
    months: [15, 18, 20, 22, 27, 33, 39]
  prompt:
    en: >-
      Amir holds {{shares}} shares in a cycling app. They vest monthly over four years, with a one-year cliff. He is
      thinking of leaving after {{months}} full months. How many shares would he keep? Give a whole number.
    zh-hans: 阿米尔持有一款骑行应用的 {{shares}} 股股份，分四年按月兑现，悬崖期为一年。他考虑在干满 {{months}} 个月后离开。他能保留多少股？请填整数。
  answer: shares * months / 48
  tolerance: 0
  unit: {en: shares, zh-hans: 股}
  mistakes:
    - answer: shares * (months - 12) / 48
      feedback:
        en: Once he has passed the cliff, the first year counts too.
        zh-hans: 过了悬崖期，第一年也要算在内。
    - answer: shares * (48 - months) / 48
      feedback: {en: Those are the shares that he would give back., zh-hans: 这是他要交回的股数。}
  feedback:
    en: Find what part of the whole schedule he has served.
    zh-hans: 算算他已经干满了整个期限的几分之几。
  hints:
    - {en: Four years is 48 months., zh-hans: 四年是 48 个月。}
  solution:
    en: >-
      He is past the cliff, so he keeps {{months}}/48 of {{shares}}: {{shares * months / 48}} shares.
    zh-hans: 他已过悬崖期，可以保留 {{shares}} 股的 {{months}}/48，即 {{shares * months / 48}} 股。

- key: founder-equity-2
  type: single
  concepts: [founder-equity]
  level: 1
  parameters:
    shares: [24000, 48000, 96000]
    months: {from: 5, to: 10, step: 1}
  prompt:
    en: >-
      Beatriz holds {{shares}} shares in a juice company, vesting monthly over four years with a one-year cliff. She
      resigns after {{months}} months. How many should her co-founder record as vested?
    zh-hans: 贝亚特丽斯持有一家果汁公司的 {{shares}} 股股份，分四年按月兑现，悬崖期为一年。她在 {{months}} 个月后辞职。联合创始人应把多少股记为已兑现？
  options:
    - key: a
      text:
        en: '{{shares * months / 48}} shares'
        zh-hans: "{{shares * months / 48}} 股"
      feedback:
        en: That counts the months, but overlooks one condition of the schedule.
        zh-hans: 这算了月数，却忽略了兑现安排中的一个条件。
    - key: b
      text: {en: None of the shares, zh-hans: 0 股}
      correct: true
    - key: c
      text: {en: "{{shares / 4}} of the shares", zh-hans: "{{shares / 4}} 股"}
      feedback:
        en: A quarter vests only when a full year has been served.
        zh-hans: 要干满一整年，才能兑现四分之一。
    - key: d
      text: {en: "All {{shares}} shares", zh-hans: "全部 {{shares}} 股"}
      feedback:
        en: Holding shares is not the same as having earned them.
        zh-hans: 持有股份，不等于已经挣得了这些股份。
  hints:
    - {en: "What does the cliff do?", zh-hans: 悬崖期起什么作用？}
  solution:
    en: >-
      She leaves before month 12, so nothing has vested and the company can buy back all her shares.
    zh-hans: 她不满 12 个月就离开了，一股也没有兑现，公司可以回购她的全部股份。

- key: founder-equity-3
  type: single
  concepts: [founder-equity]
  level: 1
  prompt:
    en: >-
      Chen thought of a pet-insurance service last week. He and Dara will both work on it full-time for years, with
      equally vital skills and the same pay. Which split should they agree?
    zh-hans: 小陈上周想到了一个宠物保险的点子。他和达拉都将全职投入多年，两人的技能同样关键，薪酬也相同。他们应该怎样分配股权？
  options:
    - key: a
      text: {en: "About equal, with both stakes vesting", zh-hans: 大致平分，两人都分期兑现}
      correct: true
    - key: b
      text:
        en: 90% to Chen for the idea, with both vesting
        zh-hans: 小陈凭点子占 90%，两人都分期兑现
      feedback:
        en: Nearly all of the value has still to be built, by both of them.
        zh-hans: 几乎全部价值都还有待两人共同创造。
    - key: c
      text: {en: "About equal, with only Dara's stake vesting", zh-hans: 大致平分，只有达拉分期兑现}
      feedback:
        en: Dara would have no protection if Chen left.
        zh-hans: 万一小陈离开，达拉得不到任何保护。
    - key: d
      text: {en: "About equal, with no vesting", zh-hans: 大致平分，两人都不设分期兑现}
      feedback:
        en: Either could leave next month and keep half of the firm.
        zh-hans: 任何一方都可以下个月就走，还带走半个公司。
  hints:
    - en: Think about the work ahead, and about either of them leaving.
      zh-hans: 想想今后的工作，也想想其中任何一人离开的情形。
  solution:
    en: >-
      Their future contributions are alike, so their stakes should be too. Vesting for both protects whoever stays.
    zh-hans: 两人今后的贡献相当，股份也应相当。两人都分期兑现，谁留下就保护谁。

- key: founder-equity-4
  type: matching
  concepts: [founder-equity]
  level: 2
  prompt:
    en: >-
      Four founders of a music-software firm each raise a concern. Match it to the term that answers it.
    zh-hans: 一家音乐软件公司的四位创始人各有一个顾虑。请为每个顾虑配上能解决它的条款。
  options:
    - key: a
      text:
        en: “One of us might quit in the first few months.”
        zh-hans: “我们当中可能有人头几个月就不干了。”
      match: {en: A cliff, zh-hans: 悬崖期}
    - key: b
      text: {en: “I have already worked here for two years.”, zh-hans: “我已经在这里干了两年了。”}
      match: {en: Credit for time served, zh-hans: 已服务时间折抵}
    - key: c
      text:
        en: “A buyer might dismiss me before my shares vest.”
        zh-hans: “收购方可能在我的股份兑现前解雇我。”
      match: {en: Double-trigger acceleration, zh-hans: 双触发加速兑现}
    - key: d
      text: {en: “Our votes could split two against two.”, zh-hans: “我们表决时可能出现二比二。”}
      match: {en: A tie-break rule, zh-hans: 平票裁决规则}
  feedback: {en: Ask what event each term deals with., zh-hans: 想想每个条款应对的是什么事件。}
  hints:
    - en: One concern is about decisions, and the others are about when shares are earned.
      zh-hans: 有一个顾虑关乎决策，其余的都关乎何时挣得股份。
  solution:
    en: >-
      A cliff deals with early leavers, and credit recognises past work. Double-trigger acceleration covers dismissal
      after a sale, and a tie-break rule ends deadlock.
    zh-hans: 悬崖期应对早早离开的人，折抵承认过去的付出。双触发加速兑现针对公司出售后被解雇的情形，平票裁决规则用来打破僵局。

- key: founder-equity-5
  type: numeric
  concepts: [founder-equity]
  level: 2
  parameters:
    shares: [48000, 96000, 120000]
    months: [14, 16, 20, 22, 28, 30]
  prompt:
    en: >-
      Esra and Finn each hold {{shares}} shares, the only ones in their firm. They vest monthly over four years, with
      a one-year cliff. Finn leaves after {{months}} months, and his unvested shares are cancelled. What percentage
      should the new cap table show for Finn? Round to one decimal.
    zh-hans: 埃斯拉和芬恩各持有 {{shares}} 股，公司再无其他股份。这些股份分四年按月兑现，悬崖期为一年。芬恩在 {{months}} 个月后离开，未兑现的股份被注销。在新的股权结构表上，芬恩应占百分之几？保留一位小数。
  answer: round(100 * months / (48 + months), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(50 * months / 48, 1)
      feedback: {en: Cancelling shares also reduces the total., zh-hans: 注销股份也会减少总股数。}
    - answer: round(100 * months / 48, 1)
      feedback:
        en: That is the part of his own shares that has vested, not his part of the firm.
        zh-hans: 这是他自己的股份中已兑现的比例，不是他占公司的比例。
  feedback:
    en: Divide what Finn keeps by all the shares that still exist.
    zh-hans: 用芬恩保留的股数除以仍然存在的全部股数。
  hints:
    - {en: "Esra stays, so she still holds all her shares.", zh-hans: 埃斯拉留下了，所以她的股份全都还在。}
  solution:
    en: >-
      Finn keeps {{shares * months / 48}} shares out of a new total of {{shares + shares * months / 48}}, or {{round(100
      * months / (48 + months), 1)}}%.
    zh-hans: 芬恩保留 {{shares * months / 48}} 股，新的总股数是 {{shares + shares * months / 48}}，他占 {{round(100 * months / (48 + months), 1)}}%。

- key: founder-equity-6
  type: multiple
  concepts: [founder-equity]
  level: 2
  prompt:
    en: >-
      Gita and Hugo own half of a tile business each, with no vesting or buy-back agreement. Hugo leaves after three
      months. What should Gita now expect?
    zh-hans: 吉塔和雨果各持有一家瓷砖公司的一半股份，没有约定分期兑现或回购。三个月后雨果离开了。吉塔现在会面临哪些情况？
  options:
    - key: a
      text:
        en: Hugo's shares lapse, as he left in his first year
        zh-hans: 雨果第一年就离开，他的股份随之失效
      feedback: {en: A cliff applies only if it was agreed., zh-hans: 事先约定了，悬崖期才适用。}
    - key: b
      text: {en: Hugo keeps his half unless he agrees otherwise, zh-hans: 除非雨果另行同意，那一半仍归他}
      correct: true
    - key: c
      text: {en: Investors will be warier of the firm, zh-hans: 投资人对这家公司会更有顾虑}
      correct: true
    - key: d
      text: {en: A sale would pay them by months worked, zh-hans: 出售公司时，按各人工作的月数分钱}
      feedback: {en: Sale proceeds follow the shares., zh-hans: 出售所得是按股份分的。}
    - key: e
      text:
        en: She can cancel his shares as the only working founder
        zh-hans: 作为唯一在职的创始人，她可以注销他的股份
      feedback:
        en: His shares are his property, whether or not he works.
        zh-hans: 不管他是否工作，股份都是他的财产。
  feedback:
    en: Consider what follows when no agreement ties shares to work.
    zh-hans: 想一想，没有协议把股份和工作挂钩时会怎样。
  hints:
    - en: Does anything that they signed let the firm take shares back?
      zh-hans: 他们签过的文件里，有哪一条允许公司收回股份吗？
  solution:
    en: >-
      Hugo owns his half outright. Such dead equity puts investors off, and Gita's way out is to negotiate a buy-back.
    zh-hans: 那一半完全归雨果所有。这种“死股权”会吓退投资人，吉塔的出路是协商回购。

- key: founder-equity-7
  type: numeric
  concepts: [founder-equity, dilution]
  level: 3
  parameters:
    cash: {from: 40000, to: 100000, step: 20000}
    pre: [300000, 400000, 500000]
  prompt:
    en: >-
      Ife and Jan agree that their future work deserves equal shares. Ife also puts in €{{cash}}, which they treat as
      an outside investment at €{{pre}} pre-money. What percentage should Ife own in total? Round to one decimal.
    zh-hans: 伊费和扬都认为，按今后的工作，两人应得相同的股份。伊费另外出资 €{{cash}}，两人把它视为一笔外部投资，投前估值为 €{{pre}}。伊费总共应占百分之几？保留一位小数。
  answer: round(50 + 50 * cash / (pre + cash), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(50 + 100 * cash / (pre + cash), 1)
      feedback:
        en: The investment dilutes Ife's own founder shares as well as Jan's.
        zh-hans: 这笔投资既稀释扬的股份，也稀释伊费自己的创始人股份。
    - answer: round(100 * cash / (pre + cash), 1)
      feedback: {en: That is the stake for the cash alone., zh-hans: 这只是出资换来的股份。}
  feedback:
    en: Give the cash its stake first, then divide the rest for their work.
    zh-hans: 先分出出资对应的股份，再按工作分配其余部分。
  hints:
    - en: >-
        Picture Ife as two people: an investor and a founder.
      zh-hans: 把伊费看成两个人：一位投资人和一位创始人。
  solution:
    en: >-
      The cash buys {{100 * cash / (pre + cash):.2f}}%. Ife also gets half of the rest, {{50 * pre / (pre + cash):.2f}}%,
      making {{round(50 + 50 * cash / (pre + cash), 1)}}%.
    zh-hans: 出资换得 {{100 * cash / (pre + cash):.2f}}%。伊费还得到其余部分的一半，即 {{50 * pre / (pre + cash):.2f}}%，合计 {{round(50 + 50 * cash / (pre + cash), 1)}}%。

- key: founder-equity-8
  type: single
  concepts: [founder-equity]
  level: 3
  prompt:
    en: >-
      Katya has three years of vesting left. She fears that a buyer of her firm would dismiss her to take back those
      shares. She also knows that buyers will pay less if she has no reason to stay. Which term meets both concerns?
    zh-hans: 卡佳的股份还要三年才能兑现完。她担心公司的收购方会解雇她，以收回这些股份。她也知道，如果她没有理由留下，收购方就会压低出价。哪个条款能兼顾这两点？
  options:
    - key: a
      text:
        en: Her shares all vest on the day that the firm is sold
        zh-hans: 公司出售的当天，她的股份全部兑现
      feedback:
        en: That protects her, but leaves her no reason to stay with the buyer.
        zh-hans: 这保护了她，却让她没有理由继续为收购方工作。
    - key: b
      text: {en: Her vesting starts again when the firm is sold, zh-hans: 公司一旦出售，她的兑现期就重新起算}
      feedback:
        en: That ties her in, but puts even more at risk if she is dismissed.
        zh-hans: 这拴住了她，可一旦被解雇，她的损失更大。
    - key: c
      text:
        en: Her shares vest early if the firm is sold and she is then dismissed
        zh-hans: 公司出售后她若被解雇，股份提前兑现
      correct: true
    - key: d
      text:
        en: Her shares vest early whenever she chooses to resign
        zh-hans: 无论她何时主动辞职，股份都提前兑现
      feedback:
        en: That rewards leaving, which is what a buyer fears.
        zh-hans: 这是在奖励离开，而收购方怕的正是这个。
  hints:
    - en: >-
        Test each term twice: once if the buyer keeps her, and once if it does not.
      zh-hans: 每个条款都检验两遍：一遍假设收购方留用她，一遍假设不留用。
  solution:
    en: >-
      This is double-trigger acceleration. If she is kept on, she still has shares to earn. If she is dismissed, she
      loses none.
    zh-hans: 这就是双触发加速兑现。如果被留用，她还有股份要挣；如果被解雇，她一股也不损失。

- key: founder-equity-9
  type: numeric
  concepts: [founder-equity]
  level: 2
  held_out: true
  parameters:
    shares: [48000, 96000, 144000]
    credit: [6, 9, 12]
    months: [8, 10, 16, 20]
  prompt:
    en: >-
      An investor asks Luca to put his {{shares}} shares on monthly vesting over four years, with no cliff. He wins
      {{credit}} months of credit for time served, counted towards the 48. If he leaves {{months}} months after the
      deal, how many shares can the company buy back? Give a whole number.
    zh-hans: 投资人要求卢卡的 {{shares}} 股股份分四年按月兑现，不设悬崖期。他争取到用已服务的时间折抵 {{credit}} 个月，计入这 48 个月。如果他在交易完成 {{months}} 个月后离开，公司可以回购多少股？请填整数。
  answer: shares * (48 - credit - months) / 48
  tolerance: 0
  unit: {en: shares, zh-hans: 股}
  mistakes:
    - answer: shares * (48 - months) / 48
      feedback: {en: The credited months count as already served., zh-hans: 折抵的月份算作已经服务的时间。}
    - answer: shares * (credit + months) / 48
      feedback: {en: Those are the shares that he keeps., zh-hans: 这是他保留的股数。}
  feedback: {en: The company can buy back only what has not vested., zh-hans: 公司只能回购尚未兑现的部分。}
  hints:
    - {en: "How many of the 48 months are left when he leaves?", zh-hans: 他离开时，48 个月还剩几个月？}
  solution:
    en: >-
      He has {{credit + months}} months counted, leaving {{48 - credit - months}}. The company can buy back {{48 - credit
      - months}}/48 of {{shares}}, or {{shares * (48 - credit - months) / 48}} shares.
    zh-hans: 他已计入 {{credit + months}} 个月，还剩 {{48 - credit - months}} 个月。公司可以回购 {{shares}} 股的 {{48 - credit - months}}/48，即 {{shares * (48 - credit - months) / 48}} 股。

- key: founder-equity-10
  type: numeric
  concepts: [founder-equity]
  level: 1
  parameters:
    each: [250, 500, 750, 1000]
    months: [14, 16, 18, 20, 22, 27, 30, 33, 36]
  prompt:
    en: >-
      Radu leaves the drone firm that he co-founded after {{months}} full months. His {{each * 48}} shares vest monthly
      over four years, with a one-year cliff. His co-founder wants the unvested ones back for a replacement. How many
      shares can the company buy back? Give a whole number.
    zh-hans: 拉杜干满 {{months}} 个月后，离开了他参与创办的无人机公司。他的 {{each * 48}} 股股份分四年按月兑现，悬崖期为一年。联合创始人想收回未兑现的部分，留给接替的人。公司可以回购多少股？请填整数。
  answer: each * (48 - months)
  tolerance: 0
  unit: {en: shares, zh-hans: 股}
  mistakes:
    - answer: each * months
      feedback:
        en: Those are the shares that he has earned and keeps.
        zh-hans: 这是他已经挣得、可以保留的股数。
    - answer: each * (60 - months)
      feedback:
        en: The first year counts too, once he has passed the cliff.
        zh-hans: 过了悬崖期，第一年也要算在内。
  feedback:
    en: The company can buy back only what he has not yet earned.
    zh-hans: 公司只能回购他还没有挣得的部分。
  hints:
    - {en: "How many of the 48 months has he not worked?", zh-hans: 48 个月中，他还有几个月没干？}
  solution:
    en: >-
      He is past the cliff, and keeps {{months}} ÷ 48 of his shares, or {{each * months}}. The company can buy back the
      other {{each * (48 - months)}}.
    zh-hans: 他已过悬崖期，可以保留自己股份的 {{months}} ÷ 48，即 {{each * months}} 股。其余 {{each * (48 - months)}} 股可由公司回购。
