"""What each side says of the other. Marks run from 1 to 5, and each has words, so that two readers mean the same."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.web.placements.models import Feedback

MARKS = range(1, 6)

COMPANY_RUBRIC: dict[str, Any] = {  # on a student
    "quality": _("Quality of the work"),
    "reliability": pgettext_lazy("of a person", "Reliability"),
    "communication": _("Communication"),
    "initiative": _("Initiative"),
}
STUDENT_RUBRIC: dict[str, Any] = {  # on the company
    "brief": _("Clarity of the brief"),
    "support": _("Support"),
    "fairness": _("Fair treatment"),
    "learning": _("What the work taught"),
}

LEVELS: dict[str, tuple[Any, ...]] = {  # lowest first
    "quality": (
        _("Not usable"),
        _("Usable after much rework"),
        _("Met the brief"),
        _("Met the brief, and ready to use"),
        _("As good as a professional's"),
    ),
    "reliability": (
        _("Missed most dates without warning"),
        _("Needed frequent reminders"),
        _("Kept most dates"),
        _("Kept every date, or warned in time"),
        _("Saw delays coming and prevented them"),
    ),
    "communication": (
        _("Hard to reach"),
        _("Answered late or unclearly"),
        _("Answered clearly when asked"),
        _("Kept us informed without being asked"),
        _("Made difficult things easy to decide"),
    ),
    "initiative": (
        _("Did not start without being told"),
        _("Needed each step spelled out"),
        _("Worked alone once the task was clear"),
        _("Solved problems alone"),
        _("Found valuable work that we had not seen"),
    ),
    "brief": (
        _("I never knew what was wanted"),
        _("Vague, or it kept changing"),
        _("Clear after some questions"),
        _("Clear from the start"),
        _("Clear, and I knew why it mattered"),
    ),
    "support": (
        _("Nobody answered"),
        _("Answers came late or did not help"),
        _("I got help when I asked"),
        _("Quick help and useful comments"),
        _("Regular mentoring"),
    ),
    "fairness": (
        _("The terms were broken"),
        _("Much more was asked than we agreed"),
        _("The terms were mostly kept"),
        _("The terms were kept, and my time respected"),
        _("I was treated as a colleague and given credit"),
    ),
    "learning": (
        _("Nothing new"),
        _("Mostly routine work"),
        _("I practised what I knew"),
        _("I learned a new skill"),
        _("I can now do work that I could not before"),
    ),
}
SKILL_LEVELS = (
    _("Could not yet do it"),
    _("With much help"),
    _("With some help"),
    _("Without help"),
    _("Could teach it"),
)
SATISFACTION = (
    _("Very dissatisfied"),
    _("Dissatisfied"),
    _("Neither satisfied nor dissatisfied"),
    _("Satisfied"),
    _("Very satisfied"),
)


def rubric_of(*, by_company: bool) -> dict[str, Any]:
    return COMPANY_RUBRIC if by_company else STUDENT_RUBRIC


@dataclass(frozen=True)
class Line:
    """One mark, as it is read."""

    about: Any  # a criterion's label, or a skill's id
    mark: int
    words: Any

    @property
    def share(self) -> float:
        return self.mark / max(MARKS)


def criterion_lines(feedback: Feedback) -> list[Line]:
    marks, rubric = feedback.marks, rubric_of(by_company=feedback.by_company)
    lines = [Line(label, marks[key], LEVELS[key][marks[key] - 1]) for key, label in rubric.items()]
    return [*lines, Line(_("Overall"), feedback.satisfaction, SATISFACTION[feedback.satisfaction - 1])]


def skill_lines(feedback: Feedback) -> list[Line]:
    return [Line(skill, mark, SKILL_LEVELS[mark - 1]) for skill, mark in sorted(feedback.skills.items())]
