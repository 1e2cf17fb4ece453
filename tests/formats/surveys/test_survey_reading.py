import zipfile

import pytest

from pathloom.engine.surveys.dataset import Measure, Scoring
from pathloom.errors import InputError
from pathloom.formats.surveys import Tool, columns, guess_scoring, read_survey


@pytest.fixture
def read(tmp_path):
    def read(*lines, **options):
        path = tmp_path / "answers.csv"
        path.write_text("\n".join(lines), encoding="utf-8")
        return read_survey(path, **options)

    return read


def table(imported):
    return {v.name: [x if x == x else None for x in v.values.tolist()] for v in imported.dataset.variables}


def notes(imported):
    return "\n".join(imported.dataset.notes)


def one_item(read, words, /, bounds=None, **options):
    scoring = Scoring({"s": ("a",)}, bounds) if bounds else None
    return read("id;a", *(f"{n};{word}" for n, word in enumerate(words)), scoring=scoring, **options)


@pytest.mark.parametrize(
    ("words", "bounds", "numbers"),
    [
        ("Strongly disagree|Disagree|Neutral|Agree|STRONGLY AGREE", None, [1, 2, 3, 4, 5]),
        ("Strongly disagree|Disagree|Agree|Strongly agree", None, [1, 2, 3, 4]),
        ("Strongly disagree|Disagree|Agree|Strongly agree", (1, 5), [1, 2, 4, 5]),
        ("Neutral|Agree|Strongly agree", None, [3, 4, 5]),
        ("Somewhat disagree|Neither agree nor disagree|Somewhat agree|Strongly agree", None, [2, 3, 4, 5]),
        ("Neutral|Somewhat agree|Agree|Strongly agree", None, [4, 5, 6, 7]),
        ("Agree|Strongly agree", (1, 4), [3, 4]),
        ("Agree|Strongly agree", (0, 6), [5, 6]),
        ("Strongly disagree|2|6|Strongly agree", (1, 7), [1, 2, 6, 7]),
        ("Never|Sometimes|Often|Very often", None, [1, 2, 3, 4]),
        ("Rarely|Sometimes|Often|Always", None, [2, 3, 4, 5]),
        ("Some|Quite a bit|Very much", (1, 4), [2, 3, 4]),
        ("不同意|一般|同意|非常同意|(空)|不知道", None, [2, 3, 4, 5, None, None]),
        ("A.完全不符合|B.比较不符合|C.不确定|D.比较符合", None, [1, 2, 3, 4]),
        ("从不|偶尔|有时|经常|总是", None, [1, 2, 3, 4, 5]),
        ("5 - Strongly agree|4|(2) Meh|Awful (1)|3分|6 - Don't know", None, [5, 4, 2, 1, 3, None]),
        ("3,5|４|N/A|I don’t know|1.25", None, [3.5, 4, None, None, 1.25]),
    ],
)
def test_worded_answers_get_the_number_of_their_place_on_the_scale(read, words, bounds, numbers):
    assert table(one_item(read, words.split("|") * 7, bounds))["a"] == numbers * 7


@pytest.mark.parametrize("words", ["Agree|Strongly agree", "Disagree|Agree|Yes!", "同意|非常同意"])
def test_words_whose_scale_is_in_doubt_are_named_and_can_be_given_numbers(read, words):
    words = words.split("|")
    imported = one_item(read, words * 20)
    assert table(imported)["a"] == words * 20
    assert set(imported.unread["a"]) == set(words)
    assert all(word in notes(imported) for word in words)
    given = {word: 7 + at for at, word in enumerate(words)}
    assert table(one_item(read, words, words=given))["a"] == list(given.values())


def test_an_item_with_an_unknown_word_is_refused_with_its_row(read):
    with pytest.raises(InputError, match=r"answers.csv, row 4, column “a”.*“Meh”"):
        one_item(read, ["Agree", "Disagree", "Meh"], (1, 5))


def test_a_question_borrows_the_scale_of_its_neighbours_unless_it_shows_its_own(read):
    five = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
    four = [word for word in five if word != "Neutral"]
    rows = [f"{five[n % 5]},Agree,{four[n % 4]},{four[n % 4]}" for n in range(20)]
    found = table(read("A1,A2,B1,B2", *rows))
    assert (found["A2"][0], found["B1"][:4]) == (4, [1, 2, 3, 4])
    seven = [*five[:2], "Somewhat disagree", "Neutral", "Somewhat agree", *five[3:]]
    mixed = read("this,that", *(f"{five[n % 5]},{seven[n % 7]}" for n in range(21)))
    assert list(mixed.unread) == ["this"]


