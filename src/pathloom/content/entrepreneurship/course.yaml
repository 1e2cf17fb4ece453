format: 1
title: {en: Innovation and Entrepreneurship, zh-hans: 创新创业}
subject: Entrepreneurship
language: en
description:
  en: One semester, from spotting an opportunity to growing a company. Every task is a decision in a concrete situation.
  zh-hans: 一个学期，从发现机会到壮大公司。每道题目都是具体情境中的一次决策。
credit:
  en: >-
    Model-written for Pathloom (MIT licence); the companies and people in it are fictional. The links to competences are
    model-labelled, and use the names of the European Commission's EntreComp framework (2016). The
    disciplines, relations and alignments are model-labelled too, and the outcomes are the course's own.
    The Chinese is model-translated.
  zh-hans: 本课程由模型为 Pathloom 撰写（MIT 许可证），中文由模型翻译；其中的公司和人物均为虚构。与各项能力的关联由模型标注，名称取自欧盟委员会的 EntreComp 框架（2016）。学科、知识点关系及与课程标准的对应也由模型标注，学习成果为本课程自定。
skills:
  - {key: spotting-opportunities, title: {en: Spotting opportunities, zh-hans: 发现机会}, group: EntreComp}
  - {key: creativity, title: {en: Creativity, zh-hans: 创造力}, group: EntreComp}
  - {key: vision, title: {en: Vision, zh-hans: 愿景}, group: EntreComp}
  - {key: valuing-ideas, title: {en: Valuing ideas, zh-hans: 评估创意的价值}, group: EntreComp}
  - {key: ethical-thinking, title: {en: Ethical and sustainable thinking, zh-hans: 伦理与可持续思维}, group: EntreComp}
  - {key: self-awareness, title: {en: Self-awareness and self-efficacy, zh-hans: 自我认知与自我效能}, group: EntreComp}
  - {key: perseverance, title: {en: Motivation and perseverance, zh-hans: 动力与毅力}, group: EntreComp}
  - {key: mobilising-resources, title: {en: Mobilising resources, zh-hans: 调动资源}, group: EntreComp}
  - {key: financial-literacy, title: {en: Financial and economic literacy, zh-hans: 财经素养}, group: EntreComp}
  - {key: mobilising-others, title: {en: Mobilising others, zh-hans: 动员他人}, group: EntreComp}
  - {key: initiative, title: {en: Taking the initiative, zh-hans: 主动行动}, group: EntreComp}
  - {key: planning, title: {en: Planning and management, zh-hans: 规划与管理}, group: EntreComp}
  - {key: coping-with-uncertainty, title: {en: "Coping with uncertainty, ambiguity and risk", zh-hans: 应对不确定性、模糊性与风险}, group: EntreComp}
  - {key: working-with-others, title: {en: Working with others, zh-hans: 与人合作}, group: EntreComp}
  - {key: learning-through-experience, title: {en: Learning through experience, zh-hans: 从经验中学习}, group: EntreComp}
  - {key: integrating-resources, title: {en: Integrating resources, zh-hans: 整合资源}, group: {en: Ability, zh-hans: 能力}}
  - {key: building-a-team, title: {en: Building a team, zh-hans: 组建团队}, group: {en: Ability, zh-hans: 能力}}
  - {key: preparing-capital, title: {en: Preparing capital, zh-hans: 筹备资金}, group: {en: Ability, zh-hans: 能力}}
  - {key: identifying-opportunities, title: {en: Identifying opportunities, zh-hans: 识别机会}, group: {en: Behaviour, zh-hans: 行为}}
  - {key: building-relationships, title: {en: Building relationships, zh-hans: 建立关系}, group: {en: Behaviour, zh-hans: 行为}}
  - {key: investing-effort, title: {en: Investing effort, zh-hans: 投入精力}, group: {en: Behaviour, zh-hans: 行为}}
