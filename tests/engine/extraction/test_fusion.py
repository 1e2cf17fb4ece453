from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Text
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Term
from pathloom.engine.extraction.fusion import fuse
from pathloom.engine.extraction.keys import unit_of
from pathloom.engine.extraction.material import Block, BlockKind, Document, Entry
from pathloom.engine.extraction.merging import merge_concept


def chapter(title, text, *terms, subject=""):
    """A term is its name, or its name, definition and aliases."""
    document = Document(f"{title}.md", title, (Block(BlockKind.PARAGRAPH, text),), subject=subject)
    return document, [(term, "") if isinstance(term, str) else term for term in terms]


def draft(*chapters, **given):
    corpus, terms = Corpus(document for document, _terms in chapters), []
    for place, (_document, own) in enumerate(chapters):
        for name, definition, *aliases in own:
            naming = [each for each in corpus.chapters[place].sentences if name.lower() in each.text.lower()]
            first = naming[0].number if naming else None
            terms.append(Term(name, 0.5, place, first, definition, tuple(aliases), tuple(map(corpus.passage, naming))))
    found, merges = fuse(corpus, terms, **given)
    return [each.concept for each in found], merges


def titles(concepts):
    return [concept.title.main for concept in concepts]


def proposed(merges):
    return [{merge.keep, merge.other} for merge in merges]


def listing(*terms, title="Notes"):
    return chapter(title, "Notes follow.", *terms)


LIFE = chapter(
    "Life",
    "A cell is the basic unit of a living organism. Each cell has a membrane around its cytoplasm and organelles. "
    "Tissues of plants and animals grow as a cell divides, copying its chromosomes and genes.",
    ("cell", "the basic unit of a living organism"),
)
DIVISION = chapter(
    "Division",
    "Before a cell divides it copies its chromosomes. The cell then pinches its membrane and shares its cytoplasm.",
    "cells",
)
SHEETS = chapter(
    "Spreadsheets",
    "A cell is the basic unit of a worksheet, where a row meets a column. Type a formula into a cell to add totals. "
    "Drag the border of a cell to format currency, dates and fonts, or paste its address.",
    ("cell", "the basic unit of a worksheet"),
)
BATTERIES = chapter(
    "Batteries",
    "A cell turns stored energy into voltage. In a cell, zinc and copper electrodes stand in an electrolyte. "
    "Current flows from the anode of the cell through a wire and a lamp to the cathode.",
    "cell",
)


def test_concepts_stand_in_teaching_order_in_the_unit_that_introduces_them():
    first = chapter("One", "Acids are sour. The pH falls. An enzyme speeds it up.", "enzyme", "pH", "acid")
    second = chapter("Two", "Enzymes fold. Enzymes bind. Enzymes wear out. So does mRNA.", "mRNA", "enzymes")
    concepts, merges = draft(first, second)
    one, two = (unit_of(each).key for each in Corpus([first[0], second[0]]).chapters)
    assert [(each.key, each.title.main, each.unit) for each in concepts] == [
        ("acid", "Acid", one),
        ("ph", "pH", one),
        ("enzyme", "Enzyme", one),
        ("mrna", "mRNA", two),
    ]
    assert (len(concepts[2].passages), concepts[2].aliases, merges) == (3, (), [])


def test_the_passage_that_defines_it_comes_first():
    passing = chapter("One", "Osmosis comes later.", "osmosis")
    defining = chapter("Two", "Osmosis is the diffusion of water.", ("osmosis", "the diffusion of water"))
    (concept,), _merges = draft(passing, defining)
    assert (concept.definition, concept.passages[0].source) == ("the diffusion of water", "Two.md")


def test_a_word_in_three_senses_is_three_concepts_told_apart_by_title():
    concepts, merges = draft(LIFE, SHEETS, DIVISION, BATTERIES)
    assert titles(concepts) == ["Cell (Life)", "Cell (Spreadsheets)", "Cell (Batteries)"]
    assert not merges
    assert all("Cell" in concept.names for concept in concepts)


def test_subjects_tell_senses_apart_but_do_not_split_an_electron():
    biology = chapter("Cells", "The nucleus holds genes. An electron moves.", "nucleus", "electron", subject="biology")
    physics = chapter("Atoms", "Protons fill a nucleus. Electrons orbit.", "nucleus", "electrons", subject="physics")
    concepts, _merges = draft(biology, physics)
    assert titles(concepts) == ["Nucleus (biology)", "Electron", "Nucleus (physics)"]
    assert [concept.subject for concept in concepts] == ["biology", "biology", "physics"]


