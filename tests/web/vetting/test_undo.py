from dataclasses import replace
from random import Random

from pathloom.engine.course import RelationKind, Text
from pathloom.web.authoring.api import put_part
from pathloom.web.vetting import steps
from tests.web.school import small_course, task
from tests.web.vetting.proposed import found, link, propose


def random_command(rng, draft, rows, number):
    keys, links = list(draft.index), [list(each.triple) for each in draft.links] or [["a", "related", "b"]]
    one, two = rng.sample(keys, 2)
    ends, unit = [one, rng.choice(list(RelationKind)), two], rng.choice(draft.units).key
    items = [row["id"] for row in rng.sample(rows, min(3, len(rows)))]
    return [
        {"do": "accept", "items": [row["id"] for row in rows][:4]},
        {"do": "put-link", "link": ends, "qualifiers": {"grade": "7"}},
        {"do": "add-concept", "key": f"new-{number}", "title": "New", "unit": unit},
        {"do": "edit-concept", "key": one, "title": f"Name {number}", "unit": unit},
        {"do": "put-link", "link": ends, "old": rng.choice(links)},
        {"do": "merge", "other": one, "keep": two},
        {"do": "reject", "items": items},
        {"do": "remove-link", "link": rng.choice(links)},
        {"do": "remove-concept", "key": one},
        {"do": "reopen", "items": items},
    ][number % 10]


def test_undoing_every_kind_of_step_restores_the_course_exactly_and_redoing_repeats_it(author):
    keys = ["price", "cash", "runway", "burn"]
    propose(author.course, *map(found, keys), *(link("costs", key) for key in keys), link("cash", "runway"))
    rng, history = Random(1), [(small_course(), author.verdicts)]
    author.post()
    for number in range(20):
        author.attempt(**random_command(rng, author.draft, author.state["rows"], number))
        if len(author.state["steps"]) == len(history):
            history.append((author.draft, author.verdicts))
    tokens = [step["token"] for step in author.state["steps"]]
    assert len(tokens) >= 15
    for token, expected in zip(tokens[::-1], history[-2::-1], strict=True):
        author.do("undo", step=token)
        assert (author.draft, author.verdicts) == expected
    for token in tokens:
        author.do("redo", step=token)
    assert (author.draft, author.verdicts) == history[-1]


def test_a_command_sent_again_counts_once_even_after_it_was_undone(ada):
    accept = {"token": "one", "command": {"do": "accept", "items": ["concept cell"]}}
    undo = {"token": "two", "command": {"do": "undo", "step": "one"}}
    ada.post(accept, accept)
    assert len(ada.state["steps"]) == 1
    ada.post(undo, accept, undo)
    assert (ada.draft.concepts, ada.draft.units, ada.state["steps"]) == ((), (), [])


def test_a_command_refused_half_way_leaves_nothing_and_the_rest_of_its_batch_holds(author):
    propose(author.course, found("price"), found("cash"))
    backwards = {
        "do": "put-link",
        "old": ["margin", "prerequisite", "break-even"],
        "link": ["margin", "prerequisite", "costs"],
    }
    batch = [{"do": "accept", "items": ["concept price"]}, backwards, {"do": "reject", "items": ["concept cash"]}]
    notes = author.post(*({"token": str(at), "command": each} for at, each in enumerate(batch)))
    assert [note["refused"] for note in notes] == [False, True, False]
    assert author.draft.links == small_course().links and len(author.state["links"]) == 2
    assert not author.undo()
    assert author.verdicts == {"concept price": ("accepted", ""), "concept cash": ("open", "")}


def test_undo_keeps_what_a_colleague_did_to_other_things(ada, ben):
    ada.accept("cell")
    ben.accept("nucleus")
    ada.do("edit-concept", key="nucleus", title="Cell nucleus")
    ben.change(lambda draft: put_part(draft, replace(draft.concept_by_key["nucleus"], lesson=Text("His"))))
    assert not ada.undo() and not ada.undo()
    assert [(each.names, each.lesson.main) for each in ada.draft.concepts] == [(("nucleus",), "His")]
    assert [unit.key for unit in ada.draft.units] == ["cells"]


def test_undo_refuses_what_was_edited_or_built_on_since_and_lets_her_go_on(ada, ben):
    for key in ("allele", "gene", "cell"):
        ada.accept(key)
    ben.do("edit-concept", key="cell", title="Living cell")
    ben.change(lambda draft: put_part(draft, task("t", "gene")))
    assert "“Living cell” has been edited since" in ada.undo()
    assert "“gene” has been given links or tasks since" in ada.undo()
    assert not ada.undo()
    assert list(ada.draft.index) == ["cell", "gene"]


def test_nobody_undoes_a_colleagues_step(ada, ben):
    ada.accept("cell")
    ben.do("undo", step=ada.state["steps"][0]["token"])
    assert list(ada.draft.index) == ["cell"] and ben.state["steps"] == []


def overtake(monkeypatch, action):
    """It happens after the next step has been worked out, and before that is saved."""
    carry_out = steps.carry_out

    def interrupted(desk, command):
        monkeypatch.setattr(steps, "carry_out", carry_out)
        note = carry_out(desk, command)
        action()
        return note

    monkeypatch.setattr(steps, "carry_out", interrupted)


def test_two_editors_accepting_at_once_both_count(ada, ben, monkeypatch):
    overtake(monkeypatch, lambda: ben.accept("gene"))
    ada.accept("cell")
    assert list(ada.draft.index) == ["cell", "gene"]


def test_of_opposite_verdicts_at_once_the_first_holds_and_the_other_editor_is_told(ada, ben, monkeypatch):
    overtake(monkeypatch, lambda: ben.do("reject", items=["concept cell"]))
    assert "decided on it already" in ada.attempt("accept", items=["concept cell"])["message"]
    assert (ada.draft.concepts, ada.verdicts["concept cell"]) == ((), ("rejected", ""))


def test_only_the_latest_steps_are_kept(ada, monkeypatch):
    monkeypatch.setattr(steps, "UNDO_DEPTH", 2)
    for key in ("cell", "gene", "allele"):
        ada.accept(key)
    assert [step["item"] for step in ada.state["steps"]] == ["concept gene", "concept allele"]
