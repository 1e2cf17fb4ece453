"""Which responses research may use, so that no comparison of two releases singles one out.

Consenting responses are dealt into blocks once. A block is released whole, while all in it still consent. Any two
research sets, and either of them and the whole, therefore differ by no response or by at least SMALLEST_GROUP.
"""

from collections.abc import Sequence

from pathloom.engine.surveys.dataset import SMALLEST_GROUP


def deal_blocks(consents: Sequence[bool]) -> list[int | None]:
    """The block of each response, or None. Give them in an order that nobody can guess."""
    agreed = [place for place, consent in enumerate(consents) if consent]
    if refused := len(consents) - len(agreed):
        agreed = agreed[max(SMALLEST_GROUP - refused, 0) :]
    blocks: list[int | None] = [None] * len(consents)
    if count := len(agreed) // SMALLEST_GROUP:
        for rank, place in enumerate(agreed):
            blocks[place] = min(rank // SMALLEST_GROUP, count - 1)
    return blocks


def in_research(blocks: Sequence[int | None], consents: Sequence[bool]) -> list[bool]:
    withdrawn = {block for block, consent in zip(blocks, consents, strict=True) if not consent}
    return [block is not None and block not in withdrawn for block in blocks]
