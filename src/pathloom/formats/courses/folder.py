"""Reads Pathloom's own layout, which docs/course-folders.md describes."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from pathloom.engine.course import (
    LEVELS,
    Concept,
    Course,
    Mistake,
    Option,
    Parameter,
    Resource,
    Skill,
    Task,
    TaskKind,
    Text,
    Unit,
)
from pathloom.errors import InputError
from pathloom.formats.courses.attached import FOLDER, wanted_files
from pathloom.formats.courses.bundle import IMAGE_SUFFIXES, CourseBundle, check_image
from pathloom.formats.courses.files import Files, decode
from pathloom.formats.courses.graph_nodes import (
    read_outside_link,
    read_pairs,
    read_passage,
    read_relation,
    read_standard,
    read_strings,
)
from pathloom.formats.courses.yaml_nodes import Node, read_yaml
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

FORMAT = 1
MAIN = "main"  # stands for the course's own language in a text that also has a translation into that language

_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{1,8})*")
_Item = TypeVar("_Item")


def read_folder(files: Files) -> CourseBundle:
    unread = dict(files)

    def take(pattern: str) -> list[tuple[str, bytes]]:
        paths = [path for path in unread if re.fullmatch(pattern, path, re.IGNORECASE)]
        return [(path, unread.pop(path)) for path in sorted(paths, key=_natural_order)]

    top = "course.yaml" if "course.yaml" in files else "course.yml"
    course = _read_outline(read_yaml(top, unread.pop(top)))
    reader = _Reader(course.language)
    course = replace(
        course,
        concepts=_with_lessons(course, unread),
        tasks=_read_lists(take(r"tasks(/.+)?\.ya?ml"), reader.task),
        resources=_read_lists(take(r"resources(/.+)?\.ya?ml"), reader.resource),
        relations=_read_lists(take(r"relations(/.+)?\.ya?ml"), read_relation),
        standards=_read_lists(take(r"standards(/.+)?\.ya?ml"), read_standard),
        outside_links=_read_lists(take(r"outside[-_]links(/.+)?\.ya?ml"), read_outside_link),
    )
    suffixes = "|".join(map(re.escape, IMAGE_SUFFIXES))
    images = {path.partition("/")[2]: data for path, data in take(rf"images/.+({suffixes})")}
    for name, data in images.items():
        check_image(name, data)
    take(r"(readme|licen[cs]e)[^/]*")
    for name in wanted_files(course):
        unread.pop(FOLDER + name, None)
    return CourseBundle(course, images, [_why_left_out(path) for path in unread])


def _why_left_out(path: str) -> str:
    if path.startswith("lessons/") and path.endswith(".md"):
        return _("%(file)s: No concept has this key.") % {"file": path}
    if path.startswith(FOLDER):
        return _("%(file)s: No resource names this file.") % {"file": path}
    return _("%(file)s: A course folder has no place for this file.") % {"file": path}


def _natural_order(path: str) -> list[tuple[int, str]]:
    """Puts week-2 before week-10."""
    return [(len(part) if part.isdecimal() else 0, part) for part in re.split(r"0*(\d+)", path)]


def _read_lists(files: list[tuple[str, bytes]], read: Callable[[Node], _Item]) -> tuple[_Item, ...]:
    return tuple(read(node) for path, data in files for node in read_yaml(path, data).items())


def _read_outline(node: Node) -> Course:
    version = node.mapping().get("format")
    if version and version.number() != FORMAT:
        message = _("This version of Pathloom reads format %(known)d, not %(found)s. Upgrade it to read the course.")
        raise version.error(message % {"known": FORMAT, "found": version.value})
    fields = node.fields("title", "format language subject description credit skills units log_only")
    language = _language_code(fields["language"].string() or "en")
    if not language:
        raise fields["language"].expected(_("a language code, such as en or zh-hans"))
    reader = _Reader(language)
    units, concepts = [], []
    for item in fields["units"].items():
        unit = item.fields("key title", "concepts")
        units.append(Unit(unit["key"].string(), reader.text(unit["title"])))
        concepts += [reader.concept(concept, units[-1].key) for concept in unit["concepts"].items()]
    return Course(
        title=reader.text(fields["title"]),
        language=language,
        description=reader.text(fields["description"]),
        credit=reader.text(fields["credit"]),
        units=tuple(units),
        concepts=tuple(concepts),
        skills=tuple(map(reader.skill, fields["skills"].items())),
        log_only=fields["log_only"].flag(),
        subject=fields["subject"].string(),
    )


def _with_lessons(course: Course, unread: Files) -> tuple[Concept, ...]:
    """Takes the lessons of the course's concepts out of `unread`."""
    lessons: dict[str, dict[str, str]] = {}
    for path in list(unread):
        found = re.fullmatch(r"(?i:lessons)/([^.]+)(?:\.([^.]+))?\.(?i:md)", path)
        if not found or found[1] not in course.concept_by_key:
            continue
        language = _language_code(found[2] or course.language)
        if not language:
            continue
        versions = lessons.setdefault(found[1], {})
        if language in versions or course.concept_by_key[found[1]].lesson != Text():
            raise InputError(_("%(file)s: The concept already has this lesson elsewhere.") % {"file": path})
        versions[language] = decode(path, unread.pop(path)).removesuffix("\n")
    texts = {key: Text(versions.pop(course.language, ""), versions) for key, versions in lessons.items()}
    return tuple(replace(concept, lesson=texts.get(concept.key, concept.lesson)) for concept in course.concepts)


