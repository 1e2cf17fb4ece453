- key: debt-1
  type: numeric
  concepts: [debt]
  level: 1
  parameters:
    loan: {from: 12000, to: 60000, step: 6000}
    rate: {from: 5, to: 11, step: 1}
  prompt:
    en: >-
      Noor's bakery is offered €{{loan}} for an oven at {{rate}}% a year. In the first year she would pay interest only.
      How much must she set aside for interest each month? Answer to the nearest euro.
    zh-hans: 努尔的面包店可以按 {{rate}}% 的年利率借到 €{{loan}} 买烤箱，第一年只付利息。她每月要为利息留出多少欧元？四舍五入取整数。
  answer: loan * rate / 1200
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: loan * rate / 100
      feedback: {en: That is the interest for a whole year., zh-hans: 这是一整年的利息。}
  feedback:
    en: Apply the yearly rate to the amount owed, then spread it over the year.
    zh-hans: 用欠款额乘以年利率，再分摊到各个月。
  hints:
    - {en: "The rate is yearly, but the question is monthly.", zh-hans: 利率是按年计的，题目问的却是每月。}
  solution:
    en: >-
      A year costs €{{loan}} × {{rate}}% = €{{loan * rate / 100}}. Divided by 12, that is €{{loan * rate / 1200}} a
      month.
    zh-hans: 一年的利息是 €{{loan}} × {{rate}}% = €{{loan * rate / 100}}。除以 12，每月 €{{loan * rate / 1200}}。

- key: debt-2
  type: single
  concepts: [debt]
  level: 1
  prompt:
    en: >-
      Four founders each need €50,000 and are thinking of a bank loan with monthly repayments. Whose need suits a loan
      best?
    zh-hans: 四位创始人各需要 €50,000，都在考虑按月还款的银行贷款。谁的需求最适合贷款？
  options:
    - key: a
      text:
        en: >-
          Ivo's: a second van to serve delivery contracts already signed
        zh-hans: 伊沃：添一辆货车，履行已签的配送合同
      correct: true
    - key: b
      text:
        en: >-
          Mei's: two years of research on a promising new battery
        zh-hans: 小梅：花两年研究一种很有前景的新电池
      feedback:
        en: Repayments start next month. What would she pay them with?
        zh-hans: 下个月就要开始还款，她拿什么还？
    - key: c
      text:
        en: >-
          Sam's: adverts to find out whether anyone wants his app
        zh-hans: 萨姆：投广告，看看有没有人要他的应用
      feedback:
        en: The test may show no demand, and the loan would still be due.
        zh-hans: 测试结果可能是没有需求，而贷款照样要还。
    - key: d
      text:
        en: >-
          Lena's: wages at a shop that loses money each month
        zh-hans: 莱娜：给一家月月亏损的店发工资
      feedback:
        en: A loan adds a monthly bill and does nothing about the losses.
        zh-hans: 贷款只会每月多添一笔账单，对亏损毫无帮助。
  hints:
    - {en: Ask where the cash for each repayment will come from., zh-hans: 想想每期还款的现金从哪里来。}
  solution:
    en: >-
      Ivo's van earns contracted cash from the start and can serve as collateral. The others would owe fixed payments
      with no dependable cash to meet them.
    zh-hans: 伊沃的货车从一开始就能按合同挣到现金，还可以作抵押。其他人都要按期还固定的钱，却没有可靠的现金来源。

- key: debt-3
  type: matching
  concepts: [debt]
  level: 1
  prompt:
    en: Tariq's garden company has four needs. Match each to the finance that fits it best.
    zh-hans: 塔里克的园艺公司有四项资金需求。请为每项配上最合适的融资方式。
  options:
    - key: a
      text: {en: A digger that will last six years, zh-hans: 一台能用六年的挖掘机}
      match: {en: A term loan, zh-hans: 定期贷款}
    - key: b
      text:
        en: Extra plants, bought each March and sold by June
        zh-hans: 每年 3 月多进、6 月前卖完的花木
      match: {en: A credit line, zh-hans: 循环授信额度}
    - key: c
      text:
        en: Finished work, billed to a council that pays in 60 days
        zh-hans: 工程已完工并开票，市政部门 60 天后付款
      match: {en: Invoice finance, zh-hans: 应收账款融资}
    - key: d
      text:
        en: Research on a weeding robot that may never work
        zh-hans: 研发一款可能永远做不成的除草机器人
      match: {en: Equity or a grant, zh-hans: 股权融资或资助金}
  feedback:
    en: Compare how soon, and how surely, each need turns back into cash.
    zh-hans: 比较每项需求多快、多有把握能变回现金。
  hints:
    - en: Match the length of the finance to the life of what it buys.
      zh-hans: 融资的期限要与所购之物的寿命相匹配。
  solution:
    en: >-
      A long-lived machine suits a term loan, and a short yearly need suits a credit line. An issued invoice can be
      borrowed against. Uncertain research needs money without fixed repayments.
    zh-hans: 耐用的机器适合定期贷款，每年一次的短期需求适合授信额度。已开出的发票可以用来融资。前景不明的研发，需要不必定期偿还的钱。

