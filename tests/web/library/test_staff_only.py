from dataclasses import replace

import pytest
from django.core.paginator import Paginator
from django.template.loader import render_to_string

from pathloom.formats.documents.reading import read_document
from pathloom.web.authoring.changes import compare
from pathloom.web.courses.api import read_draft
from tests.formats.documents.samples import pdf_of

MARK = "# Marks\n\nGive two marks for the margin, one for the fixed costs and one for a clear answer of 40 units."
HEAD = "file,url,concepts,staff only\n"


@pytest.mark.parametrize(("name", "made"), [("mark.md", str), ("mark.pdf", pdf_of)])
def test_a_corrected_file_replaces_its_resource_and_another_of_its_name_is_for_staff_too(shelf, name, made):
    old = shelf.add({name: made(MARK), "list.csv": f"{HEAD}{name},,margin,yes"})["Marks"]
    (new,) = shelf.add({name: made(MARK.replace("40", "50"))}).values()
    assert (new.key, new.concepts, new.staff_only) == (old.key, ("margin",), True)
    assert (new.body, new.file) != (old.body, old.file) and "Replaced" in shelf.report()[name][1]
    added = shelf.add({name: made("# Resit\n\nNothing here is as it was before.")})
    assert added["Marks"] == new and added["Resit"].staff_only and "same name" in shelf.report()[name][1]


@pytest.mark.parametrize("table", [f"{HEAD}mrak.md,,,yes", f"{HEAD},mark scheme,,yes", "fiel,staff only\nmark.md,yes"])
def test_unlisted_files_are_held_when_a_row_for_staff_or_the_table_fails(shelf, table):
    known = {"open.md": "# Open\n\nFor all."}
    shelf.add(known)
    added = shelf.add(known | {"mark.md": MARK, "list.csv": table})
    assert added["Marks"].staff_only and "held for staff" in shelf.report()["mark.md"][1]
    assert not added["Open"].staff_only and shelf.report()["open.md"] == ("repeat", "")


def test_a_failed_row_for_students_holds_nothing_back(shelf):
    assert not shelf.add({"mark.md": MARK, "list.csv": f"{HEAD}gone.md,,,no"})["Marks"].staff_only


def test_the_list_of_changes_marks_what_is_for_staff_and_what_no_longer_is(shelf, rf):
    def listed(old, new):
        changes = Paginator(compare(old, new), 9).page(1)
        return render_to_string("authoring/changes.html", {"changes": changes}, rf.get("/"))

    before = read_draft(shelf.course)
    shelf.add({"mark.md": MARK, "list.csv": f"{HEAD}mark.md,,,yes"})
    held = read_draft(shelf.course)
    opened = replace(held, resources=tuple(replace(each, staff_only=False) for each in held.resources))
    assert "Staff only" in listed(before, held) and "now open to students" in listed(held, opened)
    assert "taff only" not in listed(before, opened) + listed(held, before)


def test_comments_in_markdown_are_dropped_except_in_code(shelf, tmp_path):
    code = "Write `<!-- a -->`.\n\n~~~html\n<!-- b -->\n~~~"
    text = f"<!-- secret -->\n# Quiz\n\nWhy?<!-- `secret` -->\n\n<!--\nsecret\n\nsecret\n-->\n{code}\n\n<!-- secret"
    body = shelf.add({"quiz.md": text})["Quiz"].body.main
    assert "secret" not in body and body.startswith("Why?") and body.endswith(code)
    (tmp_path / "quiz.md").write_text(text)
    assert "secret" not in repr(read_document(tmp_path / "quiz.md", "quiz.md")[0].blocks)
