- key: pollination-1
  type: single
  concepts: [pollination]
  level: 1
  prompt: Which topic is this? The transfer of pollen from anther to stigma, which lets a flower set seed.
  options:
    - key: a
      text: Flowers and pollination
      correct: true
    - key: genes
      text: Genes and alleles
    - key: meiosis
      text: Meiosis

- key: genes-1
  type: single
  concepts: [genes]
  level: 1
  prompt: Which topic is this? Stretches of DNA that influence inherited traits, and the different versions
    in which they come.
  options:
    - key: a
      text: Genes and alleles
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: meiosis
      text: Meiosis

- key: meiosis-1
  type: single
  concepts: [meiosis]
  level: 1
  prompt: Which topic is this? The cell division that halves the number of chromosomes and shuffles them for
    the next generation.
  options:
    - key: a
      text: Meiosis
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: mendels-crosses-1
  type: single
  concepts: [mendels-crosses]
  level: 1
  prompt: Which topic is this? Breeding experiments with garden peas which showed that the two alleles of a
    gene separate when gametes form.
  options:
    - key: a
      text: Mendel's pea crosses
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: independent-assortment-1
  type: single
  concepts: [independent-assortment]
  level: 1
  prompt: Which topic is this? The inheritance of the alleles of one gene without regard to those of a gene
    on another chromosome.
  options:
    - key: a
      text: Independent assortment
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: selective-breeding-1
  type: single
  concepts: [selective-breeding]
  level: 1
  prompt: Which topic is this? Changing a crop or an animal over generations by choosing which individuals
    become parents.
  options:
    - key: a
      text: Selective breeding
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: enzymes-1
  type: single
  concepts: [enzymes]
  level: 1
  prompt: Which topic is this? Biological catalysts, nearly all proteins, that each speed up a particular reaction.
  options:
    - key: a
      text: Enzymes
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: germination-1
  type: single
  concepts: [germination]
  level: 1
  prompt: Which topic is this? The start of a seed's growth, when an embryo such as a pea's takes up water
    and lives on its stored food.
  options:
    - key: a
      text: Seed germination
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: photosynthesis-1
  type: single
  concepts: [photosynthesis]
  level: 1
  prompt: Which topic is this? The use of light by plants to make sugar from carbon dioxide and water, releasing
    oxygen.
  options:
    - key: a
      text: Photosynthesis
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: nitrogen-fixation-1
  type: single
  concepts: [nitrogen-fixation]
  level: 1
  prompt: Which topic is this? The turning of nitrogen gas into ammonia by bacteria that live in the roots
    of peas and other legumes.
  options:
    - key: a
      text: Nitrogen fixation in root nodules
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles

- key: nutrition-1
  type: single
  concepts: [nutrition]
  level: 1
  prompt: Which topic is this? The substances that a body needs from food for energy, growth and health.
  options:
    - key: a
      text: Diet and nutrition
      correct: true
    - key: pollination
      text: Flowers and pollination
    - key: genes
      text: Genes and alleles
