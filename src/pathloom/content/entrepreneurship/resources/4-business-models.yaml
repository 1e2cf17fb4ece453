- key: canvas-for-a-tool-library
  title: {en: "Diagram: a tool library on one canvas", zh-hans: 图解：一张画布上的工具图书馆}
  summary:
    en: The nine blocks filled in for one small business, and an order in which to read them.
    zh-hans: 为一家小企业填好的九个模块，以及阅读的顺序。
  concepts: [business-model]
  level: 1
  minutes: 4
  keywords: [climate, sharing, diagram]
  body:
    en: |-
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
    zh-hans: |
      ![一张画布。客户：公寓住户。价值：不买也有工具用。渠道：服务亭。关系：会员制。业务：出借和维修。资源：200 件工具。伙伴：五金店。成本：租金和维修费。收入：月费。](images/canvas-tool-library.zh-hans.svg)

      九个格子一下子不好消化，不妨想象一座剧院：有观众看得见的舞台，有支撑演出的后台，还有售票处。

      从舞台开始。住小公寓的人想用一下午电钻。他们加入会员，到服务亭去取。

      再到后台。要做到这一点，得有人拥有工具，负责出借和维修。一家五金店供应配件。

      最后是售票处。舞台把钱带进来，后台把钱花出去。150 位会员每月各付 €10，成本是 €1,200，还剩 €300。

      **试一试**：用同样的三段，讲讲你最喜欢的咖啡馆。

- key: stress-test-a-canvas
  title: {en: "Change one block, and follow the ripples", zh-hans: 改一个模块，看涟漪扩散}
  summary:
    en: A dressmaker moves from selling to renting, and most of her canvas changes.
    zh-hans: 一位裁缝从卖改为租，大半张画布都变了。
  concepts: [business-model, revenue-models, working-capital]
  level: 3
  minutes: 6
  keywords: [fashion, climate]
  body:
    en: |-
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
    zh-hans: |
      米蕾尔卖礼服，每件 €180，制作成本 €80，剩 €100。改成每次 €45 出租，看似只改了收入这一个模块。沿着画布走一圈看看。

      - **客户**现在只要一个晚上，而且都要那几个周六。
      - **渠道**必须有去有回：每次 €10。
      - **业务**多了清洗和修补：又是 €10。
      - **资源**多了一柜子尺码齐全的存货。
      - **伙伴**多了一家足以毁掉她声誉的洗衣店。

      每租一次剩 €25。一件礼服租到第四次收回成本，第八次才超过出售：8 × €25 − €80 = €120。每月租一次的话，出售立刻能得到的钱，她要等八个月。一百件礼服在第一笔预订之前就占用 €8,000。

      于是，这个模式取决于一个从前无关紧要的数字：一件礼服在穿旧或过时之前能租出多少次。

      **试一试**：改动你画布上的一个模块，标出所有随之变动的模块，并说出现在最要紧的那个数字。

- key: five-ways-to-charge-for-a-song
  title: {en: Five ways to charge for a song, zh-hans: 一首歌的五种收费方式}
  summary:
    en: The same work can earn money in quite different ways.
    zh-hans: 同一件作品，赚钱的方式可以大不相同。
  concepts: [revenue-models]
  level: 1
  minutes: 2
  keywords: [music]
  body:
    en: |-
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
    zh-hans: |
      拉克创作舒缓的钢琴曲。下面每一行里，音乐都一样，变的只是“谁付钱，什么时候付？”的答案。

      - 听众一次付 €8 买专辑。这是**销售**。下个月拉克得另找买家。
      - 乐迷每月付 €3 听新曲。这是**订阅**。拉克必须不断创作。
      - 瑜伽馆每用一节课付 €0.50。这是**按次付费**。
      - 电影人付 €200 取得一首曲子的使用权。这是**授权**，曲子仍归拉克所有。
      - 听众不付钱，茶叶公司付钱让她提一句。这是**广告**。

      没有哪种处处最好。要挣 €600，她需要 75 位专辑买家，或 200 位乐迷订一个月，或三位电影人。哪一种她真能找到？

      **试一试**：从手机里挑三个应用，弄清各是谁在付钱。

