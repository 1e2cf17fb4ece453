- key: idea-generation-1
  type: single
  concepts: [idea-generation]
  level: 1
  prompt: >-
    Hana's team wants ideas for a Prague museum, whose visitors give up and leave during a 40-minute wait at the
    entrance. Which question should open the session?
  options:
    - key: a
      text: How might we build a better ticket app for our visitors?
      feedback: The solution is already in the question, so every idea will be an app.
    - key: b
      text: How might we stop visitors losing time at the entrance?
      correct: true
    - key: c
      text: How might we transform the future of culture?
      feedback: This is so broad that ideas will miss the problem.
    - key: d
      text: How might we pay for a second ticket desk?
      feedback: This assumes that the solution has been chosen.
  hints:
    - The question should point at the problem and allow very different answers.
  solution: >-
    Naming the visitors and the outcome leaves room for timed entry, tickets on trams or an exhibition that starts
    in the queue.

- key: idea-generation-2
  type: numeric
  concepts: [idea-generation]
  level: 1
  parameters:
    groups: {from: 3, to: 5, step: 1}
    dishes: {from: 4, to: 7, step: 1}
    ways: {from: 2, to: 4, step: 1}
  prompt: >-
    Rafael is exploring ideas for a lunch business in Recife. He lists {{groups}} customer groups, {{dishes}}
    cuisines and {{ways}} ways to deliver. He wants one card for each combination of a group, a cuisine and a
    delivery method. Exactly how many cards does he need?
  answer: groups * dishes * ways
  tolerance: 0
  unit: cards
  mistakes:
    - answer: groups + dishes + ways
      feedback: That counts the options, not the ways to combine them.
    - answer: groups * dishes
      feedback: Each of those can be delivered in several ways.
  feedback: Every option in one list can go with every option in the others.
  hints:
    - How many cards would a single customer group need?
  solution: >-
    {{groups}} × {{dishes}} × {{ways}} = {{groups * dishes * ways}} cards. Crossing short lists brings up ideas
    that he would never think of directly.

- key: idea-generation-3
  type: matching
  concepts: [idea-generation]
  level: 1
  prompt: >-
    Noor is looking for new angles on her family's launderette in Amman. Match each idea to the move that produced
    it.
  options:
    - key: a
      text: Do away with the service counter altogether
      match: Eliminate
    - key: b
      text: The machines go to the customers, in a van
      match: Reverse
    - key: c
      text: Run a launderette and a café in one room
      match: Combine
    - key: d
      text: Reward regulars in the way that airlines do
      match: Borrow by analogy
  feedback: Ask what happened to the ordinary launderette in each idea.
  hints:
    - Was something removed, turned round, joined on or copied from elsewhere?
  solution: >-
    Dropping the counter eliminates a part. The van reverses who travels. The café combines two services. The
    rewards are borrowed from another industry.

- key: idea-generation-4
  type: single
  concepts: [idea-generation]
  level: 2
  prompt: >-
    At Oskar's furniture firm, idea meetings start with the director sharing her favourite. An hour later, the
    eight staff have produced six variations on it. They know the customers well and say that they enjoy the meetings.
    Which change would widen the range of ideas most?
  options:
    - key: a
      text: Extend the meeting to two hours, so that more ideas surface
      feedback: More time on the same track gives more variations of the same idea.
    - key: b
      text: Assess each idea as it comes, to keep the standard high
      feedback: Instant judgement makes people hold back unusual ideas.
    - key: c
      text: Ask the director to explain her thinking more fully
      feedback: That would pull the group even closer to her idea.
    - key: d
      text: Have everyone write ideas alone before anyone speaks
      correct: true
  hints:
    - At what moment does the range of ideas become narrow?
  solution: >-
    The first, senior voice anchors everyone. Writing alone captures eight independent lines of thought before
    that can happen.

- key: idea-generation-5
  type: numeric
  concepts: [idea-generation]
  level: 2
  parameters:
    groups: {from: 3, to: 5, step: 1}
    topics: {from: 5, to: 7, step: 1}
    formats: {from: 3, to: 4, step: 1}
  prompt: >-
    Zanele crosses {{groups}} audiences, {{topics}} crafts and {{formats}} formats to find ideas for classes in
    Durban. One format is online. Two of the crafts need her kiln, so they cannot be taught online to any audience.
    Exactly how many workable combinations are left to consider?
  answer: groups * topics * formats - 2 * groups
  tolerance: 0
  unit: combinations
  mistakes:
    - answer: groups * topics * formats
      feedback: Some of those cannot be taught.
    - answer: groups * topics * formats - 2
      feedback: The impossible pairings occur for every audience.
    - answer: groups * (topics - 2) * formats
      feedback: The kiln crafts still work in the other formats.
  feedback: Count all the combinations, then remove just the impossible ones.
  hints:
    - How many combinations have both a kiln craft and the online format?
  solution: >-
    There are {{groups}} × {{topics}} × {{formats}} = {{groups * topics * formats}} in all. Removing {{groups}}
    × 2 × 1 = {{2 * groups}} leaves {{groups * topics * formats - 2 * groups}}.

