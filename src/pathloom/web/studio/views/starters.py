"""The lessons and tasks that Pathloom wrote, and the concepts that lack them."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.engine.extraction.starters.lacking import find_lacking
from pathloom.engine.graph.checks import count_drafts
from pathloom.web.authoring.api import CourseRequest, name_of
from pathloom.web.courses.api import Question, Reader
from pathloom.web.studio.asking import ask_for_starters
from pathloom.web.studio.starters import (
    Drafted,
    approve_drafts,
    awaits_starters,
    discard_drafts,
    discarded_in,
    drafted_in,
    forget_discarded,
    mark_of,
    marks_in,
    names_the_departed,
    reject_taskless,
    taskless_in,
)
from pathloom.web.studio.views.changes import change_notices, settle_changes
from pathloom.web.studio.views.pages import back, options_of, studio_page, studio_view
from pathloom.web.ui.api import paginate

CONCEPTS = 10  # on a page


@studio_view
def starters(request: CourseRequest) -> HttpResponse:
    if request.method == "POST":
        return _act(request)
    course, draft = request.course, request.draft
    lacking = find_lacking(draft)
    context: dict[str, Any] = {"lacking": len(lacking), "changes": change_notices(request)}
    context["automatic"] = (lacking and awaits_starters(course, draft)) or names_the_departed(course, draft)
    context["lessons"], context["tasks"] = count_drafts(draft)
    drafted = drafted_in(draft)
    context["taskless"] = taskless_in(course, draft)
    if request.GET.get("show") == "lacking" or (lacking and not drafted):
        page, discarded = paginate(request, lacking), discarded_in(course, draft)
        context["lacks"] = [(lack, discarded.get(lack.concept.key), lack.concept.key in discarded) for lack in page]
    else:
        page = paginate(request, drafted, CONCEPTS)
        context["rows"] = [_shown(row, Reader(course.pk)) for row in page]
    return studio_page(request, "starters", _("Lessons and tasks"), {**context, "page": page, "drafted": len(drafted)})


def publish_notice(request: CourseRequest) -> str:
    draft = request.draft
    bare = 0 if draft.log_only else sum(not draft.practice_tasks[each.key] for each in draft.concepts)
    context = {"bare": bare, "changes": change_notices(request)}
    return render_to_string("studio/publish_notice.html", context, request)


def _act(request: CourseRequest) -> HttpResponse:
    """`approve` and `discard` hold marks, "ticked" or "all"; `reject` holds keys. Anything else asks for writing."""
    posted = request.POST
    if settle_changes(request):
        return back(request)
    if "reject" in posted:
        count = reject_taskless(request.course, posted["reject"].split(), now=timezone.now())
        ask_for_starters(request.course)  # other drafts may offer them as wrong options
        messages.success(
            request, _("Concepts left out: %(count)d. You can reopen them in the review.") % {"count": count}
        )
        return back(request)
    verb = next((each for each in ("approve", "discard") if each in posted), "")
    if not verb:
        if posted.get("again") in request.draft.index:
            forget_discarded(request.course, posted["again"])
        ask_for_starters(request.course)
        return back(request)
    marks = posted.getlist("ticked") if posted[verb] == "ticked" else posted[verb].split()
    if marks == ["all"]:
        marks = marks_in(request.draft) if posted.get("revision") == str(request.course.revision) else []
    elif not marks:
        messages.warning(request, _("Tick some lessons or tasks first."))
        return back(request)
    count = (approve_drafts if verb == "approve" else discard_drafts)(request.course, marks, now=timezone.now())
    if not count:
        messages.warning(request, _("Nothing was changed, since the draft is not as you saw it. Look at it again."))
        return back(request)
    approved = ngettext("%(count)d draft is approved.", "%(count)d drafts are approved.", count)
    discarded = ngettext("%(count)d draft is discarded.", "%(count)d drafts are discarded.", count)
    messages.success(request, (approved if verb == "approve" else discarded) % {"count": count})
    shown = paginate(request, drafted_in(request.draft), CONCEPTS)
    at = (
        place for place, row in enumerate(shown, 1) if any(mark_of(each) in marks for each in (row.concept, *row.tasks))
    )
    return back(request, "" if posted[verb] in ("ticked", "all") else f"concept-{next(at, 1)}")


def _shown(row: Drafted, reader: Reader) -> dict[str, Any]:
    tasks = [(Question(task, 0, reader), mark_of(task), name_of(task)) for task in row.tasks]
    lesson = mark_of(row.concept) if row.lesson else ""
    return {
        "concept": row.concept,
        "lesson": row.lesson and reader.html(row.concept.lesson),
        "mark": lesson,
        "tasks": [(question, mark, name, options_of(question)) for question, mark, name in tasks],
        "marks": " ".join([lesson, *(mark for _question, mark, _name in tasks)]).strip(),
    }
