"""The peer of the answer endpoint: a Django view that does one insert and one upsert.

The real site's workers serve it on the same database: at /bare/ behind the site's middleware, which reads the session
and the user for any view, and at /stripped/ with no middleware at all.
"""

from django.contrib.auth.decorators import login_not_required
from django.core.handlers.wsgi import WSGIHandler
from django.db import models, transaction
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from pathloom.web.queueing import queued
from pathloom.web.wsgi import site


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


@login_not_required
@csrf_exempt
def view(request, student):
    answer = request.POST["answer"]
    with transaction.atomic():
        Event.objects.create(student=student, answer=answer)
        upsert = {"update_conflicts": True, "unique_fields": ["student"], "update_fields": ["answer"]}
        Latest.objects.bulk_create([Latest(student, answer)], **upsert)
    return HttpResponse("ok", headers={"Content-Length": 2})


urlpatterns = [path("bare/<int:student>/", view), path("stripped/<int:student>/", view)]


class BareHandler(WSGIHandler):
    def get_response(self, request):
        request.urlconf = __name__
        return super().get_response(request)


class StrippedHandler(BareHandler):
    def load_middleware(self, is_async=False):
        self._view_middleware, self._template_response_middleware, self._exception_middleware = [], [], []
        self._middleware_chain = self._get_response


handlers = {"bare": BareHandler(), "stripped": StrippedHandler()}


@queued
def application(environ, start_response):
    return handlers.get(environ["PATH_INFO"].split("/")[1], site)(environ, start_response)
