- key: working-capital-1
  type: numeric
  concepts: [working-capital]
  level: 1
  parameters:
    stock: {from: 25, to: 50, step: 5}
    customer: [30, 45, 60]
    supplier: [14, 21, 28]
  prompt: >-
    Gustavo's coffee beans stay in stock for {{stock}} days. Cafés pay him {{customer}} days after buying. He pays his
    importer {{supplier}} days after the beans arrive. For how many days must he finance each batch? Give a whole
    number.
  answer: stock + customer - supplier
  tolerance: 0
  unit: days
  mistakes:
    - answer: stock + customer + supplier
      feedback: The importer's credit shortens his wait.
    - answer: stock + customer
      feedback: He does not pay on the day that the beans arrive.
  feedback: Count from the day that he pays to the day that he is paid.
  hints:
    - Draw a timeline that starts when the beans arrive.
  solution: >-
    He is paid on day {{stock + customer}} and pays on day {{supplier}}, a gap of {{stock + customer - supplier}} days.

- key: working-capital-2
  type: multiple
  concepts: [working-capital]
  level: 1
  prompt: >-
    Aoife's furniture workshop is profitable but always short of cash. Which changes would free some? Select all that
    apply.
  options:
    - key: a
      text: Agreeing 60 days to pay suppliers, not 30
      correct: true
    - key: b
      text: Giving the shops 60 days to pay, not 30
      feedback: Her money would stay with the shops for longer.
    - key: c
      text: Taking a 30% deposit with each order
      correct: true
    - key: d
      text: Buying timber monthly, not yearly
      correct: true
    - key: e
      text: Invoicing on delivery, not at month end
      correct: true
  feedback: Check each change against the three parts of the cash cycle.
  hints:
    - Does it bring money in sooner, or send it out later?
  solution: >-
    Deposits and prompt invoices cut customer days, smaller purchases cut stock days, and longer supplier terms delay
    payment. More credit for shops ties up more cash.

- key: working-capital-3
  type: matching
  concepts: [working-capital]
  level: 1
  prompt: Four founders want to shorten their cash cycles. Match each problem to the most direct fix.
  options:
    - key: a
      text: Lars has nine months of jackets in his storeroom
      match: Order smaller batches
    - key: b
      text: Uma's clients pay on time, but she bills them weeks late
      match: Invoice on delivery
    - key: c
      text: Ben pays his wholesaler on the day that goods arrive
      match: Ask for supplier credit
    - key: d
      text: Cora works for months on each sculpture before any payment is due
      match: Agree staged payments
  feedback: At least one fix works on the wrong part of the cycle.
  hints:
    - Find where each founder's cash is waiting.
  solution: >-
    Lars holds too much stock. Uma delays her own receipts. Ben gets no supplier days. Cora finances the whole job,
    which staged payments would share with the buyer.

- key: working-capital-4
  type: numeric
  concepts: [working-capital]
  level: 2
  parameters:
    sales: {from: 36000, to: 90000, step: 6000}
    now: [45, 50, 55, 75]
  prompt: >-
    Jin's packaging firm has sales of €{{sales}} in a 30-day month, and costs of €{{sales * 0.75}}. Customers pay after
    {{now}} days. He plans to move them all to 30 days. How much cash would that free, in whole euros?
  answer: sales * (now - 30) / 30
  tolerance: 0
  unit: €
  mistakes:
    - answer: sales * now / 30
      feedback: That is all that customers owe now. They would still owe some.
    - answer: sales * 0.75 * (now - 30) / 30
      feedback: Customers owe him the selling price, not his cost.
  feedback: Turn the days saved into euros.
  hints:
    - What are his sales per day?
  solution: >-
    Sales are €{{sales / 30}} a day. Collecting {{now - 30}} days sooner frees €{{sales * (now - 30) / 30}}, once.

- key: working-capital-5
  type: single
  concepts: [working-capital]
  level: 2
  parameters:
    stock: {from: 30000, to: 50000, step: 10000}
    owed: {from: 44000, to: 60000, step: 4000}
    due: [16000, 20000, 24000]
    extra: (stock + owed - due) / 2
  prompt: >-
    Malika's toy firm holds €{{stock}} of stock, is owed €{{owed}} by shops and owes suppliers €{{due}}. A new chain
    would raise her sales by half, on the same terms and with stock rising in step. How much extra working capital
    should she arrange?
  options:
    - key: a
      text: €{{(stock + owed + due) / 2}}
      feedback: What she owes suppliers is cash that she has not yet had to find.
    - key: b
      text: €{{stock / 2}}
      feedback: The unpaid bills on both sides grow as well.
    - key: c
      text: €{{(stock + owed - due) * 1.5}}
      feedback: That is the new total. Part of it is already funded.
    - key: d
      text: €{{extra}}
      correct: true
  hints:
    - Work out today's working capital first.
  solution: >-
    Working capital is €{{stock}} + €{{owed}} − €{{due}} = €{{stock + owed - due}}. Half as much again needs €{{extra}}.

