from copy import deepcopy

import pytest
from django.apps import apps
from django.db import transaction

from tests.web.school import build_school


@pytest.fixture(scope="session")
def school_rows(django_db_setup, django_db_blocker):
    """Putting a school's rows back takes a tenth of the time that building it does."""
    inserts = []
    with django_db_blocker.unblock(), transaction.atomic():
        school = build_school()
        for model in apps.get_models(include_auto_created=True):
            if rows := list(model._base_manager.all()):
                inserts.append((model, rows))
        transaction.set_rollback(True)
    return school, inserts


@pytest.fixture
def school(school_rows, db):
    built, inserts = school_rows
    with transaction.atomic():
        for model, rows in inserts:
            model._base_manager.bulk_create(rows)
    return deepcopy(built)
