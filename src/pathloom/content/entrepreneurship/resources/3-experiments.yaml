- key: assumption-map
  title: {en: "Diagram: which guess to test first", zh-hans: 图解：先检验哪个猜测}
  summary:
    en: Sort your guesses on two axes, and start in one corner.
    zh-hans: 沿两条轴给猜测分类，从一个角开始。
  concepts: [riskiest-assumption]
  level: 1
  minutes: 3
  keywords: [food, diagram]
  body:
    en: |-
      ![A grid of harm if wrong against evidence. Fatal and unproven: test first. Fatal with good evidence: keep watch. Minor and unproven: test later. Minor with good evidence: leave it.](images/assumption-map.svg)

      A plan is like a house: some walls hold up the roof, and others only divide the rooms. You want to find the wall
      that holds up the roof and that nobody has checked.

      Olu plans to sell frozen baby food. “I can cook it safely” is vital, but he has run a nursery kitchen for years.
      “Parents prefer green lids” is a pure guess, but lids are easy to change. “Parents will trust an unknown brand” is
      also a guess, and without it there is no business. That goes in the top left corner.

      It is usually the one that you least want to look at, which is why people choose lids first.

      **Try it.** Put six of your own guesses on scraps of paper, and place them on the grid.
    zh-hans: |
      ![以猜错的危害和证据多少为轴的方格图。致命且未证实：先检验。致命但证据充分：保持关注。轻微且未证实：以后检验。轻微且证据充分：不用管。](images/assumption-map.zh-hans.svg)

      计划就像房子：有的墙承重，有的只是隔断。你要找的是那堵既承重又没人检查过的墙。

      奥卢打算卖冷冻婴儿辅食。“我能安全地做出来”至关重要，但他管过多年托儿所的厨房。“家长更喜欢绿色盖子”纯属猜测，但盖子很容易换。“家长会信任一个陌生品牌”也是猜测，而它不成立就没有这门生意。这一条要放在左上角。

      它往往也是你最不想面对的那一条，所以人们总是先去挑盖子。

      **试一试**：把你自己的六个猜测写在纸片上，摆到方格里。

- key: hold-a-pre-mortem
  title: {en: Hold a pre-mortem, zh-hans: 开一场事前复盘会}
  summary:
    en: Imagine that the venture has failed, and turn the reasons into tests.
    zh-hans: 想象创业已经失败，再把原因变成检验。
  concepts: [riskiest-assumption, experiment-design]
  level: 2
  minutes: 8
  keywords: [climate, teamwork]
  body:
    en: |-
      Some assumptions are so familiar that nobody lists them. To bring them out, tell your team: “It is a year from now,
      and we have closed. Write down why.” Allow five silent minutes, then read the stories in turn, with the leader last.

      A team lending reusable cups to cafés got these:

      | Why we closed | What must be true | Quick check |
      | --- | --- | --- |
      | Cups never came back | 95 in 100 return | Lend 200 numbered cups |
      | Staff stopped offering them | It adds under five seconds | Time a morning rush |
      | Washing cost too much | Under €0.08 a cup | Get two quotes |

      Their plan had discussed only whether cafés would sign up. But a cup costs €1, and they earn €0.20 a use. After
      washing, €0.12 is left. Losing 5 cups in 100 costs €0.05 a use; losing 12 takes everything. The return rate goes
      first.

      Finish your own meeting with one owner and one date for each check. A story that nobody can turn into a check needs
      another “Why?”
    zh-hans: |
      有些假设熟悉到没人会列出来。要把它们找出来，就对团队说：“现在是一年以后，我们已经关门了。写下原因。”安静地写五分钟，然后轮流读出来，负责人最后读。

      一个向咖啡馆出借循环杯的团队得到了这些：

      | 为什么关门 | 什么必须成立 | 快速检验 |
      | --- | --- | --- |
      | 杯子有去无回 | 100 个里还回 95 个 | 借出 200 个编了号的杯子 |
      | 店员不再推荐 | 多花的时间不到五秒 | 在早高峰计时 |
      | 清洗太贵 | 每个低于 €0.08 | 要两份报价 |

      他们的计划原本只讨论了咖啡馆肯不肯加入。可一个杯子成本 €1，每用一次收入 €0.20，扣掉清洗还剩 €0.12。100 个丢 5 个，每次使用就要摊 €0.05；丢 12 个就分文不剩。所以先检验归还率。

      散会前，为每项检验定下一位负责人和一个日期。哪个故事没人能变成检验，就再问一次“为什么？”。

