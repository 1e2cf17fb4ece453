"""Puts the report together: the plain summary, then the evidence."""

from collections.abc import Iterator

from pathloom.engine.surveys.results import Analysis
from pathloom.formats.reports.document import Block, Bullets, Heading, Paragraph, Report
from pathloom.formats.survey_report import summary
from pathloom.formats.survey_report.answers import sample_section, scores_section
from pathloom.formats.survey_report.differences import changes_section, groups_section, power_section
from pathloom.formats.survey_report.factors import factors_section
from pathloom.formats.survey_report.models import models_section
from pathloom.formats.survey_report.reliability import reliability_section
from pathloom.formats.survey_report.validity import validity_section
from pathloom.translation import gettext as _

SECTIONS = (
    sample_section,
    scores_section,
    changes_section,
    groups_section,
    models_section,
    power_section,
    reliability_section,
    factors_section,
    validity_section,
)


def survey_report(analysis: Analysis, *, title: str = "", subtitle: str = "", unvalidated: bool = False) -> Report:
    """`unvalidated` says that the scales are known to be so, as the templates' are."""
    return Report(title or _("Survey report"), tuple(_blocks(analysis, unvalidated)), subtitle)


def _blocks(analysis: Analysis, unvalidated: bool) -> Iterator[Block]:
    yield Heading(_("Summary"))
    if analysis.n:
        yield Bullets(tuple(summary.findings(analysis)))
    yield from (Paragraph(warning, warning=True) for warning in summary.warnings(analysis))
    if not analysis.n:
        return
    if flags := tuple(summary.flags(analysis)):
        yield from (Heading(_("What to look at in the questionnaire"), 2), Bullets(flags))
    yield Heading(_("What can and cannot be concluded"), 2)
    yield Bullets(tuple(summary.limits_of(analysis, unvalidated)))
    for section in SECTIONS:
        yield from section(analysis)
    if analysis.notes:
        yield from (Heading(_("How the answers were read")), Bullets(analysis.notes))
