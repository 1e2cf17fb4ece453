"""A class's LMS courses."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.classes.api import TEACHERS, ClassRequest, Role, class_view
from pathloom.web.lms.linking import unlink
from pathloom.web.lms.models import Platform


@class_view(TEACHERS)
def courses(request: ClassRequest) -> HttpResponse:
    contexts = request.klass.lms_contexts.select_related("platform", "section")
    if request.method == "POST":
        for context in contexts:
            if str(context.pk) == request.POST.get("unlink"):
                unlink(context, by=request.user, now=timezone.now())
                text = _("“%(course)s” is unlinked. Open its link in the LMS to choose another class.")
                messages.success(request, text % {"course": context.title})
        return redirect("lms:courses", request.klass.pk)
    students = Count("memberships", filter=Q(memberships__role=Role.STUDENT, memberships__left=None))
    page = {
        "title": _("Settings"),
        "contexts": contexts.annotate(students=students).order_by("title", "pk"),
        "is_registered": Platform.objects.filter(active=True).exists(),
    }
    return render(request, "lms/courses.html", page)
