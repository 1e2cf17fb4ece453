from django.urls import path

from pathloom.web.lms.views import arrival, courses, handshake, platforms, tabs

app_name = "lms"
urlpatterns = [
    path("lms/", platforms.platforms, name="platforms"),
    path("lms/new/", platforms.platform, name="new_platform"),
    path("lms/<int:platform_id>/", platforms.platform, name="platform"),
    path("lms/register/<uuid:key>/", platforms.register, name="register"),
    path("lms/keys/", handshake.keys, name="keys"),
    path("lms/login/", handshake.login, name="login"),
    path("lms/launch/", handshake.launch, name="launch"),
    path("lms/launch/<uuid:launch_id>/", arrival.arrive, name="arrive"),
    path("lms/tab/", tabs.new_tab, name="new_tab"),
    path("people/lms/<int:identity_id>/disconnect/", platforms.disconnect, name="disconnect"),
    path("classes/<int:class_id>/settings/lms/", courses.courses, name="courses"),
]
