from django.urls import include, path

from pathloom.web.applications.views import applying, card, choosing, inviting, lists, own

app_name = "applications"
pages = [
    path("", lists.applications, name="list"),
    path("card/", card.card, name="card"),
    path("new/<int:project_id>/", applying.apply, name="apply"),
    path("join/<uuid:link>/", applying.join, name="join"),
    path("<int:application_id>/", own.page, name="page"),
    path("received/<int:application_id>/", choosing.received, name="received"),
    path("projects/<int:project_id>/", choosing.applicants, name="applicants"),
    path("projects/<int:project_id>/students/", inviting.students, name="students"),
    path("projects/<int:project_id>/supervisor/", inviting.supervisor, name="supervisor"),
]
urlpatterns = [path("partners/applications/", include(pages))]
