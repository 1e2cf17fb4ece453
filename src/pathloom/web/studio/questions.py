"""Imported questions: the report on each, and adding their tasks to the draft."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from pydantic import TypeAdapter

from pathloom.engine.course import Task, Text
from pathloom.engine.extraction.tagging import STRONG, suggest_concepts
from pathloom.formats.courses.bundle import CourseBundle, check_image
from pathloom.formats.questions.bank import Bank, Imported
from pathloom.web.authoring.api import images_in, take_images
from pathloom.web.courses.api import Content, Course, change_draft, read_draft
from pathloom.web.studio.models import FileImage, FileQuestion, SourceFile

_IMPORTED = TypeAdapter(Imported)


def store_bank(file: SourceFile, bank: Bank | None) -> None:
    file.questions.all().delete()
    file.images.all().delete()
    if bank:
        questions = [
            FileQuestion(
                file=file,
                position=position,
                key=each.task.key if each.task else "",
                changed=bool(each.task and each.notes),
                data=_IMPORTED.dump_json(each, exclude_defaults=True).decode(),
            )
            for position, each in enumerate(bank.questions)
        ]
        FileQuestion.objects.bulk_create(questions, batch_size=200)
        images = [
            FileImage(file=file, name=name, media_type=check_image(name, data), data=data)
            for name, data in bank.images.items()
        ]
        FileImage.objects.bulk_create(images, batch_size=20)


def questions_of(course: Course) -> QuerySet[FileQuestion]:
    return FileQuestion.objects.filter(file__course=course)


def report_of(question: FileQuestion) -> Imported:
    return _IMPORTED.validate_json(question.data)


def add_questions(
    course: Course, chosen: Mapping[FileQuestion, Sequence[str]], *, now: datetime, renew: bool = False
) -> int:
    """Add each one's task, on these concepts, and return how many.

    A task that is there already takes only the concepts, unless she asks to `renew` it from its file.
    """
    known = {} if renew else read_draft(course).task_by_key
    tasks = {each.key: replace(task, concepts=tuple(keys)) for each, keys in chosen.items() if (task := _task(each))}
    by_file: dict[UUID, list[Task]] = {}
    for question in chosen:
        if question.key in tasks and question.key not in known:
            by_file.setdefault(question.file_id, []).append(tasks[question.key])
    for file_id, own in by_file.items():
        shown = images_in(tuple(own))
        held = FileImage.objects.filter(file=file_id) if shown else []
        images = {image.name: bytes(image.data) for image in held if image.name in shown}
        taken = take_images(course, CourseBundle(Content(Text(), tasks=tuple(own)), images))
        tasks |= taken.task_by_key

    def add(draft: Content) -> Content:
        merged = dict(draft.task_by_key)
        for key, task in tasks.items():
            if concepts := tuple(each for each in dict.fromkeys(task.concepts) if each in draft.index):
                merged[key] = replace(task if renew else merged.get(key, task), concepts=concepts)
        return with_tasks(draft, merged.values())

    return len(change_draft(course, add, now=now).task_by_key.keys() & tasks.keys())


def add_suggested(course: Course, questions: Iterable[FileQuestion], *, now: datetime) -> int:
    """Add those that are not in the draft yet, each on the concept that fits it best, if that fits it well."""
    draft = read_draft(course)
    waiting = {each: task for each in questions if each.key not in draft.task_by_key and (task := _task(each))}
    suggestions = suggest_concepts(list(waiting.values()), draft.concepts)
    pairs = zip(waiting, suggestions, strict=True)
    chosen = {each: [found[0][0]] for each, found in pairs if found and found[0][1] >= STRONG}
    return add_questions(course, chosen, now=now)


def with_tasks(draft: Content, tasks: Iterable[Task]) -> Content:
    """With these tasks alone. Each new one stands after the others of its concept."""
    last = len(draft.concepts)
    tasks = tuple(tasks)
    if any(task.key not in draft.task_by_key for task in tasks):
        tasks = tuple(sorted(tasks, key=lambda task: draft.index.get(next(iter(task.concepts), ""), last)))
    return replace(draft, tasks=tasks)


def _task(question: FileQuestion) -> Task | None:
    return report_of(question).task
