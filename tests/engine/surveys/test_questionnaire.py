import json
from dataclasses import replace

import numpy as np
import pytest

from pathloom.engine.surveys.questionnaire import (
    Kind,
    Question,
    Questionnaire,
    Scale,
    Wording,
    check_questionnaire,
    clean_answers,
    tabulate,
)
from pathloom.errors import InputError

THREE = (Wording("Low", "低"), Wording("Middle"), Wording(zh="高"))
ASKED = Questionnaire(
    Wording("Mood"),
    scales=(Scale("mood", Wording("Mood")), Scale("calm", Wording("Calm"), "mood")),
    questions=(
        Question("a", Kind.LIKERT, Wording("A"), THREE, "mood"),
        Question("b", Kind.LIKERT, Wording("B"), THREE, "calm", reversed=True),
        Question("c", Kind.CHOICE, Wording("C"), THREE),
        Question("d", Kind.MULTIPLE, Wording("D"), THREE[:2]),
        Question("e", Kind.OPEN, Wording(zh="为什么？")),
    ),
)


def test_a_questionnaire_survives_json():
    assert Questionnaire.from_data(json.loads(json.dumps(ASKED.to_data()))) == ASKED


def test_a_missing_language_falls_back_to_the_other():
    assert [each.said("zh-hans") for each in THREE] == ["低", "Middle", "高"]
    assert [each.said("en") for each in THREE] == ["Low", "Middle", "高"]


def test_a_facet_counts_towards_its_scale():
    assert (ASKED.scoring().scales, ASKED.scoring().bounds) == ({"mood": ("a", "b")}, (1, 3))
    assert ASKED.scoring(facets=True).scales == {"calm": ("b",)}


def test_answers_are_kept_in_one_form_and_strays_are_dropped():
    given = {"a": "3", "b": "", "d": ["2", "1", "2"], "e": " 好\r\n的\x00 ", "who": "me"}
    assert clean_answers(ASKED, given) == {"a": 3, "d": [1, 2], "e": "好\n的"}


@pytest.mark.parametrize("given", [{"a": 0}, {"a": 4}, {"a": "²"}, {"a": 1.5}, {"d": [3]}, {"e": "x" * 1001}])
def test_an_answer_that_was_not_on_offer_is_refused(given):
    with pytest.raises(InputError):
        clean_answers(ASKED, given)


def test_the_table_holds_answers_unreversed_and_skips_as_missing():
    table = {each.name: each.values for each in tabulate(ASKED, [{"b": 1, "c": 3, "d": [2]}, {"e": "好"}])}
    np.testing.assert_equal([table["b"], table["d_1"], table["d_2"]], [[1, np.nan], [0, np.nan], [1, np.nan]])
    assert (list(table["c"]), list(table["e"])) == (["高", ""], ["", "好"])


def test_a_scale_cannot_mix_ranges():
    mixed = replace(ASKED, questions=(replace(ASKED.questions[0], options=THREE[:2]), ASKED.questions[1]))
    with pytest.raises(InputError, match="Mood"):
        check_questionnaire(mixed)
