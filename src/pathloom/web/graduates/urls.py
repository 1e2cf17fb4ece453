from django.urls import path

from pathloom.web.graduates import views

app_name = "graduates"
urlpatterns = [
    path("advising/graduates/", views.results, name="results"),
    path("advising/graduates/surveys/", views.surveys, name="surveys"),
    path("follow-up/<slug:key>/", views.answer, name="answer"),
]
