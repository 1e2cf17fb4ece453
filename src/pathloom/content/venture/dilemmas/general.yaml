# Dilemmas that fit any of the businesses. Each is dealt whatever the company's state, so its story assumes no staff,
# debt, partner or investor, and names no sum. A twist's outcome is told in place of the usual one.

# Finding opportunities
- key: the-big-fair
  title: The big fair
  character: cofounder
  concepts: [entrepreneurial-mindset]
  earliest: 2
  latest: 7
  story: >-
    {cofounder} has found a trade fair, and has already chosen a shirt. "Everybody will be there. Or nobody. Last year
    it rained."
  hint: >-
    Nobody can know how it will go. Ask which loss you could live with, and how long a win would have to pay you back.
  choices:
    - key: stand
      text: Rent a proper stand.
      outcome: It rains. You meet a few good people and a great many umbrellas.
      effects: {cost: 1.6, buzz: 0.9}
      chance: 0.4
      twist: {reach: 0.1}
      twist_outcome: The sun shines, and you leave with a shoebox full of useful names.
    - key: walk
      text: Go as visitors, with samples in a rucksack.
      outcome: You are asked to leave twice, and make a friend each time.
      effects: {focus: 0.35, buzz: 1}
    - key: stay
      level: 2
      text: Stay at home and work on the product.
      outcome: The product improves. The shirt stays in its bag.
      effects: {quality: 0.03, morale: -0.1}
    - key: share
      level: 3
      text: Split a stand with another young company.
      outcome: Your neighbours are charming, and send their visitors on to you.
      effects: {cost: 0.6, buzz: 2.1}
      chance: 0.4
      twist: {reputation: -0.17}
      twist_outcome: Your neighbours sell miracle diets, and people think that you do too.

- key: tape-and-string
  title: Tape and string
  character: engineer
  concepts: [spotting-problems]
  earliest: 3
  latest: 10
  story: >-
    {engineer} has watched people use your product. One has built his own addition to it, and is oddly proud. "He never
    complained," she says. "He just lost a weekend."
  hint: >-
    A workaround shows a real problem, but for how many people? Weigh the time that a fix takes against how much your
    product still has to gain.
  choices:
    - key: guide
      text: Share his trick with everybody, and move on.
      outcome: He is a little famous now, and tells everybody why.
      effects: {reputation: 0.06}
    - key: build
      text: Stop other work and solve it properly.
      outcome: He tries the new version, and looks almost sorry to retire his own.
      effects: {focus: 0.4, quality: 0.07}
    - key: pay
      level: 2
      text: Pay him to turn his fix into a real feature.
      outcome: It is ugly, and it works. {engineer} changes only the colour.
      effects: {cost: 1.6, quality: 0.04}
    - key: count
      level: 3
      text: First find out how many others have the problem.
      outcome: Hardly anybody. You make a small fix, and learn plenty on the way.
      effects: {focus: 0.15, research: 8, quality: 0.01}
      chance: 0.5
      twist: {quality: 0.06}
      twist_outcome: Nearly everybody, and now you know exactly what to fix.

- key: wall-of-ideas
  title: The empty wall
  character: cofounder
  concepts: [idea-generation]
  earliest: 4
  story: >-
    "Our last new idea was the logo," says {cofounder}. He has bought nine colours of sticky notes, and he is looking at
    your calendar.
  hint: >-
    More ideas, from more kinds of people, give a better best one. Weigh that against the time lost, and against how
    tired everybody is.
  choices:
    - key: week
      text: Stop for a week and try every silly idea.
      outcome: Ninety ideas are terrible. The ninety-first goes into the product.
      effects: {focus: 0.4, quality: 0.06, morale: 0.09}
    - key: later
      text: Keep to the plan. Ideas can wait.
      outcome: The work gets done. The sticky notes look at you from the shelf.
      effects: {morale: -0.07}
    - key: contest
      level: 2
      text: Offer a prize for the best idea from outside.
      outcome: The winner is a retired bus driver, and he is right.
      effects: {cost: 1.4, quality: 0.04, buzz: 0.8}
    - key: borrow
      level: 3
      text: Spend some days inside a quite different trade.
      outcome: You learn a lot about running a bakery, and a little about your own work.
      effects: {focus: 0.3, insight: 0.4, morale: 0.06}
      chance: 0.4
      twist: {appeal: 0.06}
      twist_outcome: The baker has a way of treating regulars that nobody in your trade has tried.

- key: better-or-simpler
  title: Better, or simpler?
  character: engineer
  concepts: [innovation-types]
  earliest: 4
  latest: 10
  story: >-
    {engineer} puts two sketches on the table. "This one does more than {giant}'s. This one does less, and anybody can
    use it." She will not say which she likes.
  hint: >-
    One way pleases demanding buyers. The other reaches people whom the big firms ignore. Look at your margin, and at
    who is left to win.
  choices:
    - key: better
      text: Build the one that does more.
      outcome: Experts nod. It costs more to deliver, and people will pay for it.
      effects: {focus: 0.3, appeal: 0.08, unit_cost: 0.1}
    - key: simpler
      text: Build the one that does less, for more people.
      outcome: "{rival} calls it a toy. People who never bought from him begin to ask about it."
      effects: {focus: 0.2, reach: 0.15, appeal: -0.05}
    - key: process
      level: 2
      text: Keep the product, and reinvent how you deliver it.
      outcome: Nobody outside notices anything. {accountant} notices, and brings biscuits.
      effects: {cost: 0.7, focus: 0.25, unit_cost: -0.09}
    - key: leap
      level: 3
      text: Try a technology that nobody has made work yet.
      outcome: Now you know why nobody has made it work.
      effects: {cost: 0.9, focus: 0.25}
      chance: 0.35
      twist: {quality: 0.18, rivals: -0.25}
      twist_outcome: It works. {engineer} says "good", which she has never said before.

- key: shiny-side-job
  title: A shiny side job
  character: seller
  concepts: [opportunity-screening]
  earliest: 2
  latest: 8
  story: >-
    {seller} met a man on a train. The man has a budget, and a problem that is almost, but not quite, the one that you
    solve. "I said that we could probably do it."
  hint: >-
    Money now is worth most when you have little. Ask what the same weeks would do for the business that you meant to
    build.
  choices:
    - key: take
      text: Take the job.
      outcome: He pays on time. Your own product spends the quarter in a drawer.
      effects: {cost: -3.6, focus: 0.4}
    - key: refuse
      text: Say no, and get on with your own product.
      outcome: "{seller} sighs, and goes to find another train."
      effects: {quality: 0.01}
    - key: refer
      level: 2
      text: Pass him to a friend, in return for introductions.
      outcome: The friend is grateful, and says so in useful places.
      effects: {focus: 0.1, reputation: 0.04}
    - key: reuse
      level: 3
      text: Do only the part that your own customers might want.
      outcome: He pays for that part. It turns out that only he wants it.
      effects: {cost: -0.8, focus: 0.3}
      chance: 0.5
      twist: {quality: 0.07}
      twist_outcome: He pays for that part, and it makes your own product better too.

# Customer discovery
- key: for-everybody
  title: For everybody
  character: mentor
  concepts: [customer-segments]
  earliest: 3
  latest: 10
  story: >-
    {mentor} asks who your product is for. "Everybody," says {cofounder}. She writes that down, tears off the page and
    uses it as a coaster.
  hint: >-
    A narrow message persuades better and reaches fewer. Is it finding people that holds you back, or what they pay and
    how long they stay?
  choices:
    - key: wide
      text: Speak to anybody who might buy.
      outcome: More people come to look. Fewer feel that it was made for them.
      effects: {reach: 0.16, churn: 0.2, appeal: -0.03}
    - key: narrow
      text: Speak only to those who need you most.
      outcome: Fewer people call, and those who do say "at last".
      effects: {reach: -0.17, appeal: 0.05, churn: -0.15}
    - key: both
      level: 2
      text: Keep a different message for each kind of buyer.
      outcome: It works, as long as somebody keeps all the versions straight.
      effects: {overhead: 0.4, focus: 0.3, reach: 0.13}
    - key: prune
      level: 3
      text: Send your worst-suited customers to a rival.
      outcome: It hurts for a week. Then the phone is strangely peaceful.
      effects: {customers: -0.16, churn: -0.2, morale: 0.08}

