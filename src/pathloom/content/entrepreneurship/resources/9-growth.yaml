- key: pushing-or-rolling
  title: Are you pushing, or is it rolling?
  summary: Tell real demand from the effects of your own effort.
  concepts: [product-market-fit]
  level: 1
  minutes: 2
  keywords: [food, apps]
  body: |-
    Push a cart along flat ground and it moves. Push it over the top of a hill and it moves too. To know which is
    happening, take your hands off.

    Two lunch services each have 100 customers. The first sends vouchers every week, and the founder rings her friends.
    The second does neither. Then both founders go away for a fortnight. The first comes back to 10 orders. The second
    comes back to 70, and to a cross message from somebody who could not order on Tuesday.

    That cross message is good news. Somebody has built the service into her life. This is what product-market fit looks
    like: certain people keep coming back without being pushed.

    Every business needs pushing at first, and some customers always leave. What matters is whether a group remains.

    **Try it.** List those who first bought three months ago. Tick the ones who bought again lately, at full price. What
    do they have in common?

- key: define-an-active-user
  title: Choose what “still using it” means
  summary: One cohort gives three retention figures, and only one is worth steering by.
  concepts: [product-market-fit, churn]
  level: 3
  minutes: 6
  keywords: [music, education, apps]
  body: |-
    An app helps music teachers set practice for their pupils. Two hundred teachers joined in September. How many remain
    in December?

    | Definition | Teachers | Retention |
    | --- | --- | --- |
    | Has not cancelled | 160 | 80% |
    | Opened the app this month | 110 | 55% |
    | Set practice in three weeks out of four | 50 | 25% |

    The first is high because many paid for a year in advance. The second includes people who tapped a notification and
    left. Only the third shows teachers getting what they came for. The 110 who pay without that habit are the likeliest
    to leave at renewal.

    A quarter may still be a fine start. The team checks whether it is steady: the figure was 54 in October and 51 in
    November. It is flattening, so they interview those fifty.

    **Write your own definition.**

    1. Name the action that delivers the benefit.
    2. Say how often the need really arises, allowing for holidays.
    3. Leave out staff, friends and free accounts.
    4. Fix the definition before looking, and keep it when the chart disappoints.

- key: three-ways-to-fill-a-dance-class
  title: Three ways to fill a dance class
  summary: Sticky, viral and paid growth, seen in one village hall.
  concepts: [growth-engines]
  level: 1
  minutes: 2
  keywords: [dance, fitness]
  body: |-
    Three dance teachers each have a growing class, for different reasons.

    **Ada's pupils never leave.** Only two newcomers find her each month, but just one pupil goes. Slowly the room
    fills. Her engine is *sticky*, and she should watch how many stay.

    **Ben teaches tango, and you need a partner.** Newcomers bring somebody, who sometimes brings somebody else. His
    engine is *viral*, and he should watch how many people each pupil brings.

    **Cora advertises.** A €20 advert finds one pupil, who leaves her €60 over a term. That pays for three more adverts.
    Her engine is *paid*, and she should watch the gap between those two sums.

    In each case, this month's class helps to make next month's. That is what makes it an engine. Being on the local
    news once is more like a gust of wind: welcome, but you cannot make it blow again.

    **Try it.** Complete: “Each customer helps us get the next by …”.

- key: take-a-referral-loop-apart
  title: Take a referral loop apart
  summary: A viral coefficient far below one can still change what you can pay for a player.
  concepts: [growth-engines, acquisition-cost, conversion-funnels]
  level: 3
  minutes: 6
  keywords: [games, apps]
  body: |-
    A word game buys players for €3 each, and each is worth €2.50. That loses money. But players invite friends, so the
    team measures every step of the loop.

    | Step | Now | After a redesign |
    | --- | --- | --- |
    | Share who invite | 20% | 40% |
    | Invitations each | 4 | 4 |
    | Share accepted | 25% | 25% |
    | New players per player | 0.2 | 0.4 |

    At 0.2, a hundred bought players bring 20, who bring 4, and so on: 125 in all. The €300 is spread over 125, or €2.40
    each. That barely pays.

    The redesign offers “Challenge a friend” just after a win, where before it was buried in a menu. At 0.4, the hundred
    become about 167, at €1.80 each. The game is nowhere near growing by itself, yet the gain on each player has risen
    from €0.10 to €0.70.

    **Before trusting your own loop, check** that invited players are worth as much as bought ones, that rewards are
    counted as a cost, and how long one turn takes. Expect acceptance to fall as circles of friends fill up.

