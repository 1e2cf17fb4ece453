"""The `pathloom` command. Commands import what they need when they run, so that `--help` is quick."""

import io
import sys

import typer

from pathloom.cli import (
    backups,
    course,
    diagnose,
    doctor,
    experiment,
    game,
    graph,
    outcomes,
    partners,
    recommend,
    serve,
    survey,
    themes,
    trace,
)
from pathloom.errors import InputError

app = typer.Typer(
    help="A self-hosted adaptive learning platform.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.demo)
app.command()(serve.serve)
app.command()(serve.worker)
app.command()(doctor.doctor)
app.command()(serve.reset_password)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(backups.move)
app.add_typer(course.app, name="course")
app.add_typer(graph.app, name="graph")
app.command()(diagnose.diagnose)
app.add_typer(trace.app, name="trace")
app.add_typer(recommend.app, name="recommend")
app.add_typer(themes.app, name="themes")
app.add_typer(outcomes.app, name="outcomes")
app.add_typer(partners.app, name="partners")
app.add_typer(game.app, name="game")
app.add_typer(survey.app, name="survey")
app.add_typer(experiment.app, name="experiment")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal that lacks a character still gets the rest
    try:
        app()
    except InputError as error:
        print(f"pathloom: {error}", file=sys.stderr)
        sys.exit(2)
