- key: profit-and-cash-1
  type: numeric
  concepts: [profit-and-cash]
  level: 1
  parameters:
    bank: {from: 9000, to: 12000, step: 1000}
    sales: {from: 13000, to: 17000, step: 1000}
    costs: {from: 6000, to: 8000, step: 500}
  prompt: >-
    Helga's design studio starts April with €{{bank}}. In April it finishes €{{sales}} of work, which clients will pay
    for in June, and pays €{{costs}} in wages and rent. Nothing else happens. How much will be in the bank at the end of
    April to meet May's bills, in whole euros?
  answer: bank - costs
  tolerance: 0
  unit: €
  mistakes:
    - answer: bank + sales - costs
      feedback: The clients have not paid yet.
    - answer: sales - costs
      feedback: That is April's profit.
  feedback: Count only money that moves in April.
  hints:
    - When does the clients' money arrive?
  solution: >-
    No cash comes in, so €{{bank}} − €{{costs}} = €{{bank - costs}} is left, despite a profit of €{{sales - costs}}.

- key: profit-and-cash-2
  type: multiple
  concepts: [profit-and-cash]
  level: 1
  prompt: >-
    Rui's bank balance jumped this month, and he wants to pay a bonus out of ‘the profit’. Which of these receipts added
    nothing to this month's profit? Select all that apply.
  options:
    - key: a
      text: €800 for advice given and paid for this week
      feedback: That was earned as well as received this month.
    - key: b
      text: A €20,000 loan paid in by his bank this week
      correct: true
    - key: c
      text: A €3,000 deposit for next year's job
      correct: true
    - key: d
      text: €2,000 for a repair done and paid for today
      feedback: That work was delivered this month, so it is this month's revenue.
    - key: e
      text: €5,000 for a job delivered last quarter
      correct: true
  feedback: Money received is not always money earned in the same month.
  hints:
    - For each receipt, ask whether he delivered something this month.
  solution: >-
    The loan must be repaid, the deposit is not yet earned, and the old job counted last quarter. Only the repair and
    the advice are this month's revenue.

- key: profit-and-cash-3
  type: single
  concepts: [profit-and-cash]
  level: 1
  parameters:
    wages: {from: 12000, to: 16000, step: 1000}
    bank: {from: 3000, to: 6000, step: 1000}
  prompt: >-
    Divya's agency has made a profit every month, but clients pay after 90 days. Wages of €{{wages}} are due on Friday,
    and she has €{{bank}} in the bank. Which step could solve Friday's problem?
  options:
    - key: a
      text: Sign a new €30,000 project on the usual payment terms
      feedback: That adds profit, but no money for at least three months.
    - key: b
      text: Raise her prices by 10% on all work from today
      feedback: The higher invoices would still be paid after 90 days.
    - key: c
      text: Spread the cost of her computers over more years
      feedback: That changes reported profit and moves no money.
    - key: d
      text: Offer a client 2% off to pay a €15,000 invoice today
      correct: true
  hints:
    - Which step puts money in the bank this week?
  solution: >-
    She is €{{wages - bank}} short of cash, not short of profit. Early payment brings €14,700 now, at a cost of €300.

- key: profit-and-cash-4
  type: matching
  concepts: [profit-and-cash]
  level: 2
  prompt: >-
    Before meeting his bank, Samir checks how four events affected his print shop this month. Match each event to its
    effect.
  options:
    - key: a
      text: Sent a bill for design advice given this month, due next month
      match: Profit up, cash unchanged
    - key: b
      text: Received €10,000 from an investor
      match: Cash up, profit unchanged
    - key: c
      text: Paid for paper that is still in the storeroom
      match: Cash down, profit unchanged
    - key: d
      text: Recorded a month's depreciation on the press
      match: Profit down, cash unchanged
  feedback: Ask two separate questions of each event.
  hints:
    - Did money move? Was anything earned or used up?
  solution: >-
    The advice is earned but unpaid. Investment is not revenue. Paper becomes a cost when it is used. Depreciation is a
    cost with no payment.

