"""Answered surveys and imports, and playing the job worker."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.surveys.questionnaire import Kind, Question, Questionnaire, Scale, Wording
from pathloom.web.evidence.api import Document
from pathloom.web.evidence.recipes import unpack_table
from pathloom.web.evidence.uploads import confirm_upload, start_upload
from pathloom.web.surveys import api
from tests.web.imports.uploading import run_jobs
from tests.web.school import client_of

POINTS = tuple(Wording(word) for word in ("Never", "Rarely", "Sometimes", "Often", "Always"))
SHORT = Questionnaire(
    Wording("Short"),
    scales=(Scale("joy", Wording("Joy 乐趣")),),
    questions=(
        *(Question(f"joy{n}", Kind.LIKERT, Wording(f"Item {n}"), POINTS, "joy", reversed=n == 3) for n in (1, 2, 3)),
        Question("remark", Kind.OPEN, Wording("Anything else?")),
        Question(
            "gender", Kind.CHOICE, Wording("Gender"), tuple(map(Wording, ("Woman", "Man", "Unusual"))), background=True
        ),
    ),
)
FILE = "\n".join(
    [
        "IP Address,Latitude,Name,group,fun1,fun2,mood,pre,post",
        *(
            f"203.0.113.{n},48.1374{n},Person {n},{'ab'[n % 2] if n else 'lone'},"
            f"{1 + n % 5},{99 if n == 3 else 5 - n % 5},"
            f"{('meh', 'yay', 'wow', 'pass')[n % 4]},{20 + n * 7 % 11},{25 + n * 7 % 11 + n % 3}"
            for n in range(20)
        ),
    ]
)


def short_survey(klass, privacy="pseudonymous"):
    survey = api.create_survey(klass, privacy=privacy, now=timezone.now())
    api.change_questionnaire(survey, lambda _old: SHORT)
    return survey


def usual(place):
    joy = {"joy1": 1 + place % 5, "joy2": 1 + (place + place // 5) % 5, "joy3": 5 - place * place % 4}
    return joy | {"gender": 1 + place % 2}


def ask(survey, name, students, answers=usual, **options):
    """Returns the receipts."""
    wave = api.add_wave(survey, name)
    api.open_wave(wave, now=timezone.now())
    receipts = [
        api.submit_response(wave, each, answers(place), now=timezone.now(), **options)
        for place, each in enumerate(students)
    ]
    api.close_wave(wave, now=timezone.now())
    return receipts


def agree(students, **choices):
    for each in students:
        api.set_consent(each, now=timezone.now(), **(choices or {"research": True}))


def results_url(survey):
    return reverse("evidence:results", args=[survey.klass_id, survey.pk])


def made(school, url, **data):
    response = client_of(school.teacher).post(url, data)
    assert response.status_code == 302, response.context["form"].errors
    run_jobs()
    return Document.objects.get(pk=response.url.split("/")[-2])


def previewed(school, content=FILE, name="answers.csv"):
    file = SimpleUploadedFile(name, content if isinstance(content, bytes) else content.encode())
    upload = start_upload(school.klass, file, now=timezone.now())
    run_jobs()
    upload.refresh_from_db()
    return upload


def imported(school, content=FILE, name="answers.csv"):
    upload = previewed(school, content, name)
    confirm_upload(upload, unpack_table(upload.table).guess)
    return upload
