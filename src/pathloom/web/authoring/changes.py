"""What differs between two states of a course, in a teacher's words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from difflib import SequenceMatcher
from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from pathloom.engine.course import (
    Cognition,
    Mistake,
    Option,
    Parameter,
    Passage,
    Relation,
    Resource,
    Standard,
    Task,
    Text,
)
from pathloom.engine.extraction.conflicts import describe
from pathloom.engine.tasks.formulas import exact
from pathloom.translation import comma_list
from pathloom.web.authoring.parts import Kind, Part, kind_of, name_of, parts_of
from pathloom.web.authoring.texts import TASK_TYPES, language_name, written_texts
from pathloom.web.courses.api import Content

LONGEST_COMPARED = 1500  # words and signs; comparing takes quadratic time
LISTED = 100  # of the relations or standards that changed
CONTEXT = 80  # characters kept on each side of a change

KIND_NAMES = {
    Kind.COURSE: gettext_lazy("Course"),
    Kind.UNIT: gettext_lazy("Unit"),
    Kind.CONCEPT: gettext_lazy("Concept"),
    Kind.TASK: gettext_lazy("Task"),
    Kind.RESOURCE: gettext_lazy("Resource"),
    Kind.SKILL: gettext_lazy("Skill"),
}
_COGNITION = {
    Cognition.REMEMBER: gettext_lazy("Remember"),
    Cognition.UNDERSTAND: gettext_lazy("Understand"),
    Cognition.APPLY: pgettext_lazy("level of Bloom taxonomy", "Apply"),
    Cognition.ANALYSE: gettext_lazy("Analyse"),
    Cognition.EVALUATE: pgettext_lazy("level of Bloom taxonomy", "Evaluate"),
    Cognition.CREATE: pgettext_lazy("level of Bloom taxonomy", "Create"),
}
_LABELS = {
    "title": gettext_lazy("Title"),
    "description": gettext_lazy("Description"),
    "language": gettext_lazy("Language"),
    "credit": gettext_lazy("Source and licence"),
    "log_only": gettext_lazy("Answers come from logs"),
    "unit": gettext_lazy("Unit"),
    "lesson": gettext_lazy("Lesson"),
    "prerequisites": gettext_lazy("Prerequisites"),
    "importance": gettext_lazy("Importance"),
    "skills": gettext_lazy("Skills"),
    "table": gettext_lazy("Table"),
    "kind": gettext_lazy("Type"),
    "concepts": gettext_lazy("Concepts"),
    "level": gettext_lazy("Level"),
    "prompt": gettext_lazy("Question"),
    "options": gettext_lazy("Options"),
    "parameters": gettext_lazy("Parameters"),
    "answer": gettext_lazy("Answer"),
    "tolerance": gettext_lazy("Tolerance"),
    "accepted": gettext_lazy("Accepted answers"),
    "mistakes": gettext_lazy("Foreseen mistakes"),
    "feedback": gettext_lazy("Feedback"),
    "hints": gettext_lazy("Hints"),
    "solution": gettext_lazy("Worked solution"),
    "held_out": gettext_lazy("Held out for tests"),
    "url": gettext_lazy("Link"),
    "body": gettext_lazy("Reading"),
    "file": gettext_lazy("File"),
    "page": gettext_lazy("Opens at page or slide"),
    "seconds": gettext_lazy("Starts at second"),
    "summary": gettext_lazy("Summary"),
    "minutes": gettext_lazy("Minutes"),
    "keywords": gettext_lazy("Keywords"),
    "staff_only": gettext_lazy("For staff only"),
    "group": pgettext_lazy("category of skills", "Group"),
    "subject": gettext_lazy("Subject"),
    "definition": gettext_lazy("Definition"),
    "aliases": gettext_lazy("Other names"),
    "passages": gettext_lazy("Passages"),
    "attributes": gettext_lazy("Attributes"),
    "standards": gettext_lazy("Standards"),
    "draft": gettext_lazy("Unapproved draft"),
    "draft_lesson": gettext_lazy("Lesson is an unapproved draft"),
}


@dataclass(frozen=True)
class Difference:
    label: str
    before: str
    after: str

    def html(self) -> SafeString:
        """The text, with what went struck out and what came underlined."""
        old, new = (re.findall(r"\w+|\s+|.", text) for text in (self.before, self.after))
        steps: list[Any] = [("replace", 0, len(old), 0, len(new))]
        if max(len(old), len(new)) <= LONGEST_COMPARED:
            steps = SequenceMatcher(str.isspace, old, new, autojunk=False).get_opcodes()
        pieces = []
        for step, old_start, old_end, new_start, new_end in steps:
            went, came = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
            if step == "equal":
                pieces.append(came if len(came) < 3 * CONTEXT else f"{came[:CONTEXT]} … {came[-CONTEXT:]}")
            else:
                pieces += [went and format_html("<del>{}</del>", went), came and format_html("<ins>{}</ins>", came)]
        return format_html_join("", "{}", ([piece] for piece in pieces))


@dataclass(frozen=True)
class Change:
    """To one part, which `old` lacks if it was added and `new` if it was removed. With neither, to their order."""

    kind: Kind
    old: Part | None
    new: Part | None
    contents: tuple[Content, ...]  # in which keys have their names

    @property
    def noun(self) -> str:
        return str(KIND_NAMES[self.kind])

    @property
    def name(self) -> str:
        part = self.new or self.old
        return name_of(part) if part else _("Their order")

    @property
    def for_staff(self) -> bool:
        return isinstance(self.new, Resource) and self.new.staff_only

    @property
    def opened(self) -> bool:
        """Whether a resource that was for staff only no longer is."""
        return isinstance(self.old, Resource) and self.old.staff_only and self.new is not None and not self.for_staff

    def differences(self) -> list[Difference]:
        return differences(self.old, self.new, *self.contents) if self.old and self.new else []


@dataclass(frozen=True)
class ListChange(Change):
    """To the course's relations or its standards, which may be thousands and so count as one change."""

    label: str
    entries: tuple[Difference, ...]

    @property
    def noun(self) -> str:
        return self.label

    @property
    def name(self) -> str:
        added, removed = (sum(not getattr(each, side) for each in self.entries) for side in ("before", "after"))
        counts = {"added": added, "removed": removed, "changed": len(self.entries) - added - removed}
        return _("%(added)d added, %(changed)d changed, %(removed)d removed") % counts

    def differences(self) -> list[Difference]:
        return list(self.entries[:LISTED])