- key: profit-and-cash-5
  type: numeric
  concepts: [profit-and-cash]
  level: 2
  parameters:
    bought: {from: 250, to: 350, step: 50}
    sold: {from: 60, to: 90, step: 10}
    price: [40, 45, 50]
  prompt: >-
    In May, Katya buys {{bought}} lamps at €20 each and pays at once. She sells {{sold}} of them for €{{price}} each, in
    cash, and pays €500 of rent. The rest will sell later at the same price. Her bank balance has fallen, and she
    wonders whether to close. What was May's profit, in whole euros?
  answer: sold * (price - 20) - 500
  tolerance: 0
  unit: €
  mistakes:
    - answer: sold * price - bought * 20 - 500
      feedback: That is the change in cash. Unsold lamps are not yet a cost.
    - answer: sold * (price - 20)
      feedback: The rent is a cost of May too.
  feedback: Match the month's sales with the cost of what was sold.
  hints:
    - How many lamps count as a cost in May?
  solution: >-
    Sales of €{{sold * price}}, less €{{sold * 20}} for those lamps and €500 of rent, give a profit of
    €{{sold * (price - 20) - 500}}. Another €{{(bought - sold) * 20}} of her cash is sitting in stock.

- key: profit-and-cash-6
  type: single
  concepts: [profit-and-cash]
  level: 2
  parameters:
    members: {from: 160, to: 240, step: 20}
    gap: [1000, 1500, 2000]
    cost: 50 * members + gap
  prompt: >-
    In January, {{members}} members each pay Joel €600 for a year at his new gym. Running it costs €{{cost}} a month,
    and he expects no other income this year. At the end of January he sees €{{600 * members - cost}} in the bank and
    wants to spend half on a second site. What is his real position?
  options:
    - key: a
      text: He made €{{600 * members - cost}} in January and can spend half
      feedback: He has delivered only one of the twelve months that members paid for.
    - key: b
      text: He makes €{{50 * members}} a month and can spend that much
      feedback: That is the monthly revenue, before running costs.
    - key: c
      text: He loses €{{cost - 50 * members}} a month and needs all the cash
      correct: true
    - key: d
      text: He loses €{{cost - 50 * members}} a month but has cash to spare
      feedback: Add up the running costs of the eleven months that he still owes.
  hints:
    - Spread the fees over the months that they pay for.
  solution: >-
    He earns €{{50 * members}} a month and spends €{{cost}}. The remaining eleven months will cost €{{11 * cost}}, more
    than he has in the bank.

- key: profit-and-cash-7
  type: single
  concepts: [profit-and-cash]
  level: 3
  parameters:
    cash: {from: 8000, to: 20000, step: 2000}
  prompt: >-
    Mbali has €{{cash}} to spare, cannot borrow, and can take one order. Order A pays €{{3 * cash}} after 90 days and
    costs €{{2 * cash}} now. Order B pays €{{2 * cash}}, half now and half on delivery, and costs €{{1.5 * cash}} now.
    Neither customers nor suppliers will change terms. Which should she take?
  options:
    - key: a
      text: >-
        A: it earns twice as much profit as B does
      feedback: She would collect that profit only if she could pay for the work first.
    - key: b
      text: >-
        A: its price covers its costs with room to spare
      feedback: The price arrives 90 days after the costs are due.
    - key: c
      text: >-
        B: it earns less, but she can pay for the work
      correct: true
    - key: d
      text: >-
        Neither: each costs more than the cash she has
      feedback: Her own cash is not the only money available on the first day.
  hints:
    - For each order, work out her bank balance just after paying its costs.
  solution: >-
    A leaves her €{{cash}} short for 90 days. With B, her €{{cash}} and the €{{cash}} deposit cover costs of
    €{{1.5 * cash}}. B earns only €{{0.5 * cash}}, but it is the one that she can deliver.

