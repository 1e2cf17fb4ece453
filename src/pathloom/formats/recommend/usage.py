"""Events, a graph and a list of items joined into what a recommender is fitted on."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pathloom.engine.recommend.data import Catalogue, Triple
from pathloom.errors import InputError
from pathloom.formats import triples
from pathloom.formats.logs.layouts import check_roles
from pathloom.formats.recommend import events
from pathloom.formats.tables.cells import shorten
from pathloom.formats.tables.ids import Ids
from pathloom.formats.tables.reading import open_table
from pathloom.formats.tables.roles import Roles
from pathloom.translation import comma_list
from pathloom.translation import gettext as _


@dataclass(frozen=True, eq=False)
class Usage:
    events: events.Events
    catalogue: Catalogue  # the events' items, then the new ones
    reading: list[str]  # how the files were read

    def counts(self) -> dict[str, int]:
        histories, items = self.events.histories, len(self.catalogue.items)
        return {
            "learners": len(histories.learners),
            "items": items,
            "new_items": items - len(self.events.items),
            "events": len(histories),
            "triples": len(self.catalogue.triples),
        }

    def heading(self) -> str:
        counts = (f"{count:,} {name.replace('_', ' ')}" for name, count in self.counts().items() if count)
        return f"{self.events.name}: {', '.join(counts)}"


def read_usage(
    path: Path,
    graph: Path | None = None,
    items: Path | None = None,
    *,
    columns: Mapping[str, str] = {},
    day_first: bool | None = None,
) -> Usage:
    """Only the ids in the events and in `items` can be recommended. No id becomes an item by being in the graph."""
    check_roles(columns, (*events.ROLES, *(triples.ROLES if graph else ())))
    used = events.read_events(path, columns=columns, day_first=day_first)
    reading = _describe(used.name, used.columns, used.notes)
    new = set(_read_items(items, used.columns.get("item", ""))) - set(used.items) if items else set()
    names = (*used.items, *sorted(new, key=events.id_order))
    if not graph:
        return Usage(used, Catalogue(names), reading)

    read = triples.read_triples(graph, columns=columns)
    catalogue = Catalogue(names, tuple(sorted(read.triples)))
    joined = len({end for head, _relation, tail in read.triples for end in (head, tail)} & catalogue.index.keys())
    if not joined:
        message = _(
            "No id in %(graph)s matches an item of %(file)s. The graph’s heads are such as %(heads)s, and the items "
            "such as %(items)s. Ids are compared as text."
        )
        examples = {"heads": _examples(head for head, _relation, _tail in read.triples), "items": _examples(names)}
        raise InputError(message % {"graph": read.name, "file": used.name, **examples})
    notes = [_("Items in the graph: %(some)s of %(all)s.") % {"some": f"{joined:,}", "all": f"{len(names):,}"}]
    if not items and (unused := _like_items(read.triples, catalogue.index)):
        message = _(
            "Ids that stand where items do but have no event: %(count)s (%(names)s). They are not recommended "
            "unless --items lists them."
        )
        notes.append(message % {"count": f"{len(unused):,}", "names": _examples(unused)})
    return Usage(used, catalogue, [*reading, *_describe(read.name, read.columns, [*read.notes, *notes])])


def _read_items(path: Path, events_column: str) -> list[str]:
    """The header is required, since one that is not recognised would be recommended."""
    roles = Roles({"item": (*filter(None, [events_column]), *events.ITEM_NAMES, "id", "key")}, {})
    with open_table(path, known=roles.knows) as table:
        ids, found = Ids(table), roles.find(table)
        if not found:
            message = _("%(file)s has no column named “item”. Its columns are: %(columns)s.")
            raise InputError(message % {"file": table.name, "columns": table.list_columns()})
        at = found["item"]
        for row, (text,) in table.rows([at]):
            ids.code(text, row, at)
    if not ids.names:
        raise InputError(_("%(file)s has no items.") % {"file": table.name})
    return ids.names


def _like_items(graph: Iterable[Triple], items: Collection[str]) -> list[str]:
    """The other heads of each relation of whose heads at least half are items."""
    heads = defaultdict(set)
    for head, relation, _tail in graph:
        heads[relation].add(head)
    others = [(len(own), {head for head in own if head not in items}) for own in heads.values()]
    return sorted({head for count, own in others if 2 * len(own) <= count for head in own}, key=events.id_order)


def _examples(names: Iterable[str]) -> str:
    return comma_list(f"“{shorten(name, 30)}”" for name in islice(dict.fromkeys(names), 3))


def _describe(name: str, columns: Mapping[str, str], notes: list[str]) -> list[str]:
    roles = comma_list(f"{role} = “{column}”" for role, column in columns.items())
    return [f"{name}: {line}" for line in (roles, *notes) if line]
