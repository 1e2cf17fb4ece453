- key: a-band-of-four-drummers
  title: {en: A band of four drummers, zh-hans: 四个鼓手的乐队}
  summary:
    en: Co-founders should play different instruments and want the same tour.
    zh-hans: 联合创始人应当演奏不同的乐器，向往同一场巡演。
  concepts: [founding-team]
  level: 1
  minutes: 2
  keywords: [music, teamwork]
  body:
    en: |-
      Four drummers may be the best of friends, but they are not a band. It is natural to start a business with people
      just like you. Then everybody wants the same job, and nobody does the others.

      Now picture a drummer, a singer, a guitarist and a bassist. That is better, unless one wants a world tour and
      another wants to play on Sundays. They will split up, however good they sound.

      So you need two things: **different instruments, and the same tour.**

      Ren and Alba both love designing headphones, and both dread telephoning shops. A third designer would be fun. A
      person who enjoys selling would be useful. Before promising her anything, they run a market stall together for three
      weekends, as a band would rehearse before signing a record deal.

      **Try it.** Write “make it”, “sell it” and “watch the money”. Put a name beside each. Then ask each person,
      separately, what success would look like in five years.
    zh-hans: |
      四个鼓手可以是最好的朋友，却成不了乐队。和跟自己相像的人一起创业很自然，结果人人都想干同一件事，别的事没人干。

      再想象一位鼓手、一位主唱、一位吉他手和一位贝斯手。这就好多了，除非一个想环球巡演，另一个只想周日玩玩。那样的话，演得再好也会散伙。

      所以你需要两样东西：**不同的乐器，同一场巡演**。

      阿仁和阿尔芭都爱设计耳机，也都怕给商店打电话。再来一位设计师会很有趣，来一位喜欢销售的人才有用。在向她许诺任何东西之前，他们先一起摆了三个周末的摊，就像乐队签唱片约之前要先排练。

      **试一试**：写下“做出来”“卖出去”和“管好钱”，各填上一个名字。再分别问每个人，五年后怎样才算成功。

- key: co-founder-questionnaire
  title: {en: Eight questions to answer apart, zh-hans: 分头回答的八个问题}
  summary:
    en: Find your disagreements with a co-founder while they are still cheap.
    zh-hans: 趁代价还小，找出你和联合创始人的分歧。
  concepts: [founding-team, founder-equity]
  level: 2
  minutes: 15
  keywords: [teamwork]
  body:
    en: |-
      Answer alone and in writing. Use numbers and dates where you can, since everybody agrees with “fully committed”.
      Then swap sheets.

      1. How many hours will you give in an ordinary week?
      2. By what date must this pay you, and how much?
      3. What would make you leave?
      4. Somebody offers €1 million for the company next year. Do you sell?
      5. Which decisions do you expect to make alone?
      6. Which job do you secretly hope that I will do?
      7. How do you behave when you are angry, and what helps?
      8. Which customer would you refuse?

      Lev and Sunniva, who were starting a bicycle courier firm, matched on all but the second. He needed pay within four
      months; she had assumed eighteen. They agreed that he would keep a job for two days a week, and that their shares
      would reflect it. Found in month four, the same gap would have felt like betrayal.

      Sort your differences into those that you can live with, those that need a written rule, and those that mean you
      should stay just friends. Repeat every six months.
    zh-hans: |
      各自独立书面作答。尽量用数字和日期，因为“全力以赴”谁都同意。然后交换答卷。

      1. 平常一周你会投入多少小时？
      2. 最迟到哪一天你必须从中领到钱，领多少？
      3. 什么会让你离开？
      4. 明年有人出 €100 万收购公司，你卖不卖？
      5. 哪些决定你希望自己一个人做？
      6. 哪项工作你暗自希望由我来干？
      7. 你生气时是什么样，怎样才能缓解？
      8. 哪种客户你会拒绝？

      列夫和松妮娃要创办自行车快递公司，除了第二题，答案都一致。他四个月内就需要收入，她却以为是十八个月。两人商定他每周保留两天原来的工作，股份也相应调整。要是到第四个月才发现，同样的分歧就会像是背叛。

      把分歧分成三类：可以包容的，需要书面规则的，以及说明你们还是只做朋友为好的。每六个月重做一次。

