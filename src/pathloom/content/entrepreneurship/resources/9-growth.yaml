- key: pushing-or-rolling
  title: {en: "Are you pushing, or is it rolling?", zh-hans: 是你在推，还是它自己在滚？}
  summary:
    en: Tell real demand from the effects of your own effort.
    zh-hans: 分清真实的需求和你自己努力的效果。
  concepts: [product-market-fit]
  level: 1
  minutes: 2
  keywords: [food, apps]
  body:
    en: |-
      Push a cart along flat ground and it moves. Push it over the top of a hill and it moves too. To know which is
      happening, take your hands off.

      Two lunch services each have 100 customers. The first sends vouchers every week, and the founder rings her friends.
      The second does neither. Then both founders go away for a fortnight. The first comes back to 10 orders. The second
      comes back to 70, and to a cross message from somebody who could not order on Tuesday.

      That cross message is good news. Somebody has built the service into her life. This is what product-market fit looks
      like: certain people keep coming back without being pushed.

      Every business needs pushing at first, and some customers always leave. What matters is whether a group remains.

      **Try it.** List those who first bought three months ago. Tick the ones who bought again lately, at full price. What
      do they have in common?
    zh-hans: |
      在平地上推车，车会动。把车推过坡顶，车也会动。想知道是哪一种，就松开手。

      两家午餐配送各有 100 位客户。第一家每周发优惠券，创始人还给朋友们打电话。第二家两样都不做。后来两位创始人都离开了两周。第一位回来时有 10 份订单。第二位回来时有 70 份，还有一条气冲冲的留言：有人周二没能下单。

      这条留言是好消息：有人已经把这项服务安排进了自己的生活。产品与市场契合就是这个样子：某些人不用推，也会一再回来。

      每门生意起初都要推，也总有客户离开。关键是有没有一群人留下来。

      **试一试**：列出三个月前首次购买的人，勾出最近又按原价买过的。他们有什么共同点？

- key: define-an-active-user
  title: {en: Choose what “still using it” means, zh-hans: 定好什么叫“还在用”}
  summary:
    en: One cohort gives three retention figures, and only one is worth steering by.
    zh-hans: 同一批用户算出三个留存率，只有一个值得用来掌舵。
  concepts: [product-market-fit, churn]
  level: 3
  minutes: 6
  keywords: [music, education, apps]
  body:
    en: |-
      An app helps music teachers set practice for their pupils. Two hundred teachers joined in September. How many remain
      in December?

      | Definition | Teachers | Retention |
      | --- | --- | --- |
      | Has not cancelled | 160 | 80% |
      | Opened the app this month | 110 | 55% |
      | Set practice in three weeks out of four | 50 | 25% |

      The first is high because many paid for a year in advance. The second includes people who tapped a notification and
      left. Only the third shows teachers getting what they came for. The 110 who pay without that habit are the likeliest
      to leave at renewal.

      A quarter may still be a fine start. The team checks whether it is steady: the figure was 54 in October and 51 in
      November. It is flattening, so they interview those fifty.

      **Write your own definition.**

      1. Name the action that delivers the benefit.
      2. Say how often the need really arises, allowing for holidays.
      3. Leave out staff, friends and free accounts.
      4. Fix the definition before looking, and keep it when the chart disappoints.
    zh-hans: |
      一款应用帮助音乐老师给学生布置练习。九月有两百位老师加入。到十二月还剩多少？

      | 定义 | 老师人数 | 留存率 |
      | --- | --- | --- |
      | 没有退订 | 160 | 80% |
      | 本月打开过应用 | 110 | 55% |
      | 四周里有三周布置了练习 | 50 | 25% |

      第一个数高，是因为很多人预付了一年。第二个包括点了一下通知就走的人。只有第三个说明老师得到了他们想要的东西。付了钱却没养成习惯的 110 人，续费时最可能离开。

      四分之一也可能是不错的开端。团队查看它是否稳定：十月是 54 人，十一月是 51 人。曲线正在走平，于是他们去访谈这五十位。

      **写出你自己的定义**：

      1. 说出带来价值的那个动作。
      2. 说明这种需要实际多久出现一次，把假期考虑在内。
      3. 剔除员工、朋友和免费账户。
      4. 看数据之前定好定义，图表令人失望时也不改。

