- key: term-sheets-1
  type: numeric
  concepts: [term-sheets]
  level: 1
  parameters:
    cash: [1.5, 2, 2.5, 3]
    stake: [15, 20, 25]
    sale: cash * 2 + 1
  prompt:
    en: >-
      A fund paid €{{cash}} million for {{stake}}% of Sofia's cosmetics firm, with a 1× non-participating preference.
      A buyer now offers €{{sale}} million for the firm, which has no debt. How much would the fund take? Answer in
      millions of euros, to one decimal.
    zh-hans: 一家基金出资 {{cash}} 百万欧元，取得索菲娅的化妆品公司 {{stake}}% 的股份，享有 1 倍不参与分配的优先清算权。现有买家出价 {{sale}} 百万欧元收购公司，公司没有债务。基金会拿走多少？以百万欧元为单位，保留一位小数。
  answer: cash
  tolerance: 0.04
  unit: {en: million €, zh-hans: 百万欧元}
  mistakes:
    - answer: sale * stake / 100
      feedback:
        en: The fund converts only when that pays more than its preference.
        zh-hans: 只有转股所得高于优先清算额时，基金才会转股。
    - answer: cash + (sale - cash) * stake / 100
      feedback:
        en: A non-participating investor cannot have both.
        zh-hans: 不参与分配的投资人不能两样都拿。
  feedback: {en: The fund chooses the better of two amounts., zh-hans: 基金会在两个金额中选较高的那个。}
  hints:
    - en: Compare its preference with its percentage of the price.
      zh-hans: 比较它的优先清算额和按持股比例分得的价款。
  solution:
    en: >-
      Converting pays {{stake}}% of €{{sale}} million, or €{{sale * stake / 100}} million. The preference pays more,
      so the fund takes €{{cash}} million.
    zh-hans: 转股可得 {{sale}} 百万欧元的 {{stake}}%，即 {{sale * stake / 100}} 百万欧元。优先清算额更高，所以基金拿走 {{cash}} 百万欧元。

- key: term-sheets-2
  type: matching
  concepts: [term-sheets]
  level: 1
  prompt:
    en: >-
      An investor tells Daniel about four worries. Match each to the clause that he should expect her to ask for.
    zh-hans: 一位投资人向丹尼尔说了四点担忧。请为每一点配上她多半会要求的条款。
  options:
    - key: a
      text: {en: “A cheap sale could lose me money.”, zh-hans: “公司要是贱卖，我可能会亏钱。”}
      match: {en: Liquidation preference, zh-hans: 优先清算权}
    - key: b
      text: {en: “One small shareholder could block a sale.”, zh-hans: “一个小股东就可能阻止公司出售。”}
      match: {en: Drag-along, zh-hans: 领售权}
    - key: c
      text: {en: “I may not be allowed into the next round.”, zh-hans: “下一轮融资也许不让我参加。”}
      match: {en: Pro-rata right, zh-hans: 按比例跟投权}
    - key: d
      text: {en: “You might take a huge loan without asking.”, zh-hans: “你可能不打招呼就借一大笔债。”}
      match: {en: Veto, zh-hans: 否决权}
  feedback:
    en: Separate the worries about money from those about decisions.
    zh-hans: 把关于钱的担忧与关于决策的担忧分开。
  hints:
    - en: >-
        Ask when each clause takes effect: at a sale, a new round or a decision.
      zh-hans: 想一想每项条款在什么时候起作用：出售时、新一轮融资时，还是作决策时。
  solution:
    en: >-
      A preference pays her first, drag-along makes a minority sell, a pro-rata right lets her invest again, and a veto
      blocks listed decisions.
    zh-hans: 优先清算权让她先拿到钱，领售权迫使少数股东一同出售，按比例跟投权让她可以再次投资，否决权则能阻止列明的决策。

