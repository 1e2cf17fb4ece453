"""What must be put right before a course is published, and what would make it better."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from pathloom.engine.course import LEVELS, MAX_CONCEPTS, MAX_KEY_LENGTH, Concept, Course, Resource, Skill, Task, Unit
from pathloom.engine.graph.structure import find_cycles
from pathloom.engine.graph.task_checks import Finding, repeated, task_findings
from pathloom.engine.graph.texts import image_name, image_sources, texts_of
from pathloom.translation import gettext as _

KEY = re.compile(rf"[\w-]{{1,{MAX_KEY_LENGTH}}}")
MAX_TASKS = 100_000
MAX_TEXT_LENGTH = 100_000
FEW_TASKS = 3
UNAPPROVED = "unapproved drafts"  # the finding of the one piece of advice that counts them

_Part = Unit | Concept | Task | Resource | Skill


@dataclass(frozen=True)
class Problem:
    blocking: bool
    message: str
    kind: str  # "course", "unit", "concept", "task" or "resource"
    key: str
    name: str = ""  # of the part, and what the message says of it, so that like problems can be grouped
    finding: str = ""


def check_course(course: Course, images: Collection[str]) -> list[Problem]:
    """The course's problems, blocking ones first. `images` are the names under images/."""
    if len(course.concepts) > MAX_CONCEPTS or len(course.tasks) > MAX_TASKS:
        message = _("A course can have at most %(concepts)d concepts and %(tasks)d tasks.")
        return [Problem(True, message % {"concepts": MAX_CONCEPTS, "tasks": MAX_TASKS}, "course", "")]

    names = set(images)
    problems = [Problem(blocking, message, "course", "") for blocking, message in _course_findings(course, names)]
    problems += [*_cycles(course), *_drafts(course)]
    groups: list[Sequence[_Part]] = [course.skills, course.units, course.concepts, course.tasks, course.resources]
    for parts in groups:
        shared = set(repeated(part.key for part in parts))
        for part in parts:
            findings = [*_key_findings(part, shared), *part_findings(course, part, names)]
            problems += _problems(part, findings)
    return sorted(dict.fromkeys(problems), key=lambda problem: not problem.blocking)


def check_task(task: Task) -> list[Problem]:
    """The problems that a task has by itself, whatever course it is in."""
    return _problems(task, [*_key_findings(task, set()), *task_findings(task)])


def count_drafts(course: Course) -> tuple[int, int]:
    """How many lessons, and how many tasks, Pathloom wrote and no teacher has approved."""
    lessons = sum(concept.draft_lesson and bool(concept.lesson) for concept in course.concepts)
    return lessons, sum(task.draft for task in course.tasks)


def part_findings(course: Course, part: _Part, images: set[str]) -> Iterator[Finding]:
    """What is wrong with one part of a course, its key and cycles aside."""
    yield from _part_findings(course, part)
    yield from _text_findings(part, images)


def _problems(part: _Part, findings: Iterable[Finding]) -> list[Problem]:
    kind, label = {
        Skill: ("course", _("Skill “%(name)s”: %(problem)s")),
        Unit: ("unit", _("Unit “%(name)s”: %(problem)s")),
        Concept: ("concept", _("Concept “%(name)s”: %(problem)s")),
        Task: ("task", _("Task “%(name)s”: %(problem)s")),
        Resource: ("resource", _("Resource “%(name)s”: %(problem)s")),
    }[type(part)]
    key = "" if kind == "course" else part.key
    return [
        Problem(blocking, label % {"name": _name(part), "problem": sentence}, kind, key, _name(part), sentence)
        for blocking, sentence in findings
    ]


def _name(part: _Part) -> str:
    return part.key if isinstance(part, Task) else part.title.main.strip() or part.key


def _course_findings(course: Course, images: set[str]) -> Iterator[Finding]:
    if not course.title.main.strip():
        yield True, _("The course has no title.")
    if not course.concepts:
        yield True, _("The course has no concepts yet.")
    yield from _text_findings((course.title, course.description), images)
    yield from _relation_findings(course)
    yield from _outside_findings(course)
    yield from _standard_findings(course)


def _drafts(course: Course) -> Iterator[Problem]:
    lessons, tasks = count_drafts(course)
    if lessons or tasks:
        message = _("Pathloom wrote drafts that nobody has approved yet. Lessons: %(lessons)d. Tasks: %(tasks)d.")
        yield Problem(False, message % {"lessons": lessons, "tasks": tasks}, "course", "", finding=UNAPPROVED)


def _relation_findings(course: Course) -> Iterator[Finding]:
    for relation in course.relations:
        names = {"relation": f"{relation.head} {relation.kind} {relation.tail}"}
        for key in (relation.head, relation.tail):
            if key not in course.index:
                message = _("The relation “%(relation)s” names the concept “%(key)s”, which does not exist.")
                yield True, message % {**names, "key": key}
        if relation.head == relation.tail:
            yield True, _("The relation “%(relation)s” joins a concept to itself.") % names
        if not 0 <= relation.confidence <= 1:
            yield True, _("The relation “%(relation)s” needs a confidence between 0 and 1.") % names


def _outside_findings(course: Course) -> Iterator[Finding]:
    for link in course.outside_links:
        names = {"link": link.label, "key": link.concept}
        if link.concept not in course.index:
            yield True, _("The link to “%(link)s” names the concept “%(key)s”, which does not exist.") % names
        if not (link.subject.strip() and link.name.strip() and KEY.fullmatch(link.key)):
            yield True, _("The link from “%(key)s” to another course needs a subject, a key and a name.") % names
        if not 0 <= link.confidence <= 1:
            yield True, _("The link to “%(link)s” needs a confidence between 0 and 1.") % names


