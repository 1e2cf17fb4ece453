format: 1
title: Innovation and Entrepreneurship
subject: Entrepreneurship
language: en
description: One semester, from spotting an opportunity to growing a company. Every task is a decision in a concrete situation.
credit: >-
  Model-written for Pathloom (MIT licence); the companies and people in it are fictional. The links to competences are
  model-labelled, and use the names of the European Commission's EntreComp framework (2016). The
  disciplines, relations and alignments are model-labelled too, and the outcomes are the course's own.
skills:
  - {key: spotting-opportunities, title: "Spotting opportunities", group: EntreComp}
  - {key: creativity, title: "Creativity", group: EntreComp}
  - {key: vision, title: "Vision", group: EntreComp}
  - {key: valuing-ideas, title: "Valuing ideas", group: EntreComp}
  - {key: ethical-thinking, title: "Ethical and sustainable thinking", group: EntreComp}
  - {key: self-awareness, title: "Self-awareness and self-efficacy", group: EntreComp}
  - {key: perseverance, title: "Motivation and perseverance", group: EntreComp}
  - {key: mobilising-resources, title: "Mobilising resources", group: EntreComp}
  - {key: financial-literacy, title: "Financial and economic literacy", group: EntreComp}
  - {key: mobilising-others, title: "Mobilising others", group: EntreComp}
  - {key: initiative, title: "Taking the initiative", group: EntreComp}
  - {key: planning, title: "Planning and management", group: EntreComp}
  - {key: coping-with-uncertainty, title: "Coping with uncertainty, ambiguity and risk", group: EntreComp}
  - {key: working-with-others, title: "Working with others", group: EntreComp}
  - {key: learning-through-experience, title: "Learning through experience", group: EntreComp}
  - {key: integrating-resources, title: "Integrating resources", group: Ability}
  - {key: building-a-team, title: "Building a team", group: Ability}
  - {key: preparing-capital, title: "Preparing capital", group: Ability}
  - {key: identifying-opportunities, title: "Identifying opportunities", group: Behaviour}
  - {key: building-relationships, title: "Building relationships", group: Behaviour}
  - {key: investing-effort, title: "Investing effort", group: Behaviour}
