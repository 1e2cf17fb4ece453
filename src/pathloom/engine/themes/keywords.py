"""Which topics a keyword or a driving question is about."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rapidfuzz import fuzz, process

from pathloom.engine.atlas.texts import CHOSEN, NEARBY, Sentence, Texts, bare_name
from pathloom.engine.atlas.words import Vector, Words, holds, is_ambiguous, is_han, terms_of, words_of
from pathloom.engine.extraction.language import STOP_WORDS
from pathloom.engine.library.prose import plain_prose
from pathloom.engine.themes.spellings import Speller

MAX_QUERY = 300  # characters
MAX_READ = 4_000  # characters of a task or a resource
FEW = 5  # sentences
MANY = 15  # topics
NEAR = 6  # keywords to suggest
_ENDINGS = ("", "e", "ed", "ing", "ance", "ence")
_EXAMPLE = re.compile(r"\b(?:examples?|for instance|such as)\b|例如|比如", re.IGNORECASE)
_LISTING = frozenset((",", "and", "or", "、"))
_ASKING = frozenset({"how", "why", "what", "which", "where", "when", "who", "can", "should", "do", "does", "is", "are"})
# They frame a question, and say nothing of its matter.
_FRAME = frozenset(
    """actually affect bad best better big build cause come design get go good happen help keep know live look need
    people really run start stay tell think want world 我们 怎么 么样 为什 影响 应该 哪些 能否 是否""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Match:
    """What the material has on a query."""

    is_question: bool = False
    relevance: dict[str, float] = field(default_factory=dict)  # by topic, up to 1, where its own text has the query
    named: dict[str, float] = field(default_factory=dict)  # up to 1, for topics that sentences on the query name
    context: Vector = field(default_factory=dict)  # of those sentences
    quotes: dict[str, Sentence] = field(default_factory=dict)  # by topic, its best sentence on the query
    sentences: frozenset[str] = frozenset()  # that have it
    is_focused: bool = False  # many topics have it, most of them in one unit, so that the words around it speak for it
    in_passing: bool = False  # no concept is named after it, and few sentences have it
    missing: tuple[str, ...] = ()  # a question's words that the material never uses
    titled: frozenset[str] = frozenset()  # topics whose names have it
    examples: frozenset[str] = frozenset()  # topics that have it only as an item in a list of examples
    resources: dict[str, str] = field(
        default_factory=dict
    )  # by topic, the title of the resource that its quote is from


