"""What managers and staff do to a post of any kind."""

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.partners import posts
from pathloom.web.partners.access import PortalRequest, Side, portal_view
from pathloom.web.partners.decisions import DecisionForm, ReasonForm
from pathloom.web.partners.models import Post, Review
from pathloom.web.partners.post_forms import suggested
from pathloom.web.ui.api import bind, form_page, input_errors

POSTERS = (Side.PARTNER, Side.TEACHER, Side.STAFF)


@portal_view(*POSTERS)
@require_POST
def suggest_skills(request: PortalRequest) -> HttpResponse:
    return JsonResponse({"skills": suggested(request.POST.get("text", ""))})


@portal_view(*POSTERS)
@require_POST
def submit(request: PortalRequest, post_id: int) -> HttpResponse:
    post = get_object_or_404(Post.objects.managed_by(request.user), pk=post_id)
    posts.submit_post(post, by=request.user, now=timezone.now())
    is_waiting = post.review == Review.PENDING
    messages.success(
        request, _("It is sent. You will be told what staff decide.") if is_waiting else _("It is published.")
    )
    return redirect(posts.post_path(post))


@portal_view(*POSTERS)
@require_POST
def withdraw(request: PortalRequest, post_id: int) -> HttpResponse:
    post = get_object_or_404(Post.objects.managed_by(request.user), pk=post_id)
    posts.withdraw_post(post, by=request.user, now=timezone.now())
    messages.success(request, _("It is withdrawn."))
    return redirect(posts.post_path(post))


@portal_view(*POSTERS)
@require_POST
def discard(request: PortalRequest, post_id: int) -> HttpResponse:
    posts.discard_post(get_object_or_404(Post.objects.managed_by(request.user), pk=post_id))
    messages.success(request, _("It is deleted."))
    return redirect("partners:home")


@portal_view(Side.STAFF)
def review(request: PortalRequest, post_id: int) -> HttpResponse:
    post = get_object_or_404(Post.objects.exclude(review=Review.DRAFT), pk=post_id)
    form = bind(DecisionForm, request)
    if form.is_valid():
        decision = {"by": request.user, "now": timezone.now(), "revision": form.cleaned_data["revision"]}
        with input_errors(form):
            if form.approves:
                posts.approve_post(post, **decision)
                messages.success(request, _("“%(title)s” is published.") % {"title": post.title})
            else:
                posts.refuse_post(post, form.cleaned_data["reason"], **decision)
                messages.success(request, _("“%(title)s” is sent back, with your reason.") % {"title": post.title})
            return redirect("partners:queue")
        post.refresh_from_db()  # the page must show the revision that its form names
    if post.review != Review.PENDING:
        messages.info(request, _("“%(title)s” is no longer waiting for a decision.") % {"title": post.title})
        return redirect(posts.post_path(post))
    kind = posts.KINDS.get(post.kind)
    details = kind.details(request, post.pk) if kind and kind.details else ""
    context = {"title": post.title, "post": post, "kind": kind, "details": details, "form": form}
    return render(request, "partners/review_post.html", context)


@portal_view(Side.STAFF)
def take_down(request: PortalRequest, post_id: int) -> HttpResponse:
    post = get_object_or_404(Post.objects.exclude(review=Review.DRAFT), pk=post_id)
    form = bind(ReasonForm, request)
    if form.is_valid():
        with input_errors(form):
            posts.take_down_post(post, form.cleaned_data["reason"], by=request.user, now=timezone.now())
            messages.success(request, _("It is taken down."))
            return redirect(posts.post_path(post))
    title = _("Take down “%(title)s”") % {"title": post.title}
    intro = _("It is hidden at once. Whoever posted it can correct it, and ask for approval again.")
    return form_page(request, form, title, _("Take down"), intro=intro, back=posts.post_path(post), danger=True)
