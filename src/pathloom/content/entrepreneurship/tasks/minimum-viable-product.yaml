- key: minimum-viable-product-1
  type: single
  concepts: [minimum-viable-product]
  level: 1
  prompt: >-
    Ifeoma's riskiest assumption is that office workers will pay €12 a week for fruit delivered to their desks.
    Which MVP tests it with the least work?
  options:
    - key: a
      text: Build an ordering app with only the five most vital features
      feedback: Even a small app is weeks of work that the question does not need.
    - key: b
      text: Hand out free boxes in one office and count the takers
      feedback: Taking free fruit does not show that anyone will pay.
    - key: c
      text: Sell a week's boxes in one office and deliver them herself
      correct: true
    - key: d
      text: Ask a hundred office workers whether €12 seems fair
      feedback: An opinion about a price is not a purchase.
  hints:
    - The test needs real money, and as little building as possible.
  solution: Selling and delivering by hand tests payment directly, within a week, with nothing to build.

- key: minimum-viable-product-2
  type: matching
  concepts: [minimum-viable-product]
  level: 1
  prompt: Four founders each have one question. Match each plan to the form of MVP that it uses.
  options:
    - key: a
      text: Ana takes refundable payments for a backpack that is not yet made
      match: Pre-order page
    - key: b
      text: Ben visits clients and plans their gardens with them in person
      match: Concierge
    - key: c
      text: Cem's users type into a travel app, while he writes the replies behind the screen
      match: Wizard of Oz
    - key: d
      text: Dara builds only the valve, to see whether it holds the pressure
      match: Technical prototype
  feedback: Look at what the customer sees, and at who or what does the work.
  hints:
    - Two plans use manual work. In which is that plain to see?
  solution: >-
    Ana sells before making. Ben serves openly by hand. Cem works by hand behind a screen. Dara builds just the
    hard part.

- key: minimum-viable-product-3
  type: numeric
  concepts: [minimum-viable-product]
  level: 1
  parameters:
    clients: {from: 8, to: 14, step: 2}
    hours: {from: 2, to: 3, step: 1}
    wage: {from: 18, to: 24, step: 2}
    page: {from: 100, to: 200, step: 50}
    fee: {from: 20, to: 30, step: 5}
  prompt: >-
    Before building a CV-writing app, Marek will serve {{clients}} clients by hand. Each takes {{hours}} hours
    of a freelancer's time, at €{{wage}} an hour, and pays him €{{fee}}. A simple web page costs €{{page}}. What
    net cost should he budget for this MVP, in whole euros?
  answer: clients * (hours * wage - fee) + page
  tolerance: 0
  unit: €
  mistakes:
    - answer: clients * hours * wage + page
      feedback: The clients pay something towards it.
  feedback: Add up the labour and the page, then allow for the money coming in.
  hints:
    - What does he lose on each client?
  solution: >-
    Labour is €{{clients * hours * wage}} and the page €{{page}}. Clients pay €{{clients * fee}}, so the net cost
    is €{{clients * (hours * wage - fee) + page}}.

- key: minimum-viable-product-4
  type: multiple
  concepts: [minimum-viable-product]
  level: 2
  prompt: >-
    Leonie wants to learn whether dog owners will book and pay for home-made dog food. Her trial will have 15
    customers and last two weeks. What must her MVP include? Choose all that apply.
  options:
    - key: a
      text: A way to get the food to each customer
      correct: true
    - key: b
      text: Automatic route planning
      feedback: She can plan 15 deliveries by hand.
    - key: c
      text: Food that is safe and correctly labelled
      correct: true
    - key: d
      text: A way to order and pay
      correct: true
    - key: e
      text: A loyalty scheme for repeat orders
      feedback: It does not help to answer her question in two weeks.
  hints:
    - Keep what the question needs, what the core job needs and what is never optional.
  solution: >-
    Payment is what she is testing, delivery completes the job, and safety cannot be cut. Loyalty schemes and
    automation can wait.

- key: minimum-viable-product-5
  type: ordering
  concepts: [minimum-viable-product]
  level: 2
  prompt: >-
    Tuan wants to try out a tool-lending service in his Hanoi apartment block. Put his steps in order.
  options:
    - key: a
      text: Pick the assumption most likely to sink the idea
    - key: d
      text: Decide what result would support that assumption
    - key: b
      text: Put together the least that could produce that result
    - key: e
      text: Offer it to neighbours and record what they do
    - key: c
      text: Compare the record with the pass mark and decide
  feedback: What he needs to learn determines what he builds.
  hints:
    - Can he know what to build before he knows what to measure?
  solution: >-
    He picks the assumption, sets the pass mark, builds just enough, measures real behaviour and then decides.

- key: minimum-viable-product-6
  type: single
  concepts: [minimum-viable-product]
  level: 2
  parameters:
    users: {from: 30, to: 50, step: 10}
    kept: users * 0.7
  prompt: >-
    Esra tested an online interior-design service. Behind the screen, a professional designer made every plan.
    Of {{users}} paying customers, {{kept}} ordered a second room. Her business plan depends on software making
    the plans for a few cents each. What has she shown?
  options:
    - key: a
      text: Software can make plans that people will pay for
      feedback: No software made any of these plans.
    - key: b
      text: The business will be profitable once it has grown larger
      feedback: That depends on a cost that she has not yet achieved.
    - key: c
      text: Nothing, because the service was not run by software
      feedback: The customers' payments and repeat orders were real.
    - key: d
      text: Customers will pay for room plans of this quality
      correct: true
  hints:
    - Which parts of the test were real?
  solution: >-
    A Wizard of Oz test shows demand for the result. Whether software can match the designer is a separate assumption,
    still untested.

