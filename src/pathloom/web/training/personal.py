"""What this app holds about people."""

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Role
from pathloom.web.personal_data import Declaration, Hers, Impersonal, Person, Pooled, Signed, Step
from pathloom.web.training.models import Cause, Change, Contest, Edition, Forecast, Pin, Seat, Status, Trace
from pathloom.web.training.store import delete_file, retire


def _retire_models(person: Person) -> None:
    places = person.user.enrolments.filter(role=Role.STUDENT)
    if not places.exists():
        return
    # Joining a class and doing nothing in it teaches its course's models nothing.
    courses = places.filter(state__isnull=False).values("klass__course")
    seats = Seat.objects.select_for_update(no_key=True).filter(Q(course__in=courses) | Q(course=None)).order_by("pk")
    for seat in seats:
        seat.contests.filter(status=Status.RUNNING).update(status=Status.FAILED, seen=person.now)
        for edition in seat.editions.all():
            retire(edition.pk, Cause.REMOVED, person.now)
            delete_file(edition)  # one that was set aside holds what it learnt, too
        for contest in seat.contests.all():
            if contest.result.get("facts", {}).pop("sharers", None):
                contest.save(update_fields=["result"])


TITLE = _("Prediction models")
DATA: list[Declaration] = [
    Hers(Trace, "enrolment__user", _("What a model remembers of the student's answers"), withheld="*"),
    Hers(Forecast, "enrolment__user", _("Forecasts for a unit"), also="enrolment__klass__name", withheld="basis"),
    Signed(Change, "by", _("Models that a teacher pinned"), shown="cause made"),
    Pooled(Edition, _("Fitted models. Erasure deletes those of the student's courses and of the whole site.")),
    Pooled(Contest, _("Comparisons of models, as averages. Erasure stops those under way.")),
    Impersonal(Seat, Pin),
    Step(_retire_models),
]
