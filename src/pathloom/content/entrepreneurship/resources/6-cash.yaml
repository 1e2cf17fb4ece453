- key: two-notebooks
  title:
    en: Two notebooks for one business
    zh-hans: 一门生意，两个账本：利润与现金
  summary:
    en: Profit and cash answer different questions about the same job.
    zh-hans: 同一笔业务，利润和现金回答的是不同的问题。
  concepts: [profit-and-cash]
  level: 1
  minutes: 2
  keywords: [photography, freelancing]
  body:
    en: |-
      Imagine keeping two notebooks. The blue one asks, “Was the work worth doing?” The red one asks, “What is in my
      pocket?”

      In June, Asa photographs a wedding for €900, and pays an assistant €200 that evening. The couple will pay in
      August.

      The **blue** notebook says that June went well. She earned €900 and it cost €200, so her profit is €700.

      The **red** notebook says that June went badly. Out went €200, and nothing came in. If her rent is due in July,
      she cannot pay it with the blue notebook.

      In August the €900 arrives. Red goes up. Blue does not move, because it counted that job already. Now both show
      €700. They disagreed only about *when*.

      **Try it.** Asa's uncle lends her €500. Which notebook changes? Only the red one: she has more in her pocket, but
      she has not earned anything.
    zh-hans: |-
      假设你有两个账本。蓝账本问：“这份工作值得做吗？”红账本问：“我口袋里有多少钱？”

      六月，阿萨为一场婚礼摄影，收费900欧元，当晚付给助手200欧元。新人要到八月才付款。

      **蓝账本**说六月不错：收入900欧元，成本200欧元，利润是700欧元。

      **红账本**说六月很糟：付出200欧元现金，一分钱也没进来。如果七月要交房租，她没法拿蓝账本去交。

      八月，900欧元到账。红账本增加了，蓝账本不变，因为这笔业务早已记过。现在两本都是700欧元。它们的分歧只在于时间。

      **试一试。** 叔叔借给阿萨500欧元，哪个账本会变？只有红账本：口袋里的钱多了，但这不是她赚来的。

- key: where-did-the-profit-go
  title: {en: "Where did the profit go?", zh-hans: 利润去哪儿了？}
  summary:
    en: Trace a knitwear label's good quarter to its emptier bank account.
    zh-hans: 一个针织品牌业绩很好的季度，账户为什么反而更空了。
  concepts: [profit-and-cash, working-capital]
  level: 2
  minutes: 6
  keywords: [fashion, wholesale]
  body:
    en: |-
      Tove's knitwear label made €12,000 of profit this autumn. Her bank balance fell from €15,000 to €6,000, and she
      suspects a mistake. She compares what she had at the start and the end.

      | Item | Start | End | Effect on cash |
      | --- | --- | --- | --- |
      | Profit | | | +€12,000 |
      | Owed by shops | €5,000 | €19,000 | −€14,000 |
      | Wool and jumpers in stock | €8,000 | €18,000 | −€10,000 |
      | Owed to the mill | €4,000 | €7,000 | +€3,000 |
      | **Change in cash** | | | **−€9,000** |

      Nothing is missing. The profit is sitting on her shelves and in other people's unpaid bills.

      Whether that is safe depends on what happens next. Invoices a few weeks old, from reliable shops, will turn into
      cash. Jumpers in a colour that nobody wants will turn into a loss.

      **Build the same bridge each month.** Add rows for equipment, depreciation and loans if you have them. If it does
      not reach the bank's figure, keep looking. Then ask of the largest minus: on what date does this become money?
    zh-hans: |
      托芙的针织品牌今年秋天赚了 €12,000 利润，银行余额却从 €15,000 降到 €6,000，她怀疑算错了，于是比较了期初和期末的情况。

      | 项目 | 期初 | 期末 | 对现金的影响 |
      | --- | --- | --- | --- |
      | 利润 | | | +€12,000 |
      | 商店欠她的 | €5,000 | €19,000 | −€14,000 |
      | 毛线和毛衣存货 | €8,000 | €18,000 | −€10,000 |
      | 她欠纺织厂的 | €4,000 | €7,000 | +€3,000 |
      | **现金变动** | | | **−€9,000** |

      一分也没少。利润就在她的货架上，在别人还没付的账单里。

      这是否安全，要看接下来的事。可靠的商店才欠了几周的账，会变成现金；颜色没人要的毛衣，会变成亏损。

      **每月都做一张这样的调节表**。有设备、折旧和贷款的，再加上相应的行。和银行的数字对不上，就继续找。然后对着最大的负数问：它哪一天会变成钱？

