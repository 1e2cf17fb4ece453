- head: ratios
  kind: prerequisite
  tail: mendels-crosses
  reason: 'Mendel''s result is a ratio: 5,474 round seeds to 1,850 wrinkled is 2.96 to 1.'

- head: independent-events
  kind: prerequisite
  tail: independent-assortment
  reason: The 9:3:3:1 pattern comes from multiplying the chances for two genes that are inherited independently.

- head: probability
  kind: applies-to
  tail: mendels-crosses
  reason: A hybrid passes on each allele with a chance of one half, so a Punnett square is a table of equally
    likely outcomes.

- head: chi-square
  kind: applies-to
  tail: mendels-crosses
  reason: The test tells whether the seeds counted in a cross fit the predicted 3:1.

- head: sampling
  kind: applies-to
  tail: germination
  reason: A seed lot's germination rate is estimated from a random sample, since a tested seed cannot be sold.

- head: linear-models
  kind: applies-to
  tail: growing-season
  reason: Degree days add up at a nearly steady rate, so a straight line forecasts the harvest date.

- head: logarithms
  kind: applies-to
  tail: ph
  reason: 'pH is a negative logarithm: one step down means ten times the concentration of hydrogen ions.'

- head: chi-square
  kind: applies-to
  tail: rediscovery
  reason: In 1936 Fisher used the test to argue that Mendel's counts fit his theory better than chance allows.

- head: enzymes
  kind: kind-of
  tail: proteins
  reason: Nearly every enzyme is a protein, whose folded shape makes its active site.

- head: reaction-rates
  kind: applies-to
  tail: enzymes
  reason: An enzyme is a catalyst, and its work is measured as a rate that depends on temperature and concentration.

- head: starch
  kind: related
  tail: mendels-crosses
  reason: Wrinkled peas lack a working starch-branching enzyme, so they hold more sugar and water, and shrivel
    as they dry.

- head: starch
  kind: applies-to
  tail: germination
  reason: A seedling lives on the seed's starch, broken down to sugar, until its leaves open.

- head: genes
  kind: related
  tail: proteins
  reason: A gene's sequence sets the order of the amino acids in a protein.

- head: nitrogen-fixation
  kind: related
  tail: proteins
  reason: Every amino acid holds nitrogen, and the supply from their nodules helps legumes fill their seeds
    with protein.

- head: proteins
  kind: applies-to
  tail: nutrition
  reason: Pulses are rich in lysine and cereals in methionine, so together they supply the amino acids that
    a diet needs.

- head: chromatography
  kind: applies-to
  tail: photosynthesis
  reason: It separates the pigments with which a leaf absorbs light.

- head: nitrogen-fixation
  kind: related
  tail: fertilisers
  reason: Nodules and the Haber process both turn nitrogen gas into ammonia, one at soil temperature and one
    at about 450 °C.

- head: nitrogen-fixation
  kind: part-of
  tail: nitrogen-cycle
  reason: Fixation is the step that brings nitrogen from the air into living things and the soil.

- head: nitrogen-fixation
  kind: applies-to
  tail: crop-rotation
  reason: Legumes earned their place in rotations because their nodules leave more nitrogen for the next grain
    crop.

- head: ph
  kind: applies-to
  tail: soil
  reason: Soil pH decides which nutrients roots can take up, and farmers raise it with lime.

- head: fertilisers
  kind: related
  tail: water-pollution
  reason: Nitrate that a crop does not take up dissolves in rain and drains into rivers.

- head: soil
  kind: related
  tail: crop-rotation
  reason: Fallow years and changes of crop were how farmers kept soil fertile before factory fertiliser.

- head: germination
  kind: related
  tail: growing-season
  reason: The soil temperature at which a seed sprouts sets the earliest date for sowing.

- head: nutrition
  kind: related
  tail: food-security
  reason: A secure food supply must provide protein, vitamins and minerals as well as energy.

- head: selective-breeding
  kind: applies-to
  tail: domestication
  reason: By resowing seed from pods that stayed shut, early farmers bred crops without planning to.

- head: crop-origins
  kind: related
  tail: domestication
  reason: The range of a crop's wild ancestor shows where people could first have farmed it.

- head: mendels-abbey
  kind: related
  tail: mendels-crosses
  reason: The abbey gave Mendel the training, garden and time for the crosses of 1856 to 1863.

- head: rediscovery
  kind: related
  tail: mendels-crosses
  reason: In 1900 botanists found the same ratios in their own crosses, and recognised that Mendel had explained
    them.

- head: zhou-china
  kind: related
  tail: cai-wei
  reason: The poem speaks for Zhou soldiers sent against the Xianyun, and is evidence of how frontier service
    was remembered.

- head: growing-season
  kind: related
  tail: cai-wei
  reason: 'The poem tells time by a plant''s season: the vetch sprouts, is tender, then turns tough.'

- head: science-writing
  kind: applies-to
  tail: rediscovery
  reason: 'Mendel''s paper is clear, yet its readers took it for a study of hybrids: a case of how audience
    shapes what a text achieves.'

- head: sampling
  kind: related
  tail: princess-and-pea
  reason: 'The queen judges from one guest on one night, with nothing to compare: a comic case of concluding
    from a sample of one.'

- head: sources
  kind: applies-to
  tail: fairy-tales
  reason: Collectors and authors reshaped the tales that they heard, so each version is evidence of its own
    time and teller.

- head: probability
  kind: related
  tail: sampling
  reason: Chance explains why two random samples of one population differ.

- head: meiosis
  kind: applies-to
  tail: mendels-crosses
  reason: Paired chromosomes part in meiosis, which is why a gamete carries one allele of each gene.

- head: pollination
  kind: applies-to
  tail: selective-breeding
  reason: A breeder chooses the parents by controlling whose pollen reaches a flower.

- head: mendels-crosses
  kind: applies-to
  tail: selective-breeding
  reason: A test cross shows whether a plant will breed true.

- head: photosynthesis
  kind: related
  tail: germination
  reason: A seedling must reach the light before its stored food runs out.

- head: reaction-rates
  kind: applies-to
  tail: food-tests
  reason: Benedict's test needs a hot water bath because the reaction is too slow when cold.

- head: ph
  kind: applies-to
  tail: proteins
  reason: A change of pH alters a protein's charge, and can unfold it or make it settle out.

- head: ph
  kind: related
  tail: fertilisers
  reason: Ammonia is a base, and is neutralised with acids to make fertiliser salts.

- head: climate
  kind: applies-to
  tail: soil
  reason: Warmth and rain set how fast rock weathers, humus rots and nutrients wash out.

- head: crop-origins
  kind: related
  tail: food-security
  reason: Wild relatives in a crop's homeland hold resistance that future harvests may need.

- head: sources
  kind: applies-to
  tail: domestication
  reason: No one wrote about the first farming, so charred seeds and tools are the evidence.

- head: sources
  kind: applies-to
  tail: rediscovery
  reason: The rediscoverers' own accounts must be checked against their dated notes and letters.

- head: imagery
  kind: applies-to
  tail: science-writing
  reason: A well-chosen image lets a reader picture what is too small or too slow to see.