- key: debt-4
  type: numeric
  concepts: [debt]
  level: 2
  parameters:
    loan: {from: 30000, to: 90000, step: 5000}
    rate: {from: 5, to: 10, step: 1}
  prompt:
    en: >-
      Kofi borrows €{{loan}} for a cocoa roaster at {{rate}}% a year. At each year's end he repays a fifth of the original
      loan, plus interest on what he owed during that year. What must he budget for the payment at the end of year three?
      Answer to the nearest euro.
    zh-hans: 科菲按 {{rate}}% 的年利率借了 €{{loan}} 购买可可烘焙机。每年年末，他偿还原始本金的五分之一，外加当年欠款的利息。第三年年末的还款应预算多少欧元？四舍五入取整数。
  answer: loan / 5 + loan * 0.6 * rate / 100
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: loan / 5 + loan * rate / 100
      feedback:
        en: By year three he no longer owes the whole loan.
        zh-hans: 到第三年，他欠的已经不是全部贷款了。
    - answer: loan * 0.6 * rate / 100
      feedback: {en: That is the interest alone., zh-hans: 这只是利息。}
    - answer: loan / 5 + loan * 0.4 * rate / 100
      feedback:
        en: The third repayment comes at the end of the year, so he owes it all through that year.
        zh-hans: 第三笔本金在年末才还，所以这一整年他都还欠着它。
  feedback:
    en: >-
      The payment has two parts: principal, and interest on the balance.
    zh-hans: 还款包括两部分：本金，以及余额的利息。
  hints:
    - en: How many repayments has he made when year three begins?
      zh-hans: 第三年开始时，他已经还了几次？
  solution:
    en: >-
      After two repayments he owes €{{loan * 0.6}}, on which interest is €{{loan * 0.6 * rate / 100}}. Adding €{{loan
      / 5}} of principal gives €{{loan / 5 + loan * 0.6 * rate / 100}}.
    zh-hans: 还了两次之后，他还欠 €{{loan * 0.6}}，利息为 €{{loan * 0.6 * rate / 100}}。加上本金 €{{loan / 5}}，共 €{{loan / 5 + loan * 0.6 * rate / 100}}。

