- key: negotiation-1
  type: single
  concepts: [negotiation]
  level: 1
  parameters:
    offer: {from: 4000, to: 7500, step: 500}
    delivery: [300, 400, 600]
  prompt:
    en: >-
      A hotel wants to buy Tamar's spare coffee roaster and will collect it free. Her best alternative is a dealer's
      firm offer of €{{offer}}, for which she would have to pay €{{delivery}} in delivery. She once paid €{{offer +
      2000}} for it. Below what price should she turn the hotel down?
    zh-hans: 一家酒店想买塔玛尔闲置的咖啡烘焙机，并愿意免费上门取货。她的最佳替代方案是一位经销商 €{{offer}} 的确定报价，但她得自付 €{{delivery}} 的运费。这台机器当初花了她 €{{offer + 2000}}。酒店出价低于多少时，她应当拒绝？
  options:
    - key: a
      text: {en: "€{{offer}}", zh-hans: "€{{offer}}"}
      feedback:
        en: She would not keep all of the dealer's payment.
        zh-hans: 经销商付的钱，她不能全部留下。
    - key: b
      text: {en: "€{{offer - delivery}}", zh-hans: "€{{offer - delivery}}"}
      correct: true
    - key: c
      text: {en: "€{{offer + 2000}}", zh-hans: "€{{offer + 2000}}"}
      feedback:
        en: What she once paid does not change her choices now.
        zh-hans: 当初花了多少钱，不会改变她现在的选择。
    - key: d
      text: {en: "€{{offer + delivery}}", zh-hans: "€{{offer + delivery}}"}
      feedback: {en: Check who pays for the delivery., zh-hans: 看看运费由谁承担。}
  hints:
    - en: What would she have in hand after selling to the dealer?
      zh-hans: 卖给经销商之后，她手里能剩多少？
  solution:
    en: >-
      The dealer leaves her €{{offer}} − €{{delivery}} = €{{offer - delivery}}. Any higher price from the hotel beats
      that.
    zh-hans: 卖给经销商，她能剩下 €{{offer}} − €{{delivery}} = €{{offer - delivery}}。酒店的出价只要高于这个数，就更划算。

- key: negotiation-2
  type: single
  concepts: [negotiation]
  level: 1
  prompt:
    en: >-
      Umberto must renew the lease on his restaurant in three months. The landlord wants 20% more. What would strengthen
      Umberto's hand the most?
    zh-hans: 翁贝托的餐馆三个月后必须续租，房东要涨价 20%。怎样做最能增加翁贝托的谈判筹码？
  options:
    - key: a
      text: {en: Explaining how much he has spent on decorating, zh-hans: 向房东说明自己在装修上花了多少钱}
      feedback:
        en: That tells the landlord how reluctant he is to leave.
        zh-hans: 这等于告诉房东，他有多舍不得搬走。
    - key: b
      text: {en: Telling the landlord the most that he could pay, zh-hans: 告诉房东自己最多能付多少}
      feedback:
        en: The landlord would then have no reason to accept less.
        zh-hans: 那样一来，房东就没有理由接受更低的价格了。
    - key: c
      text: {en: Getting a firm offer of other suitable premises, zh-hans: 拿到另一处合适店面的确定报价}
      correct: true
    - key: d
      text: {en: Waiting until the last week before replying, zh-hans: 拖到最后一周再给房东答复}
      feedback:
        en: With nowhere else to go, the deadline presses hardest on him.
        zh-hans: 他无处可去，期限带来的压力主要落在他身上。
  hints:
    - {en: "What happens to him if there is no deal?", zh-hans: 如果谈不成，他会怎么样？}
  solution:
    en: >-
      A real alternative lets him refuse a bad offer, and the landlord then risks an empty building.
    zh-hans: 有了实实在在的替代方案，他就能拒绝糟糕的条件，而房东则要面对店面空置的风险。