def compare(old: Content, new: Content) -> list[Change]:
    changes: list[Change] = []
    for kind in Kind:
        before, after = ({part.key: part for part in parts_of(content, kind)} for content in (old, new))
        keys = [key for key in after | before if before.get(key) != after.get(key)]
        changes += [Change(kind, before.get(key), after.get(key), (old, new)) for key in keys]
        if [key for key in before if key in after] != [key for key in after if key in before]:
            changes.append(Change(kind, None, None, ()))
    titles = {concept.key: name_of(concept) for content in (old, new) for concept in content.concepts}
    had, has = ({each.triple: each for each in content.relations} for content in (old, new))
    changes += _list_change(
        _("Links between concepts"), had, has, lambda relation: _relation_in_words(relation, titles)
    )
    titles |= {link.other: link.label for content in (old, new) for link in content.outside_links}
    had, has = ({each.triple: each.relation for each in content.outside_links} for content in (old, new))
    changes += _list_change(_("Links to other courses"), had, has, lambda relation: describe(relation, titles))
    return changes + _list_change(_("Standards"), old.standard_by_key, new.standard_by_key, _standard_in_words)


def _list_change(label: str, old: dict[Any, Any], new: dict[Any, Any], in_words: Callable[[Any], str]) -> list[Change]:
    entries = tuple(
        Difference(
            _("Added") if key not in old else _("Removed") if key not in new else _("Changed"),
            *(in_words(side[key]) if key in side else "" for side in (old, new)),
        )
        for key in new | old
        if old.get(key) != new.get(key)
    )
    return [ListChange(Kind.COURSE, None, None, (), label, entries)] if entries else []


