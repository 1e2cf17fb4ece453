# The demo's projects. All are fictional and model-written, and so is what is said about them.
# `days` is how long ago each was posted. A team is its stage and its students' rows in the roster, of which 1 is the
# demo's student and 60 the newcomer. `first` is the first milestone, and `found` what a team hands in for it.
terms:
  project: Unpaid, and travel is refunded. Customers' details stay confidential. The company may use the results, and you may show them in your portfolio.
  internship: Paid at the living wage. Customers' details stay confidential. The company owns the results, and you may describe them in your portfolio.

headlines:
  - I like asking customers awkward questions
  - Happiest with a messy spreadsheet
  - I ran a market stall for two summers
  - Looking for a first taste of a small company
  - I turn long reports into one clear page
  - Treasurer of a student society
  - I build things at weekends
  - I grew up behind the counter of a family shop
  - Good at getting strangers to talk
  - I want to start something of my own
  - Patient with numbers and impatient with jargon
  - I organised our hall's charity run
  - Sketchbook always in my bag
messages:
  - We have just covered this in class, and I would like to try it where the answer matters.
  - I did something similar for a student society, on a much smaller scale. I am free on Tuesdays and Thursdays.
  - I would start by talking to ten of your customers, and bring you what they say in the first week.
on_students:  # by the mark for quality
  3: [The answer was sound. We would have liked to hear sooner when the work was stuck., Careful work that needed a clearer conclusion.]
  4: [Well prepared for every meeting. We used the figures as they were., "Listened well, and changed course when the evidence did."]
  5: [Told us something that we did not want to hear and made us believe it., Found a question that we had missed and then answered it.]
on_companies:
  - They answered within a day, and treated our findings as real work.
  - The brief moved a little halfway, but they explained why.
  - Talking to real customers taught me more than I expected.

