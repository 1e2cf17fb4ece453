- key: canvas-for-a-tool-library
  title: 'Diagram: a tool library on one canvas'
  summary: The nine blocks filled in for one small business, and an order in which to read them.
  concepts: [business-model]
  level: 1
  minutes: 4
  keywords: [climate, sharing, diagram]
  body: |-
    ![A canvas. Customers: flat dwellers. Value: tools without owning. Channel: a kiosk. Relationship: membership. Activities: lend and mend. Resources: 200 tools. Partner: a hardware shop. Costs: rent and repairs. Revenue: monthly fees.](images/canvas-tool-library.svg)

    Nine boxes are a lot to take in, so think of a theatre. There is a stage that the audience sees, a backstage that
    makes the show possible, and a box office.

    Start on the stage. People in small flats want a drill for an afternoon. They join as members, and collect it from a
    kiosk.

    Then go backstage. For that to happen, somebody must own tools, lend them and mend them. A hardware shop supplies
    spare parts.

    End at the box office. The stage brings money in, and the backstage sends it out. With 150 members at €10 a month,
    and costs of €1,200, there is €300 left.

    **Try it.** Tell the same three-part story about your favourite café.

- key: stress-test-a-canvas
  title: Change one block, and follow the ripples
  summary: A dressmaker moves from selling to renting, and most of her canvas changes.
  concepts: [business-model, revenue-models, working-capital]
  level: 3
  minutes: 6
  keywords: [fashion, climate]
  body: |-
    Mirel sells party dresses for €180. Each costs €80 to make, leaving €100. Renting at €45 a time looks like a change
    to one block, revenue. Follow it round the canvas.

    - **Customers** now want one evening, and all want the same Saturdays.
    - **The channel** must run both ways: €10 a rental.
    - **Activities** gain cleaning and repair: another €10.
    - **Resources** now include a wardrobe of stock in every size.
    - **Partners** include a laundry that can ruin her reputation.

    Each rental leaves €25. A dress repays its cost on the fourth rental, and beats a sale on the eighth: 8 × €25 −
    €80 = €120. At one rental a month, she waits eight months for what a sale gave at once. A hundred dresses tie up
    €8,000 before the first booking.

    So the model rests on a number that never mattered before: how often a dress goes out before it wears out or dates.

    **Try it.** Change one block of your canvas. Mark every other block that moves, and name the new number that matters
    most.

- key: five-ways-to-charge-for-a-song
  title: Five ways to charge for a song
  summary: The same work can earn money in quite different ways.
  concepts: [revenue-models]
  level: 1
  minutes: 2
  keywords: [music]
  body: |-
    Lark writes calm piano music. The music stays the same in every line below. Only the answer to “Who pays, and when?”
    changes.

    - A listener pays €8 once for the album. That is a **sale**. Next month Lark needs a new buyer.
    - A fan pays €3 every month for new pieces. That is a **subscription**. Lark must keep writing.
    - A yoga studio pays €0.50 for each class that uses it. That is **pay per use**.
    - A film-maker pays €200 for permission to use a track. That is a **licence**, and Lark still owns the track.
    - Listeners pay nothing, and a tea company pays to be mentioned. That is **advertising**.

    None is best everywhere. To earn €600, she needs 75 album buyers, or 200 fans for a month, or three film-makers.
    Which of those could she really find?

    **Try it.** Pick three apps on your phone, and work out who pays for each.

- key: what-free-users-cost
  title: What free users cost
  summary: Find the upgrade rate below which a freemium app loses money on growth.
  concepts: [revenue-models, contribution-margin]
  level: 3
  minutes: 5
  keywords: [apps, photography]
  body: |-
    Snapshelf stores photographs. A free user costs €0.10 a month. A paying user brings €4 and costs €1, leaving €3. So
    one payer carries 30 free users, and the model covers its variable costs when 1 user in 31 pays: about 3.2%.

    For 10,000 users:

    | Share paying | Left by payers | Cost of free users | Result |
    | --- | --- | --- | --- |
    | 2% | €600 | €980 | −€380 |
    | 4% | €1,200 | €960 | €240 |
    | 6% | €1,800 | €940 | €860 |

    At 2%, going viral would be a disaster. The founders have three levers: make free users cheaper, give people a
    better reason to upgrade, or replace the free plan with a trial that ends. Halving the free cost to €0.05 moves the
    threshold to 1 in 61, or about 1.6%.

    **Before you offer a free plan, ask:**

    1. Does a free user's cost grow as she stays?
    2. Does she bring in others, and have you measured it?
    3. Which limit will your keenest users meet naturally?
    4. How many payers does it then take to cover salaries?

