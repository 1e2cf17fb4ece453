- key: a-band-of-four-drummers
  title: A band of four drummers
  summary: Co-founders should play different instruments and want the same tour.
  concepts: [founding-team]
  level: 1
  minutes: 2
  keywords: [music, teamwork]
  body: |-
    Four drummers may be the best of friends, but they are not a band. It is natural to start a business with people
    just like you. Then everybody wants the same job, and nobody does the others.

    Now picture a drummer, a singer, a guitarist and a bassist. That is better, unless one wants a world tour and
    another wants to play on Sundays. They will split up, however good they sound.

    So you need two things: **different instruments, and the same tour.**

    Ren and Alba both love designing headphones, and both dread telephoning shops. A third designer would be fun. A
    person who enjoys selling would be useful. Before promising her anything, they run a market stall together for three
    weekends, as a band would rehearse before signing a record deal.

    **Try it.** Write “make it”, “sell it” and “watch the money”. Put a name beside each. Then ask each person,
    separately, what success would look like in five years.

- key: co-founder-questionnaire
  title: Eight questions to answer apart
  summary: Find your disagreements with a co-founder while they are still cheap.
  concepts: [founding-team, founder-equity]
  level: 2
  minutes: 15
  keywords: [teamwork]
  body: |-
    Answer alone and in writing. Use numbers and dates where you can, since everybody agrees with “fully committed”.
    Then swap sheets.

    1. How many hours will you give in an ordinary week?
    2. By what date must this pay you, and how much?
    3. What would make you leave?
    4. Somebody offers €1 million for the company next year. Do you sell?
    5. Which decisions do you expect to make alone?
    6. Which job do you secretly hope that I will do?
    7. How do you behave when you are angry, and what helps?
    8. Which customer would you refuse?

    Lev and Sunniva, who were starting a bicycle courier firm, matched on all but the second. He needed pay within four
    months; she had assumed eighteen. They agreed that he would keep a job for two days a week, and that their shares
    would reflect it. Found in month four, the same gap would have felt like betrayal.

    Sort your differences into those that you can live with, those that need a written rule, and those that mean you
    should stay just friends. Repeat every six months.

- key: vesting-staircase
  title: 'Diagram: the vesting staircase'
  summary: See what a founder keeps if she leaves in any given month.
  concepts: [founder-equity]
  level: 1
  minutes: 3
  keywords: [teamwork, diagram]
  body: |-
    ![Shares kept by month of leaving. None before month 12, then 1,200 at once, rising steadily to 2,400 at month 24 and all 4,800 at month 48.](images/vesting-staircase.svg)

    You would not pay a painter for four rooms and be content if he left after one. Founders' shares are pay for years
    of work, so they are earned as the work is done. That is **vesting**.

    Edie is promised 4,800 shares over 48 months. Think of 100 shares dropping into a jar each month. For the first year
    the jar is locked. If she leaves in month 11, she takes nothing. At month 12 it opens, with 1,200 inside. That
    sudden step is the **cliff**.

    After that, just count the months. Leaving at month 30, she keeps 3,000.

    It can feel like distrust, until you imagine being the one who stays. Would you work for three more years while a
    friend who left owned as much as you?

- key: talk-through-a-split
  title: Talk through an equity split
  summary: A points table for three unequal founders, and the limits of such a table.
  concepts: [founder-equity, founding-team]
  level: 3
  minutes: 8
  keywords: [food, teamwork]
  body: |-
    Three people are starting a sauce company. Uma had the recipe, and has worked on it for six months. She and Joss
    will be full-time. Pim will keep his job, and give one day a week.

    They agree the weights first, and then divide each row's points.

    | Factor | Points | Uma | Joss | Pim |
    | --- | --- | --- | --- | --- |
    | Time over four years | 66 | 30 | 30 | 6 |
    | Responsibility | 24 | 12 | 10 | 2 |
    | Work so far | 10 | 8 | 0 | 2 |
    | **Total** | **100** | **50** | **40** | **10** |

    Equal thirds would have given Pim as much as Joss, for a fifth of the time. Pim also offers €10,000, which they
    record as a loan so that it does not muddle the table.

    The numbers only start the conversation. They test the result with three questions. Could each explain it to a
    friend without resentment? What changes if Pim goes full-time? And since Uma's 50% exactly balances the other two,
    who breaks a tie?

    They write down the answers, put all three on vesting, and take local tax advice before issuing shares.

