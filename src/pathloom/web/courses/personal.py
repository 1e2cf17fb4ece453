"""What this app holds about people."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from pathloom.web.courses.models import Course, Image, Version
from pathloom.web.personal_data import Caution, Declaration, Impersonal, Person, Signed, Step


def _hers_alone(person: Person) -> list[Course]:
    hers = Course.objects.filter(editors=person.user).defer("draft")
    return [each for each in hers if not each.editors.exclude(pk=person.user.pk).exists()]


def _cautions(person: Person) -> Iterator[str]:
    for course in _hers_alone(person):
        yield _("Nobody else edits the course “%(title)s”.") % {"title": course.title}


def _hand_over(person: Person) -> None:
    for course in _hers_alone(person):
        course.editors.add(person.heir)


TITLE = _("Courses")
DATA: list[Declaration] = [
    Signed(Course, "editors", _("Courses that a teacher edits"), shown="title"),
    Signed(Version, "publisher", _("Versions that a teacher published"), shown="course__title number published"),
    Impersonal(Image),
    Caution(_cautions, needs_heir=True),
    Step(_hand_over),
]
