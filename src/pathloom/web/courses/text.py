"""Course text as HTML, in the reader's language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.safestring import SafeString, mark_safe

from pathloom.engine.course import Text
from pathloom.engine.tasks.variants import fill
from pathloom.formats.markdown import render_markdown


@dataclass(frozen=True)
class Reader:
    """Somebody reading one course in one language."""

    course_id: int
    language: str = ""

    def plain(self, text: Text) -> str:
        return text.in_language(self.language)

    def html(self, text: Text, values: Mapping[str, float] | None = None, *, inline: bool = False) -> SafeString:
        """`values` are a task's drawn numbers."""
        return self.markdown(fill(self.plain(text), values) if values else self.plain(text), inline=inline)

    def markdown(self, source: str, *, inline: bool = False) -> SafeString:
        return _render(self.course_id, source, inline)


def image_token(course_id: int, name: str) -> str:
    """Only somebody who was shown an image knows its address, so a test's pictures cannot be guessed at."""
    return salted_hmac("course image", f"{course_id}/{name}", algorithm="sha256").hexdigest()[:20]


def image_url(course_id: int, name: str) -> str:
    return reverse("courses:image", args=[course_id, image_token(course_id, name), name or "-"])


@lru_cache(maxsize=2048)
def _render(course_id: int, source: str, inline: bool) -> SafeString:
    return mark_safe(render_markdown(source, image_url=lambda name: image_url(course_id, name), inline=inline))
