- key: forecasting-1
  type: single
  concepts: [forecasting]
  level: 1
  prompt: >-
    Lotte needs a first-year sales forecast for her mobile bike-repair service. Which basis will give the most useful
    one?
  options:
    - key: a
      text: The weekly bookings in her trial, at the price she charged
      correct: true
    - key: b
      text: One per cent of the city's total spending on repairs
      feedback: Nothing says how she would win that share, or whether she could serve it.
    - key: c
      text: The sales that she needs in order to cover her costs
      feedback: That is a target. Needing sales does not produce them.
    - key: d
      text: The current sales of the best-known national chain
      feedback: An established chain has customers and capacity that she lacks.
  hints:
    - Which basis rests on something that she has seen her customers do?
  solution: >-
    Trial bookings and price are drivers that she has measured and can check each week. The others are wishes or someone
    else's results.

- key: forecasting-2
  type: numeric
  concepts: [forecasting]
  level: 1
  parameters:
    visits: {from: 4000, to: 9000, step: 1000}
    rate: [1.5, 2, 2.5]
    basket: {from: 40, to: 80, step: 10}
  prompt: >-
    Tiago expects {{visits}} visits a month to his online surf shop. In his trial, {{rate}}% of visits ended in an
    order, worth €{{basket}} on average. The national market is worth €40 million. What monthly revenue should he
    forecast, in whole euros?
  answer: visits * rate * basket / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: visits * basket
      feedback: Most visitors do not order.
    - answer: visits * rate / 100
      feedback: That is the number of orders.
  feedback: Build the figure from his own drivers.
  hints:
    - How many orders will there be?
  solution: >-
    {{visits}} visits give {{visits * rate / 100}} orders. At €{{basket}} each, that is
    €{{visits * rate * basket / 100}}. The size of the market plays no part.

- key: forecasting-3
  type: ordering
  concepts: [forecasting]
  level: 1
  prompt: >-
    Nasrin needs to know how much to borrow for her ice-cream business. Each step uses the result of the one before. Put
    them in order.
  options:
    - key: a
      text: Estimate each month's sales to cafés
    - key: b
      text: Shift those sales to the months when cafés pay
    - key: c
      text: Subtract payments to get each month's net cash flow
    - key: d
      text: Carry the bank balance forward from month to month
    - key: e
      text: Read off the lowest balance and add a buffer
  feedback: At least one step needs a figure that has not been worked out yet.
  hints:
    - Start with customers and end with the bank.
  solution: >-
    Sales give receipts, receipts less payments give net cash flow, and that gives the balances. The lowest balance
    shows what she must borrow.

- key: forecasting-4
  type: numeric
  concepts: [forecasting]
  level: 2
  parameters:
    bank: [3000, 4000, 5000]
    march: {from: 10000, to: 13000, step: 1000}
    april: {from: 7000, to: 9000, step: 500}
  prompt: |-
    Duc starts with €{{bank}} and never wants less than €2,000 at a month's end. How much must he raise at the start to follow this forecast, in whole euros?

    | Month | Cash in | Cash out |
    | --- | --- | --- |
    | March | €1,000 | €{{march}} |
    | April | €4,000 | €{{april}} |
    | May | €12,000 | €7,000 |
    | June | €15,000 | €7,000 |
  answer: march + april - 5000 - bank + 2000
  tolerance: 0
  unit: €
  mistakes:
    - answer: march + april - 5000 - bank
      feedback: That takes the lowest balance to zero and leaves no buffer.
    - answer: march + april - 5000 + 2000
      feedback: He already has some cash.
    - answer: march - 1000 - bank + 2000
      feedback: March is the worst month, but the balance goes on falling.
  feedback: Track the running balance and find its lowest point.
  hints:
    - Write down the balance at the end of each month.
  solution: >-
    He loses €{{march - 1000}} in March and €{{april - 4000}} in April, which leaves him
    €{{march + april - 5000 - bank}} below zero. After that the balance rises. With the buffer, he needs
    €{{march + april - 3000 - bank}}.

- key: forecasting-5
  type: text
  concepts: [forecasting]
  level: 2
  parameters:
    orders: [780, 800, 820]
    price: [16, 17]
    food: [9, 10]
    rent: [6000, 6500, 7000]
  prompt: |-
    Esra expects 1,000 orders a month at €20, with ingredients of €8 an order and rent of €5,000. She has time to research one assumption. Type the one whose plausible worst case would hurt profit most.

    | Assumption | Worst case |
    | --- | --- |
    | Orders | {{orders}} |
    | Price | €{{price}} |
    | Ingredients | €{{food}} |
    | Rent | €{{rent}} |
  accepted:
    - Price
    - The price
    - Selling price
    - Prices
  mistakes:
    - answer: Orders
      feedback: A lost order also saves its ingredients.
    - answer: Ingredients
      feedback: That is a large percentage change, but work it out in euros.
    - answer: Rent
      feedback: That is a large single figure, but the other changes apply to many orders.
  feedback: Type one assumption from the table.
  hints:
    - Change one assumption at a time, and find the fall in monthly profit.
  solution: >-
    Profit falls by €{{(1000 - orders) * 12}} for orders, €{{(20 - price) * 1000}} for price, €{{(food - 8) * 1000}} for
    ingredients and €{{rent - 5000}} for rent. Price matters most.

