"""Scoring a recommender on held-out students: where does it rank what each took in a term, from her earlier terms?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pathloom.engine.advising.advice import Student
from pathloom.engine.advising.eligibility import Coming, Status, Transcript
from pathloom.engine.advising.prospectus import Prospectus
from pathloom.engine.recommend.data import Histories, Query
from pathloom.engine.recommend.recommender import Scorer

LENGTH = 10
JUDGED_TERMS = 3  # of each student, the latest


class _Turn(NamedTuple):
    student: int
    query: Query
    rivals: np.ndarray  # rows that she could have taken and did not
    chosen: np.ndarray


@dataclass(frozen=True, eq=False)
class Replay:
    turns: list[_Turn]

    @property
    def students(self) -> int:
        return len({turn.student for turn in self.turns})

    def score(self, scorer: Scorer) -> tuple[np.ndarray, np.ndarray]:
        """Each student's mean NDCG and recall. A choice is ranked among the rivals alone, and behind any that tie."""
        gains, hits = [], []
        for turn in self.turns:
            scores = scorer([turn.query])[0]
            ranks = 1 + (scores[turn.rivals] >= scores[turn.chosen, None]).sum(axis=1)
            gains.append(np.mean((ranks <= LENGTH) / np.log2(ranks + 1)))
            hits.append(np.mean(ranks <= LENGTH))
        student = np.unique([turn.student for turn in self.turns], return_inverse=True)[1]
        return np.bincount(student, gains) / np.bincount(student), np.bincount(student, hits) / np.bincount(student)


def histories_of(prospectus: Prospectus, students: Iterable[Student]) -> Histories:
    """To fit on. A course marked useful counts as her latest choice, and one that is not for her as none."""

    def choices(student: Student) -> list[int]:
        codes = [*Transcript(student.taken, Coming()).history, *sorted(student.useful)]
        return list(prospectus.rows(code for code in codes if code not in student.dismissed))

    return Histories.of_lists((str(place), choices(student)) for place, student in enumerate(students))


def replay_of(prospectus: Prospectus, students: Sequence[Student]) -> Replay:
    """Her feedback is one more turn, in which a useful course should stand before the rest, dismissed ones included."""
    turns = []
    for place, student in enumerate(students):
        terms = sorted({each.term for each in student.taken})[1:][-JUDGED_TERMS:]
        choices = [
            ([each for each in student.taken if each.term < term], [e.code for e in student.taken if e.term == term])
            for term in terms
        ]
        if student.useful:
            choices.append((list(student.taken), sorted(student.useful)))
        for earlier, codes in choices:
            transcript = Transcript(earlier, Coming())
            seen = {each.code for each in earlier}
            chosen = prospectus.rows(code for code in codes if code not in seen and code not in prospectus.retired)
            if len(chosen):
                could = np.array([transcript.access(e, prospectus).status is Status.OPEN for e in prospectus.listings])
                could[chosen] = could[prospectus.rows(seen)] = False
                turns.append(_Turn(place, Query(prospectus.rows(transcript.history)), np.flatnonzero(could), chosen))
    return Replay(turns)
