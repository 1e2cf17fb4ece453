from django.urls import include, path

from pathloom.web.groupwork.views import groups, projects, student

app_name = "groupwork"
in_class = [
    path("projects/", projects.overview, name="list"),
    path("projects/<int:project_id>/", projects.project, name="project"),
    path("projects/<int:project_id>/groups/<int:group_id>/", groups.group, name="group"),
    path("projects/<int:project_id>/groups/<int:group_id>/theme/", groups.choose, name="choose"),
    path("work/ways/", student.ways, name="ways"),
    path("work/projects/<int:project_id>/", student.mine, name="mine"),
    path("work/projects/<int:project_id>/<int:group_id>/<int:course>/<str:key>/", student.reading, name="reading"),
]
urlpatterns = [path("classes/<int:class_id>/", include(in_class))]