- key: everybody-loves-it
  title: Everybody loves it
  character: mentor
  concepts: [customer-interviews]
  earliest: 2
  latest: 6
  story: >-
    "We asked twenty friends whether they would buy it, and they all said yes!" says {cofounder}. {mentor} asks how many
    of them have paid. There is a pause.
  hint: >-
    People are kind about the future and honest about the past. Better evidence costs either time or money: which can
    you spare?
  choices:
    - key: quote
      text: Put the praise in an advert, and press on.
      outcome: The advert draws a crowd. You still do not know what they need.
      effects: {buzz: 0.8, appeal: -0.05}
    - key: strangers
      text: Ask strangers how they last dealt with the problem.
      outcome: They are rude about your favourite feature, and they show you a better one.
      effects: {focus: 0.35, research: 12, insight: 0.4, quality: 0.05}
    - key: agency
      level: 2
      text: Pay a researcher to ask for you.
      outcome: Her report is clear, though you wish that you had seen their faces.
      effects: {cost: 1.2, research: 16, quality: 0.04}
    - key: deposit
      level: 3
      text: Go back to the friends and ask for a deposit.
      outcome: Three pay. Seventeen explain why not, which is worth more.
      effects: {cost: -0.4, research: 6, morale: -0.14, focus: 0.1, quality: 0.02}

- key: the-next-region
  title: The next region
  character: seller
  concepts: [market-sizing]
  earliest: 5
  latest: 11
  story: >-
    {seller} has a map. "Millions of people live over there. If just a few of them…" {accountant} asks how many have the
    problem, can pay, and can be reached. He folds the map.
  hint: >-
    Count the buyers whom you can really reach, not the population. A new region must have time to repay what it takes
    to open.
  choices:
    - key: open
      text: Open there now.
      outcome: There are buyers, though far fewer than the map promised.
      effects: {overhead: 0.5, focus: 0.35, reach: 0.09}
      chance: 0.4
      twist: {reach: 0.22}
      twist_outcome: For once the map was modest. The new region is full of buyers.
    - key: home
      text: Stay, and knock on more doors at home.
      outcome: There were more doors at home than anybody had counted.
      effects: {focus: 0.15, reputation: 0.04}
    - key: count
      level: 2
      text: Count the buyers town by town, then open in the best.
      outcome: One town is worth it. You open there, and nowhere else.
      effects: {cost: 1.6, focus: 0.15, research: 10, reach: 0.16}
    - key: agent
      level: 3
      text: Let a local agent take the risk, for a cut of everything.
      outcome: He knows every buyer by name, and he knows what that is worth.
      effects: {commission: 0.05, reach: 0.14}

- key: viktor-notices
  title: "{rival} has noticed you"
  character: rival
  concepts: [competition]
  earliest: 6
  story: >-
    {rival} of {giant} rings to say that he admires your little project, and gets its name wrong. Next week his
    salespeople start calling on your customers.
  hint: You cannot outspend him. Weigh the customers whom you have today against those whom you could still win.
  choices:
    - key: defend
      text: Visit your customers before he does.
      outcome: They are touched. Some had not known that you were real people.
      effects: {focus: 0.4, churn: -0.25}
    - key: ignore
      text: Let him call, and keep winning new ones.
      outcome: You lose a few to a free lunch, and keep your stride.
      effects: {customers: -0.1}
    - key: differ
      level: 2
      text: Drop what he does well, and be best at what he cannot do.
      outcome: You appeal to fewer people, and he has nothing to offer them.
      effects: {reach: -0.14, rivals: -0.1, customers: -0.06}
    - key: compare
      level: 3
      text: Publish an honest comparison, faults and all.
      outcome: People like your nerve, though some prefer his column.
      effects: {customers: -0.12, reputation: 0.13}
      chance: 0.35
      twist: {rivals: 0.32}
      twist_outcome: He reads it too, and mends every weakness on your list.

- key: one-sentence
  title: In one sentence
  character: journalist
  concepts: [value-proposition]
  earliest: 2
  latest: 8
  story: >-
    {journalist} has room for one sentence about {company}. {cofounder} has been talking for eleven minutes. She has
    stopped writing, and started drawing a horse.
  hint: >-
    A promise decides who comes and what they expect. Think of your margin, and of whether the product can keep the
    promise yet.
  choices:
    - key: saves
      text: >-
        "It saves you money."
      outcome: Bargain hunters arrive in numbers, with calculators.
      effects: {reach: 0.12, appeal: -0.06}
    - key: worry
      text: >-
        "It is one thing less to worry about."
      outcome: Fewer people ring, and they do not begin by asking the price.
      effects: {reach: -0.09, appeal: 0.04}
    - key: story
      level: 2
      text: Tell her why you started, and skip the product.
      outcome: It is a lovely piece. For a while, everybody has heard of you.
      effects: {buzz: 1.6, focus: 0.25}
    - key: promise
      level: 3
      text: >-
        "If it does not help, you get your money back."
      outcome: The promise brings people in, and a few hold you to it.
      effects: {commission: 0.045, reach: 0.09}

# Testing ideas
- key: three-worries
  title: Three worries
  character: mentor
  concepts: [riskiest-assumption]
  earliest: 2
  latest: 6
  story: >-
    {mentor} has gone bankrupt twice and got rich once. "Each time, I tested what was easy to test. What would kill you
    if you were wrong about it?"
  hint: >-
    You have time to test one thing. Look for the belief that matters most to this business and has the least evidence
    behind it.
  choices:
    - key: works
      text: Test whether it works outside this room.
      outcome: It does not, at first. You are glad that nobody was watching.
      effects: {focus: 0.4, quality: 0.04}
    - key: pays
      text: Test what people will really pay for.
      outcome: They will pay for something that you had thought was a detail.
      effects: {cost: 1.2, focus: 0.05, research: 8, appeal: 0.03}
    - key: cost
      level: 2
      text: Test whether you can deliver it cheaply enough.
      outcome: You follow one order from start to finish, and find where the money leaks.
      effects: {cost: 0.4, focus: 0.35, unit_cost: -0.09}
    - key: find
      level: 3
      text: Test whether strangers can be reached at all.
      outcome: Two of your three ways of finding buyers find nobody. You drop them.
      effects: {cost: 1.4, focus: 0.1, reach: 0.08}

- key: not-ready
  title: It is not ready
  character: engineer
  concepts: [minimum-viable-product]
  earliest: 2
  latest: 6
  story: >-
    {engineer} has a list of forty things that are wrong with the next version. {cofounder} wants to show it on Monday.
    They are now speaking only through you.
  hint: >-
    An early version is for learning. Weigh what real use would teach you against what a rough first impression costs.
  choices:
    - key: polish
      text: Let her work through the list first.
      outcome: It is lovely, and late. Nobody notices thirty of the forty.
      effects: {focus: 0.35, cost: 0.9, quality: 0.05}
    - key: ship
      text: Show it on Monday, rough as it is.
      outcome: People grumble, about things that were not on her list at all.
      effects: {reputation: -0.19, insight: 0.6, research: 6, quality: 0.02}
    - key: by-hand
      level: 2
      text: Offer it to a few people, and do the missing parts by hand.
      outcome: You work every evening, and learn exactly which parts matter.
      effects: {morale: -0.25, focus: 0.2, insight: 0.6, quality: 0.04}
    - key: cut
      level: 3
      text: Cut it down to the one thing that works well.
      outcome: It does less, so it is worth less, but it does not break.
      effects: {quality: 0.07, appeal: -0.07}

