- key: debt-1
  type: numeric
  concepts: [debt]
  level: 1
  parameters:
    loan: {from: 12000, to: 60000, step: 6000}
    rate: {from: 5, to: 11, step: 1}
  prompt: >-
    Noor's bakery is offered €{{loan}} for an oven at {{rate}}% a year. In the first year she would pay interest only.
    How much must she set aside for interest each month? Answer to the nearest euro.
  answer: loan * rate / 1200
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: loan * rate / 100
      feedback: That is the interest for a whole year.
  feedback: Apply the yearly rate to the amount owed, then spread it over the year.
  hints:
    - The rate is yearly, but the question is monthly.
  solution: >-
    A year costs €{{loan}} × {{rate}}% = €{{loan * rate / 100}}. Divided by 12, that is €{{loan * rate / 1200}} a
    month.

- key: debt-2
  type: single
  concepts: [debt]
  level: 1
  prompt: >-
    Four founders each need €50,000 and are thinking of a bank loan with monthly repayments. Whose need suits a loan
    best?
  options:
    - key: a
      text: >-
        Ivo's: a second van to serve delivery contracts already signed
      correct: true
    - key: b
      text: >-
        Mei's: two years of research on a promising new battery
      feedback: Repayments start next month. What would she pay them with?
    - key: c
      text: >-
        Sam's: adverts to find out whether anyone wants his app
      feedback: The test may show no demand, and the loan would still be due.
    - key: d
      text: >-
        Lena's: wages at a shop that loses money each month
      feedback: A loan adds a monthly bill and does nothing about the losses.
  hints:
    - Ask where the cash for each repayment will come from.
  solution: >-
    Ivo's van earns contracted cash from the start and can serve as collateral. The others would owe fixed payments
    with no dependable cash to meet them.

- key: debt-3
  type: matching
  concepts: [debt]
  level: 1
  prompt: Tariq's garden company has four needs. Match each to the finance that fits it best.
  options:
    - key: a
      text: A digger that will last six years
      match: A term loan
    - key: b
      text: Extra plants, bought each March and sold by June
      match: A credit line
    - key: c
      text: Finished work, billed to a council that pays in 60 days
      match: Invoice finance
    - key: d
      text: Research on a weeding robot that may never work
      match: Equity or a grant
  feedback: Compare how soon, and how surely, each need turns back into cash.
  hints:
    - Match the length of the finance to the life of what it buys.
  solution: >-
    A long-lived machine suits a term loan, and a short yearly need suits a credit line. An issued invoice can be
    borrowed against. Uncertain research needs money without fixed repayments.

- key: debt-4
  type: numeric
  concepts: [debt]
  level: 2
  parameters:
    loan: {from: 30000, to: 90000, step: 5000}
    rate: {from: 5, to: 10, step: 1}
  prompt: >-
    Kofi borrows €{{loan}} for a cocoa roaster at {{rate}}% a year. At each year's end he repays a fifth of the original
    loan, plus interest on what he owed during that year. What must he budget for the payment at the end of year three?
    Answer to the nearest euro.
  answer: loan / 5 + loan * 0.6 * rate / 100
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: loan / 5 + loan * rate / 100
      feedback: By year three he no longer owes the whole loan.
    - answer: loan * 0.6 * rate / 100
      feedback: That is the interest alone.
    - answer: loan / 5 + loan * 0.4 * rate / 100
      feedback: The third repayment comes at the end of the year, so he owes it all through that year.
  feedback: >-
    The payment has two parts: principal, and interest on the balance.
  hints:
    - How many repayments has he made when year three begins?
  solution: >-
    After two repayments he owes €{{loan * 0.6}}, on which interest is €{{loan * 0.6 * rate / 100}}. Adding €{{loan
    / 5}} of principal gives €{{loan / 5 + loan * 0.6 * rate / 100}}.

- key: debt-5
  type: text
  concepts: [debt]
  level: 2
  parameters:
    loan: {from: 10000, to: 40000, step: 5000}
    rate: {from: 4, to: 8, step: 1}
  prompt: |-
    Elif needs €{{loan}} for exactly one year. Principal, interest and fee are all paid at the end. Which lender is cheapest? Type its name.

    | Lender | Interest | Fee |
    | --- | --- | --- |
    | Alder | {{rate}}% a year | €{{loan * 0.05}} |
    | Birch | {{rate + 2}}% a year | €{{loan * 0.01}} |
    | Cedar | 1.5% a month | None |
    | Rowan | {{rate + 4}}% a year | None |
  accepted: [Birch]
  mistakes:
    - answer: Alder
      feedback: A low yearly rate is only part of the cost. Add the fee.
    - answer: Cedar
      feedback: That rate is monthly. What does it come to in a year?
    - answer: Rowan
      feedback: Having no fee does not settle it. Compare the totals in euros.
  feedback: Type one lender's name, after comparing the full cost for a year.
  hints:
    - Work out interest plus fee for each lender.
  solution: >-
    Birch costs €{{loan * (rate + 3) / 100}}, Rowan €{{loan * (rate + 4) / 100}}, Alder €{{loan * (rate + 5) / 100}}
    and Cedar at least €{{loan * 0.18}}.

