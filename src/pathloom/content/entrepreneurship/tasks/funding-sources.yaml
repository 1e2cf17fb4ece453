- key: funding-sources-1
  type: single
  concepts: [funding-sources]
  level: 1
  parameters:
    cost: {from: 15000, to: 30000, step: 5000}
  prompt:
    en: >-
      Agnieszka's bakery has made steady profits for four years. She needs €{{cost}} for a second oven, can easily afford
      monthly payments, and wants to keep full ownership. Which source fits best?
    zh-hans: 阿格涅什卡的面包店已连续四年稳定盈利。她需要 €{{cost}} 添置第二台烤箱，按月还款毫无压力，并且想保留全部所有权。哪种资金来源最合适？
  options:
    - key: a
      text: {en: An angel who knows the food trade, zh-hans: 熟悉食品行业的天使投资人}
      feedback: {en: An angel would want shares., zh-hans: 天使投资人会要股份。}
    - key: b
      text: {en: A venture fund with deep pockets, zh-hans: 财力雄厚的风险投资基金}
      feedback:
        en: A fund wants shares, and far faster growth than one bakery offers.
        zh-hans: 基金要的是股份，以及远非一家面包店所能达到的增长速度。
    - key: c
      text: {en: A bank loan for the oven, zh-hans: 专门用于购置烤箱的银行贷款}
      correct: true
    - key: d
      text: {en: A public grant for new research, zh-hans: 支持新研究的政府资助金}
      feedback: {en: Buying a standard oven is not research., zh-hans: 买一台普通烤箱不是研究。}
  hints:
    - en: What can she offer a funder, and what does she refuse to give up?
      zh-hans: 她能给出资方什么？又不肯放弃什么？
  solution:
    en: Steady cash flow and an asset are what lenders want, and a loan leaves her ownership whole.
    zh-hans: 稳定的现金流和一项资产正是贷款方看重的，而贷款也不会动她的所有权。

- key: funding-sources-2
  type: matching
  concepts: [funding-sources]
  level: 1
  prompt:
    en: Match each founder to the most suitable source of money.
    zh-hans: 请为每位创始人配上最合适的资金来源。
  options:
    - key: a
      text:
        en: Ines must test a new water-cleaning chemistry in a university lab
        zh-hans: 伊内丝要在大学实验室检验一种新的净水化学方法
      match: {en: Research grant, zh-hans: 科研资助金}
    - key: b
      text:
        en: Jamal has a finished board game and 8,000 eager followers
        zh-hans: 贾迈勒有一款做好的桌游和 8,000 名热情的粉丝
      match: {en: Reward crowdfunding, zh-hans: 回报型众筹}
    - key: c
      text:
        en: Kirsten's profitable removals firm needs one more lorry
        zh-hans: 基尔斯滕的搬家公司已经盈利，需要再添一辆卡车
      match: {en: Bank loan, zh-hans: 银行贷款}
    - key: d
      text:
        en: Liang's software is tripling yearly and needs €5 million to go global
        zh-hans: 小梁的软件业务每年增至三倍，需要 €500 万走向全球
      match: {en: Venture capital, zh-hans: 风险投资}
  feedback:
    en: At least one funder would not get what it wants from that founder.
    zh-hans: 至少有一个出资方，从所配的创始人那里得不到想要的东西。
  hints:
    - {en: Ask what each source expects in return., zh-hans: 想想每种资金来源期望得到什么回报。}
  solution:
    en: >-
      Grants pay for early research, fans prepay for a product, banks lend against steady cash and assets, and venture
      funds back fast growth in large markets.
    zh-hans: 资助金支持早期研究，粉丝为产品预先付款，银行凭稳定的现金和资产放贷，风险投资基金则押注大市场中的高速增长。

