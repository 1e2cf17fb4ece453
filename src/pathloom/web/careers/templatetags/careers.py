from django import template
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.gaps import Band
from pathloom.engine.careers.levels import level_words
from pathloom.engine.careers.occupation import Basis, Occupation
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.accounts.api import User

register = template.Library()
register.filter(level_words)

BASES = {
    Basis.PRACTICE: _("Practice"),
    Basis.GAME: _("Game"),
    Basis.COURSE: _("Course grade"),
    Basis.ACTIVITY: _("Activity"),
    Basis.TEAMWORK: _("Teamwork"),
    Basis.INTERNSHIP: _("Internship"),
    Basis.PROJECT: _("Partner project"),
}
KINDS = {
    "concept": _("Practise"),
    "resource": _("Study"),
    "course": _("Course"),
    "project": _("Real project"),
    "own": _("Own step"),
}
TONES = {Band.STRONG: "good", Band.CLOSE: "good", Band.BUILDING: "info", Band.STARTING: "info"}


@register.filter
def title_for(occupation: Occupation, user: User) -> str:
    return (user.course_language.startswith("zh") and occupation.title_zh) or occupation.title


@register.filter
def skill_for(skill: str, user: User) -> str:
    return SKILLS[skill].chinese_name if user.course_language.startswith("zh") else SKILLS[skill].label


@register.filter
def basis_name(basis: Basis) -> str:
    return str(BASES.get(basis, basis))


@register.filter
def kind_name(kind: str) -> str:
    return str(KINDS.get(kind, kind.capitalize()))


@register.filter
def band_tone(band: Band) -> str:
    return TONES.get(band, "plain")