def _relation_in_words(relation: Relation, titles: dict[str, str]) -> str:
    return " — ".join(filter(None, [describe(relation, titles), _value_in_words(relation.qualifiers)]))


def _standard_in_words(standard: Standard) -> str:
    level = str(_COGNITION.get(standard.level, ""))
    return " — ".join(filter(None, [standard.code, standard.statement, level]))


def place_text(passage: Passage) -> str:
    """Where it stands in her files."""
    page = passage.page and _("page or slide %(number)d") % {"number": passage.page}
    time = passage.seconds is not None and f"{passage.seconds // 60}:{passage.seconds % 60:02}"
    note = passage.note and _("speaker's notes")
    return " · ".join(each for each in (passage.source, passage.heading, page, time, note) if each)


def differences(old: Part, new: Part, *contents: Content) -> list[Difference]:
    before, after = _in_words(old, contents), _in_words(new, contents)
    found = (Difference(label, before.get(label, ""), after.get(label, "")) for label in after | before)
    return [each for each in found if each.before != each.after]


def number_text(number: float) -> str:
    """With the digits that read back as the same number, and no more."""
    return f"{exact(number).normalize():f}"


def tolerance_text(task: Task) -> str:
    return f"{exact(task.tolerance).scaleb(2).normalize():f}%" if task.relative else number_text(task.tolerance)


def parameter_text(parameter: Parameter) -> str:
    bounds = {name: number_text(getattr(parameter, name)) for name in ("low", "high", "step")}
    drawn = comma_list(map(number_text, parameter.values)) or _("%(low)s to %(high)s in steps of %(step)s") % bounds
    return f"{parameter.name} = {parameter.formula or drawn}"


def _in_words(part: Part, contents: tuple[Content, ...]) -> dict[str, str]:
    words = {
        str(_LABELS[field.name]): _field_in_words(part, field.name, contents)
        for field in fields(part)
        if field.name in _LABELS
    }
    for place, text in written_texts(part).items():
        words |= {f"{place.label} ({language_name(code)})": each for code, each in text.translations.items()}
    return words


def _field_in_words(part: Any, name: str, contents: tuple[Content, ...]) -> str:
    value = getattr(part, name)
    if name in ("prerequisites", "concepts", "skills"):
        return "; ".join(_titles(Kind.SKILL if name == "skills" else Kind.CONCEPT, value, contents))
    if name == "unit" and kind_of(part) is Kind.CONCEPT:
        return _titles(Kind.UNIT, [value], contents)[0]
    if name == "standards":
        known = [content.standard_by_key for content in contents]
        found = (next((each[key] for each in known if key in each), Standard(key, key)) for key in value)
        return "; ".join(standard.code or standard.statement[:CONTEXT] for standard in found)
    if name == "kind":
        return str(TASK_TYPES[value])
    if name == "tolerance":
        return tolerance_text(part)
    if isinstance(value, tuple):
        return (", " if name == "table" else "\n").join(map(_value_in_words, value))
    return _value_in_words(value)


def _value_in_words(value: Any) -> str:
    match value:
        case bool():
            return _("Yes") if value else _("No")
        case int() | float():
            return number_text(value)
        case Parameter():
            return parameter_text(value)
        case Option():
            text = " → ".join(filter(None, [value.text.main, value.match.main]))
            return " — ".join(filter(None, [("✓ " if value.correct else "• ") + text, value.feedback.main]))
        case Mistake():
            return f"{value.answer} — {value.feedback}"
        case Passage():
            return " — ".join(filter(None, [value.text, place_text(value)]))
        case dict():
            return "; ".join(f"{name}: {text}" for name, text in sorted(value.items()))
        case Text():
            return value.main
    return str(value)


def _titles(kind: Kind, keys: Any, contents: tuple[Content, ...]) -> list[str]:
    titles = {part.key: name_of(part) for content in contents for part in parts_of(content, kind) if part.key in keys}
    return [titles.get(key, key) for key in keys]
