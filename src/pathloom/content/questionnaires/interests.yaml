# Model-written, and not yet validated. Each scale is one of Holland's six types (RIASEC).
title: {en: "What would you enjoy?", zh: "你喜欢做什么？"}
introduction: {en: "How much would you enjoy each of these? Leave aside how good you are at it, and what it pays.", zh: "你有多喜欢做下面这些事？请不要考虑自己是否擅长，也不要考虑收入。"}
rating: enjoy5
scales:
  - key: realistic
    title: {en: "Making and fixing", zh: "现实型"}
  - key: investigative
    title: {en: "Finding things out", zh: "研究型"}
  - key: artistic
    title: {en: "Creating", zh: "艺术型"}
  - key: social
    title: {en: "Helping and teaching", zh: "社会型"}
  - key: enterprising
    title: {en: "Leading and persuading", zh: "企业型"}
  - key: conventional
    title: {en: "Keeping things in order", zh: "常规型"}
questions:
  - key: realistic1
    scale: realistic
    wording:
      en: "Take a broken bicycle or gadget apart and get it working again."
      zh: "把坏了的自行车或小电器拆开并修好。"
  - key: investigative1
    scale: investigative
    wording:
      en: "Design an experiment to see which of two explanations is right."
      zh: "设计实验，判断两种解释哪一种正确。"
  - key: artistic1
    scale: artistic
    wording:
      en: "Invent the look of a poster, a room or an app."
      zh: "为海报、房间或应用构思视觉风格。"
  - key: social1
    scale: social
    wording:
      en: "Explain a hard topic to somebody until it makes sense to them."
      zh: "给别人讲解难点，直到对方真正明白。"
  - key: enterprising1
    scale: enterprising
    wording:
      en: "Win over a doubtful audience to back your idea."
      zh: "说服心存疑虑的听众支持你的想法。"
  - key: conventional1
    scale: conventional
    wording:
      en: "Keep a club's accounts so that every figure adds up."
      zh: "为社团记账，让每一笔都对得上。"
  - key: realistic2
    scale: realistic
    wording:
      en: "Build a working model with tools in a workshop."
      zh: "在工坊里用工具做出一个能运转的模型。"
  - key: investigative2
    scale: investigative
    wording:
      en: "Search a large set of data for a pattern that nobody has noticed."
      zh: "在大量数据中寻找还没人发现的规律。"
  - key: artistic2
    scale: artistic
    wording:
      en: "Write a story, a song or a script of your own."
      zh: "创作自己的故事、歌曲或剧本。"
  - key: social2
    scale: social
    wording:
      en: "Listen to somebody who is worried and help them to see a way forward."
      zh: "倾听有烦恼的人，帮对方找到出路。"
  - key: enterprising2
    scale: enterprising
    wording:
      en: "Start a small business and find its first customers."
      zh: "做一门小生意，并找到第一批顾客。"
  - key: conventional2
    scale: conventional
    wording:
      en: "Check a long document line by line for mistakes."
      zh: "逐行核对一份长文件，找出差错。"
  - key: realistic3
    scale: realistic
    wording:
      en: "Spend a day outdoors tending plants or measuring the land."
      zh: "在户外花一天时间照料作物或测量土地。"
  - key: investigative3
    scale: investigative
    wording:
      en: "Read research to learn why something in nature happens."
      zh: "阅读研究文献，弄清某种自然现象的原因。"
  - key: artistic3
    scale: artistic
    wording:
      en: "Shoot and edit a short film in your own style."
      zh: "按自己的风格拍摄并剪辑一部短片。"
  - key: social3
    scale: social
    wording:
      en: "Help newcomers to settle in and make friends."
      zh: "帮助新来的人适应环境、结交朋友。"
  - key: enterprising3
    scale: enterprising
    wording:
      en: "Take charge of a team that has an ambitious target."
      zh: "带领团队去完成一个有挑战的目标。"
  - key: conventional3
    scale: conventional
    wording:
      en: "Sort a mess of files into a system that anybody can use."
      zh: "把杂乱的资料整理得人人都能查找。"
  - key: realistic4
    scale: realistic
    wording:
      en: "Set up a machine and adjust it until it runs well."
      zh: "安装一台机器，并把它调试到运转顺畅。"
  - key: investigative4
    scale: investigative
    wording:
      en: "Spend an evening on a hard problem in logic or mathematics."
      zh: "花一个晚上钻研一道逻辑或数学难题。"
  - key: artistic4
    scale: artistic
    wording:
      en: "Work out a new way to perform a piece on stage."
      zh: "琢磨一种新的方式，把作品搬上舞台。"
  - key: social4
    scale: social
    wording:
      en: "Look after people who are ill or need extra support."
      zh: "照顾生病或需要更多支持的人。"
  - key: enterprising4
    scale: enterprising
    wording:
      en: "Bargain with a sponsor or a supplier for better terms."
      zh: "与赞助商或供应商谈判，争取更好的条件。"
  - key: conventional4
    scale: conventional
    wording:
      en: "Draw up a detailed timetable and track each item on it."
      zh: "制订详细的日程表，并逐项跟进。"