- key: funding-sources-3
  type: ordering
  concepts: [funding-sources]
  level: 1
  prompt:
    en: >-
      Tala is sketching a typical funding path for a fast-growing medical software firm. Put the sources in the order in
      which she should expect to use them.
    zh-hans: 塔拉在为一家高速成长的医疗软件公司勾画典型的融资路径。请按她预计用到的先后，给这些资金来源排序。
  options:
    - key: a
      text:
        en: Her savings, to interview doctors and sketch the idea
        zh-hans: 自己的积蓄：访谈医生，勾勒想法
    - key: b
      text:
        en: Angels, to build the product and win first clinics
        zh-hans: 天使投资人：做出产品，拿下首批诊所
    - key: c
      text:
        en: A venture fund, to expand proven sales abroad
        zh-hans: 风险投资基金：把已验证的销售扩展到海外
    - key: d
      text: {en: "A stock-market listing, as a large established firm", zh-hans: 上市：此时已是成熟的大公司}
  feedback: {en: Larger sums need more proof., zh-hans: 金额越大，需要的证明越多。}
  hints:
    - {en: "What evidence would each source want to see?", zh-hans: 每种资金来源想看到什么证据？}
  solution:
    en: >-
      Each stage buys the proof that the next source needs: savings for the idea, angels for first customers, venture
      capital for growth, and a listing for a mature firm.
    zh-hans: 每个阶段的钱，都用来换取下一个出资方需要的证明：积蓄用于想法，天使投资用于首批客户，风险投资用于增长，上市则属于成熟的公司。

- key: funding-sources-4
  type: numeric
  concepts: [funding-sources]
  level: 2
  parameters:
    months: [9, 12, 15]
    burn: {from: 12000, to: 20000, step: 2000}
    kit: [15000, 25000]
    bank: [30000, 40000, 50000]
  prompt:
    en: >-
      Oluwaseun needs {{months}} months to reach 50 paying clinics, the milestone for his next round. His net burn will be
      €{{burn}} a month, and he must also buy €{{kit}} of equipment. He has €{{bank}} and wants a six-month buffer. How
      much should he raise, in whole euros?
    zh-hans: 奥卢瓦塞温需要 {{months}} 个月才能做到 50 家付费诊所，这是他下一轮融资的里程碑。他每月的净现金消耗为 €{{burn}}，还要购买 €{{kit}} 的设备。他现有 €{{bank}}，并希望留出六个月的缓冲。他应该融资多少欧元？取整数。
  answer: (months + 6) * burn + kit - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * burn + kit - bank
      feedback: {en: He would reach the milestone with no buffer., zh-hans: 这样他到达里程碑时就没有缓冲了。}
    - answer: (months + 6) * burn + kit
      feedback: {en: He already has some of the money., zh-hans: 他已经有一部分钱了。}
    - answer: (months + 6) * burn - bank
      feedback: {en: The equipment is on top of the monthly burn., zh-hans: 设备款不包含在每月的现金消耗里。}
  feedback:
    en: Add up all that he needs, then take off what he has.
    zh-hans: 把他需要的钱全部加起来，再减去已有的。
  hints:
    - {en: "How many months must the money cover?", zh-hans: 这笔钱必须够用几个月？}
  solution:
    en: >-
      {{months + 6}} months × €{{burn}} = €{{(months + 6) * burn}}. Adding equipment and subtracting his cash gives
      €{{(months + 6) * burn + kit - bank}}.
    zh-hans: "{{months + 6}} 个月 × €{{burn}} = €{{(months + 6) * burn}}。加上设备款，减去现有现金，得 €{{(months + 6) * burn + kit - bank}}。"

- key: funding-sources-5
  type: single
  concepts: [funding-sources]
  level: 2
  prompt:
    en: >-
      Birgit's translation agency earns a profit of €150,000 a year and grows by 8% a year. She wants to run it for life
      and needs €60,000 for a second office. A friend urges her to pitch to venture funds. What is the best advice?
    zh-hans: 比吉特的翻译公司年利润 €150,000，每年增长 8%。她想经营一辈子，现在需要 €60,000 开第二个办事处。朋友劝她去向风险投资基金路演。哪条建议最好？
  options:
    - key: a
      text:
        en: Pitch, as funds prefer safe and steady profits
        zh-hans: 去路演，因为基金偏爱安全稳定的利润
      feedback:
        en: Think about how a fund makes up for its many failures.
        zh-hans: 想想基金靠什么来弥补众多失败的投资。
    - key: b
      text:
        en: Pitch, as money that is never repaid costs nothing
        zh-hans: 去路演，因为不用还的钱没有成本
      feedback:
        en: Shares give away part of every future profit.
        zh-hans: 给出股份，就是把今后的每一笔利润都分出去一部分。
    - key: c
      text:
        en: Use profits or a loan, as funds seek very fast growth
        zh-hans: 用利润或贷款，因为基金追求极快的增长
      correct: true
    - key: d
      text:
        en: Ask funds for €2 million, as they dislike small deals
        zh-hans: 向基金要 €200 万，因为它们不喜欢小交易
      feedback:
        en: A bigger request does not make the business grow like the ones that they seek.
        zh-hans: 要的钱再多，生意也不会像它们想找的公司那样增长。
  hints:
    - {en: "How does a venture fund get its money back?", zh-hans: 风险投资基金怎样收回自己的钱？}
  solution:
    en: >-
      A fund needs very fast growth and a sale of its shares. Birgit offers neither, and her profits can pay for the
      office or repay a loan.
    zh-hans: 基金需要极快的增长，还要能卖出股份。这两样比吉特都给不了，而她的利润足以开办事处或偿还贷款。

