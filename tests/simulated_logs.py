"""Small logs of learners who differ in ability and get better with practice."""

import csv
import math
import random


def simulated_rows(learners=12, answers=15, seed=0, prefix="s"):
    """A dictionary for each answer, in time order. Every third task has two concepts."""
    dice, rows = random.Random(seed), []
    abilities = [dice.gauss(0, 1.2) for _ in range(learners)]
    for turn in range(answers):
        for learner, ability in enumerate(abilities):
            task = dice.randrange(9)
            right = dice.random() < 1 / (1 + math.exp(-(ability + (4 - task) / 3 + turn / answers - 0.5)))
            rows.append(
                {
                    "learner": f"{prefix}{learner}",
                    "task": f"t{task}",
                    "concept": "Cash~~Tax" if task % 3 == 0 else ("Cash", "Tax", "Price")[task // 3],
                    "time": f"2026-03-{turn // 20 + 1:02} 10:{turn % 20 + 1:02}:00",
                    "correct": int(right),
                    "attempts": 1 if right else dice.randint(2, 4),
                    "hints": 0 if right else dice.randint(0, 2),
                    "school": "ABC"[learner % 3],
                }
            )
    return rows


def write_rows(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path