class Keywords:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self._about: dict[Sentence, dict[str, float]] = defaultdict(dict)  # with its focus on each topic
        for key in texts.topics:
            for said in texts.said[key]:
                self._about[said.sentence][key] = said.focus
        self._resource: dict[tuple[str, Sentence], str] = {}
        for key, text, focus, resource in sorted(self._attached()):
            for sentence in texts.sentences(text):
                self._resource.setdefault((key, sentence), resource)
                self._about[sentence].setdefault(key, focus)
        self._having: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in self._about:
            for term in {*sentence.words, *sentence.terms}:
                self._having[term].append(sentence)

    def _attached(self) -> Iterable[tuple[str, str, float, str]]:
        """Titles, prompts and resources. Drafted tasks only repeat the lesson, and a test's are not for all to see."""
        atlas = self._texts.atlas
        for key, topic in atlas.topics.items():
            yield from (
                (key, name, 1.0, "")
                for name in topic.concept.names
                if words_of(bare_name(name)) in self._texts.names[key]
            )
        for name, course in atlas.courses.items():
            found = [
                (task.concepts, task.prompt, NEARBY, "") for task in course.tasks if not (task.draft or task.held_out)
            ]
            for each in course.resources:
                if not each.staff_only:
                    parts = (each.title, CHOSEN), (each.summary, CHOSEN), (each.body, NEARBY)
                    found += [(each.concepts, text, focus, each.title.main) for text, focus in parts]
                    yield from (
                        (atlas.id_of[name, key], word, CHOSEN, each.title.main)
                        for key in each.concepts
                        if key in course.index
                        for word in each.keywords
                    )
            for keys, text, focus, title in found:
                for version in filter(None, (text.main, *text.translations.values())):
                    plain = plain_prose(version[:MAX_READ]).replace("\n\n", "\0").replace("\n", " ").replace("\0", "\n")
                    yield from ((atlas.id_of[name, key], plain, focus, title) for key in keys if key in course.index)

    def with_phrase(self, phrase: Words) -> list[Sentence]:
        fewest = min((self._having.get(word, []) for word in phrase), key=len, default=[])
        return [sentence for sentence in fewest if holds(sentence.words, phrase)]

    def match(self, query: str, among: Collection[str]) -> Match:
        words = words_of(query[:MAX_QUERY])
        phrase = _trimmed(words)
        if not phrase:
            return Match()
        is_question = _is_question(words)
        if is_question or not (found := self.with_phrase(phrase)):
            return self._by_words(words, among, is_question=is_question)
        exact = self._weigh({phrase: self._with_forms(phrase[0]) if len(phrase) == 1 else found}, among)
        if len(terms_of(phrase)) < 2 or phrase in self._texts.owners or len(found) >= FEW:
            return exact
        # A lesson on "peas" and their "plants" is on pea plants too, where few sentences have the very phrase.
        loose = self._by_words(words, among, is_question=False)
        term = max(terms_of(phrase), key=lambda term: (self._titled(term), self._texts.rarity[term]))
        relevance = self._weigh({(term,): self._with_forms(term)}, loose.relevance).relevance
        relevance |= {key: max(0.8 * worth, relevance.get(key, 0)) for key, worth in exact.relevance.items()}
        if relevance.keys() == exact.relevance.keys():
            return exact
        return replace(
            loose,
            relevance=_scaled(relevance),
            quotes=loose.quotes | exact.quotes,
            resources=loose.resources | exact.resources,
            sentences=exact.sentences,
            examples=exact.examples,
        )

    def _titled(self, term: str) -> bool:
        return any(term in name for name in self._texts.owners)

    def _by_words(self, words: Words, among: Collection[str], *, is_question: bool) -> Match:
        phrase = _trimmed(words)
        terms = [term for term in dict.fromkeys(terms_of(words)) if not (is_question and term in _FRAME)]
        parts = {(tuple(term) if is_han(term[0]) else (term,)): self._with_forms(term) for term in terms}
        known = {part: found for part, found in parts.items() if found}
        # Half of the pairs of Chinese characters straddle two words, and match nothing.
        missing = tuple(part[0] for part in parts if part not in known and not is_han(part[0][0]))
        if not known or len(missing) > (2 * len(known) if is_question else 0):
            return Match()
        if not is_question:
            covered = {word for part in known for word in part}
            whole = all(word in covered for word in phrase if is_han(word) and word not in STOP_WORDS)
            return self._weigh(known, among, every=True) if whole else Match()
        # "Food" in "food web" is not the question's word, unless the question has the whole name.
        known = {part: [each for each in found if not _is_nested(part, each)] or found for part, found in known.items()}
        pairs = [pair for pair in pairwise(words) if all((word,) in known for word in pair)]
        for name in (*pairs, *(name for _at, name in self._texts.scanner.scan(words) if len(name) > 1)):
            if found := self.with_phrase(name):
                known[name] = found
        return self._weigh(known, among, is_question=True, missing=missing)

    def _with_forms(self, term: str) -> list[Sentence]:
        """The forms of a word: "inherit" finds "inheritance", but "fertiliser" does not find "fertilisation"."""
        roots = {term, *(term.removesuffix(ending) for ending in _ENDINGS)}
        forms = [term, *(root + ending for root in sorted(roots) if len(root) > 4 for ending in _ENDINGS)]
        return list(dict.fromkeys(sentence for form in forms for sentence in self._having.get(form, ())))

    def _weigh(
        self,
        parts: dict[Words, list[Sentence]],
        among: Collection[str],
        *,
        every: bool = False,
        is_question: bool = False,
        missing: tuple[str, ...] = (),
    ) -> Match:
        texts = self._texts
        scores: dict[str, list[float]] = defaultdict(list)
        weights: dict[Sentence, float] = defaultdict(float)
        meant: set[str] = set()
        for part, sentences in parts.items():
            counts: dict[str, float] = defaultdict(float)
            for sentence in sentences:
                listed = _is_listed(part, sentence)
                meant.update(() if listed else self._about[sentence])
                for key, focus in self._about[sentence].items():
                    counts[key] += focus * (0.4 if listed else 1)
            rarity = math.log(1 + len(texts.topics) / max(len(counts), 1)) * (0.6 if is_ambiguous(part) else 1)
            rarity *= 1.5 if part in texts.owners else 1
            for sentence in sentences:
                weights[sentence] += rarity
            for key, count in counts.items():
                inside = not is_question and any(holds(name, part) for name in texts.names[key])
                title = 1 if part in texts.names[key] else 0.4 * inside
                scores[key].append(rarity * (count / (count + 1.5) + (0.3 if is_question else 0.6) * title))
        # A sentence that has several of the words together is likelier to be on the question.
        together: dict[str, float] = defaultdict(float)
        for sentence, weight in weights.items():
            for key, focus in self._about[sentence].items():
                together[key] = max(together[key], weight * (1 + focus))
        relevance = {
            key: sum(own) * (together[key] if len(parts) > 1 else 1)
            for key, own in scores.items()
            if key in among and (len(own) == len(parts) or not every)
        }
        if is_question:
            # One word alone may have another sense: "parent material" is not about parents.
            sure = {key for key in relevance if len(scores[key]) > 1 or any(name in parts for name in texts.names[key])}
            chapters = {
                (texts.topics[key].subject, texts.topics[key].concept.unit)
                for key in sure
                if relevance[key] > 0.6 * max(relevance.values())
            }
            relevance = {
                key: worth
                for key, worth in relevance.items()
                if not chapters
                or key in sure
                or (texts.topics[key].subject, texts.topics[key].concept.unit) in chapters
            }
        for key, bearer in texts.bearers.items():
            if key in relevance and any(part in texts.names[key] for part in parts):
                relevance[bearer] = max(relevance.pop(key), relevance.get(bearer, 0))
                meant.add(bearer)
        if not relevance:
            return Match()
        # Many topics have some of a question's words, so only the best of them count.
        relevance = (
            _scaled({key: worth**2 for key, worth in relevance.items()}, 0.3) if is_question else _scaled(relevance)
        )
        quotes: dict[str, tuple[float, Sentence]] = {}
        context: dict[str, float] = defaultdict(float)
        named: dict[str, float] = defaultdict(float)
        for sentence, weight in weights.items():
            own = {key: focus for key, focus in self._about[sentence].items() if key in relevance}
            for key, focus in own.items():
                worth = weight * (1 + focus) * (1 if len(sentence.words) > 7 and "[ref]" not in sentence.text else 0.3)
                quotes[key] = max(quotes.get(key, (0, sentence)), (worth, sentence), key=lambda each: each[0])
            if own:
                share = weight**2 * max(relevance[key] for key in own)
                subjects = {texts.topics[key].subject for key in own}
                for term in sentence.terms:
                    context[term] += share
                for name in dict.fromkeys(name for _at, name in sentence.names):
                    for key in texts.owners[name]:
                        if texts.topics[key].subject in subjects:
                            named[key] += share
        units: dict[tuple[str, str], float] = defaultdict(float)
        for key, worth in relevance.items():
            units[texts.topics[key].subject, texts.topics[key].concept.unit] += worth
        is_focused = not is_question and len(relevance) >= MANY and max(units.values()) >= 0.8 * sum(units.values())
        titled = {key for key in relevance for name in texts.names[key] for part in parts if holds(name, part)}
        titled |= {bearer for key, bearer in texts.bearers.items() if texts.names[key][0] in parts}
        in_passing = not titled and len(weights) < FEW
        best = {key: sentence for key, (_worth, sentence) in quotes.items()}
        named = {key: math.sqrt(share) for key, share in _scaled(named).items()}
        return Match(
            is_question,
            relevance,
            named,
            texts.rarity.vector(context),
            best,
            frozenset(each.text for each in weights),
            is_focused,
            in_passing,
            missing,
            frozenset(titled),
            frozenset(relevance.keys() - meant),
            {key: self._resource.get((key, sentence), "") for key, sentence in best.items()},
        )

    def near(self, query: str, among: Collection[str]) -> tuple[str, ...]:
        """Those of its words that match, then like spellings, and failing these the courses' main concepts."""
        texts, words = self._texts, words_of(query[:MAX_QUERY])
        titles = {
            " ".join(texts.names[key][0]): key
            for key in sorted(among)
            if texts.names[key] and texts.substance[key] >= 0.5
        }
        terms = [term for term in dict.fromkeys(terms_of(words) or words) if term not in _FRAME][:8]
        found = [term for term in terms if term in self._having]
        if len(terms) > 1 or is_han(max(words, default="")):
            like = process.extract(" ".join(words), list(titles), scorer=fuzz.ratio, score_cutoff=70, limit=3)
            found = [bare_name(texts.topics[titles[title]].name) for title, *_score in like] + found
        found = [*Speller(self._having, self.with_phrase).corrections(_trimmed(words)), *found]
        vocabulary = [word for word in sorted(self._having) if len(word) > 2 and word not in STOP_WORDS]
        for term in terms:
            if term.isascii() and (term not in self._having or term in STOP_WORDS):
                like = process.extract(term, vocabulary, scorer=fuzz.ratio, score_cutoff=72, limit=30)
                like.sort(
                    key=lambda each: -each[1] - 8 * (each[0] in titles) - 2 * math.log(len(self._having[each[0]]))
                )
                found += [word for word, *_score in like[:3]]
        usable = {each.casefold(): each for each in found if self.match(each, among).relevance}
        if usable:
            return tuple(usable.values())[:NEAR]
        ranked = sorted(titles.values(), key=lambda key: -len(texts.atlas.links_at[key]) * texts.substance[key])
        turns: Counter[str] = Counter()
        places = {}
        for key in ranked:
            turns[texts.topics[key].subject] += 1
            places[key] = turns[texts.topics[key].subject]
        return tuple(
            dict.fromkeys(bare_name(texts.topics[key].name) for key in sorted(ranked, key=places.__getitem__))
        )[:NEAR]


