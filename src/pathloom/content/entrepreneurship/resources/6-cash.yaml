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
  title: Where did the profit go?
  summary: Trace a knitwear label's good quarter to its emptier bank account.
  concepts: [profit-and-cash, working-capital]
  level: 2
  minutes: 6
  keywords: [fashion, wholesale]
  body: |-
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
      ![24,000欧元现金，每月净消耗4,000欧元时六个月用完，每月净消耗3,000欧元时八个月用完。](images/runway-lines.svg)

      银行账户就是油箱。现金跑道告诉你，油箱见底之前还能走多远。

      一家小型游戏工作室有24,000欧元。每月支出5,000欧元，一款旧游戏带来1,000欧元收入。所以余额每月下降4,000欧元，这就是**净烧钱速度**。以千欧元为单位倒数：24、20、16、12、8、4、0。六步就是六个月。

      现在团队退掉办公室，每月省下1,000欧元。余额每月只下降3,000欧元，线变平缓了，同一箱油能用八个月。

      司机不会等油用光才去找加油站。如果新游戏还需要七个月，第一条线就说明团队今天必须做出改变。

      **试一试。** 把你自己的现金跑道换算成日历上的一个日期。

- key: runway-tripwires
  title: Set tripwires on your runway
  summary: Price the same cut at three dates, and decide now what will trigger it.
  concepts: [runway, forecasting]
  level: 3
  minutes: 7
  keywords: [health, hardware]
  body: |-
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

- key: money-on-a-round-trip
  title: Your money goes on a round trip
  summary: Follow one banknote out of the till and back again.
  concepts: [working-capital]
  level: 1
  minutes: 2
  keywords: [sport, retail]
  body: |-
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

- key: get-paid-on-time
  title: A checklist for getting paid on time
  summary: Find the days that you lose before a customer is even late.
  concepts: [working-capital, bootstrapping]
  level: 2
  minutes: 5
  keywords: [design, freelancing]
  body: |-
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

- key: a-forecast-is-a-recipe
  title: A forecast is a recipe
  summary: Build one big unknown number out of small ones that you can check.
  concepts: [forecasting]
  level: 1
  minutes: 2
  keywords: [travel, tourism]
  body: |-
    “How much will I sell in June?” feels impossible to answer. So do not answer it. List the ingredients instead.

    Paz leads walking tours. She can run 20 in June. Similar tours seem to draw about 8 people. Each pays €15. So her
    forecast is 20 × 8 × €15 = **€2,400**.

    It will be wrong, and that is fine, because she will be able to see *which ingredient* was wrong. June ends at
    €1,500. She did run 20 tours at €15, but only 5 people came to each. So she needs fuller tours, and July's forecast
    starts from 5.

    Had she simply written “€2,400” because it sounded right, she would have learnt only that she was disappointed.

    **Try it.** Write your own monthly sales as three numbers multiplied together. Circle the one that you are least
    sure of, halve it, and see whether you could still pay your bills.

- key: forecast-a-seasonal-year
  title: Forecast a seasonal year
  summary: A flower farm ends the year ahead, and still needs to borrow in spring.
  concepts: [forecasting, runway, debt]
  level: 3
  minutes: 7
  keywords: [farming, flowers]
  body: |-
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

- key: let-each-step-pay-for-the-next
  title: Let each step pay for the next
  summary: How a baker gets from €40 to her own mixer without an investor.
  concepts: [bootstrapping]
  level: 1
  minutes: 2
  keywords: [food, side business]
  body: |-
    Roll a small snowball and it picks up the snow that makes it bigger. Bootstrapping is growing a business like that,
    on the money that it gathers as it goes.

    Mabel has €40 and a kitchen approved for home baking. She buys ingredients for 20 loaves, and sells them at €4 each.
    Now she has €80. She bakes 40 loaves, and has €160. Her oven can manage no more, so from then on she puts aside €80
    a week. Five weeks later she buys a used mixer for €400.

    A loan would have bought the mixer on the first day. Her way was slower, and she worked those weeks unpaid. In
    return, she owes nothing, owns everything, and knew that people liked the bread before she bought the machine.

    **Try it.** List what you think you need before starting. Beside each item write “borrow”, “rent” or “later”. What
    is the first thing that you could sell?

- key: client-work-or-own-game
  title: Client work or your own game?
  summary: Work out how your day rate sets the date on which your product is finished.
  concepts: [bootstrapping, runway]
  level: 3
  minutes: 6
  keywords: [games, freelancing]
  body: |-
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

- key: monday-cash-check
  title: The Monday cash check
  summary: A weekly routine that finds a cash shortage while there is time to act.
  concepts: [profit-and-cash, runway, working-capital, forecasting, bootstrapping]
  level: 2
  minutes: 5
  keywords: [crafts, furniture]
  body: |-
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
