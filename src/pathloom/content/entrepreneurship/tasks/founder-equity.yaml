- key: founder-equity-1
  type: numeric
  concepts: [founder-equity]
  level: 1
  parameters:
    shares: [24000, 48000, 72000, 96000]
    months: [15, 18, 20, 22, 27, 33, 39]
  prompt: >-
    Amir holds {{shares}} shares in a cycling app. They vest monthly over four years, with a one-year cliff. He is
    thinking of leaving after {{months}} full months. How many shares would he keep? Give a whole number.
  answer: shares * months / 48
  tolerance: 0
  unit: shares
  mistakes:
    - answer: shares * (months - 12) / 48
      feedback: Once he has passed the cliff, the first year counts too.
    - answer: shares * (48 - months) / 48
      feedback: Those are the shares that he would give back.
  feedback: Find what part of the whole schedule he has served.
  hints:
    - Four years is 48 months.
  solution: >-
    He is past the cliff, so he keeps {{months}}/48 of {{shares}}: {{shares * months / 48}} shares.

- key: founder-equity-2
  type: single
  concepts: [founder-equity]
  level: 1
  parameters:
    shares: [24000, 48000, 96000]
    months: {from: 5, to: 10, step: 1}
  prompt: >-
    Beatriz holds {{shares}} shares in a juice company, vesting monthly over four years with a one-year cliff. She
    resigns after {{months}} months. How many should her co-founder record as vested?
  options:
    - key: a
      text: '{{shares * months / 48}} shares'
      feedback: That counts the months, but overlooks one condition of the schedule.
    - key: b
      text: None of the shares
      correct: true
    - key: c
      text: '{{shares / 4}} of the shares'
      feedback: A quarter vests only when a full year has been served.
    - key: d
      text: All {{shares}} shares
      feedback: Holding shares is not the same as having earned them.
  hints:
    - What does the cliff do?
  solution: >-
    She leaves before month 12, so nothing has vested and the company can buy back all her shares.

- key: founder-equity-3
  type: single
  concepts: [founder-equity]
  level: 1
  prompt: >-
    Chen thought of a pet-insurance service last week. He and Dara will both work on it full-time for years, with
    equally vital skills and the same pay. Which split should they agree?
  options:
    - key: a
      text: About equal, with both stakes vesting
      correct: true
    - key: b
      text: 90% to Chen for the idea, with both vesting
      feedback: Nearly all of the value has still to be built, by both of them.
    - key: c
      text: About equal, with only Dara's stake vesting
      feedback: Dara would have no protection if Chen left.
    - key: d
      text: About equal, with no vesting
      feedback: Either could leave next month and keep half of the firm.
  hints:
    - Think about the work ahead, and about either of them leaving.
  solution: >-
    Their future contributions are alike, so their stakes should be too. Vesting for both protects whoever stays.

- key: founder-equity-4
  type: matching
  concepts: [founder-equity]
  level: 2
  prompt: >-
    Four founders of a music-software firm each raise a concern. Match it to the term that answers it.
  options:
    - key: a
      text: “One of us might quit in the first few months.”
      match: A cliff
    - key: b
      text: “I have already worked here for two years.”
      match: Credit for time served
    - key: c
      text: “A buyer might dismiss me before my shares vest.”
      match: Double-trigger acceleration
    - key: d
      text: “Our votes could split two against two.”
      match: A tie-break rule
  feedback: Ask what event each term deals with.
  hints:
    - One concern is about decisions, and the others are about when shares are earned.
  solution: >-
    A cliff deals with early leavers, and credit recognises past work. Double-trigger acceleration covers dismissal
    after a sale, and a tie-break rule ends deadlock.

