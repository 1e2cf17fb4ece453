"""A knowledge graph as a table of head, relation and tail, with or without a header."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path

from pathloom.errors import InputError
from pathloom.formats.ntriples import open_ntriples
from pathloom.formats.tables.cells import column_key, read_number, shorten
from pathloom.formats.tables.ids import MISSING, Ids
from pathloom.formats.tables.omissions import Omissions
from pathloom.formats.tables.reading import Table, open_table
from pathloom.formats.tables.roles import Roles, UnknownColumnError, require
from pathloom.translation import comma_list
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
_MIDDLE = {"relation": _NAMES["relation"]}
_PLAINLY_RELATION = ("rel", "link", "relationship", "predicate", "关系")
_LABELS = ("label", "truth", "true", "istrue", "correct", "y", "标签")
_TRUTH = dict.fromkeys(("1", "1.0", "+1", "true", "yes", "是"), True)
_TRUTH |= dict.fromkeys(("0", "0.0", "-1", "-1.0", "false", "no", "否"), False)
_SAMPLE = 5_000  # rows that decide how a file is laid out
_FEWEST = 10  # triples, below which a first one often has names of its own
_REPEATING = 0.8  # the share of triples whose relation recurs, from which one that does not stands out

Triple = tuple[str, str, str]
Rows = Iterator[tuple[int, list[str]]]


@dataclass(frozen=True)
class Triples:
    name: str
    triples: tuple[tuple[str, str, str], ...]  # each once, in the file's order
    columns: dict[str, str]  # by role; empty where there is no header
    notes: list[str]


def read_triples(
    path: str | Path,
    *,
    columns: Mapping[str, str] = {},
    name: str = "",
    most: int | None = None,
    relations: Collection[str] = (),
) -> Triples:
    """`columns` names columns by role. `name` stands for the file in messages. Over `most` triples are refused.

    `relations` are those of a file that this one goes with. They tell a first triple from a header.
    """
    roles = Roles(_NAMES, columns)
    with open_ntriples(Path(path), name or Path(path).name) as statements:
        if statements:
            return _collect(statements, statements.rows(), [0, 1, 2], {}, [_("Read as N-Triples.")], most)
    with open_table(path, name=name, known=roles.knows) as opened:
        table = _spaced(opened)
        found = roles.find(table) if roles.chosen or sum(map(roles.knows, set(table.header))) >= 3 else {}
        if roles.chosen or len(found) == 3:
            require(table, ROLES, found)
            return _under_header(table, [found[role] for role in ROLES], most)
    # Fewer usual names prove no header: a triple may well be "2, type, course".
    with open_table(path, name=name) as opened:
        return _by_position(_spaced(opened), roles, most, relations)


def _spaced(table: Table) -> Table:
    """Benchmarks often separate with spaces."""
    header = table.header[0].split()
    if any(table.header[1:]) or len(header) < 3:
        return table

    def body() -> Rows:
        for row, (text,) in table.rows([0]):
            if len(cells := text.split()) > len(header):
                cause = _("it has more than three parts") if len(header) == 3 else _("it has too many parts")
                raise table.cell_error(row, 0, text, cause)
            yield row, cells

    return Table(table.name, header, table.left_out, body())


def _under_header(table: Table, positions: list[int], most: int | None) -> Triples:
    columns = {role: table.header[at] for role, at in zip(ROLES, positions, strict=True)}
    others = [at for at, cell in enumerate(table.header) if cell and at not in positions]
    label = next((at for at in others if column_key(table.header[at]) in _LABELS), None)
    sample, rows = _peek(table.rows([*positions, label]))
    if label is not None and 2 * sum(cells[3].casefold() in _TRUTH for cells in sample) > len(sample):
        positions = [*positions, label]
    unused = comma_list([f"“{shorten(table.header[at])}”" for at in others if at not in positions][:20])
    notes = [_("Columns that are not used: %(names)s.") % {"names": unused}] if unused else []
    return _collect(table, rows, positions, columns, notes, most)


def _by_position(table: Table, roles: Roles, most: int | None, relations: Collection[str]) -> Triples:
    filled = [at for at, cell in enumerate(table.header) if cell]
    first = [table.header[at] for at in filled]
    sample, rows = _peek(table.rows(filled))
    if len(first) == 3 and column_key(first[1]) in ("relation", "predicate") and column_key(first[0]) != "tail":
        return _collect(table, rows, filled, dict(zip(ROLES, first, strict=True)), [], most)
    if not _is_in_order(first, sample, roles, relations):
        try:
            require(table, ROLES, roles.find(table))
        except UnknownColumnError as error:
            advice = _("If its first row is not a header, add one that has head, relation and tail.")
            raise UnknownColumnError(f"{error} {advice}", error.role) from None
        return _under_header(table, [roles.find(table)[role] for role in ROLES], most)

    numbered = first == [str(at) for at in range(len(first))]  # as pandas names columns
    fourth = [cells[3].casefold() for cells in (sample if numbered else [first, *sample]) if len(cells) > 3]
    labelled = bool(fourth) and set(fourth) <= _TRUTH.keys()
    notes = [_("The fourth column is not used.")] if fourth and not labelled else []
    details = {"first": shorten(comma_list(first))}
    start = [] if numbered and (filled[0] or len(first) > 3) and first[1] not in relations else [(1, first)]
    read = _collect(table, chain(start, rows), filled[: 3 + labelled], {}, notes, most)
    _check_order(read)
    opens = read.triples[0] == tuple(first[:3])
    if not start or (opens and _is_header(read.triples, relations, numbered)):
        note = _("“%(first)s” is taken for a header, since its names do not recur. Rows are head, relation and tail.")
        return replace(read, triples=read.triples[len(start) :], notes=[note % details, *read.notes])
    note = _("No header was recognised, so each row is read as head, relation and tail, from “%(first)s” on.")
    return replace(read, notes=[note % details, *read.notes])


def _peek(rows: Rows) -> tuple[list[list[str]], Rows]:
    sample = list(islice(rows, _SAMPLE))
    return [cells for _row, cells in sample], chain(sample, rows)


def _is_in_order(first: list[str], sample: list[list[str]], roles: Roles, relations: Collection[str]) -> bool:
    """Whether rows can be taken as head, relation and tail, perhaps with a weight or a label after them."""
    if len(first) == 4:
        counted = [cells[0] for cells in sample[:10]] in ([str(at + start) for at in range(10)] for start in (0, 1, 2))
        return not counted and (first[3].casefold() in _TRUTH or _is_number(first[3]))
    if len(first) != 3:
        return False
    if first[1] in relations or any(cells[1] == first[1] for cells in sample):
        return True
    misplaced = any(
        roles.knows(cell) and not Roles({role: _NAMES[role]}, {}).knows(cell)
        for role, cell in zip(ROLES, first, strict=True)
    )
    stray = any(column_key(cell) in _PLAINLY_RELATION for cell in first[::2])
    telling = (stray or (misplaced and sum(map(roles.knows, first)) > 1)) and not Roles(_MIDDLE, {}).knows(first[1])
    return not (telling or set(map(column_key, first)) & set(ROLES))


def _is_number(text: str) -> bool:
    try:
        read_number(text)
    except ValueError:
        return False
    return True


def _is_header(triples: Sequence[Triple], relations: Collection[str], numbered: bool) -> bool:
    """Whether none of the first triple's names recurs, though the other relations do."""
    (head, relation, tail), rest = triples[0], triples[1:]
    uses = Counter(each[1] for each in rest)
    if not rest or relation in uses or relation in relations:
        return False
    if numbered:  # 0 and 2 may be ids too
        return True
    if len(rest) < _FEWEST and column_key(relation) not in _PLAINLY_RELATION:
        return False
    repeating = sum(count for name, count in uses.items() if count > 1 or name in relations)
    return repeating >= _REPEATING * len(rest) and not any(head in each or tail in each for each in rest)


