"""The notices on what a correction has left behind: definitions that a file now gives otherwise, and stale starters."""

from django.contrib import messages
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.web.authoring.api import CourseRequest, name_of
from pathloom.web.studio.asking import ask_for_starters
from pathloom.web.studio.corrections import corrections_in, settle_correction
from pathloom.web.studio.origins import settle_stale, stale_in
from pathloom.web.studio.views.pages import studio_of

SHOWN = 20  # of each kind; the rest follow as she settles these


def change_notices(request: CourseRequest) -> str:
    if studio_of(request).is_working:
        return ""
    draft = request.draft
    corrections, stale = corrections_in(request.course, draft), stale_in(request.course, draft)
    context = {
        "corrections": [(draft.concept_by_key[each.key], each) for each in corrections[:SHOWN]],
        "stale": [(each, name_of(each.part)) for each in stale[:SHOWN]],
        "marks": [each.mark for each in stale],
    }
    return render_to_string("studio/changes.html", context, request)


def settle_changes(request: CourseRequest) -> bool:
    """Returns whether the request was about them. Each button holds marks."""
    verb = next((each for each in ("correct", "retain", "replace", "keep") if each in request.POST), "")
    if not verb:
        return False
    course, marks, now = request.course, request.POST[verb], timezone.now()
    if verb in ("correct", "retain"):
        count = int(settle_correction(course, marks, take=verb == "correct", now=now))
    else:
        count = settle_stale(course, set(marks.split()), keep=verb == "keep", now=now)
    if not count:
        messages.warning(request, _("Nothing was changed, since the draft is not as you saw it. Look at it again."))
    elif verb == "correct":
        messages.success(request, _("The definition is now as your file gives it."))
    elif verb == "replace":
        ask_for_starters(course)
        message = ngettext(
            "%(count)d lesson or task is drafted anew. Students get it when you publish.",
            "%(count)d lessons and tasks are drafted anew. Students get them when you publish.",
            count,
        )
        messages.success(request, message % {"count": count})
    return True
