"""The occupations that come with Pathloom: every `content/careers/*.yaml` that has a list named `occupations`.

credit: Who wrote them
occupations:
  - key: founder
    title: Founder
    description: Starts and runs a new venture.
    code: 11-1011.00
    direction: Entrepreneurship
    zone: 4
    interests: [0.1, 0.4, 0.4, 0.4, 1, 0.4]  # RIASEC, from 0 to 1
    needs: {Persuasion: [0.9, 0.7], 2.C.1.d: [0.8, 0.6]}  # by name or id: importance and level, from 0 to 1
    related: [product-manager]
    questions: [{ask: Which assumption did you test first?, good: The riskiest one.}]
"""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from pathloom.engine.careers.occupation import RIASEC, Need, Occupation
from pathloom.engine.careers.vocabulary import find_skill


@cache
def built_in_occupations() -> tuple[Occupation, ...]:
    folder = files("pathloom.content") / "careers"
    found: list[Occupation] = []
    for file in sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else ():
        if file.name.endswith(".yaml"):
            data = yaml.load(file.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            if "occupations" in data:
                found += (_occupation(entry, data.get("credit", "")) for entry in data["occupations"])
    return tuple(found)


def _occupation(entry: dict[str, Any], credit: str) -> Occupation:
    needs = {}
    for name, (importance, level) in entry.get("needs", {}).items():
        skill = find_skill(name)
        if skill is None or not (0 <= importance <= 1 and 0 <= level <= 1):
            raise ValueError(f"{entry['key']}: {name} is not a skill with an importance and a level from 0 to 1")
        needs[skill.id] = Need(importance, level)
    interests = tuple(map(float, entry.get("interests", ())))
    if len(interests) not in (0, len(RIASEC)) or not all(0 <= score <= 1 for score in interests):
        raise ValueError(f"{entry['key']}: interests are six scores from 0 to 1")
    lists = {
        "related": tuple(entry.get("related", ())),
        "questions": tuple(question["ask"] for question in entry.get("questions", ())),
        "good_answers": tuple(question["good"] for question in entry.get("questions", ())),
    }
    return Occupation(**{"credit": credit, **entry, **lists, "needs": needs, "interests": interests})
