from django.urls import include, path

from pathloom.web.experiments import views

app_name = "experiments"
in_class = [
    path("design/", views.design, name="design"),
    path("<int:experiment_id>/", views.page, name="experiment"),
]
urlpatterns = [path("classes/<int:class_id>/evaluate/experiments/", include(in_class))]
