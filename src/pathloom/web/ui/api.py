"""What other apps use of the shared interface."""

from pathloom.web.ui.errors import error_page
from pathloom.web.ui.forms import DateInput, DateTimeInput, bind, input_errors, saved_upload
from pathloom.web.ui.registry import MenuEntry, register_menu_entry, register_slot
from pathloom.web.ui.responses import absolute_url, download, form_page, is_visit, paginate, table_download
from pathloom.web.ui.templatetags.ui import STATES

__all__ = [
    "STATES",
    "DateInput",
    "DateTimeInput",
    "MenuEntry",
    "absolute_url",
    "bind",
    "download",
    "error_page",
    "form_page",
    "input_errors",
    "is_visit",
    "paginate",
    "register_menu_entry",
    "register_slot",
    "saved_upload",
    "table_download",
]
