- key: ethics-1
  type: single
  concepts: [ethics]
  level: 1
  parameters:
    share: {from: 30, to: 70, step: 10}
  prompt: >-
    Salma's shampoo now comes in a bottle made of {{share}}% recycled plastic. The cap and the formula are unchanged,
    and she has measured nothing else. Which claim should go on the label?
  options:
    - key: a
      text: “Now {{share}}% better for the planet”
      feedback: Recycled content is not a measure of the product's whole effect.
    - key: b
      text: “Bottle, excluding cap, is {{share}}% recycled plastic”
      correct: true
    - key: c
      text: “An eco-friendly shampoo for a cleaner, greener world”
      feedback: That is a broad claim, with evidence about only one part.
    - key: d
      text: “Carbon emissions cut by {{share}}% in every bottle”
      feedback: She has not measured emissions.
  hints:
    - What exactly could she prove if asked?
  solution: Only the claim about the bottle's material is specific and backed by what she knows.

- key: ethics-2
  type: numeric
  concepts: [ethics]
  level: 1
  parameters:
    price: {from: 30, to: 60, step: 5}
    fee: [8, 10, 12]
    fixed: [1.5, 2, 2.5]
  prompt: >-
    Teo's ticket site advertises a concert at €{{price}}. At the last step it adds a compulsory service fee of {{fee}}%
    of that price, and a compulsory €{{fixed:.2f}} per ticket. Insurance is optional, at €4. He decides to advertise the
    lowest price that anyone can really pay. What is it? Answer in euros, to two decimals.
  answer: price * (100 + fee) / 100 + fixed
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price * (100 + fee) / 100 + fixed + 4
      feedback: Buyers are free to refuse the insurance.
    - answer: price
      feedback: Nobody can buy a ticket for that.
  feedback: Include every charge that a buyer cannot avoid.
  hints:
    - Which extras can a buyer refuse?
  solution: >-
    €{{price}} + €{{price * fee / 100:.2f}} + €{{fixed:.2f}} = €{{price * (100 + fee) / 100 + fixed:.2f}}. Only the
    optional insurance may be left out.

- key: ethics-3
  type: single
  concepts: [ethics]
  level: 1
  prompt: >-
    Ulla is choosing a packaging supplier for the firm that she runs with two co-founders. The cheapest bid comes
    from her brother's company. What should she do?
  options:
    - key: a
      text: Accept it quietly, since it is the cheapest bid
      feedback: It may be the best bid, but the others cannot trust a choice made with a hidden interest.
    - key: b
      text: Tell her co-founders, and let them choose
      correct: true
    - key: c
      text: Reject it quietly, to avoid any suspicion
      feedback: The firm may lose its best offer, and her interest has still decided the matter in secret.
    - key: d
      text: Sign it, then mention the link at the year's end
      feedback: By then the others can no longer affect the decision.
  hints:
    - The trouble lies in who decides, and what the others know.
  solution: Declaring the conflict and stepping back lets the firm take the best bid on its merits.

- key: ethics-4
  type: multiple
  concepts: [ethics]
  level: 2
  prompt: >-
    Vikram's team suggests five ways to raise revenue at his fitness app. Which should he reject as misleading or
    unfair? Choose all that apply.
  options:
    - key: a
      text: Paying athletes for posts that are clearly marked as adverts
      feedback: The payment is disclosed, so nobody is misled.
    - key: b
      text: Joining in one tap, but cancelling only by letter
      correct: true
    - key: c
      text: A price rise announced a month ahead
      feedback: Customers know in time and can leave.
    - key: d
      text: A “last chance” timer that restarts on every visit
      correct: true
    - key: e
      text: A discount for paying yearly, with the total shown
      feedback: Customers can see the deal and choose freely.
  feedback: Ask whether each would still work if customers fully understood it.
  hints:
    - Which plans depend on a false belief or a needless obstacle?
  solution: >-
    The timer invents urgency, and the letter traps people who want to leave. The others are open offers that a customer
    can refuse.

- key: ethics-5
  type: numeric
  concepts: [ethics]
  level: 2
  parameters:
    make: {from: 600, to: 1200, step: 100}
    wash: [8, 10, 12]
    paper: [30, 35, 40]
  prompt: >-
    Wanda's reusable cup causes {{make}} g of carbon emissions to make, and {{wash}} g in washing for each use. A
    paper cup causes {{paper}} g. She wants to print an honest claim. After how many uses has her cup caused no more
    emissions than paper cups would have? Round up to a whole use.
  answer: ceil(make / (paper - wash))
  tolerance: 0
  unit: uses
  mistakes:
    - answer: ceil(make / paper)
      feedback: Washing cancels part of the saving on each use.
  feedback: Divide the emissions from making it by the net saving on each use.
  hints:
    - How much does one use really save?
  solution: >-
    Each use saves {{paper}} − {{wash}} = {{paper - wash}} g. Making up {{make}} g takes {{ceil(make / (paper - wash))}}
    uses.

