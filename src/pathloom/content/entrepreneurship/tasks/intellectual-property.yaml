- key: intellectual-property-1
  type: matching
  concepts: [intellectual-property]
  level: 1
  prompt: Jamal's firm makes a camping stove. Match each asset to the protection that suits it best.
  options:
    - key: a
      text: A new burner mechanism, visible to any buyer
      match: Patent
    - key: b
      text: The brand name on the box
      match: Trade mark
    - key: c
      text: The text of the recipe booklet
      match: Copyright
    - key: d
      text: The stove's decorative outer shape
      match: Design right
    - key: e
      text: A factory method that cannot be detected in the product
      match: Trade secret
  feedback: Ask whether each asset is a function, a name, a work, a look or hidden knowledge.
  hints:
    - Something that buyers can see cannot be kept secret.
  solution: >-
    Patents cover inventions, trade marks names, copyright text, and design rights appearance. A method that nobody
    can detect can stay a trade secret.

- key: intellectual-property-2
  type: single
  concepts: [intellectual-property]
  level: 1
  prompt: >-
    Kaisa has invented a folding bicycle pedal and wants patents in several countries. She plans to demonstrate how
    it works at a public fair next month. What should she do first?
  options:
    - key: a
      text: Post a dated video to prove it is hers
      feedback: That is a public disclosure, which can destroy the invention's novelty.
    - key: b
      text: File a patent application
      correct: true
    - key: c
      text: Register the pedal's name as a trade mark
      feedback: That protects the name, but leaves the mechanism free to copy.
    - key: d
      text: Put a copyright notice on the drawings
      feedback: Copyright covers the drawings, not how the pedal works.
  hints:
    - An invention must still be new on a certain date. Which date?
  solution: >-
    In many countries her own demonstration would stop the pedal counting as new. She should file before showing it.

- key: intellectual-property-3
  type: numeric
  concepts: [intellectual-property]
  level: 1
  parameters:
    rate: {from: 3, to: 7, step: 1}
    units: {from: 8000, to: 20000, step: 2000}
    price: [15, 20, 25, 30]
  prompt: >-
    A toolmaker offers to license Lindiwe's patented clamp for a royalty of {{rate}}% of its sales revenue. It expects
    to sell {{units}} clamps a year at €{{price}} each. What yearly royalty should she expect? Answer in whole euros.
  answer: units * price * rate / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: units * price
      feedback: That is the toolmaker's revenue. She gets only a share of it.
  feedback: Apply the royalty rate to the year's sales revenue.
  hints:
    - First find the toolmaker's revenue from the clamp.
  solution: Revenue is €{{units * price}}, and {{rate}}% of that is €{{units * price * rate / 100}}.

- key: intellectual-property-4
  type: single
  concepts: [intellectual-property]
  level: 2
  parameters:
    fee: {from: 8000, to: 20000, step: 2000}
  prompt: >-
    Marco's company paid a freelancer €{{fee}} to write its app. Their emails cover only the price and the deadline.
    An investor now asks for proof that the company owns the code. What should Marco obtain?
  options:
    - key: a
      text: A receipt showing that the €{{fee}} was paid in full
      feedback: Paying for work does not usually transfer its copyright.
    - key: b
      text: A confidentiality agreement with the freelancer
      feedback: That keeps the code secret, but does not change who owns it.
    - key: c
      text: A full copy of the code on the company's server
      feedback: Having a copy is different from owning the rights.
    - key: d
      text: A signed assignment of the copyright from the freelancer
      correct: true
  hints:
    - Who owns a work when it is created, and what changes that?
  solution: >-
    The freelancer usually owns the copyright until it is assigned in writing. Without that, the company may have
    only permission to use the code.

- key: intellectual-property-5
  type: multiple
  concepts: [intellectual-property]
  level: 2
  prompt: >-
    Noemi is about to launch an online shop for hiking gear. Which plans risk infringing someone else's rights? Choose
    all that apply.
  options:
    - key: a
      text: Choosing a name one letter away from a rival's trade mark
      correct: true
    - key: b
      text: Using a photographer's picture without permission, but with a credit
      correct: true
    - key: c
      text: Writing her own guide on a topic that a rival's blog covers
      feedback: Copyright protects the rival's words, not the topic.
    - key: d
      text: Copying a rival's idea of offering free returns on all boots for a year
      feedback: Nobody owns a bare business idea.
    - key: e
      text: Shipping open-source code while ignoring its licence
      correct: true
  feedback: Separate using someone's work or brand from using a general idea.
  hints:
    - Being free to see is not the same as being free to use.
  solution: >-
    A credit is not permission, a confusingly similar name can infringe a trade mark, and open-source licences have
    conditions. Topics and business ideas are free to all.

