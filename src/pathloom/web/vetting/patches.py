"""What one step changed, field by field, so that it can be taken back while other changes stay."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from pathloom.engine.course import MAX_CONCEPTS, Concept, OutsideLink, Relation, RelationKind, Resource, Task, Unit
from pathloom.errors import InputError
from pathloom.web.authoring.api import name_of
from pathloom.web.courses.api import Content
from pathloom.web.studio.api import CONTRIBUTED, Proposal, Verdict
from pathloom.web.vetting.desk import Desk, Ruling

_PROPOSAL_FIELDS = ("kind", "key", "head", "tail", "score", "data")
_TYPES = {
    "units": Unit,
    "concepts": Concept,
    "tasks": Task,
    "resources": Resource,
    "relations": Relation,
    "outside_links": OutsideLink,
}
_ADAPTERS: dict[str, TypeAdapter[Any]] = {name: TypeAdapter(kind) for name, kind in _TYPES.items()}


@dataclass(frozen=True)
class Side:
    """A part before or after the step: all of it if the step added or removed it, else the fields that changed."""

    values: dict[str, Any]
    follows: str | None = None  # the key before it, or "" for none; only where the step gave it a new place


@dataclass(frozen=True)
class Change:
    collection: str
    key: str
    before: Side | None
    after: Side | None


@dataclass(frozen=True)
class Overruling:
    item: str
    before: Ruling | None  # None where there is no such proposal
    after: Ruling | None
    made: dict[str, Any] | None = None  # its fields, where the step made it


@dataclass(frozen=True)
class Patch:
    changes: tuple[Change, ...]
    rulings: tuple[Overruling, ...]

    def __bool__(self) -> bool:
        return bool(self.changes or self.rulings)

    def reversed(self) -> "Patch":
        changes = tuple(replace(each, before=each.after, after=each.before) for each in self.changes)
        return Patch(changes, tuple(replace(each, before=each.after, after=each.before) for each in self.rulings))


PATCH = TypeAdapter(Patch)


def patch_between(before: Content, desk: Desk) -> Patch:
    after = desk.content
    changes = (each for name in _TYPES for each in _changes(name, getattr(before, name), getattr(after, name)))
    rulings = []
    for item, old in desk.overruled_in_step.items():
        proposal = desk.proposals[item]
        if old != (new := (proposal.verdict, proposal.merged_into)):
            made = None if old else {name: getattr(proposal, name) for name in _PROPOSAL_FIELDS}
            rulings.append(Overruling(item, old, new, made))
    return Patch(tuple(changes), tuple(rulings))


def apply_patch(desk: Desk, patch: Patch) -> None:
    """Raises InputError, naming the part, unless everything stands as the patch expects."""
    old = content = desk.content
    for name in reversed(_TYPES):
        changes = [each for each in patch.changes if each.collection == name]
        if name == "units":  # one that has gained other concepts stays, as does one that they brought in
            used = {concept.unit for concept in content.concepts}
            changes = [
                each for each in changes if (each.key not in old.unit_by_key if each.after else each.key not in used)
            ]
        if changes:
            parts: dict[str, Any] = {name: _patched(name, getattr(content, name), changes, desk)}
            content = replace(content, **parts)
    if len(content.concepts) > MAX_CONCEPTS:
        raise InputError(_("A course can have at most %(limit)d concepts.") % {"limit": MAX_CONCEPTS})
    for key in sorted(_missing(content) - _missing(old))[:1]:
        if key in old.index:
            raise InputError(_("“%(name)s” has been given links or tasks since.") % {"name": desk.title(key)})
        raise InputError(_("“%(name)s” has been removed since.") % {"name": desk.title(key)})
    for ruling in patch.rulings:
        _overrule(desk, ruling)
    concepts = tuple(each for unit in content.concepts_by_unit.values() for each in unit)
    desk.lay_out(replace(content, concepts=concepts))


def _overrule(desk: Desk, ruling: Overruling) -> None:
    proposal = desk.proposals.get(ruling.item)
    if ruling.item.partition(" ")[0] in CONTRIBUTED and (proposal is None or desk.is_hidden(proposal)):
        raise InputError(_("The company's proposal has been withdrawn since."))
    if proposal is None:
        if ruling.made and ruling.after:
            desk.rule(desk.adopt(Proposal(course=desk.course, **ruling.made)), *ruling.after)
    elif (proposal.verdict, proposal.merged_into) not in (ruling.before or (Verdict.OPEN, ""), ruling.after):
        raise InputError(_("Somebody has decided on it since."))
    elif ruling.after:
        desk.rule(proposal, *ruling.after)
    else:
        desk.withdrawn.append(desk.proposals.pop(ruling.item))


def _key(part: Any) -> str:
    return " ".join(part.triple) if isinstance(part, Relation | OutsideLink) else part.key


def _changes(name: str, before: Sequence[Any], after: Sequence[Any]) -> Iterator[Change]:
    if before is after:
        return
    sides = [{_key(part): part for part in parts} for parts in (before, after)]
    follows = [dict(zip(side, ["", *side], strict=False)) for side in sides]
    for key in sides[0] | sides[1]:
        old, new = pair = [side.get(key) for side in sides]
        if old is new or old == new:
            continue
        changed = None
        if old and new:
            changed = {each.name for each in fields(old) if getattr(old, each.name) != getattr(new, each.name)}
            changed |= {"table"} if "prerequisites" in changed else set()  # the one is indexed by the other
        placed = changed is None or "unit" in changed
        first, second = (
            part
            and Side(
                _ADAPTERS[name].dump_python(part, mode="json", include=changed, exclude_defaults=changed is None),
                earlier[key] if placed else None,
            )
            for part, earlier in zip(pair, follows, strict=True)
        )
        yield Change(name, key, first, second)


def _patched(name: str, parts: Sequence[Any], changes: list[Change], desk: Desk) -> tuple[Any, ...]:
    adapter, kept = _ADAPTERS[name], {_key(part): part for part in parts}
    followers = defaultdict(list)
    for change in changes:
        part = kept.get(change.key)
        if not _stands(adapter, part, change):
            raise InputError(_edited(desk, part, change))
        if change.after is None:
            kept.pop(change.key, None)
            continue
        values = adapter.dump_python(part, mode="json") if part else {}
        kept[change.key] = part = adapter.validate_python(values | change.after.values)
        if change.after.follows is not None:
            followers[change.after.follows].append((change.key, kept.pop(change.key)))
    ordered = []
    for start in ["", *kept, *followers]:  # what has lost the part that it followed goes last
        stack = [(start, kept.pop(start, None))]
        while stack:
            key, part = stack.pop()
            ordered += [part] if part else []
            stack += followers.pop(key, [])
    return tuple(ordered)


def _stands(adapter: TypeAdapter[Any], part: Any, change: Change) -> bool:
    if change.before is None:
        return part is None
    if part is None:
        return change.after is None
    if change.after is None:
        return part == adapter.validate_python(change.before.values)
    return adapter.dump_python(part, mode="json", include=set(change.before.values)) == change.before.values


def _edited(desk: Desk, part: Any, change: Change) -> str:
    if change.collection in ("relations", "outside_links"):
        return _("One of its links has been changed since.")
    if part is None:
        return _("“%(name)s” has been removed since.") % {"name": desk.title(change.key)}
    return _("“%(name)s” has been edited since.") % {"name": name_of(part)}


def _missing(content: Content) -> set[str]:
    """The concepts and units that the course names and does not have."""
    named = {key for concept in content.concepts for key in concept.prerequisites}
    named |= {key for task in content.tasks for key in task.concepts}
    named |= {key for resource in content.resources for key in resource.concepts}
    named |= {link.concept for link in content.outside_links}
    for each in content.relations:
        named |= set() if each.kind is RelationKind.PREREQUISITE else {each.head, each.tail}
    return (named - content.index.keys()) | (content.concepts_by_unit.keys() - content.unit_by_key.keys())
