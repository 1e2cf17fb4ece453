"""Terms, supplied entries and known concepts in one shape, so that any two can be compared."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pathloom.engine.course import Concept
from pathloom.engine.extraction.corpus import MAX_PASSAGE, Chapter, Corpus
from pathloom.engine.extraction.findings import Term
from pathloom.engine.extraction.language import ENGLISH, has_chinese, language_of, split_sentences
from pathloom.engine.extraction.material import Entry
from pathloom.engine.extraction.spelling import contrast, initials_of, is_abbreviation, name_key, split_qualifier

MAX_TOPIC = 40  # characters

_OPENING = re.compile(
    r"(?:In [^,]{1,40}, )?(?:(?:an?|the) )?(?P<name>[^,()（）]{1,80}?)(?: ?[(（][^()（）]*[)）])?(?:,[^,]{1,80},)?"
    r"(?: (?:is defined as|is|are|refers to|means) |，?(?:是指|指的是|是|指)|[:：] ?)",
    re.IGNORECASE,
)
# How a glossary gives another name: "(also, inert gas) an element of group 18", or "see noble gas" and no more.
_ALSO = re.compile(
    r"\(also(?:,| called| known as) ([^()]{2,60})\)"
    r"|^(?:also (?:called|known as)|又称|也称|又叫) ?([^,;，；]{2,60})[,;，；]"
    r"|^(?:see(?! also)|same as|also called|another (?:name|term) for|参见|又称) ?([^.,;。，；]{2,40})[.。]?$",
    re.IGNORECASE,
)
_ALSO_CALLED = re.compile(r"\b(?:also|sometimes)\b.{0,20}\b(?:called|known|referred|termed)|[也又亦简或].{0,2}[称叫]")
_NUMBERING = re.compile(
    r"^(?:(?:chapter|unit|lecture|lesson|week|part) *)?[\d.]+\W+|^第.{1,3}[章节讲课]\W*", re.IGNORECASE
)


@dataclass(frozen=True, eq=False)
class Use:
    """A name as one chapter, one entry or one known concept has it."""

    origin: Term | Entry | Concept
    names: tuple[str, ...]  # its own
    aliases: tuple[str, ...] = ()  # that it claims to share its meaning with
    definition: str = ""
    text: str = ""  # whatever else is said of it
    subject: str = ""
    source: str = ""  # the file's name
    chapter: int | None = None
    language: str = ENGLISH  # of what is said of it
    topic: str = ""  # its chapter's title, short enough to tell senses apart by
    hints: tuple[str, ...] = ()  # what the text sets beside it, as in "profit (or loss)", which may be no other name

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def sense(self) -> str:
        return self.origin.sense if isinstance(self.origin, Term) else ""


def gather_uses(corpus: Corpus, terms: Sequence[Term], entries: Sequence[Entry], known: Sequence[Concept]) -> list[Use]:
    """Of an encyclopedia's entries, only those that share a name with a term or a known concept."""
    uses = [*map(_of_concept, known), *(_of_term(corpus, term) for term in terms if term.name.strip())]
    wanted = {name_key(name) for use in uses for name in (*use.names, *use.aliases)}
    documents = {chapter.document.name: chapter.document for chapter in corpus.chapters}
    sourced = [(entry, entry.source) for entry in entries]
    sourced += [(entry, name) for name, document in documents.items() for entry in document.glossary]
    fitting = {
        (entry.term, entry.summary, entry.subject, source): entry
        for entry, source in sourced
        if entry.term.strip()
        and not wanted.isdisjoint(
            map(name_key, (*split_qualifier(entry.term), *entry.aliases, *entry.translations.values()))
        )
    }
    return [*uses, *(_of_entry(entry, source) for (*_entry, source), entry in fitting.items())]


