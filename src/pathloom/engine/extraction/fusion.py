"""Terms made into concepts: one for each meaning, whatever its names, files and languages."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain, count

from pathloom.engine.course import Concept, Passage, Text
from pathloom.engine.extraction.corpus import MAX_PASSAGE, Corpus
from pathloom.engine.extraction.findings import Found, Merge, Term
from pathloom.engine.extraction.grouping import UNLIKELY, Grouping
from pathloom.engine.extraction.groups import Doubt
from pathloom.engine.extraction.keys import free_key, unit_of
from pathloom.engine.extraction.language import CHINESE, ENGLISH, has_chinese, term_key
from pathloom.engine.extraction.material import Entry
from pathloom.engine.extraction.merging import merge_attributes, other_names
from pathloom.engine.extraction.senses import Senses
from pathloom.engine.extraction.similarity import Encoder
from pathloom.engine.extraction.spelling import as_title, initials_of, is_abbreviation, name_key, share_a_word
from pathloom.engine.extraction.synonyms import find_synonyms
from pathloom.engine.extraction.uses import Use, gather_uses

MAX_PASSAGES = 3


def fuse(
    corpus: Corpus,
    terms: Sequence[Term],
    *,
    entries: Sequence[Entry] = (),
    known: Sequence[Concept] = (),
    encoder: Encoder | None = None,
) -> tuple[list[Found], list[Merge]]:
    """Concepts in teaching order, and the merges to propose, likeliest first.

    Every `known` concept is among them, with its key, title and unit; one that no term names has a score of 0.
    """
    units = [unit_of(chapter).key for chapter in corpus.chapters]
    uses = gather_uses(corpus, terms, entries, known)
    senses = Senses(corpus, uses, encoder)
    grouping = Grouping(uses, senses, units)
    languages = Counter[str]()
    for chapter in corpus.chapters:
        languages[chapter.language] += len(chapter.sentences)
    chinese = languages[CHINESE] > languages[ENGLISH]

    places = {use: place for place, use in enumerate(uses)}
    groups = [
        _best_first(sorted(group, key=places.__getitem__), chinese)
        for group in grouping.groups.all()
        if not all(isinstance(use.origin, Entry) for use in group)
    ]
    groups = _in_teaching_order(groups, known, units)
    rows = {use: row for row, group in enumerate(groups) for use in group}
    doubts = [*grouping.doubts, *find_synonyms(groups, senses, encoder)]
    disputed = _disputed(doubts, rows)
    found = _told_apart([_found(group, units, disputed[row]) for row, group in enumerate(groups)], groups)
    return found, _merges(doubts, rows, found, {concept.key for concept in known})


def _terms(group: Iterable[Use]) -> list[Term]:
    return [use.origin for use in group if isinstance(use.origin, Term)]


def _place(term: Term) -> tuple[float, float]:
    return term.chapter, float("inf") if term.sentence is None else term.sentence


def _introducing(terms: Sequence[Term]) -> Term:
    """The first that is more than a passing mention."""
    best = max(term.score for term in terms)
    telling = (term for term in terms if (term.definition and term.score >= UNLIKELY) or term.score >= 0.6 * best)
    return min(telling, key=_place, default=terms[0])


def _best_first(group: list[Use], chinese: bool) -> list[Use]:
    """First the use whose name is the title: a known one, or a full name in the course's language."""
    initials = {each for use in group for each in initials_of(use.name)} if len(group) > 1 else set()

    def rank(use: Use) -> tuple[object, ...]:
        if not isinstance(use.origin, Term):
            return (0 if isinstance(use.origin, Concept) else 2,)
        short = is_abbreviation(use.name) or use.name in initials
        return 1, has_chinese(use.name) != chinese, short, not use.definition, -use.origin.score

    return sorted(group, key=rank)


def _in_teaching_order(groups: list[list[Use]], known: Sequence[Concept], units: list[str]) -> list[list[Use]]:
    chapters = {unit: chapter for chapter, unit in enumerate(units)}
    by_key = {group[0].origin.key: group for group in groups if isinstance(group[0].origin, Concept)}
    places = {group[0]: _place(_introducing(terms)) for group in groups if (terms := _terms(group))}
    last: tuple[float, float] = (-1, 0)
    for concept in known:
        group, chapter = by_key[concept.key], chapters.get(concept.unit)
        if chapter is not None and places.get(group[0], (None,))[0] != chapter:
            own = [_place(term) for term in _terms(group) if term.chapter == chapter]
            places[group[0]] = min(own, default=last if last[0] == chapter else (chapter, float("inf")))
        last = places.setdefault(group[0], last)
    return sorted(groups, key=lambda group: places[group[0]])


def _disputed(doubts: list[Doubt], rows: dict[Use, int]) -> dict[int, set[str]]:
    """For each concept, the keys of the other names that it was given but that are another concept's."""
    names = {name_key(use.name) for use in rows}
    disputed: dict[int, set[str]] = defaultdict(set)
    for use, row in rows.items():
        disputed[row].update(names.intersection(map(name_key, use.hints)))
    for first, second, *_why in doubts:
        if first in rows and second in rows and has_chinese(first.name) == has_chinese(second.name):
            disputed[rows[first]].add(name_key(second.name))
    return disputed


