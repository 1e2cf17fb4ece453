from django.urls import include, path

from pathloom.web.training.views import forecast, model

app_name = "training"
in_class = [
    path("", forecast.forecast, name="forecast"),
    path("export/", forecast.export, name="export"),
    path("students/<int:enrolment_id>/", forecast.student, name="student"),
    path("model/", model.model, name="model"),
    path("model/comparison/", model.comparison, name="comparison"),
    path("model/pin/", model.pin, name="pin"),
    path("model/unpin/", model.unpin, name="unpin"),
    path("model/run/", model.run, name="run"),
]
urlpatterns = [path("classes/<int:class_id>/forecast/", include(in_class))]
