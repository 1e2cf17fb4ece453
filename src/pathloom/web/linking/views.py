"""The one page of a teacher's cross-subject graph."""

from collections import Counter
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from pathloom.engine.atlas.atlas import Atlas, Link
from pathloom.engine.course import Relation
from pathloom.engine.extraction.conflicts import describe
from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, User
from pathloom.web.authoring.api import CourseRequest
from pathloom.web.courses.api import courses_of
from pathloom.web.linking.atlases import atlas_from, found_bridges
from pathloom.web.linking.crossings import accept_crossing, dismiss_crossing, open_crossings
from pathloom.web.linking.drawing import LinkForm, draw_link
from pathloom.web.linking.models import Search, Share
from pathloom.web.linking.overview import WIDTH, Pair, height_of, survey
from pathloom.web.linking.proposing import home_of
from pathloom.web.linking.searching import ask_for_links, completion_of
from pathloom.web.linking.sharing import add_sample_subjects, has_sample_subjects, share_course, withdraw_course
from pathloom.web.linking.sources import Access, Source, sources_of
from pathloom.web.studio.api import Proposal, Verdict
from pathloom.web.ui.api import input_errors, paginate
from pathloom.web.vetting.api import offered_proposals

BRIDGES_PER_PAGE = 15


@require_http_methods(["GET", "POST"])
def subjects(request: Request) -> HttpResponse:
    user = request.user
    if not (user.is_teacher or courses_of(user).exists()):
        raise PermissionDenied
    is_drawing = request.POST.get("do") == "link"
    if request.method == "POST" and not is_drawing:
        try:
            _act(request)
        except InputError as error:
            messages.error(request, str(error))
        deciding = request.POST.get("do") in ("accept", "dismiss")
        return redirect(reverse("linking:subjects") + ("?crossings#crossings" if deciding else ""))
    searches = Search.objects.filter(pk=user.pk)
    if "X-Fragment" in request.headers:
        working = any(each.is_working for each in searches.defer("completion"))
        return render(request, "linking/progress.html") if working else HttpResponse(status=204)
    search, sources = searches.first() or Search(), sources_of(user)
    atlas, completion = atlas_from(sources), completion_of(search)
    form = LinkForm(atlas, data=request.POST if is_drawing else None)
    if form.is_valid():
        with input_errors(form):
            course = draw_link(user, **form.cleaned_data, now=timezone.now())
            messages.success(
                request,
                _("The link is in the draft of “%(title)s”, and your themes can cross on it.")
                % {"title": course.title},
            )
            return redirect("linking:subjects")
    found = found_bridges(user)
    listed, pairs = survey(atlas, found)
    context = {
        "title": _("Across subjects"),
        "atlas": atlas,
        "subjects": listed,
        "pairs": pairs,
        "size": f"{WIDTH} {height_of(listed)}",
        "form": form,
        "found": len(found),
        "offers_sample": user.is_teacher and not has_sample_subjects(user),
        "search": search,
        "completion": completion,
        "crossings": open_crossings(user, completion, atlas),
        "waiting": _waiting(user),
        "own": courses_of(user).select_related("share").annotate(published=Count("versions")).order_by("title", "pk"),
        "others": [(atlas.courses[each.name].title, each) for each in sources if each.access is not Access.EDITOR],
    }
    return render(request, "linking/subjects.html", context | _bridges(request, atlas, sources, pairs, found))


def sharing_notice(request: CourseRequest) -> str:
    return render_to_string("linking/notice.html", {"share": Share.objects.filter(course=request.course).first()})


def _act(request: Request) -> None:
    match request.POST.get("do"), request.POST.get("course", ""), request.POST.get("sharing"):
        case "search", _course, _sharing:
            ask_for_links(request.user)
        case "sample", _course, _sharing if request.user.is_teacher:
            add_sample_subjects(request.user, timezone.now())
            messages.success(request, _("The sample subjects are among your courses."))
        case "share", pk, "private" | "reading" | "copying" as sharing if pk.isdecimal() and len(pk) < 19:
            course = get_object_or_404(courses_of(request.user), pk=pk)
            if sharing == "private":
                withdraw_course(course)
                messages.success(request, _("“%(title)s” is not shared.") % {"title": course.title})
            else:
                share_course(course, copying=sharing == "copying")
                messages.success(
                    request, _("“%(title)s” is shared with this site's teachers.") % {"title": course.title}
                )
        case "accept", _course, _sharing:
            accept_crossing(request.user, request.POST.get("head", ""), request.POST.get("tail", ""), timezone.now())
            messages.success(request, _("The link is on the standard, in your course's draft."))
        case "dismiss", _course, _sharing:
            dismiss_crossing(request.user, request.POST.get("head", ""), request.POST.get("tail", ""))
            messages.success(request, _("That link will not be suggested to you again."))
        case _:
            raise BadRequest


def _waiting(user: User) -> list[tuple[Any, dict[str, int]]]:
    """Her courses with predicted proposals that she can decide on, and how many there are of each kind."""
    undecided = Proposal.objects.filter(predicted=True, verdict=Verdict.OPEN).values("course")
    counts = (
        (course, Counter(each.kind for each in offered_proposals(course, user) if each.predicted))
        for course in courses_of(user).filter(pk__in=undecided)
    )
    return [(course, dict(kinds)) for course, kinds in counts if kinds]


def _bridges(
    request: Request, atlas: Atlas, sources: tuple[Source, ...], pairs: list[Pair], found: list[Link]
) -> dict[str, Any]:
    wanted = request.GET.getlist("between")
    chosen = [each for each in pairs if [each.one.name, each.other.name] == wanted]
    page = paginate(request, [link for each in chosen or pairs for link in each.links], BRIDGES_PER_PAGE)
    rows, unreviewed = [], {link.triple for link in found}
    for link in page:
        head, tail = atlas.topics[link.head], atlas.topics[link.tail]
        sentence = describe(Relation(head.id, link.kind, tail.id), {head.id: head.name, tail.id: tail.name})
        is_found = link.triple in unreviewed
        home = home_of(atlas, sources, link) if is_found else None
        rows.append((sentence, head.subject, tail.subject, link.reason, is_found, home))
    return {"page": page, "bridges": rows, "chosen": chosen[0] if chosen else None}
