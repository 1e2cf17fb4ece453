"""News, from companies and from the university."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.web.partners.access import PortalRequest, Side, portal_view
from pathloom.web.partners.editing import EditForm
from pathloom.web.partners.models import NEWS, Post, Review
from pathloom.web.partners.posts import post_path, save_post
from pathloom.web.partners.views.posts import POSTERS
from pathloom.web.ui.api import Prose, bind, input_errors, paginate


class NewsForm(EditForm):
    class Meta:
        model = Post
        fields = ["title", "text"]
        field_classes = {"text": Prose}
        labels = {"title": gettext_lazy("Headline"), "text": gettext_lazy("Text")}


@portal_view(*Side)
def all_news(request: PortalRequest) -> HttpResponse:
    news = Post.objects.filter(kind=NEWS).select_related("company")
    context = {
        "title": _("News"),
        "page": paginate(request, news.published().order_by("-published", "-pk"), 20),
        "hidden": news.managed_by(request.user).exclude(review=Review.APPROVED)[:20],
        "may_post": not request.sides.isdisjoint(POSTERS),
    }
    return render(request, "partners/all_news.html", context)


@portal_view(*Side)
def page(request: PortalRequest, post_id: int) -> HttpResponse:
    seen = Q(pk__in=Post.objects.published()) | Q(pk__in=Post.objects.managed_by(request.user))
    if Side.STAFF in request.sides:
        seen |= ~Q(review=Review.DRAFT)
    post = get_object_or_404(Post.objects.filter(seen, kind=NEWS), pk=post_id)
    return render(request, "partners/news.html", {"title": post.title, "post": post})


@portal_view(*POSTERS)
def write(request: PortalRequest, post_id: int | None = None) -> HttpResponse:
    hers = Post.objects.managed_by(request.user).filter(kind=NEWS)
    post = Post(kind=NEWS, company=request.company) if post_id is None else get_object_or_404(hers, pk=post_id)
    back = post_path(post) if post.pk else reverse("partners:all_news")
    form = bind(NewsForm, request, instance=post)
    if form.is_valid():
        if post.pk is None and (twin := hers.filter(**form.cleaned_data).first()):
            messages.info(request, _("You have written this already."))
            return redirect(post_path(twin))
        with input_errors(form):
            if form.has_changed() or post.review != Review.APPROVED:  # else staff would have to approve it again
                save_post(post, by=request.user, now=timezone.now(), submit="draft" not in request.POST)
            return redirect(post_path(post))
    title = _("Edit the news") if post.pk else _("Write news")
    return render(request, "partners/write_news.html", {"title": title, "form": form, "post": post, "back": back})
