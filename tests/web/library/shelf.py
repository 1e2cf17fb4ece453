"""A teacher at work in her library."""

from pathlib import Path

from django.urls import reverse

from pathloom.web.courses.api import Course, files_folder, read_draft
from tests.web.imports.uploading import run_jobs
from tests.web.school import client_of
from tests.web.studio.building import upload

VIDEOS = Path(__file__).parents[2] / "formats" / "library" / "videos"  # two minutes of one colour
MP4, WEBM = (VIDEOS / "h264.mp4").read_bytes(), (VIDEOS / "vp8.webm").read_bytes()
SRT = (
    "1\n00:00:01,000 --> 00:00:04,000\nRent is one of the costs.\n\n2\n00:01:10,500 --> 00:01:14,000\nNow the margin.\n"
)


class Shelf:
    def __init__(self, school):
        self.teacher, self.client, self._id = school.teacher.user, client_of(school.teacher), school.course.pk
        self.url, self.folder = reverse("library:library", args=[self._id]), files_folder(self._id)

    @property
    def course(self):
        return Course.objects.get(pk=self._id)

    def post(self, query="", **data):
        response = self.client.post(self.url + query, data)
        run_jobs()
        return response

    def add(self, files, **more):
        assert self.post(uploads=[upload(*each) for each in files.items()], **more).status_code == 302
        return self.resources()

    def resources(self):
        """By title, without the one that the course starts with."""
        return {each.title.main: each for each in read_draft(self.course).resources if each.key != "sheet"}

    def report(self):
        return {each.place or each.name: (each.status, " ".join(each.notes)) for each in self.course.arrivals.all()}

    def found(self, **query):
        return [row.part.title.main for row in self.client.get(self.url, query).context["rows"]]
