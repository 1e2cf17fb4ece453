- key: founding-team-1
  type: single
  concepts: [founding-team]
  level: 1
  prompt: >-
    Lars and Mina are engineers who have built a scanner for hospitals. Neither has sold anything, and sales have
    stalled. Four equally committed people want to be the third founder. Whom should they try working with?
  options:
    - key: a
      text: Piet, an engineer from their own laboratory
      feedback: He would add more of what the team already has.
    - key: b
      text: Jo, their closest friend since their schooldays
      feedback: Trust helps, but does not supply the missing skill.
    - key: c
      text: Ali, a patent lawyer
      feedback: Patent work is a bounded job that they can buy, and is not why sales have stalled.
    - key: d
      text: Rosa, who has sold medical equipment to hospitals
      correct: true
  hints:
    - Which lasting need can neither founder meet?
  solution: The team can build but cannot sell. Rosa fills that central, lasting gap.

- key: founding-team-2
  type: numeric
  concepts: [founding-team]
  level: 1
  parameters:
    costs: {from: 1300, to: 1800, step: 100}
    income: [400, 500, 600]
    months: {from: 6, to: 14, step: 1}
    savings: (costs - income) * months
  prompt: >-
    Before joining a cheese start-up unpaid, Bruno checks how long he can last. He has €{{savings}} saved, spends
    €{{costs}} a month and will still earn €{{income}} a month from weekend work. For how many whole months can he
    promise to go without a salary?
  answer: months
  tolerance: 0
  unit: months
  mistakes:
    - answer: floor(savings / costs)
      feedback: His weekend work pays part of his costs.
  feedback: Divide his savings by what he must take from them each month.
  hints:
    - What is his monthly shortfall?
  solution: He draws €{{costs - income}} a month from €{{savings}}, which lasts {{months}} months.

- key: founding-team-3
  type: matching
  concepts: [founding-team]
  level: 1
  prompt: Adaeze is starting a language app. Match each need to the best way to fill it.
  options:
    - key: a
      text: Leading the technology for years, sharing the risk and the big decisions
      match: A co-founder
    - key: b
      text: Designing a logo, once
      match: A freelancer
    - key: c
      text: An hour a month of guidance on the industry
      match: An adviser
    - key: d
      text: Answering routine support messages every day
      match: An employee
  feedback: Consider how central each need is, and how long it lasts.
  hints:
    - Keep a large share of the company for a need that is both central and lasting.
  solution: >-
    Long-term leadership and risk call for a co-founder. A single job suits a freelancer, occasional guidance an adviser,
    and steady routine work an employee.

- key: founding-team-4
  type: single
  concepts: [founding-team]
  level: 2
  prompt: >-
    Sven met Alia at a weekend event. Her design skills complement his, her references are good, and she wants to
    co-found his travel firm. They have never worked together. What is the best next step?
  options:
    - key: a
      text: Give her half of the shares now, to secure her commitment
      feedback: That is hard to undo, and he does not yet know how they work together.
    - key: b
      text: Start the firm together, and leave the terms until it earns money
      feedback: Terms become harder to agree once there is something to fight over.
    - key: c
      text: Run a six-week project together, and compare their goals
      correct: true
    - key: d
      text: Take personality tests, and sign if the results match
      feedback: A questionnaire shows little about how two people handle a real deadline.
  hints:
    - What is still unknown, and how could he learn it cheaply?
  solution: >-
    A limited, real project shows reliability and how they handle disagreement, before either makes a commitment that
    is hard to undo.

- key: founding-team-5
  type: text
  concepts: [founding-team]
  level: 2
  parameters:
    m: {from: 5, to: 9, step: 1}
  prompt: |-
    Three founders of a recycling firm plan a year without pay. Whose money runs out first, so that the plan must allow for it? Type the name.

    | Founder | Savings | Monthly costs | Other monthly income |
    | --- | --- | --- | --- |
    | Ada | €{{500 * (m + 4)}} | €1,200 | €700 |
    | Bilal | €{{1600 * m}} | €1,600 | None |
    | Cleo | €{{1100 * (m + 2)}} | €2,000 | €900 |
  accepted: [Bilal]
  mistakes:
    - answer: Ada
      feedback: Small savings can last a long time if little is drawn from them.
    - answer: Cleo
      feedback: Her costs are high, but income covers part of them.
  feedback: Type the name of the founder who can last the fewest months.
  hints:
    - Divide each person's savings by their monthly shortfall.
  solution: >-
    Bilal lasts {{m}} months, Cleo {{m + 2}} and Ada {{m + 4}}. Bilal has the largest savings, but draws on them fastest.

