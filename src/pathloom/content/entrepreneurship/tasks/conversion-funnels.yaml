- key: conversion-funnels-1
  type: numeric
  concepts: [conversion-funnels]
  level: 1
  parameters:
    visits: {from: 4000, to: 10000, step: 2000}
    signup: [10, 15, 20]
    pay: [20, 25, 30]
  prompt: >-
    Elsa expects {{visits}} visitors to her knitting-pattern site next month. Usually {{signup}}% of visitors
    start a trial, and {{pay}}% of those go on to pay. How many new paying customers should she plan for? Give
    a whole number.
  answer: visits * signup * pay / 10000
  tolerance: 0
  unit: customers
  mistakes:
    - answer: visits * pay / 100
      feedback: The second rate applies only to those who start a trial.
    - answer: visits * signup / 100
      feedback: Those are trials. Not all of them pay.
  feedback: Take the visitors through one step at a time.
  hints:
    - How many start a trial?
  solution: >-
    {{visits}} × {{signup}}% = {{visits * signup / 100}} trials, and {{pay}}% of those is {{visits * signup *
    pay / 10000}} customers.

- key: conversion-funnels-2
  type: ordering
  concepts: [conversion-funnels]
  level: 1
  prompt: >-
    Rohan is setting up a funnel report for his online shop, where nobody can skip a step. Order the steps from
    the top of the funnel to the bottom.
  options:
    - key: e
      text: Opens a product page
    - key: c
      text: Adds the product to the basket
    - key: d
      text: Enters an address at the checkout
    - key: a
      text: Pays for a first order
    - key: b
      text: Orders for a second time
  feedback: Everyone at one step must have passed through the step before.
  hints:
    - Follow one shopper from her arrival.
  solution: >-
    A shopper views, adds, checks out, pays and returns. Each rate is measured against the step just above it.

- key: conversion-funnels-3
  type: single
  concepts: [conversion-funnels]
  level: 1
  parameters:
    baskets: {from: 400, to: 800, step: 100}
    paid: baskets / 10
  prompt: >-
    At Maja's ceramics shop, {{baskets}} people reached the last checkout page this month, but only {{paid}} paid.
    Similar shops convert most people who get that far. That page is the first to mention a €14 delivery charge.
    Her earlier steps are normal. What should she test first?
  options:
    - key: a
      text: Buying more adverts to bring additional visitors to the shop
      feedback: The new visitors would be lost at the same place.
    - key: b
      text: Putting better photographs on the product pages
      feedback: People are getting past the product pages at a normal rate.
    - key: c
      text: Adding a wider choice of products to the range
      feedback: These people had already found something that they wanted.
    - key: d
      text: Showing a price that includes delivery from the start
      correct: true
  hints:
    - Where do people leave, and what do they meet there?
  solution: >-
    Nine in ten leave on the page where a surprise charge appears. Removing the surprise addresses the leak itself.

- key: conversion-funnels-4
  type: numeric
  concepts: [conversion-funnels]
  level: 2
  parameters:
    target: {from: 12, to: 30, step: 6}
    demo: [10, 20, 25]
    close: [20, 30]
  prompt: >-
    Idris needs {{target}} new clients for his cleaning firm this quarter. Of the offices that he calls, {{demo}}%
    agree to a visit. Half of the visits lead to a quote, and {{close}}% of quotes are accepted. How many offices
    should he plan to call? Give a whole number.
  answer: target * 20000 / (demo * close)
  tolerance: 0
  unit: calls
  mistakes:
    - answer: target * 10000 / (demo * close)
      feedback: Not every visit leads to a quote.
    - answer: target * 100 / close
      feedback: That is the number of quotes. Keep working backwards.
  feedback: Work backwards from the clients, dividing by each rate.
  hints:
    - How many quotes does he need?
  solution: >-
    He needs {{target * 100 / close}} quotes, so {{target * 200 / close}} visits, so {{target * 20000 / (demo
    * close)}} calls.