def _of_term(corpus: Corpus, term: Term) -> Use:
    chapter = corpus.chapters[term.chapter]
    definition, also = _read_also(term.definition)
    name, aliases, _qualifier = _read_name(term.name, [*term.aliases, *also])
    subject = term.subject or chapter.document.subject
    where = (subject, chapter.document.name, term.chapter, chapter.language, _short(term.sense or chapter.title))
    hints = tuple(alias for alias in aliases if alias not in also and not _is_stated(name, alias, chapter))
    return Use(term, (name,), tuple(each for each in aliases if each not in hints), definition, "", *where, hints)


def _short(title: str) -> str:
    title = " ".join(re.sub(r"[()（）]", " ", _NUMBERING.sub("", title) or title).split())
    return title if len(title) <= MAX_TOPIC else title[:MAX_TOPIC].rsplit(" ", 1)[0].rstrip(",:;") + "…"


def _is_stated(name: str, alias: str, chapter: Chapter) -> bool:
    """An abbreviation, a gloss or an "also called". So is one that no sentence gives, since a glossary did."""
    short, long = sorted((name.lower(), alias.lower()), key=len)
    if re.search(r"[|=<>′]", alias):
        return False
    if is_abbreviation(name) or is_abbreviation(alias) or has_chinese(name) != has_chinese(alias):
        return True
    if short in initials_of(long):
        return True
    both = [text for each in chapter.sentences if short in (text := each.text.lower()) and long in text]
    return not both or (not long.endswith(short) and any(map(_ALSO_CALLED.search, both)))


def _of_entry(entry: Entry, source: str) -> Use:
    summary, also = _read_also(entry.summary[:MAX_PASSAGE])
    name, aliases, qualifier = _read_name(entry.term, [*entry.aliases, *entry.translations.values(), *also])
    definition, text = _definition(summary, [name, *aliases]), f"{qualifier} {entry.summary}"
    language = language_of(entry.summary[:MAX_PASSAGE] or name)
    return Use(entry, (name,), aliases, definition, text, entry.subject, source, language=language)


def _of_concept(concept: Concept) -> Use:
    """Its aliases are its own names, since it may have had any of them as its title."""
    name, aliases, qualifier = _read_name(concept.title.main, ())
    names = tuple(filter(None, dict.fromkeys([name, *aliases, *concept.names]))) or (concept.key,)
    text = " ".join([qualifier, *(passage.text for passage in concept.passages), concept.lesson.main]).strip()
    language = language_of(f"{concept.definition} {text[:MAX_PASSAGE]}".strip() or name)
    return Use(concept, names, (), concept.definition, text, concept.subject, language=language)


def _read_name(given: str, aliases: Iterable[str]) -> tuple[str, tuple[str, ...], str]:
    """The name, its aliases and its qualifier. Brackets hold an abbreviation, a gloss or a qualifier."""
    name, aside = split_qualifier(given)
    short = is_abbreviation(aside) or name_key(name) in initials_of(aside)
    if aside and (short or has_chinese(aside) != has_chinese(name)):
        aliases, aside = [*re.split("[，,；;]", aside), *aliases], ""
    return name, tuple(own for each in aliases if (own := each.strip()) and not contrast(name, own)), aside


def _read_also(definition: str) -> tuple[str, list[str]]:
    found = _ALSO.search(definition)
    if found is None:
        return definition, []
    rest = f"{definition[: found.start()].strip()} {definition[found.end() :].strip()}".strip()
    names = re.split(",? or |, |或", found[1] or found[2] or found[3])
    return rest, [re.sub("^(?:an?|the) ", "", name) for name in names]


def _definition(summary: str, names: Iterable[str]) -> str:
    """The first sentence, without "An enzyme is"."""
    sentence = next(iter(split_sentences(summary)), "").rstrip(".。")
    opening = _OPENING.match(sentence)
    if opening and name_key(opening["name"]) in map(name_key, names):
        return sentence[opening.end() :]
    return re.sub(r"^(?:An?|The) (?=[a-z])", lambda article: article[0].lower(), sentence)