- key: term-sheets-3
  type: single
  concepts: [term-sheets]
  level: 1
  prompt:
    en: >-
      Wanjiru has signed a term sheet for €600,000. It is non-binding, apart from confidentiality and 45 days of exclusivity.
      The investor's checks start next week. What should she do meanwhile?
    zh-hans: 万吉鲁签了一份 €600,000 的投资条款清单。除保密条款和 45 天的排他期外，它没有约束力。投资人的尽职调查下周开始。这段时间她应该怎么做？
  options:
    - key: a
      text:
        en: Hire the five people whom the round will pay for
        zh-hans: 先把要靠这轮融资发薪的五个人招进来
      feedback:
        en: The investor can still walk away, and the wages would remain.
        zh-hans: 投资人仍然可以退出，工资却得照付。
    - key: b
      text:
        en: Use the signed offer to invite bids from other funds
        zh-hans: 拿着签好的条款，请其他基金来竞价
      feedback: {en: Look again at which clauses bind her., zh-hans: 再看看哪些条款对她有约束力。}
    - key: c
      text:
        en: Keep her spending within the cash that she already has in the bank
        zh-hans: 把支出控制在账上现有的现金之内
      correct: true
    - key: d
      text: {en: Invoice the investor for the money, zh-hans: 向投资人开出账单，要求付款}
      feedback:
        en: A non-binding outline creates no debt to collect.
        zh-hans: 没有约束力的意向文件不产生可追讨的债权。
  hints:
    - {en: "What has each side really promised?", zh-hans: 双方真正承诺了什么？}
  solution:
    en: >-
      The money is not committed until final contracts are signed, while exclusivity binds her now. She should help
      with the checks and spend only what she has.
    zh-hans: 正式合同签署之前，这笔钱并没有落实，排他条款却已经在约束她。她应当配合尽职调查，只花手里已有的钱。

- key: term-sheets-4
  type: single
  concepts: [term-sheets]
  level: 2
  parameters:
    cash: [1, 1.2, 1.4]
    stake: [20, 25, 30]
    sale: {from: 8, to: 11, step: 1}
  prompt:
    en: >-
      An investor paid €{{cash}} million for {{stake}}% of Arjun's payments firm, with a 1× participating preference.
      The founders own the rest. A buyer offers €{{sale}} million, and there is no debt. How much would the founders
      share if they accept?
    zh-hans: 一位投资人出资 {{cash}} 百万欧元，取得阿琼的支付公司 {{stake}}% 的股份，享有 1 倍参与分配的优先清算权。其余股份归创始人。买家出价 {{sale}} 百万欧元，公司没有债务。如果接受，创始人一共能分到多少？
  options:
    - key: a
      text:
        en: €{{sale * (100 - stake) / 100:.2f}} million
        zh-hans: "{{sale * (100 - stake) / 100:.2f}} 百万欧元"
      feedback:
        en: The preference is paid before anything is shared.
        zh-hans: 要先支付优先清算额，然后才分配。
    - key: b
      text:
        en: €{{(sale - cash) * (100 - stake) / 100:.2f}} million
        zh-hans: "{{(sale - cash) * (100 - stake) / 100:.2f}} 百万欧元"
      correct: true
    - key: c
      text: {en: "€{{sale - cash:.2f}} million", zh-hans: "{{sale - cash:.2f}} 百万欧元"}
      feedback:
        en: A participating investor does not stop at her money back.
        zh-hans: 参与分配的投资人不会拿回本金就罢休。
    - key: d
      text:
        en: €{{sale * (100 - stake) / 100 - cash:.2f}} million
        zh-hans: "{{sale * (100 - stake) / 100 - cash:.2f}} 百万欧元"
      feedback:
        en: That applies the investor's percentage to money already paid out as the preference.
        zh-hans: 这是让投资人对已作为优先清算额付出的钱，又按比例分了一次。
  hints:
    - {en: "How much is left once the investor has her money back?", zh-hans: 投资人拿回本金之后，还剩多少？}
  solution:
    en: >-
      After the preference, €{{sale - cash}} million remains. The founders get {{100 - stake}}% of it: €{{(sale - cash)
      * (100 - stake) / 100:.2f}} million.
    zh-hans: 支付优先清算额后，还剩 {{sale - cash}} 百万欧元。创始人分得其中的 {{100 - stake}}%，即 {{(sale - cash) * (100 - stake) / 100:.2f}} 百万欧元。

