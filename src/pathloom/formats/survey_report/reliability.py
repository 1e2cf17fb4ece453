"""The section on whether each scale's items agree."""

from collections.abc import Iterator

from pathloom.engine.psychometrics.reliability import Reliability
from pathloom.engine.surveys.results import Analysis, Gap
from pathloom.formats.reports.apa import DASH, bounded, number, say
from pathloom.formats.reports.document import Block, Bullets, Heading, Paragraph, Table
from pathloom.formats.survey_report import notes
from pathloom.formats.survey_report.notes import flagged, gaps, heads, limit, note, title_of
from pathloom.translation import gettext as _

WORTH_DELETING = 0.01  # of alpha


def reliabilities(analysis: Analysis) -> dict[str, Reliability]:
    return {name: each.reliability for name, each in analysis.scales.items() if not isinstance(each.reliability, Gap)}


def reliability_section(analysis: Analysis) -> Iterator[Block]:
    if not analysis.scales:
        return
    yield Heading(_("Reliability"))
    yield Paragraph(
        _(
            "Cronbach's alpha (α) and McDonald's omega (ω) say how far a scale's items agree with each other, up to 1. "
            "With a low value the score is noisy, and real differences are harder to see. A high value does not show "
            "that the scale measures what its name says."
        )
    )
    found = reliabilities(analysis)
    yield from gaps(*((title_of(analysis, name), each.reliability) for name, each in analysis.scales.items()))
    if found:
        yield _alphas(analysis, found)
        subject = _("Omega of %(scale)s")
        yield from gaps(*((subject % {"scale": title_of(analysis, k)}, analysis.scales[k].omega) for k in found))
        yield _item_totals(analysis, found)
        if advice := tuple(_advice(analysis, found)):
            yield Bullets(advice)


def _alphas(analysis: Analysis, found: dict[str, Reliability]) -> Table:
    threshold = analysis.plan.thresholds.alpha
    rows, doubtful = [], []
    for name, each in found.items():
        omega = analysis.scales[name].omega
        doubtful += [name] * bool(not isinstance(omega, Gap) and omega.heywood_items)
        rows.append(
            (
                title_of(analysis, name),
                str(len(each.item_total)),
                f"{each.n:,}",
                flagged(each.alpha, threshold),
                "[{}, {}]".format(*map(bounded, each.alpha_interval)),
                bounded(each.alpha_standardized),
                DASH if isinstance(omega, Gap) else bounded(omega.omega),
                bounded(each.mean_inter_item_r),
            )
        )
    header = heads(_("Scale | Items | *n* | α | 95% CI | Standardized α | ω | Mean inter-item *r*"))
    key = _("† Under the threshold of %(alpha)s.") % {"alpha": limit(threshold)}
    doubt = _("Omega may be too high for %(scales)s, where one item's error variance is estimated at about zero.")
    doubt = doubt % {"scales": notes.titles(analysis, doubtful)} if doubtful else ""
    remark = note(analysis, [each.n for each in found.values()], notes.within_scale(), found, doubt, key)
    return Table(_("Reliability of Each Scale"), header, tuple(rows), remark)


def _item_totals(analysis: Analysis, found: dict[str, Reliability]) -> Table:
    threshold = analysis.plan.thresholds.item_total
    rows: list[tuple[str, ...]] = []
    for name, each in found.items():
        heading = say(
            _("%(scale)s (*n* = %(n)s, α = %(alpha)s)"),
            scale=title_of(analysis, name),
            n=f"{each.n:,}",
            alpha=bounded(each.alpha),
        )
        rows.append((heading,))
        rows += [
            (
                row.item,
                number(row.scale_mean_if_deleted),
                number(row.scale_variance_if_deleted),
                flagged(row.corrected_item_total_r, threshold),
                bounded(row.squared_multiple_r),
                bounded(row.alpha_if_deleted),
            )
            for row in each.item_total
        ]
    header = heads(
        _(
            "Item | Scale mean if deleted | Scale variance if deleted | Corrected item-total *r* | "
            "Squared multiple *R* | α if deleted"
        )
    )
    key = _("The scale's mean and variance are of the sum of its items. † Under the threshold of %(r)s.")
    sizes = [each.n for each in found.values()]
    remark = note(analysis, sizes, notes.within_scale(), found, key % {"r": limit(threshold)})
    return Table(_("Item-Total Statistics"), header, tuple(rows), remark)


def _advice(analysis: Analysis, found: dict[str, Reliability]) -> Iterator[str]:
    for name, each in found.items():
        best = max(each.item_total, key=lambda row: row.alpha_if_deleted)
        if best.alpha_if_deleted >= each.alpha + WORTH_DELETING and not analysis.scales[name].looks_reversed:
            yield _(
                "Without “%(item)s”, the alpha of %(scale)s would rise from %(now)s to %(then)s. Read its wording "
                "before you drop it, and report it if you do."
            ) % {
                "item": best.item,
                "scale": title_of(analysis, name),
                "now": bounded(each.alpha),
                "then": bounded(best.alpha_if_deleted),
            }
