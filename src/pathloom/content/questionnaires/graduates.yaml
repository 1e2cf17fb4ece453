# Model-written, and not yet validated. The order of each question's options is what stored answers mean.
title: {en: "Life after graduation", zh: "毕业生跟踪调查"}
introduction: {en: "Six questions, about two minutes. Every answer counts, whether or not you are in work.", zh: "共六个问题，约需两分钟。无论你目前是否在工作，你的回答都很重要。"}
questions:
  - key: status
    kind: choice
    wording: {en: "What is your main activity now?", zh: "你目前的主要状态是什么？"}
    options:
      - {en: "Working for an employer", zh: "受雇工作"}
      - {en: "Running my own business, or freelancing", zh: "自主创业或自由职业"}
      - {en: "Further study", zh: "继续深造"}
      - {en: "Looking for work", zh: "正在找工作"}
      - {en: "Not looking for work at present", zh: "暂不就业"}
  - key: title
    kind: open
    wording: {en: "If you are working, what is your job title?", zh: "如果你在工作，你的职位名称是什么？"}
  - key: direction
    kind: choice
    wording: {en: "If you are working, which field is closest to what you do?", zh: "如果你在工作，你的工作最接近哪个方向？"}
    options:
      - {en: "Entrepreneurship", zh: "创业"}
      - {en: "Management and operations", zh: "管理与运营"}
      - {en: "Marketing and sales", zh: "市场与销售"}
      - {en: "Finance and accounting", zh: "金融与会计"}
      - {en: "Software and data", zh: "软件与数据"}
      - {en: "Engineering", zh: "工程技术"}
      - {en: "Science and environment", zh: "科研与环境"}
      - {en: "Design and media", zh: "设计与传媒"}
      - {en: "Education and care", zh: "教育与医护"}
      - {en: "Public service and law", zh: "公共服务与法律"}
      - {en: "Services and office work", zh: "服务与文职"}
      - {en: "Trades and transport", zh: "技工与运输"}
  - key: satisfaction
    wording: {en: "If you are working, how satisfied are you with your job, all in all?", zh: "如果你在工作，总的来说，你对这份工作满意吗？"}
    options:
      - {en: "Not at all", zh: "很不满意"}
      - {en: "Not very", zh: "不太满意"}
      - {en: "In between", zh: "一般"}
      - {en: "Satisfied", zh: "比较满意"}
      - {en: "Very satisfied", zh: "非常满意"}
  - key: progression
    kind: choice
    wording: {en: "If you are working, how does your position compare with when you first started work after graduating?", zh: "如果你在工作，与毕业后刚参加工作时相比，你现在的职位如何？"}
    options:
      - {en: "I have less responsibility", zh: "职责有所减少"}
      - {en: "It is about the same", zh: "基本不变"}
      - {en: "I have been promoted, or have more responsibility", zh: "已晋升，或承担了更多职责"}
  - key: helped
    wording: {en: "If you used this site's course or career advice as a student, how much did it help?", zh: "如果你在校时使用过本网站的选课或职业建议，它对你的帮助有多大？"}
    options:
      - {en: "Not at all", zh: "毫无帮助"}
      - {en: "A little", zh: "帮助很小"}
      - {en: "Some", zh: "有一些帮助"}
      - {en: "Much", zh: "帮助较大"}
      - {en: "Very much", zh: "帮助很大"}
words:
  unvalidated: {en: "Model-written, not yet validated", zh: "问卷由模型编写，尚未经过效度检验"}
  voluntary: {en: "Answering is voluntary. Only the first question is needed.", zh: "作答完全自愿，只有第一题必答。"}
  needed: {en: "Please answer the first question, or close this page if you would rather not take part.", zh: "请回答第一题；如不愿参加，直接关闭本页即可。"}
  long_title: {en: "Please keep the job title within 200 characters.", zh: "职位名称请不要超过 200 个字符。"}
  until: {en: "This link is yours alone, so please do not pass it on. Its last day is", zh: "此链接仅供你本人使用，请勿转发。截止日期："}
  expired: {en: "This survey has closed, and the link has expired.", zh: "本次调查已结束，链接已失效。"}
notice:
  - en: "Your answers are not anonymous: they are stored with your student record. Your institution's staff can tell whether you have answered, and whoever runs this site can read the answers."
    zh: "本问卷不是匿名的：你的回答与学籍记录关联保存。学校工作人员可以知道你是否已作答，本网站的运维人员能够读取回答。"
  - en: "No page shows your own answers. Once the survey closes, staff see and download figures for groups of five or more. If a whole group answers alike, or staff know the others' answers, they could work out yours."
    zh: "没有任何页面会显示你个人的回答。调查结束后，工作人员可以查看和下载五人及以上群体的统计数字。如果整个群体的回答相同，或工作人员已知其他人的回答，他们可能推断出你的回答。"
  - en: "With your programme, courses, grades, activities and internships, your answers also train the model that suggests careers to students, who never see them. You can ask the staff who wrote to you to erase them."
    zh: "你的回答还会与你的专业、课程、成绩、实践活动和实习记录一起，用于训练向在校生推荐职业的模型；在校生看不到你的回答。你可以联系给你发送链接的工作人员删除回答。"
