"""All that the tutor remembers of one learner: a fold over her answers, in the order given."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pathloom.engine.answers import Answer, Reason
from pathloom.engine.diagnosis.filter import Belief, Beliefs, update_beliefs
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.completion import Progress, advance, is_miss, is_solved

RECENT_STEPS = 6  # as far back as the tutor looks
STINT = 12  # tasks on one concept before it is set aside
REST = 12  # tasks on others before it comes back; each further rest is that much longer
RIGHTS_AFTER_LAPSE = 2


class TaskRecord(NamedTuple):
    times: int  # servings; a retry is part of its serving
    turn: int  # the learner's turn at the latest one
    spoiled: bool  # she has failed to solve it unaided, so she may remember its solution


@dataclass(frozen=True)
class TaskRecords(Mapping[str, TaskRecord]):
    """Each is kept as one number, since an answer loads and stores hundreds of them to change one."""

    packed: dict[str, int] = field(default_factory=dict)

    def __getitem__(self, key: str) -> TaskRecord:
        number = self.packed[key]
        return TaskRecord(number >> 32, (number >> 1) % 2**31, bool(number % 2))

    def __setitem__(self, key: str, record: TaskRecord) -> None:
        self.packed[key] = record.times << 32 | record.turn << 1 | record.spoiled

    def __contains__(self, key: object) -> bool:
        return key in self.packed

    def __iter__(self) -> Iterator[str]:
        return iter(self.packed)

    def __len__(self) -> int:
        return len(self.packed)


class ConceptRecord(NamedTuple):
    """Her practice on one concept."""

    tasks: int = 0
    misses: int = 0  # tasks not solved unaided
    level: int = 0  # of the latest task
    turn: int = 0  # the learner's turn at the latest task
    rests_until: int = 0  # a turn
    owed: int = 0  # right answers still wanted after a miss on the completed concept


class Step(NamedTuple):
    """A first try at a practice task."""

    concepts: tuple[str, ...]
    reason: Reason
    missed: bool


@dataclass(frozen=True)
class Learner:
    beliefs: Beliefs = field(default_factory=dict)
    progress: dict[str, Progress] = field(default_factory=dict)
    tasks: TaskRecords = field(default_factory=TaskRecords)
    concepts: dict[str, ConceptRecord] = field(default_factory=dict)
    recent: tuple[Step, ...] = ()  # oldest first
    turn: int = 0  # first tries so far, in practice or elsewhere

    def has_completed(self, concept: str) -> bool:
        progress = self.progress.get(concept)
        return progress is not None and progress.completed_at is not None

    def record(self, concept: str) -> ConceptRecord:
        return self.concepts.get(concept, _NO_PRACTICE)


_NO_PRACTICE = ConceptRecord()


def observe(learner: Learner, answer: Answer, settings: Settings) -> Learner:
    return _fold(learner, [answer], settings)


def replay(answers: Iterable[Answer], settings: Settings) -> Learner:
    return _fold(Learner(), answers, settings)


def _fold(start: Learner, answers: Iterable[Answer], settings: Settings) -> Learner:
    # Copied once and then changed in place, so that a replay takes linear time.
    beliefs, progress = dict(start.beliefs), dict(start.progress)
    tasks, concepts = TaskRecords(dict(start.tasks.packed)), dict(start.concepts)
    recent, turn = start.recent, start.turn
    for answer in answers:
        met = tasks.get(answer.task)
        repeat = met is not None and not answer.varied
        touched = {key: beliefs[key] for key in answer.concepts if key in beliefs}
        beliefs.update(update_beliefs(touched, answer, settings, repeat=repeat))
        is_ours = answer.reason is not Reason.NONE  # nothing else may touch completion, which is graded
        if answer.follow_up:
            tasks[answer.task] = met or TaskRecord(1, turn, spoiled=is_ours)
            continue
        turn += 1
        spoiled = met is not None and met.spoiled
        spoils = is_ours and not is_solved(answer)
        tasks[answer.task] = TaskRecord(met.times + 1 if met else 1, turn, spoiled or spoils)
        practice = answer.reason not in (Reason.NONE, Reason.PLACEMENT)
        if practice:
            recent = (*recent, Step(answer.concepts, answer.reason, is_miss(answer)))[-RECENT_STEPS:]
        for key in dict.fromkeys(answer.concepts):
            before = progress.get(key, Progress())
            if is_ours:
                progress[key] = advance(before, answer, spoiled=spoiled and repeat)
            if practice:
                concepts[key] = _after_practice(concepts.get(key, _NO_PRACTICE), answer, turn)
            if before.completed_at is not None and answer.reason is not Reason.PLACEMENT:
                concepts[key] = _after_review(concepts.get(key, _NO_PRACTICE), answer)
    return Learner(beliefs, progress, tasks, concepts, recent, turn)


def _after_practice(record: ConceptRecord, answer: Answer, turn: int) -> ConceptRecord:
    stints, into_stint = divmod(record.tasks + 1, STINT)
    return record._replace(
        tasks=record.tasks + 1,
        misses=record.misses + (not is_solved(answer)),
        level=answer.level,
        turn=turn,
        rests_until=record.rests_until if into_stint else turn + REST * stints,
    )


def _after_review(record: ConceptRecord, answer: Answer) -> ConceptRecord:
    if is_miss(answer):
        return record._replace(owed=RIGHTS_AFTER_LAPSE)
    return record._replace(owed=max(0, record.owed - is_solved(answer)))


def learner_to_json(learner: Learner) -> dict[str, Any]:
    """The records become plain tuples, which JSON writes fastest."""
    return {
        "beliefs": {key: [belief.q, belief.answers, belief.time] for key, belief in learner.beliefs.items()},
        "progress": {key: [progress.points, progress.completed_at] for key, progress in learner.progress.items()},
        "history": {
            "tasks": learner.tasks.packed,
            "concepts": {key: record[:] for key, record in learner.concepts.items()},
            "recent": [[list(step.concepts), step.reason.value, step.missed] for step in learner.recent],
            "turn": learner.turn,
        },
    }


def beliefs_from_json(data: dict[str, Any]) -> Beliefs:
    return {key: Belief(*row) for key, row in data.items()}


def progress_from_json(data: dict[str, Any]) -> dict[str, Progress]:
    return {key: Progress(*row) for key, row in data.items()}


def learner_from_json(data: dict[str, Any]) -> Learner:
    history = data["history"]
    return Learner(
        beliefs=beliefs_from_json(data["beliefs"]),
        progress=progress_from_json(data["progress"]),
        tasks=TaskRecords(history["tasks"]),
        concepts={key: ConceptRecord(*row) for key, row in history["concepts"].items()},
        recent=tuple(Step(tuple(keys), Reason(reason), missed) for keys, reason, missed in history["recent"]),
        turn=history["turn"],
    )
