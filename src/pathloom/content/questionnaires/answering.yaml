# What a respondent reads around the questions, in the language that she chose. Model-written.
words:
  who:
    en: "Who can see your answers"
    zh: "谁能看到你的回答"
  named:
    en: "Named"
    zh: "实名"
  pseudonymous:
    en: "Pseudonymous"
    zh: "化名"
  anonymous:
    en: "Anonymous"
    zh: "匿名"
  start:
    en: "Start"
    zh: "开始"
  next:
    en: "Next"
    zh: "下一页"
  back:
    en: "Back"
    zh: "上一页"
  later:
    en: "Save and finish later"
    zh: "保存，稍后继续"
  send:
    en: "Send my answers"
    zh: "提交回答"
  page:
    en: "Page {page} / {last}"
    zh: "第 {page} / {last} 页"
  clear:
    en: "Leave this unanswered"
    zh: "此题不作答"
  skip:
    en: "Prefer not to say"
    zh: "不愿回答"
  several:
    en: "Choose any."
    zh: "可多选。"
  about:
    en: "About you"
    zh: "基本信息"
  about_help:
    en: "These questions are optional. They describe the class and compare groups; a group of fewer than five is hidden."
    zh: "这些问题可以不答，仅用于描述样本和比较群体；少于五人的群体不会显示。"
  open_help:
    en: "Your teachers may read this word for word. Leave out anything that identifies you or somebody else."
    zh: "老师可能会逐字阅读这段文字。请不要写能识别你或他人身份的内容。"
  voluntary:
    en: "Answering is voluntary, you can skip any question, and it never affects a grade."
    zh: "作答完全自愿，任何问题都可以跳过，且不会影响成绩。"
  device:
    en: "Until you send them, your answers are kept only in this browser. On a shared computer, finish in one go."
    zh: "提交之前，你的回答只保存在当前浏览器中。如使用公用电脑，请一次答完。"
  last:
    en: "Ready to send"
    zh: "准备提交"
  answered:
    en: "Questions answered"
    zh: "已回答的问题"
  final:
    en: "Once sent, your answers cannot be changed or shown to you again."
    zh: "提交后，回答无法修改，也不会再向你显示。"
  consent:
    en: "Your choices"
    zh: "你的选择"
  consent_optional:
    en: "You can send your answers without ticking."
    zh: "不勾选也可以提交。"
  consent_help:
    en: "Your choice never affects a grade. No page shows it to your teachers."
    zh: "你的选择不影响成绩，也没有任何页面会向老师显示你的选择。"
  consent_exception:
    en: "In an experiment they could work it out, as explained below."
    zh: "但在实验中，老师有可能推断出来，详见下文。"
  research_experiments:
    en: "If this class runs an experiment, your test scores, time on task and share of right answers go into a file with no names when it ends. Your teacher knows your test scores, so could tell from that file whether you agreed. Your survey answers never go into it."
    zh: "如果本班开展实验，实验结束后，你的测验成绩、学习时长和答对比例会写入一份不含姓名的文件。老师知道你的测验成绩，因此可能从该文件看出你是否同意。你的问卷回答不会写入该文件。"
  research:
    en: "My data from this class may be used for research, without my name"
    zh: "我同意将我在本班的数据以不具名的方式用于研究"
  research_help:
    en: "This covers pseudonymous surveys and this class's experiments. You can withdraw under Work, Surveys; files that were downloaded before cannot be recalled."
    zh: "适用于化名问卷和本班的实验。你可以随时在“作业”的“问卷调查”页面撤回；此前已下载的文件无法收回。"
  research_anonymous:
    en: "These answers may be used for research"
    zh: "我同意将这份回答用于研究"
  research_anonymous_help:
    en: "You will get a receipt, which is the only way to withdraw later. Files that were downloaded before cannot be recalled."
    zh: "你会得到一个回执码，日后只能凭它撤回。此前已下载的文件无法收回。"
  predictions:
    en: "Chart my scores beside my mastery, and use them to predict how I will do on tasks"
    zh: "我同意将我的得分与掌握程度一起绘图，并用于预测我的答题表现"
  predictions_help:
    en: "Your teachers see those predictions. They never affect a grade, and you can turn this off under Work, Surveys."
    zh: "老师可以看到这些预测。预测不影响成绩，你可以随时在“作业”的“问卷调查”页面关闭。"
  too_long:
    en: "A written answer is too long to keep for later. It will be sent if you finish now."
    zh: "有一段文字回答太长，无法保存到下次。现在答完即可一并提交。"
  changed:
    en: "The questions have changed since you began, so please start again."
    zh: "问卷在你开始作答后有改动，请重新作答。"
  thanks:
    en: "Thank you. Your answers have been sent."
    zh: "谢谢，你的回答已提交。"
  receipt:
    en: "Your receipt"
    zh: "你的回执码"
  receipt_help:
    en: "Write it down or take a screenshot: it cannot be shown again. To withdraw these answers from research, enter it under Work, Surveys. Show it to nobody."
    zh: "请抄写或截图保存，它不会再次显示。如需撤回研究同意，请在“作业”的“问卷调查”页面输入。请勿告诉他人。"
  shut:
    en: "This survey is not open."
    zh: "这份问卷目前未开放。"
  done:
    en: "Done"
    zh: "完成"
  copy:
    en: "Copy"
    zh: "复制"
  copied:
    en: "Copied"
    zh: "已复制"