- key: funding-sources-6
  type: multiple
  concepts: [funding-sources]
  level: 2
  prompt:
    en: >-
      Arif's aunt offers to put €15,000 into his untested food app. Which steps should he take before accepting?
    zh-hans: 阿里夫的姑妈提出向他未经验证的美食应用投入 €15,000。接受之前，他应该做哪些事？
  options:
    - key: a
      text: {en: "Leave the terms open, to show that he trusts her", zh-hans: 不谈具体条件，以示对她的信任}
      feedback:
        en: Each would remember a different deal when it mattered.
        zh-hans: 到了要紧的时候，两人记得的约定会各不相同。
    - key: b
      text: {en: Assure her that she will have it back in a year, zh-hans: 向她保证一年之内就能拿回这笔钱}
      feedback:
        en: An untested app gives him no basis for that promise.
        zh-hans: 应用未经验证，他没有依据作这种承诺。
    - key: c
      text: {en: Tell her plainly that she may lose it all, zh-hans: 明确告诉她，这笔钱可能全部亏掉}
      correct: true
    - key: d
      text: {en: Check that she could live without the money, zh-hans: 确认她没有这笔钱也能照常生活}
      correct: true
    - key: e
      text: {en: Write down whether it is a loan or buys shares, zh-hans: 写明这笔钱是借款还是入股}
      correct: true
  feedback:
    en: Think about the family dinner after the app has failed, or after it has made millions.
    zh-hans: 想象一下应用失败之后，或者赚了几百万之后的家庭聚餐。
  hints:
    - en: What does she need to know, and what might they later disagree about?
      zh-hans: 她需要知道什么？两人日后可能在什么事上起争执？
  solution:
    en: >-
      She must understand the risk and be able to bear it, and written terms prevent a later dispute. Promises and
      vagueness put the relationship at risk.
    zh-hans: 她必须了解风险，并且承受得起；书面条款则能避免日后的纠纷。空口许诺和含糊其辞都会危及亲情。

- key: funding-sources-7
  type: single
  concepts: [funding-sources, runway]
  level: 3
  parameters:
    cost: {from: 60000, to: 140000, step: 20000}
  prompt:
    en: >-
      Yelena wins a grant for 70% of a €{{cost}} project. It is paid only after she has finished and paid every bill. She
      has €{{cost * 4 / 10}} and no income during the project. Which arrangement best fits her need?
    zh-hans: 叶莲娜有个 €{{cost}} 的项目获得了 70% 的资助，但要等项目完成、所有账单付清之后才拨款。她有 €{{cost * 4 / 10}}，项目期间没有收入。哪种安排最符合她的需要？
  options:
    - key: a
      text: {en: "Nothing, as her cash covers her 30% share", zh-hans: 无需安排，她的现金够付自己的 30%}
      feedback:
        en: It covers her final share. Who pays the bills until the grant arrives?
        zh-hans: 这够付她最终承担的部分。可资助金到账之前，账单由谁来付？
    - key: b
      text:
        en: A short-term loan of €{{cost * 3 / 10}}
        zh-hans: 借一笔 €{{cost * 3 / 10}} 的短期贷款
      feedback:
        en: That is her share of the final cost, not the gap during the project.
        zh-hans: 这是她最终承担的成本，不是项目期间的资金缺口。
    - key: c
      text:
        en: A permanent investment of €{{cost * 7 / 10}} for shares
        zh-hans: 出让股份，换取 €{{cost * 7 / 10}} 的永久投资
      feedback:
        en: That gives up ownership for good to fill a temporary gap, and overstates the gap.
        zh-hans: 这是为填补暂时的缺口而永久放弃所有权，而且把缺口算大了。
    - key: d
      text:
        en: A bridging loan of €{{cost * 6 / 10}}
        zh-hans: 借一笔 €{{cost * 6 / 10}} 的过桥贷款
      correct: true
  hints:
    - en: Find her lowest bank balance before the grant is paid.
      zh-hans: 求出资助金到账之前，她的最低银行余额。
  solution:
    en: >-
      She must pay €{{cost}} first and has €{{cost * 4 / 10}}, so she is €{{cost * 6 / 10}} short. The grant of
      €{{cost * 7 / 10}} can then repay a short loan.
    zh-hans: 她得先付出 €{{cost}}，手里却只有 €{{cost * 4 / 10}}，缺 €{{cost * 6 / 10}}。之后到账的 €{{cost * 7 / 10}} 资助金可以用来还清短期贷款。

