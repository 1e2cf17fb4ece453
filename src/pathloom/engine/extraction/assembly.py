"""A playable course from a draft that nobody has reviewed, as the command line writes it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pathloom.engine.course import MAX_CONCEPTS, Concept, Course, Relation, RelationKind, Standard, Task, Text
from pathloom.engine.extraction.conflicts import without_conflicts
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Draft
from pathloom.engine.extraction.keys import free_key
from pathloom.engine.extraction.language import ENGLISH
from pathloom.engine.extraction.starters.lacking import Lack, find_lacking
from pathloom.engine.extraction.starters.writing import write_starters
from pathloom.engine.extraction.tagging import STRONG, suggest_concepts
from pathloom.engine.graph.checks import check_task
from pathloom.translation import gettext as _

CONFIDENT = 0.5  # a relation or an alignment that is likelier right than wrong
DOUBTED = 0.1  # a concept with a lower score is seldom one that an author would teach
SMALL_COURSE = 20  # concepts, below which doubted ones may serve as wrong options
TRUSTED = 0.9  # a relation that students are taught and marked on


class Assembled(NamedTuple):
    course: Course
    lacks: list[Lack]  # the concepts short of a lesson or tasks, with those left out for having no task
    doubted: int  # how many concepts were left out for their score


def assemble(
    draft: Draft,
    corpus: Corpus,
    *,
    title: str,
    subject: str,
    standards: Sequence[Standard] = (),
    questions: Sequence[Task] = (),
    least_score: float = DOUBTED,
) -> Assembled:
    """A concept under `least_score` is left out, unless one of the questions is on it or no concept scores more.

    So is a concept with no task, and a question that fits no concept or could not be answered.
    """
    best = {found.concept.key for found in sorted(draft.concepts, key=lambda found: -found.score)[:MAX_CONCEPTS]}
    concepts = [found.concept for found in draft.concepts if found.concept.key in best]
    tasks = _tagged(questions, concepts)
    sure = {found.concept.key for found in draft.concepts if found.score >= least_score} or best
    sure |= {key for task in tasks for key in task.concepts}
    doubted = [each for each in concepts if each.key not in sure]
    concepts = [each for each in concepts if each.key in sure]
    languages: Counter[str] = Counter()
    for chapter in corpus.chapters:
        languages[chapter.language] += len(chapter.sentences)
    frame = Course(
        Text(title),
        language=max(languages, key=languages.__getitem__, default=ENGLISH),
        units=draft.units,
        tasks=tasks,
        subject=subject,
        standards=tuple({standard.key: standard for standard in standards}.values()),
    )
    spare = doubted if len(concepts) < SMALL_COURSE else []
    whole = write_starters(_with_graph(frame, concepts, draft), corpus, spare=spare, trusted=TRUSTED)
    unplayable = [each for each in find_lacking(whole) if not each.tasks]
    gone = {each.concept.key for each in unplayable}
    course = _with_graph(whole, [each for each in whole.concepts if each.key not in gone], draft)
    left_out = [
        replace(each, reason=f"{_('It is left out, since it has no task.')} {each.reason}") for each in unplayable
    ]
    lacks = sorted([*find_lacking(course), *left_out], key=lambda each: whole.index[each.concept.key])
    return Assembled(course, lacks, len(doubted))


def _with_graph(course: Course, concepts: Sequence[Concept], draft: Draft) -> Course:
    keys = {concept.key for concept in concepts}
    stated = [
        Relation(first, RelationKind.PREREQUISITE, found.concept.key)
        for found in draft.concepts
        for first in found.concept.prerequisites
    ]
    confident = {
        each.triple: each
        for each in [*stated, *sorted(draft.relations, key=lambda each: each.confidence)]
        if each.confidence >= CONFIDENT and each.head in keys and each.tail in keys
    }
    relations = without_conflicts(confident.values())
    before, aligned = defaultdict(list), defaultdict(list)
    for relation in relations:
        if relation.kind is RelationKind.PREREQUISITE:
            before[relation.tail].append(relation.head)
    for alignment in draft.alignments:
        if alignment.confidence >= CONFIDENT:
            aligned[alignment.concept].append(alignment.standard)
    grouped: dict[str, list[Concept]] = {unit.key: [] for unit in course.units}
    for concept in concepts:
        standards = [
            key for key in dict.fromkeys([*concept.standards, *aligned[concept.key]]) if key in course.standard_by_key
        ]
        subject = "" if concept.subject == course.subject else concept.subject
        linked = replace(
            concept, prerequisites=tuple(before[concept.key]), table=(), standards=tuple(standards), subject=subject
        )
        grouped[concept.unit].append(linked)
    row = {concept.key: place for place, concept in enumerate(concepts)}
    return replace(
        course,
        units=tuple(unit for unit in course.units if grouped[unit.key]),
        concepts=tuple(concept for group in grouped.values() for concept in group),
        relations=tuple(sorted(relations, key=lambda each: (row[each.tail], row[each.head]))),
    )


def _tagged(questions: Sequence[Task], concepts: Sequence[Concept]) -> tuple[Task, ...]:
    tasks: dict[str, Task] = {}
    suggestions = suggest_concepts(questions, concepts) if questions and concepts else [[] for _each in questions]
    for question, suggested in zip(questions, suggestions, strict=True):
        task = replace(question, concepts=tuple(key for key, score in suggested[:1] if score >= STRONG))
        if tasks.get(task.key) != task and not any(problem.blocking for problem in check_task(task)):
            key = free_key(task.key, tasks) if task.key in tasks else task.key
            tasks[key] = replace(task, key=key)
    return tuple(tasks.values())
