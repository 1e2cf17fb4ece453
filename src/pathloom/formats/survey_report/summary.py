"""The report's first page: what was found, what to check, and what cannot be concluded."""

from collections.abc import Iterable, Iterator

from pathloom.engine.inference.means import IndependentT, OneSampleT, PairedT
from pathloom.engine.surveys.results import Analysis, Gap, Grouping
from pathloom.formats.reports.apa import bounded, number, p_clause, percent, say
from pathloom.formats.survey_report.differences import change_of
from pathloom.formats.survey_report.models import model_verdicts
from pathloom.formats.survey_report.notes import is_significant, limit, size_word, title_of, titles
from pathloom.formats.survey_report.reliability import reliabilities
from pathloom.formats.survey_report.validity import fit_verdict, overlapping
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

SMALL_SAMPLE = 30
STEADY_FACTORS, ANSWERS_AN_ITEM = 200, 5
MUCH_MISSING = 0.2
MOST_NAMED = 8
MOST_TOLD = 2  # differences by one column that get a sentence each


def findings(analysis: Analysis) -> Iterator[str]:
    if analysis.waves:
        yield _(
            "This report analyses the %(n)s responses of the wave “%(wave)s”. The other waves appear only where a "
            "table or figure names them."
        ) % {"n": f"{analysis.n:,}", "wave": analysis.wave}
    else:
        yield _("Responses analysed: %(n)s.") % {"n": f"{analysis.n:,}"}
    yield from _levels(analysis)
    yield from _changes(analysis)
    for grouping in analysis.groupings:
        yield from _differences(analysis, grouping)
    yield from model_verdicts(analysis)
    yield from _reliable(analysis)
    if analysis.structure:
        yield fit_verdict(analysis.structure.cfa)
        if analysis.structure.totals:
            message = _("Left out of the factor models, as a total of other scales: %(scales)s.")
            yield message % {"scales": titles(analysis, analysis.structure.totals)}


def _levels(analysis: Analysis) -> Iterator[str]:
    sides: dict[str, list[str]] = {}
    for name, score in analysis.scores.items():
        if isinstance(test := score.midpoint, OneSampleT) and score.bounds:
            if not is_significant(score.p_holm):
                side = _("Not clearly above or below the middle of the answer range: %(scales)s.")
            elif test.mean > test.reference:
                side = _("On average above the middle of the answer range: %(scales)s.")
            else:
                side = _("On average below the middle of the answer range: %(scales)s.")
            level = _("%(scale)s (%(mean)s on %(low)g–%(high)g)")
            low, high = score.bounds
            values = {"scale": title_of(analysis, name), "mean": number(test.mean), "low": low, "high": high}
            sides.setdefault(side, []).append(level % values)
    yield from (side % {"scales": comma_list(scales)} for side, scales in sides.items())


def _evidence(d: float, p: float | None) -> str:
    message = _("a %(size)s difference, *d* = %(d)s, Holm %(p)s")
    return say(message, size=size_word(d), d=number(abs(d)), p=p_clause(p))


def _changes(analysis: Analysis) -> Iterator[str]:
    unclear: dict[str, list[str]] = {}
    for change in analysis.changes:
        if isinstance(change.test, Gap):
            continue
        difference, effect = change_of(change.test)
        span = _("from “%(before)s” to “%(after)s”") % {"before": change.before, "after": change.after}
        name = _("The score") if change.name == f"{change.before} → {change.after}" else change.name
        if isinstance(change.test, PairedT):
            span = _("%(span)s among the %(n)s who answered both times") % {"span": span, "n": f"{change.test.n:,}"}
        if not is_significant(change.p_holm):
            unclear.setdefault(span, []).append(change.name if name == change.name else "")
            continue
        rose = difference.estimate > 0
        message = (
            _("%(name)s rose by %(size)s %(span)s (%(why)s).")
            if rose
            else _("%(name)s fell by %(size)s %(span)s (%(why)s).")
        )
        why = _evidence(effect.value, change.p_holm)
        yield message % {"name": name, "size": number(difference.estimate).replace("−", ""), "span": span, "why": why}
    for span, names in unclear.items():
        listed = comma_list(filter(None, names))
        message = _("No clear change %(span)s: %(scales)s.") if listed else _("No clear change %(span)s.")
        yield message % {"span": span, "scales": listed}


