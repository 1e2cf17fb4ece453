"""From the game's concepts to a course's."""

from pathloom.engine.venture.scenario import Scenario
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Course


def concept_map(klass: Class) -> dict[str, str]:
    """What the teacher confirmed, among the concepts that the class has now. The built-in course needs no mapping."""
    built_in, pairs = Course.objects.values_list("built_in", "game_concepts__pairs").get(pk=klass.course_id)
    known = klass.content.index
    pairs = {**({key: key for key in known} if built_in else {}), **(pairs or {})}
    return {ours: hers for ours, hers in pairs.items() if hers in known}


def unmapped_concepts(klass: Class, scenario: Scenario) -> list[str]:
    """The keys of the scenario's concepts that leave no evidence in this class."""
    mapped = concept_map(klass)
    return [key for key in scenario.concepts if key not in mapped]