- key: founding-team-6
  type: multiple
  concepts: [founding-team]
  level: 2
  prompt: >-
    Three friends are drafting the founders' agreement for their catering firm. Which points should it settle now?
    Choose all that apply.
  options:
    - key: a
      text: Which dishes will be on next year's menu
      feedback: That should change as they learn. Agree who decides it instead.
    - key: b
      text: How many hours each will work
      correct: true
    - key: c
      text: What happens to the shares of a founder who leaves
      correct: true
    - key: d
      text: Who owns the recipes that they create
      correct: true
    - key: e
      text: How a deadlock is broken
      correct: true
  feedback: Separate the rules between founders from everyday business decisions.
  hints:
    - Which questions would be hard to settle fairly in the middle of a quarrel?
  solution: >-
    Leaving, time, deadlock and ownership of the work are rules between the founders. The menu is an operating decision
    for whoever owns that area.

- key: founding-team-7
  type: single
  concepts: [founding-team]
  level: 3
  prompt: >-
    Kenji wants to raise venture capital and sell his coffee firm within seven years. Which possible co-founder has
    the difference that is hardest to work around?
  options:
    - key: a
      text: Uma, a superb roaster who wants a small firm to keep for life
      correct: true
    - key: b
      text: Leo, a fine salesman who often challenges Kenji's product ideas
      feedback: Argument about ideas can be settled by tests, and often improves them.
    - key: c
      text: Eva, a skilled buyer who can go full-time only in two months
      feedback: A short, known delay can be planned for.
    - key: d
      text: Raj, a strong operator who knows little about coffee
      feedback: Industry knowledge can be learned, and Kenji can supply it.
  hints:
    - Which difference would remain however well the firm did?
  solution: >-
    Uma and Kenji want different companies. Every decision on funding, growth and selling would divide them, and skill
    cannot make up for that.

- key: founding-team-8
  type: numeric
  concepts: [founding-team]
  level: 3
  parameters:
    months: [12, 14, 15]
    costs: {from: 1200, to: 1800, step: 100}
    lasts: {from: 4, to: 7, step: 1}
  prompt: >-
    Zofia and Malik will work on their furniture firm for {{months}} months before it can pay salaries. Each needs
    €{{costs}} a month and has no other income. Zofia has €{{costs * (months + 3)}} saved and Malik €{{costs * lasts}}.
    Each spends only their own savings. What is the least that the firm must budget in support to keep both until
    then? Answer in whole euros.
  answer: costs * (months - lasts)
  tolerance: 0
  unit: €
  mistakes:
    - answer: costs * (months - lasts - 3)
      feedback: Zofia's spare savings are hers. They do not pay Malik's rent.
    - answer: costs * months
      feedback: Malik can cover the first months himself.
  feedback: Check each founder separately, and cover only the months that are missing.
  hints:
    - When does each founder's money run out?
  solution: >-
    Zofia lasts the whole period. Malik lasts {{lasts}} months, so he needs {{months - lasts}} × €{{costs}} = €{{costs
    * (months - lasts)}}. Pooling their savings on paper would hide part of this gap.

- key: founding-team-9
  type: single
  concepts: [founding-team]
  level: 2
  held_out: true
  parameters:
    weeks: {from: 3, to: 6, step: 1}
    waiting: {from: 12, to: 24, step: 3}
  prompt: >-
    The three founders of a shoe brand must all agree on every decision. Choosing a newsletter design took {{weeks}}
    weeks, and {{waiting}} small decisions are waiting. They trust each other and share the same goals. What should
    they change?
  options:
    - key: a
      text: Meet every day until they all agree on each open decision
      feedback: >-
        More meetings leave the cause in place: every small matter needs three people.
    - key: b
      text: Let the largest shareholder make every decision
      feedback: That makes one person the queue and wastes the others' knowledge.
    - key: c
      text: Add a fourth founder to bring a fresh view
      feedback: One more person would have to agree to everything.
    - key: d
      text: Give each area one owner, and decide only big matters jointly
      correct: true
  hints:
    - Do small, reversible decisions need the same rule as large ones?
  solution: >-
    One owner for each area makes everyday decisions quick. Joint approval is kept for decisions that are large and
    hard to undo.

- key: founding-team-10
  type: numeric
  concepts: [founding-team]
  level: 1
  parameters:
    costs: {from: 1200, to: 1800, step: 200}
    income: [300, 400, 500]
    months: {from: 3, to: 8, step: 1}
  prompt: >-
    Yara and Pieter plan to work unpaid on their bicycle-trailer firm. Yara's savings will last, but Pieter's will run
    out {{months}} months before the firm can pay salaries. He spends €{{costs}} a month and earns €{{income}} a month
    from coaching. How much must the firm budget to cover his shortfall, in whole euros?
  answer: months * (costs - income)
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * costs
      feedback: His coaching still pays part of his living costs.
    - answer: costs - income
      feedback: That covers only one month.
  feedback: Cover the gap between his costs and his income, for as long as it lasts.
  hints:
    - How much is he short each month once his savings are gone?
  solution: He is short by €{{costs - income}} a month. Over {{months}} months that is €{{months * (costs - income)}}.
