from django.urls import include, path

from pathloom.web.reading.views import keywords, resource, shelves

app_name = "reading"
in_library = [
    path("", shelves.library, name="library"),
    path("keywords/", keywords.of_class, name="keywords"),
    path("resources/<str:key>/", resource.show, name="resource"),
    path("resources/<str:key>/mark/", resource.mark, name="mark"),
]
urlpatterns = [
    path("classes/<int:class_id>/library/", include(in_library)),
    path("courses/<int:course_id>/keywords/", keywords.of_course, name="course_keywords"),
]
