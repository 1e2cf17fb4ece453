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
    questions:
      - ask: "Who has the problem that you want to solve, and how do you know?"
        good: "A narrow group, what they do about it today, and evidence from what they did or paid rather than from compliments."
      - ask: "Which assumption would sink the business if it were wrong, and how will you test it?"
        good: "One assumption, a cheap test, and a pass mark set before the results come in."
      - ask: "What do you earn from one customer, and what does it cost to win one?"
        good: "Margin rather than revenue, the full cost of acquisition, the time to pay it back, and which figures are still guesses."
      - ask: "You have four months of cash left. What do you do this week?"
        good: "A cash forecast, cuts and sales that work in time, a date for deciding, and honesty with the team and creditors."
      - ask: "How will you and your co-founders share ownership and settle disagreements?"
        good: "A split by future contribution, vesting, clear roles and a written way to break a deadlock."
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
    questions:
      - ask: "How does what you do lead to the change that you want?"
        good: "A chain from activities to outcomes, with its weakest link named."
      - ask: "Who benefits, and who pays?"
        good: "The two told apart, a reason for the payer to keep paying, and no dependence on one grant."
      - ask: "How would you know that people would not have done as well without you?"
        good: "A baseline, a fair comparison, and outcomes rather than a count of people served."
      - ask: "Your most profitable customers are not those you set out to help. What now?"
        good: "The trade-off faced openly, a rule that protects the mission, and an option such as a cross-subsidy."
      - ask: "How have the people affected shaped your plan?"
        good: "A decision that changed because of them, and a lasting way for them to be heard."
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
    questions:
      - ask: "Name a young company that you would invest in, and make the case."
        good: "Market, team, evidence of demand and why now, with the main reason that you could be wrong."
      - ask: "Estimate the market for a service that repairs students' laptops."
        good: "Customers times frequency times price, stated assumptions, and a check from another direction."
      - ask: "A startup's revenue doubles each quarter. What do you ask to see?"
        good: "Retention by cohort, margins, the cost of acquisition, reliance on a few customers, and cash."
      - ask: "A fund puts in 2 million at a pre-money valuation of 8 million. What does it own?"
        good: "20% after the round, and how an option pool, later rounds and preferences change what that is worth."
      - ask: "How would you find good founders before other investors do?"
        good: "A chosen sector, a repeatable way to meet people outside your own circle, and something useful to offer them."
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
    questions:
      - ask: "You have fifty ideas and money for five trials. How do you choose?"
        good: "Criteria agreed first, a mix of near and far bets, and small funding released on evidence."
      - ask: "A new product would take sales from our best one. Should we build it?"
        good: "A comparison with what rivals will do anyway, the net effect on margin, and who will resist."
      - ask: "How would you stop a project that a director loves?"
        good: "Milestones agreed in advance, evidence shared privately first, and what was learnt kept."
      - ask: "How do you measure a project that has no revenue yet?"
        good: "Assumptions tested, customers' commitments and the cost of learning, rather than ideas counted."
      - ask: "A pilot worked. How do you get a business unit to adopt it?"
        good: "An owner involved early, a budget, incentives that fit, and a planned handover."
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
    questions:
      - ask: "Choose a product that you use daily. What would you improve?"
        good: "A particular user and problem before any solution, alternatives weighed, and a measure of success."
      - ask: "Sales, support and engineering each want something different next. How do you decide?"
        good: "A shared goal, the reach, value and effort of each request, and a clear explanation to those who wait."
      - ask: "Weekly active users fell by a tenth. What do you do?"
        good: "Checking the measure, splitting by group and by step, looking at recent changes, then testing a cause."
      - ask: "What is the smallest version of your idea that would teach you something?"
        good: "The riskiest assumption, what is left out, and the result that would make you stop."
      - ask: "Tell me about getting a team to act when you had no authority over it."
        good: "A real case, the others' concerns understood, evidence used, and the outcome."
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
    questions:
      - ask: "A chain of cafés has rising sales and falling profit. Where do you look?"
        good: "Profit split into price, volume, mix and costs, a first hypothesis, and the data that would test it."
      - ask: "Should our client enter a new country?"
        good: "The market's appeal, the client's advantage, ways in, the economics and the risks, ending in a recommendation."
      - ask: "Estimate how many parcels this city receives in a day."
        good: "A simple structure, round figures said aloud, homes and businesses both, and a check of the result."
      - ask: "You have one minute with the chief executive. Sum up a project of yours."
        good: "The conclusion first, two or three reasons, and the decision needed."
      - ask: "The client's staff will not share their data. What do you do?"
        good: "Finding out what they fear, a smaller request, another source, and escalation only after that."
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
    questions:
      - ask: "How would you plan a conference that takes place in twelve weeks?"
        good: "Scope, tasks with owners, dependencies, the critical path and some slack."
      - ask: "A key task is two weeks late. What do you do?"
        good: "The cause, the effect on the end date, options in scope, time and cost, and early word to the sponsor."
      - ask: "The client keeps asking for small additions. How do you respond?"
        good: "Each change written down and costed, and a decision by whoever owns the budget."
      - ask: "How do you decide which risks deserve attention?"
        good: "Likelihood and impact, an owner, a warning sign and a prepared response."
      - ask: "Two people on your team each blame the other for a delay. What next?"
        good: "Hearing both, going back to the facts and the handover, and an agreement that is followed up."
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
    questions:
      - ask: "How much safety stock should we hold of an item?"
        good: "Variation in demand and lead time, the service level wanted, and the cost of holding against running out."
      - ask: "How would you forecast demand for a product that has no history?"
        good: "Comparable products, a range rather than a point, and quick revision from the first sales."
      - ask: "One supplier is cheaper but slower and less reliable. How do you compare them?"
        good: "Total cost with freight, stock, defects and lost sales, and the option of using both."
      - ask: "The warehouse is full, yet we keep running out of things. Why?"
        good: "Stock examined item by item: the wrong mix, false records, large minimum orders or biased forecasts."
      - ask: "A port closes for a month. What do you do first?"
        good: "Which products are exposed and for how many days, other routes, and which customers come first."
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
    questions:
      - ask: "How would you make hiring for a role fair?"
        good: "Criteria taken from the job, the same questions and work sample for all, and independent scoring."
      - ask: "An employee complains about a manager and asks you to tell nobody. What do you say?"
        good: "Careful listening, honesty about the limits of confidence, a record, and protection from reprisal."
      - ask: "A manager wants to dismiss somebody today. What do you advise?"
        good: "The facts, the employee's side, the policy and local law, and a fair process before any decision."
      - ask: "Many new staff leave within six months. How do you find out why?"
        good: "Figures by team and role, talks with leavers and stayers, and a change that can be tested."
      - ask: "Two people in the same job find that they are paid differently. What do you do?"
        good: "A check for a legitimate reason, a look for a wider pattern, and correction where there is none."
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
    questions:
      - ask: "How would you launch a new drink on a small budget?"
        good: "One segment, a clear promise, a few channels that reach it, and a target to judge them by."
      - ask: "Which brand is well positioned, and why?"
        good: "Whom it is for, against which alternative, and how product, price and message agree."
      - ask: "Your budget is cut by a third. What goes?"
        good: "The extra return of each activity, effects on the brand over time, and a test where the evidence is weak."
      - ask: "A rival cuts its price by a fifth. Do we follow?"
        good: "Who would switch, the volume needed to keep profit, the rival's likely reply, and other responses."
      - ask: "Sales rose during your campaign. How do you know that it was the cause?"
        good: "A comparison group or region, the season allowed for, and profit rather than clicks."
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
    questions:
      - ask: "An advert gets many clicks and few sales. What do you check?"
        good: "Tracking, who is clicking, whether the page keeps the advert's promise, and where people drop out."
      - ask: "How would you test two versions of a landing page?"
        good: "Random assignment, one main measure, a sample size fixed first, and no stopping at the first good day."
      - ask: "What is the most that we should pay to win a customer?"
        good: "Margin over the customer's life, the time to pay back, and the cash available."
      - ask: "How would you bring more visitors from search without paying for adverts?"
        good: "What searchers want, pages that answer it, a technically sound site, and patience in measuring."
      - ask: "Two channels both claim the same sale. Which gets the credit?"
        good: "The limits of last-click counting, a holdout test, and respect for people's consent to tracking."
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
    questions:
      - ask: "A client asks whether people will buy a new product. How do you find out?"
        good: "The decision clarified first, interviews then measurement, and behaviour trusted above stated intent."
      - ask: "What is wrong with asking \"How much do you love our fast, friendly service?\""
        good: "It leads and asks two things at once; a neutral rewrite with a balanced scale."
      - ask: "Only 4% answered your survey. Can you use it?"
        good: "Who is missing, a comparison with known figures, weighting and its limits, and a follow-up."
      - ask: "How would you divide a market into segments?"
        good: "Differences in need or behaviour, in groups large enough, reachable and useful for a decision."
      - ask: "Your findings contradict what the client believes. How do you present them?"
        good: "The work checked, the evidence and its uncertainty shown plainly, and a next step."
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
    questions:
      - ask: "I am a possible customer. Open our first meeting."
        good: "A short agenda, open questions about my problem and its cost, and more listening than pitching."
      - ask: "The buyer says that you are too expensive. What do you say?"
        good: "Asking what it is compared with, returning to value, and trading any discount for something."
      - ask: "How do you decide that a lead is not worth pursuing?"
        good: "No pressing need, no budget, no route to whoever decides, or a poor fit."
      - ask: "You are at half your target with a month to go. What is your plan?"
        good: "An honest review of each deal, effort on those that can close, and no promises that the product cannot keep."
      - ask: "Tell me about a time you were turned down."
        good: "What you asked afterwards, your own part in it, and what you did differently next time."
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
    questions:
      - ask: "How would you run a new customer's first month?"
        good: "Their goal agreed, an early useful result, the right people trained, and a date to review."
      - ask: "What tells you that a customer may leave?"
        good: "Falling use, a lost sponsor, unresolved problems or silence, and action well before renewal."
      - ask: "An angry customer demands a feature that we will not build. What do you say?"
        good: "Listening for the need behind it, a truthful no, and another way to meet the need."
      - ask: "You look after eighty accounts. How do you divide your week?"
        good: "Grouping by risk and value, personal time where it changes the outcome, and shared help for the rest."
      - ask: "When would you suggest that a customer buy more?"
        good: "After they have seen value, when it serves a goal of theirs, with evidence from their use."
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
    questions:
      - ask: "How can a profitable company run out of cash?"
        good: "Receivables, stock, equipment and loan repayments, with profit and cash flow told apart."
      - ask: "We buy a machine for cash. What happens in the three statements?"
        good: "An asset and an investing outflow now; then depreciation that lowers profit and the asset but is not itself a payment."
      - ask: "The bank balance and the ledger disagree. What do you do?"
        good: "Matching items, timing differences, fees and duplicates, and no unexplained balancing entry."
      - ask: "A customer pays in advance for a year of service. When is it revenue?"
        good: "A liability at first, recognised as the service is delivered."
      - ask: "A manager asks you to move an expense into next year. How do you respond?"
        good: "Checking which period it belongs to, refusing a misstatement, and knowing whom to tell."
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
    questions:
      - ask: "How do you decide where to spend an audit's time?"
        good: "Understanding the business, the risk of misstatement, materiality and the strength of controls."
      - ask: "How would you test that the stock in the accounts exists?"
        good: "Attending a count, tracing records to shelves, and checking cut-off and stock held by others."
      - ask: "One person both approves suppliers and pays them. Why does it matter?"
        good: "The chance of unnoticed fraud or error, separation of duties, and a review that suits a small firm."
      - ask: "You find a small error in your sample. What next?"
        good: "Its cause, whether it recurs or was deliberate, its projection to the whole, and more testing if needed."
      - ask: "The finance director's explanation sounds plausible. Is that enough?"
        good: "Independent evidence, polite scepticism, and a record that another auditor could follow."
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
    questions:
      - ask: "How would you value a company?"
        good: "Discounted cash flow checked against comparable firms, and the assumptions that move the answer most."
      - ask: "Revenue is 8% under budget. How do you explain it?"
        good: "Price, volume and mix separated, timing told from trend, and the effect on the forecast."
      - ask: "Two projects compete for the same money. How do you choose?"
        good: "Net present value of the extra cash flows, their risk, and sunk costs left out."
      - ask: "How do you make sure that a spreadsheet model is right?"
        good: "Inputs kept apart from formulas, built-in checks, extreme cases, and a second reader."
      - ask: "What happens to a business when interest rates rise?"
        good: "Borrowing costs, demand and the discount rate, and why firms differ in their exposure."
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
    questions:
      - ask: "How would you price insurance for mobile phones?"
        good: "Frequency times size of claims, expenses, capital and margin, and who chooses to buy."
      - ask: "Explain to a non-specialist why an insurer holds reserves."
        good: "Claims that have happened but are unpaid or unreported, in plain words and with the uncertainty."
      - ask: "Why is the average loss not enough to know?"
        good: "Rare large losses, claims that come together, and the capital needed to survive them."
      - ask: "You have only two years of claims data. What do you do?"
        good: "Blending it with wider experience, allowing for late claims, and testing sensitivity."
      - ask: "People live longer than a pension scheme assumed. What follows?"
        good: "Higher liabilities, the part played by discounting, and options for funding or transferring the risk."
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
    questions:
      - ask: "Take me through a program that you built and one design decision in it."
        good: "The need, the alternatives, the trade-off, your own part, and what you would change now."
      - ask: "A fault appears in production but not on your machine. How do you find it?"
        good: "Limiting harm, logs, differences in data and setup, a reproduction, and a test that keeps it fixed."
      - ask: "How would you find duplicates among a hundred million records?"
        good: "What counts as a duplicate, hashing or sorting, the cost in time and memory, and what to do if it does not fit."
      - ask: "What would you test in a function that transfers money?"
        good: "Boundaries, rounding, failure halfway, repeated requests and two transfers at once."
      - ask: "A reviewer disagrees with your approach. What do you do?"
        good: "Understanding the concern, arguing from needs and evidence, and willingness to change."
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
    questions:
      - ask: "A dashboard shows that orders halved yesterday. What do you do first?"
        good: "Checking that the data is complete and the definition unchanged, then splitting by source, place and device."
      - ask: "How would you list the customers who have never ordered?"
        good: "A left join or NOT EXISTS, care with nulls and duplicate rows, and a check of the count."
      - ask: "A fifth of a column is missing. What do you do?"
        good: "Asking why, comparing rows with and without it, and showing how the choice affects the result."
      - ask: "Users of one feature stay longer. Should we push everybody to it?"
        good: "Correlation told from cause, who chooses the feature, and an experiment."
      - ask: "Tell me about an analysis that changed a decision."
        good: "The question, a simple method, one clear finding, and what was done about it."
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
    questions:
      - ask: "Your model is 99% accurate at detecting fraud. Is it good?"
        good: "The base rate, precision and recall, the cost of each error, and a simple baseline."
      - ask: "A model did well in testing and badly in use. Why might that be?"
        good: "Leaked information, a split that ignored time or groups, drift, or inputs computed differently."
      - ask: "Design an experiment for a new recommendation feature."
        good: "The unit of randomisation, a main measure, guard measures, power and duration."
      - ask: "When would you choose a linear model over a neural network?"
        good: "Little data, a need to explain or maintain it, and a fair comparison on held-out data."
      - ask: "How would you check that a model treats groups fairly?"
        good: "Errors and calibration by group, biased labels and proxies, and the harm that each error does."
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
    questions:
      - ask: "An employee typed a password into a fake page. What do you do?"
        good: "Resetting it and ending sessions, checking what was reached, finding other victims, and no blame."
      - ask: "You have five hundred known weaknesses. Which are fixed first?"
        good: "Exposure, evidence of exploitation and the value of the system, rather than a severity score alone."
      - ask: "How do hashing and encryption differ, and which suits passwords?"
        good: "One-way against reversible with a key; a slow, salted hash for passwords."
      - ask: "What would you do first for a small firm with no security staff?"
        good: "A list of assets, a second factor, updates, least privilege and backups that have been restored."
      - ask: "How do you persuade a manager to fund a fix?"
        good: "Likelihood and loss in business terms, options with their costs, and an owner for the remaining risk."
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
    questions:
      - ask: "A department asks for a new system. How do you find what it needs?"
        good: "Watching the work, asking about the goal and the exceptions, and playing it back to users."
      - ask: "Turn \"the system must be fast\" into a requirement."
        good: "A named action, a time, a load and a way to test it."
      - ask: "Two departments want things that conflict. What do you do?"
        good: "The interest behind each, options with their consequences, and a recorded decision."
      - ask: "How would you map and improve the handling of expense claims?"
        good: "Steps, handovers, waiting and rework measured, and steps removed before any is automated."
      - ask: "How do you know that a delivered system is acceptable?"
        good: "Criteria agreed first, real users on real cases, and benefits measured afterwards."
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
    questions:
      - ask: "How would you design a bracket to carry a given load?"
        good: "Load cases, material, stress and deflection, a safety factor, manufacture and a test."
      - ask: "A shaft broke after months under a load that it should bear. Why?"
        good: "Fatigue suspected, the fracture surface read, and stress raisers, alignment and corrosion checked."
      - ask: "When would you choose aluminium over steel?"
        good: "Stiffness and strength for the weight, fatigue, corrosion, joining and cost, for a stated use."
      - ask: "How do you know that a simulation can be trusted?"
        good: "Sound boundary conditions, a converged mesh, a hand calculation and a measurement."
      - ask: "How do you set the tolerances on a part?"
        good: "From its function and the stack in the assembly, against what the process can hold and what it costs."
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
    questions:
      - ask: "A new board does nothing when it is switched on. What do you check?"
        good: "Inspection, shorts, a current-limited supply, then rails, reset and clock in order."
      - ask: "When would you use a linear regulator rather than a switching one?"
        good: "Noise and simplicity against efficiency and heat, with the dissipation worked out."
      - ask: "A sensor's readings are noisy. How do you improve them?"
        good: "Finding the source, then grounding, decoupling, layout and filtering before sampling."
      - ask: "How would you make a device last a year on one battery?"
        good: "A current budget, sleep and duty cycle, the radio's cost, and measurement on real hardware."
      - ask: "What changes between one prototype and ten thousand units?"
        good: "Tolerances, supply of parts, test points, temperature range and certification."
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
    questions:
      - ask: "A line cannot meet demand. How do you find the bottleneck?"
        good: "Cycle times against demand, where work piles up, downtime, and improving that step first."
      - ask: "Defects have doubled this month. What do you do?"
        good: "Containing them, checking the measurement, splitting by shift, machine and batch, and confirming the cause."
      - ask: "Why do queues grow so fast as a machine nears full use?"
        good: "Variation with no slack to absorb it, and the link between work in progress and waiting time."
      - ask: "Operators dislike your new method. How do you respond?"
        good: "Learning from their objections, a trial run with them, and attention to safety and strain."
      - ask: "How would you decide whether to automate a task?"
        good: "Volume, stability, full cost and payback, after the task has been simplified."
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
    questions:
      - ask: "You see unsafe work on a day when the job is already late. What do you do?"
        good: "Stopping it, making it safe, finding why it happened and recording it, whatever the schedule."
      - ask: "A delivery of steel slips by three weeks. How do you recover?"
        good: "The effect on the critical path, resequencing, other supply, and notice under the contract."
      - ask: "The drawings do not match what is on the ground. What next?"
        good: "Holding the affected work, a written query to the designer, and an approved, costed change."
      - ask: "A subcontractor's work is below standard. How do you handle it?"
        good: "The specification and evidence, agreed rework, and inspection before it is covered up."
      - ask: "How do you keep track of cost during a build?"
        good: "Committed and actual cost against progress, changes logged, and a forecast to completion."
  - key: energy-engineer
    title: Renewable energy engineer
    title_zh: 新能源工程师
    direction: Engineering
    code: "17-2199.11"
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
    questions:
      - ask: "How would you size solar panels for a school?"
        good: "Its load through the day and year, sunlight, roof and shade, losses, and the rules for export."
      - ask: "Explain power and energy, using a battery."
        good: "Kilowatts against kilowatt-hours, and a use that is limited by each."
      - ask: "A wind farm yields less than forecast. What do you investigate?"
        good: "Measured wind, availability, curtailment, wakes and the power curve, with normal yearly variation."
      - ask: "How do you compare the cost of two ways to generate electricity?"
        good: "Discounted lifetime cost for each unit, and the value of when and where it is produced."
      - ask: "What gets harder as a grid takes more wind and sun?"
        good: "Balancing, congestion and stability, with storage, flexible demand and connections as answers."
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
    questions:
      - ask: "Describe an experiment of yours and its controls."
        good: "The hypothesis, what each control rules out, replication, and the limits of the conclusion."
      - ask: "A method that worked has stopped working. What do you do?"
        good: "The notebook, reagents and equipment checked, a known positive, and one change at a time."
      - ask: "How do you decide how many samples you need?"
        good: "The effect that matters, variation and power, and biological replicates told from technical ones."
      - ask: "Tell me about a paper that did not convince you."
        good: "Its claim put fairly, a particular weakness, and the experiment that would settle it."
      - ask: "One result spoils an otherwise clear finding. Do you leave it out?"
        good: "Rules for exclusion set first, a search for a cause, and reporting it either way."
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
    questions:
      - ask: "How would you cut a product's sugar by a third?"
        good: "What sugar does for texture and keeping as well as taste, trials, tasting and the label."
      - ask: "How do you establish a shelf life?"
        good: "How the food spoils, storage trials in its real pack, safety and sensory tests, and a margin."
      - ask: "A recipe works in the kitchen and fails in the factory. Why?"
        good: "Differences in heating, mixing, time and ingredients, studied in pilot runs."
      - ask: "An undeclared allergen may be in a batch. What do you do?"
        good: "Holding stock, tracing it, escalating at once for a recall decision, then removing the cause."
      - ask: "How would you test whether people can taste a change?"
        good: "A blind difference test with balanced order and enough tasters, kept apart from liking."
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
    questions:
      - ask: "A grower shows you yellow patches in a crop. How do you find the cause?"
        good: "The pattern and history of the field, roots and leaves, and soil or tissue tests before treatment."
      - ask: "How would you compare two varieties in the field?"
        good: "Randomised, replicated plots in blocks, over several sites or seasons."
      - ask: "How do you decide how much nitrogen to apply?"
        good: "The crop's need less the soil's supply, timing, the price of the last unit, and losses to water."
      - ask: "A pest no longer responds to the usual spray. What do you advise?"
        good: "Checking the application, confirming resistance, thresholds, rotation and controls other than chemicals."
      - ask: "How would you win over a grower who doubts your advice?"
        good: "Respect for what the grower knows, a small trial strip, and the result put in money."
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
    questions:
      - ask: "How would you measure a company's carbon footprint?"
        good: "A clear boundary, direct, energy and supply-chain emissions, sourced factors, and the gaps stated."
      - ask: "Is a paper bag better than a plastic one?"
        good: "The whole life cycle, the same job compared, reuse, and more than one kind of impact."
      - ask: "A client wants to claim that it is carbon neutral by buying offsets. What do you say?"
        good: "Reductions first, the quality of the offsets, and a claim that evidence and local rules support."
      - ask: "Which reductions should a client make first?"
        good: "Options ranked by size, cost for each tonne and feasibility, with owners and dates."
      - ask: "Suppliers will not give you data. How do you proceed?"
        good: "Labelled estimates, effort on the largest sources, and a simple request made through purchasing."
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
    questions:
      - ask: "Take me through a design of yours, from problem to result."
        good: "Users and evidence, alternatives tried, what testing changed, and your own part."
      - ask: "How would you test a sign-up flow with five people?"
        good: "The right participants, realistic tasks, watching without leading, and problems ranked by severity."
      - ask: "How do you make a form work for somebody who cannot see it?"
        good: "Labels, keyboard order, errors that are announced, and a trial with a screen reader and its users."
      - ask: "Users ask for a feature. Do you design it?"
        good: "The need behind the request, how common it is, and simpler ways to meet it."
      - ask: "You are asked to make cancelling harder. How do you respond?"
        good: "The harm to users and trust, the business goal understood, and an honest alternative."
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
    questions:
      - ask: "Choose one piece from your portfolio and explain its choices."
        good: "The brief and audience, the reasons for type, colour and layout, and how it performed."
      - ask: "A client says only \"make it stand out\". What do you do?"
        good: "Questions about the goal, examples to react to, and a few distinct directions."
      - ask: "How do you bring order to a crowded page?"
        good: "One main message, hierarchy by size, contrast and space, a grid, and content removed."
      - ask: "How do you make an identity work on a phone and on a banner?"
        good: "A flexible system, trials at real sizes, legible contrast, and the right files for screen and print."
      - ask: "Three jobs are due on Friday. How do you manage?"
        good: "Priorities agreed early, drafts shown soon, and time kept for proofs and for checking licences."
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
    questions:
      - ask: "Choose an everyday object that is badly designed. What would you change?"
        good: "Observed use, the cause of the trouble, and a change that could be made at a sensible cost."
      - ask: "How do you get from a sketch to something that you can test?"
        good: "Rough models early, each built to answer one question, and trials with users."
      - ask: "How does injection moulding shape a design?"
        good: "Draft, even walls, ribs, parting lines, and the cost of tooling against volume."
      - ask: "An engineer says that your design costs too much to make. What next?"
        good: "What drives the cost, what matters most to the user, and alternatives worked out together."
      - ask: "How would you design a kettle that lasts and can be repaired?"
        good: "Likely failures, parts that can be reached and replaced, safety, and materials that separate."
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
    questions:
      - ask: "How do you write about a subject that is new to you?"
        good: "The reader's question first, primary sources and people who know, and every fact checked."
      - ask: "Cut this article by half. How do you go about it?"
        good: "Finding the main point, removing whole digressions before words, and keeping the meaning."
      - ask: "How would one story differ for specialists and for beginners?"
        good: "Changes in assumed knowledge, examples and terms, with the same accuracy."
      - ask: "You find an error in a piece that has been published. What do you do?"
        good: "A quick, visible correction, word to those affected, and a better check next time."
      - ask: "How do you give hard feedback on another writer's draft?"
        good: "The purpose first, structure before commas, specific suggestions, and respect for their voice."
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
    questions:
      - ask: "Pitch a two-minute film for our organisation."
        good: "An audience, one idea, a strong opening, a story, and a way to make it within the means."
      - ask: "How do you plan a day's shoot?"
        good: "A shot list, a schedule with slack, permissions and releases, sound, safety and a fallback."
      - ask: "Your main speaker cancels on the morning. What do you do?"
        good: "What the story must have, other ways to get it, and a quick decision shared with crew and client."
      - ask: "Viewers leave after ten seconds. What would you change?"
        good: "Where they drop off, whether the opening keeps the title's promise, captions, and a tested recut."
      - ask: "The budget is halved. What do you protect?"
        good: "Story and sound, with fewer places and days, and the new scope agreed in writing."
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
    questions:
      - ask: "A complaint about us is spreading online. What do you do in the first hour?"
        good: "The facts, care for those affected, one spokesperson, and a truthful holding statement."
      - ask: "How would you interest a journalist in a small company?"
        good: "Real news for that journalist's readers, evidence, a short pitch and somebody to interview."
      - ask: "A director wants you to deny something that is true. How do you respond?"
        good: "Refusal, the cost of being found out, and a truthful form of words."
      - ask: "How do you prepare somebody for a hard interview?"
        good: "A few messages with proof, rehearsal of the worst questions, and permission to say \"I do not know\"."
      - ask: "How do you measure a campaign?"
        good: "A change in what the intended audience knows or does, against a baseline, rather than mentions alone."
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
    questions:
      - ask: "How would you teach an idea that pupils often get wrong?"
        good: "The misconception named, an example that exposes it, guided practice and a check."
      - ask: "How do you know during a lesson who has understood?"
        good: "A response from every pupil rather than from volunteers, and a change of plan in the light of it."
      - ask: "A pupil keeps disrupting your class. What do you do?"
        good: "Calm, consistent routines, a private talk to find the cause, and work with family and colleagues."
      - ask: "How do you teach a class of very mixed attainment?"
        good: "One ambitious goal, support that is gradually removed, and more depth for those who are ready."
      - ask: "A pupil tells you something that makes you fear for their safety. What do you do?"
        good: "Listening without leading, no promise of secrecy, a record, and an immediate report to the person responsible."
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
    questions:
      - ask: "A manager asks for a training course. What do you ask first?"
        good: "What people should do differently, and whether the cause is skill, tools or incentives."
      - ask: "Design an hour's session on giving feedback."
        good: "An observable aim, a short demonstration, mostly practice, and a follow-up at work."
      - ask: "How do you show that training worked?"
        good: "Skill and behaviour before and after, a comparison if possible, and more than satisfaction scores."
      - ask: "Your participants were ordered to come and resent it. What do you do?"
        good: "Acknowledging it, drawing on their experience, and working on their own problems."
      - ask: "When is teaching online better than teaching in a room?"
        good: "The kind of skill, the need for practice and feedback, access and cost."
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
    questions:
      - ask: "A student says \"I have no idea what I want to do\". How do you begin?"
        good: "Open questions about experiences and values, no rush to prescribe, and one small thing to try."
      - ask: "A student's family wants a career that she does not. How do you help?"
        good: "Respect for both, her own priorities explored, sound information, and the choice left with her."
      - ask: "How would you use the result of an interest questionnaire?"
        good: "As the start of a conversation, with its limits explained, and never as a verdict on ability."
      - ask: "Somebody has sent sixty applications and had no interview. What do you do?"
        good: "Care for morale, a review of targets and real applications, and a narrower plan with a date to review."
      - ask: "A client seems seriously distressed. What is your role?"
        good: "Listening, asking about safety, knowing your limits, and a supported referral."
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
    questions:
      - ask: "How do you make sure that consent is informed?"
        good: "Plain words, time, a check of understanding and freedom to leave, all before any study procedure."
      - ask: "A participant missed a visit that the protocol requires. What do you do?"
        good: "Their safety first, the deviation recorded and reported, and its cause addressed."
      - ask: "A participant mentions a night in hospital. What next?"
        good: "Treating it as a possible serious adverse event, telling the investigator at once, and reporting in time."
      - ask: "You find a wrong value in a study record. How do you correct it?"
        good: "From the source, with the original still legible, dated, attributed and explained."
      - ask: "Recruitment is behind. How do you speed it up?"
        good: "Finding where people drop out, easing their burden, approved materials, and no bending of eligibility."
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
    questions:
      - ask: "Should the city make buses free? How would you study it?"
        good: "The goal, options including no change, costs, who gains and loses, and evidence from elsewhere."
      - ask: "How would you tell whether a programme worked?"
        good: "What would have happened without it, a credible comparison, and side effects."
      - ask: "Two good studies disagree. What do you tell the minister?"
        good: "Why they differ, which fits this case, the uncertainty, and a recommendation all the same."
      - ask: "What goes into a one-page briefing?"
        good: "The decision needed, the recommendation, the options, the main evidence and the risks."
      - ask: "How do you hear from people whom a consultation usually misses?"
        good: "Naming them, going through those they trust, removing barriers, and reporting back."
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
    questions:
      - ask: "A new regulation takes effect in six months. What do you do?"
        good: "What applies, the gaps, owners and dates, training, and a test before the day."
      - ask: "A top salesperson has broken the rule on gifts. How do you handle it?"
        good: "Evidence preserved, a fair hearing, the same standard as for anybody, and escalation."
      - ask: "You receive an anonymous report of wrongdoing. What next?"
        good: "Protection of the reporter, an independent inquiry, confidentiality and a record."
      - ask: "A team wants to use customers' data for a new purpose. What do you ask?"
        good: "The lawful basis, what customers were told, the least data needed, and a compliant way to the goal."
      - ask: "How do you know that a policy is followed?"
        good: "Samples of real cases, monitoring by risk, and fixing whatever makes it hard to follow."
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
    questions:
      - ask: "How would you find out what a neighbourhood needs?"
        good: "Listening to residents, the quiet ones too, existing figures, and building on what is already there."
      - ask: "Few people come to your programme. What do you do?"
        good: "Asking those who stay away about time, place, cost and trust, and trying a change."
      - ask: "How do you keep volunteers?"
        good: "Clear, worthwhile roles, training, support, thanks and safe practice."
      - ask: "Your main grant ends in six months. What is your plan?"
        good: "The true cost, evidence of results, several sources of money, and a responsible ending if none comes."
      - ask: "What would you report to a funder when results are mixed?"
        good: "Outcomes against aims, told honestly, participants' voices with consent, and what will change."
