from django.urls import path

from pathloom.web.projects.views import editing, lists, page

app_name = "projects"
urlpatterns = [
    path("partners/projects/", lists.projects, name="list"),
    path("partners/projects/new/", editing.new, name="new"),
    path("partners/projects/<int:project_id>/", page.page, name="page"),
    path("partners/projects/<int:project_id>/edit/", editing.edit, name="edit"),
    path("partners/projects/<int:project_id>/change/", editing.change, name="change"),
]
