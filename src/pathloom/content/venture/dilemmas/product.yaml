# Dilemmas for a product that is made, stocked and sold once.
- key: pay-now-or-pay-more
  title: Pay now, or pay more
  character: supplier
  concepts: [working-capital]
  earliest: 4
  latest: 10
  story: >-
    {supplier} walks you round the factory, shouting over the presses. "Buy a year of steel with me, and your pots get
    cheaper. Or I can wait for my money, and they get dearer."
  hint: >-
    Cash that sits in steel cannot buy stock or adverts. Compare the saving on each pot with what that cash would earn
    you now.
  choices:
    - key: steel
      text: Pay for the steel now.
      outcome: You own a great deal of steel. Each pot costs less.
      effects: {cost: 2, unit_cost: -0.04}
    - key: credit
      text: Take her credit, and pay more for each pot.
      outcome: There is cash to grow with, and she has a new car.
      effects: {loan: 4, unit_cost: 0.02}
    - key: shops
      level: 2
      text: Leave that alone, and give shops a discount for paying on time.
      outcome: Shops that had lost your invoice suddenly find it.
      effects: {late: -0.23, commission: 0.07}
    - key: chase
      level: 3
      text: Ring every shop that owes you money, every week.
      outcome: They pay sooner, and stop inviting you to things.
      effects: {late: -0.1, reach: -0.09, focus: 0.2}

- key: the-loose-handle
  title: The loose handle
  character: engineer
  concepts: [ethics]
  earliest: 5
  story: >-
    {engineer} holds up a pot in one hand and its handle in the other. "One batch. A few of them. Nobody is hurt yet."
    The pot is made to carry boiling stew.
  hint: People could be scalded, so they must be told. What remains is whether to put it right with money or with work.
  choices:
    - key: recall
      text: Recall the batch, and send new pots.
      outcome: It costs a fortune. People tell each other how well you behaved.
      effects: {refund: 0.3, cost: 0.8, reputation: 0.1}
    - key: repair
      text: Warn every owner, and mend their pots yourselves.
      outcome: You meet a great many customers, and eat a great deal of stew.
      effects: {focus: 0.4, morale: -0.09, insight: 0.4}
    - key: quiet
      level: 2
      text: Change the next batch, and say nothing.
      lapse: true
      outcome: No handle has come off yet. You think about it at every meal.
      effects: {morale: -0.3, churn: 0.1}
      chance: 0.7
      twist: {refund: 0.3, reputation: -0.4, veto: 0.15}
      twist_outcome: One comes off at a school picnic. A safety inspector asks when you first knew, and moves in.
    - key: redesign
      level: 3
      text: Recall it, and rivet every handle from now on.
      outcome: You could tow a boat with it. Somebody does, and films it.
      effects: {refund: 0.2, cost: 0.6, unit_cost: 0.07, quality: 0.07}

- key: own-label
  title: Somebody else's name
  character: rival
  concepts: [channels]
  earliest: 5
  latest: 11
  story: >-
    {rival} would like to sell your pot as {giant}'s own, in beige. "You make it, we put our name on it, and you never
    have to meet a customer again."
  hint: >-
    His orders bring cash and scale, and build his name with your work. How much do you need the one, and how long will
    the other hurt?
  choices:
    - key: beige
      text: Make the beige pots.
      outcome: The factory gives you a better rate. Your best rival is now your own pot.
      effects: {cost: -2.8, unit_cost: -0.07, rivals: 0.25}
    - key: own
      text: Sell under your own name only.
      outcome: He says that beige is the future. You will take that risk.
      effects: {morale: 0.04}
    - key: markets
      level: 2
      text: Answer with a tour of food markets.
      outcome: You ladle stew in eleven towns, and sell to people who have tasted it.
      effects: {focus: 0.4, cost: 0.6, reputation: 0.13}
    - key: both
      level: 3
      text: Agree, if your name is on the lid too.
      outcome: He agrees, in return for a say in your designs.
      effects: {unit_cost: -0.07, reach: 0.08, veto: 0.07}

- key: thinner-steel
  title: A little thinner
  character: supplier
  concepts: [contribution-margin]
  earliest: 3
  latest: 10
  story: >-
    {supplier} puts two pots on the table. "This one is thinner. It is just as safe, and the stew cools a little
    sooner." {cofounder} holds it as if it had insulted his mother.
  hint: >-
    The margin is the price less the cost of one more pot. A saving helps only if it is larger than what buyers take off
    the price.
  choices:
    - key: thin
      text: Use the thinner steel.
      outcome: Each pot costs less, and feels it.
      effects: {unit_cost: -0.14, appeal: -0.06, quality: -0.02}
    - key: box
      text: Keep the steel, and design a cheaper box.
      outcome: The new box is plain brown. People call it tasteful.
      effects: {focus: 0.4, unit_cost: -0.02}
    - key: thick
      level: 2
      text: Go thicker, and promise it for life.
      outcome: It will outlive its owners, and they pay for that.
      effects: {unit_cost: 0.11, appeal: 0.07}
    - key: extras
      level: 3
      text: Add a cookbook and a ladle to every pot.
      outcome: They cost little to make, once you have paid the photographer.
      effects: {cost: 1.4, unit_cost: 0.04, appeal: 0.05}
