"""A class's people and sections."""

from collections import Counter
from dataclasses import astuple
from urllib.parse import urlsplit

from django.contrib import messages
from django.core import signing
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.formats.roster import RosterEntry, read_roster
from pathloom.web.accounts.api import find_user, new_user, password_link_page, password_path
from pathloom.web.classes.access import STAFF, TEACHERS, ClassRequest, class_view, students_in_view
from pathloom.web.classes.forms import MemberForm, NewMemberForm, RosterForm, SectionForm
from pathloom.web.classes.members import (
    add_member,
    apply_roster,
    lock_roster,
    not_on_roster,
    plan_roster,
    resettable_by,
)
from pathloom.web.classes.models import Enrolment, Role, Section
from pathloom.web.classes.terms import renew_join_code, section_removing
from pathloom.web.ui.api import absolute_url, bind, form_page, input_errors, paginate, saved_upload, table_download

PREVIEW_ROWS = 500
LINKS_AT_ONCE = 600


@class_view(STAFF)
def roster(request: ClassRequest) -> HttpResponse:
    students = students_in_view(request)
    words = request.GET.get("q", "").strip()
    everyone = request.klass.enrolments.select_related("user").order_by("user__name")
    dropped = everyone.filter(role=Role.STUDENT).exclude(dropped=None)
    context = {
        "title": _("Roster"),
        "page": paginate(request, students.filter(Q(user__name__icontains=words) | Q(user__username__icontains=words))),
        "waiting": students.filter(user__last_login=None, user__is_active=True).count(),
        "staff": everyone.filter(dropped=None).exclude(role=Role.STUDENT),
        "dropped": dropped.filter(section=request.section) if request.section else dropped,
        "sections": request.klass.sections.annotate(size=Count("enrolments", filter=Q(enrolments__dropped=None))),
    }
    return render(request, "classes/roster.html", context)


@class_view(STAFF)
def invite(request: ClassRequest) -> HttpResponse:
    link = absolute_url(request, reverse("classes:join", args=[request.klass.join_code]))
    context = {"title": _("Invite students"), "link": link, "site": absolute_url(request, reverse("classes:find_code"))}
    local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return render(request, "classes/invite.html", {**context, "local": local})


@class_view(TEACHERS)
@require_POST
def new_code(request: ClassRequest) -> HttpResponse:
    renew_join_code(request.klass)
    messages.success(request, _("The old code no longer works."))
    return redirect("classes:invite", request.klass.pk)


@class_view(TEACHERS)
def upload_roster(request: ClassRequest) -> HttpResponse:
    form = bind(RosterForm, request)
    if form.is_valid():
        upload = form.cleaned_data["file"]
        with input_errors(form, "file"), saved_upload(upload) as path:
            found = read_roster(path, name=upload.name)
            plan = plan_roster(request.klass, found.entries)
            context = {
                "title": _("Check the roster"),
                "plan": plan[:PREVIEW_ROWS],
                "more": max(len(plan) - PREVIEW_ROWS, 0),
                "counts": Counter(each.step.value for each in plan),
                "doubtful": [each for each in plan if each.may_be_another],
                "left_out": found.left_out,
                "others": list(not_on_roster(request.klass, plan)),
                "entries": signing.dumps([astuple(entry) for entry in found.entries], salt="roster", compress=True),
            }
            return render(request, "classes/roster_preview.html", context)
    intro = _("You see what it would change before anything is changed.")
    return form_page(request, form, _("Upload a roster"), _("Preview"), intro=intro, back=_roster_url(request))


@class_view(TEACHERS)
@require_POST
def confirm_roster(request: ClassRequest) -> HttpResponse:
    try:
        entries = [RosterEntry(*cells) for cells in signing.loads(request.POST.get("entries", ""), salt="roster")]
    except signing.BadSignature:
        raise InputError(_("Upload the roster again.")) from None
    apply_roster(request.klass, entries, drop_others="drop_others" in request.POST, now=timezone.now())
    if "close_joining" in request.POST:
        request.klass.joining = False
        request.klass.save(update_fields=["joining"])
    messages.success(request, _("The roster is applied."))
    return redirect(_roster_url(request))