- key: bake-a-cupcake-first
  title: {en: Bake a cupcake first, zh-hans: 先烤一个纸杯蛋糕}
  summary:
    en: What “minimum” and “viable” each mean, with no software in sight.
    zh-hans: 不谈软件，讲清“最小”和“可行”各是什么意思。
  concepts: [minimum-viable-product]
  level: 1
  minutes: 2
  keywords: [food, music]
  body:
    en: |-
      Suppose that you want to know whether people like your wedding cake recipe. You could bake all five tiers, which
      takes days. You could hand round a bowl of flour, which is quick but tells you nothing. Or you could bake a cupcake.
      It is small, and it is still really cake.

      An MVP is the cupcake. Small is the “minimum”; really cake is the “viable”.

      Juno dreams of an app that finds stand-in musicians for bands. Its login screen would be the flour: a part that
      helps nobody. Her cupcake is a telephone number on a rehearsal-room wall. When a band calls, she rings round until
      she finds a drummer, and charges €10. The band gets the whole benefit, and Juno learns within a fortnight whether
      anybody calls.

      **Try it.** Imagine that you may not write code or buy equipment. How would you help one real customer by Friday?
    zh-hans: |
      假设你想知道人们喜不喜欢你的婚礼蛋糕配方。你可以把五层全烤出来，那要好几天。你可以端一碗面粉给大家，很快，但什么也说明不了。你也可以烤一个纸杯蛋糕。它很小，却是真正的蛋糕。

      最小可行产品（MVP）就是纸杯蛋糕。小，是“最小”；真是蛋糕，是“可行”。

      朱诺梦想做一款为乐队找替补乐手的应用。登录页面就是那碗面粉：一个对谁都没用的部件。她的纸杯蛋糕是排练室墙上的一个电话号码。乐队打来，她就四处联系，直到找到鼓手，收费 €10。乐队得到了完整的好处，朱诺也在两周内就知道了有没有人打电话。

      **试一试**：假设你不能写代码，也不能买设备。周五之前，你要怎样帮到一位真实的客户？

- key: cut-a-game-down-to-a-test
  title: {en: Cut a game down to one question, zh-hans: 把游戏砍到只剩一个问题}
  summary:
    en: A 40-week feature list shrinks to four weeks once the question is written down.
    zh-hans: 问题一写下来，40 周的功能清单就缩成了四周。
  concepts: [minimum-viable-product, riskiest-assumption]
  level: 2
  minutes: 5
  keywords: [games, apps]
  body:
    en: |-
      Two friends plan a co-operative puzzle game. Their question is: “Will pairs who finish one puzzle choose to come
      back for another?” They hold each feature against it.

      | Feature | Weeks | Needed for the answer? |
      | --- | --- | --- |
      | Five good puzzles | 3 | Yes |
      | A shared link and a visit count | 1 | Yes |
      | Forty more puzzles | 16 | No |
      | Finding a partner online | 8 | No: bring a friend |
      | Finished art | 12 | No: plain shapes |

      Four weeks remain out of forty. They do fix the bug that loses a player's progress, since people who leave over that
      would spoil the answer.

      They invite 30 pairs who do not know them, and agree to continue if ten return within a week without a reminder.

      They also write down what this cannot show: whether anybody will pay, and whether solo visitors can find partners.
      Those need later tests.

      **Your turn.** Write your question above your feature list. For each line, ask whether leaving it out could change
      the answer.
    zh-hans: |
      两位朋友想做一款合作解谜游戏。他们的问题是：“解完一道谜题的搭档，会主动回来再玩一道吗？”他们拿每项功能对照这个问题。

      | 功能 | 周数 | 回答问题需要它吗？ |
      | --- | --- | --- |
      | 五道好谜题 | 3 | 需要 |
      | 分享链接和访问计数 | 1 | 需要 |
      | 再加四十道谜题 | 16 | 不需要 |
      | 在线匹配搭档 | 8 | 不需要：自己带朋友 |
      | 精美的画面 | 12 | 不需要：用简单图形 |

      四十周只剩四周。不过丢失玩家进度的故障还是要修，因为有人为此离开会干扰答案。

      他们邀请了 30 对不认识他们的玩家，约定如果有十对在一周内不经提醒就回来，便继续做。

      他们还写下这次检验说明不了什么：有没有人肯付钱，独自前来的人能否找到搭档。这些要留给以后的检验。

      **轮到你了**：把你的问题写在功能清单上方。逐行问：去掉它会改变答案吗？

