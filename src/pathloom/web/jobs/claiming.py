"""Which job a worker takes next, when others are taking jobs too."""

from django_tasks_db.models import DBTaskResult

from pathloom.web.locks import in_turn


def claim_job(queue: str, worker: str) -> DBTaskResult | None:
    """The first waiting job whose subject no other worker is busy with."""
    if _next_job(queue) is None:  # an idle worker takes no lock
        return None
    with in_turn(f"queue {queue}"):
        if job := _next_job(queue):
            job.claim(worker)
        return job


def was_taken_from(job: DBTaskResult, worker: str) -> bool:
    """Whether the worker was silent for so long that the job has been given back to the queue."""
    found = DBTaskResult.objects.filter(pk=job.pk).values_list("status", "worker_ids").first()
    return found is not None and (found[0] == "READY" or found[1][-1] != worker)


def _next_job(queue: str) -> DBTaskResult | None:
    jobs = DBTaskResult.objects.filter(queue_name=queue)
    waiting = list(jobs.ready()[:200])
    busy = {_subject(job) for job in jobs.running()} if waiting else set()
    return next((job for job in waiting if _subject(job) not in busy), None)


def _subject(job: DBTaskResult) -> tuple[str, str]:
    """An app's jobs with the same first argument work on the same thing: a class, a course or an upload."""
    return ".".join(job.task_path.split(".")[:3]), str(job.args_kwargs["args"][:1])
