"""Careers in order for one student, with reasons. The score that orders them means nothing alone, so it stays here."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from pathloom.engine.careers.career_map import COLUMNS, SKILL_IDS, CareerMap, unit_rows
from pathloom.engine.careers.gaps import no_profile
from pathloom.engine.careers.levels import Levels
from pathloom.engine.careers.occupation import RIASEC, Interests, Occupation
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

DEGREE = 4  # the zone of preparation that a bachelor's degree reaches
FLAT = 0.1  # interests that span less than this tell no careers apart
_CLEAR = 0.3  # and from this span they count in full
_FULL_RECORD = 3.0  # the sum of shown levels from which skills count as much as interests
_DIRECTIONS = 0.5
_ZONE_BELOW, _ZONE_ABOVE = 0.2, 0.1  # the cost of each zone away from hers


@dataclass(frozen=True)
class RankedCareer:
    occupation: Occupation
    rank: int | None  # from 1, shared by ties; None where nothing could place it
    reasons: tuple[str, ...]
    cautions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ranking:
    careers: tuple[RankedCareer, ...]
    ranked: int  # how many occupations have a rank: the 40 of "3rd of 40"
    total: int  # how many there are to page through
    used: tuple[str, ...]  # of "interests", "skills" and "directions"
    notes: tuple[str, ...]  # what the order rests on, and what would improve it


def rank_careers(
    careers: CareerMap,
    interests: Interests = (),
    levels: Levels | None = None,
    directions: Mapping[str, float] | None = None,
    *,
    zone: int = DEGREE,
    among: Collection[str] | None = None,
    start: int = 0,
    limit: int = 10,
) -> Ranking:
    """One page of the ranking. `among` keeps only these keys, with the ranks that they have among all.

    `directions` scores `Occupation.direction`s on any scale, higher being likelier. `zone` is the preparation that she
    is heading for, or 0 to ignore it. With nothing to go on, careers come unranked, each direction in turn.
    """
    levels = levels or {}
    liking, shown, leaning = _liking(interests), _shown(levels), _leaning(careers, directions or {})
    record = min(shown.sum() / _FULL_RECORD, 1)
    away = np.where((careers.zones > 0) & (zone > 0), careers.zones - zone, 0)
    distance = np.where(away < 0, -away * _ZONE_BELOW, away * _ZONE_ABOVE)
    fit = careers.interest_shape @ liking + record * (careers.skill_shape @ unit_rows(shown)) + _DIRECTIONS * leaning
    able = {
        "interests": careers.has_interests & liking.any(),
        "skills": careers.profiled & shown.any(),
        "directions": leaning != 0,
    }
    used = tuple(name for name, rows in able.items() if rows.any())
    placed = able["interests"] | able["skills"] | able["directions"]
    placed |= careers.profiled & ("directions" in used)
    cost = np.where(placed, (distance - fit).round(9), np.inf)
    order = np.argsort(cost, kind="stable") if used else _sampler(careers, distance)
    ranks = np.searchsorted(cost[order], cost) + 1
    if among is not None:
        order = order[np.isin(order, [careers.rows[key] for key in among if key in careers.rows])]
    page = []
    for row in order[max(start, 0) :][:limit].tolist():
        reasons = _interest_reasons(careers, row, liking) + _skill_reasons(careers, row, shown, levels)
        occupation = careers.occupations[row]
        if leaning[row] > 0:
            reasons.append(_("Graduates with records like yours often went into %s.") % _(occupation.direction))
        if not reasons:
            reasons.append(_("Little in your profile points to it so far.") if placed[row] else _about(careers, row))
        rank = int(ranks[row]) if placed[row] else None
        page.append(RankedCareer(occupation, rank, tuple(reasons), _cautions(careers, row, liking, away[row])))
    return Ranking(tuple(page), int(placed.sum()), len(order), used, _notes(used, interests, liking))


def interest_names() -> tuple[str, ...]:
    """What each of RIASEC's types enjoys, to end a sentence with."""
    return (
        _("hands-on work"),
        _("investigating"),
        _("creating"),
        _("helping people"),
        _("leading and persuading"),
        _("organising"),
    )


def zone_words(zone: int) -> str:
    return {
        1: _("Usually needs little or no preparation."),
        2: _("Usually needs secondary school and some training."),
        3: _("Usually needs vocational training or a short degree."),
        4: _("Usually needs a bachelor's degree."),
        5: _("Usually needs a postgraduate degree or long experience."),
    }.get(zone, _("The preparation that it needs is not known."))