- key: runway-as-a-fuel-gauge
  title:
    en: 'Diagram: runway as a fuel gauge'
    zh-hans: 图解：现金跑道就像油量表
  summary:
    en: How long the money lasts, and why a small change buys months.
    zh-hans: 资金还能撑多久，以及小小的改变为何能多换来几个月。
  concepts: [runway]
  level: 1
  minutes: 3
  keywords: [games, diagram]
  body:
    en: |-
      ![Cash of €24,000 falls to zero in six months at a net burn of €4,000 a month, or in eight months at €3,000.](images/runway-lines.svg)

      Your bank account is a fuel tank. Runway tells you how far you can go before it is empty.

      A tiny game studio has €24,000. Each month it pays out €5,000, and an old game brings in €1,000. So the level
      drops by €4,000 a month. That drop is the **net burn**. Count down: 24, 20, 16, 12, 8, 4, 0. Six steps means six
      months.

      Now the team gives up its office and saves €1,000 a month. The drop is €3,000, the line is gentler, and the same
      tank lasts eight months.

      A driver does not wait for the tank to empty before looking for fuel. If the new game needs seven more months, the
      first line says that the team must change something today.

      **Try it.** Turn your own runway into a date on the calendar.
    zh-hans: |-
      ![24,000欧元现金，每月净消耗4,000欧元时六个月用完，每月净消耗3,000欧元时八个月用完。](images/runway-lines.zh-hans.svg)

      银行账户就是油箱。现金跑道告诉你，油箱见底之前还能走多远。

      一家小型游戏工作室有24,000欧元。每月支出5,000欧元，一款旧游戏带来1,000欧元收入。所以余额每月下降4,000欧元，这就是**净烧钱速度**。以千欧元为单位倒数：24、20、16、12、8、4、0。六步就是六个月。

      现在团队退掉办公室，每月省下1,000欧元。余额每月只下降3,000欧元，线变平缓了，同一箱油能用八个月。

      司机不会等油用光才去找加油站。如果新游戏还需要七个月，第一条线就说明团队今天必须做出改变。

      **试一试。** 把你自己的现金跑道换算成日历上的一个日期。

- key: runway-tripwires
  title: {en: Set tripwires on your runway, zh-hans: 给现金跑道设警戒线}
  summary:
    en: Price the same cut at three dates, and decide now what will trigger it.
    zh-hans: 算算同一项削减在三个时点的效果，现在就定好触发条件。
  concepts: [runway, forecasting]
  level: 3
  minutes: 7
  keywords: [health, hardware]
  body:
    en: |-
      A team making a hearing-test device has €180,000, and burns €20,000 a month: nine months. It has a fallback plan
      that would halve the burn. When should it use it?

      | Cut after | Cash then | Months in all |
      | --- | --- | --- |
      | 2 months | €140,000 | 2 + 14 = 16 |
      | 5 months | €80,000 | 5 + 8 = 13 |
      | 8 months | €20,000 | 8 + 2 = 10 |

      Each month of hoping costs a month of runway. And zero is the wrong finishing line: notice pay and closing bills
      would take €30,000. That takes three months off the first two rows, and means that the third comes too late.

      Cutting at once has a price too, since the clinic trial would slow down. So the founders write tripwires while they
      are calm:

      - No signed trial by month two: pause hiring and the second prototype.
      - No written offer of funding by month five: use the whole fallback plan.
      - Cash at €30,000: close, and pay everybody.

      Write three of your own. Each needs a date or a number, an action, and a person outside the team who knows about it.
    zh-hans: |
      一个研发听力检测设备的团队有 €180,000，每月消耗 €20,000：够九个月。他们有一套能把现金消耗减半的备用方案。该什么时候启用？

      | 何时削减 | 届时现金 | 总月数 |
      | --- | --- | --- |
      | 2 个月后 | €140,000 | 2 + 14 = 16 |
      | 5 个月后 | €80,000 | 5 + 8 = 13 |
      | 8 个月后 | €20,000 | 8 + 2 = 10 |

      每多盼一个月，跑道就短一个月。而且终点线不是零：遣散费和关门的账单还要 €30,000。这会让前两行各少三个月，第三行则为时已晚。

      立即削减也有代价，因为诊所试验会放慢。所以创始人趁头脑冷静时写下警戒线：

      - 第二个月还没签下试验：暂停招聘和第二台样机。
      - 第五个月还没有书面投资意向：启用整套备用方案。
      - 现金降到 €30,000：关门，付清所有人的钱。

      写下你自己的三条。每条都要有一个日期或数字、一项行动，以及团队之外的一位知情人。

