import pytest
from django.utils import timezone

from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.engine.outcomes import Predictor
from pathloom.web.careers.api import Outlook, record_feedback
from pathloom.web.graduates.api import OUTCOME, Destination, answer_follow_up, erase_destinations
from pathloom.web.graduates.cases import past_cases
from pathloom.web.graduates.features import features_of
from pathloom.web.graduates.follow_ups import settle_follow_ups
from pathloom.web.graduates.leaning import direction_scores, leaning_card
from pathloom.web.outcomes.api import fit_outcome, serving_predictor
from pathloom.web.outcomes.cases import OUTCOMES
from pathloom.web.outcomes.trial import OutcomeTrial
from pathloom.web.profiles.api import Audience, set_sharing
from pathloom.web.registry import api as registry
from pathloom.web.training.models import Contest
from tests.web.graduates.alumni import MONTH, cohort_of, surveyed, went
from tests.web.school import person

SOFTWARE, FINANCE = "Software and data", "Finance and accounting"
JULY = 2023 * 12 + 6
CODES = {"Computing": ("C1", "C2", "C3"), "Finance": ("F1", "F2", "F3")}


def study(students):
    registry.add_grades(
        (each, code, "2022 Autumn", Result.PASSED, 0.7) for each in students for code in CODES[each.programme]
    )


def undergraduate(name, programme="Computing"):
    study([registry.add_student(name, user=(user := person(name)), programme=programme)])
    return user


@pytest.fixture
def alumni(db, monkeypatch):
    """Four in five go where their programme points."""
    monkeypatch.setattr(OutcomeTrial, "entrants", ("linear",))
    registry.add_listings(Listing(code, code, subject=subject) for subject, codes in CODES.items() for code in codes)
    people = cohort_of(120, programme=lambda place: "Finance" if place % 2 else "Computing")
    study(people)
    for place, direction in enumerate([SOFTWARE, FINANCE] * 4 + [FINANCE, SOFTWARE]):
        went(people[place::10], direction=direction, graduated=2023)
    return people


def test_graduates_destinations_rank_her_careers_with_a_reason_until_one_is_erased(alumni, rf):
    her, now = undergraduate("her"), timezone.now()

    def card(viewer):
        request = rf.get("/")
        request.user = viewer
        return leaning_card(request, her, now)

    assert (direction_scores(her, now), card(her)) == (None, "")
    fit_outcome(OUTCOME, now=now)
    first = Outlook(her, now).rank().careers[0]
    assert first.occupation.direction == SOFTWARE
    assert f"Graduates with records like yours often went into {SOFTWARE}." in first.reasons
    assert "What counts most" in card(her)
    registry.assign_adviser(adviser := person("tutor", is_adviser=True), her, now=now)
    assert SOFTWARE in card(adviser)
    set_sharing(her, Audience.ADVISER, {"directions", "activities", "internships"})
    assert SOFTWARE not in card(adviser) and "not all shared" in card(adviser)

    before = direction_scores(her, now)
    registry.add_student("her", user=her, programme="Computing", gender="Man", birth_year=1970, origin="Abroad")
    assert direction_scores(her, now) == before
    registry.add_student("her", user=her, programme="Alchemy")
    assert direction_scores(her, now) is None
    assert "Too little is known" in card(her)

    erase_destinations(alumni[0], now=now)
    assert serving_predictor(OUTCOME) is None


def test_destinations_satisfaction_progression_and_feedback_each_move_the_next_fit(alumni):
    def chance():
        """That a graduate of Computing goes into finance."""
        model = Predictor.from_parts(OutcomeTrial(OUTCOMES[OUTCOME], timezone.now()).fit("linear"))
        return model.chances(hers)[0, model.classes.index(FINANCE)]

    hers, strays = past_cases(timezone.now()).table, Destination.objects.filter(student__programme="Computing")
    chances = [chance()]
    went(alumni[::10], year=2025, direction=FINANCE)
    chances.append(chance())
    strays.filter(direction=FINANCE).update(satisfaction=5)
    chances.append(chance())
    strays.filter(direction=FINANCE).update(progression=3)
    chances.append(chance())
    assert chances == sorted(set(chances))

    voters = [undergraduate(f"voter{place}") for place in range(12)]
    for user in voters:
        record_feedback(user, "career", "data-analyst", True, timezone.now())
    assert chance() < chances[-1]
    for user in voters:
        record_feedback(user, "career", "software-developer", False, timezone.now())
    assert chance() == chances[-1]


def test_nothing_after_graduation_is_a_feature_and_an_unhappy_job_is_no_example(alumni):
    registry.add_grades((each, "F1", "2023 Autumn", Result.PASSED, 0.1) for each in alumni)
    for each, when in zip(alumni[:15], ["Summer 2022", "Summer 2023", ""] * 5, strict=True):
        registry.add_internship(each, "Acme", "Intern", when=when, skills={})
    Destination.objects.filter(student=alumni[-1]).update(satisfaction=2)
    cases = past_cases(timezone.now())
    assert cases.table.by_name["grade:"].values == pytest.approx(70)
    assert cases.table.by_name["did:internship"].values.sum() == 5
    assert cases.students == [each.pk for each in alumni[:-1]]


def test_a_survey_that_ends_asks_for_one_refit(alumni):
    now = timezone.now()
    answer_follow_up(surveyed(now=now)[1][0], {"status": 1}, now=now)
    settle_follow_ups(now)
    assert not Contest.objects.exists()
    settle_follow_ups(now + MONTH)
    Contest.objects.get().delete()
    settle_follow_ups(now + MONTH)
    assert not Contest.objects.exists()


def test_an_internship_counts_only_if_its_date_shows_that_it_came_before_graduation():
    def counts(when):
        courses = [("course", "C1", 0, Result.PASSED, 0.7, "", {})] * 3
        return "did:internship" in features_of("", [*courses, ("internship", "", None, "", None, when, {})], {}, JULY)

    before = ["2022", "March 2023", "2023/3/5", "03/04/2023", "25.06.2023", "2022年10月", "Oct 2022 - Aug 2023"]
    after = ["2023", "October 2023", "2023/10/5", "15/10/2023", "03/11/2023", "9/2023", "2023年8月-9月", "Fall 2023"]
    assert [when for when in before + after if counts(when)] == before


def test_a_rating_is_something_new_to_learn_from_and_never_judges_a_model(alumni):
    size, voters = OUTCOMES[OUTCOME].size(), [undergraduate(f"voter{place}") for place in range(3)]
    for user in voters:
        record_feedback(user, "career", "data-analyst", True, timezone.now())
    assert OUTCOMES[OUTCOME].size() == size + 3
    facts = OutcomeTrial(OUTCOMES[OUTCOME], timezone.now()).facts
    assert (facts["held_students"], facts["fitted_cases"]) == (40, 82)
