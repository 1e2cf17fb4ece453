"""What this app holds about people."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.passback.models import Column, Feed, Score
from pathloom.web.personal_data import Caution, Declaration, Hers, Impersonal, Person


def _cautions(person: Person) -> list[str]:
    scores = Score.objects.filter(membership__identity__user=person.user).exclude(stamp=None)
    text = _("The LMS course “%(course)s” keeps the grades that it was sent.")
    return [
        text % {"course": title} for title in sorted(set(scores.values_list("membership__context__title", flat=True)))
    ]


TITLE = _("Grades in an LMS")
DATA: list[Declaration] = [
    Hers(Score, "membership__identity__user", _("Scores for an LMS, and whether it took them"), also="column__label"),
    Impersonal(Feed, Column),
    Caution(_cautions),
]