projects:
  - by: velowick
    days: 33
    title: Would anybody pay monthly for bike repairs?
    text: Our workshop is idle in winter and overrun in May. A monthly repair plan might even that out. Interview riders, find who would pay and how much, and tell us whether to build it.
    skills: [2.A.1.b, 2.C.1.d, 2.B.3.a]
    first: Interview notes
    found: Tradespeople lose a day's pay when the bike is off the road, and would pay for a spare. Parents would rather wait.
    teams: [[rejected, 30], [completed, 1, 2, 3], [completed, 4, 6]]
  - by: bramblewick
    days: 32
    title: Size the market for soup in offices
    text: Three offices have asked us for a weekly soup delivery. Are there thirty more, or three thousand? Estimate the market within an hour's drive, from the top down and from the bottom up.
    skills: [2.C.1.d, 2.A.1.e, 2.A.2.a]
    first: A first estimate
    found: About 260 offices have over thirty staff and no canteen. Of the 25 that we rang, four would try it.
    teams: [[completed, 7, 9, 10], [completed, 11, 12]]
  - by: quillfern
    days: 31
    supervisor: colleague
    title: Find out why trial users leave
    text: Seven in ten clinics that start a trial never book a second appointment in it. Watch some of them try, map where they stop, and propose the three changes that you would make first.
    skills: [2.B.3.a, 2.A.1.b, 2.C.1.e]
    first: A map of the first ten minutes
    found: Five of eight people stopped at importing their patients. None of them found the sample file.
    teams: [[completed, 13, 14], [completed, 16, 17], [withdrawn, 18]]
  - by: lanternside
    days: 30
    supervisor: colleague
    title: Make the tool library pay its way
    text: Our tool library has 600 members and a grant that ends next year. Work out what a loan costs us, and compare three ways of charging that would not shut out people on low incomes.
    skills: [2.C.1.c, 2.B.4.e, 2.A.2.a]
    first: What one loan costs
    found: A loan costs 3.10, of which rent is more than half. Twenty tools make up two thirds of all loans.
    teams: [[completed, 19, 20, 21], [completed, 22, 24]]
  - by: velowick
    days: 25
    title: Compare our bike with its five nearest rivals
    text: Visit the dealers, ride the bikes and read the small print. We want one page that says honestly where we win, where we lose and which of those buyers care about.
    skills: [2.A.2.a, 2.C.1.d, 2.A.1.c]
    first: The comparison table
    found: You are second dearest, and the only maker that lends a bike during repairs. No dealer mentioned that.
    teams: [[feedback, 25, 26]]
  - by: inkmarsh
    days: 27
    title: Test three labels on real shoppers
    text: We argue about labels, and the loudest of us wins. Design a fair test that a studio of four can run in an afternoon, and try it on three designs for a ginger beer.
    skills: [2.A.1.f, 2.C.3.c, 2.A.2.a]
    first: The plan for the test
    found: Each shopper sees one label on a shelf of rivals for five seconds. We need about 90 shoppers.
    teams: [[silent, 27, 28]]
  - by: gearmoor
    days: 22
    supervisor: colleague
    title: Cost a buy-back scheme for worn pumps
    text: We could buy worn pumps back, rebuild them and sell them again. Work out the margin on a rebuilt pump, and how many we must sell to cover a second test bench.
    skills: [2.C.1.c, 2.C.2.a, 2.A.1.e]
    first: The cost of one rebuild
    why: A large order has taken everybody who could have helped you. We are sorry, and hope to post this again in summer.
    teams: [[cancelled, 29, 31]]
  - by: velowick
    days: 13
    title: Plan a try-before-you-buy scheme for tradespeople
    text: Plumbers who borrow a cargo bike for a week tend to buy one, but we lend only when somebody asks. Design a scheme, try it with five firms, and work out what each new customer costs us.
    skills: [2.C.1.d, 2.B.1.c, 2.B.5.b]
    first: Whom to invite, and how
    found: We would begin with electricians and locksmiths inside the ring road, who carry little and pay most for parking.
    teams: [[handed_in, 32, 33]]
  - by: bramblewick
    days: 15
    title: Forecast our cash through the summer
    text: Nobody buys soup in July, which is when we buy tomatoes. Build a monthly cash forecast that Ruth can keep up herself, and show what would happen if our largest shop paid a month late.
    skills: [2.B.5.b, 2.C.1.c, 2.A.1.e]
    first: Last year, month by month
    found: Cash is lowest in the third week of August. Jars are bought in May, and are the largest single payment.
    reply: This is clear, and August rings true. Shops pay us 45 days after delivery, though. Could you move the receipts?
    teams: [[returned, 1, 34], [working, 35, 36]]
  - by: zestquay
    days: 14
    supervisor: colleague
    title: Count who comes to a night market
    text: Stallholders ask us who our visitors are, and we guess. Design a short survey, run it at one market and write up the answers.
    skills: [2.A.1.b, 2.C.1.d]
    first: The questionnaire
    found: Six questions, which take under a minute.
    teams: [[working, 37]]
  - by: quillfern
    days: 6
    title: Write the first week of emails for new clinics
    text: A new clinic gets one email from us, and it is an invoice. Write five that help it through its first week, and plan a test that would show whether they work.
    skills: [2.A.1.c, 2.C.1.e, 2.B.1.c]
    teams: [[agreeing, 39, 40]]
  - by: quillfern
    days: 5
    kind: internship
    title: Customer research intern
    text: Spend a day a week talking to vets and physiotherapists, and the next morning telling us what you heard. You will plan your own interviews, and sit in when we decide what to build.
    skills: [2.A.1.b, 2.B.3.a, 2.B.1.a]
    teams: [[shortlisted, 41], [offered, 1]]
  - by: velowick
    days: 4
    supervisor: invited
    invites: true
    title: Choose the next town for a Velowick workshop
    text: We can afford one more workshop, and have four towns in mind. Decide what matters, gather the figures, visit the best two and defend your choice to our board.
    skills: [2.B.4.e, 2.C.1.d, 2.A.2.a]
    teams: [[shortlisted, 42, 43], [applied, 44], [applied, 46, 47]]
  - by: lanternside
    days: 3
    supervisor: none
    title: Pitch our lunch club to local firms
    text: Forty older neighbours eat with us every Wednesday. Ten small sponsors would secure that for three years. Work out what a firm gets in return, write the pitch, and give it twice.
    skills: [2.B.1.c, 2.A.1.d, 2.B.1.d]
    teams: [[forming, 48, 60]]
  - by: gearmoor
    days: 2
    kind: internship
    supervisor: none
    title: Production data intern
    text: Our machines log every stop, and nobody reads the logs. Write a small program that does, and show the morning meeting where the hours go.
    skills: [2.B.3.e, 2.C.2.a, 2.B.3.j]
  - by: bramblewick
    days: 10
    supervisor: none
    stage: withdrawn
    title: Run a stall at the winter market
    text: Choose the range, set the prices and run our stall for two Saturdays. Then tell us whether it was worth the pitch fee.
    skills: [2.C.1.d, 2.C.1.e]
  - by: velowick
    days: 1
    kind: internship
    stage: pending
    title: Summer marketing intern
    text: Take our demonstration bikes to markets and school gates, keep count of what leads to a test ride, and move our small budget to what works.
    skills: [2.C.1.d, 2.B.1.c, 2.C.9.b]
  - by: velowick
    days: 1
    stage: draft
    title: A second life for old batteries
    text: We have 200 batteries that are too weak for a bike and too good to shred. Find somebody who wants them.
    skills: [2.B.2.i, 2.C.3.b]

  # For the class's round, the most popular first.
  - by: velowick
    days: 9
    for_class: true
    title: Get parents to try the school run by bike
    text: Parents admire our bikes and then drive. Find what stops them, and test the cheapest thing that might change their minds.
    skills: [2.A.1.b, 2.C.1.d, 2.B.3.a]
  - by: bramblewick
    days: 9
    for_class: true
    title: Invent a product for leftover apple pulp
    text: Our chutney leaves half a tonne of pulp a month. Come up with twenty uses, screen them, and cost the best one.
    skills: [2.B.2.i, 2.B.4.e, 2.C.1.c]
  - by: quillfern
    days: 8
    for_class: true
    title: Should we sell to dentists?
    text: Dentists keep asking for our appointment book. Size the market, study the rivals, and give us a yes or a no.
    skills: [2.C.1.d, 2.A.2.a, 2.A.1.e]
  - by: lanternside
    days: 8
    for_class: true
    title: Fill an empty hall on weekday mornings
    text: Our largest room stands empty until noon. Find who needs it, and what they could pay.
    skills: [2.C.1.e, 2.B.3.a, 2.B.1.c]
  - by: gearmoor
    days: 8
    for_class: true
    title: Rent pumps instead of selling them
    text: Farmers need a pump for six weeks a year. Sketch a rental business, and name the assumption that we should test first.
    skills: [2.C.1.a, 2.C.1.c, 2.B.4.g]
