"""Calls to an LMS, which the library would make with no limit of time or size."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import requests
import urllib3
from django.utils.translation import gettext as _
from pylti1p3.exception import LtiServiceException

from pathloom.web.lms.addresses import LOOPBACK, check_address
from pathloom.web.lms.errors import LmsError

LARGEST_ANSWER = 20 * 1000**2  # bytes
PAGE_PATIENCE = 5.0  # seconds, while a person waits


class Session(requests.Session):
    """Follows no redirect, so that a token goes only where it was meant to."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds
        self.headers["User-Agent"] = "Pathloom"  # Canvas refuses a request without one

    def request(self, method: Any, url: Any, *arguments: Any, **options: Any) -> requests.Response:
        deadline = time.monotonic() + self.seconds
        options |= {"timeout": self.seconds, "allow_redirects": False, "stream": True}
        if (host := urlsplit(check_address(url)).hostname) in LOOPBACK:  # a proxy would take it for its own computer
            options["proxies"] = {"no_proxy": host}
        with super().request(method, url, *arguments, **options) as response:
            if response.is_redirect:
                raise LtiServiceException("redirected", response)
            body = bytearray()
            while part := response.raw.read1(65536, decode_content=True):
                body += part
                if len(body) > LARGEST_ANSWER:
                    raise LmsError(_("The LMS's answer is larger than 20 MB."))
                if time.monotonic() > deadline:
                    raise requests.Timeout
            response._content = bytes(body)
        return response


@contextmanager
def failures(*, of_token: bool = False) -> Iterator[None]:
    """Whatever goes wrong in a call is an LmsError."""
    try:
        yield
    except LtiServiceException as error:
        status = error.response.status_code
        if status < 300:
            raise LmsError(_("The LMS's answer could not be read."), of_token=of_token) from error
        body = "" if status < 400 else "".join(filter(str.isprintable, error.response.text[:500]))
        text = _("The LMS answered with the status %(status)d.") % {"status": status}
        raise LmsError(text, status, body, of_token=of_token) from error
    except (requests.Timeout, urllib3.exceptions.TimeoutError) as error:
        raise LmsError(_("The LMS did not answer in time."), of_token=of_token) from error
    except requests.exceptions.SSLError as error:
        raise LmsError(_("The LMS's HTTPS certificate was not accepted."), of_token=of_token) from error
    except (ValueError, LookupError, TypeError, AssertionError) as error:  # the library checks no shapes
        raise LmsError(_("The LMS's answer could not be read."), of_token=of_token) from error
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise LmsError(_("The LMS could not be reached."), of_token=of_token) from error
