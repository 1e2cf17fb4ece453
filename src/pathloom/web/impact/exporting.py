"""The results as a workbook. It names no student, and holds nobody's own levels or words."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.formats.tables.writing import workbook_bytes
from pathloom.web.impact.figures import Figures, Marks
from pathloom.web.impact.gains import Gain, gain_of, gains_by_skill, uses_of
from pathloom.web.placements.api import Stage


def results_workbook(figures: Figures) -> bytes:
    uses = list(uses_of(figures.completed))
    companies = [(_("All"), figures), *figures.by_company]
    gains = [(_("All"), gain_of(uses)), *((SKILLS[skill].label, gain) for skill, gain in gains_by_skill(uses))]
    gain_header = [_("Skill"), _("Students with both levels"), _("Level before"), _("Level after")]
    gain_header += [_("Newly shown"), _("Marked, and not shown before")]
    placement_header = [_("Company"), _("Project"), _("Stage"), _("Began"), pgettext("a date", "Ended"), *_header()]
    return workbook_bytes(
        {
            _("Companies"): ([_("Company"), *_header()], ([name, *_cells(each)] for name, each in companies)),
            _("Rubrics"): (
                [pgettext("who was rated", "About"), _("Criterion"), _("Mean, 1 to 5"), _("Marks given")],
                _rubrics(figures),
            ),
            _("Skill gain"): (gain_header, ([name, *_gain(each)] for name, each in gains)),
            _("Placements"): (placement_header, _placements(figures)),
        }
    )


def _header() -> list[str]:
    return [
        *(_("Places that ended"), _("Completed"), _("Withdrew"), _("Cancelled, no fault of the students")),
        *(_("Cancelled, put down to the students"), _("Completion rate"), _("Quality, 1 to 5"), _("Assessments")),
        *(_("Companies' satisfaction, 1 to 5"), _("Companies' answers")),
        *(_("Students' satisfaction, 1 to 5"), _("Students' answers")),
    ]


def _cells(figures: Figures) -> list[Any]:
    return [
        *(len(figures.ended), len(figures.completed), figures.withdrew, figures.let_down, figures.stopped),
        _rounded(figures.completion, 4),
        *_marks(figures.quality),
        *_marks(figures.company_satisfaction),
        *_marks(figures.student_satisfaction),
    ]


def _rubrics(figures: Figures) -> Iterator[list[Any]]:
    for about, criteria in ((_("Students"), figures.on_students), (_("Companies"), figures.on_companies)):
        for label, marks in criteria:
            yield [about, label, *_marks(marks)]


def _gain(gain: Gain) -> list[Any]:
    change, new = gain.change, gain.newly_shown
    levels = (change.students, round(change.before, 1), round(change.after, 1)) if change else (None,) * 3
    return [*levels, *((new.count, new.of) if new else (None, None))]


def _placements(figures: Figures) -> Iterator[Sequence[Any]]:
    for each in figures.placements:
        days = (moment and timezone.localdate(moment).isoformat() for moment in (each.created, each.ended))
        yield [each.project.owner_name, each.title, Stage(each.stage).label, *days, *_cells(Figures([each]))]


def _marks(marks: Marks) -> tuple[float | None, int]:
    return _rounded(marks.mean, 2), marks.count


def _rounded(value: float | None, digits: int) -> float | None:
    return None if value is None else round(value, digits)