- key: vesting-staircase
  title: {en: "Diagram: the vesting staircase", zh-hans: 图解：股权分期兑现的阶梯}
  summary:
    en: See what a founder keeps if she leaves in any given month.
    zh-hans: 看看创始人在任何一个月离开时能保留多少。
  concepts: [founder-equity]
  level: 1
  minutes: 3
  keywords: [teamwork, diagram]
  body:
    en: |-
      ![Shares kept by month of leaving. None before month 12, then 1,200 at once, rising steadily to 2,400 at month 24 and all 4,800 at month 48.](images/vesting-staircase.svg)

      You would not pay a painter for four rooms and be content if he left after one. Founders' shares are pay for years
      of work, so they are earned as the work is done. That is **vesting**.

      Edie is promised 4,800 shares over 48 months. Think of 100 shares dropping into a jar each month. For the first year
      the jar is locked. If she leaves in month 11, she takes nothing. At month 12 it opens, with 1,200 inside. That
      sudden step is the **cliff**.

      After that, just count the months. Leaving at month 30, she keeps 3,000.

      It can feel like distrust, until you imagine being the one who stays. Would you work for three more years while a
      friend who left owned as much as you?
    zh-hans: |
      ![按离开月份显示保留的股数。第 12 个月之前为零，随后一次得到 1,200 股，之后稳步增加，第 24 个月为 2,400 股，第 48 个月为全部 4,800 股。](images/vesting-staircase.zh-hans.svg)

      你不会付了四个房间的钱，却乐意让油漆工刷完一间就走。创始人的股份是多年工作的报酬，所以要边干边挣。这就是**股权分期兑现**。

      伊迪获得承诺，48 个月共得 4,800 股。想象每月有 100 股落进一个罐子。第一年罐子是锁着的，她在第 11 个月离开，就什么也带不走。满 12 个月时罐子打开，里面有 1,200 股。这级陡然的台阶就是**悬崖期**的终点。

      此后只要数月份就行。第 30 个月离开，她保留 3,000 股。

      这也许让人觉得不被信任，但想象一下你是留下的那个人。离开的朋友和你持股一样多，你还愿意再干三年吗？

- key: talk-through-a-split
  title: {en: Talk through an equity split, zh-hans: 把股权分配谈透}
  summary:
    en: A points table for three unequal founders, and the limits of such a table.
    zh-hans: 三位投入不等的创始人的计分表，以及这种表的局限。
  concepts: [founder-equity, founding-team]
  level: 3
  minutes: 8
  keywords: [food, teamwork]
  body:
    en: |-
      Three people are starting a sauce company. Uma had the recipe, and has worked on it for six months. She and Joss
      will be full-time. Pim will keep his job, and give one day a week.

      They agree the weights first, and then divide each row's points.

      | Factor | Points | Uma | Joss | Pim |
      | --- | --- | --- | --- | --- |
      | Time over four years | 66 | 30 | 30 | 6 |
      | Responsibility | 24 | 12 | 10 | 2 |
      | Work so far | 10 | 8 | 0 | 2 |
      | **Total** | **100** | **50** | **40** | **10** |

      Equal thirds would have given Pim as much as Joss, for a fifth of the time. Pim also offers €10,000, which they
      record as a loan so that it does not muddle the table.

      The numbers only start the conversation. They test the result with three questions. Could each explain it to a
      friend without resentment? What changes if Pim goes full-time? And since Uma's 50% exactly balances the other two,
      who breaks a tie?

      They write down the answers, put all three on vesting, and take local tax advice before issuing shares.
    zh-hans: |
      三个人要创办酱料公司。配方是乌玛的，她已经做了六个月。她和乔斯将全职投入。皮姆保留原来的工作，每周投入一天。

      他们先商定权重，再分配每一行的分数。

      | 因素 | 分数 | 乌玛 | 乔斯 | 皮姆 |
      | --- | --- | --- | --- | --- |
      | 四年投入的时间 | 66 | 30 | 30 | 6 |
      | 责任 | 24 | 12 | 10 | 2 |
      | 已做的工作 | 10 | 8 | 0 | 2 |
      | **合计** | **100** | **50** | **40** | **10** |

      三人均分的话，皮姆只花五分之一的时间，却和乔斯拿得一样多。皮姆还愿出 €10,000，他们把它记为借款，免得搅乱这张表。

      数字只是谈话的开始。他们用三个问题检验结果：每个人都能毫无怨气地向朋友解释它吗？皮姆转为全职会有什么变化？乌玛的 50% 恰好与另外两人持平，僵持时谁来拍板？

      他们写下答案，三人的股权都分期兑现，并在发行股份之前咨询了当地的税务意见。