- key: minimum-viable-product-7
  type: single
  concepts: [minimum-viable-product]
  level: 3
  parameters:
    tried: {from: 60, to: 100, step: 20}
    crashed: tried * 0.9
    rest: tried - crashed
  prompt: >-
    Nils rushed out a parking app to test whether drivers will pay to reserve a space. Of {{tried}} drivers who
    pressed "Pay now", {{crashed}} hit an error and could not finish. The other {{rest}} paid. His pass mark was
    30 payments. His co-founder says that MVPs are meant to be rough, so the idea has failed. What should Nils
    do?
  options:
    - key: a
      text: Drop the idea, because he must respect his pass mark
      feedback: A pass mark means something only if customers were able to reach it.
    - key: b
      text: Count all {{tried}} as buyers and start on the full product
      feedback: Pressing a button is not paying. Some would have backed out.
    - key: c
      text: Add maps and reviews, so that the app feels more complete
      feedback: Missing extras are not what stopped these drivers.
    - key: d
      text: Repair the payment step and run the same test again
      correct: true
  hints:
    - Did the result measure the drivers' wishes, or something else?
  solution: >-
    The product was minimal but not viable: it blocked the very action under test. The result is neither a pass
    nor a fail, so he must fix that step and repeat it.

- key: minimum-viable-product-8
  type: numeric
  concepts: [minimum-viable-product]
  level: 3
  parameters:
    manual: [12, 14, 17, 22]
    saving: manual - 2
    breakeven: {from: 600, to: 1200, step: 200}
    build: saving * breakeven
    trial: {from: 40, to: 80, step: 20}
  prompt: >-
    Amina can produce each translation quote by hand for €{{manual}}. Software would cost €{{build}} to build
    and then €2 a quote. Her engineer says that manual work is wasteful. Her demand test needs only {{trial}}
    quotes. How much less does the test cost if she does it by hand, in whole euros?
  answer: build + 2 * trial - manual * trial
  tolerance: 0
  unit: €
  mistakes:
    - answer: build - manual * trial
      feedback: The software also has a cost for each quote.
    - answer: saving * trial
      feedback: That is what software saves on running costs. It must be built first.
  feedback: Compare the full cost of each route for just the quotes in the test.
  hints:
    - The route that is cheaper per quote need not be cheaper in total.
  solution: >-
    Software costs €{{build}} + €{{2 * trial}}, and manual work €{{manual * trial}}: €{{build + 2 * trial - manual
    * trial}} less. Software would pay for itself only after {{breakeven}} quotes, which may never be wanted.

- key: minimum-viable-product-9
  type: single
  concepts: [minimum-viable-product]
  level: 2
  held_out: true
  parameters:
    emails: {from: 400, to: 900, step: 100}
    price: {from: 140, to: 200, step: 20}
  prompt: >-
    Gabriel's page for a folding guitar showed no price and collected {{emails}} email addresses. His riskiest
    assumption is that people will pay €{{price}}. A first production run would cost €30,000. What should his
    next MVP be?
  options:
    - key: a
      text: The production run, since {{emails}} people have now shown their demand
      feedback: They gave an address without seeing any price.
    - key: b
      text: A page taking refundable €{{price}} pre-orders, with an honest delivery date
      correct: true
    - key: c
      text: An email survey asking those people whether they would pay €{{price}}
      feedback: Saying yes in a survey costs nothing.
    - key: d
      text: A page taking €{{price}} orders that says the guitar is already in stock
      feedback: That deceives customers, which no test justifies.
  hints:
    - He needs the behaviour in his assumption, without the €30,000.
  solution: >-
    Honest pre-orders test real payment at the real price before he pays for production. He refunds them if he
    does not go ahead.

- key: minimum-viable-product-10
  type: numeric
  concepts: [minimum-viable-product]
  level: 1
  parameters:
    clients: {from: 8, to: 20, step: 2}
    work: [45, 50, 60]
    fee: [15, 20, 25]
  prompt: >-
    Before building a trip-planning app, Lorcan will serve paying travellers by hand. A freelancer charges him €{{work}}
    to plan each trip, and each traveller pays him €{{fee}}. He has no other costs, and can afford to lose
    €{{clients * (work - fee)}} on this MVP. How many travellers can he serve? Give a whole number.
  answer: clients
  tolerance: 0
  unit: travellers
  mistakes:
    - answer: clients * (work - fee) / work
      feedback: Each traveller's payment covers part of the work.
  feedback: Work from his net cost for each traveller.
  hints:
    - How much does he lose on one trip?
  solution: >-
    Each trip costs him a net €{{work - fee}}, so €{{clients * (work - fee)}} pays for {{clients}}. The loss is fine, as
    it buys knowledge.
