"""A GraphML file's nodes and edges as records."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pathloom.formats.knowledge.records import Record


def graphml_records(root: Element) -> Iterator[tuple[int, Record]]:
    names = {key.get("id"): key.get("attr.name", "") for key in root.iterfind("{*}key")}

    def data_of(element: Element) -> dict[str, str]:
        pairs = ((names.get(each.get("key")), each.text) for each in element.iterfind("{*}data"))
        return {name: text for name, text in pairs if name and text}

    for number, node in enumerate(root.iterfind(".//{*}node"), start=1):
        drawn = node.findtext("{*}data/*/{*}NodeLabel")  # where yEd keeps it
        data = data_of(node)
        named = {} if data.keys() & {"term", "label", "name", "title"} else {"term": drawn or node.get("id")}
        yield number, {**named, **data, "id": node.get("id")}
    for number, edge in enumerate(root.iterfind(".//{*}edge"), start=1):
        data = data_of(edge)
        drawn = edge.findtext("{*}data/*/{*}EdgeLabel")
        yield number, {"label": drawn, **data, "head": edge.get("source"), "tail": edge.get("target")}
