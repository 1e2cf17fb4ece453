"""A collection's keywords: found by a job when somebody looks, and kept until its texts change."""

from dataclasses import asdict
from hashlib import blake2s
from typing import Any
from uuid import UUID

from django_tasks import task

from pathloom.web.courses.api import Content, Course, read_draft, read_version
from pathloom.web.jobs.api import is_pending
from pathloom.web.library.api import texts_of
from pathloom.web.reading.models import Survey

RULES = 1  # raise this when the engine finds keywords differently


def survey_of(course: Course, edition: str, content: Content, language: str) -> tuple[Survey | None, bool]:
    """The last one made, and whether a newer is on its way."""
    survey = Survey.objects.filter(course=course, edition=edition, language=language).first()
    if not content.resources:
        return None, False
    if survey and survey.basis == _basis(course, content):
        return survey, False
    if not is_pending(make_survey, course.pk, edition, language):
        make_survey.enqueue(course.pk, edition, language)
    return survey, True


@task(queue_name="imports")
def make_survey(course_id: int, edition: str, language: str) -> None:
    """A failure is kept too, so that the page says so and does not ask again."""
    from pathloom.engine.library.keywords import find_keywords  # late: web workers import this module
    from pathloom.engine.library.network import draw_network

    for course in Course.objects.filter(pk=course_id):
        content = read_version(UUID(edition)) if edition else read_draft(course)
        fields: dict[str, Any] = {"basis": _basis(course, content), "keywords": None}
        try:
            found = find_keywords(content, texts_of(course, content), language)
            terms, drawing = [asdict(term) for term in found.terms], asdict(draw_network(found))
            fields["keywords"] = {"terms": terms, "least": found.least, "cut": found.cut, **drawing}
        finally:
            Survey.objects.update_or_create(course=course, edition=edition, language=language, defaults=fields)


def _basis(course: Course, content: Content) -> str:
    texts, digest = texts_of(course, content), blake2s(str(RULES).encode(), digest_size=16)
    for each in content.resources:
        digest.update(
            ascii((each.title, each.summary, each.body, each.keywords, len(texts.get(each.key, "")))).encode()
        )
    digest.update(ascii([each.names for each in content.concepts]).encode())
    return digest.hexdigest()
