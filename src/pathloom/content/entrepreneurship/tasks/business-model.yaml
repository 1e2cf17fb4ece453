- key: business-model-1
  type: matching
  concepts: [business-model]
  level: 1
  prompt: >-
    Amélie is drawing the canvas for her firm, which supplies coffee to offices in Lyon. Match each note to its
    block.
  options:
    - key: a
      text: Offices with 20 to 100 staff
      match: Customer segment
    - key: b
      text: Café-quality coffee without leaving work
      match: Value proposition
    - key: c
      text: A monthly fee for each machine
      match: Revenue stream
    - key: d
      text: An outside roastery that supplies the beans
      match: Key partner
    - key: e
      text: Stands at trade fairs for office managers
      match: Channel
  feedback: Ask which question each note answers.
  hints:
    - Look for who buys, why, how they hear of it, how they pay and who helps.
  solution: >-
    Offices are the segment, and good coffee at work is the value. Fairs reach them, the fee captures value and
    the roastery is a partner.

- key: business-model-2
  type: numeric
  concepts: [business-model]
  level: 1
  parameters:
    members: {from: 200, to: 400, step: 50}
    fee: {from: 40, to: 60, step: 5}
    cost: {from: 10, to: 20, step: 5}
    fixed: {from: 2000, to: 3500, step: 500}
  prompt: >-
    Tomás plans a shared pottery studio with {{members}} members, each paying €{{fee}} a month. Each member costs
    €{{cost}} a month in clay and firing, and the premises cost €{{fixed}} a month. What monthly profit does this
    model give, in whole euros?
  answer: members * (fee - cost) - fixed
  tolerance: 0
  unit: € a month
  mistakes:
    - answer: members * (fee - cost)
      feedback: The premises have to be paid for too.
    - answer: members * fee - fixed
      feedback: Each member also uses clay and firing.
  feedback: Take both kinds of cost from the revenue.
  hints:
    - What does each member leave towards the premises?
  solution: >-
    {{members}} × (€{{fee}} − €{{cost}}) − €{{fixed}} = €{{members * (fee - cost) - fixed}} a month.

- key: business-model-3
  type: single
  concepts: [business-model]
  level: 1
  prompt: >-
    Priyanka's budgeting app costs €3 a month and is aimed at students. Which way of winning and supporting customers
    fits the rest of her model?
  options:
    - key: a
      text: A sales visit to each student who enquires
      feedback: One visit would cost more than a student pays in years.
    - key: b
      text: A personal adviser for every new subscriber
      feedback: €3 a month buys only a few minutes of anyone's time.
    - key: c
      text: Stands at fairs for finance directors
      feedback: Her segment is not there.
    - key: d
      text: App-store sign-up, with online help pages
      correct: true
  hints:
    - How much can she spend on a customer who pays €36 a year?
  solution: >-
    A low price works only with cheap, self-service selling and support, in a place where students already are.

- key: business-model-4
  type: numeric
  concepts: [business-model]
  level: 2
  parameters:
    users: {from: 20000, to: 40000, step: 5000}
    cents: [10, 20]
    employers: {from: 60, to: 90, step: 10}
    fee: {from: 300, to: 400, step: 50}
    fixed: {from: 5000, to: 8000, step: 1000}
  prompt: >-
    Kaito's job platform is free for its {{users}} job seekers, who each cost {{cents}} cents a month to serve.
    {{employers}} employers each pay €{{fee}} a month to reach them. All other costs are €{{fixed}} a month. What
    monthly profit should he show for the whole model, in whole euros?
  answer: employers * fee - users * cents / 100 - fixed
  tolerance: 0
  unit: € a month
  mistakes:
    - answer: employers * fee - fixed
      feedback: Free users are not free to serve.
    - answer: employers * fee - users * cents / 100
      feedback: He has other costs too.
  feedback: One side's payments have to cover the costs of both.
  hints:
    - Turn the job seekers' cost into euros a month.
  solution: >-
    Employers pay €{{employers * fee}}. Less €{{users * cents / 100}} for job seekers and €{{fixed}} of other
    costs, that leaves €{{employers * fee - users * cents / 100 - fixed}}.

- key: business-model-5
  type: multiple
  concepts: [business-model]
  level: 2
  prompt: >-
    Greta's firm sells washing machines for €600. She plans to rent the same machines to the same households instead,
    at €20 a month with repairs included. What must she now plan for? Choose all that apply.
  options:
    - key: a
      text: Less need for the machines to last a long time
      feedback: Who now pays when a machine breaks?
    - key: b
      text: Cash to fund machines until the rent repays them
      correct: true
    - key: c
      text: Monthly billing, and chasing missed payments
      correct: true
    - key: d
      text: More cash arriving in each customer's first month
      feedback: Compare the first month's rent with the old sale price.
    - key: e
      text: A way to repair and collect machines
      correct: true
  hints:
    - She will still own every machine. What follows from that?
  solution: >-
    Renting delays her income, makes repairs her cost and turns one sale into a long relationship. A change in
    revenue moves resources, activities and costs.

- key: business-model-6
  type: single
  concepts: [business-model]
  level: 2
  prompt: >-
    Youssef's small firm wins customers because its own software predicts machine breakdowns better than any rival's.
    He is short of staff and must hand one activity to a partner. Which should he be most determined to keep in-house?
  options:
    - key: a
      text: Assembling the standard sensor boxes
      feedback: Many firms can do this equally well, and customers do not choose him for it.
    - key: b
      text: Running the servers that store the data
      feedback: This is essential, but it can be bought from many suppliers.
    - key: c
      text: Improving the software that predicts faults
      correct: true
    - key: d
      text: Sending invoices and collecting payments
      feedback: Money matters, but billing does not set him apart.
  hints:
    - Why do customers choose him?
  solution: >-
    The predictions are his value proposition. Handing them over would give away what makes him different, while
    the rest can be bought in.

