- key: dilution-1
  type: numeric
  concepts: [dilution]
  level: 1
  parameters:
    own: {from: 40, to: 80, step: 10}
    sold: [10, 15, 20, 25]
  prompt:
    en: >-
      Tomasz owns {{own}}% of a bicycle maker. A fund offers to buy new shares that would make up {{sold}}% of the company.
      What percentage would Tomasz own if he agrees? Round to one decimal.
    zh-hans: 托马什持有一家自行车厂 {{own}}% 的股份。一家基金提出认购新股，这些新股将占公司的 {{sold}}%。如果同意，托马什的持股比例是百分之几？保留一位小数。
  answer: round(own * (100 - sold) / 100, 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: own - sold
      feedback:
        en: The fund's stake comes from all owners in proportion, not from Tomasz alone.
        zh-hans: 基金的股份由全体股东按比例让出，而不是只出自托马什一人。
  feedback:
    en: Every existing stake shrinks by the same factor.
    zh-hans: 每位原股东的持股比例都按同一个系数缩小。
  hints:
    - en: What part of the company is left for all the existing owners together?
      zh-hans: 留给全体原股东的，一共占公司的多少？
  solution:
    en: >-
      Existing owners keep {{100 - sold}}%, and Tomasz has {{own}}% of that: {{own * (100 - sold) / 100}}%.
    zh-hans: 原股东共保留 {{100 - sold}}%，托马什占其中的 {{own}}%，即 {{own * (100 - sold) / 100}}%。

- key: dilution-2
  type: single
  concepts: [dilution]
  level: 1
  parameters:
    total: [100000, 200000, 400000]
    part: [30, 40, 50, 60]
    mine: total * part / 100
  prompt:
    en: >-
      Aisha holds {{mine}} of her studio's {{total}} shares. The studio plans to issue {{total / 4}} new shares to an
      investor. What should she expect to happen to her holding?
    zh-hans: 艾莎的工作室共有 {{total}} 股，她持有 {{mine}} 股。工作室计划向一位投资人增发 {{total / 4}} 股新股。她的持股会怎样变化？
  options:
    - key: a
      text: {en: "The same number of shares, at a lower percentage", zh-hans: 股数不变，比例下降}
      correct: true
    - key: b
      text: {en: "Fewer shares, at a lower percentage", zh-hans: 股数减少，比例下降}
      feedback:
        en: The investor's shares are newly made. Nobody hands any over.
        zh-hans: 投资人的股份是新发行的，没有人交出自己的股份。
    - key: c
      text: {en: "The same number of shares, at the same percentage", zh-hans: 股数不变，比例不变}
      feedback:
        en: A percentage depends on the total, and the total changes.
        zh-hans: 比例取决于总股数，而总股数变了。
    - key: d
      text: {en: "More shares, at the same percentage", zh-hans: 股数增加，比例不变}
      feedback: {en: All of the new shares go to the investor., zh-hans: 新股全部归投资人。}
  hints:
    - {en: "Which changes: her number of shares, or the total?", zh-hans: 变的是她的股数，还是总股数？}
  solution:
    en: >-
      She keeps {{mine}} shares, but out of {{total * 1.25}}. Her stake falls from {{100 * mine / total}}% to {{80 *
      mine / total}}%.
    zh-hans: 她仍持有 {{mine}} 股，但总股数变成了 {{total * 1.25}}。她的持股比例从 {{100 * mine / total}}% 降到 {{80 * mine / total}}%。

- key: dilution-3
  type: numeric
  concepts: [dilution]
  level: 1
  parameters:
    shares: [200000, 250000, 300000]
    price: [4, 5, 8, 10]
    pre: shares * price
    cash: {from: 120000, to: 280000, step: 40000}
  prompt:
    en: >-
      Ravi's spice company has {{shares}} shares. An angel will invest €{{cash}} at €{{pre}} pre-money. How many new
      shares should the company issue? Give a whole number.
    zh-hans: 拉维的香料公司共有 {{shares}} 股。一位天使投资人将按 €{{pre}} 的投前估值投资 €{{cash}}。公司应增发多少股新股？请填整数。
  answer: cash / price
  tolerance: 0
  unit: {en: shares, zh-hans: 股}
  mistakes:
    - answer: shares * cash / (pre + cash)
      feedback:
        en: The angel's percentage is a part of the new total, not of the old one.
        zh-hans: 天使投资人的比例按新的总股数算，而不是按原来的。
  feedback:
    en: Find what one share costs, then how many the investment buys.
    zh-hans: 先求每股的价格，再求这笔投资能买多少股。
  hints:
    - {en: Divide the pre-money valuation by the existing shares., zh-hans: 用投前估值除以现有股数。}
  solution:
    en: >-
      One share costs €{{pre}} ÷ {{shares}} = €{{price}}. The investment buys {{cash / price}} shares.
    zh-hans: 每股价格为 €{{pre}} ÷ {{shares}} = €{{price}}。这笔投资可以买 {{cash / price}} 股。

- key: dilution-4
  type: numeric
  concepts: [dilution]
  level: 2
  parameters:
    own: {from: 50, to: 80, step: 10}
    first: [10, 15, 20]
    second: [20, 25, 30]
  prompt:
    en: >-
      Freya owns {{own}}% of a games studio. Her plan sells {{first}}% of the company in a seed round and {{second}}%
      in the next, both as new shares. What percentage would she own after both? Round to one decimal.
    zh-hans: 芙蕾雅持有一家游戏工作室 {{own}}% 的股份。她计划在种子轮出让公司的 {{first}}%，下一轮再出让 {{second}}%，都以增发新股的方式进行。两轮之后，她的持股比例是百分之几？保留一位小数。
  answer: round(own * (100 - first) * (100 - second) / 10000, 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: own - first - second
      feedback:
        en: Each round shrinks her stake in proportion. It does not take points from her alone.
        zh-hans: 每一轮都按比例缩小她的持股，而不是只从她身上扣百分点。
    - answer: round(own * (100 - first - second) / 100, 1)
      feedback:
        en: The second round also dilutes the seed investor, so the two cannot be added.
        zh-hans: 第二轮也会稀释种子轮投资人，所以两个比例不能相加。
  feedback: {en: Apply the rounds one after the other., zh-hans: 一轮一轮地依次计算。}
  hints:
    - {en: Find her stake after the seed round first., zh-hans: 先求种子轮之后她的持股比例。}
  solution:
    en: >-
      After the seed round she has {{own * (100 - first) / 100}}%. She keeps {{100 - second}}% of that, or {{round(own
      * (100 - first) * (100 - second) / 10000, 1)}}%.
    zh-hans: 种子轮后她持有 {{own * (100 - first) / 100}}%。下一轮后保留其中的 {{100 - second}}%，即 {{round(own * (100 - first) * (100 - second) / 10000, 1)}}%。

- key: dilution-5
  type: multiple
  concepts: [dilution]
  level: 2
  prompt:
    en: >-
      Jin owns 60% and Carla 40% of a tea brand. A fund will pay €500,000 for new shares making up 20% of it. Every
      share has one vote. What should Jin expect after the round?
    zh-hans: 一个茶叶品牌，小金持股 60%，卡拉持股 40%。一家基金将出资 €500,000 认购新股，占公司的 20%。每股一票。这轮融资后，小金会面临哪些情况？
  options:
    - key: a
      text: {en: He can be outvoted by Carla and the fund together, zh-hans: 卡拉和基金联手，票数可以超过他}
      correct: true
    - key: b
      text: {en: Carla's stake falls to 20%, zh-hans: 卡拉的持股比例降到 20%}
      feedback:
        en: The fund's stake does not come from one founder alone.
        zh-hans: 基金的股份不是只出自一位创始人。
    - key: c
      text: {en: "He receives €300,000 of the fund's money", zh-hans: "基金的钱中有 €300,000 归他"}
      feedback: {en: Payment for new shares goes to the company., zh-hans: 认购新股的钱归公司。}
    - key: d
      text: {en: His stake is worth €1.2 million on paper, zh-hans: 他的股份账面价值为 €120 万}
      correct: true
    - key: e
      text:
        en: He can still win an ordinary shareholders' vote alone
        zh-hans: 他仍能独自赢得股东会的普通表决
      feedback:
        en: Work out his new percentage and compare it with half.
        zh-hans: 算出他新的持股比例，再和一半比较。
  feedback:
    en: Draw up the new cap table before judging each statement.
    zh-hans: 先列出新的股权结构表，再逐项判断。
  hints:
    - en: Each founder keeps 80% of their old percentage.
      zh-hans: 每位创始人的持股比例都变为原来的 80%。
  solution:
    en: >-
      Jin has 48%, Carla 32% and the fund 20%, so the other two hold 52%. Post-money is €2.5 million, and 48% of it
      is €1.2 million. The cash goes to the company.
    zh-hans: 小金占 48%，卡拉占 32%，基金占 20%，后两者合计 52%。投后估值为 €250 万，其 48% 就是 €120 万。现金归公司。

- key: dilution-6
  type: single
  concepts: [dilution]
  level: 2
  prompt:
    en: >-
      Kwame's solar firm needs €200,000 for stock. An investor offers €200,000 for some of the existing shares of his
      co-founder, Abena. What would that deal do?
    zh-hans: 夸梅的太阳能公司需要 €200,000 备货。一位投资人出价 €200,000，购买联合创始人阿贝娜手中的一部分现有股份。这笔交易的结果是什么？
  options:
    - key: a
      text:
        en: The firm gets the cash, and Kwame's percentage is unchanged
        zh-hans: 公司拿到现金，夸梅的持股比例不变
      feedback: {en: "Who owns the shares that are being sold?", zh-hans: 被卖掉的股份是谁的？}
    - key: b
      text:
        en: The firm gets the cash, and both founders are diluted
        zh-hans: 公司拿到现金，两位创始人都被稀释
      feedback: {en: That would be so if the firm issued new shares., zh-hans: 公司增发新股时才是这样。}
    - key: c
      text:
        en: Abena gets the cash, and both founders are diluted
        zh-hans: 阿贝娜拿到现金，两位创始人都被稀释
      feedback: {en: "Does the total number of shares change?", zh-hans: 总股数变了吗？}
    - key: d
      text:
        en: Abena gets the cash, and Kwame's percentage is unchanged
        zh-hans: 阿贝娜拿到现金，夸梅的持股比例不变
      correct: true
  hints:
    - {en: "Are any new shares created?", zh-hans: 有没有产生新股？}
  solution:
    en: >-
      Existing shares change hands, so the seller gets the money and the total stays the same. The firm still has nothing
      for stock; for that it must issue new shares.
    zh-hans: 这是现有股份易主，钱归卖方，总股数不变。公司仍然没钱备货；要拿到钱，必须增发新股。

- key: dilution-7
  type: single
  concepts: [dilution, valuation]
  level: 3
  parameters:
    pool: [18, 19, 20]
    small: [6, 7]
  prompt:
    en: >-
      Léa owns all of her firm. Two funds each offer €1 million. Arbor offers €4 million pre-money and wants an option
      pool of {{pool}}%. Brook offers €3 million pre-money and wants a pool of {{small}}%, enough for her hiring plan.
      Each pool is measured after the round and created in the pre-money. Which leaves her more of the firm?
    zh-hans: 蕾雅持有公司的全部股份。两家基金各愿投资 €100 万。Arbor 给出 €400 万的投前估值，要求设 {{pool}}% 的期权池；Brook 给出 €300 万的投前估值，要求设 {{small}}% 的期权池，这已够她的招聘计划所用。期权池的比例都按融资后计算，并且都计入投前估值。哪一家给她留下的股份更多？
  options:
    - key: a
      text: {en: "Arbor, by 5 percentage points", zh-hans: Arbor，多 5 个百分点}
      feedback:
        en: That compares only the funds' stakes. Who bears the pools?
        zh-hans: 这只比较了基金的持股。期权池由谁承担？
    - key: b
      text:
        en: Brook, by {{pool - small}} percentage points
        zh-hans: Brook，多 {{pool - small}} 个百分点
      feedback:
        en: That compares only the pools. The funds' stakes differ too.
        zh-hans: 这只比较了期权池。两家基金的持股也不同。
    - key: c
      text: {en: "Neither: both leave her the same stake", zh-hans: 一样：两家留给她的比例相同}
      feedback:
        en: Subtract the fund's stake and the pool from 100% for each offer.
        zh-hans: 对每个报价，从 100% 中减去基金的持股和期权池。
    - key: d
      text:
        en: Brook, by {{pool - small - 5}} percentage points
        zh-hans: Brook，多 {{pool - small - 5}} 个百分点
      correct: true
  hints:
    - en: With a pool in the pre-money, Léa keeps what is left after the fund and the pool.
      zh-hans: 期权池计入投前估值时，扣除基金和期权池之后剩下的才归蕾雅。
  solution:
    en: >-
      Arbor takes 20%, leaving her {{80 - pool}}% after the pool. Brook takes 25%, leaving her {{75 - small}}%. The
      lower valuation leaves her more.
    zh-hans: Arbor 占 20%，扣除期权池后她剩 {{80 - pool}}%。Brook 占 25%，她剩 {{75 - small}}%。估值低的反而给她留得更多。

- key: dilution-8
  type: numeric
  concepts: [dilution]
  level: 3
  parameters:
    own: [60, 64, 68, 72]
    pre: {from: 2000000, to: 4000000, step: 500000}
  prompt:
    en: >-
      Emeka owns {{own}}% of a logistics firm and wants to keep at least 51%. Investors will buy new shares at €{{pre}}
      pre-money, with no option pool. What is the most the firm can raise? Round to the nearest thousand euros, and
      write the amount in full.
    zh-hans: 埃梅卡持有一家物流公司 {{own}}% 的股份，希望至少保留 51%。投资人将按 €{{pre}} 的投前估值认购新股，不设期权池。公司最多能融资多少欧元？四舍五入到千位，并写出完整的数字。
  answer: round(pre * (own / 51 - 1) / 1000) * 1000
  tolerance: 500
  unit: €
  mistakes:
    - answer: round(pre * (own - 51) / 100000) * 1000
      feedback:
        en: >-
          That treats the round as a sale of his own shares. New shares dilute every owner and add to the value.
        zh-hans: 这是把融资当成了他卖自己的股份。新股会稀释每位股东，也会增加公司的价值。
    - answer: round(pre * (1 - 51 / own) / 1000) * 1000
      feedback:
        en: The part sold is a share of the post-money value, not of the pre-money.
        zh-hans: 出让的比例按投后估值算，而不是按投前估值。
  feedback:
    en: Find the post-money at which his shares make up exactly 51%.
    zh-hans: 求出使他的股份恰好占 51% 的投后估值。
  hints:
    - en: His shares are worth the same just before and just after the round.
      zh-hans: 融资前后的那一刻，他的股份价值不变。
  solution:
    en: >-
      His shares are worth €{{pre * own / 100}}. That is 51% of about €{{round(pre * own / 51000) * 1000}}. Less the
      pre-money, the firm can raise about €{{round(pre * (own / 51 - 1) / 1000) * 1000}}.
    zh-hans: 他的股份价值 €{{pre * own / 100}}，是约 €{{round(pre * own / 51000) * 1000}} 的 51%。减去投前估值，公司约可融资 €{{round(pre * (own / 51 - 1) / 1000) * 1000}}。

- key: dilution-9
  type: numeric
  concepts: [dilution]
  level: 2
  held_out: true
  parameters:
    own: [15, 20, 25, 30]
    cash: [750000, 900000, 1000000]
    pre: [2500000, 3000000, 3500000]
  prompt:
    en: >-
      Mina owns {{own}}% of a ceramics marketplace, for which she once paid €40,000. It now plans to raise €{{cash}}
      in new shares at €{{pre}} pre-money. If she buys none, what percentage will she own? Round to one decimal.
    zh-hans: 米娜持有一家陶瓷交易平台 {{own}}% 的股份，当初为此付了 €40,000。平台现在计划按 €{{pre}} 的投前估值增发新股，融资 €{{cash}}。如果她不认购，她的持股比例将是百分之几？保留一位小数。
  answer: round(own * pre / (pre + cash), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(own * (1 - cash / pre), 1)
      feedback:
        en: The part sold is the investment divided by the post-money value.
        zh-hans: 出让的比例等于投资额除以投后估值。
  feedback:
    en: Find the part of the company sold, then shrink her stake in proportion.
    zh-hans: 先求公司出让的比例，再按比例缩小她的持股。
  hints:
    - en: What she paid earlier does not affect the new cap table.
      zh-hans: 她当初付了多少钱，不影响新的股权结构表。
  solution:
    en: >-
      Existing owners keep €{{pre}} ÷ €{{pre + cash}} of the company. Multiplying her {{own}}% by that gives {{round(own
      * pre / (pre + cash), 1)}}%.
    zh-hans: 原股东保留公司的 €{{pre}} ÷ €{{pre + cash}}。用她的 {{own}}% 乘以这个比例，得 {{round(own * pre / (pre + cash), 1)}}%。
