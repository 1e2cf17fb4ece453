- key: riskiest-assumption-1
  type: single
  concepts: [riskiest-assumption]
  level: 1
  prompt: >-
    Olivia plans to rent baby clothes by monthly subscription in Dublin, where nobody has tried it. She has run
    an online shop before and has written quotes from suppliers. Which assumption should she test first?
  options:
    - key: a
      text: She can build a website that takes monthly payments
      feedback: She has done much the same before, and so have many others.
    - key: b
      text: Suppliers will sell her the clothes at the expected price
      feedback: She already has written evidence for this.
    - key: c
      text: Parents will pay to dress babies in rented clothes
      correct: true
    - key: d
      text: Parents will prefer green packaging to plain white
      feedback: If she is wrong about this, the business carries on.
  hints:
    - Which one is both unproven and fatal?
  solution: >-
    Without paying parents there is no business, and she has no evidence of them. The rest are either supported
    or minor.

- key: riskiest-assumption-2
  type: matching
  concepts: [riskiest-assumption]
  level: 1
  prompt: >-
    Karim plans to sell insect-based feed to fish farms in Egypt. Match each assumption to the kind of risk that
    it carries.
  options:
    - key: a
      text: Farmers want to replace their present feed
      match: Demand
    - key: b
      text: Trade fairs will put him in front of enough farmers
      match: Channel
    - key: c
      text: The larvae will survive the summer heat
      match: Feasibility
    - key: d
      text: A tonne will cost less to make than it sells for
      match: Viability
  feedback: Ask what would go wrong if each were false.
  hints:
    - Would he lack interest, access, a product or a profit?
  solution: >-
    Wanting new feed is demand. Meeting farmers is the channel. Keeping larvae alive is feasibility. Cost against
    price is viability.

- key: riskiest-assumption-3
  type: numeric
  concepts: [riskiest-assumption]
  level: 1
  parameters:
    chance: [30, 40, 60]
    spend: {from: 20000, to: 50000, step: 5000}
    test: {from: 500, to: 1500, step: 250}
  prompt: >-
    Signe is about to spend €{{spend}} on fitting out a climbing café, none of it recoverable. She sees a {{chance}}%
    chance that there is too little demand, in which case she loses it all. A €{{test}} pop-up would reliably
    tell her beforehand. What is the test's expected worth after its cost, in whole euros?
  answer: chance * spend / 100 - test
  tolerance: 0
  unit: €
  mistakes:
    - answer: chance * spend / 100
      feedback: The test has to be paid for.
    - answer: spend - test
      feedback: The test prevents a loss only if demand really is too low.
  feedback: Weigh the loss that the test could prevent by its chance, then allow for the test's cost.
  hints:
    - How much does she expect to lose by going ahead untested?
  solution: >-
    {{chance}}% × €{{spend}} = €{{chance * spend / 100}} of expected loss avoided. Less €{{test}}, the test is
    worth €{{chance * spend / 100 - test}}.

- key: riskiest-assumption-4
  type: text
  concepts: [riskiest-assumption]
  level: 2
  parameters:
    permit: {from: 30, to: 45, step: 5}
    damage: {from: 50000, to: 70000, step: 10000}
    menu: {from: 70, to: 90, step: 10}
  prompt: |-
    Hugo lists the assumptions behind his floating restaurant. The tests cost about the same.

    | Assumption | Chance it is wrong | Loss if wrong |
    | --- | --- | --- |
    | Menu | {{menu}}% | €2,000 |
    | Location | 2% | €150,000 |
    | Permit | {{permit}}% | €{{damage}} |
    | Staffing | 50% | €9,000 |

    Which should he test first? Type its name.
  accepted: [Permit, The permit, Permits, Permit assumption]
  mistakes:
    - answer: Menu
      feedback: It is the most likely to be wrong, but how much would that matter?
    - answer: Location
      feedback: It would do the most damage, but how likely is that?
    - answer: Staffing
      feedback: Combine both columns for every row before you choose.
  feedback: Use both columns, then type one name from the table.
  hints:
    - Neither the highest chance nor the largest loss settles it alone.
  solution: >-
    Chance × loss gives menu €{{menu * 20}}, location €3,000, staffing €4,500 and permit €{{permit * damage /
    100}}. The permit is far the riskiest.

- key: riskiest-assumption-5
  type: single
  concepts: [riskiest-assumption]
  level: 2
  prompt: >-
    Dr Rahman's team hopes to make a €2 test that detects malaria from saliva. Clinics already buy millions of
    blood tests, and three have signed orders, provided that it is accurate. The team has never detected malaria
    in saliva. An adviser says "always test demand first". What should the team do next?
  options:
    - key: a
      text: Try to detect malaria in real saliva samples
      correct: true
    - key: b
      text: Interview fifty more clinics about their needs
      feedback: This adds evidence where they already have the most.
    - key: c
      text: Run adverts to measure interest in a saliva test
      feedback: Signed orders are already stronger evidence than clicks.
    - key: d
      text: Get factory quotes for a million test kits
      feedback: Quotes matter only once there is something to manufacture.
  hints:
    - Where does the team have no evidence at all?
  solution: >-
    Demand is supported by orders. Feasibility is fatal and unproven, so here it is the riskiest assumption, whatever
    the usual advice.

