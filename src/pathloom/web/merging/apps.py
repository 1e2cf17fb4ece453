from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import AdminPage, register_admin_page


class MergingConfig(AppConfig):
    name = "pathloom.web.merging"

    def ready(self) -> None:
        about = _("Join two accounts that belong to one person.")
        register_admin_page(AdminPage(_("Merge accounts"), "merging:merge", "swap", 20, about))
