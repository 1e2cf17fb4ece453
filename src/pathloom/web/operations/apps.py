from django.apps import AppConfig
from django.db.backends.signals import connection_created

from pathloom.web.locks import limit_silence


class OperationsConfig(AppConfig):
    name = "pathloom.web.operations"

    def ready(self) -> None:
        connection_created.connect(limit_silence)