- key: hear-them-play
  title: {en: Hear them play before you hire, zh-hans: 录用之前，先听他们演奏}
  summary:
    en: Why a small piece of real work tells you more than a pleasant chat.
    zh-hans: 为什么一小段真实的工作，比一场愉快的聊天更能说明问题。
  concepts: [hiring]
  level: 1
  minutes: 2
  keywords: [food, teamwork]
  body:
    en: |-
      An orchestra does not choose a violinist by chatting about violins. It asks everybody to play the same piece, and
      listens.

      Cas needs a cook for his food truck. One applicant is charming, and supports the same football team. The other is
      shy. After a chat, he would pick the first. Instead he pays each for an hour, and gives both the same six orders. He
      has already written down what counts: right, quick and clean. The shy one gets all six right, and wipes down as she
      goes.

      Before offering the job, he checks that he can afford it. Her wage is €1,600 a month, but charges and insurance
      bring it to €2,000. Each meal leaves him €5, so she must help him sell 400 more a month. He turns away about 500
      now, so it could work.

      **Try it.** For a job that you might offer, what is the “piece” that everyone could play in an hour?
    zh-hans: |
      乐团挑小提琴手，不是靠聊小提琴，而是请每个人演奏同一首曲子，然后听。

      卡斯的餐车需要一位厨师。一位应聘者很讨人喜欢，还和他支持同一支球队；另一位很腼腆。光聊天的话，他会选第一位。但他付给每人一小时工钱，给两人同样的六份订单。标准他早已写好：准确、快速、干净。腼腆的那位六份全对，还边做边擦台面。

      发出录用通知之前，他先确认自己请得起。她的月薪是 €1,600，加上税费和保险是 €2,000。每份餐他剩 €5，所以她得帮他每月多卖 400 份。他现在每月要推掉约 500 份，所以可行。

      **试一试**：对于你可能提供的岗位，人人都能在一小时内演奏的那首“曲子”是什么？

- key: scorecard-for-a-first-hire
  title: {en: A scorecard for your first hire, zh-hans: 首次招聘的评分表}
  summary:
    en: Write the results, the exercise and the marking guide before the advert.
    zh-hans: 写招聘广告之前，先写好预期成果、测试题和评分标准。
  concepts: [hiring, ethics]
  level: 2
  minutes: 8
  keywords: [apps, customer support]
  body:
    en: |-
      A ticketing app needs its first support person. The founders begin with what should be true after 90 days: most
      messages answered within four hours, and the ten commonest problems explained on a help page.

      The exercise follows from that. Each candidate gets the same five invented messages, and 40 minutes.

      | Quality | 1 point | 3 points |
      | --- | --- | --- |
      | Priorities | Answers in order | Starts with the person stuck at the door |
      | Honesty | Invents a policy | Says what she must check |
      | Clarity | Pastes jargon | Gives one clear next step |

      Both founders mark the answers with the names removed, and compare only afterwards. Where they differ by two points,
      they reread the work.

      **Make your own, and check it:**

      - Does every row predict one of the 90-day results?
      - Could somebody pass without your background or hobbies?
      - Have you offered adjustments to those who need them?
      - Is the exercise short, or else paid?
      - What is the lowest score that you would hire?

      If nobody reaches it, keep looking. Tell every candidate the outcome.
    zh-hans: |
      一款票务应用需要第一位客服。创始人先写下 90 天后应当实现什么：大多数消息在四小时内得到回复，最常见的十个问题在帮助页面上有说明。

      测试题由此而来。每位候选人拿到同样的五条虚构消息，限时 40 分钟。

      | 素质 | 1 分 | 3 分 |
      | --- | --- | --- |
      | 轻重缓急 | 按顺序回复 | 先回复被拦在入口的人 |
      | 诚实 | 编造规定 | 说明哪些需要核实 |
      | 清晰 | 粘贴术语 | 给出一个明确的下一步 |

      两位创始人隐去姓名各自评分，评完才对照。相差两分的地方，就重读答卷。

      **做一份你自己的，并检查**：

      - 每一行都能预测某项 90 天成果吗？
      - 背景或爱好与你不同的人也能通过吗？
      - 是否为有需要的人提供了便利安排？
      - 测试是否简短，不然是否付酬？
      - 你愿意录用的最低分是多少？

      没人达到，就继续找。把结果告诉每一位候选人。

