- key: what-does-the-money-want
  title: {en: "What does the money want?", zh-hans: 钱想要什么？}
  summary:
    en: Meet five funders, and hear what each expects in return.
    zh-hans: 认识五位出资人，听听各自要什么回报。
  concepts: [funding-sources]
  level: 1
  minutes: 2
  keywords: [climate, energy]
  body:
    en: |-
      All money wants something. Imagine five people listening to Sol, who makes solar lamps.

      The **banker** says, “I want it back, with interest, even if things go badly. Show me steady sales.”

      The **grant officer** says, “Keep it, but spend it on what we agreed, and show me the public good.”

      The **crowd** says, “We want our lamps, by the date that you promised.”

      The **angel** says, “I want a piece of the company. If you fail I get nothing, so success must be big.”

      The **venture fund** says, “The same, but enormous, and I must be able to sell my piece in some years.”

      Sol has a working lamp, no sales record and no wish to run a giant firm. The banker and the fund would both be a
      poor match. She can promise lamps, so she starts with the crowd.

      **Try it.** Which of the five promises could you honestly make today?
    zh-hans: |
      所有的钱都有所求。想象五个人在听做太阳能灯的索尔介绍。

      **银行家**说：“哪怕生意不好，我也要连本带息收回。给我看稳定的销售。”

      **资助项目官员**说：“不用还，但要花在约定的地方，并让我看到公共效益。”

      **众筹支持者**说：“我们要灯，按你承诺的日期。”

      **天使投资人**说：“我要公司的一部分。你失败了我一无所得，所以成功必须够大。”

      **风险投资基金**说：“一样，但要大得惊人，而且几年后我得能卖掉我那一份。”

      索尔有一盏能用的灯，没有销售记录，也不想经营大公司。银行家和基金都不合适。她能承诺的是灯，所以从众筹开始。

      **试一试**：这五种承诺，你今天能诚实地做出哪一种？

- key: crowdfunding-true-total
  title: {en: What a crowdfunding campaign really leaves, zh-hans: 一次众筹到底能剩多少}
  summary:
    en: Set a campaign's goal from its costs, so that success does not ruin you.
    zh-hans: 根据成本设定众筹目标，免得成功反而毁了你。
  concepts: [funding-sources, bootstrapping, contribution-margin]
  level: 2
  minutes: 6
  keywords: [games, crowdfunding]
  body:
    en: |-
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
    zh-hans: |
      赫达的桌游需要 €9,000 用于美术和印刷制版。她差点就把目标定成这个数。后来她把一笔 €50 的支持款拆开看了看。

      | 项目 | 金额 |
      | --- | --- |
      | 平台和支付手续费，按 10% 计 | €5 |
      | 制作一盒游戏 | €15 |
      | 运费和邮费 | €12 |
      | 补发和意外 | €3 |
      | **剩余** | **€15** |

      筹到 €9,000 意味着 180 位支持者，只剩 €2,700。她会“众筹成功”，却还差 €6,300，而且必须交货。她实际需要 600 位支持者，所以诚实的目标是 €30,000，这还没算税。

      找得到 600 位吗？她的邮件列表有 1,500 人。如果十人中有一人支持，就是 150 位，所以她推迟上线，继续到处演示游戏。

      **上线之前**：

      - 按实际尺寸和重量取得书面报价。
      - 算清每项赠品的成本。每盒加 €4 的金属币，目标就要升到 819 位支持者。
      - 查清支持款要缴什么税。
      - 告诉支持者，如果延期会怎么处理。

