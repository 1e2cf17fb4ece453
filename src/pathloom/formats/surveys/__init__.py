"""Files from and for survey tools."""

from pathloom.formats.surveys.columns import Tool
from pathloom.formats.surveys.guessing import guess_scoring
from pathloom.formats.surveys.reading import Imported, read_survey
from pathloom.formats.surveys.writing import survey_bytes, write_survey

__all__ = ["Imported", "Tool", "guess_scoring", "read_survey", "survey_bytes", "write_survey"]