- key: forecasting-6
  type: single
  concepts: [forecasting]
  level: 2
  parameters:
    actual: [1, 1.5, 2, 2.5]
  prompt: >-
    For three months, Callum's site has had the visits that he forecast, but only {{actual}}% have bought, against a
    forecast {{2 * actual}}%. Nothing about the site or offer is due to change. He is deciding whether he can afford a
    hire. What should he do with the forecast?
  options:
    - key: a
      text: Keep {{2 * actual}}%, since a forecast should stay fixed
      feedback: He would be hiring with money that the evidence says will not come.
    - key: b
      text: Use {{3 * actual}}% next quarter, to make up the gap
      feedback: Past shortfalls do not make future visitors keener.
    - key: c
      text: Use {{actual}}% from now on, and recheck the balances
      correct: true
    - key: d
      text: Double the forecast visits to keep sales level
      feedback: Visits were the part that he got right, and nothing suggests that they will double.
  hints:
    - Which driver was wrong, and is there any reason to expect it to change?
  solution: >-
    Three months of evidence put conversion at half his guess. He should carry {{actual}}% through all later months and
    decide on the hire from the new balances.

- key: forecasting-7
  type: single
  concepts: [forecasting, runway]
  level: 3
  parameters:
    unit: {from: 6000, to: 14000, step: 2000}
  prompt: |-
    Imani has €{{2 * unit}} and cannot raise more. Her first priority is that the firm survives. Good and bad seasons are equally likely. Which plan should she choose?

    | Plan | Cash flow if good | Cash flow if bad |
    | --- | --- | --- |
    | Shop | +€{{9 * unit}} | −€{{3 * unit}} |
    | Van | +€{{4 * unit}} | −€{{unit}} |
  options:
    - key: a
      text: The shop, as its expected cash flow is twice as high
      feedback: She gets one season or the other, never the average.
    - key: b
      text: The van, as she can pay her bills in either season
      correct: true
    - key: c
      text: The shop, as its good season outweighs its bad one
      feedback: Compare its bad season with the cash that she has.
    - key: d
      text: The van, as its expected cash flow is the higher one
      feedback: Work out the two averages again.
  hints:
    - Work out her closing balance in each of the four cases.
  solution: >-
    The shop averages €{{3 * unit}} and the van €{{1.5 * unit}}. But a bad season in the shop leaves her €{{unit}}
    short, so it has an even chance of ending the firm. The van survives both.

- key: forecasting-8
  type: numeric
  concepts: [forecasting, break-even]
  level: 3
  parameters:
    sales: {from: 30000, to: 80000, step: 10000}
    drop: [5, 8, 10, 12, 15]
  prompt: >-
    Ravi forecasts monthly sales of €{{sales}}, variable costs of 40% of sales and fixed costs of €{{sales / 2}}. His
    lender asks for a scenario with {{drop}}% fewer units sold at the same price. By what percentage would his profit
    fall? Give a whole number.
  answer: 6 * drop
  tolerance: 0.5
  unit: >-
    %
  mistakes:
    - answer: drop
      feedback: Fixed costs do not shrink with sales, so profit does not fall in step.
    - answer: 10 * drop
      feedback: Variable costs fall when sales do.
  feedback: Work out the profit in both cases, then compare them.
  hints:
    - Which costs change in the scenario?
  solution: >-
    Forecast profit is €{{sales / 10}}. The scenario loses €{{sales * drop * 6 / 1000}} of contribution, with the same
    fixed costs. That is {{6 * drop}}% of the profit, from a {{drop}}% fall in sales.

- key: forecasting-9
  type: numeric
  concepts: [forecasting]
  level: 2
  held_out: true
  parameters:
    sales: {from: 8000, to: 20000, step: 2000}
    growth: [10, 20, 30]
  prompt: >-
    Selma's firm sells €{{sales}} in January and expects sales to grow by {{growth}}% each month. Customers pay one
    month after the sale. She wants to buy a machine in April. How much cash from customers should she forecast for
    April, in whole euros?
  answer: sales * (100 + growth) ^ 2 / 10000
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: sales * (100 + growth) ^ 3 / 1000000
      feedback: That is April's sales, which are paid for in May.
    - answer: sales * (100 + 2 * growth) / 100
      feedback: Each month's growth builds on the month before.
  feedback: Decide which month's sales are paid in April, then grow January's figure to that month.
  hints:
    - Write out the sales for each month.
  solution: >-
    April's cash is March's sales. February brings €{{sales * (100 + growth) / 100}} of sales and March
    €{{sales * (100 + growth) ^ 2 / 10000}}.

- key: forecasting-10
  type: numeric
  concepts: [forecasting]
  level: 1
  parameters:
    bank: [2000, 3000, 4000]
    first: {from: 5000, to: 8000, step: 500}
    second: [1500, 2500, 3500]
    third: [9000, 10000, 11000]
  prompt: >-
    Eilidh starts her kayak hire with €{{bank}}. She forecasts that €{{first}} more will go out than comes in during
    April, and €{{second}} more during May. In June, €{{third}} more will come in than goes out. Before any buffer, how
    much must she raise so that no month ends below zero, in whole euros?
  answer: first + second - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: first + second
      feedback: Her starting cash covers part of the gap.
    - answer: first - bank
      feedback: The balance keeps falling after April.
  feedback: The lowest balance sets the funding need.
  hints:
    - Carry the balance forward, one month at a time.
  solution: >-
    Her balance is −€{{first - bank}} after April and −€{{first + second - bank}} after May, and then it rises. She must
    raise €{{first + second - bank}}.
