from dataclasses import replace

import pytest
from django.http import QueryDict

from pathloom.content import BUILT_IN_COURSE
from pathloom.engine.course import Mistake, Option, Parameter, TaskKind, Text
from pathloom.formats.courses.reading import read_course
from pathloom.web.authoring.forms.parts import ConceptForm, ResourceForm, SkillForm
from pathloom.web.authoring.forms.tasks import TaskForm
from tests.web.authoring.editor import rows


def german(text):
    return Text(text, {"de": f"{text} auf Deutsch"})


def added(editor, changes=None, **fields):
    page = editor.open("new_task", concept="costs").send(changes, **{"prompt": "Well?", **fields})
    return page.response.context["part"], page


def sent_unchanged(form_class, course, part):
    form = form_class(draft=course, part=part)
    data = QueryDict(mutable=True)
    lists = getattr(form, "lists", {})
    for name, listed in lists.items():
        data.setlist(name, [row.prefix for row in listed.forms])
    for each in [form, *(row for listed in lists.values() for row in listed.forms)]:
        for field in each:
            value = field.value()
            if isinstance(value, tuple):
                data.setlist(field.html_name, list(value))
            elif value is not None and value is not False:
                data[field.html_name] = str(value).replace("\n", "\r\n")
    sent = form_class(draft=course, part=part, data=data)
    assert sent.is_valid(), (part.key, sent.errors)
    return sent.revise(part)


def assert_nothing_changes(course):
    forms = {
        TaskForm: course.tasks,
        ConceptForm: course.concepts,
        ResourceForm: course.resources,
        SkillForm: course.skills,
    }
    for form, parts in forms.items():
        for part in parts:
            assert sent_unchanged(form, course, part) == part


def test_saving_any_part_of_the_built_in_course_unchanged_changes_nothing():
    assert_nothing_changes(read_course(BUILT_IN_COURSE).course)


def test_saving_any_part_of_the_oatutor_course_unchanged_changes_nothing(public_data):
    assert_nothing_changes(read_course(public_data / "curriculum/oatutor/introductory-stats.tar.gz").course)


def test_awkward_text_and_numbers_survive_the_page(editor, set_fields):
    set_fields(
        "task",
        "pitch-numeric",
        prompt=Text("\n  <b>&amp;</textarea> {{n}}\r\nline  \n\n", {"de": " Was\r\n"}),
        parameters=(
            Parameter("n", low=1e-7, high=0.1 + 0.2, step=1e-7),
            Parameter("m", values=(-1, 1200, 1 / 3, 1e22)),
            Parameter("k", formula=" n *\n m "),
        ),
        concepts=("pitch", "costs"),
        tolerance=0.07 / 3,
        relative=True,
        unit=german(" € "),
        hints=(german("Same"), Text("Same", {"fr": "Pareil"})),
        mistakes=(Mistake("n\n", german("No.\n")),),
        credit="Two\nlines",
    )
    before = editor.course
    for key in [key for key in editor.draft.task_by_key if key.startswith("pitch")]:
        assert "Nothing was changed." in editor.open("task", key).send().text
    assert (editor.course.draft, editor.course.revision) == (before.draft, before.revision)


def test_a_numeric_task_is_written_with_parameters_mistakes_and_hints(editor):
    parameters = rows(
        "parameters",
        {"name": "rent", "way": "range", "low": "600", "high": "1,200", "step": "50"},
        {"name": "cost", "way": "list", "values": "1, 1.5; 2", "low": "left over"},
        {"name": "price", "way": "formula", "formula": "cost + 2.5"},
        {"way": "range"},
    )
    lists = parameters | rows("mistakes", {"words": "rent", "feedback": "No"}) | rows("hints", {"words": "A\r\nB"}, {})
    task, _page = added(editor, lists, kind="numeric", level=3, answer="rent / price", tolerance="1.1 %", held_out="on")
    assert task.parameters == (
        Parameter("rent", low=600, high=1200, step=50),
        Parameter("cost", values=(1, 1.5, 2)),
        Parameter("price", formula="cost + 2.5"),
    )
    assert (task.tolerance, task.relative, task.level, task.held_out) == (0.011, True, 3, True)
    assert (task.hints, task.mistakes, task.options) == ((Text("A\nB"),), (Mistake("rent", Text("No")),), ())


