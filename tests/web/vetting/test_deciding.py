from dataclasses import replace

import pytest
from django.utils import timezone

from pathloom.engine.course import Passage, Text
from pathloom.web.authoring.api import Kind, put_part, remove_part
from pathloom.web.vetting import api, desk
from tests.web.vetting.proposed import found, link, propose

CELL_NUCLEUS, GENE_CELL = "relation cell prerequisite nucleus", "relation gene prerequisite cell"


def test_concepts_and_their_units_stand_in_teaching_order_whatever_the_order_of_accepting(ada):
    for key in ("allele", "nucleus", "gene", "cell", "membrane"):
        ada.accept(key)
    assert list(ada.draft.index) == ["cell", "membrane", "nucleus", "gene", "allele"]
    assert [unit.title.main for unit in ada.draft.units] == ["Cells", "Genes"]


def test_links_merges_and_alignments_wait_for_their_concepts(ada):
    assert {row["kind"] for row in ada.offered().values()} == {"concept"}
    assert "accepted first" in ada.attempt("accept", items=[CELL_NUCLEUS])["message"]
    ada.accept("cell", "nucleus", "membrane")
    others = [item for item in ada.offered() if not item.startswith("concept")]
    assert others == ["merge cell-membrane membrane", CELL_NUCLEUS, "alignment cell ls1"]

    ada.accept(CELL_NUCLEUS, "alignment cell ls1")
    assert ada.draft.concept_by_key["nucleus"].prerequisites == ("cell",)
    assert ada.draft.relations == (link("cell", "nucleus", 0.9),)
    assert ada.draft.concept_by_key["cell"].standards == ("ls1",)


def test_a_link_is_not_offered_if_the_draft_has_it_or_has_lost_a_concept(ada):
    ada.accept("cell", "nucleus", "gene")
    ada.change(lambda draft: put_part(draft, replace(draft.concept_by_key["nucleus"], prerequisites=("cell",))))
    ada.change(lambda draft: remove_part(draft, Kind.CONCEPT, "gene"))
    assert ada.offered("relation") == {}


def test_a_renamed_concept_keeps_its_key_and_its_old_name(ada):
    ada.do("edit-concept", key="membrane", title=" Plasma  membrane ", definition="the cell's\nborder")
    concept = ada.draft.concept_by_key["membrane"]
    assert (concept.names, concept.definition) == (("Plasma membrane", "membrane"), "the cell's border")
    assert ada.verdicts["concept membrane"] == ("accepted", "")


def test_proposals_follow_a_merged_concept(ada):
    ada.accept("cell")
    ada.do("merge", other="cell-membrane", keep="membrane")
    assert ada.draft.concept_by_key["membrane"].aliases == ("cell membrane",)
    assert ada.offered("merge") == {}
    ((item, row),) = ada.offered("relation").items()
    assert row["link"] == ["membrane", "part-of", "cell"]
    ada.accept(item)
    ada.do("remove-link", link=row["link"])
    assert ada.offered("relation") == {} and ada.draft.links == []


def test_a_proposed_merge_keeps_the_key_that_the_draft_has_and_can_be_reopened(ada):
    ada.accept("cell-membrane")
    ada.accept("merge cell-membrane membrane")
    assert [each.names for each in ada.draft.concepts] == [("cell membrane", "membrane")]
    ada.do("reopen", items=["merge cell-membrane membrane"])
    assert [each.names for each in ada.draft.concepts] == [("cell membrane",)]
    assert "concept membrane" in ada.offered()


def test_a_link_is_accepted_reversed_and_retyped_with_its_evidence(ada):
    ada.accept("cell", "nucleus")
    ada.do("accept-link", item=CELL_NUCLEUS, link=["nucleus", "part-of", "cell"])
    (made,) = ada.draft.links
    assert (made.triple, made.evidence) == (("nucleus", "part-of", "cell"), link("cell", "nucleus").evidence)
    assert ada.offered("relation") == {}


def test_a_link_that_would_close_a_cycle_is_flagged_and_gets_in_only_with_its_repair(ada):
    ada.accept("cell", "nucleus", "gene")
    note = ada.attempt("accept", items=list(ada.offered("relation"))[::-1])
    assert "1 proposal was left as it is" in note["message"]
    clash = ada.offered()[GENE_CELL]["clash"]
    assert "gene → cell → nucleus → gene" in clash["message"]
    assert (clash["drop"], clash["weakest"]) == ([["nucleus", "prerequisite", "gene"]], True)

    ada.do("accept-link", item=GENE_CELL, link=["gene", "prerequisite", "cell"], drop=clash["drop"])
    assert {each.key: each.prerequisites for each in ada.draft.concepts} == {
        "cell": ("gene",),
        "nucleus": ("cell",),
        "gene": (),
    }


def test_a_repair_breaks_every_cycle_that_the_link_would_close(author):
    author.do("put-link", link=["costs", "prerequisite", "break-even"])
    propose(author.course, link("break-even", "costs"))
    ((item, row),) = author.offered().items()
    assert len(row["clash"]["drop"]) == 2
    author.do("accept-link", item=item, link=row["link"], drop=row["clash"]["drop"])
    assert author.offered() == {}


def test_a_cycle_in_the_draft_comes_first_with_its_repair(author):
    propose(author.course, found("price", 0.99))
    author.change(lambda draft: put_part(draft, replace(draft.concepts[0], prerequisites=("break-even",))))
    first = next(iter(author.offered().values()))
    assert (first["kind"], len(first["links"])) == ("conflict", 3)
    author.do("remove-link", link=first["link"])
    assert author.offered("conflict") == {}


