"""Puts rows in time order and finds those that describe one answer."""

from dataclasses import dataclass

import numpy as np

from pathloom.formats.logs.log import Entries, Names


@dataclass(frozen=True)
class Merged:
    entries: Entries
    duplicates: np.ndarray  # the places of rows that say nothing new
    joined: int  # rows that added a skill to an answer


def merge_rows(entries: Entries, names: Names, *, exact: np.ndarray, moments_are_ids: bool) -> Merged:
    """Rows with the same learner, task, moment and outcome are one answer where the moment is `exact`.

    Otherwise a row that repeats another may be a true repeat, and is kept: only a next row with other skills is joined.
    """
    order = np.lexsort((entries.moment, entries.learner))  # stable, so ties keep file order
    entries = entries.take(order)
    keep = np.ones(len(order), bool)
    duplicate = np.zeros(len(order), bool)
    skills = names.concepts
    now = None
    answers: dict[tuple[int, int], int] = {}  # the place of each answer at this learner's present moment
    for place, (entry, is_exact) in enumerate(zip(entries.each(), exact[order].data, strict=True)):
        learner, task, concepts, outcome, moment = entry
        if now != (learner, moment) or (not is_exact and (task, outcome) not in answers):
            now, answers = (learner, moment), {}
        first = answers.setdefault((task, outcome), place)
        if first == place or not (moments_are_ids or names.tasks.values[task].key):
            continue
        known = skills.values[entries.concepts[first]]
        new = tuple(skill for skill in skills.values[concepts] if skill not in known)
        if not is_exact and new != skills.values[concepts]:
            answers[task, outcome] = place
            continue
        entries.concepts[first] = skills.code(known + new)
        keep[place] = False
        duplicate[place] = not new
    return Merged(entries.take(keep), np.sort(order[duplicate]), int((~keep).sum() - duplicate.sum()))
