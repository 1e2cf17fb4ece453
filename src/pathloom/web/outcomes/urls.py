from django.urls import path

from pathloom.web.outcomes import views

app_name = "outcomes"
urlpatterns = [path("advising/models/<slug:key>/", views.model, name="model")]
