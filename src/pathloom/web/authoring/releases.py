"""What publishing a draft would do, and going back to a version."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.engine.course import Task, TaskKind
from pathloom.engine.tasks.marking import describe_key, same_key
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.authoring.changes import Difference, differences, parameter_text, tolerance_text
from pathloom.web.authoring.fairness import Likeness, likeness, vocabulary_of
from pathloom.web.classes.api import running_classes
from pathloom.web.courses.api import (
    Content,
    Course,
    Version,
    change_draft,
    changed_keys,
    latest_version,
    publish,
    read_draft,
    read_version,
)
from pathloom.web.learning.api import LogRow


@dataclass(frozen=True)
class KeyChange:
    """A task that would mark some answer differently."""

    old: Task
    new: Task
    likeness: Likeness
    asked_otherwise: bool  # some of its answers were given to an earlier, different question

    @property
    def fair(self) -> bool:
        """Whether to regrade unless she says otherwise."""
        return self.likeness <= Likeness.SPELLING and not self.asked_otherwise

    @property
    def reason(self) -> str:
        if self.likeness is Likeness.OTHER:
            return _("The question changed too, so earlier answers may have been right for what was asked then.")
        if self.likeness is Likeness.OTHER_NUMBERS:
            return _("Its numbers changed too, so earlier answers would be marked against numbers that nobody saw.")
        if self.asked_otherwise:
            return _("Some students answered an earlier wording of this question. A regrade would mark them too.")
        if self.likeness is Likeness.SPELLING:
            return _("Only the spelling of the question seems to have changed. Check that it still asks the same.")
        return _("The question is the same, so this looks like a fix.")

    def old_key(self) -> str:
        return _key_in_words(self.old)

    def new_key(self) -> str:
        return _key_in_words(self.new)

    def differences(self) -> list[Difference]:
        return differences(self.old, self.new)


def published_content(course: Course) -> Content | None:
    version = latest_version(course)
    return read_version(version.pk) if version else None


def key_changes(course: Course, draft: Content) -> list[KeyChange]:
    published = published_content(course)
    keys = changed_keys(published, draft) if published else []
    if published is None or not keys:
        return []
    answered = defaultdict(list)
    rows = LogRow.objects.filter(klass__in=running_classes(course), task__in=keys).exclude(version=None)
    for key, version_id in rows.order_by("version").values_list("task", "version").distinct():
        answered[key].append(read_version(version_id).task_by_key.get(key))
    vocabulary = vocabulary_of(draft)
    changes = []
    for key in keys:
        old, new = published.task_by_key[key], draft.task_by_key[key]
        earlier = [likeness(task, new, vocabulary) for task in answered[key] if task and same_key(task, old)]
        otherwise = any(each > Likeness.SPELLING for each in earlier)
        changes.append(KeyChange(old, new, likeness(old, new, vocabulary), otherwise))
    return changes


def removed_concepts(course: Course, draft: Content) -> list[tuple[str, list[str]]]:
    """The name of each running class that would lose concepts, with their titles."""
    lost = (
        (klass.name, [each.title.main for each in klass.content.concepts if each.key not in draft.index])
        for klass in running_classes(course)
    )
    return [(name, titles) for name, titles in lost if titles]


def publish_draft(course: Course, *, by: User, now: datetime, regrade: Collection[str] | None = None) -> Version:
    """Regrades the tasks in `regrade` whose key changed, or by default those for which that is fair."""
    draft, latest = read_draft(course), latest_version(course)
    if latest and read_version(latest.pk) == draft:
        return latest
    changes = key_changes(course, draft)
    keys = [each.new.key for each in changes if (each.fair if regrade is None else each.new.key in regrade)]
    return publish(course, by=by, now=now, regrade=keys)


def restore_version(course: Course, version: Version, *, revision: int, now: datetime) -> None:
    """Make the draft this version again, if the draft is still at the `revision` that she looked at."""
    content = read_version(version.pk)

    def restore(draft: Content) -> Content:
        if course.revision != revision and draft != content:
            raise InputError(_("Somebody changed the draft meanwhile. Look at the changes again."))
        return content

    change_draft(course, restore, now=now)


def _key_in_words(task: Task) -> str:
    if task.kind is TaskKind.NUMERIC:
        tolerance = f"± {tolerance_text(task)}" if task.tolerance else ""
        key = " ".join(filter(None, [task.answer, task.unit.main, tolerance]))
    elif task.kind is TaskKind.TEXT:
        key = "; ".join(words for text in task.accepted for words in (text.main, *text.translations.values()))
    else:
        return describe_key(task, {})
    return "\n".join([key, *(parameter_text(each) for each in task.parameters if each.formula)])
