"""How an app says what it holds about people. Downloads, erasure, retention and the inventory all read this.

Every app with models has a `personal.py` with a `TITLE` and a list `DATA`, in which each model stands at least once.
"""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from typing import Any

from django.db.models import Model, Q, QuerySet

Words = Any  # a lazy translation


@dataclass(frozen=True)
class Person:
    """Whose data is being downloaded or erased."""

    user: Any
    now: datetime
    classes: tuple[int, ...]  # all that she is or was in
    heir: Any = None  # the teacher who takes over what only she taught or edited
    unname: Callable[[Any], Any] = lambda value: value  # in an erasure, takes her names out of text or JSON


@dataclass(frozen=True)
class Hers:
    """Rows about one person, which are deleted with her.

    She downloads every field but relations, bytes and those named here. Lists of fields are separated by spaces.
    """

    model: type[Model]
    whose: str | Callable[[Person], Q]  # the lookup from a row to her account, such as "enrolment__user"
    what: Words
    _: KW_ONLY
    also: str = ""  # lookups that make a row readable, such as "klass__name"
    withheld: str = ""  # secrets, answer keys and other people's data; "*" for all
    on_request: str = ""  # only in the copy that an administrator makes and reads first; "*" for all
    private: str = ""  # only in her own copy, since she was promised that no member of staff reads it
    only: Q | Callable[[Person], Q] = field(default_factory=Q)  # the rows that she may see by now; erasure takes all
    ids: str = ""  # further names and numbers of hers, to be looked for in `Mentions`


@dataclass(frozen=True)
class Signed:
    """Rows that others rely on. They stay, without the link to her."""

    model: type[Model]
    whose: str
    what: Words
    _: KW_ONLY
    shown: str = ""  # the fields that she downloads
    wiped: str = ""  # her own words and files, which are emptied


@dataclass(frozen=True)
class Mentions:
    """Text or JSON in other people's rows that may name her. Erasure takes her names out."""

    model: type[Model]
    fields: str
    _: KW_ONLY
    klass: str = ""  # the lookup of a row's class, so that a namesake in other classes is left alone
    lists_ids: bool = False  # it quotes rosters or requests, where even a short or plain word is an id


@dataclass(frozen=True)
class Pooled:
    """Made of people's data, with no row for any one of them. `what` also says what erasure does to it."""

    model: type[Model]
    what: Words


class Impersonal:
    def __init__(self, *models: type[Model]) -> None:
        self.models = models


@dataclass(frozen=True)
class Step:
    """What deleting rows does not do. Steps run in the erasure's transaction while her rows still stand, higher apps'
    first. One that raises InputError stops it, with nothing changed.
    """

    run: Callable[[Person], None]


@dataclass(frozen=True)
class Caution:
    """Sentences for the administrator, before she erases."""

    find: Callable[[Person], Iterable[str]]
    needs_heir: bool = False


@dataclass(frozen=True)
class OtherAccounts:
    """Given her account, further ones that are hers. Her download has an archive for each."""

    find: Callable[[Any], Iterable[Any]]


@dataclass(frozen=True)
class Expiry:
    """Rows that an administrator may have deleted after some days."""

    key: str
    label: Words
    older_than: Callable[[datetime], QuerySet[Any]]
    least_days: int = 30


Declaration = Hers | Signed | Mentions | Pooled | Impersonal | Step | Caution | OtherAccounts | Expiry
