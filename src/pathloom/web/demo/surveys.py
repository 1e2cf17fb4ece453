"""Simulated answers to the three templates. They are made after the site opens, so that the demo starts no later."""

from dataclasses import asdict
from datetime import datetime
from random import Random
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django_tasks import task

from pathloom.engine.surveys.questionnaire import Kind, Questionnaire
from pathloom.web.classes.api import Class, Enrolment, students_of
from pathloom.web.demo.events import DAY
from pathloom.web.evidence.api import READY_MADE, SURVEY, Choices, order_document
from pathloom.web.surveys.api import (
    Privacy,
    Survey,
    Wave,
    add_wave,
    close_wave,
    create_survey,
    set_consent,
    submit_response,
)

# Where the class stands on each scale, in standard deviations from the midpoint, and what the course adds.
LEVELS = {"education": -0.5, "ability": -0.4, "intention": -0.1, "behaviour": -0.5, "awareness": 0.2}
GAINS = {"education": 1.0, "awareness": 0.5, "ability": 0.6, "intention": 0.2, "behaviour": 0.4, "self_efficacy": 0.5}
BACKGROUND = {"gender": (48, 48, 2), "year": (0, 55, 40, 5, 0), "discipline": (50, 36, 4, 0, 4, 6, 0)}
REMARKS = (
    "Running out of cash taught me more than the lecture did.",
    "I would like more time to talk the decisions over.",
    "The feedback after each turn was the best part.",
    "Pricing felt like guessing at first.",
    "More examples from small local firms, please.",
    "The weekly practice kept me going.",
)

Mind = dict[str, float]


def open_surveys(klass: Class) -> None:
    hold_surveys.enqueue(klass.pk)


@task(queue_name="imports")
def hold_surveys(class_id: int) -> None:
    with transaction.atomic():
        for klass in Class.objects.filter(pk=class_id).exclude(surveys__template="engagement"):
            _hold(klass, timezone.now(), Random(8))


def _hold(klass: Class, now: datetime, rng: Random) -> None:
    """The first student answers every closed wave, and the last, who has not begun, none."""
    students, start = list(students_of(klass).order_by("pk"))[:-1], now - 35 * DAY
    for place, student in enumerate(students):
        set_consent(student, now=start, research=place % 8 != 5, predictions=place % 4 != 3)
    about = {
        each: {key: rng.choices(range(1, len(odds) + 1), odds)[0] for key, odds in BACKGROUND.items()}
        for each in students
    }

    def ask(survey: Survey, name: str, days_ago: int, minds: dict[Enrolment, Mind]) -> Wave:
        wave = add_wave(survey, name, opens=now - days_ago * DAY)
        for place, (student, mind) in enumerate(minds.items()):
            answers = _answers(survey.questionnaire, mind, rng) | about[student]
            submit_response(wave, student, answers, now=now - days_ago * DAY, research=place % 8 != 5)
        close_wave(wave, now=now - (days_ago - 1) * DAY)
        return wave

    survey = create_survey(klass, "entrepreneurship", now=start)
    minds = {each: _founder(rng) for each in students}
    before = ask(survey, "Week 1", 35, minds)
    stayed = {each: _taught(minds[each], rng) for each in students if each is students[0] or each.pk % 8 != 3}
    after = ask(survey, "Week 5", 4, stayed)
    add_wave(survey, "Week 6", opens=now, closes=now + 14 * DAY)
    for template, privacy, name, days_ago in (
        ("engagement", Privacy.ANONYMOUS, "Mid-term", 12),
        ("game", Privacy.PSEUDONYMOUS, "After the game", 2),
    ):
        other = create_survey(klass, template, privacy=privacy, now=start)
        keen = [each for each in students if each is students[0] or rng.random() < 0.85]
        ask(other, name, days_ago, {each: _pleased(other.questionnaire, rng) for each in keen})
    route = READY_MADE[survey.template]
    mediation = [route.predictor, *route.mediators, route.outcome]
    choices = Choices(after.pk, before.pk, group="gender", ancova=True, mediation=mediation)
    title, back = (
        f"{survey.title}: {before.name} – {after.name}",
        reverse("evidence:results", args=[klass.pk, survey.pk]),
    )
    order_document(klass, SURVEY.key, survey.pk, title=title, back=back, now=now, options=asdict(choices))


def _founder(rng: Random) -> Mind:
    """Education reaches behaviour by way of awareness, ability and intention."""
    mind = {"education": rng.gauss(0, 1)}
    for key in ("awareness", "ability", "intention"):
        mind[key] = 0.55 * mind["education"] + rng.gauss(0, 0.8)
    mind["behaviour"] = 0.3 * (mind["awareness"] + mind["ability"]) + 0.4 * mind["intention"] + rng.gauss(0, 0.5)
    mind["self_efficacy"] = 0.5 * mind["ability"] + rng.gauss(0, 0.8)
    return {key: value + LEVELS.get(key, 0) for key, value in mind.items()}


def _taught(mind: Mind, rng: Random) -> Mind:
    return {key: value + rng.gauss(GAINS[key], 0.35) for key, value in mind.items()}


def _pleased(questionnaire: Questionnaire, rng: Random) -> Mind:
    overall = rng.gauss(0, 0.6)
    return {each.key: overall + rng.gauss(0.8 - 0.2 * place, 0.7) for place, each in enumerate(questionnaire.scales)}


def _answers(questionnaire: Questionnaire, mind: Mind, rng: Random) -> dict[str, Any]:
    whole = {scale.key: scale.parent or scale.key for scale in questionnaire.scales}
    answers: dict[str, Any] = {}
    for question in questionnaire.questions:
        if question.kind is Kind.OPEN and rng.random() < 0.2:
            answers[question.key] = f"(Simulated) {rng.choice(REMARKS)}"
        elif question.scale:
            points, felt = len(question.options), mind[whole[question.scale]] + rng.gauss(0, 0.55)
            point = round((points + 1) / 2 + (-felt if question.reversed else felt) * points / 6)
            answers[question.key] = min(max(point, 1), points)
    return answers
