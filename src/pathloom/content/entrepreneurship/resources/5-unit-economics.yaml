- key: where-one-sale-goes
  title: {en: "Diagram: where one sale goes", zh-hans: 图解：一笔销售的钱去了哪里}
  summary:
    en: Take a €20 candle apart, and see what is left for the rent.
    zh-hans: 拆开一支 €20 的蜡烛，看看还剩多少交房租。
  concepts: [contribution-margin]
  level: 1
  minutes: 3
  keywords: [crafts, diagram]
  body:
    en: |-
      ![A €20 sale split into €6 of wax and jar, €4 of postage, a €2 website fee and €8 of contribution. The contribution pays fixed costs first, and then becomes profit.](images/one-sale.svg)

      A customer hands Isa €20 for a candle. Picture it as twenty coins on the table. Six go straight to the supplier of
      wax and jars. Four go to the post office. Two go to the website that took the order. Those twelve were never really
      hers: they leave every time that a candle does.

      Eight coins remain. They are the **contribution**. Eight out of twenty is 40%, which is the margin ratio.

      Why not call them profit? Because Isa's workshop costs €400 a month, and nobody has paid for that yet. Each candle
      *contributes* eight coins towards it.

      **Try it.** Postage rises by €2. What is left now? Six coins, or 30%. A small rise in one cost has taken a quarter
      of her contribution.
    zh-hans: |
      ![一笔 €20 的销售分成：蜡和罐子 €6、邮费 €4、网站手续费 €2、边际贡献 €8。边际贡献先支付固定成本，然后才成为利润。](images/one-sale.zh-hans.svg)

      顾客付给伊莎 €20 买一支蜡烛。把它想成桌上的二十枚硬币。六枚直接给了蜡和罐子的供应商，四枚给了邮局，两枚给了接单的网站。这十二枚从来不真正属于她：每卖走一支蜡烛，它们就跟着走。

      还剩八枚，这就是**边际贡献**。二十枚中的八枚是 40%，即边际贡献率。

      为什么不叫利润？因为伊莎的工作室每月要 €400，这笔钱还没人付。每支蜡烛为它*贡献*八枚硬币。

      **试一试**：邮费涨了 €2，现在还剩多少？六枚，即 30%。一项成本小小的上涨，就拿走了她四分之一的边际贡献。

- key: best-use-of-one-room
  title: {en: The best use of one recording room, zh-hans: 一间录音室的最佳用法}
  summary:
    en: When hours are scarce, rank jobs by the hour and fill the diary in that order.
    zh-hans: 时间紧缺时，按每小时的贡献给业务排序，依次排满日程。
  concepts: [contribution-margin, scaling]
  level: 3
  minutes: 6
  keywords: [music, podcasts]
  body:
    en: |-
      Cleo's studio has 40 hours a week, and more requests than it can take.

      | Job | Contribution | Hours | Per hour | Requests |
      | --- | --- | --- | --- | --- |
      | Band session | €320 | 8 | €40 | 4 |
      | Podcast | €120 | 2 | €60 | 8 |
      | Voice-over | €75 | 1 | €75 | 8 |

      She has always put bands first, as they leave the most per booking. Four bands and four podcasts fill the week, and
      leave €1,760.

      Now fill it by the hour. Eight voice-overs take 8 hours, eight podcasts take 16, and two bands take the last 16.
      That leaves €600 + €960 + €640 = €2,200, which is €440 more from the same room.

      The table also prices her time. Extra hours would go to the bands that she turned away, so they are worth €40 each.
      Renting a second room at €50 an hour would lose money. And a band would have to leave €480 to match podcasts.

      **Check before copying her:** do the hours include setting up between jobs? Short bookings look less good when they
      do.
    zh-hans: |
      克莱奥的录音室每周有 40 小时，预约多得接不完。

      | 业务 | 边际贡献 | 小时 | 每小时 | 预约数 |
      | --- | --- | --- | --- | --- |
      | 乐队录音 | €320 | 8 | €40 | 4 |
      | 播客 | €120 | 2 | €60 | 8 |
      | 配音 | €75 | 1 | €75 | 8 |

      她一向优先接乐队，因为每单剩得最多。四支乐队加四档播客排满一周，剩 €1,760。

      现在按每小时的贡献来排。八次配音占 8 小时，八档播客占 16 小时，两支乐队占最后 16 小时。这样剩 €600 + €960 + €640 = €2,200，同一间屋子多出 €440。

      这张表也给她的时间定了价。多出的时间会给被她推掉的乐队，所以每小时值 €40。以每小时 €50 再租一间会亏钱。而一支乐队要剩下 €480，才比得上播客。

      **照搬之前先确认**：这些小时数包括两单之间的准备时间吗？算上之后，短单就没那么好看了。

