"""Moving every row that names one account or enrolment to another. The models say which rows those are."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.apps import apps
from django.db.models import Exists, Field, Model, OuterRef, Q, QuerySet, UniqueConstraint

from pathloom.web.merging.rules import CACHES, LATEST, NAMES, OTHER, REPEATS, TIED


@dataclass
class Moved:
    rows: int = 0
    left: list[Any] = field(default_factory=list)  # the rows that stay behind


def references_to(target: type[Model]) -> list[Field[Any, Any]]:
    models = apps.get_models(include_auto_created=True)
    return [each for model in models for each in model._meta.local_fields if each.related_model is target]


def move_rows(source: Model, target: Model, *, but: tuple[type[Model], ...] = ()) -> Moved:
    moved = Moved()
    references = [each for each in references_to(type(source)) if each.model not in but]
    for reference in sorted(references, key=lambda each: each.model._meta.label in TIED):
        label, rows = reference.model._meta.label, _rows(reference, source)
        if label in CACHES:
            (rows | _rows(reference, target)).delete()
            continue
        if label in LATEST:
            both = (rows | _rows(reference, target)).order_by(f"-{LATEST[label]}")
            both.exclude(pk__in=[each.pk for each in both[:1]]).delete()
        staying = _clashing(reference, source, target)
        if label in REPEATS:
            rows.filter(pk__in=staying).delete()
        else:
            staying += _tied(label, rows, moved.left)
            moved.left += rows.filter(pk__in=staying)
        moved.rows += rows.exclude(pk__in=staying).update(**{reference.name: target})
    return moved


def describe(row: Any) -> tuple[str, str]:
    """Its kind, and the title of what it belongs to, if that has one."""
    parents = (getattr(row, each.name) for each in row._meta.fields if each.many_to_one)
    titles = (title for each in parents if isinstance(title := getattr(each, "title", None), str))
    return str(NAMES.get(row._meta.label, OTHER)), next(titles, "")


def _rows(reference: Field[Any, Any], owner: Model) -> QuerySet[Any]:
    return reference.model._base_manager.filter(**{reference.name: owner})


def _clashing(reference: Field[Any, Any], source: Model, target: Model) -> list[Any]:
    found: list[Any] = []
    for others, condition in _unique_sets(reference):
        twins = _rows(reference, target).filter(condition, **{name: OuterRef(name) for name in others})
        found += _rows(reference, source).filter(condition, Exists(twins)).values_list("pk", flat=True)
    return found


def _unique_sets(reference: Field[Any, Any]) -> Iterator[tuple[set[str], Q]]:
    """For each rule of uniqueness that it is part of, the other fields and the rule's condition."""
    options = reference.model._meta
    rules = [(each.fields, each.condition) for each in options.constraints if isinstance(each, UniqueConstraint)]
    rules += [(fields, None) for fields in options.unique_together]
    rules += [((reference.name,), None)] if reference.unique else []
    for fields, condition in rules:
        if reference.name in fields:
            yield set(fields) - {reference.name}, condition or Q()


def _tied(label: str, rows: QuerySet[Any], left: list[Any]) -> list[Any]:
    if label not in TIED:
        return []
    anchor, path, name = TIED[label]
    shared = [getattr(each, name) for each in left if each._meta.label == anchor]
    return list(rows.filter(**{f"{path}__in": shared}).values_list("pk", flat=True))
