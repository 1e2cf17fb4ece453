"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.learning.models import Batch, Correction, Fit, Goal, LogRow, Round, Serving, Source, State, TaskReport
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Person, Pooled, Step

RELEASED = Q(batch=None) | Q(batch__visible=True, batch__held=False)


def _drop_fits(person: Person) -> None:
    Fit.objects.filter(klass__in=State.objects.filter(enrolment__user=person.user).values("klass")).delete()


TITLE = _("Practice and mastery")
DATA: list[Declaration] = [
    Hers(
        LogRow,
        "enrolment__user",
        _("The log of answers and reading"),
        also="klass__name correction__score",
        withheld="variant key",
        only=RELEASED & ~Q(source=Source.GAME),
    ),  # the game says which of its rows are out
    Hers(
        Correction,
        "row__enrolment__user",
        _("Scores that were corrected, which the download has in the log"),
        withheld="*",
    ),
    Hers(
        State,
        "enrolment__user",
        _("Mastery and completion"),
        also="klass__name",
        withheld="history stamp revision rewrites sequence",
    ),
    Hers(Round, "enrolment__user", _("Rounds of practice"), also="enrolment__klass__name"),
    Hers(Serving, "enrolment__user", _("Tasks that were put, and why"), also="enrolment__klass__name", withheld="seed"),
    Hers(Goal, "enrolment__user", _("Concepts chosen as goals"), also="enrolment__klass__name"),
    Hers(TaskReport, "enrolment__user", _("Reports of tasks that seemed wrong"), also="enrolment__klass__name"),
    Pooled(Fit, _("Tables estimated from a class's answers. Erasure deletes them, and they are estimated again.")),
    Impersonal(Batch),
    Step(_drop_fits),
]
