- key: runway-1
  type: numeric
  concepts: [runway]
  level: 1
  parameters:
    months: {from: 6, to: 14, step: 1}
    burn: {from: 8000, to: 14000, step: 2000}
    income: [4000, 5000, 7000]
  prompt:
    en: >-
      Emil's drone-survey firm has €{{months * burn}} in the bank. Each month it pays out €{{burn + income}} and collects
      €{{income}} from customers. If nothing changes, how many months does he have to make the business work? Give a whole
      number.
    zh-hans: 埃米尔的无人机测绘公司账上有 €{{months * burn}}，每月支出 €{{burn + income}}，从客户那里收款 €{{income}}。如果情况不变，他还有几个月的时间把生意做起来？请填整数。
  answer: months
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: months * burn / (burn + income)
      feedback:
        en: Customers' payments replace part of what goes out.
        zh-hans: 客户的付款补回了一部分支出。
    - answer: months * burn / income
      feedback:
        en: Divide by what he loses each month, not by what he collects.
        zh-hans: 要除以他每月净减少的钱，而不是收到的钱。
  feedback: {en: Find how much the bank balance falls each month., zh-hans: 算出账户余额每月减少多少。}
  hints:
    - {en: Start with the net burn., zh-hans: 先算净现金消耗。}
  solution:
    en: Net burn is €{{burn}}. €{{months * burn}} ÷ €{{burn}} = {{months}} months.
    zh-hans: 净现金消耗为 €{{burn}}。€{{months * burn}} ÷ €{{burn}} = {{months}} 个月。

- key: runway-2
  type: multiple
  concepts: [runway]
  level: 1
  prompt:
    en: >-
      Chloé has five months of runway. Which of these would lengthen it, if nothing else changed?
    zh-hans: 克洛艾的现金跑道还有五个月。在其他条件不变的情况下，哪些事能延长它？
  options:
    - key: a
      text: {en: Getting a higher valuation from an adviser, zh-hans: 从顾问那里得到更高的估值}
      feedback: {en: A valuation puts no money in the bank., zh-hans: 估值不会让账上多出钱来。}
    - key: b
      text: {en: Subletting half of the office to another firm, zh-hans: 把一半办公室转租给别的公司}
      correct: true
    - key: c
      text: {en: Cancelling software that nobody uses, zh-hans: 退订没有人使用的软件}
      correct: true
    - key: d
      text: {en: Receiving a friendly email from an investor, zh-hans: 收到投资人一封友好的邮件}
      feedback: {en: Interest from an investor cannot pay a bill., zh-hans: 投资人的兴趣付不了账单。}
    - key: e
      text: {en: Signing up a thousand more free users, zh-hans: 再吸引一千位免费用户注册}
      feedback: {en: Free users pay nothing., zh-hans: 免费用户不付钱。}
  feedback:
    en: Runway moves only when cash or net burn does.
    zh-hans: 只有现金或净现金消耗变了，现金跑道才会变。
  hints:
    - {en: "Which of these would show on a bank statement?", zh-hans: 哪些事会体现在银行对账单上？}
  solution:
    en: >-
      Subletting brings cash in, and cancelling software stops cash going out. The rest leave the bank balance untouched.
    zh-hans: 转租带来现金，退订软件则止住一笔支出。其余的都不影响账户余额。

- key: runway-3
  type: single
  concepts: [runway]
  level: 1
  parameters:
    months: [11, 13, 14, 16, 17]
  prompt:
    en: >-
      Hassan has {{months}} months of runway. He expects raising money to take six months, and wants to finish with three
      months of cash to spare. What is the latest that he should start?
    zh-hans: 哈桑的现金跑道还有 {{months}} 个月。他预计融资需要六个月，并希望完成时还剩三个月的现金。他最晚应在什么时候开始？
  options:
    - key: a
      text: {en: "In {{months - 6}} months", zh-hans: "{{months - 6}} 个月后"}
      feedback:
        en: The money would arrive just as the account emptied.
        zh-hans: 那样的话，资金到账时账户正好见底。
    - key: b
      text: {en: "In {{months - 3}} months", zh-hans: "{{months - 3}} 个月后"}
      feedback:
        en: That allows for the spare cash but not for the raising.
        zh-hans: 这留出了备用的现金，却没留出融资的时间。
    - key: c
      text: {en: "In {{months}} months", zh-hans: "{{months}} 个月后"}
      feedback:
        en: He would be starting with nothing in the bank.
        zh-hans: 那他开始融资时，账上已经没钱了。
    - key: d
      text: {en: "In {{months - 9}} months", zh-hans: "{{months - 9}} 个月后"}
      correct: true
  hints:
    - {en: Count backwards from the day that the cash runs out., zh-hans: 从现金用完的那一天往回推。}
  solution:
    en: He needs 6 + 3 = 9 months in hand, so he must start within {{months}} − 9 = {{months - 9}} months.
    zh-hans: 他需要留出 6 + 3 = 9 个月，所以必须在 {{months}} − 9 = {{months - 9}} 个月内开始。

