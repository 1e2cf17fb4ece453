"""The report on imported questions, and giving them concepts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http.response import HttpResponseBase
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pathloom.engine.extraction.tagging import STRONG, suggest_concepts
from pathloom.errors import InputError
from pathloom.formats.markdown import render_markdown
from pathloom.web.authoring.api import CourseRequest, name_of
from pathloom.web.courses.api import Question, Reader, read_draft
from pathloom.web.studio.files import files_of
from pathloom.web.studio.models import FileQuestion
from pathloom.web.studio.questions import add_questions, add_suggested, questions_of, report_of
from pathloom.web.studio.views.pages import ConceptNames, back, options_of, studio_page, studio_view
from pathloom.web.ui.api import paginate, table_download

PAGE = 25

_STATES = {
    "waiting": gettext_lazy("Not in the draft yet"),
    "added": gettext_lazy("In the draft"),
    "changed": gettext_lazy("Imported with changes"),
    "left-out": gettext_lazy("Left out"),
}


@dataclass(frozen=True)
class FileReader(Reader):
    """Shows a question with the images of its file, which the course does not have yet."""

    address: str = ""

    def markdown(self, source: str, *, inline: bool = False) -> SafeString:
        html = render_markdown(
            source, image_url=lambda name: f"{self.address}?{urlencode({'image': name})}", inline=inline
        )
        return mark_safe(html)


@studio_view
def questions(request: CourseRequest) -> HttpResponseBase:
    if request.GET.get("download") == "template":
        from pathloom.formats.questions.spreadsheet import TEMPLATE  # late, since it brings the readers with it

        return table_download(request, _("Questions"), TEMPLATE.header, TEMPLATE.rows)
    course, names = request.course, ConceptNames(request.draft)
    files = list(files_of(course).filter(questions__position=0))
    own = questions_of(course).select_related("file").defer("file__reading", "file__links")
    if chosen := [each for each in files if each.pk.hex == request.GET.get("file")]:
        own = own.filter(file=chosen[0])
    groups = _groups(request, own)
    listed = groups.get(request.GET.get("show", ""), groups[""])
    if request.GET.get("download") == "report":
        return _report(request, _fetch(own, listed))
    error = ""
    if request.method == "POST":
        try:
            _add(request, own, listed, names)
            return back(request)
        except InputError as refusal:
            error = str(refusal)
    page = paginate(request, listed, PAGE)
    context = {
        "error": error,
        "files": files,
        "states": [(state, label, len(groups[state])) for state, label in _STATES.items()],
        "waiting": len(set(listed) & set(groups["waiting"])),
        "page": page,
        "rows": _rows(request, _fetch(own, list(page)), names),
        "names": names.labels.values(),
    }
    return studio_page(request, "questions", _("Questions"), context)


def _groups(request: CourseRequest, own: QuerySet[FileQuestion]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {state: [] for state in ("", *_STATES)}
    for pk, key, changed in own.values_list("pk", "key", "changed"):
        state = "added" if key in request.draft.task_by_key else "waiting" if key else "left-out"
        for each in ("", state, *(["changed"] if changed else [])):
            groups[each].append(pk)
    return groups


def _fetch(own: QuerySet[FileQuestion], pks: Sequence[int]) -> list[FileQuestion]:
    found = own.in_bulk(pks)
    return [found[pk] for pk in pks if pk in found]


def _add(request: CourseRequest, own: QuerySet[FileQuestion], listed: Sequence[int], names: ConceptNames) -> None:
    """`add` holds one question's id, or "ticked" or "suggested". `renew` holds an id."""
    posted, now = request.POST, timezone.now()
    if posted.get("add") == "suggested":
        count = add_suggested(request.course, _fetch(own, listed), now=now)
        if not count:
            raise InputError(_("No concept of the draft clearly fits these questions. Choose one for each."))
        added = read_draft(request.course).task_by_key
        if left := sum(bool(each.key) and each.key not in added for each in _fetch(own, listed)):
            messages.info(request, _("Left for you, since no concept clearly fits them: %(count)d.") % {"count": left})
    else:
        bulk = posted.get("add") == "ticked"
        ids = set(posted.getlist("ticked") if bulk else [posted.get("add"), posted.get("renew")])
        common = posted.get("concept", "").strip() if bulk else ""
        chosen = {}
        for question in _fetch(own, [pk for pk in listed if str(pk) in ids]):
            typed = common or posted.get(f"other-{question.pk}", "").strip()
            keys = [] if common else posted.getlist(f"concepts-{question.pk}")
            chosen[question] = [*([names.key_of(typed)] if typed else []), *keys]
            if not any(key in request.draft.index for key in chosen[question]):
                raise InputError(_("Give “%(name)s” a concept first.") % {"name": report_of(question).name})
        if not chosen:
            raise InputError(_("Tick some questions first."))
        count = add_questions(request.course, chosen, now=now, renew="renew" in posted)
    message = ngettext(
        "%(count)d question is saved in the draft.", "%(count)d questions are saved in the draft.", count
    )
    messages.success(request, message % {"count": count})


def _rows(request: CourseRequest, shown: Sequence[FileQuestion], names: ConceptNames) -> list[dict[str, Any]]:
    draft, posted = request.draft, request.POST
    reports = [report_of(each) for each in shown]
    tasks = [each.task for each in reports if each.task]
    suggestions = iter(suggest_concepts(tasks, draft.concepts))
    rows = []
    for question, report in zip(shown, reports, strict=True):
        row: dict[str, Any] = {"id": question.pk, "file": question.file.name, "report": report}
        if report.task:
            suggested, added = dict(next(suggestions)), draft.task_by_key.get(question.key)
            ticked = list(added.concepts) if added else [key for key in suggested if suggested[key] >= STRONG][:1]
            keys = dict.fromkeys(key for key in [*ticked, *suggested] if key in draft.index)
            ticked = posted.getlist(f"concepts-{question.pk}") if posted else ticked
            address = reverse("studio:file", args=[request.course.pk, question.file_id])
            asked = Question(report.task, 0, FileReader(request.course.pk, address=address))
            row |= {
                "added": added,
                "differs": added and replace(added, concepts=report.task.concepts) != report.task,
                "words": name_of(report.task),
                "question": asked,
                "options": options_of(asked),
                "concepts": [(key, names.labels[key], key in ticked) for key in keys],
                "other": posted.get(f"other-{question.pk}", ""),
                "ticked": str(question.pk) in posted.getlist("ticked"),
            }
        rows.append(row)
    return rows


def _report(request: CourseRequest, listed: Sequence[FileQuestion]) -> HttpResponseBase:
    header = [_("File"), _("Question"), _("Type"), _("Category"), _("Outcome"), _("Changes, or why it is left out")]
    rows = []
    for question in listed:
        each = report_of(question)
        outcome = _STATES["changed"] if question.changed else _("Imported") if each.task else _STATES["left-out"]
        why = each.left_out or " ".join(each.notes)
        rows.append([question.file.name, each.name, each.kind, each.category, str(outcome), why])
    return table_download(request, _("Report on the questions"), header, rows)
