from django.urls import path

from pathloom.web.linking import views

app_name = "linking"

urlpatterns = [path("courses/subjects/", views.subjects, name="subjects")]
