- key: outcome-1
  code: IE.1
  framework: Innovation and Entrepreneurship course outcomes
  subject: Management
  level: evaluate
  statement: Identify problems worth solving, and judge opportunities by their evidence and by the loss that
    one can afford.

- key: outcome-2
  code: IE.2
  framework: Innovation and Entrepreneurship course outcomes
  subject: Design
  level: create
  statement: Generate a range of solutions to a problem, and say what kind of innovation each is.

- key: outcome-3
  code: IE.3
  framework: Innovation and Entrepreneurship course outcomes
  subject: Marketing
  level: create
  statement: Define a customer segment, interview its members and write a value proposition for it.

- key: outcome-4
  code: IE.4
  framework: Innovation and Entrepreneurship course outcomes
  subject: Economics
  level: analyse
  statement: Estimate the size of a market, and analyse its competitors and substitutes.

- key: outcome-5
  code: IE.5
  framework: Innovation and Entrepreneurship course outcomes
  subject: Design
  level: create
  statement: Build a minimum viable product that tests the riskiest assumption, and decide from the result
    whether to pivot.

- key: outcome-6
  code: IE.6
  framework: Innovation and Entrepreneurship course outcomes
  subject: Statistics
  level: analyse
  statement: Design a fair experiment, and interpret its conversion rates.

- key: outcome-7
  code: IE.7
  framework: Innovation and Entrepreneurship course outcomes
  subject: Management
  level: create
  statement: Assemble a business model whose revenue and sales channels suit its customers.

- key: outcome-8
  code: IE.8
  framework: Innovation and Entrepreneurship course outcomes
  subject: Finance
  level: apply
  statement: Classify costs, set a price, and calculate the contribution margin and the break-even point.

- key: outcome-9
  code: IE.9
  framework: Innovation and Entrepreneurship course outcomes
  subject: Marketing
  level: analyse
  statement: Use acquisition cost, retention and lifetime value to judge whether growth will last and pay.

- key: outcome-10
  code: IE.10
  framework: Innovation and Entrepreneurship course outcomes
  subject: Finance
  level: apply
  statement: Tell profit from cash, and forecast working capital and runway under several scenarios.

- key: outcome-11
  code: IE.11
  framework: Innovation and Entrepreneurship course outcomes
  subject: Finance
  level: evaluate
  statement: Compare sources of funding by their cost, their risk and the control that they leave.

- key: outcome-12
  code: IE.12
  framework: Innovation and Entrepreneurship course outcomes
  subject: Finance
  level: analyse
  statement: Work out how a valuation, an investment's terms and vesting change what each owner holds.

- key: outcome-13
  code: IE.13
  framework: Innovation and Entrepreneurship course outcomes
  subject: Management
  level: apply
  statement: Plan the roles, hiring and operations of a team as it grows.

- key: outcome-14
  code: IE.14
  framework: Innovation and Entrepreneurship course outcomes
  subject: Management
  level: apply
  statement: Pitch a venture with evidence, and negotiate an agreement with a partner.

- key: outcome-15
  code: IE.15
  framework: Innovation and Entrepreneurship course outcomes
  subject: Law
  level: understand
  statement: Explain how legal form, contracts and intellectual property protect and bind a venture.

- key: outcome-16
  code: IE.16
  framework: Innovation and Entrepreneurship course outcomes
  subject: Management
  level: evaluate
  statement: Evaluate a venture's responsibilities, and the evidence for its social impact.
