from django.urls import path

from pathloom.web.scenarios import views

app_name = "scenarios"

urlpatterns = [
    path("scenarios/", views.library, name="list"),
    path("scenarios/<slug:ref>/", views.scenario, name="scenario"),
    path("scenarios/<slug:ref>/balance/", views.scenario, name="balance"),
    path("classes/<int:class_id>/settings/game/", views.mapping, name="mapping"),
]
