format: 1
title: Innovation and Entrepreneurship
language: en
description: One semester, from spotting an opportunity to growing a company. Every task is a decision in a concrete situation.
credit: >-
  Model-written for Pathloom (MIT licence); the companies and people in it are fictional. The links to competences are
  model-labelled, and use the names of the European Commission's EntreComp framework (2016).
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
        skills: [self-awareness, coping-with-uncertainty, initiative, investing-effort]
      - key: spotting-problems
        title: Spotting problems worth solving
        importance: 2
        skills: [spotting-opportunities, identifying-opportunities]
      - key: idea-generation
        title: Generating ideas
        prerequisites: [spotting-problems]
        skills: [creativity, identifying-opportunities]
      - key: innovation-types
        title: Kinds of innovation
        prerequisites: [idea-generation]
        skills: [creativity, vision, identifying-opportunities]
      - key: opportunity-screening
        title: Screening opportunities
        prerequisites: [spotting-problems, entrepreneurial-mindset]
        importance: 2
        skills: [valuing-ideas, spotting-opportunities, identifying-opportunities]
  - key: customers
    title: Customer discovery
    concepts:
      - key: customer-segments
        title: Customer segments
        prerequisites: [spotting-problems]
        importance: 2
        skills: [spotting-opportunities, identifying-opportunities]
      - key: customer-interviews
        title: Customer interviews
        prerequisites: [customer-segments]
        importance: 2
        skills: [learning-through-experience, working-with-others, building-relationships]
      - key: market-sizing
        title: Market size
        prerequisites: [customer-segments, opportunity-screening]
        skills: [valuing-ideas, identifying-opportunities]
      - key: competition
        title: Competitors and substitutes
        prerequisites: [customer-segments]
        skills: [spotting-opportunities, valuing-ideas, identifying-opportunities]
      - key: value-proposition
        title: Value proposition
        prerequisites: [customer-interviews, competition]
        importance: 2
        skills: [valuing-ideas, vision, identifying-opportunities]
  - key: experiments
    title: Testing ideas
    concepts:
      - key: riskiest-assumption
        title: The riskiest assumption
        prerequisites: [opportunity-screening]
        importance: 2
        skills: [coping-with-uncertainty, planning, investing-effort]
      - key: minimum-viable-product
        title: Minimum viable product
        prerequisites: [riskiest-assumption, value-proposition]
        importance: 2
        skills: [initiative, creativity, investing-effort]
      - key: experiment-design
        title: Designing experiments
        prerequisites: [riskiest-assumption]
        skills: [learning-through-experience, planning, investing-effort]
      - key: conversion-funnels
        title: Conversion funnels
        prerequisites: [experiment-design]
        skills: [learning-through-experience, investing-effort]
      - key: pivoting
        title: Pivot or persevere
        prerequisites: [minimum-viable-product, experiment-design]
        skills: [perseverance, learning-through-experience, investing-effort]
  - key: business-models
    title: Business models and pricing
    concepts:
      - key: business-model
        title: The business model
        prerequisites: [value-proposition]
        importance: 2
        skills: [vision, planning, integrating-resources]
      - key: revenue-models
        title: Revenue models
        prerequisites: [business-model]
        skills: [financial-literacy, valuing-ideas, preparing-capital]
      - key: channels
        title: Sales channels
        prerequisites: [business-model]
        skills: [mobilising-resources, building-relationships]
      - key: partnerships
        title: Partnerships
        prerequisites: [business-model]
        skills: [mobilising-resources, working-with-others, integrating-resources, building-relationships]
      - key: cost-structure
        title: Fixed and variable costs
        importance: 2
        skills: [financial-literacy, integrating-resources]
      - key: pricing
        title: Pricing
        prerequisites: [value-proposition, cost-structure]
        importance: 2
        skills: [financial-literacy, valuing-ideas, identifying-opportunities]
  - key: unit-economics
    title: Unit economics
    concepts:
      - key: contribution-margin
        title: Contribution margin
        prerequisites: [cost-structure]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: break-even
        title: Break-even
        prerequisites: [contribution-margin]
        importance: 2
        skills: [financial-literacy, planning, preparing-capital]
      - key: acquisition-cost
        title: Customer acquisition cost
        prerequisites: [conversion-funnels, channels]
        importance: 2
        skills: [financial-literacy, integrating-resources]
      - key: churn
        title: Churn and retention
        prerequisites: [revenue-models]
        importance: 2
        skills: [financial-literacy, building-relationships]
      - key: lifetime-value
        title: Lifetime value and payback
        prerequisites: [contribution-margin, churn, acquisition-cost]
        importance: 2
        skills: [financial-literacy, valuing-ideas, preparing-capital]
  - key: cash
    title: Managing cash
    concepts:
      - key: profit-and-cash
        title: Profit is not cash
        prerequisites: [contribution-margin]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: runway
        title: Burn rate and runway
        prerequisites: [profit-and-cash]
        importance: 2
        skills: [financial-literacy, planning, preparing-capital]
      - key: working-capital
        title: Working capital
        prerequisites: [profit-and-cash]
        skills: [financial-literacy, mobilising-resources, integrating-resources]
      - key: forecasting
        title: Forecasts and scenarios
        prerequisites: [runway, break-even]
        skills: [planning, coping-with-uncertainty, preparing-capital]
      - key: bootstrapping
        title: Bootstrapping
        prerequisites: [runway, entrepreneurial-mindset]
        skills: [mobilising-resources, perseverance, integrating-resources]
  - key: funding
    title: Funding
    concepts:
      - key: funding-sources
        title: Sources of funding
        prerequisites: [runway]
        importance: 2
        skills: [mobilising-resources, preparing-capital]
      - key: debt
        title: Borrowing
        prerequisites: [funding-sources]
        skills: [financial-literacy, coping-with-uncertainty, preparing-capital]
      - key: valuation
        title: Valuation
        prerequisites: [funding-sources]
        skills: [valuing-ideas, financial-literacy, preparing-capital]
      - key: dilution
        title: Dilution and the cap table
        prerequisites: [valuation]
        importance: 2
        skills: [financial-literacy, preparing-capital]
      - key: term-sheets
        title: Term sheets
        prerequisites: [dilution]
        skills: [financial-literacy, mobilising-others, preparing-capital]
      - key: pitching
        title: Pitching
        prerequisites: [funding-sources, market-sizing]
        skills: [mobilising-others, vision, building-relationships]
  - key: team-and-law
    title: Teams and law
    concepts:
      - key: founding-team
        title: The founding team
        prerequisites: [entrepreneurial-mindset]
        importance: 2
        skills: [working-with-others, self-awareness, building-a-team]
      - key: founder-equity
        title: Founder equity and vesting
        prerequisites: [founding-team, dilution]
        skills: [working-with-others, financial-literacy, building-a-team]
      - key: hiring
        title: Hiring and leading
        prerequisites: [founding-team, runway]
        skills: [mobilising-others, working-with-others, building-a-team]
      - key: legal-form
        title: Legal form and contracts
        prerequisites: [founding-team]
        skills: [planning, mobilising-resources, integrating-resources]
      - key: intellectual-property
        title: Intellectual property
        prerequisites: [legal-form, innovation-types]
        skills: [valuing-ideas, integrating-resources]
      - key: ethics
        title: Ethics and responsibility
        prerequisites: [business-model]
        skills: [ethical-thinking, building-relationships]
  - key: growth
    title: Growth
    concepts:
      - key: product-market-fit
        title: Product-market fit
        prerequisites: [churn, pivoting]
        importance: 2
        skills: [learning-through-experience, spotting-opportunities, identifying-opportunities]
      - key: growth-engines
        title: Engines of growth
        prerequisites: [product-market-fit, lifetime-value]
        skills: [vision, initiative, investing-effort]
      - key: scaling
        title: Scaling operations
        prerequisites: [growth-engines, hiring]
        skills: [planning, mobilising-others, building-a-team, integrating-resources]
      - key: social-impact
        title: Measuring social impact
        prerequisites: [ethics, experiment-design]
        skills: [ethical-thinking, valuing-ideas, investing-effort]
      - key: negotiation
        title: Negotiating deals
        prerequisites: [partnerships, pricing]
        skills: [mobilising-others, working-with-others, building-relationships]