- key: what-free-users-cost
  title: {en: What free users cost, zh-hans: 免费用户要花多少钱}
  summary:
    en: Find the upgrade rate below which a freemium app loses money on growth.
    zh-hans: 找出付费率的临界点：低于它，免费增值应用越增长越亏。
  concepts: [revenue-models, contribution-margin]
  level: 3
  minutes: 5
  keywords: [apps, photography]
  body:
    en: |-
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
    zh-hans: |
      Snapshelf 提供照片存储。一位免费用户每月花掉它 €0.10。一位付费用户带来 €4，花掉 €1，剩 €3。所以一位付费用户能养 30 位免费用户，每 31 位用户中有 1 位付费，即约 3.2%，就能抵补变动成本。

      以 10,000 位用户计：

      | 付费比例 | 付费用户留下 | 免费用户成本 | 结果 |
      | --- | --- | --- | --- |
      | 2% | €600 | €980 | −€380 |
      | 4% | €1,200 | €960 | €240 |
      | 6% | €1,800 | €940 | €860 |

      在 2% 时，爆红将是一场灾难。创始人有三个办法：降低免费用户的成本，给人更好的升级理由，或把免费版换成限期试用。把免费用户的成本减半到 €0.05，临界点就变成 61 位中 1 位，约 1.6%。

      **推出免费版之前，先问**：

      1. 免费用户留得越久，成本会越高吗？
      2. 她会带来别人吗？你测量过吗？
      3. 最热心的用户会自然而然碰到哪项限制？
      4. 这样一来，要多少付费用户才够发工资？

- key: three-roads-for-a-jar-of-honey
  title: {en: Three roads for a jar of honey, zh-hans: 一罐蜂蜜的三条路}
  summary:
    en: Why giving a shop part of the price can leave you better off.
    zh-hans: 为什么把一部分价钱让给商店，你反而可能赚得更多。
  concepts: [channels]
  level: 1
  minutes: 2
  keywords: [farming, food]
  body:
    en: |-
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
    zh-hans: |
      渠道就是产品走向客户的路。每条路都要交过路费，不是花钱，就是花你自己的时间。

      小波的蜂蜜每罐成本 €3，人们愿付 €8。

      在**农场门口**卖，每罐剩 €5。但每周只有十个人走到她那条小路上：€50。

      在**集市**上她能卖 40 罐，剩 €200。摊位费 €60，所以到手 €140，还要搭上整个周六。

      **杂货店老板**只付她 €5，每罐只剩 €2。这似乎不公平，可他每周能卖 80 罐。她送一趟货就得到 €160。

      杂货店拿走的 €3，换来的是小波没有的东西：一周六天、满街的顾客。所以别只盯着每罐赚多少，要问每条路能走多少罐，这条路又要你付出什么。

- key: four-week-channel-trial
  title: {en: Plan a four-week channel trial, zh-hans: 规划四周的渠道试验}
  summary:
    en: Give three channels a small, equal chance, and count your own hours.
    zh-hans: 给三个渠道同样的小机会，并把自己的时间算进去。
  concepts: [channels, acquisition-cost]
  level: 2
  minutes: 8
  keywords: [pets, marketing]
  body:
    en: |-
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
    zh-hans: |
      列出十种触达客户的办法，挑出最有希望的三种，各给一个下单代码以便区分。事先定好你能为一位客户花多少钱。

      小谭卖训犬课程，最多能花 €40。她把自己的时间按每小时 €20 计。

      | 渠道 | 现金 | 小时 | 客户 | 每位成本 |
      | --- | --- | --- | --- | --- |
      | 本地广告 | €300 | 3 | 10 | €36 |
      | 公园演示 | €20 | 20 | 7 | €60 |
      | 在两家宠物诊所放卡片 | €80 | 5 | 9 | €20 |

      只看现金，公园几乎免费；算上时间就不合格了。宠物诊所最好，但全镇只有四家，这个渠道最多翻一倍。她签下另外两家，再往上的增长则靠广告。

      **为你的每个渠道记录**：

      - 包括时间在内的全部成本；
      - 客户用了多久做决定；
      - 它还能扩大多少；
      - 谁能把它关掉。

      这么小的数字很粗略，签长期协议之前要再试一次。

- key: you-have-an-oven
  title: {en: "You have an oven, I have a queue", zh-hans: 你有烤箱，我有客人}
  summary:
    en: A partnership is a swap that leaves both sides better off.
    zh-hans: 合作就是让双方都更好的交换。
  concepts: [partnerships]
  level: 1
  minutes: 2
  keywords: [food]
  body:
    en: |-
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
    zh-hans: |
      拉菲烤的馅饼好极了，却没地方卖。街那头的酒馆座无虚席，却没有厨房，客人七点就出去找饭吃。彼此正好有对方缺的东西。

      拉菲可以开餐馆，酒馆也可以建厨房，但都要一年。合作只要一周。

      要看合作能否长久，就把账算两遍，每一方各算一遍。一个馅饼卖 €9，成本 €4。拉菲得 €3，酒馆得 €2，客人还会留下再喝一杯。双方都高兴。

      然后看看端盘子的人。如果服务员只是多了活，那么不管老板答应了什么，他们都会忘记推荐馅饼。

      **试一试**：说出一位可能的合作伙伴，用*对方*的口吻补全这句话：“这件事值得我费心，因为……”。补不出来，你就是在求人帮忙。

