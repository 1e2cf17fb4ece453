from typing import Any

from django import template

from pathloom.engine.careers.vocabulary import SKILLS
from pathloom.web.partners.models import Post
from pathloom.web.partners.posts import KINDS, post_path
from pathloom.web.partners.tabs import tab_links

register = template.Library()


@register.simple_tag(takes_context=True)
def portal_tabs(context: template.RequestContext) -> list[dict[str, Any]]:
    return tab_links(getattr(context.request, "sides", frozenset()), context.request.path)


@register.simple_tag(takes_context=True)
def skill_label(context: template.Context, skill: str) -> str:
    if skill not in SKILLS:
        return skill
    language = getattr(getattr(context.get("request"), "user", None), "course_language", "")
    return SKILLS[skill].chinese_name if language.startswith("zh") else SKILLS[skill].label


@register.filter
def path_of(post: Post) -> str:
    return post_path(post)


@register.filter
def kind_of(post: Post) -> str:
    return str(KINDS[post.kind].label) if post.kind in KINDS else ""


@register.simple_tag(takes_context=True)
def manages(context: template.Context, post: Post) -> bool:
    return bool(Post.objects.managed_by(context["request"].user).filter(pk=post.pk).exists())