def _language_code(written: str) -> str:
    """In the spelling that the site uses, or empty if this is no language code."""
    code = written.lower().replace("_", "-")
    return code if _LANGUAGE.fullmatch(code) else ""


class _Reader:
    """Turns nodes into the parts of a course in one language."""

    def __init__(self, language: str) -> None:
        self.language = language

    def text(self, node: Node) -> Text:
        if not isinstance(node.value, dict):
            return Text(node.string())
        versions = {name if name == MAIN else _language_code(name): item for name, item in node.value.items()}
        if "" in versions or len(versions) < len(node.value) or any(item.blank for item in versions.values()):
            raise node.expected(_("text, or one text for each language. Put a text in quotes if it has : or ,"))
        main = versions.pop(MAIN if MAIN in versions else self.language, None)
        if main is None:
            message = _("text, with a version in the course's language (%(code)s). Put it in quotes if it has a colon")
            raise node.expected(message % {"code": self.language})
        return Text(main.string(), {language: item.string() for language, item in versions.items()})

    def skill(self, node: Node) -> Skill:
        fields = node.fields("key title", "group")
        return Skill(fields["key"].string(), self.text(fields["title"]), self.text(fields["group"]))

    def concept(self, node: Node, unit: str) -> Concept:
        fields = node.fields(
            "key title",
            "prerequisites importance skills table lesson draft_lesson "
            "definition aliases passages attributes subject standards",
        )
        return Concept(
            key=fields["key"].string(),
            title=self.text(fields["title"]),
            unit=unit,
            lesson=self.text(fields["lesson"]),
            prerequisites=_keys(fields["prerequisites"]),
            importance=_number(fields["importance"], default=1),
            skills=_keys(fields["skills"]),
            table=tuple(item.number() for item in fields["table"].items()),
            definition=fields["definition"].string(),
            aliases=read_strings(fields["aliases"]),
            passages=tuple(map(read_passage, fields["passages"].items())),
            attributes=read_pairs(fields["attributes"]),
            subject=fields["subject"].string(),
            standards=_keys(fields["standards"]),
            draft_lesson=fields["draft_lesson"].flag(),
        )

    def resource(self, node: Node) -> Resource:
        fields = node.fields(
            "key title", "concepts url body file page seconds summary level minutes keywords staff_only credit"
        )
        if _number(fields["level"], default=0) not in (0, *LEVELS):
            raise fields["level"].expected(_("1, 2 or 3"))
        return Resource(
            key=fields["key"].string(),
            title=self.text(fields["title"]),
            concepts=_keys(fields["concepts"]),
            url=fields["url"].string(),
            body=self.text(fields["body"]),
            file=fields["file"].string(),
            page=_count(fields["page"]),
            seconds=_count(fields["seconds"]),
            summary=self.text(fields["summary"]),
            level=_count(fields["level"]),
            minutes=_count(fields["minutes"]),
            keywords=_keywords(fields["keywords"]),
            staff_only=fields["staff_only"].flag(),
            credit=fields["credit"].string(),
        )

    def task(self, node: Node) -> Task:
        fields = node.fields(
            "key type concepts level prompt",
            "options parameters answer tolerance unit accepted mistakes feedback hints solution held_out credit draft",
        )
        kind = fields["type"].string().lower()
        if kind not in list(TaskKind):
            raise fields["type"].expected(_("one of %(types)s") % {"types": comma_list(TaskKind)})
        if fields["level"].number() not in LEVELS:
            raise fields["level"].expected(_("1, 2 or 3"))
        tolerance = fields["tolerance"]
        relative = tolerance.string().strip().endswith("%")
        return Task(
            key=fields["key"].string(),
            kind=TaskKind(kind),
            concepts=_keys(fields["concepts"]),
            level=int(fields["level"].number()),
            prompt=self.text(fields["prompt"]),
            options=tuple(map(self.option, fields["options"].items())),
            parameters=tuple(_parameter(name, item) for name, item in fields["parameters"].mapping().items()),
            answer=fields["answer"].string(),
            tolerance=0 if tolerance.blank else tolerance.number(percent=relative),
            relative=relative,
            unit=self.text(fields["unit"]),
            accepted=tuple(map(self.text, fields["accepted"].items())),
            mistakes=tuple(map(self.mistake, fields["mistakes"].items())),
            feedback=self.text(fields["feedback"]),
            hints=tuple(map(self.text, fields["hints"].items())),
            solution=self.text(fields["solution"]),
            held_out=fields["held_out"].flag(),
            draft=fields["draft"].flag(),
            credit=fields["credit"].string(),
        )

    def option(self, node: Node) -> Option:
        fields = node.fields("key text", "correct feedback match")
        return Option(
            key=fields["key"].string(),
            text=self.text(fields["text"]),
            correct=fields["correct"].flag(),
            feedback=self.text(fields["feedback"]),
            match=self.text(fields["match"]),
        )

    def mistake(self, node: Node) -> Mistake:
        fields = node.fields("answer feedback")
        return Mistake(fields["answer"].string(), self.text(fields["feedback"]))