- key: one-wallet-or-two
  title: {en: "One wallet or two?", zh-hans: 一个钱包还是两个？}
  summary:
    en: Limited liability, explained by asking whose wallet pays.
    zh-hans: 问问由谁的钱包付钱，就懂了有限责任。
  concepts: [legal-form]
  level: 1
  minutes: 2
  keywords: [crafts, law]
  body:
    en: |-
      As a **sole trader**, you have one wallet. The business's money is yours, and so are its debts. If your pottery owes
      €8,000 and has only €3,000, the other €5,000 comes from your savings.

      Forming a **limited company** creates a second person in the eyes of the law, with a wallet of its own. The company
      buys the clay and owes the bills. If its wallet runs dry, you lose what you put into it, but your own normally stays
      shut.

      That is why the paperwork matters. You must treat the company as somebody else: no buying groceries from its wallet.

      And watch what you sign. A **personal guarantee** says, “If that wallet is empty, use mine.” For that debt, you are
      back to one wallet.

      **Try it.** Ask what is the largest bill that your business could run up by bad luck. The bigger it is, the more a
      second wallet, and insurance, are worth. Rules vary, so check your country's.
    zh-hans: |
      作为**个体经营者**，你只有一个钱包。生意的钱是你的，债也是你的。如果你的陶艺坊欠了 €8,000，却只有 €3,000，另外 €5,000 就得从你的积蓄里出。

      成立**有限公司**，就在法律上创造了另一个“人”，它有自己的钱包。买陶土的是公司，欠账的也是公司。它的钱包空了，你会损失投进去的钱，但你自己的钱包通常不用打开。

      所以手续很重要。你必须把公司当作别人：不能用它的钱包给自己买菜。

      还要当心你签的东西。**个人担保**的意思是：“那个钱包空了，就用我的。”就这笔债务而言，你又只有一个钱包了。

      **试一试**：问问自己，倒霉时你的生意最多可能欠下多少。数额越大，第二个钱包和保险就越有价值。各国规定不同，请查阅本国的规定。

- key: three-ventures-three-forms
  title: {en: Three ventures choose a legal form, zh-hans: 三个创业项目选择法律形式}
  summary:
    en: Start from risk, owners and funding, and prepare for a meeting with an adviser.
    zh-hans: 从风险、所有者和资金出发，为咨询顾问做好准备。
  concepts: [legal-form, funding-sources]
  level: 2
  minutes: 6
  keywords: [farming, education, law]
  body:
    en: |-
      Cover the reasoning, and choose a form for each venture first.

      **Wren teaches guitar online.** She has no staff, no lease and no debts. Her worst likely dispute is a refunded
      lesson. Trading in her own name keeps things simple. She will think again if she rents a room or hires a teacher.

      **Twelve growers want to share a packing shed.** They differ in size, and fear that the largest will take over. They
      want the benefit to follow use of the shed. A co-operative, with a vote each, fits. They accept that outside
      investors will be hard to attract.

      **Two engineers are making scooter batteries.** A fault could cause a fire, and they will need investors. They form
      a limited company before ordering parts. They also buy insurance, since limited liability does nothing for an
      injured customer or for the company itself.

      **Take these answers to a local adviser:**

      1. What is the worst that could go wrong?
      2. Who will own it in three years?
      3. Where should the profits go?
      4. What yearly filing and fees can you bear?
      5. Does the work need a licence?
    zh-hans: |
      先遮住理由，为每个项目选一种形式。

      **雷恩在网上教吉他**。她没有员工、租约和债务，可能遇到的最大纠纷不过是退一节课的钱。以个人名义经营最简单。如果要租教室或请老师，她会重新考虑。

      **十二位种植户想共用一个包装棚**。他们规模不一，担心最大的一家说了算，也希望收益按使用量分配。一人一票的合作社正合适。他们接受难以吸引外部投资人这一点。

      **两位工程师在做电动滑板车电池**。故障可能引起火灾，他们也需要投资人。他们在订购零件之前就成立了有限公司，还买了保险，因为有限责任既帮不了受伤的顾客，也保护不了公司本身。

      **带着这些问题的答案去见当地的顾问**：

      1. 最坏会出什么事？
      2. 三年后它归谁所有？
      3. 利润应当去哪里？
      4. 每年的申报和费用，你能承受多少？
      5. 这项业务需要许可证吗？