- key: nine-against-six
  title: Nine against six
  character: cofounder
  concepts: [experiment-design]
  earliest: 4
  latest: 11
  story: >-
    {cofounder} tried a new sales pitch on Friday, and nine people bought. On Monday the old one sold six. He has made a
    graph, and he wants to change everything.
  hint: >-
    Small numbers on different days prove little. A fair test costs something, and is worth it only if there is time to
    use the answer.
  choices:
    - key: switch
      text: Switch to the new pitch everywhere.
      outcome: It was the Friday that did it. The new pitch is slightly worse.
      effects: {reach: -0.1, morale: 0.04}
      chance: 0.45
      twist: {reach: 0.22}
      twist_outcome: "He was lucky, and so are you: the new pitch really is better."
    - key: test
      text: Run both side by side, and toss a coin for who hears which.
      outcome: There is no difference. It is dull, and good to know.
      effects: {focus: 0.2, research: 4}
      chance: 0.45
      twist: {reach: 0.12}
      twist_outcome: The new pitch wins fairly. {cofounder} frames the graph.
    - key: buy
      level: 2
      text: Pay for a large test that answers within a week.
      outcome: No difference, and you have lost no time in finding out.
      effects: {cost: 0.7, research: 4}
      chance: 0.45
      twist: {reach: 0.12}
      twist_outcome: The new pitch wins clearly, and you have lost no time.
    - key: keep
      level: 3
      text: Keep the old pitch, and practise it.
      outcome: It sounds fresher for a while. {cofounder} keeps the graph in his wallet.
      effects: {reputation: 0.08, morale: -0.04}

- key: the-leaky-funnel
  title: Where do they all go?
  character: seller
  concepts: [conversion-funnels]
  earliest: 4
  latest: 11
  story: >-
    {seller} has been counting. Many people hear of you, some ask questions, and then most vanish just before paying.
    "Like my cousins after a dinner," he says.
  hint: >-
    A fix at one step helps everybody who passes through it later. Compare that with simply pouring more in, at your
    present size.
  choices:
    - key: pour
      text: Tell more people, with a cheap block of adverts.
      outcome: More come in at the top, and a few more drip out at the bottom.
      effects: {cost: 1.6, buzz: 2}
    - key: mend
      text: Rebuild the last step, where they vanish.
      outcome: The form asked for a fax number. It no longer does.
      effects: {focus: 0.4, cost: 1, reach: 0.18}
    - key: ring
      level: 2
      text: Ring each person who gives up this quarter.
      outcome: Many had only been interrupted. You are hoarse, but they buy.
      effects: {morale: -0.14, focus: 0.1, reputation: 0.17}
    - key: trial
      level: 3
      text: Let everybody try it before paying.
      outcome: Far more say yes, and some of them never pay.
      effects: {commission: 0.045, reach: 0.16}

- key: used-wrongly
  title: They are using it wrongly
  character: customer
  concepts: [pivoting]
  earliest: 5
  latest: 10
  story: >-
    {customer} writes, in a numbered list, that he ignores your main feature. So do his friends. But they love a small
    one that {engineer} added on a wet afternoon.
  hint: >-
    A change of course gives up some of what you have for something that may be larger. How much is there to lose, and
    how long to gain?
  choices:
    - key: stay
      text: Hold your course, and thank him.
      outcome: He sends a second list. You improve two things on it.
      effects: {quality: 0.01}
    - key: turn
      text: Rebuild the product around the small feature.
      outcome: Some old customers leave. The new ones explain it to each other.
      effects: {customers: -0.35, quality: -0.02, appeal: 0.04, churn: -0.15}
    - key: both
      level: 2
      text: Keep the old version, and sell the new one beside it.
      outcome: Two products need two of everything, including arguments.
      effects: {overhead: 0.45, focus: 0.35, reach: 0.13}
    - key: trial
      level: 3
      text: Offer the new version to a few, and turn only if they pay.
      outcome: It was only {customer} and his friends. You stay as you are.
      effects: {focus: 0.2, research: 8}
      chance: 0.5
      twist: {appeal: 0.08, customers: -0.11}
      twist_outcome: They pay gladly, and you make the turn with your eyes open.

# Business models and pricing
- key: somebody-else-pays
  title: Somebody else could pay
  character: seller
  concepts: [business-model, revenue-models]
  earliest: 4
  latest: 10
  story: >-
    An insurance company would pay to put its name on everything that you send out. {seller} has done the sums on a
    napkin. "It is free money," he says. "Nearly."
  hint: >-
    A second payer changes what the first one gets. Compare a fixed sum with what a small loss on every sale comes to as
    you grow.
  choices:
    - key: sponsor
      text: Take a fee every quarter, and carry their name.
      outcome: The money is regular. So are the questions about whether you sell insurance.
      effects: {overhead: -0.6, appeal: -0.07}
    - key: refuse
      text: Go on earning from customers alone.
      outcome: "{seller} uses the napkin for its proper purpose."
    - key: once
      level: 2
      text: Sell them a single campaign.
      outcome: It is everywhere for a month, and then people begin to forget.
      effects: {cost: -1.2, reputation: -0.06}
    - key: swap
      level: 3
      text: Ask for no money, but for a mention to all their clients.
      outcome: Their clients come to look, and find you a little less special.
      effects: {reach: 0.12, appeal: -0.05}

- key: the-middleman
  title: The man who knows everybody
  character: seller
  concepts: [channels]
  earliest: 3
  latest: 9
  story: >-
    {seller}'s uncle has sold things to your kind of customer for thirty years. He would add you to his catalogue,
    between the mops and the fire alarms.
  hint: >-
    A middleman brings reach at once and takes a cut for ever. Your own channel costs money first. Look at your margin
    and your cash.
  choices:
    - key: uncle
      text: Go into the catalogue.
      outcome: Enquiries come from places that you cannot find on a map.
      effects: {reach: 0.13, commission: 0.055}
    - key: own
      text: Build a way of selling that is your own.
      outcome: It is slow and dear, and every customer knows your name.
      effects: {cost: 1.6, focus: 0.25, reach: 0.12}
    - key: list
      level: 2
      text: Pay him once for a round of introductions.
      outcome: He takes you to eleven lunches. Some of them were worth eating.
      effects: {cost: 1, buzz: 1.8}
    - key: sole
      level: 3
      text: Make him your only agent, for a smaller cut.
      outcome: He works hard for you, and you slowly lose touch with your buyers.
      effects: {reach: 0.22, commission: 0.025, churn: 0.3, quality: -0.03}

- key: dancing-with-a-giant
  title: Dancing with a giant
  character: rival
  concepts: [partnerships]
  earliest: 6
  story: >-
    {rival} has learnt your company's name at last, and proposes a partnership. {giant} would recommend you to its
    customers. His contract is thicker than your business plan.
  hint: >-
    Ask what each side gets, and what he can do with it afterwards. A say that you sign away stays lost, however few
    turns remain.
  choices:
    - key: sign
      text: Sign, and give him a say in your plans.
      outcome: Customers pour in. So do his comments.
      effects: {reach: 0.15, reputation: 0.1, veto: 0.14}
    - key: refuse
      text: Stay independent.
      outcome: He says that he respects that, and doubles his advertising.
      effects: {rivals: 0.06, morale: 0.04}
    - key: pilot
      level: 2
      text: Run one joint campaign, with no promises.
      outcome: It goes well. His engineers ask a great many questions.
      effects: {reputation: 0.21, rivals: 0.16, focus: 0.1}
    - key: cut
      level: 3
      text: Offer him a cut of your sales in place of a say.
      outcome: He takes the money and leaves you alone, which suits you both.
      effects: {reach: 0.16, commission: 0.07}

- key: own-or-rent
  title: Own it or rent it
  character: accountant
  concepts: [cost-structure, break-even]
  earliest: 3
  latest: 9
  story: >-
    {accountant} has uncapped her red pen. "You pay other people for every order that you deliver. You could do it
    yourselves, and pay the same in a good month as in a bad one."
  hint: >-
    A fixed cost raises the sales that you need to break even, and rewards you beyond them. How much do you sell, and
    how soon will that grow?
  choices:
    - key: lease
      text: Lease the equipment, and do the work yourselves.
      outcome: Each sale costs less. The lease arrives on the first of the month, like a cat.
      effects: {overhead: 0.8, unit_cost: -0.07}
    - key: stay
      text: Keep paying by the order.
      outcome: It is dear when you are busy, and free when you are not.
    - key: out
      level: 2
      text: Hand over even more, and move somewhere smaller.
      outcome: The rent falls. {cofounder}'s desk is now also the kitchen.
      effects: {overhead: -0.3, unit_cost: 0.13}
    - key: used
      level: 3
      text: Buy second-hand equipment outright.
      outcome: It hums along, and it is yours.
      effects: {cost: 1.4, unit_cost: -0.08}
      chance: 0.3
      twist: {cost: 0.6, focus: 0.25}
      twist_outcome: It works, after {engineer} has spent three weeks lying under it.

