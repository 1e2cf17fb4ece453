"""What this app holds about people."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.models import Class, Enrolment, Role, Section
from pathloom.web.personal_data import Caution, Declaration, Hers, Impersonal, Person, Step


def _hers_alone(person: Person) -> list[Class]:
    teachers = Enrolment.objects.filter(role=Role.TEACHER, dropped=None)
    hers = Class.objects.filter(pk__in=teachers.filter(user=person.user).values("klass"))
    return list(hers.exclude(pk__in=teachers.exclude(user=person.user).values("klass")))


def _cautions(person: Person) -> Iterator[str]:
    for klass in _hers_alone(person):
        yield _("Nobody else teaches the class “%(name)s”.") % {"name": klass.name}


def _hand_over(person: Person) -> None:
    place = {"role": Role.TEACHER, "dropped": None}
    for klass in _hers_alone(person):
        klass.enrolments.update_or_create(
            user=person.heir, defaults=place, create_defaults={**place, "joined": person.now}
        )


TITLE = _("Classes")
DATA: list[Declaration] = [
    Hers(Enrolment, "user", _("Classes, with role, section and dates"), also="klass__name section__name"),
    Impersonal(Class, Section),
    Caution(_cautions, needs_heir=True),
    Step(_hand_over),
]
