from itertools import product
from random import Random

import pytest

from pathloom.errors import InputError
from pathloom.formats.tables.reading import open_table

WESTERN = ["Léa", "Hélène", "Zoë", "José", "Müller", "Åsa", "Søren", "João", "Conceição", "Núñez", "FRANÇOIS", "Größe"]
HARD_WESTERN = ["Éléa", "Ýr", "Míó", "Gönül", "Väänänen", "MÄENPÄÄ", "Ölrún"]
SURNAMES, GIVEN = "王李张刘陈黄谢郑梁胡贺谭", ["伟", "芳", "秀英", "艳", "华", "帅", "雪", "子轩", "玥", "祎", "昇"]
CHINESE = [surname + given for surname, given in product(SURNAMES, GIVEN)]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """The names that a roster of these gives back, or None if it asks for UTF-8."""
    path = tmp_path_factory.mktemp("encodings") / "roster.csv"

    def read(names, encoding):
        path.write_text("id,name\n" + "".join(f"{at},{name}\n" for at, name in enumerate(names)), encoding)
        try:
            with open_table(path) as table:
                return tuple(cells[1] for _row, cells in table.rows())
        except InputError as error:
            assert "Save it as XLSX or as CSV in UTF-8" in str(error)
            return None

    return read


@pytest.mark.parametrize(("names", "encoding"), [(WESTERN, "cp1252"), (CHINESE, "gb18030")])
def test_rosters_of_a_dozen_everyday_names_read_rightly(read, names, encoding):
    for roster in (tuple(Random(seed).sample(names, 12)) for seed in range(20)):
        assert read(roster, encoding) == roster


@pytest.mark.parametrize(("names", "encoding"), [(WESTERN + HARD_WESTERN, "cp1252"), (CHINESE, "gb18030")])
def test_a_name_that_reads_two_ways_is_never_read_the_wrong_one(read, names, encoding):
    not_utf_8 = [name for name in names if "\ufffd" in name.encode(encoding).decode(errors="replace")]
    assert len(not_utf_8) > 0.9 * len(names)
    assert [name for name in not_utf_8 if read([name], encoding) not in ((name,), None)] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_utf_8_reads_rightly(read, encoding):
    for name in (*WESTERN, *HARD_WESTERN, *CHINESE, "é", "μ", "Яна", "Νίκος", "Nguyễn", "민준"):
        assert read([name], encoding) == (name,)


def test_the_message_shows_both_readings(tmp_path):
    (path := tmp_path / "roster.csv").write_text("id,name\n1,Éléa\n", "cp1252")
    with pytest.raises(InputError, match=r"roster\.csv .* “Éléa” or “蒷閍”"), open_table(path):
        pass
