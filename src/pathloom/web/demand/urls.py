from django.urls import path

from pathloom.web.demand.views import skills, suggestions

app_name = "demand"
urlpatterns = [
    path("partners/skills/", skills.skills, name="skills"),
    path("partners/skills/courses/<int:course_id>/", suggestions.course, name="course"),
    path("partners/skills/courses/<int:course_id>/suggest/", suggestions.suggest, name="suggest"),
    path("partners/skills/suggestions/<int:suggestion_id>/", suggestions.suggestion, name="suggestion"),
]
