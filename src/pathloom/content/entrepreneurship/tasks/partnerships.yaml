- key: partnerships-1
  type: single
  concepts: [partnerships]
  level: 1
  prompt: >-
    Kofi has a working solar water pump and a reliable factory. Small farmers in northern Ghana need the pump, but have
    never heard of him and buy only from people they trust. Which partner should he approach first?
  options:
    - key: a
      text: A farmers' cooperative with village agents
      correct: true
    - key: b
      text: A second factory with lower unit costs
      feedback: He can already make the pump. That is not what stops sales.
    - key: c
      text: A university with a solar research lab
      feedback: A better pump would still be unknown to the farmers.
    - key: d
      text: A well-known advertising agency in the capital
      feedback: Adverts can spread a name, but these farmers buy from people they know.
  hints:
    - List what Kofi has, and what he lacks.
  solution: Kofi lacks reach and trust. The cooperative has both, and gains a useful product for its members.

- key: partnerships-2
  type: numeric
  concepts: [partnerships]
  level: 1
  parameters:
    price: [60, 80, 100]
    share: [15, 20, 25]
    guests: {from: 30, to: 70, step: 10}
    cost: [18, 22, 26]
  prompt: >-
    A hotel offers to sell Marta's €{{price}} kayak tours for {{share}}% of the price. It expects {{guests}} extra
    guests a month, each costing her €{{cost}} to take out. How much would the deal add to her monthly profit, in whole
    euros?
  answer: guests * (price * (100 - share) / 100 - cost)
  tolerance: 0
  unit: €
  mistakes:
    - answer: guests * (price - cost)
      feedback: The hotel takes a share too.
    - answer: guests * (price - cost) * (100 - share) / 100
      feedback: The hotel's share comes from the price, not from her profit.
    - answer: guests * price * (100 - share) / 100
      feedback: She still has to take the guests out.
  feedback: Two things come out of each guest's payment.
  hints:
    - Work out what one guest leaves her.
  solution: >-
    Each guest leaves €{{price}} − €{{price * share / 100}} − €{{cost}} = €{{price * (100 - share) / 100 - cost}}. For
    {{guests}} guests, that is €{{guests * (price * (100 - share) / 100 - cost)}}.

- key: partnerships-3
  type: matching
  concepts: [partnerships]
  level: 1
  prompt: >-
    Ingrid is drafting a deal with a large distributor for her fish-farm sensors. Match each worry to the term that
    deals with it.
  options:
    - key: a
      text: They might sign and then make no effort
      match: Minimum sales
    - key: b
      text: They might show her cost figures to a rival
      match: Confidentiality
    - key: c
      text: They might claim the software that she adapts for them
      match: Ownership of intellectual property
    - key: d
      text: They might walk away from one day to the next
      match: Notice period
  feedback: At least one term would not stop the harm that it is paired with.
  hints:
    - Imagine each worry coming true. Which clause would she point to?
  solution: >-
    Minimum sales demand effort, confidentiality protects information, an ownership clause settles who holds the
    software, and a notice period gives her time to replace them.

- key: partnerships-4
  type: single
  concepts: [partnerships]
  level: 2
  prompt: >-
    A famous supermarket wants five years of Europe-wide exclusivity on Tomás's oat dessert. It promises only to
    ‘explore a wide roll-out’. Two smaller chains are also interested. Which counter-offer protects him best?
  options:
    - key: a
      text: Five years as asked, with a higher price per pot
      feedback: A higher price is worth nothing if they order nothing.
    - key: b
      text: One year in a single country, tied to minimum orders
      correct: true
    - key: c
      text: Five years as asked, with a joint press release
      feedback: Publicity does not oblige them to buy, and the other chains stay shut out.
    - key: d
      text: Three years across Europe, with quarterly meetings
      feedback: Meetings create no duty to buy, and three years is long for a young firm.
  hints:
    - What happens under each offer if the supermarket orders nothing?
  solution: >-
    Exclusivity costs Tomás the other chains. Limiting its time and territory, and tying it to orders, means that he
    gives it only while he gets something back.

- key: partnerships-5
  type: ordering
  concepts: [partnerships]
  level: 2
  prompt: >-
    Priya wants a pharmacy chain to sell her pill-reminder device, and wants evidence before each bigger commitment. Put
    her steps in order.
  options:
    - key: a
      text: Find out whether the chain's customers and goals fit hers
    - key: b
      text: Agree a sales target for a trial in five branches
    - key: c
      text: Sell in the five branches for three months
    - key: d
      text: Compare the sales with the target
    - key: e
      text: Sign a national contract
  feedback: Each step should give her what she needs for the next.
  hints:
    - A target means little if it is chosen after the results are in.
  solution: >-
    She checks the fit, fixes the target, runs the pilot and judges it. Only then does she make the commitment that is
    hard to undo.

- key: partnerships-6
  type: multiple
  concepts: [partnerships]
  level: 2
  prompt: >-
    A telecoms firm's director agreed to resell Andrei's security software. Six months on, it has sold none, though
    Andrei's own sales to similar clients are strong. The reps earn no commission on it and cannot explain it. Which
    steps address the causes? Select all that apply.
  options:
    - key: a
      text: Get it added to the reps' bonus scheme
      correct: true
    - key: b
      text: Offer the firm exclusive national rights
      feedback: That gives more away and changes nothing in a rep's day.
    - key: c
      text: Extend the agreement by two more years
      feedback: More time on the same terms gives the same result.
    - key: d
      text: Add more features before the next quarter
      feedback: Similar clients already buy the product as it is.
    - key: e
      text: Train the reps and join their first client calls
      correct: true
  feedback: Look at the deal from the desk of one sales rep.
  hints:
    - The case names two obstacles.
  solution: >-
    The reps have no reason to sell and no ability to. A bonus gives the first and training the second. Exclusivity,
    features and time give neither.