- key: debt-6
  type: single
  concepts: [debt]
  level: 2
  parameters:
    assets: {from: 20000, to: 40000, step: 5000}
    gap: {from: 12000, to: 28000, step: 4000}
    debt: assets + gap
    cap: gap + 7000
  prompt: >-
    Marta's limited company closes, owing its bank €{{debt}}. Its only assets, pledged to the bank, sell for €{{assets}}.
    Marta gave a personal guarantee capped at €{{cap}}. How much should she expect to pay from her own money?
  options:
    - key: a
      text: €{{cap}}, the guaranteed sum
      feedback: The cap is a ceiling. The bank cannot collect more than it is still owed.
    - key: b
      text: €{{debt - assets}}, the unpaid balance
      correct: true
    - key: c
      text: €{{debt}}, the whole of the bank loan
      feedback: That overlooks both the sale of the assets and the cap.
    - key: d
      text: Nothing, as liability is limited
      feedback: Limited liability does not cancel a promise that she made personally.
  hints:
    - What is the bank still owed after the sale?
  solution: >-
    The sale leaves €{{debt}} − €{{assets}} = €{{debt - assets}} unpaid. That is below the cap, so her guarantee covers
    all of it.

- key: debt-7
  type: numeric
  concepts: [debt]
  level: 3
  parameters:
    cash: {from: 30000, to: 75000, step: 7500}
    fall: [20, 30, 40]
  prompt: >-
    Yuki's laundry has €{{cash}} a year available for loan payments, but {{fall}}% less in a bad year. A loan would
    cost 25% of the amount borrowed each year, in interest and principal together. Its covenant demands cover of at
    least 1.5. What is the most she can borrow and keep the covenant in a bad year? Answer to the nearest euro.
  answer: cash * (1 - fall / 100) / 1.5 / 0.25
  tolerance: 1
  unit: €
  mistakes:
    - answer: cash / 1.5 / 0.25
      feedback: That holds in a normal year, but breaks the covenant in a bad one.
    - answer: cash * (1 - fall / 100) / 0.25
      feedback: That gives cover of only 1 in a bad year.
    - answer: cash * (1 - fall / 100) / 1.5
      feedback: That is the yearly payment. How large a loan does it support?
  feedback: Work from the bad year's cash to the largest payment, and then to the loan.
  hints:
    - Cover is cash available divided by the yearly payment.
  solution: >-
    A bad year gives €{{cash * (1 - fall / 100)}}. Dividing by 1.5 allows payments of €{{cash * (1 - fall / 100) /
    1.5}}, which is 25% of a loan of €{{cash * (1 - fall / 100) / 1.5 / 0.25}}.

- key: debt-8
  type: single
  concepts: [debt]
  level: 3
  prompt: >-
    Diego can buy a €100,000 boat with his own money, or with €20,000 of his own and €80,000 borrowed at 10%. Before
    interest it earns €20,000 in a good year and €4,000 in a bad one. Ignoring tax, what does borrowing do to the
    return on the money he puts in?
  options:
    - key: a
      text: Good years rise to 100%; bad years rise to 20%
      feedback: The lender's interest comes out before Diego earns anything.
    - key: b
      text: Good years fall to 12%; bad years fall to −4%
      feedback: You divided by the price of the boat. How much of that is his money?
    - key: c
      text: Good years stay at 20%; bad years stay at 4%
      feedback: Those are the boat's returns. His stake and his bills have both changed.
    - key: d
      text: Good years rise to 60%; bad years fall to −20%
      correct: true
  hints:
    - Subtract the interest, then divide by his own money.
  solution: >-
    Interest is €8,000. A good year leaves €12,000 on €20,000, or 60%. A bad year loses €4,000, or −20%. Without debt
    the returns are 20% and 4%: borrowing magnifies both outcomes.

- key: debt-9
  type: numeric
  concepts: [debt]
  level: 2
  held_out: true
  parameters:
    loan: [40000, 48000, 60000]
    rate: {from: 6, to: 10, step: 1}
    cash: {from: 24000, to: 36000, step: 2000}
  prompt: >-
    Anika's print shop has sales of €{{cash * 6}} a year and €{{cash}} of cash available for loan payments. A €{{loan}}
    loan would charge {{rate}}% interest in year one, with a quarter of the principal due too. What first-year cover
    should she report to the bank? Round to two decimals.
  answer: round(cash / (loan * (0.25 + rate / 100)), 2)
  tolerance: 0.01
  unit: times
  mistakes:
    - answer: round(cash / (loan * rate / 100), 2)
      feedback: The principal has to be paid as well.
    - answer: round(cash / (loan * 0.25), 2)
      feedback: The interest has to be paid as well.
  feedback: Divide the cash available by everything due to the lender that year.
  hints:
    - First add up the year's payments.
  solution: >-
    She owes €{{loan / 4}} of principal and €{{loan * rate / 100}} of interest. Cover is €{{cash}} ÷ €{{loan * (0.25
    + rate / 100)}} = {{round(cash / (loan * (0.25 + rate / 100)), 2):.2f}}.

- key: debt-10
  type: numeric
  concepts: [debt]
  level: 1
  parameters:
    principal: [8000, 12000, 16000]
    interest: [2000, 3000, 4000]
    cover: [1.2, 1.3, 1.4, 1.6, 1.8, 2.1, 2.4]
  prompt: >-
    Joaquim's joinery has €{{cover * (principal + interest)}} of cash a year available for loan payments. A loan for a
    new saw would cost €{{interest}} of interest in its first year, with €{{principal}} of principal due as well. The
    bank asks for his first-year cover. What should he report, to one decimal place?
  answer: cover
  tolerance: 0.04
  unit: times
  mistakes:
    - answer: cover * (principal + interest) / interest
      feedback: The principal must be paid out of the same cash.
    - answer: cover * (principal + interest) / principal
      feedback: The interest must be paid out of the same cash.
  feedback: Cover compares the cash available with everything due to the lender.
  hints:
    - How much must he pay the bank in all that year?
  solution: >-
    He must pay €{{principal + interest}}. Cover is €{{cover * (principal + interest)}} ÷ €{{principal + interest}} =
    {{cover:.1f}}. It is above 1, so he can pay in a normal year.
