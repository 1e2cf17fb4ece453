"""The form that every kind of post starts from."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.careers.vocabulary import SKILLS, suggest_skills
from pathloom.web.partners.editing import EditForm
from pathloom.web.partners.models import Post
from pathloom.web.ui.api import Prose

MAX_SKILLS = 8
SUGGESTED = 5


class SkillPicker(forms.CheckboxSelectMultiple):
    template_name = "partners/skill_picker.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        chosen = [SKILLS[skill] for skill in dict.fromkeys(value or ()) if skill in SKILLS]
        others = sorted((skill for skill in SKILLS.values() if skill not in chosen), key=lambda skill: skill.label)
        return {"name": name, "chosen": chosen, "others": others}


class PostForm(EditForm):
    """Its subclass's `Meta.fields` names "title", "text" and "skills". Save it with `save_post(form.instance, ...)`."""

    skills_required = True

    skills = forms.MultipleChoiceField(
        label=_("Skills"),
        help_text=_("Up to eight, the most important first. Skills are suggested from what you write."),
        choices=lambda: [(skill.id, skill.label) for skill in SKILLS.values()],
        required=False,
        widget=SkillPicker,
    )

    class Meta:
        model = Post
        fields = ["title", "text", "skills"]
        field_classes = {"text": Prose}

    def has_changed(self) -> bool:
        """The skills' order counts."""
        return super().has_changed() or self["skills"].data != self.initial["skills"]

    def clean_skills(self) -> list[str]:
        skills = list(dict.fromkeys(self.cleaned_data["skills"]))
        if len(skills) > MAX_SKILLS:
            raise forms.ValidationError(gettext("Choose eight skills at most."))
        if skills or not self.skills_required:
            return skills
        # Without a script, this is where she is first shown the suggestions.
        found = suggested("\n".join(self.data.get(self.add_prefix(name), "") for name in ("title", "text")))
        if not found:
            raise forms.ValidationError(gettext("Choose at least one skill."))
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        getattr(data, "setlist", data.__setitem__)(self.add_prefix("skills"), found)
        self.data = data
        raise forms.ValidationError(gettext("These skills are suggested by your text. Check them, then save again."))


def suggested(text: str) -> list[str]:
    return list(suggest_skills(text, SUGGESTED))
