"""The log as records of learner, resource and tag, and the job that fits `hosvd-oi` to a course's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count
from django.utils import timezone
from django_tasks import task

from pathloom.engine.atlas.joining import subject_of
from pathloom.engine.themes.fitting import Learner, Tastes, concept_tag, fit_tastes, stage_tag, way_tag
from pathloom.web.classes.api import Class, Enrolment, Role
from pathloom.web.groupwork.doing import PRODUCT, project_log
from pathloom.web.groupwork.levels import stages_of
from pathloom.web.groupwork.materials import resource_id, topic_id
from pathloom.web.groupwork.ways import ways_of
from pathloom.web.jobs.api import enqueue_once, is_pending
from pathloom.web.learning.api import LogRow, Source, cohort_of, reading_time
from pathloom.web.reading.api import resource_key, resource_log
from pathloom.web.suggestions.api import named_concepts
from pathloom.web.training.api import install_model, last_install, serving_model

JOB, MODEL = "themes", "hosvd-oi"
MIN_STUDENTS, MIN_RECORDS = 8, 50  # of views, finishes and steps
GROWTH, STALE = 1.2, timedelta(days=1)  # either brings a new fit, given any new record


@dataclass(frozen=True)
class Use:
    student: int
    item: str  # a resource's id, or a theme's
    topics: dict[str, str]  # each with its subject


def uses_in(klass: Class, students: Sequence[Enrolment]) -> Iterator[Use]:
    content = klass.content
    for student, name in resource_log(enrolment__in=students).values_list("enrolment", "task").distinct():
        if resource := content.resource_by_key.get(resource_key(name)):
            concepts = [content.concept_by_key[key] for key in resource.concepts if key in content.index]
            topics = {topic_id(content, each): subject_of(content, each) for each in concepts}
            yield Use(student, resource_id(klass.course_id, resource.key), topics)
    rows = project_log(klass=klass, enrolment__in=students).exclude(task=PRODUCT)
    for student, about in rows.values_list("enrolment", "response"):
        if about:
            yield Use(student, about["item"], about["topics"])


def learners_of(klass: Class, students: Sequence[Enrolment], now: datetime) -> dict[int, Learner]:
    """Each with her stage, her ways, and the concepts that she has worked on or named as interests."""
    tags, content = _traits(klass, students, now), klass.content
    for use in uses_in(klass, students):
        tags[use.student] += map(concept_tag, use.topics)
    for student, keys in named_concepts(klass, students).items():
        tags[student] += [concept_tag(topic_id(content, content.concept_by_key[key])) for key in keys]
    return {student: Learner(str(student), tuple(sorted(set(own)))) for student, own in tags.items()}


def tastes_of(klass: Class, now: datetime) -> Tastes | None:
    loaded = serving_model(klass, JOB, now)
    return loaded.model if loaded else None


def count_records(course_id: int) -> tuple[int, int]:
    """The course's students who have any, and how many there are."""
    classes = Class.objects.filter(course=course_id)
    logs = (
        resource_log(klass__in=classes, task__gt="resource", task__lt="resourcf"),
        project_log(klass__in=classes).exclude(task=PRODUCT),
    )
    counts = [row for log in logs for row in log.order_by().values_list("enrolment").annotate(rows=Count("pk"))]
    return len(dict(counts)), sum(rows for _student, rows in counts)


def keep_fitted(course_id: int, now: datetime) -> None:
    """Ask for a fit if one is due. Pages that lead to a ranking call this, so a course with no project costs none."""
    if _is_due(course_id, now) and not is_pending(fit_job, course_id):
        enqueue_once(fit_job, course_id)


@task(queue_name="training")
def fit_job(course_id: int) -> None:
    fit_course(course_id, timezone.now())


def fit_course(course_id: int, now: datetime) -> None:
    """On every class of the course, so that a new term starts from the last."""
    if not _is_due(course_id, now):
        return
    size, classes = count_records(course_id)[1], Class.objects.filter(course=course_id)
    # Imported answers move a student's stage, so undoing them retires the model.
    imported = LogRow.objects.filter(klass__in=classes, source=Source.IMPORT, batch__visible=True)
    imports = list(imported.order_by().values_list("batch", flat=True).distinct())
    records: set[tuple[str, str, str]] = set()
    subjects: dict[str, dict[str, str]] = defaultdict(dict)
    for klass in classes:
        students = list(klass.enrolments.filter(role=Role.STUDENT))
        traits = _traits(klass, students, reading_time(klass, now))
        for use in uses_in(klass, students):
            subjects[use.item] |= use.topics
            records |= {(str(use.student), use.item, t) for t in (*map(concept_tag, use.topics), *traits[use.student])}
    shares = {item: sorted(topics.values()) for item, topics in subjects.items()}
    tastes = fit_tastes(sorted(records), seed=0, subjects=shares)
    learners = {int(student) for student, _item, _tag in records}
    install_model(course_id, JOB, MODEL, tastes.to_parts(), size=size, imports=imports, now=now, learners=learners)


def _is_due(course_id: int, now: datetime) -> bool:
    students, size = count_records(course_id)
    if students < MIN_STUDENTS or size < MIN_RECORDS:
        return False
    last = last_install(course_id, JOB)
    return last is None or (size != last[0] and (size >= GROWTH * last[0] or now - last[1] > STALE))


def _traits(klass: Class, students: Sequence[Enrolment], now: datetime) -> dict[int, list[str]]:
    ways, stages = ways_of(students), stages_of(cohort_of(klass, students, now))
    return {each.pk: [stage_tag(stages[each.pk]), *map(way_tag, ways.get(each.pk, ()))] for each in students}
