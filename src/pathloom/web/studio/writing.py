"""The job's part that writes lessons and tasks into the draft, around whatever a teacher does meanwhile."""

import logging
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.course import Concept, Task, Text
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.notes import public_concept, public_documents, public_relation
from pathloom.engine.graph.texts import image_name
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle, check_image
from pathloom.web.authoring.api import images_in, published_content, take_images
from pathloom.web.courses.api import Content, Course, change_draft, image_names, read_draft
from pathloom.web.outages import retry_if_outage
from pathloom.web.studio.corrections import Wording
from pathloom.web.studio.files import shared_notes
from pathloom.web.studio.models import ProposalKind, SourceFile, Verdict, Written
from pathloom.web.studio.origins import LESSON, Origins
from pathloom.web.studio.proposals import finding_of
from pathloom.web.studio.questions import with_tasks
from pathloom.web.studio.reading import Reading, readings_of
from pathloom.web.studio.runs import Run

MAX_SPARE = 1_000  # proposals that lend their names to wrong options

_IMAGE = re.compile(r"!\[(?:\\.|[^\]\\])*\]\(<?([^\s()<>]+)>?\)\n*")

logger = logging.getLogger(__name__)


def write_drafts(run: Run) -> None:
    course = run.course
    run.save(step=_("Gathering your material"), progress=0.05)
    readings = list(readings_of(course))
    shared = shared_notes(course)
    corpus = Corpus(public_documents((each for _file, reading in readings for each in reading.documents), shared))
    run.save(step=_("Writing lessons and tasks"), progress=0.3)
    course.refresh_from_db(fields=["draft", "revision"])
    before, published = read_draft(course), published_content(course)
    released = published.tasks if published else ()
    written = _written(course, before, released)
    deleted = {key for row in written.values() for key in row.tasks} - before.task_by_key.keys()
    fixed = deleted.union(task.key for task in released if task.key in before.task_by_key)
    spare = course.proposals.filter(kind=ProposalKind.CONCEPT, verdict=Verdict.OPEN).order_by("-score", "pk")
    successors = {first: latest for row in written.values() for first, latest in row.successors.items()}
    unseen = [public_concept(finding_of(row).concept, shared, reviewed=False) for row in spare[:MAX_SPARE]]
    after = _write(before, corpus, unseen, fixed, shared, successors)

    emptied = {key for key, row in written.items() if row.lesson and not before.concept_by_key[key].lesson}
    news = Content(
        Text(),
        concepts=tuple(
            each for each in after.concepts if each.key not in emptied and each != before.concept_by_key.get(each.key)
        ),
        tasks=tuple(each for each in after.tasks if each.key not in fixed and each != before.task_by_key.get(each.key)),
    )
    news = _with_images(run, news, readings)
    dropped = before.task_by_key.keys() - after.task_by_key.keys() - fixed

    def merge(draft: Content) -> Content:
        latest = published_content(course)
        settled = latest.task_by_key.keys() & draft.task_by_key.keys() if latest else ()
        return _merged(draft, before, news, dropped, settled)

    _note_origins(written, before, after, news, fixed, corpus)
    with transaction.atomic():
        run.save(progress=1)
        change_draft(course, merge, now=run.now)
        _remember(course, written, before, news, dropped)


def _write(
    draft: Content,
    corpus: Corpus,
    spare: Sequence[Concept],
    fixed: Collection[str],
    shared: Collection[str],
    successors: Mapping[str, str],
) -> Content:
    """The writer is shown nothing from private notes or old editions, and knows a replaced task by its first key."""
    from pathloom.engine.extraction.starters.writing import write_starters  # late, since web workers import this module

    swaps = {**successors, **{latest: first for first, latest in successors.items()}}

    def swapped(tasks: Iterable[Task]) -> tuple[Task, ...]:
        return tuple(replace(each, key=swaps[each.key]) if each.key in swaps else each for each in tasks)

    wording = Wording(corpus)

    def quotable(concept: Concept) -> Concept:
        passages = tuple(each for each in concept.passages if not wording.has_lost(each))
        return public_concept(replace(concept, passages=passages), shared, reviewed=True)

    shown = replace(
        draft,
        concepts=tuple(map(quotable, draft.concepts)),
        relations=tuple(public_relation(each, shared) for each in draft.relations),
        tasks=swapped(draft.tasks),
    )
    after = write_starters(shown, corpus, spare=spare, fixed={swaps.get(key, key) for key in fixed})
    concepts = (replace(each, passages=draft.concept_by_key[each.key].passages) for each in after.concepts)
    return replace(draft, concepts=tuple(concepts), tasks=swapped(after.tasks))