- key: two-trays-of-seedlings
  title: {en: Two trays of seedlings, zh-hans: 两盘幼苗}
  summary:
    en: Control groups and random assignment, explained with tomatoes.
    zh-hans: 用番茄讲对照组和随机分配。
  concepts: [experiment-design]
  level: 1
  minutes: 2
  keywords: [farming, gardening]
  body:
    en: |-
      Wim feeds his tomato seedlings a new plant food, and they grow 10 cm. Did it work? He cannot say, because seedlings
      grow anyway.

      So he uses two trays, and feeds only one. The unfed tray is the **control**. It shows what would have happened
      without him. If it grows 8 cm, the food earned 2 cm, not 10.

      He can still fool himself. If he picks the strongest seedlings for feeding, that tray would win regardless. So he
      tosses a coin for each plant. If one tray gets the sunny window, he is testing sunshine, so he treats them alike.
      And with only two plants, one might just be lucky, so he uses forty.

      Customers are your seedlings, and a new price or page is the plant food. The same four rules hold: two groups, a
      coin toss, one difference, enough of them.

      **Try it.** A shop changed its sign in December, and sales rose. Which rules did it break?
    zh-hans: |
      维姆给番茄苗施了一种新肥料，苗长高了 10 厘米。管用吗？他说不准，因为苗本来就会长。

      于是他用两盘苗，只给一盘施肥。不施肥的那盘是**对照组**，显示他不插手会怎样。如果它长了 8 厘米，肥料的功劳就是 2 厘米，而不是 10 厘米。

      他仍然可能骗到自己。要是挑最壮的苗施肥，那一盘无论如何都会赢，所以他为每株苗抛硬币。要是一盘放在向阳的窗边，检验的就成了阳光，所以他一视同仁。要是只有两株，其中一株可能只是走运，所以他用了四十株。

      客户就是你的幼苗，新价格或新页面就是肥料。四条规则同样适用：两个组、抛硬币、只有一处不同、数量足够。

      **试一试**：一家店十二月换了招牌，销量上升了。它违反了哪几条规则？

- key: test-two-identical-pages
  title: {en: "What luck looks like: testing two identical pages", zh-hans: 运气长什么样：测试两个相同的页面}
  summary:
    en: A dice exercise that shows how easily a small A/B test finds a false winner.
    zh-hans: 一个掷骰子练习，看小规模 A/B 测试多么容易选出假赢家。
  concepts: [experiment-design, conversion-funnels]
  level: 3
  minutes: 8
  keywords: [apps, data]
  body:
    en: |-
      Take a die. Each roll is a visitor, and a six is a sale. Roll 30 times for page A and 30 times for page B. The pages
      are identical, and each should make five sales. Write down what you get, and repeat it a few times.

      Results such as 7 against 4 are ordinary. In a report, that would be “a 75% lift”. Now notice how often one page was
      well ahead partway through. If you had stopped at that moment, you would have been even surer, and just as wrong.

      Luck shrinks slowly: four times the visitors only halves the noise in a rate. A small app with 200 visitors a week
      and a 3% purchase rate makes six sales a week. It cannot detect a better button colour in any useful time.

      **With little traffic:**

      - Test bold changes, such as a different offer.
      - Fix the end date first, and keep to it.
      - Choose one measure. Among twenty, something will look good.
      - Run a surprising winner again.
      - Watch five people use the page, to find plain faults.
    zh-hans: |
      拿一枚骰子。每掷一次是一位访客，掷出六就是成交。为页面 A 掷 30 次，为页面 B 掷 30 次。两个页面完全相同，各应成交五次。记下结果，重复几遍。

      7 比 4 这样的结果很平常，写进报告却成了“提升 75%”。再留意一下，中途有多少次某个页面遥遥领先。要是那时停下，你会更加确信，也同样是错的。

      运气消退得很慢：访客增至四倍，比率的噪声才减半。一款每周 200 位访客、购买率 3% 的小应用，一周只成交六单。它无法在有意义的时间内测出哪种按钮颜色更好。

      **流量很小时**：

      - 测试大胆的改动，比如换一种销售方案。
      - 先定结束日期，并且遵守。
      - 只选一个指标。二十个指标里总有一个好看。
      - 胜得出人意料，就再测一次。
      - 看五个人使用页面，找出明显的毛病。

