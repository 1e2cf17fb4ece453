"""The concepts that make up the practice grade, and keeping that list steady while the course changes."""

from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.course import Concept
from pathloom.translation import comma_list, reader_language
from pathloom.web.classes.api import Class, running_classes
from pathloom.web.courses.api import Content, Course, Effect
from pathloom.web.grades.models import GradedConcept

ALWAYS = datetime(2000, 1, 1, tzinfo=UTC)
NAMED = 5  # concepts, in one line of a preview


def practisable(content: Content) -> dict[str, Concept]:
    return {concept.key: concept for concept in content.concepts if content.practice_tasks[concept.key]}


def unit_counts_from(klass: Class, unit: str) -> datetime:
    dates = klass.dates(unit)
    return dates.due or dates.opens or ALWAYS


def counts_from(klass: Class, row: GradedConcept) -> datetime:
    return row.counts_from or unit_counts_from(klass, row.unit)


def new_concepts(klass: Class) -> list[Concept]:
    """Those that a publish added or brought back, on which the teacher has not decided."""
    decided = set(klass.graded_concepts.filter(withdrawn=False).values_list("key", flat=True))
    return [concept for key, concept in practisable(klass.content).items() if key not in decided]


@transaction.atomic
def choose_concepts(klass: Class, keys: Collection[str]) -> None:
    """Of the concepts that can be practised now, these count, each by its unit's dates."""
    chosen = set(keys)
    GradedConcept.objects.bulk_create(
        [
            GradedConcept(klass=klass, key=key, unit=concept.unit, counted=key in chosen)
            for key, concept in practisable(klass.content).items()
        ],
        update_conflicts=True,
        unique_fields=["klass", "key"],
        update_fields=["unit", "counted", "withdrawn", "counts_from"],
        batch_size=500,
    )


def list_concepts(klass: Class, **_signal: Any) -> None:
    choose_concepts(klass, klass.content.index)


def copy_choice(klass: Class, source: Class, **_signal: Any) -> None:
    left_out = source.graded_concepts.filter(counted=False).values_list("key", flat=True)
    choose_concepts(klass, klass.content.index.keys() - set(left_out))


def follow_version(klass: Class, **_signal: Any) -> None:
    """What counted goes on counting, and nothing counts sooner than it would have."""
    present, now, changed = practisable(klass.content), timezone.now(), []
    for row in klass.graded_concepts.filter(withdrawn=False):
        before = counts_from(klass, row)
        if row.key not in present:
            row.withdrawn, row.counts_from = True, before
        elif row.unit != present[row.key].unit:
            row.unit = present[row.key].unit
            after = unit_counts_from(klass, row.unit)
            harmless = after <= now if before <= now else after >= before
            row.counts_from = None if harmless else before
        else:
            continue
        changed.append(row)
    GradedConcept.objects.bulk_update(changed, ["unit", "withdrawn", "counts_from"], batch_size=200)


def preview_grades(course: Course, draft: Content) -> Iterator[Effect]:
    coming = practisable(draft)
    for klass in running_classes(course):
        present = practisable(klass.content)
        counted = set(klass.graded_concepts.filter(counted=True, withdrawn=False).values_list("key", flat=True))
        if added := [concept for key, concept in coming.items() if key not in present]:
            text = _("New concepts count in the grade only if you add them under Gradebook, Grading rule: %(names)s.")
            yield Effect(klass.name, text % {"names": _names(added)})
        if removed := [concept for key, concept in present.items() if key in counted and key not in coming]:
            text = _(
                "These graded concepts can no longer be practised: %(names)s. "
                "Students who completed them keep the credit, and the others are excused."
            )
            yield Effect(klass.name, text % {"names": _names(removed)})
        kept = [concept for key, concept in present.items() if key in counted and key in coming]
        if moved := [concept for concept in kept if concept.unit != coming[concept.key].unit]:
            text = _("These concepts move to another unit, and count in the grade no sooner than before: %(names)s.")
            yield Effect(klass.name, text % {"names": _names(moved)})


def _names(concepts: list[Concept]) -> str:
    names = comma_list(concept.title.in_language(reader_language()) for concept in concepts[:NAMED])
    more = len(concepts) - NAMED
    return _("%(names)s and %(count)d more") % {"names": names, "count": more} if more > 0 else names