- key: three-roads-for-a-jar-of-honey
  title: Three roads for a jar of honey
  summary: Why giving a shop part of the price can leave you better off.
  concepts: [channels]
  level: 1
  minutes: 2
  keywords: [farming, food]
  body: |-
    A channel is the road that your product takes to the customer. Every road has a toll, paid in money or in your own
    time.

    Bo's honey costs €3 a jar to produce, and people pay €8.

    At the **farm gate** she keeps €5 a jar. But only ten people a week come down her lane: €50.

    At the **market** she sells 40 jars, which leaves €200. The stall costs €60, so she keeps €140, and it takes her
    whole Saturday.

    A **grocer** pays her just €5, so she keeps €2 a jar. That feels unfair, until he sells 80 jars a week. She gets
    €160 for one delivery.

    The grocer's €3 buys something that Bo lacks: a street full of shoppers, six days a week. So look past the amount
    for each jar. Ask how many jars travel down each road, and what the road takes from you.

- key: four-week-channel-trial
  title: Plan a four-week channel trial
  summary: Give three channels a small, equal chance, and count your own hours.
  concepts: [channels, acquisition-cost]
  level: 2
  minutes: 8
  keywords: [pets, marketing]
  body: |-
    List ten ways to reach your customers, pick the three most promising, and give each its own order code so that you
    can tell them apart. Decide beforehand what you can pay for a customer.

    Tam sells dog-training courses, and can pay up to €40. She values her time at €20 an hour.

    | Channel | Cash | Hours | Customers | Cost each |
    | --- | --- | --- | --- | --- |
    | Local adverts | €300 | 3 | 10 | €36 |
    | Park demonstrations | €20 | 20 | 7 | €60 |
    | Cards at two vets | €80 | 5 | 9 | €20 |

    On cash alone, the park seemed nearly free. With her hours counted, it fails. The vets do best, but the town has
    only four, so that channel can at most double. She signs up the other two, and keeps the adverts for growth beyond
    that.

    **For each of your channels, record:**

    - the full cost, with time;
    - how long a customer took to decide;
    - how much bigger it could get;
    - who could switch it off.

    Counts this small are rough, so repeat the trial before signing anything long.

- key: you-have-an-oven
  title: You have an oven, I have a queue
  summary: A partnership is a swap that leaves both sides better off.
  concepts: [partnerships]
  level: 1
  minutes: 2
  keywords: [food]
  body: |-
    Rafi bakes wonderful pies and has nowhere to sell them. A pub down the road has a full room and no kitchen, and its
    guests leave at seven to find dinner. Each has what the other lacks.

    Rafi could open a restaurant, and the pub could build a kitchen. Both would take a year. Working together takes a
    week.

    To see whether it will last, do the sum twice, once from each side. A pie sells for €9 and costs €4. Rafi keeps €3
    and the pub €2, and its guests stay for another drink. Both are glad.

    Then look at the person who carries the plates. If the bar staff get only extra work, they will forget to mention
    pies, whatever their boss agreed.

    **Try it.** Name a possible partner, and finish this sentence in *their* voice: “This is worth my trouble because
    …”. If you cannot, you are asking for a favour.

- key: one-page-pilot-agreement
  title: A one-page pilot agreement
  summary: Eight headings to settle before working with a bigger partner.
  concepts: [partnerships, negotiation, legal-form]
  level: 2
  minutes: 8
  keywords: [climate, energy]
  body: |-
    Sunlatch, a small solar installer, wants a roofing firm to recommend it. Before any lawyer drafts a contract, the
    two fill in one page.

    | Heading | Their answer |
    | --- | --- |
    | Purpose | Learn whether re-roofing customers buy panels |
    | Scope | One branch, for 90 days |
    | Work | Roofer introduces; Sunlatch calls within two days |
    | Money | €250 for each installation, once it is paid for |
    | Success | 40 introductions and 6 installations |
    | Customers | Details passed on only with their consent |
    | Faults | Each repairs its own work; leaks are inspected together |
    | Ending | Two weeks' notice; fees earned are still paid |

    Six installations, each leaving €1,200 before the fee, would bring Sunlatch €5,700 and the roofer €1,500. Is €1,500
    enough to hold a busy branch's attention? Asking now is cheaper than wondering in month three.

    Write your own page, and have each side fill in “Success” separately before comparing. Name one person on each side,
    book a short weekly call, and agree what happens next if the pilot works. Have the final wording checked locally.

- key: the-closed-for-a-week-test
  title: The closed-for-a-week test
  summary: One question that separates fixed costs from variable ones.
  concepts: [cost-structure]
  level: 1
  minutes: 2
  keywords: [food]
  body: |-
    Imagine that your ice-cream kiosk sells nothing for a week. Which bills still arrive? The rent does, and so does the
    insurance. Those are **fixed**. You use no cones and no cream, so those are **variable**.

    Say that the fixed bills are €200 a week, and each ice cream uses €1 of ingredients.

    - Sell none, and your costs are €200.
    - Sell 100, and they are €300.
    - Sell 400, and they are €600.

    Here is the part that confuses people. At 100 sales, each ice cream seems to cost €3. At 400, it seems to cost
    €1.50. The cream did not get cheaper. The same rent was shared among more cones, as a taxi fare is shared among more
    passengers. One more ice cream always costs you €1.

    **Try it.** Sort these: napkins, the freezer's hire, card fees, a yearly permit. The first and third are variable;
    the others arrive even when you are closed.

