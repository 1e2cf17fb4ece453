"""Colleagues edit the same things, and a form can stay open for hours."""

import hashlib
from typing import Any

from django import forms
from django.utils.translation import gettext as _


class _Seen(forms.CharField):
    widget = forms.HiddenInput

    def has_changed(self, initial: Any, data: Any) -> bool:
        return False


class EditForm(forms.ModelForm):
    """It replaces no colleague's change until she has been told of it. Its template must show the field "seen"."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if self.is_edit:
            self.fields["seen"] = _Seen(
                required=False, initial=hashlib.sha256(repr(self.stored()).encode()).hexdigest()
            )

    @property
    def is_edit(self) -> bool:
        return self.instance.pk is not None

    def stored(self) -> list[Any]:
        """What saving it would replace."""
        return [self.initial.get(name) for name in self._meta.fields or ()]

    def full_clean(self) -> None:
        super().full_clean()
        seen = self.cleaned_data.pop("seen", "") if self.is_bound else ""
        if seen and seen != self.fields["seen"].initial and self.has_changed():
            self.add_error(
                None, _("Somebody changed this while you were editing. Save again to replace their version.")
            )
            data: Any = self.data.copy()  # type: ignore[attr-defined]
            data["seen"] = self.fields["seen"].initial
            self.data = data
