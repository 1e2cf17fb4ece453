"""Which statements of the standards each concept serves.

That a statement names a concept is the main evidence, but names mislead: the "frequency" of a wave is not that of a
data value. So the rest of the statement has to agree with what the course says of the concept and of its neighbours.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from pathloom.engine.course import Concept, Standard
from pathloom.engine.extraction.findings import Alignment
from pathloom.engine.extraction.language import content_stems, has_chinese, split_words, term_key
from pathloom.engine.extraction.levels import without_directions
from pathloom.engine.extraction.naming import Meanings, Names, plain_names, profile_of
from pathloom.engine.extraction.similarity import Encoder, TextIndex
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

LEAST_CONFIDENCE = 0.5
PER_CONCEPT, PER_STATEMENT = 4, 6
CANDIDATES = 3  # for each statement, of the concepts that it does not name
NEIGHBOURS = 5
# A note's label, and its sentences on what is left out, name nothing that is asked for.
_NOT_ASKED = re.compile(r"(?:^|(?<=[.。]))[^.。\n]*(?:\bnot\b|不要求|不作)[^.。\n]*|^[\w ]{1,30}:", re.MULTILINE)
_CLAUSE = re.compile("[，。；]")


class _Mention(Enum):
    PHRASE = auto()
    WORD = auto()
    LOOSE_WORD = auto()  # a mere alias, or a word that the course neither defines nor teaches
    SCATTERED = auto()  # every word of a phrase, apart
    PHRASE_IN_NOTES = auto()
    WORD_IN_NOTES = auto()
    NONE = auto()


# The log-odds that a pair starts from. These and the weights in `_confidence` are set by judgement, not fitted.
_START = {
    _Mention.PHRASE: 0.2,
    _Mention.WORD: -1.1,
    _Mention.LOOSE_WORD: -2.4,
    _Mention.SCATTERED: -3.2,
    _Mention.PHRASE_IN_NOTES: -0.8,
    _Mention.WORD_IN_NOTES: -2.0,
    _Mention.NONE: -4.4,
}


class _Evidence(NamedTuple):
    row: int  # of the concept
    mention: _Mention
    name: str
    share: float  # of the statement that the name takes up, by rarity in the framework
    commonness: float  # the share of the course's concepts whose text has the name, or of statements
    wording: float  # the cosine between the concept's text and the statement, the name left out
    topic: float  # the same for the concepts nearest to the statement
    foreign: float  # the share of the statement's other words that the course never uses
    meaning: float | None  # the cosine between the encoder's vectors


def align(
    concepts: Sequence[Concept], standards: Sequence[Standard], *, encoder: Encoder | None = None
) -> list[Alignment]:
    """Most confident first. Headings get none."""
    parents = {each.parent for each in standards}
    statements = [each for each in standards if each.statement and (each.level or each.key not in parents)]
    if not concepts or not statements:
        return []
    comparer = _Comparer(concepts, statements, encoder)
    found = [
        (confidence, standard, evidence)
        for at, standard in enumerate(statements)
        for evidence in comparer.compare(at)
        if (confidence := _confidence(evidence)) >= LEAST_CONFIDENCE
    ]
    taken: Counter[int | str] = Counter()
    senses = set()  # a statement means a name in one sense
    kept = []
    for confidence, standard, evidence in sorted(found, key=lambda each: -each[0]):
        sense = (standard.key, term_key(evidence.name) or evidence.row)
        if taken[evidence.row] < PER_CONCEPT and taken[standard.key] < PER_STATEMENT and sense not in senses:
            senses.add(sense)
            taken.update([evidence.row, standard.key])
            concept = concepts[evidence.row]
            kept.append(
                Alignment(concept.key, standard.key, round(confidence, 3), _reason(concept, standard, evidence))
            )
    return kept


class _Comparer:
    def __init__(self, concepts: Sequence[Concept], statements: Sequence[Standard], encoder: Encoder | None) -> None:
        self._statements = statements
        self._names = Names(concepts)
        self._texts = [without_directions(each.statement) for each in statements]
        self._stems = [content_stems(text) for text in self._texts]
        profiles = [" ".join([*plain_names(each), each.definition, profile_of(each)]) for each in concepts]
        self._course, self._framework = TextIndex(profiles), TextIndex(self._texts)
        self._in_course = Counter(stem for text in profiles for stem in set(content_stems(text)))
        self._in_framework = Counter(stem for stems in self._stems for stem in set(stems))
        self._concepts = concepts
        self._phrases: dict[str, list[tuple[int, str, set[str]]]] = defaultdict(list)  # by their first stem
        for row, concept in enumerate(concepts):
            for name in plain_names(concept):
                if len(stems := content_stems(name)) > 1 and not has_chinese(name):
                    self._phrases[stems[0]].append((row, name, set(stems)))
        self._meanings = Meanings(concepts, self._texts, encoder)

    def compare(self, at: int) -> Iterator[_Evidence]:
        alike, meanings = self._course.compare_stems(self._stems[at]), self._meanings.compare(at)
        nearest = np.argsort(-(alike + np.nan_to_num(meanings)), kind="stable")[:CANDIDATES].tolist()
        mentions = dict.fromkeys(nearest, (_Mention.NONE, "")) | self._mentions(at)
        chinese = has_chinese(self._texts[at])
        scale = 2 if chinese else 1  # half of the pairs of characters straddle two words, and match nothing
        for row, (mention, name) in sorted(mentions.items()):
            # A Chinese statement lists many demands, so the name's own clauses speak for it.
            clauses = [each for each in _CLAUSE.split(self._texts[at]) if name in each] if chinese and name else []
            stems = content_stems(" ".join(clauses)) or self._stems[at]
            weights = {stem: self._framework.rarity(stem) ** 2 for stem in stems}
            own = set(content_stems(name))
            rest = [stem for stem in stems if stem not in own]
            if mention in (_Mention.WORD, _Mention.LOOSE_WORD) and not own & weights.keys():
                continue  # the name is the statement's verb
            cosines = self._course.compare_stems(rest) * scale
            wording, cosines[row] = float(cosines[row]), 0
            total = sum(weights.values()) or 1
            foreign = sum(weights[stem] for stem in set(rest) if stem not in self._in_course) / total
            yield _Evidence(
                row,
                mention,
                name,
                sum(weights.get(stem, 0) for stem in own) / total,
                min(map(self._commonness, own), default=0),
                wording,
                float(np.sort(cosines)[-NEIGHBOURS:].mean()),
                foreign / scale,
                None if np.isnan(meanings[row]) else float(meanings[row]),
            )

    def _mentions(self, at: int) -> dict[int, tuple[_Mention, str]]:
        """Each concept's strongest. A shared stem is not enough: "solution" does not name a solute."""
        standard, stems = self._statements[at], set(self._stems[at])
        found = {
            row: (_Mention.SCATTERED, name)
            for stem in sorted(stems)
            for row, name, own in self._phrases.get(stem, [])
            if own <= stems
        }
        for text, phrase, word in (
            (_NOT_ASKED.sub(" ", standard.notes), _Mention.PHRASE_IN_NOTES, _Mention.WORD_IN_NOTES),
            (standard.statement, _Mention.PHRASE, _Mention.WORD),
        ):
            for row, naming in self._names.find(text).items():
                if naming.exact and not naming.nested and _stands_alone(naming.name, text):
                    loose = word is _Mention.WORD and _is_loose(self._concepts[row], naming.name)
                    found[row] = (phrase if naming.words > 1 else _Mention.LOOSE_WORD if loose else word, naming.name)
                elif naming.nested and row in found and found[row][0] is _Mention.SCATTERED:
                    del found[row]
        return found

    def _commonness(self, stem: str) -> float:
        """A few uses prove nothing in a short list."""
        return max(
            (self._in_course[stem] - 1) / (len(self._concepts) + 30),
            (self._in_framework[stem] - 1) / (len(self._statements) + 30),
        )


