# A fictional university's courses, for the demo. Model-written.
# prerequisites: one of each group. terms: every term where none is named.
# skills: by O*NET element id, how much of the skill the course covers, from 0 to 1.
courses:
  - code: GEN101
    title: "Academic Writing"
    description: "Read closely, build an argument from sources, and revise it until it is clear."
    subject: Core skills
    level: 1
    credits: 20
    skills:
      2.A.1.c: 0.5  # Writing
      2.C.7.a: 0.4  # English Language
      2.A.1.a: 0.4  # Reading Comprehension
      2.A.2.a: 0.2  # Critical Thinking
  - code: GEN102
    title: "Speaking and Teamwork"
    description: "Give talks, run meetings and deliver a small project as a team."
    subject: Core skills
    level: 1
    credits: 20
    skills:
      2.A.1.d: 0.5  # Speaking
      2.A.1.b: 0.4  # Active Listening
      2.B.1.b: 0.3  # Coordination
      2.B.1.c: 0.2  # Persuasion
      2.B.5.a: 0.2  # Time Management
  - code: MAT101
    title: "Mathematics for Decisions"
    description: "Functions, rates of change and matrices, applied to practical problems."
    subject: Mathematics
    level: 1
    credits: 20
    excludes: [MAT102]
    skills:
      2.A.1.e: 0.5  # Mathematics
      2.C.4.a: 0.4  # Mathematics
  - code: MAT102
    title: "Calculus and Linear Algebra"
    description: "The mathematics behind science, engineering and data, with proofs."
    subject: Mathematics
    level: 1
    credits: 20
    excludes: [MAT101]
    terms: [autumn]
    skills:
      2.C.4.a: 0.5  # Mathematics
      2.A.1.e: 0.5  # Mathematics
  - code: MAT201
    title: "Statistics"
    description: "Sampling, estimation, tests and regression on real data."
    subject: Mathematics
    level: 2
    credits: 20
    prerequisites: [[MAT101, MAT102]]
    skills:
      2.A.1.e: 0.4  # Mathematics
      2.C.4.a: 0.4  # Mathematics
      2.A.1.f: 0.3  # Science
      2.A.2.a: 0.3  # Critical Thinking
  - code: MAT301
    title: "Probability and Risk"
    description: "Model uncertain losses and decide what they are worth."
    subject: Mathematics
    level: 3
    credits: 20
    prerequisites: [[MAT201]]
    terms: [spring]
    skills:
      2.C.4.a: 0.5  # Mathematics
      2.A.1.e: 0.4  # Mathematics
      2.B.4.e: 0.3  # Judgment and Decision Making
      2.B.2.i: 0.3  # Complex Problem Solving
  - code: BUS101
    title: "Introduction to Management"
    description: "How organisations set goals, divide work and make decisions."
    subject: Management
    level: 1
    credits: 20
    skills:
      2.C.1.a: 0.5  # Administration and Management
      2.B.5.d: 0.2  # Management of Personnel Resources
      2.B.4.e: 0.2  # Judgment and Decision Making
      2.B.1.b: 0.2  # Coordination
  - code: BUS201
    title: "Entrepreneurship 101"
    description: "Find an opportunity, test it with customers and run a simulated startup."
    subject: Management
    level: 2
    credits: 20
    skills:
      2.B.4.e: 0.3  # Judgment and Decision Making
      2.C.1.d: 0.2  # Sales and Marketing
      2.B.5.b: 0.2  # Management of Financial Resources
      2.B.3.a: 0.2  # Operations Analysis
      2.A.2.b: 0.3  # Active Learning
  - code: BUS202
    title: "Managing People"
    description: "Hire, motivate and develop people, and handle conflict fairly."
    subject: Management
    level: 2
    credits: 20
    prerequisites: [[BUS101]]
    terms: [spring]
    skills:
      2.C.1.f: 0.6  # Personnel and Human Resources
      2.B.5.d: 0.5  # Management of Personnel Resources
      2.B.1.a: 0.3  # Social Perceptiveness
      2.C.8.b: 0.1  # Law and Government
  - code: BUS203
    title: "Projects and Operations"
    description: "Plan projects, manage stock and supply, and improve a process."
    subject: Management
    level: 2
    credits: 20
    prerequisites: [[BUS101]]
    skills:
      2.B.5.a: 0.5  # Time Management
      2.B.1.b: 0.4  # Coordination
      2.C.2.a: 0.4  # Production and Processing
      2.B.5.c: 0.4  # Management of Material Resources
      2.A.2.d: 0.4  # Monitoring
      2.C.10: 0.3  # Transportation
  - code: BUS301
    title: "Negotiation and Selling"
    description: "Prepare, pitch and bargain in weekly role plays."
    subject: Management
    level: 3
    credits: 20
    prerequisites: [[BUS101, MKT101]]
    terms: [spring]
    skills:
      2.B.1.d: 0.6  # Negotiation
      2.B.1.c: 0.5  # Persuasion
      2.A.1.b: 0.3  # Active Listening
      2.C.1.e: 0.3  # Customer and Personal Service
      2.C.1.d: 0.2  # Sales and Marketing
  - code: BUS302
    title: "Strategy and Consulting Project"
    description: "Diagnose a local organisation's problem and defend a recommendation."
    subject: Management
    level: 3
    credits: 20
    prerequisites: [[BUS101], [FIN101, ECO101]]
    skills:
      2.B.2.i: 0.5  # Complex Problem Solving
      2.C.1.a: 0.4  # Administration and Management
      2.B.4.g: 0.4  # Systems Analysis
      2.B.4.h: 0.4  # Systems Evaluation
      2.A.2.a: 0.3  # Critical Thinking
      2.B.4.e: 0.3  # Judgment and Decision Making
  - code: BUS303
    title: "Venture Lab"
    description: "Take a team's idea to its first paying customers, and pitch it to investors."
    subject: Management
    level: 3
    credits: 20
    prerequisites: [[BUS201]]
    skills:
      2.B.4.e: 0.4  # Judgment and Decision Making
      2.B.1.c: 0.4  # Persuasion
      2.B.5.b: 0.4  # Management of Financial Resources
      2.C.1.e: 0.4  # Customer and Personal Service
      2.B.2.i: 0.3  # Complex Problem Solving
      2.A.2.b: 0.3  # Active Learning
  - code: MKT101
    title: "Principles of Marketing"
    description: "Segments, positioning, price and channels."
    subject: Marketing
    level: 1
    credits: 20
    skills:
      2.C.1.d: 0.5  # Sales and Marketing
      2.C.1.e: 0.4  # Customer and Personal Service
      2.C.9.b: 0.1  # Communications and Media
  - code: MKT201
    title: "Consumer and Market Research"
    description: "Learn what customers want through interviews and surveys."
    subject: Marketing
    level: 2
    credits: 20
    prerequisites: [[MKT101]]
    terms: [spring]
    skills:
      2.C.1.d: 0.3  # Sales and Marketing
      2.C.4.e: 0.3  # Psychology
      2.A.1.b: 0.3  # Active Listening
      2.B.3.a: 0.3  # Operations Analysis
      2.C.4.f: 0.2  # Sociology and Anthropology
      2.A.1.e: 0.2  # Mathematics
  - code: MKT301
    title: "Digital Marketing"
    description: "Plan, run and measure a campaign in search and social media."
    subject: Marketing
    level: 3
    credits: 20
    prerequisites: [[MKT101]]
    terms: [autumn]
    skills:
      2.C.1.d: 0.4  # Sales and Marketing
      2.C.9.b: 0.4  # Communications and Media
      2.A.2.d: 0.3  # Monitoring
      2.C.3.a: 0.2  # Computers and Electronics
      2.B.1.c: 0.2  # Persuasion
  - code: ECO101
    title: "Principles of Economics"
    description: "Markets, prices, incentives and the economy as a whole."
    subject: Finance
    level: 1
    credits: 20
    skills:
      2.C.1.c: 0.4  # Economics and Accounting
      2.A.2.a: 0.2  # Critical Thinking
  - code: FIN101
    title: "Financial Accounting"
    description: "Record transactions, and prepare and read the three financial statements."
    subject: Finance
    level: 1
    credits: 20
    skills:
      2.C.1.c: 0.5  # Economics and Accounting
      2.B.5.b: 0.3  # Management of Financial Resources
      2.C.1.b: 0.3  # Administrative
  - code: FIN201
    title: "Corporate Finance"
    description: "Value projects and firms, and choose how to fund them."
    subject: Finance
    level: 2
    credits: 20
    prerequisites: [[FIN101], [MAT101, MAT102]]
    terms: [spring]
    skills:
      2.B.5.b: 0.6  # Management of Financial Resources
      2.C.1.c: 0.4  # Economics and Accounting
      2.B.4.e: 0.3  # Judgment and Decision Making
      2.A.1.e: 0.2  # Mathematics
  - code: FIN301
    title: "Audit and Control"
    description: "Test whether accounts and controls can be trusted."
    subject: Finance
    level: 3
    credits: 20
    prerequisites: [[FIN101]]
    terms: [autumn]
    skills:
      2.C.1.c: 0.4  # Economics and Accounting
      2.B.4.h: 0.4  # Systems Evaluation
      2.A.2.d: 0.3  # Monitoring
      2.A.2.a: 0.3  # Critical Thinking
      2.C.8.b: 0.2  # Law and Government
      2.B.3.m: 0.2  # Quality Control Analysis
  - code: CSC101
    title: "Introduction to Programming"
    description: "Write, test and debug small programs in Python."
    subject: Computing
    level: 1
    credits: 20
    skills:
      2.B.3.e: 0.5  # Programming
      2.C.3.a: 0.4  # Computers and Electronics
      2.B.2.i: 0.2  # Complex Problem Solving
  - code: CSC201
    title: "Databases and Data Analysis"
    description: "Design a database, query it and present what the data shows."
    subject: Computing
    level: 2
    credits: 20
    prerequisites: [[CSC101]]
    skills:
      2.C.3.a: 0.4  # Computers and Electronics
      2.B.3.e: 0.3  # Programming
      2.B.4.g: 0.3  # Systems Analysis
      2.A.1.e: 0.2  # Mathematics
  - code: CSC202
    title: "Software Engineering"
    description: "Build and ship an application as a team, from requirements to tests."
    subject: Computing
    level: 2
    credits: 20
    prerequisites: [[CSC101]]
    terms: [spring]
    skills:
      2.B.3.e: 0.5  # Programming
      2.B.3.b: 0.4  # Technology Design
      2.B.3.a: 0.3  # Operations Analysis
      2.B.3.m: 0.3  # Quality Control Analysis
      2.B.3.k: 0.3  # Troubleshooting
      2.B.1.b: 0.2  # Coordination
  - code: CSC301
    title: "Machine Learning"
    description: "Fit predictive models and judge them on data that they have not seen."
    subject: Computing
    level: 3
    credits: 20
    prerequisites: [[CSC101], [MAT201]]
    terms: [spring]
    skills:
      2.B.3.e: 0.4  # Programming
      2.C.4.a: 0.4  # Mathematics
      2.B.2.i: 0.4  # Complex Problem Solving
      2.C.3.a: 0.3  # Computers and Electronics
      2.A.1.f: 0.3  # Science
      2.A.2.b: 0.3  # Active Learning
  - code: CSC302
    title: "Networks and Security"
    description: "How networks work, how they fail, and how to defend them."
    subject: Computing
    level: 3
    credits: 20
    prerequisites: [[CSC201, CSC202]]
    terms: [autumn]
    skills:
      2.C.9.a: 0.6  # Telecommunications
      2.C.3.a: 0.4  # Computers and Electronics
      2.B.3.k: 0.4  # Troubleshooting
      2.C.8.a: 0.3  # Public Safety and Security
      2.B.4.g: 0.2  # Systems Analysis
  - code: ENG101
    title: "Engineering Mechanics"
    description: "Forces, materials and machines, with laboratory work."
    subject: Engineering
    level: 1
    credits: 20
    skills:
      2.C.4.b: 0.5  # Physics
      2.C.3.b: 0.4  # Engineering and Technology
      2.C.3.e: 0.4  # Mechanical
  - code: ENG201
    title: "Circuits and Energy Systems"
    description: "Analyse and build circuits, from sensors to solar power."
    subject: Engineering
    level: 2
    credits: 20
    prerequisites: [[ENG101], [MAT101, MAT102]]
    terms: [spring]
    skills:
      2.C.3.b: 0.5  # Engineering and Technology
      2.C.4.b: 0.4  # Physics
      2.B.3.k: 0.3  # Troubleshooting
      2.C.3.a: 0.2  # Computers and Electronics
      2.B.3.c: 0.3  # Equipment Selection
  - code: ENG301
    title: "Design and Manufacture"
    description: "Take a product from drawing to a tested prototype."
    subject: Engineering
    level: 3
    credits: 20
    prerequisites: [[ENG101]]
    skills:
      2.C.3.b: 0.4  # Engineering and Technology
      2.C.2.a: 0.4  # Production and Processing
      2.C.3.c: 0.4  # Design
      2.B.3.b: 0.4  # Technology Design
      2.C.3.e: 0.4  # Mechanical
      2.B.3.m: 0.3  # Quality Control Analysis
      2.C.3.d: 0.1  # Building and Construction
  - code: SCI101
    title: "Biology and Chemistry of Life"
    description: "Molecules, cells and inheritance, with laboratory work."
    subject: Science
    level: 1
    credits: 20
    terms: [autumn]
    skills:
      2.C.4.d: 0.5  # Biology
      2.C.4.c: 0.4  # Chemistry
      2.A.1.f: 0.4  # Science
  - code: SCI201
    title: "Food, Farming and the Environment"
    description: "How food is grown and processed, and what that costs the land."
    subject: Science
    level: 2
    credits: 20
    prerequisites: [[SCI101]]
    terms: [spring]
    skills:
      2.C.2.b: 0.6  # Food Production
      2.C.4.d: 0.4  # Biology
      2.C.4.g: 0.3  # Geography
      2.A.1.f: 0.3  # Science
      2.C.4.c: 0.2  # Chemistry
  - code: DES101
    title: "Visual Design"
    description: "Type, colour and layout, learnt through studio briefs."
    subject: Design and media
    level: 1
    credits: 20
    skills:
      2.C.3.c: 0.5  # Design
      2.C.7.c: 0.5  # Fine Arts
      2.C.9.b: 0.2  # Communications and Media
  - code: DES201
    title: "User Experience Design"
    description: "Study users, prototype a service and test it with them."
    subject: Design and media
    level: 2
    credits: 20
    prerequisites: [[DES101, CSC101, MKT101]]
    terms: [spring]
    skills:
      2.B.3.a: 0.5  # Operations Analysis
      2.C.3.c: 0.4  # Design
      2.C.4.e: 0.2  # Psychology
      2.B.3.b: 0.2  # Technology Design
      2.A.1.b: 0.2  # Active Listening
  - code: DES202
    title: "Writing and Video for the Media"
    description: "Report, script and produce stories for a real audience."
    subject: Design and media
    level: 2
    credits: 20
    prerequisites: [[GEN101]]
    terms: [autumn]
    skills:
      2.C.9.b: 0.6  # Communications and Media
      2.A.1.c: 0.4  # Writing
      2.C.7.a: 0.3  # English Language
      2.C.7.c: 0.2  # Fine Arts
  - code: SOC101
    title: "Introduction to Psychology"
    description: "How people think, feel and behave, alone and in groups."
    subject: Society
    level: 1
    credits: 20
    skills:
      2.C.4.e: 0.5  # Psychology
      2.B.1.a: 0.3  # Social Perceptiveness
      2.C.4.f: 0.2  # Sociology and Anthropology
  - code: SOC201
    title: "Teaching and Mentoring"
    description: "Plan lessons and mentor first-year students under supervision."
    subject: Society
    level: 2
    credits: 20
    prerequisites: [[SOC101, GEN102]]
    terms: [spring]
    skills:
      2.B.1.e: 0.6  # Instructing
      2.C.6: 0.5  # Education and Training
      2.A.2.c: 0.5  # Learning Strategies
      2.B.1.f: 0.3  # Service Orientation
      2.C.5.b: 0.2  # Therapy and Counseling
  - code: SOC202
    title: "Law, Policy and Ethics"
    description: "Contracts, regulation and the ethics of business and government."
    subject: Society
    level: 2
    credits: 20
    prerequisites: [[GEN101]]
    skills:
      2.C.8.b: 0.6  # Law and Government
      2.A.1.a: 0.3  # Reading Comprehension
      2.A.2.a: 0.3  # Critical Thinking
      2.C.7.e: 0.3  # Philosophy and Theology
      2.A.1.c: 0.2  # Writing
  - code: SOC301
    title: "Community Project"
    description: "Design and run a small programme with a local charity."
    subject: Society
    level: 3
    credits: 20
    prerequisites: [[GEN102]]
    skills:
      2.B.1.f: 0.6  # Service Orientation
      2.C.4.f: 0.4  # Sociology and Anthropology
      2.B.1.a: 0.4  # Social Perceptiveness
      2.B.1.b: 0.3  # Coordination
