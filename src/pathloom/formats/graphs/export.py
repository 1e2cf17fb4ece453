"""The formats that a course's graph is exported in. Each reads back through the readers of knowledge or standards."""

from collections.abc import Callable
from typing import NamedTuple

from pathloom.engine.course import Course
from pathloom.formats.graphs.case import case_bytes
from pathloom.formats.graphs.flat import csv_bytes, graphml_bytes
from pathloom.formats.graphs.skos import turtle_bytes


class Export(NamedTuple):
    label: str
    suffix: str
    media_type: str


EXPORTS = {
    "csv": Export("CSV", ".csv", "text/csv"),
    "graphml": Export("GraphML", ".graphml", "application/graphml+xml"),
    "rdf": Export("RDF (SKOS)", ".ttl", "text/turtle"),
    "case": Export("1EdTech CASE", ".json", "application/json"),
}
_WRITERS: dict[str, Callable[[Course], bytes]] = {
    "csv": csv_bytes,
    "graphml": graphml_bytes,
    "rdf": turtle_bytes,
    "case": case_bytes,
}


def export_graph(course: Course, name: str) -> bytes:
    """`name` is a key of `EXPORTS`."""
    return _WRITERS[name](course)
