from django.urls import path

from pathloom.web.allocation.views import proposal, ranking, setup

app_name = "allocation"
urlpatterns = [
    path("partners/classes/", setup.round_list, name="list"),
    path("partners/classes/<int:class_id>/new/", setup.new_round, name="new"),
    path("partners/classes/rounds/<int:round_id>/", proposal.round_page, name="round"),
    path("partners/classes/rounds/<int:round_id>/settings/", setup.round_settings, name="settings"),
    path("partners/classes/rounds/<int:round_id>/students/<int:student_id>/", proposal.move, name="move"),
    path("partners/classes/rounds/<int:round_id>/rank/", ranking.rank, name="rank"),
]
