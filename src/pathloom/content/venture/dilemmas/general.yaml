# Dilemmas that fit any of the businesses. Each is dealt whatever the company's state, so its story assumes no staff,
# debt, partner or investor, and names no sum. A twist's outcome is told in place of the usual one.

# Finding opportunities
- key: the-big-fair
  title: {en: The big fair, zh-hans: 大展会}
  character: cofounder
  concepts: [entrepreneurial-mindset]
  earliest: 2
  latest: 7
  story:
    en: >-
      {cofounder} has found a trade fair, and has already chosen a shirt. "Everybody will be there. Or nobody. Last year
      it rained."
    zh-hans: "{cofounder}找到一个展会，连衬衫都挑好了。“所有人都会去。也可能没人去。去年下雨了。”"
  hint:
    en: >-
      Nobody can know how it will go. Ask which loss you could live with, and how long a win would have to pay you back.
    zh-hans: 没人知道结果会怎样。想想哪种损失你承受得起，成功之后又还剩多少时间来回本。
  choices:
    - key: stand
      text: {en: Rent a proper stand., zh-hans: 租一个像样的展位。}
      outcome:
        en: It rains. You meet a few good people and a great many umbrellas.
        zh-hans: 下雨了。你遇见了几位不错的人，和许许多多把伞。
      effects: {cost: 1.6, buzz: 0.9}
      chance: 0.4
      twist: {reach: 0.1}
      twist_outcome:
        en: The sun shines, and you leave with a shoebox full of useful names.
        zh-hans: 阳光灿烂，你带着满满一鞋盒有用的名片回来了。
    - key: walk
      text: {en: "Go as visitors, with samples in a rucksack.", zh-hans: 背包里装上样品，以观众身份去。}
      outcome:
        en: You are asked to leave twice, and make a friend each time.
        zh-hans: 你们两次被请出去，每次都交到一个朋友。
      effects: {focus: 0.35, buzz: 1}
    - key: stay
      level: 2
      text: {en: Stay at home and work on the product., zh-hans: 留在家里打磨产品。}
      outcome:
        en: The product improves. The shirt stays in its bag.
        zh-hans: 产品变好了。那件衬衫一直没拆封。
      effects: {quality: 0.03, morale: -0.1}
    - key: share
      level: 3
      text: {en: Split a stand with another young company., zh-hans: 和另一家年轻公司合租展位。}
      outcome:
        en: Your neighbours are charming, and send their visitors on to you.
        zh-hans: 邻居很讨人喜欢，还把访客介绍给你。
      effects: {cost: 0.6, buzz: 2.1}
      chance: 0.4
      twist: {reputation: -0.17}
      twist_outcome:
        en: Your neighbours sell miracle diets, and people think that you do too.
        zh-hans: 邻居卖的是神奇减肥餐，大家以为你也是。

- key: tape-and-string
  title: {en: Tape and string, zh-hans: 胶带加绳子}
  character: engineer
  concepts: [spotting-problems]
  earliest: 3
  latest: 10
  story:
    en: >-
      {engineer} has watched people use your product. One has built his own addition to it, and is oddly proud. "He never
      complained," she says. "He just lost a weekend."
    zh-hans: "{engineer}观察了人们怎么用你的产品。有个人自己加装了点东西，还莫名得意。“他从没抱怨过，”她说，“只是搭进去一个周末。”"
  hint:
    en: >-
      A workaround shows a real problem, but for how many people? Weigh the time that a fix takes against how much your
      product still has to gain.
    zh-hans: 土办法说明问题真实存在，但有多少人遇到？权衡解决它要花的时间，和产品还有多大的提升空间。
  choices:
    - key: guide
      text:
        en: Share his trick with everybody, and move on.
        zh-hans: 把他的窍门分享给大家，然后接着干别的。
      outcome:
        en: He is a little famous now, and tells everybody why.
        zh-hans: 他现在小有名气，逢人就讲缘由。
      effects: {reputation: 0.06}
    - key: build
      text: {en: Stop other work and solve it properly., zh-hans: 停下其他工作，彻底解决。}
      outcome:
        en: He tries the new version, and looks almost sorry to retire his own.
        zh-hans: 他试了新版本，几乎有点舍不得让自己那套退休。
      effects: {focus: 0.4, quality: 0.07}
    - key: pay
      level: 2
      text: {en: Pay him to turn his fix into a real feature., zh-hans: 付钱请他把土办法做成正式功能。}
      outcome:
        en: It is ugly, and it works. {engineer} changes only the colour.
        zh-hans: 难看，但管用。{engineer}只改了颜色。
      effects: {cost: 1.6, quality: 0.04}
    - key: count
      level: 3
      text: {en: First find out how many others have the problem., zh-hans: 先弄清还有多少人有这个问题。}
      outcome:
        en: Hardly anybody. You make a small fix, and learn plenty on the way.
        zh-hans: 几乎没有。你做了个小修补，顺便学到不少。
      effects: {focus: 0.15, research: 8, quality: 0.01}
      chance: 0.5
      twist: {quality: 0.06}
      twist_outcome:
        en: Nearly everybody, and now you know exactly what to fix.
        zh-hans: 几乎人人都有，现在你很清楚该改什么了。

- key: wall-of-ideas
  title: {en: The empty wall, zh-hans: 空白的墙}
  character: cofounder
  concepts: [idea-generation]
  earliest: 4
  story:
    en: >-
      "Our last new idea was the logo," says {cofounder}. He has bought nine colours of sticky notes, and he is looking at
      your calendar.
    zh-hans: “我们上一个新点子还是公司标志。”{cofounder}说。他买了九种颜色的便利贴，正盯着你的日程表。
  hint:
    en: >-
      More ideas, from more kinds of people, give a better best one. Weigh that against the time lost, and against how
      tired everybody is.
    zh-hans: 点子越多，出点子的人越多样，最好的那个就越好。把这一点同耽误的时间和大家的疲惫程度权衡一下。
  choices:
    - key: week
      text: {en: Stop for a week and try every silly idea., zh-hans: 停工一周，把每个傻点子都试一遍。}
      outcome:
        en: Ninety ideas are terrible. The ninety-first goes into the product.
        zh-hans: 九十个点子糟透了。第九十一个做进了产品。
      effects: {focus: 0.4, quality: 0.06, morale: 0.09}
    - key: later
      text: {en: Keep to the plan. Ideas can wait., zh-hans: 按计划走，点子以后再说。}
      outcome:
        en: The work gets done. The sticky notes look at you from the shelf.
        zh-hans: 活干完了。便利贴在架子上望着你。
      effects: {morale: -0.07}
    - key: contest
      level: 2
      text: {en: Offer a prize for the best idea from outside., zh-hans: 悬赏征集外部的最佳点子。}
      outcome:
        en: The winner is a retired bus driver, and he is right.
        zh-hans: 获奖者是一位退休的公交司机，而且他说得对。
      effects: {cost: 1.4, quality: 0.04, buzz: 0.8}
    - key: borrow
      level: 3
      text: {en: Spend some days inside a quite different trade., zh-hans: 到一个完全不同的行业里待几天。}
      outcome:
        en: You learn a lot about running a bakery, and a little about your own work.
        zh-hans: 你学到很多开面包房的学问，也对本行有了一点领悟。
      effects: {focus: 0.3, insight: 0.4, morale: 0.06}
      chance: 0.4
      twist: {appeal: 0.06}
      twist_outcome:
        en: The baker has a way of treating regulars that nobody in your trade has tried.
        zh-hans: 面包师招待熟客有一套，你这一行还没人试过。

- key: better-or-simpler
  title: {en: "Better, or simpler?", zh-hans: 更强，还是更简单？}
  character: engineer
  concepts: [innovation-types]
  earliest: 4
  latest: 10
  story:
    en: >-
      {engineer} puts two sketches on the table. "This one does more than {giant}'s. This one does less, and anybody can
      use it." She will not say which she likes.
    zh-hans: "{engineer}把两张草图放在桌上。“这个比 {giant} 的功能多。这个功能少，但谁都会用。”她不肯说自己喜欢哪个。"
  hint:
    en: >-
      One way pleases demanding buyers. The other reaches people whom the big firms ignore. Look at your margin, and at
      who is left to win.
    zh-hans: 一条路取悦挑剔的买家，另一条路触达被大公司忽视的人。看看你的毛利，再看看还有哪些人可以争取。
  choices:
    - key: better
      text: {en: Build the one that does more., zh-hans: 做功能更多的那个。}
      outcome:
        en: Experts nod. It costs more to deliver, and people will pay for it.
        zh-hans: 行家频频点头。交付成本更高，人们也愿意为它付钱。
      effects: {focus: 0.3, appeal: 0.08, unit_cost: 0.1}
    - key: simpler
      text: {en: "Build the one that does less, for more people.", zh-hans: 做功能更少、面向更多人的那个。}
      outcome:
        en: "{rival} calls it a toy. People who never bought from him begin to ask about it."
        zh-hans: "{rival}说它是玩具。从没买过他家东西的人却开始打听了。"
      effects: {focus: 0.2, reach: 0.15, appeal: -0.05}
    - key: process
      level: 2
      text: {en: "Keep the product, and reinvent how you deliver it.", zh-hans: 产品不变，重新设计交付方式。}
      outcome:
        en: Nobody outside notices anything. {accountant} notices, and brings biscuits.
        zh-hans: 外人什么也没察觉。{accountant}察觉了，还带来了饼干。
      effects: {cost: 0.7, focus: 0.25, unit_cost: -0.09}
    - key: leap
      level: 3
      text: {en: Try a technology that nobody has made work yet., zh-hans: 尝试一项还没人做成的技术。}
      outcome: {en: Now you know why nobody has made it work., zh-hans: 现在你知道为什么没人做成了。}
      effects: {cost: 0.9, focus: 0.25}
      chance: 0.35
      twist: {quality: 0.18, rivals: -0.25}
      twist_outcome:
        en: It works. {engineer} says "good", which she has never said before.
        zh-hans: 成了。{engineer}说了声“不错”，这话她以前从没说过。

- key: shiny-side-job
  title: {en: A shiny side job, zh-hans: 诱人的外快}
  character: seller
  concepts: [opportunity-screening]
  earliest: 2
  latest: 8
  story:
    en: >-
      {seller} met a man on a train. The man has a budget, and a problem that is almost, but not quite, the one that you
      solve. "I said that we could probably do it."
    zh-hans: "{seller}在火车上认识了一个人。那人有预算，还有个问题，和你们解决的问题差不多，但又不完全一样。“我说我们大概能做。”"
  hint:
    en: >-
      Money now is worth most when you have little. Ask what the same weeks would do for the business that you meant to
      build.
    zh-hans: 越缺钱，眼前的钱就越值钱。想想同样的几个星期，能为你真正想做的事业带来什么。
  choices:
    - key: take
      text: {en: Take the job., zh-hans: 接下这个活。}
      outcome:
        en: He pays on time. Your own product spends the quarter in a drawer.
        zh-hans: 他按时付了款。你自己的产品在抽屉里躺了一个季度。
      effects: {cost: -3.6, focus: 0.4}
    - key: refuse
      text: {en: "Say no, and get on with your own product.", zh-hans: 拒绝，继续做自己的产品。}
      outcome:
        en: "{seller} sighs, and goes to find another train."
        zh-hans: "{seller}叹了口气，去找下一趟火车了。"
      effects: {quality: 0.01}
    - key: refer
      level: 2
      text: {en: "Pass him to a friend, in return for introductions.", zh-hans: 把他转给朋友，换几次引荐。}
      outcome:
        en: The friend is grateful, and says so in useful places.
        zh-hans: 朋友很感激，而且在有用的场合说了出来。
      effects: {focus: 0.1, reputation: 0.04}
    - key: reuse
      level: 3
      text:
        en: Do only the part that your own customers might want.
        zh-hans: 只做你自己的客户也可能需要的部分。
      outcome:
        en: He pays for that part. It turns out that only he wants it.
        zh-hans: 他为这部分付了钱。结果只有他需要。
      effects: {cost: -0.8, focus: 0.3}
      chance: 0.5
      twist: {quality: 0.07}
      twist_outcome:
        en: He pays for that part, and it makes your own product better too.
        zh-hans: 他为这部分付了钱，你自己的产品也因此更好了。

# Customer discovery
- key: for-everybody
  title: {en: For everybody, zh-hans: 面向所有人}
  character: mentor
  concepts: [customer-segments]
  earliest: 3
  latest: 10
  story:
    en: >-
      {mentor} asks who your product is for. "Everybody," says {cofounder}. She writes that down, tears off the page and
      uses it as a coaster.
    zh-hans: "{mentor}问你们的产品是给谁用的。“所有人。”{cofounder}说。她记了下来，撕下那一页，拿去垫杯子。"
  hint:
    en: >-
      A narrow message persuades better and reaches fewer. Is it finding people that holds you back, or what they pay and
      how long they stay?
    zh-hans: 宣传越聚焦，越有说服力，触达的人也越少。拖住你的是找不到人，还是他们付得少、留不久？
  choices:
    - key: wide
      text: {en: Speak to anybody who might buy., zh-hans: 向所有可能购买的人宣传。}
      outcome:
        en: More people come to look. Fewer feel that it was made for them.
        zh-hans: 来看的人多了，觉得这是为自己而做的人少了。
      effects: {reach: 0.16, churn: 0.2, appeal: -0.03}
    - key: narrow
      text: {en: Speak only to those who need you most., zh-hans: 只向最需要你的人宣传。}
      outcome:
        en: Fewer people call, and those who do say "at last".
        zh-hans: 来电的人少了，可打来的都说“总算等到了”。
      effects: {reach: -0.17, appeal: 0.05, churn: -0.15}
    - key: both
      level: 2
      text: {en: Keep a different message for each kind of buyer., zh-hans: 对每类买家各用一套说法。}
      outcome:
        en: It works, as long as somebody keeps all the versions straight.
        zh-hans: 管用，只要有人别把各个版本弄混。
      effects: {overhead: 0.4, focus: 0.3, reach: 0.13}
    - key: prune
      level: 3
      text: {en: Send your worst-suited customers to a rival., zh-hans: 把最不合适的客户介绍给对手。}
      outcome:
        en: It hurts for a week. Then the phone is strangely peaceful.
        zh-hans: 心疼了一个星期。之后电话出奇地清静。
      effects: {customers: -0.16, churn: -0.2, morale: 0.08}

