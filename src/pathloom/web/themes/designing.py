"""The designer over the courses that a teacher may read."""

from functools import lru_cache

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.course import RelationKind
from pathloom.engine.themes.designing import Designer
from pathloom.web.accounts.api import User
from pathloom.web.linking.api import atlas_of, rejected_links


def designer_of(user: User) -> Designer:
    return _prepared(atlas_of(user), frozenset(rejected_links(user)))


@lru_cache(maxsize=4)
def _prepared(atlas: Atlas, rejected: frozenset[tuple[str, RelationKind, str]]) -> Designer:
    """An atlas is equal only to itself, and a changed course makes a new one."""
    return Designer(atlas, rejected)