- key: idea-generation-6
  type: ordering
  concepts: [idea-generation]
  level: 2
  prompt: >-
    Luca has one afternoon with his team to find ways to cut food waste in a Turin canteen. Put his agenda in
    order.
  options:
    - key: b
      text: Agree on the question to answer
    - key: a
      text: Write down ideas, each person alone
    - key: c
      text: Share the ideas and merge the duplicates
    - key: e
      text: Score the merged list against criteria
    - key: d
      text: Plan a test of the two top scorers
  feedback: Open up the range of ideas before you narrow it.
  hints:
    - What does each step need from the step before?
  solution: >-
    The question comes first. Writing alone keeps ideas independent. Merging tidies the list, scoring narrows
    it, and only then is there something to test.

- key: idea-generation-7
  type: single
  concepts: [idea-generation]
  level: 3
  parameters:
    count: {from: 30, to: 50, step: 5}
    few: {from: 10, to: 14, step: 2}
  prompt: >-
    A toy firm will develop just one idea. Ada has tried two workshop formats several times, and her screening
    reliably picks out the best idea. Format A yields about {{few}} ideas, all scoring 6 or 7 out of 10. Format
    B yields about {{count}}, scoring from 1 to 9 and averaging 4. They cost the same. Which should she use?
  options:
    - key: a
      text: A, because its ideas score much higher on average
      feedback: The firm does not develop the average idea.
    - key: b
      text: A, because none of its ideas would fail in the market
      feedback: Weak ideas are screened out before they get near the market.
    - key: c
      text: B, because only the top of the range will be developed
      correct: true
    - key: d
      text: B, because the scores of its ideas add up to more
      feedback: Scores of discarded ideas add nothing, however many there are.
  hints:
    - What happens to all the ideas but one?
  solution: >-
    The firm gets the value of its best idea: about 9 from B and 7 from A. With reliable screening, B's duds cost
    almost nothing.

- key: idea-generation-8
  type: single
  concepts: [idea-generation]
  level: 3
  prompt: >-
    Dr Okafor's operating theatre stands idle for 45 minutes between patients, because cleaners, porters and nurses
    do their jobs one after another. Other hospitals nearby work in the same way. She can make one visit to look
    for ideas. Where is she most likely to find a new one that fits?
  options:
    - key: a
      text: The nearest hospital, to watch the same operation
      feedback: It looks most similar, but it has the same habit that she wants to escape.
    - key: b
      text: A racing team's pit crew, to watch a tyre change
      correct: true
    - key: c
      text: A luxury hotel, to watch how waiting guests are treated
      feedback: That might make waiting pleasanter, but the theatre would stay idle.
    - key: d
      text: A robotics fair, to watch the newest surgical tools
      feedback: Those act during the operation. Her time is lost between operations.
  hints:
    - Describe her problem without using any medical words.
  solution: >-
    Her problem is a fast, safe changeover by several specialists. A pit crew solves that same structure by preparing
    ahead and working in parallel.

- key: idea-generation-9
  type: multiple
  concepts: [idea-generation]
  level: 2
  held_out: true
  prompt: >-
    Emre's team at a ferry company has spent ten minutes on ideas for its empty winter sailings. All five ideas
    are discounts. Which moves would help the team diverge? Choose all that apply.
  options:
    - key: a
      text: Vote now for the strongest of the five ideas
      feedback: Voting narrows a list that is already narrow.
    - key: b
      text: Work out the cost of each idea as it is raised
      feedback: Costing is judging, and it belongs later.
    - key: c
      text: Imagine that the ferry never leaves the harbour
      correct: true
    - key: d
      text: Ask how ski resorts fill their empty summers
      correct: true
    - key: e
      text: Invite a deckhand and a passenger to add ideas
      correct: true
  hints:
    - Which moves could produce something that is not a discount?
  solution: >-
    An analogy, different people and eliminating the voyage all open new directions. Voting and costing are for
    converging afterwards.

- key: idea-generation-10
  type: numeric
  concepts: [idea-generation]
  level: 1
  parameters:
    single: {from: 11, to: 25, step: 2}
    first: {from: 5, to: 9, step: 1}
    second: [3, 4, 6]
  prompt: >-
    Odile's team writes {{single + first + second}} notes on how to cut a canteen's food waste. When she groups them,
    {{first}} are versions of smaller plates, and {{second}} are versions of ordering ahead. Every other note is a
    different idea. How many distinct ideas does she have to choose from? Give a whole number.
  answer: single + 2
  tolerance: 0
  unit: ideas
  mistakes:
    - answer: single + first + second
      feedback: Several versions of one idea are not several ideas.
    - answer: single
      feedback: An idea that several people wrote down still counts.
  feedback: Count each idea once, however many notes it has.
  hints:
    - How many notes are in neither group, and how many ideas do the groups add?
  solution: >-
    {{single}} notes stand alone, and each of the two groups is one idea. That makes {{single + 2}} distinct ideas.
