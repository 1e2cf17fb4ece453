from django.apps import AppConfig


class TrainingConfig(AppConfig):
    name = "pathloom.web.training"

    def ready(self) -> None:
        from pathloom.web.jobs.api import register_sweep
        from pathloom.web.training.refitting import sweep_classes

        register_sweep(sweep_classes)