- key: intellectual-property-6
  type: multiple
  concepts: [intellectual-property]
  level: 2
  parameters:
    cost: [12000, 15000, 18000]
  prompt: >-
    Osei's pump could be copied easily. A patent would cost €{{cost}} in each country over its life. He has estimated
    the extra profit from keeping copies out of each, before that cost, and has enough cash. Where should he file?
    Choose all that apply.
  options:
    - key: a
      text: >-
        India, the most populous: €{{cost / 2}} of extra profit
      feedback: What counts is his own gain there, not the size of the country.
    - key: b
      text: 'Brazil: €{{cost + 9000}} of extra profit'
      correct: true
    - key: c
      text: >-
        Chile, his home: €{{cost / 3}} of extra profit
      feedback: Living there does not make a patent there worth its cost.
    - key: d
      text: 'Germany: €{{cost * 5}} of extra profit'
      correct: true
    - key: e
      text: 'Norway: €{{cost - 5000}} of extra profit'
      feedback: Each country has to repay its own patent.
  feedback: Compare benefit and cost country by country.
  hints:
    - Each national patent is a separate decision.
  solution: >-
    Only in Germany and Brazil is the extra profit above €{{cost}}. Filing in any of the others would reduce his total
    gain.

- key: intellectual-property-7
  type: single
  concepts: [intellectual-property]
  level: 3
  prompt: >-
    Petra's firm has a patentable way of curing leather. It cannot be worked out from the product, only two people
    know it, and rivals are unlikely to discover it. She expects it to matter for 40 years. How should she protect
    it?
  options:
    - key: a
      text: Patent it, and renew the patent for the full 40 years
      feedback: Renewal fees keep a patent alive only up to its maximum term.
    - key: b
      text: Patent it, and keep the method out of the application
      feedback: A patent is granted in exchange for explaining the invention.
    - key: c
      text: Keep it secret, with limited access and agreements
      correct: true
    - key: d
      text: Publish it, and rely on copyright to stop imitators
      feedback: Copyright would protect her description, while anyone could use the method.
  hints:
    - What must she give up for a patent, and could she tell if a rival infringed it?
  solution: >-
    A patent would teach rivals the method, be hard to enforce and end after 20 years. With little risk of discovery,
    secrecy can protect it for longer.

- key: intellectual-property-8
  type: single
  concepts: [intellectual-property]
  level: 3
  prompt: >-
    Quang holds a patent on an improved hinge for a folding ladder. Every ladder with his hinge also uses a locking
    system covered by a rival's earlier, valid patent in the same country. He wants to sell that ladder there. What
    does he need?
  options:
    - key: a
      text: A licence from the rival
      correct: true
    - key: b
      text: Nothing more, as his patent gives him the right to sell
      feedback: A patent is a right to stop others. It is not a permission.
    - key: c
      text: A factory abroad, from which to import the ladders
      feedback: A patent covers importing and selling as well as making.
    - key: d
      text: A label that credits the rival's patent
      feedback: Giving credit does not amount to having permission.
  hints:
    - What exactly does each patent allow its owner to do?
  solution: >-
    The rival can stop him using the lock, just as he can stop the rival using his hinge. He must get a licence, perhaps
    in exchange for one of his own, or design around the lock.

- key: intellectual-property-9
  type: numeric
  concepts: [intellectual-property]
  level: 2
  held_out: true
  parameters:
    rate: [5, 6, 8]
    least: [8000, 9000, 10000]
    low: [50000, 60000, 80000]
    high: {from: 250000, to: 400000, step: 50000}
  prompt: >-
    Ruta licenses her fabric patterns for {{rate}}% of sales revenue, with a guaranteed minimum of €{{least}} a year.
    The licensee expects sales of €{{low}} in year one and €{{high}} in year two. What should she budget to receive
    over both years? Answer in whole euros.
  answer: least + high * rate / 100
  tolerance: 0
  unit: €
  mistakes:
    - answer: (low + high) * rate / 100
      feedback: Check each year's royalty against the minimum.
    - answer: 2 * least + (low + high) * rate / 100
      feedback: The minimum is a floor under the royalty, not an extra payment.
  feedback: In each year she gets the larger of the royalty and the minimum.
  hints:
    - Work out the two years separately.
  solution: >-
    Year one's royalty of €{{low * rate / 100}} is below the minimum, so she gets €{{least}}. Year two pays €{{high
    * rate / 100}}. The total is €{{least + high * rate / 100}}.

- key: intellectual-property-10
  type: numeric
  concepts: [intellectual-property]
  level: 1
  parameters:
    filed: {from: 7, to: 16, step: 1}
    wait: [2, 3, 4]
  prompt: >-
    Solomon is offered a patent on a water valve, and wants to know how long it could keep copies out. It was filed
    {{filed}} years ago and granted {{filed - wait}} years ago. The usual maximum term applies, and he would pay every
    renewal fee. For how many more years can it protect him? Give a whole number.
  answer: 20 - filed
  tolerance: 0
  unit: years
  mistakes:
    - answer: 20 - filed + wait
      feedback: The term does not start when the patent is granted.
    - answer: 20
      feedback: A sale does not restart the term.
  feedback: A patent's term is limited, and part of this one has passed.
  hints:
    - How long can a patent last, and from which date?
  solution: >-
    A patent lasts up to 20 years from filing, so 20 − {{filed}} = {{20 - filed}} years remain. A sale does not restart
    the term.
