- key: crossing-a-foggy-stream
  title: {en: Crossing a stream in fog, zh-hans: 雾中过溪}
  summary:
    en: Why a founder takes one small step and looks again, told through a first concert.
    zh-hans: 从一场首演说起：创始人为什么迈一小步，再看一看。
  concepts: [entrepreneurial-mindset]
  level: 1
  minutes: 2
  keywords: [music, events]
  body:
    en: |-
      Imagine crossing a stream in fog. You cannot see the far bank, so a detailed route is useless. You keep your weight
      on one foot and try the next stone with the other. If it wobbles, you get a wet shoe and try another.

      Teo wants to run a music festival. Booking a field and ten bands would be a leap into the fog. So he asks what he
      already has: two friends in bands, a borrowed sound system and an aunt with a café. One evening there costs €150 in
      posters and fees. If nobody comes, he will be sorry, but he can still pay his rent.

      Thirty people come, and a dance teacher asks whether he could run an evening for her pupils. He could not have seen
      that stone from the bank.

      **Try it.** Finish two sentences: “I could lose … and still be fine” and “With that, this week I could …”.
    zh-hans: |
      想象你在雾中过溪。看不见对岸，再详细的路线也没用。你把重心放在一只脚上，用另一只脚试探下一块石头。石头要是晃了，不过湿一只鞋，换一块再试。

      特奥想办音乐节。租一片场地、请十支乐队，等于朝雾里纵身一跳。于是他问自己手头有什么：两位玩乐队的朋友、一套借来的音响，还有一位开咖啡馆的姑妈。在那里办一晚，海报和演出费共 €150。就算没人来，他会难过，但房租照样交得起。

      来了三十个人，一位舞蹈老师还问他能不能为她的学生办一场。这块石头，站在岸上是看不见的。

      **试一试**：补全两句话：“就算损失……，我也没事”和“用这些，我这周可以……”。

- key: affordable-loss-worksheet
  title: {en: "Worksheet: what can you afford to lose?", zh-hans: 练习单：你输得起什么？}
  summary:
    en: Set limits on money, time and reputation before an idea sets them for you.
    zh-hans: 先给金钱、时间和声誉设好限度，别等创意替你设。
  concepts: [entrepreneurial-mindset, opportunity-screening]
  level: 2
  minutes: 8
  keywords: [fashion, side business]
  body:
    en: |-
      Money is only one thing that a venture can take. Fill in all four rows before you fall in love with an idea. Here
      are Odile's answers, for a label that remakes old denim.

      | At stake | Her limit | How she will know |
      | --- | --- | --- |
      | Money | €900 | A separate account reaches zero |
      | Time | 8 hours a week for 12 weeks | A tally in her diary |
      | Reputation | No order delivered late | At most five orders open |
      | Relationships | No loans from family | She does not ask |

      Her 96 hours could have earned €12 each, or €1,152. The true stake is therefore €2,052, more than twice the cash.

      **Now write yours.**

      1. Set each limit, and a date for looking at them.
      2. Name somebody who will ask you about them on that date.
      3. List what you would keep after a failure: skills, contacts, tools.
      4. Cross out any idea whose first real test breaks a limit, or find it a smaller test.
    zh-hans: |
      创业会拿走的不只是钱。在爱上一个创意之前，先把这四行填好。奥迪勒想做一个改造旧牛仔服的品牌，下面是她的答案。

      | 押上什么 | 她的限度 | 她怎么知道 |
      | --- | --- | --- |
      | 金钱 | €900 | 专用账户归零 |
      | 时间 | 每周 8 小时，共 12 周 | 在日记里计数 |
      | 声誉 | 没有一单迟交 | 手头最多五单 |
      | 人际关系 | 不向家人借钱 | 她不开口 |

      她的 96 小时本可以每小时挣 €12，共 €1,152。所以真正押上的是 €2,052，是现金的两倍多。

      **现在写下你的**：

      1. 设定每项限度，以及回头检查的日期。
      2. 指定一个人，到那天来问你。
      3. 列出失败后还能留下什么：技能、人脉、工具。
      4. 哪个创意的第一次真实检验就会突破限度，就划掉它，或为它找一个更小的检验。