- key: opening-offer
  title: The opening offer
  character: seller
  concepts: [pricing]
  earliest: 2
  latest: 5
  story: >-
    {seller} wants a special offer to get people talking. "Cheap at first, and dearer later. Nobody remembers a price."
    {accountant} still remembers what her first bicycle cost.
  hint: >-
    The first price that people see tells them what the thing is worth. Weigh a quick start against a little less on
    every later sale.
  choices:
    - key: discount
      text: Shout about a big opening discount.
      outcome: People come running, and ever after call your real price "the high one".
      effects: {buzz: 1.5, appeal: -0.04}
    - key: full
      text: Charge the full price, and explain why it is worth it.
      outcome: It is a quieter start, with nobody waiting for the next sale.
      effects: {reputation: -0.12, appeal: 0.03}
    - key: gift
      level: 2
      text: Keep the price, and add a gift for early buyers.
      outcome: The gifts cost you something. The price keeps its dignity.
      effects: {cost: 1.4, reputation: 0.16}
    - key: anchor
      level: 3
      text: Put a luxury version beside it, to make it look reasonable.
      outcome: Almost nobody buys the luxury one. It does its job by standing there.
      effects: {focus: 0.3, cost: 0.5, appeal: 0.04}

- key: good-better-best
  title: One price for all
  character: accountant
  concepts: [pricing]
  earliest: 5
  latest: 10
  story: >-
    "Some of your customers would pay far more," says {accountant}, "and some people walk away at any price. You charge
    them all the same. It is very fair, and it keeps me awake."
  hint: >-
    Different buyers value you differently. Ask whether you need more buyers or more from each, and what the extra work
    would cost.
  choices:
    - key: basic
      text: Add a cheap, basic version.
      outcome: New people come in. A few old ones discover that basic is enough.
      effects: {reach: 0.15, commission: 0.085}
    - key: premium
      text: Add a dear version with personal service.
      outcome: The keenest pay up, and then they ring you at weekends.
      effects: {appeal: 0.05, overhead: 0.3, morale: -0.11}
    - key: one
      level: 2
      text: Keep one price that anybody can understand.
      outcome: Your price list still fits on a stamp, and people like that.
      effects: {reputation: 0.04}
    - key: haggle
      level: 3
      text: Stop publishing prices, and quote each buyer separately.
      outcome: You get more from each deal, and each takes longer.
      effects: {appeal: 0.09, reach: -0.11}
      chance: 0.3
      twist: {customers: -0.14}
      twist_outcome: Two customers compare their bills at a wedding.

- key: cheaper-next-door
  title: Cheaper next door
  character: customer
  concepts: [pricing]
  earliest: 7
  story: >-
    {customer} has brought {discounter}'s leaflet, with the price circled three times. "I do not want to leave," he
    says. "I only want you to know that I could."
  hint: >-
    A discount goes to everybody, including those who would have stayed. Compare what it costs on all sales with the
    customers whom it keeps.
  choices:
    - key: match
      text: Give everybody a lasting loyalty discount.
      outcome: Nobody leaves. Most of them were never going to.
      effects: {commission: 0.06, churn: -0.05}
    - key: hold
      text: Hold your price, and let the bargain hunters go.
      outcome: Some go. {customer} stays, and keeps the leaflet on his fridge.
      effects: {customers: -0.07}
    - key: prove
      level: 2
      text: Show each customer what you are worth to them.
      outcome: It takes weeks. Several had no idea, and say so to their friends.
      effects: {focus: 0.3, customers: -0.04, appeal: 0.03}
    - key: quiet
      level: 3
      text: Give a voucher only to those who threaten to leave.
      outcome: It is cheap, and it works.
      effects: {refund: 0.05, customers: -0.02}
      chance: 0.45
      twist: {appeal: -0.04}
      twist_outcome: Word gets round, and now everybody threatens to leave.

# Unit economics
- key: the-huge-order
  title: The huge order
  character: seller
  concepts: [contribution-margin]
  earliest: 6
  story: >-
    {seller} bursts in. A buyer wants a huge one-off order at a low price. {accountant} says that it is below your full
    cost, but above what the extra sales would cost you.
  hint: >-
    The rent is paid either way, so look at what the order adds. Then count what it pushes aside, and whether you need
    the cash.
  choices:
    - key: take
      text: Take all of it.
      outcome: It leaves money over. Your regular customers wait, and notice.
      effects: {cost: -3, refund: -0.25, focus: 0.35}
    - key: refuse
      text: Turn it down, and look after your regulars.
      outcome: "{seller} lies on the floor for a while. The regulars are well served."
      effects: {churn: -0.05}
    - key: nights
      level: 2
      text: Take it, and do the work at night.
      outcome: Nobody else has to wait. {cofounder} falls asleep in his soup.
      effects: {cost: -3.2, refund: -0.15, morale: -0.25}
    - key: public
      level: 3
      text: Take it, and let them tell the world about the deal.
      outcome: Their name impresses everybody. So, sadly, does their price.
      effects: {cost: -1.6, focus: 0.2, reputation: 0.16, appeal: -0.05}

- key: famous-for-a-day
  title: Famous for a day
  character: journalist
  concepts: [acquisition-cost]
  earliest: 3
  latest: 9
  story: >-
    {journalist} knows a radio star who will praise anything, warmly, for a fee. "He has a huge audience," she says. "I
    could not tell you who they are."
  hint: >-
    Divide what you pay by the customers whom it brings, and compare that with your usual marketing. Is the product
    ready for a crowd?
  choices:
    - key: fee
      text: Pay his fee.
      outcome: He praises you between a mattress and a cough sweet. Some people ring.
      effects: {cost: 1.4, buzz: 2}
      chance: 0.35
      twist: {buzz: 2.2}
      twist_outcome: He really likes it, and will not stop talking about it.
    - key: doors
      text: Spend the time on meeting buyers yourselves.
      outcome: It costs only shoes and weeks.
      effects: {focus: 0.15, buzz: 0.8}
    - key: cut
      level: 2
      text: Offer him a cut of your sales in place of a fee.
      outcome: He mentions you every week. You will be paying him when he is old.
      effects: {commission: 0.06, buzz: 1.7, reach: 0.1}
    - key: measure
      level: 3
      text: First find out which of your adverts ever worked.
      outcome: Most of your buyers came from the cheapest one. You do more of that.
      effects: {cost: 0.6, focus: 0.2, reach: 0.08}

- key: the-quiet-goodbye
  title: The quiet goodbye
  character: customer
  concepts: [churn]
  earliest: 6
  story: >-
    {customer} mentions that his neighbour has given up on you. She never complained. You look through the list, and
    find that she has plenty of company.
  hint: >-
    Winning people back works once, and mending the cause works every quarter. How many customers have you, and how many
    quarters?
  choices:
    - key: win-back
      text: Tempt the leavers back with a gift.
      outcome: Many return. Whatever drove them out is still there.
      effects: {refund: 0.2, customers: 0.19, churn: 0.1}
    - key: cause
      text: Ask them why they left, and mend it.
      outcome: They got lost in the first week. Now somebody shows them round.
      effects: {focus: 0.4, churn: -0.25, quality: 0.01}
    - key: replace
      level: 2
      text: Let them go, and chase new ones.
      outcome: New faces arrive at the front door, and you avoid looking at the back.
      effects: {cost: 1.1, reputation: 0.12}
    - key: early
      level: 3
      text: Pay somebody to ring anybody who goes quiet.
      outcome: A friendly voice at the right moment keeps a surprising number.
      effects: {overhead: 0.7, commission: 0.015, churn: -0.3}

- key: what-a-customer-is-worth
  title: What is a customer worth?
  character: accountant
  concepts: [lifetime-value]
  earliest: 5
  latest: 11
  story: >-
    {accountant} has worked out what a customer brings in over the years, and how long you wait for it. She has
    underlined the second number. {seller} has seen only the first.
  hint: >-
    A customer is worth her margin for as long as she stays. Check that the money comes back before the cash, or the
    game, runs out.
  choices:
    - key: welcome
      text: Pay for a generous welcome gift.
      outcome: They come for the gift. Some of them leave with it, too.
      effects: {cost: 1.4, reputation: 0.19, churn: 0.1}
    - key: loyalty
      text: Reward customers for every year that they stay.
      outcome: "{customer} reaches silver, and asks what he must do for gold."
      effects: {commission: 0.045, churn: -0.3}
    - key: extras
      level: 2
      text: Sell more to the customers whom you have.
      outcome: They buy the extras. Meanwhile nobody is out finding new ones.
      effects: {appeal: 0.03, reputation: -0.14}
    - key: upfront
      level: 3
      text: Give a discount to those who pay well ahead.
      outcome: The cash arrives now, and the discount stays for good.
      effects: {refund: -0.45, commission: 0.035, churn: -0.15}

