"""The section on whether the answers fit the scales as they were declared."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from pathloom.engine.psychometrics.confirmatory import Confirmatory
from pathloom.engine.psychometrics.validity import Htmt, Validity
from pathloom.engine.surveys.results import Analysis, Gap
from pathloom.formats.reports.apa import DASH, FLAG, bounded, number, p_value
from pathloom.formats.reports.document import Block, Heading, Paragraph, Table
from pathloom.formats.survey_report import notes
from pathloom.formats.survey_report.notes import flagged, gaps, heads, limit, note, title_of
from pathloom.translation import gettext as _

HTMT_LIMIT = 0.85


def fit_verdict(model: Confirmatory | Gap) -> str:
    if isinstance(model, Gap):
        return _("The model of these scales could not be fitted, so their structure is not confirmed.")
    fit = model.fit
    if not model.admissible:
        return _("The model of these scales gives impossible estimates, so their structure is not confirmed.")
    if fit.df == 0:
        return _("With so few items the model fits any answers perfectly, so its fit says nothing.")
    if fit.cfi >= 0.95 and fit.rmsea <= 0.06 and fit.srmr <= 0.08:
        verdict = _("The answers fit the intended scales well")
    elif fit.cfi >= 0.90 and fit.rmsea <= 0.08 and fit.srmr <= 0.10:
        verdict = _("The answers fit the intended scales acceptably")
    elif fit.cfi >= 0.90:
        verdict = _("The answers fit the intended scales by some of the usual standards, but not by all")
    elif fit.cfi >= 0.85 and fit.rmsea <= 0.08 and fit.srmr <= 0.10:
        verdict = _("The answers fall short of an acceptable fit to the intended scales")
    else:
        verdict = _("The answers fit the intended scales poorly")
    indices = {"cfi": bounded(fit.cfi, 3), "rmsea": bounded(fit.rmsea, 3), "srmr": bounded(fit.srmr, 3)}
    return _("%(verdict)s (CFI = %(cfi)s, RMSEA = %(rmsea)s, SRMR = %(srmr)s).") % {"verdict": verdict, **indices}


def validity_section(analysis: Analysis) -> Iterator[Block]:
    if not (structure := analysis.structure):
        return
    model = structure.cfa
    yield Heading(_("Whether the scales hold"))
    lead = _("A confirmatory factor analysis (CFA) tests the scales as they were declared.")
    yield Paragraph(f"{lead} {fit_verdict(model)}")
    yield from gaps((_("CFA, AVE, composite reliability and the Fornell-Larcker table"), model))
    if not isinstance(model, Gap) and structure.validity:
        yield from (Paragraph(warning, warning=True) for warning in model.warnings)
        yield _fit(analysis, model)
        yield _loadings(analysis, model)
        yield Paragraph(
            _(
                "AVE is the share of its items' variance that a scale accounts for, and composite reliability (CR) is "
                "read like alpha. The Fornell-Larcker rule and HTMT ask whether two scales are really different things."
            )
        )
        yield _convergence(analysis, model, structure.validity)
    if len(analysis.scales) > 1:
        yield from gaps((_("HTMT"), structure.htmt))
        if not isinstance(structure.htmt, Gap) and len(structure.htmt.scales) > 1:
            yield _htmt(analysis, structure.htmt)


def overlapping(analysis: Analysis) -> list[str]:
    found = analysis.structure and analysis.structure.htmt
    if not isinstance(found, Htmt):
        return []
    return [
        " / ".join(title_of(analysis, found.scales[at]) for at in pair)
        for pair in combinations(range(len(found.scales)), 2)
        if found.htmt[pair] > HTMT_LIMIT
    ]


def _fit(analysis: Analysis, model: Confirmatory) -> Table:
    fit = model.fit
    row = (
        _("Declared scales"),
        number(fit.chi_square),
        str(fit.df),
        p_value(fit.p),
        number(fit.chi_square / fit.df) if fit.df else DASH,
        bounded(fit.cfi, 3),
        number(fit.tli, 3),
        bounded(fit.rmsea, 3),
        "[{}, {}]".format(*(bounded(end, 3) for end in fit.rmsea_interval)),
        bounded(fit.srmr, 3),
    )
    key = _(
        "Maximum likelihood, with correlated factors and answers treated as continuous. Fit is called good with CFI at "
        "least .95, RMSEA at most .06 and SRMR at most .08, and acceptable with .90, .08 and .10."
    )
    header = heads(_("Model | χ² | *df* | *p* | χ²/*df* | CFI | TLI | RMSEA | 90% CI | SRMR"))
    remark = note(analysis, [model.n], notes.listwise(), model.scales, key)
    return Table(_("Fit of the Confirmatory Model"), header, (row,), remark)


def _loadings(analysis: Analysis, model: Confirmatory) -> Table:
    threshold = analysis.plan.thresholds.loading
    rows: list[tuple[str, ...]] = []
    for scale in model.scales:
        rows.append((title_of(analysis, scale),))
        rows += [
            (
                each.item,
                *map(number, (each.estimate, each.se, each.z)),
                p_value(each.p),
                flagged(each.standardized, threshold),
            )
            for each in model.loadings_of(scale)
        ]
    key = _("Each factor's variance is fixed at 1. † Under the threshold of %(loading)s.") % {
        "loading": limit(threshold)
    }
    header = heads(_("Item | Loading | *SE* | *z* | *p* | Standardized loading"))
    remark = note(analysis, [model.n], notes.listwise(), model.scales, key)
    return Table(_("Loadings in the Confirmatory Model"), header, tuple(rows), remark)


def _convergence(analysis: Analysis, model: Confirmatory, validity: Validity) -> Table:
    thresholds, count = analysis.plan.thresholds, len(validity.scales)
    rows = tuple(
        (
            f"{at + 1}. {title_of(analysis, each.scale)}",
            flagged(each.ave, thresholds.ave),
            flagged(each.cr, thresholds.cr),
            *map(bounded, validity.fornell_larcker[at, :at]),
            f"({bounded(each.sqrt_ave)})" + FLAG * bool(each.sqrt_ave <= each.largest_correlation),
            *[""] * (count - at - 1),
        )
        for at, each in enumerate(validity.scales)
    )
    key = _(
        "From standardized loadings. The square root of AVE is in parentheses, and the factors' correlations are under "
        "it. † AVE under %(ave)s, CR under %(cr)s, or a root that does not exceed all of its scale's correlations."
    ) % {"ave": limit(thresholds.ave), "cr": limit(thresholds.cr)}
    header = (*heads(_("Scale | AVE | CR")), *(str(at + 1) for at in range(count)))
    remark = note(analysis, [model.n], notes.listwise(), model.scales, key)
    return Table(_("AVE, Composite Reliability and the Fornell-Larcker Criterion"), header, rows, remark)


def _htmt(analysis: Analysis, found: Htmt) -> Table:
    count = len(found.scales)
    rows = tuple(
        (
            f"{at + 1}. {title_of(analysis, scale)}",
            *(number(ratio) + FLAG * bool(ratio > HTMT_LIMIT) for ratio in np.asarray(found.htmt[at, :at])),
            DASH,
            *[""] * (count - at - 1),
        )
        for at, scale in enumerate(found.scales)
    )
    key = _("† Over %(limit)s: the two scales may measure the same thing.") % {"limit": number(HTMT_LIMIT)}
    remark = note(analysis, [found.n], notes.listwise(), found.scales, key)
    return Table(_("Heterotrait-Monotrait Ratios (HTMT)"), (_("Scale"), *map(str, range(1, count + 1))), rows, remark)