- key: five-rights-in-one-bottle
  title: {en: Five rights in one water bottle, zh-hans: 一只水壶里的五种权利}
  summary:
    en: Point at each part of a product, and name what protects it.
    zh-hans: 指着产品的每个部分，说出是什么在保护它。
  concepts: [intellectual-property]
  level: 1
  minutes: 2
  keywords: [sport, design]
  body:
    en: |-
      The kinds of intellectual property are easier to remember when you can hold them. Pick up an imaginary sports
      bottle, the Quillo.

      - The **name** on the side tells you who made it. That is a job for a *trade mark*.
      - The new **valve** works in a way that no valve did before. How a thing works is for a *patent*.
      - Its twisted **shape** just looks good. How a thing looks is for a *design right*.
      - The **drawing** on the label has *copyright*, from the moment that it was drawn.
      - The factory's **method** for making the coating is known to three people. It is a *trade secret*, for as long as
        it stays secret.

      What about the idea of selling bottles to runners? Nothing protects that. Anybody may do it, with their own name,
      valve and drawing.

      **Try it.** Take something from your bag, and find its name, its workings, its look and its artwork.
    zh-hans: |
      能拿在手里，知识产权的种类就好记了。拿起一只想象中的运动水壶 Quillo。

      - 壶身上的**名称**告诉你是谁做的。这归*商标*管。
      - 新式**阀门**的工作方式前所未有。东西怎样工作，归*专利*管。
      - 扭转的**造型**只是为了好看。东西长什么样，归*外观设计权*管。
      - 标签上的**图画**从画出来那一刻起就有*著作权*。
      - 工厂制作涂层的**方法**只有三个人知道。只要不泄露，它就是*商业秘密*。

      那么“把水壶卖给跑步者”这个想法呢？不受任何保护。谁都可以做，只要用自己的名称、阀门和图画。

      **试一试**：从包里拿出一样东西，找出它的名称、原理、外观和图案。

- key: who-owns-your-game
  title: {en: "Audit: who owns the pieces of your game?", zh-hans: 盘点：游戏的各个部分归谁所有？}
  summary:
    en: List everything in your product, and find the paper that lets you sell it.
    zh-hans: 列出产品里的一切，找到允许你出售它的那份文件。
  concepts: [intellectual-property, legal-form]
  level: 2
  minutes: 8
  keywords: [games, music, law]
  body:
    en: |-
      A publisher likes Lantern Moth, a student game, and asks the team to confirm that it may sell everything in it. The
      team makes a list.

      | Piece | Made by | Paper | Action |
      | --- | --- | --- | --- |
      | Code | Founders, before the company | None | Assign it to the company |
      | Characters | A friend, for €200 | A receipt | Get a signed assignment |
      | Music | Found online | Non-commercial licence | Buy rights, or replace it |
      | Physics library | Open-source project | Licence requiring a notice | Include the notice |
      | Title | The team | No search yet | Search trade marks |

      Only the library was nearly in order. Paying for work does not always transfer its copyright, and “free to download”
      is not permission to sell. A song can also involve separate rights in the composition and the recording.

      **Make the same list for your product.** Include fonts, photographs, data and anything made for a course or an
      employer. Save each licence as it stood on the day that you took the work. Fix gaps early: a signature is easier to
      get before there is money on the table. Rules vary by country.
    zh-hans: |
      一家发行商看中了学生游戏 Lantern Moth，请团队确认其中所有内容都可以出售。团队列了一张表。

      | 部分 | 制作者 | 文件 | 行动 |
      | --- | --- | --- | --- |
      | 代码 | 创始人，在公司成立前 | 无 | 转让给公司 |
      | 角色 | 一位朋友，报酬 €200 | 一张收据 | 取得签字的转让书 |
      | 音乐 | 网上找的 | 非商业许可 | 购买授权或替换 |
      | 物理引擎库 | 开源项目 | 要求附声明的许可证 | 附上声明 |
      | 名称 | 团队 | 尚未检索 | 检索商标 |

      只有那个库基本没问题。为作品付了钱，不一定就取得了著作权；“免费下载”也不等于允许出售。一首歌的词曲和录音还可能分属不同的权利。

      **为你的产品列一张同样的表**。把字体、照片、数据，以及为课程或雇主做的东西都算上。保存你取用作品当天的许可文本。尽早补上缺口：还没牵涉到钱时，签字更容易拿到。各国规定不同。

