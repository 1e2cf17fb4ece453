- key: negotiation-1
  type: single
  concepts: [negotiation]
  level: 1
  parameters:
    offer: {from: 4000, to: 7500, step: 500}
    delivery: [300, 400, 600]
  prompt: >-
    A hotel wants to buy Tamar's spare coffee roaster and will collect it free. Her best alternative is a dealer's
    firm offer of €{{offer}}, for which she would have to pay €{{delivery}} in delivery. She once paid €{{offer +
    2000}} for it. Below what price should she turn the hotel down?
  options:
    - key: a
      text: €{{offer}}
      feedback: She would not keep all of the dealer's payment.
    - key: b
      text: €{{offer - delivery}}
      correct: true
    - key: c
      text: €{{offer + 2000}}
      feedback: What she once paid does not change her choices now.
    - key: d
      text: €{{offer + delivery}}
      feedback: Check who pays for the delivery.
  hints:
    - What would she have in hand after selling to the dealer?
  solution: >-
    The dealer leaves her €{{offer}} − €{{delivery}} = €{{offer - delivery}}. Any higher price from the hotel beats
    that.

- key: negotiation-2
  type: single
  concepts: [negotiation]
  level: 1
  prompt: >-
    Umberto must renew the lease on his restaurant in three months. The landlord wants 20% more. What would strengthen
    Umberto's hand the most?
  options:
    - key: a
      text: Explaining how much he has spent on decorating
      feedback: That tells the landlord how reluctant he is to leave.
    - key: b
      text: Telling the landlord the most that he could pay
      feedback: The landlord would then have no reason to accept less.
    - key: c
      text: Getting a firm offer of other suitable premises
      correct: true
    - key: d
      text: Waiting until the last week before replying
      feedback: With nowhere else to go, the deadline presses hardest on him.
  hints:
    - What happens to him if there is no deal?
  solution: >-
    A real alternative lets him refuse a bad offer, and the landlord then risks an empty building.

- key: negotiation-3
  type: single
  concepts: [negotiation]
  level: 1
  parameters:
    low: {from: 4000, to: 7000, step: 500}
    width: [1000, 1500, 2000]
    high: low + width
  prompt: >-
    Vesna will not sell her design work for less than €{{low}}. Her client will pay at most €{{high}}, but opens at
    €{{low - 1000}}. Which price could they both accept?
  options:
    - key: a
      text: €{{low + 500}}
      correct: true
    - key: b
      text: €{{low - 500}}
      feedback: That improves on the opening offer, but check Vesna's limit.
    - key: c
      text: €{{high + 500}}
      feedback: The client would walk away.
    - key: d
      text: €{{low - 1000}}
      feedback: An opening offer need not be acceptable to both sides.
  hints:
    - Find the range between the two walk-away points.
  solution: The zone of agreement runs from €{{low}} to €{{high}}. Only €{{low + 500}} lies inside it.

- key: negotiation-4
  type: matching
  concepts: [negotiation]
  level: 2
  prompt: >-
    Waleed sells software to a school, and asks why it objects to his offer. Match each reason to the proposal that
    meets it without a price cut.
  options:
    - key: a
      text: “This year's budget is already spent.”
      match: Send the first invoice next financial year
    - key: b
      text: “We are not sure that it works.”
      match: Refund the fee if agreed results are missed
    - key: c
      text: “Our teachers have no time to set it up.”
      match: Do the installation for them
    - key: d
      text: “You might raise the price once we depend on it.”
      match: Fix the fee for three years
  feedback: Answer the interest behind each objection.
  hints:
    - The four worries concern timing, proof, effort and the future.
  solution: >-
    Later billing solves the budget, a refund covers the doubt, installation saves time, and a fixed fee removes the
    fear of rises.

- key: negotiation-5
  type: numeric
  concepts: [negotiation]
  level: 2
  parameters:
    units: {from: 300, to: 900, step: 150}
    price: [40, 50, 60, 80]
    cut: [8, 10, 15]
  prompt: >-
    Xin sells a shop {{units}} lamps a year at €{{price}} each. Each costs her €{{price * 0.6}} in variable costs.
    The shop asks for {{cut}}% off, and she will agree only in exchange for a larger order. How many lamps a year
    in all would keep her total contribution the same? Round up to a whole lamp.
  answer: ceil(units * 40 / (40 - cut))
  tolerance: 0
  unit: lamps
  mistakes:
    - answer: ceil(units * 100 / (100 - cut))
      feedback: That keeps her revenue the same, but each extra lamp has a cost.
  feedback: Divide today's total contribution by what a lamp would leave after the discount.
  hints:
    - The whole discount comes out of her margin.
  solution: >-
    She now earns €{{price * 0.4}} a lamp, or €{{units * price * 0.4}}. After the discount each leaves €{{price *
    (40 - cut) / 100:.2f}}, so she needs {{ceil(units * 40 / (40 - cut))}} lamps.