- key: term-sheets-5
  type: single
  concepts: [term-sheets]
  level: 2
  prompt:
    en: >-
      Hana will keep 70% of her robotics firm. The term sheet says that a board majority appoints and dismisses the
      chief executive, and its seats are fixed by contract. She wants to be sure that the investor cannot dismiss her
      alone. Which term must she renegotiate?
    zh-hans: 哈娜将保留她的机器人公司 70% 的股份。投资条款清单规定，首席执行官由董事会多数任免，董事席位由合同固定。她想确保投资人不能单方面解除她的职务。她必须重新谈哪一条？
  options:
    - key: a
      text: {en: The investor names two of three directors, zh-hans: 三名董事中有两名由投资人委派}
      correct: true
    - key: b
      text: {en: The investor can veto a sale of the company, zh-hans: 投资人可以否决公司的出售}
      feedback:
        en: That lets the investor block a deal, but not remove her.
        zh-hans: 这让投资人能阻止交易，却不能撤换她。
    - key: c
      text:
        en: The investor has a 1× participating preference
        zh-hans: 投资人享有 1 倍参与分配的优先清算权
      feedback:
        en: That changes who is paid what at a sale, not who runs the firm.
        zh-hans: 这改变的是出售时谁拿多少钱，而不是谁来经营公司。
    - key: d
      text: {en: The investor can join every later funding round, zh-hans: 投资人可以参加以后的每一轮融资}
      feedback:
        en: That only lets the investor keep its percentage.
        zh-hans: 这只是让投资人能保持持股比例。
  hints:
    - en: >-
        Who makes this decision: the shareholders or the board?
      zh-hans: 这个决定由谁来作：股东，还是董事会？
  solution:
    en: >-
      With two of three seats, the investor has a board majority and can replace her, although she owns 70% of the shares.
    zh-hans: 三席中占两席，投资人就掌握了董事会多数，可以撤换她，尽管她持有 70% 的股份。

- key: term-sheets-6
  type: numeric
  concepts: [term-sheets]
  level: 2
  parameters:
    note: {from: 60000, to: 150000, step: 30000}
    capped: [2, 2.5, 3, 4]
    extra: [2, 3]
    price: capped + extra
  prompt:
    en: >-
      Pablo's olive-oil firm took €{{note}} on an interest-free convertible note with a 20% discount. New investors
      now pay €{{price:.2f}} a share. The note's valuation cap works out at €{{capped:.2f}} a share. How many shares
      must he issue to the note holder? Round down to a whole share.
    zh-hans: 巴勃罗的橄榄油公司以无息可转债融资 €{{note}}，转股价折让 20%。新投资人现在的入股价是每股 €{{price:.2f}}。可转债的估值上限折合每股 €{{capped:.2f}}。他必须向可转债持有人发行多少股？请向下取整。
  answer: floor(note / capped)
  tolerance: 1
  unit: {en: shares, zh-hans: 股}
  mistakes:
    - answer: floor(note / price)
      feedback:
        en: The note holder pays less than the new investors.
        zh-hans: 可转债持有人的价格比新投资人低。
    - answer: floor(note / (price * 0.8))
      feedback:
        en: Check whether the cap gives a better price than the discount.
        zh-hans: 看看按估值上限算的价格是否比折让价更优惠。
    - answer: floor(note / (capped * 0.8))
      feedback:
        en: The holder gets the cap or the discount, not both.
        zh-hans: 持有人只能用估值上限或折让中的一种，不能兼得。
  feedback:
    en: Find the price at which the note converts, then divide.
    zh-hans: 先找出转股价格，再相除。
  hints:
    - {en: Compare the discounted price with the capped one., zh-hans: 比较折让价与按估值上限算的价格。}
  solution:
    en: >-
      The discounted price is €{{price * 0.8:.2f}}. The capped price, €{{capped:.2f}}, is lower, so the note buys {{floor(note
      / capped)}} shares.
    zh-hans: 折让价是 €{{price * 0.8:.2f}}。按估值上限算的价格 €{{capped:.2f}} 更低，所以可转债可换得 {{floor(note / capped)}} 股。

