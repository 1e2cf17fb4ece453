- key: where-one-sale-goes
  title: 'Diagram: where one sale goes'
  summary: Take a €20 candle apart, and see what is left for the rent.
  concepts: [contribution-margin]
  level: 1
  minutes: 3
  keywords: [crafts, diagram]
  body: |-
    ![A €20 sale split into €6 of wax and jar, €4 of postage, a €2 website fee and €8 of contribution. The contribution pays fixed costs first, and then becomes profit.](images/one-sale.svg)

    A customer hands Isa €20 for a candle. Picture it as twenty coins on the table. Six go straight to the supplier of
    wax and jars. Four go to the post office. Two go to the website that took the order. Those twelve were never really
    hers: they leave every time that a candle does.

    Eight coins remain. They are the **contribution**. Eight out of twenty is 40%, which is the margin ratio.

    Why not call them profit? Because Isa's workshop costs €400 a month, and nobody has paid for that yet. Each candle
    *contributes* eight coins towards it.

    **Try it.** Postage rises by €2. What is left now? Six coins, or 30%. A small rise in one cost has taken a quarter
    of her contribution.

- key: best-use-of-one-room
  title: The best use of one recording room
  summary: When hours are scarce, rank jobs by the hour and fill the diary in that order.
  concepts: [contribution-margin, scaling]
  level: 3
  minutes: 6
  keywords: [music, podcasts]
  body: |-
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
      ![利润随售票数变化：起点亏损600欧元，卖出60张时为零，卖出100张时盈利400欧元。](images/break-even-gig.svg)

      多夫办一场音乐演出，一张票还没卖，就为场地和乐队付了600欧元的固定成本。他站在一个600欧元深的坑底。

      每张票卖12欧元，其中2欧元用于订票手续费和手环。所以每卖一张票，他就上升10欧元。要走多少级才能爬出坑？六十级。这就是**盈亏平衡点**：回到地面，不亏也不赚。

      公式说的正是这件事：坑的深度除以每级台阶的高度。常见的错误是把12欧元全部当作台阶，算出50张票，结果还差100欧元。

      **试一试。** 场地涨价150欧元。坑变成750欧元深，他需要卖出75张票。

- key: break-even-by-the-hour
  title: Turn break-even into customers an hour
  summary: Check a café's plan against what you can count from the pavement.
  concepts: [break-even, forecasting]
  level: 2
  minutes: 6
  keywords: [food, coffee]
  body: |-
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

- key: what-did-each-fish-cost
  title: What did each fish cost?
  summary: Acquisition cost is all the bait, divided by the fish that you land.
  concepts: [acquisition-cost]
  level: 1
  minutes: 2
  keywords: [education, tutoring]
  body: |-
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

- key: did-the-adverts-cause-it
  title: Did the adverts cause those sales?
  summary: Switch adverts off for a random half to find what a new customer really costs.
  concepts: [acquisition-cost, experiment-design]
  level: 3
  minutes: 6
  keywords: [games, marketing]
  body: |-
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

- key: the-bath-with-no-plug
  title: The bath with no plug
  summary: See why a steady number of members can hide a steady loss.
  concepts: [churn]
  level: 1
  minutes: 2
  keywords: [fitness, sport]
  body: |-
    Your customers are the water in a bath. New ones pour in from the tap, and others slip down the drain. The water
    level alone cannot tell you how fast it is draining.

    A climbing gym has 200 members on 1 March and 200 on 1 April. All calm? In fact 20 left and 20 joined. To measure
    the drain, ignore the tap. Take the list of names from 1 March, and count how many have gone: 20 of 200, or **10%**.

    If one in ten leaves every month, a typical stay is about ten months. If only one in twenty left, it would be
    twenty.

    A fuller bath drains faster. At 300 members, the same 10% is 30 people, more than the tap brings. So this gym stays
    at 200 until it opens the tap or slows the drain.

    **Try it.** A choir starts with 50 singers, loses 4 and gains 9. Its churn is 8%.

- key: why-they-left
  title: Sort your leavers before you fix anything
  summary: A meal-kit firm finds that its loudest complaint is not its best repair.
  concepts: [churn, lifetime-value]
  level: 2
  minutes: 6
  keywords: [food, subscriptions]
  body: |-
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

- key: one-customer-over-time
  title: 'Diagram: one customer, month by month'
  summary: Watch a subscriber repay what she cost, and then start to earn.
  concepts: [lifetime-value]
  level: 1
  minutes: 3
  keywords: [books, subscriptions, diagram]
  body: |-
    ![The running total for one customer starts at minus €20, rises by €5 a month, reaches zero after four months and ends at €40 after twelve.](images/customer-payback.svg)

    A customer is like a fruit tree. You pay to plant it, and then pick a little each season for as long as it lives.

    Oona runs a comics club. Finding a member costs €20 in adverts. The member pays €12 a month, of which €7 goes on
    comics and postage. So the monthly harvest is €5.

    Follow the bars. After four months Oona has her €20 back. That is **payback**. A typical member stays twelve months,
    so the whole harvest is 12 × €5 = €60. That is **lifetime value**. Take off the planting, and she is €40 ahead.

    You need only two things: what is left each month, and how many months. Use the €5, never the €12, because the rest
    belongs to the printer and the post office.

- key: lifetime-value-you-can-defend
  title: A lifetime value that you can defend
  summary: With six months of data, separate what you have seen from what you hope.
  concepts: [lifetime-value, churn, acquisition-cost]
  level: 3
  minutes: 6
  keywords: [health, apps]
  body: |-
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

- key: does-one-customer-pay
  title: Does one customer pay? A worked check
  summary: Five numbers to check before spending more on adverts.
  concepts: [contribution-margin, break-even, acquisition-cost, churn, lifetime-value]
  level: 2
  minutes: 5
  keywords: [coffee, food, subscriptions]
  body: |-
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
