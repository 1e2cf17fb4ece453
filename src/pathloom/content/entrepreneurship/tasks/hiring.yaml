- key: hiring-1
  type: numeric
  concepts: [hiring]
  level: 1
  parameters:
    salary: {from: 30000, to: 44000, step: 2000}
    charges: [20, 25, 30]
    tools: [1500, 2500, 3500]
  prompt: >-
    Nils wants to hire a brewer on €{{salary}} a year. Employer charges add {{charges}}% of the salary, and equipment
    and training cost €{{tools}} a year. What yearly cost should he budget? Answer in whole euros.
  answer: salary * (100 + charges) / 100 + tools
  tolerance: 0
  unit: €
  mistakes:
    - answer: salary + tools
      feedback: The employer's charges are missing.
    - answer: salary * (100 + charges) / 100
      feedback: Equipment and training are missing.
  feedback: Add everything that the firm pays because of this hire.
  hints:
    - The percentage applies to the salary alone.
  solution: >-
    €{{salary}} + €{{salary * charges / 100}} in charges + €{{tools}} = €{{salary * (100 + charges) / 100 + tools}}.

- key: hiring-2
  type: single
  concepts: [hiring]
  level: 1
  prompt: >-
    Olivia must choose one of four candidates to answer customers' messages at her plant shop. Which method will tell
    her most about who can do the job?
  options:
    - key: a
      text: Have a relaxed coffee with each, and see who fits in best
      feedback: A free chat mostly measures how much she likes them.
    - key: b
      text: Rank them by the reputation of their university
      feedback: That says little about how they treat an upset customer.
    - key: c
      text: Score their written replies to the same three real complaints
      correct: true
    - key: d
      text: Ask each to rate their own people skills
      feedback: That measures confidence, which is easy to put on.
  hints:
    - Which method looks most like the work itself?
  solution: >-
    A work sample, the same for all and scored against a guide, shows the skill directly and allows a fair comparison.

- key: hiring-3
  type: ordering
  concepts: [hiring]
  level: 1
  prompt: Pavel is hiring his first salesperson. Put his steps in order.
  options:
    - key: a
      text: Write down the results that the job must deliver
    - key: b
      text: Design a work sample to test for those results
    - key: c
      text: Score every candidate on the work sample
    - key: d
      text: Check the top scorer's references
    - key: e
      text: Make an unconditional offer
  feedback: Each step needs something from the one before it.
  hints:
    - He cannot design a test until he knows what it is for.
  solution: >-
    The results define the test, the test finds the best candidate, and references are checked before he commits.

- key: hiring-4
  type: numeric
  concepts: [hiring]
  level: 2
  parameters:
    cash: {from: 140000, to: 220000, step: 20000}
    burn: {from: 7000, to: 11000, step: 1000}
    salary: [38400, 48000, 57600]
  prompt: >-
    Rania's translation firm has €{{cash}} and burns €{{burn}} a month. A developer would cost €{{salary}} a year
    in salary, plus 25% in employer charges, and bring no new income yet. What would her runway be with this hire?
    Answer in months, to one decimal.
  answer: round(cash / (burn + salary * 1.25 / 12), 1)
  tolerance: 0.1
  unit: months
  mistakes:
    - answer: round(cash / (burn + salary / 12), 1)
      feedback: The employer's charges are part of the burn too.
    - answer: round(cash / burn, 1)
      feedback: That is her runway without the hire.
  feedback: Add the hire's full monthly cost to the burn before dividing.
  hints:
    - Turn the full yearly cost into a monthly one.
  solution: >-
    The developer costs €{{salary * 1.25 / 12}} a month, so the burn becomes €{{burn + salary * 1.25 / 12}}. The cash
    lasts {{round(cash / (burn + salary * 1.25 / 12), 1)}} months.

- key: hiring-5
  type: single
  concepts: [hiring]
  level: 2
  prompt: >-
    Stefan's new designer has sent two client drafts late this month. Her work is otherwise good, and he has said
    nothing so far. What should he do?
  options:
    - key: a
      text: Note both cases, and raise them at her yearly review
      feedback: She cannot correct what she does not hear about for months.
    - key: b
      text: Tell her privately what the delays caused, ask why, and agree a fix
      correct: true
    - key: c
      text: Remind the whole team that some people need to be more professional
      feedback: A vague public remark worries everyone and tells her nothing specific.
    - key: d
      text: Quietly finish her drafts himself from now on
      feedback: He takes on her job, and she learns nothing.
  hints:
    - Useful feedback is something that she can act on this week.
  solution: >-
    Prompt, private and specific feedback lets them find the cause and agree a change while the problem is small.

