- key: funding-sources-1
  type: single
  concepts: [funding-sources]
  level: 1
  parameters:
    cost: {from: 15000, to: 30000, step: 5000}
  prompt: >-
    Agnieszka's bakery has made steady profits for four years. She needs €{{cost}} for a second oven, can easily afford
    monthly payments, and wants to keep full ownership. Which source fits best?
  options:
    - key: a
      text: An angel who knows the food trade
      feedback: An angel would want shares.
    - key: b
      text: A venture fund with deep pockets
      feedback: A fund wants shares, and far faster growth than one bakery offers.
    - key: c
      text: A bank loan for the oven
      correct: true
    - key: d
      text: A public grant for new research
      feedback: Buying a standard oven is not research.
  hints:
    - What can she offer a funder, and what does she refuse to give up?
  solution: Steady cash flow and an asset are what lenders want, and a loan leaves her ownership whole.

- key: funding-sources-2
  type: matching
  concepts: [funding-sources]
  level: 1
  prompt: Match each founder to the most suitable source of money.
  options:
    - key: a
      text: Ines must test a new water-cleaning chemistry in a university lab
      match: Research grant
    - key: b
      text: Jamal has a finished board game and 8,000 eager followers
      match: Reward crowdfunding
    - key: c
      text: Kirsten's profitable removals firm needs one more lorry
      match: Bank loan
    - key: d
      text: Liang's software is tripling yearly and needs €5 million to go global
      match: Venture capital
  feedback: At least one funder would not get what it wants from that founder.
  hints:
    - Ask what each source expects in return.
  solution: >-
    Grants pay for early research, fans prepay for a product, banks lend against steady cash and assets, and venture
    funds back fast growth in large markets.

- key: funding-sources-3
  type: ordering
  concepts: [funding-sources]
  level: 1
  prompt: >-
    Tala is sketching a typical funding path for a fast-growing medical software firm. Put the sources in the order in
    which she should expect to use them.
  options:
    - key: a
      text: Her savings, to interview doctors and sketch the idea
    - key: b
      text: Angels, to build the product and win first clinics
    - key: c
      text: A venture fund, to expand proven sales abroad
    - key: d
      text: A stock-market listing, as a large established firm
  feedback: Larger sums need more proof.
  hints:
    - What evidence would each source want to see?
  solution: >-
    Each stage buys the proof that the next source needs: savings for the idea, angels for first customers, venture
    capital for growth, and a listing for a mature firm.

- key: funding-sources-4
  type: numeric
  concepts: [funding-sources]
  level: 2
  parameters:
    months: [9, 12, 15]
    burn: {from: 12000, to: 20000, step: 2000}
    kit: [15000, 25000]
    bank: [30000, 40000, 50000]
  prompt: >-
    Oluwaseun needs {{months}} months to reach 50 paying clinics, the milestone for his next round. His net burn will be
    €{{burn}} a month, and he must also buy €{{kit}} of equipment. He has €{{bank}} and wants a six-month buffer. How
    much should he raise, in whole euros?
  answer: (months + 6) * burn + kit - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * burn + kit - bank
      feedback: He would reach the milestone with no buffer.
    - answer: (months + 6) * burn + kit
      feedback: He already has some of the money.
    - answer: (months + 6) * burn - bank
      feedback: The equipment is on top of the monthly burn.
  feedback: Add up all that he needs, then take off what he has.
  hints:
    - How many months must the money cover?
  solution: >-
    {{months + 6}} months × €{{burn}} = €{{(months + 6) * burn}}. Adding equipment and subtracting his cash gives
    €{{(months + 6) * burn + kit - bank}}.

- key: funding-sources-5
  type: single
  concepts: [funding-sources]
  level: 2
  prompt: >-
    Birgit's translation agency earns a profit of €150,000 a year and grows by 8% a year. She wants to run it for life
    and needs €60,000 for a second office. A friend urges her to pitch to venture funds. What is the best advice?
  options:
    - key: a
      text: Pitch, as funds prefer safe and steady profits
      feedback: Think about how a fund makes up for its many failures.
    - key: b
      text: Pitch, as money that is never repaid costs nothing
      feedback: Shares give away part of every future profit.
    - key: c
      text: Use profits or a loan, as funds seek very fast growth
      correct: true
    - key: d
      text: Ask funds for €2 million, as they dislike small deals
      feedback: A bigger request does not make the business grow like the ones that they seek.
  hints:
    - How does a venture fund get its money back?
  solution: >-
    A fund needs very fast growth and a sale of its shares. Birgit offers neither, and her profits can pay for the
    office or repay a loan.

- key: funding-sources-6
  type: multiple
  concepts: [funding-sources]
  level: 2
  prompt: >-
    Arif's aunt offers to put €15,000 into his untested food app. Which steps should he take before accepting? Select
    all that apply.
  options:
    - key: a
      text: Leave the terms open, to show that he trusts her
      feedback: Each would remember a different deal when it mattered.
    - key: b
      text: Assure her that she will have it back in a year
      feedback: An untested app gives him no basis for that promise.
    - key: c
      text: Tell her plainly that she may lose it all
      correct: true
    - key: d
      text: Check that she could live without the money
      correct: true
    - key: e
      text: Write down whether it is a loan or buys shares
      correct: true
  feedback: Think about the family dinner after the app has failed, or after it has made millions.
  hints:
    - What does she need to know, and what might they later disagree about?
  solution: >-
    She must understand the risk and be able to bear it, and written terms prevent a later dispute. Promises and
    vagueness put the relationship at risk.