- key: climbing-out-of-the-hole
  title:
    en: 'Diagram: climbing out of the hole'
    zh-hans: 图解：爬出亏损的坑（盈亏平衡）
  summary:
    en: Break-even as a climb, with each ticket one step up.
    zh-hans: 把盈亏平衡看成爬台阶，每卖一张票就上一级。
  concepts: [break-even]
  level: 1
  minutes: 3
  keywords: [music, events, diagram]
  body:
    en: |-
      ![Profit against tickets sold. The line starts at a loss of €600, crosses zero at 60 tickets and reaches a profit of €400 at 100 tickets.](images/break-even-gig.svg)

      Before Dov sells a single ticket for his gig, he has paid €600 for the hall and the band. He starts at the bottom
      of a hole, €600 deep.

      A ticket sells for €12, but €2 goes on the booking fee and a wristband. So each ticket lifts him by €10. How many
      steps of €10 get him out of a €600 hole? Sixty. That is break-even: ground level, with no loss and no profit.

      The formula says just this: the depth of the hole, divided by the height of a step. The usual slip is to use the
      whole €12 as the step, which gives 50 tickets and leaves him €100 short.

      **Try it.** The hall's price goes up by €150. The hole is now €750 deep, so he needs 75 tickets.
    zh-hans: |-
      ![利润随售票数变化：起点亏损600欧元，卖出60张时为零，卖出100张时盈利400欧元。](images/break-even-gig.zh-hans.svg)

      多夫办一场音乐演出，一张票还没卖，就为场地和乐队付了600欧元的固定成本。他站在一个600欧元深的坑底。

      每张票卖12欧元，其中2欧元用于订票手续费和手环。所以每卖一张票，他就上升10欧元。要走多少级才能爬出坑？六十级。这就是**盈亏平衡点**：回到地面，不亏也不赚。

      公式说的正是这件事：坑的深度除以每级台阶的高度。常见的错误是把12欧元全部当作台阶，算出50张票，结果还差100欧元。

      **试一试。** 场地涨价150欧元。坑变成750欧元深，他需要卖出75张票。

- key: break-even-by-the-hour
  title: {en: Turn break-even into customers an hour, zh-hans: 把盈亏平衡换算成每小时的顾客数}
  summary:
    en: Check a café's plan against what you can count from the pavement.
    zh-hans: 用站在路边就能数出来的数字，检验咖啡馆的计划。
  concepts: [break-even, forecasting]
  level: 2
  minutes: 6
  keywords: [food, coffee]
  body:
    en: |-
      “We need 2,400 customers a month” is hard to judge. Keep dividing until you reach a number that you could watch
      happening.

      Runa's café would have fixed costs of €5,200 a month, plus the €2,000 that she needs to live on. An average customer
      spends €4.50 and leaves €3 after variable costs.

      | Step | Sum | Customers |
      | --- | --- | --- |
      | A month | €7,200 ÷ €3 | 2,400 |
      | A day | 2,400 ÷ 24 | 100 |
      | In the two-hour rush | 60% of 100 | 60 |
      | Each rush hour | 60 ÷ 2 | 30 |

      That is one every two minutes. Can one person make coffee so fast? If she needs a helper at €900 a month, the target
      rises by 300 customers, to 113 a day.

      Then she sits outside a similar café on a wet Tuesday, and counts 80 customers all day. At that level she would be
      €1,440 a month short, even without the helper.

      **Do the same:** include your own pay, divide down to the busiest hour, and go and count somewhere real.
    zh-hans: |
      “我们每月需要 2,400 位顾客”很难判断。一直除下去，直到得出一个你能亲眼看着它发生的数字。

      鲁娜的咖啡馆每月固定成本是 €5,200，另加她的生活费 €2,000。顾客平均消费 €4.50，扣除变动成本后剩 €3。

      | 步骤 | 算式 | 顾客数 |
      | --- | --- | --- |
      | 每月 | €7,200 ÷ €3 | 2,400 |
      | 每天 | 2,400 ÷ 24 | 100 |
      | 两小时高峰期 | 100 的 60% | 60 |
      | 高峰期每小时 | 60 ÷ 2 | 30 |

      也就是两分钟一位。一个人做咖啡能这么快吗？如果得每月花 €900 请帮手，目标就要增加 300 位顾客，变成每天 113 位。

      接着，她在一个下雨的周二坐到一家类似的咖啡馆外面，一整天数到 80 位顾客。照这个水平，即使不请帮手，她每月也差 €1,440。

      **照着做**：算上自己的工资，一直除到最忙的那个小时，再找个真实的地方数一数。