- key: negotiation-3
  type: single
  concepts: [negotiation]
  level: 1
  parameters:
    low: {from: 4000, to: 7000, step: 500}
    width: [1000, 1500, 2000]
    high: low + width
  prompt:
    en: >-
      Vesna will not sell her design work for less than €{{low}}. Her client will pay at most €{{high}}, but opens at
      €{{low - 1000}}. Which price could they both accept?
    zh-hans: 韦斯娜的设计作品低于 €{{low}} 不卖。客户最多愿付 €{{high}}，但开价 €{{low - 1000}}。哪个价格双方都能接受？
  options:
    - key: a
      text: {en: "€{{low + 500}}", zh-hans: "€{{low + 500}}"}
      correct: true
    - key: b
      text: {en: "€{{low - 500}}", zh-hans: "€{{low - 500}}"}
      feedback:
        en: That improves on the opening offer, but check Vesna's limit.
        zh-hans: 这比开价好一些，但请看看韦斯娜的底线。
    - key: c
      text: {en: "€{{high + 500}}", zh-hans: "€{{high + 500}}"}
      feedback: {en: The client would walk away., zh-hans: 客户会放弃这笔交易。}
    - key: d
      text: {en: "€{{low - 1000}}", zh-hans: "€{{low - 1000}}"}
      feedback:
        en: An opening offer need not be acceptable to both sides.
        zh-hans: 开价未必是双方都能接受的价格。
  hints:
    - {en: Find the range between the two walk-away points., zh-hans: 找出双方底线之间的范围。}
  solution:
    en: The zone of agreement runs from €{{low}} to €{{high}}. Only €{{low + 500}} lies inside it.
    zh-hans: 协议区间是从 €{{low}} 到 €{{high}}，只有 €{{low + 500}} 落在其中。

