"""Written by benchmarks/fit_terms.py.

Fitted on chapters of OpenStax's Concepts of Biology, Chemistry 2e, Introductory Statistics 2e and Astronomy 2e (CC BY).
"""

WEIGHTS = {
    "called": 1.018,
    "word": 0.389,
    "means": 0.363,
    "is_a": 0.0,
    "subject_is_a": 0.182,
    "subject_be": 0.247,
    "subject_does": 0.0,
    "subject": 0.336,
    "subject_a": 0.749,
    "subject_the": 0.362,
    "apposition": 0.0,
    "which": 0.133,
    "other_name": 0.639,
    "label": 0.0,
    "colon_after": 0.034,
    "colon_before": 0.227,
    "bracket_after": 0.459,
    "bracketed": 0.09,
    "short": 0.585,
    "quoted": 0.0,
    "this_is": 0.214,
    "being": 0.632,
    "listed": 0.593,
    "defined": 0.467,
    "hinted": 0.629,
    "heading": 0.904,
    "in_heading": 0.615,
    "item": 0.209,
    "in_aims": 0.192,
    "row_label": -0.317,
    "in_table": -0.171,
    "in_prose": 0.672,
    "burst": 0.168,
    "opens_paragraph": 0.092,
    "opens_section": 0.107,
    "uses": 0.279,
    "once": -1.027,
    "whole_uses": 0.0,
    "whole": 0.103,
    "ever_whole": 0.485,
    "nested": 0.053,
    "cohesion": 0.295,
    "first_uses": -0.103,
    "last_uses": 0.05,
    "after_a": 0.6,
    "after_the": 0.356,
    "after_verb": -0.291,
    "after_pointer": -0.218,
    "before_of": -0.504,
    "before_verb": -0.249,
    "before_owner": -0.022,
    "one_word": 0.626,
    "three_words": -0.061,
    "more_words": -0.358,
    "hyphen": 0.326,
    "of": -0.626,
    "link": -0.825,
    "short_word": -0.493,
    "proper": -0.933,
    "capitals": -0.142,
    "plural": 0.434,
    "noun_ending": 0.43,
    "general": -0.603,
    "general_first": -0.971,
    "general_word": -0.62,
    "verbal": -0.368,
    "first_0": 0.369,
    "first_1": -0.257,
    "first_2": -0.161,
    "first_3": 0.511,
    "last_0": 0.053,
    "last_1": -0.123,
    "last_2": -0.17,
    "last_3": 0.507,
    "cued_at_once": 0.409,
    "defined_at_once": 0.323,
    "subject_at_once": 0.066,
    "taken_up": 0.347,
    "repeated_at_once": 0.493,
    "cued_share": 0.505,
    "among_definitions": 0.567,
    "in_story": -0.635,
    "among_stories": -0.044,
    "family": 0.768,
    "defined_phrase": 0.039,
    "hinted_phrase": 0.0,
    "defined_special": 0.0,
    "heading_phrase": 0.145,
    "repeated_phrase": 0.318,
    "constant": -7.408,
}

