"""Setting a site up, passwords, and the administrator's list of people."""

from axes.utils import reset as unlock
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.accounts.access import Request, administrators_only, sign_in
from pathloom.web.accounts.confinement import open_to_partners
from pathloom.web.accounts.forms import ChangePasswordForm, PersonForm, ProfileForm, SetPasswordForm, SignUpForm
from pathloom.web.accounts.models import User
from pathloom.web.accounts.passwords import link_works, password_path, setup_token
from pathloom.web.ui.api import absolute_url, admin_pages, bind, error_page, form_page, paginate


@login_not_required
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, setup_token()):
        return error_page(request, _("This link no longer works"), _("It makes the first administrator, once."), 404)
    form = bind(SignUpForm, request, instance=User(is_admin=True, is_teacher=True))
    if form.is_valid():
        sign_in(request, form.sign_up())
        return redirect("/")
    intro = _("Make your account. You will be this site's administrator, and its first teacher.")
    return form_page(request, form, _("Welcome to Pathloom"), _("Make my account"), intro=intro)


@login_not_required
def set_password(request: HttpRequest, user_id: int, issuer_id: int, token: str) -> HttpResponse:
    user = User.objects.filter(pk=user_id, is_active=True).first()
    if user is None or not link_works(user, issuer_id, token):
        text = _("It has been used, or has expired. Sign in, or ask your teacher or administrator for a new one.")
        return error_page(request, _("This link no longer works"), text, 404)
    form = bind(SetPasswordForm, request)
    if form.is_valid():
        user.set_password(form.cleaned_data["password"])
        user.save(update_fields=["password"])
        unlock(username=user.username)
        sign_in(request, user)
        return redirect("/")
    intro = _("Hello, %(name)s. Your username is %(username)s.") % {"name": user.name, "username": user.username}
    return form_page(request, form, _("Choose a password"), _("Save and sign in"), intro=intro)


@open_to_partners
def profile(request: Request) -> HttpResponse:
    form = bind(ProfileForm, request, instance=User.objects.get(pk=request.user.pk))
    if form.is_valid():
        form.save()
        messages.success(request, _("Your details are saved."))
        return redirect("accounts:profile")
    intro = _("Your username is %(username)s.") % {"username": request.user.username}
    return form_page(request, form, _("Your details"), _("Save"), intro=intro)


@open_to_partners
def change_password(request: Request) -> HttpResponse:
    form = bind(ChangePasswordForm, request, user=request.user)
    if form.is_valid():
        request.user.set_password(form.cleaned_data["password"])
        request.user.save(update_fields=["password"])
        update_session_auth_hash(request, request.user)
        messages.success(request, _("Your password is changed, and your other devices are signed out."))
        return redirect("/")
    return form_page(request, form, _("Change your password"), _("Change password"))


@administrators_only
def administration(request: Request) -> HttpResponse:
    has_staff = User.objects.filter(is_staff_member=True, is_active=True).exists()
    context = {"title": _("Administration"), "pages": admin_pages, "has_staff": has_staff}
    return render(request, "accounts/administration.html", context)


@administrators_only
def people(request: Request) -> HttpResponse:
    words = request.GET.get("q", "").strip()
    found = User.objects.filter(Q(name__icontains=words) | Q(username__icontains=words)).exclude(username__contains=":")
    page = paginate(
        request, found.order_by("-is_admin", "-is_teacher", "-is_staff_member", "-is_adviser", "name", "pk")
    )
    return render(request, "accounts/people.html", {"title": _("People"), "page": page})


@administrators_only
def add_person(request: Request) -> HttpResponse:
    form = bind(PersonForm, request, initial={"is_teacher": True})
    del form.fields["is_active"]
    if form.is_valid():
        form.instance.set_unusable_password()
        return password_link_page(request, form.save(), back=reverse("accounts:people"))
    intro = _("You get a link with which they choose a password. Students need none: they join with a class's code.")
    return form_page(request, form, _("Add a person"), _("Add"), intro=intro, back=reverse("accounts:people"))


@administrators_only
def edit_person(request: Request, user_id: int) -> HttpResponse:
    person = get_object_or_404(User, pk=user_id)
    title = person.name
    form = bind(PersonForm, request, instance=person)
    for name in ("is_admin", "is_active"):  # so that a site always has an administrator
        form.fields[name].disabled = person == request.user
    if person.is_partner:  # a company's member has no other role
        for name in ("is_teacher", "is_staff_member", "is_adviser", "is_admin"):
            del form.fields[name]
    if form.is_valid():
        form.save()
        messages.success(request, _("%(name)s is saved.") % {"name": person.name})
        return redirect("accounts:people")
    page = {"title": title, "form": form, "submit": _("Save"), "back": reverse("accounts:people"), "person": person}
    return render(request, "accounts/person.html", {**page, "frame": "ui/narrow.html"})


@administrators_only
@require_POST
def password_link(request: Request, user_id: int) -> HttpResponse:
    return password_link_page(request, get_object_or_404(User, pk=user_id), back=reverse("accounts:people"))


def password_link_page(request: Request, person: User, *, back: str) -> HttpResponse:
    title = _("Password link for %(name)s") % {"name": person.name}
    link = absolute_url(request, password_path(person, request.user))
    context = {"title": title, "person": person, "link": link, "back": back}
    return render(request, "accounts/password_link.html", context)
