import pytest

from pathloom.errors import InputError
from pathloom.formats.triples import read_triples


@pytest.fixture
def read(tmp_path):
    def read(text, **columns):
        (tmp_path / "g.txt").write_text(text, "utf-8")
        return read_triples(tmp_path / "g.txt", columns=columns)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "head,relation,tail\n01,on,x\n2,type,y\n",
        "Tail;Head;Relation;weight\nx;01;on;1\ny;2;type;1\n",
        "course\trelation\tentity\n01\ton\tx\n2\ttype\ty\n",
        "head_id:token\trelation_id:token\ttail_id:token\n01\ton\tx\n2\ttype\ty\n",
        "头实体,关系,尾实体\n01,on,x\n2,type,y\n",
        "film,relation,thing\n01,on,x\n2,type,y\n",
        "01\ton\tx\n2\ttype\ty\n",
        "01 on x\n2 type y\n",
        "01,on,x\n2,type,y\n01,on,x\n3,on,\n",
    ],
)
def test_triples_are_the_same_with_any_usual_header_or_none(read, text):
    assert read(text).triples == (("01", "on", "x"), ("2", "type", "y"))


def test_a_row_that_looks_like_a_header_further_down_is_a_triple(read):
    assert read("1,on,x\n2,type,course\n3,on,y\n").triples == (
        ("1", "on", "x"),
        ("2", "type", "course"),
        ("3", "on", "y"),
    )


def test_relations_that_differ_only_in_spelling_are_pointed_out(read):
    (note,) = read("head,relation,tail\n1,about,x\n2,About.,x\n3,in,x\n").notes
    assert note.endswith("kept apart: “about”, “About.”.")


def test_columns_can_be_named(read):
    assert read("a,b,c\n1,x,on\n", head="a", tail="b", relation="c").triples == (("1", "on", "x"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "g.txt is empty"),
        ("head,relation,tail\n", "g.txt has no triples"),
        ("head,tail,weight\n1,2,3\n", "no column for: relation. Its columns are: head, tail, weight"),
        ("head,link,end\n1,2,3\n", "no column for: relation, tail"),
        ("1,x\n2,y\n", "no column for: head, relation, tail"),
        ("1 on x\n2 on New York\n", "row 2.*more than three parts"),
    ],
)
def test_bad_input_is_named(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


RING = tuple((f"e{at}", "on" if at % 2 else "in", f"e{(at + 1) % 12}") for at in range(12))


def ring(row):
    return "".join(row.format(*triple, at=at) + "\n" for at, triple in enumerate(RING))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("node1,rel,node2\n" + ring("{},{},{}"), "taken for a header"),
        ("Concept A,Link,Concept B\n" + ring("{},{},{}"), "taken for a header"),
        ("0,1,2\n" + ring("{},{},{}"), "taken for a header"),
        (",0,1,2\n" + ring("{at},{},{},{}"), "taken for a header"),
        ("0,1,2,3\n" + ring("{},{},{},0.5"), "taken for a header"),
        (ring("{},{},{},0.{at}"), "fourth column is not used"),
        (ring("{} {} {} 1") + "e0 on e5 -1\n", "labelled false: 1 (row 13)"),
        ("head,relation,tail,label\ne0,on,e5,0\ne0,on,e6,FALSE\n" + ring("{},{},{},true"), "labelled false: 2"),
        ("head,relation,tail,label,year\n" + ring("{},{},{},a caption,2001"), "not used: “label”, “year”"),
        ("head tail relation year\n" + ring("{0} {2} {1} 2001"), "not used: “year”"),
        ("# a ring\n" + ring("<{}> <{}> <{}> ."), "N-Triples"),
    ],
)
def test_what_is_not_a_true_triple_is_left_out_and_named(read, text, note):
    found = read(text)
    assert found.triples == RING
    assert note in " ".join(found.notes)


@pytest.mark.parametrize(
    "text",
    [
        "Na,symbol of,sodium\na,on,b\nc,on,d\n",
        "pea,type,item\nbean,type,plant\n",
        "pea,type,item\n",
        "head,on,body\nhat,on,head\n",
    ],
)
def test_a_first_triple_may_have_the_names_of_columns(read, text):
    assert read(text).triples == tuple(tuple(line.split(",")) for line in text.splitlines())


def test_a_literal_keeps_its_spaces_commas_and_escapes(read):
    found = read('_:b <http://x/name> "\\u8C4C豆, \\"pea\\" ."@zh . # a note\n')
    assert found.triples == (("_:b", "http://x/name", '豌豆, "pea" .'),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ring("{0},{2},{1}"), "in the order head, tail, relation"),
        ("node2,node1,rel\na,b,on\n", "no column for: head, tail"),
        (ring("{1} {0} {2}"), "in the order relation, head, tail"),
        (ring("{at},{},{},{}"), "If its first row is not a header, add one"),
        ("head,relation,tail,label\n" + ring("{},{},{},1") + "a,b,c,maybe\n", "row 14.*a label is 1, 0"),
        ("<a> <b> <c> .\n<a> <b> .\n", "row 2 is not N-Triples"),
    ],
)
def test_a_file_that_would_be_misread_is_refused(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
