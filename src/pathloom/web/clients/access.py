"""Who is calling, from which site, and for whom."""

from collections.abc import Callable, Collection
from functools import wraps

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.handlers.exception import response_for_exception
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from pathloom.errors import InputError
from pathloom.formats.tables.cells import shorten
from pathloom.web.accounts.api import tidy_username
from pathloom.web.classes.api import Enrolment, Factor, goes_without, students_of
from pathloom.web.clients.activity import note_refusal
from pathloom.web.clients.models import Origin
from pathloom.web.clients.reading import bearer_of, read_field, require_form
from pathloom.web.clients.schemas import Refused
from pathloom.web.clients.settings import setup_of
from pathloom.web.rest.api import Scope, Token, use_token

REPLAYED = "Idempotent-Replayed"
PREFLIGHT_SECONDS = 600


class GameRequest(HttpRequest):
    token: Token | None


View = Callable[[GameRequest], HttpResponse]


def game_view(methods: Collection[str]) -> Callable[[View], Callable[[GameRequest], HttpResponseBase]]:
    """A token alone opens it. A cookie never does, so there is no request to forge."""

    def decorate(view: View) -> Callable[[GameRequest], HttpResponseBase]:
        @login_not_required
        @csrf_exempt
        @wraps(view)
        def serve(request: GameRequest) -> HttpResponseBase:
            request.token = None
            response: HttpResponseBase
            try:
                response = _preflight(request, methods) if request.method == "OPTIONS" else _run(view, request, methods)
            except Refused as refused:
                response = _refusal(request, refused)
            except Exception as error:  # without CORS headers, a browser would report a fault of ours as the game's
                response = response_for_exception(request, error)
            if "Origin" in request.headers and _origin_is_allowed(request):
                response["Access-Control-Allow-Origin"] = request.headers["Origin"]
                response["Access-Control-Expose-Headers"] = REPLAYED
            response["Allow"] = ", ".join([*methods, "OPTIONS"])
            patch_vary_headers(response, ["Origin"])
            return response

        return serve

    return decorate


def sender_of(request: GameRequest) -> Enrolment:
    """The token's owner: a player, or the teacher whose server is calling."""
    if request.token is None:
        raise Refused(401, "token", _("send one, as this form field or as “Authorization: Bearer TOKEN”."))
    owner, scopes = request.token.enrolment, request.token.present_scopes
    if Scope.GAME not in scopes and Scope.CLASS_GAME not in scopes:
        raise Refused(403, "token", _("it needs the scope game (a player's) or class-game (a class's)."))
    if Scope.GAME in scopes and not setup_of(owner.klass).players:
        cause = _("this class takes no players' tokens. Its teacher can allow them under Settings, Other games.")
        raise Refused(403, "token", cause)
    return owner


def reach_student(request: GameRequest, sender: Enrolment) -> Enrolment:
    student = _named_student(request, sender)
    if goes_without(student, Factor.GAME):
        cause = _("the class is trying different ways of teaching, and this student's group has no games for now.")
        raise Refused(403, "sid" if sender.is_teacher else "token", cause)
    return student


def _named_student(request: GameRequest, sender: Enrolment) -> Enrolment:
    sid = read_field(request, "sid")
    if not sender.is_teacher:
        if sid and tidy_username(sid) != sender.user.username:  # nobody is looked up, so nothing is given away
            raise Refused(403, "sid", _("a player's token reaches only its owner. Leave this field out."))
        return sender
    if not sid:
        raise Refused(422, "sid", _("this field is missing. A class's token needs the student's username."))
    student = students_of(sender.klass).filter(user__username=tidy_username(sid)).first()
    if student is None:
        raise Refused(404, "sid", _("the class has no student with the username “%(sid)s”.") % {"sid": shorten(sid)})
    student.klass = sender.klass
    return student


def _run(view: View, request: GameRequest, methods: Collection[str]) -> HttpResponse:
    now = timezone.now()
    if secret := bearer_of(request):  # first, so that the teacher hears of a body that cannot be read
        request.token = use_token(secret, now=now)
    if request.method not in methods:
        cause = _("Use POST here. If the game does, a redirect has changed it: check for http:// in place of https://.")
        raise Refused(405, None, cause)
    require_form(request)
    if secret := read_field(request, "token", secret):
        request.token = request.token or use_token(secret, now=now)
        if request.token is None:
            raise Refused(401, "token", _("it is mistyped or revoked, or its owner has left the class."))
    if request.token and not _origin_is_allowed(request):
        raise _foreign(request)
    try:
        return view(request)
    except InputError as error:
        raise Refused(409, None, str(error)) from None


def _preflight(request: GameRequest, methods: Collection[str]) -> HttpResponse:
    if not _origin_is_allowed(request):
        raise _foreign(request)
    headers = {
        "Access-Control-Allow-Methods": ", ".join(methods),
        "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key",
        "Access-Control-Max-Age": str(PREFLIGHT_SECONDS),
    }
    return HttpResponse(status=204, headers=headers)


def _origin_is_allowed(request: GameRequest) -> bool:
    """By the token's class. A preflight has no token, and neither has a 401, so for them any class will do."""
    origin = request.headers.get("Origin")
    if origin in (None, settings.SITE_URL or f"{request.scheme}://{request.get_host()}"):
        return True
    listed = Origin.objects.filter(address=shorten(origin, 300))
    return (listed.filter(klass=request.token.enrolment.klass_id) if request.token else listed).exists()


def _foreign(request: GameRequest) -> Refused:
    cause = _("“%(origin)s” is not among the class's allowed sites. Its teacher adds them under Settings, Other games.")
    return Refused(403, "Origin", cause % {"origin": shorten(request.headers["Origin"], 300)})


def _refusal(request: GameRequest, refused: Refused) -> HttpResponse:
    if request.token:
        note_refusal(request.token.enrolment, refused, now=timezone.now())
    headers = {"WWW-Authenticate": "Bearer"} if refused.status == 401 else {}
    return JsonResponse({"detail": str(refused), "field": refused.field}, status=refused.status, headers=headers)
