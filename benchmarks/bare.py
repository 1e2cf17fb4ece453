"""The peer of the answer endpoint: a Django view with no middleware that does one insert and one upsert.

The real site's workers serve it beside the site, on the same database.
"""

from django.core.handlers.wsgi import WSGIHandler
from django.db import models, transaction
from django.http import HttpResponse
from django.urls import path

from pathloom.web.wsgi import application as site


class Event(models.Model):
    student = models.IntegerField()
    answer = models.TextField()

    class Meta:
        app_label = "bare"


class Latest(models.Model):
    student = models.IntegerField(primary_key=True)
    answer = models.TextField()

    class Meta:
        app_label = "bare"


def view(request, student):
    answer = request.POST["answer"]
    with transaction.atomic():
        Event.objects.create(student=student, answer=answer)
        upsert = {"update_conflicts": True, "unique_fields": ["student"], "update_fields": ["answer"]}
        Latest.objects.bulk_create([Latest(student, answer)], **upsert)
    return HttpResponse("ok", headers={"Content-Length": 2})


urlpatterns = [path("bare/<int:student>/", view)]


class BareHandler(WSGIHandler):
    def get_response(self, request):
        request.urlconf = __name__
        return super().get_response(request)

    def load_middleware(self, is_async=False):
        self._view_middleware, self._template_response_middleware, self._exception_middleware = [], [], []
        self._middleware_chain = self._get_response


bare = BareHandler()


def application(environ, start_response):
    return (bare if environ["PATH_INFO"].startswith("/bare/") else site)(environ, start_response)
