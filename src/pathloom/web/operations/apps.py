from django.apps import AppConfig
from django.db.backends.signals import connection_created

from pathloom.web.locks import limit_silence


class OperationsConfig(AppConfig):
    name = "pathloom.web.operations"

    def ready(self) -> None:
        from pathloom.web.backups.api import register_upgrade_guard
        from pathloom.web.operations.members import require_stopped

        connection_created.connect(limit_silence)
        register_upgrade_guard(require_stopped)
