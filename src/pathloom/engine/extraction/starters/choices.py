"""What every kind of starter task shares: a stable key, fair options, hints and a solution that cites its source."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

from pathloom.engine.course import Option, Passage, Task, TaskKind, Text
from pathloom.engine.extraction.quoting import as_line
from pathloom.engine.extraction.starters.phrases import alike_in_form, is_plural, roots, shape, stands_out
from pathloom.engine.extraction.starters.statements import Statement
from pathloom.engine.extraction.starters.study import Study, Syllabus
from pathloom.engine.tasks.plain_text import comparable

WRONG_OPTIONS = 3
FEWEST_WRONG = 2

_comparable = lru_cache(maxsize=20_000)(comparable)


@dataclass(frozen=True)
class Starter:
    task: Task
    family: str
    evidence: str  # plain text that a lesson must hold for the task to be fair; empty for the concept's definition
    compared: tuple[Study, ...] = ()  # neighbours that the lesson must describe
    quoted: tuple[Statement, ...] = ()  # that the lesson must show


class Wrong(NamedTuple):
    text: str  # plain
    feedback: str  # Markdown


def digest(*texts: str) -> str:
    return sha256("\n".join(texts).encode()).hexdigest()[:6]


def new_task(
    study: Study,
    family: str,
    kind: TaskKind,
    level: int,
    prompt: str,
    solution: str,
    place: Passage,
    about: str = "",
    **fields: Any,
) -> Task:
    """`about` tells a concept's tasks of one family apart. No name goes into the key, so a rename keeps it."""
    say = study.say
    hint = say("hint-place", place=say.place(replace(place, heading=""))) if place.source else say("hint-lesson")
    return Task(
        key=f"{study.key[:60]}-{family}-{digest(study.key, family, about)}",
        kind=kind,
        concepts=(study.key,),
        level=level,
        prompt=Text(prompt),
        hints=(Text(hint), *map(Text, fields.pop("hints", ()))),
        solution=Text(f"{solution}\n\n{say.source(place)}".strip()),
        feedback=Text(say("try-again")),
        draft=True,
        **fields,
    )


def choose(
    study: Study, right: Sequence[str], pool: Iterable[Wrong], clue: str, *, fewest: int = FEWEST_WRONG
) -> dict[str, Any]:
    """The options and hint of a choice, or nothing if no fair one can be made. The pool stands nearest first."""
    seen = {_comparable(text) for text in right}
    unique = []
    for each in pool:
        if _comparable(each.text) not in seen:
            seen.add(_comparable(each.text))
            unique.append(each)
    echo = max(len(roots(text) & roots(clue)) for text in right)

    def distance(place: int) -> float:
        text = unique[place].text
        unlike = abs(len(text) - len(right[0])) / max(len(text), len(right[0]))
        quieter = len(roots(text) & roots(clue)) < echo
        return place / 8 + 1.5 * unlike + 2 * (shape(text) != shape(right[0])) + 2 * quieter

    wrong = [unique[place] for place in sorted(range(len(unique)), key=distance)[: WRONG_OPTIONS + 1 - len(right)]]
    texts = [each.text for each in wrong]
    if len(wrong) < fewest or any(stands_out(text, texts) for text in right):
        return {}
    # A student who picks the option that echoes the question must not be right for that alone.
    if all(len(roots(text) & roots(clue)) < echo for text in texts):
        return {}
    shown = alike_in_form([*right, *texts])
    feedback = ["" for _text in right] + [each.feedback for each in wrong]
    options = [
        Option(digest(text), Text(as_line(text)), place < len(right), Text(feedback[place]))
        for place, text in enumerate(shown)
    ]
    hints = [study.say("hint-not", text=shown[-1])] if len(wrong) > 1 else []
    return {"options": tuple(sorted(options, key=lambda option: option.key)), "hints": hints}


def named_rivals(syllabus: Syllabus, study: Study, rivals: Iterable[Study], clue: str) -> list[Wrong]:
    """Names as wrong options: none that the clue holds, and those in the same grammatical number first."""
    named = syllabus.naming.named_in(clue)
    fitting = sorted(
        (each for each in rivals if each.key not in named),
        key=lambda each: is_plural(each.name) != is_plural(study.name),
    )
    return [Wrong(each.name, what_it_is(study, each)) for each in fitting]


def what_it_is(study: Study, other: Study) -> str:
    say = study.say
    if other.description:
        return say("is", name=other.name, text=other.description.removeprefix("= "))
    return (
        say("is-elsewhere", name=other.name, place=say.place(other.place))
        if other.place.source
        else say("is-other", name=other.name)
    )


def can_pair(lefts: Sequence[str], rights: Sequence[str]) -> bool:
    """Not if a word in common pairs two of them, or two on one side read alike."""
    for left, right in zip(lefts, rights, strict=True):
        echoes = [len(roots(left) & roots(other)) for other in rights if other != right]
        if len(roots(left) & roots(right)) > max(echoes, default=0):
            return False
    return all(len(set(map(_comparable, texts))) == len(texts) for texts in (lefts, rights))


def pairs(lefts: Sequence[str], rights: Sequence[str]) -> tuple[Option, ...]:
    """The options of a matching task."""
    shown = zip(alike_in_form(lefts), alike_in_form(rights), strict=True)
    return tuple(Option(digest(left), Text(as_line(left)), match=Text(as_line(right))) for left, right in shown)
