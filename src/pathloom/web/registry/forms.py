from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.errors import InputError
from pathloom.formats.registry.prerequisites import Codes, read_prerequisites, write_prerequisites
from pathloom.formats.registry.terms import read_term
from pathloom.web.accounts.api import User, find_user, tidy_username
from pathloom.web.registry.catalogue import SEASON_NAMES, add_terms, new_edition, read_calendar
from pathloom.web.registry.importing import require_no_import
from pathloom.web.registry.kinds import RecordKind
from pathloom.web.registry.models import Background, Entry, Kind, Record, Student, Term
from pathloom.web.registry.records import key_today
from pathloom.web.registry.students import background_of
from pathloom.web.registry.tables.courses import MOST_CREDITS
from pathloom.web.registry.tables.history import MOST_HOURS
from pathloom.web.registry.wording import RESULTS, SCALE_NAMES
from pathloom.web.ui.api import MAX_FILE_BYTES, too_large

SPARE_ROWS = 2


def skill_choices() -> list[tuple[str, str]]:
    return [("", "–"), *sorted(((key, each.label) for key, each in SKILLS.items()), key=lambda pair: pair[1])]


class SkillsForm(forms.Form):
    """A row for each skill, and some to spare. Show it with "registry/skill_rows.html"."""

    def __init__(self, *, skills: Mapping[str, float], **options: Any) -> None:
        super().__init__(**options)
        strongest = sorted(skills.items(), key=lambda pair: (-pair[1], pair[0]))
        for row, (skill, weight) in enumerate([*strongest, *[("", 0.3)] * SPARE_ROWS]):
            self.fields[f"skill{row}"] = forms.ChoiceField(
                label=_("Skill"), choices=skill_choices(), initial=skill, required=False
            )
            self.fields[f"weight{row}"] = forms.IntegerField(
                label=_("Covers, in %"), min_value=1, max_value=100, initial=round(100 * weight), required=False
            )

    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"skill{row}"], self[f"weight{row}"]) for row in range(len(self.fields) // 2)]

    def skills(self) -> dict[str, float]:
        chosen = [(self.cleaned_data[skill.name], self.cleaned_data[weight.name]) for skill, weight in self.rows()]
        return {skill: (weight or 30) / 100 for skill, weight in chosen if skill}


class UploadForm(forms.Form):
    file = forms.FileField(label=_("File"), help_text=_("CSV, TSV or Excel."))
    scale = forms.ChoiceField(label=_("Scale of the numbers"), required=False)
    pass_mark = forms.FloatField(
        label=_("Pass mark (optional)"),
        required=False,
        help_text=_("On that scale. Otherwise 60%, half of the points, or a D."),
    )

    def __init__(self, *, kind: RecordKind, **options: Any) -> None:
        super().__init__(**options)
        scale = self.fields["scale"]
        assert isinstance(scale, forms.ChoiceField)
        scale.choices = [("", _("Percentages, letters or words")), *((key, SCALE_NAMES[key]) for key in kind.scales)]
        if not kind.scales:
            del self.fields["scale"]
        if kind.key != "grades":
            del self.fields["pass_mark"]

    def clean_file(self) -> Any:
        if self.cleaned_data["file"].size > MAX_FILE_BYTES:
            raise forms.ValidationError(too_large())
        return self.cleaned_data["file"]


class EntryForm(forms.ModelForm):
    credits = forms.FloatField(label=_("Credits"), min_value=0, max_value=MOST_CREDITS)
    level = forms.IntegerField(label=_("Year of study"), min_value=0, max_value=9, help_text=_("0 for any."))
    prerequisites = forms.CharField(
        label=_("Prerequisites"), required=False, max_length=500, help_text=_("Such as “A and (B or C)”.")
    )
    excludes = forms.CharField(label=_("Courses that it repeats"), required=False, max_length=500)
    terms = forms.MultipleChoiceField(
        label=_("Runs in"),
        choices=list(SEASON_NAMES.items()),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Tick none for every term."),
    )

    class Meta:
        model = Entry
        fields = [
            "title",
            "description",
            "subject",
            "credits",
            "level",
            "prerequisites",
            "excludes",
            "terms",
            "offered",
        ]
        widgets = {"description": forms.Textarea(attrs={"rows": 3})}

    def __init__(self, *, instance: Entry, **options: Any) -> None:
        typed = {"prerequisites": write_prerequisites(instance.prerequisites), "excludes": ", ".join(instance.excludes)}
        super().__init__(instance=instance, initial=typed, **options)

    def clean_prerequisites(self) -> list[list[str]]:
        return self._groups("prerequisites")

    def clean_excludes(self) -> list[str]:
        return [code for group in self._groups("excludes") for code in group]

    def _groups(self, name: str) -> list[list[str]]:
        codes = Codes((code, each.title) for code, each in read_calendar().listings.items())
        try:
            needs = read_prerequisites(self.cleaned_data[name], codes)
        except ValueError as cause:
            raise forms.ValidationError(_("This cannot be read: %s.") % cause) from None
        if wrong := needs.prose or (needs.unknown if name in self.changed_data else []):
            raise forms.ValidationError(_("“%s” is not in the catalogue.") % wrong[0])
        if any(self.instance.code in group for group in needs.groups):
            raise forms.ValidationError(_("A course cannot name itself."))
        return [list(group) for group in needs.groups]

    @transaction.atomic
    def save_with(self, skills: SkillsForm) -> None:
        require_no_import()
        entry = self.instance
        entry.skills, entry.skills_checked = skills.skills(), True
        entry.edited = sorted({*entry.edited, *self.changed_data, *(["skills"] if skills.has_changed() else [])})
        entry.save()
        new_edition()


class RecordForm(forms.ModelForm):
    term_name = forms.CharField(label=_("Term"), max_length=90)
    result = forms.ChoiceField(label=_("Result"), choices=list(RESULTS.items()))
    percent = forms.FloatField(label=_("Mark, in %"), min_value=0, max_value=100, required=False)
    hours = forms.FloatField(label=_("Hours"), min_value=0, max_value=MOST_HOURS, required=False)

    class Meta:
        model = Record
        fields = ["title", "organisation", "role", "when", "hours", "comment", "result", "removed"]
        labels = {"removed": _("Take this off her record")}
        widgets = {"comment": forms.Textarea(attrs={"rows": 3})}

    field_order = ["title", "organisation", "role", "when", "hours", "term_name", "result", "percent"]

    def __init__(self, *, instance: Record, **options: Any) -> None:
        term = Term.objects.filter(start=instance.term or 0).first()
        percent = None if instance.score is None else round(100 * instance.score, 2)
        super().__init__(instance=instance, initial={"term_name": term and term.name, "percent": percent}, **options)
        unused = {
            Kind.COURSE: "title organisation role when hours comment",
            Kind.ACTIVITY: "organisation term_name result percent",
            Kind.INTERNSHIP: "role term_name result",
        }
        for name in unused[Kind(instance.kind)].split():
            del self.fields[name]
        if instance.kind != Kind.COURSE:
            self.fields["title" if instance.kind == Kind.ACTIVITY else "organisation"].required = True

    def clean_term_name(self) -> Any:
        try:
            return read_term(self.cleaned_data["term_name"])
        except ValueError as cause:
            raise forms.ValidationError(f"{cause}.") from None

    @transaction.atomic
    def save_with(self, skills: SkillsForm | None) -> None:
        require_no_import()
        record = self.instance
        if term := self.cleaned_data.get("term_name"):
            add_terms([term])
            record.term = term.start
        others = record.student.records.current().filter(kind=record.kind).exclude(pk=record.pk)
        if not record.removed and key_today(vars(record)) in map(key_today, others.values()):
            raise InputError(_("She has that record already. Correct that one, and take this one off."))
        if "percent" in self.changed_data:
            percent = self.cleaned_data["percent"]
            record.score, record.mark = (None, "") if percent is None else (percent / 100, f"{percent:g}%")
        if skills:
            record.skills = skills.skills()
        record.corrected |= self.has_changed() or bool(skills and skills.has_changed())
        record.save()


class StudentForm(forms.ModelForm):
    account = forms.CharField(
        label=_("Username of her account"),
        required=False,
        help_text=_("Whoever signs in with it sees these records."),
    )
    gender = forms.CharField(label=_("Gender (for audits only)"), required=False, max_length=200)
    birth_year = forms.IntegerField(
        label=_("Year of birth (for audits only)"), required=False, min_value=1900, max_value=2100
    )
    origin = forms.CharField(label=_("Origin (for audits only)"), required=False, max_length=200)

    class Meta:
        model = Student
        fields = ["name", "programme", "cohort", "status"]

    def __init__(self, *, instance: Student, **options: Any) -> None:
        initial = {**background_of(instance), "account": instance.user.username if instance.user else ""}
        super().__init__(instance=instance, initial=initial, **options)

    def clean_account(self) -> User | None:
        typed = self.cleaned_data["account"]
        user = find_user(typed) if typed else None
        if typed and not user:
            raise forms.ValidationError(_("Nobody has this username."))
        if user and user.is_partner:
            raise forms.ValidationError(_("That is a company's account."))
        if user and Student.objects.filter(user=user).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("That account belongs to another student."))
        return user

    @transaction.atomic
    def save_all(self) -> None:
        require_no_import()
        student, data = self.instance, self.cleaned_data
        student.user = data["account"]
        student.edited = sorted(
            {*student.edited, *("user" if each == "account" else each for each in self.changed_data)}
        )
        student.save()
        Background(student=student, gender=data["gender"], birth_year=data["birth_year"], origin=data["origin"]).save()


class AnswerForm(forms.Form):
    answer = forms.CharField(max_length=2000)


class EraseForm(forms.Form):
    number = forms.CharField(label=_("Her student number, to confirm"))

    def __init__(self, *, student: Student, **options: Any) -> None:
        super().__init__(**options)
        self.student = student

    def clean_number(self) -> None:
        if tidy_username(self.cleaned_data["number"]) != self.student.number:
            raise forms.ValidationError(_("Her number is %s.") % self.student.number)
