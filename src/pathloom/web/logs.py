"""The server's log, as text or JSON. It says what went wrong and where in the code, and nothing about whom.

An address may hold a password link, and an exception's message whatever somebody typed, so neither is written.
"""

import json
import logging
import traceback
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from datetime import UTC, datetime
from numbers import Number
from typing import Any
from uuid import UUID

WITHHELD = "[withheld]"

request_id: ContextVar[str] = ContextVar("request_id", default="")


def logging_settings(log_format: str, level: str) -> dict[str, Any]:
    loggers: dict[str, dict[str, Any]] = {name: {"level": "ERROR"} for name in ("axes", "django", "django_tasks_db")}
    loggers["pathloom"] = {"level": "WARNING" if level == "warning" else "INFO"}
    loggers["_granian"] = {"level": "ERROR"}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "site": {"()": f"{__name__}.Formatter", "as_json": log_format == "json", "whole": level == "debug"}
        },
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "site"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": loggers,
    }


class Formatter(logging.Formatter):
    """A record's `facts`, given in `extra`, become fields of its line. `whole` withholds nothing."""

    def __init__(self, *, as_json: bool = False, whole: bool = False) -> None:
        super().__init__()
        self.as_json, self.whole = as_json, whole

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = record.getMessage() if self.whole else _message(record)
        facts = dict(getattr(record, "facts", {}))
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            facts["route"] = match.view_name
        if request_id.get():
            facts["request"] = request_id.get()
        trace = ""
        if error := record.exc_info and record.exc_info[1]:
            trace = "".join(traceback.format_exception(error) if self.whole else _trace(error, set())).rstrip()
        if self.as_json:
            line = {"time": time, "level": record.levelname.lower(), "logger": record.name, "message": message}
            return json.dumps(line | {"process": record.process} | facts | ({"traceback": trace} if trace else {}))
        pairs = "".join(f" {name}={value}" for name, value in facts.items())
        return f"{time} {record.levelname} {record.name}: {message}{pairs}\n{trace}".rstrip()


def _message(record: logging.LogRecord) -> str:
    """Pathloom's own records name things by id. Of a library's, only the wording and the numbers are trusted."""
    if record.name.startswith("django.security."):
        return "A request was refused"  # the logger's name says why
    if record.name == "django.request" and hasattr(record, "status_code"):
        return f"A request ended with status {record.status_code}"
    if not isinstance(record.msg, str):
        return type(record.msg).__name__
    own = record.name.startswith("pathloom.")

    def shown(value: object) -> object:
        if isinstance(value, BaseException):
            return _cause(value)
        return value if own or isinstance(value, Number | UUID) else WITHHELD

    text = record.msg
    if isinstance(record.args, Mapping):
        text %= {name: shown(value) for name, value in record.args.items()}
    elif record.args:
        text %= tuple(map(shown, record.args))
    return text.strip().partition("\n")[0]


def _trace(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if earlier and id(earlier) not in seen:
        yield from _trace(earlier, seen)
        yield "which led to\n"
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{_cause(error)}\n"


def _cause(error: BaseException) -> str:
    """Its kind, and its words only where they are the system's: a full disk, a lost connection, a missing module."""
    kind = type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    if isinstance(error, OSError) and error.strerror:
        return f"{name}: {error.strerror}"
    if isinstance(error, ImportError | NameError) or kind.__name__ in ("OperationalError", "InterfaceError"):
        return f"{name}: {error}".partition("\n")[0]
    return name
