"""Where staff and advisers start, and the staff's lists of students."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, User, staff_only, staff_or_advisers
from pathloom.web.classes.api import Enrolment, Role
from pathloom.web.registry.kinds import kinds
from pathloom.web.registry.models import Assignment, Entry, Query, Student, Upload
from pathloom.web.registry.students import assign_adviser
from pathloom.web.ui.api import paginate

SHOWN = 10  # requests, and imports


def searched(request: Request) -> str:
    return request.GET.get("q", "").replace("\x00", "").strip()[:200]


def _matching(words: str) -> QuerySet[Student]:
    return Student.objects.filter(
        Q(name__icontains=words) | Q(number__icontains=words) | Q(programme__icontains=words) | Q(cohort=words)
    )


@staff_or_advisers
def home(request: Request) -> HttpResponse:
    context: dict[str, object] = {"title": _("Advising")}
    if request.user.is_staff_member:
        waiting = Query.objects.filter(answered=None)
        context |= {
            "kinds": sorted(kinds.values(), key=lambda each: each.order),
            "queries": waiting.select_related("student")[:SHOWN],
            "waiting": waiting.count(),
            "uploads": Upload.objects.defer("report")[:SHOWN],
            "courses": Entry.objects.count(),
            "students": Student.objects.count(),
            "advised": Assignment.objects.values("student").distinct().count(),
        }
    return render(request, "registry/home.html", context)


@staff_only
def students(request: Request) -> HttpResponse:
    found = _matching(searched(request))
    return render(request, "registry/students.html", {"title": _("Students"), "page": paginate(request, found)})


@staff_only
def assignments(request: Request) -> HttpResponse:
    studying = Enrolment.objects.filter(role=Role.STUDENT, dropped=None).values("user")
    people = User.objects.filter(
        Q(pk__in=studying) | Q(registration__isnull=False) | Q(pk__in=Assignment.objects.values("student"))
    )
    advisers = list(User.objects.filter(is_adviser=True, is_active=True))
    if request.method == "POST":
        ticked = [each for each in request.POST.getlist("student") if each.isdecimal() and len(each) < 10]
        chosen, named = list(people.filter(pk__in=ticked)), request.POST.get("adviser")
        adviser = next((each for each in advisers if str(each.pk) == named), None)
        if chosen and (adviser or named == "nobody"):
            with transaction.atomic():
                Assignment.objects.filter(student__in=chosen).exclude(adviser=adviser).delete()
                for student in chosen:
                    if adviser:
                        assign_adviser(adviser, student, now=timezone.now())
            messages.success(request, _("Saved."))
        else:
            messages.error(request, _("Tick some students, and choose their adviser."))
        return redirect(request.get_full_path())
    words = searched(request)
    found = people.filter(
        Q(name__icontains=words) | Q(username__icontains=words) | Q(registration__in=_matching(words))
    )
    page = paginate(request, found.select_related("registration").prefetch_related("advised__adviser"))
    return render(request, "registry/assignments.html", {"title": _("Advisers"), "page": page, "advisers": advisers})
