from django.urls import include, path, re_path

from pathloom.web.clients.views import games, settings

app_name = "clients"
in_settings = [
    path("", settings.setup, name="setup"),
    path("troubleshooting/", settings.troubleshooting, name="troubleshooting"),
    path("tokens/<int:token_id>/revoke/", settings.revoke, name="revoke"),
    path("import/", settings.import_config, name="import_config"),
    path("import/confirm/", settings.confirm_config, name="confirm_config"),
    path("export/thresholds/", settings.export_config, name="export_config"),
    path("export/logger/", settings.logger, name="logger"),
    path("export/tasks/", settings.task_ids, name="task_ids"),
    path("export/students/", settings.student_ids, name="student_ids"),
]
urlpatterns = [
    # With or without the slash, since a redirect would lose the form.
    re_path(r"^log/?$", games.log, name="log"),
    re_path(r"^next-task/?$", games.next_task, name="next_task"),
    re_path(r"^heartbeat/?$", games.heartbeat, name="heartbeat"),
    path("classes/<int:class_id>/settings/other-games/", include(in_settings)),
]