- key: partnerships-7
  type: numeric
  concepts: [partnerships]
  level: 3
  parameters:
    share: [20, 25, 30]
    sales: {from: 200, to: 300, step: 20}
    anyway: {from: 60, to: 100, step: 10}
  prompt: >-
    Each of Lucía's €100 online courses costs her €20 to deliver. A blogger wants {{share}}% of the price on every sale
    through his link. She expects {{sales}} such sales, but {{anyway}} of those buyers would have bought directly
    anyway. By how much would the deal raise her profit, in whole euros?
  answer: (sales - anyway) * 80 - sales * share
  tolerance: 0
  unit: €
  mistakes:
    - answer: sales * (80 - share)
      feedback: Some of those sales are not extra.
    - answer: (sales - anyway) * (80 - share)
      feedback: She also pays the blogger for buyers that she would have had anyway.
  feedback: Compare her profit from these buyers with the deal and without it.
  hints:
    - Which sales are new, and on which does she pay the blogger?
  solution: >-
    With the deal: {{sales}} × €{{80 - share}} = €{{sales * (80 - share)}}. Without it: {{anyway}} × €80 =
    €{{anyway * 80}}. The gain is only €{{(sales - anyway) * 80 - sales * share}}.

- key: partnerships-8
  type: single
  concepts: [partnerships]
  level: 3
  parameters:
    spend: {from: 150000, to: 250000, step: 25000}
    loss: {from: 160000, to: 240000, step: 20000}
    saving: loss / 10 - spend * 0.04
  prompt: >-
    Every sale of Wei's e-bikes needs a battery, and he spends €{{spend}} a year with one supplier. Each year there is a
    10% chance of a stoppage there that would cost him €{{loss}}. Adding a second supplier would prevent that loss but
    raise his battery bill by 4%. On expected yearly cost, what should he do?
  options:
    - key: a
      text: Keep one supplier, saving €{{spend * 0.04:.0f}} on average
      feedback: That counts the higher bill but puts no cost on the risk.
    - key: b
      text: Add the second supplier, saving €{{loss - spend * 0.04:.0f}} on average
      feedback: That treats the stoppage as certain.
    - key: c
      text: Keep one supplier, as a 10% risk is too small to count
      feedback: An unlikely loss still counts if it is large enough.
    - key: d
      text: Add the second supplier, saving €{{saving:.0f}} on average
      correct: true
  hints:
    - An expected loss is its size multiplied by its chance.
  solution: >-
    The expected loss is 10% of €{{loss}}, or €{{loss / 10}}. The second supplier costs 4% of €{{spend}}, or
    €{{spend * 0.04:.0f}}. Paying more for batteries is cheaper on average by €{{saving:.0f}}.

- key: partnerships-9
  type: single
  concepts: [partnerships]
  level: 2
  held_out: true
  prompt: >-
    Nadia pays student clubs €5 for each free-trial sign-up to her meal-planning app. Sign-ups have soared, but almost
    none become paying users. Trial users from other sources often do. How should she change the deal?
  options:
    - key: a
      text: Pay €8 per sign-up, to make the clubs try harder
      feedback: They would try harder at the thing that is not helping her.
    - key: b
      text: Pay each club a flat fee at the start of term
      feedback: The clubs would then earn the same whatever happened.
    - key: c
      text: Pay more, but only for users who go on to subscribe
      correct: true
    - key: d
      text: Pay €5 as now, with a bonus for the most sign-ups
      feedback: A contest for volume brings even more people who are not interested.
  hints:
    - What exactly are the clubs being rewarded for?
  solution: >-
    The clubs deliver what she pays for, which is sign-ups. Paying for subscribers makes them gain only when she does.

- key: partnerships-10
  type: numeric
  concepts: [partnerships]
  level: 1
  parameters:
    price: [40, 50, 60]
    share: [10, 20]
    cost: [18, 20, 22]
    sales: {from: 100, to: 300, step: 50}
    left: price * (100 - share) / 100 - cost
  prompt: >-
    A chain of gyms will sell Ximena's €{{price}} foam rollers for {{share}}% of the price. Each roller costs her
    €{{cost}}, and training the gyms' staff would cost her €{{sales * left}}. None of these buyers would have found her
    otherwise. How many sales must the pilot bring to recover the training? Give a whole number.
  answer: sales
  tolerance: 0
  unit: sales
  mistakes:
    - answer: sales * left / (price - cost)
      feedback: The gyms keep part of every sale.
    - answer: sales * left / price
      feedback: She does not keep the whole price.
  feedback: Only what a partner sale leaves her can repay the training.
  hints:
    - Take the gyms' share and the roller's cost off the price.
  solution: >-
    Each sale leaves €{{price}} − €{{price * share / 100}} − €{{cost}} = €{{left}}. €{{sales * left}} ÷ €{{left}} =
    {{sales}} sales.
