from django.urls import path

from pathloom.web.courses import views

app_name = "courses"
urlpatterns = [path("images/<int:course_id>/<str:token>/<path:name>", views.image, name="image")]
