import json

import pytest

from pathloom.engine.diagnosis.mastery import build_model, diagnose
from pathloom.engine.diagnosis.tables import FullTable, NoisyAnd, author_tables, tables_from_json, tables_to_json
from pathloom.engine.settings import Settings
from pathloom.errors import InputError
from tests.engine.diagnosis.graphs import course_of

FITTED = {"a": NoisyAnd((), 0.41, ()), "b": FullTable(("a",), (0.1, 2 / 3)), "c": NoisyAnd(("a", "b"), 0.9, (0.2, 0.7))}


def test_one_prerequisite_gives_the_ceiling_or_what_keeps_the_prior():
    table = author_tables(course_of({"a": "", "b": "a"}), Settings())["b"]
    assert table.in_full() == pytest.approx([(0.3 - 0.3 * 0.8) / 0.7, 0.8])


def test_bit_i_of_a_position_is_prerequisite_i():
    assert FITTED["c"].in_full() == pytest.approx([0.9 * 0.2 * 0.7, 0.9 * 0.7, 0.9 * 0.2, 0.9])


@pytest.mark.parametrize("prior", [0.01, 0.3, 0.8, 0.99])
@pytest.mark.parametrize("count", [1, 3, 40])
def test_every_concept_keeps_the_prior_whatever_its_number_of_prerequisites(prior, count):
    roots = {f"r{i}": [] for i in range(count)}
    model = build_model(course_of(roots | {"top": list(roots), "next": ["top"]}), Settings(prior=prior))
    assert diagnose(model, {}, 0).posterior == pytest.approx([prior] * (count + 2), abs=1e-5)
    assert prior < model.tables["top"].ceiling < 1


@pytest.mark.parametrize("table", [(0.5,), (0.1, 1.2), (0.1, float("nan"))])
def test_an_authors_table_that_does_not_fit_names_its_concept(table):
    with pytest.raises(InputError, match="“B”"):
        author_tables(course_of({"a": "", "b": "a"}, {"b": table}), Settings())


def test_tables_round_trip_by_key():
    stored = json.loads(json.dumps(tables_to_json(FITTED)))
    assert tables_from_json(stored, course_of({"c": "ab", "b": "a", "a": ""}), Settings()) == FITTED


def test_a_changed_course_keeps_only_the_tables_that_still_fit():
    course = course_of({"a": "", "c": "a", "d": "c"})
    assert tables_from_json(tables_to_json(FITTED), course, Settings()) == author_tables(course, Settings()) | {
        "a": FITTED["a"]
    }


def test_tables_of_an_unknown_format_are_refused():
    with pytest.raises(InputError, match="another version"):
        tables_from_json({"format": 2}, course_of({}), Settings())
