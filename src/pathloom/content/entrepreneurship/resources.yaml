- key: screening-three-ideas
  title: >-
    Three ideas, one month: a worked screening
  concepts: [entrepreneurial-mindset, spotting-problems, idea-generation, innovation-types, opportunity-screening]
  body: |-
    Maya works weekends in a bicycle shop. She can afford to lose €600 and one month of evenings, so she sets that limit before
    choosing an idea. For two weeks she notes every complaint and workaround that she sees. Then she lists twenty ideas without
    judging them, and screens the best three.

    | Idea | How often it hurts | What people do now | Can she reach them? |
    | --- | --- | --- | --- |
    | Smart helmet | Rarely | Nothing | No |
    | Route app | Weekly | Use free maps | Yes |
    | Overnight repairs for couriers | Monthly | Lose a day's pay | Yes |

    The helmet is the most exciting, but needs €80,000 before she could learn anything. That rules it out, whatever its other
    merits. The app solves a problem that nobody pays to solve. Couriers, however, already lose about €90 whenever a bicycle
    spends a day in the shop, and she knows twelve of them by name.

    Overnight repair needs no invention. What is new is the way the service is delivered. She borrows a workstand and offers five
    paid repairs.

    **Screen your own idea**

    1. Who has the problem, and when did you last see it happen?
    2. What does it cost them in money or time?
    3. What have they already tried?
    4. What has changed that makes a solution possible now?
    5. What do you know or have that others lack?
    6. Is there one flaw that rules it out?
    7. What can you afford to lose in finding out?

- key: first-ten-interviews
  title: A checklist for your first ten interviews
  concepts: [customer-segments, customer-interviews, market-sizing, competition, value-proposition]
  body: |-
    **Before**

    - Choose one segment, narrow enough to list by name. “Independent vets with one surgery” will do; “pet lovers” will not.
    - Work out who uses the product, who chooses it and who pays. Talk to each.
    - Recruit strangers. Friends will try to please you.
    - Write down what you expect to hear, so that you can notice being wrong.

    **During**

    Leave your idea out of it, and ask about the past:

    1. “Tell me about the last time that happened.”
    2. “What did you do about it?”
    3. “What did that cost you?”
    4. “What else have you tried, and why did you stop?”
    5. “Who else should I speak to?”

    Listen for most of the time. Treat compliments and promises as politeness. An introduction, a second meeting or a deposit is
    evidence.

    **After**

    Record facts apart from your interpretation, and count the patterns. Daniel interviewed ten vets. Seven had lost appointments
    to no-shows that week, and five paid a receptionist to telephone reminders. That telephone call is his real competitor.

    He then sized the market from the bottom up: 3,000 such surgeries at €600 a year make €1.8 million, if every one bought. He
    can visit 200 in his first year and might win 30, which is €18,000.

    Finally he wrote one sentence to test in the next ten interviews: “For small vet surgeries, we fill the gaps left by no-shows,
    without an hour of telephoning every day.” Write yours in your customers' own words.

- key: a-test-in-two-weeks
  title: 'A test in two weeks: the lunch-box case'
  concepts: [riskiest-assumption, minimum-viable-product, experiment-design, conversion-funnels, pivoting]
  body: |-
    Inés wants to deliver school lunches. Her plan assumes that she can cook 100 meals a morning, that schools will allow
    deliveries, and that parents will pay €25 a week. She has run a kitchen, and two schools have agreed. The price is both vital
    and untested, so she starts there.

    Before spending anything, she fills in a test card:

    | Question | Her answer |
    | --- | --- |
    | We believe | Parents will pay €25 a week |
    | To check, we will | Offer a prepaid week to 400 families |
    | We will measure | Paid orders, then repeat orders |
    | We continue if | 20 pay, and half of them reorder |
    | Limit | Two weeks and €500 |

    She builds no app. A leaflet leads to a payment page, and she cooks in a hired, licensed kitchen.

    Of the 400 families, 120 visit the page, 30 pay and 6 reorder. So 30% visit and 25% of visitors buy, which passes her first
    threshold. But only 20% reorder, well short of half.

    It is tempting to celebrate the 30 orders, or to lower the bar. Instead she telephones the 24 who left. Most had wanted a
    break from packing lunches, but found it too dear as a habit. Five of the six who stayed have children with allergies.

    Five families are a clue, not proof. She keeps the kitchen and the schools, changes the segment, and writes a new card for
    allergy-safe lunches. Write your own card before you see any results.