- key: negotiation-6
  type: multiple
  concepts: [negotiation]
  level: 2
  prompt: >-
    Yolanda knows that similar catering contracts go for about €30,000. A new client opens at €12,000. Which replies
    are sound? Choose all that apply.
  options:
    - key: a
      text: Claim a rival offer that she does not have
      feedback: That is a lie, and it ruins trust if the client calls her bluff.
    - key: b
      text: Offer to meet halfway, at €21,000
      feedback: That lets an extreme anchor set the price.
    - key: c
      text: Ask what lies behind the client's figure
      correct: true
    - key: d
      text: Show recent comparable prices, and make her own offer from them
      correct: true
    - key: e
      text: Name the lowest price that she could bear, to save time
      feedback: The client would have no reason to pay more than that.
  feedback: Look for honest replies that stop the opening figure from setting the price.
  hints:
    - An opening offer is an anchor, not evidence of value.
  solution: >-
    Market evidence resets the anchor, and asking why may uncover an interest, such as a smaller event. Splitting
    the difference, bluffing and revealing her limit all weaken her.

- key: negotiation-7
  type: single
  concepts: [negotiation]
  level: 3
  parameters:
    low: {from: 200000, to: 300000, step: 20000}
    gap: [120000, 160000, 200000]
    high: low + gap
  prompt: >-
    Zara is selling her app. She expects it to reach 50,000 users next year and wants €{{high}}. The buyer expects
    20,000 and will pay at most €{{low}} on that forecast. Both are sincere, agree on its worth at each size, and
    can verify user numbers. Which proposal can satisfy both?
  options:
    - key: a
      text: €{{low}} now, and €{{high - low}} more if it reaches 50,000
      correct: true
    - key: b
      text: €{{(low + high) / 2}} now, halfway between their two figures
      feedback: That is above what the buyer thinks it is worth, and below what Zara does.
    - key: c
      text: €{{high}}, paid in fixed instalments over the next year
      feedback: The buyer would still pay for growth that it does not expect.
    - key: d
      text: €{{low}} now, and €{{high - low}} more if it stays below 50,000
      feedback: The buyer would pay most when the app is worth least.
  hints:
    - Can the deal let each side rely on its own forecast?
  solution: >-
    With a contingent payment, Zara expects €{{high}} and the buyer expects to pay €{{low}}. If she is right, the
    buyer gets an app that is worth the higher price.

- key: negotiation-8
  type: numeric
  concepts: [negotiation, pricing]
  level: 3
  parameters:
    units: [10000, 20000]
    cost: [2, 3, 4]
    lost: {from: 18000, to: 30000, step: 4000}
    fee: [3000, 4000, 5000]
  prompt: >-
    A chain offers to buy {{units}} jars a year of Arne's honey, if he supplies nobody else. Each jar costs him €{{cost}}
    in variable costs. He would give up market sales that contribute €{{lost}} a year, and must pay the chain a €{{fee}}
    yearly listing fee. He has already spent €2,000 on the talks. What is his walk-away price per jar? Answer in euros,
    to two decimals.
  answer: round(cost + (lost + fee) / units, 2)
  tolerance: 0.01
  unit: €
  mistakes:
    - answer: round(cost + fee / units, 2)
      feedback: The deal also has to replace the business that he gives up.
    - answer: round(cost + (lost + fee + 2000) / units, 2)
      feedback: The cost of the talks is gone whether or not he signs.
    - answer: round((lost + fee) / units, 2)
      feedback: He also has to pay for making each jar.
  feedback: Find the price at which the deal leaves him exactly as well off as no deal.
  hints:
    - What must the chain's jars earn in all, beyond their own cost?
  solution: >-
    The deal must cover €{{lost}} of lost contribution and the €{{fee}} fee. Spread over {{units}} jars and added
    to the €{{cost}} cost, that is €{{round(cost + (lost + fee) / units, 2):.2f}}. The €2,000 is spent either way.

- key: negotiation-9
  type: single
  concepts: [negotiation]
  level: 2
  held_out: true
  parameters:
    months: {from: 3, to: 6, step: 1}
    offer: {from: 50000, to: 80000, step: 5000}
    fee: [8000, 12000, 16000]
  prompt: >-
    After {{months}} months of talks, a distributor makes Bilge a final offer that would contribute €{{offer}} a year,
    before a compulsory yearly marketing fee of €{{fee}}. An equally reliable rival offers €{{offer - fee / 2}} a
    year, with no fee. She can sign only one, and the other terms match. What should she do?
  options:
    - key: a
      text: Sign with the distributor, which pays €{{fee / 2}} more
      feedback: That compares the offers before all of their costs.
    - key: b
      text: Sign with the distributor, so that the talks are not wasted
      feedback: Those months are gone whichever offer she takes.
    - key: c
      text: Sign with the rival, which leaves her €{{fee}} more
      feedback: She avoids the fee, but the rival's offer also starts lower.
    - key: d
      text: Sign with the rival, which leaves her €{{fee / 2}} more
      correct: true
  hints:
    - Compare what each deal leaves her from now on.
  solution: >-
    The distributor leaves €{{offer - fee}} and the rival €{{offer - fee / 2}}. The time spent on talks does not count.
