"""Reading an LMS course's roster into its class (Names and Role Provisioning Services 2.0)."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import Role, students_of
from pathloom.web.lms.api import (
    Context,
    Identity,
    LmsError,
    Person,
    accounts_by_number,
    admit,
    look_alikes,
    read_member,
    release,
    services_of,
)

SCOPE = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
MOST_MEMBERS = 10_000
READING_SECONDS = 180
FEW = 3  # so many may always leave without the teacher's word


@dataclass(frozen=True)
class Report:
    students: int = 0  # on the LMS's list
    added: int = 0
    dropped: int = 0
    expected: int = 0  # left to their first launch
    unreadable: int = 0
    held: int = 0  # gone from the list, but too many to drop unasked


@dataclass(frozen=True)
class Roster:
    people: dict[str, Person]  # the active ones with a role, by subject
    unreadable: int
    pages: int


def sync_roster(context: Context, *, may_drop: int, now: datetime) -> Report:
    """Nothing changes unless the whole list was read."""
    # Before the list is read, so that whoever first launches meanwhile is not taken to have left.
    before = dict(context.memberships.filter(left=None).values_list("identity__subject", "role"))
    roster = read_roster(context)
    gone = before.keys() - roster.people.keys()
    if gone and roster.pages > 1:  # a list that changes between its pages can skip somebody
        gone -= read_roster(context).people.keys()
    leaving = sum(before[subject] == Role.STUDENT for subject in gone)
    people = _with_launched_roles(context, roster.people.values(), before)
    students = [each for each in people if each.role == Role.STUDENT]
    is_exodus = not students or leaving > max(FEW, list(before.values()).count(Role.STUDENT) / 2)
    held = leaving if is_exodus and leaving > may_drop else 0
    certain = _certain(context, people)
    with transaction.atomic():
        present = students_of(context.klass).count()
        admit(context, certain, now=now)
        added = max(0, students_of(context.klass).count() - present)
        dropped = 0 if held else release(context, gone, now=now)
    expected = len(students) - sum(each.role == Role.STUDENT for each in certain)
    return Report(len(students), added, dropped, expected, roster.unreadable, held)


def read_roster(context: Context) -> Roster:
    people: dict[str, Person] = {}
    entries = unreadable = pages = 0
    end = time.monotonic() + READING_SECONDS
    with services_of(context.platform) as lms:
        for page in lms.pages(context.roster_url, [SCOPE], MEDIA_TYPE):
            members = _members(context, page)
            entries, pages = entries + len(members), pages + 1
            if entries > MOST_MEMBERS:
                raise LmsError(_("The LMS's roster has more than 10,000 people."))
            if time.monotonic() > end:
                raise LmsError(_("The LMS did not answer in time."))
            for member in members:
                try:
                    person = read_member(member if isinstance(member, dict) else {})
                except InputError:
                    unreadable += 1
                    continue
                if person.role:
                    people.setdefault(person.subject, person)
    return Roster(people, unreadable, pages)


def _members(context: Context, page: object) -> list[object]:
    if not (isinstance(page, dict) and isinstance(page.get("members"), list)):
        raise LmsError(_("The LMS's answer could not be read."))
    course = page.get("context")
    if isinstance(course, dict) and str(course.get("id", context.key)) != context.key:
        raise LmsError(_("The LMS sent the roster of another course."))
    return page["members"]


def _certain(context: Context, people: list[Person]) -> list[Person]:
    """Those who can be admitted with no risk of a second account. A launch asks the others whether they have one."""
    issuer = context.platform.issuer
    identities = Identity.objects.filter(issuer=issuer, subject__in=[each.subject for each in people])
    known = set(identities.values_list("subject", flat=True))
    new = [each for each in people if each.subject not in known and each.role == Role.STUDENT]
    known |= accounts_by_number(context.platform, new).keys()
    known |= {each.subject for each in new if each.name} - look_alikes(context.platform, context.klass, new)
    return [each for each in people if each.subject in known]


def _with_launched_roles(context: Context, people: Iterable[Person], before: dict[str, str]) -> list[Person]:
    """Moodle launches a non-editing teacher as an instructor, but lists her as a learner."""
    if "/services.php/" not in context.roster_url:
        return list(people)
    return [
        replace(each, role=before.get(each.subject, each.role)) if each.role == Role.STUDENT else each
        for each in people
    ]
