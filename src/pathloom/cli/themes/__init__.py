"""`pathloom themes`: cross-subject projects."""

import typer

from pathloom.cli.themes.design import design
from pathloom.cli.themes.evaluate import evaluate

app = typer.Typer(help="Design cross-subject themes, and evaluate the models that rank them.", no_args_is_help=True)
app.command()(design)
app.command()(evaluate)
