- key: ethics-1
  type: single
  concepts: [ethics]
  level: 1
  parameters:
    share: {from: 30, to: 70, step: 10}
  prompt:
    en: >-
      Salma's shampoo now comes in a bottle made of {{share}}% recycled plastic. The cap and the formula are unchanged,
      and she has measured nothing else. Which claim should go on the label?
    zh-hans: 萨尔玛的洗发水换了新瓶子，瓶身含 {{share}}% 的再生塑料。瓶盖和配方都没变，其他方面她也没有测量过。标签上应该写哪句话？
  options:
    - key: a
      text:
        en: “Now {{share}}% better for the planet”
        zh-hans: “对地球的友好度提升 {{share}}%”
      feedback:
        en: Recycled content is not a measure of the product's whole effect.
        zh-hans: 再生材料的含量，衡量不了产品的整体影响。
    - key: b
      text:
        en: “Bottle, excluding cap, is {{share}}% recycled plastic”
        zh-hans: “瓶身（不含盖）含 {{share}}% 再生塑料”
      correct: true
    - key: c
      text:
        en: “An eco-friendly shampoo for a cleaner, greener world”
        zh-hans: “环保洗发水，让世界更洁净、更绿色”
      feedback:
        en: That is a broad claim, with evidence about only one part.
        zh-hans: 说法很宽泛，证据却只涉及其中一个部分。
    - key: d
      text:
        en: “Carbon emissions cut by {{share}}% in every bottle”
        zh-hans: “每一瓶的碳排放都减少了 {{share}}%”
      feedback: {en: She has not measured emissions., zh-hans: 她没有测量过排放。}
  hints:
    - {en: "What exactly could she prove if asked?", zh-hans: 如果有人追问，她究竟能证明什么？}
  solution:
    en: Only the claim about the bottle's material is specific and backed by what she knows.
    zh-hans: 只有关于瓶身材料的那句话是具体的，也有她掌握的事实作依据。

- key: ethics-2
  type: numeric
  concepts: [ethics]
  level: 1
  parameters:
    price: {from: 30, to: 60, step: 5}
    fee: [8, 10, 12]
    fixed: [1.5, 2, 2.5]
  prompt:
    en: >-
      Teo's ticket site advertises a concert at €{{price}}. At the last step it adds a compulsory service fee of {{fee}}%
      of that price, and a compulsory €{{fixed:.2f}} per ticket. Insurance is optional, at €4. He decides to advertise the
      lowest price that anyone can really pay. What is it? Answer in euros, to two decimals.
    zh-hans: 特奥的票务网站给一场音乐会标价 €{{price}}。到最后一步，网站会强制加收标价 {{fee}}% 的服务费，每张票再强制加收 €{{fixed:.2f}}。保险 €4，可买可不买。他决定改标顾客真正能买到的最低价。这个价格是多少欧元？保留两位小数。
  answer: price * (100 + fee) / 100 + fixed
  tolerance: 0.005
  unit: €
  mistakes:
    - answer: price * (100 + fee) / 100 + fixed + 4
      feedback: {en: Buyers are free to refuse the insurance., zh-hans: 买家可以不买保险。}
    - answer: price
      feedback: {en: Nobody can buy a ticket for that., zh-hans: 这个价格谁也买不到票。}
  feedback: {en: Include every charge that a buyer cannot avoid., zh-hans: 买家躲不开的每一项费用都要算上。}
  hints:
    - {en: "Which extras can a buyer refuse?", zh-hans: 哪些附加费用是买家可以拒绝的？}
  solution:
    en: >-
      €{{price}} + €{{price * fee / 100:.2f}} + €{{fixed:.2f}} = €{{price * (100 + fee) / 100 + fixed:.2f}}. Only the
      optional insurance may be left out.
    zh-hans: €{{price}} + €{{price * fee / 100:.2f}} + €{{fixed:.2f}} = €{{price * (100 + fee) / 100 + fixed:.2f}}。只有自选的保险可以不计入。

