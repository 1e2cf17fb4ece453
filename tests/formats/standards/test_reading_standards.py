import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.course import Cognition, CrossLink
from pathloom.engine.extraction.frameworks import StandardFinder, add_standards
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.errors import InputError
from pathloom.formats.documents.reading import read_document
from pathloom.formats.standards.grades import read_grades
from pathloom.formats.standards.reading import holds_standards, read_standards, standards_in


@pytest.fixture
def read(tmp_path):
    def read(text, name="framework.csv", encoding="utf-8", reader=read_standards):
        (tmp_path / "upload").write_bytes(text.encode(encoding))
        return reader(tmp_path / "upload", name)

    return read


def outline(standards):
    statements = {each.key: each.statement for each in standards}
    return [(each.code, each.statement, statements.get(each.parent)) for each in standards]


def document(*lines):
    blocks = [
        Block(BlockKind.HEADING, line.lstrip("# "), line.count("#"))
        if line[:1] == "#"
        else Block(BlockKind.PARAGRAPH, line)
        for line in lines
    ]
    return Document("standards.docx", "Standards", tuple(blocks))


@pytest.mark.parametrize(
    ("name", "statements"),
    [
        ("standards/case_sample_ccss_ratios.json", 16),
        ("standards/ccss_math.csv", 517),
        ("standards/ccss_math.xml", 517),
        ("standards/entrecomp.csv", 15),
        ("standards/entrecomp_outcomes.csv", 443),
        ("standards/opensalt_import_sample.csv", 10),
        ("chinese/standard_2022_math_grades1-6.csv", 47),
        ("chinese/standard_2022_math_grades7-9.csv", 38),
        ("chinese/standard_2022_science_grades1-6.csv", 46),
        ("chinese/standard_2022_science_grades7-9.csv", 67),
    ],
)
def test_a_public_framework_gives_every_statement_a_key_of_its_own(public_data, name, statements):
    path = public_data / "curriculum" / name
    standards, notes = read_standards(path, path.name)
    assert holds_standards(path, path.name)
    assert (len({each.key for each in standards if each.code}), notes) == (statements, [])


def test_the_official_links_from_science_reach_mathematics(public_data):
    names = ("ngss_ccss_links.csv", "ngss.csv", "ccss_math.csv")
    read = [each for name in names for each in read_standards(public_data / "curriculum/standards" / name, name)[0]]
    standards = add_standards([], read)
    finder = StandardFinder(standards)
    links = [link for each in standards for link in each.links]
    assert len(links) == 931
    assert sum(bool(finder.find(link.target)) for link in links if link.kind.startswith("math")) == 436


def test_a_table_gives_headings_grades_subject_levels_and_links(read):
    standards, notes = read(
        "Our framework;;;;;\nStrand;Code;Statement;Grade;Bloom level;Related\n"
        "Cells;B.1;Describe <i>E. coli</i> if a < b.;6-8;;M.2, M.3\n;B.1a;Name its parts.;;Analyze;\n;B.2;;;;\n",
        "biology (1).csv",
    )
    described = "Describe E. coli if a < b."
    assert outline(standards) == [
        ("", "Cells", None),
        ("B.1", described, "Cells"),
        ("B.1a", "Name its parts.", described),
    ]
    assert [each.level for each in standards] == [Cognition.UNKNOWN, Cognition.UNDERSTAND, Cognition.ANALYSE]
    assert (standards[2].grades, standards[2].subject, standards[2].framework) == (
        ("6", "7", "8"),
        "Biology",
        "biology",
    )
    assert [link.target for link in standards[1].links] == ["M.2", "M.3"]
    assert notes == ["Rows left out because they have no statement: 5."]


def test_keys_survive_reordering_and_differ_between_frameworks(read):
    rows = ["1,Name it.", "1,Draw it.", "2,Use it."]

    def keys(rows, name):
        return {each.statement: each.key for each in read("\n".join(["code,statement", *rows]), name)[0]}

    assert keys(rows, "a.csv") == keys(rows[::-1], "a.xlsx")
    assert len({*keys(rows, "a.csv").values(), *keys(rows, "b.csv").values()}) == 6


def test_a_chinese_table_from_excel_takes_subject_and_grade_from_its_name(read):
    (standard,), _notes = read("编号,内容要求\n1.1,理解细胞是生命活动的基本单位\n", "七年级生物.csv", "gb18030")
    assert (standard.subject, standard.grades, standard.level) == ("生物", ("7",), Cognition.UNDERSTAND)


@pytest.mark.parametrize(
    ("text", "grades"),
    [
        ("K-2", "K 1 2"),
        ("KG, 01", "K 1"),
        ("Grades 9–10", "9 10"),
        ("6th", "6"),
        ("MS", "6 7 8"),
        ("七至九年级", "7 8 9"),
        ("第二学段", "3 4"),
        ("Undergraduate", "Undergraduate"),
        ("2-Jan", "2-Jan"),
    ],
)
def test_grades_as_people_write_them(text, grades):
    assert read_grades(text) == tuple(grades.split())


