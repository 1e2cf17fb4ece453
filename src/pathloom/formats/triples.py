"""A knowledge graph as a table of head, relation and tail, with or without a header."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from pathloom.errors import InputError
from pathloom.formats.tables.cells import column_key, shorten
from pathloom.formats.tables.ids import MISSING, Ids
from pathloom.formats.tables.omissions import Omissions
from pathloom.formats.tables.reading import Table, open_table
from pathloom.formats.tables.roles import Roles, require
from pathloom.translation import gettext as _

ROLES = ("head", "relation", "tail")
_NAMES = {
    "head": (
        *("head", "head id", "head entity", "subject", "source", "source id", "src", "from", "h", "s", "entity1"),
        *("item", "item id", "course", "course id", "resource", "resource id", "头实体", "主语", "实体1", "起点"),
    ),
    "relation": (
        *("relation", "relation id", "relation type", "relationship", "predicate", "rel", "r", "p", "edge"),
        *("edge type", "property", "attribute", "type", "label", "关系", "谓语", "属性"),
    ),
    "tail": (
        *("tail", "tail id", "tail entity", "object", "target", "target id", "dst", "to", "t", "o", "entity2"),
        *("entity", "entity id", "value", "尾实体", "宾语", "实体2", "终点", "属性值"),
    ),
}


@dataclass(frozen=True)
class Triples:
    name: str
    triples: tuple[tuple[str, str, str], ...]  # each once, in the file's order
    columns: dict[str, str]  # by role; empty where there is no header
    notes: list[str]


def read_triples(
    path: str | Path, *, columns: Mapping[str, str] = {}, name: str = "", most: int | None = None
) -> Triples:
    """`columns` names columns by role. `name` stands for the file in messages. Over `most` triples are refused."""
    roles = Roles(_NAMES, columns)
    with open_table(path, name=name, known=roles.knows) as table:
        found = roles.find(table) if roles.chosen or sum(map(roles.knows, set(table.header))) >= 3 else {}
        if roles.chosen or len(found) == 3:
            require(table, ROLES, found)
            return _under_header(table, [found[role] for role in ROLES], most)
    # Fewer usual names prove no header: a triple may well be "2, type, course".
    with open_table(path, name=name) as table:
        return _by_position(table, roles, most)


def _under_header(table: Table, positions: list[int], most: int | None) -> Triples:
    columns = {role: table.header[at] for role, at in zip(ROLES, positions, strict=True)}
    return _collect(table, table.rows(positions), positions, columns, [], most)


def _by_position(table: Table, roles: Roles, most: int | None) -> Triples:
    filled = [at for at, cell in enumerate(table.header) if cell]
    first, rows = [table.header[at] for at in filled], table.rows(filled)
    if len(first) == 1:  # benchmarks often separate with spaces
        first, filled = first[0].split(), filled * 3
        rows = ((row, cells[0].split()) for row, cells in rows)
    if len(first) == 3 and column_key(first[1]) in ("relation", "predicate") and column_key(first[0]) != "tail":
        return _collect(table, rows, filled, dict(zip(ROLES, first, strict=True)), [], most)
    if len(first) != 3 or set(map(column_key, first)) & set(ROLES) or sum(map(roles.knows, first)) > 1:
        require(table, ROLES, roles.find(table))
    note = _("No header was recognised, so each row is read as head, relation and tail, from “%(first)s” on.")
    return _collect(table, chain([(1, first)], rows), filled, {}, [note % {"first": shorten(", ".join(first))}], most)


def _collect(
    table: Table,
    rows: Iterable[tuple[int, list[str]]],
    positions: list[int],
    columns: dict[str, str],
    notes: list[str],
    most: int | None,
) -> Triples:
    ids, omissions = Ids(table), Omissions()
    found: dict[tuple[int, ...], None] = {}
    for row, cells in rows:
        if len(cells) > 3:
            raise table.cell_error(row, positions[0], " ".join(cells), _("it has more than three parts"))
        codes = tuple(map(ids.code, cells, (row, row, row), positions))
        if len(codes) < 3 or MISSING in codes:
            omissions.add(_("Left out for want of a head, a relation or a tail"), row)
        elif codes in found:
            omissions.add(_("Repeats of a triple"), row)
        else:
            found[codes] = None
            if most is not None and len(found) > most:
                message = _("%(file)s has more than %(most)s triples, which is the limit.")
                raise InputError(message % {"file": table.name, "most": f"{most:,}"})
    if not found:
        raise InputError(" ".join([_("%(file)s has no triples.") % {"file": table.name}, *omissions.lines()]))
    names = ids.names
    triples = tuple((names[head], names[relation], names[tail]) for head, relation, tail in found)
    return Triples(table.name, triples, columns, [*notes, *table.left_out, *omissions.lines(), *_look_alikes(triples)])


def _look_alikes(triples: Iterable[tuple[str, str, str]]) -> list[str]:
    spellings = defaultdict(list)
    for relation in dict.fromkeys(relation for _head, relation, _tail in triples):
        spellings[column_key(relation) or relation].append(f"“{shorten(relation)}”")
    message = _("These relations are spelled differently, so they are kept apart: %(names)s.")
    return [message % {"names": ", ".join(own[:5])} for own in spellings.values() if len(own) > 1][:5]
