# The skills that each concept of the built-in courses shows. Model-labelled, and not checked against students' work.
# By course folder, concept and O*NET element id: how much of the skill the concept covers, from 0 to 1.
entrepreneurship:
  entrepreneurial-mindset: {2.B.4.e: 0.2, 2.A.2.b: 0.2}  # Judgment and Decision Making; Active Learning
  spotting-problems: {2.B.3.a: 0.35, 2.C.1.e: 0.2, 2.B.1.a: 0.1}  # Operations Analysis; Customer and Personal Service; Social Perceptiveness
  idea-generation: {2.B.2.i: 0.2, 2.C.3.c: 0.1}  # Complex Problem Solving; Design
  innovation-types: {2.C.1.a: 0.1, 2.C.1.c: 0.1}  # Administration and Management; Economics and Accounting
  opportunity-screening: {2.B.4.e: 0.2, 2.A.2.a: 0.2}  # Judgment and Decision Making; Critical Thinking
  customer-segments: {2.C.1.d: 0.2, 2.C.1.e: 0.2}  # Sales and Marketing; Customer and Personal Service
  customer-interviews: {2.A.1.b: 0.35, 2.B.3.a: 0.2, 2.B.1.a: 0.2}  # Active Listening; Operations Analysis; Social Perceptiveness
  market-sizing: {2.C.1.d: 0.1, 2.A.1.e: 0.2, 2.C.1.c: 0.1}  # Sales and Marketing; Mathematics; Economics and Accounting
  competition: {2.C.1.d: 0.1, 2.C.1.c: 0.1, 2.A.2.a: 0.1}  # Sales and Marketing; Economics and Accounting; Critical Thinking
  value-proposition: {2.C.1.d: 0.2, 2.C.1.e: 0.2, 2.B.1.c: 0.1}  # Sales and Marketing; Customer and Personal Service; Persuasion
  riskiest-assumption: {2.A.2.a: 0.2, 2.B.4.e: 0.1}  # Critical Thinking; Judgment and Decision Making
  minimum-viable-product: {2.B.3.a: 0.2, 2.C.3.c: 0.1, 2.B.3.b: 0.1}  # Operations Analysis; Design; Technology Design
  experiment-design: {2.A.1.f: 0.2, 2.A.2.a: 0.2, 2.C.4.a: 0.1}  # Science; Critical Thinking; Mathematics
  conversion-funnels: {2.C.1.d: 0.1, 2.A.1.e: 0.1, 2.A.2.d: 0.2}  # Sales and Marketing; Mathematics; Monitoring
  pivoting: {2.B.4.e: 0.2, 2.A.2.b: 0.2, 2.B.4.h: 0.1}  # Judgment and Decision Making; Active Learning; Systems Evaluation
  business-model: {2.C.1.a: 0.2, 2.B.4.g: 0.2}  # Administration and Management; Systems Analysis
  revenue-models: {2.C.1.c: 0.1, 2.C.1.d: 0.1}  # Economics and Accounting; Sales and Marketing
  channels: {2.C.1.d: 0.2}  # Sales and Marketing
  partnerships: {2.B.1.b: 0.2, 2.B.1.d: 0.1, 2.C.1.a: 0.1}  # Coordination; Negotiation; Administration and Management
  cost-structure: {2.C.1.c: 0.2, 2.B.5.b: 0.1}  # Economics and Accounting; Management of Financial Resources
  pricing: {2.C.1.d: 0.2, 2.C.1.c: 0.1}  # Sales and Marketing; Economics and Accounting
  contribution-margin: {2.C.1.c: 0.2, 2.A.1.e: 0.1}  # Economics and Accounting; Mathematics
  break-even: {2.C.1.c: 0.1, 2.A.1.e: 0.2, 2.B.5.b: 0.1}  # Economics and Accounting; Mathematics; Management of Financial Resources
  acquisition-cost: {2.C.1.d: 0.1, 2.B.5.b: 0.1}  # Sales and Marketing; Management of Financial Resources
  churn: {2.C.1.e: 0.2, 2.A.1.e: 0.1}  # Customer and Personal Service; Mathematics
  lifetime-value: {2.C.1.c: 0.1, 2.A.1.e: 0.1, 2.C.1.d: 0.1}  # Economics and Accounting; Mathematics; Sales and Marketing
  profit-and-cash: {2.C.1.c: 0.2, 2.B.5.b: 0.2}  # Economics and Accounting; Management of Financial Resources
  runway: {2.B.5.b: 0.35}  # Management of Financial Resources
  working-capital: {2.B.5.b: 0.2, 2.B.5.c: 0.2, 2.C.1.c: 0.1}  # Management of Financial Resources; Management of Material Resources; Economics and Accounting
  forecasting: {2.B.5.b: 0.2, 2.C.4.a: 0.1, 2.B.4.g: 0.1}  # Management of Financial Resources; Mathematics; Systems Analysis
  bootstrapping: {2.B.5.b: 0.2, 2.B.5.c: 0.1}  # Management of Financial Resources; Management of Material Resources
  funding-sources: {2.B.5.b: 0.1, 2.C.1.c: 0.1}  # Management of Financial Resources; Economics and Accounting
  debt: {2.C.1.c: 0.1, 2.B.5.b: 0.1}  # Economics and Accounting; Management of Financial Resources
  valuation: {2.C.1.c: 0.2, 2.B.4.e: 0.1}  # Economics and Accounting; Judgment and Decision Making
  dilution: {2.C.1.c: 0.1, 2.A.1.e: 0.1}  # Economics and Accounting; Mathematics
  term-sheets: {2.C.8.b: 0.2, 2.B.1.d: 0.2, 2.A.1.a: 0.1}  # Law and Government; Negotiation; Reading Comprehension
  pitching: {2.B.1.c: 0.35, 2.A.1.d: 0.2}  # Persuasion; Speaking
  founding-team: {2.B.5.d: 0.2, 2.B.1.b: 0.2}  # Management of Personnel Resources; Coordination
  founder-equity: {2.C.8.b: 0.1, 2.C.1.f: 0.1, 2.B.1.d: 0.1}  # Law and Government; Personnel and Human Resources; Negotiation
  hiring: {2.C.1.f: 0.35, 2.B.5.d: 0.35}  # Personnel and Human Resources; Management of Personnel Resources
  legal-form: {2.C.8.b: 0.2, 2.C.1.a: 0.1}  # Law and Government; Administration and Management
  intellectual-property: {2.C.8.b: 0.2}  # Law and Government
  ethics: {2.C.7.e: 0.1, 2.B.4.e: 0.1}  # Philosophy and Theology; Judgment and Decision Making
  product-market-fit: {2.C.1.e: 0.1, 2.C.1.d: 0.1, 2.B.4.h: 0.1}  # Customer and Personal Service; Sales and Marketing; Systems Evaluation
  growth-engines: {2.C.1.d: 0.2, 2.B.4.g: 0.1}  # Sales and Marketing; Systems Analysis
  scaling: {2.C.1.a: 0.2, 2.C.2.a: 0.2, 2.B.5.d: 0.1}  # Administration and Management; Production and Processing; Management of Personnel Resources
  social-impact: {2.B.4.h: 0.2, 2.C.4.f: 0.1}  # Systems Evaluation; Sociology and Anthropology
  negotiation: {2.B.1.d: 0.5, 2.B.1.c: 0.2}  # Negotiation; Persuasion
