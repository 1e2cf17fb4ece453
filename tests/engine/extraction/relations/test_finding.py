from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Passage, Relation, RelationKind, Text
from pathloom.engine.extraction.conflicts import find_conflicts
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.material import Block, BlockKind, Document, Triple
from pathloom.engine.extraction.relations.finding import find_relations
from pathloom.engine.extraction.relations.prerequisites import Scorer
from pathloom.engine.extraction.relations.usage import Usage

BEFORE, PART, KIND, APPLIES, RELATED = RelationKind
NAMES = ["cell", "nucleus", "organelle", "chloroplast", "lipid", "fat", "wax", "fraction", "ratio"]
NAMES += ["细胞", "细胞核", "细胞膜", "细胞器", "叶绿体", "分数", "比例"]


def concept(name, definition="", **fields):
    return Concept(fields.pop("key", name), Text(name), "unit", definition=definition, **fields)


def document(text, name="notes.md", **fields):
    """A line is a heading after "#", a bullet after "-", and a table after "|"."""
    blocks = []
    for line in text.splitlines():
        mark, _space, rest = line.partition(" ")
        if mark[0] in "#-":
            blocks.append(Block(BlockKind.HEADING if mark[0] == "#" else BlockKind.ITEM, rest, len(mark), page=4))
        elif mark == "|":
            blocks.append(Block(BlockKind.TABLE, rows=tuple(tuple(row.split(",")) for row in rest.split(";"))))
        else:
            blocks.append(Block(BlockKind.PARAGRAPH, line, page=4))
    return Document(name, name, tuple(blocks), **fields)


def found(text="", concepts=None, **options):
    corpus = Corpus([document(text)])
    return {each.triple: each for each in find_relations(corpus, concepts or list(map(concept, NAMES)), **options)}


def of_kind(relations, kind):
    return {(head, tail) for head, own, tail in relations if own is kind}


@pytest.mark.parametrize(
    ("text", "kind", "pairs"),
    [
        ("A chloroplast is a type of organelle.", KIND, "chloroplast organelle"),
        ("Chloroplasts are organelles that catch light.", KIND, "chloroplast organelle"),
        ("We store lipids, such as fats and waxes.", KIND, "fat lipid,wax lipid"),
        ("Types of lipids include fats and waxes.", KIND, "fat lipid,wax lipid"),
        ("The nucleus is part of the cell.", PART, "nucleus cell"),
        ("A cell consists of a nucleus and organelles.", PART, "nucleus cell,organelle cell"),
        ("Ratios build on fractions.", BEFORE, "fraction ratio"),
        ("To understand ratios, you must first learn fractions.", BEFORE, "fraction ratio"),
        ("Ratios can be applied to cells.", APPLIES, "ratio cell"),
        ("Fat vs. wax", RELATED, "fat wax"),
        ("叶绿体是一种细胞器。", KIND, "叶绿体 细胞器"),
        ("叶绿体属于细胞器。", KIND, "叶绿体 细胞器"),
        ("细胞由细胞膜和细胞核组成。", PART, "细胞膜 细胞,细胞核 细胞"),
        ("细胞核是细胞的一部分。", PART, "细胞核 细胞"),
        ("分数是学习比例的基础。", BEFORE, "分数 比例"),
        ("学习比例之前，需要先掌握分数。", BEFORE, "分数 比例"),
        ("比例可用于细胞。", APPLIES, "比例 细胞"),
        ("# Types of lipids\n- Fats: store energy\n- Waxes", KIND, "fat lipid,wax lipid"),
        ("# Lipids\n- Types\n-- Fats and waxes", KIND, "fat lipid,wax lipid"),
        ("# Cell structure\n- Nucleus – holds DNA\n- Fat is stored nearby", PART, "nucleus cell"),
        ("A cell has these parts:\n- the nucleus", PART, "nucleus cell"),
        ("| Types of lipid,Use;Fat,energy;Wax,cover", KIND, "fat lipid,wax lipid"),
        ("# Organelles\n- Chloroplasts – catch light", KIND, "chloroplast organelle"),
        ("# Nucleus\n- Part of the cell", PART, "nucleus cell"),
        ("# 叶绿体\n- 一种细胞器", KIND, "叶绿体 细胞器"),
        ("| Group,Examples;Lipids,fats and waxes", KIND, "fat lipid,wax lipid"),
        ("# Uses of ratios\n- Cells", APPLIES, "ratio cell"),
        ("# Ratios\n## Prerequisites\n- Fractions", BEFORE, "fraction ratio"),
        ("# Fractions\n- Ratio: compares two amounts", BEFORE, "fraction ratio"),
        ("# Today\n- Fractions and ratios\n# Fractions\n# Ratios\n- Written as a fraction", BEFORE, "fraction ratio"),
        ("# 细胞的结构\n- 细胞膜：控制物质进出\n- 细胞核", PART, "细胞膜 细胞,细胞核 细胞"),
        ("# 细胞器的种类\n- 叶绿体", KIND, "叶绿体 细胞器"),
    ],
)
def test_prose_and_slides_give_each_kind_in_its_direction(text, kind, pairs):
    assert of_kind(found(text), kind) == {tuple(pair.split()) for pair in pairs.split(",")}


