"""Terms, supplied entries and known concepts in one shape, so that any two can be compared."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pathloom.engine.course import Concept
from pathloom.engine.extraction.corpus import MAX_PASSAGE, Corpus
from pathloom.engine.extraction.findings import Term
from pathloom.engine.extraction.language import ENGLISH, has_chinese, language_of, split_sentences
from pathloom.engine.extraction.material import Entry
from pathloom.engine.extraction.spelling import contrast, initials_of, is_abbreviation, name_key, split_qualifier

_OPENING = re.compile(
    r"(?:In [^,]{1,40}, )?(?:(?:an?|the) )?(?P<name>[^,()（）]{1,80}?)(?: ?[(（][^()（）]*[)）])?(?:,[^,]{1,80},)?"
    r"(?: (?:is defined as|is|are|refers to|means) |，?(?:是指|指的是|是|指)|[:：] ?)",
    re.IGNORECASE,
)
# How a glossary gives another name: "(also, inert gas) an element of group 18", or "see noble gas" and no more.
_ALSO = re.compile(
    r"\(also(?:,| called| known as) ([^()]{2,60})\)|^(?:also (?:called|known as)|又称|也称|又叫) ?([^,;，；]{2,60})[,;，；]"
    r"|^(?:see(?! also)|same as|also called|another (?:name|term) for|参见|又称) ?(?:an? |the )?([^.,;。，；]{2,40})[.。]?$",
    re.IGNORECASE,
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

    @property
    def name(self) -> str:
        return self.names[0]


def gather_uses(corpus: Corpus, terms: Sequence[Term], entries: Sequence[Entry], known: Sequence[Concept]) -> list[Use]:
    """Of an encyclopedia's entries, only those that share a name with a term or a known concept."""
    uses = [*map(_of_concept, known), *(_of_term(corpus, term) for term in terms if term.name.strip())]
    wanted = {name_key(name) for use in uses for name in (*use.names, *use.aliases)}
    documents = {chapter.document.name: chapter.document for chapter in corpus.chapters}
    sourced = [(entry, entry.source) for entry in entries]
    sourced += [(entry, name) for name, document in documents.items() for entry in document.glossary]
    fitting = {
        (entry.term, entry.summary, source): entry
        for entry, source in sourced
        if entry.term.strip()
        and not wanted.isdisjoint(
            map(name_key, (*split_qualifier(entry.term), *entry.aliases, *entry.translations.values()))
        )
    }
    return [*uses, *(_of_entry(entry, source) for (_term, _summary, source), entry in fitting.items())]


def _of_term(corpus: Corpus, term: Term) -> Use:
    chapter = corpus.chapters[term.chapter]
    definition, also = _read_also(term.definition)
    name, aliases, _qualifier = _read_name(term.name, [*term.aliases, *also])
    where = (chapter.document.subject, chapter.document.name, term.chapter, chapter.language)
    return Use(term, (name,), aliases, definition, "", *where)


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
    return rest, re.split(", | or |或", found[1] or found[2] or found[3])


def _definition(summary: str, names: Iterable[str]) -> str:
    """The first sentence, without "An enzyme is"."""
    sentence = next(iter(split_sentences(summary)), "").rstrip(".。")
    opening = _OPENING.match(sentence)
    if opening and name_key(opening["name"]) in map(name_key, names):
        return sentence[opening.end() :]
    return re.sub(r"^(?:An?|The) (?=[a-z])", lambda article: article[0].lower(), sentence)
