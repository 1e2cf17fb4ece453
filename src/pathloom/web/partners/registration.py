"""Public registration: its switch and its limits."""

from datetime import datetime, timedelta
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.partners.companies import ask_staff
from pathloom.web.partners.members import add_colleague
from pathloom.web.partners.models import Company, Door, Invitation, Knock, Standing

OPENED = Action("registration.opened", gettext_lazy("Let companies register themselves"))
CLOSED = Action("registration.closed", gettext_lazy("Stopped companies registering themselves"))
REGISTERED = Action("company.registered", gettext_lazy("Registered a company"))

WINDOW = timedelta(hours=1)
TRIES = (20, 500)  # in a WINDOW: from one network address, and from all together
REGISTRATIONS = (5, 30)


class TooMany(InputError):
    def __init__(self) -> None:
        super().__init__(_("There have been too many registrations just now. Try again in an hour."))


def is_open() -> bool:
    return Door.objects.filter(is_open=True).exists()


@transaction.atomic
def set_registration(wanted: bool, *, by: User, now: datetime) -> None:
    Door.objects.get_or_create(pk=1)
    if Door.objects.filter(is_open=not wanted).update(is_open=wanted):
        (OPENED if wanted else CLOSED).record("", by=by, now=now)


def address_of(request: HttpRequest) -> str:
    address = ip_address(request.META["REMOTE_ADDR"])
    if isinstance(address, IPv6Address):  # one subscriber holds a whole /64
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def count_try(address: str, *, now: datetime) -> None:
    """Before the form is read, since that hashes a password."""
    _knock(address, TRIES, registered=False, now=now)


def register_company(company: Company, owner: User, *, job_title: str = "", address: str, now: datetime) -> None:
    """Both are unsaved. `address` is the network's. It counts towards the limit even if her email has an account."""
    _knock(address, REGISTRATIONS, registered=True, now=now)
    with transaction.atomic():
        company.standing, company.self_registered, company.registered = Standing.PENDING, True, now
        company.save()
        owner.self_registered = True
        add_colleague(company, owner, job_title=job_title, is_owner=True)
        REGISTERED.record(company.name, by=owner, now=now)
        ask_staff(company, now)


def forget_expired(now: datetime) -> None:
    for old in (Knock.objects.filter(at__lte=now - WINDOW), Invitation.objects.filter(expires__lte=now)):
        if old.exists():  # a delete would take the write lock even for nothing
            old.delete()


@transaction.atomic
def _knock(address: str, limits: tuple[int, int], *, registered: bool, now: datetime) -> None:
    if not Door.objects.select_for_update().filter(is_open=True).first():
        raise InputError(_("Companies cannot register themselves at present."))
    hashed = salted_hmac("partners.Knock", address, algorithm="sha256").hexdigest()
    recent = Knock.objects.filter(at__gt=now - WINDOW, registered=registered)
    if recent.filter(address=hashed).count() >= limits[0] or recent.count() >= limits[1]:
        raise TooMany
    Knock.objects.create(address=hashed, at=now, registered=registered)
