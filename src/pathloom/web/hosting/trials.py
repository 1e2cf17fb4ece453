"""A member of staff playing a scenario before her class does."""

from datetime import datetime

from django.db import transaction

from pathloom.web.classes.api import Enrolment
from pathloom.web.game.api import Mode, Play, new_seed, start_play


@transaction.atomic
def start_trial(member: Enrolment, version_id: str, *, now: datetime) -> Play:
    """Or carry on with her open one. It belongs to no game, so no board has it, and as a replay it logs nothing."""
    Enrolment.objects.select_for_update().get(pk=member.pk)
    hers = Play.objects.filter(players__enrolment=member, version=version_id, replay=True, finished=None)
    play = hers.first() or start_play(member.klass, [member], version_id, seed=new_seed(), mode=Mode.FIXED, now=now)
    play.replay = True
    play.save(update_fields=["replay"])
    return play
