"""Finding, making and joining a class."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, SignUpForm, User, sign_in, teachers_only
from pathloom.web.classes.access import EVERYONE, ClassRequest, class_view, enrolments_of, tabs_for
from pathloom.web.classes.forms import BUILT_IN, NewClassForm, SectionChoice
from pathloom.web.classes.members import awaits_first_sign_in, class_with_code, join_class
from pathloom.web.classes.models import Role
from pathloom.web.classes.terms import create_class, no_twin
from pathloom.web.courses.api import adopt_built_in_course, courses_of
from pathloom.web.ui.api import bind, form_page, input_errors


def start(request: Request) -> HttpResponse:
    running = enrolments_of(request.user).filter(klass__archived=False)[:2]
    return redirect("classes:home", running[0].klass_id) if len(running) == 1 else redirect("classes:list")


def class_list(request: Request) -> HttpResponse:
    present = Q(klass__enrolments__role=Role.STUDENT, klass__enrolments__dropped=None)
    places = enrolments_of(request.user).annotate(size=Count("klass__enrolments", filter=present))
    places = places.order_by("klass__archived", "-klass__starts", "klass__name")
    left = request.user.enrolments.filter(role=Role.STUDENT).exclude(dropped=None).select_related("klass")
    return render(request, "classes/list.html", {"title": _("Your classes"), "places": places, "left": left})


@class_view(EVERYONE)
def home(request: ClassRequest) -> HttpResponse:
    return redirect(tabs_for(request.me)[0].route, request.klass.pk)


@teachers_only
def new_class(request: Request) -> HttpResponse:
    now = timezone.now()
    initial = {"starts": now.date(), "source": request.GET.get("course"), "time_zone": "UTC"}
    form = bind(NewClassForm, request, teacher=request.user, initial=initial)
    if form.is_valid():
        with input_errors(form):
            fields = dict(form.cleaned_data)
            source = fields.pop("source")
            if source == BUILT_IN:
                course = adopt_built_in_course(request.user, now=now)
            else:
                course = courses_of(request.user).get(pk=source)
            with no_twin(request.user, fields["name"], fields["starts"]):
                klass = create_class(request.user, course, now=now, **fields)
            messages.success(request, _("Your class is ready. Show students this page so that they can join."))
            return redirect("classes:invite", klass.pk)
    return form_page(request, form, _("New class"), _("Create the class"), back="/")


@login_not_required
def find_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if klass := class_with_code(typed):
        return redirect("classes:join", klass.join_code)
    return _ask_for_code(request, typed)


@login_not_required
def join(request: HttpRequest, code: str) -> HttpResponse:
    """With `next`, a link to a page of the class that also serves whoever has yet to join it."""
    klass = class_with_code(code)
    if klass is None:
        return _ask_for_code(request, code)
    user = request.user if isinstance(request.user, User) else None
    home, onward = reverse("classes:home", args=[klass.pk]), request.GET.get("next", "")
    onward = onward if onward.startswith(home) and url_has_allowed_host_and_scheme(onward, None) else ""
    if onward and not user:  # most who follow it have an account, and should not make a second
        return redirect_to_login(request.get_full_path())
    if user and enrolments_of(user).filter(klass=klass).exists():
        return redirect(onward or home)
    account = None if user else bind(SignUpForm, request, instance=User(self_registered=True))
    form = bind(SectionChoice, request, klass=klass, section_required=True)
    if account and awaits_first_sign_in(klass, request.POST.get("username", "")):
        account.errors.pop("username", None)
        account.add_error("username", _("You are on the roster already. Ask your teacher for your first sign-in link."))
    if form.is_valid() and (account is None or account.is_valid()):
        with input_errors(form):
            student = account.sign_up() if account else user
            assert student
            join_class(klass, student, section=form.cleaned_data.get("section"), now=timezone.now())
            if account:
                sign_in(request, student)
            return redirect(onward or home)
    title = _("Join %(name)s") % {"name": klass.name}
    return render(request, "classes/join.html", {"title": title, "klass": klass, "account": account, "form": form})


def _ask_for_code(request: HttpRequest, typed: str) -> HttpResponse:
    context = {"title": _("Join a class"), "typed": typed}
    return render(request, "classes/find_code.html", context, status=404 if typed else 200)