- key: funnel-at-a-market-stall
  title: {en: "Diagram: a funnel at a market stall", zh-hans: 图解：集市摊位上的漏斗}
  summary:
    en: Count people at each step, and see what to divide by what.
    zh-hans: 数一数每个环节的人数，看清该用什么除以什么。
  concepts: [conversion-funnels]
  level: 1
  minutes: 3
  keywords: [fashion, diagram]
  body:
    en: |-
      ![A funnel. Of 400 people who walk past, 100 stop, which is 25%. Of those, 20 try something on, which is 20%. Of those, 10 buy, which is 50%.](images/funnel-stall.svg)

      Suvi sells vintage coats. One Saturday her brother sits behind the stall and keeps a tally. Each bar in the picture
      is the same crowd, a little later, with some people gone.

      To find a step's rate, put your finger on a bar and divide by the bar just above. Ten bought out of twenty who tried
      a coat on: a half. For the overall rate, divide the bottom by the top: 10 out of 400, or 2.5%.

      Why bother with the steps? “Ten sales” gives Suvi nothing to work on. “People stop, but few try anything on” does.
      She has no mirror! If a mirror gets 30 people into a coat, and half still buy, she sells 15 to the very same crowd.
    zh-hans: |
      ![一个漏斗。400 位路人中有 100 位驻足，占 25%。其中 20 位试穿，占 20%。其中 10 位购买，占 50%。](images/funnel-stall.zh-hans.svg)

      苏薇卖古着大衣。一个周六，她弟弟坐在摊位后面计数。图中每一条都是同一群人，只是晚了一会儿，走掉了一些。

      求某个环节的转化率，就指着那一条，除以紧挨着的上一条。二十人试穿，十人购买：一半。求总转化率，就用最下面的除以最上面的：400 人中的 10 人，即 2.5%。

      为什么要分环节？“卖了十件”让苏薇无从下手，“有人驻足，但很少试穿”就不同了。她没有镜子！如果一面镜子能让 30 人试穿，仍有一半购买，同样的人流她就能卖 15 件。

- key: funnel-that-fell-while-improving
  title: {en: The funnel that fell while every part improved, zh-hans: 每部分都变好，整体却下降的漏斗}
  summary:
    en: A worked case of a changing mix of visitors, and how to report it fairly.
    zh-hans: 访客构成变化的实例，以及怎样公允地报告。
  concepts: [conversion-funnels, acquisition-cost]
  level: 3
  minutes: 6
  keywords: [education, apps, data]
  body:
    en: |-
      A language app rebuilds its sign-up page in May, and starts advertising in the same week. Conversion falls from 8.4%
      to 5.0%. The team wants the old page back.

      | Source | April | May |
      | --- | --- | --- |
      | Friends' links | 80 of 800: 10% | 88 of 800: 11% |
      | Adverts | 4 of 200: 2% | 72 of 2,400: 3% |
      | All | 84 of 1,000 | 160 of 3,200 |

      Both rates rose. The total fell because advert visitors, who seldom buy, went from a fifth of the crowd to three
      quarters.

      To compare fairly, hold the mix still. With April's visitors and May's rates, there would be 88 + 6 = 94 buyers, or
      9.4%. That is no proof that the page is better, as the counts are small, but the case against it has gone.

      Whether the adverts pay is another question. At €0.60 a visit they cost €1,440, or €20 for each of 72 buyers.

      Whenever an overall rate moves, ask first whether people behaved differently or different people came.
    zh-hans: |
      一款语言应用在五月改版了注册页，同一周开始投广告。转化率从 8.4% 降到 5.0%。团队想换回旧页面。

      | 来源 | 四月 | 五月 |
      | --- | --- | --- |
      | 朋友的链接 | 800 人中 80 人：10% | 800 人中 88 人：11% |
      | 广告 | 200 人中 4 人：2% | 2,400 人中 72 人：3% |
      | 全部 | 1,000 人中 84 人 | 3,200 人中 160 人 |

      两个转化率都上升了。总体下降，是因为很少购买的广告访客从五分之一增加到了四分之三。

      要公平比较，就得固定构成。用四月的访客和五月的转化率，会有 88 + 6 = 94 位买家，即 9.4%。人数很少，这不能证明新页面更好，但反对它的理由已经不存在了。

      广告划不划算是另一个问题。每次访问 €0.60，共花 €1,440，摊到 72 位买家，每位 €20。

      总体比率一有变动，先问：是人们的行为变了，还是来的人变了？

