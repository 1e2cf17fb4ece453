"""What becomes of a row when both accounts have one and only one may. By model label.

A model that is not listed needs no rule: its rows move, and one that clashes stays with the closed account.
"""

from django.utils.translation import gettext_lazy as _

# Worked out from a log, so they would be wrong for the joined one.
CACHES = {"training.Trace", "training.Forecast", "alerts.Outlook", "clients.Player", "xapi.Bookmark"}

# The second says nothing that the first does not, or is a passing choice.
REPEATS = {
    "advising.Shortlisted",
    "applications.Unlisted",
    "courses.Course_editors",
    "learning.Goal",
    "linking.DismissedCrossing",
    "linking.Grounds",
    "linking.Search",
    "notices.Notice",
    "notices.OptOut",
    "privacy.ErasureRequest",
    "registry.Assignment",
    "suggestions.Followed",
}

# Her last word stands, by this field.
LATEST = {"surveys.Consent": "changed"}

# These stay with a row that stays: its model, and the path from each of the two to what they share.
TIED = {
    "game.Player": ("teams.Member", "game", "game"),
    "groupwork.Remark": ("groupwork.Seat", "project", "project"),
    "teams.Message": ("teams.Member", "team__game", "game"),
    "teams.Team": ("teams.Member", "game", "game"),
}

NAMES = {
    "assessments.Extension": _("Extra time"),
    "assessments.Sitting": _("A sitting of a test"),
    "assessments.Submission": _("Work that was handed in or marked"),
    "experiments.Assignment": _("A group in an experiment"),
    "game.Player": _("A run of a game"),
    "grades.Override": _("A grade that a teacher overrode"),
    "groupwork.Seat": _("A place in a group"),
    "learning.LogRow": _("Answers that were logged for both, such as a team's"),
    "placements.Place": _("A place on a company's project"),
    "profiles.Own": _("A profile, and who may see it"),
    "reading.Mark": _("A bookmark or a rating"),
    "registry.Student": _("A record in the registry"),
    "reviews.Assignment": _("Assigned review"),
    "surveys.Response": _("Answers to a survey"),
    "teams.Member": _("A seat in a team"),
}
OTHER = _("Another record or choice")
