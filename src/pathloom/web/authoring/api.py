"""What other apps, and the command line, use of authoring."""

from pathloom.web.authoring.editing import add_part, change_part
from pathloom.web.authoring.images import add_image, remove_image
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
from pathloom.web.authoring.parts import Kind
from pathloom.web.authoring.releases import (
    KeyChange,
    key_changes,
    publish_draft,
    published_content,
    removed_concepts,
    restore_version,
)

__all__ = [
    "KeyChange",
    "Kind",
    "add_editor",
    "add_image",
    "add_part",
    "change_part",
    "delete_course",
    "find_imported",
    "holds_bundle",
    "import_course",
    "key_changes",
    "publish_draft",
    "published_content",
    "read_importable",
    "remove_editor",
    "remove_image",
    "removed_concepts",
    "replace_draft",
    "restore_version",
    "start_course",
    "version_bundle",
]
