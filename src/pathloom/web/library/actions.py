"""What the library's forms ask for."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.engine.course import Resource, ResourceKind
from pathloom.errors import InputError
from pathloom.formats.courses.attached import is_file_name
from pathloom.formats.documents.pictures import figure_bytes
from pathloom.web.authoring.api import CourseRequest
from pathloom.web.courses.api import Content, Course, change_draft
from pathloom.web.library import adding
from pathloom.web.library.derived import save_thumbnail
from pathloom.web.library.finding import Search
from pathloom.web.library.tags import add_tags, reject_tags, suggestions_of

MAX_POSTER_BYTES = 1_000_000
POSTER_SIDE = 480  # pixels


def act(request: CourseRequest, search: Search, *, now: datetime) -> str:
    """Returns what to tell her, if anything."""
    course, posted = request.course, request.POST
    if "poster" in posted:
        _take_poster(request, request.draft.resource_by_key.get(posted["poster"]), now)
    elif "confirm" in posted:
        return _apply(request, "confirm", {posted["confirm"]}, now)
    elif "bulk" in posted:
        keys = set(posted.getlist("ticked"))
        if "everything" in posted:
            if posted.get("revision") != str(course.revision):
                raise InputError(_("Somebody changed the draft meanwhile. Look at the list again."))
            keys = {each.key for each in search.run(course, request.draft, suggestions_of(course, request.draft))}
        return _apply(request, posted["bulk"], keys, now)
    elif "links" in posted:
        adding.add_links(course, posted["links"], now=now)
    elif "studio" in posted:
        adding.add_from_studio(course, by_section=posted["studio"] == "sections", now=now)
    elif "clear" in posted:
        adding.clear_report(course)
    elif files := request.FILES.getlist("uploads"):
        into = posted.get("into", "")
        if into and into not in request.draft.resource_by_key:
            raise InputError(_("Somebody removed the resource meanwhile."))
        adding.add_files(course, files, now=now, into=into)
    else:
        raise InputError(_("Choose at least one file."))
    return ""


def _apply(request: CourseRequest, action: str, keys: set[str], now: datetime) -> str:
    course, posted = request.course, request.POST
    keys &= request.draft.resource_by_key.keys()
    if action == "confirm":
        # A resource that was on her page has what she left ticked; any other has what would have come ticked.
        shown, waiting = set(posted.getlist("shown")), suggestions_of(course, request.draft)
        keys &= waiting.keys()
        ticked = {key: [each.concept.key for each in waiting[key] if not each.is_weak] for key in keys}
        tags = {key: posted.getlist(f"tags-{key}") if key in shown else ticked[key] for key in keys}
        add_tags(course, tags, now=now)
        # Among many, what came unticked and stayed so is no verdict of hers.
        judged = {key for key in keys if "confirm" in posted or ticked[key]}
        reject_tags(course, {key for key in judged if not tags[key]})
    elif action == "reject":
        reject_tags(course, keys)
    elif action in ("tag", "untag"):
        concept = posted.get("concept", "")
        if concept not in request.draft.index:
            raise InputError(_("Choose a concept first."))
        if action == "tag":
            add_tags(course, dict.fromkeys(keys, (concept,)), now=now)
        else:
            _change(course, keys, lambda old: replace(old, concepts=tuple(filter(concept.__ne__, old.concepts))), now)
    elif action in ("hide", "show"):
        _change(course, keys, lambda old: replace(old, staff_only=action == "hide"), now)
    elif action == "remove":
        _change(course, keys, lambda old: None, now)
        message = ngettext(
            "%d resource is removed from the draft.", "%d resources are removed from the draft.", len(keys)
        )
        return message % len(keys)
    else:
        raise InputError(_("Choose what to do with them."))
    return ngettext("Saved for %d resource.", "Saved for %d resources.", len(keys)) % len(keys)


def _change(
    course: Course, keys: Collection[str], change: Callable[[Resource], Resource | None], now: datetime
) -> None:
    def apply(draft: Content) -> Content:
        changed = (change(each) if each.key in keys else each for each in draft.resources)
        return replace(draft, resources=tuple(filter(None, changed)))

    change_draft(course, apply, now=now)


def _take_poster(request: CourseRequest, video: Resource | None, now: datetime) -> None:
    """A frame and the length, from her browser."""
    frame, seconds = request.FILES.get("frame"), request.POST.get("seconds", "")[:6]
    if not (video and frame and video.kind is ResourceKind.VIDEO and is_file_name(video.file)):
        raise InputError(_("That is no longer in the draft."))
    data = frame.read(MAX_POSTER_BYTES)
    if data.startswith(b"\xff\xd8") and (poster := figure_bytes(data, POSTER_SIDE)):
        save_thumbnail(request.course.pk, video.file, 1, poster)
    if seconds.isdecimal() and not video.minutes:
        minutes = max(1, round((int(seconds) - video.seconds) / 60))
        _change(request.course, {video.key}, lambda old: replace(old, minutes=old.minutes or minutes), now)
