- key: sample-ma-1
  code: SAMPLE.MA.1
  framework: Pathloom sample standards (not official)
  subject: Mathematics
  level: apply
  grades: [8, 9]
  statement: Use ratios and percentages to compare quantities and to scale them.

- key: sample-ma-2
  code: SAMPLE.MA.2
  framework: Pathloom sample standards (not official)
  subject: Mathematics
  level: apply
  grades: [8, 9, 10]
  statement: Calculate the probability of single and of independent events, and use it to predict counts.

- key: sample-ma-3
  code: SAMPLE.MA.3
  framework: Pathloom sample standards (not official)
  subject: Mathematics
  level: evaluate
  grades: [9, 10, 11]
  statement: Estimate from a random sample, and judge whether observed counts fit a model.

- key: sample-ma-4
  code: SAMPLE.MA.4
  framework: Pathloom sample standards (not official)
  subject: Mathematics
  level: create
  grades: [8, 9, 10, 11]
  statement: Model measurements with a linear function or a logarithmic scale, and state the model's limits.

- key: sample-bi-1
  code: SAMPLE.BI.1
  framework: Pathloom sample standards (not official)
  subject: Biology
  level: understand
  grades: [8, 9, 10]
  statement: Explain how pollination and meiosis pass genes from parents to offspring.

- key: sample-bi-2
  code: SAMPLE.BI.2
  framework: Pathloom sample standards (not official)
  subject: Biology
  level: analyse
  grades: [9, 10, 11]
  statement: Predict and interpret the results of genetic crosses and of selective breeding.

- key: sample-bi-3
  code: SAMPLE.BI.3
  framework: Pathloom sample standards (not official)
  subject: Biology
  level: apply
  grades: [8, 9, 10]
  statement: Investigate by fair tests how conditions affect enzymes, germination and photosynthesis.

- key: sample-bi-4
  code: SAMPLE.BI.4
  framework: Pathloom sample standards (not official)
  subject: Biology
  level: understand
  grades: [8, 9, 10, 11]
  statement: Explain how plants and people obtain nitrogen and the other nutrients that they need.

- key: sample-ch-1
  code: SAMPLE.CH.1
  framework: Pathloom sample standards (not official)
  subject: Chemistry
  level: understand
  grades: [9, 10, 11]
  statement: Describe how proteins and starch are built from small molecules, and relate their structure to
    their properties.

- key: sample-ch-2
  code: SAMPLE.CH.2
  framework: Pathloom sample standards (not official)
  subject: Chemistry
  level: apply
  grades: [8, 9, 10]
  statement: Separate and identify substances safely by chromatography and colour tests, using controls.

- key: sample-ch-3
  code: SAMPLE.CH.3
  framework: Pathloom sample standards (not official)
  subject: Chemistry
  level: analyse
  grades: [9, 10, 11]
  statement: Use acidity, reaction rates and catalysis to explain processes in farming and industry.

- key: sample-ge-1
  code: SAMPLE.GE.1
  framework: Pathloom sample standards (not official)
  subject: Geography
  level: analyse
  grades: [8, 9, 10, 11]
  statement: Trace nutrients through soil, air and water, and analyse how farming changes their flow.

- key: sample-ge-2
  code: SAMPLE.GE.2
  framework: Pathloom sample standards (not official)
  subject: Geography
  level: apply
  grades: [8, 9, 10]
  statement: Read climate data to decide where and when a crop can grow.

- key: sample-ge-3
  code: SAMPLE.GE.3
  framework: Pathloom sample standards (not official)
  subject: Geography
  level: evaluate
  grades: [9, 10, 11]
  statement: Explain how crops spread between regions, and evaluate ways to secure a region's food.

- key: sample-hi-1
  code: SAMPLE.HI.1
  framework: Pathloom sample standards (not official)
  subject: History
  level: evaluate
  grades: [8, 9, 10, 11]
  statement: Judge a source by its origin and purpose, and corroborate it with other evidence.

- key: sample-hi-2
  code: SAMPLE.HI.2
  framework: Pathloom sample standards (not official)
  subject: History
  level: analyse
  grades: [8, 9, 10]
  statement: Analyse how ways of farming shaped settlement, work and duty in past societies.

- key: sample-hi-3
  code: SAMPLE.HI.3
  framework: Pathloom sample standards (not official)
  subject: History
  level: analyse
  grades: [9, 10, 11]
  statement: Explain how institutions and the ideas of the time shaped a scientific discovery and its reception.

- key: sample-li-1
  code: SAMPLE.LI.1
  framework: Pathloom sample standards (not official)
  subject: Literature
  level: analyse
  grades: [8, 9, 10, 11]
  statement: Analyse how imagery, symbol and repetition carry meaning in a poem or a story.

- key: sample-li-2
  code: SAMPLE.LI.2
  framework: Pathloom sample standards (not official)
  subject: Literature
  level: understand
  grades: [8, 9]
  statement: Recognise the patterns of traditional tales, and explain how an author plays with them.

- key: sample-li-3
  code: SAMPLE.LI.3
  framework: Pathloom sample standards (not official)
  subject: Literature
  level: create
  grades: [8, 9, 10, 11]
  statement: Write an accurate explanation for a chosen reader, supporting a claim with evidence.