- key: working-capital-6
  type: ordering
  concepts: [working-capital]
  level: 2
  prompt: >-
    Edwin has very little cash and is comparing four businesses with similar sales and margins. Order them from the
    shortest cash cycle to the longest.
  options:
    - key: a
      text: >-
        Fruit stall: 3 stock days, paid at once, pays suppliers in 14 days
    - key: b
      text: >-
        Shoe shop: 70 stock days, paid at once, pays suppliers in 60 days
    - key: c
      text: >-
        Caterer: 5 stock days, paid in 30 days, pays suppliers in 10 days
    - key: d
      text: >-
        Parts dealer: 30 stock days, paid in 45 days, pays suppliers in 30 days
  feedback: No single one of the three numbers gives the order.
  hints:
    - A cycle can be negative.
  solution: The cycles are −11 days for the stall, 10 for the shoe shop, 25 for the caterer and 45 for the parts dealer.

- key: working-capital-7
  type: single
  concepts: [working-capital]
  level: 3
  parameters:
    bill: {from: 20000, to: 50000, step: 5000}
    cut: [2, 3, 4]
  prompt: >-
    A reliable customer owes Petra €{{bill}} in 30 days, and offers to pay today for {{cut}}% off. Petra needs the cash
    now. She could instead use her agreed overdraft, at 12% a year with no fee. Which is cheaper?
  options:
    - key: a
      text: The discount, as {{cut}}% is well below 12%
      feedback: The two rates cover different lengths of time.
    - key: b
      text: The discount, as it is interest-free
      feedback: Money given up is a cost, whatever it is called.
    - key: c
      text: The overdraft, at about €{{bill / 100}}
      correct: true
    - key: d
      text: The overdraft, at about €{{bill * 12 / 100}}
      feedback: That is a whole year's interest. For how long would she borrow?
  hints:
    - Put both in euros for the same 30 days.
  solution: >-
    The discount costs €{{bill * cut / 100}}. A month's overdraft costs about 1%, or €{{bill / 100}}. The discount works
    out at roughly {{12 * cut}}% a year.

- key: working-capital-8
  type: single
  concepts: [working-capital, profit-and-cash]
  level: 3
  parameters:
    sales: {from: 40000, to: 100000, step: 10000}
  prompt: >-
    Customers pay Tomasz for meal kits on the day. He holds no stock and pays suppliers, who take 80% of his revenue, a
    month later. He has no other costs, and has spent all his cash on a kitchen. Last month's sales were €{{sales}};
    this month's will be half that. What happens to his cash this month?
  options:
    - key: a
      text: He falls €{{sales * 3 / 10}} short, although the month is profitable
      correct: true
    - key: b
      text: He gains €{{sales / 10}}, which is the profit on the month
      feedback: The supplier bills due this month are not for this month's sales.
    - key: c
      text: He gains €{{sales / 2}}, since suppliers are paid later
      feedback: Some suppliers have already waited their month.
    - key: d
      text: He falls €{{sales / 2}} short, which is the drop in sales
      feedback: Compare this month's receipts with the bills that fall due.
  hints:
    - Which month's supplies does he pay for this month?
  solution: >-
    He collects €{{sales / 2}} and owes €{{sales * 8 / 10}} for last month, so he is €{{sales * 3 / 10}} short. A
    negative cycle lends cash during growth and takes it back when sales shrink.

- key: working-capital-9
  type: numeric
  concepts: [working-capital]
  level: 2
  held_out: true
  parameters:
    units: {from: 200, to: 500, step: 100}
    cut: [5, 8, 10]
    months: [4, 6, 8]
  prompt: >-
    Shira sells {{units}} water bottles a month and buys one month's supply at a time, at €10 each. Her supplier offers
    {{cut}}% off if she takes {{months}} months' supply and pays on delivery, as now. How much more cash must she find
    on the day of that order than for a usual one, in whole euros?
  answer: units * months * (100 - cut) / 10 - units * 10
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * months * (100 - cut) / 10
      feedback: That is the whole bulk order. She would have paid for a usual one anyway.
    - answer: units * months * cut / 10
      feedback: That is the eventual saving, not the cash needed.
    - answer: units * (months - 1) * 10
      feedback: The bulk order has a lower price per bottle.
  feedback: Compare the two payments on delivery day.
  hints:
    - What does the whole bulk order cost?
  solution: >-
    The bulk order costs €{{units * months * (100 - cut) / 10}} against the usual €{{units * 10}}. She must find
    €{{units * months * (100 - cut) / 10 - units * 10}} more, to save €{{units * months * cut / 10}} over {{months}}
    months.

- key: working-capital-10
  type: numeric
  concepts: [working-capital]
  level: 1
  parameters:
    daily: {from: 400, to: 1200, step: 200}
    now: [45, 50, 60]
    then: [14, 20, 28]
  prompt: >-
    Roksana's laundry sells €{{daily}} a day to hotels, which pay after {{now}} days. She could agree new terms under
    which they pay after {{then}} days. How much cash would that free, once, to put towards a new dryer? Answer in whole
    euros.
  answer: daily * (now - then)
  tolerance: 0
  unit: €
  mistakes:
    - answer: daily * now
      feedback: That is all that the hotels owe now. They would still owe some.
    - answer: daily * then
      feedback: That is what the hotels would still owe.
  feedback: Turn the days that she saves into euros.
  hints:
    - How many days sooner would the money arrive?
  solution: >-
    She collects {{now - then}} days sooner, which frees {{now - then}} × €{{daily}} = €{{daily * (now - then)}}.
