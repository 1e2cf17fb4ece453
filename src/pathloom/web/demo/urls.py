from django.urls import path

from pathloom.web.demo import views

app_name = "demo"
urlpatterns = [path("demo/<str:who>/", views.enter, name="enter")]
