"""What an editor can ask for. An item is a proposal's kind and key, such as "concept break-even"."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from pathloom.engine.course import RelationKind

MAX_TITLE = 300
MAX_DEFINITION = 2_000
_NO_NULL = r"^[^\x00]*$"  # PostgreSQL cannot hold it

Token = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,40}$")]
Name = Annotated[str, StringConstraints(max_length=340, pattern=_NO_NULL)]
Title = Annotated[str, StringConstraints(max_length=MAX_TITLE, pattern=_NO_NULL)]
Definition = Annotated[str, StringConstraints(max_length=MAX_DEFINITION, pattern=_NO_NULL)]
Triple = tuple[str, RelationKind, str]


@dataclass(frozen=True)
class Decide:
    """Of several items, those that cannot be decided so are left as they are."""

    do: Literal["accept", "reject", "reopen"]
    items: tuple[Name, ...]


@dataclass(frozen=True)
class AcceptLink:
    """A proposed relation as `link`, which may be reversed or retyped, dropping links that it conflicts with."""

    item: Name
    link: Triple
    drop: tuple[Triple, ...] = ()
    do: Literal["accept-link"] = "accept-link"


@dataclass(frozen=True)
class EditConcept:
    """A proposed concept is accepted too. What is None stays as it is."""

    key: Name
    title: Title | None = None
    definition: Definition | None = None
    unit: Name | None = None
    do: Literal["edit-concept"] = "edit-concept"


@dataclass(frozen=True)
class MergeConcept:
    """Either may be a proposal still."""

    other: Name
    keep: Name
    do: Literal["merge"] = "merge"


@dataclass(frozen=True)
class AddConcept:
    key: Name
    title: Title
    definition: Definition = ""
    unit: Name = ""
    do: Literal["add-concept"] = "add-concept"


@dataclass(frozen=True)
class RemoveConcept:
    key: Name
    do: Literal["remove-concept"] = "remove-concept"


@dataclass(frozen=True)
class PutLink:
    """A new link, or one in place of `old`, whose evidence it takes over."""

    link: Triple
    old: Triple | None = None
    qualifiers: Annotated[dict[Title, Title], Field(max_length=20)] | None = None
    do: Literal["put-link"] = "put-link"


@dataclass(frozen=True)
class RemoveLink:
    link: Triple
    do: Literal["remove-link"] = "remove-link"


@dataclass(frozen=True)
class Revisit:
    do: Literal["undo", "redo"]
    step: Token


Edit = Decide | AcceptLink | EditConcept | MergeConcept | AddConcept | RemoveConcept | PutLink | RemoveLink


@dataclass(frozen=True)
class Sent:
    """A command as the page sends it."""

    token: Token
    command: Annotated[Edit | Revisit, Field(discriminator="do")]
    label: Title = ""