- key: everybody-loves-it
  title: {en: Everybody loves it, zh-hans: 人人都喜欢}
  character: mentor
  concepts: [customer-interviews]
  earliest: 2
  latest: 6
  story:
    en: >-
      "We asked twenty friends whether they would buy it, and they all said yes!" says {cofounder}. {mentor} asks how many
      of them have paid. There is a pause.
    zh-hans: “我们问了二十个朋友会不会买，他们全说会！”{cofounder}说。{mentor}问其中有几个付了钱。一阵沉默。
  hint:
    en: >-
      People are kind about the future and honest about the past. Better evidence costs either time or money: which can
      you spare?
    zh-hans: 人们谈未来时客气，谈过去时诚实。更好的证据要么费时间，要么费钱：你匀得出哪一样？
  choices:
    - key: quote
      text: {en: "Put the praise in an advert, and press on.", zh-hans: 把好评写进广告，继续往前冲。}
      outcome:
        en: The advert draws a crowd. You still do not know what they need.
        zh-hans: 广告引来一群人。你还是不知道他们需要什么。
      effects: {buzz: 0.8, appeal: -0.05}
    - key: strangers
      text:
        en: Ask strangers how they last dealt with the problem.
        zh-hans: 问问陌生人，上一次是怎么应付这个问题的。
      outcome:
        en: They are rude about your favourite feature, and they show you a better one.
        zh-hans: 他们把你最得意的功能贬了一通，又给你指出一个更好的。
      effects: {focus: 0.35, research: 12, insight: 0.4, quality: 0.05}
    - key: agency
      level: 2
      text: {en: Pay a researcher to ask for you., zh-hans: 花钱请调研员替你去问。}
      outcome:
        en: Her report is clear, though you wish that you had seen their faces.
        zh-hans: 她的报告很清楚，只可惜你没亲眼看到那些人的表情。
      effects: {cost: 1.2, research: 16, quality: 0.04}
    - key: deposit
      level: 3
      text: {en: Go back to the friends and ask for a deposit., zh-hans: 回头找那些朋友收定金。}
      outcome:
        en: Three pay. Seventeen explain why not, which is worth more.
        zh-hans: 三个人付了。十七个人解释了为什么不付，这更值钱。
      effects: {cost: -0.4, research: 6, morale: -0.14, focus: 0.1, quality: 0.02}

- key: the-next-region
  title: {en: The next region, zh-hans: 下一个地区}
  character: seller
  concepts: [market-sizing]
  earliest: 5
  latest: 11
  story:
    en: >-
      {seller} has a map. "Millions of people live over there. If just a few of them…" {accountant} asks how many have the
      problem, can pay, and can be reached. He folds the map.
    zh-hans: "{seller}拿来一张地图。“那边住着几百万人，哪怕只有一小部分……”{accountant}问，其中多少人有这个问题、付得起钱、又触达得到。他把地图折了起来。"
  hint:
    en: >-
      Count the buyers whom you can really reach, not the population. A new region must have time to repay what it takes
      to open.
    zh-hans: 要数的是真正能触达的买家，不是人口。新地区得有足够的时间收回开拓成本。
  choices:
    - key: open
      text: {en: Open there now., zh-hans: 现在就去开拓。}
      outcome:
        en: There are buyers, though far fewer than the map promised.
        zh-hans: 买家是有的，只是比地图许诺的少得多。
      effects: {overhead: 0.5, focus: 0.35, reach: 0.09}
      chance: 0.4
      twist: {reach: 0.22}
      twist_outcome:
        en: For once the map was modest. The new region is full of buyers.
        zh-hans: 地图难得谦虚了一回。新地区到处都是买家。
    - key: home
      text: {en: "Stay, and knock on more doors at home.", zh-hans: 留在本地，多敲几扇门。}
      outcome:
        en: There were more doors at home than anybody had counted.
        zh-hans: 本地的门比谁数过的都多。
      effects: {focus: 0.15, reputation: 0.04}
    - key: count
      level: 2
      text:
        en: Count the buyers town by town, then open in the best.
        zh-hans: 逐镇清点买家，再到最好的地方开张。
      outcome:
        en: One town is worth it. You open there, and nowhere else.
        zh-hans: 有一个镇值得去。你只在那里开了张。
      effects: {cost: 1.6, focus: 0.15, research: 10, reach: 0.16}
    - key: agent
      level: 3
      text:
        en: Let a local agent take the risk, for a cut of everything.
        zh-hans: 让当地代理承担风险，所有生意都给他抽成。
      outcome:
        en: He knows every buyer by name, and he knows what that is worth.
        zh-hans: 他叫得出每位买家的名字，也清楚这值多少钱。
      effects: {commission: 0.05, reach: 0.14}

- key: viktor-notices
  title: {en: "{rival} has noticed you", zh-hans: "{rival}注意到你了"}
  character: rival
  concepts: [competition]
  earliest: 6
  story:
    en: >-
      {rival} of {giant} rings to say that he admires your little project, and gets its name wrong. Next week his
      salespeople start calling on your customers.
    zh-hans: "{giant} 的{rival}来电说很欣赏你的小项目，还把名字叫错了。第二周，他的销售员就开始登门拜访你的客户。"
  hint:
    en: You cannot outspend him. Weigh the customers whom you have today against those whom you could still win.
    zh-hans: 拼花钱你拼不过他。在现有的客户和还能争取的客户之间权衡。
  choices:
    - key: defend
      text: {en: Visit your customers before he does., zh-hans: 抢在他前面拜访客户。}
      outcome:
        en: They are touched. Some had not known that you were real people.
        zh-hans: 客户很感动。有些人此前还不知道你们是真人。
      effects: {focus: 0.4, churn: -0.25}
    - key: ignore
      text: {en: "Let him call, and keep winning new ones.", zh-hans: 随他去拜访，你继续争取新客户。}
      outcome:
        en: You lose a few to a free lunch, and keep your stride.
        zh-hans: 有几位被一顿免费午餐拐走了，你的步子没乱。
      effects: {customers: -0.1}
    - key: differ
      level: 2
      text:
        en: Drop what he does well, and be best at what he cannot do.
        zh-hans: 放弃他擅长的，把他做不了的做到最好。
      outcome:
        en: You appeal to fewer people, and he has nothing to offer them.
        zh-hans: 你吸引的人少了，而他对这些人无计可施。
      effects: {reach: -0.14, rivals: -0.1, customers: -0.06}
    - key: compare
      level: 3
      text: {en: "Publish an honest comparison, faults and all.", zh-hans: 发布一份诚实的对比，缺点也照写。}
      outcome:
        en: People like your nerve, though some prefer his column.
        zh-hans: 大家欣赏你的胆量，不过有人更中意他那一栏。
      effects: {customers: -0.12, reputation: 0.13}
      chance: 0.35
      twist: {rivals: 0.32}
      twist_outcome:
        en: He reads it too, and mends every weakness on your list.
        zh-hans: 他也读了，并把你列出的弱点一一补好。

- key: one-sentence
  title: {en: In one sentence, zh-hans: 用一句话说}
  character: journalist
  concepts: [value-proposition]
  earliest: 2
  latest: 8
  story:
    en: >-
      {journalist} has room for one sentence about {company}. {cofounder} has been talking for eleven minutes. She has
      stopped writing, and started drawing a horse.
    zh-hans: "{journalist}的版面只够用一句话介绍 {company}。{cofounder}已经讲了十一分钟。她不再记录，开始画马。"
  hint:
    en: >-
      A promise decides who comes and what they expect. Think of your margin, and of whether the product can keep the
      promise yet.
    zh-hans: 承诺决定了谁会来、来了期待什么。想想你的毛利，以及产品现在能否兑现承诺。
  choices:
    - key: saves
      text: {en: "\"It saves you money.\"", zh-hans: “它帮你省钱。”}
      outcome:
        en: Bargain hunters arrive in numbers, with calculators.
        zh-hans: 图便宜的人成群而来，都带着计算器。
      effects: {reach: 0.12, appeal: -0.06}
    - key: worry
      text: {en: "\"It is one thing less to worry about.\"", zh-hans: “它让你少操一份心。”}
      outcome:
        en: Fewer people ring, and they do not begin by asking the price.
        zh-hans: 来电的人少了，但他们不会开口就问价。
      effects: {reach: -0.09, appeal: 0.04}
    - key: story
      level: 2
      text: {en: "Tell her why you started, and skip the product.", zh-hans: 告诉她你为什么创业，不谈产品。}
      outcome:
        en: It is a lovely piece. For a while, everybody has heard of you.
        zh-hans: 文章写得很动人。有那么一阵子，人人都听说过你。
      effects: {buzz: 1.6, focus: 0.25}
    - key: promise
      level: 3
      text: {en: "\"If it does not help, you get your money back.\"", zh-hans: “没有用就退钱。”}
      outcome:
        en: The promise brings people in, and a few hold you to it.
        zh-hans: 这个承诺招来了顾客，也有几位真来找你兑现。
      effects: {commission: 0.045, reach: 0.09}

# Testing ideas
- key: three-worries
  title: {en: Three worries, zh-hans: 三桩心事}
  character: mentor
  concepts: [riskiest-assumption]
  earliest: 2
  latest: 6
  story:
    en: >-
      {mentor} has gone bankrupt twice and got rich once. "Each time, I tested what was easy to test. What would kill you
      if you were wrong about it?"
    zh-hans: "{mentor}破产过两次，发过一次财。“每一次，我检验的都是容易检验的东西。哪件事要是想错了，会要你的命？”"
  hint:
    en: >-
      You have time to test one thing. Look for the belief that matters most to this business and has the least evidence
      behind it.
    zh-hans: 你的时间只够检验一件事。找出对这门生意最要紧、证据又最少的那个假设。
  choices:
    - key: works
      text: {en: Test whether it works outside this room., zh-hans: 检验它出了这间屋子还管不管用。}
      outcome:
        en: It does not, at first. You are glad that nobody was watching.
        zh-hans: 起初并不管用。幸好没人看见。
      effects: {focus: 0.4, quality: 0.04}
    - key: pays
      text: {en: Test what people will really pay for., zh-hans: 检验人们真正愿意为什么付钱。}
      outcome:
        en: They will pay for something that you had thought was a detail.
        zh-hans: 他们愿意付钱的，是你原以为无关紧要的细节。
      effects: {cost: 1.2, focus: 0.05, research: 8, appeal: 0.03}
    - key: cost
      level: 2
      text: {en: Test whether you can deliver it cheaply enough., zh-hans: 检验你能否以足够低的成本交付。}
      outcome:
        en: You follow one order from start to finish, and find where the money leaks.
        zh-hans: 你从头到尾跟了一张订单，找到了漏钱的地方。
      effects: {cost: 0.4, focus: 0.35, unit_cost: -0.09}
    - key: find
      level: 3
      text: {en: Test whether strangers can be reached at all., zh-hans: 检验到底能不能触达陌生人。}
      outcome:
        en: Two of your three ways of finding buyers find nobody. You drop them.
        zh-hans: 三种找买家的办法里，有两种一个人也找不到。你把它们停了。
      effects: {cost: 1.4, focus: 0.1, reach: 0.08}

- key: not-ready
  title: {en: It is not ready, zh-hans: 还没准备好}
  character: engineer
  concepts: [minimum-viable-product]
  earliest: 2
  latest: 6
  story:
    en: >-
      {engineer} has a list of forty things that are wrong with the next version. {cofounder} wants to show it on Monday.
      They are now speaking only through you.
    zh-hans: "{engineer}列出了下个版本的四十个毛病。{cofounder}想周一就拿出去。两人现在只通过你传话。"
  hint:
    en: >-
      An early version is for learning. Weigh what real use would teach you against what a rough first impression costs.
    zh-hans: 早期版本是用来学习的。权衡真实使用能教给你什么，以及粗糙的第一印象要付出什么代价。
  choices:
    - key: polish
      text: {en: Let her work through the list first., zh-hans: 让她先把清单上的问题改完。}
      outcome:
        en: It is lovely, and late. Nobody notices thirty of the forty.
        zh-hans: 很精致，也很迟。四十处里有三十处没人注意到。
      effects: {focus: 0.35, cost: 0.9, quality: 0.05}
    - key: ship
      text: {en: "Show it on Monday, rough as it is.", zh-hans: 粗糙就粗糙，周一就拿出去。}
      outcome:
        en: People grumble, about things that were not on her list at all.
        zh-hans: 大家抱怨的事，根本不在她的清单上。
      effects: {reputation: -0.19, insight: 0.6, research: 6, quality: 0.02}
    - key: by-hand
      level: 2
      text:
        en: Offer it to a few people, and do the missing parts by hand.
        zh-hans: 先给少数人用，缺的部分靠人工补。
      outcome:
        en: You work every evening, and learn exactly which parts matter.
        zh-hans: 你每晚都在干活，也彻底弄清了哪些部分重要。
      effects: {morale: -0.25, focus: 0.2, insight: 0.6, quality: 0.04}
    - key: cut
      level: 3
      text: {en: Cut it down to the one thing that works well., zh-hans: 砍到只剩最好用的那一项。}
      outcome:
        en: It does less, so it is worth less, but it does not break.
        zh-hans: 功能少了，价值也低了，但它不出故障。
      effects: {quality: 0.07, appeal: -0.07}

- key: nine-against-six
  title: {en: Nine against six, zh-hans: 九比六}
  character: cofounder
  concepts: [experiment-design]
  earliest: 4
  latest: 11
  story:
    en: >-
      {cofounder} tried a new sales pitch on Friday, and nine people bought. On Monday the old one sold six. He has made a
      graph, and he wants to change everything.
    zh-hans: "{cofounder}周五试了一套新的推销说辞，九个人买了。周一用旧说辞卖了六份。他画了一张图，想把一切都改掉。"
  hint:
    en: >-
      Small numbers on different days prove little. A fair test costs something, and is worth it only if there is time to
      use the answer.
    zh-hans: 不同日子里的小数字说明不了什么。公平的检验有成本，来得及用上结论才值得做。
  choices:
    - key: switch
      text: {en: Switch to the new pitch everywhere., zh-hans: 全面改用新说辞。}
      outcome:
        en: It was the Friday that did it. The new pitch is slightly worse.
        zh-hans: 起作用的其实是周五。新说辞还略差一点。
      effects: {reach: -0.1, morale: 0.04}
      chance: 0.45
      twist: {reach: 0.22}
      twist_outcome:
        en: "He was lucky, and so are you: the new pitch really is better."
        zh-hans: 他运气好，你也是：新说辞确实更好。
    - key: test
      text:
        en: Run both side by side, and toss a coin for who hears which.
        zh-hans: 两套同时用，抛硬币决定谁听哪一套。
      outcome:
        en: There is no difference. It is dull, and good to know.
        zh-hans: 没有差别。很无趣，但知道了总是好的。
      effects: {focus: 0.2, research: 4}
      chance: 0.45
      twist: {reach: 0.12}
      twist_outcome:
        en: The new pitch wins fairly. {cofounder} frames the graph.
        zh-hans: 新说辞赢得堂堂正正。{cofounder}把那张图裱了起来。
    - key: buy
      level: 2
      text:
        en: Pay for a large test that answers within a week.
        zh-hans: 花钱做一次大规模测试，一周内出结果。
      outcome:
        en: No difference, and you have lost no time in finding out.
        zh-hans: 没有差别，而且你没耽误时间就弄清了。
      effects: {cost: 0.7, research: 4}
      chance: 0.45
      twist: {reach: 0.12}
      twist_outcome:
        en: The new pitch wins clearly, and you have lost no time.
        zh-hans: 新说辞明显胜出，你也没耽误时间。
    - key: keep
      level: 3
      text: {en: "Keep the old pitch, and practise it.", zh-hans: 沿用旧说辞，多加练习。}
      outcome:
        en: It sounds fresher for a while. {cofounder} keeps the graph in his wallet.
        zh-hans: 有一阵子听着新鲜了些。{cofounder}把那张图收在钱包里。
      effects: {reputation: 0.08, morale: -0.04}

