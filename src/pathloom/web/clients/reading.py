"""A game's form, as C# prints its values."""

import re
from difflib import get_close_matches

from django.core.exceptions import BadRequest, SuspiciousOperation
from django.http import HttpRequest
from django.http.multipartparser import MultiPartParserError
from django.utils.translation import gettext as _

from pathloom.formats.tables.cells import read_number, shorten
from pathloom.web.clients.schemas import MOST_TRIES, Fields, Refused, Result

MAX_BYTES = 1_000_000
FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
TRUTH = {"true": "1", "false": "0"}


def require_form(request: HttpRequest) -> None:
    """Refuses a body that cannot be read. Call this before anything else touches it."""
    length = request.META.get("CONTENT_LENGTH") or ""
    if not length and "Transfer-Encoding" in request.headers:
        raise Refused(411, None, _("Send the form with a Content-Length, and not in chunks."))
    if length.isdecimal() and int(length) > MAX_BYTES:
        raise Refused(413, None, _("The request's body is over %(size)d MB.") % {"size": MAX_BYTES // 1000**2})
    if length not in ("", "0") and request.content_type not in FORMS:
        cause = _("Send form fields, as WWWForm does, and not “%(type)s”.")
        raise Refused(415, None, cause % {"type": shorten(request.content_type or "")})
    try:
        request.POST.lists()
    except (MultiPartParserError, SuspiciousOperation, BadRequest):
        raise Refused(400, None, _("The form cannot be read. It must be UTF-8, with a matching boundary.")) from None


def read_field(request: HttpRequest, name: str, header: str = "") -> str:
    """Empty if it was not sent. `header` is a value that may stand in for it."""
    values = {value.strip() for value in (*request.POST.getlist(name), header)} - {""}
    if len(values) > 1:
        raise Refused(422, name, _("it was sent twice, with different values."))
    value = values.pop() if values else ""
    if "\x00" in value:
        raise Refused(422, name, _("it holds a null character."))
    return value


def bearer_of(request: HttpRequest) -> str:
    scheme, _space, secret = request.headers.get("Authorization", "").partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def read_key(request: HttpRequest) -> str:
    key = read_field(request, "idempotency_key", request.headers.get("Idempotency-Key", ""))
    if not re.fullmatch(r"[ -~]{0,100}", key):
        raise Refused(422, "idempotency_key", _("give at most 100 ASCII characters, such as a new Guid."))
    return key


def read_result(request: HttpRequest) -> Result:
    _refuse_misspelt(request)
    typed = {name: read_field(request, name) for name in Result.model_fields}
    for name in ("tid", "correct"):
        if not typed[name]:
            raise Refused(422, name, _("this field is missing."))

    def number(name: str, text: str, lowest: int, highest: int, advice: str) -> float:
        try:
            value = read_number(text)
        except ValueError:
            value = lowest - 1
        whole = name == "correct" or text.isdecimal()  # 1.000 and 1,000 may each be one or a thousand
        if not (whole and lowest <= value <= highest):
            cause = _("“%(value)s” will not do. %(advice)s")
            raise Refused(422, name, cause % {"value": shorten(typed[name]), "advice": advice})
        return value

    correct, helped = (TRUTH.get(typed[name].lower(), typed[name] or "0") for name in ("correct", "help"))
    tries = _("Give a whole number from 1 to %(most)d. A first try is 1.") % {"most": MOST_TRIES}
    return Result(
        tid=typed["tid"],
        correct=number("correct", correct, 0, 1, _("Give True or False, 1 or 0, or a score in between.")),
        attempts=int(number("attempts", typed["attempts"] or "1", 1, MOST_TRIES, tries)),
        help=number("help", helped, 0, MOST_TRIES, _("Give True or False, or how often help was asked for.")) > 0,
    )


def _refuse_misspelt(request: HttpRequest) -> None:
    """A game may send fields of its own, but a slip in an optional field's name would pass for its default."""
    absent = [name for name in Fields.model_fields if name not in request.POST and name not in ("token", "sid")]
    for name in request.POST:
        if name not in Fields.model_fields and (meant := get_close_matches(name[:40].lower(), absent, 1, 0.8)):
            raise Refused(422, meant[0], _("it was sent as “%(name)s”. Change its name.") % {"name": shorten(name)})
