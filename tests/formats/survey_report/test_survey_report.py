import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from pathloom.engine.surveys.analysis import analyse
from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Thresholds, Variable
from pathloom.engine.surveys.plan import Ancova, Mediation, Moderation, Pair, Plan, Waves
from pathloom.engine.surveys.scoring import scale_scores
from pathloom.formats.reports.apa import plain
from pathloom.formats.reports.document import Figure, Table
from pathloom.formats.reports.html import report_fragment
from pathloom.formats.reports.stored import report_from_json, report_to_json
from pathloom.formats.survey_report import survey_report
from pathloom.formats.survey_report.figures import analysis_json
from pathloom.formats.survey_report.validity import fit_verdict

SCORING = Scoring({"a": ("a1", "a2", "a3", "a4"), "b": ("b1", "b2", "b3", "b4")}, (1, 5))
EVERYTHING = Plan(
    groups=("g",),
    pairs=(Pair("a", "b"),),
    ancovas=(Ancova("b", "a", "g"),),
    moderations=(Moderation("a", "g", "b"),),
    mediations=(Mediation("a1", ("a", "b1"), "b", serial=True),),
    resamples=100,
)


def columns(n=60, seed=0):
    rng = np.random.default_rng(seed)
    points = np.clip(np.round(3 + np.repeat(rng.normal(size=(n, 2)), 4, axis=1) + 0.6 * rng.normal(size=(n, 8))), 1, 5)
    names = [item for items in SCORING.scales.values() for item in items]
    return dict(zip(names, points.T, strict=True)) | {"g": ["x", "y", "z"] * (n // 3) + ["x"] * (n % 3)}


def dataset(table):
    return Dataset(
        tuple(
            Variable(name, Measure.CATEGORY, np.array(values, dtype=object))
            if isinstance(values, list)
            else Variable(name, Measure.RATING, values.astype(float))
            for name, values in table.items()
        )
    )


def shown(table, plan=None, scoring=SCORING):
    """The JSON and the page, by way of storage."""
    analysis = analyse(dataset(table), scoring, plan)
    stored = json.loads(json.dumps(report_to_json(survey_report(analysis)), allow_nan=False))
    return json.loads(json.dumps(analysis_json(analysis), allow_nan=False)), report_fragment(report_from_json(stored))


def test_a_score_reverses_what_is_listed_and_needs_enough_answers_in_range():
    table = dataset({"p": np.array([1, 2, 9, np.nan]), "q": np.array([5, np.nan, 2, np.nan])})
    scoring = Scoring({"s": ("p", "q")}, (1, 5), frozenset("q"))
    assert scale_scores(table, scoring)["s"] == approx([1, np.nan, np.nan, np.nan], nan_ok=True)
    assert scale_scores(table, replace(scoring, least_answered=0.5))["s"] == approx([1, 2, 4, np.nan], nan_ok=True)


def test_every_table_and_figure_states_its_n_its_missing_rule_and_its_reversed_items():
    table = columns()
    table["a2"] = 6 - table["a2"]
    report = survey_report(analyse(dataset(table), replace(SCORING, reversed=frozenset({"a2"})), EVERYTHING))
    parts = [block for block in report.blocks if isinstance(block, Table | Figure)]
    assert {block.chart.kind for block in parts if isinstance(block, Figure)} == {
        "shares",
        "intervals",
        "lines",
        "paths",
    }
    for block in parts:
        assert plain(block.note).startswith("n = ") and "Missing answers" in block.note, block.title
        assert ("Reversed items: a2." in block.note) == (block.title != "The Sample"), block.title
        if isinstance(block, Table):
            assert {len(row) for row in block.rows} <= {1, len(block.header)}, block.title


def test_an_item_that_looks_reverse_keyed_is_named_but_not_reversed():
    table = columns()
    sound, _page = shown(table)
    found, page = shown(table | {"a2": 6 - table["a2"]})
    assert (sound["warnings"], found["scales"]["a"]["looks_reversed"]) == ([], ["a2"])
    assert "“a2” looks reverse-keyed" in page
    assert found["scales"]["a"]["alpha"] < 0.2 < 0.8 < sound["scales"]["a"]["alpha"]
    assert "reversed already" in shown(table, scoring=replace(SCORING, reversed=frozenset({"a2"})))[1]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda table: {"a1": np.full(60, 3)}, "“a1” is constant"),
        (lambda table: {"a1": np.full(60, np.nan)}, "“a1” has too few answers"),
        (lambda table: {"a1": np.full(60, np.nan)}, "a has too few scores to describe or compare, as it lacks"),
        (lambda table: {"a1": table["a2"]}, "singular: among a1, a2"),
        (lambda table: {"a1": np.r_[7, table["a1"][1:]]}, "“a1” has answers out of range, which is 1 to 5: 7"),
        (lambda table: dict.fromkeys(SCORING.scales["a"], np.full(60, 5)), "“a4” is constant"),
    ],
)
def test_a_fault_is_named_and_the_rest_appears(change, words):
    table = columns()
    found, page = shown(table | change(table), EVERYTHING)
    assert words in page and "Item-Total Statistics" in page
    answers = np.array([table[item] for item in SCORING.scales["b"]])
    assert found["scales"]["b"]["alpha"] == approx(4 / 3 * (1 - answers.var(axis=1).sum() / answers.sum(axis=0).var()))


