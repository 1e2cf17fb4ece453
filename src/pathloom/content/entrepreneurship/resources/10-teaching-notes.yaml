- key: teaching-unit-economics
  title: 'Teaching note: unit economics with counters'
  summary: A 45-minute class that brings out three common mistakes.
  concepts: [contribution-margin, break-even, lifetime-value]
  level: 2
  minutes: 5
  keywords: [teaching]
  staff_only: true
  body: |-
    For staff. Give each group 20 counters, and three sheets marked “Suppliers”, “Rent” and “Ours”.

    **Minutes 0–10.** A sandwich sells for 5 counters, and its ingredients cost 3. The rent is 8. Ask for a written
    guess at break-even, and then have groups act out each sale. The answer is four. Those who wrote two divided by the
    price.

    **Minutes 10–20.** Cut the price to 4, and ask for another guess. Many expect five sales; it takes eight. Let the
    counters settle the argument before you show a formula.

    **Minutes 20–35.** Restore the price. A customer now costs 4 counters to attract, and buys once. After each
    purchase, roll a die: on a one or a two she leaves, and otherwise she buys again. Play ten customers, keeping a
    tally. The expected stay is three purchases, worth 6 counters. A group that reports 15 has used revenue.

    **Minutes 35–45.** Compare the groups' averages. They will differ, though the rules were the same. Ask what that
    means for a founder with ten customers.

    End by having each student explain one mistake in a sentence.

- key: teaching-interviews
  title: 'Teaching note: an interview role-play'
  summary: A 40-minute exercise in threes, with a hidden brief for the customer.
  concepts: [customer-interviews, spotting-problems]
  level: 2
  minutes: 5
  keywords: [teaching]
  staff_only: true
  body: |-
    For staff. Form groups of three: founder, customer and observer. Tell founders that they have an idea for a recipe
    app, and six minutes to learn whether it is needed.

    **Give only the customers this brief.** You are friendly, and praise any idea put to you. You have plenty of
    recipes. Your real trouble is that your shifts change at short notice, so food spoils: last week you threw away €25
    of it. You tried a shared calendar, and gave up. Reveal these facts only when asked about something that really
    happened.

    **Observers** tally questions about the past, questions about the future, and sentences spent on selling.

    After the first round, ask founders to raise a hand if the customer wanted the app. Then ask who heard about the
    shifts. Have the observers read out the questions that worked.

    Swap roles for a second round, in which customers use a real recent annoyance of their own. Nobody need share
    anything private.

    When giving feedback, reward what was discovered. A student who finds that the idea is not needed has done the
    exercise well.