- key: funding-sources-7
  type: single
  concepts: [funding-sources, runway]
  level: 3
  parameters:
    cost: {from: 60000, to: 140000, step: 20000}
  prompt: >-
    Yelena wins a grant for 70% of a €{{cost}} project. It is paid only after she has finished and paid every bill. She
    has €{{cost * 4 / 10}} and no income during the project. Which arrangement best fits her need?
  options:
    - key: a
      text: Nothing, as her cash covers her 30% share
      feedback: It covers her final share. Who pays the bills until the grant arrives?
    - key: b
      text: A short-term loan of €{{cost * 3 / 10}}
      feedback: That is her share of the final cost, not the gap during the project.
    - key: c
      text: A permanent investment of €{{cost * 7 / 10}} for shares
      feedback: That gives up ownership for good to fill a temporary gap, and overstates the gap.
    - key: d
      text: A bridging loan of €{{cost * 6 / 10}}
      correct: true
  hints:
    - Find her lowest bank balance before the grant is paid.
  solution: >-
    She must pay €{{cost}} first and has €{{cost * 4 / 10}}, so she is €{{cost * 6 / 10}} short. The grant of
    €{{cost * 7 / 10}} can then repay a short loan.

- key: funding-sources-8
  type: numeric
  concepts: [funding-sources]
  level: 3
  parameters:
    need: {from: 12000, to: 24000, step: 3000}
    cost: [20, 25, 30]
  prompt: >-
    Cosmin needs €{{need}} to develop a folding stool. Crowdfunding backers pay €50 for one. The platform keeps 10% of
    all pledges, and each stool costs €{{cost}} to make and post. What funding goal, in whole euros of pledges, leaves
    exactly what he needs after fees and rewards?
  answer: 50 * need / (45 - cost)
  tolerance: 0
  unit: €
  mistakes:
    - answer: need / 0.9
      feedback: That covers the fee, but he also owes every backer a stool.
    - answer: 50 * need / (50 - cost)
      feedback: The platform takes its share first.
    - answer: need / (45 - cost)
      feedback: That is the number of backers. Turn it into pledges.
  feedback: Work out what one pledge leaves for development.
  hints:
    - How many backers does he need?
  solution: >-
    A pledge leaves €50 − €5 − €{{cost}} = €{{45 - cost}}. He needs {{need / (45 - cost)}} backers, so the goal is
    €{{50 * need / (45 - cost)}}, far above the €{{need}} that he wants.

- key: funding-sources-9
  type: single
  concepts: [funding-sources]
  level: 2
  held_out: true
  parameters:
    need: {from: 200000, to: 400000, step: 50000}
    share: [15, 18, 20]
  prompt: >-
    Dalia's robotics start-up needs €{{need}} and will have no revenue for two years. It may fail, but the market is
    huge. She owns a flat that she cannot afford to lose, and is willing to share ownership. Which offer should she
    take?
  options:
    - key: a
      text: Angels' money, in return for {{share}}% of the shares
      correct: true
    - key: b
      text: A 6% bank loan, guaranteed by her flat
      feedback: If the firm failed, the debt would fall on her home.
    - key: c
      text: A 14% unsecured loan, repaid monthly from now
      feedback: There is no revenue to make the repayments.
    - key: d
      text: An advance against her customers' unpaid invoices
      feedback: She will have no invoices for two years.
  hints:
    - Under each offer, what must she pay in the next two years, and what happens if the firm fails?
  solution: >-
    Shares need no repayment, and the angels bear the loss if the firm fails. That suits a risky project with no revenue
    and a large possible gain.

- key: funding-sources-10
  type: numeric
  concepts: [funding-sources]
  level: 1
  parameters:
    months: {from: 8, to: 14, step: 1}
    burn: [4000, 5000, 6000, 8000]
    bank: [11000, 17000, 23000]
  prompt: >-
    Temperance needs {{months}} months to finish a pilot of her crop sensor, and wants a six-month buffer beyond that.
    She burns €{{burn}} a month and has €{{bank}} in the bank. How much should she ask angel investors for, in whole
    euros?
  answer: (months + 6) * burn - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * burn - bank
      feedback: That leaves no buffer.
    - answer: (months + 6) * burn
      feedback: She already has part of the money.
  feedback: Raise enough for the milestone and the buffer, less what she has.
  hints:
    - For how many months in all must the money last?
  solution: >-
    {{months + 6}} months × €{{burn}} = €{{(months + 6) * burn}}. She has €{{bank}}, so she should raise
    €{{(months + 6) * burn - bank}}.

- key: funding-sources-11
  type: numeric
  concepts: [funding-sources]
  level: 1
  parameters:
    backers: {from: 200, to: 600, step: 100}
    pledge: [40, 50, 60]
    fee: [8, 10]
    cost: [18, 22, 25]
  prompt: >-
    Gaspard considers reward crowdfunding for a board game. He expects {{backers}} backers to pledge €{{pledge}} each.
    The platform keeps {{fee}}% of the pledges, and each backer's game costs €{{cost}} to make and post. How much would
    be left to fund the firm, in whole euros?
  answer: backers * (pledge * (1 - fee / 100) - cost)
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: backers * pledge * (1 - fee / 100)
      feedback: He still owes every backer a game.
    - answer: backers * (pledge - cost)
      feedback: The platform takes its share too.
  feedback: Crowdfunding has two prices, the fee and the goods to deliver.
  hints:
    - Start with all the pledges, then take off each cost.
  solution: >-
    Pledges are €{{backers * pledge}}. The fee takes €{{backers * pledge * fee / 100}} and the games
    €{{backers * cost}}, which leaves €{{backers * (pledge * (1 - fee / 100) - cost)}}.
