"""`pathloom experiment`: plan and analyse a randomised experiment, with no database."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pathloom.cli.apa_reports import check_report, print_report, write_report
from pathloom.cli.output import print_lines, progress
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.experiments.analysis import ExperimentAnalysis

app = typer.Typer(help="Plan and analyse a randomised experiment.", no_args_is_help=True)

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Alpha = Annotated[float, typer.Option(help="The level of significance.")]


def _column(*names: str, about: str) -> Any:
    return typer.Option(*names, metavar="COLUMN", help=about)


@app.command()
def analyze(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A row for each student assigned: CSV, XLSX or .sav.")],
    arm: Annotated[str, _column("--arm", "--group", about="The arm to which she was assigned.")],
    outcomes: Annotated[
        list[str] | None, _column("--outcome", "--post", about="Repeat for more. The first is the primary one.")
    ] = None,
    times: Annotated[list[str] | None, _column("--time", about="An outcome that is a time, and so skewed.")] = None,
    successes: Annotated[list[str] | None, _column("--success", about="An outcome that is a share, 0 to 1.")] = None,
    primary: Annotated[str | None, _column("--primary", about="The primary outcome, if it is not the first.")] = None,
    pretests: Annotated[
        list[str] | None, _column("--pre", "--pretest", "--pre-test", about="One for all outcomes, or one for each.")
    ] = None,
    cluster: Annotated[
        str | None, _column("--cluster", "--section", about="Her section, if whole sections were assigned.")
    ] = None,
    strata: Annotated[list[str] | None, _column("--strata", about="What the randomisation was stratified by.")] = None,
    control: Annotated[str | None, typer.Option(metavar="ARM", help="Differences are from this arm.")] = None,
    missing: Annotated[
        list[str] | None, typer.Option(metavar="CODE", help="Stands for no result, as -99 or COLUMN=99.")
    ] = None,
    real: Annotated[
        list[str] | None, typer.Option(metavar="NUMBER", help="A result that looks like a code, as 99 or COLUMN=99.")
    ] = None,
    alpha: Alpha = 0.05,
    smallest_group: Annotated[int, typer.Option(min=0, help="Hide the results of smaller groups.")] = 0,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report as .html or .docx.")] = None,
    as_json: AsJson = False,
) -> None:
    """Compare the arms as they were assigned, with attrition, the pre-test, strata and sections."""
    named = [*(outcomes or ()), *(times or ()), *(successes or ())]
    if not named:
        raise InputError("Name at least one outcome, with --outcome COLUMN.")
    if primary is not None and primary not in named:
        raise InputError(f"--primary must be one of the outcomes: {', '.join(named)}.")
    if as_json and smallest_group > 1:
        raise InputError("--json gives every figure, so it cannot go with --smallest-group.")
    if report:
        check_report(report, [path])
    with progress(f"Analysing {path.name}"):
        from pathloom.engine.experiments.analysis import analyse_experiment
        from pathloom.engine.experiments.trial import Kind
        from pathloom.formats.experiments.reading import Columns, read_trial
        from pathloom.formats.experiments.report import experiment_report
        from pathloom.formats.surveys.missing import AmbiguousCode

        kinds = dict.fromkeys(times or (), Kind.TIME) | dict.fromkeys(successes or (), Kind.SUCCESS)
        columns = Columns(
            arm=arm, outcomes=named, kinds=kinds, pretests=pretests or (), section=cluster, strata=strata or ()
        )
        try:
            read = read_trial(path, columns, control=control, missing=_by_column(missing), real=_by_column(real))
        except AmbiguousCode as error:
            which = f"{error.column}={error.code}"
            raise InputError(f"{error} Add --missing {which} if it is a code, or --real {which} if not.") from None
        ordered = sorted(read.trial.outcomes, key=lambda outcome: outcome.name != primary)
        try:
            analysis = analyse_experiment(replace(read.trial, outcomes=ordered), alpha=alpha)
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from error
        document = experiment_report(analysis, smallest_group=smallest_group, notes=read.notes)
        if report:
            write_report(document, report)
    if as_json:
        print(json.dumps(_record(analysis) | {"notes": read.notes}, indent=2))
    else:
        print_report(document)
        print_lines("Written", [str(report)] if report else [])


def _by_column(codes: list[str] | None) -> dict[str, list[str]]:
    from pathloom.formats.surveys.missing import EVERY_COLUMN

    found: dict[str, list[str]] = {}
    for text in codes or ():
        column, _equals, code = text.rpartition("=")
        found.setdefault(column or EVERY_COLUMN, []).append(code)
    return found


def _record(analysis: "ExperimentAnalysis") -> dict[str, Any]:
    record = asdict(analysis)
    for flow, row in zip(analysis.flow, record["flow"], strict=True):
        row["lost"] = flow.lost
    for finding, row in zip(analysis.findings, (record["primary"], *record["secondary"]), strict=True):
        row["significant"] = analysis.significant(finding)
    return record


@app.command()
def power(
    arms: Annotated[int, typer.Option("--groups", "--arms", help="How many arms.")] = 2,
    effect: Annotated[
        str | None,
        typer.Option(
            "--effect",
            "--effect-size",
            "--f",
            metavar="F",
            help="Cohen's f, as 0.25, or d between the best and worst arm, as d=0.5.",
        ),
    ] = None,
    cohens_d: Annotated[float | None, typer.Option("--d", help="Cohen's d, in place of --effect.")] = None,
    target: Annotated[float | None, typer.Option("--power", help="The chance of finding it; 0.8 by default.")] = None,
    alpha: Alpha = 0.05,
    n: Annotated[
        int | None, typer.Option("--n", help="Students in all: gives the power, or the smallest detectable effect.")
    ] = None,
    correlation: Annotated[
        float, typer.Option("--pre-correlation", help="Of the pre-test with the outcome, often 0.5 to 0.7.")
    ] = 0.0,
    attrition: Annotated[float, typer.Option(help="The share of students who will have no outcome.")] = 0.0,
    sizes: Annotated[
        list[int] | None,
        typer.Option("--cluster-size", "--section-size", help="If whole sections are assigned. Repeat if they differ."),
    ] = None,
    icc: Annotated[
        float | None, typer.Option(help="The intraclass correlation of sections, often 0.05 to 0.2.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """How many students an experiment needs, or what it can find with those it has."""
    from pathloom.engine.experiments import planning

    if cohens_d is not None:
        if effect is not None:
            raise InputError("Give the effect once, as --effect or as --d.")
        effect = f"d={cohens_d}"
    if None not in (n, effect, target):
        raise InputError("Any two of --n, the effect and --power settle the third. Leave out the one to work out.")
    target = 0.8 if target is None else target
    if sizes and icc is None:
        raise InputError("Assigning whole sections needs --icc, which is often 0.05 to 0.2.")
    design = planning.Design(
        arms=arms,
        effect=0.25 if effect is None else _cohens_f(effect, arms),
        alpha=alpha,
        pretest_correlation=correlation,
        attrition=attrition,
        section_sizes=tuple(sizes or ()),
        icc=icc or 0.0,
    )
    f = design.effect
    if n is None:
        size = planning.sample_size(design, target)
        n, reached, sections = size.students, size.power, size.sections
    else:
        if effect is None:
            f, reached = planning.detectable_effect(design, n, target), target
        else:
            reached = planning.power_of(design, n)
        sections = planning.sections_in(design, n) if sizes else None
    d, each = planning.d_from_f(f, arms), n // arms if n % arms == 0 else n / arms
    if as_json:
        record = {"groups": arms, "f": f, "d": d, "alpha": alpha, "power": reached, "n_total": n, "n_per_group": each}
        assumed = {"pretest_correlation": correlation, "attrition": attrition, "section_sizes": sizes, "icc": icc}
        print(json.dumps(record | {"sections": sections} | assumed, indent=2))
        return
    where = f" in {sections} sections" if sections else ""
    print(f"{n} students{where}, {round(each, 1)} in each of {arms} arms, give power {reached:.3f} at alpha {alpha:g}")
    print(f"for an effect of f = {f:.3g}, as when the best and the worst arm are d = {d:.3g} apart.")
    if attrition:
        print(f"That is the number to assign, of whom {attrition:.0%} may be lost.")


def _cohens_f(text: str, arms: int) -> float:
    from pathloom.engine.experiments.planning import f_from_d

    text = text.strip().lower()
    try:
        size = float(text.lstrip("fd=: "))
    except ValueError:
        raise InputError(f"--effect takes Cohen's f, as 0.25, or d, as d=0.5, and not {text!r}.") from None
    return f_from_d(size, arms) if text.startswith("d") else size
