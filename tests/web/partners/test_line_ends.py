from django import forms
from django.urls import get_resolver

APPS = ("partners", "exchange", "projects", "placements", "applications", "allocation", "demand")


def descendants(kind):
    for each in kind.__subclasses__():
        yield each
        yield from descendants(each)


def test_a_text_that_the_browser_lets_her_type_fits_and_is_not_taken_for_an_edit():
    assert get_resolver().url_patterns  # which loads every form
    boxes = {
        f"{form.__name__}.{name}": field
        for form in descendants(forms.BaseForm)
        if form.__module__.startswith(tuple(f"pathloom.web.{app}." for app in APPS))
        for name, field in form.base_fields.items()
        if isinstance(field.widget, forms.Textarea)
    }
    assert {"ProjectForm.terms", "OfferForm.text", "ReasonForm.reason"} <= boxes.keys()
    for name, field in boxes.items():
        typed = "a\n" + "b" * (field.max_length - 2)
        sent = typed.replace("\n", "\r\n")
        assert field.clean(sent) == typed and not field.has_changed(typed, sent), name
