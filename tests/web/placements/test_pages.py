"""The work as its people do it, through the pages."""

from datetime import date
from uuid import uuid4

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.careers.occupation import Basis
from pathloom.web.audit.models import Entry
from pathloom.web.partners.api import Member, Post
from pathloom.web.placements import api, milestones
from pathloom.web.placements.api import place_students
from pathloom.web.placements.evidence import finished_projects
from pathloom.web.placements.models import Deliverable
from pathloom.web.profiles.api import profile_of
from pathloom.web.projects.api import save_project
from tests.web.placements.making import completed, handed_in, placed, working
from tests.web.projects.making import ACCOUNTING, MARKETING, published_project
from tests.web.school import client_of, partner_of


def url(name, *rows):
    return reverse(f"placements:{name}", args=[each.pk for each in rows])


def read(client, name, *rows):
    response = client.get(url(name, *rows))
    assert response.status_code == 200
    return response.text


def send(client, data, name, *rows):
    return client.post(url(name, *rows), data, follow=True).text


def project_evidence(profile):
    return [(each.skill, each.score) for each in profile.evidence if each.basis is Basis.PROJECT]


def test_work_goes_from_a_place_to_evidence_and_a_dispute(school):
    her, company, teacher = map(client_of, (school.student, school.partner, school.teacher))
    placement = placed(school, students=[school.student], unconfirmed=[school.student], supervised=False)
    place, final = placement.team[0], placement.milestones.get()
    assert company.get(url("page", placement)).status_code == 404
    assert "Price the new bike" not in read(company, "list")
    assert "only if you confirm" in her.get(reverse("partners:home")).text
    assert "Read and accept" in send(her, {"action": "confirm"}, "act", placement)

    assert "Looking for a supervisor" in read(teacher, "list")
    assert "Teacher is the supervisor" in send(teacher, {}, "supervise", placement)
    assert "Another teacher has just" in send(client_of(school.other_teacher), {}, "supervise", placement)
    early = {"link": "example.com/early", "token": uuid4()}
    assert "starts once everybody" in send(her, early, "milestone", placement, final)
    for each in (her, her, company, teacher):
        page = send(each, {"number": 1}, "agreement", placement)
    assert "Under way" in page

    def hand_in(token):
        file = SimpleUploadedFile("价格 <b>.html", b"<script>1</script>")
        return send(her, {"file": file, "token": token}, "milestone", placement, final)

    for token in [uuid4()] * 2:
        assert "价格 &lt;b&gt;.html" in hand_in(token)
    first = Deliverable.objects.get()
    download = company.get(url("file", placement, first))
    assert download.getvalue() == b"<script>1</script>"
    assert download["Content-Type"] == "application/octet-stream" and "attachment" in download["Content-Disposition"]

    def review(version, verdict, reply=""):
        return send(company, {"version": version, "verdict": verdict, "reply": reply}, "milestone", placement, final)

    assert "Say what should change" in review(1, "changes")
    review(1, "changes", "Add the costs.")
    assert "Add the costs." in hand_in(uuid4())
    stale = review(1, "accepted", "Fine by me")
    assert "A newer version" in stale and "Fine by me" in stale
    assert "Every milestone is accepted" in review(2, "accepted")
    assert "Assess Student" in send(company, {"action": "finish"}, "act", placement)

    marks = dict.fromkeys(api.COMPANY_RUBRIC, 4) | {MARKETING: 4, ACCOUNTING: "", "satisfaction": 5}
    send(company, marks | {"comment": "Careful work."}, "give_feedback", placement, place)
    assert "sealed" in read(her, "feedback", placement) and "Careful work." not in read(teacher, "feedback", placement)
    assert project_evidence(profile_of(school.student.user, timezone.now())) == []
    marks = dict.fromkeys(api.STUDENT_RUBRIC, 2) | {"satisfaction": 3, "comment": "Slow answers."}
    assert "Read the feedback" in send(her, marks, "give_feedback", placement, place)
    for each in (her, company, teacher):
        page = read(each, "feedback", placement)
        assert "Careful work." in page and "Slow answers." in page and "Answers came late" in page

    profile = profile_of(school.student.user, timezone.now())
    assert project_evidence(profile) == [(MARKETING, 0.8)]
    assert project_evidence(profile.only({"mastery"})) == []
    assert finished_projects(school.student.user, timezone.now()) == [("project", str(placement.project_id))]
    assert "Without help" in her.get(reverse("profiles:profile")).text

    send(her, {"place": place.pk, "reason": "They mixed us up."}, "feedback", placement)
    assert "disputes an assessment" in teacher.get(reverse("partners:home")).text
    ruling = {"place": place.pk, "decision": "set_aside", "reason": "So they did."}
    assert company.post(url("feedback", placement), ruling).status_code == 404
    send(teacher, ruling, "feedback", placement)
    assert "So they did." in read(her, "feedback", placement)
    assert "isput" not in read(company, "feedback", placement)
    assert project_evidence(profile_of(school.student.user, timezone.now())) == []
    decided = {"agreement.accepted", "work.returned", "work.accepted", "placement.assessed", "assessment.set_aside"}
    assert decided <= set(Entry.objects.values_list("action", flat=True))


