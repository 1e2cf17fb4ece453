import csv
import json
import random
import re
from io import StringIO

import docx
import numpy as np
import pandas as pd
import pyreadstat
import pytest
from pytest import approx
from scipy import stats
from typer.testing import CliRunner

from pathloom.cli.main import app
from pathloom.errors import InputError
from pathloom.formats.survey_report.scales_file import FIELDS

PROSE = {"r_function", "package", "missing", "note", "convention", "conventions", "checks", "model", "warnings"}
FIT = {
    "chisq": "chi_square",
    "pvalue": "p",
    "baseline.chisq": "baseline_chi_square",
    "baseline.df": "baseline_df",
    "npar": "parameters",
}


def run(*arguments):
    return CliRunner().invoke(app, ["survey", "analyze", *map(str, arguments)], catch_exceptions=False).stdout


def analyze(folder, data, asked, *more):
    (folder / "scales.yaml").write_text(asked if isinstance(asked, str) else json.dumps(asked), "utf-8")
    printed = run(data, "--scales", folder / "scales.yaml", "--json", *more)
    return json.loads(printed, parse_constant=lambda word: pytest.fail(f"{word} is not JSON"))


def same(expected, found, path="", **tolerance):
    """Every figure of `expected` must be in `found`."""
    if isinstance(expected, dict):
        for key in expected.keys() - PROSE:
            same(expected[key], found[key], f"{path}.{key}", **tolerance)
    elif isinstance(expected, str | bool):
        assert found == expected, path
    elif isinstance(expected, list):
        for at, (one, other) in enumerate(zip(expected, found, strict=True)):
            same(one, other, f"{path}.{at}", **tolerance)
    else:
        assert found == approx(expected, **tolerance or {"rel": 1e-8, "abs": 1e-8}), path


def reference(public_data, name):
    folder = public_data / "surveys" / name
    expected = json.loads((folder / "expected.json").read_text())
    meta = expected["meta"]
    asked = {"scales": meta.get("scales"), "range": meta.get("response_range"), "reversed": meta["reversed_items"]}
    asked["mediation"] = [{"predictor": m["x"], "mediators": m["m"], "outcome": m["y"]} for m in expected["mediation"]]
    asked["ancova"] = [
        {"outcome": a["outcome"], "pretest": a["covariate"], "group": a["group"]} for a in expected.get("ancova", [])
    ]
    return folder / f"{name}.csv", expected, asked


def as_factorability(found):
    eigenvalues = found["eigenvalues"]
    return found | {
        "kmo_per_item": dict(zip(found["items"], found["kmo_per_item"], strict=True)),
        "eigenvalues_over_1": sum(each > 1 for each in eigenvalues),
        "first_component_percent": 100 * eigenvalues[0] / len(eigenvalues),
    }


def as_cfa(found):
    cfa, scales = found["cfa"], found["cfa"]["scales"]

    def square(rows):
        return {name: dict(zip(scales, row, strict=True)) for name, row in zip(scales, rows, strict=True)}

    def fit(figures):
        ends = dict(zip(["rmsea.ci.lower", "rmsea.ci.upper"], figures["rmsea_interval"], strict=True))
        return figures | ends | {theirs: figures[ours] for theirs, ours in FIT.items()}

    return (
        cfa
        | {key: {name: each[key] for name, each in cfa["validity"].items()} for key in cfa["validity"][scales[0]]}
        | {key: square(found["htmt"][key]) for key in ("htmt", "htmt2")}
        | {
            "fit": fit(cfa),
            "fit_wishart": fit(cfa["fit_wishart"]),
            "factor_correlations": square(cfa["factor_correlations"]),
            "standardized_loadings": {
                name: {each["item"]: each["standardized"] for each in cfa["loadings"] if each["scale"] == name}
                for name in scales
            },
        }
    )


def as_f(test):
    return {"F": test["f"], "p": test["p"], "df": test["df"]}


def comparison(found, expected):
    comparisons = found["groups"][expected["group"]]["comparisons"]
    return next(each["test"] for each in comparisons if each["measure"] == expected["outcome"])


