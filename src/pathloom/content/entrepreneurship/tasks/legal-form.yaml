- key: legal-form-1
  type: matching
  concepts: [legal-form]
  level: 1
  prompt: Four ventures are choosing a legal form. Match each to the best fit.
  options:
    - key: a
      text: Yara tutors alone, with little risk, and wants little paperwork
      match: Sole trader
    - key: b
      text: Zoltan's battery firm will sell shares to a venture fund
      match: Limited company
    - key: c
      text: Thirty farmers want a shared dairy, with one vote each
      match: Co-operative
    - key: d
      text: Two architects share profits and accept personal liability for each other
      match: General partnership
  feedback: Look at the number of owners, the risk and who gets a vote.
  hints:
    - Start with the venture that needs outside shareholders.
  solution: >-
    Low-risk solo work suits a sole trader. A fund needs shares in a limited company. Equal member votes mark a co-operative,
    and shared personal liability a general partnership.

- key: legal-form-2
  type: single
  concepts: [legal-form]
  level: 1
  parameters:
    stake: [5000, 8000, 12000]
    debt: {from: 40000, to: 90000, step: 10000}
  prompt: >-
    Anton paid €{{stake}} in full for all the shares of his limited company. It fails, owing suppliers €{{debt}} more
    than it can pay. He acted properly and gave no guarantees. How much more must he find from his own savings?
  options:
    - key: a
      text: Nothing, as the debts are the company's
      correct: true
    - key: b
      text: €{{debt}}, as he is the only shareholder
      feedback: Owning every share does not make him and the company the same person.
    - key: c
      text: €{{stake}}, the price of his shares
      feedback: He has already paid for them in full.
    - key: d
      text: €{{debt - stake}}, the debts less what he invested
      feedback: That makes him answer for the debts as though he were a sole trader.
  hints:
    - Who made the contracts with the suppliers?
  solution: >-
    The company is a separate legal person. Anton loses the €{{stake}} that he put in, and owes nothing more.

- key: legal-form-3
  type: single
  concepts: [legal-form]
  level: 1
  parameters:
    debts: {from: 25000, to: 45000, step: 5000}
    assets: [8000, 11000, 13000]
  prompt: >-
    Bianca is a sole trader, and is thinking of closing her flower shop. It owes €{{debts}}, and selling everything
    in it would raise €{{assets}}. She originally put in €5,000. How much should she expect to owe personally after
    the sale?
  options:
    - key: a
      text: €5,000, the amount that she put in
      feedback: A sole trader's loss is not limited to her investment.
    - key: b
      text: Nothing, as the shop has closed
      feedback: A sole trader and her business are the same legal person.
    - key: c
      text: €{{debts}}, the whole of the debts
      feedback: The money from the sale goes to the creditors.
    - key: d
      text: €{{debts - assets}}, all that the sale leaves unpaid
      correct: true
  hints:
    - Is the shop a legal person, separate from Bianca?
  solution: >-
    A sole trader answers for whatever the business cannot pay: €{{debts}} − €{{assets}} = €{{debts - assets}}.

- key: legal-form-4
  type: single
  concepts: [legal-form]
  level: 2
  parameters:
    debt: {from: 20000, to: 60000, step: 5000}
  prompt: >-
    Carlos owns 30% of a general partnership that fits kitchens. His partner orders €{{debt}} of worktops for the
    firm, then goes bankrupt. The firm has no assets left. What should Carlos prepare for the supplier to claim from
    him?
  options:
    - key: a
      text: His 30% share, €{{debt * 0.3}}
      feedback: Their shares apply between the partners. They do not limit an outside creditor.
    - key: b
      text: Half, €{{debt / 2}}, as one of two partners
      feedback: A creditor does not have to divide its claim among the partners.
    - key: c
      text: The whole €{{debt}}
      correct: true
    - key: d
      text: Nothing, as he did not sign
      feedback: A partner's ordinary business orders bind the whole firm.
  hints:
    - Whom can a general partnership's creditor pursue, and for how much?
  solution: >-
    Each general partner can be pursued for all of the firm's debts. Carlos could claim a share back from his partner,
    but she cannot pay.

- key: legal-form-5
  type: multiple
  concepts: [legal-form]
  level: 2
  prompt: >-
    Dilnoza calls Erik a freelancer at her web agency. Which facts suggest that she should treat him as an employee?
    Choose all that apply.
  options:
    - key: a
      text: He quotes a fixed price for each project
      feedback: Bearing the risk of a job points towards running his own business.
    - key: b
      text: He may send someone else to do the work
      feedback: Employees have to do the work themselves.
    - key: c
      text: She sets his hours and directs how he works
      correct: true
    - key: d
      text: He works only for her, on her equipment
      correct: true
    - key: e
      text: He advertises to other agencies
      feedback: Seeking his own clients points towards independence.
  feedback: Look at how the work is really done, whatever the contract calls it.
  hints:
    - Who controls the work, and who bears its risk?
  solution: >-
    Control over hours and methods, and dependence on one firm and its tools, point to employment. Pricing jobs, sending
    a substitute and seeking clients point to an independent business.

