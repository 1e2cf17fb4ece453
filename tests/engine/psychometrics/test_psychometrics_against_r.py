"""Every psychometric figure of the public data sets' expected.json, which R's psych, lavaan and semTools computed."""

import csv
import json
from dataclasses import asdict
from types import SimpleNamespace

import numpy as np
import pytest

from pathloom.engine.psychometrics.components import principal_components
from pathloom.engine.psychometrics.confirmatory import NotConverged, confirmatory_factors
from pathloom.engine.psychometrics.factorability import factorability
from pathloom.engine.psychometrics.parallel import parallel_analysis
from pathloom.engine.psychometrics.reliability import reliability
from pathloom.engine.psychometrics.validity import htmt, validity

# What R was asked, and how R's own variants differ from one another.
REMARKS = {"r_function", "package", "missing", "note", "convention", "conventions", "model", "checks"}
every_study = pytest.mark.parametrize(
    "study", ["bfi", "holzinger_swineford", "entrepreneurial_intention"], indirect=True
)


@pytest.fixture(scope="module")
def study(request, public_data):
    folder = public_data / "surveys" / request.param
    expected = json.loads((folder / "expected.json").read_text())
    meta = expected["meta"]
    rows = list(csv.DictReader((folder / meta["file"]).read_text().splitlines()))
    items = [item for members in meta["scales"].values() for item in members]
    raw = {item: np.array([float(row[item] or "nan") for row in rows]) for item in items}
    keyed = raw | {item: sum(meta["response_range"]) - raw[item] for item in meta["reversed_items"]}

    def of(names, columns=keyed):
        return np.column_stack([columns[name] for name in names]), names

    return SimpleNamespace(expected=expected, scales=meta["scales"], items=items, raw=raw, of=of)


def assert_same(ours, theirs, path="", **tolerance):
    if isinstance(theirs, dict):
        for key in theirs.keys() - REMARKS:
            assert_same(ours[key], theirs[key], f"{path}/{key}", **tolerance)
    elif path.endswith(("/items", "/warnings")) or isinstance(theirs, bool):
        assert ours == theirs, path
    elif path.endswith(("/p", "/pvalue")):
        assert ours == pytest.approx(theirs, rel=max(tolerance.values()), abs=0), path
    else:
        assert ours == pytest.approx(theirs, **tolerance), path


def assert_closed_form(ours, theirs):
    assert_same(ours, theirs, abs=1e-8, rel=1e-11)  # the file has twelve significant digits


def by(names, values):
    return dict(zip(names, values, strict=True))


def reliability_figures(answers, items):
    found = reliability(answers, items)
    return asdict(found) | {
        "items": items,
        "alpha_pairwise": reliability(answers, items, pairwise=True).alpha,
        "item_total": {row.item: asdict(row) for row in found.item_total},
    }


def factorability_figures(answers, items):
    found = factorability(answers, items)
    return asdict(found) | {
        "kmo_per_item": by(items, found.kmo_per_item),
        "eigenvalues_over_1": found.eigenvalues_over_1,
        "first_component_percent": found.first_component_percent,
    }


def fit_figures(fit):
    return asdict(fit) | {
        "chisq": fit.chi_square,
        "pvalue": fit.p,
        "baseline.chisq": fit.baseline_chi_square,
        "baseline.df": fit.baseline_df,
        "rmsea.ci.lower": fit.rmsea_interval[0],
        "rmsea.ci.upper": fit.rmsea_interval[1],
        "npar": fit.parameters,
    }


@every_study
def test_alpha_and_the_item_deleted_table_are_psychs(study):
    ours = {scale: reliability_figures(*study.of(items)) for scale, items in study.scales.items()}
    assert_closed_form({"scales": ours}, study.expected["reliability"])


@pytest.mark.parametrize("study", ["bfi"], indirect=True)
def test_an_item_that_was_not_reversed_is_named_and_left_as_it_is(study):
    ours = {scale: reliability_figures(*study.of(items, study.raw)) for scale, items in study.scales.items()}
    assert_closed_form({"scales": ours}, study.expected["reliability_without_reversal"])
    assert reliability(*study.of(study.scales["A"], study.raw)).opposed_items == ("A1",)


