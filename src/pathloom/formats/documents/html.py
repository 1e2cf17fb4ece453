"""A web page's own content, without what the site puts around it."""

import base64
import binascii
import re
from dataclasses import replace
from functools import partial
from urllib.parse import unquote_to_bytes

from selectolax.lexbor import LexborHTMLParser, LexborNode

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.documents.content import DEFINITION, Content, Span, block_of, plain, table_of, tidy
from pathloom.formats.documents.formulas import FORMULA, mathml_text, script
from pathloom.formats.documents.pictures import figure_bytes, figure_name
from pathloom.translation import gettext as _

MAX_DEPTH = 120  # elements nested deeper are read as plain text
MAX_SPAN = 20  # columns that one cell may fill

_UNSEEN = (
    "head, style, script:not([type^='math/tex']), noscript, template, svg, iframe, object, video, audio, button, "
    "select, textarea, dialog, rt, rp, [hidden], aside.notes, .katex-html, .MathJax_Preview, "
    ".mwe-math-fallback-image-inline, .mwe-math-fallback-image-display"
)
_AROUND = (
    "nav, [role=navigation], [role=banner], [role=contentinfo], [role=search], [role=doc-noteref], .headerlink, "
    ".mw-editsection, sup.reference, .references, .navbox, .noprint, "
    ".vector-dropdown, .sr-only, .visually-hidden, .screenreader-only"
)
_AROUND_NAME = re.compile(r"(?:site-|main-|top-)?(?:nav(?:bar|igation)?|menu|breadcrumbs?|footer|toc|cookie.*|skip-.*)")
BLOCK_TAGS = frozenset(
    """address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form
    h1 h2 h3 h4 h5 h6 header hr li main ol p pre section summary table tbody td tfoot th thead tr ul""".split()  # noqa: SIM905
)
_BOLD = re.compile(r"font-weight:\s*(?:bold|[6-9]00)")


def read_html(markup: str, *, whole_page: bool = True) -> Content:
    """Without `whole_page`, nothing is taken for navigation."""
    tree = LexborHTMLParser(markup)
    title = tree.css_first("head > title")
    reader = _Reader(Content(title=tidy(title.text()) if title else ""), whole_page)
    reader.dropped = {node.mem_id for node in tree.css(f"{_UNSEEN}, {_AROUND}" if whole_page else _UNSEEN)}
    articles = tree.css("article")
    root = tree.css_first("main, [role=main]") or (articles[0] if len(articles) == 1 else None)
    if root is None or not whole_page or not root.text(strip=True):
        root = tree.body
        around = tree.css("body > header, body > footer, body > aside") if whole_page else []
        reader.dropped |= {node.mem_id for node in around if node.tag != "header" or node.css_first("a, nav")}
    if root is not None:
        reader.read(root, Span(""), 0)
        reader.flush()
    if reader.linked:
        note = _("Pictures left out because they are not in the file: %(count)d. Zip them with it to keep them.")
        reader.content.notes.append(note % {"count": reader.linked})
    return reader.content


def declared_encoding(data: bytes) -> str | None:
    """The page's text, if it says how it is encoded and is not UTF-8 whatever it says."""
    if re.search(rb"<meta[^>]+charset\W{1,3}(?!utf)\w", data[:1024], re.I) and "\ufffd" in data.decode(
        errors="replace"
    ):
        return LexborHTMLParser(data, encoding=True).html
    return None


