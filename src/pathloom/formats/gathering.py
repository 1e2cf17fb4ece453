"""Many files read at once, each as what it is, and the course that is drafted from them with no review."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pathloom.engine.course import Standard, Task
from pathloom.engine.extraction.assembly import DOUBTED, assemble
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Draft
from pathloom.engine.extraction.frameworks import add_standards
from pathloom.engine.extraction.material import Document, Knowledge
from pathloom.engine.extraction.relations.unused import unused_triples
from pathloom.engine.graph.texts import images_in
from pathloom.errors import InputError
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.formats.documents.reading import read_images
from pathloom.formats.intake import Intake, Member, Refusal, Role, expand, read_source
from pathloom.translation import gettext as _


@dataclass
class Gathered:
    documents: list[Document] = field(default_factory=list)
    standards: tuple[Standard, ...] = ()
    knowledge: Knowledge = field(default_factory=Knowledge)
    questions: list[Task] = field(default_factory=list)
    images: dict[str, bytes] = field(default_factory=dict)  # the questions'
    material: list[Member] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def gather(paths: Sequence[Path], standards: Sequence[Path], scratch: Path) -> Gathered:
    """A file that cannot be read is listed among the refusals, and the others go on."""
    roles: dict[Path, tuple[Path, Role | None]] = {path.resolve(): (path, None) for path in paths}
    roles |= {path.resolve(): (path, Role.STANDARDS) for path in standards}
    members = []
    for number, (path, role) in enumerate(roles.values()):
        (into := scratch / str(number)).mkdir()
        members += [(member, path, role) for member in expand(path, path.name or str(path), into)]

    given, stated = Gathered(), list[Standard]()
    uses = Counter(member.name for member, _path, _role in members)
    for member, path, role in members:
        if isinstance(member, Refusal):
            given.refusals.append(member.message)
            continue
        if uses[member.name] > 1:
            member = Member(member.path, str(path) if member.path == path else f"{path}/{member.name}")
        try:
            intake = read_source(member.path, member.name, role)
        except InputError as error:
            given.refusals.append(str(error))
        else:
            _take(given, member, intake)
            stated += intake.standards
    given.standards = add_standards((), stated)
    return given


def draft_bundle(
    given: Gathered, corpus: Corpus, draft: Draft, *, title: str, subject: str, keep_doubted: bool = False
) -> CourseBundle:
    """Its `left_out` has a line for each reason why concepts lack something, and for each question that fits none."""
    course, lacks, doubted = assemble(
        draft,
        corpus,
        title=title,
        subject=subject,
        standards=given.standards,
        questions=given.questions,
        least_score=0 if keep_doubted else DOUBTED,
    )
    if not course.concepts:
        raise InputError(_("The files say too little about any concept to draft a task from."))
    wanted = images_in(course)
    images = {name: data for name, data in given.images.items() if name in wanted}
    for member in given.material:
        images |= read_images(member.path, member.name, wanted - images.keys())
    notes = []
    if doubted:
        message = _("Concepts left out for a score under %(score)s: %(count)d. Give --per-file to keep them.")
        notes.append(message % {"score": DOUBTED, "count": doubted})
    by_reason = defaultdict(list)
    for lack in lacks:
        by_reason[lack.reason].append(lack.concept.title.main)
    message = _("%(reason)s This holds for %(count)d: %(names)s.")
    for reason, names in sorted(by_reason.items()):
        notes.append(message % {"reason": reason, "count": len(names), "names": "; ".join(names)})
    notes += unused_triples(given.knowledge.triples, [each.concept for each in draft.concepts], course)
    unplaced = (task for task in given.questions if task.key not in course.task_by_key)
    message = _("The question “%(prompt)s” fits no concept.")
    notes += [message % {"prompt": " ".join(task.prompt.main.split())[:80]} for task in unplaced]
    return CourseBundle(course, images, notes)


def _take(given: Gathered, member: Member, intake: Intake) -> None:
    given.documents += intake.documents
    if intake.role is Role.MATERIAL and [each.name for each in intake.documents] == [member.name]:
        given.material.append(member)
    given.knowledge = Knowledge(
        given.knowledge.entries + intake.knowledge.entries, given.knowledge.triples + intake.knowledge.triples
    )
    notes = list(intake.notes)
    if intake.bank:
        given.questions += intake.bank.tasks
        given.images |= intake.bank.images
        message = _("The question “%(name)s” is left out. %(reason)s")
        notes += [message % {"name": q.name, "reason": q.left_out} for q in intake.bank.questions if not q.task]
    given.notes += [note if member.name in note else f"{member.name}: {note}" for note in notes]
