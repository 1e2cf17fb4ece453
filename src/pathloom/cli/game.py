"""`pathloom game`: the venture game's built-in scenarios, with no database."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.output import check_destination, print_json, print_lines, print_table, progress
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.venture.balance import Balance

USUAL_SEEDS, MOST_SEEDS = 1000, 20_000
COLUMNS = ("scenario", "bot", "mean_score", "bankrupt_share", "win_share")

app = typer.Typer(help="Check the venture game.", no_args_is_help=True)


@app.command()
def balance(
    keys: Annotated[
        list[str] | None, typer.Argument(metavar="[SCENARIO]...", help="By default, every campaign.")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, max=MOST_SEEDS, help="How many markets every bot plays.")] = USUAL_SEEDS,
    seed: Annotated[int, typer.Option(min=0, help="The first of them.")] = 0,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row for each bot as CSV or XLSX.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Have bots play the same seeds: does skill win, are there several ways to win, and is there a shortcut?"""
    from pathloom.engine.venture.balance import measure_balance
    from pathloom.engine.venture.scenario import Kind
    from pathloom.formats.scenarios import built_in_scenarios
    from pathloom.formats.tables.writing import table_suffix, write_table

    known = built_in_scenarios()
    for key in keys or ():
        if key not in known:
            raise InputError(f"There is no scenario {key!r}. Choose from: {', '.join(known)}.")
    if out:
        check_destination(out, [])
        table_suffix(out)
    reports = []
    for key in keys or [key for key, each in known.items() if each.kind is Kind.CAMPAIGN]:
        with progress(f"Playing {key}"):
            reports.append(measure_balance(known[key], range(seed, seed + seeds)))
    if out:
        write_table(out, COLUMNS, [(report.key, *row) for report in reports for row in _bots(report)])
    if as_json:
        print_json({"seeds": seeds, "first_seed": seed}, "scenarios", map(_record, reports))
    else:
        for report in reports:
            _print(report, aims=known[report.key].kind is Kind.CAMPAIGN)


def _bots(report: "Balance") -> list[tuple[object, ...]]:
    return [
        (bot, score, report.bankrupt_shares[bot], report.strategy_win_shares.get(bot, ""))
        for bot, score in report.mean_scores.items()
    ]


def _record(report: "Balance") -> dict[str, object]:
    return asdict(report) | {
        "winning_extremes": [asdict(each) for each in report.winning_extremes],
        "dilemmas": [asdict(each) | {"depends_on_state": each.depends_on_state} for each in report.dilemmas],
    }


def _print(report: "Balance", *, aims: bool) -> None:
    """A case is one problem with a few ways out, so a campaign's aims do not apply to it."""

    def verdict(met: bool, text: str) -> str:
        return f"{'ok    ' if met else 'MISSED'} {text}" if aims else text

    shortcuts = ", ".join(f"{each.end} {each.lever}" for each in report.winning_extremes)
    viable = sum(share >= 0.15 for share in report.strategy_win_shares.values())
    varying = sum(each.depends_on_state for each in report.dilemmas)
    lines = [
        verdict(
            report.rewards_skill,
            f"The informed bot beats random play on {report.informed_beats_random:.1%} of seeds, "
            f"and idle play on {report.informed_beats_idle:.1%}.",
        ),
        verdict(report.has_several_ways, f"Strategies that each win 15% of seeds or more: {viable}."),
        verdict(not shortcuts, f"Slider extremes that beat the informed bot: {shortcuts or 'none'}."),
        verdict(report.dilemmas_vary, f"The best option changes in {varying} of {len(report.dilemmas)} dilemmas."),
    ]
    if aims and report.seeds < USUAL_SEEDS:
        lines.append(
            f"With so few seeds a share can be {100 / report.seeds**0.5:.0f} points off, so a miss may be chance."
        )
    print_lines(f"{report.key}, {report.seeds:,} simulated markets", lines)
    print()
    print_table(COLUMNS[1:], lambda: _bots(report))