def test_reopening_takes_a_concept_out_unless_she_has_written_for_it(ada):
    ada.accept("cell", "nucleus", CELL_NUCLEUS)
    ada.change(lambda draft: put_part(draft, replace(draft.concept_by_key["nucleus"], lesson=Text("Mine"))))
    assert "remove it in the graph" in ada.attempt("reopen", items=["concept nucleus"])["message"]
    ada.do("reopen", items=["concept cell"])
    assert (list(ada.draft.index), ada.draft.relations) == (["nucleus"], ())
    ada.accept("cell")
    assert CELL_NUCLEUS in ada.offered()


def test_a_table_of_chances_follows_its_prerequisites(author):
    author.change(lambda draft: put_part(draft, replace(draft.concept_by_key["margin"], table=(0.1, 0.8))))
    author.do("put-link", link=["pitch", "prerequisite", "margin"])
    assert author.draft.concept_by_key["margin"].table == (0.1, 0.8, 0.1, 0.8)


def test_accepting_stops_at_the_limit_of_concepts(ada, monkeypatch):
    monkeypatch.setattr(desk, "MAX_CONCEPTS", 4)
    assert "at most 4 concepts" in ada.attempt("accept", items=list(ada.offered()))["message"]
    assert (len(ada.draft.concepts), len(ada.offered("concept"))) == (4, 2)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ({"do": "put-link", "link": ["break-even", "prerequisite", "costs"]}, "circle"),
        ({"do": "put-link", "link": ["margin", "prerequisite", "costs"]}, "contradicts"),
        ({"do": "put-link", "link": ["costs", "related", "costs"]}, "itself"),
        ({"do": "put-link", "link": ["costs", "related", "gone"]}, "no longer"),
        ({"do": "put-link", "link": ["costs", "loves", "pitch"]}, "cannot be read"),
        ({"do": "add-concept", "key": "costs", "title": "Again"}, "key of its own"),
        ({"do": "edit-concept", "key": "costs", "title": " "}, "needs a name"),
        ({"do": "edit-concept", "key": "costs", "title": "x" * 301}, "too long"),
        ({"do": "edit-concept", "key": "costs", "title": "a\x00"}, "cannot be read"),
        ({"do": "merge", "other": "costs", "keep": "gone"}, "no longer"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(author, command, message):
    before = author.draft
    assert message in author.attempt(**command)["message"]
    assert author.draft == before


def test_a_card_marks_the_term_in_its_passage_and_keeps_text_as_text(author):
    passage = Passage("Break even points of <b>$$x^2$$</b>, not outbreak-even points", "<i>.pdf", 7)
    propose(author.course, found("break-even-point", passages=(passage,)))
    card = author.card("concept break-even-point")
    assert "<mark>Break even points</mark> of &lt;b&gt;" in card and card.count("<mark>") == 1
    assert "<math" in card and "&lt;i&gt;.pdf · page 7" in card and "Defined in the text" in card


def test_other_apps_decide_without_a_request(ada):
    who = {"by": ada.user, "now": timezone.now()}
    api.accept_proposals(ada.course, [each for each in api.offered_proposals(ada.course) if "l" in each.key], **who)
    api.reject_proposals(ada.course, api.offered_proposals(ada.course), **who)
    assert api.offered_proposals(ada.course) == []
    api.undo_last_step(ada.course, **who)
    assert len(ada.draft.concepts) == 4 and "concept gene" in ada.offered()


def test_reopening_keeps_her_name_and_definition(ada):
    ada.do("edit-concept", key="cell", title="Living cell", definition="the unit of life")
    ada.do("reopen", items=["concept cell"])
    row = ada.offered()["concept cell"]
    assert (row["title"], row["definition"], row["aliases"]) == ("Living cell", "the unit of life", ["cell"])
    ada.accept("cell")
    assert (ada.draft.concepts[0].title.main, ada.draft.concepts[0].definition) == ("Living cell", "the unit of life")


def test_a_concept_removed_in_the_editor_shows_as_rejected_and_reopens_with_its_links(ada):
    ada.accept("cell", "nucleus", CELL_NUCLEUS, "alignment cell ls1")
    ada.change(lambda draft: remove_part(draft, Kind.CONCEPT, "cell"))
    ada.post()
    decided = {row["id"]: row["status"] for row in ada.state["rows"] if row["status"] in ("accepted", "rejected")}
    assert decided == {"concept cell": "rejected", "concept nucleus": "accepted"}
    ada.do("reopen", items=["concept cell"])
    ada.accept("cell")
    assert {CELL_NUCLEUS, "alignment cell ls1"} <= ada.offered().keys()


def test_a_definition_from_her_notes_gets_in_only_by_its_own_marked_card(ada):
    passages = (Passage("A quark is a tiny secret.", "deck.pptx", 2, note=True),)
    propose(ada.course, *(found(key, definition="a tiny secret", passages=passages) for key in ("quark", "muon")))
    assert "comes from your speaker" in ada.card("concept quark") and "speaker" not in ada.card("concept cell")
    assert "own card" in ada.attempt("accept", items=["concept quark", "concept cell"])["message"]
    ada.do("add-concept", key="lepton", title="Lepton")
    ada.do("merge", other="muon", keep="lepton")
    ada.accept("quark")
    definitions = {each.key: each.definition for each in ada.draft.concepts}
    assert definitions == {"cell": "what cell means", "lepton": "", "quark": "a tiny secret"}


@pytest.mark.parametrize("strength, reason", [(0.5, "Named in your standards"), (1, "In your glossary or entries")])
def test_a_card_tells_her_standards_from_her_glossary(ada, strength, reason):
    propose(ada.course, replace(found("quark"), cues={"supplied": strength}))
    assert f"<span>{reason}</span>" in ada.card("concept quark")
