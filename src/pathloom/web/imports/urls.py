from django.urls import path

from pathloom.web.imports import views

app_name = "imports"
IN_CLASS, NEW_CLASS = "classes/<int:class_id>/settings/logs/", "classes/from-log/"
PAGES = {"upload": ("", views.show), "columns": ("columns/", views.columns), "cancel": ("cancel/", views.cancel)}

urlpatterns = [path(IN_CLASS, views.class_logs, name="class_logs"), path(NEW_CLASS, views.new_class, name="new_class")]
urlpatterns += [path(f"{IN_CLASS}<uuid:upload_id>/undo/", views.in_class, {"page": views.undo}, name="undo")]
for name, (end, page) in PAGES.items():
    urlpatterns += [
        path(f"{IN_CLASS}<uuid:upload_id>/{end}", views.in_class, {"page": page}, name=name),
        path(f"{NEW_CLASS}<uuid:upload_id>/{end}", views.for_new_class, {"page": page}, name=f"new_class_{name}"),
    ]
