- key: social-impact-1
  type: matching
  concepts: [social-impact]
  level: 1
  prompt:
    en: >-
      Jelena is writing the theory of change for her reading charity. Match each item to its place in the report.
    zh-hans: 叶莲娜正在为她的阅读公益机构撰写变革理论。请把每一项与它在报告中的位置配对。
  options:
    - key: a
      text: {en: "A €50,000 grant", zh-hans: "一笔 €50,000 的资助金"}
      match: {en: Input, zh-hans: 投入}
    - key: b
      text: {en: Tutoring children after school, zh-hans: 放学后辅导孩子}
      match: {en: Activity, zh-hans: 活动}
    - key: c
      text: {en: 300 children attended, zh-hans: 有 300 名孩子参加}
      match: {en: Output, zh-hans: 产出}
    - key: d
      text: {en: Children now read more fluently, zh-hans: 孩子们现在读得更流利了}
      match: {en: Outcome, zh-hans: 成效}
  feedback:
    en: Follow the chain from what goes in to what changes.
    zh-hans: 顺着链条，从投入了什么看到改变了什么。
  hints:
    - en: Separate a count of what was delivered from a change in someone's life.
      zh-hans: 把“提供了多少”与“某人的生活有了什么变化”区分开。
  solution:
    en: >-
      The grant is an input that pays for the activity of tutoring. Attendance is an output, and better reading is the
      outcome.
    zh-hans: 资助金是投入，用来支付辅导这项活动。参加人数是产出，阅读水平提高是成效。

- key: social-impact-2
  type: single
  concepts: [social-impact]
  level: 1
  prompt:
    en: >-
      Kamau sells water filters to reduce illness in villages. A funder asks for one measure of whether that aim is
      being met. Which should he track?
    zh-hans: 卡马乌销售净水器，目的是减少村里的疾病。资助方要他给出一个指标，衡量这个目的是否达到。他应该跟踪哪一个？
  options:
    - key: a
      text: {en: Days of stomach illness, zh-hans: 村民患肠胃病的天数}
      correct: true
    - key: b
      text: {en: The number of filters delivered to households, zh-hans: 送到各家各户的净水器数量}
      feedback:
        en: A delivered filter may be unused or broken.
        zh-hans: 送到的净水器可能没人用，也可能坏了。
    - key: c
      text: {en: The number of villagers at his hygiene talks, zh-hans: 参加卫生讲座的村民人数}
      feedback:
        en: Attendance counts what he delivered, not what changed.
        zh-hans: 参加人数衡量的是他提供了什么，而不是改变了什么。
    - key: d
      text: {en: The money spent in each village, zh-hans: 在每个村子花的钱}
      feedback:
        en: Spending is an input, and can rise without helping anyone.
        zh-hans: 支出是投入，花得再多也可能没帮到任何人。
  hints:
    - {en: "Which measure describes a change in people's lives?", zh-hans: 哪个指标描述了人们生活的变化？}
  solution:
    en: >-
      Illness is the outcome that he aims to change. Filters and attendance are outputs, and money is an input.
    zh-hans: 疾病是他想要改变的结果，属于成效。净水器数量和参加人数是产出，钱是投入。

- key: social-impact-3
  type: numeric
  concepts: [social-impact]
  level: 1
  parameters:
    people: {from: 120, to: 300, step: 20}
    rate: [55, 60, 70]
    base: [30, 40, 45]
  prompt:
    en: >-
      Lucie's coding course trained {{people}} unemployed adults, and {{rate}}% found work. In a similar group without
      the course, {{base}}% did. How many extra people in work can she credit to the course? Give a whole number.
    zh-hans: 露西的编程课培训了 {{people}} 名失业的成年人，其中 {{rate}}% 找到了工作。在没上过课的类似人群中，这个比例是 {{base}}%。有多少人的就业可以归功于这门课？请填整数。
  answer: people * (rate - base) / 100
  tolerance: 0
  unit: {en: people, zh-hans: 人}
  mistakes:
    - answer: people * rate / 100
      feedback: {en: Some of them would have found work anyway., zh-hans: 其中有些人本来也会找到工作。}
  feedback:
    en: Count only the jobs beyond what would have happened without the course.
    zh-hans: 只计算比没有这门课时多出来的就业人数。
  hints:
    - en: How many of her trainees would have found work anyway?
      zh-hans: 她的学员中，有多少人本来也会找到工作？
  solution:
    en: >-
      {{people * rate / 100}} found work, and {{people * base / 100}} would have anyway. The course added {{people *
      (rate - base) / 100}}.
    zh-hans: 有 {{people * rate / 100}} 人找到了工作，其中 {{people * base / 100}} 人本来也会找到。这门课使就业增加了 {{people * (rate - base) / 100}} 人。