- key: what-did-each-fish-cost
  title: {en: "What did each fish cost?", zh-hans: 每条鱼花了多少钱？}
  summary:
    en: Acquisition cost is all the bait, divided by the fish that you land.
    zh-hans: 获客成本就是全部鱼饵除以钓上来的鱼。
  concepts: [acquisition-cost]
  level: 1
  minutes: 2
  keywords: [education, tutoring]
  body:
    en: |-
      If you spend €12 on bait and catch three fish, each fish cost €4. It does not matter how many nibbled. The bait that
      caught nothing still had to be bought.

      Nell teaches maths. She spends €90 printing leaflets and €30 having them delivered. Twenty parents ring, eight take
      a free lesson, and four become paying pupils.

      The bait is everything that she spent on finding them: €120. The fish are the four who pay. Each cost **€30**. The
      twenty callers were nibbles, so dividing by twenty gives a cheerful €6 that means little.

      A fifth pupil, her neighbour's son, would have come anyway. He jumped into the boat, so the leaflets get no credit
      for him.

      Is €30 too much? You cannot tell yet. It is dear for a pupil who takes one lesson, and a bargain for one who stays
      all year. That is the next question: lifetime value.
    zh-hans: |
      花 €12 买鱼饵，钓到三条鱼，每条就是 €4。有多少条碰过钩并不重要，什么也没钓到的鱼饵照样是花钱买的。

      内尔教数学。她花 €90 印传单，花 €30 请人派发。二十位家长来电，八位试听了免费课，四位成了付费学生。

      鱼饵是她为找到他们花的全部钱：€120。鱼是付费的四位，每位花了 **€30**。二十位来电者只是碰了碰钩，除以二十得到的 €6 让人高兴，却没什么意义。

      第五位学生是邻居的儿子，本来就会来。他是自己跳上船的，不能算传单的功劳。

      €30 贵不贵？现在还说不准。对只上一节课的学生来说很贵，对学一整年的学生来说很值。这就是下一个问题：客户终身价值。

- key: did-the-adverts-cause-it
  title: {en: "Did the adverts cause those sales?", zh-hans: 这些销量是广告带来的吗？}
  summary:
    en: Switch adverts off for a random half to find what a new customer really costs.
    zh-hans: 随机对一半人停掉广告，看看一位新客户到底花多少钱。
  concepts: [acquisition-cost, experiment-design]
  level: 3
  minutes: 6
  keywords: [games, marketing]
  body:
    en: |-
      An advertising dashboard tells a board-game publisher that €3,000 of adverts brought 200 buyers, at €15 each. A game
      leaves €25, so the campaign seems to earn €2,000.

      But the adverts were shown to people who had already visited the shop, and the dashboard claims everyone who saw one
      and then bought. Some were coming back anyway.

      So the publisher splits 20,000 past visitors at random, and spends the same €3,000 on one half.

      | Group | People | Buyers |
      | --- | --- | --- |
      | Shown adverts | 10,000 | 200 |
      | Shown none | 10,000 | 140 |

      The adverts added about 60 buyers, at €50 each. Those leave €1,500, so the campaign loses about €1,500. Chance could
      move the 60 a good way, but it would take 120 to break even.

      **Be most suspicious of** adverts on your own brand name, vouchers offered at the checkout, and reminders to people
      with full baskets. All stand close to a sale that was already likely. If your channels together claim more customers
      than you have, some are being counted twice.
    zh-hans: |
      广告后台告诉一家桌游出版商：€3,000 的广告带来 200 位买家，每位 €15。每盒游戏剩 €25，所以这次投放似乎赚了 €2,000。

      可广告是投给访问过网店的人的，而后台把看过广告又购买的人全算成自己的功劳。有些人本来就会回来。

      于是出版商把 20,000 位老访客随机分成两半，把同样的 €3,000 花在其中一半上。

      | 组别 | 人数 | 买家 |
      | --- | --- | --- |
      | 看到广告 | 10,000 | 200 |
      | 没看到广告 | 10,000 | 140 |

      广告多带来约 60 位买家，每位 €50。他们留下 €1,500，所以这次投放亏了约 €1,500。偶然因素可能让 60 这个数变动不少，但要 120 位才能盈亏平衡。

      **最该怀疑的**是投在自家品牌名上的广告、结账时发的优惠券，以及给购物车已满的人发的提醒。它们都紧挨着一笔本来就很可能成交的买卖。如果各渠道报的客户数加起来比你实际拥有的还多，就有人被算了两次。