def check_t(expected, test):
    levels = [str(level) for level in expected["levels"]]
    sign = 1 if levels == list(test["groups"]) else -1
    ours = {key: [test["groups"][level][key] for level in levels] for key in ("n", "mean", "sd")}
    for key in ("student", "welch"):
        ours[key] = test[key] | {"t": sign * test[key]["t"], "ci95": sorted(sign * end for end in test[key]["ci"])}
    ours |= {key: sign * test[key]["value"] for key in ("cohens_d", "hedges_g")}
    ours |= {key: as_f(test[key]) for key in ("levene_mean", "levene_median")}
    same(expected, ours | {key: expected[key] for key in ("outcome", "group", "levels")})


def check_models(expected, found):
    for each in expected.get("anova", []):
        test = comparison(found, each)
        ours = {key: {name: group[key] for name, group in test["groups"].items()} for key in ("n", "mean")}
        ours |= as_f(test["effect"]["test"]) | {key: as_f(test[key]) for key in ("welch", "levene_mean")}
        ours |= {
            "ss": [test["effect"]["ss"], test["residual_ss"]],
            "eta_squared": test["effect"]["eta_squared"]["value"],
        }
        tukey = {
            f"{c['group']}-{c['against']}": {
                "diff": c["difference"],
                "lower": c["ci"][0],
                "upper": c["ci"][1],
                "p": c["p"],
            }
            for c in test["contrasts"]
        }
        same(each["tukey"], tukey, abs=1e-8)
        same(each, ours | {key: each[key] for key in ("outcome", "group", "tukey")})
    for each, model in zip(expected.get("ancova", []), found["ancova"], strict=True):
        test = model["test"]
        ours = {key: each[key] for key in ("outcome", "group", "covariate")} | {"n": test["n"]}
        for theirs, key in (("group_effect", "effect"), ("covariate_effect", "covariate_effect")):
            effect = test[key]
            size = {"df": effect["test"]["df"][0], "partial_eta_squared": effect["eta_squared"]["value"]}
            ours[theirs] = effect | as_f(effect["test"]) | size
        for theirs, key in (("adjusted_means", "estimate"), ("adjusted_se", "se")):
            ours[theirs] = {name: mean[key] for name, mean in test["adjusted_means"].items()}
        ours["residual"] = {"ss": test["residual_ss"], "df": test["effect"]["test"]["df"][1]}
        ours |= {"slope": test["slope"]["estimate"], "equal_slopes_test": as_f(test["equal_slopes"])}
        assert each.pop("type1_group_first_F") != approx(ours["group_effect"]["F"])
        same(each, ours)
    for each, model in zip(expected["mediation"], found["mediation"], strict=True):
        test, bootstrap = model["test"], each.pop("bootstrap")
        arrows = {(path["source"], path["target"]): path["b"] for path in test["paths"]}
        (indirect,) = test["indirect"]
        ours = {
            "a": arrows[test["predictor"], each["m"]],
            "b": arrows[each["m"], each["y"]],
            "sobel": indirect["sobel"],
        }
        ours |= {"c_prime": test["direct"], "c_total": test["total"], "indirect": indirect["estimate"], "n": test["n"]}
        same(each, ours | {key: each[key] for key in "xmy"})
        same(bootstrap, {"se": indirect["se"], "ci95": indirect["ci"]}, abs=bootstrap["se"] / 4)


