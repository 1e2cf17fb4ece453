"""The two threads."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from pathloom.web.partners.api import PortalRequest
from pathloom.web.placements.comments import add_comment
from pathloom.web.placements.forms import CommentForm
from pathloom.web.placements.viewing import Sight
from pathloom.web.placements.views.frame import placement_view, show
from pathloom.web.ui.api import bind, input_errors, paginate


@placement_view()
def thread(request: PortalRequest, sight: Sight, private: bool) -> HttpResponse:
    if private and sight.is_company_alone:
        raise PermissionDenied
    placement, form = sight.placement, bind(CommentForm, request)
    if form.is_valid():
        with input_errors(form):
            add_comment(placement, form.cleaned_data["text"], by=request.user, now=timezone.now(), private=private)
            return redirect(request.path)
    page = paginate(request, placement.comments.filter(private=private).select_related("author"))
    return show(
        request,
        sight,
        "thread",
        "private" if private else "discussion",
        private=private,
        page=page,
        comments=[(each, sight.name_of(each.author)) for each in page],
        form=form if private or placement.is_live or form.is_bound else None,
    )