- key: the-bath-with-no-plug
  title: {en: The bath with no plug, zh-hans: 没有塞子的浴缸}
  summary:
    en: See why a steady number of members can hide a steady loss.
    zh-hans: 为什么稳定的会员数会掩盖持续的流失。
  concepts: [churn]
  level: 1
  minutes: 2
  keywords: [fitness, sport]
  body:
    en: |-
      Your customers are the water in a bath. New ones pour in from the tap, and others slip down the drain. The water
      level alone cannot tell you how fast it is draining.

      A climbing gym has 200 members on 1 March and 200 on 1 April. All calm? In fact 20 left and 20 joined. To measure
      the drain, ignore the tap. Take the list of names from 1 March, and count how many have gone: 20 of 200, or **10%**.

      If one in ten leaves every month, a typical stay is about ten months. If only one in twenty left, it would be
      twenty.

      A fuller bath drains faster. At 300 members, the same 10% is 30 people, more than the tap brings. So this gym stays
      at 200 until it opens the tap or slows the drain.

      **Try it.** A choir starts with 50 singers, loses 4 and gains 9. Its churn is 8%.
    zh-hans: |
      客户就像浴缸里的水。新客户从龙头流进来，另一些从下水口溜走。只看水位，看不出漏得多快。

      一家攀岩馆三月 1 日有 200 位会员，四月 1 日还是 200 位。风平浪静？其实走了 20 位，来了 20 位。要测量下水口，就别管龙头。拿出三月 1 日的名单，数数走了多少：200 位中的 20 位，即 **10%**。

      如果每月十个人里走一个，一般会留大约十个月。如果二十个里才走一个，就是二十个月。

      水越满，漏得越快。有 300 位会员时，同样的 10% 就是 30 人，比龙头流进来的还多。所以除非开大龙头或减慢漏水，这家攀岩馆会一直停在 200 人。

      **试一试**：合唱团起初有 50 人，走了 4 人，来了 9 人。它的流失率是 8%。

- key: why-they-left
  title: {en: Sort your leavers before you fix anything, zh-hans: 动手改进之前，先给流失的客户分类}
  summary:
    en: A meal-kit firm finds that its loudest complaint is not its best repair.
    zh-hans: 一家半成品菜公司发现，最响亮的抱怨并不是最该改的地方。
  concepts: [churn, lifetime-value]
  level: 2
  minutes: 6
  keywords: [food, subscriptions]
  body:
    en: |-
      A meal-kit firm starts the month with 1,000 subscribers and loses 100. The founder wants new recipes, since that is
      what reviews mention. First she contacts the leavers and checks the payment records.

      | Reason | Leavers | Remedy | Might keep |
      | --- | --- | --- | --- |
      | Card failed | 30 | Reminder and retry | 15 |
      | First box was confusing | 30 | A clearer first recipe | 10 |
      | Bored with the menu | 15 | Hire a chef | 5 |
      | Moved, or needs changed | 25 | None | 0 |

      The first two remedies are cheap, and might cut churn from 10% to 7.5%. At €15 of contribution a month, that lifts
      lifetime value from €150 to €200. The last column is a guess, so she will check it against next month's cohort.

      **Do your own sort.**

      1. Separate those who chose to go from those whose payment failed.
      2. Note how long each had stayed.
      3. When someone says “too expensive”, ask when they last used it.
      4. Keep a row for those who never replied. They may differ from the rest.
    zh-hans: |
      一家半成品菜公司月初有 1,000 位订户，流失了 100 位。创始人想开发新菜谱，因为评价里说的都是这个。不过她先联系了离开的人，并查了付款记录。

      | 原因 | 流失人数 | 对策 | 可能留住 |
      | --- | --- | --- | --- |
      | 扣款失败 | 30 | 提醒并重试 | 15 |
      | 第一箱看不明白 | 30 | 更清楚的首份菜谱 | 10 |
      | 菜单吃腻了 | 15 | 请一位厨师 | 5 |
      | 搬家或需求变了 | 25 | 无 | 0 |

      前两项对策花钱少，有望把流失率从 10% 降到 7.5%。按每月 €15 的边际贡献算，客户终身价值会从 €150 升到 €200。最后一列是猜的，她会用下个月的那批客户来核对。

      **自己分一次类**：

      1. 把主动离开的人和付款失败的人分开。
      2. 记下每人留了多久。
      3. 有人说“太贵了”，就问他上一次使用是什么时候。
      4. 为没有回复的人单列一行。他们可能和其他人不一样。