- key: three-ways-to-fill-a-dance-class
  title: {en: Three ways to fill a dance class, zh-hans: 让舞蹈班满员的三种办法}
  summary:
    en: Sticky, viral and paid growth, seen in one village hall.
    zh-hans: 在一间村礼堂里看黏着式、病毒式和付费式增长。
  concepts: [growth-engines]
  level: 1
  minutes: 2
  keywords: [dance, fitness]
  body:
    en: |-
      Three dance teachers each have a growing class, for different reasons.

      **Ada's pupils never leave.** Only two newcomers find her each month, but just one pupil goes. Slowly the room
      fills. Her engine is *sticky*, and she should watch how many stay.

      **Ben teaches tango, and you need a partner.** Newcomers bring somebody, who sometimes brings somebody else. His
      engine is *viral*, and he should watch how many people each pupil brings.

      **Cora advertises.** A €20 advert finds one pupil, who leaves her €60 over a term. That pays for three more adverts.
      Her engine is *paid*, and she should watch the gap between those two sums.

      In each case, this month's class helps to make next month's. That is what makes it an engine. Being on the local
      news once is more like a gust of wind: welcome, but you cannot make it blow again.

      **Try it.** Complete: “Each customer helps us get the next by …”.
    zh-hans: |
      三位舞蹈老师的班都在变大，原因各不相同。

      **艾达的学员从不离开**。每月只有两位新人找上门，但只走一位，教室慢慢就满了。她的引擎是*黏着式*的，该关注有多少人留下。

      **本教探戈，而探戈需要舞伴**。新人会带人来，被带来的人有时又带别人。他的引擎是*病毒式*的，该关注每位学员带来几个人。

      **科拉打广告**。€20 的广告找来一位学员，一学期给她留下 €60，够再打三次广告。她的引擎是*付费式*的，该关注这两个数之差。

      每种情况下，这个月的班都在帮着造就下个月的班，所以才叫引擎。上一次本地新闻更像一阵风：来了当然好，但你没法让它再吹一次。

      **试一试**：补全：“每位客户通过……帮我们得到下一位。”

- key: take-a-referral-loop-apart
  title: {en: Take a referral loop apart, zh-hans: 拆解推荐循环}
  summary:
    en: A viral coefficient far below one can still change what you can pay for a player.
    zh-hans: 远小于一的病毒系数，也能改变你为一位玩家出得起的价钱。
  concepts: [growth-engines, acquisition-cost, conversion-funnels]
  level: 3
  minutes: 6
  keywords: [games, apps]
  body:
    en: |-
      A word game buys players for €3 each, and each is worth €2.50. That loses money. But players invite friends, so the
      team measures every step of the loop.

      | Step | Now | After a redesign |
      | --- | --- | --- |
      | Share who invite | 20% | 40% |
      | Invitations each | 4 | 4 |
      | Share accepted | 25% | 25% |
      | New players per player | 0.2 | 0.4 |

      At 0.2, a hundred bought players bring 20, who bring 4, and so on: 125 in all. The €300 is spread over 125, or €2.40
      each. That barely pays.

      The redesign offers “Challenge a friend” just after a win, where before it was buried in a menu. At 0.4, the hundred
      become about 167, at €1.80 each. The game is nowhere near growing by itself, yet the gain on each player has risen
      from €0.10 to €0.70.

      **Before trusting your own loop, check** that invited players are worth as much as bought ones, that rewards are
      counted as a cost, and how long one turn takes. Expect acceptance to fall as circles of friends fill up.
    zh-hans: |
      一款文字游戏以每位 €3 买来玩家，每位却只值 €2.50，这是亏钱的。但玩家会邀请朋友，所以团队测量了循环的每一步。

      | 步骤 | 现在 | 改版后 |
      | --- | --- | --- |
      | 发出邀请的比例 | 20% | 40% |
      | 每人邀请数 | 4 | 4 |
      | 接受比例 | 25% | 25% |
      | 每位玩家带来的新玩家 | 0.2 | 0.4 |

      系数为 0.2 时，买来的一百位玩家带来 20 位，这些人再带来 4 位，依此类推，共 125 位。€300 摊到 125 人，每人 €2.40，勉强划算。

      改版把原先藏在菜单里的“挑战好友”放到了刚获胜之后。系数为 0.4 时，一百位变成约 167 位，每位 €1.80。游戏还远不能自行增长，但每位玩家的净收益已从 €0.10 升到 €0.70。

      **相信你的循环之前，先确认**：受邀玩家是否和买来的一样有价值，奖励是否计入了成本，转一圈要多久。朋友圈子逐渐饱和，接受率也会下降。

