"""Marks messages for translation in the layers that know nothing of Django. The site supplies the translator."""

from collections.abc import Callable, Iterable

Translator = Callable[[str, str], str]  # given the context, which may be empty, and the message


def _untranslated(context: str, message: str) -> str:
    return message


_translate: Translator = _untranslated


def gettext(message: str) -> str:
    return _translate("", message)


def pgettext(context: str, message: str) -> str:
    """For a word that has another sense elsewhere."""
    return _translate(context, message)


def comma_list(items: Iterable[object]) -> str:
    """With the language's own comma between them."""
    return pgettext("between the items of a list", ", ").join(map(str, items))


def use_translator(translate: Translator) -> None:
    global _translate
    _translate = translate
