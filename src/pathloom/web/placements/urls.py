from django.urls import path

from pathloom.web.placements.views import pages

app_name = "placements"
urlpatterns = [path("partners/work/<int:placement_id>/", pages.page, name="page")]
