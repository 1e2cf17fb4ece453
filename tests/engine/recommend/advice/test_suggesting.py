from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.course import Concept, Course, Resource, Text, Unit
from pathloom.engine.diagnosis.filter import SECONDS_A_DAY, Belief
from pathloom.engine.diagnosis.mastery import build_model, diagnose
from pathloom.engine.recommend.advice.fuzzy import GRADES, Factor, Level, Weights, memberships, worths
from pathloom.engine.recommend.advice.interests import Matcher, split_interests
from pathloom.engine.recommend.advice.knowledge import Knowledge
from pathloom.engine.recommend.advice.reasons import Cause, Reason, reason_for
from pathloom.engine.recommend.advice.shelf import Shelf
from pathloom.engine.recommend.advice.suggesting import factors_of, suggest
from pathloom.engine.recommend.advice.taste import Taste
from pathloom.engine.recommend.content import BY_GRAPH
from pathloom.engine.settings import Settings
from pathloom.errors import InputError

WEAK, STRONG = Belief(0.05, 5, 0), Belief(0.97, 5, 0)
CONCEPTS = (
    Concept("costs", Text("Costs", {"zh-hans": "成本结构"}), "u"),
    Concept("margins", Text("Margins"), "u", prerequisites=("costs",)),
    Concept("pricing", Text("Pricing"), "u", prerequisites=("margins",), aliases=("定价",)),
    Concept("pitch", Text("Pitching"), "u"),
)
seeded = settings(max_examples=60, derandomize=True, deadline=None)


def shelf_of(resources, concepts=CONCEPTS):
    return Shelf(Course(Text("C"), units=(Unit("u", Text("U")),), concepts=tuple(concepts), resources=tuple(resources)))


def reading(key, *concepts, **fields):
    return Resource(key, Text(fields.pop("title", key)), concepts, **fields)


SHELF = shelf_of(reading(f"{each.key}-{n}", each.key, title="Text", level=n) for each in CONCEPTS for n in (1, 2, 3))


def knowing(shelf, beliefs, focus=(), now=0):
    return Knowledge(shelf, Settings(), beliefs, diagnose(build_model(shelf.course, Settings()), beliefs, now), focus)


def liking(shelf, history=(), interests=(), barred=()):
    matched = tuple(map(Matcher(shelf).match, interests))
    return Taste(BY_GRAPH.scorer(shelf.catalogue), ~shelf.mask(barred), shelf.rows(history), matched)


def listed(beliefs=None, *, shelf=SHELF, count=3, weights=None, focus=(), now=0, new=(), **taste):
    knowledge = knowing(shelf, beliefs or {}, focus, now)
    return suggest(knowledge, liking(shelf, **taste), weights or Weights(), count, shelf.mask(new))


def keys(suggestions):
    return [each.resource.key for each in suggestions]


def random_student(seed):
    rng = Random(seed)
    names = [f"topic{letter}" for letter in "abcdefg"]
    concepts = [
        Concept(name, Text(name), "u", prerequisites=tuple(rng.sample(names[:n], min(n, rng.randint(0, 2)))))
        for n, name in enumerate(names)
    ]
    resources = [
        reading(f"r{n}", *rng.sample(names, rng.randint(0, 2)), level=rng.randint(0, 3), staff_only=rng.random() < 0.1)
        for n in range(rng.randint(0, 20))
    ]
    shelf, some = shelf_of(resources, concepts), lambda: [each.key for each in resources if rng.random() < 0.2]
    beliefs = {name: Belief(rng.uniform(0.01, 0.99), rng.randint(1, 6), 0) for name in names if rng.random() < 0.5}
    taste = liking(shelf, some(), rng.sample(names, rng.randint(0, 2)), some())
    weights = Weights(*(rng.choice([0, 10, 50]) for _factor in range(3)), rng.randint(1, 30))
    return knowing(shelf, beliefs), taste, weights, rng.randint(0, 9), shelf.mask(some())


