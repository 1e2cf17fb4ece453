"""What this app holds about people."""

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions, Person, Pooled, Step
from pathloom.web.surveys.models import Box, Consent, Response, Survey, Wave


def _withdraw(person: Person) -> None:
    surveys = Survey.objects.select_for_update(no_key=True).filter(klass__in=person.classes).order_by("pk")
    hers = set(person.user.enrolments.values_list("pk", flat=True))
    for box in Box.objects.filter(wave__survey__in=list(surveys)).defer("ballots"):
        if hers.intersection(box.answered):
            Box.objects.filter(pk=box.pk).update(answered=sorted(set(box.answered) - hers))
    for wave, block in Response.objects.filter(enrolment__in=hers).values_list("wave", "block"):
        Wave.objects.filter(pk=wave, responded__gt=0).update(responded=F("responded") - 1)
        # As when she withdraws consent: two exports that differed by one row would show which was hers.
        Response.objects.filter(wave=wave, block=block).update(block=None)


TITLE = _("Surveys")
DATA: list[Declaration] = [
    Hers(
        Response,
        "enrolment__user",
        _("Answers to named and pseudonymous surveys"),
        also="wave__survey__klass__name wave__survey__template wave__name",
        withheld="block",
        private="answers",
    ),
    Hers(
        Consent,
        "enrolment__user",
        _("Consent to research and predictions"),
        also="enrolment__klass__name",
        private="research predictions",
    ),
    Pooled(Box, _("Anonymous answers. Nobody can tell whose they are, so they stay.")),
    Mentions(Response, "answers", klass="wave__survey__klass"),
    Mentions(Box, "ballots", klass="wave__survey__klass"),
    Impersonal(Survey, Wave),
    Step(_withdraw),
]
