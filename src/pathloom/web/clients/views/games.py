"""The routes that games call."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils import timezone
from pydantic import BaseModel

from pathloom.web.classes.api import require_running
from pathloom.web.clients.access import REPLAYED, GameRequest, game_view, reach_student, sender_of
from pathloom.web.clients.activity import note_heartbeat
from pathloom.web.clients.reading import read_key, read_result
from pathloom.web.clients.results import advise_player, log_result
from pathloom.web.clients.schemas import Advice, Fields, Pulse
from pathloom.web.rest.api import describe_fields


@game_view(["POST"])
def log(request: GameRequest) -> HttpResponse:
    sender = sender_of(request)
    result, key, student = read_result(request), read_key(request), reach_student(request, sender)
    keys_of = f"class-{sender.klass_id}" if sender.is_teacher else f"player-{sender.pk}"
    logged = log_result(student, result, now=timezone.now(), key=key and f"{keys_of}:{key}")
    return JsonResponse(logged.advice.model_dump(), headers={REPLAYED: "true"} if logged.again else {})


@game_view(["POST"])
def next_task(request: GameRequest) -> HttpResponse:
    student = reach_student(request, sender_of(request))
    return JsonResponse(advise_player(student, now=timezone.now()).model_dump())


@game_view(["GET", "HEAD", "POST"])
def heartbeat(request: GameRequest) -> HttpResponse:
    """Without a token it shows only that the site can be reached, as from a player's own browser."""
    pulse = Pulse(ok=True, time=timezone.now(), class_name=None, sid=None)
    if request.token or request.method == "POST":
        sender = sender_of(request)
        require_running(sender.klass)
        note_heartbeat(sender.klass, now=pulse.time)
        pulse.class_name, pulse.sid = sender.klass.name, None if sender.is_teacher else sender.user.username
    return JsonResponse(pulse.model_dump())


def reference(request: HttpRequest) -> str:
    models: dict[str, type[BaseModel]] = {"sent": Fields, "advice": Advice, "pulse": Pulse}
    fields = {name: describe_fields(model.model_json_schema()) for name, model in models.items()}
    return render_to_string("clients/reference.html", fields)
