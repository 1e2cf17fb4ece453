"""A form for each kind of part but tasks, and the guard against overwriting another editor's work."""

import json
from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.engine.course import Concept, Resource, ResourceKind, Skill, Text, Unit
from pathloom.errors import InputError
from pathloom.formats.library.listing import split_list
from pathloom.web.authoring.changes import Difference, differences
from pathloom.web.authoring.editing import new_token
from pathloom.web.authoring.forms.fields import Clock, Count, Keeping, Keys, Line, Markdown, Names, Number
from pathloom.web.authoring.parts import Details, Part, name_of, with_prerequisites
from pathloom.web.authoring.texts import Place, language_choices, map_texts, translated, written_texts
from pathloom.web.courses.api import Content


def digest(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


class PartForm(Keeping):
    """Edits `part`, or makes a new one like it if its key is empty."""

    seen = forms.CharField(widget=forms.HiddenInput, required=False)  # a digest of what the page first showed
    token = forms.RegexField(r"^[0-9a-f]{8}$", widget=forms.HiddenInput)  # makes new keys, the same if sent twice

    def __init__(self, *, draft: Content, part: Any, **options: Any) -> None:
        self.draft, self.part = draft, part
        self.clashes: list[Difference] = []
        values = self.values(part)
        super().__init__(initial={**values, "seen": part.key and digest(values), "token": new_token()}, **options)
        self.prepare()

    def prepare(self) -> None:
        """Fit the fields to the course."""

    def values(self, part: Any) -> dict[str, Any]:
        """What the form shows of a part."""
        shown = {name: getattr(part, name) for name in self.base_fields if hasattr(part, name)}
        return {name: value.main if isinstance(value, Text) else value for name, value in shown.items()}

    def apply(self, part: Any) -> Any:
        """The part as she wants it. What the form does not show stays as it is."""
        raise NotImplementedError

    def revise(self, current: Part) -> Part:
        """Refuses once if somebody changed what she was editing. Sent again, the form overwrites knowingly."""
        wanted, stands = self.apply(current), digest(self.values(current))
        if wanted != current and stands != self.cleaned_data["seen"]:
            self.clashes = differences(current, wanted, self.draft)
            self.acknowledge(stands)
            raise InputError(_("Not saved: somebody changed this while you were editing it."))
        return wanted

    def acknowledge(self, seen: str) -> None:
        self.data = self.data.copy()  # type: ignore[attr-defined]
        self.data["seen"] = seen


class DetailsForm(PartForm):
    title = Line(_("Title"), required=True)
    subject = Line(_("Subject"), help_text=_("Such as biology or economics."))
    description = Markdown(_("Description"))
    language = forms.ChoiceField(label=_("Language that it is written in"))
    credit = Line(_("Authors and licence"))
    log_only = forms.BooleanField(
        label=_("Answers come from imported logs"), help_text=_("Concepts then need no tasks."), required=False
    )

    def prepare(self) -> None:
        self.fields["language"].choices = language_choices(self.part.language)  # type: ignore[attr-defined]

    def apply(self, part: Details) -> Details:
        return Details(
            title=self.text("title", part.title),
            description=self.text("description", part.description),
            language=self.cleaned_data["language"],
            credit=self.text("credit", part.credit),
            log_only=self.cleaned_data["log_only"],
            subject=self.string("subject", part.subject),
        )


class UnitForm(PartForm):
    title = Line(_("Title"), required=True, help_text=_("A unit is a week or a topic. Each class gives it dates."))

    def apply(self, part: Unit) -> Unit:
        return replace(part, title=self.text("title", part.title))


class SkillForm(PartForm):
    title = Line(_("Title"), required=True)
    group = Line(
        pgettext_lazy("category of skills", "Group"),
        help_text=_("Skills of one group, such as a framework, are shown together."),
    )

    def apply(self, part: Skill) -> Skill:
        groups = [skill.group for skill in self.draft.skills]
        return replace(part, title=self.text("title", part.title), group=self.text("group", part.group, groups))


class ResourceForm(PartForm):
    title = Line(_("Title"), required=True)
    concepts = Keys(_("Concepts"), help_text=_("Students find it under the lessons of these concepts."))
    summary = Line(_("Summary"), help_text=_("A sentence or two, shown in lists."))
    url = Line(_("Link"), help_text=_("It starts with https://. A resource needs a link, a reading or a file."))
    body = Markdown(_("Reading"), rows=10)
    page = Count(_("Opens at page or slide"))
    seconds = Clock(_("Starts at"), help_text=_("Minutes and seconds, such as 12:30."))
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=[(0, _("Not said")), (1, _("1: introductory")), (2, _("2: intermediate")), (3, _("3: advanced"))],
        coerce=int,
        empty_value=0,  # type: ignore[arg-type]
        required=False,
    )
    minutes = Count(_("Minutes that it takes"))
    keywords = Names(_("Keywords"), help_text=_("One on each line. Students search and name their interests by them."))
    credit = Line(_("Source and licence"))
    staff_only = forms.BooleanField(label=_("For staff only"), help_text=_("Students never see it."), required=False)

    def prepare(self) -> None:
        for name, kind in (("page", ResourceKind.DOCUMENT), ("seconds", ResourceKind.VIDEO)):
            if self.part.kind is not kind and not getattr(self.part, name):
                del self.fields[name]
        self.fields["concepts"].offer_concepts(self.draft, self.part.concepts)  # type: ignore[attr-defined]

    def apply(self, part: Resource) -> Resource:
        typed = self.cleaned_data["keywords"]
        same_keywords = typed == self.fields["keywords"].to_python("\n".join(part.keywords))
        plain = ("page", "seconds", "level", "minutes", "staff_only")
        return replace(
            part,
            **{name: self.cleaned_data[name] for name in plain if name in self.fields},
            summary=self.text("summary", part.summary),
            keywords=part.keywords if same_keywords else split_list(typed),
            credit=self.string("credit", part.credit),
            title=self.text("title", part.title),
            concepts=self.picked("concepts", part.concepts),
            url=self.string("url", part.url),
            body=self.text("body", part.body),
        )


