"""Which model serves and why, the contest's table, and the teacher's say."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, class_view
from pathloom.web.training import store
from pathloom.web.training.contests import is_settled, request_contest
from pathloom.web.training.judging import DEFAULT, result_of
from pathloom.web.training.models import LOSSES, UNDER_WAY, Cause, Edition, Seat, Status
from pathloom.web.training.tracing.events import JOB
from pathloom.web.training.tracing.trial import ENTRANTS, shortage
from pathloom.web.training.wording import MODELS, about, tell, title_of

HISTORY_SHOWN = 20


@class_view(STAFF)
def model(request: ClassRequest) -> HttpResponse:
    seat, serving = _serving(request)
    changes = seat.changes.select_related("edition", "by")
    history = list((changes.filter(klass=None) | changes.filter(klass=request.klass))[:HISTORY_SHOWN])
    latest, done = seat.contests.first(), seat.contests.filter(status=Status.DONE).first()
    result = result_of(done) if done else None
    won = result_of(serving.contest) if serving else None
    earlier = store.predecessors(seat, serving)
    pinned, last_change = request.klass.pins.filter(seat=seat).exists(), changes.filter(klass=None).first()
    stands_in = last_change is not None and last_change.cause in LOSSES
    lost = history[0] if history and history[0].cause in LOSSES else None
    if lost is None and stands_in and not pinned:
        lost = last_change
    chosen_id = store.serving_edition(request.klass, JOB)
    chosen = seat.editions.get(pk=chosen_id) if chosen_id else None
    context = {
        "title": _("Prediction model"),
        "serving": serving,
        "option": _option(serving),
        "about": about(serving),
        "pinned": pinned,
        "blocked": title_of(chosen) if chosen and chosen != serving else "",
        "last_change": last_change,
        "stands_in": stands_in,
        "champion": title_of(seat.champion),
        "lost": tell(lost) if lost else "",
        "done": done,
        "result": result,
        "failures": [MODELS[each.name][0] for each in result.entries.values() if each.failed] if result else [],
        "won": won,
        "under_way": latest and latest.status in UNDER_WAY,
        "failed": latest if latest and latest.status == Status.FAILED else None,
        "shortage": shortage(request.klass.course_id),
        "previous": _option(earlier[0]) if earlier else None,
        "options": _pin_options(seat),
        "history": [(each.made, tell(each)) for each in history],
    }
    return render(request, "training/model.html", context)


@class_view(STAFF)
def comparison(request: ClassRequest) -> HttpResponse:
    seat, serving = _serving(request)
    done = seat.contests.filter(status=Status.DONE).first()
    context: dict[str, Any] = {"title": _("The latest comparison"), "done": done}
    if done:
        result, editions = result_of(done), {str(each.pk): each for each in seat.editions.all()}
        ranked = sorted(result.entries.items(), key=lambda pair: (pair[1].failed, pair[1].loss or 0))
        entered = {entry.name for entry in result.entries.values()}
        context |= {
            "result": result,
            "rows": [(_option(editions.get(key)), entry) for key, entry in ranked],
            "serving": _option(serving),
            "absent": [(MODELS[name][0], least) for name, least in ENTRANTS.items() if name not in entered],
        }
    else:
        context["shortage"] = shortage(request.klass.course_id)
    return render(request, "training/comparison.html", context)


@class_view(TEACHERS)
@require_POST
def pin(request: ClassRequest) -> HttpResponse:
    """A roll-back names its model too, so that sending it twice goes back one step."""
    seat, now = store.seat_of(request.klass.course_id, JOB), timezone.now()
    editions = {DEFAULT: None} | {str(each.pk): each for each in seat.editions.filter(contest__status=Status.DONE)}
    if request.POST.get("model") not in editions:
        raise Http404
    edition = editions[request.POST["model"]]
    cause = Cause.ROLLED_BACK if "back" in request.POST else Cause.PINNED
    readable = edition is None or store.open_model(JOB, edition.pk, now, afresh=True)
    if readable and store.pin(request.klass, seat, edition, by=request.user, now=now, cause=cause):
        messages.success(request, _("“%(model)s” serves this class until you unpin it.") % {"model": title_of(edition)})
    else:
        messages.error(request, _("That model's file cannot be opened, so nothing has changed."))
    return redirect("training:model", request.klass.pk)


@class_view(TEACHERS)
@require_POST
def unpin(request: ClassRequest) -> HttpResponse:
    store.unpin(request.klass, store.seat_of(request.klass.course_id, JOB), by=request.user, now=timezone.now())
    messages.success(request, _("The comparisons choose this class's model again."))
    return redirect("training:model", request.klass.pk)


@class_view(TEACHERS)
@require_POST
def run(request: ClassRequest) -> HttpResponse:
    if is_settled(store.seat_of(request.klass.course_id, JOB)):
        messages.info(request, _("There are no new answers since the last comparison, so its result stands."))
        return redirect("training:model", request.klass.pk)
    try:
        request_contest(request.klass.course_id, JOB, now=timezone.now())
    except InputError as error:
        messages.warning(request, str(error))
    return redirect("training:model", request.klass.pk)


def _serving(request: ClassRequest) -> tuple[Seat, Edition | None]:
    """The file is read again, so that damage shows here even while every worker has the model in memory."""
    loaded = store.serving_model(request.klass, JOB, timezone.now(), afresh=True)
    seat = store.seat_of(request.klass.course_id, JOB)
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
    return [option | scores.get(option["key"], {}) for option in map(_option, [None, *usable])]


def _option(edition: Edition | None) -> dict[str, str]:
    return {"key": str(edition.pk) if edition else DEFAULT, "title": title_of(edition)}
