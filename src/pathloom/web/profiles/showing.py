"""A profile as cards, the same for her, for her preview and for whoever may see it."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.http import HttpRequest
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.levels import skill_levels
from pathloom.engine.careers.occupation import Basis
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.formats.registry.cells import skill_names
from pathloom.web.accounts.api import User
from pathloom.web.profiles.joining import profile_of
from pathloom.web.profiles.sharing import listed_parts
from pathloom.web.registry.api import RESULTS, Kind, read_calendar, record_time, record_title, student_of

RATINGS = {0.15: _("Beginning"), 0.35: _("Developing"), 0.55: _("Capable"), 0.8: _("Advanced")}
INTERESTS = (_("Realistic"), _("Investigative"), _("Artistic"), _("Social"), _("Enterprising"), _("Conventional"))
BASES = {
    Basis.PRACTICE: _("Mastery"),
    Basis.GAME: _("Game"),
    Basis.COURSE: _("Course"),
    Basis.ACTIVITY: _("Activity"),
    Basis.TEAMWORK: _("Teamwork"),
    Basis.INTERNSHIP: _("Internship"),
    Basis.PROJECT: _("Partner project"),
}
FIRST_SKILLS = 6  # the rest are one click down


def nearest_rating(level: float) -> float:
    return min(RATINGS, key=lambda each: abs(each - level))


def profile_context(request: HttpRequest, student: User, seen: Collection[str], now: datetime) -> dict[str, Any]:
    """For profiles/cards.html."""
    profile, calendar = profile_of(student, now).only(seen), read_calendar()
    records: dict[str, list[Any]] = {kind: [] for kind in Kind.values}
    for each in reversed(profile.records):
        about = record_title(each, calendar), record_time(each, calendar), RESULTS.get(each.result, "")
        records[each.kind].append((each, *about, skill_names(each.skills)))
    skills = [
        (SKILLS[key].label, level, [(BASES[each.basis], each) for each in level.evidence])
        for key, level in skill_levels(profile.shown).items()
        if key in SKILLS
    ]
    parts = [each for each in listed_parts() if each.key in seen]
    return {
        "profile": profile,
        "seen": seen,
        "unseen": [each.title for each in listed_parts() if each.key not in seen],
        "registration": student_of(student) if "courses" in seen else None,
        "records": records,
        "skills": skills[:FIRST_SKILLS],
        "more_skills": skills[FIRST_SKILLS:],
        "runs": [each for each in profile.runs if not each.in_team],
        "team_runs": [each for each in profile.runs if each.in_team],
        "interests": sorted(zip(INTERESTS, profile.interests, strict=False), key=lambda pair: -pair[1]),
        "ratings": sorted(
            (SKILLS[k].label, RATINGS[nearest_rating(v)]) for k, v in profile.ratings.items() if k in SKILLS
        ),
        "more_cards": [mark_safe(each.render(request, student, now)) for each in parts if each.render],
    }
