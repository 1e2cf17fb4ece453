"""A report as the JSON that the database keeps."""

from typing import Any

from pydantic import TypeAdapter

from pathloom.errors import InputError
from pathloom.formats.reports.document import Report
from pathloom.translation import gettext as _

FORMAT = 1

_REPORT = TypeAdapter(Report)


def report_to_json(report: Report) -> dict[str, Any]:
    return {"format": FORMAT, **_REPORT.dump_python(report, mode="json")}


def report_from_json(data: dict[str, Any]) -> Report:
    if data.get("format") != FORMAT:
        raise InputError(_("This report was stored by a newer version of Pathloom. Upgrade to open it."))
    return _REPORT.validate_python(data)
