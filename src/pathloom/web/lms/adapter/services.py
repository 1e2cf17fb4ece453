"""An LMS's roster and gradebook services."""

import json
import time
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _
from pylti1p3.service_connector import ServiceConnector

from pathloom.web.lms.adapter.calls import Session, failures
from pathloom.web.lms.adapter.keys import registration_of
from pathloom.web.lms.errors import LmsError
from pathloom.web.lms.models import Platform, origin_of

MOST_PAGES = 1000


class Services:
    """One run of calls, which share connections and tokens. Use it in `with`, and outside any transaction."""

    def __init__(self, platform: Platform, seconds: float) -> None:
        self._session = Session(seconds)
        self._connector = _Connector(platform, self._session)

    def __enter__(self) -> "Services":
        return self

    def __exit__(self, *_error: object) -> None:
        self._session.close()

    def pages(self, url: str, scopes: Sequence[str], media_type: str) -> Iterator[Any]:
        """The JSON of each page in turn."""
        seen: set[str] = set()
        following: str | None = url
        while following:
            if following in seen or len(seen) >= MOST_PAGES:
                raise LmsError(_("The LMS's list does not end."))
            if origin_of(following) != origin_of(url):
                raise LmsError(_("The LMS's list goes on at another site."))
            seen.add(following)
            with failures():
                page = self._connector.make_service_request(scopes, following, accept=media_type)
            yield page["body"]
            following = page["next_page_url"]

    def post(self, url: str, scopes: Sequence[str], media_type: str, body: Any, *, accept: str = "*/*") -> Any:
        """The JSON of the answer, or None if it is empty."""
        options: dict[str, Any] = {"data": json.dumps(body), "content_type": media_type, "accept": accept}
        with failures():
            return self._connector.make_service_request(scopes, url, is_post=True, **options)["body"]


class _Connector(ServiceConnector):
    """The library's own cache would share a token between two registrations of one issuer."""

    def __init__(self, platform: Platform, session: Session) -> None:
        super().__init__(registration_of(platform), session)
        self._tokens: dict[str, tuple[str, float]] = {}

    def get_access_token(self, scopes: Sequence[str]) -> str:
        with failures(of_token=True):
            return super().get_access_token(scopes)

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, expires = self._tokens.get(scope_key, (None, 0))
        return token if time.monotonic() < expires else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        seconds = int(expires_in) if str(expires_in).isdecimal() else 0
        self._tokens[scope_key] = (access_token, time.monotonic() + (seconds or 300) - 30)