- key: the-narrowest-pipe
  title: 'Diagram: the narrowest pipe'
  summary: Why working harder at the wrong step changes nothing.
  concepts: [scaling]
  level: 1
  minutes: 3
  keywords: [food, diagram]
  body: |-
    ![Three pipes in a row. Taking orders handles 60 pizzas an hour, the oven 20 and boxing 40. Only 20 an hour come out.](images/narrowest-pipe.svg)

    Water flows through a row of pipes only as fast as the narrowest allows. A business is a row of pipes.

    At Nico's pizza van, one person can take 60 orders an hour. The oven bakes 20. Another person can box 40. How many
    pizzas do customers get? Twenty. You do not add the numbers, or average them. You take the smallest.

    If Nico advertises, he gets a longer queue and the same twenty pizzas. If he buys a second oven, he gets forty. A
    third adds nothing, because boxing is then the narrow pipe.

    You can often find the narrow place without any numbers. Work piles up just before it, and people stand waiting just
    after it.

    **Try it.** Where does the pile form in your own project? If it is in your inbox, the narrow pipe may be you.

- key: ten-times-the-orders
  title: 'Worksheet: what breaks at ten times the orders?'
  summary: Multiply every chore by ten, and decide what to remove before you hire.
  concepts: [scaling, hiring]
  level: 2
  minutes: 8
  keywords: [climate, repair]
  body: |-
    List each task, time it, and multiply. Remi refurbishes 20 phones a week, and hopes for 200.

    | Task | Minutes a phone | Hours at 20 | Hours at 200 |
    | --- | --- | --- | --- |
    | Repair and test | 60 | 20 | 200 |
    | Write the listing | 15 | 5 | 50 |
    | Answer “Where is it?” | 9 | 3 | 30 |
    | Pack | 6 | 2 | 20 |
    | **Total** | **90** | **30** | **300** |

    At 30 useful hours a person, that is ten people. Before hiring them, he asks of each row: can it be removed,
    simplified or handed over?

    A tracking message would remove two thirds of the questions, saving 20 hours. Selling only five models, with
    standard listings, would cut that task to three minutes and save 40. Now he needs 240 hours, or eight people.

    **Build your own table,** then add the rows that do not exist yet: training, checking other people's work, and rare
    troubles that become routine. A fault in one phone in a hundred reaches Remi every five weeks today. At 200, it
    comes twice a week.

- key: from-bicycles-to-school-days
  title: 'Diagram: from bicycles to school days'
  summary: The steps from what you hand out to what you really change.
  concepts: [social-impact]
  level: 1
  minutes: 3
  keywords: [social impact, education, diagram]
  body: |-
    ![A chain. Input: €5,000. Activity: mend old bicycles. Output: 50 pupils get one. Outcome: 40 attend regularly. Impact: 15 more than would have anyway.](images/impact-chain.svg)

    A project gives bicycles to pupils who live far from school. It is tempting to report “50 bicycles!” and stop. But
    nobody started it in order to move bicycles about. Go down the chain, and ask two questions.

    **Did anything change for the people?** Forty of the fifty now attend regularly. That is the *outcome*. The bicycles
    were only the *output*.

    **Would it have happened anyway?** Among fifty similar pupils with no bicycle, 25 attend regularly. So the project
    can claim about 15. That is the *impact*.

    Fifteen sounds smaller than fifty, but it is the number that tells you whether the idea works. Each arrow is a guess
    that may fail: a bicycle with a flat tyre takes nobody to school.

    **Try it.** Draw the five boxes for a cause that you care about.

