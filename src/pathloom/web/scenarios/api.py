"""What other apps use of scenarios.

`{% slot "scenario-verdict" offer %}` shows an offer's balance verdict, as a link to its report.
"""

from pathloom.web.scenarios.concepts import concept_title
from pathloom.web.scenarios.library import Offer, copy_scenario, find_offer, save_copy, scenarios_for
from pathloom.web.scenarios.mapping import concept_map, confirm_mapping, unmapped_concepts
from pathloom.web.scenarios.models import ScenarioVersion
from pathloom.web.scenarios.reports import request_report
from pathloom.web.scenarios.versions import keep_scenario, read_scenario

__all__ = [
    "Offer",
    "ScenarioVersion",
    "concept_map",
    "concept_title",
    "confirm_mapping",
    "copy_scenario",
    "find_offer",
    "keep_scenario",
    "read_scenario",
    "request_report",
    "save_copy",
    "scenarios_for",
    "unmapped_concepts",
]
