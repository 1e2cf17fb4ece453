format: 1
title: Peas across the subjects
language: en
description: A sample for cross-subject themes in grades 8 to 11, from genetics and soil to probability and
  poetry.
credit: Model-written for Pathloom (MIT licence). Its links and alignments are model-labelled, and its standards
  are a sample that no authority has issued. Practice figures are made up unless a source is named. Quoted
  lines are in the public domain.
units:
  - key: mathematics
    title: Mathematics
    concepts:
      - key: ratios
        title: Ratios and percentages
        subject: Mathematics
        aliases: [比与百分数, 比例, ratio]
        definition: Ways to compare amounts by division, part to part or as parts of a hundred.
        standards: [sample-ma-1]
      - key: probability
        title: Probability
        subject: Mathematics
        aliases: [概率, chance]
        definition: A number from 0 to 1 that says how likely an outcome is.
        prerequisites: [ratios]
        standards: [sample-ma-2]
      - key: independent-events
        title: Independent events
        subject: Mathematics
        aliases: [独立事件, 乘法法则, product rule]
        definition: Outcomes that do not change each other's chances, so that their probabilities multiply.
        prerequisites: [probability]
        standards: [sample-ma-2]
      - key: sampling
        title: Sampling and variation
        subject: Mathematics
        aliases: [抽样与变异, 抽样, random sample]
        definition: Measuring a random part of a population to estimate the whole, and judging how much the
          estimate varies.
        prerequisites: [ratios]
        standards: [sample-ma-3]
      - key: chi-square
        title: The chi-square test
        subject: Mathematics
        aliases: [卡方检验, chi-square, goodness of fit]
        definition: A check of whether observed counts lie further from a model's expected counts than chance
          would explain.
        prerequisites: [probability, sampling]
        standards: [sample-ma-3]
      - key: linear-models
        title: Linear models
        subject: Mathematics
        aliases: [线性模型, 一次函数, line of best fit]
        definition: Straight lines that describe how one quantity changes at a steady rate with another.
        prerequisites: [ratios]
        standards: [sample-ma-4]
      - key: logarithms
        title: Logarithms
        subject: Mathematics
        aliases: [对数, logarithmic scale]
        definition: The powers to which a base must be raised to give a number, which turn equal factors into
          equal steps.
        prerequisites: [ratios]
        standards: [sample-ma-4]
  - key: biology
    title: Biology
    concepts:
      - key: pollination
        title: Flowers and pollination
        subject: Biology
        aliases: [花与传粉, 传粉, pollination]
        definition: The transfer of pollen from anther to stigma, which lets a flower set seed.
        standards: [sample-bi-1]
      - key: genes
        title: Genes and alleles
        subject: Biology
        aliases: [基因与等位基因, 基因, allele]
        definition: Stretches of DNA that influence inherited traits, and the different versions in which they
          come.
        standards: [sample-bi-1]
      - key: meiosis
        title: Meiosis
        subject: Biology
        aliases: [减数分裂]
        definition: The cell division that halves the number of chromosomes and shuffles them for the next
          generation.
        prerequisites: [genes]
        standards: [sample-bi-1]
      - key: mendels-crosses
        title: Mendel's pea crosses
        subject: Biology
        aliases: [孟德尔豌豆杂交实验, 豌豆杂交, 分离定律, monohybrid cross, Mendelian inheritance]
        definition: Breeding experiments with garden peas which showed that the two alleles of a gene separate
          when gametes form.
        prerequisites: [genes, pollination, ratios]
        standards: [sample-bi-2]
      - key: independent-assortment
        title: Independent assortment
        subject: Biology
        aliases: [自由组合定律, dihybrid cross]
        definition: The inheritance of the alleles of one gene without regard to those of a gene on another
          chromosome.
        prerequisites: [mendels-crosses, meiosis, independent-events]
        standards: [sample-bi-2]
      - key: selective-breeding
        title: Selective breeding
        subject: Biology
        aliases: [人工选择, 选择育种, artificial selection]
        definition: Changing a crop or an animal over generations by choosing which individuals become parents.
        prerequisites: [genes]
        standards: [sample-bi-2]
      - key: enzymes
        title: Enzymes
        subject: Biology
        aliases: [酶]
        definition: Biological catalysts, nearly all proteins, that each speed up a particular reaction.
        standards: [sample-bi-3]
      - key: germination
        title: Seed germination
        subject: Biology
        aliases: [种子萌发, germination]
        definition: The start of a seed's growth, when an embryo such as a pea's takes up water and lives on
          its stored food.
        prerequisites: [enzymes]
        standards: [sample-bi-3]
      - key: photosynthesis
        title: Photosynthesis
        subject: Biology
        aliases: [光合作用]
        definition: The use of light by plants to make sugar from carbon dioxide and water, releasing oxygen.
        standards: [sample-bi-3]
      - key: nitrogen-fixation
        title: Nitrogen fixation in root nodules
        subject: Biology
        aliases: [根瘤固氮, 生物固氮, 根瘤菌, nitrogen fixation, rhizobia]
        definition: The turning of nitrogen gas into ammonia by bacteria that live in the roots of peas and
          other legumes.
        prerequisites: [enzymes, photosynthesis]
        standards: [sample-bi-4]
      - key: nutrition
        title: Diet and nutrition
        subject: Biology
        aliases: [膳食与营养, 营养, balanced diet]
        definition: The substances that a body needs from food for energy, growth and health.
        standards: [sample-bi-4]
  - key: chemistry
    title: Chemistry
    concepts:
      - key: proteins
        title: Amino acids and proteins
        subject: Chemistry
        aliases: [氨基酸与蛋白质, 蛋白质, protein]
        definition: Nitrogen-containing molecules and the folded chains that they form, which make up nearly
          a quarter of a dry pea.
        standards: [sample-ch-1]
      - key: starch
        title: Starch and sugars
        subject: Chemistry
        aliases: [淀粉与糖, 淀粉, carbohydrates]
        definition: 'Carbohydrates: small sweet molecules such as glucose, and the long chains in which plants
          store them.'
        standards: [sample-ch-1]
      - key: food-tests
        title: Food tests
        subject: Chemistry
        aliases: [食物成分检验, biuret test, iodine test]
        definition: Colour reactions that show whether a sample holds starch, reducing sugar or protein.
        prerequisites: [proteins, starch]
        standards: [sample-ch-2]
      - key: chromatography
        title: Chromatography of leaf pigments
        subject: Chemistry
        aliases: [叶绿体色素的层析, 层析, chromatography]
        definition: Separating chlorophylls and carotenoids by how far a solvent carries each along paper.
        standards: [sample-ch-2]
      - key: ph
        title: Acids, bases and pH
        subject: Chemistry
        aliases: [酸碱与pH, 酸碱度, pH, acidity]
        definition: Substances that give or take hydrogen ions, and the scale that measures those ions in a
          solution.
        standards: [sample-ch-3]
      - key: reaction-rates
        title: Reaction rates and catalysts
        subject: Chemistry
        aliases: [反应速率与催化剂, 反应速率, catalyst]
        definition: How fast reactants turn into products, and what makes them do so faster.
        standards: [sample-ch-3]
      - key: fertilisers
        title: Ammonia and fertilisers
        subject: Chemistry
        aliases: [氨与化肥, 合成氨, 化肥, Haber process, fertilizer]
        definition: Nitrogen compounds made in factories from air and hydrogen to feed crops.
        prerequisites: [reaction-rates]
        standards: [sample-ch-3]
  - key: geography
    title: Geography
    concepts:
      - key: soil
        title: Soil and its fertility
        subject: Geography
        aliases: [土壤与肥力, 土壤, soil]
        definition: The mix of minerals, humus, water, air and living things in which plants root, and its
          power to feed them.
        standards: [sample-ge-1]
      - key: nitrogen-cycle
        title: The nitrogen cycle
        subject: Geography
        aliases: [氮循环]
        definition: The movement of nitrogen between air, soil, water and living things.
        prerequisites: [soil]
        standards: [sample-ge-1]
      - key: water-pollution
        title: Farm runoff and water pollution
        subject: Geography
        aliases: [农业径流与水污染, 富营养化, eutrophication]
        definition: The washing of nutrients from fields into rivers and lakes, where they feed algae and deplete
          oxygen.
        prerequisites: [nitrogen-cycle]
        standards: [sample-ge-1]
      - key: climate
        title: Climate and climate graphs
        subject: Geography
        aliases: [气候与气候图, 气候, climate]
        definition: The usual pattern of temperature and rainfall in a place, averaged over about thirty years.
        standards: [sample-ge-2]
      - key: growing-season
        title: Growing seasons
        subject: Geography
        aliases: [生长期, 积温, degree days]
        definition: The part of the year that is warm and moist enough for a crop, which for peas is the cool
          part.
        prerequisites: [climate]
        standards: [sample-ge-2]
      - key: crop-origins
        title: Origins and spread of crops
        subject: Geography
        aliases: [作物的起源与传播, 作物起源, centres of origin]
        definition: The regions where farmed plants have their wild ancestors, and the routes by which people
          carried them.
        prerequisites: [climate]
        standards: [sample-ge-3]
      - key: food-security
        title: Food security
        subject: Geography
        aliases: [粮食安全]
        definition: Reliable access for everyone to enough safe and nourishing food.
        prerequisites: [soil, growing-season]
        standards: [sample-ge-3]
  - key: history
    title: History
    concepts:
      - key: sources
        title: Weighing historical sources
        subject: History
        aliases: [史料辨析, 史料, primary sources]
        definition: Asking who made a record, when and why, and checking it against other evidence.
        standards: [sample-hi-1]
      - key: domestication
        title: Domestication and the first farmers
        subject: History
        aliases: [驯化与农业起源, 驯化, domestication, Neolithic revolution]
        definition: The slow change of wild plants such as wheat, lentil and pea into crops, as people settled
          and began to sow.
        standards: [sample-hi-2]
      - key: crop-rotation
        title: Crop rotation in history
        subject: History
        aliases: [轮作的历史, 轮作, crop rotation, three-field system]
        definition: The practice of growing grain and legumes such as peas in turn on one field, and how it
          changed farming societies.
        prerequisites: [domestication]
        standards: [sample-hi-2]
      - key: zhou-china
        title: Farmers and soldiers of Zhou China
        subject: History
        aliases: [周代的农人与士兵, 周朝, Zhou dynasty]
        definition: The life of those who tilled the land and guarded the frontier under the dynasty of about
          1046 to 256 BCE.
        prerequisites: [sources]
        standards: [sample-hi-2]
      - key: mendels-abbey
        title: Mendel's abbey in Brno
        subject: History
        aliases: [孟德尔与布尔诺修道院, 布尔诺修道院, Gregor Mendel]
        definition: The Augustinian house in Moravia whose garden, library and learned circle made eight years
          of pea experiments possible.
        prerequisites: [sources]
        standards: [sample-hi-3, sample-hi-1]
      - key: rediscovery
        title: The rediscovery of Mendel
        subject: History
        aliases: [孟德尔定律的再发现, history of genetics]
        definition: The recognition in 1900 of a paper on heredity that had been little noticed since 1866.
        prerequisites: [mendels-abbey]
        standards: [sample-hi-3]
  - key: literature
    title: Literature
    concepts:
      - key: imagery
        title: Imagery and symbol
        subject: Literature
        aliases: [意象与象征, 意象, symbolism]
        definition: Words that appeal to the senses, and things in a text that stand for more than themselves.
        standards: [sample-li-1]
      - key: fairy-tales
        title: Fairy tales and their patterns
        subject: Literature
        aliases: [童话及其模式, 童话, folk tale]
        definition: Short stories of wonder built from recurring parts, such as a lack, a test and a reward.
        standards: [sample-li-2]
      - key: princess-and-pea
        title: Andersen's The Princess and the Pea
        subject: Literature
        aliases: [豌豆公主, 豌豆上的公主, 安徒生, The Princess and the Pea]
        definition: A Danish tale of 1835 in which a pea under a heap of bedding tests a stranger's claim to
          be royal.
        prerequisites: [fairy-tales, imagery]
        standards: [sample-li-2, sample-li-1]
      - key: cai-wei
        title: Cai Wei in the Book of Songs
        subject: Literature
        aliases: [采薇, 诗经, Cai Wei, Book of Songs]
        definition: An ancient Chinese poem in which homesick soldiers gather vetch, a wild relative of the
          pea, as the year passes.
        prerequisites: [imagery]
        standards: [sample-li-1]
      - key: science-writing
        title: Writing about science
        subject: Literature
        aliases: [科学写作, 说明文, science writing]
        definition: Prose that explains a finding to a chosen reader through a claim, its evidence and the
          reasoning between them.
        standards: [sample-li-3]
