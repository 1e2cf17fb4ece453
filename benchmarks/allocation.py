"""Allocation against first come, first served, on simulated classes.

    python benchmarks/allocation.py [--students 300] [--time-limit 60] [--skill-weight 0.9] [--case both]

There is a project for every five students, with room for six. Each student ranks eight, drawn by a popularity that
falls as 1 / sqrt(place). A project asks for three of twelve skills, and a student has three. With teams, they are of
two or three; without, every project takes at least two. In the baseline students come in a random order, and each
takes her best project with room, or else any; it heeds no minimum, team size or skill. Each case has a process to
itself.
"""

import argparse
import resource
import subprocess
import sys
import time
from collections import Counter

import numpy as np

from pathloom.engine.matching.allocating import allocate
from pathloom.engine.matching.problem import SKILL_WEIGHT, Problem, Project, Student, score_of

CASES = ("plain", "teams", "skills", "both")


def simulate(count, case, skill_weight, rng):
    def skills():
        return frozenset(map(str, rng.choice(12, 3, replace=False)))

    bounds = (0, 6, 2, 3) if case in ("teams", "both") else (2, 6, 1, None)
    projects = {str(at): Project(*bounds, skills()) for at in range(count // 5)}
    popularity = np.arange(1, len(projects) + 1) ** -0.5
    students = {}
    for at in range(count):
        chosen = rng.choice(len(projects), 8, replace=False, p=popularity / popularity.sum())
        students[str(at)] = Student({str(key): rank for rank, key in enumerate(chosen, 1)}, skills())
    return Problem(students, projects, allow_unranked=True, skill_weight=skill_weight * (case in ("skills", "both")))


def first_come(problem):
    room, placed = Counter({key: each.most for key, each in problem.projects.items()}), {}
    for key, student in problem.students.items():
        placed[key] = next((each for each in student.ranks if room[each]), None) or max(room, key=room.get)
        room[placed[key]] -= 1
    return placed


def describe(problem, placed):
    score, sizes = score_of(problem, placed), Counter(placed.values())
    broken = sum(not each.takes(sizes[key]) for key, each in problem.projects.items())
    mean = score.rank_sum / (len(placed) - score.unranked)
    return f"mean rank {mean:.2f}, unranked {score.unranked}, skills short {score.shortfall}, limits broken {broken}"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--time-limit", type=float, default=60)
    parser.add_argument("--skill-weight", type=float, default=SKILL_WEIGHT)
    parser.add_argument("--case", choices=CASES)
    options = parser.parse_args()
    if not options.case:
        for case in CASES:
            subprocess.run([sys.executable, *sys.argv, "--case", case], check=True)
        return
    problem = simulate(options.students, options.case, options.skill_weight, np.random.default_rng(0))
    wall, cpu = time.perf_counter(), time.process_time()
    found = allocate(problem, seconds=options.time_limit)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{options.case}: {cpu:.1f} s of CPU, {wall:.1f} s in all, {peak:.0f} MB, gap {found.gap:.2%}")
    print(f"  allocated:  {describe(problem, found.placed)}\n  first come: {describe(problem, first_come(problem))}")


if __name__ == "__main__":
    main()