- key: one-page-pilot-agreement
  title: {en: A one-page pilot agreement, zh-hans: 一页纸的试点协议}
  summary:
    en: Eight headings to settle before working with a bigger partner.
    zh-hans: 与更大的伙伴合作之前，要谈妥的八个事项。
  concepts: [partnerships, negotiation, legal-form]
  level: 2
  minutes: 8
  keywords: [climate, energy]
  body:
    en: |-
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
    zh-hans: |
      小型光伏安装商 Sunlatch 想请一家屋顶施工公司推荐自己。在律师起草合同之前，双方先填好一页纸。

      | 事项 | 他们的约定 |
      | --- | --- |
      | 目的 | 了解翻修屋顶的客户会不会买光伏板 |
      | 范围 | 一家分公司，为期 90 天 |
      | 分工 | 屋顶公司引荐；Sunlatch 两天内致电 |
      | 费用 | 每完成一次安装并收款后付 €250 |
      | 成功标准 | 40 次引荐，6 次安装 |
      | 客户 | 经本人同意才转交信息 |
      | 故障 | 各修各的；漏水则共同检查 |
      | 终止 | 提前两周通知；已产生的费用照付 |

      六次安装，每次付费前剩 €1,200，Sunlatch 可得 €5,700，屋顶公司可得 €1,500。€1,500 足以让一家忙碌的分公司上心吗？现在就问，比到第三个月再纳闷要省事。

      写出你自己的一页，让双方先各自填写“成功标准”，再作比较。双方各指定一人，约好每周简短通话，并商定试点成功后怎么办。最终文本请当地专业人士审核。

- key: the-closed-for-a-week-test
  title: {en: The closed-for-a-week test, zh-hans: 停业一周检验法}
  summary:
    en: One question that separates fixed costs from variable ones.
    zh-hans: 一个问题就能分清固定成本和变动成本。
  concepts: [cost-structure]
  level: 1
  minutes: 2
  keywords: [food]
  body:
    en: |-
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
    zh-hans: |
      想象你的冰淇淋亭一周什么也没卖。哪些账单照样会来？房租会，保险费也会。这些是**固定**成本。蛋筒和奶油一点没用，所以它们是**变动**成本。

      假设固定开支每周 €200，每个冰淇淋用 €1 的原料。

      - 一个没卖，成本是 €200。
      - 卖 100 个，是 €300。
      - 卖 400 个，是 €600。

      容易糊涂的地方来了。卖 100 个时，每个的成本似乎是 €3；卖 400 个时，似乎是 €1.50。奶油并没有变便宜，只是同样的房租摊到了更多蛋筒上，就像车费由更多乘客分摊。多做一个冰淇淋，始终只花你 €1。

      **试一试**：给这些分类：餐巾纸、冰柜租金、刷卡手续费、年度许可证。第一项和第三项是变动成本，其余的即使停业也要付。

