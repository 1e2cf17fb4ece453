"""The languages of the interface, and their catalogues."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import trans_real

ENGLISH, CHINESE = "en", "zh-hans"
LANGUAGES = {ENGLISH: "English", CHINESE: "简体中文"}
CATALOGUES = Path(__file__).parents[2] / "locale"


def current_language() -> str:
    code = translation.get_language()
    return code if code in LANGUAGES else ENGLISH


def speak(language: str) -> None:
    """Until the enclosing `speaking` ends, or this is called again."""
    translation.activate(_prepared(language))


def speaking(language: str) -> translation.override:
    """Use it in place of Django's `override`, which would not load the catalogues. Empty means English."""
    return translation.override(_prepared(language))


def retold(stored: str, *usual: object) -> str:
    """A name that the site gave in one person's language, in the reader's. One that somebody typed stays as it is.

    `usual` are the lazy translations that the site may have given.
    """
    for name in usual:
        for language in LANGUAGES:
            with speaking(language):
                is_usual = str(name) == stored
            if is_usual:
                return str(name)
    return stored


def browser_language(request: HttpRequest) -> str:
    """What was last chosen in this browser, or else the first of its preferred languages that the site has."""
    if (chosen := request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)) in LANGUAGES:
        return str(chosen)
    for code, weight in trans_real.parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", "")):
        for language in LANGUAGES:
            if weight and code.partition("-")[0] == language.partition("-")[0]:
                return language
    return ENGLISH


def _prepared(language: str) -> str:
    if language == ENGLISH or language not in LANGUAGES:
        return settings.LANGUAGE_CODE
    _load(language)
    return language


@cache
def _load(language: str) -> None:
    """Compiled in memory when first needed, so that there is no compiled file to build, ship or forget."""
    import polib

    for path in sorted((CATALOGUES / translation.to_locale(language)).glob("*.po")):
        compiled = polib.pofile(path, encoding="utf-8").to_binary()
        trans_real.translation(language).merge(GNUTranslations(BytesIO(compiled)))