- key: the-narrowest-pipe
  title: {en: "Diagram: the narrowest pipe", zh-hans: 图解：最窄的管子}
  summary:
    en: Why working harder at the wrong step changes nothing.
    zh-hans: 为什么在错误的环节上使劲毫无用处。
  concepts: [scaling]
  level: 1
  minutes: 3
  keywords: [food, diagram]
  body:
    en: |-
      ![Three pipes in a row. Taking orders handles 60 pizzas an hour, the oven 20 and boxing 40. Only 20 an hour come out.](images/narrowest-pipe.svg)

      Water flows through a row of pipes only as fast as the narrowest allows. A business is a row of pipes.

      At Nico's pizza van, one person can take 60 orders an hour. The oven bakes 20. Another person can box 40. How many
      pizzas do customers get? Twenty. You do not add the numbers, or average them. You take the smallest.

      If Nico advertises, he gets a longer queue and the same twenty pizzas. If he buys a second oven, he gets forty. A
      third adds nothing, because boxing is then the narrow pipe.

      You can often find the narrow place without any numbers. Work piles up just before it, and people stand waiting just
      after it.

      **Try it.** Where does the pile form in your own project? If it is in your inbox, the narrow pipe may be you.
    zh-hans: |
      ![三根相连的管子。接单每小时可处理 60 个比萨，烤炉 20 个，装盒 40 个。每小时只出来 20 个。](images/narrowest-pipe.zh-hans.svg)

      水流过一串管子，速度取决于最窄的那根。企业就是一串管子。

      在尼科的比萨车上，一个人每小时能接 60 单，烤炉能烤 20 个，另一个人能装 40 盒。顾客能拿到多少个？二十个。不是相加，也不是平均，而是取最小的。

      尼科要是打广告，队伍更长，比萨还是二十个。买第二台烤炉，就有四十个。第三台毫无用处，因为那时最窄的管子是装盒。

      不用数字往往也能找到窄处：它前面活儿成堆，它后面有人干等。

      **试一试**：你自己的项目里，活儿堆在哪里？如果堆在你的收件箱里，最窄的管子也许就是你。

- key: ten-times-the-orders
  title:
    en: 'Worksheet: what breaks at ten times the orders?'
    zh-hans: 练习单：订单增至十倍，哪里先出问题？
  summary:
    en: Multiply every chore by ten, and decide what to remove before you hire.
    zh-hans: 把每件杂事乘以十，招人之前先决定去掉什么。
  concepts: [scaling, hiring]
  level: 2
  minutes: 8
  keywords: [climate, repair]
  body:
    en: |-
      List each task, time it, and multiply. Remi refurbishes 20 phones a week, and hopes for 200.

      | Task | Minutes a phone | Hours at 20 | Hours at 200 |
      | --- | --- | --- | --- |
      | Repair and test | 60 | 20 | 200 |
      | Write the listing | 15 | 5 | 50 |
      | Answer “Where is it?” | 9 | 3 | 30 |
      | Pack | 6 | 2 | 20 |
      | **Total** | **90** | **30** | **300** |

      At 30 useful hours a person, that is ten people. Before hiring them, he asks of each row: can it be removed,
      simplified or handed over?

      A tracking message would remove two thirds of the questions, saving 20 hours. Selling only five models, with
      standard listings, would cut that task to three minutes and save 40. Now he needs 240 hours, or eight people.

      **Build your own table,** then add the rows that do not exist yet: training, checking other people's work, and rare
      troubles that become routine. A fault in one phone in a hundred reaches Remi every five weeks today. At 200, it
      comes twice a week.
    zh-hans: |
      列出每项工作，计时，再相乘。雷米每周翻新 20 部手机，希望做到 200 部。

      | 工作 | 每部分钟数 | 20 部所需小时 | 200 部所需小时 |
      | --- | --- | --- | --- |
      | 维修和测试 | 60 | 20 | 200 |
      | 写商品介绍 | 15 | 5 | 50 |
      | 回答“到哪儿了？” | 9 | 3 | 30 |
      | 打包 | 6 | 2 | 20 |
      | **合计** | **90** | **30** | **300** |

      按每人 30 个有效工时算，需要十个人。招人之前，他对每一行都问：能不能去掉、简化或交给别人？

      发一条物流通知能减少三分之二的询问，省 20 小时。只卖五种机型并使用标准介绍，能把那项工作缩到三分钟，省 40 小时。现在他需要 240 小时，即八个人。

      **做出你自己的表**，再加上眼下还不存在的行：培训、检查别人的工作，以及会变成家常便饭的罕见麻烦。百里挑一的故障，雷米如今每五周遇到一次；到 200 部时，每周两次。

