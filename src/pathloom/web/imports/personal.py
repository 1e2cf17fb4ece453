"""What this app holds about people."""

from collections.abc import Iterator
from functools import partial

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.imports.models import WAITING, WORKING, Alias, Upload
from pathloom.web.imports.uploads import cancel_upload
from pathloom.web.personal_data import Caution, Declaration, Hers, Mentions, Person, Signed, Step


def _cautions(person: Person) -> Iterator[str]:
    for name in Upload.objects.filter(klass__in=person.classes, status__in=WAITING).values_list("name", flat=True):
        yield _("The import of “%(file)s” is cancelled, since it may name this person.") % {"file": name}


def _stop_imports(person: Person) -> None:
    uploads = Upload.objects.filter(klass__in=person.classes)
    if uploads.filter(status__in=WORKING).exists():
        raise InputError(str(_("A log is being imported into a class of this person's. Try again when it is done.")))
    for upload in uploads.filter(status__in=WAITING):
        transaction.on_commit(partial(cancel_upload, upload))  # it deletes the file at once


TITLE = _("Imported logs")
DATA: list[Declaration] = [
    Hers(Alias, "enrolment__user", _("The student's id in imported logs"), also="klass__name", ids="name"),
    Signed(Upload, "teacher", _("Logs that a teacher imported"), shown="name uploaded"),
    Mentions(Upload, "summary error", klass="klass", lists_ids=True),
    Caution(_cautions),
    Step(_stop_imports),
]
