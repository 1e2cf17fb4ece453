import polib
import pytest

from tools import catalogues
from tools.catalogues import fault_in, read_catalogues, set_translation, stale, untranslated, update, write_catalogue

VIEWS = """
from django.utils.translation import gettext_lazy as _, ngettext, pgettext
_("Save"), _("Two " "lines"), pgettext("state", "Open"), ngettext("%d row", "%d rows", n), _(variable)
"""
PAGE = """{% translate "Save" %}{% translate "It's 5%" %}{% tag _("Open") %}{% translate variable %}
{% blocktranslate count n=2 %}{{ n }} day{% plural %}{{ n }} days{% endblocktranslate %}"""


def test_an_update_finds_each_message_once_and_keeps_its_translation_when_it_moves(tmp_path):
    for name, text in {"web/a/views.py": VIEWS, "web/b/templates/b/page.html": PAGE, "cli/c.py": VIEWS}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    update(tmp_path, tmp_path)
    found = read_catalogues(tmp_path)
    assert {part: [catalogues.key_of(each) for each in entries] for part, entries in found.items()} == {
        "a": [("", "Two lines"), ("state", "Open"), ("", "%d row")],
        "b": [("", "It's 5%%"), ("", "Open"), ("", "%(n)s day")],
        "common": [("", "Save")],
    }
    assert len(untranslated(found)) == 7 and stale(found, tmp_path) == []

    set_translation(found["a"][2], "%d 行")
    write_catalogue(tmp_path / "a.po", found["a"])
    (tmp_path / "web/a/views.py").unlink()
    (tmp_path / "web/b/views.py").write_text(VIEWS.replace("Two ", "Three "))
    assert stale(found, tmp_path) == ["new: 'Three lines'", "gone: 'Two lines'"]
    update(tmp_path, tmp_path)
    found = read_catalogues(tmp_path)
    assert set(found) == {"b", "common"} and found["b"][-1].msgstr_plural == {0: "%d 行"}
    assert len(untranslated(found)) == 6


@pytest.mark.parametrize(
    ("english", "good", "bad"),
    [
        ("%(a)s of %(b)d", "%(b)d 中的 %(a)s", "%(b)s 中的 %(a)s"),
        ("%s of %s", "%s / %s", "%s"),
        ("%s has %d", "%s 有 %d", "%d 属于 %s"),
        ("{count} left", "还剩 {count}", "还剩 {数量}"),
        ("%(n)s per cent", "%(n)s%%", "%(n)s%"),
        ("A 95% interval", "95% 区间", "95% 区间 %(n)s"),
        ('<a href="x">Go</a>', '<a href="x">前往</a>', "前往"),
        ("Say hello", "说“你好”", '说"你好"'),
    ],
)
def test_a_translation_that_would_break_its_page_is_found(english, good, bad):
    entry = polib.POEntry(msgid=english)
    assert not fault_in(entry, good) and fault_in(entry, bad)