def test_case_gives_order_hierarchy_levels_of_education_and_links(read):
    def association(origin, kind, target, **more):
        ends = {"originNodeURI": {"identifier": origin}, "destinationNodeURI": {"identifier": target, "uri": target}}
        return {"associationType": kind, **ends, **more}

    package = {
        "CFDocument": {"identifier": "d", "title": "Numbers", "subject": ["Maths"]},
        "CFItems": [
            {"identifier": "b", "fullStatement": "Add.", "humanCodingScheme": "N.2"},
            {"identifier": "a", "fullStatement": "Count.", "humanCodingScheme": "N.1"},
            {"identifier": "h", "fullStatement": "Number", "educationLevel": ["KG", "01"]},
        ],
        "CFAssociations": [
            association("h", "isChildOf", "d"),
            association("b", "isChildOf", "h", sequenceNumber=2),
            association("a", "isChildOf", "h", sequenceNumber=1),
            association("a", "precedes", "b"),
            association("a", "exactMatchOf", "https://example.org/1"),
        ],
    }
    standards, _notes = read(json.dumps(package), "p.json", "utf-16")
    assert outline(standards) == [("", "Number", None), ("N.1", "Count.", "Number"), ("N.2", "Add.", "Number")]
    assert (standards[1].framework, standards[1].subject, standards[1].grades) == ("Numbers", "Maths", ("K", "1"))
    assert standards[1].links == (CrossLink("precedes", "N.2"), CrossLink("exactMatchOf", "https://example.org/1"))


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ('{"CFItems": [\n{', "a.json", "line 2 is not valid JSON"),
        ('{"CFItems": [1, null]}', "a.json", "no CFItems"),
        ("<LearningStandards>", "a.xml", "damaged XML"),
        ("<LearningStandards/>", "a.xml", "no statements"),
        ("name,age\nAda,36", "a.csv", "needs a column named “statement”"),
        pytest.param("statement\n" + "Add.\n" * 20_001, "a.csv", "limit of 20,000", id="long"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(read, text, name, cause):
    with pytest.raises(InputError, match=cause):
        read(text, name)


@pytest.mark.parametrize(
    "text",
    [
        "term,description\ncell,A unit",
        "head,relation,tail\na,b,c",
        "id,title,description\n1.1,Cell,A unit",
        "head,tail,confidence,weight\na,b,0.5,0.25",
    ],
)
def test_a_glossary_or_a_graph_is_not_taken_for_standards(read, text):
    assert not read(text, reader=holds_standards)


def test_an_english_document_of_numbered_statements():
    standards = standards_in(
        document(
            "# Preface",
            "2020 was the year in which these were written.",
            "# Grade 7",
            "LS.1 Describe cells (see also PS.2). [Clarification Statement: Plants only.]",
            "a. Name their parts. b) Draw them.",
            "LS.2",
            "Design an experiment.",
        )
    )
    assert outline(standards) == [
        ("", "Grade 7", None),
        ("LS.1", "Describe cells.", "Grade 7"),
        ("LS.1.a", "Name their parts.", "Describe cells."),
        ("LS.1.b", "Draw them.", "Describe cells."),
        ("LS.2", "Design an experiment.", "Grade 7"),
    ]
    assert (standards[1].links[0].target, standards[1].notes) == ("PS.2", "Clarification Statement: Plants only.")
    assert {each.grades for each in standards} == {("7",)}


def test_two_documents_with_one_title_keep_their_statements_apart():
    first, second = document("1. Name it."), replace(document("1. Draw it."), name="other.docx")
    assert len(add_standards(standards_in(first), standards_in(second))) == 2


def test_a_chinese_document_of_numbered_statements():
    lines = (
        "# 第四学段",
        "1.有理数",
        "（1）理解负数的意义。（2）掌握乘方。",
        "①了解底数。",
        "2.实数",
        "（1）了解平方根。",
    )
    standards = standards_in(document(*lines))
    assert [(code, parent) for code, _statement, parent in outline(standards)[1:]] == [
        ("1", "第四学段"),
        ("1（1）", "有理数"),
        ("1（2）", "有理数"),
        ("1（2）①", "掌握乘方。"),
        ("2", "第四学段"),
        ("2（1）", "实数"),
    ]
    assert (standards[2].level, standards[2].grades) == (Cognition.UNDERSTAND, ("7", "8", "9"))


@settings(max_examples=25)
@given(st.lists(st.lists(st.sampled_from(["#", "1.", "1.1", "(a)", "A.1", "①", "Name it.", "理解", "\n"]), max_size=4)))
def test_any_document_gives_distinct_keys_and_parents_that_come_first(lines):
    seen = {""}
    for each in standards_in(document(*map(" ".join, lines))):
        assert each.statement
        assert each.parent in seen
        assert each.key not in seen
        seen.add(each.key)


LAW = """Law

1. Contracts
1.1 Define offer and acceptance
1.2 Explain why consideration is needed in a
contract
2. Remedies
2.1 Calculate damages
2.2 Settlement agreements
"""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", LAW),
        ("a.md", LAW),
        ("a.txt", LAW.replace("\n2", "\n\n2").replace("\n1", "\n\n1")),
        ("a.txt", LAW.replace(". ", " ")),
        ("a.txt", LAW.replace("Law\n", "").replace("acceptance", "acceptance.").replace("damages", "damages.")),
    ],
)
def test_numbered_lines_nest_by_their_codes_with_or_without_full_stops(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    standards = standards_in(read_document(tmp_path / name, name)[0])
    codes = {each.key: each.code for each in standards}
    assert [(each.code, each.statement.rstrip("."), codes.get(each.parent, "")) for each in standards if each.code] == [
        ("1", "Contracts", ""),
        ("1.1", "Define offer and acceptance", "1"),
        ("1.2", "Explain why consideration is needed in a contract", "1"),
        ("2", "Remedies", ""),
        ("2.1", "Calculate damages", "2"),
        ("2.2", "Settlement agreements", "2"),
    ]
    assert not standards[0].framework[0].isdigit()