- key: follow-the-sticky-tape
  title: {en: Follow the sticky tape, zh-hans: 顺着胶带找}
  summary:
    en: Home-made fixes show you which problems people really want solved.
    zh-hans: 自制的土办法，会告诉你人们真正想解决哪些问题。
  concepts: [spotting-problems]
  level: 1
  minutes: 2
  keywords: [farming, everyday life]
  body:
    en: |-
      Ask people what annoys them and they will mention the weather. Look at what they have patched up, and you learn what
      they care about enough to act on.

      Walk round Ansa's sheep farm. She grumbles about mud, but has done nothing about it for twenty years. She never
      mentions the water trough on the hill. Yet every morning she drives up to see whether it is full, and she has tied a
      red float to a pole so that she can sometimes check with binoculars.

      The float is the sticky tape. It tells you that the problem keeps coming back and that she has already tried to
      solve it. Half an hour a day, on 200 days a year, is 100 hours. Now you have a person, a trouble and a size.

      **Try it.** Find three patches today: a handwritten sign, an alarm on somebody's phone, a list kept twice. Ask each
      owner, “What happened that made you start doing this?”
    zh-hans: |
      问人们烦什么，他们会说天气。看看他们修补过什么，你才知道哪些事让他们在意到肯动手。

      到安萨的牧羊场走一圈。她抱怨泥泞，可二十年来什么也没做。她从不提山上的饮水槽，却每天早晨开车上去看水满不满，还在杆子上系了一个红色浮标，这样有时用望远镜就能看到。

      浮标就是那条胶带。它说明问题反复出现，而且她已经试着解决过。每天半小时，一年 200 天，就是 100 小时。现在你有了一个人、一件麻烦事和它的大小。

      **试一试**：今天找三处“补丁”：一张手写告示、某人手机上的闹钟、一份记了两遍的清单。问问它们的主人：“当初发生了什么，让你开始这样做？”

- key: seven-day-problem-diary
  title: {en: A seven-day problem diary, zh-hans: 七天问题日记}
  summary:
    en: A week's routine for watching one workplace, with a pharmacy as the example.
    zh-hans: 用一周观察一个工作场所，以药房为例。
  concepts: [spotting-problems, customer-interviews]
  level: 2
  minutes: 10
  keywords: [health, research]
  body:
    en: |-
      Choose one place where people work, and ask permission to watch. Write down no customer's name or private details.

      - **Days 1 to 3.** Note every wait, repeat and apology. Record what you saw, with no solutions.
      - **Day 4.** Group the notes, and count each group.
      - **Day 5.** Ask the staff which of your groups are normal and which were bad luck.
      - **Day 6.** Ask who loses money or time by each.
      - **Day 7.** Choose one to investigate.

      Bram's diary from a village pharmacy, scaled to a week:

      | Event | Times | Minutes each | Total |
      | --- | --- | --- | --- |
      | Till freezes | 1 | 25 | 25 |
      | Caller asks “Is it ready?” | 90 | 2 | 180 |
      | Hunting for a bag | 40 | 3 | 120 |

      Everybody talked about the till. But the calls and the hunting take five hours a week, and may share a cause: nobody
      records where a finished order is.

      A diary misses whatever happens monthly or at night. Before you leave, ask what you would have seen in the worst
      week of the year.
    zh-hans: |
      选一个有人工作的地方，征得同意后观察。不要记下任何顾客的姓名或隐私。

      - **第 1 至 3 天**：记下每一次等待、重复和道歉。只记看到的，不写解决办法。
      - **第 4 天**：把记录归类，统计每类的次数。
      - **第 5 天**：问员工哪些类是常态，哪些只是碰巧。
      - **第 6 天**：问每一类让谁损失了金钱或时间。
      - **第 7 天**：选一类深入调查。

      布拉姆在一家乡村药房记的日记，折算成一周：

      | 事件 | 次数 | 每次分钟数 | 合计 |
      | --- | --- | --- | --- |
      | 收银机死机 | 1 | 25 | 25 |
      | 来电问“药配好了吗？” | 90 | 2 | 180 |
      | 翻找药袋 | 40 | 3 | 120 |

      人人都在说收银机。可接电话和找药袋每周要花五个小时，而且可能出于同一个原因：没人记录配好的药放在哪里。

      每月才发生一次或夜里发生的事，日记是记不到的。离开之前问一问：要是赶上一年里最糟的那一周，你会看到什么？

