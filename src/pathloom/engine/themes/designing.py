"""The theme designer."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.atlas.mentions import text_links
from pathloom.engine.course import RelationKind
from pathloom.engine.extraction.language import content_stems
from pathloom.engine.themes.theme import Brief, Covered, Design, Goal, Member, Reading, Step, Theme
from pathloom.errors import InputError
from pathloom.translation import gettext as _


class Designer:
    """Prepared once for an atlas. `rejected` holds the `Link.triple`s that a teacher has turned down."""

    def __init__(self, atlas: Atlas, rejected: Collection[tuple[str, RelationKind, str]] = ()) -> None:
        self.atlas = atlas
        self._links = [link for link in (*atlas.links, *text_links(atlas)) if link.triple not in rejected]
        self._words = {
            key: set(content_stems(f"{topic.name} {topic.concept.definition} {topic.concept.lesson}"))
            for key, topic in atlas.topics.items()
        }

    def design(self, brief: Brief) -> Design:
        words, themes = set(content_stems(brief.query)), []
        for seed in [key for key, own in self._words.items() if words and words <= own][:3]:
            chosen = [seed]
            while len(chosen) < 6 and (near := self._around(chosen)):
                subjects = {self.atlas.topics[key].subject for key in chosen}
                chosen.append(min(near, key=lambda key: self.atlas.topics[key].subject in subjects))
            title = f"{brief.query}: {self.atlas.topics[seed].name}"
            themes.append(self.revise(Theme(title, brief.query, brief, (), (), ()), chosen))
        return Design(tuple(themes))

    def path(self, theme: Theme, goal: Goal, *, known: Collection[str] = ()) -> Theme:
        """The theme with its path for another goal. `known` are topics that the group has mastered."""
        minutes = round(theme.brief.hours * 60) // len(theme.concepts)
        steps = (Step(each.id, minutes, _("Study %(name)s.") % {"name": each.name}) for each in theme.concepts)
        return replace(theme, brief=replace(theme.brief, goal=goal), path=tuple(steps))

    def revise(self, theme: Theme, topics: Iterable[str]) -> Theme:
        """The theme over these topics instead, with its title and question kept."""
        chosen = [key for key in dict.fromkeys(topics) if key in self.atlas.topics]
        if not chosen:
            raise InputError(_("A theme needs at least one concept."))
        atlas = self.atlas
        revised = replace(
            theme,
            concepts=tuple(map(self._member, chosen)),
            links=tuple(link for link in self._links if link.head in chosen and link.tail in chosen),
            standards=tuple(
                Covered(atlas.standards[key], (topic,), True)
                for topic in chosen
                for key in atlas.topics[topic].standards
            ),
            readings=tuple(
                Reading(name, each.key, each.title.main, own, each.url, each.minutes)
                for name, course in atlas.courses.items()
                for each in course.resources
                if not each.staff_only
                and (own := tuple(key for c in each.concepts if (key := atlas.id_of.get((name, c), "")) in chosen))
            ),
        )
        return self.path(revised, theme.brief.goal)

    def neighbours(self, theme: Theme) -> tuple[Member, ...]:
        """What she could add, best first."""
        return tuple(map(self._member, self._around([each.id for each in theme.concepts])[:20]))

    def _around(self, chosen: list[str]) -> list[str]:
        pairs = ((link.head, link.tail) for link in self._links if link.head in chosen or link.tail in chosen)
        return sorted({key for pair in pairs for key in pair if key not in chosen})

    def _member(self, key: str) -> Member:
        topic = self.atlas.topics[key]
        return Member(key, topic.name, topic.subject, topic.concept.definition)
