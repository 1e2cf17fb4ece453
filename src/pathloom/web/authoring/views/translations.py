"""Translating a draft, one part at a time."""

from collections import defaultdict
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from pathloom.web.authoring.access import CourseRequest, course_view
from pathloom.web.authoring.changes import KIND_NAMES
from pathloom.web.authoring.forms.parts import TranslationForm
from pathloom.web.authoring.parts import Kind, Part, find_part, kind_of, name_of, parts_of
from pathloom.web.authoring.texts import count_translations, language_choices, language_name, written_texts
from pathloom.web.authoring.views.parts import findings, gone, save
from pathloom.web.courses.api import Content
from pathloom.web.ui.api import bind, paginate


@course_view("translations")
def languages(request: CourseRequest) -> HttpResponse:
    """Leads on to the part that the query names, if it names one."""
    total, done = count_translations(request.draft)
    choices = [choice for choice in language_choices(*done) if choice[0] != request.draft.language]
    language, kind, key = (request.GET.get(name, "") for name in ("language", "kind", "key"))
    part = find_part(request.draft, Kind(kind), key) if kind in list(Kind) else None
    if language in dict(choices):
        if part:
            return redirect("authoring:translate", request.course.pk, language, kind, key)
        return redirect("authoring:language", request.course.pk, language)
    context = {
        "title": _("Translations"),
        "own": language_name(request.draft.language),
        "name": part and name_of(part),
        "total": total,
        "begun": [(code, language_name(code), count, count / total) for code, count in done.items()],
        "choices": choices,
    }
    return render(request, "authoring/languages.html", context)


@course_view("translations")
def language(request: CourseRequest, code: str) -> HttpResponse:
    _check_language(request.draft, code)
    rows = [_progress(part, code) for part in _in_reading_order(request.draft)]
    waiting = [row for row in rows if row["done"] < row["total"]]
    context = {
        "title": language_name(code),
        "code": code,
        "next": waiting and waiting[0],
        "page": paginate(request, waiting if "waiting" in request.GET else rows),
    }
    return render(request, "authoring/language.html", context)


@course_view("translations")
def translate(request: CourseRequest, code: str, kind: str, key: str) -> HttpResponse:
    _check_language(request.draft, code)
    part = find_part(request.draft, Kind(kind), key) if kind in list(Kind) else None
    if part is None:
        return gone(request)
    form = bind(TranslationForm, request, draft=request.draft, part=part, language=code)
    if form.is_valid() and save(request, form):
        if request.POST.get("then") != "next":
            return redirect(request.path)
        parts = _in_reading_order(request.draft)
        for row in (_progress(each, code) for each in parts[parts.index(part) + 1 :]):
            if row["done"] < row["total"]:
                return redirect("authoring:translate", request.course.pk, code, row["kind"], row["key"])
        return redirect("authoring:language", request.course.pk, code)
    title = _("Translate into %(language)s") % {"language": language_name(code)}
    context = {"title": title, "form": form, "code": code, "about": _progress(part, code)}
    return render(request, "authoring/translate.html", {**context, "faults": findings(request, part)["faults"]})


def _check_language(draft: Content, code: str) -> None:
    if code not in dict(language_choices()) and code not in count_translations(draft)[1]:
        raise Http404


def _progress(part: Part, code: str) -> dict[str, Any]:
    texts, kind = written_texts(part).values(), kind_of(part)
    done = sum(bool(text.translations.get(code)) for text in texts)
    return {
        "kind": kind,
        "key": part.key,
        "noun": KIND_NAMES[kind],
        "name": name_of(part),
        "done": done,
        "total": len(texts),
    }


def _in_reading_order(draft: Content) -> list[Part]:
    """Each concept is followed by its tasks and resources, so that a course can be translated week by week."""
    under: dict[str, list[Part]] = defaultdict(list)
    tagged: list[Any] = [*draft.tasks, *draft.resources]
    for part in tagged:
        under[next(iter(part.concepts), "")].append(part)
    parts: list[Part] = [*parts_of(draft, Kind.COURSE)]
    for key, concepts in draft.concepts_by_unit.items():
        parts += [draft.unit_by_key[key]] if key in draft.unit_by_key else []
        for concept in concepts:
            parts += [concept, *under.pop(concept.key, ())]
    return [*parts, *(part for rest in under.values() for part in rest), *draft.skills]
