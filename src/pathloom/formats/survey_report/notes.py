"""What every table says of its data, and the phrases that sections share."""

from collections.abc import Iterable

from pathloom.engine.inference.estimates import EffectSize, Estimate, FTest
from pathloom.engine.surveys.results import SIGNIFICANCE, Analysis, Gap
from pathloom.formats.reports.apa import DASH, FLAG, bounded, degrees, interval, number, p_clause, p_value, percent, say
from pathloom.formats.reports.document import Paragraph
from pathloom.translation import comma_list
from pathloom.translation import gettext as _


def title_of(analysis: Analysis, measure: str) -> str:
    return analysis.scoring.titles.get(measure, measure)


def titles(analysis: Analysis, measures: Iterable[str]) -> str:
    return comma_list(title_of(analysis, measure) for measure in measures)


def note(analysis: Analysis, sizes: Iterable[int], rule: str, measures: Iterable[str], *more: str) -> str:
    """The n, the missing-value rule and the reversed items, then whatever else."""
    items = dict.fromkeys(item for each in measures for item in analysis.scoring.scales.get(each, [each]))
    turned = comma_list(item for item in items if item in analysis.scoring.reversed)
    reversal = _("Reversed items: %(items)s.") % {"items": turned or _("none")}
    return " ".join(filter(None, [size_of(sizes), rule, reversal, *more]))


def size_of(sizes: Iterable[int]) -> str:
    ordered = sorted(sizes) or [0]
    return say("*n* = ") + "–".join(dict.fromkeys([f"{ordered[0]:,}", f"{ordered[-1]:,}"])) + "."


def by_item() -> str:
    return _("Missing answers are left out item by item.")


def by_score(analysis: Analysis) -> str:
    if (share := analysis.scoring.least_answered) < 1:
        rule = _("Missing answers: a score is the mean of the items answered, if they are at least %(share)s of them.")
        rule %= {"share": percent(share)}
    else:
        rule = _("Missing answers: a score needs every item of its scale.")
    return rule + " " + _("Anyone without a needed value is left out.")


def within_scale() -> str:
    return _("Missing answers: listwise within each scale, so only those who answered all its items count.")


def listwise() -> str:
    return _("Missing answers: listwise, so only those who answered every item count.")


def holm_note(tests: int) -> str:
    return _("Holm's correction allows for the %(tests)d tests of this kind.") % {"tests": tests} if tests > 1 else ""


def hiding_note(analysis: Analysis, withheld: bool) -> str:
    message = _("Groups of fewer than %(smallest)d are hidden and left out.")
    return message % {"smallest": analysis.plan.smallest_group} if withheld else ""


def gaps(*found: tuple[str, object]) -> list[Paragraph]:
    """A warning for each reason, which names all that it keeps out of the report."""
    subjects: dict[str, list[str]] = {}
    for subject, result in found:
        if isinstance(result, Gap):
            subjects.setdefault(result.reason, []).append(subject)
    message = _("%(subjects)s: not available. %(reason)s")
    return [
        Paragraph(message % {"subjects": comma_list(dict.fromkeys(names)), "reason": reason}, warning=True)
        for reason, names in subjects.items()
    ]


def flagged(value: float, threshold: float) -> str:
    """With a third place where two would hide why it is flagged."""
    if not value < threshold:
        return bounded(value)
    return bounded(value, 3 if round(value, 2) >= threshold else 2) + FLAG


def limit(threshold: float) -> str:
    return bounded(threshold, max(2, len(f"{threshold:.10f}".rstrip("0").partition(".")[2])))


def is_significant(p: float | None) -> bool:
    return p is not None and p < SIGNIFICANCE


def t_cells(test: Estimate) -> tuple[str, str, str]:
    return number(test.t), degrees(test.df), p_value(test.p)


def f_cells(test: FTest | None) -> tuple[str, str, str]:
    return (number(test.f), ", ".join(map(degrees, test.df)), p_value(test.p)) if test else (DASH, DASH, DASH)


def f_clause(test: FTest) -> str:
    f, df, _p = f_cells(test)
    return say("*F*(%(df)s) = %(f)s, %(p)s", df=df, f=f, p=p_clause(test.p))


def effect_cell(effect: EffectSize) -> str:
    return f"{number(effect.value)} {interval(*effect.ci)}"


def share_cell(effect: EffectSize) -> str:
    return f"{bounded(effect.value)} [{bounded(effect.ci[0])}, {bounded(effect.ci[1])}]"


def size_word(d: float) -> str:
    """By Cohen's conventions."""
    words = (_("very small"), _("small"), _("medium"), _("large"))
    return words[sum(abs(d) >= step for step in (0.2, 0.5, 0.8))]


def heads(text: str) -> tuple[str, ...]:
    """A table's header, from headings between bars."""
    return tuple(say(part.strip()) for part in text.split("|"))