- key: one-customer-over-time
  title: {en: "Diagram: one customer, month by month", zh-hans: 图解：一位客户，逐月来看}
  summary:
    en: Watch a subscriber repay what she cost, and then start to earn.
    zh-hans: 看一位订户怎样还清获客成本，然后开始带来盈利。
  concepts: [lifetime-value]
  level: 1
  minutes: 3
  keywords: [books, subscriptions, diagram]
  body:
    en: |-
      ![The running total for one customer starts at minus €20, rises by €5 a month, reaches zero after four months and ends at €40 after twelve.](images/customer-payback.svg)

      A customer is like a fruit tree. You pay to plant it, and then pick a little each season for as long as it lives.

      Oona runs a comics club. Finding a member costs €20 in adverts. The member pays €12 a month, of which €7 goes on
      comics and postage. So the monthly harvest is €5.

      Follow the bars. After four months Oona has her €20 back. That is **payback**. A typical member stays twelve months,
      so the whole harvest is 12 × €5 = €60. That is **lifetime value**. Take off the planting, and she is €40 ahead.

      You need only two things: what is left each month, and how many months. Use the €5, never the €12, because the rest
      belongs to the printer and the post office.
    zh-hans: |
      ![一位客户的累计收益从负 €20 开始，每月增加 €5，四个月后归零，十二个月后达到 €40。](images/customer-payback.zh-hans.svg)

      客户就像果树。你花钱种下，之后只要它活着，每季都能摘一点。

      乌娜经营漫画俱乐部。找到一位会员要花 €20 广告费。会员每月付 €12，其中 €7 用于漫画和邮费，所以每月的收成是 €5。

      顺着柱子看。四个月后，乌娜收回了 €20，这就是**回收期**。会员一般留十二个月，全部收成是 12 × €5 = €60，这就是**客户终身价值**。减去种树的钱，她净赚 €40。

      你只需要知道两件事：每月剩多少，能留几个月。要用 €5，千万别用 €12，因为其余的属于印刷厂和邮局。

- key: lifetime-value-you-can-defend
  title: {en: A lifetime value that you can defend, zh-hans: 站得住脚的客户终身价值}
  summary:
    en: With six months of data, separate what you have seen from what you hope.
    zh-hans: 只有六个月的数据时，把看到的和盼望的分开。
  concepts: [lifetime-value, churn, acquisition-cost]
  level: 3
  minutes: 6
  keywords: [health, apps]
  body:
    en: |-
      A meditation app keeps €6 from each monthly payment, and pays €24 for a subscriber. Of its first 100, the numbers
      paying in months one to six were 100, 60, 48, 42, 39 and 37.

      The simple formula gives whatever you like. The first month's churn, 40%, implies €15. The latest, about 5%, implies
      €120. Both assume a steady rate, and this one is not steady.

      **Start with what happened.** The cohort made 326 payments, worth €1,956. That is €19.56 for each person who joined,
      so it has not yet paid back.

      **Then add a labelled guess.** If the 37 go on leaving at 5% a month, each makes about 19 more payments. That adds
      37 × 19 × €6 ÷ 100 = €42.18, for about €62 in all. At 10%, each makes 9 more, and the total is about €40.

      So report: “€20 seen so far, and €40 to €62 expected, against a cost of €24.” Half or more of the value is still a
      forecast. Raise the advertising budget in steps, as the cohort ages.
    zh-hans: |
      一款冥想应用每笔月费剩 €6，获得一位订户要花 €24。最早的 100 位订户中，第一到第六个月付费的人数是 100、60、48、42、39 和 37。

      简单公式能算出任何你想要的结果。用第一个月 40% 的流失率，得 €15；用最近约 5% 的流失率，得 €120。两者都假设流失率稳定，而它并不稳定。

      **从已发生的事算起**：这批用户共付费 326 次，价值 €1,956，平均每位加入者 €19.56，所以还没回本。

      **再加上标明是猜测的部分**：如果这 37 人继续以每月 5% 流失，每人还会付约 19 次，增加 37 × 19 × €6 ÷ 100 = €42.18，合计约 €62。若是 10%，每人再付 9 次，合计约 €40。

      所以应当这样报告：“目前已实现 €20，预计 €40 至 €62，成本为 €24。”一半以上的价值仍是预测。随着这批用户的数据积累，再逐步增加广告预算。

