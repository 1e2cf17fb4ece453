"""Her interests and her full list; a list for a script; following a suggestion."""

from collections.abc import Sequence
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pathloom.web.classes.api import STUDENTS, ClassRequest, Factor, class_view, goes_without, why_withheld
from pathloom.web.reading.api import resource_url
from pathloom.web.suggestions.choices import interests_of, record_followed, set_interests
from pathloom.web.suggestions.forms import InterestsForm
from pathloom.web.suggestions.models import Place
from pathloom.web.suggestions.shelves import match_interest, open_mask, shelf_of
from pathloom.web.suggestions.views.cards import her_list, list_url, missed_concepts
from pathloom.web.ui.api import is_visit

EXAMPLES = 6
LONGEST_EXAMPLE = 30


@class_view(STUDENTS)
def mine(request: ClassRequest) -> HttpResponse:
    klass, typed = request.klass, interests_of(request.me)
    form = InterestsForm(initial={"typed": ", ".join(typed)})
    if request.method == "POST":
        form = InterestsForm({"typed": ", ".join(filter(None, map(request.POST.get, ("typed", "example"))))})
        if form.is_valid():
            set_interests(request.me, form.cleaned_data["typed"])
            messages.success(request, _("Your interests are saved."))
            return redirect("suggestions:mine", klass.pk)
    opened = open_mask(klass, timezone.now())
    matched = [(each, match_interest(klass.version_id, each).resources) for each in typed]
    context = {
        "title": _("Suggested for you"),
        "form": form,
        "withheld": goes_without(request.me, Factor.SUGGESTIONS) and why_withheld(),
        "matches": [(each, int(opened[rows].sum()), len(rows)) for each, rows in matched],
        "examples": _examples(request, typed),
        "suggestions": her_list(request, Place.ALL),
        "url": list_url(request, Place.ALL),
    }
    return render(request, "suggestions/mine.html", context)


@class_view(STUDENTS)
@require_safe
def fragment(request: ClassRequest) -> HttpResponse:
    place, focus = _place(request), []
    if place is Place.GAME:
        focus = request.GET.getlist("concept")
    elif place is Place.TASK:
        try:
            serving_id = UUID(request.GET.get("serving", ""))
        except ValueError:
            raise Http404 from None
        focus = missed_concepts(request, serving_id)
    return render(request, "suggestions/list.html", {"suggestions": her_list(request, place, focus)})


@class_view(STUDENTS)
@require_safe
def follow(request: ClassRequest, key: str) -> HttpResponse:
    now, row = timezone.now(), shelf_of(request.klass.version_id).row.get(key)
    if row is None or not open_mask(request.klass, now)[row]:
        raise Http404
    if is_visit(request) and not goes_without(request.me, Factor.SUGGESTIONS):
        record_followed(request.me, key, _place(request), now=now)
    return redirect(resource_url(request.klass, key))


def _place(request: ClassRequest) -> Place:
    place = request.GET.get("place", Place.ALL)
    if place not in Place.values:
        raise Http404
    return Place(place)


def _examples(request: ClassRequest, typed: Sequence[str]) -> list[str]:
    """Short titles of open concepts that have resources, spread over the course, which she has not named."""
    klass = request.klass
    shelf, opened = shelf_of(klass.version_id), klass.open_concepts(timezone.now())
    named = {row for each in typed for row in match_interest(klass.version_id, each).concepts}
    titles = [
        request.reader.plain(concept.title)
        for row, concept in enumerate(shelf.course.concepts)
        if concept.key in opened and len(shelf.explaining[row]) and row not in named
    ]
    titles = [each for each in titles if len(each) <= LONGEST_EXAMPLE and "," not in each]
    count = min(EXAMPLES, len(titles))
    return [titles[place * len(titles) // count] for place in range(count)]
