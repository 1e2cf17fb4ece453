"""Every figure of the public data's expected.json files, which R computed."""

import csv
import json
from functools import cache

import numpy as np
import pytest

from pathloom.engine.inference.anova import ancova, anova
from pathloom.engine.inference.means import independent_t, paired_t
from pathloom.engine.inference.mediation import mediation
from pathloom.engine.inference.power import Design, Method, power, sample_size
from pathloom.engine.inference.regression import regression

FOLDERS = ["baumann", "bfi", "entrepreneurial_intention", "holzinger_swineford"]
PSYCHOMETRIC = {"reliability", "reliability_without_reversal", "factorability", "pca_varimax", "cfa", "cfa_with_SN"}
WORDS = {"r_function", "package", "missing", "note", "outcome", "group", "covariate", "levels", "x", "m", "y"}


@cache
def load(folder):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    with (folder / f"{folder.name}.csv").open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    data = {}
    for name, cells in zip(header, zip(*rows, strict=True), strict=True):
        try:
            data[name] = np.array([float(cell or "nan") for cell in cells])
        except ValueError:
            data[name] = np.array(cells, dtype=object)
    meta = expected.pop("meta")
    for item in meta["reversed_items"]:
        data[item] = sum(meta["response_range"]) - data[item]
    for scale, items in meta.get("scales", {}).items():
        data[scale] = np.mean([data[item] for item in items], axis=0)
    return data, expected


def flat(value, path=""):
    if isinstance(value, dict):
        parts = [(key, part) for key, part in value.items() if key not in WORDS]
    elif isinstance(value, list | tuple):
        parts = enumerate(value)
    else:
        return {path: value}
    return {key: figure for name, part in parts for key, figure in flat(part, f"{path}/{name}").items()}


def assert_same(found, expected):
    found, expected = flat(found), flat(expected)
    assert found.keys() == expected.keys()
    for path, figure in expected.items():
        if path.startswith("/bootstrap"):
            tolerance = 0.15 * expected["/bootstrap/se"]
        elif path.startswith("/tukey"):
            tolerance = 1e-8  # R's ptukey is only this exact, however small the p
        elif path.endswith("n_per_group_exact"):
            tolerance = 1e-8 * figure  # a root of R's noncentral F, which is summed to 1e-9
        else:
            tolerance = 1e-8 * min(abs(figure), 1)
        assert found[path] == pytest.approx(figure, rel=0, abs=tolerance), path


def f_and_p(test):
    return {"F": test.f, "p": test.p}


def t_figures(data, case):
    result = independent_t(data[case["outcome"]], data[case["group"]], levels=[str(level) for level in case["levels"]])
    tests = {"student": result.student, "welch": result.welch}
    return {
        **{key: [getattr(group, key) for group in result.groups.values()] for key in ("n", "mean", "sd")},
        **{key: {"t": test.t, "df": test.df, "p": test.p, "ci95": test.ci} for key, test in tests.items()},
        "cohens_d": result.cohens_d.value,
        "hedges_g": result.hedges_g.value,
        "levene_mean": f_and_p(result.levene_mean),
        "levene_median": f_and_p(result.levene_median),
    }


def paired_figures(data, case):
    rows = data["group"] == case["group"]
    result = paired_t(before=data["pretest.1"][rows], after=data["post.test.1"][rows])
    test = result.difference
    return {
        "mean_difference": test.estimate,
        "t": test.t,
        "df": test.df,
        "p": test.p,
        "cohens_dz": result.cohens_dz.value,
    }


def anova_figures(data, case):
    result = anova(data[case["outcome"]], data[case["group"]])
    return {
        **{key: {level: getattr(group, key) for level, group in result.groups.items()} for key in ("n", "mean")},
        **f_and_p(result.effect.test),
        "ss": [result.effect.ss, result.residual_ss],
        "df": result.effect.test.df,
        "eta_squared": result.effect.eta_squared.value,
        "welch": {**f_and_p(result.welch), "df": result.welch.df},
        "levene_mean": f_and_p(result.levene_mean),
        "tukey": {
            f"{pair.group}-{pair.against}": {
                "diff": pair.difference,
                "lower": pair.ci[0],
                "upper": pair.ci[1],
                "p": pair.p,
            }
            for pair in result.contrasts
        },
    }


