- key: pricing-1
  type: numeric
  concepts: [pricing]
  level: 1
  parameters:
    rival: {from: 320, to: 480, step: 40}
    saving: {from: 90, to: 150, step: 20}
    cost: {from: 60, to: 100, step: 10}
  prompt: >-
    Farmers pay €{{rival}} a season for the usual crop spray. Thabo's spray works just as well and also saves them
    €{{saving}} a season in labour. It costs him €{{cost}} to make. At what price per season would a farmer be exactly
    as well off with either spray? Answer in whole euros.
  answer: rival + saving
  tolerance: 0
  unit: €
  mistakes:
    - answer: saving
      feedback: The farmer also stops paying for the usual spray.
    - answer: cost + saving
      feedback: Thabo's cost does not affect what the spray is worth to a farmer.
    - answer: rival - saving
      feedback: Saving labour makes his spray worth more, not less.
  feedback: Look at it from the farmer's side only.
  hints:
    - What does a farmer stop paying for after switching?
  solution: >-
    The farmer avoids €{{rival}} of spray and €{{saving}} of labour, so the ceiling is €{{rival + saving}}. Thabo should
    price somewhat below it.

- key: pricing-2
  type: single
  concepts: [pricing]
  level: 1
  prompt: Aiko must choose between €19 and €29 for her online drawing class. Which evidence should she trust most?
  options:
    - key: a
      text: A survey asking followers what they would pay
      feedback: Naming a price costs people nothing, so it predicts poorly.
    - key: b
      text: Purchases from sales pages showing each price
      correct: true
    - key: c
      text: The hours that she spent recording the lessons
      feedback: Her effort does not tell her what the class is worth to a buyer.
    - key: d
      text: A vote among her friends on the fairer price
      feedback: Friends are kind, and they are not spending their own money.
  hints:
    - In which case does someone give something up?
  solution: >-
    Real purchases show what people will pay. Opinions cost nothing, and her own effort says nothing about demand.

- key: pricing-3
  type: numeric
  concepts: [pricing]
  level: 1
  parameters:
    cost: [4.2, 4.8, 5.4, 6, 6.6, 7.2]
    margin: [40, 60, 70]
  prompt: >-
    A ceramic mug costs Pavel €{{cost:.2f}} to make. He wants a margin of {{margin}}% of the selling price. What price
    should he set, before sales tax? Answer in euros to two decimal places.
  answer: cost * 100 / (100 - margin)
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: cost * (100 + margin) / 100
      feedback: That is a mark-up on cost. A margin is a share of the price.
    - answer: cost * 100 / margin
      feedback: That makes the cost, not the margin, the stated share of the price.
  feedback: >-
    Check your price: is the part left after cost the right share of it?
  hints:
    - What percentage of the price is left to cover the cost?
  solution: >-
    Cost must be {{100 - margin}}% of the price. €{{cost:.2f}} ÷ {{(100 - margin) / 100:.2f}} =
    €{{cost * 100 / (100 - margin):.2f}}.

- key: pricing-4
  type: text
  concepts: [pricing]
  level: 2
  parameters:
    cost: {from: 10, to: 16, step: 1}
    scale: {from: 8, to: 15, step: 1}
  prompt: |-
    Camille tested three prices for her flower box on equal groups of visitors. Each box costs her €{{cost}}. Type the name of the test whose price she should adopt to earn the most.

    | Test | Price | Boxes sold |
    | --- | --- | --- |
    | Daisy | €20 | {{10 * scale}} |
    | Iris | €30 | {{6 * scale}} |
    | Tulip | €40 | {{3 * scale}} |
  accepted:
    - Iris
    - Test Iris
    - Iris test
    - The Iris test
    - >-
      30
    - €30
  mistakes:
    - answer: Daisy
      feedback: That has the most buyers and revenue, but every box has a cost.
    - answer: Tulip
      feedback: That leaves the most per box. Count the boxes too.
  feedback: Type one test's name from the table.
  hints:
    - Take the cost off each price before multiplying.
  solution: >-
    Daisy leaves €{{(20 - cost) * 10 * scale}}, Iris €{{(30 - cost) * 6 * scale}} and Tulip
    €{{(40 - cost) * 3 * scale}}. Iris earns the most, although Daisy has more revenue.

- key: pricing-5
  type: multiple
  concepts: [pricing]
  level: 2
  prompt: >-
    Agencies happily pay €60 a month for Omar's design tool, which they use in teams for client work. Students, who work
    alone on coursework, will pay only €10. Which limits on a €10 plan would keep agencies on the full price while still
    suiting students? Select all that apply.
  options:
    - key: a
      text: No printed welcome pack in the post
      feedback: An agency would gladly give that up to save €50 a month.
    - key: b
      text: No saving or exporting of any work
      feedback: Students could not hand in their coursework.
    - key: c
      text: No commercial use of the designs
      correct: true
    - key: d
      text: No shared team workspaces
      correct: true
    - key: e
      text: Proof of enrolment required at sign-up
      correct: true
  feedback: A good limit matters to one group and hardly at all to the other.
  hints:
    - >-
      Test each limit twice: on an agency, then on a student.
  solution: >-
    Agencies need commercial use and teamwork, and cannot prove enrolment. None of those limits hurts a student.
    Blocking exports ruins the plan for everyone, and a welcome pack holds nobody back.

