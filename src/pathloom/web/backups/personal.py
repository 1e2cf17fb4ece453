"""Its one row names no person, but its copies of the site do."""

from django.utils.translation import gettext as _

from pathloom.web.backups.keeping import old_copies
from pathloom.web.backups.models import Site
from pathloom.web.personal_data import Caution, Declaration, Impersonal, Person


def _cautions(person: Person) -> list[str]:
    text = _("%(path)s on the server is an old copy of the site's data, which erasure does not reach.")
    return [text % {"path": each} for each in old_copies()]


TITLE = ""
DATA: list[Declaration] = [Impersonal(Site), Caution(_cautions)]
