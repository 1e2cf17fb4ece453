from django.urls import include, path

from pathloom.web.grades import views

app_name = "grades"
in_class = [
    path("grades/", views.mine, name="mine"),
    path("gradebook/", views.gradebook, name="gradebook"),
    path("gradebook/export/", views.export, name="export"),
    path("gradebook/rule/", views.rule, name="rule"),
    path("gradebook/rule/concepts/", views.concepts, name="concepts"),
    path("gradebook/<int:enrolment_id>/", views.student, name="student"),
    path("gradebook/<int:enrolment_id>/override/<slug:item>/", views.override, name="override"),
]
urlpatterns = [path("classes/<int:class_id>/", include(in_class))]
