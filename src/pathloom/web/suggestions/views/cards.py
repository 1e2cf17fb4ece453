"""Lists of suggestions on other apps' pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pathloom.engine.answers import Reason
from pathloom.engine.course import Resource
from pathloom.engine.recommend.advice.suggesting import Suggestion
from pathloom.web.classes.api import ClassRequest, Factor, goes_without
from pathloom.web.learning.api import Serving
from pathloom.web.reading.api import her_marks, resource_url
from pathloom.web.suggestions.choices import interests_of
from pathloom.web.suggestions.lists import suggestions_for
from pathloom.web.suggestions.models import Place
from pathloom.web.suggestions.wording import FACTORS, GRADES, LEVELS, tell

COUNTS = {Place.TODAY: 3, Place.LIBRARY: 3, Place.ALL: 10, Place.TASK: 2, Place.GAME: 3}


@dataclass(frozen=True)
class Shown:
    resource: Resource
    href: str
    reason: str
    level: str
    tone: str
    new: bool
    factors: list[tuple[str, str]]


def show(request: ClassRequest, suggestions: Sequence[Suggestion], place: Place) -> list[Shown]:
    klass, plain = request.me.klass, request.reader.plain
    content, concept_page = klass.content, "learning:concept" if request.me.is_student else "insights:concept"

    def concept(key: str) -> str:
        title = plain(content.concept_by_key[key].title)
        return format_html('<a href="{}">{}</a>', reverse(concept_page, args=[klass.pk, key]), title)

    def resource(key: str) -> str:
        return format_html('<a href="{}">{}</a>', resource_url(klass, key), plain(content.resource_by_key[key].title))

    def href(key: str) -> str:
        return f"{reverse('suggestions:open', args=[klass.pk, key])}?place={place}" if request.me.is_student else ""

    return [
        Shown(
            each.resource,
            href(each.resource.key),
            tell(each.reason, concept, resource, in_game=place is Place.GAME),
            str(LEVELS[each.level][0]),
            LEVELS[each.level][1],
            each.new,
            [
                (str(factor), _("Not enough evidence") if grade is None else str(GRADES[grade]))
                for factor, grade in zip(FACTORS, each.grades, strict=True)
            ],
        )
        for each in suggestions
    ]


def her_list(request: ClassRequest, place: Place, focus: Sequence[str] = ()) -> list[Shown]:
    if place in (Place.TASK, Place.GAME) and not focus:
        return []
    found = suggestions_for(request.me, COUNTS[place], now=timezone.now(), focus=focus, marks=her_marks(request))
    return show(request, found, place)


def missed_concepts(request: ClassRequest, serving_id: UUID) -> list[str]:
    """Of a task of her own practice, if she missed it at the first try. Tests have no servings."""
    practice = request.me.servings.filter(pk=serving_id, round__isnull=False).exclude(round__reason=Reason.PLACEMENT)
    if not practice.exists():
        return []
    missed = request.me.log.answers().filter(key=f"{serving_id.hex}:1", score__lt=1)
    return missed.values_list("concepts", flat=True).first() or []


def list_url(request: ClassRequest, place: Place, **more: Any) -> str:
    return f"{reverse('suggestions:list', args=[request.klass.pk])}?{urlencode({'place': place, **more}, doseq=True)}"


def today_card(request: ClassRequest) -> str:
    return _standing_card(request, Place.TODAY)


def library_card(request: ClassRequest) -> str:
    return _standing_card(request, Place.LIBRARY)


def task_card(request: ClassRequest, serving: Serving) -> str:
    """Hidden until she misses the task. A script then fetches the list, so that her answer does not wait for it."""
    if not request.klass.content.resources or not serving.round or serving.round.reason == Reason.PLACEMENT:
        return ""
    if goes_without(request.me, Factor.SUGGESTIONS):
        return ""
    shown = her_list(request, Place.TASK, missed_concepts(request, serving.pk) if serving.attempts else ())
    return _card(request, _("This may help"), shown, list_url(request, Place.TASK, serving=serving.pk))


def game_card(request: ClassRequest, concepts: Sequence[str]) -> str:
    shown = her_list(request, Place.GAME, concepts)
    url = list_url(request, Place.GAME, concept=concepts)
    return _card(request, _("Before your next run"), shown, url) if shown else ""


def _standing_card(request: ClassRequest, place: Place) -> str:
    if not (shown := her_list(request, place)):
        return ""
    onward = _("More, and your interests") if interests_of(request.me) else _("Name your interests")
    return _card(request, _("Suggested for you"), shown, list_url(request, place), onward)


def _card(request: ClassRequest, heading: str, shown: list[Shown], url: str, onward: str = "") -> str:
    context = {"heading": heading, "suggestions": shown, "url": url, "onward": onward}
    return render_to_string("suggestions/card.html", context, request)