- key: funding-sources-8
  type: numeric
  concepts: [funding-sources]
  level: 3
  parameters:
    need: {from: 12000, to: 24000, step: 3000}
    cost: [20, 25, 30]
  prompt:
    en: >-
      Cosmin needs €{{need}} to develop a folding stool. Crowdfunding backers pay €50 for one. The platform keeps 10% of
      all pledges, and each stool costs €{{cost}} to make and post. What funding goal, in whole euros of pledges, leaves
      exactly what he needs after fees and rewards?
    zh-hans: 科斯明开发一款折叠凳需要 €{{need}}。众筹支持者付 €50 可得一把。平台抽取全部筹款的 10%，每把凳子的制造和邮寄成本为 €{{cost}}。众筹目标定为多少欧元，扣除平台费和回报成本后才恰好剩下他需要的钱？取整数。
  answer: 50 * need / (45 - cost)
  tolerance: 0
  unit: €
  mistakes:
    - answer: need / 0.9
      feedback:
        en: That covers the fee, but he also owes every backer a stool.
        zh-hans: 这算上了平台费，但他还欠每位支持者一把凳子。
    - answer: 50 * need / (50 - cost)
      feedback: {en: The platform takes its share first., zh-hans: 平台要先拿走它的那一份。}
    - answer: need / (45 - cost)
      feedback:
        en: That is the number of backers. Turn it into pledges.
        zh-hans: 这是支持者的人数，还要换算成筹款额。
  feedback:
    en: Work out what one pledge leaves for development.
    zh-hans: 算算每笔支持款能剩下多少用于开发。
  hints:
    - {en: "How many backers does he need?", zh-hans: 他需要多少位支持者？}
  solution:
    en: >-
      A pledge leaves €50 − €5 − €{{cost}} = €{{45 - cost}}. He needs {{need / (45 - cost)}} backers, so the goal is
      €{{50 * need / (45 - cost)}}, far above the €{{need}} that he wants.
    zh-hans: 每笔支持款剩下 €50 − €5 − €{{cost}} = €{{45 - cost}}。他需要 {{need / (45 - cost)}} 位支持者，所以目标是 €{{50 * need / (45 - cost)}}，远高于他想要的 €{{need}}。

