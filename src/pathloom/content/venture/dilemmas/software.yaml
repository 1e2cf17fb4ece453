# Dilemmas for software sold by subscription.
- key: free-for-ever
  title: Free for ever
  character: seller
  concepts: [revenue-models]
  earliest: 3
  latest: 9
  story: >-
    "Give the app away," says {seller}, "and charge for the good bits." {engineer} asks who will answer the emails from
    all the people who pay nothing.
  hint: >-
    Free users cost money and bring attention. Ask how many would ever pay, and whether you can carry the rest until
    they do.
  choices:
    - key: free
      text: Offer a free plan.
      outcome: Thousands sign up. Some of them pay, and all of them write in.
      effects: {reach: 0.22, overhead: 0.6, appeal: -0.04}
    - key: trial
      text: Offer a free month, and then charge.
      outcome: Fewer try it, and they mean it.
      effects: {focus: 0.15, reach: 0.03}
    - key: yearly
      level: 2
      text: Sell yearly plans, paid ahead, at a discount.
      outcome: The cash comes early, and people stay to get their money's worth.
      effects: {cost: -1.1, commission: 0.05, churn: -0.1}
    - key: usage
      level: 3
      text: Charge by the number of shifts planned.
      outcome: Big customers pay more. Small ones fear the bill, and hesitate.
      effects: {appeal: 0.06, reach: -0.13}

- key: the-old-code
  title: The code that nobody touches
  character: engineer
  concepts: [scaling]
  earliest: 6
  story: >-
    The app fell over on Friday night, just as everybody checked their weekend shifts. {engineer} has traced it to a
    file called temporary_final_2, from your first week.
  hint: >-
    A rewrite costs a quarter and pays in all the later ones. Patches and bigger servers buy time. How much time do you
    need?
  choices:
    - key: rewrite
      text: Rewrite it properly.
      outcome: Nothing new ships for weeks. Then nothing breaks, which is strange.
      effects: {focus: 0.4, quality: 0.03, churn: -0.1}
    - key: patch
      text: Patch it, and take turns to watch at night.
      outcome: It holds. Everybody now jumps when a phone buzzes.
      effects: {morale: -0.14}
    - key: servers
      level: 2
      text: Rent much bigger servers.
      outcome: The bad code now runs very fast, at a price.
      effects: {unit_cost: 0.15, overhead: 0.55}
    - key: prune
      level: 3
      text: Remove the old features that cause the trouble.
      outcome: The app is lighter and better. The few who loved those features are loud.
      effects: {customers: -0.17, quality: 0.04}

- key: just-one-feature
  title: Just one small feature
  character: customer
  concepts: [customer-segments]
  earliest: 4
  latest: 10
  story: >-
    {customer}'s brother runs a chain of funeral homes. He will pay well for a version of his own, with a few small
    changes. The list of small changes has an index.
  hint: >-
    One large buyer pays now, and pulls the product towards himself. Weigh his money against what everybody else needs.
  choices:
    - key: build
      text: Build all that he asks for.
      outcome: He pays. Every café now has a button for booking a hearse.
      effects: {cost: -3.9, focus: 0.25, quality: -0.03}
    - key: refuse
      text: Keep one product for all.
      outcome: He takes it gravely. You ship what the others had asked for.
      effects: {quality: 0.01}
    - key: plug
      level: 2
      text: Open the app, so that others can build additions.
      outcome: It takes a while. Then strangers start to improve your product.
      effects: {focus: 0.4, cost: 0.7, reach: 0.1}
    - key: common
      level: 3
      text: Build only what other customers have asked for too.
      outcome: He pays for that part, and finds the rest elsewhere.
      effects: {cost: -0.7, focus: 0.2, quality: 0.02}

- key: the-cancel-button
  title: The cancel button
  character: cofounder
  concepts: [churn, ethics]
  earliest: 6
  story: >-
    {cofounder} has tried to cancel his gym, and failed. He is impressed. "Our cancel button is right there on the front
    page," he says. "Anybody could press it."
  hint: >-
    Somebody who cannot leave is not a loyal customer. Think of why people go, and of what they tell others afterwards.
  choices:
    - key: pause
      text: Offer a free pause beside the button.
      outcome: Seasonal businesses sleep through the winter, and wake up still yours.
      effects: {commission: 0.05, churn: -0.25}
    - key: ask
      text: Ring everybody who presses it, and listen.
      outcome: Some stay. The others tell you exactly what to mend.
      effects: {focus: 0.4, churn: -0.2, quality: 0.05}
    - key: hide
      level: 2
      text: Hide the button behind a phone call.
      lapse: true
      outcome: Fewer leave. Those who do are furious, and have friends.
      effects: {churn: -0.15, reputation: -0.15, morale: -0.08}
      chance: 0.5
      twist: {refund: 0.3, reach: -0.1, veto: 0.15}
      twist_outcome: The consumer office rings. It waits on hold for an hour, fines you, and keeps an eye on you.
    - key: export
      level: 3
      text: Make leaving even easier, and advertise that.
      outcome: A few more go. Many more dare to start.
      effects: {churn: 0.2, reach: 0.11}
