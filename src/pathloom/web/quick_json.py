"""For the JSON fields that every answer reads and writes: pydantic's codec is several times as fast as Python's."""

import json
from typing import Any

from pydantic_core import from_json, to_json


class QuickEncoder(json.JSONEncoder):
    def encode(self, o: Any) -> str:
        return to_json(o).decode()


class QuickDecoder(json.JSONDecoder):
    def decode(self, s: str, _w: Any = None) -> Any:
        return from_json(s)