- key: renting-money
  title: {en: A loan is rented money, zh-hans: 贷款就是租来的钱}
  summary: {en: "Principal and interest, explained as a hire charge.", zh-hans: 用租金来解释本金和利息。}
  concepts: [debt]
  level: 1
  minutes: 2
  keywords: [food, everyday life]
  body:
    en: |-
      When you hire a van, you give the van back and pay for the time that you had it. A loan is the same. The money that
      you give back is the **principal**. The hire charge is the **interest**.

      Gil borrows €3,000 for a coffee cart, at 10% a year, and returns €1,000 at the end of each year.

      - In year one he holds €3,000, so the charge is €300. He pays €1,300.
      - In year two he holds only €2,000, so it is €200. He pays €1,200.
      - In year three it is €100. He pays €1,100.

      The hire cost €600 altogether. The charge shrinks because he is renting less each year.

      The lender takes no share of the cart if it does wonderfully. But she also wants her €1,300 if it rains all summer.
      So before borrowing, picture your worst likely year, and ask whether you could still pay.
    zh-hans: |
      租一辆货车，你要还车，还要为用车的时间付钱。贷款也一样。还回去的钱是**本金**，租金就是**利息**。

      吉尔借了 €3,000 买咖啡车，年利率 10%，每年年末还 €1,000。

      - 第一年他占用 €3,000，租金是 €300，共付 €1,300。
      - 第二年只占用 €2,000，租金是 €200，共付 €1,200。
      - 第三年租金是 €100，共付 €1,100。

      租金总共 €600。它逐年减少，是因为他租的钱越来越少。

      咖啡车生意再好，贷款人也不分一份。但就算整个夏天都下雨，她那 €1,300 也照要不误。所以借钱之前，想一想可能遇到的最差年景，问问自己是否还付得起。

- key: read-a-loan-offer
  title: {en: Read two loan offers side by side, zh-hans: 对照着读两份贷款方案}
  summary:
    en: A flat 6% can cost more than 8% on the balance.
    zh-hans: 按全额计息的 6%，可能比按余额计息的 8% 更贵。
  concepts: [debt, funding-sources]
  level: 3
  minutes: 7
  keywords: [farming, equipment]
  body:
    en: |-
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
    zh-hans: |
      一位奶酪师傅需要 €24,000 买奶酪槽。两份方案都是三年里每年年末还本金 €8,000。经销商收“6% 平息”，即始终按最初的金额计息。银行按尚未偿还的余额收 8%。

      | 利息 | 经销商 | 银行 |
      | --- | --- | --- |
      | 第 1 年 | €1,440 | €1,920 |
      | 第 2 年 | €1,440 | €1,280 |
      | 第 3 年 | €1,440 | €640 |
      | **合计** | **€4,320** | **€3,840** |

      名义利率低的反而贵 €480。第三年，经销商对 €8,000 的欠款收 €1,440，相当于 18%。

      价格不是全部。经销商最多只能收回奶酪槽，银行却要她用房子担保。她很可能觉得，花 €480 让房子不受牵连并不算贵。

      **向每位贷款人问清**：

      1. 扣除费用后，到账多少？
      2. 每期还多少，哪一天还？
      3. 利率会变吗？
      4. 提前还款要付什么代价？
      5. 漏还一期究竟会怎样？

- key: a-box-with-money-in-it
  title: {en: A box with money in it, zh-hans: 装着钱的盒子}
  summary: {en: "Pre-money and post-money, without a formula.", zh-hans: 不用公式，讲清投前和投后。}
  concepts: [valuation]
  level: 1
  minutes: 2
  keywords: [apps, investing]
  body:
    en: |-
      Think of your company as a box. Inside are your app, your customers and your team. You and an investor agree that
      the box is worth €300,000. That is the value *before the money*: **pre-money**.

      Now she drops €100,000 into the box. It does not go into your pocket. The box holds everything that it held before,
      plus the cash, so it is worth €400,000. That is the value *after the money*: **post-money**.

      What part of the box is hers? She put in 100 of the 400, so she owns a quarter. You put in 300 of the 400, so you
      own three quarters.

      The common slip is to say a third, dividing 100 by 300. That forgets that her own cash is now inside the box that
      she partly owns.

      **Try it.** The box is worth €900,000, and she adds €100,000. It is now worth €1 million, and she owns a tenth.
    zh-hans: |
      把公司想成一个盒子，里面装着你的应用、客户和团队。你和投资人商定这个盒子值 €300,000。这是*钱进来之前*的价值：**投前估值**。

      现在她往盒子里放进 €100,000。这钱不进你的口袋。盒子里有原来的一切，再加上现金，所以值 €400,000。这是*钱进来之后*的价值：**投后估值**。

      盒子有多少归她？400 份里她放进了 100 份，所以占四分之一。400 份里你放进了 300 份，所以占四分之三。

      常见的错误是用 100 除以 300，说成三分之一。这是忘了她自己的钱如今也在盒子里，而盒子有她一份。

      **试一试**：盒子值 €900,000，她加进 €100,000。现在它值 €100 万，她占十分之一。

