"""Writes a course in the layout of docs/course-folders.md, so that reading it gives the same course."""

import io
import itertools
import re
import shutil
import tempfile
import unicodedata
import zipfile
from collections import Counter
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import IO, Any

import yaml

from pathloom.engine.course import Cognition, Concept, Course, Parameter, RelationKind, Task, Text
from pathloom.engine.graph.checks import KEY
from pathloom.engine.tasks.formulas import exact
from pathloom.errors import InputError
from pathloom.formats.archives import is_clutter
from pathloom.formats.courses.attached import FOLDER, missing_files
from pathloom.formats.courses.bundle import CourseBundle, check_image_name
from pathloom.formats.courses.files import MAX_ARCHIVE_BYTES, Files
from pathloom.formats.courses.folder import FORMAT, MAIN
from pathloom.translation import gettext as _

ROOM_FOR_TEXT = 20_000_000  # bytes of an archive
TASKS_PER_FILE = 500
RECORDS_PER_FILE = 2000  # relations or standards

_REQUIRED = {"key", "title", "kind", "concepts", "level", "prompt", "text"}
_OTHER_BREAKS = re.compile("[\x85\u2028\u2029]")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def write_course(bundle: CourseBundle, folder: Path | str) -> None:
    """Writes into a new or empty folder. Hidden files, such as .git, may be there and stay."""
    folder = Path(folder)
    files = _course_files(bundle)
    try:
        check_new_folder(folder)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".") as staging:
            for path, data in files.items():
                Path(staging, path).parent.mkdir(parents=True, exist_ok=True)
                with Path(staging, path).open("xb") as file:  # fails, where letter case is ignored, on A.png and a.png
                    file.write(data)
            for name, stream in bundle.files.read(bundle.files.sizes):
                Path(staging, FOLDER).mkdir(exist_ok=True)
                with Path(staging, FOLDER, name).open("xb") as file:
                    shutil.copyfileobj(stream, file)
            # course.yaml goes last, so that half a course is never taken for a whole one.
            for item in sorted(Path(staging).iterdir(), key=lambda item: item.name == "course.yaml"):
                shutil.move(item, folder / item.name)
    except OSError as error:
        message = _("%(folder)s cannot be written: %(cause)s.")
        raise InputError(message % {"folder": folder, "cause": error.strerror}) from None


def check_new_folder(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and all(is_clutter(item.name) for item in folder.glob("*"))):
        raise InputError(_("%(folder)s already holds something. Give a new or empty folder.") % {"folder": folder})


def course_zip(bundle: CourseBundle) -> bytes:
    buffer = io.BytesIO()
    write_zip(bundle, buffer)
    return buffer.getvalue()


def write_zip(bundle: CourseBundle, target: IO[bytes]) -> None:
    """The same course always gives the same bytes. A README names the files that it goes without."""
    files, carried = _course_files(bundle), fitting_files(bundle)
    if missing := missing_files(bundle.course, carried):
        files["README.txt"] = "\n".join([_("These files were left out of this download."), *missing, ""]).encode()
    with zipfile.ZipFile(target, "w") as archive:
        for path, data in files.items():
            archive.writestr(_member(path), data, zipfile.ZIP_DEFLATED)
        for name, stream in bundle.files.read(carried):
            with archive.open(_member(FOLDER + name), "w") as stored:  # they are compressed already
                shutil.copyfileobj(stream, stored)


def fitting_files(bundle: CourseBundle) -> set[str]:
    """The smallest first, for as long as the archive could be uploaded again."""
    room = MAX_ARCHIVE_BYTES - ROOM_FOR_TEXT - sum(map(len, bundle.images.values()))
    names = sorted(bundle.files.sizes, key=lambda name: (bundle.files.sizes[name], name))
    totals = itertools.accumulate(bundle.files.sizes[name] for name in names)
    return {name for name, total in zip(names, totals, strict=True) if total <= room}


def _member(path: str) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(path)
    member.external_attr = 0o100644 << 16
    return member


def _course_files(bundle: CourseBundle) -> Files:
    course = bundle.course
    for concept in course.concepts:
        if concept.unit not in course.unit_by_key:
            raise InputError(_("Put the concept “%(title)s” in a unit first.") % {"title": concept.title})
    writer = _Writer(course)
    files = {"course.yaml": _dump(writer.outline())}
    for concept in filter(writer.has_lesson_file, course.concepts):
        for language, text in [("", concept.lesson.main), *concept.lesson.translations.items()]:
            files[".".join(filter(None, [f"lessons/{concept.key}", language, "md"]))] = f"{text}\n".encode()
    for number, (name, tasks) in enumerate(_task_groups(course), 1):
        files[f"tasks/{number:03}-{name}.yaml"] = _dump([writer.task(task) for task in tasks])
    if course.resources:
        files["resources.yaml"] = _dump(writer.plain(course.resources))
    lists = {"relations": course.relations, "standards": course.standards, "outside-links": course.outside_links}
    for name, records in lists.items():
        for number, start in enumerate(range(0, len(records), RECORDS_PER_FILE), 1):
            path = f"{name}/{number:03}.yaml" if len(records) > RECORDS_PER_FILE else f"{name}.yaml"
            files[path] = _dump(writer.plain(records[start : start + RECORDS_PER_FILE]))
    for name, data in bundle.images.items():
        check_image_name(name)
        files[f"images/{name}"] = data
    return files