- key: conversion-funnels-5
  type: single
  concepts: [conversion-funnels]
  level: 2
  prompt: |-
    Camila's language app has this funnel. At similar apps, 10% of visitors sign up, 60% of those finish a lesson, 50% of those start a trial and 40% of those pay.

    ![Bar chart of Camila's funnel: 10,000 visit, 1,000 sign up, 300 finish a lesson, 150 start a trial and 60 pay.](images/conversion-funnels-app.svg)

    Which step should she investigate first?
  options:
    - key: a
      text: From first visit to sign-up
      feedback: It loses the most people, but how does it compare with similar apps?
    - key: b
      text: From finished lesson to trial
      feedback: Work out this step's rate and compare it with similar apps.
    - key: c
      text: From sign-up to a finished lesson
      correct: true
    - key: d
      text: From starting a trial to paying
      feedback: It is closest to the money, but is its rate unusual?
  hints:
    - Turn the counts into a rate for each step.
  solution: >-
    Her rates are 10%, 30%, 50% and 40%. Only the second is below similar apps, at half their 60%. Matching them
    would double her customers.

- key: conversion-funnels-6
  type: text
  concepts: [conversion-funnels]
  level: 2
  parameters:
    search: {from: 4, to: 5, step: 1}
    social: {from: 20, to: 24, step: 2}
    podcast: {from: 40, to: 48, step: 2}
  prompt: |-
    Ren spent the same amount on each of four sources of visitors. All customers pay the same price.

    | Source | Visitors | Sign up | Of those, pay |
    | --- | --- | --- | --- |
    | Video | 10,000 | 3% | 10% |
    | Social | 2,000 | {{social}}% | 5% |
    | Search | 4,000 | {{search}}% | 30% |
    | Podcast | 500 | 10% | {{podcast}}% |

    Which source gave him most for his money? Type its name.
  accepted: [Search, The search, Search source]
  mistakes:
    - answer: Video
      feedback: It brought the most visitors, but how many paid?
    - answer: Social
      feedback: It brought the most sign-ups, but how many paid?
    - answer: Podcast
      feedback: Its last step is strong, but few people reach it.
  feedback: Follow each source to the bottom of the funnel, then type one name.
  hints:
    - Count the paying customers from each source.
  solution: >-
    Paying customers: Video 30, Social {{social}}, Search {{search * 12}} and Podcast {{podcast / 2}}. Search
    gives most for the same spending.

- key: conversion-funnels-7
  type: numeric
  concepts: [conversion-funnels]
  level: 3
  parameters:
    visits: {from: 10000, to: 30000, step: 5000}
    signup: [4, 5]
    pay: [40, 50]
  prompt: >-
    Of Dina's {{visits}} monthly visitors, {{signup}}% sign up, and {{pay}}% of those pay. She can afford one
    project. One would raise the sign-up rate by 2 percentage points. The other would raise the paying rate by
    10 percentage points. Neither affects the other step. How many more customers a month does the better project
    bring than the other? Give a whole number.
  answer: visits * (2 * pay - 10 * signup) / 10000
  tolerance: 0
  unit: customers
  mistakes:
    - answer: visits * 2 * pay / 10000
      feedback: That is one project's gain over today. Compare it with the other's.
  feedback: Run the whole funnel once for each project.
  hints:
    - More percentage points need not mean more customers.
  solution: >-
    Better sign-up gives {{visits}} × {{signup + 2}}% × {{pay}}% = {{visits * (signup + 2) * pay / 10000}}. Better
    payment gives {{visits}} × {{signup}}% × {{pay + 10}}% = {{visits * signup * (pay + 10) / 10000}}. The 2 points
    win by {{visits * (2 * pay - 10 * signup) / 10000}}, as they are the larger relative gain.

- key: conversion-funnels-8
  type: single
  concepts: [conversion-funnels]
  level: 3
  parameters:
    email: {from: 100, to: 120, step: 10}
    social: {from: 6000, to: 9000, step: 1000}
  prompt: |-
    Tobias redesigned his shop at the end of May. His overall conversion rate then fell, and his partner wants the old design back.

    | Source | May: sales / visits | June: sales / visits |
    | --- | --- | --- |
    | Email | {{email}} / 1,000 | {{email + 10}} / 1,000 |
    | Social | 10 / 1,000 | {{social * 12 / 1000}} / {{social}} |

    What best explains the fall?
  options:
    - key: a
      text: The new design puts off visitors from social media
      feedback: Work out that source's rate in each month.
    - key: b
      text: A larger share of visitors came from social media
      correct: true
    - key: c
      text: The new design puts off the loyal readers of his emails
      feedback: Work out that source's rate in each month.
    - key: d
      text: The extra visitors made the shop slower for everyone
      feedback: If so, the rate within each source would have dropped. Did it?
  hints:
    - Calculate all four rates before you look at the totals.
  solution: >-
    Email went from {{email / 10}}% to {{email / 10 + 1}}%, and social from 1% to 1.2%. Neither fell. The overall
    rate dropped because the mix moved towards the source that converts less.

- key: conversion-funnels-9
  type: numeric
  concepts: [conversion-funnels]
  level: 2
  held_out: true
  parameters:
    visits: {from: 4000, to: 8000, step: 2000}
    before: [4, 5]
    after: before * 3
    kept: [50, 60]
    later: [25, 30]
  prompt: >-
    Halima's software site has {{visits}} visitors a month. When the trial requires a bank card, {{before}}% start
    one and {{kept}}% of those pay. Without the card, {{after}}% start one and {{later}}% of those pay. How many
    more paying customers a month does she get by dropping the card? Give a whole number.
  answer: visits * (after * later - before * kept) / 10000
  tolerance: 0
  unit: customers
  mistakes:
    - answer: visits * (after - before) / 100
      feedback: Those are extra trials, not extra customers.
    - answer: visits * after * later / 10000
      feedback: That is the new total. She had some customers before.
  feedback: Follow each version to the bottom of the funnel, then compare.
  hints:
    - Both rates change, in opposite directions.
  solution: >-
    With the card, {{visits * before * kept / 10000}} pay. Without it, {{visits * after * later / 10000}} pay:
    {{visits * (after * later - before * kept) / 10000}} more.

- key: conversion-funnels-10
  type: numeric
  concepts: [conversion-funnels]
  level: 1
  parameters:
    trials: [200, 300, 400, 500]
    rate: {from: 12, to: 36, step: 2}
    times: [8, 10, 12]
  prompt: >-
    Last month {{trials * times}} people visited Kenta's guitar-lesson site. Of these, {{trials}} started a trial, and
    {{trials * rate / 100}} of those went on to pay. All the trials have ended. He wants to compare his step from trial
    to payment with that of similar sites. What is its conversion rate? Give a whole percentage.
  answer: rate
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: rate / times
      feedback: That is the rate of the whole funnel, not of this step.
  feedback: A step's rate counts only the people who completed the step before.
  hints:
    - Who had the chance to move from a trial to paying?
  solution: >-
    {{trials * rate / 100}} ÷ {{trials}} = {{rate}}%. Visitors who never started a trial belong to the step before.
