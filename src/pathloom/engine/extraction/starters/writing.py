"""Gives a course draft lessons and tasks where it has none of its teacher's."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from pathloom.engine.course import Concept, Course, Task, Text
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.starters.choices import Starter
from pathloom.engine.extraction.starters.lessons import write_lesson
from pathloom.engine.extraction.starters.list_tasks import member_tasks, point_tasks
from pathloom.engine.extraction.starters.passage_tasks import passage_tasks
from pathloom.engine.extraction.starters.phrases import overlap
from pathloom.engine.extraction.starters.study import Study, Syllabus
from pathloom.engine.extraction.starters.table_tasks import table_tasks
from pathloom.engine.extraction.starters.term_tasks import cloze_tasks, description_tasks, relation_tasks
from pathloom.engine.graph.checks import FEW_TASKS
from pathloom.engine.graph.task_checks import task_findings

DRAFTS = 4  # for a concept, where its material allows: one to spare, and no more for her to read
IN_LESSON = 0.9  # the share of a task's evidence that her own lesson must hold

# In this order, the first few differ in kind, in level and in what they ask about.
_FAMILIES = (
    *("term", "point", "cloze", "cell", "owner", "order", "typed", "points", "next"),
    *("match", "column", "link", "detail", "meaning", "row", "sequence", "member", "previous"),
)


def write_starters(
    course: Course, corpus: Corpus, *, spare: Sequence[Concept] = (), fixed: Container[str] = (), trusted: float = 0
) -> Course:
    """Writes drafts, and rewrites or drops its earlier ones. Doing it again changes nothing.

    What a teacher wrote or approved stays as it is, and so does the task, or the absence of one, under each key in
    `fixed`. `spare` concepts supply wrong options where the course has too few. A relation is taught and asked about
    only if its confidence reaches `trusted`, which matters where nobody has reviewed the graph.
    """
    if not course.concepts:
        return course
    syllabus = Syllabus(course, corpus, spare, trusted)
    concepts, written, untouched = [], {}, set()
    for concept in course.concepts:
        study = syllabus.studies[concept.key]
        if _came_from_elsewhere(study):
            untouched.add(concept.key)
        else:
            starters = _choose(syllabus, study, fixed)
            written[concept.key] = [each.task for each in starters if not _is_settled(course, each.task.key, fixed)]
            if not _has_her_lesson(concept):
                compared = [other for each in starters for other in each.compared]
                lesson = write_lesson(syllabus, study, compared, [text for each in starters for text in each.quoted])
                if lesson != concept.lesson.main:
                    concept = replace(concept, lesson=Text(lesson), draft_lesson=bool(lesson))
        concepts.append(concept)
    kept = [
        task for task in course.tasks if _is_settled(course, task.key, fixed) or untouched.intersection(task.concepts)
    ]
    return replace(course, concepts=tuple(concepts), tasks=_in_order(course, kept, written))


def _has_her_lesson(concept: Concept) -> bool:
    """Translating a draft is work of hers too."""
    return bool(concept.lesson.translations or (concept.lesson.main.strip() and not concept.draft_lesson))


def _is_settled(course: Course, key: str, fixed: Container[str]) -> bool:
    task = course.task_by_key.get(key)
    return key in fixed or (task is not None and (not task.draft or any(text.translations for text in _texts(task))))


def _texts(task: Task) -> list[Text]:
    return [task.prompt, task.solution, *task.hints, *task.accepted, *(option.text for option in task.options)]


def _came_from_elsewhere(study: Study) -> bool:
    """Drafts from slides or chapters that are not here, as in an uploaded course, could only be rewritten worse."""
    quoted = any(passage.heading for passage in study.sources.loose)
    return study.concept.draft_lesson and quoted and not study.sources.excerpts


def _choose(syllabus: Syllabus, study: Study, fixed: Container[str]) -> list[Starter]:
    """Those that the concept is to have, with any that she has approved or published since."""
    course = syllabus.course
    tasks = course.practice_tasks[study.key]
    hers = sum(not task.draft for task in tasks)
    if hers >= FEW_TASKS and hers == len(tasks) and _has_her_lesson(study.concept):
        return []
    offered = list(_fair(syllabus, study))
    offered += _from_passages(syllabus, study, offered, fixed)
    if hers >= FEW_TASKS:
        return [each for each in offered if each.task.key in course.task_by_key]
    # A deleted task leaves its place empty, unless too few would remain.
    living = [each for each in offered if each.task.key not in fixed or each.task.key in course.task_by_key]
    chosen = [each for each in living if each in offered[:DRAFTS] or _is_settled(course, each.task.key, fixed)]
    return chosen + [each for each in living if each not in chosen][: max(FEW_TASKS - len(chosen), 0)]


def _fair(syllabus: Syllabus, study: Study) -> Iterator[Starter]:
    """The best of each family first, then the second of each."""
    ranked = {}
    counts: Counter[str] = Counter()
    for writer in (description_tasks, point_tasks, member_tasks, table_tasks, cloze_tasks, relation_tasks):
        for starter in writer(syllabus, study):
            if starter.task.key not in ranked and _is_sound(study, starter):
                ranked[starter.task.key] = (counts[starter.family], _FAMILIES.index(starter.family)), starter
                counts[starter.family] += 1
    return (starter for _rank, starter in sorted(ranked.values(), key=lambda pair: pair[0]))


def _from_passages(syllabus: Syllabus, study: Study, offered: list[Starter], fixed: Container[str]) -> list[Starter]:
    """Only as many as it is short of, since a passing remark makes a weaker task than a definition does."""
    deleted = {each.task.key for each in offered if each.task.key in fixed} - syllabus.course.task_by_key.keys()
    keys = {each.task.key for each in offered}
    wanted = FEW_TASKS - len(keys - deleted)
    asked = [each.evidence or study.description for each in offered if each.family in ("term", "cloze")]
    found: list[Starter] = []
    for starter in passage_tasks(syllabus, study, asked) if wanted > 0 else ():
        key = starter.task.key
        if key not in keys and (key not in fixed or key in syllabus.course.task_by_key) and _is_sound(study, starter):
            keys.add(key)
            found.append(starter)
            if len(found) == wanted:
                break
    return found


def _is_sound(study: Study, starter: Starter) -> bool:
    hers = _has_her_lesson(study.concept) and starter.evidence
    taught = not hers or overlap(starter.evidence, study.concept.lesson.main) >= IN_LESSON
    return taught and not any(task_findings(starter.task))


def _in_order(course: Course, kept: list[Task], written: dict[str, list[Task]]) -> tuple[Task, ...]:
    """A task that was there keeps its place. A new one follows the tasks of its concept and of earlier ones."""
    fresh = {task.key: task for tasks in [kept, *written.values()] for task in tasks}
    old = [fresh[task.key] for task in course.tasks if task.key in fresh]
    last = {task.concepts[0]: place for place, task in enumerate(old, 1) if task.concepts}
    added: dict[int, list[Task]] = defaultdict(list)
    place = 0
    for concept in course.concepts:
        place = max(place, last.get(concept.key, 0))
        added[place] += [task for task in written.get(concept.key, ()) if task.key not in course.task_by_key]
    return (*added[0], *(each for place, task in enumerate(old, 1) for each in (task, *added[place])))