- key: term-sheets-7
  type: single
  concepts: [term-sheets]
  level: 3
  parameters:
    sale: {from: 10, to: 24, step: 2}
  prompt:
    en: >-
      Two funds each offer Ines €2 million. Atlas wants 20% with a 2× participating preference. Boreal wants 25% with
      a 1× non-participating one. She owns the rest and expects to sell for €{{sale}} million, with no debt. Which offer
      pays her more?
    zh-hans: 两家基金都愿意向伊内丝投资 2 百万欧元。Atlas 要 20% 的股份和 2 倍参与分配的优先清算权；Boreal 要 25% 的股份和 1 倍不参与分配的优先清算权。其余股份归她，她预计公司能卖 {{sale}} 百万欧元，且没有债务。哪个方案让她得到的更多？
  options:
    - key: a
      text:
        en: Atlas, which leaves her €{{sale * 0.8:.1f}} million
        zh-hans: Atlas，她能得到 {{sale * 0.8:.1f}} 百万欧元
      feedback:
        en: That is her percentage of the whole price. Atlas is paid a preference first.
        zh-hans: 这是按全部售价算出的她的份额。Atlas 要先拿走优先清算额。
    - key: b
      text:
        en: Boreal, which leaves her €{{sale * 0.75:.1f}} million
        zh-hans: Boreal，她能得到 {{sale * 0.75:.1f}} 百万欧元
      correct: true
    - key: c
      text:
        en: Atlas, which leaves her €{{(sale - 2) * 0.8:.1f}} million
        zh-hans: Atlas，她能得到 {{(sale - 2) * 0.8:.1f}} 百万欧元
      feedback:
        en: >-
          Check the size of the preference: it is 2×.
        zh-hans: 看清优先清算权的倍数：是 2 倍。
    - key: d
      text:
        en: Boreal, which leaves her €{{sale - 2:.1f}} million
        zh-hans: Boreal，她能得到 {{sale - 2:.1f}} 百万欧元
      feedback:
        en: Would Boreal settle for its money back at this price?
        zh-hans: 在这个售价下，Boreal 会满足于只拿回本金吗？
  hints:
    - en: Work out what each fund would take at that price.
      zh-hans: 算一算在这个售价下，两家基金各会拿走多少。
  solution:
    en: >-
      Atlas takes €4 million and 20% of the rest, leaving her €{{(sale - 4) * 0.8:.1f}} million. Boreal converts and
      takes 25%, leaving her €{{sale * 0.75:.1f}} million. The lower valuation pays her more.
    zh-hans: Atlas 拿走 4 百万欧元，再分走余下部分的 20%，她得到 {{(sale - 4) * 0.8:.1f}} 百万欧元。Boreal 会转股，拿走 25%，她得到 {{sale * 0.75:.1f}} 百万欧元。估值较低的方案反而让她得到更多。

- key: term-sheets-8
  type: single
  concepts: [term-sheets]
  level: 3
  parameters:
    cash: [2, 3, 4, 5]
  prompt:
    en: >-
      A fund paid €{{cash}} million for 20% of Yusuf's firm, with a 1× non-participating preference. A buyer offers
      €{{cash * 2}} million today. Yusuf thinks that six months' more work would bring €{{cash * 4}} million, with some
      risk of collapse. There is no debt. Judging by its payout alone, what will the fund want?
    zh-hans: 一家基金出资 {{cash}} 百万欧元，取得优素福的公司 20% 的股份，享有 1 倍不参与分配的优先清算权。今天有买家出价 {{cash * 2}} 百万欧元。优素福认为再干六个月能卖到 {{cash * 4}} 百万欧元，但有一定的倒闭风险。公司没有债务。只看自己能拿多少钱，基金会希望怎么做？
  options:
    - key: a
      text:
        en: >-
          To sell now: it gets the same at either price
        zh-hans: 现在就卖：两种售价下它拿到的一样多
      correct: true
    - key: b
      text: {en: "To wait: its payout would double with the price", zh-hans: 再等一等：它的所得会随售价翻倍}
      feedback:
        en: That is true of ordinary shares. Work out what this fund takes at each price.
        zh-hans: 普通股才是这样。算一算这家基金在两种售价下各拿多少。
    - key: c
      text: {en: "To wait: it gets its money back plus 20%", zh-hans: 再等一等：它能拿回本金，再分 20%}
      feedback: {en: That describes a participating preference., zh-hans: 这说的是参与分配的优先清算权。}
    - key: d
      text: {en: "To sell now: its preference shrinks each month", zh-hans: 现在就卖：它的优先清算额逐月缩水}
      feedback:
        en: Nothing in these terms makes the preference shrink.
        zh-hans: 这些条款中没有任何一条会让优先清算额缩水。
  hints:
    - en: At what sale price does converting start to beat the preference?
      zh-hans: 售价达到多少，转股才开始比优先清算额划算？
  solution:
    en: >-
      Converting pays more only above €{{cash * 5}} million. At both prices the fund takes its €{{cash}} million, so
      waiting gives it risk and no gain. Yusuf's interest differs from the fund's.
    zh-hans: 售价高于 {{cash * 5}} 百万欧元时，转股才更划算。两种售价下基金都拿 {{cash}} 百万欧元，所以等待对它只有风险，没有好处。优素福的利益与基金的并不一致。

