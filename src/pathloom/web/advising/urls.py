from django.urls import path

from pathloom.web.advising import views

app_name = "advising"
urlpatterns = [
    path("path/courses/", views.courses, name="courses"),
    path("path/courses/catalogue/", views.catalogue, name="catalogue"),
    path("advising/course-advice/", views.model, name="model"),
]
