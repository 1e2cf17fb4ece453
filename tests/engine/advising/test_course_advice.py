import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.advising.advice import Advice, Cause, Reason, Sources, Student
from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.engine.advising.eligibility import Coming
from pathloom.engine.advising.interests import appeals
from pathloom.engine.advising.prospectus import Prospectus
from pathloom.engine.advising.replay import histories_of, replay_of
from pathloom.engine.careers.occupation import Need, Occupation

PROSPECTUS = Prospectus(
    [
        Listing("ART1", "Drawing", "Sketching from life", "Art", level=1, skills={"design": 1}),
        Listing("ART2", "Painting", subject="Art", level=1, skills={"design": 1}),
        Listing("FIN1", "财务管理基础", subject="Finance", level=1, skills={"money": 1}),
        Listing("MAT1", "Algebra", subject="Maths", level=1),
        Listing("MAT2", "Calculus", subject="Maths", level=2, prerequisites=(("MAT1",),)),
        Listing("STA3", "Statistics", "Drawing conclusions", level=3, prerequisites=(("MAT2",),), skills={"data": 1}),
    ]
)
CODES = "ABCDEF"
code = st.sampled_from(CODES)
listing = st.tuples(
    st.lists(st.lists(st.sampled_from(CODES + "X"), min_size=1, max_size=2).map(tuple), max_size=2).map(tuple),
    st.lists(code, max_size=1).map(tuple),
    st.sampled_from([(), (), ("Autumn",), ("spring",)]),
    st.sampled_from([{}, {"s": 1}, {"s": 0.1}]),
)
catalogues = st.tuples(*[listing] * len(CODES)).map(
    lambda all_: [Listing(name, name, "", "", 5, 1, *rest) for name, rest in zip(CODES, all_, strict=True)]
)
records = st.lists(
    st.builds(Taken, code, st.integers(1, 3), st.sampled_from(Result)),
    max_size=4,
    unique_by=lambda each: (each.code, each.term),
)


def advise(student, chances=None, **sources):
    return Advice(Sources(PROSPECTUS, **sources), student, Coming(), chances)


def codes(found):
    return [each.listing.code for each in found]


def passed(*names, term=1):
    return [Taken(name, term, Result.PASSED) for name in names]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(catalogues, records, st.sets(code, max_size=1))
def test_the_list_holds_exactly_what_the_rules_allow(listings, taken, dismissed):
    def last(name):
        return max((each for each in taken if each.code == name), key=lambda each: each.term)

    done = {each.code for each in taken if each.result == "passed"}
    going = {each.code for each in taken if last(each.code).result == "enrolled"} - done
    in_time = {name for name in going if last(name).term < 3}
    clashes = {
        pair for each in listings for other in each.excludes for pair in [(each.code, other), (other, each.code)]
    }
    allowed = {
        each.code
        for each in listings
        if each.code not in done | going | dismissed
        and not any((each.code, other) in clashes for other in done | going)
        and all(set(group) & (done | in_time) for group in each.prerequisites)
        and each.terms != ("spring",)
    }
    student = Student(taken, gaps={"s": 1}, dismissed=dismissed)
    advice = Advice(Sources(Prospectus(listings)), student, Coming("autumn", 3))
    assert sorted(codes(advice.picks(10))) == sorted(allowed)
    for pick in advice.picks(10):
        assert pick.reasons
        assert set(pick.access.codes) <= in_time
        assert all(set(group) & (done | set(pick.access.codes)) for group in pick.listing.prerequisites)
    for near in advice.near_misses(10):
        assert near.listing.code not in allowed | done | going
        assert all(set(group) & (done | in_time | {key}) for key in near.keys for group in near.listing.prerequisites)


def test_a_goal_leads_to_the_first_step_of_a_chain():
    advice = advise(Student(gaps={"data": 1}))
    assert advice.picks(1)[0].reasons == (Reason(Cause.LEADS, ("STA3",)),)
    assert codes(advice.picks(1)) == ["MAT1"]
    assert [(each.listing.code, each.keys) for each in advice.near_misses(5)] == [("MAT2", ("MAT1",))]


@pytest.mark.parametrize(
    ("gaps", "hard", "place"), [({"money": 1}, "FIN1", 0), ({"data": 1}, "MAT1", 0), ({}, "ART1", 3)]
)
def test_a_hard_course_sinks_unless_her_goal_needs_it(gaps, hard, place):
    picks = advise(Student(gaps=gaps), lambda some: np.array([0.01 if e.code == hard else 0.99 for e in some])).picks(9)
    assert codes(picks).index(hard) == place
    assert picks[place].chance == 0.01