@pytest.mark.parametrize(
    "text",
    [
        "A cell is not a kind of organelle.",
        "Ratios don't require fractions.",
        "It is a myth that a cell is an organelle.",
        "Is it true that a cell is an organelle?",
        "细胞不是一种细胞器。",
        "并非细胞核由细胞组成。",
    ],
)
def test_a_denial_or_a_question_gives_nothing(text):
    assert found(text) == {}


@pytest.mark.parametrize(
    "text",
    [
        "The wall of a cell is a kind of lipid.",
        "A chloroplast is a cell component.",
        "The ratio is the fraction of heads.",
        "# Types of cell damage\n- Fat",
        "叶绿体是细胞的能量工厂。",
    ],
)
def test_a_name_inside_a_longer_phrase_is_no_genus(text):
    assert of_kind(found(text), KIND) == set()


@pytest.mark.parametrize(
    ("text", "qualifiers"),
    [
        ("In plants, chloroplasts are organelles.", {"condition": "in plants"}),
        ("The chloroplast is an organelle in green algae.", {"condition": "in green algae"}),
        ("A chloroplast is an organelle when it is mature.", {"condition": "when it is mature"}),
        ("In grade 7, a chloroplast is an organelle.", {"grade": "grade 7"}),
        ("In fact, a chloroplast is not only green; a chloroplast is an organelle.", {}),
        ("# 七年级生物\n在植物中，叶绿体是一种细胞器。", {"grade": "七年级", "condition": "在植物中"}),
    ],
)
def test_qualifiers_stand_apart_from_the_triple(text, qualifiers):
    [relation] = [each for each in found(text).values() if each.kind is KIND]
    assert (relation.head, relation.tail) in [("chloroplast", "organelle"), ("叶绿体", "细胞器")]
    assert relation.qualifiers == qualifiers


def test_a_relation_quotes_its_sentence_and_a_second_one_raises_its_confidence():
    once = found("# Cells\nThe nucleus is part of the cell.")["nucleus", PART, "cell"]
    twice = found("The nucleus is part of the cell. Cells contain a nucleus.")["nucleus", PART, "cell"]
    assert once.evidence == (Passage("The nucleus is part of the cell.", "notes.md", 4, "Cells"),)
    assert len(twice.evidence) == 2
    assert once.confidence < twice.confidence < 1


def test_definitions_and_names_give_a_genus_a_whole_and_prerequisites():
    concepts = [
        *map(concept, ["ion", "metal", "cell", "函数"]),
        concept("anion", "a negative ion that has no partner"),
        concept("alkali metal"),
        concept("non-metal", "an element that is not a metal"),
        concept("nucleus", "the central part of a cell"),
        concept("导数", "描述变化率的函数"),
    ]
    relations = found(concepts=concepts)
    assert of_kind(relations, KIND) == {("anion", "ion"), ("alkali metal", "metal"), ("导数", "函数")}
    assert of_kind(relations, PART) == {("nucleus", "cell")}
    assert relations["ion", BEFORE, "anion"].reason == "The definition of “anion” uses “ion”."


def test_a_prerequisite_that_follows_from_others_is_left_out():
    concepts = [concept("sum"), concept("mean", "a sum over a count"), concept("variance", "a sum around the mean")]
    assert of_kind(found(concepts=concepts), BEFORE) == {("sum", "mean"), ("mean", "variance")}
    assert of_kind(found(concepts=concepts, known=[Relation("sum", BEFORE, "mean")]), BEFORE) == {("mean", "variance")}


@pytest.mark.parametrize("text", ["# Fat vs wax", "Fats and waxes melt.", "# Today\n- Fat\n- Wax"])
def test_concepts_that_are_only_listed_side_by_side_are_no_prerequisites(text):
    assert of_kind(found(text), BEFORE) == set()


def test_a_guess_never_goes_against_the_teacher_but_a_firm_statement_is_shown():
    concepts = [concept("sum"), concept("mean", "a sum over a count")]
    known = [Relation("mean", BEFORE, "sum")]
    assert of_kind(found(concepts=concepts, known=known), BEFORE) == set()
    assert of_kind(found("Sums are a prerequisite for means.", concepts, known=known), BEFORE) == {("sum", "mean")}


def test_a_name_with_two_senses_means_the_concept_from_that_file():
    documents = [document("A cell contains a nucleus.", "bio.md"), document("A table consists of cells.", "stats.md")]
    concepts = [
        concept("cell", key="living", passages=(Passage("Life", "bio.md"),)),
        concept("cell", key="box", passages=(Passage("Box", "stats.md"),)),
        *map(concept, ["nucleus", "table"]),
    ]
    relations = find_relations(Corpus(documents), concepts, triples=[Triple("cell", "related", "table")])
    assert of_kind([each.triple for each in relations], PART) == {("nucleus", "living"), ("box", "table")}
    assert of_kind([each.triple for each in relations], RELATED) == set()


