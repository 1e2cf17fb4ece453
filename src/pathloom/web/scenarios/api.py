"""What other apps use of scenarios.

`{% slot "scenario-verdict" offer %}` shows an offer's balance verdict, as a link to its report.
"""

from pathloom.web.scenarios.library import Offer, scenarios_for
from pathloom.web.scenarios.mapping import concept_map, unmapped_concepts
from pathloom.web.scenarios.models import ScenarioVersion
from pathloom.web.scenarios.versions import keep_scenario, read_scenario

__all__ = [
    "Offer",
    "ScenarioVersion",
    "concept_map",
    "keep_scenario",
    "read_scenario",
    "scenarios_for",
    "unmapped_concepts",
]
