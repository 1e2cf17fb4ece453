"""For the JSON fields that every answer reads and writes: pydantic's codec is several times as fast as Python's."""

import json
from typing import Any

from django.db import models
from pydantic_core import from_json, to_json


class QuickEncoder(json.JSONEncoder):
    def encode(self, o: Any) -> str:
        return to_json(o).decode()


class QuickDecoder(json.JSONDecoder):
    def decode(self, s: str, _w: Any = None) -> Any:
        return from_json(s)


class JSONText(models.JSONField):
    """JSON that the database never looks into, and so need not parse, check or write out anew."""

    def db_type(self, connection: Any) -> str:
        return "text"

    def db_check(self, connection: Any) -> None:
        return None

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return to_json(value).decode()

    def from_db_value(self, value: str | None, expression: Any, connection: Any) -> Any:
        return value and from_json(value)