- key: when-mission-and-margin-pull-apart
  title: When mission and margin pull apart
  summary: An eye clinic works out how many low-price patients each full-price one can carry.
  concepts: [social-impact, pricing, business-model]
  level: 3
  minutes: 6
  keywords: [social impact, health]
  body: |-
    Dr Oriel's clinic sells spectacles at two prices. A pair costs €20 to supply. Town customers pay €60, leaving €40.
    Village customers pay €10, so each pair loses €10. Fixed costs are €8,000 a month.

    With 300 town sales, there is €12,000 − €8,000 = €4,000 to spend, enough for 400 village pairs.

    Now let town sales fall by a fifth, to 240. Only €1,600 is left, enough for 160 pairs. A 20% dip in trade has cut
    the mission by 60%, because the mission is paid last.

    She considers charging villagers €15. The same €1,600 would then cover 320 pairs. But who would stop coming? If it
    is the poorest, who had no other way to get spectacles, the count could rise while the impact falls. She tests the
    price in two villages, and records who buys and who is still wearing the spectacles after three months.

    **For your venture,** decide in advance on a least number of people served, a reserve that protects it, and somebody
    whose job is to object when the easy customers crowd out the intended ones.

- key: the-overlap
  title: 'Diagram: where a deal is possible'
  summary: Two private limits, and the overlap between them.
  concepts: [negotiation]
  level: 1
  minutes: 3
  keywords: [music, diagram]
  body: |-
    ![A price line. The seller accepts €200 or more, and the buyer pays up to €280. A deal is possible between €200 and €280.](images/deal-overlap.svg)

    Negotiating is less frightening once you know what you will do if it fails.

    Lou is selling a guitar. A shop has offered €200, so she has no reason to take less from anybody. That is her plan
    B. Max wants the guitar, and has seen a similar one for €280, so he has no reason to pay more. That is his.

    Between the two lies the overlap. At €240, each is €40 better off than with plan B. At €210 both still gain, though
    Max gains more. Neither can see the other's limit, which is why they ask questions.

    Notice what would help Lou most. A firmer voice might win a few euros. A second shop offering €250 would move her
    whole limit.

    **Try it.** Before your next deal, write down: “If we do not agree, I will …”.

- key: offer-three-packages
  title: Offer three packages at once
  summary: Learn what the other side values by offering deals that are equal to you.
  concepts: [negotiation, partnerships]
  level: 3
  minutes: 7
  keywords: [farming, food]
  body: |-
    A hotel wants Orla's mushrooms at a lower price. She sells it 100 kg a week at €12, and growing them costs €7 a
    kilo. Two deliveries cost €50 each, so she keeps €400.

    Instead of haggling, she designs three offers that each leave her the same €400.

    | Offer | Price | Kilos | Deliveries |
    | --- | --- | --- | --- |
    | A | €12.00 | 100 | Two |
    | B | €11.50 | 100 | One |
    | C | €11.00 | 125 | Two |

    She asks which is closest to what the chef wants. He dismisses B at once: his cold room is tiny. He likes C, and
    mentions that his van passes her farm on Fridays.

    That is news. If he collects one load, she saves €50. They settle on 125 kg at €10.80, with one delivery and one
    collection. She keeps 125 × €3.80 − €50 = €425, and he pays a tenth less for each kilo.

    **Prepare your own:** list at least three terms, cost each from your side, and build packages that you would be
    equally glad to sign. Check that you can really supply every one.

- key: ready-for-a-second-city
  title: Ready for a second city? A worked decision
  summary: Five questions that a repair firm asks before expanding.
  concepts: [product-market-fit, growth-engines, scaling, social-impact, negotiation]
  level: 2
  minutes: 5
  keywords: [social impact, repair]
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
