# Occupations for graduates. Model-written: the words and the numbers are a model's judgement, not a survey of workers.
# Nothing here is O*NET's text or ratings; its element ids and codes are used only as names.
# interests: realistic, investigative, artistic, social, enterprising, conventional, each from 0 to 1.
# needs: by element id, [importance, level], each from 0 to 1.
credit: "Model-written for Pathloom, not from a survey of workers."
occupations:
  - key: founder
    title: Founder
    title_zh: 创业者
    direction: Entrepreneurship
    code: "11-1011.00"
    zone: 4
    description: "Starts a business: finds a problem worth solving, tests an offer on real customers, gathers a team and money, and keeps the cash from running out."
    interests: [0.2, 0.5, 0.4, 0.4, 0.9, 0.4]
    related: [product-manager, social-entrepreneur, venture-analyst, innovation-manager]
    needs:
      2.B.4.e: [0.9, 0.7]  # Judgment and Decision Making
      2.C.1.d: [0.9, 0.6]  # Sales and Marketing
      2.B.1.c: [0.9, 0.6]  # Persuasion
      2.B.5.b: [0.8, 0.6]  # Management of Financial Resources
      2.C.1.a: [0.8, 0.6]  # Administration and Management
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.C.1.e: [0.8, 0.6]  # Customer and Personal Service
      2.C.1.c: [0.7, 0.5]  # Economics and Accounting
      2.B.1.d: [0.7, 0.5]  # Negotiation
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.A.2.b: [0.7, 0.5]  # Active Learning
      2.B.5.d: [0.6, 0.5]  # Management of Personnel Resources
      2.B.3.a: [0.6, 0.5]  # Operations Analysis
      2.C.8.b: [0.4, 0.3]  # Law and Government
  - key: social-entrepreneur
    title: Social entrepreneur
    title_zh: 社会创业者
    direction: Entrepreneurship
    code: "11-9151.00"
    zone: 4
    description: "Builds an organisation that pays its own way while tackling a social or environmental problem, and proves to funders that it changes something."
    interests: [0.1, 0.4, 0.4, 0.8, 0.9, 0.3]
    related: [founder, community-programme-manager, sustainability-consultant]
    needs:
      2.B.1.c: [0.9, 0.6]  # Persuasion
      2.B.4.e: [0.8, 0.6]  # Judgment and Decision Making
      2.B.1.f: [0.8, 0.6]  # Service Orientation
      2.C.1.a: [0.8, 0.5]  # Administration and Management
      2.C.4.f: [0.7, 0.5]  # Sociology and Anthropology
      2.B.5.b: [0.7, 0.5]  # Management of Financial Resources
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.B.1.a: [0.7, 0.6]  # Social Perceptiveness
      2.B.1.b: [0.7, 0.5]  # Coordination
      2.C.1.d: [0.6, 0.4]  # Sales and Marketing
      2.C.1.c: [0.6, 0.4]  # Economics and Accounting
      2.B.2.i: [0.7, 0.5]  # Complex Problem Solving
      2.B.4.h: [0.6, 0.5]  # Systems Evaluation
      2.C.8.b: [0.4, 0.3]  # Law and Government
  - key: venture-analyst
    title: Venture capital analyst
    title_zh: 风险投资分析师
    direction: Entrepreneurship
    code: "13-2051.00"
    zone: 4
    description: "Finds young companies for an investment fund, checks their market, team and numbers, and argues in writing for or against putting money in."
    interests: [0.1, 0.7, 0.2, 0.2, 0.8, 0.6]
    related: [financial-analyst, founder, management-consultant]
    needs:
      2.C.1.c: [0.9, 0.7]  # Economics and Accounting
      2.A.2.a: [0.9, 0.7]  # Critical Thinking
      2.B.4.e: [0.9, 0.6]  # Judgment and Decision Making
      2.A.1.e: [0.7, 0.6]  # Mathematics
      2.A.1.c: [0.7, 0.6]  # Writing
      2.A.1.a: [0.7, 0.6]  # Reading Comprehension
      2.B.5.b: [0.7, 0.5]  # Management of Financial Resources
      2.C.1.d: [0.6, 0.5]  # Sales and Marketing
      2.C.1.a: [0.6, 0.5]  # Administration and Management
      2.B.1.d: [0.6, 0.5]  # Negotiation
      2.A.1.b: [0.6, 0.5]  # Active Listening
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.A.2.b: [0.7, 0.6]  # Active Learning
      2.C.8.b: [0.5, 0.4]  # Law and Government
  - key: innovation-manager
    title: Innovation manager
    title_zh: 创新管理经理
    direction: Entrepreneurship
    code: "11-9199.00"
    zone: 4
    description: "Runs an established firm's search for new products: gathers ideas, funds small trials, stops the weak ones and wins a home for those that work."
    interests: [0.2, 0.6, 0.5, 0.4, 0.8, 0.3]
    related: [product-manager, founder, management-consultant]
    needs:
      2.C.1.a: [0.8, 0.6]  # Administration and Management
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.B.4.e: [0.8, 0.6]  # Judgment and Decision Making
      2.B.1.c: [0.8, 0.6]  # Persuasion
      2.B.3.a: [0.7, 0.6]  # Operations Analysis
      2.B.1.b: [0.7, 0.6]  # Coordination
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.C.1.d: [0.6, 0.5]  # Sales and Marketing
      2.B.4.h: [0.6, 0.5]  # Systems Evaluation
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.B.5.b: [0.6, 0.5]  # Management of Financial Resources
      2.A.2.b: [0.7, 0.5]  # Active Learning
      2.C.3.b: [0.4, 0.3]  # Engineering and Technology
      2.C.8.b: [0.4, 0.3]  # Law and Government
  - key: product-manager
    title: Product manager
    title_zh: 产品经理
    direction: Management and operations
    code: "11-2021.00"
    zone: 4
    description: "Decides what a product should do next and why, from customers' problems and usage figures, then works with designers and engineers to ship it."
    interests: [0.1, 0.6, 0.4, 0.4, 0.8, 0.4]
    related: [founder, ux-designer, business-analyst, marketing-manager]
    needs:
      2.B.3.a: [0.9, 0.6]  # Operations Analysis
      2.B.4.e: [0.9, 0.6]  # Judgment and Decision Making
      2.B.1.b: [0.8, 0.6]  # Coordination
      2.A.1.b: [0.8, 0.6]  # Active Listening
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.C.1.d: [0.7, 0.5]  # Sales and Marketing
      2.C.1.e: [0.7, 0.5]  # Customer and Personal Service
      2.B.1.c: [0.7, 0.5]  # Persuasion
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.A.1.c: [0.7, 0.5]  # Writing
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
      2.B.4.h: [0.6, 0.5]  # Systems Evaluation
      2.C.1.a: [0.6, 0.5]  # Administration and Management
  - key: management-consultant
    title: Management consultant
    title_zh: 管理咨询顾问
    direction: Management and operations
    code: "13-1111.00"
    zone: 4
    description: "Works in a small team on a client's hardest business questions, breaking them down, gathering evidence and recommending what to change."
    interests: [0.1, 0.7, 0.2, 0.4, 0.8, 0.6]
    related: [business-analyst, venture-analyst, policy-analyst]
    needs:
      2.A.2.a: [0.9, 0.7]  # Critical Thinking
      2.B.2.i: [0.9, 0.7]  # Complex Problem Solving
      2.C.1.a: [0.8, 0.6]  # Administration and Management
      2.A.1.d: [0.8, 0.6]  # Speaking
      2.A.1.c: [0.8, 0.6]  # Writing
      2.B.4.g: [0.8, 0.6]  # Systems Analysis
      2.B.4.h: [0.7, 0.6]  # Systems Evaluation
      2.B.4.e: [0.8, 0.6]  # Judgment and Decision Making
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.C.1.c: [0.7, 0.5]  # Economics and Accounting
      2.B.1.c: [0.7, 0.6]  # Persuasion
      2.A.1.e: [0.6, 0.5]  # Mathematics
      2.B.5.a: [0.6, 0.5]  # Time Management
      2.C.1.e: [0.6, 0.5]  # Customer and Personal Service
  - key: project-manager
    title: Project manager
    title_zh: 项目经理
    direction: Management and operations
    code: "13-1082.00"
    zone: 4
    description: "Takes a piece of work from agreement to delivery: plans it, keeps people and suppliers in step, watches cost and risk, and reports honestly."
    interests: [0.3, 0.3, 0.1, 0.5, 0.8, 0.7]
    related: [product-manager, construction-manager, supply-chain-analyst]
    needs:
      2.B.1.b: [0.9, 0.7]  # Coordination
      2.B.5.a: [0.9, 0.7]  # Time Management
      2.A.2.d: [0.8, 0.6]  # Monitoring
      2.C.1.a: [0.8, 0.6]  # Administration and Management
      2.B.5.d: [0.7, 0.5]  # Management of Personnel Resources
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.A.1.b: [0.7, 0.5]  # Active Listening
      2.B.4.e: [0.7, 0.6]  # Judgment and Decision Making
      2.B.5.b: [0.6, 0.5]  # Management of Financial Resources
      2.B.1.d: [0.6, 0.5]  # Negotiation
      2.A.1.c: [0.6, 0.5]  # Writing
      2.B.2.i: [0.6, 0.5]  # Complex Problem Solving
      2.B.5.c: [0.5, 0.4]  # Management of Material Resources
      2.C.1.b: [0.5, 0.4]  # Administrative
  - key: supply-chain-analyst
    title: Supply chain analyst
    title_zh: 供应链分析师
    direction: Management and operations
    code: "13-1081.02"
    zone: 4
    description: "Forecasts demand and plans stock, suppliers and transport so that goods arrive on time without tying up more money than they must."
    interests: [0.4, 0.6, 0.1, 0.1, 0.5, 0.8]
    related: [project-manager, industrial-engineer, data-analyst]
    needs:
      2.C.10: [0.8, 0.6]  # Transportation
      2.C.2.a: [0.8, 0.6]  # Production and Processing
      2.A.1.e: [0.8, 0.6]  # Mathematics
      2.B.4.g: [0.8, 0.6]  # Systems Analysis
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.B.5.c: [0.7, 0.5]  # Management of Material Resources
      2.B.4.h: [0.7, 0.5]  # Systems Evaluation
      2.C.4.a: [0.7, 0.5]  # Mathematics
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
      2.C.1.c: [0.6, 0.4]  # Economics and Accounting
      2.B.1.b: [0.6, 0.5]  # Coordination
      2.A.2.d: [0.6, 0.5]  # Monitoring
      2.B.1.d: [0.5, 0.4]  # Negotiation
  - key: hr-specialist
    title: Human resources specialist
    title_zh: 人力资源专员
    direction: Management and operations
    code: "13-1071.00"
    zone: 4
    description: "Recruits people, helps managers to treat them fairly, and handles contracts, pay questions and disputes within employment law."
    interests: [0.1, 0.3, 0.2, 0.7, 0.7, 0.7]
    related: [training-specialist, career-adviser, project-manager]
    needs:
      2.C.1.f: [0.9, 0.7]  # Personnel and Human Resources
      2.A.1.b: [0.9, 0.6]  # Active Listening
      2.B.1.a: [0.8, 0.6]  # Social Perceptiveness
      2.A.1.d: [0.8, 0.6]  # Speaking
      2.C.8.b: [0.7, 0.5]  # Law and Government
      2.C.1.b: [0.7, 0.5]  # Administrative
      2.A.1.c: [0.7, 0.5]  # Writing
      2.B.5.d: [0.6, 0.5]  # Management of Personnel Resources
      2.B.1.d: [0.6, 0.5]  # Negotiation
      2.B.1.f: [0.7, 0.5]  # Service Orientation
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
      2.C.4.e: [0.6, 0.4]  # Psychology
      2.C.1.a: [0.6, 0.4]  # Administration and Management
      2.A.1.a: [0.6, 0.5]  # Reading Comprehension
  - key: marketing-manager
    title: Marketing manager
    title_zh: 市场营销经理
    direction: Marketing and sales
    code: "11-2021.00"
    zone: 4
    description: "Chooses which customers a product is for, what to promise them, at what price and through which channels, and answers for the budget."
    interests: [0.1, 0.4, 0.6, 0.4, 0.9, 0.4]
    related: [digital-marketer, market-researcher, product-manager, pr-specialist]
    needs:
      2.C.1.d: [0.9, 0.7]  # Sales and Marketing
      2.B.1.c: [0.8, 0.6]  # Persuasion
      2.C.9.b: [0.8, 0.6]  # Communications and Media
      2.C.1.e: [0.7, 0.6]  # Customer and Personal Service
      2.B.4.e: [0.7, 0.6]  # Judgment and Decision Making
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.A.1.c: [0.7, 0.6]  # Writing
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.B.1.b: [0.7, 0.5]  # Coordination
      2.C.1.a: [0.6, 0.5]  # Administration and Management
      2.B.5.b: [0.6, 0.5]  # Management of Financial Resources
      2.B.1.a: [0.6, 0.5]  # Social Perceptiveness
      2.C.4.e: [0.5, 0.4]  # Psychology
      2.A.2.d: [0.6, 0.5]  # Monitoring
  - key: digital-marketer
    title: Digital marketing specialist
    title_zh: 数字营销专员
    direction: Marketing and sales
    code: "13-1161.01"
    zone: 4
    description: "Wins customers through search, social media and email, testing messages and moving the budget to what pays back."
    interests: [0.1, 0.5, 0.5, 0.2, 0.7, 0.6]
    related: [marketing-manager, content-writer, data-analyst]
    needs:
      2.C.1.d: [0.9, 0.6]  # Sales and Marketing
      2.C.9.b: [0.8, 0.6]  # Communications and Media
      2.A.1.c: [0.7, 0.5]  # Writing
      2.C.3.a: [0.7, 0.5]  # Computers and Electronics
      2.A.2.a: [0.7, 0.5]  # Critical Thinking
      2.A.1.e: [0.6, 0.4]  # Mathematics
      2.B.1.c: [0.7, 0.5]  # Persuasion
      2.A.2.d: [0.7, 0.5]  # Monitoring
      2.C.1.e: [0.6, 0.5]  # Customer and Personal Service
      2.B.4.h: [0.6, 0.4]  # Systems Evaluation
      2.A.2.b: [0.7, 0.5]  # Active Learning
      2.B.5.b: [0.5, 0.4]  # Management of Financial Resources
      2.B.5.a: [0.5, 0.4]  # Time Management
      2.C.3.c: [0.4, 0.3]  # Design
  - key: market-researcher
    title: Market research analyst
    title_zh: 市场调研分析师
    direction: Marketing and sales
    code: "13-1161.00"
    zone: 4
    description: "Finds out who buys what and why, through interviews, surveys and sales data, and turns the findings into advice that a business can act on."
    interests: [0.1, 0.8, 0.3, 0.3, 0.6, 0.6]
    related: [data-analyst, marketing-manager, ux-designer]
    needs:
      2.C.1.d: [0.8, 0.6]  # Sales and Marketing
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.A.1.e: [0.8, 0.6]  # Mathematics
      2.A.1.c: [0.8, 0.6]  # Writing
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.C.4.a: [0.7, 0.5]  # Mathematics
      2.A.1.a: [0.7, 0.6]  # Reading Comprehension
      2.C.4.e: [0.6, 0.5]  # Psychology
      2.C.4.f: [0.6, 0.5]  # Sociology and Anthropology
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.C.1.e: [0.6, 0.5]  # Customer and Personal Service
      2.A.1.f: [0.5, 0.4]  # Science
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
  - key: account-executive
    title: Business sales executive
    title_zh: 大客户销售
    direction: Marketing and sales
    code: "41-4011.00"
    zone: 4
    description: "Sells to organisations: finds those with a real need, learns how they decide, negotiates a contract and keeps the relationship alive."
    interests: [0.2, 0.2, 0.2, 0.5, 0.9, 0.5]
    related: [marketing-manager, customer-success-manager, founder]
    needs:
      2.B.1.c: [0.9, 0.7]  # Persuasion
      2.C.1.d: [0.9, 0.6]  # Sales and Marketing
      2.B.1.d: [0.9, 0.6]  # Negotiation
      2.A.1.b: [0.9, 0.6]  # Active Listening
      2.A.1.d: [0.9, 0.6]  # Speaking
      2.C.1.e: [0.8, 0.6]  # Customer and Personal Service
      2.B.1.a: [0.8, 0.6]  # Social Perceptiveness
      2.B.1.f: [0.7, 0.5]  # Service Orientation
      2.B.5.a: [0.6, 0.5]  # Time Management
      2.B.1.b: [0.6, 0.4]  # Coordination
      2.A.1.c: [0.5, 0.4]  # Writing
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
      2.C.1.c: [0.4, 0.3]  # Economics and Accounting
  - key: customer-success-manager
    title: Customer success manager
    title_zh: 客户成功经理
    direction: Marketing and sales
    code: "11-2022.00"
    zone: 4
    description: "Helps business customers to get results from a product after they buy, spots those about to leave, and earns their renewal."
    interests: [0.1, 0.3, 0.2, 0.7, 0.7, 0.5]
    related: [account-executive, training-specialist, product-manager]
    needs:
      2.C.1.e: [0.9, 0.7]  # Customer and Personal Service
      2.B.1.f: [0.9, 0.6]  # Service Orientation
      2.A.1.b: [0.9, 0.6]  # Active Listening
      2.A.1.d: [0.8, 0.6]  # Speaking
      2.B.1.a: [0.7, 0.5]  # Social Perceptiveness
      2.B.1.e: [0.7, 0.5]  # Instructing
      2.B.1.c: [0.7, 0.5]  # Persuasion
      2.C.1.d: [0.6, 0.4]  # Sales and Marketing
      2.B.1.b: [0.6, 0.5]  # Coordination
      2.A.2.d: [0.6, 0.5]  # Monitoring
      2.B.1.d: [0.6, 0.4]  # Negotiation
      2.A.1.c: [0.6, 0.5]  # Writing
      2.B.2.i: [0.6, 0.4]  # Complex Problem Solving
      2.C.3.a: [0.5, 0.4]  # Computers and Electronics
  - key: accountant
    title: Accountant
    title_zh: 会计师
    direction: Finance and accounting
    code: "13-2011.00"
    zone: 4
    description: "Keeps an organisation's books true, prepares its statements and tax returns, and explains to managers what the figures mean."
    interests: [0.1, 0.4, 0.1, 0.2, 0.4, 0.9]
    related: [auditor, financial-analyst]
    needs:
      2.C.1.c: [0.9, 0.7]  # Economics and Accounting
      2.A.1.e: [0.8, 0.6]  # Mathematics
      2.C.4.a: [0.7, 0.5]  # Mathematics
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.A.1.a: [0.7, 0.6]  # Reading Comprehension
      2.B.5.b: [0.7, 0.5]  # Management of Financial Resources
      2.C.1.b: [0.7, 0.5]  # Administrative
      2.C.8.b: [0.6, 0.5]  # Law and Government
      2.A.2.d: [0.6, 0.5]  # Monitoring
      2.B.5.a: [0.6, 0.5]  # Time Management
      2.A.1.c: [0.6, 0.5]  # Writing
      2.C.3.a: [0.6, 0.4]  # Computers and Electronics
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
      2.A.1.d: [0.5, 0.4]  # Speaking
  - key: auditor
    title: Auditor
    title_zh: 审计师
    direction: Finance and accounting
    code: "13-2011.00"
    zone: 4
    description: "Tests whether an organisation's accounts and controls can be trusted, by sampling records, questioning staff and reporting what is wrong."
    interests: [0.1, 0.5, 0.1, 0.3, 0.4, 0.9]
    related: [accountant, compliance-officer, financial-analyst]
    needs:
      2.C.1.c: [0.9, 0.7]  # Economics and Accounting
      2.A.2.a: [0.9, 0.7]  # Critical Thinking
      2.A.1.a: [0.8, 0.6]  # Reading Comprehension
      2.C.8.b: [0.7, 0.5]  # Law and Government
      2.B.4.h: [0.7, 0.6]  # Systems Evaluation
      2.A.1.e: [0.7, 0.5]  # Mathematics
      2.A.1.c: [0.7, 0.6]  # Writing
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.B.4.e: [0.7, 0.6]  # Judgment and Decision Making
      2.A.2.d: [0.7, 0.5]  # Monitoring
      2.B.3.m: [0.5, 0.4]  # Quality Control Analysis
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.B.5.a: [0.6, 0.5]  # Time Management
      2.C.1.b: [0.5, 0.4]  # Administrative
  - key: financial-analyst
    title: Financial analyst
    title_zh: 财务分析师
    direction: Finance and accounting
    code: "13-2051.00"
    zone: 4
    description: "Builds forecasts and valuations, explains why results differ from the plan, and advises on where money should go."
    interests: [0.1, 0.7, 0.1, 0.1, 0.6, 0.8]
    related: [venture-analyst, accountant, actuary]
    needs:
      2.C.1.c: [0.9, 0.7]  # Economics and Accounting
      2.A.1.e: [0.9, 0.6]  # Mathematics
      2.B.5.b: [0.8, 0.6]  # Management of Financial Resources
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.C.4.a: [0.8, 0.6]  # Mathematics
      2.B.4.e: [0.8, 0.6]  # Judgment and Decision Making
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
      2.A.1.c: [0.6, 0.5]  # Writing
      2.A.1.a: [0.7, 0.6]  # Reading Comprehension
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.B.4.g: [0.6, 0.5]  # Systems Analysis
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.C.1.a: [0.5, 0.4]  # Administration and Management
  - key: actuary
    title: Actuary
    title_zh: 精算师
    direction: Finance and accounting
    code: "15-2011.00"
    zone: 4
    description: "Puts a price on uncertain future costs, such as insurance claims and pensions, and says how much must be set aside to meet them."
    interests: [0.1, 0.8, 0.1, 0.1, 0.4, 0.9]
    related: [financial-analyst, data-scientist]
    needs:
      2.C.4.a: [0.9, 0.8]  # Mathematics
      2.A.1.e: [0.9, 0.8]  # Mathematics
      2.A.2.a: [0.8, 0.7]  # Critical Thinking
      2.C.1.c: [0.8, 0.6]  # Economics and Accounting
      2.B.4.e: [0.8, 0.6]  # Judgment and Decision Making
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.B.3.e: [0.6, 0.5]  # Programming
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
      2.B.4.g: [0.7, 0.6]  # Systems Analysis
      2.B.4.h: [0.6, 0.5]  # Systems Evaluation
      2.A.1.a: [0.7, 0.6]  # Reading Comprehension
      2.A.1.c: [0.6, 0.5]  # Writing
      2.C.8.b: [0.4, 0.3]  # Law and Government
      2.A.2.b: [0.6, 0.5]  # Active Learning
  - key: software-developer
    title: Software developer
    title_zh: 软件开发工程师
    direction: Software and data
    code: "15-1252.00"
    zone: 4
    description: "Designs, writes, tests and maintains programs in a team, turning loosely stated needs into software that others can rely on and change."
    interests: [0.4, 0.8, 0.3, 0.2, 0.2, 0.6]
    related: [data-scientist, security-analyst, business-analyst]
    needs:
      2.B.3.e: [0.9, 0.7]  # Programming
      2.C.3.a: [0.9, 0.8]  # Computers and Electronics
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.B.4.g: [0.7, 0.6]  # Systems Analysis
      2.B.3.b: [0.7, 0.5]  # Technology Design
      2.B.3.k: [0.7, 0.5]  # Troubleshooting
      2.A.2.b: [0.7, 0.6]  # Active Learning
      2.B.3.a: [0.6, 0.5]  # Operations Analysis
      2.B.3.m: [0.6, 0.5]  # Quality Control Analysis
      2.C.4.a: [0.6, 0.5]  # Mathematics
      2.B.4.h: [0.6, 0.5]  # Systems Evaluation
      2.B.1.b: [0.5, 0.4]  # Coordination
      2.A.1.a: [0.6, 0.5]  # Reading Comprehension
  - key: data-analyst
    title: Data analyst
    title_zh: 数据分析师
    direction: Software and data
    code: "15-2051.01"
    zone: 4
    description: "Cleans and queries an organisation's data, finds what has changed and why, and shows it in charts that lead to a decision."
    interests: [0.1, 0.8, 0.2, 0.2, 0.3, 0.8]
    related: [data-scientist, market-researcher, business-analyst]
    needs:
      2.A.1.e: [0.9, 0.6]  # Mathematics
      2.A.2.a: [0.9, 0.6]  # Critical Thinking
      2.C.3.a: [0.8, 0.6]  # Computers and Electronics
      2.C.4.a: [0.8, 0.6]  # Mathematics
      2.B.3.e: [0.7, 0.5]  # Programming
      2.A.1.c: [0.7, 0.5]  # Writing
      2.B.4.g: [0.6, 0.5]  # Systems Analysis
      2.B.2.i: [0.7, 0.5]  # Complex Problem Solving
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.A.1.a: [0.6, 0.5]  # Reading Comprehension
      2.A.1.b: [0.6, 0.5]  # Active Listening
      2.B.3.m: [0.5, 0.4]  # Quality Control Analysis
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
      2.C.1.c: [0.4, 0.3]  # Economics and Accounting
  - key: data-scientist
    title: Data scientist
    title_zh: 数据科学家
    direction: Software and data
    code: "15-2051.00"
    zone: 5
    description: "Builds and tests statistical models and experiments that predict or explain, and checks that they still hold once they are in use."
    interests: [0.2, 0.9, 0.3, 0.2, 0.2, 0.6]
    related: [data-analyst, software-developer, actuary]
    needs:
      2.C.4.a: [0.9, 0.7]  # Mathematics
      2.A.1.e: [0.9, 0.7]  # Mathematics
      2.B.3.e: [0.9, 0.6]  # Programming
      2.C.3.a: [0.8, 0.7]  # Computers and Electronics
      2.A.2.a: [0.8, 0.7]  # Critical Thinking
      2.B.2.i: [0.8, 0.7]  # Complex Problem Solving
      2.A.1.f: [0.7, 0.6]  # Science
      2.A.2.b: [0.7, 0.6]  # Active Learning
      2.B.4.h: [0.7, 0.5]  # Systems Evaluation
      2.B.4.g: [0.6, 0.5]  # Systems Analysis
      2.A.1.c: [0.6, 0.5]  # Writing
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
      2.A.1.a: [0.7, 0.6]  # Reading Comprehension
  - key: security-analyst
    title: Information security analyst
    title_zh: 信息安全分析师
    direction: Software and data
    code: "15-1212.00"
    zone: 4
    description: "Protects an organisation's systems: finds weaknesses, watches for intruders, leads the response to incidents and teaches safer habits."
    interests: [0.4, 0.7, 0.1, 0.2, 0.3, 0.7]
    related: [software-developer, compliance-officer]
    needs:
      2.C.3.a: [0.9, 0.8]  # Computers and Electronics
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.C.9.a: [0.8, 0.6]  # Telecommunications
      2.B.4.g: [0.8, 0.6]  # Systems Analysis
      2.B.3.k: [0.7, 0.6]  # Troubleshooting
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.B.3.e: [0.6, 0.5]  # Programming
      2.A.2.d: [0.7, 0.6]  # Monitoring
      2.B.4.h: [0.7, 0.6]  # Systems Evaluation
      2.C.8.a: [0.6, 0.5]  # Public Safety and Security
      2.A.2.b: [0.7, 0.6]  # Active Learning
      2.A.1.c: [0.6, 0.5]  # Writing
      2.B.4.e: [0.7, 0.6]  # Judgment and Decision Making
      2.C.8.b: [0.4, 0.3]  # Law and Government
  - key: business-analyst
    title: Business systems analyst
    title_zh: 业务系统分析师
    direction: Software and data
    code: "15-1211.00"
    zone: 4
    description: "Studies how work is really done, writes down what a new system must do, and checks with its users that it does."
    interests: [0.2, 0.7, 0.2, 0.4, 0.5, 0.7]
    related: [product-manager, management-consultant, data-analyst]
    needs:
      2.B.3.a: [0.9, 0.6]  # Operations Analysis
      2.B.4.g: [0.9, 0.6]  # Systems Analysis
      2.A.1.b: [0.8, 0.6]  # Active Listening
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.A.1.c: [0.8, 0.6]  # Writing
      2.C.3.a: [0.7, 0.6]  # Computers and Electronics
      2.B.4.h: [0.7, 0.6]  # Systems Evaluation
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.A.1.d: [0.7, 0.5]  # Speaking
      2.B.1.b: [0.6, 0.5]  # Coordination
      2.C.1.a: [0.5, 0.4]  # Administration and Management
      2.C.1.e: [0.5, 0.4]  # Customer and Personal Service
      2.B.3.m: [0.5, 0.4]  # Quality Control Analysis
      2.B.3.e: [0.4, 0.3]  # Programming
  - key: mechanical-engineer
    title: Mechanical engineer
    title_zh: 机械工程师
    direction: Engineering
    code: "17-2141.00"
    zone: 4
    description: "Designs machines and their parts, calculates whether they will hold, tests prototypes and prepares them for manufacture."
    interests: [0.9, 0.8, 0.3, 0.1, 0.2, 0.4]
    related: [electronics-engineer, industrial-engineer, industrial-designer]
    needs:
      2.C.3.b: [0.9, 0.8]  # Engineering and Technology
      2.C.3.e: [0.9, 0.7]  # Mechanical
      2.C.3.c: [0.8, 0.6]  # Design
      2.C.4.b: [0.8, 0.6]  # Physics
      2.C.4.a: [0.8, 0.7]  # Mathematics
      2.A.1.e: [0.8, 0.6]  # Mathematics
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.B.3.b: [0.7, 0.6]  # Technology Design
      2.A.1.f: [0.7, 0.5]  # Science
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.C.2.a: [0.6, 0.5]  # Production and Processing
      2.B.3.k: [0.6, 0.5]  # Troubleshooting
      2.B.3.m: [0.6, 0.5]  # Quality Control Analysis
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
  - key: electronics-engineer
    title: Electronics engineer
    title_zh: 电子工程师
    direction: Engineering
    code: "17-2072.00"
    zone: 4
    description: "Designs circuits and the code that runs on them, then measures, debugs and certifies the devices that they go into."
    interests: [0.8, 0.8, 0.2, 0.1, 0.2, 0.5]
    related: [mechanical-engineer, software-developer, energy-engineer]
    needs:
      2.C.3.b: [0.9, 0.8]  # Engineering and Technology
      2.C.3.a: [0.9, 0.7]  # Computers and Electronics
      2.C.4.b: [0.7, 0.6]  # Physics
      2.C.4.a: [0.8, 0.6]  # Mathematics
      2.B.3.k: [0.8, 0.6]  # Troubleshooting
      2.B.3.b: [0.7, 0.6]  # Technology Design
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.C.3.c: [0.7, 0.5]  # Design
      2.A.1.e: [0.7, 0.6]  # Mathematics
      2.B.3.e: [0.6, 0.5]  # Programming
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.B.3.m: [0.6, 0.5]  # Quality Control Analysis
      2.C.9.a: [0.5, 0.4]  # Telecommunications
      2.B.3.c: [0.5, 0.4]  # Equipment Selection
  - key: industrial-engineer
    title: Industrial engineer
    title_zh: 工业工程师
    direction: Engineering
    code: "17-2112.00"
    zone: 4
    description: "Makes production and service processes faster, safer and less wasteful, by measuring the work and redesigning it with those who do it."
    interests: [0.7, 0.7, 0.1, 0.2, 0.4, 0.7]
    related: [supply-chain-analyst, mechanical-engineer, food-technologist]
    needs:
      2.C.2.a: [0.9, 0.7]  # Production and Processing
      2.C.3.b: [0.8, 0.6]  # Engineering and Technology
      2.B.4.g: [0.8, 0.6]  # Systems Analysis
      2.B.4.h: [0.8, 0.6]  # Systems Evaluation
      2.B.3.m: [0.8, 0.6]  # Quality Control Analysis
      2.A.1.e: [0.7, 0.6]  # Mathematics
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.C.4.a: [0.7, 0.6]  # Mathematics
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.A.2.d: [0.7, 0.5]  # Monitoring
      2.C.3.e: [0.5, 0.4]  # Mechanical
      2.B.1.b: [0.6, 0.5]  # Coordination
      2.B.5.c: [0.6, 0.5]  # Management of Material Resources
      2.B.3.g: [0.5, 0.4]  # Operations Monitoring
  - key: construction-manager
    title: Construction site manager
    title_zh: 施工项目经理
    direction: Engineering
    code: "11-9021.00"
    zone: 4
    description: "Runs a building site from drawings to handover, ordering the trades and materials and answering for safety, quality, time and cost."
    interests: [0.8, 0.3, 0.1, 0.3, 0.7, 0.6]
    related: [project-manager, mechanical-engineer, energy-engineer]
    needs:
      2.C.3.d: [0.9, 0.7]  # Building and Construction
      2.B.1.b: [0.9, 0.6]  # Coordination
      2.B.5.a: [0.8, 0.6]  # Time Management
      2.C.3.b: [0.7, 0.5]  # Engineering and Technology
      2.C.8.a: [0.8, 0.6]  # Public Safety and Security
      2.B.5.d: [0.7, 0.6]  # Management of Personnel Resources
      2.B.5.c: [0.7, 0.6]  # Management of Material Resources
      2.C.1.a: [0.7, 0.5]  # Administration and Management
      2.A.2.d: [0.7, 0.6]  # Monitoring
      2.B.4.e: [0.7, 0.6]  # Judgment and Decision Making
      2.B.1.d: [0.6, 0.5]  # Negotiation
      2.B.3.m: [0.6, 0.5]  # Quality Control Analysis
      2.B.5.b: [0.6, 0.5]  # Management of Financial Resources
      2.C.3.c: [0.5, 0.4]  # Design
  - key: energy-engineer
    title: Renewable energy engineer
    title_zh: 新能源工程师
    direction: Engineering
    code: "17-2199.03"
    zone: 4
    description: "Sizes, designs and commissions solar, wind and storage systems, and works out what they will produce and whether they will pay."
    interests: [0.8, 0.8, 0.1, 0.2, 0.3, 0.5]
    related: [electronics-engineer, sustainability-consultant, mechanical-engineer]
    needs:
      2.C.3.b: [0.9, 0.7]  # Engineering and Technology
      2.C.4.b: [0.8, 0.6]  # Physics
      2.C.4.a: [0.8, 0.6]  # Mathematics
      2.A.1.e: [0.7, 0.6]  # Mathematics
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.C.3.c: [0.7, 0.5]  # Design
      2.B.4.g: [0.7, 0.5]  # Systems Analysis
      2.A.1.f: [0.6, 0.5]  # Science
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.C.3.d: [0.5, 0.4]  # Building and Construction
      2.B.3.c: [0.6, 0.5]  # Equipment Selection
      2.C.1.c: [0.5, 0.4]  # Economics and Accounting
      2.B.3.k: [0.5, 0.4]  # Troubleshooting
      2.A.1.c: [0.5, 0.4]  # Writing
  - key: life-scientist
    title: Life science researcher
    title_zh: 生命科学研究员
    direction: Science and environment
    code: "19-1029.04"
    zone: 5
    description: "Asks new questions about living things, designs and runs experiments to answer them, and publishes results that others can repeat."
    interests: [0.5, 0.9, 0.3, 0.2, 0.1, 0.4]
    related: [food-technologist, agronomist, clinical-research-coordinator]
    needs:
      2.C.4.d: [0.9, 0.8]  # Biology
      2.A.1.f: [0.9, 0.8]  # Science
      2.A.2.a: [0.9, 0.7]  # Critical Thinking
      2.A.1.a: [0.8, 0.7]  # Reading Comprehension
      2.A.1.c: [0.8, 0.7]  # Writing
      2.C.4.c: [0.7, 0.6]  # Chemistry
      2.A.2.b: [0.8, 0.7]  # Active Learning
      2.B.2.i: [0.8, 0.6]  # Complex Problem Solving
      2.A.1.e: [0.7, 0.5]  # Mathematics
      2.C.4.a: [0.7, 0.5]  # Mathematics
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.C.3.a: [0.5, 0.4]  # Computers and Electronics
      2.B.3.m: [0.5, 0.4]  # Quality Control Analysis
      2.B.5.a: [0.5, 0.4]  # Time Management
  - key: food-technologist
    title: Food technologist
    title_zh: 食品研发工程师
    direction: Science and environment
    code: "19-1012.00"
    zone: 4
    description: "Develops foods and takes them from the test kitchen to the factory, keeping them safe, consistent, affordable and good to eat."
    interests: [0.7, 0.8, 0.2, 0.2, 0.3, 0.5]
    related: [life-scientist, agronomist, industrial-engineer]
    needs:
      2.C.2.b: [0.9, 0.7]  # Food Production
      2.C.4.c: [0.8, 0.6]  # Chemistry
      2.C.4.d: [0.7, 0.6]  # Biology
      2.C.2.a: [0.8, 0.6]  # Production and Processing
      2.A.1.f: [0.8, 0.6]  # Science
      2.B.3.m: [0.8, 0.6]  # Quality Control Analysis
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.B.2.i: [0.7, 0.5]  # Complex Problem Solving
      2.A.1.e: [0.6, 0.5]  # Mathematics
      2.A.1.c: [0.6, 0.5]  # Writing
      2.A.2.d: [0.6, 0.5]  # Monitoring
      2.C.8.b: [0.4, 0.3]  # Law and Government
      2.B.3.a: [0.5, 0.4]  # Operations Analysis
  - key: agronomist
    title: Agronomist
    title_zh: 农艺师
    direction: Science and environment
    code: "19-1013.00"
    zone: 4
    description: "Runs field trials and advises growers on varieties, soil, water and pests, so that crops yield well and the land stays in good heart."
    interests: [0.9, 0.8, 0.1, 0.4, 0.3, 0.4]
    related: [life-scientist, food-technologist, sustainability-consultant]
    needs:
      2.C.4.d: [0.9, 0.7]  # Biology
      2.C.2.b: [0.9, 0.6]  # Food Production
      2.A.1.f: [0.8, 0.6]  # Science
      2.C.4.c: [0.7, 0.5]  # Chemistry
      2.A.2.a: [0.7, 0.6]  # Critical Thinking
      2.C.4.g: [0.5, 0.4]  # Geography
      2.B.2.i: [0.7, 0.5]  # Complex Problem Solving
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.A.1.b: [0.6, 0.5]  # Active Listening
      2.A.1.e: [0.6, 0.4]  # Mathematics
      2.A.2.d: [0.6, 0.5]  # Monitoring
      2.B.1.e: [0.5, 0.4]  # Instructing
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
      2.C.1.c: [0.4, 0.3]  # Economics and Accounting
  - key: sustainability-consultant
    title: Sustainability consultant
    title_zh: 可持续发展顾问
    direction: Science and environment
    code: "13-1199.05"
    zone: 4
    description: "Measures an organisation's emissions, waste and use of resources, and finds the changes that cut them at a cost it will accept."
    interests: [0.4, 0.7, 0.3, 0.4, 0.6, 0.5]
    related: [energy-engineer, policy-analyst, social-entrepreneur]
    needs:
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.A.1.c: [0.8, 0.6]  # Writing
      2.B.4.h: [0.8, 0.6]  # Systems Evaluation
      2.B.4.g: [0.7, 0.6]  # Systems Analysis
      2.C.8.b: [0.6, 0.5]  # Law and Government
      2.A.1.f: [0.6, 0.5]  # Science
      2.A.1.e: [0.6, 0.5]  # Mathematics
      2.B.1.c: [0.7, 0.5]  # Persuasion
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.A.1.a: [0.7, 0.6]  # Reading Comprehension
      2.C.1.a: [0.5, 0.4]  # Administration and Management
      2.C.4.g: [0.5, 0.4]  # Geography
      2.C.1.c: [0.5, 0.4]  # Economics and Accounting
  - key: ux-designer
    title: User experience designer
    title_zh: 用户体验设计师
    direction: Design and media
    code: "15-1255.00"
    zone: 4
    description: "Watches people use a product, sketches and prototypes better ways, and tests them until the product is easy for everyone to use."
    interests: [0.2, 0.6, 0.8, 0.4, 0.4, 0.3]
    related: [product-manager, graphic-designer, industrial-designer, market-researcher]
    needs:
      2.C.3.c: [0.9, 0.7]  # Design
      2.B.3.a: [0.9, 0.6]  # Operations Analysis
      2.A.1.b: [0.8, 0.6]  # Active Listening
      2.C.4.e: [0.7, 0.5]  # Psychology
      2.C.3.a: [0.7, 0.5]  # Computers and Electronics
      2.B.1.a: [0.7, 0.5]  # Social Perceptiveness
      2.B.3.b: [0.7, 0.5]  # Technology Design
      2.A.2.a: [0.7, 0.5]  # Critical Thinking
      2.B.2.i: [0.7, 0.5]  # Complex Problem Solving
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.C.9.b: [0.6, 0.4]  # Communications and Media
      2.C.7.c: [0.5, 0.4]  # Fine Arts
      2.B.1.b: [0.6, 0.5]  # Coordination
      2.A.1.c: [0.5, 0.4]  # Writing
  - key: graphic-designer
    title: Graphic designer
    title_zh: 平面设计师
    direction: Design and media
    code: "27-1024.00"
    zone: 4
    description: "Gives a message its visual form in type, colour and image, for brands, print and screens, working from a client's brief."
    interests: [0.3, 0.2, 0.9, 0.2, 0.4, 0.3]
    related: [ux-designer, content-writer, video-producer]
    needs:
      2.C.3.c: [0.9, 0.7]  # Design
      2.C.7.c: [0.9, 0.7]  # Fine Arts
      2.C.9.b: [0.8, 0.6]  # Communications and Media
      2.C.3.a: [0.7, 0.5]  # Computers and Electronics
      2.A.1.b: [0.7, 0.5]  # Active Listening
      2.B.5.a: [0.7, 0.5]  # Time Management
      2.C.1.d: [0.5, 0.4]  # Sales and Marketing
      2.C.1.e: [0.5, 0.4]  # Customer and Personal Service
      2.B.3.a: [0.5, 0.4]  # Operations Analysis
      2.A.1.d: [0.5, 0.4]  # Speaking
      2.A.2.a: [0.5, 0.4]  # Critical Thinking
      2.A.2.b: [0.5, 0.4]  # Active Learning
      2.B.1.c: [0.4, 0.3]  # Persuasion
  - key: industrial-designer
    title: Industrial designer
    title_zh: 工业设计师
    direction: Design and media
    code: "27-1021.00"
    zone: 4
    description: "Shapes physical products so that they are useful, pleasing and possible to make, through sketches, models and trials with users."
    interests: [0.7, 0.5, 0.8, 0.2, 0.4, 0.2]
    related: [mechanical-engineer, ux-designer, graphic-designer]
    needs:
      2.C.3.c: [0.9, 0.8]  # Design
      2.B.3.b: [0.8, 0.6]  # Technology Design
      2.B.3.a: [0.8, 0.6]  # Operations Analysis
      2.C.7.c: [0.7, 0.5]  # Fine Arts
      2.C.3.b: [0.7, 0.5]  # Engineering and Technology
      2.C.2.a: [0.7, 0.5]  # Production and Processing
      2.C.3.e: [0.6, 0.4]  # Mechanical
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
      2.B.2.i: [0.7, 0.5]  # Complex Problem Solving
      2.A.1.b: [0.6, 0.5]  # Active Listening
      2.A.2.a: [0.6, 0.5]  # Critical Thinking
      2.A.1.d: [0.5, 0.4]  # Speaking
      2.C.1.d: [0.4, 0.3]  # Sales and Marketing
  - key: content-writer
    title: Writer and editor
    title_zh: 内容编辑
    direction: Design and media
    code: "27-3043.00"
    zone: 4
    description: "Researches, writes and edits articles and copy that are accurate, clear and right for their readers, to a deadline."
    interests: [0.1, 0.4, 0.9, 0.3, 0.5, 0.3]
    related: [pr-specialist, digital-marketer, video-producer]
    needs:
      2.A.1.c: [0.9, 0.8]  # Writing
      2.C.7.a: [0.9, 0.7]  # English Language
      2.C.9.b: [0.8, 0.6]  # Communications and Media
      2.A.1.a: [0.8, 0.7]  # Reading Comprehension
      2.A.2.a: [0.7, 0.5]  # Critical Thinking
      2.A.1.b: [0.7, 0.5]  # Active Listening
      2.B.5.a: [0.7, 0.5]  # Time Management
      2.B.1.c: [0.6, 0.5]  # Persuasion
      2.A.2.b: [0.6, 0.5]  # Active Learning
      2.C.1.d: [0.4, 0.3]  # Sales and Marketing
      2.B.1.a: [0.5, 0.4]  # Social Perceptiveness
      2.C.3.a: [0.4, 0.3]  # Computers and Electronics
  - key: video-producer
    title: Video producer
    title_zh: 视频编导
    direction: Design and media
    code: "27-2012.00"
    zone: 4
    description: "Takes a film or series from idea to release: scripts it, plans and directs the shoot, oversees the edit and keeps to the budget."
    interests: [0.4, 0.2, 0.8, 0.3, 0.6, 0.3]
    related: [content-writer, graphic-designer, pr-specialist]
    needs:
      2.C.9.b: [0.9, 0.7]  # Communications and Media
      2.C.7.c: [0.8, 0.6]  # Fine Arts
      2.B.1.b: [0.8, 0.6]  # Coordination
      2.B.5.a: [0.8, 0.6]  # Time Management
      2.A.1.c: [0.7, 0.5]  # Writing
      2.A.1.d: [0.7, 0.5]  # Speaking
      2.C.3.a: [0.6, 0.5]  # Computers and Electronics
      2.A.1.b: [0.6, 0.5]  # Active Listening
      2.B.4.e: [0.6, 0.5]  # Judgment and Decision Making
      2.B.5.d: [0.5, 0.4]  # Management of Personnel Resources
      2.B.5.b: [0.5, 0.4]  # Management of Financial Resources
      2.B.3.c: [0.5, 0.4]  # Equipment Selection
      2.A.2.d: [0.5, 0.4]  # Monitoring
  - key: pr-specialist
    title: Public relations specialist
    title_zh: 公关专员
    direction: Design and media
    code: "27-3031.00"
    zone: 4
    description: "Tells an organisation's story to journalists and the public, and speaks for it truthfully when things go wrong."
    interests: [0.1, 0.2, 0.6, 0.5, 0.8, 0.3]
    related: [content-writer, marketing-manager, video-producer]
    needs:
      2.C.9.b: [0.9, 0.7]  # Communications and Media
      2.A.1.c: [0.9, 0.7]  # Writing
      2.A.1.d: [0.9, 0.6]  # Speaking
      2.B.1.c: [0.8, 0.6]  # Persuasion
      2.B.1.a: [0.8, 0.6]  # Social Perceptiveness
      2.C.7.a: [0.8, 0.6]  # English Language
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.C.1.d: [0.6, 0.5]  # Sales and Marketing
      2.B.4.e: [0.7, 0.5]  # Judgment and Decision Making
      2.B.1.b: [0.6, 0.5]  # Coordination
      2.B.5.a: [0.6, 0.5]  # Time Management
      2.A.2.a: [0.6, 0.5]  # Critical Thinking
      2.C.1.e: [0.5, 0.4]  # Customer and Personal Service
  - key: teacher
    title: Secondary school teacher
    title_zh: 中学教师
    direction: Education and care
    code: "25-2031.00"
    zone: 4
    description: "Plans and teaches lessons in a subject, finds out what each pupil has understood, and keeps a classroom where all can learn. Usually needs a teaching certificate."
    interests: [0.2, 0.4, 0.5, 0.9, 0.4, 0.3]
    related: [training-specialist, career-adviser]
    needs:
      2.C.6: [0.9, 0.7]  # Education and Training
      2.B.1.e: [0.9, 0.7]  # Instructing
      2.A.2.c: [0.9, 0.6]  # Learning Strategies
      2.A.1.d: [0.9, 0.6]  # Speaking
      2.A.1.b: [0.8, 0.6]  # Active Listening
      2.B.1.a: [0.8, 0.6]  # Social Perceptiveness
      2.A.2.d: [0.8, 0.6]  # Monitoring
      2.C.4.e: [0.7, 0.5]  # Psychology
      2.B.5.a: [0.6, 0.5]  # Time Management
      2.A.1.c: [0.6, 0.5]  # Writing
      2.B.1.f: [0.6, 0.5]  # Service Orientation
      2.A.2.a: [0.6, 0.5]  # Critical Thinking
      2.A.1.a: [0.6, 0.5]  # Reading Comprehension
  - key: training-specialist
    title: Learning and development specialist
    title_zh: 培训与发展专员
    direction: Education and care
    code: "13-1151.00"
    zone: 4
    description: "Finds what staff need to learn, designs and leads the training, and checks whether their work changed as a result."
    interests: [0.1, 0.4, 0.4, 0.8, 0.6, 0.4]
    related: [teacher, hr-specialist, customer-success-manager]
    needs:
      2.C.6: [0.9, 0.6]  # Education and Training
      2.B.1.e: [0.9, 0.6]  # Instructing
      2.A.2.c: [0.9, 0.6]  # Learning Strategies
      2.A.1.d: [0.9, 0.6]  # Speaking
      2.C.1.f: [0.7, 0.5]  # Personnel and Human Resources
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.A.1.c: [0.7, 0.5]  # Writing
      2.B.3.a: [0.6, 0.4]  # Operations Analysis
      2.C.4.e: [0.6, 0.4]  # Psychology
      2.B.1.a: [0.6, 0.5]  # Social Perceptiveness
      2.B.1.b: [0.6, 0.5]  # Coordination
      2.B.4.h: [0.5, 0.4]  # Systems Evaluation
      2.C.9.b: [0.5, 0.4]  # Communications and Media
  - key: career-adviser
    title: Career adviser
    title_zh: 职业发展顾问
    direction: Education and care
    code: "21-1012.00"
    zone: 5
    description: "Helps people to understand their strengths and choices, one to one and in workshops, and to take the next step in work or study."
    interests: [0.1, 0.4, 0.3, 0.9, 0.5, 0.3]
    related: [hr-specialist, teacher, community-programme-manager]
    needs:
      2.A.1.b: [0.9, 0.7]  # Active Listening
      2.C.5.b: [0.8, 0.6]  # Therapy and Counseling
      2.B.1.a: [0.9, 0.7]  # Social Perceptiveness
      2.B.1.f: [0.9, 0.6]  # Service Orientation
      2.C.4.e: [0.8, 0.6]  # Psychology
      2.A.1.d: [0.8, 0.6]  # Speaking
      2.C.6: [0.7, 0.5]  # Education and Training
      2.C.1.f: [0.6, 0.4]  # Personnel and Human Resources
      2.B.1.e: [0.6, 0.5]  # Instructing
      2.C.1.e: [0.6, 0.5]  # Customer and Personal Service
      2.A.1.c: [0.6, 0.5]  # Writing
      2.A.2.a: [0.6, 0.5]  # Critical Thinking
      2.C.4.f: [0.5, 0.4]  # Sociology and Anthropology
  - key: clinical-research-coordinator
    title: Clinical research coordinator
    title_zh: 临床研究协调员
    direction: Education and care
    code: "11-9121.01"
    zone: 4
    description: "Runs a medical study day to day: explains it to participants, arranges their visits, and keeps records that protect them and the results."
    interests: [0.2, 0.7, 0.1, 0.6, 0.3, 0.8]
    related: [life-scientist, compliance-officer, project-manager]
    needs:
      2.C.5.a: [0.7, 0.5]  # Medicine and Dentistry
      2.B.1.b: [0.8, 0.6]  # Coordination
      2.C.1.b: [0.8, 0.6]  # Administrative
      2.A.1.a: [0.8, 0.6]  # Reading Comprehension
      2.A.2.d: [0.8, 0.6]  # Monitoring
      2.B.5.a: [0.8, 0.6]  # Time Management
      2.A.1.f: [0.6, 0.5]  # Science
      2.C.4.d: [0.6, 0.5]  # Biology
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.B.1.f: [0.7, 0.5]  # Service Orientation
      2.A.1.c: [0.6, 0.5]  # Writing
      2.B.3.m: [0.6, 0.5]  # Quality Control Analysis
      2.C.8.b: [0.5, 0.4]  # Law and Government
      2.A.1.d: [0.6, 0.5]  # Speaking
  - key: policy-analyst
    title: Policy analyst
    title_zh: 政策研究员
    direction: Public service and law
    code: "19-3094.00"
    zone: 5
    description: "Weighs the evidence on a public problem, compares what government could do about it, and briefs those who decide."
    interests: [0.1, 0.8, 0.3, 0.4, 0.5, 0.4]
    related: [management-consultant, sustainability-consultant, compliance-officer]
    needs:
      2.C.8.b: [0.9, 0.7]  # Law and Government
      2.A.1.c: [0.9, 0.7]  # Writing
      2.A.2.a: [0.9, 0.7]  # Critical Thinking
      2.A.1.a: [0.9, 0.7]  # Reading Comprehension
      2.C.4.f: [0.7, 0.5]  # Sociology and Anthropology
      2.C.1.c: [0.7, 0.5]  # Economics and Accounting
      2.B.4.h: [0.7, 0.6]  # Systems Evaluation
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.B.2.i: [0.7, 0.6]  # Complex Problem Solving
      2.A.1.e: [0.6, 0.5]  # Mathematics
      2.B.4.e: [0.7, 0.6]  # Judgment and Decision Making
      2.A.1.b: [0.6, 0.5]  # Active Listening
      2.C.7.d: [0.4, 0.3]  # History and Archeology
  - key: compliance-officer
    title: Compliance officer
    title_zh: 合规专员
    direction: Public service and law
    code: "13-1041.00"
    zone: 4
    description: "Turns laws and regulations into rules that staff can follow, checks that they do, and investigates when they do not."
    interests: [0.1, 0.5, 0.1, 0.3, 0.5, 0.8]
    related: [auditor, policy-analyst, security-analyst]
    needs:
      2.C.8.b: [0.9, 0.7]  # Law and Government
      2.A.1.a: [0.9, 0.7]  # Reading Comprehension
      2.A.2.a: [0.8, 0.6]  # Critical Thinking
      2.A.1.c: [0.8, 0.6]  # Writing
      2.B.4.e: [0.8, 0.6]  # Judgment and Decision Making
      2.A.2.d: [0.8, 0.6]  # Monitoring
      2.A.1.b: [0.7, 0.6]  # Active Listening
      2.C.1.b: [0.6, 0.5]  # Administrative
      2.A.1.d: [0.6, 0.5]  # Speaking
      2.B.4.h: [0.6, 0.5]  # Systems Evaluation
      2.C.7.e: [0.4, 0.3]  # Philosophy and Theology
      2.C.1.a: [0.5, 0.4]  # Administration and Management
      2.B.1.e: [0.5, 0.4]  # Instructing
  - key: community-programme-manager
    title: Community programme manager
    title_zh: 公益项目经理
    direction: Public service and law
    code: "11-9151.00"
    zone: 4
    description: "Designs and runs services with a local community, leads volunteers, raises grants and reports what difference the work made."
    interests: [0.2, 0.3, 0.3, 0.9, 0.6, 0.4]
    related: [social-entrepreneur, career-adviser, project-manager]
    needs:
      2.B.1.f: [0.9, 0.6]  # Service Orientation
      2.B.1.a: [0.8, 0.6]  # Social Perceptiveness
      2.B.1.b: [0.8, 0.6]  # Coordination
      2.A.1.b: [0.8, 0.6]  # Active Listening
      2.C.4.f: [0.7, 0.5]  # Sociology and Anthropology
      2.C.1.a: [0.7, 0.5]  # Administration and Management
      2.B.5.d: [0.7, 0.5]  # Management of Personnel Resources
      2.A.1.c: [0.7, 0.5]  # Writing
      2.A.1.d: [0.7, 0.6]  # Speaking
      2.B.5.b: [0.6, 0.4]  # Management of Financial Resources
      2.B.1.c: [0.6, 0.5]  # Persuasion
      2.B.5.a: [0.6, 0.5]  # Time Management
      2.C.4.e: [0.5, 0.4]  # Psychology
      2.B.4.h: [0.5, 0.4]  # Systems Evaluation
