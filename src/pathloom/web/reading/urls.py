from django.urls import include, path

from pathloom.web.reading.views import resource, shelves

app_name = "reading"
in_library = [
    path("", shelves.library, name="library"),
    path("resources/<str:key>/", resource.show, name="resource"),
    path("resources/<str:key>/mark/", resource.mark, name="mark"),
]
urlpatterns = [path("classes/<int:class_id>/library/", include(in_library))]
