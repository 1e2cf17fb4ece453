import json
import zipfile

import pytest

from pathloom.cli.experiment import app
from pathloom.errors import InputError

SCORES = "组别,班级,后测,前测\n" + "".join(
    f"{arm},{arm}{at % 2},{score},{at * 7 % 5}\n"
    for arm, scores in (("None", (1, 2, 4, 5, -99)), ("游戏", (6, 8, 7, 11, 9)))
    for at, score in enumerate(scores)
)


@pytest.fixture
def run(capsys):
    def call(*arguments):
        app(list(map(str, arguments)), standalone_mode=False)
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in arguments else printed

    return call


@pytest.fixture
def scores(tmp_path):
    (path := tmp_path / "scores.csv").write_text(SCORES + ",,3,3\n", encoding="utf-8")
    return path


@pytest.fixture
def baumann(public_data, run):
    folder = public_data / "surveys/baumann"

    def analyse(block, *more):
        options = ("--arm", block["group"], "--outcome", block["outcome"], "--json", *more)
        return run("analyze", folder / "baumann.csv", *options)["primary"]

    return json.loads((folder / "expected.json").read_text()), analyse


def agree(expected, found, elsewhere):
    """`elsewhere` names the figures that a survey's analysis gives, and an experiment's does not."""
    described = {"r_function", "package", "missing", "outcome", "group", "covariate"}
    assert expected.keys() - described - elsewhere == found.keys()
    for key, value in found.items():
        assert value == pytest.approx(expected[key], abs=1e-8), key


def test_baumanns_anova_and_tukey_are_rs(baumann):
    expected, analyse = baumann
    for block in expected["anova"]:
        primary = analyse(block)
        test, summaries = primary["comparison"], primary["summaries"]
        found = {"F": test["f"], "df": test["df"], "p": test["p"], "eta_squared": test["partial_eta_squared"]}
        found |= {key: {each["arm"]: each[key] for each in summaries} for key in ("n", "mean")}
        found["ss"] = [test["sd"] ** 2 * test["df"][0] * test["f"], test["sd"] ** 2 * test["df"][1]]
        agree(block, found, {"welch", "levene_mean", "tukey"})
        pairs = {f"{each['arm']}-{each['versus']}": each for each in test["contrasts"]}
        for name, pair in block["tukey"].items():
            ours = pairs[name]
            assert (ours["difference"], ours["p"]) == pytest.approx((pair["diff"], pair["p"]), abs=1e-8)
            assert ours["interval"] == pytest.approx([pair["lower"], pair["upper"]], abs=1e-8)


def test_baumanns_ancova_is_rs(baumann):
    expected, analyse = baumann
    for block in expected["ancova"]:
        test = analyse(block, "--pre", block["covariate"], "--control", "strat")["comparison"]
        variance = block["residual"]["ss"] / block["residual"]["df"]
        effect = {"df": test["df"][0], "F": test["f"], "p": test["p"], "ss": 2 * test["f"] * variance}
        found = {
            "n": test["n"],
            "group_effect": effect | {"partial_eta_squared": test["partial_eta_squared"]},
            "adjusted_means": {each["arm"]: each["mean"] for each in test["means"]},
            "adjusted_se": {each["arm"]: each["se"] for each in test["means"]},
        }
        agree(block, found, {"covariate_effect", "residual", "slope", "equal_slopes_test", "type1_group_first_F"})
        assert test["contrasts"][0]["versus"] == "Strat"


def test_two_of_baumanns_arms_give_rs_t_test_and_g(baumann, public_data, run, tmp_path):
    header, *lines = (public_data / "surveys/baumann/baumann.csv").read_text().splitlines()
    for block in baumann[0]["t_tests"]:
        rows = [line for line in lines if line.split('"')[1] in block["levels"]]
        (path := tmp_path / "two.csv").write_text("\n".join([header, *rows]))
        test = run("analyze", path, "--arm", "group", "--outcome", block["outcome"], "--json")["primary"]["comparison"]
        (pair,), student = test["contrasts"], block["student"]
        found = (pair["difference"] / pair["se"], pair["p"], *pair["interval"], pair["g"])
        assert found == pytest.approx((student["t"], student["p"], *student["ci95"], block["hedges_g"]), abs=1e-8)


