"""The one form that edits a saved theme. Each of its buttons saves all that she has typed, so it needs no script."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from hashlib import blake2s
from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.http import QueryDict
from django.utils.translation import gettext as _

from pathloom.engine.atlas.words import holds, words_of
from pathloom.engine.themes.designing import LEAST_HOURS, MOST_HOURS, MOST_TOPICS, Designer
from pathloom.engine.themes.theme import Goal, Reading, Theme
from pathloom.errors import InputError
from pathloom.formats.lesson_plan.plan import Stage, plan_of
from pathloom.web.themes.edits import Edits, apply_edits, keyed_steps, move_step, reading_key, replan, rework
from pathloom.web.themes.forms import goal_choices

MOST_OWN_RESOURCES = 50
OFFERED = 8  # concepts, and resources, that she could add


def tag(text: str) -> str:
    """Stands for a key in a field's name, or for the value that a field had."""
    return blake2s(text.encode(errors="ignore"), digest_size=6).hexdigest()


class Prose(forms.CharField):
    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


@dataclass(frozen=True)
class StepRow:
    tag: str
    stage: Stage
    minutes: forms.BoundField
    activity: forms.BoundField


class EditForm(forms.Form):
    def __init__(self, data: Mapping[str, Any] | None, theme: Theme, edits: Edits, designer: Designer) -> None:
        super().__init__(data)
        self.theme, self.edits, self.designer = theme, edits, designer
        self.steps = keyed_steps(theme.path)
        present = set(map(reading_key, theme.readings))
        self.readings = {reading_key(each): each for each in (*theme.readings, *edits.dropped, *self._unused(present))}
        self.fields = {
            "title": forms.CharField(label=_("Title"), max_length=max(400, len(theme.title)), initial=theme.title),
            "question": _prose(_("Driving question"), theme.question),
            "product": _prose(_("What groups hand in"), theme.product),
            "goal": forms.ChoiceField(label=_("Goal"), choices=goal_choices(), initial=theme.brief.goal.value),
            "hours": forms.FloatField(
                label=_("Hours"),
                min_value=LEAST_HOURS,
                max_value=MOST_HOURS,
                initial=f"{theme.brief.hours:g}",
            ),
            "concept": forms.CharField(label=_("Another concept, by name"), max_length=300, required=False),
            "link_title": forms.CharField(label=_("Title of your own resource"), max_length=300, required=False),
            "link_url": forms.URLField(
                label=_("Its web address, if it has one"),
                max_length=2000,
                required=False,
                assume_scheme="https",
                validators=[URLValidator(["http", "https"])],
                widget=forms.TextInput({"inputmode": "url"}),
            ),
        }
        for key, step in self.steps.items():
            self.fields[f"minutes-{tag(key)}"] = forms.IntegerField(
                label=_("Minutes"), min_value=0, max_value=MOST_HOURS * 60, initial=step.minutes
            )
            self.fields[f"activity-{tag(key)}"] = _prose(_("What students do"), step.activity)
        for key, reading in self.readings.items():
            self.fields[f"use-{tag(key)}"] = forms.BooleanField(
                label=reading.title, required=False, initial=key in present
            )

    def step_rows(self) -> list[StepRow]:
        return [
            StepRow(name, stage, self[f"minutes-{name}"], self[f"activity-{name}"])
            for name, stage in zip(map(tag, self.steps), plan_of(self.theme).stages, strict=True)
        ]

    def reading_fields(self) -> list[forms.BoundField]:
        return [self[f"use-{tag(key)}"] for key in self.readings]

    def seen(self) -> str:
        """Goes out with the form and comes back with it, to tell what she typed from what she was shown."""
        return json.dumps({name: _mark(field, field.initial) for name, field in self.fields.items()})

    def clean_concept(self) -> str:
        """The topic's id. A name that several subjects have is told apart as "Name (Subject)"."""
        typed = " ".join(self.cleaned_data["concept"].split()).casefold()
        if not typed:
            return ""
        topics = self.designer.atlas.topics.values()
        full = {f"{topic.name} ({topic.subject})": topic for topic in topics}
        found = [label for label, topic in full.items() if typed in map(str.casefold, (label, *topic.concept.names))]
        names = {label: topic.name.casefold() for label, topic in full.items()}
        words = words_of(typed)
        found = found or [label for label, name in names.items() if words_of(name) == words]
        found = found or [label for label, name in names.items() if words and holds(words_of(name), words)]
        near = found or [label for label, name in names.items() if typed in name]
        if not near:
            close = get_close_matches(typed, set(names.values()), cutoff=0.8)
            near = [label for each in close for label, name in names.items() if name == each]
        if len(near) == 1:
            return full[near[0]].id
        if not near:
            raise forms.ValidationError(_("None of your courses has a concept of this name."))
        raise forms.ValidationError(_("Which do you mean? %(names)s"), params={"names": "; ".join(near[:5])})

    def edited(self, action: str) -> tuple[Theme, Edits]:
        """The theme with all that she typed, and then with the button's `action`, such as "up:TAG" or "add:TOPIC"."""
        typed, (verb, _colon, target) = self.cleaned_data, action.partition(":")
        edits = self._with_resources(self._with_texts(self.edits))
        if verb in ("up", "down"):
            key = next((key for key in self.steps if tag(key) == target), "")
            edits = move_step(self.theme, edits, key, -1 if verb == "up" else 1)
        if verb == "reset":
            edits = replace(edits, minutes={}, activities={}, orders={})

        before = [member.id for member in self.theme.concepts]
        wanted = [each for each in (typed["concept"], target * (verb == "add")) if each in self.designer.atlas.topics]
        topics = [each for each in dict.fromkeys(before + wanted) if (verb, each) != ("remove", target)]
        if not topics:
            raise InputError(_("A theme needs at least one concept."))
        if len(topics) > MOST_TOPICS:
            raise InputError(_("A theme holds up to %(limit)d concepts.") % {"limit": MOST_TOPICS})

        brief = replace(self.theme.brief, goal=Goal(typed["goal"]), hours=typed["hours"])
        theme = replace(self.theme, title=typed["title"], question=typed["question"], brief=brief)
        replanned = brief != self.theme.brief or verb in ("reset", "refresh")
        if replanned and not any(topic in self.designer.atlas.topics for topic in topics):
            raise InputError(_("Its concepts have left your courses, so no new path can be worked out for it."))
        if replanned or topics != before:
            return replan(self.designer, rework(self.designer, theme, topics), edits), edits
        if (edits.orders, edits.dropped) != (self.edits.orders, self.edits.dropped):
            return replan(self.designer, theme, edits), edits
        return apply_edits(theme, edits), edits

    def _with_texts(self, edits: Edits) -> Edits:
        typed, changed = self.cleaned_data, self._differing()

        def written(kind: str) -> dict[str, Any]:
            return {key: typed[name] for key in self.steps if (name := f"{kind}-{tag(key)}") in changed}

        return replace(
            edits,
            product=typed["product"] if "product" in changed else edits.product,
            minutes=edits.minutes | written("minutes"),
            activities=edits.activities | written("activity"),
        )

    def _with_resources(self, edits: Edits) -> Edits:
        typed, changed = self.cleaned_data, self._differing()
        added, dropped = ({reading_key(each): each for each in kept} for kept in (edits.added, edits.dropped))
        for key, reading in self.readings.items():
            if (name := f"use-{tag(key)}") in changed:
                into, out_of = (added, dropped) if typed[name] else (dropped, added)
                into[key] = reading
                out_of.pop(key, None)
        if title := typed["link_title"] or typed["link_url"]:
            if sum(not each.course for each in added.values()) >= MOST_OWN_RESOURCES:
                raise InputError(_("A theme holds up to %(limit)d links of your own.") % {"limit": MOST_OWN_RESOURCES})
            own = Reading("", tag(title + typed["link_url"]), title, (), typed["link_url"])
            added[reading_key(own)] = own
            dropped.pop(reading_key(own), None)
        return replace(edits, added=tuple(added.values()), dropped=tuple(dropped.values()))

    def _differing(self) -> set[str]:
        return {n for n, field in self.fields.items() if _mark(field, self[n].data) != _mark(field, field.initial)}

    def _unused(self, present: set[str]) -> list[Reading]:
        """Resources on its concepts that students may see, beyond those that the designer chose."""
        atlas, topics = self.designer.atlas, {member.id for member in self.theme.concepts}
        titles = {each.title for each in self.theme.readings}
        readings = (
            Reading(name, each.key, each.title.main, own, each.url, each.minutes)
            for name, course in atlas.courses.items()
            for each in course.resources
            if not each.staff_only
            and (own := tuple(topic for key in each.concepts if (topic := atlas.id_of.get((name, key), "")) in topics))
        )
        return [each for each in readings if reading_key(each) not in present and each.title not in titles][:OFFERED]


