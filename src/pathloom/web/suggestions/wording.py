"""Levels, factors, reasons and models in a student's and a teacher's words."""

from collections.abc import Callable

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy as lazy
from django.utils.translation import pgettext_lazy

from pathloom.engine.recommend.advice.fuzzy import Level
from pathloom.engine.recommend.advice.reasons import Cause, Reason

LEVELS = {
    Level.STRONGLY: (lazy("Strongly recommended"), "good"),
    Level.RECOMMENDED: (lazy("Recommended"), "info"),
    Level.WORTH_A_LOOK: (lazy("Worth a look"), "plain"),
    Level.OPTIONAL: (lazy("Optional"), "plain"),
    Level.UNKNOWN: (lazy("Not enough evidence yet"), "plain"),
}
FACTORS = (
    lazy("Interest"),
    pgettext_lazy("how much she needs to learn it", "Need"),
    lazy("Readiness"),
    lazy("Fit of difficulty"),
)
GRADES = (lazy("Very low"), lazy("Low"), lazy("Middling"), lazy("High"), lazy("Very high"))
MODELS = {
    "graph": (
        lazy("The course map"),
        lazy("It looks for resources that share concepts and keywords with what a student has opened and named."),
    ),
    "popular": (lazy("Most opened"), lazy("It goes by how many students have opened each resource.")),
    "item-knn": (lazy("Opened together"), lazy("It has learnt which resources the same students open.")),
    "ease-markov": (
        lazy("Reading paths"),
        lazy("It has learnt which resources go together and which comes next, and uses the course map for new ones."),
    ),
    "auto": (lazy("The best or a blend"), lazy("It tries several models and a blend of them, and keeps the best.")),
    "kg-ncf": (
        lazy("Tastes and the course map"),
        lazy("It is a neural network that learns from what students open and from the course map together."),
    ),
}
_WEAKNESSES = {
    Cause.HARD: lazy("You found %s hard"),
    Cause.SHAKY: lazy("Your first answers on %s leave room for doubt"),
    Cause.FADED: lazy("What you knew of %s may have faded"),
}


def tell(reason: Reason, concept: Callable[[str], str], resource: Callable[[str], str], *, in_game: bool) -> SafeString:
    """`concept` and `resource` give the HTML for a key."""
    path = [concept(key) for key in reason.path]
    names = {"first": path[0], "second": path[-2:][0], "last": path[-1]} if path else {}
    names["interest"] = format_html("<b>{}</b>", reason.interest)
    if reason.cause is Cause.FOCUS or reason.cause in _WEAKNESSES:
        lately = _("This run showed room to improve on %s") if in_game else _("This task was on %s")
        names["weakness"] = escape(_WEAKNESSES.get(reason.cause, lately)) % path[0]
        text = (
            _("%(weakness)s; this explains it."),
            _("%(weakness)s; this explains %(last)s, which %(first)s builds on."),
            _("%(weakness)s; it builds on %(second)s, and that on %(last)s, which this explains."),
        )[len(path) - 1]
        if reason.aside:
            text = (
                _("%(weakness)s; this touches on it."),
                _("%(weakness)s; this touches on %(last)s, which %(first)s builds on."),
                _("%(weakness)s; it builds on %(second)s, and that on %(last)s, which this touches on."),
            )[len(path) - 1]
    else:
        names["opened"] = resource(reason.resource) if reason.resource else ""
        text = (_in_passing if reason.aside else _otherwise)(reason.cause, len(path))
    return mark_safe(escape(text) % names)


def _in_passing(cause: Cause, steps: int) -> str:
    match cause, steps:
        case ((Cause.NAMED | Cause.NEAR_NAMED), 1):
            return _("You named %(interest)s as an interest; this touches on %(last)s.")
        case Cause.NEAR_NAMED, _steps:
            return _("You named %(interest)s as an interest; this touches on %(last)s, a step from %(first)s.")
        case Cause.OPENED, 1:
            return _("You opened %(opened)s; this also touches on %(last)s.")
        case Cause.OPENED, _steps:
            return _("You opened %(opened)s, on %(first)s; this touches on %(last)s, a step from there.")
        case Cause.READY, _steps:
            return _("You seem to know %(first)s; this touches on %(last)s, which builds on it.")
        case Cause.START, _steps:
            return _("This touches on %(last)s, which needs nothing before it.")
    return _otherwise(cause, steps)


def _otherwise(cause: Cause, steps: int) -> str:
    match cause, steps:
        case Cause.NAMED, 0:
            return _("You named %(interest)s as an interest; this is about it.")
        case ((Cause.NAMED | Cause.NEAR_NAMED), 1):
            return _("You named %(interest)s as an interest; this explains %(last)s.")
        case Cause.NEAR_NAMED, _steps:
            return _("You named %(interest)s as an interest; this explains %(last)s, a step from %(first)s.")
        case Cause.OPENED, 1:
            return _("You opened %(opened)s; this also explains %(last)s.")
        case Cause.OPENED, _steps:
            return _("You opened %(opened)s, on %(first)s; this explains %(last)s, a step from there.")
        case Cause.LEARNT, _steps:
            return _("A model that has learnt from what this course's students open ranks it high for you.")
        case Cause.FOLLOWED, _steps:
            return _("Students who opened what you have opened went on to it.")
        case Cause.NEW, _steps:
            return _("It is new in your course's library.")
        case Cause.ALIKE, _steps:
            return _("Of what is left, it is among the most like what you have opened or named.")
        case Cause.READY, _steps:
            return _("You seem to know %(first)s; this explains %(last)s, which builds on it.")
        case Cause.START, _steps:
            return _("This explains %(last)s, which needs nothing before it.")
        case Cause.FITS, _steps:
            return _("Its difficulty suits your answers on %(last)s.")
    return _("This explains %(last)s.") if steps else _("It is in your course's library.")
