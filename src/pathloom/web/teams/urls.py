from django.urls import include, path

from pathloom.web.teams.views import playing, staff

app_name = "teams"
for_staff = [
    path("", staff.manage, name="manage"),
    path("disband/", staff.disband, name="disband"),
    path("move/<int:enrolment_id>/", staff.move, name="move"),
    path("<int:team_id>/", staff.team_page, name="team"),
    path("<int:team_id>/messages/<int:message_id>/remove/", staff.remove_message, name="remove_message"),
]
for_students = [
    path("", playing.enter, name="enter"),
    path("table/", playing.table_page, name="table"),
    path("quarters/<int:number>/", playing.report, name="report"),
    path("act/", playing.action, name="act"),
    path("room/", playing.room, name="room"),
]
urlpatterns = [
    path("classes/<int:class_id>/games/<int:game_id>/teams/", include(for_staff)),
    path("classes/<int:class_id>/game/set/<int:game_id>/team/", include(for_students)),
]
