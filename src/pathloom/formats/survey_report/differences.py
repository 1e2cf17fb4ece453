"""The sections on differences between groups and over time, and on what the sample could have shown."""

from collections.abc import Iterable, Iterator, Sequence

from pathloom.engine.inference.anova import Anova, Contrast
from pathloom.engine.inference.estimates import EffectSize, Estimate
from pathloom.engine.inference.means import IndependentT, PairedT
from pathloom.engine.inference.power import Design, Method, sample_size
from pathloom.engine.surveys.results import Analysis, Comparison, Gap, Grouping
from pathloom.formats.reports.apa import DASH, bounded, interval, number, p_value, say
from pathloom.formats.reports.document import Block, Heading, Paragraph, Table
from pathloom.formats.survey_report import notes
from pathloom.formats.survey_report.answers import means_figure, summary_cells
from pathloom.formats.survey_report.notes import effect_cell, f_cells, gaps, heads, note, t_cells, title_of
from pathloom.translation import gettext as _
from pathloom.translation import pgettext

GROUPS_A_FIGURE = 12
Row = tuple[str, ...]


def groups_section(analysis: Analysis) -> Iterator[Block]:
    if not any(each.comparisons for each in analysis.groupings):
        return
    yield Heading(_("Differences between groups"))
    yield Paragraph(
        say(
            _(
                "Read the Holm *p* first: under .05, chance would not easily explain the difference. It rests on "
                "Welch's test, which does not assume that the groups are equally spread. Then read the size: *d* of "
                "0.2, 0.5 and 0.8, or η² of .01, .06 and .14, are small, medium and large."
            )
        )
    )
    for grouping in analysis.groupings:
        yield Heading(_("By %(column)s") % {"column": grouping.label}, 2)
        yield from _describe(analysis, grouping)
        yield from gaps(*((title_of(analysis, each.measure), each.test) for each in grouping.comparisons))
        yield from _two_groups(analysis, grouping)
        yield from _more_groups(analysis, grouping)


def _note(analysis: Analysis, grouping: Grouping, shown: Sequence[Comparison], *more: str) -> str:
    sizes = [each.test.n for each in shown if not isinstance(each.test, Gap)]
    hiding = notes.hiding_note(analysis, grouping.withheld)
    return note(analysis, sizes, notes.by_score(analysis), [each.measure for each in shown], *more, hiding)


def _holm(grouping: Grouping) -> str:
    return notes.holm_note(sum(each.p is not None for each in grouping.comparisons))


def _describe(analysis: Analysis, grouping: Grouping) -> Iterator[Block]:
    hiding = notes.hiding_note(analysis, grouping.withheld)
    shown = {measure: groups for measure, groups in grouping.summaries[analysis.wave].items() if groups}
    if not shown:
        return
    rows: list[Row] = []
    for measure, groups in shown.items():
        rows += [(title_of(analysis, measure),), *((name, *summary_cells(each)) for name, each in groups.items())]
    sizes = [sum(each.n for each in groups.values()) for groups in shown.values()]
    remark = note(analysis, sizes, notes.by_score(analysis), shown, hiding)
    named = {"column": grouping.label}
    yield Table(_("Scores by %(column)s") % named, heads(_("Group | *n* | *M* | *SD* | 95% CI")), tuple(rows), remark)
    means = [
        (measure, wave if analysis.waves else "", name, summary)
        for measure in shown
        for wave, measures in grouping.summaries.items()
        for name, summary in measures[measure].items()
    ]
    if len({mean[2] for mean in means}) <= GROUPS_A_FIGURE:
        title = _("Means by %(column)s and Wave") if analysis.waves else _("Means by %(column)s")
        yield from means_figure(analysis, title % named, means, hiding)