peas:
  ratios: {2.A.1.e: 0.1, 2.C.4.a: 0.1}  # Mathematics; Mathematics
  probability: {2.A.1.e: 0.1, 2.C.4.a: 0.1}  # Mathematics; Mathematics
  independent-events: {2.A.1.e: 0.1, 2.C.4.a: 0.1}  # Mathematics; Mathematics
  sampling: {2.C.4.a: 0.1, 2.A.1.f: 0.1}  # Mathematics; Science
  chi-square: {2.C.4.a: 0.1, 2.A.1.f: 0.1}  # Mathematics; Science
  linear-models: {2.A.1.e: 0.1, 2.C.4.a: 0.1}  # Mathematics; Mathematics
  logarithms: {2.A.1.e: 0.1, 2.C.4.a: 0.1}  # Mathematics; Mathematics
  pollination: {2.C.4.d: 0.1}  # Biology
  genes: {2.C.4.d: 0.1}  # Biology
  meiosis: {2.C.4.d: 0.1}  # Biology
  mendels-crosses: {2.C.4.d: 0.1, 2.A.1.f: 0.1}  # Biology; Science
  independent-assortment: {2.C.4.d: 0.1}  # Biology
  selective-breeding: {2.C.4.d: 0.1, 2.C.2.b: 0.1}  # Biology; Food Production
  enzymes: {2.C.4.d: 0.1, 2.C.4.c: 0.1}  # Biology; Chemistry
  germination: {2.C.4.d: 0.1, 2.C.2.b: 0.1}  # Biology; Food Production
  photosynthesis: {2.C.4.d: 0.1}  # Biology
  nitrogen-fixation: {2.C.4.d: 0.1}  # Biology
  nutrition: {2.C.4.d: 0.1}  # Biology
  proteins: {2.C.4.c: 0.1}  # Chemistry
  starch: {2.C.4.c: 0.1}  # Chemistry
  food-tests: {2.C.4.c: 0.1, 2.A.1.f: 0.1}  # Chemistry; Science
  chromatography: {2.C.4.c: 0.1, 2.A.1.f: 0.1}  # Chemistry; Science
  ph: {2.C.4.c: 0.1}  # Chemistry
  reaction-rates: {2.C.4.c: 0.1}  # Chemistry
  fertilisers: {2.C.4.c: 0.1, 2.C.2.b: 0.1}  # Chemistry; Food Production
  soil: {2.C.4.g: 0.1, 2.C.2.b: 0.1}  # Geography; Food Production
  nitrogen-cycle: {2.C.4.g: 0.1, 2.C.4.d: 0.1}  # Geography; Biology
  water-pollution: {2.C.4.g: 0.1}  # Geography
  climate: {2.C.4.g: 0.1}  # Geography
  growing-season: {2.C.4.g: 0.1, 2.C.2.b: 0.1}  # Geography; Food Production
  crop-origins: {2.C.4.g: 0.1, 2.C.7.d: 0.1}  # Geography; History and Archeology
  food-security: {2.C.2.b: 0.1, 2.C.4.g: 0.1}  # Food Production; Geography
  sources: {2.C.7.d: 0.1, 2.A.2.a: 0.1}  # History and Archeology; Critical Thinking
  domestication: {2.C.7.d: 0.1}  # History and Archeology
  crop-rotation: {2.C.7.d: 0.1, 2.C.2.b: 0.1}  # History and Archeology; Food Production
  zhou-china: {2.C.7.d: 0.1}  # History and Archeology
  mendels-abbey: {2.C.7.d: 0.1}  # History and Archeology
  rediscovery: {2.C.7.d: 0.1}  # History and Archeology
  imagery: {2.C.7.a: 0.1, 2.A.1.a: 0.1}  # English Language; Reading Comprehension
  fairy-tales: {2.C.7.a: 0.1}  # English Language
  princess-and-pea: {2.C.7.a: 0.1, 2.A.1.a: 0.1}  # English Language; Reading Comprehension
  cai-wei: {2.A.1.a: 0.1, 2.C.7.d: 0.1}  # Reading Comprehension; History and Archeology
  science-writing: {2.A.1.c: 0.1, 2.C.7.a: 0.1}  # Writing; English Language
