from django.urls import include, path

from pathloom.web.insights.views import assign, concepts, heat_map, overview, student, tasks

app_name = "insights"
in_class = [
    path("overview/", overview.overview, name="overview"),
    path("heat-map/", heat_map.heat_map, name="heat_map"),
    path("heat-map/export/", heat_map.export, name="export"),
    path("heat-map/course/", concepts.course_map, name="course_map"),
    path("heat-map/concepts/", concepts.concept_list, name="concepts"),
    path("heat-map/concepts/<str:key>/", concepts.concept, name="concept"),
    path("heat-map/students/<int:enrolment_id>/", student.student, name="student"),
    path("tasks/", tasks.tasks, name="tasks"),
    path("tasks/<str:name>/", tasks.task, name="task"),
    path("tasks/<str:name>/resolve/", tasks.resolve, name="resolve"),
    path("tasks/<str:name>/clear/", tasks.clear, name="clear"),
    path("review/finding/", assign.assign, name="assign"),
]
urlpatterns = [path("classes/<int:class_id>/", include(in_class))]
