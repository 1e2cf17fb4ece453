# The demo's companies, and all that they post but projects. Everybody and everything here is fictional and model-written.
# `days` counts back from the day on which the demo is built. Skills are O*NET element ids.
companies:
  velowick:  # the demo's door opens as its first member
    name: Velowick Cycles
    sector: Cargo bikes and repairs
    about: >-
      We are 34 people in a former tram depot. We build electric cargo bikes, and keep those of bakers, plumbers and
      parents on the road. Students who work with us get a desk, a bike and a question that we cannot yet answer.
    members: [[Nadia Ferreira, Head of growth], [Callum Oyelaran, Workshop manager]]
  bramblewick:
    name: Bramblewick Foods
    sector: Food and drink
    about: We make soups and chutneys from vegetables that are the wrong shape for supermarkets, and supply 120 shops and cafés.
    members: [[Ruth Abernethy, Founder]]
  quillfern:
    name: Quillfern Software
    sector: Software for small clinics
    about: Our appointment book is used by 400 physiotherapists and vets. There are twelve of us, and we release every Tuesday.
    members: [[Dev Raghunathan, Product lead]]
  gearmoor:
    name: Gearmoor Works
    sector: Precision engineering
    about: A family firm that has machined pump parts for sixty years, and is now learning to rebuild them instead of replacing them.
    members: [[Ingrid Solheim, Operations director]]
  lanternside:
    name: Lanternside Trust
    sector: Community services
    about: We run three neighbourhood centres, a tool library and a lunch club, with nine staff and ninety volunteers.
    members: [[Marcus Adjei, Director]]
  inkmarsh:
    name: Inkmarsh Studio
    sector: Branding and packaging
    about: Four designers and a letterpress. We work mostly for small food and drink makers.
    members: [[Yuki Brandt, Partner]]
  zestquay:
    name: Zestquay Events
    sector: Festivals and pop-up markets
    about: We put on night markets in empty car parks.
    members: [[Theo Vance, Producer]]
    suspended: Students were asked to staff a stall at night, which their agreement does not cover. We are looking into it.
  mossgather:
    name: Mossgather Energy
    sector: Rooftop solar
    about: A co-operative that puts solar panels on schools and sells them the power. We would like help with our next share offer.
    members: [[Alice Penhallow, Co-ordinator]]
    pending: true

news:
  - by: velowick
    days: 6
    title: A student team's repair plan goes on sale in spring
    text: >-
      Last month we asked students whether anybody would pay monthly for repairs. They came back with forty interviews
      and a clear answer: tradespeople will, and parents will not. We are building the plan for tradespeople.
  - by: bramblewick
    days: 11
    title: Our kitchen is open to visitors on first Fridays
    text: Come and see two tonnes of crooked carrots become soup. Tours take 45 minutes, and end with lunch. Wear flat shoes.
  - by: university
    days: 20
    title: Project evening for students and partners
    text: At the end of term every team has five minutes and one slide to say what it found. All partners are welcome.
  - by: quillfern
    days: 1
    pending: true
    title: We are taking two summer interns
    text: One will work on the product and one with customers. Both posts are paid, and the briefs will follow next week.

# An offer has a capacity, and a need a quantity. A booking is so many days ahead, for so many hours.
listings:
  - by: velowick
    category: lecture
    capacity: 1
    title: "Guest lecture: how we got our prices wrong twice"
    text: Nadia Ferreira shows the real spreadsheets behind three price lists, and lets the class find the mistakes. One hour.
    place: Your lecture room
    skills: [2.C.1.d, 2.C.1.c]
    bookings: [{by: teacher, ahead: 12, hours: 1, note: For the week on pricing. There will be about sixty students.}]
  - by: gearmoor
    category: base
    capacity: 20
    shared: true
    title: A day on the factory floor
    text: Students follow one pump from delivery to dispatch, time each step and propose one improvement. We lend boots and goggles.
    place: Gearmoor Works, Unit 4
    skills: [2.C.2.a, 2.B.3.m]
    bookings: [{by: teacher, ahead: 19, hours: 6, quantity: 16, reply: Come to the side gate. The kettle will be on.}]
  - by: quillfern
    category: mentor
    capacity: 3
    shared: true
    title: Mentors for teams that are building a first product
    text: Three of us can each give a team an hour a fortnight, on what to build first and what to leave out.
    place: Online
    skills: [2.B.3.a, 2.B.3.e]
  - by: quillfern
    category: training
    capacity: 12
    shared: true
    title: Product analytics for teachers
    text: Half a day on funnels, cohorts and split tests, with a practice data set that you may use in class.
    place: Quillfern's office
    skills: [2.A.1.e, 2.C.3.a]
  - by: bramblewick
    category: research
    capacity: 1
    title: Does the word “rescued” sell soup?
    text: We have two years of weekly sales from 120 shops, and changed our label halfway. It would suit a dissertation.
    skills: [2.C.1.d, 2.C.4.e]
  - by: university
    category: equipment
    capacity: 1
    title: Fatigue testing rig
    text: It loads a frame or a bracket until it cracks, and a technician runs it with you. Book it by the half day.
    place: Engineering building, room G12
    skills: [2.C.3.b, 2.B.3.m]
    bookings:
      - {by: velowick, ahead: 8, hours: 4, reply: Please bring the frames the day before.}
      - {by: gearmoor, ahead: 15, hours: 4, note: We would like to compare a rebuilt shaft with a new one.}
  - by: teacher
    category: mentor
    quantity: 2
    title: Mentors for student teams with a first product
    text: Two teams have a working prototype and too many ideas. Each needs somebody who has shipped a product.
    skills: [2.B.3.a, 2.B.4.e]
  - by: velowick
    category: equipment
    quantity: 1
    title: Somewhere to test a new frame for fatigue
    text: Our long frame has a new weld, and we want to break a few before a customer does.
    skills: [2.C.3.b, 2.B.3.m]

suggestions:
  - by: quillfern
    days: 3
    concepts: [churn]
    text: >-
      Our new colleagues can all work out a churn rate, but few ask who is leaving. Could one task split it by the
      month in which customers joined? Our average looked healthy for a year while new clinics left within weeks.
  - by: velowick
    days: 2
    concepts: [working-capital, profit-and-cash]
    title: The order that nearly closed the workshop
    text: |-
      A parcel firm orders 40 cargo bikes at 4,000 each, and will pay 60 days after delivery. Parts cost 2,600 a bike, and must be paid for on order. Building takes 30 days. The workshop has 70,000 in the bank, and its other work just covers its running costs.

      1. What profit does the order make?
      2. How much cash is missing, and for how long?
      3. What would you ask of the customer, the supplier or the bank before saying yes?