- key: money-on-a-round-trip
  title: {en: Your money goes on a round trip, zh-hans: 你的钱要跑一个来回}
  summary:
    en: Follow one banknote out of the till and back again.
    zh-hans: 跟着一张钞票走出钱柜，再走回来。
  concepts: [working-capital]
  level: 1
  minutes: 2
  keywords: [sport, retail]
  body:
    en: |-
      Follow one €50 note through Jem's skateboard business.

      On day 0, a board arrives from the maker. On day 10, Jem pays for it, and the note leaves home. The board sits in
      his garage until day 30, when a shop takes it. The shop pays on day 60, and the note comes home with a little
      profit.

      It was away from day 10 to day 60: **50 days**. That is the cash cycle. While it is away, it cannot pay for anything
      else.

      If Jem sells one board a day, he sends out a new note every day, and each is gone for 50 days. So 50 notes, or
      €2,500, are always travelling. That is roughly his working capital. Sell two boards a day and he needs €5,000. This
      is why a growing business can feel so poor.

      He can shorten the trip in three ways: pay later, sell sooner or collect sooner.
    zh-hans: |
      跟着一张 €50 的钞票，在杰姆的滑板生意里走一趟。

      第 0 天，厂家送来一块滑板。第 10 天，杰姆付款，钞票离家。滑板在车库里放到第 30 天，被一家商店拿走。商店在第 60 天付款，钞票带着一点利润回了家。

      它从第 10 天到第 60 天都在外面：**50 天**。这就是现金周期。它不在家时，什么别的也付不了。

      如果杰姆每天卖一块滑板，就每天送出一张新钞票，每张离开 50 天。所以总有 50 张钞票，即 €2,500 在路上。这大致就是他的营运资金。每天卖两块，就需要 €5,000。正在增长的企业会觉得这么穷，原因就在这里。

      缩短旅程有三个办法：晚点付款，早点卖出，早点收款。

- key: get-paid-on-time
  title: {en: A checklist for getting paid on time, zh-hans: 按时收款清单}
  summary:
    en: Find the days that you lose before a customer is even late.
    zh-hans: 找出客户还没逾期时你就已耽误的天数。
  concepts: [working-capital, bootstrapping]
  level: 2
  minutes: 5
  keywords: [design, freelancing]
  body:
    en: |-
      A design studio gives its clients 30 days to pay, yet waits 60 on average. It blames the clients, until it traces
      its invoices. Fifteen days pass before it sends one, because it bills at the month's end. Eight more go on invoices
      returned for a missing order number. Only seven are real lateness.

      With sales of €500 a day, the 23 days under its own control tie up €11,500.

      **Before the work**

      - Ask who approves invoices, what they must show, and on which days payments are made.
      - Agree a deposit, and stages for a long job.
      - Set a limit on what one client may owe.

      **On delivery**

      - Get acceptance in writing, and invoice that day.
      - Give a due date, and put the bank details beside it.

      **Afterwards**

      - Confirm within a week that the invoice is approved.
      - Telephone on the first day that it is late, and ask for a date.
      - Pause new work at the limit, if your contract allows.
    zh-hans: |
      一家设计工作室给客户 30 天账期，平均却要等 60 天。它一直怪客户，直到追查了自己的账单。因为月底才开单，十五天过去账单才寄出。账单漏写订单号被退回，又耽误八天。真正的逾期只有七天。

      按每天 €500 的销售额算，它自己能控制的 23 天占用了 €11,500。

      **开工前**

      - 问清谁审批账单、上面必须写什么、哪几天付款。
      - 约定定金，长项目约定分期付款。
      - 给单个客户的欠款设上限。

      **交付时**

      - 取得书面验收，当天开单。
      - 写明到期日，旁边附上银行账户信息。

      **之后**

      - 一周内确认账单已获批准。
      - 逾期第一天就打电话，问一个确切的日期。
      - 欠款到上限就暂停新工作，前提是合同允许。

