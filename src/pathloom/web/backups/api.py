"""What the commands use."""

from pathloom.web.backups.backing_up import back_up
from pathloom.web.backups.identity import read_identity, refuse_newer, require_own_storage
from pathloom.web.backups.keeping import old_copies
from pathloom.web.backups.moving import move_site
from pathloom.web.backups.outcome import Copied
from pathloom.web.backups.restoring import restore
from pathloom.web.backups.upgrading import register_upgrade_guard, upgrading

__all__ = [
    "Copied",
    "back_up",
    "move_site",
    "old_copies",
    "read_identity",
    "refuse_newer",
    "register_upgrade_guard",
    "require_own_storage",
    "restore",
    "upgrading",
]
