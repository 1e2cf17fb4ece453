- key: opportunity-screening-1
  type: numeric
  concepts: [opportunity-screening]
  level: 1
  parameters:
    demand: {from: 7, to: 9, step: 1}
    margin: {from: 3, to: 5, step: 1}
    fit: {from: 4, to: 6, step: 1}
  prompt: >-
    Sofia screens ideas with these weights: demand 50%, margin 30% and fit 20%. Her idea for a dog-grooming van
    in Athens scores {{demand}} for demand, {{margin}} for margin and {{fit}} for fit. What weighted score should
    go on her shortlist, to one decimal place?
  answer: 0.5 * demand + 0.3 * margin + 0.2 * fit
  tolerance: 0.05
  unit: points
  mistakes:
    - answer: (demand + margin + fit) / 3
      feedback: A plain average treats the three criteria as equally important.
    - answer: demand + margin + fit
      feedback: The scores need weighting before you add them.
  feedback: Each score counts in proportion to its weight.
  hints:
    - A weight of 50% means multiplying by 0.5.
  solution: >-
    0.5 × {{demand}} + 0.3 × {{margin}} + 0.2 × {{fit}} = {{0.5 * demand + 0.3 * margin + 0.2 * fit:.1f}}.

- key: opportunity-screening-2
  type: matching
  concepts: [opportunity-screening]
  level: 1
  prompt: Arjun has rejected four ideas. Match each finding to the test that the idea failed.
  options:
    - key: a
      text: Parents say that school runs are no trouble, and none signs up
      match: Desirable
    - key: b
      text: No existing drone can lift the load
      match: Feasible
    - key: c
      text: Each meal costs €11 to deliver, and keen buyers will pay at most €8
      match: Viable
    - key: d
      text: Others profit from selling to farmers, but he knows none and dislikes the work
      match: Fit
  feedback: Ask whether the obstacle is the customer, the technology, the money or the founder.
  hints:
    - One of these ideas might be good in somebody else's hands.
  solution: >-
    No demand fails desirability. No suitable drone fails feasibility. Cost above price fails viability. The farm
    idea works, but not for Arjun.

- key: opportunity-screening-3
  type: single
  concepts: [opportunity-screening]
  level: 1
  prompt: >-
    Camille must start earning within six months. She finds one weakness in each of four ideas. Which weakness
    should knock its idea out?
  options:
    - key: a
      text: The baby monitor needs a two-year approval before any sale
      correct: true
    - key: b
      text: The walking tours already have two competitors in the town
      feedback: Competitors suggest that there is demand. They do not prevent her from selling.
    - key: c
      text: The catering service needs a one-day food hygiene course
      feedback: This can be fixed cheaply, well within her time.
    - key: d
      text: The translation service has no website or brand name yet
      feedback: She could put that right in a few days.
  hints:
    - Which weakness can she not fix within her limit?
  solution: >-
    A two-year approval makes earning within six months impossible. The other weaknesses are normal or cheap to
    fix.

- key: opportunity-screening-4
  type: text
  concepts: [opportunity-screening]
  level: 2
  parameters:
    top: {from: 8, to: 9, step: 1}
    low: {from: 4, to: 5, step: 1}
  prompt: |-
    Mateo has €10,000 and cannot raise more. He weights demand 70% and margin 30%.

    | Idea | Demand | Margin | Start-up cost |
    | --- | --- | --- | --- |
    | Brewery | 9 | {{top}} | €45,000 |
    | Tutoring | {{low}} | 10 | €1,000 |
    | Catering | {{top}} | {{low}} | €8,000 |
    | Repairs | 6 | 6 | €4,000 |

    Which idea should lead his shortlist? Type its name.
  accepted: [Catering, The catering, Catering idea]
  mistakes:
    - answer: Brewery
      feedback: A high score cannot make up for a failed knock-out.
    - answer: Tutoring
      feedback: The two criteria do not count equally.
    - answer: Repairs
      feedback: Balanced scores are not always the highest once they are weighted.
  feedback: Screen in two passes, then type one name from the table.
  hints:
    - Remove what he cannot do before you score anything.
  solution: >-
    The brewery is beyond his means. Catering scores {{0.7 * top + 0.3 * low:.1f}}, tutoring {{0.7 * low + 3:.1f}}
    and repairs 6.0, so catering leads.

- key: opportunity-screening-5
  type: numeric
  concepts: [opportunity-screening]
  level: 2
  parameters:
    chance: [30, 35, 40]
    gain: {from: 40000, to: 70000, step: 10000}
    loss: {from: 6000, to: 12000, step: 2000}
  prompt: >-
    Linh's firm in Da Nang is screening a new line of bamboo furniture. From similar launches, she puts the chance
    of success at {{chance}}%. Success would bring a net gain of €{{gain}}. Failure would lose €{{loss}}, which
    the firm can bear. What expected value should she compare with her other ideas, in whole euros?
  answer: (chance * gain - (100 - chance) * loss) / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: chance * gain / 100
      feedback: That leaves out the failures.
    - answer: chance * gain / 100 - loss
      feedback: The gain is already net, and the loss happens only if the line fails.
  feedback: Weight each outcome by its own chance.
  hints:
    - What is the chance of failure?
  solution: >-
    {{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance) * loss) / 100}}.

