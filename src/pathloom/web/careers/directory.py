"""The site's occupations: the built-in ones, and O*NET's once it is imported."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from uuid import UUID

from pathloom.engine.careers.career_map import CareerMap
from pathloom.engine.careers.occupation import Occupation
from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.web.careers.models import Release, Status
from pathloom.web.careers.packing import unpack
from pathloom.web.rows import select_row

MOST_STRAYS = 4  # maps kept for goals that have left the site


@dataclass(frozen=True)
class Directory:
    by_key: Mapping[str, Occupation]
    _strays: dict[str, CareerMap] = field(default_factory=dict)

    @cached_property
    def careers(self) -> CareerMap:
        return CareerMap(self.by_key)

    @cached_property
    def credits(self) -> list[str]:
        return list(dict.fromkeys(each.credit for each in self.by_key.values() if each.credit))

    def around(self, occupation: Occupation) -> CareerMap:
        """A map that holds it, even if it is a goal whose import has gone."""
        if occupation.key in self.by_key:
            return self.careers
        careers = self._strays.get(occupation.key)
        if careers is None or careers.by_key[occupation.key] != occupation:
            if len(self._strays) >= MOST_STRAYS:
                self._strays.clear()
            careers = self._strays[occupation.key] = CareerMap([*self.by_key.values(), occupation])
        return careers

    def search(self, text: str, direction: str = "") -> list[str]:
        """The keys of those with every word in their title or code or, if none has, anywhere."""
        words = [word.removesuffix("s") if len(word) > 3 else word for word in _folded(text).split()]
        among = [each for each in self._texts if direction in ("", self.by_key[each[0]].direction)]
        named = [key for key, name, _whole in among if all(word in name for word in words)]
        return named or [key for key, _name, whole in among if all(word in whole for word in words)]

    @cached_property
    def _texts(self) -> list[tuple[str, str, str]]:
        names = ((each, _folded(f"{each.title} {each.title_zh} {each.code}")) for each in self.by_key.values())
        return [(each.key, name, _folded(f"{name} {each.direction} {each.description}")) for each, name in names]


def directory() -> Directory:
    live = select_row(Release, without=("packed", "summary", "made"), status=Status.LIVE)
    return _directory(live.pk if live else None)


def occupations() -> Mapping[str, Occupation]:
    """By key, the built-in ones first. It is the same object until an import changes."""
    return directory().by_key


@lru_cache(maxsize=1)
def _directory(release_id: UUID | None) -> Directory:
    packed = Release.objects.filter(pk=release_id).values_list("packed", flat=True).first() if release_id else None
    return Directory({each.key: each for each in (*built_in_occupations(), *(unpack(packed) if packed else ()))})


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
