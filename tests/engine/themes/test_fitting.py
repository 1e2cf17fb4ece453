import subprocess
import sys

import numpy as np
import pytest

from pathloom.engine.themes.fitting import (
    NOTCHES,
    Candidate,
    Learner,
    Tastes,
    concept_tag,
    fit_tastes,
    rank_for_group,
    theme_candidate,
    way_tag,
)
from pathloom.engine.themes.theme import Brief, Goal, Member, Theme
from pathloom.formats.models import pack, unpack

WAYS = {"lab": way_tag(Goal.INQUIRY), "诗": way_tag(Goal.CULTURE), "sum": way_tag(Goal.MODELLING)}


@pytest.fixture(scope="module")
def tastes():
    """Three circles of twelve, each member with six of her circle's twenty resources, the first ones more often."""
    rng, chances = np.random.default_rng(0), 1 / np.arange(1, 21)
    records = [
        (f"{circle} student {student}", f"{circle} {resource}", tag)
        for circle, way in WAYS.items()
        for student in range(12)
        for resource in rng.choice(20, 6, replace=False, p=chances / chances.sum())
        for tag in (way, concept_tag(circle))
    ]
    return fit_tastes(records, seed=0, subjects={name: [name.split()[0]] for _learner, name, _tag in records})


def order(members, candidates, tastes=None, breadth=0):
    return [each.id for each in rank_for_group(members, candidates, tastes, breadth=breadth)]


@pytest.mark.parametrize("circle", WAYS)
def test_a_group_gets_what_students_like_them_used_whether_or_not_the_model_has_seen_either(tastes, circle):
    known, new = Learner(f"{circle} student 0"), Learner("new", (WAYS[circle], "unheard of"))
    seen = [Candidate(f"{each} 3") for each in WAYS]
    unseen = [Candidate(f"{each} theme", (concept_tag(each),)) for each in WAYS]
    for member in (known, new):
        for candidates in (seen, unseen):
            best, second, _third = rank_for_group([member], candidates, tastes)
            assert best.id.startswith(circle)
            assert "similar records" in best.reason
            assert "similar records" not in second.reason
            assert order([member], candidates) == [each.id for each in candidates]


def test_the_majority_of_a_group_leads_and_the_minority_comes_next(tastes):
    members = [Learner("sum student 0"), Learner("诗 student 0"), Learner("诗 student 1")]
    assert order(members, [Candidate(f"{each} 0") for each in WAYS], tastes) == ["诗 0", "sum 0", "lab 0"]


def test_with_no_model_a_stated_way_of_working_outweighs_one_concept_among_many():
    member = Learner("ann", (way_tag(Goal.MAKING), *map(concept_tag, "abcdefgh")))
    theme = Theme("Kites", "", Brief("kite", goal=Goal.MAKING), (Member("lift", "Lift", "physics"),), (), ())
    candidates = [Candidate("other", (concept_tag("a"),)), theme_candidate("kites", theme)]
    best, _other = rank_for_group([member, Learner("bo")], candidates)
    assert (best.id, best.shared) == ("kites", ("way:making",))
    assert best.reason == "It suits the way of working of 1 of 2 in the group."


def test_breadth_lifts_a_theme_that_the_class_has_not_had_and_says_so():
    candidates = [Candidate("worn", uses=5), Candidate("fresh")]
    assert order([], candidates) == ["worn", "fresh"]
    first, second = rank_for_group([], candidates)
    assert (first.id, first.lift, second.lift) == ("fresh", 1, -1)
    assert "breadth" in first.reason
    assert rank_for_group([Learner("ann")], []) == ()


def test_the_dial_is_measured_at_every_notch_and_beats_popularity(tastes):
    dial = tastes.dial
    assert tuple(notch.breadth for notch in dial.notches) == NOTCHES
    plain, broad = dial.notches[0], dial.notches[-1]
    assert plain.low > dial.popular.accuracy
    assert broad.coverage > plain.coverage > dial.popular.coverage


@pytest.mark.parametrize("count", [0, 1, 9])
def test_a_few_records_give_a_model_but_not_enough_evidence_for_the_dial(count):
    few = fit_tastes([(str(who), str(what), "x") for who in range(count) for what in range(who + 1)], seed=0)
    few = Tastes.from_parts(unpack(pack(few.to_parts())))
    assert few.dial is None
    assert order([Learner("0")], [Candidate("0"), Candidate("new")], few) == ["0", "new"]


def test_a_stored_model_ranks_alike_and_needs_no_scipy(tastes):
    stored = Tastes.from_parts(unpack(pack(tastes.to_parts())))
    asked = [Learner("lab student 1", (WAYS["sum"],))], [Candidate(name) for name in tastes.names[1]]
    assert (rank_for_group(*asked, stored), stored.dial) == (rank_for_group(*asked, tastes), tastes.dial)
    code = (
        "import sys; sys.path[:] = sys.argv[1:]; from pathloom.engine.themes.fitting import *;"
        "rank_for_group([], [Candidate('a')]); sys.exit('scipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code, *sys.path], check=False).returncode == 0


@pytest.mark.parametrize(("seed", "size"), list(enumerate([14, 20, 30, 45, 60, 90])))
def test_coverage_never_falls_as_the_dial_rises_however_small_the_catalogue(seed, size):
    rng = np.random.default_rng(seed)
    appeal = 2 * rng.random(size)
    records = [
        (f"student {student}", str(resource), tag)
        for student in range(24)
        for resource in np.argsort(appeal + rng.random(size) + (np.arange(size) % 2 == student % 2))[-size // 3 - 3 :]
        for tag in (f"way:{student % 2}", concept_tag(str(resource // 2)))
    ]
    fitted = fit_tastes(records, seed=seed, subjects={str(each): [str(each % 6)] for each in range(size)})
    coverage = [notch.coverage for notch in fitted.dial.notches]
    assert coverage == sorted(coverage) and coverage[-1] > coverage[0]
    assert fitted.dial.gains == any(notch.applied for notch in fitted.dial.notches)
    asked = [Learner("student 0")], [Candidate(name) for name in fitted.names[1]], fitted
    assert (order(*asked, breadth=1) != order(*asked)) == fitted.dial.gains


def test_a_reason_opens_with_what_sets_its_candidate_apart():
    candidates = [Candidate("a", ("way:making", "concept:pea")), Candidate("b", ("way:making",))]
    first, _second = rank_for_group([Learner("ann", ("way:making", "concept:pea"))], candidates, breadth=0)
    assert first.reason.startswith("It shares concepts")