def test_choices_that_start_with_a_number_stay_choices(read):
    words = ["1-2 hours", "3 hours", "18-25", "1st year"] * 3
    assert table(one_item(read, words))["a"] == words


@pytest.mark.parametrize("bounds", [None, (1, 5)])
def test_an_undeclared_99_is_kept_and_named_and_a_declared_one_is_missing(read, bounds):
    imported = one_item(read, [1, 5, 99], bounds)
    assert (table(imported)["a"], imported.doubtful) == ([1, 5, 99], {"a": (99,)})
    assert "“99”" in notes(imported)
    declared = one_item(read, [1, 5, "99.0"], bounds, missing=[99])
    assert (table(declared)["a"], declared.doubtful) == ([1, 5, None], {})
    assert "Read as missing in “a”: “99.0”." in notes(declared)


def test_missing_codes_can_be_given_by_variable_and_a_score_of_99_is_no_code(read):
    imported = read("a,test", "1,99", "99,60", "2,95", missing={"a": [99]})
    assert (table(imported), imported.doubtful) == ({"a": [1, None, 2], "test": [99, 60, 95]}, {})


def test_qualtrics_previews_go_and_unfinished_responses_are_the_callers_choice(read):
    lines = [
        "StartDate,EndDate,Status,Finished,ResponseId,Q1",
        "Start Date,End Date,Response Type,Finished,Response ID,How much?",
        "2024-01-01,2024-01-01,Survey Preview,True,R_1,1",
        "2024-01-01,2024-01-01,IP Address,True,R_2,-99",
        "2024-01-01,2024-01-01,IP Address,False,R_3,3",
        "2024-01-01,2024-01-01,8,1,R_4,4",
    ]
    assert table(read(*lines)) == {"Q1": [None, 3]}
    assert "Previews, tests and spam left out: 2." in notes(read(*lines))
    assert table(read(*lines, unfinished=False)) == {"Q1": [None]}


def test_limesurvey_codes(read):
    imported = read(
        "id,submitdate,lastpage,startlanguage,seed,ipaddr,ATT[SQ001],ATT[SQ002],pet",
        "1,2024-01-01 10:00:00,1,en,77,192.0.2.1,A1,AO05,A1",
        "2,2024-01-01 10:00:00,1,en,78,192.0.2.2,A4,AO02,A2",
    )
    assert imported.tool is Tool.LIMESURVEY
    assert table(imported) == {"ATT_SQ001": [1, 4], "ATT_SQ002": [5, 2], "pet": ["A1", "A2"]}
    assert guess_scoring(imported.dataset).scales == {"ATT": ("ATT_SQ001", "ATT_SQ002")}


def test_wenjuanxing_texts_with_items_named_by_their_headers(read):
    imported = read(
        "序号,提交答卷时间,所用时间,来源,来源详情,来自IP,1、您的姓名：,2、您的性别,3、我喜欢这门课",
        "1,2024/1/1 9:00:00,20秒,微信,N/A,192.0.2.1(北京-北京),张三,男,非常同意",
        "2,2024/1/1 9:01:00,25秒,微信,N/A,192.0.2.2(北京-北京),李四,(空),(跳过)",
        scoring=Scoring({"喜欢": ("3、我喜欢这门课",)}, (1, 5)),
    )
    assert table(imported) == {"Q2": ["男", ""], "3、我喜欢这门课": [5, None]}
    assert imported.personal[-1].values.tolist() == ["张三", "李四"]


def test_moodle_named_and_anonymous(read):
    named = read(
        "User full name,Groups,Email address,Date,(fun1) It was fun,Why?",
        'Ann Lee,A,ann@example.org,"Monday, 1 January 2024, 9:00 AM",(4) Agree,I don\'t know',
        'Bo Wu,B,bo@example.org,"Monday, 1 January 2024, 9:05 AM",(1) Strongly disagree,The games were too long',
    )
    assert named.tool is Tool.MOODLE
    assert table(named) == {"Groups": ["A", "B"], "fun1": [4, 1], "Why?": ["I don't know", "The games were too long"]}
    assert [variable.name for variable in named.personal] == ["User full name", "Email address", "Date"]
    anonymous = read("Response number,(fun1) It was fun", "1,4", "2,5")
    assert (anonymous.tool, table(anonymous)) == (Tool.MOODLE, {"fun1": [4, 5]})
    assert anonymous.dataset.by_name["fun1"].label == "It was fun"