- key: the-leaky-funnel
  title: {en: "Where do they all go?", zh-hans: 人都去哪儿了？}
  character: seller
  concepts: [conversion-funnels]
  earliest: 4
  latest: 11
  story:
    en: >-
      {seller} has been counting. Many people hear of you, some ask questions, and then most vanish just before paying.
      "Like my cousins after a dinner," he says.
    zh-hans: "{seller}一直在数。很多人听说了你，一些人来咨询，然后大多数在付款前一刻消失了。“就像我那些表兄弟吃完饭的时候。”他说。"
  hint:
    en: >-
      A fix at one step helps everybody who passes through it later. Compare that with simply pouring more in, at your
      present size.
    zh-hans: 修好一个环节，之后经过它的每个人都受益。按你现在的规模，把这同单纯往里多灌人比一比。
  choices:
    - key: pour
      text: {en: "Tell more people, with a cheap block of adverts.", zh-hans: 买一批便宜广告，让更多人知道。}
      outcome:
        en: More come in at the top, and a few more drip out at the bottom.
        zh-hans: 上面进来的多了，下面也多滴出来几个。
      effects: {cost: 1.6, buzz: 2}
    - key: mend
      text: {en: "Rebuild the last step, where they vanish.", zh-hans: 重做人们消失的最后一步。}
      outcome:
        en: The form asked for a fax number. It no longer does.
        zh-hans: 表单原来要填传真号码。现在不用了。
      effects: {focus: 0.4, cost: 1, reach: 0.18}
    - key: ring
      level: 2
      text: {en: Ring each person who gives up this quarter., zh-hans: 给本季度每个中途放弃的人打电话。}
      outcome:
        en: Many had only been interrupted. You are hoarse, but they buy.
        zh-hans: 很多人只是被别的事打断了。你嗓子哑了，但他们买了。
      effects: {morale: -0.14, focus: 0.1, reputation: 0.17}
    - key: trial
      level: 3
      text: {en: Let everybody try it before paying., zh-hans: 让所有人先试后付。}
      outcome:
        en: Far more say yes, and some of them never pay.
        zh-hans: 答应的人多得多，其中有些再也没付钱。
      effects: {commission: 0.045, reach: 0.16}

- key: used-wrongly
  title: {en: They are using it wrongly, zh-hans: 他们用错了}
  character: customer
  concepts: [pivoting]
  earliest: 5
  latest: 10
  story:
    en: >-
      {customer} writes, in a numbered list, that he ignores your main feature. So do his friends. But they love a small
      one that {engineer} added on a wet afternoon.
    zh-hans: "{customer}来信逐条说明，他从不用你的主打功能，他的朋友们也不用。但他们很喜欢{engineer}在一个下雨的午后加上的小功能。"
  hint:
    en: >-
      A change of course gives up some of what you have for something that may be larger. How much is there to lose, and
      how long to gain?
    zh-hans: 改变方向，是放弃一部分已有的，去换可能更大的。你会失去多少，又还有多少时间去收获？
  choices:
    - key: stay
      text: {en: "Hold your course, and thank him.", zh-hans: 坚持方向，向他道谢。}
      outcome:
        en: He sends a second list. You improve two things on it.
        zh-hans: 他又寄来一份清单。你改进了其中两项。
      effects: {quality: 0.01}
    - key: turn
      text: {en: Rebuild the product around the small feature., zh-hans: 围绕那个小功能重做产品。}
      outcome:
        en: Some old customers leave. The new ones explain it to each other.
        zh-hans: 一些老客户走了。新客户们互相讲解怎么用。
      effects: {customers: -0.35, quality: -0.02, appeal: 0.04, churn: -0.15}
    - key: both
      level: 2
      text: {en: "Keep the old version, and sell the new one beside it.", zh-hans: 保留旧版，同时销售新版。}
      outcome:
        en: Two products need two of everything, including arguments.
        zh-hans: 两个产品什么都要双份，包括争吵。
      effects: {overhead: 0.45, focus: 0.35, reach: 0.13}
    - key: trial
      level: 3
      text:
        en: Offer the new version to a few, and turn only if they pay.
        zh-hans: 把新版给少数人用，他们肯付钱才转型。
      outcome:
        en: It was only {customer} and his friends. You stay as you are.
        zh-hans: 原来只有{customer}和他的朋友们要。你维持原样。
      effects: {focus: 0.2, research: 8}
      chance: 0.5
      twist: {appeal: 0.08, customers: -0.11}
      twist_outcome:
        en: They pay gladly, and you make the turn with your eyes open.
        zh-hans: 他们欣然付款，你心中有数地转了型。

# Business models and pricing
- key: somebody-else-pays
  title: {en: Somebody else could pay, zh-hans: 可以让别人付钱}
  character: seller
  concepts: [business-model, revenue-models]
  earliest: 4
  latest: 10
  story:
    en: >-
      An insurance company would pay to put its name on everything that you send out. {seller} has done the sums on a
      napkin. "It is free money," he says. "Nearly."
    zh-hans: 一家保险公司愿意付钱，在你发出的所有东西上印它的名字。{seller}在餐巾纸上算过了。“这是白捡的钱，”他说，“差不多是。”
  hint:
    en: >-
      A second payer changes what the first one gets. Compare a fixed sum with what a small loss on every sale comes to as
      you grow.
    zh-hans: 有了第二个付款方，第一个付款方得到的东西就变了。把一笔固定收入，同规模扩大后每单一点小损失的总和比一比。
  choices:
    - key: sponsor
      text:
        en: Take a fee every quarter, and carry their name.
        zh-hans: 每季度收一笔费用，印上他们的名字。
      outcome:
        en: The money is regular. So are the questions about whether you sell insurance.
        zh-hans: 钱按时来。“你们是不是卖保险的”这个问题也按时来。
      effects: {overhead: -0.6, appeal: -0.07}
    - key: refuse
      text: {en: Go on earning from customers alone., zh-hans: 继续只赚客户的钱。}
      outcome:
        en: "{seller} uses the napkin for its proper purpose."
        zh-hans: "{seller}让那张餐巾纸回归了本职。"
    - key: once
      level: 2
      text: {en: Sell them a single campaign., zh-hans: 只卖给他们一次推广活动。}
      outcome:
        en: It is everywhere for a month, and then people begin to forget.
        zh-hans: 铺天盖地了一个月，然后人们渐渐忘了。
      effects: {cost: -1.2, reputation: -0.06}
    - key: swap
      level: 3
      text:
        en: Ask for no money, but for a mention to all their clients.
        zh-hans: 不要钱，只请他们向所有客户提一提你。
      outcome:
        en: Their clients come to look, and find you a little less special.
        zh-hans: 他们的客户过来看了看，觉得你没那么特别了。
      effects: {reach: 0.12, appeal: -0.05}

- key: the-middleman
  title: {en: The man who knows everybody, zh-hans: 谁都认识的人}
  character: seller
  concepts: [channels]
  earliest: 3
  latest: 9
  story:
    en: >-
      {seller}'s uncle has sold things to your kind of customer for thirty years. He would add you to his catalogue,
      between the mops and the fire alarms.
    zh-hans: "{seller}的叔叔向你这类客户卖了三十年东西。他愿意把你加进产品目录，排在拖把和火警器之间。"
  hint:
    en: >-
      A middleman brings reach at once and takes a cut for ever. Your own channel costs money first. Look at your margin
      and your cash.
    zh-hans: 中间商立刻带来客源，也永远抽成。自建渠道得先花钱。看看你的毛利和现金。
  choices:
    - key: uncle
      text: {en: Go into the catalogue., zh-hans: 进他的目录。}
      outcome:
        en: Enquiries come from places that you cannot find on a map.
        zh-hans: 询价来自你在地图上都找不到的地方。
      effects: {reach: 0.13, commission: 0.055}
    - key: own
      text: {en: Build a way of selling that is your own., zh-hans: 建立自己的销售渠道。}
      outcome:
        en: It is slow and dear, and every customer knows your name.
        zh-hans: 又慢又贵，但每位客户都知道你的名字。
      effects: {cost: 1.6, focus: 0.25, reach: 0.12}
    - key: list
      level: 2
      text: {en: Pay him once for a round of introductions., zh-hans: 付他一笔钱，请他引荐一圈。}
      outcome:
        en: He takes you to eleven lunches. Some of them were worth eating.
        zh-hans: 他带你赴了十一场饭局，有几顿还算没白吃。
      effects: {cost: 1, buzz: 1.8}
    - key: sole
      level: 3
      text: {en: "Make him your only agent, for a smaller cut.", zh-hans: 让他做独家代理，抽成低一些。}
      outcome:
        en: He works hard for you, and you slowly lose touch with your buyers.
        zh-hans: 他为你尽心尽力，你却渐渐和买家生疏了。
      effects: {reach: 0.22, commission: 0.025, churn: 0.3, quality: -0.03}

- key: dancing-with-a-giant
  title: {en: Dancing with a giant, zh-hans: 与巨人共舞}
  character: rival
  concepts: [partnerships]
  earliest: 6
  story:
    en: >-
      {rival} has learnt your company's name at last, and proposes a partnership. {giant} would recommend you to its
      customers. His contract is thicker than your business plan.
    zh-hans: "{rival}终于记住了你公司的名字，并提议合作。{giant} 会向它的客户推荐你。他的合同比你的商业计划书还厚。"
  hint:
    en: >-
      Ask what each side gets, and what he can do with it afterwards. A say that you sign away stays lost, however few
      turns remain.
    zh-hans: 想想双方各得到什么，他之后又能拿它做什么。话语权一旦签出去就收不回来，哪怕只剩几个回合。
  choices:
    - key: sign
      text: {en: "Sign, and give him a say in your plans.", zh-hans: 签约，让他对你的计划有发言权。}
      outcome: {en: Customers pour in. So do his comments., zh-hans: 客户蜂拥而至。他的意见也是。}
      effects: {reach: 0.15, reputation: 0.1, veto: 0.14}
    - key: refuse
      text: {en: Stay independent., zh-hans: 保持独立。}
      outcome:
        en: He says that he respects that, and doubles his advertising.
        zh-hans: 他说他尊重你的决定，然后把广告翻了一倍。
      effects: {rivals: 0.06, morale: 0.04}
    - key: pilot
      level: 2
      text: {en: "Run one joint campaign, with no promises.", zh-hans: 联合推广一次，不作任何承诺。}
      outcome:
        en: It goes well. His engineers ask a great many questions.
        zh-hans: 很顺利。他的工程师问了许许多多问题。
      effects: {reputation: 0.21, rivals: 0.16, focus: 0.1}
    - key: cut
      level: 3
      text: {en: Offer him a cut of your sales in place of a say., zh-hans: 给他销售提成，不给发言权。}
      outcome:
        en: He takes the money and leaves you alone, which suits you both.
        zh-hans: 他拿了钱，不来管你，双方都满意。
      effects: {reach: 0.16, commission: 0.07}

- key: own-or-rent
  title: {en: Own it or rent it, zh-hans: 自己干还是花钱请人}
  character: accountant
  concepts: [cost-structure, break-even]
  earliest: 3
  latest: 9
  story:
    en: >-
      {accountant} has uncapped her red pen. "You pay other people for every order that you deliver. You could do it
      yourselves, and pay the same in a good month as in a bad one."
    zh-hans: "{accountant}拔下了红笔的笔帽。“你每交付一单都要付钱给别人。其实可以自己干，那样旺月淡月花的钱都一样。”"
  hint:
    en: >-
      A fixed cost raises the sales that you need to break even, and rewards you beyond them. How much do you sell, and
      how soon will that grow?
    zh-hans: 固定成本会抬高盈亏平衡所需的销量，超过之后则给你回报。你现在卖多少，多快能增长？
  choices:
    - key: lease
      text: {en: "Lease the equipment, and do the work yourselves.", zh-hans: 租设备，自己干。}
      outcome:
        en: Each sale costs less. The lease arrives on the first of the month, like a cat.
        zh-hans: 每单成本降了。租金账单每月一号准时上门，像只猫。
      effects: {overhead: 0.8, unit_cost: -0.07}
    - key: stay
      text: {en: Keep paying by the order., zh-hans: 继续按单付费。}
      outcome:
        en: It is dear when you are busy, and free when you are not.
        zh-hans: 忙的时候很贵，闲的时候不花钱。
    - key: out
      level: 2
      text:
        en: Hand over even more, and move somewhere smaller.
        zh-hans: 把更多的活包出去，搬到更小的地方。
      outcome:
        en: The rent falls. {cofounder}'s desk is now also the kitchen.
        zh-hans: 房租降了。{cofounder}的办公桌现在兼作厨房。
      effects: {overhead: -0.3, unit_cost: 0.13}
    - key: used
      level: 3
      text: {en: Buy second-hand equipment outright., zh-hans: 直接买下二手设备。}
      outcome: {en: "It hums along, and it is yours.", zh-hans: 它嗡嗡地转着，而且是你的。}
      effects: {cost: 1.4, unit_cost: -0.08}
      chance: 0.3
      twist: {cost: 0.6, focus: 0.25}
      twist_outcome:
        en: It works, after {engineer} has spent three weeks lying under it.
        zh-hans: "{engineer}在它底下躺了三个星期之后，它能用了。"

