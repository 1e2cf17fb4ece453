"""Copying other subjects' concepts into a course's draft, so that its students can practise them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.engine.atlas.atlas import Atlas, Topic
from pathloom.engine.atlas.borrowing import excerpt, graft, key_in
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.accounts.api import User
from pathloom.web.authoring.api import images_in, take_images
from pathloom.web.courses.api import Content, Course, attached_files, change_draft, courses_of, read_version, take_files
from pathloom.web.linking.atlases import atlas_from
from pathloom.web.linking.sources import Source, content_of, sources_of


def borrowable_topics(user: User) -> set[str]:
    """The ids of those that `borrow_topics` would not refuse."""
    sources = sources_of(user)
    atlas = atlas_from(sources)
    return {topic.id for topic in atlas.topics.values() if _lender(atlas, sources, topic)}


def reasons_not_lent(user: User, topic_ids: Iterable[str]) -> list[str]:
    """For topics that are not among `borrowable_topics`."""
    sources = sources_of(user)
    topics, reasons = atlas_from(sources).topics, []
    for topic in map(topics.get, topic_ids):
        if topic is None:
            reasons.append(_("Their course is no longer one that you may read, or no longer has them."))
        elif any(each.copying and each.name in topic.courses for each in sources):
            reasons.append(_("They have no task for practice in their own course yet."))
        else:
            reasons.append(_("Their course is shared for reading only. Ask its editor to allow copying."))
    return reasons


def borrow_topics(user: User, course: Course, topic_ids: Iterable[str], now: datetime) -> dict[str, str]:
    """All or none. Returns each topic's key in the course. One that the draft has already is left as it is."""
    if not courses_of(user).filter(pk=course.pk).exists():
        raise InputError(_("Only an editor of “%(course)s” can add concepts to it.") % {"course": course.title})
    sources = sources_of(user)
    atlas = atlas_from(sources)
    topics = _topics(atlas, topic_ids)
    wanted: dict[Source, set[str]] = defaultdict(set)
    for topic in topics:
        if str(course.pk) not in topic.courses:
            if (source := _lender(atlas, sources, topic)) is None:
                raise InputError(_refusal(sources, topic) % {"name": topic.name})
            wanted[source].add(topic.key_in(source.name))
    lent = [(_with_media(course, source, keys), keys) for source, keys in wanted.items()]

    def add(draft: Content) -> Content:
        for content, keys in lent:
            draft = graft(draft, content, keys)
        return draft

    draft = change_draft(course, add, now=now)
    return {topic.id: key for topic in topics if (key := key_in(draft, topic.subject, topic.concept))}


def _topics(atlas: Atlas, topic_ids: Iterable[str]) -> list[Topic]:
    try:
        return [atlas.topics[each] for each in topic_ids]
    except KeyError:
        raise InputError(_("One of these concepts is no longer in a course that you may read.")) from None


def _lender(atlas: Atlas, sources: Iterable[Source], topic: Topic) -> Source | None:
    """A concept with no task would keep the borrower's draft from being published."""
    for source in sources:
        if source.copying and source.name in topic.courses:
            content = read_version(source.version) if source.version else atlas.courses[source.name]
            if content.practice_tasks[topic.key_in(source.name)]:
                return source
    return None


def _refusal(sources: Iterable[Source], topic: Topic) -> str:
    if any(each.copying and each.name in topic.courses for each in sources):
        return _("“%(name)s” has no task for practice yet. Give it one in its own course first.")
    return _("“%(name)s” is in a course that is shared for reading only. Ask its editor to allow copying.")


def _with_media(course: Course, source: Source, keys: Collection[str]) -> Content:
    """The part of the source that is lent, with its images and files kept in `course` under the names that they got."""
    lender, content = Course(pk=source.course_id), excerpt(content_of(source, for_copying=True), keys)
    images = {each.name: bytes(each.data) for each in lender.images.filter(name__in=images_in(content))}
    bundle = take_files(course, CourseBundle(content, files=attached_files(lender, content)))
    return take_images(course, replace(bundle, images=images))