def test_addresses_and_coordinates_go_under_any_header_and_other_personal_columns_can_be_kept(read):
    lines = [
        "from,six,where,p,q,contact,IP,comment",
        '192.0.2.1:80,2001:db8::1,"48.1371, 11.5754",48.13712,11.57541,a@example.org,4,I was at 192.0.2.7 today',
        '192.0.2.2:80,::ffff:192.0.2.3,"48.2, 11.6",48.14001,11.58112,b@example.org,5,See part 1.2.3 at 10:30:15',
        '192.0.2.2:80,2001:db8::2,"48.2001, 11.6001",48.15001,11.59112,c@example.org,5,',
    ]
    imported = read(*lines, keep=["from"])
    assert table(imported) == {"IP": [4, 5, 5], "comment": ["I was at […] today", "See part 1.2.3 at 10:30:15", ""]}
    assert [variable.name for variable in imported.personal] == ["contact"]
    assert "dropped: “from”, “six”, “where”, “p”, “q”." in notes(imported)
    assert "contact" in table(read(*lines, keep=["contact"]))


def test_a_title_a_row_of_wordings_and_a_row_of_totals_are_no_responses(read):
    imported = read("Our survey", "", "who,a1,a2", "Respondent,I like it,I use it", "x,1,2", "y,3,4", "Total,4,6")
    assert table(imported) == {"who": ["x", "y"], "a1": [1, 3], "a2": [2, 4]}
    assert (imported.dataset.by_name["a2"].label, imported.dataset.by_name["a2"].measure) == (
        "I use it",
        Measure.RATING,
    )
    assert "Row 4" in notes(imported)
    assert "Row 7" in notes(imported)


def test_grouped_digits_spreadsheet_errors_units_and_a_closing_remark(read):
    rows = ["1;1,500.75;1.500,75;15 Jan 2024", "2;#DIV/0!;1 200;20 Feb 2024", "Collected in class"]
    assert table(read("id;a;b;joined", ";(kg);(kg);", *rows)) == {"a": [1500.75, None], "b": [1500.75, 1200]}


def test_a_rule_of_dashes_under_the_header_is_no_response(read):
    assert table(read("id,a,b", ",-,-", "1,2,3")) == {"a": [2], "b": [3]}


def test_duplicate_headers_are_told_apart_but_cannot_be_an_item(read):
    assert table(read("a,a,b", "1,2,3")) == {"a": [1], "a (2)": [2], "b": [3]}
    with pytest.raises(InputError, match="two columns named “a”"):
        read("a,a,b", "1,2,3", scoring=Scoring({"s": ("a", "b")}))


def test_a_zipped_export_is_read(tmp_path):
    with zipfile.ZipFile(tmp_path / "form.csv.zip", "w") as archive:
        archive.writestr("form.csv", "Timestamp,Fun?\n2024/01/01 9:00:00,4\n")
    assert table(read_survey(tmp_path / "form.csv.zip")) == {"Fun?": [4]}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["a,b"], "no responses"),
        (["name,email", "Ann,a@example.org"], "no columns of answers"),
        (["a;b", "1,200;1", "1,500.75;2"], "decimals or thousands"),
        (["a;b", "1.200;1", "3,5;2"], "decimals or thousands"),
        (["1,2,2", "3,4,5"], "starts with answers"),
        (["$FL2 and no more"], "cannot be read as an SPSS file"),
        (["a,b", *["1,2"] * 4], "over the limit"),
    ],
)
def test_bad_files_are_refused_with_the_cause(read, monkeypatch, lines, message):
    monkeypatch.setattr(columns, "MAX_RESPONSES", 3)
    with pytest.raises(InputError, match=message):
        read(*lines)


@pytest.mark.parametrize(
    ("words", "times", "bounds", "points"),
    [
        ("Strongly disagree|Disagree|Neutral|Agree|Strongly agree", 2, (1, 7), 5),
        ("非常不同意|不同意|一般|同意|非常同意", 2, (1, 7), 5),
        ("Strongly disagree|Disagree|Agree|Strongly agree", 10, (1, 5), 4),
    ],
)
def test_words_are_not_stretched_over_a_longer_range(read, words, times, bounds, points):
    words = words.split("|")
    with pytest.raises(InputError, match=f"“a” look like a scale of {points} points"):
        one_item(read, words * times, bounds)
    given = dict(zip(words, [1, 2, 4, 5, 7], strict=False))
    assert table(one_item(read, words, bounds, words=given))["a"] == list(given.values())


def test_a_code_for_every_column_spares_a_mark_that_it_could_be(read):
    imported = read("a,test", "1,99", "99,60", "2,95", missing=[99])
    assert table(imported) == {"a": [1, None, 2], "test": [99, 60, 95]}
    assert "99 is kept in “test”" in notes(imported)