- key: one-hat-at-a-time
  title: {en: Wear one hat at a time, zh-hans: 一次只戴一顶帽子}
  summary:
    en: Getting unstuck by keeping the inventor and the judge apart.
    zh-hans: 把发明家和评委分开，思路就通了。
  concepts: [idea-generation]
  level: 1
  minutes: 2
  keywords: [games, creativity]
  body:
    en: |-
      You have an inventor and a judge in your head. If both are in the room, the inventor says half a sentence, the judge
      says “That will never work”, and the page stays empty. The cure is to give them separate appointments.

      Pia's board-game café is empty on Mondays. She sets a timer for six minutes and must write twelve ideas, however
      silly. The first three are dull. The seventh is “lock the customers in”. The judge would have stopped that one, but
      it leads to the eighth, an escape game played at the table, and the ninth, a mystery that continues every Monday for
      six weeks.

      Only after a cup of tea does she let the judge in, to pick two that she could try this month.

      **Try it.** Write the numbers 1 to 12 down a page, and fill every line before you cross anything out. If you stall,
      write the worst idea that you can, and ask what is interesting about it.
    zh-hans: |
      你脑子里有一位发明家和一位评委。两人同处一室，发明家才说半句，评委就说“这绝对不行”，纸上便一直空着。办法是分别约见他们。

      皮娅的桌游吧每逢周一就没人。她定好六分钟，规定自己必须写出十二个点子，多傻都行。前三个很乏味。第七个是“把顾客锁在店里”。评委肯定会拦下它，可它引出了第八个——在桌上玩的密室逃脱，还有第九个——每周一连载、持续六周的推理故事。

      喝完一杯茶，她才请评委进来，挑出两个这个月就能试的。

      **试一试**：在纸上竖着写下 1 到 12，每行都填满之前，什么也别划掉。卡住了，就写一个你能想到的最糟的点子，再问问它有趣在哪里。

- key: silent-idea-workshop
  title: {en: Run a silent idea workshop in 30 minutes, zh-hans: 30 分钟办一场无声创意工作坊}
  summary:
    en: A timetable for five people, in which the quietest contributes as much as the loudest.
    zh-hans: 一份五人时间表，让最安静的人和最健谈的人贡献一样多。
  concepts: [idea-generation, innovation-types]
  level: 2
  minutes: 6
  keywords: [climate, teamwork]
  body:
    en: |-
      You need five people, five sheets of paper and one question. A housing co-operative used: “How might tenants stay
      warm with less energy?”

      | Minutes | What happens |
      | --- | --- |
      | 0–4 | Read out two things that real tenants said |
      | 4–16 | Four silent rounds: write three ideas, pass the sheet on |
      | 16–23 | Merge repeats, and sort what is left |
      | 23–26 | Everybody votes in secret for three |
      | 26–30 | Give the top two an owner and a first step |

      Five people, four rounds and three ideas make 60 entries. Expect many to be repeats.

      Sort by what each idea changes: the product, the process, the marketing or the way that money is earned. The
      co-operative found that nearly everything was a gadget. It ran an extra round on the empty piles, and got “the
      installer is paid out of the savings”.

      Votes favour the familiar. Let each person rescue one odd idea that nobody else chose, and say what would have to be
      true for it to work.
    zh-hans: |
      你需要五个人、五张纸和一个问题。一家住房合作社用的问题是：“怎样让住户少耗能也能保暖？”

      | 分钟 | 做什么 |
      | --- | --- |
      | 0–4 | 读出真实住户说过的两句话 |
      | 4–16 | 无声进行四轮：写三个点子，把纸传下去 |
      | 16–23 | 合并重复的，把剩下的归类 |
      | 23–26 | 每人不记名投三票 |
      | 26–30 | 为前两名确定负责人和第一步 |

      五个人、四轮、每轮三个点子，共 60 条。其中会有不少重复。

      按每个点子改变了什么来归类：产品、流程、营销，还是赚钱的方式。合作社发现几乎全是小装置，于是针对空着的几类加做一轮，得到了“用省下的钱支付安装商”。

      投票偏爱熟悉的东西。让每人救回一个没人选的怪点子，并说说它要成立需要什么条件。

