# Model-written, and not yet validated.
ratings:
  agree5:
    - {en: "Strongly disagree", zh: "非常不同意"}
    - {en: "Disagree", zh: "不同意"}
    - {en: "Neither agree nor disagree", zh: "一般"}
    - {en: "Agree", zh: "同意"}
    - {en: "Strongly agree", zh: "非常同意"}
  agree7:
    - {en: "Strongly disagree", zh: "非常不同意"}
    - {en: "Disagree", zh: "不同意"}
    - {en: "Slightly disagree", zh: "有点不同意"}
    - {en: "Neither agree nor disagree", zh: "一般"}
    - {en: "Slightly agree", zh: "有点同意"}
    - {en: "Agree", zh: "同意"}
    - {en: "Strongly agree", zh: "非常同意"}
  agree4:
    - {en: "Strongly disagree", zh: "非常不同意"}
    - {en: "Disagree", zh: "不同意"}
    - {en: "Agree", zh: "同意"}
    - {en: "Strongly agree", zh: "非常同意"}
  often4:
    - {en: "Never", zh: "从不"}
    - {en: "Sometimes", zh: "有时"}
    - {en: "Often", zh: "经常"}
    - {en: "Very often", zh: "很经常"}
  enjoy5:
    - {en: "Not at all", zh: "完全不喜欢"}
    - {en: "Not much", zh: "不太喜欢"}
    - {en: "So-so", zh: "一般"}
    - {en: "Quite a lot", zh: "比较喜欢"}
    - {en: "Very much", zh: "非常喜欢"}
background:
  - key: gender
    kind: choice
    background: true
    wording: {en: "What is your gender?", zh: "你的性别是？"}
    options:
      - {en: "Woman", zh: "女"}
      - {en: "Man", zh: "男"}
      - {en: "Another gender", zh: "其他"}
  - key: year
    kind: choice
    background: true
    wording: {en: "Which year of study are you in?", zh: "你目前读几年级？"}
    options:
      - {en: "First year", zh: "一年级"}
      - {en: "Second year", zh: "二年级"}
      - {en: "Third year", zh: "三年级"}
      - {en: "Fourth year or later", zh: "四年级及以上"}
      - {en: "Postgraduate", zh: "研究生"}
  - key: discipline
    kind: choice
    background: true
    wording: {en: "Which field is closest to your main subject?", zh: "你的专业最接近哪个领域？"}
    options:
      - {en: "Business and economics", zh: "经济与管理"}
      - {en: "Engineering and computing", zh: "工程与计算机"}
      - {en: "Natural sciences and agriculture", zh: "理学与农学"}
      - {en: "Medicine and health", zh: "医学与健康"}
      - {en: "Humanities and arts", zh: "人文与艺术"}
      - {en: "Social sciences, law and education", zh: "社会科学、法学与教育"}
      - {en: "Another field", zh: "其他"}