def _check_order(read: Triples) -> None:
    """Relations are few, and heads and tails share names."""
    first, middle, last = (set(column) for column in zip(*read.triples, strict=True))
    for few, other, header in ((last, first, "head, tail, relation"), (first, last, "relation, head, tail")):
        if 3 * len(few) <= len(middle) and 2 * len(middle & other) >= min(len(middle), len(other)):
            message = _(
                "%(file)s seems to be in the order %(header)s: its second column has %(count)s different names, and "
                "shares them with another. Give it a header with head, relation and tail over the right columns."
            )
            raise InputError(message % {"file": read.name, "header": header, "count": f"{len(middle):,}"})


def _collect(
    table: Table, rows: Rows, positions: list[int], columns: dict[str, str], notes: list[str], most: int | None
) -> Triples:
    """A fourth position is that of a label, which says whether the triple is true."""
    ids, omissions = Ids(table), Omissions()
    found: dict[tuple[int, ...], None] = {}
    for row, cells in rows:
        codes = tuple(map(ids.code, cells[:3], (row, row, row), positions))
        if MISSING in codes:
            omissions.add(_("Left out for want of a head, a relation or a tail"), row)
        elif len(positions) > 3 and not cells[3]:
            omissions.add(_("Left out for want of a label"), row)
        elif len(positions) > 3 and not _TRUTH.get(cells[3].casefold()):
            if cells[3].casefold() not in _TRUTH:
                raise table.cell_error(row, positions[3], cells[3], _("a label is 1, 0, -1, true or false"))
            omissions.add(_("Left out, since they are labelled false"), row)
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
    return [message % {"names": comma_list(own[:5])} for own in spellings.values() if len(own) > 1][:5]
