"""The university around the class: its records, and the advice that they lead to. All of it is simulated."""

from collections.abc import Callable
from datetime import datetime

from django_tasks import task

from pathloom.web.classes.api import Class

# In order, each after the registry's records are in. Each changes nothing when it is done again.
PARTS: tuple[Callable[[Class, datetime], None], ...] = ()


def open_careers(klass: Class, now: datetime) -> None:
    run_careers.enqueue(klass.pk, now.isoformat())


@task(queue_name="training", priority=-2)  # after the jobs that make the second and third classes
def run_careers(class_id: int, until: str) -> None:
    klass, now = Class.objects.get(pk=class_id), datetime.fromisoformat(until)
    for part in PARTS:
        part(klass, now)