@pytest.mark.parametrize(("n", "smallest"), [(0, 1), (1, 1), (2, 1), (4, 1), (4, 5), (7, 1), (7, 5)])
def test_too_few_responses_are_named(n, smallest):
    found, page = shown(columns(n), replace(EVERYTHING, smallest_group=smallest))
    assert "Too few" in page
    assert (found["kmo"], found["bartlett"]["chi_square"], found["cfa"]["converged"]) == (None, None, False)
    assert ("<table" in page) == (n >= smallest)


def test_flags_follow_the_thresholds():
    lax, strict = (shown(columns(), Plan(thresholds=Thresholds(*[each] * 7)))[0] for each in (0.01, 0.99))
    assert lax["flags"] == []
    assert len(strict["flags"]) == 5 and any("alpha under .99" in line for line in strict["summary"])


def test_p_values_are_corrected_as_holm_has_it():
    table = columns()
    scores = scale_scores(dataset(table), SCORING)
    low, high = sorted(stats.ttest_1samp(each, 3).pvalue for each in scores.values())
    found = sorted(scale["score"]["p_holm"] for scale in shown(table)[0]["scales"].values())
    assert found == approx([min(2 * low, 1), min(max(2 * low, high), 1)])


@pytest.mark.parametrize("rest", [["rare"], ["rare"] * 4, [""] * 2, ["rare", "odd", ""], ["rare"] * 5])
def test_groups_keep_everybody_and_are_rounded_where_a_few_remain(rest):
    table = columns() | {"g": rest + ["x"] * 30 + ["y"] * (30 - len(rest))}
    table["a1"][0] = np.nan  # which takes a group of five down to four, on one scale
    found, page = shown(table, EVERYTHING)
    for scale, groups in found["groups"]["g"]["summaries"][""].items():
        sizes = [group["n"] for group in groups.values()]
        scores, labels = scale_scores(dataset(table), SCORING)[scale], np.array(table["g"])
        assert min(sizes) >= 5 and "maximum" not in groups["x"]
        few = np.isfinite(scores).sum() - sum(sizes) in range(1, 5)
        for name in "xy":
            exact = scores[labels == name]
            assert groups[name]["n"] == len(exact) and groups[name]["mean"] == approx(
                exact.mean(), abs=0.05 * few + 1e-9
            )
            assert not few or groups[name]["mean"] * 20 == approx(round(groups[name]["mean"] * 20))
    assert ("rare" in page) == (len(rest) == 5)


def waves(sizes):
    table = columns(sum(sizes))
    table["wave"] = [f"w{at}" for at, size in enumerate(sizes) for _ in range(size)]
    return table | {"who": [f"p{at}" for size in sizes for at in range(size)]}


