"""One outcome's tables and figure."""

import math
from collections.abc import Iterator

from pathloom.engine.experiments.analysis import ExperimentAnalysis, Finding
from pathloom.engine.experiments.comparison import Comparison
from pathloom.engine.experiments.trial import Kind
from pathloom.formats.experiments.conclusions import amount, confidence, f_clause, obstacle, shown
from pathloom.formats.reports.apa import DASH, bounded, interval, number, p_clause, p_value, say
from pathloom.formats.reports.document import Block, Estimate, Figure, Intervals, Paragraph, Table
from pathloom.translation import gettext as _


def finding_blocks(analysis: ExperimentAnalysis, finding: Finding, smallest_group: int) -> Iterator[Block]:
    comparison = shown(finding, smallest_group)
    if comparison is None:
        yield Paragraph(obstacle(finding, smallest_group), warning=True)
    else:
        yield Paragraph(" ".join(_test(analysis, finding, comparison)))
    if any(summary.n for summary in finding.summaries):
        yield _means(analysis, finding, comparison, smallest_group)
    if comparison is None:
        return
    yield _contrasts(analysis, finding, comparison)
    if finding is analysis.primary and analysis.alpha == 0.05:  # a figure's intervals are labelled 95%
        estimates = []
        for mean, summary in zip(comparison.means, finding.summaries, strict=True):
            centre, low, high = (_level(finding, value) for value in (mean.mean, *mean.interval))
            estimates.append(Estimate(mean.arm, "", centre, low, high, summary.n))
        yield Figure(
            _("%(name)s: estimated means by arm") % {"name": finding.name},
            Intervals(finding.name, tuple(estimates)),
            _("Intervals may overlap although two arms differ: the table of differences decides."),
        )


def _level(finding: Finding, value: float) -> float:
    """A mean of the model, in the outcome's own units."""
    if finding.kind is Kind.TIME:
        return max(0.0, math.exp(min(value, 700)) - finding.offset)
    return 100 * value if finding.kind is Kind.SUCCESS else value


def _test(analysis: ExperimentAnalysis, finding: Finding, comparison: Comparison) -> Iterator[str]:
    test = f_clause(comparison)
    if comparison.partial_eta_squared is not None:
        test += ", " + _("partial η² = %(value)s") % {"value": bounded(comparison.partial_eta_squared)}
    if finding is not analysis.primary:
        test += "; " + _("corrected %(p)s") % {"p": p_clause(finding.corrected_p)}
    yield _("The test of any difference between the arms gives %(test)s.") % {"test": test}
    if comparison.used_pretest:
        yield _("It is adjusted for %(pretest)s.") % {"pretest": finding.pretest}
    elif finding.pretest:
        yield _("%(pretest)s is missing or varies too little to adjust for.") % {"pretest": finding.pretest}
    if comparison.used_strata:
        yield _("It allows for the strata.")
    elif analysis.strata:
        yield _("The strata hold too few results to allow for.")
    if comparison.icc is not None:
        yield _("The intraclass correlation of sections is %(icc)s.") % {"icc": bounded(comparison.icc)}


def _means(analysis: ExperimentAnalysis, finding: Finding, comparison: Comparison | None, least: int) -> Table:
    timed, scale = finding.kind is Kind.TIME, 100 if finding.kind is Kind.SUCCESS else 1
    header = [_("Arm"), say("*n*"), say("*M*"), say("*SD*")]
    if timed:
        header += [say("*Mdn*"), _("Quartiles")]
    rows = []
    for each in finding.summaries:
        cells = [number(None if value is None else scale * value) for value in (each.mean, each.sd)]
        if timed:
            first, median, third = each.quartiles or (math.nan,) * 3
            cells += [number(median), interval(first, third)]
        rows.append([each.arm, str(each.n), *([DASH] * len(cells) if each.n < least else cells)])
    note = [say(_("*n* = %(n)d. Students without this outcome are left out."), n=sum(s.n for s in finding.summaries))]
    if finding.kind is Kind.SUCCESS:
        note.append(_("Figures are each student's percentage of right answers, so every student counts once."))
    if comparison:
        header += [_("Typical") if timed else say(_("Adjusted *M*")), _interval_header(analysis)]
        for row, mean in zip(rows, comparison.means, strict=True):
            low, high = (_level(finding, end) for end in mean.interval)
            row += [number(_level(finding, mean.mean)), interval(low, high)]
        if comparison.filled_pretests:
            text = _("Missing pre-tests (%(count)d) take the mean and a flag, so those students are kept.")
            note.append(text % {"count": comparison.filled_pretests})
        if timed:
            note.append(_("Times are skewed, so their logarithms are compared. Typical: the adjusted geometric mean."))
        if finding.offset:
            text = _("Some times are zero, so %(offset)s, a tenth of the others' median, is first added to all.")
            note.append(text % {"offset": number(finding.offset)})
    title = _("%(name)s by arm") % {"name": finding.name}
    return Table(title, tuple(header), tuple(map(tuple, rows)), " ".join(note))


def _contrasts(analysis: ExperimentAnalysis, finding: Finding, comparison: Comparison) -> Table:
    span = _interval_header(analysis)
    size = _("Ratio") if finding.kind is Kind.TIME else _("Difference")
    rows = tuple(
        (
            each.arm,
            each.versus,
            amount(finding, each.difference),
            "[{}, {}]".format(*(amount(finding, end) for end in each.interval)),
            p_value(each.p),
            number(each.g),
            interval(*each.g_interval),
        )
        for each in comparison.contrasts
    )
    note = say(
        _("*n* = %(n)d. Hedges's *g* is the adjusted difference over the students' standard deviation within arms."),
        n=comparison.n,
    )
    if len(analysis.arms) > 2:
        note += " " + say(_("Intervals and *p* values are Tukey's, corrected for all pairs."))
    if finding is not analysis.primary and len(analysis.secondary) > 1:
        note += " " + _("Nothing in this table is corrected for the number of outcomes.")
    header = (_("Arm"), _("Against"), size, span, say("*p*"), say("*g*"), span)
    return Table(_("%(name)s: differences between arms") % {"name": finding.name}, header, rows, note, stubs=2)


def _interval_header(analysis: ExperimentAnalysis) -> str:
    return _("%(level)s CI") % {"level": confidence(analysis)}