@dataclass(frozen=True)
class Overlay:
    """What she typed into an outdated form, laid over the theme as it is now."""

    data: dict[str, Any]
    typed: bool  # anything of hers differs from the theme
    clashes: list[tuple[str, Any]]  # a field's label and its present value, where both changed it
    orphans: list[str]  # what she wrote for steps that have gone


def lay_over(form: EditForm, posted: QueryDict) -> Overlay:
    try:
        seen = dict(json.loads(posted.get("seen", "")))
    except (ValueError, TypeError):
        seen = {}
    data, typed, clashes = {}, False, []
    for name, field in form.fields.items():
        hers, present = _mark(field, posted.get(name)), _mark(field, field.initial)
        changed = name in seen and hers not in (seen[name], present)
        data[name] = posted.get(name) if changed else field.initial
        typed |= changed
        if changed and seen[name] != present:
            clashes.append((str(field.label), field.initial))
    lost = (name for name in seen if str(name).startswith("activity-") and name not in form.fields)
    orphans = [text for name in lost if (text := posted.get(name)) and _mark(Prose(), text) != seen[name]]
    return Overlay(data, typed or bool(orphans), clashes, orphans)


def _prose(label: str, initial: str) -> Prose:
    widget = forms.Textarea({"rows": 3})
    return Prose(label=label, max_length=max(4000, 2 * len(initial)), required=False, initial=initial, widget=widget)


def _mark(field: forms.Field, value: Any) -> str:
    try:
        return tag(str(field.to_python(value)))
    except forms.ValidationError:
        return tag(str(value))
