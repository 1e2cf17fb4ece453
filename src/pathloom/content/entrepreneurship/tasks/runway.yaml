- key: runway-1
  type: numeric
  concepts: [runway]
  level: 1
  parameters:
    months: {from: 6, to: 14, step: 1}
    burn: {from: 8000, to: 14000, step: 2000}
    income: [4000, 5000, 7000]
  prompt: >-
    Emil's drone-survey firm has €{{months * burn}} in the bank. Each month it pays out €{{burn + income}} and collects
    €{{income}} from customers. If nothing changes, how many months does he have to make the business work? Give a whole
    number.
  answer: months
  tolerance: 0
  unit: months
  mistakes:
    - answer: months * burn / (burn + income)
      feedback: Customers' payments replace part of what goes out.
    - answer: months * burn / income
      feedback: Divide by what he loses each month, not by what he collects.
  feedback: Find how much the bank balance falls each month.
  hints:
    - Start with the net burn.
  solution: Net burn is €{{burn}}. €{{months * burn}} ÷ €{{burn}} = {{months}} months.

- key: runway-2
  type: multiple
  concepts: [runway]
  level: 1
  prompt: >-
    Chloé has five months of runway. Which of these would lengthen it, if nothing else changed? Select all that apply.
  options:
    - key: a
      text: Getting a higher valuation from an adviser
      feedback: A valuation puts no money in the bank.
    - key: b
      text: Subletting half of the office to another firm
      correct: true
    - key: c
      text: Cancelling software that nobody uses
      correct: true
    - key: d
      text: Receiving a friendly email from an investor
      feedback: Interest from an investor cannot pay a bill.
    - key: e
      text: Signing up a thousand more free users
      feedback: Free users pay nothing.
  feedback: Runway moves only when cash or net burn does.
  hints:
    - Which of these would show on a bank statement?
  solution: >-
    Subletting brings cash in, and cancelling software stops cash going out. The rest leave the bank balance untouched.

- key: runway-3
  type: single
  concepts: [runway]
  level: 1
  parameters:
    months: [11, 13, 14, 16, 17]
  prompt: >-
    Hassan has {{months}} months of runway. He expects raising money to take six months, and wants to finish with three
    months of cash to spare. What is the latest that he should start?
  options:
    - key: a
      text: In {{months - 6}} months
      feedback: The money would arrive just as the account emptied.
    - key: b
      text: In {{months - 3}} months
      feedback: That allows for the spare cash but not for the raising.
    - key: c
      text: In {{months}} months
      feedback: He would be starting with nothing in the bank.
    - key: d
      text: In {{months - 9}} months
      correct: true
  hints:
    - Count backwards from the day that the cash runs out.
  solution: He needs 6 + 3 = 9 months in hand, so he must start within {{months}} − 9 = {{months - 9}} months.

- key: runway-4
  type: numeric
  concepts: [runway]
  level: 2
  parameters:
    months: {from: 6, to: 10, step: 1}
    burn: [8000, 10000, 12000]
    hire: [5000, 6000]
    tax: [19000, 22000]
  prompt: >-
    Ruth's bank account shows €{{months * (burn + hire) + tax}}, of which €{{tax}} is tax due next week. Her net burn is
    €{{burn}} a month. An investor has said that he ‘might put in €50,000’. She is about to hire a developer costing
    €{{hire}} a month. What runway should she plan on after the hire, in whole months?
  answer: months
  tolerance: 0
  unit: months
  mistakes:
    - answer: (months * (burn + hire) + tax) / (burn + hire)
      feedback: Some of that balance is not hers to spend.
    - answer: months * (burn + hire) / burn
      feedback: The developer raises the burn.
    - answer: months + 50000 / (burn + hire)
      feedback: The investor has not committed anything.
  feedback: Correct both the cash and the burn before dividing.
  hints:
    - Which money can she really count on?
  solution: >-
    She can spend €{{months * (burn + hire)}} and will burn €{{burn + hire}} a month, which gives {{months}} months. A
    ‘might’ is not cash.

- key: runway-5
  type: single
  concepts: [runway]
  level: 2
  parameters:
    months: {from: 5, to: 9, step: 1}
    burn: [10000, 15000, 20000, 25000]
    grant: burn * 4 / 5
  prompt: >-
    Ivan's balance fell by only €{{burn - grant}} last month, and he now has €{{months * burn}}. That month included a
    one-off prize of €{{grant}}. Everything else was typical. What runway should he report to his board?
  options:
    - key: a
      text: >-
        {{months * burn / (burn - grant)}} months, using the latest month's burn
      feedback: That assumes that he wins a prize every month.
    - key: b
      text: >-
        {{months}} months, using the burn without the prize
      correct: true
    - key: c
      text: >-
        {{(months * burn - grant) / burn:.1f}} months, taking the prize out of the cash
      feedback: The prize will not come again, but he can still spend it.
    - key: d
      text: >-
        {{(months * burn + grant) / burn:.1f}} months, adding the prize on to the cash
      feedback: The prize is already in his balance.
  hints:
    - How much would the balance have fallen in an ordinary month?
  solution: >-
    His ordinary burn is €{{burn - grant}} + €{{grant}} = €{{burn}}. €{{months * burn}} ÷ €{{burn}} = {{months}} months.

