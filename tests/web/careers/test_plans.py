from dataclasses import replace

import pytest
from django.utils import timezone

from pathloom.engine.advising.catalogue import Listing, Result
from pathloom.web.careers.api import gaps_of, plan_of, set_goal
from pathloom.web.careers.interviews import speaking_seconds
from pathloom.web.careers.models import Rehearsal
from pathloom.web.courses import api as courses
from pathloom.web.profiles.api import Audience, set_concept_skills, set_ratings, set_sharing
from pathloom.web.reading.api import record_finish
from pathloom.web.registry.api import add_grades, add_listings, add_student
from tests.web.careers.hopes import MONEY, NEGOTIATION, PERSUASION, map_concepts
from tests.web.school import client_of, practise

PLAN = "/path/plan/"


@pytest.fixture
def her(school):
    map_concepts(school)
    add_listings([Listing("NEG1", "Bargaining", skills={NEGOTIATION: 0.5})])
    set_goal(school.student.user, "founder", now=timezone.now())
    return client_of(school.student)


def lines_of(student):
    return {line.title: line for line in plan_of(student.user, timezone.now()).lines()}


def progress_of(student):
    return {title: line.progress for title, line in lines_of(student).items()}


def lacking(student):
    return {gap.skill for gap in gaps_of(student.user, timezone.now())}


def test_steps_complete_when_the_evidence_arrives(school, her):
    student = school.student
    assert progress_of(student) == dict.fromkeys(["Costs", "Pitching", "A worksheet", "Bargaining"], "to_do")
    add_listings([Listing("NEG2", "Hard bargaining", prerequisites=(("NEG1",),), skills={NEGOTIATION: 0.8})])
    practise(student, "costs", [True] * 6)
    assert progress_of(student)["A worksheet"] == "needless"
    record_finish(student, "sheet", now=timezone.now())
    add_grades([(add_student("student", user=student.user), "NEG1", "2026 Autumn", Result.PASSED, 0.6)])
    her.post(PLAN, {"more": ""})
    shown = dict.fromkeys(["Costs", "A worksheet", "Bargaining"], "shown")
    assert progress_of(student) == {**shown, "Pitching": "to_do", "Hard bargaining": "to_do"}
    assert MONEY not in lacking(student)


def test_neither_a_tick_nor_a_self_rating_closes_a_gap(school, her):
    her.post(PLAN, {"tick": lines_of(school.student)["Costs"].id})
    set_ratings(school.student.user, {MONEY: 1})
    assert progress_of(school.student)["Costs"] == "ticked" and MONEY in lacking(school.student)
    assert "Your own rating, not counted: Advanced" in her.get("/path/goal/").text
    record = her.get("/path/goal/record/").context
    assert record["shown"] == [] and [each.skill for each in record["rated"]] == [MONEY]


def test_her_changes_to_a_plan_are_hers_alone_and_outlast_a_change_of_goal(school, her):
    ids = {title: line.id for title, line in lines_of(school.student).items()}
    for data in ({"title": "拜访三位顾客"}, {"title": "拜访三位顾客"}, {"remove": ids["Pitching"]}, {"more": ""}):
        her.post(PLAN, data)
    set_goal(school.classmate.user, "founder", now=timezone.now())
    for name in ("tick", "remove"):
        client_of(school.classmate).post(PLAN, {name: ids["Costs"]})
    her.post("/path/careers/about/product-manager/")
    assert "拜访三位顾客" not in lines_of(school.student)
    her.post("/path/careers/about/founder/")
    assert [line.title for line in her.get(PLAN).context["lines"]].count("拜访三位顾客") == 1
    assert progress_of(school.student) == dict.fromkeys(["Costs", "A worksheet", "Bargaining", "拜访三位顾客"], "to_do")
    her.post(f"/path/goal/?skill={PERSUASION}", {"add": f"concept:{school.course.pk}:pitch"})
    assert "Pitching" in lines_of(school.student)


def test_she_is_offered_only_what_is_open_to_her(school, her):
    now, gap = timezone.now(), f"/path/goal/?skill={MONEY}"
    assert "A worksheet" in her.get(gap).text
    courses.change_draft(
        school.course, lambda draft: replace(draft, resources=(replace(draft.resources[0], staff_only=True),)), now=now
    )
    courses.publish(school.course, by=school.teacher.user, now=now)
    assert [offer.opening.title for offer, _planned in her.get(gap).context["offers"]] == ["Costs"]
    assert her.post(gap, {"add": f"resource:{school.course.pk}:sheet"}).status_code == 400
    type(school.klass).objects.update(archived=True)
    assert her.get(PLAN).text.count("Not open to you now") == 3


def test_an_interview_answer_is_kept_with_her_own_checks_and_her_evidence(school, her):
    asking = f"/path/plan/interview/?question={MONEY}"
    prompts = her.get("/path/plan/interview/").context["prompts"]
    assert sum("Typical of this role" in each.why and bool(each.good) for each in prompts) >= 3
    assert sum("From your gaps" in each.why for each in prompts) == 3
    her.post(asking, {"answer": "I ran <b>the</b> stall.", "checks": ["true"]})
    practise(school.student, "costs", [True] * 6)
    page = her.get(asking)
    assert "I ran &lt;b&gt;the" in page.text and page.context["form"].initial["checks"] == ["true"]
    assert [each.source for each in page.context["examples"]] == ["Costs"]
    assert "x" * 4001 in her.post(asking, {"answer": "x" * 4001}).text
    her.post(asking, {"answer": " "})
    assert not Rehearsal.objects.exists()


def test_her_adviser_sees_her_plan_only_if_she_shares_it_and_no_mastery_through_it(school, her):
    user, adviser = school.student.user, client_of(school.adviser)
    practise(school.student, "costs", [True] * 6)
    her.post("/path/plan/interview/?question=motive", {"answer": "A private hope"})
    assert "Founder" not in adviser.get(f"/profiles/{user.pk}/").text
    set_sharing(user, Audience.ADVISER, {"career"})
    page = adviser.get(f"/profiles/{user.pk}/").text
    assert "Founder" in page and "Bargaining" in page and "0 met" in page and "Mastered" not in page
    set_sharing(user, Audience.ADVISER, {"career", "mastery"})
    page = adviser.get(f"/profiles/{user.pk}/").text
    assert "1 met" in page and "Mastered" in page and "A private hope" not in page


def test_speaking_time_counts_words_and_chinese_characters():
    assert (speaking_seconds("word " * 138), speaking_seconds("创业" * 120)) == (60, 60)


def test_many_resources_do_not_crowd_out_the_practice_that_closes_a_gap(school):
    def stock(draft):
        broad = replace(draft.resources[0], concepts=("costs", "margin", "pitch"))
        return replace(draft, resources=tuple(replace(broad, key=f"sheet-{n}") for n in range(5)))

    now = timezone.now()
    courses.change_draft(school.course, stock, now=now)
    courses.publish(school.course, by=school.teacher.user, now=now)
    for key, skill in {"costs": MONEY, "margin": NEGOTIATION, "pitch": PERSUASION}.items():
        set_concept_skills(school.course.pk, key, {skill: 0.4})
    add_listings(Listing(code, code, skills={MONEY: 0.8}) for code in "ABC")
    set_goal(school.student.user, "founder", now=now)
    kinds = [line.kind for line in plan_of(school.student.user, now).lines()]
    assert kinds == ["concept", "resource", "concept", "concept", "course", "course"]
