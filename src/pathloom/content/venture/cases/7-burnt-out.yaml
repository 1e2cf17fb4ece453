key: burnt-out
kind: case
look: community
title: "Ladle: running on empty"
summary: Your team has worked every weekend for a year. The numbers look fine, and somebody is crying in the cold store.
story: >-
  You bring hot meals and ten minutes of talk to old people who live alone, and the council pays part of the bill. You
  never said no to anybody, and you never hired enough people. Now the meals come late, the talk has gone, and two
  drivers have asked for references. There is money in the bank. {cofounder} thinks that one more big push will do it.
names: {company: Ladle, giant: CaterCorp, discounter: PingMeals}
unit: quarter of meals
currency: £
turns: 4
opens: {marketing: 1, team: 1, partners: 1, dilemma: 1}
economy:
  salary: 7000
  overhead: 14000
  word_of_mouth: 0.25
  multiple: 6
  idea_value: 150000
  volatility: 0.06
  mishaps: 0
start:
  cash: 80000
  customers: 620
  price: 260
  sales: 161200
  churn: 0.17
  marketing: 18000
  quality: 0.6
  builders: 2
  sellers: 4
  morale: 0.26
  pace: 1.3
  receivables: 31000
goals:
  people: 620
  value: 580000
  survival_weight: 10
  customers_weight: 25
  value_weight: 20
  control_weight: 5
  team_weight: 40
segments:
  - key: elders
    title: Old people at home
    story: They stay for years if the same face comes at the same hour. They leave if it is rushed.
    size: 4500
    price: 310
    size_spread: 0.1
    price_spread: 0.04
    unit_cost: 155
    subsidy: 50
    lead_cost: 230
    selling: 0.4
    standard: 0.45
    churn: 0.08
    caseload: 108
partners:
  - key: volunteers
    title: The retired postmen's club
    story: They know every door and miss the walk. They need training, insurance and a great deal of tea.
    fee: 6000
    support: 0.3
    commission: 0.05
  - key: hospital
    title: The county hospital
    story: It would send you every patient who goes home alone. It does not ask whether you have room.
    fee: 6000
    reach: 0.012
    commission: 0.05
headlines:
  - {trend: market_up, text: "An icy month keeps everybody indoors."}
  - {trend: market_down, text: "The council's leaflet prints your number wrongly."}
  - {trend: giant, text: "{giant} wins the contract for the next county."}
  - {trend: discounter, text: "{discounter} leaves a fortnight of frozen dinners on the step."}
script: {1: the-cold-store, 2: the-hero, 3: the-council-calls}
dilemmas:
  - key: the-cold-store
    title: In the cold store
    character: cofounder
    concepts: [hiring]
    story: >-
      Your best driver has been sitting among the cabbages for twenty minutes. She says that she is fine. {cofounder}
      suggests a pizza evening, after the late shift, with a speech.
    hint: >-
      Tiredness comes from the load and the pace. A treat changes neither, so see what the rest of your plan does about
      them.
    choices:
      - key: pizza
        text: Order the pizza, and give the speech.
        outcome: They eat it standing up. Somebody falls asleep during "our journey".
        effects: {cost: 0.5, focus: 0.15, morale: 0.02}
      - key: temps
        text: Bring in an agency, and give everybody a week off.
        outcome: The agency gets lost a lot. Your people come back with faces.
        effects: {cost: 2.5, morale: 0.12}
      - key: list
        level: 2
        text: Close the list to newcomers for a while.
        outcome: Saying no is horrible. Going home at six is not.
        effects: {reputation: -0.24, morale: 0.12}
      - key: far
        level: 3
        text: Hand your farthest rounds to a charity nearby.
        outcome: You serve fewer people, and have time to take off your coat.
        effects: {customers: -0.11, morale: 0.1}

  - key: the-hero
    title: The hero
    character: mentor
    concepts: [founding-team, scaling]
    story: >-
      {cofounder} has not had a day off since the launch, and mentions it often. He checks every route himself, at
      midnight. "They copy him," says {mentor}. "And they wait for him."
    hint: >-
      A founder who does everything limits everybody. Weigh what it costs to share the load against how long you will
      gain from it.
    choices:
      - key: leaders
        text: Let the drivers run their own rounds.
        outcome: They change everything, and it works. He finds this hard to forgive.
        effects: {veto: 0.09, morale: 0.1, focus: 0.15}
      - key: planner
        text: Pay somebody to plan the routes.
        outcome: The vans stop passing each other. He sleeps, under protest.
        effects: {overhead: 0.95, unit_cost: -0.02, morale: 0.05}
      - key: medal
        level: 2
        text: Praise him in front of everybody.
        outcome: They get the message, and stay later.
        effects: {quality: 0.02, morale: -0.12}
      - key: holiday
        level: 3
        text: Send him away for a month, without his phone.
        outcome: It is chaos for two weeks. Then people find that they know what to do.
        effects: {focus: 0.3, morale: 0.12, churn: -0.1}

  - key: the-council-calls
    title: The council is delighted
    character: customer
    concepts: [scaling]
    story: >-
      {customer} now chairs the council's committee, and has a numbered list of your virtues. He wants you to take on
      the whole north side, next month. The kitchen has gone very quiet.
    hint: >-
      More people served is the point of it all. Look at the workload and morale that you have now, and at whom you
      could hire in time.
    choices:
      - key: all
        text: Take the whole north side.
        outcome: The vans are full again, and so are the evenings.
        effects: {customers: 0.2, morale: -0.08}
      - key: not-yet
        text: Tell him not yet, where the team can hear.
        outcome: He adds "honest" to his list. Somebody in the kitchen starts to sing.
        effects: {morale: 0.04}
      - key: streets
        level: 2
        text: Take a few streets, and see how it goes.
        outcome: It goes well enough that nobody notices.
        effects: {customers: 0.08, focus: 0.05}
      - key: vote
        level: 3
        text: Let the team decide, and share the extra income.
        outcome: They take most of it on, and this time it is their own idea.
        effects: {customers: 0.11, commission: 0.045, morale: 0.03}
