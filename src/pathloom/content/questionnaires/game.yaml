# Model-written, and not yet validated.
title: {en: "Game experience", zh: "游戏体验"}
introduction: {en: "Think of the times that you played the venture game. How far do you agree?", zh: "请回想你玩创业游戏的经历。你在多大程度上同意下列说法？"}
rating: agree5
scales:
  - key: immersion
    title: {en: "Immersion", zh: "沉浸感"}
  - key: realism
    title: {en: "Realism", zh: "真实感"}
  - key: balance
    title: {en: "Balance of challenge and skill", zh: "挑战与技能的平衡"}
  - key: feedback
    title: {en: "Feedback", zh: "反馈"}
  - key: learning
    title: {en: "Learning", zh: "学习收获"}
questions:
  - key: immersion1
    scale: immersion
    wording:
      en: "The game held my full attention."
      zh: "游戏让我全神贯注。"
  - key: immersion2
    scale: immersion
    wording:
      en: "Time went quickly while I played."
      zh: "玩游戏时，我觉得时间过得很快。"
  - key: immersion3
    scale: immersion
    wording:
      en: "I cared about what happened to my company."
      zh: "我在意自己公司的命运。"
  - key: immersion4
    scale: immersion
    reversed: true
    wording:
      en: "My mind wandered while I played."
      zh: "玩游戏时我经常走神。"
  - key: realism1
    scale: realism
    wording:
      en: "The decisions felt like those that a real founder faces."
      zh: "游戏中的决策像是真实创业者会面对的。"
  - key: realism2
    scale: realism
    wording:
      en: "Customers and rivals behaved believably."
      zh: "顾客和竞争对手的行为真实可信。"
  - key: realism3
    scale: realism
    wording:
      en: "The results of my choices made business sense."
      zh: "我的选择带来的结果符合商业逻辑。"
  - key: realism4
    scale: realism
    reversed: true
    wording:
      en: "The situations in the game felt artificial."
      zh: "游戏中的情境让人觉得虚假。"
  - key: balance1
    scale: balance
    wording:
      en: "The game was about as hard as I could handle."
      zh: "游戏的难度与我的能力大致相当。"
  - key: balance2
    scale: balance
    wording:
      en: "The challenges kept pace as I got better."
      zh: "随着我的进步，挑战也相应提高。"
  - key: balance3
    scale: balance
    wording:
      en: "I could meet the game's demands if I thought carefully."
      zh: "只要认真思考，我就能应对游戏的要求。"
  - key: balance4
    scale: balance
    reversed: true
    wording:
      en: "The difficulty was wrong for my level."
      zh: "游戏的难度不适合我的水平。"
  - key: feedback1
    scale: feedback
    wording:
      en: "I could always tell how well my company was doing."
      zh: "我随时都清楚公司的经营状况。"
  - key: feedback2
    scale: feedback
    wording:
      en: "The game showed me why a decision had worked or failed."
      zh: "游戏让我明白决策成败的原因。"
  - key: feedback3
    scale: feedback
    wording:
      en: "Feedback came in time to help with my next decision."
      zh: "反馈很及时，有助于我作出下一个决策。"
  - key: feedback4
    scale: feedback
    reversed: true
    wording:
      en: "The game left me unsure what to do better."
      zh: "游戏没有让我弄清该如何改进。"
  - key: learning1
    scale: learning
    wording:
      en: "The game helped me to understand ideas from the course."
      zh: "游戏帮助我理解了课程中的概念。"
  - key: learning2
    scale: learning
    wording:
      en: "I now see better how one business decision affects another."
      zh: "我更清楚各项经营决策如何相互影响。"
  - key: learning3
    scale: learning
    wording:
      en: "I could use what I learned in a real project."
      zh: "我能把游戏中学到的东西用于真实项目。"
  - key: learning4
    scale: learning
    reversed: true
    wording:
      en: "I learned little from playing."
      zh: "我从游戏中没学到什么。"