- key: a-forecast-is-a-recipe
  title: {en: A forecast is a recipe, zh-hans: 预测就是一份菜谱}
  summary:
    en: Build one big unknown number out of small ones that you can check.
    zh-hans: 用能核对的小数字，搭出一个未知的大数字。
  concepts: [forecasting]
  level: 1
  minutes: 2
  keywords: [travel, tourism]
  body:
    en: |-
      “How much will I sell in June?” feels impossible to answer. So do not answer it. List the ingredients instead.

      Paz leads walking tours. She can run 20 in June. Similar tours seem to draw about 8 people. Each pays €15. So her
      forecast is 20 × 8 × €15 = **€2,400**.

      It will be wrong, and that is fine, because she will be able to see *which ingredient* was wrong. June ends at
      €1,500. She did run 20 tours at €15, but only 5 people came to each. So she needs fuller tours, and July's forecast
      starts from 5.

      Had she simply written “€2,400” because it sounded right, she would have learnt only that she was disappointed.

      **Try it.** Write your own monthly sales as three numbers multiplied together. Circle the one that you are least
      sure of, halve it, and see whether you could still pay your bills.
    zh-hans: |
      “六月我能卖多少？”似乎没法回答。那就别回答，改为列出配料。

      帕斯带徒步导览团。六月她能带 20 场。类似的团每场大约 8 人，每人付 €15。所以她的预测是 20 × 8 × €15 = **€2,400**。

      预测会出错，这没关系，因为她能看出错的是*哪种配料*。六月实际是 €1,500。她确实带了 20 场，每人 €15，但每场只来了 5 人。所以她需要让每场更满，七月的预测也从 5 人算起。

      要是她只因为听着差不多就写下“€2,400”，那她唯一的收获就是失望。

      **试一试**：把你的月销售额写成三个数相乘。圈出最没把握的那个，把它减半，看看你是否还付得起账单。

- key: forecast-a-seasonal-year
  title: {en: Forecast a seasonal year, zh-hans: 预测有淡旺季的一年}
  summary:
    en: A flower farm ends the year ahead, and still needs to borrow in spring.
    zh-hans: 花圃年底有盈余，春天却仍要借钱。
  concepts: [forecasting, runway, debt]
  level: 3
  minutes: 7
  keywords: [farming, flowers]
  body:
    en: |-
      Linnea's flower farm starts January with €8,000. It expects €60,000 of receipts and €48,000 of payments. Dividing by
      twelve suggests a comfortable €1,000 a month. The seasons say otherwise.

      | Quarter | In | Out | Balance |
      | --- | --- | --- | --- |
      | First | €2,000 | €16,000 | −€6,000 |
      | Second | €14,000 | €14,000 | −€6,000 |
      | Third | €34,000 | €11,000 | €17,000 |
      | Fourth | €10,000 | €7,000 | €20,000 |

      She seems to need €6,000. But quarters hide things too. Nearly all the second quarter's receipts come in June, while
      April and May cost €9,000 and bring in €2,000. The true low point is −€13,000, at the end of May.

      A cold spring could delay picking by a month. With June's €5,000 of payments and no more receipts, she would reach
      −€18,000.

      She sells 60 summer subscriptions in February at €100 each, bringing €6,000 forward, and asks for a €12,000 credit
      line. That only just covers the cold spring, so she also lists purchases that could wait.

      **For your forecast:** use shorter periods around the low point, and test lateness as well as lower sales.
    zh-hans: |
      林内娅的花圃一月初有 €8,000，预计全年收款 €60,000，付款 €48,000。除以十二，每月宽宽松松剩 €1,000。可季节不答应。

      | 季度 | 流入 | 流出 | 余额 |
      | --- | --- | --- | --- |
      | 第一季度 | €2,000 | €16,000 | −€6,000 |
      | 第二季度 | €14,000 | €14,000 | −€6,000 |
      | 第三季度 | €34,000 | €11,000 | €17,000 |
      | 第四季度 | €10,000 | €7,000 | €20,000 |

      她似乎需要 €6,000。但季度也会掩盖问题。第二季度的收款几乎都在六月，四月和五月却支出 €9,000，只收入 €2,000。真正的低点是五月底的−€13,000。

      倒春寒可能让采摘推迟一个月。六月要付 €5,000，又没有新的收款，她会跌到−€18,000。

      她在二月以每份 €100 卖出 60 份夏季鲜花订阅，提前收到 €6,000，并申请了 €12,000 的授信额度。这只是刚够应付倒春寒，所以她还列出了可以推迟的采购。

      **做你的预测时**：在低点附近用更短的周期，除了销量下降，也要测试收款推迟。

