"""Joining courses and standards into an atlas."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from pathloom.engine.atlas.atlas import Atlas, Link, Origin, Topic, original_key
from pathloom.engine.course import Concept, Course, OutsideLink, Standard
from pathloom.engine.extraction.frameworks import StandardFinder, add_standards


def subject_of(course: Course, concept: Concept) -> str:
    return (concept.subject or course.subject or course.title.main).strip()


def join_courses(courses: Mapping[str, Course], standards: Iterable[Standard] = ()) -> Atlas:
    """Where courses share a concept, the first of them describes it."""
    owned = {each.key: each for course in reversed(list(courses.values())) for each in course.standards}
    by_key = {each.key: each for each in add_standards(list(owned.values()), standards)}
    atlas = Atlas(courses, _topics(courses, by_key), standards=by_key)
    links: dict[object, Link] = {}
    for link in _links(atlas):
        if link.head != link.tail:
            links.setdefault(link.triple, link)
    finder = StandardFinder(by_key.values())
    stated = (
        (each.key, target.key) for each in by_key.values() for link in each.links for target in finder.find(link.target)
    )
    return replace(atlas, links=tuple(links.values()), standard_links=tuple(dict.fromkeys(stated)))


def _topics(courses: Mapping[str, Course], standards: Mapping[str, Standard]) -> dict[str, Topic]:
    topics: dict[str, Topic] = {}
    spellings: dict[str, str] = {}
    for name, course in courses.items():
        for concept in course.concepts:
            subject = subject_of(course, concept)
            subject = spellings.setdefault(subject.casefold(), subject)
            topic = f"{subject.casefold()}/{original_key(concept.key)}"
            if topic in topics and not _names(concept) & _names(topics[topic].concept):
                topic = f"{topic}/{concept.title.main.casefold()}"  # keys such as "c1" repeat by chance
            old = topics.get(topic) or Topic(topic, subject, concept, ())
            aligned = dict.fromkeys([*old.standards, *(key for key in concept.standards if key in standards)])
            topics[topic] = replace(
                old, courses=(*old.courses, name), keys=(*old.keys, concept.key), standards=tuple(aligned)
            )
    return topics


def _names(concept: Concept) -> set[str]:
    return {name.casefold() for name in concept.names}


def outside_topics(atlas: Atlas) -> Callable[[OutsideLink], Topic | None]:
    """Finds the other end of an outside link, so that it holds through a new name or a new key."""
    by_name = {
        (topic.subject.casefold(), name): topic for topic in atlas.topics.values() for name in _names(topic.concept)
    }

    def find(link: OutsideLink) -> Topic | None:
        subject, called = link.subject.casefold(), link.name.casefold()
        other = atlas.topics.get(f"{subject}/{link.key}")
        return other if other and called in _names(other.concept) else by_name.get((subject, called), other)

    return find


def _links(atlas: Atlas) -> Iterator[Link]:
    other_end = outside_topics(atlas)
    for name, course in atlas.courses.items():
        for each in course.links:
            head, tail = atlas.id_of[name, each.head], atlas.id_of[name, each.tail]
            yield Link(head, each.kind, tail, Origin.COURSE, each.confidence, each.reason, each.evidence)
        for out in course.outside_links:
            if (other := other_end(out)) and (own := atlas.id_of.get((name, out.concept))):
                head, tail = (own, other.id) if out.outward else (other.id, own)
                yield Link(head, out.kind, tail, Origin.COURSE, out.confidence, out.reason, out.evidence)