- key: profit-and-cash-8
  type: numeric
  concepts: [profit-and-cash]
  level: 3
  parameters:
    profit: {from: 8000, to: 12000, step: 1000}
    wear: [1500, 2500]
    owed: {from: 13000, to: 17000, step: 1000}
    repaid: [3000, 4000, 5000]
  prompt: >-
    Anton's brewery made a profit of €{{profit}} this quarter, after €{{wear}} of depreciation. Unpaid customer invoices
    rose by €{{owed}}, and he repaid €{{repaid}} of a loan's principal. Nothing else changed. He started with €20,000
    and is considering a new tank. How much is in the bank now, in whole euros?
  answer: 20000 + profit + wear - owed - repaid
  tolerance: 0
  unit: €
  mistakes:
    - answer: 20000 + profit - owed - repaid
      feedback: Depreciation lowered profit, but no money left the bank for it.
    - answer: 20000 + profit + wear + owed - repaid
      feedback: Unpaid invoices are counted in profit but have not brought any cash.
    - answer: 20000 + profit + wear - owed
      feedback: Repaying a loan takes cash, though it is not a cost.
  feedback: Start from profit, and correct for each item where profit and cash differ.
  hints:
    - One of the three adjustments is upwards.
  solution: >-
    €20,000 + €{{profit}} + €{{wear}} − €{{owed}} − €{{repaid}} = €{{20000 + profit + wear - owed - repaid}}. He made a
    profit and has less cash than before.

- key: profit-and-cash-9
  type: single
  concepts: [profit-and-cash]
  level: 2
  held_out: true
  parameters:
    wear: {from: 250, to: 450, step: 50}
    gain: {from: 3000, to: 5000, step: 500}
  prompt: >-
    On 1 June, Teresa pays €{{60 * wear}} for a van that will last five years and then be worthless. Before any cost of
    the van, June's profit and cash flow are both €{{gain}}. What should she tell her partner about June, with the van
    included?
  options:
    - key: a
      text: Profit is €{{gain - wear}}, and cash fell by €{{60 * wear - gain}}
      correct: true
    - key: b
      text: The loss is €{{60 * wear - gain}}, and cash fell by the same
      feedback: The van will serve for years, so June does not bear its whole cost.
    - key: c
      text: Profit is €{{gain - wear}}, and cash rose by the same
      feedback: The dealer was paid in full in June.
    - key: d
      text: Profit is €{{gain}}, and cash fell by €{{60 * wear - gain}}
      feedback: June used up a little of the van's life.
  hints:
    - The van affects profit and cash on different timetables.
  solution: >-
    Depreciation is €{{60 * wear}} ÷ 60 = €{{wear}} a month, so profit is €{{gain - wear}}. Cash bears the whole price
    and falls by €{{60 * wear - gain}}.

- key: profit-and-cash-10
  type: numeric
  concepts: [profit-and-cash]
  level: 1
  parameters:
    sales: {from: 12000, to: 20000, step: 1000}
    costs: [7000, 8000, 9000]
    loan: [5500, 10500, 15500]
  prompt: >-
    In October, Babak's signage firm delivers €{{sales}} of work, to be paid for in December. It pays all €{{costs}} of
    that month's costs at once, and receives a loan of €{{loan}}, with no interest yet. His partner asks whether October
    was profitable. What profit should he report, in whole euros?
  answer: sales - costs
  tolerance: 0
  unit: €
  mistakes:
    - answer: loan - costs
      feedback: That is the change in cash. Profit counts a sale when it is delivered.
    - answer: sales - costs + loan
      feedback: A loan brings cash, but it is not earned.
  feedback: Profit counts work when it is delivered, whenever the money moves.
  hints:
    - Which of these events change profit, and which only cash?
  solution: >-
    Profit is €{{sales}} − €{{costs}} = €{{sales - costs}}. The loan, and the wait until December, affect only cash.