- key: four-ways-to-change-a-noodle-stall
  title: {en: Four ways to change a noodle stall, zh-hans: 改变面摊的四种办法}
  summary:
    en: The kinds of innovation, all shown on one market stall.
    zh-hans: 用一个小摊看遍创新的类型。
  concepts: [innovation-types]
  level: 1
  minutes: 2
  keywords: [food]
  body:
    en: |-
      Innovation need not involve a laboratory. Hoa sells noodles, and makes four changes in a year.

      1. She invents a cold noodle bowl for summer. What you eat is different, so this changes the **product**.
      2. She portions everything before opening, and serves twice as fast. The bowl is the same, but the kitchen's
         **process** is new.
      3. She presents the same bowl as a meal for runners, with a new sign. That is **marketing**.
      4. She lets offices pay by the month to feed their staff. A different person pays, in a different way: a new
         **business model**.

      When you cannot tell which is which, ask what a regular customer would notice. A different taste? A shorter wait? A
      different message? A different bill?

      Size is a separate question. All four are small steps from what Hoa knows. Growing noodles from algae would be a
      radical one.

      **Try it.** Invent one change of each kind for a hairdresser.
    zh-hans: |
      创新不一定要有实验室。阿花卖面，一年里做了四项改变。

      1. 她为夏天发明了一款凉面。吃的东西不同了，所以改变的是**产品**。
      2. 她开摊前把食材全部分好份，出餐快了一倍。面还是那碗面，但厨房的**流程**是新的。
      3. 她换了块招牌，把同一碗面说成跑步者的餐食。这是**营销**。
      4. 她让公司按月付费，给员工供餐。付钱的人变了，方式也变了：这是新的**商业模式**。

      分不清时，就问熟客会注意到什么。味道变了？等得短了？说法变了？账单变了？

      幅度大小是另一个问题。这四项都是从阿花熟悉的事出发的小步。用海藻培育面条才算根本性的创新。

      **试一试**：为一家理发店每类各想一项改变。

- key: is-it-really-disruptive
  title: {en: "Is it really disruptive? Three music businesses", zh-hans: 真的算颠覆吗？三家音乐企业}
  summary:
    en: Use the leader's likely reaction to tell disruption from mere improvement.
    zh-hans: 从领先者可能的反应，分辨颠覆与单纯的改进。
  concepts: [innovation-types, competition]
  level: 3
  minutes: 5
  keywords: [music, technology]
  body:
    en: |-
      An established studio records bands for €600 a day. Three newcomers all call themselves disruptive.

      **Velvet Room** has better microphones and charges €800. It wants the studio's best clients, so the studio will buy
      the same microphones and fight. This is a sustaining move.

      **Cheap Takes** offers the same rooms and engineers for €450, by paying its owner nothing. Its costs are really no
      lower, and they will catch up with it. This is a price cut.

      **Pocket Booth** puts unattended booths in libraries at €15 an hour. The sound is worse. Its users are teenagers who
      would never have booked a studio. A full eight-hour day brings €120, so the studio is glad to leave them alone. But
      the booth's software improves every year, without adding an engineer.

      Only the third fits the pattern, and it may still fail. Put three questions to your own idea:

      1. Who is happy with a worse version, because today they have nothing?
      2. Why would copying you look like bad business to the leader?
      3. Can quality rise while your cost advantage stays?
    zh-hans: |
      一家老牌录音棚为乐队录音，每天收 €600。三家新来者都自称颠覆者。

      **Velvet Room** 的话筒更好，收 €800。它想要老牌录音棚最好的客户，所以对方会买同样的话筒来应战。这是延续性的做法。

      **Cheap Takes** 提供同样的房间和录音师，只收 €450，靠的是老板不拿钱。它的成本其实并不低，迟早要找上门来。这是降价。

      **Pocket Booth** 在图书馆里放置无人值守的录音亭，每小时 €15。音质较差，用户是从来不会去订录音棚的青少年。满满八小时才收入 €120，所以老牌录音棚乐得不去理会。但录音亭的软件年年进步，却不用多请一位录音师。

      只有第三家符合颠覆的模式，而它仍可能失败。向你自己的创意提三个问题：

      1. 谁因为如今什么都没有，而乐意接受较差的版本？
      2. 在领先者看来，模仿你为什么不划算？
      3. 质量能否提高，同时保住你的成本优势？