units:
  - key: opportunities
    title: Finding opportunities
    concepts:
      - key: entrepreneurial-mindset
        title: Acting under uncertainty
        subject: Management
        definition: Starting from what you have, and risking only what you can afford to lose, when the outcome cannot be known.
        standards: [outcome-1]
        aliases: [创业思维, 创业精神, 效果推理]
        skills: [self-awareness, coping-with-uncertainty, initiative, investing-effort]
      - key: spotting-problems
        title: Spotting problems worth solving
        subject: Design
        definition: Noticing needs that are frequent and painful enough for people to spend time or money on them.
        standards: [outcome-1]
        aliases: [发现问题, 机会识别, 痛点]
        importance: 2
        skills: [spotting-opportunities, identifying-opportunities]
      - key: idea-generation
        title: Generating ideas
        subject: Design
        definition: Producing many possible solutions before judging any of them.
        standards: [outcome-2]
        aliases: [创意生成, 头脑风暴]
        prerequisites: [spotting-problems]
        skills: [creativity, identifying-opportunities]
      - key: innovation-types
        title: Kinds of innovation
        subject: Economics
        definition: The ways in which something new can change a product, a process or a market.
        standards: [outcome-2]
        aliases: [创新类型, 颠覆式创新]
        prerequisites: [idea-generation]
        skills: [creativity, vision, identifying-opportunities]
      - key: opportunity-screening
        title: Screening opportunities
        subject: Management
        definition: Comparing ideas on demand, feasibility and fit before committing to one.
        standards: [outcome-1]
        aliases: [机会评估, 机会筛选, 可行性分析]
        prerequisites: [spotting-problems, entrepreneurial-mindset]
        importance: 2
        skills: [valuing-ideas, spotting-opportunities, identifying-opportunities]
  - key: customers
    title: Customer discovery
    concepts:
      - key: customer-segments
        title: Customer segments
        subject: Marketing
        definition: Groups of buyers who share a need and can be reached in the same way.
        standards: [outcome-3]
        aliases: [客户细分, 市场细分, 目标客户]
        prerequisites: [spotting-problems]
        importance: 2
        skills: [spotting-opportunities, identifying-opportunities]
      - key: customer-interviews
        title: Customer interviews
        subject: Design
        definition: Conversations that find out what people have really done about a problem, without leading them.
        standards: [outcome-3]
        aliases: [客户访谈, 用户访谈]
        prerequisites: [customer-segments]
        importance: 2
        skills: [learning-through-experience, working-with-others, building-relationships]
      - key: market-sizing
        title: Market size
        subject: Marketing
        definition: An estimate of how many buyers there are, and how much they could spend in a year.
        standards: [outcome-4]
        aliases: [市场规模, 市场容量]
        prerequisites: [customer-segments, opportunity-screening]
        skills: [valuing-ideas, identifying-opportunities]
      - key: competition
        title: Competitors and substitutes
        subject: Economics
        definition: The other ways in which a buyer could meet the same need, including doing nothing.
        standards: [outcome-4]
        aliases: [竞争对手, 竞争分析, 替代品]
        prerequisites: [customer-segments]
        skills: [spotting-opportunities, valuing-ideas, identifying-opportunities]
      - key: value-proposition
        title: Value proposition
        subject: Marketing
        definition: A statement of whom an offer helps, with what, and why it beats their alternative.
        standards: [outcome-3]
        aliases: [价值主张]
        prerequisites: [customer-interviews, competition]
        importance: 2
        skills: [valuing-ideas, vision, identifying-opportunities]
  - key: experiments
    title: Testing ideas
    concepts:
      - key: riskiest-assumption
        title: The riskiest assumption
        subject: Management
        definition: The belief that has the least evidence and would do the most harm if it were wrong.
        standards: [outcome-5]
        aliases: [关键假设, 最大风险假设]
        prerequisites: [opportunity-screening]
        importance: 2
        skills: [coping-with-uncertainty, planning, investing-effort]
      - key: minimum-viable-product
        title: Minimum viable product
        subject: Design
        definition: The smallest offer that tests an important belief with real customers.
        standards: [outcome-5]
        aliases: [最小可行产品, 最简可行产品]
        prerequisites: [riskiest-assumption, value-proposition]
        importance: 2
        skills: [initiative, creativity, investing-effort]
      - key: experiment-design
        title: Designing experiments
        subject: Statistics
        definition: Fixing a prediction, a measure and a pass mark in advance, so that a test can prove you wrong.
        standards: [outcome-6]
        aliases: [实验设计, 假设验证]
        prerequisites: [riskiest-assumption]
        skills: [learning-through-experience, planning, investing-effort]
      - key: conversion-funnels
        title: Conversion funnels
        subject: Marketing
        definition: The steps from first contact to purchase, with the share of people who pass each one.
        standards: [outcome-6]
        aliases: [转化漏斗, 销售漏斗, 转化率]
        prerequisites: [experiment-design]
        skills: [learning-through-experience, investing-effort]
      - key: pivoting
        title: Pivot or persevere
        subject: Management
        definition: Deciding from evidence whether to change one part of a plan or to carry on.
        standards: [outcome-5]
        aliases: [转型, 战略转向]
        prerequisites: [minimum-viable-product, experiment-design]
        skills: [perseverance, learning-through-experience, investing-effort]
  - key: business-models
    title: Business models and pricing
    concepts:
      - key: business-model
        title: The business model
        subject: Management
        definition: How a venture creates value, delivers it and is paid for it.
        standards: [outcome-7]
        aliases: [商业模式, 商业模式画布]
        prerequisites: [value-proposition]
        importance: 2
        skills: [vision, planning, integrating-resources]
      - key: revenue-models
        title: Revenue models
        subject: Finance
        definition: 'The ways of charging: who pays, for what, and how often.'
        standards: [outcome-7]
        aliases: [收入模式, 盈利模式, 收入来源]
        prerequisites: [business-model]
        skills: [financial-literacy, valuing-ideas, preparing-capital]
      - key: channels
        title: Sales channels
        subject: Marketing
        definition: The routes by which an offer reaches its buyers, each with its own cost.
        standards: [outcome-7]
        aliases: [销售渠道, 分销渠道, 渠道]
        prerequisites: [business-model]
        skills: [mobilising-resources, building-relationships]
      - key: partnerships
        title: Partnerships
        subject: Management
        definition: Agreements in which two organisations each supply something that the other lacks.
        standards: [outcome-14]
        aliases: [合作伙伴, 战略联盟]
        prerequisites: [business-model]
        skills: [mobilising-resources, working-with-others, integrating-resources, building-relationships]
      - key: cost-structure
        title: Fixed and variable costs
        subject: Economics
        definition: Spending that stays the same whatever is sold, and spending that rises with each sale.
        standards: [outcome-8]
        aliases: [成本结构, 成本, 固定成本, 变动成本]
        importance: 2
        skills: [financial-literacy, integrating-resources]
      - key: pricing
        title: Pricing
        subject: Economics
        definition: Choosing what to charge, between what a sale costs and what it is worth to the buyer.
        standards: [outcome-8]
        aliases: [定价, 定价策略]
        prerequisites: [value-proposition, cost-structure]
        importance: 2
        skills: [financial-literacy, valuing-ideas, identifying-opportunities]
  - key: unit-economics
    title: Unit economics
    concepts:
      - key: contribution-margin
        title: Contribution margin
        subject: Finance
        definition: What one sale leaves after its variable costs, to pay for fixed costs and profit.
        standards: [outcome-8]
        aliases: [边际贡献, 贡献毛益]
        prerequisites: [cost-structure]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: break-even
        title: Break-even
        subject: Finance
        definition: The level of sales at which revenue just covers all costs.
        standards: [outcome-8]
        aliases: [盈亏平衡, 盈亏平衡点, 保本点]
        prerequisites: [contribution-margin]
        importance: 2
        skills: [financial-literacy, planning, preparing-capital]
      - key: acquisition-cost
        title: Customer acquisition cost
        subject: Marketing
        definition: The spending on sales and marketing for each new customer won.
        standards: [outcome-9]
        aliases: [获客成本, 客户获取成本]
        prerequisites: [conversion-funnels, channels]
        importance: 2
        skills: [financial-literacy, integrating-resources]
      - key: churn
        title: Churn and retention
        subject: Marketing
        definition: The shares of customers who leave and who stay in a period.
        standards: [outcome-9]
        aliases: [流失率, 客户流失, 留存率]
        prerequisites: [revenue-models]
        importance: 2
        skills: [financial-literacy, building-relationships]
      - key: lifetime-value
        title: Lifetime value and payback
        subject: Marketing
        definition: The contribution that a customer brings before leaving, and the time taken to earn back the cost of winning them.
        standards: [outcome-9]
        aliases: [客户终身价值, 客户生命周期价值, 回本周期]
        prerequisites: [contribution-margin, churn, acquisition-cost]
        importance: 2
        skills: [financial-literacy, valuing-ideas, preparing-capital]
  - key: cash
    title: Managing cash
    concepts:
      - key: profit-and-cash
        title: Profit is not cash
        subject: Finance
        definition: The difference between what a business has earned and the money that has actually come in and gone out.
        standards: [outcome-10]
        aliases: [现金流, 利润与现金]
        prerequisites: [contribution-margin]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: runway
        title: Burn rate and runway
        subject: Finance
        definition: How fast a venture is using up its cash, and how many months that leaves.
        standards: [outcome-10]
        aliases: [烧钱率, 现金跑道, 资金消耗率]
        prerequisites: [profit-and-cash]
        importance: 2
        skills: [financial-literacy, planning, preparing-capital]
      - key: working-capital
        title: Working capital
        subject: Finance
        definition: The money tied up in stock and unpaid invoices, less what is owed to suppliers.
        standards: [outcome-10]
        aliases: [营运资金, 营运资本, 流动资金]
        prerequisites: [profit-and-cash]
        skills: [financial-literacy, mobilising-resources, integrating-resources]
      - key: forecasting
        title: Forecasts and scenarios
        subject: Statistics
        definition: Estimates of future sales and cash from stated assumptions, in good and bad cases.
        standards: [outcome-10]
        aliases: [财务预测, 情景分析]
        prerequisites: [runway, break-even]
        skills: [planning, coping-with-uncertainty, preparing-capital]
      - key: bootstrapping
        title: Bootstrapping
        subject: Finance
        definition: Building a venture on savings and customers' payments, without outside investors.
        standards: [outcome-11]
        aliases: [自力更生创业, 自筹资金]
        prerequisites: [runway, entrepreneurial-mindset]
        skills: [mobilising-resources, perseverance, integrating-resources]
  - key: funding
    title: Funding
    concepts:
      - key: funding-sources
        title: Sources of funding
        subject: Finance
        definition: The places that a venture's money can come from, and what each asks in return.
        standards: [outcome-11]
        aliases: [融资渠道, 资金来源, 融资方式]
        prerequisites: [runway]
        importance: 2
        skills: [mobilising-resources, preparing-capital]
      - key: debt
        title: Borrowing
        subject: Finance
        definition: Taking money that must be repaid with interest, however the business does.
        standards: [outcome-11]
        aliases: [债务融资, 借款, 贷款]
        prerequisites: [funding-sources]
        skills: [financial-literacy, coping-with-uncertainty, preparing-capital]
      - key: valuation
        title: Valuation
        subject: Finance
        definition: The worth put on a company, which sets the share that an investment buys.
        standards: [outcome-12]
        aliases: [估值, 企业估值]
        prerequisites: [funding-sources]
        skills: [valuing-ideas, financial-literacy, preparing-capital]
      - key: dilution
        title: Dilution and the cap table
        subject: Finance
        definition: The fall in each owner's percentage when new shares are issued, and the record of who owns what.
        standards: [outcome-12]
        aliases: [股权稀释, 股权结构表]
        prerequisites: [valuation]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: term-sheets
        title: Term sheets
        subject: Law
        definition: Summaries of an investment's conditions, including who is paid first and who decides.
        standards: [outcome-12]
        aliases: [投资条款清单, 条款清单, 投资意向书]
        prerequisites: [dilution]
        skills: [financial-literacy, mobilising-others, preparing-capital]
      - key: pitching
        title: Pitching
        subject: Management
        definition: Making a short case, backed by evidence, for someone to support a venture.
        standards: [outcome-14]
        aliases: [路演, 融资演讲]
        prerequisites: [funding-sources, market-sizing]
        skills: [mobilising-others, vision, building-relationships]
  - key: team-and-law
    title: Teams and law
    concepts:
      - key: founding-team
        title: The founding team
        subject: Management
        definition: The people who start a venture, and how they share its work and decisions.
        standards: [outcome-13]
        aliases: [创始团队, 创业团队]
        prerequisites: [entrepreneurial-mindset]
        importance: 2
        skills: [working-with-others, self-awareness, building-a-team]
      - key: founder-equity
        title: Founder equity and vesting
        subject: Law
        definition: How those who start a company divide its shares, and earn them over time.
        standards: [outcome-12, outcome-13]
        aliases: [创始人股权, 股权分配, 股权兑现]
        prerequisites: [founding-team, dilution]
        skills: [working-with-others, financial-literacy, building-a-team]
      - key: hiring
        title: Hiring and leading
        subject: Management
        definition: Choosing people by evidence of their work, and giving them clear goals and feedback.
        standards: [outcome-13]
        aliases: [招聘, 团队管理]
        prerequisites: [founding-team, runway]
        skills: [mobilising-others, working-with-others, building-a-team]
      - key: legal-form
        title: Legal form and contracts
        subject: Law
        definition: The structure that decides who owns a business and answers for its debts, and the agreements that bind it.
        standards: [outcome-15]
        aliases: [企业法律形式, 企业组织形式, 合同]
        prerequisites: [founding-team]
        skills: [planning, mobilising-resources, integrating-resources]
      - key: intellectual-property
        title: Intellectual property
        subject: Law
        definition: Legal rights over inventions, brands, creative work and trade secrets.
        standards: [outcome-15]
        aliases: [知识产权, 专利, 商标]
        prerequisites: [legal-form, innovation-types]
        skills: [valuing-ideas, integrating-resources]
      - key: ethics
        title: Ethics and responsibility
        subject: Management
        definition: Weighing a decision's effects on everyone that it touches, beyond what the law demands.
        standards: [outcome-16]
        aliases: [商业伦理, 企业社会责任]
        prerequisites: [business-model]
        skills: [ethical-thinking, building-relationships]
  - key: growth
    title: Growth
    concepts:
      - key: product-market-fit
        title: Product-market fit
        subject: Marketing
        definition: The state in which a group of customers keeps using an offer, and would miss it.
        standards: [outcome-9]
        aliases: [产品市场匹配, 产品市场契合]
        prerequisites: [churn, pivoting]
        importance: 2
        skills: [learning-through-experience, spotting-opportunities, identifying-opportunities]
      - key: growth-engines
        title: Engines of growth
        subject: Marketing
        definition: The repeatable loops by which existing customers bring in, or pay for, new ones.
        standards: [outcome-9]
        aliases: [增长引擎, 增长模式]
        prerequisites: [product-market-fit, lifetime-value]
        skills: [vision, initiative, investing-effort]
      - key: scaling
        title: Scaling operations
        subject: Management
        definition: Serving many more customers without losing quality or running out of capacity.
        standards: [outcome-13]
        aliases: [规模化, 规模扩张]
        prerequisites: [growth-engines, hiring]
        skills: [planning, mobilising-others, building-a-team, integrating-resources]
      - key: social-impact
        title: Measuring social impact
        subject: Management
        definition: Estimating the change in people's lives that would not have happened without a venture.
        standards: [outcome-16]
        aliases: [社会影响力, 社会影响评估]
        prerequisites: [ethics, experiment-design]
        skills: [ethical-thinking, valuing-ideas, investing-effort]
      - key: negotiation
        title: Negotiating deals
        subject: Management
        definition: Reaching an agreement that both sides prefer to their best alternative.
        standards: [outcome-14]
        aliases: [谈判, 商务谈判]
        prerequisites: [partnerships, pricing]
        skills: [mobilising-others, working-with-others, building-relationships]
