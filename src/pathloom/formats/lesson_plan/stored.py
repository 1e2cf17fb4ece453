"""A theme as the JSON that the database keeps."""

from typing import Any

from pydantic import TypeAdapter

from pathloom.engine.themes.theme import Theme
from pathloom.errors import InputError
from pathloom.translation import gettext as _

FORMAT = 1

_THEME = TypeAdapter(Theme)


def theme_to_json(theme: Theme) -> dict[str, Any]:
    return {"format": FORMAT, **_THEME.dump_python(theme, mode="json")}


def theme_from_json(data: dict[str, Any]) -> Theme:
    if data.get("format") != FORMAT:
        raise InputError(_("This theme was stored by a newer version of Pathloom. Upgrade to open it."))
    return _THEME.validate_python(data)
