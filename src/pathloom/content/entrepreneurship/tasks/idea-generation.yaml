- key: idea-generation-1
  type: single
  concepts: [idea-generation]
  level: 1
  prompt:
    en: >-
      Hana's team wants ideas for a Prague museum, whose visitors give up and leave during a 40-minute wait at the
      entrance. Which question should open the session?
    zh-hans: 布拉格一家博物馆的入口要排队 40 分钟，不少参观者等不及就走了。哈娜的团队要为此想点子。讨论应该从哪个问题开始？
  options:
    - key: a
      text:
        en: How might we build a better ticket app for our visitors?
        zh-hans: 我们可以怎样为参观者做一款更好的购票应用？
      feedback:
        en: The solution is already in the question, so every idea will be an app.
        zh-hans: 问题里已经有了解决方案，所以想出来的都会是应用。
    - key: b
      text:
        en: How might we stop visitors losing time at the entrance?
        zh-hans: 我们可以怎样让参观者不在入口浪费时间？
      correct: true
    - key: c
      text: {en: "How might we transform the future of culture?", zh-hans: 我们可以怎样改变文化的未来？}
      feedback:
        en: This is so broad that ideas will miss the problem.
        zh-hans: 这太宽泛，想出的点子会偏离问题。
    - key: d
      text: {en: "How might we pay for a second ticket desk?", zh-hans: 我们可以怎样筹钱增设第二个售票窗口？}
      feedback: {en: This assumes that the solution has been chosen., zh-hans: 这是假定解决方案已经选好了。}
  hints:
    - en: The question should point at the problem and allow very different answers.
      zh-hans: 这个问题应当指向难题本身，又容得下截然不同的答案。
  solution:
    en: >-
      Naming the visitors and the outcome leaves room for timed entry, tickets on trams or an exhibition that starts
      in the queue.
    zh-hans: 只点明参观者和想要的结果，就给分时入场、在电车上售票、从排队处开始布展等点子留出了空间。

- key: idea-generation-2
  type: numeric
  concepts: [idea-generation]
  level: 1
  parameters:
    groups: {from: 3, to: 5, step: 1}
    dishes: {from: 4, to: 7, step: 1}
    ways: {from: 2, to: 4, step: 1}
  prompt:
    en: >-
      Rafael is exploring ideas for a lunch business in Recife. He lists {{groups}} customer groups, {{dishes}}
      cuisines and {{ways}} ways to deliver. He wants one card for each combination of a group, a cuisine and a
      delivery method. Exactly how many cards does he need?
    zh-hans: 拉斐尔在为累西腓的午餐生意找点子。他列出了 {{groups}} 个客户群体、{{dishes}} 种菜系和 {{ways}} 种配送方式，想为“群体、菜系、配送方式”的每种组合各做一张卡片。他一共需要多少张？
  answer: groups * dishes * ways
  tolerance: 0
  unit: {en: cards, zh-hans: 张}
  mistakes:
    - answer: groups + dishes + ways
      feedback:
        en: That counts the options, not the ways to combine them.
        zh-hans: 这数的是选项，而不是组合的方式。
    - answer: groups * dishes
      feedback:
        en: Each of those can be delivered in several ways.
        zh-hans: 其中每一种还可以有好几种配送方式。
  feedback:
    en: Every option in one list can go with every option in the others.
    zh-hans: 一张清单里的每个选项，都能和其他清单里的每个选项搭配。
  hints:
    - {en: "How many cards would a single customer group need?", zh-hans: 单独一个客户群体需要多少张卡片？}
  solution:
    en: >-
      {{groups}} × {{dishes}} × {{ways}} = {{groups * dishes * ways}} cards. Crossing short lists brings up ideas
      that he would never think of directly.
    zh-hans: "{{groups}} × {{dishes}} × {{ways}} = {{groups * dishes * ways}} 张。把几张短清单交叉组合，能引出他凭空绝对想不到的点子。"

