"""A document's contents. Only jobs import this."""

import zipfile
from dataclasses import replace
from datetime import datetime
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from django.utils.translation import gettext as _

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.engine.surveys.plan import Plan
from pathloom.formats.reports.document import Paragraph, Report
from pathloom.formats.reports.html import report_fragment
from pathloom.formats.reports.word import report_docx
from pathloom.formats.surveys.writing import write_survey

SIMULATED = "simulated"


def report_of(dataset: Dataset, scoring: Scoring, plan: Plan, *, title: str, unvalidated: bool = False) -> Report:
    from pathloom.engine.surveys.analysis import analyse
    from pathloom.formats.survey_report.report import survey_report

    return survey_report(analyse(dataset, scoring, plan), title=title, unvalidated=unvalidated)


def set_report(report: Report, *, simulated: bool, now: datetime) -> tuple[str, bytes]:
    """As HTML and as a Word file."""
    if simulated:
        label = Paragraph(_("These answers are simulated. They say nothing about real students."), warning=True)
        report = replace(report, blocks=(label, *report.blocks))
    return report_fragment(report), report_docx(report, now=now)


def write_export(
    dataset: Dataset, scoring: Scoring, kind: str, *, simulated: bool, name: str = ""
) -> tuple[bytes, str]:
    """The file and its suffix. One whose codebook is a second file is zipped with it."""
    if simulated and SIMULATED not in dataset.by_name:
        label = Variable(SIMULATED, Measure.NUMBER, np.ones(len(dataset)), _("These answers are simulated."))
        dataset = replace(dataset, variables=(*dataset.variables, label))
    with TemporaryDirectory() as folder:
        first, *more = write_survey(dataset, scoring, Path(folder, f"{name or 'answers'}.{kind}"))
        if not more:
            return first.read_bytes(), first.suffix
        with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for path in (first, *more):
                archive.write(path, path.name)
    return packed.getvalue(), ".zip"
