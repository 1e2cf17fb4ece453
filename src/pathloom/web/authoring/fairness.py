"""Whether answers to a task as it was can fairly be marked by its new key."""

import re
from collections.abc import Container
from enum import IntEnum

from pathloom.engine.course import Task, TaskKind
from pathloom.engine.graph.texts import texts_of
from pathloom.engine.tasks.formulas import NAME
from pathloom.engine.tasks.variants import PLACEHOLDER

SHORTEST_MISSPELT = 4  # letters; "now" and "not" are both words

_WORD = re.compile(r"[^\W\d_]+")
# Formulas, addresses and numbers stand whole. Commas, stops and quotes count only next to a digit.
_TOKEN = re.compile(
    rf"""\{{\{{[^{{}}]*\}}\}}|\$\$[^$]*\$\$|\]\([^()]*\)|(?:[.,:]?\d)+|{_WORD.pattern}|[^\s.,;:?'"‘’“”]"""
)


class Likeness(IntEnum):
    SAME = 0
    SPELLING = 1  # the same but for spelling and punctuation
    OTHER_NUMBERS = 2
    OTHER = 3


def likeness(old: Task, new: Task, vocabulary: Container[str]) -> Likeness:
    """`vocabulary` holds the words that the course still uses, which are therefore not slips of the pen."""
    asked = {option.key: option for option in old.options}
    added = [option for option in new.options if option.key not in asked]
    only_distractors = new.kind is TaskKind.SINGLE and not any(option.correct for option in added)
    if (
        old.kind != new.kind
        or asked.keys() - {option.key for option in new.options}
        or (added and not only_distractors)
    ):
        return Likeness.OTHER

    matches = {option.match.main for option in old.options}
    pairs = [(old.prompt.main, new.prompt.main), (old.unit.main, new.unit.main)]
    for option in new.options:
        if before := asked.get(option.key):
            pairs.append((before.text.main, option.text.main))
            if option.match.main not in matches:  # moving a match to another option is the fix of a key
                pairs.append((before.match.main, option.match.main))
    reworded = [(before, after) for before, after in pairs if before.split() != after.split()]
    if not all(_respelt(before, after, vocabulary) for before, after in reworded):
        return Likeness.OTHER

    # Her drawn numbers are stored, but derived ones are worked out afresh, so none that she saw may have changed.
    drawn = {parameter.name for parameter in new.parameters if not parameter.formula}
    if _shown_formulas(old) != _shown_formulas(new) or drawn - {parameter.name for parameter in old.parameters}:
        return Likeness.OTHER_NUMBERS
    return Likeness.SPELLING if reworded else Likeness.SAME


def vocabulary_of(content: object) -> set[str]:
    return {word for text in texts_of(content) for word in _WORD.findall(text.lower())}


def _shown_formulas(task: Task) -> dict[str, str]:
    """The derived parameters behind the numbers in the question."""
    texts = [task.prompt, task.unit, *(text for option in task.options for text in (option.text, option.match))]
    names = {name for text in texts for inside in PLACEHOLDER.findall(text.main) for name in NAME.findall(inside)}
    shown = {}
    for parameter in reversed(task.parameters):
        if parameter.formula and parameter.name in names:
            shown[parameter.name] = parameter.formula.replace(" ", "")
            names.update(NAME.findall(parameter.formula))
    return shown


def _respelt(before: str, after: str, vocabulary: Container[str]) -> bool:
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    return len(old) == len(new) and all(
        was == now or _is_slip(was, now, vocabulary) for was, now in zip(old, new, strict=True)
    )


def _is_slip(was: str, now: str, vocabulary: Container[str]) -> bool:
    """One letter dropped, added or changed, or two swapped, in a script with letter case: in Chinese it is a word."""
    if not (was.isalpha() and now.isalpha() and was[1:].islower() and now[1:].islower()):
        return False
    was, now = was.lower(), now.lower()
    if was == now:
        return True
    at = next((at for at, (one, other) in enumerate(zip(was, now, strict=False)) if one != other), None)
    at = min(len(was), len(now)) if at is None else at
    if at == 0 or was in vocabulary:  # typical and atypical
        return False
    if was[at : at + 2] == now[at : at + 2][::-1] and was[at + 2 :] == now[at + 2 :]:
        return True
    changed = was[at + 1 :] == now[at + 1 :] and 1 < at < len(was) - 1  # not micro and macro, employer and employee
    one_apart = was[at + 1 :] == now[at:] or was[at:] == now[at + 1 :] or changed
    return one_apart and max(len(was), len(now)) >= SHORTEST_MISSPELT
