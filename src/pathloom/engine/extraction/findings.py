"""What drafting finds, for a teacher to accept or reject."""

from dataclasses import dataclass, field

from pathloom.engine.course import Concept, Passage, Relation, Unit


@dataclass(frozen=True)
class Term:
    """A concept as one chapter has it."""

    name: str
    score: float  # the ranker's chance that an author would put it in a glossary
    chapter: int  # of the corpus
    sentence: int | None  # that introduces it; None if only the chapter's glossary has it
    definition: str = ""
    aliases: tuple[str, ...] = ()  # that the text gives: abbreviations, "also called", the other language's in brackets
    passages: tuple[Passage, ...] = ()
    cues: dict[str, float] = field(default_factory=dict)  # why it was found, from 0 to 1, by the names in `CUES`
    subject: str = ""  # its entry's
    sense: str = ""  # what tells it from the other meanings that its own file gives the name


CUES = ("defined", "heading", "bold", "supplied", "tagged", "frequent", "phrase", "proper")


@dataclass(frozen=True)
class Found:
    """A concept of the draft: the terms that name it, fused. It has no prerequisites, standards or lesson yet."""

    concept: Concept
    score: float
    cues: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Merge:
    """Two concepts that may be one."""

    keep: str
    other: str
    confidence: float
    reason: str


@dataclass(frozen=True)
class Alignment:
    concept: str
    standard: str
    confidence: float
    reason: str


@dataclass(frozen=True)
class Draft:
    """Concepts stand in teaching order. Those that were known before are among them, under their old keys."""

    units: tuple[Unit, ...]
    concepts: tuple[Found, ...]
    relations: tuple[Relation, ...]
    merges: tuple[Merge, ...]
    alignments: tuple[Alignment, ...]
    terms: tuple[Term, ...]  # best first within each chapter
