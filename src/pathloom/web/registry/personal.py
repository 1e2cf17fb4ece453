"""What this app holds about people."""

from collections.abc import Iterator

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Caution, Declaration, Hers, Impersonal, Mentions, Person, Signed, Step
from pathloom.web.registry.erasing import erase_student
from pathloom.web.registry.importing import discard_uploads
from pathloom.web.registry.models import (
    Assignment,
    Background,
    Edition,
    Entry,
    Query,
    Record,
    Stage,
    Student,
    Term,
    Upload,
)


def _cautions(person: Person) -> Iterator[str]:
    if Student.objects.filter(number=person.user.username, user=None).exists():
        yield str(_("Records under this username are not linked to the account. Staff erase those in the registry."))
    if Upload.objects.filter(stage=Stage.PREVIEW).exists():
        yield str(
            _("Tables that wait to be imported into the registry are discarded, since they may name this person.")
        )


def _erase_records(person: Person) -> None:
    if student := Student.objects.filter(user=person.user).first():
        erase_student(student, now=person.now)
    discard_uploads(Upload.objects.filter(stage=Stage.PREVIEW))


TITLE = _("Academic records")
DATA: list[Declaration] = [
    Hers(Student, "user", _("Student number, programme, cohort and status"), withheld="edited", ids="name number"),
    Hers(Background, "student__user", _("Gender, year of birth and origin, for audits of fairness")),
    Hers(
        Record,
        "student__user",
        _("Courses, grades, activities and internships"),
        withheld="key",
        only=lambda _person: Q(pk__in=Record.objects.written().values("pk")),
    ),
    Hers(Query, "student__user", _("Requests to correct a record"), withheld="key"),
    Hers(Assignment, "student", _("Advisers"), also="adviser__name"),
    Hers(Assignment, "adviser", _("An adviser's students"), withheld="*"),
    Signed(Upload, "by", _("Tables that staff imported"), shown="kind made"),
    Signed(Query, "answerer", _("Requests that staff answered"), shown="answered"),
    Mentions(Upload, "name report", lists_ids=True),
    Impersonal(Edition, Entry, Term),
    Caution(_cautions),
    Step(_erase_records),
]
