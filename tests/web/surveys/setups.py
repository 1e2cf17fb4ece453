from django.urls import reverse
from django.utils import timezone

from pathloom.web.accounts.api import User, new_user
from pathloom.web.classes.api import Enrolment
from pathloom.web.surveys import api


def opened(klass, privacy="pseudonymous", template="game"):
    wave = api.add_wave(api.create_survey(klass, template, privacy=privacy, now=timezone.now()), "Before")
    api.open_wave(wave, now=timezone.now())
    return wave


def crowd(klass, size):
    users = User.objects.bulk_create(new_user(f"pupil{n}", f"Pupil {n}") for n in range(size))
    return Enrolment.objects.bulk_create(Enrolment(klass=klass, user=user, joined=timezone.now()) for user in users)


def answers_of(place):
    """Different for each of the first 25."""
    return {"immersion1": place % 5 + 1, "immersion2": place // 5 % 5 + 1, "immersion3": 3, "immersion4": 2}


def answer(wave, students, **options):
    now = timezone.now()
    return [api.submit_response(wave, each, answers_of(n), now=now, **options) for n, each in enumerate(students)]


def close(wave):
    api.close_wave(wave, now=timezone.now())


def url(name, survey, *more):
    return reverse(f"surveys:{name}", args=[survey.klass_id, survey.pk, *more])


def answer_url(wave):
    return reverse("surveys:answer", args=[wave.survey.klass_id, wave.pk])


def form_of(client, wave, answers=(), **more):
    """What her browser would post."""
    page = client.get(answer_url(wave)).context
    typed = {f"q-{key}": value for key, value in dict(answers).items()}
    return {"edition": page["sheet"].edition, "page": 1, "receipt": page["receipt"], **typed, **more}
