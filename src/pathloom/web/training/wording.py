"""Models and their history in a teacher's words."""

from django.utils.translation import gettext_lazy as _

from pathloom.web.training.models import Cause, Change, Edition

MODELS = {
    "network": (
        _("The course map"),
        _("It goes by mastery and the course's prerequisites, and takes all tasks on a concept to be equally hard."),
    ),
    "task-mean": (
        _("Task averages"),
        _("It goes by how often others got each task right, and so gives every student the same forecast."),
    ),
    "bkt": (_("Learning curves"), _("It has learnt how quickly students pick up each concept, one concept at a time.")),
    "logistic": (
        _("Task difficulty and practice"),
        _("It has learnt how hard each task is, and adds how much a student has practised and got right."),
    ),
    "boosted": (
        _("Patterns in recent work"),
        _("It weighs how hard a task is with a student's recent results, hints and breaks."),
    ),
    "dkt-fa": (
        _("Answer sequences"),
        _("It reads a student's answers in order, with their hints and the difficulty of each task."),
    ),
    "auto": (_("A blend of models"), _("It combines several models, each weighted by how well it predicts.")),
}
_CHANGES = {
    Cause.WON: _("“%(model)s” predicted clearly better, and became the course's model."),
    Cause.PINNED: _("%(who)s pinned “%(model)s”."),
    Cause.ROLLED_BACK: _("%(who)s rolled back to “%(model)s”."),
    Cause.UNPINNED: _("%(who)s removed the pin, so the class went back to “%(model)s”."),
    Cause.DAMAGED: _("“%(model)s” was retired, because its file was damaged or missing."),
    Cause.REMOVED: _("“%(model)s” was retired, because an import that it had learnt from was undone."),
}


def title_of(edition: Edition | None) -> str:
    if edition is None:
        return str(MODELS["network"][0])
    return _("%(model)s, version %(number)d") % {"model": MODELS[edition.name][0], "number": edition.number}


def about(edition: Edition | None) -> str:
    return str(MODELS[edition.name if edition else "network"][1])


def tell(change: Change) -> str:
    who = change.by.name if change.by else _("A teacher")
    return _CHANGES[Cause(change.cause)] % {"model": title_of(change.edition), "who": who}
