from django.urls import path

from pathloom.web.library import serving, views

app_name = "library"

urlpatterns = [
    path("courses/<int:course_id>/resources/", views.library, name="library"),
    path("courses/<int:course_id>/files/<str:name>", serving.file, name="file"),
]
