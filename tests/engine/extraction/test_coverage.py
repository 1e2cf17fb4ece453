from pathloom.engine.course import Cognition, Concept, Course, Standard, Task, TaskKind, Text
from pathloom.engine.extraction.coverage import Totals, coverage_of, in_outline


def test_statements_are_taught_assessed_or_missing_and_headings_are_not_counted():
    course = Course(
        Text("Data"),
        standards=(
            Standard("judge", "Judge samples.", framework="F", level=Cognition.EVALUATE, parent="data"),
            Standard("data", "Data", framework="F"),
            Standard("mean", "Compute means.", framework="F", level=Cognition.APPLY, parent="data"),
            Standard("plot", "Draw plots.", framework="G", level=Cognition.APPLY),
            Standard("mode", "Define the mode.", framework="G", level=Cognition.REMEMBER),
        ),
        concepts=(
            Concept("sample", Text("Sample"), "u", standards=("judge",)),
            Concept("mean", Text("Mean"), "u", Text("A lesson"), standards=("mean", "judge")),
            Concept("plot", Text("Plot"), "u", Text("A lesson"), standards=("plot",)),
            Concept("mode", Text("Mode"), "u", standards=("mode",)),
            Concept("odds", Text("Odds"), "u", standards=("deleted",)),
        ),
        tasks=(Task("t", TaskKind.NUMERIC, ("mean", "sample"), 1, Text("What is the mean?")),),
    )
    coverage = coverage_of(course)
    assert [(row.standard.key, row.depth, row.status, row.tasks, row.below_level) for row in coverage.rows] == [
        ("data", 0, "heading", 0, False),
        ("judge", 1, "assessed", 1, True),
        ("mean", 1, "assessed", 1, False),
        ("plot", 0, "taught", 0, False),
        ("mode", 0, "missing", 0, False),
    ]
    assert coverage.totals == Totals(statements=4, taught=3, assessed=2, below_level=1, missing=1)
    assert coverage.by_level[Cognition.APPLY] == Totals(2, 2, 1, 0, 0)
    assert coverage.by_framework["G"] == Totals(2, 1, 0, 0, 1)
    assert coverage.unaligned == ("odds",)


def test_parents_in_a_circle_lose_no_statement():
    standards = [Standard("a", "A", parent="b"), Standard("b", "B", parent="a")]
    assert [(each.key, depth) for each, depth in in_outline(standards)] == [("a", 0), ("b", 1)]
