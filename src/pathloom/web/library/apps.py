from django.apps import AppConfig
from django.db.models.signals import post_delete


class LibraryConfig(AppConfig):
    name = "pathloom.web.library"

    def ready(self) -> None:
        from pathloom.web.courses.api import Course, delete_files

        post_delete.connect(delete_files, Course)
