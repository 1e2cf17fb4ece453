"""Parses RDF without ever fetching anything."""

import json
import logging
from pathlib import Path
from typing import Any
from xml.parsers import expat

from rdflib import Dataset, Graph

from pathloom.errors import InputError
from pathloom.formats.structured import file_bytes, file_text, parse_json
from pathloom.formats.tables.cells import shorten
from pathloom.translation import gettext as _

MAX_ENTITY = 200  # characters: ontology editors declare entities for namespaces alone
_BASE = "http://pathloom.invalid/"  # for relative addresses, which would otherwise show the file's folder

logging.getLogger("rdflib.term").setLevel(logging.ERROR)  # it logs a traceback for each ill-typed literal


def parse_rdf(path: Path, name: str, syntax: str) -> Graph:
    """`syntax` is rdflib's name. Named graphs are merged."""
    data: str | bytes
    dataset = Dataset()
    try:
        if syntax == "xml":
            data = file_bytes(path, name).lstrip()
            _check_entities(data, name)
        else:
            data = file_text(path, name)
        if syntax == "json-ld":
            data = json.dumps(_self_contained(parse_json(str(data), name), name))
        if syntax in ("xml", "turtle"):
            return Graph().parse(data=data, format=syntax, publicID=_BASE)
        dataset.parse(data=data, format=syntax, publicID=_BASE)
    except InputError:
        raise
    except Exception as error:  # rdflib's parsers raise errors of every kind on damaged files
        raise InputError(
            _("%(file)s is not valid RDF: %(cause)s") % {"file": name, "cause": shorten(str(error), 160)}
        ) from None
    graph = Graph()
    for subject, predicate, value, _name in dataset.quads():
        graph.add((subject, predicate, value))
    return graph


def _check_entities(data: bytes, name: str) -> None:
    def check(_entity: str, _parameter: bool, value: str | None, *_rest: object) -> None:
        if value is None or len(value) > MAX_ENTITY or "&" in value:
            message = _("%(file)s declares an XML entity that is external, nested or long. Save it as Turtle.")
            raise InputError(message % {"file": name})

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = check
    parser.Parse(data, True)


def _self_contained(value: Any, name: str, *, in_context: bool = False) -> Any:
    """JSON-LD with no context left to load. That of schema.org is, for our purposes, one line."""
    if isinstance(value, list):
        return [_self_contained(each, name, in_context=in_context) for each in value]
    if isinstance(value, dict):
        if "@import" in value:
            raise _remote(name, str(value["@import"]))
        return {key: _self_contained(each, name, in_context=key == "@context") for key, each in value.items()}
    if in_context and isinstance(value, str):
        if value.rstrip("/") not in ("http://schema.org", "https://schema.org"):
            raise _remote(name, value)
        return {"@vocab": "http://schema.org/", "id": "@id", "type": "@type"}
    return value


def _remote(name: str, address: str) -> InputError:
    return InputError(
        _("%(file)s takes its context from %(address)s, and nothing is fetched. Put the context in the file.")
        % {"file": name, "address": shorten(address, 100)}
    )
