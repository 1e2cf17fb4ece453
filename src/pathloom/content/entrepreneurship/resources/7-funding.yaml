- key: what-does-the-money-want
  title: What does the money want?
  summary: Meet five funders, and hear what each expects in return.
  concepts: [funding-sources]
  level: 1
  minutes: 2
  keywords: [climate, energy]
  body: |-
    All money wants something. Imagine five people listening to Sol, who makes solar lamps.

    The **banker** says, “I want it back, with interest, even if things go badly. Show me steady sales.”

    The **grant officer** says, “Keep it, but spend it on what we agreed, and show me the public good.”

    The **crowd** says, “We want our lamps, by the date that you promised.”

    The **angel** says, “I want a piece of the company. If you fail I get nothing, so success must be big.”

    The **venture fund** says, “The same, but enormous, and I must be able to sell my piece in some years.”

    Sol has a working lamp, no sales record and no wish to run a giant firm. The banker and the fund would both be a
    poor match. She can promise lamps, so she starts with the crowd.

    **Try it.** Which of the five promises could you honestly make today?

- key: crowdfunding-true-total
  title: What a crowdfunding campaign really leaves
  summary: Set a campaign's goal from its costs, so that success does not ruin you.
  concepts: [funding-sources, bootstrapping, contribution-margin]
  level: 2
  minutes: 6
  keywords: [games, crowdfunding]
  body: |-
    Hedda needs €9,000 for the artwork and printing set-up of a board game. She nearly sets that as her goal. Then she
    takes one €50 pledge apart.

    | Item | Amount |
    | --- | --- |
    | Platform and payment fees, at 10% | €5 |
    | Making one game | €15 |
    | Freight and postage | €12 |
    | Replacements and surprises | €3 |
    | **Left** | **€15** |

    A €9,000 campaign would have 180 backers and leave €2,700. She would be “fully funded”, €6,300 short, and bound to
    deliver. She really needs 600 backers, so the honest goal is €30,000, before any tax.

    Can she find 600? Her mailing list has 1,500 names. If one in ten pledges, that is 150, so she postpones the launch
    and keeps demonstrating the game.

    **Before you launch:**

    - Get written quotes for the real size and weight.
    - Cost every bonus. Metal coins at €4 a box would raise her target to 819 backers.
    - Check what tax is due on pledges.
    - Tell backers what happens if you are late.

- key: renting-money
  title: A loan is rented money
  summary: Principal and interest, explained as a hire charge.
  concepts: [debt]
  level: 1
  minutes: 2
  keywords: [food, everyday life]
  body: |-
    When you hire a van, you give the van back and pay for the time that you had it. A loan is the same. The money that
    you give back is the **principal**. The hire charge is the **interest**.

    Gil borrows €3,000 for a coffee cart, at 10% a year, and returns €1,000 at the end of each year.

    - In year one he holds €3,000, so the charge is €300. He pays €1,300.
    - In year two he holds only €2,000, so it is €200. He pays €1,200.
    - In year three it is €100. He pays €1,100.

    The hire cost €600 altogether. The charge shrinks because he is renting less each year.

    The lender takes no share of the cart if it does wonderfully. But she also wants her €1,300 if it rains all summer.
    So before borrowing, picture your worst likely year, and ask whether you could still pay.

- key: read-a-loan-offer
  title: Read two loan offers side by side
  summary: A flat 6% can cost more than 8% on the balance.
  concepts: [debt, funding-sources]
  level: 3
  minutes: 7
  keywords: [farming, equipment]
  body: |-
    A cheesemaker needs €24,000 for a vat. Both offers take €8,000 of principal at the end of each of three years. The
    dealer charges “6% flat”, which means on the original sum throughout. The bank charges 8% on what is still owed.

    | Interest | Dealer | Bank |
    | --- | --- | --- |
    | Year 1 | €1,440 | €1,920 |
    | Year 2 | €1,440 | €1,280 |
    | Year 3 | €1,440 | €640 |
    | **Total** | **€4,320** | **€3,840** |

    The lower headline costs €480 more. In year three the dealer is charging €1,440 on a debt of €8,000, which is 18%.

    Price is not the whole choice. The dealer can take back only the vat, while the bank wants a guarantee backed by her
    house. She may well think €480 a small price for keeping the house out of it.

    **Ask every lender:**

    1. What reaches my account, after fees?
    2. What is each payment, and on what date?
    3. Can the rate change?
    4. What does early repayment cost?
    5. What exactly happens if I miss a payment?

