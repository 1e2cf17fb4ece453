"""The sheets for what a scenario has several of: segments, partners, dilemmas and their options."""

import re
import secrets
from dataclasses import replace
from hashlib import blake2s
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.course import Text
from pathloom.engine.venture.revising import with_choices, with_part
from pathloom.engine.venture.scenario import Character, Choice, Dilemma, Effects, Partner, Scenario, Segment
from pathloom.engine.venture.telling import Teller
from pathloom.web.scenarios.concepts import game_course
from pathloom.web.scenarios.forms.sheet import LINE, PARAGRAPH, TITLE, Sheet
from pathloom.web.scenarios.labels import LABELS, ROLES

CONCEPTS_A_DILEMMA = 3


def new_token() -> str:
    return secrets.token_hex(8)


def new_key(title: Text, *source: object) -> str:
    """The same from the same source, so that a form sent twice adds one."""
    words = slugify(re.sub(r"[{}]", "", title.main))[:30].strip("-_") or "part"
    return f"{words}-{blake2s(repr(source).encode(), digest_size=4).hexdigest()}"


class PartSheet(Sheet):
    """Edits `part`, or adds one like it if its key is empty. Once it is valid, `made` is the part."""

    made: Any

    def __init__(self, scenario: Scenario, part: Any, data: QueryDict | None = None) -> None:
        self.part = part
        self.is_gone = bool(not part.key and data and data.get("seen"))
        super().__init__(scenario, data, merges=bool(part.key))
        self.fields["token"] = forms.CharField(widget=forms.HiddenInput, required=False, initial=new_token())

    def make(self) -> Any:
        raise NotImplementedError

    def put(self, part: Any) -> Scenario:
        raise NotImplementedError

    def clean(self) -> None:
        if self.is_gone:
            self.add_error(None, _("This was removed while you were editing it. Save again to add it anew."))
        super().clean()

    def apply(self) -> Scenario:
        part = self.make()
        title = part.text if isinstance(part, Choice) else part.title
        self.made = replace(part, key=part.key or new_key(title, part, self.cleaned_data["token"]))
        return self.put(self.made)

    def add_telling(self, heading: str) -> None:
        self.begin(heading)
        self.add_text("title", pgettext("of a thing", "Name"), self.part.title, TITLE, required=True)
        self.add_text("story", _("What students are told"), self.part.story, PARAGRAPH, rows=3)

    def telling(self) -> dict[str, Text]:
        return {name: self.text(name, getattr(self.part, name)) for name in ("title", "story")}


class SegmentSheet(PartSheet):
    def build(self) -> None:
        self.add_telling(_("Who they are"))
        self.add_groups("segment", self.part)

    def make(self) -> Segment:
        return self.numbers("segment", self.part, **self.telling())

    def put(self, part: Segment) -> Scenario:
        return replace(self.scenario, segments=with_part(self.scenario.segments, part))


class PartnerSheet(PartSheet):
    def build(self) -> None:
        self.add_telling(_("Who it is"))
        self.add_groups("partner", self.part)

    def make(self) -> Partner:
        return self.numbers("partner", self.part, **self.telling())

    def put(self, part: Partner) -> Scenario:
        return replace(self.scenario, partners=with_part(self.scenario.partners, part))


