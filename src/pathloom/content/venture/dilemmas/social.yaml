# Dilemmas for a social enterprise with a funder.
- key: the-failed-harvest
  title: {en: They cannot pay, zh-hans: 他们付不起了}
  character: customer
  concepts: [social-impact, pricing]
  earliest: 4
  latest: 11
  story:
    en: >-
      {customer} speaks for a village whose harvest has failed. They cannot pay this quarter. He has brought the kits
      back, cleaned, in a wheelbarrow.
    zh-hans: "{customer}代表一个歉收的村子而来。这个季度他们付不起钱了。他把套件擦干净，用手推车送了回来。"
  hint:
    en: >-
      Kindness that sinks the company lights no homes. Weigh the cash that you have against the families and the trust
      that you would keep.
    zh-hans: 拖垮公司的善心点不亮任何一户人家。在手头的现金与能留住的家庭和信任之间权衡。
  choices:
    - key: forgive
      text: {en: "Send the kits home again, and forgive the rent.", zh-hans: 把套件送回去，免掉租金。}
      outcome:
        en: The story travels further than any advert. So does the hole in your accounts.
        zh-hans: 这件事传得比任何广告都远。账上的窟窿也不小。
      effects: {cost: 0.9, refund: 0.25, reputation: 0.13}
    - key: collect
      text:
        en: Take the kits, and promise them back after the next harvest.
        zh-hans: 收下套件，答应下次收成后再送回去。
      outcome:
        en: He nods, and leaves you the wheelbarrow. Nobody speaks at lunch.
        zh-hans: 他点点头，把手推车也留给了你。午饭时没人说话。
      effects: {customers: -0.11, morale: -0.08}
    - key: harvest
      level: 2
      text:
        en: Let everybody pay at harvest time from now on.
        zh-hans: 从今以后，所有人都可以等收成时再付。
      outcome:
        en: The rent now follows the rain, and more families dare to sign.
        zh-hans: 租金从此跟着雨水走，敢签约的家庭更多了。
      effects: {late: 0.19, churn: -0.25, reach: 0.06}
    - key: work
      level: 3
      text:
        en: Let them pay by showing the kits in other villages.
        zh-hans: 让他们去别的村演示套件，以此抵租。
      outcome:
        en: They need some training, and they are better at it than {seller}.
        zh-hans: 他们需要一点培训，干得却比{seller}还好。
      effects: {refund: 0.2, focus: 0.25, buzz: 1.6}

- key: the-donors-plaque
  title: {en: A donor with ideas, zh-hans: 有主意的捐助者}
  character: investor
  concepts: [funding-sources]
  earliest: 3
  latest: 9
  story:
    en: >-
      {investor} has found a rich donor. He wants to give kits away, with his face on them, in places of his choosing. He
      has already had the face drawn.
    zh-hans: "{investor}找到一位富有的捐助者。他想免费赠送套件，上面印他的头像，地点由他挑。头像他已经请人画好了。"
  hint:
    en: A gift has terms too. Ask what free kits do to people's wish to pay rent, and how badly you need the money.
    zh-hans: 馈赠也有条件。想想免费套件会怎样影响人们付租金的意愿，以及你有多缺这笔钱。
  choices:
    - key: free
      text: {en: "Take the gift, and hand out his kits.", zh-hans: 接受捐赠，发放他的套件。}
      outcome:
        en: The photographs are lovely. The next village asks why it should pay.
        zh-hans: 照片拍得很美。邻村的人问，凭什么他们要付钱。
      effects: {cost: -3.3, appeal: -0.05}
    - key: refuse
      text: {en: "Thank him, and say no.", zh-hans: 谢谢他，婉言拒绝。}
      outcome: {en: He takes his face to a donkey sanctuary., zh-hans: 他带着头像去了一家驴子收容所。}
    - key: board
      level: 2
      text:
        en: Take the money for your own plans, and give him a seat on the board.
        zh-hans: 把钱用在自己的计划上，给他一个董事席位。
      outcome: {en: "He comes to every meeting, with ideas.", zh-hans: 他每次会都来，每次都带着主意。}
      effects: {cost: -2.7, veto: 0.14}
    - key: schools
      level: 3
      text:
        en: Persuade him to light schools and clinics instead.
        zh-hans: 说服他改为给学校和诊所供电照明。
      outcome:
        en: It takes many dinners. Every pupil now goes home and asks for a lamp.
        zh-hans: 为此吃了许多顿饭。现在每个学生回家都吵着要一盏灯。
      effects: {focus: 0.4, reputation: 0.14}

