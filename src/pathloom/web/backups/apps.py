from django.apps import AppConfig


class BackupsConfig(AppConfig):
    name = "pathloom.web.backups"

    def ready(self) -> None:
        from pathloom.web.backups.keeping import sweep_backups
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.storage.api import sweep_leftovers

        register_sweep(sweep_leftovers)
        register_sweep(sweep_backups)