- key: debt-5
  type: text
  concepts: [debt]
  level: 2
  parameters:
    loan: {from: 10000, to: 40000, step: 5000}
    rate: {from: 4, to: 8, step: 1}
  prompt:
    en: |-
      Elif needs €{{loan}} for exactly one year. Principal, interest and fee are all paid at the end. Which lender is cheapest? Type its name.

      | Lender | Interest | Fee |
      | --- | --- | --- |
      | Alder | {{rate}}% a year | €{{loan * 0.05}} |
      | Birch | {{rate + 2}}% a year | €{{loan * 0.01}} |
      | Cedar | 1.5% a month | None |
      | Rowan | {{rate + 4}}% a year | None |
    zh-hans: |
      埃利夫需要借 €{{loan}}，期限正好一年，本金、利息和手续费都在到期时支付。哪家贷款机构最便宜？请输入它的名称。

      | 贷款机构 | 利率 | 手续费 |
      | --- | --- | --- |
      | Alder | 每年 {{rate}}% | €{{loan * 0.05}} |
      | Birch | 每年 {{rate + 2}}% | €{{loan * 0.01}} |
      | Cedar | 每月 1.5% | 无 |
      | Rowan | 每年 {{rate + 4}}% | 无 |
  accepted: [{en: Birch, zh-hans: Birch}]
  mistakes:
    - answer: Alder
      feedback:
        en: A low yearly rate is only part of the cost. Add the fee.
        zh-hans: 年利率低只是成本的一部分，还要加上手续费。
    - answer: Cedar
      feedback:
        en: That rate is monthly. What does it come to in a year?
        zh-hans: 这是月利率。折成一年是多少？
    - answer: Rowan
      feedback:
        en: Having no fee does not settle it. Compare the totals in euros.
        zh-hans: 没有手续费不能说明问题，要比较总金额。
  feedback:
    en: Type one lender's name, after comparing the full cost for a year.
    zh-hans: 比较一年的全部成本，然后输入一家贷款机构的名称。
  hints:
    - {en: Work out interest plus fee for each lender., zh-hans: 算出每家的利息加手续费。}
  solution:
    en: >-
      Birch costs €{{loan * (rate + 3) / 100}}, Rowan €{{loan * (rate + 4) / 100}}, Alder €{{loan * (rate + 5) / 100}}
      and Cedar at least €{{loan * 0.18}}.
    zh-hans: Birch 的成本是 €{{loan * (rate + 3) / 100}}，Rowan 是 €{{loan * (rate + 4) / 100}}，Alder 是 €{{loan * (rate + 5) / 100}}，Cedar 至少是 €{{loan * 0.18}}。

- key: debt-6
  type: single
  concepts: [debt]
  level: 2
  parameters:
    assets: {from: 20000, to: 40000, step: 5000}
    gap: {from: 12000, to: 28000, step: 4000}
    debt: assets + gap
    cap: gap + 7000
  prompt:
    en: >-
      Marta's limited company closes, owing its bank €{{debt}}. Its only assets, pledged to the bank, sell for €{{assets}}.
      Marta gave a personal guarantee capped at €{{cap}}. How much should she expect to pay from her own money?
    zh-hans: 玛尔塔的有限责任公司倒闭了，欠银行 €{{debt}}。公司仅有的资产已抵押给银行，变卖得 €{{assets}}。玛尔塔提供过个人担保，上限为 €{{cap}}。她预计要自掏腰包多少钱？
  options:
    - key: a
      text: {en: "€{{cap}}, the guaranteed sum", zh-hans: "€{{cap}}，即担保的金额"}
      feedback:
        en: The cap is a ceiling. The bank cannot collect more than it is still owed.
        zh-hans: 上限只是封顶。银行收的钱不能超过尚未收回的欠款。
    - key: b
      text:
        en: €{{debt - assets}}, the unpaid balance
        zh-hans: €{{debt - assets}}，即未还的余额
      correct: true
    - key: c
      text: {en: "€{{debt}}, the whole of the bank loan", zh-hans: "€{{debt}}，即全部银行贷款"}
      feedback:
        en: That overlooks both the sale of the assets and the cap.
        zh-hans: 这既忽略了变卖资产所得，也忽略了担保上限。
    - key: d
      text: {en: "Nothing, as liability is limited", zh-hans: 不用出钱，因为是有限责任}
      feedback:
        en: Limited liability does not cancel a promise that she made personally.
        zh-hans: 有限责任并不能免除她以个人名义作出的承诺。
  hints:
    - {en: "What is the bank still owed after the sale?", zh-hans: 资产变卖后，还欠银行多少钱？}
  solution:
    en: >-
      The sale leaves €{{debt}} − €{{assets}} = €{{debt - assets}} unpaid. That is below the cap, so her guarantee covers
      all of it.
    zh-hans: 变卖后还有 €{{debt}} − €{{assets}} = €{{debt - assets}} 未还。这低于上限，所以全部由她的担保承担。

