"""Models and their history in a teacher's words."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.training.jobs import JOBS
from pathloom.web.training.models import Cause, Change, Edition

_CHANGES = {
    Cause.WON: _("“%(model)s” predicted clearly better, and became the course's model."),
    Cause.PINNED: _("%(who)s pinned “%(model)s”."),
    Cause.ROLLED_BACK: _("%(who)s rolled back to “%(model)s”."),
    Cause.UNPINNED: _("%(who)s removed the pin, so the class went back to “%(model)s”."),
    Cause.DAMAGED: _("“%(model)s” was retired, because its file was damaged or missing."),
    Cause.REMOVED: _("“%(model)s” was retired, because answers that it had learnt from were removed."),
    Cause.WITHDRAWN: _("“%(model)s” was retired, because survey scores that it had learnt from were withdrawn."),
}
_SITE_CHANGES = _CHANGES | {
    Cause.WON: _("“%(model)s” predicted clearly better, and became the site's model."),
    Cause.UNPINNED: _("%(who)s removed the pin, so the site went back to “%(model)s”."),
    Cause.REMOVED: _("“%(model)s” was retired, because records that it had learnt from were removed."),
    Cause.UNSUITED: _("“%(model)s” was retired, because something that it went by may no longer be used."),
}


def title_of(job: str, edition: Edition | None) -> str:
    title = JOBS[job].models[edition.name if edition else JOBS[job].default][0]
    return _("%(model)s, version %(number)d") % {"model": title, "number": edition.number} if edition else str(title)


def about(job: str, edition: Edition | None) -> str:
    return str(JOBS[job].models[edition.name if edition else JOBS[job].default][1])


def tell(job: str, change: Change) -> str:
    who = change.by.name if change.by else _("A teacher")
    changes = _CHANGES if change.seat.course_id else _SITE_CHANGES
    return changes[Cause(change.cause)] % {"model": title_of(job, change.edition), "who": who}