def test_missing_codes_count_as_attrition_and_rows_without_an_arm_are_told(run, scores):
    result = run(
        "analyze", scores, "--arm", "组别", "--outcome", "后测", "--cluster", "班级", "--missing", -99, "--json"
    )
    assert [(row["arm"], row["sections"], row["lost"]) for row in result["flow"]] == [("None", 2, 1), ("游戏", 2, 0)]
    assert result["primary"]["comparison"]["df"] == [1, 2]
    assert "Rows without an arm were left out: 1." in result["notes"]


def test_a_time_can_be_primary(run, scores):
    options = ["--arm", "组别", "--outcome", "后测", "--time", "前测", "--primary", "前测", "--json"]
    assert run("analyze", scores, *options, "--missing", -99)["primary"]["kind"] == "time"


def test_a_likely_code_must_be_declared_missing_or_real(run, scores):
    def lost(*more):
        return run("analyze", scores, "--arm", "组别", "--outcome", "后测", "--json", *more)["flow"][0]["lost"]

    with pytest.raises(InputError, match=r"-99 in “后测” looks like a code.*--missing 后测=-99.*--real 后测=-99"):
        lost()
    assert (lost("--missing", "后测=-99"), lost("--real", "后测=-99"), lost("--real", -99)) == (1, 0, 0)
    with pytest.raises(InputError, match="in “后测” it could be a real value"):
        lost("--missing", -99, "--missing", 4)
    assert lost("--missing", -99, "--missing", "后测=4") == 2


def test_power_takes_the_effect_by_its_usual_names_and_ignores_no_option(run):
    for effect in (("--f", 0.25), ("--d", 0.5), ("--effect-size", "d=0.5")):
        assert run("power", *effect, "--json")["n_total"] == 128  # Cohen (1992), Table 2
    with pytest.raises(InputError, match="settle the third"):
        run("power", "--n", 100, "--d", 0.5, "--power", 0.9)


def test_the_report_is_printed_and_written(run, scores, tmp_path):
    options = ("analyze", scores, "--arm", "组别", "--outcome", "后测", "--missing", -99, "--report")
    assert "“游戏” scored 5.20 above “None”" in run(*options, tmp_path / "r.html")
    assert "scored 5.20 above" in (tmp_path / "r.html").read_text(encoding="utf-8")
    run(*options, tmp_path / "r.docx")
    assert b"scored 5.20 above" in zipfile.ZipFile(tmp_path / "r.docx").read("word/document.xml")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "at least one outcome"),
        ("--outcome final", "final"),
        ("--outcome 班级", "row 2"),
        ("--outcome 后测 --pre 后测", "given twice"),
        ("--outcome 后测 --control x --missing -99", "not one of the arms"),
        ("--success 后测 --missing -99", "from 0 to 1"),
        ("--outcome 后测 --report r.pdf", "r.pdf"),
        ("--outcome 后测 --json --smallest-group 5", "every figure"),
    ],
)
def test_bad_input_is_named(run, scores, options, cause):
    with pytest.raises(InputError, match=cause):
        run("analyze", scores, "--arm", "组别", *options.split())


def test_an_arm_spelt_two_ways_is_not_taken_for_two(run, scores):
    scores.write_text("arm,y\nGame,1\ngame,2\nBook,3\n")
    with pytest.raises(InputError, match="both “Game” and “game”"):
        run("analyze", scores, "--arm", "arm", "--outcome", "y")


def test_power_gives_a_size_a_power_or_an_effect(run):
    assert run("power", "--groups", 3, "--effect", 0.25, "--json")["n_total"] == 159
    assert run("power", "--arms", 3, "--effect", "f=0.25", "--power", 0.9).startswith("207 students, 69 in each")
    assert run("power", "--effect", "d=0.5", "--json")["n_per_group"] == 64
    assert run("power", "--arms", 3, "--effect", 0.25, "--n", 66, "--json")["power"] == pytest.approx(0.4093, abs=1e-4)
    assert run("power", "--n", 128, "--json")["d"] == pytest.approx(0.5, abs=0.002)
    for options in ("--effect big", "--cluster-size 30", "--power 80", "--n 60 --cluster-size 30 --icc 0.1"):
        with pytest.raises(InputError):
            run("power", *options.split())
