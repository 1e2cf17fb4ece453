from django.urls import path

from pathloom.web.profiles.views import hers, others, skills

app_name = "profiles"
urlpatterns = [
    path("path/", hers.start, name="start"),
    path("path/profile/", hers.profile, name="profile"),
    path("path/profile/edit/", hers.edit, name="edit"),
    path("path/profile/sharing/", hers.sharing, name="sharing"),
    path("path/profile/correction/", hers.correction, name="correction"),
    path("profiles/<int:user_id>/", others.student, name="student"),
    path("courses/<int:course_id>/career-skills/", skills.mapping, name="skills"),
]
