- key: experiment-design-1
  type: single
  concepts: [experiment-design]
  level: 1
  prompt: >-
    Fatima wants to know whether a new photograph sells more of her rugs online. Which test will tell her most
    reliably?
  options:
    - key: a
      text: Use the old one in November and the new one during December
      feedback: Sales may differ between those months for many other reasons.
    - key: b
      text: Show the new one on phones and the old one on laptops
      feedback: Phone and laptop users may buy differently anyway.
    - key: c
      text: Show each visitor either the old or the new one at random
      correct: true
    - key: d
      text: Show half of the visitors the new one, with a lower price tag
      feedback: She could not tell which of the two changes had worked.
  hints:
    - The two groups should differ in just one way.
  solution: >-
    Random assignment over the same period makes the groups alike, so a clear difference in sales can be put down
    to the photograph.

- key: experiment-design-2
  type: numeric
  concepts: [experiment-design]
  level: 1
  parameters:
    old: [4, 5, 8]
    lift: [25, 50, 75]
    before: old * 20
    after: before * (100 + lift) / 100
  prompt: >-
    Andrés tests two sign-up pages for his cycling tours, with 2,000 random visitors each. The old page gets {{before}}
    bookings and the new one {{after}}. What relative lift should he report for the new page? Give a whole percentage.
  answer: 100 * (after - before) / before
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: (after - before) / 20
      feedback: That is the rise in percentage points, not the relative lift.
    - answer: 100 * (after - before) / after
      feedback: Measure the change against the old page.
  feedback: Relative lift compares the improvement with where he started.
  hints:
    - How large is the increase, as a share of the old result?
  solution: >-
    The rate rose from {{old}}% to {{after / 20}}%. The lift is ({{after}} − {{before}}) ÷ {{before}} = {{lift}}%.

- key: experiment-design-3
  type: multiple
  concepts: [experiment-design]
  level: 1
  prompt: >-
    Keira is about to test whether gardeners will pre-order her compost kit. What should she fix in writing before
    the test starts? Choose all that apply.
  options:
    - key: a
      text: How many gardeners will see the offer
      correct: true
    - key: b
      text: The explanation she will give if it misses
      feedback: An excuse prepared in advance stops the test from ever proving her wrong.
    - key: c
      text: The date on which the test ends
      correct: true
    - key: d
      text: The action that counts as a success
      correct: true
    - key: e
      text: The share of visitors needed to pass
      correct: true
  hints:
    - What might she be tempted to adjust after seeing the results?
  solution: >-
    Fixing the measure, pass mark, sample and end date stops her from fitting the rules to the result. A ready
    excuse does the opposite.

- key: experiment-design-4
  type: single
  concepts: [experiment-design]
  level: 2
  parameters:
    joined: {from: 60, to: 75, step: 5}
    others: {from: 25, to: 35, step: 5}
  prompt: >-
    At Bogdan's gym, members could choose to join a new coaching chat. After six months, {{joined}}% of the 400
    who joined are still members, against {{others}}% of the 900 who did not. He wants to know whether the chat
    keeps people. What should he do next?
  options:
    - key: a
      text: Offer it to a random half of new members, and compare the halves
      correct: true
    - key: b
      text: Enrol everyone, since the chat adds {{joined - others}} points of retention
      feedback: Were the people who chose to join like those who did not?
    - key: c
      text: Repeat the same comparison with a much larger group of members
      feedback: More data does not remove a bias in who joins.
    - key: d
      text: Ask those who joined whether the chat is why they stayed
      feedback: People are poor judges of what they would otherwise have done.
  hints:
    - Who is likely to volunteer for a coaching chat?
  solution: >-
    Keen members are likelier both to join and to stay, so the gap may not be the chat's doing. Only random assignment
    separates the two.

- key: experiment-design-5
  type: numeric
  concepts: [experiment-design]
  level: 2
  parameters:
    base: {from: 3, to: 5, step: 1}
    rise: {from: 2, to: 3, step: 1}
    sent: {from: 4000, to: 8000, step: 1000}
    control: base * 20
    bought: sent * (base + rise) / 100
  prompt: >-
    Naledi sends a reminder to {{sent}} randomly chosen customers of her tea shop, and {{bought}} of them order.
    Of 2,000 others, chosen at random to get no reminder, {{control}} order. How many of the reminded group's
    orders should she credit to the reminder? Give a whole number.
  answer: bought - sent * base / 100
  tolerance: 0
  unit: orders
  mistakes:
    - answer: bought
      feedback: Some of them would have ordered anyway.
    - answer: bought - control
      feedback: The groups are not the same size.
  feedback: Use the control group's rate to estimate what would have happened anyway.
  hints:
    - How many of the {{sent}} would have ordered at the control's rate?
  solution: >-
    The control ordered at {{base}}%, so {{sent * base / 100}} would have ordered anyway. The reminder added about
    {{bought}} − {{sent * base / 100}} = {{sent * rise / 100}}.

- key: experiment-design-6
  type: single
  concepts: [experiment-design]
  level: 2
  parameters:
    old: {from: 6, to: 9, step: 1}
    new: old + 3
  prompt: >-
    Callum planned a two-week test of a new checkout. On day two, with equal traffic, it has {{new}} sales and
    the old one has {{old}}. His dashboard shows a lift of {{round(300 / old)}}% in green. What should he do?
  options:
    - key: a
      text: Run the test to its planned end
      correct: true
    - key: b
      text: Switch now, before he loses more sales
      feedback: Could a gap of three sales be luck?
    - key: c
      text: Stop on the first day that the gap reaches five
      feedback: Stopping when a favourite is ahead turns lucky runs into false wins.
    - key: d
      text: Drop the new one, as three sales is too small a gain
      feedback: It is as early to reject the new checkout as to accept it.
  hints:
    - Compare the gap with twice the square root of the total sales.
  solution: >-
    Chance alone can give a gap of about 2 × √{{old + new}} ≈ {{round(2 * sqrt(old + new))}}, and his is 3. He
    has no result yet, and should keep to his plan.