- key: growing-into-a-valuation
  title: {en: "Can you grow into your valuation?", zh-hans: 你能长到配得上估值吗？}
  summary:
    en: Turn today's price into the sales target that it quietly sets for the next round.
    zh-hans: 把今天的价格，换算成它悄悄为下一轮定下的销售目标。
  concepts: [valuation, dilution, forecasting]
  level: 3
  minutes: 6
  keywords: [health, software]
  body:
    en: |-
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
    zh-hans: |
      Clinicue 向牙医销售预约软件，年度经常性收入为 €200,000。它想融 €100 万，用两年。假设下一轮投资人按收入的六倍出价，而大家都希望届时的投前估值是今天投后估值的两倍。

      | 今天的投后估值 | 出让股权 | 下一轮估值 | 所需收入 |
      | --- | --- | --- | --- |
      | €450 万 | 22.2% | €900 万 | €150 万 |
      | €900 万 | 11.1% | €1800 万 | €300 万 |

      较高的价格让股权稀释减半，也让目标翻倍。同样的钱，现在得让收入增至十五倍，而原本七倍半就够了。

      假设团队做到 €120 万，即原来的六倍。按收入的六倍算，公司值 €720 万。按第一种方案，这是上涨 60%；按第二种，则是下跌 20%，可能触发早期投资人的保护条款，也让员工期权暂时一文不值。

      高价不一定错。但要算出它隐含的目标，再用更低的倍数试一试，因为市场的情绪由不得你。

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
      ![融资前：共100股，安娜60股，小波40股。融资后：两人股数不变，投资人获得25股新股，持股比例为48%、32%和20%。](images/cap-table-shares.zh-hans.svg)

      只看百分比，股权稀释像是变戏法。不妨改数股数。

      安娜有60股，小波有40股，一共100股，所以安娜持股60%。公司为了融资发行25股新股，卖给一位投资人。

      看看图。安娜的那一段和原来一样长，她仍有60股。但整根横条变长了，125股中的60股是48%。

      她变穷了吗？投资人每股付了1,000欧元，这笔钱现在在公司里。按这个价格，安娜的股份值60,000欧元。她失去的是一部分话语权：票数不到一半，她不能再独自决定表决结果。

      **试一试。** 再发行25股新股。安娜持有150股中的60股，即40%。

- key: build-a-cap-table
  title: {en: "Worksheet: a round with an option pool", zh-hans: 练习单：带期权池的一轮融资}
  summary:
    en: Go from a term sheet's percentages to share counts and the real price.
    zh-hans: 从投资条款清单上的百分比，算出股数和真实价格。
  concepts: [dilution, valuation, term-sheets]
  level: 3
  minutes: 10
  keywords: [climate, investing]
  body:
    en: |-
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
    zh-hans: |
      一家热泵公司的创始人持有 700,000 股。一只基金愿按 €400 万的投前估值投资 €100 万，并要求设立占融资后 10% 的期权池，计入投前估值。

      1. **求最终比例**：基金得 1 ÷ 5 = 20%，期权池 10%，创始人保留 70%。
      2. **求总股数**：700,000 股占 70%，总数就是 1,000,000 股。
      3. **补全其余**：基金得 200,000 股，期权池 100,000 股。
      4. **求价格**：€100 万 ÷ 200,000 = 每股 €5。
      5. **核对**：创始人的股份值 €350 万。“€400 万”中另外的 €500,000 是期权池。

      创始人列出下一轮之前要招的人，发现 5% 就够了。往下读之前，**用这个期权池把五步重做一遍**。

      你应当得到：创始人占 75%，总共约 933,333 股，每股约 €5.36。他们的持股值 €375 万。名义估值没变，一份招聘计划就为他们多争取了 €250,000。

