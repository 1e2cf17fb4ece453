import pytest

from pathloom.errors import InputError
from pathloom.formats.recommend.events import read_events


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "e.csv").write_text(text, "utf-8")
        read.events = events = read_events(tmp_path / "e.csv", **options)
        own = (events.histories.query(at).history for at in range(len(events.histories.learners)))
        return {
            name: [events.items[row] for row in rows] for name, rows in zip(events.histories.learners, own, strict=True)
        }

    return read


@pytest.mark.parametrize(
    "header",
    [
        "learner,item,time",
        "userID,itemID,Timestamp",
        "Student ID,course,created_at",
        "user_id:token,item_id:token,timestamp:float",
        "学号,课程,时间",
        "Exported in May\n\nuser,resource,date",
    ],
)
def test_usual_names_are_recognised_and_time_gives_the_order(read, header):
    assert read(f"{header}\n007,b,1700000002\n7,b,1700000000\n007,a,1700000001\n") == {"7": ["b"], "007": ["a", "b"]}


def test_equal_times_keep_the_files_order_and_a_repeat_counts_at_its_first_time(read):
    text = "learner,item,time\nu,z,2026-01-02\nu,a,2026-01-03\nu,b,2026-01-02\nu,a,2026-01-01\n"
    assert read(text) == {"u": ["a", "z", "b"]}
    assert read.events.histories.time.tolist() == [1767225600, 1767312000, 1767312000]
    assert read(text, columns={"time": "none"}) == {"u": ["z", "a", "b"]}
    assert read.events.moments is None
    assert read.events.notes[-1] == "Columns that are not used: time."


def test_plain_numbers_give_an_order_but_no_seconds(read):
    assert read("learner,item,time\nu,a,10\nu,b,9\n") == {"u": ["b", "a"]}
    assert read.events.histories.time is None


def test_a_date_and_a_clock_in_two_columns_are_one_time(read):
    assert read("user,item,date,time\nu,a,2026-01-02,08:00\nu,b,2026-01-01,10:00\nu,c,2026-01-01,9:00\n") == {
        "u": ["c", "b", "a"]
    }


def test_an_undated_event_is_still_seen_and_a_row_without_an_item_is_reported(read):
    assert read("learner,item,time\nu,a,2026-01-02\nu,b,\nTotal,,\n") == {"u": ["b", "a"]}
    assert [note.split(": ")[-1] for note in read.events.notes] == ["1 (row 4).", "1 (row 3)."]


@pytest.mark.parametrize("cell", ["c9 c1 c2", '"c9, c1,c2"', "c9|c1|c2", "\"['c9', 'c1', 'c2']\""])
def test_a_row_may_list_a_learners_items(read, cell):
    assert read(f"learner,courses\nu,{cell}\nv,c1\nw,\n") == {"u": ["c9", "c1", "c2"], "v": ["c1"], "w": []}


def test_words_under_a_plural_name_are_split_only_when_the_user_says_so(read):
    text = "learner,courses\nu,Linear algebra\n"
    with pytest.raises(InputError, match="row 2: “Linear algebra” may be one item"):
        read(text)
    assert read(text, columns={"item": "courses"}) == {"u": ["Linear algebra"]}
    assert read(text, columns={"items": "courses"}) == {"u": ["Linear", "algebra"]}


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("", {}, "e.csv is empty"),
        ("learner,item\n", {}, "e.csv has no events"),
        ("learner,thing\nu,a\n", {}, "no column for: item. Its columns are: learner, thing"),
        ("learner,item\nu,a\n", {"time": "when"}, "no column named “when”"),
        ("a,b\nu,a\n", {"learner": "a", "item": "a"}, "cannot play two roles"),
        ("learner,item,time\nu,a,soon\n", {}, "row 2, column “time”"),
        ("learner,item,time\nu,a,01/02/2026\n", {}, "whether the day or the month"),
        ("learner,item\nu,1.23E+17\n", {}, "row 2, column “item”.*rounded"),
    ],
)
def test_bad_input_is_named(read, text, columns, message):
    with pytest.raises(InputError, match=message):
        read(text, columns=columns)


def test_a_comma_in_a_title_is_not_taken_for_a_list_where_learners_repeat(read):
    text = 'student,lessons\na,Intro\na,"Costs, margins"\nb,Intro\n'
    with pytest.raises(InputError, match="may be one item"):
        read(text)
    assert read(text, columns={"item": "lessons"}) == {"a": ["Intro", "Costs, margins"], "b": ["Intro"]}