- key: opening-offer
  title: {en: The opening offer, zh-hans: 开业优惠}
  character: seller
  concepts: [pricing]
  earliest: 2
  latest: 5
  story:
    en: >-
      {seller} wants a special offer to get people talking. "Cheap at first, and dearer later. Nobody remembers a price."
      {accountant} still remembers what her first bicycle cost.
    zh-hans: "{seller}想搞个特价，制造话题。“先便宜，以后再涨。没人记得价格。”{accountant}至今记得她第一辆自行车多少钱。"
  hint:
    en: >-
      The first price that people see tells them what the thing is worth. Weigh a quick start against a little less on
      every later sale.
    zh-hans: 人们看到的第一个价格，告诉他们这东西值多少。在快速起步和今后每单少赚一点之间权衡。
  choices:
    - key: discount
      text: {en: Shout about a big opening discount., zh-hans: 大力宣传开业大折扣。}
      outcome:
        en: People come running, and ever after call your real price "the high one".
        zh-hans: 人们闻风而来，从此管你的正常价叫“那个高价”。
      effects: {buzz: 1.5, appeal: -0.04}
    - key: full
      text: {en: "Charge the full price, and explain why it is worth it.", zh-hans: 按原价卖，讲清为什么值。}
      outcome:
        en: It is a quieter start, with nobody waiting for the next sale.
        zh-hans: 起步冷清些，但没人等着下次打折。
      effects: {reputation: -0.12, appeal: 0.03}
    - key: gift
      level: 2
      text: {en: "Keep the price, and add a gift for early buyers.", zh-hans: 价格不变，给早期买家送赠品。}
      outcome:
        en: The gifts cost you something. The price keeps its dignity.
        zh-hans: 赠品花了些钱。价格保住了体面。
      effects: {cost: 1.4, reputation: 0.16}
    - key: anchor
      level: 3
      text:
        en: Put a luxury version beside it, to make it look reasonable.
        zh-hans: 在旁边放一个豪华版，显得它很实惠。
      outcome:
        en: Almost nobody buys the luxury one. It does its job by standing there.
        zh-hans: 豪华版几乎没人买。它站在那里就算尽职了。
      effects: {focus: 0.3, cost: 0.5, appeal: 0.04}

- key: good-better-best
  title: {en: One price for all, zh-hans: 人人一个价}
  character: accountant
  concepts: [pricing]
  earliest: 5
  latest: 10
  story:
    en: >-
      "Some of your customers would pay far more," says {accountant}, "and some people walk away at any price. You charge
      them all the same. It is very fair, and it keeps me awake."
    zh-hans: “有些客户愿意多付很多，”{accountant}说，“有些人不管什么价都掉头就走。你却收他们一样的钱。这很公平，也让我睡不着觉。”
  hint:
    en: >-
      Different buyers value you differently. Ask whether you need more buyers or more from each, and what the extra work
      would cost.
    zh-hans: 你在不同买家眼里价值不同。想想你需要的是更多买家，还是每人多付一些，额外的工作又要花多少。
  choices:
    - key: basic
      text: {en: "Add a cheap, basic version.", zh-hans: 增加便宜的基础版。}
      outcome:
        en: New people come in. A few old ones discover that basic is enough.
        zh-hans: 来了新客户。几位老客户发现基础版就够用了。
      effects: {reach: 0.15, commission: 0.085}
    - key: premium
      text: {en: Add a dear version with personal service., zh-hans: 增加带专人服务的高价版。}
      outcome:
        en: The keenest pay up, and then they ring you at weekends.
        zh-hans: 最热心的客户掏了钱，然后在周末给你打电话。
      effects: {appeal: 0.05, overhead: 0.3, morale: -0.11}
    - key: one
      level: 2
      text: {en: Keep one price that anybody can understand., zh-hans: 坚持一个谁都看得懂的价格。}
      outcome:
        en: Your price list still fits on a stamp, and people like that.
        zh-hans: 你的价目表仍然一张邮票就写得下，大家喜欢这样。
      effects: {reputation: 0.04}
    - key: haggle
      level: 3
      text:
        en: Stop publishing prices, and quote each buyer separately.
        zh-hans: 不再公开价格，给每位买家单独报价。
      outcome:
        en: You get more from each deal, and each takes longer.
        zh-hans: 每单赚得更多，也谈得更久。
      effects: {appeal: 0.09, reach: -0.11}
      chance: 0.3
      twist: {customers: -0.14}
      twist_outcome:
        en: Two customers compare their bills at a wedding.
        zh-hans: 两位客户在婚宴上对了对账单。

- key: cheaper-next-door
  title: {en: Cheaper next door, zh-hans: 隔壁更便宜}
  character: customer
  concepts: [pricing]
  earliest: 7
  story:
    en: >-
      {customer} has brought {discounter}'s leaflet, with the price circled three times. "I do not want to leave," he
      says. "I only want you to know that I could."
    zh-hans: "{customer}带来了 {discounter} 的传单，价格上画了三个圈。“我不想走，”他说，“我只是想让你知道，我可以走。”"
  hint:
    en: >-
      A discount goes to everybody, including those who would have stayed. Compare what it costs on all sales with the
      customers whom it keeps.
    zh-hans: 折扣人人有份，包括本来就不会走的人。把它在全部销售上的代价，同它留住的客户比一比。
  choices:
    - key: match
      text: {en: Give everybody a lasting loyalty discount., zh-hans: 给所有人长期的老客户折扣。}
      outcome:
        en: Nobody leaves. Most of them were never going to.
        zh-hans: 没有人走。其中大多数本来也没打算走。
      effects: {commission: 0.06, churn: -0.05}
    - key: hold
      text: {en: "Hold your price, and let the bargain hunters go.", zh-hans: 坚持价格，让图便宜的人走。}
      outcome:
        en: Some go. {customer} stays, and keeps the leaflet on his fridge.
        zh-hans: 走了一些人。{customer}留下了，把传单贴在冰箱上。
      effects: {customers: -0.07}
    - key: prove
      level: 2
      text: {en: Show each customer what you are worth to them., zh-hans: 向每位客户说明你给他带来多少价值。}
      outcome:
        en: It takes weeks. Several had no idea, and say so to their friends.
        zh-hans: 花了几个星期。好几位原先毫不知情，还把这事告诉了朋友。
      effects: {focus: 0.3, customers: -0.04, appeal: 0.03}
    - key: quiet
      level: 3
      text: {en: Give a voucher only to those who threaten to leave., zh-hans: 只给扬言要走的人发优惠券。}
      outcome: {en: "It is cheap, and it works.", zh-hans: 花钱少，也管用。}
      effects: {refund: 0.05, customers: -0.02}
      chance: 0.45
      twist: {appeal: -0.04}
      twist_outcome:
        en: Word gets round, and now everybody threatens to leave.
        zh-hans: 消息传开，现在人人都扬言要走。

# Unit economics
- key: the-huge-order
  title: {en: The huge order, zh-hans: 超大订单}
  character: seller
  concepts: [contribution-margin]
  earliest: 6
  story:
    en: >-
      {seller} bursts in. A buyer wants a huge one-off order at a low price. {accountant} says that it is below your full
      cost, but above what the extra sales would cost you.
    zh-hans: "{seller}冲了进来。有位买家想低价下一笔一次性的大单。{accountant}说，这个价低于完全成本，但高于多做这些所增加的成本。"
  hint:
    en: >-
      The rent is paid either way, so look at what the order adds. Then count what it pushes aside, and whether you need
      the cash.
    zh-hans: 房租反正都要付，所以要看这笔订单增加了什么。再算算它挤掉了什么，以及你是否需要这笔现金。
  choices:
    - key: take
      text: {en: Take all of it., zh-hans: 全部接下。}
      outcome:
        en: It leaves money over. Your regular customers wait, and notice.
        zh-hans: 有赚头。老客户只好等着，也都看在眼里。
      effects: {cost: -3, refund: -0.25, focus: 0.35}
    - key: refuse
      text: {en: "Turn it down, and look after your regulars.", zh-hans: 推掉，照顾好老客户。}
      outcome:
        en: "{seller} lies on the floor for a while. The regulars are well served."
        zh-hans: "{seller}在地板上躺了一会儿。老客户得到了周到的服务。"
      effects: {churn: -0.05}
    - key: nights
      level: 2
      text: {en: "Take it, and do the work at night.", zh-hans: 接下来，夜里赶工。}
      outcome:
        en: Nobody else has to wait. {cofounder} falls asleep in his soup.
        zh-hans: 别人都不用等。{cofounder}喝着汤就睡着了。
      effects: {cost: -3.2, refund: -0.15, morale: -0.25}
    - key: public
      level: 3
      text:
        en: Take it, and let them tell the world about the deal.
        zh-hans: 接下来，并允许对方公开宣传这笔交易。
      outcome:
        en: Their name impresses everybody. So, sadly, does their price.
        zh-hans: 他们的名气让人印象深刻。可惜他们拿到的价格也是。
      effects: {cost: -1.6, focus: 0.2, reputation: 0.16, appeal: -0.05}

- key: famous-for-a-day
  title: {en: Famous for a day, zh-hans: 一日成名}
  character: journalist
  concepts: [acquisition-cost]
  earliest: 3
  latest: 9
  story:
    en: >-
      {journalist} knows a radio star who will praise anything, warmly, for a fee. "He has a huge audience," she says. "I
      could not tell you who they are."
    zh-hans: "{journalist}认识一位电台名嘴，只要给钱，什么都能热情地夸。“他的听众多极了，”她说，“至于都是些什么人，我可说不上来。”"
  hint:
    en: >-
      Divide what you pay by the customers whom it brings, and compare that with your usual marketing. Is the product
      ready for a crowd?
    zh-hans: 用花的钱除以带来的客户数，再同平时的营销比一比。产品准备好迎接人潮了吗？
  choices:
    - key: fee
      text: {en: Pay his fee., zh-hans: 付他这笔钱。}
      outcome:
        en: He praises you between a mattress and a cough sweet. Some people ring.
        zh-hans: 他在床垫和润喉糖之间夸了你。有些人打来了电话。
      effects: {cost: 1.4, buzz: 2}
      chance: 0.35
      twist: {buzz: 2.2}
      twist_outcome:
        en: He really likes it, and will not stop talking about it.
        zh-hans: 他是真喜欢，说起来就没完。
    - key: doors
      text: {en: Spend the time on meeting buyers yourselves., zh-hans: 把时间用来亲自见买家。}
      outcome: {en: It costs only shoes and weeks., zh-hans: 只费鞋，外加几个星期。}
      effects: {focus: 0.15, buzz: 0.8}
    - key: cut
      level: 2
      text: {en: Offer him a cut of your sales in place of a fee., zh-hans: 不付费用，给他销售提成。}
      outcome:
        en: He mentions you every week. You will be paying him when he is old.
        zh-hans: 他每周都提到你。等他老了，你还在给他付钱。
      effects: {commission: 0.06, buzz: 1.7, reach: 0.1}
    - key: measure
      level: 3
      text: {en: First find out which of your adverts ever worked., zh-hans: 先查清你的哪些广告起过作用。}
      outcome:
        en: Most of your buyers came from the cheapest one. You do more of that.
        zh-hans: 大多数买家来自最便宜的那一则。你加大了它的投放。
      effects: {cost: 0.6, focus: 0.2, reach: 0.08}

- key: the-quiet-goodbye
  title: {en: The quiet goodbye, zh-hans: 不辞而别}
  character: customer
  concepts: [churn]
  earliest: 6
  story:
    en: >-
      {customer} mentions that his neighbour has given up on you. She never complained. You look through the list, and
      find that she has plenty of company.
    zh-hans: "{customer}提到，他的邻居已经不用你的产品了。她从没抱怨过。你翻了翻名单，发现像她这样的人还真不少。"
  hint:
    en: >-
      Winning people back works once, and mending the cause works every quarter. How many customers have you, and how many
      quarters?
    zh-hans: 把人请回来只管一次，消除原因则每个季度都管用。你有多少客户，还剩多少季度？
  choices:
    - key: win-back
      text: {en: Tempt the leavers back with a gift., zh-hans: 用礼物把离开的人请回来。}
      outcome:
        en: Many return. Whatever drove them out is still there.
        zh-hans: 很多人回来了。当初赶走他们的东西还在。
      effects: {refund: 0.2, customers: 0.19, churn: 0.1}
    - key: cause
      text: {en: "Ask them why they left, and mend it.", zh-hans: 问他们为什么离开，然后改掉。}
      outcome:
        en: They got lost in the first week. Now somebody shows them round.
        zh-hans: 他们第一周就摸不着门道。现在有人带他们上手了。
      effects: {focus: 0.4, churn: -0.25, quality: 0.01}
    - key: replace
      level: 2
      text: {en: "Let them go, and chase new ones.", zh-hans: 随他们去，争取新客户。}
      outcome:
        en: New faces arrive at the front door, and you avoid looking at the back.
        zh-hans: 前门来了新面孔，你尽量不去看后门。
      effects: {cost: 1.1, reputation: 0.12}
    - key: early
      level: 3
      text: {en: Pay somebody to ring anybody who goes quiet., zh-hans: 雇人给每个没了动静的客户打电话。}
      outcome:
        en: A friendly voice at the right moment keeps a surprising number.
        zh-hans: 恰逢其时的一声问候，留住的人多得出奇。
      effects: {overhead: 0.7, commission: 0.015, churn: -0.3}

- key: what-a-customer-is-worth
  title: {en: "What is a customer worth?", zh-hans: 一位客户值多少？}
  character: accountant
  concepts: [lifetime-value]
  earliest: 5
  latest: 11
  story:
    en: >-
      {accountant} has worked out what a customer brings in over the years, and how long you wait for it. She has
      underlined the second number. {seller} has seen only the first.
    zh-hans: "{accountant}算出了一位客户多年下来能带来多少钱，以及你要等多久。她在第二个数字下面画了线。{seller}只看见了第一个。"
  hint:
    en: >-
      A customer is worth her margin for as long as she stays. Check that the money comes back before the cash, or the
      game, runs out.
    zh-hans: 客户的价值，是她留下期间贡献的全部毛利。确认这笔钱能在现金用完或对局结束之前回来。
  choices:
    - key: welcome
      text: {en: Pay for a generous welcome gift., zh-hans: 花钱准备一份丰厚的见面礼。}
      outcome:
        en: They come for the gift. Some of them leave with it, too.
        zh-hans: 他们冲着礼物来。有些人也带着礼物走了。
      effects: {cost: 1.4, reputation: 0.19, churn: 0.1}
    - key: loyalty
      text: {en: Reward customers for every year that they stay., zh-hans: 客户每多留一年就给奖励。}
      outcome:
        en: "{customer} reaches silver, and asks what he must do for gold."
        zh-hans: "{customer}升到了银卡，来问怎样才能升金卡。"
      effects: {commission: 0.045, churn: -0.3}
    - key: extras
      level: 2
      text: {en: Sell more to the customers whom you have., zh-hans: 向现有客户多卖一些。}
      outcome:
        en: They buy the extras. Meanwhile nobody is out finding new ones.
        zh-hans: 他们买了附加产品。这期间没人出去找新客户。
      effects: {appeal: 0.03, reputation: -0.14}
    - key: upfront
      level: 3
      text: {en: Give a discount to those who pay well ahead., zh-hans: 给提前很久付款的人打折。}
      outcome:
        en: The cash arrives now, and the discount stays for good.
        zh-hans: 现金马上到账，折扣永远留下。
      effects: {refund: -0.45, commission: 0.035, churn: -0.15}

