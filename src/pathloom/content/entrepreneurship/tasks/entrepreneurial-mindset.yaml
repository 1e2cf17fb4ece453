- key: entrepreneurial-mindset-1
  type: single
  concepts: [entrepreneurial-mindset]
  level: 1
  prompt: >-
    Tomasz, a student in Gdańsk, thinks people might pay for bicycle repairs at their workplace. Nobody offers
    this locally. He owns tools, and his aunt manages an office block. What is his best first step?
  options:
    - key: a
      text: Offer one paid repair day at his aunt's block
      correct: true
    - key: b
      text: Write a five-year plan with monthly forecasts
      feedback: With no customers yet, every figure in the plan would be a guess.
    - key: c
      text: Borrow for a van, so that he looks established
      feedback: That is a large, lasting commitment made before he has learnt anything.
    - key: d
      text: Wait for a market report on mobile bicycle repair
      feedback: A general report cannot show whether people near him will pay, and waiting teaches him nothing.
  hints:
    - What could he do this week with what he already has?
  solution: >-
    His tools and his aunt's building are means that he already has. One repair day costs almost nothing and shows
    whether people pay.

- key: entrepreneurial-mindset-2
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 1
  parameters:
    savings: {from: 9000, to: 14000, step: 500}
    living: {from: 800, to: 1100, step: 50}
    months: {from: 4, to: 6, step: 1}
  prompt: >-
    Amara has €{{savings}} saved and wants to try selling hair-care products. She will have no income for {{months}}
    months and needs €{{living}} a month to live on. She also insists on keeping €1,000 for emergencies. What
    is the most she can put into the trial, in whole euros?
  answer: savings - living * months - 1000
  tolerance: 0
  unit: €
  mistakes:
    - answer: savings - living * months
      feedback: That would put her emergency money at risk.
    - answer: savings - living - 1000
      feedback: She has to live for more than one month.
  feedback: Only money that she does not need for anything else can be risked.
  hints:
    - First total everything that she must not lose.
  solution: >-
    She must protect {{months}} × €{{living}} + €1,000 = €{{living * months + 1000}}. Her affordable loss is the
    rest of her savings: €{{savings - living * months - 1000}}.

- key: entrepreneurial-mindset-3
  type: matching
  concepts: [entrepreneurial-mindset]
  level: 1
  prompt: >-
    Leila is starting a pottery studio in Tunis. Match each of her moves to the principle that it follows.
  options:
    - key: a
      text: She begins with mugs, which she already makes well
      match: Start with your means
    - key: b
      text: She caps her spending at €900, which she can do without
      match: Set an affordable loss
    - key: c
      text: She gets a café to sign up to share the cost of a display
      match: Seek commitments
    - key: d
      text: A florist unexpectedly buys her faulty mugs as pots, so she calls other florists
      match: Use surprises
  feedback: >-
    Look at what drives each move: something she has, a limit, another person or an accident.
  hints:
    - Which move could she not have planned in advance?
  solution: >-
    Mugs use a skill that she has. The €900 cap limits her loss. The café puts in its own money. The florist is
    a surprise that she turns into a lead.

- key: entrepreneurial-mindset-4
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 2
  parameters:
    kit: {from: 3000, to: 5000, step: 500}
    resale: kit * 0.4
    pay: {from: 1300, to: 1900, step: 200}
    fees: {from: 400, to: 900, step: 100}
  prompt: >-
    Jonas may take three months of unpaid leave to try drone surveys of roofs. He takes home €{{pay}} a month
    now. The drone costs €{{kit}} and would resell for €{{resale}}. Permits cost €{{fees}} and are not refundable.
    He hopes for €20,000 of sales. If he sells nothing, how much worse off is he than if he had stayed at work,
    in whole euros?
  answer: kit - resale + fees + 3 * pay
  tolerance: 0
  unit: €
  mistakes:
    - answer: kit - resale + fees
      feedback: Leave without pay has a cost too.
    - answer: kit + fees + 3 * pay
      feedback: Not all of the drone's price is lost.
  feedback: Count what he spends and what he goes without, less what he gets back.
  hints:
    - The hoped-for sales play no part in the worst case.
  solution: >-
    He loses €{{kit - resale}} on the drone, €{{fees}} on permits and €{{3 * pay}} of pay: €{{kit - resale + fees
    + 3 * pay}} in all.

- key: entrepreneurial-mindset-5
  type: single
  concepts: [entrepreneurial-mindset]
  level: 2
  prompt: >-
    Mei planned to sell her insulated bags to picnickers. After a month she has sold three to them, but two pharmacies
    have ordered 40, unprompted, to deliver medicines. Her business plan, which won a prize, does not mention
    pharmacies. What should she do next?
  options:
    - key: a
      text: Keep to the picnic plan, because the prize judges have validated it
      feedback: Judges are not customers, and the plan was written before she had any sales.
    - key: b
      text: Visit the pharmacies to learn why they bought, and approach a few more
      correct: true
    - key: c
      text: Borrow to make 5,000 medical bags before a rival notices
      feedback: Two orders are too little to support a bet that she cannot undo.
    - key: d
      text: Cut the price for picnickers until their orders catch up
      feedback: This spends money on defending a guess and ignores what has really happened.
  hints:
    - What has she learnt that she did not know when she wrote the plan?
  solution: >-
    The orders are a surprise backed by money. Following it up is cheap, and shows whether it is a pattern before
    she makes a large commitment.