# A word, and the counts of `usage.count_uses`.
USES = """
aacc,5,0,0,0,3 ab,4,1,0,0,1 abbreviated,3,0,0,0,0 abbreviations,5,0,0,0,2 abc,10,0,0,0,0 ability,18,18,0,0,5
abiotic,16,5,0,0,1 able,85,0,0,0,0 abnormalities,10,0,0,0,4 abo,3,3,0,0,0 absence,5,5,0,0,4 absences,10,8,0,0,1
absent,11,4,0,0,1 absenteeism,4,0,0,0,1 absolute,5,5,0,0,0 absorb,22,0,13,5,1 absorbed,6,1,0,0,0 absorbs,13,2,2,3,1
absorption,4,2,0,0,2 abundance,9,1,0,0,5 abundant,22,1,0,0,1 abyssal,4,4,0,0,0 accept,8,0,5,1,1 acceptable,4,0,0,0,0
accepted,8,1,0,0,3 accepting,8,3,0,4,0 acceptor,3,1,0,0,2 accepts,7,0,3,3,0 access,7,0,3,0,0 accident,8,8,0,0,0
accidents,3,2,0,2,0 accompanying,4,0,0,2,0 accomplished,4,0,0,0,0 according,34,0,0,0,0 account,6,0,2,0,0
accounts,3,0,1,0,0 accumulate,6,0,2,0,3 accumulated,7,2,1,0,2 accumulation,4,2,0,0,4 accuracy,5,4,0,0,4
accurate,10,1,0,0,1 accurately,6,0,1,1,0 acetate,33,7,0,0,10 acetic,59,34,1,0,0 acetylene,7,3,0,0,4 achieve,6,0,5,4,0
achieved,12,0,0,2,4 acid,544,112,1,2,195 acidic,52,10,0,0,19 acidity,11,7,0,0,8 acids,183,13,3,0,90 acquire,8,0,0,2,0
acquired,3,0,0,0,1 act,8,0,4,0,0 acting,6,1,0,0,0 action,31,18,0,0,10 active,27,16,0,0,0 activities,12,0,0,0,6
activity,34,2,0,1,16 acts,8,0,1,0,2 actual,32,22,0,0,0 actually,26,0,2,1,2 adams,4,0,0,0,0 adaptation,6,3,0,0,1
adaptations,21,3,1,0,3 adapted,19,0,0,0,0 add,39,0,9,19,1 added,69,15,0,2,9 addictive,4,1,0,0,0 adding,29,0,2,8,0
addition,69,59,0,0,34 additional,30,5,0,0,0 additionally,4,0,0,0,4 additions,3,0,0,0,3 additive,3,2,0,0,1
addressed,3,0,0,0,0 addresses,3,1,0,2,0 adjacent,9,4,0,0,1 administration,4,1,0,0,3 adopted,5,1,0,1,0 adp,4,1,1,0,1
adult,9,5,0,0,2 adults,3,0,0,0,0 advance,6,4,0,0,3 advanced,11,5,0,1,0 advancing,3,0,0,1,0 advantage,11,5,0,0,6
advantages,7,1,0,0,5 aerobic,8,1,2,0,0 affect,19,0,7,13,0 affected,8,2,0,0,0 affects,8,0,0,7,0 africa,12,4,0,0,10
african,12,9,0,0,0 ag,10,0,0,0,1 agcl,12,1,1,0,10 age,39,8,1,0,18 aged,5,0,0,0,0 agency,4,0,0,0,2 agent,15,3,0,0,10
ages,17,7,0,0,9 agno3,3,0,0,0,2 ago,40,0,0,0,34 agree,3,0,2,0,1 agreement,5,1,0,0,3 agricultural,8,3,1,0,0
agriculture,6,4,0,0,6 ahead,7,0,0,2,4 ai,3,0,0,0,0 aimed,3,0,0,1,0 air,37,18,5,0,17 airbag,3,1,0,0,0 airbags,3,0,0,0,1
al,50,5,1,0,39 al2,3,0,0,0,3 alaska,7,1,0,0,6 albino,3,1,0,0,1 alcohol,30,20,0,0,18 alcohols,19,4,0,0,4
aldehyde,8,8,0,0,5 aldehydes,12,3,0,0,5 alfred,4,0,0,0,0 algae,28,7,1,0,13 algal,3,2,0,0,0 ali,5,1,0,0,2
aligned,9,1,0,0,2 alignment,3,1,0,0,1 alissa,5,0,2,1,2 alkali,9,5,0,0,2 alkaline,11,2,0,0,3 alkaloid,3,2,0,0,0
alkaloids,5,0,0,0,3 alkane,13,9,0,2,5 alkanes,24,9,0,0,10 alkene,7,4,0,0,3 alkenes,11,5,0,0,3 alkyl,11,4,1,0,0
alkynes,8,3,0,0,3 allele,51,8,0,1,25 alleles,70,13,0,0,34 allow,17,0,7,8,0 allowed,16,0,3,4,0 allowing,13,1,0,5,0
allows,21,0,2,8,0 alpha,5,2,0,0,1 alphabetical,3,2,0,0,0 alphabetically,3,0,0,0,2 alter,4,0,3,3,0 altered,7,0,0,1,2
altering,5,1,0,3,1 alternate,4,0,0,0,0 alternating,3,1,0,0,0 alternation,12,2,0,0,12 alternative,19,9,0,0,0
alternatively,5,0,0,0,5 altitude,9,6,0,0,4 altitudes,3,0,0,0,1 aluminum,33,11,1,0,4 amazon,4,3,0,0,0 america,17,0,0,0,11
american,26,12,1,0,1 americans,7,0,0,0,0 amide,3,2,0,0,2 amides,8,0,0,0,6 amine,13,9,0,0,3 amines,14,1,0,0,9
amino,63,22,1,0,0 ammonia,26,9,2,0,15 ammonification,4,2,0,0,2 ammonium,19,5,0,0,3 amount,167,71,1,0,147
amounts,77,10,0,0,65 amphiprotic,9,2,0,0,4 amphoteric,4,1,0,0,2 amu,98,6,0,0,68 analogous,6,1,0,0,0 analysis,52,6,0,0,33
analyte,11,8,0,0,4 analytical,5,4,0,0,0 analyze,13,0,9,6,0 analyzed,8,0,0,0,2 anaphase,7,5,0,0,1 ancestor,9,2,0,0,5
ancestors,5,3,0,0,3 anchor,3,1,1,0,1 anchored,3,0,0,1,0 ancient,11,6,0,0,0 andreas,6,0,0,0,0 anesthetic,4,2,0,0,2
angeles,4,0,0,0,2 angiosperm,5,4,0,0,1 angiosperms,26,4,4,0,16 angle,7,4,0,1,4 angles,7,0,0,0,2 angular,6,1,1,0,0
aniline,3,0,0,0,2 anilinium,3,2,0,0,0 animal,22,11,0,0,3 animals,69,11,1,0,38 anion,29,17,0,0,18 anions,21,2,0,0,16
annual,23,15,0,0,0 answer,121,13,3,5,102 answered,3,0,1,0,0 answers,16,9,0,0,7 ant,4,1,0,0,0 antacid,4,2,0,0,2
antacids,9,3,0,0,3 antarctic,5,3,0,0,2 anther,3,3,0,0,3 anti,5,1,0,0,0 anxiety,15,2,0,0,2 anza,7,0,0,0,0
apart,14,0,0,0,8 apex,5,3,1,0,0 aphotic,6,4,0,0,0 apical,7,3,0,0,0 apollo,3,2,0,0,0 apparatus,3,1,0,0,2
apparent,22,9,0,0,3 apparently,3,0,0,0,1 appear,31,0,14,0,1 appearance,21,13,0,0,16 appeared,12,0,2,0,0
appears,36,0,9,0,4 appendix,11,10,0,1,1 application,4,1,0,0,2 applications,14,3,0,0,11 applied,17,1,0,1,2
applies,6,0,1,0,3 apply,12,0,6,9,1 appreciable,9,3,0,0,0 approach,43,9,2,2,17 approaches,5,0,0,1,0
appropriate,30,11,0,0,3 appropriately,10,0,5,0,4 approximate,7,4,2,3,0 approximately,55,6,1,6,1 aq,378,0,0,0,377
aquatic,27,12,1,0,2 aqueous,44,29,0,0,1 ar,10,4,0,0,8 arbitrarily,3,2,0,0,0 arc,3,3,0,1,1 archaea,3,0,0,0,2
arctic,22,18,0,0,0 area,31,12,0,0,12 areas,30,4,0,0,12 argon,3,0,0,0,3 arise,6,0,3,0,0 arithmetic,5,1,0,0,1
arizona,3,2,0,0,3 armor,4,0,0,0,2 army,3,1,0,0,1 aromatic,12,4,0,0,1 arranged,18,0,0,0,0 arrangement,14,8,0,0,12
arrangements,15,0,0,0,8 array,5,2,0,0,5 arrow,13,5,0,0,5 ars,4,0,0,0,4 art,14,0,0,0,2 arteries,3,2,0,0,3
artificial,5,3,0,0,0 artificially,4,1,0,0,1 artists,5,0,0,2,3 ascension,4,0,0,0,3 asexual,11,5,1,0,0 asia,5,1,0,0,4
aside,5,0,0,0,0 ask,18,0,12,7,3 asked,11,0,1,6,0 asking,9,1,0,4,0 asks,8,0,0,6,0 aspect,3,0,0,0,3 aspects,13,0,1,0,13
aspirin,9,3,0,0,3 assemble,4,0,3,0,0 assess,4,0,3,1,0 assessed,3,0,0,0,0 assessment,5,3,0,0,4 assign,6,0,3,1,0
assigned,14,0,0,4,1 assignment,3,0,0,0,1 associated,26,2,0,0,0 association,3,0,0,0,2 assortment,15,0,0,0,7
assume,12,0,3,3,0 assumed,5,2,0,0,0 assuming,10,0,0,2,0 assumption,10,5,0,0,4 asteroid,4,0,0,0,0 asteroids,11,2,0,0,2
astronauts,3,1,0,0,2 astronomers,9,0,0,0,2 astronomical,9,3,0,0,0 astronomy,11,6,0,0,3 ate,6,0,1,0,1
atmosphere,123,85,0,0,61 atmospheric,29,10,1,0,0 atom,317,74,1,1,160 atomic,104,47,0,0,0 atoms,476,109,8,2,241
atp,25,8,0,0,9 attach,7,0,3,1,0 attached,45,0,0,1,2 attachment,3,1,1,0,2 attack,4,0,0,0,4 attempt,9,3,2,0,2
attends,3,0,0,0,0 attention,3,1,0,0,1 attract,5,0,2,0,2 attracted,7,0,0,0,0 attraction,8,5,0,0,3 attractions,6,0,0,0,4
attractive,6,4,0,0,1 attracts,3,0,0,1,0 attributes,3,0,0,0,3 atwa,3,0,0,0,3 au,4,0,0,0,1 august,3,0,0,0,1
australia,10,6,0,0,6 authors,5,1,0,0,2 autoionization,9,4,0,0,3 automobiles,3,0,0,0,1 autoprotolysis,3,3,0,0,2
autosomes,3,2,0,0,2 autotroph,4,2,0,0,1 autotrophs,21,2,3,0,10 autumnal,3,1,0,0,1 availability,4,0,0,0,4
available,28,3,0,0,6 average,159,108,0,2,51 averages,3,0,0,0,2 avogadro,10,1,0,0,1 avoid,10,0,8,2,0 award,3,0,0,0,0
awarded,3,0,0,2,0 aware,8,0,0,0,3 away,36,0,0,2,5 axis,62,11,0,0,39 azide,3,0,0,0,1 b,485,6,0,3,351 b1,4,0,0,0,4
b2,8,0,0,0,6 b3,4,0,0,0,4 b4,10,0,0,0,9 b5,4,0,0,0,3 ba,15,1,0,0,8 baby,4,0,0,0,0 back,37,2,0,1,3 backbone,7,4,0,0,7
backbones,3,2,0,0,3 background,3,0,0,0,1 backpack,3,0,0,0,3 backpacks,6,4,1,0,4 bacteria,42,3,0,0,15 bad,12,4,0,0,2
bag,3,1,0,0,0 bags,3,0,0,0,1 baking,6,2,0,0,1 balance,43,3,9,8,15 balanced,55,24,1,0,15 balances,4,0,0,1,0
balancing,10,1,0,3,0 ball,24,12,0,1,4 ballots,3,0,0,0,0 ballpark,4,2,0,0,0 balls,6,0,0,0,5 banding,4,1,0,0,0
bank,5,5,0,0,0 bar,37,17,0,0,7 barium,5,2,0,0,1 barren,3,0,0,0,1 bars,25,12,0,1,9 basal,4,0,0,0,0 basalt,3,0,0,0,1
basaltic,3,1,0,0,0 base,249,52,1,1,97 baseball,3,1,0,0,0 based,46,0,0,0,2 bases,65,4,0,0,31 basic,71,25,0,0,18
basics,3,3,0,0,3 basin,4,1,0,0,1 basins,5,0,0,0,2 basis,25,13,0,0,19 baso4,12,2,0,0,9 bat,5,2,1,0,4 bats,6,3,0,0,1
batter,3,3,0,0,2 bay,27,10,0,0,13 bb,5,0,0,0,5 bce,4,0,0,0,4 beaker,3,0,0,0,1 beam,8,4,0,0,5 beans,6,0,0,0,3
bear,6,0,3,0,0 becoming,8,0,0,3,0 began,11,0,1,3,1 begin,17,0,5,1,0 beginning,14,5,0,0,3 begins,24,0,4,0,5
begun,3,0,0,1,1 behave,11,0,4,0,0 behaved,3,0,1,0,0 behaves,3,0,0,0,0 behavior,22,9,0,0,15 behaviors,5,1,0,0,5
behind,8,0,0,5,0 belief,3,2,0,0,0 believe,4,0,2,0,1 believed,6,0,0,0,1 bell,5,1,0,0,2 belong,9,0,1,0,0 belongs,7,0,0,0,0
bend,4,1,0,0,1 beneath,14,0,0,8,1 beneficial,3,2,0,0,0 benefit,3,0,0,0,1 benefits,5,0,1,2,2 benthic,4,4,0,0,0
benzene,16,10,1,0,8 bernoulli,7,1,0,0,0 berries,3,1,0,0,3 beryllium,4,0,0,0,3 besides,4,0,0,1,0 best,27,16,1,0,2
bet,7,4,1,0,4 beta,3,0,0,0,1 better,28,12,1,0,4 beverage,8,8,0,1,3 beyond,9,0,0,6,0 bhc,4,4,0,0,0 bias,6,0,0,0,3
biased,15,2,0,0,11 bicarbonate,17,6,0,0,4 big,7,5,0,0,1 billion,17,2,0,0,2 billions,3,1,0,0,3 biloba,4,0,0,0,4
bimodal,3,0,0,0,2 binary,13,7,0,0,0 bind,3,0,1,0,0 binh,5,0,0,0,0 binomcdf,3,0,0,0,3 binomial,25,21,0,0,4
binompdf,3,0,0,0,3 biochemical,8,5,0,0,0 biodiversity,4,1,0,0,2 biogeochemical,6,3,0,0,0 biological,31,18,0,0,0
biology,10,2,1,0,4 biomagnification,4,1,0,0,4 biomagnify,3,0,2,0,2 biomarkers,3,1,0,0,1 biomass,3,0,0,0,2
biome,24,3,0,0,15 biomes,44,1,0,1,26 biosphere,3,2,0,0,0 biotic,7,5,0,0,0 birds,8,2,0,0,5 birth,14,5,2,0,6
bison,3,0,0,0,2 bit,15,13,0,0,2 bites,3,0,0,0,1 black,18,4,0,0,6 blanks,4,4,0,0,2 blaser,3,0,0,0,0 blast,6,5,0,0,3
bleach,5,2,0,0,1 blend,4,1,1,0,1 blinded,5,0,0,0,4 block,10,4,1,0,3 blocked,3,0,0,0,1 blocking,3,0,0,2,0
blocks,10,0,0,2,5 blood,65,28,0,0,22 blue,31,12,0,0,5 bodies,17,7,0,0,9 body,52,25,1,0,27 bogs,6,1,0,0,3 boil,3,0,2,0,0
boiling,10,3,1,0,0 bond,115,8,8,3,51 bonded,54,4,0,0,2 bonding,23,7,0,0,7 bonds,146,7,1,1,62 bones,3,3,0,0,3
book,14,3,0,1,6 books,28,6,0,0,20 border,3,0,1,1,1 boreal,14,9,0,0,0 born,3,0,0,0,2 boron,11,1,0,0,4 botany,4,3,0,0,4
bottle,4,1,0,0,4 bottom,32,18,2,0,20 bound,17,0,0,0,1 boundaries,8,3,0,0,5 boundary,11,3,0,0,7 box,48,34,0,0,5
boxes,3,1,0,0,2 boys,3,3,0,0,0 br,12,0,0,0,6 br2,3,1,0,0,3 brackets,3,0,0,1,2 brain,11,8,0,0,2 branch,9,6,0,0,5
branched,8,1,0,0,2 branches,15,6,0,0,5 branching,3,0,0,0,1 bread,13,8,0,0,4 break,19,0,14,3,2 breaking,10,3,0,2,4
breaks,4,0,0,0,0 breast,14,2,0,0,0 breath,8,2,0,0,5 breathe,4,0,3,0,2 breathing,4,2,0,0,1 breeding,15,0,0,0,3
brief,8,6,0,0,1 briefly,3,0,2,0,0 bright,13,10,0,0,2 brine,4,4,0,0,1 bring,7,0,4,3,0 bringing,3,1,0,3,0 brings,3,0,0,1,0
british,3,2,0,0,0 broad,11,7,0,0,0 broadcast,6,1,0,0,5 brockovich,4,0,0,0,2 broken,20,2,0,0,1 bromide,3,1,0,0,0
bromine,7,1,0,0,4 bromo,3,0,0,0,0 brown,13,4,0,0,3 bryophytes,18,9,0,0,11 bubbling,3,2,0,0,1 buffer,47,25,0,0,4
buffered,8,8,0,0,0 buffering,8,4,0,0,0 buffers,14,1,0,0,7 build,16,0,13,3,0 building,19,5,0,0,2 built,6,0,0,1,0
bulges,8,0,0,0,2 bulk,7,3,0,0,2 bullseye,4,4,0,0,3 buret,3,2,0,0,1 burglary,3,0,0,0,2 buried,5,0,0,0,0 burn,3,0,0,0,0
burning,11,5,0,0,5 burst,3,2,0,0,2 bus,12,8,0,0,7 bush,3,0,0,0,1 butane,10,0,0,0,6 butene,12,4,0,0,7 butter,4,1,0,0,4
buy,8,0,2,1,0 byproduct,5,5,0,0,5 c,349,20,0,0,228 c1,4,0,0,0,3 c1v1,6,0,0,0,0 c2,6,0,0,0,3 c2h4,5,1,0,0,5
c2h4o2,5,0,0,0,4 c2h6,5,0,0,0,1 c2v2,5,0,0,0,3 c3h8,5,0,0,0,2 c4h10,4,0,0,0,2 c6h12o6,6,0,0,0,4 c6h5nh3,5,0,0,0,0
c6h6,4,0,0,0,4 c7h5no3s,9,0,0,0,5 c8h10n4o2,6,0,0,0,3 c8h10n4o2h,4,0,0,0,0 c8h18,6,0,0,0,4 c9h8o4,8,2,0,0,7
ca,34,4,0,0,15 ca3,4,0,0,0,4 cacl2,8,2,0,0,5 caco3,6,0,0,0,5 cadmium,3,0,0,0,2 caffeine,4,3,0,0,3 calcium,35,14,1,0,2
calculate,148,0,65,114,4 calculated,45,3,0,0,7 calculating,33,5,0,15,0 calculation,41,12,0,0,29 calculations,52,9,0,0,24
calculator,26,17,0,1,5 calculators,7,0,0,0,5 calculus,8,3,0,0,1 calendar,33,14,0,0,18 calendars,9,0,0,0,2
california,16,7,0,0,6 call,15,0,7,8,0 called,324,0,1,130,0 calls,10,2,0,2,0 calvin,25,25,0,0,0 came,12,0,2,0,0
campus,3,0,0,0,0 canada,5,4,0,0,1 cancel,5,0,1,1,1 cancer,43,14,1,0,26 cancers,5,0,0,0,2 canopy,4,1,0,0,1 cans,5,1,0,0,4
capable,10,0,0,0,10 capacity,13,4,0,0,6 capital,4,0,0,0,1 capricorn,3,3,0,0,2 caps,3,0,0,0,0 capture,6,1,2,1,1
captured,3,0,0,0,0 car,5,3,0,2,0 carbohydrate,22,8,0,0,1 carbohydrates,32,7,0,0,24 carbon,478,173,11,0,59
carbonate,33,4,0,0,6 carbonated,3,1,0,0,0 carbonic,22,5,0,0,0 carboniferous,8,8,0,1,1 carbons,8,2,0,0,3
carbonyl,24,24,0,0,0 carboxyl,5,4,0,0,0 carboxylic,30,13,0,0,0 card,28,3,0,2,7 cards,29,6,0,0,17 care,3,0,0,0,1
careers,6,0,0,0,0 careful,3,0,0,0,1 carefully,12,3,0,0,1 carlos,9,0,1,0,3 carnivores,5,0,0,0,2 carpel,4,3,0,0,3
carpels,4,2,0,0,2 carried,21,0,1,2,2 carrier,7,0,0,0,2 carriers,10,1,0,0,3 carries,6,0,0,2,0 carry,30,0,15,7,1
carrying,9,0,0,2,0 cars,8,0,0,0,3 carvone,4,1,0,0,2 case,95,31,1,4,60 cases,21,2,0,1,15 casino,3,1,0,0,0 caso4,3,0,0,0,2
cat,4,3,0,0,2 catalysts,4,0,0,0,2 catalyzes,3,0,1,3,0 catch,3,0,1,1,0 categorical,12,1,0,0,7 categories,27,3,0,0,14
categorized,3,0,0,0,0 category,24,7,1,0,13 cathode,10,8,0,0,0 cation,25,16,0,0,14 cations,28,5,0,0,15 cats,3,1,0,0,3
caught,13,0,0,0,4 cause,31,2,10,6,3 caused,32,0,0,0,0 causes,25,1,3,15,1 causing,14,0,0,8,0 cc,5,0,0,0,2 ccl4,3,1,0,0,0
celestial,42,33,0,0,0 cell,118,55,1,0,35 celled,3,0,0,0,0 cells,140,24,0,0,70 cellular,17,3,0,0,0 cellulose,17,5,0,1,7
center,43,31,0,0,30 centimeters,5,0,0,0,1 central,39,33,0,0,0 centromere,4,2,0,0,1 centrosomes,3,2,0,0,0
centuries,8,2,0,0,4 century,27,3,0,0,12 cereals,4,0,0,0,4 certain,41,20,0,0,0 certainly,7,0,3,0,1 ch,4,0,0,0,3
ch2,8,0,0,0,6 ch2o,9,1,0,0,7 ch3,7,0,0,0,7 ch3co2,22,1,0,0,0 ch3co2h,40,1,0,0,22 ch3oh,4,2,0,0,1 ch4,13,2,0,0,8
chain,76,17,0,0,55 chains,32,3,0,0,18 chairperson,3,3,0,0,0 chalcogens,3,2,0,0,3 challenge,5,3,0,0,2
challenges,5,2,0,0,2 challenging,3,0,0,0,1 chance,25,16,0,2,12 change,114,30,11,14,34 changed,24,1,1,3,2
changes,71,4,3,6,9 changing,28,3,2,13,1 chaparral,6,3,0,0,3 chapter,116,15,0,1,60 chapters,13,1,0,0,10
characteristic,54,21,1,0,32 characteristics,53,12,0,0,34 characterized,19,0,0,0,1 charge,126,42,0,1,76
charged,47,5,0,0,6 charges,40,3,0,0,25 chart,29,9,0,0,12 charts,7,1,0,0,2 chasing,3,0,0,0,2 chcl3,4,0,0,0,4
check,104,0,5,98,1 checks,6,1,0,2,0 cheese,7,3,0,0,2 chemical,231,87,5,0,2 chemically,17,1,1,0,3 chemicals,18,4,2,0,9
chemiosmosis,3,0,0,0,2 chemist,5,0,0,0,1 chemistry,56,23,0,0,34 chemists,10,0,0,0,1 chemoautotrophs,5,1,0,0,3
chemosynthetic,4,0,0,0,0 chesapeake,10,9,0,0,0 chi,34,24,0,0,0 chiasmata,6,1,0,0,4 chicxulub,3,2,0,0,0 child,6,2,0,0,1
children,3,1,1,0,0 chimpanzee,4,0,0,0,0 chimpanzees,4,1,0,0,1 china,5,1,0,0,2 chitin,4,0,0,0,3 chlorate,3,0,0,0,1
chloride,63,6,0,0,30 chlorine,61,16,1,0,19 chloro,3,1,0,0,0 chloroform,7,5,0,0,3 chlorophyll,24,9,0,3,10
chloroplast,6,5,0,0,3 chloroplasts,8,2,1,0,5 choice,13,6,0,2,5 cholesterol,8,1,0,0,6 choose,27,0,16,14,0
chooses,6,0,0,1,0 choosing,10,5,1,3,0 chosen,37,3,0,1,4 christian,3,1,0,0,0 chromatid,5,0,0,0,4 chromatids,20,2,0,0,10
chromium,10,4,0,0,2 chromosomal,10,3,0,0,0 chromosome,127,49,2,0,51 chromosomes,124,42,0,0,65 church,3,0,0,0,1
circle,29,6,1,0,7 circles,11,3,1,1,2 circular,3,1,0,0,1 circulation,3,1,0,0,2 cis,7,5,0,0,0 cities,6,0,0,0,0
citizens,3,0,0,0,1 citric,3,1,0,0,0 city,14,2,0,0,6 cl,37,3,0,0,7 cl2,17,4,0,0,13 claim,4,3,0,0,3 clarity,3,3,0,0,3
class,102,26,0,1,54 classes,22,1,0,1,12 classical,4,2,0,0,1 classification,7,2,0,0,5 classified,29,0,0,0,1
classify,6,0,4,1,0 classifying,4,2,0,0,0 clean,4,1,2,1,0 cleansers,3,0,0,0,2 clear,22,10,1,0,9 clearly,12,0,2,0,1
cleveland,5,1,0,0,0 clicks,5,0,0,0,1 climate,24,5,0,0,11 climates,8,0,0,0,7 clo3,6,0,0,0,1 clocks,7,4,0,0,2
close,38,5,1,2,1 closed,4,2,0,0,0 closely,12,0,0,1,0 closer,9,0,0,0,0 closest,11,6,0,0,0 clothing,3,0,0,0,1
clouds,5,1,0,0,1 club,17,10,0,0,2 clubs,5,2,0,0,5 cluster,15,8,1,0,7 clusters,6,2,0,0,5 cm,27,0,0,0,12 co,13,1,0,0,4
co2,79,11,2,0,50 co3,17,0,0,0,1 coal,4,1,0,0,1 coast,12,7,0,0,10 coastal,5,0,1,0,0 coastline,4,4,0,0,1 coat,13,2,0,0,2
code,6,2,0,0,1 codeine,4,0,0,0,4 codes,3,0,0,0,0 codominance,5,1,0,0,2 coefficient,13,10,0,0,4 coefficients,24,6,0,0,9
coevolution,3,3,0,0,1 coevolve,3,0,0,0,0 coffee,6,5,0,0,2 cohesion,4,2,0,0,2 cohesive,4,0,0,0,0 coin,39,17,1,2,14
coins,17,6,0,0,14 cold,22,9,1,0,5 colder,6,1,0,0,1 collected,12,1,0,1,1 collecting,7,0,0,1,0 collection,7,3,0,0,5
collectively,3,0,0,1,0 collects,3,0,0,0,1 college,71,22,0,2,15 colleges,5,1,0,0,1 collision,8,7,0,0,4 colonies,4,0,0,0,2
colonize,5,0,5,0,0 colonized,3,0,0,1,0 color,86,12,0,0,42 colored,6,0,0,0,1 colorless,11,4,0,0,4 colors,17,7,0,0,10
column,51,9,0,0,26 columns,21,11,0,0,6 combat,3,0,2,1,0 combination,23,13,0,0,20 combinations,13,1,0,0,9
combine,27,0,11,2,7 combined,30,4,1,0,2 combining,4,0,0,1,1 combustion,20,9,0,0,6 come,29,0,12,1,0 comes,21,0,3,0,0
comets,6,0,0,0,3 coming,10,2,0,0,1 committee,18,15,0,0,12 commodity,4,3,0,0,0 common,145,55,1,0,18 commonly,37,2,2,0,1
commons,30,0,0,0,29 communities,3,1,0,0,1 community,16,6,0,0,7 commute,4,0,1,0,0 companies,3,1,0,0,2 company,7,3,0,0,2
compare,20,0,7,9,0 compared,32,0,1,0,4 compares,7,0,2,2,0 comparing,26,3,0,17,0 comparison,19,13,0,0,14
comparisons,3,1,0,0,0 compensate,3,0,2,0,0 competing,4,2,0,0,0 competition,5,2,0,0,1 complement,8,6,0,0,8
complementary,3,3,0,0,0 complete,53,19,9,15,4 completed,7,0,1,3,1 completely,47,4,10,0,5 completion,3,3,0,0,3
complex,41,14,0,0,5 complicated,6,0,0,0,2 component,40,13,0,0,34 components,45,7,0,0,32 compose,4,0,4,3,0
composed,53,0,0,0,47 composing,6,0,0,4,0 composition,79,29,0,0,58 compositions,4,1,0,0,4 compound,240,117,0,2,97
compounds,248,25,0,0,101 comprise,4,0,1,1,0 comprised,5,0,0,0,5 comprises,3,0,0,1,0 computation,7,3,0,0,6
computational,3,0,0,0,0 computations,4,2,0,0,1 compute,16,0,6,12,0 computed,24,7,0,0,1 computer,26,11,0,0,9
computing,7,2,1,5,0 concentrate,4,0,2,0,0 concentrated,18,2,0,1,6 concentration,164,59,0,0,114
concentrations,73,12,0,0,41 concept,19,11,0,0,10 concepts,45,2,0,0,5 concern,9,2,0,0,2 concerned,5,0,0,0,0
conclude,9,0,9,0,0 concluded,5,0,0,0,0 conclusion,11,3,0,0,8 conclusions,11,2,0,0,5 condensation,4,1,0,0,0
condense,3,0,2,0,1 condensed,7,2,0,0,0 condition,11,5,0,0,7 conditional,10,6,0,0,3 conditions,33,4,0,0,26
conduct,16,0,7,5,1 conducted,5,0,0,1,0 conducting,5,0,0,2,0 conductors,4,0,0,0,4 conducts,3,0,0,1,0 cone,5,1,0,0,1
cones,8,0,0,0,8 confidence,3,2,0,0,0 confirmed,7,0,0,1,1 confirms,5,0,0,3,0 conformation,3,0,0,0,2 confused,3,0,0,0,0
confusion,3,0,1,0,1 conifer,5,3,0,0,2 coniferous,4,0,0,0,0 conifers,14,4,0,0,8 conjugate,61,42,1,0,0
connected,19,2,0,0,0 connection,16,2,0,0,1 consent,4,1,1,0,2 consequence,4,3,0,0,4 consequences,8,2,0,0,7
conservation,4,2,0,0,3 conserve,4,0,3,0,0 consider,63,0,13,34,5 considerable,7,3,1,0,0 considerations,3,0,0,0,1
considered,28,0,1,4,2 considering,8,0,0,4,0 consist,28,1,7,0,25 consisted,5,0,1,0,4 consistent,14,0,0,0,1
consisting,15,1,0,0,15 consists,50,0,5,0,49 conspicuous,4,2,0,0,1 constant,59,9,0,0,22 constantly,5,1,1,0,1
constants,20,0,0,0,7 constellation,3,1,0,0,2 constituent,12,6,0,0,4 constituents,3,1,0,0,3 constitute,3,0,2,2,0
construct,25,0,7,20,0 constructed,7,1,0,0,2 consume,7,0,2,3,1 consumed,15,1,0,0,2 consumer,6,2,0,0,2
consumers,18,3,0,0,14 consumes,4,0,1,1,1 consuming,5,0,0,3,0 consumption,4,1,0,0,3 contact,5,2,1,0,0
contain,127,1,61,33,2 contained,14,0,0,0,0 containing,73,1,0,14,0 contains,145,2,26,25,4 contaminants,5,1,0,0,2
contemporary,4,3,0,0,1 content,17,0,0,0,13 contents,3,2,0,0,1 context,10,8,0,0,9 continental,19,10,0,0,1
continents,11,7,0,0,3 contingency,10,5,0,0,0 continually,5,0,2,0,0 continue,14,0,10,3,3 continues,4,0,0,0,1
continuous,25,5,0,0,6 continuously,3,0,0,0,0 contrast,15,14,0,0,12 contrasting,8,2,0,0,0 contribute,10,0,3,0,0
contributed,7,0,0,0,0 contributes,3,0,0,0,0 contributing,6,3,0,4,0 contributions,3,0,0,0,0 control,7,5,1,1,0
controlled,6,2,0,0,0 convection,5,1,0,0,4 convenience,9,2,0,0,1 convenient,28,11,1,0,3 conveniently,5,1,0,0,0
convention,10,3,1,0,7 conversely,4,0,0,0,4 conversion,3,0,0,0,1 convert,18,0,11,10,0 converted,22,0,0,0,0
converting,3,0,0,3,0 converts,7,0,0,1,0 convey,3,0,3,1,0 cooh,4,0,0,0,4 cool,3,0,0,0,2 cooled,3,0,0,0,0 cooler,6,3,2,0,0
cooling,6,4,0,0,3 coordinate,4,0,0,0,1 coordinates,9,2,0,0,4 copies,19,1,0,0,16 copper,46,11,1,0,16 copy,9,0,0,0,9
coral,28,12,0,0,2 corals,11,3,0,0,1 core,13,7,0,0,10 corn,3,0,0,0,1 corona,8,5,0,0,5 corps,3,0,0,0,2 correct,22,9,0,0,8
correctly,12,0,0,0,3 correspond,8,0,0,0,0 corresponding,26,17,0,0,0 corresponds,9,0,0,0,0 corrosion,3,0,1,0,1
cory,8,0,0,0,0 cosmic,10,7,0,0,0 cost,4,0,1,0,1 cotyledons,5,3,0,0,3 count,19,1,7,11,3 counted,6,0,0,1,1
counter,5,0,2,2,1 counting,16,6,0,1,2 countries,6,0,0,0,2 country,5,3,1,0,1 course,34,22,0,0,29 courses,5,0,0,0,1
covalent,71,24,0,0,9 covalently,3,0,0,0,0 cover,15,0,6,9,2 covered,8,0,0,0,0 covering,3,0,0,1,0 cr,18,4,2,0,10
cr2o7,12,0,0,0,0 crater,18,5,0,0,9 craters,15,1,0,0,7 crazy,3,0,1,0,0 create,36,0,23,22,1 created,25,0,1,2,3
creates,3,0,1,2,0 creating,7,0,0,2,1 creatures,4,2,0,0,0 credit,218,1,0,30,113 crescent,5,2,0,0,0 cretaceous,5,5,0,0,0
crime,4,2,0,0,2 critical,19,1,0,0,0 critically,4,0,0,0,1 cro4,3,0,0,0,0 crop,3,1,0,0,0 crops,3,0,0,0,2
cross,53,12,1,0,15 crossed,10,0,0,1,5 crosses,22,6,2,3,5 crossing,7,1,0,3,0 crossover,13,4,0,0,6 crossovers,4,1,0,0,2
crust,42,13,0,0,23 crustaceans,6,1,0,0,6 crustal,5,1,0,0,0 crying,4,0,0,0,0 cu,31,6,0,0,21 cuarismo,3,0,1,0,2
cultivated,3,0,0,0,0 cultures,8,0,0,0,3 cumulative,30,9,0,0,0 cuningham,3,0,1,0,2 cup,5,1,0,0,1 current,15,9,0,0,4
currently,3,0,1,0,1 currents,5,0,0,0,1 curve,13,2,0,0,6 curves,9,0,0,0,2 cuso4,6,0,0,0,4 customers,8,5,0,0,2
cut,4,0,1,1,0 cuticle,4,2,0,0,0 cyanobacteria,7,0,0,0,6 cycads,3,0,0,0,0 cycle,98,16,0,0,56 cycled,3,0,0,0,1
cycles,19,0,0,1,9 cycling,4,3,0,0,4 cytochrome,5,3,0,0,0 cytokinesis,3,0,0,0,1 d,101,0,0,0,90 daily,15,6,0,0,2
dalton,17,8,0,0,1 damage,14,0,2,1,4 damaged,4,0,0,0,0 damp,5,5,0,0,1 dangerous,8,0,0,0,0 dark,22,5,1,0,4
darkness,5,4,0,0,2 dart,4,3,0,0,3 darwin,9,0,0,0,5 dashed,3,2,0,0,0 data,603,290,1,3,251 date,31,18,2,0,13
dates,7,0,0,1,2 dating,5,0,0,0,2 datum,3,1,0,0,2 daughter,14,3,0,0,0 david,5,0,0,0,0 davis,4,0,0,0,1 day,140,65,0,2,79
daylight,7,4,0,0,1 days,63,13,0,5,25 dc,6,0,0,0,5 ddt,5,2,0,0,3 de,9,0,1,0,0 dead,20,6,0,0,1 deadly,3,0,0,0,1
deal,6,0,3,0,2 dealing,5,0,0,0,0 deals,3,0,1,0,0 death,10,3,0,0,5 debris,9,0,0,0,2 decades,6,1,0,0,3 decay,10,1,2,0,7
decaying,3,0,0,0,0 december,13,3,1,0,3 decide,11,0,8,1,0 deciduous,11,3,0,0,0 decimal,24,3,0,0,2 decision,9,9,0,0,8
deck,8,3,0,0,8 declination,12,7,0,0,6 decline,6,2,1,0,5 declined,4,0,1,0,0 decompose,4,0,1,0,2 decomposers,4,1,1,0,4
decomposition,11,7,0,0,10 decrease,7,2,0,0,1 decreases,11,0,0,0,0 decreasing,10,2,0,1,0 deep,21,3,0,0,5 deeper,6,2,0,0,1
deepest,4,3,0,0,1 deer,6,3,1,0,2 defect,5,1,0,0,4 defective,19,5,0,0,6 defects,3,0,0,0,2 defenses,3,1,0,0,0
define,23,0,7,10,1 defined,51,0,0,1,3 defines,5,0,1,4,0 defining,8,4,0,3,0 definite,8,7,0,0,0 definition,26,13,0,0,18
definitions,7,1,0,0,3 deflected,9,0,0,0,2 deflections,3,1,0,0,0 degradation,4,1,0,0,4 degree,8,2,0,0,2
degrees,23,13,0,0,19 dehydration,3,3,0,0,0 delay,3,1,0,0,0 deletions,4,0,0,0,1 demonstrate,6,0,4,3,0
demonstrated,17,0,1,0,0 demonstrating,4,0,0,1,0 denaturation,6,0,0,0,4 denitrification,4,1,0,0,1 denominator,5,4,0,0,4
denote,9,0,5,8,0 denoted,3,0,0,1,0 denotes,6,0,0,6,0 dense,8,2,0,0,1 density,29,8,0,0,8 deoxyribose,3,0,0,0,3
department,15,4,0,0,12 departments,7,1,0,0,4 depend,11,0,2,0,0 dependent,41,0,0,0,10 depending,20,0,0,0,0
depends,26,0,1,0,0 depicted,7,0,0,0,0 depicts,5,0,0,5,0 depleted,5,0,0,0,3 depletes,3,0,0,0,0 deposited,5,0,0,0,1
deposition,3,1,0,0,2 deposits,4,0,0,0,3 depth,15,7,0,0,12 depths,7,0,1,0,2 der,6,0,0,0,0 derivatives,6,1,0,0,6
derive,27,0,21,20,1 derived,58,0,0,0,4 deriving,12,0,1,4,0 descended,3,0,0,0,0 descending,3,0,0,0,0
describe,80,0,18,62,4 described,50,1,1,3,6 describes,11,0,1,8,0 describing,10,2,0,5,0 description,4,0,0,0,3
descriptions,3,0,0,0,2 descriptive,8,3,0,0,0 desert,17,3,0,0,7 deserts,23,3,0,0,14 desiccation,8,0,2,0,6
design,11,0,1,0,5 designate,5,0,4,3,0 designated,6,1,0,0,0 designed,11,0,0,0,0 designer,3,0,0,0,2 desired,10,7,0,0,2
despite,9,0,0,5,0 desserts,4,0,0,0,3 destroyed,13,0,1,0,3 destruction,6,2,0,0,3 detail,24,3,0,2,5 detailed,12,2,0,0,1
details,8,4,0,0,4 detect,6,0,2,3,0 detected,8,0,0,0,2 detection,4,0,0,0,3 determination,9,1,1,0,9 determine,79,0,52,47,0
determined,49,0,0,2,3 determines,13,0,2,7,0 determining,25,10,1,17,0 detrital,5,3,0,0,0 devastating,6,0,0,0,1
develop,35,1,18,4,1 developed,23,0,1,4,1 developing,6,5,0,2,0 development,36,20,0,0,30 develops,11,0,1,0,3
deviation,139,7,0,2,88 deviations,37,9,0,0,17 device,7,2,0,0,3 df,27,3,0,0,7 di,3,0,0,0,0 diabetes,10,1,0,1,6
diagnosis,4,1,0,0,3 diagram,37,7,0,0,26 diagrams,10,1,0,0,5 diameter,17,14,0,0,11 diamonds,5,2,0,0,5 diatomic,7,2,0,0,0
dice,10,3,0,0,7 dichromate,3,0,0,0,1 die,34,8,5,1,24 died,3,0,0,0,1 diet,10,5,0,0,10 dietary,4,2,0,0,0 diethyl,4,0,0,0,0
dietitians,6,0,0,0,3 differ,27,0,12,0,5 differed,4,0,2,0,0 difference,39,26,0,0,8 differences,35,13,1,0,2
different,278,77,5,0,11 differential,6,1,0,0,0 differentiate,4,0,0,0,0 differently,3,0,0,0,1 differing,6,2,0,0,0
differs,4,0,1,0,1 difficult,16,0,1,0,2 diffuse,3,0,1,0,1 digestive,4,3,0,0,0 digit,9,0,0,0,2 digits,3,0,0,0,2
dihybrid,4,4,0,0,0 dihydrogen,4,1,0,0,0 dilute,6,3,0,0,1 diluted,21,12,0,0,3 dilution,17,11,0,0,6 dimensional,7,0,0,0,0
dinitrogen,7,0,0,0,0 dinosaurs,7,7,0,0,3 dioxide,85,0,0,0,37 diploid,54,25,1,0,5 diploma,7,0,0,0,1 diplontic,3,1,0,0,1
diprotic,6,3,0,0,0 direct,11,3,1,0,0 direction,16,8,0,0,7 directions,6,3,0,0,2 directly,40,1,1,1,7 directory,3,0,0,0,2
disaccharide,6,5,0,0,1 disaccharides,5,0,0,0,4 disappear,4,0,2,0,1 disappeared,3,0,0,0,2 disciplines,3,2,0,0,2
discovered,19,0,0,2,3 discoveries,4,2,0,0,2 discovery,11,7,0,0,8 discrete,49,18,1,0,8 discuss,15,0,6,10,0
discussed,29,0,2,1,2 discussion,12,5,0,0,8 disease,19,6,1,1,6 diseases,10,1,0,0,4 disk,7,1,0,0,5 disorders,8,0,1,0,5
dispersal,5,4,0,0,4 disperse,6,0,3,3,0 dispersed,3,0,0,0,1 displacement,3,0,0,0,3 display,15,0,5,5,0 displayed,3,0,0,0,0
displaying,7,1,0,4,0 displays,9,0,0,7,0 disproportionation,3,2,0,0,0 dissociate,7,0,1,0,2 dissociated,4,1,0,0,0
dissociates,3,0,0,0,0 dissociation,4,2,0,0,2 dissolution,3,3,0,0,2 dissolve,15,0,6,0,0 dissolved,61,11,1,0,3
dissolves,8,0,3,0,0 dissolving,7,1,0,2,0 distance,20,9,0,2,5 distances,4,2,0,0,2 distant,7,2,0,0,1
distillation,4,1,0,0,3 distilled,3,0,0,0,0 distinct,22,7,0,0,3 distinction,3,1,0,0,2 distinguish,6,0,4,2,0
distinguished,4,1,0,0,0 distort,5,0,3,0,1 distributed,7,0,1,0,1 distribution,201,35,0,0,128 distributions,25,8,0,0,20
disturbance,4,1,0,0,0 disturbances,6,1,0,0,3 diverse,13,4,0,0,1 diversity,26,7,0,0,23 divide,33,0,9,11,0
divided,26,0,0,0,3 divides,3,0,1,2,0 dividing,18,1,0,4,1 divisible,3,0,0,0,0 division,40,10,0,0,20 divisions,14,0,0,0,8
dna,51,21,0,0,18 doctor,3,2,0,0,1 doctors,9,0,0,0,0 dollars,4,2,0,0,3 domain,4,0,0,0,4 dominance,13,4,1,0,5
dominant,89,48,0,0,8 dominate,7,0,2,4,0 dominated,14,0,2,4,1 donate,9,0,6,2,1 donated,6,0,0,0,1 donates,4,0,2,2,0
donating,3,0,0,1,0 door,17,1,0,0,5 dopamine,10,4,1,0,3 doreen,7,0,0,0,0 dormant,5,2,0,0,0 dose,3,0,0,0,3 dot,8,6,1,1,1
dots,5,1,0,0,2 dotted,3,1,0,0,0 double,63,34,2,1,1 downward,6,2,0,0,1 dozen,10,3,0,0,2 dramatic,10,2,0,0,1
dramatically,8,0,2,0,3 drastically,3,0,0,0,0 draw,47,0,9,8,14 drawing,7,2,0,1,3 drawn,21,0,0,1,3 driest,3,3,0,0,0
drift,6,1,0,0,2 drink,7,0,0,0,2 drinking,3,3,0,0,0 drinks,3,0,0,0,2 driven,4,0,0,0,0 driver,14,5,0,0,4 drivers,7,4,0,0,1
drives,3,0,0,1,1 driving,12,0,0,2,3 drop,12,5,1,2,5 droplet,5,1,0,0,5 droplets,4,0,0,0,2 dropped,3,0,0,1,1
drops,4,0,0,0,3 drosophila,6,3,1,0,3 drought,3,0,2,0,0 drug,15,3,0,0,2 drugs,8,1,0,0,4 dry,35,7,3,0,3 drying,7,0,0,0,0
due,34,0,0,0,0 dull,4,1,0,0,3 dummies,7,1,0,0,4 duplicated,7,0,0,0,2 duplication,5,3,0,1,2 duplications,4,0,0,0,3
dust,6,3,0,0,2 dye,3,2,0,0,0 dyes,8,0,0,0,4 dynamic,4,4,0,0,0 dynamics,6,0,0,0,4 e,105,1,0,0,71 earlier,27,4,0,0,7
earliest,7,7,0,0,0 early,50,22,2,0,1 earn,3,1,1,0,0 earned,4,0,0,0,1 earth,485,156,24,0,174 earthquake,16,6,0,0,12
earthquakes,8,0,0,0,4 easier,8,0,0,0,2 easiest,3,3,0,0,0 easily,26,1,4,0,1 east,17,8,1,0,4 eastern,5,3,0,0,0
eastward,8,2,0,0,0 easy,11,3,1,0,0 eat,17,0,12,5,4 eaten,6,0,0,0,0 eating,6,0,1,4,0 eats,3,0,1,2,0 eclipse,69,19,0,0,44
eclipsed,6,3,0,0,2 eclipses,29,2,0,0,17 ecliptic,6,6,0,0,5 ecology,9,3,0,0,6 economy,7,0,0,0,4 ecosystem,45,22,0,0,19
ecosystems,60,7,0,0,32 edge,4,4,0,0,3 education,11,0,0,0,10 educational,3,1,0,0,0 effect,42,10,0,0,23
effective,16,2,0,0,0 effectively,6,0,1,0,0 effects,45,12,0,0,31 efficiency,6,3,0,0,5 efficient,6,0,0,0,1
efficiently,3,0,0,0,1 effort,3,1,0,0,0 efforts,5,0,0,0,3 egg,18,9,0,0,8 eggs,6,2,0,0,2 eight,37,7,2,0,4
election,4,2,0,0,3 electric,11,3,0,0,1 electrical,6,3,0,0,0 electrically,15,0,0,0,0 electricity,12,1,0,0,2
electrochemical,4,4,0,0,0 electrodes,3,2,0,0,3 electromagnetic,7,7,0,0,0 electron,80,46,1,0,27
electronegativity,6,1,0,0,6 electrons,169,56,0,4,78 element,169,86,8,0,55 elemental,11,6,1,0,0 elementary,5,2,0,0,0
elements,207,66,0,1,79 elevation,6,0,0,0,2 elevations,3,0,0,0,1 eliminate,4,0,3,1,0 eliminated,5,0,0,2,0
eliminates,3,0,0,2,0 elion,4,0,0,0,0 email,5,5,0,0,0 emails,5,1,0,1,1 embedded,6,1,0,0,0 embryo,22,15,0,0,9
embryonic,4,2,0,0,0 embryos,3,0,0,0,0 emergency,3,2,0,0,0 emits,3,0,0,1,1 emitted,4,0,1,0,0 empirical,74,48,1,0,1
employ,4,0,2,3,0 employee,6,1,0,0,0 employees,8,3,1,0,4 empty,5,1,1,1,0 enable,4,0,4,1,0 enables,5,0,0,4,0
enclosed,3,0,0,0,0 encloses,3,0,1,3,0 encounter,10,0,10,3,0 encountered,9,0,1,1,0 encounters,4,0,0,1,0
end,122,104,1,0,104 ended,3,0,0,0,1 ending,15,11,0,0,3 endpoints,4,3,0,0,4 ends,7,2,0,0,4 energy,237,69,4,0,64
engineer,7,0,0,0,2 engineering,4,0,0,0,0 engineers,4,2,0,0,1 engines,3,1,0,0,2 england,7,1,0,0,6 english,12,8,0,0,3
enormous,6,3,0,0,0 enrolled,5,0,0,0,0 enrolls,6,0,0,0,0 ensure,8,0,6,3,0 ensuring,3,0,0,1,0 enter,10,0,4,7,0
entering,4,0,0,1,0 enters,19,0,2,17,0 entire,40,37,1,0,0 entirely,6,0,0,0,3 entities,6,1,0,0,4 entries,4,2,0,0,2
entry,8,2,0,0,4 envelopes,4,0,0,0,1 environment,49,24,1,0,26 environmental,23,9,1,0,1 environments,26,3,0,0,11
enzyme,16,14,0,0,7 enzymes,17,4,0,0,11 ephedra,3,0,0,0,1 epistasis,7,4,0,0,5 epistatic,3,2,0,0,0 eq,3,0,0,0,2
equal,121,14,7,5,8 equally,35,2,0,0,4 equals,10,0,0,8,0 equation,161,52,0,0,65 equations,46,2,0,0,11
equator,46,17,0,0,35 equilibria,8,1,0,0,2 equilibrium,83,37,0,0,7 equinox,5,0,0,0,3 equinoxes,3,1,0,0,3
equipment,4,0,0,0,3 equivalence,23,15,0,0,0 equivalent,24,4,0,0,5 era,6,1,0,0,6 erin,5,0,0,0,0 erosion,8,1,1,0,5
error,13,3,0,0,11 errors,14,1,0,0,6 eruptions,5,0,0,0,4 escape,3,0,0,0,0 esophagus,3,3,0,0,2 essential,24,8,0,0,0
essentially,8,0,0,1,1 establish,3,0,0,1,0 established,9,3,0,0,1 estate,5,0,0,0,2 ester,6,6,0,0,3 esters,16,1,1,0,8
estimate,21,2,1,2,16 estimated,12,2,0,0,1 estimates,4,0,0,2,2 estuaries,8,2,0,0,6 estuarine,3,0,0,0,0 estuary,3,2,0,0,3
ethane,10,4,0,0,6 ethanol,13,4,1,0,11 ethene,4,2,0,0,4 ether,14,4,0,0,8 ethers,13,2,0,0,6 ethics,6,2,0,0,1
ethnicity,3,1,0,0,2 ethyl,5,1,0,0,0 ethylene,10,2,0,0,5 eudicots,12,0,0,0,5 eukaryotes,4,1,0,0,1 eukaryotic,4,3,0,0,0
europe,13,5,0,0,8 eutrophication,3,0,0,0,2 evaluate,3,0,2,3,0 evaluated,3,0,0,0,0 evaluating,3,2,0,3,0 evans,8,0,0,0,3
evaporate,3,0,2,0,1 evaporates,3,0,1,1,1 evaporation,9,0,1,0,3 evening,5,2,0,0,3 evenly,5,1,0,0,1 event,79,37,1,19,23
events,89,27,0,4,48 eventually,17,0,0,1,3 evergreen,8,0,0,0,1 everyday,6,5,0,0,0 evidence,28,4,1,0,7 evident,5,0,0,0,3
evolution,40,20,0,0,28 evolutionary,24,8,0,0,0 evolve,6,0,6,0,1 evolved,25,0,1,1,0 exact,12,11,0,0,1 exactly,17,3,0,5,0
exam,21,11,0,0,8 examine,15,0,9,6,0 examined,9,0,0,3,4 examining,5,0,0,2,0 example,338,269,0,4,306 examples,58,2,0,1,39
exams,5,2,0,0,4 exceed,4,0,1,2,0 exceedingly,3,1,0,0,0 exceeds,3,0,0,2,0 excellent,7,5,0,0,1 except,13,0,0,3,0
exceptions,12,1,0,0,4 excess,36,23,0,0,11 excessive,3,1,0,0,0 exchange,18,7,2,1,10 excluding,4,0,0,0,0
exclusive,31,0,0,0,20 exclusively,3,0,1,0,1 exercise,17,1,1,0,11 exercises,5,2,0,0,2 exercising,4,0,0,0,2
exhaled,3,2,0,0,0 exhibit,33,0,10,10,0 exhibits,11,0,1,7,1 exist,45,0,10,0,8 existed,4,0,1,0,1 existence,6,6,0,0,6
existing,4,1,0,0,0 exists,20,0,4,0,2 exocytosis,5,1,0,0,5 expanded,6,2,0,1,0 expect,32,0,24,7,3 expectations,3,1,0,0,2
expected,98,53,1,0,10 experience,11,0,5,0,3 experienced,5,1,0,0,0 experiment,75,32,1,1,41 experimental,17,10,0,0,0
experimentally,12,2,0,0,1 experiments,27,7,0,0,9 explain,50,0,6,42,0 explained,13,0,0,0,1 explains,3,0,1,2,0
explanation,4,0,0,0,4 explanatory,14,13,0,0,0 explicit,3,2,0,0,0 explicitly,4,0,1,0,0 exploded,3,0,1,0,0
explore,5,0,4,3,0 explored,4,0,0,0,1 exploring,3,2,0,2,1 explosion,14,5,0,0,7 exposed,9,1,0,0,0 exposure,9,0,0,0,3
express,10,0,4,3,0 expressed,50,2,2,3,4 expressing,10,3,0,3,0 expression,29,10,0,0,17 expressions,5,1,0,0,3
extend,7,0,3,0,0 extended,5,2,0,0,0 extending,6,0,0,3,0 extends,8,0,1,0,0 extensions,3,1,0,0,2 extensive,14,7,0,0,0
extensively,3,0,0,0,2 extent,21,11,0,0,11 extinct,3,1,0,0,1 extinction,8,2,0,0,7 extinctions,3,0,0,0,1 extra,6,4,0,0,0
extract,3,0,2,2,0 extreme,9,3,1,0,2 extremely,13,3,0,0,0 eye,22,2,1,0,4 eyed,11,0,0,0,5 eyes,7,2,0,0,5 f,91,3,0,0,47
f1,37,29,1,0,3 f2,26,15,0,0,2 face,26,9,5,1,11 faces,10,3,0,0,4 facing,6,0,0,5,0 fact,32,30,0,0,13 factor,40,13,0,0,26
factors,43,2,0,0,20 facts,6,1,0,0,1 faculty,6,1,0,0,1 fail,7,0,1,0,0 failure,32,13,0,0,20 failures,14,8,0,0,3
fair,41,14,0,0,14 fairly,4,3,0,0,0 falciparum,8,0,0,0,3 fall,35,8,5,0,5 falling,3,0,0,0,1 fallout,4,0,0,0,3
falls,15,0,5,0,1 false,8,0,0,0,3 familiar,18,5,1,0,2 families,11,1,0,0,6 family,10,2,0,0,5 famous,4,1,0,0,0
far,53,13,0,3,4 farther,21,1,0,0,1 fashion,6,0,0,0,3 fast,6,1,0,0,0 faster,5,0,0,0,0 fat,19,7,0,0,6 fate,3,2,0,0,2
father,3,2,0,0,1 fats,32,1,0,0,16 fatty,36,13,1,0,0 fault,13,1,0,0,3 faults,3,0,0,0,3 favor,3,0,1,2,0 favors,3,0,0,2,0
fe,25,0,0,0,7 fe2o3,5,1,0,0,2 fearing,3,0,0,1,0 feature,18,2,2,1,7 features,14,1,0,0,6 fecl2,4,0,0,0,2 fecl3,5,0,0,0,3
federal,7,4,0,0,1 feed,17,0,13,1,0 feeding,5,0,0,0,3 feet,6,1,0,0,2 feldman,4,0,0,0,4 felicity,4,0,3,0,0
female,50,27,1,0,5 females,17,0,0,0,6 fermentation,5,2,0,0,2 fern,5,1,0,0,1 ferns,27,2,1,0,20 fertilization,28,3,1,0,16
fertilize,4,0,1,2,0 fertilized,7,2,0,0,3 fertilizer,9,1,0,0,2 fertilizers,8,2,0,0,4 fewer,19,5,0,0,0 fiber,3,0,0,0,2
fibers,10,2,0,0,1 fibrous,3,1,0,0,0 field,33,6,0,1,15 fields,8,1,0,0,5 fifth,9,8,0,0,0 fifty,3,0,0,0,0 figure,8,3,1,0,4
filial,3,0,0,0,2 fill,23,0,12,14,0 filled,9,0,0,0,3 filling,9,0,0,0,0 films,4,0,0,0,2 filter,5,0,2,1,0 filters,8,0,0,0,4
final,28,21,0,0,0 finally,22,0,1,0,16 find,169,0,72,93,2 finding,14,3,0,9,1 finds,3,0,0,1,0 fire,12,4,0,0,7
fires,6,0,0,0,5 first,270,179,7,1,23 fish,24,6,1,0,8 fishes,7,0,0,0,5 fit,44,2,12,15,3 fitness,3,0,0,0,0 fits,9,0,0,6,1
five,119,28,5,0,20 fix,3,0,1,0,0 fixation,8,1,0,0,5 fixed,19,13,0,0,3 fixing,4,1,0,0,0 flagella,3,1,0,0,1
flashlight,3,3,0,0,0 flat,4,1,0,0,1 flickr,16,0,0,0,16 flip,17,2,7,1,4 flipping,3,2,0,1,0 flips,5,0,0,0,5
float,3,0,1,0,0 floating,3,0,0,0,0 floor,14,0,0,0,10 flora,4,0,0,0,2 floral,5,3,0,0,0 flow,34,9,5,0,15
flowchart,3,1,0,0,2 flower,39,14,0,0,12 flowered,3,0,0,0,1 flowering,12,2,1,0,0 flowers,56,3,0,0,31 flowing,5,0,0,0,0
flows,9,0,0,0,0 fluid,6,1,0,0,3 fluids,3,0,0,0,2 fluoride,17,2,0,0,4 fluorine,6,1,0,0,4 fly,3,0,0,0,2 flying,4,0,0,0,0
fm,4,0,0,0,3 focus,5,1,3,0,1 focused,4,0,0,0,0 foil,7,2,0,0,2 fold,3,0,0,0,2 folding,4,1,0,0,2 folds,3,1,0,0,2
follow,26,0,15,14,1 followed,25,0,0,3,2 following,150,127,0,14,10 follows,37,0,1,2,33 food,110,45,1,1,10 foods,7,0,0,0,1
football,4,2,0,0,0 foothill,3,0,0,0,0 force,4,1,1,0,1 forced,3,0,0,0,0 forces,25,2,0,0,10 forest,23,9,0,0,8
forests,51,2,1,0,31 form,246,32,105,50,73 formal,6,3,0,0,1 formaldehyde,5,0,0,0,3 format,4,1,0,0,2 formate,6,0,0,0,4
formation,47,28,2,0,41 formed,81,0,4,0,16 former,5,5,0,0,1 formic,5,1,0,0,0 forming,13,0,0,7,0 forms,54,2,7,24,10
formula,245,77,0,0,101 formulas,75,14,0,0,34 forth,5,0,0,0,4 forty,4,0,0,0,1 fossil,23,11,0,0,2 fossilized,5,1,0,0,1
fossils,15,2,0,0,8 foucault,6,2,0,0,0 found,120,0,1,3,5 foundation,5,0,0,0,3 four,145,42,6,0,16 fourth,21,14,0,1,3
fourths,3,0,0,0,3 fraction,27,14,0,0,18 fractional,7,4,0,0,0 fractions,6,0,0,0,4 framework,5,3,0,0,2 fraud,8,2,0,0,3
free,15,3,1,0,4 freedom,14,14,0,0,8 freely,3,1,0,0,1 freezing,5,0,0,0,0 french,5,5,0,0,2 freq,3,0,0,0,2
frequencies,39,4,0,0,27 frequency,146,31,2,0,29 frequent,6,1,0,0,0 frequently,13,0,0,0,3 fresh,18,9,0,0,0
freshwater,21,3,0,0,2 friction,4,2,0,0,2 friday,4,0,1,0,2 front,9,8,0,0,5 frozen,7,4,0,0,1 fructose,6,1,0,0,4
fruit,24,7,0,0,14 fruits,15,1,0,0,13 ft,5,0,0,0,4 fuel,14,3,2,1,5 fuels,23,1,0,0,20 full,43,25,1,0,3 fully,9,1,2,1,0
function,70,17,10,0,38 functional,28,11,0,0,1 functions,34,11,0,0,21 fundamental,27,17,0,0,2 fungi,14,3,0,0,9
fur,3,1,1,0,2 fuse,5,0,2,0,0 fusion,5,5,0,0,5 future,11,9,0,0,3 g,431,0,3,0,178 g1,3,2,0,0,1 g3p,6,2,0,0,2 ga,3,1,0,0,2
gain,26,2,9,4,7 gained,3,0,0,1,0 gains,4,0,2,2,0 galactose,5,0,0,0,5 galileo,3,1,1,0,2 gallium,5,3,0,0,3
game,17,11,0,3,6 games,5,2,0,1,1 gametangia,3,0,0,0,2 gametangium,5,2,0,0,4 gamete,19,12,1,0,6 gametes,60,15,0,0,31
gametophyte,25,8,0,0,8 gametophytes,15,5,0,0,9 gaps,3,0,0,0,1 garden,11,6,0,0,2 gardens,7,1,0,0,6 gas,71,13,0,0,31
gaseous,9,6,0,0,0 gases,17,2,0,0,12 gasoline,6,5,0,0,5 gathering,4,0,0,0,0 gave,5,0,2,2,0 geiger,3,1,0,0,1
gene,67,36,0,0,28 general,27,22,0,0,9 generally,24,0,5,1,3 generate,21,0,19,5,0 generated,24,0,2,1,3 generates,5,0,1,2,0
generating,8,1,0,2,0 generation,36,4,0,0,24 generations,21,14,0,0,10 generative,3,1,0,0,0 genes,69,19,3,0,33
genetic,39,20,0,0,0 genetically,13,1,0,0,0 geneticist,3,2,0,0,0 geneticists,5,0,0,0,3 genetics,11,5,0,0,7
genome,4,2,0,0,1 genotype,15,6,0,0,7 genotypes,24,7,0,0,12 genotypic,7,3,0,0,0 geographic,8,3,0,0,0 geologic,7,2,0,0,0
geological,13,8,0,0,0 geologists,3,1,0,0,0 geology,13,5,1,0,8 geometric,46,37,0,0,4 geometries,5,2,0,0,2
geometry,9,6,0,0,6 george,9,0,0,0,0 geothermal,4,0,0,0,0 german,3,2,0,0,0 get,49,0,38,19,2 gets,12,0,2,2,1
getting,23,15,0,5,0 giant,6,4,0,0,0 give,46,0,21,14,0 given,124,57,0,10,6 gives,42,0,4,15,1 giving,12,0,0,8,0
glaciers,7,0,0,0,5 gland,3,0,0,0,1 glass,12,7,0,0,9 glasses,5,1,0,0,4 global,24,8,2,0,0 globe,5,4,0,0,4
globular,3,1,0,0,0 glucose,61,24,0,0,31 glycerol,7,3,0,0,3 glycine,11,5,0,0,9 glycogen,6,0,0,0,5 gnetophytes,4,1,0,0,2
go,19,0,12,0,1 goal,17,6,0,0,11 goals,3,0,0,0,1 gods,4,3,0,0,1 goes,11,0,2,0,0 going,3,0,0,0,1 gold,11,7,0,0,3
good,35,13,0,0,6 goodness,17,12,0,0,0 government,4,1,0,0,1 gpa,15,3,0,0,8 grade,8,0,0,0,1 grades,3,0,0,0,1
gradient,5,0,0,0,2 gradual,3,2,0,0,1 gradually,7,0,0,0,2 graduated,6,0,0,0,0 graduates,3,2,0,0,0 grain,9,2,0,0,1
grains,10,0,0,0,9 grams,15,8,0,0,10 granite,3,0,0,0,3 grant,3,1,0,0,0 graph,66,21,4,6,30 graphed,3,0,0,0,1
graphical,4,1,0,0,0 graphing,4,0,0,1,0 graphs,29,2,0,0,17 grasses,9,3,0,0,7 grasslands,13,0,0,0,7 gravimetric,12,4,0,0,0
gravitational,5,4,0,0,0 gravity,9,4,1,0,7 gray,7,4,0,0,2 grazing,7,4,0,0,1 great,30,18,0,0,0 greater,66,11,2,2,4
greatest,5,5,0,0,0 greatly,13,1,0,0,4 greek,18,14,0,0,0 green,55,19,1,0,11 greenhouse,15,9,0,0,0 greenland,5,2,0,0,4
greenwich,9,3,0,0,7 gregor,3,0,0,0,0 gregorian,7,5,0,0,0 grew,4,0,0,2,0 grid,4,2,1,0,3 grocery,4,1,0,0,0 gross,3,0,0,0,1
ground,24,22,0,0,12 groundwater,12,0,1,0,5 group,246,49,2,0,153 grouped,15,7,0,0,0 grouping,6,2,0,1,2
groups,106,13,0,0,57 grow,30,0,11,1,2 growing,18,3,0,0,1 grows,7,0,0,0,1 growth,42,13,0,0,30 guard,4,3,0,0,0
guess,4,0,1,2,1 guessing,3,0,0,0,0 guideline,10,1,2,0,1 guidelines,13,1,0,0,2 gumdrops,7,1,0,0,6 gymnosperm,3,0,0,0,1
gymnosperms,19,5,0,0,10 h,184,14,1,0,75 h0,18,0,0,0,18 h2,27,4,0,0,15 h2co3,33,3,1,0,23 h2o,153,7,2,0,130 h2o2,6,2,1,0,5
h2po4,11,1,0,0,1 h2s,11,1,0,0,5 h2so3,6,0,0,0,3 h2so4,11,0,0,0,7 h3o,155,6,0,0,0 h3po4,6,2,0,0,2 h4,3,0,0,0,2
ha,32,1,0,0,21 habitat,6,2,0,0,3 habitats,14,2,0,0,5 hair,15,2,0,0,9 half,88,13,5,10,33 halfway,4,0,0,0,0
halogens,6,1,0,0,4 hammond,6,0,0,0,0 hand,17,4,0,1,12 handed,5,0,0,0,3 hands,3,0,0,0,3 haploid,63,19,0,0,6
happen,9,0,0,0,2 happens,14,0,1,0,4 hard,4,3,0,0,2 harmful,6,3,1,0,0 harness,3,0,0,1,0 harnessed,3,0,0,0,0
harrison,4,0,0,0,0 harsh,4,4,0,0,0 harvard,5,2,0,0,1 harvested,3,0,0,0,0 hasselbalch,10,0,0,0,1 hawaii,5,3,0,0,3
hazardous,4,1,0,0,0 hbr,11,0,0,0,6 hcl,70,21,0,0,41 hclo4,3,0,0,0,0 hcn,5,1,0,0,2 hco2h,5,0,0,0,3 hco3,35,5,1,0,0
head,22,13,0,0,11 heads,37,12,0,1,18 headwater,3,1,0,0,0 health,15,6,0,0,3 healthy,5,4,0,0,1 hear,3,0,1,3,0
heart,11,5,0,0,0 hearts,5,2,0,0,4 heat,40,12,2,1,7 heated,8,0,0,0,1 heating,11,3,0,1,6 heats,3,0,1,2,0 heavier,5,1,0,0,2
heavy,12,3,1,0,1 height,13,6,0,0,7 heights,36,23,1,0,12 held,14,0,0,0,0 helium,7,0,0,0,5 helix,7,0,0,0,2
help,36,0,25,8,1 helped,4,0,2,0,0 helpful,14,0,0,0,1 helps,10,0,2,2,0 hematite,3,1,0,0,3 hemisphere,35,0,1,0,22
hemispheres,4,0,0,0,2 hemoglobin,6,3,0,0,2 hence,16,0,0,6,6 henderson,10,6,0,0,2 herbivores,9,1,0,0,6 heredity,5,5,0,0,2
heroin,4,0,0,0,3 heterosporous,6,0,0,0,2 heterotrophs,9,2,0,0,5 heterozygote,15,14,0,0,8 heterozygotes,8,1,0,0,1
heterozygous,19,0,0,0,4 hexafluoride,3,0,0,0,1 hexane,3,0,0,0,2 hf,8,0,0,0,6 hg,3,0,0,0,2 hh,18,0,0,0,11 hi,9,0,0,0,7
hidden,4,0,0,0,1 high,115,44,1,0,3 higher,34,12,3,2,2 highest,11,7,2,0,2 highly,13,5,0,0,0 hikers,3,0,0,0,1
hiking,6,1,0,0,0 hin,7,0,0,0,4 hinckley,5,3,0,0,3 hint,8,0,0,0,8 histogram,32,29,0,0,14 histograms,7,0,0,0,5
historic,4,2,0,0,0 history,29,8,0,0,22 hit,11,3,3,4,1 hno2,13,2,0,0,7 hno3,13,0,0,0,9 hocl,4,1,0,0,2 hold,17,0,10,5,0
holds,5,0,2,3,0 hole,4,2,0,0,1 holes,4,2,0,0,1 home,11,3,0,0,5 homes,3,0,0,0,3 homework,8,7,0,0,0 homogeneity,9,7,0,0,3
homologous,50,24,0,0,0 homozygote,6,3,0,0,4 homozygous,25,8,0,0,2 honor,5,3,1,0,3 horizon,15,15,0,0,8
horizontal,12,5,0,0,2 hormones,6,0,0,0,5 hornworts,9,5,0,0,7 horsetails,10,1,0,0,7 hospital,5,3,0,0,2
hospitals,3,1,0,0,2 hot,19,8,0,0,4 hour,24,2,0,0,16 hours,77,17,0,0,33 house,7,3,0,0,2 household,7,3,0,0,0
houses,6,0,1,1,2 howard,5,0,0,0,0 hpo4,10,4,0,0,0 hs,4,0,0,0,0 hso3,4,1,0,0,0 hso4,15,4,0,0,0 ht,20,1,0,0,13
huge,4,3,0,0,0 human,87,29,4,0,0 humans,58,19,8,0,31 hundred,8,2,0,0,1 hundreds,7,1,0,0,6 hybrid,10,4,0,0,0
hybridization,12,6,0,0,10 hybridized,3,0,0,0,0 hydrate,5,3,0,0,3 hydrated,6,4,0,0,0 hydrates,4,0,0,0,3
hydration,5,4,0,0,2 hydrocarbon,18,13,0,0,2 hydrocarbons,33,10,0,0,14 hydrochloric,8,1,0,0,0 hydrogen,322,100,12,0,60
hydrolysis,8,1,0,0,8 hydronium,73,43,2,0,0 hydrophilic,4,1,0,0,1 hydrophobic,9,1,0,0,3 hydrothermal,5,2,0,0,0
hydroxide,84,21,1,0,23 hydroxides,4,0,0,0,2 hydroxyl,10,4,0,0,2 hypergeometric,15,10,0,0,3 hypochlorite,7,0,0,0,3
hypotheses,14,1,0,0,7 hypothesis,29,7,0,0,9 hypothetical,3,2,0,0,1 i2,6,1,0,0,4 ibuprofen,6,1,0,0,5 ic,6,0,0,0,3
ice,51,24,1,0,10 id,3,0,0,0,0 ide,6,0,0,0,3 idea,16,8,0,0,10 ideas,10,3,0,0,6 identical,38,4,0,0,7
identifiable,3,0,0,0,0 identified,28,0,0,1,6 identifies,4,0,0,2,0 identify,35,0,8,18,0 identifying,13,1,1,6,0
identities,5,3,0,0,4 identity,13,5,0,0,12 igneous,8,3,0,0,2 ii,53,0,0,0,46 iii,15,0,0,0,15 illnesses,3,1,0,0,0
illuminated,14,1,0,0,5 illumination,7,4,0,0,0 illustrate,13,0,7,10,1 illustrated,16,0,0,1,0 illustrates,14,0,0,12,1
illustration,5,1,0,0,2 image,17,2,0,0,8 images,13,0,0,0,7 imagine,13,0,3,5,1 imaging,6,1,0,0,2 imbalance,3,1,0,0,3
immeasurably,3,1,0,0,0 immediately,8,0,0,0,0 immune,4,2,0,0,0 impact,40,13,1,2,12 impacts,32,4,1,0,12 implies,3,0,0,1,0
importance,11,7,0,0,9 important,131,34,2,0,5 importantly,3,0,0,0,2 imposed,3,0,0,0,0 impossible,8,0,1,0,3
impressive,4,2,0,0,0 improve,5,0,4,3,0 inactivation,6,1,0,0,4 inactive,3,2,0,0,0 inauguration,3,1,0,0,0
inches,28,2,0,0,17 include,77,1,11,18,0 included,17,0,2,1,2 includes,15,0,2,5,0 including,57,0,0,12,2
inclusive,11,0,0,0,9 incomplete,9,1,0,0,1 incorporate,4,0,2,1,0 incorporated,3,0,0,0,0 incorrect,3,1,0,0,1
incorrectly,4,0,0,0,1 increase,35,7,11,7,6 increased,24,7,1,0,3 increases,36,0,0,5,13 increasing,30,12,1,3,1
increasingly,5,2,0,0,0 incredible,3,1,0,0,0 increment,3,0,0,0,3 indeed,6,0,1,1,3 independence,23,20,0,0,12
independent,96,11,0,0,51 independently,13,0,0,0,10 index,9,6,0,0,2 india,4,1,0,0,4 indicate,30,0,13,11,0
indicated,13,0,0,0,0 indicates,27,0,3,12,0 indicating,8,0,0,6,0 indicator,15,7,0,0,6 indicators,16,1,0,1,8
indirectly,4,0,0,0,3 individual,73,42,1,0,11 individually,3,0,0,0,0 individuals,39,6,0,0,16 industrial,18,7,0,0,1
industry,11,5,0,0,7 inert,6,1,0,0,0 influence,18,4,1,6,6 influenced,7,0,0,2,0 influences,5,0,2,4,0 influencing,5,0,0,3,0
information,57,10,0,2,22 infrared,4,0,0,0,0 ingested,3,0,0,0,0 ingredient,17,2,0,0,4 ingredients,4,0,0,0,2
inhabit,3,0,2,0,1 inherit,6,0,3,0,0 inheritance,21,13,0,0,10 inherited,17,0,0,0,0 initial,21,12,0,0,1
initially,9,3,0,0,3 initiate,3,0,3,2,0 initiative,3,0,0,0,2 injuries,5,0,0,0,2 inner,8,4,0,0,0 inorganic,15,7,1,0,0
input,7,1,0,0,4 insect,3,1,0,0,0 insects,6,0,1,0,3 inside,22,5,0,11,6 insight,3,0,0,0,0 insoluble,11,2,0,0,5
inspection,5,1,0,0,4 instance,14,13,0,0,13 instances,5,0,0,0,2 institute,5,0,1,0,4 instructions,16,0,0,0,10
instructor,7,6,0,0,5 instructors,3,0,0,0,2 instruments,8,0,0,0,3 insufficient,5,0,0,0,0 insulin,6,2,0,0,3
intact,5,0,0,0,2 integer,10,6,0,0,6 integers,9,1,2,0,2 integral,4,2,0,0,0 integrity,3,3,0,0,2 interact,9,0,3,0,0
interacting,4,0,0,0,1 interaction,6,4,0,0,2 interactions,29,6,0,0,10 interchangeably,3,0,0,0,3 interconnected,3,0,0,0,1
interest,35,28,0,0,27 interested,17,0,0,0,0 interesting,10,2,0,0,0 interface,3,2,0,0,2 interior,28,16,0,0,15
interkinesis,3,0,0,0,2 intermediate,21,9,0,0,1 intermolecular,3,1,0,0,0 internal,5,4,0,0,0 international,15,8,0,0,1
internet,3,3,0,0,1 interphase,6,3,0,0,2 interplanetary,4,3,0,0,0 interpret,25,0,4,9,2 interpretation,4,2,0,0,4
interpreted,3,0,0,0,0 interpreting,5,1,0,2,0 interquartile,6,4,0,0,0 intertidal,9,9,0,0,0 interval,77,45,0,0,23
intervals,23,5,0,1,14 interviews,4,0,0,0,0 introduced,18,0,0,1,1 introduction,23,3,0,0,2 inverse,3,2,0,0,0
inversely,4,0,0,0,0 inversion,10,2,0,0,3 inversions,5,0,0,0,1 invertebrates,7,3,0,0,0 investigate,4,0,4,2,0
investigating,3,0,0,0,0 investigation,5,2,0,0,3 involve,21,0,6,13,0 involved,42,0,1,1,6 involves,22,0,2,11,0
involving,18,1,0,3,0 iodide,10,1,0,0,5 iodine,22,8,0,0,7 ion,206,28,0,0,103 ionic,159,40,0,0,17 ionizable,4,0,0,0,0
ionization,118,27,1,0,50 ionize,4,0,0,0,1 ionized,10,1,0,0,3 ionizes,6,0,2,0,1 ionosphere,3,1,0,0,3 ions,253,25,0,1,133
iqr,29,9,0,0,17 iron,37,16,1,0,17 irrelevant,3,0,0,0,0 irreversible,4,0,0,0,2 island,9,4,0,0,5 islands,6,2,0,0,4
isolate,7,0,7,5,0 isolated,8,3,0,0,0 isomer,7,1,0,0,4 isomers,31,5,0,0,20 isooctane,3,2,0,0,1 isopropanol,3,2,0,0,1
isopropyl,6,2,0,0,0 isotope,10,2,0,0,6 isotopes,36,6,0,0,27 isotopic,3,1,0,0,0 issue,5,0,0,0,1 italian,4,3,0,0,2
ite,4,0,0,0,2 items,14,6,0,1,2 iupac,14,7,0,0,5 iv,3,0,0,0,3 j,20,1,0,0,13 jack,3,0,0,0,2 japan,3,2,0,0,1
jefferson,4,0,0,0,0 jelly,3,0,0,0,0 jerry,3,0,0,0,0 johann,3,0,0,0,0 john,17,1,1,0,4 johnson,4,0,0,0,0 joined,5,0,0,1,0
jones,4,0,1,0,3 joseph,5,0,0,0,0 juice,7,2,0,0,3 julian,6,5,0,0,1 june,14,5,0,1,4 jung,7,0,0,0,0 jupiter,5,2,0,0,2
justified,3,0,0,0,1 k,38,10,0,0,17 k2co3,3,0,0,0,2 ka,75,19,0,0,15 ka1,5,0,0,0,0 ka2,4,0,0,0,0 karen,3,0,0,0,0
karl,4,0,0,0,0 karyogram,6,4,0,0,4 karyotype,6,3,0,0,5 kb,51,12,0,0,9 kbr,4,0,0,0,2 keep,24,0,12,8,0 keeping,11,4,0,6,3
keeps,6,0,1,3,0 ketone,8,5,0,0,7 ketones,10,0,0,0,6 kevlar,16,2,0,0,10 key,67,17,0,0,1 kg,6,0,0,0,3 kh2co3,3,0,0,0,1
khco3,3,0,0,0,0 ki,3,0,0,0,3 killed,6,0,3,1,1 kills,4,0,2,0,1 kilograms,3,0,0,0,1 kilometers,39,1,0,0,17
kind,15,5,0,0,13 kinds,11,2,0,0,10 kinetochore,3,2,0,0,1 kinetochores,6,2,0,0,2 king,4,0,0,0,2 kingdom,5,0,0,0,2
kitten,3,0,0,0,2 kittens,6,1,0,0,4 klaus,3,0,0,0,3 km,4,0,0,0,0 knew,3,0,0,0,1 know,58,0,41,14,4 knowing,6,1,0,3,0
knowledge,9,4,0,0,5 known,116,12,0,1,8 koh,8,0,0,0,7 kw,32,5,0,0,8 kwolek,3,0,0,0,1 l,216,0,1,0,168 lab,5,1,0,0,1
label,11,2,2,3,2 labeled,15,0,0,0,2 labels,4,1,0,0,2 laboratory,10,6,0,0,5 lack,18,5,2,2,8 lacked,5,0,1,2,0
lacks,4,0,2,2,0 lactic,4,2,0,0,0 lactose,5,2,0,0,4 lake,13,8,0,0,1 lakes,35,11,0,0,12 land,76,17,8,0,27
landscape,17,11,0,0,6 laptops,9,0,0,0,7 large,136,46,1,0,10 largely,14,0,0,1,1 larger,59,18,0,5,5 largest,41,22,12,0,14
last,54,36,4,0,2 late,7,5,0,0,0 latent,4,1,0,0,2 later,65,19,0,0,16 latin,6,4,1,0,1 latitude,33,14,1,0,13
latitudes,7,0,0,0,5 lattice,3,2,0,0,1 laurel,3,0,0,0,2 lava,11,2,0,0,2 law,41,24,0,0,35 lawns,3,1,0,0,1 laws,7,2,0,0,4
lay,3,0,0,0,0 layer,29,4,0,0,20 layers,17,3,0,0,10 lead,38,3,22,3,4 leading,10,0,0,0,0 leads,18,0,0,1,0 leaf,32,7,0,0,4
leah,5,0,1,0,0 leans,7,0,0,0,0 leap,7,3,0,0,0 learn,27,0,24,7,2 learned,7,0,2,1,1 learning,111,92,1,3,2 leave,7,0,5,6,1
leaves,66,23,0,2,29 leaving,6,0,0,3,0 led,21,0,2,1,1 left,79,33,2,3,23 lemon,3,0,0,0,0 length,24,15,0,0,20
lengths,8,4,0,0,7 lesser,10,9,0,0,1 letter,23,9,0,0,3 letters,12,1,0,0,4 level,76,6,0,0,51 leveling,3,2,0,0,0
levels,57,3,0,0,39 lewis,12,8,1,0,0 li,5,0,0,0,4 lie,6,0,3,0,1 lies,6,0,1,0,0 life,147,63,17,0,42 lifecycle,3,3,0,0,3
lifeforms,3,1,0,0,1 lifestyle,3,0,0,0,0 lifetime,4,3,0,0,2 light,117,50,2,0,28 lighter,5,2,0,0,1 lightning,5,2,0,0,0
likelihood,12,9,0,1,10 likewise,19,0,0,0,15 lilies,7,1,0,0,6 limestone,5,0,0,0,4 limit,11,2,2,2,3 limited,11,4,0,0,0
limiting,26,17,0,4,0 limits,3,0,1,1,0 lincoln,3,1,0,0,0 line,57,11,1,0,17 linear,8,6,0,0,1 lines,11,2,0,0,5
link,7,2,2,0,0 linkage,9,3,0,0,3 linked,23,1,0,1,6 lipids,15,1,0,0,7 liquid,52,20,0,0,9 liquids,4,1,1,0,2 lisa,9,1,0,0,2
list,22,11,3,5,13 listed,26,3,0,0,5 listing,4,2,0,0,3 lists,5,0,0,2,0 liter,4,2,0,0,4 liters,3,1,0,0,2
lithium,11,3,0,0,4 litmus,3,1,0,0,0 litter,4,1,0,0,1 little,35,12,1,0,1 live,25,0,10,0,2 lived,4,0,1,0,0 liver,5,3,0,0,1
liverworts,9,3,0,0,6 lives,13,3,1,0,6 living,111,40,4,0,2 loaves,7,6,0,0,5 local,18,14,1,0,0 located,33,0,0,0,0
location,31,19,0,0,24 locations,12,3,0,0,6 log,61,3,0,0,34 logarithm,3,1,0,0,3 logarithmic,7,5,0,0,1 logic,3,0,0,0,0
long,103,47,0,0,7 longer,32,4,0,3,3 longest,7,6,0,0,1 longitude,23,8,0,1,12 look,45,1,30,1,2 looking,18,4,0,0,0
looks,8,0,3,0,1 los,4,2,0,0,0 lose,35,1,17,11,8 loses,6,0,0,1,0 losing,7,3,0,1,2 loss,27,6,0,0,19 lost,19,0,0,4,0
lot,8,8,0,0,4 lottery,3,2,0,0,0 lotus,3,1,0,0,1 low,78,13,2,0,4 lower,61,25,1,2,2 lowering,3,0,0,3,0 lowest,11,8,0,0,0
lowry,15,0,0,0,0 lucky,3,1,0,0,0 lunar,29,12,1,0,0 lung,5,1,1,0,0 lurking,6,2,0,0,0 lye,3,1,0,0,3 m,266,0,0,0,89
machine,4,2,0,0,2 macromolecules,19,6,0,0,10 macroscopic,6,2,0,0,0 made,78,0,2,10,21 magnesia,3,3,0,0,2
magnesium,25,4,0,0,3 magnetic,22,9,0,0,0 magnetosphere,10,6,0,0,7 magnitude,6,4,0,0,5 magnitudes,3,3,0,0,3
magnoliidae,3,3,0,0,2 main,33,18,0,0,0 mainly,4,0,0,0,0 maintain,11,0,8,4,0 maintained,7,0,0,2,0 maintaining,6,1,2,2,0
maintains,3,0,1,1,0 major,61,26,0,0,1 majority,14,11,0,0,14 make,93,0,54,37,1 makes,36,0,5,15,0 makeup,7,0,0,0,6
making,31,4,1,18,2 malaria,6,2,0,0,2 malarial,3,0,0,0,0 male,37,15,1,0,4 males,17,4,1,0,7 malleable,3,0,0,0,3
malpractice,6,2,0,0,0 mammals,7,1,0,0,3 man,9,7,0,0,4 manganese,3,1,0,0,2 manner,9,4,0,0,3 mantle,16,6,1,0,10
manufacture,4,3,1,0,3 map,8,1,2,1,3 maps,4,0,0,0,3 marble,7,1,0,0,3 marbles,5,0,0,0,1 march,9,1,1,0,1 mariana,5,1,0,0,0
marine,28,8,0,0,1 maris,4,0,0,0,1 mark,11,0,0,1,0 marked,9,3,0,0,0 marks,5,0,1,3,0 mars,9,0,0,0,3 marshes,5,0,0,0,4
mask,5,1,0,0,2 masks,7,0,0,1,4 mass,430,127,2,0,214 masses,60,14,0,0,47 massive,5,2,0,0,0 match,3,0,2,2,0
material,52,16,0,1,18 materials,18,1,0,0,9 maternal,13,6,2,0,1 maternally,3,1,0,0,0 math,30,13,1,0,3
mathematical,16,6,1,0,0 mathematically,4,0,0,0,3 mathematics,3,1,0,0,0 matt,5,0,0,0,0 matter,45,21,2,3,22
mature,7,1,0,0,0 max,5,0,0,0,1 maximum,14,8,0,0,1 mazes,3,1,0,0,1 mean,200,120,2,3,108 meaning,39,1,0,4,3
means,65,1,3,12,6 measurable,3,1,0,0,0 measure,42,11,10,8,23 measured,47,3,1,3,9 measurement,17,10,0,0,9
measurements,18,3,0,0,9 measures,26,7,2,7,15 measuring,19,1,1,11,1 mechanical,3,1,0,0,0 mechanism,10,7,0,0,2
mechanisms,7,2,0,0,4 med,7,3,0,0,1 media,4,0,0,0,3 median,85,68,0,1,60 medical,14,7,0,0,1 medication,6,0,0,0,4
medications,3,0,0,0,2 medicinal,3,2,0,0,0 medicine,7,2,0,0,5 medicines,3,0,0,0,2 medium,8,4,0,0,1 meet,3,0,1,2,1
megaspores,7,1,0,0,5 megaton,4,0,0,0,0 meiosis,103,28,0,1,36 meiotic,6,4,0,0,0 melt,3,0,2,0,1 melting,10,2,0,0,2
melts,4,0,0,0,1 member,33,20,4,0,31 members,25,6,0,0,18 membrane,18,2,0,0,7 membranes,5,1,0,0,4 memoryless,4,0,0,0,4
men,29,11,0,0,4 mendel,77,8,7,0,2 mendeleev,7,1,0,0,1 mendelian,8,3,1,0,1 mentioned,5,0,1,0,2 mercury,21,7,0,0,14
merely,3,0,0,0,0 meridian,15,7,0,0,11 meristem,6,0,0,0,4 meristems,3,0,0,0,2 mesozoic,4,3,0,0,0 message,5,1,0,0,1
messages,4,0,0,0,0 metabolic,7,5,0,0,0 metabolism,7,5,0,0,4 metal,58,27,0,0,19 metallic,7,2,0,0,0 metalloids,3,0,0,0,2
metals,31,2,0,0,16 metamorphic,5,0,0,0,1 metaphase,11,6,0,0,1 meteor,9,2,0,0,0 meter,8,0,0,0,4 meters,11,0,0,0,5
methane,25,7,0,0,10 method,33,11,0,0,11 methods,27,3,0,0,15 methyl,26,11,0,0,0 methylpropane,7,0,0,0,6 mexico,6,2,0,0,5
meyer,3,0,0,0,1 mg,32,1,1,0,20 mgso4,15,4,0,0,8 microbes,4,0,0,0,1 microorganisms,6,3,0,0,2 microscopic,10,4,0,0,1
microspores,9,1,1,0,3 microtubules,7,2,2,0,1 mid,3,1,0,0,0 middle,47,38,0,0,26 midnight,14,3,0,0,10 midpoint,9,6,0,0,7
mild,3,1,0,0,0 miles,20,3,0,0,13 milk,11,4,0,0,6 millikan,10,0,2,0,3 million,48,1,0,0,3 millions,12,5,0,0,11
min,5,0,0,0,1 mind,8,8,0,0,3 mineral,6,1,0,0,0 minerals,16,2,0,0,6 minimize,4,0,2,2,0 minimum,14,10,0,0,0
minus,6,1,0,0,0 minute,7,1,0,0,5 minutes,85,1,0,2,52 mirror,3,0,0,1,0 misleading,4,0,0,0,2 missing,13,4,0,3,0
mitochondria,3,1,0,0,2 mitochondrion,4,4,0,0,2 mitosis,29,6,2,0,20 mitotic,9,5,0,0,0 mix,7,0,0,0,4 mixed,12,0,0,0,3
mixing,4,1,0,0,1 mixture,33,15,0,0,20 mixtures,12,2,0,0,10 ml,124,0,0,0,86 mmol,5,0,0,0,1 mode,28,19,0,1,22
model,26,5,1,1,13 modeling,3,2,0,1,1 models,11,0,0,0,5 moderate,7,2,2,0,0 modern,31,17,4,0,0 modes,4,0,0,0,3
modification,157,0,0,0,156 modified,8,2,0,0,0 module,14,0,0,0,9 moist,6,4,1,0,0 moisture,5,2,0,0,3 mol,255,0,0,0,62
molar,88,43,0,0,1 molarities,4,0,0,0,0 molarity,40,14,1,0,28 mold,3,0,0,0,2 mole,39,16,0,0,32 molecular,140,65,1,0,16
molecule,179,68,1,1,108 molecules,348,47,1,2,186 moles,54,18,0,0,44 molten,5,1,0,0,3 momentum,3,0,0,0,3
monatomic,8,1,0,0,1 monday,4,0,0,0,3 money,14,13,0,3,2 monitor,5,0,4,3,0 mono,3,0,0,0,0 monocot,4,3,0,0,1
monocots,12,6,0,0,6 monohybrid,10,8,0,0,0 monomer,4,1,0,0,0 monomers,12,8,0,0,2 monoprotic,5,0,0,0,0
monosaccharide,6,1,0,0,2 monosaccharides,13,4,0,0,10 monoxide,7,0,0,0,6 month,32,16,0,0,21 monthly,5,1,0,0,0
months,18,2,1,0,10 monuments,3,1,0,0,2 moon,238,198,0,0,104 moons,4,1,0,0,3 moreover,3,0,0,0,3 morphine,4,1,0,0,3
moss,5,1,0,0,4 mosses,27,7,0,0,18 mostly,21,0,0,1,2 mother,9,5,0,0,4 moths,3,1,0,0,0 motion,22,11,0,0,15
motions,13,4,0,0,10 mountain,14,5,0,0,0 mountains,14,4,0,0,7 mouse,4,1,0,0,1 mouth,4,4,0,0,3 move,29,0,10,3,2
moved,12,0,2,0,0 movement,15,11,0,0,13 moves,19,0,3,0,2 movies,3,3,0,0,0 moving,28,3,0,1,1 mri,4,1,0,0,2 mud,3,1,0,0,3
muddy,9,0,3,0,5 multicellular,30,13,1,0,0 multiple,29,10,0,0,4 multiplication,4,2,0,0,1 multiplied,4,0,0,0,0
multiply,13,0,3,7,0 multiplying,11,0,0,5,0 mutation,3,1,0,0,1 mutually,31,0,0,0,0 myriam,4,0,0,0,0 n,191,14,1,0,79
n2,31,4,0,0,18 n2o,3,0,0,0,3 n2o4,3,0,0,0,2 n2o5,4,0,0,0,1 n4,6,0,0,0,2 na,30,4,1,0,10 na2co3,5,0,0,0,4
nach3co2,3,0,0,0,1 nacl,29,7,0,0,23 nadp,3,0,0,0,1 nadph,11,3,0,0,6 nahco3,4,0,0,0,3 naked,5,0,0,0,0
name,142,59,10,16,55 named,31,0,0,2,1 names,52,18,0,1,29 namib,3,3,0,0,1 naming,17,3,0,1,0 nan3,3,2,0,0,2
nancy,3,0,0,0,1 naocl,5,1,0,0,4 naoh,41,3,0,0,25 narrow,6,2,0,0,0 nasa,15,2,0,0,9 national,21,6,0,0,0
natural,47,15,0,0,4 naturally,19,5,0,0,2 nature,34,23,0,0,26 near,33,1,0,21,0 nearby,3,2,0,0,0 nearest,16,14,0,2,0
nearly,13,1,2,4,0 necessarily,5,0,0,2,2 necessary,32,4,1,0,8 need,54,5,20,5,2 needed,21,1,1,0,4 needle,9,6,0,0,1
needles,3,1,0,0,1 needs,16,0,1,1,0 negative,58,15,0,0,17 negatively,12,5,0,0,0 negligible,7,4,0,0,2 neon,9,2,0,0,4
neritic,9,9,0,0,0 nervous,5,0,0,0,0 net,28,14,0,0,0 network,7,3,0,0,6 neurological,5,1,0,0,0 neuron,3,2,0,0,2
neurons,5,0,0,0,1 neurotransmitter,8,5,0,0,0 neutral,47,11,0,0,20 neutralization,6,6,0,0,1 neutralize,5,0,5,0,0
neutralized,5,0,0,0,0 neutron,4,3,0,0,1 neutrons,43,12,0,0,30 nevertheless,6,0,0,1,4 new,76,31,4,0,3 newborn,5,5,0,0,0
newly,3,2,1,0,0 news,9,6,0,0,3 newspaper,3,2,0,0,1 next,52,38,0,0,13 nh2,3,0,0,0,3 nh3,20,3,0,0,12 nh4,22,5,0,0,2
nh4cl,3,0,0,0,3 nh4no3,3,0,0,0,3 nicely,4,0,1,0,0 nickel,3,1,0,0,2 nicotine,11,6,0,0,5 night,36,17,0,0,13
nine,17,3,3,0,8 nineteenth,3,3,0,0,0 nitrate,18,0,0,0,8 nitrates,4,1,1,0,3 nitric,10,1,0,0,0 nitride,4,1,0,0,1
nitrification,4,0,0,0,3 nitrite,3,1,0,0,0 nitrites,3,0,2,0,3 nitrogen,111,31,1,0,30 nitrogenous,15,11,0,0,0
nitrous,9,4,0,0,0 no2,13,2,0,0,0 no3,24,0,0,0,13 noaa,9,1,0,0,7 nobel,4,3,0,0,0 noble,15,6,0,0,0 nomenclature,19,4,0,0,4
nominal,9,4,1,0,0 non,22,6,0,0,0 nondisjunction,6,2,0,0,3 none,6,0,0,0,2 nonhomologous,3,0,0,0,0 nonionized,3,3,0,0,0
nonmetal,14,14,0,0,9 nonmetallic,8,1,0,0,0 nonmetals,17,4,0,0,13 nonpolar,14,4,0,0,2 nonprescription,4,0,0,0,0
nonsampling,3,1,0,0,0 nonstudents,3,0,0,0,1 nonvascular,9,1,1,0,1 noon,14,1,0,0,7 normal,22,9,0,0,4 normally,6,2,1,0,2
north,57,32,0,0,14 northern,29,26,0,0,0 notably,3,0,0,0,1 notation,11,3,0,0,1 note,77,0,5,9,2 noted,4,0,0,0,3
notice,35,0,7,7,0 noticeable,7,2,0,0,3 nourishment,3,0,0,0,0 novice,6,3,0,0,1 np,8,0,0,0,1 npq,7,0,0,0,7 nps,3,0,0,0,3
nuclear,28,8,0,0,0 nuclei,23,7,0,0,9 nucleic,14,7,0,0,0 nucleotide,10,8,0,0,6 nucleotides,8,4,0,0,4 nucleus,56,35,0,0,35
null,20,20,0,0,0 number,694,324,4,2,551 numbered,10,0,0,0,0 numbering,3,0,0,1,0 numbers,161,36,2,2,92 numeral,3,0,0,0,0
numerical,13,5,0,0,1 numerically,9,0,0,1,3 numerous,8,2,1,0,0 nutrient,7,1,0,0,1 nutrients,36,8,0,0,17
nutrition,8,3,0,0,4 nutritional,3,0,1,0,0 nuts,4,2,0,0,4 o,110,6,1,0,28 o2,36,5,0,0,20 o3,3,0,0,0,3 object,11,5,0,0,1
objectives,17,0,0,0,0 objects,18,4,0,0,6 observation,13,8,0,0,6 observations,10,5,0,0,6 observatory,8,0,0,0,2
observe,7,0,5,2,0 observed,46,11,0,1,12 observer,7,7,0,0,1 observers,5,3,0,0,1 observing,7,3,0,5,0 obtain,12,0,9,6,0
obtained,18,0,0,1,3 obtains,3,0,0,1,0 obvious,9,2,0,0,1 oc,8,0,0,0,5 occasionally,4,0,1,0,0 occupied,5,0,0,1,0
occupies,4,0,1,2,0 occupy,3,0,1,0,0 occur,72,1,41,0,19 occurred,14,0,2,1,1 occurrence,5,2,0,0,4 occurring,28,2,0,0,5
occurs,83,0,4,0,16 ocean,95,60,0,0,35 oceanic,18,11,0,0,0 oceans,36,19,0,0,21 octane,4,2,0,0,2 octet,3,3,0,0,0
october,3,1,0,0,0 odd,7,5,0,0,1 odor,11,4,0,0,8 offers,4,0,0,2,0 office,4,0,0,0,0 offspring,85,29,8,0,42
ofstdev,4,0,0,0,3 ofstdevs,13,0,0,0,9 oh,172,2,0,0,56 oil,26,2,0,0,13 oils,12,0,0,0,10 old,7,3,0,0,1 older,8,4,1,0,0
oldest,4,4,0,0,0 olive,3,0,0,0,0 omega,5,1,0,0,0 omitted,7,0,0,0,5 ongoing,4,0,0,0,0 open,9,3,1,1,0 opening,3,1,0,1,0
openings,3,1,0,0,0 operation,3,0,0,0,2 opium,3,1,0,0,1 opposed,3,0,0,0,0 opposite,31,8,1,6,5 orange,18,1,0,0,10
orbit,18,7,2,0,11 orbital,7,0,0,0,1 orbitals,6,0,0,0,2 orbiting,3,1,1,0,0 orbits,8,2,0,2,3 order,58,32,0,4,28
ordered,22,8,0,0,5 ordering,3,0,0,0,1 ordinal,9,5,0,0,0 ordinary,3,2,0,0,0 ores,5,0,0,0,3 organ,3,2,0,0,2
organelles,4,1,0,0,1 organic,95,36,5,0,2 organism,52,29,0,0,26 organisms,188,23,3,0,86 organization,4,2,0,0,2
organize,7,0,4,3,0 organized,11,0,0,0,1 organizing,4,1,0,1,0 organs,19,2,0,0,10 orientation,11,10,0,0,10
orientations,4,0,0,0,3 origin,12,9,0,0,7 original,18,17,0,0,1 originally,6,0,1,0,1 originate,3,0,1,0,0
originates,3,0,2,0,0 origins,5,4,0,0,2 ornamental,4,2,0,0,0 os,3,0,0,0,3 ott,6,0,0,0,6 ounce,5,0,0,0,3 ounces,12,1,0,0,7
ous,3,0,0,0,1 outcome,32,26,1,0,29 outcomes,89,43,0,0,63 outer,27,19,0,0,1 outermost,15,14,0,0,0 outlier,12,5,0,0,10
outliers,17,1,0,0,11 outline,4,1,0,1,2 outlined,5,0,0,0,0 outlines,3,1,0,2,1 outside,15,4,0,6,6 outward,5,1,0,0,1
ovals,4,0,0,0,2 ovaries,3,0,0,0,2 ovary,9,6,0,0,3 overall,26,19,0,0,6 overhead,3,0,0,0,0 ovule,3,3,0,0,2
ovules,3,1,0,0,1 oxidant,6,4,0,0,3 oxidation,91,43,1,0,9 oxide,16,2,0,0,9 oxides,6,0,0,0,5 oxidized,17,0,0,0,10
oxidizing,4,3,0,0,0 oxyacids,9,2,0,0,4 oxygen,228,66,7,0,74 oyster,12,6,0,0,0 oysters,8,4,0,0,3 ozone,12,2,1,0,7
p,638,23,6,0,548 p1,3,0,0,0,0 pacific,12,7,0,0,0 packages,3,0,0,0,3 packed,3,0,0,0,0 page,5,4,0,0,3 pages,9,2,0,0,4
pain,8,2,0,0,2 painful,3,0,0,0,2 paint,4,1,0,0,1 painted,3,0,0,0,0 pair,40,9,1,0,30 paired,6,2,1,0,0 pairs,33,3,1,0,21
paleobotanists,3,0,0,0,1 palm,4,2,0,0,0 palmitic,4,0,0,0,0 palms,3,1,0,0,1 pancakes,7,1,0,0,3 paper,15,7,0,0,6
parallel,6,0,0,0,0 parameter,16,10,0,0,13 parameters,4,3,0,0,4 parasites,3,0,0,0,1 parent,48,27,0,2,15
parental,7,4,0,0,0 parentheses,5,4,0,0,0 parents,30,13,0,0,11 pareto,4,3,0,0,0 park,8,0,0,0,3 parks,3,0,0,0,1
part,90,28,1,0,64 partial,17,11,0,0,1 partially,11,3,1,0,0 participant,3,2,0,0,2 participants,8,0,1,0,4
participate,5,0,2,0,1 participating,3,0,0,0,0 particle,11,0,0,1,3 particles,56,4,0,0,22 particular,38,29,0,0,0
particularly,12,2,0,1,0 partly,4,0,0,0,0 partner,4,0,0,0,2 partners,6,1,0,0,4 parts,53,4,0,0,39 party,5,0,0,0,2
pass,14,0,8,3,0 passed,7,0,0,0,0 passes,9,0,3,0,1 passing,6,0,0,1,0 past,17,11,0,3,1 paternal,11,3,0,0,0
paternally,3,0,0,0,0 path,24,11,0,0,9 paths,3,0,0,0,0 pathway,3,2,0,0,1 pathways,5,0,0,0,3 patient,4,3,0,0,1
patients,7,1,0,0,1 pattern,27,6,0,1,20 patterns,15,0,1,0,10 paula,3,0,0,0,0 pay,5,0,3,0,0 pb,8,0,0,0,2 pbco3,3,0,0,0,2
pbi2,4,1,0,0,2 pcb,4,1,0,0,1 pdf,10,4,0,0,6 pea,33,10,0,0,3 peak,3,2,0,0,2 peaks,7,0,0,0,3 peanuts,3,1,0,0,3
pearson,3,0,0,0,0 peas,11,0,0,0,9 pelagic,3,3,0,0,0 pendulum,8,4,0,0,2 penetrate,4,0,3,0,1 penetrates,4,0,2,0,0
pentane,8,1,0,0,6 pentene,3,0,0,0,3 pentose,3,3,0,0,1 penumbra,3,2,0,0,3 people,97,24,0,1,20 pepper,3,1,0,0,1
peptide,6,4,0,0,0 perceived,4,2,0,0,0 percent,125,49,0,0,48 percentage,55,16,0,0,37 percentages,19,6,0,0,9
percentile,54,11,0,2,36 percentiles,16,0,0,0,9 perception,3,0,0,0,3 perchlorate,4,0,0,0,2 perchloric,5,0,0,0,0
perfect,7,2,0,0,0 perfectly,6,1,0,0,0 perform,13,0,5,2,0 performance,4,2,0,0,0 performed,9,0,1,2,0 performing,7,2,0,2,0
period,49,11,0,0,40 periodic,53,48,1,0,0 periodically,3,0,0,0,0 periods,12,0,0,0,5 perlman,5,0,0,0,5
permafrost,3,2,0,0,1 permanent,3,0,1,0,0 permit,9,0,4,4,0 permits,7,0,1,6,0 permitting,5,0,0,2,3 peroxide,6,1,0,0,1
perpendicular,4,1,0,0,0 person,32,24,0,0,7 personal,3,0,0,0,0 perspective,11,5,0,0,6 pesticide,3,2,0,0,0 pests,3,0,0,0,1
petals,7,0,0,0,4 pg&e,3,0,0,0,2 ph,258,122,4,0,111 pharmaceuticals,4,1,0,0,2 phase,31,1,0,1,18 phases,27,13,0,0,16
phenolphthalein,5,0,0,0,5 phenomenon,5,3,0,0,0 phenotype,27,7,0,0,14 phenotypes,13,2,0,0,3 phenotypic,12,6,0,0,0
phenotypically,4,0,0,0,0 phenylalanine,5,2,0,0,3 phloem,8,0,0,0,2 phone,20,5,0,0,1 phones,4,0,0,0,0
phosphate,50,16,1,0,7 phospholipids,8,3,0,0,6 phosphoric,3,0,0,0,0 phosphorus,22,1,0,0,13 photic,5,5,0,0,0
photoautotrophs,6,0,0,0,3 photograph,3,1,0,1,2 photon,8,4,0,0,4 photosynthesis,101,39,4,0,44 photosynthesize,4,0,4,0,2
photosynthetic,30,6,0,0,0 photosystem,11,3,0,0,2 photosystems,3,0,0,0,0 phs,3,2,0,0,1 phylum,10,3,0,0,2
physical,35,17,0,0,1 physically,7,1,0,0,0 physicist,5,1,0,0,0 physics,3,0,0,0,1 physiological,7,2,0,0,0
physiology,4,1,0,0,3 phytoplankton,12,3,1,0,9 pick,24,2,10,7,7 picked,13,0,0,2,4 picking,4,4,0,3,0 picks,3,2,0,0,2
picture,9,4,0,0,7 pie,18,10,0,0,1 piece,8,6,0,0,8 pieces,9,2,0,0,8 pigment,18,10,0,0,5 pigments,7,3,0,0,3 pine,9,3,0,0,0
pines,4,0,0,0,4 pinhole,3,1,0,0,0 pink,7,0,2,0,3 pka,16,1,0,0,6 place,62,9,2,4,11 placebo,7,6,0,0,4 placed,13,0,0,0,0
places,35,1,1,2,17 plains,3,1,0,0,3 plan,5,1,2,1,1 planar,5,0,0,0,2 plane,10,4,0,0,7 planet,88,71,1,0,33
planetary,9,6,0,0,0 planets,25,4,1,0,14 plankton,4,1,0,0,2 planned,5,2,1,0,0 plant,123,58,2,0,33 plants,356,61,2,0,151
plasma,5,5,0,0,0 plastic,8,1,0,0,1 plastics,13,1,0,0,8 plate,35,6,0,0,10 plates,21,7,0,0,9 play,29,0,19,14,3
player,3,0,0,0,0 players,17,1,0,0,4 playing,4,1,0,2,0 plays,12,0,1,4,0 pleated,4,1,0,0,0 ploidy,3,3,0,0,0
plot,46,5,3,4,25 plots,10,0,0,0,7 plus,9,0,0,2,0 po4,13,1,0,0,6 pocket,4,3,0,0,0 poh,41,7,0,0,7 point,100,14,3,4,55
pointing,3,0,0,0,0 points,39,7,0,0,18 poisson,18,13,0,0,3 poissonpdf,3,0,0,0,3 polar,23,5,0,0,6 polarity,3,3,0,0,3
pole,27,4,0,0,20 poles,23,1,0,0,18 police,3,1,0,0,0 pollen,36,20,2,1,5 pollination,9,1,1,0,5 pollution,5,1,2,0,3
polyatomic,25,5,0,0,3 polyethylene,13,4,1,0,10 polygon,5,0,0,0,4 polygons,7,0,0,0,5 polymer,18,10,0,0,7
polymerization,3,3,0,0,1 polymers,13,2,0,0,8 polypeptide,11,8,0,0,4 polypeptides,3,0,0,0,2 polyploid,3,0,0,0,1
polyprotic,11,6,0,0,0 polysaccharide,4,2,0,0,1 polysaccharides,6,2,0,0,5 polystyrene,5,2,0,0,4 pond,3,2,0,0,0
ponds,14,0,0,0,10 pool,9,4,0,0,3 pools,4,0,0,0,0 poor,5,0,0,0,0 popular,11,3,0,0,0 population,171,116,1,2,86
populations,23,1,0,0,12 pores,5,2,0,0,2 portfolio,3,2,0,1,1 portion,10,2,1,0,10 portions,5,1,0,0,5 position,49,20,1,1,19
positioned,3,0,0,0,1 positions,16,5,0,0,7 positive,55,16,0,0,14 positively,22,11,0,0,0 possess,6,0,2,1,0
possibilities,5,0,0,0,3 possibility,5,4,0,0,5 possible,82,16,5,1,9 post,5,2,0,0,0 postulate,3,0,0,0,1
postulated,4,0,0,1,0 postulates,6,3,0,0,5 potassium,24,6,0,0,4 potent,4,3,0,0,0 potential,22,14,0,0,0
potentially,3,1,0,0,0 pounds,4,2,0,2,1 power,11,8,1,0,9 ppb,26,2,0,0,12 ppm,19,4,2,0,9 practical,6,4,0,0,0
practice,18,8,1,0,10 practices,10,0,0,0,4 pre,6,2,0,0,0 preceded,5,0,0,1,0 preceding,12,9,0,1,0 precipitate,9,3,2,1,5
precipitation,42,16,1,0,24 precise,5,1,0,0,1 precisely,6,1,2,0,0 precision,5,1,0,0,3 precursor,3,3,0,0,3
predator,3,2,0,0,0 predators,8,1,0,0,4 predatory,4,0,0,0,0 predict,28,0,13,17,0 predicted,13,0,0,1,2
predicting,11,6,0,7,0 predominance,3,2,0,0,2 prefer,4,0,1,0,1 preferences,6,0,0,0,4 prefers,5,0,0,0,0 prefix,9,4,0,0,2
prefixes,10,1,0,0,2 preparation,4,3,0,0,3 prepare,8,0,8,3,0 prepared,15,0,0,0,4 presence,28,25,0,0,28
present,92,6,4,1,17 presentation,3,1,0,0,2 presented,8,0,0,1,2 presents,5,0,1,1,0 preserve,4,0,3,2,0 preserved,7,0,0,0,2
president,8,1,0,0,2 presidential,4,1,0,0,0 pressure,22,5,0,1,12 pressures,4,0,0,0,1 prevalent,3,0,0,0,1
prevent,14,0,12,4,1 prevention,3,0,0,0,2 prevents,4,0,2,2,0 previous,26,25,0,0,0 previously,12,1,0,0,2 prey,6,3,0,0,5
price,6,0,0,0,1 prices,8,3,0,0,6 primarily,24,0,0,2,6 primary,34,17,0,0,2 prime,6,6,0,0,0 primitive,10,0,0,0,1
principal,11,11,0,0,1 principle,5,2,0,0,2 principles,6,0,0,0,5 prior,3,1,1,0,0 private,5,0,0,0,0 prize,3,0,0,0,0
probabilities,40,14,0,0,23 probability,338,239,0,4,124 probably,25,0,6,1,0 problem,40,16,0,0,18 problems,18,0,0,0,8
procedure,4,1,0,0,0 procedures,6,2,0,0,0 proceed,4,0,0,0,0 process,128,65,0,0,79 processes,45,7,1,0,24
produce,86,0,49,17,1 produced,90,0,5,7,5 producers,12,6,0,0,7 produces,30,0,4,8,0 producing,14,2,0,1,0
product,69,28,0,0,33 production,26,19,0,0,21 productivity,15,2,0,0,8 products,65,11,0,0,37 professional,5,3,0,0,0
professor,8,3,0,0,0 profit,12,3,2,0,5 program,7,3,0,0,3 programs,3,0,0,0,1 progress,7,1,0,0,3 progresses,3,0,0,0,2
projected,3,1,1,0,0 projectile,5,1,0,0,0 prokaryotes,5,1,0,0,4 prometaphase,7,5,0,0,0 prominent,6,3,0,0,0
pronounced,5,0,0,1,1 propane,10,5,0,0,6 proper,15,10,1,0,0 properly,17,0,0,0,4 properties,95,25,0,0,73
property,19,6,0,0,11 prophase,10,5,0,0,0 proportion,16,9,0,0,15 proportional,6,0,0,0,0 proportionate,3,2,0,0,0
proportions,14,0,0,0,8 proposed,14,0,0,4,0 protect,13,0,7,9,0 protected,8,0,0,0,0 protection,9,1,0,0,3
protective,4,2,0,0,1 protects,5,0,2,4,0 protein,41,23,1,0,15 proteins,53,14,0,0,37 protists,6,1,0,0,4
proton,27,16,0,0,16 protons,75,32,0,0,31 prove,6,0,4,1,1 provide,43,0,12,19,0 provided,71,29,0,0,9 provides,37,0,3,15,0
providing,7,0,0,3,0 proximity,4,1,0,0,1 psychologist,3,1,0,0,3 psychology,7,0,0,0,6 pt,9,0,0,0,8 pterophytes,4,2,0,0,4
public,11,3,0,0,1 published,7,0,0,1,0 pull,7,1,1,2,2 pulled,7,0,0,0,0 pulling,3,0,0,2,0 pumps,3,0,0,0,0
punnett,14,11,0,0,1 pure,24,18,0,0,0 purple,12,4,0,0,2 purpose,6,4,0,0,4 purposeful,3,1,0,0,0 purposes,11,5,0,0,11
purse,4,0,0,0,3 pursue,7,0,0,0,0 put,26,0,9,9,0 putting,4,0,0,0,0 px,21,2,0,0,2 pyridine,3,1,0,0,2 q,28,3,0,0,15
q1,22,0,0,0,7 q2,4,0,0,0,3 q3,25,0,0,0,10 qualitative,26,5,0,0,7 quantified,3,0,0,0,1 quantitative,42,12,0,0,1
quantitatively,4,0,2,0,0 quantities,19,0,0,0,15 quantity,12,8,0,0,6 quarter,20,1,0,0,14 quarters,7,0,0,0,5
quartile,64,0,0,1,38 quartiles,14,2,0,0,7 quaternary,4,2,0,0,2 queen,7,0,0,0,2 question,39,12,0,0,19
questions,25,3,2,1,10 quick,6,4,0,0,0 quickly,10,0,2,0,2 quiz,5,3,0,0,1 r,79,8,0,0,23 r2,4,0,0,0,4 ra,5,1,0,0,3
radiation,16,2,0,0,11 radioactive,6,2,0,0,0 radiography,5,2,0,0,1 rain,27,5,0,0,9 rainfall,16,4,0,0,10
rainforest,7,2,0,0,3 rainforests,19,0,0,0,13 rainwater,6,0,0,0,2 raise,4,0,0,3,0 raised,5,3,0,0,0 raising,6,0,0,1,1
random,136,56,0,0,17 randomized,5,4,0,0,0 randomly,40,5,6,0,7 range,44,6,3,0,36 ranges,15,1,0,0,3 ranging,17,0,0,0,0
rapid,8,2,0,0,3 rapidly,18,2,2,0,5 rare,11,6,0,0,4 rarely,7,0,0,0,0 rate,27,9,0,0,16 rates,8,1,0,0,4 ratio,107,31,0,0,86
ratios,34,6,0,0,25 raw,3,1,0,0,0 ray,15,1,0,0,5 rays,15,4,0,0,6 rb,9,0,0,0,4 rc,4,0,0,0,0 rd,3,0,0,0,0 re,4,0,1,0,0
reach,11,0,9,4,1 reached,7,0,0,3,3 reaches,19,0,5,16,1 reaching,4,0,0,1,0 react,45,0,21,0,3 reactant,52,25,0,0,17
reactants,46,21,0,0,18 reacting,3,0,0,0,0 reaction,241,91,1,1,125 reactions,150,17,0,0,70 reactive,4,1,0,0,0
reactivity,5,3,0,0,4 reacts,18,0,3,0,0 read,21,0,8,9,1 readily,23,0,6,1,2 reading,4,0,0,0,2 reagents,3,0,0,0,2
real,16,7,0,0,0 reality,3,3,0,0,3 realize,7,0,3,0,2 realm,6,0,0,0,6 rearrange,4,0,1,2,0 rearrangements,5,0,0,0,2
rearranging,7,0,0,6,0 reason,13,5,2,0,6 reasonable,8,5,0,0,0 reasonably,4,1,0,0,0 reasons,5,3,0,0,3 reattaches,3,0,0,0,0
recall,16,0,1,1,0 receive,16,0,10,4,0 received,13,0,2,6,0 receives,15,0,0,0,1 receiving,6,0,0,5,0 recent,20,4,0,0,1
recently,5,0,0,0,1 recessive,50,17,0,0,12 recessiveness,3,0,0,0,1 recipe,5,2,0,0,4 reciprocal,10,5,0,0,0
reckoned,4,0,0,0,0 recognition,5,3,0,0,5 recognize,20,0,4,6,3 recognized,12,0,0,0,2 recombinant,5,2,0,0,1
recombination,13,5,0,0,9 recommended,3,2,0,0,0 record,19,2,2,10,5 recorded,7,0,0,3,0 recorder,3,2,0,0,3
rectangular,3,2,0,0,0 recycled,5,0,0,0,1 recycling,10,3,0,0,4 red,75,22,0,0,17 redox,30,12,1,0,5 reduce,11,0,7,7,0
reduced,28,1,0,2,9 reduces,10,0,1,8,1 reducing,6,3,0,2,0 reductant,6,3,0,0,6 reduction,27,10,0,0,13 reef,6,0,0,0,3
reefs,20,0,0,0,14 ref,455,2,0,0,2 refer,13,0,3,0,0 reference,7,3,0,1,0 referred,44,0,0,0,0 referring,3,0,0,0,0
reflect,5,0,0,5,0 reflected,12,0,0,0,1 reflects,3,0,0,3,0 reform,4,0,0,0,2 regard,8,0,0,0,0 regardless,9,0,0,0,9
regeneration,3,2,0,0,2 region,26,4,1,0,15 regions,26,6,0,0,19 registered,6,2,0,0,0 regular,9,4,0,0,0 regularly,8,0,2,0,0
regulate,4,0,3,1,0 reject,9,0,3,2,0 related,36,2,0,0,6 relating,7,0,0,2,0 relation,17,9,0,0,1 relationship,23,14,0,0,4
relationships,15,6,0,0,6 relative,146,75,0,0,1 relatively,39,17,0,0,0 release,22,5,9,2,7 released,29,0,0,0,5
releases,14,0,0,2,0 releasing,6,0,0,2,0 relevant,7,4,0,0,0 reliable,4,1,0,0,2 rely,4,0,0,0,0 remain,22,0,8,3,1
remainder,5,5,0,0,5 remained,5,0,0,0,2 remaining,25,17,0,0,2 remains,19,2,5,1,4 remarkable,6,3,0,0,0 remember,9,0,3,0,3
removal,4,3,0,0,4 removed,10,0,0,1,4 removing,6,0,0,2,0 repeat,4,0,1,1,1 repeated,6,1,0,0,0 repeatedly,4,0,0,0,2
repeating,4,3,0,0,0 repel,4,0,0,0,0 repetitions,6,2,0,0,4 replace,8,0,5,4,0 replaced,20,0,0,1,3 replacement,46,1,0,0,33
replaces,4,0,1,3,0 replacing,9,3,0,2,1 replicate,3,0,0,0,1 replication,3,0,0,0,2 report,10,7,1,3,0 reported,10,0,0,2,2
reporter,5,0,0,0,0 reporting,4,2,0,2,0 reports,5,0,0,0,1 represent,53,0,14,30,1 representation,6,1,0,0,3
representative,16,3,1,0,11 represented,61,0,0,2,0 representing,20,2,0,16,1 represents,60,0,9,52,1 reproduce,11,0,6,0,4
reproducing,4,0,0,0,0 reproduction,34,4,0,0,18 reproductive,14,4,0,0,0 requested,9,4,0,0,4 require,23,0,8,6,2
required,40,2,1,4,4 requirement,5,1,0,1,2 requirements,4,1,0,0,2 requires,26,0,2,8,0 research,29,8,0,0,5
researcher,19,15,1,0,6 researchers,23,2,2,0,3 resembled,3,0,0,1,0 reserves,6,1,0,0,3 reservoir,5,1,0,0,3
reservoirs,5,0,0,0,2 reset,4,0,1,4,0 reside,3,0,0,0,1 residents,4,1,0,0,1 resilience,4,1,0,0,3 resist,3,0,1,1,0
resistance,11,1,0,0,3 resistant,11,0,0,0,0 resonance,4,3,0,0,0 resource,4,0,0,0,2 resources,10,2,0,0,6
respect,13,0,0,0,0 respective,5,5,0,0,0 respectively,21,0,0,0,21 respiration,26,6,0,0,16 respond,6,0,5,0,2
response,22,13,0,0,2 responses,8,3,0,1,4 responsible,22,0,0,0,0 rest,7,7,0,0,7 restoration,7,4,0,0,3 restored,3,0,0,0,1
result,100,54,16,0,67 resultant,3,3,0,0,0 resulted,9,0,4,0,0 resulting,62,26,0,0,0 results,106,36,7,0,51
retain,3,0,2,1,0 retained,3,0,0,1,1 retaining,4,1,1,3,0 return,7,2,1,1,0 returned,4,0,0,0,1 returning,5,0,0,0,0
returns,3,0,0,0,0 reveal,5,0,3,2,0 revealed,8,0,0,2,1 reverse,9,8,0,1,1 reversed,6,1,0,0,3 reversible,3,0,0,0,1
review,35,2,2,2,2 revolution,10,5,0,0,8 revolves,3,0,1,0,1 rf,3,0,0,0,0 rh,10,5,0,0,0 rice,3,0,0,0,2 rich,16,0,1,0,0
rift,11,0,0,0,0 right,93,47,6,0,32 rigid,5,2,0,0,3 ring,19,11,0,0,7 rings,10,1,0,0,8 rise,38,1,8,0,1 rises,27,0,5,0,4
rising,13,2,0,0,1 risk,10,6,0,0,10 risks,3,1,0,0,1 river,24,12,0,0,4 rivers,23,4,0,0,9 rna,10,3,0,0,6 robert,4,0,0,1,0
rock,31,4,0,0,14 rocket,3,1,0,0,0 rocks,27,4,0,0,13 rocky,6,2,0,0,1 rode,8,0,3,8,0 role,22,6,0,1,5 roles,8,0,0,0,2
roll,12,0,4,3,5 rolled,3,0,0,0,1 rolling,4,1,0,2,0 rolls,5,2,0,0,3 roman,5,5,0,0,1 room,11,0,0,0,1 roommate,3,3,0,0,1
roosevelt,5,0,0,0,0 root,29,8,0,0,14 roots,38,12,0,0,15 rope,3,2,0,0,1 rosa,5,0,1,0,0 rotate,4,0,3,1,0 rotates,7,0,0,0,2
rotation,31,17,0,0,23 rotational,3,1,0,0,0 rough,5,5,0,0,0 roughly,19,5,0,2,0 round,33,3,4,2,7 rounded,14,0,0,0,4
rounding,10,3,2,1,2 rounds,4,0,0,0,4 route,3,3,0,0,2 row,25,6,1,0,10 rows,12,4,0,0,5 royal,5,3,0,0,0 rr,7,0,0,0,5
rryy,4,1,0,0,3 rubbing,3,2,0,0,1 rubisco,4,0,0,0,2 rubp,8,1,0,0,8 ruiz,4,0,0,0,0 rule,22,4,0,0,14 rules,21,4,0,0,8
run,6,0,4,0,0 running,6,1,0,1,1 runoff,22,3,0,0,10 runs,5,0,0,1,0 russia,3,1,0,0,2 rutherford,10,0,0,0,1 ry,6,0,0,0,6
s,158,7,1,0,107 s8,3,1,0,0,3 sac,8,1,0,0,6 saccharin,5,3,1,0,3 safe,8,1,0,0,0 safety,14,11,0,0,4 sahar,3,0,0,0,0
said,15,0,0,0,3 salinity,4,2,0,0,3 salmon,4,0,0,0,4 salt,52,15,1,0,16 salts,25,5,0,1,15 sample,322,210,8,2,152
samples,55,9,0,0,35 sampling,81,26,1,0,27 san,10,6,1,0,0 sand,4,3,0,0,1 sandwich,3,1,0,0,0 sandwiches,3,1,0,0,1
satellite,5,1,0,0,1 satisfy,3,0,1,2,0 saturated,19,5,0,0,1 saturn,4,1,0,0,2 savannas,7,0,0,0,5 save,3,0,2,0,0
saw,6,0,5,1,1 say,23,0,15,3,6 saying,5,2,0,1,3 says,13,0,0,0,0 scale,62,4,4,0,20 scales,4,0,0,0,1 scattered,4,0,0,0,0
school,44,21,1,0,16 science,29,11,3,0,9 scientific,13,10,0,0,0 scientist,5,2,0,0,1 scientists,42,3,3,0,13
score,20,7,1,0,11 scores,34,3,0,0,16 scott,3,0,0,0,0 sea,14,1,0,0,5 sealed,3,2,0,0,0 search,6,4,0,0,1 season,15,1,0,0,7
seasonal,8,2,0,0,0 seasons,32,21,0,0,10 seat,3,0,0,0,1 second,104,81,0,0,9 secondary,10,5,0,0,2 section,107,1,0,0,80
sections,4,1,0,0,3 sediment,13,8,0,0,6 sedimentary,5,1,0,0,1 sediments,8,1,0,0,1 see,115,0,52,32,4 seed,50,21,0,0,0
seedless,34,12,0,0,1 seeds,41,11,0,0,22 seem,18,0,11,0,0 seems,10,0,4,1,0 seen,40,0,1,2,2 segment,4,3,0,0,3
segments,12,0,0,0,8 segregate,4,0,2,0,0 segregation,9,6,0,0,5 seismic,12,3,0,0,0 select,15,0,11,10,0 selected,24,0,0,1,7
selecting,6,2,0,2,0 selection,4,0,0,0,3 selects,7,0,0,3,0 self,21,2,3,0,0 semester,5,0,0,0,5 semiprofessional,4,0,0,0,0
sends,4,0,1,0,0 senior,7,2,0,0,1 sense,14,1,0,0,7 sensitive,3,0,0,0,0 sentence,4,1,0,0,2 sepals,6,3,0,0,3
separate,26,3,6,2,4 separated,9,1,0,0,3 separately,9,0,1,0,3 separates,4,0,1,3,0 separation,8,4,0,0,5
september,7,2,1,0,1 sequence,23,8,0,0,16 sequences,12,5,0,0,10 series,27,12,0,0,15 serious,7,3,1,0,0 serve,11,0,5,1,1
serves,3,0,1,0,0 service,14,6,0,0,8 services,13,0,0,0,1 set,117,15,8,5,70 sets,49,5,1,1,27 setting,4,0,0,0,1
settings,4,0,0,0,3 seven,56,16,1,0,19 seventh,4,4,0,0,0 severe,6,1,0,0,0 sex,19,6,0,0,2 sexual,31,12,4,0,0
sexually,6,2,0,0,2 sf6,3,0,0,0,1 shade,5,1,2,1,1 shaded,6,1,0,0,0 shades,3,2,0,0,3 shadow,39,18,1,0,20 shadows,3,1,0,0,2
shallow,9,4,0,0,0 shape,45,23,2,2,23 shaped,12,0,0,1,3 shapes,7,4,0,0,5 share,16,0,1,5,2 shared,17,4,0,0,0
shares,3,0,2,0,1 sharing,4,1,0,1,2 sharp,7,4,0,0,0 sheet,4,0,0,0,2 shelf,9,6,0,0,2 shell,29,2,0,0,22 shells,20,7,0,0,15
shelter,6,0,1,1,2 shift,4,0,3,2,0 shine,3,0,1,1,0 shiny,6,1,0,0,6 shoot,6,4,1,0,2 shoots,5,2,0,0,2 shoreline,4,4,0,0,2
short,23,12,0,0,7 shorter,4,0,0,0,0 show,66,1,27,23,3 showed,16,0,0,3,0 showing,13,0,0,10,0 shown,114,0,0,0,17
shows,90,0,2,56,0 shrimp,3,0,0,0,2 shrubs,6,0,0,0,4 shuffled,3,0,0,0,1 si,16,1,1,0,10 si3,6,0,0,0,0 siblings,4,1,0,0,3
sickle,3,2,0,0,0 side,81,17,2,0,63 sided,13,0,0,0,1 sidereal,10,7,0,0,0 sides,21,3,0,0,20 sign,5,2,0,0,3
signaling,3,0,0,0,1 signals,3,0,0,0,2 signature,5,0,0,0,0 significance,14,9,0,0,9 significant,31,10,0,0,2
significantly,12,1,0,0,1 signified,3,0,0,0,0 silicon,9,2,0,0,4 silt,10,2,0,0,3 silurian,3,3,0,0,0 silver,12,2,0,0,2
similar,75,12,1,0,2 similarities,6,2,0,0,2 similarity,6,5,0,0,1 similarly,8,0,0,0,6 simple,52,23,0,0,2 simpler,3,2,0,0,0
simplest,15,15,0,0,3 simplified,6,4,0,0,1 simplify,3,0,1,2,0 simplifying,6,3,0,0,0 simultaneously,6,0,0,0,2
single,97,76,1,0,4 singular,3,0,0,0,2 sirius,4,0,1,0,2 sister,23,8,1,0,0 site,6,3,0,0,3 sites,3,0,0,0,1
situation,17,8,0,0,12 situations,7,0,0,0,6 six,81,17,2,0,3 size,71,30,0,0,48 sizes,8,0,0,0,6 skeletal,7,4,0,0,0
skeleton,3,0,0,0,3 skew,3,1,0,0,2 skewed,13,3,0,0,0 skin,8,2,0,0,4 sky,73,68,0,0,26 sleep,4,1,1,0,0 slices,7,0,0,0,5
slide,4,1,1,0,1 slight,11,5,0,0,0 slightly,33,8,1,0,2 slippage,5,1,0,0,2 slow,12,3,1,0,1 slowing,4,2,0,0,1
slowly,23,0,3,0,4 slows,5,0,0,1,3 small,127,53,2,0,30 smaller,34,14,1,1,5 smallest,48,33,2,0,2 smell,4,1,1,0,2
smells,4,0,0,0,0 sn,3,0,0,0,3 snow,5,1,0,0,4 so2,6,0,0,0,4 so3,7,0,0,0,2 so4,16,0,0,0,3 soccer,20,7,0,0,3
social,6,1,0,0,0 society,8,0,1,0,7 soda,5,0,0,0,5 soddy,3,0,0,0,1 sodium,89,32,1,0,6 soft,7,4,0,0,0 software,6,0,0,0,4
soil,41,27,0,0,17 soils,6,4,0,0,4 solar,83,36,1,0,1 sold,5,0,0,0,0 solely,3,0,0,0,3 solid,43,14,2,0,6 solids,7,2,0,0,4
solstice,16,1,0,0,10 solubility,14,11,0,0,4 soluble,15,3,0,0,3 solute,60,27,0,0,24 solutes,9,3,0,0,3
solution,449,162,1,0,220 solutions,71,10,0,0,38 solve,8,0,4,0,1 solvent,23,14,0,0,12 solvents,4,1,0,0,2
solving,14,1,0,6,0 somehow,3,0,1,0,0 somewhat,10,1,0,0,1 soon,6,0,3,1,0 sophisticated,3,0,0,0,0 sort,12,6,1,1,4
sorted,6,0,0,0,0 sorting,4,2,0,1,1 sought,4,0,0,0,3 soup,3,2,0,0,3 sour,5,2,0,0,1 source,46,23,0,0,35
sources,11,0,0,0,11 south,34,9,0,0,10 southern,18,11,0,0,0 sp,20,6,1,0,4 space,102,15,4,1,46 spacecraft,3,1,0,0,0
spaceguard,3,2,0,0,0 spaces,3,0,0,0,0 spades,10,7,0,0,6 span,3,1,2,0,1 spans,3,0,0,0,1 spatial,3,1,0,0,0
special,19,8,0,0,0 specialized,14,5,1,0,0 species,158,28,0,2,76 specific,49,24,0,0,3 specifically,4,0,0,0,1
specified,7,1,0,0,1 specify,6,0,5,6,0 specimens,6,2,0,0,1 spectacular,4,1,0,0,1 spectrometer,3,0,0,0,2
spectrum,10,2,0,0,7 speech,7,3,0,0,1 speed,9,4,2,0,4 speeding,12,7,0,0,0 spend,12,0,5,1,1 spends,6,0,1,0,0
spent,11,0,0,0,4 sperm,15,3,0,0,5 sphere,24,7,0,0,11 spheres,24,2,0,0,13 spills,3,0,0,0,3 spin,4,0,0,0,2
spinal,5,4,0,0,0 spindle,8,4,1,0,1 sporangia,9,4,0,0,6 sporangium,4,3,0,0,3 spore,6,3,0,0,3 spores,20,9,0,0,14
sporophylls,4,0,0,0,1 sporophyte,23,16,0,0,14 sporopollenin,5,1,0,0,4 sports,3,1,0,0,1 spot,11,1,4,0,8 spots,4,2,0,0,1
spread,35,12,3,1,12 spreading,6,2,0,1,2 spring,20,10,0,0,7 springs,3,0,0,0,2 sqrt,43,0,0,0,43 square,72,18,0,1,8
squared,6,4,0,0,0 squares,3,2,0,0,2 sr,4,0,0,0,3 st,7,1,0,0,2 stable,15,1,0,0,1 stacked,3,0,0,0,1 staff,3,1,0,0,0
stage,30,4,0,0,23 stages,10,1,0,0,10 stamens,6,2,0,0,3 stand,4,0,2,0,0 standard,168,81,2,0,1 standing,8,1,0,0,1
stapel,7,2,0,0,3 star,13,5,0,0,6 starch,10,3,0,0,4 stars,20,9,0,0,9 start,10,0,5,1,0 started,6,0,0,1,0
starting,33,16,1,0,0 state,23,3,1,4,11 stated,7,0,0,0,1 statement,14,2,0,0,10 statements,3,1,0,0,0 states,64,0,0,1,25
statistic,43,17,0,0,25 statistical,27,14,0,0,0 statisticians,5,0,0,0,2 statistics,60,24,1,0,32 status,5,2,0,0,3
stay,7,0,3,0,0 stearic,4,1,0,0,0 steel,6,4,0,0,2 steep,3,1,0,0,0 stem,30,11,0,0,11 stemplot,5,4,0,0,3 stems,12,7,0,0,8
step,25,1,0,0,8 steps,19,2,0,0,8 stepwise,5,2,0,0,1 sterilize,3,0,3,2,0 steroids,7,0,0,0,4 steve,3,0,0,0,0
stick,12,0,0,0,0 stigma,6,5,0,0,6 stings,3,0,0,0,3 stock,9,8,0,0,0 stoichiometric,33,13,0,0,0 stoichiometry,25,8,0,0,17
stomach,10,7,0,0,2 stomata,9,5,0,0,5 stonehenge,5,0,1,0,4 stones,3,2,0,0,2 stop,6,0,3,0,2 storage,9,1,0,0,5
store,9,1,1,1,0 stored,27,4,0,0,0 stores,4,1,0,0,3 storing,3,0,0,0,0 story,8,6,0,0,7 straight,7,2,0,0,0 strain,4,2,0,0,2
strand,3,2,0,0,2 strands,10,4,0,0,7 strategies,10,0,0,0,2 strategy,6,2,0,0,1 stratification,4,2,0,0,3
stratified,9,4,0,0,4 stratosphere,5,4,0,0,4 stratum,3,3,0,0,3 straw,4,3,0,0,0 stream,11,2,0,0,7 streaming,11,11,0,0,0
streams,20,0,0,0,11 strength,36,7,0,0,20 strengths,20,7,0,0,20 stress,3,2,0,0,2 stretches,3,0,0,0,1 strike,3,0,1,1,0
strikes,4,0,1,1,1 strip,3,0,2,1,1 strips,3,0,0,0,2 stroma,8,6,0,0,4 stromatolites,4,1,1,0,2 strong,85,35,0,0,5
stronger,18,10,1,5,0 strongest,4,4,0,0,1 strongly,5,0,1,0,0 struck,5,1,0,1,0 structural,37,14,0,0,1
structure,108,29,0,0,71 structures,76,7,0,0,41 student,78,47,1,0,23 students,174,51,2,2,47 studied,14,0,0,1,3
studies,27,1,0,0,10 study,102,50,15,10,56 studying,13,2,0,6,1 style,3,2,0,0,2 subatomic,12,1,1,0,0 subducted,3,1,0,0,1
subduction,13,5,0,0,2 subject,15,11,0,0,8 subjected,5,0,0,0,0 subjects,18,6,0,0,9 sublimation,3,0,0,0,2
submerged,3,1,0,0,0 subscript,13,8,0,0,3 subscripts,16,6,1,0,4 subsequent,11,5,0,0,0 subsequently,7,0,2,0,3
subset,4,1,0,0,3 substance,58,36,1,0,36 substances,83,26,0,1,24 substantially,3,0,1,0,0 substituent,10,3,0,0,6
substituents,14,7,0,0,10 substituted,5,2,0,0,0 substituting,16,0,0,16,0 substitution,11,5,0,0,7 substrate,4,4,0,0,3
subtract,4,0,1,3,0 subtracting,3,0,0,2,0 subtropical,10,2,1,0,0 subunits,5,1,0,0,3 succeed,12,0,11,0,0
success,67,42,0,1,43 successes,3,3,0,0,1 successful,12,2,0,0,2 successfully,3,0,0,0,0 successive,5,3,0,0,0
succinct,3,0,0,0,0 sucrose,8,5,0,0,6 suddenly,3,0,1,0,0 suffered,6,0,0,0,0 sufficient,14,0,1,0,0 suffix,14,9,0,0,0
suffixes,3,1,0,0,0 sugar,53,18,0,0,23 sugars,15,5,0,0,8 suggest,3,0,2,1,0 suggested,5,1,0,0,0 suggestion,9,7,0,0,7
suggests,8,0,0,2,2 suit,5,2,2,0,3 suitable,5,3,0,0,0 suits,6,2,0,0,4 sulfadoxine,4,1,0,0,0 sulfate,17,0,0,0,4
sulfates,4,1,0,0,2 sulfide,10,1,0,0,2 sulfite,4,0,0,0,0 sulfur,56,13,0,0,23 sulfuric,13,2,0,0,0 sulfurous,5,0,0,0,1
sum,39,31,0,0,32 summarize,8,0,4,3,1 summarized,5,0,0,0,0 summary,67,5,0,0,5 summer,31,20,0,0,8 summers,3,0,0,0,2
summing,3,0,0,3,0 sun,250,244,0,0,112 sunlight,63,21,2,0,29 sunrise,5,1,0,0,4 sunset,5,0,0,0,2 sunshine,7,4,0,0,1
supermarket,13,2,0,5,1 superscript,3,1,0,0,2 supplies,7,0,0,1,1 supply,9,3,0,0,8 support,25,0,10,9,3
supporting,4,0,0,3,0 supports,11,0,1,8,1 suppose,60,0,0,26,2 sure,9,0,0,4,1 surface,132,71,1,0,72 surfaces,3,2,0,0,3
surprised,3,0,0,0,0 surrounded,10,0,0,0,0 surrounding,9,3,0,5,0 survey,24,8,3,1,9 surveyed,14,0,0,0,8 surveys,7,2,0,0,5
survival,7,4,0,0,4 survive,19,0,14,0,7 surviving,6,0,0,0,0 suspended,4,0,0,1,0 sustain,3,0,3,0,0 sustaining,3,2,0,0,0
swamp,3,0,0,0,0 swamps,3,0,0,0,3 sweet,3,0,0,0,1 swim,6,1,3,0,0 swimmer,10,1,0,0,2 swimmers,6,0,0,0,3 swimming,6,1,0,0,1
symbiotic,3,2,0,0,0 symbol,37,21,0,0,11 symbolism,3,0,0,0,0 symbolized,10,0,0,0,0 symbols,30,8,0,2,11
symmetric,3,1,0,0,2 symmetrical,9,5,0,0,2 symptoms,3,0,0,0,1 syndrome,10,1,0,0,9 synthase,5,0,0,0,3 synthesis,10,5,0,0,6
synthesize,8,0,6,2,0 synthesized,8,0,0,0,2 synthesizing,4,3,0,1,0 synthetic,8,2,0,0,0 system,92,14,1,0,52
systematic,13,6,0,0,3 systems,30,1,0,0,17 t,14,0,0,0,7 tabby,3,1,0,0,2 table,162,54,1,1,75 tables,17,1,0,0,6
tablets,3,1,0,0,2 tail,21,4,0,0,15 tailed,15,0,0,0,12 tails,19,0,0,0,10 take,77,1,38,21,0 taken,27,0,0,2,2
takes,58,0,19,4,0 taking,27,0,0,15,0 tall,11,3,0,0,3 taller,6,2,0,0,2 tamarack,3,3,0,0,2 tap,8,6,0,0,0 target,3,2,1,0,0
task,4,1,0,0,3 taste,11,1,0,0,6 tea,5,1,0,0,2 teachers,3,0,0,0,1 team,15,3,0,0,4 technically,5,0,0,3,1
technicians,3,0,0,0,2 technique,8,0,0,0,6 techniques,8,0,0,0,2 technology,10,3,0,0,7 tectonic,3,0,0,0,0
tectonics,13,0,0,0,7 telescope,5,2,0,0,2 television,3,1,0,0,2 tell,12,0,6,9,0 tells,10,0,0,3,0 telophase,5,4,0,0,0
temperate,28,13,2,0,0 temperature,79,26,1,0,39 temperatures,42,2,1,0,16 ten,25,9,1,0,6 tend,14,0,2,0,0 tends,7,0,1,0,0
tens,6,3,0,0,5 tension,9,0,0,0,5 tentative,3,3,0,0,0 tenth,6,0,0,2,3 term,68,21,0,0,15 terminology,4,1,0,0,2
terms,42,22,0,0,27 terrestrial,50,15,3,0,1 terry,5,0,0,0,1 tertiary,6,1,0,0,2 test,148,68,9,6,64 tested,7,0,0,0,6
testing,6,0,0,0,0 tests,26,1,0,0,9 tetrad,4,4,0,0,4 tetrads,7,5,0,0,2 text,26,10,0,0,17 texture,3,0,0,0,2 th,71,1,0,0,14
theoretical,21,14,0,0,0 theory,36,8,0,0,20 thereby,6,0,0,1,0 thermal,3,0,0,0,0 thick,11,7,0,0,1 thin,14,6,0,0,0
thing,8,1,0,0,3 things,37,0,0,0,24 think,32,0,22,3,17 thinner,3,1,0,0,0 third,67,48,0,1,3 thomas,4,0,0,0,0
thomson,12,2,1,0,2 thorough,3,2,0,0,0 thought,10,0,1,0,4 thousand,5,2,0,0,0 thousands,15,3,1,0,15 thousandth,4,0,0,0,4
threat,3,0,0,0,1 three,219,61,12,0,24 thrive,9,0,3,0,0 throw,3,0,2,1,1 throwing,4,1,0,3,0 thrust,3,2,0,0,0
thumb,3,3,0,0,1 thursday,3,0,1,0,2 thylakoid,12,12,0,0,1 thylakoids,4,2,0,0,4 thyroid,4,3,0,0,0 ti,14,6,0,0,2
tidal,13,5,0,0,0 tide,12,5,0,0,4 tides,35,11,1,0,17 tight,3,1,0,0,0 tightly,8,0,0,0,1 tilt,12,6,0,0,12 tilted,13,0,0,3,1
time,274,97,8,15,125 timekeeping,3,2,0,0,2 times,118,18,0,26,33 tin,8,2,0,0,7 tiny,9,4,0,0,0 tip,5,3,0,0,3
tissue,34,5,0,0,18 tissues,12,2,0,0,10 titanium,10,3,0,0,3 titrant,36,13,0,0,16 titrated,3,0,0,0,1
titration,59,34,0,0,19 titrations,9,2,0,0,5 today,29,2,0,0,23 told,3,0,0,1,0 tolerance,3,0,0,0,2 tons,4,0,0,0,3
took,11,0,5,1,0 tool,4,1,0,0,0 tools,9,0,0,1,2 top,32,19,1,0,17 topic,3,1,0,0,2 topics,6,0,0,0,4 tortoiseshell,3,2,0,0,0
toss,19,3,10,11,4 tossed,5,0,1,5,0 tossing,3,0,0,1,0 total,133,70,0,0,17 totality,6,3,0,0,5 totals,5,1,0,0,4
touch,4,0,2,2,2 tough,5,4,0,0,0 tourist,3,0,0,0,0 tower,3,2,0,0,2 town,6,1,0,0,4 toxic,6,1,1,0,0 trace,10,1,1,1,2
traces,5,0,0,1,4 tracheids,3,0,0,0,2 track,6,0,0,0,6 traditionally,3,0,0,0,1 trait,40,4,1,0,23 traits,59,7,3,0,22
trans,8,7,0,0,0 transfer,28,16,1,0,19 transferred,11,0,0,0,0 transferring,3,0,0,0,0 transfers,5,1,0,2,1
transformed,6,0,0,0,0 transition,9,3,0,0,0 translates,4,0,1,0,0 translocation,3,1,0,0,1 translocations,9,0,0,0,6
transmit,3,0,2,1,0 transmitted,11,0,0,0,1 transparent,3,2,0,0,0 transport,18,2,4,1,3 transports,4,0,0,0,0 trap,3,0,3,0,1
trapped,6,0,0,0,0 travel,12,0,7,0,3 traveling,5,0,0,1,0 travels,6,0,1,0,1 treat,4,0,3,1,0 treated,14,1,0,0,2
treatment,18,1,2,0,4 treatments,19,4,0,0,16 tree,39,23,0,0,5 trees,53,7,0,0,21 trench,4,0,0,0,3 trend,6,2,0,0,1
trends,5,0,0,0,1 trial,27,14,0,0,20 trials,48,25,0,1,29 triglycerides,3,0,0,0,2 trigonal,4,2,0,0,0 trioxide,3,0,0,0,0
trip,4,2,0,0,1 triple,12,5,0,0,0 triploid,3,2,0,0,0 trisomy,3,0,0,0,2 trophic,28,7,0,0,1 tropic,15,15,0,0,15
tropical,43,22,1,0,0 troposphere,4,4,0,0,3 trout,4,1,0,0,1 true,47,11,1,0,6 truly,3,0,0,0,0 trunks,3,0,0,0,3
try,5,0,2,2,0 trying,5,1,0,0,0 tt,18,0,0,0,8 tube,13,3,0,0,5 tuesday,3,0,1,0,2 tuition,3,1,0,1,0 tundra,14,4,0,0,9
tunguska,6,5,0,0,1 turn,20,8,4,1,9 turned,6,0,0,0,0 turning,7,1,0,1,4 turns,13,0,3,0,5 twentieth,6,6,0,0,0
twenty,8,1,0,0,0 twice,22,3,0,4,9 twilight,4,0,0,0,0 two,647,193,26,0,40 type,108,26,1,0,87 types,79,10,0,0,71
typical,24,14,0,0,2 typically,46,0,2,2,4 u,19,8,0,0,18 uh,5,0,0,0,1 ultimately,7,0,3,0,0 ultraviolet,5,1,0,0,1
umbra,8,6,0,0,5 unable,3,0,0,0,0 unbalanced,12,4,0,0,7 unbranched,3,2,0,0,1 unbuffered,7,5,0,0,0 unchanged,5,0,0,0,1
uncharged,5,0,0,0,2 uncovered,5,1,0,2,1 undergo,23,0,6,7,0 undergoes,13,0,3,1,0 undergoing,6,1,0,3,0
undergraduate,6,1,0,0,0 underground,4,0,0,0,1 underlying,5,3,0,1,0 understand,21,0,11,12,0 understanding,22,11,2,10,6
understood,4,0,1,0,2 understory,4,3,0,0,3 underwater,6,1,0,0,2 unfortunately,5,0,0,0,4 unhybridized,4,4,0,0,0
uniform,9,5,0,0,1 union,4,2,0,0,3 unique,40,16,0,0,3 uniquely,4,0,2,0,1 unit,64,8,0,0,36 united,40,27,0,0,0
units,77,8,0,0,48 universal,3,0,0,0,0 universities,5,1,0,0,0 university,9,5,0,0,4 unknown,21,8,0,0,4 unlike,20,0,0,12,0
unreacted,6,3,0,0,1 unrelated,4,1,0,0,1 unsaturated,16,6,0,0,2 unstable,4,2,0,0,1 unusual,5,2,0,0,3 unusually,4,0,0,0,0
upper,30,18,0,0,0 upward,3,1,0,0,1 urn,6,6,0,0,5 usda,6,0,0,0,1 use,231,32,76,97,44 used,296,0,4,5,16 useful,32,6,1,0,1
user,15,1,0,0,3 users,5,0,0,0,2 uses,31,0,6,6,5 usfws,3,0,0,0,3 usgs,9,0,0,0,9 using,190,6,2,105,0 usp14,3,0,0,0,0
usual,12,9,0,0,2 v,10,0,0,0,4 v1,7,0,0,0,2 v2,8,0,0,0,2 vacation,5,0,0,0,3 valence,5,2,0,0,0 valid,6,0,0,0,2
value,254,51,2,1,146 values,230,48,1,3,107 van,10,1,0,0,0 vapor,16,0,0,0,7 variability,15,5,0,0,8 variable,98,13,0,1,46
variables,28,0,0,0,18 variance,41,15,0,0,34 variation,54,14,1,0,15 variations,17,1,0,0,2 varied,4,1,1,0,0
varies,11,0,1,0,0 variety,36,23,0,0,34 various,56,28,4,0,0 vary,24,0,12,1,4 varying,5,2,0,0,0 vascular,57,21,0,0,0
vast,7,5,0,0,0 vegetable,3,3,0,0,3 vegetables,6,2,0,0,2 vegetation,16,7,0,0,6 vehicle,5,2,0,0,1 veins,4,1,0,0,1
venn,13,9,0,0,0 vent,4,2,0,0,1 vents,9,2,0,0,6 venus,7,2,0,0,2 verify,7,0,3,4,0 vernal,6,6,0,0,1 version,10,0,0,0,9
versions,4,0,0,0,4 vertebrates,3,0,0,0,2 vertical,18,10,0,0,0 vesicle,4,2,0,0,3 vesicles,6,2,0,0,3 vessel,5,1,0,0,1
vi,8,0,0,0,8 viable,3,0,0,0,1 view,13,5,3,2,9 viewed,4,0,0,0,0 villareal,4,0,0,0,4 vinegar,24,11,0,1,15
violate,5,0,1,1,0 violates,4,0,1,2,0 violation,14,2,0,0,4 violations,6,0,0,0,3 violent,3,0,1,0,0 violet,18,2,0,0,1
virtually,5,1,0,0,0 visible,45,9,0,0,8 visual,5,3,0,0,1 visualize,6,0,4,3,1 visually,9,0,0,0,1 vitamin,15,2,3,0,0
vivid,3,2,0,0,0 volatile,5,0,0,0,0 volcanic,21,6,0,0,0 volcano,4,1,0,0,0 volcanoes,13,2,0,0,8 volume,102,29,0,0,63
volumes,14,1,0,0,10 volunteer,15,10,1,0,8 volunteered,6,0,0,0,2 voter,4,4,0,0,0 w,41,0,0,0,31 waals,5,0,0,0,0
wait,11,3,0,0,0 waiting,11,5,0,0,0 waits,4,0,0,0,0 wakes,4,0,0,4,0 wall,5,5,0,0,2 walls,8,3,0,0,4 want,29,0,22,0,0
wanted,3,0,0,0,0 wants,4,0,0,1,0 warm,17,9,1,2,4 warmer,9,3,1,0,1 warming,6,0,0,0,2 washington,8,4,0,0,6
waste,14,8,0,0,5 watch,6,3,1,2,0 watches,3,2,0,0,1 water,605,251,13,2,254 waters,15,3,0,0,6 wave,8,2,0,0,2
wavelength,5,5,0,0,4 wavelengths,12,4,0,1,8 waves,21,6,0,0,8 waxes,7,0,0,0,5 waxy,4,3,0,0,1 way,89,42,0,5,23
ways,39,5,0,0,19 weak,100,67,0,0,3 weaker,11,5,0,2,0 weather,18,5,0,0,6 weathering,6,0,0,0,6 web,20,0,0,0,12
webs,11,0,0,0,6 website,4,1,0,0,1 wedges,3,0,0,0,0 wednesday,4,0,0,0,2 week,51,24,0,5,29 weeks,5,0,0,0,2
wegener,13,1,0,0,6 weighing,7,0,0,2,0 weighs,8,0,0,1,0 weight,24,5,2,1,12 weights,10,3,0,0,8 went,5,0,0,0,1
west,17,5,1,0,12 western,15,7,0,0,0 wet,8,0,0,0,0 wetland,3,3,0,0,0 wetlands,8,1,0,0,5 wheat,4,1,0,0,3 whereby,3,0,0,1,0
whisk,8,1,0,0,0 whisker,7,0,0,0,0 whiskers,3,1,0,0,1 white,56,19,3,0,7 whole,36,12,1,0,3 whorls,3,0,0,0,1
wide,20,15,0,0,1 widely,15,0,0,0,0 wider,4,2,0,0,0 widespread,3,3,0,0,0 width,16,10,0,0,9 wikimedia,31,0,0,0,1
wild,9,6,0,0,0 wildlife,7,0,0,0,1 win,12,0,6,1,2 wind,14,5,0,0,11 window,3,1,0,0,1 windows,4,2,0,0,1 winds,3,0,0,0,0
wine,3,2,0,0,3 winning,5,3,0,1,2 winter,24,16,0,0,9 winters,3,0,0,0,1 wiped,3,0,2,0,0 wire,8,2,0,0,6 wise,3,0,1,0,0
witness,3,0,2,2,0 woman,24,19,1,0,6 women,26,7,0,0,9 won,3,0,1,1,0 wood,7,3,0,0,4 woody,3,0,0,0,0 word,23,13,0,0,1
words,30,11,0,0,17 work,201,163,5,1,14 worked,10,0,1,0,0 workers,8,2,0,0,1 working,7,0,0,0,0 works,12,0,2,0,2
world,46,33,0,0,21 worlds,4,0,0,0,3 worldwide,8,3,0,0,3 worms,3,0,0,0,3 worst,3,3,0,0,1 wound,3,0,0,0,0
wrinkled,6,1,1,0,1 write,32,0,1,21,0 writing,11,2,0,3,2 written,35,0,0,0,1 wrong,4,0,0,0,2 wrote,3,0,0,2,0 wx,10,0,0,0,0
wy,9,0,0,0,5 x,537,74,10,0,117 x0,5,1,0,0,1 xp,4,0,0,0,2 xy,3,3,0,0,0 xylem,9,3,0,0,2 y,61,33,0,0,19 year,109,39,2,0,50
years,113,17,0,1,49 yeast,4,1,0,0,1 yellow,49,12,0,0,10 yes,22,0,0,0,8 yield,96,1,58,18,23 yielding,10,0,0,3,0
yields,41,0,1,13,15 york,7,0,0,0,1 young,7,4,0,0,1 yy,9,0,0,0,2 z,16,0,0,0,4 zanker,8,0,0,0,8 zealand,4,0,0,0,1
zenith,15,14,0,0,7 zero,49,4,5,0,26 zinc,3,0,0,0,1 zn,5,0,0,0,4 zone,61,6,2,0,52 zones,38,0,0,0,23 zooplankton,3,0,0,0,2
zygote,12,7,0,0,6
"""