@pytest.mark.parametrize(
    ("word", "triple"),
    [
        ("http://www.w3.org/2004/02/skos/core#broader", ("fat", KIND, "lipid")),
        ("skos:narrower", ("lipid", KIND, "fat")),
        ("is a kind of", ("fat", KIND, "lipid")),
        ("requires", ("lipid", BEFORE, "fat")),
        ("isRequiredBy", ("fat", BEFORE, "lipid")),
        ("hasPart", ("lipid", PART, "fat")),
        ("is_part_of", ("fat", PART, "lipid")),
        ("前置知识", ("lipid", BEFORE, "fat")),
        ("包含关系", ("lipid", PART, "fat")),
        ("melts like", ("fat", RELATED, "lipid")),
        *((kind.value, ("fat", kind, "lipid")) for kind in RelationKind),
    ],
)
def test_a_supplied_triple_keeps_its_direction_and_qualifiers(word, triple):
    concepts = [concept("lipid"), replace(concept("fat"), title=Text("fat", {"zh-hans": "脂肪"}))]
    relations = found(concepts=concepts, triples=[Triple("脂肪", word, "Lipids", {"grade": "7"}, "graph.csv")])
    assert list(relations) == [triple]
    assert (relations[triple].qualifiers, relations[triple].evidence[0].source) == ({"grade": "7"}, "graph.csv")


@pytest.mark.parametrize("ends", [("分数", "比例"), ("比例", "分数")])
def test_a_word_that_graphs_use_both_ways_follows_the_teaching_order(ends):
    assert list(found(triples=[Triple(ends[0], "前置", ends[1])])) == [("分数", BEFORE, "比例")]


def test_a_supplied_denial_or_an_unknown_term_gives_nothing():
    assert found(triples=[Triple("fat", "isNotPartOf", "wax"), Triple("fat", "broader", "food")]) == {}


def test_a_cycle_in_a_supplied_graph_is_kept_for_her_to_repair():
    triples = [Triple("fat", "requires", "wax"), Triple("wax", "requires", "cell"), Triple("cell", "requires", "fat")]
    assert [conflict.kind for conflict in find_conflicts(found(triples=triples).values())] == ["cycle"]


def test_the_scorer_learns_that_a_teacher_goes_against_the_order():
    usage = Usage(Corpus([]), [concept(f"topic{at}") for at in range(60)])
    scorer, pair = Scorer(usage), [("topic0", "topic1")]
    assert np.greater(*scorer.chances(pair))
    scorer.learn_from((f"topic{at + 1}", f"topic{at}") for at in range(2, 59))
    assert np.less(*scorer.chances(pair))


def test_an_encoder_relates_concepts_whose_definitions_mean_the_same():
    class Encoder:
        def embed(self, texts):
            return np.array([[0.0, 1.0] if "sea" in text else [1.0, 0.0] for text in texts])

    concepts = [
        concept("heredity", "passing on traits"),
        concept("tide", "the sea's rise"),
        concept("遗传", "性状传递"),
    ]
    assert list(found(concepts=concepts, encoder=Encoder())) == [("heredity", RELATED, "遗传")]


_PIECES = [
    *NAMES,
    "requires",
    "is a",
    "contains",
    "and",
    ",",
    "(",
    ")",
    "是",
    "的",
    "types of",
    ":",
    ".",
    "\n# x",
    "\n- x",
]


@given(st.lists(st.sampled_from(_PIECES), min_size=20, max_size=80))
def test_any_text_gives_a_few_distinct_links_with_evidence(pieces):
    relations = find_relations(
        Corpus([document(" ".join(["x", *pieces]).replace(" x ", " "))]), list(map(concept, NAMES))
    )
    assert len({each.triple for each in relations}) == len(relations)
    assert all(each.head != each.tail and 0.35 <= each.confidence < 1 and each.evidence for each in relations)
    graph = nx.DiGraph([(each.head, each.tail) for each in relations if each.kind is BEFORE])
    assert set(nx.transitive_reduction(graph).edges) == set(graph.edges)
    assert all(count <= 3 for _node, count in graph.in_degree)


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Pressure peaks when the ventricles contract.", False),
        ("A nurse signs a contract.", True),
        ("Parties contract freely.", True),
    ],
)
def test_one_word_in_another_file_is_a_mention_only_with_more_support(text, counts):
    law = "A contract is a binding agreement between parties."
    corpus = Corpus([document(law, "law.md"), document(text, "nursing.md")])
    usage = Usage(corpus, [concept("contract", passages=(Passage(law, "law.md"),))])
    assert (1 in usage.sentences["contract"]) is counts
