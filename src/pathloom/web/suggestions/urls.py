from django.urls import include, path

from pathloom.web.suggestions.views import staff, student

app_name = "suggestions"
in_library = [
    path("for-you/", student.mine, name="mine"),
    path("for-you/list/", student.fragment, name="list"),
    path("for-you/resources/<str:key>/", student.follow, name="open"),
    path("use/", staff.usage, name="usage"),
    path("suggestions/", staff.weights, name="weights"),
    path("suggestions/model/", staff.model, name="model"),
]
urlpatterns = [path("classes/<int:class_id>/library/", include(in_library))]