def test_a_chinese_word_in_two_senses_stays_two():
    matter = chapter("物质", "分子由原子构成，保持物质的化学性质。", "分子", subject="化学")
    fractions = chapter("分数", "分数线上面的数叫做分子，下面是分母。", "分子", subject="数学")
    assert titles(draft(matter, fractions)[0]) == ["分子（化学）", "分子（数学）"]


def test_where_slides_say_too_little_the_senses_stay_apart_with_a_proposal():
    concepts, merges = draft(
        chapter("Week 1: Mixing", "Solution.", "solution"), chapter("Week 2: Salts", "Solution.", "solution")
    )
    assert titles(concepts) == ["Solution (Mixing)", "Solution (Salts)"]
    assert proposed(merges) == [{"solution-mixing", "solution-salts"}]


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        ("fertilisation", "fertilization", ("Fertilisation", "fertilization")),
        (("minimum viable product", "", "MVP"), "MVPs", ("Minimum viable product", "MVPs")),
        ("inert gas", ("noble gas", "", "inert gas"), ("Inert gas", "noble gas")),
        (("inert gas", "see noble gas"), ("noble gas", "an element of group 18"), ("Noble gas", "inert gas")),
    ],
)
def test_other_names_that_the_material_gives_are_merged_at_once(first, second, names):
    (concept,), merges = draft(listing(first), listing(second, title="More"))
    assert (concept.names, merges) == (names, [])


def test_a_gloss_joins_the_languages_and_translates_the_title():
    chinese = chapter("植物", "光合作用需要光。叶绿体是绿色的。植物需要水。", ("光合作用", "", "photosynthesis"))
    (concept,), _merges = draft(listing("photosynthesis"), chinese)
    assert concept.title == Text("光合作用", {"en": "Photosynthesis"})


def test_a_gloss_that_is_a_homonym_is_only_proposed():
    concepts, merges = draft(LIFE, chapter("电", "电池提供电压。", ("电池", "", "cell")))
    assert (titles(concepts), proposed(merges)) == (["Cell", "电池"], [{"cell", "电池"}])


def test_two_chinese_terms_with_one_gloss_are_only_proposed():
    concepts, merges = draft(chapter("模型", "偏置不是偏差。", ("偏置", "", "bias"), ("偏差", "", "bias")))
    assert (len(concepts), proposed(merges)) == (2, [{"偏置", "偏差"}])


def test_an_abbreviation_with_two_expansions_is_no_bridge():
    first = listing(("probability density function", "", "PDF"), "PDF")
    second = listing(("portable document format", "", "PDF"), "PDF", title="Files")
    concepts, merges = draft(first, second)
    assert (titles(concepts), merges) == (["Probability density function", "Portable document format"], [])


@pytest.mark.parametrize(
    ("term", "word"), [(("computed axial tomography", "", "CAT"), "cat"), (("mass", "", "M"), "M")]
)
def test_a_chance_match_with_an_abbreviation_is_not_merged(term, word):
    assert len(draft(listing(term), listing(word, title="More"))[0]) == 2


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("meiosis I", "meiosis II"),
        ("mitosis", "meiosis"),
        ("independent variable", "dependent variable"),
        ("acid", "acidic salt"),
        ("有监督", "无监督"),
        ("solute", "solution"),
        ("weather", "weathering"),
    ],
)
def test_near_names_are_neither_merged_nor_proposed(first, second):
    definition = "a stage in which paired chromosomes separate"
    concepts, merges = draft(listing((first, definition), (second, definition)))
    assert (len(concepts), merges) == (2, [])


def test_not_even_a_source_makes_opposites_one():
    entry = Entry("meiosis", aliases=("meiosis I", "mitosis"))
    concepts, _merges = draft(listing("meiosis", "meiosis I", "mitosis"), entries=[entry])
    assert [concept.names for concept in concepts] == [("Meiosis",), ("Meiosis I",), ("Mitosis",)]