- key: choosing-an-idea-like-a-flat
  title: {en: Choose an idea as you would choose a flat, zh-hans: 像挑房子一样挑创意}
  summary:
    en: Why deal-breakers come before scores, and what a weight means.
    zh-hans: 为什么先看硬伤再打分，权重又是什么意思。
  concepts: [opportunity-screening]
  level: 1
  minutes: 2
  keywords: [travel, everyday life]
  body:
    en: |-
      When you look for a flat, some things are deal-breakers. If the rent is more than you earn, a lovely balcony does
      not make up for it. You cross that flat off. Only then do you compare the rest on light, space and distance.

      Ideas work in the same way. Ruben has three for visitors to his town. Boat trips need a licence that he cannot get
      this year, so they go, although they were his favourite. Walking tours and luggage storage remain.

      Demand matters three times as much to him as enjoyment, so he counts it three times. Out of five, tours get 2 for
      demand and 5 for enjoyment: 2 + 2 + 2 + 5 = 11. Storage gets 4 and 2: 4 + 4 + 4 + 2 = 14. That is all that a weight
      is.

      **Try it.** Write down two deal-breakers of your own before you look at your list of ideas.
    zh-hans: |
      找房子时，有些条件是一票否决的。房租比收入还高，阳台再漂亮也没用，直接划掉。之后才比较其余房子的采光、面积和距离。

      创意也一样。鲁本为来镇上的游客想了三个创意。游船需要执照，他今年拿不到，所以尽管最喜欢，也只能放弃。剩下徒步导览和行李寄存。

      对他来说，需求的重要性是乐趣的三倍，所以需求要算三次。满分五分，导览的需求得 2 分，乐趣得 5 分：2 + 2 + 2 + 5 = 11。寄存分别得 4 分和 2 分：4 + 4 + 4 + 2 = 14。所谓权重，不过如此。

      **试一试**：在看你的创意清单之前，先写下两个一票否决的条件。

- key: how-firm-is-your-ranking
  title: {en: "How firm is your ranking?", zh-hans: 你的排序有多可靠？}
  summary:
    en: Replace each guessed score with a range, and see which guess decides the choice.
    zh-hans: 把每个猜出来的分数换成区间，看看哪个猜测决定了选择。
  concepts: [opportunity-screening, riskiest-assumption]
  level: 3
  minutes: 6
  keywords: [climate, energy]
  body:
    en: |-
      Signe compares two energy ideas. She gives demand a weight of 60% and margin 40%. Instead of single scores out of
      ten, she writes the lowest and highest that she could believe.

      | Idea | Demand | Margin | Total |
      | --- | --- | --- | --- |
      | Draught-proofing | 6 to 7 | 5 to 6 | 5.6 to 6.6 |
      | Balcony solar hire | 3 to 9 | 6 to 7 | 4.2 to 8.2 |

      The midpoints are 6.1 and 6.2. Declaring solar the winner would be silly: its range swallows the other's whole.

      Nearly all of that width comes from one cell. With its margin at 6.5, solar needs a demand score of about 5.8 to
      match 6.1. So her next job is to learn whether demand is well above or well below six. Better quotes from suppliers
      could move solar's total by only 0.4.

      **For your own table,** give every cell a range, multiply each range's width by its weight, and investigate the
      largest. Stop when no believable result would change your choice.
    zh-hans: |
      西格妮在比较两个能源创意。她给需求 60% 的权重，给利润率 40%。满分十分，她不打单一的分数，而是写下自己认为可信的最低分和最高分。

      | 创意 | 需求 | 利润率 | 总分 |
      | --- | --- | --- | --- |
      | 门窗密封 | 6 至 7 | 5 至 6 | 5.6 至 6.6 |
      | 阳台光伏租赁 | 3 至 9 | 6 至 7 | 4.2 至 8.2 |

      中点分别是 6.1 和 6.2。就此宣布光伏胜出未免可笑：它的区间把另一个整个包住了。

      这个宽度几乎全来自一格。利润率取 6.5 时，光伏的需求要得约 5.8 分才能追平 6.1。所以她下一步要弄清需求是远高于还是远低于六分。向供应商要到更准的报价，最多只能让光伏的总分变动 0.4。

      **轮到你的表格**：给每一格写一个区间，用区间宽度乘以权重，去调查最大的那一项。等到任何可信的结果都不会改变你的选择，就停下来。

