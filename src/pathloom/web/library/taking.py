"""Reading one arrival's file into resources, which then wait for their turn to join the draft."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from django.utils.translation import gettext as _

from pathloom.engine.course import Resource, ResourceKind, Text
from pathloom.errors import InputError
from pathloom.formats.courses.attached import CAPTIONS
from pathloom.formats.library.items import Item, read_item
from pathloom.formats.library.previews import pieces_of
from pathloom.formats.library.sections import passages_in, sections_of
from pathloom.formats.library.texts import in_parts
from pathloom.formats.library.videos import read_captions
from pathloom.web.courses.api import Content, files_folder, keep_file, save_images
from pathloom.web.library.arrivals import finish
from pathloom.web.library.derived import save_text
from pathloom.web.library.making import make_previews, save_captions_text
from pathloom.web.library.models import Arrival, Status
from pathloom.web.library.shelving import RESOURCES

_LANGUAGE = re.compile(r"[._-](?:[a-z]{2}(?:[-_][a-z]{2,4})?|eng|chi|chs|cht|zho)$")  # as in lecture.zh-CN.srt


def take_file(row: Arrival, draft: Content) -> None:
    with TemporaryDirectory() as scratch, row.path.local() as path:
        item = read_item(path, row.name, Path(scratch), named=bool(row.listed or row.into))
        name = keep_file(row.course_id, item.file, item.suffix) if item.file else ""
    save_images(row.course, item.images)
    if name and item.blocks:
        save_text(row.course_id, name, pieces_of(item.blocks))
    _ready(row, draft, item, Resource("", Text(item.title), (), body=Text(item.body), file=name, minutes=item.minutes))


def take_subtitles(row: Arrival, draft: Content) -> None:
    """They become their video's captions and text. With no video they are a text of their own."""
    video = draft.resource_by_key.get(row.into) if row.into else _video_of(row, draft)
    if row.into and (video is None or video.kind is not ResourceKind.VIDEO):
        raise InputError(_("Only a video can have captions."))
    if video is None:
        row.notes = [*row.notes, _("No one video has its name, so it is a text.")]
        return take_file(row, draft)
    with row.path.local() as path:
        captions = read_captions(path, row.name).encode()
    kept = files_folder(row.course_id) / (video.file + CAPTIONS)
    earlier = row.course.arrivals.filter(
        added=row.added, resource=video.key, status__in=[Status.CHANGED, Status.REPEAT]
    )
    if any(each.name.lower().endswith((".srt", ".vtt")) for each in earlier):
        raise InputError(_("“%(title)s” has captions already, and takes only one file.") % {"title": video.title})
    is_new = not kept.exists() or kept.read_bytes() != captions
    kept.write_bytes(captions)
    save_captions_text(row.course_id, video.file)
    row.notes = [*row.notes, _("It is the captions of “%(title)s”.") % {"title": video.title}]
    if row.source and passages_in(draft, row.source.name):
        whole = Resource("", video.title, (), file=video.file, minutes=video.minutes)
        return _ready(row, draft, Item(video.title.main), whole)
    return finish(row, Status.CHANGED if is_new else Status.REPEAT, resource=video.key)


def _ready(row: Arrival, draft: Content, item: Item, whole: Resource) -> None:
    found = [whole]
    if row.source and (passages := passages_in(draft, row.source.name)):
        whole = replace(whole, concepts=tuple(passages))
        found = (sections_of(whole, item, passages, draft) if row.by_section else []) or [whole]
    resources = []
    for each in found:
        parts = in_parts(each.body.main)
        if parts[1:] and row.into:
            raise InputError(
                _("%(file)s is too long for one text. Add it to the library instead.") % {"file": row.name}
            )
        minutes = -(-each.minutes // len(parts))
        for number, part in enumerate(parts, 1):
            title = Text(f"{each.title} ({number}/{len(parts)})") if parts[1:] else each.title
            resources.append(replace(each, title=title, body=Text(part), minutes=minutes))
    make_previews(row.course_id, resources)
    finish(row, Status.READY, item.notes, found=RESOURCES.dump_json(resources).decode())


def _video_of(row: Arrival, draft: Content) -> Resource | None:
    """The one with its name: of those that came with it, or else of the whole library."""
    beside = row.course.arrivals.filter(added=row.added, archive=row.archive).values_list("resource", "name")
    stem = str(PurePosixPath(row.name.casefold()).with_suffix(""))
    for names in (beside, row.course.filings.order_by("pk").values_list("resource", "file_name")):
        videos: dict[str, dict[str, Resource]] = defaultdict(dict)
        for key, name in names:
            if (resource := draft.resource_by_key.get(key)) and resource.kind is ResourceKind.VIDEO:
                own = name.casefold().rpartition(".")[0]
                for each in (own, own.rpartition("/")[2]):
                    videos[each].setdefault(resource.file, resource)
        for each in (stem, _LANGUAGE.sub("", stem), _LANGUAGE.sub("", stem).rpartition("/")[2]):
            if len(videos[each]) == 1:
                return next(iter(videos[each].values()))
    return None