def _stands_alone(name: str, text: str) -> bool:
    """Chinese has no spaces to show that 对称性 is not in 对称性质."""
    if not has_chinese(name) or name not in text:
        return True
    edges = {edge for word in split_words(text) for edge in (word.start, word.start + len(word.text))}
    return any({found.start(), found.end()} <= edges for found in re.finditer(re.escape(name), text))


def _is_loose(concept: Concept, name: str) -> bool:
    is_alias = name in concept.aliases and not name.isupper()
    return is_alias or (bool(concept.passages) and not (concept.definition or concept.lesson))


def _confidence(evidence: _Evidence) -> float:
    odds = _START[evidence.mention]
    if evidence.mention is _Mention.WORD and has_chinese(evidence.name):
        odds += 0.6  # two characters are a compound, with fewer senses than an English word
    # A concept that is not named was picked for its wording, which then proves less.
    most = 0.25 if evidence.mention in (_Mention.NONE, _Mention.SCATTERED) else 0.35
    odds += 9 * min(evidence.wording, most) + 6 * (min(evidence.topic, 0.2) - 0.12) + 6 * min(evidence.share, 0.35)
    odds -= 2.5 * (evidence.foreign - 0.25) + 5 * min(evidence.commonness, 0.3)
    if evidence.meaning is not None:
        odds += 7 * (evidence.meaning - 0.42)
    return 1 / (1 + math.exp(-odds))


def _reason(concept: Concept, standard: Standard, evidence: _Evidence) -> str:
    if evidence.mention in (_Mention.PHRASE, _Mention.WORD, _Mention.LOOSE_WORD):
        return _("The statement names “%(name)s”.") % {"name": evidence.name}
    if evidence.mention is _Mention.SCATTERED:
        return _("The statement has every word of “%(name)s”.") % {"name": evidence.name}
    if evidence.mention is not _Mention.NONE:
        return _("The notes on the statement name “%(name)s”.") % {"name": evidence.name}
    own = set(content_stems(f"{concept.title} {profile_of(concept)}"))
    words = re.findall(r"[\u3400-\u9fff]{2}|[^\W\d_\u3400-\u9fff]+", without_directions(standard.statement))
    shared = list({stems[0]: word for word in words if (stems := content_stems(word)) and stems[0] in own}.values())
    if len(shared) < 2:
        return _("The statement is close in meaning to what your material says of this concept.")
    message = _("The statement and what your material says of this concept both speak of: %(words)s.")
    return message % {"words": comma_list(sorted(shared, key=len, reverse=True)[:4])}
