from datetime import timedelta

from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.web.allocation.api import Quota, Round, save_round
from pathloom.web.allocation.jobs import run_round
from tests.web.projects.making import published_project


def class_project(partner, title, **fields):
    return published_project(partner, title, **{"open_to_classes": True, "places": 2} | fields)


def opened(school, projects, **fields):
    now = timezone.now()
    round_ = Round(klass=school.klass, **{"title": "Spring", "closes": now.date() + timedelta(days=7)} | fields)
    quotas = [Quota(project=each, least=0, most=each.places) for each in projects]
    return save_round(round_, quotas, by=school.teacher.user, now=now)


def run_jobs():
    for job in DBTaskResult.objects.ready().filter(task_path=run_round.module_path):
        for _time in range(2):  # as after a worker's death
            run_round.call(*job.args_kwargs["args"])
        job.delete()
