"""Fails when an app gains a model, or a link to a person, that its personal.py does not cover."""

from django.apps import apps
from django.db.models import CASCADE, SET_NULL
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.personal_data import Hers, Impersonal, Mentions, Pooled, Signed
from pathloom.web.privacy.declared import declared, person_of, rows_of
from pathloom.web.privacy.exporting import ALL, tables_of


def links(model):
    return [each for each in (*model._meta.local_fields, *model._meta.local_many_to_many) if each.is_relation]


def is_about_a_person(model):
    """Her account, or a row that exists only while that does."""
    return model is User or any(
        not each.many_to_many and each.remote_field.on_delete is CASCADE and is_about_a_person(each.related_model)
        for each in links(model)
        if each.related_model is not model
    )


def test_every_model_is_declared():
    covered = {each.model for kind in (Hers, Signed, Pooled, Mentions) for each in declared(kind)}
    covered |= {model for each in declared(Impersonal) for model in each.models}
    assert sorted(model._meta.label for model in set(apps.get_models()) - covered) == []


def test_every_link_to_a_person_is_declared():
    people = {User, apps.get_model("classes.Enrolment"), apps.get_model("registry.Student")}
    named = [each for kind in (Hers, Signed) for each in declared(kind) if isinstance(each.whose, str)]
    covered = {(each.model, each.whose.split("__")[0]) for each in named}
    found = {(model, each.name) for model in apps.get_models() for each in links(model) if each.related_model in people}
    assert sorted(f"{model._meta.label}.{name}" for model, name in found - covered) == []
    hers = {each.model for each in declared(Hers)}
    assert [model._meta.label for model in apps.get_models() if is_about_a_person(model) and model not in hers] == []


def test_a_row_that_is_said_to_stay_does():
    for each in declared(Signed):
        field = each.model._meta.get_field(each.whose.split("__")[0])
        assert field.many_to_many or field.remote_field.on_delete is SET_NULL, field


def test_declarations_name_fields_that_exist(school):
    """A misspelt secret would be downloaded."""
    her = person_of(school.student.user, timezone.now())
    for each in declared(Hers):
        named = set(f"{each.withheld} {each.on_request} {each.private} {each.ids}".split()) - {ALL}
        assert named <= {field.name for field in each.model._meta.fields}, each.model
        rows_of(each, her).exists()
    for own in (True, False):
        tables = list(tables_of(her, own=own))
        assert len({each.name for each in tables}) == len(tables)
        for each in tables:
            list(each.rows.values(*each.columns))