- key: term-sheets-9
  type: numeric
  concepts: [term-sheets]
  level: 2
  held_out: true
  parameters:
    cash: [1, 2, 3]
    stake: [10, 20, 25]
    times: [1.5, 2]
  prompt:
    en: >-
      Greta's investor paid €{{cash}} million for {{stake}}% of her furniture firm, with a {{times}}× non-participating
      preference. Greta is setting an asking price for the firm, which has no debt. Above what price would the investor
      rather convert to ordinary shares? Answer in millions of euros, to one decimal.
    zh-hans: 格蕾塔的投资人出资 {{cash}} 百万欧元，取得她的家具公司 {{stake}}% 的股份，享有 {{times}} 倍不参与分配的优先清算权。格蕾塔正在确定公司的要价，公司没有债务。售价高于多少时，投资人会更愿意转为普通股？以百万欧元为单位，保留一位小数。
  answer: cash * times * 100 / stake
  tolerance: 0.05
  unit: {en: million €, zh-hans: 百万欧元}
  mistakes:
    - answer: cash * 100 / stake
      feedback:
        en: That would be right for a 1× preference.
        zh-hans: 如果是 1 倍的优先清算权，这就对了。
    - answer: cash * times
      feedback:
        en: That is the preference. The investor's percentage of the price has to match it.
        zh-hans: 这是优先清算额。投资人按比例分得的价款必须与它相等。
  feedback:
    en: Find the price at which the investor's two choices pay the same.
    zh-hans: 找出使投资人两种选择所得相同的售价。
  hints:
    - {en: "How large is the preference in euros?", zh-hans: 优先清算额是多少欧元？}
  solution:
    en: >-
      The preference is €{{cash * times}} million. That equals {{stake}}% of €{{cash * times * 100 / stake}} million,
      so converting pays more above that price.
    zh-hans: 优先清算额是 {{cash * times}} 百万欧元，相当于 {{cash * times * 100 / stake}} 百万欧元的 {{stake}}%，所以售价高于这个数时，转股所得更多。

- key: term-sheets-10
  type: numeric
  concepts: [term-sheets]
  level: 1
  parameters:
    cash: [1, 2, 3]
    stake: [10, 20, 30]
    rest: {from: 3, to: 9, step: 1}
  prompt:
    en: >-
      A fund paid €{{cash}} million for {{stake}}% of Leocadia's toy firm, with a 1× participating preference. A buyer
      offers €{{cash + rest}} million for the firm, which has no debt. Before replying, she works out the fund's payout.
      How much would it take? Answer in millions of euros, to one decimal.
    zh-hans: 一家基金出资 {{cash}} 百万欧元，取得莱奥卡迪娅的玩具公司 {{stake}}% 的股份，享有 1 倍参与分配的优先清算权。买家出价 {{cash + rest}} 百万欧元收购公司，公司没有债务。答复之前，她想先算算基金的所得。基金会拿走多少？以百万欧元为单位，保留一位小数。
  answer: cash + stake * rest / 100
  tolerance: 0.04
  unit: {en: € million, zh-hans: 百万欧元}
  mistakes:
    - answer: max(cash, stake * (cash + rest) / 100)
      feedback:
        en: That would be a non-participating preference. This fund need not choose.
        zh-hans: 那是不参与分配的优先清算权。这家基金不必二选一。
    - answer: cash + stake * (cash + rest) / 100
      feedback:
        en: Its percentage applies only to what is left after the preference.
        zh-hans: 它的持股比例只适用于支付优先清算额后剩下的部分。
  feedback: {en: A participating investor is paid in two steps., zh-hans: 参与分配的投资人分两步拿钱。}
  hints:
    - {en: "Pay the preference first. What is left to share?", zh-hans: 先支付优先清算额。还剩多少可以分配？}
  solution:
    en: >-
      The fund takes €{{cash}} million, then {{stake}}% of the other €{{rest}} million: €{{cash + stake * rest / 100:.1f}}
      million in all.
    zh-hans: 基金先拿 {{cash}} 百万欧元，再分得其余 {{rest}} 百万欧元的 {{stake}}%，共 {{cash + stake * rest / 100:.1f}} 百万欧元。
