from django.urls import path

from pathloom.web.profiles.views import hers

app_name = "profiles"
urlpatterns = [path("path/", hers.start, name="start"), path("path/profile/", hers.profile, name="profile")]