- key: experiment-design-7
  type: numeric
  concepts: [experiment-design]
  level: 3
  parameters:
    price: {from: 40, to: 60, step: 10}
    cost: price / 2
    voucher: price / 5
    plain: {from: 200, to: 260, step: 20}
    extra: {from: 60, to: 100, step: 20}
    boosted: plain + extra
  prompt: >-
    Lucie tests a voucher worth €{{voucher}}, giving it to one of two random groups of 5,000. Without it, {{plain}}
    people buy her €{{price}} scarf. With it, {{boosted}} buy, and all of them use it. Each scarf costs her €{{cost}}.
    Her marketer calls the voucher a winner. How much less profit did the voucher group bring than the control,
    in whole euros?
  answer: plain * (price - cost) - boosted * (price - cost - voucher)
  tolerance: 0
  unit: €
  mistakes:
    - answer: boosted * voucher
      feedback: That is the cost of the vouchers, but they also brought extra sales.
  feedback: Work out each group's profit separately.
  hints:
    - People who would have bought anyway use the voucher too.
  solution: >-
    Control: {{plain}} × €{{price - cost}} = €{{plain * (price - cost)}}. Voucher: {{boosted}} × €{{price - cost
    - voucher}} = €{{boosted * (price - cost - voucher)}}. Sales rose, but profit fell by €{{plain * (price -
    cost) - boosted * (price - cost - voucher)}}.

- key: experiment-design-8
  type: text
  concepts: [experiment-design]
  level: 3
  parameters:
    mid: {from: 150, to: 170, step: 10}
    low: {from: 220, to: 260, step: 20}
    high: {from: 70, to: 80, step: 5}
  prompt: |-
    Arash shows four offers for his online course at random. Extra pupils cost him nothing, nobody buys twice, and he wants the most revenue from future visitors.

    | Offer | Price | Visitors | Sales |
    | --- | --- | --- | --- |
    | Amber | €20 | 4,000 | {{low}} |
    | Birch | €40 | 8,000 | {{mid * 2}} |
    | Cedar | €60 | 4,000 | {{mid}} |
    | Dune | €80 | 4,000 | {{high}} |

    Which offer should he keep? Type its name.
  accepted: [Cedar, Offer Cedar, Cedar offer]
  mistakes:
    - answer: Amber
      feedback: It has the highest buying rate, but each sale brings little.
    - answer: Birch
      feedback: It took the most money, but it was shown to more people.
    - answer: Dune
      feedback: It earns most per sale, but how many visitors buy?
  feedback: Find a measure that allows for both price and group size, then type one name.
  hints:
    - What is one visitor worth under each offer?
  solution: >-
    Revenue per visitor is Amber €{{low / 200:.2f}}, Birch €{{mid / 100:.2f}}, Cedar €{{mid * 0.015:.2f}} and
    Dune €{{high / 50:.2f}}. Cedar wins, with neither the most sales nor the best buying rate.

- key: experiment-design-9
  type: numeric
  concepts: [experiment-design]
  level: 2
  held_out: true
  parameters:
    old: [4, 5]
    lift: [20, 40, 60]
    before: old * 50
    after: old * (100 + lift) / 5
  prompt: >-
    Thandi tests a shorter order form for her print shop. Of 5,000 random visitors shown the old form, {{before}}
    order. Of 2,000 shown the short form in the same weeks, {{after}} order. What relative lift should she report
    for the short form? Give a whole percentage.
  answer: 100 * (after / 2000 - before / 5000) / (before / 5000)
  tolerance: 0.5
  unit: '%'
  mistakes:
    - answer: after / 20 - old
      feedback: That is the rise in percentage points, not the relative lift.
    - answer: 100 * (after - before) / before
      feedback: The groups differ in size, so counts cannot be compared directly.
  feedback: Turn each count into a rate, then compare the change with the old rate.
  hints:
    - What share of each group ordered?
  solution: >-
    The rates are {{old}}% and {{after / 20:.1f}}%. The lift is ({{after / 20:.1f}} − {{old}}) ÷ {{old}} = {{lift}}%.

- key: experiment-design-10
  type: numeric
  concepts: [experiment-design]
  level: 1
  parameters:
    old: [3, 4, 5, 6]
    gap: [0.5, 1, 1.5, 2, 2.5, 3]
    control: [3000, 4000, 5000]
    test: [1000, 2000]
  prompt: >-
    Sunita sends visitors to her spice shop at random to one of two pages, in the same weeks. The old page sells to
    {{control * old / 100}} of {{control}} visitors, and the new one to {{test * (old + gap) / 100}} of {{test}}. By how
    many percentage points is the new page's buying rate higher? Answer to one decimal place.
  answer: gap
  tolerance: 0.04
  unit: points
  mistakes:
    - answer: 100 * gap / old
      feedback: That is the relative lift. Points are the plain difference between two percentages.
  feedback: The groups differ in size, so compare their rates.
  hints:
    - What percentage of each page's visitors bought?
  solution: >-
    The old page sells to {{old}}% and the new one to {{old + gap}}%. The difference in percentage points is
    {{gap:.1f}}.
