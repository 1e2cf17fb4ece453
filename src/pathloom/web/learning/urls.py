from django.urls import include, path

from pathloom.web.learning.views import course, practice, today

app_name = "learning"
in_class = [
    path("today/tasks/<uuid:serving_id>/answer/", practice.answer, name="answer"),
    path("today/tasks/<uuid:serving_id>/", practice.task, name="task"),
    path("today/tasks/<uuid:serving_id>/hint/", practice.hint, name="hint"),
    path("today/tasks/<uuid:serving_id>/report/", practice.report, name="report"),
    path("today/", today.today, name="today"),
    path("today/rounds/", practice.start, name="start"),
    path("today/rounds/<int:round_id>/", practice.go_on, name="round"),
    path("today/rounds/<int:round_id>/summary/", practice.summary, name="summary"),
    path("map/", course.course_map, name="map"),
    path("map/language/", course.set_language, name="language"),
    path("map/concepts/<str:key>/", course.concept, name="concept"),
    path("map/concepts/<str:key>/goal/", course.set_goal, name="goal"),
    path("map/skills/", course.skills, name="skills"),
]
urlpatterns = [path("classes/<int:class_id>/", include(in_class))]