- key: runway-4
  type: numeric
  concepts: [runway]
  level: 2
  parameters:
    months: {from: 6, to: 10, step: 1}
    burn: [8000, 10000, 12000]
    hire: [5000, 6000]
    tax: [19000, 22000]
  prompt:
    en: >-
      Ruth's bank account shows €{{months * (burn + hire) + tax}}, of which €{{tax}} is tax due next week. Her net burn is
      €{{burn}} a month. An investor has said that he ‘might put in €50,000’. She is about to hire a developer costing
      €{{hire}} a month. What runway should she plan on after the hire, in whole months?
    zh-hans: 露丝的账户上有 €{{months * (burn + hire) + tax}}，其中 €{{tax}} 是下周要缴的税。她每月的净现金消耗是 €{{burn}}。一位投资人说他“也许会投 €50,000”。她即将招一位开发人员，每月成本 €{{hire}}。招人之后，她应按几个月的现金跑道来做计划？请填整数。
  answer: months
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: (months * (burn + hire) + tax) / (burn + hire)
      feedback: {en: Some of that balance is not hers to spend., zh-hans: 余额中有一部分不是她能花的。}
    - answer: months * (burn + hire) / burn
      feedback: {en: The developer raises the burn., zh-hans: 开发人员会增加现金消耗。}
    - answer: months + 50000 / (burn + hire)
      feedback: {en: The investor has not committed anything., zh-hans: 投资人还没有作出任何承诺。}
  feedback:
    en: Correct both the cash and the burn before dividing.
    zh-hans: 先把现金和现金消耗都调整好，再相除。
  hints:
    - {en: "Which money can she really count on?", zh-hans: 哪些钱是她真正指望得上的？}
  solution:
    en: >-
      She can spend €{{months * (burn + hire)}} and will burn €{{burn + hire}} a month, which gives {{months}} months. A
      ‘might’ is not cash.
    zh-hans: 她能花的钱是 €{{months * (burn + hire)}}，每月将消耗 €{{burn + hire}}，够用 {{months}} 个月。“也许”不是现金。

- key: runway-5
  type: single
  concepts: [runway]
  level: 2
  parameters:
    months: {from: 5, to: 9, step: 1}
    burn: [10000, 15000, 20000, 25000]
    grant: burn * 4 / 5
  prompt:
    en: >-
      Ivan's balance fell by only €{{burn - grant}} last month, and he now has €{{months * burn}}. That month included a
      one-off prize of €{{grant}}. Everything else was typical. What runway should he report to his board?
    zh-hans: 伊万的账户余额上个月只减少了 €{{burn - grant}}，现在还有 €{{months * burn}}。上个月他得到过一笔 €{{grant}} 的一次性奖金，其他收支都与平常一样。他应向董事会报告多长的现金跑道？
  options:
    - key: a
      text:
        en: >-
          {{months * burn / (burn - grant)}} months, using the latest month's burn
        zh-hans: "{{months * burn / (burn - grant)}} 个月，按最近一个月的消耗计算"
      feedback: {en: That assumes that he wins a prize every month., zh-hans: 这等于假设他每个月都能得奖。}
    - key: b
      text:
        en: >-
          {{months}} months, using the burn without the prize
        zh-hans: "{{months}} 个月，按不含奖金的消耗计算"
      correct: true
    - key: c
      text:
        en: >-
          {{(months * burn - grant) / burn:.1f}} months, taking the prize out of the cash
        zh-hans: "{{(months * burn - grant) / burn:.1f}} 个月，把奖金从现金中扣除"
      feedback:
        en: The prize will not come again, but he can still spend it.
        zh-hans: 奖金不会再有，但这一笔他仍然可以花。
    - key: d
      text:
        en: >-
          {{(months * burn + grant) / burn:.1f}} months, adding the prize on to the cash
        zh-hans: "{{(months * burn + grant) / burn:.1f}} 个月，把奖金加到现金上"
      feedback: {en: The prize is already in his balance., zh-hans: 奖金已经在他的余额里了。}
  hints:
    - en: How much would the balance have fallen in an ordinary month?
      zh-hans: 在平常的月份，余额会减少多少？
  solution:
    en: >-
      His ordinary burn is €{{burn - grant}} + €{{grant}} = €{{burn}}. €{{months * burn}} ÷ €{{burn}} = {{months}} months.
    zh-hans: 他平常的现金消耗是 €{{burn - grant}} + €{{grant}} = €{{burn}}。€{{months * burn}} ÷ €{{burn}} = {{months}} 个月。

