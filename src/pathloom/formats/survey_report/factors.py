"""The section on how the items cluster when nothing is assumed."""

from collections.abc import Iterator

import numpy as np

from pathloom.engine.psychometrics.parallel import Parallel
from pathloom.engine.psychometrics.rotation import Solution
from pathloom.engine.surveys.results import Analysis, Gap, Structure
from pathloom.formats.reports.apa import FLAG, bounded, number, p_value
from pathloom.formats.reports.document import Block, Figure, Heading, Lines, Paragraph, Series, Table
from pathloom.formats.survey_report import notes
from pathloom.formats.survey_report.notes import flagged, gaps, heads, limit, note, title_of
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

SCREE_STEPS = 15


def factors_section(analysis: Analysis) -> Iterator[Block]:
    if not (structure := analysis.structure):
        return
    yield Heading(_("How the items cluster"))
    yield Paragraph(
        _(
            "KMO and Bartlett's test say whether the items have enough in common to look for clusters, which are "
            "called components or factors. A loading, from −1 to 1, says how closely an item follows one. In a sound "
            "questionnaire, each scale's items load highly on one factor of their own."
        )
    )
    yield from gaps(
        (_("KMO and Bartlett's test over all items"), structure.factorability),
        (_("Parallel analysis"), structure.parallel),
        (_("Principal components"), structure.components),
        (_("Exploratory factors"), structure.factors),
    )
    yield from _factorability(analysis, structure)
    if not isinstance(structure.parallel, Gap):
        yield from _scree(analysis, structure, structure.parallel)
    if not isinstance(structure.components, Gap):
        yield _loadings(analysis, structure.components, _("Principal Components After Varimax Rotation"), "")
    if not isinstance(structure.factors, Gap):
        method = _("Extracted by minimum residuals.")
        yield _loadings(analysis, structure.factors, _("Exploratory Factors After Varimax Rotation"), method)


def _factorability(analysis: Analysis, structure: Structure) -> Iterator[Block]:
    thresholds = analysis.plan.thresholds
    scales = [
        (title_of(analysis, name), each.factorability) for name, each in analysis.scales.items() if each.items[1:]
    ]
    tested = [(_("All items"), structure.factorability), *(scales if len(analysis.scales) > 1 else [])]
    found = [(name, each) for name, each in tested if not isinstance(each, Gap)]
    if not found:
        return
    rows = tuple(
        (
            name,
            f"{each.n:,}",
            flagged(each.kmo, thresholds.kmo),
            number(each.bartlett.chi_square),
            str(each.bartlett.df),
            p_value(each.bartlett.p) + FLAG * bool(each.bartlett.p >= thresholds.bartlett_p),
            str(each.eigenvalues_over_1),
            number(each.first_component_percent, 1),
        )
        for name, each in found
    )
    header = heads(_("Items | *n* | KMO | Bartlett's χ² | *df* | *p* | Eigenvalues over 1 | First component (%)"))
    key = _("† KMO under %(kmo)s, or a probability not under %(p)s.")
    key %= {"kmo": limit(thresholds.kmo), "p": limit(thresholds.bartlett_p)}
    rule = _("Missing answers: listwise over each row's items.")
    remark = note(analysis, [each.n for _name, each in found], rule, structure.items, key)
    yield Table(_("Sampling Adequacy and Sphericity"), header, rows, remark)
    yield from gaps(*((_("KMO of %(scale)s") % {"scale": name}, each) for name, each in tested[1:]))


def _scree(analysis: Analysis, structure: Structure, parallel: Parallel) -> Iterator[Block]:
    steps = min(len(parallel.eigenvalues), max(SCREE_STEPS, parallel.count + 3))
    series = (
        Series(_("These answers"), tuple(parallel.eigenvalues[:steps].tolist())),
        Series(_("Random (95th percentile)"), tuple(parallel.random_95[:steps].tolist())),
    )
    counts = {"found": parallel.count, "scales": len(analysis.scales)}
    sentence = _("Components that stand out from chance: %(found)d. Scales in the questionnaire: %(scales)d.") % counts
    if not parallel.count:
        sentence += " " + _("The items cluster no more than random answers would.")
    elif parallel.count < len(analysis.scales):
        sentence += " " + _("Some scales may measure the same thing, or the sample is too small to tell them apart.")
    elif parallel.count > len(analysis.scales):
        sentence += " " + _("Some scale may mix more than one thing.")
    yield Paragraph(sentence)
    chart = Lines(_("Component"), _("Eigenvalue"), tuple(str(at + 1) for at in range(steps)), series)
    key = _("Components above the dashed line beat %(draws)d sets of random answers.") % {"draws": parallel.draws}
    remark = note(analysis, [parallel.n], notes.listwise(), structure.items, key)
    yield Figure(_("Scree Plot With Parallel Analysis"), chart, remark)


def _loadings(analysis: Analysis, solution: Solution, title: str, method: str) -> Table:
    threshold = analysis.plan.thresholds.loading
    rows: list[tuple[str, ...]] = []
    for scale, members in analysis.scales.items():
        rows += [(title_of(analysis, scale),)] * bool(members.items)
        for item in members.items:
            at = solution.items.index(item)
            loadings = solution.loadings[at]
            cells = [bounded(loading) for loading in loadings]
            strongest = int(np.abs(loadings).argmax())
            cells[strongest] += FLAG * bool(abs(loadings[strongest]) < threshold)
            rows.append((item, *cells, bounded(solution.communalities[at])))
    rows += [
        (_("Variance explained"),),
        (_("Sum of squared loadings"), *map(number, solution.ss_loadings), ""),
        (_("Per cent"), *(number(each, 1) for each in solution.percent_variance), ""),
        (_("Cumulative per cent"), *(number(each, 1) for each in solution.percent_variance.cumsum()), ""),
    ]
    header = (_("Item"), *(str(at + 1) for at in range(solution.count)), _("Communality"))
    chosen = (
        _("The number extracted was set beforehand.")
        if analysis.plan.factors
        else _("One is extracted for each scale.")
    )
    rotation = _("Varimax with Kaiser normalization.") if solution.count > 1 else _("A single one is not rotated.")
    doubt = _("The factors seem to explain %(items)s wholly (a Heywood case), so read them with caution.")
    doubt = doubt % {"items": comma_list(solution.heywood_items)} if solution.heywood_items else ""
    key = _("† The item's strongest loading, where it is under %(loading)s.") % {"loading": limit(threshold)}
    remark = note(analysis, [solution.n], notes.listwise(), solution.items, method, chosen, rotation, doubt, key)
    return Table(title, header, tuple(rows), remark)
