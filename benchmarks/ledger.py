"""What a site holds after a rough run, against what its users were told. Import this after opening the site."""

from collections import Counter

from django.db import connection, transaction
from django.db.models import F
from django_tasks_db.models import DBTaskResult

from pathloom.web.imports.api import Status, Upload
from pathloom.web.learning.api import Kind, LogRow, Serving, Source, State, replay_log
from pathloom.web.learning.states import stamp_of, unfold


def practice():
    return LogRow.objects.filter(source=Source.PRACTICE, kind=Kind.ANSWER).exclude(context="")


def faults(acknowledged, uploads, rows_each):
    """How many of each kind there are. Students resend until they are answered, so the log must match exactly."""
    told, logged = set(acknowledged), Counter(practice().values_list("enrolment", "context", "attempts"))
    tries = Counter(serving for _student, serving, _try in logged)
    states = list(State.objects.select_related("klass"))
    imported = Counter(LogRow.objects.filter(source=Source.IMPORT).values_list("batch", flat=True))
    done = dict(Upload.objects.filter(status=Status.DONE).values_list("pk", "batch"))
    found = {
        "lost answers": len(told - logged.keys()),
        "doubled answers": logged.total() - len(logged),
        "answers that nobody gave": len(logged.keys() - told),
        "tasks out of step with the log": sum(
            tries[pk.hex] != n for pk, n in Serving.objects.values_list("pk", "attempts")
        ),
        "stale states": sum(state.stamp != stamp_of(state.klass.settings) for state in states),
        "states unlike their replay": sum(unfold(state) != replay_log(state) for state in states),
        "unfinished jobs": DBTaskResult.objects.exclude(status="SUCCESSFUL").count(),
        "unfinished imports": len({*uploads, *Upload.objects.values_list("pk", flat=True)} - done.keys()),
        "imports with too few or too many rows": sum(imported[batch] != rows_each for batch in done.values()),
        "rows left by a broken import": sum(n for batch, n in imported.items() if batch not in done.values()),
    }
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            found["damaged pages"] = sum(row != ("ok",) for row in cursor.execute("PRAGMA integrity_check"))
    return {kind: count for kind, count in found.items() if count}


def missed_plants(*told):
    """Does harm of each kind, and takes it back. Returns the kinds that `faults` did not notice."""

    def double():
        row = practice().last()
        row.pk, row.key, row.sequence = None, "again", 10**9
        row.save()

    plants = {
        "lost answers": lambda: practice().last().delete(),
        "doubled answers": double,
        "states unlike their replay": lambda: State.objects.filter(pk=practice().last().enrolment_id).update(
            beliefs={}
        ),
    }
    if Upload.objects.exists():
        imported = LogRow.objects.filter(source=Source.IMPORT)
        plants["unfinished jobs"] = lambda: DBTaskResult.objects.update(status="RUNNING", started_at=F("enqueued_at"))
        plants["imports with too few or too many rows"] = lambda: imported.last().delete()
    before, missed = faults(*told), []
    for kind, plant in plants.items():
        with transaction.atomic():
            plant()
            if faults(*told).get(kind, 0) <= before.get(kind, 0):
                missed.append(kind)
            transaction.set_rollback(True)
    return len(plants), missed