# A word, and the percentage of the books in which it is at home.
GENERAL = """
aacc,25 ab,25 abbreviated,19 abbreviation,31 abc,25 ability,56 abiotic,25 able,100 abnormality,31 abo,19 absence,56
absent,44 absenteeism,25 absolute,31 absorb,56 absorbed,38 absorption,25 abundance,25 abundant,75 abyssal,25 accept,62
acceptable,25 accepted,50 accepting,50 acceptor,31 access,31 accident,25 accompanying,25 accomplished,25 according,81
account,44 accumulate,44 accumulated,38 accumulation,25 accuracy,31 accurate,62 accurately,38 acetate,25 acetic,25
acetylene,25 achieve,44 achieved,44 acid,62 acidic,56 acidity,44 acquire,31 acquired,19 act,62 acting,38 action,75
active,81 activity,100 actual,81 actually,81 adam,25 adaptation,31 adapted,44 add,62 added,100 addictive,25 adding,50
addition,100 additional,100 additionally,25 additive,25 address,31 addressed,19 adjacent,50 administration,25 adopted,31
adp,25 adult,50 advance,50 advanced,50 advancing,19 advantage,56 aerobic,38 affect,88 affected,44 africa,44 african,44
ag,25 agcl,25 age,75 aged,31 agency,38 agent,62 agno3,19 ago,62 agree,25 agreement,31 agricultural,50 agriculture,31
ahead,44 ai,19 aim,19 aimed,19 air,75 airbag,25 al,31 al2,19 alaska,44 albino,19 alcohol,44 aldehyde,25 alfred,25
algae,38 algal,19 ali,25 aligned,50 alignment,31 alissa,25 alkali,25 alkaline,44 alkaloid,38 alkane,25 alkene,25
alkyl,25 alkyne,25 allele,25 allow,81 allowed,56 allowing,56 alpha,31 alphabetical,19 alphabetically,19 alter,31
altered,44 altering,31 alternate,25 alternating,19 alternation,25 alternative,50 alternatively,31 altitude,44
aluminum,31 amazon,25 america,62 american,88 amide,25 amine,25 amino,56 ammonia,25 ammonification,25 ammonium,44
amount,100 amphiprotic,25 amphoteric,25 amu,25 analogous,38 analysis,94 analyte,25 analytical,31 analyze,56 analyzed,44
anaphase,25 ancestor,50 anchor,19 anchored,19 ancient,44 andrea,31 anesthetic,25 angele,25 angiosperm,25 angle,50
angular,25 aniline,19 anilinium,19 animal,81 anion,38 annual,75 answer,75 answered,19 ant,25 antacid,25 antarctic,25
anther,25 anti,31 anxiety,25 anza,25 apart,50 apex,25 aphotic,25 apical,25 apollo,19 apparatus,19 apparent,56
apparently,19 appear,100 appearance,69 appeared,38 appendix,50 apple,19 application,44 applied,69 apply,56
appreciable,31 approach,56 appropriate,69 appropriately,56 approximate,50 approximately,100 aq,25 aquatic,25 aqueous,38
ar,31 arbitrarily,19 arc,19 archaea,19 arctic,50 area,100 argon,19 arise,44 arithmetic,25 arizona,19 armor,25 army,19
aromatic,25 arrange,25 arranged,62 arrangement,75 array,31 arrive,25 arrow,56 ars,25 art,38 artery,19 article,19
artificial,31 artificially,25 artist,31 ascension,25 asexual,25 ash,19 asia,31 aside,31 ask,50 asked,25 asking,31
aspect,50 aspirin,50 assemble,25 assess,25 assessed,19 assessment,31 assign,38 assigned,56 assignment,19 associated,75
association,25 assortment,25 assume,50 assumed,31 assuming,38 assumption,25 asteroid,25 astronaut,19 astronomer,25
astronomical,25 astronomy,25 ate,31 atmosphere,75 atmospheric,50 atom,75 atomic,62 atp,25 attach,44 attached,56
attachment,19 attack,38 attempt,56 attend,25 attention,19 attract,38 attracted,44 attraction,75 attractive,38
attribute,19 atwa,19 au,25 august,19 australia,50 author,25 autoionization,25 automobile,19 autoprotolysis,19
autosome,25 autotroph,25 autumnal,19 availability,25 available,88 average,100 avogadro,25 avoid,50 award,31 awarded,19
aware,44 away,94 axis,50 azide,19 b,100 b1,25 b2,25 b3,25 b4,25 b5,25 ba,25 baby,25 back,94 backbone,50 background,19
backpack,25 bacterium,62 bad,44 bag,38 baking,31 balance,81 balanced,38 balancing,31 ball,75 ballot,19 ballpark,25
band,19 banding,25 bank,31 bar,62 barium,25 barren,19 barrier,19 basal,25 basalt,25 basaltic,19 base,69 baseball,19
based,100 basic,100 basin,44 basis,62 baso4,25 bat,44 batter,19 bay,44 bb,25 bce,25 beaker,19 beam,31 bean,38 bear,38
becoming,50 began,44 begin,100 beginning,69 begun,19 behave,56 behaved,19 behavior,81 behind,44 belief,19 believe,31
believed,38 bell,31 belong,56 bend,25 beneath,50 beneficial,19 benefit,44 benthic,25 benzene,25 bernoulli,25 berry,19
beryllium,25 beside,25 best,81 bet,25 beta,19 better,69 beverage,50 beyond,44 bhc,25 bias,25 biased,25 bicarbonate,44
big,44 billion,50 biloba,25 bimodal,19 binary,25 bind,31 binh,25 binomcdf,19 binomial,25 binompdf,19 biochemical,50
biodiversity,25 biogeochemical,25 biological,62 biology,38 biomagnification,25 biomagnify,19 biomarker,25 biomass,19
biome,25 biosphere,19 biotic,25 bird,38 birth,81 bison,19 bit,56 bite,25 black,81 blank,25 blaser,19 blast,31 bleach,25
blend,25 blinded,25 block,88 blocked,19 blocking,19 blood,75 bloom,19 blue,100 body,81 bog,25 boil,31 boiling,44 bomb,19
bond,50 bonded,50 bonding,50 bone,19 book,62 border,19 boreal,25 born,19 boron,38 botany,25 bottle,25 bottom,94 bound,75
boundary,50 box,56 boy,19 br,50 br2,19 bracket,19 brain,31 branch,88 branched,44 branching,19 brand,19 bread,75 break,31
breaking,50 breast,31 breath,38 breathe,25 breathing,25 breeding,25 brief,50 briefly,19 bright,38 brine,25 bring,56
bringing,19 british,19 broad,44 broadcast,25 brockovich,25 broken,62 bromide,19 bromine,25 bromo,19 brown,56
bryophyte,25 bubble,19 bubbling,19 buffer,50 buffered,25 buffering,25 build,62 building,69 built,38 bulge,25 bulk,38
bullseye,25 buret,19 burglary,19 buried,31 burn,31 burning,62 burst,19 bus,25 bush,25 business,19 butane,25 butene,25
butter,25 buy,31 byproduct,31 c,100 c1,25 c1v1,25 c2,25 c2h4,25 c2h4o2,25 c2h6,25 c2v2,25 c3h8,25 c4h10,25 c6h12o6,38
c6h5nh3,25 c6h6,25 c7h5no3,25 c8h10n4o2,25 c8h10n4o2h,25 c8h18,25 c9h8o4,25 ca,31 ca3,25 cacl2,25 caco3,31 cadmium,19
caffeine,25 calcium,50 calculate,75 calculated,69 calculating,50 calculation,75 calculator,31 calculus,25 calendar,25
california,62 call,88 called,100 calvin,25 came,69 campus,19 can,25 canada,31 cancel,31 cancer,100 candy,19 canopy,25
cap,25 capable,50 capacity,31 capital,25 capricorn,19 capture,38 captured,19 car,38 carbohydrate,50 carbon,75
carbonate,56 carbonated,19 carbonic,50 carboniferous,25 carbonyl,25 carboxyl,31 carboxylic,25 card,25 care,19 career,31
careful,19 carefully,56 carlo,31 carnivore,25 carpel,25 carried,88 carrier,38 carry,100 carrying,44 carvone,25 case,100
casino,25 caso4,19 cast,19 cat,44 catalyst,31 catalyze,31 catastrophe,19 catch,25 categorical,25 categorized,19
category,81 cathode,25 cation,31 caught,25 cause,100 caused,100 causing,62 cc,31 ccl4,19 celebration,25 celestial,25
cell,75 celled,19 cellular,25 cellulose,50 center,100 centimeter,25 central,88 centromere,25 centrosome,19 century,62
cereal,31 certain,94 certainly,44 ch,25 ch2,25 ch2o,38 ch3,25 ch3co2,25 ch3co2h,25 ch3oh,25 ch4,44 chain,56 chair,19
chairperson,19 chalcogen,25 challenge,44 challenging,19 chance,50 change,100 changed,88 changing,88 chaparral,25
chapter,94 characteristic,81 characterized,31 charge,50 charged,75 chart,81 chasing,19 chcl3,25 check,81 cheese,31
chemical,75 chemically,56 chemiosmosis,19 chemist,25 chemistry,94 chemoautotroph,25 chemosynthetic,25 chesapeake,25
chi,25 chiasmata,25 chicxulub,19 child,56 chimpanzee,31 china,31 chitin,25 chlorate,19 chloride,50 chlorine,50 chloro,19
chloroform,25 chlorophyll,31 chloroplast,25 choice,56 cholesterol,31 choose,31 choosing,31 chosen,31 christian,19
chromatid,25 chromium,25 chromosomal,25 chromosome,25 church,19 circle,56 circular,19 circulation,19 cis,44 citizen,25
citric,19 city,62 cl,38 cl2,25 claim,25 clarity,19 class,81 classical,25 classification,44 classified,75 classify,38
classifying,25 clean,25 cleaner,19 cleanser,25 clear,81 clearly,62 cleveland,31 click,25 climate,50 clo3,25 clock,31
close,94 closed,25 closely,62 closer,38 closest,50 clothing,19 cloud,44 club,50 cluster,38 cm,56 co,44 co2,75 co3,25
coal,25 coast,50 coastal,31 coastline,25 coat,25 coating,19 code,56 codeine,25 codominance,25 coefficient,25
coevolution,19 coevolve,19 coffee,38 cohesion,25 cohesive,25 coin,31 cold,50 colder,38 collect,31 collected,50
collecting,38 collection,44 collectively,19 college,62 collision,38 colonize,25 colonized,19 colony,31 color,81
colored,38 colorless,25 column,69 combat,19 combination,81 combine,56 combined,75 combining,25 combustion,31 come,100
comet,25 coming,44 committee,25 commodity,25 common,100 commonly,69 community,62 commute,25 company,44 compare,62
compared,100 comparing,69 comparison,94 compensate,19 competing,25 competition,25 complement,38 complementary,19
complete,100 completed,44 completely,94 completion,19 complex,88 complexity,25 complicated,38 component,100 compose,25
composed,75 composing,25 composition,75 compound,50 comprise,25 comprised,31 computation,31 computational,19 compute,50
computed,44 computer,56 computing,31 concentrate,31 concentrated,56 concentration,69 concept,62 concern,62 concerned,31
conclude,31 concluded,31 conclusion,50 condensation,25 condense,31 condensed,31 condition,88 conditional,25 conduct,69
conducted,31 conducting,31 conductor,25 cone,31 confidence,19 confirm,31 confirmed,44 conformation,19 confused,19
confusion,19 conifer,25 coniferous,25 conjugate,25 connect,19 connected,81 connection,44 consent,25 consequence,69
conservation,25 conserve,25 consider,100 considerable,44 consideration,25 considered,75 considering,50 consist,100
consisted,31 consistent,25 consisting,69 conspicuous,25 constant,75 constantly,31 constellation,19 constituent,50
constitute,31 construct,38 constructed,44 consume,38 consumed,50 consumer,56 consuming,31 consumption,25 contact,31
contain,100 contained,50 containing,62 contaminant,25 contemporary,25 content,56 context,38 continent,31 continental,44
contingency,25 continually,31 continue,62 continuous,62 continuously,19 contrast,50 contrasting,25 contribute,50
contributed,44 contributing,25 contribution,31 control,56 controlled,38 convection,25 convenience,31 convenient,75
conveniently,25 convention,56 conversely,25 conversion,19 convert,50 converted,50 converting,19 convey,19 cooh,25
cool,25 cooled,19 cooler,38 cooling,38 coordinate,31 copper,31 copy,31 coral,31 core,44 corn,19 corona,25 corp,19
correct,75 correctly,62 correspond,62 corresponding,81 corrosion,19 cory,25 cosmic,31 cost,31 cotyledon,25 count,44
counted,31 counter,31 counting,62 country,38 course,94 covalent,50 covalently,19 cover,81 covered,50 covering,19 cr,25
cr2o7,25 crater,25 crazy,19 create,81 created,81 creating,44 creature,25 credit,100 crescent,31 cretaceous,31 crime,31
critical,56 critically,25 cro4,19 crop,31 cross,50 crossed,31 crossing,44 crossover,25 crust,25 crustacean,25 crustal,25
crying,25 crystal,25 cu,25 cuarismo,19 cucumber,19 cultivated,19 culture,25 cumulative,25 cuningham,19 cup,25 current,75
currently,19 curve,50 cuso4,25 customer,31 cut,25 cuticle,25 cyanobacteria,25 cycad,25 cycle,50 cycled,19 cycling,25
cytochrome,25 cytokinesis,19 d,88 daily,75 dalton,25 damage,69 damaged,25 damp,25 danger,19 dangerous,38 dark,44
darkness,25 dart,25 darwin,25 dashed,19 data,94 dataset,19 date,75 dating,31 datum,19 daughter,25 davi,25 david,31
day,100 daylight,31 dc,38 ddt,25 de,38 dead,31 deadly,19 deal,56 dealing,31 death,62 debri,25 decade,50 decay,50
decaying,19 december,25 decide,25 deciduous,25 decimal,38 decision,25 deck,25 declination,25 decline,31 declined,25
decompose,25 decomposer,25 decomposition,50 decrease,69 decreasing,44 deep,50 deeper,38 deepest,25 deer,25 defect,50
defective,25 defense,25 define,81 defined,100 defining,38 definite,44 definition,56 deflected,25 deflection,25
degradation,25 degree,81 dehydration,19 delay,31 deletion,25 demonstrate,50 demonstrated,56 demonstrating,25
denaturation,25 denitrification,25 denominator,31 denote,62 denoted,19 dense,44 density,100 deoxyribose,19 department,56
depend,94 dependent,69 depending,75 depict,38 depicted,38 deplete,19 depleted,31 deposit,31 deposited,31 deposition,19
depth,56 der,31 derivative,25 derive,31 derived,69 deriving,25 descended,19 descending,19 describe,100 described,94
describing,56 description,44 descriptive,31 desert,25 desiccation,25 design,56 designate,31 designated,38 designed,62
designer,19 desire,19 desired,50 despite,56 dessert,31 destroyed,50 destruction,38 detail,100 detailed,50 detect,38
detected,38 detection,25 deter,19 determinant,19 determination,25 determine,88 determined,81 determining,69 detrital,25
devastating,38 develop,81 developed,75 developing,38 development,88 deviation,31 device,50 df,25 di,19 diabete,38
diagnose,19 diagnosis,25 diagram,94 diameter,50 diamond,25 diatomic,25 dice,25 dichromate,19 dictate,25 die,50 died,19
diet,56 dietary,25 diethyl,25 dietitian,25 differ,75 differed,25 difference,100 different,100 differential,25
differentiate,25 differently,19 differing,38 difficult,88 diffuse,25 digestive,25 digit,50 dihybrid,25 dihydrogen,25
dilute,25 diluted,44 dilution,25 dimensional,44 dinitrogen,25 dinosaur,31 dioxide,75 diploid,25 diploma,25 diplontic,19
diprotic,25 direct,56 direction,44 directly,100 directory,19 disaccharide,50 disappear,25 disappeared,19 discipline,31
discovered,81 discovery,44 discrete,56 discuss,88 discussed,88 discussion,56 disease,75 disk,25 disorder,25 dispersal,25
disperse,25 dispersed,19 displacement,19 display,50 displayed,19 displaying,25 disproportionation,19 disrupt,19
dissociate,50 dissociated,25 dissociation,25 dissolution,19 dissolve,50 dissolved,50 dissolving,31 distance,75
distant,25 distillation,25 distilled,19 distinct,62 distinction,19 distinguish,38 distinguished,25 distort,25
distributed,38 distribution,50 disturbance,31 diverse,25 diversity,62 divide,75 divided,88 dividing,62 divisible,19
division,31 dna,56 doctor,38 dog,19 dollar,25 domain,31 dominance,25 dominant,38 dominate,38 dominated,50 donate,56
donated,25 donating,19 donor,25 door,31 dopamine,25 doreen,25 dormant,31 dose,25 dot,38 dotted,19 double,69 downward,38
dozen,38 dramatic,50 dramatically,50 drastically,19 draw,50 drawing,50 drawn,81 driest,19 drift,25 drink,56 drinking,19
drive,31 driven,25 driver,25 driving,38 drop,69 droplet,50 dropped,19 drosophila,25 drought,25 drug,69 dry,44 drying,31
due,81 dull,25 dummy,25 duplicate,19 duplicated,25 duplication,31 dust,38 dye,44 dynamic,44 e,88 earlier,81 earliest,44
early,94 earn,31 earned,25 earth,75 earthquake,50 earthworm,19 easier,38 easiest,19 easily,100 east,31 eastern,31
eastward,25 easy,50 eat,31 eaten,25 eating,38 eclipse,25 eclipsed,25 ecliptic,25 ecology,44 economy,31 ecosystem,25
edge,31 education,38 educational,19 effect,100 effective,88 effectively,38 efficiency,44 efficient,38 efficiently,19
effort,50 egg,50 eight,88 election,25 electric,50 electrical,25 electrically,25 electricity,25 electrochemical,25
electrode,19 electromagnetic,25 electron,69 electronegativity,25 element,75 elemental,25 elementary,31 elevation,38
eliminate,44 eliminated,31 elion,25 email,25 embedded,38 embryo,25 embryonic,25 emerge,19 emergency,19 emit,25
emitted,25 empirical,38 employ,25 employee,25 empty,31 enable,56 enclose,19 enclosed,19 encounter,88 encountered,38
end,100 ended,19 ending,56 endpoint,25 energy,75 engine,25 engineer,50 engineering,25 england,31 english,56 enormous,31
enroll,25 enrolled,25 ensure,50 ensuring,19 enter,81 entering,25 entire,100 entirely,38 entity,25 entry,31 envelope,31
environment,75 environmental,56 enzyme,50 ephedra,19 epistasis,25 epistatic,19 eq,19 equal,100 equally,88 equation,62
equator,38 equilibria,25 equilibrium,44 equinox,25 equipment,25 equivalence,25 equivalent,62 era,38 erin,25 erosion,44
error,75 eruption,31 escape,25 esophagus,19 essential,56 essentially,25 establish,19 established,44 estate,31 ester,25
estimate,62 estimated,56 estuarine,19 estuary,25 ethane,25 ethanol,25 ethene,25 ether,25 ethic,25 ethnicity,19 ethyl,25
ethylene,25 eudicot,25 eukaryote,25 eukaryotic,25 europe,62 eutrophication,19 evaluate,25 evaluated,19 evaluating,19
evan,44 evaporate,38 evaporation,25 evening,31 evenly,31 event,81 eventually,75 evergreen,25 everyday,38 evidence,69
evident,31 evolution,69 evolutionary,50 evolve,31 evolved,69 exact,56 exactly,81 exam,50 examine,69 examined,38
examining,31 example,100 exceed,44 exceedingly,19 excellent,44 except,62 exception,62 excess,50 excessive,19 exchange,44
excluding,25 exclusive,25 exclusively,19 exercise,50 exercising,25 exhaled,19 exhibit,69 exist,81 existed,25
existence,38 existing,25 exocytosis,25 exoskeleton,19 expanded,38 expect,62 expectation,31 expected,88 experience,50
experienced,31 experiment,88 experimental,62 experimentally,31 explain,100 explained,69 explanation,25 explanatory,25
explicit,19 explicitly,25 exploded,19 explore,31 explored,25 exploring,19 explosion,25 exposed,44 exposure,62 express,44
expressed,75 expressing,44 expression,69 extend,81 extended,31 extending,38 extension,25 extensive,56 extensively,19
extent,38 extinct,19 extinction,31 extra,38 extract,19 extreme,62 extremely,69 eye,75 eyed,25 f,81 f1,25 f2,31 face,81
facing,31 fact,100 factor,88 faculty,31 fail,25 failure,31 fair,25 fairly,25 falciparum,25 fall,75 falling,19 fallout,25
false,31 familiar,81 family,69 famous,25 far,100 farther,69 fashion,31 fast,38 faster,31 fat,56 fate,19 father,19
fatty,25 fault,25 favor,38 fe,25 fe2o3,25 fearing,19 feature,100 fecl2,25 fecl3,25 federal,31 feed,38 feeder,25
feeding,25 feel,25 feldman,25 felicity,25 female,44 fermentation,25 fern,25 fertilization,25 fertilize,25 fertilized,25
fertilizer,56 fewer,88 fiber,44 fibrous,19 field,100 fifth,31 fifty,19 figure,56 filament,19 filial,19 fill,69 filled,31
filling,25 film,38 filter,62 final,81 finally,69 find,100 finding,75 finish,19 fire,56 first,100 fish,56 fit,81
fitness,19 five,94 fix,19 fixation,25 fixed,94 fixing,25 flagella,19 flashlight,19 flat,25 flavor,19 flickr,81 flip,25
flipping,19 float,25 floating,19 floor,50 flora,25 floral,31 flow,75 flowchart,19 flower,50 flowered,19 flowering,25
flowing,31 fluid,31 fluoride,25 fluorine,31 fly,25 flying,25 fm,25 focus,31 focused,25 foil,25 fold,38 folding,25
follow,100 followed,88 following,100 food,88 foot,31 football,25 foothill,19 force,75 forced,19 forensic,19 forest,62
form,100 formal,38 formaldehyde,25 format,38 formate,25 formation,75 formed,75 former,31 formic,25 forming,31 formula,75
forth,31 forty,25 fossil,69 fossilized,31 foucault,25 found,100 foundation,31 four,100 fourth,88 fraction,75
fractional,25 fragment,19 framework,31 fraud,25 free,75 freedom,25 freely,19 freezing,31 french,31 freq,19 frequency,50
frequent,38 frequently,69 fresh,38 freshwater,31 friction,25 friday,25 front,56 frozen,38 fructose,38 fruit,50 ft,25
fuel,75 full,94 fully,56 function,100 functional,31 fundamental,81 fungus,38 fur,19 furrow,19 fuse,31 fusion,25
future,50 g,100 g1,19 g3p,25 ga,19 gain,69 gained,19 galactose,31 galileo,19 gallium,25 game,25 gametangia,19
gametangium,25 gamete,25 gametophyte,25 gap,25 garden,31 gardener,19 gas,75 gaseous,31 gasoline,25 gathering,25 gave,31
geiger,19 gene,38 general,88 generally,88 generate,88 generated,100 generating,44 generation,44 generative,19 genetic,75
genetically,25 geneticist,31 genome,38 genotype,25 genotypic,25 genus,25 geographic,38 geologic,31 geological,50
geologist,19 geology,38 geometric,50 geometry,50 george,50 geothermal,25 german,19 get,81 getting,50 giant,31 give,100
given,100 giving,62 glacier,38 gland,19 glass,88 global,56 globe,31 globular,19 glucose,50 glycerol,25 glycine,31
glycogen,31 gnetophyte,25 go,94 goal,50 god,25 goe,44 going,19 goiter,19 gold,25 good,100 goodness,25 government,25
gpa,25 grade,38 gradient,25 gradual,19 gradually,44 graduate,25 graduated,25 grain,31 gram,25 granite,19 grant,19
graph,25 graphed,19 graphical,25 graphing,25 grass,25 grassland,31 gravimetric,25 gravitational,25 gravity,31 gray,44
grazing,25 great,81 greater,100 greatest,31 greatly,56 greek,81 green,94 greenhouse,31 greenland,31 greenwich,25
gregor,19 gregorian,25 grew,25 grid,25 grocery,25 gross,19 ground,56 groundwater,44 group,100 grouped,50 grouping,44
grow,44 growing,50 growth,75 guard,25 guess,25 guessing,19 guideline,38 gumdrop,25 gymnosperm,25 h,100 h0,25 h2,38
h2co3,31 h2o,56 h2o2,25 h2po4,25 h2s,38 h2so3,25 h2so4,31 h3o,25 h3po4,25 h4,19 ha,50 habitat,25 hair,44 half,100
halfway,25 halogen,25 hammond,25 hand,88 handed,25 haploid,25 happen,81 hard,25 harmful,31 harness,19 harnessed,19
harrison,25 harsh,25 harvard,31 harvest,19 harvested,19 hasselbalch,25 hawaii,25 hazard,19 hazardous,25 hbr,25 hcl,25
hclo4,19 hcn,25 hco2h,25 hco3,38 head,50 headwater,19 health,75 healthy,31 hear,19 heart,62 heat,75 heated,44 heating,44
heavier,31 heavy,69 height,81 held,81 helium,44 helix,38 helmet,19 help,100 helped,25 helpful,44 hematite,19
hemisphere,38 hemoglobin,31 hence,69 henderson,25 herbivore,25 heredity,25 heroin,25 heterosporous,25 heterotroph,25
heterozygote,25 heterozygous,25 hexafluoride,19 hexane,19 hf,25 hg,19 hh,25 hi,25 hidden,25 high,100 higher,100
highest,50 highly,56 hiker,19 hiking,25 hin,25 hinckley,25 hint,50 histogram,25 historic,25 history,56 hit,69 hno2,25
hno3,31 hocl,25 hold,75 hole,44 home,62 homework,25 homogeneity,25 homolog,25 homologous,25 homozygote,25 homozygous,25
honor,31 horizon,25 horizontal,38 hormone,38 hornwort,25 horsetail,25 hospital,50 hot,50 hour,69 house,69 household,38
howard,25 hpo4,25 hs,25 hso3,25 hso4,25 ht,25 huge,25 human,100 hundred,81 hybrid,50 hybridization,50 hybridized,19
hydrate,25 hydrated,25 hydration,25 hydrocarbon,50 hydrochloric,31 hydrogen,62 hydrolysis,31 hydronium,25 hydrophilic,25
hydrophobic,25 hydrothermal,25 hydroxide,44 hydroxyl,38 hypergeometric,25 hypochlorite,25 hypothesis,69 hypothetical,19
i2,25 ibuprofen,25 ic,25 ice,81 id,19 ide,25 idea,75 identical,94 identifiable,19 identified,75 identify,88
identifying,38 identity,31 igneous,25 ii,75 iii,31 illness,19 illuminated,31 illumination,25 illustrate,81
illustrated,81 illustration,38 image,88 imagine,44 imaging,38 imbalance,19 immeasurably,19 immediately,50 immune,25
impact,88 impart,25 imply,19 importance,56 important,100 importantly,19 imposed,19 impossible,44 impressive,25
improve,31 inactivation,25 inactive,19 inauguration,19 inch,38 include,100 included,75 including,100 inclusive,31
incomplete,38 incorporate,31 incorporated,19 incorrect,19 incorrectly,25 increase,94 increased,88 increasing,81
increasingly,31 incredible,19 increment,25 indeed,38 independence,31 independent,62 independently,50 index,25 india,25
indicate,100 indicated,56 indicating,31 indicator,31 indirectly,25 individual,100 individually,19 industrial,69
industry,50 inert,25 influence,75 influenced,44 influencing,31 information,75 infrared,25 ingested,19 ingredient,38
inhabit,19 inherit,25 inheritance,25 inherited,25 initial,31 initially,38 initiate,25 initiative,19 injury,31 inner,50
innovation,19 inorganic,50 input,31 insect,38 inside,88 insight,25 insoluble,31 inspection,31 instance,88 institute,31
institution,25 instruction,31 instructor,25 instrument,56 insufficient,31 insulin,31 intact,31 integer,50 integral,25
integrity,19 interact,44 interacting,25 interaction,62 interchangeably,19 interconnected,19 interest,94 interested,44
interesting,56 interface,19 interfere,19 interior,50 interkinesis,19 intermediate,75 intermolecular,19 internal,31
international,44 internet,19 interphase,25 interplanetary,25 interpret,44 interpretation,25 interpreted,19
interpreting,31 interquartile,25 intersect,19 intertidal,25 interval,75 interview,25 introduced,56 introduction,88
inverse,19 inversely,25 inversion,25 invertebrate,25 investigate,25 investigating,19 investigation,31 involve,88
involved,75 involving,69 iodide,25 iodine,25 ion,62 ionic,50 ionizable,25 ionization,25 ionize,25 ionized,38
ionosphere,19 iqr,25 iron,50 irrelevant,19 irreversible,25 island,50 isolate,44 isolated,31 isomer,31 isooctane,19
isopropanol,19 isopropyl,25 isotope,50 isotopic,19 issue,44 italian,25 ite,25 item,44 iupac,25 iv,19 j,50 jack,19
japan,19 jefferson,25 jelly,19 jerry,19 job,25 johann,19 john,75 johnson,25 joined,31 jone,25 joseph,31 journal,25
juice,38 julian,25 june,25 jung,25 junior,19 jupiter,25 justified,19 k,69 k2co3,19 ka,25 ka1,25 ka2,25 karen,19 karl,25
karyogram,25 karyotype,25 kb,25 kbr,25 keep,100 keeping,50 ketone,25 kevlar,25 key,100 kg,31 kh2co3,19 khco3,19 ki,19
kidney,19 kill,31 killed,31 kilogram,19 kilometer,44 kind,88 kinetochore,25 king,25 kingdom,38 kitten,25 klaus,19 km,25
knew,19 know,100 knowing,31 knowledge,56 known,100 koh,25 kw,25 kwolek,19 l,62 lab,38 label,56 labeled,69 laboratory,38
lack,56 lacked,31 lactic,25 lactose,31 lake,81 land,50 landscape,25 language,19 laptop,25 large,100 largely,81
larger,100 largest,88 last,81 late,44 latent,25 later,100 latin,38 latitude,50 lattice,19 laurel,25 lava,25 law,94
lawn,19 lawsuit,25 lay,19 layer,62 lead,81 leading,62 leaf,62 leah,25 lean,25 leap,25 learn,69 learned,44 learning,81
leave,44 leaving,38 led,94 left,100 legend,19 lemon,31 length,81 lens,19 lesser,31 letter,75 level,100 leveling,19
lewi,31 li,31 lie,69 life,100 lifecycle,25 lifeform,19 lifestyle,19 lifetime,38 light,81 lighter,38 lightning,31
likelihood,50 likewise,44 lily,25 limestone,38 limit,62 limited,50 limiting,50 lincoln,19 line,100 lineage,19 linear,44
link,50 linkage,25 linked,44 lipid,25 liquid,88 lisa,25 list,81 listed,62 listing,31 liter,25 lithium,38 litmus,19
litter,25 little,94 live,75 lived,25 liver,31 liverwort,25 living,100 loave,25 local,62 located,100 location,100 log,31
logarithm,25 logarithmic,25 logic,19 long,100 longer,88 longest,44 longitude,25 look,94 looking,75 los,25 lose,81
losing,44 loss,94 lost,62 lot,50 lottery,19 lotus,19 low,100 lower,100 lowering,19 lowest,56 lowry,25 lucky,19 lunar,25
lung,25 lurking,25 lye,19 m,100 machine,31 macromolecule,25 macroscopic,31 made,100 magnesia,19 magnesium,31 magnetic,69
magnetosphere,25 magnitude,31 magnolia,19 magnoliidae,19 main,81 mainly,25 maintain,69 maintained,44 maintaining,38
major,100 majority,44 make,100 makeup,38 making,88 malaria,25 malarial,19 male,44 malleable,19 malpractice,25 mammal,44
man,56 manganese,19 manner,50 mantle,25 manufacture,25 manufacturer,19 map,31 mar,31 marble,56 march,25 mari,25
mariana,25 marine,38 mark,69 marked,56 marsh,25 mask,50 mass,81 massive,31 mat,19 match,25 material,81 maternal,25
maternally,19 math,31 mathematic,19 mathematical,62 mathematically,25 matt,31 matter,81 mature,25 max,25 maximum,62
maze,25 mean,100 meaning,100 measurable,19 measure,100 measured,88 measurement,75 measuring,75 meat,19 mechanical,19
mechanism,62 med,25 media,25 median,25 medical,56 medication,44 medicinal,19 medicine,31 medium,50 meet,31 megaspore,25
megaton,25 meiosis,25 meiotic,25 melt,38 melting,62 member,75 membrane,44 memoryless,25 mendel,25 mendeleev,25
mendelian,25 mentioned,31 mercury,75 merely,19 meridian,25 meristem,25 mesozoic,25 message,25 metabolic,38 metabolism,44
metal,62 metallic,38 metalloid,19 metamorphic,25 metaphase,25 meteor,44 meteorite,25 meter,62 methane,75 method,81
methyl,25 methylpropane,25 mexico,38 meyer,19 mg,25 mgso4,25 microbe,25 microorganism,38 microscopic,56 microspore,25
microtubule,25 mid,19 middle,100 midnight,50 midpoint,25 mild,19 mile,62 milk,56 millikan,25 million,88 min,25 mind,50
mineral,62 minimize,31 minimum,31 minus,38 minute,62 mirror,25 misleading,25 missing,62 mitochondrion,31 mitosis,25
mitotic,25 mix,38 mixed,50 mixing,25 mixture,38 ml,25 mmol,25 mode,50 model,75 modeling,19 moderate,44 modern,75
modification,100 modified,44 modify,19 module,44 moist,31 moisture,31 mol,25 molar,25 molarity,25 mold,19 mole,25
molecular,50 molecule,75 molten,31 momentum,19 monatomic,25 monday,25 money,25 monitor,31 mono,19 monocot,25
monohybrid,25 monomer,50 monoprotic,25 monosaccharide,50 monoxide,25 month,75 monthly,31 monument,31 moon,25 moreover,19
morphine,25 moss,25 mostly,75 moth,25 mother,62 motion,44 mountain,75 mouse,25 mouth,25 move,56 moved,44 movement,38
movie,25 moving,75 mri,25 mud,19 muddy,31 multicellular,25 multiple,81 multiplication,25 multiplied,25 multiply,56
multiplying,38 muscle,19 mussel,19 mutant,25 mutation,25 mutually,25 myriam,25 n,100 n2,62 n2o,19 n2o4,19 n2o5,25 n4,25
na,44 na2co3,25 nach3co2,19 nacl,44 nadp,19 nadph,25 nahco3,25 naked,25 name,100 named,75 namib,19 naming,25 nan3,19
nancy,19 naocl,25 naoh,25 narrow,31 nasa,62 national,75 natural,88 naturally,50 nature,75 near,100 nearby,19 nearest,44
nearly,62 necessarily,31 necessary,94 need,100 needed,75 needle,25 negative,81 negatively,50 negligible,31 neon,38
neritic,25 nervous,31 net,50 network,31 neurological,31 neuron,25 neurotransmitter,25 neutral,56 neutralization,25
neutralize,25 neutralized,25 neutron,50 nevertheless,38 new,100 newborn,25 newly,19 news,38 newspaper,31 next,100 nh2,19
nh3,25 nh4,38 nh4cl,19 nh4no3,19 nicely,25 nickel,19 nicotine,25 night,62 nine,56 nineteenth,19 nitrate,50 nitric,31
nitride,25 nitrification,25 nitrite,38 nitrogen,62 nitrogenous,50 nitrous,31 no2,38 no3,44 noaa,44 nobel,25 noble,25
nomenclature,25 nominal,25 non,50 nondisjunction,25 none,38 nonhomologous,19 nonionized,19 nonmetal,25 nonmetallic,25
nonpolar,25 nonprescription,25 nonsampling,19 nonstudent,19 nonvascular,25 noon,31 normal,88 normally,38 north,62
northern,50 notably,19 notation,50 note,88 noted,25 notice,100 noticeable,44 nourishment,19 novice,25 np,25 npq,25
nps,19 nuclear,75 nucleic,31 nucleotide,50 nucleus,50 null,25 number,100 numbered,50 numbering,19 numeral,25
numerical,38 numerically,50 numerous,50 nut,25 nutrient,38 nutrition,31 nutritional,19 o,75 o2,50 o3,19 object,75
objective,50 observation,81 observatory,31 observe,44 observed,100 observer,25 observing,44 obtain,44 obtained,69
obvious,56 oc,25 occasionally,25 occupied,31 occupy,38 occur,100 occurred,81 occurrence,38 occurring,94 ocean,62
oceanic,50 octane,25 octet,19 october,19 odd,44 odor,25 offer,31 office,31 offspring,25 ofstdev,25 oh,50 oil,56 old,31
older,50 oldest,25 olive,19 omega,25 omitted,25 ongoing,25 open,50 opening,25 operation,31 opinion,19 opium,19
opposed,19 opposite,81 orange,50 orbit,25 orbital,38 orbiting,19 order,100 ordered,25 ordering,19 ordinal,25 ordinary,19
ore,25 organ,38 organelle,25 organic,75 organism,75 organization,38 organize,38 organized,56 organizing,25
orientation,44 origin,56 original,88 originally,38 originate,31 ornamental,25 os,19 ott,25 ounce,25 ous,19 outcome,50
outdoor,19 outer,56 outermost,31 outlier,25 outline,38 outlined,25 outside,62 outward,25 oval,25 ovary,25 overall,75
overhead,19 ovule,25 oxidant,25 oxidation,31 oxide,38 oxidized,31 oxidizing,25 oxyacid,25 oxygen,75 oyster,38 ozone,25
p,100 p1,19 pacific,50 package,19 packed,19 page,50 pain,31 painful,19 paint,25 painted,19 pair,69 paired,38 pairing,19
paleobotanist,19 palm,25 palmitic,25 pancake,25 paper,69 paragraph,19 parallel,44 parameter,31 parasite,25 parent,50
parental,25 parenthese,25 pareto,25 park,44 part,100 partial,69 partially,50 participant,25 participate,44
participating,19 particle,75 particular,88 particularly,69 partly,25 partner,38 party,31 pass,69 passed,44 passing,38
past,56 paternal,25 paternally,19 path,62 pathway,38 patient,62 pattern,81 paula,19 pay,25 pb,25 pbco3,19 pbi2,25 pcb,25
pdf,25 pea,25 peak,50 peanut,25 pearson,19 pelagic,19 pendulum,25 penetrate,44 pentane,25 pentene,19 pentose,25
penumbra,19 people,94 pepper,25 peptide,38 perceived,25 percent,81 percentage,56 percentile,25 perception,19
perchlorate,25 perchloric,25 perfect,38 perfectly,38 perform,62 performance,25 performed,44 performing,31 period,94
periodic,50 periodically,19 perlman,25 permafrost,19 permanent,19 permit,31 permitting,25 peroxide,25 perpendicular,25
person,75 personal,19 perspective,50 pest,19 pesticide,31 petal,25 petrochemical,19 pg&e,19 ph,56 pharmaceutical,25
phase,56 phenolphthalein,25 phenomenon,44 phenotype,25 phenotypic,25 phenotypically,25 phenylalanine,25 phloem,25
phone,31 phosphate,50 phospholipid,25 phosphoric,19 phosphorus,44 photic,25 photoautotroph,25 photograph,25 photon,25
photosynthesis,50 photosynthesize,25 photosynthetic,25 photosystem,25 phs,19 phylum,25 physic,19 physical,62
physically,44 physician,19 physicist,38 physiological,38 physiology,25 phytoplankton,25 pick,25 picked,31 picking,25
picture,50 pie,25 piece,81 pigment,38 pine,25 pinhole,19 pink,44 pka,25 place,100 placebo,25 placed,62 plain,19 plan,44
planar,25 plane,44 planet,75 planetary,25 plankton,25 planned,25 plant,81 plasma,25 plastic,25 plate,50 play,94
player,25 playing,25 pleated,25 ploidy,19 plot,44 plum,19 plus,56 po4,31 pocket,25 poh,25 point,100 pointing,19
poisson,25 poissonpdf,19 polar,50 polarity,19 pole,50 police,19 poll,19 pollen,25 pollination,25 pollution,25
polyatomic,25 polyethylene,25 polygon,25 polymer,50 polymerization,19 polypeptide,38 polyploid,19 polyprotic,25
polysaccharide,50 polystyrene,25 pond,31 pool,50 poor,31 poppy,19 popular,44 population,75 pore,25 portfolio,19
portion,69 pose,19 position,100 positioned,19 positive,88 positively,38 possess,44 possibility,56 possible,100 post,31
postulate,50 postulated,25 potassium,50 potent,25 potential,94 potentially,19 pound,25 power,50 ppb,25 ppm,25
practical,38 practice,81 pre,38 preceded,31 preceding,38 precipitate,25 precipitation,50 precise,31 precisely,38
precision,31 precursor,19 predator,25 predatory,25 predict,75 predicted,50 predicting,50 prediction,25 predominance,19
prefer,31 preference,25 prefix,25 preparation,31 prepare,44 prepared,25 presence,75 present,100 presentation,19
presented,44 preserve,31 preserved,44 president,25 presidential,25 pressure,62 prevalent,19 prevent,69 prevention,19
previous,50 previously,50 prey,25 price,31 primarily,81 primary,62 prime,38 primitive,44 principal,50 principle,38
prior,19 private,31 prize,19 probability,50 probably,81 problem,94 procedure,50 proceed,25 process,100 produce,88
produced,94 producer,38 producing,75 product,88 production,81 productivity,25 professional,31 professor,44 profit,38
program,56 progress,62 projected,19 projectile,25 prokaryote,25 prometaphase,25 prominent,38 pronounced,31 propane,25
proper,62 properly,69 property,88 prophase,25 proportion,62 proportional,38 proportionate,19 proposed,62 protect,69
protected,31 protection,62 protective,25 protein,56 protist,25 proton,50 prove,25 provide,100 provided,50 providing,44
proximity,25 psychologist,19 psychology,25 pt,25 pterophyte,25 public,69 published,44 pull,44 pulled,38 pulling,19
pump,25 punnett,25 pure,31 purine,25 purple,38 purpose,88 purposeful,19 purse,25 pursue,31 pursuit,25 put,62 putting,25
px,31 pyridine,19 q,25 q1,25 q2,25 q3,25 qualitative,50 quality,19 quantified,19 quantitative,56 quantitatively,25
quantity,88 quarter,62 quartile,25 quaternary,25 queen,38 question,81 quick,31 quickly,62 quiz,25 r,75 r2,25 ra,25
radiation,56 radioactive,31 radiography,25 radioisotope,19 rain,62 rainfall,31 rainforest,25 rainwater,38 raise,38
raised,31 raising,31 random,62 randomized,25 randomly,25 range,100 ranging,88 rapid,44 rapidly,69 rare,62 rarely,44
rate,100 ratio,81 raw,19 ray,75 rb,31 rc,25 rd,19 re,25 reach,88 reached,44 reaching,25 react,50 reactant,50 reacting,19
reaction,69 reactive,25 reactivity,25 read,75 reader,25 readily,69 reading,25 reagent,25 real,56 reality,19 realize,44
realm,25 rearrange,25 rearrangement,38 rearranging,25 reason,88 reasonable,44 reasonably,25 reattach,19 recall,81
receive,88 received,62 receiving,38 recent,94 recently,31 recessive,25 recessiveness,19 recipe,25 reciprocal,44
reckoned,25 recognition,31 recognize,81 recognized,38 recombinant,25 recombination,25 recommended,19 record,69
recorded,44 recorder,19 rectangular,19 recycled,31 recycling,44 red,100 redox,25 reduce,75 reduced,81 reducing,31
reductant,25 reduction,50 reef,31 ref,100 refer,75 reference,50 referred,56 referring,19 reflect,50 reflected,44
reform,25 regard,38 regardless,31 regeneration,19 region,81 registered,31 regular,56 regularly,50 regulate,25
regulation,19 reject,25 relate,19 related,94 relating,25 relation,38 relationship,81 relative,100 relatively,75
release,75 released,75 releasing,38 relevant,38 reliable,25 relieve,25 rely,31 remain,94 remainder,31 remained,31
remaining,75 remarkable,38 remember,44 removal,25 remove,25 removed,38 removing,38 repeat,25 repeated,31 repeatedly,25
repeating,25 repel,25 repetition,25 replace,50 replaced,69 replacement,50 replacing,38 replicate,19 replication,19
report,25 reported,56 reporter,25 reporting,25 represent,100 representation,38 representative,38 represented,81
representing,50 reproduce,25 reproducing,25 reproduction,25 reproductive,25 requested,25 require,88 required,81
requirement,56 research,81 researcher,62 resemble,25 resembled,19 reserve,31 reservoir,31 reset,25 reside,25 resident,31
resilience,25 resist,19 resistance,44 resistant,38 resonance,25 resource,44 respect,62 respective,31 respectively,62
respiration,25 respond,38 response,56 responsible,56 rest,50 restoration,25 restore,19 restored,19 result,100
resultant,19 resulted,56 resulting,88 retain,25 retained,19 retaining,25 retraction,19 return,50 returned,25
returning,31 reveal,44 revealed,50 reverse,62 reversed,38 reversible,19 review,44 revolution,31 revolve,25 rf,19 rh,25
rice,19 rich,56 ridge,19 rift,25 right,88 rigid,31 ring,62 rise,75 rising,31 risk,56 river,50 rna,38 robert,31 rock,56
rocket,25 rocky,38 rode,25 role,81 roll,25 rolled,19 rolling,25 roman,44 room,56 roommate,19 roosevelt,31 root,69
rope,19 rosa,25 rotate,31 rotation,31 rotational,19 rough,25 roughly,62 round,75 rounded,50 rounding,44 route,25 row,75
royal,31 rr,31 rryy,25 rubbing,19 rubisco,25 rubp,25 ruiz,25 rule,81 run,69 running,38 runoff,25 russia,19 rutherford,25
ry,25 s,100 s8,19 sac,25 saccharin,25 safe,31 safety,44 sahar,19 said,81 salinity,25 salmon,25 salt,56 sample,94
sampling,25 san,38 sand,25 sandwich,25 satellite,31 satisfy,19 saturated,50 saturn,25 savanna,25 save,19 saw,31 say,69
saying,31 scale,100 scattered,25 school,38 science,100 scientific,56 scientist,75 score,25 scott,19 sea,50 sealed,19
search,25 season,50 seasonal,44 seat,25 second,100 secondary,31 section,94 sediment,50 sedimentary,25 see,100 seed,31
seedless,25 seedling,25 seem,100 seen,88 segment,50 segregate,25 segregation,25 seismic,50 select,25 selected,38
selecting,38 selection,25 self,44 semester,25 semiprofessional,25 send,31 senior,25 sense,50 sensitive,19 sensor,19
sentence,25 sepal,25 separate,62 separated,50 separately,38 separation,50 september,25 sequence,94 sequoia,19 series,88
serious,38 serve,38 service,62 set,100 setting,44 settle,19 seven,94 seventh,25 severe,31 sex,44 sexual,25 sexually,25
sf6,19 shade,50 shaded,38 shadow,31 shallow,38 shape,100 shaped,50 share,81 shared,56 sharing,25 sharp,44 sheet,31
shelf,44 shell,44 shelter,31 shift,31 shine,25 shiny,25 shoot,38 shore,19 shoreline,25 short,69 shorter,25 show,100
showed,69 showing,62 shown,100 shrimp,19 shrub,25 shuffled,19 si,25 si3,25 sibling,38 sickle,19 side,100 sided,25
sidereal,25 sight,19 sign,31 signal,25 signaling,19 signature,31 significance,38 significant,88 significantly,38
signified,19 silicate,19 silicon,44 silt,25 silurian,19 silver,31 similar,100 similarity,56 similarly,44 simple,94
simpler,19 simplest,44 simplified,25 simplify,19 simplifying,25 simultaneously,38 single,88 singular,19 sink,25
sirius,25 sister,25 site,44 situation,88 six,88 size,100 skeletal,31 skeleton,25 skew,19 skewed,25 skin,44 sky,25
sleep,25 slice,25 slide,31 slight,56 slightly,81 slippage,25 slow,50 slowing,25 slowly,50 small,100 smaller,100
smallest,62 smartphone,19 smell,50 sn,19 snow,31 so2,38 so3,25 so4,31 soccer,25 social,25 society,62 soda,31 soddy,19
sodium,50 soft,44 software,31 soil,50 solar,75 sold,31 solely,19 solid,75 solstice,25 solubility,25 soluble,50 solute,50
solution,100 solve,44 solvent,50 solving,38 somehow,19 somewhat,62 son,19 soon,38 sophisticated,19 sophomore,19 sort,62
sorted,31 sorting,25 sought,25 sound,25 soup,31 sour,25 source,81 south,56 southern,50 sp,38 space,100 spacecraft,19
spaceguard,19 spade,25 span,38 spatial,19 special,88 specialized,50 species,75 specific,81 specifically,25 specified,25
specify,44 specimen,31 spectacular,25 spectrometer,19 spectrum,56 speech,25 speed,62 speeding,31 spend,75 spent,44
sperm,25 sphere,75 spice,19 spill,19 spin,25 spinal,25 spindle,25 split,25 sporangia,25 sporangium,25 spore,25
sporophyll,25 sporophyte,25 sporopollenin,25 sport,19 spot,62 spread,69 spreading,38 spring,75 spruce,19 sqrt,50
square,81 squared,25 sr,25 st,38 stabilize,19 stable,50 stacked,19 staff,19 stage,56 stamen,25 stand,38 standard,62
standing,44 stapel,25 star,44 starch,44 start,69 started,38 starting,88 state,100 stated,38 statement,56 station,19
statistic,25 statistical,31 statistician,25 status,31 stay,44 stearic,25 steel,31 steep,19 stem,50 stemplot,25 step,100
stepwise,25 sterilize,19 steroid,25 steve,19 stick,25 stigma,25 sting,19 stock,25 stoichiometric,25 stoichiometry,25
stoma,25 stomach,31 stone,25 stonehenge,25 stop,44 storage,31 store,56 stored,44 storing,19 story,38 straight,44
strain,31 strand,50 strategy,50 stratification,25 stratified,25 stratosphere,25 stratum,19 straw,25 stream,62
streaming,25 street,19 strength,31 stress,25 stretch,31 strike,44 strip,38 stroma,25 stromatolite,25 strong,75
stronger,38 strongest,25 strongly,31 struck,31 structural,50 structure,75 student,81 studied,75 study,100 studying,62
style,19 subatomic,38 subducted,19 subduction,38 subject,69 subjected,25 sublimation,19 submerged,19 subscript,31
subsequent,62 subsequently,38 subset,31 substance,56 substantially,19 substituent,25 substituted,25 substituting,25
substitution,50 substrate,31 subtract,25 subtracting,19 subtropical,25 subunit,31 succeed,31 success,69 successful,56
successfully,19 successive,31 succinct,19 sucrose,38 suddenly,19 suffered,38 sufficient,69 suffix,31 sugar,50 suggest,56
suggested,31 suggestion,50 suit,25 suitable,31 sulfadoxine,25 sulfate,50 sulfide,50 sulfite,25 sulfur,62 sulfuric,44
sulfurous,25 sum,56 summarize,56 summarized,31 summary,94 summer,50 summing,19 sun,62 sunlight,50 sunrise,25 sunset,25
sunshine,25 supermarket,25 superscript,19 supply,69 support,81 supporting,25 suppose,50 sure,50 surface,69 surprised,19
surrounded,56 surrounding,38 survey,50 surveyed,25 survival,38 survive,50 surviving,38 suspended,25 sustain,19
sustaining,19 swamp,25 sweet,19 swim,38 swimmer,25 swimming,38 symbiotic,19 symbol,56 symbolism,19 symbolized,25
symmetric,19 symmetrical,25 symptom,19 synapse,19 syndrome,25 synthase,25 synthesis,50 synthesize,38 synthesized,50
synthesizing,25 synthetic,25 system,81 systematic,50 t,31 tabby,19 table,88 tablet,19 tail,31 tailed,25 take,100
taken,100 taking,56 tall,31 taller,25 tamarack,19 tap,31 target,25 task,25 taste,44 tax,19 tea,31 teacher,31 team,44
technically,31 technician,25 technique,69 technology,56 tectonic,31 teenager,19 telescope,25 television,19 tell,81
telophase,25 temperate,25 temperature,100 ten,69 tend,81 tension,31 tentative,19 tenth,38 term,100 terminology,25
terrestrial,56 terry,31 tertiary,31 test,88 tested,31 testing,31 tetrad,25 text,50 texture,19 th,25 theoretical,56
theory,81 therapy,19 thereby,38 thermal,19 thick,56 thin,69 thing,100 think,69 thinner,19 third,88 thoma,25 thomson,25
thorough,19 thought,56 thousand,75 thousandth,25 threat,31 three,100 thrive,31 throw,19 throwing,25 thrust,19 thumb,19
thursday,19 thylakoid,25 thyroid,25 ti,38 tidal,38 tide,50 tight,19 tightly,31 tilt,25 tilted,25 time,100 timekeeping,19
tin,25 tiny,56 tip,31 tissue,50 titanium,25 titrant,25 titrated,19 titration,25 today,81 told,19 tolerance,19 ton,25
took,62 tool,56 top,94 topic,44 tortoiseshell,19 toss,25 tossed,25 tossing,19 total,94 totality,25 touch,25 tough,25
tourist,25 tower,19 town,38 toxic,31 trace,62 tracheid,19 track,31 traditionally,19 trait,56 tran,38 transfer,62
transferred,50 transferring,19 transformed,38 transition,38 translate,38 translocation,25 transmit,19 transmitted,38
transparent,19 transport,50 trap,19 trapped,31 travel,56 traveling,25 treat,25 treated,50 treatment,62 tree,81 trench,25
trend,69 trial,25 triglyceride,25 trigonal,25 trillion,19 trioxide,19 trip,31 triple,44 triploid,19 trisomy,25
trophic,25 tropic,50 tropical,44 troposphere,25 trout,25 true,94 truly,19 trunk,25 try,25 trying,31 tt,25 tube,50
tuesday,19 tuition,19 tumor,19 tundra,25 tunguska,25 turn,69 turned,25 turning,31 twentieth,38 twenty,31 twice,88
twilight,25 two,100 type,100 typical,56 typically,94 u,88 uh,25 ultimately,44 ultraviolet,31 umbra,25 unable,19
unbalanced,25 unbranched,19 unbuffered,25 unchanged,31 uncharged,25 uncovered,31 undergo,50 undergoe,50 undergoing,25
undergraduate,31 underground,25 underlying,31 understand,94 understanding,94 understood,25 understory,25 underwater,25
unfortunately,31 unhybridized,25 uniform,56 union,25 unique,62 uniquely,25 unit,100 united,88 universal,19 university,69
unknown,69 unlike,88 unreacted,25 unrelated,25 unsaturated,50 unstable,25 unusual,31 unusually,25 upper,94 upward,19
urn,25 usda,25 use,100 used,100 useful,88 user,25 usfw,19 usg,38 using,100 usp14,19 usual,50 v,25 v1,25 v2,25
vacation,31 valence,25 valid,38 value,100 van,44 vapor,75 variability,31 variable,88 variance,25 variant,19
variation,100 varied,25 variety,88 various,100 vary,100 varying,31 vascular,25 vast,44 vegetable,56 vegetation,31
vehicle,38 vein,25 venn,25 vent,25 venus,31 verify,25 vernal,25 version,69 vertebrate,19 vertical,50 vesicle,31
vessel,25 vi,25 viable,19 view,56 viewed,25 villareal,25 vinegar,25 violate,56 violation,25 violent,19 violet,25
virtually,31 virus,25 visible,75 visual,25 visualize,38 visually,44 vitamin,56 vivid,19 volatile,31 volcanic,56
volcano,50 volume,44 volunteer,31 volunteered,25 voter,25 w,88 waal,25 wait,25 waiting,25 wake,25 wall,56 want,56
wanted,19 warm,56 warmer,44 warming,38 washington,50 waste,69 watch,38 water,75 wave,50 wavelength,25 wax,31 waxy,25
way,100 weak,56 weaker,31 weather,44 weathering,25 web,31 website,25 wedge,25 wednesday,25 week,56 wegener,25 weigh,38
weighing,31 weight,88 went,31 west,44 western,69 wet,31 wetland,25 wheat,25 whereby,19 whisk,25 whisker,25 white,81
whole,62 whorl,25 wide,81 widely,50 wider,25 widespread,19 width,50 wikimedia,69 wild,25 wildlife,31 win,25 wind,69
window,44 wine,19 winning,25 winter,50 wiped,19 wire,25 wise,19 witness,19 woman,50 won,19 wood,31 woody,19 word,88
work,100 worked,62 worker,25 working,44 world,88 worldwide,44 worm,19 worst,19 wound,19 wrinkled,25 write,50 writing,50
written,56 wrong,25 wrote,19 wx,25 wy,25 x,81 x0,31 xp,25 xy,19 xylem,25 y,94 year,100 yeast,31 yellow,56 yes,50
yield,44 yielding,25 york,44 young,44 yy,25 z,50 zanker,25 zealand,25 zenith,25 zero,75 zinc,19 zn,25 zone,50
zooplankton,19 zygote,25
"""
