"""Last term's class, with a finished experiment. It has students of its own, so the demo's keep their game.

The effects are put in by hand, to give the report something to show. They are no evidence about the game.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random

from django.db import transaction
from django.utils import timezone
from django_tasks import task

from pathloom.engine.course import Task
from pathloom.engine.venture.bots import Bot
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.assessments import api as assessments
from pathloom.web.classes.api import (
    Class,
    Condition,
    Factor,
    Role,
    apply_roster,
    condition_of,
    create_class,
    students_of,
)
from pathloom.web.courses.api import Content
from pathloom.web.demo.events import DAY, sit_test
from pathloom.web.demo.people import roster
from pathloom.web.demo.pupils import Pupil, answer_on, save_practice
from pathloom.web.experiments import api as experiments
from pathloom.web.game.api import Proposal, commit_turn, run_of, served_of, start_play
from pathloom.web.hosting.api import set_game
from pathloom.web.surveys import api as surveys

NAME = "Last term: the game trial"
SIZE, TEST_TASKS, SEED = 45, 8, 20_260
GAINS = {Condition.OFF: 0.3, Condition.FIXED: 0.9, Condition.ADAPTIVE: 1.9}  # in log-odds of a right answer


@dataclass
class Mind:
    course: Content
    rng: Random
    ability: float
    keenness: float

    def attempt(self, task: Task) -> bool:
        return self.rng.random() < 1 / (1 + math.exp(0.7 * (task.level - 2) - self.ability))


def open_experiment(klass: Class, now: datetime) -> None:
    run_experiment.enqueue(klass.pk, now.isoformat())


@task(queue_name="training", priority=-1)
def run_experiment(class_id: int, until: str) -> None:
    """It writes in short transactions, so a half-built class is thrown away and built again."""
    first = Class.objects.get(pk=class_id)
    classes = Class.objects.filter(course=first.course_id, name=NAME, simulated=True)
    if classes.filter(archived=True).exists():
        return
    classes.delete()
    experiment = _run_term(first, datetime.fromisoformat(until) - 120 * DAY)
    with transaction.atomic():
        classes.update(archived=True)
        experiments.order_report(experiment, now=timezone.now())


def _run_term(first: Class, start: datetime) -> experiments.Experiment:
    teacher, rng = first.enrolments.filter(role=Role.TEACHER).earliest("pk").user, Random(5)
    klass = create_class(teacher, first.course, now=start, name=NAME, simulated=True, placement=False, joining=False)
    people = roster()[:SIZE]
    names = [f"{one.name.split()[0]} {other.name.split()[1]}" for one, other in zip(people, people[::-1], strict=True)]
    entries = [
        replace(each, username=f"s{900 + each.row}", name=name) for each, name in zip(people, names, strict=True)
    ]
    apply_roster(klass, entries, now=start)
    minds, pupils = [], []
    for place, student in enumerate(students_of(klass).order_by("pk")):
        student.klass = klass
        minds.append(Mind(klass.content, rng, rng.gauss(-0.5, 0.8), rng.gauss(0, 0.4)))
        pupils.append(Pupil(student, minds[-1], diligence=1))  # type: ignore[arg-type]
        surveys.set_consent(student, now=start, research=place % 9 != 4)

    held_out, end = [each.key for each in klass.content.tasks if each.held_out], start + 28 * DAY
    pre_test, post_test = (
        assessments.create_test(klass, title=title, tasks=keys[:TEST_TASKS], opens=day, due=day + DAY, minutes=15)
        for title, keys, day in (("Pre-test", held_out[::2], start), ("Post-test", held_out[1::2], end))
    )
    survey = surveys.create_survey(klass, "engagement", now=start, background=False)
    before, after = (surveys.add_wave(survey, name) for name in ("Before", "After"))
    with transaction.atomic():
        sit_test(pre_test, pupils, start, rng)
    _answer(before, pupils, minds, start)

    offered = experiments.outcomes_on_offer(klass)
    scale = next(key for key, each in offered.items() if each.wave == after)
    experiment = experiments.create_experiment(
        klass,
        experiments.ready_made_arms(Factor.GAME),
        [f"test:{post_test.pk}", scale, "time", "success"],
        title="Does the game help? (simulated)",
        hypothesis="Students who play score higher, and most of all with the adaptive game.",
        pre_test=pre_test,
        prior=experiments.Prior.PRE_TEST,
        within_sections=False,
        effect=0.4,
        correlation=0.6,
        attrition=0.15,
    )
    experiments.start_experiment(experiment, by=teacher, now=start + 2 * DAY, seed=SEED)
    _teach(klass, pupils, minds, start + 3 * DAY, rng)
    with transaction.atomic():
        sit_test(post_test, [each for place, each in enumerate(pupils) if place % 20 != 7], end, rng)
    _answer(after, pupils, minds, end)
    experiments.end_experiment(experiment, now=end + 2 * DAY)
    return experiment


def _teach(klass: Class, pupils: Sequence[Pupil], minds: Sequence[Mind], now: datetime, rng: Random) -> None:
    scenario = built_in_scenarios()["cash-crunch"]
    game = set_game(klass, scenario, title="The cash crunch", opens=now, closes=now + 7 * DAY, seed=11)
    concepts = [each.key for each in klass.content.concepts[:6]]
    for place, (pupil, mind) in enumerate(zip(pupils, minds, strict=True)):
        student, arm = pupil.student, condition_of(pupil.student, Factor.GAME)
        if arm is not Condition.OFF and place % 5:
            play = start_play(klass, [student], game.version_id, seed=game.seed, mode=game.mode, game=game, now=now)
            plan = Bot().plan(run_of(play).position(served_of(play)))
            commit_turn(play, 1, plan, [Proposal(play.players.get(), plan)], now=now + timedelta(minutes=4))
        mind.ability += GAINS[arm]
        mind.keenness += GAINS[arm] / 4
        for day, concept in enumerate(rng.sample(concepts, rng.randint(1, 3)), start=1):
            answer_on(klass, pupil, concept, start=now + day * DAY, tasks=8, rng=rng)
        save_practice([pupil], now + 4 * DAY)


@transaction.atomic
def _answer(wave: surveys.Wave, pupils: Sequence[Pupil], minds: Sequence[Mind], now: datetime) -> None:
    surveys.open_wave(wave, now=now)
    for pupil, mind in zip(pupils, minds, strict=True):
        answers = {}
        for question in wave.survey.questionnaire.questions:
            point = min(max(round(mind.rng.gauss(2.4 + mind.keenness, 0.6)), 1), 4)
            answers[question.key] = 5 - point if question.reversed else point
        surveys.submit_response(wave, pupil.student, answers, now=now)
    surveys.close_wave(wave, now=now + DAY)
