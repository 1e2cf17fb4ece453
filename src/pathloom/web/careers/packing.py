"""Occupations as bytes for the database. Order is kept, which a JSON column would not do."""

import json
import zlib
from collections.abc import Iterable

from pathloom.engine.careers.occupation import Need, Occupation


def pack(occupations: Iterable[Occupation]) -> bytes:
    rows = [
        {**vars(each), "needs": {skill: [need.importance, need.level] for skill, need in each.needs.items()}}
        for each in occupations
    ]
    return zlib.compress(json.dumps(rows).encode(), 1)


def unpack(packed: bytes) -> list[Occupation]:
    rows = json.loads(zlib.decompress(packed))
    for row in rows:
        row["needs"] = {skill: Need(*pair) for skill, pair in row["needs"].items()}
        row.update({name: tuple(value) for name, value in row.items() if isinstance(value, list)})
    return [Occupation(**row) for row in rows]