def _two_groups(analysis: Analysis, grouping: Grouping) -> Iterator[Table]:
    tests = [(each, each.test) for each in grouping.comparisons if isinstance(each.test, IndependentT)]
    rows: list[Row] = []
    for each, test in tests:
        rows.append((f"{title_of(analysis, each.measure)}: {' − '.join(test.groups)}",))
        sizes = effect_cell(test.cohens_d), number(test.hedges_g.value)
        levene = p_value(test.levene_mean.p if test.levene_mean else None)
        rows.append((_("Welch"), *_difference(test.welch), p_value(each.p_holm), *sizes, ""))
        rows.append((pgettext("the t-test", "Student"), *_difference(test.student), "", "", "", levene))
    if rows:
        header = heads(
            _("Test | Difference | 95% CI | *t* | *df* | *p* | Holm *p* | *d* [95% CI] | Hedges' *g* | Levene *p*")
        )
        key = say(_("Tests are two-sided. A Levene *p* (about the mean) under .05 speaks against Student's test."))
        remark = _note(analysis, grouping, [each for each, _test in tests], key, _holm(grouping))
        yield Table(_("Two-Group Comparisons by %(column)s") % {"column": grouping.label}, header, tuple(rows), remark)


def _difference(test: Estimate) -> Row:
    return number(test.estimate), interval(*test.ci), *t_cells(test)


def _more_groups(analysis: Analysis, grouping: Grouping) -> Iterator[Block]:
    tests = [(each, each.test) for each in grouping.comparisons if isinstance(each.test, Anova)]
    if not tests:
        return
    rows: list[Row] = []
    for each, test in tests:
        sizes = notes.share_cell(test.effect.eta_squared), bounded(test.omega_squared)
        levene = p_value(test.levene_mean.p if test.levene_mean else None)
        holm = p_value(each.p_holm)
        rows.append((title_of(analysis, each.measure),))
        rows.append((_("Welch"), *f_cells(test.welch), holm if test.welch else DASH, "", "", ""))
        rows.append((_("Fisher"), *f_cells(test.effect.test), "" if test.welch else holm, *sizes, levene))
    header = heads(_("Test | *F* | *df* | *p* | Holm *p* | η² [95% CI] | ω² | Levene *p*"))
    shown, named = [each for each, _test in tests], {"column": grouping.label}
    key = say(_("A Levene *p* (about the mean) under .05 speaks against Fisher's and Tukey's tests."))
    remark = _note(analysis, grouping, shown, key, _holm(grouping))
    yield Table(_("One-Way ANOVA by %(column)s") % named, header, tuple(rows), remark)
    yield from (Paragraph(line, warning=True) for line in dict.fromkeys(n for _each, t in tests for n in t.notes))
    contrasts = [(title_of(analysis, each.measure), test.contrasts) for each, test in tests]
    key = _("Tukey's method allows for all the pairs within one scale, but not for the number of scales.")
    yield contrast_table(_("Pairs of Groups by %(column)s") % named, contrasts, _note(analysis, grouping, shown, key))


def contrast_table(title: str, contrasts: Iterable[tuple[str, Sequence[Contrast]]], remark: str) -> Table:
    rows: list[Row] = []
    for name, pairs in contrasts:
        rows.append((name,))
        rows += [
            (f"{c.group} − {c.against}", number(c.difference), interval(*c.ci), p_value(c.p), number(c.cohens_d.value))
            for c in pairs
        ]
    return Table(title, heads(_("Groups | Difference | 95% CI | Tukey *p* | *d*")), tuple(rows), remark)


def change_of(test: PairedT | IndependentT) -> tuple[Estimate, EffectSize]:
    return (test.difference, test.cohens_dz) if isinstance(test, PairedT) else (test.welch, test.cohens_d)


def changes_section(analysis: Analysis) -> Iterator[Block]:
    if not analysis.changes:
        return
    yield Heading(_("Change over time"))
    yield Paragraph(
        _(
            "A change shows that answers moved, not why. Time, other courses and who chose to answer again can all "
            "move them. To credit a course with it, compare with a group that was assigned at random."
        )
    )
    means = [
        (measure, "", wave, summaries[measure])
        for measure in analysis.scores
        for wave, summaries in analysis.waves.items()
        if measure in summaries
    ]
    yield from means_figure(analysis, _("Means by Wave"), means)
    yield from gaps(*((each.name, each.test) for each in analysis.changes))
    for kind in (PairedT, IndependentT):
        yield from _changes(analysis, kind)