- key: buy-the-drone-or-hire-it
  title: {en: "Buy the drone, or hire it?", zh-hans: 无人机是长租，还是按次租？}
  summary:
    en: Compare two cost structures in a bad year as well as a good one.
    zh-hans: 比较两种成本结构，既看好年景，也看坏年景。
  concepts: [cost-structure, break-even]
  level: 2
  minutes: 5
  keywords: [farming, technology]
  body:
    en: |-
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
    zh-hans: |
      埃罗为农田做航测，每块田收 €300。他可以每次作业临时租无人机，变动成本为 €200；也可以每年花 €9,000 长租一架，把变动成本降到 €50。无论哪种，其他固定成本都是 €3,000。

      | 每年田块数 | 按次租的利润 | 长租的利润 |
      | --- | --- | --- |
      | 30 | €0 | −€4,500 |
      | 60 | €3,000 | €3,000 |
      | 120 | €9,000 | €18,000 |

      按次租在 30 块田时盈亏平衡，长租要 48 块。超过 60 块，长租才占优。它让好年景的利润翻倍，也让差年景变成亏损。

      埃罗已经谈妥 35 块田，希望能有 100 块。第一季他选择按次租。如果真来了 100 块，他赚 €7,000，而本可以赚 €13,000，但明年还可以长租。要是错在另一头，也许就没有明年了。

      **轮到你了**：拿出你最大的一项固定成本，找一个按用量付费的替代方案，做出这张表。标出你今天就有证据支持的那一行。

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
      ![一根从0到50欧元的横条。成本占10欧元。定价35欧元时，卖方得到25欧元，顾客得到15欧元；这次修理对顾客值50欧元。](images/price-floor-ceiling.zh-hans.svg)

      想象一个房间。地板是每笔销售的成本：低于它，你就是在贴钱。天花板是产品对顾客的价值：高于它，顾客就会走开。

      泽德上门到办公室补自行车胎，零件和路费共10欧元。顾客如果去修车店，要付20欧元，还要花一小时，而她认为这一小时值30欧元。所以她的上限是50欧元。

      两者之间的任何价格都让双方获益。定价35欧元，泽德得到25欧元，她得到15欧元。调整价格，只是移动两份收益之间的分界线。

      新手往往只盯着地板，只收12欧元。但顾客不知道也不关心补胎片的成本。要找到天花板，就问问：没有你，她会怎么办？

- key: before-you-run-a-sale
  title: {en: Before you run a sale, zh-hans: 打折之前}
  summary:
    en: How many more you must sell to pay for a discount, in one table.
    zh-hans: 一张表看清：要多卖多少才抵得上折扣。
  concepts: [pricing, contribution-margin]
  level: 2
  minutes: 5
  keywords: [fashion, marketing]
  body:
    en: |-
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
    zh-hans: |
      玛丽特的衬衫卖 €50，变动成本 €30。她通常每月卖 100 件，剩 €2,000。换成别的价格，要卖多少件才能赚得一样多？

      | 变动 | 价格 | 每件剩余 | 所需件数 |
      | --- | --- | --- | --- |
      | 涨 10% | €55 | €25 | 80 |
      | 不变 | €50 | €20 | 100 |
      | 降 10% | €45 | €15 | 134 |
      | 降 20% | €40 | €10 | 200 |
      | 降 30% | €35 | €5 | 400 |

      降价五分之一，销量就得翻倍。涨价十分之一，即使失去五分之一的买家也不吃亏。这张表还美化了打折，因为有些捡便宜的人本来下个月会按原价买。

      上一季的尾货另当别论。它们的成本已经花掉了，只需把折后价同其他处理办法能得到的钱比较。

      **你自己打折之前**：做出这张表，写下预计的销量，并考虑改送赠品。免费改衣长也许只花玛丽特 €3，对买家却值 €10。

- key: one-product-three-models
  title: {en: "One product, three business models", zh-hans: 一个产品，三种商业模式}
  summary:
    en: Selling directly, using a dealer and renting, compared for one soil sensor.
    zh-hans: 以一款土壤传感器为例，比较直销、经销和出租。
  concepts: [business-model, revenue-models, channels, partnerships, cost-structure, pricing]
  level: 2
  minutes: 5
  keywords: [farming, hardware]
  body:
    en: |-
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
    zh-hans: |
      托马斯为葡萄园做了一款土壤传感器。每个制造成本 €120，固定成本每月 €6,000。每个传感器一年能为种植户省下约 €400 水费。这笔节省限定了他最多能收多少；成本只告诉他不能低于多少。

      他按一个传感器、三年时间，比较了三种模式：

      | 模式 | 他的收入 | 变动成本 | 剩余 |
      | --- | --- | --- | --- |
      | 直销 | €450 | €120，加上门推销 €150 | €180 |
      | 通过经销商 | €450 减 30% | €120 | €195 |
      | 每月 €20 出租 | €720 | €120，加上门推销 €150 和维护 €108 | €342 |

      经销商的抽成看着很贵，算上自己上门的成本就不贵了。出租剩得最多，但前提是种植户用满三年。他还得先垫付 €270，再以每月 €17 收回，需要 16 个月。

      现金不多，他先从经销商做起。每月要卖 31 个才能抵补固定成本。他授予一个地区一年的经销权，规定最低订货量，并保留联系种植户的权利。同时，他找十位种植户试验出租。

      **检查你自己的模式**

      - 谁付钱，为什么付，什么时候付？
      - 价格与客户的收益挂钩吗？
      - 它抵得上渠道的成本吗？
      - 什么都没卖出时，哪些成本还在？
      - 合作伙伴得到什么？它退出了会怎样？