- key: does-one-customer-pay
  title: {en: "Does one customer pay? A worked check", zh-hans: 一位客户划算吗？核算示例}
  summary:
    en: Five numbers to check before spending more on adverts.
    zh-hans: 加大广告投入之前要核对的五个数字。
  concepts: [contribution-margin, break-even, acquisition-cost, churn, lifetime-value]
  level: 2
  minutes: 5
  keywords: [coffee, food, subscriptions]
  body:
    en: |-
      Amina sells a monthly coffee subscription for €30, excluding sales tax. Before advertising more, she checks five numbers.

      **1. Contribution.** Beans cost €11, packing and postage €6, and payment fees €1. Each box leaves €12, or 40% of its price.

      **2. Break-even.** Rent and salaries come to €6,000 a month. She needs €6,000 ÷ €12 = 500 subscribers to cover them, before
      any marketing.

      **3. Acquisition cost.** Last month she spent €2,400 on adverts and €600 on the freelancer who runs them. They brought 50
      paying customers, at €60 each. Another 25 came by word of mouth. Counting those would give a flattering €40, but more
      advertising will not buy more of them.

      **4. Churn.** She began the month with 400 subscribers, and 40 of them left. At 10% a month, the average customer stays for
      ten months.

      **5. Lifetime value and payback.** Ten boxes at €12 make €120, twice the acquisition cost. A customer who stays repays that
      cost in five months. Using revenue instead of contribution would have suggested €300.

      Each customer pays, but with little room for error. She compares two improvements:

      | Change | Lifetime value |
      | --- | --- |
      | Save €1 on postage | €130 |
      | Cut churn to 8% | €150 |

      Leavers say that coffee piles up, so she tests smaller boxes before raising her budget.

      Repeat this check for each channel and each month's new customers. An average can hide one group that pays well and another
      that never will.
    zh-hans: |
      阿米娜销售咖啡月度订阅，每月 €30，不含销售税。加大广告投入之前，她核对了五个数字。

      **1. 边际贡献**：咖啡豆 €11，包装和邮费 €6，支付手续费 €1。每盒剩 €12，即价格的 40%。

      **2. 盈亏平衡**：房租和工资每月共 €6,000。不算营销，她需要 €6,000 ÷ €12 = 500 位订户才能抵补。

      **3. 获客成本**：上个月她花了 €2,400 广告费，又付给负责投放的自由职业者 €600，带来 50 位付费客户，每位 €60。另有 25 位是口碑带来的。把他们算进去会得到好看的 €40，但多投广告买不来更多这样的人。

      **4. 流失率**：月初她有 400 位订户，其中 40 位离开了。每月流失 10%，客户平均留十个月。

      **5. 客户终身价值与回收期**：十盒，每盒 €12，共 €120，是获客成本的两倍。留下的客户五个月就能还清这笔成本。如果用收入而不是边际贡献，会误算成 €300。

      每位客户都划算，但容错空间不大。她比较了两项改进：

      | 改变 | 客户终身价值 |
      | --- | --- |
      | 邮费省 €1 | €130 |
      | 流失率降到 8% | €150 |

      离开的人说咖啡越积越多，所以她先测试小包装，再增加预算。

      对每个渠道、每个月的新客户都这样核算一遍。平均数可能同时掩盖一群很划算的客户和一群永远不划算的客户。
