"""Whether a test log goes with the log that a model is trained on."""

from collections.abc import Collection

import numpy as np

from pathloom.errors import InputError
from pathloom.formats.logs.records import OUTCOME_ROLES
from pathloom.formats.tracing.reading import TracingLog


def check_columns(roles: Collection[str], test: TracingLog, *, each_row: bool = False) -> list[str]:
    """Gives warnings. `roles` are the training log's. `each_row` says that every row is to get one prediction."""
    if each_row and test.step_of_row is None:
        raise InputError(f"{test.name} has a whole quiz on each row. Predicting takes a row for each answer.")
    for role in ("task", "concept"):
        if (role in roles) != (role in test.columns):
            has, other = ("no", "one") if role in roles else ("a", "none")
            raise InputError(
                f"{test.name} has {has} column for the {role}, and the training log has {other}. "
                f"Give it to both, or set the {role}’s column to none."
            )
    expected = [role for role in roles if "correct" in test.columns or role not in OUTCOME_ROLES]
    if lacking := [role for role in expected if role not in test.columns]:
        return [f"{test.name} has no column for: {', '.join(lacking)}. The training log has."]
    return []


def pair_warnings(train: TracingLog, test: TracingLog) -> list[str]:
    found = []
    if shared := test.timeline.shared_learners(train.timeline):
        history = "No times tell which came first, so their training answers are not used as history."
        if test.timeline.compares_with(train.timeline):
            history = "Their training answers count as history wherever they are strictly earlier."
        found.append(
            f"Learners in both logs: {shared:,}. {history} The model is fitted on all of the training log, "
            "so results may be better than for new learners."
        )
    if not shared and not len(test.timeline.answers):
        found.append(f"{test.name} has no results and only new learners, so no prediction has any history.")
    known, steps = {key for item in train.timeline.answers.items for key in item.concepts}, test.timeline.steps
    new = np.array([known.isdisjoint(item.concepts) for item in steps.items])[steps.item].mean()
    if new > 0.5:
        found.append(f"{new:.0%} of {test.name} is on concepts that the training log lacks. Check that names match.")
    return found
