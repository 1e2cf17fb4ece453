"""The model-labelled skills of the built-in courses' concepts."""

from collections.abc import Collection, Mapping
from functools import cache
from importlib.resources import files

import yaml

ByConcept = Mapping[str, Mapping[str, float]]  # a concept's key -> skill -> as `Evidence.weight`


def labelled_skills(concepts: Collection[str]) -> ByConcept:
    """For a built-in course, also once it is copied, renamed or edited: most of its concepts' keys give it away."""
    for labels in _courses().values():
        known = {key: labels[key] for key in concepts if key in labels}
        if 2 * len(known) > len(concepts):
            return known
    return {}


@cache
def _courses() -> dict[str, ByConcept]:
    text = (files("pathloom.content") / "careers" / "concept_skills.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
