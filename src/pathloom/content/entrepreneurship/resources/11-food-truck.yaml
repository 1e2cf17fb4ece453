- key: food-truck-who-is-hungry
  title: {en: "Food truck: who is hungry, and where?", zh-hans: 餐车：谁饿了，在哪里？}
  summary:
    en: Count a street, talk to its people and choose one group to serve.
    zh-hans: 到街上数一数、聊一聊，选定一群人来服务。
  concepts: [customer-segments, customer-interviews, competition]
  level: 1
  minutes: 8
  keywords: [food, food truck, 餐车, fieldwork, inquiry]
  body:
    en: |-
      Marisol wants to sell dumplings from a food truck, to “anyone who likes dumplings”. Before choosing a pitch, she
      stands at two of them and asks people what they did for their last meal.

      At the office park, workers have half an hour and a canteen that most of them like. At the hospital, the canteen
      closes at eight. Nine of the twelve night staff that she meets ate from a vending machine yesterday, and three
      had paid for a delivery that came cold.

      The office park has more people. The hospital has people with a problem, who already spend money on it, and her
      only rivals there are a machine and a slow courier. She chooses night staff, and that settles her hours, her
      packaging and her menu.

      **Try it.** Watch one place near you for fifteen minutes. Ask three people about the last meal that they bought
      there. What would they do if it closed?
    zh-hans: |
      玛丽索尔想开餐车卖饺子，卖给“所有爱吃饺子的人”。选摊位之前，她到两个地点蹲守，问人们上一顿饭是怎么解决的。

      在办公园区，上班族有半小时吃饭，还有一个多数人都喜欢的食堂。在医院，食堂八点就关门。她遇到的十二位夜班员工中，九位昨天吃的是自动售货机里的东西，三位点过外卖，送到时已经凉了。

      办公园区人更多。医院的人却有实际的困难，而且已经在为此花钱，她在那里的对手只有一台机器和一位慢吞吞的骑手。她选择了夜班员工，营业时间、包装和菜单也就随之定了下来。

      **试一试**：在附近找个地方观察十五分钟。问三个人上一次在那里买了什么吃的。如果那里关门了，他们会怎么办？

- key: food-truck-before-the-truck
  title: {en: "Food truck: test it before you buy it", zh-hans: 餐车：先试再买}
  summary:
    en: A hired stall answers the riskiest question for a hundredth of the money.
    zh-hans: 租一个摊位，用百分之一的钱回答风险最大的问题。
  concepts: [minimum-viable-product, riskiest-assumption, experiment-design]
  level: 1
  minutes: 8
  keywords: [food, food truck, 餐车, making, design]
  body:
    en: |-
      A used food truck would cost Marisol €30,000. She knows that she can cook. She does not know whether night staff
      will leave the ward and pay €8, and if they will not, nothing else matters.

      For €300 she hires a licensed stall for three nights, with the hospital's permission. She makes one sign and one
      dish. Beforehand she writes down her pass mark: 40 boxes a night, at the full price, not counting friends.

      She sells 22, 31 and 28. That is a fail, and she records it as one. But several nurses say that they could not
      get away. For the next test she changes one thing: wards can order by message, and she brings the boxes to the
      entrance. She sells 47, 52 and 51.

      **Try it.** Make the sign, the menu and a cardboard box for a dish of your own. Write your pass mark on the back
      before you show them to anyone.
    zh-hans: |
      一辆二手餐车要花玛丽索尔 €30,000。她知道自己会做饭，却不知道夜班员工肯不肯离开病房、付 €8。如果不肯，别的都无从谈起。

      征得医院同意后，她花 €300 租了三晚有执照的摊位，只做一块招牌、一道菜。她事先写下合格线：每晚按原价卖出 40 盒，朋友不算。

      她分别卖了 22、31 和 28 盒。这是不合格，她也如实记为不合格。不过好几位护士说自己走不开。下一次检验她只改一件事：病房可以发消息下单，她把餐盒送到门口。这回卖了 47、52 和 51 盒。

      **试一试**：为你自己的一道菜做好招牌、菜单和纸盒。给别人看之前，先在背面写下合格线。