notices:
  named:
    - en: "This class's teachers and assistants see your answers with your name, as soon as you send them."
      zh: "提交后，本班的老师和助教即可看到你的回答和姓名。"
    - en: "Whoever runs this site can read them too. Your classmates cannot."
      zh: "本网站的运维人员也能读取；同学看不到。"
  pseudonymous:
    - en: "This class's teachers and assistants see the answers without names, only after the survey closes, and only if at least five students answered. They are not shown who has answered."
      zh: "本班的老师和助教只有在问卷结束且至少五人作答后，才能看到不带姓名的回答；他们看不到谁已作答。"
    - en: "Your answers are stored with your account, so that those from different dates can be paired under a code. Whoever runs this site, who may be your teacher, could link them back to you."
      zh: "你的回答与账号关联保存，以便用代码配对不同时间的回答。本网站的运维人员（也可能就是你的老师）能够将回答对应到你。"
    - en: "Somebody who knows you well might recognise you from what you write, or from which dates you missed."
      zh: "熟悉你的人可能根据你写的内容或你缺答的场次认出你。"
    - en: "Results show how many chose each answer, and averages of groups of five or more. If you are one of very few outside a group, or who missed a date, figures are rounded, but a teacher who compares them could still estimate your answers."
      zh: "结果会显示各选项的人数，以及五人及以上群体的平均值。如果只有你和极少数人不属于某个群体或缺答某一场次，相关数字会取近似值，但老师对比这些数字仍可能估计出你的回答。"
  anonymous:
    - en: "Your answers are stored with no name, account, time or order. Until the survey closes, the site keeps a separate list of who has answered, so that nobody answers twice. Your teachers are not shown it."
      zh: "保存回答时不记录姓名、账号、时间或顺序。问卷结束前，网站会另存一份已作答名单以防重复作答，老师看不到这份名单。"
    - en: "This class's teachers and assistants see the answers only after the survey closes, and only if at least five students answered. With fewer, the answers are erased."
      zh: "本班的老师和助教只有在问卷结束且至少五人作答后才能看到回答；不足五人时，回答将被删除。"
    - en: "Whoever runs this site could tell which answers are yours by watching the server while the survey is open. Somebody who knows you well might recognise you from what you say."
      zh: "本网站的运维人员若在问卷开放期间监视服务器，可能分辨出你的回答。熟悉你的人也可能根据回答内容认出你。"
    - en: "Results show how many chose each answer, and averages of groups of five or more. If you are one of very few outside a group, figures are rounded, but a teacher who compares them could still estimate your answers."
      zh: "结果会显示各选项的人数，以及五人及以上群体的平均值。如果只有你和极少数人不属于某个群体，相关数字会取近似值，但老师对比这些数字仍可能估计出你的回答。"
