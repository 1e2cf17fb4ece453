- key: food-truck-who-is-hungry
  title: 'Food truck: who is hungry, and where?'
  summary: Count a street, talk to its people and choose one group to serve.
  concepts: [customer-segments, customer-interviews, competition]
  level: 1
  minutes: 8
  keywords: [food, food truck, 餐车, fieldwork, inquiry]
  body: |-
    Marisol wants to sell dumplings from a food truck, to “anyone who likes dumplings”. Before choosing a pitch, she
    stands at two of them and asks people what they did for their last meal.

    At the office park, workers have half an hour and a canteen that most of them like. At the hospital, the canteen
    closes at eight. Nine of the twelve night staff that she meets ate from a vending machine yesterday, and three
    had paid for a delivery that came cold.

    The office park has more people. The hospital has people with a problem, who already spend money on it, and her
    only rivals there are a machine and a slow courier. She chooses night staff, and that settles her hours, her
    packaging and her menu.

    **Try it.** Watch one place near you for fifteen minutes. Ask three people about the last meal that they bought
    there. What would they do if it closed?

- key: food-truck-before-the-truck
  title: 'Food truck: test it before you buy it'
  summary: A hired stall answers the riskiest question for a hundredth of the money.
  concepts: [minimum-viable-product, riskiest-assumption, experiment-design]
  level: 1
  minutes: 8
  keywords: [food, food truck, 餐车, making, design]
  body: |-
    A used food truck would cost Marisol €30,000. She knows that she can cook. She does not know whether night staff
    will leave the ward and pay €8, and if they will not, nothing else matters.

    For €300 she hires a licensed stall for three nights, with the hospital's permission. She makes one sign and one
    dish. Beforehand she writes down her pass mark: 40 boxes a night, at the full price, not counting friends.

    She sells 22, 31 and 28. That is a fail, and she records it as one. But several nurses say that they could not
    get away. For the next test she changes one thing: wards can order by message, and she brings the boxes to the
    entrance. She sells 47, 52 and 51.

    **Try it.** Make the sign, the menu and a cardboard box for a dish of your own. Write your pass mark on the back
    before you show them to anyone.

- key: food-truck-break-even
  title: 'Food truck: how many boxes a night?'
  summary: Sort a truck's costs, and model its break-even point at three prices.
  concepts: [break-even, cost-structure, contribution-margin, pricing]
  level: 2
  minutes: 12
  keywords: [food, food truck, 餐车, modelling, spreadsheet]
  body: |-
    Marisol's food truck opens 20 nights a month. Her fixed costs for a month are €500 for the pitch and permits,
    €400 for insurance and upkeep, €900 for the kitchen and the loan's interest, and €2,200 for her own pay: €4,000
    in all. Each box takes €2.40 of ingredients and €0.60 of packaging and card fees.

    At €8, a box contributes €5. She breaks even at 800 boxes a month, or 40 a night.

    She expects to sell 60 a night at €7, 50 at €8 and 38 at €9. Those leave €240, €250 and €228 a night, against
    €200 of fixed costs. The busiest queue is not the most profitable one, and nor is the highest price.

    **Try it.** Put this in a spreadsheet, and graph profit against boxes sold for each price. Ingredients now rise
    by €1 a box. Find the new break-even points. Which price would you choose, and how sure are you of her sales
    figures?

- key: food-truck-price-test
  title: 'Food truck: a fair test of two prices'
  summary: Keep the weather and the weekday from answering for you.
  concepts: [experiment-design, pricing, conversion-funnels]
  level: 3
  minutes: 12
  keywords: [food, food truck, 餐车, inquiry, experiment]
  body: |-
    On a dry Friday, Marisol's food truck sells 62 boxes at €8. On a wet Monday it sells 35 at €9. Her brother
    concludes that €9 is too dear. But the day and the weather changed along with the price.

    She plans four weeks properly. Each weekday gets each price twice, in an order drawn from a hat. She counts the
    people who read the menu as well as those who buy. At €8, 500 of 1,000 readers buy. At €9, 450 of 1,000 do.

    A box costs her €3. So each hundred readers leave €250 at the lower price, and €270 at the higher. That favours
    €9, though the gap is small enough for chance to explain, and four weeks cannot show whether regulars will drift
    away.

    **Try it.** Design the same test for a school stall. What will you count, how will you assign the days, and what
    result would change your mind?