- key: the-auditors-are-coming
  title: {en: "What counts as lit?", zh-hans: 怎样才算亮着灯？}
  character: accountant
  concepts: [social-impact, ethics]
  earliest: 5
  story:
    en: >-
      The foundation pays for homes that are lit. {accountant} has found that some kits on your list have been dark for
      months. "The auditors," she says, "never walk that far."
    zh-hans: 基金会按亮着灯的户数付钱。{accountant}发现，名单上有些套件已经几个月不亮了。“审计员，”她说，“从来不走那么远。”
  hint:
    en: The funder pays for light, not for boxes. You can make the list true by shortening it or by mending the kits.
    zh-hans: 资助方买的是光，不是盒子。要让名单属实，可以把它缩短，也可以把套件修好。
  choices:
    - key: strike
      text: {en: Take the dark homes off the list., zh-hans: 把不亮灯的人家从名单上去掉。}
      outcome:
        en: The list is shorter, and true. The foundation notices, and says so.
        zh-hans: 名单短了，也真了。基金会注意到了，还特意提起。
      effects: {customers: -0.07, reputation: 0.04}
    - key: mend
      text: {en: "Walk out there, and mend every kit.", zh-hans: 走过去，把每套都修好。}
      outcome: {en: Mostly it was dust. Once it was a goat., zh-hans: 多半是因为灰尘。有一次是因为山羊。}
      effects: {focus: 0.3, cost: 0.3, churn: -0.15}
    - key: leave
      level: 2
      text: {en: Send the list as it is., zh-hans: 名单原样上报。}
      lapse: true
      outcome:
        en: The money comes, and the homes stay dark. {accountant} asks you to sign that page yourself.
        zh-hans: 钱来了，那些人家依旧黑着。{accountant}请你自己在那一页上签字。
      effects: {morale: -0.25, churn: 0.15}
      chance: 0.7
      twist: {cost: 0.5, refund: 0.3, reputation: -0.3, veto: 0.15}
      twist_outcome:
        en: This year's auditor likes walking. The foundation now signs off everything that you do.
        zh-hans: 今年的审计员喜欢徒步。从此你做什么都得基金会签字。
    - key: meters
      level: 3
      text:
        en: Fit every kit with a meter that reports by itself.
        zh-hans: 给每套设备装上自动上报的计量器。
      outcome:
        en: Now you know that a lamp is out before the family does.
        zh-hans: 现在灯一灭，你比那家人知道得还早。
      effects: {unit_cost: 0.08, churn: -0.4}

- key: the-paraffin-seller
  title: {en: The paraffin seller, zh-hans: 卖煤油的人}
  character: seller
  concepts: [channels, competition]
  earliest: 3
  latest: 10
  story:
    en: >-
      The woman who sells paraffin has been telling people that solar kits attract lightning. {seller} has been to see
      her. "She has six children," he says, "and she knows every door."
    zh-hans: 卖煤油的大姐到处说太阳能套件会招雷。{seller}去见过她了。“她有六个孩子，”他说，“而且家家户户她都认识。”
  hint:
    en: >-
      Your real rival is what people use today, and whoever lives from it. Compare a cut of every sale with a cost that
      you pay once.
    zh-hans: 你真正的对手，是人们现在用的东西和靠它吃饭的人。比较一下每单都抽成和只花一次钱。
  choices:
    - key: agent
      text: {en: Make her your agent., zh-hans: 请她做你的代理。}
      outcome:
        en: She now tells people that paraffin attracts lightning. You ask her to stop.
        zh-hans: 她现在到处说煤油会招雷。你请她别说了。
      effects: {commission: 0.055, reach: 0.13, rivals: -0.09}
    - key: show
      text: {en: Hold an evening show in every market., zh-hans: 在每个集市办一场夜间演示。}
      outcome:
        en: You light the square during a storm, and live.
        zh-hans: 你在雷雨中点亮了广场，而且活了下来。
      effects: {cost: 1.1, focus: 0.1, reputation: 0.11}
    - key: lend
      level: 2
      text:
        en: Lend kits to the teachers, and let people see for themselves.
        zh-hans: 把套件借给老师们，让大家亲眼看看。
      outcome: {en: "It is slow, but nobody argues with a teacher.", zh-hans: 见效慢，但没人跟老师争辩。}
      effects: {cost: 1.6, reach: 0.06}
    - key: shop
      level: 3
      text: {en: Set her up in a phone-charging stall., zh-hans: 帮她开一个手机充电摊。}
      outcome:
        en: She earns more than before, and her queue stares at your panel all day.
        zh-hans: 她挣得比以前多，排队的人整天盯着你的太阳能板看。
      effects: {overhead: 0.4, rivals: -0.08, reach: 0.03}
