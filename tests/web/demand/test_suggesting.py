import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.audit.models import Entry
from pathloom.web.authoring.api import Kind, remove_part
from pathloom.web.courses.api import Reader, publish
from pathloom.web.demand import suggesting
from pathloom.web.demand.api import Suggestion, decide_suggestion, set_course_open, suggest, withdraw_suggestion
from pathloom.web.notices.models import Notice
from pathloom.web.partners.api import reinstate_company, suspend_company
from tests.web.school import client_of
from tests.web.vetting.proposed import Reviewer

HOSTILE = "Costs rose 5% * 2.\n# Big\n\n<b>Buy</b> ![x](https://example.com/x.png) [here](https://example.com) $$x$$"


@pytest.fixture
def teacher(school):
    set_course_open(school.course, True, by=school.teacher.user, now=timezone.now())
    return Reviewer(school.course, school.teacher.user)


def send(school, text="We sell bikes.", title="Our price", concepts=("margin",)):
    return suggest(school.course, concepts, text, title=title, by=school.partner, now=timezone.now())


def told(user):
    return list(Notice.objects.filter(user=user).order_by("pk").values_list("text", flat=True))


def cases(teacher):
    return [each for each in teacher.draft.resources if each.key.startswith("case-")]


def test_a_company_sees_an_outline_only_while_its_teacher_allows_it(school):
    page, form = (reverse(f"demand:{name}", args=[school.course.pk]) for name in ("course", "suggest"))
    partner, editor = client_of(school.partner), client_of(school.teacher)
    for client in (partner, client_of(school.other_teacher), client_of(school.staff)):
        assert client.get(page).status_code == client.post(page, {"open": ""}).status_code == 404
    assert partner.get(form).status_code == 404
    editor.post(page, {"open": ""})
    editor.post(page, {"open": ""})
    text = partner.get(page).text
    assert "Break-even" in text
    assert not any(secret in text for secret in ("Lesson on", "Prompt of", "Spring term"))
    assert partner.post(page, {"close": ""}).status_code == 403
    editor.post(page, {"close": ""})
    late = partner.post(form, {"concept": "margin", "text": "My long comment"})
    assert "My long comment" in late.text
    assert not Suggestion.objects.exists()
    assert Entry.objects.filter(action__startswith="course.").count() == 2


def test_a_case_goes_through_the_review_queue_into_the_draft_as_plain_text(school, teacher):
    partner, form = client_of(school.partner), reverse("demand:suggest", args=[school.course.pk]) + "?case"
    typed = {"title": "Our <i>price</i>", "text": HOSTILE.replace("\n", "\r\n")}
    assert "Choose at least one concept" in partner.post(form, typed).text
    for _click in range(2):
        partner.post(form, typed | {"concepts": ["margin", "costs"]})
    sent = Suggestion.objects.get()
    item = f"case {sent.pk}"
    assert told(school.teacher.user) == ["Acme Bikes proposes a case for Money basics."]
    assert "Companies await your answer" in teacher.client.get(reverse("partners:home")).text
    assert teacher.offered()[item]["company"] == "Acme Bikes"
    assert "&lt;b&gt;Buy" in teacher.card(item)
    assert cases(teacher) == []

    teacher.accept(item)
    (reading,) = cases(teacher)
    assert (reading.concepts, reading.credit) == (("margin", "costs"), "Proposed by Acme Bikes")
    html = Reader(school.course.pk).html(reading.body)
    assert "5% * 2" in html
    assert not any(tag in html for tag in ("<b>", "<img", "<h", "<math", ">here</a>"))
    assert "Accepted" in partner.get(sent.get_absolute_url()).text
    with pytest.raises(InputError, match="decided"):
        withdraw_suggestion(sent, by=school.partner, now=timezone.now())

    assert not teacher.undo()
    assert cases(teacher) == []
    assert [each.split("“")[0] for each in told(school.partner)] == [
        "The teacher has accepted ",
        "The teacher is considering ",
    ]
    actions = Entry.objects.filter(action__startswith="suggestion.").order_by("pk").values_list("action", flat=True)
    assert list(actions) == ["suggestion.accepted", "suggestion.reopened"]


