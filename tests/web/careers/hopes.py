"""A tiny O*NET release, and a class whose concepts show a founder's skills."""

from io import BytesIO
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django_tasks_db.models import DBTaskResult

from pathloom.web.careers.models import Release
from pathloom.web.careers.releases import read_release
from pathloom.web.profiles.api import set_concept_skills

MONEY, PERSUASION, NEGOTIATION = "2.B.5.b", "2.B.1.c", "2.B.1.d"
BANKER, BARE, WELDER = "11-3031.00", "11-9199.00", "51-4121.00"
TITLES = {BANKER: "Treasury Managers 财务主管", BARE: "Managers, All Other", WELDER: "Welders"}
RATINGS = {
    BANKER: {(MONEY, "Management of Financial Resources"): 4.5, (PERSUASION, "Persuasion"): 3},
    WELDER: {("2.B.3.l", "Repairing"): 4, (PERSUASION, "Persuasion"): 1.5},
}


def map_concepts(school):
    for key, skills in {"costs": {MONEY: 0.95}, "margin": {}, "break-even": {}, "pitch": {PERSUASION: 0.5}}.items():
        set_concept_skills(school.course.pk, key, skills)


def onet_zip(codes=tuple(TITLES)):
    titles = ["O*NET-SOC Code\tTitle\tDescription", *(f"{code}\t{TITLES[code]}\tThey manage." for code in codes)]
    skills = ["O*NET-SOC Code\tElement ID\tElement Name\tScale ID\tData Value"]
    for code in codes:
        for (key, name), value in RATINGS.get(code, {}).items():
            skills += [f"{code}\t{key}\t{name}\t{scale}\t{value}" for scale in ("IM", "LV")]
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        archive.writestr("db/Occupation Data.txt", "\n".join(titles))
        archive.writestr("db/Skills.txt", "\n".join(skills))
        archive.writestr("db/Read Me.txt", "O*NET 29.3 Database")
    return SimpleUploadedFile("db_29_3_text.zip", data.getvalue())


def upload(staff, *files):
    """Runs the job too. Returns the release."""
    staff.post("/advising/occupations/", {"database": list(files)})
    jobs = DBTaskResult.objects.filter(task_path=read_release.module_path)
    read_release.call(*jobs.latest("enqueued_at").args_kwargs["args"])
    return Release.objects.latest("made")


def import_onet(staff, codes=tuple(TITLES)):
    release = upload(staff, onet_zip(codes))
    staff.post("/advising/occupations/", {"release": release.pk, "confirm": ""})
    return release
