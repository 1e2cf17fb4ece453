"""What other apps use of scenarios."""

from pathloom.web.scenarios.mapping import concept_map
from pathloom.web.scenarios.models import ScenarioVersion
from pathloom.web.scenarios.versions import keep_scenario, read_scenario

__all__ = ["ScenarioVersion", "concept_map", "keep_scenario", "read_scenario"]