- key: negotiation-4
  type: matching
  concepts: [negotiation]
  level: 2
  prompt:
    en: >-
      Waleed sells software to a school, and asks why it objects to his offer. Match each reason to the proposal that
      meets it without a price cut.
    zh-hans: 瓦利德向一所学校推销软件，并询问校方为什么不接受他的方案。请为每条理由配上一个不必降价就能化解它的提议。
  options:
    - key: a
      text: {en: “This year's budget is already spent.”, zh-hans: “今年的预算已经用完了。”}
      match: {en: Send the first invoice next financial year, zh-hans: 到下一个财年再开第一张账单}
    - key: b
      text: {en: “We are not sure that it works.”, zh-hans: “我们不确定它有没有效果。”}
      match: {en: Refund the fee if agreed results are missed, zh-hans: 达不到约定的结果就退款}
    - key: c
      text: {en: “Our teachers have no time to set it up.”, zh-hans: “我们的老师没时间把它配置好。”}
      match: {en: Do the installation for them, zh-hans: 替他们完成安装}
    - key: d
      text:
        en: “You might raise the price once we depend on it.”
        zh-hans: “等我们离不开它了，你们可能会涨价。”
      match: {en: Fix the fee for three years, zh-hans: 费用三年不变}
  feedback: {en: Answer the interest behind each objection., zh-hans: 回应每条异议背后的利益诉求。}
  hints:
    - en: The four worries concern timing, proof, effort and the future.
      zh-hans: 四种担忧分别关乎时间、证据、精力和将来。
  solution:
    en: >-
      Later billing solves the budget, a refund covers the doubt, installation saves time, and a fixed fee removes the
      fear of rises.
    zh-hans: 推迟收费解决预算问题，退款打消疑虑，代为安装节省时间，锁定费用则消除对涨价的担心。

- key: negotiation-5
  type: numeric
  concepts: [negotiation]
  level: 2
  parameters:
    units: {from: 300, to: 900, step: 150}
    price: [40, 50, 60, 80]
    cut: [8, 10, 15]
  prompt:
    en: >-
      Xin sells a shop {{units}} lamps a year at €{{price}} each. Each costs her €{{price * 0.6}} in variable costs.
      The shop asks for {{cut}}% off, and she will agree only in exchange for a larger order. How many lamps a year
      in all would keep her total contribution the same? Round up to a whole lamp.
    zh-hans: 小欣每年卖给一家商店 {{units}} 盏灯，每盏 €{{price}}，变动成本为每盏 €{{price * 0.6}}。商店要求降价 {{cut}}%，她只有在对方增加订量时才肯答应。每年总共要卖多少盏，她的边际贡献总额才能保持不变？请向上取整。
  answer: ceil(units * 40 / (40 - cut))
  tolerance: 0
  unit: {en: lamps, zh-hans: 盏}
  mistakes:
    - answer: ceil(units * 100 / (100 - cut))
      feedback:
        en: That keeps her revenue the same, but each extra lamp has a cost.
        zh-hans: 这能让收入不变，但多卖的每盏灯都有成本。
  feedback:
    en: Divide today's total contribution by what a lamp would leave after the discount.
    zh-hans: 用现在的边际贡献总额，除以降价后每盏灯剩下的钱。
  hints:
    - {en: The whole discount comes out of her margin., zh-hans: 让出去的钱全都出自她的毛利。}
  solution:
    en: >-
      She now earns €{{price * 0.4}} a lamp, or €{{units * price * 0.4}}. After the discount each leaves €{{price *
      (40 - cut) / 100:.2f}}, so she needs {{ceil(units * 40 / (40 - cut))}} lamps.
    zh-hans: 她现在每盏赚 €{{price * 0.4}}，共 €{{units * price * 0.4}}。降价后每盏剩下 €{{price * (40 - cut) / 100:.2f}}，所以需要卖 {{ceil(units * 40 / (40 - cut))}} 盏。

- key: negotiation-6
  type: multiple
  concepts: [negotiation]
  level: 2
  prompt:
    en: >-
      Yolanda knows that similar catering contracts go for about €30,000. A new client opens at €12,000. Which replies
      are sound?
    zh-hans: 约兰达知道，同类餐饮合同的价格在 €30,000 左右。一位新客户开价 €12,000。哪些回应是明智的？
  options:
    - key: a
      text: {en: Claim a rival offer that she does not have, zh-hans: 声称另有客户出价，其实并没有}
      feedback:
        en: That is a lie, and it ruins trust if the client calls her bluff.
        zh-hans: 这是撒谎，一旦被客户识破，信任就毁了。
    - key: b
      text: {en: "Offer to meet halfway, at €21,000", zh-hans: "提议各让一半，以 €21,000 成交"}
      feedback: {en: That lets an extreme anchor set the price., zh-hans: 这等于让一个极端的锚点决定了价格。}
    - key: c
      text: {en: Ask what lies behind the client's figure, zh-hans: 询问客户为什么给出这个数字}
      correct: true
    - key: d
      text:
        en: Show recent comparable prices, and make her own offer from them
        zh-hans: 出示近期的同类价格，据此提出自己的报价
      correct: true
    - key: e
      text:
        en: Name the lowest price that she could bear, to save time
        zh-hans: 为节省时间，直接说出自己能承受的最低价
      feedback:
        en: The client would have no reason to pay more than that.
        zh-hans: 那客户就没有理由出更高的价了。
  feedback:
    en: Look for honest replies that stop the opening figure from setting the price.
    zh-hans: 找出既诚实、又不让开价左右价格的回应。
  hints:
    - en: An opening offer is an anchor, not evidence of value.
      zh-hans: 开价是一个锚点，不是价值的证据。
  solution:
    en: >-
      Market evidence resets the anchor, and asking why may uncover an interest, such as a smaller event. Splitting
      the difference, bluffing and revealing her limit all weaken her.
    zh-hans: 市场证据能重设锚点；追问原因则可能发现对方的利益诉求，比如活动规模其实较小。各让一半、虚张声势和亮出底线，都会削弱她的地位。

- key: negotiation-7
  type: single
  concepts: [negotiation]
  level: 3
  parameters:
    low: {from: 200000, to: 300000, step: 20000}
    gap: [120000, 160000, 200000]
    high: low + gap
  prompt:
    en: >-
      Zara is selling her app. She expects it to reach 50,000 users next year and wants €{{high}}. The buyer expects
      20,000 and will pay at most €{{low}} on that forecast. Both are sincere, agree on its worth at each size, and
      can verify user numbers. Which proposal can satisfy both?
    zh-hans: 扎拉要出售自己的应用。她预计明年用户能达到 50,000 人，要价 €{{high}}。买方预计只有 20,000 人，按这一预测最多愿付 €{{low}}。双方都是真心这么认为，对应用在两种规模下各值多少也没有分歧，而且都能核实用户数。哪个提议能让双方都满意？
  options:
    - key: a
      text:
        en: €{{low}} now, and €{{high - low}} more if it reaches 50,000
        zh-hans: 先付 €{{low}}，用户达到 50,000 再付 €{{high - low}}
      correct: true
    - key: b
      text:
        en: €{{(low + high) / 2}} now, halfway between their two figures
        zh-hans: 现在一次付清 €{{(low + high) / 2}}，取双方数字的中间值
      feedback:
        en: That is above what the buyer thinks it is worth, and below what Zara does.
        zh-hans: 这高于买方心中的价值，又低于扎拉心中的价值。
    - key: c
      text:
        en: €{{high}}, paid in fixed instalments over the next year
        zh-hans: 付 €{{high}}，在接下来的一年里按固定金额分期支付
      feedback:
        en: The buyer would still pay for growth that it does not expect.
        zh-hans: 买方仍然要为自己并不看好的增长付钱。
    - key: d
      text:
        en: €{{low}} now, and €{{high - low}} more if it stays below 50,000
        zh-hans: 先付 €{{low}}，用户不到 50,000 再付 €{{high - low}}
      feedback:
        en: The buyer would pay most when the app is worth least.
        zh-hans: 这样一来，应用最不值钱时，买方反而付得最多。
  hints:
    - en: Can the deal let each side rely on its own forecast?
      zh-hans: 这笔交易能不能让双方各信各的预测？
  solution:
    en: >-
      With a contingent payment, Zara expects €{{high}} and the buyer expects to pay €{{low}}. If she is right, the
      buyer gets an app that is worth the higher price.
    zh-hans: 采用或有付款，扎拉预期收到 €{{high}}，买方预期支付 €{{low}}。如果她是对的，买方得到的应用也值这个较高的价钱。

- key: negotiation-8
  type: numeric
  concepts: [negotiation, pricing]
  level: 3
  parameters:
    units: [10000, 20000]
    cost: [2, 3, 4]
    lost: {from: 18000, to: 30000, step: 4000}
    fee: [3000, 4000, 5000]
  prompt:
    en: >-
      A chain offers to buy {{units}} jars a year of Arne's honey, if he supplies nobody else. Each jar costs him €{{cost}}
      in variable costs. He would give up market sales that contribute €{{lost}} a year, and must pay the chain a €{{fee}}
      yearly listing fee. He has already spent €2,000 on the talks. What is his walk-away price per jar? Answer in euros,
      to two decimals.
    zh-hans: 一家连锁店提出每年采购阿尔内的 {{units}} 罐蜂蜜，条件是他不再向别人供货。每罐的变动成本是 €{{cost}}。他得放弃每年带来 €{{lost}} 边际贡献的集市销售，还要每年向连锁店交 €{{fee}} 的上架费。他为谈判已经花了 €2,000。他的底线是每罐多少欧元？保留两位小数。
  answer: round(cost + (lost + fee) / units, 2)
  tolerance: 0.01
  unit: €
  mistakes:
    - answer: round(cost + fee / units, 2)
      feedback:
        en: The deal also has to replace the business that he gives up.
        zh-hans: 这笔交易还得弥补他放弃的生意。
    - answer: round(cost + (lost + fee + 2000) / units, 2)
      feedback:
        en: The cost of the talks is gone whether or not he signs.
        zh-hans: 无论签不签约，谈判的花费都收不回来了。
    - answer: round((lost + fee) / units, 2)
      feedback: {en: He also has to pay for making each jar., zh-hans: 生产每罐蜂蜜也要花钱。}
  feedback:
    en: Find the price at which the deal leaves him exactly as well off as no deal.
    zh-hans: 找出让他成交与不成交恰好一样划算的价格。
  hints:
    - en: What must the chain's jars earn in all, beyond their own cost?
      zh-hans: 除了本身的成本，卖给连锁店的蜂蜜总共还得赚回多少？
  solution:
    en: >-
      The deal must cover €{{lost}} of lost contribution and the €{{fee}} fee. Spread over {{units}} jars and added
      to the €{{cost}} cost, that is €{{round(cost + (lost + fee) / units, 2):.2f}}. The €2,000 is spent either way.
    zh-hans: 这笔交易必须弥补失去的 €{{lost}} 边际贡献和 €{{fee}} 上架费。分摊到 {{units}} 罐上，再加上 €{{cost}} 的成本，就是 €{{round(cost + (lost + fee) / units, 2):.2f}}。那 €2,000 无论如何都已经花掉了。

- key: negotiation-9
  type: single
  concepts: [negotiation]
  level: 2
  held_out: true
  parameters:
    months: {from: 3, to: 6, step: 1}
    offer: {from: 50000, to: 80000, step: 5000}
    fee: [8000, 12000, 16000]
  prompt:
    en: >-
      After {{months}} months of talks, a distributor makes Bilge a final offer that would contribute €{{offer}} a year,
      before a compulsory yearly marketing fee of €{{fee}}. An equally reliable rival offers €{{offer - fee / 2}} a
      year, with no fee. She can sign only one, and the other terms match. What should she do?
    zh-hans: 谈了 {{months}} 个月之后，一家分销商向比尔盖给出最终报价：每年可带来 €{{offer}} 的边际贡献，但每年还必须另交 €{{fee}} 的营销费。它的一家竞争对手同样可靠，报价为每年 €{{offer - fee / 2}}，不收费用。她只能签一家，其他条款都相同。她应该怎么做？
  options:
    - key: a
      text:
        en: Sign with the distributor, which pays €{{fee / 2}} more
        zh-hans: 与分销商签约，它多付 €{{fee / 2}}
      feedback:
        en: That compares the offers before all of their costs.
        zh-hans: 这样比较两份报价，没有扣除全部成本。
    - key: b
      text:
        en: Sign with the distributor, so that the talks are not wasted
        zh-hans: 与分销商签约，免得白谈一场
      feedback:
        en: Those months are gone whichever offer she takes.
        zh-hans: 无论接受哪份报价，那几个月都回不来了。
    - key: c
      text:
        en: Sign with the rival, which leaves her €{{fee}} more
        zh-hans: 与其对手签约，能多得 €{{fee}}
      feedback:
        en: She avoids the fee, but the rival's offer also starts lower.
        zh-hans: 她省下了这笔费用，但对手的报价本来也低一些。
    - key: d
      text:
        en: Sign with the rival, which leaves her €{{fee / 2}} more
        zh-hans: 与其对手签约，能多得 €{{fee / 2}}
      correct: true
  hints:
    - {en: Compare what each deal leaves her from now on., zh-hans: 比较从现在起，两笔交易各能给她留下多少。}
  solution:
    en: >-
      The distributor leaves €{{offer - fee}} and the rival €{{offer - fee / 2}}. The time spent on talks does not count.
    zh-hans: 与分销商签约能剩 €{{offer - fee}}，与其对手签约能剩 €{{offer - fee / 2}}。花在谈判上的时间不应计入。
