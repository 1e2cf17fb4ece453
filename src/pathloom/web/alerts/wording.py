"""Signs and rules in a teacher's words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.translation import comma_list, reader_language, semicolon_list
from pathloom.web.alerts import signs
from pathloom.web.alerts.signs import Kind, Sign

NAMED = 3


def label_of(sign: Sign) -> str:
    if sign.kind == Kind.ABSENT and not sign.facts["started"]:
        return _("Never started")
    return str(Kind(sign.kind).label)


def detail_of(sign: Sign) -> str:
    facts = sign.facts
    match sign.kind:
        case Kind.ABSENT:
            days = facts["days"]
            if (seen := facts.get("seen")) is not None:
                text = ngettext(
                    "no practice in %(days)d day; the latest test or hand-in was %(when)s",
                    "no practice in %(days)d days; the latest test or hand-in was %(when)s",
                    days,
                )
                ago = ngettext("%d day ago", "%d days ago", seen) % seen if seen else _("within a day")
                return text % {"days": days, "when": ago}
            if not days:
                return _("no answer yet")
            return ngettext("no answer in %(days)d day", "no answer in %(days)d days", days) % {"days": days}
        case Kind.MISSED:
            return _some([work["title"] for work in facts["work"]][::-1])
        case Kind.FAILED:
            return _some(facts["courses"])
        case Kind.LOW:
            text = ngettext("%(mean)s on %(count)d mark", "%(mean)s on average over %(count)d marks", facts["count"])
            return text % {"mean": f"{facts['mean']:.0%}", "count": facts["count"]}
        case Kind.FALLING:
            shares = {side: f"{facts[side]:.0%}" for side in ("before", "after")}
            if facts["practice"]:
                return _("first tries fell from %(before)s to %(after)s in two weeks") % shares
            return _("the latest is %(after)s, after an average of %(before)s") % shares
    parts = []
    if facts["weak"]:
        text = ngettext(
            "weak on %(weak)d of %(judged)d concept (%(names)s)",
            "weak on %(weak)d of %(judged)d concepts (%(names)s)",
            facts["judged"],
        )
        titles = facts.get("translations", {}).get(reader_language(), facts["concepts"])
        parts.append(text % {**facts, "names": _some(titles, facts["weak"])})
    if facts["recent"]:
        tasks, score = facts["recent"]
        parts.append(_("scored %(score)s on %(tasks)d tasks in two weeks") % {"score": f"{score:.0%}", "tasks": tasks})
    return semicolon_list(parts)


def stated_rules(*, registry: bool) -> list[tuple[Kind, str, str]]:
    """Each sign, when it shows, and its points."""
    numbers = {
        "gone": signs.LONG_GONE,
        "pass": f"{signs.PASS_MARK:.0%}",
        "marks": signs.FALL_MARKS,
        "fall": 100 * signs.FALL,
        "score": 100 * signs.SCORE_FALL,
        "tasks": signs.FALL_TASKS,
    }
    falling = _(
        "The latest of %(marks)d or more marks is under %(pass)s, and %(fall)d percentage points below the average "
        "before it. Or first tries fell by %(score)d, to under %(pass)s, from one fortnight to the next, on "
        "%(tasks)d or more tasks in each."
    )
    rules = [
        (
            Kind.ABSENT,
            _("Never started, or silent for a week with open work left. In a log: over a week before most others."),
            _("2; 4 after %(gone)d days; 1 in the first week, or after a test or hand-in this week") % numbers,
        ),
        (Kind.STRUGGLING, _("Taking part, but weak on much of their work, or missing most tasks of late."), "2"),
        (Kind.MISSED, _("A test, a piece of work or a graded game is overdue, and not excused."), _("1 each, up to 3")),
        (Kind.LOW, _("What was handed in averages under %(pass)s.") % numbers, _("2; 1 on a single mark")),
        (Kind.FALLING, falling % numbers, "1"),
    ]
    if registry:
        failed = _("Failed or left in the student's last two terms on record, and not passed since.")
        rules.append((Kind.FAILED, failed, _("1; 3 for two; 4 for more")))
    return rules


def _some(names: list[str], total: int = 0) -> str:
    more, shown = max(total, len(names)) - NAMED, comma_list(names[:NAMED])
    return _("%(names)s and %(count)d more") % {"names": shown, "count": more} if more > 0 else shown
