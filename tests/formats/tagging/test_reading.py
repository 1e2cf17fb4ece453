import pytest

from pathloom.errors import InputError
from pathloom.formats.tagging.protocol import make_trial
from pathloom.formats.tagging.reading import read_tagging

CLEAN = "learner,resource,tag\n007,豌豆,genes\n007,豌豆,实验\n7,soil,genes\n"
RECORDS = {("007", "豌豆", "genes"), ("007", "豌豆", "实验"), ("7", "soil", "genes")}


@pytest.fixture
def read(tmp_path):
    def read(text, subjects=None, **columns):
        (tmp_path / "t.csv").write_text(text, "utf-8")
        (tmp_path / "s.csv").write_text(subjects or "", "utf-8")
        return read_tagging(tmp_path / "t.csv", subjects and tmp_path / "s.csv", columns=columns)

    return read


def named(records):
    return {tuple(own[at] for own, at in zip(records.names, cell, strict=True)) for cell in records.cells}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.partition("\n")[2],
        CLEAN + "7,soil,Genes\n,soil,genes\n",
        "Export\n\n标签;学号;资源\ngenes;007;豌豆\n实验;007;豌豆\ngenes;7;soil\n",
        "userID\tartistID\ttagID\tday\r\n007\t豌豆\tgenes\t1\r\n007\t豌豆\t实验\t1\r\n7\tsoil\tgenes\t2\r\n",
        "student,item,tags\n007,豌豆,genes；实验\n7,soil,['genes']\n",
    ],
    ids=["clean", "no header", "repeats and gaps", "title and Chinese header", "Last.FM", "lists"],
)
def test_tables_as_people_save_them_give_the_same_records(read, text):
    assert named(read(text).records) == RECORDS


def test_a_row_with_no_tag_still_says_who_used_what(read):
    tagging = read(CLEAN + "7,豌豆,\n")
    assert named(tagging.records) == {*RECORDS, ("7", "豌豆", "")}
    assert "t.csv: Rows without a tag, which count under one blank tag: 1 (row 5)." in tagging.reading


def test_ids_that_differ_only_in_case_are_kept_apart_with_a_note(read):
    tagging = read(CLEAN + "7,Soil,genes\n")
    assert len(tagging.records) == 4
    assert "“Soil”, “soil”" in tagging.reading[-1]


def test_subjects_come_from_a_column_or_a_file(read):
    expected = {"soil": ["biology", "geography"]}
    assert read("user,item,tag,subject\n7,soil,x,Geography\n8,soil,x,biology\n8,pea,x,\n").subjects == expected
    assert read(CLEAN, "id,subjects\nsoil,Biology | Geography\nunused,Art\n").subjects == expected
    with pytest.raises(InputError, match=r"s\.csv gives no resource of t\.csv a subject"):
        read(CLEAN, "resource,subject\nunused,Art\n")


def test_the_default_core_gives_way_on_a_small_file_but_one_that_is_asked_for_does_not(read):
    tagging = read("user,item,tag\n" + "".join(f"{who},{what},x\n" for who in range(7) for what in range(8)))
    assert make_trial(tagging, None, 0).core == 5
    with pytest.raises(InputError, match="must have 8 records"):
        make_trial(tagging, 8, 0)
