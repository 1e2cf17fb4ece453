"""`pathloom survey analyze` on bfi, against R's psych and lavaan making the same tables in the same run.

    python -m benchmarks.surveys BFI.csv [--runs 5]

Needs Rscript with psych and lavaan. The sides take turns, each in a new process, and medians are printed. "After
start-up" leaves out the interpreter and its libraries, and includes reading the file and printing. R's parallel
analysis takes its default of 20 draws, and ours 500. Exits with 1 if we are slower or need 500 MB.
"""

import argparse
import contextlib
import importlib
import io
import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PEER = Path(__file__).parent / "peers" / "surveys.R"
SCORING = {
    "range": [1, 6],
    "scales": {scale: [f"{scale}{number}" for number in range(1, 6)] for scale in "ACENO"},
    "reversed": ["A1", "C4", "C5", "E1", "E2", "O2", "O5"],
}
LOADED_LATE = [
    "pathloom.formats.surveys",
    "pathloom.formats.survey_report.scales_file",
    "pathloom.formats.survey_report.figures",
    "pathloom.formats.survey_report.report",
    "pathloom.engine.surveys.analysis",
]
MOST_MEGABYTES = 500


def analyse_and_time(path, scales):
    """In the child process. Its last line is as the peer's."""
    from pathloom.cli.main import app

    for module in LOADED_LATE:
        importlib.import_module(module)
    began, cpu = time.perf_counter(), time.process_time()
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        app(["survey", "analyze", str(path), "--scales", str(scales), "--json"], standalone_mode=False)
    spent = {"seconds": time.perf_counter() - began, "cpu": time.process_time() - cpu}
    found = json.loads(printed.getvalue())
    print(json.dumps(spent | {"figures": [found["scales"]["A"]["alpha"], found["kmo"], found["cfa"]["chi_square"]]}))


def measure(command):
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    if status:
        sys.exit(f"{command[0]} failed.")
    inside = json.loads(printed.splitlines()[-1])
    return inside["figures"], {
        "whole process, s": seconds,
        "whole process, CPU s": usage.ru_utime + usage.ru_stime,
        "after start-up, s": inside["seconds"],
        "after start-up, CPU s": inside["cpu"],
        "peak memory, MB": usage.ru_maxrss * 1024 / 1e6,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--child", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        analyse_and_time(arguments.path, arguments.child)
        return
    runs = []
    with tempfile.TemporaryDirectory() as folder:
        scales = Path(folder, "scales.yaml")
        scales.write_text(json.dumps(SCORING))
        for _ in range(arguments.runs):
            our_figures, ours = measure([sys.executable, "-m", "benchmarks.surveys", arguments.path, "--child", scales])
            their_figures, theirs = measure(["Rscript", PEER, arguments.path])
            if not all(math.isclose(a, b, rel_tol=1e-6) for a, b in zip(our_figures, their_figures, strict=True)):
                sys.exit(f"Alpha, KMO and chi-square differ: {our_figures} and {their_figures}.")
            runs.append((ours, theirs))
    print(f"{'':24}{'Pathloom':>10}{'R':>10}{'ratio':>8}")
    missed = []
    for name in runs[0][0]:
        ours, theirs = (statistics.median(run[side][name] for run in runs) for side in (0, 1))
        print(f"{name:24}{ours:10.2f}{theirs:10.2f}{ours / theirs:8.2f}")
        if ours > (MOST_MEGABYTES if name.endswith("MB") else theirs):
            missed.append(name)
    if missed:
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