- key: hear-them-play
  title: Hear them play before you hire
  summary: Why a small piece of real work tells you more than a pleasant chat.
  concepts: [hiring]
  level: 1
  minutes: 2
  keywords: [food, teamwork]
  body: |-
    An orchestra does not choose a violinist by chatting about violins. It asks everybody to play the same piece, and
    listens.

    Cas needs a cook for his food truck. One applicant is charming, and supports the same football team. The other is
    shy. After a chat, he would pick the first. Instead he pays each for an hour, and gives both the same six orders. He
    has already written down what counts: right, quick and clean. The shy one gets all six right, and wipes down as she
    goes.

    Before offering the job, he checks that he can afford it. Her wage is €1,600 a month, but charges and insurance
    bring it to €2,000. Each meal leaves him €5, so she must help him sell 400 more a month. He turns away about 500
    now, so it could work.

    **Try it.** For a job that you might offer, what is the “piece” that everyone could play in an hour?

- key: scorecard-for-a-first-hire
  title: A scorecard for your first hire
  summary: Write the results, the exercise and the marking guide before the advert.
  concepts: [hiring, ethics]
  level: 2
  minutes: 8
  keywords: [apps, customer support]
  body: |-
    A ticketing app needs its first support person. The founders begin with what should be true after 90 days: most
    messages answered within four hours, and the ten commonest problems explained on a help page.

    The exercise follows from that. Each candidate gets the same five invented messages, and 40 minutes.

    | Quality | 1 point | 3 points |
    | --- | --- | --- |
    | Priorities | Answers in order | Starts with the person stuck at the door |
    | Honesty | Invents a policy | Says what she must check |
    | Clarity | Pastes jargon | Gives one clear next step |

    Both founders mark the answers with the names removed, and compare only afterwards. Where they differ by two points,
    they reread the work.

    **Make your own, and check it:**

    - Does every row predict one of the 90-day results?
    - Could somebody pass without your background or hobbies?
    - Have you offered adjustments to those who need them?
    - Is the exercise short, or else paid?
    - What is the lowest score that you would hire?

    If nobody reaches it, keep looking. Tell every candidate the outcome.

- key: one-wallet-or-two
  title: One wallet or two?
  summary: Limited liability, explained by asking whose wallet pays.
  concepts: [legal-form]
  level: 1
  minutes: 2
  keywords: [crafts, law]
  body: |-
    As a **sole trader**, you have one wallet. The business's money is yours, and so are its debts. If your pottery owes
    €8,000 and has only €3,000, the other €5,000 comes from your savings.

    Forming a **limited company** creates a second person in the eyes of the law, with a wallet of its own. The company
    buys the clay and owes the bills. If its wallet runs dry, you lose what you put into it, but your own normally stays
    shut.

    That is why the paperwork matters. You must treat the company as somebody else: no buying groceries from its wallet.

    And watch what you sign. A **personal guarantee** says, “If that wallet is empty, use mine.” For that debt, you are
    back to one wallet.

    **Try it.** Ask what is the largest bill that your business could run up by bad luck. The bigger it is, the more a
    second wallet, and insurance, are worth. Rules vary, so check your country's.

- key: three-ventures-three-forms
  title: Three ventures choose a legal form
  summary: Start from risk, owners and funding, and prepare for a meeting with an adviser.
  concepts: [legal-form, funding-sources]
  level: 2
  minutes: 6
  keywords: [farming, education, law]
  body: |-
    Cover the reasoning, and choose a form for each venture first.

    **Wren teaches guitar online.** She has no staff, no lease and no debts. Her worst likely dispute is a refunded
    lesson. Trading in her own name keeps things simple. She will think again if she rents a room or hires a teacher.

    **Twelve growers want to share a packing shed.** They differ in size, and fear that the largest will take over. They
    want the benefit to follow use of the shed. A co-operative, with a vote each, fits. They accept that outside
    investors will be hard to attract.

    **Two engineers are making scooter batteries.** A fault could cause a fire, and they will need investors. They form
    a limited company before ordering parts. They also buy insurance, since limited liability does nothing for an
    injured customer or for the company itself.

    **Take these answers to a local adviser:**

    1. What is the worst that could go wrong?
    2. Who will own it in three years?
    3. Where should the profits go?
    4. What yearly filing and fees can you bear?
    5. Does the work need a licence?

