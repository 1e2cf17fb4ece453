"""The bridges between subjects that the material itself states.

One subject's text names another's concept, or two subjects teach a concept under one name. Names mislead: the
"solution" of an equation is not a chemist's. So the words around a name have to agree with the concept's own text.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from pathloom.engine.atlas.atlas import Atlas, Link, Origin
from pathloom.engine.atlas.texts import CHOSEN, NAMED, Said, Sentence, Texts
from pathloom.engine.atlas.words import Words, cosine, holds, is_ambiguous, is_han, is_phrase, terms_of
from pathloom.engine.course import RelationKind
from pathloom.translation import gettext as _

LEAST_CONFIDENCE = 0.5
MOST_CONFIDENCE = 0.9  # a teacher's link always counts for more
STAPLE = 0.015  # the share of a subject's sentences from which a name is its own
PER_TOPIC = 4  # bridges that one topic's text may give
MAX_NAMESAKES = 8  # topics under one name that are compared
LONGEST = 60  # words; in a longer sentence, such as a caption of many parts, names meet by chance
SHORTEST = 6  # words; a shorter line is a heading or a label, and states nothing
TECHNICAL = 10  # letters; a word so long is seldom used loosely
_NOTATIONS = tuple(map(re.compile, (r"\d ?[:：] ?\d", r"\d/\d", r"\d ?%", r"\d ?°")))


def text_links(atlas: Atlas) -> tuple[Link, ...]:
    """Each with its quotation. Pairs that a teacher has linked are left out."""
    return stated_bridges(Texts(atlas)) if len(atlas.subjects) > 1 else ()


def stated_bridges(texts: Texts) -> tuple[Link, ...]:
    taken = {frozenset((link.head, link.tail)) for link in texts.atlas.links}
    links = []
    shared = list(_shared(texts))
    found = [*shared, *_Uses(texts, shared).links()]
    for link in sorted(found, key=lambda link: (link.kind is not RelationKind.RELATED, -link.confidence, link.triple)):
        if (pair := frozenset((link.head, link.tail))) not in taken:
            taken.add(pair)
            links.append(link)
    return tuple(links)


def stated_within(texts: Texts) -> tuple[Link, ...]:
    """Pairs of one subject that a sentence names together, and that its course leaves unlinked."""
    taken = {frozenset((link.head, link.tail)) for link in texts.atlas.links}
    found: dict[tuple[str, str], dict[Sentence, Said]] = defaultdict(dict)
    for key, topic in texts.topics.items():
        for said in texts.said[key]:
            if said.focus == NAMED and SHORTEST <= len(said.sentence.words) <= LONGEST:
                for _at, name in said.sentence.names:
                    own = [each for each in texts.owners[name] if texts.topics[each].subject == topic.subject]
                    if len(own) == 1 and key not in own and not (is_ambiguous(name) or name in texts.adjectives):
                        found[min(key, own[0]), max(key, own[0])].setdefault(said.sentence, said)
    links = []
    for (one, other), sentences in found.items():
        if frozenset((one, other)) not in taken:
            odds = 0.4 * math.log(len(sentences)) + 3 * min(cosine(texts.vectors[one], texts.vectors[other]), 0.3)
            odds += 2 * (min(texts.substance[one], texts.substance[other]) - 0.6)
            if (confidence := _confidence(odds)) >= LEAST_CONFIDENCE:
                quoted = (max(sentences.values(), key=_quotable).quotation,)
                reason = _("The material names them together.")
                links.append(Link(one, RelationKind.RELATED, other, Origin.TEXT, confidence, reason, quoted))
    return tuple(links)


def _confidence(odds: float) -> float:
    return round(min(MOST_CONFIDENCE, 1 / (1 + math.exp(-odds))), 3)


def _shared(texts: Texts) -> Iterator[Link]:
    for name, owners in texts.owners.items():
        for one, other in combinations(owners[:MAX_NAMESAKES], 2):
            first, second = texts.topics[one], texts.topics[other]
            if first.subject == second.subject or min(texts.substance[one], texts.substance[other]) == 0:
                continue
            alike = cosine(texts.vectors[one], texts.vectors[other], without=terms_of(name))
            odds = (0.4 if is_phrase(name) else -2.2 if is_ambiguous(name) else -0.6) + 12 * min(alike, 0.25)
            odds -= 0.8 * (name != texts.names[one][0] or name != texts.names[other][0])
            if (confidence := _confidence(odds)) >= LEAST_CONFIDENCE:
                reason = _("Both %(one)s and %(other)s teach “%(name)s”, each from its own side.") % {
                    "one": first.subject,
                    "other": second.subject,
                    "name": first.name,
                }
                quoted = tuple(max(own, key=_quotable).quotation for key in (one, other) if (own := texts.said[key]))
                yield Link(one, RelationKind.RELATED, other, Origin.TEXT, confidence, reason, quoted)


def _quotable(said: Said) -> tuple[bool, float]:
    return SHORTEST <= len(said.sentence.words) <= LONGEST and "[ref]" not in said.sentence.text, said.focus


class _Uses:
    """The weights are set by judgement, not fitted."""

    def __init__(self, texts: Texts, shared: list[Link]) -> None:
        self._texts = texts
        self._twins = {pair for link in shared for pair in ((link.head, link.tail), (link.tail, link.head))}
        sentences: dict[str, set[Sentence]] = defaultdict(set)
        for key, topic in texts.topics.items():
            sentences[topic.subject].update(said.sentence for said in texts.said[key])
        self._size = {subject: len(own) for subject, own in sentences.items()}
        self._uses = Counter(
            (subject, name)
            for subject, own in sentences.items()
            for sentence in own
            for name in {name for _at, name in sentence.names}
        )

    def links(self) -> Iterator[Link]:
        for key in self._texts.topics:
            found: dict[str, list[tuple[float, Said]]] = defaultdict(list)
            for said in self._texts.said[key]:
                if said.focus >= CHOSEN and len(said.sentence.words) >= SHORTEST:
                    foreign = list(self._foreign(key, said.sentence))
                    for name, other in foreign:
                        found[other].append((self._odds(key, said, name, other, foreign), said))
            links = [self._link(key, other, mentions) for other, mentions in found.items()]
            links.sort(key=lambda link: (-link.confidence, link.head))
            yield from (link for link in links[:PER_TOPIC] if link.confidence >= LEAST_CONFIDENCE)

    def _foreign(self, key: str, sentence: Sentence) -> Iterator[tuple[Words, str]]:
        """A name that the subject has a concept for means that concept, and another's only if the two are the same."""
        texts = self._texts
        subject = texts.topics[key].subject
        for name in dict.fromkeys(name for _at, name in sentence.names):
            owners = texts.owners[name]
            own = [owner for owner in owners if texts.topics[owner].subject == subject]
            if own and self._uses[subject, name] > STAPLE * self._size[subject] + 3:
                continue  # chemistry does not borrow its atoms from biology
            for owner in owners[:MAX_NAMESAKES] if key not in own and terms_of(name) else ():
                meant = owner not in own and all((each, owner) in self._twins for each in own)
                idea = texts.bearers.get(owner, owner)
                if meant and texts.is_idea(idea) and _same_case(texts.topics[owner].concept.names, name, sentence.text):
                    yield name, idea

    def _odds(self, key: str, said: Said, name: Words, other: str, foreign: list[tuple[Words, str]]) -> float:
        texts, own = self._texts, terms_of(name)
        here, there = texts.topics[key].subject, texts.topics[other].subject
        company = {each for each, owner in foreign if each != name and texts.topics[owner].subject == there}
        # Lessons that are typed by hand are short, so that two of them on one matter may share no other word.
        written = texts.is_written(key) and texts.is_written(other)
        borne = other not in texts.owners[name]
        central = texts.substance[other] >= 0.9 and len(texts.atlas.links_at[other]) >= 4
        plain = central and len(name[0]) >= TECHNICAL and not is_ambiguous(name)
        plain |= written and (not is_ambiguous(name) or self._shares_notation(said.sentence, other))
        odds = 0.6 if is_phrase(name) or borne else -0.3 if plain else -2.6 if is_ambiguous(name) else -0.7
        odds += 0.4 if said.focus == NAMED else -0.4
        odds += 3 * (max(texts.substance[other], 0.85 * borne) - 0.75) + 1.5 * (texts.substance[key] - 0.75)
        wording = cosine(texts.vector(said.sentence), texts.vectors[other], without=own)
        matter = cosine(texts.vectors[key], texts.vectors[other], without=own)
        odds += 9 * min(wording, 0.2) + 5 * min(matter, 0.2)
        if not (is_phrase(name) or plain or borne) and wording < 0.015 and matter < 0.04:
            odds -= 0.9  # one word, and nothing around it that agrees
        odds += 0.3 * min(len(company), 3)
        odds -= 1.5 * (len(said.sentence.words) > LONGEST)
        # A word that this subject uses as freely as its owner does is everyday language.
        borrowed = self._uses[here, name] / (self._size[here] + 200)
        at_home = (self._uses[there, name] + 1) / (self._size[there] + 200)
        odds += 0.3 * max(-2, min(2, math.log(at_home / borrowed) - 0.5))
        titled = holds(texts.names[other][0], name) if written else name == texts.names[other][0]
        return odds - 0.8 * (not (titled or borne or is_han(name[0])))

    def _shares_notation(self, sentence: Sentence, other: str) -> bool:
        """ "In the ratio 9:3:3:1" means the ratio of a lesson that writes 3:1."""
        own = [said.sentence.text for said in self._texts.said[other]]
        return any(each.search(sentence.text) and any(map(each.search, own)) for each in _NOTATIONS)

    def _link(self, key: str, other: str, mentions: list[tuple[float, Said]]) -> Link:
        mentions.sort(key=lambda each: ("[ref]" in each[1].sentence.text) / 2 - each[0])
        user, used = self._texts.topics[key], self._texts.topics[other]
        reason = _("In %(subject)s, “%(name)s” draws on “%(other)s” from %(other_subject)s.") % {
            "subject": user.subject,
            "name": user.name,
            "other": used.name,
            "other_subject": used.subject,
        }
        confidence = _confidence(mentions[0][0] + 0.3 * math.log(len(mentions)))
        quoted = tuple(said.quotation for _odds, said in mentions[:2])
        return Link(other, RelationKind.APPLIES_TO, key, Origin.TEXT, confidence, reason, quoted)


def _same_case(spellings: tuple[str, ...], name: Words, text: str) -> bool:
    """The abbreviation "SAM" is not the name "Sam"."""
    capitals = [each for each in spellings if each.isupper() and (each.lower(),) == name]
    return not capitals or capitals[0] in text
