from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.grades.api import grade_of
from pathloom.web.surveys import api
from pathloom.web.surveys.building import set_privacy
from pathloom.web.surveys.models import Box
from pathloom.web.surveys.waves import change_wave, delete_wave, sweep_waves
from tests.web.school import build_school, client_of, practise
from tests.web.surveys.setups import answer, answer_url, answers_of, close, crowd, form_of, opened, url


def raw_tables():
    with connection.cursor() as cursor:
        tables = {}
        for name in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{name}"')
            tables[name] = cursor.fetchall()
        return tables


def rows_of(survey, research_only=False):
    dataset = api.dataset_of(survey, research_only=research_only)
    return list(zip(*(dataset.by_name[key].values for key in ("immersion1", "immersion2")), strict=True))


def test_the_database_is_the_same_whoever_gave_which_anonymous_answers_and_in_whatever_order(school):
    wave, clients = opened(school.klass, "anonymous"), [client_of(each) for each in crowd(school.klass, 3)]
    before, outcomes = raw_tables(), []
    for history in ([(0, 0), (1, 1), (2, 2)], [(2, 1), (0, 2), (1, 0)]):
        with transaction.atomic():
            for who, what in history:
                consent = ["research_anonymous"] if what else []
                form = form_of(clients[who], wave, answers_of(what), receipt=f"R{what}", consent=consent)
                for step in ("autosave", "later", "send"):
                    clients[who].post(answer_url(wave), {**form, step: "", "language": ["en", "zh-hans"][who % 2]})
            outcomes.append(raw_tables())
            transaction.set_rollback(True)
    assert outcomes[0] == outcomes[1]
    assert [name for name in before if before[name] != outcomes[0][name]] == ["surveys_box"]
    assert len(outcomes[0]["surveys_box"]) == 1


def test_students_who_send_at_once_each_count_once_in_one_sorted_row(transactional_db):
    klass = build_school().klass
    wave, students, barrier = opened(klass, "anonymous"), crowd(klass, 2), Barrier(4, timeout=30)

    def send(place):
        try:
            hers = api.Wave.objects.get(pk=wave.pk)
            barrier.wait()
            api.submit_response(hers, students[place], answers_of(place), now=timezone.now())
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, [1, 0, 1, 0]))
    box = Box.objects.get()
    assert box.answered == [each.pk for each in students]
    assert sorted(ballot["answers"]["immersion1"] for ballot in box.ballots) == [1, 2]
    assert box.ballots[0]["receipt"] < box.ballots[1]["receipt"]


@pytest.mark.parametrize("privacy", ["anonymous", "pseudonymous"])
def test_answers_are_released_once_for_a_closed_wave(school, privacy):
    wave, students = opened(school.klass, privacy), crowd(school.klass, 6)
    answer(wave, students[:5])
    assert rows_of(wave.survey) == []
    teacher = client_of(school.teacher)
    assert "Pupil" not in teacher.get(url("survey", wave.survey)).text
    assert teacher.get(url("named", wave.survey, wave.pk)).status_code == 404
    stale, now = api.Wave.objects.get(pk=wave.pk), timezone.now()
    close(wave)
    change_wave(wave, "First", opens=None, closes=now + timedelta(days=1), now=now)
    for refused in (
        lambda: api.open_wave(wave, now=now),
        lambda: answer(stale, students[5:]),
        lambda: set_privacy(wave.survey, "named", now=now),
        lambda: delete_wave(wave),
    ):
        with pytest.raises(InputError):
            refused()
    students[0].dropped = now
    students[0].save()
    assert rows_of(wave.survey) == [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1)]
    assert not Box.objects.exclude(answered=[]).exists()


@pytest.mark.parametrize("privacy", ["anonymous", "pseudonymous"])
def test_a_wave_of_four_is_never_released(school, privacy):
    wave, students = opened(school.klass, privacy, "game"), crowd(school.klass, 4)
    for student in students:
        api.set_consent(student, research=True, predictions=True, now=timezone.now())
    answer(wave, students)
    close(wave)
    assert rows_of(wave.survey) == [] and api.scores_by_student(wave, "predictions") == {}
    assert not Box.objects.exclude(ballots=[]).exists()