def _changes(analysis: Analysis, kind: type[PairedT] | type[IndependentT]) -> Iterator[Table]:
    tests = [
        (each, each.test) for each in analysis.changes if not isinstance(each.test, Gap) and type(each.test) is kind
    ]
    rows: list[Row] = []
    heading = ""
    for each, test in tests:
        if len(each.measures) == 1 and heading != (heading := f"{each.before} → {each.after}"):
            rows.append((heading,))
        after, before = (test.after, test.before) if isinstance(test, PairedT) else test.groups.values()
        difference, effect = change_of(test)
        size = f"{test.n:,}" if kind is PairedT else f"{before.n:,}; {after.n:,}"
        means = (f"{number(side.mean)} ({number(side.sd)})" for side in (before, after))
        change = f"{number(difference.estimate)} {interval(*difference.ci)}"
        rows.append((each.name, size, *means, change, *t_cells(difference), p_value(each.p_holm), number(effect.value)))
    if not rows:
        return
    if kind is PairedT:
        title = _("Change Among Those Who Answered Both Times")
        key = _("Paired *t* tests, two-sided. *d* is the mean change over the *SD* of the changes.")
    else:
        title = _("Differences Between Waves")
        key = _(
            "The responses could not be paired, so Welch's *t* treats the waves as different people. "
            "If the same people answered, it usually understates the evidence."
        )
    header = heads(
        _("Measure | *n* | Before *M* (*SD*) | After *M* (*SD*) | Change [95% CI] | *t* | *df* | *p* | Holm *p* | *d*")
    )
    holm = notes.holm_note(sum(each.p is not None for each in analysis.changes))
    measures = [measure for each, _test in tests for measure in each.measures]
    remark = note(analysis, [test.n for _each, test in tests], notes.by_score(analysis), measures, say(key), holm)
    yield Table(title, header, tuple(rows), remark)


def power_section(analysis: Analysis) -> Iterator[Block]:
    tests = [
        (_("By %(column)s") % {"column": grouping.label}, each.test, each.detectable, [each.measure])
        for grouping in analysis.groupings
        for each in grouping.comparisons
    ]
    changes = [
        (f"{each.before} → {each.after}", each.test, each.detectable, [*each.measures]) for each in analysis.changes
    ]
    weakest: dict[tuple[str, Design], tuple[float, int]] = {}
    measures: list[str] = []
    for name, test, detectable, used in [*tests, *changes]:
        if detectable and not isinstance(test, Gap):
            method = {PairedT: Method.PAIRED, IndependentT: Method.T, Anova: Method.ANOVA}[type(test)]
            key = name, Design(method, len(test.groups) if isinstance(test, Anova) else 2)
            weakest[key] = max(weakest.get(key, (0, 0)), (detectable, test.n))
            measures += used
    if not weakest:
        return
    rows = []
    for (name, design), (detectable, n) in weakest.items():
        symbol, effects = ("*f*", (0.1, 0.25, 0.4)) if design.method is Method.ANOVA else ("*d*", (0.2, 0.5, 0.8))
        needed = (f"{sample_size(design, effect).total:,}" for effect in effects)
        rows.append((name, f"{n:,}", say(f"{symbol} = {number(detectable)}"), *needed))
    yield Heading(_("What this sample could detect"))
    yield Paragraph(
        _(
            "A sample finds an effect of the detectable size four times in five (a power of .80). Smaller effects "
            "may be real and still be missed. The last three columns help to plan the next study."
        )
    )
    header = heads(_("Comparison | *n* | Detectable effect | *N* for a small effect | *N* for medium | *N* for large"))
    rule = say(
        _(
            "For one two-sided test at α = .05, on the scale with the least power; correction for several tests "
            "lowers it. *N* is the total, in equal groups, for *d* of 0.2, 0.5 and 0.8, or *f* of 0.10, 0.25 and 0.40."
        )
    )
    remark = note(analysis, [n for _effect, n in weakest.values()], notes.by_score(analysis), measures, rule)
    yield Table(_("Statistical Power"), header, tuple(rows), remark)
