from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from pathloom.web.themes.api import themes_of
from tests.web.linking.subjects import BIOLOGY, BRIDGE, MATHS, own, predict
from tests.web.school import client_of, enrol, person, practise
from tests.web.themes.sample import NOTE, QUOTATION
from tests.web.vetting.proposed import Reviewer


def page(response):
    return LexborHTMLParser(response.text)


def words(response, selector="main"):
    return " ".join(page(response).css_first(selector).text().split())


def ask(client, query, **more):
    return client.get(reverse("themes:list"), {"q": query, **more})


def first_offer(client, query):
    return page(ask(client, query)).css_first(".offer a.button").attributes["href"]


def test_she_saves_once_the_very_path_that_she_saw(client, teacher, klass):
    address = first_offer(client, "bean")
    overview, modelling = client.get(address), client.get(f"{address}&path=modelling")
    assert QUOTATION.text in words(overview, ".bridges")
    assert "genetics.pdf, page 4" in words(overview, ".bridges")
    assert NOTE.text not in overview.text
    assert words(overview, ".steps") != words(modelling, ".steps")

    sent = {"sealed": page(modelling).css_first("[name=sealed]").attributes["value"]}
    client.post(reverse("themes:look"), sent)
    assert words(client.post(reverse("themes:look"), sent, follow=True), ".steps") == words(modelling, ".steps")
    assert themes_of(teacher).count() == 1

    colleague = person("colleague", is_teacher=True)
    client_of(colleague).post(reverse("themes:look"), sent)
    assert not themes_of(colleague)


def test_dead_ends_say_what_to_do(client, klass):
    assert "sonnet" in words(ask(client, "sonets"), ".near").lower()
    assert "Literature" in words(ask(client, "bean", subjects=["Biology", "Literature"]), "#offers .warning")
    assert "greater than or equal to 0.5" in words(ask(client, "bean", hours="-1"))
    assert "not on offer any more" in words(
        client.get(reverse("themes:look"), {"q": "bean", "theme": "x"}, follow=True)
    )

    newcomer = client_of(person("newcomer", is_teacher=True))
    assert "no concepts to draw on yet" in words(newcomer.get(reverse("themes:list")))
    own(colleague := person("colleague", is_teacher=True), BIOLOGY)
    assert "one subject, Biology" in words(ask(client_of(colleague), "pea"), "#sources")
    assert "valid choice" in words(ask(client_of(colleague), "pea", klass=klass.pk))  # not her class


def test_a_predicted_link_becomes_a_bridge_once_she_accepts_it(client, teacher):
    reviewer = Reviewer(own(teacher, BIOLOGY), teacher)
    own(teacher, MATHS)
    predict(teacher, BRIDGE)
    before = ask(client, "pea")
    assert "Probability" not in words(before, ".offers")
    assert "no real bridge leads there: Maths" in words(before)

    reviewer.accept(*reviewer.offered())
    after = client.get(first_offer(client, "pea"))
    assert "Probability" in words(after, ".theme-map svg")
    assert BRIDGE.reason in words(after, ".bridges")
    assert BRIDGE.evidence[0].text in words(after, ".bridges")


def test_students_with_too_few_answers_are_counted_apart(client, klass, saved):
    for name, results in {"able": [True] * 4, "lost": [False] * 4, "begun": [True], "absent": []}.items():
        practise(enrol(klass, name), "cells", results)
    address = reverse("themes:theme", args=[saved.pk])
    assert "Know it: 1 ▼ Not yet: 1 Not enough evidence: 2" in words(client.get(address), "#assumed")

    klass.enrolments.filter(user=saved.owner).delete()
    assert "Know it" not in words(client.get(address, {"klass": klass.pk}), "#assumed")


def test_a_copy_is_made_once_and_outlives_the_original(client, teacher, saved):
    address = reverse("themes:theme", args=[saved.pk])
    for action in ("copy", "copy", "delete"):
        client.post(address, {"do": action, "token": "abc"})
    assert [each.theme.title for each in themes_of(teacher)] == ["Copy of Beans by chance"]