def _differences(analysis: Analysis, grouping: Grouping) -> Iterator[str]:
    unclear, further = [], []
    told = 0
    for each in sorted(grouping.comparisons, key=lambda each: each.p or 0):
        if isinstance(test := each.test, Gap):
            continue
        if not is_significant(each.p_holm):
            unclear.append(each.measure)
            continue
        if (told := told + 1) > MOST_TOLD:
            further.append(each.measure)
            continue
        (low, lowest), *_between, (high, highest) = sorted(test.groups.items(), key=lambda group: group[1].mean)
        if isinstance(test, IndependentT):
            why = _evidence(test.cohens_d.value, each.p_holm)
        else:
            why = _("the groups account for %(share)s of the variation, Holm %(p)s")
            why %= {"share": percent(test.effect.eta_squared.value, 1), "p": p_clause(each.p_holm)}
        yield _(
            "%(scale)s differs by %(column)s, from %(lowest)s for “%(low)s” to %(highest)s for “%(high)s” (%(why)s)."
        ) % {
            "scale": title_of(analysis, each.measure),
            "column": grouping.label,
            "low": low,
            "high": high,
            "lowest": number(lowest.mean),
            "highest": number(highest.mean),
            "why": why,
        }
    if further:
        yield _("These differ by %(column)s too: %(scales)s.") % {
            "column": grouping.label,
            "scales": titles(analysis, further),
        }
    if unclear:
        yield _("No clear difference by %(column)s: %(scales)s.") % {
            "column": grouping.label,
            "scales": titles(analysis, unclear),
        }
    elif all(isinstance(each.test, Gap) for each in grouping.comparisons):
        yield _("The groups of %(column)s could not be compared.") % {"column": grouping.label}


def _reliable(analysis: Analysis) -> Iterator[str]:
    found, threshold = reliabilities(analysis), analysis.plan.thresholds.alpha
    for reaches, message in (
        (True, _("The items agree well (alpha of at least %(limit)s) in: %(scales)s.")),
        (False, _("The items agree less than asked (alpha under %(limit)s), so scores are noisier, in: %(scales)s.")),
    ):
        named = [
            f"{title_of(analysis, name)} ({bounded(each.alpha, 3 if round(each.alpha, 2) == threshold else 2)})"
            for name, each in found.items()
            if (each.alpha >= threshold) == reaches
        ]
        if named:
            yield message % {"limit": limit(threshold), "scales": comma_list(named)}


def warnings(analysis: Analysis) -> Iterator[str]:
    """What may be wrong with the answers or their scoring, to be settled before any figure is believed."""
    yield from analysis.problems
    if analysis.n and not analysis.scoring.scales and not analysis.plan.measures():
        yield _("No scale is defined, so each question is described by itself. Put items in a scale to score them.")
    yield from _left_out(analysis)
    for name, scale in analysis.scales.items():
        for item in scale.looks_reversed:
            if item in analysis.scoring.reversed:
                message = _(
                    "“%(item)s” was reversed as asked, and now runs against the rest of %(scale)s. "
                    "Check whether the answers were reversed already."
                )
            else:
                message = _(
                    "“%(item)s” looks reverse-keyed: it runs against the rest of %(scale)s. It has not been reversed. "
                    "If its wording is the opposite of theirs, mark it as reversed and analyse again."
                )
            yield message % {"item": item, "scale": title_of(analysis, name)}
    if structure := analysis.structure:
        reasons = [each.reason for each in (structure.factorability, structure.cfa) if isinstance(each, Gap)]
        yield from dict.fromkeys(reasons)
        if not isinstance(structure.cfa, Gap):
            yield from structure.cfa.warnings


def _left_out(analysis: Analysis) -> Iterator[str]:
    for name, score in analysis.scores.items():
        if isinstance(score.summary, Gap):
            items = analysis.scoring.scales.get(name, ())
            empty = [item for item in items if isinstance(analysis.items[item].summary, Gap)]
            if 0 < len(empty) < len(items):
                message = _(
                    "%(scale)s has too few scores to describe or compare, as it lacks answers to %(items)s. "
                    "Take that out of the scale to score it from the rest."
                )
            else:
                message = _("%(scale)s has too few scores to describe or compare.")
            yield message % {"scale": title_of(analysis, name), "items": comma_list(empty)}
    if analysis.withholds:
        message = _("Groups of fewer than %(smallest)d are hidden, and are not part of the comparisons.")
        yield message % {"smallest": analysis.plan.smallest_group}
    if analysis.rounded:
        yield _(
            "Figures marked ≈ are rounded, and their intervals widened, so that subtracting them from a total does not "
            "give a few people's answers. The tests and effect sizes are exact, and use every valid response."
        )


