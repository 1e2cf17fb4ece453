"""From the site's objects to the API's."""

import html
import re
from base64 import b64encode
from collections.abc import Iterable
from typing import Any
from urllib.parse import unquote

from pathloom.engine.course import TaskKind
from pathloom.engine.diagnosis.mastery import state_of
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import Question, Reader
from pathloom.web.learning.api import Cohort, Outcome, Reading, Serving, explain, hints_allowed
from pathloom.web.rest import schemas

DECIMALS = 4
_IMAGE = re.compile(r'(<img\b[^<>]*? src=")/images/\d+/\w+/([^"]+)')


def reader_of(person: Enrolment) -> Reader:
    return Reader(person.klass.course_id, person.user.course_language)


def present_student(student: Enrolment) -> schemas.Student:
    user, section = student.user, student.section
    username = user.username if user.is_active else None
    return schemas.Student(id=student.pk, name=user.name, username=username, section=section.name if section else None)


def present_reading(reading: Reading, reader: Reader) -> schemas.Reading:
    return schemas.Reading(
        key=reading.key,
        title=reader.plain(reading.title),
        mastery=round(reading.mastery, DECIMALS),
        answers=reading.answers,
        state=reading.state,
        complete=reading.complete,
    )


def present_cohort(cohort: Cohort) -> list[schemas.StudentMastery]:
    rows = []
    for place, student in enumerate(cohort.students):
        mastery, answers = cohort.diagnosis.mastery[:, place].tolist(), cohort.diagnosis.answers[:, place].tolist()
        rows.append(
            schemas.StudentMastery(
                **dict(present_student(student)),
                mastery=[round(each, DECIMALS) for each in mastery],
                answers=answers,
                states=[state_of(*each, cohort.model.settings) for each in zip(mastery, answers, strict=True)],
            )
        )
    return rows


def present_hints(serving: Serving, question: Question) -> schemas.Hints:
    taken = [_with_images(hint, serving.enrolment.klass) for hint in question.hints()[: serving.hints]]
    return schemas.Hints(hints=taken, hints_left=hints_allowed(serving, question) - len(taken))


def present_task(serving: Serving, question: Question, chance: float) -> schemas.Task:
    klass, reader, task = serving.enrolment.klass, question.reader, question.task
    concept = klass.content.concept_by_key[serving.concept]

    def options(shown: Iterable[Any]) -> list[schemas.Option]:
        return [schemas.Option(token=each.token, html=_with_images(each.html, klass)) for each in shown]

    return schemas.Task(
        **dict(present_hints(serving, question)),
        id=serving.pk,
        kind=task.kind,
        level=task.level,
        concept=schemas.Concept(key=concept.key, title=reader.plain(concept.title)),
        why=explain(klass, reader, serving.reason, serving.because),
        lesson=_with_images(reader.html(concept.lesson), klass) if serving.offer_review else None,
        prompt=_with_images(question.prompt(), klass),
        unit=question.unit(),
        options=options(question.options()),
        matches=options(question.matches) if task.kind is TaskKind.MATCHING else [],
        attempt=serving.attempts + 1,
        chance=round(chance, DECIMALS),
    )


def present_outcome(outcome: Outcome) -> schemas.Result:
    serving, question = outcome.serving, outcome.question
    klass = serving.enrolment.klass
    reading = outcome.reading
    return schemas.Result(
        attempt=serving.attempts,
        score=outcome.mark.score,
        right=outcome.right,
        over=bool(serving.closed),
        feedback=[_with_images(text, klass) for text in outcome.feedback],
        right_answer=_with_images(question.right_answer(), klass) if outcome.played_out else None,
        solution=_with_images(question.solution(), klass) if outcome.played_out else None,
        concept=present_reading(reading, question.reader) if reading else None,
    )


def _with_images(text: str, klass: Class) -> str:
    """The site's own addresses of images need a session, which a token's holder has not."""

    def embed(found: re.Match[str]) -> str:
        image = klass.course.images.filter(name=unquote(html.unescape(found[2]))).first()
        return f"{found[1]}data:{image.media_type};base64,{b64encode(image.data).decode()}" if image else found[0]

    return _IMAGE.sub(embed, text)
