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