- key: the-empty-chair
  title: {en: The empty chair, zh-hans: 空椅子}
  summary:
    en: A simple way to notice who pays for a clever idea.
    zh-hans: 一个简单的办法，看清是谁在为聪明点子买单。
  concepts: [ethics]
  level: 1
  minutes: 2
  keywords: [apps, consumer rights]
  body:
    en: |-
      When your team makes a decision, put an empty chair at the table. In it sits whoever will be affected and was not
      invited. Now explain the plan aloud, to the chair.

      A study app's team has an idea, and tries saying it: “We will not remind you that your free trial is ending, because
      we hope that you will forget.” Nobody wants to say that to a student's face. The discomfort is useful. It shows that
      the plan works only while the customer does not understand it.

      Compare: “We are raising the price by €1 next month, because our costs rose. You can cancel here.” The student will
      not be pleased, but you can look her in the eye. An unwelcome decision is not the same as an unfair one.

      **Try it.** Seat three people in turn: a customer, somebody who works for your supplier, and a neighbour. Which
      sentence of your plan would you want to skip?
    zh-hans: |
      团队做决定时，在桌边放一把空椅子。上面坐着会受影响却没被邀请的人。现在，对着椅子把计划大声讲出来。

      一款学习应用的团队有了个主意，试着说出口：“我们不会提醒你免费试用即将结束，因为我们希望你忘掉。”没人愿意当着学生的面说这句话。这种不自在很有用，它说明这个计划只有在客户不明白时才行得通。

      对比一下：“因为成本上涨，下个月起我们涨价 €1。你可以在这里退订。”学生不会高兴，但你可以直视她的眼睛。不受欢迎的决定，不等于不公平的决定。

      **试一试**：依次请三个人入座：一位客户、供应商的一位员工和一位邻居。你的计划里，哪句话你想跳过不说？

- key: audit-a-green-claim
  title: {en: Audit a green claim, zh-hans: 核查一条环保宣传}
  summary:
    en: A true number can still mislead; check what it is a share of.
    zh-hans: 真实的数字也会误导人；查查它是什么的百分比。
  concepts: [ethics, social-impact]
  level: 3
  minutes: 6
  keywords: [fashion, climate]
  body:
    en: |-
      A clothing label switches to recycled packaging, and drafts an advert: “Now with 50% less carbon.” Its own estimates
      for one shirt, invented for this case, are:

      | Stage | Before | After |
      | --- | --- | --- |
      | Fabric and sewing | 6.0 kg | 6.0 kg |
      | Transport | 1.6 kg | 1.6 kg |
      | Packaging | 0.4 kg | 0.2 kg |
      | **Total** | **8.0 kg** | **7.8 kg** |

      The packaging's emissions did halve. The shirt's fell by 2.5%. A shopper would believe something twenty times larger
      than the truth, and a footnote would not undo it.

      An honest version is: “We halved the emissions of our packaging. That is 2.5% of the total for making and delivering
      a shirt. Fabric is next.” The table also shows where effort belongs: a tenth off fabric and sewing would save three
      times as much.

      **Before publishing a claim, ask:**

      1. Less than what, and measured when?
      2. Does it cover the whole product, or a part?
      3. Did harm move somewhere else?
      4. Could an outsider check it?
      5. What do five customers think that it means?
    zh-hans: |
      一个服装品牌改用再生包装，草拟了一条广告：“碳排放现已减少 50%。”它对一件衬衫的估算如下（为本案例虚构）：

      | 环节 | 之前 | 之后 |
      | --- | --- | --- |
      | 面料和缝制 | 6.0 千克 | 6.0 千克 |
      | 运输 | 1.6 千克 | 1.6 千克 |
      | 包装 | 0.4 千克 | 0.2 千克 |
      | **合计** | **8.0 千克** | **7.8 千克** |

      包装的排放确实减半了，整件衬衫却只降了 2.5%。顾客以为的降幅是实际的二十倍，加个脚注也纠正不过来。

      诚实的说法是：“我们把包装的排放减少了一半，相当于一件衬衫生产和运送总排放的 2.5%。下一步是面料。”这张表也指出了该在哪里用力：面料和缝制减少十分之一，效果就是它的三倍。

      **发布宣传之前，先问**：

      1. 比什么少？何时测量的？
      2. 涵盖整个产品，还是一部分？
      3. 危害是否转移到了别处？
      4. 外人能核实吗？
      5. 找五位顾客问问，他们认为这是什么意思？