@class_view(TEACHERS)
def sign_in_links(request: ClassRequest) -> HttpResponseBase:
    """For students from a roster, who have no password yet."""
    waiting = students_in_view(request).filter(user__last_login=None, user__is_active=True)
    allowed = resettable_by(request.user)
    links = [
        (each.user, absolute_url(request, password_path(each.user, request.user)))
        for each in waiting.filter(user__in=allowed)
    ]
    if "format" in request.GET:
        rows = ([user.username, user.name, user.email, link] for user, link in links)
        return table_download(
            request, pgettext("name of a file", "sign-in-links"), ["username", "name", "email", "link"], rows
        )
    context = {"title": _("First sign-in links"), "page": paginate(request, links, LINKS_AT_ONCE)}
    return render(request, "classes/sign_in_links.html", {**context, "others": waiting.exclude(user__in=allowed)})


@class_view(TEACHERS)
def new_member(request: ClassRequest) -> HttpResponse:
    form = bind(NewMemberForm, request, klass=request.klass)
    if form.is_valid():
        typed = form.cleaned_data
        with input_errors(form), transaction.atomic():
            lock_roster(request.klass)
            user = find_user(typed["username"]) or new_user(typed["username"], typed["name"])
            if not user.name:
                raise InputError(_("Nobody has that username. Give a full name too, to make an account."))
            if typed["name"] and typed["name"].casefold() != user.name.casefold():
                text = _("That username belongs to %(name)s. To add them, leave the name empty.")
                raise InputError(text % {"name": user.name})
            fresh = user.pk is None
            if fresh:
                user.save()
            add_member(request.klass, user, typed["role"], section=typed.get("section"), now=timezone.now())
            if fresh:
                return password_link_page(request, user, back=_roster_url(request))
            messages.success(request, _("%(name)s is added.") % {"name": user.name})
            return redirect(_roster_url(request))
    return form_page(request, form, _("Add a person"), _("Add"), back=_roster_url(request))


@class_view(TEACHERS)
def member(request: ClassRequest, enrolment_id: int) -> HttpResponse:
    person = _member(request, enrolment_id)
    form = bind(MemberForm, request, klass=request.klass, initial={"role": person.role, "section": person.section})
    form.fields["role"].disabled = person == request.me  # so that a class always has a teacher
    if form.is_valid():
        person.role, person.section = form.cleaned_data["role"], form.cleaned_data.get("section")
        person.save(update_fields=["role", "section"])
        messages.success(request, _("%(name)s is saved.") % {"name": person.user.name})
        return redirect(_roster_url(request))
    resettable = resettable_by(request.user).filter(pk=person.user_id).exists()
    context = {"title": person.user.name, "person": person, "form": form, "resettable": resettable}
    return render(request, "classes/member.html", context)


@class_view(TEACHERS)
@require_POST
def set_dropped(request: ClassRequest, enrolment_id: int, dropped: bool) -> HttpResponse:
    person = _member(request, enrolment_id)
    if person == request.me:
        raise InputError(_("Another teacher of the class has to take you off it."))
    person.dropped = timezone.now() if dropped else None
    person.save(update_fields=["dropped"])
    text = _("%(name)s is dropped. Their history is kept.") if dropped else _("%(name)s is back in the class.")
    messages.success(request, text % {"name": person.user.name})
    return redirect(_roster_url(request))


@class_view(TEACHERS)
@require_POST
def password_link(request: ClassRequest, enrolment_id: int) -> HttpResponse:
    user = get_object_or_404(resettable_by(request.user), pk=_member(request, enrolment_id).user_id)
    return password_link_page(request, user, back=_roster_url(request))


@class_view(TEACHERS)
def section(request: ClassRequest, section_id: int | None = None) -> HttpResponse:
    found = get_object_or_404(request.klass.sections, pk=section_id) if section_id else Section(klass=request.klass)
    form = bind(SectionForm, request, instance=found)
    if form.is_valid():
        form.save()
        return redirect(_roster_url(request))
    title = _("Rename the section") if section_id else _("Add a section")
    return form_page(request, form, title, _("Save"), back=_roster_url(request))


@class_view(TEACHERS)
@require_POST
def remove_section(request: ClassRequest, section_id: int) -> HttpResponse:
    found = get_object_or_404(request.klass.sections, pk=section_id)
    with transaction.atomic():
        section_removing.send(Section, section=found)
        found.delete()
    return redirect(_roster_url(request))


def _member(request: ClassRequest, enrolment_id: int) -> Enrolment:
    return get_object_or_404(request.klass.enrolments.select_related("user"), pk=enrolment_id, role__in=Role.values)


def _roster_url(request: ClassRequest) -> str:
    return reverse("classes:roster", args=[request.klass.pk])
