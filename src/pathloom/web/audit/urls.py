from django.urls import path

from pathloom.web.audit import views

app_name = "audit"
urlpatterns = [path("audit/", views.log, name="log")]
