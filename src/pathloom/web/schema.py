"""The database's tables."""

from django.apps import apps
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.backups.api import upgrading
from pathloom.web.locks import alone


def update_tables() -> None:
    try:
        with alone("migrating"), upgrading(timezone.now()) as is_due:  # several commands may start at once
            if set(connection.introspection.table_names()) <= {MigrationRecorder.Migration._meta.db_table}:
                _create_tables()
            elif is_due:
                call_command("migrate", verbosity=0)
    except OperationalError as error:
        raise InputError(f"Cannot open the database: {error}") from error


def _create_tables() -> None:
    """All or none, straight from the models: replaying every migration would take ten times as long."""
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            editor.create_model(model)
        for app, name in MigrationLoader(None).disk_migrations:
            recorder.record_applied(app, name)