- key: founders-first-month
  title: {en: A checklist for the founders' first month, zh-hans: 创始人第一个月的清单}
  summary:
    en: What to agree and sign while everybody still gets on.
    zh-hans: 趁大家还和睦，该商定和签署什么。
  concepts: [founding-team, founder-equity, hiring, legal-form, intellectual-property, ethics]
  level: 2
  minutes: 5
  keywords: [apps, teamwork, law]
  body:
    en: |-
      Three friends built a booking app. One left after five months with a third of the shares, and the code turned out to belong to
      a freelancer. A year later, an investor withdrew over both. A few signatures at the start would have prevented it.

      Go through this list while you still agree. Rules differ between countries, so have a local adviser check the documents.

      **Between founders**

      - Say what each of you wants the company to be in five years.
      - Write down weekly hours, and how long each can go without pay.
      - Give each area one owner, and agree how to break a deadlock.
      - Split shares by the work ahead, with vesting for everyone.

      **The company**

      - Choose a legal form that fits your risks and funding.
      - Register before signing contracts, and sign in the company's name.
      - Open a separate bank account. Check tax, permits and insurance.

      **What it owns**

      - Get written assignments from founders and freelancers.
      - Check whether an employer or university has a claim on the work.
      - Search trade marks before settling on a name.
      - File any patent application before showing the invention.

      **The first hire**

      - Budget the full cost, and work out the runway again.
      - Give every candidate the same work sample.
      - Use a contract that reflects how the person will really work.

      **Your limits**

      - List the personal data that you hold, and why.
      - Keep evidence for every claim that you advertise.
      - Agree one profitable thing that you will never do.
    zh-hans: |
      三位朋友做了一款预约应用。一位五个月后带着三分之一的股份走了，代码又被发现属于一位自由职业者。一年后，一位投资人因为这两件事退出。一开始签几个字就能避免。

      趁你们意见还一致，把这份清单过一遍。各国规定不同，文件要请当地顾问审核。

      **创始人之间**

      - 各自说出希望公司五年后是什么样。
      - 写下每周投入的时间，以及每人不领工资能撑多久。
      - 每个领域指定一位负责人，并商定怎样打破僵局。
      - 按今后的付出分配股份，人人分期兑现。

      **公司**

      - 选择与风险和融资相适应的法律形式。
      - 先注册再签合同，并以公司名义签署。
      - 开设独立的银行账户。查清税务、许可证和保险。

      **公司拥有什么**

      - 向创始人和自由职业者取得书面的权利转让。
      - 查清雇主或学校是否对成果享有权利。
      - 定名之前先检索商标。
      - 展示发明之前先提交专利申请。

      **第一位员工**

      - 按全部成本做预算，重新计算现金跑道。
      - 给每位候选人同样的实操测试。
      - 合同要符合此人实际的工作方式。

      **你们的底线**

      - 列出你们持有的个人数据及其理由。
      - 为广告中的每项说法保留证据。
      - 商定一件虽然赚钱但你们绝不做的事。
