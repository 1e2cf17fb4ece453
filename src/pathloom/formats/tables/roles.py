"""Which column plays which role, in a table that needs no more than a list of usual names for each."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from pathloom.errors import InputError
from pathloom.formats.tables.cells import column_key
from pathloom.formats.tables.reading import Table
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

NO_COLUMN = "none"
_TYPES = ("", ":token", ":float", ":token_seq")  # RecBole's headers add these


class UnknownColumnError(InputError):
    def __init__(self, message: str, role: str) -> None:
        super().__init__(message)
        self.role = role


class Roles:
    def __init__(self, usual: Mapping[str, Sequence[str]], chosen: Mapping[str, str]) -> None:
        """Among a role's `usual` names an earlier one wins. `chosen` may hold other tables' roles too."""
        self._usual = {role: [name + kind for name in names for kind in _TYPES] for role, names in usual.items()}
        self.chosen = {role: name.strip() for role, name in chosen.items() if role in usual}

    @cached_property
    def _keys(self) -> set[str]:
        return {column_key(name) for names in (*self._usual.values(), self.chosen.values()) for name in names} - {""}

    def knows(self, cell: str) -> bool:
        return len(cell) < 100 and column_key(cell) in self._keys

    def find(self, table: Table) -> dict[str, int]:
        """The position of each role that has a column."""
        positions: dict[str, int] = {}
        for role, name in self.chosen.items():
            at = table.find(*(name + kind for kind in _TYPES))
            if at in positions.values():
                raise InputError(
                    _("%(file)s: the column “%(name)s” cannot play two roles.") % {"file": table.name, "name": name}
                )
            if at is not None:
                positions[role] = at
            elif name.lower() != NO_COLUMN:
                message = _("%(file)s has no column named “%(name)s”. Its columns are: %(columns)s.")
                details = {"file": table.name, "name": name, "columns": table.list_columns()}
                raise UnknownColumnError(message % details, role)
        for role, names in self._usual.items():
            if role not in self.chosen:
                free = (at for at in map(table.find, names) if at is not None and at not in positions.values())
                if (at := next(free, None)) is not None:
                    positions[role] = at
        return positions


def require(table: Table, roles: Sequence[str], found: Collection[str]) -> None:
    if missing := [role for role in roles if role not in found]:
        message = _("%(file)s has no column for: %(names)s. Its columns are: %(columns)s.")
        details = {"file": table.name, "names": comma_list(missing), "columns": table.list_columns()}
        raise UnknownColumnError(message % details, missing[0])