def test_kinds_that_a_glossary_lists_as_other_names_stay_apart():
    kinds = ("lanthanide", "one of the top row"), ("actinide", "one of the bottom row")
    concepts, _merges = draft(listing(("inner metal", "(also, lanthanide or actinide) an f-block element"), *kinds))
    assert [concept.names for concept in concepts] == [("Inner metal",), ("Lanthanide",), ("Actinide",)]
    assert concepts[0].definition == "an f-block element"


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("law of segregation", "segregation law", "forms of the same words"),
        ("cluster sample", "cluster sampling", "forms of the same words"),
        ("梯度下降", "梯度下降法", "forms of the same words"),
        ("corporate social responsibility", "CSR", "may stand for"),
        (
            ("turnover", "money earned from selling goods"),
            ("revenue", "the money earned by selling goods"),
            "definitions",
        ),
    ],
)
def test_what_is_likely_is_proposed_with_its_reason(first, second, reason):
    concepts, (merge,) = draft(listing(first), listing(second, title="More"))
    assert {merge.keep, merge.other} == {concept.key for concept in concepts}
    assert reason in merge.reason


def test_entries_give_names_a_definition_and_attributes():
    summary = "In chemistry, table salt is a compound of sodium and chlorine. It is white."
    entries = [
        Entry("Table salt", summary, ("halite",), {"zh": "食盐"}, attributes={"grade": "7"}, source="a.csv"),
        Entry("table salt", attributes={"grade": "8"}, source="b.csv"),
        Entry("Pepper", "A spice."),
    ]
    (concept,), _merges = draft(listing("table salt"), listing("halite", title="Rocks"), entries=entries)
    assert (concept.title, concept.aliases) == (Text("Table salt", {"zh-hans": "食盐"}), ("halite",))
    assert (concept.definition, concept.passages[0].source) == ("a compound of sodium and chlorine", "a.csv")
    assert concept.attributes == {"grade": "7 | 8"}


def test_each_sense_gets_its_own_entry():
    entries = [
        Entry("Cell (electricity)", "A source of voltage with two electrodes.", attributes={"is": "battery"}),
        Entry("Cell (biology)", "Cytoplasm within a membrane.", attributes={"is": "alive"}),
    ]
    assert [each.attributes["is"] for each in draft(LIFE, BATTERIES, entries=entries)[0]] == ["alive", "battery"]


def test_a_hand_written_concept_keeps_its_key_and_title_and_gets_the_right_sense():
    mine = Concept("c1", Text("Cells"), "u", lesson=Text("A battery's electrodes give a voltage."))
    unnamed = Concept("cell-life", Text("Microscopes"), "u")
    concepts, _merges = draft(LIFE, BATTERIES, known=[mine, unnamed])
    assert {each.key: each.title.main for each in concepts} == {
        "cell-life-2": "Cell (Life)",
        "c1": "Cells",
        "cell-life": "Microscopes",
    }
    assert [each.passages[0].source for each in concepts if each.key == "c1"] == ["Batteries.md"]


def test_a_known_concept_that_no_term_names_comes_back_unchanged_with_no_score():
    known = Concept("old", Text("Old"), "u")
    (found,), merges = fuse(Corpus([]), [], known=[known])
    assert (found.concept, found.score, merges) == (known, 0, [])


def test_a_new_sense_in_a_new_file_leaves_the_old_concept_alone():
    known, _merges = draft(LIFE)
    concepts, _merges = draft(SHEETS, LIFE, DIVISION, known=known)
    assert [(each.key, each.title.main) for each in concepts] == [
        ("cell-spreadsheets", "Cell (Spreadsheets)"),
        ("cell", "Cell"),
    ]


def test_her_renaming_and_merging_hold():
    life, sheets, batteries = draft(LIFE, SHEETS, BATTERIES)[0]
    known = [merge_concept(life, sheets), replace(batteries, title=Text("Voltaic pile"), aliases=batteries.names)]
    concepts, merges = draft(LIFE, SHEETS, BATTERIES, known=known)
    assert (concepts, merges) == (known, [])


def test_a_merge_holds_by_the_old_names_alone():
    grids = (SHEETS[0], [*SHEETS[1], ("worksheet", "")])
    life, sheets, worksheet = draft(LIFE, grids)[0]
    known = [replace(life, aliases=(*life.aliases, *sheets.names)), worksheet]
    assert titles(draft(LIFE, grids, known=known)[0]) == ["Cell (Life)", "Worksheet"]


def test_two_known_concepts_are_never_merged_unasked():
    known = [Concept("a", Text("Noble gas"), "u"), Concept("b", Text("Inert gas"), "u")]
    concepts, merges = draft(listing(("noble gas", "", "inert gas"), "inert gas"), known=known)
    assert (titles(concepts), proposed(merges)) == (["Noble gas", "Inert gas"], [{"a", "b"}])


