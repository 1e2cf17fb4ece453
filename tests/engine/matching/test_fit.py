from random import Random

import pytest

from pathloom.engine.careers.levels import level_words
from pathloom.engine.matching.fit import NEEDED, fit_of, nudge


def test_the_first_skill_counts_most_and_excelling_covers_no_other():
    fit = fit_of(["a", "b", "c"], {"a": 0.9, "b": 0.225, "c": None, "other": 1})
    assert fit.score == pytest.approx((1 + 0.85 / 2) / (1 + 0.85 + 0.7225))
    assert (fit.shown, fit.partly, fit.missing) == (("a",), ("b",), ("c",))
    assert nudge(["a", "b"], gaps=["a"], liked=["b", "other"]) == pytest.approx((0.2 + 0.085) / 1.85)
    assert (level_words(NEEDED - 1e-9), level_words(NEEDED)) == ("Developing", "Capable")


@pytest.mark.parametrize(
    ("skills", "levels", "words"),
    [
        ("", {}, "No skills named"),
        ("ab", {"a": float("nan")}, "New ground"),
        ("ab", {"b": 0.1}, "A stretch"),
        ("ab", {"a": 1}, "Partial fit"),
        ("abcdefgh", dict.fromkeys("abcdefg", 1), "Good fit"),
        ("ab", {"a": 0.45, "b": 0.4}, "Strong fit"),
    ],
)
def test_a_fit_in_words(skills, levels, words):
    assert fit_of(list(skills), levels).words == words


def test_showing_more_never_lowers_a_fit():
    rng = Random(1)
    for _ in range(300):
        skills = rng.choices("abcdefgh", k=rng.randint(1, 8))
        levels = {skill: rng.choice([None, 0, rng.random()]) for skill in skills}
        raised = rng.choice(skills)
        before = fit_of(skills, levels)
        after = fit_of(skills, levels | {raised: (levels[raised] or 0) + rng.random()})
        assert 0 <= before.score <= after.score <= 1
        assert sorted(before.shown + before.partly + before.missing) == sorted(set(skills))
