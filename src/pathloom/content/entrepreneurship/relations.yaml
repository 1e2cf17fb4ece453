- head: spotting-problems
  kind: prerequisite
  tail: opportunity-screening
  reason: Screening compares problems, so you need several real ones first.

- head: idea-generation
  kind: prerequisite
  tail: innovation-types
  reason: Knowing what kind of change an idea makes shows how rivals are likely to answer it.

- head: spotting-problems
  kind: prerequisite
  tail: customer-segments
  reason: A segment is a group of people who share a problem.

- head: customer-segments
  kind: prerequisite
  tail: customer-interviews
  reason: The segment decides whom to interview.

- head: opportunity-screening
  kind: prerequisite
  tail: market-sizing
  reason: A market is worth sizing once an idea has passed a first screen.

- head: customer-segments
  kind: prerequisite
  tail: competition
  reason: Your rivals are whatever your segment would use instead.

- head: customer-interviews
  kind: prerequisite
  tail: value-proposition
  reason: Interviews supply the need, in the customer's own words, that the offer promises to meet.

- head: competition
  kind: prerequisite
  tail: value-proposition
  reason: An offer's value is measured against the buyer's best alternative.

- head: riskiest-assumption
  kind: prerequisite
  tail: minimum-viable-product
  reason: The assumption to be tested decides what the first version must include.

- head: value-proposition
  kind: prerequisite
  tail: minimum-viable-product
  reason: The first version must deliver the main promise, and can leave out the rest.

- head: riskiest-assumption
  kind: prerequisite
  tail: experiment-design
  reason: An experiment turns an assumption into a prediction that can fail.

- head: experiment-design
  kind: prerequisite
  tail: conversion-funnels
  reason: A change in a conversion rate means something only in a fair comparison with enough people.

- head: minimum-viable-product
  kind: prerequisite
  tail: pivoting
  reason: What customers do with the first version is the evidence for changing course.

- head: experiment-design
  kind: prerequisite
  tail: pivoting
  reason: A pass mark set in advance keeps hope from deciding whether to carry on.

- head: value-proposition
  kind: prerequisite
  tail: business-model
  reason: Every other part of the model exists to deliver the promise, or to be paid for it.

- head: business-model
  kind: prerequisite
  tail: revenue-models
  reason: Who gets the value decides who can be charged, and for what.

- head: business-model
  kind: prerequisite
  tail: channels
  reason: A channel must suit the model's customers and leave enough of its margin.

- head: value-proposition
  kind: prerequisite
  tail: pricing
  reason: What the offer is worth to the buyer is the ceiling on its price.

- head: cost-structure
  kind: prerequisite
  tail: contribution-margin
  reason: The margin subtracts only variable costs, so they must first be told from fixed ones.

- head: revenue-models
  kind: prerequisite
  tail: churn
  reason: How often customers pay decides what counts as leaving, and what it costs.

- head: contribution-margin
  kind: prerequisite
  tail: lifetime-value
  reason: A customer is worth the margin on their purchases, not the revenue.

- head: runway
  kind: prerequisite
  tail: forecasting
  reason: A cash forecast extends the runway sum to months that differ from each other.

- head: break-even
  kind: prerequisite
  tail: forecasting
  reason: Each scenario's sales are judged against the level that covers the costs.

- head: entrepreneurial-mindset
  kind: prerequisite
  tail: bootstrapping
  reason: Growing on your own money puts affordable loss into practice.

- head: dilution
  kind: prerequisite
  tail: term-sheets
  reason: An investment's clauses change what each percentage of the company really pays.

- head: funding-sources
  kind: prerequisite
  tail: pitching
  reason: A lender, an investor and a grant maker each need to hear a different case.

- head: market-sizing
  kind: prerequisite
  tail: pitching
  reason: A backer needs a believable figure for how large the venture could become.

- head: founding-team
  kind: prerequisite
  tail: founder-equity
  reason: Shares should follow the work and risk that each founder has agreed to take on.

- head: dilution
  kind: prerequisite
  tail: founder-equity
  reason: The founders' split is the first line of the cap table, and every round shrinks it.

