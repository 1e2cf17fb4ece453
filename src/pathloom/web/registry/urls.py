from django.urls import path

from pathloom.web.registry.views import editing, erasing, home, tables

app_name = "registry"
urlpatterns = [
    path("advising/", home.home, name="home"),
    path("advising/advisers/", home.assignments, name="assignments"),
    path("advising/records/", home.students, name="students"),
    path("advising/records/<int:student_id>/", editing.student, name="student"),
    path("advising/records/<int:student_id>/erase/", erasing.student, name="erase"),
    path("advising/records/correct/<int:record_id>/", editing.record, name="record"),
    path("advising/catalogue/", editing.catalogue, name="catalogue"),
    path("advising/catalogue/<int:entry_id>/", editing.entry, name="entry"),
    path("advising/import/<slug:key>/", tables.choose, name="choose"),
    path("advising/imports/<int:upload_id>/", tables.report, name="upload"),
    path("advising/imports/<int:upload_id>/undo/", erasing.upload, name="undo"),
]
