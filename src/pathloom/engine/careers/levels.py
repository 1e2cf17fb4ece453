"""How far a student has shown each skill. Her own ratings are kept beside that, and never count toward it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pathloom.engine.careers.occupation import Basis, Evidence
from pathloom.translation import gettext as _

ENOUGH = 0.2  # coverage below which no level is given
# How much of a skill one kind of evidence can show by itself, however much there is of it.
REACH = {
    Basis.PRACTICE: 0.8,
    Basis.GAME: 0.6,
    Basis.COURSE: 0.9,
    Basis.ACTIVITY: 0.7,
    Basis.TEAMWORK: 0.7,
    Basis.INTERNSHIP: 0.9,
    Basis.PROJECT: 0.9,
}


@dataclass(frozen=True)
class SkillLevel:
    skill: str
    shown: float | None = None  # from 0 to 1, as `Need.level`; None is "not enough evidence"
    self_rating: float | None = None
    coverage: float = 0  # how much of the skill her evidence touches, from 0 to 1
    evidence: tuple[Evidence, ...] = ()  # strongest first, without self-ratings

    @property
    def words(self) -> str:
        return level_words(self.shown)


Levels = Mapping[str, SkillLevel]


def level_words(level: float | None) -> str:
    if level is None:
        return _("Not enough evidence")
    names = (_("Beginning"), _("Developing"), _("Capable"), _("Advanced"))
    return names[sum(level >= edge for edge in (0.25, 0.45, 0.65))]


def skill_levels(evidence: Iterable[Evidence]) -> dict[str, SkillLevel]:
    """The skills with some evidence or rating, highest first. A repeated source counts once, at its best."""
    pieces: dict[str, dict[tuple[Basis, str], Evidence]] = defaultdict(dict)
    ratings: dict[str, float] = {}
    for piece in evidence:
        if not math.isfinite(piece.score + piece.weight):
            continue
        if piece.basis == Basis.SELF:
            ratings[piece.skill] = _unit(piece.score)
        elif piece.weight > 0:
            source = (piece.basis, piece.source)
            pieces[piece.skill][source] = min(pieces[piece.skill].get(source, piece), piece, key=_strongest_first)
    levels = [
        level_of(skill, list(pieces[skill].values()), ratings.get(skill)) for skill in sorted({*pieces, *ratings})
    ]
    return {level.skill: level for level in sorted(levels, key=lambda level: -(level.shown or 0))}


def level_of(skill: str, evidence: Sequence[Evidence], self_rating: float | None = None) -> SkillLevel:
    """Coverage times her weighted mean score. Each piece covers its weight of what the others leave."""
    if not evidence:
        return SkillLevel(skill, self_rating=self_rating)
    left: dict[Basis, float] = {}
    for piece in evidence:
        left[piece.basis] = left.get(piece.basis, 1) * (1 - _unit(piece.weight))
    coverage = 1 - math.prod(1 - REACH[basis] * (1 - rest) for basis, rest in left.items())
    weights = [_unit(piece.weight) * REACH[piece.basis] for piece in evidence]
    score = sum(weight * _unit(piece.score) for weight, piece in zip(weights, evidence, strict=True))
    # Rounded, or a level that is just on an edge of `level_words` could fall below it.
    shown = round(coverage * score / sum(weights), 9) if round(coverage, 9) >= ENOUGH else None
    return SkillLevel(skill, shown, self_rating, coverage, tuple(sorted(evidence, key=_strongest_first)))


def _strongest_first(piece: Evidence) -> tuple[float, float, str]:
    return -piece.score * piece.weight, -piece.weight, piece.source


def _unit(value: float) -> float:
    return min(max(value, 0.0), 1.0)