- key: social-impact-4
  type: text
  concepts: [social-impact]
  level: 2
  parameters:
    cost: {from: 60000, to: 120000, step: 20000}
    top: {from: 88, to: 96, step: 2}
    low: {from: 35, to: 45, step: 5}
    mid: {from: 60, to: 70, step: 5}
  prompt:
    en: |-
      Mandla's foundation wants as many extra school completions as its money can buy. Each programme costs €{{cost}} and serves 200 pupils. Which should it fund? Type its name.

      | Programme | Its pupils who finish | Similar pupils who finish |
      | --- | --- | --- |
      | Summit | {{top}}% | {{top - 4}}% |
      | Bridge | {{low + 18}}% | {{low}}% |
      | Compass | {{mid + 10}}% | {{mid}}% |
    zh-hans: |
      曼迪拉的基金会希望用手里的钱，让尽可能多的学生额外完成学业。每个项目都要花 €{{cost}}，服务 200 名学生。它应该资助哪一个？请输入项目名称。

      | 项目 | 参加者的毕业率 | 类似学生的毕业率 |
      | --- | --- | --- |
      | 登峰 | {{top}}% | {{top - 4}}% |
      | 桥梁 | {{low + 18}}% | {{low}}% |
      | 罗盘 | {{mid + 10}}% | {{mid}}% |
  accepted:
    - {en: Bridge, zh-hans: 桥梁}
    - {en: The Bridge, zh-hans: 桥梁计划}
    - {en: Bridge programme, zh-hans: 桥梁项目}
  mistakes:
    - answer: Summit
      feedback: {en: Most of its pupils would have finished anyway., zh-hans: 它的学生大多本来也能毕业。}
    - answer: 登峰
      feedback: {en: Most of its pupils would have finished anyway., zh-hans: 它的学生大多本来也能毕业。}
    - answer: Compass
      feedback:
        en: It helps, but compare the difference that each programme makes.
        zh-hans: 它有帮助，但要比较各个项目带来的差别。
    - answer: 罗盘
      feedback:
        en: It helps, but compare the difference that each programme makes.
        zh-hans: 它有帮助，但要比较各个项目带来的差别。
  feedback:
    en: Type the programme that adds the most completions.
    zh-hans: 请输入使毕业人数增加最多的项目。
  hints:
    - {en: Compare each programme with its own comparison group., zh-hans: 把每个项目与它自己的对照组相比。}
  solution:
    en: >-
      Bridge adds 36 completions, Compass 20 and Summit 8, for the same cost. The programme with the lowest finishing
      rate has the greatest impact.
    zh-hans: 花同样的钱，“桥梁”使毕业人数增加 36 人，“罗盘”20 人，“登峰”8 人。毕业率最低的项目，影响反而最大。