@every_study
def test_kmo_bartlett_and_eigenvalues_are_psychs(study):
    ours = {
        "all_items": factorability_figures(*study.of(study.items)),
        "per_scale": {scale: factorability_figures(*study.of(items)) for scale, items in study.scales.items()},
    }
    assert_closed_form(ours, study.expected["factorability"])


@every_study
def test_rotated_components_are_rs(study):
    theirs = study.expected["pca_varimax"]
    found = principal_components(*study.of(study.items), theirs["components"])
    closed = {name: by(study.items, getattr(found, name)) for name in ("unrotated_loadings", "communalities")}
    closed |= {"n": found.n, "components": found.count, "cumulative_percent": found.cumulative_percent}
    rotated = {name: getattr(found, name) for name in ("ss_loadings", "percent_variance")}
    assert_same(closed | rotated | {"loadings": by(study.items, found.loadings)}, theirs, abs=1e-5)
    assert_closed_form(closed, {name: theirs[name] for name in closed})


@every_study
def test_the_confirmatory_model_and_its_validity_are_lavaans(study):
    theirs = study.expected["cfa"]
    scales = {scale: study.scales[scale] for scale in theirs["ave"]}
    found = confirmatory_factors(*study.of(study.items), scales)
    ratios = htmt(*study.of(study.items), scales)

    def square(matrix):
        return by(scales, [by(scales, row) for row in matrix])

    closed = {"htmt": square(ratios.htmt), "htmt2": square(ratios.htmt2)}
    ours = closed | {
        "n": found.n,
        "converged": True,
        "admissible": found.admissible,
        "warnings": list(found.warnings),
        "fit": fit_figures(found.fit),
        "fit_wishart": fit_figures(found.fit_wishart),
        "standardized_loadings": {
            scale: {loading.item: loading.standardized for loading in found.loadings_of(scale)} for scale in scales
        },
        "factor_correlations": square(found.factor_correlations),
    }
    for name in ("ave", "cr", "sqrt_ave", "fornell_larcker_passes", "ave_unstandardized", "cr_unstandardized"):
        ours[name] = {row.scale: getattr(row, name) for row in validity(found).scales}
    assert_same(ours, theirs, rel=1e-4)
    assert_closed_form(closed, {name: theirs[name] for name in closed})


@pytest.mark.parametrize("study", ["entrepreneurial_intention"], indirect=True)
@pytest.mark.parametrize("seed", range(4))
def test_the_model_that_lavaan_cannot_fit_does_not_converge_in_any_order_or_under_any_names(study, seed):
    assert study.expected["cfa_with_SN"]["converged"] is False
    rng = np.random.default_rng(seed)
    answers, items = study.of(list(rng.permutation(study.items)))
    alias = by(items, [f"题{number}" for number in rng.permutation(len(items))])
    scales = {scale: [alias[item] for item in rng.permutation(members)] for scale, members in study.scales.items()}
    with pytest.raises(NotConverged, match="estimates for SN do not settle"):
        confirmatory_factors(rng.permutation(answers), list(alias.values()), scales)


@pytest.mark.parametrize("study", ["holzinger_swineford"], indirect=True)
def test_parallel_analysis_finds_the_three_abilities(study):
    assert parallel_analysis(*study.of(study.items)).count == 3


@pytest.mark.parametrize("study", ["holzinger_swineford"], indirect=True)
def test_standard_errors_are_lavaans(study):
    """From cfa(std.lv = TRUE): parameterEstimates and standardizedSolution."""
    found = confirmatory_factors(*study.of(study.items), study.scales)
    assert np.array([(row.estimate, row.se) for row in found.loadings[:4]]) == pytest.approx(
        np.array([(0.900, 0.081), (0.498, 0.077), (0.656, 0.074), (0.990, 0.057)]), abs=5e-4
    )
    assert [row.standardized_se for row in found.loadings[::3]] == pytest.approx(
        [0.05497266, 0.02254306, 0.05315477], rel=1e-4
    )
    assert found.factor_correlation_ses[np.triu_indices(3, 1)] == pytest.approx([0.064, 0.073, 0.069], abs=5e-4)