- key: ethics-6
  type: single
  concepts: [ethics]
  level: 2
  parameters:
    offer: {from: 40000, to: 120000, step: 20000}
  prompt: >-
    Xavier's sleep app told users that their data would be used only to give them advice. An insurer offers €{{offer}}
    for the records, with names removed but birth dates and home locations kept. What should he do?
  options:
    - key: a
      text: Sell them, since records without names are anonymous
      feedback: A birth date and a home location can identify a person.
    - key: b
      text: Sell them, after quietly adding a line to the privacy policy
      feedback: Users gave their data under a different promise, and would not know.
    - key: c
      text: Sell them, if the insurer promises to store them securely
      feedback: Secure storage does not make this a use that the users accepted.
    - key: d
      text: Share only the records of users who knowingly agree to it
      correct: true
  hints:
    - What did users agree to, and could they still be recognised?
  solution: >-
    The records can identify people, and this is a new use that could harm them. He needs their clear, free agreement;
    without it he should refuse.

- key: ethics-7
  type: numeric
  concepts: [ethics]
  level: 3
  parameters:
    locals: [2000, 2500, 3000]
    migrants: [200, 300, 400]
    rate: [4, 6, 8]
    times: [2.5, 3, 3.5, 4]
  prompt: |-
    Yasmin's rental platform screens tenants automatically, and never sees their origin. An audit checked who was in fact reliable:

    | Group | Reliable applicants | Of these, rejected |
    | --- | --- | --- |
    | Locals | {{locals}} | {{locals * rate / 100}} |
    | Migrants | {{migrants}} | {{migrants * rate * times / 100}} |

    Before calling it fair, she compares error rates. How many times as likely is a reliable migrant to be rejected as a reliable local? Round to one decimal.
  answer: times
  tolerance: 0.05
  unit: times
  mistakes:
    - answer: round(migrants * times / locals, 1)
      feedback: The groups differ in size, so compare rates instead of counts.
  feedback: Find each group's rate of wrong rejections, then divide one by the other.
  hints:
    - What share of each group's reliable applicants was rejected?
  solution: >-
    The rates are {{rate * times}}% for migrants and {{rate}}% for locals, a ratio of {{times}}. Fewer migrants are
    rejected in number, yet each is at greater risk. Some other field may be standing in for origin.

- key: ethics-8
  type: single
  concepts: [ethics, business-model]
  level: 3
  prompt: >-
    Zeynep's agents earn a bonus for each broadband contract signed. Many elderly customers are sold speeds that they
    do not need, and cancel when relatives see the bill. The agents have already had ethics training. Which change
    best tackles the cause?
  options:
    - key: a
      text: Pay the bonus only on suitable contracts that last
      correct: true
    - key: b
      text: Repeat the ethics training every three months
      feedback: The pay scheme would still reward the opposite of the training.
    - key: c
      text: Add a cancellation fee to protect the revenue
      feedback: That makes the misled customers bear even more of the cost.
    - key: d
      text: Dismiss the worst agent as a warning
      feedback: The next agent would face the same reward for the same behaviour.
  hints:
    - What does the business pay its agents to do?
  solution: >-
    The bonus rewards signatures, whatever follows. Tying it to suitable, lasting contracts removes the gain from
    mis-selling.

- key: ethics-9
  type: single
  concepts: [ethics]
  level: 2
  held_out: true
  parameters:
    cases: {from: 4, to: 9, step: 1}
    sold: {from: 1500, to: 3000, step: 500}
  prompt: >-
    Abdi learns that {{cases}} of the {{sold}} phone chargers he has sold have melted in normal use. Nobody has been
    hurt yet, and the cause is unknown. A funding round closes next week. What should he do?
  options:
    - key: a
      text: Keep selling until tests have found the cause
      feedback: More people would be exposed to a fire risk while he waits.
    - key: b
      text: Refund those who complain, and fix the next batch
      feedback: Other owners would still be using chargers that may melt.
    - key: c
      text: Halt sales, warn owners and tell the investors
      correct: true
    - key: d
      text: Close the round first, so as to afford a recall
      feedback: Owners stay at risk, and investors pay without knowing a material fact.
  hints:
    - Who is bearing a risk that they do not know about?
  solution: >-
    A possible fire is serious even when rare. He must stop adding to the risk, warn those exposed, and not let investors
    sign in ignorance.

- key: ethics-10
  type: numeric
  concepts: [ethics]
  level: 1
  parameters:
    make: {from: 1200, to: 1800, step: 100}
    uses: {from: 8, to: 14, step: 2}
    paper: [50, 60, 70]
    wash: [10, 15, 20]
  prompt: >-
    Anouar wants to call his reusable pizza box greener than cardboard. It causes {{make}} g of carbon emissions to make
    and {{wash}} g in washing for each use, and typically goes missing after {{uses}} uses. A cardboard box causes
    {{paper}} g. Over its life, how many more grams does his box cause than the cardboard that it replaces? Give a whole
    number.
  answer: make + uses * (wash - paper)
  tolerance: 0
  unit: g
  mistakes:
    - answer: make - uses * paper
      feedback: Washing causes emissions too.
    - answer: make + uses * wash
      feedback: That is his box's total. Compare it with the cardboard that it replaces.
  feedback: Count the whole effect of each choice, over the same number of pizzas.
  hints:
    - How many cardboard boxes does one of his boxes replace?
  solution: >-
    His box causes {{make + uses * wash}} g in all, and {{uses}} cardboard boxes cause {{uses * paper}} g. His causes
    {{make + uses * (wash - paper)}} g more, so the claim would be greenwashing.
