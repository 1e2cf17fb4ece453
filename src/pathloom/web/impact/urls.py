from django.urls import path

from pathloom.web.impact import views

app_name = "impact"
urlpatterns = [path("partners/results/", views.results, name="results")]