- key: food-truck-break-even
  title: {en: "Food truck: how many boxes a night?", zh-hans: 餐车：一晚要卖多少盒？}
  summary:
    en: Sort a truck's costs, and model its break-even point at three prices.
    zh-hans: 给餐车的成本分类，计算三种价格下的盈亏平衡点。
  concepts: [break-even, cost-structure, contribution-margin, pricing]
  level: 2
  minutes: 12
  keywords: [food, food truck, 餐车, modelling, spreadsheet]
  body:
    en: |-
      Marisol's food truck opens 20 nights a month. Her fixed costs for a month are €500 for the pitch and permits,
      €400 for insurance and upkeep, €900 for the kitchen and the loan's interest, and €2,200 for her own pay: €4,000
      in all. Each box takes €2.40 of ingredients and €0.60 of packaging and card fees.

      At €8, a box contributes €5. She breaks even at 800 boxes a month, or 40 a night.

      She expects to sell 60 a night at €7, 50 at €8 and 38 at €9. Those leave €240, €250 and €228 a night, against
      €200 of fixed costs. The busiest queue is not the most profitable one, and nor is the highest price.

      **Try it.** Put this in a spreadsheet, and graph profit against boxes sold for each price. Ingredients now rise
      by €1 a box. Find the new break-even points. Which price would you choose, and how sure are you of her sales
      figures?
    zh-hans: |
      玛丽索尔的餐车每月营业 20 晚。每月的固定成本是：摊位和许可证 €500，保险和保养 €400，厨房和贷款利息 €900，她自己的工资 €2,200，合计 €4,000。每盒的原料是 €2.40，包装和刷卡手续费是 €0.60。

      卖 €8 时，每盒的边际贡献是 €5。每月卖 800 盒，即每晚 40 盒，就能盈亏平衡。

      她预计卖 €7 时每晚能卖 60 盒，€8 时 50 盒，€9 时 38 盒。每晚分别剩下 €240、€250 和 €228，而固定成本是 €200。队排得最长的不是最赚钱的，价格最高的也不是。

      **试一试**：把这些数据放进电子表格，为每种价格画出利润随销量变化的图。现在每盒原料涨了 €1，求新的盈亏平衡点。你会选哪个价格？对她的销量估计又有多大把握？

- key: food-truck-price-test
  title: {en: "Food truck: a fair test of two prices", zh-hans: 餐车：公平地比较两个价格}
  summary:
    en: Keep the weather and the weekday from answering for you.
    zh-hans: 别让天气和星期几替你作答。
  concepts: [experiment-design, pricing, conversion-funnels]
  level: 3
  minutes: 12
  keywords: [food, food truck, 餐车, inquiry, experiment]
  body:
    en: |-
      On a dry Friday, Marisol's food truck sells 62 boxes at €8. On a wet Monday it sells 35 at €9. Her brother
      concludes that €9 is too dear. But the day and the weather changed along with the price.

      She plans four weeks properly. Each weekday gets each price twice, in an order drawn from a hat. She counts the
      people who read the menu as well as those who buy. At €8, 500 of 1,000 readers buy. At €9, 450 of 1,000 do.

      A box costs her €3. So each hundred readers leave €250 at the lower price, and €270 at the higher. That favours
      €9, though the gap is small enough for chance to explain, and four weeks cannot show whether regulars will drift
      away.

      **Try it.** Design the same test for a school stall. What will you count, how will you assign the days, and what
      result would change your mind?
    zh-hans: |
      一个晴朗的周五，玛丽索尔的餐车以 €8 卖了 62 盒。一个下雨的周一，以 €9 卖了 35 盒。她哥哥断定 €9 太贵。可是随价格一起变的，还有日子和天气。

      她认真规划了四周。一周里的每一天，两种价格各用两次，顺序抽签决定。她既数买的人，也数看菜单的人。€8 时，1,000 位看菜单的人中有 500 位购买；€9 时，1,000 位中有 450 位。

      每盒成本是 €3。所以每一百位看菜单的人，低价时留下 €250，高价时留下 €270。结果倾向于 €9，不过差距小到可能只是偶然，而且四周也看不出熟客会不会慢慢流失。

      **试一试**：为校园小摊设计同样的检验。你要统计什么，怎样分配日子，什么结果会让你改变主意？

