import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from pathloom.web.careers.api import plan_of, set_goal
from pathloom.web.profiles.api import set_ratings
from pathloom.web.projects import ranking
from pathloom.web.projects.api import close_project
from tests.web.careers.hopes import MONEY, NEGOTIATION, PERSUASION, map_concepts
from tests.web.projects.making import published_project
from tests.web.school import client_of, practise

LIST, REPAIRING = "/partners/projects/", "2.B.3.l"


@pytest.fixture
def posted(school):
    map_concepts(school)
    practise(school.student, "costs", [True] * 6)
    projects = [
        published_project(school.partner, "Mend", skills=[REPAIRING], kind="internship", largest_team=1),
        published_project(school.rival_partner, "Haggle", skills=[NEGOTIATION], smallest_team=2),
        published_project(school.partner, "Budget", skills=[MONEY, PERSUASION]),
        published_project(school.partner, "Count", skills=[MONEY], location="Leeds"),
    ]
    return {each.title: each for each in projects}


def titles(client, **query):
    return [row.project.title for row in client.get(LIST, query).context["rows"]]


def test_projects_are_ranked_by_what_she_has_shown_and_then_by_her_goal(school, posted, monkeypatch):
    her = client_of(school.student)
    set_ratings(school.student.user, {NEGOTIATION: 1})
    assert titles(her) == ["Count", "Budget", "Mend", "Haggle"]
    assert "has not shown any skills yet" in client_of(school.classmate).get(LIST).text
    set_goal(school.student.user, "founder", now=timezone.now())
    assert titles(her) == ["Count", "Budget", "Haggle", "Mend"]
    for query, found in [
        ({"only": "fit"}, ["Count"]),
        ({"only": "goal"}, ["Budget", "Haggle"]),
        ({"kind": "internship"}, ["Mend"]),
        ({"team": "alone", "skill": NEGOTIATION}, []),
        ({"team": "team", "skill": MONEY}, ["Count", "Budget"]),
        ({"q": " acme  LEEDS"}, ["Count"]),
        ({"q": "x" * 101, "page": "x", "kind": "?", "show": "all"}, ["Count", "Budget", "Haggle", "Mend"]),
    ]:
        assert titles(her, **query) == found

    page = her.get(posted["Budget"].get_absolute_url()).text
    assert all(words in page for words in ("Partial fit", "Shown by: Costs", "Your goal needs it", "Pitching"))
    assert "Your fit" not in client_of(school.partner).get(posted["Budget"].get_absolute_url()).text

    monkeypatch.setattr(
        ranking, "_rankers", [lambda user, profile, projects, now: {p.pk: p.title == "Mend" for p in projects}]
    )
    assert titles(her)[0] == "Mend"
    assert "how well earlier projects went" in her.get(LIST).text


def test_a_longer_list_takes_no_more_queries(school, posted):
    def counts():
        for client in clients:
            with CaptureQueriesContext(connection) as queries:
                client.get(LIST, {"show": "all"})
            yield len(queries)

    clients = [client_of(each) for each in (school.student, school.staff, school.partner)]
    list(counts())
    before = list(counts())
    for number in range(3):
        published_project(school.partner, f"More {number}")
    assert list(counts()) == before


def test_a_project_that_works_on_a_gap_reaches_her_plan(school, posted):
    def steps():
        lines = plan_of(school.student.user, timezone.now()).lines()
        return {line.title: bool(line.offer) for line in lines if line.kind == "project"}

    her = client_of(school.student)
    set_goal(school.student.user, "founder", now=timezone.now())
    assert steps() == {"Haggle · Rival Wheels": True, "Budget · Acme Bikes": True}
    later = published_project(school.partner, "Sell", skills=[PERSUASION])
    assert [each.opening.title for each in her.get("/path/plan/").context["prospects"]] == ["Sell · Acme Bikes"]
    her.post("/path/plan/", {"add": f"project:{later.pk}"})
    assert steps()["Sell · Acme Bikes"] is True
    close_project(later, by=school.partner, now=timezone.now())
    assert steps()["Sell · Acme Bikes"] is False
    late = her.post("/path/plan/", {"add": f"project:{later.pk}"}, follow=True)
    assert "no longer open to you" in late.text
