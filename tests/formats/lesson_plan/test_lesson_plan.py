from dataclasses import replace
from io import BytesIO
from itertools import combinations
from random import Random

import docx
import pytest
from docx.oxml.ns import qn

from pathloom.engine.atlas.atlas import Link
from pathloom.engine.course import RelationKind
from pathloom.engine.themes.theme import Member, Reading
from pathloom.errors import InputError
from pathloom.formats.lesson_plan.drawing import draw_theme, tones_of
from pathloom.formats.lesson_plan.stored import theme_from_json, theme_to_json
from pathloom.formats.lesson_plan.word import lesson_plans
from tests.web.themes.sample import NOTE, QUOTATION, bean_theme


def test_a_stored_theme_comes_back_whole_and_a_newer_format_is_refused():
    assert theme_from_json(theme_to_json(bean_theme())) == bean_theme()
    with pytest.raises(InputError, match="newer version"):
        theme_from_json({**theme_to_json(bean_theme()), "format": 2})


def test_the_word_file_has_headings_tables_and_the_map_and_takes_any_text():
    theme = bean_theme()
    odd = replace(
        theme,
        title="豌豆\x00\x0b<&>\ud800" + "长" * 300,
        concepts=(replace(theme.concepts[0], name="基因\x1b<b>"), *theme.concepts[1:]),
        readings=(Reading("", "own", "Trap", (), "javascript:alert(1)"),),
    )
    document = docx.Document(BytesIO(lesson_plans([theme, odd])))

    def styled(name):
        return [each.text for each in document.paragraphs if each.style.name == name]

    assert styled("Title")[1].startswith("豌豆  <&> 长")
    assert {"Map", "Sequence", "Standards covered", "Resources"} <= set(styled("Heading 1"))
    assert styled("Heading 2")[0] == "1. “Chance” applies to “Crosses”"
    assert styled("Quote")[0] == f"“{QUOTATION.text}” (genetics.pdf, page 4)"
    rows = [[cell.text for cell in row.cells] for table in document.tables for row in table.rows]
    assert ["2", "Chance", "Toss coins.", "60"] in rows
    assert ["", "In all", "", "180"] in rows
    assert ["LS3-3\nUse probability to explain traits.", "Apply", "Crosses"] in rows
    drawn = [text.text for box in document.element.iter(qn("w:txbxContent")) for text in box.iter(qn("w:t"))]
    assert {"基因 <b>", "Mathematics"} <= set(drawn)
    assert NOTE.text not in document.element.xml
    assert [each.target_ref for each in document.part.rels.values() if each.is_external] == ["https://example.org/film"]


@pytest.mark.parametrize("seed", range(12))
def test_a_map_of_the_size_offered_has_three_boxes_a_row_at_most_and_none_overlap(seed):
    rng = Random(seed)
    members = tuple(
        Member(str(n), "孟德尔的分离定律与自由组合定律" * (n % 3), "AB"[n % 2]) for n in range(1 + seed * 15 // 11)
    )
    pairs = [(rng.choice(members[:4]), rng.choice(members)) for _ in range(seed * 3)]
    links = tuple(Link(a.id, rng.choice(list(RelationKind)), b.id) for a, b in pairs)
    drawing = draw_theme(replace(bean_theme(), concepts=members, links=links))

    assert len(drawing.lines) == sum(a != b for a, b in pairs)
    for box in drawing.boxes:
        assert sum(other.y == box.y for other in drawing.boxes) <= 3
        assert 0 <= box.x <= drawing.width - drawing.box_width
        assert 0 <= box.y <= drawing.height - drawing.box_height
        assert max(map(len, box.lines)) <= 8
    assert all(a.y != b.y or abs(a.x - b.x) >= drawing.box_width for a, b in combinations(drawing.boxes, 2))


def test_eight_subjects_get_eight_colours():
    assert len(set(tones_of("abcdefgh").values())) == 8