- key: ethics-3
  type: single
  concepts: [ethics]
  level: 1
  prompt:
    en: >-
      Ulla is choosing a packaging supplier for the firm that she runs with two co-founders. The cheapest bid comes
      from her brother's company. What should she do?
    zh-hans: 乌拉和两位联合创始人一起经营公司，她正在挑选包装供应商。报价最低的是她哥哥的公司。她该怎么做？
  options:
    - key: a
      text: {en: "Accept it quietly, since it is the cheapest bid", zh-hans: 悄悄接受，反正它的报价最低}
      feedback:
        en: It may be the best bid, but the others cannot trust a choice made with a hidden interest.
        zh-hans: 这也许是最好的报价，但带着隐瞒的利益关系做出的选择，别人无法信任。
    - key: b
      text: {en: "Tell her co-founders, and let them choose", zh-hans: 把这层关系告诉联合创始人，由他们来选}
      correct: true
    - key: c
      text: {en: "Reject it quietly, to avoid any suspicion", zh-hans: 悄悄拒绝，免得招人怀疑}
      feedback:
        en: The firm may lose its best offer, and her interest has still decided the matter in secret.
        zh-hans: 公司可能错过最好的报价，而且事情仍是由她的利益关系暗中决定的。
    - key: d
      text: {en: "Sign it, then mention the link at the year's end", zh-hans: 先签下来，年底再提这层关系}
      feedback:
        en: By then the others can no longer affect the decision.
        zh-hans: 到那时，其他人已经无法影响这个决定了。
  hints:
    - en: The trouble lies in who decides, and what the others know.
      zh-hans: 问题在于由谁来决定，以及其他人知道什么。
  solution:
    en: Declaring the conflict and stepping back lets the firm take the best bid on its merits.
    zh-hans: 申明利益冲突并主动回避，公司就能凭报价本身的优劣来选择。

- key: ethics-4
  type: multiple
  concepts: [ethics]
  level: 2
  prompt:
    en: >-
      Vikram's team suggests five ways to raise revenue at his fitness app. Which should he reject as misleading or
      unfair?
    zh-hans: 维克拉姆的团队为他的健身应用提了五个增收办法。哪些因为误导或不公平而应当否决？
  options:
    - key: a
      text:
        en: Paying athletes for posts that are clearly marked as adverts
        zh-hans: 付费请运动员发帖，并明确标注为广告
      feedback:
        en: The payment is disclosed, so nobody is misled.
        zh-hans: 付费关系已经披露，没有人被误导。
    - key: b
      text: {en: "Joining in one tap, but cancelling only by letter", zh-hans: 一键就能开通，取消却只能寄信}
      correct: true
    - key: c
      text: {en: A price rise announced a month ahead, zh-hans: 涨价，并提前一个月通知}
      feedback: {en: Customers know in time and can leave., zh-hans: 客户能及时得知，也可以离开。}
    - key: d
      text:
        en: A “last chance” timer that restarts on every visit
        zh-hans: “最后机会”倒计时，每次访问都重新开始
      correct: true
    - key: e
      text: {en: "A discount for paying yearly, with the total shown", zh-hans: 按年付费可享折扣，并显示总价}
      feedback: {en: Customers can see the deal and choose freely., zh-hans: 客户看得清条件，可以自由选择。}
  feedback:
    en: Ask whether each would still work if customers fully understood it.
    zh-hans: 想一想：如果客户完全明白是怎么回事，这个办法还管用吗？
  hints:
    - en: Which plans depend on a false belief or a needless obstacle?
      zh-hans: 哪些办法靠的是让人信以为真，或者故意设置障碍？
  solution:
    en: >-
      The timer invents urgency, and the letter traps people who want to leave. The others are open offers that a customer
      can refuse.
    zh-hans: 倒计时制造虚假的紧迫感，寄信的要求困住了想离开的人。其余的都是摆在明处、客户可以拒绝的条件。

