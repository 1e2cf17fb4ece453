"""A Word document as it reads with its tracked changes accepted."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.documents.content import CAPTION, Content, Span, block_of, plain, table_of, typed_item
from pathloom.formats.documents.formulas import office_formula, script, symbol
from pathloom.formats.documents.office.graphics import description, graphic_blocks
from pathloom.formats.documents.office.numbering import Numbering
from pathloom.formats.documents.office.package import NOTHING, Package, Part, child, chosen, number, open_package
from pathloom.formats.documents.text import heading_level
from pathloom.translation import gettext as _

MAX_SPAN = 63  # columns, as in Word

# A built-in style keeps its English name in every language's Word, but not in every other program.
_HEADING = re.compile(r"(?:heading|标题|標題|überschrift|titre|título|titolo) ?([1-9])")
_CONTENTS = re.compile(r"(?:toc|contents|目录|index) ?(?:\d|heading)|table of figures")
_CODE = re.compile(r"\bcode\b|preformatted|代码")
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\v", "cr": "\v", "noBreakHyphen": "-"}
_TITLE = 0  # as a heading's rank


def read_word(path: Path, name: str) -> Content:
    with open_package(path, name) as package:
        reader = _Reader(package)
        reader.read(child(package.main.xml, "body"), package.main)
        return reader.finish()


class _Styles:
    def __init__(self, sheet: Element) -> None:
        self._styles = {style.get("styleId"): style for style in sheet.findall("style")}
        self._default = child(sheet, "style[@type='paragraph'][@default='1']").get("styleId")
        self._chains: dict[str | None, list[Element]] = {None: []}
        self.base = child(sheet, "docDefaults/rPrDefault")

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        return self.chain(child(paragraph, "pPr/pStyle").get("val", self._default))

    def chain(self, style_id: str | None) -> list[Element]:
        """The style, and those that it is based on."""
        if style_id not in self._chains:
            chain: list[Element] = []
            at = style_id
            while at in self._styles and len(chain) < 12:
                chain.append(self._styles[at])
                at = child(chain[-1], "basedOn").get("val", "")
            self._chains[style_id] = chain
        return self._chains[style_id]


def _setting(holders: list[Element], group: str, name: str) -> Element:
    """From the first that has it."""
    found = (own.find(name) for holder in holders if (own := holder.find(group)) is not None)
    return next((each for each in found if each is not None), NOTHING)


def _is_on(setting: Element) -> bool:
    return setting is not NOTHING and setting.get("val") not in ("0", "false", "off")


@dataclass
class _Paragraph:
    styles: list[Element]
    spans: list[Span] = field(default_factory=list)
    sizes: Counter[int] = field(default_factory=Counter)
    page: int = 0
    anchored: list[tuple[Element, Part]] = field(default_factory=list)  # drawings and footnotes


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._content = Content(title=package.title)
        self._styles = _Styles(package.main.related("styles").xml)
        self._numbering = Numbering(package.main.related("numbering").xml)
        self._footnotes = {
            (f"{kind}Reference", note.get("id")): (note, part)
            for kind in ("footnote", "endnote")
            for part in [package.main.related(f"{kind}s")]
            for note in part.xml
        }
        self._page, self._just_broken = 1, False
        self._sizes: Counter[int] = Counter()  # of the fonts, by how much text each has
        self._lookalikes: dict[int, tuple[int, bool]] = {}  # the size and boldness of short blocks, by their place
        self._unread = 0
        self._carried: list[Span] = []

    def read(self, parent: Element, part: Part) -> None:
        for element in _parts(parent, ("p", "tbl")):
            if element.tag == "p":
                self._paragraph(element, part)
            else:
                self._table(element, part)

    def finish(self) -> Content:
        content, body = self._content, self._package.main.xml
        self._find_unstyled_headings()
        titled = any(block.kind is BlockKind.HEADING and block.level == _TITLE for block in content.blocks)
        # Only Word notes where its pages ended; breaks that were typed do not give the page's number.
        paged = body.find(".//lastRenderedPageBreak") is not None
        content.blocks = [
            replace(each, page=each.page * paged, level=each.level + (titled and each.kind is BlockKind.HEADING))
            for each in content.blocks
        ]
        if body.find(".//del") is not None or body.find(".//ins") is not None:
            content.notes.append(_("Tracked changes were read as if they had been accepted."))
        if self._unread:
            note = _("Embedded objects left out, such as old-style equations and metafile pictures: %(count)d.")
            content.notes.append(note % {"count": self._unread})
        return content

    def _paragraph(self, element: Element, part: Part) -> None:
        read = self._gather(element, part)
        read.spans[:0], self._carried = self._carried, []
        if element.find("pPr/rPr/del") is not None:  # its end was deleted, so it runs on into the next
            self._carried = read.spans
            return
        holders = [element, *read.styles]
        names = [child(style, "name").get("val", "").lower() for style in read.styles]
        list_id = child(_setting(holders, "pPr", "numPr"), "numId").get("val") or next(
            (each.get("val", "0") for holder in holders for each in holder.findall("pPr/numPr/numId")), "0"
        )
        depth = min(max(number(child(_setting(holders, "pPr", "numPr"), "ilvl"), "val"), 0), 8)
        label = self._numbering.next_label(list_id, depth) if list_id != "0" else ""
        rank, text, blocks = _rank(holders, names), plain(read.spans), self._content.blocks
        if not text or (names and _CONTENTS.fullmatch(names[0])):
            pass
        elif rank is not None and len(text) < 200:
            blocks.append(Block(BlockKind.HEADING, text, rank, read.page, label=label))
        elif any(map(_CODE.search, names)):
            line = "".join(span.text for span in read.spans).replace("\v", "\n")
            earlier = blocks.pop() if blocks and blocks[-1].kind is BlockKind.CODE else None
            blocks.append(
                replace(earlier, text=f"{earlier.text}\n{line}")
                if earlier
                else Block(BlockKind.CODE, line, page=read.page)
            )
        elif list_id != "0":
            styled = re.fullmatch(r"list (?:bullet|number) (\d)", names[0] if names else "")
            level = max(depth + 1, int(styled[1]) if styled else 1)
            blocks.append(block_of(BlockKind.ITEM, read.spans, level=level, label=label, page=read.page))
        else:
            self._prose(read)
        self._anchored(read)

    def _prose(self, read: _Paragraph) -> None:
        blocks = self._content.blocks
        self._sizes += read.sizes
        for spans in _typed_lines(read.spans):
            text = plain(spans)
            bold = all(span.bold for span in spans if span.text.strip())
            if len(text.encode()) < 100 and not re.search(r"[.,;:!。，；：！]$|[=$]", text) and not CAPTION.match(text):
                self._lookalikes[len(blocks)] = (min(read.sizes, default=0), bold)
            if item := typed_item(spans):
                blocks.append(block_of(BlockKind.ITEM, item[1], level=1, label=item[0], page=read.page))
            else:
                blocks.append(block_of(BlockKind.PARAGRAPH, spans, page=read.page))

    def _find_unstyled_headings(self) -> None:
        """Many authors make a heading by making a line bold or large."""
        blocks = self._content.blocks
        usual = max(self._sizes, key=self._sizes.__getitem__, default=0)
        styled = [block.level for block in blocks if block.kind is BlockKind.HEADING]
        looks = {
            at: (size, -(heading_level(f"{blocks[at].label} {blocks[at].text}".strip()) or 9))
            for at, (size, bold) in self._lookalikes.items()
            if (size > 1.1 * usual or (bold and size >= usual)) and blocks[at].text
        }
        order = sorted(set(looks.values()), reverse=True)
        for at, look in looks.items():
            level = min(max(styled, default=0) + 1 + order.index(look), 9)
            is_title = at == 0 and look[0] > 1.1 * usual and styled and _TITLE not in styled
            blocks[at] = replace(blocks[at], kind=BlockKind.HEADING, level=_TITLE if is_title else level, strong=())

    def _gather(self, element: Element, part: Part) -> _Paragraph:
        read = _Paragraph(self._styles.of_paragraph(element))
        if _is_on(child(element, "pPr/pageBreakBefore")) and not self._just_broken:
            self._page, self._just_broken = self._page + 1, True
        for run in _parts(element, ("r", "oMath")):
            if run.tag == "oMath":
                read.spans.append(Span(office_formula(run)))
            else:
                self._run(run, read, part)
        read.page = read.page or self._page
        return read

    def _run(self, run: Element, read: _Paragraph, part: Part) -> None:
        holders = [run, *self._styles.chain(child(run, "rPr/rStyle").get("val")), *read.styles, self._styles.base]
        text = ""
        for each in chosen(run):
            if each.tag == "lastRenderedPageBreak":
                self._page, self._just_broken = self._page + (not self._just_broken), False
            elif each.tag == "br" and each.get("type") == "page":
                self._page, self._just_broken, text = self._page + 1, True, text + "\v"
            elif each.tag in ("t", "ruby"):
                text += each.text or "" if each.tag == "t" else "".join(child(each, "rubyBase").itertext())
                read.page, self._just_broken = read.page or self._page, False
            elif each.tag == "sym":
                text += symbol(each.get("font", ""), each.get("char", ""))
            elif each.tag in ("drawing", "pict", "object"):
                read.anchored.append((each, part))
            elif note := self._footnotes.pop((each.tag, each.get("id")), None):
                read.anchored.append(note)
            else:
                text += _SIGNS.get(each.tag, "")
        if text and not _is_on(_setting(holders, "rPr", "vanish")):
            shift = _setting(holders, "rPr", "vertAlign").get("val", "baseline")
            text = text if shift == "baseline" else script(text, raised=shift == "superscript")
            read.spans.append(Span(text, _is_on(_setting(holders, "rPr", "b")), _is_on(_setting(holders, "rPr", "i"))))
            if text.strip():
                read.sizes[number(_setting(holders, "rPr", "sz"), "val", 20)] += len(text)

    def _anchored(self, read: _Paragraph) -> None:
        content = self._content
        for element, part in read.anchored:
            if element.tag.endswith("note"):
                self.read(element, part)
                continue
            self._unread += element.tag == "object"
            content.blocks += graphic_blocks(element, part, read.page)
            for inner in _parts(element, ("txbxContent", "blip", "imagedata")) if element.tag != "object" else ():
                if inner.tag == "txbxContent":
                    self.read(inner, part)
                    continue
                picture = part.target(inner.get("r:embed") or inner.get("r:id"))
                image = self._package.add_figure(picture, content)
                self._unread += picture.name.endswith(("emf", "wmf"))
                described = description(child(element, ".//docPr")) if image else ""
                content.blocks.append(Block(BlockKind.FIGURE, described, page=read.page, image=image))

    def _table(self, table: Element, part: Part) -> None:
        rows = [list(_parts(row, ("tc",))) for row in _parts(table, ("tr",)) if row.find("trPr/del") is None]
        if len(rows) < 2 or max(map(len, rows)) < 2:  # a box around prose
            for cell in (cell for row in rows for cell in row):
                self.read(cell, part)
            return
        grid: list[list[list[Span]]] = []
        held, first_page = _Paragraph([]), 0
        for row in rows:
            grid.append([])
            start = end = self._page
            for cell in row:
                self._page, spans = start, []  # a row that runs over a page has the break in each of its cells
                for paragraph in _parts(cell, ("p",)):
                    read = self._gather(paragraph, part)
                    list_id = child(paragraph, "pPr/numPr/numId").get("val", "0")
                    label = self._numbering.next_label(list_id, number(child(paragraph, "pPr/numPr/ilvl"), "val"))
                    spans += [Span(f"{label} " if label else ""), *read.spans, Span("\n")]
                    held.anchored += read.anchored
                    first_page = first_page or read.page
                grid[-1] += [spans, *[[]] * (min(number(child(cell, "tcPr/gridSpan"), "val", 1), MAX_SPAN) - 1)]
                end = max(end, self._page)
            self._page = end
        self._content.blocks.append(table_of(grid, page=first_page))
        self._anchored(replace(held, page=first_page))


def _parts(parent: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """The outermost elements of these kinds, through links, fields and controls, but not what was deleted."""
    for element in chosen(parent):
        if element.tag in tags:
            yield element
        elif element.tag not in ("del", "moveFrom") and not element.tag.endswith("Pr"):
            gallery = child(element, "sdtPr/docPartObj/docPartGallery").get("val") if element.tag == "sdt" else ""
            if gallery != "Table of Contents":
                yield from _parts(element, tags)


def _rank(holders: list[Element], names: list[str]) -> int | None:
    if "title" in names[:1]:
        return _TITLE
    outline = number(_setting(holders, "pPr", "outlineLvl"), "val", -1)
    if outline >= 0:
        return outline + 1 if outline < 9 else None
    return next((int(found[1]) for name in names if (found := _HEADING.fullmatch(name))), None)


def _typed_lines(spans: list[Span]) -> list[list[Span]]:
    """A line break parts paragraphs, unless it falls within a sentence."""
    lines: list[list[Span]] = [[]]
    for span in spans:
        for at, text in enumerate(span.text.split("\v")):
            if (
                at
                and re.search(r"[a-z,，、] ?$", "".join(each.text for each in lines[-1][-3:]))
                and not lines[-1][0].bold
            ):
                lines[-1].append(Span("\n"))
            elif at:
                lines.append([])
            lines[-1] += [span._replace(text=text)] if text else []
    return [line for line in lines if line]