- key: riskiest-assumption-6
  type: numeric
  concepts: [riskiest-assumption]
  level: 2
  parameters:
    demand: [50, 60, 70]
    supply: [70, 80]
    permit: [80, 90]
  prompt: >-
    Paolo's plan for a night market needs three independent things to hold. He puts the chance of enough visitors
    at {{demand}}%, of enough stallholders at {{supply}}% and of a licence at {{permit}}%. He tells his partner
    that the plan is "about {{round((demand + supply + permit) / 30) * 10}}% safe". What chance of all three holding
    should he give her instead? Give a percentage to one decimal place.
  answer: demand * supply * permit / 10000
  tolerance: 0.05
  unit: '%'
  mistakes:
    - answer: (demand + supply + permit) / 3
      feedback: An average ignores that any single failure ends the plan.
    - answer: demand
      feedback: Even if the visitors come, two other things can go wrong.
  feedback: The plan works only when every assumption holds.
  hints:
    - Take a share of a share of a share.
  solution: >-
    {{demand / 100}} × {{supply / 100}} × {{permit / 100}} = {{demand * supply * permit / 10000:.1f}}%, lower
    than any one of the three.

- key: riskiest-assumption-7
  type: numeric
  concepts: [riskiest-assumption]
  level: 3
  parameters:
    cheap: {from: 400, to: 1000, step: 200}
    dear: {from: 6000, to: 12000, step: 2000}
    fail: [30, 40, 60]
  prompt: >-
    Anika's seaweed packaging rests on two independent, fatal assumptions, each with a {{fail}}% chance of being
    wrong. A demand test costs €{{cheap}} and a laboratory test €{{dear}}. She will run one at a time, and stop
    if one fails. She would enjoy starting in the laboratory. How much lower is her expected spending on tests
    if she starts with demand, in whole euros?
  answer: fail * (dear - cheap) / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: dear - cheap
      feedback: If the first test passes, she still pays for the second.
    - answer: fail * dear / 100
      feedback: Starting in the laboratory sometimes saves the cost of the other test too.
  feedback: Work out the expected spending for each order, then compare.
  hints:
    - She always pays for the first test, and pays for the second only if the first passes.
  solution: >-
    Demand first: €{{cheap}} + {{100 - fail}}% × €{{dear}} = €{{cheap + (100 - fail) * dear / 100}}. Laboratory
    first: €{{dear}} + {{100 - fail}}% × €{{cheap}} = €{{dear + (100 - fail) * cheap / 100}}. She saves €{{fail
    * (dear - cheap) / 100}}.

- key: riskiest-assumption-8
  type: single
  concepts: [riskiest-assumption]
  level: 3
  parameters:
    orders: {from: 120, to: 200, step: 20}
  prompt: >-
    Jamal's service delivers home-cooked meals. Demand was his great worry, but {{orders}} customers have now
    prepaid. So far his mother has cooked everything, unpaid. The plan needs 30 home cooks who will accept €4
    a meal, and he has asked none. Another demand test would be quick and would please investors. What should
    he test now?
  options:
    - key: a
      text: Whether demand is just as strong in a second district
      feedback: This is likely to bring good news, but about something that already has support.
    - key: b
      text: Whether cooks will sign up and stay at €4 a meal
      correct: true
    - key: c
      text: Whether his mother can cook twice as many meals
      feedback: Even if she can, the plan does not rest on her.
    - key: d
      text: Whether a referral code brings in orders more cheaply
      feedback: Cheaper orders are no use if they cannot be fulfilled.
  hints:
    - The ranking of risks changes as evidence arrives.
  solution: >-
    The prepayments have reduced the demand risk. The supply of cooks is now the assumption that is both fatal
    and untested.

- key: riskiest-assumption-9
  type: multiple
  concepts: [riskiest-assumption]
  level: 2
  held_out: true
  prompt: >-
    Wei plans to sell refurbished laptops to schools. She wants assumptions that a test could clearly prove wrong.
    Which of these are ready to test as written? Choose all that apply.
  options:
    - key: a
      text: At least 4 of 20 heads visited will order by June
      correct: true
    - key: b
      text: Plenty of teachers will recommend us sooner or later
      feedback: Without a number or a date, she could wait for ever.
    - key: c
      text: We can refurbish 10 laptops in a week for under €90 each
      correct: true
    - key: d
      text: Schools care a great deal about sustainability these days
      feedback: No action or number would show this to be false.
    - key: e
      text: Our quality will be seen as excellent
      feedback: It does not say by whom, or how that would show.
  hints:
    - For each, ask what result would count as a failure.
  solution: >-
    The two statements with an action, a number and a time limit can fail. The others can be defended whatever
    happens.

- key: riskiest-assumption-10
  type: numeric
  concepts: [riskiest-assumption]
  level: 1
  parameters:
    chance: [30, 35, 40, 45]
    loss: {from: 20000, to: 50000, step: 5000}
    likely: [60, 70, 75]
    small: [2000, 3000, 4000]
  prompt: >-
    Ruaridh plans a seaweed snack. He sees a {{likely}}% chance that his packaging is wrong, which would cost
    €{{small}}. He sees a {{chance}}% chance that shoppers will not buy, which would cost €{{loss}}. He ranks risks by
    chance times damage. What is that figure for the one that he should test first, in whole euros?
  answer: chance * loss / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: likely * small / 100
      feedback: That risk is likelier, but compare the damage too.
    - answer: loss
      feedback: That damage is not certain. Weight it by its chance.
  feedback: Work out the figure for both risks, then compare them.
  hints:
    - The likeliest mistake need not be the riskiest.
  solution: >-
    Packaging gives {{likely}}% × €{{small}} = €{{likely * small / 100}}. Demand gives {{chance}}% × €{{loss}} =
    €{{chance * loss / 100}}, so he should test demand first.
