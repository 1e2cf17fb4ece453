"""From a file's records to those that are fitted on and those that are held out."""

from dataclasses import dataclass

from pathloom.engine.themes.tensor.penalty import Subjects
from pathloom.engine.themes.tensor.records import LEARNER, RESOURCE, Records
from pathloom.errors import InputError
from pathloom.formats.tagging.reading import Tagging

CORES = (20, 10, 5, 3, 2, 1)  # by default, the first that keeps enough
LEAST_KEPT = 1 / 3  # of the records
USUAL_LENGTH = 20
MOST_SCORES = 1_000_000_000  # learners times resources


@dataclass(frozen=True, eq=False)
class Trial:
    tagging: Tagging
    core: int
    kept: Records
    past: Records
    held: Records
    subjects: Subjects


def make_trial(tagging: Tagging, core: int | None, seed: int) -> Trial:
    for least in CORES if core is None else [core]:
        kept = tagging.records.core(least)
        if len(kept) >= LEAST_KEPT * len(tagging.records):
            break
    if not len(kept):
        raise InputError(
            f"{tagging.name}: nothing is left once every learner, resource and tag must have {least} records. "
            "Give a smaller --core, or none."
        )
    learners, resources = kept.shape[LEARNER], kept.shape[RESOURCE]
    if learners * resources > MOST_SCORES:
        raise InputError(
            f"{tagging.name}: {learners:,} learners by {resources:,} resources is more than the limit of "
            f"{MOST_SCORES:,} scores. Give a --core above {least}."
        )
    past, held = kept.split(seed)
    if not len(held):
        raise InputError(
            f"{tagging.name} has too few records to hold any out. Each learner gives up 15% of her resources, "
            f"and in the {least}-core they have {len(kept.pairs) / learners:.1f} on average."
        )
    subjects = Subjects.of([tagging.subjects.get(name, ()) for name in kept.names[RESOURCE]])
    return Trial(tagging, least, kept, past, held, subjects)


def default_length(trial: Trial) -> int:
    """Lists that hold most of the resources are alike for every model."""
    return min(USUAL_LENGTH, max(trial.kept.shape[RESOURCE] // 3, 1))
