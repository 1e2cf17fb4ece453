"""A job speaks the language of whoever started it, since she is the one who reads its progress and its result."""

from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django_tasks.signals import task_finished, task_started
from django_tasks_db import DatabaseBackend

from pathloom.web.ui.api import ENGLISH, current_language, speak


class Backend(DatabaseBackend):
    def enqueue(self, task: Any, args: Any, kwargs: Any) -> Any:
        if (language := current_language()) == ENGLISH:
            return super().enqueue(task, args, kwargs)
        with transaction.atomic():  # or a worker could take the job before it has its language
            result: Any = super().enqueue(task, args, kwargs)
            result.db_result.args_kwargs["language"] = language
            result.db_result.save(update_fields=["args_kwargs"])
        return result


@receiver(task_started)
def _take_up_language(task_result: Any, **_signal: Any) -> None:
    speak(task_result.db_result.args_kwargs.get("language", ENGLISH))


@receiver(task_finished)
def _drop_language(**_signal: Any) -> None:
    speak(ENGLISH)