def test_a_change_holds_only_when_all_accept_it_and_can_be_declined(school):
    placement = working(school, students=[school.student])
    her, company, teacher = map(client_of, (school.student, school.partner, school.teacher))
    first = placement.agreement
    terms = {"brief": first.brief, "terms": first.terms, "starts": first.starts, "ends": first.ends, "note": "Why"}
    assert "Nothing is different" in send(her, terms | {"after": 1}, "amend", placement)
    page = send(her, terms | {"after": 1, "terms": "Paid.", "hours": 6}, "amend", placement)
    assert "Before: Unpaid." in page and '"typed">6<' in page and "Version 1 holds" in page
    assert "has changed since you opened it" in send(teacher, {"number": 1}, "agreement", placement)
    for _twice in range(2):
        assert "The earlier terms hold" in send(company, {"number": 2, "decline": ""}, "agreement", placement)
    placement.refresh_from_db()
    assert (placement.agreement.number, placement.in_force.terms, placement.waiting_since) == (3, "Unpaid.", None)

    later = terms | {"ends": date(2099, 1, 5)}
    crossed = send(company, later | {"after": 2}, "amend", placement)
    assert "just proposed another" in crossed and 'name="after" value="3"' in crossed and "2099-01-05" in crossed
    send(company, later | {"after": 3}, "amend", placement)
    send(her, {"number": 4}, "agreement", placement)
    assert placement.milestones.get().due == first.ends
    send(teacher, {"number": 4}, "agreement", placement)
    assert placement.milestones.get().due == placement.in_force.ends == date(2099, 1, 5)


def test_a_company_is_never_told_who_has_not_confirmed_or_has_left(school):
    placement = placed(school, unconfirmed=[school.classmate])
    company, mate, teacher = map(client_of, (school.partner, school.classmate, school.teacher))
    place = placement.team[1]

    def told():
        pages = [read(company, name, placement) for name in ("page", "agreement", "discussion")]
        pages += [company.get(path).text for path in (url("list"), reverse("partners:home"))]
        pages.append(company.get(reverse("projects:page", args=[placement.project_id])).text)
        assert "Nothing matches" in company.get(url("list"), {"q": "Classmate"}).text
        return " ".join([*pages, *school.partner.notices.values_list("text", flat=True)])

    assert "Classmate" not in told()
    assert mate.get(url("discussion", placement)).status_code == 403
    send(mate, {"action": "confirm"}, "act", placement)
    send(mate, {"text": "Hello <all>"}, "discussion", placement)
    send(mate, {"text": "They are rude"}, "private", placement)
    assert "Classmate" in read(company, "discussion", placement)

    assert "Your place ended" in send(mate, {"reason": "I am ill"}, "leave", placement, place)
    seen = told()
    assert "Hello &lt;all&gt;" in seen and not any(each in seen for each in ("Classmate", "I am ill", "are rude"))
    assert "I am ill" in read(teacher, "page", placement) and "are rude" in read(teacher, "private", placement)
    assert "I am ill" not in read(client_of(school.student), "page", placement)
    assert mate.get(url("agreement", placement)).status_code == 403


def test_a_student_reads_no_teammates_feedback_and_no_other_teams_things(school):
    other = working(school, students=[school.other_student])
    placement, her = completed(school), client_of(school.student)
    mine, mates = placement.team
    page = read(her, "feedback", placement)
    assert f"number {mine.pk}." in page and f"number {mates.pk}." not in page
    assert her.post(url("feedback", placement), {"place": mates.pk, "reason": "No"}).status_code == 404
    work = handed_in(school, working(school))
    stranger = client_of(school.other_student)
    for name, row in (("file", work), ("milestone", work.milestone), ("leave", mine), ("give_feedback", mine)):
        assert stranger.get(url(name, other, row)).status_code == 404


