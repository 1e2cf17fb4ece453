"""Drafting a graph from a course's files, and storing what is new in it as proposals."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.engine.course import Relation
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Alignment, Draft, Merge
from pathloom.engine.extraction.language import ENGLISH
from pathloom.engine.extraction.material import Knowledge
from pathloom.engine.extraction.similarity import Encoder
from pathloom.errors import InputError
from pathloom.web.courses.api import Content, Course, change_draft, read_draft
from pathloom.web.studio.corrections import note_corrections
from pathloom.web.studio.known import Known, known_concepts
from pathloom.web.studio.models import CONTRIBUTED, Proposal, ProposalKind, ProposedUnit, SourceFile, Verdict
from pathloom.web.studio.proposals import Finding, finding_of, proposal_for
from pathloom.web.studio.reading import READING_SHARE, Reading, readings_of
from pathloom.web.studio.runs import Run

BATCH = 200  # rows to a transaction, so that students' answers never wait for long


def draft_proposals(run: Run) -> None:
    from pathloom.engine.extraction.drafting import draft_graph  # late, since web workers import this module

    course = run.course
    run.save(step=_("Gathering your material"), progress=READING_SHARE)
    readings = list(readings_of(course))
    corpus = Corpus(document for _file, reading in readings for document in reading.documents)
    knowledge = Knowledge(
        tuple(entry for _file, reading in readings for entry in reading.knowledge.entries),
        tuple(triple for _file, reading in readings for triple in reading.knowledge.triples),
    )
    sources = _stamps(readings)
    _adopt_language(run, corpus)
    earlier = list(course.proposals.exclude(kind__in=CONTRIBUTED))
    draft = _current_draft(course)
    current = {name for name, stamp in run.studio().drafted.items() if sources.get(name) == stamp}
    known = known_concepts(draft, earlier, current=current)
    result = draft_graph(
        corpus,
        knowledge=knowledge,
        standards=draft.standards,
        known=known.concepts,
        rejected=known.rejected,
        relations=draft.links,
        encoder=_encoder(run),
        progress=lambda step, share: run.report(step, READING_SHARE + (0.95 - READING_SHARE) * share),
    )
    run.save(step=_("Saving the proposals"), progress=0.95)
    _store_units(run, result)
    _store(run, list(_proposals(course, result, known, earlier)), earlier, known.rejected)
    note_corrections(course, draft, corpus, result.terms)
    run.save(drafted=sources)


def _stamps(readings: Sequence[tuple[SourceFile, Reading]]) -> dict[str, str]:
    """By source. The material before a file counts too, since a concept belongs to the chapter that introduces it."""
    stamps: dict[str, str] = {}
    before = sha256()
    for file, reading in readings:
        stamp = f"{file.digest} {before.hexdigest()[:16]} {file.role} {file.subject}"
        stamps |= dict.fromkeys([file.name, *(document.name for document in reading.documents)], stamp)
        if reading.documents:
            before.update(file.digest.encode())
    return stamps


def _current_draft(course: Course) -> Content:
    course.refresh_from_db(fields=["draft", "revision"])
    return read_draft(course)


def _adopt_language(run: Run, corpus: Corpus) -> None:
    """A course with nothing in it yet is in the language of most of its material."""
    sizes: Counter[str] = Counter()
    for chapter in corpus.chapters:
        sizes[chapter.language] += len(chapter.sentences)

    def adopt(draft: Content) -> Content:
        untouched = sizes and not draft.units and draft.language == ENGLISH
        return replace(draft, language=sizes.most_common(1)[0][0]) if untouched else draft

    change_draft(run.course, adopt, now=run.now)


def _encoder(run: Run) -> Encoder | None:
    encoder, notice = None, ""
    if settings.ENCODER:
        run.save(step=_("Loading the language model"))
        try:
            encoder = _load_encoder(settings.ENCODER)
        except InputError as error:
            notice = _("This draft was made without the site's language model. %(cause)s") % {"cause": error}
    run.save(notice=notice)
    return encoder


@lru_cache(maxsize=1)
def _load_encoder(name: str) -> Encoder:
    from pathloom.formats.encoder import load_encoder

    return load_encoder(name)


def _proposals(course: Course, result: Draft, known: Known, earlier: Sequence[Proposal]) -> Iterator[Proposal]:
    """All that is to be open, and the concepts that are decided, for their places in teaching order."""
    draft = _current_draft(course)
    rows = {row.key: row for row in earlier if row.kind == ProposalKind.CONCEPT}
    told, holders = {concept.key for concept in known.concepts}, set(known.survivors.values())
    keys = set(draft.index)
    for position, found in enumerate(result.concepts):
        concept, old = found.concept, rows.get(found.concept.key)
        if old is None and (concept.key in told or concept.key in draft.index):
            continue
        if old and concept.key in told and not found.score:  # known, and not among the terms this time
            found = finding_of(old)
            if old.verdict == Verdict.OPEN and not (found.concept.passages or concept.key in holders):
                continue
        else:
            aliases = tuple(name for name in concept.aliases if name not in known.lent.get(concept.key, ()))
            found = replace(found, concept=replace(concept, aliases=aliases))
        keys.add(concept.key)
        yield proposal_for(course, found, position=position)

    settled = {
        _identity(proposal_for(course, _renamed(finding_of(row), known.survivors)))
        for row in earlier
        if row.kind != ProposalKind.CONCEPT and row.verdict != Verdict.OPEN
    }
    settled |= {_identity(proposal_for(course, link)) for link in draft.links}
    settled |= {(ProposalKind.ALIGNMENT, f"{each.key} {key}") for each in draft.concepts for key in each.standards}
    links: list[Finding] = [*result.relations, *result.merges, *result.alignments]
    for finding in links:
        row = proposal_for(course, finding)
        tails = draft.standard_by_key if isinstance(finding, Alignment) else keys
        if _identity(row) not in settled and row.head in keys and row.tail in tails:
            yield row


def _renamed(finding: Finding, survivors: dict[str, str]) -> Finding:
    """A verdict on a concept that was then merged holds for the concept that it went into."""

    def now(key: str) -> str:
        return survivors.get(key, key)

    match finding:
        case Relation():
            return replace(finding, head=now(finding.head), tail=now(finding.tail))
        case Merge():
            return replace(finding, keep=now(finding.keep), other=now(finding.other))
        case Alignment():
            return replace(finding, concept=now(finding.concept))
    return finding


def _identity(row: Proposal) -> tuple[str, str]:
    return row.kind, row.key


def _store_units(run: Run, result: Draft) -> None:
    """Those of a removed file stay, in case she undoes her verdict on one of its concepts."""
    units = [
        ProposedUnit(course=run.course, key=key, title=title.replace("\x00", ""), position=position)
        for position, (key, title) in enumerate({unit.key: unit.title.main for unit in result.units}.items())
    ]
    with transaction.atomic():
        run.save()
        ProposedUnit.objects.bulk_create(
            units, BATCH, update_conflicts=True, unique_fields=["course", "key"], update_fields=["title", "position"]
        )


def _store(run: Run, proposals: Sequence[Proposal], earlier: Sequence[Proposal], rejected: set[str]) -> None:
    """Every write to an old row asks again that it is open and as it was, since she may be reviewing meanwhile."""
    old = {_identity(row): row for row in earlier}
    new = {_identity(row): row for row in proposals}
    stored = Proposal.objects.filter(course=run.course)
    untouched = stored.filter(verdict=Verdict.OPEN)
    added = [row for identity, row in new.items() if identity not in old]
    lost = [row for identity, row in old.items() if identity not in new and row.verdict == Verdict.OPEN]
    # A rejected concept's links are not sought again, and wait in case she reopens it.
    gone = [row.pk for row in lost if not (row.edits or row.predicted) and rejected.isdisjoint((row.head, row.tail))]
    changed = [
        (was, row)
        for identity, row in new.items()
        if (was := old.get(identity))
        and (was.position != row.position or (was.verdict == Verdict.OPEN and was.data != row.data))
    ]
    for start in range(0, max(len(added), len(gone), len(changed)), BATCH):
        batch = slice(start, start + BATCH)
        with transaction.atomic():
            run.save()
            Proposal.objects.bulk_create(added[batch], ignore_conflicts=True)
            for was, row in changed[batch]:
                fields = {
                    name: getattr(row, name) for name in ("head", "tail", "score", "position", "data", "predicted")
                }
                if was.verdict != Verdict.OPEN or not untouched.filter(pk=was.pk, data=was.data).update(**fields):
                    stored.filter(pk=was.pk).update(position=row.position)
            if gone[batch]:
                holders = stored.filter(verdict=Verdict.MERGED).values("merged_into")
                untouched.filter(pk__in=gone[batch]).exclude(kind=ProposalKind.CONCEPT, key__in=holders).delete()
