"""Occupations as bytes for the database. Order is kept, which a JSON column would not do."""

import json
import zlib
from collections.abc import Iterable
from functools import cache

from pathloom.engine.careers.occupation import Need, Occupation


def pack(occupations: Iterable[Occupation]) -> bytes:
    rows = [
        {**vars(each), "needs": {skill: [need.importance, need.level] for skill, need in each.needs.items()}}
        for each in occupations
    ]
    return zlib.compress(json.dumps(rows).encode(), 1)


def unpack(packed: bytes | memoryview) -> list[Occupation]:
    need = cache(Need)  # O*NET's 60,000 needs repeat a lot, and every web worker holds them

    def read(row: dict) -> object:
        if "key" not in row:
            return {skill: need(*pair) for skill, pair in row.items()}
        row.update({name: tuple(value) for name, value in row.items() if isinstance(value, list)})
        return Occupation(**row)

    return json.loads(zlib.decompress(packed), object_hook=read)
