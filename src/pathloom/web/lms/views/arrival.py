"""From a verified launch to the page that it asks for, by way of whatever must be settled first."""

from datetime import datetime
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User, sign_in
from pathloom.web.classes.api import Class, Enrolment, Role
from pathloom.web.courses.api import Reader
from pathloom.web.lms.actions import ATTACHED
from pathloom.web.lms.addresses import check_address
from pathloom.web.lms.claims import Message, Person
from pathloom.web.lms.forms import LinkForm, OwnAccountForm, PickForm
from pathloom.web.lms.frames import PARTITIONED, PLAIN, Frame, allow_ancestors, enter_frame
from pathloom.web.lms.launches import LAUNCH_LIFE, digest, spend, ticket_for
from pathloom.web.lms.linking import context_of, earlier_class, link_course, refresh
from pathloom.web.lms.models import Identity, Launch, Platform, origin_of
from pathloom.web.lms.people import admit, attach, identify, may_have_account
from pathloom.web.lms.registering import tool_of
from pathloom.web.lms.targets import destination_of, targets_of
from pathloom.web.ui.api import POLICY, bind, input_errors


@login_not_required
def arrive(request: HttpRequest, launch_id: UUID) -> HttpResponse:
    now = timezone.now()
    launches = Launch.objects.filter(at__gt=now - LAUNCH_LIFE, platform__active=True).select_related("platform")
    launch = launches.filter(pk=launch_id).first()
    if launch:
        allow_ancestors(request, launch.platform.origins)
    if launch is None or not _is_hers(request, launch):
        return _stop(request, _("This link no longer works"), _("Open the link in your LMS again."), 404)
    enter_frame(request, Frame(launch.platform_id, launch.partitioned))
    message = Message.restore(launch.message)
    person, context = message.person, context_of(launch.platform, message)
    if not person.role:
        text = _("Pathloom is for the course's students and teachers, and your LMS names you as neither.")
        return _stop(request, _("You are not in this course"), text)
    if context is None and person.role != Role.TEACHER:
        text = _("Your teacher needs to open this link once, to choose a class. Try again later.")
        return _stop(request, _("This course is not ready yet"), text)
    if launch.user_id is None:
        return _sign_in(request, launch, message, context.klass if context else None, now)
    assert isinstance(request.user, User)
    if context is None:
        return _choose_class(request, request.user, launch, message, now)
    refresh(context, message)
    me = admit(context, [person], now=now).get(person.subject)
    if me is None:
        return _stop(
            request, _("This class has ended"), _("If a new term has begun, ask your teacher to link its class.")
        )
    if me.dropped:
        return _stop(request, context.klass.name, _("You were taken off this class. Ask its teacher to add you again."))
    me.klass = context.klass
    if message.picking is not None:
        return _pick(request, me, launch, message)
    destination = destination_of(me, message.target, now=now)
    if destination.note:
        messages.warning(request, destination.note)
    if me.is_teacher and me.klass.archived:
        messages.warning(request, _("This class has ended. For a new term, unlink the course under Settings, LMS."))
    return redirect(destination.url)


def _is_hers(request: HttpRequest, launch: Launch) -> bool:
    """Only in the browser that began it, and once it has signed her in, only while she stays so."""
    browsers = [digest(request.COOKIES[name]) for name in (PLAIN, PARTITIONED) if name in request.COOKIES]
    return launch.browser in browsers and launch.user_id in (None, request.user.pk)