NAMES = st.sampled_from(
    ["cell", "cells", "mean", "average", "PC", "personal computer", "enzyme", "酶", "细胞", "x", "+"]
)
TERMS = st.lists(
    st.tuples(NAMES, st.sampled_from(["", "a living thing", "see mean"]), NAMES),
    max_size=4,
    unique_by=lambda term: term[0],
)


@given(st.lists(TERMS, min_size=2, max_size=4))
@example([[("cell", "", "PC")], [("PC", "", "cell")], [("PC", "", "mean")]])
def test_drafting_again_or_with_a_file_added_gives_nothing_old_a_new_key(lists):
    chapters = [(each[0], terms) for each, terms in zip((LIFE, SHEETS, DIVISION, BATTERIES), lists, strict=False)]
    known, _merges = draft(*chapters[:-1])
    old = {(each.key, each.title.main, each.unit) for each in known}
    assert {(each.key, each.title.main, each.unit) for each in draft(*chapters[:-1], known=known)[0]} == old
    concepts, _merges = draft(*chapters, known=known)
    new = {(each.key, each.title.main, each.unit) for each in concepts} - old
    assert len(concepts) == len(old) + len(new) == len({each.key for each in concepts}) == len(set(titles(concepts)))
    assert {unit for _key, _title, unit in new} <= {unit_of(Corpus([chapters[-1][0]]).chapters[0]).key}


def test_an_encoder_finds_synonyms_that_share_few_words(encoder):
    first = listing(("startup costs", "the expenses of launching a new business"))
    second = listing(("start-up expenses", "what it costs to open a company"), title="More")
    assert not draft(first, second)[1]
    assert proposed(draft(first, second, encoder=encoder)[1]) == [{"startup-costs", "start-up-expenses"}]


def test_an_english_encoder_is_not_asked_about_chinese(encoder):
    first, second = chapter("一", "蒸馏。", ("蒸馏", "提纯液体")), chapter("二", "萃取。", ("萃取", "转移溶质"))
    assert not draft(first, second, encoder=encoder)[1]


def test_a_multilingual_encoder_proposes_translations():
    class Dictionary:
        def embed(self, texts):
            words = "photosynthesis 光合作用 probability 概率 profit 利润 earthquake 地震 enzyme 酶".split()  # noqa: SIM905
            return np.eye(5)[[words.index(text) // 2 for text in texts]]

    merges = draft(listing("enzyme", "profit"), chapter("一", "酶和地震。", "酶", "地震"), encoder=Dictionary())[1]
    assert proposed(merges) == [{"enzyme", "酶"}]


@pytest.mark.parametrize(
    ("text", "count", "proposals"),
    [
        ("Frost wedging, also called ice wedging, splits rock.", 1, 0),
        ("Frost wedging (or ice wedging) splits rock.", 2, 1),
        ("Frost wedging (or ice wedging) splits rock. Compare ice wedging and frost wedging.", 2, 0),
    ],
)
def test_a_name_in_brackets_is_trusted_less_than_also_called(text, count, proposals):
    concepts, merges = draft(chapter("Rocks", text, ("frost wedging", "", "ice wedging"), "ice wedging"))
    assert (len(concepts), len(merges)) == (count, proposals)
    assert sum("ice wedging" in map(str.lower, concept.names) for concept in concepts) == 1


@pytest.mark.parametrize(("subject", "count"), [("biology", 1), ("computing", 2)])
@pytest.mark.parametrize("remark", ["", "a box for totals"])
def test_a_passing_use_in_the_same_book_is_no_second_sense(subject, count, remark):
    corpus = Corpus([replace(LIFE[0], subject="biology"), replace(SHEETS[0], subject=subject)])
    terms = [Term("cell", 0.9, 0, 0, "the basic unit of a living organism"), Term("cell", 0.06, 1, 3, remark)]
    assert len(fuse(corpus, terms)[0]) == count


def test_a_name_that_every_file_words_differently_has_at_most_twelve_senses():
    words = [f"{letter * 3}on" for letter in "bcdfghjklmnpqrst"]
    concepts, _merges = draft(*(chapter(word, f"A cell is a {word}.", ("cell", f"a {word}")) for word in words))
    assert len(concepts) == 12