def test_a_teacher_edits_replies_and_decides_on_one_page(school, teacher):
    case, comment = send(school), send(school, "Teach discounts too.", title="")
    answer = {"title": "Pricing a bike", "text": "Acme sells bikes.", "concepts": ["costs"], "reply": "Thank you"}
    for _click in range(2):
        assert teacher.client.post(case.get_absolute_url(), answer | {"action": "accept"}).status_code == 302
    assert [(each.title.main, each.concepts) for each in cases(teacher)] == [("Pricing a bike", ("costs",))]
    partner = client_of(school.partner)
    text = partner.get(case.get_absolute_url()).text
    assert all(each in text for each in ("Thank you", "Acme sells bikes.", "We sell bikes."))
    assert len(told(school.partner)) == 2

    before = teacher.draft
    teacher.client.post(comment.get_absolute_url(), {"reply": "Next term", "action": "decline"})
    assert "Declined" in partner.get(comment.get_absolute_url()).text
    assert "decided otherwise" in teacher.client.post(comment.get_absolute_url(), {"action": "accept"}).text
    assert "Next term" in partner.get(comment.get_absolute_url()).text
    assert teacher.draft == before
    assert partner.post(comment.get_absolute_url(), {"reply": "Mine", "action": "accept"}).status_code == 403
    rival = client_of(school.rival_partner).get(reverse("demand:course", args=[school.course.pk])).text
    assert "Our price" not in rival


def test_suspension_holds_suggestions_and_withdrawal_takes_them_away(school, teacher):
    sent, now = send(school), timezone.now()
    item = f"case {sent.pk}"
    suspend_company(school.company, "Spam", by=school.staff, now=now)
    assert teacher.offered() == {}
    assert teacher.attempt("accept", items=[item])["message"]
    for path in (sent.get_absolute_url(), reverse("demand:course", args=[school.course.pk]), reverse("partners:home")):
        assert "Our price" not in teacher.client.get(path).text
    with pytest.raises(InputError, match="suspended"):
        decide_suggestion(sent, accept=True, by=teacher.user, now=now)
    with pytest.raises(PermissionDenied):
        send(school, "More")

    reinstate_company(school.company, by=school.staff, now=now)
    assert list(teacher.offered()) == [item]
    for _click in range(2):
        client_of(school.partner).post(sent.get_absolute_url(), {"withdraw": ""})
    assert teacher.offered() == {}
    late = teacher.client.post(sent.get_absolute_url(), {"reply": "Nice", "action": "accept"}).text
    assert "has withdrawn" in late
    assert "Nice" in late
    assert cases(teacher) == []


def test_suggestions_are_limited_and_never_accepted_in_bulk(school, teacher, monkeypatch):
    monkeypatch.setattr(suggesting, "MOST_WAITING", 2)
    items = [f"case {send(school, text).pk}" for text in "AB"]
    with pytest.raises(InputError, match="are waiting"):
        send(school, "C")
    with pytest.raises(InputError, match="concepts"):
        send(school, concepts=["nothing"])
    assert "own card" in teacher.attempt("accept", items=items)["message"]
    assert cases(teacher) == []


def test_a_case_whose_concept_has_left_the_draft_is_given_another_and_published(school, teacher):
    sent = send(school, concepts=["pitch"])
    teacher.change(lambda draft: remove_part(draft, Kind.CONCEPT, "pitch"))
    item = f"case {sent.pk}"
    assert "We sell bikes." in teacher.card(item)
    assert "choose others" in teacher.attempt("accept", items=[item])["message"]
    answer = {"title": sent.title, "text": sent.text, "action": "accept"}
    assert "Choose at least one concept" in teacher.client.post(sent.get_absolute_url(), answer).text
    teacher.client.post(sent.get_absolute_url(), answer | {"concepts": ["costs"]})
    school.course.refresh_from_db()
    publish(school.course, by=teacher.user, now=timezone.now())
    school.klass.refresh_from_db()
    reading = client_of(school.student).get(reverse("reading:resource", args=[school.klass.pk, f"case-{sent.pk}"]))
    assert "We sell bikes." in reading.text
    assert "Proposed by Acme Bikes" in reading.text