def _scaled(scores: dict[str, float], least: float = 0) -> dict[str, float]:
    top = max(scores.values(), default=0)
    return {key: score / top for key, score in sorted(scores.items()) if score >= least * top}


def _is_listed(part: Words, sentence: Sentence) -> bool:
    """As "blood type" is in "Hair colour, blood type and height are examples of data"."""
    words = sentence.words
    if not _EXAMPLE.search(sentence.text):
        return False
    places = [at for at in range(len(words)) if words[at : at + len(part)] == part]
    sides = ({*words[max(0, at - 1) : at], *words[at + len(part) : at + len(part) + 1]} for at in places)
    return bool(places) and not any(map(_LISTING.isdisjoint, sides))


def _is_nested(part: Words, sentence: Sentence) -> bool:
    nested = sum(len(name) > len(part) and holds(name, part) for _at, name in sentence.names)
    return nested >= max(1, sentence.words.count(part[0]))


def _trimmed(words: Words) -> Words:
    """Without the articles and stops around it."""
    kept = [at for at, word in enumerate(words) if word.isalnum() and (is_han(word) or word not in STOP_WORDS)]
    return words[kept[0] : kept[-1] + 1] if kept else ()


def _is_question(words: Words) -> bool:
    if is_han(max(words)):
        text = "".join(words)
        return len(words) > 10 or any(mark in text for mark in ("?", "什么", "如何", "怎", "吗", "哪"))
    return len(words) > 2 and (words[0] in _ASKING or "?" in words or len(words) > 5)
