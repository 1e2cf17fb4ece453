- key: teaching-unit-economics
  title: {en: "Teaching note: unit economics with counters", zh-hans: 教学提示：用筹码讲单位经济效益}
  summary:
    en: A 45-minute class that brings out three common mistakes.
    zh-hans: 一堂 45 分钟的课，引出三个常见错误。
  concepts: [contribution-margin, break-even, lifetime-value]
  level: 2
  minutes: 5
  keywords: [teaching]
  staff_only: true
  body:
    en: |-
      For staff. Give each group 20 counters, and three sheets marked “Suppliers”, “Rent” and “Ours”.

      **Minutes 0–10.** A sandwich sells for 5 counters, and its ingredients cost 3. The rent is 8. Ask for a written
      guess at break-even, and then have groups act out each sale. The answer is four. Those who wrote two divided by the
      price.

      **Minutes 10–20.** Cut the price to 4, and ask for another guess. Many expect five sales; it takes eight. Let the
      counters settle the argument before you show a formula.

      **Minutes 20–35.** Restore the price. A customer now costs 4 counters to attract, and buys once. After each
      purchase, roll a die: on a one or a two she leaves, and otherwise she buys again. Play ten customers, keeping a
      tally. The expected stay is three purchases, worth 6 counters. A group that reports 15 has used revenue.

      **Minutes 35–45.** Compare the groups' averages. They will differ, though the rules were the same. Ask what that
      means for a founder with ten customers.

      End by having each student explain one mistake in a sentence.
    zh-hans: |
      供教师使用。每组发 20 枚筹码和三张纸，分别写上“供应商”“房租”和“我们的”。

      **第 0–10 分钟**：一个三明治卖 5 枚筹码，原料花 3 枚，房租是 8 枚。请学生先写下对盈亏平衡点的猜测，再让各组逐笔演示销售。答案是四个。写两个的人是除以了价格。

      **第 10–20 分钟**：把价格降到 4 枚，再猜一次。很多人以为要卖五个，实际要八个。先让筹码平息争论，再给出公式。

      **第 20–35 分钟**：恢复原价。现在吸引一位顾客要花 4 枚筹码，她先买一次。每次购买后掷骰子：掷出一或二她就离开，否则再买一次。模拟十位顾客并计数。期望的购买次数是三次，价值 6 枚筹码。报出 15 枚的小组用的是收入。

      **第 35–45 分钟**：比较各组的平均值。规则相同，结果却会不同。问问学生，这对只有十位客户的创始人意味着什么。

      最后请每位学生用一句话解释一个错误。

- key: teaching-interviews
  title: {en: "Teaching note: an interview role-play", zh-hans: 教学提示：访谈角色扮演}
  summary:
    en: A 40-minute exercise in threes, with a hidden brief for the customer.
    zh-hans: 三人一组的 40 分钟练习，客户持有一份保密的角色说明。
  concepts: [customer-interviews, spotting-problems]
  level: 2
  minutes: 5
  keywords: [teaching]
  staff_only: true
  body:
    en: |-
      For staff. Form groups of three: founder, customer and observer. Tell founders that they have an idea for a recipe
      app, and six minutes to learn whether it is needed.

      **Give only the customers this brief.** You are friendly, and praise any idea put to you. You have plenty of
      recipes. Your real trouble is that your shifts change at short notice, so food spoils: last week you threw away €25
      of it. You tried a shared calendar, and gave up. Reveal these facts only when asked about something that really
      happened.

      **Observers** tally questions about the past, questions about the future, and sentences spent on selling.

      After the first round, ask founders to raise a hand if the customer wanted the app. Then ask who heard about the
      shifts. Have the observers read out the questions that worked.

      Swap roles for a second round, in which customers use a real recent annoyance of their own. Nobody need share
      anything private.

      When giving feedback, reward what was discovered. A student who finds that the idea is not needed has done the
      exercise well.
    zh-hans: |
      供教师使用。三人一组：创始人、客户和观察员。告诉创始人，他们有一个菜谱应用的创意，要在六分钟内弄清有没有人需要。

      **以下说明只发给客户**：你很友好，别人提什么创意你都称赞。你不缺菜谱。你真正的烦恼是班次经常临时变动，食物因此变质：上周你扔掉了 €25 的食物。你试过共享日历，后来放弃了。只有被问到真实发生过的事时，才透露这些情况。

      **观察员**分别统计关于过去的提问、关于未来的提问，以及用于推销的句子。

      第一轮之后，请认为客户想要这款应用的创始人举手。再问有谁听说了班次的事。请观察员读出奏效的问题。

      第二轮交换角色，客户改用自己最近真实遇到的烦心事。任何人都不必透露隐私。

      点评时，要肯定学生的发现。发现这个创意没人需要的学生，同样出色地完成了练习。