def ancova_figures(data, case):
    outcome, group, covariate = (data[case[key]] for key in ("outcome", "group", "covariate"))
    result = ancova(outcome, group, covariate)
    between, within = result.effect.test.df
    unadjusted = anova(np.where(np.isnan(covariate), np.nan, outcome), group)
    return {
        "n": result.n,
        **{
            key: {
                "ss": part.ss,
                "df": part.test.df[0],
                **f_and_p(part.test),
                "partial_eta_squared": part.eta_squared.value,
            }
            for key, part in {"group_effect": result.effect, "covariate_effect": result.covariate_effect}.items()
        },
        "residual": {"ss": result.residual_ss, "df": within},
        "slope": result.slope.estimate,
        "adjusted_means": {level: mean.estimate for level, mean in result.adjusted_means.items()},
        "adjusted_se": {level: mean.se for level, mean in result.adjusted_means.items()},
        "equal_slopes_test": f_and_p(result.equal_slopes),
        "type1_group_first_F": unadjusted.effect.ss / between / (result.residual_ss / within),
    }


def regression_figures(data, case):
    result = regression(data["EI"], {name: data[name] for name in ("ATB", "SN", "PBC")})
    slopes = {"(Intercept)": result.intercept} | {term.name: term.b for term in result.coefficients}
    return {
        "coefficients": {name: {"estimate": b.estimate, "se": b.se, "t": b.t, "p": b.p} for name, b in slopes.items()},
        "r_squared": result.r_squared,
        "adjusted_r_squared": result.adjusted_r_squared,
        "F": result.test.f,
    }


def mediation_figures(data, case):
    result = mediation(data[case["x"]], {"mediator": data[case["m"]]}, data[case["y"]])
    (indirect,) = result.indirect
    slopes = {"a": result.paths[0].b, "b": result.paths[-1].b, "c_prime": result.direct, "c_total": result.total}
    return {
        "n": result.n,
        **{name: {"estimate": b.estimate, "se": b.se, "p": b.p} for name, b in slopes.items()},
        "indirect": indirect.estimate,
        "sobel": vars(indirect.sobel),
        "bootstrap": {"se": indirect.se, "ci95": indirect.ci},
    }


FIGURES = {
    "t_tests": t_figures,
    "paired_t": paired_figures,
    "anova": anova_figures,
    "ancova": ancova_figures,
    "regression": regression_figures,
    "mediation": mediation_figures,
}


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_figure_agrees_with_r(public_data, folder):
    data, expected = load(public_data / "surveys" / folder)
    for block in sorted(expected.keys() - PSYCHOMETRIC):
        for case in expected[block] if isinstance(expected[block], list) else [expected[block]]:
            assert_same(FIGURES[block](data, case), case)


def test_every_figure_of_power_agrees_with_r(public_data):
    expected = json.loads((public_data / "surveys/power/expected.json").read_text(encoding="utf-8"))
    design, effect = Design(Method.ANOVA, expected.pop("groups"), expected.pop("alpha")), expected.pop("f")
    sizes = {row["power"]: sample_size(design, effect, row["power"]) for row in expected["sample_size"]}
    found = {
        "sample_size": [
            {
                "power": target,
                "n_per_group_exact": size.exact_per_group,
                "n_per_group": size.per_group,
                "n_total": size.total,
                "achieved_power": size.power,
            }
            for target, size in sizes.items()
        ],
        "power_at_total": [
            {"n_total": row["n_total"], "power": power(design, effect, row["n_total"])}
            for row in expected["power_at_total"]
        ],
    }
    assert_same(found, expected)