def _sign_in(
    request: HttpRequest, launch: Launch, message: Message, klass: Class | None, now: datetime
) -> HttpResponse:
    platform, person = launch.platform, message.person
    identities = Identity.objects.filter(issuer=platform.issuer)
    identity = identities.filter(subject=person.subject).select_related("user").first()
    if identity is None:
        present, way = _present(request, platform, person), request.POST.get("way")
        form = OwnAccountForm(request, request.POST if way == "password" else None)
        proved = form.get_user() if form.is_valid() else present if way == "present" else None
        if proved:
            with transaction.atomic():
                identity = attach(platform, person, proved)
                ATTACHED.record(platform.name, by=proved, person=proved, now=now)
        elif way != "new" and (way or present or may_have_account(platform, klass, person)):
            context = {"title": _("Welcome to Pathloom"), "form": form, "present": present, "person": person}
            is_framed = launch.partitioned or request.headers.get("Sec-Fetch-Dest") == "iframe"
            ticket = ticket_for(launch) if is_framed else ""
            return render(request, "lms/welcome.html", {**context, "platform": platform, "ticket": ticket})
        else:
            identity = identify(platform, [person])[person.subject]
    user = spend(launch, identity, teaches=person.role == Role.TEACHER, now=now)
    if request.user != user:  # signing in anew would expire the forms that she has open
        sign_in(request, user)
    return redirect(request.path) if request.method == "POST" else arrive(request, launch.pk)


def _present(request: HttpRequest, platform: Platform, person: Person) -> User | None:
    """The account that is signed in, if one click may make it hers.

    On a shared computer it can be that of whoever came before her from this LMS. And an administrator or a teacher who
    tries the link as a student would give that student her rights.
    """
    user = request.user
    if not isinstance(user, User) or user.is_partner or (person.role == Role.STUDENT and not user.has_no_office):
        return None
    return None if Identity.objects.filter(issuer=platform.issuer, user=user).exists() else user


def _choose_class(request: HttpRequest, teacher: User, launch: Launch, message: Message, now: datetime) -> HttpResponse:
    earlier = earlier_class(teacher, launch.platform, message)
    initial = {"name": message.title[:120], "starts": now.date(), "time_zone": "UTC"}
    form = bind(LinkForm, request, teacher=teacher, earlier=earlier, initial=initial)
    if not form.has_choices:
        text = _("Ask Pathloom's administrator to make you a teacher, or a colleague to add you to a class.")
        return _stop(request, _("You have no class to link"), text)
    if form.is_valid():
        with input_errors(form):
            context = link_course(teacher, launch.platform, message, **form.cleaned_data, now=now)
            text = _("“%(course)s” now opens the class “%(name)s”. Its students join as they follow a link.")
            messages.success(request, text % {"course": context.title, "name": context.klass.name})
            return redirect(request.path)
    page = {"title": _("Choose a class"), "form": form, "course": message.title, "earlier": earlier}
    return render(request, "lms/link.html", page)


def _pick(request: HttpRequest, me: Enrolment, launch: Launch, message: Message) -> HttpResponse:
    from pathloom.web.lms.adapter.messages import sign_links

    if me.is_student:
        return _stop(request, _("This page is not for your role"), _("Ask your teacher or administrator."))
    asked = message.picking or {}
    back = check_address(asked.get("deep_link_return_url"))
    groups = targets_of(me.klass, Reader(me.klass.course_id, getattr(request.user, "course_language", "")))
    form = bind(PickForm, request, groups=groups, several=asked.get("accept_multiple") in (True, "true"))
    if "cancel" not in request.POST and not form.is_valid():
        return render(request, "lms/pick.html", {"title": _("What should the link open?"), "form": form})
    targets = [] if "cancel" in request.POST else form.cleaned_data["targets"]
    links = [(form.titles[each], {"pathloom_target": each, "pathloom_class": str(me.klass_id)}) for each in targets]
    token = sign_links(launch.platform, message, tool_of(request).launch, links)
    response = render(request, "lms/hand_back.html", {"title": _("Back to your LMS"), "back": back, "token": token})
    allowed = " ".join(["form-action 'self'", origin_of(back), *launch.platform.origins])
    response["Content-Security-Policy"] = POLICY.replace("form-action 'self'", allowed)
    return response


def _stop(request: HttpRequest, title: str, text: str, status: int = 403) -> HttpResponse:
    return render(request, "lms/stop.html", {"title": title, "text": text}, status=status)
