import pytest

from pathloom.engine.course import Concept, Course, Text, Unit
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.starters.writing import write_starters

NEIGHBOURS = {
    "loan": "A loan is a sum borrowed from a bank and paid back with interest.",
    "dividend": "A dividend is a share of profit paid out to the owners each year.",
    "invoice": "An invoice is a written request for payment sent after a sale.",
    "折旧": "折旧是指固定资产的价值随着使用而逐年减少。",
    "股息": "股息是指公司从利润中分给股东的那部分现金。",
    "发票": "发票是指卖方在交易完成后开具的收款凭证。",
}


def drafted(name, *paragraphs):
    near = {key: text for key, text in NEIGHBOURS.items() if key.isascii() == name.isascii()}
    blocks = tuple(Block(BlockKind.PARAGRAPH, text) for text in [*paragraphs, *near.values()])
    concepts = tuple(Concept(key, Text(key), "u") for key in [name, *near])
    corpus = Corpus([Document("book.md", "Book", blocks)])
    course = write_starters(Course(Text("Course"), units=(Unit("u", Text("Unit")),), concepts=concepts), corpus)
    assert write_starters(course, corpus) == course
    return course.concepts[0].lesson.main, [task.prompt.main.replace("\\", "") for task in course.practice_tasks[name]]


@pytest.mark.parametrize(
    ("name", "before", "naming"),
    [
        ("audit", "Outsiders check the accounts of a firm for errors and fraud.", " This is called an audit."),
        ("审计", "外部人员每年都会检查企业的账目有无差错。", "这称为审计。"),
    ],
)
def test_a_sentence_that_points_back_is_asked_with_the_one_before(name, before, naming):
    lesson, prompts = drafted(name, before + naming)
    assert len(prompts) == 3 and before + naming in lesson
    assert f"> {before}" in prompts[0] and name not in prompts[0]


def test_a_passage_from_elsewhere_in_the_book_joins_the_lesson():
    far = "Lenders rarely trust the books of a young company until outside experts have finished an audit of them."
    lesson, prompts = drafted("audit", "However, audits expose hidden errors, theft and careless bookkeeping.", far)
    assert far in lesson
    assert any("have finished a(n) _____ of them" in prompt for prompt in prompts)
    assert not any("However" in prompt for prompt in prompts)


@pytest.mark.parametrize(
    "text",
    [
        "This is called an audit.",
        "Outsiders check the accounts shown in Figure 3 for errors and fraud. This is called an audit.",
        "Audit committees have the power to hire and dismiss the outside accountants of a large firm.",
        "Banks, regulators and large investors demand yearly reports such as an audit or a forecast.",
        "Lenders rarely trust the books of a young company until outside experts have finished an audit of them.",
    ],
)
def test_a_word_that_the_text_only_uses_gets_no_task(text):
    assert drafted("audit", text)[1] == []
