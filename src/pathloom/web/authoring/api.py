"""What other apps, and the command line, use of authoring."""

from pathloom.web.authoring.access import CourseRequest, course_view, editors_only, part_url
from pathloom.web.authoring.editing import add_part, change_part
from pathloom.web.authoring.images import add_image, images_in, remove_image, take_images
from pathloom.web.authoring.library import (
    add_editor,
    delete_course,
    find_imported,
    holds_bundle,
    import_course,
    read_importable,
    remove_editor,
    replace_draft,
    start_course,
    version_bundle,
)
from pathloom.web.authoring.menu import CourseTab, register_course_tab
from pathloom.web.authoring.parts import (
    Kind,
    find_part,
    move_part,
    name_of,
    put_part,
    remove_part,
    with_prerequisites,
    without_concepts,
)
from pathloom.web.authoring.releases import (
    KeyChange,
    key_changes,
    publish_draft,
    published_content,
    removed_concepts,
    restore_version,
)

__all__ = [
    "CourseRequest",
    "CourseTab",
    "KeyChange",
    "Kind",
    "add_editor",
    "add_image",
    "add_part",
    "change_part",
    "course_view",
    "delete_course",
    "editors_only",
    "find_imported",
    "find_part",
    "holds_bundle",
    "images_in",
    "import_course",
    "key_changes",
    "move_part",
    "name_of",
    "part_url",
    "publish_draft",
    "published_content",
    "put_part",
    "read_importable",
    "register_course_tab",
    "remove_editor",
    "remove_image",
    "remove_part",
    "removed_concepts",
    "replace_draft",
    "restore_version",
    "start_course",
    "take_images",
    "version_bundle",
    "with_prerequisites",
    "without_concepts",
]
