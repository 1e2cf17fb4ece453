"""For any job's pages: which model serves and why, the contest's table, and the teacher's say."""

from collections.abc import Mapping
from typing import Any

from django.contrib import messages
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request
from pathloom.web.classes.api import Class
from pathloom.web.training import store
from pathloom.web.training.contests import is_settled, request_contest
from pathloom.web.training.jobs import JOBS
from pathloom.web.training.judging import DEFAULT, result_of
from pathloom.web.training.models import LOSSES, UNDER_WAY, Cause, Edition, Seat, Status
from pathloom.web.training.wording import about, tell, title_of

HISTORY_SHOWN = 20


def seat_context(request: Request, job: str) -> dict[str, Any]:
    """For the templates in training/seat/, except the table."""
    seat, serving = _serving(request, job)
    changes = seat.changes.select_related("edition", "by")
    history = list((changes.filter(klass=None) | changes.filter(klass=_class_of(request)))[:HISTORY_SHOWN])
    latest, done = seat.contests.first(), seat.contests.filter(status=Status.DONE).first()
    result = result_of(done) if done else None
    won = result_of(serving.contest) if serving else None
    earlier = store.predecessors(seat, serving)
    pinned, last_change = seat.pins.filter(klass=_class_of(request)).exists(), changes.filter(klass=None).first()
    stands_in = last_change is not None and last_change.cause in LOSSES
    lost = history[0] if history and history[0].cause in LOSSES else None
    if lost is None and stands_in and not pinned:
        lost = last_change
    chosen_id = store.serving_edition(_class_of(request), job)
    chosen = seat.editions.get(pk=chosen_id) if chosen_id else None
    return {
        "serving": serving,
        "option": _option(job, serving),
        "about": about(job, serving),
        "pinned": pinned,
        "blocked": title_of(job, chosen) if chosen and chosen != serving else "",
        "last_change": last_change,
        "stands_in": stands_in,
        "champion": title_of(job, seat.champion),
        "lost": tell(job, lost) if lost else "",
        "done": done,
        "result": result,
        "failures": [JOBS[job].models[each.name][0] for each in result.entries.values() if each.failed]
        if result
        else [],
        "won": won,
        "under_way": latest and latest.status in UNDER_WAY,
        "failed": latest if latest and latest.status == Status.FAILED else None,
        "shortage": JOBS[job].shortage(store.course_of(_class_of(request))),
        "previous": _option(job, earlier[0]) if earlier else None,
        "options": _pin_options(seat),
        "history": [(each.made, tell(job, each)) for each in history],
    }


def table_context(
    request: Request, job: str, entrants: Mapping[str, int], metrics: Mapping[str, str]
) -> dict[str, Any]:
    """For training/seat/table.html. Each entrant has the amount of data that it needs, and each metric a heading."""
    seat, serving = _serving(request, job)
    done = seat.contests.filter(status=Status.DONE).first()
    context: dict[str, Any] = {"done": done}
    if done:
        result, editions = result_of(done), {str(each.pk): each for each in seat.editions.all()}
        ranked = sorted(result.entries.items(), key=lambda pair: (pair[1].failed, pair[1].loss or 0))
        entered = {entry.name for entry in result.entries.values()}
        context |= {
            "result": result,
            "headings": list(metrics.values()),
            "rows": [
                (_option(job, editions.get(key)), entry, list(map(entry.metrics.get, metrics))) for key, entry in ranked
            ],
            "option": _option(job, serving),
            "absent": [(JOBS[job].models[name][0], least) for name, least in entrants.items() if name not in entered],
        }
    else:
        context["shortage"] = JOBS[job].shortage(store.course_of(_class_of(request)))
    return context


def pin_model(request: Request, job: str) -> None:
    """A roll-back names its model too, so that sending it twice goes back one step."""
    seat, now = store.seat_of(store.course_of(_class_of(request)), job), timezone.now()
    editions = {DEFAULT: None} | {str(each.pk): each for each in seat.editions.filter(contest__status=Status.DONE)}
    if request.POST.get("model") not in editions:
        raise Http404
    edition = editions[request.POST["model"]]
    cause = Cause.ROLLED_BACK if "back" in request.POST else Cause.PINNED
    readable = edition is None or store.open_model(job, edition.pk, now, afresh=True)
    if readable and store.pin(_class_of(request), seat, edition, by=request.user, now=now, cause=cause):
        message = _("“%(model)s” serves the site until you unpin it.")
        if seat.course_id:
            message = _("“%(model)s” serves this class until you unpin it.")
        messages.success(request, message % {"model": title_of(job, edition)})
    else:
        messages.error(request, _("That model's file cannot be opened, so nothing has changed."))


def unpin_model(request: Request, job: str) -> None:
    store.unpin(
        _class_of(request), store.seat_of(store.course_of(_class_of(request)), job), by=request.user, now=timezone.now()
    )
    if _class_of(request):
        messages.success(request, _("The comparisons choose this class's model again."))
    else:
        messages.success(request, _("The comparisons choose the site's model again."))


def compare_now(request: Request, job: str) -> None:
    if is_settled(store.seat_of(store.course_of(_class_of(request)), job)):
        messages.info(request, _("There is nothing new to learn from since the last comparison, so its result stands."))
        return
    try:
        request_contest(store.course_of(_class_of(request)), job, now=timezone.now())
    except InputError as error:
        messages.warning(request, str(error))


def _class_of(request: Request) -> Class | None:
    """Outside a class, a page is about the site's seat."""
    return getattr(request, "klass", None)


def _serving(request: Request, job: str) -> tuple[Seat, Edition | None]:
    """The file is read again, so that damage shows here even while every worker has the model in memory."""
    klass, now = _class_of(request), timezone.now()
    loaded = store.serving_model(klass, job, now, afresh=True) if klass else store.site_model(job, now, afresh=True)
    seat = store.seat_of(store.course_of(_class_of(request)), job)
    return seat, seat.editions.get(pk=loaded.edition) if loaded else None


def _pin_options(seat: Seat) -> list[dict[str, Any]]:
    """Each with its loss in the latest comparison that it took part in."""
    scores = {
        key: {"loss": entry.loss, "scored": done.seen}
        for done in seat.contests.filter(status=Status.DONE).order_by("pk")
        for key, entry in result_of(done).entries.items()
        if not entry.failed
    }
    usable = seat.editions.filter(retired="", contest__status=Status.DONE).order_by("-number", "fitted")
    return [option | scores.get(option["key"], {}) for option in (_option(seat.job, each) for each in [None, *usable])]


def _option(job: str, edition: Edition | None) -> dict[str, str]:
    return {"key": str(edition.pk) if edition else DEFAULT, "title": title_of(job, edition)}
