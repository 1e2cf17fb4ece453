import pytest

from pathloom.engine.course import Concept, Parameter, Text
from pathloom.errors import InputError
from pathloom.formats.courses.reading import read_course

TASK = "- key: t\n  type: text\n  concepts: [margin]\n  level: 1\n  prompt: Why?\n"


@pytest.fixture
def read(documented, make_folder):
    return lambda files: read_course(make_folder(documented | files), name="money")


def test_the_documented_example_reads_as_described(read):
    course = read({}).course
    assert course.concepts[1] == Concept(
        "break-even", Text("Break-even"), "costs", Text(), ("margin",), 2, ("finance",), (0.1, 0.8)
    )
    assert course.tasks[0].parameters == (
        Parameter("rent", low=600, high=1200, step=50),
        Parameter("cost", values=(1, 1.5, 2)),
        Parameter("price", formula="cost + 2.5"),
    )
    assert course.resources[0].concepts == ("margin",)


def test_yaml_guesses_no_types(read):
    [task] = read(
        {"tasks/all.yaml": TASK + "  accepted: [no, 007, 1.10, 2024-01-02, 12:30, null, 1e3, ON]"}
    ).course.tasks
    assert [text.main for text in task.accepted] == ["no", "007", "1.10", "2024-01-02", "12:30", "null", "1e3", "ON"]


def test_loose_spellings_read_as_strict_ones(read):
    loose = "---\n- Key: t\n  Type: Text\n  concepts: a, b\n  level: '1'\n  prompt: {EN: Why?, zh_Hans: 为何}\n"
    loose += "  held-out: Yes\n  hints: One\n  options:\n  tolerance: 1.1 %\n---\n"
    [task] = read({"tasks/all.yaml": loose}).course.tasks
    assert (task.concepts, task.prompt) == (("a", "b"), Text("Why?", {"zh-hans": "为何"}))
    assert (task.held_out, task.hints, task.tolerance, task.relative) == (True, (Text("One"),), 0.011, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_files_saved_on_windows_read_the_same(read, documented, encoding):
    clean = documented | {"lessons/margin.md": "Costs\n\n€5\n", "lessons/margin.zh-hans.md": "成本\n"}
    saved = {path: ("\ufeff" + text).replace("\n", "\r\n").encode(encoding) for path, text in clean.items()}
    assert read(saved) == read(clean)
    assert read(saved).course.concepts[0].lesson == Text("Costs\n\n€5", {"zh-hans": "成本"})


def test_task_files_are_read_in_the_order_of_their_numbers(read):
    files = {f"tasks/week-{n}.yml": TASK.replace("key: t", f"key: w{n}") for n in (10, 2, 1)}
    assert [task.key for task in read(files | {"tasks/all.yaml": ""}).course.tasks] == ["w1", "w2", "w10"]


def test_comments_and_tight_lists_are_plain_yaml(read):
    [task] = read({"tasks/all.yaml": TASK + "  parameters: {x: [100,200,300]}  # 3 sizes"}).course.tasks
    assert task.parameters == (Parameter("x", (100, 200, 300)),)


def test_anchors_and_merges_share_fields(read):
    tasks = read({"tasks/all.yaml": TASK.replace("- key", "- &base\n  key") + "- {<<: *base, key: u}"}).course.tasks
    assert [(task.key, task.prompt.main) for task in tasks] == [("t", "Why?"), ("u", "Why?")]


def test_files_that_have_no_place_are_listed(read, png):
    files = {"lessons/marign.md": "", "tasks/more.txt": TASK, "README.md": "", ".git/x": "", "images/a/b.png": png}
    bundle = read(files)
    assert bundle.images == {"a/b.png": png}
    assert bundle.left_out == [
        "lessons/marign.md: No concept has this key.",
        "tasks/more.txt: A course folder has no place for this file.",
    ]


BOMB = "  a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (TASK + "  hint: a", 6, "no field “hint”. Did you mean “hints”"),
        (TASK + "  prompt: Again", 6, "“prompt” is given twice"),
        (TASK.replace("  level: 1\n", ""), 1, "“level” is missing"),
        (TASK.replace("level: 1", "level: easy"), 4, "“level” must be a number.*easy"),
        (TASK.replace("level: 1", "level: 1.5"), 4, "1, 2 or 3"),
        (TASK.replace("text", "essay"), 2, "one of single, multiple"),
        (TASK + "  held_out: maybe", 6, "true or false"),
        (TASK + "  tolerance: 0,5", 6, "like 1200 or 0.5"),
        (TASK + "  parameters: {x: [1,200, 1,500]}", 6, "without commas"),
        (TASK + "  parameters: {x: {from: 1, to: 2,000}}", 6, "without commas"),
        (TASK + "  solution: 盈亏 is our #1 risk", 6, "drop everything from the #"),
        (TASK + "  solution:\u00a0a\n  hints: b", 6, "plain space"),
        (TASK + "  solution：a\n  hints: b", 6, "plain colon"),
        (TASK + "  options:\n    - {key: a, text: Yes, at once}", 7, "“at once”.*comma"),
        (TASK + "  solution: Note: a colon", 6, "quotes if it has a colon"),
        (TASK + "  solution: {{x}}", 6, "quotes"),
        (TASK + "  solution: ![a](images/a.png)", 6, "quotes"),
        (TASK + "  solution: *so* easy", 6, "quotes"),
        (TASK + "  hints:\n    - Tip: a colon", 7, "quotes if it has a colon"),
        (TASK + "  solution: {de: Darum}", 6, r"course's language \(en\)"),
        (TASK + "\tsolution: a", 6, "spaces, not tabs"),
        (TASK + "  solution: a\x07", 6, "control character"),
        (TASK + "---\n" + TASK, 7, "second document"),
        (TASK + "  hints: " + "[" * 30 + "]" * 30, 6, "nested too deeply"),
        (TASK + "  hints: " + "[" * 100_000, 6, "nest"),
        (TASK + "  hints: &a [*a]", 6, "quotes"),
        (TASK + BOMB, 10, "Aliases repeat too much"),
        ((TASK + "  solution: €5").encode("cp1252"), 6, "Save the file as UTF-8"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_mistake_names_its_file_line_and_cause(read, text, line, cause):
    with pytest.raises(InputError, match=f"^money: tasks/all.yaml, line {line}: .*{cause}"):
        read({"tasks/all.yaml": text})


def test_a_newer_format_is_named_before_its_new_fields(read):
    with pytest.raises(InputError, match="reads format 1, not 2"):
        read({"course.yaml": "novelty: 1\nformat: 2"})


def test_a_course_past_the_limit_is_refused(read):
    concepts = "".join(f"{{key: c{n}, title: C}}," for n in range(5001))
    with pytest.raises(InputError, match="at most 5000 concepts"):
        read({"course.yaml": f"title: T\nunits: [{{key: u, title: U, concepts: [{concepts}]}}]"})
