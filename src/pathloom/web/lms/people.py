"""An LMS's people as accounts and as members of a class. A roster and a launch both come through here."""

from collections.abc import Collection, Iterable
from datetime import datetime
from secrets import token_hex

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Lower

from pathloom.web.accounts.api import User, new_user, tidy_username
from pathloom.web.classes.api import Class, Enrolment, Role, lock_roster, students_of
from pathloom.web.lms.actions import DETACHED
from pathloom.web.lms.claims import Person
from pathloom.web.lms.models import Context, Identity, Membership, Platform


@transaction.atomic
def identify(platform: Platform, people: Iterable[Person]) -> dict[str, Identity]:
    """By subject, with an account made for whoever has none. An e-mail address never finds an account."""
    by_subject = {person.subject: person for person in people}
    found = _known(platform, by_subject)
    if len(found) == len(by_subject):
        return found
    _lock_issuer(platform)
    found = _known(platform, by_subject)
    fresh = [person for subject, person in by_subject.items() if subject not in found]
    users = accounts_by_number(platform, fresh)
    unmatched = [person for person in fresh if person.subject not in users]
    made = User.objects.bulk_create(_new_accounts(platform, unmatched))
    users |= {person.subject: user for person, user in zip(unmatched, made, strict=True)}
    identities = Identity.objects.bulk_create(
        Identity(issuer=platform.issuer, subject=each.subject, number=each.number, user=users[each.subject])
        for each in fresh
    )
    return found | {identity.subject: identity for identity in identities}


@transaction.atomic
def attach(platform: Platform, person: Person, user: User) -> Identity:
    """For an account that she has just proved to be hers. If she has an identity by now, that one stands."""
    _lock_issuer(platform)
    fields = {"user": user, "number": person.number}
    return Identity.objects.get_or_create(issuer=platform.issuer, subject=person.subject, defaults=fields)[0]


def accounts_by_number(platform: Platform, people: Collection[Person]) -> dict[str, User]:
    """By subject, where the administrator vouches for the numbers: students' accounts that a roster has made."""
    if not platform.trusts_numbers:
        return {}
    subjects = {tidy_username(each.number): each.subject for each in people if each.role == Role.STUDENT}
    users = User.objects.filter(username__in=subjects, self_registered=False).exclude(username__contains=":")
    users = users.exclude(lms_identities__issuer=platform.issuer)
    users = users.exclude(enrolments__role__in=[Role.TEACHER, Role.ASSISTANT])
    return {subjects[user.username]: user for user in users if user.has_no_office}


def look_alikes(platform: Platform, klass: Class, people: Collection[Person]) -> set[str]:
    """The subjects whose number or address an account has, or whose name a member of the class has."""
    marks = {each.subject: {tidy_username(text) for text in (each.number, each.email) if text} for each in people}
    every, unlinked = set().union(*marks.values()), _unlinked(platform)
    alike = unlinked.annotate(address=Lower("email")).filter(Q(username__in=every) | Q(address__in=every))
    taken = {text for pair in alike.values_list("username", "address") for text in pair}
    names = {_letters(name) for name in unlinked.filter(enrolments__klass=klass).values_list("name", flat=True)}
    return {each.subject for each in people if marks[each.subject] & taken or _letters(each.name) in names}


def may_have_account(platform: Platform, klass: Class | None, person: Person) -> bool:
    """Whether to ask her before making one. A likeness is a reason to ask, and never to sign her in."""
    if klass is None or person.role != Role.STUDENT:
        return True
    if accounts_by_number(platform, [person]):
        return False
    # With no name, she could be any student of the class.
    namesakes = Q(name__iexact=person.name) if person.name else Q(pk__in=students_of(klass).values("user"))
    return bool(look_alikes(platform, klass, [person])) or _unlinked(platform).filter(namesakes).exists()


@transaction.atomic
def detach(identity: Identity, *, by: User, now: datetime) -> None:
    """The account keeps its classes and its work."""
    DETACHED.record(identity.issuer, by=by, person=identity.user, now=now)
    identity.delete()


@transaction.atomic
def admit(context: Context, people: Iterable[Person], *, now: datetime) -> dict[str, Enrolment]:
    """Put those who have a role into the class, and give their enrolments by subject.

    What a teacher has decided stands: a role changes only when the LMS changes it, and only those whom `release`
    dropped come back. A class that has ended takes nobody new.
    """
    by_subject = {person.subject: person for person in people if person.role}
    identities = identify(context.platform, by_subject.values())
    lock_roster(context.klass)
    user_ids = [identity.user_id for identity in identities.values()]
    enrolled = {each.user_id: each for each in context.klass.enrolments.filter(user__in=user_ids)}
    if not context.klass.archived:
        _enrol(context, [(identities[key], each.role) for key, each in by_subject.items()], enrolled, now)
    return {key: enrolled[each.user_id] for key, each in identities.items() if each.user_id in enrolled}


