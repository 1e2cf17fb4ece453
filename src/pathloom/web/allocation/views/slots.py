"""What allocation adds to other apps' pages."""

from collections.abc import Iterator
from datetime import datetime, time

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.allocation.models import Stage
from pathloom.web.allocation.ranking import awaiting
from pathloom.web.allocation.rounds import rounds_of
from pathloom.web.classes.api import ClassRequest, Role
from pathloom.web.learning.api import Due
from pathloom.web.partners.api import PortalRequest, Side


def home_card(request: PortalRequest) -> str:
    now = timezone.now()
    if Side.STUDENT in request.sides and (hers := awaiting(request.user, now)):
        return render_to_string("allocation/student_card.html", {"rounds": hers})
    if Side.TEACHER in request.sides:
        running = rounds_of(request.user, Role.TEACHER).filter(klass__archived=False).exclude(stage=Stage.CONFIRMED)
        rounds = [(each, each.takes_rankings(now)) for each in running]
        return render_to_string("allocation/teacher_card.html", {"rounds": rounds})
    return ""


def rankings_due(request: ClassRequest, now: datetime) -> Iterator[Due]:
    for round_, seat in awaiting(request.user, now) if request.user.has_no_office else ():
        if round_.klass_id == request.klass.pk and not (seat and seat.answered):
            closes = datetime.combine(round_.closes, time.max, request.klass.zone)
            yield Due(
                round_.title, reverse("allocation:rank", args=[round_.pk]), closes, _("Rank the projects"), "handshake"
            )