- key: one-product-three-models
  title: One product, three business models
  concepts: [business-model, revenue-models, channels, partnerships, cost-structure, pricing]
  body: |-
    Tomás has built a soil sensor for vineyards. Each costs €120 to make, and his fixed costs are €6,000 a month. A grower saves
    about €400 a year in water for each sensor. That saving limits what he can charge; his costs only tell him what he cannot go
    below.

    He compares three models, for one sensor over three years:

    | Model | He receives | Variable costs | Left over |
    | --- | --- | --- | --- |
    | Sell directly | €450 | €120, plus €150 for sales visits | €180 |
    | Sell through a dealer | €450 less 30% | €120 | €195 |
    | Rent at €20 a month | €720 | €120, plus €150 for visits and €108 for service | €342 |

    The dealer's cut looked expensive until he counted his own visits. Renting leaves the most, but only if growers stay for all
    three years. He would also pay €270 at the start and recover it at €17 a month, which takes 16 months.

    With little cash, he begins with the dealer. He needs 31 sales a month to cover his fixed costs. He grants one region for one
    year, with a minimum order, and keeps the right to contact growers. Meanwhile he tests renting with ten of them.

    **Check your own model**

    - Who pays, for what, and when?
    - Is the price tied to the customer's gain?
    - Does it cover the cost of the channel?
    - Which costs remain if you sell nothing?
    - What does your partner gain, and what happens if it leaves?

- key: does-one-customer-pay
  title: Does one customer pay? A worked check
  concepts: [contribution-margin, break-even, acquisition-cost, churn, lifetime-value]
  body: |-
    Amina sells a monthly coffee subscription for €30, excluding sales tax. Before advertising more, she checks five numbers.

    **1. Contribution.** Beans cost €11, packing and postage €6, and payment fees €1. Each box leaves €12, or 40% of its price.

    **2. Break-even.** Rent and salaries come to €6,000 a month. She needs €6,000 ÷ €12 = 500 subscribers to cover them, before
    any marketing.

    **3. Acquisition cost.** Last month she spent €2,400 on adverts and €600 on the freelancer who runs them. They brought 50
    paying customers, at €60 each. Another 25 came by word of mouth. Counting those would give a flattering €40, but more
    advertising will not buy more of them.

    **4. Churn.** She began the month with 400 subscribers, and 40 of them left. At 10% a month, the average customer stays for
    ten months.

    **5. Lifetime value and payback.** Ten boxes at €12 make €120, twice the acquisition cost. A customer who stays repays that
    cost in five months. Using revenue instead of contribution would have suggested €300.

    Each customer pays, but with little room for error. She compares two improvements:

    | Change | Lifetime value |
    | --- | --- |
    | Save €1 on postage | €130 |
    | Cut churn to 8% | €150 |

    Leavers say that coffee piles up, so she tests smaller boxes before raising her budget.

    Repeat this check for each channel and each month's new customers. An average can hide one group that pays well and another
    that never will.

- key: monday-cash-check
  title: The Monday cash check
  concepts: [profit-and-cash, runway, working-capital, forecasting, bootstrapping]
  body: |-
    Jonas makes shop furniture. He has €20,000 in the bank and overheads of €5,000 a month. In January he wins a €40,000 order,
    with materials costing €22,000. It looks comfortably profitable, until he writes down when the money moves.

    | Month | Cash in | Cash out | Closing balance |
    | --- | --- | --- | --- |
    | January | €0 | €5,000 | €15,000 |
    | February | €0 | €27,000 | −€12,000 |
    | March | €0 | €5,000 | −€17,000 |
    | April | €40,000 | €5,000 | €18,000 |

    The order would empty his account in February. He asks for a 40% deposit, which brings €16,000 forward to January.
    His supplier agrees to wait until April for €8,000. The
    lowest month-end balance is now €7,000, and he has borrowed nothing.

    He also tries a bad case. If the customer pays the rest a month late, April closes at −€6,000. He arranges an overdraft now,
    while he does not need it.

    **Every Monday**

    1. Start from the real bank balance.
    2. Set aside tax that you have collected or owe.
    3. List receipts by the date you expect the cash, not the invoice date.
    4. List payments for the next thirteen weeks.
    5. Find the lowest balance, and its date.
    6. Try again with lower sales and a late customer.
    7. Chase overdue invoices, and question slow stock.
    8. Divide cash by monthly net burn. Decide in advance at what runway you will cut costs or raise money.