def _task_groups(course: Course) -> list[tuple[str, list[Task]]]:
    """Runs of tasks in one unit. Files are read in the order of their numbers, which keeps the tasks' order."""

    def unit(task: Task) -> str:
        concept = course.concept_by_key.get(task.concepts[0]) if task.concepts else None
        return concept.unit[:50] if concept and KEY.fullmatch(concept.unit) else "tasks"

    runs = [(name, list(tasks)) for name, tasks in itertools.groupby(course.tasks, unit)]
    if len(runs) > 2 * len(course.units):  # the tasks are in some other order
        runs = [("tasks", list(course.tasks))]
    return [
        (name, tasks[start : start + TASKS_PER_FILE])
        for name, tasks in runs
        for start in range(0, len(tasks), TASKS_PER_FILE)
    ]


class _Writer:
    """Turns the parts of a course into lists, mappings and scalars."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.spellings = Counter(concept.key.casefold() for concept in course.concepts)

    def outline(self) -> dict[str, Any]:
        course = self.course
        concepts = dict(course.concepts_by_unit)
        units = [
            {**self.plain(unit), "concepts": [self.concept(concept) for concept in concepts.pop(unit.key, ())]}
            for unit in course.units
        ]
        elsewhere = ("units", "concepts", "tasks", "resources", "relations", "standards", "outside_links")
        head = self.record(course, without=("title", "language", *elsewhere))
        return {
            "format": FORMAT,
            "title": self.plain(course.title),
            "language": course.language,
            **head,
            "units": units,
        }

    def concept(self, concept: Concept) -> dict[str, Any]:
        return self.record(concept, without=("unit", "lesson") if self.has_lesson_file(concept) else ("unit",))

    def has_lesson_file(self, concept: Concept) -> bool:
        """A lesson stays in course.yaml if its own file, on any system, could not give it back exactly."""
        key, lesson = concept.key, concept.lesson
        return bool(
            lesson
            and KEY.fullmatch(key)
            and len(key.encode()) < 200
            and unicodedata.is_normalized("NFC", key)
            and self.spellings[key.casefold()] == 1
            and not _RESERVED_ON_WINDOWS.fullmatch(key)
            and self.course.language not in lesson.translations
            and all(re.fullmatch(r"[a-z0-9-]+", language) for language in lesson.translations)
            and not any(re.search("[\r\0\ufeff]", text) for text in [lesson.main, *lesson.translations.values()])
        )

    def task(self, task: Task) -> dict[str, Any]:
        record = self.record(task, without=("relative", "parameters"))
        head = {"key": record.pop("key"), "type": task.kind.value}
        head |= {name: record.pop(name) for name in ("concepts", "level")}
        del record["kind"]
        if task.parameters:
            head["parameters"] = {parameter.name: self.parameter(parameter) for parameter in task.parameters}
        if task.relative:
            record["tolerance"] = f"{exact(task.tolerance).scaleb(2):f}%"
        return head | record

    def parameter(self, parameter: Parameter) -> Any:
        bounds = {"from": parameter.low, "to": parameter.high, "step": parameter.step}
        return parameter.formula or self.plain(parameter.values) or {key: self.plain(n) for key, n in bounds.items()}

    def record(self, part: Any, without: tuple[str, ...] = ()) -> dict[str, Any]:
        """The part's fields, less the optional ones that are at their default."""
        record = {}
        for field in fields(part):
            value = getattr(part, field.name)
            default = field.default_factory() if callable(field.default_factory) else field.default
            if field.name not in without and (field.name in _REQUIRED or value != default):
                record[field.name] = self.plain(value)
        return record

    def plain(self, value: Any) -> Any:
        if isinstance(value, Text):
            main = MAIN if self.course.language in value.translations else self.course.language
            return {main: value.main, **value.translations} if value.translations else value.main
        if isinstance(value, RelationKind):
            return value.value
        if isinstance(value, Cognition):
            return value.name.lower()
        if isinstance(value, dict):
            return dict(value)
        if is_dataclass(value):
            return self.record(value)
        if isinstance(value, tuple):
            return [self.plain(item) for item in value]
        return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value


class _Dumper(yaml.CSafeDumper):
    """Text of several lines stands as a block, and a list of keys or numbers on one line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Other line breaks survive only as escapes.
        style = '"' if _OTHER_BREAKS.search(data) else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        short = all(isinstance(item, int | float) or (isinstance(item, str) and KEY.fullmatch(item)) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=short)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(list, _Dumper.represent_list)


def _dump(data: Any) -> bytes:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=120).encode()
