"""A set of topics as a teacher reads it: names and reasons, bridges, what it assumes, readings and a title."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from pathloom.engine.atlas.atlas import Atlas, Link
from pathloom.engine.atlas.texts import Texts, bare_name
from pathloom.engine.atlas.words import holds, words_of
from pathloom.engine.course import Resource
from pathloom.engine.themes.activities import stands_alone
from pathloom.engine.themes.keywords import Match
from pathloom.engine.themes.network import Network
from pathloom.engine.themes.paths import title_of
from pathloom.engine.themes.phrasing import Phrasing, capitalised, is_compound
from pathloom.engine.themes.theme import Member, Reading
from pathloom.translation import gettext as _

READINGS = 3  # for each topic
LONGEST_QUOTE, LONGEST_LIST = 240, 70  # characters

Shelf = dict[str, list[tuple[str, Resource]]]


def shelve(atlas: Atlas) -> Shelf:
    """For each topic, the resources that students may see, after their courses' names."""
    shelf: Shelf = defaultdict(list)
    for name, course in sorted(atlas.courses.items()):
        for resource in course.resources:
            for key in resource.concepts:
                if not resource.staff_only and (name, key) in atlas.id_of:
                    shelf[atlas.id_of[name, key]].append((name, resource))
    for key, own in shelf.items():  # a resource is mainly about the first of its concepts
        own.sort(key=lambda each: atlas.id_of.get((each[0], each[1].concepts[0])) != key)
    return dict(shelf)


