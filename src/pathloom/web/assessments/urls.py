from django.urls import include, path

from pathloom.web.assessments.views import sitting, staff, student, tests, work

app_name = "assessments"
for_staff = [
    path("", staff.overview, name="list"),
    path("<int:assessment_id>/delete/", staff.delete, name="delete"),
    path("<int:assessment_id>/extensions/<int:enrolment_id>/", staff.extension, name="extension"),
    path("tasks/<str:key>/", tests.look, name="look"),
    path("tests/new/", tests.edit, name="new_test"),
    path("tests/<int:test_id>/", tests.detail, name="test"),
    path("tests/<int:test_id>/edit/", tests.edit, name="edit_test"),
    path("tests/<int:test_id>/release/", tests.release, name="release"),
    path("tests/<int:test_id>/count-task/", tests.count_task, name="count_task"),
    path("tests/<int:test_id>/students/<int:enrolment_id>/", tests.sitting, name="sitting"),
    path("work/new/", work.edit, name="new_work"),
    path("work/<int:work_id>/", work.detail, name="work"),
    path("work/<int:work_id>/edit/", work.edit, name="edit_work"),
    path("work/<int:work_id>/rubric/new/", work.criterion, name="new_criterion"),
    path("work/<int:work_id>/rubric/<int:criterion_id>/", work.criterion, name="criterion"),
    path("work/<int:work_id>/return/", work.return_all, name="return"),
    path("work/<int:work_id>/students/<int:enrolment_id>/", work.mark, name="mark"),
    path("work/<int:work_id>/students/<int:enrolment_id>/unmark/", work.unmark, name="unmark"),
]
for_students = [
    path("", student.overview, name="mine"),
    path("<int:work_id>/", student.work, name="my_work"),
    path("files/<int:submission_id>/", student.file, name="file"),
    path("tests/<int:test_id>/", sitting.test, name="my_test"),
    path("tests/<int:test_id>/answers/<int:place>/", sitting.answer, name="answer"),
    path("tests/<int:test_id>/clock/", sitting.clock, name="clock"),
    path("tests/<int:test_id>/hand-in/", sitting.hand_in, name="hand_in"),
]
urlpatterns = [
    path("classes/<int:class_id>/assessments/", include(for_staff)),
    path("classes/<int:class_id>/work/", include(for_students)),
]