- key: business-model-7
  type: single
  concepts: [business-model]
  level: 3
  parameters:
    price: {from: 8, to: 10, step: 1}
    cost: price + 2
    orders: {from: 2000, to: 4000, step: 1000}
  prompt: >-
    Zofia's grocery service earns €{{price}} an order. Picking and delivery cost €{{cost}} an order, at a contract
    rate that does not fall with volume. She has {{orders}} orders a month and €10,000 of fixed costs. Customers
    love it, and an adviser says that scale will cure her losses. What should she do?
  options:
    - key: a
      text: Double the orders, to spread the fixed costs more thinly
      feedback: Work out what one more order does to her profit.
    - key: b
      text: Change what an order earns or costs before she grows
      correct: true
    - key: c
      text: Cut the fixed costs by half, and then grow as planned
      feedback: Would she make a profit even with no fixed costs at all?
    - key: d
      text: Lower her price, to reach a profitable volume sooner
      feedback: That widens the gap on every order.
  hints:
    - Does an extra order leave anything towards the fixed costs?
  solution: >-
    Each order loses €2. She loses €{{2 * orders + 10000}} a month now, and would lose €{{4 * orders + 10000}}
    at twice the size. The model creates value but does not capture enough.

- key: business-model-8
  type: single
  concepts: [business-model]
  level: 3
  parameters:
    fee: {from: 30, to: 50, step: 10}
    waiting: {from: 2000, to: 4000, step: 500}
  prompt: >-
    Malik's platform matches homeowners with roofers. {{waiting}} homeowners are waiting, and many offer to pay
    for a quick match. Roofers have plenty of work, and only 12 have accepted his €{{fee}} monthly listing fee.
    Homeowners use it free. Revenue is too low. Which change best repairs the model?
  options:
    - key: a
      text: List roofers free, and charge homeowners for each match
      correct: true
    - key: b
      text: Raise the roofers' fee, since they are the side that earns money
      feedback: That would drive away the side that he is already short of.
    - key: c
      text: Advertise to more homeowners, to earn more from the same roofers
      feedback: He cannot serve the homeowners that he already has.
    - key: d
      text: Keep the roofers' fee, and charge homeowners to join the queue
      feedback: Homeowners would be paying for a wait that gets no shorter.
  hints:
    - Which side needs the other more?
  solution: >-
    Roofers are scarce and homeowners are willing to pay. Dropping the charge on the scarce side creates matches,
    and the eager side pays for them.

- key: business-model-9
  type: numeric
  concepts: [business-model]
  level: 2
  held_out: true
  parameters:
    customers: {from: 100, to: 200, step: 50}
    price: {from: 50, to: 70, step: 10}
    cost: {from: 15, to: 25, step: 5}
    visit: {from: 20, to: 30, step: 5}
    fixed: {from: 1500, to: 2500, step: 500}
  prompt: >-
    Nia's firm looks after office plants for {{customers}} clients, who each pay €{{price}} a month and cost €{{cost}}
    to serve. Fixed costs are €{{fixed}} a month. She plans a premium model: an extra monthly visit costing her
    €{{visit}} a client, with the price raised by €40. She expects to lose a fifth of her clients. What would
    her monthly profit be, in whole euros?
  answer: customers * 4 / 5 * (price + 40 - cost - visit) - fixed
  tolerance: 0
  unit: € a month
  mistakes:
    - answer: customers * (price + 40 - cost - visit) - fixed
      feedback: Not all of her clients will stay.
    - answer: customers * 4 / 5 * (price + 40 - cost) - fixed
      feedback: The extra visit changes her costs as well as her price.
  feedback: >-
    The change moves three things: clients, revenue each and cost each.
  hints:
    - Work out the new value of each before you combine them.
  solution: >-
    {{customers * 4 / 5}} clients each leave €{{price + 40}} − €{{cost + visit}} = €{{price + 40 - cost - visit}}.
    After €{{fixed}} of fixed costs, profit is €{{customers * 4 / 5 * (price + 40 - cost - visit) - fixed}}.

- key: business-model-10
  type: numeric
  concepts: [business-model]
  level: 1
  parameters:
    buyers: {from: 600, to: 1400, step: 200}
    cost: [2, 3, 4]
    fee: [25, 40, 50]
  prompt: >-
    Ilse's platform links farms with households. To attract the {{buyers}} households she lets them use it free, though
    each costs her €{{cost}} a month to serve. Each farm pays a fee that leaves €{{fee}} a month after the cost of
    serving it. How many farms does she need just to cover the free side? Round up to a whole number.
  answer: ceil(buyers * cost / fee)
  tolerance: 0
  unit: farms
  mistakes:
    - answer: ceil(buyers / fee)
      feedback: Each household costs more than €1 a month.
  feedback: The paying side must cover what the free side costs.
  hints:
    - What do all the households cost her in a month?
  solution: >-
    The households cost {{buyers}} × €{{cost}} = €{{buyers * cost}} a month. At €{{fee}} a farm, she needs
    {{ceil(buyers * cost / fee)}} farms before anything is left for fixed costs.
