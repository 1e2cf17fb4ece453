from django.urls import include, path

from pathloom.web.placements.views import agreements, comments, ending, feedback, milestones, pages

app_name = "placements"
one = [
    path("", pages.page, name="page"),
    path("act/", pages.act, name="act"),
    path("supervisor/", pages.supervise, name="supervise"),
    path("agreement/", agreements.agreement, name="agreement"),
    path("agreement/change/", agreements.amend, name="amend"),
    path("milestones/new/", milestones.plan, name="plan"),
    path("milestones/<int:milestone_id>/edit/", milestones.plan, name="plan"),
    path("milestones/<int:milestone_id>/", milestones.milestone, name="milestone"),
    path("files/<int:deliverable_id>/", milestones.file, name="file"),
    path("discussion/", comments.thread, {"private": False}, name="discussion"),
    path("private/", comments.thread, {"private": True}, name="private"),
    path("feedback/", feedback.feedback, name="feedback"),
    path("feedback/<int:place_id>/", feedback.give, name="give_feedback"),
    path("places/<int:place_id>/leave/", ending.leave, name="leave"),
    path("cancel/", ending.cancel, name="cancel"),
]
urlpatterns = [
    path("partners/work/", pages.work, name="list"),
    path("partners/work/<int:placement_id>/", include(one)),
]
