from django.urls import path

from pathloom.web.demo import views
from pathloom.web.demo.lms import views as lms

app_name = "demo"
urlpatterns = [
    path("demo/tour/", views.tour, name="tour"),
    path("demo/lms/", lms.course_page, name="lms"),
    path("demo/lms/grades/", lms.grades, name="lms_grades"),
    path("demo/lms/lti/<path:name>", lms.service, name="lms_service"),
    path("demo/<str:who>/", views.enter, name="enter"),
]
