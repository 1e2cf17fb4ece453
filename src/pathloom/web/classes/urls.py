from django.urls import include, path

from pathloom.web.classes.views import entry, roster, settings

app_name = "classes"
in_class = [
    path("", entry.home, name="home"),
    path("roster/", roster.roster, name="roster"),
    path("roster/invite/", roster.invite, name="invite"),
    path("roster/invite/new-code/", roster.new_code, name="new_code"),
    path("roster/upload/", roster.upload_roster, name="upload_roster"),
    path("roster/upload/confirm/", roster.confirm_roster, name="confirm_roster"),
    path("roster/links/", roster.sign_in_links, name="sign_in_links"),
    path("roster/new/", roster.new_member, name="new_member"),
    path("roster/<int:enrolment_id>/", roster.member, name="member"),
    path("roster/<int:enrolment_id>/drop/", roster.set_dropped, {"dropped": True}, name="drop"),
    path("roster/<int:enrolment_id>/add-again/", roster.set_dropped, {"dropped": False}, name="add_again"),
    path("roster/<int:enrolment_id>/password/", roster.password_link, name="password_link"),
    path("roster/sections/new/", roster.section, name="new_section"),
    path("roster/sections/<int:section_id>/", roster.section, name="section"),
    path("roster/sections/<int:section_id>/remove/", roster.remove_section, name="remove_section"),
    path("settings/", settings.general, name="settings"),
    path("settings/dates/", settings.dates, name="dates"),
    path("settings/tutoring/", settings.tutoring, name="tutoring"),
    path("settings/copy/", settings.copy, name="copy"),
    path("settings/archive/", settings.archive, {"archived": True}, name="archive"),
    path("settings/delete/", settings.delete, name="delete"),
    path("settings/reopen/", settings.archive, {"archived": False}, name="reopen"),
]
urlpatterns = [
    path("", entry.start, name="start"),
    path("classes/", entry.class_list, name="list"),
    path("classes/new/", entry.new_class, name="new"),
    path("classes/<int:class_id>/", include(in_class)),
    path("join/", entry.find_code, name="find_code"),
    path("join/<str:code>/", entry.join, name="join"),
]
