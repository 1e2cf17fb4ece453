"""An evaluation as a report, and as a JSON document."""

import math
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from pathloom.engine.outcomes import Evaluation, Result
from pathloom.engine.outcomes.audit import SMALLEST_AUDITED, Audit, Checked, Group, audit, calibration_bands
from pathloom.engine.outcomes.columns import take
from pathloom.formats.outcomes.past import Past
from pathloom.formats.reports.document import Block, Bullets, Figure, Heading, Lines, Paragraph, Report, Series, Table

HEADINGS = {
    "auc": "AUC",
    "auc_sd": "SD",
    "accuracy": "Accuracy",
    "log_loss": "Log loss",
    "brier": "Brier",
    "calibration_error": "Calibration error",
    "rmse": "RMSE",
    "rmse_sd": "SD",
    "mae": "MAE",
    "r2": "R²",
}
TOO_GOOD = 0.99  # an AUC or an R² that no honest table of students gives
FEW_ROWS = 200


@dataclass(frozen=True, eq=False)
class Findings:
    past: Past
    evaluation: Evaluation
    seed: int

    @property
    def audited(self) -> Result:
        return self.evaluation.by_name.get("auto", self.evaluation.results[-1])

    @property
    def folds(self) -> int:
        return int(self.evaluation.folds.max()) + 1

    @cached_property
    def checked(self) -> Checked:
        students, rows = self.past.screened.students, self.evaluation.rows
        return Checked.of(self.evaluation.truth, self.audited.chances, None if students is None else students[rows])

    @cached_property
    def audits(self) -> list[Audit]:
        return [
            audit(self.checked, each) for each in take(self.past.screened.protected, self.evaluation.rows).variables
        ]

    @property
    def notes(self) -> list[str]:
        return [*self.past.notes, *self.evaluation.notes]

    @property
    def cautions(self) -> list[str]:
        lines = []
        if max(each.metrics.get("auc", each.metrics.get("r2", 0)) for each in self.evaluation.results) >= TOO_GOOD:
            lines.append(
                "These predictions are nearly perfect. Check that every column was known before the outcome: "
                "several together can give it away."
            )
        return lines + few_rows(len(self.evaluation.rows))

    def records(self) -> list[dict[str, Any]]:
        return [
            {"name": each.name}
            | {name: round(value, 6) if math.isfinite(value) else None for name, value in each.metrics.items()}
            | {"served": list(each.served)}
            for each in self.evaluation.results
        ]

    def summary(self) -> dict[str, Any]:
        classes = self.evaluation.classes
        return columns_summary(self.past) | {
            "classes": list(classes),
            "positive": classes[1] if len(classes) == 2 else None,
            "rows": len(self.evaluation.rows),
            "folds": self.folds,
            "repeats": self.evaluation.repeats,
            "seed": self.seed,
            "audited": self.audited.name,
            "calibration": [asdict(each) for each in calibration_bands(self.checked)],
            "audit": [asdict(each) for each in self.audits],
            "notes": [*self.notes, *self.cautions],
        }


def few_rows(count: int) -> list[str]:
    return [f"With only {count} rows to learn from, these figures are rough."] if count < FEW_ROWS else []


def columns_summary(past: Past) -> dict[str, Any]:
    return {
        "file": past.file,
        "target": past.target.name,
        "features": list(past.screened.features.by_name),
        "leaks": [each.column for each in past.screened.leaks],
        "left_out": [asdict(each) for each in past.screened.left_out],
        "dropped": list(past.dropped),
        "grouped_by": past.screened.grouped_by or None,
    }


def column_lines(past: Past) -> list[str]:
    screened = past.screened
    lines = [f"Features: {', '.join(screened.features.by_name)}."]
    lines += [f"“{each.column}” is left out ({each.why}): {each.reason}." for each in screened.left_out]
    if past.dropped:
        lines.append(f"Dropped as asked: {', '.join(past.dropped)}.")
    if screened.grouped_by:
        lines.append(f"Rows with the same “{screened.grouped_by}” stay in one fold.")
    return lines


def evaluation_report(findings: Findings) -> Report:
    past, classes = findings.past, findings.evaluation.classes
    subject = f"“{past.target.name}”" + (f" is “{classes[1]}”" if len(classes) == 2 else "")
    blocks: list[Block] = [
        *(Paragraph(line, warning=True) for line in findings.cautions),
        Heading("Models"),
        _models(findings),
        Heading("Columns"),
        Bullets((*column_lines(past), *findings.notes)),
        Heading("Calibration"),
        *_calibration(findings),
    ]
    if findings.audits:
        blocks += [Heading("Errors by group"), *_audits(findings)]
    rows = f"{len(findings.evaluation.rows):,} rows, {findings.folds}-fold cross-validation"
    return Report(f"Predicting {past.target.name}", tuple(blocks), f"{past.file}: {subject}; {rows}")


def _models(findings: Findings) -> Table:
    results = findings.evaluation.results
    rows = tuple((each.name, *(f"{value:z.3f}" for value in each.metrics.values())) for each in results)
    note = "SD is the spread over the folds."
    if auto := findings.evaluation.by_name.get("auto"):
        note += f" auto holds its own contest inside each fold, and served: {', '.join(auto.served)}."
    header = ("Model", *(HEADINGS.get(name, name) for name in results[0].metrics))
    return Table("Each model on rows that it had not seen", header, rows, note)


def _calibration(findings: Findings) -> list[Block]:
    bands, title = calibration_bands(findings.checked), f"What {findings.audited.name} predicted, and what happened"
    note = "A model is calibrated if the two means agree in each band."
    if len(findings.evaluation.classes) > 2:
        note += " The figures are about each row's likeliest class."
    series = (
        Series("Predicted", tuple(each.predicted for each in bands)),
        Series("Observed", tuple(each.observed for each in bands)),
    )
    rows = tuple(_row(each)[:4] for each in bands)
    blocks: list[Block] = [Table(title, ("Band", "Rows", "Predicted", "Observed"), rows, note)]
    if len(bands) > 1:
        blocks.append(Figure(title, Lines("Band of predictions", "Mean", tuple(each.name for each in bands), series)))
    return blocks


def _audits(findings: Findings) -> list[Block]:
    width = 6 if findings.evaluation.classes else 5
    rows: list[tuple[str, ...]] = []
    for each in findings.audits:
        rows.append((each.column + (f" (groups hidden: {each.hidden})" if each.hidden else ""),))
        rows += [_row(group)[:width] for group in each.groups]
    note = (
        "† marks a group whose predicted and observed means differ by more than luck would explain. "
        f"Groups of fewer than {SMALLEST_AUDITED} students are hidden."
    )
    header = ("Group", "Rows", "Predicted", "Observed", "RMSE", "AUC")[:width]
    return [Table(f"Errors of {findings.audited.name}, which never sees these columns", header, tuple(rows), note)]


def _row(group: Group) -> tuple[str, ...]:
    figures = (
        "-" if value is None else f"{value:.3f}" for value in (group.predicted, group.observed, group.error, group.auc)
    )
    return (group.name + " †" * group.is_off, f"{group.rows:,}", *figures)