def test_a_wave_closes_by_the_clock(school):
    wave, now = opened(school.klass), timezone.now()
    answer(wave, crowd(school.klass, 5))
    change_wave(wave, "Before", opens=None, closes=now + timedelta(hours=1), now=now)
    sweep_waves(now)
    assert rows_of(wave.survey) == []
    with pytest.raises(InputError, match="not open"):
        api.submit_response(wave, school.student, answers_of(0), now=now + timedelta(hours=1))
    sweep_waves(now + timedelta(hours=1))
    assert len(rows_of(wave.survey)) == 5


def test_one_who_refuses_or_withdraws_cannot_be_found_by_subtraction(school):
    wave, students, now = opened(school.klass), crowd(school.klass, 15), timezone.now()
    for student in students[1:]:
        api.set_consent(student, research=True, now=now)
    answer(wave, students)
    close(wave)
    first, scores = set(rows_of(wave.survey, True)), api.scores_by_student(wave)
    assert len(first) == len(scores) == 10 and (1, 1) not in first
    leaver = next(each for each in students if each.pk in scores)
    api.set_consent(leaver, research=False, now=now)
    assert len(first - set(rows_of(wave.survey, True))) == 5
    assert leaver.pk not in api.scores_by_student(wave) and len(rows_of(wave.survey)) == 15


def test_a_receipt_withdraws_an_anonymous_response(school):
    wave = opened(school.klass, "anonymous")
    receipt = answer(wave, crowd(school.klass, 10), research=True)[0]
    close(wave)
    assert len(rows_of(wave.survey, True)) == 10 and receipt not in str(raw_tables())
    client, mine = client_of(school.student), reverse("surveys:mine", args=[school.klass.pk])
    assert "No response in this class" in client.post(mine, {"receipt": "0000"}).text
    assert "is withdrawn" in client.post(mine, {"receipt": receipt.lower().replace("-", " ")}).text
    left = rows_of(wave.survey, True)
    assert len(left) == 5 and (1, 1) not in left


def test_a_named_survey_shows_names_and_so_has_no_research_set(school):
    wave, students = opened(school.klass, "named"), crowd(school.klass, 5)
    for student in students:
        api.set_consent(student, research=True, now=timezone.now())
    answer(wave, students)
    page = client_of(school.assistant).get(url("named", wave.survey, wave.pk))
    assert dict(page.context["rows"])[students[4]][0] == ("The game held my full attention.", "Strongly agree")
    close(wave)
    assert rows_of(wave.survey, True) == []


def test_scores_feed_predictions_only_with_their_own_tick(school):
    wave, students, now = opened(school.klass), crowd(school.klass, 5), timezone.now()
    api.set_consent(students[0], predictions=True, now=now)
    api.set_consent(students[1], research=True, now=now)
    answer(wave, students)
    assert api.scores_by_student(wave, "predictions") == {}
    close(wave)
    assert api.scores_by_student(wave, "predictions") == {students[0].pk: {"immersion": (1 + 1 + 3 + 4) / 4}}


def test_waves_pair_under_a_code_that_differs_between_surveys(school):
    first, other, students = opened(school.klass), opened(school.klass), crowd(school.klass, 5)
    second = api.add_wave(first.survey, "After", opens=timezone.now())
    for wave in (first, second, other):
        answer(wave, students)
        close(wave)
    codes, others = (api.dataset_of(w.survey, research_only=False).by_name["respondent"].values for w in (first, other))
    assert set(codes[:5]) == set(codes[5:]) and len({*codes, *others}) == 10


def test_consent_is_off_until_given_and_touches_no_grade_or_staff_page(school):
    practise(school.student, "costs", [True] * 6)
    wave, teacher, client = opened(school.klass), client_of(school.teacher), client_of(school.student)
    pages = [reverse(name, args=[school.klass.pk]) for name in ("grades:gradebook", "classes:roster")]

    def seen():
        tables = [teacher.get(page).text.partition("<tbody")[2].partition("</tbody>")[0] for page in pages]
        assert all("Student" in each for each in tables)
        return grade_of(school.student, now=wave.opens), tables

    before = seen()
    answer(wave, [school.student])
    assert api.consenting(school.klass) == api.consenting(school.klass, "predictions") == set()
    for ticked, agreed in ((["research", "predictions"], {school.student.pk}), ([], set())):
        client.post(reverse("surveys:mine", args=[school.klass.pk]), {"consent": ticked})
        assert api.consenting(school.klass) == agreed
        assert seen() == before
