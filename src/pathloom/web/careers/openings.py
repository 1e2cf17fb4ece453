"""What she can do now about some skills: concepts to practise, resources to open, and what higher apps add."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.engine.advising.catalogue import Result
from pathloom.engine.advising.eligibility import Coming, Transcript
from pathloom.engine.careers.occupation import Opening
from pathloom.engine.diagnosis.mastery import State
from pathloom.web.careers.outlook import Outlook
from pathloom.web.careers.sources import finished_sources, opening_sources
from pathloom.web.classes.api import Factor, goes_without
from pathloom.web.profiles.api import Study
from pathloom.web.reading.api import marks_of, resource_url, visible_resources

CONCEPT, RESOURCE, COURSE, PROJECT = "concept", "resource", "course", "project"
READING = 0.5  # of its concepts' weight: a resource prepares her for practice, and shows nothing by itself

Id = tuple[str, str]  # a kind and a key. A concept's or resource's key is "course id:key", so it outlasts a class.


@dataclass(frozen=True)
class Offer:
    """An opening as a page shows it."""

    opening: Opening
    note: str = ""
    url: str = ""
    practice: str = ""  # where to post `concept` to start a round
    concept: str = ""


class Openings:
    def __init__(self, outlook: Outlook, skills: Collection[str]) -> None:
        self._outlook, self._skills = outlook, frozenset(skills)
        self._running: dict[str, Study] = {}  # by course, her latest class of it
        for study in outlook.profile.studies:
            if not study.enrolment.dropped and not study.klass.archived:
                self._running.setdefault(str(study.klass.course_id), study)

    @cached_property
    def finished(self) -> set[Id]:
        """By the evidence, whatever she has ticked. A concept that has faded needs practice again."""
        profile = self._outlook.profile
        done = {(COURSE, each.code) for each in profile.taken if each.result == Result.PASSED}
        for study in profile.studies:
            course = study.klass.course_id
            mastered = (each for each in study.shown if each.state is State.STRONG or each.complete_early)
            done.update((CONCEPT, f"{course}:{each.key}") for each in mastered)
            if study.klass.content.resources:
                done.update((RESOURCE, f"{course}:{key}") for key in marks_of(study.enrolment).finished)
        if self._outlook.parts is None:
            done.update(each for source in finished_sources for each in source(self._outlook.user, self._outlook.now))
        return done

    @cached_property
    def open(self) -> dict[Id, Opening]:
        found = [each for study in self._running.values() for each in self._in_class(study)]
        if self._outlook.parts is None:  # a source reads all of her records, shared or not
            found += (each for source in opening_sources for each in source(self._outlook.user, self._outlook.now))
        return {(each.kind, each.key): each for each in found if (each.kind, each.key) not in self.finished}

    def title(self, kind: str, key: str, stored: str) -> str:
        """As it is now. A course's may have named a prerequisite that she has since passed."""
        found = self.open.get((kind, key)) or (self._outlook.profile.listings.get(key) if kind == COURSE else None)
        return found.title if found else stored

    def offer(self, opening: Opening) -> Offer:
        course, _colon, key = opening.key.partition(":")
        if opening.kind in (CONCEPT, RESOURCE) and course in self._running:
            klass = self._running[course].klass
            if opening.kind == RESOURCE:
                return Offer(opening, klass.name, resource_url(klass, key))
            lesson = reverse("learning:concept", args=[klass.pk, key])
            return Offer(opening, klass.name, lesson, reverse("learning:start", args=[klass.pk]), key)
        if opening.kind == COURSE:
            taking = opening.key in self._transcript.enrolled
            note = _("%(code)s, which you are taking") % {"code": opening.key} if taking else opening.key
            return Offer(opening, note, opening.url)
        return Offer(opening, url=opening.url)

    def preparation(self, skill: str) -> list[Offer]:
        """The concept, the resource and the course that cover most of a skill, where there are any."""
        useful = [each for each in self.open.values() if each.skills.get(skill, 0) > 0]
        by_kind = ([each for each in useful if each.kind == kind] for kind in (CONCEPT, RESOURCE, COURSE))
        return [self.offer(max(among, key=lambda each: each.skills[skill])) for among in by_kind if among]

    def _in_class(self, study: Study) -> Iterator[Opening]:
        klass, now, language = study.klass, self._outlook.now, self._outlook.user.course_language
        opened, content = klass.open_concepts(now), klass.content
        useful = {key: skills for key, skills in study.skills.items() if not self._skills.isdisjoint(skills)}
        for concept in content.concepts:
            if concept.key in useful and concept.key in opened and content.practice_tasks[concept.key]:
                title = concept.title.in_language(language)
                yield Opening(CONCEPT, f"{klass.course_id}:{concept.key}", title, useful[concept.key])
        if goes_without(study.enrolment, Factor.SUGGESTIONS):
            return
        for resource in visible_resources(study.enrolment, now):
            skills: dict[str, float] = {}
            for key in resource.concepts:
                for skill, weight in useful.get(key, {}).items():
                    skills[skill] = max(skills.get(skill, 0), READING * weight)
            if skills:
                title = resource.title.in_language(language)
                yield Opening(RESOURCE, f"{klass.course_id}:{resource.key}", title, skills)

    @cached_property
    def _transcript(self) -> Transcript:
        return Transcript(self._outlook.profile.taken, Coming())