- key: social-impact-5
  type: single
  concepts: [social-impact]
  level: 2
  parameters:
    places: {from: 100, to: 250, step: 50}
  prompt:
    en: >-
      Noura's mentoring scheme has {{places}} places and {{places * 2}} equally eligible applicants. She wants to know
      whether it raises earnings. Which comparison should she plan?
    zh-hans: 努拉的导师计划有 {{places}} 个名额，却有 {{places * 2}} 位同样符合条件的申请人。她想知道这个计划能否提高收入。她应该安排哪种比较？
  options:
    - key: a
      text:
        en: Admit the keenest, and compare them with those turned down
        zh-hans: 录取最积极的人，再与落选者比较
      feedback:
        en: The keenest might earn more even without a mentor.
        zh-hans: 最积极的人即使没有导师，也可能挣得更多。
    - key: b
      text:
        en: Compare those admitted with young people who never applied
        zh-hans: 把录取者与从未申请过的年轻人比较
      feedback:
        en: Applying shows motivation, so the groups differ from the start.
        zh-hans: 提出申请就说明有上进心，所以两组人从一开始就不同。
    - key: c
      text:
        en: Draw places by lottery, and follow winners and losers alike
        zh-hans: 抽签分配名额，抽中与否都跟踪
      correct: true
    - key: d
      text:
        en: Compare each person's earnings before and after the scheme
        zh-hans: 比较每个人参加计划前后的收入
      feedback:
        en: Earnings also change with age and with the economy.
        zh-hans: 收入也会随年龄和经济形势而变化。
  hints:
    - en: The two groups should differ only in having a mentor.
      zh-hans: 两组人唯一的区别应当是有没有导师。
  solution:
    en: >-
      A lottery shares out scarce places fairly and makes the groups alike, so a later difference beyond chance can
      be credited to mentoring.
    zh-hans: 抽签既能公平地分配稀缺的名额，又能让两组人相似，所以日后超出偶然范围的差别，就可以归功于导师的指导。

- key: social-impact-6
  type: multiple
  concepts: [social-impact]
  level: 2
  parameters:
    homes: {from: 80, to: 200, step: 20}
    fall: [400, 450, 500]
    anyway: [100, 120, 150]
  prompt:
    en: >-
      Oren's firm insulated {{homes}} homes. Their average yearly heating bill fell by €{{fall}}. After the same mild
      winter, bills in similar uninsulated homes fell by €{{anyway}}. Which statements can go in his report?
    zh-hans: 奥伦的公司为 {{homes}} 户住宅做了保温，它们每年的取暖费平均下降了 €{{fall}}。同样经过这个暖冬，没做保温的类似住宅的取暖费下降了 €{{anyway}}。哪些说法可以写进他的报告？
  options:
    - key: a
      text:
        en: “With the weather, our impact was €{{fall + anyway}} a home.”
        zh-hans: “算上天气因素，我们的影响是每户 €{{fall + anyway}}。”
      feedback:
        en: A change that would have happened anyway cannot add to his impact.
        zh-hans: 本来就会发生的变化，不能加到他的影响上。
    - key: b
      text:
        en: “Our insulation cut the average yearly bill by €{{fall}}.”
        zh-hans: “我们的保温使年均取暖费减少了 €{{fall}}。”
      feedback:
        en: Part of that fall happened in uninsulated homes too.
        zh-hans: 其中一部分降幅，没做保温的住宅也有。
    - key: c
      text:
        en: “We saved households about €{{homes * (fall - anyway)}} in all.”
        zh-hans: “我们总共为住户节省了约 €{{homes * (fall - anyway)}}。”
      correct: true
    - key: d
      text:
        en: “Bills would have fallen somewhat without us.”
        zh-hans: “即使没有我们，取暖费也会有所下降。”
      correct: true
    - key: e
      text:
        en: “We saved each home about €{{fall - anyway}} on average.”
        zh-hans: “我们平均为每户节省了约 €{{fall - anyway}}。”
      correct: true
  feedback: {en: Take away the change that would have happened anyway., zh-hans: 扣除本来就会发生的变化。}
  hints:
    - en: How much further did bills fall in the insulated homes?
      zh-hans: 做了保温的住宅，取暖费多降了多少？
  solution:
    en: >-
      Of the €{{fall}} fall, €{{anyway}} would have happened anyway. His impact is €{{fall - anyway}} a home, or €{{homes
      * (fall - anyway)}} in all.
    zh-hans: 在 €{{fall}} 的降幅中，有 €{{anyway}} 本来就会发生。他的影响是每户 €{{fall - anyway}}，共 €{{homes * (fall - anyway)}}。

