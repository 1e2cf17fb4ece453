"""A course's outline as companies see it, and the suggestions that they send for it."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.translation import reader_language
from pathloom.web.courses.api import Course, read_draft
from pathloom.web.demand import suggesting
from pathloom.web.demand.comparing import skills_asked
from pathloom.web.demand.forms import CaseForm, CommentForm, ReplyForm
from pathloom.web.demand.models import Suggestion
from pathloom.web.demand.outlines import edits, is_open, published_outline, set_course_open
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.profiles.api import concept_skills
from pathloom.web.ui.api import bind, flashed_errors, input_errors, paginate

MOST_MISSING = 10


@portal_view(*Side)  # an editor need not be a teacher
def course(request: PortalRequest, course_id: int) -> HttpResponse:
    found, now = get_object_or_404(Course.objects.defer("draft"), pk=course_id), timezone.now()
    is_editor, opened = edits(request.user, course_id), is_open(found)
    if not (is_editor or (opened and request.sides - {Side.STUDENT})):
        raise Http404
    if request.method == "POST":
        with flashed_errors(request):
            set_course_open(found, "open" in request.POST, by=request.user, now=now)
        return redirect("demand:course", course_id)
    content, skills, asked = published_outline(found), concept_skills(found), skills_asked(now)
    taught = {skill for each in skills.values() for skill in each}
    units = [
        (unit, [(each, [skill for skill in skills.get(each.key, ()) if skill in asked]) for each in concepts])
        for unit in (content.units if content else ())
        if content and (concepts := content.concepts_by_unit.get(unit.key))
    ]
    context = {
        "title": content.title.in_language(reader_language()) if content else found.title,
        "course_id": course_id,
        "is_editor": is_editor,
        "is_open": opened,
        "units": units,
        "covered": [skill for skill in asked if skill in taught],
        "missing": [skill for skill in asked if skill not in taught][:MOST_MISSING],
        "page": paginate(request, suggesting.suggestions_of(request.user).filter(course=found), 10),
    }
    return render(request, "demand/course.html", context)


@portal_view(Side.PARTNER)
def suggest(request: PortalRequest, course_id: int) -> HttpResponse:
    found = get_object_or_404(Course.objects.defer("draft"), pk=course_id)
    is_case = "case" in request.GET
    if not (content := published_outline(found)) or not is_open(found):
        if request.method != "POST":
            raise Http404
        context = {"title": _("Not sent"), "text": request.POST.get("text", "")}
        return render(request, "demand/closed.html", context, status=404)
    initial = {"concept": request.GET.get("concept")}
    form = bind(CaseForm if is_case else CommentForm, request, content=content, initial=initial)
    if form.is_valid():
        data = form.cleaned_data
        concepts, title = (data["concepts"], data["title"]) if is_case else ([data["concept"]], "")
        with input_errors(form):
            sent = suggesting.suggest(found, concepts, data["text"], title=title, by=request.user, now=timezone.now())
            messages.success(request, _("Sent to the teacher. You will be told when there is an answer."))
            return redirect(sent)
    title = _("Propose a case") if is_case else _("Comment on a concept")
    about = {"course_id": course_id, "course_title": content.title.main}
    return render(request, "demand/suggest.html", {"title": title, "form": form, "is_case": is_case, **about})


@portal_view(*Side)
def suggestion(request: PortalRequest, suggestion_id: int) -> HttpResponse:
    sent = get_object_or_404(suggesting.suggestions_of(request.user), pk=suggestion_id)
    if not request.user.is_partner:
        return _answer(request, sent)
    if request.method == "POST":
        if "withdraw" not in request.POST:
            raise PermissionDenied
        with flashed_errors(request):
            suggesting.withdraw_suggestion(sent, by=request.user, now=timezone.now())
        return redirect(sent)
    return _page(request, sent, shows_course=is_open(sent.course))


def _answer(request: PortalRequest, sent: Suggestion) -> HttpResponse:
    user, now, action = request.user, timezone.now(), request.POST.get("action")
    if not sent.proposal or sent.is_on_hold:
        context = {"title": _("A company's suggestion"), "sent": sent, "typed": request.POST.get("reply", "")}
        return render(request, "demand/gone.html", context)
    reply, case = bind(ReplyForm, request, initial={"reply": sent.reply}), None
    if sent.title and ("title" in request.POST if request.method == "POST" else sent.is_waiting):
        standing = suggesting.contribution_of(sent.proposal)
        initial = {"title": standing.title, "text": standing.text, "concepts": standing.concepts}
        case = bind(CaseForm, request, content=read_draft(sent.course), initial=initial)
    edited = case if action != "decline" else None
    if reply.is_valid() and (edited is None or edited.is_valid()):
        with input_errors(reply):
            if edited:
                suggesting.edit_case(sent, **edited.cleaned_data, by=user)
            if action in ("accept", "decline"):  # first, so that a reply never goes out beside the opposite decision
                suggesting.decide_suggestion(sent, accept=action == "accept", by=user, now=now)
            suggesting.reply_to(sent, reply.cleaned_data["reply"], by=user, now=now)
            messages.success(request, _("Saved."))
            return redirect(sent)
    return _page(request, sent, shows_course=True, reply=reply, case=case)


def _page(request: PortalRequest, sent: Suggestion, **context: object) -> HttpResponse:
    accepted = suggesting.contribution_of(sent.proposal) if sent.proposal and sent.is_accepted else None
    edited = accepted if accepted and (accepted.title, accepted.text) != (sent.title, sent.text) else None
    return render(request, "demand/suggestion.html", {"title": str(sent), "sent": sent, "edited": edited, **context})
