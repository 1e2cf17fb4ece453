import json

import pytest

from pathloom.engine.extraction.material import Entry
from pathloom.errors import InputError
from pathloom.formats.knowledge.reading import read_knowledge

SKOS = "http://www.w3.org/2004/02/skos/core#"
TURTLE = f"@prefix s: <{SKOS}> . @prefix : <urn:x:> .\n"
THESAURUS = {
    "a.ttl": TURTLE + ':1 s:prefLabel "细胞"@zh-CN, "cell"@en-GB; s:broader :2 . :2 s:prefLabel "unit" .',
    "a.nt": f'<urn:x:1> <{SKOS}prefLabel> "cell"@en .\n<urn:x:1> <{SKOS}prefLabel> "\\u7EC6\\u80DE"@zh .\n'
    f'<urn:x:1> <{SKOS}broader> <urn:x:2> .\n<urn:x:2> <{SKOS}prefLabel> "unit" .\n',
    "a.rdf": f"""<?xml version="1.0"?><!DOCTYPE r:RDF [<!ENTITY x "urn:x:">]>
        <r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="{SKOS}"><Concept r:about="&x;1">
        <prefLabel xml:lang="en">cell</prefLabel><prefLabel xml:lang="zh">细胞</prefLabel>
        <broader><Concept r:about="&x;2"><prefLabel>unit</prefLabel></Concept></broader></Concept></r:RDF>""",
    "a.json": json.dumps(
        {
            "@context": {"@vocab": SKOS},
            "prefLabel": [{"@value": "cell", "@language": "en"}, {"@value": "细胞", "@language": "zh"}],
            "broader": {"prefLabel": "unit"},
        }
    ),
}


@pytest.fixture
def read(tmp_path):
    def read(text, name):
        (tmp_path / "upload").write_text(text, encoding="utf-8")
        return read_knowledge(tmp_path / "upload", name)

    return read


def triples(knowledge):
    return [(each.head, each.relation, each.tail) for each in knowledge.triples]


def test_a_glossary_gives_aliases_translations_and_attributes(read):
    text = "chapter,术语,定义,别名,english,符号\n1,方差,离散程度,变异数、均方,variance，Var,σ²\n2,,无名,,,\n"
    knowledge, notes = read(text, "a.csv")
    assert knowledge.entries == (
        Entry("方差", "离散程度", ("变异数", "均方", "Var"), {"en": "variance"}, "", {"符号": "σ²"}, "a.csv"),
    )
    assert "1, the first at line 3" in notes[0]


@pytest.mark.parametrize(
    ("text", "name", "triple", "qualifiers"),
    [
        ("prerequisite,concept,grade\nunit_rate,slope,7", "a.csv", "unit rate|prerequisite of|slope", {"grade": "7"}),
        ("Subject\tPredicate\tObject\nwheel\tpart of\tcar", "a.tsv", "wheel|part of|car", {}),
        ("source,target\nwheel,car", "a.csv", "wheel|related|car", {}),
        ('["a", "is a", "b"]\n', "a.jsonl", "a|is a|b", {}),
        ('{"head": "a", "relation": "r", "tail": "b", "qualifiers": {"if": 1}}', "a.jsonl", "a|r|b", {"if": "1"}),
    ],
)
def test_an_edge_list_gives_triples_with_their_qualifiers_apart(read, text, name, triple, qualifiers):
    knowledge, _notes = read(text, name)
    assert (knowledge.entries, triples(knowledge)) == ((), [tuple(triple.split("|"))])
    assert knowledge.triples[0].qualifiers == qualifiers


def test_json_lines_hold_entries_with_triples_that_may_name_ids(read):
    records = [
        {"id": 7, "term": "cell", "summary": "a unit of life", "source": "Wikipedia", "type": "noun"},
        {"term": "nucleus", "aliases": ["karyon"], "attributes": {"size": 6}, "triples": [["part of", 7]]},
    ]
    knowledge, _notes = read("\r\n\r\n".join(map(json.dumps, records)), "a.jsonl")
    assert knowledge.entries[1] == Entry("nucleus", "", ("karyon",), attributes={"size": "6"}, source="a.jsonl")
    assert triples(knowledge) == [("nucleus", "part of", "cell")]


@pytest.mark.parametrize("name", THESAURUS)
def test_every_syntax_of_rdf_gives_the_same_thesaurus(read, name):
    knowledge, _notes = read(THESAURUS[name], name)
    assert [(each.term, each.translations) for each in knowledge.entries] == [
        ("cell", {"zh-hans": "细胞"}),
        ("unit", {}),
    ]
    assert triples(knowledge) == [("cell", "broader", "unit")]


def test_an_ontology_gives_its_restrictions_by_the_propertys_label(read):
    knowledge, _notes = read(
        """@prefix : <http://example.org/o#> . @prefix o: <http://www.w3.org/2002/07/owl#> .
        @prefix r: <http://www.w3.org/2000/01/rdf-schema#> . :P50 a o:ObjectProperty; r:label "part of" .
        :N1 r:label "nucleus"; r:subClassOf o:Thing, [ o:onProperty :P50; o:someValuesFrom :PlantCell ] .""",
        "a.owl",
    )
    assert [each.term for each in knowledge.entries] == ["nucleus"]
    assert triples(knowledge) == [("nucleus", "part of", "Plant Cell")]


@pytest.mark.parametrize("context", ['"%s"', '["%s"]', '[["%s"]]', '{"@import": "%s"}', '{"a": {"@context": "%s"}}'])
def test_a_context_outside_the_file_is_never_loaded(read, tmp_path, context):
    outside = tmp_path / "context.json"
    outside.write_text(json.dumps({"@context": {"@vocab": SKOS}}))
    with pytest.raises(InputError, match="nothing is fetched"):
        read('{"@context": %s, "prefLabel": "cell"}' % (context % outside.as_uri()), "a.jsonld")


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ('<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>', "a.rdf", "external, nested or long"),
        ('<!DOCTYPE a [<!ENTITY e "x"><!ENTITY f "&e;&e;">]><a>&f;</a>', "a.rdf", "external, nested or long"),
        (TURTLE + ':1 s:prefLabel "cell', "a.ttl", "not valid RDF"),
        (TURTLE, "a.ttl", "no terms"),
        ('\n{"term": \n', "a.jsonl", "line 2 is not valid JSON"),
        ("x,y\n1,2", "a.csv", "It has: x, y"),
        ("term,term\na,b", "a.csv", "two columns named"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(read, text, name, cause):
    with pytest.raises(InputError, match=cause):
        read(text, name)


def test_a_malformed_line_is_named_and_the_others_are_read(read):
    knowledge, notes = read('{"term": "tort"}\n{"term": \n{"term": "duty"}\n', "a.jsonl")
    assert [entry.term for entry in knowledge.entries] == ["tort", "duty"]
    assert ["line 2 is not valid JSON" in note for note in notes] == [True]