- key: pricing-6
  type: single
  concepts: [pricing]
  level: 2
  parameters:
    cost: [150, 200, 250]
    rival: {from: 1200, to: 1800, step: 200}
    saving: {from: 2000, to: 4000, step: 1000}
  prompt: >-
    Sofia's software costs her €{{cost}} a year per clinic to run. Clinics now pay €{{rival}} a year for a rival, and
    hers would save each a further €{{saving}} a year in missed appointments. Which yearly price captures a good part of
    that value and still gives clinics a reason to switch?
  options:
    - key: a
      text: €{{rival + saving / 2}}, although that is far above the rival's price
      correct: true
    - key: b
      text: €{{2 * cost}}, which doubles what it costs her to run
      feedback: Her cost is only the floor. This ignores what clinics gain.
    - key: c
      text: €{{rival - 100}}, since a newcomer must undercut the rival
      feedback: Her product is worth more than the rival's, and this captures none of the difference.
    - key: d
      text: €{{rival + saving + cost}}, which is the full value plus her own cost
      feedback: At that price a clinic is better off staying where it is.
  hints:
    - Work out the price at which a clinic gains nothing by switching.
  solution: >-
    The ceiling is €{{rival}} + €{{saving}} = €{{rival + saving}}. At €{{rival + saving / 2}}, Sofia and the clinic each
    gain €{{saving / 2}} of the extra value.

- key: pricing-7
  type: numeric
  concepts: [pricing, cost-structure]
  level: 3
  parameters:
    units: {from: 120, to: 300, step: 60}
    cost: [55, 60, 65]
    cut: [10, 15, 20]
  prompt: >-
    Henrik sells {{units}} backpacks a month at €100, and each costs him €{{cost}}. His marketing adviser wants to cut
    the price by {{cut}}%. How many backpacks a month must he then sell to earn as much as now? Round up to a whole
    number.
  answer: ceil(units * (100 - cost) / (100 - cut - cost))
  tolerance: 0
  unit: backpacks
  mistakes:
    - answer: ceil(units * 100 / (100 - cut))
      feedback: That keeps revenue level, but each extra backpack has a cost.
    - answer: ceil(units * (100 + cut) / 100)
      feedback: The cut is a much larger share of his margin than of his price.
  feedback: Keep the total left after variable costs the same, and give the new total number sold.
  hints:
    - What does a backpack leave before the cut, and after it?
  solution: >-
    He now earns {{units}} × €{{100 - cost}} = €{{units * (100 - cost)}}. After the cut each leaves
    €{{100 - cut - cost}}, so he must sell {{ceil(units * (100 - cost) / (100 - cut - cost))}}.

- key: pricing-8
  type: single
  concepts: [pricing]
  level: 3
  parameters:
    units: {from: 240, to: 560, step: 80}
    cost: [6, 6.5, 7, 7.5]
    gain: units * 0.75 * (12 - cost) - units * (10 - cost)
  prompt: >-
    Beatriz delivers {{units}} lunches a week at €10, each costing her €{{cost:.2f}}. A trial shows that at €12 she
    would lose a quarter of her orders. Fixed costs would not change. She wants the highest profit. What should she do?
  options:
    - key: a
      text: >-
        Stay at €10: weekly profit would fall by €{{units}}
      feedback: That is the fall in revenue. Fewer lunches also cost less to make.
    - key: b
      text: >-
        Stay at €10: a 25% loss outweighs a 20% rise
      feedback: The rise is 20% of the price, but far more of what each lunch leaves.
    - key: c
      text: >-
        Charge €12: weekly profit rises by €{{gain}}
      correct: true
    - key: d
      text: >-
        Charge €12: weekly profit rises by €{{units * 1.5}}
      feedback: That counts the extra €2 but not the profit on the orders that she loses.
  hints:
    - Compare the total left after variable costs at each price.
  solution: >-
    Now: {{units}} × €{{10 - cost:.2f}} = €{{units * (10 - cost)}}. At €12: {{units * 0.75}} × €{{12 - cost:.2f}} =
    €{{units * 0.75 * (12 - cost)}}. Revenue falls, yet profit rises.

- key: pricing-9
  type: single
  concepts: [pricing]
  level: 2
  held_out: true
  parameters:
    rival: {from: 45, to: 70, step: 5}
    sharpen: [15, 20, 25, 30]
  prompt: >-
    A workshop pays €{{rival}} for a standard saw blade. Goran's blade lasts as long as three of them, but needs
    €{{sharpen}} of sharpening over its life. It costs him €35 to make. Above what price would the workshop be better
    off with standard blades?
  options:
    - key: a
      text: €{{3 * rival}}
      feedback: The workshop has another cost when it uses his blade.
    - key: b
      text: €{{3 * rival + sharpen}}
      feedback: Sharpening is a burden on the buyer, not a benefit.
    - key: c
      text: €{{35 + sharpen}}
      feedback: What the blade costs Goran does not matter to the workshop.
    - key: d
      text: €{{3 * rival - sharpen}}
      correct: true
  hints:
    - Compare the workshop's total spending over the life of one of his blades.
  solution: >-
    Three standard blades cost €{{3 * rival}}. His needs €{{sharpen}} of sharpening, so the ceiling is
    €{{3 * rival - sharpen}}.
