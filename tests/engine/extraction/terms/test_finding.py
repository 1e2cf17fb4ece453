from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.course import Standard
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.drafting import draft_graph
from pathloom.engine.extraction.material import Block, BlockKind, Document, Entry, Knowledge, Triple
from pathloom.engine.extraction.terms.finding import find_terms

HEADING, PARAGRAPH, ITEM = BlockKind.HEADING, BlockKind.PARAGRAPH, BlockKind.ITEM
TRADE = Document(
    "trade.pdf",
    "Trade",
    (
        Block(HEADING, "Trade barriers", 1, 3),
        Block(PARAGRAPH, "Many people ask about the harbour. Last year Maria Lopez moved to Porto.", page=3),
        Block(PARAGRAPH, "A tariff is a tax on imported goods. Tariffs raise prices.", page=4),
        Block(PARAGRAPH, "A limit on the amount imported is called import quota. Ships need ballast.", page=5),
    ),
)


def terms_of(*documents, **options):
    return {term.name.lower(): term for term in find_terms(Corpus(documents), **options)}


def test_defined_terms_lead_with_their_definitions_and_pages():
    terms = terms_of(TRADE, per_file=3)
    assert set(terms) == {"tariff", "import quota", "trade barriers"}
    assert terms["tariff"].definition == "a tax on imported goods"
    assert terms["import quota"].definition == "a limit on the amount imported"
    assert (terms["import quota"].passages[0].source, terms["import quota"].passages[0].page) == ("trade.pdf", 5)


def test_a_chinese_phrase_that_the_segmenter_cuts_is_joined_again():
    text = "每次只用一个样本来更新参数的方法称为随机梯度下降。随机梯度下降很快。我们每天都去学校。"
    terms = terms_of(Document("a.md", "优化", (Block(PARAGRAPH, text),)), per_file=1)
    assert list(terms) == ["随机梯度下降"]


@pytest.mark.parametrize(
    ("document", "options"),
    [
        (replace(TRADE, blocks=(*TRADE.blocks[:3], replace(TRADE.blocks[3], strong=("ballast",)))), {}),
        (replace(TRADE, glossary=(Entry("ballast", "weight that steadies a ship", source="trade.pdf"),)), {}),
        (TRADE, {"entries": [Entry("Ship's weight", aliases=("ballast",))]}),
    ],
)
def test_what_the_teacher_marked_or_supplied_is_raised(document, options):
    plain = terms_of(TRADE, per_file=50)["ballast"].score
    assert terms_of(document, per_file=50, **options)["ballast"].score > 5 * plain


def test_a_term_that_a_standard_names_is_raised():
    standards = [Standard("s", "Explain who pays a tariff.")]
    assert terms_of(TRADE, standards=standards)["tariff"].score > terms_of(TRADE)["tariff"].score


def test_a_glossarys_term_counts_even_if_the_text_never_uses_it():
    terms = terms_of(replace(TRADE, glossary=(Entry("Embargo", "a ban on trade.", source="trade.pdf"),)))
    assert terms["embargo"].definition == "a ban on trade"


def test_slides_give_their_titles_and_labels_but_not_their_furniture():
    lines = [(HEADING, "Agenda"), (HEADING, "Price Elasticity"), (ITEM, "Giffen good: demand rises with its price")]
    lines += [(ITEM, "Look at the next chart"), (HEADING, "Questions?")]
    deck = Document("week.pptx", "Week", tuple(Block(kind, text, 1, 1) for kind, text in lines), slides=True)
    assert {name for name, term in terms_of(deck).items() if term.score > 0.3} == {"price elasticity", "giffen good"}


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("while loop", "A while loop is a statement that repeats until a test fails."),
        ("Vitamin A", "Vitamin A is a nutrient that supports vision."),
        ("C", "C is a language for systems programming."),
        ("__init__ method", "The __init__ method is a function that sets up an object."),
        ("Reign of Terror", "The Reign of Terror was a period of mass executions."),
    ],
)
def test_a_bold_term_is_taken_whole_whatever_its_words(name, sentence):
    blocks = (Block(PARAGRAPH, sentence, strong=(name,)), Block(PARAGRAPH, "Do not rush.", strong=("Do not rush",)))
    best = find_terms(Corpus([Document("a.md", "A", blocks)]))
    assert best[0].name == name and best[0].definition.startswith("a ")
    assert "Do not rush" not in [term.name for term in best]


