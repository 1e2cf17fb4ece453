"""A slide or a paragraph of a teacher's file, and the lists in it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pathloom.engine.course import Passage
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.starters.phrases import is_housekeeping, size, split_lead, tidy

_TEXTS = (BlockKind.PARAGRAPH, BlockKind.ITEM)
_ARROW = re.compile(r"\s*(?:→|⇒|➔|->|=>)\s*")
_SEQUENCE = re.compile(r"\b(?:steps|stages|phases|in order|sequence|timeline)\b|步骤|阶段|顺序|流程", re.IGNORECASE)
_PROCESS = re.compile(r"\b(?:process|procedure|cycle|method|algorithm|how)\b|过程|循环|程序|如何|怎样", re.IGNORECASE)
_ASPECT = re.compile(
    r"(?:(?:key|main|some) )?(?:examples?|advantages|disadvantages|pros|cons|benefits|drawbacks|risks|features|types|"
    r"properties|causes|effects|uses|steps|stages)|(?:主要)?(?:例子|举例|优点|缺点|特点|特征|类型|分类|原因|影响|作用|步骤|意义|条件)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Listing:
    """Bullets, and the heading, bullet or lead-in that they stand under."""

    head: str
    items: tuple[str, ...]
    above: tuple[str, ...]  # the heads of the lists that it is inside
    ordered: bool  # its items are steps
    place: Passage


@dataclass(frozen=True, eq=False)
class Excerpt:
    """A slide, or a paragraph with the list, table or figure that follows it."""

    document: Document
    chapter: int
    places: range  # in the document's blocks
    heading: str

    @cached_property
    def blocks(self) -> Sequence[Block]:
        return self.document.blocks[self.places.start : self.places.stop]

    @cached_property
    def place(self) -> Passage:
        return Passage("", self.document.name, self.blocks[0].page, self.heading, self.blocks[0].seconds)

    @cached_property
    def text(self) -> str:
        return "\n".join([self.heading, *(" ".join([each.text, *map(" ".join, each.rows)]) for each in self.blocks)])

    @property
    def has_content(self) -> bool:
        """A slide with only a title shows its figure, if any, as a block too."""
        return any(block.kind is not BlockKind.HEADING for block in self.blocks)

    def holds(self, chapter: int, block: int) -> bool:
        return self.chapter == chapter and block in self.places

    @cached_property
    def listings(self) -> list[Listing]:
        if is_housekeeping(self.heading):
            return []
        heads = {-1: self.heading}
        under: dict[int, list[Block]] = defaultdict(list)
        above: dict[int, tuple[str, ...]] = {-1: ()}
        stack = [(-1, -1)]  # the depth and place of each open head
        for at, block in enumerate(self.blocks):
            if block.kind not in (*_TEXTS, BlockKind.HEADING) or block.text == self.heading:
                continue
            introduces = block.kind is not BlockKind.ITEM and self._introduces(at)
            if block.kind is not BlockKind.ITEM and not introduces and not self.document.slides:
                del stack[1:]
                continue
            depth = 0 if introduces else max(block.level, 1)
            while stack[-1][0] >= depth:
                stack.pop()
            parent = stack[-1][1]
            if self.document.slides or not introduces:
                under[parent].append(block)
            head = split_lead(tidy(block.text))[0].rstrip(":： ")
            heads[at] = f"{heads[parent]} – {head}" if _ASPECT.fullmatch(head) else head
            above[at] = (*above[parent], heads[parent])
            stack.append((depth, at))
        listings = [self._listing(heads[at], items, above[at]) for at, items in under.items()]
        return [each for each in [*listings, *self._chains(listings)] if each.head and not is_housekeeping(each.head)]

    def _introduces(self, at: int) -> bool:
        text, following = self.blocks[at].text, self.blocks[at + 1 : at + 2]
        listed = any(block.kind is BlockKind.ITEM for block in following)
        return listed and (text.endswith((":", "：")) or size(text) <= 5 or not self.document.slides)

    def _listing(self, head: str, items: list[Block], above: tuple[str, ...]) -> Listing:
        numbered = [block for block in items if block.label]
        # Numbers alone are no order: "three kinds of rock" are numbered too.
        ordered = bool(_SEQUENCE.search(head) or (numbered and _PROCESS.search(head)))
        if ordered and not numbered:
            ordered = all(size(split_lead(block.text)[0]) <= 4 for block in items)
        texts = tuple(tidy(block.text) for block in (numbered if ordered and numbered else items))
        return Listing(head, texts, above, ordered and len(texts) > 2, self.place)

    def _chains(self, listings: list[Listing]) -> list[Listing]:
        """Steps on one line, joined by arrows."""
        chains = []
        for listing in listings:
            for item in listing.items:
                lead, rest = split_lead(item)
                steps = tuple(_ARROW.split(rest or lead))
                if len(steps) > 2 and all(steps) and "$$" not in item:
                    head = f"{listing.head} – {lead}" if rest else listing.head
                    chains.append(Listing(head, steps, listing.above, True, self.place))
        return chains