class _Reader:
    def __init__(self, content: Content, whole_page: bool) -> None:
        self.content = content
        self.dropped: set[int] = set()
        self.linked = 0
        self._whole_page = whole_page
        self._spans: list[Span] = []
        self._figures: list[Block] = []  # that wait for the end of their paragraph
        self._inline = 0  # above 0 inside a cell, a heading or a caption, where blocks do not part
        self._depth = 0  # of lists
        self._label = ""

    def read(self, parent: LexborNode, style: Span, nesting: int) -> None:
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                self._spans.append(style._replace(text=_formulas(node.text_content or "")))
            elif node.is_element_node and not self._is_dropped(node):
                self._element(node, _styled(node, style), nesting + 1)

    def flush(self) -> None:
        if self._inline:
            self._spans.append(Span("\n"))
            return
        kind = BlockKind.ITEM if self._depth else BlockKind.PARAGRAPH
        if self._spans and (block := block_of(kind, self._spans, level=self._depth, label=self._label)).text:
            self.content.blocks.append(block)
            self._label = ""
        self.content.blocks += self._figures
        self._spans, self._figures = [], []

    def _is_dropped(self, node: LexborNode) -> bool:
        if node.mem_id in self.dropped:
            return True
        attributes = node.attributes
        if re.search(
            r"(?i)display\s*:\s*none|visibility\s*:\s*hidden", attributes.get("style") or ""
        ) and not node.css_first("math"):
            return True
        if not self._whole_page or node.tag not in ("div", "ul", "ol", "table", "footer"):
            return False
        names = f"{attributes.get('class') or ''} {attributes.get('id') or ''}".lower().split()
        if any(map(_AROUND_NAME.fullmatch, names)):
            return not node.css_first("h1")
        links = node.css("a[href]") if node.tag in ("ul", "ol") else []
        return len(links) > 2 and sum(len(a.text(strip=True)) for a in links) > 0.9 * len(node.text(strip=True))

    def _element(self, node: LexborNode, style: Span, nesting: int) -> None:
        tag = node.tag or ""
        if nesting > MAX_DEPTH:
            self._spans.append(style._replace(text=node.text(separator=" ")))
        elif tag in ("math", "script"):
            latex = mathml_text(node) if tag == "math" else node.text()
            self._spans.append(Span(f"$${latex.strip()}$$" if latex.strip() else ""))
        elif tag in ("sub", "sup"):
            self._spans.append(style._replace(text=script(node.text(), raised=tag == "sup")))
        elif tag == "img":
            self._image(node)
        elif tag == "br":
            self._break()
        elif tag not in BLOCK_TAGS:
            self.read(node, style, nesting)
        else:
            self.flush()
            if self._inline or not self._structure(node, tag, nesting):
                self.read(node, style, nesting)
            self.flush()

    def _break(self) -> None:
        """A line that follows a break starts a paragraph, unless the sentence runs on."""
        before = "".join(span.text for span in self._spans[-3:]).rstrip()
        if re.search(r"[a-z,，、]$", before) and not self._spans[0].bold and not re.search("[:：]", before):
            self._spans.append(Span("\n"))
        else:
            self.flush()

    def _structure(self, node: LexborNode, tag: str, nesting: int) -> bool:
        blocks = self.content.blocks
        if re.fullmatch(r"h\d", tag):
            blocks.append(block_of(BlockKind.HEADING, self._gather(node, nesting), level=int(tag[1])))
        elif tag == "pre":
            blocks.append(Block(BlockKind.CODE, node.text().strip("\n")))
        elif tag in ("ul", "ol"):
            self._list(node, nesting)
        elif tag == "dl":
            self._definitions(node, nesting)
        elif tag == "figcaption":
            caption = block_of(BlockKind.FIGURE, self._gather(node, nesting))
            pictured = node.parent and node.parent.css_first("img") and blocks and blocks[-1].kind is BlockKind.FIGURE
            blocks.append(replace(caption, image=blocks.pop().image) if pictured else caption)
        elif tag == "table":
            return self._table(node, nesting)
        else:
            return False
        return True

    def _gather(self, node: LexborNode, nesting: int) -> list[Span]:
        self._inline += 1
        self.read(node, Span(""), nesting)
        self._inline -= 1
        spans, self._spans = self._spans, []
        return spans

    def _list(self, node: LexborNode, nesting: int) -> None:
        self._depth += 1
        number = _number(node, "start", 1)
        for child in node.iter():
            if child.tag == "li" and node.tag == "ol":
                number = _number(child, "value", number)
                letters = node.attributes.get("type") or ""
                self._label = chr(ord(letters) + (number - 1) % 26) if letters in ("a", "A") else str(number)
                number += 1
            if child.is_element_node and not self._is_dropped(child):
                self._element(child, Span(""), nesting + 1)
        self._depth, self._label = self._depth - 1, ""

    def _definitions(self, node: LexborNode, nesting: int) -> None:
        terms: list[str] = []
        blocks, first = self.content.blocks, len(self.content.blocks)
        for child in (each for part in node.iter() for each in (part.iter() if part.tag == "div" else [part])):
            if child.tag == "dt":
                terms.append(plain(self._gather(child, nesting)))
            elif child.tag == "dd":
                block = block_of(BlockKind.PARAGRAPH, self._gather(child, nesting))
                if terms:
                    term = f"{terms[0]} ({terms[1]})" if len(terms) > 1 else terms[0]
                    block = replace(block, kind=BlockKind.ITEM, level=DEFINITION, label=term)
                elif len(blocks) > first:
                    earlier = blocks.pop()
                    block = replace(earlier, text=f"{earlier.text} {block.text}")
                blocks.append(block)
                terms = []
        blocks += [Block(BlockKind.PARAGRAPH, term, strong=(term,)) for term in terms]

    def _table(self, node: LexborNode, nesting: int) -> bool:
        """False for a table that only lays the page out."""
        rows = [[cell for cell in row.iter() if cell.tag in ("td", "th")] for row in node.css("tr")]
        if node.css_first("td table, td h1, td h2, td h3") or len(rows) < 2 or max(map(len, rows)) < 2:
            return False
        grid: list[list[list[Span]]] = []
        held: dict[int, int] = {}  # for a column, the last row that a cell from above fills
        for at, row in enumerate(rows):
            cells: list[list[Span]] = []
            for cell in row:
                while held.get(len(cells), -1) >= at:
                    cells.append([])
                for part in range(min(max(_number(cell, "colspan", 1), 1), MAX_SPAN)):
                    held[len(cells)] = at + _number(cell, "rowspan", 1) - 1
                    cells.append([] if part else self._gather(cell, nesting))
            grid.append(cells)
        caption = node.css_first("caption")
        self.content.blocks.append(table_of(grid, text=tidy(caption.text()) if caption else ""))
        return True

    def _image(self, node: LexborNode) -> None:
        attributes = node.attributes
        if latex := attributes.get("data-equation-content"):  # Canvas shows a formula as a picture
            self._spans.append(Span(f"$${latex}$$"))
            return
        if min(_number(node, "width", 99), _number(node, "height", 99)) < 40:
            return
        data = _embedded(attributes.get("src") or "")
        self.linked += data is None
        name = figure_name(data) if data else ""
        if data and name:
            self.content.images[name] = partial(figure_bytes, data)
        self._figures.append(Block(BlockKind.FIGURE, tidy(attributes.get("alt") or ""), image=name))


def _styled(node: LexborNode, style: Span) -> Span:
    attributes = node.attributes
    css = attributes.get("style") or ""
    term = attributes.get("data-type") == "term" or attributes.get("class") in ("term", "keyterm", "key-term")
    bold = node.tag in ("b", "strong", "dfn") or term or bool(_BOLD.search(css))
    italic = node.tag in ("i", "em") or "italic" in css
    return Span("", (style.bold or bold) and not re.search(r"weight:\s*normal", css), style.italic or italic)


def _formulas(text: str) -> str:
    """As MathJax marks them."""
    if "\\" not in text and "$" not in text:
        return text
    return FORMULA.sub(lambda found: f"$${found[found.lastindex or 0].strip()}$$", text)


def _number(node: LexborNode, attribute: str, default: int) -> int:
    value = node.attributes.get(attribute) or ""
    return int(value) if value.isdecimal() and len(value) < 7 else default


def _embedded(source: str) -> bytes | None:
    head, _comma, body = source.partition(",")
    if not head.startswith("data:"):
        return None
    try:
        return base64.b64decode(unquote_to_bytes(body)) if head.endswith(";base64") else unquote_to_bytes(body)
    except binascii.Error:
        return b""
