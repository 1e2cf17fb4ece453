from dataclasses import replace

import pytest
from django.urls import reverse

from pathloom.engine.course import OutsideLink, RelationKind
from pathloom.web.linking.api import atlas_of, atlas_stamp, rejected_links, share_course, withdraw_course
from pathloom.web.studio.api import ask_for_graph, run_studio
from tests.web.linking.subjects import BIOLOGY, BRIDGE, DOUBTED, MATHS, QUOTED, WITHIN, own, predict
from tests.web.school import person
from tests.web.vetting.proposed import Reviewer

ACCEPTED = OutsideLink("cross", RelationKind.APPLIES_TO, "Maths", "chance", "Probability", False, 0.8)
OUTSIDE, OTHER = "outside " + " ".join(ACCEPTED.triple), ACCEPTED.other
INSIDE, DOUBT = "relation cross related gene", "doubt gene prerequisite allele"


@pytest.fixture
def maths(ben):
    share_course(course := own(ben, MATHS))
    return course


@pytest.fixture
def she(ada, maths):
    reviewer = Reviewer(own(ada, BIOLOGY), ada)
    predict(ada, BRIDGE, WITHIN, doubted=(DOUBTED,))
    return reviewer


def bridges(user):
    atlas = atlas_of(user)
    return [link for link in atlas.links if atlas.is_bridge(link)]


def test_an_accepted_link_to_another_course_is_a_bridge_until_undone(she, ada):
    assert set(she.offered()) == {OUTSIDE, INSIDE, DOUBT}
    assert all(text in she.card(OUTSIDE) for text in (BRIDGE.reason, "lies between 0 and 1", "a number for how likely"))
    she.accept(OUTSIDE)
    assert she.draft.outside_links == (ACCEPTED,)
    assert [(each.triple, each.reason, each.evidence) for each in bridges(ada)] == [
        (BRIDGE.triple, BRIDGE.reason, (QUOTED,))
    ]
    assert "Links to other courses" in she.client.get(reverse("authoring:publish", args=[she.course.pk])).text
    assert not she.undo()
    assert (she.draft, bridges(ada)) == (BIOLOGY, [])
    assert OUTSIDE in she.offered()


def test_it_can_be_retyped_in_the_queue_and_in_the_editor_but_not_moved(she, ada):
    assert she.attempt("accept-link", item=OUTSIDE, link=["gene", "related", OTHER])["refused"]
    she.do("accept-link", item=OUTSIDE, link=[OTHER, "prerequisite", "cross"])
    assert [each.triple for each in bridges(ada)] == [("maths/chance", "prerequisite", "biology/cross")]
    she.do("put-link", old=[OTHER, "prerequisite", "cross"], link=["cross", "part-of", OTHER])
    assert [each.triple for each in bridges(ada)] == [("biology/cross", "part-of", "maths/chance")]
    she.do("remove-link", link=["cross", "part-of", OTHER])
    assert (she.draft, len(rejected_links(ada))) == (BIOLOGY, 3)
    assert [she.undo() for _step in range(3)] == ["", "", ""]
    assert (she.draft, rejected_links(ada)) == (BIOLOGY, set())


def test_it_follows_a_merge_and_goes_with_its_concept(she):
    she.accept(OUTSIDE)
    she.do("merge", other="cross", keep="allele")
    assert she.draft.outside_links == (replace(ACCEPTED, concept="allele"),)
    she.do("remove-concept", key="allele")
    assert she.draft.outside_links == ()
    assert [she.undo(), she.undo()] == ["", ""]
    assert she.draft == replace(BIOLOGY, outside_links=(ACCEPTED,))


def test_a_doubted_link_can_be_removed_put_back_reversed_or_kept(she, ada):
    def prerequisites():
        return [each.prerequisites for each in she.draft.concepts[:2]]

    assert DOUBTED.reason in she.card(DOUBT)
    she.accept(DOUBT)
    assert (prerequisites(), rejected_links(ada)) == ([(), ()], {DOUBTED.triple})
    she.do("reopen", items=[DOUBT])
    assert she.draft == BIOLOGY
    she.do("accept-link", item=DOUBT, link=["allele", "prerequisite", "gene"])
    assert prerequisites() == [("allele",), ()]
    assert not she.undo()
    she.do("reject", items=[DOUBT])
    predict(ada, doubted=(DOUBTED,))
    assert (she.draft, she.offered()) == (BIOLOGY, {})


def test_a_doubted_link_to_another_course_can_be_removed_and_put_back(she, ada):
    written = replace(ACCEPTED, concept="gene")
    she.change(lambda draft: replace(draft, outside_links=(written,)))
    predict(ada, doubted=(replace(BRIDGE, tail="biology/gene"),))
    (item,) = she.offered()
    she.accept(item)
    assert she.draft.outside_links == ()
    she.do("reopen", items=[item])
    assert she.draft.outside_links == (written,)


def test_verdicts_and_proposals_survive_a_redraft_and_another_search(she, ada):
    stamp = atlas_stamp(ada)
    she.do("reject", items=[OUTSIDE])
    assert atlas_stamp(ada) != stamp
    ask_for_graph(she.course)
    run_studio(she.course.pk)
    assert {INSIDE, DOUBT} <= set(she.offered())
    predict(ada, BRIDGE, WITHIN)
    assert rejected_links(ada) == {BRIDGE.triple}
    assert {OUTSIDE, INSIDE, DOUBT} & set(she.offered()) == {INSIDE}


def test_a_co_editor_sees_nothing_of_a_course_that_she_may_not_read(she):
    she.course.editors.add(helper := person("helper"))  # no teacher, so shared courses are closed to her
    helper = Reviewer(she.course, helper)

    def seen():
        helper.post()
        return str(helper.state) + helper.card(OUTSIDE) + helper.card(INSIDE) + repr(atlas_of(helper.user))

    assert set(helper.offered()) == {INSIDE, DOUBT}
    assert helper.attempt("accept", items=[OUTSIDE])["refused"]
    assert helper.attempt("accept-link", item=OUTSIDE, link=list(ACCEPTED.triple))["refused"]
    assert "Probability" not in seen()
    she.accept(OUTSIDE, INSIDE)
    shown = seen()
    assert "Probability (Maths)" in shown
    assert not [text for text in (BRIDGE.reason, "lies between", "how likely", "Ratio") if text in shown]


def test_a_colleague_who_reads_the_published_version_sees_nothing_quoted_from_the_draft(ada, ben):
    share_course(own(ada, MATHS))
    (biology := own(ada, BIOLOGY)).editors.add(ben)
    predict(ada, BRIDGE)
    assert (list(Reviewer(biology, ada).offered()), Reviewer(biology, ben).offered()) == ([OUTSIDE], {})


def test_withdrawing_a_course_takes_its_suggestions_out_of_the_queue_at_once(she, maths):
    withdraw_course(maths)
    assert OUTSIDE not in she.offered()
    assert "lies between" not in she.card(OUTSIDE)
