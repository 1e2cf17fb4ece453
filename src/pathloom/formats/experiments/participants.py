"""Who was assigned, who was lost, and how alike the arms began."""

from collections.abc import Iterator

from pathloom.engine.experiments.analysis import ExperimentAnalysis, Summary
from pathloom.formats.experiments.conclusions import amount, shown
from pathloom.formats.reports.apa import DASH, number, p_clause, percent, say
from pathloom.formats.reports.document import Block, Heading, Paragraph, Table
from pathloom.translation import gettext as _

MOST_STRATA_SHOWN = 30


def flow_blocks(analysis: ExperimentAnalysis, smallest_group: int) -> Iterator[Block]:
    flows, attrition = analysis.flow, analysis.attrition
    columns: dict[str, list[int | None]] = {
        _("Sections"): [flow.sections for flow in flows],
        _("Assigned"): [flow.assigned for flow in flows],
        _("Took part"): [flow.took_part for flow in flows],
        _("Analysed"): [flow.analysed for flow in flows],
        _("Sections analysed"): [flow.sections_analysed for flow in flows],
    }
    columns = {name: counts for name, counts in columns.items() if None not in counts}
    rows = tuple(
        (flow.arm, *(str(counts[at]) for counts in columns.values()), f"{flow.lost} ({percent(flow.lost_share)})")
        for at, flow in enumerate(flows)
    )
    note = say(
        _("*N* = %(n)d. A student is analysed if she has the primary outcome, and lost if not."),
        n=sum(flow.assigned for flow in flows),
    )
    yield Table(_("Flow of students by arm"), (_("Arm"), *columns, _("Lost")), rows, note)
    if not attrition.overall:
        yield Paragraph(_("Every student who was assigned has the primary outcome."))
        return
    text = _("In all, %(share)s were lost. The arms' shares are at most %(gap)s percentage points apart%(test)s.")
    test = "" if attrition.p is None else f" ({p_clause(attrition.p)})"
    gap = number(100 * attrition.differential, 0)
    yield Paragraph(text % {"share": percent(attrition.overall), "gap": gap, "test": test})
    if shown(analysis.primary, smallest_group):
        yield from _sensitivity(analysis)


def _sensitivity(analysis: ExperimentAnalysis) -> Iterator[Block]:
    checks = analysis.attrition.sensitivity
    yield Table(
        _("What the lost students could change"),
        (_("Arm"), _("Against"), _("Lowest"), _("Highest"), _("Tipping point")),
        tuple(
            (each.arm, each.versus, *(amount(analysis.primary, end) for end in each.bounds), number(each.tipping_point))
            for each in checks
        ),
        say(
            _(
                "*N* = %(n)d. Lowest and highest: the unadjusted comparison of students if all the lost had the most "
                "extreme results seen. Tipping point, for a clear difference: how many standard deviations worse than "
                "similar students the leading arm's lost would have to be, and the other arm's better, to make it "
                "unclear."
            ),
            n=sum(flow.assigned for flow in analysis.flow),
        ),
        stubs=2,
    )
    for each in checks:
        if each.tipping_point is not None:
            text = _(
                "The difference between “%(arm)s” and “%(versus)s” stays clear unless the lost students differ from "
                "similar ones who stayed by about %(size)s standard deviations, in the least favourable direction."
            )
            yield Paragraph(text % {"arm": each.arm, "versus": each.versus, "size": number(each.tipping_point)})


def balance_blocks(analysis: ExperimentAnalysis, smallest_group: int) -> Iterator[Block]:
    if analysis.balance or analysis.strata:
        yield Heading(_("How alike the arms began"), 2)
    hidden = _("Figures that would describe fewer than %(least)d students are hidden.") % {"least": smallest_group}
    if balance := analysis.balance:
        # Two means would give away that of the few students who are in one and not in the other.
        lost = [start.n - end.n for start, end in zip(balance.assigned, balance.analysed, strict=True)]
        groups = [(_("All who were assigned"), balance.assigned, balance.assigned_gap, [0] * len(lost))]
        if any(lost):
            groups.append((_("Those who were analysed"), balance.analysed, balance.analysed_gap, lost))
        rows: list[tuple[str, ...]] = []
        any_hidden = False
        for label, summaries, gap, fewer in groups:
            hide = [
                0 < each.n < smallest_group or 0 < count < smallest_group
                for each, count in zip(summaries, fewer, strict=True)
            ]
            any_hidden |= any(hide)
            rows += [(label,), *map(_row, summaries, hide)]
            rows.append((_("Largest gap, in standard deviations"), "", DASH if any(hide) else number(gap), ""))
        note = _("Students without a pre-test are left out here. Under random assignment a gap at the start is chance.")
        yield Table(
            _("%(pretest)s by arm") % {"pretest": balance.pretest},
            (_("Arm"), say("*n*"), say("*M*"), say("*SD*")),
            tuple(rows),
            f"{note} {hidden}" if any_hidden else note,
        )
    if not analysis.strata:
        return
    small = any(0 < count < smallest_group for counts in analysis.strata.values() for count in counts)
    if small or len(analysis.strata) > MOST_STRATA_SHOWN:
        text = _("There are %(count)d strata, too small or too many to list.")
        yield Paragraph(text % {"count": len(analysis.strata)})
    else:
        yield Table(
            _("Students assigned, by stratum"),
            (_("Stratum"), *analysis.arms),
            tuple((name or _("Not known"), *map(str, counts)) for name, counts in analysis.strata.items()),
            say("*N* = %(n)d.", n=sum(map(sum, analysis.strata.values()))),
        )


def _row(summary: Summary, hide: bool) -> tuple[str, ...]:
    return (summary.arm, str(summary.n), *(DASH if hide else number(value) for value in (summary.mean, summary.sd)))
