"""What other apps use of the shared interface."""

from pathloom.web.ui.dates import format_date
from pathloom.web.ui.errors import error_page
from pathloom.web.ui.forms import DateInput, DateTimeInput, Prose, bind, flashed_errors, input_errors, saved_upload
from pathloom.web.ui.languages import (
    CHINESE,
    ENGLISH,
    LANGUAGES,
    browser_language,
    current_language,
    retold,
    speak,
    speaking,
)
from pathloom.web.ui.middleware import POLICY
from pathloom.web.ui.registry import (
    AdminPage,
    MenuEntry,
    admin_pages,
    register_admin_page,
    register_menu_entry,
    register_slot,
)
from pathloom.web.ui.responses import absolute_url, download, form_page, is_visit, paginate, table_download
from pathloom.web.ui.templatetags.ui import STATES
from pathloom.web.ui.uploads import (
    MAX_FILE_BYTES,
    delete_file,
    forget_file,
    printable_name,
    send_upload,
    state_limit,
    too_large,
)

__all__ = [
    "CHINESE",
    "ENGLISH",
    "LANGUAGES",
    "MAX_FILE_BYTES",
    "POLICY",
    "STATES",
    "AdminPage",
    "DateInput",
    "DateTimeInput",
    "MenuEntry",
    "Prose",
    "absolute_url",
    "admin_pages",
    "bind",
    "browser_language",
    "current_language",
    "delete_file",
    "download",
    "error_page",
    "flashed_errors",
    "forget_file",
    "form_page",
    "format_date",
    "input_errors",
    "is_visit",
    "paginate",
    "printable_name",
    "register_admin_page",
    "register_menu_entry",
    "register_slot",
    "retold",
    "saved_upload",
    "send_upload",
    "speak",
    "speaking",
    "state_limit",
    "table_download",
    "too_large",
]
