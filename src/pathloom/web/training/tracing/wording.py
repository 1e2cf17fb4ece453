"""The tracing models in a teacher's words."""

from django.utils.translation import gettext_lazy as _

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