- key: screening-three-ideas
  title: {en: "Three ideas, one month: a worked screening", zh-hans: 三个创意，一个月：筛选示例}
  summary:
    en: A bicycle mechanic narrows twenty ideas to one that she can afford to test.
    zh-hans: 一位自行车修理工把二十个创意筛到一个试得起的。
  concepts: [entrepreneurial-mindset, spotting-problems, idea-generation, innovation-types, opportunity-screening]
  level: 2
  minutes: 5
  keywords: [cycling, repair]
  body:
    en: |-
      Maya works weekends in a bicycle shop. She can afford to lose €600 and one month of evenings, so she sets that limit before
      choosing an idea. For two weeks she notes every complaint and workaround that she sees. Then she lists twenty ideas without
      judging them, and screens the best three.

      | Idea | How often it hurts | What people do now | Can she reach them? |
      | --- | --- | --- | --- |
      | Smart helmet | Rarely | Nothing | No |
      | Route app | Weekly | Use free maps | Yes |
      | Overnight repairs for couriers | Monthly | Lose a day's pay | Yes |

      The helmet is the most exciting, but needs €80,000 before she could learn anything. That rules it out, whatever its other
      merits. The app solves a problem that nobody pays to solve. Couriers, however, already lose about €90 whenever a bicycle
      spends a day in the shop, and she knows twelve of them by name.

      Overnight repair needs no invention. What is new is the way the service is delivered. She borrows a workstand and offers five
      paid repairs.

      **Screen your own idea**

      1. Who has the problem, and when did you last see it happen?
      2. What does it cost them in money or time?
      3. What have they already tried?
      4. What has changed that makes a solution possible now?
      5. What do you know or have that others lack?
      6. Is there one flaw that rules it out?
      7. What can you afford to lose in finding out?
    zh-hans: |
      玛雅周末在自行车店打工。她输得起 €600 和一个月的晚上，于是在选创意之前先定下这个限度。她用两周记下看到的每一句抱怨和每一种土办法，然后不加评判地列出二十个创意，再筛选最好的三个。

      | 创意 | 多久困扰一次 | 人们现在怎么办 | 她能触达吗？ |
      | --- | --- | --- | --- |
      | 智能头盔 | 很少 | 什么也不做 | 不能 |
      | 路线应用 | 每周 | 用免费地图 | 能 |
      | 为快递骑手夜间修车 | 每月 | 损失一天收入 | 能 |

      头盔最让人兴奋，但要先投入 €80,000 才能有所了解。不管它有什么别的优点，这一条就把它排除了。应用解决的是没人肯花钱解决的问题。而骑手的车每在店里放一天，他们就损失约 €90，其中十二位她还叫得出名字。

      夜间修车不需要任何发明，新的是提供服务的方式。她借来一个修车架，先提供五次收费维修。

      **筛选你自己的创意**

      1. 谁有这个问题？你上一次亲眼见到是什么时候？
      2. 它让他们损失多少金钱或时间？
      3. 他们已经试过什么？
      4. 发生了什么变化，使它现在有可能解决？
      5. 你知道或拥有什么别人没有的东西？
      6. 有没有哪个缺陷足以一票否决？
      7. 为了弄清楚，你输得起什么？
