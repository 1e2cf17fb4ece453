# Dilemmas for a social enterprise with a funder.
- key: the-failed-harvest
  title: They cannot pay
  character: customer
  concepts: [social-impact, pricing]
  earliest: 4
  latest: 11
  story: >-
    {customer} speaks for a village whose harvest has failed. They cannot pay this quarter. He has brought the kits
    back, cleaned, in a wheelbarrow.
  hint: >-
    Kindness that sinks the company lights no homes. Weigh the cash that you have against the families and the trust
    that you would keep.
  choices:
    - key: forgive
      text: Send the kits home again, and forgive the rent.
      outcome: The story travels further than any advert. So does the hole in your accounts.
      effects: {cost: 0.9, refund: 0.25, reputation: 0.13}
    - key: collect
      text: Take the kits, and promise them back after the next harvest.
      outcome: He nods, and leaves you the wheelbarrow. Nobody speaks at lunch.
      effects: {customers: -0.11, morale: -0.08}
    - key: harvest
      level: 2
      text: Let everybody pay at harvest time from now on.
      outcome: The rent now follows the rain, and more families dare to sign.
      effects: {late: 0.19, churn: -0.25, reach: 0.06}
    - key: work
      level: 3
      text: Let them pay by showing the kits in other villages.
      outcome: They need some training, and they are better at it than {seller}.
      effects: {refund: 0.2, focus: 0.25, buzz: 1.6}

- key: the-donors-plaque
  title: A donor with ideas
  character: investor
  concepts: [funding-sources]
  earliest: 3
  latest: 9
  story: >-
    {investor} has found a rich donor. He wants to give kits away, with his face on them, in places of his choosing. He
    has already had the face drawn.
  hint: A gift has terms too. Ask what free kits do to people's wish to pay rent, and how badly you need the money.
  choices:
    - key: free
      text: Take the gift, and hand out his kits.
      outcome: The photographs are lovely. The next village asks why it should pay.
      effects: {cost: -3.3, appeal: -0.05}
    - key: refuse
      text: Thank him, and say no.
      outcome: He takes his face to a donkey sanctuary.
    - key: board
      level: 2
      text: Take the money for your own plans, and give him a seat on the board.
      outcome: He comes to every meeting, with ideas.
      effects: {cost: -2.7, veto: 0.14}
    - key: schools
      level: 3
      text: Persuade him to light schools and clinics instead.
      outcome: It takes many dinners. Every pupil now goes home and asks for a lamp.
      effects: {focus: 0.4, reputation: 0.14}

- key: the-auditors-are-coming
  title: What counts as lit?
  character: accountant
  concepts: [social-impact, ethics]
  earliest: 5
  story: >-
    The foundation pays for homes that are lit. {accountant} has found that some kits on your list have been dark for
    months. "The auditors," she says, "never walk that far."
  hint: The funder pays for light, not for boxes. You can make the list true by shortening it or by mending the kits.
  choices:
    - key: strike
      text: Take the dark homes off the list.
      outcome: The list is shorter, and true. The foundation notices, and says so.
      effects: {customers: -0.07, reputation: 0.04}
    - key: mend
      text: Walk out there, and mend every kit.
      outcome: Mostly it was dust. Once it was a goat.
      effects: {focus: 0.3, cost: 0.3, churn: -0.15}
    - key: leave
      level: 2
      text: Send the list as it is.
      lapse: true
      outcome: The money comes, and the homes stay dark. {accountant} asks you to sign that page yourself.
      effects: {morale: -0.25, churn: 0.15}
      chance: 0.7
      twist: {cost: 0.5, refund: 0.3, reputation: -0.3, veto: 0.15}
      twist_outcome: This year's auditor likes walking. The foundation now signs off everything that you do.
    - key: meters
      level: 3
      text: Fit every kit with a meter that reports by itself.
      outcome: Now you know that a lamp is out before the family does.
      effects: {unit_cost: 0.08, churn: -0.4}

- key: the-paraffin-seller
  title: The paraffin seller
  character: seller
  concepts: [channels, competition]
  earliest: 3
  latest: 10
  story: >-
    The woman who sells paraffin has been telling people that solar kits attract lightning. {seller} has been to see
    her. "She has six children," he says, "and she knows every door."
  hint: >-
    Your real rival is what people use today, and whoever lives from it. Compare a cut of every sale with a cost that
    you pay once.
  choices:
    - key: agent
      text: Make her your agent.
      outcome: She now tells people that paraffin attracts lightning. You ask her to stop.
      effects: {commission: 0.055, reach: 0.13, rivals: -0.09}
    - key: show
      text: Hold an evening show in every market.
      outcome: You light the square during a storm, and live.
      effects: {cost: 1.1, focus: 0.1, reputation: 0.11}
    - key: lend
      level: 2
      text: Lend kits to the teachers, and let people see for themselves.
      outcome: It is slow, but nobody argues with a teacher.
      effects: {cost: 1.6, reach: 0.06}
    - key: shop
      level: 3
      text: Set her up in a phone-charging stall.
      outcome: She earns more than before, and her queue stares at your panel all day.
      effects: {overhead: 0.4, rivals: -0.08, reach: 0.03}
