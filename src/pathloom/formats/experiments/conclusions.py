"""Plain sentences on what an experiment does and does not show."""

import math
from collections.abc import Iterator

from pathloom.engine.experiments.analysis import ExperimentAnalysis, Finding
from pathloom.engine.experiments.attrition import FEW_STUDENTS
from pathloom.engine.experiments.comparison import Comparison, Contrast
from pathloom.engine.experiments.trial import Kind
from pathloom.formats.reports.apa import number, p_clause, percent, say
from pathloom.formats.reports.document import Block, Bullets, Paragraph
from pathloom.translation import gettext as _

HEAVY_LOSS, UNEVEN_LOSS = 0.2, 0.1  # shares of the students assigned
WIDE_GAP = 0.25  # standard deviations of the pre-test
FEW_SECTIONS = 4  # in an arm


def obstacle(finding: Finding, smallest_group: int) -> str:
    """Why no comparison is shown. With the other arms' means, a comparison would give a small arm's away."""
    if any(0 < summary.n < smallest_group for summary in finding.summaries):
        message = _("An arm has fewer than %(least)d students with this outcome, so the results are hidden.")
        return " ".join(filter(None, (finding.problem, message % {"least": smallest_group})))
    return finding.problem


def shown(finding: Finding, smallest_group: int) -> Comparison | None:
    return None if obstacle(finding, smallest_group) else finding.comparison


def amount(finding: Finding, difference: float) -> str:
    """A difference in the outcome's own terms: a ratio of times, points of success, or a score."""
    if finding.kind is Kind.TIME:
        return number(math.exp(min(difference, 700)))
    return number(100 * difference, 1) if finding.kind is Kind.SUCCESS else number(difference)


def confidence(analysis: ExperimentAnalysis) -> str:
    return f"{100 * (1 - analysis.alpha):g}%"


def f_clause(comparison: Comparison) -> str:
    between, within = comparison.df
    return say("*F*") + f"({between}, {within}) = {number(comparison.f)}, {p_clause(comparison.p)}"


def conclusions(analysis: ExperimentAnalysis, smallest_group: int) -> Iterator[Block]:
    primary = analysis.primary
    if (comparison := shown(primary, smallest_group)) is None:
        message = _("The primary outcome, %(name)s, gives no conclusion. %(reason)s")
        yield Paragraph(message % {"name": primary.name, "reason": obstacle(primary, smallest_group)}, warning=True)
    else:
        if analysis.significant(primary):
            message = _("On the primary outcome, %(name)s, the arms differ by more than chance explains: %(test)s.")
        else:
            message = _("On the primary outcome, %(name)s, chance could explain the arms' differences: %(test)s.")
        yield Paragraph(message % {"name": primary.name, "test": f_clause(comparison)})
        yield Bullets(tuple(_pair(analysis, primary, contrast) for contrast in comparison.contrasts))
        if analysis.significant(primary) and not any(contrast.significant for contrast in comparison.contrasts):
            yield Paragraph(_("No single pair of arms differs clearly, so it cannot be said which arm is ahead."))
        if thin := sum(flow.thin_sections for flow in analysis.flow):
            message = _(
                "Sections with fewer than %(least)d students analysed: %(count)d. Each counts as much as a full "
                "section, so a few students can make or hide this result."
            )
            yield Paragraph(message % {"least": FEW_STUDENTS, "count": thin}, warning=True)
    if analysis.secondary:
        yield Paragraph(_("The secondary outcomes are leads to follow, and do not replace the primary one."))
        yield Bullets(tuple(_secondary(analysis, finding, smallest_group) for finding in analysis.secondary))


def _pair(analysis: ExperimentAnalysis, finding: Finding, contrast: Contrast) -> str:
    sign = 1 if contrast.difference >= 0 else -1
    ahead, behind = (contrast.arm, contrast.versus)[::sign]
    low, high = sorted(sign * end for end in contrast.interval)
    if finding.kind is Kind.TIME:
        message = _("“%(ahead)s” spent %(size)s times as long as “%(behind)s” (%(range)s).")
    elif finding.kind is Kind.SUCCESS:
        message = _("“%(ahead)s” was %(size)s percentage points above “%(behind)s” (%(range)s).")
    else:
        message = _("“%(ahead)s” scored %(size)s above “%(behind)s” (%(range)s).")
    span = say(
        _("%(level)s interval %(low)s to %(high)s; *g* = %(g)s"),
        level=confidence(analysis),
        low=amount(finding, low),
        high=amount(finding, high),
        g=number(abs(contrast.g)),
    )
    size = amount(finding, abs(contrast.difference))
    sentence = message % {"ahead": ahead, "behind": behind, "size": size, "range": span}
    if contrast.significant and analysis.significant(finding):
        return sentence
    doubt = _("The overall test does not confirm this.") if contrast.significant else _("This may be chance.")
    return f"{sentence} {doubt}"


def _secondary(analysis: ExperimentAnalysis, finding: Finding, smallest_group: int) -> str:
    if (comparison := shown(finding, smallest_group)) is None:
        return f"{finding.name}: {obstacle(finding, smallest_group)}"
    values = {"name": finding.name, "p": p_clause(finding.corrected_p)}
    if not analysis.significant(finding):
        return _("%(name)s: no clear difference (corrected %(p)s).") % values
    pairs = [_pair(analysis, finding, contrast) for contrast in comparison.contrasts if contrast.significant]
    return " ".join([_("%(name)s: the arms differ (corrected %(p)s).") % values, *pairs])


def limits(analysis: ExperimentAnalysis, smallest_group: int) -> Iterator[str]:
    yield _(
        "A difference is caused by the arms only if they were assigned at random, and the primary outcome was chosen "
        "before the results were seen. It holds for these students and this course."
    )
    yield _("This is the effect of being assigned to an arm. Students who did not take part, or who shared, dilute it.")
    comparison, attrition, balance = shown(analysis.primary, smallest_group), analysis.attrition, analysis.balance
    if comparison and not analysis.significant(analysis.primary):
        largest = max(abs(end) for contrast in comparison.contrasts for end in contrast.g_interval)
        yield _(
            "It does not show that the arms are equally good: the results allow a difference of up to %(g)s standard "
            "deviations."
        ) % {"g": number(largest)}
    if comparison and analysis.by_section and min(flow.sections_analysed or 0 for flow in analysis.flow) < FEW_SECTIONS:
        yield _(
            "With so few sections only a large effect can be found, and the test leans on the sections' means being "
            "about normally distributed, which so few cannot confirm."
        )
    if attrition.differential > UNEVEN_LOSS or (attrition.p is not None and attrition.p < analysis.alpha):
        yield _(
            "The arms lost different shares of their students, up to %(gap)s percentage points apart. Those who remain "
            "may not be comparable, and that alone can make or hide a difference."
        ) % {"gap": number(100 * attrition.differential, 0)}
    if attrition.overall > HEAVY_LOSS:
        message = _("%(share)s of the students have no primary outcome, and the results may not hold for them.")
        yield message % {"share": percent(attrition.overall)}
    if comparison and balance and (balance.analysed_gap or 0) > WIDE_GAP:
        yield _(
            "The arms began over a quarter of a standard deviation apart on the pre-test, so the unadjusted means "
            "can mislead."
        )
    if any(finding.kind is Kind.SUCCESS for finding in analysis.findings):
        yield _("Success on tasks is not learning: an arm that chooses easier or harder tasks changes it by doing so.")
    if any(finding.kind is Kind.TIME for finding in analysis.findings):
        yield _("More time on task may mean more interest or more trouble.")