- key: keep-one-foot-planted
  title: {en: Keep one foot planted, zh-hans: 一只脚站稳}
  summary:
    en: How a pivot differs from pushing on and from starting again.
    zh-hans: 转型与坚持、与从头再来有什么不同。
  concepts: [pivoting]
  level: 1
  minutes: 2
  keywords: [sport]
  body:
    en: |-
      A basketball player who is blocked keeps one foot on the floor and swings the other round to face a new way. That is
      a pivot. The planted foot is what you have learnt. The moving foot is the one thing that you change.

      Kit films amateur football matches and offers the videos to players. Over three months he tries shorter clips, lower
      prices and faster delivery. Hardly anyone buys. But two coaches ask for the full recordings, to plan their training,
      and offer to pay.

      Kit keeps his camera, his skill and his friends at the clubs. He changes the customer. That is a pivot.

      Trying a fourth price on the players would be persevering. Opening a sandwich shop would be starting again, with
      both feet in the air.

      **Try it.** Complete: “We keep …, because we saw …. We change …, because we saw ….” If you cannot fill in what you
      saw, you need another test first.
    zh-hans: |
      篮球运动员被挡住时，会一只脚钉在地上，另一只脚转过去，面向新的方向。转型就是这样。站稳的脚是你已经学到的东西，移动的脚是你要改变的那一件事。

      基特拍摄业余足球赛，把视频卖给球员。三个月里，他试过剪得更短、降价、更快交付，几乎没人买。倒有两位教练想要完整录像来安排训练，还愿意付钱。

      基特保留了相机、手艺和俱乐部里的朋友，换掉的是客户。这就是转型。

      对球员再试第四种价格，是坚持。去开三明治店，则是双脚离地，从头再来。

      **试一试**：补全：“我们保留……，因为我们看到……。我们改变……，因为我们看到……。”如果填不出看到了什么，就得先再做一次检验。

- key: pivot-meeting-agenda
  title: {en: An agenda for the pivot-or-persevere meeting, zh-hans: “转型还是坚持”会议的议程}
  summary:
    en: Compare your rate of progress with the time left, before anyone argues.
    zh-hans: 开始争论之前，先把进步的速度和剩下的时间比一比。
  concepts: [pivoting, product-market-fit, runway]
  level: 3
  minutes: 8
  keywords: [health, teamwork]
  body:
    en: |-
      Put this meeting in the diary every six weeks, so that calling it is not an accusation.

      1. **Read the target** that you set last time, word for word.
      2. **Show each cohort,** including the bad ones.
      3. **Extend the line.** Where does this pace take you before the cash runs out?
      4. **List surprises.** Who uses the product in a way that you did not intend?
      5. **Vote in writing,** then discuss.
      6. **Record** the decision, the next target and the date.

      A sleep-coaching team needs 35% of users to stay a month. Its last four monthly cohorts kept 14%, 16%, 18% and 20%.
      That is real progress, at two points a month. But the remaining 15 points would take seven and a half months, and it
      has cash for five. At this pace it reaches 30%.

      “It is improving” is therefore not enough. The team must find a bigger change, or three more months of cash. Ask at
      step 5: “If we were handed this money and these facts today, would we choose this plan?”
    zh-hans: |
      每六周固定开一次这个会，这样召集会议就不像是在问责。

      1. **宣读目标**：上次定的，一字不改。
      2. **展示每一批用户**，差的也不例外。
      3. **延长趋势线**：照这个速度，现金用完前能走到哪里？
      4. **列出意外**：谁在以你没想到的方式使用产品？
      5. **书面投票**，然后讨论。
      6. **记录**决定、下一个目标和日期。

      一个睡眠辅导团队需要 35% 的用户留满一个月。最近四个月的各批用户分别留下 14%、16%、18% 和 20%。每月两个百分点，是实实在在的进步。但剩下的 15 个百分点要七个半月，现金却只够五个月。照这个速度只能到 30%。

      所以光说“在好转”是不够的。团队必须找到更大的改变，或者再筹三个月的现金。在第 5 步问一问：“如果今天有人把这笔钱和这些事实交给我们，我们还会选这个计划吗？”

