from django.urls import include, path

from pathloom.web.authoring.parts import Kind
from pathloom.web.authoring.views import courses, lists, media, parts, preview, publishing, translations

app_name = "authoring"

_ADDED = [kind for kind in Kind if kind is not Kind.COURSE]
_in_course = [
    path("", lists.outline, name="outline"),
    path("tasks/", lists.tasks, name="tasks"),
    path("skills/", lists.skills, name="skills"),
    *(path(f"new-{kind}/", parts.edit, {"kind": kind}, name=f"new_{kind}") for kind in _ADDED),
    *(path(f"{kind}s/<str:key>/", parts.edit, {"kind": kind}, name=kind.value) for kind in _ADDED),
    path("concepts/<str:key>/table/", parts.table, name="table"),
    path("tasks/<str:key>/duplicate/", parts.duplicate, name="duplicate"),
    path("move/<str:kind>/", parts.move, name="move"),
    path("remove/<str:kind>/<str:key>/", parts.remove, name="remove"),
    path("images/", media.images, name="images"),
    path("images/pick/", media.pick_image, name="pick_image"),
    path("images/remove/", media.remove_image, name="remove_image"),
    path("markdown/", media.markdown, name="markdown"),
    path("translations/", translations.languages, name="languages"),
    path("translations/<str:code>/", translations.language, name="language"),
    path("translations/<str:code>/<str:kind>/<str:key>/", translations.translate, name="translate"),
    path("preview/", preview.start, name="preview"),
    path("preview/concepts/<str:key>/", preview.concept, name="preview_concept"),
    path("preview/tasks/<str:key>/", preview.task, name="preview_task"),
    path("publish/", publishing.publish, name="publish"),
    path("versions/", publishing.versions, name="versions"),
    path("versions/<int:number>/", publishing.version, name="version"),
    path("versions/<int:number>/download/", publishing.download_version, name="download_version"),
    path("versions/<int:number>/restore/", publishing.restore, name="restore"),
    path("settings/", parts.edit, {"kind": Kind.COURSE, "key": "details"}, name="course"),
    path("editors/", courses.editors, name="editors"),
    path("editors/<int:user_id>/remove/", courses.remove_editor, name="remove_editor"),
    path("download/", courses.download_draft, name="download"),
    path("upload/", courses.upload_into, name="upload_into"),
    path("delete/", courses.delete, name="delete"),
]
urlpatterns = [
    path("courses/", courses.course_list, name="list"),
    path("courses/new/", courses.new_course, name="new"),
    path("courses/built-in/", courses.adopt, name="adopt"),
    path("courses/upload/", courses.upload, name="upload"),
    path("courses/upload/<uuid:upload_id>/", courses.check_upload, name="check_upload"),
    path("courses/<int:course_id>/", include(_in_course)),
    path("classes/<int:class_id>/course/", courses.of_class, name="of_class"),
]