def _found(group: list[Use], units: list[str], disputed: set[str]) -> Found:
    """A new concept has no key yet."""
    lead, terms = group[0], _terms(group)
    if not terms and len(group) == 1 and isinstance(lead.origin, Concept):
        return Found(lead.origin, 0)
    entries = [use.origin for use in group if isinstance(use.origin, Entry)]
    first = _introducing(terms) if terms else None
    aliases = [alias for use in group for alias in use.aliases]
    aliases += [hint for use in group for hint in use.hints if share_a_word(use.name, hint)]
    names = [name for use in group for name in use.names]
    names += [alias for alias in aliases if name_key(alias) not in disputed or is_abbreviation(alias)]
    if isinstance(lead.origin, Concept):
        concept = lead.origin
        names = [name for name in names if name not in (*lead.names, *lead.aliases)]
    else:
        assert first is not None
        subject = next(use.subject for use in group if use.origin is first) or _listed_subject(group)
        concept = Concept("", _title(lead.name, names, entries), units[first.chapter], subject=subject)

    # In the title's language if it can be; the teacher's own words before an entry's.
    sources = sorted(
        (use for use in group if not isinstance(use.origin, Concept)),
        key=lambda use: (
            not use.definition,
            use.language != lead.language,
            isinstance(use.origin, Entry),
            use.origin is not first,
        ),
    )
    quoted = [own for use in sources if (own := _passages(use))]
    # One from each source before a second from any.
    defining = _passages(sources[0])[:1] if not concept.definition and sources[0].definition else ()
    passages = chain(defining, concept.passages, (each[0] for each in quoted), *(each[1:] for each in quoted))
    concept = replace(
        concept,
        definition=concept.definition or sources[0].definition,
        aliases=(*concept.aliases, *_new_names(concept, names)),
        passages=tuple(dict.fromkeys(passages))[: max(MAX_PASSAGES, len(concept.passages))],
        attributes=reduce(merge_attributes, (entry.attributes for entry in entries), concept.attributes),
    )
    cues: dict[str, float] = {}
    for term in terms:
        cues |= {cue: max(strength, cues.get(cue, 0)) for cue, strength in term.cues.items()}
    return Found(concept, max((term.score for term in terms), default=0), cues)


def _listed_subject(group: list[Use]) -> str:
    return next((term.subject for term in _terms(group) if term.subject), "")


def _title(name: str, names: list[str], entries: list[Entry]) -> Text:
    language = ENGLISH if has_chinese(name) else CHINESE
    foreign = [each for each in names if has_chinese(each) != has_chinese(name) and not is_abbreviation(each)]
    translations = {language: foreign[0]} if foreign else {}
    for entry in entries:
        for code, text in entry.translations.items():
            if code.split("-")[0] != (CHINESE if has_chinese(name) else ENGLISH).split("-")[0] and text.strip():
                translations.setdefault(CHINESE if code.lower() in ("zh", "zh-cn") else code, text)
    return Text(as_title(name), {code: as_title(text) for code, text in translations.items()})


def _new_names(concept: Concept, names: Iterable[str]) -> list[str]:
    """Without mere plurals, which every search for a name finds anyway."""
    held = {term_key(name) for name in concept.names}
    new: dict[str, str] = {}
    for name in other_names(concept.title, names):
        new.setdefault(term_key(name), name)
    return [name for key, name in new.items() if key not in held]


def _passages(use: Use) -> Sequence[Passage]:
    if not isinstance(use.origin, Entry):
        return use.origin.passages
    entry = use.origin
    return [Passage(entry.summary[:MAX_PASSAGE], entry.source, entry.page)] if entry.summary else []


def _told_apart(found: list[Found], groups: list[list[Use]]) -> list[Found]:
    """Gives new concepts their keys, and a qualifier where two have one name."""
    namesakes: dict[str, list[int]] = defaultdict(list)
    for row, group in enumerate(groups):
        namesakes[name_key(group[0].name)].append(row)
    fields = [group[0].subject or _listed_subject(group) for group in groups]
    subjects = {key: Counter(fields[row].casefold() for row in rows) for key, rows in namesakes.items()}
    keys = {each.concept.key for each in found}
    titles = {each.concept.title.main.casefold() for each in found if each.concept.key}
    named = []
    for each, group, subject in zip(found, groups, fields, strict=True):
        concept, lead = each.concept, group[0]
        if not concept.key:
            if len(namesakes[name_key(lead.name)]) > 1:
                distinct = subject and subjects[name_key(lead.name)][subject.casefold()] == 1
                first = _introducing(_terms(group))
                topic = next(use.topic for use in group if use.origin is first)
                concept = _qualified(concept, subject if distinct else topic, titles)
            concept = replace(concept, key=free_key(concept.title.main, keys))
            keys.add(concept.key)
            titles.add(concept.title.main.casefold())
        named.append(replace(each, concept=concept))
    return named


def _qualified(concept: Concept, qualifier: str, taken: set[str]) -> Concept:
    """Its bare name becomes an alias, by which it is still found in the text."""
    name = concept.title.main
    form = "{}（{}）" if has_chinese(name) else "{} ({})"
    titles = (form.format(name, f"{qualifier} {n}".strip() if n > 1 or not qualifier else qualifier) for n in count(1))
    title = next(title for title in titles if title.casefold() not in taken)
    return replace(concept, title=replace(concept.title, main=title), aliases=(name, *concept.aliases))


def _merges(doubts: list[Doubt], rows: dict[Use, int], found: list[Found], known: set[str]) -> list[Merge]:
    """The one to keep is one that the teacher has seen, or else the better."""
    merges: dict[frozenset[str], Merge] = {}
    for doubt in sorted(doubts, key=lambda doubt: -doubt.confidence):
        pair = sorted({rows[use] for use in (doubt.first, doubt.second) if use in rows})
        if len(pair) == 2:
            both = sorted((found[row] for row in pair), key=lambda each: (each.concept.key not in known, -each.score))
            keep, other = (each.concept.key for each in both)
            merges.setdefault(frozenset((keep, other)), Merge(keep, other, doubt.confidence, doubt.reason))
    return list(merges.values())