- key: food-truck-winter
  title: {en: "Food truck: getting through the winter", zh-hans: 餐车：熬过冬天}
  summary:
    en: A profitable year can still run out of cash in February.
    zh-hans: 全年盈利，二月仍可能没钱。
  concepts: [forecasting, runway, profit-and-cash, debt]
  level: 2
  minutes: 12
  keywords: [food, food truck, 餐车, modelling, spreadsheet]
  body:
    en: |-
      Over a year, Marisol's food truck makes a profit. But few people queue in the cold. She starts November with
      €5,000, and expects to sell 700, 600, 400, 500 and 800 boxes in the five months to March. Each box contributes
      €5.

      Every month she pays €4,000 of fixed costs, and repays €400 of her loan. The repayment is not a cost in her
      profit, but it leaves the bank account just the same.

      Her cash at each month's end is €4,100, €2,700, €300, then minus €1,600 and minus €2,000. She runs out in
      February, and she knows it in October, while there is still time to book winter parties or ask the bank to pause
      the repayments.

      **Try it.** Build the forecast, and add a bad case with a fifth fewer sales. How large a reserve would cover it?
      Compare closing for January with staying open, if closing saves only €900.
    zh-hans: |
      按全年算，玛丽索尔的餐车是盈利的。但天冷时没几个人排队。十一月初她有 €5,000，预计到三月为止的五个月分别卖 700、600、400、500 和 800 盒。每盒的边际贡献是 €5。

      她每月支付 €4,000 固定成本，并偿还 €400 贷款。还本不算利润里的成本，却照样要从账户里出去。

      各月末的现金是 €4,100、€2,700、€300，然后是负 €1,600 和负 €2,000。她的钱会在二月用完，而她十月就知道了，还来得及承接冬季聚会，或请银行暂缓还款。

      **试一试**：做出这份预测，再加一个销量少五分之一的坏情况。需要多少储备才够？如果一月停业只能省 €900，比较一下停业和继续营业。

- key: food-truck-paperwork
  title: {en: "Food truck: the name, the pitch and the small print", zh-hans: 餐车：店名、摊位和小字条款}
  summary:
    en: Read three documents before the first night's trading.
    zh-hans: 第一晚开张之前，先读三份文件。
  concepts: [legal-form, intellectual-property, ethics]
  level: 2
  minutes: 10
  keywords: [food, food truck, 餐车, reading, writing]
  body:
    en: |-
      Three papers lie on the counter of Marisol's food truck. The first is the hospital's contract for the pitch. It
      binds her for a year, but lets the hospital end it with a week's notice. She asks for two months on both sides.

      The second is the bank's loan offer. She has formed a limited company, but the bank wants a personal guarantee.
      If she signs, the company no longer shields her savings from that debt.

      The third is the signwriter's quote. Before paying, she searches the trade mark register, and finds that a
      restaurant already holds her chosen name. Changing it today costs an evening.

      Rules differ from place to place, so she also asks the council about permits, hygiene and allergen labels. Her
      sauce holds sesame, and she would say so even if no rule made her.

      **Try it.** Find what your own town asks of a street trader, and write a one-page checklist for a newcomer.
    zh-hans: |
      玛丽索尔的餐车柜台上放着三份文件。第一份是医院的摊位合同。它约束她一整年，医院却提前一周通知就能解约。她要求双方都提前两个月通知。

      第二份是银行的贷款方案。她已经成立了有限公司，但银行要求个人担保。一旦签字，就这笔债务而言，公司便不再能保护她的积蓄。

      第三份是招牌师傅的报价。付款前她查了商标注册簿，发现选好的名字已被一家餐馆注册。今天改名，只需花一个晚上。

      各地规定不同，所以她还向当地主管部门询问了许可证、卫生和过敏原标识的要求。她的酱料含芝麻，即使没有规定，她也会写明。

      **试一试**：查一查你所在的城镇对街头摊贩有什么要求，为新手写一页清单。