- key: idea-generation-3
  type: matching
  concepts: [idea-generation]
  level: 1
  prompt:
    en: >-
      Noor is looking for new angles on her family's launderette in Amman. Match each idea to the move that produced
      it.
    zh-hans: 努尔想为家里在安曼开的自助洗衣店找些新思路。请为每个点子配上产生它的方法。
  options:
    - key: a
      text: {en: Do away with the service counter altogether, zh-hans: 干脆不设服务台}
      match: {en: Eliminate, zh-hans: 去除}
    - key: b
      text: {en: "The machines go to the customers, in a van", zh-hans: 用货车把洗衣机送到顾客那里}
      match: {en: Reverse, zh-hans: 反转}
    - key: c
      text: {en: Run a launderette and a café in one room, zh-hans: 在同一间屋里开洗衣店和咖啡馆}
      match: {en: Combine, zh-hans: 组合}
    - key: d
      text: {en: Reward regulars in the way that airlines do, zh-hans: 像航空公司那样奖励常客}
      match: {en: Borrow by analogy, zh-hans: 类比借鉴}
  feedback:
    en: Ask what happened to the ordinary launderette in each idea.
    zh-hans: 想想在每个点子里，普通的洗衣店发生了什么变化。
  hints:
    - en: Was something removed, turned round, joined on or copied from elsewhere?
      zh-hans: 是拿掉了什么、颠倒了什么、加上了什么，还是从别处学来了什么？
  solution:
    en: >-
      Dropping the counter eliminates a part. The van reverses who travels. The café combines two services. The
      rewards are borrowed from another industry.
    zh-hans: 不设服务台是去除一个部分；货车反转了由谁跑路；咖啡馆是两种服务的组合；常客奖励借鉴自另一个行业。

- key: idea-generation-4
  type: single
  concepts: [idea-generation]
  level: 2
  prompt:
    en: >-
      At Oskar's furniture firm, idea meetings start with the director sharing her favourite. An hour later, the
      eight staff have produced six variations on it. They know the customers well and say that they enjoy the meetings.
      Which change would widen the range of ideas most?
    zh-hans: 在奥斯卡的家具公司，创意会总是由总监先讲她最喜欢的点子。一小时后，八名员工想出的是它的六个变体。他们很了解客户，也说喜欢开这种会。哪项改变最能拓宽点子的范围？
  options:
    - key: a
      text:
        en: Extend the meeting to two hours, so that more ideas surface
        zh-hans: 把会议延长到两小时，让更多点子冒出来
      feedback:
        en: More time on the same track gives more variations of the same idea.
        zh-hans: 在同一条路上花更多时间，只会得到同一个点子的更多变体。
    - key: b
      text:
        en: Assess each idea as it comes, to keep the standard high
        zh-hans: 每提出一个点子就当场评估，以保证水准
      feedback:
        en: Instant judgement makes people hold back unusual ideas.
        zh-hans: 当场评判，会让人把不寻常的点子咽回去。
    - key: c
      text:
        en: Ask the director to explain her thinking more fully
        zh-hans: 请总监把她的思路讲得更充分一些
      feedback:
        en: That would pull the group even closer to her idea.
        zh-hans: 这会把大家拉得离她的点子更近。
    - key: d
      text:
        en: Have everyone write ideas alone before anyone speaks
        zh-hans: 在任何人发言之前，先让大家各自把点子写下来
      correct: true
  hints:
    - en: At what moment does the range of ideas become narrow?
      zh-hans: 点子的范围是从哪一刻开始变窄的？
  solution:
    en: >-
      The first, senior voice anchors everyone. Writing alone captures eight independent lines of thought before
      that can happen.
    zh-hans: 最先开口的上级会锚定所有人。先各自书写，就能赶在这之前留下八条独立的思路。

