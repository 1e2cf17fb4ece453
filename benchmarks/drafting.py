"""The time and memory of a whole draft, against YAKE's keywords in the same run and against a tenth of the text.

    python -m benchmarks.drafting CURRICULUM --yake PYTHON

Each time is of a whole process, from its start to a course folder with lessons and tasks. The growth leaves the start
out, since that would flatter it.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.books import f1, read_book

REPEATS = 3


def run(command):
    """Seconds, peak megabytes, and what it printed."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    printed = process.stdout.read()
    _pid, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024, printed


def draft(files):
    with tempfile.TemporaryDirectory() as folder:
        return run([sys.executable, "-m", "pathloom", "graph", "extract", *files, "--course", folder])


def shortened(files, folder, share):
    """The first chapters, the last of them cut short."""
    left, kept = int(share * sum(len(file.read_text("utf-8")) for file in files)), []
    folder.mkdir()
    for file in files:
        if left > 0:
            kept.append(folder / file.name)
            left -= kept[-1].write_text(file.read_text("utf-8")[:left], "utf-8")
    return kept


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("curriculum", type=Path)
    parser.add_argument("--yake", required=True, help="an interpreter that has YAKE")
    options = parser.parse_args()
    files = sorted((options.curriculum / "entrepreneurship").glob("*.md"))
    peer = [options.yake, Path(__file__).parent / "peers" / "yake_keywords.py", *files]
    with tempfile.TemporaryDirectory() as folder:
        tenth, start = shortened(files, Path(folder, "tenth"), 0.1), shortened(files, Path(folder, "start"), 0.005)
        rounds = [(draft(files), run(peer), draft(tenth), draft(start)) for _ in range(REPEATS)]
    whole, yake, tenth, start = (sorted(runs)[REPEATS // 2] for runs in zip(*rounds, strict=True))
    found = f1(json.loads(yake[2]), read_book(options.curriculum / "entrepreneurship").glossaries)
    print(f"whole draft  {whole[0]:.1f} s, {whole[1]:.0f} MB: {whole[2].splitlines()[0]}")
    print(f"YAKE         {yake[0]:.1f} s, F1 {found:.2f}; the draft takes {whole[0] / yake[0]:.2f} of its time")
    growth = (whole[0] - start[0]) / (tenth[0] - start[0])
    print(f"a tenth      {tenth[0]:.1f} s; ten times the text takes {whole[0] / tenth[0]:.1f} times the time,")
    print(f"             or {growth:.1f} times without the {start[0]:.1f} s that the first pages take")


if __name__ == "__main__":
    main()
