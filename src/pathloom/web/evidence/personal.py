"""What this app holds about people."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Class
from pathloom.web.evidence.documents import discard_documents
from pathloom.web.evidence.models import Document, Upload, WaveMastery
from pathloom.web.evidence.unnaming import unname_upload
from pathloom.web.personal_data import Caution, Declaration, Expiry, Person, Pooled, Step


def _cautions(person: Person) -> Iterator[str]:
    text = _(
        "“%(file)s” in %(name)s is from another survey tool. This person's name and ids are taken out of it. "
        "The answers stay, unless its teacher deletes it."
    )
    for file, name in Upload.objects.filter(klass__in=person.classes).values_list("name", "klass__name"):
        yield text % {"file": file, "name": name}


def _discard(person: Person) -> None:
    for klass in Class.objects.filter(pk__in=person.classes):
        discard_documents(klass)
    for upload in Upload.objects.filter(klass__in=person.classes).iterator(chunk_size=1):
        unname_upload(upload, person.unname)


TITLE = _("Reports and exports")
DATA: list[Declaration] = [
    Pooled(Document, _("Reports and exports. Erasure deletes those made from the student's classes.")),
    Pooled(
        Upload,
        _("Answers imported from another survey tool. They are linked to no account, so a teacher deletes them."),
    ),
    Pooled(WaveMastery, _("A class's average mastery, which stays.")),
    Caution(_cautions),
    Step(_discard),
    Expiry(
        "documents",
        _("Reports and exports of surveys and experiments"),
        lambda moment: Document.objects.filter(made__lt=moment).only("pk"),
        least_days=1,
    ),
    Expiry(
        "survey-files",
        _("Answers imported from other survey tools"),
        lambda moment: Upload.objects.filter(made__lt=moment).only("pk"),
    ),
]
