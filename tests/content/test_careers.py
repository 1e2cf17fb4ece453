import gzip
from collections import Counter

import pytest
import yaml

from pathloom import content
from pathloom.engine.careers.occupation import RIASEC
from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.formats.careers.labelled import labelled_skills


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def test_every_occupation_is_whole_and_every_type_of_interest_leads_some():
    occupations = built_in_occupations()
    keys = {each.key for each in occupations}
    assert "founder" in keys and len(keys) == len(occupations) >= 40
    for each in occupations:
        assert each.description and len(each.needs) >= 12 and "Model-written" in each.credit, each.key
        assert each.related and set(each.related) <= keys - {each.key}, each.key
        assert len(each.questions) == len(each.good_answers) == 5, each.key
    assert len({question for each in occupations for question in each.questions}) == 5 * len(keys)
    leading = Counter(each.interests.index(max(each.interests)) for each in occupations)
    assert all(leading[place] >= 3 for place in range(len(RIASEC)))


def test_the_nearest_codes_are_real(public_data):
    with gzip.open(public_data / "careers/onet/text/Occupation Data.txt.gz", "rt", encoding="utf-8") as rows:
        codes = {row.split("\t")[0] for row in rows}
    assert {each.code for each in built_in_occupations()} <= codes


@pytest.mark.parametrize("folder", [content.BUILT_IN_COURSE, content.SAMPLE_THEME_COURSE], ids=lambda each: each.name)
def test_every_built_in_concept_shows_a_skill_even_in_an_edited_copy(folder):
    concepts = [each.stem for each in (folder / "lessons").glob("*.md") if "." not in each.stem]
    labelled = labelled_skills([*concepts, "her-own"])
    assert labelled.keys() == set(concepts)
    for skills in labelled.values():
        assert skills and all(skill in SKILLS and 0 < weight <= 1 for skill, weight in skills.items())


def test_another_course_that_shares_a_key_gets_no_labels():
    assert labelled_skills(["sampling", "drum-machines", "mixing"]) == {}


def test_the_questionnaire_asks_of_each_interest_four_times_in_both_languages():
    questions = read(content.BUILT_IN_COURSE.parent / "questionnaires" / "interests.yaml")["questions"]
    assert Counter(each["scale"] for each in questions) == dict.fromkeys(RIASEC, 4)
    assert all(len({each["wording"][language] for each in questions}) == 24 for language in ("en", "zh"))
