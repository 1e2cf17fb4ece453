"""Answers as the arrays that a network reads."""

import heapq
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from zlib import crc32

import numpy as np

from pathloom.engine.tracing.difficulty import Table, hardness_of
from pathloom.engine.tracing.networks.layers import Batch, Sizes
from pathloom.engine.tracing.trails import Item, Trails

STEPS = 50  # in the window that slides along each learner's answers
MOST_CONCEPTS = 4  # of one item; a network reads the first so many
OWN_WEIGHTS = 50  # answers from which a task is learnt by itself
WORDS, BUCKETS = 32, 4096
_WORD = re.compile(r"[\u3400-\u9fff]|[^\s\u3400-\u9fff.,;:!?()\"“”。，]+")  # each Chinese character is a word

# {"concepts", "tasks", "units": {key: number from 1}, "by_task", "wide", "texts", "means", "spreads", "without"}
Vocabulary = dict[str, Any]


def vocabulary_of(trails: Trails, without: frozenset[str], least: int = OWN_WEIGHTS) -> Vocabulary:
    """A plain DKT's exercises are the tasks if nearly all answers are to well-known ones, and else the concepts."""
    counts: Counter[str] = Counter()
    used = [(item, n) for item, n in zip(trails.items, np.bincount(trails.item).tolist(), strict=False) if n]
    for item, count in used:
        counts[item.task] += count * bool(item.task)
    known = [key for key, count in counts.items() if count >= least]
    by_task = sum(counts[key] for key in known) >= 0.8 * len(trails)
    traits = trails.last_traits
    given = ~np.isnan(traits)
    means = np.nansum(traits, axis=0) / np.maximum(given.sum(axis=0), 1)
    spreads = np.sqrt(np.nansum((traits - means) ** 2, axis=0) / np.maximum(given.sum(axis=0), 1))
    return {
        "concepts": _numbered(key for item, _ in used for key in item.concepts),
        "tasks": _numbered(known),
        "units": _numbered(_unit(item, by_task) for item, _ in used),
        "by_task": by_task,
        "wide": min(max(1, *(len(item.concepts) for item, _ in used)), MOST_CONCEPTS),
        "texts": any(item.text for item, _ in used),
        "means": means.tolist(),
        "spreads": spreads.tolist(),
        "without": sorted(without),
    }


def sizes_of(vocabulary: Vocabulary, hidden: int) -> Sizes:
    concepts, tasks, units = (len(vocabulary[name]) + 1 for name in ("concepts", "tasks", "units"))
    return Sizes(
        concepts, tasks, units, tasks + BUCKETS * vocabulary["texts"], hidden, frozenset(vocabulary["without"])
    )


def encode(vocabulary: Vocabulary, trails: Trails, ease: Any) -> Batch:
    """Arrays of (rows, ...). `ease` is from `ease_of`."""
    without, wide = vocabulary["without"], vocabulary["wide"]
    concepts, shares = np.zeros((len(trails.items), wide), np.int32), np.zeros((len(trails.items), wide), np.float32)
    words = np.zeros((len(trails.items), WORDS if vocabulary["texts"] else 1), np.int32)
    tasks = np.array([vocabulary["tasks"].get(item.task, 0) for item in trails.items], np.int32)
    for place, item in enumerate(trails.items):
        numbers = [vocabulary["concepts"].get(key, 0) for key in item.concepts[:wide]] or [0]
        concepts[place, : len(numbers)], shares[place, : len(numbers)] = numbers, 1 / len(numbers)
        found = dict.fromkeys(_WORD.findall(item.text.casefold())) if vocabulary["texts"] else {}
        numbers = [len(vocabulary["tasks"]) + 1 + crc32(word.encode()) % BUCKETS for word in found][: WORDS - 1]
        words[place, : 1 + len(numbers)] = [tasks[place], *numbers]
    units = np.array(
        [vocabulary["units"].get(_unit(item, vocabulary["by_task"]), 0) for item in trails.items], np.int32
    )
    support = {
        "": np.ones(len(trails)),
        "attempts": np.log(np.clip(trails.attempts, 1, 10)),
        "help": trails.help,
        "hints": np.log1p(np.clip(trails.hints, 0, 10)),
    }
    spreads = np.array(vocabulary["spreads"])
    scores = (trails.row_traits - vocabulary["means"]) / np.where(spreads > 0, spreads, np.nan)
    traits = np.column_stack([np.nan_to_num(scores).clip(-4, 4), ~np.isnan(scores).all(axis=1)])
    return Batch(
        concepts=concepts[trails.item],
        shares=shares[trails.item],
        task=tasks[trails.item],
        unit=units[trails.item],
        words=words[trails.item],
        ease=(ease * ("difficulty" not in without)).astype(np.float32),
        traits=(traits * ("traits" not in without)).astype(np.float32),
        earlier=(np.arange(len(trails)) - trails.starts[trails.learner]).astype(np.int32),
        right=trails.right.astype(np.int32),
        support=np.column_stack([x * (name not in without) for name, x in support.items()]).astype(np.float32),
    )


def ease_of(table: Table, items: Sequence[Item], rows: Any) -> Any:
    """For these places in `items`: the log-odds against a wrong answer to the task, and to its concepts."""
    used, place = np.unique(rows, return_inverse=True)
    found = (hardness_of(table, items[each]) for each in used.tolist())
    odds = [[math.log(1 / each.wrong - 1), math.log(1 / each.concept_wrong - 1)] for each in found]
    return np.array(odds).reshape(-1, 2)[place]


def windows(starts: Any, learners: Sequence[int], lanes: int) -> Iterator[Any]:
    """Row numbers as (STEPS, lanes), -1 for padding. Each lane runs through one learner after another."""
    ends, placed = [(0, lane) for lane in range(lanes)], []
    for learner in learners:
        end, lane = ends[0]
        placed.append((end, lane, starts[learner], starts[learner + 1]))
        heapq.heapreplace(ends, (end + starts[learner + 1] - starts[learner], lane))
    rows = np.full((-(-max(ends)[0] // STEPS) * STEPS, lanes), -1, np.int32)
    for end, lane, first, last in placed:
        rows[end : end + last - first, lane] = np.arange(first, last)
    return iter(rows.reshape(-1, STEPS, lanes))


def take(batch: Batch, rows: Any) -> Batch:
    return Batch(*(column[rows] for column in batch))


def _unit(item: Item, by_task: bool) -> str:
    return item.task if by_task else "\n".join(item.concepts)


def _numbered(keys: Any) -> dict[str, int]:
    return {key: number for number, key in enumerate(dict.fromkeys(keys), start=1)}
