"""A round's two slow steps, proposing and placing. The teacher asks, and a job does the work."""

import logging
from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.allocation.board import read_board
from pathloom.web.allocation.confirming import make_placements, require_sound
from pathloom.web.allocation.models import BUSY, Round, Stage
from pathloom.web.allocation.proposing import make_proposal
from pathloom.web.allocation.rounds import editable
from pathloom.web.outages import retry_if_outage, stop_if_deadly

logger = logging.getLogger(__name__)


@transaction.atomic
def propose(round_: Round, *, by: User, now: datetime) -> None:
    round_ = editable(round_.pk, by)
    if not read_board(round_, now).seats:
        raise InputError(_("No student is taking part in this round."))
    _start(round_, Stage.PROPOSING)


@transaction.atomic
def confirm_round(round_: Round, revision: int, *, by: User, now: datetime) -> None:
    """`revision` is that of the proposal which she read."""
    round_ = editable(round_.pk, by)
    if revision != round_.revision:
        raise InputError(_("The proposal has changed since you opened it. Look it over, and confirm again."))
    require_sound(read_board(round_, now))
    round_.teacher = by
    _start(round_, Stage.PLACING)


def _start(round_: Round, stage: Stage) -> None:
    round_.stage, round_.revision, round_.causes, round_.error = stage, round_.revision + 1, [], ""
    round_.save()
    run_round.enqueue(round_.pk)


@task(queue_name="imports")
def run_round(round_id: int) -> None:
    work_on_round(round_id, timezone.now())


def work_on_round(round_id: int, now: datetime) -> None:
    """Do what was asked for, if it is still to do."""
    waiting = Round.objects.filter(pk=round_id, stage__in=BUSY)
    if (round_ := waiting.select_related("klass", "teacher").first()) is None:
        return
    waiting = waiting.filter(revision=round_.revision)
    try:
        stop_if_deadly()
        (make_proposal if round_.stage == Stage.PROPOSING else make_placements)(round_, now)
    except InputError as error:
        waiting.update(stage=Stage.OPEN, error=str(error))
    except Exception as error:  # or her page would wait for ever
        retry_if_outage(error)
        logger.exception("The round %s could not be worked on", round_id)
        waiting.update(stage=Stage.OPEN, error=_("Something went wrong. The site's log has the details."))