- key: let-each-step-pay-for-the-next
  title: {en: Let each step pay for the next, zh-hans: 让每一步为下一步付钱}
  summary:
    en: How a baker gets from €40 to her own mixer without an investor.
    zh-hans: 一位面包师不靠投资人，怎样从 €40 做到买下自己的和面机。
  concepts: [bootstrapping]
  level: 1
  minutes: 2
  keywords: [food, side business]
  body:
    en: |-
      Roll a small snowball and it picks up the snow that makes it bigger. Bootstrapping is growing a business like that,
      on the money that it gathers as it goes.

      Mabel has €40 and a kitchen approved for home baking. She buys ingredients for 20 loaves, and sells them at €4 each.
      Now she has €80. She bakes 40 loaves, and has €160. Her oven can manage no more, so from then on she puts aside €80
      a week. Five weeks later she buys a used mixer for €400.

      A loan would have bought the mixer on the first day. Her way was slower, and she worked those weeks unpaid. In
      return, she owes nothing, owns everything, and knew that people liked the bread before she bought the machine.

      **Try it.** List what you think you need before starting. Beside each item write “borrow”, “rent” or “later”. What
      is the first thing that you could sell?
    zh-hans: |
      滚一个小雪球，它沾上的雪会让它变大。自筹资金就是这样，靠一路积攒的钱把生意做大。

      梅布尔有 €40 和一间获准从事家庭烘焙的厨房。她买了 20 个面包的原料，每个卖 €4，于是有了 €80。她再烤 40 个，有了 €160。烤箱再多就烤不了了，此后她每周存下 €80。五周后，她花 €400 买了一台二手和面机。

      贷款的话，第一天就能买和面机。她的办法更慢，那几周也没有工钱。换来的是不欠任何人，一切都归自己，而且买机器之前就知道大家爱吃她的面包。

      **试一试**：列出你认为开业前需要的东西，在每项旁边写上“借”“租”或“以后”。你最先能卖的是什么？

- key: client-work-or-own-game
  title: {en: "Client work or your own game?", zh-hans: 接外包，还是做自己的游戏？}
  summary:
    en: Work out how your day rate sets the date on which your product is finished.
    zh-hans: 算一算你的日薪怎样决定产品完成的日期。
  concepts: [bootstrapping, runway]
  level: 3
  minutes: 6
  keywords: [games, freelancing]
  body:
    en: |-
      Two developers need €6,000 a month between them, and have 40 working days a month in all. Their own game needs 240
      days. They fund it with client work.

      | Day rate | Client days | Days for the game | Months to finish |
      | --- | --- | --- | --- |
      | €200 | 30 | 10 | 24 |
      | €300 | 20 | 20 | 12 |
      | €400 | 15 | 25 | 9.6 |

      Raising the rate by half halves the wait, because the game gets only what is left over. For the same reason, small
      leaks hurt. At €200, five unpaid days a month spent finding clients would stretch 24 months to 48.

      They set four rules:

      1. Take no job below €300 a day.
      2. Once a three-month reserve is saved, refuse work beyond the month's needs.
      3. Keep whole weeks for the game, since odd afternoons vanish.
      4. Keep the rights to their own tools in every contract.

      They also cut a 60-day first chapter to sell separately. If they miss their own days three months running, they will
      admit that they run an agency, and decide whether they want to.
    zh-hans: |
      两位开发者每月一共需要 €6,000，每月合计有 40 个工作日。他们自己的游戏需要 240 天，靠接外包来养。

      | 日薪 | 外包天数 | 做游戏的天数 | 完成所需月数 |
      | --- | --- | --- | --- |
      | €200 | 30 | 10 | 24 |
      | €300 | 20 | 20 | 12 |
      | €400 | 15 | 25 | 9.6 |

      日薪提高一半，等待就缩短一半，因为游戏只能用剩下的时间。同理，小小的漏洞也很伤人。日薪 €200 时，每月花五天无偿找客户，就会把 24 个月拖成 48 个月。

      他们定了四条规矩：

      1. 日薪低于 €300 的活不接。
      2. 存够三个月的储备后，超出当月所需的活不接。
      3. 给游戏留出整周的时间，因为零碎的下午总会溜走。
      4. 每份合同都保留自有工具的权利。

      他们还切出需要 60 天的第一章单独出售。如果连续三个月没保住自己的时间，他们就承认自己开的是外包公司，再决定要不要这样下去。

