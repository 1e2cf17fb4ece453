from django.urls import include, path

from pathloom.web.studio.views import files, questions, standards, starters

app_name = "studio"

_in_course = [
    path("", files.files, name="files"),
    path("files/<uuid:file_id>/", files.file, name="file"),
    path("export/<str:name>/", files.export, name="export"),
    path("lessons/", starters.starters, name="starters"),
    path("standards/", standards.standards, name="standards"),
    path("questions/", questions.questions, name="questions"),
]
urlpatterns = [
    path("courses/from-files/", files.new_course, name="new"),
    path("courses/<int:course_id>/studio/", include(_in_course)),
]
