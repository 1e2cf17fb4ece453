from django.apps import AppConfig


class LmsConfig(AppConfig):
    name = "pathloom.web.lms"
