"""What research may use of an experiment: the figures of consenting students, with no group of fewer than five."""

import hmac
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property

import numpy as np
from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.experiments import trial
from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.errors import NotEstimable
from pathloom.web.experiments.allocating import place_late_joiners
from pathloom.web.experiments.measuring import minutes_on_task, period_of, scores_on, tries_by_level
from pathloom.web.experiments.models import Experiment, Measure, Outcome
from pathloom.web.surveys.api import consenting, scores_by_student


class Sample:
    """Everybody who was assigned, in her arm as drawn. A student who does not consent has no figures."""

    def __init__(self, experiment: Experiment, now: datetime) -> None:
        place_late_joiners(experiment)
        self.experiment, self.now, self.period = experiment, now, period_of(experiment, now)
        self.rows = list(experiment.assignments.select_related("enrolment", "arm").order_by("pk"))
        self.students = [row.enrolment for row in self.rows]
        self.arms = [arm.name for arm in experiment.arms.all()]
        self.assigned = np.array([row.arm.name for row in self.rows], dtype=object)
        self.agreed = consenting(experiment.klass)
        self.consents = np.array([student.pk in self.agreed for student in self.students], dtype=bool)
        self.notes: list[str] = []
        if self._has_small_arm(self.consents):
            raise NotEstimable(
                _(
                    "Fewer than five students of an arm have consented to research, so nothing can be shown yet. "
                    "Those who have not chosen are asked on their Today page."
                )
            )

    @cached_property
    def pre_test(self) -> np.ndarray | None:
        test = self.experiment.pre_test
        return self._of_consenting(scores_on(test, self.students, self.now)) if test else None

    @cached_property
    def tries(self) -> dict[int, tuple[np.ndarray, np.ndarray]]:
        found = tries_by_level(self.experiment.klass, self.students, self.period)
        return {level: (right * self.consents, tried * self.consents) for level, (right, tried) in found.items()}

    def as_trial(self) -> trial.Trial:
        outcomes = [each for outcome in self.experiment.outcomes.all() for each in self.measure(outcome)]
        return trial.Trial(
            assigned=self.assigned.tolist(),
            arms=self.arms,
            outcomes=[self._hiding_small_arms(each) for each in outcomes],
            sections=[row.unit for row in self.rows] if self.experiment.by_section else None,
            strata=[row.stratum for row in self.rows],
        )

    def measure(self, outcome: Outcome) -> list[trial.Outcome]:
        pre_test = self.experiment.pre_test
        before = self.pre_test, pre_test.title if pre_test else ""
        match outcome.measure:
            case Measure.TEST:
                scores = self._of_consenting(scores_on(outcome.test, self.students, self.now))
                return [trial.Outcome(outcome.title, scores, trial.Kind.SCORE, *before)]
            case Measure.TIME:
                minutes = minutes_on_task(self.experiment.klass, self.students, self.period)
                return [trial.Outcome(outcome.title, self._of_consenting(minutes), trial.Kind.TIME)]
            case Measure.SUCCESS:
                right, tried = np.sum(list(self.tries.values()), axis=0)
                names = {1: _("easy"), 2: _("medium"), 3: _("hard")}
                levels = {names[level]: counts for level, counts in self.tries.items()}
                return [
                    each
                    for counts in ({_("all tasks"): (right, tried)}, levels)
                    for each in trial.success_by_difficulty(counts, pretest=before[0], pretest_name=before[1])
                ]
        return [self._scale(outcome)]

    def _scale(self, outcome: Outcome) -> trial.Outcome:
        """Its only covariate is itself at the survey's first wave, since staff know whose each test score is."""
        wave = outcome.wave
        scores = self._scores(scores_by_student(wave), outcome.scale) if wave else {}
        if not (wave and wave.is_released):
            self.notes.append(_("“%(title)s” has no released answers yet.") % {"title": outcome.title})
        elif any(student.pk in self.agreed and student.pk not in scores for student in self.students):
            text = _(
                "Some consenting students have no figure from the wave “%(name)s”. Only answers that had consent when "
                "it closed can be used, so later consent adds nothing. A few more may be left out to hide who refused."
            )
            self.notes.append(text % {"name": wave.name})
        if not (wave and scores):
            return trial.Outcome(outcome.title, self._column({}))
        kept = self._release(outcome, scores.keys())
        values = self._column({student: scores[student] for student in kept})
        first = wave.survey.waves.order_by("opens", "pk").exclude(opens=None).first()
        if first is None or first == wave or not first.closed or first.closed > (wave.opens or self.now):
            return trial.Outcome(outcome.title, values)
        earlier = self._scores(scores_by_student(first), outcome.scale)
        paired = self._release(outcome, kept & earlier.keys(), "paired")
        before = self._column({student: earlier[student] for student in paired})
        if self._has_small_arm(~np.isnan(before)):
            return trial.Outcome(outcome.title, values)
        if first.closed > self.period[0]:
            text = _("The wave “%(name)s” closed after the draw, so the arms may have affected it.")
            self.notes.append(text % {"name": first.name})
        return trial.Outcome(outcome.title, values, trial.Kind.SCORE, before, first.name)

    def _release(self, outcome: Outcome, students: Collection[int], name: str = "scored") -> set[int]:
        """Those of these students who may be counted. Within an arm or a randomised section, any two reports rest on
        the same students or differ by five or more, so that subtracting them shows nobody's score."""
        with transaction.atomic():
            stored = Outcome.objects.select_for_update().get(pk=outcome.pk)
            earlier = set(stored.released.get(name, students))
            kept = set()
            for group in self._groups(earlier):
                staying = sorted((student for student in group if student in students), key=self._lot)
                if len(staying) < len(group):
                    staying = staying[: max(len(group) - SMALLEST_GROUP, 0)]
                kept |= set(staying) if len(staying) >= SMALLEST_GROUP else set()
            if students or name in stored.released:
                stored.released[name] = sorted(kept)
                stored.save(update_fields=["released"])
        if name == "scored" and kept != {row.enrolment_id for row in self.rows} & set(students):
            text = _("Some answers to “%(title)s” are left out by lot, so that nobody's can be worked out.")
            self.notes.append(text % {"title": outcome.title})
        return kept

    def _groups(self, students: Collection[int]) -> Iterator[list[int]]:
        groups = defaultdict(list)
        for row in self.rows:
            if row.enrolment_id in students:
                groups[row.unit if self.experiment.by_section else row.arm_id].append(row.enrolment_id)
        yield from groups.values()

    def _lot(self, student: int) -> bytes:
        return hmac.digest(self.experiment.salt.encode(), str(student).encode(), "sha256")

    @staticmethod
    def _scores(by_student: Mapping[int, Mapping[str, float]], scale: str) -> dict[int, float]:
        return {student: hers[scale] for student, hers in by_student.items() if scale in hers}

    def _column(self, values: Mapping[int, float]) -> np.ndarray:
        return np.array([values.get(student.pk) for student in self.students], dtype=float)

    def _of_consenting(self, values: np.ndarray) -> np.ndarray:
        return np.where(self.consents, values, np.nan)

    def _has_small_arm(self, counted: np.ndarray) -> bool:
        return any(counted[self.assigned == arm].sum() < SMALLEST_GROUP for arm in self.arms)

    def _hiding_small_arms(self, outcome: trial.Outcome) -> trial.Outcome:
        """The other arms go too, or the class's own figure would give the small one away."""
        known = ~np.isnan(outcome.values)
        if outcome.pretest is not None and self._has_small_arm(~np.isnan(outcome.pretest) & known):
            outcome = replace(outcome, pretest=None, pretest_name="")
        if not (known.any() and self._has_small_arm(known)):
            return outcome
        text = _("“%(title)s” is hidden, since fewer than five students of an arm have a figure for it.")
        self.notes.append(text % {"title": outcome.name})
        return replace(outcome, values=np.full(len(known), np.nan))
