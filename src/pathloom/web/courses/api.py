"""What other apps use of courses. `Course` is the stored record; `Content` is the engine's course inside it."""

from pathloom.engine.course import Course as Content
from pathloom.web.courses.drafts import (
    change_draft,
    courses_of,
    create_course,
    draft_bundle,
    image_names,
    read_draft,
    save_images,
)
from pathloom.web.courses.files import (
    attached_files,
    delete_files,
    file_names,
    file_problems,
    files_folder,
    keep_file,
    save_files,
    take_files,
)
from pathloom.web.courses.models import Course, Version
from pathloom.web.courses.publishing import (
    Effect,
    adopt_built_in_course,
    changed_keys,
    course_published,
    install_built_in_course,
    latest_version,
    preview_effects,
    publish,
    read_version,
    register_preview,
)
from pathloom.web.courses.questions import Question, Submitted
from pathloom.web.courses.text import Reader, image_url

__all__ = [
    "Content",
    "Course",
    "Effect",
    "Question",
    "Reader",
    "Submitted",
    "Version",
    "adopt_built_in_course",
    "attached_files",
    "change_draft",
    "changed_keys",
    "course_published",
    "courses_of",
    "create_course",
    "delete_files",
    "draft_bundle",
    "file_names",
    "file_problems",
    "files_folder",
    "image_names",
    "image_url",
    "install_built_in_course",
    "keep_file",
    "latest_version",
    "preview_effects",
    "publish",
    "read_draft",
    "read_version",
    "register_preview",
    "save_files",
    "save_images",
    "take_files",
]