@pytest.mark.parametrize(
    ("kind", "correct", "matches"),
    [
        ("single", [True, False], ["", ""]),
        ("multiple", [True, False], ["", ""]),
        ("ordering", [False, False], ["", ""]),
        ("matching", [False, False], ["1", "2"]),
    ],
)
def test_a_task_takes_of_its_options_what_its_type_uses(editor, kind, correct, matches):
    options = rows("options", {"words": "One", "correct": "on", "match": "1"}, {"words": "Two", "match": "2"}, {})
    task, page = added(editor, options, kind=kind, tolerance="hidden nonsense")
    assert [option.correct for option in task.options] == correct
    assert [option.match.main for option in task.options] == matches
    assert page.response.context["faults"] == []


def test_a_half_finished_task_is_saved_says_what_is_missing_and_stays_as_it_is(editor):
    lists = rows("options", {"words": "Only one"}) | rows("parameters", {"name": "n", "way": "range", "low": "3"})
    _task, page = added(editor, lists, prompt="")
    for missing in ("has no question", "at least two options", "marked as correct", "needs a range"):
        assert missing in page.text
    assert "Nothing was changed." in page.send().text
    assert "cannot be answered yet" in page.send(then="preview").text


@pytest.mark.parametrize(
    "parameter",
    [
        {"way": "list", "values": "100,200"},
        {"way": "range", "low": "nan"},
        {"way": "range", "name": "2 x"},
        {"way": "range", "name": "n"},
    ],
)
def test_a_parameter_that_cannot_be_read_keeps_what_was_typed(editor, parameter):
    lists = rows("parameters", {"name": "n", "way": "formula", "formula": "1"}, {"name": "m", **parameter})
    task, page = added(editor, lists, prompt="A long question")
    assert task is None
    assert page.fields["prompt"] == ["A long question"]
    assert page.response.context["form"].lists["parameters"].forms[1].errors


def test_a_form_sent_twice_counts_once(editor):
    options = rows("options", {"words": "Yes", "correct": "on"}, {"words": "No"})
    for page in (editor.open("new_task", concept="costs"), editor.open("task", "costs-1")):
        page.send(options)
        once = editor.course.revision
        assert "Not saved" not in page.send(options).text
        assert editor.course.revision == once


def test_options_keep_their_keys_and_a_removed_key_is_not_given_out_again(editor):
    changes = {"options": ["options-2", "options-0", "options-1"], "options-0-words": "Reworded"}
    page = editor.open("task", "costs-1").send(changes)
    page.send({"options": [*page.fields["options"], "options-n1"], "options-n1-words": "New"})
    *kept, new = editor.task("costs-1").options
    assert [(each.key, each.text.main) for each in kept] == [("c", "Option C"), ("a", "Reworded"), ("b", "Option B")]
    assert new.key not in "abcd"


def test_keys_and_translations_follow_words_that_are_retyped_in_other_rows(editor, set_fields):
    options = (Option("a", german("One"), match=german("2")), Option("b", german("Two"), match=german("1")))
    set_fields("task", "pitch-matching", options=options)
    editor.open("task", "pitch-matching").send({"options-0-words": "Two", "options-1-words": "One"})
    assert editor.task("pitch-matching").options == (
        Option("b", german("Two"), match=german("2")),
        Option("a", german("One"), match=german("1")),
    )


def test_hints_keep_their_translations_when_moved_and_reworded(editor, set_fields):
    set_fields("task", "costs-1", hints=(german("First"), german("Second"), german("Third")))
    editor.open("task", "costs-1").send({"hints": ["hints-2", "hints-0"], "hints-2-words": "Last"})
    assert editor.task("costs-1").hints == (Text("Last", {"de": "Third auf Deutsch"}), german("First"))


