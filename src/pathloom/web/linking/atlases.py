"""A teacher's cross-subject graph, and the links that she has turned down."""

from functools import lru_cache
from hashlib import sha256

from django.db.models import QuerySet

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.course import RelationKind
from pathloom.web.accounts.api import User
from pathloom.web.linking.sources import Source, content_of, sources_of
from pathloom.web.studio.api import Proposal, Verdict

Triple = tuple[str, RelationKind, str]


def atlas_of(user: User) -> Atlas:
    """Its courses are named by `str(course.pk)`."""
    return atlas_from(sources_of(user))


@lru_cache(maxsize=4)
def atlas_from(sources: tuple[Source, ...]) -> Atlas:
    return join_courses({each.name: content_of(each) for each in sources})


def atlas_stamp(user: User) -> str:
    """It changes whenever `atlas_of` or `rejected_links` would."""
    verdicts = list(_decided(user).order_by("pk").values_list("pk", "verdict"))
    return sha256(repr((sources_of(user), verdicts)).encode()).hexdigest()[:32]


def rejected_links(user: User) -> frozenset[Triple]:
    return frozenset()


def _decided(user: User) -> QuerySet[Proposal]:
    return Proposal.objects.filter(course__editors=user).exclude(verdict=Verdict.OPEN)
