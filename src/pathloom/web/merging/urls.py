from django.urls import path

from pathloom.web.merging import views

app_name = "merging"
urlpatterns = [path("people/merge/", views.merge, name="merge")]
