"""What the model goes by: one class's records, as they stood at a point of its term."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

import numpy as np
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.outcomes.histories import Activity, Work, describe_activity, describe_work
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.web.alerts.chances import POINTS
from pathloom.web.alerts.pieces import Piece, pieces_in
from pathloom.web.alerts.rules import find_signs, marks_signs, start_of
from pathloom.web.alerts.signs import Risk, Sign
from pathloom.web.classes.api import Class, Enrolment, Role
from pathloom.web.insights.api import Snapshot
from pathloom.web.learning.api import Cohort, LogRow, Source, fold_log

DAY = timedelta(days=1)


class Past(Snapshot):
    """A class as it stood at `now`, with its author's tables, since fitted ones rest on later answers."""

    @cached_property
    def as_of(self) -> datetime:
        return self.now

    @property
    def is_log(self) -> bool:
        return False

    @property
    def _known(self) -> Q:
        """Marked work is logged under the time when it was handed in."""
        return Q(occurred__lte=self.now) & ~Q(source=Source.WORK, arrived__gt=self.now)

    def activity(self) -> QuerySet[Any]:
        return super().activity().filter(self._known)

    @cached_property
    def cohort(self) -> Cohort:
        klass, students = self.klass, list(self.students)
        folded = dict(fold_log(LogRow.objects.filter(self._known, klass=klass), klass.settings))
        hers = [folded.get(student.pk) for student in students]
        return Cohort(
            build_model(klass.content, klass.settings),
            students,
            beliefs=[each.learner.beliefs if each else {} for each in hers],
            progress=[each.learner.progress if each else {} for each in hers],
            last_answer=[each.last_answer if each else None for each in hers],
            now=self.now.timestamp(),
        )


def past_of(klass: Class, moment: datetime) -> Past:
    present = Q(role=Role.STUDENT, joined__lte=moment) & (Q(dropped=None) | Q(dropped__gt=moment))
    return Past(klass, klass.enrolments.filter(present).select_related("user").order_by("pk"), moment)


def risks_at(klass: Class, moment: datetime) -> dict[Enrolment, Risk]:
    """What the rules said then. It replays the log."""
    past = past_of(klass, moment)
    signs = find_signs(past, marks_signs(pieces_in(past, looking_back=True)))
    return dict(zip(past.cohort.students, map(Risk, signs), strict=True))


def look_back(klass: Class, moment: datetime) -> tuple[Past, Dataset]:
    """Those who were in the class then, and their features."""
    past = past_of(klass, moment)
    if not past.cohort.students:
        return past, Dataset(())
    pieces = pieces_in(past, looking_back=True)
    return past, features_of(past, pieces, find_signs(past, marks_signs(pieces)))


def features_of(snapshot: Snapshot, pieces: list[list[Piece]], signs: Sequence[tuple[Sign, ...]]) -> Dataset:
    """A row for each place. It reads the class's whole log, so it belongs in a job."""
    start, place_of, grid = start_of(snapshot.klass), snapshot.place_of, snapshot.grid

    def day(moment: datetime | None) -> float:
        return (moment - start) / DAY if moment else np.nan

    cut_offs = np.full(len(place_of), day(snapshot.now))
    tries = snapshot.activity().values_list("enrolment", "occurred", "score").iterator()
    done = np.fromiter(((place_of[pk], day(when), score) for pk, when, score in tries if pk in place_of), (float, 3))
    flat = (
        (place, day(each.due), day(each.handed_in), np.nan if each.share is None else each.share)
        for place, hers in enumerate(pieces)
        for each in hers
    )
    work = np.fromiter(flat, (float, 4))
    judged = grid.judged.sum(axis=0)
    own = (
        ("day", _("Day of the term"), np.floor(cut_offs)),
        ("share_weak", _("Share of concepts weak"), grid.weak.sum(axis=0) / np.where(judged, judged, np.nan)),
        ("share_complete", _("Share of the course complete"), grid.complete.sum(axis=0) / max(len(grid.complete), 1)),
        (POINTS, _("Points by the rules"), np.array([Risk(hers).points for hers in signs], float)),
    )
    return Dataset(
        (
            *describe_activity(Activity(done[:, 0].astype(int), done[:, 1], done[:, 2]), cut_offs),
            *describe_work(Work(work[:, 0].astype(int), work[:, 1], work[:, 2], work[:, 3]), cut_offs),
            *(Variable(name, Measure.NUMBER, values, label) for name, label, values in own),
        )
    )