# Managing cash
- key: rich-on-paper
  title: {en: Rich on paper, zh-hans: 纸面富贵}
  character: accountant
  concepts: [profit-and-cash, working-capital]
  earliest: 5
  latest: 11
  story:
    en: >-
      Buyers say that they would order more if they could pay later. "Your profit would look lovely," says {accountant}.
      "Have you ever tried to pay the rent with a lovely profit?"
    zh-hans: 买家说，要是能晚点付款，他们会多订一些。“你的利润会很好看，”{accountant}说，“你试过用好看的利润交房租吗？”
  hint:
    en: A sale on credit is a loan that you make. The faster you grow, the more cash it ties up. Can you carry that?
    zh-hans: 赊销就是你放出去的贷款。增长越快，占用的现金越多。你扛得住吗？
  choices:
    - key: credit
      text: {en: Let them pay later., zh-hans: 允许他们晚付。}
      outcome:
        en: Orders rise. The bank account has not heard the good news yet.
        zh-hans: 订单涨了。银行账户还没听到这个好消息。
      effects: {late: 0.2, reach: 0.12}
    - key: cash
      text: {en: Keep your terms as they are., zh-hans: 付款条件不变。}
      outcome: {en: Some buyers go elsewhere to owe money., zh-hans: 有些买家到别处欠钱去了。}
      effects: {reputation: -0.03}
    - key: factor
      level: 2
      text:
        en: Offer credit, and sell the invoices to {banker}.
        zh-hans: 允许赊账，把应收账款卖给{banker}。
      outcome:
        en: He pays at once, and keeps a slice of everything for his trouble.
        zh-hans: 他立刻付款，每笔都留一份辛苦费。
      effects: {commission: 0.055, reach: 0.18}
    - key: few
      level: 3
      text: {en: Offer credit only to buyers whom you have checked., zh-hans: 只对审查过的买家赊账。}
      outcome:
        en: The checking is dull. The ones who pass are worth having.
        zh-hans: 审查很枯燥。通过的都是好客户。
      effects: {late: 0.08, reach: 0.11, focus: 0.2}

- key: a-real-office
  title: {en: A real office, zh-hans: 像样的办公室}
  character: cofounder
  concepts: [runway]
  earliest: 2
  latest: 6
  story:
    en: >-
      {cofounder} has found an office with windows. Your present one has a washing machine in it. "People would take us
      seriously," he says, over the spin cycle.
    zh-hans: "{cofounder}找到一间有窗户的办公室。你们现在这间里有台洗衣机。“别人会把我们当回事的。”他在甩干声中喊道。"
  hint:
    en: >-
      Divide your cash by what you lose each quarter, with and without the rent. Will the money last until sales can carry
      you?
    zh-hans: 用现金除以每季度的亏损，算上租金和不算租金各算一次。钱能撑到销售养得活你的时候吗？
  choices:
    - key: lease
      text: {en: Sign the lease., zh-hans: 签下租约。}
      outcome: {en: "Visitors are impressed, and so is the landlord.", zh-hans: 访客很满意，房东也是。}
      effects: {overhead: 0.6, morale: 0.18, reach: 0.1}
    - key: stay
      text: {en: Stay with the washing machine., zh-hans: 继续和洗衣机做伴。}
      outcome:
        en: You learn to make important calls during the rinse.
        zh-hans: 你学会了趁漂洗的时候打重要电话。
      effects: {morale: -0.05}
    - key: home
      level: 2
      text:
        en: Give up even this room, and work from your kitchens.
        zh-hans: 连这间也退掉，各自在厨房办公。
      outcome:
        en: The money lasts longer. So does every misunderstanding.
        zh-hans: 钱撑得更久了。每场误会也是。
      effects: {overhead: -0.25, morale: -0.17, reach: -0.06}
    - key: ahead
      level: 3
      text: {en: Pay once for desks in a shared office., zh-hans: 一次付清，在共享办公室租几个工位。}
      outcome:
        en: There are windows, and neighbours who know people. The cash is gone, though.
        zh-hans: 有窗户，还有人脉很广的邻居。只是现金没了。
      effects: {cost: 1.6, morale: 0.12, reach: 0.05}