def test_on_day_one_her_history_leads_through_the_catalogue():
    first = advise(Student(passed("ART1"))).picks(1)[0]
    assert (first.listing.code, first.reasons, first.chance) == ("ART2", (Reason(Cause.ALIKE, ("ART1",)),), None)
    first = advise(Student([Taken("MAT1", 1, Result.ENROLLED)])).picks(1)[0]
    assert (first.access.codes, first.reasons) == (("MAT1",), (Reason(Cause.BUILDS, ("MAT1",)),))


def test_a_failed_course_is_offered_again():
    first = advise(Student([Taken("FIN1", 1, Result.FAILED)])).picks(1)[0]
    assert (first.listing.code, first.access.retake) == ("FIN1", True)


def test_a_fitted_model_moves_the_list_and_says_so():
    first = advise(Student(), scorer=lambda queries: np.array([[-5.0, -5, -1, -5, -5, -5]])).picks(1)[0]
    assert (first.listing.code, first.reasons) == ("FIN1", (Reason(Cause.LEARNT),))


def test_interests_reach_courses_through_the_occupations_that_need_their_skills():
    banker = Occupation("b", "", needs={"money": Need(1, 1)}, interests=(0, 0, 0, 0, 0, 1))
    painter = Occupation("p", "", needs={"design": Need(1, 1)}, interests=(0, 0, 1, 0, 0, 0))
    known = appeals(PROSPECTUS, [banker, painter] * 3)
    first = advise(Student(interests=(0.2, 0.2, 0.2, 0.2, 0.2, 0.9)), appeals=known).picks(1)[0]
    assert (first.listing.code, first.reasons) == ("FIN1", (Reason(Cause.INTEREST, ("conventional",)),))
    assert advise(Student(interests=(0.7,) * 6), appeals=known).picks(1)[0].reasons == (Reason(Cause.LEVEL),)


def test_feedback_moves_the_courses_that_are_alike():
    assert codes(advise(Student(dismissed={"ART1"})).picks(9)) == ["FIN1", "MAT1", "ART2"]
    assert codes(advise(Student(useful={"ART1"})).picks(1)) == ["ART2"]


def test_an_empty_catalogue_gives_an_empty_list():
    advice = Advice(Sources(Prospectus([])), Student(passed("GONE"), gaps={"data": 1}, useful={"GONE"}), Coming())
    assert advice.picks(5) == advice.near_misses(5) == []


@pytest.mark.parametrize(
    ("text", "found"),
    [("drawing", ["ART1", "STA3"]), ("财务", ["FIN1"]), ("ｍａｔ1", ["MAT1"]), ("sketches", ["ART1"]), ("art zoo", [])],
)
def test_search_reads_codes_titles_and_descriptions(text, found):
    assert [each.code for each in PROSPECTUS.search(text)] == found


def test_feedback_enters_the_next_fit():
    student = Student(passed("MAT1", "ART1"), useful={"FIN1"}, dismissed={"ART1"})
    assert histories_of(PROSPECTUS, [student]).item.tolist() == [3, 2]


def test_a_replay_ranks_a_terms_choice_among_what_was_open_before_it():
    replay = replay_of(PROSPECTUS, [Student(passed("MAT1") + passed("MAT2", "ART1", term=2)), Student(passed("ART1"))])
    assert [turn.query.history.tolist() for turn in replay.turns] == [[3]]
    gains, hits = replay.score(lambda queries: np.array([[1.0, 1, 0, 9, 5, 9]]))  # ART1 ties with ART2, and is second
    assert (gains.tolist(), hits.tolist()) == ([pytest.approx((1 + 1 / np.log2(3)) / 2)], [1])


def test_a_retired_course_is_not_offered_but_still_bars_its_successor():
    prospectus = Prospectus([Listing("OLD", "", excludes=("NEW",)), Listing("NEW", "")], retired=["OLD"])
    assert codes(Advice(Sources(prospectus), Student(), Coming()).picks(5)) == ["NEW"]
    assert Advice(Sources(prospectus), Student(passed("OLD")), Coming()).picks(5) == []


@pytest.mark.parametrize(
    ("topics", "code", "named"), [("raw, algebras", "MAT1", "algebras"), ("音乐 财务，", "FIN1", "财务")]
)
def test_a_topic_in_her_own_words_leads_to_its_course(topics, code, named):
    first = advise(Student(topics=topics)).picks(1)[0]
    assert (first.listing.code, first.reasons) == (code, (Reason(Cause.TOPIC, (named,)),))