class Describer:
    def __init__(self, texts: Texts, network: Network, match: Match, say: Phrasing) -> None:
        self._texts, self._network, self._match, self._say = texts, network, match, say

    def _name(self, key: str) -> str:
        return title_of(self._texts, key, chinese=self._say.chinese)

    def members(self, keys: Sequence[str], beside: Sequence[str]) -> tuple[Member, ...]:
        """Where two of them share a name, each has its subject after it. `beside` are the theme's topics."""
        topics = self._texts.topics
        names = {key: self._name(key) for key in (*beside, *keys)}
        for label in (lambda key: topics[key].subject, lambda key: topics[key].concept.key):
            counts = Counter(name.casefold() for name in names.values())
            names = {
                key: f"{name} ({label(key)})" if counts[name.casefold()] > 1 else name for key, name in names.items()
            }
        return tuple(
            Member(key, names[key], topics[key].subject, self._summary(key), self._reason(key, beside, names))
            for key in keys
        )

    def _summary(self, key: str) -> str:
        if definition := self._texts.topics[key].concept.definition:
            return capitalised(definition)
        whole = (
            said
            for said in self._texts.said[key]
            if said.sentence.text[-1] in ".。" and "[ref]" not in said.sentence.text
        )
        drafted = self._texts.topics[key].concept.draft_lesson
        if drafted:  # a sentence that only mentions it does not say what it is
            own = self._texts.names[key]
            whole = (
                said
                for said in list(whole)
                if stands_alone(said.sentence.text)
                and any(name in own and _is_subject(said.sentence.words, at) for at, name in said.sentence.names)
            )
        best = max(whole, key=lambda said: said.focus * drafted, default=None)
        return _short(best.sentence.text) if best else ""

    def _reason(self, key: str, beside: Sequence[str], names: dict[str, str]) -> str:
        if quote := self._match.quotes.get(key):
            if quote.text in self._texts.topics[key].concept.names:
                return _("Its name has what you asked for.")
            if any(said.sentence is quote for said in self._texts.said[key]):
                return _("Its material says: “%(text)s”") % {"text": _short(_unreferenced(quote.text))}
            if title := self._match.resources.get(key):
                return _("Its resource “%(title)s” has what you asked for.") % {"title": title}
            return _("One of its tasks says: “%(text)s”") % {"text": _short(quote.text)}
        strengths, topics = self._network.strengths(key), self._texts.topics
        linked = [each for each in beside if each in strengths]
        if not linked:
            return _("You added it.")
        if served := [each for each in linked if key in self._network.before[each]]:
            return _("It comes before “%(name)s”.") % {"name": names[served[0]]}
        other = max(linked, key=lambda each: (topics[each].subject != topics[key].subject, strengths[each]))
        if topics[other].subject != topics[key].subject:
            return _("It is the bridge to “%(name)s”.") % {"name": names[other]}
        return _("It goes on from “%(name)s”.") % {"name": names[other]}

    def links(self, keys: Sequence[str]) -> tuple[Link, ...]:
        """Bridges first, each with a reason."""
        atlas, links = self._texts.atlas, []
        for link in self._network.among(keys):
            reason = link.reason or (_("A teacher linked them.") if atlas.is_bridge(link) else "")
            quotations = (replace(each, text=_unreferenced(each.text)) for each in link.evidence if not each.note)
            links.append(replace(link, reason=reason, evidence=tuple(quotations)))
        return tuple(sorted(links, key=lambda link: not atlas.is_bridge(link)))

    def assumed(self, keys: Sequence[str]) -> tuple[Member, ...]:
        """The direct prerequisites that the theme does not teach."""
        needed = (first for key in keys for first in self._network.before[key] if first not in keys)
        return self.members([key for key in dict.fromkeys(needed) if self._texts.substance[key] > 0.2], keys)

    def readings(self, keys: Sequence[str], shelf: Shelf, query: str) -> tuple[Reading, ...]:
        """Those that have the keyword first. Copies of a course give each of theirs, since a class reads its own."""
        phrase = words_of(query)
        found: dict[tuple[str, str], Reading] = {}
        for key in keys:
            own = sorted(
                shelf.get(key, ()),
                key=lambda each: (
                    not (
                        phrase
                        and holds(words_of(f"{each[1].title} {each[1].summary} {each[1].body.main[:4000]}"), phrase)
                    )
                ),
            )
            best = list(dict.fromkeys(resource.key for _course, resource in own))[:READINGS]
            for course, resource in own:
                if resource.key in best:
                    title = resource.title.in_language("zh-hans") if self._say.chinese else resource.title.main
                    old = found.get((course, resource.key)) or Reading(
                        course, resource.key, title, (), resource.url, resource.minutes
                    )
                    found[course, resource.key] = replace(old, topics=(*old.topics, key))
        return tuple(found.values())

    def heading(self, keys: Sequence[str], query: str, place: int) -> tuple[str, str]:
        """A title and a driving question, from the first topic of each subject."""
        say, topics, phrase = self._say, self._texts.topics, words_of(query)
        seen = {phrase}
        echoes = bool(phrase) and not self._match.is_question  # as in "Mendel: Mendel's crosses"
        distinct = []
        for key in keys:
            name = words_of(bare_name(self._name(key)))
            if (
                name not in seen
                and not (echoes and holds(name, phrase))
                and (self._texts.substance[key] >= 0.4 or len(keys) < 3)
            ):
                seen.add(name)
                distinct.append(key)
        firsts: dict[str, str] = {}
        for key in distinct:
            old = firsts.setdefault(topics[key].subject, key)
            if old != keys[0] and is_compound(self._name(old)) and not is_compound(self._name(key)):
                firsts[topics[key].subject] = key
        chosen = list(firsts.values())[:3]
        chosen += [key for key in distinct if key not in chosen][: max(0, 2 - len(chosen))]
        names = [say.spoken(self._name(key)) for key in chosen]
        keyword, ideas = say.spoken(query), say.listed(names)
        proper = keyword[:1].isupper()  # ideas are linked to a person or a place, and do not explain one
        question = say(
            ("question", "question-2", "question-3")[2 if proper else place % 3], keyword=keyword, ideas=ideas
        )
        if len(names) > 1 and (any(map(is_compound, names)) or len(ideas) > LONGEST_LIST):
            ideas = say("journey", first=names[0], last=names[1])
            question = say("question-journey", keyword=keyword, first=names[0], last=names[1])
        if self._match.is_question:
            return capitalised(ideas or query), capitalised(query)
        if not ideas:
            return capitalised(keyword), say("question-alone", keyword=keyword)
        return say("title", keyword=capitalised(keyword), ideas=ideas), question


def _is_subject(words: Sequence[str], at: int) -> bool:
    """Whether the sentence is about the name that starts at this word."""
    return at <= 3 or words[at - 1] in words_of("are called termed")


def _unreferenced(text: str) -> str:
    """Without the mark that stands for a reference to a figure or a table."""
    return re.sub(r" ?[(（](?:see )?\[ref\][)）]", "", text).replace("[ref]", "…")


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