- head: runway
  kind: prerequisite
  tail: hiring
  reason: Every wage raises the burn rate and shortens the runway.

- head: founding-team
  kind: prerequisite
  tail: legal-form
  reason: How many owners there are, and the risk that they can bear, narrow the choice of form.

- head: innovation-types
  kind: prerequisite
  tail: intellectual-property
  reason: 'What is new decides which right can protect it: a patent, a trade mark or a secret.'

- head: pivoting
  kind: prerequisite
  tail: product-market-fit
  reason: Fit is usually reached by changing the offer or the segment until customers stay.

- head: growth-engines
  kind: prerequisite
  tail: scaling
  reason: The rate at which customers arrive sets the capacity that must be built.

- head: ethics
  kind: prerequisite
  tail: social-impact
  reason: Knowing who is affected decides which outcomes, and which harms, to measure.

- head: pricing
  kind: prerequisite
  tail: negotiation
  reason: Your costs and the buyer's value mark the range in which a deal can be made.

- head: pricing
  kind: applies-to
  tail: break-even
  reason: A higher price leaves more from each sale, so fewer sales cover the fixed costs.

- head: pricing
  kind: applies-to
  tail: contribution-margin
  reason: A discount comes wholly out of the margin, since the variable cost stays the same.

- head: customer-segments
  kind: applies-to
  tail: pricing
  reason: Groups that value an offer differently will pay different prices.

- head: experiment-design
  kind: applies-to
  tail: pricing
  reason: Offering two prices under like conditions shows what people really pay.

- head: experiment-design
  kind: applies-to
  tail: minimum-viable-product
  reason: A first version teaches little unless its measure and pass mark are set beforehand.

- head: market-sizing
  kind: applies-to
  tail: break-even
  reason: The sales needed to break even must be a believable share of the market.

- head: market-sizing
  kind: applies-to
  tail: forecasting
  reason: The buyers within reach put a ceiling on a sales forecast.

- head: channels
  kind: applies-to
  tail: contribution-margin
  reason: A shop's or a platform's commission is a variable cost of each sale.

- head: debt
  kind: related
  tail: cost-structure
  reason: Interest is a fixed cost, which is due in quiet months too.

- head: legal-form
  kind: applies-to
  tail: debt
  reason: The legal form, and any personal guarantee, decide who must repay if the business cannot.

- head: legal-form
  kind: applies-to
  tail: partnerships
  reason: A contract records what each partner owes, and how either can leave.

- head: legal-form
  kind: applies-to
  tail: hiring
  reason: Taking someone on creates a contract and an employer's duties.

- head: intellectual-property
  kind: related
  tail: competition
  reason: A trade mark or a patent limits what rivals may copy.

- head: hiring
  kind: related
  tail: cost-structure
  reason: A salary is a fixed cost, while paying by the job keeps it variable.

- head: scaling
  kind: related
  tail: working-capital
  reason: More sales tie up more cash in stock and invoices before customers pay.

- head: negotiation
  kind: applies-to
  tail: term-sheets
  reason: Valuation, preferences and control are traded against each other.

- head: ethics
  kind: applies-to
  tail: customer-interviews
  reason: People should know why they are being asked, and agree to how their words are used.

- head: churn
  kind: applies-to
  tail: forecasting
  reason: Next month's customers are this month's, less those who leave, plus those who join.

- head: competition
  kind: applies-to
  tail: pricing
  reason: Buyers compare a price with that of their next best choice.

- head: cost-structure
  kind: part-of
  tail: business-model
  reason: What it costs to deliver the offer is one block of the model.

- head: customer-segments
  kind: part-of
  tail: business-model
  reason: The model starts from whom it serves.

- head: forecasting
  kind: applies-to
  tail: debt
  reason: The bad scenario shows whether the repayments can still be met.

- head: churn
  kind: related
  tail: growth-engines
  reason: A venture grows only while it wins customers faster than it loses them.

- head: working-capital
  kind: applies-to
  tail: bootstrapping
  reason: Deposits and prompt payment let customers finance the business.

- head: experiment-design
  kind: prerequisite
  tail: social-impact
  reason: A comparison group shows what would have happened without the venture.
