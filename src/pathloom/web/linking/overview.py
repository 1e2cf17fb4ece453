"""An atlas by subject: how large each is, which are joined, and where they stand in the picture."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pathloom.engine.atlas.atlas import Atlas, Link
from pathloom.engine.extraction.language import has_chinese

WIDTH, HEIGHT = 520, 360
MAX_DRAWN, _IN_A_RING = 20, 6  # subjects
_ROW = 84  # room for a circle and its label
_LABEL = 18  # Latin letters


@dataclass
class Subject:
    name: str
    concepts: int
    courses: list[str]  # titles
    bridges: int = 0
    x: int = 0
    y: int = 0
    radius: int = 0  # 0 where it is not drawn
    label_above: bool = True

    @property
    def label(self) -> str:
        room = _LABEL // 2 if has_chinese(self.name) else _LABEL
        return self.name if len(self.name) <= room else self.name[: room - 1].rstrip() + "…"

    @property
    def label_y(self) -> int:
        return self.y - self.radius - 8 if self.label_above else self.y + self.radius + 19


@dataclass(frozen=True)
class Pair:
    one: Subject
    other: Subject
    links: list[Link]

    @property
    def thickness(self) -> int:
        return min(10, round(1.5 * math.sqrt(len(self.links))))


def survey(atlas: Atlas, found: Sequence[Link] = ()) -> tuple[list[Subject], list[Pair]]:
    """The pairs with the most bridges come first."""
    sizes = Counter(topic.subject for topic in atlas.topics.values())
    titles: dict[str, dict[str, None]] = defaultdict(dict)
    for topic in atlas.topics.values():
        titles[topic.subject] |= dict.fromkeys(atlas.courses[name].title.main for name in topic.courses)
    subjects = {name: Subject(name, size, list(titles[name])) for name, size in sizes.items()}
    joined = defaultdict(list)
    for link in filter(atlas.is_bridge, (*atlas.links, *found)):
        one, other = sorted(atlas.topics[end].subject for end in (link.head, link.tail))
        joined[one, other].append(link)
        subjects[one].bridges += 1
        subjects[other].bridges += 1
    _place(sorted(subjects.values(), key=lambda each: (-each.bridges, -each.concepts))[:MAX_DRAWN])
    pairs = [Pair(subjects[one], subjects[other], links) for (one, other), links in joined.items()]
    return list(subjects.values()), sorted(pairs, key=lambda each: -len(each.links))


def height_of(subjects: list[Subject]) -> int:
    return max(HEIGHT, *(each.y + each.radius + 8 for each in subjects), 0)


def _place(subjects: list[Subject]) -> None:
    """A few on an ellipse, and more in two bowed columns. Each has an area that grows with its concepts."""
    rows = math.ceil(len(subjects) / 2)
    for at, subject in enumerate(subjects):
        size = math.sqrt(subject.concepts / max(each.concepts for each in subjects))
        if len(subjects) > _IN_A_RING:
            row, side = divmod(at, 2)
            subject.x = round(WIDTH / 2 + (2 * side - 1) * (95 + 75 * math.sin(math.pi * row / (rows - 1))))
            subject.y, subject.radius = 56 + row * _ROW, round(14 + 10 * size)
        else:
            angle, away = 2 * math.pi * at / len(subjects) + math.pi, len(subjects) > 1
            subject.x = round(WIDTH / 2 + away * (WIDTH / 2 - 80) * math.cos(angle))
            subject.y = round(HEIGHT / 2 + away * (HEIGHT / 2 - 58) * math.sin(angle))
            subject.radius, subject.label_above = round(14 + 16 * size), subject.y < HEIGHT / 2
