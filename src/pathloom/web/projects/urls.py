from django.urls import path

from pathloom.web.projects.views import lists, page

app_name = "projects"
urlpatterns = [
    path("partners/projects/", lists.projects, name="list"),
    path("partners/projects/<int:project_id>/", page.page, name="page"),
]
