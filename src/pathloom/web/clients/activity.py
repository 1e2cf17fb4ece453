"""What a class's games have lately sent, for troubleshooting."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import F

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.clients.models import Player, Refusal, Setup
from pathloom.web.clients.schemas import Refused
from pathloom.web.clients.settings import setup_of

REFUSALS_KEPT = 20
HEARTBEAT_STEP = timedelta(seconds=10)  # noting each one of a lecture hall's would keep the write lock busy


@dataclass(frozen=True)
class Activity:
    heartbeat: datetime | None
    answer: Player | None  # whoever answered last
    refusals: list[Refusal]


def note_heartbeat(klass: Class, *, now: datetime) -> None:
    latest = setup_of(klass).heartbeat
    if latest is None or now - latest >= HEARTBEAT_STEP:
        Setup.objects.update_or_create(klass=klass, defaults={"heartbeat": now})


def note_refusal(sender: Enrolment, refused: Refused, *, now: datetime) -> None:
    fields = {"klass_id": sender.klass_id, "sender": sender, "status": refused.status, "detail": str(refused)}
    if not Refusal.objects.filter(**fields).update(times=F("times") + 1, latest=now):
        Refusal.objects.create(**fields, latest=now)
        older = Refusal.objects.filter(klass=sender.klass_id).values_list("pk", flat=True)[REFUSALS_KEPT:]
        Refusal.objects.filter(pk__in=list(older)).delete()


def activity_of(klass: Class) -> Activity:
    players = Player.objects.filter(enrolment__klass=klass).defer("learner").select_related("enrolment__user")
    refusals = Refusal.objects.filter(klass=klass).select_related("sender__user")
    return Activity(setup_of(klass).heartbeat, players.order_by("-answered").first(), list(refusals))