- key: buy-the-drone-or-hire-it
  title: Buy the drone, or hire it?
  summary: Compare two cost structures in a bad year as well as a good one.
  concepts: [cost-structure, break-even]
  level: 2
  minutes: 5
  keywords: [farming, technology]
  body: |-
    Eero surveys crops for €300 a field. He can hire a drone for each job, making his variable cost €200. Or he can
    lease one for €9,000 a year, which cuts the variable cost to €50. His other fixed costs are €3,000 either way.

    | Fields a year | Profit if hiring | Profit if leasing |
    | --- | --- | --- |
    | 30 | €0 | −€4,500 |
    | 60 | €3,000 | €3,000 |
    | 120 | €9,000 | €18,000 |

    Hiring breaks even at 30 fields, and leasing at 48. Leasing wins only above 60. It doubles a good year, and turns a
    poor one into a loss.

    Eero has 35 fields promised and hopes for 100. He hires for the first season. If 100 come, he will have made €7,000
    where he could have made €13,000, but he can lease next year. The opposite mistake might have left no next year.

    **Your turn.** Take your largest fixed cost, find a pay-as-you-go version, and build this table. Mark the row for
    which you have evidence today.

- key: floor-and-ceiling-of-a-price
  title:
    en: 'Diagram: the floor and ceiling of a price'
    zh-hans: 图解：定价的下限与上限
  summary:
    en: A price divides a gain between you and your customer.
    zh-hans: 价格决定了你和顾客如何分享收益。
  concepts: [pricing]
  level: 1
  minutes: 3
  keywords: [cycling, diagram]
  body:
    en: |-
      ![A bar from €0 to €50. Cost takes the first €10. A price of €35 leaves €25 for the seller and €15 for the customer, to whom the repair is worth €50.](images/price-floor-ceiling.svg)

      Think of a room. The floor is what one sale costs you: go below it and you pay people to be your customers. The
      ceiling is what it is worth to them: go above it and they walk away.

      Zed mends punctures at people's offices. Parts and travel cost him €10. A customer would otherwise pay a shop €20,
      and lose an hour that she values at €30. So her ceiling is €50.

      Any price in between leaves both better off. At €35, Zed gains €25 and she gains €15. Moving the price only moves
      the line between those two shares.

      Beginners tend to stare at the floor and charge €12. But the customer neither knows nor cares what Zed's patches
      cost. To find the ceiling, ask what she would do without you.
    zh-hans: |-
      ![一根从0到50欧元的横条。成本占10欧元。定价35欧元时，卖方得到25欧元，顾客得到15欧元；这次修理对顾客值50欧元。](images/price-floor-ceiling.svg)

      想象一个房间。地板是每笔销售的成本：低于它，你就是在贴钱。天花板是产品对顾客的价值：高于它，顾客就会走开。

      泽德上门到办公室补自行车胎，零件和路费共10欧元。顾客如果去修车店，要付20欧元，还要花一小时，而她认为这一小时值30欧元。所以她的上限是50欧元。

      两者之间的任何价格都让双方获益。定价35欧元，泽德得到25欧元，她得到15欧元。调整价格，只是移动两份收益之间的分界线。

      新手往往只盯着地板，只收12欧元。但顾客不知道也不关心补胎片的成本。要找到天花板，就问问：没有你，她会怎么办？

- key: before-you-run-a-sale
  title: Before you run a sale
  summary: How many more you must sell to pay for a discount, in one table.
  concepts: [pricing, contribution-margin]
  level: 2
  minutes: 5
  keywords: [fashion, marketing]
  body: |-
    Marit sells shirts at €50, with variable costs of €30. She usually sells 100 a month, which leaves €2,000. How many
    must she sell at other prices to be just as well off?

    | Change | Price | Left on each | Shirts needed |
    | --- | --- | --- | --- |
    | 10% more | €55 | €25 | 80 |
    | None | €50 | €20 | 100 |
    | 10% off | €45 | €15 | 134 |
    | 20% off | €40 | €10 | 200 |
    | 30% off | €35 | €5 | 400 |

    A fifth off needs double the sales. A tenth more could lose a fifth of her buyers and cost her nothing. The table
    even flatters the sale, because some bargain hunters would have paid in full next month.

    Last season's leftovers are different. Their cost is already spent, so compare the sale price with whatever else she
    could get for them.

    **Before your own sale:** build this table, write down the volume that you expect, and consider a gift instead. Free
    hemming might cost Marit €3 and be worth €10 to the buyer.

- key: one-product-three-models
  title: One product, three business models
  summary: Selling directly, using a dealer and renting, compared for one soil sensor.
  concepts: [business-model, revenue-models, channels, partnerships, cost-structure, pricing]
  level: 2
  minutes: 5
  keywords: [farming, hardware]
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