- key: debt-7
  type: numeric
  concepts: [debt]
  level: 3
  parameters:
    cash: {from: 30000, to: 75000, step: 7500}
    fall: [20, 30, 40]
  prompt:
    en: >-
      Yuki's laundry has €{{cash}} a year available for loan payments, but {{fall}}% less in a bad year. A loan would
      cost 25% of the amount borrowed each year, in interest and principal together. Its covenant demands cover of at
      least 1.5. What is the most she can borrow and keep the covenant in a bad year? Answer to the nearest euro.
    zh-hans: 由纪的洗衣店每年有 €{{cash}} 可用于还贷，年景差时会少 {{fall}}%。一笔贷款每年的本息合计为借款额的 25%，合同条款要求偿债覆盖率不低于 1.5。要在年景差时也不违反这一条款，她最多能借多少欧元？四舍五入取整数。
  answer: cash * (1 - fall / 100) / 1.5 / 0.25
  tolerance: 1
  unit: €
  mistakes:
    - answer: cash / 1.5 / 0.25
      feedback:
        en: That holds in a normal year, but breaks the covenant in a bad one.
        zh-hans: 正常年份没问题，年景差时就违反条款了。
    - answer: cash * (1 - fall / 100) / 0.25
      feedback: {en: That gives cover of only 1 in a bad year., zh-hans: 这样一来，年景差时覆盖率只有 1。}
    - answer: cash * (1 - fall / 100) / 1.5
      feedback:
        en: That is the yearly payment. How large a loan does it support?
        zh-hans: 这是每年的还款额。它能支撑多大的贷款？
  feedback:
    en: Work from the bad year's cash to the largest payment, and then to the loan.
    zh-hans: 从年景差时的现金算出最高还款额，再算出贷款额。
  hints:
    - en: Cover is cash available divided by the yearly payment.
      zh-hans: 偿债覆盖率 = 可用现金 ÷ 每年还款额。
  solution:
    en: >-
      A bad year gives €{{cash * (1 - fall / 100)}}. Dividing by 1.5 allows payments of €{{cash * (1 - fall / 100) /
      1.5}}, which is 25% of a loan of €{{cash * (1 - fall / 100) / 1.5 / 0.25}}.
    zh-hans: 年景差时有 €{{cash * (1 - fall / 100)}}。除以 1.5，每年最多可还 €{{cash * (1 - fall / 100) / 1.5}}，这正是 €{{cash * (1 - fall / 100) / 1.5 / 0.25}} 贷款的 25%。

- key: debt-8
  type: single
  concepts: [debt]
  level: 3
  prompt:
    en: >-
      Diego can buy a €100,000 boat with his own money, or with €20,000 of his own and €80,000 borrowed at 10%. Before
      interest it earns €20,000 in a good year and €4,000 in a bad one. Ignoring tax, what does borrowing do to the
      return on the money he puts in?
    zh-hans: 迭戈要买一条 €100,000 的船，可以全用自己的钱，也可以自己出 €20,000，再按 10% 的利率借 €80,000。付息之前，这条船好年景赚 €20,000，差年景赚 €4,000。不考虑税，借款会怎样影响他自有资金的回报率？
  options:
    - key: a
      text:
        en: Good years rise to 100%; bad years rise to 20%
        zh-hans: 好年景升到 100%；差年景升到 20%
      feedback:
        en: The lender's interest comes out before Diego earns anything.
        zh-hans: 要先付贷款利息，剩下的才是迭戈的。
    - key: b
      text:
        en: Good years fall to 12%; bad years fall to −4%
        zh-hans: 好年景降到 12%；差年景降到 −4%
      feedback:
        en: You divided by the price of the boat. How much of that is his money?
        zh-hans: 你除的是船价。其中有多少是他自己的钱？
    - key: c
      text: {en: Good years stay at 20%; bad years stay at 4%, zh-hans: 好年景仍是 20%；差年景仍是 4%}
      feedback:
        en: Those are the boat's returns. His stake and his bills have both changed.
        zh-hans: 这是船的回报率。他的出资额和要付的账单都变了。
    - key: d
      text:
        en: Good years rise to 60%; bad years fall to −20%
        zh-hans: 好年景升到 60%；差年景降到 −20%
      correct: true
  hints:
    - {en: "Subtract the interest, then divide by his own money.", zh-hans: 先减去利息，再除以他自己出的钱。}
  solution:
    en: >-
      Interest is €8,000. A good year leaves €12,000 on €20,000, or 60%. A bad year loses €4,000, or −20%. Without debt
      the returns are 20% and 4%: borrowing magnifies both outcomes.
    zh-hans: 利息是 €8,000。好年景，€20,000 的本钱赚 €12,000，回报率 60%；差年景亏 €4,000，回报率 −20%。不借钱时回报率是 20% 和 4%：借款把好坏两种结果都放大了。

