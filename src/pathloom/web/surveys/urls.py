from django.urls import include, path

from pathloom.web.surveys.views import builder, staff, student

app_name = "surveys"
in_class = [
    path("evaluate/", staff.overview, name="list"),
    path("evaluate/surveys/new/", staff.new, name="new"),
    path("evaluate/surveys/<int:survey_id>/", staff.survey, name="survey"),
    path("evaluate/surveys/<int:survey_id>/wave/", staff.wave, name="wave"),
    path("evaluate/surveys/<int:survey_id>/named/<int:wave_id>/", staff.named_answers, name="named"),
    path("evaluate/surveys/<int:survey_id>/questions/", builder.questions, name="questions"),
    path("evaluate/surveys/<int:survey_id>/preview/", builder.preview, name="preview"),
    path("work/surveys/", student.mine, name="mine"),
    path("work/surveys/<int:wave_id>/", student.answer, name="answer"),
]
urlpatterns = [path("classes/<int:class_id>/", include(in_class))]
