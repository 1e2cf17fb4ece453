"""What a student does in a project. It goes to the log as views and finishes, which move no mastery."""

from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from hashlib import blake2s
from typing import Any
from uuid import uuid4

from django.core.files import File
from django.core.files.storage import default_storage
from django.utils.translation import gettext as _

from pathloom.engine.themes.theme import Theme
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Enrolment
from pathloom.web.groupwork.materials import Material, own_concepts
from pathloom.web.groupwork.models import Group, Option, PostKind, Remark
from pathloom.web.groupwork.projects import require_open
from pathloom.web.learning.api import AlreadyLogged, Kind, LogRow, LogRows, append
from pathloom.web.ui.api import MAX_FILE_BYTES, printable_name, too_large

# A row's `task` starts with one of these; no task's key has a colon.
STEP, OUTSIDE, PRODUCT = "project:step:", "project:reading:", "project:product"


class Status(StrEnum):
    DONE = "done"
    STUCK = "stuck"
    OPEN = "open"


def digest(*names: str) -> str:
    return blake2s("\n".join(names).encode(), digest_size=8).hexdigest()


def theme_id(theme: Theme) -> str:
    """The same in every project that offers these concepts."""
    return "theme:" + digest(*sorted(each.id for each in theme.concepts))


def context_of(project_id: int) -> str:
    return f"project:{project_id}"


def project_log(**filters: Any) -> LogRows:
    """A range of `task`, unlike a prefix, uses the log's index on both databases."""
    return LogRow.objects.filter(task__gt="project", task__lt="projecu", task__startswith="project:", **filters)


def option_of(group: Group) -> Option:
    if group.option is None:
        raise InputError(_("This group has no theme yet."))
    return group.option


def mark_step(student: Enrolment, group: Group, key: str, status: Status, *, note: str = "", now: datetime) -> None:
    require_open(student.klass)
    stop = next((each for each in group.stops if each.key == key), None)
    if stop is None:
        raise InputError(_("Your teacher has changed the path, and this step is no longer on it."))
    if status is Status.DONE:
        about = _about(student, group, (stop.topic,), theme_id(option_of(group).theme)) | {"title": stop.title}
        _log(student, group, Kind.FINISH, STEP + key, about, now)
    said = {"note": note, "stuck": status is Status.STUCK, "reopened": status is not Status.DONE, "changed": now}
    Remark.objects.update_or_create(
        project_id=group.project_id, enrolment=student, step=key, defaults=said | {"title": stop.title}
    )


def take_down_flag(group: Group, **which: Any) -> None:
    """Of a member's remark, on the path or not. Her note stays."""
    require_open(group.project.klass)
    group.project.remarks.filter(enrolment__project_seats__group=group, **which).update(stuck=False)


def record_reading(student: Enrolment, group: Group, material: Material, kind: Kind, *, now: datetime) -> None:
    """Of another course; the library logs the class's own. A view is logged once a day."""
    if not student.klass.archived:
        day = str(now.astimezone(student.klass.zone).date()) if kind == Kind.VIEW else ""
        about = _about(student, group, material.topics, material.id)
        _log(student, group, kind, OUTSIDE + material.id, about, now, day)


def hand_in(
    student: Enrolment,
    group: Group,
    text: str,
    *,
    link: str = "",
    file: File | None = None,
    keep_file: bool = True,
    token: str = "",
    now: datetime,
) -> None:
    """For the whole group. The latest counts, and the earlier ones are kept. With no new file, it may keep the last."""
    require_open(student.klass)
    option_of(group)
    if file and file.size > MAX_FILE_BYTES:
        raise InputError(too_large())
    fields = {"kind": PostKind.PRODUCT, "author_id": student.user_id, "text": text, "link": link, "made": now}
    stored = default_storage.save(f"projects/{group.project_id}/{uuid4().hex}", file) if file else ""
    if file:
        fields |= {"file": stored, "file_name": printable_name(file.name or "")}
    elif keep_file and (last := group.posts.filter(kind=PostKind.PRODUCT).first()):
        fields |= {"file": last.file.name, "file_name": last.file_name}
    if not (text.strip() or link or fields.get("file")):
        raise InputError(_("There is nothing to hand in yet."))
    is_new = False
    try:
        post, is_new = group.posts.get_or_create(token=token or uuid4().hex, defaults=fields)
    finally:
        if stored and not is_new:
            default_storage.delete(stored)
    _log(student, group, Kind.FINISH, PRODUCT, {"concepts": []}, now, str(post.pk))


def comment(group: Group, text: str, *, by: User, token: str = "", now: datetime) -> None:
    require_open(group.project.klass)
    fields = {"kind": PostKind.COMMENT, "author": by, "text": text, "made": now}
    group.posts.get_or_create(token=token or uuid4().hex, defaults=fields)


def _about(student: Enrolment, group: Group, topics: tuple[str, ...], item: str) -> dict[str, Any]:
    """All that a fit needs of the deed, since the row outlasts its project."""
    members = [each for each in option_of(group).theme.concepts if each.id in topics]
    own = own_concepts(student.klass.content, members)
    subjects = {each.id: each.subject for each in members}
    return {"item": item, "topics": subjects, "concepts": [each.key for each in own.values()]}


def _log(
    student: Enrolment, group: Group, kind: Kind, task: str, about: dict[str, Any], now: datetime, again: str = ""
) -> None:
    context = context_of(group.project_id)
    key = f"{context}:{kind}:{digest(task)}:{again}"
    if not student.log.filter(key=key).exists():
        concepts = about.pop("concepts")
        row = LogRow(key=key, kind=kind, context=context, task=task, concepts=concepts, response=about, occurred=now)
        with suppress(AlreadyLogged):
            append(student, [row], now=now)