- key: runway-6
  type: ordering
  concepts: [runway]
  level: 2
  prompt:
    en: >-
      Suki has €120,000 and a net burn of €20,000 a month. She can make one change, starting now. Order the changes from
      the longest runway to the shortest.
    zh-hans: 苏琪有 €120,000，每月的净现金消耗是 €20,000。她可以从现在起作一项改变。请按现金跑道从长到短给这些改变排序。
  options:
    - key: a
      text: {en: "Cut spending by €8,000 a month", zh-hans: "每月削减 €8,000 的支出"}
    - key: b
      text: {en: "Take a one-off grant of €60,000", zh-hans: "获得一笔 €60,000 的一次性资助金"}
    - key: c
      text:
        en: Collect €5,000 more a month at no extra cost
        zh-hans: 不增加成本，每月多收 €5,000
    - key: d
      text: {en: "Sell spare equipment for €20,000", zh-hans: "把闲置设备卖掉，得到 €20,000"}
  feedback: {en: The largest sum is not always the largest help., zh-hans: 金额最大的，帮助未必最大。}
  hints:
    - en: Work out cash divided by net burn after each change.
      zh-hans: 算出每项改变之后，现金除以净现金消耗是多少。
  solution:
    en: >-
      The cut gives 120 ÷ 12 = 10 months, the grant 180 ÷ 20 = 9, the extra receipts 120 ÷ 15 = 8, and the sale 140 ÷ 20 =
      7.
    zh-hans: 削减支出：120 ÷ 12 = 10 个月；资助金：180 ÷ 20 = 9 个月；增加收款：120 ÷ 15 = 8 个月；卖设备：140 ÷ 20 = 7 个月。

