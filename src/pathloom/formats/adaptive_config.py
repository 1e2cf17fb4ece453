"""adaptive_config.json: two thresholds, and a difficulty and a message for each of the three bands that they make."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pathloom.engine.course import LEVELS
from pathloom.errors import InputError
from pathloom.formats.tables.cells import clean_text, read_number, shorten
from pathloom.translation import gettext as _

MAX_BYTES = 100_000
MAX_MESSAGE = 300  # characters
BANDS = ("low", "mid", "high")
STEPS = {"easier": -1, "same": 0, "harder": 1}
NAMED_LEVELS = {"easy": 1, "medium": 2, "hard": 3}

Diff = int | str  # as the file spells it, so that a game can read the export as it read its own


@dataclass(frozen=True)
class AdaptiveConfig:
    """A band may lack a diff or a message."""

    low: float
    high: float
    diffs: dict[str, Diff]
    messages: dict[str, str]
    left_out: list[str] = field(default_factory=list, compare=False)  # the keys that mean nothing here


def read_config(data: bytes, name: str) -> AdaptiveConfig:
    """Raises InputError with the file, the key or line, and the cause."""
    try:
        return _config(_parse(data))
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None


def write_config(config: AdaptiveConfig) -> bytes:
    parts: dict[str, Mapping[str, Diff]] = {"diff": config.diffs, "msg": config.messages}
    actions = {band: {key: part[band] for key, part in parts.items() if band in part} for band in BANDS}
    document = {"thresholds": {"low": config.low, "high": config.high}, "actions": actions}
    return (json.dumps(document, indent=2, ensure_ascii=False) + "\n").encode()


def meanings_of(diffs: Mapping[str, Diff]) -> dict[str, Diff]:
    """Each as a level, or a key of STEPS. Numbers are steps when one of them is -1, and levels otherwise."""
    plain = {band: _plain(diff) for band, diff in diffs.items()}
    known: dict[Diff, Diff] = {**{step: step for step in STEPS}, **dict(NAMED_LEVELS.items())}
    if -1 in plain.values():
        known |= {change: step for step, change in STEPS.items()}
    else:
        known |= {level: level for level in LEVELS}
    for band, diff in plain.items():
        if diff not in known:
            raise _bad_diff(band, diffs[band])
    return {band: known[diff] for band, diff in plain.items()}


def _parse(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise ValueError(_("it is over %(size)d kB, so it is not a file of thresholds.") % {"size": MAX_BYTES // 1000})
    try:
        return json.loads(data, object_pairs_hook=_keyed, parse_int=float)
    except UnicodeDecodeError:
        raise ValueError(_("it is not text in UTF-8. Save it as UTF-8.")) from None
    except RecursionError:
        raise ValueError(_("it is nested too deeply to be a file of thresholds.")) from None
    except json.JSONDecodeError as error:
        cause = _(
            "it is not JSON at line %(line)d, column %(column)d (%(cause)s). JSON needs straight double quotes and "
            "decimal points, and allows no comments and no comma before a closing bracket."
        )
        raise ValueError(cause % {"line": error.lineno, "column": error.colno, "cause": error.msg}) from None


def _keyed(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """C# serialisers capitalise names."""
    found: dict[str, Any] = {}
    for written, value in pairs:
        key = _text(written).lower()
        if key in found:
            raise ValueError(_("the key “%(key)s” stands twice in one place. Remove one.") % {"key": shorten(key)})
        found[key] = value
    return found


def _config(document: Any) -> AdaptiveConfig:
    left_out: list[str] = []

    def part(value: Any, path: str, *keys: str) -> dict[str, Any]:
        if value is None:
            return {}
        if not isinstance(value, dict):
            cause = _("%(key)s must be { … } with the keys %(keys)s.")
            raise ValueError(cause % {"key": path or _("the whole file"), "keys": ", ".join(keys)})
        left_out.extend(shorten(f"{path}.{key}" if path else key) for key in value if key not in keys)
        return value

    top = part(document, "", "thresholds", "actions")
    thresholds = part(top.get("thresholds"), "thresholds", "low", "high")
    low, high = (_threshold(thresholds.get(key), f"thresholds.{key}") for key in ("low", "high"))
    if low >= high:
        cause = _("thresholds.low (%(low)g) must be below thresholds.high (%(high)g).")
        raise ValueError(cause % {"low": low, "high": high})
    actions = part(top.get("actions"), "actions", *BANDS)
    given = {band: part(actions.get(band), f"actions.{band}", "diff", "msg") for band in BANDS}
    diffs = {band: _diff(each["diff"], band) for band, each in given.items() if each.get("diff") is not None}
    meanings_of(diffs)
    messages = {band: _message(each["msg"], band) for band, each in given.items() if each.get("msg") is not None}
    return AdaptiveConfig(low, high, diffs, messages, left_out)


def _threshold(value: Any, key: str) -> float:
    if value is None:
        raise ValueError(_("%(key)s is missing.") % {"key": key})
    number = _number(value)
    if number is None or not 0 < number < 1:
        cause = _("%(key)s is %(value)s. Give a number above 0 and below 1, such as 0.3 for 30%%.")
        raise ValueError(cause % {"key": key, "value": _quoted(value)})
    return number


def _diff(value: Any, band: str) -> Diff:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    raise _bad_diff(band, value)


def _message(value: Any, band: str) -> str:
    if not isinstance(value, str) or len(_text(value)) > MAX_MESSAGE:
        cause = _("actions.%(band)s.msg must be text in quotes, of at most %(length)d characters.")
        raise ValueError(cause % {"band": band, "length": MAX_MESSAGE})
    return _text(value)


def _bad_diff(band: str, value: Any) -> ValueError:
    cause = _(
        "actions.%(band)s.diff is %(value)s. Give a level (1, 2 or 3; or easy, medium or hard) or a step from the last "
        "task (easier, same or harder; or -1, 0 and 1, where one band has -1)."
    )
    return ValueError(cause % {"band": band, "value": _quoted(value)})


def _plain(diff: Diff) -> Diff:
    number = _number(diff)
    return int(number) if number is not None and number.is_integer() else str(diff).lower()


def _number(value: Any) -> float | None:
    try:
        return value if isinstance(value, float) else read_number(str(value).strip())
    except ValueError:
        return None


def _text(value: str) -> str:
    return clean_text(value.encode(errors="replace").decode())  # JSON can spell half of a surrogate pair


def _quoted(value: Any) -> str:
    if isinstance(value, dict | list):
        return "{ … }" if isinstance(value, dict) else "[ … ]"
    return f"{value:g}" if isinstance(value, float) else shorten(_text(json.dumps(value, ensure_ascii=False)))
