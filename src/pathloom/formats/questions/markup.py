"""A question's HTML, Markdown or plain text as Pathloom's Markdown, with its formulas and images."""

import html
import re
import unicodedata
from urllib.parse import quote

from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser, LexborNode

from pathloom.engine.tasks.plain_text import escape_markdown
from pathloom.errors import InputError
from pathloom.formats.markdown import MAX_LATEX_LENGTH
from pathloom.formats.questions.images import EMBEDDED, FindFile, file_name, load_image
from pathloom.formats.questions.mathml import to_latex
from pathloom.translation import gettext as _

MAX_SOURCE_LENGTH = 1_000_000  # of one text, without its images
BLANK = r"\_" * 5

# Private-use characters stand for formulas and blanks while the text around them is parsed and escaped.
_FIRST_HELD, _FIRST_BLANK, _MOST_HELD = 0xF0000, 0x100000, 60_000
_BLOCKS = "address article aside caption center dd div dl dt figcaption figure footer header li p section tr"
_INLINE = "a b big br cite code del em font i img kbd mark s small span strike strong sub sup tt u var"
_OTHERS = (
    r"audio blockquote col colgroup h\d hr iframe m[a-z]+ ol pre script semantics style "
    "table t[dh] tbody thead ul video"
)
_TAG = (
    rf"</?(?:{'|'.join(f'{_BLOCKS} {_INLINE} {_OTHERS}'.split())})"
    r"""(?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+)|\s+(?:controls|alt))*\s*/?>"""
)
_TAG_OR_SIGN = re.compile(rf"({_TAG}|<!--)|<", re.IGNORECASE)
_LATEX = rf"(?:(?!\\[(\[]).|(?<=\\)\\\[){{1,{MAX_LATEX_LENGTH}}}?"
_FORMULA = re.compile(
    rf"<(?P<code>pre|code)\b(?:(?!<(?P=code)\b).)*?</(?P=code)>|{_TAG}"
    rf"|\\\((?P<inline>{_LATEX})\\\)|\\\[(?P<shown>{_LATEX})\\\]|\$\$(?P<plain>.{{1,{MAX_LATEX_LENGTH}}}?)\$\$",
    re.DOTALL,
)
_STRESS = {"b": "**", "strong": "**", "i": "*", "em": "*", "u": "*", "s": "~~", "strike": "~~", "del": "~~"}
_WORDS = re.compile(r"([\W_]*+)(.*[^\W_])(.*)", re.DOTALL)
_RAISED = {
    "sup": dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True)),
    "sub": dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True)),
}
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def blank_mark(position: int) -> str:
    """Stands in a question's text for its blank at this position, from 0."""
    return chr(_FIRST_BLANK + min(position, _MOST_HELD))


def as_html(text: str) -> str:
    """Plain text, with its line breaks."""
    return html.escape(text.strip(), quote=False).replace("\n", "<br>")


def loose_html(text: str) -> str:
    """Typed text that may hold tags. Any other < is a sign, and line breaks count unless the tags make blocks."""
    text = _TAG_OR_SIGN.sub(lambda found: found[1] or "&lt;", text.strip())
    return text if re.search(r"<(p|div|table|ul|ol|pre|math)\b", text) else text.replace("\n", "<br>")


def plain_text(source: str) -> str:
    """The words of some HTML."""
    return " ".join((LexborHTMLParser(f"<body>{source}").text() or "").split())