class ConceptForm(PartForm):
    title = Line(_("Title"), required=True)
    definition = Line(
        _("Definition"), help_text=_("One line, without its name. Starter lessons and tasks build on it.")
    )
    aliases = Names(_("Other names"), help_text=_("One on each line: abbreviations, synonyms, other languages."))
    lesson = Markdown(_("Lesson"), rows=12)
    unit = forms.ChoiceField(label=_("Unit"))
    importance = Number(_("Importance"), required=True, help_text=_("Its weight in its unit's mastery. Usually 1."))
    prerequisites = Keys(_("Prerequisites"), help_text=_("What a student must know first."))
    skills = Keys(_("Skills"), help_text=_("Broader abilities that it counts toward."))

    def prepare(self) -> None:
        fields: Any = self.fields
        fields["unit"].choices = [(unit.key, name_of(unit)) for unit in self.draft.units]
        fields["prerequisites"].offer_concepts(self.draft, self.part.prerequisites, but=self.part.key)
        groups = defaultdict(list)
        for skill in self.draft.skills:
            groups[skill.group.main or str(_("Skills"))].append(skill)
        fields["skills"].offer(list(groups.items()), self.part.skills)
        fields["skills"].widget.prompt = _("Add a skill…")

    def clean_importance(self) -> float:
        if self.cleaned_data["importance"] <= 0:
            raise forms.ValidationError(_("Give a number above 0."))
        return self.cleaned_data["importance"]

    def apply(self, part: Concept) -> Concept:
        """Editing a draft lesson approves it. One that she leaves untouched stays a draft."""
        lesson, names = self.text("lesson", part.lesson), self.cleaned_data["aliases"]
        same_names = names == self.fields["aliases"].to_python("\n".join(part.aliases))
        return replace(
            with_prerequisites(part, self.picked("prerequisites", part.prerequisites)),
            definition=self.string("definition", part.definition),
            aliases=part.aliases if same_names else tuple(names.splitlines()),
            draft_lesson=part.draft_lesson and lesson == part.lesson,
            title=self.text("title", part.title),
            lesson=lesson,
            unit=self.cleaned_data["unit"],
            importance=self.cleaned_data["importance"],
            skills=self.picked("skills", part.skills),
        )


class TableForm(PartForm):
    """A chance for each state of a concept's prerequisites, or none at all."""

    def __init__(self, *, states: int, **options: Any) -> None:
        self.names = [f"chance-{state}" for state in range(states)]
        super().__init__(**options)

    def prepare(self) -> None:
        for state, name in enumerate(self.names):
            self.fields[name] = Number(_("Chance in row %(row)d") % {"row": state + 1})

    def values(self, part: Concept) -> dict[str, Any]:
        return {"prerequisites": part.prerequisites, **dict(zip(self.names, part.table, strict=False))}

    def clean(self) -> None:
        if "clear" in self.data:
            self.errors.clear()
            self.cleaned_data |= dict.fromkeys(self.names)
        elif any(self.cleaned_data.get(name) is not None for name in self.names):
            for name in [name for name in self.names if name in self.cleaned_data]:
                if self.cleaned_data[name] is None or not 0 <= self.cleaned_data[name] <= 1:
                    self.add_error(name, _("Give a chance from 0 to 1, such as 0.8."))

    def apply(self, part: Concept) -> Concept:
        chances = (self.cleaned_data[name] for name in self.names)
        return replace(part, table=tuple(chance for chance in chances if chance is not None))


class TranslationForm(PartForm):
    """Every text of a part in one language."""

    def __init__(self, *, language: str, **options: Any) -> None:
        self.language = language
        super().__init__(**options)

    def prepare(self) -> None:
        for place in written_texts(self.part):
            field = Markdown(place.label, rows=2, brief=True) if place.is_markdown else Line(place.label)
            field.widget.attrs |= {"lang": self.language, "dir": "auto"}
            self.fields[place.name] = field

    def values(self, part: Part) -> dict[str, Any]:
        texts = written_texts(part)
        translations = {place.name: text.translations.get(self.language, "") for place, text in texts.items()}
        return {**translations, "originals": [text.main for text in texts.values()]}

    def pairs(self) -> list[tuple[str, forms.BoundField]]:
        return [(text.main, self[place.name]) for place, text in written_texts(self.part).items()]

    def apply(self, part: Part) -> Part:
        def translate(place: Place, text: Text) -> Text:
            if place.name not in self.fields or place.name not in self.data:
                return text
            return translated(text, self.language, self.string(place.name, text.translations.get(self.language, "")))

        return map_texts(part, translate)
