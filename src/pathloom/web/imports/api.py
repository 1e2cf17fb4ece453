"""What other apps use of imports."""

from pathloom.web.imports.models import Status, Upload
from pathloom.web.imports.uploads import (
    cancel_upload,
    choose_columns,
    confirm_upload,
    import_log,
    undo_upload,
    upload_log,
)

__all__ = [
    "Status",
    "Upload",
    "cancel_upload",
    "choose_columns",
    "confirm_upload",
    "import_log",
    "undo_upload",
    "upload_log",
]
