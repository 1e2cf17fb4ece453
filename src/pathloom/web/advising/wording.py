"""Reasons, rules and models in a student's and in staff's words."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy as lazy

from pathloom.engine.advising.advice import Cause, Reason
from pathloom.engine.advising.eligibility import Access, Status
from pathloom.engine.advising.prospectus import Prospectus
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.translation import comma_list, semicolon_list

LIKELY, FAIR = 0.85, 0.65  # chances of passing
MODELS = {
    "graph": (
        lazy("The catalogue alone"),
        lazy("It looks for courses that share a subject, skills or words with a student's own, or build on them."),
    ),
    "popular": (lazy("Most taken"), lazy("It goes by how many students have taken each course.")),
    "item-knn": (lazy("Taken together"), lazy("It has learnt which courses the same students take.")),
    "ease-markov": (lazy("Study paths"), lazy("It has learnt which courses go together, and which comes next.")),
    "bpnn": (lazy("Neural network"), lazy("It is a feed-forward network that reads a student's latest courses.")),
    "auto": (lazy("The best or a blend"), lazy("It tries several models and a blend of them, and keeps the best.")),
    "kg-ncf": (
        lazy("Tastes and the catalogue"),
        lazy("It is a neural network that learns from students' choices and from the catalogue together."),
    ),
}
BADGES = {
    Status.PASSED: (lazy("Passed"), "good"),
    Status.ENROLLED: (lazy("Under way"), "info"),
    Status.REPEATS: (lazy("Covered already"), "plain"),
    Status.RETIRED: (lazy("No longer offered"), "plain"),
    Status.LOCKED: (lazy("Needs another course first"), "plain"),
    Status.RESTING: (lazy("Runs in another term"), "plain"),
}
_INTERESTS = {
    "realistic": lazy("practical, hands-on work"),
    "investigative": lazy("finding things out"),
    "artistic": lazy("creative work"),
    "social": lazy("helping and teaching people"),
    "enterprising": lazy("leading and persuading"),
    "conventional": lazy("keeping things in order"),
}


def titles(prospectus: Prospectus, codes: Iterable[str], joint: str = ", ") -> str:
    return joint.join(prospectus.by_code[code].title if code in prospectus.by_code else code for code in codes)


def either(prospectus: Prospectus, codes: Iterable[str]) -> str:
    return titles(prospectus, codes, _(" or "))


def skill_names(skills: Iterable[str]) -> str:
    return comma_list(SKILLS[key].label for key in skills if key in SKILLS)


def tell(reason: Reason, prospectus: Prospectus, goal: str) -> str:
    match reason.cause:
        case Cause.GOAL:
            names = {"goal": goal, "skills": skill_names(reason.about)}
            return _("Your goal, %(goal)s, needs more of what it teaches: %(skills)s.") % names
        case Cause.LEADS:
            names = {"goal": goal, "course": titles(prospectus, reason.about)}
            return _("It is a step toward %(course)s, which serves your goal, %(goal)s.") % names
        case Cause.INTEREST:
            return _("It suits your interest in %s.") % _INTERESTS[reason.about[0]]
        case Cause.TOPIC:
            return _("You named “%s” as an interest, and it touches on that.") % reason.about[0]
        case Cause.BUILDS:
            return _("It builds on %s, from your record.") % titles(prospectus, reason.about)
        case Cause.ALIKE:
            return _("It has things in common with %s, from your record.") % titles(prospectus, reason.about)
        case Cause.LEARNT:
            return _("Going by what past students chose, it is a likely next course.")
        case Cause.USEFUL:
            return _("It is like %s, which you marked as useful.") % titles(prospectus, reason.about)
        case Cause.RETAKE:
            return _("You have started on it before, and may take it again.")
        case Cause.LEVEL:
            return _("It is meant for your year.")
    return _("You meet its requirements.")


def tell_access(access: Access, prospectus: Prospectus) -> str:
    if access.status is Status.REPEATS:
        return _("It overlaps with %s.") % titles(prospectus, access.codes)
    if access.missing:
        return _("First take: %s.") % semicolon_list(either(prospectus, group) for group in access.missing)
    return _("Once you pass %s, which is under way.") % titles(prospectus, access.codes) if access.codes else ""


def tell_chance(chance: float | None) -> str:
    """Never a number, and never a verdict."""
    if chance is None:
        return ""
    if chance >= LIKELY:
        return _("Your results so far are a good footing for it.")
    if chance >= FAIR:
        return _("It looks within reach, with steady work.")
    return _("It may stretch you, so plan extra time and ask for help early.")
