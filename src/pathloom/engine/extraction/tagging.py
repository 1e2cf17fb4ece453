"""Which concepts an imported question is about."""

from collections.abc import Sequence

import numpy as np

from pathloom.engine.course import Concept, Task
from pathloom.engine.extraction.naming import Meanings, Names, profile_of
from pathloom.engine.extraction.similarity import Encoder, TextIndex

MOST = 3
LEAST_SCORE = 0.08
STRONG = 0.3  # the least score of a suggestion that is taken with nobody looking at it
NAMED, TITLE, MEANING = 0.1, 0.15, 0.2  # weights, beside 1 for the words shared with a concept's text
UNRELATED = 0.2  # the cosine between an encoder's vectors of texts on different things


def suggest_concepts(
    tasks: Sequence[Task], concepts: Sequence[Concept], *, encoder: Encoder | None = None
) -> list[list[tuple[str, float]]]:
    """For each task up to three concepts' keys, best first, with scores from 0 to 1. None where nothing fits."""
    if not tasks or not concepts:
        return [[] for _task in tasks]
    names = Names(concepts)
    titles = TextIndex([" ".join(each.names) for each in concepts])
    texts = TextIndex([" ".join([*each.names, profile_of(each), each.lesson.main]) for each in concepts])
    asked = [_asked(task) for task in tasks]
    meanings = Meanings(concepts, asked, encoder)
    suggestions = []
    for at, task in enumerate(tasks):
        # Wrong options name the neighbouring concepts, so they count only among the rest of the words.
        whole = " ".join([asked[at], asked[at], *(each.text.main for each in task.options), *map(str, task.hints)])
        scores = texts.compare(whole) + TITLE * titles.compare(asked[at])
        for row, naming in names.find(asked[at]).items():
            scores[row] += 0 if naming.nested else NAMED * min(naming.words, 2) / 2
        scores += MEANING * np.fmax(meanings.compare(at) - UNRELATED, 0)
        best = [row for row in np.argsort(-scores, kind="stable")[:MOST] if scores[row] >= LEAST_SCORE]
        suggestions.append([(concepts[row].key, round(float(np.tanh(1.5 * scores[row])), 3)) for row in best])
    return suggestions


def _asked(task: Task) -> str:
    """The question with its right answer."""
    chooses = any(each.correct for each in task.options)
    right = [f"{each.text} {each.match}" for each in task.options if each.correct or not chooses]
    return " ".join([task.prompt.main, *right, *map(str, task.accepted), task.solution.main])
