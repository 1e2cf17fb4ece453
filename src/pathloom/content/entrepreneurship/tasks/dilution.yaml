- key: dilution-1
  type: numeric
  concepts: [dilution]
  level: 1
  parameters:
    own: {from: 40, to: 80, step: 10}
    sold: [10, 15, 20, 25]
  prompt: >-
    Tomasz owns {{own}}% of a bicycle maker. A fund offers to buy new shares that would make up {{sold}}% of the company.
    What percentage would Tomasz own if he agrees? Round to one decimal.
  answer: round(own * (100 - sold) / 100, 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: own - sold
      feedback: The fund's stake comes from all owners in proportion, not from Tomasz alone.
  feedback: Every existing stake shrinks by the same factor.
  hints:
    - What part of the company is left for all the existing owners together?
  solution: >-
    Existing owners keep {{100 - sold}}%, and Tomasz has {{own}}% of that: {{own * (100 - sold) / 100}}%.

- key: dilution-2
  type: single
  concepts: [dilution]
  level: 1
  parameters:
    total: [100000, 200000, 400000]
    part: [30, 40, 50, 60]
    mine: total * part / 100
  prompt: >-
    Aisha holds {{mine}} of her studio's {{total}} shares. The studio plans to issue {{total / 4}} new shares to an
    investor. What should she expect to happen to her holding?
  options:
    - key: a
      text: The same number of shares, at a lower percentage
      correct: true
    - key: b
      text: Fewer shares, at a lower percentage
      feedback: The investor's shares are newly made. Nobody hands any over.
    - key: c
      text: The same number of shares, at the same percentage
      feedback: A percentage depends on the total, and the total changes.
    - key: d
      text: More shares, at the same percentage
      feedback: All of the new shares go to the investor.
  hints:
    - >-
      Which changes: her number of shares, or the total?
  solution: >-
    She keeps {{mine}} shares, but out of {{total * 1.25}}. Her stake falls from {{100 * mine / total}}% to {{80 *
    mine / total}}%.

- key: dilution-3
  type: numeric
  concepts: [dilution]
  level: 1
  parameters:
    shares: [200000, 250000, 300000]
    price: [4, 5, 8, 10]
    pre: shares * price
    cash: {from: 120000, to: 280000, step: 40000}
  prompt: >-
    Ravi's spice company has {{shares}} shares. An angel will invest €{{cash}} at €{{pre}} pre-money. How many new
    shares should the company issue? Give a whole number.
  answer: cash / price
  tolerance: 0
  unit: shares
  mistakes:
    - answer: shares * cash / (pre + cash)
      feedback: The angel's percentage is a part of the new total, not of the old one.
  feedback: Find what one share costs, then how many the investment buys.
  hints:
    - Divide the pre-money valuation by the existing shares.
  solution: >-
    One share costs €{{pre}} ÷ {{shares}} = €{{price}}. The investment buys {{cash / price}} shares.

- key: dilution-4
  type: numeric
  concepts: [dilution]
  level: 2
  parameters:
    own: {from: 50, to: 80, step: 10}
    first: [10, 15, 20]
    second: [20, 25, 30]
  prompt: >-
    Freya owns {{own}}% of a games studio. Her plan sells {{first}}% of the company in a seed round and {{second}}%
    in the next, both as new shares. What percentage would she own after both? Round to one decimal.
  answer: round(own * (100 - first) * (100 - second) / 10000, 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: own - first - second
      feedback: Each round shrinks her stake in proportion. It does not take points from her alone.
    - answer: round(own * (100 - first - second) / 100, 1)
      feedback: The second round also dilutes the seed investor, so the two cannot be added.
  feedback: Apply the rounds one after the other.
  hints:
    - Find her stake after the seed round first.
  solution: >-
    After the seed round she has {{own * (100 - first) / 100}}%. She keeps {{100 - second}}% of that, or {{round(own
    * (100 - first) * (100 - second) / 10000, 1)}}%.

- key: dilution-5
  type: multiple
  concepts: [dilution]
  level: 2
  prompt: >-
    Jin owns 60% and Carla 40% of a tea brand. A fund will pay €500,000 for new shares making up 20% of it. Every
    share has one vote. What should Jin expect after the round? Choose all that apply.
  options:
    - key: a
      text: He can be outvoted by Carla and the fund together
      correct: true
    - key: b
      text: Carla's stake falls to 20%
      feedback: The fund's stake does not come from one founder alone.
    - key: c
      text: He receives €300,000 of the fund's money
      feedback: Payment for new shares goes to the company.
    - key: d
      text: His stake is worth €1.2 million on paper
      correct: true
    - key: e
      text: He can still win an ordinary shareholders' vote alone
      feedback: Work out his new percentage and compare it with half.
  feedback: Draw up the new cap table before judging each statement.
  hints:
    - Each founder keeps 80% of their old percentage.
  solution: >-
    Jin has 48%, Carla 32% and the fund 20%, so the other two hold 52%. Post-money is €2.5 million, and 48% of it
    is €1.2 million. The cash goes to the company.

- key: dilution-6
  type: single
  concepts: [dilution]
  level: 2
  prompt: >-
    Kwame's solar firm needs €200,000 for stock. An investor offers €200,000 for some of the existing shares of his
    co-founder, Abena. What would that deal do?
  options:
    - key: a
      text: The firm gets the cash, and Kwame's percentage is unchanged
      feedback: Who owns the shares that are being sold?
    - key: b
      text: The firm gets the cash, and both founders are diluted
      feedback: That would be so if the firm issued new shares.
    - key: c
      text: Abena gets the cash, and both founders are diluted
      feedback: Does the total number of shares change?
    - key: d
      text: Abena gets the cash, and Kwame's percentage is unchanged
      correct: true
  hints:
    - Are any new shares created?
  solution: >-
    Existing shares change hands, so the seller gets the money and the total stays the same. The firm still has nothing
    for stock; for that it must issue new shares.

- key: dilution-7
  type: single
  concepts: [dilution, valuation]
  level: 3
  parameters:
    pool: [18, 19, 20]
    small: [6, 7]
  prompt: >-
    Léa owns all of her firm. Two funds each offer €1 million. Arbor offers €4 million pre-money and wants an option
    pool of {{pool}}%. Brook offers €3 million pre-money and wants a pool of {{small}}%, enough for her hiring plan.
    Each pool is measured after the round and created in the pre-money. Which leaves her more of the firm?
  options:
    - key: a
      text: Arbor, by 5 percentage points
      feedback: That compares only the funds' stakes. Who bears the pools?
    - key: b
      text: Brook, by {{pool - small}} percentage points
      feedback: That compares only the pools. The funds' stakes differ too.
    - key: c
      text: 'Neither: both leave her the same stake'
      feedback: Subtract the fund's stake and the pool from 100% for each offer.
    - key: d
      text: Brook, by {{pool - small - 5}} percentage points
      correct: true
  hints:
    - With a pool in the pre-money, Léa keeps what is left after the fund and the pool.
  solution: >-
    Arbor takes 20%, leaving her {{80 - pool}}% after the pool. Brook takes 25%, leaving her {{75 - small}}%. The
    lower valuation leaves her more.

- key: dilution-8
  type: numeric
  concepts: [dilution]
  level: 3
  parameters:
    own: [60, 64, 68, 72]
    pre: {from: 2000000, to: 4000000, step: 500000}
  prompt: >-
    Emeka owns {{own}}% of a logistics firm and wants to keep at least 51%. Investors will buy new shares at €{{pre}}
    pre-money, with no option pool. What is the most the firm can raise? Round to the nearest thousand euros, and
    write the amount in full.
  answer: round(pre * (own / 51 - 1) / 1000) * 1000
  tolerance: 500
  unit: €
  mistakes:
    - answer: round(pre * (own - 51) / 100000) * 1000
      feedback: >-
        That treats the round as a sale of his own shares. New shares dilute every owner and add to the value.
    - answer: round(pre * (1 - 51 / own) / 1000) * 1000
      feedback: The part sold is a share of the post-money value, not of the pre-money.
  feedback: Find the post-money at which his shares make up exactly 51%.
  hints:
    - His shares are worth the same just before and just after the round.
  solution: >-
    His shares are worth €{{pre * own / 100}}. That is 51% of about €{{round(pre * own / 51000) * 1000}}. Less the
    pre-money, the firm can raise about €{{round(pre * (own / 51 - 1) / 1000) * 1000}}.

- key: dilution-9
  type: numeric
  concepts: [dilution]
  level: 2
  held_out: true
  parameters:
    own: [15, 20, 25, 30]
    cash: [750000, 900000, 1000000]
    pre: [2500000, 3000000, 3500000]
  prompt: >-
    Mina owns {{own}}% of a ceramics marketplace, for which she once paid €40,000. It now plans to raise €{{cash}}
    in new shares at €{{pre}} pre-money. If she buys none, what percentage will she own? Round to one decimal.
  answer: round(own * pre / (pre + cash), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(own * (1 - cash / pre), 1)
      feedback: The part sold is the investment divided by the post-money value.
  feedback: Find the part of the company sold, then shrink her stake in proportion.
  hints:
    - What she paid earlier does not affect the new cap table.
  solution: >-
    Existing owners keep €{{pre}} ÷ €{{pre + cash}} of the company. Multiplying her {{own}}% by that gives {{round(own
    * pre / (pre + cash), 1)}}%.
