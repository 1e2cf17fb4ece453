from io import BytesIO

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from python_calamine import CalamineWorkbook

from pathloom.web.impact.figures import Figures, placements_in
from pathloom.web.impact.gains import NewlyShown, Use, gain_of, gains_by_skill
from pathloom.web.placements.api import Placement, Stage
from tests.web.impact.history import feedback, placed
from tests.web.projects.making import ACCOUNTING, MARKETING, published_project
from tests.web.school import client_of, person

PAGE = reverse("impact:results")


def test_figures_leave_out_what_is_sealed_set_aside_declined_or_still_running(school):
    staff, now = client_of(school.staff), timezone.now()
    assert "No project has ended yet" in staff.get(PAGE).text
    project, rivals = published_project(school.partner, "=1+1"), published_project(school.rival_partner)
    people = (person(f"pupil{n}") for n in range(20))
    feedback(feedback(placed(project, next(people)), 5, 4, comment="Her words"), 4, 5, by_company=False)
    feedback(placed(project, next(people)), 3, 1, stand_in=True)
    feedback(feedback(placed(rivals, next(people)), 1, 1, set_aside=True), 2, 2, by_company=False)
    with CaptureQueriesContext(connection) as few:
        staff.get(PAGE)
    queries = len(few)
    feedback(feedback(placed(project, next(people), Stage.ASSESSING), 1, 1), 1, 1, by_company=False)
    placed(project, next(people), Stage.WORKING, left=now, withdrew=True)
    placed(project, next(people), Stage.CANCELLED, withdrew=True, confirmed=None)
    placed(project, next(people), Stage.CANCELLED, withdrew=True)
    placed(rivals, next(people), Stage.CANCELLED, no_fault=True)
    old = placed(rivals, next(people), Stage.CANCELLED)
    Placement.objects.filter(pk=old.placement_id).update(created=now.replace(year=2020, day=15))

    figures = Figures(list(placements_in()))
    assert (len(figures.completed), figures.withdrew, figures.let_down, figures.stopped) == (3, 1, 1, 1)
    assert figures.completion == 0.5
    assert (figures.quality.mean, figures.company_satisfaction.mean, figures.student_satisfaction.mean) == (4, 4, 3.5)
    with CaptureQueriesContext(connection) as more:
        assert "50%" in staff.get(PAGE).text
    assert len(more) == queries
    assert staff.get(PAGE, {"year": "2020"}).context["figures"].completion == 0
    assert staff.get(PAGE, {"year": "99999"}).status_code == 404

    workbook = CalamineWorkbook.from_filelike(BytesIO(staff.get(PAGE, {"export": ""}).getvalue()))
    sheets = {
        name: workbook.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in workbook.sheet_names
    }
    assert sheets["Companies"][1] == ["All", 6, 3, 1, 1, 1, 0.5, 4, 2, 4, 1, 3.5, 2]
    assert sheets["Companies"][2][:3] == ["Acme Bikes", 3, 2]
    assert sheets["Placements"][-1][:3] == ["Acme Bikes", "=1+1", "Completed"]
    assert not any(secret in str(sheets).lower() for secret in ("pupil", "her words"))


def test_skill_gain_counts_each_student_once_and_needs_five():
    uses = [Use(student, MARKETING, 0.2, 0.3, 4 if student < 2 else 3) for student in range(4)]
    uses += [Use(0, ACCOUNTING, 0.6, 0.9, 5), Use(9, ACCOUNTING, None, 0.9, None)]
    assert (gain_of(uses).change, gain_of(uses).newly_shown, gains_by_skill(uses)) == (None, None, [])
    uses.append(Use(4, MARKETING, 0.2, 0.3, 1))
    gain = gain_of(uses)
    assert (round(gain.change.before), round(gain.change.after), gain.change.students) == (24, 36, 5)
    assert gain.newly_shown == NewlyShown(2, 5)
    assert [(skill, each.change.points) for skill, each in gains_by_skill(uses)] == [(MARKETING, 10)]