- key: social-impact-7
  type: numeric
  concepts: [social-impact]
  level: 3
  parameters:
    cost: [200000, 250000, 300000]
    jobs: [80, 120, 160]
    anyway: [30, 40, 50]
    value: [10000, 12000]
  prompt:
    en: >-
      Paloma's job scheme cost €{{cost}} and placed {{jobs}} people. A study finds that {{anyway}}% would have found
      work anyway. Of the remaining jobs, a quarter only displaced other local jobseekers. Each truly extra job is valued
      at €{{value}}. What social return per euro spent should she report? Answer in euros, to two decimals.
    zh-hans: 帕洛玛的就业计划花费 €{{cost}}，帮 {{jobs}} 人找到了工作。一项研究发现，其中 {{anyway}}% 的人本来也会找到工作。在其余的岗位中，有四分之一只是挤掉了当地的其他求职者。每个真正新增的就业价值 €{{value}}。她应报告每投入一欧元产生多少欧元的社会回报？保留两位小数。
  answer: round(jobs * (1 - anyway / 100) * 0.75 * value / cost, 2)
  tolerance: 0.01
  unit: €
  mistakes:
    - answer: round(jobs * value / cost, 2)
      feedback: {en: That claims every placement as her impact., zh-hans: 这是把每一个就业都算成了她的影响。}
    - answer: round(jobs * (1 - anyway / 100) * value / cost, 2)
      feedback:
        en: A job taken from another jobseeker is not an extra job.
        zh-hans: 从其他求职者手里抢来的岗位，不是新增的就业。
    - answer: round(jobs * (0.75 - anyway / 100) * value / cost, 2)
      feedback:
        en: The quarter applies to the remaining jobs, not to all of them.
        zh-hans: 四分之一是对其余的岗位而言，不是对全部岗位。
  feedback:
    en: Find the truly extra jobs, value them, and divide by the cost.
    zh-hans: 算出真正新增的就业，折成价值，再除以成本。
  hints:
    - {en: Make the two deductions one after the other., zh-hans: 两项扣除要一先一后地做。}
  solution:
    en: >-
      {{jobs * (1 - anyway / 100)}} placements are due to the scheme, and {{jobs * (1 - anyway / 100) * 0.75}} of those
      are extra. They are worth €{{jobs * (1 - anyway / 100) * 0.75 * value}}, or €{{round(jobs * (1 - anyway / 100)
      * 0.75 * value / cost, 2):.2f}} per euro spent.
    zh-hans: 有 {{jobs * (1 - anyway / 100)}} 人的就业归功于这个计划，其中 {{jobs * (1 - anyway / 100) * 0.75}} 个是新增的，价值 €{{jobs * (1 - anyway / 100) * 0.75 * value}}，即每投入一欧元回报 €{{round(jobs * (1 - anyway / 100) * 0.75 * value / cost, 2):.2f}}。

- key: social-impact-8
  type: single
  concepts: [social-impact, experiment-design]
  level: 3
  prompt:
    en: >-
      Rohan's scheme helps former prisoners into work. A funder offers to pay for each participant who has a job after
      six months, and lets him choose whom to admit. Rohan wants the payments to reward real impact. What should he
      propose?
    zh-hans: 罗汉的计划帮助刑满释放人员就业。资助方提出，每有一位参加者六个月后仍有工作就付一笔钱，招收谁由他决定。罗汉希望这些钱奖励的是真实的影响。他应该提什么建议？
  options:
    - key: a
      text:
        en: Keep the offer, and admit those most likely to be hired
        zh-hans: 接受原方案，招收最容易被录用的人
      feedback:
        en: His results would look better while he helped people who needed him least.
        zh-hans: 他的成绩会更好看，帮的却是最不需要他的人。
    - key: b
      text:
        en: Pay for each person enrolled, whatever happens afterwards
        zh-hans: 按报名人数付款，不管之后结果如何
      feedback:
        en: That rewards an output, even if nobody finds work.
        zh-hans: 这奖励的是产出，哪怕没有一个人找到工作。
    - key: c
      text:
        en: Keep the offer, and count only the people who finish the scheme
        zh-hans: 接受原方案，只统计完成整个计划的人
      feedback:
        en: Leaving out the drop-outs flatters the result further.
        zh-hans: 不算中途退出的人，结果就更虚高了。
    - key: d
      text:
        en: Pay for jobs above the rate among similar non-participants
        zh-hans: 按就业率高出同类未参加者的部分付款
      correct: true
  hints:
    - en: Under each rule, could he earn more without changing anyone's life?
      zh-hans: 在每种规则下，他能否不改变任何人的生活就多拿钱？
  solution:
    en: >-
      Paying for all jobs rewards picking people who would succeed anyway. Paying for the gain over a similar group
      rewards the difference that he makes.
    zh-hans: 为所有就业付款，会鼓励他挑选本来就会成功的人。为高出同类人群的部分付款，奖励的才是他带来的改变。