class Markup:
    """Converts the texts of one question, and gathers its images and the notes on what changed."""

    def __init__(self, find_file: FindFile = lambda source: None) -> None:
        self.find_file = find_file
        self.images: dict[str, bytes] = {}
        self.notes: list[str] = []
        self.has_parameters = False
        self._held: dict[int, str] = {}
        self._inline = False
        self._lost_image = False

    def hold(self, markdown: str) -> str:
        """One character that will come out of the conversion as this Markdown."""
        if len(self._held) >= _MOST_HELD:
            raise InputError(_("Its text is far too long."))
        self._held[_FIRST_HELD + len(self._held)] = markdown.translate(self._held)
        return chr(_FIRST_HELD + len(self._held) - 1)

    def plain(self, text: str, *, inline: bool = False) -> str:
        return self.html(as_html(text), inline=inline)

    def markdown(self, text: str, *, inline: bool = False) -> str:
        parts = re.split(r"(```.*?```|`[^`\n]*`)", text, flags=re.DOTALL)
        parts[::2] = [_FORMULA.sub(self._hold_formula, part) for part in parts[::2]]
        return self.html(_MARKDOWN.render("".join(parts)), inline=inline)

    def html(self, source: str, *, inline: bool = False) -> str:
        """`inline` gives no blocks, as an option needs."""
        if len(source) > MAX_SOURCE_LENGTH and len(EMBEDDED.sub("", source)) > MAX_SOURCE_LENGTH:
            raise InputError(_("Its text is far too long."))
        self._inline, self._lost_image = inline, False
        body = LexborHTMLParser("<body>" + _FORMULA.sub(self._hold_formula, source)).body
        text = self._tidy(self._children(body, "")) if body else ""
        if inline and self._lost_image and re.fullmatch(r"\\\[[^\n]*\\\]", text):
            raise InputError(_("One of its options is an image that is missing or cannot be shown."))
        if inline:
            text = re.sub(r"\n{2,}", "\\\\\n", text)
        return unicodedata.normalize("NFC", self._without_placeholders(text).translate(self._held))

    def _without_placeholders(self, text: str) -> str:
        """In a task with parameters, the author's own {{ would be read as a formula to print."""
        return re.sub(r"\{(?=\{)", "{ ", text) if self.has_parameters else text

    def _hold_formula(self, found: re.Match[str]) -> str:
        latex = found["inline"] or found["shown"] or found["plain"]
        if not latex:
            return found[0]
        formula = self._formula(html.unescape(re.sub(r"</?(?:br|p|div|span)\b[^<>]*>", " ", latex)))
        return f"<div>{formula}</div>" if found["shown"] else formula

    def _formula(self, latex: str) -> str:
        latex = self._without_placeholders(" ".join(latex.split()))
        return self.hold(f"$${latex}{' ' * latex.endswith(('$', chr(92)))}$$") if latex else ""

    @staticmethod
    def _tidy(text: str) -> str:
        """Here a line feed is a line break, and two or more part paragraphs."""
        text = re.sub(r" ?\n ?", "\n", re.sub(" {2,}", " ", text)).strip()
        text = re.sub(r"(?m)^(?==+$)", r"\\", re.sub(r"\n{3,}", "\n\n", text))
        return re.sub(r"(?<!\n)\n(?!\n)", "\\\\\n", text)

    def _children(self, node: LexborNode, stress: str) -> str:
        text = ""
        for child in node.iter(include_text=True):
            piece = self._node(child, stress)
            # Editors split a stressed word into runs, and **a****b** is not bold.
            joint = re.match(r"\*+(?=\w)", piece)
            if joint and re.search(rf"\w{re.escape(joint[0])}\Z", text[-4:]):
                text, piece = text[: -len(joint[0])], piece[len(joint[0]) :]
            if piece.startswith("[") and text.endswith("!"):  # a link, not an image
                text = text[:-1] + "\\!"
            text += piece
        return text

    def _node(self, node: LexborNode, stress: str) -> str:
        tag = node.tag or ""
        if node.is_text_node:
            return _stressed(node.text_content or "", stress)
        if not node.is_element_node or tag in ("script", "style", "title", "template"):
            return ""
        if tag in _STRESS:
            if tag == "u" and node.text().isspace():
                return BLANK
            if tag == "u":
                self.notes.append(_("Underlined words are in italics."))
            sign = _STRESS[tag]
            return self._children(node, stress if sign in stress.split() else f"{stress} {sign}")
        match tag:
            case "br":
                return "\n"
            case "hr":
                return "\n\n"
            case "img":
                return self._image(node)
            case "math":
                return self._formula(to_latex(node))
            case "sub" | "sup":
                return self._raised(tag, node.text().strip())
            case "code" | "tt" | "kbd" | "samp":
                return self._code(node.text())
            case "pre":
                return self._preformatted(node)
            case "a":
                return self._link(node, stress)
            case "ul" | "ol":
                return self._list(node)
            case "table":
                return self._table(node)
            case "blockquote" if not self._inline:
                return self._block(re.sub("(?m)^", "> ", self._lines(node)))
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return f"\n\n{self._children(node, '**')}\n\n"
            case "audio" | "video" | "iframe" | "object" | "embed" | "svg" | "applet":
                self.notes.append(_("A recording or other embedded content is left out."))
                return ""
        text = self._children(node, stress)
        return f"\n\n{text}\n\n" if tag in _BLOCKS.split() or tag == "blockquote" else text

    def _block(self, markdown: str) -> str:
        return f"\n\n{self.hold(markdown)}\n\n" if markdown.strip("> ") else ""

    def _lines(self, node: LexborNode) -> str:
        return self._without_placeholders(self._tidy(self._children(node, ""))).translate(self._held)

    def _raised(self, tag: str, text: str) -> str:
        if all(sign in _RAISED[tag] for sign in text):
            return "".join(_RAISED[tag][sign] for sign in text)
        words = re.sub(r"[\\{}$]", "", text)
        return self._formula(rf"{{}}{'^' if tag == 'sup' else '_'}{{\text{{{words}}} }}")

    def _code(self, text: str) -> str:
        text = self._without_placeholders(text.replace("\n", " "))
        fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
        pad = " " * ("`" in text)
        return self.hold(f"{fence}{pad}{text}{pad}{fence}") if text.strip() else text

    def _preformatted(self, node: LexborNode) -> str:
        for line_break in node.css("br"):
            line_break.replace_with("\n")
        text = node.text().strip("\n").rstrip()
        if self._inline:
            return "\n".join(["", *(self._code(line.replace(" ", "\xa0")) for line in text.split("\n")), ""])
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return self._block(f"{fence}\n{self._without_placeholders(text)}\n{fence}") if text else ""

    def _link(self, node: LexborNode, stress: str) -> str:
        label, address = self._children(node, stress), (node.attributes.get("href") or "").strip()
        if re.match("https?://|mailto:", address) and label.strip() and "\n" not in label:
            return f"[{label}]({_quoted(address)})"
        if address and not address.startswith("#"):
            self.notes.append(_("The link to “%(address)s” is left out.") % {"address": file_name(address)})
        return label

    def _list(self, node: LexborNode) -> str:
        items = [child for child in node.iter() if child.is_element_node]
        start = node.attributes.get("start") or ""
        first = int(start) if re.fullmatch(r"[0-9]{1,6}", start) else 1
        style = node.attributes.get("type") or ""
        if node.tag == "ol" and style in ("a", "A", "i", "I") and first + len(items) <= 11:
            # Options refer to these labels, and Markdown has only numbers.
            labels = "a b c d e f g h i j" if style in "aA" else "i ii iii iv v vi vii viii ix x"
            signs = [f"{label}. " for label in (labels.upper() if style.isupper() else labels).split()[first - 1 :]]
        else:
            signs = [f"{first + at}. " if node.tag == "ol" else "- " for at in range(len(items))]
        if self._inline or (signs and signs[0][0].isalpha()):
            lines = (sign + self._children(item, "").strip() for sign, item in zip(signs, items, strict=False))
            return "\n\n" + "\n".join(lines) + "\n\n"
        lines = (
            sign + self._lines(item).replace("\n", "\n" + " " * len(sign))
            for sign, item in zip(signs, items, strict=True)
        )
        return f"\n\n{self.hold(chr(10).join(lines))}\n\n"

    def _table(self, node: LexborNode) -> str:
        caption, rows = "", []
        for part in node.iter():
            if part.tag == "caption":
                caption = self._children(part, "")
            for row in (child for child in part.iter() if child.tag == "tr"):
                cells = []
                for cell in (child for child in row.iter() if child.tag in ("td", "th")):
                    span = cell.attributes.get("colspan") or ""
                    cells.append(re.sub(r"\\?\n+", " ", self._lines(cell)).replace("|", r"\|"))
                    cells += [""] * (int(span) - 1 if re.fullmatch("[1-9][0-9]?", span) else 0)
                    if (cell.attributes.get("rowspan") or "1") != "1":
                        self.notes.append(_("A table has cells that span rows. Check its columns."))
                rows.append(cells)
        width = max(map(len, rows), default=0)
        if self._inline:
            self.notes.append(_("A table in an option is shown as lines."))
            return "\n\n" + "\n".join([caption, *(self.hold(" | ".join(row)) for row in rows)]) + "\n\n"
        if not width:
            return caption
        lines = [rows[0] + [""] * (width - len(rows[0])), ["---"] * width, *rows[1:]]
        return f"\n\n{caption}\n\n" + self.hold("\n".join(f"| {' | '.join(line)} |" for line in lines)) + "\n\n"

    def _image(self, node: LexborNode) -> str:
        source, alt = (node.attributes.get("src") or "").strip(), node.attributes.get("alt") or ""
        if latex := node.attributes.get("data-equation-content"):  # Canvas's formulas are pictures
            return self._formula(latex)
        if "equation_image" in (node.attributes.get("class") or "") and alt:
            return self._formula(alt.removeprefix("LaTeX:"))
        label, name = escape_markdown(alt), file_name(source)
        if re.match("https?://", source):
            self.notes.append(_("The image “%(name)s” is on another site, so it shows as a link.") % {"name": name})
            return f"[{label or _('Image')}]({_quoted(source)})"
        try:
            kept, data = load_image(source, self.find_file)
        except InputError as error:
            self.notes.append(str(error))
            self._lost_image = True
            return escape_markdown("[" + _("Missing image: %(name)s") % {"name": alt or name} + "]")
        self.images[kept] = data
        return f"![{label}](images/{kept})"


def _stressed(text: str, stress: str) -> str:
    """The signs go around words alone: beside punctuation, Markdown may not take them for stress."""
    words = _WORDS.fullmatch(text) if stress else None
    if not words:
        return _escaped(text)
    signs = sorted(stress.split(), reverse=True)
    return _escaped(words[1]) + "".join(signs) + _escaped(words[2]) + "".join(signs[::-1]) + _escaped(words[3])


def _escaped(text: str) -> str:
    text = re.sub("[\x00-\x08\x0e-\x1f\x7f]", "", text)
    return " " * text[:1].isspace() + escape_markdown(text) + " " * text[-1:].isspace()


def _quoted(address: str) -> str:
    return quote(address, safe="/:?&=#%@+,;~", errors="replace")