- key: ethics-5
  type: numeric
  concepts: [ethics]
  level: 2
  parameters:
    make: {from: 600, to: 1200, step: 100}
    wash: [8, 10, 12]
    paper: [30, 35, 40]
  prompt:
    en: >-
      Wanda's reusable cup causes {{make}} g of carbon emissions to make, and {{wash}} g in washing for each use. A
      paper cup causes {{paper}} g. She wants to print an honest claim. After how many uses has her cup caused no more
      emissions than paper cups would have? Round up to a whole use.
    zh-hans: 万达的可重复使用杯，生产一个排放 {{make}} 克碳，每用一次，清洗排放 {{wash}} 克。一个纸杯排放 {{paper}} 克。她想印一句诚实的宣传语。用满多少次后，她的杯子的累计排放才不高于使用纸杯？向上取整。
  answer: ceil(make / (paper - wash))
  tolerance: 0
  unit: {en: uses, zh-hans: 次}
  mistakes:
    - answer: ceil(make / paper)
      feedback:
        en: Washing cancels part of the saving on each use.
        zh-hans: 每次使用省下的排放，有一部分被清洗抵消了。
  feedback:
    en: Divide the emissions from making it by the net saving on each use.
    zh-hans: 用生产时的排放除以每次使用的净减排量。
  hints:
    - {en: "How much does one use really save?", zh-hans: 每用一次，实际能减排多少？}
  solution:
    en: >-
      Each use saves {{paper}} − {{wash}} = {{paper - wash}} g. Making up {{make}} g takes {{ceil(make / (paper - wash))}}
      uses.
    zh-hans: 每用一次减排 {{paper}} − {{wash}} = {{paper - wash}} 克。抵消 {{make}} 克需要用 {{ceil(make / (paper - wash))}} 次。

- key: ethics-6
  type: single
  concepts: [ethics]
  level: 2
  parameters:
    offer: {from: 40000, to: 120000, step: 20000}
  prompt:
    en: >-
      Xavier's sleep app told users that their data would be used only to give them advice. An insurer offers €{{offer}}
      for the records, with names removed but birth dates and home locations kept. What should he do?
    zh-hans: 泽维尔的睡眠应用曾告诉用户，数据只用于向他们提供建议。一家保险公司出价 €{{offer}} 购买这些记录：去掉姓名，但保留出生日期和住址。他该怎么做？
  options:
    - key: a
      text:
        en: Sell them, since records without names are anonymous
        zh-hans: 卖掉，因为没有姓名的记录就是匿名的
      feedback:
        en: A birth date and a home location can identify a person.
        zh-hans: 凭出生日期和住址就能认出一个人。
    - key: b
      text:
        en: Sell them, after quietly adding a line to the privacy policy
        zh-hans: 在隐私政策里悄悄加一句话，然后卖掉
      feedback:
        en: Users gave their data under a different promise, and would not know.
        zh-hans: 用户交出数据时得到的是另一种承诺，而且他们不会知道条款改了。
    - key: c
      text:
        en: Sell them, if the insurer promises to store them securely
        zh-hans: 只要保险公司承诺安全存储，就卖掉
      feedback:
        en: Secure storage does not make this a use that the users accepted.
        zh-hans: 存储再安全，这也不是用户同意过的用途。
    - key: d
      text:
        en: Share only the records of users who knowingly agree to it
        zh-hans: 先征求意见，只提供知情并同意的用户的记录
      correct: true
  hints:
    - en: What did users agree to, and could they still be recognised?
      zh-hans: 用户当初同意的是什么？他们还会不会被认出来？
  solution:
    en: >-
      The records can identify people, and this is a new use that could harm them. He needs their clear, free agreement;
      without it he should refuse.
    zh-hans: 这些记录能识别到个人，而这种新用途可能伤害他们。他需要用户明确、自愿的同意，否则就应该拒绝。

