from django.urls import path

from pathloom.web.careers.views import exploring, goal, interests, interview, staff

app_name = "careers"
urlpatterns = [
    path("path/careers/", exploring.explore, name="explore"),
    path("path/careers/interests/", interests.interests, name="interests"),
    path("path/careers/about/<str:key>/", exploring.occupation, name="occupation"),
    path("path/useful/", exploring.feedback, name="feedback"),
    path("path/goal/", goal.gaps, name="goal"),
    path("path/goal/record/", goal.record, name="record"),
    path("path/plan/", goal.plan, name="plan"),
    path("path/plan/interview/", interview.interview, name="interview"),
    path("advising/occupations/", staff.releases, name="releases"),
]