- key: monday-cash-check
  title: {en: The Monday cash check, zh-hans: 周一现金检查}
  summary:
    en: A weekly routine that finds a cash shortage while there is time to act.
    zh-hans: 每周例行一次，趁还来得及时发现现金短缺。
  concepts: [profit-and-cash, runway, working-capital, forecasting, bootstrapping]
  level: 2
  minutes: 5
  keywords: [crafts, furniture]
  body:
    en: |-
      Jonas makes shop furniture. He has €20,000 in the bank and overheads of €5,000 a month. In January he wins a €40,000 order,
      with materials costing €22,000. It looks comfortably profitable, until he writes down when the money moves.

      | Month | Cash in | Cash out | Closing balance |
      | --- | --- | --- | --- |
      | January | €0 | €5,000 | €15,000 |
      | February | €0 | €27,000 | −€12,000 |
      | March | €0 | €5,000 | −€17,000 |
      | April | €40,000 | €5,000 | €18,000 |

      The order would empty his account in February. He asks for a 40% deposit, which brings €16,000 forward to January.
      His supplier agrees to wait until April for €8,000. The
      lowest month-end balance is now €7,000, and he has borrowed nothing.

      He also tries a bad case. If the customer pays the rest a month late, April closes at −€6,000. He arranges an overdraft now,
      while he does not need it.

      **Every Monday**

      1. Start from the real bank balance.
      2. Set aside tax that you have collected or owe.
      3. List receipts by the date you expect the cash, not the invoice date.
      4. List payments for the next thirteen weeks.
      5. Find the lowest balance, and its date.
      6. Try again with lower sales and a late customer.
      7. Chase overdue invoices, and question slow stock.
      8. Divide cash by monthly net burn. Decide in advance at what runway you will cut costs or raise money.
    zh-hans: |
      约纳斯做商店家具。他账上有 €20,000，每月日常开支 €5,000。一月他接到一笔 €40,000 的订单，材料要 €22,000。看起来稳赚，直到他写下钱什么时候进出。

      | 月份 | 现金流入 | 现金流出 | 期末余额 |
      | --- | --- | --- | --- |
      | 一月 | €0 | €5,000 | €15,000 |
      | 二月 | €0 | €27,000 | −€12,000 |
      | 三月 | €0 | €5,000 | −€17,000 |
      | 四月 | €40,000 | €5,000 | €18,000 |

      这笔订单会在二月掏空他的账户。他要求 40% 的定金，把 €16,000 提前到一月。供应商同意其中 €8,000 等到四月再收。现在最低的月末余额是 €7,000，而他一分钱也没借。

      他还试算了坏情况。如果客户的尾款晚付一个月，四月末就是−€6,000。他趁现在还用不着，先办好了透支额度。

      **每周一**

      1. 从真实的银行余额算起。
      2. 把代收的或应缴的税留出来。
      3. 按预计到账日而不是开单日列出收款。
      4. 列出今后十三周的付款。
      5. 找出最低余额及其日期。
      6. 假设销量下降、一位客户迟付，再算一遍。
      7. 催收逾期账款，追问滞销存货。
      8. 用现金除以每月净消耗。事先定好现金跑道剩多长时就削减成本或融资。