@transaction.atomic
def release(context: Context, subjects: Collection[str], *, now: datetime) -> int:
    """These have left the LMS course. Drops those whom no other course holds in the class, but never a teacher."""
    lock_roster(context.klass)
    leaving = context.memberships.filter(identity__subject__in=subjects, left=None)
    user_ids = list(leaving.values_list("identity__user", flat=True))
    leaving.update(left=now)
    held = Membership.objects.filter(context__klass=context.klass, left=None).values("identity__user")
    gone = context.klass.enrolments.filter(user__in=user_ids, dropped=None).exclude(user__in=held)
    return gone.exclude(role=Role.TEACHER).update(dropped=now)


def _enrol(context: Context, roles: list[tuple[Identity, str]], enrolled: dict[int, Enrolment], now: datetime) -> None:
    """Adds the new enrolments to `enrolled`."""
    places = list(
        Membership.objects.filter(context__klass=context.klass, identity__user__in=list(enrolled)).select_related(
            "identity"
        )
    )
    here = {each.identity_id: each for each in places if each.context_id == context.pk}
    departures = {(each.identity.user_id, each.left) for each in places if each.left}
    teachers = set(context.klass.enrolments.filter(role=Role.TEACHER, dropped=None).values_list("user", flat=True))
    added, changed, told = [], [], []
    for identity, role in roles:
        user_id, place = identity.user_id, here.get(identity.pk)
        section_id = context.section_id if role == Role.STUDENT else None
        if enrolment := enrolled.get(user_id):
            before = (enrolment.role, enrolment.dropped)
            if (user_id, enrolment.dropped) in departures:
                enrolment.dropped = None
            if place and place.role != role and teachers != {user_id}:  # a class keeps its last teacher
                enrolment.role = role
                teachers = teachers | {user_id} if role == Role.TEACHER else teachers - {user_id}
            if enrolment.pk and before != (enrolment.role, enrolment.dropped):
                changed.append(enrolment)
        else:
            enrolled[user_id] = Enrolment(
                klass=context.klass, user=identity.user, role=role, section_id=section_id, joined=now
            )
            added.append(enrolled[user_id])
        if place is None or place.left or place.role != role:
            told.append(Membership(context=context, identity=identity, role=role))
    Enrolment.objects.bulk_create(added)
    Enrolment.objects.bulk_update(changed, ["role", "dropped"], batch_size=200)
    Membership.objects.bulk_create(
        told, update_conflicts=True, unique_fields=["context", "identity"], update_fields=["role", "left"]
    )


def _known(platform: Platform, subjects: Collection[str]) -> dict[str, Identity]:
    identities = Identity.objects.filter(issuer=platform.issuer, subject__in=list(subjects))
    return {identity.subject: identity for identity in identities.select_related("user")}


def _unlinked(platform: Platform) -> QuerySet[User]:
    return User.objects.filter(is_partner=False).exclude(lms_identities__issuer=platform.issuer)


def _letters(name: str) -> str:
    """The same for "Li, Wei" and "Wei Li", and for 伟 李 and 李伟."""
    return "".join(sorted(filter(str.isalnum, tidy_username(name))))


def _lock_issuer(platform: Platform) -> None:
    """So that a roster and her first launch, at the same moment, make one account."""
    list(
        Platform.objects.select_for_update(no_key=True).filter(issuer=platform.issuer).order_by("pk").values_list("pk")
    )


def _new_accounts(platform: Platform, people: list[Person]) -> list[User]:
    """Each is named by a vouched-for number, or else by a name that claims nobody's place in a later roster."""
    wanted = {each.subject: _usernames(platform, each) for each in people}
    every = [name for names in wanted.values() for name in names]
    taken = set(User.objects.filter(username__in=every).values_list("username", flat=True))
    users = []
    for person in people:
        username = next(name for name in wanted[person.subject] if name not in taken)
        taken.add(username)
        users.append(new_user(username, person.name or username, person.email))
    return users


def _usernames(platform: Platform, person: Person) -> list[str]:
    number = tidy_username(person.number)
    is_vouched = platform.trusts_numbers and person.role == Role.STUDENT and 0 < len(number) < 255 and ":" not in number
    return [*([number] if is_vouched else []), f"lms-{token_hex(4)}", f"lms-{token_hex(12)}"]
