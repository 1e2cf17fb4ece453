import pytest
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.formats.registry.sheets import read_sheet
from pathloom.web.graduates.api import Destination
from pathloom.web.graduates.importing import DESTINATIONS
from pathloom.web.registry.api import Plan, add_student
from pathloom.web.registry.models import Upload
from tests.web.graduates.alumni import cohort_of


@pytest.fixture
def load(db, tmp_path):
    cohort_of(6, "g")

    def load_text(text, encoding="utf-8"):
        (tmp_path / "d.csv").write_text(text, encoding=encoding)
        plan = Plan(read_sheet(tmp_path / "d.csv", DESTINATIONS.columns, most_rows=100), Upload())
        DESTINATIONS.plan(plan)
        plan.write(timezone.now())
        return plan

    return load_text


def kept(*fields):
    return list(Destination.objects.order_by("student__number").values_list(*fields))


def test_titles_are_matched_and_whatever_is_unmatched_or_left_out_is_named(load):
    add_student("still")
    text = (
        "Student ID,Year,Status,Job title,Direction,Satisfaction\n"
        "g-000,2024-06-30,,Senior Software Engineer,,4.0\ng-001,2024,Employed,Dragon tamer,,\n"
        "g-002,2024,Self employed,Baker,entrepreneurship,Very satisfied\ng-003,2024,Unemployed,,,3\n"
        "g-004,2023/24,employed,,,\ng-005,2024,abroad,,,\nstill,2024,employed,,,\nnobody,2024,employed,,,\n"
    )
    plan = load(text)
    assert kept("status", "occupation", "direction", "satisfaction") == [
        ("employed", "software-developer", "Software and data", 4),
        ("employed", "", "", None),
        ("self-employed", "", "Entrepreneurship", 5),
        ("seeking", "", "", None),
    ]
    assert [note.split("”")[0] for note in plan.notes] == ["“Dragon tamer"]
    causes = ("not one year", "“abroad” is none of", "not marked as graduated", "no student has")
    assert all(cause in line for cause, line in zip(causes, plan.left_out, strict=True))
    again = load(text)
    assert (plan.new, again.new, again.changed, again.same) == (4, 0, 0, 4)


def test_a_chinese_table_is_read_and_a_later_one_keeps_the_columns_that_it_lacks(load):
    load(
        "学号,调查年份,毕业去向,岗位名称,工作满意度\ng-000,2024年,已就业,初级会计师,比较满意\ng-001,2024,升学,,\n",
        "gb18030",
    )
    assert load("student,year,promoted\ng-000,2024,yes\n").changed == 1
    assert kept("status", "occupation", "satisfaction", "progression") == [
        ("employed", "accountant", 4, 3),
        ("studying", "", None, None),
    ]


def test_satisfaction_out_of_ten_is_refused_whole(load):
    with pytest.raises(InputError, match="row 3: a satisfaction of 8"):
        load("student,year,status,satisfaction\ng-000,2024,employed,5\ng-001,2024,employed,8\n")
    assert kept("pk") == []


def test_a_row_of_totals_is_left_out_and_says_nothing_of_the_scale(load):
    plan = load("student,year,status,satisfaction\ng-000,2024,employed,5\ng-001,2024,employed,4\nTotal,,,9\n")
    assert (kept("satisfaction"), len(plan.left_out)) == ([(5,), (4,)], 1)


def test_words_that_stand_for_no_job_neither_count_as_one_nor_lose_the_row(load):
    plan = load(
        "student,year,status,job title,direction,satisfaction,progression\n"
        "g-000,2024,,Unemployed,,,\ng-001,2024,,研究生,,,\ng-002,2024,,None,,,\n"
        "g-003,2024,seeking,None,None,Not applicable,0\ng-004,2024,employed,无,,,\n"
    )
    assert kept("status", "title") == [("seeking", ""), ("studying", ""), ("seeking", ""), ("employed", "")]
    assert plan.left_out == ["Row 4: it has neither a status nor a job title."]


def test_a_direction_outlasts_a_file_that_has_no_such_column(load):
    load("student,year,job title,direction\ng-000,2024,Accountant,Entrepreneurship\n")
    assert load("student,year,job title\ng-000,2024,Accountant\n").same == 1
    load("student,year,job title,direction\ng-000,2024,Accountant,\n")
    assert kept("direction") == [("Finance and accounting",)]
