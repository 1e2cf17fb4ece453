- key: proteins-1
  type: single
  concepts: [proteins]
  level: 1
  prompt: Which topic is this? Nitrogen-containing molecules and the folded chains that they form, which make
    up nearly a quarter of a dry pea.
  options:
    - key: a
      text: Amino acids and proteins
      correct: true
    - key: starch
      text: Starch and sugars
    - key: food-tests
      text: Food tests

- key: starch-1
  type: single
  concepts: [starch]
  level: 1
  prompt: 'Which topic is this? Carbohydrates: small sweet molecules such as glucose, and the long chains in
    which plants store them.'
  options:
    - key: a
      text: Starch and sugars
      correct: true
    - key: proteins
      text: Amino acids and proteins
    - key: food-tests
      text: Food tests

- key: food-tests-1
  type: single
  concepts: [food-tests]
  level: 1
  prompt: Which topic is this? Colour reactions that show whether a sample holds starch, reducing sugar or
    protein.
  options:
    - key: a
      text: Food tests
      correct: true
    - key: proteins
      text: Amino acids and proteins
    - key: starch
      text: Starch and sugars

- key: chromatography-1
  type: single
  concepts: [chromatography]
  level: 1
  prompt: Which topic is this? Separating chlorophylls and carotenoids by how far a solvent carries each along
    paper.
  options:
    - key: a
      text: Chromatography of leaf pigments
      correct: true
    - key: proteins
      text: Amino acids and proteins
    - key: starch
      text: Starch and sugars

- key: ph-1
  type: single
  concepts: [ph]
  level: 1
  prompt: Which topic is this? Substances that give or take hydrogen ions, and the scale that measures those
    ions in a solution.
  options:
    - key: a
      text: Acids, bases and pH
      correct: true
    - key: proteins
      text: Amino acids and proteins
    - key: starch
      text: Starch and sugars

- key: reaction-rates-1
  type: single
  concepts: [reaction-rates]
  level: 1
  prompt: Which topic is this? How fast reactants turn into products, and what makes them do so faster.
  options:
    - key: a
      text: Reaction rates and catalysts
      correct: true
    - key: proteins
      text: Amino acids and proteins
    - key: starch
      text: Starch and sugars

- key: fertilisers-1
  type: single
  concepts: [fertilisers]
  level: 1
  prompt: Which topic is this? Nitrogen compounds made in factories from air and hydrogen to feed crops.
  options:
    - key: a
      text: Ammonia and fertilisers
      correct: true
    - key: proteins
      text: Amino acids and proteins
    - key: starch
      text: Starch and sugars
