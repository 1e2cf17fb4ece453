"""The sections on who answered, and what they said."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pathloom.engine.inference.descriptives import Summary
from pathloom.engine.inference.means import OneSampleT
from pathloom.engine.surveys.results import Analysis, Gap
from pathloom.engine.surveys.tallies import Rounded, Tally, said_about, tally_of
from pathloom.formats.reports.apa import DASH, bounded, interval, number, p_value, percent, say
from pathloom.formats.reports.document import Block, Estimate, Figure, Heading, Intervals, Paragraph, Shares, Table
from pathloom.formats.survey_report import notes
from pathloom.formats.survey_report.notes import gaps, heads, note, title_of
from pathloom.translation import gettext as _

ITEMS_A_FIGURE = 30


def sample_section(analysis: Analysis) -> Iterator[Block]:
    if not analysis.groupings:
        return
    rows: list[tuple[str, ...]] = []
    for grouping in analysis.groupings:
        plan = analysis.plan
        rows += _tallied(
            tally_of(grouping.label, grouping.counts, analysis.n, plan.smallest_group, guarded=plan.guard_totals)
        )
    hiding = notes.hiding_note(analysis, any(each.withheld for each in analysis.groupings))
    yield Heading(_("Who answered"))
    remark = note(analysis, [analysis.n], _("Missing answers have a row of their own."), [], hiding)
    yield Table(_("The Sample"), heads(_("Group | *n* | %")), tuple(rows), remark)


def _tallied(tally: Tally) -> list[tuple[str, ...]]:
    rows = [
        (each.label, each.count, DASH if tally.rounded or each.share is None else percent(each.share, 1))
        for each in tally.rows
    ]
    return [(tally.label,), *(rows or [(tally.why_empty, DASH, DASH)])]


def scores_section(analysis: Analysis) -> Iterator[Block]:
    yield Heading(_("What people answered"))
    shown = {name: each.summary for name, each in analysis.scores.items() if not isinstance(each.summary, Gap)}
    if shown:
        rows = tuple(
            (
                title_of(analysis, name),
                *summary_cells(each),
                *map(number, (each.median, each.skewness, each.kurtosis)),
            )
            for name, each in shown.items()
        )
        remark = note(analysis, [each.n for each in shown.values()], notes.by_score(analysis), shown)
        header = heads(_("Scale | *n* | *M* | *SD* | 95% CI | *Mdn* | Skewness | Kurtosis"))
        yield Paragraph(
            say(
                _(
                    "*M* is the average score, and *SD* shows how far people differ. The 95% confidence interval "
                    "(CI) is the range of averages, among people like these, that the answers are compatible with."
                )
            )
        )
        yield Table(_("Scores on Each Scale"), header, rows, remark)
        yield from means_figure(
            analysis, _("Mean of Each Scale"), [(name, "", "", each) for name, each in shown.items()]
        )
    yield from gaps(*((title_of(analysis, name), each.summary) for name, each in analysis.scores.items()))
    yield from _midpoints(analysis)
    yield from _correlations(analysis)
    yield from _items(analysis)
    yield from _distributions(analysis)
    if analysis.choices:
        counted = tuple(row for each in analysis.choices for row in _tallied(each))
        yield Table(_("Answers to Each Choice"), heads(_("Answer | *n* | %")), counted, notes.size_of([analysis.n]))


def summary_cells(summary: Summary) -> tuple[str, ...]:
    size = said_about(summary.n) if isinstance(summary.mean, Rounded) else f"{summary.n:,}"
    return size, number(summary.mean), number(summary.sd), interval(*summary.ci) if summary.ci else DASH


def means_figure(
    analysis: Analysis, title: str, means: Iterable[tuple[str, str, str, Summary]], *more: str
) -> Iterator[Figure]:
    """Each mean comes with its measure, its wave and its series. Measures on different ranges are drawn apart."""
    by_range = defaultdict(list)
    for mean in means:
        bounds = analysis.scores[mean[0]].bounds
        by_range[bounds].append(mean)
    for bounds, members in by_range.items():
        estimates = tuple(
            Estimate(
                f"{wave}: " * bool(wave) + title_of(analysis, measure),
                series,
                each.mean,
                each.ci[0] if each.ci else None,
                each.ci[1] if each.ci else None,
                None if isinstance(each.mean, Rounded) else each.n,
            )
            for measure, wave, series, each in members
        )
        chart = Intervals(_("Mean"), estimates, bounds, sum(bounds) / 2 if bounds else None)
        key = _("Lines show 95% confidence intervals.") + (" " + _("The dashed line is the midpoint.")) * bool(bounds)
        sizes, measures = [mean[3].n for mean in members], [mean[0] for mean in members]
        yield Figure(title, chart, note(analysis, sizes, notes.by_score(analysis), measures, key, *more))


def _midpoints(analysis: Analysis) -> Iterator[Block]:
    tests = {name: each.midpoint for name, each in analysis.scores.items() if isinstance(each.midpoint, OneSampleT)}
    if tests:
        rows = tuple(
            (
                title_of(analysis, name),
                *map(number, (test.mean, test.reference)),
                *notes.t_cells(test.difference),
                p_value(analysis.scores[name].p_holm),
                notes.effect_cell(test.cohens_d),
            )
            for name, test in tests.items()
        )
        header = heads(_("Scale | *M* | Midpoint | *t* | *df* | *p* | Holm *p* | *d* [95% CI]"))
        remark = note(
            analysis, [each.n for each in tests.values()], notes.by_score(analysis), tests, notes.holm_note(len(tests))
        )
        yield Heading(_("Against the midpoint"), 2)
        yield Paragraph(
            say(
                _(
                    "A Holm *p* under .05 means that the average is further from the middle of the answer range than "
                    "chance would easily explain. *d* is that distance in standard deviations: about 0.2 is small, "
                    "0.5 medium and 0.8 large. People tend to agree with statements, so being above the midpoint "
                    "does not show that a course worked."
                )
            )
        )
        yield Table(_("Each Scale's Mean Against Its Midpoint"), header, rows, remark)
    subject = _("The test of %(scale)s against its midpoint")
    yield from gaps(*((subject % {"scale": title_of(analysis, k)}, v.midpoint) for k, v in analysis.scores.items()))


def _correlations(analysis: Analysis) -> Iterator[Block]:
    found = analysis.correlations
    if found is None or isinstance(found, Gap):
        yield from gaps((_("Correlations between scales"), found))
        return
    names = [name for name in analysis.scores if name in found.items]
    places = found.places(names)
    rows = tuple(
        (
            f"{at + 1}. {title_of(analysis, name)}",
            *(bounded(found.matrix[places[at], other]) for other in places[:at]),
            DASH,
            *[""] * (len(names) - at - 1),
        )
        for at, name in enumerate(names)
    )
    header = (_("Scale"), *(str(at + 1) for at in range(len(names))))
    yield Heading(_("How the scales go together"), 2)
    key = say(_("Pearson's *r*, from −1 to 1, among those who have every score."))
    yield Table(
        _("Correlations Between Scales"), header, rows, note(analysis, [found.n], notes.by_score(analysis), names, key)
    )


def _items(analysis: Analysis) -> Iterator[Block]:
    rows: list[tuple[str, ...]] = []
    sizes = []
    for scale, names in (analysis.scoring.scales or {"": tuple(analysis.items)}).items():
        rows += [(title_of(analysis, scale),)] * bool(scale)
        for name in names:
            item = analysis.items[name]
            wording = _marked(analysis, name) + (f": {item.label}" if item.label not in ("", name) else "")
            if isinstance(each := item.summary, Gap):
                rows.append((wording, *[DASH] * 6))
            else:
                figures = map(number, (each.mean, each.sd, each.skewness, each.kurtosis))
                rows.append((wording, f"{each.n:,}", f"{each.missing:,}", *figures))
                sizes.append(each.n)
    if sizes:
        header = heads(_("Item | *n* | Missing | *M* | *SD* | Skewness | Kurtosis"))
        yield Heading(_("Item by item"), 2)
        remark = note(analysis, sizes, notes.by_item(), analysis.items, _as_answered(analysis, analysis.items))
        yield Table(_("Answers to Each Item"), header, tuple(rows), remark)


def _marked(analysis: Analysis, item: str) -> str:
    return item + " (R)" * (item in analysis.scoring.reversed)


def _as_answered(analysis: Analysis, items: Iterable[str]) -> str:
    turned = analysis.scoring.reversed.intersection(items)
    return _("They are marked (R), and shown here as answered, before reversal.") if turned else ""


def _distributions(analysis: Analysis) -> Iterator[Figure]:
    alike = defaultdict(list)
    for name, item in analysis.items.items():
        if item.counts:
            alike[tuple(item.counts)].append(name)
    for points, members in alike.items():
        for start in range(0, len(members), ITEMS_A_FIGURE):
            names = members[start : start + ITEMS_A_FIGURE]
            items = [analysis.items[name] for name in names]
            shared = all(item.point_labels == items[0].point_labels for item in items)
            words = items[0].point_labels if shared else {}
            parts = tuple(f"{point} {words.get(point, '')}".strip() for point in points)
            counts = tuple(tuple(item.counts.values()) for item in items)
            remark = note(analysis, map(sum, counts), notes.by_item(), names, _as_answered(analysis, names))
            chart = Shares(tuple(_marked(analysis, name) for name in names), parts, counts)
            yield Figure(_("Share of Each Answer, by Item"), chart, remark)
