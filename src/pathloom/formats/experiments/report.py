"""An experiment's report: what can be concluded, then the evidence. It imports SciPy, so the site makes it in a job."""

from collections.abc import Iterator, Sequence

from pathloom.engine.experiments.analysis import ExperimentAnalysis
from pathloom.formats.experiments.conclusions import conclusions, limits
from pathloom.formats.experiments.participants import balance_blocks, flow_blocks
from pathloom.formats.experiments.results import finding_blocks
from pathloom.formats.reports.apa import bounded
from pathloom.formats.reports.document import Block, Bullets, Heading, Paragraph, Report
from pathloom.translation import gettext as _


def experiment_report(
    analysis: ExperimentAnalysis, *, title: str = "", smallest_group: int = 0, notes: Sequence[str] = ()
) -> Report:
    """No figure describes the results of fewer than `smallest_group` students. `notes` are said of the data."""
    blocks: list[Block] = [
        Heading(_("What the experiment shows")),
        *conclusions(analysis, smallest_group),
        Heading(_("What it cannot show")),
        Bullets(tuple(limits(analysis, smallest_group))),
        Heading(_("Who took part")),
        *flow_blocks(analysis, smallest_group),
        *balance_blocks(analysis, smallest_group),
        Heading(_("Primary outcome: %(name)s") % {"name": analysis.primary.name}),
        *finding_blocks(analysis, analysis.primary, smallest_group),
    ]
    if analysis.secondary:
        blocks.append(Heading(_("Secondary outcomes")))
    for finding in analysis.secondary:
        blocks += [Heading(finding.name, 2), *finding_blocks(analysis, finding, smallest_group)]
    blocks += [Heading(_("Method")), Paragraph(" ".join(_method(analysis)))]
    if notes:
        blocks += [Heading(_("About the data")), Bullets(tuple(notes))]
    subtitle = (
        _("%(students)d students in %(arms)d arms, assigned by section")
        if analysis.by_section
        else _("%(students)d students in %(arms)d arms, assigned one by one")
    ) % {"students": sum(flow.assigned for flow in analysis.flow), "arms": len(analysis.arms)}
    return Report(title or _("Experiment report"), tuple(blocks), subtitle)


def _method(analysis: ExperimentAnalysis) -> Iterator[str]:
    yield _("Every student is analysed in the arm to which she was assigned, whatever she did (intention to treat).")
    if analysis.by_section:
        yield _(
            "Sections were assigned, so the test is an analysis of variance of the sections' means, each section "
            "counting once. Any adjustment for the pre-test uses its slope within sections."
        )
    else:
        yield _("Arms are compared by analysis of variance, with any pre-test as a covariate and strata as blocks.")
    yield _("Tests are two-sided, at a level of %(alpha)s.") % {"alpha": bounded(analysis.alpha, 6).rstrip("0")}
    if len(analysis.arms) > 2:
        yield _("Differences between arms are corrected for all pairs by Tukey's method.")
    if len(analysis.secondary) > 1:
        yield _("The secondary outcomes' tests are corrected for their number by Holm's method.")
