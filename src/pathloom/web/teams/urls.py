from django.urls import include, path

from pathloom.web.teams.views import staff

app_name = "teams"
for_staff = [
    path("", staff.manage, name="manage"),
    path("disband/", staff.disband, name="disband"),
    path("move/<int:enrolment_id>/", staff.move, name="move"),
    path("<int:team_id>/", staff.team_page, name="team"),
    path("<int:team_id>/messages/<int:message_id>/remove/", staff.remove_message, name="remove_message"),
]
urlpatterns = [path("classes/<int:class_id>/games/<int:game_id>/teams/", include(for_staff))]
