from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from pathloom.web.registry.importing import write_upload
from pathloom.web.registry.models import Upload

STUDENTS = (
    "学号,姓名,username,专业,性别,出生日期\n007,Student,student,Business,女,2005-03-01\n7,Past Pupil,,Law,M,1999\n"
)
CATALOGUE = "Course code,Title,Prerequisites\nACC 101,Accounting,\nENT201,New Ventures,acc101\n"
GRADES = "Student ID,Course,Term,Grade\n007,ENT201,Spring 2024,\n007,acc 101,Fall 2023,82\n7,ACC101,Fall 2019,F\n"


def preview(client, kind, text, **fields):
    file = SimpleUploadedFile("table.csv", text if isinstance(text, bytes) else text.encode())
    response = client.post(reverse("registry:choose", args=[kind]), {"file": file, **fields})
    assert response.status_code == 302, response.context["form"].errors
    return Upload.objects.latest("pk")


def imported(client, kind, text, **fields):
    upload = preview(client, kind, text, **fields)
    client.post(reverse("registry:upload", args=[upload.pk]))
    write_upload.call(upload.pk)
    upload.refresh_from_db()
    return upload.report


def import_all(client):
    return [imported(client, *each) for each in (("students", STUDENTS), ("catalogue", CATALOGUE), ("grades", GRADES))]