- key: food-truck-festival
  title: {en: "Food truck: a festival or a delivery app?", zh-hans: 餐车：音乐节还是外卖平台？}
  summary:
    en: Compare two routes to customers, and bargain over one of them.
    zh-hans: 比较触达顾客的两条路，并就其中一条谈判。
  concepts: [channels, negotiation, contribution-margin]
  level: 2
  minutes: 10
  keywords: [food, food truck, 餐车, modelling, role play]
  body:
    en: |-
      Marisol's food truck sells a box for €8, and each costs her €3. Two offers arrive in one week.

      A delivery app would take 30% of the price. That is €2.40, which leaves €2.60 a box in place of €5. It is worth
      having if the orders are new. If her regulars move to the app, she is worse off.

      A festival wants €900 for a Saturday pitch. She could serve 300 boxes, which would leave €600 after the fee. In
      rain she might sell 120, and lose €300. An ordinary Saturday leaves her €250, so that is the figure that any
      deal must beat.

      She proposes €300 plus €2 a box. The organiser gets the same €900 in sunshine, and in rain she keeps €60.

      **Try it.** In pairs, play Marisol and the organiser. Each of you first writes down your best alternative. What
      could you trade apart from the fee?
    zh-hans: |
      玛丽索尔的餐车每盒卖 €8，成本 €3。一周之内来了两个邀约。

      外卖平台要抽走价格的 30%，即 €2.40，每盒就只剩 €2.60，而不是 €5。如果订单是新增的，就值得做；如果是熟客转到了平台上，她反而吃亏。

      音乐节的周六摊位要价 €900。她最多能供应 300 盒，扣除摊位费后剩 €600。要是下雨，可能只卖 120 盒，亏 €300。平常的周六她能剩 €250，任何协议都得超过这个数。

      她提议付 €300，再加每盒 €2。晴天时主办方同样得到 €900，雨天时她还能剩 €60。

      **试一试**：两人一组，分别扮演玛丽索尔和主办方。各自先写下自己的最佳替代方案。除了摊位费，还有什么可以拿来交换？

- key: food-truck-hatch
  title: {en: "Food truck: redesign the hatch", zh-hans: 餐车：重新设计窗口}
  summary:
    en: Find the slowest step with a cardboard kitchen before hiring anyone.
    zh-hans: 招人之前，先用纸板厨房找出最慢的环节。
  concepts: [scaling, hiring, idea-generation]
  level: 2
  minutes: 15
  keywords: [food, food truck, 餐车, making, design]
  body:
    en: |-
      At midnight the queue at Marisol's food truck is so long that people give up. She thinks of buying a second
      steamer. First she times each step.

      Taking an order and the payment takes 90 seconds. The steamer can finish a box every 40 seconds. Her helper
      packs one in 30. So the hatch can pass 40 customers an hour, the steamer 90 and the packer 120. A second steamer
      would add nothing.

      She tapes the truck's outline on a floor, builds the counter from boxes and has friends act as the queue. They
      list twenty ideas and try three. A menu of three numbered meals, with a card reader outside, cuts an order to 45
      seconds. She can now serve 80 an hour, with no new wage to pay.

      **Try it.** Build your own counter and time ten customers. Change one thing, and time them again. Which step is
      the slowest now, and when would another person be worth hiring?
    zh-hans: |
      半夜，玛丽索尔的餐车前队伍长得让人放弃。她想再买一台蒸箱，不过先给每个环节计了时。

      点单加付款要 90 秒。蒸箱每 40 秒出一盒。帮手打包一盒要 30 秒。所以窗口每小时能接待 40 位顾客，蒸箱是 90，打包是 120。再添一台蒸箱毫无用处。

      她用胶带在地上贴出餐车的轮廓，用纸箱搭起柜台，请朋友们扮演排队的人。大家列了二十个点子，试了三个。菜单改成三款编号套餐，读卡器放到车外，点单就缩短到 45 秒。现在她每小时能接待 80 人，不用多付一份工资。

      **试一试**：搭一个你自己的柜台，为十位顾客计时。改一件事，再计一次。现在哪个环节最慢？什么时候才值得再招一个人？
