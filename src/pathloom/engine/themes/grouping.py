"""Forming project groups: first by preferred ways of working, then by mastery."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations
from random import Random
from statistics import fmean, median

from pathloom.engine.themes.theme import Goal

WAYS = tuple(goal for goal in Goal if goal is not Goal.OVERVIEW)
_SETS_OF_WAYS = [frozenset(ways) for count in range(len(WAYS) + 1) for ways in combinations(WAYS, count)]


class Mix(StrEnum):
    SIMILAR = "similar"
    MIXED = "mixed"


@dataclass(frozen=True)
class Candidate:
    id: int
    ways: frozenset[Goal] = frozenset()  # of WAYS; with none, she fits anywhere
    mastery: float | None = None  # None: not enough evidence


@dataclass(frozen=True)
class Formed:
    goal: Goal
    members: tuple[Candidate, ...]


def form_groups(candidates: Sequence[Candidate], *, size: int, mix: Mix, seed: int = 0) -> list[Formed]:
    """Sizes differ by one at most, and nobody is alone. The order of `candidates` does not matter."""
    if not candidates:
        return []
    people = sorted(candidates, key=lambda each: each.id)
    Random(seed).shuffle(people)
    count = max(1, min(round(len(people) / size), len(people) // 2))
    sizes = _share_out([len(people[start::count]) for start in range(count)], people)
    middle = _middle(people)
    formed = []
    for goal, seated in _seat(people, {goal: sum(each) for goal, each in sizes.items()}).items():
        ranked = sorted(seated, key=lambda each: -_level(each, middle))
        formed += [Formed(goal, tuple(members)) for members in _deal(ranked, sizes[goal], mix)]
    return formed


def choose_group(newcomer: Candidate, groups: Sequence[Formed], *, size: int, mix: Mix) -> int:
    """The place in `groups` for a late joiner: with room, of her way, small, and then by mastery."""
    middle = _middle([newcomer, *(each for group in groups for each in group.members)])
    hers = _level(newcomer, middle)

    def cost(place: int) -> tuple[int, bool, int, float]:
        group = groups[place]
        levels = [_level(each, middle) for each in group.members]
        gap = fmean(levels or [hers]) - hers if mix is Mix.SIMILAR else fmean([*levels, hers]) - middle
        return max(len(levels) - size, 0) if levels else size, group.goal not in newcomer.ways, len(levels), abs(gap)

    return min(range(len(groups)), key=cost)


def _middle(people: Sequence[Candidate]) -> float:
    return median([each.mastery for each in people if each.mastery is not None] or [0.5])


def _level(candidate: Candidate, middle: float) -> float:
    return middle if candidate.mastery is None else candidate.mastery


def _share_out(sizes: Sequence[int], people: Sequence[Candidate]) -> dict[Goal, list[int]]:
    """Each group in turn takes the way that gives most students a wish, or the overview if none gives any."""
    wishes = Counter(each.ways for each in people if each.ways)
    demand = {way: sum(count / len(ways) for ways, count in wishes.items() if way in ways) for way in WAYS}
    beyond = {some: sum(count for ways, count in wishes.items() if not ways <= some) for some in _SETS_OF_WAYS}

    def granted(seats: Counter[Goal]) -> int:
        """The size of a maximum matching of students to seats, by the deficiency form of Hall's theorem."""
        return min(sum(seats[way] for way in some) + others for some, others in beyond.items())

    seats: Counter[Goal] = Counter()
    shared: dict[Goal, list[int]] = {goal: [] for goal in (*WAYS, Goal.OVERVIEW)}
    for size in sizes:
        offers = {way: (granted(seats + Counter({way: size})), demand[way] - seats[way]) for way in WAYS}
        best = max(WAYS, key=offers.__getitem__)
        goal = best if offers[best][0] > granted(seats) else Goal.OVERVIEW
        seats[goal] += size
        shared[goal].append(size)
    return shared


def _seat(people: Sequence[Candidate], seats: Mapping[Goal, int]) -> dict[Goal, list[Candidate]]:
    """A maximum matching by augmenting paths. Those left over take the free seats."""
    seated: dict[Goal, list[Candidate]] = {goal: [] for goal in seats}

    def admit(person: Candidate, tried: set[Goal]) -> bool:
        for way in WAYS:
            if way in person.ways and way not in tried:
                tried.add(way)
                if len(seated[way]) < seats[way] or make_room(way, tried):
                    seated[way].append(person)
                    return True
        return False

    def make_room(way: Goal, tried: set[Goal]) -> bool:
        mover = next((each for each in seated[way] if admit(each, tried)), None)
        if mover:
            seated[way].remove(mover)
        return mover is not None

    left = [person for person in people if not admit(person, set())]
    for goal, members in seated.items():
        members += [left.pop() for _seat in range(seats[goal] - len(members))]
    return seated


def _deal(ranked: Sequence[Candidate], sizes: Sequence[int], mix: Mix) -> list[list[Candidate]]:
    """Similar groups take runs of the ranking. Mixed ones are dealt to and fro, which evens out their means."""
    if mix is Mix.SIMILAR:
        turns = [place for place, size in enumerate(sizes) for _seat in range(size)]
    else:
        places = range(len(sizes))
        rounds = range(max(sizes, default=0))
        turns = [place for turn in rounds for place in places[:: -1 if turn % 2 else 1] if turn < sizes[place]]
    groups: list[list[Candidate]] = [[] for _size in sizes]
    for place, person in zip(turns, ranked, strict=True):
        groups[place].append(person)
    return groups
