"""The theme designer: from a teacher's brief to cross-subject projects."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.atlas.texts import Texts
from pathloom.engine.themes.cutting import Cut, Cutter
from pathloom.engine.themes.describing import Describer, shelve
from pathloom.engine.themes.goals import suitability
from pathloom.engine.themes.keywords import MAX_QUERY, Keywords, Match
from pathloom.engine.themes.network import Network, Triple, connectivity, is_connected
from pathloom.engine.themes.paths import FINISHING, Planner
from pathloom.engine.themes.phrasing import Phrasing
from pathloom.engine.themes.standards import Alignments
from pathloom.engine.themes.theme import Brief, Design, Goal, Member, Theme
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

LEAST_HOURS, MOST_HOURS = 0.5, 200
MINUTES_A_TOPIC = 45
RUSHED = 15  # minutes a topic, below which she is warned
MOST_CUT, MOST_TOPICS = 16, 60  # in a theme as offered, and as edited
NEIGHBOURS = 20


class Designer:
    """Prepared once for an atlas. `rejected` holds the `Link.triple`s that a teacher has turned down."""

    def __init__(self, atlas: Atlas, rejected: Collection[Triple] = ()) -> None:
        self.atlas = atlas
        self._texts = Texts(atlas)
        self._network = Network(self._texts, rejected)
        self._keywords = Keywords(self._texts)
        self._alignments = Alignments(self._texts)
        self._shelf = shelve(atlas)
        self._match = lru_cache(maxsize=16)(self._find)

    def design(self, brief: Brief) -> Design:
        brief = replace(brief, query=" ".join(brief.query.split()))
        check_brief(brief)
        match = self._match(brief.query, brief.subjects)
        if not match.relevance:
            return self._nothing(brief)
        size = max(2, min(MOST_CUT, round(brief.hours * 60 * (1 - FINISHING) / MINUTES_A_TOPIC)))
        describer = self._describer(brief)
        themes = []
        for place, cut in enumerate(self._cuts(brief, match, size)):
            title, question = describer.heading(cut.topics, brief.query, place)
            themes.append(self.revise(Theme(title, question, brief, (), (), ()), cut.topics))
        absent = self._absent(brief, themes)
        # A bridge is real even where the grade or the goal keeps it out.
        plain = self._cutter(Brief(brief.query, subjects=brief.subjects), match, graded=False)
        reachable = {subject.casefold() for subject in plain.reachable()} if absent else set()
        ends = (end for theme in themes for each in theme.concepts for end in self._network.ways_out(each.id))
        reachable.update(self.atlas.topics[end].subject.casefold() for end in ends)
        unbridged = tuple(subject for subject in absent if subject.casefold() not in reachable)
        notes = self._notes(brief, match, themes, [subject for subject in absent if subject not in unbridged])
        return Design(tuple(themes), unbridged=unbridged, notes=tuple(notes))

    def path(self, theme: Theme, goal: Goal, *, known: Collection[str] = (), order: Sequence[str] = ()) -> Theme:
        """The theme with its path for another goal. `known` are topics that the group has mastered.

        Where the material does not support the goal, the path is the overview's, and a note says so.
        `order` is a teacher's own order of the topics, for which the activities are then written.
        """
        theme = replace(theme, brief=replace(theme.brief, goal=goal))
        brief, keys = theme.brief, [each.id for each in theme.concepts]
        if not keys or any(key not in self.atlas.topics for key in keys):
            theme = self._filled(theme, keys)  # a course has changed since the theme was saved
            keys = [each.id for each in theme.concepts]
        match = self._match(brief.query, brief.subjects)
        planner = Planner(self._texts, self._network, match, Phrasing(self._keywords, brief.query))
        goals, notes = planner.supported(keys), []
        if goal not in goals:
            notes.append(_("The material on these concepts does not support that goal, so this is the general path."))
        if not is_connected(keys, theme.links):
            notes.append(_("Some of these concepts have no link to the rest."))
        if brief.hours * 60 < RUSHED * len(keys):
            notes.append(_("That is little time for so many concepts. Add hours, or remove some."))
        if later := [each.name for each in theme.concepts if self._alignments.is_later(each.id, brief.grade)]:
            note = _("By the standards, these belong to later grades, so you may need to simplify them: %(names)s.")
            notes.append(note % {"names": comma_list(later)})
        planned = planner.plan(theme, goal if goal in goals else Goal.OVERVIEW, known, order)
        return replace(planned, goals=goals, notes=tuple(notes))

    def revise(self, theme: Theme, topics: Iterable[str]) -> Theme:
        """The theme over these topics instead, with its title and question kept."""
        return self.path(self._filled(theme, topics), theme.brief.goal)

    def retitle(self, theme: Theme, topics: Sequence[str]) -> Theme:
        """The theme with a title and a question for these topics, except where a teacher wrote her own."""
        describer, query = self._describer(theme.brief), theme.brief.query
        old = [each.id for each in theme.concepts if each.id in self.atlas.topics]
        new = [key for key in topics if key in self.atlas.topics]
        title, question = theme.title, theme.question
        for place in range(3):
            was, now = describer.heading(old, query, place), describer.heading(new, query, place)
            title = now[0] if theme.title == was[0] else title
            question = now[1] if theme.question == was[1] else question
        return replace(theme, title=title, question=question)

    def neighbours(self, theme: Theme) -> tuple[Member, ...]:
        """What she could add, best first. Each has a link to the theme."""
        keys = [each.id for each in theme.concepts if each.id in self.atlas.topics]
        brief = replace(theme.brief, subjects=())
        cutter = self._cutter(brief, self._match(brief.query, theme.brief.subjects))
        ranked = cutter.rank_neighbours({key: max(0.5, cutter.closeness(key)) for key in keys})
        return self._describer(theme.brief).members([key for _worth, key in ranked[:NEIGHBOURS]], keys)

    def _filled(self, theme: Theme, topics: Iterable[str]) -> Theme:
        keys = [key for key in dict.fromkeys(topics) if key in self.atlas.topics]
        if not keys:
            raise InputError(_("A theme needs at least one concept."))
        if len(keys) > MOST_TOPICS:
            raise InputError(_("A theme can have at most %(count)d concepts.") % {"count": MOST_TOPICS})
        brief, describer = theme.brief, self._describer(theme.brief)
        links = describer.links(keys)
        return replace(
            theme,
            concepts=describer.members(keys, keys),
            links=links,
            standards=self._alignments.covered(keys, brief.grade),
            assumed=describer.assumed(keys),
            readings=describer.readings(keys, self._shelf, brief.query),
            connectivity=connectivity(keys, links),
            fit=self._alignments.fit(keys, brief.grade),
        )

    def _among(self, subjects: Sequence[str]) -> set[str]:
        wanted = {subject.casefold() for subject in subjects}
        return {key for key, topic in self.atlas.topics.items() if not wanted or topic.subject.casefold() in wanted}

    def _find(self, query: str, subjects: Sequence[str]) -> Match:
        return self._keywords.match(query, self._among(subjects))

    def _describer(self, brief: Brief) -> Describer:
        match = self._match(brief.query, brief.subjects)
        return Describer(self._texts, self._network, match, Phrasing(self._keywords, brief.query))

    def _cutter(
        self, brief: Brief, match: Match, *, graded: bool = True, lenient: bool = True, early: bool = False
    ) -> Cutter:
        among, alignments = self._among(brief.subjects), self._alignments
        graded = graded and alignments.exist_for(brief.grade)

        def merit(key: str) -> float:
            if key not in among:
                return 0
            standards = 0.85 + 0.45 * alignments.worth(key, brief.grade) if graded else 1
            later = 0.4 if not early and alignments.is_later(key, brief.grade) else 1
            return standards * later * (0.75 + 0.5 * suitability(self._texts, key, brief.goal))

        return Cutter(
            self._texts, self._network, match, merit, lambda keys: alignments.fit(keys, brief.grade), lenient=lenient
        )

    def _cuts(self, brief: Brief, match: Match, size: int) -> list[Cut]:
        """Concepts of later grades, and then bridges further from the keyword, are tried only to reach a subject."""
        most = len(brief.subjects) or max(3, size // 2)  # unless she names them, each has room for two concepts
        best: tuple[int, list[Cut]] = 0, []
        for lenient in (False, True):
            for early in (False, True) if brief.grade else (False,):
                cuts = self._cutter(brief, match, lenient=lenient, early=early).cuts(size, most)
                reached = len({self.atlas.topics[key].subject for cut in cuts[:1] for key in cut.topics})
                best = max(best, (reached, cuts), key=lambda each: each[0])
                if reached >= (len(brief.subjects) or 2 + match.is_focused):
                    break
            if best[0] >= max(2, len(brief.subjects)):
                break
        return best[1]

    def _nothing(self, brief: Brief) -> Design:
        if elsewhere := sorted({self.atlas.topics[key].subject for key in self._match(brief.query, ()).relevance}):
            note = _("The subjects that you chose have nothing on “%(query)s”. Add one of: %(subjects)s.")
        else:
            note = _("Your courses have nothing on “%(query)s”.")
        near = self._keywords.near(brief.query, self._among(brief.subjects))
        return Design((), near, notes=(note % {"query": brief.query, "subjects": comma_list(elsewhere)},))

    def _absent(self, brief: Brief, themes: Sequence[Theme]) -> tuple[str, ...]:
        reached = {each.subject.casefold() for theme in themes for each in theme.concepts}
        asked = brief.subjects or sorted(self.atlas.subjects, key=str.casefold)
        return tuple(subject for subject in dict.fromkeys(asked) if subject.casefold() not in reached)

    def _notes(self, brief: Brief, match: Match, themes: Sequence[Theme], spare: Sequence[str]) -> Iterable[str]:
        if spare:
            note = _("A bridge also leads to: %(subjects)s. Other hours, subjects or another grade may bring it in.")
            yield note % {"subjects": comma_list(spare)}
        if match.in_passing and themes:
            yield _("Your courses mention it only in passing, so these themes are built on the ideas around it.")
        if match.missing:
            yield _("Your courses never use: %(words)s.") % {"words": comma_list(match.missing)}
        if not themes:
            names = comma_list(self.atlas.topics[key].name for key in list(match.relevance)[:3])
            yield _("It occurs only in %(names)s, which no link joins to another concept.") % {"names": names}
        elif len(self.atlas.subjects) == 1:
            yield _(
                "All of this material has one subject, “%(subject)s”, so no theme can cross subjects. "
                "Draft each subject's files as a course of its own, or give each concept its subject."
            ) % {"subject": self.atlas.subjects[0]}
        elif not spare and all(len({each.subject for each in theme.concepts}) == 1 for theme in themes):
            yield _("No real bridge leads from here to another subject, so each theme stays within one.")
        keys = {each.id for theme in themes for each in theme.concepts}
        later = sum(self._alignments.is_later(key, brief.grade) for key in keys)
        if later > sum(bool(self._alignments.worth(key, brief.grade)) for key in keys):
            yield _("This material is mostly for grades later than %(grade)s.") % {"grade": brief.grade}
        if themes and brief.grade and not self.atlas.standards:
            yield _("There are no standards to tell whether this suits grade %(grade)s.") % {"grade": brief.grade}
        if brief.grade and self.atlas.standards and not self._alignments.exist_for(brief.grade):
            yield _("None of the standards is for grade %(grade)s.") % {"grade": brief.grade}


def check_brief(brief: Brief) -> None:
    if not brief.query.strip():
        raise InputError(_("Give a keyword or a driving question."))
    if len(brief.query) > MAX_QUERY:
        raise InputError(_("A keyword or question can have at most %(count)d characters.") % {"count": MAX_QUERY})
    if not LEAST_HOURS <= brief.hours <= MOST_HOURS:
        limits = {"least": LEAST_HOURS, "most": MOST_HOURS}
        raise InputError(_("The hours must be from %(least)s to %(most)s.") % limits)
