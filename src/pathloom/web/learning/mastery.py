"""Mastery, of one student or of a class, at a given time. It is worked out on each reading and never stored."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from uuid import UUID

from pathloom.engine.answers import Answer
from pathloom.engine.course import Concept, Task, Text
from pathloom.engine.diagnosis.filter import Beliefs
from pathloom.engine.diagnosis.mastery import (
    Diagnosis,
    Model,
    build_model,
    chance_right,
    diagnose,
    diagnose_many,
    roll_up,
    state_of,
)
from pathloom.engine.diagnosis.mastery import State as MasteryState
from pathloom.engine.diagnosis.network import Network, compile_network
from pathloom.engine.diagnosis.tables import tables_from_json
from pathloom.engine.settings import Settings
from pathloom.engine.tutoring.completion import Progress
from pathloom.engine.tutoring.learner import Learner, beliefs_from_json, progress_from_json
from pathloom.engine.tutoring.picking import Predict
from pathloom.engine.tutoring.tutor import is_fading
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import read_version
from pathloom.web.learning.models import Fit, LogRow
from pathloom.web.learning.states import fold_log, learner_of, stamp_of
from pathloom.web.rows import select_row

LISTED = 500  # more ids than this are not worth putting into a query
LONG_PAST = timedelta(days=28)

Predictor = Callable[[Enrolment, Sequence[Answer], float], Predict | None]
_predictors: list[Predictor] = []


def use_predictor(predictor: Predictor) -> None:
    """Given a student, answers that her log lacks yet and the time, it returns None while the network serves."""
    _predictors[:] = [predictor]


@dataclass(frozen=True)
class Reading:
    """Mastery of a concept, or of a group of them, with the evidence behind it."""

    key: str
    title: Text
    mastery: float
    answers: int
    state: MasteryState
    done: float  # the share of its practice that is complete

    @property
    def has_evidence(self) -> bool:
        return self.state not in (MasteryState.UNSEEN, MasteryState.STARTING)

    @property
    def complete(self) -> bool:
        return self.done >= 1

    @property
    def complete_early(self) -> bool:
        """Complete in too few answers for a number, which must not look like not having begun."""
        return self.complete and not self.has_evidence


@dataclass(frozen=True)
class Standing:
    """Where one student stands."""

    model: Model
    learner: Learner
    now: float
    student: Enrolment | None = None  # without her, the network predicts
    unlogged: tuple[Answer, ...] = ()  # in `learner`, and about to be logged

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(self.model, self.learner.beliefs, self.now)

    def concept(self, key: str) -> Reading:
        course = self.model.course
        mastery, answers = (
            float(self.diagnosis.mastery[course.index[key]]),
            int(self.diagnosis.answers[course.index[key]]),
        )
        state = state_of(mastery, answers, self.model.settings)
        done = self.learner.progress.get(key, Progress()).share_done
        return Reading(key, course.concept_by_key[key].title, mastery, answers, state, done)

    def group(self, key: str, title: Text, concepts: Iterable[Concept]) -> Reading:
        """A unit or a skill. It is judged once half of its concepts have answers, and one has enough or is complete."""
        parts = [self.concept(concept.key) for concept in concepts]
        mastery = roll_up(self.model.course, self.diagnosis, [part.key for part in parts])
        answers = sum(part.answers for part in parts)
        begun = sum(part.answers > 0 for part in parts)
        enough = 2 * begun >= len(parts) and any(part.has_evidence or part.complete for part in parts)
        state = MasteryState.STARTING if answers else MasteryState.UNSEEN
        if enough:
            state = state_of(mastery, self.model.settings.min_answers, self.model.settings)
        return Reading(key, title, mastery, answers, state, sum(part.complete for part in parts) / max(len(parts), 1))

    def units(self) -> list[Reading]:
        course = self.model.course
        return [self.group(unit.key, unit.title, course.concepts_by_unit[unit.key]) for unit in course.units]

    def skills(self) -> list[tuple[Text, list[Reading]]]:
        """Under the names of their groups."""
        course = self.model.course
        groups: dict[str, tuple[Text, list[Reading]]] = {}
        for skill in course.skills:
            if concepts := [concept for concept in course.concepts if skill.key in concept.skills]:
                groups.setdefault(skill.group.main, (skill.group, []))[1].append(
                    self.group(skill.key, skill.title, concepts)
                )
        return list(groups.values())

    def predict(self, tasks: Sequence[Task]) -> Sequence[float] | None:
        """By a fitted model, if one serves. Nothing is read until this is called."""
        return self._predict(tasks) if self._predict else None

    @cached_property
    def _predict(self) -> Predict | None:
        return _predictors[0](self.student, self.unlogged, self.now) if self.student and _predictors else None

    def predict_success(self, task: Task) -> float:
        """The chance of a right first try, by the serving model. The network goes by her weakest of its concepts."""
        if chances := self.predict([task]):
            return chances[0]
        return chance_right(min(self.concept(key).mastery for key in task.concepts), self.model.settings)

    def is_fading(self, key: str) -> bool:
        return is_fading(self.model, self.learner, key, self.now)


@dataclass(frozen=True)
class Cohort:
    """Where some students of one class stand. The lists, and the diagnosis's columns, are in the students' order."""

    model: Model
    students: list[Enrolment]
    beliefs: list[Beliefs]
    progress: list[dict[str, Progress]]
    last_answer: list[datetime | None]
    now: float

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose_many(self.model, self.beliefs, self.now)


def standing_of(enrolment: Enrolment, now: datetime) -> Standing:
    learner = learner_of(enrolment)
    return Standing(model_of(enrolment.klass), learner, now.timestamp(), enrolment)


def cohort_of(klass: Class, students: Iterable[Enrolment], now: datetime) -> Cohort:
    """Takes the same few queries for any number of students."""
    listed = list(students)
    wanted = {student.pk for student in listed}
    states = klass.states.filter(pk__in=wanted) if len(wanted) <= LISTED else klass.states.all()
    found: dict[int, tuple[Beliefs, dict[str, Progress], datetime | None]] = {}
    stale = []
    for pk, stamp, beliefs, progress, last in states.values_list("pk", "stamp", "beliefs", "progress", "last_answer"):
        if pk in wanted and stamp == stamp_of(klass.settings):
            found[pk] = beliefs_from_json(beliefs), progress_from_json(progress), last
        elif pk in wanted:
            stale.append(pk)
    if stale:
        rows = (
            LogRow.objects.filter(enrolment__in=stale) if len(stale) <= LISTED else LogRow.objects.filter(klass=klass)
        )
        for pk, folded in fold_log(rows, klass.settings):
            found[pk] = folded.learner.beliefs, folded.learner.progress, folded.last_answer
    columns = [found.get(student.pk, ({}, {}, None)) for student in listed]
    return Cohort(
        model_of(klass),
        listed,
        beliefs=[column[0] for column in columns],
        progress=[column[1] for column in columns],
        last_answer=[column[2] for column in columns],
        now=now.timestamp(),
    )


def reading_time(klass: Class, now: datetime) -> datetime:
    """When to read the class: now or, if it is over or only a log, at its last answer, before everybody faded."""
    answers = LogRow.objects.filter(klass=klass, occurred__lte=now).answers()
    last = answers.order_by("-occurred").values_list("occurred", flat=True).first()
    return last if last and (klass.archived or klass.content.log_only or now - last > LONG_PAST) else now


def basis_of(klass: Class) -> str:
    return f"{klass.version_id} {stamp_of(klass.settings)}"


def model_of(klass: Class) -> Model:
    """With the tables fitted to the class, or the teacher's own until there are some for this version and settings."""
    fit = select_row(Fit, without=("tables",), klass_id=klass.pk, basis=basis_of(klass))
    return model_for(klass.version_id, klass.settings, fit.edition if fit else None)


@lru_cache(maxsize=32)
def model_for(version_id: UUID, settings: Settings, edition: UUID | None) -> Model:
    content = read_version(version_id)
    fitted = Fit.objects.filter(edition=edition).values_list("tables", flat=True).first() if edition else None
    return build_model(content, settings, fitted and tables_from_json(fitted, content, settings), _network(version_id))


@lru_cache(maxsize=16)
def _network(version_id: UUID) -> Network:
    return compile_network(read_version(version_id))
