# Model-written, and not yet validated.
title: {en: "Course engagement", zh: "课程学习投入"}
introduction: {en: "Think of this course so far. How often has each of these happened?", zh: "请回想这门课到目前为止的情况：下列情形发生的频率如何？"}
rating: often4
scales:
  - key: active
    title: {en: "Active and cooperative learning", zh: "主动与合作学习"}
  - key: interaction
    title: {en: "Teacher-student interaction", zh: "师生互动"}
  - key: challenge
    title: {en: "Challenge", zh: "学业挑战"}
  - key: evaluation
    title: {en: "Process evaluation", zh: "过程性评价"}
questions:
  - key: active1
    scale: active
    wording:
      en: "I spoke up in class with a question or an idea."
      zh: "我在课堂上主动提问或发表想法。"
  - key: active2
    scale: active
    wording:
      en: "I showed my work or my group's work to the class."
      zh: "我向全班展示自己或小组的成果。"
  - key: active3
    scale: active
    wording:
      en: "I solved a problem together with classmates during a lesson."
      zh: "我在课上和同学一起解决问题。"
  - key: active4
    scale: active
    wording:
      en: "I met classmates after class, in person or online, to get coursework done."
      zh: "我在课后与同学线上或线下一起完成课程任务。"
  - key: active5
    scale: active
    wording:
      en: "I helped a classmate to understand something from the course."
      zh: "我帮助同学弄懂课程中的内容。"
  - key: active6
    scale: active
    wording:
      en: "I looked for material beyond what was set."
      zh: "我主动查找规定内容以外的学习资料。"
  - key: active7
    scale: active
    wording:
      en: "I brought up ideas from the course with friends or family."
      zh: "我和朋友或家人聊起课程中的观点。"
  - key: interaction1
    scale: interaction
    wording:
      en: "I sent the teacher a message about something I was learning."
      zh: "我就学习中的问题给老师发消息。"
  - key: interaction2
    scale: interaction
    wording:
      en: "I talked with the teacher about how to improve a piece of my work."
      zh: "我和老师交流如何改进自己的作业。"
  - key: interaction3
    scale: interaction
    wording:
      en: "The teacher and I explored a topic further outside the lesson."
      zh: "我和老师在课外深入探讨某个话题。"
  - key: interaction4
    scale: interaction
    wording:
      en: "I asked the teacher's advice on my plans for study or work."
      zh: "我就学业或职业规划向老师请教。"
  - key: challenge1
    scale: challenge
    wording:
      en: "The course had me take a case apart to see how it works."
      zh: "课程要求我剖析案例，弄清其中的道理。"
  - key: challenge2
    scale: challenge
    wording:
      en: "The course had me combine several sources into an idea of my own."
      zh: "课程要求我综合多种资料，形成自己的观点。"
  - key: challenge3
    scale: challenge
    wording:
      en: "The course had me judge whether a claim was well supported."
      zh: "课程要求我判断某个说法是否有充分依据。"
  - key: challenge4
    scale: challenge
    wording:
      en: "The course had me use a method in a situation that was new to me."
      zh: "课程要求我把所学方法用于陌生的情境。"
  - key: challenge5
    scale: challenge
    wording:
      en: "I needed knowledge from other subjects to finish a task."
      zh: "我需要运用其他学科的知识才能完成任务。"
  - key: challenge6
    scale: challenge
    wording:
      en: "I reworked an assignment several times to reach the standard."
      zh: "为了达到要求，我反复修改作业。"
  - key: challenge7
    scale: challenge
    wording:
      en: "A task stretched me beyond what I could already do."
      zh: "课程任务促使我突破已有的能力水平。"
  - key: evaluation1
    scale: evaluation
    wording:
      en: "I got comments on my work while there was still time to use them."
      zh: "我在还来得及改进时就得到了对作业的反馈。"
  - key: evaluation2
    scale: evaluation
    wording:
      en: "Checks along the way showed me how my learning was going."
      zh: "平时的考查让我了解自己的学习进展。"
