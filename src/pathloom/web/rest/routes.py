"""The API's routes. Their docstrings are its reference manual."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _
from ninja import Path, Query
from ninja.errors import HttpError

from pathloom.errors import InputError
from pathloom.web.classes.api import Enrolment, students_of
from pathloom.web.learning import api as learning
from pathloom.web.rest import presenting, schemas
from pathloom.web.rest.models import Scope
from pathloom.web.rest.service import TokenRequest, api, reach_student, require_scope

MAX_CELLS = 50_000  # students times concepts in one response

Student = Annotated[str, Path(description="“me”, or a student's id.")]
TaskId = Annotated[UUID, Path(description="The id that came with the task.")]


def route(method: str, path: str, schema: type, *errors: int) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def add(view: Callable[..., Any]) -> Callable[..., Any]:
        responses = {200: schema, **dict.fromkeys(sorted({401, *errors}), schemas.Error)}
        return api.api_operation([method], path, response=responses, operation_id=view.__name__)(view)

    return add


@route("GET", "/me", schemas.Me)
def token_owner(request: TokenRequest) -> schemas.Me:
    """Whose token this is, for which class, and what it may do."""
    me = request.auth.enrolment
    scopes = [scope.value for scope in request.auth.present_scopes]
    return schemas.Me(
        id=me.pk, name=me.user.name, role=me.role, class_id=me.klass_id, class_name=me.klass.name, scopes=scopes
    )


@route("POST", "/students/{student}/next-task", schemas.NextTask, 403, 404, 409)
def next_task(request: TokenRequest, student: Student) -> schemas.NextTask:
    """The tutor's choice for her. It stays the same until it is over. Scope: practice, or class-practice."""
    who = reach_student(request, student, Scope.PRACTICE, Scope.CLASS_PRACTICE)
    now = timezone.now()
    serving = learning.next_serving(who, None, now=now)
    if serving is None:
        return schemas.NextTask(task=None)
    question = learning.question_of(serving, presenting.reader_of(who))
    chance = learning.standing_of(who, now).predict_success(question.task)
    return schemas.NextTask(task=presenting.present_task(serving, question, chance))


@route("POST", "/students/{student}/tasks/{task_id}/hint", schemas.Hints, 400, 403, 404, 409, 422)
def hint(request: TokenRequest, student: Student, task_id: TaskId, body: schemas.HintRequest) -> schemas.Hints:
    """Open her next hint. A right answer after hints says less about mastery. Scope: practice, or class-practice."""
    serving = _serving(request, student, task_id)
    question = learning.question_of(serving, presenting.reader_of(serving.enrolment))
    learning.take_hint(serving, question, body.number)
    return presenting.present_hints(serving, question)


@route("POST", "/students/{student}/tasks/{task_id}/answer", schemas.Result, 400, 403, 404, 409, 422)
def answer(request: TokenRequest, student: Student, task_id: TaskId, body: schemas.Try) -> schemas.Result:
    """Mark and log one of her two tries. It is safe to send again. Scope: practice, or class-practice."""
    serving = _serving(request, student, task_id)
    question = learning.question_of(serving, presenting.reader_of(serving.enrolment))
    submitted = body.submitted()
    try:
        response = None if submitted is None else question.read(submitted)
    except InputError as error:
        raise HttpError(422, str(error)) from None
    outcome = learning.submit_answer(
        serving, question, response, attempt=body.attempt, now=timezone.now(), source=learning.Source.API
    )
    return presenting.present_outcome(outcome)


@route("GET", "/students/{student}/mastery", schemas.Mastery, 403, 404)
def mastery(request: TokenRequest, student: Student) -> schemas.Mastery:
    """Her mastery of every concept and unit, now. Scope: mastery, or class-mastery."""
    who, now = reach_student(request, student, Scope.MASTERY, Scope.CLASS_MASTERY), timezone.now()
    standing, reader = learning.standing_of(who, now), presenting.reader_of(request.auth.enrolment)
    return schemas.Mastery(
        as_of=now,
        concepts=[presenting.present_reading(standing.concept(key), reader) for key in standing.model.course.index],
        units=[presenting.present_reading(unit, reader) for unit in standing.units()],
    )


@route("GET", "/students", schemas.Students, 403, 404, 422)
def students(request: TokenRequest, window: Query[schemas.Window]) -> schemas.Students:
    """The class's present students, by name. Scope: class-mastery or class-practice."""
    require_scope(request, Scope.CLASS_MASTERY, Scope.CLASS_PRACTICE)
    found, page = _page(request, window, window.limit)
    return schemas.Students(students=[presenting.present_student(each) for each in found], **page)


@route("GET", "/mastery", schemas.ClassMastery, 403, 404, 422)
def class_mastery(request: TokenRequest, window: Query[schemas.Window]) -> schemas.ClassMastery:
    """Every student's mastery of every concept, now. A large course has shorter pages. Scope: class-mastery."""
    require_scope(request, Scope.CLASS_MASTERY)
    me, now = request.auth.enrolment, timezone.now()
    concepts, reader = me.klass.content.concepts, presenting.reader_of(me)
    found, page = _page(request, window, min(window.limit, MAX_CELLS // len(concepts)))
    return schemas.ClassMastery(
        as_of=now,
        concepts=[schemas.Concept(key=concept.key, title=reader.plain(concept.title)) for concept in concepts],
        students=presenting.present_cohort(learning.cohort_of(me.klass, found, now)),
        **page,
    )


def _serving(request: TokenRequest, student: str, task_id: UUID) -> learning.Serving:
    """Tasks of the site's own rounds, the placement check among them, are out of reach."""
    who = reach_student(request, student, Scope.PRACTICE, Scope.CLASS_PRACTICE)
    serving = who.servings.filter(pk=task_id, round=None).first()
    if serving is None:
        raise HttpError(404, _("This student has no such task. Ask for the next one."))
    return serving


def _page(request: TokenRequest, window: schemas.Window, limit: int) -> tuple[list[Enrolment], dict[str, Any]]:
    klass = request.auth.enrolment.klass
    listed = students_of(klass)
    if window.section:
        if not klass.sections.filter(name=window.section).exists():
            raise HttpError(404, _("The class has no such section."))
        listed = listed.filter(section__name=window.section)
    count, end = listed.count(), window.offset + limit
    return list(listed[window.offset : end]), {"count": count, "next_offset": end if end < count else None}
