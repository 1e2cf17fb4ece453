import pytest

from pathloom.engine.course import Concept, Course, Text
from pathloom.errors import InputError
from pathloom.formats.logs import mastery
from pathloom.formats.logs.mastery import diagnose_log

# The prior of 0.3 learns to 0.37; a right answer then has a likelihood ratio of 0.85 / 0.25.
AFTER_ONE_RIGHT = 0.37 * 0.85 / (0.37 * 0.85 + 0.63 * 0.25)


def test_every_learner_has_a_number_for_every_concept(read, monkeypatch):
    monkeypatch.setattr(mastery, "_BATCH", 1)
    log = read("learner,concept,correct", "a,Cash flow,1", *["b,Tax,0"] * 3)
    assert list(diagnose_log(log).rows()) == [
        ("a", "Cash flow", round(AFTER_ONE_RIGHT, 4), 1, "starting"),
        ("a", "Tax", 0.3, 0, "unseen"),
        ("b", "Cash flow", 0.3, 0, "unseen"),
        ("b", "Tax", pytest.approx(0.04, abs=0.01), 3, "weak"),
    ]


def test_mastery_has_faded_by_the_end_of_the_log(read):
    log = read("learner,concept,correct,time", "a,c,1,2026-01-01", "b,c,1,2026-04-01")  # one half-life apart
    assert diagnose_log(log).mastery[0] == pytest.approx([(AFTER_ONE_RIGHT + 0.3) / 2, AFTER_ONE_RIGHT])


def test_a_course_carries_evidence_to_prerequisites(read):
    concepts = (Concept("base", Text("Base"), "u"), Concept("top", Text("Top"), "u", prerequisites=("base",)))
    course = Course(Text("C"), concepts=concepts)
    result = diagnose_log(read("learner,concept,correct", *["a,Top,1"] * 4, course=course), course)
    _learner, concept, chance, answers, state = next(result.rows())
    assert (concept, answers, state) == ("base", 0, "unseen")
    assert chance > 0.5


def test_too_many_results_are_refused(read, monkeypatch):
    monkeypatch.setattr(mastery, "MAX_PAIRS", 3)
    with pytest.raises(InputError, match="2 learners on 2 concepts"):
        diagnose_log(read("learner,concept,correct", "a,x,1", "b,y,1"))
