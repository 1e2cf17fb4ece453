- key: term-sheets-1
  type: numeric
  concepts: [term-sheets]
  level: 1
  parameters:
    cash: [1.5, 2, 2.5, 3]
    stake: [15, 20, 25]
    sale: cash * 2 + 1
  prompt: >-
    A fund paid €{{cash}} million for {{stake}}% of Sofia's cosmetics firm, with a 1× non-participating preference.
    A buyer now offers €{{sale}} million for the firm, which has no debt. How much would the fund take? Answer in
    millions of euros, to one decimal.
  answer: cash
  tolerance: 0.04
  unit: million €
  mistakes:
    - answer: sale * stake / 100
      feedback: The fund converts only when that pays more than its preference.
    - answer: cash + (sale - cash) * stake / 100
      feedback: A non-participating investor cannot have both.
  feedback: The fund chooses the better of two amounts.
  hints:
    - Compare its preference with its percentage of the price.
  solution: >-
    Converting pays {{stake}}% of €{{sale}} million, or €{{sale * stake / 100}} million. The preference pays more,
    so the fund takes €{{cash}} million.

- key: term-sheets-2
  type: matching
  concepts: [term-sheets]
  level: 1
  prompt: >-
    An investor tells Daniel about four worries. Match each to the clause that he should expect her to ask for.
  options:
    - key: a
      text: “A cheap sale could lose me money.”
      match: Liquidation preference
    - key: b
      text: “One small shareholder could block a sale.”
      match: Drag-along
    - key: c
      text: “I may not be allowed into the next round.”
      match: Pro-rata right
    - key: d
      text: “You might take a huge loan without asking.”
      match: Veto
  feedback: Separate the worries about money from those about decisions.
  hints:
    - >-
      Ask when each clause takes effect: at a sale, a new round or a decision.
  solution: >-
    A preference pays her first, drag-along makes a minority sell, a pro-rata right lets her invest again, and a veto
    blocks listed decisions.

- key: term-sheets-3
  type: single
  concepts: [term-sheets]
  level: 1
  prompt: >-
    Wanjiru has signed a term sheet for €600,000. It is non-binding, apart from confidentiality and 45 days of exclusivity.
    The investor's checks start next week. What should she do meanwhile?
  options:
    - key: a
      text: Hire the five people whom the round will pay for
      feedback: The investor can still walk away, and the wages would remain.
    - key: b
      text: Use the signed offer to invite bids from other funds
      feedback: Look again at which clauses bind her.
    - key: c
      text: Keep her spending within the cash that she already has in the bank
      correct: true
    - key: d
      text: Invoice the investor for the money
      feedback: A non-binding outline creates no debt to collect.
  hints:
    - What has each side really promised?
  solution: >-
    The money is not committed until final contracts are signed, while exclusivity binds her now. She should help
    with the checks and spend only what she has.

- key: term-sheets-4
  type: single
  concepts: [term-sheets]
  level: 2
  parameters:
    cash: [1, 1.2, 1.4]
    stake: [20, 25, 30]
    sale: {from: 8, to: 11, step: 1}
  prompt: >-
    An investor paid €{{cash}} million for {{stake}}% of Arjun's payments firm, with a 1× participating preference.
    The founders own the rest. A buyer offers €{{sale}} million, and there is no debt. How much would the founders
    share if they accept?
  options:
    - key: a
      text: €{{sale * (100 - stake) / 100:.2f}} million
      feedback: The preference is paid before anything is shared.
    - key: b
      text: €{{(sale - cash) * (100 - stake) / 100:.2f}} million
      correct: true
    - key: c
      text: €{{sale - cash:.2f}} million
      feedback: A participating investor does not stop at her money back.
    - key: d
      text: €{{sale * (100 - stake) / 100 - cash:.2f}} million
      feedback: That applies the investor's percentage to money already paid out as the preference.
  hints:
    - How much is left once the investor has her money back?
  solution: >-
    After the preference, €{{sale - cash}} million remains. The founders get {{100 - stake}}% of it: €{{(sale - cash)
    * (100 - stake) / 100:.2f}} million.

- key: term-sheets-5
  type: single
  concepts: [term-sheets]
  level: 2
  prompt: >-
    Hana will keep 70% of her robotics firm. The term sheet says that a board majority appoints and dismisses the
    chief executive, and its seats are fixed by contract. She wants to be sure that the investor cannot dismiss her
    alone. Which term must she renegotiate?
  options:
    - key: a
      text: The investor names two of three directors
      correct: true
    - key: b
      text: The investor can veto a sale of the company
      feedback: That lets the investor block a deal, but not remove her.
    - key: c
      text: The investor has a 1× participating preference
      feedback: That changes who is paid what at a sale, not who runs the firm.
    - key: d
      text: The investor can join every later funding round
      feedback: That only lets the investor keep its percentage.
  hints:
    - >-
      Who makes this decision: the shareholders or the board?
  solution: >-
    With two of three seats, the investor has a board majority and can replace her, although she owns 70% of the shares.

