# Model-written, and not yet validated.
title: {en: "Entrepreneurship", zh: "创新创业"}
introduction: {en: "How far does each statement describe you today? There are no right or wrong answers.", zh: "下列说法在多大程度上符合你现在的情况？答案没有对错之分。"}
rating: agree5
scales:
  - key: education
    title: {en: "Education", zh: "创业教育"}
  - key: courses
    title: {en: "Courses", zh: "课程"}
    parent: education
  - key: training
    title: {en: "Training", zh: "实训"}
    parent: education
  - key: competitions
    title: {en: "Competitions", zh: "竞赛"}
    parent: education
  - key: awareness
    title: {en: "Awareness", zh: "创业意识"}
  - key: attitude
    title: {en: "Attitude", zh: "态度"}
    parent: awareness
  - key: norm
    title: {en: "Subjective norm", zh: "主观规范"}
    parent: awareness
  - key: control
    title: {en: "Perceived control", zh: "知觉行为控制"}
    parent: awareness
  - key: ability
    title: {en: "Ability", zh: "创业能力"}
  - key: resources
    title: {en: "Resources", zh: "资源"}
    parent: ability
  - key: team
    title: {en: "Team", zh: "团队"}
    parent: ability
  - key: capital
    title: {en: "Capital", zh: "资金"}
    parent: ability
  - key: intention
    title: {en: "Intention", zh: "创业意向"}
  - key: desire
    title: {en: "Desire", zh: "创业愿望"}
    parent: intention
  - key: plans
    title: {en: "Career plans", zh: "职业规划"}
    parent: intention
  - key: behaviour
    title: {en: "Behaviour", zh: "创业行为"}
  - key: opportunities
    title: {en: "Opportunities", zh: "机会"}
    parent: behaviour
  - key: relationships
    title: {en: "Relationships", zh: "关系"}
    parent: behaviour
  - key: effort
    title: {en: "Effort", zh: "投入"}
    parent: behaviour
  - key: self_efficacy
    title: {en: "Self-efficacy", zh: "创业自我效能"}