# Managing cash
- key: rich-on-paper
  title: Rich on paper
  character: accountant
  concepts: [profit-and-cash, working-capital]
  earliest: 5
  latest: 11
  story: >-
    Buyers say that they would order more if they could pay later. "Your profit would look lovely," says {accountant}.
    "Have you ever tried to pay the rent with a lovely profit?"
  hint: A sale on credit is a loan that you make. The faster you grow, the more cash it ties up. Can you carry that?
  choices:
    - key: credit
      text: Let them pay later.
      outcome: Orders rise. The bank account has not heard the good news yet.
      effects: {late: 0.2, reach: 0.12}
    - key: cash
      text: Keep your terms as they are.
      outcome: Some buyers go elsewhere to owe money.
      effects: {reputation: -0.03}
    - key: factor
      level: 2
      text: Offer credit, and sell the invoices to {banker}.
      outcome: He pays at once, and keeps a slice of everything for his trouble.
      effects: {commission: 0.055, reach: 0.18}
    - key: few
      level: 3
      text: Offer credit only to buyers whom you have checked.
      outcome: The checking is dull. The ones who pass are worth having.
      effects: {late: 0.08, reach: 0.11, focus: 0.2}

- key: a-real-office
  title: A real office
  character: cofounder
  concepts: [runway]
  earliest: 2
  latest: 6
  story: >-
    {cofounder} has found an office with windows. Your present one has a washing machine in it. "People would take us
    seriously," he says, over the spin cycle.
  hint: >-
    Divide your cash by what you lose each quarter, with and without the rent. Will the money last until sales can carry
    you?
  choices:
    - key: lease
      text: Sign the lease.
      outcome: Visitors are impressed, and so is the landlord.
      effects: {overhead: 0.6, morale: 0.18, reach: 0.1}
    - key: stay
      text: Stay with the washing machine.
      outcome: You learn to make important calls during the rinse.
      effects: {morale: -0.05}
    - key: home
      level: 2
      text: Give up even this room, and work from your kitchens.
      outcome: The money lasts longer. So does every misunderstanding.
      effects: {overhead: -0.25, morale: -0.17, reach: -0.06}
    - key: ahead
      level: 3
      text: Pay once for desks in a shared office.
      outcome: There are windows, and neighbours who know people. The cash is gone, though.
      effects: {cost: 1.6, morale: 0.12, reach: 0.05}

- key: the-date-in-red
  title: The date in red
  character: accountant
  concepts: [runway]
  earliest: 4
  latest: 9
  story: >-
    {accountant} asks on what day the money would run out if sales stopped growing. You do not know. She does, and she
    has brought a list of things to cut.
  hint: "A cut buys time and costs growth. Look at your cash against your burn: is time what you are short of?"
  choices:
    - key: pay
      text: Cut the founders' pay.
      outcome: "{cofounder} discovers eleven ways to cook lentils."
      effects: {overhead: -0.45, morale: -0.16, focus: 0.1}
    - key: nothing
      text: Cut nothing, and trust in growth.
      outcome: She writes something in her diary, and does not show you.
      effects: {morale: 0.02}
    - key: travel
      level: 2
      text: Stop the travel and the trade shows.
      outcome: The burn falls. So does the number of people who have met you.
      effects: {overhead: -0.6, reach: -0.13}
    - key: sell
      level: 3
      text: Sell your spare equipment.
      outcome: It fetches a useful sum. {engineer} had been using some of it.
      effects: {cost: -2.5, quality: -0.05}

- key: the-tax-letter
  title: A letter from the tax office
  character: accountant
  concepts: [runway]
  earliest: 6
  story: >-
    The tax office has found a mistake in your first year, and wants its money. {accountant} points out that this was
    before her time. She points it out twice.
  hint: The cheapest way to pay is no use if it empties the bank. See how many quarters of cash each way leaves you.
  choices:
    - key: spread
      text: Ask to pay it off as a slice of your sales.
      outcome: They agree at once, which makes you wonder.
      effects: {commission: 0.045}
    - key: now
      text: Pay it all now.
      outcome: It is over in a minute. The bank balance looks as if it has had a haircut.
      effects: {cost: 1.5, refund: 0.15}
    - key: squeeze
      level: 2
      text: Find the money by cancelling every treat and trip.
      outcome: The bill is paid. The summer party is a packet of crisps.
      effects: {cost: 0.2, morale: -0.15}
    - key: appeal
      level: 3
      text: Go through every receipt, and appeal.
      outcome: You lose, after many evenings with a shoebox.
      effects: {cost: 1.5, refund: 0.15, focus: 0.15}
      chance: 0.5
      twist: {cost: -1.5, refund: -0.15}
      twist_outcome: You win. {accountant} has the letter framed.

- key: the-hockey-stick
  title: The hockey stick
  character: supplier
  concepts: [forecasting]
  earliest: 6
  story: >-
    {supplier} wants to know how busy you will be next year, so that she can plan. {cofounder}'s forecast goes up and
    off the page. He has taped on a second page.
  hint: Plan for the poor case as well as the good one. What would a promise cost you if sales came in low?
  choices:
    - key: high
      text: Promise her the high forecast, for a better rate.
      outcome: You grow into the promise, just.
      effects: {unit_cost: -0.15, morale: -0.1}
      chance: 0.5
      twist: {refund: 0.4, cost: 1.6}
      twist_outcome: Sales miss the second page, and you pay for what you did not use.
    - key: low
      text: Promise only the low forecast.
      outcome: She pours the tea, and gives you a small discount to match.
      effects: {unit_cost: -0.01}
    - key: range
      level: 2
      text: Work out three forecasts, and agree a rate for each.
      outcome: It takes weeks. She says that nobody has ever shown her a bad case before.
      effects: {focus: 0.1, unit_cost: -0.08}
    - key: reserve
      level: 3
      text: Pay her to keep room for you, whatever happens.
      outcome: Whenever a rush comes, you are ready and your rivals are not.
      effects: {cost: 1.3, refund: 0.15, reputation: 0.1}

- key: do-it-yourself
  title: Do it yourself
  character: cofounder
  concepts: [bootstrapping]
  earliest: 2
  latest: 7
  story: >-
    You need a proper brochure, a sign and some photographs. An agency has sent a price. {cofounder} says that he did
    art at school, and shows you a picture of a dog. Or a van.
  hint: Your time is not free, and neither is other people's money. Which is scarcer for you just now?
  choices:
    - key: agency
      text: Pay the agency.
      outcome: You look like a real company. It is slightly frightening.
      effects: {cost: 1.6, reach: 0.08}
    - key: ourselves
      text: Do it yourselves.
      outcome: It takes ages, and people find it charming. It was a van.
      effects: {focus: 0.4, reach: 0.1}
    - key: barter
      level: 2
      text: "Swap: they do the work, and you owe them a cut of sales."
      outcome: No cash changes hands today. Plenty will later.
      effects: {commission: 0.05, reach: 0.06}
    - key: students
      level: 3
      text: Make it a project for design students.
      outcome: They deliver late, and it is mostly purple.
      effects: {cost: 0.4, focus: 0.1}
      chance: 0.5
      twist: {reach: 0.11}
      twist_outcome: One of them is brilliant, and you got her first.