- key: five-rights-in-one-bottle
  title: Five rights in one water bottle
  summary: Point at each part of a product, and name what protects it.
  concepts: [intellectual-property]
  level: 1
  minutes: 2
  keywords: [sport, design]
  body: |-
    The kinds of intellectual property are easier to remember when you can hold them. Pick up an imaginary sports
    bottle, the Quillo.

    - The **name** on the side tells you who made it. That is a job for a *trade mark*.
    - The new **valve** works in a way that no valve did before. How a thing works is for a *patent*.
    - Its twisted **shape** just looks good. How a thing looks is for a *design right*.
    - The **drawing** on the label has *copyright*, from the moment that it was drawn.
    - The factory's **method** for making the coating is known to three people. It is a *trade secret*, for as long as
      it stays secret.

    What about the idea of selling bottles to runners? Nothing protects that. Anybody may do it, with their own name,
    valve and drawing.

    **Try it.** Take something from your bag, and find its name, its workings, its look and its artwork.

- key: who-owns-your-game
  title: 'Audit: who owns the pieces of your game?'
  summary: List everything in your product, and find the paper that lets you sell it.
  concepts: [intellectual-property, legal-form]
  level: 2
  minutes: 8
  keywords: [games, music, law]
  body: |-
    A publisher likes Lantern Moth, a student game, and asks the team to confirm that it may sell everything in it. The
    team makes a list.

    | Piece | Made by | Paper | Action |
    | --- | --- | --- | --- |
    | Code | Founders, before the company | None | Assign it to the company |
    | Characters | A friend, for €200 | A receipt | Get a signed assignment |
    | Music | Found online | Non-commercial licence | Buy rights, or replace it |
    | Physics library | Open-source project | Licence requiring a notice | Include the notice |
    | Title | The team | No search yet | Search trade marks |

    Only the library was nearly in order. Paying for work does not always transfer its copyright, and “free to download”
    is not permission to sell. A song can also involve separate rights in the composition and the recording.

    **Make the same list for your product.** Include fonts, photographs, data and anything made for a course or an
    employer. Save each licence as it stood on the day that you took the work. Fix gaps early: a signature is easier to
    get before there is money on the table. Rules vary by country.

- key: the-empty-chair
  title: The empty chair
  summary: A simple way to notice who pays for a clever idea.
  concepts: [ethics]
  level: 1
  minutes: 2
  keywords: [apps, consumer rights]
  body: |-
    When your team makes a decision, put an empty chair at the table. In it sits whoever will be affected and was not
    invited. Now explain the plan aloud, to the chair.

    A study app's team has an idea, and tries saying it: “We will not remind you that your free trial is ending, because
    we hope that you will forget.” Nobody wants to say that to a student's face. The discomfort is useful. It shows that
    the plan works only while the customer does not understand it.

    Compare: “We are raising the price by €1 next month, because our costs rose. You can cancel here.” The student will
    not be pleased, but you can look her in the eye. An unwelcome decision is not the same as an unfair one.

    **Try it.** Seat three people in turn: a customer, somebody who works for your supplier, and a neighbour. Which
    sentence of your plan would you want to skip?

- key: audit-a-green-claim
  title: Audit a green claim
  summary: A true number can still mislead; check what it is a share of.
  concepts: [ethics, social-impact]
  level: 3
  minutes: 6
  keywords: [fashion, climate]
  body: |-
    A clothing label switches to recycled packaging, and drafts an advert: “Now with 50% less carbon.” Its own estimates
    for one shirt, invented for this case, are:

    | Stage | Before | After |
    | --- | --- | --- |
    | Fabric and sewing | 6.0 kg | 6.0 kg |
    | Transport | 1.6 kg | 1.6 kg |
    | Packaging | 0.4 kg | 0.2 kg |
    | **Total** | **8.0 kg** | **7.8 kg** |

    The packaging's emissions did halve. The shirt's fell by 2.5%. A shopper would believe something twenty times larger
    than the truth, and a footnote would not undo it.

    An honest version is: “We halved the emissions of our packaging. That is 2.5% of the total for making and delivering
    a shirt. Fabric is next.” The table also shows where effort belongs: a tenth off fabric and sewing would save three
    times as much.

    **Before publishing a claim, ask:**

    1. Less than what, and measured when?
    2. Does it cover the whole product, or a part?
    3. Did harm move somewhere else?
    4. Could an outsider check it?
    5. What do five customers think that it means?

- key: founders-first-month
  title: A checklist for the founders' first month
  summary: What to agree and sign while everybody still gets on.
  concepts: [founding-team, founder-equity, hiring, legal-form, intellectual-property, ethics]
  level: 2
  minutes: 5
  keywords: [apps, teamwork, law]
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
