"""A rubric's criteria. Once anything is marked on it, only its wording can change."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.assessments.models import Criterion, Work
from pathloom.web.assessments.terms import lock

MAX_CRITERIA = 30

Levels = Sequence[tuple[float, str]]  # points and description


def is_marked(work: Work) -> bool:
    return work.submissions.exclude(marked=None).exists()


def add_criterion(
    work: Work, title: str, *, points: float | None = None, levels: Levels = (), concepts: Sequence[str] = ()
) -> Criterion:
    """Give `points` or `levels`."""
    criterion = Criterion(work=work)
    change_criterion(criterion, title, points=points, levels=levels, concepts=concepts)
    return criterion


@transaction.atomic
def change_criterion(
    criterion: Criterion, title: str, *, points: float | None, levels: Levels, concepts: Sequence[str]
) -> None:
    work = criterion.work
    lock(work)
    others = list(work.criteria.exclude(pk=criterion.pk).values_list("title", flat=True))
    if title in others:
        raise InputError(_("The rubric has a criterion called “%(title)s” already.") % {"title": title})
    if len(others) >= MAX_CRITERIA:
        raise InputError(_("A rubric holds at most %(limit)d criteria.") % {"limit": MAX_CRITERIA})
    ranked = sorted(levels, key=lambda level: -level[0])
    if ranked and not 2 <= len({level[0] for level in ranked}) == len(ranked):
        raise InputError(_("Give two levels or more, each with different points."))
    most = ranked[0][0] if ranked else points
    if not most or most < 0:
        raise InputError(_("Give the criterion its points, or describe its levels."))
    before = _scale(criterion) if criterion.pk else None
    criterion.title, criterion.points, criterion.concepts = title, most, list(concepts)
    criterion.levels = [list(level) for level in ranked]
    if _scale(criterion) != before:
        _require_unmarked(work)
    criterion.save()


@transaction.atomic
def remove_criterion(criterion: Criterion) -> None:
    work = criterion.work
    lock(work)
    _require_unmarked(work)
    if work.criteria.count() == 1 and work.submissions.exists():
        raise InputError(_("Students have handed this in, so it needs a criterion. Add another first."))
    criterion.delete()


def _scale(criterion: Criterion) -> object:
    return criterion.points, [level[0] for level in criterion.levels], set(criterion.concepts)


def _require_unmarked(work: Work) -> None:
    if is_marked(work):
        raise InputError(
            _("Work has been marked on this rubric, so only its wording can change. For more, take those marks back.")
        )