- key: debt-9
  type: numeric
  concepts: [debt]
  level: 2
  held_out: true
  parameters:
    loan: [40000, 48000, 60000]
    rate: {from: 6, to: 10, step: 1}
    cash: {from: 24000, to: 36000, step: 2000}
  prompt:
    en: >-
      Anika's print shop has sales of €{{cash * 6}} a year and €{{cash}} of cash available for loan payments. A €{{loan}}
      loan would charge {{rate}}% interest in year one, with a quarter of the principal due too. What first-year cover
      should she report to the bank? Round to two decimals.
    zh-hans: 阿妮卡的印刷店年销售额为 €{{cash * 6}}，可用于还贷的现金为 €{{cash}}。一笔 €{{loan}} 的贷款第一年利率为 {{rate}}%，同时要偿还四分之一的本金。她应向银行报告的首年偿债覆盖率是多少？保留两位小数。
  answer: round(cash / (loan * (0.25 + rate / 100)), 2)
  tolerance: 0.01
  unit: {en: times, zh-hans: 倍}
  mistakes:
    - answer: round(cash / (loan * rate / 100), 2)
      feedback: {en: The principal has to be paid as well., zh-hans: 本金也要还。}
    - answer: round(cash / (loan * 0.25), 2)
      feedback: {en: The interest has to be paid as well., zh-hans: 利息也要付。}
  feedback:
    en: Divide the cash available by everything due to the lender that year.
    zh-hans: 用可用现金除以当年应付给贷款方的全部款项。
  hints:
    - {en: First add up the year's payments., zh-hans: 先把这一年要还的钱加起来。}
  solution:
    en: >-
      She owes €{{loan / 4}} of principal and €{{loan * rate / 100}} of interest. Cover is €{{cash}} ÷ €{{loan * (0.25
      + rate / 100)}} = {{round(cash / (loan * (0.25 + rate / 100)), 2):.2f}}.
    zh-hans: 她应还本金 €{{loan / 4}}，利息 €{{loan * rate / 100}}。偿债覆盖率为 €{{cash}} ÷ €{{loan * (0.25 + rate / 100)}} = {{round(cash / (loan * (0.25 + rate / 100)), 2):.2f}}。

- key: debt-10
  type: numeric
  concepts: [debt]
  level: 1
  parameters:
    principal: [8000, 12000, 16000]
    interest: [2000, 3000, 4000]
    cover: [1.2, 1.3, 1.4, 1.6, 1.8, 2.1, 2.4]
  prompt:
    en: >-
      Joaquim's joinery has €{{cover * (principal + interest)}} of cash a year available for loan payments. A loan for a
      new saw would cost €{{interest}} of interest in its first year, with €{{principal}} of principal due as well. The
      bank asks for his first-year cover. What should he report, to one decimal place?
    zh-hans: 若阿金的木工坊每年有 €{{cover * (principal + interest)}} 现金可用于还贷。贷款买一台新锯，第一年要付利息 €{{interest}}，还要还本金 €{{principal}}。银行要他提供首年的偿债覆盖率。他应报多少？保留一位小数。
  answer: cover
  tolerance: 0.04
  unit: {en: times, zh-hans: 倍}
  mistakes:
    - answer: cover * (principal + interest) / interest
      feedback: {en: The principal must be paid out of the same cash., zh-hans: 本金也得用这笔现金来还。}
    - answer: cover * (principal + interest) / principal
      feedback: {en: The interest must be paid out of the same cash., zh-hans: 利息也得用这笔现金来付。}
  feedback:
    en: Cover compares the cash available with everything due to the lender.
    zh-hans: 偿债覆盖率比较的是可用现金与应付给贷款方的全部款项。
  hints:
    - {en: "How much must he pay the bank in all that year?", zh-hans: 这一年他总共要付给银行多少钱？}
  solution:
    en: >-
      He must pay €{{principal + interest}}. Cover is €{{cover * (principal + interest)}} ÷ €{{principal + interest}} =
      {{cover:.1f}}. It is above 1, so he can pay in a normal year.
    zh-hans: 他要付 €{{principal + interest}}。偿债覆盖率为 €{{cover * (principal + interest)}} ÷ €{{principal + interest}} = {{cover:.1f}}，大于 1，所以正常年份他还得起。