def flags(analysis: Analysis) -> Iterator[str]:
    """Every threshold that is missed, but for alpha's, which is among the findings."""
    limits, structure = analysis.plan.thresholds, analysis.structure
    rows = [row for each in reliabilities(analysis).values() for row in each.item_total]
    weak = [row.item for row in rows if row.corrected_item_total_r < limits.item_total]
    yield from _flag(
        _("Items that follow their scale weakly (item-total under %(limit)s): %(names)s."), limits.item_total, weak
    )
    if not structure:
        return
    if not isinstance(whole := structure.factorability, Gap):
        message = _("The items have little in common for a factor analysis (KMO of %(names)s, under %(limit)s).")
        yield from _flag(message, limits.kmo, [bounded(whole.kmo, 3)] * bool(whole.kmo < limits.kmo))
        message = _("The items may be unrelated (Bartlett's %(names)s, not under %(limit)s).")
        unrelated = bool(whole.bartlett.p >= limits.bartlett_p)
        yield from _flag(message, limits.bartlett_p, [p_clause(whole.bartlett.p)] * unrelated)
    if not isinstance(structure.cfa, Gap) and structure.validity:
        weak = [each.item for each in structure.cfa.loadings if each.standardized < limits.loading]
        yield from _flag(_("Items with a confirmatory loading under %(limit)s: %(names)s."), limits.loading, weak)
        scales = [(title_of(analysis, each.scale), each) for each in structure.validity.scales]
        message = _("Scales that account for little of their items (AVE under %(limit)s): %(names)s.")
        yield from _flag(message, limits.ave, [name for name, each in scales if each.ave < limits.ave])
        message = _("Scales with a composite reliability under %(limit)s: %(names)s.")
        yield from _flag(message, limits.cr, [name for name, each in scales if each.cr < limits.cr])
        message = _("Scales closer to another than to their own items (Fornell-Larcker): %(names)s.")
        yield from _flag(message, 0, [name for name, each in scales if each.sqrt_ave <= each.largest_correlation])
    yield from _flag(_("Scales that may measure the same thing (HTMT): %(names)s."), 0, overlapping(analysis))


def _flag(message: str, threshold: float, names: Iterable[str]) -> Iterator[str]:
    if listed := list(dict.fromkeys(names)):
        more = " " + _("and %(count)d more") % {"count": len(listed) - MOST_NAMED} if listed[MOST_NAMED:] else ""
        yield message % {"limit": limit(threshold), "names": comma_list(listed[:MOST_NAMED]) + more}


def limits_of(analysis: Analysis, unvalidated: bool) -> Iterator[str]:
    yield _(
        "A survey shows what goes together, not what causes what. Only groups assigned at random can show that a "
        "course caused a difference. Those who did not answer may differ from those who did."
    )
    yield _(
        "“Not clear” (not significant) does not mean no effect. The confidence interval shows how large an effect "
        "could still be. Nor does “clear” mean important: look at its size."
    )
    sizes = [count for grouping in analysis.groupings for count in grouping.counts.values()]
    if min([analysis.n, *sizes]) < SMALL_SAMPLE:
        yield _(
            "The sample is small: it, or a group in it, has fewer than %(small)d people. Only large effects can show, "
            "and those that do are often overestimated."
        ) % {"small": SMALL_SAMPLE}
    if (structure := analysis.structure) and not isinstance(structure.components, Gap):
        n, needed = structure.components.n, max(STEADY_FACTORS, ANSWERS_AN_ITEM * len(structure.items))
        if len(structure.items) < n < needed:
            message = _(
                "The factor analyses rest on %(n)d responses. With fewer than about %(needed)d they are unsteady."
            )
            yield message % {"n": n, "needed": needed}
        if len(structure.items) < n < (1 - MUCH_MISSING) * analysis.n:
            message = _(
                "The factor analyses leave out the %(share)s who skipped an item, and who may differ from the rest."
            )
            yield message % {"share": percent(1 - n / analysis.n)}
    if unvalidated:
        yield _(
            "These scales are not yet validated. One sample cannot validate them, so treat their scores as provisional."
        )
    elif analysis.scales:
        yield _(
            "One sample cannot validate a scale. Unless these scales have been validated with people like yours, "
            "treat their scores as provisional."
        )
    yield _(
        "The tests treat people as independent. If they come from several classes or teams, the evidence is overstated."
    )