def _liking(interests: Interests) -> np.ndarray:
    """Centred, so that its product with an occupation's shape is their correlation, shrunk for a faint profile."""
    scores = np.array(interests, dtype=float)
    if len(scores) != len(RIASEC) or not np.isfinite(scores).all() or round(np.ptp(scores), 9) < FLAT:
        return np.zeros(len(RIASEC))
    return unit_rows(scores - scores.mean()) * min(np.ptp(scores) / _CLEAR, 1)


def _shown(levels: Levels) -> np.ndarray:
    shown = np.zeros(len(SKILL_IDS))
    for skill, level in levels.items():
        if level.shown and skill in COLUMNS:
            shown[COLUMNS[skill]] = level.shown
    return shown


def _leaning(careers: CareerMap, directions: Mapping[str, float]) -> np.ndarray:
    """From -1 to 1 for each occupation; 0 for a direction that has no score."""
    known = {name: score for name, score in directions.items() if name and np.isfinite(score)}
    scores = np.array(list(known.values()))
    if not known or not np.ptp(scores):
        return np.zeros(len(careers))
    # Probabilities that hardly differ must not be stretched into a strong preference.
    leaning = dict(zip(known, (scores - scores.mean()) / max(np.ptp(scores), scores.max()), strict=True))
    return np.array([leaning.get(name, 0.0) for name in careers.directions])[careers.direction_of]


def _sampler(careers: CareerMap, distance: np.ndarray) -> np.ndarray:
    seen: Counter[tuple[bool, float, int]] = Counter()
    turns = []
    for group in zip(careers.profiled.tolist(), distance.tolist(), careers.direction_of.tolist(), strict=True):
        turns.append(seen[group])
        seen[group] += 1
    return np.lexsort((np.array(turns), distance, ~careers.profiled))


def _interest_reasons(careers: CareerMap, row: int, liking: np.ndarray) -> list[str]:
    shared = np.where(liking > 0, careers.interest_shape[row] * liking, 0)
    best = [interest_names()[at] for at in np.argsort(-shared, kind="stable")[:2] if shared[at] > 0.05]
    if len(best) == 2:
        return [_("It suits your interest in %(first)s, and in %(second)s.") % {"first": best[0], "second": best[1]}]
    return [_("It suits your interest in %s.") % name for name in best]


def _skill_reasons(careers: CareerMap, row: int, shown: np.ndarray, levels: Levels) -> list[str]:
    counts = shown * careers.distinctive[row] * ((careers.importance[row] >= 0.4) & (shown >= 0.15))
    reasons = []
    for skill in (SKILL_IDS[at] for at in np.argsort(-counts, kind="stable")[:2] if counts[at] > 0):
        evidence = levels[skill].evidence
        message = _("It draws on %(skill)s, which you have shown in “%(source)s”.")
        plain = _("It draws on %(skill)s, which you have shown.")
        source = evidence[0].source if evidence else ""
        reasons.append((message if source else plain) % {"skill": SKILLS[skill].label, "source": source})
    return reasons


def _about(careers: CareerMap, row: int) -> str:
    if not careers.profiled[row]:
        return _("Too little is known of it to rank it for you.")
    main = np.argsort(-careers.weight[row], kind="stable")[:3]
    return _("It draws most on: %s.") % comma_list(
        SKILLS[SKILL_IDS[at]].label for at in main if careers.weight[row, at]
    )


def _cautions(careers: CareerMap, row: int, liking: np.ndarray, away: int) -> tuple[str, ...]:
    occupation = careers.occupations[row]
    cautions = [] if careers.profiled[row] else [no_profile(occupation)]
    main = int(careers.interests[row].argmax())
    if careers.has_interests[row] and liking[main] < -0.25:
        cautions.append(_("Much of it is %s, which appeals to you less.") % interest_names()[main])
    if away:
        cautions.append(zone_words(occupation.zone))
    return tuple(cautions)


def _notes(used: tuple[str, ...], interests: Interests, liking: np.ndarray) -> tuple[str, ...]:
    sources = {"interests": _("your interests"), "skills": _("the skills you have shown")}
    names = comma_list(sources.get(name) or _("where graduates went") for name in used)
    notes = [
        _("Ranked by: %s.") % names if used else _("These careers are not ranked yet. They are a range to browse.")
    ]
    if not interests:
        notes.append(_("Answer the interest questionnaire to rank careers by what you enjoy."))
    elif not liking.any():
        notes.append(_("Your six interest scores are about equal, so they favour no career."))
    if "skills" not in used:
        notes.append(_("Your skills will count once your coursework shows them."))
    return tuple(notes)