- key: entrepreneurial-mindset-6
  type: multiple
  concepts: [entrepreneurial-mindset]
  level: 2
  prompt: >-
    Diego is unsure whether Valencia wants his frozen empanadas. Which moves keep his loss small if it does not?
    Choose all that apply.
  options:
    - key: a
      text: Take payment for each batch before he cooks it
      correct: true
    - key: b
      text: Hire a licensed kitchen by the hour
      correct: true
    - key: c
      text: Buy a year's printed boxes at a bulk discount
      feedback: Printed boxes are worth almost nothing if he stops.
    - key: d
      text: Sign a three-year lease to get a lower rent
      feedback: The rent stays due for three years, even if nobody buys.
    - key: e
      text: Keep his weekday job during the first trial
      correct: true
  hints:
    - Imagine that he stops after six weeks. What is he left paying for?
  solution: >-
    Hourly hire, payment in advance and a continuing wage all limit the damage. The lease and the boxes save money
    only if the business lasts.

- key: entrepreneurial-mindset-7
  type: single
  concepts: [entrepreneurial-mindset]
  level: 3
  parameters:
    savings: {from: 20000, to: 40000, step: 5000}
    prize: savings * 6
    small: savings / 10
    gain: small * 3
  prompt: >-
    Ingrid's family depends on most of her €{{savings}} of savings; she can bear to lose €{{small * 2}}. She could
    stake it all on a festival, with a guessed 50% chance of €{{prize}} profit. Or she could stake €{{small}}
    on one concert, with a guessed 50% chance of €{{gain}} profit. Failure loses the whole stake. Which choice
    is sound, and why?
  options:
    - key: a
      text: The festival, because its average return is by far the higher
      feedback: An average is no comfort if one bad outcome ruins her family.
    - key: b
      text: Neither, because a 50% chance of failure is too high to accept
      feedback: A high chance of failure can be acceptable. What matters is what failure would cost.
    - key: c
      text: The concert, because she can survive its failure and try again
      correct: true
    - key: d
      text: The festival, because each euro staked could earn twice as much there
      feedback: Return per euro says nothing about whether she can do without those euros.
  hints:
    - Compare each worst case with what she can bear.
  solution: >-
    The festival has the better average, but its worst case is €{{savings}}, five times her limit. The concert
    risks €{{small}}, is worth trying on her own odds, and leaves room for a second attempt.

- key: entrepreneurial-mindset-8
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 3
  parameters:
    rent: {from: 600, to: 900, step: 50}
    extra: {from: 200, to: 300, step: 50}
    flexible: rent + extra
  prompt: >-
    Kwame will know after three months whether his repair shop works. He can take a binding 12-month lease at
    €{{rent}} a month, with no subletting, or pay €{{flexible}} a month and leave at any time. If the shop fails
    and he closes after three months, how much less will the flexible deal have cost him in total, in whole euros?
  answer: 12 * rent - 3 * flexible
  tolerance: 0
  unit: €
  mistakes:
    - answer: 9 * rent
      feedback: He also paid more in each of the first three months.
    - answer: 3 * extra
      feedback: That is the price of the flexibility. What does the lease still demand after he closes?
  feedback: Compare the total that he must pay under each contract if he closes.
  hints:
    - Closing the shop does not end a binding lease.
  solution: >-
    The lease costs 12 × €{{rent}} = €{{12 * rent}} whatever happens. The flexible deal costs 3 × €{{flexible}}
    = €{{3 * flexible}}. It cuts his loss by €{{12 * rent - 3 * flexible}}.

- key: entrepreneurial-mindset-9
  type: single
  concepts: [entrepreneurial-mindset]
  level: 2
  held_out: true
  prompt: >-
    Sana is opening a tutoring service in Lahore, and demand is still unknown. She has four decisions to make
    this week and time to investigate only one. Which deserves that time?
  options:
    - key: a
      text: Choosing the hourly price for her first five new pupils
      feedback: Price matters, but she can change it for the very next pupil.
    - key: b
      text: Picking which monthly booking app she will subscribe to
      feedback: She can switch next month at little cost.
    - key: c
      text: Deciding which subject to advertise in week one
      feedback: Trying one will teach her more than deliberating, and she can change it.
    - key: d
      text: Personally guaranteeing a two-year classroom lease
      correct: true
  hints:
    - Suppose that each decision turns out wrong. What does it take to put it right?
  solution: >-
    Price, app and subject can be changed cheaply, so she should decide and learn. The guarantee cannot be undone
    and puts her own money at stake.

- key: entrepreneurial-mindset-10
  type: numeric
  concepts: [entrepreneurial-mindset]
  level: 1
  parameters:
    kit: {from: 900, to: 1800, step: 100}
    resale: [300, 400, 500]
    pay: [250, 350, 450, 650]
  prompt: >-
    Before trying a weekend crêpe stall, Maëlle checks that she could bear it failing. The equipment costs €{{kit}}, and
    she could resell it for €{{resale}}. She would also give up €{{pay}} of pay from her usual shifts. There are no
    other costs. What is her worst-case loss, in whole euros?
  answer: kit + pay - resale
  tolerance: 0
  unit: €
  mistakes:
    - answer: kit + pay
      feedback: She can get some of the money back.
    - answer: kit - resale
      feedback: The pay that she gives up is lost too.
  feedback: Count what she spends and gives up, less what she can recover.
  hints:
    - Suppose that she sells no crêpes and then closes the stall.
  solution: >-
    €{{kit}} + €{{pay}} − €{{resale}} = €{{kit + pay - resale}}. She should go ahead only if she can afford to lose
    that.