- key: ethics-7
  type: numeric
  concepts: [ethics]
  level: 3
  parameters:
    locals: [2000, 2500, 3000]
    migrants: [200, 300, 400]
    rate: [4, 6, 8]
    times: [2.5, 3, 3.5, 4]
  prompt:
    en: |-
      Yasmin's rental platform screens tenants automatically, and never sees their origin. An audit checked who was in fact reliable:

      | Group | Reliable applicants | Of these, rejected |
      | --- | --- | --- |
      | Locals | {{locals}} | {{locals * rate / 100}} |
      | Migrants | {{migrants}} | {{migrants * rate * times / 100}} |

      Before calling it fair, she compares error rates. How many times as likely is a reliable migrant to be rejected as a reliable local? Round to one decimal.
    zh-hans: |
      亚斯明的租房平台自动筛选租客，从不读取他们来自哪里。一次审计核查了哪些人实际上是可靠的：

      | 群体 | 可靠的申请人 | 其中被拒人数 |
      | --- | --- | --- |
      | 本地人 | {{locals}} | {{locals * rate / 100}} |
      | 移民 | {{migrants}} | {{migrants * rate * times / 100}} |

      在宣称平台公平之前，她先比较错误率。可靠的移民被拒的可能性，是可靠的本地人的多少倍？保留一位小数。
  answer: times
  tolerance: 0.05
  unit: {en: times, zh-hans: 倍}
  mistakes:
    - answer: round(migrants * times / locals, 1)
      feedback:
        en: The groups differ in size, so compare rates instead of counts.
        zh-hans: 两个群体的人数不同，所以要比较比率，而不是人数。
  feedback:
    en: Find each group's rate of wrong rejections, then divide one by the other.
    zh-hans: 求出每个群体的误拒率，再把两者相除。
  hints:
    - en: What share of each group's reliable applicants was rejected?
      zh-hans: 每个群体的可靠申请人中，被拒的占多大比例？
  solution:
    en: >-
      The rates are {{rate * times}}% for migrants and {{rate}}% for locals, a ratio of {{times}}. Fewer migrants are
      rejected in number, yet each is at greater risk. Some other field may be standing in for origin.
    zh-hans: 移民的误拒率是 {{rate * times}}%，本地人是 {{rate}}%，前者是后者的 {{times}} 倍。被拒的移民人数虽少，每个人的风险却更大。也许有别的字段间接反映了申请人来自哪里。

- key: ethics-8
  type: single
  concepts: [ethics, business-model]
  level: 3
  prompt:
    en: >-
      Zeynep's agents earn a bonus for each broadband contract signed. Many elderly customers are sold speeds that they
      do not need, and cancel when relatives see the bill. The agents have already had ethics training. Which change
      best tackles the cause?
    zh-hans: 泽伊内普的业务员每签一份宽带合同就有奖金。许多老年客户被推销了用不着的网速，家人看到账单后便退订。业务员已经接受过职业道德培训。哪项改变最能治本？
  options:
    - key: a
      text: {en: Pay the bonus only on suitable contracts that last, zh-hans: 只对适合客户且长期留存的合同发奖金}
      correct: true
    - key: b
      text: {en: Repeat the ethics training every three months, zh-hans: 每三个月重做一次职业道德培训}
      feedback:
        en: The pay scheme would still reward the opposite of the training.
        zh-hans: 薪酬制度奖励的，仍然和培训教的相反。
    - key: c
      text: {en: Add a cancellation fee to protect the revenue, zh-hans: 加收退订费，以保住公司的收入}
      feedback:
        en: That makes the misled customers bear even more of the cost.
        zh-hans: 这会让被误导的客户承担更多代价。
    - key: d
      text: {en: Dismiss the worst agent as a warning, zh-hans: 开除最恶劣的业务员，以儆效尤}
      feedback:
        en: The next agent would face the same reward for the same behaviour.
        zh-hans: 下一个业务员做同样的事，还是会得到同样的奖励。
  hints:
    - {en: "What does the business pay its agents to do?", zh-hans: 公司是在花钱让业务员做什么？}
  solution:
    en: >-
      The bonus rewards signatures, whatever follows. Tying it to suitable, lasting contracts removes the gain from
      mis-selling.
    zh-hans: 奖金只奖励签约，不管后果。把它和合适、持久的合同挂钩，误导销售就无利可图了。