- key: food-truck-winter
  title: 'Food truck: getting through the winter'
  summary: A profitable year can still run out of cash in February.
  concepts: [forecasting, runway, profit-and-cash, debt]
  level: 2
  minutes: 12
  keywords: [food, food truck, 餐车, modelling, spreadsheet]
  body: |-
    Over a year, Marisol's food truck makes a profit. But few people queue in the cold. She starts November with
    €5,000, and expects to sell 700, 600, 400, 500 and 800 boxes in the five months to March. Each box contributes
    €5.

    Every month she pays €4,000 of fixed costs, and repays €400 of her loan. The repayment is not a cost in her
    profit, but it leaves the bank account just the same.

    Her cash at each month's end is €4,100, €2,700, €300, then minus €1,600 and minus €2,000. She runs out in
    February, and she knows it in October, while there is still time to book winter parties or ask the bank to pause
    the repayments.

    **Try it.** Build the forecast, and add a bad case with a fifth fewer sales. How large a reserve would cover it?
    Compare closing for January with staying open, if closing saves only €900.

- key: food-truck-paperwork
  title: 'Food truck: the name, the pitch and the small print'
  summary: Read three documents before the first night's trading.
  concepts: [legal-form, intellectual-property, ethics]
  level: 2
  minutes: 10
  keywords: [food, food truck, 餐车, reading, writing]
  body: |-
    Three papers lie on the counter of Marisol's food truck. The first is the hospital's contract for the pitch. It
    binds her for a year, but lets the hospital end it with a week's notice. She asks for two months on both sides.

    The second is the bank's loan offer. She has formed a limited company, but the bank wants a personal guarantee.
    If she signs, the company no longer shields her savings from that debt.

    The third is the signwriter's quote. Before paying, she searches the trade mark register, and finds that a
    restaurant already holds her chosen name. Changing it today costs an evening.

    Rules differ from place to place, so she also asks the council about permits, hygiene and allergen labels. Her
    sauce holds sesame, and she would say so even if no rule made her.

    **Try it.** Find what your own town asks of a street trader, and write a one-page checklist for a newcomer.

- key: food-truck-festival
  title: 'Food truck: a festival or a delivery app?'
  summary: Compare two routes to customers, and bargain over one of them.
  concepts: [channels, negotiation, contribution-margin]
  level: 2
  minutes: 10
  keywords: [food, food truck, 餐车, modelling, role play]
  body: |-
    Marisol's food truck sells a box for €8, and each costs her €3. Two offers arrive in one week.

    A delivery app would take 30% of the price. That is €2.40, which leaves €2.60 a box in place of €5. It is worth
    having if the orders are new. If her regulars move to the app, she is worse off.

    A festival wants €900 for a Saturday pitch. She could serve 300 boxes, which would leave €600 after the fee. In
    rain she might sell 120, and lose €300. An ordinary Saturday leaves her €250, so that is the figure that any
    deal must beat.

    She proposes €300 plus €2 a box. The organiser gets the same €900 in sunshine, and in rain she keeps €60.

    **Try it.** In pairs, play Marisol and the organiser. Each of you first writes down your best alternative. What
    could you trade apart from the fee?

- key: food-truck-hatch
  title: 'Food truck: redesign the hatch'
  summary: Find the slowest step with a cardboard kitchen before hiring anyone.
  concepts: [scaling, hiring, idea-generation]
  level: 2
  minutes: 15
  keywords: [food, food truck, 餐车, making, design]
  body: |-
    At midnight the queue at Marisol's food truck is so long that people give up. She thinks of buying a second
    steamer. First she times each step.

    Taking an order and the payment takes 90 seconds. The steamer can finish a box every 40 seconds. Her helper
    packs one in 30. So the hatch can pass 40 customers an hour, the steamer 90 and the packer 120. A second steamer
    would add nothing.

    She tapes the truck's outline on a floor, builds the counter from boxes and has friends act as the queue. They
    list twenty ideas and try three. A menu of three numbered meals, with a card reader outside, cuts an order to 45
    seconds. She can now serve 80 an hour, with no new wage to pay.

    **Try it.** Build your own counter and time ten customers. Change one thing, and time them again. Which step is
    the slowest now, and when would another person be worth hiring?
