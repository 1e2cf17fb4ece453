- key: channels-1
  type: single
  concepts: [channels]
  level: 1
  prompt: >-
    Hana's firm sells €90,000 sterilising systems to hospitals. There are 120 possible buyers in her country, and each
    purchase needs approval from doctors, engineers and a finance committee. Which main channel should she choose?
  options:
    - key: a
      text: A web shop with a fast, simple checkout
      feedback: A committee will not put a purchase like this in an online basket.
    - key: b
      text: Video adverts across social media
      feedback: Almost everyone who saw them would be outside her 120 buyers.
    - key: c
      text: A salesperson who visits each hospital in turn
      correct: true
    - key: d
      text: A listing on a large online marketplace
      feedback: A listing cannot answer the separate concerns of several decision makers.
  hints:
    - Think about how much each deal is worth and how much explaining it needs.
  solution: >-
    There are few buyers, each deal is large and several people must be convinced. Personal selling does that job, and
    the price can pay for it.

- key: channels-2
  type: numeric
  concepts: [channels]
  level: 1
  parameters:
    price: {from: 20, to: 32, step: 2}
    margin: [35, 40, 45]
    cost: [5, 6, 7]
  prompt: >-
    A gift shop offers to stock Mateo's candles at €{{price}}, before sales tax, and keep {{margin}}% of that price. A
    candle costs Mateo €{{cost}} to make and deliver. How much would he keep per candle after that cost? Answer in euros
    to two decimal places.
  answer: price * (100 - margin) / 100 - cost
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price - cost
      feedback: The shop takes its share first.
    - answer: price * (100 - margin) / 100
      feedback: That is what the shop pays him. He still has to make the candle.
  feedback: Follow the money from the till back to Mateo.
  hints:
    - What does the shop pay him for one candle?
  solution: >-
    The shop pays him {{100 - margin}}% of €{{price}}, or €{{price * (100 - margin) / 100:.2f}}. Less €{{cost}}, he
    keeps €{{price * (100 - margin) / 100 - cost:.2f}}.

- key: channels-3
  type: matching
  concepts: [channels]
  level: 1
  prompt: Each of these Kraków founders can afford only one channel. Match each goal to the channel that serves it best.
  options:
    - key: a
      text: Ola wants to own the customer data for her tea orders
      match: Own web shop
    - key: b
      text: Piotr wants his crisps in 900 kiosks, and has no vans
      match: Distributor
    - key: c
      text: Zofia wants online shoppers already searching for phone cases
      match: Online marketplace
    - key: d
      text: Marek wants to negotiate contracts with five large banks
      match: Salesperson
  feedback: Check what each channel gives that the others do not.
  hints:
    - Start with the founder whose buyers need a conversation.
  solution: >-
    An own shop keeps the customer data. A distributor already delivers to kiosks. A marketplace has the searching
    shoppers. Large negotiated contracts need a salesperson.

- key: channels-4
  type: numeric
  concepts: [channels]
  level: 2
  parameters:
    price: {from: 14, to: 24, step: 2}
    cut: [15, 20, 25]
  prompt: >-
    Adaeze's hair oil would sell in pharmacies for €{{price}}, before sales tax. The pharmacy keeps 40% of its selling
    price, and the distributor keeps {{cut}}% of its own selling price. Adaeze must keep €2 a bottle. What is the most
    that she can spend on making one? Answer in euros to two decimal places.
  answer: price * 0.6 * (100 - cut) / 100 - 2
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price * (60 - cut) / 100 - 2
      feedback: The distributor's percentage applies to its own price, not the shelf price.
    - answer: price * 0.6 * (100 - cut) / 100
      feedback: That is what she receives. It would leave her nothing.
  feedback: Work back from the shelf, one seller at a time.
  hints:
    - What does the pharmacy pay the distributor?
  solution: >-
    The pharmacy pays €{{price * 0.6:.2f}}. The distributor pays her {{100 - cut}}% of that,
    €{{price * 0.6 * (100 - cut) / 100:.2f}}. Keeping €2 leaves €{{price * 0.6 * (100 - cut) / 100 - 2:.2f}} for making
    it.

- key: channels-5
  type: text
  concepts: [channels]
  level: 2
  parameters:
    web: {from: 120, to: 160, step: 10}
    fairs: {from: 80, to: 110, step: 10}
    shops: {from: 350, to: 450, step: 25}
  prompt: |-
    Freya can run only one channel for her wool socks, which cost €6 a pair to make. Type the name of the channel that leaves the most money each month.

    | Channel | Pairs a month | Price she gets | Selling cost a pair |
    | --- | --- | --- | --- |
    | Website | {{web}} | €20 | €6 |
    | Fairs | {{fairs}} | €20 | €3 |
    | Shops | {{shops}} | €11 | €1 |
  accepted:
    - Shops
    - Shop
    - The shops
    - Shops channel
  mistakes:
    - answer: Fairs
      feedback: Fairs leave the most per pair. How many pairs do they sell?
    - answer: Website
      feedback: The price is high, but take off both costs and then count the pairs.
  feedback: Type one channel's name from the table.
  hints:
    - Find what one pair leaves in each channel, then multiply.
  solution: >-
    Website: €8 × {{web}} = €{{8 * web}}. Fairs: €11 × {{fairs}} = €{{11 * fairs}}. Shops: €4 × {{shops}} =
    €{{4 * shops}}. Shops leave least per pair and most in total.

