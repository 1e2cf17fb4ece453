"""One resource, and what a student says of it."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from pathloom.engine.course import Resource
from pathloom.errors import InputError
from pathloom.translation import course_words
from pathloom.web.classes.api import EVERYONE, STUDENTS, ClassRequest, class_view
from pathloom.web.library.api import captions_url, file_url
from pathloom.web.reading.cards import card_of, course_of, edits_course, her_marks
from pathloom.web.reading.marks import RATINGS, marks_of, ratings_of, record_finish, record_view, set_mark
from pathloom.web.reading.visibility import may_see, resource_url
from pathloom.web.ui.api import is_visit

LONGEST_VIDEO = 7 * 24 * 3600  # seconds


def _switch() -> forms.Field:
    return forms.TypedChoiceField(choices=[("0", "0"), ("1", "1")], coerce="1".__eq__, empty_value=None, required=False)


class MarkForm(forms.Form):
    """Each field says what is to hold, so that sending it twice changes nothing."""

    viewed = _switch()
    finished = _switch()
    bookmarked = _switch()
    dismissed = _switch()
    rating = forms.IntegerField(required=False)
    position = forms.IntegerField(min_value=0, max_value=LONGEST_VIDEO, required=False)


@class_view(EVERYONE)
@require_safe
def show(request: ClassRequest, key: str) -> HttpResponse:
    resource, klass, course = _resource(request, key), request.klass, course_of(request)
    if is_visit(request):
        record_view(request.me, key, now=timezone.now())
    card, marks, known = card_of(request, resource), her_marks(request), klass.content.concept_by_key
    context = {
        "title": card.title,
        "resource": resource,
        "card": card,
        "body": request.reader.html(resource.body),
        "file": file_url(course, resource),
        "captions": captions_url(course, resource),
        "concepts": [known[each] for each in resource.concepts if each in known],
        "keywords": list(dict.fromkeys(map(course_words, resource.keywords))),
        "rating": ratings_of(klass, [key]).get(key),
        "her_rating": marks.ratings.get(key, 0),
        "stars": RATINGS,
        "position": marks.positions.get(key, 0),
        "fetched_ahead": not is_visit(request),
        "can_edit": edits_course(request),
    }
    response = render(request, "reading/resource.html", context)
    response["Referrer-Policy"] = "same-origin"
    return response


@class_view(STUDENTS)
@require_POST
def mark(request: ClassRequest, key: str) -> HttpResponse:
    _resource(request, key)
    form, now = MarkForm(request.POST), timezone.now()
    if not form.is_valid():
        raise InputError(_("That is not something that a resource can be marked with."))
    said = {name: value for name, value in form.cleaned_data.items() if value is not None}
    viewed, finished = said.pop("viewed", None), said.pop("finished", None)
    if finished is False and not request.klass.archived:
        said["reopened"] = True
    if said:
        set_mark(request.me, key, now=now, **said)
    if viewed:
        record_view(request.me, key, now=now)
    if finished:
        record_finish(request.me, key, now=now)
    if request.headers.get("Accept") == "application/json":
        marks = marks_of(request.me)
        flags = {name: key in getattr(marks, name) for name in ("finished", "bookmarked", "dismissed")}
        return JsonResponse({**flags, "rating": marks.ratings.get(key, 0)})
    if said.get("dismissed"):
        messages.info(request, _("Dismissed. You can bring it back from the library, under “Dismissed”."))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else resource_url(request.klass, key))


def _resource(request: ClassRequest, key: str) -> Resource:
    resource = request.klass.content.resource_by_key.get(key)
    if resource is None or not may_see(request.me, resource, timezone.now()):
        raise Http404
    return resource