def test_a_refused_hand_in_keeps_the_note_and_leaves_no_file(school, monkeypatch):
    placement, her = working(school), client_of(school.student)
    kept = handed_in(school, placement)
    folder = f"placements/{placement.pk}"
    files = default_storage.listdir(folder)
    monkeypatch.setattr(milestones, "MAX_FILE_BYTES", 10)
    for data, cause in (
        ({}, "Choose a file, or give a link"),
        ({"link": "javascript:alert(1)"}, "Enter a valid URL"),
        ({"link": "ftp://example.com/a"}, "Enter a valid URL"),
        ({"file": SimpleUploadedFile("a.pdf", b"")}, "file is empty"),
        ({"file": SimpleUploadedFile("a.pdf", b"x" * 11)}, "too large"),
        ({"file": SimpleUploadedFile("a.pdf", b"x"), "token": kept.token}, "It is handed in"),
    ):
        page = send(her, {"note": "My note", "token": uuid4()} | data, "milestone", placement, kept.milestone)
        assert cause in page and ("My note" in page or "token" in data)
    assert default_storage.listdir(folder) == files and Deliverable.objects.count() == 1


def test_milestones_are_planned_but_never_lost_with_work_in_them(school):
    placement, company = working(school), client_of(school.partner)
    final = placement.milestones.get()
    assert "at least one milestone" in send(company, {"remove": ""}, "plan", placement, final)
    assert "That day has passed" in send(company, {"title": "Survey", "due": "2001-01-01"}, "plan", placement)
    past = {"brief": "Soon.", "terms": "Unpaid.", "starts": "2001-01-01", "ends": "2001-02-01", "after": 1}
    assert "That day has passed" in send(company, past, "amend", placement)
    for _twice in range(2):
        send(company, {"title": "Survey", "due": final.due}, "plan", placement)
    survey = placement.milestones.get(title="Survey")
    placement.milestones.filter(pk=survey.pk).update(due="2001-01-01")
    assert "Overdue" in send(company, {"title": "A survey", "due": "2001-01-01"}, "plan", placement, survey)
    assert "Overdue" not in send(company, {"title": "Interviews", "due": final.due}, "plan", placement, survey)
    handed_in(school, placement)
    assert "so it stays" in send(company, {"remove": ""}, "plan", placement, survey)
    assert "is removed" in send(company, {"remove": ""}, "plan", placement, final)
    assert [each.title for each in placement.milestones.all()] == ["Interviews"]


def test_the_list_makes_no_query_for_each_row(school):
    staff = client_of(school.staff)

    def queries():
        with CaptureQueriesContext(connection) as made:
            read(staff, "list")
        return len(made)

    handed_in(school, working(school))
    queries()  # the first reading in a day is logged
    few = queries()
    handed_in(school, working(school))
    placed(school, supervised=False)
    assert queries() == few


def test_a_title_that_staff_have_not_read_does_not_reach_the_students(school):
    placement, her = working(school), client_of(school.student)
    placement.project.title = "Unread words"
    save_project(placement.project, by=school.partner, now=timezone.now())
    api.add_comment(placement, "Hello", by=school.partner, now=timezone.now())
    pages = [read(her, "page", placement), read(her, "list"), school.student.user.notices.first().text]
    assert all("Price the new bike" in each and "Unread words" not in each for each in pages)


def test_a_teacher_is_asked_to_supervise_her_own_project(school):
    teacher, student = school.teacher.user, school.student.user
    project = published_project(school.partner)
    type(project).objects.filter(pk=project.pk).update(company=None, author=teacher)
    project.refresh_from_db()
    placement, hers = place_students(project, [(student, {})], by=student, now=timezone.now()), client_of(teacher)
    assert 'value="supervise"' in hers.get(placement.get_absolute_url()).text
    assert 'value="supervise"' not in send(hers, {"action": "supervise"}, "act", placement)
    placement.refresh_from_db()
    assert placement.supervisor == teacher


def test_the_company_s_contact_is_its_author_and_then_its_owner(school):
    placement, her = working(school), client_of(school.student)
    author = partner_of(school.company, "noor@example.com", job_title="Buyer")
    Post.objects.filter(pk=placement.project_id).update(author=author)
    page = read(her, "page", placement)
    assert f"Contact at {school.company} · Buyer" in page and page.count("Contact at") == 1
    Member.objects.filter(user=author).delete()
    assert f'{school.partner.name}<p class="muted small">Contact at' in read(her, "page", placement)
