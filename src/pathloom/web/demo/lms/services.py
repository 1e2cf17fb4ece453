"""The simulated LMS's side of LTI: sign-in, deep links, tokens, the roster and the gradebook."""

import json
from collections.abc import Callable
from functools import wraps

from django.core.exceptions import BadRequest, PermissionDenied
from django.core.signing import BadSignature, TimestampSigner
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone

from pathloom.web.demo.campus import CLASS_CODE
from pathloom.web.demo.lms import course, signing, store
from pathloom.web.lms.api import origin_of
from pathloom.web.ui.api import POLICY

ITEMS = "https://purl.imsglobal.org/spec/lti-dl/claim/content_items"
TOKEN_SECONDS = 3600

Service = Callable[[HttpRequest], HttpResponse]


def answer(request: HttpRequest, name: str) -> HttpResponse:
    if (request.method, name) not in SERVICES:
        raise Http404
    try:
        return SERVICES[request.method, name](request)
    except (LookupError, TypeError, ValueError):  # something is missing from the call, or has the wrong shape
        raise BadRequest from None


def _keys(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"keys": signing.own_keys()})


def _sign_in(request: HttpRequest) -> HttpResponse:
    """Like the demo's doors, it takes a visitor for whoever she says she is."""
    asked, site = request.GET, origin_of(request.build_absolute_uri())
    if (asked["client_id"], asked["redirect_uri"]) != (course.CLIENT_ID, site + reverse("lms:launch")):
        raise PermissionDenied
    claims = course.claims_of(course.members()[asked["login_hint"]], asked["lti_message_hint"], site)
    fields = {"id_token": signing.sign(claims | {"nonce": asked["nonce"]}, timezone.now()), "state": asked["state"]}
    return _onward(request, asked["redirect_uri"], fields, method="post", target="_self")


def _take_links(request: HttpRequest) -> HttpResponse:
    for item in signing.from_pathloom(request.POST["JWT"], course.ISSUER)[ITEMS]:
        store.write("link", item["custom"]["pathloom_target"], item)
    return _onward(request, reverse("demo:lms"), {"as": "teacher"}, method="get", target="_top")


def _onward(request: HttpRequest, url: str, fields: dict[str, str], *, method: str, target: str) -> HttpResponse:
    """A form in the course's frame, which sends itself."""
    page = {"url": url, "fields": fields, "method": method, "target": target}
    policy = POLICY.replace("frame-ancestors 'none'", "frame-ancestors 'self'")
    response = render(request, "demo/lms/onward.html", page)
    response["Content-Security-Policy"], response["X-Frame-Options"] = policy, "SAMEORIGIN"
    return response


def _token(request: HttpRequest) -> HttpResponse:
    signing.from_pathloom(request.POST["client_assertion"], course.url_of("token"))
    token = TimestampSigner(salt=course.ISSUER).sign(course.CLIENT_ID)
    return JsonResponse({"access_token": token, "token_type": "Bearer", "expires_in": TOKEN_SECONDS})


def _with_token(service: Service) -> Service:
    @wraps(service)
    def checked(request: HttpRequest) -> HttpResponse:
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            TimestampSigner(salt=course.ISSUER).unsign(token, max_age=TOKEN_SECONDS)
        except BadSignature:
            return JsonResponse({"error": "invalid_token"}, status=401)
        return service(request)

    return checked


@_with_token
def _members(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"context": {"id": CLASS_CODE}, "members": list(course.members().values())})


@_with_token
def _columns(request: HttpRequest) -> HttpResponse:
    return JsonResponse([each | _address(key) for key, each in store.read("column").items()], safe=False)


@_with_token
def _add_column(request: HttpRequest) -> HttpResponse:
    column, key = json.loads(request.body), str(len(store.read("column")) + 1)
    store.write("column", key, column)
    return JsonResponse(column | _address(key), status=201)


def _address(column: str) -> dict[str, str]:
    return {"id": f"{course.url_of('column')}?id={column}"}


@_with_token
def _take_score(request: HttpRequest) -> HttpResponse:
    score = json.loads(request.body)
    if not course.is_graded(score["userId"]):
        return JsonResponse({"reason": "This user audits the course, and cannot be graded."}, status=400)
    share = score["scoreGiven"] / score["scoreMaximum"] if "scoreGiven" in score else None
    store.write(f"scores {request.GET['id']}", score["userId"], share)
    return HttpResponse(status=204)


SERVICES: dict[tuple[str | None, str], Service] = {
    ("GET", "keys"): _keys,
    ("GET", "sign-in"): _sign_in,
    ("POST", "links"): _take_links,
    ("POST", "token"): _token,
    ("GET", "members"): _members,
    ("GET", "columns"): _columns,
    ("POST", "columns"): _add_column,
    ("POST", "column/scores"): _take_score,
}