- key: from-bicycles-to-school-days
  title: {en: "Diagram: from bicycles to school days", zh-hans: 图解：从自行车到上学的日子}
  summary:
    en: The steps from what you hand out to what you really change.
    zh-hans: 从你发出去的东西，到你真正改变的事。
  concepts: [social-impact]
  level: 1
  minutes: 3
  keywords: [social impact, education, diagram]
  body:
    en: |-
      ![A chain. Input: €5,000. Activity: mend old bicycles. Output: 50 pupils get one. Outcome: 40 attend regularly. Impact: 15 more than would have anyway.](images/impact-chain.svg)

      A project gives bicycles to pupils who live far from school. It is tempting to report “50 bicycles!” and stop. But
      nobody started it in order to move bicycles about. Go down the chain, and ask two questions.

      **Did anything change for the people?** Forty of the fifty now attend regularly. That is the *outcome*. The bicycles
      were only the *output*.

      **Would it have happened anyway?** Among fifty similar pupils with no bicycle, 25 attend regularly. So the project
      can claim about 15. That is the *impact*.

      Fifteen sounds smaller than fifty, but it is the number that tells you whether the idea works. Each arrow is a guess
      that may fail: a bicycle with a flat tyre takes nobody to school.

      **Try it.** Draw the five boxes for a cause that you care about.
    zh-hans: |
      ![一条链。投入：€5,000。活动：修理旧自行车。产出：50 名学生得到自行车。成果：40 人正常到校。影响：比本来就会到校的多 15 人。](images/impact-chain.zh-hans.svg)

      一个项目给住得离学校远的学生送自行车。报一句“50 辆自行车！”就收工很诱人。可没有人是为了搬运自行车才发起它的。顺着链条往下走，问两个问题。

      **这些人有什么改变吗**？五十人中有四十人现在正常到校。这是*成果*，自行车只是*产出*。

      **这本来就会发生吗**？在五十名情况相似但没有自行车的学生中，25 人正常到校。所以能算作项目功劳的约有 15 人。这是*影响*。

      十五听着比五十小，却正是它告诉你这个办法是否有效。每个箭头都是可能落空的猜测：瘪了胎的自行车送不了任何人上学。

      **试一试**：为你关心的一项事业画出这五个方框。

- key: when-mission-and-margin-pull-apart
  title: {en: When mission and margin pull apart, zh-hans: 当使命与利润背道而驰}
  summary:
    en: An eye clinic works out how many low-price patients each full-price one can carry.
    zh-hans: 一家眼科诊所计算每位全价顾客能负担几位低价顾客。
  concepts: [social-impact, pricing, business-model]
  level: 3
  minutes: 6
  keywords: [social impact, health]
  body:
    en: |-
      Dr Oriel's clinic sells spectacles at two prices. A pair costs €20 to supply. Town customers pay €60, leaving €40.
      Village customers pay €10, so each pair loses €10. Fixed costs are €8,000 a month.

      With 300 town sales, there is €12,000 − €8,000 = €4,000 to spend, enough for 400 village pairs.

      Now let town sales fall by a fifth, to 240. Only €1,600 is left, enough for 160 pairs. A 20% dip in trade has cut
      the mission by 60%, because the mission is paid last.

      She considers charging villagers €15. The same €1,600 would then cover 320 pairs. But who would stop coming? If it
      is the poorest, who had no other way to get spectacles, the count could rise while the impact falls. She tests the
      price in two villages, and records who buys and who is still wearing the spectacles after three months.

      **For your venture,** decide in advance on a least number of people served, a reserve that protects it, and somebody
      whose job is to object when the easy customers crowd out the intended ones.
    zh-hans: |
      奥丽尔医生的诊所按两种价格卖眼镜。每副成本 €20。城里顾客付 €60，剩 €40。村里顾客付 €10，每副亏 €10。固定成本每月 €8,000。

      在城里卖 300 副，就有 €12,000 − €8,000 = €4,000 可用，够供应村里 400 副。

      现在假设城里的销量下降五分之一，变成 240 副。只剩 €1,600，够 160 副。生意下滑 20%，使命就缩水 60%，因为使命排在最后领钱。

      她考虑向村民收 €15，同样的 €1,600 就能供应 320 副。可谁会因此不来？如果是最穷的、没有别的办法配眼镜的人，那么数量上升了，影响却可能下降。她在两个村试行这个价格，记录谁买了，三个月后谁还在戴。

      **对于你的项目**，事先定好最少服务多少人、保障这一点的储备金，并指定一个人，在容易做的客户挤掉本该服务的人时站出来反对。

