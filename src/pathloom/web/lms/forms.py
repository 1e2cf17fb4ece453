from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import SignInForm, User
from pathloom.web.classes.api import Class, time_zones
from pathloom.web.courses.api import courses_of
from pathloom.web.lms.addresses import check_address
from pathloom.web.lms.linking import taught_by
from pathloom.web.lms.models import Platform
from pathloom.web.ui.api import DateInput, input_errors


class PlatformForm(forms.ModelForm):
    class Meta:
        model = Platform
        fields = [
            *("name", "issuer", "client_id", "deployments", "login_url", "token_url", "keys_url", "audience"),
            *("frame_origins", "makes_teachers", "trusts_numbers", "active"),
        ]
        widgets = {name: forms.Textarea(attrs={"rows": 2}) for name in ("deployments", "frame_origins")}
        help_texts = {
            "name": _("What people call it, such as “Moodle”."),
            "deployments": _("One on each line. Left empty, every deployment of this client ID is admitted."),
            "audience": _("Leave it empty unless your LMS names one."),
            "frame_origins": _(
                "One on each line. Needed if people see the LMS at an address other than its issuer's, as with Canvas."
            ),
            "trusts_numbers": _(
                "A student then gets the account whose username is her student number. "
                "Tick it only if students cannot change their own number in the LMS."
            ),
        }

    def clean(self) -> None:
        super().clean()
        typed = self.cleaned_data
        for name in ("issuer", "login_url", "token_url", "keys_url", "frame_origins"):
            text = typed.get(name, "")
            with input_errors(self, name):
                for address in text.split() if name == "frame_origins" else filter(None, [text]):
                    check_address(address)
        twins = Platform.objects.filter(issuer=typed.get("issuer"), client_id=typed.get("client_id"))
        if twins.exclude(pk=self.instance.pk).exists():
            self.add_error("client_id", _("This issuer and client ID are registered already."))
        if "keys_url" in self.changed_data:
            self.instance.keys, self.instance.keys_fetched = [], None

    def clean_deployments(self) -> str:
        return "\n".join(self.cleaned_data["deployments"].replace(",", " ").split())


class OwnAccountForm(SignInForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"].widget.attrs["autofocus"] = False  # it would scroll the LMS's page

    def confirm_login_allowed(self, user: Any) -> None:
        if user.is_partner:
            raise forms.ValidationError(_("A company's account cannot be in a class."))


class LinkForm(forms.Form):
    choice = forms.ChoiceField(label=_("Class"))
    same_term = forms.BooleanField(label=_("Yes, both LMS courses are this term's"), required=False)
    name = forms.CharField(label=_("Name of the new class"), max_length=120)
    starts = forms.DateField(
        label=_("Its first day"),
        widget=DateInput(),
        validators=[MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2100, 1, 1))],
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones)
    own_section = forms.BooleanField(
        label=_("Put this LMS course's students in a section of their own"),
        help_text=_("Useful when several LMS courses share one class."),
        required=False,
    )

    def __init__(self, *, teacher: User, earlier: Class | None, **options: Any) -> None:
        super().__init__(**options)
        self.needs_same_term = False
        self.classes = {f"class:{klass.pk}": klass for klass in taught_by(teacher).filter(simulated=False)}
        running = [(key, klass.name) for key, klass in self.classes.items() if not klass.archived]
        groups = [(_("A class that you teach"), running)]
        if teacher.is_teacher:
            copies = [
                (f"copy:{each.pk}", _("A copy of %(name)s") % {"name": each.name}) for each in self.classes.values()
            ]
            courses = courses_of(teacher).exclude(versions=None)
            fresh = [(f"course:{course.pk}", course.title) for course in courses]
            if not any(course.built_in for course in courses):
                fresh.append(("built-in", str(_("Innovation and Entrepreneurship (built in)"))))
            groups += [
                (_("A new class, with no students, from an earlier one"), copies),
                (_("A new class on a course"), fresh),
            ]
        groups = [group for group in groups if group[1]]
        self.has_choices = bool(groups)
        first = f"copy:{earlier.pk}" if earlier else None if self.classes else "built-in"
        self.fields["choice"] = forms.ChoiceField(
            label=_("Class"), choices=[("", _("Choose…")), *groups], initial=first
        )
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-guess-time-zone"] = True

    def clean(self) -> None:
        super().clean()
        klass = self.classes.get(self.cleaned_data.get("choice", ""))
        same_term = self.cleaned_data.pop("same_term", False)
        self.needs_same_term = bool(klass and klass.lms_contexts.exists())
        if klass and self.needs_same_term and not same_term:
            text = _(
                "This class has the students of “%(course)s” already. For a new term, choose a copy of the class. "
                "If the two are taught together, tick the box."
            )
            self.add_error("same_term", text % {"course": klass.lms_contexts.all()[0].title})


class PickForm(forms.Form):
    def __init__(self, *, groups: list[tuple[str, list[tuple[str, str]]]], several: bool, **options: Any) -> None:
        super().__init__(**options)
        self.titles = {key: title for _label, choices in groups for key, title in choices}
        self.groups, self.several = groups, several
        errors = {"required": _("Choose what the link should open.")}
        self.fields["targets"] = forms.MultipleChoiceField(choices=groups, error_messages=errors)

    def clean_targets(self) -> list[str]:
        return self.cleaned_data["targets"][: None if self.several else 1]
