import re

from tools.catalogues import PACKAGE
from tools.unmarked import in_python, in_script, in_template, translated_too_soon

# Only the command line and the Python interface reach these, and they speak English.
TERMINAL = re.compile(
    r"formats/backups\.py|web/(backups/|operations/members\.py|storage/location\.py|site\.py)|"
    r"cli/|tracing\.py|formats/(recommend|tagging|tracing)/|web/(deployment|\w+_settings|schema|server)\.py"
)
FRAGMENTS = {"web/library/templates/library/upload.html"}  # attributes, with no element around them


def test_no_words_of_the_interface_are_unmarked_or_translated_too_soon():
    found = {}
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE).as_posix()
        if TERMINAL.match(name) or name in FRAGMENTS or "/migrations/" in name:
            continue
        if path.suffix == ".py":
            source = path.read_text("utf-8")
            found[name] = in_python(source) + translated_too_soon(source)
        elif path.suffix == ".js":
            found[name] = in_script(path.read_text("utf-8"))
        elif path.suffix == ".html" and "/templates/" in name:
            found[name] = in_template(path.read_text("utf-8"))
    assert len(found) > 1000
    assert {name: words for name, words in found.items() if words} == {}


def test_the_search_finds_what_it_is_for():
    page = """<a title="Go on" class="big one">{% translate "Yes" %} Hello <code>pip install</code></a>
        {% blocktranslate %}Fine {{ x }}{% endblocktranslate %}{% scroller "Marks" %}{% scroller _("Fine") %}"""
    assert in_template(page) == ["Marks", "Go on", "Hello"]
    assert in_script('// Not this one\nnote.textContent = "It is saved."; find("a b");') == ["It is saved."]
    assert in_python('Field(label="Name", help_text=_("Fine")); InputError(f"No row {n}")') == ["Name", "No row "]
    module = "from x import gettext as _\nA = _('a')\n@cache\ndef f(): return _('b')\ndef g(): return _('c')"
    assert translated_too_soon(module) == ["_('a')", "_('b')"]
    assert translated_too_soon("from x import gettext_lazy as _\nA, B = _('a'), _('%d') % 1") == ["_('%d') % 1"]
