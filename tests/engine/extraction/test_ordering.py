import pytest

from pathloom.engine.course import Concept, Text
from pathloom.engine.extraction.findings import Found
from pathloom.engine.extraction.ordering import Candidate, chances_of, values_of


def candidate(name, score=0.5, unit="one", cues=None, **more):
    return Candidate(Found(Concept(name, Text(name), unit), score, cues or {}), **more)


def test_before_any_decision_the_chance_is_the_score():
    assert chances_of([candidate("a", 0.2), candidate("b", 0.9)], {}) == pytest.approx({"a": 0.2, "b": 0.9})
    assert values_of([], {"written by hand": True}) == {}


@pytest.mark.parametrize(
    ("shunned", "like_them", "unlike"),
    [
        (["red corporation", "blue corporation"], "green corporation", "green bond"),
        (["大公司", "小公司"], "新公司", "新债券"),
    ],
)
def test_rejecting_names_lowers_those_that_share_their_words(shunned, like_them, unlike):
    chances = chances_of([candidate(name) for name in [*shunned, like_them, unlike]], dict.fromkeys(shunned, False))
    assert set(chances) == {like_them, unlike}
    assert chances[like_them] < chances[unlike] - 0.05


def test_a_cue_that_she_keeps_accepting_overtakes_a_higher_score():
    bold = [candidate(f"b{n}", 0.4, cues={"bold": 1}) for n in range(12)]
    plain = [candidate(f"p{n}", 0.6) for n in range(12)]
    verdicts = {each.found.concept.key: each in bold for each in bold[1:] + plain[1:]}
    chances = chances_of(bold + plain, verdicts)
    assert chances["b0"] > 0.5 > chances["p0"]


def test_links_uncovered_standards_and_a_bare_unit_each_add_value():
    candidates = [
        candidate("taken"),
        candidate("dropped"),
        candidate("plain"),
        candidate("linked", neighbours={"plain": 1}),
        candidate("orphan", neighbours={"dropped": 1}),
        candidate("covering", standards=["new"]),
        candidate("repeating", standards=["old"]),
        candidate("pioneer", unit="two"),
    ]
    values = values_of(candidates, {"taken": True, "dropped": False}, covered={"old"})
    assert min(values["linked"], values["covering"], values["pioneer"]) > values["plain"]
    assert values["orphan"] == values["repeating"] == values["plain"]
