import pytest
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.classes.api import Condition, Factor, condition_of, copy_class
from pathloom.web.classes.terms import set_archived
from pathloom.web.experiments.allocating import repeats_from_seed
from pathloom.web.experiments.api import Prior, end_experiment, outcomes_on_offer, ready_made_arms
from pathloom.web.experiments.checks import sizing_of
from pathloom.web.experiments.designing import delete_experiment, save_design
from pathloom.web.surveys import api as surveys
from tests.web.experiments.setups import DAY, by_arm, crowd, draft, sit, start, timed_test, url
from tests.web.school import client_of, enrol, practise


@pytest.mark.parametrize(("power", "needed"), [(0.8, 159), (0.9, 207)])
def test_three_arms_at_a_medium_effect_need_what_cohen_gives(school, power, needed):
    sizing = sizing_of(draft(school.klass, power=power))
    assert (sizing.needed.students, sizing.students) == (needed, 2)


def test_arms_are_even_in_each_section_and_band_of_the_pre_test(school):
    students = crowd(school.klass, 10)
    test = timed_test(school.klass, "Before", timezone.now() - 2 * DAY)
    strong = set(students[:6])
    for student in students:
        sit(test, student, 2 * (student in strong))
    experiment = start(draft(school.klass, pre_test=test, prior=Prior.PRE_TEST))
    for arm in by_arm(experiment):
        assert len({(each.section_id, each in strong) for each in arm}) == len(arm) == 4
    assert repeats_from_seed(experiment)
    experiment.seed += 1
    assert not repeats_from_seed(experiment)