- key: funding-sources-9
  type: single
  concepts: [funding-sources]
  level: 2
  held_out: true
  parameters:
    need: {from: 200000, to: 400000, step: 50000}
    share: [15, 18, 20]
  prompt:
    en: >-
      Dalia's robotics start-up needs €{{need}} and will have no revenue for two years. It may fail, but the market is
      huge. She owns a flat that she cannot afford to lose, and is willing to share ownership. Which offer should she
      take?
    zh-hans: 达莉娅的机器人初创公司需要 €{{need}}，两年内不会有收入。公司可能失败，但市场巨大。她有一套绝不能失去的房子，也愿意与人分享所有权。她应该接受哪个方案？
  options:
    - key: a
      text:
        en: Angels' money, in return for {{share}}% of the shares
        zh-hans: 天使投资人出资，换取 {{share}}% 的股份
      correct: true
    - key: b
      text: {en: "A 6% bank loan, guaranteed by her flat", zh-hans: 利率 6% 的银行贷款，以她的房子担保}
      feedback:
        en: If the firm failed, the debt would fall on her home.
        zh-hans: 公司一旦失败，债务就会落到她的房子上。
    - key: c
      text:
        en: A 14% unsecured loan, repaid monthly from now
        zh-hans: 利率 14% 的无担保贷款，即日起按月还款
      feedback: {en: There is no revenue to make the repayments., zh-hans: 没有收入，拿什么还款？}
    - key: d
      text: {en: An advance against her customers' unpaid invoices, zh-hans: 凭客户尚未支付的发票获得预付款}
      feedback: {en: She will have no invoices for two years., zh-hans: 她两年内都不会有发票可开。}
  hints:
    - en: Under each offer, what must she pay in the next two years, and what happens if the firm fails?
      zh-hans: 在每个方案下，她今后两年要付什么钱？公司失败了又会怎样？
  solution:
    en: >-
      Shares need no repayment, and the angels bear the loss if the firm fails. That suits a risky project with no revenue
      and a large possible gain.
    zh-hans: 股份不用偿还，公司失败时损失由天使投资人承担。这适合风险高、没有收入、潜在回报大的项目。

- key: funding-sources-10
  type: numeric
  concepts: [funding-sources]
  level: 1
  parameters:
    months: {from: 8, to: 14, step: 1}
    burn: [4000, 5000, 6000, 8000]
    bank: [11000, 17000, 23000]
  prompt:
    en: >-
      Temperance needs {{months}} months to finish a pilot of her crop sensor, and wants a six-month buffer beyond that.
      She burns €{{burn}} a month and has €{{bank}} in the bank. How much should she ask angel investors for, in whole
      euros?
    zh-hans: 坦佩伦丝需要 {{months}} 个月完成作物传感器的试点，此外还想留出六个月的缓冲。她每月消耗现金 €{{burn}}，银行里有 €{{bank}}。她应该向天使投资人要多少欧元？取整数。
  answer: (months + 6) * burn - bank
  tolerance: 0
  unit: €
  mistakes:
    - answer: months * burn - bank
      feedback: {en: That leaves no buffer., zh-hans: 这样就没有缓冲了。}
    - answer: (months + 6) * burn
      feedback: {en: She already has part of the money., zh-hans: 她已经有一部分钱了。}
  feedback:
    en: Raise enough for the milestone and the buffer, less what she has.
    zh-hans: 融资额要够到达里程碑并留出缓冲，再减去她已有的钱。
  hints:
    - {en: "For how many months in all must the money last?", zh-hans: 这笔钱总共要撑几个月？}
  solution:
    en: >-
      {{months + 6}} months × €{{burn}} = €{{(months + 6) * burn}}. She has €{{bank}}, so she should raise
      €{{(months + 6) * burn - bank}}.
    zh-hans: "{{months + 6}} 个月 × €{{burn}} = €{{(months + 6) * burn}}。她已有 €{{bank}}，所以应融资 €{{(months + 6) * burn - bank}}。"

- key: funding-sources-11
  type: numeric
  concepts: [funding-sources]
  level: 1
  parameters:
    backers: {from: 200, to: 600, step: 100}
    pledge: [40, 50, 60]
    fee: [8, 10]
    cost: [18, 22, 25]
  prompt:
    en: >-
      Gaspard considers reward crowdfunding for a board game. He expects {{backers}} backers to pledge €{{pledge}} each.
      The platform keeps {{fee}}% of the pledges, and each backer's game costs €{{cost}} to make and post. How much would
      be left to fund the firm, in whole euros?
    zh-hans: 加斯帕尔考虑为一款桌游发起回报型众筹。他预计有 {{backers}} 位支持者，每人出 €{{pledge}}。平台抽取筹款的 {{fee}}%，给每位支持者的桌游制造和邮寄成本为 €{{cost}}。还能剩下多少欧元供公司使用？取整数。
  answer: backers * (pledge * (1 - fee / 100) - cost)
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: backers * pledge * (1 - fee / 100)
      feedback: {en: He still owes every backer a game., zh-hans: 他还欠每位支持者一套桌游。}
    - answer: backers * (pledge - cost)
      feedback: {en: The platform takes its share too., zh-hans: 平台也要拿走它的那一份。}
  feedback:
    en: Crowdfunding has two prices, the fee and the goods to deliver.
    zh-hans: 众筹有两项代价：平台费和要交付的商品。
  hints:
    - {en: "Start with all the pledges, then take off each cost.", zh-hans: 从筹款总额出发，逐项减去成本。}
  solution:
    en: >-
      Pledges are €{{backers * pledge}}. The fee takes €{{backers * pledge * fee / 100}} and the games
      €{{backers * cost}}, which leaves €{{backers * (pledge * (1 - fee / 100) - cost)}}.
    zh-hans: 筹款共 €{{backers * pledge}}。平台费用去 €{{backers * pledge * fee / 100}}，桌游用去 €{{backers * cost}}，剩下 €{{backers * (pledge * (1 - fee / 100) - cost)}}。
