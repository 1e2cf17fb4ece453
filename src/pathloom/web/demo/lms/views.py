"""The simulated LMS's pages. `?as=teacher` or `?as=student` stands for its own sign-in."""

from typing import Any
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from pathloom.web.demo.lms import course, store
from pathloom.web.demo.views import demo_only
from pathloom.web.lms.api import Platform


@login_not_required
@demo_only
def course_page(request: HttpRequest) -> HttpResponse:
    page, links, opened = _page(request), course.links(), request.GET.get("open", "")
    titles = {key: link["title"] for key, link in links.items()}
    if page["is_teacher"]:
        titles[course.PICK] = _("Add a link")
    if opened in titles and page["platform"] and page["member"]:
        page |= {"opened": titles[opened], "login": _begin(request, page["platform"], page["member"], opened)}
    return render(request, "demo/lms/course.html", {**page, "links": links})


@login_not_required
@demo_only
def grades(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        store.write("credit", course.AUDITOR, True)
        return redirect(request.get_full_path())
    page, columns = _page(request), store.read("column")
    scores = [store.read(f"scores {key}") for key in columns]
    shown = [key for key in course.members() if key != course.TEACHER] if page["is_teacher"] else [course.STUDENT]
    rows = [
        {"name": member["name"], "shares": [each.get(key) for each in scores], "audits": not course.is_graded(key)}
        for key, member in course.members().items()
        if key in shown
    ]
    return render(request, "demo/lms/grades.html", {**page, "columns": columns.values(), "rows": rows})


@login_not_required
@csrf_exempt
@demo_only
def service(request: HttpRequest, name: str) -> HttpResponse:
    from pathloom.web.demo.lms.services import answer

    return answer(request, name)


def _page(request: HttpRequest) -> dict[str, Any]:
    is_teacher = request.GET.get("as") != "student"
    return {
        "title": course.TITLE,
        "is_teacher": is_teacher,
        "role": "teacher" if is_teacher else "student",
        "member": course.members().get(course.TEACHER if is_teacher else course.STUDENT),
        "platform": course.registration(),
    }


def _begin(request: HttpRequest, platform: Platform, member: dict[str, Any], link: str) -> str:
    """The address that starts a launch.

    Pathloom is handed the keys first: a web worker that fetched them from its own server could run out of threads. And
    the browser may know the demo by another name or port than the server does.
    """
    from pathloom.web.demo.lms.signing import make_key, own_keys

    make_key()  # a demo that was restored from a backup has none
    login_url = request.build_absolute_uri(course.path_of("sign-in"))
    Platform.objects.filter(pk=platform.pk).update(keys=own_keys(), keys_fetched=timezone.now(), login_url=login_url)
    hints = {"login_hint": member["user_id"], "lti_message_hint": link}
    return f"{reverse('lms:login')}?{urlencode({'iss': course.ISSUER, 'client_id': course.CLIENT_ID, **hints})}"
