"""Ranked careers, and the page of one."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.careers.ranking import zone_words
from pathloom.engine.careers.similar import similar_occupations
from pathloom.errors import InputError
from pathloom.web.accounts.api import Request
from pathloom.web.careers.feedback import feedback_of, record_feedback
from pathloom.web.careers.interests import named_scores
from pathloom.web.careers.outlook import Outlook
from pathloom.web.careers.plans import set_goal
from pathloom.web.careers.templatetags.careers import title_for
from pathloom.web.ui.api import paginate

PAGE = 10
SIMILAR = 6
MAX_QUERY = 100  # characters
SAID = {"yes": True, "no": False, "": None}


def explore(request: Request) -> HttpResponse:
    outlook = Outlook(request.user, timezone.now())
    site, text, direction = outlook.site, request.GET.get("q", "")[:MAX_QUERY].strip(), request.GET.get("direction", "")
    among = site.search(text, direction) if text or direction else None
    page = paginate(request, range(len(site.by_key if among is None else among)), PAGE)
    context = {
        "title": _("Careers"),
        "goal": outlook.goal,
        "scores": named_scores(outlook.profile.interests)[:3],
        "ranking": outlook.rank(among=among, start=PAGE * (page.number - 1), limit=PAGE),
        "page": page,
        "browsing": among is not None or page.number > 1,
        "directions": [each for each in site.careers.directions if each],
        "credits": site.credits,
    }
    return render(request, "careers/explore.html", context)


def occupation(request: Request, key: str) -> HttpResponse:
    """Posting makes it her goal."""
    outlook = Outlook(request.user, timezone.now())
    is_goal = bool(outlook.goal and outlook.goal.key == key)
    found = outlook.goal if is_goal else outlook.site.by_key.get(key)
    if found is None:
        raise Http404
    if request.method == "POST":
        if not is_goal:
            set_goal(request.user, key, now=outlook.now)
        return redirect("careers:goal")
    ranking = outlook.rank(among=[key], limit=1)
    context = {
        "title": title_for(found, request.user),
        "occupation": found,
        "is_goal": is_goal,
        "goal": outlook.goal,
        "listed": key in outlook.site.by_key,
        "ranked": next(iter(ranking.careers), None),
        "among": ranking.ranked,
        "standing": outlook.standing_for(found),
        "preparation": zone_words(found.zone),
        "scores": named_scores(found.interests)[:2],
        "similar": similar_occupations(outlook.site.around(found), key, SIMILAR),
        "said": feedback_of(request.user, "career").get(key),
    }
    return render(request, "careers/occupation.html", context)


@require_POST
def feedback(request: Request) -> HttpResponse:
    outlook = Outlook(request.user, timezone.now())
    kind, key, said, back = (request.POST.get(name, "") for name in ("kind", "key", "useful", "back"))
    hers = [outlook.goal.key] if outlook.goal else []
    about = {"career": [*outlook.site.by_key, *hers], "plan": hers, "interview": hers}
    if key not in about.get(kind, ()) or said not in SAID:
        raise InputError(_("That advice is no longer on the site."))
    record_feedback(request.user, kind, key, SAID[said], outlook.now)
    if said:
        messages.success(request, _("Thank you for saying so."))
    return redirect(back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else "careers:explore")
