from django.urls import include, path

from pathloom.web.game.views import debrief, home, playing

app_name = "game"
in_class = [
    path("runs/<int:play_id>/act/", playing.action, name="act"),
    path("runs/<int:play_id>/state/", playing.state, name="state"),
    path("runs/<int:play_id>/", playing.screen, name="play"),
    path("runs/<int:play_id>/quarters/<int:number>/", playing.report, name="report"),
    path("runs/<int:play_id>/debrief/", debrief.debrief, name="debrief"),
    path("runs/<int:play_id>/what-if/", debrief.try_change, name="what_if"),
    path("runs/<int:play_id>/replay/", debrief.replay, name="replay"),
    path("runs/<int:play_id>/give-up/", home.give_up, name="give_up"),
    path("", home.home, name="home"),
    path("free/<str:key>/", home.briefing, name="briefing"),
    path("set/<int:game_id>/", home.enter, name="enter"),
]
urlpatterns = [path("classes/<int:class_id>/game/", include(in_class))]