def test_arms_are_balanced_on_mastery_and_those_without_answers_are_a_stratum(school):
    students = crowd(school.klass, 4)
    for place, student in enumerate(students[:4]):
        practise(student, "costs", [place < 2])
    experiment = start(draft(school.klass, Factor.PRACTICE, prior=Prior.MASTERY, within_sections=False))
    assert [[students.index(each) // 2 for each in arm] for arm in by_arm(experiment)] == [[0, 1, 2]] * 2


def test_a_section_shares_an_arm_with_its_late_joiners_and_whoever_moves_keeps_hers(school):
    klass = school.klass
    crowd(klass, 8, "ABCD")
    experiment = start(draft(klass, Factor.PRACTICE, by_section=True))
    fixed, adaptive = by_arm(experiment)
    assert [len({each.section_id for each in arm}) for arm in (fixed, adaptive)] == [2, 2]
    moved, gone = fixed[:2]
    moved.section, gone.dropped = adaptive[0].section, timezone.now()
    moved.save(), gone.save()
    late = enrol(klass, "late", section=adaptive[0].section)
    assert [condition_of(each, Factor.PRACTICE) for each in (moved, gone, late)] == ["fixed", "fixed", "adaptive"]
    assert condition_of(school.teacher, Factor.PRACTICE) is Condition.USUAL
    unseen = enrol(klass, "unseen", section=gone.section)
    end_experiment(experiment, now=timezone.now())
    assert unseen in by_arm(experiment)[0]


def test_there_is_one_draw_and_then_the_design_is_locked(school):
    experiment, teacher = draft(school.klass, Factor.PRACTICE), client_of(school.teacher)
    assert client_of(school.assistant).post(url(experiment), {"do": "randomise", "sure": 1}).status_code == 403
    assert "Tick the box" in teacher.post(url(experiment), {"do": "randomise"}, follow=True).text
    shown = teacher.post(url(experiment), {"do": "randomise", "sure": 1}, follow=True).text
    drawn = list(experiment.assignments.values_list())
    teacher.post(url(experiment), {"do": "randomise", "sure": 1})
    for change in (delete_experiment, lambda stale: save_design(stale, ready_made_arms(Factor.GAME), ["time"])):
        with pytest.raises(InputError, match="locked"):
            change(experiment)
    assert f"with the seed {experiment.seed}." in shown and list(experiment.assignments.values_list()) == drawn
    table = b"".join(teacher.post(url(experiment), {"do": "assignment", "format": "csv"}).streaming_content).decode()
    assert f"student-{school.student.pk}" in table and str(experiment.seed) in table


def test_the_form_keeps_what_was_typed_and_edits_a_draft(school):
    teacher, experiment = client_of(school.teacher), draft(school.klass)
    address = f"/classes/{school.klass.pk}/evaluate/experiments/design/?edit={experiment.pk}"
    form = teacher.get(address).context["form"]
    sent = {each.name: each.value() for each in form if each.value() is not None}
    sent |= {"title": "游戏有用吗", "name_2": "", "power": 90}
    refused = teacher.post(address, sent).text
    assert "a name of its own" in refused and "游戏有用吗" in refused
    teacher.post(address, sent | {"game_2": "", "name_1": "固定", "suggestions_1": "off"})
    saved = school.klass.experiments.get()
    assert (saved.title, saved.power, saved.by_section) == ("游戏有用吗", 0.9, False)
    assert [(arm.name, arm.described) for arm in saved.arms.all()][1:] == [("固定", ["Fixed game", "No suggestions"])]


def test_two_experiments_cannot_vary_the_same_thing_and_a_second_draw_is_on_record(school):
    first = start(draft(school.klass, Factor.PRACTICE))
    start(draft(school.klass, Factor.SUGGESTIONS))
    second = draft(school.klass, Factor.PRACTICE, title="Again")
    with pytest.raises(InputError, match="already varying"):
        start(second)
    end_experiment(first, now=timezone.now())
    assert "also randomised" in client_of(school.teacher).get(url(start(second))).text
    set_archived(school.klass, True, now=timezone.now())
    school.klass.refresh_from_db()
    assert school.klass.varied == {} and not school.klass.experiments.filter(ended=None)


def test_a_design_that_cannot_work_is_refused_with_its_cause(school):
    klass, test = school.klass, timed_test(school.klass, "Quiz", timezone.now())
    for cause, fields in (
        ("name of its own", {"arms": [("A", {}), ("a", {})]}),
        ("cannot give", {"arms": [("A", {"practice": "off"}), ("B", {})]}),
        ("no longer in this class", {"outcomes": ["test:0"]}),
        ("cannot be an outcome", {"outcomes": [f"test:{test.pk}"], "pre_test": test}),
        ("fewer students than arms", {}),
        ("Nobody has handed in", {"factor": Factor.PRACTICE, "pre_test": test, "prior": Prior.PRE_TEST}),
    ):
        with pytest.raises(InputError, match=cause):
            start(draft(klass, title=cause, **fields))
    sit(test, school.student, 1)
    with pytest.raises(InputError, match="has begun already"):
        start(draft(klass, Factor.PRACTICE, [f"test:{test.pk}"]))
    enrol(klass, "loose")
    with pytest.raises(InputError, match="no section"):
        start(draft(klass, Factor.SUGGESTIONS, by_section=True))


def test_a_copied_class_has_the_design_on_its_own_tests_and_waves_and_no_assignment(school):
    klass, now = school.klass, timezone.now()
    before, after = (timed_test(klass, title, now) for title in ("Before", "After"))
    for privacy in ("anonymous", "pseudonymous"):
        wave = surveys.add_wave(surveys.create_survey(klass, "game", now=now, privacy=privacy), "After")
    scales = {key: each for key, each in outcomes_on_offer(klass).items() if each.wave}
    assert {each.wave for each in scales.values()} == {wave}
    start(draft(klass, Factor.PRACTICE, [min(scales), f"test:{after.pk}"], pre_test=before))
    copy = copy_class(klass, school.teacher.user, name="Next", starts=now.date(), now=now)
    experiment = copy.experiments.get()
    assert (experiment.started, experiment.seed, copy.varied, by_arm(experiment)) == (None, None, {}, [[], []])
    assert experiment.pre_test.klass == copy and experiment.factors == [Factor.PRACTICE]
    assert [each.key in outcomes_on_offer(copy) for each in experiment.outcomes.all()] == [True, True]
    assert "Students needed" in client_of(school.teacher.user).get(url(experiment)).text
