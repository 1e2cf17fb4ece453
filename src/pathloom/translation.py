"""Marks messages for translation in the layers that know nothing of Django. The site supplies the translator."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def gettext(message: str) -> str:
    return _translate(message)


def use_translator(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
