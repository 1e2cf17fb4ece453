import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Resource, Text
from pathloom.engine.library.prose import fair_share, fold
from pathloom.engine.library.search import SearchIndex, snippet

COURSE = Course(
    Text("Money"),
    concepts=(Concept("even", Text("Break-even", {"zh-hans": "盈亏平衡"}), "u", aliases=("BEP",)),),
    resources=(
        Resource(
            "stall", Text("A stall"), (), body=Text("A **price** here, a price there, [a café](http://x.org/zebra).")
        ),
        Resource("pricing", Text("Pricing policies"), (), summary=Text("Setting a markup"), keywords=("discount",)),
        Resource("chart", Text("A chart"), ("even",)),
        Resource("cash", Text("现金流量表入门"), (), body=Text("企业要做好库存的管理。")),
        Resource("deck", Text("Slides"), (), file="deck.pdf"),
        Resource("secret", Text("Marking scheme for inventors"), ()),
    ),
)
INDEX = SearchIndex(COURSE, {"deck": "Inventory ties up cash. Price it, then break."})


def find(query, index=INDEX):
    found = index.search(query, range(5))
    return [COURSE.resources[row].key for row in found.rows], found.loose


@pytest.mark.parametrize(
    ("query", "keys"),
    [
        ("prices", ["pricing", "stall", "deck"]),
        ("the policy", ["pricing"]),
        ("ＤＩＳＣＯＵＮＴＳ", ["pricing"]),
        ("markup", ["pricing"]),
        ("cafe", ["stall"]),
        ("price cash", ["deck"]),
        ("invent", ["deck"]),
        *((name, ["chart"]) for name in ("break-even", "breakeven", "break even", "bep", "盈亏", "亏平")),
        ("现金流", ["cash"]),
        ("库存管理", ["cash"]),
        ("zebra", []),
        ("%*(", []),
    ],
)
def test_a_search_finds_every_field_in_any_form_with_titles_first(query, keys):
    assert find(query) == (keys, False)


@pytest.mark.parametrize(
    ("query", "key"),
    [("dicsount", "pricing"), ("chrat", "chart"), ("盈亏平横", "chart"), ("markup giraffe", "pricing")],
)
def test_a_slip_or_an_unknown_word_finds_the_closest_and_says_so(query, key):
    assert find(query) == ([key], True)


def test_a_hidden_resource_neither_shows_nor_changes_the_spelling():
    assert find("scheme") == ([], False)
    assert INDEX.search("inventors", range(5)).words == {"inventory"}


def test_over_its_budget_the_index_cuts_the_longest_texts_and_keeps_the_rest():
    index = SearchIndex(COURSE, {"deck": "opening " + "filler " * 1000 + "closing"}, budget=500)
    assert [find(word, index)[0] for word in ("opening", "closing", "cafe")] == [["deck"], [], ["stall"]]
    assert fair_share([10, 500, 900], 410) == 200


def test_a_snippet_marks_whole_words_as_they_were_written():
    text = "word " * 100 + "no caprice: the Café's break-even PRICE " + "word " * 100
    pieces = snippet(["nothing here", text], frozenset({"price", "cafe", "breakeven"}))
    assert [text for text, found in pieces if found] == ["Café", "break-even", "PRICE"]
    assert pieces[0][0].startswith("…word") and pieces[-1][0].endswith("word…")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=20) | st.text("ab-İ现金的 ", max_size=8))
def test_a_title_of_any_text_can_be_indexed_searched_and_quoted(text):
    index = SearchIndex(Course(Text(), resources=(Resource("a", Text(text), ()),) * 2), {})
    found = index.search(text, [1])
    assert set(found.rows) <= {1} and len(fold(text)) == len(text)
    assert "".join(piece for piece, _found in snippet([text], found.words)).strip("…") in " ".join(text.split())