- key: term-sheets-6
  type: numeric
  concepts: [term-sheets]
  level: 2
  parameters:
    note: {from: 60000, to: 150000, step: 30000}
    capped: [2, 2.5, 3, 4]
    extra: [2, 3]
    price: capped + extra
  prompt: >-
    Pablo's olive-oil firm took €{{note}} on an interest-free convertible note with a 20% discount. New investors
    now pay €{{price:.2f}} a share. The note's valuation cap works out at €{{capped:.2f}} a share. How many shares
    must he issue to the note holder? Round down to a whole share.
  answer: floor(note / capped)
  tolerance: 1
  unit: shares
  mistakes:
    - answer: floor(note / price)
      feedback: The note holder pays less than the new investors.
    - answer: floor(note / (price * 0.8))
      feedback: Check whether the cap gives a better price than the discount.
    - answer: floor(note / (capped * 0.8))
      feedback: The holder gets the cap or the discount, not both.
  feedback: Find the price at which the note converts, then divide.
  hints:
    - Compare the discounted price with the capped one.
  solution: >-
    The discounted price is €{{price * 0.8:.2f}}. The capped price, €{{capped:.2f}}, is lower, so the note buys {{floor(note
    / capped)}} shares.

- key: term-sheets-7
  type: single
  concepts: [term-sheets]
  level: 3
  parameters:
    sale: {from: 10, to: 24, step: 2}
  prompt: >-
    Two funds each offer Ines €2 million. Atlas wants 20% with a 2× participating preference. Boreal wants 25% with
    a 1× non-participating one. She owns the rest and expects to sell for €{{sale}} million, with no debt. Which offer
    pays her more?
  options:
    - key: a
      text: Atlas, which leaves her €{{sale * 0.8:.1f}} million
      feedback: That is her percentage of the whole price. Atlas is paid a preference first.
    - key: b
      text: Boreal, which leaves her €{{sale * 0.75:.1f}} million
      correct: true
    - key: c
      text: Atlas, which leaves her €{{(sale - 2) * 0.8:.1f}} million
      feedback: >-
        Check the size of the preference: it is 2×.
    - key: d
      text: Boreal, which leaves her €{{sale - 2:.1f}} million
      feedback: Would Boreal settle for its money back at this price?
  hints:
    - Work out what each fund would take at that price.
  solution: >-
    Atlas takes €4 million and 20% of the rest, leaving her €{{(sale - 4) * 0.8:.1f}} million. Boreal converts and
    takes 25%, leaving her €{{sale * 0.75:.1f}} million. The lower valuation pays her more.

- key: term-sheets-8
  type: single
  concepts: [term-sheets]
  level: 3
  parameters:
    cash: [2, 3, 4, 5]
  prompt: >-
    A fund paid €{{cash}} million for 20% of Yusuf's firm, with a 1× non-participating preference. A buyer offers
    €{{cash * 2}} million today. Yusuf thinks that six months' more work would bring €{{cash * 4}} million, with some
    risk of collapse. There is no debt. Judging by its payout alone, what will the fund want?
  options:
    - key: a
      text: >-
        To sell now: it gets the same at either price
      correct: true
    - key: b
      text: >-
        To wait: its payout would double with the price
      feedback: That is true of ordinary shares. Work out what this fund takes at each price.
    - key: c
      text: 'To wait: it gets its money back plus 20%'
      feedback: That describes a participating preference.
    - key: d
      text: >-
        To sell now: its preference shrinks each month
      feedback: Nothing in these terms makes the preference shrink.
  hints:
    - At what sale price does converting start to beat the preference?
  solution: >-
    Converting pays more only above €{{cash * 5}} million. At both prices the fund takes its €{{cash}} million, so
    waiting gives it risk and no gain. Yusuf's interest differs from the fund's.

- key: term-sheets-9
  type: numeric
  concepts: [term-sheets]
  level: 2
  held_out: true
  parameters:
    cash: [1, 2, 3]
    stake: [10, 20, 25]
    times: [1.5, 2]
  prompt: >-
    Greta's investor paid €{{cash}} million for {{stake}}% of her furniture firm, with a {{times}}× non-participating
    preference. Greta is setting an asking price for the firm, which has no debt. Above what price would the investor
    rather convert to ordinary shares? Answer in millions of euros, to one decimal.
  answer: cash * times * 100 / stake
  tolerance: 0.05
  unit: million €
  mistakes:
    - answer: cash * 100 / stake
      feedback: That would be right for a 1× preference.
    - answer: cash * times
      feedback: That is the preference. The investor's percentage of the price has to match it.
  feedback: Find the price at which the investor's two choices pay the same.
  hints:
    - How large is the preference in euros?
  solution: >-
    The preference is €{{cash * times}} million. That equals {{stake}}% of €{{cash * times * 100 / stake}} million,
    so converting pays more above that price.

- key: term-sheets-10
  type: numeric
  concepts: [term-sheets]
  level: 1
  parameters:
    cash: [1, 2, 3]
    stake: [10, 20, 30]
    rest: {from: 3, to: 9, step: 1}
  prompt: >-
    A fund paid €{{cash}} million for {{stake}}% of Leocadia's toy firm, with a 1× participating preference. A buyer
    offers €{{cash + rest}} million for the firm, which has no debt. Before replying, she works out the fund's payout.
    How much would it take? Answer in millions of euros, to one decimal.
  answer: cash + stake * rest / 100
  tolerance: 0.04
  unit: € million
  mistakes:
    - answer: max(cash, stake * (cash + rest) / 100)
      feedback: That would be a non-participating preference. This fund need not choose.
    - answer: cash + stake * (cash + rest) / 100
      feedback: Its percentage applies only to what is left after the preference.
  feedback: A participating investor is paid in two steps.
  hints:
    - Pay the preference first. What is left to share?
  solution: >-
    The fund takes €{{cash}} million, then {{stake}}% of the other €{{rest}} million: €{{cash + stake * rest / 100:.1f}}
    million in all.