- key: hiring-6
  type: multiple
  concepts: [hiring]
  level: 2
  prompt: >-
    Tala is interviewing for a warehouse lead who must work Saturdays. Which questions should she put to every candidate?
    Choose all that apply.
  options:
    - key: a
      text: “How old are you, given the lifting?”
      feedback: Age does not show whether someone can do the lifting.
    - key: b
      text: “Can you work the Saturday shift?”
      correct: true
    - key: c
      text: “Does your religion put any limits on what you do at weekends?”
      feedback: That asks about belief, when only availability matters. It invites discrimination.
    - key: d
      text: “How did you handle a delivery that went badly wrong?”
      correct: true
    - key: e
      text: “Are you planning to have children soon?”
      feedback: Family plans do not show who can do the job, and choosing by them is discrimination.
  feedback: Keep to the job's requirements and to evidence of skill.
  hints:
    - Does the question ask about the work, or about the person's private life?
  solution: >-
    Availability and past handling of problems bear directly on the job. Religion, family plans and age do not.

- key: hiring-7
  type: single
  concepts: [hiring, runway]
  level: 3
  parameters:
    cost: {from: 4000, to: 6500, step: 500}
  prompt: >-
    Umar's firm has €{{cost * 4}} and just breaks even, with no funding in sight. A salesperson would cost €{{cost}}
    a month in all. She would add nothing for six months, then €{{cost * 3}} of contribution a month. What should
    he decide?
  options:
    - key: a
      text: >-
        Hire: she earns more than she costs in year one
      feedback: True on paper, but follow the bank balance month by month.
    - key: b
      text: >-
        Hire: the firm breaks even, so runway is no limit
      feedback: It breaks even only until her pay is added.
    - key: c
      text: >-
        Wait: she would never earn back what she costs
      feedback: Once she is selling, she brings in three times her cost.
    - key: d
      text: >-
        Wait: cash would run out before she sells
      correct: true
  hints:
    - How much does the firm pay out before her first sale?
  solution: >-
    Six months cost €{{cost * 6}}, and he has €{{cost * 4}}. The hire would be profitable, but the firm would run
    out of cash after four months. He needs more cash first.

- key: hiring-8
  type: numeric
  concepts: [hiring]
  level: 3
  parameters:
    gap: {from: 6000, to: 12000, step: 1000}
    options: [4000, 5000, 8000]
    strike: [1, 2, 3]
  prompt: >-
    Vera is offered a start-up job that pays €{{gap}} a year less than her present one, plus {{options}} options with
    a strike price of €{{strike}}. She earns them by staying four years. What must a share then sell for to make up
    four years of lost pay? Ignore tax and interest. Answer in euros, to two decimals.
  answer: strike + 4 * gap / options
  tolerance: 0.01
  unit: €
  mistakes:
    - answer: 4 * gap / options
      feedback: She has to pay the strike price for each share.
    - answer: strike + gap / options
      feedback: That makes up only one year of lost pay.
  feedback: The gain on all her options must equal all the pay that she gives up.
  hints:
    - Each option gains the share price less the strike price.
  solution: >-
    She gives up €{{4 * gap}}, so each option must gain €{{4 * gap / options:.2f}}. With the strike price, a share
    must sell for €{{strike + 4 * gap / options:.2f}}.

- key: hiring-9
  type: numeric
  concepts: [hiring]
  level: 2
  held_out: true
  parameters:
    salary: {from: 32000, to: 44000, step: 4000}
    price: [320, 360, 400]
    margin: [100, 120, 150]
  prompt: >-
    Wei is considering a salesperson for his office-chair firm, on €{{salary}} a year plus 25% in employer charges.
    A chair sells for €{{price}} and has variable costs of €{{price - margin}}. How many extra chairs a year must
    the hire sell to cover her cost? Round up to a whole chair.
  answer: ceil(salary * 1.25 / margin)
  tolerance: 0
  unit: chairs
  mistakes:
    - answer: ceil(salary * 1.25 / price)
      feedback: Part of each sale pays for the chair itself.
    - answer: ceil(salary / margin)
      feedback: The hire costs more than her salary.
  feedback: Divide her full cost by what each chair contributes.
  hints:
    - What does one chair leave after its variable costs?
  solution: >-
    She costs €{{salary * 1.25}} and each chair leaves €{{margin}}, so she must sell {{ceil(salary * 1.25 / margin)}}
    chairs.

- key: hiring-10
  type: numeric
  concepts: [hiring]
  level: 1
  parameters:
    months: {from: 5, to: 12, step: 1}
    burn: [6000, 8000, 9000]
    cost: [3000, 4000, 5000]
  prompt: >-
    Katalin's games studio has €{{months * (burn + cost)}} in the bank and burns €{{burn}} a month. An artist would cost
    €{{cost}} a month in all, and bring in no income yet. Before making an offer, she checks how long the cash would
    last with the hire. How many months is that? Give a whole number.
  answer: months
  tolerance: 0
  unit: months
  mistakes:
    - answer: months * (burn + cost) / burn
      feedback: That is her runway without the artist.
    - answer: months * (burn + cost) / cost
      feedback: The studio's other spending continues.
  feedback: A hire adds to the monthly burn.
  hints:
    - How much would leave the bank each month with the artist?
  solution: >-
    Her burn becomes €{{burn + cost}} a month. €{{months * (burn + cost)}} ÷ €{{burn + cost}} = {{months}} months.