- key: the-date-in-red
  title: {en: The date in red, zh-hans: 标红的日子}
  character: accountant
  concepts: [runway]
  earliest: 4
  latest: 9
  story:
    en: >-
      {accountant} asks on what day the money would run out if sales stopped growing. You do not know. She does, and she
      has brought a list of things to cut.
    zh-hans: "{accountant}问，如果销售不再增长，钱会在哪一天用完。你不知道。她知道，还带来一张削减清单。"
  hint:
    en: "A cut buys time and costs growth. Look at your cash against your burn: is time what you are short of?"
    zh-hans: 削减开支换来时间，牺牲增长。对照现金消耗看看你的现金：你缺的是时间吗？
  choices:
    - key: pay
      text: {en: Cut the founders' pay., zh-hans: 削减创始人的工资。}
      outcome:
        en: "{cofounder} discovers eleven ways to cook lentils."
        zh-hans: "{cofounder}发现了小扁豆的十一种做法。"
      effects: {overhead: -0.45, morale: -0.16, focus: 0.1}
    - key: nothing
      text: {en: "Cut nothing, and trust in growth.", zh-hans: 什么也不减，相信增长。}
      outcome:
        en: She writes something in her diary, and does not show you.
        zh-hans: 她在日记里写了点什么，没给你看。
      effects: {morale: 0.02}
    - key: travel
      level: 2
      text: {en: Stop the travel and the trade shows., zh-hans: 停掉出差和展会。}
      outcome:
        en: The burn falls. So does the number of people who have met you.
        zh-hans: 现金消耗少了。见过你的人也少了。
      effects: {overhead: -0.6, reach: -0.13}
    - key: sell
      level: 3
      text: {en: Sell your spare equipment., zh-hans: 卖掉闲置设备。}
      outcome:
        en: It fetches a useful sum. {engineer} had been using some of it.
        zh-hans: 卖了一笔顶用的钱。其中有些{engineer}其实还在用。
      effects: {cost: -2.5, quality: -0.05}

- key: the-tax-letter
  title: {en: A letter from the tax office, zh-hans: 税务局来信}
  character: accountant
  concepts: [runway]
  earliest: 6
  story:
    en: >-
      The tax office has found a mistake in your first year, and wants its money. {accountant} points out that this was
      before her time. She points it out twice.
    zh-hans: 税务局发现你第一年的账有错，要你补税。{accountant}指出，那时她还没来。她指出了两遍。
  hint:
    en: The cheapest way to pay is no use if it empties the bank. See how many quarters of cash each way leaves you.
    zh-hans: 最省钱的付法如果掏空了账户，也没有用。看看每种办法给你留下几个季度的现金。
  choices:
    - key: spread
      text: {en: Ask to pay it off as a slice of your sales., zh-hans: 申请按销售额的一定比例分期偿还。}
      outcome: {en: "They agree at once, which makes you wonder.", zh-hans: 他们一口答应，倒让你犯起了嘀咕。}
      effects: {commission: 0.045}
    - key: now
      text: {en: Pay it all now., zh-hans: 现在一次付清。}
      outcome:
        en: It is over in a minute. The bank balance looks as if it has had a haircut.
        zh-hans: 一分钟就了结了。账户余额像是刚剃了个头。
      effects: {cost: 1.5, refund: 0.15}
    - key: squeeze
      level: 2
      text: {en: Find the money by cancelling every treat and trip., zh-hans: 取消所有福利和出行来凑钱。}
      outcome:
        en: The bill is paid. The summer party is a packet of crisps.
        zh-hans: 税补上了。夏日聚会只剩一包薯片。
      effects: {cost: 0.2, morale: -0.15}
    - key: appeal
      level: 3
      text: {en: "Go through every receipt, and appeal.", zh-hans: 翻遍每张票据，提出申诉。}
      outcome:
        en: You lose, after many evenings with a shoebox.
        zh-hans: 你对着鞋盒熬了许多个晚上，还是输了。
      effects: {cost: 1.5, refund: 0.15, focus: 0.15}
      chance: 0.5
      twist: {cost: -1.5, refund: -0.15}
      twist_outcome:
        en: You win. {accountant} has the letter framed.
        zh-hans: 你赢了。{accountant}把那封信裱了起来。

- key: the-hockey-stick
  title: {en: The hockey stick, zh-hans: 一飞冲天的曲线}
  character: supplier
  concepts: [forecasting]
  earliest: 6
  story:
    en: >-
      {supplier} wants to know how busy you will be next year, so that she can plan. {cofounder}'s forecast goes up and
      off the page. He has taped on a second page.
    zh-hans: "{supplier}想知道你明年有多忙，好做安排。{cofounder}的预测曲线一路向上，冲出了纸面。他又粘上了第二张纸。"
  hint:
    en: Plan for the poor case as well as the good one. What would a promise cost you if sales came in low?
    zh-hans: 既要为好的情况打算，也要为差的情况打算。如果销量偏低，一个承诺会让你付出什么？
  choices:
    - key: high
      text:
        en: Promise her the high forecast, for a better rate.
        zh-hans: 按高预测向她承诺，换更好的价格。
      outcome: {en: "You grow into the promise, just.", zh-hans: 你的增长勉强赶上了承诺。}
      effects: {unit_cost: -0.15, morale: -0.1}
      chance: 0.5
      twist: {refund: 0.4, cost: 1.6}
      twist_outcome:
        en: Sales miss the second page, and you pay for what you did not use.
        zh-hans: 销量没够到第二张纸，没用上的部分你也得付钱。
    - key: low
      text: {en: Promise only the low forecast., zh-hans: 只按低预测承诺。}
      outcome:
        en: She pours the tea, and gives you a small discount to match.
        zh-hans: 她给你倒上茶，折扣也相应地只给了一点。
      effects: {unit_cost: -0.01}
    - key: range
      level: 2
      text: {en: "Work out three forecasts, and agree a rate for each.", zh-hans: 做三种预测，分别商定价格。}
      outcome:
        en: It takes weeks. She says that nobody has ever shown her a bad case before.
        zh-hans: 花了几个星期。她说以前从没有人给她看过坏的情况。
      effects: {focus: 0.1, unit_cost: -0.08}
    - key: reserve
      level: 3
      text:
        en: Pay her to keep room for you, whatever happens.
        zh-hans: 付钱请她无论如何都为你留出产能。
      outcome:
        en: Whenever a rush comes, you are ready and your rivals are not.
        zh-hans: 每逢订单高峰，你有备而来，对手措手不及。
      effects: {cost: 1.3, refund: 0.15, reputation: 0.1}

- key: do-it-yourself
  title: {en: Do it yourself, zh-hans: 自己动手}
  character: cofounder
  concepts: [bootstrapping]
  earliest: 2
  latest: 7
  story:
    en: >-
      You need a proper brochure, a sign and some photographs. An agency has sent a price. {cofounder} says that he did
      art at school, and shows you a picture of a dog. Or a van.
    zh-hans: 你需要一本像样的宣传册、一块招牌和一些照片。广告公司报了价。{cofounder}说他上学时学过美术，给你看了一幅画，画的是狗。也可能是货车。
  hint:
    en: Your time is not free, and neither is other people's money. Which is scarcer for you just now?
    zh-hans: 你的时间不是免费的，别人的钱也不是。眼下你更缺哪一样？
  choices:
    - key: agency
      text: {en: Pay the agency., zh-hans: 付钱请广告公司。}
      outcome:
        en: You look like a real company. It is slightly frightening.
        zh-hans: 你们看上去像家真正的公司了，有点吓人。
      effects: {cost: 1.6, reach: 0.08}
    - key: ourselves
      text: {en: Do it yourselves., zh-hans: 自己做。}
      outcome:
        en: It takes ages, and people find it charming. It was a van.
        zh-hans: 花了很久，大家觉得挺可爱。那是一辆货车。
      effects: {focus: 0.4, reach: 0.1}
    - key: barter
      level: 2
      text:
        en: "Swap: they do the work, and you owe them a cut of sales."
        zh-hans: 交换：他们干活，你给销售提成。
      outcome:
        en: No cash changes hands today. Plenty will later.
        zh-hans: 今天不用掏现金，以后可要掏不少。
      effects: {commission: 0.05, reach: 0.06}
    - key: students
      level: 3
      text: {en: Make it a project for design students., zh-hans: 交给设计专业的学生当课题。}
      outcome: {en: "They deliver late, and it is mostly purple.", zh-hans: 他们交晚了，而且基本是紫色的。}
      effects: {cost: 0.4, focus: 0.1}
      chance: 0.5
      twist: {reach: 0.11}
      twist_outcome:
        en: One of them is brilliant, and you got her first.
        zh-hans: 其中一位才华横溢，被你抢先发现了。

# Funding
- key: three-kinds-of-money
  title: {en: Three kinds of money, zh-hans: 三种钱}
  character: mentor
  concepts: [funding-sources]
  earliest: 2
  latest: 8
  story:
    en: >-
      "There is a grant, there is your aunt, and there is the crowd," says {mentor}. "One wants forms, one wants shares,
      and one wants a video. None of it is free."
    zh-hans: “有资助金，有你姑妈，还有众筹，”{mentor}说，“一个要表格，一个要股份，一个要视频。没有一样是白给的。”
  hint:
    en: >-
      Each source is paid in something: time, ownership or promises. Ask how much you need the money, and which price you
      can best afford.
    zh-hans: 每种来源都有代价：时间、所有权或承诺。想想你有多需要这笔钱，哪种代价你最付得起。
  choices:
    - key: aunt
      text: {en: Sell your aunt some shares., zh-hans: 卖一些股份给姑妈。}
      outcome:
        en: She pays generously, and now asks about sales at every family meal.
        zh-hans: 她出手大方，从此每次家庭聚餐都要问销量。
      effects: {investment: 4.5, valuation: 0.4}
    - key: grant
      text: {en: Apply for the grant., zh-hans: 申请资助金。}
      outcome: {en: "The answer is no, on excellent paper.", zh-hans: 答复是不行，信纸倒是上好的。}
      effects: {focus: 0.4}
      chance: 0.55
      twist: {cost: -2.5}
      twist_outcome:
        en: The answer is yes. You read the letter four times.
        zh-hans: 答复是可以。你把信读了四遍。
    - key: crowd
      level: 2
      text:
        en: Take advance orders from the crowd, with a discount for life.
        zh-hans: 通过众筹接受预订，给终身折扣。
      outcome:
        en: Strangers send money, and expect to be treated as family.
        zh-hans: 陌生人汇来了钱，也指望你把他们当自家人。
      effects: {cost: -1.9, buzz: 0.7, commission: 0.04, focus: 0.1}
    - key: none
      level: 3
      text: {en: "Take nothing, and spend the time on the product.", zh-hans: 一分不拿，把时间花在产品上。}
      outcome:
        en: "{mentor} nods. It is how she started, the time that it worked."
        zh-hans: "{mentor}点点头。她成功的那一次，就是这样起步的。"
      effects: {quality: 0.01}

- key: the-bankers-umbrella
  title: {en: The banker's umbrella, zh-hans: 银行家的伞}
  character: banker
  concepts: [debt]
  earliest: 5
  latest: 9
  story:
    en: >-
      {banker} straightens his stapler. The bank has a scheme for young companies, on top of its usual credit. "It is
      repaid every quarter," he says, "whatever kind of quarter you have had."
    zh-hans: "{banker}把订书机摆正。除了常规贷款，银行还有一项面向年轻公司的计划。“每个季度都要还款，”他说，“不管你那个季度过得怎么样。”"
  hint:
    en: >-
      A loan helps if the money earns more than it costs, and sooner than it falls due. Could you meet the payments in a
      bad quarter?
    zh-hans: 借来的钱赚得比成本多，又赶在到期之前赚到，贷款才有用。遇上不景气的季度，你还得上吗？
  choices:
    - key: large
      text: {en: "Take the large loan, at a higher rate.", zh-hans: 借大额贷款，利率较高。}
      outcome:
        en: The money arrives, with a calendar on which he has marked the payments.
        zh-hans: 钱到了，还附带一本日历，还款日他都标好了。
      effects: {loan: 5, interest: 0.02}
    - key: none
      text: {en: "Borrow nothing extra, and sleep well.", zh-hans: 不再多借，睡个好觉。}
      outcome: {en: He looks at you with something like respect., zh-hans: 他看你的眼神里似乎有几分敬意。}
      effects: {morale: 0.02}
    - key: house
      level: 2
      text:
        en: Take a cheap loan, with your home as the guarantee.
        zh-hans: 用自己的房子担保，借低息贷款。
      outcome:
        en: The rate is lovely. You lie awake, looking at the bank's ceiling.
        zh-hans: 利率很可人。你躺着睡不着，望着银行的天花板。
      effects: {loan: 5, interest: -0.01, morale: -0.19}
    - key: covenant
      level: 3
      text:
        en: Take a larger one, and let the bank approve big decisions.
        zh-hans: 借得更多，重大决定交银行审批。
      outcome: {en: There is now a form for having an idea., zh-hans: 现在连有个想法都得填表。}
      effects: {loan: 8, interest: -0.01, veto: 0.05}

- key: what-is-it-worth
  title: {en: "What is it worth?", zh-hans: 它值多少？}
  character: investor
  concepts: [valuation]
  earliest: 4
  latest: 9
  story:
    en: >-
      {investor} has twelve minutes before her train. "I will put a little in. You think that {company} is worth a
      fortune, and I think that it is worth a sandwich. Convince me."
    zh-hans: "{investor}离火车开车还有十二分钟。“我可以投一点。你觉得 {company} 价值连城，我觉得它值一个三明治。说服我。”"
  hint:
    en: The valuation matters through the share that you give up. Work out that share, and ask what the money would add.
    zh-hans: 估值之所以重要，在于你让出多少股份。算出这个比例，再想想这笔钱能带来什么。
  choices:
    - key: quick
      text: {en: "Take her price, and her address book.", zh-hans: 接受她的价格，连同她的通讯录。}
      outcome:
        en: She signs on the platform, and makes three calls for you from the train.
        zh-hans: 她在站台上签了字，又在火车上替你打了三个电话。
      effects: {investment: 4, valuation: -0.2, reach: 0.06}
    - key: wait
      text:
        en: Tell her that you will wait until you are worth more.
        zh-hans: 告诉她，你要等公司更值钱了再说。
      outcome: {en: "\"Good answer,\" she says. \"Sometimes.\"", zh-hans: “答得好，”她说，“有时候是。”}
    - key: evidence
      level: 2
      text: {en: Spend weeks on evidence for a higher price., zh-hans: 花几个星期准备证据，争取更高的价格。}
      outcome:
        en: She reads every page, and moves further than she meant to.
        zh-hans: 她一页不落地读完，让步比原打算的还多。
      effects: {investment: 4, valuation: 1.2, focus: 0.35}
    - key: bet
      level: 3
      text:
        en: Get a high price, and hand over some say if you miss a target.
        zh-hans: 拿到高价，但没达到目标就交出部分话语权。
      outcome:
        en: You hit the target, and she is delighted to have lost.
        zh-hans: 你达到了目标，她输得很高兴。
      effects: {investment: 4, valuation: 1.7}
      chance: 0.45
      twist: {veto: 0.09}
      twist_outcome:
        en: You miss the target by a whisker. She is sorry, and takes her seat.
        zh-hans: 你离目标只差一点点。她表示遗憾，然后坐上了董事席。

- key: the-famous-adviser
  title: {en: The famous adviser, zh-hans: 大名鼎鼎的顾问}
  character: lawyer
  concepts: [dilution]
  earliest: 2
  latest: 7
  story:
    en: >-
      A well-known founder offers to advise you and open doors. He wants "only a sliver" of the company. {lawyer} beams.
      "I have seen whole companies vanish in slivers."
    zh-hans: 一位知名创始人愿意给你当顾问、牵线搭桥。他“只要薄薄一片”股份。{lawyer}眉开眼笑：“我见过整家公司就这样一片一片没了。”
  hint:
    en: Shares cost no cash today, and are gone for good. Set the slice against how much larger he could make the whole.
    zh-hans: 股份今天不花现金，却一去不回。把切出去的这一片，同他能把整块蛋糕做大多少比一比。
  choices:
    - key: shares
      text: {en: Give him the shares., zh-hans: 给他股份。}
      outcome:
        en: He opens doors, and tells the same story behind each of them.
        zh-hans: 他敲开了一扇扇门，在每扇门后讲同一个故事。
      effects: {options: 0.06, reach: 0.08}
    - key: fee
      text: {en: Offer him a fee instead., zh-hans: 改为付他顾问费。}
      outcome:
        en: He is a little hurt, and makes a fair number of calls.
        zh-hans: 他有点受伤，但还是打了不少电话。
      effects: {cost: 1.3, reach: 0.09}
    - key: alone
      level: 2
      text: {en: "Thank him, and open your own doors.", zh-hans: 谢谢他，自己去敲门。}
      outcome: {en: "Your doors are smaller, and entirely yours.", zh-hans: 你敲开的门小一些，但完全属于你。}
      effects: {focus: 0.25, buzz: 0.5}
    - key: earned
      level: 3
      text: {en: Let him earn the shares by results., zh-hans: 让他凭成果挣股份。}
      outcome:
        en: He makes two calls and drifts away, with very little.
        zh-hans: 他打了两个电话就没了踪影，也没拿走多少。
      effects: {options: 0.015, reach: 0.02}
      chance: 0.5
      twist: {options: 0.045, reach: 0.1}
      twist_outcome:
        en: He earns every share, and seems surprised at himself.
        zh-hans: 每一股他都挣到了，连他自己都有些意外。

- key: a-bigger-cheque
  title: {en: A bigger cheque, zh-hans: 更大的支票}
  character: investor
  concepts: [dilution]
  earliest: 5
  latest: 10
  story:
    en: >-
      {investor} rings from an airport. She has money left in her fund, and a friendly price. "Take more than you need.
      Nobody ever went bankrupt from having too much."
    zh-hans: "{investor}从机场打来电话。她的基金还有余钱，价格也很友好。“多拿点吧，没有人是因为钱太多而破产的。”"
  hint:
    en: >-
      Money that sits in the bank still costs you shares. Work out what you would own afterwards, and what you could
      really spend it on.
    zh-hans: 躺在银行里的钱，同样是用股份换来的。算算之后你还拥有多少，这些钱又真能花在哪里。
  choices:
    - key: all
      text: {en: Take all that she offers., zh-hans: 她给多少就拿多少。}
      outcome:
        en: The bank balance is beautiful. Your slice of the pie chart is not.
        zh-hans: 账户余额很好看。饼图上你的那一块就不好看了。
      effects: {investment: 14, valuation: 0.7, reputation: 0.05}
    - key: none
      text: {en: Keep your shares., zh-hans: 留住股份。}
      outcome:
        en: >-
          "Your funeral," she says fondly, and boards.
        zh-hans: “后果自负哦。”她亲切地说完，登机了。
    - key: some
      level: 2
      text: {en: Take only what the next year needs., zh-hans: 只拿明年需要的钱。}
      outcome:
        en: She calls you stingy, and tells other founders to copy you.
        zh-hans: 她说你小气，转头却让别的创始人学你。
      effects: {investment: 4, valuation: 0.7, reputation: 0.06}
    - key: royalty
      level: 3
      text: {en: Ask to pay her from sales in place of shares., zh-hans: 提出用销售分成回报她，不给股份。}
      outcome:
        en: You keep your shares. She gets a bite of every sale, for ever.
        zh-hans: 你保住了股份。每一单她都要咬一口，直到永远。
      effects: {cost: -4, commission: 0.03}

- key: a-piece-of-it
  title: {en: A piece of it, zh-hans: 分一杯羹}
  character: engineer
  concepts: [dilution]
  earliest: 7
  story:
    en: >-
      {engineer} has helped you through many late nights, and so have others. "{giant} has offered me shares," she says,
      to her screwdriver. "I am only mentioning it."
    zh-hans: "{engineer}陪你熬过许多个深夜，其他人也是。“{giant} 说要给我股份，”她对着螺丝刀说，“我只是随口一提。”"
  hint:
    en: >-
      A smaller slice of a better company can be worth more, or not. Weigh what you give up for good against what it can
      still change.
    zh-hans: 更好的公司里较小的一份，可能更值钱，也可能不是。权衡你永久让出的东西，和它还能改变什么。
  choices:
    - key: pool
      text: {en: Set shares aside for those who build the company., zh-hans: 为建设公司的人预留股份。}
      outcome:
        en: She says "fine", and stays until midnight out of happiness.
        zh-hans: 她说了声“行”，然后高兴得干到了半夜。
      effects: {options: 0.095, morale: 0.11, quality: 0.05}
    - key: thanks
      text: {en: "Thank them all warmly, and keep the shares.", zh-hans: 衷心感谢大家，股份自己留着。}
      outcome:
        en: She stays, mostly. Her best ideas now arrive on weekdays only.
        zh-hans: 她留下了，大体上是。她的好点子现在只在工作日出现。
      effects: {morale: -0.08}
    - key: bonus
      level: 2
      text: {en: Give them a cut of sales in place of shares., zh-hans: 给他们销售提成，不给股份。}
      outcome:
        en: Everybody begins to take a keen interest in the sales figures.
        zh-hans: 人人都开始密切关注销售数字。
      effects: {commission: 0.05, morale: 0.14, quality: 0.03}
    - key: her
      level: 3
      text: {en: Give shares to her alone., zh-hans: 只给她一个人股份。}
      outcome:
        en: She is worth it. The others find out within a day.
        zh-hans: 她当之无愧。其他人不出一天就知道了。
      effects: {options: 0.02, quality: 0.05, morale: -0.15}

- key: angel-with-strings
  title: {en: An angel with strings, zh-hans: 有条件的天使}
  character: investor
  concepts: [term-sheets]
  earliest: 4
  latest: 9
  story:
    en: >-
      {investor} slides a page across the table. "I like {company}, and I like to keep an eye on what I like. Pick a
      version, or pick none."
    zh-hans: "{investor}把一页纸推过桌面。“我喜欢 {company}，而我喜欢的东西，我爱盯着点。挑一个方案，或者都不挑。”"
  hint:
    en: A high valuation can be paid for in other clauses. Ask what the money would do for you this year.
    zh-hans: 高估值的代价可能藏在其他条款里。想想这笔钱今年能为你做什么。
  choices:
    - key: clean
      text:
        en: Take a little money and her advice, with no strings.
        zh-hans: 拿一点钱，听她的建议，不附条件。
      outcome:
        en: "{investor} sends the money, and asks only for a monthly email."
        zh-hans: "{investor}打来了钱，只要求每月一封邮件。"
      effects: {investment: 3, valuation: 0.1, reach: 0.04}
    - key: decline
      text: {en: "Thank her, and keep your shares.", zh-hans: 谢谢她，留住股份。}
      outcome:
        en: "{investor} shrugs and pays for the coffee."
        zh-hans: "{investor}耸耸肩，付了咖啡钱。"
    - key: veto
      level: 2
      text:
        en: Take more at a flattering valuation, with a veto for her.
        zh-hans: 按诱人的估值多拿一些，给她否决权。
      outcome:
        en: The money arrives, and so does a list of things that now need her signature.
        zh-hans: 钱到了，一份今后须经她签字的事项清单也到了。
      effects: {investment: 6, valuation: 1.2, veto: 0.14, reach: 0.05}
    - key: preference
      level: 3
      text:
        en: Take the flattering valuation, and let her be paid first in a sale.
        zh-hans: 接受诱人的估值，公司出售时让她先拿钱。
      outcome:
        en: You keep your say. If you ever sell, she will be at the front of the queue with a large bag.
        zh-hans: 你保住了话语权。哪天你要卖公司，她会拎着大口袋排在最前面。
      effects: {investment: 6, valuation: 1.2, preference: 3}

- key: five-minutes-on-stage
  title: {en: Five minutes on stage, zh-hans: 台上五分钟}
  character: investor
  concepts: [pitching]
  earliest: 3
  latest: 10
  story:
    en: >-
      {investor} has got you five minutes at a pitch night, before judges, buyers and the press. {cofounder} has prepared
      sixty slides. "Lose fifty," she says. "Who are you talking to?"
    zh-hans: "{investor}为你在路演之夜争取到五分钟，台下有评委、买家和记者。{cofounder}准备了六十页幻灯片。“删掉五十页，”她说，“你们是讲给谁听的？”"
  hint:
    en: A pitch can do one job. Decide whether you most need money, buyers or your time.
    zh-hans: 一场路演只能办成一件事。想清楚你最需要的是钱、买家，还是自己的时间。
  choices:
    - key: judges
      text: {en: "Rehearse for the judges, and go for the prize.", zh-hans: 针对评委排练，争取奖金。}
      outcome:
        en: You come second, behind an app for dogs.
        zh-hans: 你得了第二名，输给一款给狗用的应用。
      effects: {focus: 0.3, buzz: 1.2}
      chance: 0.5
      twist: {cost: -3}
      twist_outcome:
        en: You win. The cheque is too large for the bus.
        zh-hans: 你赢了。那张支票大得上不了公交车。
    - key: buyers
      text:
        en: Tell one customer's story, for the buyers in the room.
        zh-hans: 给在场的买家讲一位客户的故事。
      outcome:
        en: The judges want more numbers. The buyers want your card.
        zh-hans: 评委想要更多数据。买家想要你的名片。
      effects: {focus: 0.35, reputation: 0.19}
    - key: skip
      level: 2
      text:
        en: Give your place to somebody else, and have an evening off.
        zh-hans: 把名额让给别人，休息一晚。
      outcome:
        en: You sleep for ten hours. The app for dogs wins.
        zh-hans: 你睡了十个小时。那款给狗用的应用赢了。
      effects: {morale: 0.03}
    - key: demo
      level: 3
      text: {en: "Drop the slides, and show it working, live.", zh-hans: 不用幻灯片，现场演示。}
      outcome:
        en: It works, and the room goes quiet in the good way.
        zh-hans: 成功了，全场安静下来，是好的那种安静。
      effects: {focus: 0.1, reputation: 0.22}
      chance: 0.4
      twist: {reputation: -0.36}
      twist_outcome:
        en: It has never done that before. Somebody is filming.
        zh-hans: 它以前从没出过这种状况。有人正在录像。

# Teams and law
- key: two-captains
  title: {en: Two captains, zh-hans: 两个船长}
  character: cofounder
  concepts: [founding-team]
  earliest: 3
  story:
    en: >-
      You and {cofounder} have each promised the same week to a different plan. It is the third time. He has started to
      send you formal emails from across the desk.
    zh-hans: 你和{cofounder}把同一个星期许给了两个不同的计划。这已经是第三次了。他开始隔着桌子给你发正式邮件。
  hint:
    en: Unclear roles cost time again and again. Weigh speed, goodwill and your own say, and look at how morale stands.
    zh-hans: 分工不清会一再浪费时间。权衡速度、和气与你自己的话语权，再看看士气如何。
  choices:
    - key: boss
      text: {en: Tell him that the last word is yours., zh-hans: 告诉他，最后由你说了算。}
      outcome:
        en: Decisions get faster. The emails now end with "Regards".
        zh-hans: 决策快了。邮件现在以“此致敬礼”结尾。
      effects: {morale: -0.25, quality: 0.02}
    - key: split
      text: {en: Give him the last word on his side of the business., zh-hans: 他负责的那摊事由他说了算。}
      outcome:
        en: He decides things that you would not have, and some of them are better.
        zh-hans: 他做了些你不会做的决定，其中有些更好。
      effects: {veto: 0.09, morale: 0.11, quality: 0.03}
    - key: away
      level: 2
      text: {en: "Go away together, and agree who does what.", zh-hans: 一起出去走走，商定分工。}
      outcome:
        en: It takes a long walk and one shout. You come back with a single page.
        zh-hans: 走了很长的路，吼了一嗓子。你们带着一页纸回来了。
      effects: {focus: 0.4, cost: 0.5, morale: 0.11}
    - key: referee
      level: 3
      text: {en: "Pay {mentor} to settle your disputes.", zh-hans: "付钱请{mentor}调解争端。"}
      outcome:
        en: She charges by the quarrel, and you soon have fewer.
        zh-hans: 她按吵架次数收费，你们很快就吵得少了。
      effects: {overhead: 0.4, refund: 0.15, morale: 0.03}

- key: the-third-founder
  title: {en: The third founder, zh-hans: 第三位创始人}
  character: lawyer
  concepts: [founder-equity]
  earliest: 2
  latest: 8
  story:
    en: >-
      An old friend helped for one weekend at the very start, and somebody said "we are all in this together". He has kept
      the message. {lawyer} is enjoying this enormously.
    zh-hans: 一位老朋友在最初帮过一个周末的忙，当时有人说了句“咱们是一伙的”。那条消息他一直存着。{lawyer}看得津津有味。
  hint:
    en: >-
      Shares should follow the work that is still to come. Settling costs cash or shares now, and a loose end may cost
      more later.
    zh-hans: 股份应当跟着今后的付出走。现在了结要花现金或股份，留下尾巴则日后可能更贵。
  choices:
    - key: buy
      text: {en: Pay him to sign away any claim., zh-hans: 付他一笔钱，请他签字放弃一切权利。}
      outcome: {en: "He signs, and buys a motorbike.", zh-hans: 他签了字，买了辆摩托车。}
      effects: {cost: 0.7}
    - key: give
      text: {en: "Give him a few shares, and be done.", zh-hans: 给他一点股份，就此了结。}
      outcome:
        en: He goes travelling, and will own a piece of all your future weekends.
        zh-hans: 他旅行去了，而你今后的每个周末都有他一份。
      effects: {options: 0.02}
    - key: vest
      level: 2
      text:
        en: Offer more shares, earned over years of real work.
        zh-hans: 给更多股份，但要靠几年实干逐步兑现。
      outcome:
        en: To everybody's surprise he turns up on Mondays, and is good.
        zh-hans: 出乎所有人意料，他周一真来上班了，干得还不错。
      effects: {options: 0.07, quality: 0.05}
    - key: wait
      level: 3
      text: {en: Tell him politely that he has no claim., zh-hans: 客气地告诉他，他无权要求什么。}
      outcome: {en: "He grumbles, and lets it go.", zh-hans: 他嘟囔几句，也就算了。}
      effects: {morale: -0.07}
      chance: 0.4
      twist: {cost: 1.1, focus: 0.25, options: 0.025}
      twist_outcome:
        en: He has a cousin who is a lawyer. It takes all spring.
        zh-hans: 他有个当律师的表哥。这事耗掉了整个春天。

- key: the-star-and-the-learner
  title: {en: "Brilliant, and he knows it", zh-hans: 恃才傲物}
  character: seller
  concepts: [hiring]
  earliest: 5
  story:
    en: >-
      {seller} has found you two people. One sells more than anybody in town, and made the waiter cry. The other is new to
      it all, and helped to clear the table.
    zh-hans: "{seller}给你找来两个人。一个业绩全城第一，还把服务员骂哭了。另一个完全是新手，饭后帮着收拾了桌子。"
  hint:
    en: >-
      A hire is a wage every quarter, and changes how everybody else works. Is there enough work and cash for one, and
      morale to spare?
    zh-hans: 招一个人，就是每季度一份工资，还会改变其他人的工作方式。活和现金够不够，士气经不经得起折腾？
  choices:
    - key: star
      text: {en: Hire the star., zh-hans: 录用明星销售。}
      outcome:
        en: He brings his old clients, and takes the best chair.
        zh-hans: 他带来了老客户，也占了最好的椅子。
      effects: {sellers: 1, cost: 0.8, reputation: 0.26, morale: -0.25}
    - key: learner
      text: {en: "Hire the learner, and train her.", zh-hans: 录用新手，培养她。}
      outcome:
        en: She asks questions for a month, and then starts answering them.
        zh-hans: 她问了一个月的问题，然后开始回答问题。
      effects: {sellers: 1, focus: 0.3, morale: 0.1}
    - key: nobody
      level: 2
      text: {en: Hire neither for now., zh-hans: 暂时都不录用。}
      outcome:
        en: The payroll stays as it was, and so does the pile of work.
        zh-hans: 工资单还是老样子，成堆的活也是。
    - key: freelance
      level: 3
      text:
        en: Use the star on commission, far from the office.
        zh-hans: 让明星销售拿提成干活，离办公室远远的。
      outcome:
        en: He sells, he sends invoices, and nobody has to have lunch with him.
        zh-hans: 他卖货，他寄账单，谁也不用陪他吃午饭。
      effects: {commission: 0.045, reach: 0.12}

- key: on-a-handshake
  title: {en: On a handshake, zh-hans: 握手为凭}
  character: lawyer
  concepts: [legal-form]
  earliest: 2
  latest: 9
  story:
    en: >-
      {lawyer} has asked to see your contracts, and you have shown him a folder with a takeaway menu in it. "Wonderful,"
      he says. "If anything goes wrong, they can sue you personally."
    zh-hans: "{lawyer}要看你的合同，你递给他一个文件夹，里面是一张外卖菜单。“妙极了，”他说，“一旦出事，人家可以直接告你本人。”"
  hint:
    en: >-
      Paperwork is insurance. Compare its sure cost with the chance of trouble, and with whether you could survive that
      trouble.
    zh-hans: 文书就是保险。比较它确定的成本和出事的概率，再想想真出了事你能否挺过去。
  choices:
    - key: proper
      text: {en: Pay him to put everything in order., zh-hans: 付钱请他把一切理顺。}
      outcome:
        en: It is dull and complete. Careful buyers begin to take you seriously.
        zh-hans: 枯燥而周全。谨慎的买家开始把你当回事了。
      effects: {cost: 1.6, reach: 0.06}
    - key: template
      text: {en: Adapt some standard forms yourselves., zh-hans: 自己改几份标准范本。}
      outcome:
        en: You now know what "notwithstanding" means.
        zh-hans: 你现在知道“不可抗力”是什么意思了。
      effects: {focus: 0.15}
      chance: 0.15
      twist: {cost: 0.4}
      twist_outcome:
        en: One form was meant for hiring out horses, and {lawyer} has to mend it.
        zh-hans: 有一份范本是出租马匹用的，只好请{lawyer}来补救。
    - key: later
      level: 2
      text: {en: Leave it until there is more to protect., zh-hans: 等家当多了再说。}
      outcome:
        en: Nothing goes wrong. {lawyer} seems a little let down.
        zh-hans: 什么事也没出。{lawyer}似乎有点失望。
      chance: 0.35
      twist: {cost: 1.1, refund: 0.4, reputation: -0.17}
      twist_outcome:
        en: A deal goes sour, and each side remembers a different handshake.
        zh-hans: 一笔生意闹翻了，双方记得的是两次不同的握手。
    - key: retainer
      level: 3
      text:
        en: Keep him on call, for a small fee each quarter.
        zh-hans: 每季度付一小笔钱，请他做常年顾问。
      outcome:
        en: He reads everything before you sign it, chuckling.
        zh-hans: 你签字之前他都会读一遍，边读边笑。
      effects: {overhead: 0.25, reach: 0.04}

- key: a-familiar-look
  title: {en: A familiar look, zh-hans: 似曾相识}
  character: lawyer
  concepts: [intellectual-property]
  earliest: 4
  latest: 11
  story:
    en: >-
      {discounter}'s new offer looks very like yours, and its name is only one letter away. "We could write them a
      letter," says {lawyer}, stroking a very large book.
    zh-hans: "{discounter} 的新产品和你的像极了，名字也只差一个字母。“我们可以给他们发封函。”{lawyer}抚摸着一本大部头说。"
  hint:
    en: >-
      Rights are worth what you can afford to enforce. Ask how much the rivals hurt you, and whether speed would protect
      you better.
    zh-hans: 维权的钱你出得起多少，权利就值多少。想想对手伤你多深，以及跑得快是不是更好的保护。
  choices:
    - key: register
      text:
        en: Register your name and design, and send the letter.
        zh-hans: 注册名称和外观设计，发出律师函。
      outcome:
        en: They change the name, and keep whatever the law lets them.
        zh-hans: 他们改了名字，法律允许保留的则一样没改。
      effects: {cost: 1.4, rivals: -0.1}
    - key: outrun
      text: {en: "Let them copy, and improve faster.", zh-hans: 随他们抄，你改进得更快。}
      outcome:
        en: By the time that they have copied it, it is last year's.
        zh-hans: 等他们抄完，那已经是去年的款了。
      effects: {focus: 0.3, rivals: 0.06, quality: 0.1}
    - key: joke
      level: 2
      text: {en: Make fun of the copy in public., zh-hans: 公开调侃这个仿品。}
      outcome:
        en: People enjoy it. Some of them had not heard of the cheaper one.
        zh-hans: 大家看得很开心。有些人原先还不知道有个更便宜的。
      effects: {reputation: 0.09, rivals: 0.13}
    - key: license
      level: 3
      text: {en: Sell them a licence., zh-hans: 把授权卖给他们。}
      outcome:
        en: They pay up, and now they copy you with a clear conscience.
        zh-hans: 他们付了钱，从此抄得心安理得。
      effects: {cost: -2.2, rivals: 0.17}

- key: five-stars
  title: {en: Five stars, zh-hans: 五星好评}
  character: seller
  concepts: [ethics]
  earliest: 3
  latest: 9
  story:
    en: >-
      Hardly anybody has reviewed you. {seller} knows a man who sells glowing reviews by the hundred. "I am not saying
      that we should," he says. "I am saying that he has a sale on."
    zh-hans: 几乎没人评价过你。{seller}认识一个人，好评论百条卖。“我不是说我们该买，”他说，“我只是说他正在打折。”
  hint:
    en: Think of who would be misled, and of how it would read in the news. Honest praise costs either time or money.
    zh-hans: 想想谁会被误导，这事上了新闻又是什么样子。真实的好评要么费时间，要么费钱。
  choices:
    - key: ask
      text: {en: "Ask real users for reviews, one by one.", zh-hans: 一个一个地请真实用户写评价。}
      outcome: {en: "They are slow, badly spelt and convincing.", zh-hans: 来得慢，错字多，却很可信。}
      effects: {focus: 0.4, reputation: 0.21}
    - key: test
      text:
        en: Pay for an independent test, and publish whatever it finds.
        zh-hans: 花钱做独立测评，无论结果如何都公布。
      outcome:
        en: It finds you good, with two faults. People believe it because of the faults.
        zh-hans: 结论是不错，但有两个缺点。正因为有缺点，大家才信。
      effects: {cost: 1.6, reputation: 0.09, quality: 0.01}
    - key: fake
      level: 2
      text: {en: Buy the reviews., zh-hans: 买好评。}
      lapse: true
      outcome:
        en: A hundred people called John adore you. Real buyers expect what the Johns got, and leave.
        zh-hans: 一百个叫约翰的人对你赞不绝口。真买家期待约翰们的体验，然后失望而去。
      effects: {cost: 0.8, reputation: 0.06, morale: -0.2, churn: 0.2}
      chance: 0.75
      twist: {reputation: -0.3, appeal: -0.04, veto: 0.15}
      twist_outcome:
        en: >-
          {journalist} tries to interview one of the Johns. An inspector must now approve all that you publish.
        zh-hans: "{journalist}想采访其中一位约翰。从此你发布任何内容都得经监管人员批准。"
    - key: thank
      level: 3
      text:
        en: Reward every review, good or bad, and say that you do.
        zh-hans: 无论好评差评都给奖励，并公开说明。
      outcome:
        en: Reviews roll in. {customer}'s has chapters.
        zh-hans: 评价源源不断。{customer}的那条还分了章节。
      effects: {commission: 0.02, reach: 0.07}

- key: nobody-has-noticed
  title: {en: Nobody has noticed, zh-hans: 还没人发现}
  character: engineer
  concepts: [ethics]
  earliest: 7
  story:
    en: >-
      {engineer} shuts the door. A fault has been overcharging some customers for months, a little at a time. "Nobody has
      noticed," she says. "Except me. And now you."
    zh-hans: "{engineer}关上了门。几个月来，一个故障一直在向部分客户多收钱，每次一点点。“还没人发现，”她说，“除了我。现在还有你。”"
  hint:
    en: "It is their money. What remains to decide is how to put it right: with cash, or with your time."
    zh-hans: 那是他们的钱。要决定的只是怎样纠正：花现金，还是花时间。
  choices:
    - key: everybody
      text:
        en: Own up, and refund everybody generously at once.
        zh-hans: 坦白承认，立即从宽退款给所有人。
      outcome:
        en: It is expensive and quick. {customer} writes a letter with no complaints in it.
        zh-hans: 很贵，也很快。{customer}写来一封信，里面居然没有一句抱怨。
      effects: {cost: 1, refund: 0.2, reputation: 0.05}
    - key: trace
      text:
        en: Own up, and work out exactly what each is owed.
        zh-hans: 坦白承认，算清该退给每个人多少。
      outcome: {en: "It takes weeks, and every coin goes home.", zh-hans: 花了几个星期，每一分钱都物归原主。}
      effects: {refund: 0.1, focus: 0.35, reputation: 0.03}
    - key: hide
      level: 2
      text: {en: "Mend the fault, and cover your tracks.", zh-hans: 修好故障，抹掉痕迹。}
      lapse: true
      outcome:
        en: Nobody finds out. {engineer} stops eating lunch with you.
        zh-hans: 没人发现。{engineer}不再和你一起吃午饭了。
      effects: {morale: -0.25, focus: 0.15}
      chance: 0.7
      twist: {refund: 0.35, reputation: -0.3, customers: -0.1, veto: 0.15}
      twist_outcome:
        en: >-
          {customer} checks his bills. Of course he does. A court puts somebody in your office to watch you.
        zh-hans: "{customer}会核对账单。他当然会。法院派了个人到你办公室盯着你。"
    - key: audit
      level: 3
      text:
        en: Own up, repay it, and have outsiders check you every year.
        zh-hans: 坦白承认，退还款项，并请外部机构每年审查。
      outcome:
        en: The checkers are tiresome, and their stamp is trusted.
        zh-hans: 审查的人很烦，但他们盖的章有人信。
      effects: {refund: 0.15, overhead: 0.8, focus: 0.1, reach: 0.06}

# Growth
- key: would-they-miss-you
  title: {en: "Would they miss you?", zh-hans: 他们会想念你吗？}
  character: mentor
  concepts: [product-market-fit]
  earliest: 6
  story:
    en: >-
      {mentor} has asked your customers how they would feel if you vanished. Some said "lost". Rather more said "who?".
      {seller} wants to spend big on growth anyway.
    zh-hans: "{mentor}问你的客户，如果你消失了，他们会有什么感觉。有人说“不知该怎么办”，更多的人说“谁？”。{seller}还是想砸钱搞增长。"
  hint:
    en: >-
      Growth multiplies whatever you have, leaks included. Look at your quality and churn before you step on the pedal.
    zh-hans: 增长会放大你的一切，包括漏洞。踩油门之前，先看看质量和流失率。
  choices:
    - key: grow
      text: {en: Push for growth now., zh-hans: 现在就全力增长。}
      outcome:
        en: The numbers jump. You try not to ask how many will stay.
        zh-hans: 数字猛涨。你忍住不去问有多少人会留下。
      effects: {cost: 1.2, reputation: 0.18, churn: 0.3}
    - key: fit
      text:
        en: Slow down, and learn what the keenest ones love.
        zh-hans: 放慢脚步，弄清最热心的客户喜欢什么。
      outcome:
        en: They all love the same thing. You make more of it.
        zh-hans: 他们喜欢的是同一样东西。你把它做得更足。
      effects: {reputation: -0.24, quality: 0.07, churn: -0.15}
    - key: lukewarm
      level: 2
      text: {en: Work on the lukewarm ones., zh-hans: 在不冷不热的客户身上下功夫。}
      outcome:
        en: They each want something different. You win some round, one at a time.
        zh-hans: 他们各有各的要求。你一个一个地争取到了一些。
      effects: {focus: 0.25, customers: 0.08, churn: -0.15}
    - key: fans
      level: 3
      text: {en: Serve only the people who would be lost without you., zh-hans: 只服务那些离不开你的人。}
      outcome:
        en: You are smaller, and for the first time somebody sends a cake.
        zh-hans: 公司变小了，却头一回有人送来蛋糕。
      effects: {customers: -0.36, appeal: 0.03, churn: -0.15, morale: 0.05}

- key: tell-a-friend
  title: {en: Tell a friend, zh-hans: 告诉朋友}
  character: customer
  concepts: [growth-engines]
  earliest: 5
  story:
    en: >-
      {customer} has recommended you to four people, and would like to know what he gets for it. He has brought the four
      people, as evidence.
    zh-hans: "{customer}向四个人推荐了你，想知道自己能得到什么。他把那四个人也带来了，作为证据。"
  hint:
    en: >-
      Referrals grow with the customers whom you have, and adverts with the money that you spend. Which engine has more
      fuel?
    zh-hans: 转介绍随现有客户增长，广告随投入的钱增长。哪台引擎的燃料更足？
  choices:
    - key: reward
      text: {en: "Pay a reward for every friend, from now on.", zh-hans: 从今以后，每介绍一位朋友都给奖励。}
      outcome:
        en: "{customer} begins to stop strangers in the street."
        zh-hans: "{customer}开始在街上拦陌生人。"
      effects: {commission: 0.045, reach: 0.1, customers: 0.1}
    - key: adverts
      text: {en: "Thank him, and put the money into adverts.", zh-hans: 谢谢他，把钱投到广告上。}
      outcome: {en: "The adverts work, for as long as you feed them.", zh-hans: 广告管用，只要你一直喂它。}
      effects: {cost: 0.6, buzz: 2.4}
    - key: party
      level: 2
      text:
        en: Throw a party, and let each customer bring a guest.
        zh-hans: 办一场派对，让每位客户带一位客人。
      outcome:
        en: The guests sign up. You are still finding paper cups in June.
        zh-hans: 客人们都成了客户。到了六月，你还能翻出纸杯。
      effects: {cost: 0.5, refund: 0.15, focus: 0.25, customers: 0.07}
    - key: built-in
      level: 3
      text:
        en: Change the product so that using it shows it to others.
        zh-hans: 改造产品，让人一用就会被别人看到。
      outcome:
        en: It now advertises itself, which a few people find a bit much.
        zh-hans: 它现在会给自己打广告了，有些人觉得有点过头。
      effects: {quality: -0.04, focus: 0.1, reach: 0.12}

- key: only-in-your-head
  title: {en: It is all in your head, zh-hans: 全在你脑子里}
  character: mentor
  concepts: [scaling]
  earliest: 8
  story:
    en: >-
      You were ill for three days, and nobody knew how to do anything. {mentor} visits with soup. "You have not built a
      company," she says. "You have built a very tiring job."
    zh-hans: 你病了三天，结果谁都什么也不会干。{mentor}带着汤来看你。“你建起来的不是一家公司，”她说，“是一份特别累的工作。”
  hint:
    en: >-
      What works for a few customers breaks with many. Order costs time now and pays later, so look at your workload and
      the turns left.
    zh-hans: 客户少时行得通的做法，客户一多就会失灵。建立秩序现在费时、以后见效，所以看看工作量和剩下的回合。
  choices:
    - key: write
      text: {en: "Stop, and write down how everything is done.", zh-hans: 停下来，把每件事的做法写下来。}
      outcome: {en: "The handbook is dull, and mistakes become rare.", zh-hans: 手册很枯燥，差错变得很少。}
      effects: {focus: 0.4, unit_cost: -0.08, churn: -0.2}
    - key: push
      text: {en: "Get up, and carry on as before.", zh-hans: 爬起来，一切照旧。}
      outcome:
        en: Everything gets done, by the same tired people.
        zh-hans: 活都干完了，还是那几个疲惫的人干的。
      effects: {morale: -0.06}
    - key: manager
      level: 2
      text: {en: "Bring in a manager, and let her decide things.", zh-hans: 请一位经理，让她来做决定。}
      outcome:
        en: She is better at it than you, which is annoying and restful.
        zh-hans: 她干得比你好，既让人恼火，又让人省心。
      effects: {overhead: 0.8, veto: 0.04, morale: 0.09, churn: -0.25}
    - key: slow
      level: 3
      text:
        en: Take on fewer new customers until you have caught up.
        zh-hans: 在赶上进度之前，少接新客户。
      outcome:
        en: There is a waiting list, and there are weekends again.
        zh-hans: 有了等候名单，也重新有了周末。
      effects: {reputation: -0.21, morale: 0.09, quality: 0.03}

- key: prove-the-good
  title: {en: Prove it, zh-hans: 拿出证据}
  character: journalist
  concepts: [social-impact]
  earliest: 7
  story:
    en: >-
      {journalist} has read your claim that {company} changes lives. "Lovely," she says, and opens her notebook. "Whose?
      By how much? Compared with what?"
    zh-hans: "{journalist}读到你说 {company} 改变了人们的生活。“真好，”她翻开笔记本，“谁的生活？改变了多少？和什么比？”"
  hint:
    en: >-
      Counting what you sold is not showing what changed. Good evidence is slow and dear, and needs time to earn its keep.
    zh-hans: 数清卖了多少，不等于证明改变了什么。好的证据又慢又贵，需要时间才能回本。
  choices:
    - key: stories
      text: {en: Introduce her to your happiest customers., zh-hans: 把最满意的客户介绍给她。}
      outcome:
        en: She writes a warm piece, and notes that you chose them.
        zh-hans: 她写了一篇温暖的报道，并注明这些人是你挑的。
      effects: {focus: 0.1, reputation: 0.09}
    - key: study
      text:
        en: Pay for a study that compares users with others.
        zh-hans: 出钱做一项研究，比较用户和其他人。
      outcome:
        en: The effect is smaller than you claimed, and real. Serious people start to call.
        zh-hans: 效果比你宣称的小，却是真的。有分量的人开始来电话了。
      effects: {cost: 1.6, refund: 0.15, focus: 0.1, reach: 0.18}
    - key: modest
      level: 2
      text: {en: "Withdraw the claim, and say only what you know.", zh-hans: 收回这个说法，只说你确知的事。}
      outcome:
        en: It is a shorter slogan. Everybody finds it easier to say.
        zh-hans: 口号变短了，大家说起来也更顺口了。
      effects: {reputation: -0.07, morale: 0.04}
    - key: track
      level: 3
      text:
        en: Measure one thing for every customer, before and after.
        zh-hans: 对每位客户，在使用前后测量同一项指标。
      outcome:
        en: The numbers show where you help, and where you could help more.
        zh-hans: 数据显示出你在哪里帮上了忙，在哪里还能帮得更多。
      effects: {focus: 0.35, quality: 0.05, churn: -0.1}

- key: tea-with-the-supplier
  title: {en: Tea with the supplier, zh-hans: 和供应商喝茶}
  character: supplier
  concepts: [negotiation]
  earliest: 5
  story:
    en: >-
      {supplier} pours the tea, asks after your family, and says that her prices are going up. She has not stopped
      smiling. You notice that her order book is rather empty.
    zh-hans: "{supplier}倒上茶，问候了你的家人，然后说她要涨价。她一直面带微笑。你注意到她的订单簿相当空。"
  hint:
    en: >-
      Find out what she needs that costs you little, and know what you would do without her. What is a lower cost still
      worth to you?
    zh-hans: 找出她需要而你又不费多少的东西，并想好没有她你怎么办。更低的成本对你还值多少？
  choices:
    - key: accept
      text: {en: "Accept, and keep a good friend.", zh-hans: 接受，留住一位好朋友。}
      outcome:
        en: She gives you the best biscuits, and your orders go first.
        zh-hans: 她给你端上最好的饼干，你的订单也排在最前面。
      effects: {unit_cost: 0.07, quality: 0.01}
    - key: ahead
      text:
        en: Offer to pay a lump sum now, for the old price.
        zh-hans: 提出现在一次付一大笔，维持原价。
      outcome:
        en: Cash was what she needed. You both leave feeling clever.
        zh-hans: 她缺的正是现金。告别时，你们都觉得自己很精明。
      effects: {cost: 0.8, refund: 0.1}
    - key: quotes
      level: 2
      text: {en: "Collect other offers, and show them to her.", zh-hans: 收集别家的报价给她看。}
      outcome:
        en: It takes weeks. She reads them, sighs, and finds a discount.
        zh-hans: 花了几个星期。她看完叹口气，找出了一点折扣。
      effects: {focus: 0.4, unit_cost: -0.03}
    - key: bluff
      level: 3
      text: {en: "Threaten to leave, with nowhere to go.", zh-hans: 明明无处可去，却威胁要走。}
      outcome:
        en: She offers to call you a taxi. You pay the new price, and a bit more.
        zh-hans: 她说可以帮你叫辆出租车。你按新价付了钱，还多付了一点。
      effects: {unit_cost: 0.13}
      chance: 0.5
      twist: {unit_cost: -0.15}
      twist_outcome:
        en: She believes you, or is kind enough to pretend.
        zh-hans: 她信了，或者是好心装作信了。
