key: leaky-bucket
kind: case
look: software
title: "Strumbox: the leaky bucket"
summary: Your adverts bring in thousands of learners, and thousands leave. The graph of sign-ups looks wonderful.
story: >-
  Your app teaches the guitar, and your adverts are everywhere. But it crashes in the middle of songs, and one
  exhausted person answers all the complaints. Each quarter more learners give up than in the last, and {seller}'s
  answer is always more adverts. {mentor} has sent you a bucket with a hole in it, and no note. You have a year.
names: {company: Strumbox, giant: Maestro, discounter: ChordsFree}
unit: subscription for a quarter
currency: €
turns: 4
opens: {research: 1, build: 1, marketing: 1, team: 1, dilemma: 1}
economy:
  salary: 10000
  overhead: 20000
  word_of_mouth: 0.5
  experiment_cost: 3000
  volatility: 0.06
  mishaps: 0
start:
  cash: 140000
  customers: 5000
  price: 30
  sales: 150000
  churn: 0.36
  marketing: 80000
  quality: 0.33
  builders: 1
  sellers: 1
  morale: 0.6
  giant: 0.3
goals:
  people: 5300
  value: 1200000
  survival_weight: 10
  customers_weight: 35
  value_weight: 35
  control_weight: 5
  team_weight: 15
segments:
  - key: learners
    title: Adult beginners
    story: They own a guitar and three chords. They stay if the app works and somebody answers when they are stuck.
    size: 60000
    price: 36
    size_spread: 0.1
    price_spread: 0.05
    unit_cost: 4
    lead_cost: 27
    selling: 0.3
    standard: 0.6
    churn: 0.11
    caseload: 1500
headlines:
  - {trend: market_up, text: "A song with only two chords reaches number one."}
  - {trend: market_down, text: "This season, everybody wants to learn the piano."}
  - {trend: giant, text: "{giant} signs a famous guitarist as a teacher."}
  - {trend: discounter, text: "{discounter} puts a thousand songs online for nothing."}
script: {1: lesson-four, 2: the-departed, 3: a-year-ahead}
dilemmas:
  - key: lesson-four
    title: Lesson four
    character: engineer
    concepts: [churn]
    story: >-
      {engineer} has sorted the learners by the week in which they joined. Every group falls off the same cliff: lesson
      four, the F chord. {seller} would rather talk about his new billboard.
    hint: >-
      New learners meet the same cliff as the old ones. Ask what each option does in every later quarter, and who has
      time to do it.
    choices:
      - key: billboard
        text: Take the billboard while it is cheap.
        outcome: Thousands see it, sign up, and arrive at lesson four.
        effects: {cost: 2.5, buzz: 3}
      - key: rebuild
        text: Have lesson four rebuilt.
        outcome: The F chord now comes in three easy pieces.
        effects: {cost: 1.8, focus: 0.05, churn: -0.25}
      - key: teachers
        level: 2
        text: Pay real teachers to ring everybody who gets stuck.
        outcome: >-
          "Everybody hates that chord," they say, and people carry on.
        effects: {overhead: 1.2, churn: -0.2}
      - key: skip
        level: 3
        text: Take the hard lessons out.
        outcome: Fewer give up. The keen ones notice that they are not getting better.
        effects: {churn: -0.25, quality: -0.04, appeal: -0.04}

  - key: the-departed
    title: The ones who left
    character: seller
    concepts: [lifetime-value]
    story: >-
      {seller} has a list of everybody who ever cancelled. It is much longer than the list of customers. "They liked us
      once," he says, like a man in a country song.
    hint: A learner who comes back is worth only as long as she stays this time. Has your churn fallen enough yet?
    choices:
      - key: invite
        text: Invite them back with a free month.
        outcome: Many return, to see whether anything has changed.
        effects: {refund: 0.2, customers: 0.13}
      - key: ask
        text: Ring them, only to ask why they left.
        outcome: It is a painful week, and {engineer} fills a notebook.
        effects: {focus: 0.2, quality: 0.04, insight: 0.5}
      - key: stayers
        level: 2
        text: Spend the money on those who stayed.
        outcome: They get a songbook and a thank-you, and feel like a club.
        effects: {refund: 0.15, churn: -0.15}
      - key: blast
        level: 3
        text: Write to all of them, every day.
        outcome: A few come back. The rest tell their friends about the emails.
        effects: {customers: 0.03, reputation: -0.2}

  - key: a-year-ahead
    title: Tied in, or tuned in?
    character: accountant
    concepts: [revenue-models, churn]
    story: >-
      "If they paid by the year," says {accountant}, "they could not leave every time their fingers hurt." {mentor} asks
      whether that would mend the bucket or only freeze it.
    hint: >-
      A discount for staying is paid to everybody, including those who were happy. The more who leave now, the more it
      saves.
    choices:
      - key: yearly
        text: Offer a cheaper plan by the year.
        outcome: Many take it, and some practise out of guilt.
        effects: {commission: 0.055, churn: -0.3}
      - key: monthly
        text: Keep the plans as they are.
        outcome: You go on having to deserve them every month.
      - key: bands
        level: 2
        text: Put learners into little bands that meet online.
        outcome: Nobody wants to let the drummer down.
        effects: {focus: 0.15, cost: 2, churn: -0.3}
      - key: fewer
        level: 3
        text: Stop advertising to people who have no guitar.
        outcome: Fewer sign up, and more of them are serious.
        effects: {reach: -0.2, churn: -0.25}
