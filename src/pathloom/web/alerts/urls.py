from django.urls import path

from pathloom.web.alerts.views import advising, teaching

app_name = "alerts"
urlpatterns = [
    path("classes/<int:class_id>/overview/warning/", teaching.warnings, name="class"),
    path("classes/<int:class_id>/overview/warning/<int:enrolment_id>/", teaching.student, name="student"),
    path("advising/warning/", advising.warnings, name="advisees"),
    path("advising/warning/<int:user_id>/", advising.student, name="advisee"),
]
