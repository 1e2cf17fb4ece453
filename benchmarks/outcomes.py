"""Outcome models on public tables, by 5-fold cross-validation with the default settings.

    python -m benchmarks.outcomes FOLDER [--task NAME]... [--seed N] [--repeats N] [--speed PYTHON]

FOLDER holds uci_dropout, oulad, campus_placement and uci_student_performance. Gender, age and origin are no features.
--speed instead times `bpnn` on OULAD against scikit-learn's MLP, which runs in the interpreter given.
"""

import argparse
import csv
import gzip
import json
import resource
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from pathloom.engine.outcomes import Options, cross_validate, fit
from pathloom.engine.outcomes.columns import take
from pathloom.engine.outcomes.histories import Work, describe_work
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.engine.tracing.metrics import auc
from pathloom.formats.outcomes.past import Choices, read_past

DAY = 60


@dataclass(frozen=True)
class Task:
    table: Dataset
    target: Variable
    positive: str | None = None
    students: np.ndarray | None = None


def from_file(folder, file, target, positive, dropped):
    """As `pathloom outcomes evaluate` reads it."""
    past = read_past(folder / file, Choices(target, positive, dropped))
    return Task(past.screened.features, past.target, past.positive, past.screened.students)


def records(folder, name):
    with gzip.open(folder / "oulad" / f"{name}.csv.gz", "rt", newline="") as file:
        yield from csv.DictReader(file)


def number(text):
    return float(text) if text not in ("", "NA") else np.nan


def oulad(folder, *, everybody=False):
    """Who will fail or withdraw, of those enrolled on day 60. `everybody` also counts those who have already left."""

    def course(record):
        return record["code_module"], record["code_presentation"]

    dates = {
        (course(each), each["id_student"]): (number(each["date_registration"]), number(each["date_unregistration"]))
        for each in records(folder, "studentRegistration")
    }
    enrolments = []
    for each in records(folder, "studentInfo"):
        joined, left = dates[course(each), each["id_student"]]
        if everybody or not (left <= DAY or joined > DAY):
            enrolments.append(each | {"joined": joined if joined <= DAY else np.nan})
    tasks = defaultdict(list)
    for task in records(folder, "assessments"):
        tasks[course(task)].append((task["id_assessment"], number(task["date"]), number(task["weight"])))
    handed = {
        (each["id_assessment"], each["id_student"]): (day, number(each["score"]) / 100, each["is_banked"] == "TRUE")
        for each in records(folder, "studentAssessment")
        if (day := number(each["date_submitted"])) <= DAY
    }
    pieces = (
        (row, due, weight, *handed.get((task, each["id_student"]), (np.nan, np.nan, False)))
        for row, each in enumerate(enrolments)
        for task, due, weight in tasks[course(each)]
    )
    row, due, weight, handed_in, score, banked = np.fromiter(pieces, np.dtype((float, 6))).T
    work = Work(row.astype(int), due, handed_in, score, weight)

    def words(name):
        return Variable(name, Measure.CATEGORY, np.array([each[name] for each in enrolments], object))

    def numbers(name):
        return Variable(name, Measure.NUMBER, np.array([float(each[name]) for each in enrolments]))

    table = (
        *map(words, ["code_module", "code_presentation"]),
        *map(numbers, ["num_of_prev_attempts", "studied_credits", "joined"]),
        Variable("banked", Measure.NUMBER, np.bincount(work.row, banked)),
        *describe_work(work, np.full(len(enrolments), DAY)),
    )
    lost = np.isin(words("final_result").values, ["Fail", "Withdrawn"])
    return Task(Dataset(table), Variable("lost", Measure.NUMBER, lost.astype(float)), "1", words("id_student").values)


SECOND_SEMESTER = [
    f"Curricular units 2nd sem ({what})"
    for what in ("credited", "enrolled", "evaluations", "approved", "grade", "without evaluations")
]
DROPOUT = partial(from_file, file="uci_dropout/data.csv", target="Target", dropped=SECOND_SEMESTER)
TASKS = {
    "dropout": partial(DROPOUT, positive="Dropout"),
    "oulad": oulad,
    "placement": partial(
        from_file,
        file="campus_placement/Placement_Data_Full_Class.csv",
        target="status",
        positive="Placed",
        dropped=["salary"],
    ),
    "portuguese": partial(
        from_file, file="uci_student_performance/student-por.csv", target="G3", positive=None, dropped=["G1", "G2"]
    ),
    "dropout-three-classes": partial(DROPOUT, positive=None),
    "oulad-everybody": partial(oulad, everybody=True),
}


def report(name, task, seed, repeats):
    began, options = time.process_time(), Options(positive=task.positive, seed=seed)
    evaluation = cross_validate(task.table, task.target, options, repeats=repeats, students=task.students)
    print(f"{name}: {len(evaluation.rows)} rows, {time.process_time() - began:.1f} s of CPU")
    for result in evaluation.results:
        figures = "  ".join(f"{metric} {value:.4f}" for metric, value in result.metrics.items())
        print(f"  {result.name:9}{figures}", dict(Counter(result.served)) if result.name == "auto" else "")


def race(task, python):
    """Our time includes preparing the inputs and calibrating. The peer is handed the same inputs, ready, in float32."""
    held = task.students.astype(int) % 5 == 0
    target, (training, testing) = task.target.values, (take(task.table, part) for part in (~held, held))
    began = time.process_time()
    predictor = fit("bpnn", training, Variable("lost", Measure.NUMBER, target[~held]), students=task.students[~held])
    seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    inputs, held_inputs = (
        predictor.preparation.encode(predictor.preparation.read(part), len(part)) for part in (training, testing)
    )
    with tempfile.TemporaryDirectory() as folder:
        path, script = Path(folder, "rows.npz"), Path(__file__).parent / "peers" / "sklearn_mlp.py"
        np.savez(path, inputs=inputs, truth=target[~held], held_inputs=held_inputs, held_truth=target[held])
        peer = json.loads(subprocess.run([python, script, path], capture_output=True, text=True, check=True).stdout)
    area = auc(target[held] == 1, predictor.predict(testing))
    print(f"bpnn: {len(training)} rows, {seconds:.2f} s of CPU, AUC {area:.4f}, peak {peak:.0f} MB")
    print(f"scikit-learn: {peer['seconds']:.2f} s of CPU, AUC {peer['auc']:.4f}, {peer['epochs']} epochs")
    print(f"ratio: {seconds / peer['seconds']:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--task", action="append", choices=TASKS)
    parser.add_argument("--seed", type=int, default=Options().seed)
    parser.add_argument("--repeats", type=int)
    parser.add_argument("--speed", metavar="PYTHON")
    arguments = parser.parse_args()
    if arguments.speed:
        race(oulad(arguments.folder), arguments.speed)
        return
    for name in arguments.task or TASKS:
        report(name, TASKS[name](arguments.folder), arguments.seed, arguments.repeats)


if __name__ == "__main__":
    main()
