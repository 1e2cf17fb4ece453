"""Reads a file of entries or triples, whichever format it has."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pathloom.engine.extraction.material import Knowledge
from pathloom.errors import InputError
from pathloom.formats.knowledge.graphml import graphml_records
from pathloom.formats.knowledge.records import Record, from_records, is_known_field
from pathloom.formats.structured import file_text, opening, parse_json, parse_xml
from pathloom.formats.tables.reading import open_table
from pathloom.translation import gettext as _

MAX_RECORDS = 200_000
MAX_NAMED = 20  # malformed lines
RDF_SYNTAXES = {".ttl": "turtle", ".nt": "turtle", ".nq": "nquads", ".trig": "trig", ".jsonld": "json-ld"}
RDF_SYNTAXES |= {".rdf": "turtle", ".owl": "turtle", ".skos": "turtle", ".n3": "turtle"}  # unless it opens as XML
_Row = TypeVar("_Row")
_XML = re.compile(r"<(?:\?xml|!--|!DOCTYPE|[\w:]+\s+(?:xmlns|xml:))")


def read_knowledge(path: Path, name: str) -> tuple[Knowledge, list[str]]:
    """With notes on what was left out."""
    start, suffix = opening(path), Path(name).suffix.lower()
    is_json = start.startswith(("{", "[")) or suffix in (".json", ".jsonl", ".ndjson")
    notes: list[str] = []
    faults: list[str] = []
    if "<graphml" in start:
        knowledge, notes = from_records(_limited(graphml_records(parse_xml(path, name)), name), name)
    elif syntax := _rdf_syntax(start, suffix):
        from pathloom.formats.knowledge.rdf import from_graph  # late, since rdflib is large
        from pathloom.formats.knowledge.rdf_syntax import parse_rdf

        knowledge = from_graph(parse_rdf(path, name, syntax), name)
    elif is_json:
        knowledge, notes = from_records(_limited(_json_records(file_text(path, name), name, faults), name), name)
    else:
        return _read_table(path, name)
    if not knowledge.entries and not knowledge.triples:
        raise InputError(faults[0] if faults else _("%(file)s has no terms and no triples.") % {"file": name})
    notes += [_("%(fault)s The line is left out.") % {"fault": fault} for fault in faults[:MAX_NAMED]]
    if faults[MAX_NAMED:]:
        notes.append(_("More lines left out for not being valid JSON: %(count)d.") % {"count": len(faults) - MAX_NAMED})
    return knowledge, notes


def _rdf_syntax(start: str, suffix: str) -> str:
    if _XML.match(start):
        return "xml"
    if start.startswith(("{", "[")) and re.search(r'"@(?:context|graph|id)"', start):
        return "json-ld"
    return RDF_SYNTAXES.get(suffix) or ("turtle" if start.startswith(("@prefix", "@base", "<http")) else "")


def _read_table(path: Path, name: str) -> tuple[Knowledge, list[str]]:
    with open_table(path, name=name, known=is_known_field) as table:
        table.find(*(column for column in table.header if column and table.header.count(column) > 1))
        records = ((number, dict(zip(table.header, row, strict=True))) for number, row in table.rows())
        knowledge, notes = from_records(_limited(records, name), name)
    if not knowledge.entries and not knowledge.triples:
        raise InputError(
            _(
                "%(file)s needs rows under a column named “term”, or under “head”, “relation” and “tail”, "
                "or under “prerequisite” and “concept”. It has: %(columns)s."
            )
            % {"file": name, "columns": table.list_columns()}
        )
    return knowledge, [*table.left_out, *notes]


def _json_records(text: str, name: str, faults: list[str]) -> Iterator[tuple[int, Record]]:
    """JSON Lines, an array of records, or an object of such arrays, as in {"nodes": […], "links": […]}.

    What is wrong with each malformed line of JSON Lines is added to `faults`.
    """
    lines = [(number, line) for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    values: list[tuple[int, object]]
    whole_lines = len(lines) > 1 and re.fullmatch(r"\{.*\}|\[[^\[{].*\]", lines[0][1].strip())
    if whole_lines or (name.lower().endswith((".jsonl", ".ndjson")) and not re.match(r"\s*\[\s*\{", text)):
        values = []
        for number, line in _limited(iter(lines), name):
            try:
                values.append((number, parse_json(line, name, number)))
            except InputError as error:
                faults.append(str(error))
    else:
        whole = parse_json(text, name)
        if isinstance(whole, dict) and not any(isinstance(whole[key], str) for key in whole if is_known_field(key)):
            whole = [each for part in whole.values() if isinstance(part, list) for each in part]
        values = list(enumerate(whole if isinstance(whole, list) else [whole], start=1))
    for number, value in values:
        if isinstance(value, list) and len(value) == 3:
            value = dict(zip(("head", "relation", "tail"), value, strict=True))
        yield number, value if isinstance(value, dict) else {}


def _limited(records: Iterator[_Row], name: str) -> list[_Row]:
    kept = list(islice(records, MAX_RECORDS + 1))
    if len(kept) > MAX_RECORDS:
        raise InputError(
            _("%(file)s has more than the limit of %(limit)s entries and triples.")
            % {"file": name, "limit": f"{MAX_RECORDS:,}"}
        )
    return kept
