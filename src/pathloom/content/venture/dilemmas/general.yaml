# Dilemmas that fit any of the businesses.
- key: angel-with-strings
  title: An angel with strings
  character: investor
  concepts: [term-sheets]
  earliest: 4
  latest: 9
  story: >-
    {investor} slides a page across the table. "I like {company}, and I like to keep an eye on what I like.
    Pick a version, or pick none."
  hint: A high valuation can be paid for in other clauses. Ask what the money would do for you this year.
  choices:
    - key: clean
      text: Take her money at a low valuation, with no strings.
      outcome: "{investor} wires the money and asks only for a monthly email."
      effects: {investment: 8, valuation: -0.15}
    - key: decline
      text: Thank her, and keep your shares.
      outcome: "{investor} shrugs and pays for the coffee."
    - key: veto
      level: 2
      text: Take twice as much at a flattering valuation, with a veto for her.
      outcome: The money arrives, and so does a list of things that now need her signature.
      effects: {investment: 16, valuation: 0.6, veto: 0.1}
    - key: shop-around
      level: 3
      text: Ask for a better price, and hint at other offers.
      outcome: She calls your bluff, and you sign at the going rate after a long month.
      effects: {investment: 8, focus: 0.2}
      chance: 0.4
      twist: {valuation: 0.5}
      twist_outcome: She blinks first, and raises the valuation by half.
