import csv
import io
import re
from dataclasses import replace

from django.urls import reverse
from django.utils import timezone

from pathloom.engine.answers import Reason
from pathloom.engine.course import Concept, Text
from pathloom.web.learning.api import LogRow, Source, append, standing_of, take_hint
from pathloom.web.training.api import refit
from tests.web.insights.pages import get, words, work
from tests.web.school import change_task, enrol, published_class, question, respond, serve, small_course


def names(response):
    return [student.user.username for _place, student in response.context["rows"]]


def test_a_cell_shows_what_the_student_herself_sees_with_a_sign(school):
    work(school.student, "costs", "bbb")
    work(school.student, "margin", "a")
    mastery = standing_of(school.student, timezone.now()).concept("costs").mastery
    page = words(get(school, "heat_map", unit="money"))
    assert f"▼ {100 * mastery:.0f} Weak ○ Few answers · Not enough evidence" in page
    assert "Weak students 1 1 Costs 0 Margin 0 Break-even" in page
    assert "Pitching" not in page


def test_a_concept_completed_in_one_task_has_its_own_mark(school):
    work(school.student, "costs", "a", reason=Reason.CONFIRM)
    work(school.classmate, "costs", "b")
    page = words(get(school, "heat_map", unit="money"))
    assert "▲ Strong ✓ Complete" in page
    assert "Classmate 0 ○ Few answers ○ Few answers ·" in page
    assert "Student 0 ○ Few answers ✓ Complete ·" in page
    assert "Costs 1 answer ✓ Complete" in words(get(school, "student", school.student.pk))
    assert "✓ Complete 1 in few answers ○ Few answers 1" in words(get(school, "concept", "costs"))
    rows = csv.DictReader(io.StringIO(get(school, "export", format="csv").getvalue().decode()))
    assert [row["Costs"] for row in rows] == ["", "✓"]


def test_a_class_average_says_how_many_it_rests_on_and_is_muted_when_few(school):
    for place in range(5):
        student = enrol(school.klass, f"s{place}")
        work(student, "costs", "bbb")
        work(student, "margin", "bbb" if place < 3 else "b")
    page = words(get(school, "heat_map", unit="money"))
    assert re.search(r"▼ \d+ Weak \(\d+\) Few students · Not enough evidence Judged, of 7 5 5 3 0", page)
    listing = words(get(school, "concepts"))
    assert "▼ Weak From 5 of 7 students" in listing and "Few students From 3 of 7 students" in listing
    assert "% in 3 of 7" in words(get(school, "course_map"))
    assert "%, from 3 of 7 students." in words(get(school, "overview"))


def test_the_heat_map_sorts_and_searches(school):
    enrol(school.klass, "away")
    work(school.student, "costs", "bbb")
    work(school.classmate, "costs", "aaa")
    assert names(get(school, "heat_map", sort="nonsense")) == ["away", "classmate", "student"]
    assert names(get(school, "heat_map", sort="-name")) == ["student", "classmate", "away"]
    assert names(get(school, "heat_map", sort="concept:costs")) == ["student", "classmate", "away"]
    assert names(get(school, "heat_map", sort="-concept:costs")) == ["classmate", "student", "away"]
    assert names(get(school, "heat_map", sort="weak"))[0] == "student"
    assert names(get(school, "heat_map", q=" MATE ")) == ["classmate"]


def test_the_export_leaves_unjudged_cells_empty_and_names_as_text(school):
    school.student.user.name = "=1+1"
    school.student.user.save()
    work(school.student, "costs", "aaaa")
    response = get(school, "export", format="csv", section=school.student.section_id)
    (row,) = csv.DictReader(io.StringIO(response.getvalue().decode()))
    assert (row["Name"], row["Section"], row["Margin"], row["Unit: Money"]) == ("'=1+1", "A", "", "")
    assert 0.7 < float(row["Costs"]) <= 1


def test_a_large_course_shows_its_columns_a_page_at_a_time(school):
    concepts = tuple(Concept(f"c{n}", Text(f"Topic {n}"), "money") for n in range(100))
    school.klass = published_class(
        school.teacher.user, replace(small_course(), concepts=concepts, tasks=(), resources=(), log_only=True)
    )
    enrol(school.klass, "one")
    assert "Topic 99" not in words(get(school, "heat_map"))
    assert "Topic 99" in words(get(school, "heat_map", columns=2))


def test_a_concept_shows_its_links_their_source_and_what_teaching_would_do(school):
    # P(costs) = 0.3, and P(margin) is 0.8 with it and 3/35 without: H(0.3) - 0.3 H(0.8) - 0.7 H(3/35) = 0.369.
    page = words(get(school, "concept", "margin"))
    assert "Strong link 0.37 bits" in page
    assert "From the teacher's own numbers" in page
    assert "Break-even +50 points" in page  # from the prior of 0.3 to 0.8
    work(school.student, "margin", "bbb")
    refit(school.klass, timezone.now())
    assert "Fitted to the whole class's 3 answers" in words(get(school, "concept", "margin"))


def test_history_shows_the_numbers_and_the_words_that_she_saw(school):
    serving = serve(school.student, "pitch-numeric", seed=7)
    asked = question(serving)
    take_hint(serving, asked, 1)
    respond(serving, "5")
    change_task(school.klass, "pitch-numeric", prompt=Text("Double {{n}}."), regrade=False)
    page = words(get(school, "student", school.student.pk))
    assert f"Practice · A new concept · 1 hint What is twice {asked.values['n']:.0f}?" in page
    assert "Answered: 5 Wrong" in page


def test_history_says_what_a_regrade_changed(school):
    serving = serve(school.student, "costs-1")
    respond(serving, "b")
    respond(serving, "a")
    options = school.klass.content.task_by_key["costs-1"].options
    change_task(school.klass, "costs-1", options=tuple(replace(each, correct=each.key == "b") for each in options))
    page = words(get(school, "student", school.student.pk))
    assert "Answered: Option A No longer counts" in page
    assert "Answered: Option B Right Regraded was 0%" in page


def test_history_is_filtered_by_exactly_one_concept(school):
    keys = ["成本", "a", "A", "a-b"]
    concepts = tuple(Concept(key, Text(key), "money") for key in keys)
    course = replace(small_course(), concepts=concepts, tasks=(), resources=(), log_only=True)
    school.klass = published_class(school.teacher.user, course)
    student, now = enrol(school.klass, "one"), timezone.now()
    rows = [LogRow(key=key, task=f"../{key}\n?", concepts=[key], source=Source.IMPORT, occurred=now) for key in keys]
    append(student, rows, now=now)
    for key in keys:
        response = get(school, "student", student.pk, concept=key)
        assert [entry.row.key for entry in response.context["entries"]] == [key]
        (link,) = re.findall(r'href="([^"]+/tasks/[^"]+)"', response.text)
        assert response.client.get(link).context["task_key"] == f"../{key}\n?"


def test_the_roster_leads_staff_to_a_student(school):
    address = reverse("insights:student", args=[school.klass.pk, school.student.pk])
    assert address in get(school, "classes:roster", by=school.assistant).text
    assert address in get(school, "classes:member", school.student.pk).text
    assert "Dropped on" in words(get(school, "student", school.dropped.pk))