# Funding
- key: three-kinds-of-money
  title: Three kinds of money
  character: mentor
  concepts: [funding-sources]
  earliest: 2
  latest: 8
  story: >-
    "There is a grant, there is your aunt, and there is the crowd," says {mentor}. "One wants forms, one wants shares,
    and one wants a video. None of it is free."
  hint: >-
    Each source is paid in something: time, ownership or promises. Ask how much you need the money, and which price you
    can best afford.
  choices:
    - key: aunt
      text: Sell your aunt some shares.
      outcome: She pays generously, and now asks about sales at every family meal.
      effects: {investment: 4.5, valuation: 0.4}
    - key: grant
      text: Apply for the grant.
      outcome: The answer is no, on excellent paper.
      effects: {focus: 0.4}
      chance: 0.55
      twist: {cost: -2.5}
      twist_outcome: The answer is yes. You read the letter four times.
    - key: crowd
      level: 2
      text: Take advance orders from the crowd, with a discount for life.
      outcome: Strangers send money, and expect to be treated as family.
      effects: {cost: -1.9, buzz: 0.7, commission: 0.04, focus: 0.1}
    - key: none
      level: 3
      text: Take nothing, and spend the time on the product.
      outcome: "{mentor} nods. It is how she started, the time that it worked."
      effects: {quality: 0.01}

- key: the-bankers-umbrella
  title: The banker's umbrella
  character: banker
  concepts: [debt]
  earliest: 5
  latest: 9
  story: >-
    {banker} straightens his stapler. The bank has a scheme for young companies, on top of its usual credit. "It is
    repaid every quarter," he says, "whatever kind of quarter you have had."
  hint: >-
    A loan helps if the money earns more than it costs, and sooner than it falls due. Could you meet the payments in a
    bad quarter?
  choices:
    - key: large
      text: Take the large loan, at a higher rate.
      outcome: The money arrives, with a calendar on which he has marked the payments.
      effects: {loan: 5, interest: 0.02}
    - key: none
      text: Borrow nothing extra, and sleep well.
      outcome: He looks at you with something like respect.
      effects: {morale: 0.02}
    - key: house
      level: 2
      text: Take a cheap loan, with your home as the guarantee.
      outcome: The rate is lovely. You lie awake, looking at the bank's ceiling.
      effects: {loan: 5, interest: -0.01, morale: -0.19}
    - key: covenant
      level: 3
      text: Take a larger one, and let the bank approve big decisions.
      outcome: There is now a form for having an idea.
      effects: {loan: 8, interest: -0.01, veto: 0.05}

- key: what-is-it-worth
  title: What is it worth?
  character: investor
  concepts: [valuation]
  earliest: 4
  latest: 9
  story: >-
    {investor} has twelve minutes before her train. "I will put a little in. You think that {company} is worth a
    fortune, and I think that it is worth a sandwich. Convince me."
  hint: The valuation matters through the share that you give up. Work out that share, and ask what the money would add.
  choices:
    - key: quick
      text: Take her price, and her address book.
      outcome: She signs on the platform, and makes three calls for you from the train.
      effects: {investment: 4, valuation: -0.2, reach: 0.06}
    - key: wait
      text: Tell her that you will wait until you are worth more.
      outcome: >-
        "Good answer," she says. "Sometimes."
    - key: evidence
      level: 2
      text: Spend weeks on evidence for a higher price.
      outcome: She reads every page, and moves further than she meant to.
      effects: {investment: 4, valuation: 1.2, focus: 0.35}
    - key: bet
      level: 3
      text: Get a high price, and hand over some say if you miss a target.
      outcome: You hit the target, and she is delighted to have lost.
      effects: {investment: 4, valuation: 1.7}
      chance: 0.45
      twist: {veto: 0.09}
      twist_outcome: You miss the target by a whisker. She is sorry, and takes her seat.

- key: the-famous-adviser
  title: The famous adviser
  character: lawyer
  concepts: [dilution]
  earliest: 2
  latest: 7
  story: >-
    A well-known founder offers to advise you and open doors. He wants "only a sliver" of the company. {lawyer} beams.
    "I have seen whole companies vanish in slivers."
  hint: Shares cost no cash today, and are gone for good. Set the slice against how much larger he could make the whole.
  choices:
    - key: shares
      text: Give him the shares.
      outcome: He opens doors, and tells the same story behind each of them.
      effects: {options: 0.06, reach: 0.08}
    - key: fee
      text: Offer him a fee instead.
      outcome: He is a little hurt, and makes a fair number of calls.
      effects: {cost: 1.3, reach: 0.09}
    - key: alone
      level: 2
      text: Thank him, and open your own doors.
      outcome: Your doors are smaller, and entirely yours.
      effects: {focus: 0.25, buzz: 0.5}
    - key: earned
      level: 3
      text: Let him earn the shares by results.
      outcome: He makes two calls and drifts away, with very little.
      effects: {options: 0.015, reach: 0.02}
      chance: 0.5
      twist: {options: 0.045, reach: 0.1}
      twist_outcome: He earns every share, and seems surprised at himself.

- key: a-bigger-cheque
  title: A bigger cheque
  character: investor
  concepts: [dilution]
  earliest: 5
  latest: 10
  story: >-
    {investor} rings from an airport. She has money left in her fund, and a friendly price. "Take more than you need.
    Nobody ever went bankrupt from having too much."
  hint: >-
    Money that sits in the bank still costs you shares. Work out what you would own afterwards, and what you could
    really spend it on.
  choices:
    - key: all
      text: Take all that she offers.
      outcome: The bank balance is beautiful. Your slice of the pie chart is not.
      effects: {investment: 14, valuation: 0.7, reputation: 0.05}
    - key: none
      text: Keep your shares.
      outcome: >-
        "Your funeral," she says fondly, and boards.
    - key: some
      level: 2
      text: Take only what the next year needs.
      outcome: She calls you stingy, and tells other founders to copy you.
      effects: {investment: 4, valuation: 0.7, reputation: 0.06}
    - key: royalty
      level: 3
      text: Ask to pay her from sales in place of shares.
      outcome: You keep your shares. She gets a bite of every sale, for ever.
      effects: {cost: -4, commission: 0.03}

- key: a-piece-of-it
  title: A piece of it
  character: engineer
  concepts: [dilution]
  earliest: 7
  story: >-
    {engineer} has helped you through many late nights, and so have others. "{giant} has offered me shares," she says,
    to her screwdriver. "I am only mentioning it."
  hint: >-
    A smaller slice of a better company can be worth more, or not. Weigh what you give up for good against what it can
    still change.
  choices:
    - key: pool
      text: Set shares aside for those who build the company.
      outcome: She says "fine", and stays until midnight out of happiness.
      effects: {options: 0.095, morale: 0.11, quality: 0.05}
    - key: thanks
      text: Thank them all warmly, and keep the shares.
      outcome: She stays, mostly. Her best ideas now arrive on weekdays only.
      effects: {morale: -0.08}
    - key: bonus
      level: 2
      text: Give them a cut of sales in place of shares.
      outcome: Everybody begins to take a keen interest in the sales figures.
      effects: {commission: 0.05, morale: 0.14, quality: 0.03}
    - key: her
      level: 3
      text: Give shares to her alone.
      outcome: She is worth it. The others find out within a day.
      effects: {options: 0.02, quality: 0.05, morale: -0.15}

- key: angel-with-strings
  title: An angel with strings
  character: investor
  concepts: [term-sheets]
  earliest: 4
  latest: 9
  story: >-
    {investor} slides a page across the table. "I like {company}, and I like to keep an eye on what I like. Pick a
    version, or pick none."
  hint: A high valuation can be paid for in other clauses. Ask what the money would do for you this year.
  choices:
    - key: clean
      text: Take a little money and her advice, with no strings.
      outcome: "{investor} sends the money, and asks only for a monthly email."
      effects: {investment: 3, valuation: 0.1, reach: 0.04}
    - key: decline
      text: Thank her, and keep your shares.
      outcome: "{investor} shrugs and pays for the coffee."
    - key: veto
      level: 2
      text: Take more at a flattering valuation, with a veto for her.
      outcome: The money arrives, and so does a list of things that now need her signature.
      effects: {investment: 6, valuation: 1.2, veto: 0.14, reach: 0.05}
    - key: preference
      level: 3
      text: Take the flattering valuation, and let her be paid first in a sale.
      outcome: You keep your say. If you ever sell, she will be at the front of the queue with a large bag.
      effects: {investment: 6, valuation: 1.2, preference: 3}