- key: who-is-first-in-the-queue
  title: {en: "Who is first in the queue?", zh-hans: 谁排在最前面？}
  summary:
    en: A liquidation preference as a choice between two tickets.
    zh-hans: 把优先清算权看成两张票二选一。
  concepts: [term-sheets]
  level: 1
  minutes: 3
  keywords: [investing]
  body:
    en: |-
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
    zh-hans: |
      公司出售时，股东们排队领钱。投资条款清单规定了谁站在哪里。

      薇拉投资 €100,000，获得一家玩具公司五分之一的股份。她的“1 倍非参与型优先清算权”给了她两张票，但只能用一张。

      - **A 票**：排到最前面，拿回 €100,000。
      - **B 票**：和大家一起等，分五分之一。

      如果公司卖了 €200,000，五分之一只有 €40,000。她用 A 票，创始人分另外的 €100,000。她持股五分之一，却拿到一半。

      如果卖了 €100 万，五分之一是 €200,000。她用 B 票。

      “参与型”是指她**两张都用**：先拿回本金，再分剩余部分的五分之一。

      所以遇到这类问题，先分别算出每张票，再看她可以用哪张。售价为 €500,000 时，薇拉的两张票价值相同。

- key: term-sheet-what-ifs
  title: {en: Read a term sheet through five what-ifs, zh-hans: 用五个“假如”读投资条款清单}
  summary:
    en: Turn legal clauses into events, and choose the few worth arguing about.
    zh-hans: 把法律条款变成具体事件，挑出少数值得争的。
  concepts: [term-sheets, negotiation]
  level: 2
  minutes: 8
  keywords: [investing, law]
  body:
    en: |-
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
    zh-hans: |
      抽象的条款很难判断。拿着草案，写下它在下面每种情形中会起什么作用。

      1. **有人出了一个不高的价钱收购公司**。谁得到多少？谁能阻止出售，谁能强制出售？
      2. **我们需要以更低的价格再融资**。投资人会得到额外股份吗？她能叫停这一轮吗？
      3. **董事会和我意见不合**。数一数票。独立董事由谁选？
      4. **我生病离开**。我能保留哪些股份，其余的按什么价格回购？
      5. **投资人下个月退出交易**。律师费谁付？我们多久不能和别人谈？

      园艺传感器公司 Mossbyte 的创始人发现，任何超过 €5,000 的支出都须经同意，而每笔零件订单都超过这个数。他们提议改为 €50,000，且只针对既定预算之外的项目。投资人想防的只是意外，所以同意了。

      给每个答案标上“可以”“要问”或“不能接受”。把最重要的三条一并向投资人提出，并请律师确认你的理解。

- key: a-pitch-is-a-trailer
  title: {en: A pitch is a trailer, zh-hans: 路演就是预告片}
  summary:
    en: Four plain sentences that make a listener want the rest.
    zh-hans: 四句大白话，让听众想听下文。
  concepts: [pitching]
  level: 1
  minutes: 2
  keywords: [film, pets]
  body:
    en: |-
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
    zh-hans: |
      电影预告片不会讲完整个故事，只放到足以让你买票。路演也一样，所以大部分内容都可以不讲。

      没有头绪，就写四句话。

      1. **麻烦**：“上长班的护士，家里没人遛狗。”
      2. **你做什么**：“我们为她们找到乐意陪狗一天的退休邻居。”
      3. **证据**：“三十位护士在付费，其中二十四位从三月起每周都预约。”
      4. **请求**：“能把我们介绍给贵院的人事主管吗？”

      这里没有“革命性的平台”，也没有人生故事。十二岁的孩子都能复述。这很重要，因为听众还得把它转述给别人。

      **试一试**：对朋友说出你的四句话。一小时后，问她你的公司是做什么的。她的回答才是你真正的路演。