def _parameter(name: str, node: Node) -> Parameter:
    if not node.value:
        raise node.expected(_("a range, a list of numbers or a formula"))
    if isinstance(node.value, str):
        return Parameter(name, formula=node.value)
    if isinstance(node.value, list):
        return Parameter(name, values=tuple(item.number() for item in node.value))
    fields = node.fields("from to", "step")
    step = _number(fields["step"], default=1)
    return Parameter(name, low=fields["from"].number(), high=fields["to"].number(), step=step)


def _number(node: Node, *, default: float) -> float:
    return default if node.blank else node.number()


def _count(node: Node) -> int:
    number = _number(node, default=0)
    if number < 0 or number % 1:
        raise node.expected(_("a whole number, 0 or more"))
    return int(number)


def _keywords(node: Node) -> tuple[str, ...]:
    """A list, with or without its brackets. Unlike a key, a keyword may have spaces."""
    if isinstance(node.value, str):
        return tuple(filter(None, map(str.strip, re.split("[,;，、；]", node.value))))
    return tuple(item.string() for item in node.items())


def _keys(node: Node) -> tuple[str, ...]:
    """A list of keys, with or without its brackets."""
    if isinstance(node.value, str):
        return tuple(node.value.replace(",", " ").split())
    return tuple(item.string() for item in node.items())
