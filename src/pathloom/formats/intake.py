"""Any file that a teacher gives the studio, read as what it is. The readers are loaded when they are needed."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from pathloom.engine.course import Standard
from pathloom.engine.extraction.material import Document, Knowledge
from pathloom.errors import InputError
from pathloom.formats.documents.kinds import SUFFIXES, Kind, kind_of, read_head, suffix_of
from pathloom.formats.unpacking import Member, Refusal, expand
from pathloom.translation import gettext as _

if TYPE_CHECKING:
    from pathloom.formats.questions.bank import Bank

__all__ = ["Intake", "Member", "Refusal", "Role", "expand", "read_source"]

_TABLES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".gz")
_GRAPHS = (
    ".json",
    ".jsonl",
    ".ndjson",
    ".jsonld",
    ".ttl",
    ".rdf",
    ".owl",
    ".nt",
    ".n3",
    ".nq",
    ".trig",
    ".skos",
    ".xml",
)
_BANKS = (".gift", ".imscc", ".zip", ".qti")


class Role(StrEnum):
    MATERIAL = "material"
    STANDARDS = "standards"
    KNOWLEDGE = "knowledge"
    QUESTIONS = "questions"


@dataclass(frozen=True)
class Intake:
    role: Role
    documents: tuple[Document, ...] = ()  # a cartridge's pages too
    standards: tuple[Standard, ...] = ()
    knowledge: Knowledge = field(default_factory=Knowledge)
    bank: "Bank | None" = None
    notes: tuple[str, ...] = ()


def read_source(path: Path, name: str, role: Role | None = None) -> Intake:
    """Without a role, the file's own is recognised. Raises InputError with the cause."""
    read_head(path, name)
    role = Role(role) if role else _recognise(path, name)
    if role is Role.QUESTIONS or (role is Role.MATERIAL and suffix_of(name) in (".imscc", ".zip")):
        return _questions(path, name, role)
    if role is Role.MATERIAL:
        from pathloom.formats.documents.reading import read_document

        document, notes = read_document(path, name)
        return Intake(role, (document,), notes=tuple(notes))
    return _standards(path, name) if role is Role.STANDARDS else _knowledge(path, name)


def _recognise(path: Path, name: str) -> Role:
    suffix = suffix_of(name)
    if SUFFIXES.get(suffix, Kind.TEXT) is not Kind.TEXT:
        return Role.MATERIAL
    from pathloom.formats.questions.reading import holds_questions

    if holds_questions(path, name):
        return Role.QUESTIONS
    if suffix not in (*_TABLES, *_GRAPHS):
        return Role.QUESTIONS if suffix in _BANKS else Role.MATERIAL
    from pathloom.formats.standards.reading import holds_standards

    return Role.STANDARDS if holds_standards(path, name) else Role.KNOWLEDGE


def _is_document(path: Path, name: str) -> bool:
    return suffix_of(name) not in (*_TABLES, *_GRAPHS) and bool(kind_of(path, name))


def _questions(path: Path, name: str, role: Role) -> Intake:
    from pathloom.formats.documents.reading import read_page
    from pathloom.formats.questions.reading import read_questions

    bank = read_questions(path, name)
    documents = []
    for page, markup in bank.pages.items():
        with suppress(InputError):  # a page that only embeds a video has no text
            documents.append(read_page(markup, f"{name}/{page}"))
    if role is Role.MATERIAL and not documents:
        raise InputError(_("%(file)s holds no pages to read as material.") % {"file": name})
    return Intake(role, tuple(documents), bank=bank if role is Role.QUESTIONS else None, notes=bank.notes)


def _standards(path: Path, name: str) -> Intake:
    from pathloom.formats.documents.reading import read_document
    from pathloom.formats.standards.reading import read_standards, standards_in

    if _is_document(path, name):
        document, notes = read_document(path, name)
        standards = standards_in(document)
    else:
        standards, notes = read_standards(path, name)
    if not standards:
        raise InputError(_("%(file)s holds no numbered statements to read as standards.") % {"file": name})
    return Intake(Role.STANDARDS, standards=tuple(standards), notes=tuple(notes))


def _knowledge(path: Path, name: str) -> Intake:
    if not _is_document(path, name):
        from pathloom.formats.knowledge.reading import read_knowledge

        knowledge, notes = read_knowledge(path, name)
        return Intake(Role.KNOWLEDGE, knowledge=knowledge, notes=tuple(notes))
    from pathloom.formats.documents.glossary import entries_of
    from pathloom.formats.documents.reading import read_document

    document, notes = read_document(path, name)
    entries = document.glossary or tuple(entries_of(document.blocks, name))
    if not entries:
        raise InputError(_("%(file)s holds no glossary. Write each entry as “term: definition”.") % {"file": name})
    return Intake(Role.KNOWLEDGE, knowledge=Knowledge(entries), notes=tuple(notes))
