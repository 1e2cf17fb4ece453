from django.urls import path

from pathloom.web.registry.views import home

app_name = "registry"
urlpatterns = [path("advising/", home.home, name="home")]