- key: opportunity-screening-6
  type: single
  concepts: [opportunity-screening]
  level: 2
  prompt: >-
    Ten years ago, a start-up selling soil sensors to small farms failed: farmers wanted them, but each cost €400
    to make. Tendai wants to revive the idea. Which finding gives him the best reason to keep it on his shortlist?
  options:
    - key: a
      text: The old firm's founders have left the industry
      feedback: Their absence does not remove what defeated them.
    - key: b
      text: A sensor of the same quality now costs €25 to make
      correct: true
    - key: c
      text: Farmers still say that they would like them
      feedback: They wanted them last time too, and the firm failed.
    - key: d
      text: Investors are keen on agricultural start-ups
      feedback: Funding would pay for losses without curing them.
  hints:
    - What killed the idea last time?
  solution: >-
    Cost was the fatal flaw. A fall from €400 to €25 removes it and answers the question "why now?".

- key: opportunity-screening-7
  type: single
  concepts: [opportunity-screening]
  level: 3
  parameters:
    lead: [7.1, 7.2, 7.3]
    second: lead - 0.2
  prompt: >-
    Astrid's scorecard gives sauna hire {{lead:.1f}} and kayak tours {{second:.1f}}. Demand carries half the weight,
    and she guessed both demand scores to within about two points. Either idea would take all her savings. She
    has a month before she must commit. What should she do?
  options:
    - key: a
      text: Gather evidence of demand for both, then score them again
      correct: true
    - key: b
      text: Commit to sauna hire, since the scorecard was built to decide
      feedback: How far would the total move if one guess were a single point out?
    - key: c
      text: Lower the weight on demand until one idea is clearly ahead
      feedback: Demand is no less important because she knows little about it.
    - key: d
      text: Add more criteria, so that the totals become more precise
      feedback: More guesses do not repair the guess that matters most.
  hints:
    - Compare the gap with the effect of one point of demand.
  solution: >-
    One point of demand moves a total by 0.5, and the gap is only 0.2. The ranking is within her guessing error,
    and she has time to reduce it.

- key: opportunity-screening-8
  type: numeric
  concepts: [opportunity-screening, entrepreneurial-mindset]
  level: 3
  parameters:
    loss: {from: 4000, to: 8000, step: 1000}
    times: [3, 4, 7, 9]
    gain: loss * times
    limit: loss + 2000
  prompt: >-
    Omar can afford to lose €{{limit}}. A date-syrup factory would gain €400,000 or lose €90,000. A date-syrup
    stall would gain €{{gain}} or lose €{{loss}}. He first drops any idea whose loss he cannot afford. For the
    idea that remains, at what chance of success is the expected value exactly zero? Give a percentage to one
    decimal place.
  answer: 100 * loss / (gain + loss)
  tolerance: 0.05
  unit: '%'
  mistakes:
    - answer: 100 * loss / gain
      feedback: He does not suffer the loss when he succeeds, so both outcomes need weighting.
    - answer: round(100 * 90000 / 490000, 1)
      feedback: Could he survive the failure of that idea?
  feedback: Find the chance at which the weighted gain equals the weighted loss.
  hints:
    - Apply his limit first.
    - Solve p × gain = (1 − p) × loss.
  solution: >-
    Only the stall is affordable. It breaks even at {{loss}} ÷ ({{gain}} + {{loss}}) = {{100 * loss / (gain +
    loss):.1f}}%. It can be worth trying even though it will probably fail.

- key: opportunity-screening-9
  type: numeric
  concepts: [opportunity-screening]
  level: 2
  held_out: true
  parameters:
    chance: [20, 25, 30]
    gain: {from: 80000, to: 120000, step: 10000}
    loss: {from: 5000, to: 10000, step: 2500}
    sure: {from: 3000, to: 7000, step: 1000}
  prompt: >-
    Giulia's design studio has time for one project. A routine contract brings a certain profit of €{{sure}}.
    Launching its own lamp has a {{chance}}% chance of a net gain of €{{gain}}; otherwise it loses €{{loss}},
    which the studio can bear. By how much does the lamp's expected value exceed the contract's profit, in whole
    euros?
  answer: (chance * gain - (100 - chance) * loss) / 100 - sure
  tolerance: 0
  unit: €
  mistakes:
    - answer: (chance * gain - (100 - chance) * loss) / 100
      feedback: That is the lamp alone. Now compare it with the contract.
    - answer: chance * gain / 100 - sure
      feedback: The lamp can also lose money.
  feedback: Weight both of the lamp's outcomes before you compare.
  hints:
    - Start with the lamp's expected value.
  solution: >-
    The lamp is worth {{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance)
    * loss) / 100}}. That is €{{(chance * gain - (100 - chance) * loss) / 100 - sure}} more than the contract.

- key: opportunity-screening-10
  type: numeric
  concepts: [opportunity-screening]
  level: 1
  parameters:
    chance: [30, 40, 60]
    gain: {from: 20000, to: 40000, step: 5000}
    loss: [4000, 6000, 8000]
  prompt: >-
    Hamza's print shop could add a line of wedding stationery. From similar launches, he sees a {{chance}}% chance of a
    net gain of €{{gain}}. Otherwise he loses €{{loss}}, which he can bear. What expected value should he put on his
    shortlist, in whole euros?
  answer: (chance * gain - (100 - chance) * loss) / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: chance * gain / 100
      feedback: That leaves out the chance of a loss.
    - answer: chance * gain / 100 - loss
      feedback: The loss is not certain, so weight it by its chance too.
  feedback: Weight each result by its chance.
  hints:
    - If he gains {{chance}}% of the time, how often does he lose?
  solution: >-
    {{chance}}% × €{{gain}} − {{100 - chance}}% × €{{loss}} = €{{(chance * gain - (100 - chance) * loss) / 100}}.