- key: runway-7
  type: single
  concepts: [runway]
  level: 3
  parameters:
    step: {from: 2000, to: 6000, step: 500}
  prompt:
    en: >-
      Marco has €{{12 * step}}. He will burn €{{4 * step}} next month. Signed contracts then cut the burn by €{{step}}
      each month until it reaches zero. His co-founder sees three months of runway and wants an emergency loan. If the
      contracts hold, what happens without one?
    zh-hans: 马尔科有 €{{12 * step}}，下个月将消耗 €{{4 * step}}。此后，已签的合同会使现金消耗每月减少 €{{step}}，直到降为零。联合创始人认为现金跑道只有三个月，想紧急贷款。如果合同如约履行，不贷款会怎样？
  options:
    - key: a
      text: {en: He runs out of cash at the end of month three, zh-hans: 第三个月月底现金用完}
      feedback:
        en: That holds the burn at next month's level.
        zh-hans: 这是假定现金消耗一直停在下个月的水平。
    - key: b
      text:
        en: He stops burning cash with €{{2 * step}} left
        zh-hans: 停止消耗现金时还剩 €{{2 * step}}
      correct: true
    - key: c
      text: {en: He runs out of cash during month four, zh-hans: 第四个月中途现金用完}
      feedback: {en: "Add up the monthly burns again, one at a time.", zh-hans: 把每个月的消耗再逐一加一遍。}
    - key: d
      text:
        en: He stops burning cash with €{{6 * step}} left
        zh-hans: 停止消耗现金时还剩 €{{6 * step}}
      feedback: {en: That leaves out one month's burn., zh-hans: 这漏掉了一个月的消耗。}
  hints:
    - {en: Write down the balance at the end of each month., zh-hans: 写出每个月月底的余额。}
  solution:
    en: >-
      He burns €{{4 * step}}, €{{3 * step}}, €{{2 * step}} and €{{step}}, or €{{10 * step}} in all. That leaves
      €{{2 * step}}. The simple formula is too gloomy when burn is falling.
    zh-hans: 他依次消耗 €{{4 * step}}、€{{3 * step}}、€{{2 * step}} 和 €{{step}}，共 €{{10 * step}}，还剩 €{{2 * step}}。现金消耗在下降时，简单的公式过于悲观。

- key: runway-8
  type: numeric
  concepts: [runway]
  level: 3
  parameters:
    months: [7, 8, 9, 10]
    burn: {from: 12000, to: 24000, step: 4000}
    wait: [2, 3, 4]
  prompt:
    en: >-
      Farida has €{{months * burn}} and a net burn of €{{burn}} a month. She knows that she must halve the burn, but would
      like to put off the cuts for {{wait}} months. How many months sooner would her cash run out than if she cut today?
      Give a whole number.
    zh-hans: 法丽达有 €{{months * burn}}，每月的净现金消耗是 €{{burn}}。她知道必须把消耗减半，却想推迟 {{wait}} 个月再削减。与今天就削减相比，她的现金会提前几个月用完？请填整数。
  answer: wait
  tolerance: 0
  unit: {en: months, zh-hans: 个月}
  mistakes:
    - answer: 2 * months - wait
      feedback:
        en: That is her total runway if she waits. Compare it with cutting today.
        zh-hans: 这是推迟削减时的现金跑道总长，要与今天就削减相比。
    - answer: wait / 2
      feedback:
        en: The cash lost by waiting would have been spent at the lower burn.
        zh-hans: 因推迟而多花的钱，本来是可以按较低的消耗速度来花的。
    - answer: 2 * wait
      feedback:
        en: She is still trading during the months that she waits.
        zh-hans: 在推迟的那几个月里，她仍然在经营。
  feedback:
    en: Work out the total months that the cash lasts under each plan.
    zh-hans: 分别算出两种方案下，现金总共能撑几个月。
  hints:
    - {en: "How much cash is left when the delayed cuts begin?", zh-hans: 推迟后开始削减时，还剩多少现金？}
  solution:
    en: >-
      Cutting today gives {{2 * months}} months. Waiting leaves €{{(months - wait) * burn}}, which lasts
      {{2 * (months - wait)}} more, or {{2 * months - wait}} in all. Each month of delay costs a whole month of runway.
    zh-hans: 今天就削减，能撑 {{2 * months}} 个月。推迟的话，届时还剩 €{{(months - wait) * burn}}，能再撑 {{2 * (months - wait)}} 个月，共 {{2 * months - wait}} 个月。每拖一个月，现金跑道就整整少一个月。

- key: runway-9
  type: text
  concepts: [runway]
  level: 2
  held_out: true
  parameters:
    ads: {from: 8000, to: 10000, step: 1000}
    room: {from: 5500, to: 7000, step: 500}
    events: {from: 3500, to: 4500, step: 500}
  prompt:
    en: |-
      Noah can drop one activity to stretch his runway. Dropping it ends both its cost and the cash that it brings in. Type the activity that he should drop.

      | Activity | Monthly cost | Monthly cash in |
      | --- | --- | --- |
      | Adverts | €{{ads}} | €{{ads + 1000}} |
      | Showroom | €{{room}} | €{{room - 1500}} |
      | Events | €{{events}} | €1,000 |
      | Podcast | €800 | €0 |
    zh-hans: |
      诺亚可以砍掉一项业务来延长现金跑道。砍掉之后，它的成本和它带来的现金都会消失。请输入他应该砍掉的那一项。

      | 业务 | 每月成本 | 每月现金流入 |
      | --- | --- | --- |
      | 广告 | €{{ads}} | €{{ads + 1000}} |
      | 展厅 | €{{room}} | €{{room - 1500}} |
      | 活动 | €{{events}} | €1,000 |
      | 播客 | €800 | €0 |
  accepted:
    - {en: Events, zh-hans: 活动}
    - {en: Event, zh-hans: 办活动}
    - {en: The events, zh-hans: 活动业务}
    - {en: Drop events, zh-hans: 砍掉活动}
  mistakes:
    - answer: Adverts
      feedback:
        en: They cost the most, but look at what would stop coming in.
        zh-hans: 它的成本最高，但要看看会因此少收多少钱。
    - answer: 广告
      feedback:
        en: They cost the most, but look at what would stop coming in.
        zh-hans: 它的成本最高，但要看看会因此少收多少钱。
    - answer: Showroom
      feedback:
        en: That would help, but another choice helps more.
        zh-hans: 这有帮助，但另一个选择帮助更大。
    - answer: 展厅
      feedback:
        en: That would help, but another choice helps more.
        zh-hans: 这有帮助，但另一个选择帮助更大。
    - answer: Podcast
      feedback:
        en: It brings in nothing, but it also costs little.
        zh-hans: 它不带来收入，但成本也很低。
    - answer: 播客
      feedback:
        en: It brings in nothing, but it also costs little.
        zh-hans: 它不带来收入，但成本也很低。
  feedback: {en: Type one activity from the table., zh-hans: 请输入表中的一项业务。}
  hints:
    - {en: Find what each activity does to net burn., zh-hans: 算出每项业务对净现金消耗的影响。}
  solution:
    en: >-
      Dropping events cuts net burn by €{{events - 1000}}, the showroom by €1,500 and the podcast by €800. Dropping
      adverts would raise it by €1,000.
    zh-hans: 砍掉活动能使净现金消耗减少 €{{events - 1000}}，砍掉展厅减少 €1,500，砍掉播客减少 €800。砍掉广告反而会使它增加 €1,000。