@seeded
@given(st.integers())
def test_a_list_is_full_stable_and_holds_only_what_is_offered(seed):
    knowledge, taste, _weights, count, new = case = random_student(seed)
    found = suggest(*case)
    offered = {each.key for each, may in zip(knowledge.shelf.resources, taste.offered, strict=True) if may}
    assert len(set(keys(found))) == len(found) == min(count, len(offered))
    assert set(keys(found)) <= offered and not any(each.resource.staff_only for each in found)
    assert found == suggest(*random_student(seed))
    unopened = np.setdiff1d(np.flatnonzero(new & taste.offered), taste.history)
    assert sum(each.new for each in found) >= min(count // 3, len(unopened))


@seeded
@given(st.integers())
def test_removing_the_stated_cause_lowers_the_score(seed):
    knowledge, taste, weights, _count, new = random_student(seed)
    shelf, concepts = knowledge.shelf, knowledge.shelf.course.concept_by_key
    for each in suggest(knowledge, taste, weights, 6, new):
        reason, row, known, liked = each.reason, shelf.row[each.resource.key], knowledge, taste
        if reason.path:
            assert reason.path[-1] in each.resource.concepts
        for one, other in zip(reason.path, reason.path[1:], strict=False):
            assert other in concepts[one].prerequisites or one in concepts[other].prerequisites
        if reason.cause in (Cause.HARD, Cause.SHAKY, Cause.READY):
            answers = knowledge.diagnosis.answers.copy()
            answers[shelf.course.index[reason.path[0]]] = 0
            known = replace(knowledge, diagnosis=replace(knowledge.diagnosis, answers=answers))
        elif reason.cause in (Cause.NAMED, Cause.NEAR_NAMED):
            liked = replace(taste, interests=tuple(one for one in taste.interests if one.typed != reason.interest))
        elif reason.cause is Cause.OPENED:
            assert shelf.row[reason.resource] in taste.history
            kept = [reason.path[0] not in shelf.resources[one].concepts for one in taste.history]
            liked = replace(taste, history=taste.history[kept])
        else:
            assert reason.cause in (Cause.ALIKE, Cause.START, Cause.FITS, Cause.NEW, Cause.NONE)
            continue
        values = factors_of(knowledge, taste)
        values[each.factor] = factors_of(known, liked)[each.factor]
        assert weights.shares @ worths(values)[:, row] < each.score


@seeded
@given(st.lists(st.floats(0, 1) | st.just(np.nan), min_size=4, max_size=4))
def test_memberships_share_out_one_and_give_the_score(values):
    matrix = memberships(np.array(values))
    assert matrix.sum(axis=1) == pytest.approx(1)
    assert matrix @ GRADES == pytest.approx(worths(np.array(values)[:, None])[:, 0])


def test_a_worked_evaluation():
    # Need 0.6 is halfway from middling to high; interest is very high, readiness very low and fit unknown.
    values = np.array([1, 0.6, 0, np.nan])
    assert Weights(4, 4, 1, 1).shares @ memberships(values) == pytest.approx([0.12, 0.02, 0.22, 0.22, 0.42])


def test_what_a_hard_concept_builds_on_is_suggested_with_that_path():
    found = listed({"pricing": WEAK}, barred=["pricing-1", "pricing-2", "pricing-3"], weights=Weights(0, 1, 0, 0))
    assert found[0].reason == Reason(Cause.HARD, ("pricing", "margins"))
    assert Reason(Cause.HARD, ("pricing", "margins", "costs")) in [each.reason for each in found]


def test_need_does_not_reach_a_prerequisite_that_she_has_shown():
    found = listed({"pricing": WEAK, "margins": STRONG}, count=12)
    assert {each.resource.concepts for each in found if each.factor is Factor.NEED} == {("pricing",)}


@pytest.mark.parametrize(
    ("belief", "days", "cause"),
    [(WEAK, 0, Cause.HARD), (Belief(0.1, 1, 0), 0, Cause.SHAKY), (STRONG, 900, Cause.FADED)],
)
def test_only_enough_poor_answers_of_her_own_say_found_hard(belief, days, cause):
    found = listed({"costs": belief}, now=days * SECONDS_A_DAY, weights=Weights(0, 1, 0, 0), count=12)
    assert {each.reason for each in found if each.factor} == {Reason(cause, ("costs",))}


def test_a_newcomer_gets_gentle_beginnings_and_no_level():
    found = listed(count=2)
    assert keys(found) == ["costs-1", "pitch-1"]
    assert {(each.level, each.reason.cause) for each in found} == {(Level.UNKNOWN, Cause.START)}


def test_difficulty_follows_her_mastery():
    by_fit = {"weights": Weights(0, 0, 0, 1), "count": 1}
    assert keys(listed({"pitch": WEAK}, **by_fit) + listed({"pitch": STRONG}, **by_fit)) == ["pitch-1", "pitch-3"]


def test_the_teachers_weights_decide_between_need_and_interest():
    def first(weights):
        return listed({"costs": WEAK}, interests=["pitch"], weights=weights)[0]

    assert (first(Weights(1, 9, 0, 0)).reason.cause, first(Weights(1, 9, 0, 0)).level) == (Cause.HARD, Level.STRONGLY)
    assert first(Weights(9, 1, 0, 0)).reason == Reason(Cause.NAMED, ("pitch",), "pitch")


def test_a_list_is_varied_and_keeps_a_place_for_a_new_resource():
    assert len({each.resource.concepts for each in listed({"costs": WEAK, "pitch": Belief(0.2, 5, 0)}, count=2)}) == 2
    assert "pricing-3" not in keys(listed({"costs": WEAK}))
    assert keys(listed({"costs": WEAK}, new=["pricing-3"]))[2] == "pricing-3"


def test_a_focus_keeps_to_its_concepts_and_what_they_build_on():
    found = listed({"pitch": WEAK}, focus=["margins", "gone"], interests=["pitch"], count=12)
    assert {each.reason for each in found} == {
        Reason(Cause.FOCUS, ("margins",)),
        Reason(Cause.FOCUS, ("margins", "costs")),
    }


@pytest.mark.parametrize(
    ("typed", "concepts", "resources"),
    [
        ("PRICES", (2,), ["a"]),
        ("定价", (2,), ["a"]),
        ("成本", (0,), ["b"]),
        ("cash-flows", (), ["b"]),
        ("food truck", (), ["c"]),
        ("food prices", (), []),
        ("the", (), []),
        ("?!", (), []),
        ("exam", (), []),
    ],
)
def test_interests_match_concepts_keywords_and_titles(typed, concepts, resources):
    shelf = shelf_of(
        [
            reading("a", "pricing", title="The list"),
            reading("b", "costs", keywords=("Cash flow",)),
            reading("c", title="Running food trucks"),
            reading("d", title="Exam answers", staff_only=True),
        ]
    )
    interest = Matcher(shelf).match(typed)
    assert (interest.concepts, [shelf.resources[row].key for row in interest.resources]) == (concepts, resources)


def test_interests_are_split_as_people_type_them():
    assert split_interests(" Cash  flow，定价、成本 营销;\ncash-flows,, ") == ["Cash flow", "定价", "成本", "营销"]
    for typed in ("x" * 61, ",".join("abcdefghijklm")):
        with pytest.raises(InputError):
            split_interests(typed)


@pytest.mark.parametrize("given", [(0, 0, 0, 0), (-1, 1, 1, 1), (np.nan, 1, 1, 1)])
def test_weights_that_mean_nothing_are_refused(given):
    with pytest.raises(InputError):
        Weights(*given)


def test_a_resource_that_is_mainly_on_the_concept_comes_before_one_that_touches_on_it():
    shelf = shelf_of([reading("aside", "pitch", "costs"), reading("main", "costs", "pitch")])
    for found in (listed({"costs": WEAK}, shelf=shelf), listed(shelf=shelf, interests=["成本结构"])):
        assert [(each.resource.key, each.reason.aside) for each in found] == [("main", False), ("aside", True)]


@pytest.mark.parametrize(("personal", "cause"), [(True, Cause.FOLLOWED), (False, Cause.LEARNT)])
def test_with_no_factor_for_it_the_reason_is_the_models_own_or_that_it_is_new(personal, cause):
    def scorer(queries):
        return np.array([[0, len(each.history) or not personal, 0, 0] for each in queries], dtype=float)

    shelf = shelf_of(map(reading, "abcd"))
    knowledge, taste = knowing(shelf, {}), Taste(scorer, ~shelf.mask(()), shelf.rows(["a"]), learnt=True)
    causes = [reason_for(row, None, knowledge, taste, new=row == 3).cause for row in (1, 2, 3)]
    assert causes == [cause, Cause.NONE, Cause.NEW]
