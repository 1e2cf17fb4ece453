from datetime import datetime

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.advising.eligibility import Status
from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, User, staff_only
from pathloom.web.advising import wording
from pathloom.web.advising.choices import add_to_shortlist, rate_course, remove_from_shortlist
from pathloom.web.advising.counsel import Card, Counsel, url_of
from pathloom.web.advising.sources import JOB
from pathloom.web.advising.trial import ENTRANTS
from pathloom.web.profiles.api import parts_seen
from pathloom.web.training.api import compare_now, pin_model, seat_context, table_context, unpin_model
from pathloom.web.ui.api import paginate

LISTED, NEARLY, SHARED, PAGE = 8, 4, 5, 20
LONGEST_SEARCH = 200
RATINGS = {"useful": True, "dismiss": False, "unrate": None}
MODEL_ACTIONS = {"pin": pin_model, "unpin": unpin_model, "compare": compare_now}


def courses(request: Request) -> HttpResponse:
    if request.method == "POST":
        return _act(request)
    counsel = Counsel(request.user, timezone.now())
    known = counsel.prospectus.by_code
    context = {
        "title": _("Courses for next term"),
        "counsel": counsel,
        "has_catalogue": len(known) > len(counsel.prospectus.retired),
        "cards": counsel.best(LISTED),
        "near_misses": counsel.near_misses(NEARLY),
        "shortlist": counsel.shortlist(),
        "dismissed": [known[code] for code in sorted(counsel.student.dismissed) if code in known],
    }
    return render(request, "advising/courses.html", context)


def catalogue(request: Request) -> HttpResponse:
    if request.method == "POST":
        return _act(request)
    counsel = Counsel(request.user, timezone.now())
    if "code" in request.GET:
        return _course(request, counsel, request.GET["code"])
    prospectus, text = counsel.prospectus, request.GET.get("q", "")[:LONGEST_SEARCH].strip()
    subject, only_open = request.GET.get("subject", ""), "open" in request.GET
    found = [
        each.code
        for each in (prospectus.search(text) if text else prospectus.listings)
        if each.code not in prospectus.retired
        and subject in ("", each.subject)
        and not (only_open and counsel.advice.access[prospectus.row[each.code]].status is not Status.OPEN)
    ]
    page = paginate(request, found, PAGE)
    context = {
        "title": _("Course catalogue"),
        "subjects": sorted(
            {each.subject for each in prospectus.listings if each.code not in prospectus.retired} - {""}
        ),
        "subject": subject,
        "only_open": only_open,
        "filtered": bool(text or subject or only_open),
        "page": page,
        "cards": [counsel.card(code) for code in page],
    }
    return render(request, "advising/catalogue.html", context)


def _course(request: Request, counsel: Counsel, code: str) -> HttpResponse:
    prospectus = counsel.prospectus
    if code not in prospectus.row:
        raise Http404
    card = counsel.card(code)
    listing = card.listing
    onward = [each for each in prospectus.listings if any(code in group for group in each.prerequisites)]
    context = {
        "title": listing.title,
        "card": card,
        "factors": counsel.outlook.reasons(listing) if card.outlook else [],
        "skills": wording.skill_names(sorted(listing.skills, key=lambda key: -listing.skills[key])),
        "prerequisites": [wording.either(prospectus, group) for group in listing.prerequisites],
        "overlaps": wording.titles(prospectus, sorted(prospectus.repeats.get(code, ()))),
        "onward": [(each.title, url_of(each.code)) for each in onward if each.code not in prospectus.retired],
    }
    return render(request, "advising/course.html", context)


def _act(request: Request) -> HttpResponse:
    """Each action names the state that it wants, so that sending it twice changes nothing more."""
    action, code, now = request.POST.get("do", ""), request.POST.get("code", ""), timezone.now()
    if action not in (*RATINGS, "add", "remove") or not code.isprintable():
        raise Http404
    try:
        if action == "add":
            add_to_shortlist(request.user, code, now=now)
        elif action == "remove":
            remove_from_shortlist(request.user, code)
        else:
            rate_course(request.user, code, RATINGS[action], now=now)
    except InputError as error:
        messages.error(request, str(error))
        return redirect(request.get_full_path())
    if action == "dismiss":
        messages.success(request, _("It will not be suggested again. You can bring it back under “Not for me”."))
    place = request.POST.get("place", "")
    stays = action != "dismiss" and place.isascii() and place.isdecimal()
    return redirect(request.get_full_path() + (f"#course-{place}" if stays else ""))


def shared_card(request: HttpRequest, student: User, now: datetime) -> str:
    """Somebody else's view is worked out from only the parts that she shares, since a reason would give one away."""
    assert isinstance(request.user, User)
    if request.user.pk == student.pk:
        return render_to_string("advising/shared.html", {"own": True}, request)
    parts = parts_seen(request.user, student)
    counsel = Counsel(student, now, parts=parts)
    with_record = "courses" in parts
    cards: list[Card] = counsel.best(SHARED) if with_record else []
    context = {"counsel": counsel, "cards": cards, "shortlist": counsel.shortlist(), "with_record": with_record}
    return render_to_string("advising/shared.html", context, request)


def home_card(request: Request) -> str:
    return render_to_string("advising/home_card.html", request=request) if request.user.is_staff_member else ""


@staff_only
def model(request: Request) -> HttpResponse:
    if request.method == "POST":
        if request.GET.get("do") not in MODEL_ACTIONS:
            raise Http404
        MODEL_ACTIONS[request.GET["do"]](request, JOB)
        return redirect("advising:model")
    metrics = {"ndcg": _("NDCG@10"), "recall": _("Recall@10")}
    context = seat_context(request, JOB) | table_context(request, JOB, ENTRANTS, metrics)
    context |= {f"{action}_url": f"{request.path}?do={action}" for action in MODEL_ACTIONS}
    return render(
        request, "advising/model.html", {"title": _("The model behind course advice"), "may_pin": True, **context}
    )
