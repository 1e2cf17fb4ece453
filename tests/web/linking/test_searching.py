from dataclasses import replace

import pytest
from django.urls import reverse
from django_tasks_db.models import DBTaskResult

from pathloom.engine.completion.curricula import completing
from pathloom.engine.completion.curricula.completion import Completion, Standing
from pathloom.engine.course import Text
from pathloom.engine.themes.theme import Brief
from pathloom.web.courses.api import change_draft, publish
from pathloom.web.linking.api import atlas_of, share_course, suggest_links
from pathloom.web.linking.models import Search
from pathloom.web.linking.searching import sweep_searches
from pathloom.web.themes.api import designer_of
from pathloom.web.vetting.api import accept_proposals, offered_proposals
from tests.web.linking.subjects import BIOLOGY, BRIDGE, MATHS, NOW, concept, own, subject
from tests.web.school import client_of

PAGE = reverse("linking:subjects")


@pytest.fixture
def searches(monkeypatch):
    """Notes what each search was given."""
    calls = []

    def complete(atlas, *, seed, previous, rejected):
        calls.append((atlas.subjects, previous and previous.held_out))
        return Completion((BRIDGE,), table=(Standing("tucker", 0.375, 0.5),), held_out=len(calls))

    monkeypatch.setattr(completing, "complete_atlas", complete)
    return calls


def run_jobs():
    for job in DBTaskResult.objects.ready().filter(queue_name="training"):
        job.task.call(*job.args_kwargs["args"])
        job.delete()


def work():
    for _teacher in range(Search.objects.count()):
        sweep_searches(NOW)
        run_jobs()


def test_a_new_or_published_subject_is_searched_by_itself_from_the_last_model(ada, ben, searches):
    biology, maths = own(ada, BIOLOGY), own(ben, MATHS)
    work()
    assert searches == []
    share_course(maths)
    work()
    change_draft(maths, lambda draft: replace(draft, credit=Text("Ben")), now=NOW)
    publish(maths, by=ben, now=NOW)
    work()
    suggest_links(ada, NOW)
    assert searches == [(("Biology", "Maths"), None), (("Biology", "Maths"), 1)]
    assert len(offered_proposals(biology, ada)) == 1


def test_the_page_follows_a_search_and_shows_what_waits_and_the_contest(ada, searches):
    biology, client = own(ada, BIOLOGY), client_of(ada)
    own(ada, MATHS)
    Search.objects.update(completion=b"damaged")
    assert "Looking for missing links" in client.post(PAGE, {"do": "search"}, follow=True).text
    run_jobs()
    assert client.get(PAGE, headers={"X-Fragment": "1"}).status_code == 204
    shown = client.get(PAGE).text
    assert all(text in shown for text in ("1 link to another course", "TuckER", "0.375", "No link joins two subjects"))
    accept_proposals(biology, offered_proposals(biology, ada), by=ada, now=NOW)
    assert "“Probability” applies to “Pea cross”" in client.get(PAGE, {"between": ["Biology", "Maths"]}).text


def test_a_search_that_fails_says_so_and_is_not_repeated(ada, monkeypatch):
    own(ada, BIOLOGY)
    monkeypatch.setattr(completing, "complete_atlas", lambda *_atlas, **_options: 1 / 0)
    client_of(ada).post(PAGE, {"do": "search"})
    run_jobs()
    assert "did not finish" in client_of(ada).get(PAGE).text
    assert not Search.objects.get().is_working


def test_only_an_editor_shares_or_withdraws_a_course(ada, ben):
    maths = own(ben, MATHS)

    def choose(user, sharing, course=maths.pk):
        status = client_of(user).post(PAGE, {"do": "share", "course": course, "sharing": sharing}).status_code
        return status, atlas_of(ada).subjects

    assert choose(ada, "reading") == (404, ())
    assert choose(ben, "everything") == choose(ben, "reading", "x") == (400, ())
    assert choose(ben, "reading") == (302, ("Maths",))
    assert choose(ada, "private") == (404, ("Maths",))
    assert choose(ben, "private") == (302, ())


def test_the_sample_subjects_are_added_once(ada):
    for _click in range(2):
        client_of(ada).post(PAGE, {"do": "sample"})
    assert (ada.courses.get().versions.count(), len(atlas_of(ada).subjects)) == (1, 6)


def test_accepting_a_predicted_link_changes_the_themes_that_she_sees(ada, ben):
    """Neither text names the other's concept, so only the prediction can join them."""
    biology = subject(
        "Biology",
        concept("root", "Pea root", definition="the part of a pea that grows downward"),
        concept("nodule", "Nodule", "root", definition="bacteria make nitrogen ammonia for crops in poor soil"),
        concept("legume", "Legume", "nodule", definition="a pea, bean or lentil"),
        concept("heart", "Heart", definition="a muscle that pumps blood"),
    )
    chemistry = subject(
        "Chemistry",
        concept("fertiliser", "Fertiliser", definition="ammonia made from nitrogen, spread on poor soil for crops"),
        concept("yield", "Percentage yield", "fertiliser", definition="product obtained over product possible"),
        concept("alloy", "Alloy", definition="metals melted together"),
    )
    course = own(ada, biology)
    share_course(own(ben, chemistry))

    def subjects():
        return {each.subject for theme in designer_of(ada).design(Brief("pea")).themes for each in theme.concepts}

    suggest_links(ada, NOW)
    assert "Chemistry" not in subjects()
    accept_proposals(course, offered_proposals(course, ada), by=ada, now=NOW)
    assert subjects() == {"Biology", "Chemistry"}
    assert "Fertiliser" in client_of(ada).get(reverse("themes:list"), {"q": "pea"}).text
