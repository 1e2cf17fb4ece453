"""Whether browsers can play a video, judged by its container and codec; its length, poster and captions."""

import html
import re
import shutil
import struct
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from pathloom.errors import InputError
from pathloom.formats.decoding import decode_text
from pathloom.formats.documents import kinds
from pathloom.formats.documents.subtitles import cues_of
from pathloom.translation import gettext as _

MAX_BOXES = 10_000  # side by side in an MP4
FFMPEG_SECONDS = 30

_PLAYED = {b"avc1", b"avc3", b"vp09", b"av01"}
_HEVC = {b"hvc1", b"hev1"}
_SOUNDS = {b"mp4a", b"Opus", b"fLaC", b".mp3"}
_PICTURE_BRANDS = (b"heic", b"heix", b"mif1", b"msf1", b"avif")
_OTHER_CONTAINERS = re.compile(rb"RIFF....AVI |\x30\x26\xb2\x75|FLV\x01|\x00\x00\x01[\xba\xb3]|\.RMF|OggS", re.DOTALL)
_SUFFIXES = (".mp4", ".m4v", ".mov", ".webm", ".ogv", ".mkv", ".avi", ".wmv", ".flv", ".mpg", ".mts", ".3gp")
_DEMUXERS = {".mp4": "mov", ".m4v": "mov", ".mov": "mov", ".webm": "webm", ".ogv": "ogg"}


@dataclass(frozen=True)
class Video:
    suffix: str
    seconds: float = 0  # where its header says
    notes: tuple[str, ...] = ()


def read_video(path: Path, name: str) -> Video | None:
    """None if it is something else. Raises InputError for a video that browsers cannot play."""
    head = kinds.read_head(path, name)
    if head[4:8] == b"ftyp" and head[8:12] in _PICTURE_BRANDS:
        raise InputError(_("%(file)s is a HEIC or AVIF picture. Export it as JPEG or PNG.") % {"file": name})
    if head[4:8] == b"ftyp" or (head[0] == 0 and head[4:8] in (b"moov", b"mdat", b"wide")):
        return _read_mp4(path, name)
    if head.startswith(b"\x1a\x45\xdf\xa3"):
        return _read_webm(path, name)
    if _OTHER_CONTAINERS.match(head) or kinds.suffix_of(name) in _SUFFIXES:
        raise _unplayable(name)
    return None


def poster_frame(path: Path) -> bytes | None:
    """A PNG of one of its first seconds, if ffmpeg is installed and can read it."""
    program, demuxer = shutil.which("ffmpeg"), _DEMUXERS.get(path.suffix.lower())
    if not (program and demuxer):
        return None
    # The demuxer is named, so that a playlist in disguise opens nothing else.
    reading = ["-nostdin", "-v", "error", "-protocol_whitelist", "file", "-f", demuxer, "-t", "4", "-i", str(path)]
    writing = ["-vf", "scale=640:-2,thumbnail", "-frames:v", "1", "-f", "image2pipe", "-c:v", "png", "-"]
    try:
        done = subprocess.run([program, *reading, *writing], capture_output=True, timeout=FFMPEG_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return done.stdout or None


def read_captions(path: Path, name: str) -> str:
    """SubRip or WebVTT, as the WebVTT that browsers take."""
    if path.stat().st_size > kinds.MAX_TEXT_BYTES:
        raise kinds.too_large(name, kinds.MAX_TEXT_BYTES)
    cues = [
        f"{_clock(cue.start)} --> {_clock(cue.end)}\n" + html.escape("\n".join(cue.lines), quote=False)
        for cue in cues_of(decode_text(path.read_bytes(), name), sounds=True)
        if cue.lines
    ]
    if not cues:
        raise InputError(_("%(file)s has no line of times, such as 00:00:01,000 --> 00:00:04,000.") % {"file": name})
    return "\n\n".join(["WEBVTT", *cues]) + "\n"


def _clock(seconds: float) -> str:
    whole, thousandths = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}.{thousandths:03}"


def _unplayable(name: str) -> InputError:
    message = _("%(file)s is not a video that browsers can play. Export it as MP4 (H.264 and AAC) or WebM.")
    return InputError(message % {"file": name})


def _read_webm(path: Path, name: str) -> Video:
    with path.open("rb") as file:
        head = file.read(100_000)
    if b"webm" not in head[:64] or not re.search(rb"V_(VP8|VP9|AV1)", head):
        raise _unplayable(name)
    # Matroska's Duration, a float, counts ticks of its TimestampScale, which WebM sets to a millisecond.
    found = re.search(rb"\x44\x89(?:\x84(.{4})|\x88(.{8}))", head[: head.index(b"V_")], re.DOTALL)
    ticks = struct.unpack(">f" if found[1] else ">d", found[1] or found[2])[0] if found else 0
    return Video(".webm", ticks / 1000 if 0 < ticks < 1e9 else 0)


def _read_mp4(path: Path, name: str) -> Video:
    with path.open("rb") as file:

        def find(within: range, *names: bytes) -> list[range]:
            found = [inner for kind, inner in _boxes(file, within) if kind == names[0]]
            return [deeper for inner in found for deeper in find(inner, *names[1:])] if names[1:] else found

        def start_of(within: range, *names: bytes) -> bytes:
            file.seek(find(within, *names)[0].start)
            return file.read(32)

        try:
            movie = find(range(path.stat().st_size), b"moov")[0]
            header = start_of(movie, b"mvhd")
            scale, ticks = struct.unpack(">20xIQ" if header[0] else ">12xII12x", header)
            tracks = [
                (start_of(media, b"hdlr")[8:12], start_of(media, b"minf", b"stbl", b"stsd")[12:16])
                for media in find(movie, b"trak", b"mdia")[:50]
            ]
        except (IndexError, EOFError, struct.error):
            raise kinds.damaged(name) from None
    codecs = {codec for kind, codec in tracks if kind == b"vide"}
    if not codecs & (_PLAYED | _HEVC):
        raise _unplayable(name)
    notes = []
    if not codecs & _PLAYED:
        notes.append(_("It is in HEVC (H.265), which some students' browsers cannot play. H.264 plays everywhere."))
    if (sounds := {codec for kind, codec in tracks if kind == b"soun"}) and not sounds & _SOUNDS:
        notes.append(_("Some browsers cannot play its sound. AAC plays everywhere."))
    return Video(".mp4", ticks / scale if ticks < 1e6 * scale else 0, tuple(notes))


def _boxes(file: IO[bytes], within: range) -> Iterator[tuple[bytes, range]]:
    """Each box's type and content (ISO/IEC 14496-12). Raises EOFError for one that is cut short."""
    at = within.start
    for _count in range(MAX_BOXES):
        if at + 8 > within.stop:
            return
        file.seek(at)
        size, kind = struct.unpack(">I4s", file.read(8))
        size, header = (int.from_bytes(file.read(8)), 16) if size == 1 else (size or within.stop - at, 8)
        if size < header or not kind.isascii():  # some phones append data of their own
            return
        if at + size > within.stop and kind in (b"moov", b"mdat"):
            raise EOFError
        yield kind, range(at + header, min(at + size, within.stop))
        at += size