units:
  - key: opportunities
    title: {en: Finding opportunities, zh-hans: 寻找机会}
    concepts:
      - key: entrepreneurial-mindset
        title: {en: Acting under uncertainty, zh-hans: 在不确定中行动}
        subject: Management
        definition: Starting from what you have, and risking only what you can afford to lose, when the outcome cannot be known.
        standards: [outcome-1]
        aliases: [创业思维, 创业精神, 效果推理]
        skills: [self-awareness, coping-with-uncertainty, initiative, investing-effort]
      - key: spotting-problems
        title: {en: Spotting problems worth solving, zh-hans: 发现值得解决的问题}
        subject: Design
        definition: Noticing needs that are frequent and painful enough for people to spend time or money on them.
        standards: [outcome-1]
        aliases: [发现问题, 机会识别, 痛点]
        importance: 2
        skills: [spotting-opportunities, identifying-opportunities]
      - key: idea-generation
        title: {en: Generating ideas, zh-hans: 产生创意}
        subject: Design
        definition: Producing many possible solutions before judging any of them.
        standards: [outcome-2]
        aliases: [创意生成, 头脑风暴]
        prerequisites: [spotting-problems]
        skills: [creativity, identifying-opportunities]
      - key: innovation-types
        title: {en: Kinds of innovation, zh-hans: 创新的类型}
        subject: Economics
        definition: The ways in which something new can change a product, a process or a market.
        standards: [outcome-2]
        aliases: [创新类型, 颠覆式创新]
        prerequisites: [idea-generation]
        skills: [creativity, vision, identifying-opportunities]
      - key: opportunity-screening
        title: {en: Screening opportunities, zh-hans: 筛选机会}
        subject: Management
        definition: Comparing ideas on demand, feasibility and fit before committing to one.
        standards: [outcome-1]
        aliases: [机会评估, 机会筛选, 可行性分析]
        prerequisites: [spotting-problems, entrepreneurial-mindset]
        importance: 2
        skills: [valuing-ideas, spotting-opportunities, identifying-opportunities]
  - key: customers
    title: {en: Customer discovery, zh-hans: 客户探索}
    concepts:
      - key: customer-segments
        title: {en: Customer segments, zh-hans: 客户细分}
        subject: Marketing
        definition: Groups of buyers who share a need and can be reached in the same way.
        standards: [outcome-3]
        aliases: [客户细分, 市场细分, 目标客户]
        prerequisites: [spotting-problems]
        importance: 2
        skills: [spotting-opportunities, identifying-opportunities]
      - key: customer-interviews
        title: {en: Customer interviews, zh-hans: 客户访谈}
        subject: Design
        definition: Conversations that find out what people have really done about a problem, without leading them.
        standards: [outcome-3]
        aliases: [客户访谈, 用户访谈]
        prerequisites: [customer-segments]
        importance: 2
        skills: [learning-through-experience, working-with-others, building-relationships]
      - key: market-sizing
        title: {en: Market size, zh-hans: 市场规模}
        subject: Marketing
        definition: An estimate of how many buyers there are, and how much they could spend in a year.
        standards: [outcome-4]
        aliases: [市场规模, 市场容量]
        prerequisites: [customer-segments, opportunity-screening]
        skills: [valuing-ideas, identifying-opportunities]
      - key: competition
        title: {en: Competitors and substitutes, zh-hans: 竞争者与替代品}
        subject: Economics
        definition: The other ways in which a buyer could meet the same need, including doing nothing.
        standards: [outcome-4]
        aliases: [竞争对手, 竞争分析, 替代品]
        prerequisites: [customer-segments]
        skills: [spotting-opportunities, valuing-ideas, identifying-opportunities]
      - key: value-proposition
        title: {en: Value proposition, zh-hans: 价值主张}
        subject: Marketing
        definition: A statement of whom an offer helps, with what, and why it beats their alternative.
        standards: [outcome-3]
        aliases: [价值主张]
        prerequisites: [customer-interviews, competition]
        importance: 2
        skills: [valuing-ideas, vision, identifying-opportunities]
  - key: experiments
    title: {en: Testing ideas, zh-hans: 检验创意}
    concepts:
      - key: riskiest-assumption
        title: {en: The riskiest assumption, zh-hans: 风险最大的假设}
        subject: Management
        definition: The belief that has the least evidence and would do the most harm if it were wrong.
        standards: [outcome-5]
        aliases: [关键假设, 最大风险假设]
        prerequisites: [opportunity-screening]
        importance: 2
        skills: [coping-with-uncertainty, planning, investing-effort]
      - key: minimum-viable-product
        title: {en: Minimum viable product, zh-hans: 最小可行产品}
        subject: Design
        definition: The smallest offer that tests an important belief with real customers.
        standards: [outcome-5]
        aliases: [最小可行产品, 最简可行产品]
        prerequisites: [riskiest-assumption, value-proposition]
        importance: 2
        skills: [initiative, creativity, investing-effort]
      - key: experiment-design
        title: {en: Designing experiments, zh-hans: 设计实验}
        subject: Statistics
        definition: Fixing a prediction, a measure and a pass mark in advance, so that a test can prove you wrong.
        standards: [outcome-6]
        aliases: [实验设计, 假设验证]
        prerequisites: [riskiest-assumption]
        skills: [learning-through-experience, planning, investing-effort]
      - key: conversion-funnels
        title: {en: Conversion funnels, zh-hans: 转化漏斗}
        subject: Marketing
        definition: The steps from first contact to purchase, with the share of people who pass each one.
        standards: [outcome-6]
        aliases: [转化漏斗, 销售漏斗, 转化率]
        prerequisites: [experiment-design]
        skills: [learning-through-experience, investing-effort]
      - key: pivoting
        title: {en: Pivot or persevere, zh-hans: 转型还是坚持}
        subject: Management
        definition: Deciding from evidence whether to change one part of a plan or to carry on.
        standards: [outcome-5]
        aliases: [转型, 战略转向]
        prerequisites: [minimum-viable-product, experiment-design]
        skills: [perseverance, learning-through-experience, investing-effort]
  - key: business-models
    title: {en: Business models and pricing, zh-hans: 商业模式与定价}
    concepts:
      - key: business-model
        title: {en: The business model, zh-hans: 商业模式}
        subject: Management
        definition: How a venture creates value, delivers it and is paid for it.
        standards: [outcome-7]
        aliases: [商业模式, 商业模式画布]
        prerequisites: [value-proposition]
        importance: 2
        skills: [vision, planning, integrating-resources]
      - key: revenue-models
        title: {en: Revenue models, zh-hans: 收入模式}
        subject: Finance
        definition: 'The ways of charging: who pays, for what, and how often.'
        standards: [outcome-7]
        aliases: [收入模式, 盈利模式, 收入来源]
        prerequisites: [business-model]
        skills: [financial-literacy, valuing-ideas, preparing-capital]
      - key: channels
        title: {en: Sales channels, zh-hans: 销售渠道}
        subject: Marketing
        definition: The routes by which an offer reaches its buyers, each with its own cost.
        standards: [outcome-7]
        aliases: [销售渠道, 分销渠道, 渠道]
        prerequisites: [business-model]
        skills: [mobilising-resources, building-relationships]
      - key: partnerships
        title: {en: Partnerships, zh-hans: 合作伙伴关系}
        subject: Management
        definition: Agreements in which two organisations each supply something that the other lacks.
        standards: [outcome-14]
        aliases: [合作伙伴, 战略联盟]
        prerequisites: [business-model]
        skills: [mobilising-resources, working-with-others, integrating-resources, building-relationships]
      - key: cost-structure
        title: {en: Fixed and variable costs, zh-hans: 固定成本与变动成本}
        subject: Economics
        definition: Spending that stays the same whatever is sold, and spending that rises with each sale.
        standards: [outcome-8]
        aliases: [成本结构, 成本, 固定成本, 变动成本]
        importance: 2
        skills: [financial-literacy, integrating-resources]
      - key: pricing
        title: {en: Pricing, zh-hans: 定价}
        subject: Economics
        definition: Choosing what to charge, between what a sale costs and what it is worth to the buyer.
        standards: [outcome-8]
        aliases: [定价, 定价策略]
        prerequisites: [value-proposition, cost-structure]
        importance: 2
        skills: [financial-literacy, valuing-ideas, identifying-opportunities]
  - key: unit-economics
    title: {en: Unit economics, zh-hans: 单位经济效益}
    concepts:
      - key: contribution-margin
        title: {en: Contribution margin, zh-hans: 边际贡献}
        subject: Finance
        definition: What one sale leaves after its variable costs, to pay for fixed costs and profit.
        standards: [outcome-8]
        aliases: [边际贡献, 贡献毛益]
        prerequisites: [cost-structure]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: break-even
        title: {en: Break-even, zh-hans: 盈亏平衡}
        subject: Finance
        definition: The level of sales at which revenue just covers all costs.
        standards: [outcome-8]
        aliases: [盈亏平衡, 盈亏平衡点, 保本点]
        prerequisites: [contribution-margin]
        importance: 2
        skills: [financial-literacy, planning, preparing-capital]
      - key: acquisition-cost
        title: {en: Customer acquisition cost, zh-hans: 获客成本}
        subject: Marketing
        definition: The spending on sales and marketing for each new customer won.
        standards: [outcome-9]
        aliases: [获客成本, 客户获取成本]
        prerequisites: [conversion-funnels, channels]
        importance: 2
        skills: [financial-literacy, integrating-resources]
      - key: churn
        title: {en: Churn and retention, zh-hans: 流失与留存}
        subject: Marketing
        definition: The shares of customers who leave and who stay in a period.
        standards: [outcome-9]
        aliases: [流失率, 客户流失, 留存率]
        prerequisites: [revenue-models]
        importance: 2
        skills: [financial-literacy, building-relationships]
      - key: lifetime-value
        title: {en: Lifetime value and payback, zh-hans: 客户终身价值与回收期}
        subject: Marketing
        definition: The contribution that a customer brings before leaving, and the time taken to earn back the cost of winning them.
        standards: [outcome-9]
        aliases: [客户终身价值, 客户生命周期价值, 回本周期]
        prerequisites: [contribution-margin, churn, acquisition-cost]
        importance: 2
        skills: [financial-literacy, valuing-ideas, preparing-capital]
  - key: cash
    title: {en: Managing cash, zh-hans: 现金管理}
    concepts:
      - key: profit-and-cash
        title: {en: Profit is not cash, zh-hans: 利润不等于现金}
        subject: Finance
        definition: The difference between what a business has earned and the money that has actually come in and gone out.
        standards: [outcome-10]
        aliases: [现金流, 利润与现金]
        prerequisites: [contribution-margin]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: runway
        title: {en: Burn rate and runway, zh-hans: 现金消耗率与现金跑道}
        subject: Finance
        definition: How fast a venture is using up its cash, and how many months that leaves.
        standards: [outcome-10]
        aliases: [烧钱率, 现金跑道, 资金消耗率]
        prerequisites: [profit-and-cash]
        importance: 2
        skills: [financial-literacy, planning, preparing-capital]
      - key: working-capital
        title: {en: Working capital, zh-hans: 营运资金}
        subject: Finance
        definition: The money tied up in stock and unpaid invoices, less what is owed to suppliers.
        standards: [outcome-10]
        aliases: [营运资金, 营运资本, 流动资金]
        prerequisites: [profit-and-cash]
        skills: [financial-literacy, mobilising-resources, integrating-resources]
      - key: forecasting
        title: {en: Forecasts and scenarios, zh-hans: 预测与情景分析}
        subject: Statistics
        definition: Estimates of future sales and cash from stated assumptions, in good and bad cases.
        standards: [outcome-10]
        aliases: [财务预测, 情景分析]
        prerequisites: [runway, break-even]
        skills: [planning, coping-with-uncertainty, preparing-capital]
      - key: bootstrapping
        title: {en: Bootstrapping, zh-hans: 自筹资金}
        subject: Finance
        definition: Building a venture on savings and customers' payments, without outside investors.
        standards: [outcome-11]
        aliases: [自力更生创业, 自筹资金]
        prerequisites: [runway, entrepreneurial-mindset]
        skills: [mobilising-resources, perseverance, integrating-resources]
  - key: funding
    title: {en: Funding, zh-hans: 融资}
    concepts:
      - key: funding-sources
        title: {en: Sources of funding, zh-hans: 资金来源}
        subject: Finance
        definition: The places that a venture's money can come from, and what each asks in return.
        standards: [outcome-11]
        aliases: [融资渠道, 资金来源, 融资方式]
        prerequisites: [runway]
        importance: 2
        skills: [mobilising-resources, preparing-capital]
      - key: debt
        title: {en: Borrowing, zh-hans: 借款}
        subject: Finance
        definition: Taking money that must be repaid with interest, however the business does.
        standards: [outcome-11]
        aliases: [债务融资, 借款, 贷款]
        prerequisites: [funding-sources]
        skills: [financial-literacy, coping-with-uncertainty, preparing-capital]
      - key: valuation
        title: {en: Valuation, zh-hans: 估值}
        subject: Finance
        definition: The worth put on a company, which sets the share that an investment buys.
        standards: [outcome-12]
        aliases: [估值, 企业估值]
        prerequisites: [funding-sources]
        skills: [valuing-ideas, financial-literacy, preparing-capital]
      - key: dilution
        title: {en: Dilution and the cap table, zh-hans: 股权稀释与股权结构表}
        subject: Finance
        definition: The fall in each owner's percentage when new shares are issued, and the record of who owns what.
        standards: [outcome-12]
        aliases: [股权稀释, 股权结构表]
        prerequisites: [valuation]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: term-sheets
        title: {en: Term sheets, zh-hans: 投资条款清单}
        subject: Law
        definition: Summaries of an investment's conditions, including who is paid first and who decides.
        standards: [outcome-12]
        aliases: [投资条款清单, 条款清单, 投资意向书]
        prerequisites: [dilution]
        skills: [financial-literacy, mobilising-others, preparing-capital]
      - key: pitching
        title: {en: Pitching, zh-hans: 路演}
        subject: Management
        definition: Making a short case, backed by evidence, for someone to support a venture.
        standards: [outcome-14]
        aliases: [路演, 融资演讲]
        prerequisites: [funding-sources, market-sizing]
        skills: [mobilising-others, vision, building-relationships]
  - key: team-and-law
    title: {en: Teams and law, zh-hans: 团队与法律}
    concepts:
      - key: founding-team
        title: {en: The founding team, zh-hans: 创始团队}
        subject: Management
        definition: The people who start a venture, and how they share its work and decisions.
        standards: [outcome-13]
        aliases: [创始团队, 创业团队]
        prerequisites: [entrepreneurial-mindset]
        importance: 2
        skills: [working-with-others, self-awareness, building-a-team]
      - key: founder-equity
        title: {en: Founder equity and vesting, zh-hans: 创始人股权与分期兑现}
        subject: Law
        definition: How those who start a company divide its shares, and earn them over time.
        standards: [outcome-12, outcome-13]
        aliases: [创始人股权, 股权分配, 股权兑现]
        prerequisites: [founding-team, dilution]
        skills: [working-with-others, financial-literacy, building-a-team]
      - key: hiring
        title: {en: Hiring and leading, zh-hans: 招聘与领导}
        subject: Management
        definition: Choosing people by evidence of their work, and giving them clear goals and feedback.
        standards: [outcome-13]
        aliases: [招聘, 团队管理]
        prerequisites: [founding-team, runway]
        skills: [mobilising-others, working-with-others, building-a-team]
      - key: legal-form
        title: {en: Legal form and contracts, zh-hans: 法律形式与合同}
        subject: Law
        definition: The structure that decides who owns a business and answers for its debts, and the agreements that bind it.
        standards: [outcome-15]
        aliases: [企业法律形式, 企业组织形式, 合同]
        prerequisites: [founding-team]
        skills: [planning, mobilising-resources, integrating-resources]
      - key: intellectual-property
        title: {en: Intellectual property, zh-hans: 知识产权}
        subject: Law
        definition: Legal rights over inventions, brands, creative work and trade secrets.
        standards: [outcome-15]
        aliases: [知识产权, 专利, 商标]
        prerequisites: [legal-form, innovation-types]
        skills: [valuing-ideas, integrating-resources]
      - key: ethics
        title: {en: Ethics and responsibility, zh-hans: 伦理与责任}
        subject: Management
        definition: Weighing a decision's effects on everyone that it touches, beyond what the law demands.
        standards: [outcome-16]
        aliases: [商业伦理, 企业社会责任]
        prerequisites: [business-model]
        skills: [ethical-thinking, building-relationships]
  - key: growth
    title: {en: Growth, zh-hans: 增长}
    concepts:
      - key: product-market-fit
        title: {en: Product-market fit, zh-hans: 产品与市场契合}
        subject: Marketing
        definition: The state in which a group of customers keeps using an offer, and would miss it.
        standards: [outcome-9]
        aliases: [产品市场匹配, 产品市场契合]
        prerequisites: [churn, pivoting]
        importance: 2
        skills: [learning-through-experience, spotting-opportunities, identifying-opportunities]
      - key: growth-engines
        title: {en: Engines of growth, zh-hans: 增长引擎}
        subject: Marketing
        definition: The repeatable loops by which existing customers bring in, or pay for, new ones.
        standards: [outcome-9]
        aliases: [增长引擎, 增长模式]
        prerequisites: [product-market-fit, lifetime-value]
        skills: [vision, initiative, investing-effort]
      - key: scaling
        title: {en: Scaling operations, zh-hans: 扩大运营规模}
        subject: Management
        definition: Serving many more customers without losing quality or running out of capacity.
        standards: [outcome-13]
        aliases: [规模化, 规模扩张]
        prerequisites: [growth-engines, hiring]
        skills: [planning, mobilising-others, building-a-team, integrating-resources]
      - key: social-impact
        title: {en: Measuring social impact, zh-hans: 衡量社会影响}
        subject: Management
        definition: Estimating the change in people's lives that would not have happened without a venture.
        standards: [outcome-16]
        aliases: [社会影响力, 社会影响评估]
        prerequisites: [ethics, experiment-design]
        skills: [ethical-thinking, valuing-ideas, investing-effort]
      - key: negotiation
        title: {en: Negotiating deals, zh-hans: 商务谈判}
        subject: Management
        definition: Reaching an agreement that both sides prefer to their best alternative.
        standards: [outcome-14]
        aliases: [谈判, 商务谈判]
        prerequisites: [partnerships, pricing]
        skills: [mobilising-others, working-with-others, building-relationships]