def test_waves_are_paired_by_pseudonym_or_else_compared_as_strangers():
    table = waves([30, 30, 2])
    scores = scale_scores(dataset(table), SCORING)["a"]
    paired, page = shown(table, Plan(groups=("g",), waves=Waves("wave", "who")))
    apart, _page = shown(table, Plan(waves=Waves("wave")))
    assert paired["changes"][0]["p"] == approx(stats.ttest_rel(scores[30:60], scores[:30]).pvalue)
    assert apart["changes"][0]["test"]["welch"]["t"] == approx(
        stats.ttest_ind(scores[30:60], scores[:30], equal_var=False).statistic
    )
    assert (paired["wave"], paired["n"], list(paired["waves"])) == ("w1", 30, ["w0", "w1"])
    assert "Means by g and Wave" in page and "“w2” has fewer than 5" in page


def test_one_who_drops_out_costs_no_pair_and_the_change_is_rounded():
    table = waves([30, 29])
    found, page = shown(table, Plan(waves=Waves("wave", "who")))
    scores, test = scale_scores(dataset(table), SCORING)["a"], found["changes"][0]["test"]
    assert test["n"] == 29 and found["changes"][0]["p"] == approx(stats.ttest_rel(scores[30:], scores[:29]).pvalue)
    assert test["difference"]["estimate"] == approx(round((scores[30:] - scores[:29]).mean(), 1))
    assert "among the 29 who answered both times" in page and "marked ≈ are rounded" in page


def test_without_the_guard_all_pairs_count_and_groups_are_adjusted_for_the_first_wave():
    table = waves([30, 29])
    found, page = shown(table, Plan(groups=("g",), waves=Waves("wave", "who"), guard_totals=False))
    assert [change["test"]["n"] for change in found["changes"]] == [29, 29]
    scores, groups = scale_scores(dataset(table), SCORING)["a"], np.array(table["g"][30:])
    design = np.column_stack([scores[:29], *(groups == name for name in "xyz")])
    assert found["ancova"][0]["test"]["residual_ss"] == approx(np.linalg.lstsq(design, scores[30:])[1][0])
    assert "a (w0)" in page


def test_a_total_of_the_other_scales_leaves_the_factor_models_as_they_were():
    total = replace(SCORING, scales={**SCORING.scales, "all": SCORING.scales["a"] + SCORING.scales["b"]})
    (plain_found, _page), (found, page) = shown(columns()), shown(columns(), scoring=total)
    assert found["cfa"]["converged"] and found["scales"]["all"]["alpha"]
    assert [found[key] for key in ("cfa", "efa", "htmt")] == [plain_found[key] for key in ("cfa", "efa", "htmt")]
    assert "as a total of other scales: all." in page


@pytest.mark.parametrize(("cfi", "words"), [(0.782, "poorly"), (0.88, "fall short"), (0.91, "acceptably")])
def test_a_low_cfi_is_never_called_a_fit(cfi, words):
    fit = SimpleNamespace(df=9, cfi=cfi, rmsea=0.078, srmr=0.075)
    assert words in fit_verdict(SimpleNamespace(fit=fit, admissible=True))


@pytest.mark.parametrize(("names", "order"), [(["Pre-test", "Post-test"], ()), (["spring", "autumn"], ("spring",))])
def test_waves_are_in_order_of_time(names, order):
    found, _page = shown(columns(12) | {"wave": names * 6}, Plan(waves=Waves("wave", order=order)))
    assert list(found["waves"]) == names


def test_without_a_scale_items_and_choices_are_described():
    table = columns()
    found, page = shown(table, Plan(), Scoring({}))
    assert found["n"] == 60 and "No scale is defined" in page and "Too few" not in page
    assert f"{table['b4'].mean():.2f}" in page and "33.3%" in page


def test_factor_analyses_that_cannot_run_are_named_and_not_called_unsteady():
    page = shown(columns(8), Plan())[1]
    assert "for a factor analysis: 8 are complete" in page and "analyses rest on" not in page