def _note_origins(
    written: Mapping[str, Written],
    before: Content,
    after: Content,
    news: Content,
    fixed: Collection[str],
    corpus: Corpus,
) -> None:
    """Of all that the writer has just written, or would have written just so."""
    notes = defaultdict(list)
    for sentence in corpus.sentences:
        if sentence.kind is BlockKind.NOTE:
            notes[corpus.chapters[sentence.chapter].document.name].append(sentence.text)
    origins = Origins(before, notes)
    for concept in after.concepts:
        row = written[concept.key]
        row.origins = {key: each for key, each in row.origins.items() if key == LESSON or key in after.task_by_key}
        if concept.draft_lesson and not concept.lesson.translations:
            row.origins[LESSON] = origins.of(news.concept_by_key.get(concept.key, concept))
    for task in after.tasks:
        if task.draft and task.key not in fixed and task.concepts and not task.prompt.translations:
            written[task.concepts[0]].origins[task.key] = origins.of(news.task_by_key.get(task.key, task))


def _merged(
    draft: Content, before: Content, news: Content, dropped: Collection[str], fixed: Collection[str]
) -> Content:
    """A lesson or a task is written only where the draft is still as it was."""

    def taught(concept: Concept) -> Concept:
        old, new = before.concept_by_key.get(concept.key), news.concept_by_key.get(concept.key)
        if old and new and (concept.lesson, concept.draft_lesson) == (old.lesson, old.draft_lesson):
            return replace(concept, lesson=new.lesson, draft_lesson=new.draft_lesson)
        return concept

    tasks = dict(draft.task_by_key)
    for key in [*dropped, *news.task_by_key]:
        if key not in fixed and tasks.get(key) == before.task_by_key.get(key):
            if key in dropped:
                del tasks[key]
            elif all(each in draft.index for each in news.task_by_key[key].concepts):
                tasks[key] = news.task_by_key[key]
    return replace(with_tasks(draft, tasks.values()), concepts=tuple(map(taught, draft.concepts)))


def _written(course: Course, draft: Content, released: Sequence[Task]) -> dict[str, Written]:
    """A row for each concept. One that has none yet may have come with published drafts, in an uploaded course."""
    fresh = {key: Written(course=course, concept=key, lesson=False, tasks=[]) for key in draft.index}
    _note_tasks(fresh, released)
    return fresh | {row.concept: row for row in Written.objects.filter(course=course) if row.concept in fresh}


def _note_tasks(written: Mapping[str, Written], tasks: Iterable[Task]) -> None:
    for task in tasks:
        if task.draft and task.concepts and task.concepts[0] in written:
            written[task.concepts[0]].tasks.append(task.key)


def _remember(
    course: Course, written: Mapping[str, Written], before: Content, news: Content, dropped: Collection[str]
) -> None:
    """What the writer itself dropped may come again."""
    _note_tasks(written, [*before.tasks, *news.tasks])
    taught = {concept.key for concept in [*before.concepts, *news.concepts] if concept.draft_lesson}
    emptied = {concept.key for concept in news.concepts if not concept.lesson}
    for key, row in written.items():
        row.tasks = [each for each in dict.fromkeys(row.tasks) if each not in dropped]
        row.lesson = (row.lesson or key in taught) and key not in emptied
    Written.objects.filter(course=course).delete()
    Written.objects.bulk_create(written.values(), batch_size=200)


def _with_images(run: Run, news: Content, readings: Sequence[tuple[SourceFile, Reading]]) -> Content:
    """A picture that cannot be had is left out, since a draft that misses one cannot be published."""
    shown = images_in(news)
    images: dict[str, bytes] = {}
    if run.studio().tries < 2:  # else it may be a picture that stopped the server
        for place, (file, reading) in enumerate(readings):
            held = {block.image for document in reading.documents for block in document.blocks}
            held.update(name for document in reading.documents for name in document.page_images.values())
            if wanted := shown & held:
                step = _("Fetching pictures from %(name)s") % {"name": file.name}
                run.report(step, 0.6 + 0.35 * place / len(readings))
                images |= _images_of(file, wanted)
    missing = shown - images.keys() - image_names(run.course)

    def without_missing(concept: Concept) -> Concept:
        text = _IMAGE.sub(lambda found: "" if image_name(found[1]) in missing else found[0], concept.lesson.main)
        return replace(concept, lesson=replace(concept.lesson, main=text.strip()))

    if missing:
        tasks = tuple(task for task in news.tasks if not images_in(task) & missing)
        news = replace(news, concepts=tuple(map(without_missing, news.concepts)), tasks=tasks)
    return take_images(run.course, CourseBundle(news, images))


def _images_of(file: SourceFile, wanted: set[str]) -> dict[str, bytes]:
    from pathloom.formats.documents.reading import read_images

    images = {}
    try:
        with file.path.local() as path:
            found = read_images(path, file.name, wanted)
        for name, data in found.items():
            check_image(name, data)
            images[name] = data
    except (InputError, OSError) as error:  # such as a file that she has just removed
        retry_if_outage(error)
        logger.warning("Pictures of file %s are left out: %s", file.pk, error)
    return images