@pytest.mark.parametrize("name", ["bfi", "holzinger_swineford", "entrepreneurial_intention"])
def test_the_command_gives_the_figures_of_r(public_data, tmp_path, name):
    data, expected, asked = reference(public_data, name)
    asked["groups"] = sorted({each["group"] for each in [*expected["t_tests"], *expected.get("anova", [])]})
    found = analyze(tmp_path, data, asked, "--smallest-group", 1)
    same(expected["reliability"], found)
    scales = {name: as_factorability(scale["factorability"]) for name, scale in found["scales"].items()}
    same(expected["factorability"], {"all_items": as_factorability(found["factorability"]), "per_scale": scales})
    same({key: expected["factorability"]["all_items"][key] for key in ("kmo", "bartlett")}, found)
    same(expected["pca_varimax"], found["pca"] | {"components": found["pca"]["count"]}, abs=1e-5, rel=1e-5)
    for each in expected["t_tests"]:
        check_t(each, comparison(found, each))
    check_models(expected, found)
    if "cfa_with_SN" in expected:
        assert [found["cfa"][key] for key in ("converged", "chi_square", "cfi", "rmsea", "srmr")] == [
            False,
            *[None] * 4,
        ]
        assert "converge" in found["not_estimable"]["cfa"]
        del asked["scales"]["SN"]
        found = analyze(tmp_path, data, {"scales": asked["scales"]})
    same(expected["cfa"], as_cfa(found), rel=1e-4, abs=1e-5)


def test_test_scores_need_neither_scales_nor_a_range(public_data, tmp_path):
    data, expected, asked = reference(public_data, "baumann")
    asked["outcomes"] = [each["outcome"] for each in expected["anova"]]
    check_models(expected, analyze(tmp_path, data, asked, "--group", "group"))
    table, part = pd.read_csv(data), tmp_path / "part.csv"
    for each in expected["t_tests"]:
        table[table.group.isin(each["levels"])].to_csv(part, index=False)
        check_t(each, comparison(analyze(tmp_path, part, {"outcomes": each["outcome"]}, "--group", "group"), each))
    for each in expected["paired_t"]:
        table[table.group == each.pop("group")].to_csv(part, index=False)
        test = analyze(tmp_path, part, "pairs: {before: pretest.1, after: post.test.1}")["changes"][0]["test"]
        ours = {"mean_difference": test["difference"]["estimate"], "cohens_dz": test["cohens_dz"]["value"]}
        same(each, test["difference"] | ours)


ASKED = """\
range: [1, 5]
scales:
  态度: [1, no, on]
  b: [b1, b2, b3]
reversed: [on]
missing: [99]
resamples: 100
mediation: {predictor: b1, mediators: 态度, outcome: b}
"""


@pytest.fixture(scope="module")
def answers():
    rng = np.random.default_rng(3)
    traits = np.repeat(rng.normal(size=(60, 2)), 3, axis=1)
    points = np.clip(np.round(3 + traits + 0.6 * rng.normal(size=(60, 6))), 1, 5)
    points[:, 2] = 6 - points[:, 2]
    points[0, 0], points[1, 3] = np.nan, 99
    table = pd.DataFrame(points, columns=["1", "no", "on", "b1", "b2", "b3"])
    return table.assign(专业=["工科"] * 30 + ["文科"] * 28 + ["稀有"] * 2)


def test_neither_order_nor_format_changes_a_figure_even_where_a_group_is_hidden(answers, tmp_path):
    answers = answers.rename(columns={"1": "one"})
    asked = ASKED.replace("[1, no", "[one, no")
    answers.to_csv(tmp_path / "a.csv", index=False)
    pyreadstat.write_sav(answers, tmp_path / "a.sav")
    answers.sample(frac=1, random_state=1)[random.Random(1).sample(list(answers), 7)].to_csv(
        tmp_path / "b.csv", index=False
    )
    first, *others = (
        analyze(tmp_path, tmp_path / name, asked, "--group", "专业") | {"notes": []}
        for name in ("a.csv", "a.sav", "b.csv")
    )
    assert others == [first, first]
    assert first["groups"]["专业"]["counts"].keys() == {"工科", "文科"}


def test_reports_are_written_and_never_name_a_small_group(answers, tmp_path):
    answers.to_csv(tmp_path / "a.csv", index=False, quoting=csv.QUOTE_ALL)
    found = analyze(tmp_path, tmp_path / "a.csv", ASKED, "--group", "专业", "--report", tmp_path / "r.docx")
    printed = run(
        tmp_path / "a.csv", "--scales", tmp_path / "scales.yaml", "--group", "专业", "--report", tmp_path / "r.html"
    )
    texts = [docx.Document(tmp_path / "r.docx").element.xml, (tmp_path / "r.html").read_text("utf-8"), printed]
    for text in [*texts, json.dumps(found, ensure_ascii=False)]:
        assert "文科" in text and "稀有" not in text
    assert all("Reversed items: on." in text for text in texts)


