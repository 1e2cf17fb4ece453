from django.urls import include, path

from pathloom.web.hosting.views import debrief, games, grading, room

app_name = "hosting"
of_game = [
    path("", room.room, {"projector": False}, name="game"),
    path("board/", room.board, {"projector": False}, name="board"),
    path("projector/", room.room, {"projector": True}, name="projector"),
    path("projector/board/", room.board, {"projector": True}, name="projected_board"),
    path("control/", room.control, name="control"),
    path("export/", room.export, name="export"),
    path("try/", games.try_game, name="try_game"),
    path("edit/", games.edit, name="edit"),
    path("delete/", games.delete, name="delete"),
    path("debrief/", debrief.debrief, name="debrief"),
    path("debrief/what-if/", debrief.what_if, name="what_if"),
    path("debrief/lessons/<str:key>/", debrief.lesson, name="lesson"),
    path("marks/<int:enrolment_id>/", grading.mark, name="mark"),
]
in_class = [
    path("games/", games.games, name="games"),
    path("games/free-play/", games.free_play, name="free_play"),
    path("games/new/", games.choose, name="choose"),
    path("games/new/<slug:ref>/", games.new, name="new"),
    path("games/new/<slug:ref>/try/", games.try_scenario, name="try_scenario"),
    path("grades/games/<int:game_id>/", grading.my_mark, name="my_mark"),
]
urlpatterns = [
    path("classes/<int:class_id>/", include(in_class)),
    path("classes/<int:class_id>/games/<int:game_id>/", include(of_game)),
]
