from django.urls import path

from pathloom.web.vetting import views

app_name = "vetting"

urlpatterns = [
    path("courses/<int:course_id>/studio/review/", views.queue, name="queue"),
    path("courses/<int:course_id>/graph/", views.graph, name="graph"),
    path("courses/<int:course_id>/graph/exchange/", views.exchange, name="exchange"),
]