def test_changing_the_type_drops_the_old_answer_key(editor):
    editor.open("task", "pitch-numeric").send(rows("accepted", {"words": "two"}), kind="text")
    task = editor.task("pitch-numeric")
    assert (task.kind, task.answer, task.accepted) == (TaskKind.TEXT, "", (Text("two"),))


def test_a_duplicate_differs_only_in_its_key_and_is_made_once(editor, set_fields):
    original, count = set_fields("task", "costs-1", prompt=german("Well?")), len(editor.draft.tasks)
    for _click in range(2):
        copy = editor.post("duplicate", "costs-1", token="abc").response.context["part"]
    assert copy.key != "costs-1"
    assert (replace(copy, key="costs-1"), len(editor.draft.tasks)) == (original, count + 1)


def test_the_second_editor_of_a_task_is_stopped_once_and_shown_the_first_ones_work(editor, colleague):
    mine = editor.open("task", "costs-1")
    colleague.open("task", "costs-1").send(solution="Theirs")
    stopped = mine.send(prompt="Mine")
    assert "<del>Theirs</del>" in stopped.text
    assert editor.task("costs-1").solution == Text("Theirs")
    stopped.send()
    assert editor.task("costs-1").prompt == Text("Mine")


def test_a_task_removed_meanwhile_can_be_saved_anew_under_a_new_key(editor, colleague):
    mine = editor.open("task", "costs-1")
    colleague.open("remove", "task", "costs-1").send()
    stopped = mine.send(prompt="Mine")
    assert "somebody removed this" in stopped.text
    saved = stopped.send().response.context["part"]
    assert saved.prompt == Text("Mine")
    assert "costs-1" not in editor.draft.task_by_key


def test_an_old_form_does_not_give_a_published_and_removed_key_to_a_new_task(editor):
    page = editor.open("new_task", concept="costs")
    first = page.send(prompt="One?", kind="numeric", answer="1").response.context["part"]
    editor.open("publish").send()
    editor.open("remove", "task", first.key).send()
    assert page.send(prompt="Two?").response.context["part"].key != first.key


def test_translating_and_editing_at_once_touch_only_their_own_language(editor, colleague, set_fields):
    set_fields("task", "costs-1", prompt=german("Well?"))
    mine = editor.open("task", "costs-1")
    translation = colleague.open("translate", "fr", "task", "costs-1")
    assert "Nothing was changed." in translation.send().text
    translation.send({"prompt": "Alors ?", "options-b-feedback": "Non", "hints-2": "Deux"})
    mine.send(prompt="So?")
    task = editor.task("costs-1")
    assert task.prompt == Text("So?", {"de": "Well? auf Deutsch", "fr": "Alors ?"})
    assert (task.options[1].feedback.translations, task.hints[1].translations) == ({"fr": "Non"}, {"fr": "Deux"})
    colleague.open("translate", "de", "task", "costs-1").send(prompt="")
    assert editor.task("costs-1").prompt == Text("So?", {"fr": "Alors ?"})


def test_a_translation_is_stopped_if_the_hints_moved_under_it(editor, colleague):
    translation = colleague.open("translate", "fr", "task", "costs-1")
    editor.open("task", "costs-1").send(hints=["hints-1", "hints-0"])
    assert "Not saved" in translation.send({"hints-1": "Premier"}).text


def test_a_translation_with_a_broken_formula_says_so_and_previews_with_the_tasks_numbers(editor):
    page = editor.open("translate", "de", "task", "pitch-numeric").send(prompt="Zweimal {{zahl}}?")
    assert "zahl" in page.response.context["faults"][0]
    assert "<p>0</p>" in editor.post("markdown", source="{{n - n}}", task="pitch-numeric").text


def test_the_markdown_preview_fills_in_unsaved_parameters_and_shows_html_as_text(editor):
    parameters = rows("parameters", {"name": "n", "way": "list", "values": "21"})
    html = editor.post("markdown", source="**{{2 * n}}** <script>", **parameters).text
    assert html.strip() == "<p><strong>42</strong> &lt;script&gt;</p>"
