import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.extraction.corpus import BOOK_LENGTH, Corpus
from pathloom.engine.extraction.language import language_of, split_sentences, split_words, term_key
from pathloom.engine.extraction.material import Block, BlockKind, Document

TEXTS = st.text("ab AB.'-$()?1细胞的。，\n", max_size=60) | st.text(max_size=30)


def corpus_of(text):
    return Corpus([Document("notes.md", "Notes", (Block(BlockKind.PARAGRAPH, text),))])


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Dr. Lee paid $3.50, e.g. Tea. It rose.", ["Dr. Lee paid $3.50, e.g. Tea.", "It rose."]),
        ("She said “Go.” They went.", ["She said “Go.”", "They went."]),
        ("细胞很小。它会分裂吗？会。", ["细胞很小。", "它会分裂吗？", "会。"]),
    ],
)
def test_sentences_end_at_their_stops_and_not_at_abbreviations(text, sentences):
    assert split_sentences(text) == sentences


@pytest.mark.parametrize("text", ["word " * 500, "字" * 2000, "a clause, " * 300])
def test_no_sentence_is_longer_than_a_passage(text):
    sentences = split_sentences(text)
    assert max(map(len, sentences)) <= 600 and "".join(sentences).replace(" ", "") == text.replace(" ", "")


@settings(max_examples=60, derandomize=True)
@given(TEXTS)
def test_splitting_loses_nothing_and_each_word_knows_its_place(text):
    assert "".join("".join(split_sentences(text)).split()) == "".join(text.split())
    assert all(text.startswith(word.text, word.start) for word in split_words(text))


@pytest.mark.parametrize(
    ("one", "other"),
    [("Break-even points", "breakeven point"), ("nuclei", "Nucleus"), ("Ohm’s law", "Ohm's Law"), ("ＤＮＡ", "DNA")],
)
def test_a_terms_key_ignores_how_it_is_typed(one, other):
    assert term_key(one) == term_key(other)


@pytest.mark.parametrize(("one", "other"), [("market", "marketing"), ("C", "C++"), ("basis", "base")])
def test_different_terms_have_different_keys(one, other):
    assert term_key(one) != term_key(other)


def test_chinese_that_quotes_english_is_chinese():
    assert language_of("梯度下降（gradient descent）是一种方法") == "zh-hans"
    assert language_of("The word 道 means a way or a path") == "en"


def test_a_name_inside_a_longer_one_is_nested_and_capitals_tell_an_abbreviation_from_a_word():
    found = corpus_of("Cell walls protect it. IT runs each cell.").find(
        {"a": ["cell"], "b": ["cell wall"], "c": ["IT"]}
    )
    assert found == {"a": [(0, 0, 1, True), (1, 3, 4, False)], "b": [(0, 0, 2, False)], "c": [(1, 0, 1, False)]}


def test_a_whole_book_in_one_file_is_cut_at_its_chapters():
    long = Block(BlockKind.CODE, "x" * BOOK_LENGTH)
    blocks = (Block(BlockKind.HEADING, "Costs", 1), long, Block(BlockKind.HEADING, "Prices", 1))
    assert [each.title for each in Corpus([Document("book.pdf", "Book", blocks)]).chapters] == ["Costs", "Prices"]
    assert [each.title for each in Corpus([Document("notes.pdf", "Notes", blocks[::2])]).chapters] == ["Notes"]
