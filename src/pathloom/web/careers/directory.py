"""The site's occupations: the built-in ones, and O*NET's once it is imported."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from uuid import UUID

from pathloom.engine.careers.occupation import Occupation
from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.web.careers.models import Release, Status
from pathloom.web.careers.packing import unpack
from pathloom.web.rows import select_row


@dataclass(frozen=True)
class Directory:
    by_key: Mapping[str, Occupation]


def directory() -> Directory:
    live = select_row(Release, without=("packed", "summary", "made"), status=Status.LIVE)
    return _directory(live and live.pk)


def occupations() -> Mapping[str, Occupation]:
    """By key, the built-in ones first."""
    return directory().by_key


@lru_cache(maxsize=2)
def _directory(release_id: UUID | None) -> Directory:
    packed = Release.objects.filter(pk=release_id).values_list("packed", flat=True).first() if release_id else None
    return Directory({each.key: each for each in (*built_in_occupations(), *(unpack(packed) if packed else ()))})
