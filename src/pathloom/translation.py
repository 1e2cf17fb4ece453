"""Marks messages for translation in the layers that know nothing of Django. The site supplies the translator."""

from collections.abc import Callable, Iterable

Translator = Callable[[str, str], str]  # given the context, which may be empty, and the message
COURSE_WORDS = "in the built-in course"


def _untranslated(context: str, message: str) -> str:
    return message


_translate: Translator = _untranslated
_language: Callable[[], str] = str


def gettext(message: str) -> str:
    return _translate("", message)


def gettext_noop(message: str) -> str:
    """Marks a name that is kept in English, and goes through `gettext` when it is shown."""
    return message


def pgettext(context: str, message: str) -> str:
    """For a word that has another sense elsewhere."""
    return _translate(context, message)


def course_words(text: str) -> str:
    """A definition, reason, outcome, subject or keyword. A course keeps each in one language, so those of the built-in
    course are in the catalogues, and any other comes back as it is."""
    return _translate(COURSE_WORDS, text)


def comma_list(items: Iterable[object]) -> str:
    """With the language's own comma between them."""
    return pgettext("between the items of a list", ", ").join(map(str, items))


def semicolon_list(items: Iterable[object]) -> str:
    """For items that may hold commas themselves."""
    return pgettext("between the clauses of a list", "; ").join(map(str, items))


def reader_language() -> str:
    """The code of the language that messages are being translated into, or empty if they are not."""
    return _language()


def reads_chinese() -> bool:
    return _language().startswith("zh")


def use_translator(translate: Translator, language: Callable[[], str]) -> None:
    global _translate, _language
    _translate, _language = translate, language
