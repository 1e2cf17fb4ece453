"""What goes into the audit log."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.audit.api import Action

REGISTERED = Action("lms.registered", _("Registered an LMS"))
CHANGED = Action("lms.changed", _("Changed an LMS's registration"))
REMOVED = Action("lms.removed", _("Removed an LMS"))
NEW_KEY = Action("lms.new_key", _("Replaced the key for LMSs"))
LINKED = Action("lms.linked", _("Linked an LMS course to a class"))
UNLINKED = Action("lms.unlinked", _("Unlinked an LMS course"))
ATTACHED = Action("lms.attached", _("Joined an LMS sign-in to an account"))
DETACHED = Action("lms.detached", _("Took an LMS sign-in off an account"))
MADE_TEACHER = Action("lms.made_teacher", _("Made an LMS's instructor a teacher"))