- key: idea-generation-5
  type: numeric
  concepts: [idea-generation]
  level: 2
  parameters:
    groups: {from: 3, to: 5, step: 1}
    topics: {from: 5, to: 7, step: 1}
    formats: {from: 3, to: 4, step: 1}
  prompt:
    en: >-
      Zanele crosses {{groups}} audiences, {{topics}} crafts and {{formats}} formats to find ideas for classes in
      Durban. One format is online. Two of the crafts need her kiln, so they cannot be taught online to any audience.
      Exactly how many workable combinations are left to consider?
    zh-hans: 扎内莱把 {{groups}} 类学员、{{topics}} 种手工艺和 {{formats}} 种授课形式交叉组合，为在德班开课找点子。其中一种形式是线上授课。有两种手工艺要用她的窑，所以对任何学员都无法线上教。一共还剩多少种可行的组合？
  answer: groups * topics * formats - 2 * groups
  tolerance: 0
  unit: {en: combinations, zh-hans: 种}
  mistakes:
    - answer: groups * topics * formats
      feedback: {en: Some of those cannot be taught., zh-hans: 其中有些是教不了的。}
    - answer: groups * topics * formats - 2
      feedback:
        en: The impossible pairings occur for every audience.
        zh-hans: 不可行的搭配在每类学员中都会出现。
    - answer: groups * (topics - 2) * formats
      feedback:
        en: The kiln crafts still work in the other formats.
        zh-hans: 要用窑的手工艺，换成其他形式仍然可行。
  feedback:
    en: Count all the combinations, then remove just the impossible ones.
    zh-hans: 先数出全部组合，再只去掉不可行的。
  hints:
    - en: How many combinations have both a kiln craft and the online format?
      zh-hans: 既是要用窑的手工艺、又是线上授课的组合有多少种？
  solution:
    en: >-
      There are {{groups}} × {{topics}} × {{formats}} = {{groups * topics * formats}} in all. Removing {{groups}}
      × 2 × 1 = {{2 * groups}} leaves {{groups * topics * formats - 2 * groups}}.
    zh-hans: 共有 {{groups}} × {{topics}} × {{formats}} = {{groups * topics * formats}} 种。去掉 {{groups}} × 2 × 1 = {{2 * groups}} 种，还剩 {{groups * topics * formats - 2 * groups}} 种。

- key: idea-generation-6
  type: ordering
  concepts: [idea-generation]
  level: 2
  prompt:
    en: >-
      Luca has one afternoon with his team to find ways to cut food waste in a Turin canteen. Put his agenda in
      order.
    zh-hans: 卢卡和团队有一个下午的时间，为都灵的一家食堂寻找减少食物浪费的办法。请给他的议程排序。
  options:
    - key: b
      text: {en: Agree on the question to answer, zh-hans: 商定要回答的问题}
    - key: a
      text: {en: "Write down ideas, each person alone", zh-hans: 每人独自写下点子}
    - key: c
      text: {en: Share the ideas and merge the duplicates, zh-hans: 交流点子，合并重复的}
    - key: e
      text: {en: Score the merged list against criteria, zh-hans: 按标准给合并后的清单打分}
    - key: d
      text: {en: Plan a test of the two top scorers, zh-hans: 为得分最高的两个点子设计测试}
  feedback: {en: Open up the range of ideas before you narrow it., zh-hans: 先把点子的范围打开，再收窄。}
  hints:
    - {en: "What does each step need from the step before?", zh-hans: 每一步需要上一步提供什么？}
  solution:
    en: >-
      The question comes first. Writing alone keeps ideas independent. Merging tidies the list, scoring narrows
      it, and only then is there something to test.
    zh-hans: 问题排在最前。独自书写能保持点子的独立性。合并是整理清单，打分是缩小范围，之后才有东西可测试。