- key: a-box-with-money-in-it
  title: A box with money in it
  summary: Pre-money and post-money, without a formula.
  concepts: [valuation]
  level: 1
  minutes: 2
  keywords: [apps, investing]
  body: |-
    Think of your company as a box. Inside are your app, your customers and your team. You and an investor agree that
    the box is worth €300,000. That is the value *before the money*: **pre-money**.

    Now she drops €100,000 into the box. It does not go into your pocket. The box holds everything that it held before,
    plus the cash, so it is worth €400,000. That is the value *after the money*: **post-money**.

    What part of the box is hers? She put in 100 of the 400, so she owns a quarter. You put in 300 of the 400, so you
    own three quarters.

    The common slip is to say a third, dividing 100 by 300. That forgets that her own cash is now inside the box that
    she partly owns.

    **Try it.** The box is worth €900,000, and she adds €100,000. It is now worth €1 million, and she owns a tenth.

- key: growing-into-a-valuation
  title: Can you grow into your valuation?
  summary: Turn today's price into the sales target that it quietly sets for the next round.
  concepts: [valuation, dilution, forecasting]
  level: 3
  minutes: 6
  keywords: [health, software]
  body: |-
    Clinicue sells booking software to dentists, and has €200,000 of yearly recurring revenue. It wants €1 million, to
    last two years. Suppose that the next investors will pay six times revenue, and that everyone hopes for a pre-money
    value of twice today's post-money.

    | Today's post-money | Stake sold | Next value | Revenue needed |
    | --- | --- | --- | --- |
    | €4.5 million | 22.2% | €9 million | €1.5 million |
    | €9 million | 11.1% | €18 million | €3 million |

    The higher price halves the dilution and doubles the target. The same cash must now multiply revenue by fifteen,
    where seven and a half would have done.

    Say that the team reaches €1.2 million, a sixfold rise. At six times revenue the firm is worth €7.2 million. After
    the first deal, that is a 60% step up. After the second, it is a 20% fall, which may trigger protections for the
    earlier investor and leave staff options worth nothing for now.

    A high price is not always wrong. But work out the target that it implies, and try a lower multiple too, since you
    do not control the market's mood.

- key: cap-table-in-shares
  title:
    en: 'Diagram: a cap table, counted in shares'
    zh-hans: 图解：用股数看懂股权稀释
  summary:
    en: Nobody takes your shares away; the total grows around them.
    zh-hans: 没有人拿走你的股份，只是总股数变多了。
  concepts: [dilution]
  level: 1
  minutes: 3
  keywords: [investing, diagram]
  body:
    en: |-
      ![Before: Ana has 60 shares and Bo 40, out of 100. After: they have the same shares and an investor has 25 new ones, so the stakes are 48%, 32% and 20%.](images/cap-table-shares.svg)

      Percentages make dilution seem like a trick. Count shares instead.

      Ana has 60 shares and Bo has 40. There are 100 in all, so Ana owns 60%. The company makes 25 new shares, and sells
      them to an investor.

      Look at the picture. Ana's block is just as long as before. She still has 60 shares. But the whole bar is longer,
      and 60 out of 125 is 48%.

      Is she poorer? The investor paid €1,000 a share, and that money is now in the company. At that price Ana's shares
      are worth €60,000. What she has lost is some of her say: with under half of the votes, she can no longer win
      alone.

      **Try it.** Add another 25 new shares. Ana has 60 out of 150, or 40%.
    zh-hans: |-
      ![融资前：共100股，安娜60股，小波40股。融资后：两人股数不变，投资人获得25股新股，持股比例为48%、32%和20%。](images/cap-table-shares.svg)

      只看百分比，股权稀释像是变戏法。不妨改数股数。

      安娜有60股，小波有40股，一共100股，所以安娜持股60%。公司为了融资发行25股新股，卖给一位投资人。

      看看图。安娜的那一段和原来一样长，她仍有60股。但整根横条变长了，125股中的60股是48%。

      她变穷了吗？投资人每股付了1,000欧元，这笔钱现在在公司里。按这个价格，安娜的股份值60,000欧元。她失去的是一部分话语权：票数不到一半，她不能再独自决定表决结果。

      **试一试。** 再发行25股新股。安娜持有150股中的60股，即40%。

- key: build-a-cap-table
  title: 'Worksheet: a round with an option pool'
  summary: Go from a term sheet's percentages to share counts and the real price.
  concepts: [dilution, valuation, term-sheets]
  level: 3
  minutes: 10
  keywords: [climate, investing]
  body: |-
    The founders of a heat-pump firm hold 700,000 shares. A fund offers €1 million at €4 million pre-money, and wants an
    option pool of 10% after the round, counted in the pre-money.

    1. **Find the final percentages.** The fund gets 1 ÷ 5 = 20%, and the pool 10%. The founders keep 70%.
    2. **Find the total.** If 700,000 shares are 70%, there will be 1,000,000.
    3. **Fill in the rest.** The fund gets 200,000, and the pool 100,000.
    4. **Find the price.** €1 million ÷ 200,000 = €5 a share.
    5. **Check.** The founders' shares are worth €3.5 million. The other €500,000 of the “€4 million” is the pool.

    The founders list the people whom they will hire before the next round, and find that 5% would do. **Repeat the five
    steps with that pool** before reading on.

    You should get 75% for the founders, about 933,333 shares in all, and about €5.36 a share. Their holding is worth
    €3.75 million. A hiring plan gained them €250,000, with no change to the headline valuation.