- key: comparing-two-offers
  title: 'Before you sign: comparing two offers'
  concepts: [funding-sources, debt, valuation, dilution, term-sheets, pitching]
  body: |-
    Leonie needs €1 million to bring her water sensor to market. Her firm has no steady income from which to repay a loan, and a
    grant has already paid for the research. She pitches for equity: eighteen months of cash, to reach twenty paying utilities. Two
    funds make offers.

    | Term | Harbour | Meadow |
    | --- | --- | --- |
    | Pre-money valuation | €4 million | €3 million |
    | Fund's stake | 20% | 25% |
    | Preference | 2×, participating | 1×, non-participating |
    | Board seats | Two of three | One of three |

    Harbour's valuation is higher. But she works out what the founders would receive at three sale prices, assuming no debt and no
    further rounds:

    | Sale | With Harbour | With Meadow |
    | --- | --- | --- |
    | €3 million | €0.8 million | €2 million |
    | €10 million | €6.4 million | €7.5 million |
    | €50 million | €38.4 million | €37.5 million |

    Harbour is better only above €32 million, and its board majority could replace her. She chooses Meadow.

    **Your checklist**

    1. What milestone does the money reach, with how many months to spare?
    2. Could customers, a grant or a loan fund it more cheaply?
    3. Is the valuation pre-money or post-money?
    4. Who bears the option pool?
    5. What will you own after another round?
    6. What do you receive in a modest sale?
    7. Who controls the board, and what can be vetoed?
    8. Are you guaranteeing anything personally?
    9. What do founders of the fund's failed companies say about it?

    Have a lawyer read the terms, and spend nothing until the money arrives.

- key: founders-first-month
  title: A checklist for the founders' first month
  concepts: [founding-team, founder-equity, hiring, legal-form, intellectual-property, ethics]
  body: |-
    Three friends built a booking app. One left after five months with a third of the shares, and the code turned out to belong to
    a freelancer. A year later, an investor withdrew over both. A few signatures at the start would have prevented it.

    Go through this list while you still agree. Rules differ between countries, so have a local adviser check the documents.

    **Between founders**

    - Say what each of you wants the company to be in five years.
    - Write down weekly hours, and how long each can go without pay.
    - Give each area one owner, and agree how to break a deadlock.
    - Split shares by the work ahead, with vesting for everyone.

    **The company**

    - Choose a legal form that fits your risks and funding.
    - Register before signing contracts, and sign in the company's name.
    - Open a separate bank account. Check tax, permits and insurance.

    **What it owns**

    - Get written assignments from founders and freelancers.
    - Check whether an employer or university has a claim on the work.
    - Search trade marks before settling on a name.
    - File any patent application before showing the invention.

    **The first hire**

    - Budget the full cost, and work out the runway again.
    - Give every candidate the same work sample.
    - Use a contract that reflects how the person will really work.

    **Your limits**

    - List the personal data that you hold, and why.
    - Keep evidence for every claim that you advertise.
    - Agree one profitable thing that you will never do.

- key: ready-for-a-second-city
  title: Ready for a second city? A worked decision
  concepts: [product-market-fit, growth-engines, scaling, social-impact, negotiation]
  body: |-
    Nomsa's firm repairs office laptops, and trains unemployed young people to do the work. A property group offers her a contract
    in a second city, at 20% below her usual price. She asks five questions.

    **Do customers stay?** Among small law and accounting firms, each cohort levels off near 70% at the full price. Among start-ups
    it falls to 10%. She has fit in one segment, and the group's tenants are mostly start-ups.

    **What drives growth?** Adverts win a professional firm for €300, and it contributes €75 a month. Payback takes four months. Her
    latest increase in spending won customers at €380 each, so her own city still has room.

    **What breaks first?** The team can diagnose 90 laptops a week, repair 80 and test 50. It already handles 45. Testing is the
    bottleneck, and Nomsa does it all herself.

    **Does the mission hold?** Of 40 trainees, 28 are in work a year later. Among applicants who lost the lottery for places, 45% are.
    She reports about ten extra jobs, not 28, and notes that the groups are small.

    **Does the deal beat her alternative?** A repair sells for €100 and has variable costs of €60. The discount would halve her
    contribution, on capacity that she can fill at the full price.

    She declines, and offers a small full-price trial in six months. Meanwhile she writes a testing checklist and trains two people
    to use it. Ask the same five questions before any expansion, and start with the weakest answer.