- key: five-minutes-on-stage
  title: Five minutes on stage
  character: investor
  concepts: [pitching]
  earliest: 3
  latest: 10
  story: >-
    {investor} has got you five minutes at a pitch night, before judges, buyers and the press. {cofounder} has prepared
    sixty slides. "Lose fifty," she says. "Who are you talking to?"
  hint: A pitch can do one job. Decide whether you most need money, buyers or your time.
  choices:
    - key: judges
      text: Rehearse for the judges, and go for the prize.
      outcome: You come second, behind an app for dogs.
      effects: {focus: 0.3, buzz: 1.2}
      chance: 0.5
      twist: {cost: -3}
      twist_outcome: You win. The cheque is too large for the bus.
    - key: buyers
      text: Tell one customer's story, for the buyers in the room.
      outcome: The judges want more numbers. The buyers want your card.
      effects: {focus: 0.35, reputation: 0.19}
    - key: skip
      level: 2
      text: Give your place to somebody else, and have an evening off.
      outcome: You sleep for ten hours. The app for dogs wins.
      effects: {morale: 0.03}
    - key: demo
      level: 3
      text: Drop the slides, and show it working, live.
      outcome: It works, and the room goes quiet in the good way.
      effects: {focus: 0.1, reputation: 0.22}
      chance: 0.4
      twist: {reputation: -0.36}
      twist_outcome: It has never done that before. Somebody is filming.

# Teams and law
- key: two-captains
  title: Two captains
  character: cofounder
  concepts: [founding-team]
  earliest: 3
  story: >-
    You and {cofounder} have each promised the same week to a different plan. It is the third time. He has started to
    send you formal emails from across the desk.
  hint: Unclear roles cost time again and again. Weigh speed, goodwill and your own say, and look at how morale stands.
  choices:
    - key: boss
      text: Tell him that the last word is yours.
      outcome: Decisions get faster. The emails now end with "Regards".
      effects: {morale: -0.25, quality: 0.02}
    - key: split
      text: Give him the last word on his side of the business.
      outcome: He decides things that you would not have, and some of them are better.
      effects: {veto: 0.09, morale: 0.11, quality: 0.03}
    - key: away
      level: 2
      text: Go away together, and agree who does what.
      outcome: It takes a long walk and one shout. You come back with a single page.
      effects: {focus: 0.4, cost: 0.5, morale: 0.11}
    - key: referee
      level: 3
      text: Pay {mentor} to settle your disputes.
      outcome: She charges by the quarrel, and you soon have fewer.
      effects: {overhead: 0.4, refund: 0.15, morale: 0.03}

- key: the-third-founder
  title: The third founder
  character: lawyer
  concepts: [founder-equity]
  earliest: 2
  latest: 8
  story: >-
    An old friend helped for one weekend at the very start, and somebody said "we are all in this together". He has kept
    the message. {lawyer} is enjoying this enormously.
  hint: >-
    Shares should follow the work that is still to come. Settling costs cash or shares now, and a loose end may cost
    more later.
  choices:
    - key: buy
      text: Pay him to sign away any claim.
      outcome: He signs, and buys a motorbike.
      effects: {cost: 0.7}
    - key: give
      text: Give him a few shares, and be done.
      outcome: He goes travelling, and will own a piece of all your future weekends.
      effects: {options: 0.02}
    - key: vest
      level: 2
      text: Offer more shares, earned over years of real work.
      outcome: To everybody's surprise he turns up on Mondays, and is good.
      effects: {options: 0.07, quality: 0.05}
    - key: wait
      level: 3
      text: Tell him politely that he has no claim.
      outcome: He grumbles, and lets it go.
      effects: {morale: -0.07}
      chance: 0.4
      twist: {cost: 1.1, focus: 0.25, options: 0.025}
      twist_outcome: He has a cousin who is a lawyer. It takes all spring.

- key: the-star-and-the-learner
  title: Brilliant, and he knows it
  character: seller
  concepts: [hiring]
  earliest: 5
  story: >-
    {seller} has found you two people. One sells more than anybody in town, and made the waiter cry. The other is new to
    it all, and helped to clear the table.
  hint: >-
    A hire is a wage every quarter, and changes how everybody else works. Is there enough work and cash for one, and
    morale to spare?
  choices:
    - key: star
      text: Hire the star.
      outcome: He brings his old clients, and takes the best chair.
      effects: {sellers: 1, cost: 0.8, reputation: 0.26, morale: -0.25}
    - key: learner
      text: Hire the learner, and train her.
      outcome: She asks questions for a month, and then starts answering them.
      effects: {sellers: 1, focus: 0.3, morale: 0.1}
    - key: nobody
      level: 2
      text: Hire neither for now.
      outcome: The payroll stays as it was, and so does the pile of work.
    - key: freelance
      level: 3
      text: Use the star on commission, far from the office.
      outcome: He sells, he sends invoices, and nobody has to have lunch with him.
      effects: {commission: 0.045, reach: 0.12}

- key: on-a-handshake
  title: On a handshake
  character: lawyer
  concepts: [legal-form]
  earliest: 2
  latest: 9
  story: >-
    {lawyer} has asked to see your contracts, and you have shown him a folder with a takeaway menu in it. "Wonderful,"
    he says. "If anything goes wrong, they can sue you personally."
  hint: >-
    Paperwork is insurance. Compare its sure cost with the chance of trouble, and with whether you could survive that
    trouble.
  choices:
    - key: proper
      text: Pay him to put everything in order.
      outcome: It is dull and complete. Careful buyers begin to take you seriously.
      effects: {cost: 1.6, reach: 0.06}
    - key: template
      text: Adapt some standard forms yourselves.
      outcome: You now know what "notwithstanding" means.
      effects: {focus: 0.15}
      chance: 0.15
      twist: {cost: 0.4}
      twist_outcome: One form was meant for hiring out horses, and {lawyer} has to mend it.
    - key: later
      level: 2
      text: Leave it until there is more to protect.
      outcome: Nothing goes wrong. {lawyer} seems a little let down.
      chance: 0.35
      twist: {cost: 1.1, refund: 0.4, reputation: -0.17}
      twist_outcome: A deal goes sour, and each side remembers a different handshake.
    - key: retainer
      level: 3
      text: Keep him on call, for a small fee each quarter.
      outcome: He reads everything before you sign it, chuckling.
      effects: {overhead: 0.25, reach: 0.04}

- key: a-familiar-look
  title: A familiar look
  character: lawyer
  concepts: [intellectual-property]
  earliest: 4
  latest: 11
  story: >-
    {discounter}'s new offer looks very like yours, and its name is only one letter away. "We could write them a
    letter," says {lawyer}, stroking a very large book.
  hint: >-
    Rights are worth what you can afford to enforce. Ask how much the rivals hurt you, and whether speed would protect
    you better.
  choices:
    - key: register
      text: Register your name and design, and send the letter.
      outcome: They change the name, and keep whatever the law lets them.
      effects: {cost: 1.4, rivals: -0.1}
    - key: outrun
      text: Let them copy, and improve faster.
      outcome: By the time that they have copied it, it is last year's.
      effects: {focus: 0.3, rivals: 0.06, quality: 0.1}
    - key: joke
      level: 2
      text: Make fun of the copy in public.
      outcome: People enjoy it. Some of them had not heard of the cheaper one.
      effects: {reputation: 0.09, rivals: 0.13}
    - key: license
      level: 3
      text: Sell them a licence.
      outcome: They pay up, and now they copy you with a clear conscience.
      effects: {cost: -2.2, rivals: 0.17}

- key: five-stars
  title: Five stars
  character: seller
  concepts: [ethics]
  earliest: 3
  latest: 9
  story: >-
    Hardly anybody has reviewed you. {seller} knows a man who sells glowing reviews by the hundred. "I am not saying
    that we should," he says. "I am saying that he has a sale on."
  hint: Think of who would be misled, and of how it would read in the news. Honest praise costs either time or money.
  choices:
    - key: ask
      text: Ask real users for reviews, one by one.
      outcome: They are slow, badly spelt and convincing.
      effects: {focus: 0.4, reputation: 0.21}
    - key: test
      text: Pay for an independent test, and publish whatever it finds.
      outcome: It finds you good, with two faults. People believe it because of the faults.
      effects: {cost: 1.6, reputation: 0.09, quality: 0.01}
    - key: fake
      level: 2
      text: Buy the reviews.
      lapse: true
      outcome: A hundred people called John adore you. Real buyers expect what the Johns got, and leave.
      effects: {cost: 0.8, reputation: 0.06, morale: -0.2, churn: 0.2}
      chance: 0.75
      twist: {reputation: -0.3, appeal: -0.04, veto: 0.15}
      twist_outcome: >-
        {journalist} tries to interview one of the Johns. An inspector must now approve all that you publish.
    - key: thank
      level: 3
      text: Reward every review, good or bad, and say that you do.
      outcome: Reviews roll in. {customer}'s has chapters.
      effects: {commission: 0.02, reach: 0.07}

