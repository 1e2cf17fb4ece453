- key: valuation-1
  type: numeric
  concepts: [valuation]
  level: 1
  parameters:
    cash: {from: 150000, to: 400000, step: 50000}
    pre: {from: 1000000, to: 2000000, step: 200000}
  prompt: >-
    An angel offers Zainab €{{cash}} for new shares in her tutoring firm, at €{{pre}} pre-money. What percentage would
    she be giving the angel? Round to one decimal.
  answer: round(100 * cash / (pre + cash), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(100 * cash / pre, 1)
      feedback: The angel owns part of a company that now holds the new cash too.
  feedback: Divide the investment by the value after it arrives.
  hints:
    - Find the post-money valuation first.
  solution: >-
    Post-money is €{{pre + cash}}. The stake is €{{cash}} ÷ €{{pre + cash}} = {{round(100 * cash / (pre + cash), 1)}}%.

- key: valuation-2
  type: single
  concepts: [valuation]
  level: 1
  parameters:
    cash: {from: 120000, to: 240000, step: 20000}
    stake: [10, 20, 25]
    post: cash * 100 / stake
  prompt: >-
    Henrik's sauna company is offered €{{cash}} for new shares that will make up {{stake}}% of it. He wants to compare
    this with other offers. What pre-money valuation does it imply?
  options:
    - key: a
      text: €{{post}}
      feedback: That value already includes the investor's cash.
    - key: b
      text: €{{post + cash}}
      feedback: The new cash is now counted twice.
    - key: c
      text: €{{post - cash}}
      correct: true
    - key: d
      text: €{{cash * (1 - stake / 100)}}
      feedback: That is a share of the investment, not the value of the company.
  hints:
    - If that sum buys that share, what is the whole company worth afterwards?
  solution: >-
    Post-money is €{{cash}} ÷ {{stake}}% = €{{post}}. Taking away the investment leaves €{{post - cash}}.

- key: valuation-3
  type: multiple
  concepts: [valuation]
  level: 1
  prompt: >-
    Priya is preparing to negotiate the valuation of her clinic-booking service. Which facts give her a sound case
    for a higher price? Choose all that apply.
  options:
    - key: a
      text: Nearly all clinics renew
      correct: true
    - key: b
      text: She has worked 3,000 unpaid hours on it
      feedback: Investors pay for what lies ahead, not for effort already spent.
    - key: c
      text: The first, abandoned version cost her €90,000 to build
      feedback: Money already spent does not make future income larger or safer.
    - key: d
      text: Paying clinics have doubled in six months
      correct: true
    - key: e
      text: A second investor has made a written offer
      correct: true
  feedback: Look for what lowers the investor's risk or gives Priya an alternative.
  hints:
    - Which facts change what an investor can expect to get, or must pay to get in?
  solution: >-
    Growth and renewals lower the risk, and a rival offer strengthens her hand. Past hours and spending do neither.

- key: valuation-4
  type: numeric
  concepts: [valuation]
  level: 2
  parameters:
    monthly: {from: 10000, to: 30000, step: 2500}
    prize: [25000, 40000, 50000]
    multiple: {from: 4, to: 7, step: 1}
  prompt: >-
    Omar's fleet software earns €{{monthly}} a month in subscriptions. Last year it also won a one-off €{{prize}}
    prize. Similar firms are valued at {{multiple}} times yearly recurring revenue. What valuation can he argue for
    on that basis? Answer in whole euros.
  answer: monthly * 12 * multiple
  tolerance: 0
  unit: €
  mistakes:
    - answer: monthly * multiple
      feedback: The multiple applies to a year's revenue.
    - answer: (monthly * 12 + prize) * multiple
      feedback: The prize will not come again, so it is not recurring revenue.
  feedback: Apply the multiple to a year of the income that repeats.
  hints:
    - Which income will still be there next year?
  solution: >-
    Yearly recurring revenue is €{{monthly * 12}}. Multiplied by {{multiple}}, it gives €{{monthly * 12 * multiple}}.
    The prize is left out.

- key: valuation-5
  type: text
  concepts: [valuation]
  level: 2
  prompt: |-
    Chloé sells subscription software to dentists. Her revenue grows 40% a year at an 80% gross margin. Which firm's revenue multiple is her best guide? Type its name.

    | Firm | Sells | Growth | Margin |
    | --- | --- | --- | --- |
    | Molara | Dental chairs | 38% | 25% |
    | Vetly | Subscription software for vets | 45% | 78% |
    | Zentro | Subscription AI software | 300% | 55% |
    | Dentix | Consulting for dentists | 5% | 40% |
  accepted: [Vetly]
  mistakes:
    - answer: Molara
      feedback: >-
        The customers are the same, but a euro of equipment sales leaves far less and does not recur.
    - answer: Zentro
      feedback: Its multiple pays for growth that Chloé does not have.
    - answer: Dentix
      feedback: Sharing customers is not enough. Compare the model, growth and margin.
  feedback: Type the firm whose revenue behaves most like hers.
  hints:
    - A good comparable earns its money in the same way, at a similar pace.
  solution: >-
    Vetly has the same business model and similar growth and margin. Serving dentists matters less than those.

- key: valuation-6
  type: single
  concepts: [valuation]
  level: 2
  parameters:
    cash: {from: 400000, to: 800000, step: 100000}
    value: {from: 2000000, to: 3000000, step: 250000}
  prompt: >-
    Two funds each offer Bao €{{cash}} on otherwise equal terms. Northgate values his drone firm at €{{value}} pre-money.
    Southbank values it at €{{value + cash / 2}} post-money. He wants to keep as much of it as possible. What should
    he do?
  options:
    - key: a
      text: Take Southbank, whose quoted value is higher
      feedback: The two quoted figures measure different things. Put them on one basis.
    - key: b
      text: Take Northgate, whose post-money value is higher
      correct: true
    - key: c
      text: Take either, since the same cash buys the same stake
      feedback: The stake depends on the valuation as well as the cash.
    - key: d
      text: Take Southbank, since post-money deals do not dilute him
      feedback: New shares reduce his percentage however the price is quoted.
  hints:
    - Convert both offers to post-money.
  solution: >-
    Northgate's post-money is €{{value + cash}}, so it takes {{100 * cash / (value + cash):.1f}}%. Southbank takes
    {{100 * cash / (value + cash / 2):.1f}}%.

- key: valuation-7
  type: numeric
  concepts: [valuation]
  level: 3
  parameters:
    sale: {from: 50, to: 90, step: 10}
    shrink: [25, 30, 40]
    cash: [500000, 600000, 750000]
  prompt: >-
    A fund thinks that Ingrid's seaweed-packaging firm could sell for €{{sale}} million. It needs ten times its money
    at that sale, and expects later rounds to leave it with {{100 - shrink}}% of the stake that it buys today. It
    would invest €{{cash}} now. What is the highest pre-money valuation it can accept? Answer in whole euros.
  answer: sale * 1000 * (100 - shrink) - cash
  tolerance: 1
  unit: €
  mistakes:
    - answer: sale * 100000 - cash
      feedback: Later rounds will leave the fund with less than it buys today.
    - answer: sale * 1000 * (100 - shrink)
      feedback: That is the post-money valuation.
  feedback: Work back from the sale, allow for later rounds, then move from post-money to pre-money.
  hints:
    - What part of the sale price will go to the shares that exist after this round?
  solution: >-
    Today's shares will get {{100 - shrink}}% of the sale, or €{{sale * (100 - shrink) / 100}} million. A tenth of
    that is the post-money, €{{sale * 1000 * (100 - shrink)}}. Less the investment, pre-money is €{{sale * 1000 *
    (100 - shrink) - cash}}.

- key: valuation-8
  type: single
  concepts: [valuation]
  level: 3
  prompt: >-
    Mateus can raise €1 million at €4 million or €9 million pre-money. By his next round he expects €1 million of
    yearly revenue, and investors then to value the firm at six times revenue, pre-money. What does he get by choosing
    €9 million?
  options:
    - key: a
      text: He sells less now, and fixes a floor for the next price
      feedback: New investors price the firm afresh. The last round does not bind them.
    - key: b
      text: He sells the same stake, but has more cash to spend
      feedback: Both offers bring in €1 million.
    - key: c
      text: He sells less now, but faces a down round
      correct: true
    - key: d
      text: He sells more now, but avoids a down round
      feedback: Work out the stake that €1 million buys at each price.
  hints:
    - Compare each post-money with the value expected at the next round.
  solution: >-
    He sells 10% instead of 20%. But the expected €6 million is below a €10 million post-money, whereas it is a step
    up from €5 million.

- key: valuation-9
  type: ordering
  concepts: [valuation]
  level: 2
  held_out: true
  parameters:
    u: {from: 60000, to: 140000, step: 20000}
  prompt: >-
    Sana has four offers for new shares in her language school. Order them from the one that takes the smallest percentage
    of the company to the one that takes the largest.
  options:
    - key: a
      text: €{{3 * u}} at €{{17 * u}} pre-money
    - key: b
      text: €{{2 * u}} at €{{11 * u}} post-money
    - key: c
      text: €{{4 * u}} at €{{16 * u}} pre-money
    - key: d
      text: €{{3.5 * u}} at €{{16 * u}} post-money
  feedback: Put all four valuations on the same basis before comparing.
  hints:
    - The stake is the investment divided by the post-money.
  solution: >-
    The post-money values, in order, are €{{20 * u}}, €{{11 * u}}, €{{20 * u}} and €{{16 * u}}. The stakes are 15%,
    18.2%, 20% and 21.9%.