- key: the-overlap
  title: {en: "Diagram: where a deal is possible", zh-hans: 图解：哪里有成交的可能}
  summary:
    en: Two private limits, and the overlap between them.
    zh-hans: 两条各自保密的底线，以及它们之间的重叠。
  concepts: [negotiation]
  level: 1
  minutes: 3
  keywords: [music, diagram]
  body:
    en: |-
      ![A price line. The seller accepts €200 or more, and the buyer pays up to €280. A deal is possible between €200 and €280.](images/deal-overlap.svg)

      Negotiating is less frightening once you know what you will do if it fails.

      Lou is selling a guitar. A shop has offered €200, so she has no reason to take less from anybody. That is her plan
      B. Max wants the guitar, and has seen a similar one for €280, so he has no reason to pay more. That is his.

      Between the two lies the overlap. At €240, each is €40 better off than with plan B. At €210 both still gain, though
      Max gains more. Neither can see the other's limit, which is why they ask questions.

      Notice what would help Lou most. A firmer voice might win a few euros. A second shop offering €250 would move her
      whole limit.

      **Try it.** Before your next deal, write down: “If we do not agree, I will …”.
    zh-hans: |
      ![一条价格线。卖方接受 €200 及以上，买方最多付 €280。在 €200 到 €280 之间可以成交。](images/deal-overlap.zh-hans.svg)

      知道谈不成该怎么办，谈判就没那么可怕了。

      露要卖一把吉他。一家店已出价 €200，所以她没理由以更低的价格卖给任何人。这是她的备选方案。马克斯想要这把吉他，又见过一把类似的卖 €280，所以他没理由多付。这是他的备选方案。

      两者之间就是重叠区。以 €240 成交，两人都比备选方案多得 €40。以 €210 成交，双方仍都获益，只是马克斯获益更多。谁也看不见对方的底线，所以才要提问。

      注意什么对露最有帮助。语气强硬些也许能多争几欧元；若有第二家店出价 €250，她的整条底线都会移动。

      **试一试**：下次谈判之前写下：“如果谈不成，我就……”。

- key: offer-three-packages
  title: {en: Offer three packages at once, zh-hans: 同时提出三套方案}
  summary:
    en: Learn what the other side values by offering deals that are equal to you.
    zh-hans: 提出几套对你等价的方案，了解对方看重什么。
  concepts: [negotiation, partnerships]
  level: 3
  minutes: 7
  keywords: [farming, food]
  body:
    en: |-
      A hotel wants Orla's mushrooms at a lower price. She sells it 100 kg a week at €12, and growing them costs €7 a
      kilo. Two deliveries cost €50 each, so she keeps €400.

      Instead of haggling, she designs three offers that each leave her the same €400.

      | Offer | Price | Kilos | Deliveries |
      | --- | --- | --- | --- |
      | A | €12.00 | 100 | Two |
      | B | €11.50 | 100 | One |
      | C | €11.00 | 125 | Two |

      She asks which is closest to what the chef wants. He dismisses B at once: his cold room is tiny. He likes C, and
      mentions that his van passes her farm on Fridays.

      That is news. If he collects one load, she saves €50. They settle on 125 kg at €10.80, with one delivery and one
      collection. She keeps 125 × €3.80 − €50 = €425, and he pays a tenth less for each kilo.

      **Prepare your own:** list at least three terms, cost each from your side, and build packages that you would be
      equally glad to sign. Check that you can really supply every one.
    zh-hans: |
      一家酒店想让奥拉的蘑菇降价。她每周以每千克 €12 供应 100 千克，种植成本是每千克 €7。送两次货，每次 €50，所以她剩 €400。

      她没有讨价还价，而是设计了三套方案，每套都同样给她剩 €400。

      | 方案 | 价格 | 千克 | 送货次数 |
      | --- | --- | --- | --- |
      | A | €12.00 | 100 | 两次 |
      | B | €11.50 | 100 | 一次 |
      | C | €11.00 | 125 | 两次 |

      她问哪一套最合主厨的心意。他立刻否定了 B：他的冷藏室太小。他喜欢 C，还提到自己的货车每周五会路过她的农场。

      这是新信息。如果他自提一次，她就省 €50。双方商定 125 千克，每千克 €10.80，送一次，自提一次。她剩 125 × €3.80 − €50 = €425，他每千克少付十分之一。

      **准备你自己的方案**：至少列出三项条款，从你的角度算出各自的成本，组合成几套你同样乐意签的方案。确认每一套你都真能做到。