- key: runway-6
  type: ordering
  concepts: [runway]
  level: 2
  prompt: >-
    Suki has €120,000 and a net burn of €20,000 a month. She can make one change, starting now. Order the changes from
    the longest runway to the shortest.
  options:
    - key: a
      text: Cut spending by €8,000 a month
    - key: b
      text: Take a one-off grant of €60,000
    - key: c
      text: Collect €5,000 more a month at no extra cost
    - key: d
      text: Sell spare equipment for €20,000
  feedback: The largest sum is not always the largest help.
  hints:
    - Work out cash divided by net burn after each change.
  solution: >-
    The cut gives 120 ÷ 12 = 10 months, the grant 180 ÷ 20 = 9, the extra receipts 120 ÷ 15 = 8, and the sale 140 ÷ 20 =
    7.

- key: runway-7
  type: single
  concepts: [runway]
  level: 3
  parameters:
    step: {from: 2000, to: 6000, step: 500}
  prompt: >-
    Marco has €{{12 * step}}. He will burn €{{4 * step}} next month. Signed contracts then cut the burn by €{{step}}
    each month until it reaches zero. His co-founder sees three months of runway and wants an emergency loan. If the
    contracts hold, what happens without one?
  options:
    - key: a
      text: He runs out of cash at the end of month three
      feedback: That holds the burn at next month's level.
    - key: b
      text: He stops burning cash with €{{2 * step}} left
      correct: true
    - key: c
      text: He runs out of cash during month four
      feedback: Add up the monthly burns again, one at a time.
    - key: d
      text: He stops burning cash with €{{6 * step}} left
      feedback: That leaves out one month's burn.
  hints:
    - Write down the balance at the end of each month.
  solution: >-
    He burns €{{4 * step}}, €{{3 * step}}, €{{2 * step}} and €{{step}}, or €{{10 * step}} in all. That leaves
    €{{2 * step}}. The simple formula is too gloomy when burn is falling.

- key: runway-8
  type: numeric
  concepts: [runway]
  level: 3
  parameters:
    months: [7, 8, 9, 10]
    burn: {from: 12000, to: 24000, step: 4000}
    wait: [2, 3, 4]
  prompt: >-
    Farida has €{{months * burn}} and a net burn of €{{burn}} a month. She knows that she must halve the burn, but would
    like to put off the cuts for {{wait}} months. How many months sooner would her cash run out than if she cut today?
    Give a whole number.
  answer: wait
  tolerance: 0
  unit: months
  mistakes:
    - answer: 2 * months - wait
      feedback: That is her total runway if she waits. Compare it with cutting today.
    - answer: wait / 2
      feedback: The cash lost by waiting would have been spent at the lower burn.
    - answer: 2 * wait
      feedback: She is still trading during the months that she waits.
  feedback: Work out the total months that the cash lasts under each plan.
  hints:
    - How much cash is left when the delayed cuts begin?
  solution: >-
    Cutting today gives {{2 * months}} months. Waiting leaves €{{(months - wait) * burn}}, which lasts
    {{2 * (months - wait)}} more, or {{2 * months - wait}} in all. Each month of delay costs a whole month of runway.

- key: runway-9
  type: text
  concepts: [runway]
  level: 2
  held_out: true
  parameters:
    ads: {from: 8000, to: 10000, step: 1000}
    room: {from: 5500, to: 7000, step: 500}
    events: {from: 3500, to: 4500, step: 500}
  prompt: |-
    Noah can drop one activity to stretch his runway. Dropping it ends both its cost and the cash that it brings in. Type the activity that he should drop.

    | Activity | Monthly cost | Monthly cash in |
    | --- | --- | --- |
    | Adverts | €{{ads}} | €{{ads + 1000}} |
    | Showroom | €{{room}} | €{{room - 1500}} |
    | Events | €{{events}} | €1,000 |
    | Podcast | €800 | €0 |
  accepted:
    - Events
    - Event
    - The events
    - Drop events
  mistakes:
    - answer: Adverts
      feedback: They cost the most, but look at what would stop coming in.
    - answer: Showroom
      feedback: That would help, but another choice helps more.
    - answer: Podcast
      feedback: It brings in nothing, but it also costs little.
  feedback: Type one activity from the table.
  hints:
    - Find what each activity does to net burn.
  solution: >-
    Dropping events cuts net burn by €{{events - 1000}}, the showroom by €1,500 and the podcast by €800. Dropping
    adverts would raise it by €1,000.