- key: founder-equity-5
  type: numeric
  concepts: [founder-equity]
  level: 2
  parameters:
    shares: [48000, 96000, 120000]
    months: [14, 16, 20, 22, 28, 30]
  prompt: >-
    Esra and Finn each hold {{shares}} shares, the only ones in their firm. They vest monthly over four years, with
    a one-year cliff. Finn leaves after {{months}} months, and his unvested shares are cancelled. What percentage
    should the new cap table show for Finn? Round to one decimal.
  answer: round(100 * months / (48 + months), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(50 * months / 48, 1)
      feedback: Cancelling shares also reduces the total.
    - answer: round(100 * months / 48, 1)
      feedback: That is the part of his own shares that has vested, not his part of the firm.
  feedback: Divide what Finn keeps by all the shares that still exist.
  hints:
    - Esra stays, so she still holds all her shares.
  solution: >-
    Finn keeps {{shares * months / 48}} shares out of a new total of {{shares + shares * months / 48}}, or {{round(100
    * months / (48 + months), 1)}}%.

- key: founder-equity-6
  type: multiple
  concepts: [founder-equity]
  level: 2
  prompt: >-
    Gita and Hugo own half of a tile business each, with no vesting or buy-back agreement. Hugo leaves after three
    months. What should Gita now expect? Choose all that apply.
  options:
    - key: a
      text: Hugo's shares lapse, as he left in his first year
      feedback: A cliff applies only if it was agreed.
    - key: b
      text: Hugo keeps his half unless he agrees otherwise
      correct: true
    - key: c
      text: Investors will be warier of the firm
      correct: true
    - key: d
      text: A sale would pay them by months worked
      feedback: Sale proceeds follow the shares.
    - key: e
      text: She can cancel his shares as the only working founder
      feedback: His shares are his property, whether or not he works.
  feedback: Consider what follows when no agreement ties shares to work.
  hints:
    - Does anything that they signed let the firm take shares back?
  solution: >-
    Hugo owns his half outright. Such dead equity puts investors off, and Gita's way out is to negotiate a buy-back.

- key: founder-equity-7
  type: numeric
  concepts: [founder-equity, dilution]
  level: 3
  parameters:
    cash: {from: 40000, to: 100000, step: 20000}
    pre: [300000, 400000, 500000]
  prompt: >-
    Ife and Jan agree that their future work deserves equal shares. Ife also puts in €{{cash}}, which they treat as
    an outside investment at €{{pre}} pre-money. What percentage should Ife own in total? Round to one decimal.
  answer: round(50 + 50 * cash / (pre + cash), 1)
  tolerance: 0.1
  unit: '%'
  mistakes:
    - answer: round(50 + 100 * cash / (pre + cash), 1)
      feedback: The investment dilutes Ife's own founder shares as well as Jan's.
    - answer: round(100 * cash / (pre + cash), 1)
      feedback: That is the stake for the cash alone.
  feedback: Give the cash its stake first, then divide the rest for their work.
  hints:
    - >-
      Picture Ife as two people: an investor and a founder.
  solution: >-
    The cash buys {{100 * cash / (pre + cash):.2f}}%. Ife also gets half of the rest, {{50 * pre / (pre + cash):.2f}}%,
    making {{round(50 + 50 * cash / (pre + cash), 1)}}%.

- key: founder-equity-8
  type: single
  concepts: [founder-equity]
  level: 3
  prompt: >-
    Katya has three years of vesting left. She fears that a buyer of her firm would dismiss her to take back those
    shares. She also knows that buyers will pay less if she has no reason to stay. Which term meets both concerns?
  options:
    - key: a
      text: Her shares all vest on the day that the firm is sold
      feedback: That protects her, but leaves her no reason to stay with the buyer.
    - key: b
      text: Her vesting starts again when the firm is sold
      feedback: That ties her in, but puts even more at risk if she is dismissed.
    - key: c
      text: Her shares vest early if the firm is sold and she is then dismissed
      correct: true
    - key: d
      text: Her shares vest early whenever she chooses to resign
      feedback: That rewards leaving, which is what a buyer fears.
  hints:
    - >-
      Test each term twice: once if the buyer keeps her, and once if it does not.
  solution: >-
    This is double-trigger acceleration. If she is kept on, she still has shares to earn. If she is dismissed, she
    loses none.

- key: founder-equity-9
  type: numeric
  concepts: [founder-equity]
  level: 2
  held_out: true
  parameters:
    shares: [48000, 96000, 144000]
    credit: [6, 9, 12]
    months: [8, 10, 16, 20]
  prompt: >-
    An investor asks Luca to put his {{shares}} shares on monthly vesting over four years, with no cliff. He wins
    {{credit}} months of credit for time served, counted towards the 48. If he leaves {{months}} months after the
    deal, how many shares can the company buy back? Give a whole number.
  answer: shares * (48 - credit - months) / 48
  tolerance: 0
  unit: shares
  mistakes:
    - answer: shares * (48 - months) / 48
      feedback: The credited months count as already served.
    - answer: shares * (credit + months) / 48
      feedback: Those are the shares that he keeps.
  feedback: The company can buy back only what has not vested.
  hints:
    - How many of the 48 months are left when he leaves?
  solution: >-
    He has {{credit + months}} months counted, leaving {{48 - credit - months}}. The company can buy back {{48 - credit
    - months}}/48 of {{shares}}, or {{shares * (48 - credit - months) / 48}} shares.

- key: founder-equity-10
  type: numeric
  concepts: [founder-equity]
  level: 1
  parameters:
    each: [250, 500, 750, 1000]
    months: [14, 16, 18, 20, 22, 27, 30, 33, 36]
  prompt: >-
    Radu leaves the drone firm that he co-founded after {{months}} full months. His {{each * 48}} shares vest monthly
    over four years, with a one-year cliff. His co-founder wants the unvested ones back for a replacement. How many
    shares can the company buy back? Give a whole number.
  answer: each * (48 - months)
  tolerance: 0
  unit: shares
  mistakes:
    - answer: each * months
      feedback: Those are the shares that he has earned and keeps.
    - answer: each * (60 - months)
      feedback: The first year counts too, once he has passed the cliff.
  feedback: The company can buy back only what he has not yet earned.
  hints:
    - How many of the 48 months has he not worked?
  solution: >-
    He is past the cliff, and keeps {{months}} ÷ 48 of his shares, or {{each * months}}. The company can buy back the
    other {{each * (48 - months)}}.