def test_an_answer_out_of_range_is_named_and_the_rest_is_analysed(answers, tmp_path):
    table = pd.read_csv(StringIO(answers.to_csv(index=False)))
    table.loc[5, "b2"] = 44
    table.to_csv(tmp_path / "a.csv", index=False)
    found = analyze(tmp_path, tmp_path / "a.csv", ASKED)
    assert any("b2" in line and "44" in line for line in found["warnings"])
    assert found["scales"]["b"]["n"] == 58


@pytest.mark.parametrize(
    ("asked", "more", "message"),
    [
        (ASKED.replace("b3]", "b33]"), [], "line 4.*no column “b33”. Did you mean “b3”"),
        (ASKED, ["--group", "专业课"], "a.csv: There is no column “专业课”. Did you mean “专业”"),
        (ASKED, ["--report", "r.pdf"], "must end in .html or .docx"),
    ],
)
def test_a_mistake_is_named(answers, tmp_path, asked, more, message):
    answers.to_csv(tmp_path / "a.csv", index=False)
    with pytest.raises(InputError, match=message):
        analyze(tmp_path, tmp_path / "a.csv", asked, *more)


MARKS = np.array([60 + at * 7 % 30 for at in range(24)], dtype=float)


@pytest.mark.parametrize("odd", ["", "rare"])
def test_a_blank_or_rare_group_takes_nobody_else_out_of_a_test(tmp_path, odd):
    pd.DataFrame({"exam": MARKS, "g": [odd, "f", *["F"] * 10, *["M"] * 12]}).to_csv(tmp_path / "a.csv", index=False)
    found = analyze(tmp_path, tmp_path / "a.csv", "outcomes: exam", "--group", "g")
    assert found["groups"]["g"]["counts"] == {"F": 11, "M": 12}
    welch = stats.ttest_ind(MARKS[1:12], MARKS[12:], equal_var=False)
    assert found["groups"]["g"]["comparisons"][0]["p"] == approx(welch.pvalue)
    assert ["capitals" in line for line in found["warnings"]] == [True, *[False] * bool(odd)]


@pytest.mark.parametrize(
    ("mark", "codes", "outcome"),
    [
        (-99, "", r"-99 in “exam” looks like a code.*missing: \{exam: \[-99\]\}.*real: \{exam"),
        (-99, "missing: [-99]", 24),
        (-99, "real: {exam: [-99]}", 25),
        (99, "", 25),
        (99, "missing: [99]", "in “exam” it could be a real value"),
        (99, "missing: [99]\nreal: {exam: [99]}", 25),
        (99, "missing: {'*': [99], exam: [99]}", 24),
    ],
)
def test_a_mark_that_may_be_a_code_is_neither_used_nor_dropped_on_a_guess(tmp_path, mark, codes, outcome):
    pd.DataFrame({"exam": [*MARKS, mark], "g": "x"}).to_csv(tmp_path / "a.csv", index=False)
    arguments = tmp_path, tmp_path / "a.csv", f"outcomes: exam\n{codes}"
    if isinstance(outcome, str):
        with pytest.raises(InputError, match=outcome):
            analyze(*arguments)
    else:
        assert analyze(*arguments)["outcomes"]["exam"]["summary"]["n"] == outcome


def test_a_likely_code_in_an_item_without_a_range_is_refused(answers, tmp_path):
    answers.to_csv(tmp_path / "a.csv", index=False)
    with pytest.raises(InputError, match="99 in “b1” looks like a code"):
        analyze(tmp_path, tmp_path / "a.csv", "scales: {b: [b1, b2, b3]}")


def test_the_help_names_every_key_of_the_yaml_file():
    assert set(FIELDS.split()) <= set(re.findall(r"\w+", run("--help")))