- key: social-impact-9
  type: numeric
  concepts: [social-impact]
  level: 2
  held_out: true
  parameters:
    each: [120, 150, 180, 240]
    people: [200, 300, 400]
    base: [6, 8, 10]
    gain: [10, 12, 15, 20]
  prompt:
    en: >-
      Suki's stop-smoking programme costs €{{each}} for each of its {{people}} participants. A year on, {{base + gain}}%
      have quit, against {{base}}% of a group left out by lottery. A health fund asks for the cost per extra person
      who quits. What should she report? Answer to the nearest euro.
    zh-hans: 苏琪的戒烟项目有 {{people}} 位参加者，每人花费 €{{each}}。一年后，{{base + gain}}% 的人戒了烟，而抽签落选的一组是 {{base}}%。一家健康基金问，每多一人戒烟的成本是多少。她应报告多少欧元？请四舍五入到整数。
  answer: round(each * 100 / gain)
  tolerance: 1
  unit: €
  mistakes:
    - answer: round(each * 100 / (base + gain))
      feedback: {en: That counts people who would have quit anyway., zh-hans: 这算上了本来也会戒烟的人。}
    - answer: each
      feedback:
        en: That is the cost per participant, whether or not they quit.
        zh-hans: 这是每位参加者的成本，不论是否戒了烟。
  feedback:
    en: Divide the whole cost by the number who quit because of the programme.
    zh-hans: 用总成本除以因这个项目而戒烟的人数。
  hints:
    - {en: "How many more quit than would have without it?", zh-hans: 与没有这个项目相比，多了多少人戒烟？}
  solution:
    en: >-
      It costs €{{each * people}} and adds {{people * gain / 100}} people who quit, so each costs €{{round(each * 100
      / gain)}}.
    zh-hans: 项目花费 €{{each * people}}，使戒烟者增加 {{people * gain / 100}} 人，所以每人的成本是 €{{round(each * 100 / gain)}}。

- key: social-impact-10
  type: numeric
  concepts: [social-impact]
  level: 1
  parameters:
    extra: {from: 20, to: 50, step: 5}
    anyway: [40, 60, 80]
    each: {from: 1500, to: 4000, step: 500}
  prompt:
    en: >-
      Meseret's reading programme cost €{{extra * each}}, and {{extra + anyway}} of its pupils reached the standard for
      their age. A fair comparison shows that {{anyway}} would have done so without it. A funder compares programmes by
      cost per extra pupil reaching the standard. What should she report, in whole euros?
    zh-hans: 梅塞蕾特的阅读项目花费 €{{extra * each}}，有 {{extra + anyway}} 名学生达到了同龄标准。公平的比较表明，即使没有这个项目，也会有 {{anyway}} 名达标。资助方按每多一名学生达标的成本来比较项目。她应报告多少欧元？请填整数。
  answer: each
  tolerance: 0.5
  unit: €
  mistakes:
    - answer: extra * each / (extra + anyway)
      feedback:
        en: That takes credit for pupils who would have got there anyway.
        zh-hans: 这是把本来也会达标的学生算成了自己的功劳。
  feedback:
    en: Divide the cost by the impact, not by every good outcome.
    zh-hans: 用成本除以影响，而不是除以所有的好结果。
  hints:
    - en: How many pupils reached the standard because of the programme?
      zh-hans: 有多少学生是因为这个项目才达标的？
  solution:
    en: >-
      Her impact is {{extra + anyway}} − {{anyway}} = {{extra}} pupils. €{{extra * each}} ÷ {{extra}} = €{{each}} each.
    zh-hans: 她的影响是 {{extra + anyway}} − {{anyway}} = {{extra}} 名学生。€{{extra * each}} ÷ {{extra}} = 每名 €{{each}}。