- key: idea-generation-7
  type: single
  concepts: [idea-generation]
  level: 3
  parameters:
    count: {from: 30, to: 50, step: 5}
    few: {from: 10, to: 14, step: 2}
  prompt:
    en: >-
      A toy firm will develop just one idea. Ada has tried two workshop formats several times, and her screening
      reliably picks out the best idea. Format A yields about {{few}} ideas, all scoring 6 or 7 out of 10. Format
      B yields about {{count}}, scoring from 1 to 9 and averaging 4. They cost the same. Which should she use?
    zh-hans: 一家玩具公司只会开发一个点子。艾达把两种工作坊形式各试过几次，而且她的筛选总能可靠地挑出最好的点子。形式 A 产生约 {{few}} 个点子，满分 10 分，都得 6 分或 7 分。形式 B 产生约 {{count}} 个，得分从 1 到 9 不等，平均 4 分。两者的成本相同。她应该用哪一种？
  options:
    - key: a
      text: {en: "A, because its ideas score much higher on average", zh-hans: A，因为它的点子平均分高得多}
      feedback:
        en: The firm does not develop the average idea.
        zh-hans: 公司开发的不是那个“平均的点子”。
    - key: b
      text:
        en: A, because none of its ideas would fail in the market
        zh-hans: A，因为它的点子没有一个会在市场上失败
      feedback:
        en: Weak ideas are screened out before they get near the market.
        zh-hans: 差的点子还没接近市场就被筛掉了。
    - key: c
      text:
        en: B, because only the top of the range will be developed
        zh-hans: B，因为只有最拔尖的那个才会被开发
      correct: true
    - key: d
      text:
        en: B, because the scores of its ideas add up to more
        zh-hans: B，因为它的点子加起来总分更高
      feedback:
        en: Scores of discarded ideas add nothing, however many there are.
        zh-hans: 被淘汰的点子再多，它们的得分也毫无用处。
  hints:
    - {en: "What happens to all the ideas but one?", zh-hans: 除了那一个，其余的点子会怎样？}
  solution:
    en: >-
      The firm gets the value of its best idea: about 9 from B and 7 from A. With reliable screening, B's duds cost
      almost nothing.
    zh-hans: 公司得到的是最佳点子的价值：B 约 9 分，A 约 7 分。只要筛选可靠，B 的那些差点子几乎没有代价。

- key: idea-generation-8
  type: single
  concepts: [idea-generation]
  level: 3
  prompt:
    en: >-
      Dr Okafor's operating theatre stands idle for 45 minutes between patients, because cleaners, porters and nurses
      do their jobs one after another. Other hospitals nearby work in the same way. She can make one visit to look
      for ideas. Where is she most likely to find a new one that fits?
    zh-hans: 奥卡福医生的手术室在两台手术之间要空置 45 分钟，因为保洁员、转运工和护士是一个接一个地干活。附近其他医院也是这样。她可以外出参观一次来找点子。去哪里最可能找到又新又适用的点子？
  options:
    - key: a
      text: {en: "The nearest hospital, to watch the same operation", zh-hans: 最近的医院，看同样的手术}
      feedback:
        en: It looks most similar, but it has the same habit that she wants to escape.
        zh-hans: 它看起来最相似，却有着她正想摆脱的同一种习惯。
    - key: b
      text: {en: "A racing team's pit crew, to watch a tyre change", zh-hans: 赛车队的维修站，看换轮胎}
      correct: true
    - key: c
      text:
        en: A luxury hotel, to watch how waiting guests are treated
        zh-hans: 豪华酒店，看如何接待等候的客人
      feedback:
        en: That might make waiting pleasanter, but the theatre would stay idle.
        zh-hans: 这也许能让等待更舒服，但手术室照样空着。
    - key: d
      text:
        en: A robotics fair, to watch the newest surgical tools
        zh-hans: 机器人展会，看最新的手术器械
      feedback:
        en: Those act during the operation. Her time is lost between operations.
        zh-hans: 那些器械用在手术当中，而她的时间浪费在两台手术之间。
  hints:
    - en: Describe her problem without using any medical words.
      zh-hans: 不用任何医学词汇，描述一下她的问题。
  solution:
    en: >-
      Her problem is a fast, safe changeover by several specialists. A pit crew solves that same structure by preparing
      ahead and working in parallel.
    zh-hans: 她的问题是由几类专业人员快速、安全地完成切换。维修站团队靠提前准备、并行作业，解决的正是结构相同的问题。