- key: ethics-9
  type: single
  concepts: [ethics]
  level: 2
  held_out: true
  parameters:
    cases: {from: 4, to: 9, step: 1}
    sold: {from: 1500, to: 3000, step: 500}
  prompt:
    en: >-
      Abdi learns that {{cases}} of the {{sold}} phone chargers he has sold have melted in normal use. Nobody has been
      hurt yet, and the cause is unknown. A funding round closes next week. What should he do?
    zh-hans: 阿卜迪得知，他卖出的 {{sold}} 个手机充电器中，有 {{cases}} 个在正常使用时熔化了。目前还没有人受伤，原因也不清楚。一轮融资下周就要敲定。他该怎么做？
  options:
    - key: a
      text: {en: Keep selling until tests have found the cause, zh-hans: 继续销售，等检测查明原因再说}
      feedback:
        en: More people would be exposed to a fire risk while he waits.
        zh-hans: 他等待的时候，会有更多人面临火灾风险。
    - key: b
      text:
        en: Refund those who complain, and fix the next batch
        zh-hans: 给投诉的人退款，并改进下一批产品
      feedback:
        en: Other owners would still be using chargers that may melt.
        zh-hans: 其他用户仍在使用可能熔化的充电器。
    - key: c
      text: {en: "Halt sales, warn owners and tell the investors", zh-hans: 停售，警示用户，并告知投资人}
      correct: true
    - key: d
      text: {en: "Close the round first, so as to afford a recall", zh-hans: 先完成融资，这样才有钱召回}
      feedback:
        en: Owners stay at risk, and investors pay without knowing a material fact.
        zh-hans: 用户仍处在危险中，投资人也在不知道重大事实的情况下出了钱。
  hints:
    - {en: "Who is bearing a risk that they do not know about?", zh-hans: 谁正承担着自己并不知情的风险？}
  solution:
    en: >-
      A possible fire is serious even when rare. He must stop adding to the risk, warn those exposed, and not let investors
      sign in ignorance.
    zh-hans: 起火即使罕见，也是大事。他必须停止扩大风险，警示面临风险的人，也不能让投资人蒙在鼓里签字。

- key: ethics-10
  type: numeric
  concepts: [ethics]
  level: 1
  parameters:
    make: {from: 1200, to: 1800, step: 100}
    uses: {from: 8, to: 14, step: 2}
    paper: [50, 60, 70]
    wash: [10, 15, 20]
  prompt:
    en: >-
      Anouar wants to call his reusable pizza box greener than cardboard. It causes {{make}} g of carbon emissions to make
      and {{wash}} g in washing for each use, and typically goes missing after {{uses}} uses. A cardboard box causes
      {{paper}} g. Over its life, how many more grams does his box cause than the cardboard that it replaces? Give a whole
      number.
    zh-hans: 阿努瓦尔想宣称他的可重复使用比萨盒比纸盒更环保。生产一个这样的盒子排放 {{make}} 克碳，每用一次，清洗排放 {{wash}} 克，通常用 {{uses}} 次后就会丢失。一个纸盒排放 {{paper}} 克。在整个使用期内，他的盒子比它所替代的纸盒多排放多少克？请填整数。
  answer: make + uses * (wash - paper)
  tolerance: 0
  unit: {en: g, zh-hans: 克}
  mistakes:
    - answer: make - uses * paper
      feedback: {en: Washing causes emissions too., zh-hans: 清洗也会产生排放。}
    - answer: make + uses * wash
      feedback:
        en: That is his box's total. Compare it with the cardboard that it replaces.
        zh-hans: 这是他的盒子的总排放，还要和它所替代的纸盒比较。
  feedback:
    en: Count the whole effect of each choice, over the same number of pizzas.
    zh-hans: 按同样的比萨份数，计算两种选择的全部影响。
  hints:
    - en: How many cardboard boxes does one of his boxes replace?
      zh-hans: 他的一个盒子能替代多少个纸盒？
  solution:
    en: >-
      His box causes {{make + uses * wash}} g in all, and {{uses}} cardboard boxes cause {{uses * paper}} g. His causes
      {{make + uses * (wash - paper)}} g more, so the claim would be greenwashing.
    zh-hans: 他的盒子共排放 {{make + uses * wash}} 克，{{uses}} 个纸盒排放 {{uses * paper}} 克。他的盒子反而多排放 {{make + uses * (wash - paper)}} 克，所以这种宣传就是“漂绿”。