- key: a-test-in-two-weeks
  title: {en: "A test in two weeks: the lunch-box case", zh-hans: 两周完成一次检验：午餐盒案例}
  summary:
    en: A test card, a missed target and a change of segment.
    zh-hans: 一张检验卡、一个没达到的目标和一次客户细分的调整。
  concepts: [riskiest-assumption, minimum-viable-product, experiment-design, conversion-funnels, pivoting]
  level: 2
  minutes: 5
  keywords: [food, education]
  body:
    en: |-
      Inés wants to deliver school lunches. Her plan assumes that she can cook 100 meals a morning, that schools will allow
      deliveries, and that parents will pay €25 a week. She has run a kitchen, and two schools have agreed. The price is both vital
      and untested, so she starts there.

      Before spending anything, she fills in a test card:

      | Question | Her answer |
      | --- | --- |
      | We believe | Parents will pay €25 a week |
      | To check, we will | Offer a prepaid week to 400 families |
      | We will measure | Paid orders, then repeat orders |
      | We continue if | 20 pay, and half of them reorder |
      | Limit | Two weeks and €500 |

      She builds no app. A leaflet leads to a payment page, and she cooks in a hired, licensed kitchen.

      Of the 400 families, 120 visit the page, 30 pay and 6 reorder. So 30% visit and 25% of visitors buy, which passes her first
      threshold. But only 20% reorder, well short of half.

      It is tempting to celebrate the 30 orders, or to lower the bar. Instead she telephones the 24 who left. Most had wanted a
      break from packing lunches, but found it too dear as a habit. Five of the six who stayed have children with allergies.

      Five families are a clue, not proof. She keeps the kitchen and the schools, changes the segment, and writes a new card for
      allergy-safe lunches. Write your own card before you see any results.
    zh-hans: |
      伊内斯想给学校送午餐。她的计划假设：她一上午能做 100 份饭，学校允许配送，家长愿意每周付 €25。她管过厨房，也已有两所学校同意。价格既关键又未经检验，所以她从这里入手。

      花钱之前，她先填了一张检验卡：

      | 问题 | 她的回答 |
      | --- | --- |
      | 我们相信 | 家长愿意每周付 €25 |
      | 为了验证，我们将 | 向 400 个家庭推出预付的一周午餐 |
      | 我们将测量 | 付费订单，然后是续订 |
      | 继续的条件 | 20 家付费，其中一半续订 |
      | 限度 | 两周和 €500 |

      她没有开发应用。传单指向一个付款页面，饭在租来的持证厨房里做。

      400 个家庭中，120 家访问了页面，30 家付费，6 家续订。也就是 30% 访问，访客中 25% 购买，过了第一道门槛。但只有 20% 续订，远不到一半。

      为这 30 份订单庆祝，或者降低标准，都很诱人。她却给离开的 24 家打了电话。多数人只是想歇一歇、不用准备午饭，长期订又嫌贵。留下的六家中，五家的孩子有食物过敏。

      五个家庭是线索，不是证明。她保留厨房和学校，更换客户细分，为防过敏午餐写了一张新卡。在看到任何结果之前，写好你自己的卡。
