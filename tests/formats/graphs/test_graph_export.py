import io
import json
import re
from dataclasses import replace
from datetime import datetime

import networkx as nx
import pytest
from rdflib import DCTERMS, RDF, SKOS, Graph, Literal

from pathloom.engine.course import Cognition, Concept, Course, CrossLink, Relation, RelationKind, Standard, Text, Unit
from pathloom.engine.extraction.relations.supplied import supplied_relations
from pathloom.formats.graphs.export import EXPORTS, export_graph
from pathloom.formats.knowledge.reading import read_knowledge
from pathloom.formats.standards.reading import read_standards

AWKWARD = '=1+1 "a" <b> \\ & c'
CELL = Concept(
    "cell",
    Text("cell", {"zh-hans": "细胞"}),
    "u",
    definition=AWKWARD,
    aliases=("cell, living",),
    attributes={"size in µm": "10"},
    standards=("s",),
)
COURSE = Course(
    Text("Biology"),
    subject="Life",
    units=(Unit("u", Text("Cells")),),
    concepts=(
        CELL,
        Concept("细胞核", Text("nucleus"), "u", prerequisites=("cell",)),
        Concept("o", Text("organelle"), "u"),
    ),
    relations=(
        Relation("细胞核", RelationKind.PART_OF, "cell", 0.75, "It says so.", qualifiers={"condition": "eukaryotes"}),
        Relation("细胞核", RelationKind.KIND_OF, "o"),
        Relation("o", RelationKind.APPLIES_TO, "cell"),
        Relation("cell", RelationKind.RELATED, "o"),
    ),
    standards=(
        Standard("h", "Life"),
        Standard(
            "s",
            "Describe cells.",
            "LS.1",
            grades=("K", "1"),
            level=Cognition.CREATE,
            parent="h",
            links=(CrossLink("math", "MP2"),),
            uri="https://example.org/a b",
        ),
    ),
)


def read_back(tmp_path, name, reader, course=COURSE):
    path = tmp_path / f"graph{EXPORTS[name].suffix}"
    path.write_bytes(export_graph(course, name))
    return reader(path, path.name)[0]


@pytest.mark.parametrize("name", ["csv", "graphml", "rdf"])
def test_an_export_reads_back_as_the_same_graph(tmp_path, name):
    knowledge = read_back(tmp_path, name, read_knowledge)
    assert sorted(each.term for each in knowledge.entries) == ["cell", "nucleus", "organelle"]
    cell = knowledge.entries[0]
    assert (cell.summary, cell.aliases, cell.translations) == (AWKWARD, CELL.aliases, CELL.title.translations)
    assert (cell.attributes, cell.subject) == (CELL.attributes, "Life")
    relations = {each.triple: each for each in supplied_relations(knowledge.triples, COURSE.concepts)}
    assert relations.keys() == {each.triple for each in COURSE.links}
    part = relations[COURSE.relations[0].triple]
    assert (part.confidence, part.qualifiers) == (0.75, {"condition": "eukaryotes"})


def test_a_chinese_course_reads_back_from_rdf_in_chinese(tmp_path):
    course = Course(Text("生物"), "zh-hans", concepts=(Concept("c", Text("细胞", {"en": "cell"}), "u"),))
    (entry,) = read_back(tmp_path, "rdf", read_knowledge, course).entries
    assert (entry.term, entry.translations) == ("细胞", {"en": "cell"})


def test_no_cell_is_a_formula():
    assert "\"'=1+1" in export_graph(COURSE, "csv").decode()


def test_networkx_reads_the_graphml_despite_a_control_character():
    course = replace(COURSE, concepts=(replace(CELL, definition="a\x0bb"), *COURSE.concepts[1:]))
    graph = nx.read_graphml(io.BytesIO(export_graph(course, "graphml")))
    assert (graph.nodes["cell"]["definition"], graph.number_of_edges()) == ("ab", 5)
    assert 0.75 in [data["confidence"] for *_ends, data in graph.edges(data=True)]


def test_rdf_states_the_plain_triple_and_its_confidence_apart():
    graph = Graph().parse(data=export_graph(COURSE, "rdf"), format="turtle")
    cell, nucleus = (graph.value(None, SKOS.prefLabel, Literal(name, "en")) for name in ("cell", "nucleus"))
    assert (nucleus, DCTERMS.requires, cell) in graph
    assert (nucleus, DCTERMS.isPartOf, cell) in graph
    assert graph.value(graph.value(None, RDF.predicate, DCTERMS.isPartOf), RDF.subject) == nucleus


def test_case_has_what_the_specification_requires():
    package = json.loads(export_graph(COURSE, "case"))
    records = [package["CFDocument"], *package["CFItems"], *package["CFAssociations"]]
    assert len({each["identifier"] for each in records}) == len(records)
    for each in records:
        assert re.fullmatch(
            "[0-9a-f]{8}-[0-9a-f]{4}-[1-5][0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}", each["identifier"]
        )
        assert datetime.fromisoformat(each["lastChangeDateTime"]).tzinfo
    kinds = {each["associationType"] for each in package["CFAssociations"]}
    assert kinds == {"isChildOf", "isPartOf", "precedes", "isRelatedTo", "exactMatchOf"}
    for each in package["CFAssociations"]:
        assert each["destinationNodeURI"].keys() == {"title", "identifier", "uri"}
        assert re.fullmatch(r"\w+:\S+", each["destinationNodeURI"]["uri"])


def test_case_reads_back_with_corrected_levels_and_links(tmp_path):
    read = {each.statement: each for each in read_back(tmp_path, "case", read_standards)}
    standard = read["Describe cells."]
    assert (standard.grades, standard.level, standard.parent) == (("K", "1"), Cognition.CREATE, read["Life"].key)
    assert standard.links == (CrossLink("exactMatchOf", "https://example.org/a%20b"), CrossLink("math", "MP2"))
    assert read["cell"].parent == read["Cells"].key
    assert {CrossLink("alignment", "LS.1"), CrossLink("precedes", read["nucleus"].identifier)} <= set(
        read["cell"].links
    )
