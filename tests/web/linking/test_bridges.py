from itertools import permutations

from django.urls import reverse

from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.course import OutsideLink, RelationKind
from pathloom.web.linking import sharing
from pathloom.web.linking.api import atlas_of, rejected_links, share_course, suggest_links
from pathloom.web.linking.overview import survey
from tests.web.linking.subjects import BIOLOGY, BRIDGE, MATHS, NOW, concept, own, predict, subject
from tests.web.vetting.proposed import Reviewer

PAGE = reverse("linking:subjects")


def test_she_draws_a_link_to_a_colleagues_concept_even_one_that_she_rejected(ada, ben, monkeypatch):
    share_course(own(ben, MATHS))
    she = Reviewer(own(ada, BIOLOGY), ada)
    predict(ada, BRIDGE)
    she.do("reject", items=list(she.offered()))
    link = {"do": "link", "head": "maths/chance", "kind": "applies-to", "tail": "biology/cross", "reason": "三比一"}
    for wrong, cause in (({"tail": "maths/cross"}, "course that you edit."), ({"tail": "maths/chance"}, "itself")):
        form = she.client.post(PAGE, link | wrong).context["form"]
        assert cause in form.non_field_errors()[0] and form["reason"].value() == "三比一"
    assert she.client.post(PAGE, link).status_code == 302
    drawn = OutsideLink("cross", RelationKind.APPLIES_TO, "Maths", "chance", "Probability", False, reason="三比一")
    assert (she.draft.outside_links, rejected_links(ada)) == ((drawn,), set())
    assert BRIDGE.triple in [each.triple for each in atlas_of(ada).links]
    assert "linked already" in she.client.post(PAGE, link).text
    assert not she.undo() and she.draft == BIOLOGY
    assert "Add the sample" in she.client.get(PAGE).text
    monkeypatch.setattr(sharing, "_sample_title", lambda: "Biology 1")
    assert "Add the sample" not in she.client.get(PAGE).text


def test_a_bridge_that_the_material_states_is_listed_and_can_be_rejected(ada, ben):
    share_course(own(ben, subject("Chemistry", concept("cycle", "Nitrogen cycle"), concept("acid", "Acid"))))
    she = Reviewer(own(ada, subject("Geography", concept("n", "Nitrogen cycle"), concept("soil", "Soil"))), ada)
    page = she.client.get(PAGE).text
    assert page.count("Found in your material") == 1 and "No link joins" not in page
    suggest_links(ada, NOW)
    she.do("reject", items=[each for each in she.offered() if each.startswith("outside")])
    assert {"chemistry/cycle", "geography/n"} in [set(each[::2]) for each in rejected_links(ada)]
    assert "No link joins" in she.client.get(PAGE).text


def test_thirteen_subjects_are_all_drawn_and_no_circle_touches_a_label():
    drawn, _pairs = survey(join_courses({str(n): subject(f"Subject {n}", concept("a", "A")) for n in range(13)}))
    assert [bool(each.radius) for each in drawn] == [True] * 13
    for one, other in permutations(drawn, 2):
        beside = abs(one.x - other.x) > one.radius + 90  # half the longest label
        assert beside or not other.label_y - 18 - one.radius < one.y < other.label_y + 4 + one.radius