- key: legal-form-6
  type: matching
  concepts: [legal-form]
  level: 2
  prompt: >-
    Farah's company is about to build a booking system for a hotel. Match each worry to the clause that she should
    ask for.
  options:
    - key: a
      text: The hotel keeps saying that the work is not finished
      match: Acceptance criteria
    - key: b
      text: A fault leads to a claim many times her fee
      match: A liability cap
    - key: c
      text: She funds six months of work before seeing any money
      match: Staged payments
    - key: d
      text: She is tied to supporting the system for ever
      match: Termination on notice
  feedback: >-
    Each clause limits a different risk: of scope, loss, cash or time.
  hints:
    - Ask what sentence in the contract would end each argument.
  solution: >-
    Acceptance criteria define finished work, a cap limits claims, staged payments bring cash earlier, and a termination
    clause gives a way out.

- key: legal-form-7
  type: numeric
  concepts: [legal-form]
  level: 3
  parameters:
    stake: [5000, 10000]
    suppliers: {from: 12000, to: 24000, step: 4000}
    cap: [15000, 20000, 25000]
    bank: cap + 18000
    rent: [6000, 7500, 9000]
  prompt: >-
    Goran's café company closes. He had paid €{{stake}} in full for its shares. After its assets are sold, it still
    owes suppliers €{{suppliers}} and a bank €{{bank}}. He guaranteed the bank loan up to €{{cap}}. He also signed
    the lease in his own name, and €{{rent}} is due on it. He acted properly throughout. How much more must he pay
    personally? Answer in whole euros.
  answer: cap + rent
  tolerance: 0
  unit: €
  mistakes:
    - answer: cap
      feedback: Who is the tenant on the lease?
    - answer: bank + rent
      feedback: His guarantee has a ceiling.
    - answer: suppliers + bank + rent
      feedback: Some of these debts are the company's alone.
    - answer: cap + rent + stake
      feedback: The money for his shares was paid long ago.
  feedback: Go through the debts, and ask what he promised personally on each.
  hints:
    - Limited liability covers the company's promises, not his own.
  solution: >-
    The suppliers can claim only from the company. He owes €{{cap}} under the guarantee and €{{rent}} on his own lease:
    €{{cap + rent}}.

- key: legal-form-8
  type: single
  concepts: [legal-form]
  level: 3
  prompt: >-
    Hye-jin's limited company cannot pay its bills, and she sees no realistic way to save it. Customers still want
    to pay deposits for wedding cakes that she knows it will never bake. What should she do as its director?
  options:
    - key: a
      text: Refuse the deposits, and get advice
      correct: true
    - key: b
      text: Take the deposits, since only the company is liable
      feedback: The shield does not cover a director's own dishonesty.
    - key: c
      text: Take the deposits, and use them to pay older suppliers
      feedback: That knowingly moves the loss on to new victims.
    - key: d
      text: Move the ovens into her own name, then close
      feedback: The ovens belong to the company, and its creditors have a claim on them.
  hints:
    - What does limited liability not protect against?
  solution: >-
    Taking money for orders that she knows will not be met can be fraud and make her personally liable. She should
    stop adding debts and take advice.

- key: legal-form-9
  type: numeric
  concepts: [legal-form]
  level: 2
  held_out: true
  parameters:
    need: [13, 14, 15, 16]
    rent: {from: 800, to: 1600, step: 100}
  prompt: >-
    Imran's company needs a workshop for just {{need}} months. The lease costs €{{rent}} a month and runs for at least
    12 months. It then renews for 6 months at a time unless he gives notice, which he will do in time. There is no
    early exit or subletting. How much rent should he budget in all? Answer in whole euros.
  answer: 18 * rent
  tolerance: 0
  unit: €
  mistakes:
    - answer: need * rent
      feedback: He cannot leave in the middle of a renewal period.
    - answer: 12 * rent
      feedback: He needs the workshop beyond the first term.
    - answer: 24 * rent
      feedback: Check the length of a renewal.
  feedback: Pay for the time that the contract binds him, not the time that he uses.
  hints:
    - What is the first date on which the lease can end after he has finished?
  solution: >-
    He needs the first 12 months and one 6-month renewal: 18 × €{{rent}} = €{{18 * rent}}.

- key: legal-form-10
  type: numeric
  concepts: [legal-form]
  level: 1
  parameters:
    left: {from: 12000, to: 36000, step: 4000}
    assets: [7000, 9000, 11000]
    partners: [3, 4]
  prompt: >-
    Ottavia is one of {{partners}} equal partners in a catering firm, a general partnership. It fails, owing suppliers
    €{{left + assets}}. Selling everything in it repays €{{assets}} of that. Her partners have no money. For how much
    can the suppliers pursue her personally, in whole euros?
  answer: left
  tolerance: 0
  unit: €
  mistakes:
    - answer: left / partners
      feedback: Suppliers are not bound by how the partners share things among themselves.
    - answer: left + assets
      feedback: The sale has already repaid part of the debt.
    - answer: 0
      feedback: A general partnership does not shield its owners.
  feedback: Think about who answers for a general partnership's debts.
  hints:
    - What is still unpaid, and can a supplier ask one partner for all of it?
  solution: €{{left + assets}} − €{{assets}} = €{{left}} is unpaid. Any general partner can be pursued for all of it.