- key: ready-for-a-second-city
  title: {en: "Ready for a second city? A worked decision", zh-hans: 可以进军第二座城市了吗？决策示例}
  summary:
    en: Five questions that a repair firm asks before expanding.
    zh-hans: 一家维修公司在扩张之前问的五个问题。
  concepts: [product-market-fit, growth-engines, scaling, social-impact, negotiation]
  level: 2
  minutes: 5
  keywords: [social impact, repair]
  body:
    en: |-
      Nomsa's firm repairs office laptops, and trains unemployed young people to do the work. A property group offers her a contract
      in a second city, at 20% below her usual price. She asks five questions.

      **Do customers stay?** Among small law and accounting firms, each cohort levels off near 70% at the full price. Among start-ups
      it falls to 10%. She has fit in one segment, and the group's tenants are mostly start-ups.

      **What drives growth?** Adverts win a professional firm for €300, and it contributes €75 a month. Payback takes four months. Her
      latest increase in spending won customers at €380 each, so her own city still has room.

      **What breaks first?** The team can diagnose 90 laptops a week, repair 80 and test 50. It already handles 45. Testing is the
      bottleneck, and Nomsa does it all herself.

      **Does the mission hold?** Of 40 trainees, 28 are in work a year later. Among applicants who lost the lottery for places, 45% are.
      She reports about ten extra jobs, not 28, and notes that the groups are small.

      **Does the deal beat her alternative?** A repair sells for €100 and has variable costs of €60. The discount would halve her
      contribution, on capacity that she can fill at the full price.

      She declines, and offers a small full-price trial in six months. Meanwhile she writes a testing checklist and trains two people
      to use it. Ask the same five questions before any expansion, and start with the weakest answer.
    zh-hans: |
      诺姆萨的公司维修办公用笔记本电脑，并培训失业青年来做这项工作。一家地产集团提出给她另一座城市的合同，价格比平时低 20%。她问了五个问题。

      **客户留得住吗**？在小型律所和会计师事务所中，按原价计，每批客户的留存率都稳定在 70% 左右。在初创公司中则跌到 10%。她在一个客户细分中实现了契合，而集团的租户大多是初创公司。

      **增长靠什么驱动**？广告花 €300 争取到一家事务所，它每月贡献 €75，四个月回本。她最近追加的投入以每位 €380 获得客户，所以本市仍有空间。

      **哪里最先撑不住**？团队每周能诊断 90 台、维修 80 台、测试 50 台，目前已在处理 45 台。测试是瓶颈，而且全由诺姆萨一人来做。

      **使命守得住吗**？40 名学员中，28 人一年后有工作。抽签没抽中名额的申请者中，这一比例是 45%。她报告的新增就业是约十个，而不是 28 个，并注明样本很小。

      **这笔交易胜过她的替代方案吗**？一次维修收 €100，变动成本 €60。折扣会让边际贡献减半，而这些产能她按原价就能排满。

      她婉拒了，提出六个月后按原价做一次小规模试点。这期间，她写好测试清单，培训两个人使用。任何扩张之前，都问问这五个问题，并从最弱的那个答案着手。
