"""How large a table may be."""

from pathloom.errors import InputError
from pathloom.translation import gettext as _

MAX_FILE_BYTES = 500_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_ROWS = 20_000_000
# Titles and export details may fill this many rows above the header.
HEAD_ROWS = 50


def check_file_size(size: int, name: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(
            _("%(file)s is larger than the limit of %(limit)d MB.") % {"file": name, "limit": MAX_FILE_BYTES // 10**6}
        )


def check_unpacked_size(size: int, name: str) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            _("%(file)s unpacks to more than the limit of %(limit)d MB.")
            % {"file": name, "limit": MAX_UNPACKED_BYTES // 10**6}
        )


def check_row_count(count: int, name: str) -> None:
    if count > MAX_ROWS + HEAD_ROWS:
        raise InputError(
            _("%(file)s has more than the limit of %(limit)s rows.") % {"file": name, "limit": f"{MAX_ROWS:,}"}
        )