- key: nobody-has-noticed
  title: Nobody has noticed
  character: engineer
  concepts: [ethics]
  earliest: 7
  story: >-
    {engineer} shuts the door. A fault has been overcharging some customers for months, a little at a time. "Nobody has
    noticed," she says. "Except me. And now you."
  hint: "It is their money. What remains to decide is how to put it right: with cash, or with your time."
  choices:
    - key: everybody
      text: Own up, and refund everybody generously at once.
      outcome: It is expensive and quick. {customer} writes a letter with no complaints in it.
      effects: {cost: 1, refund: 0.2, reputation: 0.05}
    - key: trace
      text: Own up, and work out exactly what each is owed.
      outcome: It takes weeks, and every coin goes home.
      effects: {refund: 0.1, focus: 0.35, reputation: 0.03}
    - key: hide
      level: 2
      text: Mend the fault, and cover your tracks.
      lapse: true
      outcome: Nobody finds out. {engineer} stops eating lunch with you.
      effects: {morale: -0.25, focus: 0.15}
      chance: 0.7
      twist: {refund: 0.35, reputation: -0.3, customers: -0.1, veto: 0.15}
      twist_outcome: >-
        {customer} checks his bills. Of course he does. A court puts somebody in your office to watch you.
    - key: audit
      level: 3
      text: Own up, repay it, and have outsiders check you every year.
      outcome: The checkers are tiresome, and their stamp is trusted.
      effects: {refund: 0.15, overhead: 0.8, focus: 0.1, reach: 0.06}

# Growth
- key: would-they-miss-you
  title: Would they miss you?
  character: mentor
  concepts: [product-market-fit]
  earliest: 6
  story: >-
    {mentor} has asked your customers how they would feel if you vanished. Some said "lost". Rather more said "who?".
    {seller} wants to spend big on growth anyway.
  hint: >-
    Growth multiplies whatever you have, leaks included. Look at your quality and churn before you step on the pedal.
  choices:
    - key: grow
      text: Push for growth now.
      outcome: The numbers jump. You try not to ask how many will stay.
      effects: {cost: 1.2, reputation: 0.18, churn: 0.3}
    - key: fit
      text: Slow down, and learn what the keenest ones love.
      outcome: They all love the same thing. You make more of it.
      effects: {reputation: -0.24, quality: 0.07, churn: -0.15}
    - key: lukewarm
      level: 2
      text: Work on the lukewarm ones.
      outcome: They each want something different. You win some round, one at a time.
      effects: {focus: 0.25, customers: 0.08, churn: -0.15}
    - key: fans
      level: 3
      text: Serve only the people who would be lost without you.
      outcome: You are smaller, and for the first time somebody sends a cake.
      effects: {customers: -0.36, appeal: 0.03, churn: -0.15, morale: 0.05}

- key: tell-a-friend
  title: Tell a friend
  character: customer
  concepts: [growth-engines]
  earliest: 5
  story: >-
    {customer} has recommended you to four people, and would like to know what he gets for it. He has brought the four
    people, as evidence.
  hint: >-
    Referrals grow with the customers whom you have, and adverts with the money that you spend. Which engine has more
    fuel?
  choices:
    - key: reward
      text: Pay a reward for every friend, from now on.
      outcome: "{customer} begins to stop strangers in the street."
      effects: {commission: 0.045, reach: 0.1, customers: 0.1}
    - key: adverts
      text: Thank him, and put the money into adverts.
      outcome: The adverts work, for as long as you feed them.
      effects: {cost: 0.6, buzz: 2.4}
    - key: party
      level: 2
      text: Throw a party, and let each customer bring a guest.
      outcome: The guests sign up. You are still finding paper cups in June.
      effects: {cost: 0.5, refund: 0.15, focus: 0.25, customers: 0.07}
    - key: built-in
      level: 3
      text: Change the product so that using it shows it to others.
      outcome: It now advertises itself, which a few people find a bit much.
      effects: {quality: -0.04, focus: 0.1, reach: 0.12}

- key: only-in-your-head
  title: It is all in your head
  character: mentor
  concepts: [scaling]
  earliest: 8
  story: >-
    You were ill for three days, and nobody knew how to do anything. {mentor} visits with soup. "You have not built a
    company," she says. "You have built a very tiring job."
  hint: >-
    What works for a few customers breaks with many. Order costs time now and pays later, so look at your workload and
    the turns left.
  choices:
    - key: write
      text: Stop, and write down how everything is done.
      outcome: The handbook is dull, and mistakes become rare.
      effects: {focus: 0.4, unit_cost: -0.08, churn: -0.2}
    - key: push
      text: Get up, and carry on as before.
      outcome: Everything gets done, by the same tired people.
      effects: {morale: -0.06}
    - key: manager
      level: 2
      text: Bring in a manager, and let her decide things.
      outcome: She is better at it than you, which is annoying and restful.
      effects: {overhead: 0.8, veto: 0.04, morale: 0.09, churn: -0.25}
    - key: slow
      level: 3
      text: Take on fewer new customers until you have caught up.
      outcome: There is a waiting list, and there are weekends again.
      effects: {reputation: -0.21, morale: 0.09, quality: 0.03}

- key: prove-the-good
  title: Prove it
  character: journalist
  concepts: [social-impact]
  earliest: 7
  story: >-
    {journalist} has read your claim that {company} changes lives. "Lovely," she says, and opens her notebook. "Whose?
    By how much? Compared with what?"
  hint: >-
    Counting what you sold is not showing what changed. Good evidence is slow and dear, and needs time to earn its keep.
  choices:
    - key: stories
      text: Introduce her to your happiest customers.
      outcome: She writes a warm piece, and notes that you chose them.
      effects: {focus: 0.1, reputation: 0.09}
    - key: study
      text: Pay for a study that compares users with others.
      outcome: The effect is smaller than you claimed, and real. Serious people start to call.
      effects: {cost: 1.6, refund: 0.15, focus: 0.1, reach: 0.18}
    - key: modest
      level: 2
      text: Withdraw the claim, and say only what you know.
      outcome: It is a shorter slogan. Everybody finds it easier to say.
      effects: {reputation: -0.07, morale: 0.04}
    - key: track
      level: 3
      text: Measure one thing for every customer, before and after.
      outcome: The numbers show where you help, and where you could help more.
      effects: {focus: 0.35, quality: 0.05, churn: -0.1}

- key: tea-with-the-supplier
  title: Tea with the supplier
  character: supplier
  concepts: [negotiation]
  earliest: 5
  story: >-
    {supplier} pours the tea, asks after your family, and says that her prices are going up. She has not stopped
    smiling. You notice that her order book is rather empty.
  hint: >-
    Find out what she needs that costs you little, and know what you would do without her. What is a lower cost still
    worth to you?
  choices:
    - key: accept
      text: Accept, and keep a good friend.
      outcome: She gives you the best biscuits, and your orders go first.
      effects: {unit_cost: 0.07, quality: 0.01}
    - key: ahead
      text: Offer to pay a lump sum now, for the old price.
      outcome: Cash was what she needed. You both leave feeling clever.
      effects: {cost: 0.8, refund: 0.1}
    - key: quotes
      level: 2
      text: Collect other offers, and show them to her.
      outcome: It takes weeks. She reads them, sighs, and finds a discount.
      effects: {focus: 0.4, unit_cost: -0.03}
    - key: bluff
      level: 3
      text: Threaten to leave, with nowhere to go.
      outcome: She offers to call you a taxi. You pay the new price, and a bit more.
      effects: {unit_cost: 0.13}
      chance: 0.5
      twist: {unit_cost: -0.15}
      twist_outcome: She believes you, or is kind enough to pretend.
