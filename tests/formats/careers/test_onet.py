import gzip
import zipfile

import pytest

from pathloom.engine.careers.career_map import CareerMap
from pathloom.engine.careers.occupation import RIASEC, Need
from pathloom.engine.careers.similar import similar_occupations
from pathloom.errors import InputError
from pathloom.formats.careers.onet import read_onet
from pathloom.formats.tables.writing import table_bytes

CODE, A, B = "O*NET-SOC Code", "15-9001.00", "41-9002.00"
RATING = [CODE, "Element ID", "Element Name", "Scale ID", "Data Value", "Recommend Suppress", "Not Relevant"]
TABLES = {
    "Occupation Data": [[CODE, "Title", "Description"], [A, "Coders", 'Write "apps", 写代码.'], [B, "Others", "Rest."]],
    "Skills": [
        RATING,
        [A, "2.A.1.e", "Mathematics", "IM", 3, "N", None],
        [A, "2.A.1.e", "Mathematics", "LV", 7, "Y", "N"],
        [A, "2.B.3.e", "Programming", "IM", 4.5, "N", None],
        [A, "2.B.3.e", "Programming", "LV", 3.5, "N", "N"],
        [A, "2.B.3.l", "Repairing", "IM", 1, "N", None],
        [A, "2.B.3.l", "Repairing", "LV", 0.7, "Y", "Y"],
        [A, "2.B.1.c", "Persuasion", "IM", 5, "Y", None],
    ],
    "Knowledge": [
        RATING,
        [A, "2.C.4.a", "Mathematics", "IM", 2, None, None],
        [A, "2.C.4.a", "Mathematics", "LV", 1.4, None, "N"],
    ],
    "Interests": [
        RATING[:5],
        *([A, "1.B.1", name.title(), "OI", score] for name, score in zip(RIASEC, (1, 7, 4, 1, 2.5, 4), strict=True)),
        [A, "1.B.1.g", "First Interest High-Point", "IH", 0],
    ],
    "Job Zones": [[CODE, "Job Zone"], [A, 4]],
    "Related Occupations": [[CODE, f"Related {CODE}", "Index"], [A, B, 1]],
}


def text(rows):
    return "".join("\t".join("n/a" if cell is None else str(cell) for cell in row) + "\r\n" for row in rows).encode()


def save(folder, tables, suffix=".txt"):
    folder.mkdir(exist_ok=True)
    for name, rows in tables.items():
        data = table_bytes(rows[0], rows[1:], suffix) if suffix == ".xlsx" else text(rows)
        (folder / (name + suffix)).write_bytes(gzip.compress(data) if suffix.endswith(".gz") else data)
    return folder


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return read_onet(save(tmp_path_factory.mktemp("onet"), TABLES))


def test_ratings_are_rescaled_and_suppressed_or_irrelevant_values_are_not_believed(clean):
    coders, others = clean.occupations
    assert coders.needs == {
        "2.A.1.e": Need(0.5, 0.5),
        "2.B.3.e": Need(0.875, 0.5),
        "2.B.3.l": Need(0, 0),
        "2.C.4.a": Need(0.25, 0.2),
    }
    assert (coders.interests, coders.zone, coders.related) == ((0, 1, 0.5, 0, 0.25, 0.5), 4, (B,))
    assert (coders.description, coders.direction) == ('Write "apps", 写代码.', "Software and data")
    assert (others.needs, others.interests, others.zone) == ({}, (), 0)
    assert "CC BY 4.0" in coders.credit
    assert [note[-4:] for note in clean.notes] == [": 1."] * 3


@pytest.mark.parametrize("suffix", [".xlsx", ".txt.gz"])
def test_excel_and_gzipped_files_give_what_text_gives(tmp_path, clean, suffix):
    assert read_onet(list(save(tmp_path, TABLES, suffix).iterdir())).occupations == clean.occupations


def test_a_zip_with_a_folder_is_read_without_opening_what_is_not_needed(tmp_path, clean):
    path = tmp_path / "upload"
    with zipfile.ZipFile(path, "w") as archive:
        for name, rows in TABLES.items():
            archive.writestr(f"db_29_3_text/{name}.txt", text(rows))
        archive.writestr("db_29_3_text/Read Me.txt", "O*NET 29.3 Database")
        archive.writestr("db_29_3_text/Technology Skills.txt", "intact")
        archive.writestr("__MACOSX/db_29_3_text/._Skills.txt", b"\0")
    path.write_bytes(path.read_bytes().replace(b"intact", b"broken"))
    onet = read_onet(path, "db_29_3_text.zip")
    assert onet.occupations[0].needs == clean.occupations[0].needs
    assert onet.release == "29.3" and "O*NET 29.3 Database" in onet.occupations[0].credit
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(InputError, match="damaged or incomplete"):
        read_onet(path, "db_29_3_text.zip")


def test_newer_names_and_names_changed_by_a_browser_give_the_same(tmp_path, clean):
    tables = dict(TABLES)
    skills = tables.pop("Skills")
    tables |= {"Essential Skills": skills[:3], "transferable_skills (1)": [RATING, *skills[3:]]}
    tables["Career Interest Types"] = tables.pop("Interests")
    onet = read_onet(save(tmp_path, tables))
    assert (onet.occupations, onet.notes) == (clean.occupations, clean.notes)


def test_a_partial_set_says_what_is_lost(tmp_path):
    onet = read_onet(
        save(tmp_path, {"Occupation Data": TABLES["Occupation Data"], "Essential Skills": TABLES["Skills"][:3]})
    )
    missing = [note.split(" is missing")[0][9:] for note in onet.notes if "is missing" in note]
    assert missing == ["Transferable Skills", "Knowledge", "Interests", "Job Zones"]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"Abilities": TABLES["Skills"]}, "no file of the O.NET database"),
        ({"Skills": TABLES["Skills"]}, "Occupation Data is missing"),
        ({"Skills": [RATING]}, "header and no rows"),
        ({"Skills": [RATING[:4], TABLES["Skills"][1][:4]]}, "no column for: Data Value"),
        ({"Skills": [RATING, [A, "2.A.1.c", "Writing", "IM", 80]]}, "Skills.txt, row 2: 80 is outside the scale IM"),
        ({"Skills": [RATING, [A, "2.A.1.c", "Writing", "IM", "high"]]}, "row 2, column “Data Value”"),
        ({"Skills": [RATING, *([A, "2.A.1.c", "Writing", "IM", n] for n in (2, 3))]}, "row 3: .* another rating"),
        ({"Job Zones": [[CODE, "Job Zone"], [A, 9]]}, "from 1 to 5"),
        ({"Skills": TABLES["Skills"], "Skills (1)": TABLES["Skills"]}, "hold the same table"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tmp_path, tables, message):
    with pytest.raises(InputError, match=message):
        read_onet(save(tmp_path, tables))


def test_the_real_release_is_read_and_its_related_occupations_are_recovered(public_data):
    careers = CareerMap(read_onet(public_data / "careers/onet/text").occupations)
    assert (len(careers), careers.profiled.sum(), careers.has_interests.sum()) == (1016, 879, 923)
    assert careers.by_key["11-1011.00"].needs["2.A.1.a"] == Need(0.78, 0.66)
    recalls = []
    for occupation in [each for each in careers.occupations if each.needs][::3]:
        answers = {key for key in occupation.related[:10] if careers.by_key[key].needs}
        found = {each.occupation.key for each in similar_occupations(careers, occupation.key)}
        recalls.append(len(answers & found) / len(answers))
    assert sum(recalls) / len(recalls) >= 0.47
