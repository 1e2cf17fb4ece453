"""The 35 skills and 33 knowledge areas.

Ids and English names are from the O*NET 29.3 Database by the U.S. Department of Labor, Employment and Training
Administration, used under CC BY 4.0. Descriptions, Chinese names and cues are this project's own, model-written.

An entry is `id | name | Chinese name | description | Chinese description`, then its cues. A cue also matches its
plural, and one that ends in * matches any ending.
"""

ELEMENTS = """
2.A.1.a | Reading Comprehension | 阅读理解 | Making sense of what you read | 读懂书面材料
close reading, literature review, desk research, case study, literature, 阅读, 文献, 案例研究

2.A.1.b | Active Listening | 积极倾听 | Hearing people out and asking well | 认真听并恰当提问
listening, interview*, customer discovery, focus group, 倾听, 访谈, 听力

2.A.1.c | Writing | 写作 | Putting things clearly on the page | 清楚地书面表达
essay, copywriting, business plan, proposal, thesis, dissertation, write a report, written report, write the copy, write up, proofread*, blog, newsletter, documentation, white paper, 文案, 论文, 计划书, 撰写, 编辑, 文稿

2.A.1.d | Speaking | 口头表达 | Explaining things aloud | 清楚地口头说明
presentation, presenting, pitch*, speech, debat*, storytelling, present recommendation, present finding, present your, present to, 演讲, 路演, 口语, 辩论, 答辩, 汇报, 宣讲

2.A.1.e | Mathematics | 数学应用 | Working a problem out with numbers | 用计算解决问题
calculat*, quantitative, break even, breakeven, forecast*, unit economics, market siz*, statistic*, 计算题, 测算, 定量, 盈亏平衡, 统计

2.A.1.f | Science | 科学方法 | Testing ideas by experiment | 用实验检验想法
scientific, experiment*, hypothes*, laboratory, lab, research method, sampling, field trial, 实验, 假设, 研究方法, 采样, 试验

2.A.2.a | Critical Thinking | 批判性思维 | Weighing arguments and evidence | 权衡论点与证据
reasoning, logic, argument*, assumption, evidence, bias, biases, validation, 批判, 逻辑, 论证, 推理, 验证

2.A.2.b | Active Learning | 主动学习 | Putting new knowledge to use | 把新知识用起来
pivot*, iterat*, reflection, lean startup, growth mindset, independent study, 迭代, 反思, 复盘, 精益创业, 自学

2.A.2.c | Learning Strategies | 学习策略 | Choosing how to learn or teach something | 选择合适的学习方法
study skill, metacognit*, instructional design, lesson plan*, 学习方法, 教学设计, 元认知

2.A.2.d | Monitoring | 监督评估 | Checking how work is going | 跟踪工作表现
metric, kpi, okr, dashboard, performance review, analytics, traction, 指标, 监控, 绩效

2.B.1.a | Social Perceptiveness | 社会洞察 | Noticing how others feel, and why | 体察他人的感受
empath*, emotional intelligence, persona, interpersonal, customer need, 同理心, 共情, 情商, 用户画像, 人际

2.B.1.b | Coordination | 协作 | Fitting your work to other people's | 与他人配合
team, teamwork, collaborat*, cofounder, co founder, group project, partnership, 团队, 合作, 协调, 合伙人

2.B.1.c | Persuasion | 说服 | Winning people over | 争取他人认同
persua*, pitch*, selling, fundrais*, rhetoric, advocacy, 路演, 推销, 游说

2.B.1.d | Negotiation | 谈判 | Reaching terms that both sides accept | 达成双方接受的条件
negotiat*, bargain*, term sheet, mediation, conflict resolution, 协商, 议价, 调解, 投资条款

2.B.1.e | Instructing | 指导 | Teaching someone to do something | 教别人做事
teaching, tutor*, coach*, mentor*, run workshop, run a workshop, tutorial, 教学, 辅导, 支教, 授课

2.B.1.f | Service Orientation | 服务意识 | Looking for ways to help | 主动帮助他人
volunteer*, community service, customer service, social enterprise, 志愿, 公益, 客户服务

2.B.2.i | Complex Problem Solving | 解决复杂问题 | Finding a way through a tangled problem | 为复杂问题找到办法
problem solving, design thinking, ideation, brainstorm*, innovati*, opportunity recognition, hackathon, algorithm, 解决问题, 设计思维, 创新, 头脑风暴, 机会识别, 算法

2.B.3.a | Operations Analysis | 需求分析 | Working out what a product must do | 弄清产品要做到什么
requirements analysis, specification, value proposition, product market fit, product management, user research, user need, user stories, interview user, gather requirement, 价值主张, 产品管理, 用户研究, 需求调研, 用户调研

2.B.3.b | Technology Design | 技术设计 | Making or adapting technology for its users | 为用户设计或改造技术
prototyp*, mvp, minimum viable product, product development, invention, 3d print*, proof of concept, 原型, 最小可行产品, 产品开发, 发明, 3d打印, 样机

2.B.3.c | Equipment Selection | 设备选型 | Picking the right tools | 选对工具和设备
tooling, instrumentation, choosing tools, 选型, 仪器

2.B.3.d | Installation | 安装 | Setting up equipment or software | 装好设备或软件
install*, wiring, deployment, 布线, 部署

2.B.3.e | Programming | 编程 | Writing software | 编写软件
coding, python, java, javascript, c++, c#, sql, algorithm, data structure, software engineering, software development, web development, write the code, write code, developer, app development, android, ios, kotlin, typescript, php, matlab, pytorch, tensorflow, api, front end, frontend, back end, backend, full stack, firmware, chatbot, 程序设计, 代码, 算法, 数据结构, 软件工程, 软件开发, c语言, 小程序, 前端, 后端

2.B.3.g | Operations Monitoring | 运行监测 | Watching that machines run properly | 观察机器是否正常
gauge, sensor, telemetry, 仪表, 传感器

2.B.3.h | Operation and Control | 操作与控制 | Running machines and systems | 操控机器与系统
control system, automation, robot*, cnc, plc, 自动控制, 自动化, 机器人, 数控

2.B.3.j | Equipment Maintenance | 设备维护 | Keeping equipment in order | 保养设备
maintenance, servicing, 维护, 保养

2.B.3.k | Troubleshooting | 故障排查 | Finding why something fails | 找出故障原因
debug*, root cause, fault finding, technical support, 故障, 调试

2.B.3.l | Repairing | 维修 | Mending machines | 修好机器
repair*, overhaul, 修理, 检修

2.B.3.m | Quality Control Analysis | 质量检验 | Testing whether work meets its standard | 检验是否达标
quality control, quality assurance, software testing, usability test*, inspection, six sigma, defect, test case, test plan, 质量控制, 质量管理, 软件测试, 质检, 缺陷, 测试用例

2.B.4.e | Judgment and Decision Making | 判断与决策 | Choosing well among costs and benefits | 权衡得失后做选择
decision, trade off, tradeoff, risk, uncertainty, strategy, prioriti*, 决策, 风险, 权衡, 战略, 不确定性

2.B.4.g | Systems Analysis | 系统分析 | Seeing how the parts of a whole work together | 看清各部分如何配合
systems thinking, business model, competitive analysis, competitor, value chain, swot, simulation, data analysis, analyse data, analyze data, data analyst, data analytics, dataset, data set, power bi, tableau, process map*, 系统思维, 商业模式, 竞争分析, 价值链, 数据分析, 竞争对手, 竞品, 数据可视化

2.B.4.h | Systems Evaluation | 系统评价 | Judging a system's results and improving them | 评价并改进系统
benchmarking, audit*, impact assessment, a/b test*, process improvement, feasibility, carbon footprint, life cycle assessment, bottleneck, 审计, 流程改进, 可行性, 碳足迹, 碳排放

2.B.5.a | Time Management | 时间管理 | Planning time and meeting deadlines | 安排时间并按期完成
scheduling, deadline, milestone, project management, roadmap, agile, event planning, organise an event, organize an event, 进度, 里程碑, 项目管理, 活动策划

2.B.5.b | Management of Financial Resources | 资金管理 | Deciding how money is raised and spent | 筹措并用好资金
budget*, cash, runway, burn rate, funding, fundrais*, finance, financial, venture capital, bootstrapping, 预算, 现金, 融资, 财务, 风险投资

2.B.5.c | Management of Material Resources | 物资管理 | Getting and using supplies well | 取得并用好物资
inventory, procurement, purchasing, supplier, supply chain, warehous*, stock level, 库存, 采购, 供应商, 供应链, 仓储, 仓库

2.B.5.d | Management of Personnel Resources | 人员管理 | Choosing, leading and developing people | 选人、带人、育人
leadership, hiring, delegat*, team building, founding team, supervis*, 领导力, 招聘, 团队建设, 创业团队

2.C.1.a | Administration and Management | 经营管理 | How organisations are planned and run | 组织如何规划与运营
management, entrepreneur*, business model, business plan, strategy, startup, governance, 管理学, 企业管理, 工商管理, 创业, 商业模式, 战略

2.C.1.b | Administrative | 行政事务 | Records, forms and office routines | 档案、表格与办公流程
clerical, record keeping, spreadsheet, word processing, secretarial, data entry, 行政, 文秘, 档案, 办公软件, 数据录入

2.C.1.c | Economics and Accounting | 经济与会计 | Markets, money and accounts | 市场、资金与账目
economic*, microeconomic*, macroeconomic*, econometric*, accounting, finance, financial, cash flow, cost, revenue, profit*, margin, valuation, equity, tax, taxation, investment, break even, unit economics, balance sheet, bookkeeping, invoic*, 经济, 会计, 金融, 财务, 现金流, 成本, 利润, 估值, 股权, 税, 投资, 盈亏平衡, 记账, 报表

2.C.1.d | Sales and Marketing | 销售与营销 | Finding buyers and selling to them | 找到顾客并促成购买
marketing, sales, selling, brand*, advertis*, pricing, price, segment*, positioning, customer acquisition, market research, market siz*, funnel, campaign, seo, go to market, market entry, market analysis, e commerce, ecommerce, influencer, lead generation, crm, 营销, 销售, 品牌, 广告, 定价, 市场细分, 获客, 市场调研, 推广, 电商, 市场分析, 直播带货

2.C.1.e | Customer and Personal Service | 客户服务 | Learning and meeting customers' needs | 了解并满足顾客需要
customer, client, customer service, customer need, customer discovery, churn, hospitality, 客户, 顾客, 留存, 酒店

2.C.1.f | Personnel and Human Resources | 人力资源 | Hiring, pay and relations at work | 招聘、薪酬与劳动关系
human resource, hr, recruit*, hiring, payroll, vesting, organizational behavior, organisational behaviour, onboarding, employee, staff satisfaction, 招聘, 薪酬, 组织行为, 员工, 入职

2.C.2.a | Production and Processing | 生产与加工 | How goods are made at scale | 产品如何批量制造
manufactur*, operations management, supply chain, factory, industrial engineering, production line, assembly line, packaging, 生产, 制造, 运营管理, 供应链, 产线, 车间

2.C.2.b | Food Production | 食品生产 | Growing, raising and storing food | 种植、养殖与储存
agricultur*, farming, crop, livestock, food science, horticultur*, farm, farmer, harvest, greenhouse, irrigation, 农业, 农学, 种植, 养殖, 食品, 农场, 灌溉

2.C.3.a | Computers and Electronics | 计算机与电子 | Hardware, software and data | 硬件、软件与数据
computer, computer science, computing, software, software engineering, programming, python, database, data science, data structure, electronic*, circuit, machine learning, artificial intelligence, ai, information system, cybersecurity, app, website, cloud computing, iot, pcb, microcontroller, arduino, deep learning, llm, 计算机, 软件, 软件工程, 编程, 程序设计, 数据库, 数据结构, 电路, 机器学习, 人工智能, 操作系统, 网站, 物联网, 嵌入式, 单片机, 深度学习, 大模型

2.C.3.b | Engineering and Technology | 工程与技术 | Applying science to make things work | 把科学用于实际
engineering, robot*, materials science, finite element, solidworks, battery, solar, heat pump, 工程, 机器人, 材料科学, 有限元, 电池, 光伏

2.C.3.c | Design | 设计 | Drawings, models and plans for making things | 图纸、模型与方案
cad, ux, user experience, wireframe, technical drawing, prototyp*, redesign*, figma, ui, autocad, solidworks, mockup, logo, 制图, 用户体验, 原型, 界面

2.C.3.d | Building and Construction | 建筑与施工 | How buildings and roads are made | 房屋道路如何建造
construction, civil engineering, architectural, bim, 建筑, 施工, 土木

2.C.3.e | Mechanical | 机械 | How machines and tools work | 机器与工具的原理
machinery, engine, mechatronic*, machining, gearbox, hydraulic*, welding, 机电, 发动机, 液压, 焊接

2.C.4.a | Mathematics | 数学 | Algebra, calculus, statistics and their uses | 代数、微积分与统计
math, algebra, calculus, geometry, statistic*, probability, equation, regression, econometric*, data science, 代数, 微积分, 几何, 统计, 概率, 方程

2.C.4.b | Physics | 物理 | Matter, energy and forces | 物质、能量与力
mechanics, thermodynamic*, optics, quantum, electromagnet*, 力学, 光学, 量子, 电磁

2.C.4.c | Chemistry | 化学 | Substances and how they react | 物质及其反应
chemical, biochem*, molecule, polymer, water quality, titration, 化工, 分子, 有机物, 水质

2.C.4.d | Biology | 生物 | Living things and their surroundings | 生命及其环境
biolog*, biochem*, gene, genetic*, genotype, phenotype, allele, heredity, dna, chromosome, ecolog*, organism, photosynthesis, bacteria*, microb*, biodiversity, 基因, 遗传, 细胞, 生态, 微生物

2.C.4.e | Psychology | 心理学 | How people think, feel and act | 人的思维、情感与行为
psycholog*, cognitive, motivation, personality, consumer behavio*, 心理, 认知, 动机, 消费者行为

2.C.4.f | Sociology and Anthropology | 社会学与人类学 | Groups, cultures and societies | 群体、文化与社会
sociolog*, anthropolog*, ethnograph*, inequality, social science, 社会学, 人类学, 田野调查

2.C.4.g | Geography | 地理 | Places, land and climate | 地域、地貌与气候
gis, cartograph*, climate, geolog*, urban planning, 气候, 地质, 城市规划

2.C.5.a | Medicine and Dentistry | 医学与口腔 | Recognising and treating illness | 诊断与治疗疾病
medicine, medical, clinical, anatomy, nursing, pharmac*, dental, public health, patient, hospital, clinic, 医学, 临床, 解剖, 护理, 药理, 患者, 医院

2.C.5.b | Therapy and Counseling | 治疗与咨询 | Helping people to recover and cope | 帮助他人康复与调适
therapy, counsel*, psychotherapy, rehabilitation, social work, mental health, 心理咨询, 康复, 社会工作

2.C.6 | Education and Training | 教育与培训 | Designing and giving instruction | 设计并实施教学
education, pedagog*, curriculum, teaching, instructional design, e learning, training material, online course, 教育, 培训, 教学, 教学设计, 课件

2.C.7.a | English Language | 英语 | English words, grammar and style | 英语词汇、语法与文体
english, grammar, academic writing, 英文

2.C.7.b | Foreign Language | 外语 | A language besides English | 英语以外的语言
spanish, french, german, japanese, mandarin, arabic, linguistics, translator, localis*, localiz*, 日语, 法语, 德语, 西班牙语, 翻译

2.C.7.c | Fine Arts | 艺术 | Making and performing art | 艺术创作与表演
art, music, painting, theatre, theater, dance, sculpture, photography, graphic design, illustrator, animation, 美术, 音乐, 绘画, 戏剧, 舞蹈, 摄影, 插画, 动画

2.C.7.d | History and Archeology | 历史与考古 | The past and its traces | 过去及其遗存
history, historical, archaeolog*, archeolog*, heritage, museum, 历史, 考古, 近现代史, 博物馆

2.C.7.e | Philosophy and Theology | 哲学与宗教 | Values, beliefs and ethics | 价值、信仰与伦理
philosoph*, ethic*, theolog*, religio*, 哲学, 伦理, 宗教

2.C.8.a | Public Safety and Security | 公共安全 | Protecting people, property and data | 保护人员、财产与数据
safety, cybersecurity, information security, policing, emergency, penetration test*, phishing, 安全, 应急, 消防, 渗透测试

2.C.8.b | Law and Government | 法律与政府 | Laws, contracts and public bodies | 法律、合同与公共机构
law, legal, contract, patent, trademark, copyright, intellectual property, regulation, compliance, incorporation, public policy, politic*, gdpr, lawyer, licensing, data protection, 法律, 法学, 商法, 合同, 专利, 商标, 知识产权, 法规, 政策, 合规, 律师

2.C.9.a | Telecommunications | 通信 | Networks and signals | 网络与信号
telecom*, wireless, computer network, signal processing, 5g, 计算机网络, 信号处理, 无线

2.C.9.b | Communications and Media | 传播与媒体 | Reaching an audience through media | 借助媒体触达受众
media, journalism, public relations, communication, storytelling, content marketing, film, instagram, tiktok, youtube, podcast, short video, video editing, press release, 传播, 媒体, 新闻, 公关, 短视频, 抖音, 小红书, 公众号

2.C.10 | Transportation | 交通运输 | Moving people and goods | 运送人员与货物
transport, logistics, shipping, freight, aviation, fleet, delivery route, last mile, 运输, 物流, 交通, 配送
"""  # noqa: E501