- key: rehearse-the-questions
  title: {en: "Rehearse the questions, too", zh-hans: 提问也要排练}
  summary:
    en: A drill for the part of a pitch that has no slides.
    zh-hans: 为路演中没有幻灯片的那部分做的练习。
  concepts: [pitching]
  level: 2
  minutes: 10
  keywords: [social impact, public speaking]
  body:
    en: |-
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
    zh-hans: |
      把这份清单交给朋友，请她打断任何超过三十秒的回答。

      - 上个月有多少客户付费？其中多少以前付过？
      - 最近一位拒绝你的人，最后选了什么？
      - 每笔销售你能剩多少？
      - 你的预测里哪个数字最不可靠？
      - 如果只融到一半，你怎么办？
      - 为什么至今没人做这件事？

      分三步回答：直接的答案、一条证据、下一步行动。

      伊玛尼把学校多余的餐食低价卖给家庭。被问到客户会不会再来，她过去总说：“反响好极了。”现在她说：“大约一半。一月开始订的 80 个家庭中，42 个到四月还在订。离开的多数是赶不上取餐时间，所以我们正在测试晚一点的时段。”

      第二个回答承认了弱点，却可信得多。

      每次正式路演之后，记下所有问题。哪个问题出现了三次，就该把它放进路演里。

- key: comparing-two-offers
  title: {en: "Before you sign: comparing two offers", zh-hans: 签字之前：比较两份投资方案}
  summary:
    en: Why the higher valuation can leave the founders with less.
    zh-hans: 为什么估值更高，创始人反而可能得到更少。
  concepts: [funding-sources, debt, valuation, dilution, term-sheets, pitching]
  level: 2
  minutes: 5
  keywords: [climate, investing]
  body:
    en: |-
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
    zh-hans: |
      莱奥妮需要 €100 万把水质传感器推向市场。公司没有可用来还贷的稳定收入，研究费用则已由资助金支付。她为股权融资做路演：要十八个月的现金，争取到二十家付费的水务公司。两只基金给出了方案。

      | 条款 | Harbour | Meadow |
      | --- | --- | --- |
      | 投前估值 | €400 万 | €300 万 |
      | 基金持股 | 20% | 25% |
      | 优先清算权 | 2 倍，参与型 | 1 倍，非参与型 |
      | 董事席位 | 三席占两席 | 三席占一席 |

      Harbour 的估值更高。但她假设没有债务，也没有后续融资，算了算三种售价下创始人能得到多少：

      | 售价 | 选 Harbour | 选 Meadow |
      | --- | --- | --- |
      | €300 万 | €80 万 | €200 万 |
      | €1000 万 | €640 万 | €750 万 |
      | €5000 万 | €3840 万 | €3750 万 |

      只有售价超过 €3200 万，Harbour 才更好，而且它在董事会占多数，可以撤换她。她选了 Meadow。

      **你的清单**

      1. 这笔钱能让你达到什么里程碑，还富余几个月？
      2. 靠客户、资助金或贷款会不会更便宜？
      3. 估值是投前还是投后？
      4. 期权池由谁承担？
      5. 再融一轮之后你还持有多少？
      6. 售价不高时你能得到多少？
      7. 谁控制董事会，哪些事可以被否决？
      8. 你个人是否做了任何担保？
      9. 这只基金投过的失败公司，其创始人怎么评价它？

      请律师审阅条款，钱到账之前一分也别花。