class DilemmaSheet(PartSheet):
    def build(self) -> None:
        dilemma, teller, course = self.part, Teller(self.scenario), game_course()
        self.begin(_("The situation"), _("Write {company}, {investor} and so on, and students read their names."))
        self.add_text("title", _("Title"), dilemma.title, TITLE, required=True)
        self.add_text("story", _("Story"), dilemma.story, PARAGRAPH, rows=5, required=True)
        self.add_text("hint", _("Hint"), dilemma.hint, LINE, rows=2, help_text=_("What to weigh, never which to pick."))
        cast = [(who.value, f"{teller.name(who)} ({ROLES[who]})") for who in Character]
        self.add_menu("character", _("Who brings it"), dilemma.character, cast)
        if not dilemma.key:
            self.begin(_("The first two options"), _("Next you give them their effects, and can add more."))
            for place, label in enumerate((_("First option"), _("Second option"))):
                self.add_text(f"option.{place}", label, Text(), LINE, required=True)
        self.begin(_("What it teaches"), _("A student’s choice counts as an answer on these concepts."))
        units = [
            (unit.title.main, [(each.key, each.title.main) for each in course.concepts_by_unit[unit.key]])
            for unit in course.units
        ]
        others = [(key, key) for key in dilemma.concepts if key not in course.index]
        self.places = range(max(CONCEPTS_A_DILEMMA, len(dilemma.concepts)))
        for place in self.places:
            label = _("Concept %d") % (place + 1) if place else _("Main concept")
            key = dilemma.concepts[place] if place < len(dilemma.concepts) else ""
            self.add_menu(f"concept.{place}", label, key, [("", "–"), *units, *others])
        self.fields["concept.0"].required = True
        self.add_groups("dilemma", dilemma)

    def make(self) -> Dilemma:
        typed, dilemma = self.cleaned_data, self.part
        first = (Choice(key, self.text(f"option.{place}", Text())) for place, key in enumerate(("first", "second")))
        return self.numbers(
            "dilemma",
            dilemma,
            **self.telling(),
            hint=self.text("hint", dilemma.hint),
            character=Character(typed["character"]),
            concepts=tuple(dict.fromkeys(key for place in self.places if (key := typed[f"concept.{place}"]))),
            choices=dilemma.choices or tuple(first),
        )

    def put(self, part: Dilemma) -> Scenario:
        return replace(self.scenario, dilemmas=with_part(self.scenario.dilemmas, part))


class OptionSheet(PartSheet):
    def __init__(self, scenario: Scenario, part: Choice, data: QueryDict | None = None, *, dilemma: Dilemma) -> None:
        self.dilemma = dilemma
        super().__init__(scenario, part, data)

    def build(self) -> None:
        choice, (level, chance) = self.part, LABELS[Choice].values()
        self.begin(_("The option"))
        self.add_text("text", _("What the student can do"), choice.text, LINE, rows=2, required=True)
        self.add_text("outcome", _("What happens then"), choice.outcome, LINE, rows=2, help_text=_("Told afterwards."))
        levels = [(1, _("Level 1: everybody")), (2, _("Level 2")), (3, _("Level 3: the strongest"))]
        named = {"label": level["level"].text, "help_text": level["level"].help}
        self.add("choice.level", forms.TypedChoiceField(choices=levels, coerce=int, initial=choice.level, **named))
        label, then = _("It is dishonest"), _("Then it is judged a mistake, whatever it would earn.")
        self.add("choice.lapse", forms.BooleanField(required=False, initial=choice.lapse, label=label, help_text=then))
        self.begin(_("Its effects"), _("Students see all of them before they choose. Empty one to remove it."))
        self.add_effects("effects", choice.effects)
        self.begin(_("A twist"), _("Something that may happen as well. Its effects add to those above."))
        self.add_numbers("choice", choice, chance)
        self.add_text("twist_outcome", _("What happens in the twist"), choice.twist_outcome, LINE, rows=2)
        self.add_effects("twist", choice.twist)

    def make(self) -> Choice:
        choice = self.part
        return self.numbers(
            "choice",
            choice,
            **{name: self.text(name, getattr(choice, name)) for name in ("text", "outcome", "twist_outcome")},
            lapse=self.cleaned_data["choice.lapse"],
            effects=self.numbers("effects", choice.effects),
            twist=self.numbers("twist", choice.twist),
        )

    def put(self, part: Choice) -> Scenario:
        return with_choices(self.scenario, self.dilemma, with_part(self.dilemma.choices, part))

    def clean(self) -> None:
        """Nor may a number be typed that would do nothing."""
        if not self.errors and (choice := self.make()) != self.part:
            if choice.twist != Effects() and not choice.chance:
                self.add_error("choice.chance", _("Give the twist a chance, or empty its effects."))
            invests = {
                "effects": choice.effects.investment,
                "twist": choice.effects.investment + choice.twist.investment,
            }
            for prefix, money in invests.items():
                for name in ("valuation", "preference"):
                    if self.cleaned_data[f"{prefix}.{name}"] and not money:
                        self.add_error(f"{prefix}.{name}", _("This is a term of an investment. Add one, or empty it."))
        super().clean()