- key: channels-6
  type: multiple
  concepts: [channels]
  level: 2
  prompt: >-
    Minh makes 95% of his desk-lamp sales through one marketplace, which has just raised its fees and hides buyers'
    contact details. Which steps would make him less dependent on it? Select all that apply.
  options:
    - key: a
      text: Move his stock to the marketplace's warehouse
      feedback: The platform would then control his deliveries as well.
    - key: b
      text: Buy sponsored listings on the marketplace
      feedback: That may lift sales, but the same platform still controls them.
    - key: c
      text: Trial the lamps in two furniture chains
      correct: true
    - key: d
      text: Open his own web shop, with a customer newsletter
      correct: true
    - key: e
      text: Sell directly to firms that fit out offices
      correct: true
  feedback: Judge each step by what would be left if his marketplace account closed.
  hints:
    - Which steps reach buyers by another route?
  solution: >-
    His own shop, furniture chains and office fitters are all routes that the marketplace does not control. Its adverts
    and warehouse tie him to it more closely.

- key: channels-7
  type: single
  concepts: [channels]
  level: 3
  parameters:
    store: {from: 200, to: 400, step: 100}
    share: [45, 50, 55]
    moved: store * share / 100
    fall: 30 * moved - 12 * store
  prompt: >-
    Chiara sells pans on her website and keeps €30 on each after all costs. A chain would sell {{store}} pans a month,
    leaving her €12 on each. A regional trial shows that {{moved}} of those buyers would otherwise have used her
    website. On monthly profit alone, what should she do?
  options:
    - key: a
      text: Accept, as profit would rise by €{{12 * store}}
      feedback: That treats every buyer in the chain as a new customer.
    - key: b
      text: Decline, as profit would fall by €{{fall}}
      correct: true
    - key: c
      text: Accept, as the new buyers add €{{12 * (store - moved)}}
      feedback: Something also changes for each buyer who moves from the website.
    - key: d
      text: Decline, as profit would fall by €{{18 * store}}
      feedback: That assumes that all the chain's buyers would have used her website.
  hints:
    - Set what the chain pays her against what the website loses.
  solution: >-
    The chain brings {{store}} × €12 = €{{12 * store}}. The website loses {{moved}} × €30 = €{{30 * moved}}. She would
    sell more pans and earn €{{fall}} less.

- key: channels-8
  type: single
  concepts: [channels]
  level: 3
  prompt: >-
    Independent cycle shops fit Bram's €120 helmets and bring 85% of his profit. They warn that they will drop any brand
    that undercuts them. Bram wants to build direct online sales without losing the shops. Which launch best does both?
  options:
    - key: a
      text: Factory-direct prices of €90, passing on the shops' margin
      feedback: Riders would try them on in a shop and buy online. The shops have said how they would respond.
    - key: b
      text: A list price of €120, with a standing 25% code
      feedback: Shops will look at the price that riders really pay.
    - key: c
      text: The same helmets at €90, on a large online marketplace
      feedback: The shops are undercut wherever the cheap listing appears.
    - key: d
      text: Online-only colours and custom prints, priced from €120
      correct: true
  hints:
    - What could bring riders to his site without hurting the shops' offer?
  solution: >-
    Exclusive versions give riders a reason to buy direct, and the price leaves the shops unharmed. Any cheaper offer of
    the same helmet puts 85% of his profit at risk.

- key: channels-9
  type: single
  concepts: [channels]
  level: 2
  held_out: true
  parameters:
    value: {from: 90, to: 150, step: 10}
    cost: [4200, 4800, 5400]
    deals: [12, 15, 20]
  prompt: >-
    Salma's invoicing app earns €{{value}} from a typical customer over their whole stay, after serving costs. A field
    salesperson would cost €{{cost}} a month and close {{deals}} deals a month, converting prospects far better than her
    website. Should she hire one?
  options:
    - key: a
      text: >-
        Yes: the deals would add €{{deals * value}} a month
      feedback: That leaves out what the channel costs.
    - key: b
      text: >-
        Yes: the channel that converts best is best
      feedback: A high closing rate is no use if each deal costs too much.
    - key: c
      text: >-
        No: each deal would cost €{{cost / deals}} to win
      correct: true
    - key: d
      text: >-
        No: software only ever sells well online
      feedback: Plenty of software is sold in person. It depends on the figures.
  hints:
    - Compare what one deal costs with what it brings.
  solution: >-
    A deal costs €{{cost}} ÷ {{deals}} = €{{cost / deals}} and brings €{{value}}. A product this cheap cannot pay for
    personal selling.

- key: channels-10
  type: numeric
  concepts: [channels]
  level: 1
  parameters:
    price: {from: 40, to: 60, step: 5}
    make: [12, 14, 16]
    post: [4, 5, 6]
    ads: [7, 8, 9, 11]
  prompt: >-
    Tuva wants to skip the shops and sell her backpacks on her own website, at €{{price}} before sales tax, with free
    delivery. Each costs €{{make}} to make and €{{post}} to post, and advertising costs €{{ads}} for each sale. What
    amount kept per backpack should she compare with the shops' offer, in whole euros?
  answer: price - make - post - ads
  tolerance: 0
  unit: €
  mistakes:
    - answer: price - make
      feedback: Without a shop, she pays to find each buyer and to deliver.
    - answer: price - make - post
      feedback: Visitors to her website do not come free.
  feedback: Count every cost of selling through this channel.
  hints:
    - Which of a shop's jobs must she now pay for herself?
  solution: She keeps €{{price}} − €{{make}} − €{{post}} − €{{ads}} = €{{price - make - post - ads}} a backpack.