def _standard_findings(course: Course) -> Iterator[Finding]:
    for key in repeated(standard.key for standard in course.standards):
        yield True, _("Two standards have the key “%(key)s”.") % {"key": key}
    for standard in course.standards:
        if standard.parent and standard.parent not in course.standard_by_key:
            message = _("The standard “%(name)s” stands under “%(key)s”, which does not exist.")
            yield False, message % {"name": standard.code or standard.key, "key": standard.parent}


def _cycles(course: Course) -> Iterator[Problem]:
    for cycle in find_cycles(course):
        titles = " → ".join(_name(course.concept_by_key[key]) for key in [*cycle, cycle[0]])
        message = _("These prerequisites form a cycle, so none can be learned first: %(titles)s. Remove one link.")
        yield Problem(True, message % {"titles": titles}, "concept", cycle[0])


def _key_findings(part: _Part, shared: set[str]) -> Iterator[Finding]:
    if not KEY.fullmatch(part.key):
        message = _("Its key “%(key)s” must be 1 to %(limit)d letters, digits, - or _.")
        yield True, message % {"key": part.key, "limit": MAX_KEY_LENGTH}
    if part.key in shared:
        yield True, _("Its key “%(key)s” is used more than once.") % {"key": part.key}


def _text_findings(part: object, images: set[str]) -> Iterator[Finding]:
    for text in texts_of(part):
        if len(text) > MAX_TEXT_LENGTH:
            yield True, _("A text can have at most %(limit)d characters.") % {"limit": MAX_TEXT_LENGTH}
            continue
        for source in image_sources(text):
            name = image_name(source)
            if name is None:
                message = _("The image “%(source)s” will not show. Add it to the course, and write images/NAME.")
                yield False, message % {"source": unquote(source)[:200]}
            elif name not in images:
                yield True, _("The image “%(name)s” is missing.") % {"name": name}


def _part_findings(course: Course, part: _Part) -> Iterator[Finding]:
    if not isinstance(part, Task) and not part.title.main.strip():
        yield True, _("It has no title.")
    if isinstance(part, Task | Resource):
        for key in part.concepts:
            if key not in course.concept_by_key:
                yield True, _("It belongs to the concept “%(key)s”, which does not exist.") % {"key": key}
    match part:
        case Task():
            yield from task_findings(part)
        case Concept():
            yield from _link_findings(course, part)
            yield from _table_findings(part)
            if not course.log_only:
                yield from _practice_findings(course, part)
        case Unit() if not course.concepts_by_unit[part.key]:
            yield False, _("It has no concepts.")
        case Resource():
            yield from _resource_findings(part)


def _resource_findings(resource: Resource) -> Iterator[Finding]:
    if not (resource.url or resource.file or resource.body.main.strip()):
        yield True, _("It needs a file, a link or a text.")
    if resource.url and not re.fullmatch(r"https?://[^\s/]\S*", resource.url, re.IGNORECASE):
        yield True, _("Its link must start with https:// or http://, and have no spaces.")
    if resource.level not in (0, *LEVELS):
        yield True, _("Its level must be 1, 2 or 3, or left out.")
    if min(resource.page, resource.seconds, resource.minutes) < 0:
        yield True, _("Its page, start and minutes cannot be below 0.")


def _link_findings(course: Course, concept: Concept) -> Iterator[Finding]:
    if concept.unit not in course.unit_by_key:
        yield True, _("It is in the unit “%(key)s”, which does not exist.") % {"key": concept.unit}
    if not 0 < concept.importance < math.inf:
        yield True, _("Its importance must be above 0.")
    for key in sorted(set(concept.skills) - {skill.key for skill in course.skills}):
        yield True, _("It counts toward the skill “%(key)s”, which does not exist.") % {"key": key}
    for key in concept.standards:
        if key not in course.standard_by_key:
            yield True, _("It is aligned to the standard “%(key)s”, which does not exist.") % {"key": key}
    for key in repeated(concept.prerequisites):
        yield True, _("It lists the prerequisite “%(key)s” twice.") % {"key": key}
    for key in concept.prerequisites:
        earlier = course.concept_by_key.get(key)
        if earlier is None:
            yield True, _("Its prerequisite “%(key)s” does not exist.") % {"key": key}
        elif earlier.unit != concept.unit and course.index[key] > course.index[concept.key]:
            yield False, _("Its prerequisite “%(title)s” comes in a later unit.") % {"title": _name(earlier)}


def _table_findings(concept: Concept) -> Iterator[Finding]:
    table, count = concept.table, len(concept.prerequisites)
    if not table:
        return
    if len(table) != 2**count:
        message = _("Its table has %(found)d chances, but needs one for each state of its prerequisites: 2^%(count)d.")
        yield True, message % {"found": len(table), "count": count}
    elif not all(0 <= chance <= 1 for chance in table):
        yield True, _("Each chance in its table must be between 0 and 1.")
    elif table[-1] == 0:
        yield True, _("It cannot be mastered: its table gives no chance even with every prerequisite mastered.")
    elif any(table[state | 1 << bit] < table[state] for state in range(len(table)) for bit in range(count)):
        yield False, _("In its table, mastering a prerequisite lowers the chance of mastering it.")


def _practice_findings(course: Course, concept: Concept) -> Iterator[Finding]:
    tasks = course.practice_tasks[concept.key]
    if not tasks:
        yield True, _("It cannot be mastered, because it has no task for practice.")
    elif len(tasks) < FEW_TASKS and not any(task.parameters for task in tasks):
        yield False, _("It has fewer than %(count)d tasks for practice, so they will repeat.") % {"count": FEW_TASKS}
    if not concept.lesson.main.strip():
        yield False, _("It has no lesson to review.")
