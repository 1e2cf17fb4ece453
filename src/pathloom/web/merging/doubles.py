"""Accounts that may be one person's. A likeness is only a reason to look."""

from collections import defaultdict

from pathloom.web.accounts.api import User, tidy_username
from pathloom.web.classes.api import Enrolment
from pathloom.web.merging.models import Remainder

MOST = 50


def likely_doubles() -> list[tuple[User, User]]:
    """Pairs with one e-mail address, or with one name in a class. The older account comes first."""
    people = User.objects.filter(is_partner=False, is_active=True).exclude(username__contains=":")
    people = people.exclude(pk__in=Remainder.objects.values("closed"))
    alike: dict[object, list[int]] = defaultdict(list)
    for pk, email in people.exclude(email="").values_list("pk", "email").iterator():
        alike[email.lower()].append(pk)
    members = Enrolment.objects.filter(user__in=people, dropped=None, klass__archived=False, klass__simulated=False)
    for pk, klass, name in members.values_list("user", "klass", "user__name").iterator():
        alike[klass, "".join(tidy_username(name).split())].append(pk)
    found = {(first, other) for first, *others in map(sorted, alike.values()) for other in others}
    pairs = sorted(found, key=lambda pair: -pair[1])[:MOST]
    users = User.objects.in_bulk({pk for pair in pairs for pk in pair})
    return [(users[first], users[second]) for first, second in pairs]
