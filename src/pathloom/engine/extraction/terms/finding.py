"""Each chapter's terms: ranked by the text, raised by what the teacher supplied, and read for their definitions."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from pathloom.engine.course import Passage, Standard
from pathloom.engine.extraction.corpus import MAX_PASSAGE, Chapter, Corpus, NameFinder, Sentence
from pathloom.engine.extraction.findings import Term
from pathloom.engine.extraction.homonyms import HOMONYMS
from pathloom.engine.extraction.language import split_words, term_key
from pathloom.engine.extraction.material import BlockKind, Entry
from pathloom.engine.extraction.meanings import meanings_of, overlap, telling_stems
from pathloom.engine.extraction.similarity import Encoder
from pathloom.engine.extraction.terms.candidates import Candidates
from pathloom.engine.extraction.terms.definitions import abbreviates, definition_in, names_in
from pathloom.engine.extraction.terms.ranker import Ranker, Ranking, rank, shipped_ranker
from pathloom.engine.extraction.terms.tagger import tag_phrases
from pathloom.engine.extraction.terms.usage import Usage, count_uses

WORDS_PER_TERM = 200  # of prose; glossaries have one term for every 200 to 650 words
FEWEST, LEAST_SCORE = 15, 0.04
# In log-odds.
IN_GLOSSARY, IN_ENTRIES, IN_STANDARDS = 6.0, 4.0, 0.7
TAGGER = 0.5  # for each standard deviation of its log-chances

MAX_SECTIONS = 8  # a name that more sections of a chapter use is its theme, and has one meaning
UNRELATED = 0.1  # the share of two sections' words that they have in common

_POINTING = ("This ", "These ", "That ", "Such ", "It ", "They ", "这", "该", "它")


def find_terms(
    corpus: Corpus,
    *,
    entries: Sequence[Entry] = (),
    standards: Sequence[Standard] = (),
    per_file: int | None = None,
    encoder: Encoder | None = None,
    ranker: Ranker | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> list[Term]:
    """By chapter, best first. Without `per_file`, a chapter gives as many as its length warrants."""
    ranker = ranker or shipped_ranker()
    usage = Usage(count_uses(corpus.sentences), ranker.uses)
    documents = {chapter.document.name: chapter.document for chapter in corpus.chapters}
    glossaries = [entry for document in documents.values() for entry in document.glossary]
    supplied: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        supplied[entry.term] += [entry.term, *entry.aliases, *entry.translations.values()]
    finder = NameFinder(supplied | {entry.term: [entry.term] for entry in glossaries})
    rankings = {}
    for number, chapter in enumerate(corpus.chapters):
        progress(number / len(corpus.chapters))
        if ranking := rank(chapter, ranker, usage, finder):
            rankings[number] = ranking

    seeds = _raise_standards(list(rankings.values()), standards)
    listed = {term_key(name) for names in supplied.values() for name in names}
    in_glossaries = {term_key(entry.term) for entry in glossaries}
    _raise_tagged(list(rankings.values()), seeds | listed | in_glossaries, encoder)
    _raise_where_best(rankings, listed | in_glossaries, IN_ENTRIES)

    terms: list[Term] = []
    chapters: dict[str, list[int]] = defaultdict(list)
    for number, chapter in enumerate(corpus.chapters):
        chapters[chapter.document.name].append(number)
    for name, document in documents.items():
        numbers, glossary = chapters[name], meanings_of(document.glossary)
        own = {number: rankings[number] for number in numbers if number in rankings}
        used = _raise_where_best(own, set(glossary), IN_GLOSSARY)
        found = list[Term]()
        for number, ranking in own.items():
            count = per_file or _usual_count(ranking)
            found += [_with_entry(term, glossary) for term in islice(_terms(corpus, number, ranking), count)]
        taken = {(term_key(term.name), term.sense) for term in found}
        for key, meanings in glossary.items():
            if key not in used or len(meanings) > 1:
                found += [term for term in _from_entries(meanings, numbers[-1]) if (key, term.sense) not in taken]
        found.sort(key=lambda term: -term.score)
        terms += _distinct(found)[:per_file] if per_file else [term for term in found if term.score >= LEAST_SCORE]
    return sorted(terms, key=lambda term: term.chapter)


def _usual_count(ranking: Ranking) -> int:
    by_length = len(ranking.chapter.sentences) // 2 if ranking.chapter.is_outline else _length(ranking.chapter)
    marked = (ranking.odds > -1) & (np.maximum(ranking.cues["supplied"], ranking.cues["bold"]) == 1)
    return max(FEWEST, by_length, int(1.5 * marked.sum()))


def _length(chapter: Chapter) -> int:
    return sum(len(sentence.words) for sentence in chapter.sentences) // WORDS_PER_TERM


def _raise_standards(rankings: list[Ranking], standards: Sequence[Standard]) -> set[str]:
    """A statement marks no terms, so its terms are the likely phrases of the text that it uses. Returns their keys."""
    if not standards:
        return set()
    likely = {ranking.found.keys[at] for ranking in rankings for at in np.flatnonzero(ranking.odds > -2.5)}
    finder = NameFinder.of_keys(likely)
    keys = {key for each in standards for key, *_where in finder.scan(split_words(each.statement))}
    for ranking in rankings:
        places = [ranking.place[key] for key in keys & ranking.place.keys()]
        ranking.odds[places] += IN_STANDARDS
        ranking.cues["supplied"][places] = 0.5
    return keys


def _raise_tagged(rankings: list[Ranking], seeds: set[str], encoder: Encoder | None) -> None:
    if not seeds:
        return
    shortlists = [(ranking, ranking.best(3 * _usual_count(ranking))) for ranking in rankings]
    if chances := tag_phrases(shortlists, seeds, encoder):
        mean, spread = np.concatenate(chances).mean(), np.concatenate(chances).std() + 1e-9
        for (ranking, phrases), own in zip(shortlists, chances, strict=True):
            standing = np.clip((own - mean) / spread, -2, 2)
            ranking.odds -= TAGGER  # what it did not read counts as below its average
            ranking.odds[phrases] += TAGGER * (standing + 1)
            ranking.cues["tagged"][phrases] = np.maximum(standing, 0) / 2


def _raise_where_best(rankings: dict[int, Ranking], keys: set[str], gain: float) -> set[str]:
    """A supplied term belongs to the chapter that makes most of it. Returns the keys that any chapter has."""
    homes: dict[str, Ranking] = {}
    for ranking in rankings.values():
        for key in keys & ranking.place.keys():
            home = homes.setdefault(key, ranking)
            if ranking.odds[ranking.place[key]] > home.odds[home.place[key]]:
                homes[key] = ranking
    for key, home in homes.items():
        home.odds[home.place[key]] = max(home.odds[home.place[key]], -5) + gain
        home.cues["supplied"][home.place[key]] = 1
    return set(homes)


def _terms(corpus: Corpus, number: int, ranking: Ranking) -> Iterator[Term]:
    """Best first, passing over a phrase that is only ever a piece of better ones, or stands for one."""
    found = ranking.found
    taken = np.zeros(len(found.words) + 1, dtype=bool)
    chosen: set[str] = set()
    for phrase in ranking.best(len(found.keys)):
        spans = ranking.uses(phrase)
        firsts, lasts = found.first[spans], found.last[spans]
        inside = taken[firsts] & taken[lasts]
        if (inside.all() or found.keys[phrase] in chosen) and ranking.cues["supplied"][phrase] < 1:
            continue
        term = _term(corpus, number, ranking, phrase, spans[np.argsort(inside, kind="stable")])
        for first, last in zip(firsts, lasts, strict=True):
            taken[first : last + 1] |= last > first
        chosen.update(term_key(alias) for alias in term.aliases if abbreviates(alias, term.name))
        yield from _senses(corpus, number, ranking, phrase, spans) or [term]


def _senses(corpus: Corpus, number: int, ranking: Ranking, phrase: int, spans: np.ndarray) -> list[Term]:
    """A term for each meaning, where sections with few words in common define a name in quite different words."""
    key, found, sentences = ranking.found.keys[phrase], ranking.found, ranking.chapter.sentences
    if len(spans) < 2 or not (key in HOMONYMS or ranking.cues["bold"][phrase]):
        return []
    sections: dict[str, list[int]] = defaultdict(list)
    for span in spans[:40]:
        sections[sentences[found.sentence[found.first[span]]].heading].append(span)
    if not 1 < len(sections) <= MAX_SECTIONS:
        return []
    senses: list[tuple[Term, set[str], set[str]]] = []
    for heading, own in sections.items():
        term = _term(corpus, number, ranking, phrase, np.array(own))
        if not heading or not (meaning := telling_stems(term.definition, term.name)) or term.sentence is None:
            continue
        if key in HOMONYMS or key in map(term_key, corpus.block_of(corpus.sentences[term.sentence]).strong):
            around = telling_stems(" ".join(each.text for each in sentences if each.heading == heading), term.name)
            if all(meaning.isdisjoint(said) and overlap(around, words) < UNRELATED for _term_, said, words in senses):
                senses.append((replace(term, sense=heading), meaning, around))
    return [term for term, _meaning, _around in senses] if len(senses) > 1 else []


def _term(corpus: Corpus, number: int, ranking: Ranking, phrase: int, spans: np.ndarray) -> Term:
    found = ranking.found
    places = [
        (
            ranking.chapter.sentences[found.sentence[first]],
            found.words[first].start,
            found.words[last].start + len(found.words[last].text),
        )
        for first, last in zip(found.first[spans[:40]], found.last[spans[:40]], strict=True)
    ]
    # "Frost wedging, or ice wedging" says nothing of "wedging".
    alone = [
        place
        for place, first in zip(places, found.first[spans[:40]], strict=True)
        if not place[1] or _is_border(found, first - 1)
    ]
    readings = ((definition_in(each.text, start, end), each) for each, start, end in alone[:6])
    definition, home = next((reading for reading in readings if reading[0]), ("", places[0][0]))
    aliases = [name for sentence, start, end in alone for name in names_in(sentence.text, start, end)]
    others = {each.block: each for each, _start, _end in places[::-1] if each.kind is not BlockKind.HEADING}
    further = [each for each in reversed(others.values()) if each.block != home.block][:2]
    return Term(
        _name(places),
        1 / (1 + math.exp(-ranking.odds[phrase])),
        number,
        home.number,
        definition,
        tuple({term_key(alias): alias for alias in aliases}.values()),
        tuple(_passage(corpus, sentence) for sentence in [home, *further]),
        {name: round(float(values[phrase]), 2) for name, values in ranking.cues.items() if values[phrase] >= 0.05},
    )


def _is_border(found: Candidates, word: int) -> bool:
    key = found.words[word].key
    return bool(key) and (not found.content[word] or key in ("called", "call", "termed", "term", "叫", "简称", "所谓"))


def _passage(corpus: Corpus, sentence: Sentence) -> Passage:
    """ "This is called erosion" needs the sentence before it."""
    before = corpus.sentences[sentence.number - 1]
    joined = sentence.number > 0 and corpus.block_of(before) is corpus.block_of(sentence)
    if joined and sentence.text.startswith(_POINTING) and len(before.text + sentence.text) < MAX_PASSAGE - 1:
        return corpus.passage(before, following=1)
    return corpus.passage(sentence, following=1)


def _name(places: list[tuple[Sentence, int, int]]) -> str:
    """As running text writes it, and in the singular if that is ever used."""
    forms: dict[str, float] = defaultdict(float)
    for sentence, start, end in places:
        forms[sentence.text[start:end]] += 1 if start and sentence.kind is not BlockKind.HEADING else 0.1
    return min(forms, key=lambda form: (form.endswith("s"), -forms[form]))


def _from_entries(meanings: list[Entry], chapter: int) -> list[Term]:
    terms, subjects = [], Counter(entry.subject for entry in meanings)
    for entry in meanings:
        passage = Passage(f"{entry.term}: {entry.summary}" if entry.summary else entry.term, entry.source, entry.page)
        definition = entry.summary.rstrip(".。")
        sense = entry.subject if entry.subject and subjects[entry.subject] == 1 else definition
        term = Term(entry.term, 0.9, chapter, None, definition, entry.aliases, (passage,), {"supplied": 1})
        terms.append(replace(term, subject=entry.subject, sense=sense if len(meanings) > 1 else ""))
    return terms


def _with_entry(term: Term, glossary: dict[str, list[Entry]]) -> Term:
    """Of several entries, the one with most words in common."""
    meanings = _from_entries(glossary.get(term_key(term.name), []), term.chapter)
    if not meanings:
        return term
    said = telling_stems(" ".join(passage.text for passage in term.passages), term.name)
    listed = max(meanings, key=lambda each: len(said & telling_stems(each.definition)))
    if term.sense and not listed.sense and said.isdisjoint(telling_stems(listed.definition)):
        return term
    return replace(
        term,
        name=listed.name,
        definition=listed.definition or term.definition,
        aliases=tuple(dict.fromkeys(listed.aliases + term.aliases)),
        subject=listed.subject,
        sense=listed.sense or term.sense,
    )


def _distinct(terms: list[Term]) -> list[Term]:
    first: dict[tuple[str, str], Term] = {}
    for term in terms:
        first.setdefault((term_key(term.name), term.sense), term)
    return list(first.values())
