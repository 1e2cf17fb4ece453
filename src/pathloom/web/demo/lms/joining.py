"""Registers the simulated LMS and links its course, as an administrator and a teacher would. Errands do the rest."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django_tasks import task

from pathloom.web.classes.api import Class, Role
from pathloom.web.demo.lms import course, store
from pathloom.web.lms.api import REGISTERED, Context, Platform, attach, link_course, public_keys, read_message
from pathloom.web.passback.api import Feed, Sends, SendsForm, feed_of


def open_lms(klass: Class, now: datetime) -> None:
    join_lms.enqueue(now.isoformat(), klass.pk)  # with the class first, it would wait for the demo's long jobs


def serve_lms_at(address: str) -> None:
    """Call it at each start, before any job runs, since the port may have changed."""
    store.write("site", "address", address)
    if platform := course.registration():
        Platform.objects.filter(pk=platform.pk).update(**_addresses())
        columns = course.url_of("columns")
        Context.objects.filter(platform=platform).update(roster_url=course.url_of("members"), columns_url=columns)
        Feed.objects.filter(context__platform=platform).update(columns_url=columns)


@task(priority=1)
def join_lms(when: str, class_id: int) -> None:
    from pathloom.web.demo.lms.signing import make_key

    klass, now = Class.objects.get(pk=class_id), datetime.fromisoformat(when)
    make_key()
    public_keys()  # Pathloom's own is made on first use
    if course.registration():
        return
    teacher = klass.enrolments.filter(role=Role.TEACHER).earliest("pk").user
    first_launch = read_message(course.claims_of(course.members()[course.TEACHER], "home", ""))
    with transaction.atomic():
        names = {"name": course.NAME, "issuer": course.ISSUER, "client_id": course.CLIENT_ID}
        platform = Platform.objects.create(**names, **_addresses(), deployments=course.DEPLOYMENT, trusts_numbers=True)
        REGISTERED.record(platform.name, by=teacher, now=now)
        attach(platform, first_launch.person, teacher)
        same: dict[str, Any] = {"name": klass.name, "starts": klass.starts, "time_zone": klass.time_zone}
        context = link_course(teacher, platform, first_launch, f"class:{klass.pk}", **same, own_section=False, now=now)
        choice = SendsForm(feed=feed_of(context, now), data={"sends": Sends.PARTS})
        choice.full_clean()
        choice.save(now)


def _addresses() -> dict[str, str]:
    services = {"login_url": "sign-in", "token_url": "token", "keys_url": "keys"}
    return {field: course.url_of(service) for field, service in services.items()}