- key: idea-generation-9
  type: multiple
  concepts: [idea-generation]
  level: 2
  held_out: true
  prompt:
    en: >-
      Emre's team at a ferry company has spent ten minutes on ideas for its empty winter sailings. All five ideas
      are discounts. Which moves would help the team diverge?
    zh-hans: 埃姆雷在一家渡轮公司的团队花了十分钟，为冬季空荡荡的航班想点子，五个点子全是打折。哪些做法能帮助团队发散思维？
  options:
    - key: a
      text: {en: Vote now for the strongest of the five ideas, zh-hans: 现在就投票，选出五个中最好的}
      feedback:
        en: Voting narrows a list that is already narrow.
        zh-hans: 清单本来就窄，投票只会让它更窄。
    - key: b
      text: {en: Work out the cost of each idea as it is raised, zh-hans: 每提出一个点子，就算算它的成本}
      feedback: {en: "Costing is judging, and it belongs later.", zh-hans: 算成本就是在评判，应该放到后面。}
    - key: c
      text: {en: Imagine that the ferry never leaves the harbour, zh-hans: 设想渡轮根本不离开港口}
      correct: true
    - key: d
      text: {en: Ask how ski resorts fill their empty summers, zh-hans: 问问滑雪场是怎样熬过冷清的夏季的}
      correct: true
    - key: e
      text: {en: Invite a deckhand and a passenger to add ideas, zh-hans: 请一位水手和一位乘客来补充点子}
      correct: true
  hints:
    - en: Which moves could produce something that is not a discount?
      zh-hans: 哪些做法可能产生打折以外的点子？
  solution:
    en: >-
      An analogy, different people and eliminating the voyage all open new directions. Voting and costing are for
      converging afterwards.
    zh-hans: 类比、换一批人、去掉航行本身，都能打开新的方向。投票和算成本要留到之后收敛时再用。

- key: idea-generation-10
  type: numeric
  concepts: [idea-generation]
  level: 1
  parameters:
    single: {from: 11, to: 25, step: 2}
    first: {from: 5, to: 9, step: 1}
    second: [3, 4, 6]
  prompt:
    en: >-
      Odile's team writes {{single + first + second}} notes on how to cut a canteen's food waste. When she groups them,
      {{first}} are versions of smaller plates, and {{second}} are versions of ordering ahead. Every other note is a
      different idea. How many distinct ideas does she have to choose from? Give a whole number.
    zh-hans: 奥迪勒的团队就如何减少食堂的食物浪费写了 {{single + first + second}} 张便签。归类后，有 {{first}} 张都是“用小一点的盘子”的不同说法，{{second}} 张都是“提前订餐”的不同说法，其余每张各是一个不同的点子。她有多少个不同的点子可选？请填整数。
  answer: single + 2
  tolerance: 0
  unit: {en: ideas, zh-hans: 个}
  mistakes:
    - answer: single + first + second
      feedback:
        en: Several versions of one idea are not several ideas.
        zh-hans: 一个点子的几种说法，不等于几个点子。
    - answer: single
      feedback:
        en: An idea that several people wrote down still counts.
        zh-hans: 好几个人都写到的点子，也仍然算一个。
  feedback:
    en: Count each idea once, however many notes it has.
    zh-hans: 不管有几张便签，每个点子只数一次。
  hints:
    - en: How many notes are in neither group, and how many ideas do the groups add?
      zh-hans: 不属于这两组的便签有几张？这两组又算几个点子？
  solution:
    en: >-
      {{single}} notes stand alone, and each of the two groups is one idea. That makes {{single + 2}} distinct ideas.
    zh-hans: "{{single}} 张便签各自独立，两组各算一个点子，共 {{single + 2}} 个不同的点子。"
