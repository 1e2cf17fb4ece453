from django.urls import path

from pathloom.web.passback import views

app_name = "passback"
urlpatterns = [path("classes/<int:class_id>/settings/lms/<int:context_id>/", views.course, name="course")]
