"""Uploading logs, and playing the job worker."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.web.imports.api import confirm_upload, upload_log

HEADER = "learner,task,concept,correct,time"
LOG = [
    HEADER,
    "student,t1,Costs,1,2025-03-02 09:00",
    "student,t2,Margin,0,2025-03-02 09:05",
    "007,t1,Costs,0.5,2025-03-03 10:00",
]


def log_file(lines=LOG, name="answers.csv"):
    return SimpleUploadedFile(name, "\n".join(lines).encode())


def run_jobs():
    while job := DBTaskResult.objects.ready().filter(queue_name="imports").first():
        job.claim("tests")
        job.task.call(*job.args_kwargs["args"])
        job.set_successful(None)


def previewed(school, lines=LOG, *, now=None, klass=None, name="answers.csv", **options):
    """Into the school's class, unless there is a `class_name`."""
    klass = None if "class_name" in options else klass or school.klass
    upload = upload_log(log_file(lines, name), school.teacher.user, klass=klass, now=now or timezone.now(), **options)
    run_jobs()
    upload.refresh_from_db()
    return upload


def imported(school, lines=LOG, **options):
    upload = previewed(school, lines, **options)
    confirm_upload(upload)
    run_jobs()
    upload.refresh_from_db()
    return upload


def quiz(day, mark="5.00", *more):
    header = 'Last name,First name,Email address,Completed,"Q. 1 /5.00"'
    return [header, f"Lee,Ann,Ann@example.edu,{day} March 2025 9:10 AM,{mark}", *more]