questions:
  - key: courses1
    scale: courses
    wording:
      en: "My courses have taught me how a new business gets started."
      zh: "我修读的课程让我了解了新企业如何创办。"
  - key: courses2
    scale: courses
    wording:
      en: "My courses connect entrepreneurship with my own subject."
      zh: "我修读的课程把创业与我的专业联系起来。"
  - key: courses3
    scale: courses
    reversed: true
    wording:
      en: "My courses have taught me little that a founder could use."
      zh: "我修读的课程很少教给我对创业者有用的东西。"
  - key: training1
    scale: training
    wording:
      en: "I have had hands-on practice in developing a business idea."
      zh: "我接受过完善商业创意的实践训练。"
  - key: training2
    scale: training
    wording:
      en: "People with business experience have coached me."
      zh: "有商业经验的人指导过我。"
  - key: training3
    scale: training
    wording:
      en: "Workshops or simulations have let me try out a founder's decisions."
      zh: "工作坊或模拟训练让我体验过创业者的决策。"
  - key: competitions1
    scale: competitions
    wording:
      en: "My university makes it easy to enter innovation or business competitions."
      zh: "学校为参加创新创业竞赛提供了便利。"
  - key: competitions2
    scale: competitions
    wording:
      en: "I get useful guidance on preparing for such competitions."
      zh: "在准备创新创业竞赛方面，我能得到有用的指导。"
  - key: competitions3
    scale: competitions
    wording:
      en: "Entering or watching business competitions has taught me a lot."
      zh: "参加或观摩创业竞赛让我收获很多。"
  - key: attitude1
    scale: attitude
    wording:
      en: "Building a business is a worthwhile way to spend a working life."
      zh: "创办企业是一种有价值的职业选择。"
  - key: attitude2
    scale: attitude
    wording:
      en: "I would find running my own venture rewarding."
      zh: "经营自己的事业会让我有成就感。"
  - key: attitude3
    scale: attitude
    reversed: true
    wording:
      en: "For me, starting a business would be more trouble than it is worth."
      zh: "对我来说，创业得不偿失。"
  - key: norm1
    scale: norm
    wording:
      en: "My family would stand behind me if I started a business."
      zh: "如果我创业，家人会支持我。"
  - key: norm2
    scale: norm
    wording:
      en: "My close friends think well of people who start businesses."
      zh: "我的好朋友欣赏创业的人。"
  - key: norm3
    scale: norm
    wording:
      en: "People whose opinion I value would encourage me to start a venture."
      zh: "我看重其意见的人会鼓励我创业。"
  - key: control1
    scale: control
    wording:
      en: "Whether I start a business is mainly up to me."
      zh: "是否创业主要由我自己决定。"
  - key: control2
    scale: control
    wording:
      en: "If I chose to start a business, I could get past the obstacles."
      zh: "如果我选择创业，我能够克服其中的障碍。"
  - key: control3
    scale: control
    reversed: true
    wording:
      en: "Starting a business is out of reach for someone in my position."
      zh: "以我的处境，创业遥不可及。"
  - key: resources1
    scale: resources
    wording:
      en: "I can find the tools, space and information that a project needs."
      zh: "我能找到项目所需的工具、场地和信息。"
  - key: resources2
    scale: resources
    wording:
      en: "I can get a lot done with limited resources."
      zh: "我能用有限的资源做成很多事。"
  - key: resources3
    scale: resources
    reversed: true
    wording:
      en: "When a project lacks something, I do not know where to turn."
      zh: "项目缺少资源时，我不知道该去哪里寻求。"
  - key: team1
    scale: team
    wording:
      en: "I can persuade capable people to join a project."
      zh: "我能说服有能力的人加入项目。"
  - key: team2
    scale: team
    wording:
      en: "I can share out work to suit people's strengths."
      zh: "我能根据成员的长处分配工作。"
  - key: team3
    scale: team
    wording:
      en: "I can help a team to settle its disagreements."
      zh: "我能帮助团队化解分歧。"
  - key: capital1
    scale: capital
    wording:
      en: "I can estimate how much money a new venture will need."
      zh: "我能估算一个新项目需要多少资金。"
  - key: capital2
    scale: capital
    wording:
      en: "I can make a convincing case to someone who might fund a project."
      zh: "我能向潜在的出资人作出有说服力的陈述。"
  - key: capital3
    scale: capital
    wording:
      en: "I can plan spending so that a project does not run out of cash."
      zh: "我能规划支出，避免项目现金断流。"
  - key: desire1
    scale: desire
    wording:
      en: "I want to have a business of my own one day."
      zh: "我希望将来拥有自己的企业。"
  - key: desire2
    scale: desire
    wording:
      en: "I am eager to turn one of my ideas into a venture."
      zh: "我渴望把自己的某个想法变成创业项目。"
  - key: desire3
    scale: desire
    reversed: true
    wording:
      en: "I have no wish to start a business."
      zh: "我没有创业的愿望。"
  - key: plans1
    scale: plans
    wording:
      en: "Starting a business is part of my career plan."
      zh: "创业是我职业规划的一部分。"
  - key: plans2
    scale: plans
    wording:
      en: "I expect to found or co-found a venture within five years of graduating."
      zh: "我打算在毕业后五年内创办或与人合办企业。"
  - key: plans3
    scale: plans
    wording:
      en: "I will choose jobs or studies that prepare me to be a founder."
      zh: "我会选择有助于将来创业的工作或深造机会。"
  - key: opportunities1
    scale: opportunities
    wording:
      en: "In recent months I have looked for needs that nobody is meeting."
      zh: "最近几个月，我在寻找尚未被满足的需求。"
  - key: opportunities2
    scale: opportunities
    wording:
      en: "In recent months I have tried out an idea on possible customers."
      zh: "最近几个月，我向潜在顾客验证过自己的想法。"
  - key: opportunities3
    scale: opportunities
    wording:
      en: "In recent months I have studied a market that I might enter."
      zh: "最近几个月，我研究过自己可能进入的市场。"
  - key: relationships1
    scale: relationships
    wording:
      en: "I seek out people who have started businesses."
      zh: "我主动结识创业者。"
  - key: relationships2
    scale: relationships
    wording:
      en: "I keep in touch with people who could become partners in a venture."
      zh: "我与可能成为创业伙伴的人保持联系。"
  - key: relationships3
    scale: relationships
    reversed: true
    wording:
      en: "I pass up chances to meet people in business."
      zh: "我常常放弃结识商界人士的机会。"
  - key: effort1
    scale: effort
    wording:
      en: "I regularly set time aside to work on a business idea."
      zh: "我定期抽出时间推进创业想法。"
  - key: effort2
    scale: effort
    wording:
      en: "I am teaching myself skills that a venture will need."
      zh: "我正在自学创业所需的技能。"
  - key: effort3
    scale: effort
    wording:
      en: "I keep working on a business idea after a setback."
      zh: "遇到挫折后，我仍继续推进创业想法。"
  - key: self_efficacy1
    scale: self_efficacy
    wording:
      en: "I am confident that I can tell a promising business idea from a weak one."
      zh: "我有信心分辨商业创意的优劣。"
  - key: self_efficacy2
    scale: self_efficacy
    wording:
      en: "I am confident that I can turn an idea into a first product."
      zh: "我有信心把想法做成初步的产品。"
  - key: self_efficacy3
    scale: self_efficacy
    wording:
      en: "I am confident that I can win a venture's first customers."
      zh: "我有信心为创业项目赢得第一批顾客。"
  - key: self_efficacy4
    scale: self_efficacy
    wording:
      en: "I am confident that I can decide well when much is uncertain."
      zh: "我有信心在很不确定的情况下作出恰当的决策。"
  - key: self_efficacy5
    scale: self_efficacy
    reversed: true
    wording:
      en: "I doubt that I could cope with the pressure of running a business."
      zh: "我怀疑自己承受不了经营企业的压力。"
