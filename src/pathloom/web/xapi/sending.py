"""Hands statements to the record store. No transaction is open while it is waited for."""

import json
import time
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile

from django.utils.translation import gettext as _

from pathloom.web.xapi.models import Delivery, Statement, Store

AT_ONCE = 100
TIMEOUT = 20  # seconds
LONGEST_REPLY = 100_000  # bytes
CONFLICT = 409
ABOUT_STATEMENTS = (400, CONFLICT, 413, 422)  # any other failure is the store's or its settings'


class StoreError(Exception):
    """Nothing can be sent just now, and why."""


def send_next(store: Store, now: datetime, deadline: float) -> bool:
    """Whether anything was waiting. A statement never shares a request with the one that voids it."""
    waiting = store.statements.filter(state=Delivery.WAITING).order_by("pk")[:AT_ONCE]
    voided: set[int] = set()

    def is_free(statement: Statement) -> bool:
        follows = statement.row in voided
        if not statement.stands:
            voided.add(statement.row)
        return not follows

    batch = list(takewhile(is_free, waiting))
    if batch:
        _send(store, batch, now, deadline)
    return bool(batch)


def _send(store: Store, batch: Sequence[Statement], now: datetime, deadline: float) -> None:
    """A store takes all of a request or none, so a refused one is halved until the cause stands alone."""
    status, words = _post(store, f"[{','.join(each.body for each in batch)}]")
    these = Statement.objects.filter(pk__in=[each.pk for each in batch])
    if status in ABOUT_STATEMENTS and len(batch) > 1:
        for half in (batch[: len(batch) // 2], batch[len(batch) // 2 :]):
            _send(store, half, now, deadline)
            if time.monotonic() > deadline:  # only now, so that every round settles at least one
                return
    elif status in (204, CONFLICT) or (status == 200 and _is_receipt(words)):  # a conflict: it has this id already
        these.update(state=Delivery.SENT, body="", problem="")
        Store.objects.filter(pk=store.pk).update(last_sent=now, tries=0, problem="")
        store.tries = 0
    elif status in ABOUT_STATEMENTS:
        said = "".join(filter(str.isprintable, words[:300]))
        these.update(state=Delivery.REFUSED, problem=f"{status} {said}")
    elif status in (401, 403):
        raise StoreError(_("The record store did not accept the key and secret."))
    elif status < 400 or status in (404, 405):
        raise StoreError(_("No record store answers at this endpoint (status %(status)d).") % {"status": status})
    else:
        raise StoreError(_("The record store answered with the status %(status)d.") % {"status": status})


def _is_receipt(words: str) -> bool:
    """A list of ids, where a sign-in page or a proxy would answer 200 with something else."""
    try:
        return isinstance(json.loads(words), list)
    except ValueError:
        return False


def _post(store: Store, body: str) -> tuple[int, str]:
    """Follows no redirect, so that records go only where they were meant to."""
    import requests
    import urllib3

    headers = {"X-Experience-API-Version": "1.0.3", "Content-Type": "application/json", "User-Agent": "Pathloom"}
    end, reply = time.monotonic() + TIMEOUT, b""
    try:
        with requests.post(
            f"{store.endpoint}/statements",
            body.encode(),
            headers=headers,
            auth=requests.auth.HTTPBasicAuth(store.key.encode(), store.secret.encode()),
            timeout=TIMEOUT,
            allow_redirects=False,
            stream=True,
        ) as response:
            while len(reply) < LONGEST_REPLY and (part := response.raw.read1(8192, decode_content=True)):
                reply += part
                if time.monotonic() > end:
                    raise requests.Timeout
            return response.status_code, reply.decode(errors="replace")
    except requests.exceptions.SSLError as error:
        raise StoreError(_("The record store's HTTPS certificate was not accepted.")) from error
    except (requests.Timeout, urllib3.exceptions.TimeoutError) as error:
        raise StoreError(_("The record store did not answer in time.")) from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise StoreError(_("The record store could not be reached.")) from error