def test_speech_without_stops_gives_terms_and_definitions():
    speech = (
        "so um today we talk about calls that nest okay and the base case is the condition that stops the nesting "
        "right so if you forget the base case you get a stack overflow a stack overflow is an error that comes when "
        "memory runs out okay"
    )
    terms = terms_of(Document("talk.vtt", "Talk", (Block(PARAGRAPH, speech),)), per_file=2)
    assert {name: term.definition for name, term in terms.items()} == {
        "base case": "the condition that stops the nesting",
        "stack overflow": "an error that comes when memory runs out",
    }


def with_habit(count):
    """An author who introduces terms as "thus X", beside as many words that are none."""
    words = [first + second + "on" for first in ("bal", "cor", "dex", "fim", "gul") for second in "bcdfglmnpr"]
    texts = [
        f"Now to thus {one} again. Now to yet {other} again."
        for one, other in zip(words[::2], words[1::2], strict=True)
    ]
    document = Document("habit.md", "Habit", tuple(Block(ITEM, text, 1) for text in texts))
    return document, [Entry(word) for word in words[::2][:count]], words[::2][count:], words[1::2]


def test_the_tagger_learns_an_authors_habit_from_the_supplied_terms():
    document, entries, unlisted, others = with_habit(18)
    plain, taught = terms_of(document, per_file=500), terms_of(document, per_file=500, entries=entries)

    def gain(names):
        return np.mean([taught[name].score / plain[name].score for name in names])

    assert gain(unlisted) > 1.5 * gain(others)


def test_the_tagger_reads_the_encoders_vectors():
    document, entries, unlisted, _others = with_habit(18)

    class Encoder:
        def __init__(self, alike):
            self.alike = {entry.term for entry in entries} | {alike}

        def embed_words(self, sentences):
            return [np.array([[word in self.alike, 0.5] for word in words], dtype=float) for words in sentences]

    def score(alike):
        return terms_of(document, per_file=500, entries=entries, encoder=Encoder(alike))[unlisted[0]].score

    assert score(unlisted[0]) > score("")


def test_an_existing_graph_is_drafted_with_no_material():
    knowledge = Knowledge(
        (Entry("Fraction", "a part of a whole", source="maths.ttl"),),
        (Triple("Ratio", "requires", "Fraction", source="maths.ttl"),),
    )
    draft = draft_graph(Corpus([]), knowledge=knowledge)
    assert {found.concept.title.main for found in draft.concepts} == {"Fraction", "Ratio"}
    assert [each.triple for each in draft.relations] == [("fraction", "prerequisite", "ratio")]


PIECES = [
    "A",
    "tariff",
    "is",
    "a",
    "called",
    "-",
    "(",
    ")",
    "$x$",
    ".",
    ":",
    "of",
    "细胞",
    "称为",
    "。",
    "’s",
    "DNA",
    "İ",
]
LINES = st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join) | st.text(max_size=20)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.builds(Block, st.sampled_from(BlockKind), LINES, strong=st.tuples(LINES)), max_size=5), st.booleans()
)
def test_any_text_gives_terms_that_occur_in_it_best_first(blocks, slides):
    terms = find_terms(Corpus([Document("a", "A", tuple(blocks), slides=slides)]), per_file=5)
    assert len(terms) <= 5
    assert [term.score for term in terms] == sorted((term.score for term in terms), reverse=True)
    assert all(any(term.name in block.text for block in blocks) for term in terms)