- key: who-is-first-in-the-queue
  title: Who is first in the queue?
  summary: A liquidation preference as a choice between two tickets.
  concepts: [term-sheets]
  level: 1
  minutes: 3
  keywords: [investing]
  body: |-
    When a company is sold, its owners queue for the money. A term sheet says who stands where.

    Vera invests €100,000 for a fifth of a toy company. Her “1× non-participating preference” gives her two tickets, and
    she may use only one.

    - **Ticket A:** go to the front, and take your €100,000 back.
    - **Ticket B:** wait with everybody else, and take a fifth.

    If the company sells for €200,000, a fifth is only €40,000. She uses ticket A, and the founders share the other
    €100,000. She owned a fifth, and got half.

    If it sells for €1 million, a fifth is €200,000. She uses ticket B.

    “Participating” means that she uses **both**: first her money back, and then a fifth of what remains.

    So whenever you meet such a question, work out each ticket separately, and then see which she may use. At €500,000,
    Vera's two tickets are worth the same.

- key: term-sheet-what-ifs
  title: Read a term sheet through five what-ifs
  summary: Turn legal clauses into events, and choose the few worth arguing about.
  concepts: [term-sheets, negotiation]
  level: 2
  minutes: 8
  keywords: [investing, law]
  body: |-
    Clauses are hard to judge in the abstract. Take the draft, and write down what it would do on each of these days.

    1. **We get a modest offer for the company.** Who receives what? Who can block the sale, and who can force it?
    2. **We need more money at a lower price.** Does the investor get extra shares? Can she stop the round?
    3. **The board and I disagree.** Count the votes. Who chooses the independent member?
    4. **I fall ill and leave.** Which shares do I keep, and at what price are the rest bought?
    5. **The investor withdraws next month.** Who pays the lawyers, and how long are we barred from talking to others?

    The founders of Mossbyte, a garden-sensor firm, found that any spending above €5,000 needed consent. That covered
    every order of parts. They proposed €50,000, for items outside the agreed budget only. The investor wanted to
    prevent surprises, so she agreed.

    Mark each answer “fine”, “ask” or “cannot accept”. Take your top three to the investor together, and have a lawyer
    confirm your reading.

- key: a-pitch-is-a-trailer
  title: A pitch is a trailer
  summary: Four plain sentences that make a listener want the rest.
  concepts: [pitching]
  level: 1
  minutes: 2
  keywords: [film, pets]
  body: |-
    A film trailer does not tell the whole story. It shows enough to make you buy a ticket. A pitch works in the same
    way, so you can leave most things out.

    If you are stuck, write four sentences.

    1. **The trouble.** “Nurses on long shifts have nobody to let the dog out.”
    2. **What you do.** “We match them with retired neighbours who would love a dog for the day.”
    3. **The proof.** “Thirty nurses pay us, and twenty-four have booked every week since March.”
    4. **The request.** “Could you introduce us to the staff manager at your hospital?”

    There is no “revolutionary platform” here, and no life story. A twelve-year-old could repeat it, which matters,
    because your listener will have to repeat it to somebody else.

    **Try it.** Say your four sentences to a friend. An hour later, ask what your business does. Whatever she says is
    your real pitch.

- key: rehearse-the-questions
  title: Rehearse the questions, too
  summary: A drill for the part of a pitch that has no slides.
  concepts: [pitching]
  level: 2
  minutes: 10
  keywords: [social impact, public speaking]
  body: |-
    Give a friend this list, and ask her to interrupt any answer that passes thirty seconds.

    - How many customers paid last month, and how many of them had paid before?
    - What did the last person who said no choose instead?
    - What does one sale leave you?
    - Which number in your forecast is the weakest?
    - What will you do if you raise only half?
    - Why has nobody done this already?

    Answer in three moves: the direct answer, one piece of evidence, and what you are doing next.

    Imani sells surplus school meals to families at low prices. Asked whether they come back, she used to say, “The
    response has been amazing.” Now she says: “About half. Of 80 families who started in January, 42 still ordered in
    April. Most leavers could not make the collection time, so we are testing a later one.”

    The second answer admits a weakness, and is much easier to trust.

    After each real pitch, write down every question. One that comes up three times belongs in the pitch itself.

- key: comparing-two-offers
  title: 'Before you sign: comparing two offers'
  summary: Why the higher valuation can leave the founders with less.
  concepts: [funding-sources, debt, valuation, dilution, term-sheets, pitching]
  level: 2
  minutes: 5
  keywords: [climate, investing]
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
