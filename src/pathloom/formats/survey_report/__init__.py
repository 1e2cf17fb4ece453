"""A survey's analysis as a report and as JSON, and the file that asks for it."""

from pathloom.formats.survey_report.report import survey_report

__all__ = ["survey_report"]
