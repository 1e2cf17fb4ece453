from dataclasses import fields, is_dataclass, replace

import pytest

from pathloom.engine.venture import scenario as model
from pathloom.engine.venture.checks import NAMES
from pathloom.engine.venture.scenario import Economy
from pathloom.web.scenarios.labels import KINDS, LABELS, LOOKS, ROLES, TRENDS
from pathloom.web.scenarios.quantities import Unit, quantities_of
from tests.web.scenarios.editing import SMALL

PARTS = [each for each in vars(model).values() if is_dataclass(each) and each.__module__ == model.__name__]


@pytest.mark.parametrize("part", PARTS)
def test_every_number_has_a_label_and_a_whole_one_is_read_as_whole(part):
    labels = {name: label for group in LABELS.get(part, {}).values() for name, label in group.items()}
    numbers = [each for each in fields(part) if "range" in each.metadata]
    assert set(labels) == {each.name for each in numbers}, "label it in web/scenarios/labels.py"
    assert all(labels[each.name].unit is Unit.WHOLE for each in numbers if each.type is int)


def test_every_name_kind_look_and_trend_has_a_label():
    assert [set(ROLES), set(KINDS), set(LOOKS), set(TRENDS)] == list(
        map(set, (NAMES, model.Kind, model.Look, model.Trend))
    )


@pytest.mark.parametrize("salary", [100, 1234.567, 1e7])
def test_a_limit_is_accepted_as_it_is_printed(salary):
    scenario = replace(SMALL, economy=Economy(salary=salary))
    for part, groups in LABELS.items():
        for each in (x for labels in groups.values() for x in quantities_of(scenario, part, labels)):
            assert [each.read(printed) for printed in each.limits.values()] == pytest.approx(each.ends, rel=1e-5)


@pytest.mark.parametrize(
    ("name", "typed", "kept"),
    [
        ("salary", "12,500", 12_500),
        ("salary", "€ 12 500,50", 12_500.5),
        ("salary", "１２５００", 12_500),
        ("late", "35", 0.35),
        ("late", "7,5 %", 0.075),
        ("late", "", 0),
        ("interest", "10%", 0.025),
        ("multiple", "8x", 8),
    ],
)
def test_numbers_are_read_as_people_type_them(editor, name, typed, kept):
    assert editor.open("economy").save({f"economy.{name}": typed}) == {}
    assert getattr(editor.scenario.economy, name) == kept


@pytest.mark.parametrize(
    ("page", "name", "typed", "cause"),
    [
        ("economy", "economy.salary", "", "required"),
        ("economy", "economy.salary", "nan", "cannot be read"),
        ("economy", "economy.salary", "1e999", "cannot be read"),
        ("economy", "economy.salary", "150.000", "could mean 150000 or 150"),
        ("economy", "economy.salary", "12k", "in full"),
        ("economy", "economy.salary", "99", "from €100 to €10,000,000"),
        ("economy", "economy.late", "101", "from 0 to 100%"),
        ("economy", "economy.word_of_mouth", "20%", "not a percentage"),
        ("start", "start.builders", "1.5", "whole number"),
        ("start", "start.cash", "-1", "from €0"),
        ("start", "start.price", "251", "2.5 times the usual price in “Cafés” (€100)"),
        ("start", "start.customers", "20001", "has only 20,000"),
    ],
)
def test_a_bad_number_is_refused_at_its_field_and_stays_there(editor, page, name, typed, cause):
    before, tab = editor.scenario, editor.open(page)
    errors = tab.save({name: typed})
    assert list(errors) == [name] and cause in errors[name]
    assert tab.values[name] == typed and editor.scenario == before


def test_converting_scales_every_sum_once_and_nothing_else(editor):
    tab = editor.open("convert")
    for _ in range(2):
        assert tab.save({"currency": "JPY", "rate": "160"}) == {}
    now = editor.scenario
    assert (now.economy.salary, now.segments[1].price, now.economy.interest) == (1_600_000, 48_000, 0.03)
    assert (now.segments[0].size, now.dilemmas) == (20_000, SMALL.dilemmas)
    assert "JPY\N{NO-BREAK SPACE}12,800,000 invested" in editor.read("dilemma", "angel")


def test_a_conversion_past_a_limit_names_the_sum(editor):
    assert "“One salary” would be €10," in editor.open("convert").save({"rate": "0.001"})["rate"]
    assert editor.scenario.economy == SMALL.economy
